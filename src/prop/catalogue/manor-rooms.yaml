# The rooms of a country house.
interiors:
  bedchamber:
    floor: boards
    groups: [state-bed|great-bed, vanity, wardrobes, small-rug, washstand, reading-chair|trunk]
    clutter: [1 painting|looking-glass, 1 candle-stand, 1 boots|flower-pot]
  master-bedroom: bedchamber
  drawing-room:
    floor: boards
    groups: [sofa-circle, hearth-and-chairs|fireplace, harpsichord-and-stool|harp-and-stool,
             chess-game|card-table, sofa-by-wall|chair-pair, 1-2 palm, clock, 0-1 writing-desk]
    clutter: [1-2 painting, 1 candle-stand, 0-1 looking-glass]
  reception-room: drawing-room
  manor-library:
    floor: boards
    groups: [book-wall, great-desk|book-table, reading-chair, globe|library-steps,
             many book-wall|book-wall|book-stack]
    clutter: [2 book-pile, 1 papers, 1 candle-stand]
  conservatory:
    floor: tiles
    groups: [2 palm, potting-bench, flower-border, lily-pond|tea-table,
             many pot-plants|flower-border|palm]
    clutter: [2 flower-pot, 1 watering-can]
  greenhouse: conservatory
  orangery:
    floor: tiles
    groups: [3 orange-tree, garden-seat, stove, many orange-tree]
    clutter: [1-2 flower-pot|basket, 1 watering-can]
  knot-garden:
    floor: grass
    formal: yes
    groups: [parterre, garden-seat, 2 topiary, many flower-border|knot-bed]
    clutter: [1-2 flower-pot]
  anteroom:
    floor: tiles
    groups: [chair-pair, clock, urn|bust, small-rug]
    clutter: [1-2 painting, 1 cloak-pegs]
  waiting-room: anteroom
  flower-room:
    floor: tiles
    groups: [potting-bench, sink, many pot-plants|jar-cluster]
    clutter: [2 flower-pot, 1 watering-can, 1 basket]
  picture-gallery:
    floor: boards
    formal: yes
    groups: [carpet, 2 statue, 4 bust, 2 sofa, 2-4 pedestal, 2 palm|urn, many chairs-by-wall|bust]
    clutter: [6 painting, 1 candle-stand]
  housekeepers-room:
    floor: boards
    groups: [writing-desk, wardrobes, reading-chair, tea-table, crockery-dresser]
    clutter: [1-2 linen-basket, 1 broom, 1 papers]
  ironing-room:
    floor: flags
    groups: [ironing-board, stove, mangle, wardrobes]
    clutter: [2-3 linen-basket, 1 cloak-pegs, 1 bucket]
  quiet-room:
    floor: boards
    groups: [reading-chair, sofa-by-wall, small-rug, book-wall, plant]
    clutter: [1 painting, 1 candle-stand]
  servants-hall:
    floor: flags
    groups: [table-with-benches|wall-trestle, fireplace, crockery-dresser, clock, wall-bench]
    clutter: [2 boots, 1 cloak-pegs, 1 broom|linen-basket]
  trophy-room:
    floor: boards
    groups: [fireplace, pelt, 2 stuffed-beast, weapon-rack, chair-pair|reading-chair]
    clutter: [4 antlers, 1 boots]
  uncles-room:
    floor: boards
    groups: [bed-and-stand|bed-along-wall, chess-game, globe, stuffed-beast, luggage, pelt]
    clutter: [1 antlers, 2 bottle, 1 sword|boots]
  valets-room:
    floor: boards
    groups: [cot|bed-along-wall, wardrobes, ironing-board, washstand]
    clutter: [3 boots, 1 cloak-pegs]
  wine-store:
    floor: flags
    groups: [wine-run, cask-row, barrel-table, many wine-run|wine-run|cask-row]
    clutter: [2 bottle, 1 stain, 1 lantern]
  xylophone-room:
    floor: boards
    groups: [xylophone, music-stand, chair-pair|chair, stool]
    clutter: [2 papers, 1 painting]
  zodiac-room:
    floor: tiles
    groups: [floor-star, 2 globe, writing-desk, scroll-wall, reading-chair]
    clutter: [2 candle-stand, 1-2 papers]
