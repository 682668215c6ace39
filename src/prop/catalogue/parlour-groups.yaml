# How the furniture of bedrooms and living rooms stands together.
groups:
  state-bed:
    size: 2-3x2
    pieces:
      - four-poster at 0 0.99
  bed-and-candle:
    size: 2x2
    pieces:
      - double-bed at -0.2 0.92
      - side-table at 0.68 0.3
      - boots at 0.7 1.2 vary 30 chance 70
  bed-along-wall:
    size: 2x1
    pieces:
      - bed left at 0.86 0.5 turn -90
      - stool right at 0.2 0.3 dressing
      - candle on 0.32 right at 0.2 0.3
  pallet-along-wall:
    size: 2x1
    pieces:
      - pallet left at 0.84 0.5 turn -90
      - bowl|jug|book right at 0.24 0.32 vary 30
  bed-row:
    size: 2-6x2
    pieces:
      - bed every 1 at 0 0.84
      - footlocker every 1 at 0 1.78 vary 7 chance 80 dressing
  sick-bed:
    size: 2x2
    pieces:
      - bed at -0.42 0.86
      - side-table at 0.2 0.3 dressing
      - stool at 0.3 1 jitter 0.08 dressing
      - screen at 0.8 0.66 turn 90
      - bowl|bucket at 0.25 1.55 chance 70 dressing
  vanity:
    size: 1x1
    pieces:
      - dressing-table at 0 0.33
      - stool at 0 0.76 jitter 0.04 dressing
  screened-corner:
    place: corner
    size: 1x1
    pieces:
      - screen left at 0.6 0.66 turn -40
      - stool left at 0.3 0.3 dressing
  bath-and-screen:
    place: corner
    size: 2x1
    pieces:
      - bathtub left at 0.76 0.5
      - bucket|jug right at 0.36 0.3 dressing
      - stool right at 0.34 0.72 dressing
  wardrobes:
    size: 1-2x1
    pieces:
      - locker at 0 0.33 span 0.24
  luggage:
    size: 1x1
    pieces:
      - trunk|chest at 0 0.37 vary 6
      - small-crate|footlocker|sack at 0.1 0.78 vary 20 dressing
  sofa-by-wall:
    size: 2x1
    pieces:
      - sofa at -0.18 0.4
      - side-table at 0.74 0.3 dressing
  reading-chair:
    size: 1x1
    pieces:
      - armchair at -0.12 0.52 turn -15 vary 10
      - book-pile at 0.3 0.3 vary 40
  chess-game:
    size: 2x1
    pieces:
      - chess-table at 0 0.48
      - armchair at 0.62 0.5 turn 90 vary 10 mirror dressing
  card-table:
    place: floor
    size: 2x2
    pieces:
      - round-table at 0.1 0.1
      - chair at 0.1 0.1 ring 4 0.62 turn 45 vary 12 dressing
      - playing-cards on 0.5 at 0.1 0.1 ring 2 0.22 vary 40
      - coins on 0.5 at 0.26 0.1 chance 60
      - candle on 0.5 at 0.1 0.1
  harpsichord-and-stool:
    size: 1x2
    pieces:
      - harpsichord at 0 0.84
      - stool at 0 1.78 dressing
  harp-and-stool:
    size: 1x1
    pieces:
      - harp at 0 0.38 vary 8
      - stool at 0.2 0.8 dressing
  chair-pair:
    size: 2x1
    pieces:
      - side-table at 0 0.3 dressing
      - armchair at 0.55 0.42 turn 10 mirror
  long-sideboard:
    size: 2x1
    pieces:
      - sideboard at 0 0.34 span 0.3
  wall-bench:
    size: 1-3x1
    pieces:
      - bench at 0 0.27 span 0.24
  great-desk:
    place: floor
    size: 2x2
    pieces:
      - rug span 0.1 deep 0.3 dressing
      - desk at 0 0.1 turn 180 span 0.6
      - armchair at 0 -0.48 vary 14 dressing
      - candle on 0.5 at -0.22 0.22
  small-rug:
    place: floor
    size: 2x1-2
    pieces:
      - rug span 0.15 deep 0.2
  banquet:
    place: centre
    size: 3-6x3
    pieces:
      - rug span 0.1 deep 0.6 dressing
      - long-table span 1.3
      - chair every 0.62 margin 0.65 at 0 -0.56 vary 5 dressing
      - chair every 0.62 margin 0.65 at 0 0.56 turn 180 vary 5 dressing
      - armchair left at 0.42 0 turn -90 mirror dressing
      - plate on 0.5 every 0.62 margin 0.65 at 0 -0.23
      - plate on 0.5 every 0.62 margin 0.65 at 0 0.23
      - candle on 0.5 every 0.62 margin 0.96
  family-table:
    place: floor
    size: 2x2
    pieces:
      - table at 0 0.02 span 0.4
      - chair every 0.7 margin 0.2 at 0 -0.55 vary 10 dressing
      - chair every 0.7 margin 0.2 at 0 0.55 turn 180 vary 10 dressing
      - plate on 0.5 at 0.35 -0.2 mirror
      - plate on 0.5 at 0.35 0.2 mirror
      - candle|jug on 0.5
  trestle:
    place: floor
    size: 3-6x2
    pieces:
      - long-table span 0.4
      - bench span 0.6 at 0 -0.6 dressing
      - bench span 0.6 at 0 0.6 dressing
      - bowl|plate on 0.5 every 0.66 margin 0.25 at 0 -0.19 jitter 0.03 chance 85
      - bowl|plate|mug on 0.5 every 0.66 margin 0.25 at 0 0.19 jitter 0.03 chance 85
      - loaf|jug|candle on 0.5 every 1.32 margin 0.55 vary 60
  wall-trestle:
    size: 2-3x1
    pieces:
      - table span 0.3 deep 0.46 at 0 0.39
      - bench span 0.5 at 0 0.85 vary 1 dressing
      - bowl|plate|mug on 0.5 every 0.6 margin 0.2 at 0 0.48 jitter 0.03 chance 90
      - loaf|jug|candle on 0.5 every 1.2 margin 0.3 at 0.28 0.28 vary 40
  book-stack:
    place: floor
    size: 2-3x1
    pieces:
      - bookcase at 0 0.18 span 0.2
      - bookcase at 0 -0.18 turn 180 span 0.2 dressing
  book-table:
    place: floor
    size: 2x1
    pieces:
      - table span 0.9
      - chair at 0.74 0 turn 90 mirror vary 14 dressing
      - open-book on 0.5 at 0.28 0.04 turn 90 vary 15
      - book-pile|papers on 0.5 at -0.26 0 vary 40
      - candle on 0.5 at 0.02 -0.22
  chairs-by-wall:
    size: 2-3x1
    pieces:
      - chair every 0.6 margin 0.1 at 0 0.34 vary 4
  quoits-end:
    place: mid-wall
    size: 1x2
    pieces:
      - quoits at 0 0.6
  hearth-and-sofa:
    place: mid-wall
    size: 3x3
    pieces:
      - hearth at 0 0.45
      - rug at 0 1.92 span 0.2 deep 1.1 dressing
      - sofa at 0 2.5 turn 180
      - armchair at 1 1.55 turn 105 vary 10 mirror
      - tea-table at 0 1.65 vary 90
  hearth-and-two-sofas:
    place: mid-wall
    size: 3x3
    pieces:
      - hearth at 0 0.45
      - rug at 0 1.9 span 0.7 deep 1.1 dressing
      - sofa at 0.95 1.9 turn 90 mirror
      - tea-table at 0 1.9 vary 90
  inglenook:
    place: mid-wall
    size: 2x2
    pieces:
      - hearth at 0 0.45
      - settle at 0.72 1.42 turn 90 deep 0.95 mirror
      - dog|cat at 0 1.3 vary 60 chance 50
  tea-circle:
    place: floor
    size: 2x2
    pieces:
      - rug span 0.1 deep 0.1 dressing
      - tea-table at 0.04 0.04 vary 90
      - armchair ring 3 0.64 vary 10 dressing
  table-for-two:
    place: floor
    size: 2x1
    pieces:
      - round-table
      - chair at 0.64 0 turn 90 mirror vary 18 dressing
      - plate|mug on 0.5 at 0.22 0 mirror vary 90
      - candle on 0.5
  round-dinner:
    place: centre
    size: 3x3
    pieces:
      - rug span 0.05 deep 0.05 dressing
      - great-round-table
      - chair ring 8 1.05 vary 8 dressing
      - plate on 0.5 ring 8 0.62
      - platter|flowers on 0.5
  recital:
    place: floor
    size: 3x3
    pieces:
      - rug span 0.1 deep 0.1 dressing
      - harpsichord at -0.2 -0.75 turn -90
      - stool at 0.75 -0.75 dressing
      - chair every 0.6 margin 0.3 at 0 0.25 turn 180 vary 8
      - chair every 0.6 margin 0.3 at 0 1 turn 180 vary 8 dressing
  sheeted-suite:
    place: floor
    size: 2x2
    pieces:
      - sheeted-furniture ring 3 0.58 vary 12
  bed-on-rug:
    place: mid-wall
    size: 2-3x3
    pieces:
      - rug at 0 1.9 span 0.1 deep 1.2 dressing
      - four-poster|double-bed at 0 0.97
      - chest|trunk|bench at 0 2.14
  bath-on-rug:
    place: floor
    size: 2x1
    pieces:
      - rug span 0.1 deep 0.04 dressing
      - bathtub vary 6
      - jug at 0.8 0.25 vary 90
  # The cells round the table are left for the players' elbows.
  billiard-game:
    place: floor
    size: 3x2
    pieces:
      - rug span 0.2 deep 0.2 dressing
      - billiard-table
