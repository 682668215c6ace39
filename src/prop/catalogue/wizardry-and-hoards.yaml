# What scholars work with, and what is worth carrying off.
props:
  chart-table:
    size: 1.6x0.96
    stands: centre
    symbol: table
    solids:
      - box 1.6 0.96 round 0.04 top 0.5 timber legs
      - box 0.96 0.68 inlay linen at -0.14 0.02 turn -5
      - line -0.5 0.2 -0.5 -0.14 -0.24 -0.14 -0.24 0.06 0.16 0.06 0.16 -0.2 -0.04 -0.2
      - oval 0.1 inlay flame at -0.1 0.2 inked
      - book base 0.5 at 0.58 0.2 turn 15
      - candle base 0.5 at 0.58 -0.26
      - oval 0.1 inlay velvet bright 1.7 at -0.1 0.2 top 0.5 painted
      - rock 0.3 0.16 smooth inlay glass edgeless at 0.12 0.2 painted
      - rock 0.2 0.14 smooth inlay plant edgeless bright 1.3 at -0.38 -0.22 painted
  armillary:
    size: 0.76
    stands: corner
    solids:
      - turned 0.08 0 0.08 0.5 0.38 0.6 0.31 0.6 gold plan inked
      - oval 0.6 0.26 base 0.3 top 0.9 metal turn 35 plan inked
      - oval 0.26 base 0.5 top 0.95 glass plan inked
      - turned 0.22 0 0.05 0.12 0.07 0.3 0.04 0.45 timber side
      - oval 0.26 base 0.67 top 0.93 ball glass side
      - line 0 -0.33 0.19 -0.33 0.38 0 0.19 0.33 -0.19 0.33 -0.38 0 -0.19 -0.33 0 -0.33 smooth
        upright deep 0.02 base 0.8 thick 0.035 gold ring 2 turn 10
      - line 0 -0.33 0.19 -0.33 0.38 0 0.19 0.33 -0.19 0.33 -0.38 0 -0.19 -0.33 0 -0.33 smooth thick
        0.035 top 0.8 side
      - line -0.2 0 0.2 0 from 0.45 top 1.25 thick 0.025 side
      - oval 0.44 top 0.3 timber painted
      - line 0 -0.35 0.2 -0.35 0.35 -0.2 0.35 0 smooth thick 0.05 gold top 0.6 ring 4 painted
      - oval 0.28 base 0.5 top 0.95 ball glass painted
      - line -0.33 0 -0.3 -0.17 0.3 -0.17 0.33 0 smooth thick 0.028 gold bright 1.15 turn 35 ring 4
        painted
  alembic-bench:
    size: 1.7x0.6
    symbol: table
    stands: wall
    solids:
      - box 1.7 0.6 top 0.55 wood legs
      - line -0.5 0 -0.2 -0.18 0.02 0.06 smooth thick 0.05 iron top 0.9 plan
      - turned 0.12 0.55 0.2 0.7 0.06 0.95 glass at -0.54 0.02
      - turned 0.12 0.55 0.05 0.75 plant at 0.04 0.1
      - bottle base 0.55 at 0.26 -0.17 times 3 0.18 0
      - skull base 0.55 at 0.56 0.12 turn 20
      - line -0.54 0.4 -0.4 0.56 -0.1 0.44 0.04 0.2 smooth upright deep 0.02 base 0.55 thick 0.04
        glass at 0 0.06
  scroll-rack:
    size: 0.9x0.42
    symbol: shelves
    stretches: width
    solids:
      - box 0.9 0.42 top 1 timber
      - box 0.11 0.34 round 0.04 base 1 top 1.08 linen every 0.15 chance 85 jitter 0.02 axle-y
      - box 0.8 0.82 upright base 0.09 hollow at 0 0.21
      - box 0.8 0.05 upright base 0.33 timber at 0 0.21
      - box 0.8 0.05 upright base 0.62 at 0 0.21
      - oval 0.14 upright base 0.1 linen at 0 0.21 every 0.19 chance 85
      - oval 0.14 upright base 0.38 at 0 0.21 every 0.19 chance 85
      - oval 0.14 upright base 0.67 at 0 0.21 every 0.19 chance 85
      - box 0.1 0.035 inlay velvet edgeless bright 1.4 every 0.15 chance 70 top 1.08 painted
  scrolls:
    size: 0.5x0.4
    stands: floor
    underfoot: yes
    solids:
      - box 0.34 0.26 top 0.01 linen at 0.04 0
      - box 0.1 0.36 round 0.04 top 0.08 at -0.16 0 axle-y
      - line -0.04 -0.05 0.15 -0.05 times 2 0 0.1
      - box 0.11 0.04 inlay velvet bright 1.4 at -0.16 0 top 0.08 painted
  hoard-mound:
    size: 2.6x2
    stands: centre
    solids:
      - rock 2.6 2 smooth top 0.12 gold
      - rock 1.5 1.1 smooth base 0.12 top 0.3 at -0.1 -0.05
      - oval 0.11 inlay at 0.1 0.5 ring 7 jitter 0.2
      - oval 0.11 inlay top 0 at 1.05 0 ring 9 jitter 0.16
      - open-chest base 0.15 at 0.5 -0.26 turn 25
      - shield base 0.12 at -0.7 0.3
      - sword base 0.3 at -0.3 -0.26 turn -35
      - prism 0 -0.1 0.09 0 0 0.1 -0.09 0 base 0.3 top 0.38 glass at 0 0.26 times 2 0.56 0.2
        taper 0.4
      - turned 0.44 0.2 0.25 0.42 0.1 0.62 0 0.66 gold at -0.25 0.05 side
      - oval 0.1 base 0.12 top 0.14 gold bright 1.25 at -0.9 -0.36 times 9 0.09 -0.045 jitter 0.12
        painted
      - oval 0.1 base 0.12 top 0.14 gold bright 1.25 at -0.45 0.66 times 16 0.095 -0.015 jitter 0.16
        painted
      - oval 0.1 base 0.3 top 0.32 gold bright 1.3 at -0.7 -0.05 times 12 0.08 0.03 jitter 0.16
        painted
      - prism 0 -0.08 0.07 0 0 0.08 -0.07 0 base 0.3 top 0.38 velvet bright 1.7 at -0.85 -0.15 times
        3 0.7 0.25 jitter 0.1 painted
  strongbox:
    size: 0.8x0.6
    symbol: chest
    solids:
      - box 0.8 0.6 round 0.04 top 0.5 slate
      - box 0.8 0.09 inlay iron
      - box 0.09 0.6 inlay at 0.23 0 mirror
      - box 0.16 0.14 base 0.25 top 0.42 gold at 0 0.3 plan
      - box 0.09 0.5 upright iron at 0.23 0.3 mirror ring 2
      - line -0.4 0 0.4 0 upright base 0.38 at 0 0.3 ring 2
      - box 0.16 0.17 upright base 0.25 gold at 0 0.3
  ingots:
    size: 0.6x0.46
    solids:
      - box 0.18 0.44 top 0.08 gold at -0.2 0 times 3 0.2 0 taper 0.8
      - box 0.44 0.17 base 0.08 top 0.16 at 0 -0.1 times 2 0.02 0.2 chance 80 taper 0.8
  empty-chest:
    size: 0.7x0.62
    symbol: chest
    solids:
      - box 0.7 0.18 top 0.7 timber at 0 -0.22 plan
      - box 0.7 0.44 top 0.3 at 0 0.09
      - box 0.58 0.32 inlay slate at 0 0.09
      - box 0.7 0.4 upright deep 0.08 base 0.3 timber at 0 -0.17
      - box 0.58 0.28 upright base 0.36 wood at 0 -0.13
      - box 0.06 0.3 upright iron at 0.22 0.31 mirror
  loot-heap:
    size: 0.64
    stands: floor
    underfoot: yes
    solids:
      - rock 0.7 0.64 top 0.02 cloth inked
      - rock 0.42 0.36 smooth base 0.02 top 0.14 gold inked
      - jar base 0.05 at 0.14 -0.1 scale 0.8 jitter 0.05 chance 60 inked
      - oval 0.08 inlay gold at -0.08 0.06 times 2 0.1 0.05 jitter 0.04 inked
      - prism -0.34 -0.28 -0.02 -0.31 0.33 -0.33 0.3 0 0.35 0.3 0.02 0.28 -0.32 0.33 -0.29 0.02 top
        0.02 leather bright 0.8 painted
      - line -0.31 -0.25 -0.18 -0.15 leather ring 4 painted
      - oval 0.075 base 0.02 top 0.04 gold bright 0.8 at 0.03 0.17 ring 11 jitter 0.04 painted
      - oval 0.075 base 0.04 top 0.07 gold at 0 0.1 ring 8 jitter 0.03 painted
      - oval 0.075 base 0.07 top 0.1 gold bright 1.25 at 0 0.04 ring 4 jitter 0.03 painted
      - prism -0.07 -0.12 0.07 -0.12 0.05 -0.02 0.012 0.02 0.012 0.08 0.05 0.11 -0.05 0.11 -0.012
        0.08 -0.012 0.02 -0.05 -0.02 base 0.1 top 0.16 metal bright 1.3 at 0.18 -0.14 turn 50 chance
        65 painted
      - prism 0 -0.05 0.04 0 0 0.05 -0.04 0 base 0.1 top 0.14 velvet bright 1.5 at -0.12 0.1 jitter
        0.08 chance 70 painted
      - oval 0.04 base 0.02 top 0.06 bone at -0.24 -0.08 times 6 0.03 -0.025 chance 90 painted

groups:
  reading-table:
    place: centre
    size: 2x2
    pieces:
      - rug span 0.05 deep 0.5 dressing
      - table span 0.9 deep 1.25
      - chair at 0.76 0 turn 90 mirror vary 14 dressing
      - open-book on 0.5 at -0.24 0.08 turn 90 vary 20
      - book-pile|scrolls on 0.5 at 0.24 0.06 vary 40
      - candle on 0.5 at 0 -0.22
  study-carpet:
    place: centre
    size: 3-4x3
    pieces:
      - rug span 0.2 deep 0.5 dressing
      - table span 1.7 deep 2.1
      - armchair at 1.02 0 turn 90 vary 14 dressing
      - chair at -0.2 0.68 turn 180 vary 20 dressing
      - chair at 0.1 -0.68 vary 20 dressing
      - open-book on 0.5 at 0.3 0.08 turn 90 vary 20
      - scrolls|papers on 0.5 at -0.3 0.12 vary 40
      - skull|book on 0.5 at -0.36 -0.22 vary 40
      - candle on 0.5 at 0.08 -0.24
      - globe|armillary left back at 0.42 0.42 dressing
      - book-pile right front at 0.35 0.3 vary 60 dressing
      - papers left front at 0.4 0.4 vary 180 dressing
  book-nook:
    size: 2x1
    pieces:
      - bookcase at -0.3 0.28 span 0.8
      - book-pile at -0.5 0.72 vary 60 dressing
      - open-book|papers at 0 0.75 vary 60 dressing
      - candle-stand at 0.65 0.4 dressing
  scroll-wall:
    size: 1-4x1
    pieces:
      - scroll-rack at 0 0.32 span 0.2
  great-ledger:
    place: centre
    size: 3x3
    pieces:
      - rug span 0.5 deep 1.1 dressing
      - lectern
      - candle-stand at 0.75 -0.4 mirror dressing
      - book-pile at 0.7 0.4 mirror vary 60
  planning-table:
    place: centre
    size: 2x2
    pieces:
      - rug span 0.05 deep 0.2 dressing
      - chart-table at 0 -0.2
      - armchair at 0 0.55 turn 180 vary 20 dressing
  heaped-gold:
    place: centre
    size: 3x3
    pieces:
      - hoard-mound vary 25
  gold-by-wall:
    size: 1x1
    pieces:
      - open-chest at 0 0.44 vary 12
      - coins at 0.2 0.85 vary 90
  emptied-chest:
    size: 1x1
    pieces:
      - empty-chest at 0 0.46 vary 25
  five-shares:
    place: centre
    size: 3x3
    pieces:
      - brazier
      - loot-heap ring 5 1.08 vary 60 jitter 0.06
