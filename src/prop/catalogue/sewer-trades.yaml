# The gear of those who work, trade and breed in a sewer. Most of it stands along the walls.
props:
  floating-punt:
    size: 2.8x0.76
    solids:
      - prism -1.4 -0.24 -0.8 -0.38 0.8 -0.38 1.4 -0.24 1.4 0.24 0.8 0.38 -0.8 0.38 -1.4 0.24 top
        0.4 leather plan inked
      - box 1.9 0.52 round 0.08 inlay timber plan inked
      - box 0.16 0.56 inlay wood at -0.55 0 times 3 0.55 0 plan inked
      - line -1.2 0.2 1.25 -0.1 thick 0.05 iron base 0.4 top 0.45 jitter 0.05 plan inked
      - prism -1.4 0.36 -0.95 0 0.95 0 1.4 0.36 upright deep 0.68 leather
      - box 2 0.54 inlay top 0.36 timber side
      - box 0.18 0.62 inlay top 0.36 wood at -0.55 0 times 3 0.55 0 side
      - line -1.2 0.2 1.25 -0.1 thick 0.04 from 0.4 top 0.44 straw side
      - prism -1.4 -0.22 -0.9 -0.36 0 -0.39 0.8 -0.34 1.2 -0.18 1.42 0 1.2 0.18 0.8 0.34 0 0.39 -0.9
        0.36 -1.4 0.22 top 0.4 cloth bright 1.25 painted
      - prism -1.34 -0.18 -0.9 -0.31 0 -0.34 0.8 -0.29 1.16 -0.15 1.33 0 1.16 0.15 0.8 0.29 0 0.34
        -0.9 0.31 -1.34 0.18 inlay wood bright 1.2 painted
      - prism -1 -0.23 0 -0.27 0.85 -0.21 0.85 0.21 0 0.27 -1 0.23 inlay timber bright 1.1 painted
      - box 0.04 0.46 inlay wood bright 0.8 at -0.8 0 times 6 0.29 0 painted
      - box 0.19 0.62 base 0.3 top 0.4 wood bright 1.25 at -0.5 0 times 2 0.85 0 painted
      - turned 0.11 0 0.11 0.04 0.06 0.05 base 0.4 straw bright 1.15 at 1.03 0 painted
      - bucket base 0.3 at -0.8 0.05 scale 0.8 chance 60 painted
      - line -0.9 0.3 0.6 -0.12 thick 0.05 wood bright 1.35 top 0.45 painted
      - box 0.38 0.13 round 0.05 base 0.45 top 0.48 wood bright 1.35 at -1.02 0.335 turn -16 painted
  punt:
    size: 2.8x0.76
    solids:
      - slip-rollers scale 0.96
      - floating-punt base 0.05
  punt-frame:
    size: 2.8x0.9
    solids:
      - box 0.1 0.6 top 0.4 timber at 1.05 0 mirror plan inked
      - box 0.1 0.9 top 0.4 at -0.7 0 times 5 0.35 0 plan inked
      - box 2.8 0.12 base 0.4 top 0.5 leather plan inked
      - line -1.35 0 -0.8 -0.38 0.8 -0.38 1.35 0 smooth thick 0.08 plan inked
      - box 2.8 0.12 top 0.1 leather side
      - line -0.42 0.42 -0.3 0 0.3 0 0.42 0.42 thick 0.06 upright deep 0.06 base 0.1 turn 90 wood at
        -0.8 0 times 5 0.4 0
      - line 1.36 0 1.37 0 thick 0.08 from 0.1 top 0.54 leather mirror side
      - line -1.35 0 -0.8 -0.42 0.8 -0.42 1.35 0 thick 0.06 top 0.53 ring 2 side
      - box 0.14 0.9 top 0.2 timber at 0.85 0 mirror painted
      - prism -1.38 -0.2 -0.9 -0.36 0 -0.4 0.8 -0.34 1.2 -0.18 1.4 0 1.2 0.18 0.8 0.34 0 0.4 -0.9
        0.36 -1.38 0.2 top 0.3 timber bright 0.6 painted
      - prism -1.38 -0.2 -0.9 -0.36 0 -0.4 0.8 -0.34 1.2 -0.18 1.4 0 0.2 0.02 0.2 0.14 -0.5 0.14
        -0.5 0.24 -1.3 0.22 inlay wood bright 0.95 painted
      - box 0.07 0.66 base 0.3 top 0.4 wood bright 1.3 at -0.9 0 times 6 0.33 0 painted
      - line -1.36 0 1.38 0 thick 0.08 wood bright 1.2 top 0.42 painted
      - line -1.38 -0.2 -0.9 -0.36 0 -0.4 0.8 -0.34 1.2 -0.18 1.4 0 1.2 0.18 0.8 0.34 0 0.4 -0.9
        0.36 -1.38 0.2 -1.38 -0.2 thick 0.075 wood bright 1.35 top 0.5 painted
      - hammer base 0.4 at -0.4 -0.16 turn 60 painted
  oar-pair:
    size: 0.96x0.4
    underfoot: yes
    solids:
      - line -0.48 0 0.2 0 thick 0.05 leather top 0.05 at 0 -0.1 times 2 0 0.2
      - oval 0.4 0.16 top 0.06 timber at 0.28 -0.1 times 2 0 0.2
  pipe-stack:
    size: 1.8x0.9
    solids:
      - box 1.6 0.26 top 0.3 clay bright 0.72 at -0.08 -0.3 times 3 0 0.3 axle-x
      - box 0.2 0.32 round 0.04 top 0.34 leather at 0.76 -0.3 times 3 0 0.3 plan
      - oval 0.1 0.22 inlay hollow at 0.8 -0.3 times 3 0 0.3 plan
      - box 0.16 0.3 top 0.34 axle-x leather at 0.8 -0.3 times 3 0 0.3 side
      - oval 0.2 upright base 0.07 turn -90 hollow at 0.88 -0.3 times 3 0 0.3
      - oval 0.18 upright base 0.06 turn 90 at -0.88 -0.3 times 3 0 0.3
      - box 1.4 0.05 inlay clay bright 0.95 edgeless at -0.1 -0.35 times 3 0 0.3 painted
      - rock 0.4 0.2 smooth top 0.01 plant edgeless at -0.3 -0.25 times 3 0.2 0.25 jitter 0.1 chance
        70 painted
  upright-pipe:
    size: 0.86
    solids:
      - oval 0.86 top 0.9 clay plan inked
      - oval 0.58 inlay hollow plan inked
      - turned 0.36 0 0.36 0.7 0.43 0.74 0.43 0.9 clay side
      - oval 0.6 inlay hollow side
      - oval 0.86 top 0.9 clay bright 0.65 dome painted
      - oval 0.68 inlay clay bright 0.45 painted
      - oval 0.56 inlay hollow painted
      - line 0.2 0.2 0.27 0.22 0.3 0.3 ring 2 painted
      - rock 0.3 0.1 top 0.01 plant bright 0.8 edgeless at 0 0.36 ring 5 chance 55 painted
  pipe-elbow:
    size: 0.9
    stands: floor
    solids:
      - line -0.36 0.24 0.08 0.14 0.24 -0.36 smooth thick 0.3 clay bright 0.72 top 0.3 plan
      - box 0.14 0.42 top 0.35 leather at -0.38 0.24 plan
      - box 0.42 0.14 top 0.35 at 0.24 -0.38 plan
      - line -0.3 0.24 0.2 0.2 0.24 -0.3 smooth thick 0.28 top 0.17 clay side
      - oval 0.38 upright deep 0.1 turn 90 leather at -0.4 0.24
      - oval 0.24 upright base 0.07 turn 90 hollow at -0.45 0.24
      - oval 0.38 upright deep 0.1 leather at 0.24 -0.4
      - oval 0.24 upright base 0.07 turn 180 hollow at 0.24 -0.45
      - mildew at 0.05 0.08 turn -45 scale 0.7 painted
  brick-stack:
    size: 0.9x0.8
    solids:
      - box 0.42 0.19 top 0.5 clay at 0.22 -0.3 times 4 0 0.2 mirror hoops 3 inked
      - box 0.19 0.42 base 0.5 top 0.62 velvet at -0.2 -0.08 times 3 0.2 0 chance 75 inked
      - box 0.42 0.19 top 0.5 clay bright 0.62 at 0.22 -0.3 times 4 0 0.2 mirror jitter 0.012
        painted
      - box 0.19 0.42 base 0.5 top 0.62 clay bright 0.8 at -0.2 -0.08 turn 4 times 3 0.2 0 chance 70
        jitter 0.02 painted
      - mildew at 0 0.1 scale 1.2 painted
  brick-kiln:
    size: 1.9
    light: {colour: "#ff9040", reach: 3.5}
    solids:
      - box 0.8 0.5 top 0.5 slate at 0 0.7 plan inked
      - box 0.5 0.26 inlay flame at 0 0.82 plan inked
      - turned 0.82 0 0.82 0.6 0.58 1.1 0.3 1.4 clay at 0 -0.12 hoops 6 inked
      - oval 0.36 inlay hollow at 0 -0.12 inked
      - prism -0.36 0 0.36 0 0.36 0.4 0.2 0.6 -0.2 0.6 -0.36 0.4 upright deep 0.3 stone at 0 0.78
      - prism -0.22 0 0.22 0 0.22 0.3 0.12 0.44 -0.12 0.44 -0.22 0.3 upright hollow at 0 0.93
      - prism -0.18 0 0.18 0 0.14 0.24 0.06 0.14 0 0.36 -0.08 0.16 -0.15 0.24 upright flame at 0
        0.93
      - rock 1.1 0.7 smooth top 0.003 hollow edgeless at 0 0.7 painted
      - box 0.8 0.5 top 0.5 slate bright 0.7 at 0 0.7 painted
      - box 0.5 0.26 inlay flame at 0 0.82 painted
      - oval 1.64 top 0.6 earth bright 0.6 painted
      - box 0.25 0.19 base 0.4 top 0.6 clay bright 0.75 at 0 -0.74 ring 18 chance 99 painted
      - box 0.23 0.18 base 0.6 top 0.8 clay bright 0.85 at 0 -0.56 ring 14 chance 99 painted
      - box 0.22 0.17 base 0.8 top 1 clay bright 0.9 at 0 -0.39 ring 10 chance 99 painted
      - box 0.18 0.13 base 1 top 1.4 clay bright 0.6 at 0 -0.23 ring 7 painted
      - rock 0.9 smooth top 0.01 hollow edgeless at 0.05 0.05 painted
      - oval 0.32 inlay hollow painted
  arch-frame:
    size: 1.8x0.9
    solids:
      - line -0.82 0.38 -0.6 -0.15 0 -0.42 0.6 -0.15 0.82 0.38 smooth thick 0.14 timber top 0.15
      - line 0 0.38 0.5 -0.15 thick 0.07 mirror
      - line 0 0.38 0 -0.34 thick 0.07
      - box 1.8 0.12 top 0.16 at 0 0.38
  gas-holder:
    size: 1.9
    solids:
      - oval 1.8 top 0.5 iron plan inked
      - turned 0.78 0.5 0.78 1.3 0.5 1.45 0.2 1.5 slate plan inked
      - oval 0.07 base 1.4 top 1.45 iron at 0 -0.64 ring 16 plan inked
      - box 0.2 0.2 top 1.6 velvet at 0 -0.85 ring 8 plan inked
      - line 0 0 0.8 -0.8 thick 0.16 gold base 1.5 top 1.6 plan inked
      - oval 0.36 base 1.5 top 1.7 plan inked
      - turned 0.8 0 0.8 0.45 0.74 0.45 0.74 1.25 0.5 1.42 0.14 1.5 metal hoops 3 side
      - box 0.1 0.1 top 1.4 velvet at 0 -0.87 ring 6 side
      - line 0 -0.87 0.753 -0.435 thick 0.05 top 1.42 ring 6 side
      - turned 0.08 1.5 0.08 1.6 0.2 1.6 0.2 1.65 gold side
      - oval 1.8 top 0.5 iron painted
      - turned 0.78 0.5 0.78 1.3 0.5 1.45 0.2 1.5 metal bright 0.68 painted
      - line 0 -0.22 0 -0.77 ring 8 painted
      - rock 0.4 0.26 smooth top 0.01 clay edgeless at 0 -0.58 ring 5 jitter 0.06 chance 75 painted
      - oval 0.07 base 1.4 top 1.45 at 0 -0.64 ring 16 iron painted
      - box 0.2 0.2 top 1.6 at 0 -0.85 ring 8 clay bright 0.8 painted
      - line 0 0 0.8 -0.8 thick 0.16 base 1.5 top 1.6 clay bright 0.6 painted
      - oval 0.36 base 1.5 top 1.7 iron painted
      - nailed-patch at -0.35 0.3 turn 45 painted
      - rust-spots at 0.3 0.35 scale 1.2 painted
      - hand-wheel base 1.7 painted
  small-gas-holder:
    size: 0.95
    solids: [gas-holder scale 0.5]
  gas-bladders:
    size: 0.9
    solids:
      - oval 0.4 0.5 top 0.8 straw at 0 -0.22 ring 3 jitter 0.03 plan inked
      - oval 0.14 base 0.8 top 0.85 iron plan inked
      - turned 0.12 0 0.1 0.1 iron side
      - line 0 0 0 -0.22 from 0.1 top 0.45 ring 3 side
      - oval 0.44 base 0.42 top 1 ball straw at 0 -0.25 ring 3 jitter 0.03 side
      - oval 0.4 0.5 top 0.8 leather bright 1.5 dome at 0 -0.22 ring 3 painted
      - line 0 0 0.1 -0.24 0 -0.46 smooth ring 3 mirror painted
      - oval 0.14 base 0.8 top 0.85 gold painted
  draught-fan:
    size: 1.9
    solids:
      - oval 1.9 top 0.2 metal bright 0.7 inked
      - oval 1.66 inlay hollow inked
      - prism 0 0 -0.1 -0.76 0.36 -0.68 base 0.2 top 0.25 timber ring 6 bright 1.5 inked
      - oval 0.34 base 0.2 top 0.4 gold dome inked
      - rock 2.15 smooth top 0.003 earth bright 0.5 edgeless painted
      - oval 1.9 top 0.2 iron painted
      - oval 1.66 inlay hollow painted
      - prism 0 0 -0.14 -0.7 0.08 -0.79 0.36 -0.68 base 0.2 top 0.25 metal bright 0.5 ring 6 painted
      - rust-spots at 0.1 -0.56 scale 0.8 ring 6 painted
      - line -0.9 0 0.9 0 thick 0.06 clay bright 0.55 top 0.35 turn 20 painted
      - line 0 -0.9 0 0.9 thick 0.06 clay bright 0.55 top 0.35 turn 20 painted
      - turned 0.18 0.2 0.18 0.35 0.08 0.4 iron bright 1.2 painted
      - rock 0.4 0.12 top 0.01 clay bright 0.8 edgeless at 0 -0.88 ring 9 chance 70 painted
      - oval 0.05 inlay metal bright 0.7 at 0 -0.89 ring 12 painted
  air-vent:
    size: 0.9x0.5
    solids:
      - box 0.9 0.5 top 0.3 metal bright 0.5
      - box 0.74 0.07 inlay hollow at 0 -0.14 times 3 0 0.14
      - rock 0.24 0.13 smooth top 0.01 clay edgeless at 0.3 0.17 mirror ring 2 jitter 0.03 chance 75
        painted
  diving-suit:
    size: 0.8x0.96
    solids:
      - line 0.1 0 0.15 0.36 thick 0.16 leather top 0.2 mirror plan inked
      - line 0.14 -0.12 0.34 0.1 thick 0.12 mirror plan inked
      - oval 0.42 0.4 top 0.3 at 0 -0.02 plan inked
      - box 0.18 0.14 top 0.25 iron at 0.15 0.41 mirror plan inked
      - oval 0.4 base 0.2 top 0.5 gold at 0 -0.28 plan inked
      - oval 0.2 inlay water at 0 -0.27 plan inked
      - box 0.15 0.24 top 0.1 slate at 0.11 0.03 mirror side
      - oval 0.17 base 0.1 top 0.45 leather at 0.11 0 mirror side
      - oval 0.42 0.3 base 0.45 top 0.86 side
      - line 0.23 0 0.33 0.04 thick 0.12 from 0.8 top 0.46 mirror side
      - oval 0.4 base 0.84 top 1.24 ball gold side
      - oval 0.2 upright base 0.94 glass at 0 0.17
      - line 0 -0.2 0.1 -0.44 0.3 -0.4 0.34 -0.2 smooth thick 0.04 from 1.04 top 0.02 slate side
      - line 0.1 0.3 0.36 0.3 0.38 -0.2 0.1 -0.36 smooth thick 0.04 iron top 0.04 painted
      - box 0.15 0.26 round 0.06 top 0.1 iron at 0.11 0.24 mirror painted
      - line 0.24 -0.04 0.31 0.08 0.26 0.24 smooth thick 0.13 leather top 0.7 mirror painted
      - oval 0.64 0.36 top 0.86 leather dome at 0 -0.04 painted
      - oval 0.46 0.38 base 0.8 top 0.88 gold bright 0.7 at 0 -0.03 painted
      - oval 0.33 base 0.86 top 1.24 clay bright 1.1 ball at 0 -0.03 painted
      - oval 0.2 0.1 base 1 top 1.1 gold at 0 0.11 painted
      - oval 0.14 0.055 inlay glass at 0 0.115 painted
      - oval 0.07 base 1.24 top 1.3 gold at 0 -0.05 painted
  diving-bell:
    size: 1.5
    stands: floor
    solids:
      - turned 0.74 0 0.66 0.2 0.6 1 0.26 1.4 gold hoops 2 inked
      - oval 0.22 base 1 top 1.1 water at 0 -0.45 ring 4 plan inked
      - line 0 0 0.3 0.3 0.7 0.35 0.66 0.7 smooth thick 0.07 iron base 1.4 top 1.45 plan inked
      - oval 0.3 upright base 0.56 glass at 0 0.61 ring 4
      - line -0.1 0 -0.12 0.2 0.12 0.2 0.1 0 smooth thick 0.05 upright deep 0.02 base 1.4 iron
      - foul-puddle scale 1.3 at 0.05 0.2 painted
      - turned 0.74 0 0.66 0.2 0.6 1 0.26 1.4 clay bright 0.85 painted
      - line 0.1 -0.24 0.23 -0.55 thick 0.05 iron top 1.2 turn 22 ring 4 painted
      - rock 0.46 0.26 smooth top 0.01 glass bright 0.8 edgeless at 0 -0.52 turn 40 ring 5 jitter
        0.08 chance 75 painted
      - oval 0.05 inlay gold at 0 -0.7 ring 20 painted
      - oval 0.28 0.2 base 1 top 1.1 gold bright 0.8 at 0 -0.46 ring 4 painted
      - oval 0.19 0.12 inlay water at 0 -0.46 ring 4 painted
      - oval 0.24 base 1.4 top 1.5 iron painted
      - oval 0.12 inlay hollow painted
      - line 0 0 0.3 0.3 0.7 0.35 0.66 0.7 0.3 0.76 smooth thick 0.06 leather top 1.45 painted
  rat-cages:
    size: 0.9x0.7
    solids:
      - box 0.9 0.7 top 0.4 iron plan inked
      - box 0.8 0.6 inlay linen plan inked
      - rat base 0.4 turn 70 scale 1.2 jitter 0.06 plan inked
      - line 0 -0.35 0 0.35 base 0.5 top 0.52 at -0.3 0 times 5 0.15 0 plan inked
      - box 0.9 0.7 top 0.08 wood side
      - rat base 0.08 turn 70 scale 1.2 jitter 0.06 side
      - line -0.33 0 -0.33 0.42 0.33 0.42 0.33 0 upright deep 0.01 base 0.08 turn 90 at -0.42 0
        times 7 0.14 0
      - line -0.43 -0.33 0.43 -0.33 0.43 0.33 -0.43 0.33 -0.43 -0.33 thick 0.035 top 0.5 timber side
      - box 0.9 0.7 top 0.4 timber bright 1.3 painted
      - box 0.8 0.6 inlay straw bright 0.9 painted
      - rat base 0.1 turn 70 scale 1.2 jitter 0.06 painted
      - line 0 -0.32 0 0.32 thick 0.02 iron top 0.52 at -0.3 0 times 5 0.15 0 painted
      - line -0.42 0 0.42 0 thick 0.02 iron top 0.52 at 0 -0.2 ring 2 painted
  rat-trap:
    size: 0.34x0.56
    stands: floor
    underfoot: yes
    solids:
      - box 0.34 0.56 top 0.05 timber bright 1.7
      - line -0.12 0 -0.12 -0.22 0.12 -0.22 0.12 0 -0.12 0
      - prism -0.1 0.2 0.1 0.2 0 0.04 top 0.1 gold
      - line -0.12 0 -0.12 -0.22 0.12 -0.22 0.12 0 -0.12 0 thick 0.022 metal top 0.07 painted
  scouring-ball:
    size: 1.7
    solids:
      - box 0.3 0.4 top 0.2 leather at 0.6 0.62 turn -40 mirror taper 0.5 inked
      - oval 1.66 top 1.6 timber ball hoops 4 inked
      - line 0 -0.83 0.5 -0.45 0.5 0.45 0 0.83 smooth mirror plan inked
      - line 0 -0.81 0 0.81 thick 0.08 iron plan inked
      - line -0.81 0 -0.3 0.2 0.3 0.2 0.81 0 smooth thick 0.08 plan inked
      - rock 1.9 1.8 smooth top 0.003 earth bright 0.4 edgeless painted
      - oval 1.66 top 1.6 leather bright 0.4 ball painted
      - oval 1.56 base 1.59 top 1.6 leather bright 0.52 edgeless painted
      - oval 1.44 base 1.59 top 1.6 leather bright 0.64 edgeless painted
      - oval 1.3 base 1.59 top 1.6 leather bright 0.76 edgeless painted
      - oval 1.14 base 1.59 top 1.6 leather bright 0.88 edgeless painted
      - oval 0.96 base 1.59 top 1.6 leather bright 1 edgeless painted
      - oval 0.76 base 1.59 top 1.6 leather bright 1.12 edgeless painted
      - oval 0.56 base 1.59 top 1.6 leather bright 1.24 edgeless painted
      - oval 0.36 base 1.59 top 1.6 leather bright 1.36 edgeless painted
      - line 0.16 0.79 0.21 0.65 0.19 0.31 0.11 -0.15 0 -0.54 smooth mirror painted
      - line 0.49 0.65 0.57 0.44 0.51 0.12 0.29 -0.26 0 -0.54 smooth mirror painted
      - line 0.77 0.27 0.76 0.02 0.6 -0.23 0.34 -0.42 0 -0.54 smooth mirror painted
      - line 0.72 -0.36 0.62 -0.49 0.45 -0.56 0.24 -0.58 0 -0.54 smooth mirror painted
      - line 0.26 -0.77 0.21 -0.76 0.15 -0.73 0.07 -0.64 0 -0.54 smooth mirror painted
      - line -0.81 0 -0.77 0.19 -0.66 0.35 -0.48 0.49 -0.25 0.57 0 0.6 0.25 0.57 0.48 0.49 0.66 0.35
        0.77 0.19 0.81 0 smooth thick 0.07 iron bright 0.9 top 1.6 painted
      - line 0 -0.81 -0.35 -0.72 -0.57 -0.5 -0.57 -0.22 -0.35 0 0 0.08 0.35 0 0.57 -0.22 0.57 -0.5
        0.35 -0.72 0 -0.81 smooth thick 0.07 iron bright 0.9 top 1.6 painted
      - oval 0.2 0.14 base 1.59 top 1.6 iron at 0 -0.54 painted
      - rock 0.5 0.16 top 0.01 plant bright 0.7 edgeless at 0 0.68 ring 5 jitter 0.04 chance 60
        painted
      - oval 0.42 top 0.01 linen bright 1.1 edgeless at 0 -0.06 painted
      - oval 0.2 top 0.01 linen bright 1.5 edgeless at 0 -0.06 painted
  small-scouring-ball:
    size: 0.86
    solids: [scouring-ball scale 0.5]
  red-vat:
    size: 0.92
    solids:
      - oval 0.92 top 0.6 timber staves hoops 2 inked
      - oval 0.72 inlay velvet inked
      - line 0 0 0.4 0.3 thick 0.06 wood base 0.6 top 0.7 from 0.6 inked
      - rock 1.15 smooth top 0.003 velvet bright 0.6 edgeless jitter 0.08 painted
      - turned 0.46 0 0.46 0.6 timber bright 1.25 staves painted
      - oval 0.68 inlay hollow painted
      - oval 0.62 inlay velvet bright 0.6 edgeless at 0.02 0.02 painted
      - line -0.16 0.1 -0.18 -0.16 0.12 -0.18 0.1 0.08 smooth thick 0.025 velvet bright 0.9 edgeless
        top 0.6 painted
      - box 0.24 0.34 round 0.05 base 0.6 top 0.64 velvet bright 0.75 at -0.04 0.3 chance 45 painted
      - line 0 0 0.42 -0.32 thick 0.05 wood top 0.7 chance 60 painted
  yellow-vat:
    size: 0.92
    solids:
      - oval 0.92 top 0.6 timber staves hoops 2 inked
      - oval 0.72 inlay gold inked
      - rock 1.15 smooth top 0.003 gold bright 0.68 edgeless jitter 0.08 painted
      - turned 0.46 0 0.46 0.6 timber bright 1.25 staves painted
      - oval 0.68 inlay hollow painted
      - oval 0.62 inlay gold bright 0.68 edgeless at 0.02 0.02 painted
      - line -0.16 0.1 -0.18 -0.16 0.12 -0.18 0.1 0.08 smooth thick 0.025 gold bright 0.9 edgeless
        top 0.6 painted
      - box 0.24 0.34 round 0.05 base 0.6 top 0.64 gold bright 0.75 at -0.04 0.3 chance 45 painted
      - line 0 0 0.42 -0.32 thick 0.05 wood top 0.7 chance 60 painted
  green-vat:
    size: 0.92
    solids:
      - oval 0.92 top 0.6 timber staves hoops 2 inked
      - oval 0.72 inlay plant inked
      - line 0 0 -0.4 0.3 thick 0.06 wood base 0.6 top 0.7 from 0.6 inked
      - rock 1.15 smooth top 0.003 plant bright 0.5 edgeless jitter 0.08 painted
      - turned 0.46 0 0.46 0.6 timber bright 1.25 staves painted
      - oval 0.68 inlay hollow painted
      - oval 0.62 inlay plant bright 0.5 edgeless at 0.02 0.02 painted
      - line -0.16 0.1 -0.18 -0.16 0.12 -0.18 0.1 0.08 smooth thick 0.025 plant bright 0.8 edgeless
        top 0.6 painted
      - box 0.24 0.34 round 0.05 base 0.6 top 0.64 plant bright 0.8 at -0.04 0.3 chance 45 painted
      - line 0 0 0.42 -0.32 thick 0.05 wood top 0.7 chance 60 painted
  dyed-cloths:
    size: 1.9x0.7
    solids:
      - box 0.38 0.66 top 1 velvet at -0.66 0 plan
      - box 0.38 0.54 top 1 gold at -0.22 0 plan
      - box 0.38 0.7 top 1 water at 0.22 0 plan inked
      - box 0.38 0.58 top 1 plant at 0.66 0 plan
      - box 1.9 0.06 base 1 top 1.05 iron plan inked
      - box 0.06 0.06 top 1.15 timber at 0.92 0 mirror side
      - box 1.9 0.06 base 1.15 top 1.2 side
      - box 0.38 0.85 upright deep 0.04 base 0.3 velvet at -0.66 0
      - box 0.38 0.65 upright deep 0.04 base 0.5 gold at -0.22 0
      - box 0.38 0.9 upright deep 0.04 base 0.25 water at 0.22 0
      - box 0.38 0.72 upright deep 0.04 base 0.43 plant at 0.66 0
      - box 0.38 0.7 top 1 at 0.22 0 glass bright 0.8 painted
      - line 0 -0.25 0.02 0.25 at -0.74 0 times 11 0.147 0 painted
      - box 1.9 0.06 base 1 top 1.05 timber painted
      - rock 0.34 0.3 smooth top 0.01 earth bright 0.7 edgeless at -0.66 0.14 times 4 0.44 0 jitter
        0.05 painted
  manhole-lid:
    size: 0.8
    solids:
      - oval 0.8 top 0.15 iron
      - oval 0.62 inlay slate
      - box 0.1 0.1 inlay iron at 0 -0.2 ring 6
      - oval 0.14 inlay gold
      - rock 0.26 0.16 smooth top 0.01 clay edgeless at 0 -0.27 ring 5 jitter 0.04 chance 60 painted
      - line 0 -0.32 0 -0.39 ring 16 painted
  bunting:
    size: 1.9x0.36
    stands: hung
    solids:
      - prism -0.14 -0.14 0.14 -0.14 0 0.2 base 1 top 1.02 velvet at -0.78 0 times 3 0.62 0 plan
        inked
      - prism -0.14 -0.14 0.14 -0.14 0 0.2 base 1 top 1.02 gold at -0.47 0 times 3 0.62 0 plan inked
      - prism -0.14 0 0.14 0 0 -0.3 upright base 1.4 velvet at -0.78 -0.14 times 3 0.62 0
      - prism -0.14 0 0.14 0 0 -0.3 upright base 1.4 gold at -0.47 -0.14 times 3 0.62 0
      - line -0.94 -0.16 -0.5 -0.08 0 -0.15 0.5 -0.07 0.94 -0.16 smooth thick 0.014 straw bright 0.6
        top 1.02 painted
      - prism -0.11 -0.1 0.11 -0.1 0.05 0.08 0.01 0.04 -0.02 0.16 base 1 top 1.02 cloth bright 0.8
        at -0.78 0 times 3 0.62 0 chance 85 jitter 0.015 painted
      - prism -0.11 -0.1 0.11 -0.1 0.02 0.17 -0.05 0.06 base 1 top 1.02 linen bright 0.55 at -0.47 0
        times 3 0.62 0 chance 80 jitter 0.015 painted
  listening-horn:
    size: 0.7x0.9
    solids:
      - prism -0.06 -0.45 0.06 -0.45 0.1 0 0.34 0.3 -0.34 0.3 -0.1 0 top 0.8 gold plan inked
      - oval 0.7 0.28 base 0.5 top 0.85 at 0 0.3 plan inked
      - oval 0.5 0.15 inlay hollow at 0 0.31 plan inked
      - turned 0.14 0 0.06 0.08 0.06 0.66 gold at 0 -0.32 side
      - box 0.14 0.4 base 0.65 top 0.79 axle-y taper 1.8 at 0 -0.18 side
      - box 0.25 0.36 base 0.595 top 0.845 axle-y taper 2.8 at 0 0.2 side
      - oval 0.5 upright base 0.47 timber at 0 0.38
      - oval 0.18 upright base 0.63 hollow at 0 0.38
      - prism -0.06 -0.45 0.06 -0.45 0.1 0 0.34 0.3 -0.34 0.3 -0.1 0 top 0.8 gold bright 0.7 painted
      - box 0.2 0.05 top 0.82 iron at 0 -0.36 times 2 0 0.26 painted
      - rock 0.2 0.12 top 0.01 glass bright 0.8 edgeless at 0 0.1 jitter 0.05 painted
      - oval 0.7 0.28 base 0.5 top 0.85 gold bright 0.78 at 0 0.3 painted
      - oval 0.56 0.18 inlay hollow at 0 0.31 painted

  curtained-stage:
    size: 3.8x1.8
    symbol: dais
    stretches: width
    solids:
      - box 3.8 1.8 top 0.3 timber inked
      - box 0.001 1.8 inlay every 0.3 inked
      - oval 0.34 0.3 base 0.3 top 1.4 velvet at 0 -0.74 every 0.26 inked
      - prism 1.9 -0.9 1.9 0.8 1.65 0.7 1.55 0 1.2 -0.9 base 0.3 top 1.4 mirror plan inked
      - oval 0.16 base 0.3 top 0.4 flame at 0 0.78 every 0.5 inked
      - prism 0 0 0.22 0 0.14 0.44 0.4 0.8 0.5 1.2 0 1.2 upright deep 0.14 base 0.3 velvet at -1.9
        0.5 mirror
      - box 3.8 0.16 base 1.5 top 1.66 gold at 0 0.5 side
      - box 3.8 1.8 top 0.3 timber bright 0.9 painted
      - box 3.66 1.56 inlay wood bright 0.62 at 0 -0.06 painted
      - box 3.8 0.06 base 0.3 top 0.34 gold bright 0.8 at 0 0.87 painted
      - prism -1 0 -0.5 0 -0.6 -0.14 0 -0.14 -0.1 0.1 0.2 0.1 0.1 0.34 -0.4 0.34 -0.3 0.5 -0.9 0.5
        -0.8 0.24 -1.1 0.24 inlay hollow painted
      - sludge base 0.3 at 0.85 0.3 painted
      - mildew base 0.3 at -1.2 0.4 painted
      - box 3.7 0.26 top 0.01 timber bright 0.4 edgeless at 0 -0.55 painted
      - box 3.7 0.24 base 0.3 top 1.3 velvet bright 0.45 at 0 -0.76 painted
      - box 0.085 0.34 round 0.04 base 0.3 top 1.4 velvet bright 0.85 at 0 -0.71 every 0.13 jitter
        0.018 painted
      - prism 1.88 -0.8 1.1 -0.8 1.3 -0.4 1.68 0.06 1.56 0.5 1.7 0.46 1.76 0.54 1.88 0.5 base 0.3
        top 1.4 velvet bright 0.7 mirror painted
      - line 1.22 -0.78 1.4 -0.36 1.74 0.04 1.64 0.46 smooth thick 0.045 velvet bright 1.1 edgeless
        mirror painted
      - line 1.46 -0.78 1.56 -0.36 1.78 0.04 1.75 0.48 smooth thick 0.045 velvet bright 1.1 edgeless
        mirror painted
      - line 1.7 -0.78 1.74 -0.36 1.83 0.04 1.84 0.46 smooth thick 0.045 velvet bright 1.1 edgeless
        mirror painted
      - line 1.66 0.06 1.88 0.08 thick 0.05 gold mirror painted
      - box 3.8 0.06 base 1.4 top 1.46 gold at 0 -0.85 painted
      - oval 0.2 0.14 base 0.3 top 0.38 gold bright 0.8 at 0 0.77 every 0.5 painted
      - planks base 0.31 at -0.3 0.1 turn -25 painted
      - sword base 0.31 at 0.4 0.2 turn 60 painted
      - skull base 0.31 at 0.6 -0.2 painted
  plush-seat:
    size: 0.5
    solids:
      - box 0.46 0.44 round 0.08 top 0.3 velvet at 0 0.03 inked
      - box 0.5 0.12 round 0.05 top 0.6 gold at 0 -0.19 plan inked
      - prism -0.24 0 0.24 0 0.24 0.56 0.14 0.68 -0.14 0.68 -0.24 0.56 upright deep 0.08 gold at 0
        -0.22
      - box 0.34 0.28 round 0.08 upright base 0.32 velvet at 0 -0.18
      - box 0.46 0.44 round 0.08 top 0.3 velvet bright 0.6 at 0 0.03 jitter 0.01 painted
      - box 0.3 0.28 round 0.06 inlay velvet bright 0.8 at 0 0.06 painted
      - rock 0.15 0.1 inlay straw bright 0.8 at 0 0.08 jitter 0.07 chance 35 painted
      - box 0.5 0.12 round 0.05 top 0.6 gold bright 0.5 at 0 -0.19 painted
      - box 0.05 0.34 round 0.02 base 0.3 top 0.4 timber at 0.225 0.04 mirror chance 85 painted
      - mildew scale 0.7 painted
  patchwork-bed:
    size: 0.76x1.5
    symbol: bed
    solids:
      - box 0.76 1.5 round 0.06 top 0.2 straw inked
      - box 0.46 0.24 round 0.08 base 0.2 top 0.3 linen at 0 -0.54 inked
      - box 0.72 1.02 base 0.2 top 0.28 cloth at 0 0.2 inked
      - box 0.36 0.34 inlay velvet at -0.18 -0.14 times 2 0 0.68 chance 75 inked
      - box 0.36 0.34 inlay plant at 0.18 0.2 chance 80 inked
      - box 0.36 0.34 inlay gold at 0.18 -0.14 times 2 0 0.68 chance 45 inked
      - box 0.76 1.5 round 0.1 top 0.2 straw bright 0.75 painted
      - rock 0.48 0.26 smooth base 0.2 top 0.3 linen bright 0.75 at 0 -0.54 jitter 0.04 painted
      - box 0.72 1.02 round 0.06 base 0.2 top 0.28 leather bright 0.9 at 0 0.2 jitter 0.02 painted
      - box 0.26 0.24 base 0.28 top 0.29 cloth bright 0.8 at -0.17 -0.06 turn 8 times 3 0.02 0.3
        jitter 0.04 chance 70 painted
      - box 0.22 0.28 base 0.28 top 0.29 cloth bright 0.7 at 0.17 0.08 turn -10 times 2 0 0.4 jitter
        0.05 chance 70 painted
      - prism -0.36 -0.32 0.36 -0.32 0.36 -0.2 -0.36 -0.02 base 0.28 top 0.32 linen bright 0.65
        chance 60 painted
      - rock 0.3 0.36 smooth top 0.01 earth bright 0.7 edgeless at 0 0.2 jitter 0.2 chance 70
        painted
  rat-track:
    size: 2.9x1.7
    stands: floor
    solids:
      - box 2.9 1.7 round 0.84 top 0.2 timber inked
      - box 2.7 1.5 round 0.74 inlay straw inked
      - box 1.6 0.44 round 0.21 inlay plant inked
      - box 0.1 0.53 inlay velvet at 0.3 0.485 inked
      - rat base 0.2 at -0.5 -0.56 turn 90 times 2 0.85 0.14 jitter 0.05 inked
      - rat base 0.2 at -0.4 0.5 turn -90 inked
      - box 2.9 1.7 round 0.84 top 0.2 timber bright 1.2 painted
      - box 2.7 1.5 round 0.74 inlay earth bright 1.2 painted
      - box 2.14 0.96 round 0.47 top 0.01 earth bright 0.8 edgeless painted
      - box 1.6 0.44 round 0.21 top 0.2 timber painted
      - lying-bottle base 0.2 at -0.4 0 turn 80 scale 0.7 painted
      - cheese base 0.2 at 0.4 0 scale 0.8 painted
      - box 0.05 0.53 inlay linen at 0.3 0.485 painted
      - rat base 0.2 at -0.5 -0.56 turn 90 times 2 0.85 0.14 jitter 0.05 painted
      - rat base 0.2 at -0.4 0.5 turn -90 painted
      - mildew at 1.1 0.35 ring 2 painted
      - nailed-patch at -0.9 0.72 turn 10 painted
  odds-board:
    size: 0.96x0.5
    solids:
      - box 0.96 0.5 top 0.9 timber plan
      - box 0.82 0.38 inlay iron plan
      - box 0.26 0.04 inlay linen at 0.19 -0.1 times 3 0 0.1 mirror plan
      - box 0.07 0.3 top 0.4 timber at 0.38 0 mirror side
      - box 0.96 0.08 base 0.4 top 1.2 wood side
      - box 0.82 0.66 upright base 0.47 iron at 0 0.04
      - box 0.26 0.05 upright edgeless base 0.96 linen at 0.19 0.04 mirror
      - box 0.26 0.05 upright edgeless base 0.78 at 0.19 0.04 mirror
      - box 0.26 0.05 upright edgeless base 0.6 at 0.19 0.04 mirror
      - mildew scale 0.85 painted
  printing-press:
    size: 1.8x0.9
    solids:
      - box 1.8 0.6 top 0.5 timber legs
      - box 0.5 0.44 inlay linen at 0.56 0
      - line -0.16 0 0.16 0 at 0.56 -0.12 times 3 0 0.12
      - box 0.7 0.66 base 0.5 top 0.7 iron at -0.35 0 plan
      - box 0.22 0.9 base 0.7 top 1.3 leather at -0.35 0 plan
      - line -0.35 0 0.15 0.42 thick 0.07 gold base 1.3 top 1.35 plan
      - box 0.6 0.56 base 0.5 top 0.62 slate at -0.35 0 side
      - box 0.18 0.14 top 1.2 leather at -0.35 -0.38 times 2 0 0.76 side
      - oval 0.13 base 0.62 top 1.2 hoops 6 metal at -0.35 0 side
      - box 0.24 0.9 base 1.2 top 1.38 leather at -0.35 0 side
      - line -0.28 0.03 0.2 0.3 thick 0.05 top 0.9 gold side
      - mildew scale 0.85 painted
  drying-sheets:
    size: 1.9x0.56
    solids:
      - box 0.36 0.5 top 0.9 linen at -0.69 0.03 times 4 0.46 0 plan inked
      - box 0.24 0.08 inlay iron at -0.69 -0.06 times 4 0.46 0 plan inked
      - line -0.12 0 0.12 0 at -0.69 0.12 times 4 0.46 0 plan inked
      - box 1.9 0.04 base 0.9 top 0.94 leather at 0 -0.22 plan inked
      - box 0.05 0.05 top 1.1 timber at 0.92 0 mirror side
      - line -0.92 0 0.92 0 thick 0.02 top 1.06 leather side
      - box 0.36 0.54 upright deep 0.01 base 0.5 linen at -0.66 0 times 4 0.44 0
      - box 0.24 0.07 upright base 0.88 iron at -0.66 0 times 4 0.44 0
      - box 0.24 0.24 upright edgeless base 0.58 metal at -0.66 0 times 4 0.44 0
      - box 0.06 0.4 top 1 timber at 0.92 -0.06 mirror painted
      - box 0.34 0.46 base 0.88 top 0.9 linen bright 0.85 at -0.66 0.04 turn 4 times 2 0.88 0 jitter
        0.015 painted
      - box 0.34 0.46 base 0.88 top 0.9 linen bright 0.75 at -0.22 0.05 turn -5 times 2 0.88 0
        jitter 0.015 painted
      - line -0.1 0 0.1 0 thick 0.025 iron edgeless top 0.9 at -0.66 -0.06 times 4 0.44 0 painted
      - line -0.11 0.02 0.11 0.02 0.11 0.08 -0.11 0.08 -0.11 0.14 0.11 0.14 0.11 0.2 -0.04 0.2 at
        -0.66 0 times 4 0.44 0 painted
      - rock 0.16 0.12 top 0.01 earth edgeless at -0.66 0.15 times 4 0.44 0 jitter 0.06 chance 60
        painted
      - line -0.92 -0.2 0 -0.16 0.92 -0.2 smooth thick 0.02 straw bright 0.8 top 0.94 painted
      - box 0.03 0.09 base 0.94 top 0.96 wood at -0.66 -0.17 times 4 0.44 0 painted
  eel-rack:
    size: 1.8x0.8
    solids:
      - box 0.1 0.7 top 1 timber at 0.85 0 mirror plan
      - line 0 -0.32 0.06 -0.12 -0.06 0.14 0.03 0.38 smooth thick 0.08 iron top 0.9 at -0.6 0 times
        6 0.24 0 plan
      - box 1.8 0.1 base 0.9 top 1 timber at 0 -0.3 plan
      - line -0.32 0 0 1.1 0.32 0 thick 0.06 upright deep 0.06 turn 90 timber at 0.85 0 mirror
      - box 1.8 0.07 base 1.08 top 1.15 side
      - line 0 0.74 0.06 0.5 -0.06 0.24 0.03 0 smooth thick 0.07 upright deep 0.02 base 0.3 slate at
        -0.6 0 times 6 0.24 0
  eel-barrel:
    size: 0.7
    solids:
      - oval 0.7 top 0.6 timber staves hoops 2
      - oval 0.56 inlay water
      - line -0.18 -0.1 -0.04 -0.16 0 0.08 0.18 0.12 smooth thick 0.07 iron
  eel-trap:
    size: 0.9x0.44
    solids:
      - prism -0.42 -0.22 0.1 -0.18 0.45 -0.04 0.45 0.04 0.1 0.18 -0.42 0.22 top 0.3 straw plan
      - line 0 -0.17 0 0.17 at -0.2 0 times 3 0.15 0 plan
      - oval 0.12 0.36 inlay hollow at -0.38 0 plan
      - box 0.86 0.42 top 0.42 axle-x taper 0.25 hoops 4 staves straw side
      - oval 0.26 upright base 0.08 turn 90 hollow at -0.43 0
  railed-grave:
    size: 0.9x1.7
    solids:
      - box 0.86 1.6 top 0.05 plant inked
      - box 0.5 1.24 top 0.3 stone inked
      - box 0.09 0.8 inlay slate inked
      - box 0.34 0.09 inlay at 0 -0.16 inked
      - oval 0.1 top 0.6 iron at 0.41 -0.78 times 6 0 0.312 mirror plan inked
      - line 0 0 0 0.001 thick 0.03 from 0.05 top 0.6 iron at 0.41 -0.78 times 6 0 0.312 mirror side
      - line 0.41 -0.78 0.41 0.78 thick 0.025 top 0.48 mirror side
      - box 0.46 0.44 round 0.12 upright deep 0.1 base 0.3 stone at 0 -0.56
      - rock 1.1 1.8 smooth top 0.003 plant bright 0.6 edgeless painted
      - box 0.66 1.4 top 0.1 slate bright 0.85 painted
      - prism -0.17 -0.6 0.17 -0.6 0.26 -0.3 0.18 0.62 -0.18 0.62 -0.26 -0.3 base 0.1 top 0.3 stone
        bright 0.85 jitter 0.03 painted
      - box 0.06 0.6 inlay slate bright 0.7 at 0 -0.1 painted
      - box 0.26 0.06 inlay slate bright 0.7 at 0 -0.22 painted
      - line -0.22 0.2 -0.05 0.3 0.04 0.24 0.2 0.4 thick 0.02 hollow edgeless chance 60 painted
      - rock 0.34 0.4 smooth top 0.01 plant edgeless at 0.14 0.4 ring 2 jitter 0.14 chance 80
        painted
      - box 0.52 0.12 round 0.04 top 0.7 stone bright 0.75 at 0 -0.68 jitter 0.02 painted
      - line 0.41 -0.78 0.41 0.78 thick 0.025 clay bright 0.55 top 0.48 mirror painted
      - line -0.41 0.78 0.41 0.78 thick 0.025 clay bright 0.55 top 0.48 chance 60 painted
      - oval 0.07 top 0.6 iron at 0.41 -0.78 times 6 0 0.312 mirror chance 85 painted
  skittle-lane:
    size: 3.8x0.8
    stretches: width
    solids:
      - box 3.8 0.8 top 0.08 leather inked
      - box 3.7 0.64 inlay timber inked
      - oval 0.15 base 0.08 top 0.4 linen at 1.7 -0.2 times 3 0 0.2 taper 0.4 inked
      - oval 0.15 base 0.08 top 0.4 at 1.5 -0.1 times 2 0 0.2 taper 0.4 inked
      - oval 0.15 base 0.08 top 0.4 at 1.3 0 taper 0.4 inked
      - box 0.06 0.64 top 0.09 velvet at -1.5 0 inked
      - oval 0.26 base 0.08 top 0.34 iron at -1.1 0.05 ball inked
      - rock 0.8 0.9 smooth top 0.003 earth bright 0.5 edgeless every 0.7 jitter 0.05 painted
      - box 0.1 0.84 top 0.04 timber bright 0.8 every 0.7 painted
      - box 0.88 0.2 top 0.08 wood bright 0.68 at 0.02 -0.22 every 0.9 jitter 0.015 painted
      - box 0.68 0.2 top 0.08 wood bright 0.76 every 0.7 jitter 0.015 chance 88 painted
      - box 1.08 0.2 top 0.08 wood bright 0.62 at 0 0.22 every 1.1 jitter 0.015 painted
      - box 0.5 0.18 top 0.08 slate bright 0.9 at 0 0.22 turn 4 every 1.3 jitter 0.04 chance 40
        painted
      - rock 0.34 0.13 top 0.08 hollow at 0 -0.2 every 1.1 jitter 0.1 chance 40 painted
      - nailed-patch at -0.5 -0.15 turn 8 painted
      - mildew at 0 0.12 scale 1.1 every 1.15 painted
      - box 0.14 0.82 top 0.3 timber at 1.83 0 painted
      - line -1.4 -0.3 -1.39 0.3 linen edgeless top 0.09 painted
      - turned 0.07 0.08 0.075 0.2 0.035 0.4 bone bright 0.8 at 1.62 -0.2 times 3 0 0.2 chance 85
        painted
      - turned 0.07 0.08 0.075 0.2 0.035 0.4 bone bright 0.8 at 1.45 -0.1 times 2 0 0.2 painted
      - prism -0.17 -0.03 -0.08 -0.025 0.06 -0.065 0.17 -0.04 0.17 0.04 0.06 0.065 -0.08 0.025 -0.17
        0.03 base 0.08 top 0.2 bone bright 0.8 at 1.15 -0.12 turn 40 times 2 -0.14 0.26 painted
      - oval 0.24 base 0.08 top 0.34 iron at -1.1 0.05 ball painted
  barbers-chair:
    size: 0.7x0.96
    solids:
      - box 0.4 0.2 top 0.15 metal at 0 0.38 plan
      - box 0.56 0.66 round 0.1 top 0.4 velvet at 0 -0.04 plan
      - box 0.1 0.5 round 0.04 top 0.55 metal at 0.3 0 mirror plan
      - box 0.34 0.18 round 0.08 top 0.9 linen at 0 -0.38 plan
      - turned 0.26 0 0.08 0.08 0.08 0.26 metal side
      - prism -0.36 0.86 -0.26 0.88 -0.16 0.42 0.26 0.42 0.34 0.16 0.46 0.16 0.46 0.1 0.27 0.1 0.2
        0.26 -0.26 0.26 upright deep 0.46 turn 90 velvet
      - box 0.08 0.42 base 0.36 top 0.56 metal at 0.27 0 mirror side
      - box 0.3 0.14 base 0.88 top 1.02 axle-x linen at 0 -0.32 side
      - mildew scale 0.85 painted
  barbers-pole:
    size: 0.96x0.22
    solids:
      - box 0.84 0.2 top 0.9 linen plan
      - prism -0.1 0.1 0 -0.1 0.1 -0.1 0 0.1 inlay velvet at -0.28 0 times 3 0.26 0 plan
      - oval 0.22 top 0.95 gold at 0.42 0 mirror plan
      - turned 0.11 0 0.11 0.2 0.08 0.26 gold side
      - oval 0.2 base 0.26 top 1.26 linen side
      - line -0.07 0 0.07 0.14 thick 0.07 edgeless upright base 0.36 velvet at 0 0.06 ring 4
      - line -0.07 0 0.07 0.14 thick 0.07 edgeless upright base 0.66 at 0 0.06 ring 4
      - line -0.07 0 0.07 0.14 thick 0.07 edgeless upright base 0.96 at 0 0.06 ring 4
      - oval 0.22 base 1.25 top 1.47 ball gold side
  roundabout:
    size: 2.8
    stands: floor
    solids:
      - oval 2.8 top 0.15 timber
      - rocking-horse base 0.15 at 1.08 0 ring 6
      - prism 0 0 -0.32 -0.78 0.32 -0.78 base 1.2 top 1.4 velvet ring 4 plan
      - prism 0 0 -0.32 -0.78 0.32 -0.78 base 1.2 top 1.4 linen turn 45 ring 4 plan
      - oval 0.24 base 1.4 top 1.6 gold plan
      - oval 0.26 base 0.15 top 1.3 hoops 5 gold side
      - oval 1.7 base 1.3 top 1.42 staves linen side
      - turned 0.85 1.42 0.3 1.64 0.05 1.8 velvet staves side
      - oval 0.14 base 1.77 top 1.9 ball gold side
      - rock 0.6 0.36 smooth top 0.01 earth edgeless at 0 -0.5 ring 5 jitter 0.1 chance 70 painted
      - rock 0.6 0.3 smooth top 0.01 plant edgeless at 0 -1.22 ring 7 jitter 0.06 chance 60 painted
      - oval 1.6 top 0.01 earth bright 0.9 edgeless painted
      - box 0.26 0.2 inlay leather at -0.3 -0.4 turn 30 painted
      - prism 0.3 0.7 0.2 0.3 0.5 0.55 inlay hollow painted
      - rock 1.5 0.9 smooth top 0.01 earth bright 0.5 edgeless at 0.5 0.9 turn -30 painted
      - prism 0 0 -0.72 0.3 -0.5 0.4 -0.56 0.58 -0.2 0.74 -0.24 0.36 inlay hollow painted
      - prism 0.7 -0.9 0.9 -1.06 1.2 -0.7 1.02 -0.66 1.1 -0.46 0.8 -0.56 inlay hollow painted
      - foul-puddle at 0.6 0.85 turn -30 scale 1.1 painted
      - line -0.1 0 -0.7 0.5 -1.2 0.62 thick 0.08 timber base 1.4 top 1.5 painted
      - planks base 1.4 at 0.35 -0.4 turn 40 painted
      - sludge at -0.7 -0.8 turn -40 painted
  fair-booth:
    size: 1.8x0.9
    solids:
      - box 1.7 0.4 top 0.5 timber at 0 0.25
      - oval 0.18 base 0.5 top 0.65 leather at -0.6 0.32 times 5 0.3 0 chance 80 ball
      - box 1.8 0.62 base 1 top 1.2 linen at 0 -0.14 plan
      - box 0.2 0.62 inlay velvet at -0.8 -0.14 times 5 0.4 0 plan
      - box 0.06 0.06 top 1.2 timber at 0.85 -0.4 mirror side
      - box 0.06 0.06 base 0.5 top 1.1 at 0.82 0.1 mirror side
      - prism -0.45 0.18 -0.45 0.28 0.17 0.1 0.17 0 upright deep 0.36 base 1.06 turn 90 velvet at
        -0.72 0 times 3 0.72 0
      - prism -0.45 0.18 -0.45 0.28 0.17 0.1 0.17 0 upright deep 0.36 base 1.06 turn 90 linen at
        0.36 0 mirror
      - prism -0.14 0.2 0.14 0.2 0 0 upright base 0.28 gold at -0.6 0.45 times 5 0.3 0
      - rock 0.6 0.3 smooth top 0.01 earth edgeless at -0.55 -0.15 times 3 0.55 0 jitter 0.1 chance
        80 painted
      - prism -0.1 0.17 0.02 -0.1 0.1 0.17 inlay hollow at 0.3 0 chance 60 painted
      - box 1.76 0.58 top 0.01 earth bright 0.9 edgeless at 0 -0.14 painted
      - box 0.26 0.2 inlay leather at -0.5 -0.2 turn 10 painted
      - mildew at 0.55 -0.15 painted
  crowned-head:
    size: 1.3x1.7
    solids:
      - rock 0.2 0.16 top 0.12 stone bright 0.8 at -0.42 0.72 times 3 0.2 0.04 jitter 0.06 chance 80
        plan
      - prism -0.36 0.2 0.14 0.3 0.1 0.62 -0.04 0.54 -0.16 0.7 -0.3 0.56 -0.44 0.62 top 0.5 stone
        bright 0.85 plan
      - prism -0.44 -0.5 0.36 -0.5 0.44 -0.2 0.41 -0.12 0.62 0.14 0.45 0.19 0.48 0.3 0.3 0.5 -0.1
        0.4 -0.46 0.1 top 0.8 stone bright 1.05 plan
      - prism -0.06 0.04 0.16 0.22 0.46 0.24 0.36 0.33 0.5 0.38 0.52 0.62 0.42 0.84 0.16 0.64 -0.1
        0.36 top 0.82 stone bright 0.85 plan
      - line 0 0.24 0.08 0.4 0.06 0.46 0.16 0.56 smooth times 4 0.09 0.06 plan
      - oval 0.2 base 0.7 top 0.86 stone bright 0.8 dome at -0.42 -0.32 times 4 0 0.16 jitter 0.02
        plan
      - oval 0.2 base 0.7 top 0.88 stone bright 0.85 dome at -0.26 -0.3 times 3 0 0.16 jitter 0.02
        plan
      - oval 0.13 0.22 base 0.8 top 0.9 stone at -0.08 -0.04 plan
      - line 0.18 -0.19 0.3 -0.23 0.42 -0.19 smooth thick 0.04 stone bright 0.8 top 0.84 plan
      - line 0.22 -0.1 0.3 -0.07 0.37 -0.1 smooth plan
      - prism -0.52 -0.34 -0.6 -0.8 -0.4 -0.6 -0.26 -0.85 -0.1 -0.6 0 -0.68 0.08 -0.64 0.2 -0.58
        0.46 -0.82 0.42 -0.34 base 0.3 top 0.9 stone bright 0.9 plan
      - line -0.5 -0.4 -0.05 -0.37 0.41 -0.4 smooth thick 0.09 gold bright 0.6 top 0.92 plan
      - turned 0.3 0 0.5 0.2 0.56 0.6 0.5 1.1 stone side
      - oval 0.2 0.1 upright base 0.68 slate at 0.22 0.5 mirror
      - line -0.18 0 0 0.05 0.18 0 upright base 0.22 at 0 0.5
      - prism 0 0.3 0.14 0 0 0 upright deep 0.12 base 0.44 turn 90 stone at 0 0.56
      - oval 0.18 0.3 upright deep 0.08 base 0.46 turn 90 at 0.6 0 mirror
      - prism -0.2 0 0.2 0 0.2 0.14 0 0.4 -0.2 0.14 upright base 1.1 gold at 0 0.48 ring 8
      - rock 0.4 0.26 smooth top 0.01 plant bright 0.9 edgeless at -0.25 -0.4 times 2 0.2 0.75
        jitter 0.1 painted
      - line 0.1 -0.3 0.06 -0.16 0.14 -0.02 0.1 0.12 painted

  tree-roots:
    size: 1.9
    stands: floor
    solids:
      - prism -0.2 -0.2 -0.08 -0.52 -0.28 -0.8 0 -0.62 0.12 -0.95 0.12 -0.58 0.2 -0.2 top 0.3
        leather ring 5 jitter 0.04 taper 0.6 inked
      - rock 0.8 smooth top 1.4 timber plan inked
      - oval 0.46 inlay plan inked
      - oval 0.2 inlay leather plan inked
      - turned 0.42 0.1 0.28 0.45 0.23 1 0.3 1.8 timber staves side
      - oval 0.4 inlay wood side
      - rock 2.1 2 smooth top 0.003 earth bright 0.55 edgeless painted
      - line 0.7 -0.16 0.85 -0.26 0.89 -0.45 0.84 -0.55 smooth thick 0.05 leather bright 0.65 top
        0.06 painted
      - line 0.42 0.38 0.57 0.43 0.72 0.34 0.95 0.3 smooth thick 0.05 leather bright 0.65 top 0.06
        painted
      - line -0.28 0.56 -0.41 0.67 -0.62 0.63 -0.79 0.61 smooth thick 0.05 leather bright 0.65 top
        0.06 painted
      - line -0.67 0.18 -0.81 0.3 -0.81 0.53 -0.76 0.65 smooth thick 0.05 leather bright 0.65 top
        0.06 painted
      - line -0.19 -0.64 -0.16 -0.82 0.03 -0.93 0.16 -0.99 smooth thick 0.05 leather bright 0.65 top
        0.06 painted
      - line 0.48 -0.47 0.64 -0.55 0.8 -0.49 0.9 -0.43 smooth thick 0.05 leather bright 0.65 top
        0.06 painted
      - prism 0.41 -0.3 0.65 -0.24 0.82 -0.34 0.88 -0.17 0.69 0.09 0.48 0.17 0.49 0.35 0.61 0.37
        0.52 0.48 0.28 0.54 0.1 0.5 -0.06 0.64 -0.34 0.71 -0.48 0.63 -0.35 0.54 -0.41 0.31 -0.64
        0.25 -0.78 0.38 -0.84 0.21 -0.68 -0.08 -0.41 -0.3 -0.41 -0.53 -0.24 -0.8 -0.08 -0.83 -0.12
        -0.66 0.09 -0.5 0.29 -0.6 0.58 -0.61 0.69 -0.48 0.54 -0.4 smooth top 0.3 leather bright 0.78
        painted
      - line 0 0.45 0.03 0.55 leather ring 11 jitter 0.02 painted
      - rock 1 0.95 smooth top 1 timber painted
      - rock 0.85 0.8 smooth inlay wood bright 1.15 painted
      - rock 0.6 0.55 smooth inlay wood bright 1.05 painted
      - rock 0.35 0.31 smooth inlay wood bright 0.95 painted
      - line 0 0 0.12 0.05 0.3 0.08 timber painted
      - rock 0.44 0.28 smooth top 0.01 plant edgeless at 0.58 0.1 ring 3 jitter 0.1 painted
      - fern at -0.55 0.5 scale 0.7 jitter 0.08 chance 70 painted
      - toadstools at 0.55 -0.48 scale 0.6 chance 70 painted
  giant-snail:
    size: 0.6x0.96
    stands: floor
    solids:
      - line 0.04 -0.34 0.16 -0.5 thick 0.04 slate top 0.2 mirror plan inked
      - oval 0.28 0.9 top 0.15 plant at 0 0.04 plan inked
      - oval 0.6 base 0.1 top 0.5 clay at 0 0.1 plan inked
      - line 0 0.1 0.08 0.04 0.1 0.2 -0.1 0.24 -0.16 0 0.1 -0.1 0.28 0.14 smooth plan inked
      - oval 0.28 0.9 top 0.16 plant at 0 0.04 side
      - oval 0.2 0.24 top 0.36 at 0 -0.3 side
      - line 0.04 -0.33 0.12 -0.44 thick 0.03 from 0.33 top 0.54 mirror side
      - oval 0.58 upright deep 0.3 base 0.12 turn 90 clay at 0 0.12
      - line 0 0 0.08 0.04 0 0.14 -0.14 0 0 -0.2 0.22 0 0.08 0.26 smooth upright base 0.41 turn 90
        at -0.15 0.12 mirror
      - line 0.04 -0.34 0.16 -0.5 thick 0.04 top 0.2 mirror straw painted
      - oval 0.28 0.9 top 0.15 at 0 0.04 bone bright 0.75 painted
      - oval 0.6 base 0.1 top 0.5 at 0 0.1 clay bright 1.2 dome painted
      - line 0 0.1 0.08 0.04 0.1 0.2 -0.1 0.24 -0.18 0 0.1 -0.12 0.26 0.14 smooth thick 0.04 bone
        top 0.5 painted
  lettuce-crib:
    size: 1.8x0.6
    solids:
      - box 1.8 0.6 top 0.25 timber
      - rock 0.42 smooth base 0.25 top 0.45 plant at -0.63 0 times 4 0.42 0 chance 90 bright 1.45
      - mildew at 0.6 0.15 scale 0.7 ring 2 painted
  great-beetle:
    size: 0.8x0.96
    stands: floor
    solids:
      - line 0.1 0 0.32 -0.06 0.4 0.08 thick 0.04 iron top 0.1 at 0 -0.14 times 3 0 0.22 mirror
        inked
      - line 0.06 -0.3 0.14 -0.42 0.04 -0.5 thick 0.04 mirror inked
      - oval 0.32 0.26 top 0.25 at 0 -0.22 dome inked
      - oval 0.5 0.62 top 0.35 plant at 0 0.15 inked
      - line 0 -0.15 0 0.45 plan inked
      - tomb-beetle turn 180 scale 1.25 painted
  dung-ball:
    size: 0.8
    solids:
      - rock 0.82 smooth top 0.7 leather ball inked
      - line -0.08 0 0.08 0.04 at 0.18 0 ring 4 jitter 0.06 plan inked
      - rock 1 0.9 smooth top 0.003 earth bright 0.6 edgeless painted
      - rock 0.86 smooth top 0.7 earth bright 0.7 ball painted
      - rock 0.3 0.2 smooth top 0.01 plant bright 0.7 edgeless at 0.2 0 ring 4 jitter 0.06 painted
      - line -0.08 0 0.08 0.04 thick 0.014 straw edgeless top 0.7 at 0.18 0.1 ring 8 jitter 0.1
        painted
  coal-heap:
    size: 1.8x1.5
    symbol: rubble
    solids:
      - rock 1.8 1.4 smooth top 0.05 slate edgeless plan inked
      - rock 0.42 0.36 top 0.3 iron at 0.48 0 ring 8 jitter 0.09 plan inked
      - rock 0.44 0.38 base 0.3 top 0.6 at 0.18 0 ring 3 jitter 0.06 plan inked
      - rock 1.7 1.4 top 0.42 taper 0.35 slate side
      - rock 0.34 0.3 top 0.2 iron at 0.66 0 ring 5 jitter 0.07 side
      - rock 0.3 base 0.36 top 0.54 at 0.16 0 ring 3 jitter 0.05 side
      - rock 2 1.7 smooth top 0.01 hollow edgeless painted
      - rock 1.4 1.15 top 0.2 slate bright 0.35 painted
      - rock 0.13 top 0.08 slate bright 0.45 at 0.7 0 ring 13 jitter 0.12 painted
      - rock 0.28 0.22 top 0.25 slate bright 0.45 at 0.48 0 ring 12 jitter 0.08 painted
      - rock 0.28 0.24 base 0.25 top 0.5 slate bright 0.55 at 0.2 0 ring 7 jitter 0.1 painted
      - shovel base 0.5 at 0.3 0.25 turn 30 chance 70 painted
  coal-sack:
    size: 0.56
    solids:
      - rock 0.58 smooth top 0.4 straw plan
      - rock 0.2 base 0.4 top 0.5 iron at 0.09 0 ring 3 plan
      - turned 0.22 0 0.28 0.16 0.22 0.38 0.26 0.44 straw side
      - rock 0.22 base 0.44 top 0.54 iron at 0.09 0 ring 3 side
  bottle-drift:
    size: 1.8x0.9
    solids:
      - rock 1.8 0.9 smooth top 0.02 earth edgeless
      - lying-bottle at -0.62 -0.18 turn 25 times 4 0.4 0 jitter 0.07
      - lying-bottle at -0.5 0.2 turn -70 times 3 0.52 0 jitter 0.08
      - lying-bottle base 0.15 at -0.36 -0.04 turn 140 times 2 0.72 0 jitter 0.1
  lying-bottle:
    size: 0.2x0.54
    stands: floor
    underfoot: yes
    solids:
      - prism -0.04 -0.27 0.04 -0.27 0.04 -0.12 0.1 -0.05 0.1 0.27 -0.1 0.27 -0.1 -0.05 -0.04 -0.12
        top 0.15 plant plan
      - box 0.18 0.14 inlay linen edgeless at 0 0.1 plan
      - box 0.17 0.34 top 0.17 axle-y plant at 0 0.1 side
      - box 0.07 0.2 base 0.05 top 0.12 axle-y at 0 -0.17 side
  ice-stack:
    size: 0.92
    solids:
      - box 0.92 0.92 round 0.2 top 0.05 straw
      - box 0.38 0.78 round 0.04 top 0.5 water at 0.2 0 mirror
      - box 0.66 0.36 round 0.04 base 0.5 top 0.8 glass turn 12 jitter 0.08
      - line -0.12 0.08 0 -0.08 times 2 0.12 0
  rhubarb:
    size: 0.92
    solids:
      - rock 0.4 0.34 smooth top 0.4 plant at 0 -0.29 ring 5 plan inked
      - line 0 0 0 -0.32 thick 0.06 velvet base 0.4 top 0.42 ring 5 plan inked
      - line 0 -0.03 0 -0.26 thick 0.05 from 0 top 0.4 velvet ring 5 side
      - rock 0.42 0.36 smooth base 0.38 top 0.52 plant at 0 -0.28 ring 5 side
      - box 0.96 0.9 top 0.12 timber bright 1.3 painted
      - box 0.84 0.76 inlay earth bright 0.55 painted
      - rock 0.4 0.36 smooth base 0.12 top 0.3 plant bright 0.95 at 0.17 -0.16 ring 4 jitter 0.04
        painted
      - rock 0.34 smooth base 0.3 top 0.45 plant bright 1.3 jitter 0.06 painted
  forcing-pot:
    size: 0.66
    solids:
      - turned 0.33 0 0.28 0.5 0.15 0.8 clay inked
      - oval 0.16 inlay plant inked
      - oval 0.6 top 0.4 clay bright 0.85 painted
      - oval 0.48 inlay earth bright 0.5 painted
      - fern base 0.4 scale 0.7 painted
  pot-crab:
    size: 0.9x0.8
    stands: floor
    solids:
      - line 0.1 0 0.34 0 0.44 0.12 thick 0.05 velvet top 0.1 at 0 -0.02 times 3 0 0.14 mirror inked
      - line 0.1 -0.05 0.28 -0.18 thick 0.06 mirror inked
      - prism 0.3 -0.12 0.38 -0.28 0.28 -0.42 0.26 -0.28 0.14 -0.36 0.17 -0.18 top 0.15 mirror dome
        inked
      - turned 0.25 0 0.25 0.3 0.15 0.4 0.04 0.45 metal at 0 0.12 inked
      - line 0.12 0 0.3 -0.02 0.38 0.1 thick 0.035 clay bright 0.9 top 0.08 at 0 0.02 times 3 -0.025
        0.085 mirror painted
      - line 0.14 0 0.28 -0.08 0.25 -0.18 thick 0.05 clay top 0.1 mirror painted
      - prism 0.27 -0.14 0.3 -0.27 0.2 -0.38 0.09 -0.37 0.19 -0.28 0.08 -0.27 0.16 -0.16 top 0.14
        clay bright 0.9 mirror painted
      - oval 0.46 0.32 top 0.2 clay bright 0.8 dome at 0 0.08 painted
      - rock 0.3 0.2 smooth top 0.01 earth bright 0.7 edgeless at 0 0.12 jitter 0.04 painted
      - oval 0.045 base 0.15 top 0.22 hollow at 0.055 -0.085 mirror painted
      - box 0.06 0.22 round 0.03 base 0.2 top 0.24 iron at 0.1 0.3 turn -25 painted
      - turned 0.15 0.15 0.15 0.3 0.11 0.32 metal at 0 0.1 painted
  shell-heap:
    size: 0.96x0.8
    symbol: rubble
    solids:
      - rock 0.96 0.8 smooth top 0.02 earth edgeless
      - scallop at -0.24 -0.14 turn -30 times 2 0.44 -0.04 jitter 0.04
      - scallop base 0.1 at -0.14 0.18 turn 130 times 2 0.4 0 jitter 0.05
  scallop:
    size: 0.4x0.36
    stands: floor
    underfoot: yes
    solids:
      - prism -0.07 0.18 -0.04 0.11 -0.2 -0.03 -0.14 -0.14 0 -0.18 0.14 -0.14 0.2 -0.03 0.04 0.11 0.07 0.18
        top 0.08 bone taper 0.85
      - line -0.08 -0.13 0 0.1 0.08 -0.13
  rat-house:
    size: 0.5x0.6
    solids:
      - box 0.48 0.28 top 0.5 velvet at 0 -0.14 plan inked
      - box 0.48 0.28 top 0.5 velvet at 0 0.14 plan inked
      - box 0.1 0.1 base 0.5 top 0.65 iron at 0.12 -0.14 plan inked
      - box 0.44 0.5 top 0.34 linen side
      - box 0.1 0.2 upright timber at -0.08 0.25
      - box 0.1 0.1 upright base 0.14 gold at 0.11 0.25 ring 2
      - box 0.58 0.5 base 0.34 top 0.58 ridge turn 90 velvet side
      - box 0.08 0.08 base 0.5 top 0.68 clay at 0.12 0 side
      - rock 0.66 0.7 smooth top 0.004 straw bright 0.7 edgeless painted
      - line -0.08 0 0.08 0.03 thick 0.014 straw edgeless top 0.01 at 0 0.26 ring 7 jitter 0.05
        painted
      - small-crate jitter 0.03 painted
      - rat at 0.04 0.28 turn 100 scale 0.7 chance 60 painted
  rat-terrace:
    size: 1.8x0.86
    solids:
      - box 1.8 0.2 top 0.01 stone at 0 0.33 inked
      - rat-house at -0.62 -0.12 times 3 0.62 0 jitter 0.04 inked
      - rat at 0 0.33 turn 90 scale 0.8 jitter 0.05 chance 60 inked
      - rock 1.9 0.9 smooth top 0.004 straw bright 0.65 edgeless painted
      - small-crate at -0.62 -0.12 turn 12 jitter 0.04 painted
      - cask at 0.04 -0.08 turn 75 scale 0.75 jitter 0.03 painted
      - sack at 0.64 -0.1 scale 0.85 jitter 0.04 painted
      - rat at -0.3 0.32 turn 80 scale 0.8 jitter 0.05 chance 60 painted
  rat-minster:
    size: 0.96x1.7
    solids:
      - box 0.96 0.2 top 0.6 slate at 0 -0.45 times 2 0 0.2 plan inked
      - box 0.24 1.3 top 0.7 at 0.12 -0.2 mirror plan inked
      - box 0.56 0.56 top 1.2 stone at 0 0.56 plan inked
      - prism 0 0 -0.22 -0.22 0.22 -0.22 base 1.2 top 1.5 gold at 0 0.56 plan inked
      - line -0.28 0.28 0.28 0.84 mirror plan inked
      - box 0.5 1.12 top 0.5 stone at 0 -0.28 side
      - box 0.1 0.24 round 0.05 upright base 0.16 turn 90 glass at -0.25 -0.66 times 4 0 0.26 mirror
      - box 0.6 1.12 base 0.5 top 0.82 ridge slate at 0 -0.28 side
      - box 0.54 0.54 top 1.1 stone at 0 0.55 side
      - prism -0.11 0 0.11 0 0.11 0.24 0 0.36 -0.11 0.24 upright timber at 0 0.82
      - oval 0.24 upright base 0.62 glass at 0 0.82
      - box 0.56 0.56 base 1.1 top 1.75 taper 0 gold at 0 0.55 side
      - rock 1.1 1.8 smooth top 0.004 straw bright 0.65 edgeless painted
      - crate at 0 -0.4 turn -6 painted
      - crate at 0 0.42 turn 8 painted
      - small-crate base 0.6 at 0.03 0.36 turn 30 painted
      - candle base 0.6 at 0.18 -0.55 painted
      - rat base 0.6 at -0.1 -0.3 turn 150 scale 0.8 painted
  colossal-foot:
    size: 0.9x1.7
    stands: floor
    solids:
      - rock 0.18 top 0.1 stone bright 0.8 at 0.3 -0.6 jitter 0.12 mirror
      - prism -0.26 -0.82 0.26 -0.82 0.32 -0.2 0.46 0.5 0.3 0.76 -0.2 0.88 -0.44 0.7 -0.32 -0.1
        smooth top 0.1 slate
      - oval 0.24 0.36 base 0.1 top 0.3 stone at -0.23 0.62 dome
      - oval 0.14 0.3 base 0.1 top 0.26 stone at -0.04 0.62 times 4 0.125 -0.055 dome
      - prism -0.22 -0.76 0.22 -0.76 0.26 -0.2 0.42 0.38 0 0.56 -0.38 0.52 -0.26 -0.1 smooth base
        0.1 top 0.4 stone bright 0.9
      - line -0.32 0.3 0.28 -0.04 thick 0.07 slate top 0.42 mirror
      - oval 0.54 0.6 base 0.4 top 0.9 stone bright 0.8 at 0 -0.42
      - rock 0.46 0.5 base 0.9 top 1.05 stone at 0 -0.42
      - rock 0.34 0.26 smooth top 0.01 plant edgeless at 0.1 0 jitter 0.15 painted
  statue-wreck:
    size: 1.8x1.6
    stands: floor
    symbol: rubble
    solids:
      - rock 1.9 1.6 smooth top 0.003 earth bright 0.7 edgeless
      - rock 0.16 top 0.08 stone bright 0.75 at 0.7 0 ring 9 jitter 0.12 chance 80
      - box 0.9 0.9 top 0.2 slate at -0.35 -0.25 turn 12
      - box 0.7 0.7 base 0.2 top 0.5 stone bright 0.8 at -0.35 -0.25 turn 12
      - box 0.14 0.32 round 0.06 base 0.5 top 0.6 stone at -0.47 -0.24 turn 16 times 2 0.24 0.05
      - rock 0.16 base 0.6 top 0.75 stone at -0.45 -0.33 times 2 0.24 0.05
      - rock 0.62 0.44 top 0.35 stone bright 0.85 at 0.46 0.22 turn 50 jitter 0.05
      - rock 0.34 0.28 top 0.25 stone bright 0.8 at 0.5 -0.4 jitter 0.1
      - prism -0.4 -0.05 0.45 -0.05 0.6 0 0.45 0.05 -0.4 0.05 top 0.06 glass bright 0.65 at -0.05
        0.6 turn 8
      - line -0.43 0.38 -0.47 0.7 thick 0.07 gold bright 0.7 top 0.08
      - line -0.47 0.54 -0.7 0.51 thick 0.07 gold bright 0.6 top 0.08
      - rock 0.4 0.3 smooth top 0.01 plant edgeless at 0.4 0 ring 3 jitter 0.2 chance 70 painted
  column-drums:
    size: 1.9x0.8
    stands: floor
    symbol: rubble
    solids:
      - rock 0.15 top 0.08 stone bright 0.75 at 0 0.28 every 0.4 jitter 0.1 chance 70
      - box 0.9 0.54 top 0.54 axle-x stone bright 1.05 at -0.28 -0.04
      - line -0.72 -0.22 0.16 -0.22 times 5 0 0.09 plan
      - box 0.2 0.74 top 0.7 stone bright 0.75 at -0.82 -0.04
      - box 0.56 0.52 top 0.52 axle-x stone at 0.58 0.06 turn 18
      - line -0.27 0 0.27 0 at 0.635 -0.11 turn 18 times 5 -0.028 0.086 plan
      - box 0.9 0.13 top 0.01 hollow edgeless at -0.28 0.17 painted
      - rock 0.4 0.24 smooth top 0.01 plant edgeless jitter 0.2 painted
  leaning-headstone:
    size: 0.66x0.5
    solids:
      - rock 0.85 0.6 smooth top 0.003 plant bright 0.55 edgeless painted
      - box 0.64 0.3 top 0.1 slate bright 0.7 turn 4 jitter 0.01
      - prism -0.25 0.1 0.25 0.1 0.26 -0.14 -0.24 -0.16 base 0.1 top 0.4 stone bright 0.7 plan
      - line -0.14 0 0.14 0 times 2 0 0.05 plan
      - box 0.53 0.15 round 0.05 base 0.1 top 0.7 stone bright 1.05 at 0 -0.14 turn -4 jitter 0.012
      - rock 0.2 0.1 top 0.01 plant edgeless at 0.1 -0.13 jitter 0.06 painted
      - rock 0.1 0.08 top 0.08 stone bright 0.7 at 0.26 0.2 mirror jitter 0.04 chance 60
  sunken-grave:
    size: 0.8x1.7
    solids:
      - rock 1 1.7 smooth top 0.003 earth bright 0.45 edgeless at 0 0.1
      - box 0.56 1.12 round 0.08 top 0.07 earth bright 0.75 at 0 0.2
      - rock 0.12 0.09 top 0.12 earth bright 0.95 at 0.09 -0.15 times 5 0 0.18 mirror jitter 0.07
        chance 70 painted
      - rock 0.3 0.8 smooth top 0.01 plant bright 0.8 edgeless at 0 0.2 jitter 0.06 painted
      - rock 0.26 0.4 smooth top 0.01 water bright 0.7 at 0 0.35 jitter 0.08 chance 35 painted
      - rock 0.13 0.24 top 0.1 stone bright 0.78 at 0.33 -0.22 times 5 0 0.23 mirror jitter 0.02
        chance 80
      - rock 0.24 0.13 top 0.1 stone bright 0.78 at 0.12 0.8 mirror chance 80
      - leaning-headstone at 0 -0.56
  burst-coffin:
    size: 0.9x1.6
    stands: floor
    solids:
      - rock 1.1 1.8 smooth top 0.003 earth bright 0.45 edgeless
      - prism -0.15 -0.72 0.15 -0.72 0.29 -0.35 0.17 0.72 -0.17 0.72 -0.29 -0.35 top 0.25 wood
        bright 0.55
      - prism -0.11 -0.66 0.11 -0.66 0.23 -0.35 0.12 0.66 -0.12 0.66 -0.23 -0.35 inlay hollow
      - skull base 0.25 at 0 -0.45 scale 0.8
      - line -0.11 0.03 0 -0.02 0.11 0.03 smooth thick 0.025 bone bright 0.8 top 0.27 at 0 -0.24
        times 3 0 0.08
      - prism -0.24 0.05 -0.1 -0.04 0 0.1 0.1 0 0.25 0.04 0.17 0.74 -0.17 0.74 base 0.25 top 0.3
        timber at 0.1 0 turn -10
      - mildew at 0.15 0.45 scale 0.8 painted
      - rock 0.2 0.16 top 0.12 earth at -0.24 0.3 times 3 0.04 0.18 jitter 0.05
