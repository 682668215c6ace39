# What people sit on and at, and what is laid on it. docs/props.md describes the entries.
props:
  chair:
    size: 0.42x0.44
    solids:
      - box 0.38 0.36 round 0.06 top 0.3 wood at 0 0.03 legs bright 0.95
      - box 0.42 0.09 round 0.04 base 0.3 top 0.62 at 0 -0.17 plan inked
      - line 0 0 0 0.001 thick 0.035 from 0.3 top 0.54 wood at -0.15 -0.12 times 3 0.15 0 side
      - box 0.4 0.13 upright deep 0.04 base 0.54 at 0 -0.12
      - box 0.29 0.26 round 0.07 base 0.3 top 0.35 cloth bright 1.05 at 0 0.045 painted
      - line -0.19 -0.13 -0.1 -0.19 0.1 -0.19 0.19 -0.13 smooth thick 0.065 timber bright 1.15
        painted
      - oval 0.08 base 0.3 top 0.62 dome timber bright 1.3 at 0.18 -0.14 mirror painted
  stool:
    size: 0.3
    symbol: chair
    stands: floor
    solids:
      - turned 0.12 0 0.15 0.28 0.15 0.32 wood plan inked
      - line 0 0.14 0 0.07 thick 0.04 from 0 top 0.26 timber ring 3 side
      - oval 0.3 base 0.26 top 0.32 wood side
      - oval 0.07 top 0.1 timber at 0 0.14 ring 3 painted
      - oval 0.3 top 0.3 timber bright 1.2 painted
      - oval 0.245 inlay wood bright 1.25 painted
  armchair:
    size: 0.58x0.56
    symbol: chair
    solids:
      - box 0.46 0.46 round 0.1 top 0.3 cloth at 0 0.05 plan bright 1.2
      - box 0.11 0.44 round 0.05 top 0.44 wood at 0.235 0.02 mirror plan inked
      - box 0.54 0.14 round 0.07 top 0.7 at 0 -0.21 plan inked
      - box 0.54 0.52 top 0.2 timber legs side
      - box 0.34 0.4 base 0.2 top 0.32 cloth at 0 0.06 side
      - box 0.11 0.4 round 0.05 base 0.2 top 0.45 at 0.225 0.06 mirror side
      - prism -0.27 0 0.27 0 0.27 0.48 0.14 0.58 -0.14 0.58 -0.27 0.48 upright deep 0.12 base 0.2 at
        0 -0.2
      - oval 0.03 inlay edgeless cloth bright 0.55 at 0.07 0.02 times 2 0 0.13 mirror painted
      - box 0.12 0.44 round 0.055 top 0.44 cloth bright 0.85 at 0.23 0.02 mirror painted
      - box 0.56 0.17 round 0.08 top 0.7 cloth bright 0.9 at 0 -0.195 painted
      - line -0.24 -0.25 0 -0.3 0.24 -0.25 smooth thick 0.04 timber painted
      - oval 0.1 base 0.44 top 0.49 dome timber bright 1.3 at 0.23 0.22 mirror painted
  bench:
    size: 0.9x0.26
    stretches: width
    solids:
      - box 0.9 0.26 round 0.02 top 0.3 wood legs bright 1.1
      - box 0.74 0.001 inlay inked
      - box 0.05 0.27 base 0.3 top 0.35 timber bright 1.1 at 0.36 0 mirror painted
  settle:
    size: 1.4x0.44
    symbol: bench
    stretches: width
    solids:
      - box 1.36 0.36 top 0.3 wood at 0 0.04 bright 0.62
      - box 1.2 0.24 round 0.06 base 0.3 top 0.35 cloth at 0 0.06
      - box 1.4 0.1 top 0.85 wood at 0 -0.17 bright 0.62
      - box 0.08 0.42 top 0.5 at 0.66 0.01 mirror plan bright 0.62
      - prism -0.22 0 0.22 0 0.22 0.48 0 0.52 -0.08 0.92 -0.22 0.92 upright deep 0.05 turn 90 timber
        at 0.705 0 mirror
      - box 0.24 0.32 upright base 0.45 at 0 -0.12 every 0.32
      - box 0.24 0.62 upright base 0.13 turn 180 at 0 -0.22 every 0.32
      - oval 0.035 inlay edgeless gold at 0 0.06 every 0.2 painted
      - box 0.22 0.18 round 0.05 base 0.35 top 0.4 cloth dye 3 at 0.47 0.02 turn 18 mirror chance 70
        painted
  throne:
    size: 0.8x0.8
    solids:
      - box 0.64 0.62 top 0.32 stone at 0 0.06 plan inked
      - box 0.42 0.42 round 0.08 base 0.32 top 0.38 cloth at 0 0.1 inked
      - box 0.14 0.6 round 0.05 top 0.52 stone at 0.31 0.08 mirror plan inked
      - prism -0.38 -0.16 -0.38 -0.32 -0.14 -0.32 0 -0.44 0.14 -0.32 0.38 -0.32 0.38 -0.16 top 1.3
        plan inked
      - oval 0.13 base 0.52 top 0.62 gold at 0.31 0.32 mirror plan inked
      - oval 0.13 base 1.3 top 1.42 at 0 -0.28 plan inked
      - box 0.48 0.56 top 0.32 stone at 0 0.09 side
      - box 0.14 0.56 top 0.52 at 0.31 0.09 mirror side
      - prism -0.38 0 0.38 0 0.38 1.05 0.24 1.05 0 1.32 -0.24 1.05 -0.38 1.05 upright deep 0.14 at 0
        -0.26
      - prism -0.2 0 0.2 0 0.2 0.55 0 0.78 -0.2 0.55 upright base 0.38 cloth at 0 -0.19
      - prism 0 0 0.16 0.25 0 0.5 -0.16 0.25 upright base 0.5 turn 180 gold at 0 -0.33
      - oval 0.13 base 0.52 top 0.65 ball at 0.31 0.3 mirror side
      - oval 0.13 base 1.05 top 1.18 ball at 0.31 -0.26 mirror side
      - box 0.66 0.64 top 0.32 timber at 0 0.06 painted
      - box 0.46 0.5 round 0.08 base 0.32 top 0.37 velvet bright 1.25 at 0 0.1 painted
      - oval 0.035 inlay edgeless gold at 0.09 0.04 times 2 0 0.16 mirror painted
      - box 0.13 0.6 round 0.05 top 0.52 gold bright 0.85 at 0.31 0.08 mirror painted
      - box 0.06 0.36 round 0.03 inlay velvet at 0.31 0.05 mirror painted
      - prism -0.39 -0.14 -0.39 -0.36 -0.25 -0.3 -0.15 -0.39 -0.09 -0.34 0 -0.46 0.09 -0.34 0.15
        -0.39 0.25 -0.3 0.39 -0.36 0.39 -0.14 top 1.3 gold painted
      - box 0.46 0.09 round 0.04 inlay velvet at 0 -0.18 painted
      - oval 0.13 base 0.52 top 0.57 dome gold at 0.31 0.32 mirror painted
      - oval 0.09 base 1.3 top 1.35 dome glass at 0 -0.31 painted
  table:
    size: 0.9x0.7
    stretches: both
    solids:
      - box 0.9 0.7 round 0.03 top 0.5 wood legs inked
      - box 0.88 0.24 inlay inked
      - box 0.9 0.7 round 0.03 top 0.5 timber painted
      - box 0.83 0.63 inlay wood bright 1.18 painted
      - oval 0.025 inlay edgeless iron at 0.36 -0.24 times 2 0 0.48 mirror painted
  round-table:
    size: 0.86
    symbol: table
    solids:
      - turned 0.2 0 0.07 0.06 0.07 0.44 0.43 0.44 0.43 0.5 0.37 0.5 wood inked
      - oval 0.86 top 0.5 timber painted
      - oval 0.78 inlay wood bright 1.2 painted
  long-table:
    size: 2.8x0.76
    stretches: width
    solids:
      - box 2.8 0.76 round 0.03 top 0.5 wood legs inked
      - box 2.6 0.26 inlay inked
      - box 0.001 0.76 inlay at 1.3 0 mirror inked
      - box 2.8 0.76 round 0.03 top 0.5 timber painted
      - box 2.73 0.69 inlay wood bright 1.18 painted
      - box 0.09 0.69 inlay wood at 1.32 0 mirror painted
      - box 2.66 0.26 inlay cloth painted
      - box 2.66 0.016 inlay edgeless gold at 0 -0.095 times 2 0 0.19 painted
  side-table:
    size: 0.36
    solids:
      - box 0.36 0.36 round 0.02 top 0.42 wood legs bright 1.15
      - candle base 0.42 scale 0.9 chance 70 jitter 0.03
  desk:
    size: 0.96x0.52
    stretches: width
    solids:
      - box 0.96 0.52 top 0.5 wood plan bright 0.95
      - box 0.26 0.32 inlay linen at -0.04 0.04 turn -8 inked
      - line -0.12 -0.03 0.03 -0.05 inked
      - line -0.11 0.05 0.04 0.03 inked
      - oval 0.09 base 0.5 top 0.56 iron at 0.24 -0.13 inked
      - book base 0.5 at -0.33 -0.08 scale 0.8 chance 70
      - box 0.26 0.46 top 0.44 wood at 0.32 0 mirror side
      - box 0.18 0.14 upright base 0.05 timber at 0.32 0.23 mirror
      - box 0.18 0.14 upright base 0.24 at 0.32 0.23 mirror
      - box 0.96 0.52 base 0.44 top 0.5 wood side
      - prism 0 0 0.02 0.14 0.11 0.22 0.09 0.09 upright base 0.56 linen at 0.24 -0.13
      - box 0.54 0.4 inlay gold bright 0.8 at 0.12 0.01 painted
      - box 0.53 0.36 inlay edgeless plant bright 0.6 at 0.12 0.01 painted
      - box 0.22 0.28 base 0.5 top 0.55 linen bright 1.1 at 0.02 0.03 turn -8 painted
      - line -0.06 0.008 0.06 -0.008 at 0.01 -0.04 times 4 0.007 0.048 painted
      - oval 0.09 base 0.5 top 0.55 dome iron bright 0.6 at 0.3 -0.11 painted
      - prism 0 0 0.05 0.06 0.06 0.22 -0.01 0.1 base 0.56 top 0.61 linen bright 1.15 at 0.3 -0.11
        painted
  lectern:
    size: 0.56x0.44
    solids:
      - box 0.56 0.44 round 0.03 top 0.75 wood plan
      - open-book base 0.75 scale 1.15 plan
      - turned 0.19 0 0.17 0.05 0.05 0.1 0.04 0.3 0.06 0.55 timber side
      - prism -0.2 0.33 0.2 0.13 0.2 0.09 0 0 -0.2 0.27 upright deep 0.52 base 0.55 turn 90 wood
      - prism -0.15 0.15 0.15 0 0.15 0.04 -0.15 0.19 upright deep 0.2 base 0.71 turn 90 linen at 0.1
        0 mirror
  counter:
    size: 2.8x0.48
    stretches: width
    solids:
      - box 2.8 0.48 top 0.7 wood inked
      - box 2.68 0.36 inlay inked
      - mug base 0.7 every 0.55 chance 55 jitter 0.08
      - box 0.36 0.44 upright base 0.12 timber at 0 0.24 every 0.44
      - box 0.36 0.44 upright base 0.12 turn 180 at 0 -0.24 every 0.44
      - box 2.8 0.48 round 0.03 top 0.7 timber bright 0.7 painted
      - box 2.72 0.4 inlay gold bright 1.1 painted
      - box 2.66 0.34 inlay edgeless timber bright 1.65 painted
      - box 0.22 0.16 base 0.7 top 0.75 linen at -1.15 -0.09 turn 10 painted
      - box 0.03 0.16 inlay edgeless cloth at -1.2 -0.1 turn 10 painted
      - turned 0.06 0.7 0.06 0.84 0.022 0.9 glass bright 0.7 at 1.22 -0.09 times 2 -0.13 0.02
        painted
      - oval 0.135 base 0.7 top 0.75 metal bright 0.85 at 0 0.08 every 0.9 painted
      - oval 0.085 inlay linen bright 1.15 at 0 0.08 every 0.9 painted
  workbench:
    size: 1.7x0.6
    symbol: table
    stands: wall
    stretches: width
    solids:
      - box 1.7 0.6 top 0.55 wood legs bright 1.1
      - box 1.6 0.001 inlay at 0 -0.16
      - hammer base 0.55 at -0.45 0.06 turn 70 chance 85 jitter 0.05
      - box 0.42 0.12 base 0.55 top 0.62 timber at 0.1 0.08 turn -12 chance 75
      - box 0.16 0.2 base 0.5 top 0.68 iron at 0.66 0.24
      - line -0.03 -0.06 0.03 0.06 thick 0.025 metal at 0 -0.22 every 0.16 chance 55 painted
      - box 0.1 0.24 base 0.68 top 0.73 metal bright 0.8 at 0.66 0.2 painted
      - line -0.1 0 0.1 0 thick 0.025 metal at 0.66 0.35 painted
      - line 0 0 0.04 -0.03 0.06 0.02 0.02 0.04 smooth thick 0.015 edgeless bone at 0.22 0.19 times
        3 0.06 -0.09 jitter 0.04 chance 70 painted

  plate:
    size: 0.2
    stands: floor
    solids:
      - oval 0.2 top 0.02 linen bright 1.1
      - oval 0.11 inlay inked
      - oval 0.155 inlay edgeless glass bright 0.7 painted
      - oval 0.125 inlay edgeless linen bright 1.1 painted
      - oval 0.11 0.075 base 0.02 top 0.05 dome clay bright 0.8 at -0.01 -0.015 turn 30 chance 65
        painted
      - oval 0.05 base 0.02 top 0.05 plant bright 1.2 at 0.03 0.04 chance 55 painted
  mug:
    size: 0.14
    stands: floor
    underfoot: yes
    solids:
      - line 0.04 0 0.09 0 thick 0.03 iron top 0.07 inked
      - oval 0.11 top 0.1 clay inked
      - line 0.04 0 0.1 0 thick 0.035 metal bright 0.7 top 0.07 painted
      - oval 0.135 top 0.1 metal bright 1.05 painted
      - oval 0.09 inlay edgeless gold bright 0.9 painted
      - oval 0.08 inlay edgeless linen bright 1.15 chance 70 painted
  jug:
    size: 0.22
    underfoot: yes
    solids:
      - line 0.06 0 0.14 0 thick 0.04 iron top 0.15 inked
      - turned 0.06 0 0.1 0.08 0.045 0.2 clay bright 1.1
      - line 0.06 0 0.14 0 thick 0.035 clay top 0.15 painted
      - oval 0.06 inlay hollow painted
  bowl:
    size: 0.28
    stands: floor
    underfoot: yes
    solids:
      - oval 0.28 top 0.08 clay bright 1.15
      - oval 0.19 inlay linen inked
      - oval 0.2 inlay gold painted
      - oval 0.045 inlay edgeless plant at 0.045 0 ring 3 jitter 0.015 painted
      - line 0.02 0.02 0.14 -0.1 thick 0.025 bone painted
  platter:
    size: 0.46x0.28
    stands: floor
    underfoot: yes
    solids:
      - oval 0.46 0.28 top 0.02 metal
      - oval 0.26 0.16 base 0.02 top 0.12 leather at -0.02 0 dome inked
      - line 0.1 0 0.19 0 thick 0.035 bone
      - oval 0.08 0.06 top 0.04 plant bright 1.2 at 0 -0.085 times 3 -0.07 0.02 ring 2 painted
      - oval 0.26 0.16 base 0.02 top 0.12 dome clay bright 0.9 at -0.02 0 painted
      - oval 0.12 0.06 base 0.1 top 0.15 dome clay bright 1.1 at 0.06 -0.06 times 2 0 0.12 painted
  loaf:
    size: 0.3x0.16
    stands: floor
    underfoot: yes
    solids:
      - oval 0.3 0.16 top 0.1 straw dome inked
      - line -0.02 -0.04 0.02 0.04 times 2 0.09 0 at -0.045 0 inked
      - oval 0.3 0.16 top 0.1 dome gold bright 0.98 painted
      - line -0.015 -0.04 0.015 0.04 thick 0.022 edgeless bone at -0.07 0 times 3 0.07 0 painted
  bottle:
    size: 0.12
    underfoot: yes
    solids:
      - turned 0.06 0 0.06 0.14 0.02 0.2 0.02 0.26 glass bright 0.9
      - oval 0.04 inlay wood painted
  book:
    size: 0.2x0.26
    stands: floor
    underfoot: yes
    solids:
      - box 0.2 0.26 top 0.06 leather inked
      - line -0.06 -0.13 -0.06 0.13 inked
      - box 0.19 0.24 top 0.04 linen at 0.015 0.012 painted
      - box 0.2 0.25 base 0.04 top 0.06 cloth dye 1 painted
      - line -0.065 -0.12 -0.065 0.12 thick 0.014 edgeless gold painted
      - prism 0 -0.05 0.04 0 0 0.05 -0.04 0 inlay edgeless gold at 0.015 0 painted
  open-book:
    size: 0.36x0.26
    stands: floor
    solids:
      - box 0.18 0.25 top 0.04 linen at 0.09 0 mirror inked
      - line 0.04 -0.05 0.14 -0.05 times 2 0 0.09 mirror inked
      - box 0.39 0.28 top 0.02 velvet painted
      - box 0.17 0.24 base 0.02 top 0.04 linen bright 1.1 at 0.085 0 mirror painted
      - line 0.035 -0.07 0.135 -0.07 times 4 0 0.047 mirror painted
      - line 0 0 0.015 0.17 thick 0.018 edgeless velvet bright 1.3 painted
  playing-cards:
    size: 0.34x0.24
    stands: floor
    solids:
      - box 0.09 0.13 inlay linen at -0.09 0 turn -25 bright 1.12
      - box 0.09 0.13 inlay at -0.02 -0.02 turn 5 bright 1.12
      - box 0.09 0.13 inlay cloth at 0.11 0.03 turn 40
      - prism 0 -0.03 0.022 0 0 0.03 -0.022 0 inlay edgeless velvet bright 1.3 at -0.1 0 times 2
        0.08 -0.02 painted
      - oval 0.05 top 0.01 gold at 0 0.1 times 2 0.04 0.01 jitter 0.02 painted

groups:
  # A table on the very crossing would take all four cells, and its symbol would be as large.
  round-table-with-chairs:
    place: floor
    size: 2x2
    pieces:
      - round-table at 0.1 0.1
      - chair at 0.1 0.1 ring 4 0.62 turn 40 vary 20 jitter 0.03 dressing
      - plate|mug|bowl on 0.5 at 0.1 0.1 ring 3 0.24 turn 10 vary 90 chance 85
      - candle|jug on 0.5 at 0.1 0.1 chance 60
  table-with-stools:
    place: floor
    size: 2x2
    pieces:
      - table at 0 0.02 vary 4
      - stool|chair at 0 -0.58 jitter 0.07 vary 15 dressing
      - stool|chair at 0 0.58 turn 180 jitter 0.07 vary 15 dressing
      - stool at 0.7 0 mirror jitter 0.05 chance 60 dressing
      - mug|plate|playing-cards on 0.5 at 0.22 0.1 mirror jitter 0.06 vary 60
      - candle|jug on 0.5 at 0 -0.16
  table-by-wall:
    place: wall
    size: 2x1
    pieces:
      - table at 0 0.46
      - chair at 0.68 0.48 turn 90 mirror vary 14 dressing
      - mug|plate on 0.5 at 0.22 0.5 mirror jitter 0.05 vary 90
      - candle|jug|bottle on 0.5 at 0 0.26
  table-with-benches:
    place: floor
    size: 2-3x2
    pieces:
      - long-table span 0.35
      - bench span 0.5 at 0 -0.62 vary 3 dressing
      - bench span 0.5 at 0 0.62 vary 3 dressing
      - plate|mug on 0.5 every 0.5 margin 0.2 at 0 -0.2 jitter 0.04 chance 75
      - plate|mug|loaf on 0.5 every 0.5 margin 0.2 at 0 0.2 jitter 0.04 chance 75
      - candle on 0.5
  dining-table:
    place: centre
    size: 3-8x2
    pieces:
      - long-table span 1.2
      - chair every 0.7 margin 0.65 at 0 -0.54 vary 8 dressing
      - chair every 0.7 margin 0.65 at 0 0.54 turn 180 vary 8 dressing
      - armchair left at 0.36 0 turn -90 mirror dressing
      - plate on 0.5 every 0.7 margin 0.65 at 0 -0.23
      - plate on 0.5 every 0.7 margin 0.65 at 0 0.23
      - candle|jug|platter on 0.5 every 1.4 margin 0.6 at 0 0
  writing-desk:
    place: wall
    size: 1x1
    pieces:
      - desk at 0 0.36 span 0.14
      - chair at 0 0.74 turn 180 vary 18 dressing
