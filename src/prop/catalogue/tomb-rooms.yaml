# Burial rooms. Those that differ from one of these only by a text's detail follow it.
props:
  curse-tablet:
    size: 0.8x0.6
    stands: wall
    solids:
      - prism -0.4 0.3 -0.4 -0.16 -0.24 -0.3 0.24 -0.3 0.4 -0.16 0.4 0.3 top 0.5 iron plan
      - line -0.26 -0.06 0 -0.22 0.26 -0.06 0 0.08 -0.26 -0.06 thick 0.04 linen base 0.5 top 0.51
        plan
      - oval 0.11 base 0.5 top 0.51 edgeless at 0 -0.07 plan
      - line -0.04 0.22 0.04 0.13 thick 0.04 base 0.5 top 0.51 at -0.24 0 times 4 0.16 0 plan
      - prism -0.38 0 0.38 0 0.38 0.74 0.22 0.92 -0.22 0.92 -0.38 0.74 upright deep 0.16 slate
      - prism -0.26 0 0 0.14 0.26 0 0 -0.14 upright base 0.62 linen at 0 0.08
      - oval 0.12 upright base 0.56 hollow at 0 0.08
      - line -0.26 0 -0.2 0.14 -0.12 0 -0.04 0.14 0.02 0 0.12 0.14 0.16 0 0.26 0.14 upright base 0.2
        thick 0.03 edgeless linen at 0 0.08
  open-wardrobe:
    size: 0.96x0.8
    symbol: locker
    solids:
      - box 0.9 0.48 top 1.2 timber at 0 -0.16
      - box 0.78 0.4 inlay wood at 0 -0.13 plan
      - oval 0.21 0.42 base 1.2 top 1.22 cloth at -0.25 -0.1 times 3 0.25 0 plan
      - line -0.4 -0.14 0.4 -0.14 thick 0.03 iron base 1.22 top 1.25 plan
      - box 0.06 0.36 top 1.2 timber at 0.45 0.24 turn -12 mirror
      - box 0.76 1 upright base 0.1 hollow at 0 0.08
      - prism 0 0.8 0.1 0.72 0.12 0 -0.12 0 -0.1 0.72 upright base 0.25 cloth at -0.25 0.08 times 3
        0.25 0
      - box 0.96 0.52 base 1.2 top 1.27 timber at 0 -0.15 side
  laid-out-robe:
    size: 0.96x0.9
    stands: floor
    solids:
      - box 0.96 0.9 round 0.05 top 0.4 wood legs
      - prism 0.08 -0.36 0.22 -0.33 0.43 -0.06 0.3 0.03 0.17 -0.14 0.26 0.38 -0.26 0.38 -0.17 -0.14
        -0.3 0.03 -0.43 -0.06 -0.22 -0.33 -0.08 -0.36 0 -0.26 inlay cloth
      - box 0.07 0.62 inlay gold at 0 0.07

interiors:
  weighted-crypt:
    floor: flags
    formal: yes
    groups: [2-4 weighted-coffin-row, 1-2 rubble]
    clutter: [2 torch, 2-3 stones, 1 skull, 1 web]
  ossuary:
    floor: flags
    groups: [skull-pillar, 2 bone-pile]
    clutter: [2 green-lamp, 9-10 skull-ledge, 2 bones, 1-2 candles]
  chandelier-ossuary:
    floor: flags
    groups: [bone-chandelier, 2 bone-pile]
    clutter: [9-10 skull-ledge, 1 bones, 1-2 candles]
  embalming-room:
    floor: flags
    groups: [embalming-table>embalming-slab, embalmers-bench, tub, canopic-jars, shelf-run,
             jar-cluster, salt-trough|coffin-on-trestles]
    clutter: [1-2 stain, 1-2 rags|bucket, 1 candle-stand]
  funeral-chapel:
    floor: tiles
    formal: yes
    groups: [wall-altar, bier>coffin-on-trestles, lectern, 2 pew-by-wall, 4-6 drawn-drapes]
    clutter: [1 wreath, 1 flowers]
    grand: grand-funeral-chapel
  hall-of-ancestors:
    floor: tiles
    formal: yes
    groups: [0-1 carpet, 2 ancestor-shrine>ancestor-island, 6-8 statue-on-plinth]
    clutter: [2 banner, 2 candles|offering-bowl]
    grand: grand-hall-of-ancestors
  # The coffin mostly lies by a wall. It goes in the middle when every wall has a door.
  burial-niche:
    floor: flags
    groups: [coffin-at-wall>lone-coffin]
    clutter: [2 urn-ledge|great-jar, 2 candle-stand, 1 wreath, 1 grave-slab, 1 candles]
  knights-niche:
    floor: flags
    groups: [knight-at-wall>knight-at-rest]
    clutter: [2 blue-lamp, 2 armour-stand, 3 candles, 2 shield, 1 sword, 2 banner]
  opened-niche:
    floor: flags
    groups: [ajar-at-wall>coffin-ajar]
    clutter: [2 urn-ledge|great-jar, 2 candles, 1 bedroll, 1 sack, 1 bottle-heap]
  mausoleum:
    floor: tiles
    formal: yes
    groups: [tomb-of-honour>great-sarcophagus, 2 brazier, 2 winged-statue]
    clutter: [2 urn, 2 banner, 1 wreath]
    grand: grand-mausoleum
  gilded-mausoleum:
    floor: tiles
    formal: yes
    groups: [gilded-tomb>gilded-sarcophagus, 2 brazier, 2 winged-statue]
    clutter: [2 urn, 2 banner, 1 wreath]
    grand: grand-gilded-mausoleum
  sealed-mausoleum:
    floor: tiles
    formal: yes
    groups: [sealed-tomb>sealed-sarcophagus, 2 brazier, 2 sentry-post]
    clutter: [2 urn, 2 torch, 1 shards]
    grand: grand-sealed-mausoleum
  offering-room:
    floor: tiles
    formal: yes
    groups: [offerings, 2 great-jar-row, 2 urn]
    clutter: [4 offering-bowl|basket, 2 candles, 1-2 flowers|coins]
  mourners-walk:
    floor: flags
    formal: yes
    groups: [knee-grooves, 2 bench-by-wall, 2 phial-wall, 2 winged-statue]
    clutter: [2 blue-lamp, 2 candles, 2 drapes, 1-2 flowers|wreath]

  processional:
    floor: tiles
    formal: yes
    groups: [carpet, 2-4 mural-wall, 2 gift-island, 2 obelisk|stone-jackal, 2 grave-tribute]
    clutter: [4 mural, 2 blue-lamp|violet-lamp, 2 torch, 1 petals]
    grand: grand-processional
  painted-chamber:
    floor: tiles
    groups: [lit-pavement, 2-3 mural-wall]
    clutter: [10 mural, 2 blue-lamp, 2 urn|jar, 1-2 bowl]
  consorts-tomb:
    floor: tiles
    formal: yes
    groups: [effigy-tomb>great-sarcophagus, 2 great-jar, 2 winged-statue]
    clutter: [2 candle-stand, 2 chest|canopic-jars, 1-2 flowers]
    grand: grand-consorts-tomb
  consorts-double-tomb:
    floor: tiles
    formal: yes
    groups: [tomb-for-two>double-sarcophagus, 2 great-jar, 2 winged-statue]
    clutter: [2 candle-stand, 2 chest, 2 book-pile]
    grand: grand-consorts-double-tomb
  eternal-pantry:
    floor: flags
    groups: [jar-store>gift-island, 2 great-jar-row, offering-table, jar-cluster,
             many great-jar-row|sack-pile]
    clutter: [2-3 basket|jar, 2 loaf, 1 offering-bowl]
  chariot-house:
    floor: flags
    groups: [parked-chariot>chariot-by-wall, weapon-rack, 2 spare-wheel, trough, hay-bale, chest,
             0-2 horse-team]
    clutter: [1-2 shield, 1 straw, 2 torch, 1 bucket|rope]
    grand: grand-chariot-house
  harnessed-chariot-house:
    floor: flags
    groups: [chariot-and-team, weapon-rack, 2 spare-wheel, trough, hay-bale, 0-2 horse-team]
    clutter: [1-2 shield, 1 straw, 2 torch, 1 bucket|rope]
    grand: grand-chariot-house
  wrapping-room:
    floor: flags
    groups: [embalming-table>embalming-slab, linen-reel, salt-trough, canopic-jars, 2 jar-cluster,
             embalmers-bench|burial-shelves]
    clutter: [2 rags, 1-2 basket|sack, 1 torch]
  cats-tomb:
    floor: tiles
    formal: yes
    groups: [cat-shrine, 2 urn]
    clutter: [2 green-lamp, 2 candles, 2-3 offering-bowl|jar, 2 kneeler|bone]
  sky-chamber:
    floor: tiles
    formal: yes
    groups: [sun-dais>floor-sun>floor-star, 2 reckoning-table>armillary]
    clutter: [2 stone-bench, 1 candles]
    grand: grand-sky-chamber
  scribes-cell:
    floor: flags
    groups: [scribes-desk, many scroll-wall]
    clutter: [4-5 scrolls|papers, 1 basket, 1 candles]
  stone-garden:
    floor: cobbles
    formal: yes
    groups: [dry-fountain, 4-6 jade-tree, 2 bench-by-wall]
    clutter: [2 green-lamp, 2 plant, 2 petals]
    grand: grand-stone-garden
  honour-guard:
    floor: flags
    formal: yes
    groups: [four-soldiers, 2 arms-display, 2 weapon-rack, gong, 2 brazier]
    clutter: [2-3 banner, 2 shield]
    grand: grand-honour-guard

  sleepers-row:
    floor: flags
    groups: [2 burial-shelves, many burial-shelves|urn-wall]
    clutter: [2 blue-lamp|green-lamp|violet-lamp, 2 candles, 2-3 bone|skull, 1-2 jar|wreath]
  urn-hall:
    floor: flags
    groups: [urn-stand>great-jar, jar-store>gift-island, 2-3 urn]
    clutter: [2 blue-lamp|green-lamp|violet-lamp, 4 urn-ledge, 5-6 urn, 1-2 shards, 1-2 candles]
  family-vault:
    floor: flags
    groups: [family-coffins>coffin-row, bench-by-wall, 2 bust, 1-2 urn-wall]
    clutter: [1-2 wreath|flowers, 1 candle-stand, 1 banner]
    grand: grand-family-vault
  bone-house:
    floor: earth
    groups: [bone-cairn|bones-laid-out|charnel-heap, 1-2 skull-wall|burial-shelves, 2 bone-pile,
             0-1 skeleton]
    clutter: [2 green-lamp, 4 skull-ledge, 3 long-bone-stack, 1 bones, 1 lantern]
  vigil-chapel:
    floor: flags
    formal: yes
    groups: [small-altar, pews, lectern, 2 winged-statue|font]
    clutter: [2 candle-stand, 3 candles, 1 kneeler]
    grand: grand-vigil-chapel
  sextons-nook:
    floor: flags
    groups: [sextons-chair, shelf-run, brazier|side-table, headstone-stack>headstone, 0-1 urn-wall]
    clutter: [1 lantern, 2 shovel|broom, 2 bucket|jug|papers, 1 wreath]
  masons-shop:
    floor: earth
    groups: [carvers-floor>half-carved-angel, masons-staging, headstone-stack, work-bench,
             2 dressed-block, rubble]
    clutter: [3 stones, 1-2 hammer, 1 bucket|lantern]
  wake-room:
    floor: flags
    groups: [dining-table>table-by-wall, coffin-on-trestles, funeral-gifts>gift-island, cask-row,
             dresser, barrel-corner]
    clutter: [2 drapes, 2 candle-stand, 2 wreath, 1 urn-ledge, 1 mug|bottle]
    grand: grand-wake-room
  passing-bell:
    floor: flags
    groups: [hung-bell>great-bell>bell]
    clutter: [2-3 stone-bench, 2 rope|stool, 3 candles, 1 drapes]

  robbers-burrow:
    floor: earth
    groups: [3 crawl-hole, spade-work, plunder-sheet|sheet-camp, rubble, shored-wall,
             1 crate|emptied-chest, 0-2 grave-tribute|sorted-ore]
    clutter: [1 lantern, 2 sack|bucket|planks, 1 lost-pack, 2 shards|urn]
  sharing-out-cave: sharing-out-vault
  sharing-out-vault:
    floor: earth
    groups: [five-shares, plunder-sheet, sheet-camp>bedroll,
             stores-island>small-depot>crate>stores-knot, open-chest,
             jar-store>sack-pile>gift-island]
    clutter: [2 urn|jar, 1 coins, 1 lantern|rope]
  rifled-vault:
    floor: flags
    groups: [opened-tomb>open-sarcophagus, plunder-sheet, 2 emptied-chest, rubble,
             0-1 fallen-statue]
    clutter: [3 shards, 2 bone|rags, 1 pick, 1 coins|lantern, 1 web]
    grand: grand-rifled-vault
  root-hall:
    floor: earth
    groups: [2-3 yew-roots, 1 glowcaps, 1-2 brown-caps, 1-2 stone-coffin, skeleton]
    clutter: [2 roots, 1 moss, 1 toadstools, 1 skull, 1-2 fern]
  older-barrow:
    floor: earth
    groups: [stone-circle>barrow-stone, skeleton, 2 jar-cluster|urn, 2 boulders]
    clutter: [1-2 shield|sword, 1-2 bone|shards, 1 moss]
  sand-drift:
    floor: flags
    groups: [buried-statue, 2-3 drifted-sand, 2 broken-pillar, fallen-drum, 1-2 rubble,
             1-3 fallen-column, 0-2 sand-cone]
    clutter: [1 drifted-sand, 2 shards|jar, 1 skull]
  spiders-weavery:
    groups: [0-1 great-web, 2-3 web, 2-3 cocoon, 1 dead-explorer|skeleton]
    clutter: [2-3 web, 2-3 bone|skull|rags, 1 stones, 1 stalagmite|boulder, 1 toadstools,
              1 lost-pack]
  sprung-trap:
    floor: flags
    groups: [spike-bed, skeleton, rubble]
    clutter: [2 dart-holes, 2 stones, 1 stain, 2 boots|lantern|sack]
  black-pool:
    groups: [rocks-in-pool, shore-shrine, 1-2 stalagmites, 1 boulders]
    clutter: [2 violet-lamp, 3 candles, 1 urn|stalagmite, 1 bones, 1 fern|moss]

  jackal-porch:
    floor: flags
    formal: yes
    groups: [carpet, 2 stone-jackal, 2 obelisk, 2 brazier|mural-wall]
    clutter: [2 offering-bowl, 2 torch, 1-2 bone]
  ushers-hall:
    floor: tiles
    formal: yes
    groups: [carpet, lectern, 2 clay-soldier, 4-6 pew-by-wall|bench-by-wall, gong]
    clutter: [2 violet-lamp, 2 candle-stand, 2 banner|drapes]
  last-watch:
    floor: flags
    groups: [lit-pavement, arms-display, 1-2 weapon-rack, 1 bone-pile]
    clutter: [2 rack|armour-stand, 3 shield|sword, 1 banner, 1 skull]
  robbers-dig:
    floor: earth
    groups: [shored-wall, crawl-hole, spade-work, sheet-camp|small-depot|stores-knot, rubble, crate,
             0-1 cart, 1-2 bedroll]
    clutter: [1 lantern, 1-2 shards|urn, 1 rope|bucket]
  weighing-room:
    floor: tiles
    formal: yes
    groups: [great-scales>scales-altar]
    clutter: [2 violet-lamp, 2 canopic-jars, 2 mural, 2 candles]
  room-of-jars:
    floor: tiles
    formal: yes
    groups: [four-jars]
    clutter: [4 mural, 2 candles, 2 shards|kneeler]
  three-heirs:
    floor: tiles
    formal: yes
    groups: [three-heirs, 2 brazier, 2 mural-wall|bench-by-wall]
    clutter: [2 mural, 2-3 banner, 2 urn, 1 wreath]
  gaming-room:
    floor: tiles
    groups: [board-game>game-table, 1-2 settle, chest, 1 mural-wall]
    clutter: [2 mural, 2 candle-stand, 2 kneeler, 1-2 playing-cards|coins|jug]
  decoy-tomb:
    floor: tiles
    formal: yes
    groups: [gilded-tomb>gilded-sarcophagus, 2 obelisk, 2 gold-by-wall]
    clutter: [4 banner|torch, 1 bone]
  hourglass:
    floor: flags
    groups: [pouring-sand>sanded-grate]
    clutter: [4 sand-pile, 3 carved-mouth, 1 bones]
  hall-of-curses:
    floor: flags
    formal: yes
    groups: [4-6 curse-tablet]
    clutter: [2 violet-lamp, 2 curse-tablet, 3 skull|bones|stain]
  spare-graves:
    floor: flags
    groups: [2 waiting-coffins, 1-2 padded-coffin, clay-servants, linen-reel]
    clutter: [1 planks, 1-2 wreath, 1-2 candle-stand, 1 headstone]
  burial-chamber:
    floor: tiles
    formal: yes
    groups: [gilded-tomb>gilded-sarcophagus, 2 stone-jackal, 2 gold-by-wall, 2 canopic-jars,
             2-4 mural-wall, 2 great-jar]
    clutter: [4 mural, 1 torch, 1 candles|offering-bowl]
    grand: grand-burial-chamber
  silent-court:
    floor: tiles
    formal: yes
    groups: [throne-on-dais>throne, carpet, 2 lit-pavement, 2 statue-row, 2 obelisk, 2-4 mural-wall]
    clutter: [2 mural, 2 blue-lamp, 1 candles, 1 torch]
    grand: grand-silent-court
  last-shore:
    groups: [barge-afloat>boat-afloat, 2 obelisk, 2 brazier, bone-pile, 1-2 boulders]
    clutter: [1-2 candles, 1 coins, 1-2 stones, 1 urn|mooring-ring]
  hall-of-waking:
    floor: flags
    formal: yes
    groups: [waking-bell>hung-bell>great-bell, 4 brazier]
    clutter: [2-3 stone-coffin, 1 drapes, 1 candles, 1 bone|skull]
    grand: grand-hall-of-waking
  grave-goods:
    floor: tiles
    groups: [treasure-chests, chest, clay-servants, jar-cluster, coin-heap, many chest|great-jar]
    clutter: [2 blue-lamp, 2 coins, 2 offering-bowl|shield|ingots]
  regalia-room:
    floor: tiles
    groups: [hollow-crown>robed-statue, chest, 2 open-wardrobe, laid-out-robe, vanity]
    clutter: [1 looking-glass, 1 veil-pegs, 0-1 relic-case, 1 boots]
  true-grave:
    floor: flags
    formal: yes
    groups: [plain-grave>long-coffin]
    clutter: [2 headstone, 2 chest|urn, 1-2 wreath]
  architects-nook:
    floor: flags
    groups: [chest, scribes-desk, scroll-wall, dressed-block|obelisk]
    clutter: [3-4 scrolls|papers, 1 rope|hammer, 1 lantern, 1 toy-pyramid, 1 mural]

  ship-burial:
    floor: earth
    groups: [berthed-sun-ship>berthed-short-sun-ship, 2 spare-oars, 2 great-jar-row]
    clutter: [2 rope, 1-2 shield, 1 basket]
    grand: grand-ship-burial
  little-kingdom:
    floor: tiles
    formal: yes
    groups: [kingdom-on-show, 2 model-town, 2 model-mountain|model-farm]
    clutter: [2 stone-bench, 1 candle-stand]
    grand: grand-little-kingdom
  sphinx-court:
    floor: flags
    formal: yes
    groups: [sphinx-at-rest, 4 lesser-sphinx, 2 jar-store>gift-island, 2 brazier]
    clutter: [2 sand-pile, 1 bones]
    grand: grand-sphinx-court
  lotus-court:
    floor: tiles
    groups: [lotus-tank, 4 palm, 2 stone-bench]
    clutter: [2 blue-lamp, 2 jar, 1 petals]
    grand: grand-lotus-court
  crocodile-crypt:
    floor: flags
    groups: [crocodiles-abreast|crocodile-bier|crocodile-tank|crocodile-brood|crocodile-pair,
             trough|canopic-jars|linen-reel, 0-2 mural-wall|palm]
    clutter: [2 green-lamp|torch|blue-lamp, 2-3 wrapped-hatchling, 2 offering-bowl|great-jar]
  elephants-tomb:
    floor: earth
    formal: yes
    groups: [great-elephant-at-rest>elephant-at-rest]
    clutter: [2 crossed-tusks, 2 hay-bale, 1 basket]
    grand: grand-elephants-tomb
  players-vault:
    floor: tiles
    groups: [dead-players, 2-3 seated-elder, 1-2 burial-shelves|urn-wall]
    clutter: [1 gong, 1 xylophone, 2 papers, 2 candle-stand, 2 mural, 2 urn]
  last-bedchamber:
    floor: tiles
    groups: [lion-bed-and-fans>lion-bed, vanity, screen, chest]
    clutter: [1 looking-glass, 2 drapes, 1 jug]
  hall-of-faces:
    floor: tiles
    groups: [2 death-mask-row, 0-1 offering-table, 2 death-mask-row, 2 mask-shelf]
    clutter: [2 candles, 1 shards]
  nursery-tomb:
    floor: tiles
    groups: [nursery-shrine>nursery-grave>childs-coffin, rocking-horse, dolls-house,
             0-2 winged-statue, 1-2 urn-wall, 0-1 clay-servants]
    clutter: [2 blue-lamp, 3 toys, 1 toy-horse, 2 candles, 2 mural, 2 flowers|wreath]
  pyramid-room:
    floor: flags
    formal: yes
    groups: [great-pyramid-on-floor>pyramid-on-floor, 2 brazier, 2 lesser-sphinx|toy-pyramid]
    clutter: [2 sand-pile, 1 torch, 2 offering-bowl|mural]
    grand: grand-pyramid-room

  burning-place:
    floor: cobbles
    groups: [pyre-in-ash-ring>laid-pyre, 2 wood-pile, 2 urn-wall, 2 stone-bench, 2 brazier]
    clutter: [1 firewood, 3 urn, 2 scorch, 1-2 wreath|flowers, 1 candle-stubs|shovel]
    grand: grand-burning-place
  paupers-acre:
    floor: earth
    groups: [2 pauper-row, waiting-grave, many pauper-row]
    clutter: [1 shovel, 1 lantern, 1 stones]
    grand: grand-paupers-acre
  coffin-works:
    floor: flags
    groups: [coffin-in-making>coffin-carcass, 3 coffins-for-sale, work-bench, timber-stack]
    clutter: [2 planks, 2 straw, 1 keg, 1 headstone, 1 lantern]
  taper-loft:
    floor: flags
    groups: [chandlers-floor>wax-vat, 2 taper-rack, beehive, many taper-rack]
    clutter: [3 candle-stubs, 3 candles, 2 urn-ledge|skull-ledge, 2 basket|small-crate|jar]
  mourners-maze:
    floor: flags
    formal: yes
    groups: [wide-maze-in-floor>maze-in-floor]
    clutter: [2 candle-stand, 2 stone-bench, 2 candles]
    grand: grand-mourners-maze
  bone-dance:
    floor: flags
    groups: [dance-of-bones|dance-round-fire|dance-round-pole|dance-on-carpet,
             2-3 burial-shelves|urn-wall, 1-2 coffin-ajar]
    clutter: [1 war-drum, 3 skull-ledge, 2 boots, 2 candle-stand]
  fever-pit:
    floor: cobbles
    groups: [open-lime-pit, cart, 2 sack-pile]
    clutter: [2 painted-cross, 1 shovel, 1 bucket]
  wreath-stall:
    floor: flags
    groups: [2 wreath-stand, stool, 1-2 flower-stall]
    clutter: [4 wreath, 3 flower-pot, 2 petals]
  founders-ring:
    floor: flags
    formal: yes
    groups: [founders-wheel>founders-cross, 2 watched-tomb|honoured-statue]
    clutter: [3 banner, 2 hammer, 1 candle-stand]
    grand: grand-founders-ring
  late-council:
    floor: tiles
    groups: [elders-in-session>elders-bench, scroll-wall]
    clutter: [2 papers, 2 banner, 1 candle-stand]
    grand: grand-late-council

  toppled-king:
    floor: flags
    groups: [king-laid-low>short-king-laid-low, masons-staging, 2 rubble, 2 broken-pillar]
    clutter: [2 stones, 1 rope, 1 pick]
    grand: grand-toppled-king
  coffins-afloat:
    floor: flags
    groups: [coffins-adrift, 2 empty-shelf]
    clutter: [2 blue-lamp, 2 puddle, 2 moss, 1 wreath]
    grand: grand-coffins-afloat
  beetle-nest:
    floor: earth
    groups: [beetles-at-work>beetle-ball, jar-store>gift-island, 2-3 beetle-brood|beetles-feeding,
             2 burrow, tomb-beetle, 2 bone-pile]
    clutter: [2 tomb-beetle, 1 coins, 1 rags]
  scholars-trench:
    floor: earth
    groups: [dug-in-squares, 2 finds-table, tent, ore-barrow, crate-stack]
    clutter: [2 bucket|basket, 1 shovel, 1 papers]
    grand: grand-scholars-trench
  ghouls-parlour:
    floor: flags
    groups: [ghouls-supper>coffin-lid-table, cauldron, 2 bone-pile]
    clutter: [2 green-lamp, 3 bone|skull, 2 stain, 1 butchers-block]
  boulder-run:
    floor: flags
    groups: [ball-in-its-run>stone-ball, rubble]
    clutter: [2 stones, 1 boots, 1 helmet, 2 carved-mouth]
  asp-pit:
    floor: flags
    groups: [sunken-asp-pit, jar-store>gift-island]
    clutter: [4 tomb-asp, 2 basket, 1 rope]
  stalled-theft:
    floor: flags
    groups: [hauled-obelisk>obelisk-on-rollers, portcullis-winch, plunder-sheet|masons-staging]
    clutter: [2 rope, 2 log, 1 lantern, 1 stones]

  # These fill a great hall with something other than a coffin on a dais.
  grand-ship-burial:
    floor: earth
    groups: [berthed-great-sun-ship>berthed-sun-ship>berthed-short-sun-ship,
             2 funeral-gifts|jar-store|gift-island, 4 spare-oars, 5 great-jar-row, 3 chest,
             2 bone-horse]
    clutter: [1 rope, 1 shield, 1 basket]
  grand-chariot-house:
    floor: flags
    groups: [chariot-and-team>parked-chariot, 3 chariot-bay, arms-display, 3 horse-team,
             2 grave-tribute, 2 weapon-rack, 3 spare-wheel, 2 hay-bale]
    clutter: [1 shield, 1 straw, 1 torch, 1 bucket|rope]
  grand-little-kingdom:
    floor: tiles
    formal: yes
    groups: [great-kingdom-on-show>kingdom-on-show, 2 model-town, 2 model-farm|model-mountain,
             0-1 aisle-model-town, 2 scroll-wall, 2 palm, chart-table]
    clutter: [1 stone-bench, 1 candle-stand, 1 mural]
  grand-sphinx-court:
    floor: flags
    formal: yes
    groups: [great-sphinx-at-rest>sphinx-at-rest, 10 aisle-sphinx,
             2 funeral-gifts|jar-store|gift-island, 4 lesser-sphinx, 2 great-brazier, gift-island]
    clutter: [1 sand-pile, 1 torch]
  grand-lotus-court:
    floor: tiles
    formal: yes
    groups: [great-lotus-tank>lotus-tank, 10 palm, 4 bench-by-wall]
    clutter: [1 jar, 1 petals]
  grand-elephants-tomb:
    floor: cobbles
    formal: yes
    groups: [great-elephant-at-rest>elephant-at-rest, 4 aisle-tusks,
             6 tusks-on-carpet>crossed-tusks, 4 palm, 2 bale-wall, 2 war-drum, 2 grave-tribute]
    clutter: [1 banner, 1 basket|straw]
  grand-pyramid-room:
    floor: flags
    formal: yes
    groups: [pyramid-precinct>pyramid-court>great-pyramid-on-floor>pyramid-on-floor,
             2 long-gilded-way, 4 aisle-sphinx, 2 grave-tribute, 2 honoured-statue, 4 palm,
             2 offering-table]
    clutter: [1 sand-pile, 1 torch, 1 great-jar|mural]
  grand-burning-place:
    floor: cobbles
    formal: yes
    groups: [pyre-in-ash-ring>laid-pyre, 4 aisle-brazier, 6 wood-pile, 4 urn-wall, 2 ash-pit]
    clutter: [1 firewood, 1 urn, 1 scorch]
  grand-paupers-acre:
    floor: earth
    groups: [paupers-cross, 10 aisle-pauper, 6 pauper-plot, 2 waiting-grave, 4 pauper-row, cart, 2
             bone-pile|rubble]
    clutter: [1 shovel|lantern, 1 stones, 1 bones|headstone, 1 roots|candles]
  grand-mourners-maze:
    floor: flags
    formal: yes
    groups: [great-maze-in-floor>wide-maze-in-floor>maze-in-floor, 6 winged-statue, 4 bench-by-wall,
             4 watched-tomb|honoured-statue]
    clutter: [1 candle-stand, 1 kneeler]
  grand-founders-ring:
    floor: flags
    formal: yes
    groups: [founders-wheel>founders-cross, 6 aisle-statue, 4 work-bench, 2 forge]
    clutter: [2 banner, 1 hammer]
  grand-late-council:
    floor: tiles
    formal: yes
    groups: [elders-in-circle>elders-in-session, 6 elders-bench, 4 scroll-wall, 2 scribes-desk]
    clutter: [1 papers, 1 banner]
  grand-toppled-king:
    floor: flags
    groups: [great-king-laid-low>king-laid-low>short-king-laid-low, 2 masons-staging|plunder-sheet,
             4 rubble, 3 fallen-drum, 3 broken-pillar, 2 scaffolding]
    clutter: [2 stones, 1 rope|pick]
  grand-coffins-afloat:
    floor: flags
    groups: [coffin-fleet>coffins-adrift, 4 empty-shelf, 3 coffin, 2 rubble]
    clutter: [1 blue-lamp, 1 puddle, 1 moss, 1 wreath|planks]
  grand-scholars-trench:
    floor: earth
    groups: [dug-in-squares, 2 further-trench, 2 sheet-camp|stores-island, 4 finds-table, 2 tent,
             spoil-heap, 2 ore-barrow, 2 crate-stack]
    clutter: [1 bucket|basket, 1 shovel|papers]
