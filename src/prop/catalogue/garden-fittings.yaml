# What is grown on purpose, out of doors and under glass.
props:
  flower-pot:
    size: 0.32
    solids:
      - turned 0.09 0 0.14 0.2 clay
      - oval 0.11 0.16 base 0.2 top 0.36 plant at 0 -0.08 ring 5 plan bright 1.15
      - oval 0.09 base 0.36 top 0.4 gold chance 60 plan inked
      - oval 0.28 base 0.18 top 0.42 ball plant side
      - oval 0.09 base 0.39 top 0.47 ball gold chance 60 side
      - oval 0.075 base 0.4 top 0.45 dome velvet bright 1.7 at 0 0.07 ring 3 jitter 0.02 painted
      - oval 0.05 base 0.4 top 0.45 gold bright 1.15 painted
  palm:
    size: 1
    symbol: plant
    solids:
      - turned 0.2 0 0.27 0.4 0.21 0.4 clay
      - prism 0 0 0.13 -0.24 0.08 -0.42 0 -0.62 -0.06 -0.4 -0.08 -0.2 smooth base 0.9 top 1.4 plant
        ring 7 jitter 0.02 plan bright 0.85
      - line 0 0 0.02 -0.44 ring 7 plan
      - oval 0.12 base 0.4 top 1.45 timber plan
      - line 0 0 0 0.001 thick 0.08 from 0.42 top 1.15 timber side
      - prism 0 0 0.2 0.32 0.46 0.22 0.58 -0.2 0.36 0.04 0.2 0.08 smooth upright deep 0.001 base
        1.12 plant turn 10 ring 6
      - prism 0 0 0.08 -0.16 0 -0.4 -0.06 -0.16 smooth base 1.45 top 1.5 plant bright 1.3 turn 24
        ring 5 painted
  orange-tree:
    size: 0.8
    symbol: plant
    solids:
      - box 0.66 0.66 top 0.4 wood plan
      - oval 0.3 base 0.7 top 1.2 plant at 0 -0.22 ring 7 jitter 0.02 plan
      - oval 0.5 base 0.8 top 1.35 edgeless plan
      - oval 0.1 base 1.2 top 1.3 gold at 0.18 0 ring 4 jitter 0.06 plan
      - box 0.42 top 0.36 taper 1.25 wood staves side
      - box 0.42 inlay earth side
      - line 0 0 0 0.001 thick 0.07 from 0.38 top 0.72 timber side
      - oval 0.74 base 0.7 top 1.4 ball plant side
      - oval 0.1 base 1.1 top 1.2 ball gold at 0.3 0.08 ring 5 jitter 0.04 side
      - oval 0.1 base 1.33 top 1.43 ball at 0.08 0.05 side
  flytrap:
    size: 0.9
    symbol: plant
    solids:
      - plant scale 1.4
      - oval 0.5 0.4 base 0.9 top 1.2 plant at 0 0.1 plan
      - prism -0.2 0.1 -0.12 0.02 -0.06 0.08 0 0 0.06 0.08 0.12 0.02 0.2 0.1 0.12 0.18 0.06
        0.13 0 0.2
        -0.06 0.13 -0.12 0.18 inlay hollow plan
      - prism -0.22 0.2 -0.1 0 0.2 0.02 0.32 0.16 0.2 0.12 0.16 0.19 0.1 0.13 -0.02 0.2 0.08 0.32
        0.16 0.29 0.17 0.38 0.28 0.36 0.12 0.5 -0.14 0.42 upright deep 0.08 base 0.84 velvet turn 90
  topiary:
    size: 0.66
    symbol: plant
    solids:
      - turned 0.3 0 0.33 0.3 0.2 0.6 0.08 1 0 1.1 plant plan inked
      - turned 0.16 0 0.21 0.24 0.16 0.22 clay side
      - oval 0.62 base 0.26 top 0.8 ball plant side
      - oval 0.38 base 0.78 top 1.14 ball side
      - oval 0.62 top 0.8 plant bright 0.8 painted
      - oval 0.36 base 0.8 top 1.1 plant bright 1.15 painted
  flower-bed:
    size: 0.9x0.6
    stretches: width
    solids:
      - box 0.9 0.6 round 0.04 top 0.2 stone
      - box 0.78 0.46 inlay earth
      - rock 0.42 0.46 smooth base 0.2 top 0.45 plant every 0.3 jitter 0.04 plan
      - oval 0.1 base 0.45 top 0.5 linen every 0.26 at 0 -0.08 jitter 0.06 chance 75 plan inked
      - oval 0.09 base 0.45 top 0.5 gold every 0.33 at 0 0.1 jitter 0.05 chance 70 plan inked
      - oval 0.32 0.42 base 0.2 top 0.36 plant every 0.27 side
      - oval 0.1 base 0.35 top 0.45 ball velvet every 0.26 at 0 -0.08 jitter 0.05 side
      - oval 0.1 base 0.35 top 0.45 ball gold every 0.3 at 0 0.1 jitter 0.04 side
      - oval 0.075 base 0.45 top 0.5 dome velvet bright 1.8 at 0 -0.11 every 0.15 jitter 0.06 chance
        75 painted
      - oval 0.065 base 0.45 top 0.5 dome linen bright 1.15 every 0.17 jitter 0.08 chance 70 painted
      - oval 0.07 base 0.45 top 0.5 dome gold bright 1.15 at 0 0.11 every 0.16 jitter 0.06 chance 70
        painted
  vegetable-bed:
    size: 0.9x0.8
    stretches: width
    stands: floor
    underfoot: yes
    solids:
      - box 0.9 0.8 round 0.06 top 0.05 earth bright 0.9
      - rock 0.27 smooth base 0.05 top 0.2 plant every 0.32 at 0 -0.19 times 2 0 0.38 chance 92
        bright 1.5
      - oval 0.08 inlay every 0.32 at 0 -0.19 plan bright 2
  knot-bed:
    size: 0.92
    symbol: plant
    stands: floor
    solids:
      - box 0.92 0.92 round 0.08 top 0.3 plant bright 0.6
      - prism 0.06 -0.34 0.34 -0.34 0.34 -0.06 inlay earth ring 4
      - prism 0 -0.24 0.24 0 0 0.24 -0.24 0 inlay
      - oval 0.16 base 0.3 top 0.4 gold ball inked
      - oval 0.21 base 0.3 top 0.35 plant bright 0.9 at -0.36 -0.36 times 4 0.18 0 ring 4 painted
      - oval 0.08 base 0.3 top 0.35 dome velvet bright 1.8 at 0 -0.15 ring 7 jitter 0.015 painted
      - oval 0.07 base 0.3 top 0.35 dome linen bright 1.1 at 0.2 0.2 ring 4 painted
      - oval 0.1 base 0.3 top 0.35 dome gold bright 1.15 painted
  lily-pond:
    size: 1.6x1.2
    symbol: fountain
    stands: floor
    solids:
      - box 1.6 1.2 round 0.4 top 0.2 stone
      - box 1.34 0.94 round 0.3 inlay water
      - oval 0.24 inlay plant at 0.3 0.04 ring 3 jitter 0.07 inked
      - oval 0.09 base 0.2 top 0.25 linen at 0.3 0.04 inked
      - prism 0 0 0.12 -0.03 0.08 -0.1 0 -0.12 -0.09 -0.09 -0.12 0 -0.09 0.09 0 0.12 0.08 0.1 0.12
        0.04 inlay plant bright 1.15 at 0.28 0.04 ring 5 jitter 0.08 painted
      - oval 0.05 0.16 base 0.2 top 0.25 linen bright 1.15 at 0.28 0.04 turn 35 mirror painted
      - oval 0.16 0.05 base 0.2 top 0.25 linen bright 1.15 at 0.28 0.04 mirror painted
      - oval 0.05 inlay gold at 0.28 0.04 mirror painted
  sundial:
    size: 0.56
    stands: centre
    solids:
      - turned 0.28 0 0.28 0.08 0.2 0.1 0.2 0.65 stone plan
      - line 0 -0.13 0 -0.2 ring 8 plan
      - prism 0 -0.14 0.05 0.1 -0.05 0.1 base 0.65 top 0.8 iron plan
      - turned 0.24 0 0.24 0.07 0.11 0.12 0.09 0.5 0.24 0.58 0.24 0.64 stone side
      - oval 0.36 inlay gold side
      - prism -0.13 0 0.13 0 0.13 0.2 upright deep 0.02 base 0.64 slate
  beehive:
    size: 0.5
    solids:
      - box 0.5 0.5 top 0.2 wood legs
      - turned 0.22 0.2 0.22 0.35 0.15 0.52 0.07 0.62 straw hoops 4
      - oval 0.1 upright base 0.2 hollow at 0 0.22
  watering-can:
    size: 0.44x0.24
    underfoot: yes
    solids:
      - line 0 0 0.2 0 thick 0.045 iron top 0.2 plan
      - oval 0.07 0.11 top 0.22 metal at 0.2 0 plan
      - turned 0.11 0 0.11 0.24 0.05 0.26 at -0.08 0
      - line 0.03 0 0.2 0 thick 0.045 from 0.08 top 0.27 metal side
      - line 0 0.22 -0.16 0.26 -0.14 0.06 0 0.04 smooth upright deep 0.02 thick 0.025 at -0.15 0
  stove:
    size: 0.6
    symbol: brazier
    light: {colour: "#ff8c3c", reach: 2.6}
    solids:
      - box 0.6 0.6 top 0.03 stone bright 0.7
      - turned 0.24 0 0.24 0.6 iron at 0 -0.03 plan bright 0.7
      - oval 0.16 base 0.6 top 1.6 slate at 0 -0.08 plan
      - box 0.2 0.08 base 0.1 top 0.3 flame at 0 0.22 plan
      - turned 0.17 0.03 0.24 0.28 0.18 0.54 0.22 0.6 slate at 0 -0.03 side
      - box 0.18 0.16 upright base 0.18 flame at 0 0.19
      - oval 0.12 base 0.6 top 1.6 slate hoops 2 at 0 -0.08 side
      - oval 0.09 inlay hollow at 0 -0.08 painted

groups:
  flower-border:
    size: 2-4x1
    pieces:
      - flower-bed at 0 0.43 span 0.24
  potting-bench:
    size: 2x1
    pieces:
      - table at 0 0.46 span 0.4
      - flower-pot on 0.5 every 0.38 margin 0.2 at 0 0.32 vary 90 chance 90
      - flower-pot|watering-can|jar on 0.5 every 0.5 margin 0.3 at 0 0.64 vary 40 chance 60
  pot-plants:
    size: 1x1
    pieces:
      - plant at -0.1 0.42 vary 90
      - flower-pot at 0.3 0.72 vary 90 dressing
      - flower-pot at -0.22 0.82 vary 90 chance 50 dressing
  vegetable-rows:
    place: floor
    size: 2-4x1-3
    pieces:
      - vegetable-bed back at 0 0.5 span 0.2 rows 1
  hive-row:
    size: 1-3x1
    pieces:
      - beehive every 0.7 at 0 0.42 vary 6
  garden-seat:
    size: 2x1
    pieces:
      - bench at 0 0.32 span 0.9
      - flower-pot at 0.76 0.3 mirror vary 90 dressing
  parterre:
    place: centre
    size: 3x3
    pieces:
      - fountain
      - knot-bed at 1.02 -1.02 mirror
      - knot-bed at 1.02 1.02 mirror
  fruit-tree:
    place: floor
    size: 2x2
    pieces:
      - apple-tree vary 180 jitter 0.1
      - basket at 0.7 0.72 chance 30 dressing
  island-bed:
    place: floor
    size: 2-3x1
    pieces:
      - flower-bed span 0.2
  palm-island:
    place: floor
    size: 2x2
    pieces:
      - palm at 0.05 0.05 vary 90
      - flower-pot ring 7 0.76 vary 90 dressing
  seedling-table:
    place: floor
    size: 2x1
    pieces:
      - table span 0.3
      - flower-pot on 0.5 every 0.36 margin 0.2 at 0 -0.16 vary 90
      - flower-pot on 0.5 every 0.36 margin 0.2 at 0 0.17 vary 90 chance 80
