# The rooms of an inn.
interiors:
  taproom:
    floor: boards
    groups: [inn-corner-bar>inn-wall-bar>inn-narrow-bar>bar>short-bar>counter,
             inn-fireside>fireside>fireplace, inn-long-table>table-with-benches,
             2 inn-round-table>table-for-two, 1 inn-long-table>booth,
             2 round-table-with-chairs>table-for-two, many table-by-wall|wall-trestle,
             2 barrel-table]
    clutter: [1 lantern|cloak-pegs, 0-1 mug, 0-1 antlers|broom]
  alehouse:
    floor: boards
    groups: [inn-corner-bar>inn-wall-bar>inn-narrow-bar>bar>short-bar>counter,
             inn-fireside>fireside>fireplace, 2 inn-long-table>table-with-benches, inn-round-table,
             trestle>table-with-benches, 2 round-table-with-chairs>table-for-two, 2-3 barrel-table,
             many wall-trestle|wall-bench]
    clutter: [1 lantern, 1 mug|straw, 0-1 hams]
  coaching-taproom:
    floor: flags
    groups: [inn-corner-bar>long-bar>inn-wall-bar>inn-narrow-bar>short-bar>counter,
             inn-fireside>fireside>fireplace, inn-long-table>table-with-benches,
             2 inn-round-table>table-for-two, 2 booth>table-by-wall,
             2 table-with-stools>table-for-two, clock, many wall-trestle, 1 barrel-table]
    clutter: [1 cloak-pegs, 1 lantern]
  crowded-taproom:
    floor: boards
    groups: [inn-corner-bar>inn-wall-bar>inn-narrow-bar>bar>short-bar>counter,
             inn-fireside>fireside>fireplace, inn-long-table>table-with-benches,
             4 inn-round-table|round-table-with-chairs, 1-2 booth>table-by-wall, 2 table-for-two,
             many table-by-wall|wall-trestle, 3 barrel-table]
    clutter: [1 lantern, 1 mug|stain]
  music-taproom:
    floor: boards
    groups: [inn-corner-bar>inn-wall-bar>inn-narrow-bar>bar>short-bar>counter,
             inn-fireside>fireside>fireplace, inn-minstrel>zither,
             inn-long-table>table-with-benches, 3 inn-round-table|round-table-with-chairs,
             2 table-for-two, many table-by-wall|wall-trestle, 2 barrel-table]
    clutter: [1 lantern, 1 mug]
  common-room: taproom
  bar: taproom
  tavern: taproom
  inn: taproom
  guest-room:
    floor: boards
    groups: [bed-and-chest>bed-along-wall>cot>bed>short-pallet, washstand, small-rug, luggage,
             lodgers-table>chair]
    clutter: [1 boots, 2 cloak-pegs, 1 lantern|jug|bucket, 1 lost-pack|basket]
  best-room:
    floor: boards
    groups: [bed-and-candle>bed-and-stand>bed-along-wall>cot>bed>short-pallet, small-rug,
             washstand, vanity|reading-chair, wardrobes, luggage, lodgers-table]
    clutter: [1 painting, 1 candle-stand, 1 cloak-pegs, 1 boots|flower-pot]
  cheap-room:
    floor: boards
    groups: [bed-along-wall>cot>short-pallet, pallet-along-wall>short-pallet,
             travellers-rug>small-rug, washstand>wash-bucket, luggage, lodgers-table>stool]
    clutter: [2 boots, 2 cloak-pegs, 1 lost-pack|sack, 1 lantern|bucket]
  rented-room: guest-room
  lodgers-room:
    floor: boards
    groups: [bed-along-wall>cot>bed>short-pallet, writing-desk, locker|washstand, small-rug]
    clutter: [1 boots, 1-2 book-pile|papers, 1 bottle|cloak-pegs]
  inn-kitchen:
    floor: flags
    groups: [cooking-fire>fireplace, kitchen-table>larder-table, sink, butchers-block,
             crockery-dresser, sack-pile|barrel-corner, many larder-run|barrel-row]
    clutter: [1 hams|hanging-herbs, 1-2 basket|bucket|pan, 0-1 broom]
  pastry-kitchen:
    floor: flags
    groups: [inn-range>cooking-fire>fireplace, baking-table>kitchen-table>larder-table,
             dough-trough, bread-run, sink, sack-pile, larder-table, many bread-run|sack-row]
    clutter: [1-2 basket, 1 broom]
  scullery-kitchen:
    floor: flags
    groups: [inn-range>cooking-fire>fireplace, inn-work-table>kitchen-table>larder-table, copper,
             2 sink, tub, many crockery-dresser|jug-run]
    clutter: [2 bucket|pan, 1 puddle]
  farm-kitchen:
    floor: flags
    groups: [inn-range>cooking-fire>fireplace, inn-work-table>kitchen-table>larder-table,
             crockery-dresser, settle, churn, sack-pile, many larder-run]
    clutter: [2 hams|hanging-herbs, 1 basket]
  parlour:
    floor: boards
    groups: [fireside>fireplace, round-table-with-chairs>table-for-two, settle, crockery-dresser,
             0-1 clock, table-by-wall]
    clutter: [1 painting, 1 candle-stand, 0-1 cloak-pegs]
  club-room:
    floor: boards
    groups: [fireplace, banquet>dining-table>family-table>table-for-two, long-sideboard,
             1-2 wall-bench, inn-mugs, keg-stack]
    clutter: [1 antlers|banner, 1 cloak-pegs, 1 candle-stand]
  best-parlour:
    floor: boards
    groups: [fireplace, tea-circle>tea-table, settle, clock, crockery-dresser, writing-desk]
    clutter: [2 painting, 1 candle-stand]
  card-parlour:
    floor: boards
    groups: [card-table>table-for-two, inglenook>stove, booth>table-by-wall, barrel-table,
             0-1 chess-game]
    clutter: [1 lantern, 1 cloak-pegs, 1 mug]
  supper-room:
    floor: boards
    groups: [fireplace, banquet>family-table>table-for-two, long-sideboard, settle,
             reading-chair, crockery-dresser]
    clutter: [1 painting, 1 flower-pot]
  barrel-store:
    floor: flags
    groups: [cask-row, 1-2 cask-stack, barrel-corner, keg-stack, many cask-row|cask]
    clutter: [1-2 jug|bucket, 1 stain|puddle, 1 lantern]
  keg-store:
    floor: flags
    groups: [cask-row, barrel-stack>keg-stack, 2 keg-stack, barrel-corner, sack-pile,
             many barrel-row|keg-stack]
    clutter: [1 rope|planks, 1 lantern]
  tun-store:
    floor: flags
    groups: [great-cask>cask-row, cask-row, cask-stack>barrel-table, jug-run, tapped-cask,
             many cask-row|barrel-row]
    clutter: [1-2 bucket, 1 stain]
  bottle-store:
    floor: flags
    groups: [cask-row, 2 wine-run, barrel-corner, cask-stack, many wine-run|crate-stack]
    clutter: [2 bottle, 1 lantern]
  flooded-store:
    floor: flags
    groups: [2-3 kegs-afloat, cask-row, keg-stack, many barrel-row]
    clutter: [1 bucket, 1 puddle]
  ale-store: barrel-store
  inn-yard:
    floor: cobbles
    open-air: yes
    groups: [inn-wall-well|well-with-bucket|inn-corner-well,
             wagon-by-wall|parked-wagon|small-depot,
             inn-watering-place>water-trough, inn-drinkers-bench|pig-pen|washing-line|bale-stack,
             inn-log-stack|wood-pile, 0-1 inn-fowl, barrel-corner|keg-stack|sack-pile,
             coop-with-hens|crate-stack|dog-bed|pot-plants, 0-1 flower-border,
             0-1 inn-mounting-block, 0-1 tethered-horse, 0-1 wall-bench, 0-1 hay-heap]
    clutter: [0-1 hen|goose, 1 straw|puddle, 0-1 cartwheel|bucket|flower-pot]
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
  tavern-kitchen:
    floor: flags
    groups: [inn-range>cooking-fire>fireplace, inn-work-table>kitchen-table>larder-table, sink,
             crockery-dresser, cauldron, butchers-block, sack-pile|barrel-corner,
             many larder-run|barrel-row]
    clutter: [1 hams|hanging-herbs, 1-2 basket|bucket|pan, 0-1 broom]
  private-parlour:
    floor: boards
    groups: [fireplace, banquet>dining-table>inn-round-table>table-for-two, crockery-dresser,
             reading-chair, settle, clock, inn-mugs]
    clutter: [1 painting, 1 candle-stand, 0-1 cloak-pegs]
  inn-passage:
    floor: flags
    clutter: [1 cloak-pegs, 1 lantern]
  inn-landing:
    floor: boards
    groups: [0-1 chest|linen-basket, 0-1 clock|wall-bench]
    clutter: [1 lantern, 1 painting|cloak-pegs, 0-1 boots]
  inn-best-bedroom:
    floor: boards
    groups: [bed-on-rug>state-bed>bed-and-candle>bed, wardrobes, writing-desk|vanity,
             washstand, reading-chair, 0-1 fireplace, side-table]
    clutter: [1 painting, 1 candle-stand, 0-1 boots]
  inn-dormitory:
    floor: boards
    groups: [inn-bed-row>bed-row>bed-and-chest, washstand, wall-bench, 0-1 stove,
             1-2 bed-along-wall, luggage, travellers-rug, lodgers-table]
    clutter: [1-2 boots, 1 lost-pack, 1 cloak-pegs, 0-1 lantern|bucket]
  inn-stable:
    floor: straw
    groups: [inn-stalls>stall-row>one-stall, saddle-rack, bale-wall>hay-stack, water-trough,
             sack-pile, barrel]
    clutter: [3 straw, 1 bucket, 0-1 pitchfork, 1 lantern]
  inn-hay-stable:
    floor: straw
    groups: [inn-stalls>stall-row>one-stall, hay-heap, water-trough, bale-wall>hay-stack,
             many hay-stack|sack-row]
    clutter: [1 pitchfork, 2 straw, 1 hen]
  inn-carriers-stable:
    floor: cobbles
    groups: [inn-stalls>stall-row>one-stall, saddle-rack, sack-pile, water-trough, work-bench,
             hay-stack]
    clutter: [0-1 cartwheel, 2 straw, 1 lantern]
  inn-shoeing-stable:
    floor: flags
    groups: [inn-stalls>stall-row>one-stall, anvil-and-tub, smithy-tools, water-trough, saddle-rack,
             hay-stack]
    clutter: [1 hammer, 3 straw]
  inn-privy:
    floor: boards
    groups: [latrine]
    clutter: [0-1 bucket|candle]
  inn-cellar:
    floor: flags
    groups: [2 cask-row, great-cask|cask-stack, wine-run, barrel-stack>barrel-table, barrel-corner,
             many cask-row|barrel-row|crate-stack]
    clutter: [1-2 jug|bucket, 1 puddle|stain, 1 lantern]
  inn-snug:
    floor: boards
    groups: [inglenook>fireside>fireplace, booth>table-by-wall, inn-mugs, reading-chair,
             barrel-table]
    clutter: [1 cloak-pegs, 1 mug|boots, 0-1 firewood]
