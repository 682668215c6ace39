# The gear of mills, workshops, shops and markets.
props:
  millstones:
    size: 1.7
    stands: centre
    solids:
      - prism 0.35 -0.85 0.85 -0.35 0.85 0.35 0.35 0.85 -0.35 0.85 -0.85 0.35 -0.85 -0.35
        -0.35 -0.85
        top 0.35 timber
      - oval 1.4 base 0.35 top 0.55 stone hoops 1
      - line 0.08 -0.2 0.3 -0.62 ring 12
      - box 0.46 0.46 base 0.7 top 1.1 wood plan
      - box 0.32 0.32 inlay straw plan
      - box 0.7 0.7 base 0.55 top 0.82 timber legs side
      - box 0.26 0.26 base 0.82 top 1.2 taper 2.3 wood side
      - box 0.48 0.48 inlay straw side
  spare-millstone:
    size: 0.8
    solids:
      - oval 0.8 top 0.18 stone
      - line 0.04 -0.1 0.17 -0.35 ring 8
      - box 0.14 0.14 inlay hollow
  cog-wheel:
    size: 0.96
    solids:
      - box 0.1 0.14 top 0.6 iron at 0 -0.42 ring 12 plan
      - oval 0.78 top 0.62 timber plan
      - prism 0.06 -0.29 0.22 -0.22 0.29 -0.06 0.06 -0.06 inlay hollow ring 4 plan
      - turned 0.2 0 0.2 0.08 0.07 0.08 0.07 0.46 timber side
      - box 0.1 0.1 base 0.48 top 0.6 wood at 0 -0.43 ring 12 side
      - oval 0.78 base 0.46 top 0.62 timber side
      - prism 0.06 -0.29 0.22 -0.22 0.29 -0.06 0.06 -0.06 inlay hollow ring 4 side
      - oval 0.14 base 0.62 top 0.85 timber side
  loom:
    size: 1.2x0.9
    solids:
      - box 0.9 0.7 top 0.55 linen plan
      - line 0 -0.35 0 0.05 every 0.12 top 0.55 plan
      - box 0.9 0.3 inlay cloth at 0 0.2 plan
      - box 1.14 0.11 round 0.04 base 0.5 top 0.65 timber at 0 -0.37 times 2 0 0.74 axle-x
      - box 1.14 0.06 base 0.6 top 1.1 at 0 0 plan
      - box 0.09 0.9 top 1.1 at 0.54 0 mirror plan
      - box 0.9 0.64 base 0.56 top 0.58 linen side
      - line 0 -0.32 0 0.05 every 0.12 top 0.58 side
      - box 0.9 0.28 inlay cloth at 0 0.18 side
      - line 0 0 0 0.001 thick 0.07 from 0 top 1.15 timber at 0.58 -0.38 times 2 0 0.76 mirror side
      - line 0.58 -0.4 0.58 0.4 thick 0.07 base 1.12 top 1.15 mirror side
      - line -0.58 0 0.58 0 thick 0.07 base 1.16 top 1.18 side
      - line 0 0 0 0.001 from 0.58 top 1.13 every 0.12 side
  spinning-wheel:
    size: 0.8x0.5
    solids:
      - box 0.76 0.18 round 0.04 top 0.3 wood legs
      - cartwheel base 0.4 scale 0.72 at -0.14 0 plan
      - oval 0.16 0.22 base 0.3 top 0.8 linen at 0.29 0 plan
      - line -0.26 0 0.26 0 upright deep 0.01 base 0.62 at -0.12 0
      - line -0.13 -0.22 0.13 0.22 0 0 -0.13 0.22 0.13 -0.22 upright deep 0.01 base 0.62 at -0.12 0
      - line 0 0.27 0.19 0.19 0.27 0 0.19 -0.19 0 -0.27 -0.19 -0.19 -0.27 0 -0.19 0.19 0 0.27
        upright deep 0.01 thick 0.05 base 0.62 timber at -0.12 0
      - line 0 0 0 0.001 thick 0.04 from 0.3 top 0.63 at -0.12 0.04 side
      - line 0 0 0 0.001 thick 0.04 from 0.3 top 0.66 at 0.3 0 side
      - oval 0.16 base 0.64 top 0.94 ball linen at 0.3 0 side
  cloth-bolts:
    size: 0.6x0.5
    underfoot: yes
    solids:
      - box 0.17 0.48 round 0.04 top 0.16 cloth at -0.19 0 jitter 0.02 axle-y
      - box 0.17 0.48 round 0.04 top 0.16 plant jitter 0.02 axle-y
      - box 0.17 0.48 round 0.04 top 0.16 gold at 0.19 0 jitter 0.02 axle-y
  scales:
    size: 0.46x0.2
    stands: floor
    underfoot: yes
    solids:
      - oval 0.17 top 0.1 gold at 0.14 0 mirror taper 1.2
      - line -0.14 0 0.14 0 thick 0.035 iron base 0.25 top 0.3
      - line 0 0 0 0.001 thick 0.03 from 0 top 0.34 gold side
      - line -0.07 0.1 0 0.29 0.07 0.1 upright deep 0.01 at 0.14 0 mirror
  awning:
    size: 1.8x0.8
    stretches: width
    solids:
      - box 1.8 0.74 top 1.4 linen at 0 -0.03 plan
      - box 0.2 0.8 round 0.05 base 1.35 top 1.42 cloth every 0.34 plan
      - line 0 0 0 0.001 thick 0.06 from 0 top 1.25 timber at 0.85 -0.34 times 2 0 0.68 mirror side
      - box 1.8 0.78 base 1.25 top 1.33 linen side
      - box 0.18 0.78 inlay cloth every 0.34 side
      - box 0.18 0.17 round 0.06 upright base 1.17 at 0 0.39 every 0.34 ring 2
  potters-wheel:
    size: 0.66
    stands: floor
    solids:
      - turned 0.33 0 0.33 0.1 0.2 0.12 0.2 0.45 stone plan
      - jar base 0.45 scale 0.85
      - turned 0.33 0 0.33 0.1 0.04 0.1 0.04 0.39 0.22 0.39 0.22 0.45 stone side
  sawhorse:
    size: 0.96x0.56
    stands: floor
    solids:
      - box 0.08 0.56 top 0.4 timber at 0.26 0 mirror plan
      - box 0.96 0.2 base 0.4 top 0.48 wood
      - prism 0.02 -0.24 0.09 -0.24 0.15 0.16 0.02 0.16 base 0.48 top 0.5 metal
      - line 0.3 0.26 0.26 0.04 thick 0.06 from 0 top 0.4 timber mirror ring 2 side
  hide-frame:
    size: 0.9x0.96
    solids:
      - box 0.9 0.96 top 0.3 timber plan
      - box 0.76 0.82 inlay wood plan
      - pelt base 0.3 scale 0.66 plan
      - line -0.42 0 -0.42 1.15 upright deep 0.01 thick 0.07 timber mirror
      - line -0.42 1.08 0.42 1.08 0.42 0.2 -0.42 0.2 upright deep 0.01 thick 0.06
      - line 0.42 -0.3 0.42 0.3 thick 0.07 top 0.04 mirror side
      - prism 0 1.06 0.12 0.92 0.38 1.02 0.23 0.74 0.23 0.52 0.38 0.25 0.12 0.35 0 0.22 -0.12 0.35
        -0.38 0.25 -0.23 0.52 -0.23 0.74 -0.38 1.02 -0.12 0.92 upright leather
  mangle:
    size: 0.76x0.5
    solids:
      - box 0.44 0.5 top 0.5 linen plan
      - box 0.6 0.11 round 0.03 base 0.5 top 0.7 timber at 0 -0.055 times 2 0 0.11 plan
      - box 0.07 0.4 top 0.8 iron at 0.32 0 mirror plan
      - box 0.7 0.44 top 0.42 wood legs side
      - box 0.06 0.2 base 0.42 top 0.82 metal at 0.3 0 mirror side
      - oval 0.54 0.16 base 0.44 top 0.6 axle-x timber side
      - oval 0.54 0.16 base 0.6 top 0.76 axle-x side
      - box 0.38 0.16 base 0.42 top 0.46 linen at 0 0.16 side
      - box 0.38 0.3 upright deep 0.02 base 0.16 at 0 0.25
      - oval 0.34 upright deep 0.03 turn 90 base 0.5 iron at 0.36 0
  ironing-board:
    size: 0.96x0.36
    stands: floor
    solids:
      - prism -0.48 -0.17 0.2 -0.17 0.48 -0.05 0.48 0.05 0.2 0.17 -0.48 0.17 top 0.55 linen plan
      - box 0.3 0.42 inlay cloth turn 6 plan
      - prism -0.4 -0.06 -0.28 -0.06 -0.2 0 -0.28 0.06 -0.4 0.06 base 0.55 top 0.65 iron taper 0.7
      - line -0.34 0 0.3 0.48 upright deep 0.01 thick 0.045 timber at 0 -0.1 times 2 0 0.2 mirror
      - prism -0.48 -0.17 0.2 -0.17 0.48 -0.05 0.48 0.05 0.2 0.17 -0.48 0.17 base 0.5 top 0.55 linen
        side
      - box 0.3 0.34 inlay cloth side
      - box 0.3 0.24 upright deep 0.01 base 0.31 at 0 0.18
  linen-basket:
    size: 0.52x0.42
    solids:
      - oval 0.52 0.42 top 0.3 straw hoops 2 staves
      - rock 0.42 0.32 smooth base 0.25 top 0.38 linen bright 1.1
      - line -0.1 0.03 0 -0.04 0.1 0.02 smooth plan
      - rock 0.22 0.16 smooth base 0.38 top 0.43 cloth bright 1.3 at 0.07 0.03 jitter 0.03 chance 85
        painted
  still:
    size: 0.96x0.62
    light: {colour: "#ff9440", reach: 2.2}
    solids:
      - oval 0.62 top 0.3 stone at -0.17 0
      - turned 0.2 0.3 0.25 0.55 0.1 0.8 0.05 1 gold at -0.17 0
      - turned 0.14 0 0.15 0.25 0.05 0.45 glass at 0.33 0.12
      - line -0.17 0 0.15 -0.3 0.34 0.1 smooth thick 0.045 iron base 0.5 top 1 plan
      - line -0.17 0.98 0.1 1.05 0.3 0.75 0.33 0.45 smooth upright deep 0.01 thick 0.05 gold at 0
        0.06
      - box 0.2 0.16 round 0.06 upright base 0.03 flame at -0.17 0.3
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
