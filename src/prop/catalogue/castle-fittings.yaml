# What a garrison, a court or a cloister has that a plain house has not.
props:
  ballista:
    size: 1.4x0.96
    solids:
      - box 0.7 0.12 top 0.3 timber at 0 0.28 plan
      - line -0.66 -0.1 0 0.3 0.66 -0.1 top 0.6
      - line -0.67 -0.1 -0.35 -0.36 0.35 -0.36 0.67 -0.1 smooth thick 0.09 leather base 0.5 top 0.62
      - box 0.18 0.96 top 0.55 wood plan
      - box 0.44 0.16 base 0.45 top 0.75 iron at 0 -0.34 plan
      - line 0.32 0.3 0 0.02 thick 0.08 from 0 top 0.44 timber mirror side
      - line 0 -0.4 0 -0.04 thick 0.08 from 0 top 0.44 side
      - box 0.16 0.96 base 0.44 top 0.55 wood side
      - oval 0.11 base 0.45 top 0.78 hoops 2 timber at 0.15 -0.34 mirror side
      - line 0 0.3 0 -0.34 thick 0.035 base 0.62 top 0.64 linen side
      - prism 0 -0.5 0.07 -0.34 -0.07 -0.34 base 0.62 top 0.66 metal side
      - oval 0.36 0.1 base 0.55 top 0.65 axle-x timber at 0 0.4 side
  arrow-barrel:
    size: 0.46
    symbol: barrel
    solids:
      - turned 0.19 0 0.23 0.5 timber hoops 2 staves
      - oval 0.34 inlay hollow
      - prism 0 0 0.04 -0.12 0 -0.22 -0.04 -0.12 base 0.5 top 0.8 linen ring 6 jitter 0.02 plan
      - line 0 0.06 0 0.15 thick 0.025 from 0.5 top 0.8 leather ring 5 side
      - oval 0.07 base 0.76 top 0.92 ball linen at 0 0.16 ring 5 side
  helmet-shelf:
    size: 0.9x0.36
    symbol: shelves
    stretches: width
    solids:
      - box 0.9 0.36 top 0.8 timber
      - oval 0.22 0.25 base 0.8 top 1 metal every 0.27 dome bright 1.25
      - line 0 -0.12 0 0.16 every 0.27 thick 0.03 iron base 1 top 1.02 plan inked
      - box 0.8 0.26 upright base 0.1 hollow at 0 0.18
      - box 0.8 0.26 upright base 0.44 at 0 0.18
      - prism -0.1 0 0.1 0 0.09 0.13 0 0.22 -0.09 0.13 upright base 0.44 metal at 0 0.18 every 0.27
      - box 0.14 0.04 upright base 0.84 hollow at 0 0.11 every 0.27
      - line 0 -0.12 0 0.16 every 0.27 thick 0.03 gold painted
  lances:
    size: 1.8x0.44
    symbol: rack
    solids:
      - box 0.09 0.44 top 0.5 timber at 0.5 0 mirror plan
      - prism -0.9 -0.02 -0.6 -0.02 -0.56 -0.06 0.9 0 -0.56 0.06 -0.6 0.02 -0.9 0.02 base 0.5 top
        0.56 linen at 0 -0.13 times 3 0 0.13 plan bright 1.05
      - box 0.07 0.44 top 0.5 timber legs at 0.5 0 mirror side
      - line -0.88 0 0.7 0 thick 0.045 base 0.5 top 0.54 linen at 0 -0.14 times 3 0 0.14 side
      - oval 0.2 0.13 base 0.5 top 0.63 axle-x taper 0.3 velvet at -0.5 -0.14 times 3 0 0.14 side
      - oval 0.2 0.08 base 0.5 top 0.58 axle-x taper 0 metal at 0.8 -0.14 times 3 0 0.14 side
      - box 0.07 0.07 inlay edgeless cloth bright 1.3 at -0.3 -0.13 times 3 0 0.13 painted
      - box 0.07 0.05 inlay edgeless cloth bright 1.3 at 0.05 -0.13 times 3 0 0.13 painted
      - prism 0.7 -0.03 0.92 0 0.7 0.03 inlay metal bright 1.2 at 0 -0.13 times 3 0 0.13 painted
  scaffolding:
    size: 0.9
    stands: corner
    solids:
      - box 0.9 0.07 top 1.2 timber at 0 -0.36 times 2 0 0.72 plan
      - box 0.18 0.9 base 1.2 top 1.25 wood at -0.2 0 times 3 0.2 0 jitter 0.02
      - oval 0.13 top 1.8 timber at 0.38 -0.36 times 2 0 0.72 mirror plan
      - line 0 0 0 0.001 thick 0.07 from 0 top 1.6 timber at 0.38 -0.36 times 2 0 0.72 mirror side
      - line -0.34 0 0.34 0 thick 0.05 from 0.15 top 1.1 at 0 0.38 ring 4 side
      - line -0.44 0 0.44 0 thick 0.06 base 1.14 top 1.17 at 0 0.36 ring 2 side
  chart:
    size: 0.9x0.56
    stands: floor
    solids:
      - box 0.9 0.56 inlay linen
      - rock 0.5 0.42 inlay plant at -0.14 0
      - line 0.42 -0.2 0.2 -0.05 0.3 0.1 0.05 0.22 smooth thick 0.04 water
      - oval 0.06 inlay iron at -0.1 0.08 ring 3 jitter 0.06
  map-table:
    size: 1.7x0.9
    symbol: table
    solids:
      - box 1.7 0.9 round 0.04 top 0.5 timber legs
      - chart base 0.5 scale 1.3 turn -3
      - candle base 0.5 at 0.72 -0.28
  counting-table:
    size: 1.6x0.8
    symbol: table
    solids:
      - box 1.6 0.8 top 0.5 wood legs
      - box 1.2 0.6 inlay linen
      - box 0.2 0.2 inlay slate at -0.5 -0.2 times 3 0.4 0
      - box 0.2 0.2 inlay at -0.3 0 times 3 0.4 0
      - box 0.2 0.2 inlay at -0.5 0.2 times 3 0.4 0
      - coins base 0.5 at 0.3 0 mirror
  copy-desk:
    size: 0.8x0.5
    symbol: desk
    solids:
      - box 0.8 0.5 top 0.7 timber legs
      - open-book base 0.7 scale 1.35 at -0.08 0.02
      - oval 0.09 base 0.7 top 0.76 iron at 0.29 -0.13
      - oval 0.09 base 0.7 top 0.76 gold at 0.29 0.03
      - box 0.8 0.1 upright deep 0.04 base 0.7 timber at 0 -0.23
  choir-stalls:
    size: 0.9x0.84
    symbol: bench
    stretches: width
    solids:
      - box 0.9 0.46 top 0.3 timber at 0 -0.19
      - box 0.34 0.32 round 0.12 inlay cloth every 0.44 at 0 -0.15
      - box 0.9 0.08 top 1.2 timber at 0 -0.38 plan
      - box 0.9 0.18 top 0.65 wood at 0 0.32
      - book base 0.65 scale 0.6 turn 90 every 0.44 at 0 0.32 chance 60
      - box 0.9 0.08 base 0.3 top 0.95 timber at 0 -0.38 side
      - prism -0.2 0 0.2 0 0 0.26 upright deep 0.08 base 0.95 at 0 -0.38 every 0.44
      - prism -0.13 0 0.13 0 0.13 0.36 0 0.5 -0.13 0.36 upright base 0.4 cloth at 0 -0.34 every 0.44
      - box 0.3 0.42 upright base 0.12 timber at 0 0.41 every 0.44
  censer:
    size: 0.7
    stands: floor
    underfoot: yes
    light: {colour: "#ff9440", reach: 2}
    solids:
      - turned 0.15 0.7 0.32 1 0.2 1.25 0.06 1.35 gold
      - oval 0.06 inlay hollow at 0 -0.26 ring 8 plan
      - line 0 0 0 -0.35 ring 3 thick 0.03 iron base 1.35 top 1.8 plan
      - line 0 0.3 0 0.02 from 1.02 top 1.8 ring 3 side
      - oval 0.06 0.09 upright base 1.05 hollow at 0 0.26 ring 8
  bell-ropes:
    size: 0.4
    stands: floor
    underfoot: yes
    solids:
      - rope
      - oval 0.12 base 0.7 top 1 cloth ball
      - line 0 0 0 0.001 thick 0.035 from 0.08 top 0.7 straw side
      - line 0 0 0 0.001 thick 0.035 from 1 top 1.8 side
  reliquary:
    size: 0.66x0.56
    symbol: relic
    stands: wall
    solids:
      - box 0.66 0.56 top 0.6 stone
      - box 0.46 0.32 base 0.6 top 0.85 gold
      - line 0.23 -0.16 0.12 0 0.23 0.16 mirror plan
      - oval 0.12 base 0.85 top 0.9 glass plan
      - box 0.36 0.5 base 0.85 top 1.02 ridge turn 90 gold side
      - box 0.09 0.15 upright base 0.65 glass at -0.14 0.16 times 3 0.14 0 ring 2
      - box 0.3 0.42 upright base 0.18 velvet at 0 0.28
  tomb-with-cheeses:
    size: 0.8x1.66
    symbol: sarcophagus
    solids:
      - sarcophagus
      - cheese base 0.6 at -0.1 -0.16 times 3 0.08 0.36 plan
      - cheese base 0.74 at -0.04 -0.16 times 3 0.04 0.36 side
  tomb-with-roses:
    size: 0.8x1.66
    symbol: sarcophagus
    solids:
      - sarcophagus
      - rock 0.4 smooth base 0.6 top 0.85 plant at -0.14 -0.1 times 3 0.14 0.3 jitter 0.05 plan
      - oval 0.12 base 0.85 top 0.9 linen at -0.2 -0.16 times 5 0.09 0.18 jitter 0.06 plan
      - rock 0.4 smooth base 0.72 top 0.92 plant at -0.1 -0.1 times 3 0.1 0.3 side
      - oval 0.12 base 0.88 top 0.99 ball linen at -0.14 -0.16 times 5 0.07 0.18 jitter 0.05 side

groups:
  high-table:
    place: honour
    size: 3-5x2
    pieces:
      - dais at 0 1 span 0.2 deep 0.2 dressing
      - long-table at 0 1.3 span 0.8
      - throne at 0 0.54
      - chair at 0.8 0.68 mirror dressing
      - plate on 0.5 every 0.8 margin 0.3 at 0 1.14
      - platter|jug|candle on 0.5 every 0.8 margin 0.7 at 0 1.42
      - candle on 0.5 left at 0.58 1.46 mirror
  hall-table:
    place: nave
    size: 2x2-6
    pieces:
      - long-table turn 90 deep 0.4
      - bench at 0.6 0 turn 90 deep 0.6 mirror dressing
      - plate|mug on 0.5 back at 0.21 0.55 rows 0.7 mirror jitter 0.03 chance 85
      - platter|loaf|candle|jug on 0.5 back at 0 0.9 rows 1.4 turn 90 vary 20
  armour-row:
    size: 2-3x1
    pieces:
      - armour-stand every 0.72 margin 0.1 at 0 0.36 vary 6
  map-table-and-stools:
    place: floor
    size: 2x2
    pieces:
      - map-table
      - stool|chair at 0.4 -0.7 mirror jitter 0.06 vary 15 dressing
      - stool at 0 0.7 jitter 0.08 dressing
  counting-board:
    place: floor
    size: 2x2
    pieces:
      - counting-table
      - armchair at 0 -0.66 dressing
      - bench at 0 0.64 dressing
  copyists-desk:
    size: 1x1
    pieces:
      - copy-desk at 0 0.37
      - stool at 0 0.8 jitter 0.03 dressing
  copyists-row:
    size: 2-4x1
    pieces:
      - copy-desk every 1 at 0 0.37
      - stool every 1 at 0 0.8 jitter 0.03 dressing
  choir-row:
    size: 2-4x1
    pieces:
      - choir-stalls at 0 0.53 span 0.2
  latrine-row:
    size: 1-2x1
    pieces:
      - latrine at 0 0.39 span 0.2
  wash-bucket:
    size: 1x1
    pieces:
      - bucket at -0.2 0.3 dressing
      - jug|basket at 0.2 0.32 vary 90 dressing
  arms-table:
    place: floor
    size: 2x1
    pieces:
      - table span 0.3
      - sword on 0.5 at -0.36 -0.15 vary 5
      - sword on 0.5 at -0.32 0.15 turn 180 vary 8
      - shield|helmet on 0.5 at 0.48 0 vary 90
  refectory-table:
    place: centre
    size: 3-7x2
    pieces:
      - long-table span 0.6
      - bench span 0.8 at 0 -0.6 dressing
      - bench span 0.8 at 0 0.6 dressing
      - bowl on 0.5 every 0.66 margin 0.35 at 0 -0.2 jitter 0.02 chance 90
      - bowl on 0.5 every 0.66 margin 0.35 at 0 0.2 jitter 0.02 chance 90
      - loaf|jug|candle on 0.5 every 1.32 margin 0.65 turn 90 vary 20
  prayer-desk:
    size: 1x1
    pieces:
      - side-table at 0 0.3
      - kneeler at 0 0.72
  tomb-and-candles:
    size: 1x2
    pieces:
      - sarcophagus at 0 0.95
      - candle at 0.25 1.9 mirror chance 70
  small-high-table:
    place: honour
    size: 2x2
    pieces:
      - dais at 0 1 span 0.1 deep 0.2 dressing
      - table at 0 1.34 span 0.5
      - throne at 0 0.54
      - plate on 0.5 at 0 1.2
      - jug|candle on 0.5 at 0.48 1.36 mirror
  open-hearth:
    place: centre
    size: 2x1
    pieces:
      - ox-spit
  rack-island:
    place: floor
    size: 2x1
    pieces:
      - rack at 0 0.2 span 0.3
      - rack at 0 -0.2 turn 180 span 0.3 dressing
  butt-row:
    size: 2-3x1
    pieces:
      - archery-butt every 1 at 0 0.42
  cage-row:
    size: 2-3x1
    pieces:
      - cage every 1 at 0 0.54
  questioning:
    place: floor
    size: 1x1
    pieces:
      - strapped-chair vary 15
  copyists-island:
    place: floor
    size: 2-3x1
    pieces:
      - copy-desk every 0.9 at 0 -0.16
      - stool every 0.9 at 0 0.3 jitter 0.03 dressing
  facing-stalls:
    place: nave
    size: 3-4x2-4
    pieces:
      - choir-stalls right at 0.46 0 turn 90 deep 0.2 mirror
      - runner deep 0.05 dressing
  altar-in-the-round:
    place: centre
    size: 3x3
    pieces:
      - round-dais span 0.9 deep 0.9
      - altar
      - kneeler ring 8 1.3
  monks-table:
    place: nave
    size: 4-5x2-5
    pieces:
      - long-table right at 1 0 turn 90 deep 0.4 mirror
      - bench right at 0.42 0 turn 90 deep 0.6 mirror dressing
      - bowl|plate on 0.5 right back at 0.9 0.55 rows 0.66 mirror jitter 0.03
  pillared-aisle:
    place: nave
    size: 3-4x2-7
    pieces:
      - pillar right back at 0.5 0.5 rows 1.5 mirror
      - runner deep 0.05 dressing
