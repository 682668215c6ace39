# A village smith's forge, stores and yard.
props:
  smithy-horseshoe:
    size: 0.22
    stands: floor
    underfoot: yes
    solids:
      - line -0.06 0.1 -0.11 -0.03 0 -0.11 0.11 -0.03 0.06 0.1 smooth thick 0.045 iron top 0.03
        bright 1.7
  smithy-tongs:
    size: 0.18x0.46
    stands: floor
    underfoot: yes
    solids:
      - line 0.02 -0.23 0.06 -0.16 -0.02 -0.06 -0.06 0.23 thick 0.03 iron top 0.03 mirror bright 1.6
  smithy-tool-rack:
    size: 0.9x0.56
    symbol: rack
    stretches: width
    solids:
      - box 0.9 0.16 top 0.7 timber at 0 -0.2 plan bright 1.5
      - smithy-tongs base 0.7 at -0.1 0.03 every 0.42 plan
      - hammer base 0.7 at 0.11 0 turn 180 every 0.42 plan
      - box 0.9 0.14 top 0.95 timber legs at 0 -0.2 side
      - box 0.9 0.5 upright deep 0.04 base 0.4 wood at 0 -0.12
      - line -0.06 0 0.04 0.32 0 0.4 -0.04 0.32 0.06 0 upright thick 0.025 base 0.44 iron at -0.1
        -0.1 every 0.38
      - box 0.04 0.34 upright base 0.44 timber at 0.1 -0.1 every 0.38
      - box 0.16 0.09 upright base 0.74 iron at 0.1 -0.1 every 0.38
  smithy-shoe-rail:
    size: 0.9x0.3
    stands: hung
    solids:
      - box 0.9 0.07 base 0.8 top 0.9 timber at 0 -0.12 plan
      - smithy-horseshoe base 0.9 at -0.29 0.02 times 3 0.29 0 plan
      - box 0.9 0.32 upright deep 0.04 base 0.75 wood at 0 -0.13
      - line -0.06 0.24 -0.11 0.11 0 0.02 0.11 0.11 0.06 0.24 smooth upright thick 0.04 base 0.77
        iron at -0.29 -0.11 times 3 0.29 0
  smithy-great-bellows:
    size: 0.96x0.7
    solids:
      - box 0.08 0.7 top 0.5 timber at 0.2 0 plan
      - bellows scale 1.35 turn -90 at -0.04 0 plan
      - box 0.6 0.46 top 0.24 timber legs at 0.08 0 side
      - prism -0.28 0.1 0.36 0 0.3 0.11 0.37 0.21 0.29 0.3 0.34 0.42 -0.28 0.18 upright deep 0.46
        base 0.24 leather
      - prism -0.28 0.18 0.42 0.45 0.42 0.5 -0.28 0.23 upright deep 0.5 base 0.24 wood
      - line -0.28 0 -0.52 0 thick 0.07 base 0.34 top 0.38 iron side
      - line 0.3 0 0.48 0 thick 0.05 from 0.72 top 0.95 base 0.72 timber side
  smithy-bar-rack:
    size: 1.7x0.56
    stretches: width
    solids:
      - box 0.1 0.56 top 0.4 timber every 0.6 legs
      - box 1.7 0.06 base 0.4 top 0.46 iron at 0 -0.19 times 2 0 0.24 jitter 0.015
      - box 1.5 0.07 base 0.4 top 0.46 metal at 0 -0.07 times 2 0 0.25 jitter 0.015
  smithy-charcoal-bin:
    size: 0.86x0.76
    solids:
      - box 0.86 0.76 top 0.35 wood hoops 2
      - box 0.72 0.62 inlay hollow
      - rock 0.2 base 0.35 top 0.45 slate at -0.22 -0.15 times 3 0.22 0 jitter 0.04 bright 0.5
      - rock 0.2 base 0.35 top 0.45 iron at -0.22 0.13 times 3 0.22 0 jitter 0.05 bright 0.5
      - rock 0.14 base 0.4 top 0.5 iron bright 0.65 at 0.17 0.06 ring 7 jitter 0.08 painted
  smithy-tyring-plate:
    size: 1.5
    stands: floor
    solids:
      - oval 1.5 top 0.05 metal bright 0.6
      - oval 1.28 base 0.05 top 0.14 iron
      - cartwheel base 0.14 scale 1.75
  smithy-plough:
    size: 1.7x0.6
    solids:
      - prism -0.25 0 0.3 -0.04 -0.05 0.3 -0.4 0.28 top 0.25 metal plan
      - line -0.2 0 -0.82 -0.22 thick 0.06 timber top 0.6 plan
      - line -0.2 0 -0.82 0.2 thick 0.06 top 0.6 plan
      - line -0.62 -0.14 -0.62 0.13 thick 0.04 top 0.6 plan
      - box 1.1 0.11 base 0.3 top 0.42 wood at 0.28 0
      - box 0.07 0.3 top 0.45 iron at 0.74 0 plan
      - prism -0.4 0 0.3 0 -0.05 0.14 -0.2 0.3 -0.42 0.3 upright deep 0.14 metal
      - line -0.25 0.03 -0.82 0.22 thick 0.06 from 0.3 top 0.75 timber side
      - line -0.25 -0.03 -0.82 -0.22 thick 0.06 from 0.3 top 0.75 side
      - line -0.62 -0.15 -0.62 0.15 thick 0.04 base 0.55 top 0.59 side
      - oval 0.4 upright deep 0.05 at 0.64 0.12 times 2 0 -0.24
      - oval 0.1 upright base 0.15 iron at 0.64 0.15
      - line 0.15 0 0.25 0 thick 0.04 from 0.3 top 0.08 side

groups:
  smithy-fire:
    place: mid-wall
    size: 3x2
    pieces:
      - forge at 0 0.53
      - smithy-great-bellows at 1.03 0.5
      - smithy-charcoal-bin at -1.04 0.46 dressing
      - anvil at 0.05 1.62 vary 15
      - tub at -0.95 1.45 dressing
      - hammer|smithy-tongs at 0.75 1.6 vary 60
  smithy-small-fire:
    size: 2x1
    pieces:
      - forge at -0.35 0.53
      - bellows at 0.58 0.48 turn -90 dressing
  smithy-tools:
    size: 1-2x1
    pieces:
      - smithy-tool-rack at 0 0.38 span 0.2
  smithy-bars:
    size: 2-3x1
    pieces:
      - smithy-bar-rack at 0 0.42 span 0.3
  smithy-shoeing:
    size: 2x2
    pieces:
      - horse|pony|black-horse|white-horse at -0.4 1 turn 180 vary 4
      - stool at 0.3 1.45 dressing
      - small-crate at 0.55 0.45 vary 15
      - smithy-horseshoe at 0.6 1.05 vary 90
      - smithy-tongs at 0.72 1.6 vary 40
  smithy-wheels:
    place: corner
    size: 2x1
    pieces:
      - cartwheel left at 0.5 0.5 vary 30
      - cartwheel left at 0.72 0.54 on 0.08 vary 30
      - scrap-iron left at 1.6 0.42 vary 40

interiors:
  smithy-forge:
    floor: flags
    groups: [smithy-fire>forge-with-bellows>smithy-small-fire, smithy-tools, work-bench,
             grindstone, smithy-bars, anvil-and-tub, smithy-wheels|barrel-corner,
             1-2 smithy-tools|smithy-plough]
    clutter: [2 smithy-shoe-rail, 2-3 smithy-horseshoe|smithy-tongs, 1 scorch, 1 bucket]
  smithy-blade-forge:
    floor: flags
    groups: [smithy-fire>forge-with-bellows>smithy-small-fire, smithy-tools, weapon-rack,
             grindstone, work-bench, arms-table, armour-stand, smithy-bars]
    clutter: [1 smithy-shoe-rail, 2 sword|shield|helmet, 1 smithy-tongs, 1 scorch]
  smithy-iron-store:
    floor: flags
    groups: [smithy-bars, smithy-charcoal-bin, keg-stack, many smithy-bars|coal-sack|keg-stack]
    clutter: [1-2 scrap-iron, 1 smithy-shoe-rail, 1 shovel]
  smithy-workshop:
    floor: boards
    groups: [work-bench, smithy-tools, grindstone, shelf-run, keg-stack|chest]
    clutter: [1-2 hammer|smithy-tongs, 1 scrap-iron, 1 lantern]
  smithy-shoeing-shed:
    floor: cobbles
    groups: [smithy-shoeing>tethered-horse, anvil, water-trough, hay-stack, smithy-tools]
    clutter: [2 smithy-shoe-rail, 2 smithy-horseshoe, 2 straw]
  smithy-yard:
    floor: cobbles
    open-air: yes
    groups: [smithy-tyring-plate, smithy-plough, water-trough, smithy-wheels, cart,
             smithy-charcoal-bin, 0-1 tethered-horse, wood-pile, 0-1 smithy-bars]
    clutter: [1-2 scrap-iron, 1 smithy-horseshoe, 1 puddle|bucket]
  smithy-kitchen:
    floor: flags
    groups: [cooking-fire>fireplace>hearth, table-with-stools>table-by-wall, crockery-dresser,
             armchair, larder-run, barrel|sack-pile, settle|sink, 0-1 chest]
    clutter: [1 hams, 1-2 pan|bucket|boots]
  smithy-bedroom:
    floor: boards
    groups: [bed-and-candle>bed-and-chest>bed-along-wall>short-pallet, washstand, locker|chest,
             0-1 small-rug]
    clutter: [1 cloak-pegs, 1 boots]
  smithy-prentice-room:
    floor: boards
    groups: [cot>bed-along-wall>short-pallet, pallet-along-wall, footlocker, stool, wash-bucket,
             0-1 crate|luggage]
    clutter: [1 cloak-pegs, 1 boots, 1 smithy-horseshoe]
  smithy-privy: cottage-privy
  smithy-landing: cottage-landing
