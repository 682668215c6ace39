# The dead, and what they lie in.
props:
  stone-coffin:
    size: 0.74x1.6
    symbol: sarcophagus
    solids:
      - prism -0.37 -0.8 0.37 -0.8 0.29 0.8 -0.29 0.8 top 0.5 stone plan bright 0.8
      - prism -0.3 -0.73 0.3 -0.73 0.23 0.73 -0.23 0.73 base 0.5 top 0.58 bright 1.12
      - prism -0.04 -0.56 0.04 -0.56 0.04 -0.36 0.18 -0.36 0.18 -0.28 0.05 -0.28 0.05 0.45 0 0.58
        -0.05 0.45 -0.05 -0.28 -0.18 -0.28 -0.18 -0.36 -0.04 -0.36 inlay slate inked
      - line -0.26 0.1 -0.14 0.2 -0.18 0.34 chance 40
      - prism -0.31 -0.73 0.31 -0.73 0.24 0.73 -0.24 0.73 top 0.42 stone side
      - prism -0.37 -0.8 0.37 -0.8 0.29 0.8 -0.29 0.8 base 0.42 top 0.5 side
      - prism -0.04 -0.56 0.04 -0.56 0.04 -0.36 0.18 -0.36 0.18 -0.28 0.05 -0.28 0.05 0.45 0 0.58
        -0.05 0.45 -0.05 -0.28 -0.18 -0.28 -0.18 -0.36 -0.04 -0.36 inlay gold bright 0.85 painted
      - oval 0.09 inlay slate at 0.16 -0.6 times 2 -0.04 1.2 mirror painted
  gilded-sarcophagus:
    size: 0.86x1.7
    symbol: sarcophagus
    solids:
      - box 0.86 1.7 round 0.05 top 0.5 stone bright 0.7
      - prism -0.2 -0.8 0.2 -0.8 0.24 -0.5 0.38 -0.36 0.3 0.2 0.18 0.62 0.22 0.78 -0.22 0.78
        -0.18 0.62 -0.3 0.2 -0.38 -0.36 -0.24 -0.5 smooth base 0.5 top 0.7 gold
      - prism -0.12 -0.72 0.12 -0.72 0.22 -0.3 -0.22 -0.3 inlay glass inked
      - oval 0.2 0.26 base 0.7 top 0.76 gold at 0 -0.52 dome inked
      - line 0.2 -0.04 -0.1 -0.22 thick 0.05 iron mirror top 0.72 inked
      - box 0.36 0.07 inlay glass at 0 0.14 times 3 0 0.17 inked
      - box 1.46 0.2 upright base 0.15 glass turn 90 at -0.43 0 mirror
      - oval 0.2 upright base 0.15 gold at 0 0.85 ring 2
      - prism -0.12 -0.73 0.12 -0.73 0.19 -0.55 0.23 -0.3 -0.23 -0.3 -0.19 -0.55 inlay cloth top 0.7
        painted
      - box 0.38 0.028 inlay gold edgeless at 0 -0.54 times 3 0 0.085 painted
      - line -0.24 -0.3 0 -0.1 0.24 -0.3 smooth thick 0.07 glass painted
      - oval 0.21 0.27 base 0.7 top 0.76 dome gold bright 1.2 at 0 -0.5 painted
      - oval 0.06 0.028 inlay hollow edgeless at 0.05 -0.52 mirror painted
      - line 0.24 -0.02 -0.07 -0.14 thick 0.07 gold bright 1.15 top 0.74 mirror painted
      - box 0.15 0.06 inlay cloth at 0.15 0.1 times 4 -0.02 0.13 mirror painted
      - box 0.07 0.62 inlay cloth dye 1 at 0 0.36 painted
  leaden-sarcophagus:
    size: 0.8x1.7
    symbol: sarcophagus
    solids:
      - box 0.8 1.66 top 0.55 slate
      - box 0.62 1.48 inlay
      - box 0.84 0.08 inlay iron at 0 -0.5 times 3 0 0.5
      - box 0.08 0.55 upright iron turn 90 at -0.4 -0.5 times 3 0 0.5 mirror
  open-sarcophagus:
    size: 0.96x1.7
    symbol: sarcophagus
    solids:
      - box 0.8 1.66 top 0.5 stone bright 0.85
      - box 0.6 1.46 inlay hollow
      - skull base 0.2 at -0.08 -0.54 turn -15 scale 1.15 plan
      - bone base 0.2 at -0.16 -0.2 turn 80 plan
      - box 0.68 1.3 base 0.5 top 0.6 stone at 0.16 0.2 turn 17 bright 1.12
      - box 0.1 0.9 inlay metal at 0.16 0.2 turn 17 inked
      - box 1.4 0.24 upright base 0.13 stone turn 90 at -0.4 0 mirror
      - skull base 0.48 at -0.08 -0.58 turn -15 scale 1.15 side
      - box 0.07 0.9 inlay gold bright 0.85 at 0.16 0.2 turn 17 painted
      - box 0.36 0.07 inlay gold bright 0.85 at 0.22 0 turn 17 painted
  # Centred on a cell, a coffin of up to 1.66 takes only that one, and so fits between four doors.
  # A longer one takes three, and its symbol is not squashed.
  short-open-sarcophagus:
    size: 0.9x1.62
    symbol: sarcophagus
    solids:
      - open-sarcophagus scale 0.95
  great-sarcophagus:
    size: 0.9x1.86
    symbol: sarcophagus
    solids:
      - sarcophagus scale 1.12
  long-coffin:
    size: 0.74x1.72
    symbol: sarcophagus
    solids:
      - coffin scale 1.18
  knights-tomb:
    size: 0.8x1.66
    symbol: sarcophagus
    solids:
      - sarcophagus
      - prism -0.17 -0.2 0.17 -0.2 0.15 0.08 0 0.26 -0.15 0.08 base 0.68 top 0.72 slate
      - oval 0.42 0.22 base 0.58 top 0.76 slate at -0.04 0.62 dome
      - oval 0.18 0.15 base 0.7 top 0.82 at 0.17 0.56 ball
      - oval 0.08 inlay gold at 0.27 0.55 plan
      - prism -0.14 -0.17 0.14 -0.17 0.125 0.07 0 0.215 -0.125 0.07 inlay cloth bright 1.2 painted
      - line -0.1 0.05 0 -0.08 0.1 0.05 thick 0.045 gold painted
  weighted-sarcophagus:
    size: 0.8x1.66
    symbol: sarcophagus
    solids:
      - box 0.8 1.66 top 0.5 stone
      - box 0.66 1.52 base 0.5 top 0.58
      - rock 0.48 0.44 base 0.58 top 0.85 slate at 0 -0.42 times 3 0 0.42 jitter 0.09
      - rock 0.24 base 0.58 top 0.75 metal at 0.16 -0.2 times 2 -0.3 0.45 jitter 0.06 inked
      - rock 0.24 base 0.58 top 0.75 at 0.16 -0.2 times 2 -0.3 0.45 jitter 0.06 stone painted
  sealed-sarcophagus:
    size: 0.86x1.7
    symbol: sarcophagus
    solids:
      - box 0.86 1.7 top 0.5 stone
      - box 0.62 1.46 base 0.5 top 0.6 slate
      - line -0.31 -0.45 0.31 -0.45 times 3 0 0.42
      - prism -0.09 -0.02 0 -0.09 0.09 -0.02 0 0.02 inlay flame at 0.31 -0.47 times 3 0 0.42 mirror
        inked
      - prism -0.09 0.06 0.09 0.06 0 0.12 inlay at 0.31 -0.47 times 3 0 0.42 mirror inked
      - oval 0.24 inlay at 0 0.7 inked
      - box 0.09 0.26 upright base 0.24 velvet turn 90 at -0.43 -0.45 times 3 0 0.42 mirror
      - prism -0.09 -0.02 0 -0.09 0.09 -0.02 0 0.02 inlay at 0.31 -0.47 times 3 0 0.42 mirror velvet
        bright 1.5 painted
      - prism -0.09 0.06 0.09 0.06 0 0.12 inlay at 0.31 -0.47 times 3 0 0.42 mirror velvet bright
        1.5 painted
      - oval 0.24 inlay at 0 0.7 velvet bright 1.7 painted
  double-sarcophagus:
    size: 1.4x1.7
    symbol: sarcophagus
    solids:
      - box 1.4 1.66 top 0.5 stone
      - box 0.54 1.44 inlay hollow at 0.32 0
      - book base 0.4 at 0.32 -0.54 turn 80 scale 1.3 times 5 0 0.27 jitter 0.05
      - sarcophagus at -0.32 0 scale 0.95
  padded-coffin:
    size: 0.62x1.46
    symbol: sarcophagus
    solids:
      - prism -0.17 -0.73 0.17 -0.73 0.31 -0.36 0.18 0.73 -0.18 0.73 -0.31 -0.36 top 0.36 timber
      - prism -0.12 -0.65 0.12 -0.65 0.23 -0.35 0.12 0.65 -0.12 0.65 -0.23 -0.35 inlay cloth
      - box 0.26 0.2 round 0.07 inlay linen at 0 -0.48
      - line -0.14 -0.2 0.14 0.1 times 2 0 0.36 mirror
  belled-coffin:
    size: 0.8x1.5
    symbol: sarcophagus
    solids:
      - coffin at -0.06 0
      - line -0.06 -0.2 0.2 -0.3 0.24 -0.56 smooth thick 0.03 iron top 0.6 plan
      - turned 0.15 0.6 0.06 0.8 gold at 0.24 -0.58 plan
      - line 0.24 0 0.24 0.95 0.1 1.05 0 0.95 upright deep 0.02 thick 0.035 timber at 0.1 -0.58
      - turned 0.13 0.7 0.08 0.76 0.07 0.88 0 0.95 gold at 0.1 -0.58 side
      - line 0 -0.3 0.1 -0.58 from 0.36 top 0.7 side
  mummy:
    size: 0.5x1.26
    stands: floor
    symbol: bones
    solids:
      - prism -0.12 -0.66 0.12 -0.66 0.13 -0.42 0.27 -0.36 0.21 0.14 0.11 0.66 -0.11 0.66 -0.21 0.14
        -0.27 -0.36 -0.13 -0.42 smooth top 0.2 linen plan
      - line -0.19 -0.3 0.19 -0.2 -0.19 -0.06 0.18 0.08 -0.15 0.22 0.13 0.36 -0.1 0.48 plan
      - oval 0.24 0.28 top 0.23 ball linen at 0 -0.51 side
      - box 0.46 0.9 top 0.24 axle-y taper 0.5 hoops 6 at 0 0.06 side
      - oval 0.2 0.14 top 0.27 dome at 0 0.56 side
      - line -0.17 -0.03 0.17 0.03 linen at 0 -0.3 times 6 0 0.1 painted
      - oval 0.08 inlay gold at 0 -0.24 painted
  embalming-slab:
    size: 1.7x0.84
    stands: centre
    solids:
      - box 1.7 0.84 round 0.1 top 0.55 slate plan
      - box 1.54 0.68 round 0.06 inlay metal inked
      - box 1.54 0.68 round 0.06 inlay stone bright 0.8 painted
      - mummy base 0.55 turn 90 scale 1.1
      - oval 0.24 0.22 base 0.55 top 0.8 leather at 0.58 0 dome
      - box 0.24 0.6 top 0.43 stone at 0.52 0 mirror side
      - box 1.7 0.84 round 0.1 base 0.43 top 0.55 side
  dead-explorer:
    size: 0.8x1.2
    stands: floor
    symbol: bones
    solids:
      - rock 0.7 0.6 smooth top 0.002 cloth edgeless at -0.06 -0.26 inked
      - line 0.07 0.1 0.2 0.32 0.14 0.56 thick 0.12 iron top 0.1 inked
      - line -0.07 0.1 -0.16 0.56 thick 0.12 inked
      - line 0.14 -0.26 0.33 -0.3 0.34 -0.52 thick 0.09 leather inked
      - line -0.14 -0.26 -0.34 0.02 thick 0.09 inked
      - box 0.36 0.5 round 0.1 top 0.16 at 0 -0.1 dome inked
      - skull at 0 -0.46 turn -20 scale 1.1 inked
      - rock 0.8 0.9 smooth top 0.002 earth edgeless bright 0.5 at 0 -0.1 painted
      - prism -0.1 -0.38 0.14 -0.38 0.3 -0.14 0.4 0.2 0.3 0.16 0.27 0.3 0.16 0.2 -0.1 0.3 -0.2 0.2
        -0.32 0.28 -0.3 0.1 -0.38 0.08 -0.27 -0.2 top 0.02 cloth bright 0.75 painted
      - line 0.16 -0.2 0.29 0.14 cloth mirror painted
      - prism 0 0.04 0.14 0.02 0.25 0.27 0.21 0.42 0.12 0.4 0.13 0.28 top 0.1 linen bright 0.55
        painted
      - prism 0.01 0.04 -0.14 0.02 -0.17 0.24 -0.16 0.42 -0.07 0.42 -0.05 0.24 top 0.1 linen bright
        0.55 painted
      - prism 0.11 0.36 0.23 0.39 0.19 0.5 0.28 0.56 0.25 0.61 0.09 0.56 top 0.12 timber bright 1.1
        painted
      - prism -0.05 0.38 -0.18 0.38 -0.17 0.52 -0.27 0.57 -0.24 0.62 -0.07 0.59 top 0.12 timber
        bright 1.1 painted
      - line 0.3 -0.32 0.33 -0.47 thick 0.028 bone top 0.06 painted
      - line 0.29 -0.54 0.33 -0.47 0.33 -0.56 0.33 -0.47 0.37 -0.55 0.33 -0.47 0.39 -0.5 thick 0.014
        bone painted
      - line -0.27 -0.13 -0.3 0.03 thick 0.028 bone painted
      - line -0.35 0.09 -0.3 0.03 -0.31 0.12 -0.3 0.03 -0.27 0.11 thick 0.014 bone painted
      - prism 0.13 -0.35 0.33 -0.36 0.34 -0.27 0.15 -0.22 top 0.1 leather bright 0.85 painted
      - prism -0.14 -0.35 -0.24 -0.3 -0.32 -0.13 -0.23 -0.09 -0.14 -0.22 top 0.1 leather bright 0.85
        painted
      - prism 0 -0.37 0.18 -0.34 0.15 -0.16 0.12 -0.04 0.16 0.12 0.05 0.14 0 0.08 -0.05 0.14 -0.16
        0.12 -0.12 -0.04 -0.15 -0.16 -0.18 -0.34 top 0.16 leather painted
      - prism -0.09 -0.33 0.09 -0.33 0.1 -0.2 0.04 -0.14 0 -0.08 -0.06 -0.15 -0.1 -0.2 inlay hollow
        painted
      - line -0.075 0.02 0 -0.01 0.075 0.02 smooth thick 0.018 bone at 0 -0.3 times 3 0 0.05 painted
      - line 0 -0.36 0 -0.13 thick 0.022 bone painted
      - box 0.27 0.045 inlay timber bright 0.7 at 0 -0.02 painted
      - box 0.055 0.055 inlay gold at 0 -0.02 painted
      - box 0.09 0.1 round 0.03 base 0.1 top 0.18 straw bright 0.8 at 0.13 0.04 turn -15 painted
      - skull at 0 -0.46 turn -20 scale 0.9 painted
  skull-ledge:
    size: 0.9x0.34
    symbol: shelves
    stretches: width
    solids:
      - box 0.9 0.34 top 0.7 slate plan bright 0.7
      - skull base 0.7 every 0.25 chance 92 scale 1.1
      - box 0.9 0.34 top 0.7 stone side
      - box 0.8 0.36 upright base 0.2 hollow at 0 0.17
      - oval 0.19 0.22 upright base 0.21 bone at 0 0.17 every 0.25
      - oval 0.05 0.06 upright base 0.3 hollow edgeless at 0.04 0.17 every 0.25 mirror
  long-bone-stack:
    size: 0.9x0.46
    stretches: width
    symbol: bones
    stands: wall
    solids:
      - box 0.9 0.4 top 0.4 slate plan
      - bone base 0.4 turn 90 scale 1.15 every 0.16 jitter 0.02 plan
      - box 0.9 0.36 top 0.42 bone side
      - oval 0.14 upright at 0 0.18 every 0.16
      - oval 0.14 upright base 0.14 at 0 0.18 every 0.16 jitter 0.01
      - oval 0.14 upright base 0.28 at 0 0.18 every 0.16
      - line 0 -0.18 0 0.2 thick 0.08 top 0.46 every 0.16 jitter 0.02 side
  skull-pillar:
    size: 1.3
    stands: centre
    symbol: pillar
    solids:
      - oval 1.3 top 0.2 slate
      - skull base 0.2 at 0 0.48 scale 1.2 ring 10
      - turned 0.3 0.2 0.3 1.86 iron plan inked
      - turned 0.3 0.2 0.27 0.8 0.27 1.7 0.36 1.86 bone staves side
      - skull base 0.95 at 0 0.38 scale 1.1 ring 6 side
      - turned 0.3 0.2 0.3 1.8 0.22 1.86 bone bright 0.85 painted
      - skull base 1.86 scale 1.4 painted
  bone-chandelier:
    size: 1.5
    stands: centre
    symbol: bones
    light: {colour: "#ffb060", reach: 3.2}
    solids:
      - line 0 0 0 -0.58 thick 0.035 iron ring 4 turn 45 top 1.6 plan
      - bone base 1.4 at 0 -0.56 scale 1.3 ring 8
      - oval 0.13 base 1.45 top 1.6 flame at 0.23 -0.56 ring 8
      - skull base 1.5 scale 1.4
      - line 0 -0.56 0 0 from 1.42 top 1.9 thick 0.03 iron ring 4 turn 20 side
  burial-shelf:
    size: 1.8x0.7
    symbol: sarcophagus
    solids:
      - box 1.8 0.7 top 0.9 stone
      - box 1.56 0.54 inlay slate at 0 -0.02
      - mummy base 0.8 turn 90 at 0 -0.02
      - prism -0.72 0 0.72 0 0.72 0.3 0.5 0.46 -0.5 0.46 -0.72 0.3 upright base 0.2 hollow at 0 0.35
      - prism -0.4 0 0.6 0 0.6 0.22 0.5 0.13 -0.25 0.26 -0.4 0.16 upright base 0.21 linen at 0 0.35
      - oval 0.22 upright base 0.21 at -0.5 0.35
  bone-shelf:
    size: 1.8x0.7
    symbol: sarcophagus
    solids:
      - box 1.8 0.7 top 0.9 stone
      - box 1.56 0.54 inlay slate at 0 -0.02
      - skeleton base 0.85 turn -90 scale 0.95 at 0 -0.02
      - prism -0.72 0 0.72 0 0.72 0.3 0.5 0.46 -0.5 0.46 -0.72 0.3 upright base 0.2 hollow at 0 0.35
      - line -0.34 0 -0.26 0.2 -0.2 0 -0.12 0.2 -0.06 0 0.08 0.04 0.32 0.18 0.6 0 upright base 0.25
        thick 0.04 edgeless bone at 0 0.35
      - oval 0.22 upright base 0.21 at -0.5 0.35
      - oval 0.07 upright base 0.3 hollow edgeless at -0.47 0.35
  empty-shelf:
    size: 1.8x0.7
    symbol: sarcophagus
    solids:
      - box 1.8 0.7 top 0.9 stone
      - box 1.56 0.54 inlay slate at 0 -0.02
      - box 0.26 0.18 inlay linen turn 12
      - prism -0.72 0 0.72 0 0.72 0.3 0.5 0.46 -0.5 0.46 -0.72 0.3 upright base 0.2 hollow at 0 0.35
      - rock 0.9 0.34 smooth top 0.01 earth edgeless bright 0.7 jitter 0.1 painted
      - rags base 0.9 at -0.35 0 scale 0.7 jitter 0.08 painted
      - bone base 0.9 at 0.4 0 turn 20 jitter 0.1 chance 70 painted
      - box 0.26 0.18 base 0.9 top 0.91 linen at 0.08 0 turn 12 painted
  urn-ledge:
    size: 0.9x0.42
    symbol: shelves
    stretches: width
    solids:
      - box 0.9 0.42 top 0.6 stone plan
      - urn base 0.6 scale 0.66 every 0.38
      - box 0.78 0.32 top 0.52 stone at 0 -0.04 side
      - box 0.9 0.42 base 0.52 top 0.6 side
  urn-stand:
    size: 1.6
    stands: centre
    symbol: urn
    solids:
      - turned 0.8 0 0.8 0.25 0.36 0.25 0.36 0.55 stone
      - jar base 0.25 at 0 0.58 scale 1.15 ring 8
      - urn base 0.55 scale 1.15
  grave-slab:
    size: 0.66x1.26
    stands: wall
    solids:
      - box 0.66 1.26 top 0.01 metal inked
      - box 0.52 1.12 inlay inked
      - oval 0.2 inlay stone at 0 -0.34 inked
      - line -0.15 -0.06 0.15 -0.06 times 4 0 0.14 inked
      - box 0.7 1.3 top 0.04 slate bright 0.6 painted
      - box 0.58 1.18 round 0.03 top 0.05 slate bright 1.15 painted
      - oval 0.17 0.19 base 0.05 top 0.058 dome stone at 0 -0.4 painted
      - prism -0.17 -0.27 0.17 -0.27 0.19 -0.05 0.12 0.44 -0.12 0.44 -0.19 -0.05 base 0.03 top 0.058
        stone bright 0.92 painted
      - line -0.16 -0.08 0 -0.18 0.16 -0.08 painted
      - line 0.04 0 0.05 0.42 mirror painted
      - line 0 -0.14 0 0.36 0 -0.04 -0.07 -0.04 0.07 -0.04 thick 0.03 gold top 0.058 chance 50
        painted
      - line -0.29 0.1 -0.1 0.2 0.04 0.12 0.29 0.28 thick 0.018 hollow edgeless top 0.058 jitter
        0.02 chance 40 painted
      - prism 0.3 0.6 0.1 0.6 0.18 0.48 0.3 0.4 top 0.05 earth bright 0.6 chance 35 painted
      - rock 0.3 0.22 smooth top 0.01 earth bright 1.3 edgeless at 0 0.3 jitter 0.18 chance 50
        painted
  fresh-grave:
    size: 0.7x1.3
    stands: floor
    underfoot: yes
    solids:
      - box 0.66 1.26 round 0.28 top 0.12 earth taper 0.8
      - rock 0.34 0.28 base 0.1 top 0.25 stone at 0 -0.36 times 4 0 0.25 jitter 0.08
  headstone:
    size: 0.56x0.8
    solids:
      - prism -0.27 0.38 -0.27 -0.18 -0.17 -0.34 0 -0.4 0.17 -0.34 0.27 -0.18 0.27 0.38 top 0.3
        metal plan inked
      - line -0.14 -0.12 0.14 -0.12 times 3 0 0.14 chance 80 plan inked
      - box 0.56 0.3 top 0.08 stone at 0 -0.12 side
      - prism -0.24 0 0.24 0 0.24 0.5 0.15 0.65 0 0.7 -0.15 0.65 -0.24 0.5 upright deep 0.12 base
        0.08 metal at 0 -0.12
      - line -0.13 0 0.13 0 0 0 0 0.14 0 -0.28 upright base 0.52 at 0 -0.06
      - prism -0.27 0.38 -0.27 -0.18 -0.17 -0.34 0 -0.4 0.17 -0.34 0.27 -0.18 0.27 0.38 top 0.3
        stone bright 1.1 painted
      - line -0.14 -0.12 0.14 -0.12 times 3 0 0.14 chance 80 slate thick 0.025 edgeless painted
  wreath:
    size: 0.46
    stands: floor
    underfoot: yes
    solids:
      - oval 0.19 0.14 top 0.05 plant at 0 -0.16 ring 7 inked
      - oval 0.09 inlay flame at 0.05 0.16 ring 3 inked
      - oval 0.2 0.1 top 0.05 plant bright 0.85 at 0 -0.18 turn 25 ring 10 painted
      - oval 0.14 0.065 base 0.03 top 0.06 plant bright 1.3 at 0.04 -0.15 turn -25 ring 9 painted
      - oval 0.085 base 0.05 top 0.08 dome velvet bright 1.8 at 0.05 0.16 ring 3 painted
      - oval 0.07 base 0.05 top 0.08 dome linen bright 1.15 at -0.05 -0.16 ring 3 painted
