# The tools and engines of a mine.
props:
  pick:
    size: 0.46x0.6
    stands: floor
    solids:
      - line 0 -0.24 0 0.3 thick 0.05 leather top 0.03
      - prism -0.25 -0.13 -0.1 -0.26 0.1 -0.26 0.25 -0.13 0.08 -0.18 -0.08 -0.18 top 0.05 iron
  shovel:
    size: 0.24x0.76
    stands: floor
    solids:
      - line 0 -0.36 0 0.1 thick 0.045 leather top 0.03
      - line -0.07 -0.36 0.07 -0.36 thick 0.045
      - prism -0.11 0.08 0.11 0.08 0.11 0.28 0 0.38 -0.11 0.28 top 0.04 metal
  miners-helmet:
    size: 0.3
    stands: floor
    underfoot: yes
    light: {colour: "#ffb060", reach: 1.6}
    solids:
      - turned 0.15 0 0.1 0.03 0 0.14 leather
      - oval 0.08 base 0.08 top 0.2 flame at 0 0.12
  ore-heap:
    size: 0.8
    stands: corner
    symbol: rubble
    solids:
      - rock 0.92 0.86 smooth top 0.12 slate plan inked
      - rock 0.26 base 0.1 top 0.3 metal at 0.19 0 ring 4 jitter 0.05 plan inked
      - rock 0.14 base 0.2 top 0.36 gold at 0.06 0.1 ring 3 jitter 0.07 chance 80 plan inked
      - rock 0.9 0.84 top 0.3 taper 0.45 slate side
      - rock 0.26 base 0.3 top 0.44 metal jitter 0.03 side
      - rock 0.15 base 0.16 top 0.27 gold at 0.1 0.24 ring 4 jitter 0.04 side
      - rock 0.95 0.9 smooth top 0.01 hollow edgeless painted
      - rock 0.2 top 0.12 slate bright 1.2 at 0.31 0 ring 8 jitter 0.05 painted
      - rock 0.27 base 0.1 top 0.3 stone at 0.15 0 ring 4 jitter 0.05 painted
      - rock 0.13 base 0.2 top 0.36 gold bright 1.15 at 0.08 0.14 ring 5 jitter 0.08 chance 80
        painted
  spoil-heap:
    size: 1.9
    stands: floor
    symbol: rubble
    solids:
      - rock 2.15 2 top 0.25 earth plan inked
      - prism -0.2 -0.2 0.7 -0.4 0.86 0.2 0.4 0.76 -0.3 0.74 base 0.25 top 0.6 slate edgeless plan
        inked
      - line -0.2 -0.2 0.7 -0.4 plan inked
      - line -0.3 0.74 -0.2 -0.2 -0.5 -0.66 plan inked
      - rock 0.34 base 0.4 top 0.7 stone at 0.42 0.1 ring 3 jitter 0.2 plan inked
      - rock 0.26 top 0.14 at 0 0.86 ring 7 jitter 0.12 chance 75 inked
      - rock 2 1.9 top 0.5 taper 0.45 earth side
      - rock 0.86 0.8 base 0.5 top 0.8 taper 0.25 slate side
      - rock 0.3 base 0.24 top 0.42 stone at 0.62 0.1 ring 3 jitter 0.08 side
      - rock 2.15 2 smooth top 0.01 earth edgeless painted
      - rock 1.7 1.6 smooth top 0.3 earth bright 1.25 edgeless painted
      - rock 0.18 top 0.1 stone bright 0.8 at 0 0.88 ring 14 jitter 0.1 chance 80 painted
      - rock 0.34 0.28 top 0.3 earth bright 1.5 at 0 0.62 ring 10 jitter 0.1 painted
      - rock 0.36 0.3 base 0.2 top 0.5 slate bright 1.2 at 0 0.34 ring 6 jitter 0.1 painted
      - rock 0.36 base 0.4 top 0.7 stone at 0.12 0 ring 2 jitter 0.06 painted
  ore-barrow:
    size: 0.5x0.96
    stands: floor
    symbol: cart
    solids:
      - line 0.06 -0.36 0.2 0.48 thick 0.05 iron top 0.3 mirror plan inked
      - box 0.08 0.26 round 0.03 top 0.26 at 0 -0.35 plan inked
      - prism -0.16 -0.26 0.16 -0.26 0.25 0.22 -0.25 0.22 base 0.05 top 0.4 timber plan inked
      - rock 0.3 0.34 base 0.3 top 0.48 slate plan inked
      - oval 0.26 upright deep 0.06 turn 90 timber at 0 -0.35
      - line 0.05 -0.35 0.2 0.48 thick 0.04 from 0.12 top 0.32 mirror side
      - box 0.04 0.04 top 0.2 at 0.14 0.18 mirror side
      - box 0.32 0.36 base 0.22 top 0.44 taper 1.45 wood side
      - rock 0.4 0.44 base 0.44 top 0.56 taper 0.4 slate side
      - line 0.06 -0.36 0.2 0.48 thick 0.05 top 0.3 mirror wood painted
      - box 0.08 0.26 round 0.03 top 0.26 at 0 -0.35 iron painted
      - prism -0.16 -0.26 0.16 -0.26 0.25 0.22 -0.25 0.22 base 0.05 top 0.4 wood painted
      - prism -0.11 -0.2 0.11 -0.2 0.18 0.16 -0.18 0.16 inlay timber painted
      - rock 0.17 base 0.3 top 0.48 stone at 0 0.08 ring 4 jitter 0.03 painted
  timber-stack:
    size: 1.7x0.6
    stretches: width
    solids:
      - box 1.6 0.19 round 0.06 top 0.2 timber at 0 -0.2 times 3 0 0.2 jitter 0.035 axle-x bright
        1.4
      - box 1.4 0.18 round 0.06 base 0.2 top 0.38 wood at 0 -0.09 turn 3 jitter 0.04 axle-x
      - line 0 -0.3 0 0.3 thick 0.035 straw top 0.4 at 0.55 0 mirror painted
  wall-timber:
    size: 0.7x0.34
    solids:
      - box 0.7 0.1 top 1.7 timber at 0 -0.12 plan inked
      - box 0.3 0.3 top 1.86 at 0 0.02 plan inked
      - line -0.15 -0.13 0.15 0.17 mirror plan inked
      - box 0.22 0.22 top 1.62 timber at 0 -0.04 side
      - box 0.7 0.26 base 1.62 top 1.8 at 0 -0.04 side
      - prism 0.11 0 0.33 0.34 0.22 0.34 0.11 0.16 upright deep 0.12 base 1.28 wood at 0 -0.04
        mirror
      - box 0.7 0.1 top 1.7 at 0 -0.12 wood bright 0.8 painted
      - box 0.3 0.3 top 1.86 at 0 0.02 wood painted
      - box 0.18 0.18 inlay wood bright 0.85 at 0 0.02 painted
      - box 0.05 0.12 inlay iron at 0.25 -0.12 mirror painted
  lever-frame:
    size: 0.96x0.6
    symbol: machine
    stands: wall
    solids:
      - box 0.96 0.4 top 0.2 metal at 0 -0.1 bright 0.6
      - line 0 -0.2 0 0.16 thick 0.07 iron top 0.7 at -0.3 0 times 3 0.3 0 from 0.2
      - oval 0.16 base 0.65 top 0.8 gold at -0.3 0.2 times 3 0.3 0 ball
      - oval 0.16 base 0.65 top 0.8 velvet bright 1.5 at 0 0.2 ball painted
  weigh-plate:
    size: 1.9x1.3
    stands: centre
    solids:
      - box 1.9 1.3 top 0.03 slate
      - box 1.7 1.1 inlay metal
      - oval 0.09 inlay iron at 0.72 -0.43 times 2 0 0.86 mirror
  weigh-beam:
    size: 0.96x0.44
    solids:
      - box 0.22 0.36 top 0.9 timber plan
      - oval 0.36 base 0.5 top 0.54 gold at 0.3 0 mirror plan
      - line -0.3 0 0.3 0 thick 0.06 iron top 0.95 plan
      - turned 0.18 0 0.16 0.08 0.05 0.14 0.04 1 timber side
      - box 0.72 0.05 base 1 top 1.05 gold side
      - line -0.14 0 0 0.52 0.14 0 upright base 0.48 at 0.33 0 mirror
      - turned 0.06 0.4 0.15 0.48 at 0.33 0 mirror side
  lamp-shelves:
    size: 0.9x0.4
    symbol: shelves
    stretches: width
    light: {colour: "#ffc070", reach: 2.4}
    solids:
      - box 0.9 0.4 top 1 wood
      - lantern base 1 every 0.28 chance 85
      - box 0.8 0.34 upright base 0.1 at 0 0.2 timber
      - box 0.8 0.34 upright base 0.55 at 0 0.2
      - prism -0.06 0 0.06 0 0.06 0.17 0 0.25 -0.06 0.17 upright base 0.55 gold at 0 0.2 every 0.22
      - oval 0.16 0.2 upright base 0.1 metal at 0 0.2 every 0.28 chance 80
  pick-rack:
    size: 0.9x0.56
    symbol: rack
    stretches: width
    solids:
      - box 0.9 0.14 top 0.7 timber at 0 -0.21 plan
      - pick base 0.7 turn 180 scale 0.8 every 0.38 at 0 0.02 plan
      - box 0.08 0.1 top 0.8 timber at 0.41 -0.21 mirror side
      - box 0.9 0.06 base 0.56 top 0.66 at 0 -0.13 side
      - line 0 0.14 0 -0.06 thick 0.045 from 0 top 0.85 wood every 0.38 side
      - prism -0.18 0 -0.08 0.12 0.08 0.12 0.18 0 0 0.04 upright deep 0.03 base 0.8 metal at 0 -0.04
        every 0.38
  # The altar of the knockers, with their picks laid on it.
  knockers-slab:
    size: 1.6x0.96
    symbol: altar
    stands: centre
    solids:
      - prism -0.8 -0.4 -0.1 -0.48 0.74 -0.44 0.82 0.1 0.7 0.46 -0.72 0.44 top 0.4 stone
      - pick base 0.4 turn 40 scale 1.1 at 0.06 0 mirror
      - miners-helmet base 0.4 at -0.54 -0.1 scale 1.2
      - loaf base 0.4 at 0.54 0.1 turn 70 scale 1.2
  winding-drum:
    size: 1.8x1.2
    symbol: machine
    solids:
      - box 0.16 1.2 top 0.5 timber at 0.8 0 mirror plan
      - box 1.8 0.1 base 0.5 top 0.6 iron plan
      - box 1.1 0.66 base 0.2 top 0.9 straw axle-x hoops 9
      - line 0 -0.33 0.05 0.33 at -0.46 0 times 7 0.145 0 plan
      - box 0.12 0.96 round 0.04 top 1.05 iron at 0.58 0 mirror plan
      - oval 0.96 upright deep 0.08 base 0.07 turn 90 metal at 0.59 0 mirror
      - prism -0.6 0 0.6 0 0.12 0.7 -0.12 0.7 upright deep 0.14 turn 90 timber at 0.78 0 mirror
      - oval 0.16 upright base 0.47 turn 90 iron at -0.85 0 mirror
  mine-shaft:
    size: 1.8
    symbol: pit
    stands: centre
    underfoot: no
    solids:
      - box 1.5 1.5 top 0.01 hollow
      - box 1.8 0.2 top 0.2 timber at 0 -0.72 ring 4
      - box 0.22 0.22 top 0.9 wood at 0.72 0.72 ring 4 plan
      - box 0.16 0.16 base 0.2 top 0.7 wood at 0.72 0.72 ring 4 side
      - line -0.64 -0.72 0.64 -0.72 thick 0.03 top 0.6 straw ring 4 side
      - line 0 -0.72 0 0.72 thick 0.12 wood top 1 painted
      - line 0.02 0 0.14 0.3 thick 0.03 straw top 1 painted
      - oval 0.3 base 1 top 1.1 iron painted
      - oval 0.1 inlay gold painted
      - box 0.36 0.04 inlay wood bright 0.6 at -0.36 -0.54 times 3 0 0.11 painted
  kibble:
    size: 0.74
    solids:
      - turned 0.28 0 0.36 0.55 0.29 0.55 timber staves hoops 2
      - line -0.36 0 0.36 0 thick 0.06 iron plan inked
      - oval 0.56 inlay slate side
      - line -0.34 0 -0.28 0.3 0 0.4 0.28 0.3 0.34 0 smooth thick 0.035 upright deep 0.02 base 0.55
        iron
      - oval 0.54 inlay hollow painted
      - rock 0.2 base 0.4 top 0.55 stone at 0.13 0 ring 4 jitter 0.03 chance 85 painted
      - line -0.36 0 0 -0.2 0.36 0 smooth thick 0.04 metal top 0.6 painted
  stamp-battery:
    size: 2.7x0.96
    symbol: machine
    stretches: width
    solids:
      - box 2.7 0.8 top 0.3 timber at 0 -0.08
      - box 2.3 0.56 inlay slate at 0 -0.04
      - box 2.7 0.1 base 1.2 top 1.3 iron at 0 -0.3 plan
      - box 0.34 0.4 base 0.3 top 1.4 metal every 0.52 plan
      - oval 0.16 inlay iron every 0.52 plan
      - box 0.16 0.96 round 0.05 top 1.5 at 1.26 0 mirror plan
      - box 0.14 0.3 base 0.3 top 1.3 timber at 1.26 0 mirror side
      - turned 0.17 0.3 0.17 0.56 0.05 0.62 0.05 0.95 0.11 0.95 0.11 1.05 0.05 1.05 0.05 1.3 metal
        every 0.52 side
      - box 2.7 0.24 base 1.3 top 1.46 wood side
      - oval 0.1 base 1.46 top 1.62 metal every 0.52 side
      - oval 0.9 upright deep 0.06 base 0.4 turn 90 wood at 1.36 0
      - line -0.44 0 0.44 0 0 0 0 0.44 0 -0.44 upright base 0.85 turn -90 at 1.39 0
  sluice-box:
    size: 1.8x0.56
    stretches: width
    solids:
      - box 1.8 0.56 top 0.35 timber bright 1.3
      - box 1.68 0.4 inlay water
      - box 0.06 0.4 inlay wood every 0.32
      - oval 0.06 inlay gold bright 1.2 at 0.08 0 every 0.32 jitter 0.07 chance 75 painted
  powder-keg:
    size: 0.5
    symbol: barrel
    solids:
      - turned 0.2 0 0.25 0.25 0.19 0.5 timber staves hoops 2
      - line -0.11 -0.11 0.11 0.11 thick 0.06 iron mirror
  powder-trail:
    size: 0.9x0.5
    stands: floor
    solids:
      - line -0.4 0.1 -0.2 -0.2 0.1 0.2 0.45 -0.05 smooth thick 0.05 iron
      - rock 0.22 smooth top 0.02 edgeless at -0.36 0.1
  canary-cage:
    size: 0.56
    symbol: cage
    solids:
      - oval 0.54 top 0.6 linen plan inked
      - oval 0.26 0.15 base 0.65 top 0.75 gold turn 30 plan inked
      - line -0.27 0 0.27 0 ring 5 top 1 plan inked
      - oval 0.09 base 1 top 1.06 iron plan inked
      - turned 0.2 0 0.04 0.08 0.04 0.46 0.26 0.52 0.26 0.56 timber side
      - oval 0.2 0.14 base 0.64 top 0.8 ball gold side
      - oval 0.11 base 0.76 top 0.87 ball at 0.07 0 side
      - line -0.25 0 -0.25 0.36 -0.14 0.5 0 0.54 0.14 0.5 0.25 0.36 0.25 0 upright deep 0.01 base
        0.56 turn 15 ring 3
      - oval 0.08 base 1.1 top 1.18 ball side
      - oval 0.54 top 0.6 gold bright 0.8 painted
      - oval 0.46 inlay hollow painted
      - prism -0.2 -0.06 -0.06 -0.04 0.06 -0.06 0.12 0.06 -0.04 0.08 base 0.6 top 0.7 gold bright
        1.4 painted
      - oval 0.12 base 0.65 top 0.75 gold bright 1.4 at 0.1 0.04 painted
      - line 0 0.13 0 0.25 thick 0.015 gold top 1 ring 12 painted
  pot-stove:
    size: 0.7
    symbol: hearth
    stands: corner
    light: {colour: "#ff9440", reach: 3}
    solids:
      - box 0.7 0.7 top 0.03 stone bright 0.65
      - box 0.22 0.14 top 0.25 flame at 0 0.26 plan
      - turned 0.2 0 0.27 0.3 0.22 0.6 iron plan
      - oval 0.24 base 0.6 top 0.75 metal at 0.03 0.03 plan
      - turned 0.2 0.03 0.17 0.1 0.27 0.3 0.2 0.56 0.25 0.6 0.25 0.64 slate side
      - box 0.2 0.16 upright base 0.2 flame at 0 0.24
      - oval 0.12 base 0.64 top 1.7 hoops 2 slate at 0 -0.13 side
      - oval 0.18 base 0.64 top 0.8 dome gold at 0.03 0.1 side
      - line 0.08 0.08 0.18 0.17 thick 0.04 metal top 0.75 painted
      - oval 0.16 inlay clay at 0.03 0.03 painted
  sample-table:
    size: 1.6x0.62
    symbol: table
    stands: wall
    stretches: width
    solids:
      - box 1.6 0.62 top 0.5 wood legs
      - box 0.34 0.42 inlay timber every 0.44
      - rock 0.2 base 0.5 top 0.62 slate every 0.44 jitter 0.04
      - rock 0.1 base 0.62 top 0.68 gold every 0.44 jitter 0.05 chance 55 painted
      - rock 0.11 base 0.62 top 0.68 glass every 0.44 jitter 0.08 chance 55 painted
      - box 0.14 0.06 inlay linen at 0 0.25 every 0.44 painted
  pit-pony:
    size: 0.5x1.26
    solids:
      - line 0 0.4 0.03 0.62 thick 0.08 iron top 0.5 plan
      - oval 0.46 0.86 top 0.75 leather at 0 0.06 plan
      - box 0.48 0.12 inlay cloth at 0 -0.04 plan
      - prism -0.1 -0.26 -0.11 -0.46 -0.06 -0.64 0.06 -0.64 0.11 -0.46 0.1 -0.26 base 0.6 top 0.9
        leather plan
      - line 0 -0.46 0 -0.16 thick 0.06 iron plan
      - box 0.08 0.09 top 0.36 leather at 0.12 -0.18 times 2 0 0.48 mirror side
      - oval 0.44 0.84 base 0.28 top 0.72 ball at 0 0.06 side
      - prism -0.14 0.62 -0.32 0.48 -0.43 0.74 -0.6 0.66 -0.64 0.76 -0.46 0.96 -0.45 1.06 -0.36 0.96
        upright deep 0.15 turn 90
      - line 0 -0.14 0 -0.36 thick 0.06 from 0.72 top 1 straw side
      - line 0 0.46 0 0.56 0 0.6 thick 0.08 from 0.62 top 0.24 side
      - oval 0.36 0.34 base 0.62 top 0.76 dome velvet at 0 0.1 side
  stall-boards:
    size: 0.14x1.8
    solids:
      - box 0.09 1.8 top 0.8 timber hoops 3
      - box 0.16 0.16 top 1 iron at 0 0.82 plan
      - box 0.14 0.14 top 1 wood at 0 0.9 side
  boiler:
    size: 1.9x0.96
    symbol: machine
    stands: wall
    light: {colour: "#ff8c3c", reach: 3}
    solids:
      - box 0.3 0.44 top 0.3 flame at 0.8 0 plan
      - box 1.7 0.9 round 0.26 top 1 metal at -0.08 0 plan inked
      - box 0.06 0.9 inlay iron at -0.24 0 times 3 0.34 0 plan inked
      - oval 0.42 base 1 top 1.86 at -0.58 0 plan inked
      - oval 0.22 base 1 top 1.2 gold at 0.27 0 plan inked
      - box 0.16 0.5 top 0.16 clay at -0.6 0 times 2 0.8 0 side
      - box 1.4 0.86 base 0.16 top 1.02 axle-x hoops 3 metal at -0.22 0 side
      - box 0.42 0.9 top 1.06 clay hoops 5 at 0.69 0 side
      - prism -0.22 0 0.22 0 0.22 0.28 0 0.4 -0.22 0.28 upright base 0.12 turn -90 flame at 0.9 0
      - turned 0.14 1 0.13 1.6 0.21 1.8 0.15 1.8 slate at -0.58 0 side
      - oval 0.28 base 1 top 1.24 dome gold at 0.1 0 side
      - box 1.7 0.9 round 0.26 top 1 at -0.08 0 clay bright 0.85 painted
      - box 1.3 0.1 round 0.05 inlay clay bright 1.2 edgeless at -0.08 -0.22 painted
      - box 0.06 0.9 inlay at -0.24 0 times 3 0.34 0 gold painted
      - oval 0.04 inlay iron at -0.14 -0.33 times 5 0 0.165 painted
      - oval 0.42 base 1 top 1.86 at -0.58 0 iron painted
      - oval 0.28 inlay hollow at -0.58 0 painted
      - oval 0.22 base 1 top 1.2 at 0.27 0 gold painted
      - oval 0.14 inlay linen at 0.27 0 painted
  great-drill:
    size: 3.7x1.8
    stands: centre
    solids:
      - box 2 0.32 round 0.1 top 0.5 iron at -0.8 -0.72 times 2 0 1.44 plan
      - line 0 -0.14 0 0.14 thick 0.04 metal at -1.6 -0.72 times 6 0.32 0 plan
      - line 0 -0.14 0 0.14 thick 0.04 at -1.6 0.72 times 6 0.32 0 plan
      - prism 0.3 -0.72 1.85 0 0.3 0.72 base 0.05 top 1.2 metal plan
      - line 0.3 -0.72 0.66 0.55 0.7 -0.53 1.06 0.36 1.1 -0.35 1.44 0.19 plan
      - box 2.1 1.16 round 0.1 base 0.05 top 1.1 slate at -0.75 0 plan
      - boiler base 0.6 at -0.8 0 scale 0.9 plan
      - box 2 0.5 round 0.25 upright deep 0.3 slate at -0.8 -0.72 times 2 0 1.44
      - oval 0.34 upright base 0.08 metal at -1.52 0.87 times 4 0.48 0
      - oval 0.34 upright base 0.08 turn 180 at -1.52 -0.87 times 4 0.48 0
      - box 2.1 1.14 base 0.15 top 0.7 velvet at -0.75 0 side
      - box 1.55 1.3 base 0.05 top 1.35 axle-x taper 0 hoops 6 metal at 1.075 0 side
      - boiler base 0.7 at -0.75 0 turn 180 scale 0.66 side
      - prism 0.3 0.25 1.85 0 0.3 0.72 top 0.01 iron bright 0.6 edgeless painted
      - line 0 -0.66 0.16 0 0.36 0.56 smooth thick 0.08 metal bright 1.2 top 1.2 at 0.34 0 painted
      - line 0 -0.48 0.14 0 0.32 0.38 smooth thick 0.07 metal bright 1.2 top 1.2 at 0.74 0 painted
      - line 0 -0.3 0.12 0 0.28 0.2 smooth thick 0.06 metal bright 1.2 top 1.2 at 1.14 0 painted
      - box 0.16 1.5 round 0.05 base 0.3 top 1.25 gold bright 0.7 at 0.28 0 painted
      - oval 0.06 inlay iron at 0.28 -0.6 times 7 0 0.2 painted
      - rock 0.5 0.24 smooth top 0.01 clay edgeless at -1.5 0.7 times 4 0.46 0 jitter 0.08 chance 70
        painted
      - rock 0.5 0.24 smooth top 0.01 earth edgeless at -1.5 -0.7 times 4 0.46 0 jitter 0.08 chance
        70 painted
      - rock 0.22 top 0.15 slate at 1.7 0.3 times 3 -0.3 0.2 jitter 0.08 painted
      - rock 0.18 top 0.15 slate at 1.7 -0.3 times 3 -0.3 -0.2 jitter 0.08 painted
  crucible:
    size: 1.8
    symbol: cauldron
    stands: centre
    light: {colour: "#ff8c3c", reach: 7}
    solids:
      - oval 1.8 top 0.3 stone
      - line 0 -0.66 0 -0.9 ring 12
      - box 1.8 0.16 base 0.6 top 0.75 iron plan
      - turned 0.5 0.3 0.66 1 plan
      - oval 1.04 inlay flame plan
      - rock 0.24 inlay slate at 0.24 0 ring 3 jitter 0.09 chance 80 plan
      - prism -0.24 0 0.24 0 0.08 0.6 -0.08 0.6 upright deep 0.12 base 0.3 turn 90 metal at 0.74 0
        mirror
      - turned 0.3 0.3 0.54 0.5 0.64 0.8 0.66 1 slate side
      - oval 1.08 inlay flame side
  silver-bars:
    size: 0.74x0.5
    solids:
      - box 0.17 0.48 top 0.1 metal at -0.27 0 times 4 0.18 0
      - box 0.5 0.16 base 0.1 top 0.2 linen at 0 -0.09 times 2 0 0.18 chance 85
  casting-bed:
    size: 1.6x0.7
    stretches: width
    light: {colour: "#ff8c3c", reach: 2.4}
    solids:
      - box 1.6 0.7 top 0.12 earth
      - box 1.4 0.09 inlay flame at 0 -0.2
      - box 0.17 0.4 inlay every 0.32 at 0 0.04
  barricade:
    size: 1.9x0.8
    stretches: width
    solids:
      - line 0 0 0.06 0.42 thick 0.07 iron every 0.4 top 0.6 jitter 0.03 from 0.25
      - box 0.56 0.52 top 0.5 wood every 0.6 at 0 -0.1 turn 8 jitter 0.04
      - box 1.8 0.15 base 0.5 top 0.6 timber turn -4 at 0 -0.04
  gemstones:
    size: 0.4
    stands: floor
    solids:
      - prism 0 -0.09 0.08 0 0 0.09 -0.08 0 top 0.05 glass at 0.11 0 ring 3 jitter 0.03
  claim-stakes:
    size: 0.5
    stands: floor
    underfoot: yes
    solids:
      - line -0.18 -0.18 0.18 -0.18 ring 4 top 0.15
      - oval 0.11 top 0.2 timber at 0.18 0.18 ring 4
      - line -0.18 -0.18 0.18 -0.18 thick 0.018 linen top 0.15 ring 4 painted
      - prism 0.18 -0.2 0.4 -0.14 0.2 -0.04 base 0.2 top 0.22 velvet bright 1.4 painted
  mug-row:
    size: 0.8x0.24
    underfoot: yes
    solids:
      - oval 0.17 top 0.1 metal at -0.3 0 times 4 0.2 0
      - oval 0.1 inlay water at -0.3 0 times 4 0.2 0
  hat-row:
    size: 0.96x0.34
    underfoot: yes
    solids:
      - turned 0.15 0 0.08 0.02 0.08 0.15 slate at -0.32 0 times 3 0.32 0 jitter 0.02
  tuba:
    size: 0.7x0.44
    solids:
      - box 0.46 0.26 round 0.13 top 0.2 gold at -0.1 0.04 plan
      - box 0.26 0.08 round 0.04 inlay linen at -0.14 0.04 plan
      - oval 0.38 top 0.5 gold at 0.16 -0.02 plan
      - oval 0.18 inlay hollow at 0.16 -0.02 plan
      - line 0.16 0.3 0.14 0.04 -0.26 0.04 -0.28 0.42 -0.04 0.42 -0.04 0.16 smooth thick 0.09
        upright deep 0.04 gold
      - turned 0.05 0.24 0.08 0.5 0.19 0.68 0.14 0.68 at 0.16 0 side
      - oval 0.22 inlay hollow at 0.16 0 side
  ore-spill:
    size: 0.8x0.6
    stands: floor
    underfoot: yes
    solids:
      - rock 0.95 0.7 smooth top 0.003 slate bright 0.6 edgeless
      - rock 0.13 0.1 top 0.07 slate at 0.16 0 ring 6 jitter 0.13 chance 80
      - rock 0.07 top 0.05 gold bright 0.85 at 0.12 0 ring 3 jitter 0.12 chance 60
  dropped-tools:
    size: 0.9
    stands: floor
    underfoot: yes
    solids:
      - ore-spill
      - pick at -0.1 0 turn 35 jitter 0.04
      - miners-helmet at 0.26 0.24 chance 60
      - rope at 0.22 -0.24 scale 0.8 chance 50
