# Yards, gardens and outbuildings.
interiors:
  stable:
    floor: straw
    groups: [stall-row>one-stall, water-trough, one-stall, bale-stack, saddle-rack,
             many bale-wall|stall-row]
    clutter: [2 straw, 1 bucket|sack, 0-1 pitchfork, 1 lantern]
  hay-stable:
    floor: earth
    groups: [loose-box>one-stall, hay-heap, water-trough, 1-2 bale-stack, many bale-wall|hay-stack]
    clutter: [1 pitchfork, 2 straw, 1 hen]
  carriers-stable:
    floor: cobbles
    groups: [1-2 one-stall>tethered-horse, water-trough, sack-stack, saddle-rack, work-bench]
    clutter: [1-2 cartwheel, 1 straw, 1 lantern]
  shoeing-stable:
    floor: flags
    groups: [one-stall, tethered-horse, anvil-and-tub, forge, water-trough, saddle-rack, hay-stack]
    clutter: [1 hammer, 2 straw]
  stables: stable
  coach-house:
    floor: cobbles
    groups: [carriage, 0-1 parked-wagon, saddle-rack, work-bench, barrel-corner]
    clutter: [1-2 cartwheel, 1 bucket|rope, 1 straw]
  barn:
    floor: straw
    groups: [parked-wagon>cart, 1-2 hay-heap, 0-1 sheep-pen, many bale-wall|sack-row|hay-stack]
    clutter: [1 pitchfork, 1-2 hen, 2 straw, 0-1 cartwheel]
  shed:
    floor: earth
    groups: [work-bench, wood-pile, sawhorse, sack-pile, many shelf-run|crate-stack]
    clutter: [1 pitchfork|broom, 1-2 bucket|rope|watering-can]
  granary:
    floor: boards
    groups: [2 sack-pile, many sack-row|barrel-row|sack-row]
    clutter: [1-2 basket, 1 straw, 1 broom]
  kennels:
    floor: straw
    groups: [3-5 dog-bed, water-trough, butchers-block]
    clutter: [2 bone, 1 rope, 1 bucket]
  pigsty:
    floor: earth
    groups: [1-3 pig-pen, pig, hay-stack]
    clutter: [2 puddle|straw, 1 bucket]
  henhouse:
    floor: straw
    groups: [2-4 coop-with-hens, sack-pile]
    clutter: [3-4 hen, 2 straw, 1 basket]
  yard:
    floor: cobbles
    open-air: yes
    groups: [0-1 well-with-bucket, cart, wood-pile, water-trough, barrel-corner, 0-1 washing-line]
    clutter: [1-2 hen, 1-2 puddle|straw, 1 bucket]
  farmyard:
    floor: earth
    open-air: yes
    groups: [parked-wagon>cart, pig-pen|sheep-pen, coop-with-hens, hay-heap, water-trough,
             wood-pile]
    clutter: [2-3 hen|goose, 2 straw|puddle, 1 pitchfork]
  courtyard:
    floor: cobbles
    open-air: yes
    groups: [well-with-bucket, 1-2 tree, wall-bench, water-trough, 0-1 cart, barrel-corner]
    clutter: [1-2 flower-pot, 1 puddle|moss, 1 torch]
  training-yard:
    floor: earth
    open-air: yes
    groups: [2-3 archery-butt, 1-2 straw-knight, weapon-rack, wall-bench, arrow-barrel]
    clutter: [1-2 shield|sword, 1 straw]
  garden:
    floor: grass
    open-air: yes
    groups: [parterre>sundial, 0-1 lily-pond, 1-2 tree, garden-seat, many flower-border|topiary]
    clutter: [1-2 flower-pot, 0-1 watering-can]
  kitchen-garden:
    floor: grass
    open-air: yes
    groups: [2-3 vegetable-rows, hive-row, potting-bench, many flower-border]
    clutter: [1 watering-can, 1-2 basket|flower-pot]
  herb-garden: kitchen-garden
  orchard:
    floor: grass
    open-air: yes
    groups: [hive-row, 1-4 tree, many fruit-tree]
    clutter: [1-2 basket, 0-1 goose]
