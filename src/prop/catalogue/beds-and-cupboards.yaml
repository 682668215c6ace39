# The furniture of bedrooms and living rooms.
props:
  bed:
    size: 0.76x1.5
    solids:
      - box 0.76 1.5 top 0.24 wood legs bright 0.75
      - box 0.66 1.36 base 0.24 top 0.32 linen bright 0.95
      - box 0.46 0.24 round 0.08 base 0.32 top 0.4 at 0 -0.49 jitter 0.02 taper 0.8 bright 1.12
      - box 0.72 0.92 base 0.3 top 0.36 cloth at 0 0.24
      - prism -0.36 -0.27 0.36 -0.22 0.36 -0.08 -0.36 -0.1 inlay linen bright 1.08
      - line -0.2 0.3 0 0.24 0.22 0.32 smooth chance 60 jitter 0.08
      - box 0.8 0.07 top 0.6 timber at 0 -0.72 plan
      - prism -0.38 0 0.38 0 0.38 0.58 0.18 0.68 -0.18 0.68 -0.38 0.58 upright deep 0.05 timber at 0
        -0.755
      - prism -0.38 0 -0.3 0 -0.26 0.12 0.26 0.12 0.3 0 0.38 0 0.38 0.42 -0.38 0.42 upright deep
        0.05 at 0 0.755
      - box 0.72 0.1 inlay cloth dye 3 at 0 0.52 painted
      - box 0.72 0.02 inlay edgeless linen at 0 0.43 times 2 0 0.18 painted
      - prism 0 -0.06 0.06 0 0 0.06 -0.06 0 inlay edgeless cloth bright 1.45 at -0.22 0.06 times 3
        0.22 0 painted
      - prism 0 -0.06 0.06 0 0 0.06 -0.06 0 inlay edgeless cloth bright 1.45 at -0.11 0.24 times 2
        0.22 0 painted
      - box 0.78 0.06 base 0.38 top 0.43 timber at 0 0.72 painted
      - oval 0.1 base 0.6 top 0.65 dome timber bright 1.3 at 0.36 -0.71 times 2 0 1.42 mirror
        painted
  double-bed:
    size: 1.3x1.6
    symbol: bed
    solids:
      - box 1.26 1.56 top 0.26 wood bright 0.75
      - box 1.14 1.42 base 0.26 top 0.36 linen bright 0.95
      - box 0.44 0.26 round 0.09 base 0.36 top 0.44 at 0.27 -0.5 mirror taper 0.8 bright 1.12
      - box 1.22 0.96 base 0.34 top 0.4 cloth at 0 0.25
      - prism -0.61 -0.28 0.61 -0.24 0.61 -0.08 -0.61 -0.11 inlay linen bright 1.08
      - prism 0 0.08 0.28 0.32 0 0.56 -0.28 0.32 inlay cloth inked
      - oval 0.15 top 1.3 timber at 0.6 -0.74 times 2 0 1.48 mirror plan
      - oval 0.09 base 0.26 top 1.15 timber at 0.6 -0.75 times 2 0 1.5 mirror side
      - oval 0.13 base 1.15 top 1.28 ball gold at 0.6 -0.75 times 2 0 1.5 mirror side
      - prism -0.55 0 0.55 0 0.55 0.45 0.25 0.62 -0.25 0.62 -0.55 0.45 upright deep 0.05 base 0.26
        timber at 0 -0.75
      - box 1.1 0.24 upright deep 0.05 base 0.26 at 0 0.75
      - box 1.22 0.09 inlay cloth dye 3 at 0 0.61 painted
      - box 1.22 0.02 inlay edgeless gold at 0 0.53 times 2 0 -0.53 painted
      - prism 0 -0.2 0.2 0 0 0.2 -0.2 0 inlay edgeless gold bright 0.9 at -0.4 0.265 times 3 0.4 0
        painted
      - prism 0 -0.16 0.16 0 0 0.16 -0.16 0 inlay edgeless cloth bright 0.7 at -0.4 0.265 times 3
        0.4 0 painted
      - oval 0.07 inlay edgeless linen at -0.4 0.265 times 3 0.4 0 painted
      - box 0.22 0.18 round 0.05 base 0.44 top 0.49 cloth dye 3 at 0 -0.38 turn 12 chance 60 painted
      - box 1.1 0.07 base 0.6 top 0.65 timber at 0 -0.75 times 2 0 1.5 painted
  bunk:
    size: 0.72x1.5
    symbol: bed
    solids:
      - box 0.68 1.46 top 0.8 wood plan bright 0.75
      - box 0.42 0.22 round 0.07 base 0.8 top 0.88 linen at 0 -0.52
      - box 0.6 0.96 base 0.8 top 0.86 cloth at 0 0.2
      - box 0.1 0.1 top 1 iron at 0.31 -0.7 times 2 0 1.4 mirror plan inked
      - box 0.6 1.36 base 0.12 top 0.22 wood side
      - box 0.42 0.22 round 0.07 base 0.22 top 0.3 linen at 0 -0.52 side
      - box 0.6 0.96 base 0.22 top 0.28 cloth at 0 0.2 side
      - box 0.6 1.36 base 0.72 top 0.8 wood side
      - box 0.07 0.07 top 1 timber at 0.32 -0.7 times 2 0 1.4 mirror side
      - box 0.6 0.12 base 0.86 top 0.91 linen at 0 -0.26 painted
      - box 0.6 0.07 inlay cloth dye 3 at 0 0.5 painted
      - box 0.1 0.1 top 1 timber at 0.31 -0.7 times 2 0 1.4 mirror painted
  pallet:
    size: 0.72x1.4
    symbol: bed
    solids:
      - prism -0.34 -0.68 0.02 -0.72 0.36 -0.66 0.33 0 0.37 0.68 -0.05 0.7 -0.36 0.66 -0.32 0.1 top 0.1 straw
      - line -0.2 -0.58 -0.12 -0.38 times 3 0.17 0.02 jitter 0.03
      - prism -0.3 -0.15 0.3 -0.25 0.34 0.52 -0.26 0.6 base 0.1 top 0.14 cloth bright 0.8
      - line -0.15 0.2 0.05 0.1 0.2 0.22 smooth
      - box 0.38 0.22 round 0.08 base 0.1 top 0.15 linen bright 0.8 at 0 -0.47 turn -7 jitter 0.03
        painted
      - prism -0.3 -0.15 0.3 -0.25 0.31 -0.1 -0.29 -0.04 base 0.14 top 0.19 cloth bright 1.15
        painted
      - box 0.14 0.13 inlay leather at 0.13 0.36 turn 12 jitter 0.05 chance 70 painted
  bedroll:
    size: 0.56x1.26
    stands: floor
    underfoot: yes
    solids:
      - box 0.54 1.14 round 0.1 top 0.07 cloth at 0 0.06 bright 0.85 inked
      - box 0.58 0.22 round 0.1 top 0.18 linen at 0 -0.52 axle-x inked
      - line -0.26 -0.1 0.05 -0.2 0.26 -0.04 inked
      - box 0.56 1.16 round 0.08 top 0.05 leather bright 0.85 at 0 0.04 painted
      - box 0.5 0.22 round 0.1 top 0.18 linen bright 0.8 at 0 -0.48 turn 4 axle-x painted
      - prism -0.27 -0.3 0 -0.26 0.26 -0.34 0.3 0 0.25 0.3 0.29 0.6 0 0.57 -0.27 0.62 -0.24 0.3 -0.3
        0 base 0.05 top 0.1 cloth bright 0.68 painted
      - line -0.25 0 0.26 0 thick 0.025 linen bright 0.6 edgeless top 0.1 at 0 0.42 times 2 0 0.07
        chance 70 painted
      - prism -0.27 -0.3 0.26 -0.34 0.28 -0.18 -0.05 -0.12 -0.29 -0.02 base 0.1 top 0.12 linen
        bright 0.62 chance 70 painted
      - line -0.14 0 -0.04 0.14 -0.1 0.34 smooth times 2 0.22 -0.04 jitter 0.04 painted
  chest:
    size: 0.7x0.44
    solids:
      - box 0.7 0.44 round 0.03 top 0.38 timber plan bright 1.2
      - box 0.7 0.16 inlay plan bright 1.2
      - box 0.07 0.44 inlay iron at 0.21 0 mirror plan inked
      - box 0.1 0.08 base 0.2 top 0.3 gold at 0 0.22 plan inked
      - box 0.7 0.44 top 0.26 timber side
      - box 0.07 0.26 upright metal at 0.2 0.22 mirror ring 2
      - box 0.12 0.13 upright base 0.12 gold at 0 0.22
      # The lid is in slices, so that its straps need not run through it.
      - prism -0.22 0 -0.18 0.1 -0.07 0.16 0.07 0.16 0.18 0.1 0.22 0 upright deep 0.115 base 0.26
        turn 90 timber at 0.2925 0 mirror
      - prism -0.22 0 -0.18 0.1 -0.07 0.16 0.07 0.16 0.18 0.1 0.22 0 upright deep 0.33 base 0.26
        turn 90
      - prism -0.22 0 -0.18 0.1 -0.07 0.16 0.07 0.16 0.18 0.1 0.22 0 upright deep 0.07 base 0.26
        turn 90 metal at 0.2 0 mirror
      - box 0.07 0.45 base 0.38 top 0.43 gold bright 0.85 at 0.22 0 mirror painted
      - oval 0.028 inlay iron edgeless at 0.22 -0.15 times 4 0 0.1 mirror painted
      - box 0.04 0.44 inlay iron at 0.33 0 mirror painted
      - box 0.12 0.13 round 0.03 base 0.38 top 0.43 gold at 0 0.18 painted
      - oval 0.03 0.05 inlay hollow at 0 0.18 painted
  footlocker:
    size: 0.54x0.3
    symbol: chest
    solids:
      - box 0.54 0.3 top 0.26 wood hoops 1 bright 1.05
      - box 0.05 0.3 inlay iron at 0.16 0 mirror
      - box 0.05 0.26 upright iron at 0.16 0.15 mirror ring 2
      - box 0.08 0.09 upright base 0.1 gold at 0 0.15
      - oval 0.025 inlay metal edgeless at 0.16 -0.1 times 3 0 0.1 mirror painted
      - box 0.08 0.08 base 0.26 top 0.31 gold at 0 0.125 painted
  locker:
    size: 0.8x0.44
    stretches: width
    solids:
      - box 0.8 0.44 top 1.2 wood inked
      - box 0.68 0.3 inlay at 0 -0.02 plan inked
      - line 0 -0.17 0 0.22 plan inked
      - oval 0.05 inlay iron at 0.07 0.24 mirror plan inked
      - box 0.31 0.98 upright base 0.1 timber at 0 0.22 every 0.34
      - box 0.19 0.36 upright base 0.66 wood at 0 0.22 every 0.34
      - oval 0.06 upright base 0.52 gold at 0 0.22 every 0.34
      - line 0 0 0 1.2 upright turn 180 at 0 -0.22 every 0.2
      - box 0.86 0.5 base 1.2 top 1.26 wood side
      - box 0.8 0.44 top 1.2 timber painted
      - box 0.7 0.33 inlay wood bright 1.15 at 0 -0.015 painted
      - prism 0 -0.1 0.12 0 0 0.1 -0.12 0 inlay timber bright 1.25 at 0 -0.015 every 0.33 painted
      - oval 0.05 base 0.6 top 0.65 gold at 0.06 0.23 mirror painted
  dresser:
    size: 1.3x0.46
    symbol: shelves
    stretches: width
    solids:
      - box 1.3 0.46 top 0.6 wood bright 0.85
      - box 1.3 0.14 base 0.6 top 1.2 at 0 -0.16 inked
      - plate base 0.6 at 0 0.07 every 0.3 chance 80
      - box 0.32 0.4 upright base 0.1 timber at 0 0.23 every 0.39
      - oval 0.05 upright base 0.32 gold at 0 0.23 every 0.39
      - box 1.18 0.42 upright base 0.72 timber at 0 -0.09
      - box 1.18 0.04 upright base 0.84 wood at 0 -0.09
      - oval 0.21 upright base 0.88 linen at 0 -0.09 every 0.28
      - line 0 0.6 0 1.2 upright turn 180 at 0 -0.23 every 0.26
      - box 1.3 0.13 base 0.6 top 1.2 timber at 0 -0.165 painted
      - oval 0.09 base 1.2 top 1.25 dome cloth bright 1.3 at 0 -0.165 every 0.19 chance 70 painted
      - oval 0.05 base 0.5 top 0.55 gold at 0 0.24 every 0.39 painted
  shelves:
    size: 0.9x0.34
    stretches: width
    solids:
      - box 0.9 0.34 top 1 wood inked
      - oval 0.18 base 1 top 1.14 clay every 0.22 chance 90 jitter 0.02 inked
      - box 0.1 0.2 base 1 top 1.12 cloth every 0.37 chance 45 jitter 0.03 inked
      - box 0.8 0.24 upright base 0.1 at 0 0.17 hollow
      - box 0.8 0.24 upright base 0.4 at 0 0.17
      - box 0.8 0.22 upright base 0.7 at 0 0.17
      - box 0.1 0.18 upright base 0.4 at 0 0.17 cloth every 0.13 chance 80
      - oval 0.15 0.18 upright base 0.1 at 0 0.17 clay every 0.22 chance 80
      - line 0 0 0 1 upright turn 180 at 0 -0.17 every 0.22
      - box 0.9 0.34 top 1 timber painted
      - box 0.82 0.26 inlay wood bright 0.62 painted
      - turned 0.07 1 0.095 1.08 0.045 1.16 clay bright 1.1 at -0.13 0 every 0.39 chance 90 jitter
        0.02 painted
      - box 0.11 0.19 base 1 top 1.05 cloth bright 1.15 at 0.02 0 turn 6 every 0.39 chance 85 jitter
        0.015 painted
      - turned 0.055 1 0.055 1.1 0.025 1.16 glass at 0.145 -0.055 every 0.39 chance 80 jitter 0.01
        painted
      - oval 0.1 base 1 top 1.05 dome linen at 0.15 0.065 every 0.39 chance 70 jitter 0.01 painted
  bookcase:
    size: 0.9x0.36
    symbol: shelves
    stretches: width
    solids:
      - box 0.9 0.36 top 1.2 timber bright 1.25
      - box 0.1 0.25 base 1.2 top 1.24 linen every 0.2 chance 92 jitter 0.012 at -0.05 0 plan inked
      - box 0.1 0.21 base 1.2 top 1.24 cloth every 0.2 chance 80 jitter 0.012 at 0.05 -0.01 plan
        inked
      - box 0.8 1.04 upright base 0.08 hollow at 0 0.18
      - box 0.8 0.06 upright base 0.39 wood at 0 0.18
      - box 0.8 0.06 upright base 0.76 at 0 0.18
      - box 0.12 0.26 upright base 0.08 cloth at -0.06 0.18 every 0.26
      - box 0.12 0.22 upright base 0.08 straw at 0.06 0.18 every 0.26 chance 85
      - box 0.12 0.22 upright base 0.45 linen at -0.06 0.18 every 0.26 chance 85
      - box 0.12 0.26 upright base 0.45 plant at 0.06 0.18 every 0.26
      - box 0.12 0.25 upright base 0.82 glass at -0.06 0.18 every 0.26 chance 85
      - box 0.12 0.21 upright base 0.82 clay at 0.06 0.18 every 0.26
      - line 0 0 0 1.2 upright turn 180 at 0 -0.18 every 0.22
      - box 0.82 0.27 inlay timber bright 0.3 painted
      - box 0.056 0.23 top 0.1 edgeless cloth bright 1.35 at -0.065 0 every 0.195 chance 97 painted
      - box 0.048 0.18 top 0.1 edgeless cloth bright 1.55 at 0 -0.025 every 0.195 chance 92 painted
      - box 0.048 0.2 top 0.1 edgeless linen at 0 -0.015 every 0.195 chance 25 painted
      - box 0.056 0.21 top 0.1 edgeless cloth bright 1.15 at 0.065 -0.01 every 0.195 chance 97
        painted
      - box 0.04 0.014 inlay edgeless gold at -0.065 -0.06 times 2 0 0.12 every 0.195 painted
      - box 0.035 0.03 inlay edgeless gold at 0.065 0.03 every 0.195 chance 60 painted
      - box 0.9 0.045 inlay wood at 0 0.158 painted
  washstand:
    size: 0.66x0.42
    solids:
      - box 0.66 0.42 top 0.5 wood legs bright 1.1
      - oval 0.32 base 0.5 top 0.58 linen at -0.11 0 bright 1.1
      - oval 0.22 inlay water at -0.11 0
      - jug base 0.5 at 0.19 -0.03 scale 0.75 turn 60
      - box 0.13 0.17 base 0.5 top 0.55 linen bright 1.1 at 0.2 0.16 turn -6 painted
      - box 0.13 0.025 inlay edgeless cloth at 0.205 0.2 turn -6 painted
  tub:
    size: 0.8
    solids:
      - turned 0.34 0 0.4 0.4 timber hoops 2 staves bright 1.3
      - oval 0.64 inlay water
      - box 0.08 0.16 base 0.35 top 0.5 timber at 0.38 0 mirror
      - line -0.16 0.05 -0.05 -0.01 0.05 0.06 0.16 0 smooth top 0.4
      - oval 0.07 inlay linen bright 1.1 at -0.16 -0.15 times 3 0.06 -0.02 jitter 0.03 chance 60
        painted
  bathtub:
    size: 1.24x0.68
    symbol: tub
    stands: wall
    solids:
      - box 1.24 0.68 round 0.32 top 0.4 metal inked
      - box 1.06 0.5 round 0.24 inlay water inked
      - line -0.25 0.04 -0.1 -0.03 0.05 0.05 0.22 -0.02 smooth inked
      - box 1.24 0.68 round 0.32 top 0.4 clay bright 1.15 painted
      - box 1.16 0.6 round 0.29 inlay gold bright 0.8 painted
      - box 1.04 0.48 round 0.24 inlay water painted
      - oval 0.1 base 0.4 top 0.45 dome linen bright 1.15 at -0.4 -0.06 times 5 0.04 0.04 jitter
        0.06 painted
      - box 0.22 0.2 base 0.4 top 0.45 linen bright 1.1 at 0.2 0.27 turn 5 painted
  latrine:
    size: 0.84x0.56
    stretches: width
    solids:
      - box 0.84 0.56 top 0.32 wood
      - oval 0.36 0.4 inlay every 0.72 bright 1.2
      - oval 0.24 0.29 inlay hollow every 0.72
      - line 0 0 0 0.32 upright at 0 0.28 every 0.18
  screen:
    size: 1x0.3
    solids:
      - prism -0.5 0.06 -0.17 -0.15 0.17 0.06 0.5 -0.15 0.5 -0.06 0.17 0.15 -0.17 -0.06 -0.5 0.15
        top 1.1 cloth bright 1.25 inked
      - oval 0.08 top 1.15 timber at -0.5 0.1 times 2 0.67 0 inked
      - oval 0.08 top 1.15 at -0.17 -0.1 times 2 0.67 0 inked
      - prism -0.5 -0.08 -0.25 -0.18 -0.25 0.08 -0.5 0.18 top 1.1 timber bright 1.21 painted
      - prism -0.475 -0.055 -0.275 -0.135 -0.275 0.055 -0.475 0.135 inlay linen bright 1.1 painted
      - line -0.45 0.11 -0.388 0.005 -0.3 -0.07 smooth thick 0.014 plant edgeless bright 0.6 painted
      - oval 0.05 inlay velvet edgeless bright 1.4 at -0.4 -0.03 times 2 0.075 0.03 painted
      - prism -0.25 -0.18 0 -0.08 0 0.18 -0.25 0.08 top 1.1 timber bright 0.825 painted
      - prism -0.225 -0.135 -0.025 -0.055 -0.025 0.135 -0.225 0.055 inlay linen bright 0.75 painted
      - line -0.2 0.05 -0.138 -0.005 -0.05 -0.01 smooth thick 0.014 plant edgeless bright 0.6
        painted
      - oval 0.05 inlay velvet edgeless bright 1.4 at -0.15 -0.05 times 2 0.075 0.09 painted
      - prism 0 -0.08 0.25 -0.18 0.25 0.08 0 0.18 top 1.1 timber bright 1.21 painted
      - prism 0.025 -0.055 0.225 -0.135 0.225 0.055 0.025 0.135 inlay linen bright 1.1 painted
      - line 0.05 0.11 0.113 0.005 0.2 -0.07 smooth thick 0.014 plant edgeless bright 0.6 painted
      - oval 0.05 inlay velvet edgeless bright 1.4 at 0.1 -0.03 times 2 0.075 0.03 painted
      - prism 0.25 -0.18 0.5 -0.08 0.5 0.18 0.25 0.08 top 1.1 timber bright 0.825 painted
      - prism 0.275 -0.135 0.475 -0.055 0.475 0.135 0.275 0.055 inlay linen bright 0.75 painted
      - line 0.3 0.05 0.362 -0.005 0.45 -0.01 smooth thick 0.014 plant edgeless bright 0.6 painted
      - oval 0.05 inlay velvet edgeless bright 1.4 at 0.35 -0.05 times 2 0.075 0.09 painted
      - oval 0.055 top 1.15 gold at -0.5 -0.08 times 3 0.5 0 painted
      - oval 0.055 top 1.15 gold at -0.25 -0.18 times 2 0.5 0 painted
  rug:
    size: 1.7x0.9
    stretches: both
    solids:
      - box 1.7 0.9 top 0.01 cloth woven
      - box 1.5 0.7 inlay linen inked
      - box 1.4 0.6 inlay cloth inked
      - prism 0 -0.22 0.4 0 0 0.22 -0.4 0 inlay linen inked
      - prism 0 -0.09 0.16 0 0 0.09 -0.16 0 inlay cloth inked
  runner:
    size: 0.9x2
    symbol: rug
    stretches: both
    solids:
      - box 0.9 2 top 0.01 cloth woven
      - box 0.72 1.82 inlay inked
  pelt:
    size: 1x1.3
    stands: floor
    solids:
      - prism 0 -0.7 0.16 -0.55 0.14 -0.4 0.55 -0.5 0.5 -0.3 0.27 -0.15 0.28 0.2 0.55 0.45 0.42 0.6
        0.14 0.45 0 0.68 -0.14 0.45 -0.42 0.6 -0.55 0.45 -0.28 0.2 -0.27 -0.15 -0.5 -0.3 -0.55 -0.5
        -0.14 -0.4 -0.16 -0.55 smooth top 0.02 leather bright 0.62
      - line 0 -0.35 0 0.35 inked
      - prism 0 -0.5 0.17 -0.28 0.15 0 0.2 0.3 0 0.5 -0.2 0.3 -0.15 0 -0.17 -0.28 smooth inlay
        edgeless leather bright 0.45 painted
      - line -0.05 0 -0.03 0.08 0 0.01 0.03 0.09 0.05 0 thick 0.012 edgeless leather at 0.11 -0.26
        times 4 0 0.16 mirror jitter 0.03 painted
      - line 0 0 0.07 -0.02 thick 0.018 bone at 0.48 -0.47 times 3 0 0.04 mirror painted
      - line 0 0 0.06 0.04 thick 0.018 bone at 0.49 0.46 times 3 -0.03 0.035 mirror painted
      - oval 0.09 top 0.05 leather bright 0.5 at 0.12 -0.45 mirror painted
      - oval 0.26 0.27 top 0.1 dome leather bright 0.7 at 0 -0.54 painted
      - oval 0.12 0.14 base 0.05 top 0.1 dome leather bright 1.25 at 0 -0.66 painted
      - oval 0.06 0.04 inlay hollow at 0 -0.71 painted
      - oval 0.03 inlay hollow at 0.06 -0.58 mirror painted
  plant:
    size: 0.6
    solids:
      - turned 0.12 0 0.18 0.3 clay
      - prism 0 0 0.08 -0.16 0 -0.33 -0.08 -0.16 base 0.35 top 0.6 plant ring 7 plan bright 0.8
      - oval 0.1 base 0.6 top 0.66 plan inked
      - prism 0 0 0.06 0.24 0.2 0.36 0.33 0.26 0.18 0.2 smooth upright base 0.31 plant turn 20 ring
        6
      - prism 0 0 0.07 0.32 0 0.56 -0.07 0.32 upright base 0.31 ring 2 turn 20
      - prism 0 0 0.06 -0.12 0 -0.24 -0.06 -0.12 base 0.6 top 0.65 plant bright 1.3 turn 25 ring 5
        painted
  # For a room so full of doors and stairs that no whole bed fits.
  short-pallet:
    size: 0.6x0.94
    symbol: bed
    stands: wall
    solids: [pallet scale 0.68]

groups:
  bed-and-stand:
    place: corner
    size: 2x2
    pieces:
      - bed left at 0.5 0.86
      - side-table left at 1.14 0.3
      - chest left at 1.45 1.25 turn 90 vary 10 chance 55
  cot:
    place: corner
    size: 1x2
    pieces:
      - bed left at 0.5 0.86
      - boots|bowl at 0.05 1.8 vary 40 chance 70
  bed-and-chest:
    size: 1x2
    pieces:
      - bed at 0 0.84
      - footlocker at 0 1.78 vary 7 chance 85 dressing
  great-bed:
    place: mid-wall
    size: 3x2
    pieces:
      - double-bed at 0 0.9
      - side-table at 0.95 0.3 mirror
      - pelt at 1.02 1.3 chance 50 vary 12
  shelf-run:
    size: 1-3x1
    pieces:
      - shelves at 0 0.28 span 0.2
  long-book-wall:
    size: 2-4x1
    pieces:
      - bookcase at 0 0.28 span 0.2
  book-wall:
    size: 1-4x1
    pieces:
      - bookcase at 0 0.28 span 0.2
