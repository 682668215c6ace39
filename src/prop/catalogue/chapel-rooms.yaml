# The rooms of a village chapel, and its graveyard.
interiors:
  nave:
    floor: flags
    groups: [chapel-pews>pews, chapel-pulpit, font, 0-1 pipe-organ, 1-2 statue|offering-table,
             1-2 pew-by-wall]
    clutter: [2 candle-stand, 1 banner, 0-1 flowers]
  chancel:
    floor: tiles
    groups: [altar-on-dais>chapel-altar>altar, 0-2 choir-row, lectern, 1-2 statue|prayer-desk,
             0-1 armchair]
    clutter: [2 candle-stand, 1-2 banner, 1 flowers]
  vestry:
    floor: boards
    groups: [writing-desk, open-wardrobe>locker, chest, washstand, dress-form|book-wall]
    clutter: [1-2 cloak-pegs, 1 candle-stand, 1 book-pile]
  side-chapel:
    floor: tiles
    groups: [chapel-altar>small-altar>altar, statue|tomb-and-candles, 1-2 prayer-desk,
             pew-by-wall|taper-rack]
    clutter: [3 candles, 1 flowers, 1 banner]
  chapel-crypt:
    floor: flags
    groups: [tomb-row>tomb-and-candles, knight-at-rest|lone-coffin, 1-2 burial-shelves, urn,
             many tomb-and-candles|skull-wall]
    clutter: [2 candles, 1 candle-stand, 1-2 bones|wreath|moss]
  chapel-lodging:
    floor: boards
    groups: [cot>bed-along-wall>bed, writing-desk, prayer-desk, chest|book-wall, washstand,
             small-rug]
    clutter: [1 candle-stand, 1 boots, 1 book-pile]
  chapel-belfry:
    floor: boards
    groups: [chapel-bell-frame>bell, 1-2 bell-ropes, wall-bench, 0-1 cog-wheel]
    clutter: [1 lantern, 2 planks|straw|rope]
  graveyard:
    floor: grass
    open-air: yes
    groups: [1-2 chapel-grave-plot, tree, 0-1 railed-grave|sarcophagus, 0-1 chapel-open-grave,
             2 chapel-grave-row, 0-1 garden-seat, many chapel-grave-plot|chapel-grave-row]
    clutter: [1 wild-flowers, 0-1 wreath|moss]
  churchyard: graveyard

groups:
  chapel-pews:
    place: nave
    size: 3-7x2-7
    pieces:
      - pew back at 0 0.4 halves 1.1 rows 0.75
      - runner deep 0.05 dressing
  chapel-altar:
    place: honour
    size: 2-3x1
    pieces:
      - altar at 0 0.45
      - candle-stand at 0.8 0.36 mirror dressing
      - kneeler at 0 0.92 dressing
  chapel-bell-frame:
    place: centre
    size: 2x2
    pieces:
      - great-bell
      - bell-ropes at 0.6 0.78 dressing
  chapel-grave-row:
    size: 2-5x2
    pieces:
      - chapel-grave|chapel-grave|chapel-cross-grave every 1 at 0 1 vary 4 jitter 0.04 chance 90
  chapel-grave-plot:
    place: floor
    size: 2-4x2
    pieces:
      - chapel-grave|chapel-grave|chapel-cross-grave every 1 vary 5 jitter 0.05 chance 90

props:
  chapel-pulpit:
    size: 0.9
    stands: corner
    symbol: lectern
    solids:
      - box 0.4 0.4 top 0.2 wood at 0 0.25
      - line -0.2 0.35 0.2 0.35
      - prism 0.16 -0.45 0.36 -0.25 0.36 0.03 0.16 0.23 -0.16 0.23 -0.36 0.03 -0.36 -0.25
        -0.16 -0.45
        top 0.9 timber staves
      - oval 0.52 inlay velvet at 0 -0.11
      - open-book base 0.9 at 0 -0.26
      - box 0.36 0.12 base 0.2 top 0.4 wood at 0 0.29 side
      - prism -0.13 0 0 -0.1 0.13 0 0.13 0.36 -0.13 0.36 upright turn 180 base 0.54 velvet at 0
        -0.45
  chapel-grave:
    size: 0.64x1.4
    stands: floor
    solids:
      - box 0.5 1.1 round 0.2 top 0.08 earth at 0 0.13 taper 0.8
      - box 0.62 0.2 round 0.06 top 0.6 metal at 0 -0.56 plan inked
      - line -0.17 -0.56 0.17 -0.56 plan
      - flowers base 0.08 at 0 -0.16 chance 30
      - prism -0.27 0 0.27 0 0.27 0.46 0.2 0.6 0.08 0.67 -0.08 0.67 -0.2 0.6 -0.27 0.46 upright deep
        0.12 metal at 0 -0.56
      - line 0 0.2 0 0.54 0 0.43 -0.11 0.43 0.11 0.43 upright at 0 -0.5
      - box 0.62 0.2 round 0.06 top 0.6 at 0 -0.56 stone bright 1.15 painted
      - rock 0.3 0.5 smooth top 0.01 plant edgeless at 0 0.36 jitter 0.08 chance 70 painted
  chapel-cross-grave:
    size: 0.64x1.4
    stands: floor
    solids:
      - box 0.58 1.3 round 0.03 top 0.14 stone
      - box 0.09 0.8 inlay slate
      - box 0.36 0.09 inlay at 0 -0.18
  chapel-open-grave:
    size: 0.96x1.5
    stands: floor
    solids:
      - box 0.52 1.3 round 0.05 top 0.02 hollow at -0.2 0
      - rock 0.42 1.2 smooth top 0.25 earth at 0.27 0
      - shovel base 0.25 at 0.28 0.1 turn 10
