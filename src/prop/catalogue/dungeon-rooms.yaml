# The rooms of a dungeon. Those that differ from one of these only by a text's detail follow it.
interiors:
  pillared-hall:
    floor: flags
    formal: yes
    groups: [0-1 carpet, 2 statue-on-plinth|brazier, 2 bench-by-wall|urn,
             2 honoured-statue|fireside-benches]
    clutter: [2 banner, 2 torch, 1 stones|shield]
    grand: grand-pillared-hall
  roped-hall:
    floor: flags
    formal: yes
    groups: [belled-rope, 2 statue-on-plinth|brazier, 2 bench-by-wall|urn]
    clutter: [2 banner, 2 torch]
    grand: grand-pillared-hall
  rotunda:
    floor: tiles
    formal: yes
    groups: [star-pavement>floor-star, 2 honoured-statue|fireside-benches]
    clutter: [2 bust|stone-bench, 2 torch, 1 stones, 2 banner]
    grand: grand-rotunda
  calendar-rotunda:
    floor: tiles
    formal: yes
    groups: [floor-dial, reckoning-table, 2 armillary-on-dais>armillary]
    clutter: [2 bust|stone-bench, 2 torch, 1 stones, 2 banner]
    grand: grand-calendar-rotunda
  pendulum-rotunda:
    floor: tiles
    formal: yes
    groups: [swinging-pendulum>pendulum, reckoning-table, 2 armillary-on-dais>armillary]
    clutter: [2 stone-bench, 2 torch, 1 stones, 2 banner]
    grand: grand-pendulum-rotunda
  shrine:
    floor: tiles
    formal: yes
    groups: [idol-and-altar>small-altar, 0-1 carpet, 2 ancestor-shrine>ancestor-island, 2 brazier]
    clutter: [4 candles, 2 offering-bowl|urn, 2 banner, 1-2 kneeler]
  sculpture-gallery:
    floor: tiles
    formal: yes
    groups: [sculpture-on-show, 6-8 statue-on-plinth, 0-2 bench-by-wall]
    clutter: [2 torch|banner, 2 bust, 1 shards]
  mosaic-gallery:
    floor: flags
    formal: yes
    groups: [hunt-mosaic, 4 statue-on-plinth, 2 honoured-statue]
    clutter: [2 torch, 2 bust, 1-2 shards]
  well-room:
    floor: cobbles
    groups: [well-head>well-with-bucket>well, 0-1 trough, 0-2 camp-stores]
    clutter: [2-3 barrel|urn|tub, 2 bucket|jar, 1-2 torch, 2 moss|puddle]

  still-grotto:
    groups: [lily-lake|crystal-lake|forded-lake|driftwood-lake|boat-at-jetty, mossy-shore,
             0-1 floating-lilies|rocks-in-pool, 1-2 stalagmites, 1-2 boulders, 1-2 fern-bank]
    clutter: [1 glowcaps, 1 stalagmite, 2 moss, 1 fern, 1 fishing-net|basket]
  beasts-den:
    floor: earth
    groups: [beasts-bed, gnawed-kill>bone-midden, 1-2 bone-midden|boulder-field, 1 bones,
             0-1 bone-pile]
    clutter: [3 bones, 2 bone|skull, 1 claw-marks, 1 shield|rags, 1-2 boulder|stalagmite, 1-2 straw,
              1 stones]
  mushroom-wood:
    floor: earth
    groups: [violet-parasol, 1-2 giant-mushroom, 1-2 brown-caps, 1 glowcaps, 1-2 mushroom]
    clutter: [2 toadstools, 2-3 moss, 0-1 puddle, 1 basket|log]
    grand: grand-mushroom-wood
  swallow-cave:
    groups: [swallow-hole>sink-hole, lost-expedition|shored-wall, 1-2 boulders, 0-1 stalagmites,
             2-3 fern-bank|stalagmite-grove]
    clutter: [1 stones, 1 rope|lantern, 1 moss|bone, 1 roots|lost-pack]
  diggings:
    floor: earth
    groups: [shored-wall, 0-1 mine-cart|cart, gold-dig>spade-work>rubble, crate,
             spoil-and-barrow>sorted-ore, 1-2 sorted-ore|timber-crib]
    clutter: [1 glittering-seam, 1 lantern, 1 bucket|sack|planks, 1-2 stones, 1 boulder|rubble]
  delvers-camp:
    groups: [four-bedrolls, 1-2 pitched-tent, stores-island>small-depot>stores-knot, camp-stores,
             sack-pile, barrel, crate, firewood]
    clutter: [1-2 stones, 2 rope|boots|lantern, 1 boulder|stalagmite, 1 fern|moss]
    grand: grand-camp
  crystal-hollow:
    groups: [great-crystal>crystals, 3-5 crystals, 0-2 crystal-outcrop]
    clutter: [3-4 crystals, 2-3 stones, 0-1 puddle, 1 stalagmite]
  glow-worm-roost:
    groups: [glowing-terraces, 1-2 fern-bank|stalagmite-grove, 2 stalagmites, 1 boulders,
             1-2 glowcaps|brown-caps]
    clutter: [5-6 glow-worms, 1 puddle, 1-2 stones, 1 moss, 1-2 fern|toadstools]
  high-roost:
    groups: [2 fouled-column, 0-1 bone-midden, 1 stalagmites, 1 boulders, bones]
    clutter: [3-4 bat-droppings, 4-6 bat, 2 bone|skull, 1-2 stones, 1 stalagmite,
              1 brown-caps|lost-pack]

  cistern:
    floor: flags
    groups: [pillars-in-pool, water-gate>valve, 1-2 barrel]
    clutter: [1 wall-spout, 1 pressure-tank|tub, 1 barrel, 1 bucket, 1 moss]
    grand: grand-cistern
  boatmans-cistern:
    floor: flags
    groups: [boat-afloat, water-gate>valve, barrel]
    clutter: [1 wall-spout, 1 mooring-ring, 1 rope|fishing-net, 1 moss]
    grand: grand-boatmans-cistern
  drowned-hall:
    floor: tiles
    groups: [pillars-in-pool, 2-3 broken-pillar, fallen-drum, 0-1 fallen-statue, 1-2 rubble]
    clutter: [1 puddle, 1-2 moss, 1-2 shards|planks, 1 banner, 1 fern]
    grand: grand-drowned-hall
  bath:
    floor: tiles
    groups: [plunge-bath>dolphin-fountain, 0-2 bench-by-wall]
    clutter: [2 stone-bench, 1 tub, 2 urn|jug, 1 puddle]
  pump-room:
    floor: flags
    groups: [pump, wall-manifold, valve, tub, barrel]
    clutter: [1 wall-spout, 1 puddle, 1-2 bucket|hammer]
  sump:
    floor: earth
    groups: [floating-wreckage, mud-bank, 1-2 boulders, 1-2 fern-bank|bone-midden]
    clutter: [1 refuse, 1 fern, 2 moss, 1 bones]
  wet-cellar:
    floor: flags
    groups: [floating-wreckage, 1-2 cask-row, 2 barrel-row, shelf-run]
    clutter: [1 puddle, 2-3 cask|keg, 1-2 moss, 1-2 bottle|planks]
  sluice:
    floor: flags
    groups: [water-gate, grate, wall-manifold, 0-1 valve]
    clutter: [1 wall-spout, 3 puddle, 2 moss, 1 bucket]
  sunken-chapel:
    floor: tiles
    groups: [mussel-altar, 2 pew-by-wall, 1-2 winged-statue, font]
    clutter: [1 puddle, 2 moss, 1 planks|kneeler, 1 fern]
  dungeon-quay:
    floor: cobbles
    groups: [boat-at-quay>boat-in-dock>boat-afloat, wall-depot>small-depot>stores-knot,
             crate-stack>crate, barrel-row, sack-pile, 0-2 camp-stores]
    clutter: [1 rope, 1 lantern, 1 fishing-net, 1 barrel|keg, 1 moss|puddle]

  dungeon-gatehouse:
    floor: flags
    formal: yes
    groups: [0-1 staked-way, 2 sentry-post, 2 weapon-rack, 2 brazier, portcullis-winch]
    clutter: [2 banner, 2 torch, 1 shield|bone]
  toll-room:
    floor: flags
    groups: [toll-desk>writing-desk, strongbox, table-by-wall, 1-2 bench, barrel|crate]
    clutter: [2 coins|papers, 1-2 torch, 1 sack]
  hounds-kennel:
    floor: straw
    groups: [chained-beast>tether, 1 chains]
    clutter: [1 trough, 1 bone-pile, 2 claw-marks, 1 torch, 1 bucket]
  guarded-cave:
    floor: earth
    groups: [2-3 boulders, 2 stake-barrier, 2 rubble]
    clutter: [2 skull|bones, 2 stones, 1 moss, 1 shield|sword, 1 fern|toadstools]
  hall-of-statues:
    floor: tiles
    formal: yes
    groups: [four-statues, 2-4 bench-by-wall]
    clutter: [2 torch, 2 banner, 2 candles|offering-bowl]
  fountain-court:
    floor: cobbles
    formal: yes
    groups: [fountain-square]
    clutter: [2 stone-bench, 2 plant|urn, 1 coins, 1 puddle]
    grand: grand-fountain-court
  ledger-archive:
    floor: boards
    groups: [great-ledger>lectern, writing-desk, 0-1 table-by-wall, many scroll-wall|book-wall]
    clutter: [4-5 papers|scrolls|book-pile, 1 candle-stand]
  brazier-room:
    floor: flags
    formal: yes
    groups: [four-braziers]
    clutter: [4 torch, 2 great-jar, 2 firewood]
  outer-vault:
    floor: flags
    groups: [4-5 gold-by-wall, coin-heap, 1-2 ingots|urn]
    clutter: [2 coins, 2 torch, 1 sack]
  emptied-vault:
    floor: flags
    groups: [4-5 emptied-chest, bare-shelves]
    clutter: [1-2 papers, 2 torch, 2 rags|shards, 1 lantern, 1 web]
  long-gallery:
    floor: tiles
    formal: yes
    groups: [4 armour-stand|bust, 2 bench-by-wall]
    clutter: [4 banner|torch, 2 urn]
  flooded-cave:
    groups: [floating-wreckage, wrecked-camp, 1-2 boulders]
    clutter: [1 puddle, 1 stalagmite, 1 moss, 1 planks|rope, 2 fern]
  turtle-cave:
    groups: [stony-shore, 1 stalagmites]
    clutter: [3 puddle, 2 moss, 1-2 flotsam|boots, 2 fern]
  prison:
    floor: flags
    groups: [2 lock-up>cage, prisoners-straw, cage, stocks, 1-2 chains, 0-1 iron-maiden]
    clutter: [2 straw, 1 ball-and-chain, 1 torch, 1 bucket|stool]
  sanctum:
    floor: flags
    formal: yes
    groups: [ritual-altar>altar-on-dais>small-altar, 2 idol]
    clutter: [2 drapes, 1-2 brazier, 1 candles, 1 skull|stain]
    grand: grand-sanctum
  dragons-lair:
    groups: [heaped-gold>gold-drift>coin-heap, 2 bone-pile, 2-3 boulders, 2 stalagmites, skeleton]
    clutter: [2 coins, 1 shield|sword|helmet, 1-2 bone|skull, 1 stones, 1 crystals|coin-heap]
    grand: grand-dragons-lair
  great-tomb:
    floor: tiles
    formal: yes
    groups: [great-open-tomb>open-sarcophagus, 4 sentry-post]
    clutter: [1 torch, 2 urn|open-chest, 1 candles, 1 bone|coins]
    grand: grand-great-tomb
  reliquary:
    floor: tiles
    formal: yes
    groups: [sword-relic>sword-altar]
    clutter: [4 relic-case, 2 banner]
  lantern-reliquary:
    floor: tiles
    formal: yes
    groups: [lantern-relic>lantern-altar]
    clutter: [4 relic-case, 2 candles]
  wizards-study:
    floor: boards
    groups: [planning-table>chart-table>writing-desk, alembic-bench, chest, armillary,
             2-3 book-wall]
    clutter: [3 book-pile|papers|scrolls, 1 candle-stand]
  strongroom:
    floor: flags
    groups: [strongbox, 1-2 ingots, 1-2 sack-pile|chest]
    clutter: [3 coins, 1-2 sack|ingots, 1 lantern]
  torture-room:
    floor: flags
    groups: [torture-rack>questioning, iron-maiden, brazier, cage, 1-2 chains, stocks]
    clutter: [1 grate, 3 stain, 1 ball-and-chain, 1 bucket, 1-2 torch]
