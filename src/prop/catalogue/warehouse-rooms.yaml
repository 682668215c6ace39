# The rooms of a merchant's warehouse.
interiors:
  warehouse:
    floor: flags
    groups: [2 warehouse-crate-block, warehouse-weighing, warehouse-bale-block, 1-2 barrel-stack,
             writing-desk, cask-row, warehouse-barrow, 2 crate-stack,
             many warehouse-crate-row|warehouse-bale-row|sack-row|barrel-row]
    clutter: [1 rope|planks, 1 lantern, 0-1 straw]
  warehouse-loft:
    floor: boards
    groups: [warehouse-bale-block, 1-2 sack-stack, warehouse-bale-row, crate-stack,
             0-1 warehouse-crate-block, many sack-row|warehouse-bale-row|warehouse-crate-row]
    clutter: [1-2 rope, 1 straw|planks, 1 lantern]
  warehouse-office:
    floor: boards
    groups: [counting-board>great-desk>writing-desk, 1-2 writing-desk, scroll-wall, stove, chest,
             book-wall]
    clutter: [2-3 papers|book-pile, 1 candle-stand]
  warehouse-strongroom:
    floor: flags
    groups: [strongbox, chest, ingots, many shelf-run|chest|sack-pile]
    clutter: [2 coins, 1 lantern]
  warehouse-lodge:
    floor: boards
    groups: [cot>bed-along-wall>pallet, stove, table-by-wall>stool, footlocker, reading-chair]
    clutter: [1 lantern, 1 boots, 1 cloak-pegs]
  warehouse-spices:
    floor: boards
    groups: [wares-table>sack-stack, jar-cluster, sack-row, many great-jar-row|sack-row|shelf-run]
    clutter: [2 jar|basket, 1 scales, 1 hanging-herbs]
  warehouse-cloth:
    floor: boards
    groups: [cutting-table, 2 cloth-bolts, rolled-carpet, many warehouse-bale-row|cloth-bolts]
    clutter: [1 rope, 1 linen-basket]
  warehouse-casks:
    floor: flags
    groups: [cask-row, cask-stack>keg-stack, many barrel-row|cask-row|keg-stack]
    clutter: [1 stain, 1 bucket|jug]
  warehouse-yard:
    floor: cobbles
    open-air: yes
    groups: [parked-wagon>cart, warehouse-crane, 1-2 crate-stack, warehouse-barrow, barrel-row,
             0-1 tethered-horse, water-trough, 1-2 warehouse-crate-row|warehouse-bale-row]
    clutter: [1 rope|planks, 1 puddle|straw]

groups:
  warehouse-crate-block:
    place: floor
    size: 2-3x2
    pieces:
      - crate every 0.66 margin 0.05 at 0 -0.34 vary 3
      - crate|crate|barrel every 0.66 margin 0.05 at 0 0.34 vary 5 chance 90
      - small-crate on 0.5 every 0.9 at 0 -0.2 vary 30 jitter 0.1 chance 60
  warehouse-bale-block:
    place: floor
    size: 2-3x2
    pieces:
      - warehouse-bale every 0.9 at 0 -0.34 vary 3
      - warehouse-bale every 0.9 at 0 0.34 vary 5 chance 90
  warehouse-crate-row:
    size: 2-4x1
    pieces:
      - crate every 0.66 margin 0.1 at 0 0.46 vary 5
      - small-crate on 0.5 every 1.1 at 0 0.44 vary 30 chance 50
  warehouse-bale-row:
    size: 1-4x1
    pieces:
      - warehouse-bale every 0.9 at 0 0.46 vary 4
  warehouse-weighing:
    place: floor
    size: 2x1
    pieces:
      - warehouse-scales

props:
  warehouse-bale:
    size: 0.84x0.6
    huddles: yes
    symbol: crate
    solids:
      - box 0.84 0.6 round 0.14 top 0.5 linen
      - box 0.04 0.6 inlay leather at 0.2 0 mirror
      - box 0.84 0.04 inlay
      - box 0.04 0.5 upright leather at 0.2 0.3 mirror ring 2
      - box 0.04 0.5 upright turn -90 at 0.42 0 mirror
  warehouse-scales:
    size: 1.8x0.76
    stands: floor
    solids:
      - box 0.2 0.74 top 1.2 timber plan
      - oval 0.68 top 0.1 gold at 0.55 0 mirror
      - sack base 0.1 at -0.55 0.02
      - oval 0.16 base 0.1 top 0.25 iron at 0.55 0.16 times 2 0.04 -0.32 taper 0.6
      - box 1.2 0.07 base 1.2 top 1.3 iron
      - box 0.24 0.74 top 0.1 timber side
      - box 0.14 0.14 base 0.1 top 1.2 side
      - line -0.32 0.1 0 1.2 0.32 0.1 upright deep 0.01 at 0.55 0 mirror
      - oval 0.14 base 1.3 top 1.46 taper 0 gold side
  warehouse-barrow:
    size: 0.56x0.96
    stands: floor
    solids:
      - box 0.06 0.94 top 0.3 timber at 0.17 0 mirror plan
      - box 0.07 0.26 round 0.03 top 0.26 iron at 0.25 -0.3 mirror axle-x
      - box 0.4 0.06 base 0.2 top 0.3 wood at 0 -0.4 times 4 0 0.2
      - sack base 0.3 at 0 -0.16 scale 0.9 chance 70
      - line 0.17 -0.46 0.17 0.47 thick 0.06 base 0.2 top 0.22 timber mirror side
      - line 0.17 0.22 0.17 0.26 thick 0.05 from 0.2 top 0.02 mirror side
  warehouse-crane:
    size: 1.9x0.96
    stands: floor
    solids:
      - box 0.9 0.9 top 0.12 stone at -0.48 0
      - oval 0.68 base 0.12 top 0.4 wood at -0.48 0 hoops 3
      - crate at 0.6 0 turn 20
      - box 1.5 0.14 base 1.4 top 1.6 timber at -0.06 0
      - oval 0.28 base 1.6 top 1.7 iron at -0.48 0
      - oval 0.16 base 1.6 top 1.7 at 0.6 0
      - box 0.18 0.18 base 0.4 top 1.4 timber at -0.48 0 side
      - line -0.38 0 0.2 0 thick 0.09 from 0.8 top 1.38 base 0.8 side
      - line 0.6 0 0.6 0.001 thick 0.03 from 0.55 top 1.4 base 0.6 straw side
      - oval 0.5 upright deep 0.05 base 0.5 wood at -0.48 0.13
      - line -0.22 0 0.22 0 0 0 0 0.22 0 -0.22 upright base 0.75 at -0.48 0.16
