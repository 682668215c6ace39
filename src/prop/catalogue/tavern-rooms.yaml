# The rooms of an inn.
interiors:
  taproom:
    floor: boards
    groups: [bar|long-bar, fireplace, 2-3 round-table-with-chairs, 1-2 table-with-benches|booth,
             1 barrel-table, many table-by-wall|round-table-with-chairs|wall-trestle]
    clutter: [1 lantern|cloak-pegs, 0-1 mug|stain, 0-1 antlers|broom]
  common-room: taproom
  bar: taproom
  tavern: taproom
  inn: taproom
  guest-room:
    floor: boards
    groups: [bed-and-chest|bed-and-stand|bed-along-wall|cot, washstand, luggage|chair,
             0-1 small-rug]
    clutter: [1 boots, 1 cloak-pegs, 1 lantern|jug|bucket]
  rented-room: guest-room
  lodgers-room:
    floor: boards
    groups: [bed-and-chest|bed-along-wall|cot, writing-desk, locker|washstand, 0-1 small-rug]
    clutter: [1 boots, 1-2 book-pile|papers, 1 bottle|cloak-pegs]
  inn-kitchen:
    floor: flags
    groups: [cooking-fire|roasting-fire|fireplace, kitchen-table, sink, oven|butchers-block,
             crockery-dresser, sack-pile|barrel-corner, many larder-run|barrel-row]
    clutter: [1 hams|hanging-herbs, 1-2 basket|bucket|pan, 0-1 broom]
  parlour:
    floor: boards
    groups: [hearth-and-chairs|fireplace, round-table-with-chairs|family-table, settle,
             crockery-dresser, 0-1 clock, reading-chair|plant, table-by-wall|small-rug]
    clutter: [1 painting, 1 candle-stand, 0-1 cloak-pegs]
  barrel-store:
    floor: flags
    groups: [cask-row, barrel-corner, keg-stack, 0-1 cask-stack, many cask-row|barrel-row|cask]
    clutter: [1-2 jug|bucket, 1 stain|puddle, 1 lantern]
  ale-store: barrel-store
  inn-yard:
    floor: cobbles
    groups: [well-with-bucket, parked-wagon|cart, water-trough, wood-pile, barrel-corner,
             0-1 coop-with-hens, 0-1 tethered-horse]
    clutter: [1-2 hen, 1-2 straw|puddle, 0-1 cartwheel]
  brewhouse:
    floor: flags
    groups: [vat, copper, cask-row, sack-pile, water-trough, many barrel-row|sack-row]
    clutter: [1-2 bucket, 1 puddle, 1 firewood]
  brewery: brewhouse
  dormitory:
    floor: boards
    groups: [2 bed-row|bed-and-chest, washstand, table-with-stools, 0-1 stove,
             many bed-row|bed-and-chest]
    clutter: [1-2 boots, 1 cloak-pegs, 0-1 lantern|bucket]
  eating-room:
    floor: boards
    groups: [table-with-benches|family-table, table-by-wall, fireplace, crockery-dresser,
             many wall-trestle|table-by-wall|booth]
    clutter: [1 lantern|cloak-pegs, 0-1 bone|mug]
  farrier:
    floor: earth
    groups: [forge-with-bellows|forge, anvil-and-tub, tethered-horse, water-trough, work-bench,
             0-1 grindstone]
    clutter: [1 hammer, 1 cartwheel, 1-2 straw|stain]
  hay-store:
    floor: straw
    groups: [1-2 hay-heap, bale-wall, hay-stack, many bale-wall|hay-stack|sack-row]
    clutter: [1 pitchfork, 2-3 straw, 0-1 hen]
  hayloft: hay-store
  innkeepers-room:
    floor: boards
    groups: [bed-and-candle|bed-and-stand|bed-along-wall, writing-desk, chest, wardrobes, small-rug,
             keg-stack, reading-chair]
    clutter: [1 cloak-pegs, 1 papers|coins, 1 bottle|boots]
  jug-room:
    floor: flags
    groups: [jug-run, jar-cluster, tapped-cask, many jug-run|shelf-run]
    clutter: [2 jug|jar, 0-1 shards]
  meeting-room:
    floor: boards
    groups: [dining-table|family-table, fireplace, lectern, 1-2 wall-bench, clock]
    clutter: [1 banner, 1 cloak-pegs, 1 papers]
  nook:
    floor: boards
    groups: [fireplace, booth|table-by-wall, reading-chair, 0-1 barrel-table]
    clutter: [1 cloak-pegs, 1 mug|boots, 1 firewood]
  snug: nook
  ostlers-room:
    floor: straw
    groups: [pallet-along-wall, saddle-rack, hay-stack|crate, stool]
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
    clutter: [2 bucket, 1-2 puddle]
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
    groups: [stage, round-table-with-chairs, barrel-table, many wall-bench|table-by-wall]
    clutter: [1-2 lantern, 1 papers|mug]
