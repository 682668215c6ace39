# The rooms of a mine.
interiors:
  lamp-store:
    floor: boards
    groups: [2 lamp-wall, barrel, work-bench, many lamp-wall|lamp-wall|pick-wall]
    clutter: [2-3 lantern|miners-helmet, 2-3 jar|keg, 1 stain, 1 sack|small-crate|ore-spill]
  winding-house:
    floor: boards
    groups: [headgear>open-shaft, boiler, ore-heap, ore-barrow, lever-frame]
    clutter: [1-2 rope, 1 kibble|barrel, 2 wall-timber, 1 lantern|stain, 1 ore-heap|timber-stack,
              1 sack|small-crate|ore-spill]
    grand: grand-winding-house
  assay-office:
    floor: boards
    groups: [assay-desk, sample-bench, oven, chest, shelf-run, 0-1 cutters-table, ore-heap,
             table-with-stools, weigh-beam]
    clutter: [2 papers|hammer, 2 jar|sack, 1-2 stones|nuggets, 1 lantern,
              1 sack|small-crate|ore-spill]
  pony-stable:
    floor: straw
    groups: [1-2 pony-stalls, 2-3 hay-bale, sack-pile, empty-mine-cart]
    clutter: [2 straw, 1-2 bucket|rope, 1 shovel, 1 lantern]
  powder-store:
    floor: boards
    groups: [3 powder-stack, many powder-stack|powder-keg]
    clutter: [1-2 boots|rope, 1-2 keg|small-crate, 1 bucket, 1 sack|small-crate|ore-spill]
  stamp-mill:
    floor: flags
    groups: [stamps>stamp-battery, 2-3 ore-heap, parked-carts, ore-barrow, sack-pile]
    clutter: [1-2 stain, 1 stones, 1 shovel, 1 wall-timber|sack,
              1 ore-spill|ore-spill|dropped-tools]
    grand: grand-stamp-mill
  tea-cabin:
    floor: boards
    groups: [table-with-benches>table-with-stools, pot-stove, 1-2 bench, shelf-run, locker,
             barrel-corner]
    clutter: [2 boots|miners-helmet, 1 bucket|firewood, 1 lantern, 1 sack|small-crate|ore-spill]
  pick-forge:
    floor: earth
    groups: [forge-with-bellows>forge, anvil-and-tub, 1-2 pick-wall, tub, grindstone, ore-heap]
    clutter: [3-4 pick|pick|shovel, 1 stain, 1-2 scrap-iron, 1 ore-spill|ore-spill|dropped-tools]
  cart-shop:
    floor: flags
    groups: [cart-in-mending>upturned-cart, axle-rack, spare-rails, work-bench, empty-mine-cart]
    clutter: [1 cart-wheel, 1 hammer|stain, 1 lantern, 1 ore-spill|ore-spill|dropped-tools]
  pay-office:
    floor: boards
    groups: [pay-counter, chest, locker, bench, shelf-run, writing-desk, weigh-beam, sack-pile]
    clutter: [2-3 papers|book-pile, 1-2 coins, 1 lantern, 1 sack|small-crate|ore-spill]
  canary-room:
    floor: boards
    groups: [3 canary-perch, sack, work-bench, stool]
    clutter: [2 straw, 1-2 sack|jar, 1 lantern, 1 sack|small-crate|ore-spill]
  sawmill:
    floor: earth
    groups: [saw-bench, 2-3 log-pile, 2 timber-store, sawhorse, chopping-block]
    clutter: [3 sawdust, 1-2 planks, 0-1 saw-blade, 1 ore-spill|ore-spill|dropped-tools]
    grand: grand-sawmill
  drying-room:
    floor: flags
    groups: [3 coat-rail, 2 bath-row>tin-bath, pot-stove, 2 bench]
    clutter: [3 boots, 1 work-coat, 1-2 puddle, 1 miners-helmet|bucket,
              1 ore-spill|ore-spill|dropped-tools]
  fan-house:
    floor: flags
    groups: [mine-fan>small-mine-fan, 2-3 duct-run, cog-wheel, work-bench]
    clutter: [2 papers, 1 stain, 1 wall-timber, 1 ore-spill|ore-spill|dropped-tools]
    grand: grand-fan-house
  survey-office:
    floor: boards
    groups: [model-table, tripod, scroll-wall, stool, writing-desk, chest]
    clutter: [2-3 scrolls, 1 rope|claim-stakes, 1 lantern, 1 sack|small-crate|ore-spill]
  washing-floor:
    floor: cobbles
    groups: [2 buddle, 2 launder, 2 ore-heap, ore-barrow]
    clutter: [2 puddle, 1 shovel|bucket, 1 basket, 1 ore-spill|ore-spill|dropped-tools]
    grand: grand-washing-floor
  rock-face:
    floor: earth
    groups: [mine-cart, working-face, 1-2 ore-dig>ore-heap, 1-2 shored-wall]
    clutter: [1 ore-vein, 1 lantern, 2 wall-timber, 1 ore-spill|ore-spill|dropped-tools]
    grand: grand-stope
  haulage-road:
    floor: earth
    groups: [parked-carts, 1-2 spare-rails, timber-store, ore-heap]
    clutter: [5-6 wall-timber, 1-2 lantern, 1-2 stones|puddle, 1 ore-spill|ore-spill|dropped-tools]
  propped-stall:
    floor: earth
    groups: [pit-prop-rows>timber-crib, timber-store, working-face, ore-barrow]
    clutter: [1-2 planks, 1 pick|hammer, 1 lantern, 1 ore-spill|ore-spill|dropped-tools]
    grand: grand-propped-stall
  roof-fall:
    floor: earth
    groups: [1-2 rock-fall, 2-3 rock-pile, 2 boulder]
    clutter: [2-3 rubble|boulder, 3 planks, 2-3 stones, 1 miners-helmet|shovel, 1 wall-timber,
              1 ore-spill|ore-spill|dropped-tools]
  old-shaft:
    floor: earth
    groups: [open-shaft, kibble, rubble]
    clutter: [2-3 wall-timber, 2 planks, 1-2 rope, 2 moss|stones,
              1 ore-spill|ore-spill|dropped-tools]
  bridged-shaft:
    floor: earth
    groups: [planked-shaft, kibble, rubble]
    clutter: [2-3 wall-timber, 2 planks, 1-2 rope, 2 moss|stones,
              1 ore-spill|ore-spill|dropped-tools]
  drowned-level:
    floor: earth
    groups: [floating-timbers, 2 shored-wall, rock-pile]
    clutter: [2 wall-timber, 1 puddle, 2 planks, 1 bucket|shovel, 1 rubble,
              1 ore-spill|ore-spill|dropped-tools]
  rafted-level:
    floor: earth
    groups: [keg-raft, 2 shored-wall, rock-pile]
    clutter: [2 wall-timber, 1 puddle, 1 planks, 1 rubble, 1 ore-spill|ore-spill|dropped-tools]
  spoil-heap:
    floor: earth
    groups: [2-3 spoil-heap, ore-barrow, 2 rubble]
    clutter: [2 rubble|boulder, 1 shovel, 1 planks, 1 ore-spill|ore-spill|dropped-tools]
  refuge:
    floor: boards
    groups: [crate, bench, barrel, bench]
    clutter: [2 wall-timber, 1-2 mug|playing-cards, 1 lantern, 1 bucket|miners-helmet,
              1 sack|small-crate|ore-spill]
  knockers-corner:
    floor: earth
    groups: [crust-altar>knockers-slab, ore-heap, shored-wall]
    clutter: [2 pick-rack, 2 crawl-hole, 2 candles, 2 wall-timber,
              1 ore-spill|ore-spill|dropped-tools]
  ore-chutes:
    floor: earth
    groups: [3 ore-chute, empty-mine-cart, ore-barrow, ore-heap]
    clutter: [2 stones, 1 shovel, 1 sack|lantern, 1 ore-spill|ore-spill|dropped-tools]
  cart-wreck:
    floor: earth
    groups: [2-3 derailed-cart, upturned-cart, wheel-set, spare-rails, rock-pile]
    clutter: [2 cart-wheel, 1 planks, 1 stones|nuggets, 1 ore-spill|ore-spill|dropped-tools]
  burning-seam:
    floor: earth
    groups: [3-4 burning-face>burning-coal, tub]
    clutter: [3 embers, 1 bucket, 1 wall-timber, 1 ore-spill|ore-spill|dropped-tools]
    grand: grand-burning-seam
  wheel-pit:
    floor: earth
    groups: [water-wheel>small-water-wheel, 2 launder, cog-wheel, pump]
    clutter: [2 puddle, 1 moss, 1 wall-timber, 1 ore-spill|ore-spill|dropped-tools]
    grand: grand-wheel-pit
  millstone-quarry:
    floor: earth
    groups: [2 half-cut-millstone, 3-4 loose-millstone, cut-blocks]
    clutter: [2 stones, 1 hammer|pick, 1 rope, 1 ore-spill|ore-spill|dropped-tools]
    grand: grand-millstone-quarry
  sick-bay:
    floor: boards
    groups: [1-2 stretcher, washstand, cot, bottle-shelf]
    clutter: [2 crutch, 1-2 bottle|bucket, 1 lantern, 1 sack|small-crate|ore-spill]
  geode:
    floor: earth
    groups: [great-crystal>crystals, 4 crystal-bed]
    clutter: [12-14 crystals, 3 crystal, 2 gemstones]
  worm-bore:
    floor: earth
    groups: [shed-worm>worm-mouth, 2 rubble, boulder]
    clutter: [2-3 stones, 2-3 slime, 1-2 scrap-iron, 1 ore-spill|ore-spill|dropped-tools]
  fossil-bed:
    floor: earth
    groups: [ribcage>small-ribcage, 2-3 bones, cut-blocks, crate]
    clutter: [1-2 boulder, 4 ammonite, 1-2 bone|great-tooth, 1 hammer|lantern,
              1 ore-spill|ore-spill|dropped-tools]
  hot-spring:
    groups: [rocks-in-pool, 3-4 boiling-pot, 1-2 stalagmites, boulders]
    clutter: [2 puddle, 1 stalagmite, 1 fern, 1 bucket]
  foxfire-cave:
    floor: earth
    groups: [1-2 giant-mushroom, 4-5 glowcap-patch]
    clutter: [3 glowcaps, 2 mushroom, 2 moss, 1 planks|pick]
  lodestone:
    floor: earth
    groups: [lodestone, 1-2 boulders]
    clutter: [4-5 scrap-iron, 3-4 pick|shovel|miners-helmet|sword,
              1 ore-spill|ore-spill|dropped-tools]
  elder-working:
    floor: flags
    formal: yes
    groups: [floor-star, 2 statue, 2-4 broken-pillar, 2 cut-blocks]
    clutter: [2 urn, 2-3 stones|shards, 1 pick]
  rust-nest:
    floor: earth
    groups: [wire-nest, spare-rails, empty-mine-cart, rubble]
    clutter: [4 rust, 3 scrap-iron, 1 shovel, 2 wall-timber, 1 ore-spill|ore-spill|dropped-tools]
  salt-hall:
    floor: earth
    formal: yes
    groups: [salt-pillar-rows, 4 cut-blocks, 2 bench]
    clutter: [2 crystals, 1-2 sack, 1 lantern]
    grand: grand-salt-hall
  basalt-cave:
    groups: [3-4 basalt-steps, 2-3 basalt-column]
    clutter: [3 basalt-column, 1 stones, 1 ore-spill|ore-spill|dropped-tools]
    grand: grand-basalt-cave
  tar-pit:
    floor: earth
    groups: [tar-pool>small-tar-pool, 2 tar-seep, tar-bucket, warning-sign, barrel]
    clutter: [1 tar-seep, 1 bone, 1 planks, 1 ore-spill|ore-spill|dropped-tools]
    grand: grand-tar-pit
  buried-ship:
    floor: earth
    groups: [buried-ship>small-buried-ship, ships-anchor, 2 barrel, rock-pile]
    clutter: [1 planks, 1 rope|ammonite, 1 sand-pile|stones, 1 ore-spill|ore-spill|dropped-tools]
    grand: grand-buried-ship
  ice-cave:
    groups: [frozen-mammoth>small-frozen-mammoth, 3-4 ice-lump]
    clutter: [3 ice-sheet, 1 pick|ice-lump, 1 ore-spill|ore-spill|dropped-tools]
    grand: grand-ice-cave
  giants-hand:
    floor: earth
    groups: [giants-hand>small-giants-hand, 2 rubble, ore-barrow]
    clutter: [2 claim-stakes, 1-2 shovel|broom, 1 lantern, 1 ore-spill|ore-spill|dropped-tools]

  grand-sawmill:
    floor: earth
    groups: [2 saw-bench, 7 log-pile, 4 timber-store, boiler, 3 timber-crib, 2 sawhorse]
    clutter: [2 sawdust, 1 planks|saw-blade, 1 ore-spill|ore-spill|dropped-tools]
  grand-fan-house:
    floor: flags
    groups: [mine-fan, 2 small-mine-fan, 6 duct-run, boiler, 2 cog-wheel, lever-frame]
    clutter: [1 papers|stain, 1 wall-timber, 1 ore-spill|ore-spill|dropped-tools]
  grand-washing-floor:
    floor: cobbles
    groups: [5 buddle, 5 launder, 4 ore-heap, parked-carts, 2 ore-barrow]
    clutter: [1 puddle, 1 shovel|bucket|basket, 1 ore-spill|ore-spill|dropped-tools]
  grand-wheel-pit:
    floor: earth
    groups: [2 water-wheel>small-water-wheel, 5 launder, 2 pump, 2 cog-wheel, 3 shored-face]
    clutter: [1 puddle, 1 moss|wall-timber, 1 ore-spill|ore-spill|dropped-tools]
  grand-buried-ship:
    floor: earth
    groups: [buried-ship, ships-anchor, cave-pool, 2 boulder-field, 4 barrel, 2 crate-stack,
             spoil-heap, chest]
    clutter: [1 planks|rope, 1 ammonite|sand-pile, 1 ore-spill|ore-spill|dropped-tools]
  grand-burning-seam:
    floor: earth
    groups: [9 burning-face>burning-coal, 2 tub, 2 timber-crib, rock-fall]
    clutter: [2 embers, 1 bucket|wall-timber, 1 ore-spill|ore-spill|dropped-tools]
  grand-millstone-quarry:
    floor: earth
    groups: [3 half-cut-millstone, 4 loose-millstone, 3 cut-blocks, 2 shored-face, spoil-heap,
             timber-store, ore-barrow, work-bench]
    clutter: [1 stones, 1 hammer|pick|rope, 1 ore-spill|ore-spill|dropped-tools]
  grand-basalt-cave:
    groups: [5 basalt-steps, 4 basalt-column, cave-pool, 2 boulder-field, 2 shored-face, ore-barrow]
    clutter: [1 basalt-column, 1 stones, 1 ore-spill|ore-spill|dropped-tools]
  grand-tar-pit:
    floor: earth
    groups: [tar-pool>small-tar-pool, 6 tar-seep, 2 boulder-field, small-ribcage, 3 tar-bucket,
             warning-sign, 3 barrel]
    clutter: [1 tar-seep, 1 bone|planks, 1 ore-spill|ore-spill|dropped-tools]
  grand-ice-cave:
    groups: [frozen-mammoth, 7 ice-lump, cave-pool, 2 boulder-field, 2 crate, ore-barrow]
    clutter: [2 ice-sheet, 1 ice-lump, 1 ore-spill|ore-spill|dropped-tools]

  tally-room:
    floor: boards
    groups: [writing-desk, 1-2 pick-wall, lamp-wall, mine-cart, bench]
    clutter: [2 miners-helmet, 1-2 papers|coins, 2 wall-timber, 1 sack|small-crate|ore-spill]
  mine-barricade:
    floor: earth
    groups: [barricade-line, brazier, crate-stack, powder-stack, pick-wall]
    clutter: [2 planks, 1-2 pick|shovel, 1 bedroll, 1 wall-timber,
              1 ore-spill|ore-spill|dropped-tools]
  adit:
    floor: earth
    groups: [derailed-cart>mine-cart, 2-3 shored-wall, rock-pile, timber-store]
    clutter: [2 wall-timber, 2 stones, 1-2 puddle|moss, 1 lantern,
              1 ore-spill|ore-spill|dropped-tools]
  weighbridge:
    floor: flags
    groups: [cart-on-weigh-plate, writing-desk, 2 ore-heap]
    clutter: [2-3 sack, 2 wall-timber, 1-2 stones|shovel, 1 lantern,
              1 ore-spill|ore-spill|dropped-tools]
  lever-room:
    floor: earth
    groups: [lever-frame, empty-mine-cart, stake-barrier, portcullis-winch, spare-rails, axle-rack]
    clutter: [2-3 wall-timber, 1-2 lantern, 1-2 scrap-iron|stones,
              1 ore-spill|ore-spill|dropped-tools]
  pump-house:
    floor: flags
    groups: [pump, boiler, 2 pipe-run, valve, ore-heap]
    clutter: [1-2 puddle, 1-2 bucket, 1 shovel, 1 lantern, 1 ore-spill|ore-spill|dropped-tools]
  signal-room:
    floor: boards
    groups: [bell, lever-frame, writing-desk, lamp-wall]
    clutter: [2-3 rope, 2 wall-timber, 1-2 hammer|papers, 1 sack|small-crate|ore-spill]
  sample-room:
    floor: boards
    groups: [2 sample-bench, cutters-table, weigh-beam, shelf-run, ore-heap]
    clutter: [2-3 sack|basket, 2 nuggets|stones, 1 papers, 1 hammer, 1 sack|small-crate|ore-spill]
  bad-air:
    floor: earth
    groups: [fissure, warning-sign, rock-pile, skeleton, canary-cage]
    clutter: [1-2 miners-helmet|boots, 1-2 pick, 2 stones, 1 wall-timber, 2 rubble|boulder,
              1 ore-spill|ore-spill|dropped-tools]
  incline:
    floor: earth
    groups: [mine-cart, portcullis-winch, lever-frame, spare-rails, timber-store]
    clutter: [4 wall-timber, 2 rope, 2-3 stones, 1 ore-spill|ore-spill|dropped-tools]
  rich-strike:
    floor: earth
    groups: [2 gold-dig>gold-vein, ore-barrow]
    clutter: [2 gold-vein, 1 lantern, 1 sack, 1 ore-spill|ore-spill|dropped-tools]
  rotten-props:
    floor: boards
    groups: [pit-prop-rows>timber-crib, 2 rubble]
    clutter: [3-4 planks, 1-2 toadstools, 1-2 stones, 1 sack|small-crate|ore-spill]
  great-stope:
    floor: earth
    groups: [parked-carts, 1-2 rock-fall, 2-3 shored-wall, timber-store, 2 ore-dig>ore-heap]
    clutter: [1 ore-vein, 1 wall-timber, 1 lantern, 1 ore-spill|ore-spill|dropped-tools]
    grand: grand-stope
  engine-hall:
    floor: plating
    groups: [great-drill, 2 boiler, lever-frame, 2 pipe-run, spare-rails, 2 ore-heap, work-bench,
             2 shored-wall, 1-2 rock-fall, powder-stack]
    clutter: [1 stain, 1 scrap-iron|shovel, 1 lantern, 1 keg, 1 ore-spill|ore-spill|dropped-tools]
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
    clutter: [1 ore-heap|barrel, 1-2 stain, 1 shovel, 1 firewood|sack, 1 scrap-iron,
              1 ore-spill|ore-spill|dropped-tools]
    grand: grand-smelter
  mother-lode:
    floor: earth
    groups: [2 gold-dig>gold-vein, ore-barrow]
    clutter: [2 gold-vein|ore-vein, 1 lantern, 1 crystals, 1 ore-spill|ore-spill|dropped-tools]
  bullion-room:
    floor: flags
    groups: [2 chest, weigh-beam, many bullion-stack]
    clutter: [2-3 coins, 2 sack, 1 lantern]
  prospectors-cache:
    floor: earth
    groups: [crate, sack-pile, ore-dig>ore-heap, keg]
    clutter: [1 nuggets, 1 bowl, 1 lantern, 1 ore-spill|ore-spill|dropped-tools]
  gem-cutters-den:
    floor: boards
    groups: [cutters-table, grindstone, sample-bench, chest, pedestal, shelf-run, locker]
    clutter: [2-3 gemstones, 1-2 crystals, 1 hammer]
