# Where food and drink are made, kept and served.
props:
  cheese:
    size: 0.34
    underfoot: yes
    solids:
      - prism 0 0 0.17 -0.02 0.13 0.11 0 0.17 -0.12 0.12 -0.17 0 -0.12 -0.12 0 -0.17 0.1
        -0.14 top 0.12
        gold
  great-cheese:
    size: 0.8
    solids: [cheese scale 2.3]
  pie:
    size: 0.26
    stands: floor
    underfoot: yes
    solids:
      - turned 0.13 0 0.13 0.07 0.09 0.09 straw
      - line -0.04 0 0.04 0 ring 2 turn 45
  pan:
    size: 0.46x0.26
    underfoot: yes
    solids:
      - line 0 0 0.23 0 thick 0.04 iron top 0.05
      - oval 0.26 top 0.06 at -0.1 0
      - oval 0.18 inlay slate at -0.1 0
  fish:
    size: 0.42x0.14
    stands: floor
    solids:
      - prism -0.21 0 -0.1 -0.065 0.04 -0.055 0.14 -0.01 0.21 -0.07 0.21 0.07 0.14 0.01 0.04 0.055
        -0.1 0.065 top 0.04 metal
  chopping-board:
    size: 0.4x0.28
    stands: floor
    solids:
      - box 0.4 0.28 round 0.03 top 0.03 timber
      - oval 0.13 base 0.03 top 0.12 plant at -0.08 0
      - line 0.06 -0.1 0.13 0.1 thick 0.035 iron base 0.03 top 0.04
  hams:
    size: 0.9x0.4
    stands: hung
    solids:
      - prism 0 -0.2 0.04 -0.06 0.15 0.1 0 0.24 -0.15 0.1 -0.04 -0.06 smooth base 0.9 top
        1.3 leather
        every 0.26 plan
      - box 0.9 0.05 base 1.3 top 1.36 timber at 0 -0.16
      - turned 0.03 0 0.1 0.05 0.115 0.15 0.04 0.32 0.015 0.42 base 0.88 leather at 0 -0.08 every
        0.26 side
  hanging-herbs:
    size: 0.9x0.36
    stands: hung
    solids:
      - prism 0 -0.15 0.1 0.12 0.03 0.09 0 0.18 -0.04 0.09 -0.1 0.13 base 0.9 top 1.3 plant
        every 0.2 plan
      - box 0.9 0.05 base 1.3 top 1.36 timber at 0 -0.14
      - oval 0.18 base 0.95 top 1.3 taper 0.1 staves plant at 0 -0.08 every 0.2 side
  roasting-hearth:
    size: 1.9x0.84
    symbol: hearth
    light: {colour: "#ff9440", reach: 5.5}
    solids:
      - box 0.32 0.18 top 0.04 stone at -0.64 0.36 times 5 0.32 0
      - box 1.4 0.6 top 0.05 slate at 0 -0.03 plan
      - prism -0.95 -0.5 0.95 -0.5 0.95 0.27 0.66 0.27 0.52 -0.24 -0.52 -0.24 -0.66 0.27 -0.95 0.27
        top 1.5 stone plan
      - prism -0.95 -0.5 0.95 -0.5 0.95 0.27 0.66 0.27 0.52 -0.24 -0.52 -0.24 -0.66 0.27 -0.95 0.27
        inlay hollow plan
      - flames base 0.08 at -0.3 -0.05 times 3 0.3 0
      - line -0.64 0.12 0.64 0.12 thick 0.04 iron base 0.45 top 0.5 plan
      - oval 0.56 0.24 base 0.35 top 0.6 leather at 0 0.12 ball
      - box 1.36 0.52 top 0.04 slate at 0 0.01 side
      - box 1.36 0.24 top 0.78 hoops 2 stone at 0 -0.38 side
      - box 1.36 0.72 upright base 0.04 hollow at 0 -0.26
      - box 0.27 0.66 top 0.78 hoops 2 stone at 0.815 -0.17 mirror side
      - box 1.92 0.68 base 0.78 top 0.86 timber at 0 -0.16 side
      - box 1.6 0.44 base 0.86 top 1.2 taper 0.7 hoops 1 stone at 0 -0.28 side
      - box 0.9 0.16 inlay hollow at 0 -0.28 side
      - line 0.28 0.12 0.68 0.12 thick 0.04 from 0.47 top 0.47 iron mirror side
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
      - box 0.6 0.56 round 0.06 top 0.55 timber plan
      - oval 0.28 0.2 base 0.55 top 0.68 leather at -0.08 -0.08 turn 25 dome
      - box 0.22 0.11 base 0.55 top 0.57 metal at 0.02 0.15
      - line 0.13 0.12 0.28 0.12 thick 0.04 iron base 0.55 top 0.58
      - box 0.54 0.5 top 0.32 legs timber side
      - box 0.6 0.56 base 0.32 top 0.55 wood side
  dough-trough:
    size: 0.9x0.5
    symbol: tub
    stands: wall
    solids:
      - box 0.9 0.5 top 0.5 timber plan
      - box 0.76 0.36 inlay plan
      - rock 0.74 0.44 smooth base 0.5 top 0.62 linen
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
      - box 0.9 0.42 top 0.9 wood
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
      - box 0.9 0.42 top 0.8 wood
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
      - oval 0.13 base 0.9 top 1.15 glass every 0.19 chance 85 jitter 0.02 plan
      - bottle base 0.9 every 0.19 chance 85 jitter 0.02 side
      - box 0.8 0.32 upright base 0.1 hollow at 0 0.15
      - box 0.8 0.32 upright base 0.5 at 0 0.15
      - prism -0.06 0 0.06 0 0.06 0.15 0.02 0.2 0.02 0.28 -0.02 0.28 -0.02 0.2 -0.06 0.15 upright
        base 0.5 glass at 0 0.15 every 0.19 chance 85
      - oval 0.2 0.24 upright base 0.1 clay at 0 0.15 every 0.26 chance 85
      - line 0 0 0 0.9 upright turn 180 at 0 -0.15 every 0.22
  wine-rack:
    size: 0.9x0.44
    symbol: shelves
    stretches: width
    solids:
      - box 0.9 0.3 top 0.9 timber at 0 -0.07
      - prism -0.055 -0.18 0.055 -0.18 0.055 0.05 0.02 0.1 0.02 0.22 -0.02 0.22 -0.02 0.1
        -0.055 0.05
        base 0.9 top 1 glass every 0.16 chance 85 plan
      - box 0.8 0.74 upright base 0.08 hollow at 0 0.08
      - box 0.8 0.04 upright base 0.3 wood at 0 0.08
      - box 0.8 0.04 upright base 0.56 at 0 0.08
      - oval 0.14 upright base 0.09 glass at 0 0.08 every 0.19 chance 85
      - oval 0.14 upright base 0.34 plant at 0 0.08 every 0.19 chance 85
      - oval 0.14 upright base 0.6 glass at 0 0.08 every 0.19 chance 85
      - line 0 0 0 0.9 upright turn 180 at 0 -0.22 every 0.22
      - bottle base 0.9 at 0 -0.07 every 0.3 chance 60 side
  tapped-cask:
    size: 0.46x0.6
    symbol: barrel
    stands: wall
    solids: [cask scale 0.76]
  bar-flap:
    size: 0.48x0.44
    solids:
      - box 0.48 0.44 top 0.7 wood
      - box 0.36 0.32 inlay
      - box 0.36 0.44 upright base 0.12 timber at 0 0.22 ring 2
  mash-tun:
    size: 1.5
    symbol: tub
    solids:
      - turned 0.7 0 0.75 0.9 timber hoops 2 staves
      - line 0 -0.62 0 -0.75 ring 14
      - oval 1.24 inlay straw
      - oval 0.13 inlay linen at 0.3 0 ring 5 jitter 0.12
      - line -0.05 0.05 0.62 -0.62 thick 0.06 iron base 0.9 top 1.1 plan
      - box 0.2 0.32 round 0.04 base 0.9 top 0.94 wood at -0.1 0.1 turn 45 plan
      - line -0.05 0.05 0.55 -0.55 thick 0.05 from 0.9 top 1.35 wood side
  copper:
    size: 0.86
    symbol: cauldron
    stands: corner
    light: {colour: "#ff8c3c", reach: 2.6}
    solids:
      - box 0.86 0.82 round 0.06 top 0.55 stone at 0 -0.02 hoops 2
      - turned 0.34 0.55 0.34 0.62 gold at 0 -0.04
      - oval 0.52 inlay water at 0 -0.04
      - box 0.3 0.08 top 0.25 flame at 0 0.39 plan
      - prism -0.15 0 0.15 0 0.15 0.18 0.08 0.27 -0.08 0.27 -0.15 0.18 upright base 0.04 flame at 0
        0.39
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
  barrel-table:
    place: floor
    size: 1x1
    pieces:
      - barrel vary 90
      - mug on 0.6 ring 2 0.1 vary 90
      - stool ring 2 0.47 turn 45 dressing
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
  cask-stack:
    place: floor
    size: 2x1
    pieces:
      - cask every 0.62 vary 2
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
