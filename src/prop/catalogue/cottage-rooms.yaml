# The small rooms of a cottage, and its garden.
props:
  cottage-rag-rug:
    size: 0.96x0.7
    symbol: rug
    stands: floor
    solids:
      - oval 0.96 0.7 top 0.01 cloth woven
      - oval 0.76 0.52 inlay straw inked
      - oval 0.56 0.34 inlay plant inked
      - oval 0.32 0.15 inlay linen inked
  cottage-rocker:
    size: 0.46x0.66
    symbol: chair
    solids:
      - box 0.06 0.66 round 0.03 top 0.08 timber at 0.19 0 mirror plan
      - chair
      - oval 0.26 base 0.35 top 0.4 cloth at 0 0.04 dome
      - line -0.32 0.12 -0.15 0.01 0.15 0.01 0.32 0.12 smooth upright deep 0.01 turn 90 thick 0.05
        timber at 0.17 0 mirror
  cottage-box-bed:
    size: 1.76x0.88
    symbol: bed
    stands: wall
    solids:
      - box 1.76 0.88 top 0.2 timber
      - bed base 0.2 turn -90 at 0 0.03
      - box 1.76 0.08 top 1.2 timber at 0 -0.4 plan
      - box 0.09 0.88 top 1.2 at 0.84 0 mirror plan
      - oval 0.13 base 0.3 top 1.2 velvet at 0.52 0.38 times 3 0.1 0 mirror
      - box 1.6 0.06 base 0.2 top 1.2 wood staves at 0 -0.41 side
      - box 0.08 0.88 base 0.2 top 0.72 at 0.84 0 mirror side
      - box 0.08 0.08 base 0.72 top 1.2 timber at 0.84 0.4 mirror ring 2 side
      - box 1.76 0.08 base 1.2 top 1.3 at 0 0.4 ring 2 side
      - box 0.08 0.72 base 1.2 top 1.3 at 0.84 0 mirror side
  cottage-apple-rack:
    size: 0.9x0.5
    symbol: shelves
    stretches: width
    solids:
      - box 0.9 0.5 top 0.5 wood legs
      - box 0.8 0.4 inlay straw
      - oval 0.14 base 0.5 top 0.6 cloth at 0 -0.1 every 0.18 chance 90 ball inked
      - oval 0.14 base 0.5 top 0.6 plant at 0 0.1 every 0.18 chance 80 ball bright 1.35
      - oval 0.14 base 0.5 top 0.55 ball velvet bright 1.45 at 0 -0.1 every 0.18 chance 90 painted
  cottage-bean-row:
    size: 1.8x0.6
    stretches: width
    solids:
      - box 1.8 0.6 round 0.1 top 0.02 earth
      - rock 0.28 0.24 smooth top 0.7 plant at 0 -0.14 every 0.3 jitter 0.02
      - rock 0.28 0.24 smooth top 0.7 at 0 0.14 every 0.3 jitter 0.02
      - box 1.8 0.05 base 0.9 top 0.95 wood
      - oval 0.07 base 0.7 top 0.75 cloth at 0.04 0.16 every 0.3 chance 60 jitter 0.04 ball
      - line 0 0.14 0 0 thick 0.03 from 0.6 top 0.92 timber every 0.3 ring 2 side
  cottage-withy-bundle:
    size: 0.9x0.34
    solids:
      - prism -0.45 -0.1 0 -0.09 0.45 -0.17 0.45 0.17 0 0.09 -0.45 0.1 top 0.2 straw
        axle-x staves hoops 2
      - line -0.43 0.03 0 0.03 0.44 0.08 plan
      - line -0.43 -0.03 0 -0.03 0.44 -0.08 plan
      - box 0.06 0.22 inlay timber at -0.1 0 plan

groups:
  cottage-fireside:
    place: mid-wall
    size: 2x2
    pieces:
      - hearth at 0 0.45
      - cottage-rag-rug at 0 1.3 dressing
      - cottage-rocker at -0.66 1.5 turn 220 vary 12
      - stool|basket|chair at 0.7 1.45 turn 140 vary 15 dressing
      - cat|dog at 0.05 1.2 turn 80 vary 30 chance 45
  cottage-hob:
    size: 2x1
    pieces:
      - hearth at 0 0.45
      - pan|jug at 0.4 0.82 vary 40
  cottage-supper:
    size: 2x1
    pieces:
      - table at 0 0.48
      - stool|chair at 0.68 0.5 turn 90 mirror vary 14 dressing
      - bowl on 0.5 at 0.24 0.56 mirror jitter 0.03
      - loaf|candle|jug on 0.5 at 0 0.28 vary 20
  cottage-bed-nook:
    size: 2x1
    pieces:
      - cottage-box-bed at 0 0.54
  cottage-quilted-bed:
    size: 1x2
    pieces:
      - patchwork-bed at 0 0.86
      - boots|footlocker at 0 1.8 vary 10 chance 70 dressing
  cottage-apple-shelf:
    size: 1-2x1
    pieces:
      - cottage-apple-rack at 0 0.36 span 0.2
  cottage-beans:
    size: 2-3x1
    pieces:
      - cottage-bean-row at 0 0.5 span 0.3
  cottage-cabbages:
    size: 2-3x2
    pieces:
      - vegetable-bed every 0.92 at 0 0.58
      - vegetable-bed every 0.92 at 0 1.45
  cottage-basketwork:
    size: 2x1
    pieces:
      - cottage-withy-bundle at -0.45 0.3 vary 5
      - cottage-withy-bundle at -0.42 0.68 vary 12 dressing
      - stool at 0.3 0.6 dressing
      - linen-basket|basket at 0.7 0.36 vary 30

interiors:
  cottage-living-room:
    floor: flags
    groups: [cottage-fireside>cottage-hob, table-with-stools>cottage-supper>table,
             crockery-dresser, spinning-wheel|churn, chest, firewood, sack-pile|jar-cluster,
             0-1 shelf-run]
    clutter: [1 hanging-herbs|hams, 1-2 basket|bucket|broom, 1 cloak-pegs]
  cottage-poor-room:
    floor: straw
    groups: [cooking-fire>cottage-hob, cottage-supper>table, cottage-bed-nook|pallet-along-wall,
             shelf-run, sack-pile, stool, 0-1 tub]
    clutter: [1 hanging-herbs, 1-2 bucket|broom|basket, 0-1 hen, 1 straw]
  cottage-neat-room:
    floor: boards
    groups: [cottage-fireside>cottage-hob, table-for-two>cottage-supper, crockery-dresser, clock,
             settle|chest, pot-plants]
    clutter: [1 painting, 1 candle-stand, 1 basket]
  cottage-kitchen:
    floor: flags
    groups: [cooking-fire>cottage-hob, kitchen-table>cottage-supper, crockery-dresser,
             dough-trough|sink, cottage-rocker, larder-run, sack-pile]
    clutter: [1 hams, 1 hanging-herbs, 1-2 basket|bucket]
  cottage-bedroom:
    floor: boards
    groups: [bed-and-candle>cottage-quilted-bed>bed-along-wall>short-pallet, chest, washstand,
             cottage-rag-rug, 0-1 chair]
    clutter: [1 cloak-pegs, 1 boots|candle]
  cottage-box-room:
    floor: boards
    groups: [cottage-bed-nook>cottage-quilted-bed>short-pallet, locker|chest, cottage-rag-rug,
             cottage-rocker|washstand, 0-1 linen-basket]
    clutter: [1 cloak-pegs|painting, 1 boots|candle]
  cottage-childrens-room:
    floor: boards
    groups: [cottage-quilted-bed>bed-along-wall>short-pallet, bed-along-wall|cot, footlocker,
             cottage-rag-rug, stool]
    clutter: [2 toys, 1 cloak-pegs]
  cottage-pantry:
    floor: flags
    groups: [larder-run, cottage-apple-shelf, sack-pile|jar-cluster, many larder-run|jug-run|barrel]
    clutter: [1 hams|hanging-herbs, 2 basket|jar|cheese]
  cottage-loft:
    floor: boards
    groups: [cottage-apple-shelf, pallet-along-wall|luggage, sack-pile, chest|hay-stack,
             many cottage-apple-shelf|sack-row|luggage]
    clutter: [1-2 hanging-herbs, 1-2 basket|straw|rope]
  cottage-weaving-room:
    floor: boards
    groups: [loom-and-bench>loom, spinning-wheel, sack-pile, shelf-run]
    clutter: [1 cloth-bolts, 1 linen-basket]
  cottage-basket-room:
    floor: straw
    groups: [cottage-basketwork, water-trough, 2 linen-basket, 2 cottage-withy-bundle]
    clutter: [3 basket, 1 straw]
  cottage-dairy:
    floor: flags
    groups: [churn, sink, jug-run, cheese-stack, larder-run]
    clutter: [2 bucket|cheese, 1 stool]
  cottage-still-room:
    floor: flags
    groups: [herb-table, still|cauldron, 2 bottle-shelf, jar-cluster]
    clutter: [3 hanging-herbs, 1 flower-pot, 1 broom]
  cottage-scullery:
    floor: flags
    groups: [copper, sink|tub, mangle, linen-basket, jug-run]
    clutter: [1-2 bucket, 1 puddle, 1 broom]
  cottage-garden:
    floor: grass
    open-air: yes
    groups: [cottage-cabbages>vegetable-rows, cottage-beans, apple-tree, 0-1 washing-line, barrel,
             0-1 wood-pile, many cottage-beans|flower-border|vegetable-rows]
    clutter: [1 watering-can|bucket, 1-2 flower-pot|wild-flowers]
  cottage-flower-garden:
    floor: grass
    open-air: yes
    groups: [hive-row, 2 flower-border, garden-seat, apple-tree, 0-1 island-bed,
             many flower-border|bush]
    clutter: [2-3 wild-flowers, 1 flower-pot|watering-can]
  cottage-hen-yard:
    floor: grass
    open-air: yes
    groups: [coop-with-hens>hen-coop, 0-1 pig-pen, wood-pile, cottage-cabbages>cottage-beans,
             washing-line, chopping-block, 1-2 bush|cottage-beans]
    clutter: [2-3 hen, 1 bucket, 1 straw]
  cottage-shed:
    floor: straw
    groups: [wood-pile>firewood, shelf-run, sack-pile|chopping-block]
    clutter: [1 shovel|pitchfork, 1 watering-can|rope]
  cottage-byre:
    floor: straw
    groups: [hay-stack, water-trough, stool]
    clutter: [2 straw, 1 bucket]
  cottage-privy:
    floor: boards
    groups: [latrine]
    clutter: [0-1 bucket|candle]
  cottage-landing:
    floor: boards
    groups: [0-1 chest|linen-basket]
    clutter: [0-1 cloak-pegs]
