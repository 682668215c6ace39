# The rooms of a mine, and how their fittings stand together.
groups:
  cart-track:
    place: centre
    size: 3-12x1
    pieces:
      - mine-cart left at 0.52 0
      - rails span 0
      - buffer-stop right at 0.12 0 chance 50 dressing
  ore-train:
    place: centre
    size: 4-14x1
    pieces:
      - mine-cart left at 0.52 0
      - mine-cart|empty-mine-cart left at 1.5 0 chance 80
      - rails span 0
  siding:
    size: 2-4x1
    pieces:
      - mine-cart|empty-mine-cart right at 0.55 0.56
      - rails at 0 0.56 span 0.2
      - buffer-stop left at 0.22 0.56 dressing
  cart-on-turntable:
    place: centre
    size: 3x3
    pieces: [rails at 0 1.1 turn 90, rails at 0 -1.1 turn 90, rails at 1.1 0 mirror, turntable,
             mine-cart]
  cart-at-points:
    place: centre
    size: 3x2
    pieces: [rail-points, empty-mine-cart at -0.96 0.35]
  cart-on-weigh-plate:
    place: centre
    size: 2x2
    pieces: [weigh-plate at 0 0.3, empty-mine-cart at 0 0.3, weigh-beam at 0 -0.62 dressing]
  headgear:
    place: centre
    size: 2x3
    pieces:
      - mine-shaft at 0 0.56
      - winding-drum at 0 -0.9
      - kibble on 0.4 at 0 0.56 vary 40
  open-shaft:
    place: centre
    size: 2x2
    pieces: [mine-shaft]
  planked-shaft:
    place: centre
    size: 2x2
    pieces: [mine-shaft, footbridge on 0.2 at 0.1 0 vary 15]
  stamps:
    place: centre
    size: 3-5x2
    pieces:
      - stamp-battery at 0 -0.5 span 0.2
      - sluice-box at 0 0.42 span 0.9
  working-face:
    size: 2-4x1
    pieces:
      - ore-vein at 0 0.42 span 0.2
      - pick at 0.4 0.78 turn 80 vary 25
      - stones at -0.45 0.8 vary 180
  rich-face:
    size: 1-3x1
    pieces:
      - gold-vein at 0 0.42 span 0.04
      - nuggets at 0.1 0.82 vary 180
  timber-store:
    size: 2x1
    pieces: [timber-stack at 0 0.46]
  pit-prop-rows:
    place: centre
    size: 4-11x3
    pieces:
      - pit-prop left at 0.5 -1 mirror vary 10
      - pit-prop every 2 margin 1.5 at 0 -1 vary 10
      - pit-prop left at 0.5 1 mirror vary 10
      - pit-prop every 2 margin 1.5 at 0 1 vary 10
      - rails span 0
  salt-pillar-rows:
    place: centre
    size: 4-11x3-5
    pieces:
      - salt-pillar back left at 0.5 0.5 mirror
      - salt-pillar back every 2 margin 1.5 at 0 0.5
      - salt-pillar front left at 0.5 0.5 mirror
      - salt-pillar front every 2 margin 1.5 at 0 0.5
  lamp-wall:
    size: 1-3x1
    pieces: [lamp-shelves at 0 0.31 span 0.1]
  pick-wall:
    size: 1-2x1
    pieces: [pick-rack at 0 0.39 span 0.1]
  sample-bench:
    size: 2-3x1
    pieces: [sample-table at 0 0.42 span 0.3]
  assay-desk:
    size: 2x1
    pieces:
      - desk at -0.5 0.36
      - weigh-beam at 0.48 0.36
      - stool at -0.45 0.8 dressing
  pay-counter:
    size: 2x1
    pieces:
      - desk at 0 0.6 span 0.3
      - stool at 0 0.24 dressing
      - coins on 0.5 at 0.5 0.62 mirror vary 90
  powder-stack:
    place: corner
    size: 1x1
    pieces:
      - powder-keg left at 0.36 0.36 vary 40
      - keg left at 0.8 0.3 vary 90 dressing
      - keg|sack left at 0.32 0.8 vary 90 chance 70 dressing
  canary-perch:
    place: corner
    size: 1x1
    pieces:
      - canary-cage left at 0.42 0.42 vary 90
      - bowl|jar left at 0.84 0.28 dressing
  pony-stalls:
    size: 2-4x2
    pieces:
      - trough at 0 0.33 span 0.3
      - pit-pony every 1 at 0 1.2 vary 8 chance 75
      - stall-boards every 1 margin 0.5 at 0 1 dressing
      - straw every 1 at 0.1 1.6 vary 90
  crucible-and-moulds:
    place: centre
    size: 2x3
    pieces: [crucible at 0 -0.5, casting-bed at 0 0.95]
  barricade-line:
    place: centre
    size: 3-5x1
    pieces:
      - empty-mine-cart left at 0.5 0 vary 15
      - barricade at 0.48 0 span 1.05
  bullion-stack:
    size: 1-2x1
    pieces: [silver-bars|ingots every 0.85 at 0 0.4 vary 4]
  cutters-table:
    place: floor
    size: 2x1
    pieces:
      - table at -0.4 0
      - stool at 0.36 0 dressing
      - gemstones on 0.5 at -0.5 0.05 vary 90
      - lantern on 0.5 at -0.15 -0.18
  crust-altar:
    place: honour
    size: 2-3x1
    pieces:
      - altar at 0 0.5
      - loaf at 0.78 0.5 vary 90 mirror
      - miners-helmet on 0.6 at 0 0.5
  worm-furrow:
    place: centre
    size: 3-14x1
    pieces: [worm-track span 0]
  crystal-throne:
    place: honour
    size: 3x2
    pieces:
      - round-dais at 0 1 span 1.1 deep 0.1
      - throne at 0 0.9
      - crystals at 1.1 0.6 mirror dressing

interiors:
  lamp-store:
    floor: boards
    groups: [2 lamp-wall, barrel, many lamp-wall|lamp-wall|pick-wall]
    clutter: [2-3 lantern|miners-helmet, 2-3 jar|keg, 1 stain]
  winding-house:
    floor: boards
    groups: [headgear, boiler, ore-heap, siding, lever-frame]
    clutter: [1-2 rope, 1 kibble|barrel, 2 wall-timber, 1 lantern|stain, 1 ore-heap|timber-stack]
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
    groups: [stamps, 2-3 ore-heap, siding, ore-barrow, sack-pile]
    clutter: [1-2 stain, 1 stones, 1 shovel, 1 wall-timber|sack]
  tea-cabin:
    floor: boards
    groups: [table-with-benches|table-with-stools, pot-stove, 1-2 bench, shelf-run, locker,
             barrel-corner]
    clutter: [2 boots|miners-helmet, 1 bucket|firewood, 1 lantern]
  pick-forge:
    floor: earth
    groups: [forge-with-bellows|forge, anvil-and-tub, 1-2 pick-wall, tub, grindstone, ore-heap]
    clutter: [3-4 pick|pick|shovel, 1 stain, 1-2 scrap-iron]
  turntable-room:
    floor: earth
    groups: [cart-on-turntable, lever-frame, 1-2 ore-heap]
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
    groups: [cart-track, 2 working-face, 1-2 ore-heap, 1-2 pit-prop]
    clutter: [2 ore-vein, 2 pick|shovel, 1-2 stones, 1-2 lantern, 2 wall-timber]
  haulage-road:
    floor: earth
    groups: [ore-train, timber-store, ore-heap]
    clutter: [5-6 wall-timber, 1-2 lantern, 1-2 stones|puddle]
  propped-stall:
    floor: earth
    groups: [pit-prop-rows, timber-store, working-face, ore-barrow]
    clutter: [1-2 planks, 1 pick|hammer, 1 lantern]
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
    groups: [siding, 2-3 pit-prop, rock-pile]
    clutter: [2 wall-timber, 2 puddle, 2 planks, 1 bucket|shovel, 1 rubble]
  spoil-heap:
    floor: earth
    groups: [2-3 spoil-heap, siding, ore-barrow, 2 rubble]
    clutter: [3-4 stones, 1-2 shovel|basket, 1 planks]
  refuge:
    floor: boards
    groups: [crate, bench, barrel, bench]
    clutter: [2 wall-timber, 1-2 mug|playing-cards, 1 lantern, 1 bucket|miners-helmet]
  knockers-corner:
    floor: earth
    groups: [crust-altar]
    clutter: [2-3 stalagmite, 4 candle, 2 loaf|bowl, 2 pick|hammer, 2 wall-timber]
  geode:
    floor: earth
    groups: [great-crystal, 4 crystal-bed]
    clutter: [12-14 crystals, 3 crystal, 2 gemstones]
  worm-bore:
    floor: earth
    groups: [worm-furrow, 2 rubble, boulder]
    clutter: [2-3 stones, 2-3 slime, 1-2 scrap-iron]
  fossil-bed:
    floor: earth
    groups: [ribcage, 2-3 bones, cut-blocks, crate]
    clutter: [1-2 boulder, 4 ammonite, 1-2 bone|great-tooth, 1 hammer|lantern]
  hot-spring:
    groups: [2-3 steam-vent, 1-2 stalagmites, boulders]
    clutter: [2 puddle, 1-2 stones, 1-2 moss, 1 bucket|boots]
  foxfire-cave:
    floor: earth
    groups: [1-2 giant-mushroom, 4-5 glowcap-patch]
    clutter: [3 glowcaps, 2-3 toadstools, 2 moss, 1 planks|pick]
  lodestone:
    floor: earth
    groups: [lodestone, 1-2 boulders]
    clutter: [4-5 scrap-iron, 3-4 pick|shovel|miners-helmet|sword]
  elder-working:
    floor: tiles
    formal: yes
    groups: [floor-star, 2 statue, 2-4 broken-pillar, 2 cut-blocks]
    clutter: [2 urn, 2-3 stones|shards, 1 pick]
  rust-nest:
    floor: earth
    groups: [wire-nest, empty-mine-cart, rubble]
    clutter: [4-5 rust, 4-5 scrap-iron, 2 rails|shovel, 2 wall-timber]
  salt-hall:
    floor: tiles
    formal: yes
    groups: [salt-pillar-rows, 4 cut-blocks, 2 bench]
    clutter: [2 crystals, 1-2 sack, 1 lantern]

  tally-room:
    floor: boards
    groups: [writing-desk, 1-2 pick-wall, lamp-wall, cart-track, bench]
    clutter: [2 miners-helmet, 1-2 papers|coins, 2 wall-timber]
  mine-barricade:
    floor: earth
    groups: [barricade-line, brazier, crate-stack, powder-stack, pick-wall]
    clutter: [2 planks, 1-2 pick|shovel, 1 bedroll, 1 wall-timber]
  adit:
    floor: earth
    groups: [cart-track, 2-4 pit-prop, rock-pile, timber-store]
    clutter: [2 wall-timber, 2 stones, 1-2 puddle|moss, 1 lantern]
  weighbridge:
    floor: flags
    groups: [cart-on-weigh-plate, writing-desk, 2 ore-heap]
    clutter: [2-3 sack, 2 wall-timber, 1-2 stones|shovel, 1 lantern]
  mine-points:
    floor: earth
    groups: [cart-at-points, lever-frame, siding, timber-store]
    clutter: [2-3 wall-timber, 1-2 lantern, 1-2 scrap-iron|stones]
  pump-house:
    floor: flags
    groups: [pump, boiler, 2 pipe-run, valve, ore-heap]
    clutter: [2-3 puddle, 1-2 bucket, 1 shovel, 1 lantern]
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
    groups: [cart-track, lever-frame, timber-store]
    clutter: [4 wall-timber, 2 rope, 2-3 stones]
  rich-strike:
    floor: earth
    groups: [2 rich-face, ore-barrow]
    clutter: [4 gold-vein, 2-3 nuggets, 1-2 pick, 1 lantern, 1 sack]
  rotten-props:
    floor: boards
    groups: [pit-prop-rows, 2 rubble]
    clutter: [3-4 planks, 1-2 toadstools, 1-2 stones]
  great-stope:
    floor: earth
    groups: [ore-train, 3-4 working-face, 1-2 rock-fall, 3-4 pit-prop, timber-store, 2 ore-heap]
    clutter: [2 ore-vein, 2 wall-timber, 1 pick|shovel, 1 lantern, 1 stones]
  engine-hall:
    floor: plating
    groups: [great-drill, 2 boiler, lever-frame, 2 pipe-run, siding, 2 ore-heap, work-bench,
             2 pit-prop, 1-2 rock-fall, powder-stack]
    clutter: [1 stain, 1 scrap-iron|shovel, 1 lantern, 1 keg]
  knockers-court:
    floor: tiles
    formal: yes
    groups: [crystal-throne, carpet, 2 gold-vein, 2 anvil]
    clutter: [2 crystals, 1 coin-heap|nuggets, 1 pick|loaf, 1 candle]
  smelter:
    floor: flags
    groups: [crucible-and-moulds, bellows, 2 ore-heap, bullion-stack, siding]
    clutter: [1 ore-heap|barrel, 1-2 stain, 1 shovel, 1 firewood|sack, 1 scrap-iron]
  mother-lode:
    floor: earth
    groups: [working-face, 2 rich-face]
    clutter: [5 gold-vein|ore-vein, 3-4 nuggets, 1 pick, 1 lantern, 1 crystals]
  bullion-room:
    floor: flags
    groups: [2 chest, weigh-beam, many bullion-stack]
    clutter: [2-3 coins, 2 sack, 1 lantern]
  prospectors-cache:
    floor: earth
    groups: [crate, sack-pile, ore-heap, keg]
    clutter: [2 pick|shovel, 2 nuggets, 1 bowl, 1 lantern]
  gem-cutters-den:
    floor: boards
    groups: [cutters-table, grindstone, sample-bench, chest, pedestal, shelf-run, locker]
    clutter: [2-3 gemstones, 1-2 crystals, 1 hammer]
