# What carries ore and water about.
props:
  rails:
    size: 1x0.7
    stands: floor
    stretches: width
    solids:
      - box 0.12 0.7 top 0.02 timber every 0.33 jitter 0.012
      - box 1 0.045 base 0.02 top 0.05 iron at 0 -0.2 times 2 0 0.4
  mine-cart:
    size: 0.92x0.66
    symbol: cart
    solids:
      - box 0.24 0.66 round 0.03 top 0.24 iron at 0.22 0 mirror plan
      - box 0.98 0.08 base 0.1 top 0.16 plan
      - box 0.84 0.54 round 0.04 base 0.05 top 0.6 metal plan inked
      - box 0.7 0.4 inlay hollow plan inked
      - rock 0.26 base 0.5 top 0.68 stone at -0.2 -0.06 times 3 0.2 0.02 jitter 0.04 plan inked
      - rock 0.2 base 0.5 top 0.72 metal at -0.12 0.09 times 2 0.24 0 jitter 0.03 chance 85 plan
        inked
      - box 0.68 0.42 base 0.14 top 0.58 taper 1.24 metal hoops 1 side
      - box 0.74 0.43 inlay iron side
      - oval 0.26 upright deep 0.05 slate at 0.21 0.24 mirror ring 2
      - rock 0.3 base 0.58 top 0.74 stone at -0.21 -0.03 times 3 0.21 0.03 jitter 0.03 side
      - box 0.84 0.54 round 0.04 base 0.05 top 0.6 clay bright 0.8 painted
      - box 0.7 0.4 inlay hollow painted
      - box 0.12 0.1 inlay metal at 0.36 0.22 mirror ring 2 painted
      - rock 0.26 base 0.5 top 0.68 at -0.2 -0.06 times 3 0.2 0.02 jitter 0.04 stone painted
      - rock 0.2 base 0.5 top 0.72 at -0.12 0.09 times 2 0.24 0 jitter 0.03 chance 85 gold painted
  empty-mine-cart:
    size: 0.92x0.66
    symbol: cart
    solids:
      - box 0.24 0.66 round 0.03 top 0.24 iron at 0.22 0 mirror plan
      - box 0.98 0.08 base 0.1 top 0.16 plan
      - box 0.84 0.54 round 0.04 base 0.05 top 0.6 metal plan inked
      - box 0.7 0.4 inlay slate plan inked
      - box 0.5 0.24 inlay plan inked
      - box 0.68 0.42 base 0.14 top 0.58 taper 1.24 metal hoops 1 side
      - box 0.74 0.43 inlay iron side
      - oval 0.26 upright deep 0.05 slate at 0.21 0.24 mirror ring 2
      - box 0.84 0.54 round 0.04 base 0.05 top 0.6 clay bright 0.8 painted
      - box 0.7 0.4 inlay iron bright 0.8 painted
      - box 0.54 0.26 inlay timber painted
      - box 0.12 0.1 inlay metal at 0.36 0.22 mirror ring 2 painted
      - rock 0.09 base 0.1 top 0.16 stone at 0.14 0 ring 3 jitter 0.05 chance 60 painted
  pit-prop:
    size: 0.6
    symbol: pillar
    solids:
      - box 0.6 0.2 top 0.1 timber turn 45 inked
      - box 0.2 0.6 top 0.1 turn 45 inked
      - box 0.36 0.36 top 1.86 iron plan inked
      - oval 0.24 base 0.1 top 1.7 timber side
      - box 0.6 0.26 base 1.7 top 1.86 wood side
      - rock 0.16 top 0.08 stone bright 0.8 at 0.1 0.22 ring 3 jitter 0.06 chance 70 painted
      - oval 0.44 top 1.86 timber painted
      - oval 0.36 inlay wood painted
      - oval 0.17 inlay wood bright 0.85 painted
  # Where a pipe goes into the floor.
  pipe-flange:
    size: 0.44
    stands: floor
    solids:
      - oval 0.44 top 0.04 iron bright 1.15
      - oval 0.3 inlay hollow painted
      - oval 0.045 inlay metal bright 1.2 edgeless at 0 -0.183 ring 8 painted
  hand-wheel:
    size: 0.36
    stands: floor
    solids:
      - line 0 -0.16 0.113 -0.113 0.16 0 0.113 0.113 0 0.16 -0.113 0.113 -0.16 0 -0.113 -0.113 0
        -0.16 thick 0.045 velvet bright 1.3 top 0.05
      - line 0 0 0 -0.15 thick 0.03 velvet bright 1.3 top 0.05 ring 5
      - oval 0.08 top 0.07 gold
  pipes:
    size: 0.9x0.4
    stretches: width
    underfoot: yes
    solids:
      - oval 0.36 top 0.04 slate at -0.28 0 plan inked
      - oval 0.36 top 0.04 at 0.28 0 plan inked
      - box 0.76 0.2 round 0.1 top 0.24 metal axle-x hoops 4 inked
      - box 0.06 0.27 top 0.27 iron every 0.8 plan inked
      - rock 0.6 0.5 smooth top 0.003 clay bright 0.7 edgeless every 0.9 jitter 0.08 chance 70
        painted
      - pipe-flange at 0.3 0 scale 0.85 mirror painted
      - box 0.8 0.2 round 0.1 top 0.24 metal bright 0.62 painted
      - box 0.64 0.04 inlay metal edgeless at 0 -0.04 painted
      - box 0.64 0.04 inlay iron edgeless at 0 0.07 painted
      - rock 0.2 0.14 smooth top 0.01 clay bright 0.8 edgeless at 0 0.02 every 0.33 chance 50 jitter
        0.03 painted
      - box 0.06 0.28 top 0.27 iron bright 1.1 every 0.8 painted
  pump:
    size: 1.8x0.96
    symbol: machine
    stands: centre
    solids:
      - box 1.8 0.9 top 0.12 stone inked
      - box 0.9 0.2 round 0.06 top 1.1 iron at 0.38 0.3 plan inked
      - turned 0.36 0.12 0.36 0.8 0.26 0.9 metal at -0.48 0 hoops 2 inked
      - oval 0.07 inlay iron at -0.48 -0.27 times 2 0 0.54 plan inked
      - box 0.12 0.6 base 0.5 top 0.6 metal at 0.38 0.04 plan inked
      - box 1.24 0.16 round 0.06 base 1.1 top 1.25 timber at 0.04 -0.04 inked
      - oval 0.17 base 1.1 top 1.3 gold at -0.48 -0.04 times 2 0.86 0 plan inked
      - box 0.14 0.14 base 0.12 top 1.1 timber at 0.02 -0.04 side
      - line -0.48 0 -0.48 0.001 thick 0.06 from 0.9 top 1.1 gold side
      - line 0.58 -0.04 0.58 -0.039 thick 0.06 from 0.12 top 1.1 side
      - oval 0.84 upright deep 0.08 base 0.12 velvet at 0.44 0.3
      - oval 0.64 upright base 0.22 slate at 0.44 0.26 turn 180
      - oval 0.64 upright base 0.22 at 0.44 0.34
      - line -0.32 0 0.32 0 0 0 0 0.32 0 -0.32 0 0 0.23 0.23 -0.23 -0.23 0 0 0.23 -0.23 -0.23 0.23
        upright base 0.54 thick 0.04 velvet at 0.44 0.26 turn 180
      - line -0.32 0 0.32 0 0 0 0 0.32 0 -0.32 0 0 0.23 0.23 -0.23 -0.23 0 0 0.23 -0.23 -0.23 0.23
        upright base 0.54 thick 0.04 velvet at 0.44 0.34
      - rock 2.1 1.2 smooth top 0.003 earth bright 0.5 edgeless painted
      - box 1.8 0.9 top 0.12 slate bright 0.85 painted
      - oval 0.07 inlay iron at 0.82 0.37 mirror ring 2 painted
      - line -0.48 0 -0.48 -0.34 0.8 -0.34 thick 0.13 clay bright 0.7 top 0.3 painted
      - box 0.06 0.19 base 0.12 top 0.33 iron at 0.1 -0.34 times 2 0.6 0 painted
      - box 0.98 0.17 round 0.06 top 1.1 velvet bright 0.8 at 0.36 0.3 painted
      - line 0 0.23 0 0.37 at -0.04 0 times 9 0.1 0 painted
      - turned 0.37 0.12 0.37 0.8 0.26 0.9 clay bright 0.85 at -0.48 0 painted
      - rock 0.3 0.2 smooth top 0.01 glass bright 0.8 edgeless at -0.56 0.2 jitter 0.05 painted
      - oval 0.055 inlay gold at -0.7 -0.22 times 2 0.44 0 painted
      - oval 0.055 inlay gold at -0.7 0.22 times 2 0.44 0 painted
      - box 0.1 0.56 base 0.5 top 0.6 metal at 0.38 0.1 painted
      - prism -0.6 -0.08 0 -0.15 0.66 -0.08 0.66 0 0 0.07 -0.6 0 base 1.1 top 1.25 iron bright 1.2
        painted
      - oval 0.14 base 1.25 top 1.3 gold at -0.48 -0.04 times 3 0.5 0 painted
  valve-footings:
    size: 0.96x0.36
    stands: floor
    solids:
      - pipe-flange at 0.34 0 scale 0.75 mirror

groups:
  pipe-run:
    size: 3-5x1
    pieces:
      - pipes at 0 0.32 span 0.2
      - puddle at 0.3 0.74 vary 20 chance 40
  valve-on-pipes:
    size: 1x1
    pieces:
      - valve at 0 0.56
      - valve-footings at 0 0.27 dressing
