# What the painted style builds into passages, decks and hulls.
props:
  runnel:
    size: 1.7x0.36
    stands: floor
    stretches: width
    solids:
      - box 1.7 0.36 top 0.01 slate bright 0.7
      - line 0 -0.18 0 0.18 every 0.42
      - box 1.64 0.22 inlay water bright 0.8
      - rock 0.2 0.09 smooth top 0.004 plant edgeless every 0.45 jitter 0.05 chance 55 painted
      - box 0.36 0.38 top 0.02 iron at 0.67 0 mirror
      - box 0.04 0.28 inlay hollow edgeless at 0.57 0 times 3 0.1 0 mirror
  rusty-main:
    size: 1.5x0.2
    stands: floor
    stretches: width
    underfoot: yes
    solids:
      - box 1.46 0.16 round 0.07 top 0.16 axle-x clay bright 0.62
      - box 1.36 0.035 inlay clay edgeless at 0 -0.03 painted
      - box 0.07 0.22 top 0.19 iron every 0.9
      - oval 0.24 top 0.2 iron bright 1.2 at 0.66 0 mirror
  guide-lights:
    size: 1.7x0.34
    stands: floor
    stretches: width
    solids:
      - box 1.7 0.34 round 0.05 top 0.01 iron bright 0.6
      - box 0.025 0.26 inlay metal bright 0.7 edgeless every 0.09
      - oval 0.34 0.26 top 0.004 glow bright 1.2 edgeless every 0.7 painted
      - box 0.2 0.09 round 0.03 top 0.02 glow bright 1.4 every 0.7
  lit-walkway:
    size: 2x1.2
    stands: floor
    stretches: width
    solids:
      - box 2 1.2 round 0.08 top 0.01 iron bright 0.55
      - box 1.84 0.8 inlay hollow
      - box 1.84 0.13 inlay clay bright 0.8 edgeless at 0 -0.24
      - box 1.84 0.18 inlay glow bright 0.7 edgeless at 0 0.04
      - box 1.84 0.07 inlay metal bright 0.7 edgeless at 0 0.28
      - box 0.06 0.8 inlay iron bright 0.75 edgeless every 0.12
      - box 0.09 0.84 inlay iron bright 1.3 every 1
      - box 1.84 0.1 top 0.004 glow edgeless at 0 0.51 ring 2 painted
      - box 0.42 0.07 round 0.03 top 0.02 glow bright 1.45 edgeless at 0 0.51 every 0.5 ring 2
  marked-lane:
    size: 2x1.2
    stands: floor
    stretches: width
    solids:
      - box 2 1.2 top 0.01 iron bright 0.95
      - box 2 0.16 inlay gold at 0 0.52 ring 2
      - prism 0 -0.08 0.12 -0.08 0 0.08 -0.12 0.08 inlay hollow edgeless at 0 0.52 every 0.25 ring 2
      - prism -0.2 -0.26 -0.02 -0.26 0.2 0 -0.02 0.26 -0.2 0.26 0.02 0 inlay linen edgeless every
        0.9
      - oval 0.09 top 0.02 glow bright 1.4 edgeless at 0 0.35 every 0.45 ring 2
  service-pipes:
    size: 1.5x0.3
    stands: floor
    stretches: width
    underfoot: yes
    solids:
      - box 1.44 0.13 round 0.06 top 0.14 axle-x metal bright 1.15 at 0 -0.05
      - box 1.44 0.08 round 0.04 top 0.1 axle-x cloth at 0 0.08
      - box 0.07 0.3 top 0.16 iron every 0.8
      - box 0.2 0.32 round 0.04 top 0.18 iron bright 1.3 at 0.65 0 mirror
      - oval 0.08 inlay glow bright 1.3 at 0.65 0 mirror
  cable-tray:
    size: 1.5x0.26
    stands: floor
    stretches: width
    solids:
      - box 1.5 0.26 top 0.01 iron bright 0.6
      - box 1.44 0.05 top 0.03 clay bright 1.3 at 0 -0.07
      - box 1.44 0.05 top 0.03 cloth
      - box 1.44 0.05 top 0.03 gold at 0 0.07
      - box 0.06 0.28 top 0.04 metal every 0.6
  hazard-sill:
    size: 0.8x0.8
    stands: floor
    stretches: width
    solids:
      - box 0.8 0.18 top 0.003 gold at 0 0.31 ring 2
      - prism 0 -0.09 0.11 -0.09 0 0.09 -0.11 0.09 inlay hollow edgeless at 0 0.31 every 0.22 ring 2
  deck-hatch:
    size: 0.76
    stands: floor
    solids:
      - box 0.76 0.76 round 0.1 top 0.01 iron
      - box 0.2 0.06 inlay gold edgeless at 0 0.33 ring 4
      - oval 0.56 inlay metal bright 0.9
      - oval 0.36 inlay metal bright 0.65
      - box 0.3 0.06 round 0.03 inlay gold
  deck-grille:
    size: 0.76
    stands: floor
    solids:
      - box 0.76 0.76 round 0.05 top 0.01 iron
      - box 0.6 0.6 inlay glow bright 0.7
      - box 0.62 0.055 inlay iron bright 0.8 edgeless at 0 -0.25 times 6 0 0.1
  deck-socket:
    size: 0.44
    stands: floor
    solids:
      - box 0.44 0.44 round 0.1 top 0.01 iron
      - oval 0.28 inlay glow bright 1.3
      - box 0.04 0.32 inlay iron edgeless turn 45 mirror
  wall-louvre:
    size: 0.66x0.26
    stands: hung
    solids:
      - box 0.66 0.26 round 0.05 base 0.7 top 1.1 metal bright 1.1
      - box 0.045 0.17 inlay hollow edgeless at -0.22 0 times 6 0.088 0
  wall-cabinet:
    size: 0.62x0.28
    stands: hung
    solids:
      - box 0.62 0.28 round 0.04 base 0.6 top 1.1 linen
      - box 0.24 0.18 round 0.02 inlay cloth at 0.14 0 mirror
      - box 0.1 0.03 inlay iron edgeless at 0.14 0.05 mirror
  status-board:
    size: 0.64x0.26
    stands: hung
    solids:
      - box 0.64 0.26 round 0.04 base 0.7 top 1.1 iron bright 0.6
      - box 0.36 0.18 inlay glow at -0.1 0
      - box 0.04 0.09 inlay linen bright 1.2 edgeless at -0.22 0.02 times 4 0.08 0 chance 75
      - box 0.14 0.06 inlay gold bright 1.2 edgeless at 0.2 -0.05
      - box 0.14 0.06 inlay plant bright 2 edgeless at 0.2 0.05
  air-bottles:
    size: 0.64x0.3
    stands: hung
    solids:
      - box 0.64 0.1 round 0.05 base 0.6 top 0.7 axle-x metal at 0 -0.08
      - oval 0.18 base 0.6 top 1 dome cloth at -0.2 0.04 times 3 0.2 0
      - oval 0.07 inlay metal bright 1.3 at -0.2 0.04 times 3 0.2 0
  solar-leaf:
    size: 0.7x2.5
    stands: floor
    solids:
      - box 0.7 2.5 top 0.1 metal bright 0.9
      - box 0.62 2.42 inlay hollow
      - box 0.29 0.58 inlay glass bright 0.5 edgeless at 0.155 -0.9 times 4 0 0.6 mirror
      - box 0.008 2.4 inlay metal edgeless at 0.155 0 mirror
      - prism -0.3 0.1 0.3 -0.4 0.3 -0.1 -0.3 0.4 top 0.01 glow bright 1.1 edgeless jitter 0.02
        chance 70
  solar-array:
    size: 10.4x3.8
    stands: floor
    solids:
      - box 1.2 0.4 round 0.08 top 0.2 iron bright 1.3 at 0 -1.75
      - box 0.08 2.3 top 0.2 metal at 0.26 -0.6 mirror
      - line -0.26 0 0.26 0.22 -0.26 0.44 thick 0.045 metal bright 0.8 top 0.2 at 0 -1.55 times 4 0
        0.44
      - line 0.06 -1.6 -0.08 -0.6 0.05 0.3 smooth thick 0.05 clay top 0.22
      - line 0.3 -0.9 2.6 -0.5 thick 0.025 metal top 0.2 mirror
      - solar-leaf at 1.3 0.7 times 6 0.73 0 mirror
      - box 10.3 0.13 base 0.1 top 0.2 axle-x metal bright 1.2 at 0 0.7
      - box 0.1 0.24 base 0.1 top 0.22 gold at 0.935 0.7 times 6 0.73 0 mirror
      - box 1.3 0.5 round 0.08 base 0.1 top 0.3 axle-x gold at 0 0.7
      - turned 0.44 0.2 0.44 0.4 0.3 0.45 0.14 0.55 metal bright 1.2 at 0 0.7
      - oval 0.06 inlay iron at 0.37 0.7 mirror
      - oval 0.16 base 0.2 top 0.3 velvet bright 2.2 at 5.1 0.7 mirror
  dish-petal:
    size: 0.6x2.3
    stands: floor
    solids:
      - prism -0.06 -0.25 -0.27 -1.04 0 -1.08 0.27 -1.04 0.06 -0.25 base 0.5 top 0.52 linen bright
        1.1
      - line -0.17 -0.68 0 -0.7 0.17 -0.68
  dish-bowl:
    size: 2.3
    stands: floor
    solids:
      - turned 1.15 0.4 1.15 0.5 metal bright 1.2
      - dish-petal ring 12
      - prism -0.9 0.55 -1.06 -0.1 -0.72 -0.78 -0.05 -1.06 0.58 -0.88 -0.1 -0.55 -0.55 -0.1 smooth
        top 0.01 iron edgeless
      - turned 0.3 0.52 0.2 0.56 iron bright 1.3
      - line 0 -1.08 0.12 0.14 thick 0.07 metal bright 0.7 top 0.9
      - line 0.94 0.54 0.12 0.14 -0.94 0.54 thick 0.07 metal bright 0.7 top 0.9
      - turned 0.2 0.9 0.2 1 0.1 1.1 gold at 0.12 0.14
      - oval 0.09 inlay velvet bright 2.2 at 0.12 0.14
  radio-dish:
    size: 2.6x2.9
    stands: floor
    solids:
      - box 1.1 0.36 round 0.08 top 0.2 iron bright 1.3 at 0 -1.32
      - box 0.12 0.9 top 0.3 metal at 0.28 -0.9 mirror
      - box 0.7 0.24 base 0.1 top 0.35 axle-x gold at 0 -1.02
      - dish-bowl at 0 0.28
  feed-pipe:
    size: 0.6x0.84
    stands: floor
    underfoot: yes
    solids:
      - rock 0.6 0.44 smooth top 0.01 straw bright 1.1 edgeless at 0 0.26
      - oval 0.42 top 0.2 iron at 0 -0.24
      - box 0.26 0.56 base 0.1 top 0.36 axle-y clay bright 0.7 at 0 -0.06
      - box 0.05 0.5 inlay clay bright 1.1 edgeless at -0.05 -0.06 painted
      - box 0.34 0.08 base 0.08 top 0.38 iron bright 1.3 at 0 0.2
      - oval 0.26 base 0.38 top 0.42 velvet bright 1.2 at 0 -0.2
      - oval 0.16 inlay hollow at 0 -0.2
      - box 0.22 0.035 inlay velvet bright 1.2 edgeless at 0 -0.2 turn 45 mirror
