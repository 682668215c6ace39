# The rooms of a mine.
interiors:
  lamp-store:
    floor: boards
    groups: [2 lamp-wall, barrel, many lamp-wall|lamp-wall|pick-wall]
    clutter: [2-3 lantern|miners-helmet, 2-3 jar|keg, 1 stain]
  winding-house:
    floor: boards
    groups: [headgear>open-shaft, boiler, ore-heap, ore-barrow, lever-frame]
    clutter: [1-2 rope, 1 kibble|barrel, 2 wall-timber, 1 lantern|stain, 1 ore-heap|timber-stack]
    grand: grand-winding-house
  assay-office:
    floor: boards
    groups: [assay-desk, sample-bench, oven, chest, shelf-run, 0-1 cutters-table, ore-heap]
    clutter: [2 papers|hammer, 2 jar|sack, 1-2 stones|nuggets, 1 lantern]
  pony-stable:
    floor: straw
    groups: [1-2 pony-stalls, 2-3 hay-bale, sack-pile, siding]
    clutter: [2 straw, 1-2 bucket|rope, 1 shovel, 1 lantern]
  powder-store:
    floor: boards
    groups: [3 powder-stack, many powder-stack|powder-keg]
    clutter: [1-2 boots|rope, 1-2 keg|small-crate, 1 bucket]
  stamp-mill:
    floor: flags
    groups: [stamps>stamp-battery, 2-3 ore-heap, siding, ore-barrow, sack-pile]
    clutter: [1-2 stain, 1 stones, 1 shovel, 1 wall-timber|sack]
    grand: grand-stamp-mill
  tea-cabin:
    floor: boards
    groups: [table-with-benches>table-with-stools, pot-stove, 1-2 bench, shelf-run, locker,
             barrel-corner]
    clutter: [2 boots|miners-helmet, 1 bucket|firewood, 1 lantern]
  pick-forge:
    floor: earth
    groups: [forge-with-bellows>forge, anvil-and-tub, 1-2 pick-wall, tub, grindstone, ore-heap]
    clutter: [3-4 pick|pick|shovel, 1 stain, 1-2 scrap-iron]
  turntable-room:
    floor: earth
    groups: [cart-on-turntable>turntable-alone, lever-frame, 1-2 ore-heap]
    clutter: [4 wall-timber, 2 lantern|keg, 2 stones|shovel]
  pay-office:
    floor: boards
    groups: [pay-counter, chest, locker, bench, shelf-run]
    clutter: [2-3 papers|book-pile, 1-2 coins, 1 lantern]
  canary-room:
    floor: boards
    groups: [3 canary-perch, sack]
    clutter: [2 straw, 1-2 sack|jar, 1 lantern]
  rock-face:
    floor: earth
    groups: [cart-track>siding, 1-2 ore-dig>ore-heap, 1-2 pit-prop]
    clutter: [1 ore-vein, 1 lantern, 2 wall-timber]
    grand: grand-stope
  haulage-road:
    floor: earth
    groups: [ore-train>siding, timber-store, ore-heap]
    clutter: [5-6 wall-timber, 1-2 lantern, 1-2 stones|puddle]
  propped-stall:
    floor: earth
    groups: [pit-prop-rows>siding, timber-store, working-face, ore-barrow]
    clutter: [1-2 planks, 1 pick|hammer, 1 lantern]
    grand: grand-propped-stall
  roof-fall:
    floor: earth
    groups: [1-2 rock-fall, 2-3 rock-pile, 2 boulder]
    clutter: [2-3 rubble|boulder, 3 planks, 2-3 stones, 1 miners-helmet|shovel, 1 wall-timber]
  old-shaft:
    floor: earth
    groups: [open-shaft, kibble, rubble]
    clutter: [2-3 wall-timber, 2 planks, 1-2 rope, 2 moss|stones]
  bridged-shaft:
    floor: earth
    groups: [planked-shaft, kibble, rubble]
    clutter: [2-3 wall-timber, 2 planks, 1-2 rope, 2 moss|stones]
  drowned-level:
    floor: earth
    groups: [floating-timbers, 2-3 pit-prop, rock-pile]
    clutter: [2 wall-timber, 1 puddle, 2 planks, 1 bucket|shovel, 1 rubble]
  rafted-level:
    floor: earth
    groups: [keg-raft, 2-3 pit-prop, rock-pile]
    clutter: [2 wall-timber, 1 puddle, 1 planks, 1 rubble]
  spoil-heap:
    floor: earth
    groups: [2-3 spoil-heap, ore-barrow, 2 rubble]
    clutter: [2 rubble|boulder, 1 shovel, 1 planks]
  refuge:
    floor: boards
    groups: [crate, bench, barrel, bench]
    clutter: [2 wall-timber, 1-2 mug|playing-cards, 1 lantern, 1 bucket|miners-helmet]
  knockers-corner:
    floor: earth
    groups: [crust-altar>knockers-slab]
    clutter: [2 pick-rack, 2 crawl-hole, 2 candles, 2 wall-timber]
  geode:
    floor: earth
    groups: [great-crystal>crystals, 4 crystal-bed]
    clutter: [12-14 crystals, 3 crystal, 2 gemstones]
  worm-bore:
    floor: earth
    groups: [worm-furrow, 2 rubble, boulder]
    clutter: [2-3 stones, 2-3 slime, 1-2 scrap-iron]
  fossil-bed:
    floor: earth
    groups: [ribcage>small-ribcage, 2-3 bones, cut-blocks, crate]
    clutter: [1-2 boulder, 4 ammonite, 1-2 bone|great-tooth, 1 hammer|lantern]
  hot-spring:
    groups: [rocks-in-pool, 2-3 steam-vent, 1-2 stalagmites, boulders]
    clutter: [2 steam-vent, 1 stalagmite, 1 fern, 1 bucket]
  foxfire-cave:
    floor: earth
    groups: [1-2 giant-mushroom, 4-5 glowcap-patch]
    clutter: [3 glowcaps, 2 mushroom, 2 moss, 1 planks|pick]
  lodestone:
    floor: earth
    groups: [lodestone, 1-2 boulders]
    clutter: [4-5 scrap-iron, 3-4 pick|shovel|miners-helmet|sword]
  elder-working:
    floor: flags
    formal: yes
    groups: [floor-star, 2 statue, 2-4 broken-pillar, 2 cut-blocks]
    clutter: [2 urn, 2-3 stones|shards, 1 pick]
  rust-nest:
    floor: earth
    groups: [wire-nest, empty-mine-cart, rubble]
    clutter: [4 rust, 3 scrap-iron, 1 shovel, 2 wall-timber]
  salt-hall:
    floor: earth
    formal: yes
    groups: [salt-pillar-rows, 4 cut-blocks, 2 bench]
    clutter: [2 crystals, 1-2 sack, 1 lantern]
    grand: grand-salt-hall

  tally-room:
    floor: boards
    groups: [writing-desk, 1-2 pick-wall, lamp-wall, cart-track>siding, bench]
    clutter: [2 miners-helmet, 1-2 papers|coins, 2 wall-timber]
  mine-barricade:
    floor: earth
    groups: [barricade-line, brazier, crate-stack, powder-stack, pick-wall]
    clutter: [2 planks, 1-2 pick|shovel, 1 bedroll, 1 wall-timber]
  adit:
    floor: earth
    groups: [cart-track>siding, 2-4 pit-prop, rock-pile, timber-store]
    clutter: [2 wall-timber, 2 stones, 1-2 puddle|moss, 1 lantern]
  weighbridge:
    floor: flags
    groups: [cart-on-weigh-plate, writing-desk, 2 ore-heap]
    clutter: [2-3 sack, 2 wall-timber, 1-2 stones|shovel, 1 lantern]
  mine-points:
    floor: earth
    groups: [cart-at-points, lever-frame, timber-store, ore-heap]
    clutter: [2-3 wall-timber, 1-2 lantern, 1-2 scrap-iron|stones]
  pump-house:
    floor: flags
    groups: [pump, boiler, 2 pipe-run, valve, ore-heap]
    clutter: [1-2 puddle, 1-2 bucket, 1 shovel, 1 lantern]
  signal-room:
    floor: boards
    groups: [bell, lever-frame, writing-desk, lamp-wall]
    clutter: [2-3 rope, 2 wall-timber, 1-2 hammer|papers]
  sample-room:
    floor: boards
    groups: [2 sample-bench, cutters-table, weigh-beam, shelf-run, ore-heap]
    clutter: [2-3 sack|basket, 2 nuggets|stones, 1 papers, 1 hammer]
  bad-air:
    floor: earth
    groups: [fissure, 1-2 steam-vent, rock-pile, skeleton, canary-cage]
    clutter: [1-2 miners-helmet|boots, 1-2 pick, 2 stones, 1 wall-timber, 2 rubble|boulder]
  incline:
    floor: earth
    groups: [cart-track>siding, lever-frame, timber-store]
    clutter: [4 wall-timber, 2 rope, 2-3 stones]
  rich-strike:
    floor: earth
    groups: [2 gold-dig>gold-vein, ore-barrow]
    clutter: [2 gold-vein, 1 lantern, 1 sack]
  rotten-props:
    floor: boards
    groups: [pit-prop-rows>siding, 2 rubble]
    clutter: [3-4 planks, 1-2 toadstools, 1-2 stones]
  great-stope:
    floor: earth
    groups: [ore-train>siding, 1-2 rock-fall, 3-4 pit-prop, timber-store, 2 ore-dig>ore-heap]
    clutter: [1 ore-vein, 1 wall-timber, 1 lantern]
    grand: grand-stope
  engine-hall:
    floor: plating
    groups: [great-drill, 2 boiler, lever-frame, 2 pipe-run, siding, 2 ore-heap, work-bench,
             2 pit-prop, 1-2 rock-fall, powder-stack]
    clutter: [1 stain, 1 scrap-iron|shovel, 1 lantern, 1 keg]
    grand: grand-engine-hall
  knockers-court:
    floor: earth
    formal: yes
    groups: [crystal-throne>throne, carpet, 2 gold-vein, 2 anvil]
    clutter: [2 crystals, 1 coin-heap|nuggets, 1 pick|loaf, 1 candle]
    grand: grand-knockers-court
  smelter:
    floor: flags
    groups: [crucible-and-moulds>crucible, bellows, 2 ore-heap, bullion-stack, ore-barrow]
    clutter: [1 ore-heap|barrel, 1-2 stain, 1 shovel, 1 firewood|sack, 1 scrap-iron]
    grand: grand-smelter
  mother-lode:
    floor: earth
    groups: [2 gold-dig>gold-vein, ore-barrow]
    clutter: [2 gold-vein|ore-vein, 1 lantern, 1 crystals]
  bullion-room:
    floor: flags
    groups: [2 chest, weigh-beam, many bullion-stack]
    clutter: [2-3 coins, 2 sack, 1 lantern]
  prospectors-cache:
    floor: earth
    groups: [crate, sack-pile, ore-dig>ore-heap, keg]
    clutter: [1 nuggets, 1 bowl, 1 lantern]
  gem-cutters-den:
    floor: boards
    groups: [cutters-table, grindstone, sample-bench, chest, pedestal, shelf-run, locker]
    clutter: [2-3 gemstones, 1-2 crystals, 1 hammer]
