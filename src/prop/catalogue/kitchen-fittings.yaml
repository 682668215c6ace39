# Where food and drink are made, kept and served.
props:
  cheese:
    size: 0.34
    underfoot: yes
    solids:
      - prism 0 0 0.17 -0.02 0.13 0.11 0 0.17 -0.12 0.12 -0.17 0 -0.12 -0.12 0 -0.17 0.1 -0.14 top
        0.12 gold bright 1.15 inked
      - oval 0.29 top 0.12 gold bright 0.8 at -0.025 -0.025 painted
      - oval 0.24 inlay gold bright 1.1 edgeless at -0.025 -0.025 painted
      - line -0.165 -0.025 0.115 -0.025 thick 0.012 edgeless leather painted
      - line -0.025 -0.165 -0.025 0.115 thick 0.012 edgeless leather painted
      - oval 0.055 inlay velvet at -0.025 -0.025 painted
      - prism -0.02 0.15 0.15 0.04 0.18 0.1 0.17 0.17 base 0.12 top 0.18 gold bright 1.3 painted
      - line 0.15 0.04 0.18 0.1 0.17 0.17 thick 0.02 edgeless gold bright 0.8 painted
  great-cheese:
    size: 0.8
    solids: [cheese scale 2.3]
  pie:
    size: 0.26
    stands: floor
    underfoot: yes
    solids:
      - turned 0.13 0 0.13 0.07 0.09 0.09 straw inked
      - line -0.04 0 0.04 0 ring 2 turn 45 inked
      - oval 0.27 top 0.07 gold painted
      - oval 0.19 inlay edgeless velvet bright 1.2 painted
      - line -0.085 0 0.085 0 thick 0.025 edgeless straw bright 1.15 at 0 0.04 ring 4 painted
  pan:
    size: 0.46x0.26
    underfoot: yes
    solids:
      - line 0 0 0.23 0 thick 0.04 iron top 0.05
      - oval 0.26 top 0.06 at -0.1 0
      - oval 0.18 inlay slate at -0.1 0
      - oval 0.12 0.1 inlay edgeless linen bright 1.15 at -0.1 0 painted
      - oval 0.05 inlay edgeless gold bright 1.15 at -0.09 0 painted
  fish:
    size: 0.42x0.14
    stands: floor
    solids:
      - prism -0.21 0 -0.1 -0.065 0.04 -0.055 0.14 -0.01 0.21 -0.07 0.21 0.07 0.14 0.01 0.04 0.055
        -0.1 0.065 top 0.04 metal bright 1.15
      - line -0.08 0 0.12 0 thick 0.025 edgeless glass bright 0.6 painted
      - oval 0.025 inlay hollow at -0.15 -0.005 painted
  chopping-board:
    size: 0.4x0.28
    stands: floor
    solids:
      - box 0.4 0.28 round 0.03 top 0.03 timber bright 1.2
      - oval 0.13 base 0.03 top 0.12 plant at -0.08 0 bright 1.3
      - line 0.06 -0.1 0.13 0.1 thick 0.035 iron base 0.03 top 0.04 inked
      - prism -0.02 0.05 0.03 0.06 0.02 0.09 -0.16 0.11 base 0.03 top 0.08 clay bright 1.5 painted
      - line 0.07 -0.11 0.11 0.02 thick 0.04 metal bright 1.25 painted
      - line 0.11 0.02 0.135 0.11 thick 0.03 bone painted
  hams:
    size: 0.9x0.4
    stands: hung
    solids:
      - prism 0 -0.2 0.04 -0.06 0.15 0.1 0 0.24 -0.15 0.1 -0.04 -0.06 smooth base 0.9 top 1.3
        leather every 0.26 plan inked
      - box 0.9 0.05 base 1.3 top 1.36 timber at 0 -0.16
      - turned 0.03 0 0.1 0.05 0.115 0.15 0.04 0.32 0.015 0.42 base 0.88 leather at 0 -0.08 every
        0.26 side
      - prism 0 -0.2 0.04 -0.06 0.15 0.1 0 0.24 -0.15 0.1 -0.04 -0.06 smooth base 0.9 top 1.3 clay
        bright 0.9 every 0.26 painted
      - line -0.08 0.03 0.08 0.12 thick 0.012 edgeless bone every 0.26 mirror painted
      - line 0 -0.17 0 -0.1 thick 0.04 bone every 0.26 painted
  hanging-herbs:
    size: 0.9x0.36
    stands: hung
    solids:
      - prism 0 -0.15 0.1 0.12 0.03 0.09 0 0.18 -0.04 0.09 -0.1 0.13 base 0.9 top 1.3 plant
        every 0.2 plan
      - box 0.9 0.05 base 1.3 top 1.36 timber at 0 -0.14
      - oval 0.18 base 0.95 top 1.3 taper 0.1 staves plant at 0 -0.08 every 0.2 side
      - oval 0.045 base 1.3 top 1.35 cloth bright 1.6 at -0.04 0.09 times 2 0.08 0.01 every 0.2
        chance 70 painted
      - box 0.06 0.025 inlay straw at 0 -0.07 every 0.2 painted
  roasting-hearth:
    size: 1.9x0.84
    symbol: hearth
    light: {colour: "#ff9440", reach: 5.5}
    solids:
      - box 0.32 0.18 top 0.04 stone at -0.64 0.36 times 5 0.32 0 bright 0.72
      - box 1.4 0.6 top 0.05 slate at 0 -0.03 plan bright 0.3
      - prism -0.95 -0.5 0.95 -0.5 0.95 0.27 0.66 0.27 0.52 -0.24 -0.52 -0.24 -0.66 0.27 -0.95 0.27
        top 1.5 stone plan bright 0.35
      - prism -0.95 -0.5 0.95 -0.5 0.95 0.27 0.66 0.27 0.52 -0.24 -0.52 -0.24 -0.66 0.27 -0.95 0.27
        inlay hollow plan inked
      - flames base 0.08 at -0.3 -0.05 times 3 0.3 0 inked
      - line -0.64 0.12 0.64 0.12 thick 0.04 iron base 0.45 top 0.5 plan inked
      - oval 0.56 0.24 base 0.35 top 0.6 leather at 0 0.12 ball inked
      - box 1.36 0.52 top 0.04 slate at 0 0.01 side
      - box 1.36 0.24 top 0.78 hoops 2 stone at 0 -0.38 side
      - box 1.36 0.72 upright base 0.04 hollow at 0 -0.26
      - box 0.27 0.66 top 0.78 hoops 2 stone at 0.815 -0.17 mirror side
      - box 1.92 0.68 base 0.78 top 0.86 timber at 0 -0.16 side
      - box 1.6 0.44 base 0.86 top 1.2 taper 0.7 hoops 1 stone at 0 -0.28 side
      - box 0.9 0.16 inlay hollow at 0 -0.28 side
      - line 0.28 0.12 0.68 0.12 thick 0.04 from 0.47 top 0.47 iron mirror side
      - oval 1.1 0.46 top 0.06 flame at 0 -0.02 painted
      - flames base 0.1 at -0.3 -0.08 times 3 0.3 0 painted
      - line -0.7 0.12 0.7 0.12 thick 0.035 iron painted
      - line 0.14 0.12 0.3 0.24 thick 0.06 clay bright 0.7 mirror painted
      - oval 0.54 0.25 base 0.5 top 0.55 ball clay bright 0.8 at 0 0.12 painted
      - line 0 -0.1 0.02 0 0 0.1 smooth at -0.13 0.12 times 3 0.12 0 painted
      - box 0.33 0.25 round 0.025 base 1.45 top 1.5 stone bright 0.7 at -0.34 -0.37 times 3 0.34 0
        painted
      - box 0.43 0.28 round 0.025 base 1.45 top 1.5 stone bright 0.78 at 0.73 -0.355 mirror painted
      - box 0.36 0.23 round 0.025 base 1.45 top 1.5 stone bright 0.66 at 0.765 -0.095 mirror painted
      - box 0.31 0.24 round 0.025 base 1.45 top 1.5 stone bright 0.78 at 0.79 0.145 mirror painted
  sink:
    size: 0.86x0.52
    symbol: tub
    stands: wall
    solids:
      - box 0.86 0.52 top 0.55 stone hoops 1
      - box 0.44 0.36 round 0.07 inlay water at -0.14 0
      - plate base 0.55 at 0.25 -0.08 times 2 0.02 0.14
  butchers-block:
    size: 0.6
    solids:
      - box 0.6 0.56 round 0.06 top 0.55 timber plan bright 1.7
      - oval 0.28 0.2 base 0.55 top 0.68 leather at -0.08 -0.08 turn 25 dome inked
      - box 0.22 0.11 base 0.55 top 0.57 metal at 0.02 0.15 bright 1.25
      - line 0.13 0.12 0.28 0.12 thick 0.04 iron base 0.55 top 0.58
      - box 0.54 0.5 top 0.32 legs timber side
      - box 0.6 0.56 base 0.32 top 0.55 wood side
      - oval 0.29 0.21 base 0.55 top 0.6 linen at -0.08 -0.08 turn 25 painted
      - oval 0.24 0.16 inlay edgeless velvet bright 1.35 at -0.08 -0.08 turn 25 painted
      - oval 0.05 inlay bone at -0.05 -0.07 painted
  dough-trough:
    size: 0.9x0.5
    symbol: tub
    stands: wall
    solids:
      - box 0.9 0.5 top 0.5 timber plan bright 1.5
      - box 0.76 0.36 inlay plan
      - rock 0.74 0.44 smooth base 0.5 top 0.62 linen bright 1.15
      - box 0.74 0.38 top 0.26 legs timber side
      - box 0.72 0.4 base 0.26 top 0.5 taper 1.25 wood side
      - box 0.78 0.38 inlay timber side
  churn:
    size: 0.36
    solids:
      - turned 0.18 0 0.13 0.55 0.035 0.56 0.035 0.9 wood plan
      - turned 0.18 0 0.13 0.55 wood hoops 2 staves side
      - line 0 0 0 0.001 thick 0.04 from 0.55 top 0.92 timber side
  larder-shelves:
    size: 0.9x0.42
    symbol: shelves
    stretches: width
    solids:
      - box 0.9 0.42 top 0.9 wood bright 0.55
      - jar base 0.9 scale 0.7 every 0.26 at 0 -0.08 chance 95
      - cheese base 0.9 scale 0.7 every 0.7 at 0.1 0.07 chance 70
      - loaf base 0.9 scale 0.8 every 0.55 at -0.1 0.1 chance 70
      - box 0.8 0.32 upright base 0.1 timber at 0 0.21
      - box 0.8 0.32 upright base 0.5 at 0 0.21
      - oval 0.22 0.26 upright base 0.1 linen at 0 0.21 every 0.26 chance 85
      - box 0.26 0.15 upright base 0.5 gold at 0 0.21 every 0.36 chance 90
      - line 0 0 0 0.9 upright turn 180 at 0 -0.21 every 0.22
  bread-rack:
    size: 0.9x0.42
    symbol: shelves
    stretches: width
    solids:
      - box 0.9 0.42 top 0.8 wood bright 0.55
      - loaf base 0.8 turn 80 every 0.2 chance 88
      - box 0.8 0.26 upright base 0.1 timber at 0 0.21
      - box 0.8 0.26 upright base 0.45 at 0 0.21
      - oval 0.23 0.15 upright base 0.1 straw at 0 0.21 every 0.26 chance 85
      - oval 0.23 0.15 upright base 0.45 at 0 0.21 every 0.26 chance 85
      - line 0 0 0 0.8 upright turn 180 at 0 -0.21 every 0.22
  bottle-shelf:
    size: 0.9x0.3
    symbol: shelves
    stretches: width
    solids:
      - box 0.9 0.3 top 0.9 timber
      - oval 0.13 base 0.9 top 1.15 glass every 0.19 chance 85 jitter 0.02 plan inked
      - bottle base 0.9 every 0.19 chance 85 jitter 0.02 side
      - box 0.8 0.32 upright base 0.1 hollow at 0 0.15
      - box 0.8 0.32 upright base 0.5 at 0 0.15
      - prism -0.06 0 0.06 0 0.06 0.15 0.02 0.2 0.02 0.28 -0.02 0.28 -0.02 0.2 -0.06 0.15 upright
        base 0.5 glass at 0 0.15 every 0.19 chance 85
      - oval 0.2 0.24 upright base 0.1 clay at 0 0.15 every 0.26 chance 85
      - line 0 0 0 0.9 upright turn 180 at 0 -0.15 every 0.22
      - turned 0.06 0.9 0.06 1.05 0.025 1.1 glass bright 1.1 at 0 -0.05 every 0.15 chance 85 jitter
        0.01 painted
      - oval 0.11 base 0.9 top 0.95 dome cloth bright 1.5 at 0 0.06 every 0.17 chance 80 jitter
        0.015 painted
      - oval 0.04 inlay wood bright 1.2 at 0 0.06 every 0.17 painted
  wine-rack:
    size: 0.9x0.44
    symbol: shelves
    stretches: width
    solids:
      - box 0.9 0.3 top 0.9 timber at 0 -0.07
      - prism -0.055 -0.18 0.055 -0.18 0.055 0.05 0.02 0.1 0.02 0.22 -0.02 0.22 -0.02 0.1 -0.055
        0.05 base 0.9 top 1 glass every 0.16 chance 85 plan inked
      - box 0.8 0.74 upright base 0.08 hollow at 0 0.08
      - box 0.8 0.04 upright base 0.3 wood at 0 0.08
      - box 0.8 0.04 upright base 0.56 at 0 0.08
      - oval 0.14 upright base 0.09 glass at 0 0.08 every 0.19 chance 85
      - oval 0.14 upright base 0.34 plant at 0 0.08 every 0.19 chance 85
      - oval 0.14 upright base 0.6 glass at 0 0.08 every 0.19 chance 85
      - line 0 0 0 0.9 upright turn 180 at 0 -0.22 every 0.22
      - bottle base 0.9 at 0 -0.07 every 0.3 chance 60 side
      - prism -0.055 -0.18 0.055 -0.18 0.055 0.05 0.02 0.1 0.02 0.22 -0.02 0.22 -0.02 0.1 -0.055
        0.05 base 0.9 top 0.95 plant bright 0.65 every 0.16 painted
      - box 0.09 0.09 inlay linen at 0 -0.05 every 0.16 chance 75 painted
      - box 0.045 0.06 base 0.95 top 1 cloth bright 1.4 at 0 0.19 every 0.16 painted
  tapped-cask:
    size: 0.46x0.6
    symbol: barrel
    stands: wall
    solids: [cask scale 0.76]
  bar-flap:
    size: 0.48x0.44
    solids:
      - box 0.48 0.44 top 0.7 wood inked
      - box 0.36 0.32 inlay inked
      - box 0.36 0.44 upright base 0.12 timber at 0 0.22 ring 2
      - box 0.48 0.44 top 0.7 timber bright 0.8 painted
      - box 0.38 0.34 inlay timber bright 1.5 painted
      - box 0.06 0.12 inlay gold at 0.12 -0.16 mirror painted
  mash-tun:
    size: 1.5
    symbol: tub
    solids:
      - turned 0.7 0 0.75 0.9 timber hoops 2 staves bright 1.35
      - line 0 -0.62 0 -0.75 ring 14
      - oval 1.24 inlay straw inked
      - oval 0.13 inlay linen at 0.3 0 ring 5 jitter 0.12 inked
      - line -0.05 0.05 0.62 -0.62 thick 0.06 iron base 0.9 top 1.1 plan inked
      - box 0.2 0.32 round 0.04 base 0.9 top 0.94 wood at -0.1 0.1 turn 45 plan inked
      - line -0.05 0.05 0.55 -0.55 thick 0.05 from 0.9 top 1.35 wood side
      - oval 1.24 inlay gold bright 0.6 painted
      - rock 0.34 0.24 smooth inlay edgeless linen bright 0.9 at 0.38 0 ring 5 jitter 0.07 painted
      - oval 0.06 inlay edgeless linen at 0.2 0.1 ring 7 jitter 0.1 painted
      - line -0.05 0.05 0.62 -0.62 thick 0.06 wood bright 1.15 painted
      - box 0.2 0.32 round 0.04 base 0.9 top 0.95 wood at -0.1 0.1 turn 45 painted
  copper:
    size: 0.86
    symbol: cauldron
    stands: corner
    light: {colour: "#ff8c3c", reach: 2.6}
    solids:
      - box 0.86 0.82 round 0.06 top 0.55 stone at 0 -0.02 hoops 2 bright 0.7
      - turned 0.34 0.55 0.34 0.62 gold at 0 -0.04 inked
      - oval 0.52 inlay water at 0 -0.04 inked
      - box 0.3 0.08 top 0.25 flame at 0 0.39 plan
      - prism -0.15 0 0.15 0 0.15 0.18 0.08 0.27 -0.08 0.27 -0.15 0.18 upright base 0.04 flame at 0
        0.39
      - turned 0.35 0.55 0.35 0.62 clay bright 1.25 at 0 -0.04 painted
      - oval 0.54 inlay water at 0 -0.04 painted
      - oval 0.035 inlay edgeless gold at 0.31 -0.04 mirror painted
  mouldy-cask:
    size: 0.6x0.78
    symbol: barrel
    stands: wall
    light: {colour: "#70e090", reach: 2.6}
    solids: [cask, glowcaps base 0.6 scale 0.66]

groups:
  bar:
    place: corner
    size: 3-5x2
    pieces:
      - counter at -0.3 1.38 span 0.8
      - tapped-cask every 0.5 margin 0.5 at -0.35 0.4 vary 2
      - keg|barrel right at 0.42 0.4 vary 90 dressing
      - stool every 0.66 margin 0.4 at -0.3 1.84 jitter 0.03 chance 92 dressing
  long-bar:
    place: corner
    size: 4-5x3
    pieces:
      - counter at -0.35 1.86 span 0.9
      - bar-flap right at 1.04 1.4 dressing
      - cask every 0.64 margin 0.7 at 0 0.5 vary 2
      - bottle-shelf left at 0.26 1.05 turn -90 dressing
      - stool every 0.7 margin 0.45 at -0.35 2.38 jitter 0.05 dressing
      - stool right at 0.5 1.7 jitter 0.05 dressing
      - candle on 0.7 every 1.7 margin 0.6 at -0.35 1.73
  barrel-table:
    place: floor
    size: 2x1
    pieces:
      - barrel at 0.14 0 vary 90
      - mug on 0.6 at 0.14 0 ring 2 0.1 vary 90
      - stool at 0.6 0.1 jitter 0.03 vary 60 dressing
      - stool at -0.33 -0.1 jitter 0.03 vary 60 dressing
  booth:
    size: 2x2
    pieces:
      - table at 0.02 0.85 turn 90 deep 0.6
      - settle at 0.68 0.85 turn 90 mirror dressing
      - plate|mug|mug on 0.5 at 0.17 0.6 mirror jitter 0.03 vary 90
      - plate|mug|bowl on 0.5 at 0.17 1.2 mirror jitter 0.03 vary 90 chance 80
      - candle on 0.5 at 0 0.3
  stage:
    size: 3-4x2
    pieces:
      - dais at 0 0.98 span 0.3 deep 0.3
      - zither at 0 1.1
      - stool at 0 0.6 dressing
      - music-stand at 0.85 0.9 turn 30 dressing
  kitchen-table:
    place: floor
    size: 2x1
    pieces:
      - table span 0.3
      - chopping-board on 0.5 at -0.48 0 vary 20
      - bowl|platter|fish on 0.5 at 0.06 -0.1 vary 30
      - loaf|pie|cheese on 0.5 at 0.56 0.12 vary 40
      - jug|mug|plate on 0.5 at 0.5 -0.19 vary 90 chance 70
  roasting-fire:
    place: mid-wall
    size: 2x1
    pieces:
      - roasting-hearth at 0 0.52
  larder-run:
    size: 1-3x1
    pieces:
      - larder-shelves at 0 0.32 span 0.2
  bread-run:
    size: 1-3x1
    pieces:
      - bread-rack at 0 0.32 span 0.2
  wine-run:
    size: 1-3x1
    pieces:
      - wine-rack at 0 0.33 span 0.2
  jug-run:
    size: 1-3x1
    pieces:
      - table at 0 0.46 span 0.24
      - jug|jug|jar on 0.5 every 0.3 margin 0.14 at 0 0.3 vary 90
      - jug|mug|bottle on 0.5 every 0.3 margin 0.14 at 0 0.62 vary 90 chance 75
  crockery-dresser:
    size: 1-2x1
    pieces:
      - dresser at 0 0.34 span 0.2
  baking-table:
    place: floor
    size: 2x1
    pieces:
      - table span 0.3
      - loaf on 0.5 every 0.22 margin 0.55 at -0.3 0 turn 80 vary 8
      - bowl|pie on 0.5 at 0.55 0 jitter 0.08
  oven-and-wood:
    place: corner
    size: 2x1
    pieces:
      - oven left at 0.58 0.56
      - firewood left at 1.5 0.36
  vat:
    place: corner
    size: 2x2
    pieces:
      - mash-tun left at 0.88 0.88 vary 180
      - bucket|keg left at 1.72 1.62 dressing
  cask-stack:                     # with an aisle before its taps
    place: floor
    size: 2x2
    pieces:
      - cask every 0.62 back at 0 0.5 vary 2
  keg-stack:
    size: 1x1
    pieces:
      - keg at -0.2 0.3 vary 90
      - keg at 0.2 0.3 vary 90 dressing
      - keg at 0 0.64 vary 90 dressing
      - keg on 0.4 at 0 0.42 vary 90
  short-bar:
    size: 2-3x2
    pieces:
      - counter at 0 1.38 span 0.3
      - tapped-cask every 0.5 margin 0.2 at 0 0.4 vary 2
      - stool every 0.66 margin 0.2 at 0 1.84 jitter 0.03 dressing
      - candle on 0.7 at 0.28 1.25
  larder-table:
    place: floor
    size: 1x1
    pieces:
      - table vary 5
      - cheese|pie|bowl on 0.5 at -0.2 -0.08 vary 90
      - loaf|jar|jug on 0.5 at 0.22 0.12 vary 60
  barrel-stack:
    place: floor
    size: 2x2
    pieces:
      - barrel|barrel|crate ring 3 0.4 vary 25
      - keg on 0.6 vary 90
      - keg|sack at 0.68 -0.5 vary 90 dressing
  sack-stack:
    place: floor
    size: 1x1
    pieces:
      - sack ring 3 0.24 vary 90
      - sack on 0.35 vary 90
  kegs-afloat:
    place: water
    size: 1x1
    pieces:
      - tapped-cask vary 90
