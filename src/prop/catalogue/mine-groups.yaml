# How the fittings of a mine stand together.
groups:
  cart-on-weigh-plate:
    place: centre
    size: 2x2
    pieces: [weigh-plate at 0 0.3, empty-mine-cart at 0 0.3, weigh-beam at 0 -0.62 dressing]
  headgear:
    place: centre
    size: 2x3
    pieces:
      - mine-shaft at 0 0.56
      - winding-drum at 0 -0.9
      - kibble on 0.4 at 0 0.56 vary 40
  open-shaft:
    place: centre
    size: 2x2
    pieces: [mine-shaft]
  planked-shaft:
    place: centre
    size: 2x2
    pieces: [mine-shaft, footbridge on 0.2 at 0.1 0 vary 15]
  stamps:
    place: centre
    size: 3-5x2
    pieces:
      - stamp-battery at 0 -0.5 span 0.2
      - sluice-box at 0 0.42 span 0.9
  ore-dig:
    place: floor
    size: 2x2
    pieces:
      - ore-vein at 0 -0.55 vary 8
      - ore-heap at -0.45 0.4 vary 180
      - pick at 0.3 0.05 turn 70 vary 25 dressing
      - shovel at 0.3 0.55 turn 50 vary 20 dressing
      - stones at 0.72 0.1 vary 180 dressing
  gold-dig:
    place: floor
    size: 2x2
    pieces:
      - gold-vein at 0 -0.55 vary 8
      - ore-heap at -0.45 0.4 vary 180
      - pick at 0.3 0.05 turn 70 vary 25 dressing
      - nuggets at 0.55 0.55 vary 180 dressing
  spade-work:
    place: floor
    size: 2x1
    pieces:
      - rubble at -0.5 0 vary 180
      - shovel at 0.12 0 turn 20 vary 15 dressing
      - pick at 0.55 0.08 turn -30 vary 20 dressing
      - stones at 0.75 -0.24 vary 180 dressing
  working-face:
    size: 2-4x1
    pieces:
      - ore-vein at 0 0.42 span 0.2
      - pick at 0.4 0.78 turn 80 vary 25
      - stones at -0.45 0.8 vary 180
  timber-store:
    size: 2x1
    pieces: [timber-stack at 0 0.46]
  pit-prop-rows:
    place: centre
    size: 4-11x3
    pieces:
      - pit-prop left at 0.5 -1 mirror vary 10
      - pit-prop every 2 margin 1.5 at 0 -1 vary 10
      - pit-prop left at 0.5 1 mirror vary 10
      - pit-prop every 2 margin 1.5 at 0 1 vary 10
  salt-pillar-rows:
    place: centre
    size: 4-11x3-5
    pieces:
      - salt-pillar back left at 0.5 0.5 mirror
      - salt-pillar back every 2 margin 1.5 at 0 0.5
      - salt-pillar front left at 0.5 0.5 mirror
      - salt-pillar front every 2 margin 1.5 at 0 0.5
  lamp-wall:
    size: 1-3x1
    pieces: [lamp-shelves at 0 0.31 span 0.1]
  pick-wall:
    size: 1-2x1
    pieces: [pick-rack at 0 0.39 span 0.1]
  sample-bench:
    size: 2-3x1
    pieces: [sample-table at 0 0.42 span 0.3]
  assay-desk:
    size: 2x1
    pieces:
      - desk at -0.5 0.36
      - weigh-beam at 0.48 0.36
      - stool at -0.45 0.8 dressing
  pay-counter:
    size: 2x1
    pieces:
      - desk at 0 0.6 span 0.3
      - stool at 0 0.24 dressing
      - coins on 0.5 at 0.5 0.62 mirror vary 90
  powder-stack:
    place: corner
    size: 1x1
    pieces:
      - powder-keg left at 0.36 0.36 vary 40
      - keg left at 0.8 0.3 vary 90 dressing
      - keg|sack left at 0.32 0.8 vary 90 chance 70 dressing
  canary-perch:
    place: corner
    size: 1x1
    pieces:
      - canary-cage left at 0.42 0.42 vary 90
      - bowl|jar left at 0.84 0.28 dressing
  pony-stalls:
    size: 2-4x2
    pieces:
      - trough at 0 0.33 span 0.3
      - pit-pony every 1 at 0 1.2 vary 8 chance 75
      - stall-boards every 1 margin 0.5 at 0 1 dressing
      - straw every 1 at 0.1 1.6 vary 90
  crucible-and-moulds:
    place: centre
    size: 2x3
    pieces: [crucible at 0 -0.5, casting-bed at 0 0.95]
  barricade-line:
    place: centre
    size: 3-5x1
    pieces:
      - empty-mine-cart left at 0.5 0 vary 15
      - barricade at 0.48 0 span 1.05
  bullion-stack:
    size: 1-2x1
    pieces: [silver-bars|ingots every 0.85 at 0 0.4 vary 4]
  cutters-table:
    place: floor
    size: 2x1
    pieces:
      - table at -0.4 0
      - stool at 0.36 0 dressing
      - gemstones on 0.5 at -0.5 0.05 vary 90
      - lantern on 0.5 at -0.15 -0.18
  crust-altar:
    place: centre
    size: 3x3
    pieces:
      - knockers-slab at 0 0
      - crude-idol at 0 -0.95 dressing
      - candles at 1.1 -0.5 mirror
      - offering-bowl at 0.5 0.85 mirror
  shed-worm:
    place: floor
    size: 4x1
    pieces: [worm-husk]
  crystal-throne:
    place: honour
    size: 3x2
    pieces:
      - round-dais at 0 1 span 1.1 deep 0.1
      - throne at 0 0.9
      - crystals at 1.1 0.6 mirror dressing
