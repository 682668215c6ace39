# The waterworks of a sewer, and what its tenants have dragged in.
props:
  drain-channel:
    size: 2.9x1.2
    stands: centre
    stretches: both
    solids:
      - box 2.9 1.2 top 0.08 stone
      - box 0.001 1.2 inlay every 0.5
      - box 2.7 0.88 inlay water
      - line -0.2 0 -0.07 -0.05 0.07 0.05 0.2 0 smooth every 0.8 jitter 0.14
      - box 0.26 0.88 inlay hollow at 1.24 0 mirror
      - box 0.05 0.88 inlay metal at 1.18 0 times 2 0.12 0 mirror
  # It wells out of one hole and sinks into another, so that it need not reach the walls.
  river-run:
    size: 4.9x1.9
    stands: centre
    stretches: width
    solids:
      - prism -2.45 -0.5 -1.6 -0.95 -0.6 -0.9 0.5 -0.3 1.5 -0.5 2.45 -0.7 2.45 0.6 1.5 0.85 0.5 1
        -0.6 0.45 -1.6 0.35 -2.45 0.7 smooth top 0.01 water
      - line -2 -0.2 -1.5 -0.5 -0.7 -0.45 0.1 0 0.7 0.1 smooth
      - line -1.3 -0.08 -0.6 0 0.4 0.55 1.3 0.45 smooth
      - line 0.9 0.12 1.5 -0.02 2 -0.16 smooth
      - oval 0.56 1.2 inlay hollow at 2.2 0 mirror
      - rock 0.5 0.46 top 0.5 stone at 2.42 -0.4 times 3 0 0.4 jitter 0.04 mirror
      - rock 0.5 0.42 top 0.4 metal at 2.1 -0.72 times 2 0 1.42 jitter 0.04 mirror
  footbridge:
    size: 0.6x1.9
    stands: floor
    underfoot: yes
    solids:
      - box 0.28 1.9 top 0.1 timber at 0.145 0 jitter 0.015 mirror
      - box 0.6 0.07 inlay iron at 0 -0.7 times 2 0 1.4
  settling-tank:
    size: 2.9
    stands: centre
    solids:
      - oval 2.9 top 0.35 stone
      - line 0 -1.2 0 -1.45 ring 16
      - oval 2.44 inlay water
      - water-lilies base 0.35 at 0.1 -0.68 scale 0.9 ring 2
      - line 0 -0.2 0 0.2 thick 0.04 iron at 0.36 0 times 4 0.24 0 mirror
      - box 2.6 0.12 base 0.35 top 0.45 timber
      - oval 0.36 base 0.35 top 0.6 iron dome
  flush-cistern:
    size: 2.9x1.9
    symbol: tub
    stands: centre
    solids:
      - box 2.9 1.9 round 0.2 top 1.1 slate hoops 2
      - box 2.56 1.56 round 0.1 inlay water
      - oval 0.6 inlay hollow at -0.8 0
      - line -1.4 0 0.6 0 thick 0.1 iron
      - oval 0.66 base 1 top 1.45 gold at 0.7 0 ball
  coin-pool:
    size: 1.9
    symbol: well
    solids:
      - oval 1.9 top 0.25 stone
      - line 0 -0.76 0 -0.95 ring 12
      - oval 1.54 inlay water
      - oval 0.11 inlay gold at 0.45 0 ring 6 jitter 0.14
      - oval 0.11 inlay at 0.15 0 ring 3 jitter 0.08
  gutter:
    size: 0.56x1.1
    stands: floor
    solids:
      - box 0.56 1.1 top 0.01 stone
      - box 0.32 1.1 inlay water
  round-grate:
    size: 0.9
    symbol: grate
    solids:
      - oval 0.9 top 0.02 metal
      - box 0.09 0.68 inlay hollow at 0.085 0 mirror
      - box 0.09 0.44 inlay at 0.255 0 mirror
  strainer-bars:
    size: 1.9x1.7
    symbol: grate
    stands: centre
    underfoot: no
    solids:
      - box 1.9 1.7 top 0.03 stone
      - box 1.6 1.4 inlay water
      - box 0.07 1.4 inlay iron at -0.66 0 times 7 0.22 0
      - rock 0.6 0.4 smooth top 0.05 leather at -0.45 0.5 times 3 0.45 0 jitter 0.08
  outfall-pipe:
    size: 0.56x0.9
    underfoot: yes
    solids:
      - box 0.58 0.52 top 0.01 metal at 0 0.19
      - box 0.46 0.4 inlay water at 0 0.19
      - line 0 0.06 0 0.36 thick 0.04 iron top 0.02 at -0.11 0 times 3 0.11 0
      - oval 0.44 top 0.05 slate at 0 -0.25 plan
      - box 0.28 0.44 round 0.13 base 0.05 top 0.5 metal at 0 -0.17 plan
      - box 0.36 0.08 round 0.03 base 0.2 top 0.55 iron at 0 0.02 plan
      - turned 0.2 0 0.2 0.05 0.13 0.05 0.13 0.26 metal at 0 -0.27 side
      - box 0.28 0.42 base 0.22 top 0.5 axle-y at 0 -0.2 side
      - oval 0.36 upright deep 0.06 base 0.18 slate at 0 0.04
      - oval 0.22 upright base 0.25 hollow at 0 0.07
      - line 0 0.08 0 0.18 0 0.22 thick 0.1 from 0.3 top 0.03 water side
  pressure-tank:
    size: 0.86
    stands: corner
    solids:
      - turned 0.42 0 0.42 1 0.26 1.2 metal hoops 2
      - oval 0.06 inlay iron top 1.1 at 0 -0.34 ring 8 plan
      - oval 0.3 base 1.2 top 1.3 linen plan
      - line 0 0 0.08 -0.1 thick 0.04 iron plan
      - turned 0.05 1.2 0.05 1.3 0.16 1.3 0.16 1.34 velvet side
      - oval 0.26 upright deep 0.04 base 0.6 linen at 0 0.43
      - line 0 0 0.06 0.08 upright base 0.72 at 0 0.45
  standpipes:
    size: 1.8x0.56
    solids:
      - box 1.8 0.2 top 0.3 slate at 0 -0.16
      - turned 0.17 0 0.17 1.3 gold at -0.72 0.08 times 5 0.36 0 hoops 2
      - oval 0.2 inlay hollow at -0.72 0.08 times 5 0.36 0
  potion-spill:
    size: 0.6x0.7
    underfoot: yes
    solids:
      - rock 0.66 0.46 smooth top 0.005 plant at 0 0.16
      - oval 0.16 inlay hollow at 0 0.2
      - oval 0.32 top 0.05 slate at 0 -0.2 plan
      - box 0.18 0.32 round 0.08 base 0.05 top 0.4 gold at 0 -0.13 plan
      - box 0.26 0.06 base 0.2 top 0.45 iron at 0 0.01 plan
      - turned 0.15 0 0.15 0.05 0.08 0.05 0.08 0.26 gold at 0 -0.2 side
      - box 0.18 0.32 base 0.22 top 0.4 axle-y at 0 -0.14 side
      - oval 0.12 upright base 0.25 hollow at 0 0.02
      - line 0 0.04 0 0.13 0 0.16 thick 0.06 from 0.28 top 0.02 plant side
  potion-pool:
    size: 1.6
    symbol: cauldron
    stands: centre
    light: {colour: "#70e090", reach: 3.2}
    solids:
      - oval 1.66 top 0.2 stone
      - oval 1.4 inlay plant
      - line 0 0 0.16 -0.1 0.2 0.2 -0.24 0.26 -0.34 -0.24 0.2 -0.5 smooth
      - oval 0.18 inlay linen at 0.42 0.1 ring 3 jitter 0.1
      - oval 0.11 inlay at 0.1 0.48 ring 3 jitter 0.08
  spilt-flask:
    size: 0.4
    stands: floor
    underfoot: yes
    solids:
      - rock 0.34 0.26 smooth top 0.005 plant edgeless at 0.06 0.08
      - turned 0.11 0 0.11 0.12 0.045 0.2 glass at -0.08 -0.07
      - oval 0.05 top 0.04 leather at 0.14 -0.12
  sluice-gate:
    size: 1.8x0.9
    symbol: valve
    solids:
      - box 1.3 0.86 top 0.01 water
      - box 0.26 0.9 top 1 stone at 0.77 0 mirror hoops 3
      - box 1.4 0.2 top 1.1 timber at 0 -0.1 plan
      - oval 0.5 base 1.1 top 1.16 iron at 0 -0.1 plan
      - oval 0.34 inlay metal at 0 -0.1 plan
      - box 0.4 0.05 inlay iron at 0 -0.1 turn 45 mirror plan
      - box 1.28 0.1 base 0.14 top 0.8 hoops 3 wood at 0 -0.1 side
      - box 0.07 0.07 base 0.8 top 1 iron at 0 -0.1 side
      - box 1.7 0.2 base 1 top 1.14 timber at 0 -0.1 side
      - oval 0.44 upright deep 0.05 base 1.14 velvet at 0 -0.1
      - line -0.2 0 0.2 0 0 0 0 0.2 0 -0.2 upright base 1.36 at 0 -0.08
  slime:
    size: 0.8x0.6
    stands: floor
    solids:
      - prism -0.42 -0.06 -0.2 -0.12 -0.16 -0.34 0.04 -0.12 0.36 -0.26 0.22 0.02 0.44 0.2 0.1 0.14
        -0.04 0.36 -0.14 0.12 -0.4 0.16 smooth top 0.02 plant edgeless
      - oval 0.1 inlay linen jitter 0.06
  lily-pad:
    size: 0.6
    stands: floor
    solids:
      - prism 0 0 0.08 -0.29 0.22 -0.2 0.3 -0.04 0.26 0.15 0.12 0.28 -0.08 0.29 -0.24 0.18 -0.3 0
        -0.24 -0.18 -0.1 -0.28 top 0.02 plant
      - line 0 0 0 0.2 turn -50 ring 3
  water-lilies:
    size: 0.96
    stands: floor
    solids:
      - lily-pad at -0.2 -0.18 turn -40
      - lily-pad at 0.27 0.06 turn 100 scale 0.75
      - lily-pad at -0.12 0.32 turn 200 scale 0.6
      - prism 0 0 0.06 -0.08 0 -0.19 -0.06 -0.08 base 0.02 top 0.1 linen ring 6
      - oval 0.09 inlay gold
  great-jelly:
    size: 1.2
    stands: floor
    underfoot: yes
    solids:
      - rock 1.35 1.2 smooth top 0.2 plant
      - rock 0.76 smooth base 0.2 top 0.45 at -0.04 -0.04
      - oval 0.14 inlay linen at 0.16 0 ring 3 jitter 0.08
  rat:
    size: 0.2x0.56
    stands: floor
    underfoot: yes
    solids:
      - line 0 0.06 0.08 0.16 -0.05 0.28 smooth
      - prism 0 -0.34 0.1 -0.08 0.07 0.1 -0.07 0.1 -0.1 -0.08 smooth top 0.1 slate dome
      - oval 0.06 base 0.08 top 0.12 at 0.06 -0.16 mirror ball
  crocodile:
    size: 0.8x1.9
    stands: floor
    solids:
      - line 0.12 0 0.32 0.04 0.35 -0.1 thick 0.1 slate top 0.1 at 0 -0.25 times 2 0 0.52 mirror
      - prism -0.07 -0.95 0.07 -0.95 0.15 -0.55 0.12 -0.45 0.23 -0.2 0.22 0.2 0.13 0.52 0.14 0.76
        0.26 0.95 0 0.8 -0.1 0.52 -0.22 0.2 -0.23 -0.2 -0.12 -0.45 -0.15 -0.55 top 0.25 linen taper
        0.85
      - line -0.1 0 0 0.07 0.1 0 at 0 -0.3 times 5 0 0.15 plan
      - oval 0.06 inlay iron at 0.07 -0.6 mirror plan
      - prism -0.3 0 -0.22 0.1 -0.14 0 -0.06 0.11 0.02 0 0.1 0.11 0.18 0 0.26 0.09 0.34 0 upright
        deep 0.02 base 0.25 turn 90 linen
      - oval 0.08 base 0.25 top 0.33 ball gold at 0.08 -0.5 mirror side
  rubbish-heap:
    size: 1.8
    symbol: rubble
    stands: floor
    solids:
      - rock 0.9 0.7 top 0.15 earth at 0.1 -0.48 ring 5 jitter 0.12
      - rock 1.4 base 0.1 top 0.45 edgeless
      - rock 0.6 0.4 inlay slate edgeless at 0.26 0 ring 3 jitter 0.14
      - cartwheel base 0.2 at 0.55 0.45 jitter 0.06
      - box 1.1 0.13 base 0.3 top 0.55 timber at -0.5 0.42 turn -42 jitter 0.06
      - box 1 0.12 base 0.3 top 0.6 wood at 0.4 -0.5 turn -62 jitter 0.06
      - box 0.8 0.12 base 0.3 top 0.5 timber at 0.56 -0.2 turn 8 jitter 0.06
      - cask base 0.2 at -0.48 -0.42 turn -50 scale 0.75 chance 75
      - rags base 0.45 at -0.08 0.08 jitter 0.08
      - bone base 0.2 at -0.1 0.72 turn 70 scale 1.3 jitter 0.06
  flotsam:
    size: 0.66x0.5
    underfoot: yes
    solids:
      - line -0.32 0.16 -0.04 0.04 0.3 -0.18 thick 0.06 leather top 0.06
      - line -0.04 0.04 0.28 0.1 thick 0.05
      - prism -0.3 -0.16 0.14 0.1 0.06 0.14 0.1 0.22 -0.36 -0.04 top 0.08 timber jitter 0.03
  refuse:
    size: 0.96
    symbol: rubble
    solids:
      - rock 0.56 0.42 top 0.12 earth at 0.05 -0.2 ring 4 jitter 0.07
      - rock 0.66 base 0.1 top 0.3 edgeless
      - rock 0.36 0.26 inlay slate edgeless at -0.06 -0.08 jitter 0.06
      - box 0.8 0.1 base 0.2 top 0.35 timber at 0.14 -0.14 turn -48 jitter 0.04
      - box 0.6 0.1 base 0.2 top 0.4 wood at 0.22 0.1 turn 24 jitter 0.04
      - bone base 0.2 at -0.28 0.22 turn -40 scale 1.2
      - shards base 0.3 at -0.2 -0.22 scale 0.7
  fallen-bricks:
    size: 0.6x0.5
    underfoot: yes
    solids:
      - box 0.26 0.13 top 0.08 clay at 0.05 -0.14 turn 20 ring 3 jitter 0.06
  shop-front:
    size: 1.8x0.66
    stands: wall
    solids:
      - box 1.8 0.24 top 1.4 timber at 0 -0.21 plan
      - box 1.6 0.52 base 1 top 1.2 linen at 0 0.06 plan
      - box 0.2 0.52 inlay slate at -0.6 0.06 times 4 0.4 0 plan
      - box 1.8 0.24 top 1.4 wood at 0 -0.21 side
      - box 0.4 0.9 upright velvet at 0.56 -0.09
      - box 0.32 0.5 upright base 0.36 glass at -0.62 -0.09 times 3 0.34 0
      - box 0.32 0.5 upright base 0.6 turn 180 at 0.4 -0.33 mirror
      - prism 0 0.26 0.34 0.08 0.34 0 0 0.1 upright deep 0.3 base 1.06 turn 90 linen at -0.6 -0.09
        times 3 0.6 0
      - prism 0 0.26 0.34 0.08 0.34 0 0 0.1 upright deep 0.3 base 1.06 turn 90 velvet at 0.3 -0.09
        mirror
  street-lamp:
    size: 0.5
    light: {colour: "#ffc070", reach: 4.5}
    solids:
      - turned 0.24 0 0.08 0.2 0.05 1.5 iron plan
      - box 0.3 0.3 base 1.5 top 1.75 flame plan
      - line -0.15 -0.15 0.15 0.15 mirror plan
      - turned 0.16 0 0.06 0.2 0.035 1.4 iron side
      - box 0.17 0.17 base 1.4 top 1.74 taper 1.5 flame side
      - box 0.27 0.27 base 1.74 top 1.88 taper 0.1 iron side
  post-box:
    size: 0.5
    solids:
      - turned 0.25 0 0.25 0.8 0.17 0.9 0.05 0.95 clay
      - box 0.24 0.06 inlay hollow top 0.8 at 0 0.21 plan
      - box 0.22 0.06 upright base 0.64 hollow at 0 0.24
      - box 0.16 0.2 upright base 0.32 linen at 0 0.24
  umbrella:
    size: 0.96
    stands: floor
    solids:
      - turned 0.03 0 0.03 1.2 iron plan
      - prism 0 0 -0.19 -0.46 0.19 -0.46 base 1.1 top 1.25 linen ring 4 plan
      - prism 0 0 -0.19 -0.46 0.19 -0.46 base 1.1 top 1.25 slate turn 45 ring 4 plan
      - turned 0.12 0 0.025 0.08 0.025 1.05 timber side
      - turned 0.48 1.02 0.4 1.16 0.22 1.28 0.02 1.33 0.02 1.42 linen staves side
  belled-coat:
    size: 0.8x0.5
    stands: floor
    solids:
      - box 0.78 0.16 round 0.08 base 0.7 top 0.95 cloth plan
      - oval 0.5 0.38 top 1 plan
      - oval 0.2 base 1 top 1.2 straw plan
      - oval 0.1 base 0.5 top 0.6 gold at 0.14 0.2 times 2 0.2 -0.08 mirror plan
      - turned 0.18 0 0.03 0.06 0.03 0.3 timber side
      - oval 0.56 0.42 base 0.26 top 0.98 taper 0.6 cloth side
      - line 0.19 0 0.35 0 thick 0.11 from 0.92 top 0.56 mirror side
      - oval 0.22 base 0.98 top 1.22 ball straw side
      - oval 0.09 base 0.44 top 0.54 dome gold at 0.12 0.2 mirror side
      - oval 0.09 base 0.42 top 0.52 dome at 0.36 0 mirror side
  boat-bed:
    size: 0.8x1.5
    symbol: bed
    solids:
      - prism 0 -0.75 0.28 -0.42 0.4 0 0.4 0.75 -0.4 0.75 -0.4 0 -0.28 -0.42 top 0.35 timber
      - box 0.36 0.22 round 0.08 base 0.25 top 0.38 linen at 0 -0.28
      - box 0.64 0.8 base 0.25 top 0.36 cloth at 0 0.28
  doormat:
    size: 0.7x0.44
    stands: floor
    solids:
      - box 0.7 0.44 top 0.02 straw
      - line -0.2 -0.05 0.2 -0.05 times 2 0 0.1
  # A dull bank of fat with rubbish set in it, and a face where blocks have been dug out.
  grease-bank:
    size: 2.9x1.9
    solids:
      - rock 2.9 1.8 smooth top 0.02 earth edgeless
      - prism -1.45 -0.9 1.45 -0.9 1.42 -0.3 1.25 0.1 0.8 0.1 0.8 -0.2 0.3 -0.2 0.3 0.25 -0.1 0.25 -0.3 0.55
        -0.7 0.68 -1.15 0.52 -1.42 0.1 top 0.5 straw
      - rock 1.7 0.8 smooth base 0.5 top 0.8 bone at -0.45 -0.4
      - cask base 0.6 at -0.85 -0.3 turn 60 scale 0.8
      - odd-boot base 0.8 at -0.1 -0.5 turn 40 scale 1.2
      - bone base 0.5 at -0.6 0.32 turn 20 scale 1.3
      - shovel base 0.5 at 0.95 -0.45 turn 65
      - box 0.36 0.3 top 0.25 straw at 0.3 0.62 turn 10 times 3 0.44 -0.04 jitter 0.03
  mushroom-bed:
    size: 1.8x0.76
    stretches: width
    solids:
      - box 1.8 0.76 top 0.2 timber
      - box 1.66 0.6 inlay slate
      - oval 0.24 base 0.2 top 0.4 linen every 0.36 at -0.04 -0.14 jitter 0.04 chance 90 plan
      - oval 0.2 base 0.2 top 0.35 clay every 0.36 at 0.06 0.15 jitter 0.04 chance 85 plan
      - turned 0.04 0.2 0.04 0.36 0.13 0.36 0.1 0.44 0 0.48 linen every 0.36 at -0.04 -0.14 jitter
        0.04 side
      - turned 0.03 0.2 0.03 0.3 0.11 0.3 0.08 0.37 0 0.4 clay every 0.36 at 0.06 0.15 jitter 0.04
        side
  rag-scarecrow:
    size: 0.9x0.44
    stands: floor
    solids:
      - line -0.45 0 0.45 0 thick 0.05 leather top 0.9 plan
      - prism -0.34 -0.08 0.34 -0.08 0.34 0.12 0.2 0.08 0.12 0.22 0 0.12 -0.14 0.22 -0.2 0.08
        -0.34 0.12 top 0.95 cloth plan
      - turned 0.18 1 0.09 1.03 0.09 1.2 straw at 0 -0.03 plan
      - box 0.05 0.05 top 0.4 timber side
      - prism -0.42 0.6 0.42 0.6 0.38 0.4 0.18 0.44 0.24 0 0.1 0.1 0 0 -0.1 0.1 -0.24 0 -0.18 0.44
        -0.38 0.4 upright deep 0.1 base 0.32 cloth
      - oval 0.22 base 0.92 top 1.14 ball linen side
      - turned 0.2 1.1 0.1 1.14 0.05 1.3 straw side
  bridge-stump:
    size: 0.96
    solids:
      - prism -0.46 -0.46 0.46 -0.46 0.46 0.2 0.22 0.1 0.08 0.44 -0.16 0.24 -0.46 0.4 top 0.6 stone
        hoops 2
      - line -0.3 -0.26 0.3 -0.26 times 2 0 0.22
      - box 0.15 0.62 top 0.9 slate at 0.39 -0.15 mirror
  soap-suds:
    size: 0.8x0.6
    stands: floor
    solids:
      - rock 0.86 0.62 smooth top 0.004 water edgeless
      - oval 0.2 top 0.05 linen at 0.15 0 ring 3 jitter 0.07 plan
      - oval 0.1 top 0.04 at 0 0.2 ring 3 jitter 0.07 plan
      - oval 0.2 top 0.14 dome linen at 0.15 0 ring 3 jitter 0.07 side
      - oval 0.1 top 0.1 ball at 0 0.2 ring 3 jitter 0.07 side
  handrail:
    size: 1.9x0.2
    stretches: width
    underfoot: yes
    solids:
      - box 1.9 0.06 base 0.55 top 0.6 gold
      - oval 0.13 top 0.65 iron every 0.6 plan
      - turned 0.06 0 0.03 0.08 0.03 0.55 slate every 0.6 side
  chute:
    size: 2.9x0.96
    stands: centre
    stretches: width
    solids:
      - box 2.9 0.96 top 0.02 stone
      - box 2.9 0.7 inlay water
      - line -0.1 -0.24 0.1 0 -0.1 0.24 every 0.5
  broken-toys:
    size: 0.8x0.4
    stands: floor
    underfoot: yes
    solids:
      - box 0.18 0.18 top 0.15 gold at -0.3 0 turn 20
      - oval 0.2 top 0.2 glass at -0.04 0.04 ball
      - line -0.1 0 0.1 0 0 0 -0.07 0.17 0 0 0.07 0.17 thick 0.06 slate at 0.26 0
      - oval 0.13 top 0.1 linen at 0.26 -0.09 ball
