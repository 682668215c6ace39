# The gear of workshops, stables and prisons.
props:
  anvil:
    size: 0.74x0.56
    solids:
      - turned 0.27 0 0.27 0.3 timber plan inked
      - prism -0.3 -0.11 0.12 -0.11 0.42 0 0.12 0.11 -0.3 0.11 base 0.3 top 0.55 iron plan inked
      - turned 0.24 0 0.22 0.22 timber staves side
      - prism -0.18 0 0.16 0 0.07 0.08 0.08 0.21 -0.11 0.21 -0.1 0.08 upright deep 0.16 base 0.22
        slate
      - box 0.46 0.2 base 0.43 top 0.55 at -0.09 0 side
      - box 0.27 0.17 base 0.42 top 0.55 axle-x taper 0.1 at 0.275 0 side
      - rock 0.6 0.58 smooth top 0.28 timber painted
      - oval 0.47 inlay wood bright 1.1 painted
      - prism -0.17 -0.17 0.1 -0.17 0.06 0 0.1 0.17 -0.17 0.17 -0.13 0 base 0.3 top 0.35 iron
        painted
      - prism -0.32 -0.105 0.12 -0.105 0.28 -0.06 0.42 0 0.28 0.06 0.12 0.105 -0.32 0.105 base 0.35
        top 0.55 metal bright 0.8 painted
      - box 0.41 0.17 inlay metal bright 1.1 at -0.1 0 painted
      - box 0.045 0.045 inlay hollow at -0.23 0 painted
  hammer:
    size: 0.18x0.36
    stands: floor
    solids:
      - line 0 -0.12 0 0.18 thick 0.04 leather top 0.03 inked
      - box 0.18 0.09 top 0.05 iron at 0 -0.13 inked
      - line 0 -0.12 0 0.18 thick 0.04 wood bright 1.1 top 0.03 painted
      - box 0.18 0.09 top 0.05 metal bright 0.85 at 0 -0.13 painted
  trough:
    size: 1.2x0.44
    symbol: tub
    stands: wall
    stretches: width
    solids:
      - box 1.2 0.44 top 0.35 wood hoops 1
      - box 1.06 0.3 inlay water
      - box 0.05 0.35 upright iron at 0.42 0.22 mirror ring 2
      - box 0.05 0.07 inlay iron at 0.42 -0.185 times 2 0 0.37 mirror painted
  grindstone:
    size: 0.6x0.7
    stands: floor
    solids:
      - box 0.08 0.7 top 0.4 timber at 0.17 0 mirror plan bright 1.4
      - line -0.2 0 0.3 0 0.3 0.14 thick 0.04 iron top 0.45 plan
      - box 0.16 0.54 round 0.05 top 0.7 slate plan inked
      - prism -0.33 0 -0.24 0 0 0.3 0.24 0 0.33 0 0.05 0.46 -0.05 0.46 upright deep 0.06 turn 90
        timber at 0.12 0 mirror
      - oval 0.56 upright deep 0.14 base 0.14 turn 90 smooth stone
      - line 0.16 0.42 0.25 0.42 0.25 0.27 0.34 0.27 thick 0.03 upright deep 0.01 iron
      - box 0.42 0.08 base 0.35 top 0.4 wood at 0 -0.29 times 2 0 0.58 painted
      - box 0.18 0.54 round 0.06 top 0.7 dome stone bright 1.2 painted
      - line 0.03 -0.22 0.03 0.22 mirror painted
      - line 0.3 0.06 0.3 0.16 thick 0.055 wood painted
  cage:
    size: 0.86
    solids:
      - box 0.84 0.84 top 0.05 metal bright 0.45
      - rock 0.56 0.46 inlay straw edgeless at -0.03 -0.03
      - skull base 0.05 at -0.08 -0.08 turn -25 chance 50
      - bone base 0.05 at 0.06 0.1 turn -30
      - line -0.4 -0.4 0.4 -0.4 thick 0.035 iron top 1.05 ring 4 plan
      - oval 0.11 top 1.05 at -0.4 -0.4 times 4 0.2 0 ring 4 plan
      - box 0.17 0.15 round 0.03 base 0.45 top 0.6 gold at 0.1 0.44 plan
      - line 0 0 0 0.001 thick 0.03 from 0.05 top 1.05 slate at -0.4 -0.4 times 4 0.2 0 ring 4 side
      - line -0.4 -0.4 0.4 -0.4 thick 0.04 from 1.05 top 1.05 slate ring 4 side
      - line 0 -0.4 0 0.4 thick 0.03 from 1.06 top 1.06 at -0.2 0 times 3 0.2 0 side
      - box 0.14 0.15 upright deep 0.04 base 0.45 gold at 0.1 0.44
  stocks:
    size: 0.96x0.5
    solids:
      - box 0.12 0.5 top 0.2 timber at 0.42 0 mirror plan
      - box 0.96 0.24 top 0.75 wood plan
      - line -0.48 0 0.48 0 plan
      - oval 0.17 inlay hollow plan
      - oval 0.1 inlay at 0.26 0 mirror plan
      - box 0.1 0.5 top 0.08 timber at 0.43 0 mirror side
      - box 0.1 0.12 base 0.08 top 0.85 at 0.43 0 mirror side
      - box 0.76 0.07 base 0.4 top 0.76 hoops 1 wood side
      - oval 0.18 upright base 0.49 hollow at 0 0.035 ring 2
      - oval 0.1 upright base 0.53 at 0.24 0.035 mirror ring 2
  chains:
    size: 0.66x0.5
    solids:
      - box 0.14 0.07 base 0.7 top 0.85 iron at 0.2 -0.22 mirror
      - oval 0.06 0.11 inlay metal top 0.5 at 0.2 -0.14 times 3 0.015 0.085 mirror plan inked
      - oval 0.17 inlay iron at 0.24 0.15 mirror plan inked
      - oval 0.09 inlay stone at 0.24 0.15 mirror plan inked
      - oval 0.06 0.12 upright base 0.6 metal at 0.2 -0.2 mirror
      - oval 0.06 0.12 upright base 0.5 at 0.21 -0.2 mirror
      - oval 0.06 0.12 upright base 0.4 at 0.22 -0.2 mirror
      - line 0 0 0.08 -0.03 0.08 -0.16 -0.08 -0.16 -0.08 -0.03 0 0 smooth thick 0.03 upright base
        0.4 at 0.22 -0.2 mirror
      - line 0 -0.045 0.03 0 0 0.045 -0.03 0 0 -0.045 thick 0.02 metal bright 0.85 top 0.5 at 0.2
        -0.15 times 3 0.015 0.085 mirror painted
      - line 0 -0.07 0.05 -0.05 0.07 0 0.05 0.05 0 0.07 -0.05 0.05 -0.07 0 -0.05 -0.05 0 -0.07 thick
        0.035 metal bright 0.7 at 0.24 0.14 mirror painted
  grate:
    size: 0.7
    solids:
      - box 0.7 0.7 top 0.01 metal bright 0.6
      - box 0.075 0.54 inlay hollow at -0.22 0 times 4 0.147 0
      - box 0.6 0.045 inlay metal bright 0.6 painted
      - oval 0.04 inlay metal at 0.31 0.31 ring 4 painted
      - box 0.4 0.13 top 0.02 stone bright 0.8 at -0.15 -0.41 ring 4 jitter 0.008 painted
      - box 0.42 0.13 top 0.02 stone bright 0.7 at 0.26 -0.41 ring 4 jitter 0.008 painted
  valve:
    size: 0.9x0.56
    solids:
      - box 0.9 0.17 top 0.5 metal at 0 -0.19 plan bright 0.75 inked
      - box 0.07 0.24 top 0.53 slate at 0.36 -0.17 mirror plan inked
      - box 0.15 0.25 top 0.5 metal at 0 -0.02 plan bright 0.75 inked
      - oval 0.42 base 0.55 top 0.6 iron at 0 0.08 inked
      - oval 0.3 inlay metal at 0 0.08 inked
      - box 0.34 0.04 inlay iron at 0 0.08 turn 45 mirror inked
      - box 0.9 0.2 base 0.1 top 0.3 axle-x metal at 0 -0.17 side
      - box 0.06 0.3 base 0.05 top 0.35 axle-x slate at 0.45 -0.17 mirror side
      - turned 0.14 0 0.14 0.3 0.04 0.38 0.03 0.55 metal at 0 0.08 side
      - box 0.18 0.44 top 0.3 metal bright 0.62 at 0.34 -0.12 mirror painted
      - box 0.86 0.18 round 0.08 top 0.3 metal bright 0.62 at 0 0.06 painted
      - box 0.7 0.04 inlay metal edgeless at 0 0.03 painted
      - box 0.04 0.26 inlay metal edgeless at 0.32 -0.12 mirror painted
      - box 0.3 0.09 top 0.36 iron bright 1.1 at 0.34 -0.3 mirror painted
      - box 0.05 0.26 top 0.34 iron bright 1.1 at 0.2 0.06 mirror painted
      - oval 0.24 top 0.45 iron at 0 0.06 painted
      - hand-wheel base 0.55 at 0 0.06 scale 1.1 painted

groups:
  forge-with-bellows:
    place: mid-wall
    size: 3x1
    pieces:
      - forge at -0.1 0.53
      - bellows at 0.92 0.45 turn -90
      - bucket|keg at -1.05 0.4 dressing
  anvil-and-tub:
    place: floor
    size: 1x1
    pieces:
      - anvil vary 30
      - hammer at 0.32 0.33 vary 90
  work-bench:
    size: 2-3x1
    pieces:
      - workbench at 0 0.4 span 0.3
      - stool at 0.3 0.84 jitter 0.06 chance 60 dressing
