# The rooms of a country house.
interiors:
  bedchamber:
    floor: boards
    groups: [bed-on-rug>state-bed>bed-and-candle>bed-along-wall>bed, vanity, wardrobes,
             table-for-two, washstand]
    clutter: [1 painting|looking-glass, 1 candle-stand, 1 boots|flower-pot]
  boudoir:
    floor: boards
    groups: [state-bed>bed-and-candle>bed-along-wall>bed, vanity, dress-form, small-rug,
             screened-corner, wardrobes, tea-table]
    clutter: [1 looking-glass, 1 flower-pot]
  invalids-room:
    floor: boards
    groups: [great-bed>bed-and-candle>bed-along-wall>bed, fireside>fireplace, tea-circle>tea-table,
             washstand, bottle-shelf]
    clutter: [1 painting, 1 candle-stand]
  bachelors-room:
    floor: flags
    groups: [bed-and-stand>bed-along-wall>cot>bed, great-desk>writing-desk, luggage, pelt,
             reading-chair]
    clutter: [1 antlers, 2 boots]
  master-bedroom: bedchamber
  drawing-room:
    floor: boards
    groups: [hearth-and-sofa>fireside>fireplace, tea-circle>tea-table, table-for-two, chair-pair,
             1-2 palm, clock, writing-desk]
    clutter: [1-2 painting, 1 candle-stand, 0-1 looking-glass]
  morning-room:
    floor: boards
    groups: [hearth-and-two-sofas>fireside>fireplace, palm-island>palm, table-for-two, sofa-by-wall,
             2 pot-plants]
    clutter: [2 painting, 1 looking-glass]
  recital-room:
    floor: tiles
    groups: [fireplace, recital>harpsichord-and-stool, harp-and-stool, 2 music-stand, sofa-by-wall,
             2 palm|bust]
    clutter: [2 candle-stand, 1 looking-glass, 1 papers]
  card-room:
    floor: boards
    groups: [fireside>fireplace, 2-3 card-table>table-for-two, chess-game, long-sideboard, clock]
    clutter: [2 painting, 2 candle-stand]
  smoking-room:
    floor: flags
    groups: [fireside>fireplace, billiard-game, 2 chair-pair, pelt, long-sideboard, book-wall]
    clutter: [2 antlers|painting, 1 candle-stand]
  shut-up-room:
    floor: boards
    groups: [fireplace, 2 sheeted-suite, 3-4 sheeted-furniture, rolled-carpet, luggage, crate-stack,
             clock]
    clutter: [1 painting]
  lawyers-room:
    floor: boards
    groups: [fireside>fireplace, great-desk>writing-desk, 2 chairs-by-wall, tea-circle,
             sofa-by-wall, bust]
    clutter: [2 painting, 1 papers]
  reception-room: drawing-room
  manor-library:
    floor: boards
    groups: [book-wall, great-desk>book-table, reading-chair, globe|library-steps, many book-wall]
    clutter: [2 book-pile, 1 papers, 1 candle-stand]
  book-stacks:
    floor: flags
    groups: [book-wall, 2 book-stack, library-steps, writing-desk, many book-wall]
    clutter: [3 book-pile, 1 lantern]
  fireside-library:
    floor: boards
    groups: [book-wall, fireside>reading-chair, table-for-two, bust, many book-wall]
    clutter: [1 book-pile, 1 candle-stand]
  map-library:
    floor: tiles
    groups: [book-wall, map-table-and-stools>book-table, globe, many scroll-wall|book-wall]
    clutter: [1 scrolls, 1 papers, 1 candle-stand]
  conservatory:
    floor: tiles
    groups: [tea-circle>tea-table, 2 palm, flower-border, many pot-plants|flower-border|palm]
    clutter: [2 flower-pot, 1 watering-can]
  palm-house:
    floor: cobbles
    groups: [palm-island>palm, 2 palm, garden-seat, many palm|fern|pot-plants]
    clutter: [1 moss, 1 watering-can]
  potting-house:
    floor: earth
    groups: [seedling-table, potting-bench, island-bed, 2 pot-plants, water-trough,
             many flower-border|sack-pile]
    clutter: [2 flower-pot, 1 watering-can]
  water-garden:
    floor: grass
    groups: [lily-pond>island-bed, 2 orange-tree|topiary, garden-seat,
             many flower-border|orange-tree]
    clutter: [1-2 flower-pot]
  round-dining-room:
    floor: tiles
    groups: [round-dinner>family-table, fireside>fireplace, 2 long-sideboard, 2 palm, bust,
             chairs-by-wall]
    clutter: [2 painting|looking-glass, 2 candle-stand]
  baronial-dining-room:
    floor: flags
    groups: [dining-table>family-table, inglenook>fireplace, 2 armour-stand, 2 long-sideboard,
             settle, 1-2 chairs-by-wall]
    clutter: [1 antlers, 1 banner, 1 candle-stand]
  breakfast-room:
    floor: boards
    groups: [family-table, 2 long-sideboard, fireside>fireplace,
             2 round-table-with-chairs>table-for-two, crockery-dresser, 2 plant]
    clutter: [2 painting, 1 flower-pot]
  greenhouse: conservatory
  orangery:
    floor: tiles
    groups: [3 orange-tree, garden-seat, stove, many orange-tree]
    clutter: [1-2 flower-pot|basket, 1 watering-can]
  knot-garden:
    floor: grass
    open-air: yes
    formal: yes
    groups: [parterre, garden-seat, 2 topiary, many flower-border|knot-bed]
    clutter: [1-2 flower-pot]
  anteroom:
    floor: tiles
    groups: [chair-pair, clock, urn|bust, small-rug]
    clutter: [1-2 painting, 1 cloak-pegs]
  waiting-room: anteroom
  flower-room:
    floor: flags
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
    groups: [table-with-benches>wall-trestle, fireplace, crockery-dresser, clock, wall-bench]
    clutter: [2 boots, 1 cloak-pegs, 1 broom|linen-basket]
  trophy-room:
    floor: boards
    groups: [fireplace, pelt, 2 stuffed-beast, weapon-rack, chair-pair|reading-chair]
    clutter: [4 antlers, 1 boots]
  uncles-room:
    floor: boards
    groups: [bed-and-stand>bed-along-wall, chess-game, globe, stuffed-beast, luggage, pelt]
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
