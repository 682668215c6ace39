# The bar, tables, beds and yard gear of a roadside inn.
props:
  inn-mug-shelf:
    size: 0.9x0.3
    symbol: shelves
    stretches: width
    solids:
      - box 0.9 0.3 top 0.8 wood bright 0.55
      - mug base 0.8 every 0.2 chance 88 jitter 0.015
      - box 0.8 0.26 upright base 0.1 timber at 0 0.15
      - box 0.8 0.26 upright base 0.45 at 0 0.15
      - oval 0.2 upright base 0.1 linen at 0 0.15 every 0.26 chance 85
      - box 0.11 0.15 upright base 0.45 metal at 0 0.15 every 0.19 chance 85
      - line 0 0 0 0.8 upright turn 180 at 0 -0.15 every 0.22
  inn-supper-table:
    size: 1.1
    symbol: table
    stands: floor
    solids:
      - oval 1.1 top 0.5 wood legs inked
      - oval 0.98 inlay inked
      - oval 1.1 top 0.5 timber painted
      - oval 1.02 inlay wood bright 1.2 painted
      - box 0.44 0.44 inlay cloth turn 20 chance 60 painted
  inn-long-trough:
    size: 1.7x0.54
    stretches: width
    solids:
      - box 1.7 0.54 round 0.05 top 0.4 stone
      - box 1.52 0.36 round 0.04 inlay water
  inn-mounting-block:
    size: 0.8x0.5
    solids:
      - box 0.8 0.5 top 0.15 stone
      - box 0.54 0.5 base 0.15 top 0.3 at -0.13 0
      - box 0.28 0.5 base 0.3 top 0.45 at -0.26 0

groups:
  inn-corner-bar:
    place: corner
    size: 5-6x3
    pieces:
      - counter at -0.4 2.26 span 1
      - cask every 0.66 margin 0.9 at 0 0.5 vary 2
      - inn-mug-shelf left at 0.26 0.85 turn -90 dressing
      - mug|mug|jug|bottle on 0.7 every 0.68 margin 0.7 at -0.4 2.28 jitter 0.06 vary 90 chance 70
      - stool every 0.68 margin 0.55 at -0.4 2.76 jitter 0.05 dressing
      - candle on 0.7 every 1.7 margin 0.7 at -0.4 2.13
  inn-wall-bar:
    size: 4-6x3
    pieces:
      - counter at 0 2.26 span 0.4
      - counter left at 0.44 1.06 turn 90 deep 1.08
      - cask every 0.66 margin 0.6 at 0.35 0.5 vary 2
      - mug|mug|jug|bottle on 0.7 every 0.68 margin 0.4 at 0 2.28 jitter 0.06 vary 90 chance 70
      - stool every 0.68 margin 0.25 at 0 2.76 jitter 0.05 dressing
      - candle on 0.7 every 1.7 margin 0.3 at 0 2.13
  inn-narrow-bar:
    size: 4-5x2
    pieces:
      - counter at 0 1.38 span 0.4
      - tapped-cask every 0.52 margin 0.3 at 0 0.4 vary 2
      - stool every 0.66 margin 0.25 at 0 1.84 jitter 0.03 dressing
      - candle on 0.7 every 1.7 margin 0.3 at 0 1.25
  inn-fireside:
    place: mid-wall
    size: 3x2
    pieces:
      - hearth at 0 0.45
      - rug at 0 1.46 span 0.4 dressing
      - armchair at 0.82 1.5 turn 125 vary 10 mirror
      - side-table at 0 1.7 dressing
      - mug on 0.5 at 0 1.7 vary 90
      - firewood at 1.14 0.36 span 2.4 dressing
  inn-round-table:
    place: floor
    size: 2x2
    pieces:
      - inn-supper-table at 0.03 0.03
      - chair at 0.03 0.03 ring 5 0.72 turn 20 vary 14 jitter 0.02 dressing
      - plate|plate|mug|bowl on 0.5 at 0.03 0.03 ring 5 0.34 turn 20 vary 90 chance 85
      - candle|jug|loaf on 0.5 at 0.03 0.03 vary 90
  inn-long-table:
    size: 3x2
    pieces:
      - long-table at 0 0.96 span 0.4
      - bench span 0.5 at 0 0.34 dressing
      - bench span 0.5 at 0 1.58 vary 3 dressing
      - plate|mug|bowl on 0.5 every 0.5 margin 0.3 at 0 0.76 jitter 0.04 chance 80
      - plate|mug|loaf on 0.5 every 0.5 margin 0.3 at 0 1.16 jitter 0.04 chance 80
      - candle on 0.5 at 0 0.96
      - platter|pie|jug on 0.5 at 0.75 0.96 mirror vary 30 chance 85
  inn-mugs:
    size: 1-2x1
    pieces:
      - inn-mug-shelf at 0 0.26 span 0.2
  inn-range:
    size: 3x1
    pieces:
      - hearth at -0.6 0.45
      - oven at 0.9 0.54
  inn-work-table:
    place: centre
    size: 2-3x2
    pieces:
      - long-table at 0 -0.2 span 0.4
      - chopping-board on 0.5 at -0.48 -0.2 vary 20
      - bowl|platter|fish on 0.5 at 0.06 -0.28 vary 30
      - loaf|pie|cheese on 0.5 at 0.56 -0.12 vary 40
      - stool at 0.5 0.48 mirror jitter 0.06 dressing
  inn-bed-row:
    size: 3-6x2
    pieces:
      - bed every 1 at 0 0.84
      - footlocker every 1 at 0 1.78 vary 7 chance 85 dressing
  inn-stalls:
    size: 5-6x2
    pieces:
      - horse-in-stall|white-horse-in-stall|black-horse-in-stall|horse-in-stall|stall every 1 at 0 1
  inn-watering-place:
    size: 2x1
    pieces:
      - inn-long-trough at 0 0.42
      - bucket at 0.62 0.95 chance 60 dressing
  inn-log-stack:
    size: 3x1
    pieces:
      - firewood at -0.35 0.36 span 0.9
      - chopping-block right at 0.42 0.6 vary 60
  inn-wall-well:
    size: 3x2
    pieces:
      - well at -0.4 0.85
      - tub at 0.85 0.55
      - bucket at 0.6 1.35 vary 90 dressing
  inn-corner-well:
    place: corner
    size: 2x2
    pieces:
      - well at -0.1 0.9
      - bucket at 0.7 1.6 vary 90 dressing
  inn-drinkers-bench:
    place: floor
    size: 2x2
    pieces:
      - table span 0.4 deep 1.3
      - bench at 0 0.58 span 0.5 dressing
      - bench at 0 -0.58 span 0.5 dressing
      - mug|jug|plate on 0.5 every 0.45 margin 0.3 jitter 0.12 vary 90 chance 80
  lodgers-table:
    size: 1x1
    pieces:
      - table at 0 0.36 span 0.2 deep 0.5
      - stool at 0.1 0.78 jitter 0.05 dressing
      - candle on 0.5 at -0.24 0.28
      - plate|papers|playing-cards|book on 0.5 at 0.1 0.36 vary 40
  travellers-rug:
    place: floor
    size: 2x1-2
    pieces:
      - rug span 0.25 deep 0.2 dressing
      - lost-pack|boots|book at 0.55 0.1 vary 180 jitter 0.15 chance 35 dressing
  inn-fowl:
    place: floor
    size: 1x1
    pieces:
      - hen ring 3 0.3 vary 180 jitter 0.08
  inn-minstrel:
    place: corner
    size: 2x2
    pieces:
      - zither at 0 1.2
      - rug at 0 1 span 0.4 deep 0.4 dressing
      - stool at 0 0.66 dressing
