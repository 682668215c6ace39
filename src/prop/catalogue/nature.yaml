# What grows, falls or is left lying in caves and neglected rooms.
props:
  boulder:
    size: 0.8
    stands: floor
    solids:
      - rock 0.5 0.44 smooth top 0.3 metal at 0.2 0.16 jitter 0.04 inked
      - rock 0.36 0.3 top 0.22 at -0.2 0.24 jitter 0.05 chance 65 inked
      - rock 0.72 0.56 turn -25 top 0.55 stone at -0.08 -0.1 jitter 0.03 inked
      - line -0.24 -0.06 -0.08 -0.1 0 -0.22 jitter 0.04 chance 70 inked
      - rock 0.5 0.44 top 0.3 stone bright 0.9 at 0.2 0.16 jitter 0.04 painted
      - rock 0.36 0.3 top 0.22 stone bright 0.8 at -0.2 0.24 jitter 0.05 chance 65 painted
      - rock 0.76 0.64 turn -25 top 0.55 stone bright 1.02 at -0.08 -0.1 jitter 0.03 painted
      - rock 0.26 0.18 smooth top 0.01 plant edgeless at -0.2 -0.16 jitter 0.08 chance 40 painted
      - rock 0.1 top 0.06 stone bright 0.8 at 0.3 -0.28 ring 3 jitter 0.05 chance 60 painted
  rubble:
    size: 0.86
    solids:
      - rock 0.86 0.76 smooth top 0.01 metal edgeless inked
      - rock 0.42 0.36 top 0.26 stone at -0.1 -0.1 jitter 0.05
      - rock 0.26 top 0.16 at 0.2 0.12 ring 3 jitter 0.06
      - rock 0.12 top 0.08 at 0.06 0.37 ring 5 jitter 0.05 chance 75
      - rock 0.07 top 0.05 stone at 0.3 0.26 ring 6 jitter 0.08 chance 80 painted
      - box 0.24 0.15 base 0.14 top 0.26 stone bright 1.1 at 0.08 0.06 turn 35 jitter 0.08 chance 60
        painted
  stones:
    size: 0.46
    stands: floor
    underfoot: yes
    solids:
      - rock 0.26 0.22 top 0.14 stone at -0.08 -0.05 jitter 0.03
      - rock 0.14 top 0.08 at 0.14 0.08 jitter 0.04
      - rock 0.1 top 0.06 at -0.04 0.17 jitter 0.04 chance 70
  # The rings are uneven, pale and off centre, or they would look like an eye.
  dripstone:
    size: 0.5
    stands: floor
    solids:
      - rock 0.54 0.48 smooth top 0.3 metal plan inked
      - rock 0.35 0.32 smooth base 0.3 top 0.7 stone at -0.03 -0.03 jitter 0.015 plan inked
      - rock 0.16 0.14 smooth base 0.7 top 1.2 at -0.05 -0.06 jitter 0.015 plan inked
      - turned 0.25 0 0.15 0.22 0.1 0.62 0 1.15 stone side
      - rock 0.56 0.52 top 0.3 stone bright 0.8 painted
      - rock 0.38 0.35 base 0.3 top 0.7 stone bright 0.9 at -0.025 -0.035 jitter 0.012 painted
      - rock 0.2 0.18 base 0.7 top 1.2 stone bright 1.2 at -0.05 -0.07 jitter 0.012 painted
  stalagmite:
    size: 0.8
    stands: floor
    huddles: yes
    solids:
      - rock 0.9 0.76 smooth top 0.04 metal edgeless plan inked
      - rock 0.2 smooth top 0.3 stone at -0.24 0.28 jitter 0.06 chance 65 plan inked
      - rock 0.16 smooth top 0.2 at 0.3 -0.24 jitter 0.06 chance 50 plan inked
      - dripstone at 0.22 0.2 turn 70 scale 0.7 jitter 0.05 chance 75
      - dripstone at -0.08 -0.08 scale 1.15 jitter 0.04
      - turned 0.1 0 0 0.36 stone at -0.26 0.28 chance 65 side
      - rock 0.22 top 0.3 stone bright 0.8 at -0.26 0.3 jitter 0.05 chance 75 painted
      - rock 0.17 top 0.2 stone bright 0.85 at 0.31 -0.25 jitter 0.05 chance 60 painted
  crystal:
    size: 0.26x0.66
    stands: floor
    solids:
      - prism -0.09 -0.33 0.09 -0.33 0.13 0.14 0 0.33 -0.13 0.14 top 0.6 glass plan inked
      - prism -0.09 -0.33 0 -0.33 0 0.33 -0.13 0.14 inlay linen plan inked
      - box 0.14 top 0.5 taper 1.4 glass turn 15 side
      - box 0.196 base 0.5 top 0.74 taper 0 turn 15 side
      - prism -0.07 -0.33 0.07 -0.33 0.13 0.14 0 0.33 -0.13 0.14 top 0.6 glow bright 0.8 painted
      - prism -0.07 -0.33 -0.03 -0.33 -0.05 0.11 0 0.33 -0.13 0.14 inlay glow edgeless bright 1.25
        painted
      - prism 0.07 -0.33 0.03 -0.33 0.05 0.11 0 0.33 0.13 0.14 inlay glow edgeless bright 0.5
        painted
      - line -0.03 -0.3 -0.05 0.11 0 0.31 0.05 0.11 -0.05 0.11 thick 0.012 linen edgeless bright 1.2
        painted
  crystals:
    size: 0.76
    huddles: yes
    light: {colour: "#a0c8ff", reach: 2.4}
    solids:
      - rock 0.7 0.5 top 0.1 slate at 0 -0.12 plan inked
      - rock 0.66 0.56 top 0.1 slate bright 0.8 at 0 -0.06 painted
      - crystal at 0.18 -0.06 turn -42 scale 0.75 jitter 0.03
      - crystal at -0.21 -0.1 turn 55 scale 0.62 jitter 0.03
      - crystal at -0.03 0.04 turn 8 jitter 0.03
      - rock 0.12 top 0.08 slate at 0.1 0.28 ring 3 jitter 0.03 side
      - prism -0.04 0 0.04 0 0.055 0.13 0 0.22 -0.055 0.13 base 0.1 top 0.4 glow at 0.07 -0.2 turn
        205 jitter 0.02 painted
      - prism -0.04 0 0.04 0 0.05 0.1 0 0.18 -0.05 0.1 base 0.1 top 0.4 glow at -0.1 -0.22 turn 140
        jitter 0.02 painted
      - prism 0 -0.06 0.035 0 0 0.06 -0.035 0 top 0.08 glow at 0.24 0.26 turn 30 ring 4 jitter 0.05
        chance 70 painted
  mushroom:
    size: 0.76
    solids:
      - turned 0.05 0 0.05 0.3 0.22 0.3 0.22 0.34 0 0.45 clay at -0.12 -0.1 plan inked
      - oval 0.06 inlay linen at -0.2 -0.15 times 2 0.14 -0.02 jitter 0.02 plan inked
      - oval 0.07 inlay at -0.11 -0.01 plan inked
      - oval 0.27 top 0.25 clay at 0.22 0.08 jitter 0.03 plan inked
      - oval 0.07 inlay linen at 0.21 0.07 plan inked
      - oval 0.17 top 0.15 clay at -0.05 0.27 jitter 0.05 chance 80 plan inked
      - turned 0.08 0 0.05 0.4 linen at -0.12 -0.1 side
      - oval 0.46 base 0.38 top 0.6 dome velvet at -0.12 -0.1 side
      - oval 0.07 inlay linen top 0.575 at -0.1 -0.08 jitter 0.04 side
      - turned 0.05 0 0.035 0.22 at 0.22 0.1 side
      - oval 0.27 base 0.2 top 0.34 dome clay at 0.22 0.1 side
      - turned 0.035 0 0.03 0.12 linen at -0.08 0.27 side
      - oval 0.17 base 0.11 top 0.2 dome clay at -0.08 0.27 side
      - oval 0.2 top 0.15 dome clay bright 1.35 at -0.06 0.27 jitter 0.04 chance 80 painted
      - oval 0.1 top 0.1 dome linen at 0.2 -0.24 ring 3 jitter 0.04 chance 75 painted
      - oval 0.3 top 0.25 dome velvet bright 1.6 at 0.21 0.09 painted
      - oval 0.05 inlay linen edgeless at 0.16 0.04 times 2 0.11 0.03 jitter 0.015 painted
      - oval 0.04 inlay linen edgeless at 0.19 0.16 painted
      - oval 0.48 base 0.1 top 0.45 dome velvet bright 1.45 at -0.12 -0.1 painted
      - oval 0.08 0.07 inlay linen edgeless at -0.25 -0.15 times 3 0.115 0.08 jitter 0.02 painted
      - oval 0.055 inlay linen edgeless at -0.12 -0.24 times 2 0.13 0.08 jitter 0.02 painted
      - oval 0.05 inlay linen edgeless at -0.24 -0.02 times 2 0.1 0.07 jitter 0.015 painted
  toadstools:
    size: 0.36
    underfoot: yes
    solids:
      - oval 0.17 top 0.15 clay at -0.07 -0.06 jitter 0.02 plan inked
      - oval 0.12 top 0.1 linen at 0.1 0.02 jitter 0.02 plan inked
      - oval 0.09 top 0.08 clay at -0.02 0.12 jitter 0.02 chance 70 plan inked
      - oval 0.05 top 0.13 linen at -0.07 -0.06 times 2 0.17 0.12 side
      - oval 0.18 base 0.13 top 0.22 dome velvet at -0.07 -0.06 side
      - oval 0.13 base 0.11 top 0.17 dome clay at 0.1 0.06 side
      - oval 0.13 top 0.1 dome linen at 0.1 0.02 jitter 0.02 painted
      - oval 0.1 top 0.08 dome clay bright 1.4 at -0.02 0.12 jitter 0.02 chance 70 painted
      - oval 0.06 top 0.07 dome linen at 0.08 -0.13 times 2 0.04 0.28 jitter 0.02 chance 70 painted
      - oval 0.2 top 0.15 dome velvet bright 1.6 at -0.07 -0.06 painted
      - oval 0.036 inlay linen edgeless at -0.11 -0.09 times 2 0.08 0 jitter 0.01 painted
      - oval 0.03 inlay linen edgeless at -0.07 -0.015 painted
  moss:
    size: 0.8x0.44
    solids:
      - rock 0.62 0.46 smooth top 0.01 plant edgeless at -0.1 0
      - rock 0.4 0.3 smooth top 0.01 edgeless at 0.22 -0.05
      - line -0.03 0.02 0 -0.03 0.03 0.02 at -0.22 0 times 3 0.2 0 jitter 0.07 inked
      - rock 0.3 0.22 smooth top 0.01 plant edgeless bright 1.3 at -0.14 -0.02 times 2 0.3 0.02
        jitter 0.06 painted
      - oval 0.045 inlay plant edgeless bright 1.35 at 0.2 0 ring 7 jitter 0.13 painted
      - oval 0.035 inlay plant edgeless bright 0.7 at 0.12 0 ring 6 jitter 0.16 painted
  puddle:
    size: 0.66x0.46
    stands: floor
    solids:
      - rock 0.56 0.26 smooth turn -15 top 0.005 water edgeless at -0.06 -0.03 jitter 0.04 inked
      - rock 0.34 0.2 smooth turn 30 top 0.005 edgeless at 0.14 0.07 jitter 0.06 inked
      - rock 0.22 0.16 smooth top 0.005 edgeless at -0.16 0.1 jitter 0.06 chance 60 inked
      - rock 0.09 smooth top 0.005 edgeless at 0.28 -0.15 jitter 0.04 chance 60 inked
      - rock 0.6 0.36 smooth turn -15 top 0.005 iron edgeless at -0.03 -0.01 painted
      - rock 0.52 0.28 smooth turn -15 top 0.005 water edgeless at -0.05 -0.03 jitter 0.02 painted
      - rock 0.34 0.22 smooth turn 30 top 0.005 water edgeless at 0.13 0.06 jitter 0.04 painted
      - rock 0.1 smooth top 0.005 water edgeless at 0.26 -0.16 ring 2 jitter 0.04 chance 70 painted
      - line -0.16 0 -0.1 -0.06 0 -0.07 smooth thick 0.012 glass edgeless bright 1.2 times 2 0.16
        0.09 painted
  nest:
    size: 0.96
    solids:
      - rock 1.04 smooth top 0.2 straw plan
      - line -0.24 -0.3 0.05 -0.38 0.34 -0.38 ring 9 jitter 0.04 plan
      - oval 0.5 inlay leather plan
      - oval 0.15 0.2 base 0.1 top 0.28 bone at 0 -0.11 ring 3 chance 70 plan
      - turned 0.36 0 0.48 0.1 0.44 0.2 0.3 0.14 straw staves side
      - oval 0.15 base 0.18 top 0.36 ball bone at 0 -0.11 ring 3 chance 80 side
  web:
    size: 0.9
    solids:
      - line -0.36 -0.34 0.3 0.28 plan inked
      - line 0.37 -0.28 -0.28 0.26 plan inked
      - line -0.1 0.38 0.07 -0.3 plan inked
      - line -0.36 -0.34 0.04 -0.26 0.37 -0.28 0.27 0.02 0.3 0.28 0.08 0.26 -0.1 0.38 -0.28 0.26
        -0.26 -0.04 -0.36 -0.34 plan inked
      - line -0.2 -0.19 0.04 -0.17 0.21 -0.15 0.17 0.16 -0.05 0.21 -0.17 0.16 -0.2 -0.19 plan inked
      - line -0.09 -0.09 0.1 -0.07 0.08 0.08 -0.08 0.08 -0.09 -0.09 plan inked
      - rock 0.2 top 0.7 stone at -0.36 -0.34 plan inked
      - rock 0.17 top 0.6 at 0.37 -0.28 plan inked
      - rock 0.19 top 0.7 at -0.1 0.38 plan inked
      - line -0.42 0.02 0.4 0.9 0 0.46 -0.4 0.9 0.42 0.02 0 0.46 0 1 0 0 0 0.46 -0.46 0.46 0.46 0.46
        upright deep 0.01 linen
      - line 0 0.86 0.28 0.76 0.38 0.46 0.28 0.17 0 0.08 -0.28 0.17 -0.38 0.46 -0.28 0.76 0 0.86
        0.18 0.66 0.24 0.46 0.18 0.28 0 0.22 -0.18 0.28 -0.24 0.46 -0.18 0.66 0 0.68 0.11 0.46 0
        0.35 -0.11 0.46 0 0.57 upright deep 0.01
      - turned 0.1 0 0.03 0.95 stone at 0.42 0 mirror side
      - line 0 0 0 -0.46 thick 0.011 linen edgeless top 0.5 turn 22.5 ring 8 painted
      - line -0.157 -0.379 0 -0.341 0.157 -0.379 smooth thick 0.011 linen edgeless ring 8 chance 85
        painted
      - line -0.119 -0.286 0 -0.258 0.119 -0.286 smooth thick 0.011 linen edgeless ring 8 chance 92
        painted
      - line -0.08 -0.194 0 -0.175 0.08 -0.194 smooth thick 0.011 linen edgeless ring 8 painted
      - line -0.042 -0.102 0 -0.091 0.042 -0.102 thick 0.011 linen edgeless ring 8 painted
      - oval 0.09 0.14 top 0.05 ball linen at 0.12 0.14 turn 30 jitter 0.1 chance 40 painted
      - line 0.17 -0.42 0.22 -0.52 thick 0.016 linen edgeless top 0.5 ring 4 painted
      - rock 0.2 0.16 top 0.55 stone bright 0.75 at 0.21 -0.5 ring 4 jitter 0.02 painted
      - line 0.12 -0.48 0.21 -0.54 0.3 -0.46 thick 0.014 linen edgeless top 0.6 ring 4 painted
  bone:
    size: 0.36x0.12
    stands: floor
    solids:
      - prism -0.12 -0.02 0.12 -0.02 0.15 -0.06 0.19 -0.04 0.17 0 0.19 0.04 0.15 0.06 0.12 0.02
        -0.12 0.02 -0.15 0.06
        -0.19 0.04 -0.17 0 -0.19 -0.04 -0.15 -0.06 top 0.04 bone
  skull:
    size: 0.22
    stands: floor
    underfoot: yes
    solids:
      - prism -0.1 -0.06 -0.05 -0.12 0.05 -0.12 0.1 -0.06 0.1 0.03 0.055 0.06 0.05 0.12 -0.05 0.12
        -0.055 0.06 -0.1 0.03 top 0.14 bone plan inked
      - oval 0.05 inlay hollow edgeless at 0.043 0 mirror plan inked
      - box 0.11 0.1 top 0.06 bone at 0 0.08 side
      - oval 0.21 top 0.15 ball at 0 -0.02 side
      - oval 0.066 0.075 inlay hollow edgeless top 0.138 at 0.045 0.04 mirror side
      - prism 0 -0.13 0.09 -0.12 0.12 -0.03 0.1 0.05 0.06 0.06 0.06 0.13 0 0.14 -0.06 0.13 -0.06
        0.06 -0.1 0.05 -0.12 -0.03 -0.09 -0.12 smooth top 0.14 bone bright 1.05 painted
      - oval 0.055 0.048 inlay hollow edgeless at 0.044 0.012 turn -20 mirror painted
      - prism 0 0.04 0.014 0.072 -0.014 0.072 inlay hollow edgeless painted
      - line 0.016 0.095 0.016 0.122 mirror painted
  bones:
    size: 0.8
    solids:
      - bone at 0.1 0.14 turn 35 scale 1.2 jitter 0.04
      - bone at 0.12 0.16 turn -50 jitter 0.05
      - bone at -0.2 0.22 turn 100 scale 0.8 jitter 0.05 chance 70
      - skull at -0.14 -0.16 turn -20 scale 1.15 jitter 0.04
  skeleton:
    size: 0.64x1.3
    symbol: bones
    solids:
      - line 0 -0.4 0 0.1 thick 0.03 iron inked
      - line -0.14 -0.24 0 -0.32 0.14 -0.24 smooth times 4 0 0.075 thick 0.022 plan inked
      - line 0 -0.4 0 0.1 thick 0.04 bone top 0.05 painted
      - line -0.14 -0.24 0 -0.32 0.14 -0.24 smooth times 4 0 0.075 thick 0.028 bone painted
      - bone at 0.24 -0.18 turn 72 jitter 0.02 mirror
      - bone at 0.1 0.25 turn 84 mirror
      - bone at 0.15 0.55 turn 95 scale 0.8 jitter 0.03 mirror
      - oval 0.22 0.11 top 0.05 bone at 0 0.06
      - skull at 0 -0.52 turn 15
      - oval 0.27 0.3 top 0.1 axle-y hoops 3 bone at 0 -0.2 side
  tree:
    size: 1.2
    solids:
      - turned 0.12 0 0.1 0.9 timber plan
      - oval 0.46 base 0.1 top 1.4 plant at 0 -0.36 ring 8 jitter 0.03 plan
      - oval 0.8 base 1 top 1.7 edgeless plan
      - line -0.12 -0.2 0 -0.3 0.12 -0.2 smooth ring 4 jitter 0.05 plan
      - turned 0.17 0 0.1 0.18 0.08 0.95 timber side
      - oval 0.66 base 0.85 top 1.45 ball plant at 0 -0.29 ring 4 jitter 0.03 side
      - oval 0.76 base 1.25 top 1.9 ball side

groups:
  boulders:
    place: wall
    size: 1-2x1
    pieces:
      - boulder every 0.8 at 0 0.5 jitter 0.08 vary 180
      - stones at 0.25 0.85 vary 180 chance 60
  stalagmites:
    place: floor
    size: 1x1
    pieces:
      - stalagmite vary 30 jitter 0.08
