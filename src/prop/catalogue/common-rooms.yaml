# Rooms that many kinds of place have. A room gets the interior that has its name.
interiors:
  bare: {}
  bedroom:
    floor: boards
    groups: [great-bed|bed-and-stand, locker, washstand, writing-desk, chest, rug]
    clutter: [boots, 0-1 candle-stand, 0-1 book-pile]
  barracks:
    floor: flags
    groups: [weapon-rack, 0-1 table-by-wall, many bed-and-chest]
    clutter: [1-2 boots|shield, 1-2 torch, 0-1 bucket]
  guard-room:
    floor: flags
    groups: [table-with-stools, 1-2 weapon-rack, barrel-corner, cot, brazier, bench, armour-stand]
    clutter: [1-2 torch, 1-2 shield|sword|boots]
  kitchen:
    floor: flags
    groups: [cooking-fire|fireplace, table-with-stools, oven, dresser, sack-pile, barrel-corner, many shelf-run]
    clutter: [1-2 basket|bucket|jar, 0-1 broom]
  store:
    floor: flags
    groups: [crate-stack, shelf-run, barrel-corner, sack-pile, many barrel-row|shelf-run|crate-stack]
    clutter: [1-2 rope|jar|basket, 0-1 straw, 0-1 lantern]
  wine-cellar:
    floor: flags
    groups: [2 cask-row, barrel-corner, table-by-wall, many cask-row|barrel-row]
    clutter: [1-3 bottle|jug, 1 stain, 1 lantern]
  library:
    floor: boards
    groups: [table-with-stools, writing-desk, lectern, many book-wall]
    clutter: [2-3 book-pile|papers, 1 candle-stand]
  smithy:
    floor: earth
    groups: [forge-with-bellows, anvil-and-tub, trough, work-bench, weapon-rack, grindstone, barrel-corner]
    clutter: [1-2 sword|shield|hammer, 1-2 stain, 1 firewood]
  chapel:
    floor: tiles
    formal: yes
    groups: [altar-on-dais|wall-altar, pews, 2 statue]
    clutter: [2 banner, 2 candle-stand]
  feast-hall:
    floor: flags
    groups: [dining-table, fireplace, dresser, cask-row, 1-2 bench]
    clutter: [2 banner, 1-2 torch, 1-2 bone|mug]
  throne-room:
    floor: tiles
    formal: yes
    groups: [throne-on-dais, carpet, 2 statue, 2 bench]
    clutter: [2 banner, 2 torch]
  crypt:
    floor: flags
    formal: yes
    groups: [2 tomb-row, 2 urn]
    clutter: [2 candle-stand, 1-2 bones|skull|shards]
  cell:
    floor: straw
    groups: [pallet, chains, bucket]
    clutter: [2 straw, 1 bowl, 1-2 bone|skull, 0-1 puddle]
  treasury:
    floor: tiles
    groups: [treasure-chests, 1-2 coin-heap, jar-cluster, pedestal, many chest|shelf-run]
    clutter: [2-3 coins, 1 sword|shield]
  cavern:
    groups: [2-3 boulders, 2-4 stalagmites]
    clutter: [2-3 stones, 1 puddle|moss, 0-1 toadstools|bone]
  camp:
    groups: [camp-circle, sack-pile, barrel-corner, firewood]
    clutter: [1-2 stones, 1-2 rope|boots|lantern]
