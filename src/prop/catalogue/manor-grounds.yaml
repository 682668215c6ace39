# The hall, garden and yard of a whole country house.
interiors:
  manor-hall:
    floor: tiles
    groups: [manor-hall-table, clock, chair-pair, 1-2 armour-stand|bust, long-sideboard, 2 palm|urn]
    clutter: [2 painting, 1 cloak-pegs, 1 candle-stand]
  manor-landing:
    floor: boards
    groups: [chair-pair, clock|bust, plant, chest]
    clutter: [3 painting, 1 candle-stand]
  manor-passage:
    floor: flags
    clutter: [2 cloak-pegs, 1 broom|boots]
  manor-best-bedchamber:
    floor: boards
    groups: [bed-on-rug>state-bed>bed, fireside>fireplace, vanity, wardrobes, screened-corner,
             washstand, tea-table]
    clutter: [2 painting|looking-glass, 1 candle-stand]
  manor-hide:
    floor: boards
    groups: [writing-desk, chest, pallet-along-wall, shelf-run]
    clutter: [2 candle, 2 papers|book-pile]
  manor-garden:
    floor: grass
    open-air: yes
    groups: [parterre>sundial, 0-1 lily-pond, 1-2 fruit-tree, 2 garden-seat, 2 island-bed,
             statue-on-plinth, many flower-border|topiary]
    clutter: [1 flower-pot|watering-can]
  manor-yard:
    floor: cobbles
    open-air: yes
    groups: [well-with-bucket, wagon-by-wall>cart, water-trough, wood-pile, tethered-horse,
             bale-wall, barrel-row, coop-with-hens, 0-1 washing-line, dog-bed, 0-1 pig-pen, tree]
    clutter: [1 straw|puddle, 1 bucket|hen]

groups:
  manor-hall-table:
    place: centre
    size: 2x2
    pieces:
      - rug span 0.2 deep 0.2 dressing
      - round-table
      - flower-pot on 0.5
