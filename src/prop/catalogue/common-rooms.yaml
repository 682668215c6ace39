# Rooms that many kinds of place have. A room gets the interior that has its name.
interiors:
  bare: {}
  bedroom:
    floor: boards
    groups: [great-bed>bed-and-stand, locker, washstand, writing-desk, chest, rug]
    clutter: [boots, 0-1 candle-stand, 0-1 book-pile]
  barracks:
    floor: flags
    groups: [2 soldiers-beds, weapon-rack, table-by-wall|brazier, 1-2 armour-stand|chest,
             many soldiers-beds]
    clutter: [1 shield|sword, 1-2 torch, 0-1 bucket]
  guard-room:
    floor: flags
    groups: [guards-table>table-by-wall>table, 2 weapon-rack, barrel-corner, brazier, armour-stand,
             bench, 0-1 cot]
    clutter: [2 torch, 2 shield|sword|boots]
  kitchen:
    floor: flags
    groups: [cooking-fire>fireplace, table-with-stools, oven, dresser, sack-pile, barrel-corner,
             many shelf-run]
    clutter: [1-2 basket|bucket|jar, 0-1 broom]
  store:
    floor: flags
    groups: [crate-stack, shelf-run, barrel-corner, sack-pile, many
             barrel-row|shelf-run|crate-stack]
    clutter: [1-2 rope|jar|basket, 0-1 straw, 0-1 lantern]
  wine-cellar:
    floor: flags
    groups: [great-cask, 2 cask-row, barrel-corner, many cask-row|barrel-row]
    clutter: [1-2 jug|mug, 0-1 bottle-heap, 1 stain, 1 lantern]
  library:
    floor: boards
    groups: [study-carpet>reading-table>lectern, 3 long-book-wall, writing-desk, 1-2 book-stack,
             2 reading-chair, lectern|scroll-wall, many long-book-wall|book-nook]
    clutter: [5 bookcase, 6-7 book-pile|scrolls, 2 papers|open-book, 1-2 candle-stand,
              1 library-steps, 1 globe|armillary]
  smithy:
    floor: flags
    groups: [smiths-anvil>anvil-and-tub, forge-with-bellows>forge, work-bench, weapon-rack,
             small-depot>stores-knot, grindstone, barrel-corner, trough, armour-stand,
             many weapon-rack|stores-knot|small-depot]
    clutter: [3-4 sword|shield|hammer, 1-2 stain, 1 firewood, 1-2 sack|bucket, 1 stool]
  chapel:
    floor: tiles
    formal: yes
    groups: [altar-on-dais>wall-altar, pews, 2 statue]
    clutter: [2 banner, 2 candle-stand]
  feast-hall:
    floor: flags
    groups: [feast-table>long-table>table-by-wall, ox-spit>fireplace, cask-row, dresser,
             barrel-corner, 1-2 table-by-wall, 0-2 round-table-with-chairs]
    clutter: [2 banner, 1-2 torch, 1-2 bone|mug|stain]
    grand: grand-feast-hall
  throne-room:
    floor: tiles
    formal: yes
    groups: [great-throne-on-dais>great-throne, carpet, 2-4 sentry-post, 2 gold-by-wall,
             2 weapon-rack|table-by-wall, 2 brazier, 2-4 bench-by-wall]
    clutter: [2-3 banner, 2 torch]
    grand: grand-throne-room
  crypt:
    floor: flags
    formal: yes
    groups: [2-4 tomb-row|coffin-row, 2 urn|winged-statue]
    clutter: [2 candle-stand|torch, 1 grave-slab, 1-2 bones|skull|wreath]
    grand: grand-crypt
  cell:
    floor: straw
    groups: [pallet, prisoners-straw, 1-2 chains, bucket, stool|bones, stocks|cage,
             0-1 questioning, 0-1 cage, many prisoners-straw|pallet]
    clutter: [1 chains, 3 straw, 2-3 rags|bones, 1 ball-and-chain, 1-2 bowl, 1 grate,
              1-2 rat]
  treasury:
    floor: tiles
    groups: [treasure-chests, 1-2 coin-heap, strongbox, pedestal, jar-cluster,
             many gold-by-wall|ingots|chest]
    clutter: [2-3 coins, 1 sword|shield]
  cavern:
    groups: [column-grove|wyrm-grave|rune-ring|buried-colonnade,
             cave-shrine|hidden-cache|lost-expedition, 0-1 great-column, 1-2 boulders,
             fern-bank, 0-2 stalagmites]
    clutter: [0-1 stalagmite, 1 puddle, 1 moss, 0-1 brown-caps|bones]
    grand: grand-cavern
  camp:
    groups: [camp-circle>campfire, 1-2 pitched-tent, stores-island>small-depot>stores-knot,
             camp-stores|camp-kitchen, sack-pile, barrel-corner, firewood, 0-1 meat-rack|crate]
    clutter: [1-2 stones, 1-2 rope|boots|lantern, 1-2 lost-pack]
    grand: grand-camp
