# The rooms of a castle.
interiors:
  castle-bedroom:
    floor: boards
    groups: [state-bed|great-bed|bed-and-candle, chest, washstand, wardrobes, small-rug,
             writing-desk|vanity|armour-stand]
    clutter: [1 banner, 1 candle-stand, 1 boots|shield]
  great-hall:
    floor: flags
    groups: [high-table, 1-2 hall-table, fireplace, 1-2 table-with-benches|wall-trestle,
             1-2 armour-stand, crockery-dresser|cask-row]
    clutter: [2 banner, 1 torch, 0-1 antlers, 0-1 bone|straw]
  castle-kitchen:
    floor: flags
    groups: [roasting-fire, kitchen-table, oven, butchers-block, sink|copper, barrel-corner,
             many larder-run|sack-row]
    clutter: [1-2 hams, 1-2 basket|bucket|pan, 1 firewood]
  castle-armoury:
    floor: flags
    groups: [2 weapon-rack, arms-table, armour-row|armour-stand, lances|helmet-shelf, arrow-barrel,
             many weapon-rack|helmet-shelf|work-bench]
    clutter: [2 shield, 1 torch]
  castle-courtyard:
    floor: cobbles
    groups: [well-with-bucket, tree, 1-2 archery-butt, straw-knight, water-trough, 0-1 cart,
             0-1 tethered-horse]
    clutter: [1 torch, 1-2 straw|puddle, 0-1 hen]
  dining-hall:
    floor: flags
    groups: [dining-table, roasting-fire, long-sideboard, 1-2 wall-trestle, cask-row,
             crockery-dresser]
    clutter: [1-2 banner|antlers, 1 torch]
  heralds-office:
    floor: boards
    groups: [writing-desk, scroll-wall, easel, chest]
    clutter: [2 banner, 3 shield, 1 papers]
  map-room:
    floor: boards
    groups: [map-table-and-stools, globe, writing-desk, many scroll-wall]
    clutter: [1-2 chart, 1 candle-stand]
  war-room: map-room
  oratory:
    floor: tiles
    groups: [wall-altar, 1-2 prayer-desk, statue|font]
    clutter: [2 candle-stand, 1 banner]
  queens-chamber:
    floor: boards
    groups: [state-bed, sofa-circle, fireplace, vanity, bath-and-screen, screen, wardrobes,
             harp-and-stool|spinning-wheel, dress-form, chest, 2 small-rug, chess-game, palm]
    clutter: [1 looking-glass|painting, 1 candle-stand, 1 flower-pot]
  robing-room: dressing-room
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
      - box 1.76 1.76 top 0.03 straw
      - dog turn 140 scale 1.9
      - box 0.025 1.7 base 1.3 top 1.33 iron every 0.24
      - box 1.76 0.06 top 1.35 at 0 -0.85 times 2 0 1.7
      - box 0.06 1.76 top 1.35 at 0.85 0 mirror
