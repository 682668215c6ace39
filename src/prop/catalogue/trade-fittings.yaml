# The gear of mills, workshops, shops and markets.
props:
  millstones:
    size: 1.7
    stands: centre
    solids:
      - prism 0.35 -0.85 0.85 -0.35 0.85 0.35 0.35 0.85 -0.35 0.85 -0.85 0.35 -0.85 -0.35
        -0.35 -0.85
        top 0.35 timber
      - oval 1.4 base 0.35 top 0.55 stone
      - line 0.08 -0.2 0.3 -0.62 ring 12
      - box 0.46 0.46 base 0.7 top 1.1 wood
      - box 0.32 0.32 inlay straw
  spare-millstone:
    size: 0.8
    solids:
      - oval 0.8 top 0.18 stone
      - line 0.04 -0.1 0.17 -0.35 ring 8
      - box 0.14 0.14 inlay hollow
  cog-wheel:
    size: 0.96
    solids:
      - box 0.1 0.14 top 0.6 iron at 0 -0.42 ring 12
      - oval 0.78 top 0.62 timber
      - prism 0.06 -0.29 0.22 -0.22 0.29 -0.06 0.06 -0.06 inlay hollow ring 4
  loom:
    size: 1.2x0.9
    solids:
      - box 0.9 0.7 top 0.55 linen
      - line 0 -0.35 0 0.05 every 0.12 top 0.55
      - box 0.9 0.3 inlay cloth at 0 0.2
      - box 1.14 0.11 round 0.04 base 0.5 top 0.65 timber at 0 -0.37 times 2 0 0.74
      - box 1.14 0.06 base 0.6 top 1.1 at 0 0
      - box 0.09 0.9 top 1.1 at 0.54 0 mirror
  spinning-wheel:
    size: 0.8x0.5
    solids:
      - box 0.76 0.18 round 0.04 top 0.3 wood
      - cartwheel base 0.4 scale 0.72 at -0.14 0
      - oval 0.16 0.22 base 0.3 top 0.8 linen at 0.29 0
  cloth-bolts:
    size: 0.6x0.5
    underfoot: yes
    solids:
      - box 0.17 0.48 round 0.04 top 0.16 cloth at -0.19 0 jitter 0.02
      - box 0.17 0.48 round 0.04 top 0.16 plant jitter 0.02
      - box 0.17 0.48 round 0.04 top 0.16 gold at 0.19 0 jitter 0.02
  scales:
    size: 0.46x0.2
    stands: floor
    underfoot: yes
    solids:
      - oval 0.17 top 0.1 gold at 0.14 0 mirror
      - line -0.14 0 0.14 0 thick 0.035 iron base 0.25 top 0.3
  awning:
    size: 1.8x0.8
    stretches: width
    solids:
      - box 1.8 0.74 top 1.4 linen at 0 -0.03
      - box 0.2 0.8 round 0.05 base 1.35 top 1.42 cloth every 0.34
  potters-wheel:
    size: 0.66
    stands: floor
    solids:
      - turned 0.33 0 0.33 0.1 0.2 0.12 0.2 0.45 stone
      - jar base 0.45 scale 0.85
  sawhorse:
    size: 0.96x0.56
    stands: floor
    solids:
      - box 0.08 0.56 top 0.4 timber at 0.26 0 mirror
      - box 0.96 0.2 base 0.4 top 0.48 wood
      - prism 0.02 -0.24 0.09 -0.24 0.15 0.16 0.02 0.16 base 0.48 top 0.5 metal
  hide-frame:
    size: 0.9x0.96
    solids:
      - box 0.9 0.96 top 0.3 timber
      - box 0.76 0.82 inlay wood
      - pelt base 0.3 scale 0.66
  mangle:
    size: 0.76x0.5
    solids:
      - box 0.44 0.5 top 0.5 linen
      - box 0.6 0.11 round 0.03 base 0.5 top 0.7 timber at 0 -0.055 times 2 0 0.11
      - box 0.07 0.4 top 0.8 iron at 0.32 0 mirror
  ironing-board:
    size: 0.96x0.36
    stands: floor
    solids:
      - prism -0.48 -0.17 0.2 -0.17 0.48 -0.05 0.48 0.05 0.2 0.17 -0.48 0.17 top 0.55 linen
      - box 0.3 0.42 inlay cloth turn 6
      - prism -0.4 -0.06 -0.28 -0.06 -0.2 0 -0.28 0.06 -0.4 0.06 base 0.55 top 0.65 iron
  linen-basket:
    size: 0.52x0.42
    solids:
      - oval 0.52 0.42 top 0.3 straw
      - rock 0.42 0.32 smooth base 0.25 top 0.38 linen
      - line -0.1 0.03 0 -0.04 0.1 0.02 smooth
  still:
    size: 0.96x0.62
    light: {colour: "#ff9440", reach: 2.2}
    solids:
      - oval 0.62 top 0.3 stone at -0.17 0
      - turned 0.2 0.3 0.25 0.55 0.1 0.8 0.05 1 gold at -0.17 0
      - turned 0.14 0 0.15 0.25 0.05 0.45 glass at 0.33 0.12
      - line -0.17 0 0.15 -0.3 0.34 0.1 smooth thick 0.045 iron base 0.5 top 1
  mortar:
    size: 0.24
    stands: floor
    underfoot: yes
    solids:
      - oval 0.24 top 0.12 stone
      - oval 0.15 inlay plant
      - line 0 0 0.13 -0.1 thick 0.04 iron base 0.12 top 0.2

groups:
  mill-gear:
    place: centre
    size: 3x2
    pieces:
      - millstones at -0.45 0
      - cog-wheel at 0.88 -0.3
      - sack at 0.7 0.62 vary 90 dressing
  sack-row:
    size: 1-3x1
    pieces:
      - sack every 0.42 margin 0.05 at 0 0.35 vary 90
      - sack every 0.42 margin 0.25 at 0 0.72 vary 90 chance 70 dressing
  loom-and-bench:
    size: 2x2
    pieces:
      - loom at -0.2 0.6
      - bench at -0.2 1.3 vary 5 dressing
      - basket|linen-basket at 0.7 0.5 dressing
      - cloth-bolts at 0.62 1.3 vary 20
  shop-counter:
    size: 2-4x2
    pieces:
      - table at -0.25 1.55 span 0.7
      - larder-shelves|shelves at 0 0.32 span 0.2
      - stool at 0 0.88 jitter 0.08 dressing
      - scales on 0.5 at 0 1.5 vary 15
      - open-book|coins on 0.5 left at 0.4 1.55 vary 20
  wares-table:
    place: floor
    size: 2x1
    pieces:
      - table span 0.3
      - cloth-bolts|basket|jar|rope|lantern on 0.5 every 0.52 margin 0.2 vary 10
  produce-stall:
    place: floor
    size: 2x2
    pieces:
      - awning at 0 -0.45
      - table at 0 0.32 span 0.3
      - basket|basket|cheese|sack on 0.5 every 0.5 margin 0.2 at 0 0.34 vary 90
  fish-stall:
    place: floor
    size: 2x2
    pieces:
      - awning at 0 -0.45
      - table at 0 0.32 span 0.3
      - fish on 0.5 every 0.22 margin 0.25 at 0 0.33 turn 80 vary 10
      - bucket at 0.7 0.84 dressing
  cloth-stall:
    size: 2x2
    pieces:
      - awning at 0 0.55
      - table at 0 1.32 span 0.3
      - cloth-bolts on 0.5 every 0.7 margin 0.2 at 0 1.33 vary 6
  pot-stall:
    size: 2x2
    pieces:
      - awning at 0 0.55
      - table at 0 1.32 span 0.3
      - jar|jug|bowl|pan on 0.5 every 0.38 margin 0.2 at 0 1.33 jitter 0.06 vary 90
  herb-table:
    size: 2x1
    pieces:
      - table at 0 0.46 span 0.3
      - mortar on 0.5 at -0.5 0.52 vary 90
      - bottle|jar on 0.5 every 0.3 margin 0.25 at 0 0.26 chance 80
      - chopping-board|open-book on 0.5 at 0 0.6 vary 15
      - scales|flower-pot on 0.5 at 0.54 0.58 vary 15
  school-desks:
    place: nave
    size: 3-5x2-4
    pieces:
      - pew back at 0 0.75 halves 0.7 rows 1 turn 0
      - open-book|book on 0.3 back at 0.9 0.8 rows 1 mirror vary 20
  physic-table:
    place: floor
    size: 2x1
    pieces:
      - table span 0.3
      - mortar on 0.5 at -0.56 0.08 vary 90
      - bottle on 0.5 every 0.22 margin 0.5 at 0 -0.2 chance 85
      - chopping-board|open-book on 0.5 at 0 0.12 vary 15
      - scales|flower-pot on 0.5 at 0.54 0.1 vary 15
  cutting-table:
    place: floor
    size: 2x1
    pieces:
      - table span 0.3
      - cloth-bolts on 0.5 at 0.42 0 mirror vary 12
