# The rooms of an inn.
interiors:
  taproom:
    floor: boards
    groups: [bar>short-bar>counter, fireside>fireplace, 2-3 round-table-with-chairs>table-for-two,
             1 table-with-benches|booth, 1 barrel-table,
             many table-by-wall|table-for-two|wall-trestle]
    clutter: [1 lantern|cloak-pegs, 0-1 mug|stain, 0-1 antlers|broom]
  alehouse:
    floor: straw
    groups: [short-bar>counter, inglenook>fireplace, 2 trestle>table-with-benches, cask-row,
             2-3 barrel-table, many wall-bench]
    clutter: [1-2 lantern, 1 mug|stain, 1 hams]
  coaching-taproom:
    floor: flags
    groups: [long-bar>bar>short-bar>counter, inglenook>fireplace, 2-3 booth>table-by-wall,
             2 table-with-stools>table-for-two, clock, 1 barrel-table, many wall-trestle]
    clutter: [1 cloak-pegs, 1 lantern]
  crowded-taproom:
    floor: boards
    groups: [island-bar>short-bar>counter, fireplace, 1-2 booth>table-by-wall,
             2 round-table-with-chairs>table-for-two, 2 barrel-table, many table-by-wall|wall-bench]
    clutter: [1-2 lantern, 1 mug|stain]
  music-taproom:
    floor: boards
    groups: [short-bar>counter, stage, 3 round-table-with-chairs>table-for-two, fireplace,
             2 barrel-table, many table-by-wall|wall-bench]
    clutter: [2 lantern, 1 mug]
  common-room: taproom
  bar: taproom
  tavern: taproom
  inn: taproom
  guest-room:
    floor: boards
    groups: [bed-and-chest>bed-along-wall>cot>bed>short-pallet, washstand, small-rug, luggage|chair]
    clutter: [1 boots, 1 cloak-pegs, 1 lantern|jug|bucket]
  best-room:
    floor: boards
    groups: [bed-and-candle>bed-and-stand>bed-along-wall>cot>bed>short-pallet, small-rug,
             vanity|reading-chair, wardrobes]
    clutter: [1 painting, 1 candle-stand]
  cheap-room:
    floor: straw
    groups: [2 pallet-along-wall>pallet>short-pallet, barrel-table>stool, wash-bucket]
    clutter: [2 boots, 1 cloak-pegs, 1 candle]
  rented-room: guest-room
  lodgers-room:
    floor: boards
    groups: [bed-along-wall>cot>bed>short-pallet, writing-desk, table-for-two>small-rug,
             locker|washstand]
    clutter: [1 boots, 1-2 book-pile|papers, 1 bottle|cloak-pegs]
  inn-kitchen:
    floor: flags
    groups: [cooking-fire>fireplace, kitchen-table>larder-table, sink, butchers-block,
             crockery-dresser, sack-pile|barrel-corner, many larder-run|barrel-row]
    clutter: [1 hams|hanging-herbs, 1-2 basket|bucket|pan, 0-1 broom]
  pastry-kitchen:
    floor: flags
    groups: [oven-and-wood>oven, baking-table>larder-table, dough-trough, bread-run, sack-stack,
             larder-table, many bread-run|sack-row]
    clutter: [1-2 basket, 1 broom]
  scullery-kitchen:
    floor: cobbles
    groups: [fireplace, kitchen-table>larder-table, copper, 2 sink, tub,
             many crockery-dresser|jug-run]
    clutter: [2 bucket|pan, 1 puddle]
  farm-kitchen:
    floor: boards
    groups: [inglenook>fireplace, family-table>kitchen-table>larder-table, crockery-dresser, churn,
             sack-pile, many larder-run]
    clutter: [2 hams|hanging-herbs, 1 basket]
  parlour:
    floor: boards
    groups: [fireside>fireplace, round-table-with-chairs>table-for-two, settle, crockery-dresser,
             0-1 clock, plant, table-by-wall]
    clutter: [1 painting, 1 candle-stand, 0-1 cloak-pegs]
  club-room:
    floor: flags
    groups: [dining-table>family-table>table-for-two, fireplace, 1-2 wall-bench, keg-stack,
             long-sideboard]
    clutter: [1 antlers|banner, 1 cloak-pegs, 1 candle-stand]
  best-parlour:
    floor: boards
    groups: [fireside>fireplace, tea-circle>tea-table, sofa-by-wall, clock, plant, crockery-dresser]
    clutter: [2 painting, 1 candle-stand]
  card-parlour:
    floor: boards
    groups: [card-table>table-for-two, inglenook>stove, booth>table-by-wall, barrel-table,
             0-1 chess-game]
    clutter: [1 lantern, 1 cloak-pegs, 1 mug]
  supper-room:
    floor: boards
    groups: [table-for-two, fireplace, long-sideboard, sofa-by-wall, screened-corner, small-rug]
    clutter: [1 painting, 1 flower-pot]
  barrel-store:
    floor: flags
    groups: [cask-row, 1-2 cask-stack, barrel-corner, keg-stack, many cask-row|cask]
    clutter: [1-2 jug|bucket, 1 stain|puddle, 1 lantern]
  keg-store:
    floor: earth
    groups: [barrel-stack>barrel-table, 2 keg-stack, barrel-corner, sack-stack,
             many barrel-row|keg-stack]
    clutter: [1 rope|planks, 1 lantern]
  tun-store:
    floor: cobbles
    groups: [great-cask|vat, cask-stack>barrel-table, jug-run, tapped-cask,
             many cask-row|barrel-row]
    clutter: [1-2 bucket, 1 stain]
  bottle-store:
    floor: flags
    groups: [2 wine-run, barrel-table, cask-stack, barrel-corner, many wine-run|crate-stack]
    clutter: [2 bottle, 1 lantern]
  flooded-store:
    floor: flags
    groups: [2-3 kegs-afloat, cask-row, keg-stack, many barrel-row]
    clutter: [1 bucket, 1 puddle]
  ale-store: barrel-store
  inn-yard:
    floor: cobbles
    groups: [well-with-bucket, parked-wagon>cart, water-trough, wood-pile, barrel-corner,
             0-1 coop-with-hens, 0-1 tethered-horse]
    clutter: [1-2 hen, 1-2 straw|puddle, 0-1 cartwheel]
  brewhouse:
    floor: flags
    groups: [vat>tub, copper, cask-row, sack-pile, water-trough, many barrel-row|sack-row]
    clutter: [1-2 bucket, 1 puddle, 1 firewood]
  brewery: brewhouse
  dormitory:
    floor: boards
    groups: [2 bed-row>bed-and-chest, washstand, table-with-stools, 0-1 stove,
             many bed-row>bed-and-chest]
    clutter: [1-2 boots, 1 cloak-pegs, 0-1 lantern|bucket]
  eating-room:
    floor: boards
    groups: [table-with-benches|family-table, table-by-wall, fireplace, crockery-dresser,
             many wall-trestle|table-by-wall|booth]
    clutter: [1 lantern|cloak-pegs, 0-1 bone|mug]
  farrier:
    floor: earth
    groups: [forge-with-bellows>forge, anvil-and-tub, tethered-horse, water-trough, work-bench,
             0-1 grindstone]
    clutter: [1 hammer, 1 cartwheel, 1-2 straw|stain]
  hay-store:
    floor: straw
    groups: [1-2 hay-heap, bale-wall, hay-stack, many bale-wall|hay-stack|sack-row]
    clutter: [1 pitchfork, 2-3 straw, 0-1 hen]
  hayloft: hay-store
  innkeepers-room:
    floor: boards
    groups: [bed-and-candle>bed-and-stand>bed-along-wall, writing-desk, chest, wardrobes, small-rug,
             keg-stack, reading-chair]
    clutter: [1 cloak-pegs, 1 papers|coins, 1 bottle|boots]
  jug-room:
    floor: flags
    groups: [jug-run, jar-cluster, tapped-cask, many jug-run|shelf-run]
    clutter: [2 jug|jar, 0-1 shards]
  meeting-room:
    floor: boards
    groups: [dining-table>family-table, fireplace, lectern, 1-2 wall-bench, clock]
    clutter: [1 banner, 1 cloak-pegs, 1 papers]
  nook:
    floor: boards
    groups: [inglenook>fireplace, booth>table-by-wall, reading-chair, 0-1 barrel-table]
    clutter: [1 cloak-pegs, 1 mug|boots, 1 firewood]
  snug: nook
  ostlers-room:
    floor: straw
    groups: [pallet-along-wall>pallet, saddle-rack, hay-stack|crate, stool]
    clutter: [1 boots, 1-2 rope|bucket, 1 lantern, 0-1 pitchfork]
  quoits-room:
    floor: earth
    groups: [2 quoits-end, 2 wall-bench, table-by-wall, keg-stack, 0-1 barrel-table]
    clutter: [2 mug|jug, 1 lantern]
  luggage-room:
    floor: boards
    groups: [2 luggage, many luggage|crate-stack|shelf-run]
    clutter: [1 cloak-pegs, 1-2 boots|basket]
  vat-room:
    floor: flags
    groups: [2-3 vat, 1-2 tub, many barrel-row]
    clutter: [2 bucket, 1 puddle]
  xebec-room:
    floor: boards
    groups: [hammock, ships-wheel, trunk, keg-stack|barrel]
    clutter: [2 rope, 1 lantern, 1 chart|bottle]
  yeast-room:
    floor: flags
    groups: [dough-trough, jar-cluster, tub, many larder-run|sack-row]
    clutter: [2 jar|bucket, 1 stain]
  zither-room:
    floor: boards
    groups: [stage>zither, round-table-with-chairs, barrel-table, many wall-bench|table-by-wall]
    clutter: [1-2 lantern, 1 papers|mug]
