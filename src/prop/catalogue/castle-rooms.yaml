# The rooms of a castle.
interiors:
  castle-bedroom:
    floor: boards
    groups: [bed-on-rug>state-bed>bed-and-candle>bed-along-wall>bed, washstand, wardrobes,
             table-for-two, vanity|armour-stand]
    clutter: [1 banner, 1 candle-stand, 1 boots|shield]
  knights-bedroom:
    floor: flags
    groups: [bed-and-candle>bed-and-stand>bed-along-wall>cot>bed, arms-table, armour-stand,
             weapon-rack, pelt, chest, washstand, brazier]
    clutter: [1 banner, 1 shield, 1 boots]
  scholars-bedroom:
    floor: boards
    groups: [bed-on-rug>bed-and-candle>bed-along-wall>cot>bed, writing-desk>book-table, 2 book-wall,
             wardrobes, washstand, globe, chest]
    clutter: [2 book-pile|papers, 1 candle-stand]
  warm-bedroom:
    floor: boards
    groups: [state-bed>bed-and-candle>bed-along-wall>bed, fireside>fireplace, vanity,
             spinning-wheel|chest]
    clutter: [1 banner, 1 candle-stand]
  shared-bedroom:
    floor: boards
    groups: [2 bed-and-chest>bed-along-wall>cot>bed, table-with-stools>table-for-two, washstand,
             wardrobes]
    clutter: [2 boots, 1 cloak-pegs]
  bathing-bedroom:
    floor: boards
    groups: [great-bed>bed-and-candle>bed-along-wall>bed, bath-on-rug, screened-corner, vanity,
             wardrobes]
    clutter: [1 puddle, 1 linen-basket, 1 looking-glass]
  great-hall:
    floor: flags
    groups: [high-table>small-high-table>throne, monks-table>hall-table, fireplace,
             1-2 table-with-benches>wall-trestle, 1-2 armour-stand, crockery-dresser|cask-row]
    clutter: [2 banner, 1 torch, 0-1 antlers, 0-1 bone|straw]
  audience-hall:
    floor: tiles
    formal: yes
    groups: [high-table>small-high-table>throne, pillared-aisle>carpet, 2 brazier, 2-4 armour-stand,
             2 statue, many wall-bench]
    clutter: [2 banner, 2 torch]
  hunting-hall:
    floor: straw
    groups: [high-table>small-high-table>throne, open-hearth, 2 table-with-benches>wall-trestle,
             2 pelt, dog-bed, cask-row, many wall-trestle|wall-bench]
    clutter: [2 antlers, 1 torch, 1-2 bone]
  council-hall:
    floor: boards
    groups: [high-table>small-high-table>throne, map-table-and-stools, fireside>fireplace,
             scroll-wall, armour-row, writing-desk]
    clutter: [2 banner, 1 candle-stand]
  banquet-hall:
    floor: boards
    groups: [high-table>small-high-table>throne, hall-table, roasting-fire>fireplace,
             2 round-table-with-chairs>table-for-two, long-sideboard, many wall-trestle]
    clutter: [2 banner, 2 candle-stand, 1 flowers]
  castle-kitchen:
    floor: flags
    groups: [roasting-fire>hearth, kitchen-table>larder-table, butchers-block, larder-table,
             sink|copper, barrel-corner, many larder-run|sack-row]
    clutter: [1-2 hams, 1-2 basket|bucket|pan, 1 firewood]
  siege-kitchen:
    floor: earth
    groups: [cooking-fire>fireplace, barrel-stack>sack-stack, larder-table,
             many barrel-row|sack-row]
    clutter: [2 hams, 1 basket]
  castle-armoury:
    floor: flags
    groups: [2 weapon-rack, arms-table, rack-island, lances|helmet-shelf,
             many weapon-rack|helmet-shelf]
    clutter: [2 shield, 1 torch]
  bow-store:
    floor: boards
    groups: [weapon-rack, butt-row>archery-butt, crate-stack, 3 arrow-barrel,
             barrel-stack>arms-table, work-bench]
    clutter: [1 rope, 1 lantern]
  armourers-forge:
    floor: cobbles
    groups: [forge-with-bellows>forge, smiths-anvil>anvil-and-tub, weapon-rack, grindstone,
             work-bench, armour-stand]
    clutter: [1 hammer, 2 shield|sword, 1 firewood]
  drill-floor:
    floor: earth
    groups: [weapon-rack, 2-3 straw-knight, lances, wall-bench, archery-butt]
    clutter: [2 shield|sword, 1 straw]
  plate-armoury:
    floor: flags
    groups: [2 armour-row>armour-stand, rack-island>weapon-rack, helmet-shelf, arms-table, lances]
    clutter: [2 banner, 1 shield]
  watch-armoury:
    floor: flags
    groups: [guards-table>table-with-stools>table-by-wall, 2 weapon-rack, brazier, barrel-corner,
             armour-stand]
    clutter: [1 torch, 1 boots, 1 shield]
  cage-room:
    floor: straw
    groups: [lock-up, cage-row>cage, questioning, barrel-table, 1-2 chains, brazier]
    clutter: [1 grate, 2 stain, 1 torch, 1 bowl|bone]
  stocks-room:
    floor: cobbles
    groups: [torture-rack>questioning, 1-2 stocks, 2 chains, iron-maiden|cage, water-trough,
             brazier]
    clutter: [1 grate, 2 stain, 1 ball-and-chain, 1 torch]
  questioning-room:
    floor: flags
    groups: [torture-rack, questioning, cage, iron-maiden, brazier, 2 chains]
    clutter: [1 grate, 3 stain, 1 bucket, 1 torch]
  irons-room:
    floor: flags
    groups: [torture-rack>questioning, forge-with-bellows>brazier, spike-bed|cage, weapon-rack,
             anvil-and-tub, 2 chains]
    clutter: [1 grate, 3 stain, 1 firewood]
  castle-courtyard:
    floor: cobbles
    open-air: yes
    groups: [well-with-bucket, tree, 1-2 archery-butt, straw-knight, water-trough, 0-1 cart,
             0-1 tethered-horse]
    clutter: [1 torch, 1-2 straw|puddle, 0-1 hen]
  dining-hall:
    floor: flags
    groups: [dining-table>trestle, roasting-fire, long-sideboard, 1-2 wall-trestle, cask-row,
             crockery-dresser]
    clutter: [1-2 banner|antlers, 1 torch]
  heralds-office:
    floor: boards
    groups: [writing-desk, scroll-wall, easel, chest]
    clutter: [2 banner, 3 shield, 1 papers]
  map-room:
    floor: boards
    groups: [map-table-and-stools>map-table, globe, writing-desk, many scroll-wall]
    clutter: [1-2 chart, 1 candle-stand]
  war-room: map-room
  oratory:
    floor: tiles
    groups: [wall-altar>altar, 1-2 prayer-desk, statue|font]
    clutter: [2 candle-stand, 1 banner]
  queens-chamber:
    floor: boards
    groups: [state-bed>bed, hearth-and-sofa>fireside, vanity, bath-and-screen, screened-corner,
             wardrobes, harp-and-stool|spinning-wheel, dress-form, chest, chess-game, palm]
    clutter: [1 looking-glass|painting, 1 candle-stand, 1 flower-pot]
  robing-room:
    floor: boards
    groups: [laid-out-robe, 2 open-wardrobe, vanity, dress-form]
    clutter: [1 looking-glass, 1 cloak-pegs, 1 boots]
  undercroft:
    floor: flags
    groups: [crate-stack, cask-row, sack-pile, wood-pile, many barrel-row|crate-stack|sack-row]
    clutter: [1 torch, 1 puddle|moss, 1 rope|planks]
  zoo:
    floor: straw
    groups: [1-2 caged-beast, 2 birdcage, sheep-pen|pig-pen, water-trough, butchers-block,
             many caged-beast|hay-stack]
    clutter: [2 straw, 1 bone, 1 bucket]
  menagerie: zoo

groups:
  caged-beast:
    size: 2x2
    pieces:
      - great-cage at 0 1
      - bone|bowl at 0.5 1.5 vary 90

props:
  great-cage:
    size: 1.76
    symbol: cage
    solids:
      - box 1.76 1.76 top 0.03 metal
      - dog turn 140 scale 1.9
      - line -0.85 -0.85 0.85 -0.85 0.85 0.85 -0.85 0.85 -0.85 -0.85 thick 0.05 iron top 1.35 plan
      - oval 0.12 top 1.35 at -0.85 0.85 times 6 0.283 0 ring 4 plan
      - line -0.85 -0.85 0.85 0.85 thick 0.03 base 1.3 top 1.33 mirror plan
      - line 0 0 0 0.001 thick 0.03 from 0.03 top 1.3 iron at -0.85 0.85 times 5 0.34 0 ring 4 side
      - line -0.85 0.85 0.85 0.85 thick 0.06 base 1.3 top 1.33 metal ring 4 side
      - line -0.85 -0.85 0 0 thick 0.03 from 1.33 top 1.65 base 1.33 iron ring 4 side
