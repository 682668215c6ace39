# What shrines, chapels and state rooms are fitted with, and the patterns in their floors.
props:
  candles:
    size: 0.4
    underfoot: yes
    stands: wall
    light: {colour: "#ffb060", reach: 2.8}
    solids:
      - oval 0.17 top 0.22 linen at -0.08 -0.08
      - oval 0.15 top 0.16 at 0.12 -0.02
      - oval 0.13 top 0.1 at -0.03 0.13
      - oval 0.1 base 0.22 top 0.3 flame edgeless at -0.08 -0.08
      - oval 0.09 base 0.16 top 0.24 edgeless at 0.12 -0.02
      - oval 0.08 base 0.1 top 0.18 edgeless at -0.03 0.13
  candle-stubs:
    size: 0.9x0.6
    underfoot: yes
    light: {colour: "#ffb060", reach: 2}
    solids:
      - rock 1 0.66 smooth top 0.02 metal edgeless inked
      - rock 1 0.66 smooth top 0.02 linen edgeless painted
      - oval 0.12 top 0.1 linen at -0.34 -0.16 times 5 0.17 0 jitter 0.03
      - oval 0.12 top 0.08 at -0.25 0.02 times 4 0.17 0 jitter 0.03
      - oval 0.12 top 0.06 at -0.17 0.19 times 3 0.17 0 jitter 0.03
      - oval 0.13 top 0.16 flame at 0.08 0.02
      - oval 0.06 base 0.1 top 0.16 flame at -0.34 -0.16 times 3 0.34 0 painted
  flowers:
    size: 0.34
    stands: floor
    underfoot: yes
    solids:
      - oval 0.1 0.2 top 0.04 plant at 0 0.08 turn 20 ring 3 inked
      - oval 0.11 base 0.04 top 0.08 flame at 0 -0.07 ring 3 jitter 0.02 ball inked
      - oval 0.09 0.2 top 0.04 plant at 0 0.1 turn 20 ring 5 painted
      - prism 0 -0.09 0.03 -0.04 0.08 -0.03 0.05 0.02 0.05 0.07 0 0.05 -0.05 0.07 -0.05 0.02 -0.08
        -0.03 -0.03 -0.04 smooth base 0.04 top 0.08 velvet bright 1.8 at 0 -0.08 ring 2 painted
      - prism 0 -0.09 0.03 -0.04 0.08 -0.03 0.05 0.02 0.05 0.07 0 0.05 -0.05 0.07 -0.05 0.02 -0.08
        -0.03 -0.03 -0.04 smooth base 0.04 top 0.09 linen bright 1.15 at 0.085 0 ring 2 painted
      - oval 0.035 inlay gold edgeless bright 1.2 at 0.083 0 ring 4 painted
  petals:
    size: 0.7
    stands: floor
    solids:
      - oval 0.13 0.08 top 0.005 clay at 0.2 0 turn 40 ring 6 jitter 0.12 chance 85 inked
      - oval 0.09 0.055 inlay velvet edgeless bright 1.8 at 0.2 0 turn 40 ring 8 jitter 0.13 chance
        85 painted
      - oval 0.08 0.05 inlay linen edgeless at 0.14 0 turn 70 ring 5 jitter 0.15 painted
  kneeler:
    size: 0.5x0.34
    stands: floor
    underfoot: yes
    solids:
      - box 0.5 0.34 round 0.09 top 0.08 cloth bright 1.2
      - prism 0 -0.09 0.14 0 0 0.09 -0.14 0 inlay linen inked
      - prism 0 -0.1 0.16 0 0 0.1 -0.16 0 inlay gold painted
      - prism 0 -0.05 0.08 0 0 0.05 -0.08 0 inlay cloth dye 1 painted
      - oval 0.06 base 0.02 top 0.06 gold at 0.23 -0.15 times 2 0 0.3 mirror painted
  stone-bench:
    size: 0.96x0.36
    symbol: bench
    stretches: width
    solids:
      - box 0.96 0.32 top 0.3 stone plan bright 1.2
      - box 0.13 0.38 top 0.42 metal at 0.42 0 mirror plan inked
      - box 0.14 0.28 top 0.22 metal at 0.33 0 mirror side
      - box 0.96 0.36 base 0.22 top 0.31 stone side
      - box 0.68 0.2 inlay stone bright 1.02 top 0.3 painted
      - box 0.07 0.07 inlay stone bright 1.3 turn 45 every 0.2 painted
      - box 0.13 0.38 round 0.04 top 0.42 stone bright 0.92 at 0.42 0 mirror painted
  drapes:
    size: 1.1x0.22
    stands: hung
    solids:
      - prism -0.56 -0.1 -0.5 -0.12 0.5 -0.12 0.56 -0.1 0.58 0.18 0.38 0.2 0.28 0.06 0.12 0.14 0
        0.02 -0.12 0.14 -0.28 0.06 -0.38 0.2 -0.58 0.18 smooth base 0.1 top 1.5 cloth plan bright
        1.1
      - line 0.26 -0.08 0.26 0 0.29 0.08 smooth mirror plan
      - line -0.55 -0.09 0.55 -0.09 thick 0.04 iron
      - prism 0.01 1.4 0.55 1.4 0.55 0 0.3 0 0.41 0.5 0.14 0.85 upright deep 0.08 base 0.08 velvet
        at 0 -0.05 mirror
      - line 0.2 1.36 0.28 0.9 0.46 0.52 0.39 1.36 upright base 0.08 at 0 -0.01 mirror
      - box 0.17 0.07 upright base 0.53 gold at 0.47 -0.01 mirror
      - box 1.12 0.12 base 1.48 top 1.55 at 0 -0.05 side
      - line 0.14 -0.06 0.13 0.08 thick 0.035 cloth edgeless bright 0.65 times 3 0.17 0.02 mirror
        painted
      - box 0.16 0.04 base 1.5 top 1.52 gold at 0.46 0.06 turn -15 mirror painted
      - line -0.56 -0.09 0.56 -0.09 thick 0.04 gold painted
  offering-table:
    size: 0.96x0.6
    symbol: altar
    solids:
      - box 0.96 0.6 top 0.45 stone plan bright 1.1
      - oval 0.28 base 0.45 top 0.55 clay at 0.3 0 mirror taper 1.25
      - oval 0.18 inlay gold at 0.3 0 mirror
      - loaf base 0.45 turn 90
      - box 0.14 0.46 top 0.36 stone at 0.32 0 mirror side
      - box 0.96 0.6 base 0.36 top 0.45 side
      - oval 0.08 base 0.55 top 0.6 dome velvet bright 1.6 at 0.27 -0.03 times 2 0.07 0.05 painted
      - oval 0.07 base 0.55 top 0.6 dome plant bright 1.4 at -0.34 -0.02 times 2 0.07 0.04 painted
  offering-bowl:
    size: 0.36
    underfoot: yes
    solids:
      - oval 0.36 top 0.12 clay plan
      - oval 0.24 inlay gold plan inked
      - turned 0.09 0 0.07 0.04 0.16 0.1 0.18 0.17 clay side
      - oval 0.26 base 0.17 top 0.25 dome gold side
      - oval 0.27 inlay clay bright 0.55 top 0.12 painted
      - oval 0.1 base 0.1 top 0.16 dome gold bright 1.15 at 0 -0.065 ring 4 jitter 0.015 chance 85
        painted
      - oval 0.1 base 0.16 top 0.2 dome velvet bright 1.6 jitter 0.03 painted
  sword-altar:
    size: 1.2x0.66
    symbol: altar
    solids:
      - box 1.2 0.66 top 0.6 stone plan
      - box 1.06 0.4 inlay cloth
      - sword base 0.6 scale 1.35
      - box 1.2 0.66 top 0.09 stone side
      - box 1 0.5 base 0.09 top 0.5 side
      - box 1.2 0.66 base 0.5 top 0.6 side
      - prism -0.2 0.35 0.2 0.35 0.2 0.1 0 0 -0.2 0.1 upright base 0.25 velvet at 0 0.33
  lantern-altar:
    size: 1.2x0.66
    symbol: altar
    light: {colour: "#ffe0a0", reach: 4}
    solids:
      - box 1.2 0.66 top 0.6 stone plan
      - box 1.06 0.4 inlay cloth
      - lantern base 0.6 scale 1.7
      - box 1.2 0.66 top 0.09 stone side
      - box 1 0.5 base 0.09 top 0.5 side
      - box 1.2 0.66 base 0.5 top 0.6 side
      - prism -0.2 0.35 0.2 0.35 0.2 0.1 0 0 -0.2 0.1 upright base 0.25 velvet at 0 0.33
  scales-altar:
    size: 1.5x0.8
    symbol: altar
    solids:
      - box 1.5 0.8 top 0.6 slate plan
      - oval 0.5 base 0.7 top 0.76 gold at 0.42 0 mirror taper 1.1
      - oval 0.16 0.18 base 0.76 top 0.86 iron at -0.42 0.1 ball
      - oval 0.3 0.1 base 0.76 top 0.78 linen at 0.42 0.11 turn -20
      - box 0.9 0.06 base 1.2 top 1.26 iron at 0 -0.04 plan
      - oval 0.16 base 0.6 top 1.3 gold at 0 -0.04 plan
      - box 1.3 0.62 top 0.5 stone side
      - box 1.5 0.8 base 0.5 top 0.6 side
      - turned 0.14 0.6 0.04 0.7 0.035 1.4 gold side
      - line -0.44 0 0 0.08 0.44 0 upright deep 0.02 base 1.38 thick 0.05
      - line -0.23 0 0 0.6 0.23 0 upright deep 0.02 base 0.78 at 0.42 0 mirror
  mussel-altar:
    size: 1.2x0.66
    symbol: altar
    stands: honour
    solids:
      - box 1.2 0.62 top 0.6 stone plan
      - rock 0.6 0.5 smooth inlay plant edgeless at -0.3 0.06
      - oval 0.08 0.15 base 0.6 top 0.64 iron at -0.42 -0.1 turn 25 times 6 0.17 0 jitter 0.05 dome
      - oval 0.15 0.08 base 0.6 top 0.64 at -0.3 0.14 times 4 0.22 0 jitter 0.05 dome
      - box 1.2 0.66 top 0.09 stone side
      - box 1 0.5 base 0.09 top 0.5 side
      - box 1.2 0.62 base 0.5 top 0.6 side
      - prism -0.3 0.4 0.2 0.4 0.12 0.14 0.02 0.3 -0.1 0 -0.18 0.28 -0.26 0.16 upright base 0.2
        plant at -0.2 0.31
  pipe-organ:
    size: 1.8x0.9
    stands: mid-wall
    solids:
      - box 1.8 0.42 top 1 timber at 0 -0.24 plan
      - turned 0.11 1 0.11 1.7 0.06 1.7 metal at -0.72 -0.26 times 7 0.24 0 plan
      - box 1.1 0.24 top 0.55 linen at 0 0.08
      - box 0.06 0.13 inlay iron at -0.42 0.03 times 7 0.14 0
      - bench at 0 0.34 scale 0.8
      - box 1.8 0.42 top 0.75 wood at 0 -0.24 side
      - box 0.24 0.5 upright base 0.12 timber at 0.72 -0.03 mirror
      - turned 0.05 0.75 0.1 0.9 0.1 1.85 gold at 0 -0.26 side
      - turned 0.05 0.75 0.1 0.9 0.1 1.68 metal at 0.24 -0.26 mirror side
      - turned 0.05 0.75 0.1 0.9 0.1 1.5 at 0.48 -0.26 mirror side
      - turned 0.05 0.75 0.1 0.9 0.1 1.32 at 0.72 -0.26 mirror side
      - oval 0.08 0.1 upright base 0.95 hollow edgeless at -0.72 -0.17 times 7 0.24 0
  great-throne:
    size: 1.1
    symbol: throne
    solids:
      - throne scale 1.38
  great-brazier:
    size: 0.96
    symbol: brazier
    light: {colour: "#ff9440", reach: 5}
    solids:
      - brazier scale 1.6
  blue-lamp:
    size: 0.5
    light: {colour: "#2c78ff", reach: 4}
    solids:
      - line 0 0 0 -0.26 thick 0.06 iron ring 3 top 0.1 plan
      - turned 0.13 0 0.04 0.08 0.04 0.45 0.22 0.62 gold bright 0.8
      - oval 0.33 inlay hollow
      - oval 0.26 base 0.62 top 0.84 dome glow bright 1.25
      - oval 0.045 inlay iron edgeless at 0 -0.195 ring 6 painted
      - prism 0 -0.11 0.03 -0.03 0.11 0 0.03 0.03 0 0.11 -0.03 0.03 -0.11 0 -0.03 -0.03 inlay glow
        edgeless bright 3 painted
  green-lamp:
    size: 0.5
    light: {colour: "#28e0a0", reach: 3.2}
    solids:
      - blue-lamp
  violet-lamp:
    size: 0.5
    light: {colour: "#9468ff", reach: 3.6}
    solids:
      - blue-lamp
  relic-case:
    size: 0.6x0.46
    solids:
      - box 0.6 0.46 top 0.6 stone plan
      - box 0.42 0.28 base 0.6 top 0.85 gold plan
      - line -0.21 -0.14 -0.1 0 0.1 0 0.21 -0.14 plan
      - line 0.1 0 0.21 0.14 mirror plan
      - box 0.56 0.42 top 0.08 stone side
      - box 0.42 0.3 base 0.08 top 0.52 side
      - box 0.6 0.46 base 0.52 top 0.6 side
      - prism -0.14 0 0.14 0 0.14 0.2 0 0.34 -0.14 0.2 upright deep 0.42 turn 90 base 0.6 gold
      - box 0.26 0.11 upright base 0.65 glass at 0 0.14
  phial-ledge:
    size: 0.9x0.28
    symbol: shelves
    stretches: width
    solids:
      - box 0.9 0.28 top 0.7 stone plan
      - oval 0.13 base 0.7 top 0.85 glass every 0.18 chance 85 jitter 0.02 plan
      - box 0.08 0.2 top 0.62 stone at 0.38 -0.03 mirror side
      - box 0.9 0.28 base 0.62 top 0.7 side
      - turned 0.06 0.7 0.07 0.8 0.025 0.86 0.03 0.95 glass every 0.18 chance 85 side
  veil-pegs:
    size: 0.9x0.26
    stands: hung
    solids:
      - box 0.9 0.06 base 1.1 top 1.16 timber at 0 -0.1
      - prism -0.07 -0.12 0.07 -0.12 0.22 0.1 0.08 0.2 0 0.13 -0.1 0.2 -0.22 0.08 smooth base 0.3
        top 1.1 slate at 0.21 0 mirror plan
      - oval 0.13 0.11 base 1.1 top 1.2 at 0.21 -0.04 mirror ball
      - prism -0.04 0.8 0.04 0.8 0.14 0.55 0.19 0.04 0.06 0 -0.05 0.06 -0.19 0 -0.14 0.55 upright
        deep 0.06 base 0.3 slate at 0.21 -0.04 mirror
      - line -0.06 0.08 0 0.66 0.07 0.04 upright base 0.3 at 0.21 -0.01 mirror
  mask-shelf:
    size: 0.96x0.36
    symbol: shelves
    solids:
      - box 0.96 0.36 top 0.9 slate plan
      - oval 0.24 0.3 base 0.9 top 0.98 linen at -0.3 0 times 3 0.3 0 plan
      - line -0.06 0.04 0 0.11 0.06 0.04 smooth at -0.3 0 times 3 0.3 0 plan
      - oval 0.05 inlay hollow edgeless at -0.35 -0.04 times 3 0.3 0 mirror plan
      - box 0.96 0.36 top 0.6 metal side
      - box 0.8 0.4 upright base 0.1 slate at 0 0.18
      - oval 0.25 0.36 upright deep 0.04 base 0.6 linen at -0.3 0 times 3 0.3 0
      - oval 0.06 upright base 0.79 hollow edgeless at -0.35 0.02 times 3 0.3 0 mirror
      - line -0.05 0 0 0.04 0.05 0 upright base 0.68 at -0.3 0.02 times 3 0.3 0
  pendulum:
    size: 1.3x0.7
    stands: centre
    solids:
      - oval 0.56 base 0.1 top 0.66 gold at 0.12 0 ball
      - oval 0.12 base 0.66 top 1.86 iron at 0.12 0 plan
      - line -0.28 -0.2 -0.38 0 -0.28 0.2 smooth times 2 -0.17 0 top 0.4
      - line 0.12 0 0 0 from 0.64 top 1.86 thick 0.035 metal side
  floor-dial:
    size: 2.8
    stands: centre
    solids:
      - oval 2.8 top 0.005 metal inked
      - line 0 -1.1 0 -1.4 ring 24 inked
      - oval 2.2 inlay stone inked
      - line 0 -0.5 0 -1.1 ring 12 inked
      - oval 1 inlay inked
      - line 0.06 -1.14 0.26 -1.34 thick 0.05 iron inked
      - line 0.24 -1.12 0.08 -1.36 thick 0.05 inked
      - oval 2.8 top 0.005 gold bright 0.8 painted
      - oval 2.68 inlay cloth bright 0.75 painted
      - box 0.04 0.18 inlay gold edgeless at 0 -1.22 ring 24 painted
      - oval 2.2 inlay stone bright 1.1 painted
      - line 0 -0.5 0 -1.1 stone ring 12 painted
      - prism 0 -0.13 0.08 0 0 0.13 -0.08 0 inlay cloth dye 1 at 0.22 -0.82 turn 15 ring 12 painted
      - oval 1 inlay cloth bright 0.75 painted
      - prism 0 -0.44 0.08 -0.2 0.31 -0.31 0.2 -0.08 0.44 0 0.2 0.08 0.31 0.31 0.08 0.2 0 0.44 -0.08
        0.2 -0.31 0.31 -0.2 0.08 -0.44 0 -0.2 -0.08 -0.31 -0.31 -0.08 -0.2 inlay gold painted
  great-star:
    size: 2.85
    stands: centre
    solids:
      - floor-star scale 1.5
  floor-maze:
    size: 1.5
    stands: centre
    solids:
      - box 1.5 1.5 top 0.005 stone
      - line 0.1 0.1 0.1 -0.1 -0.15 -0.1 -0.15 0.32 0.35 0.32 0.35 -0.34 -0.38 -0.34 -0.38 0.56 0.58
        0.56 0.58 -0.57 -0.6 -0.57 -0.6 0.6 thick 0.09 slate inked
      - box 1.5 1.5 round 0.06 top 0.005 stone edgeless inlay bright 1.15 painted
      - line 0.1 0.1 0.1 -0.1 -0.15 -0.1 -0.15 0.32 0.35 0.32 0.35 -0.34 -0.38 -0.34 -0.38 0.56 0.58
        0.56 0.58 -0.57 -0.6 -0.57 -0.6 0.6 thick 0.09 cloth painted
  floor-sun:
    size: 2.8
    stands: centre
    solids:
      - oval 2.8 top 0.005 slate inked
      - prism 0 -1.3 0.2 -0.6 -0.2 -0.6 inlay gold ring 8 inked
      - oval 0.14 inlay linen at 0.44 -1.07 ring 8 inked
      - oval 1.4 inlay stone inked
      - oval 2.8 top 0.005 stone bright 1.1 painted
      - oval 2.66 inlay cloth bright 0.8 painted
      - prism 0 -1.08 0.16 -0.6 -0.16 -0.6 inlay clay bright 1.2 turn 22.5 ring 8 painted
      - prism 0 -1.3 0.2 -0.6 -0.2 -0.6 inlay gold ring 8 painted
      - oval 0.1 inlay linen at 0.46 -1.11 ring 8 painted
      - oval 1.44 inlay gold bright 1.1 painted
      - oval 1.28 inlay stone bright 1.1 painted
      - prism 0 -0.56 0.09 -0.35 0.28 -0.48 0.25 -0.25 0.48 -0.28 0.35 -0.09 0.56 0 0.35 0.09 0.48
        0.28 0.25 0.25 0.28 0.48 0.09 0.35 0 0.56 -0.09 0.35 -0.28 0.48 -0.25 0.25 -0.48 0.28 -0.35
        0.09 -0.56 0 -0.35 -0.09 -0.48 -0.28 -0.25 -0.25 -0.28 -0.48 -0.09 -0.35 inlay gold painted
  floor-mosaic:
    size: 2.8x0.8
    stands: floor
    stretches: width
    solids:
      - box 2.8 0.8 top 0.005 slate
      - box 2.66 0.66 inlay stone
      - prism -0.26 0.18 -0.18 -0.08 0.08 -0.08 0.14 -0.22 0.28 -0.1 0.16 0 0.22 0.18 0.06 0.05
        -0.1 0.05 inlay clay every 0.66 chance 90
  worn-grooves:
    size: 2.8x0.5
    stands: floor
    stretches: width
    solids:
      - box 2.8 0.13 round 0.06 top 0.002 cloth edgeless at 0 -0.14 times 2 0 0.28 inked
      - box 2.8 0.13 round 0.06 top 0.002 edgeless at 0 -0.14 times 2 0 0.28 slate bright 0.8
        painted
  ritual-circle:
    size: 4.2
    stands: centre
    solids:
      - oval 4.2 top 0.005 metal inked
      - line -0.08 -1.82 0 -2.02 0.08 -1.82 ring 7 inked
      - line -0.08 -1.83 0.08 -1.83 -0.08 -2 0.08 -2 turn 17 ring 7 inked
      - line 0 -1.8 0 -2.03 0.1 -1.92 turn 34 ring 7 inked
      - oval 3.5 inlay stone inked
      - line 0 -1.75 1.706 0.389 thick 0.05 iron ring 7 inked
      - oval 4.2 top 0.005 slate bright 0.6 painted
      - line -0.08 -1.82 0 -2.02 0.08 -1.82 ring 7 gold thick 0.03 edgeless painted
      - line -0.08 -1.83 0.08 -1.83 -0.08 -2 0.08 -2 turn 17 ring 7 gold thick 0.03 edgeless painted
      - line 0 -1.8 0 -2.03 0.1 -1.92 turn 34 ring 7 gold thick 0.03 edgeless painted
      - oval 3.56 inlay gold bright 0.8 painted
      - oval 3.46 inlay slate bright 0.85 painted
      - line 0 -1.75 1.706 0.389 thick 0.05 ring 7 velvet bright 1.6 painted
  mural:
    size: 0.96x0.24
    stands: hung
    stretches: width
    solids:
      - box 0.96 0.12 base 0.2 top 1.4 gold at 0 -0.06 plan inked
      - line -0.15 -0.06 -0.07 -0.12 0.07 0 0.15 -0.06 smooth thick 0.035 iron base 1.4 top 1.41
        every 0.3 plan inked
      - box 0.96 0.03 base 0.4 top 1.45 straw at 0 -0.1 side
      - box 0.96 0.1 upright base 1.35 glass at 0 -0.085
      - box 0.96 0.1 upright base 0.4 velvet at 0 -0.085
      - prism -0.11 0 0.09 0 0.04 0.34 0.15 0.46 0.04 0.5 -0.09 0.5 -0.05 0.3 upright base 0.55
        linen at 0 -0.085 every 0.3
      - oval 0.13 0.16 upright base 1.05 clay at 0 -0.085 every 0.3
      - box 0.96 0.24 base 0.2 top 1.4 gold bright 0.85 painted
      - box 0.9 0.17 inlay cloth painted
      - prism -0.06 0.06 0 -0.07 0.06 0.06 inlay linen at -0.075 0 every 0.3 painted
      - oval 0.09 inlay gold bright 1.15 at 0.075 0 every 0.3 painted
  painted-stele:
    size: 0.76x0.5
    symbol: statue
    solids:
      - prism -0.38 -0.25 0.38 -0.25 0.38 0.06 0.2 0.25 -0.2 0.25 -0.38 0.06 top 0.12 stone bright
        0.8
      - prism -0.34 -0.13 -0.26 -0.23 0.26 -0.23 0.34 -0.13 0.26 -0.03 -0.26 -0.03 base 0.12 top 1.1
        stone bright 1.15
      - prism -0.07 0.06 0 -0.07 0.07 0.06 inlay cloth edgeless at -0.16 -0.13 times 3 0.16 0
      - candles base 0.12 at 0.13 0.09 scale 0.65
      - rock 0.15 0.12 base 0.12 top 0.16 plant at -0.14 0.1
      - oval 0.06 base 0.16 top 0.18 velvet bright 1.6 at -0.17 0.08 times 2 0.06 0.04
      - box 0.46 0.7 upright base 0.28 cloth at 0 -0.03
      - oval 0.2 upright base 0.68 gold at 0 -0.03
