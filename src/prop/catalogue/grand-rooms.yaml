# The interiors of rooms that have become great halls or caves. Their counts are for 120 cells.
interiors:
  plain-hall:
    formal: yes
    groups: [colossus-in-apse, long-carpet|long-tiled-way, 2 brazier]
  grand-pillared-hall:
    floor: flags
    formal: yes
    groups: [colossus-in-apse, long-carpet|long-tiled-way, 6 aisle-brazier, 2 arms-display,
             4 bench-by-wall, 2 statue-on-plinth, 2 honoured-statue, ancestor-island]
    clutter: [2 banner, 1 torch, 1 urn|shield]
  grand-rotunda:
    floor: tiles
    formal: yes
    groups: [compass-floor>star-pavement, 2 long-tiled-way, 4 honoured-statue, 2 ancestor-island,
             2 fireside-benches]
    clutter: [2 bust|stone-bench, 1 torch, 1 banner, 1 urn|candle-stand]
  grand-calendar-rotunda:
    floor: tiles
    formal: yes
    groups: [calendar-floor>floor-dial, 2 long-tiled-way, 2 armillary-on-dais, 2 ancestor-island,
             2 honoured-statue, reckoning-table, fireside-benches, reckoning-table, honoured-statue,
             4 great-brazier|statue]
    clutter: [2 bust|stone-bench, 1 torch, 1 banner, 1 urn|candle-stand]
  grand-pendulum-rotunda:
    floor: tiles
    formal: yes
    groups: [great-pendulum>swinging-pendulum, 2 long-tiled-way, 2 armillary-on-dais,
             2 ancestor-island, 2 honoured-statue, reckoning-table, fireside-benches,
             reckoning-table, honoured-statue, 4 great-brazier|statue, ancestor-island]
    clutter: [2 stone-bench, 1 torch, 1 banner, 1 urn|candle-stand]
  grand-feast-hall:
    floor: flags
    formal: yes
    groups: [table-in-apse, hall-fire, 4 aisle-table>feast-table, ox-spit, 4 cask-row, 2 dresser,
             4 table-by-wall, 4 round-table-with-chairs, 2 barrel-corner, 2 table]
    clutter: [2 banner, 1 torch, 1 bone|mug|stain, 1 brazier|barrel, 1 keg|sack|firewood, 0-1 pelt]
  grand-throne-room:
    floor: tiles
    formal: yes
    groups: [throne-in-apse>great-throne-on-dais, long-carpet, 8 aisle-sentry, 2 arms-display,
             4 gold-by-wall, 4 weapon-rack, 2 brazier]
    clutter: [2 banner, 1 torch]
  grand-sanctum:
    floor: flags
    formal: yes
    groups: [ringed-altar>ritual-altar>altar-on-dais, colossus-in-apse, 2 long-carpet,
             2 ancestor-shrine>ancestor-island, 4 statue-on-plinth]
    clutter: [2 drapes, 1 candles, 1 skull|stain]
  grand-fountain-court:
    floor: cobbles
    formal: yes
    groups: [ringed-fountain>fountain-square, 4 honoured-statue]
    clutter: [2 stone-bench, 2 plant|urn, 1 coins, 1 banner]
  grand-cistern:
    floor: flags
    groups: [round-tank, pillars-in-pool, wall-manifold, masons-staging|stores-island,
             2 barrel,
             3 fallen-column, 2 camp-stores]
    clutter: [1 wall-spout, 1 barrel|bucket, 1 moss]
  grand-boatmans-cistern:
    floor: flags
    groups: [round-tank, boat-afloat, 2 shanty-home|wall-depot|stores-island|lone-shanty, barrel,
             3 fallen-column, 2 camp-stores]
    clutter: [1 wall-spout, 1 mooring-ring|rope, 1 moss]
  grand-drowned-hall:
    floor: tiles
    groups: [colossus-in-apse, long-basin, pillars-in-pool, masons-staging, 4 broken-pillar,
             2 fallen-drum, fallen-statue, 2-3 rubble]
    clutter: [1 puddle, 1 moss, 1 shards|planks, 1 banner, 1 fern]
  grand-crypt:
    floor: flags
    formal: yes
    groups: [tomb-in-apse, long-carpet|long-tiled-way, 12 aisle-tomb>narrow-aisle-tomb,
             2 ancestor-shrine>ancestor-island, 4 urn|winged-statue, 4 watched-tomb|honoured-statue,
             ancestor-island]
    clutter: [1 candle-stand|torch, 1 bones|skull|wreath, 1 web|banner]
  grand-funeral-chapel:
    floor: tiles
    formal: yes
    groups: [altar-in-apse>wall-altar, bier, 2 long-carpet, 12 aisle-pews, lectern,
             2 ancestor-shrine>ancestor-island, 6 drawn-drapes, 4 watched-tomb|honoured-statue]
    clutter: [1 wreath|flowers]
  grand-hall-of-ancestors:
    floor: tiles
    formal: yes
    groups: [colossus-in-apse, long-carpet|long-tiled-way, 10 aisle-statue,
             4 ancestor-shrine|funeral-gifts|gift-island, 4 statue-on-plinth, ancestor-island]
    clutter: [2 banner, 1 candles|offering-bowl]
  grand-mausoleum:
    floor: tiles
    formal: yes
    groups: [ringed-tomb>tomb-of-honour, 2 long-tiled-way, 2 gift-island, 4 winged-statue,
             4 watched-tomb|honoured-statue, gift-island]
    clutter: [2 urn, 1 banner, 1 wreath]
  grand-gilded-mausoleum:
    floor: tiles
    formal: yes
    groups: [ringed-gilded-tomb>gilded-tomb, 2 long-tiled-way, 2 gift-island, 4 winged-statue,
             4 grave-tribute|watched-tomb]
    clutter: [2 urn, 1 banner, 1 wreath]
  grand-sealed-mausoleum:
    floor: tiles
    formal: yes
    groups: [ringed-sealed-tomb>sealed-tomb, colossus-in-apse, 2 long-carpet, 4 sentry-post,
             4 watched-tomb|honoured-statue]
    clutter: [2 urn, 1 torch, 1 shards]
  grand-great-tomb:
    floor: tiles
    formal: yes
    groups: [ringed-open-tomb>great-open-tomb, colossus-in-apse, 2 long-carpet, 4 sentry-post,
             4 grave-tribute|watched-tomb]
    clutter: [1 torch, 2 urn|open-chest, 1 bone|coins]
  grand-cavern:
    groups: [wyrm-grave|rune-ring|buried-colonnade, anglers-pool|lily-pool, cave-pool,
             cave-shrine|hidden-cache|lost-expedition, 2 stalagmite-grove, boulder-field,
             2 fern-bank, 2 boulders]
    clutter: [1 moss, 0-1 brown-caps|crystals|bones]
  grand-mushroom-wood:
    floor: earth
    groups: [cave-pool, 4 mushroom-stand, 2 violet-parasol, 2 giant-mushroom, 4 brown-caps,
             2 glowcap-patch, 2 mushroom-patch]
    clutter: [1 toadstools, 1-2 moss, 1 fern|log]
  grand-dragons-lair:
    groups: [heaped-gold, 3 strewn-gold, 2 stalagmite-grove, 2 boulder-field, 3 bone-pile, skeleton]
    clutter: [1 coins, 1 shield|sword|helmet, 1 bone|skull, 1 crystals|coin-heap]
  grand-camp:
    groups: [four-bedrolls>camp-circle>campfire,
             3 stores-island|shanty-yard|plunder-sheet|sheet-camp, 3 pitched-tent, camp-kitchen,
             camp-stores, meat-rack, hide-frame, firewood, 2 boulder-field|fern-bank]
    clutter: [1 stones, 1 rope|boots|lantern, 1 lost-pack]

  plain-burial-hall:
    formal: yes
    groups: [tomb-in-apse>shrine-at-head,
             long-gilded-way|long-tiled-way, 6 aisle-tomb]
  grand-processional:
    floor: tiles
    formal: yes
    groups: [gilded-tomb-in-apse>shrine-at-head,
             long-gilded-way, 10 aisle-jackal,
             2 funeral-gifts|jar-store|gift-island, 4 mural-wall, 2 obelisk, gift-island]
    clutter: [1 blue-lamp|violet-lamp, 1 torch, 1 petals, 1 offering-bowl|candles]
  grand-honour-guard:
    floor: flags
    formal: yes
    groups: [gilded-tomb-in-apse>shrine-at-head,
             long-gilded-way, 12 aisle-soldiers, 2 arms-display, 4 weapon-rack,
             gong]
    clutter: [2 banner, 1 shield, 1 candle-stand]
  grand-consorts-tomb:
    floor: tiles
    formal: yes
    groups: [ringed-effigy>effigy-tomb, 2 long-gilded-way, 2 funeral-gifts>gift-island, 4 great-jar,
             4 grave-tribute|watched-tomb, gift-island]
    clutter: [1 candle-stand, 2 chest|canopic-jars, 1 flowers]
  grand-consorts-double-tomb:
    floor: tiles
    formal: yes
    groups: [ringed-double-tomb>tomb-for-two, 2 long-gilded-way, 2 funeral-gifts>gift-island,
             4 great-jar, 4 grave-tribute|watched-tomb, gift-island]
    clutter: [1 candle-stand, 2 chest, 1 book-pile]
  grand-sky-chamber:
    floor: tiles
    formal: yes
    groups: [great-sun-dais>sun-dais, gilded-tomb-in-apse, 2 long-gilded-way,
             2 funeral-gifts|ancestor-shrine|gift-island, 2 reckoning-table]
    clutter: [2 stone-bench, 1 candles, 1 banner|mural]
  grand-stone-garden:
    floor: cobbles
    formal: yes
    groups: [ringed-sand-fountain>dry-fountain, tomb-in-apse, 2 long-gilded-way, 8 aisle-tree,
             4 bench-by-wall]
    clutter: [2 plant, 1 petals]
  grand-family-vault:
    floor: flags
    formal: yes
    groups: [tomb-in-apse>shrine-at-head,
             long-gilded-way|long-tiled-way, 14 aisle-tomb>narrow-aisle-tomb,
             2 ancestor-shrine>ancestor-island, 2 bust, 4 urn-wall, 4 watched-tomb|honoured-statue,
             ancestor-island]
    clutter: [1 wreath|flowers, 1 candle-stand]
  grand-vigil-chapel:
    floor: flags
    formal: yes
    groups: [tomb-in-apse>altar-and-lectern>small-altar, long-gilded-way, 10 aisle-pews,
             2 coffin-row,
             4 winged-statue|font, 4 watched-tomb|honoured-statue]
    clutter: [1 candle-stand, 2 candles]
  grand-wake-room:
    floor: flags
    formal: yes
    groups: [tomb-in-apse>coffin-on-trestles, long-gilded-way, 4 aisle-table>dining-table,
             2 funeral-gifts>gift-island, 4 cask-row, 2 dresser, gift-island]
    clutter: [2 drapes, 1 candle-stand|wreath]
  grand-rifled-vault:
    floor: flags
    formal: yes
    groups: [robbed-tomb-in-apse>opened-tomb, long-gilded-way, 10 robbed-aisle-tomb, plunder-sheet,
             4 emptied-chest, 2 rubble]
    clutter: [2 shards, 1 bone|rags, 1 pick|coins|lantern, 1 web]
  grand-burial-chamber:
    floor: tiles
    formal: yes
    groups: [gilded-tomb-in-apse>gilded-tomb, long-gilded-way, 8 aisle-tomb>aisle-jackal,
             2 funeral-gifts>gift-island, 4 gold-by-wall, 2 canopic-jars, 4 mural-wall]
    clutter: [1 torch, 1 candles|offering-bowl]
  grand-silent-court:
    floor: tiles
    formal: yes
    groups: [throne-in-apse>throne-on-dais, long-gilded-way, 12 aisle-statue, 4 coffin-row,
             2 obelisk, 4 mural-wall]
    clutter: [1 candles, 1 torch]
  grand-hall-of-waking:
    floor: flags
    formal: yes
    groups: [ringed-bell>waking-bell>hung-bell, tomb-in-apse, 2 long-gilded-way,
             4 watched-tomb|honoured-statue]
    clutter: [3 stone-coffin, 1 candles, 1 bone|skull]

  plain-stalls:
    groups: [3 shored-face, 2 timber-crib]
  grand-propped-stall:
    floor: earth
    groups: [6 shored-face, 4 timber-crib, 4 pit-prop, 2 working-face, spare-rails, 2 timber-store,
             2 ore-barrow, 3 ore-heap]
    clutter: [1 planks, 1 pick|lantern]
  grand-salt-hall:
    groups: [8 salt-pillar, 8 cut-blocks, 4 crystal-bed, 4 shored-face, 2 bench, 2 sack-pile]
    clutter: [1 crystals, 1 sack|lantern]
  grand-stamp-mill:
    floor: earth
    groups: [stamp-line, stamps, boiler, 5 shored-face, 2 spoil-heap, 5 ore-heap, parked-carts,
             2 ore-barrow, 2 sack-pile]
    clutter: [1 stain|stones, 1 shovel|sack]
  grand-winding-house:
    floor: boards
    groups: [great-headgear>headgear>open-shaft, 2 boiler, 4 timber-crib, 3 shored-face, 4 ore-heap,
             2 ore-barrow, lever-frame, timber-store]
    clutter: [1 rope|kibble|barrel, 1 wall-timber, 1 lantern|stain]
  grand-engine-hall:
    floor: earth
    groups: [great-drill, 3 boiler, lever-frame, 6 shored-face, 3 timber-crib, 2 pipe-run, spare-rails,
             3 rock-fall, 3 ore-heap, work-bench, powder-stack]
    clutter: [1 stain, 1 scrap-iron|shovel, 1 lantern|keg]
  grand-smelter:
    floor: earth
    groups: [furnace-and-moulds>crucible-and-moulds>crucible, 2 bellows, 4 shored-face, 2 spoil-heap,
             5 ore-heap, 3 bullion-stack, 2 ore-barrow]
    clutter: [1 stain|shovel, 1 firewood|sack|scrap-iron]
  grand-knockers-court:
    floor: earth
    groups: [crystal-throne-in-apse>crystal-throne, great-crystal, 6 salt-pillar, 4 gold-vein,
             4 crystal-bed, 4 timber-crib, 2 anvil]
    clutter: [1 crystals, 1 coin-heap|nuggets, 1 pick|loaf|candle]
  grand-stope:
    floor: earth
    groups: [parked-carts, 2 rock-fall, 6 shored-face, 4 timber-crib, 3 ore-dig, 2 boulder-field,
             timber-store]
    clutter: [1 ore-vein, 1 lantern]

  plain-vault:
    formal: yes
    groups: [2 foul-basin, wall-manifold|vault-repairs,
             wall-depot|stores-island|small-depot|stores-knot]
  grand-storm-vault:
    floor: cobbles
    groups: [pillared-cistern>long-basin>side-basin, 2 foul-basin, vault-repairs|builders-dump,
             shanty-yard|shanty-home|sheet-camp|lone-shanty,
             wall-depot|stores-island|small-depot|stores-knot, 2 flushers-stores, beached-boat,
             floating-wreckage]
    clutter: [2 outfall-pipe, 1 flotsam|puddle]
  grand-main-drain:
    floor: cobbles
    groups: [bridged-drain>open-drain>wall-drain, 2 foul-basin, wall-manifold,
             vault-repairs|builders-dump, shanty-yard|shanty-home|sheet-camp|lone-shanty,
             wall-depot|stores-island|small-depot|stores-knot, 2 flushers-stores]
    clutter: [1 outfall-pipe, 1 slime|moss, 1 rat|flotsam]
  grand-drain-junction:
    floor: cobbles
    groups: [grated-sump>round-grate, 2 foul-basin, wall-manifold, vault-repairs|builders-dump,
             shanty-yard|shanty-home|sheet-camp|lone-shanty,
             wall-depot|stores-island|small-depot|stores-knot, 2 refuse, flushers-stores]
    clutter: [2 outfall-pipe, 1 slime|moss, 1 rat|flotsam]
  grand-settling-tank:
    floor: flags
    groups: [raked-tank>settling-tank, 2 foul-basin, wall-manifold, vault-repairs|builders-dump,
             wall-depot|stores-island|small-depot|stores-knot, floating-lilies, flushers-stores]
    clutter: [1 dripping-pipe, 1 barrel|small-crate, 1 slime|bucket]
  grand-settling-pool:
    floor: flags
    groups: [round-tank, floating-lilies, wall-manifold, vault-repairs|builders-dump,
             wall-depot|stores-island|small-depot|stores-knot, flushers-stores]
    clutter: [1 dripping-pipe, 1 barrel|small-crate, 1 slime|bucket]
  grand-pumping-hall:
    floor: flags
    groups: [pump, 2 foul-basin, wall-manifold, boiler-bank, vault-repairs|builders-dump,
             2 valve-on-pipes,
             wall-depot|stores-island|small-depot|stores-knot, rusty-boiler, 2 pressure-tank,
             flushers-stores]
    clutter: [1 puddle|stain, 1 bucket|lantern]
  grand-great-basin:
    floor: cobbles
    groups: [round-tank, 2 foul-basin, shanty-yard|shanty-home|sheet-camp|lone-shanty,
             vault-repairs|builders-dump, wall-depot|stores-island|small-depot|stores-knot,
             boat-afloat, floating-wreckage, 2 flushers-stores, 2 rubbish-heap]
    clutter: [2 outfall-pipe, 1 flotsam|slime, 1 bones|cartwheel]
  grand-rat-court:
    floor: cobbles
    groups: [junk-throne-in-apse>junk-throne, long-carpet, 2 foul-basin, rat-warren, plunder-sheet,
             wall-depot|stores-island|small-depot|stores-knot, 3 rat-nests, open-chest,
             rubbish-heap, 2 rats-hoard]
    clutter: [1 outfall-pipe, 2 rat, 1 banner|bone|coins]
  grand-drip-market:
    floor: cobbles
    groups: [8 aisle-stall, 6 wall-stall, wall-depot|stores-island|small-depot|stores-knot,
             shanty-home|tap-corner|lone-shanty, 2 oddment-shelves, 2 brazier, 2 pedlars-stock]
    clutter: [1 puddle|outfall-pipe, 1 basket|sack, 1 lantern]
  grand-buried-baths:
    floor: tiles
    groups: [pillared-cistern>long-basin>side-basin, 4 side-basin, masons-staging,
             shanty-yard|shanty-home|sheet-camp|lone-shanty, 4 bench-by-wall, 4 statue-on-plinth,
             2 washing-line]
    clutter: [1 outfall-pipe, 1 moss|puddle, 1 bucket|linen-basket]
