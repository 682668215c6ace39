# The church, cloister and garden of a whole monastery.
interiors:
  abbey-garth:
    floor: grass
    open-air: yes
    groups: [parterre>fountain, 2-4 fruit-tree, 2-3 bench-by-wall, 4-6 flower-border,
             statue-on-plinth]
    clutter: [1 flower-pot|wild-flowers]
  abbey-garden:
    floor: grass
    open-air: yes
    groups: [hive-row, 2 vegetable-rows, 1-3 fruit-tree, potting-bench, many flower-border]
    clutter: [1 watering-can, 1 basket|flower-pot]
  abbey-nave:
    floor: flags
    formal: yes
    groups: [pews, pews, lectern, font, 2 statue, 2-4 pew-by-wall]
    clutter: [2 candle-stand, 1 banner]
  abbey-choir:
    floor: tiles
    formal: yes
    groups: [altar-on-dais>wall-altar>altar, 2 choir-row, carpet, lectern, 2 statue,
             2 choir-row]
    clutter: [2 candle-stand, 2 banner]
  abbey-transept:
    floor: tiles
    groups: [offerings>small-altar, statue-on-plinth, tomb-and-candles, prayer-desk, grave-slab]
    clutter: [3 candles, 1 candle-stand]
  abbey-chapter-house:
    floor: tiles
    formal: yes
    groups: [abbey-high-seat>throne, abbey-rule-desk, 2 pew-by-wall, many wall-bench]
    clutter: [2 candle-stand, 1 banner]
  abbey-lodging:
    floor: boards
    groups: [bed-and-candle>bed-along-wall>bed, great-desk>writing-desk, fireplace, prayer-desk,
             book-wall, chest, small-rug]
    clutter: [1 candle-stand, 1 book-pile]
  abbey-relic-room:
    floor: tiles
    groups: [offerings>small-altar, relic-case, phial-wall, prayer-desk, urn]
    clutter: [4 candles, 1 candle-stand]
  abbey-gallery:
    floor: boards
    groups: [wall-bench, statue-on-plinth, chest]
    clutter: [2 candle-stand, 1 cloak-pegs]

groups:
  abbey-high-seat:
    place: honour
    size: 3x1
    pieces:
      - throne at 0 0.5
      - chair at 0.9 0.42 mirror
  abbey-rule-desk:
    place: centre
    size: 1x1
    pieces:
      - lectern
      - candle-stand at 0.5 0 mirror dressing
