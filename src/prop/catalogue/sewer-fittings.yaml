# The waterworks of a sewer, and what its tenants have dragged in.
props:
  drain-channel:
    channel: yes
    size: 2.9x1.2
    stands: centre
    stretches: both
    solids:
      - box 2.9 1.2 top 0.08 stone inked
      - box 0.001 1.2 inlay every 0.5 inked
      - box 2.7 0.88 inlay water inked
      - line -0.2 0 -0.07 -0.05 0.07 0.05 0.2 0 smooth every 0.8 jitter 0.14 inked
      - box 0.26 0.88 inlay hollow at 1.24 0 mirror inked
      - box 0.05 0.88 inlay metal at 1.18 0 times 2 0.12 0 mirror inked
      - box 2.9 1.2 top 0.08 slate bright 0.4 painted
      - box 2.8 0.96 top 0.01 water bright 1.35 painted
      - box 2.7 0.9 top 0.01 glass bright 0.7 edgeless painted
      - box 2.7 0.68 top 0.01 water bright 0.8 edgeless painted
      - line -0.18 0 0 -0.015 0.18 0 smooth thick 0.012 plant bright 1.3 edgeless top 0.01 at 0 0.16
        every 0.55 jitter 0.14 ring 2 chance 75 painted
      - rock 0.08 0.04 top 0.01 linen edgeless every 0.3 jitter 0.26 chance 60 painted
      - box 0.43 0.15 top 0.08 stone bright 0.76 at 0 0.525 every 0.44 jitter 0.006 ring 2 painted
      - rock 0.5 0.14 top 0.01 plant bright 0.8 edgeless at 0 0.46 every 0.7 jitter 0.06 chance 65
        ring 2 painted
      - box 0.7 0.84 top 0.01 hollow edgeless at 1.02 0 mirror painted
      - box 0.52 0.84 top 0.01 hollow edgeless at 1.12 0 mirror painted
      - box 0.4 0.9 top 0.07 hollow edgeless at 1.2 0 mirror painted
      - box 0.36 0.026 inlay metal bright 0.55 edgeless at 1.14 -0.29 times 7 0 0.0967 mirror
        painted
      - box 0.36 0.026 inlay metal bright 0.55 edgeless at 1.14 -0.31 times 2 0 0.62 mirror painted
      - box 0.045 0.92 top 0.08 iron bright 1.1 at 0.98 0 mirror painted
      - box 0.18 1.2 top 0.08 stone bright 0.72 at 1.36 0 mirror painted
      - box 0.3 0.2 top 0.08 stone bright 0.88 at 1.3 0.51 mirror ring 2 painted
      - box 0.24 0.22 top 0.08 stone bright 0.92 at 1.33 0 mirror painted
      - rock 0.56 0.5 smooth top 0.01 linen edgeless at -0.98 0 times 2 0.02 0 jitter 0.03 painted
      - oval 0.07 top 0.02 linen edgeless at -0.98 -0.24 times 6 0 0.096 jitter 0.3 painted
      - box 0.4 0.3 round 0.12 top 0.02 water bright 1.9 edgeless at -0.98 0 painted
      - box 0.5 0.54 round 0.08 base 0.08 top 0.09 axle-x metal bright 0.75 at -1.24 0 painted
      - box 0.46 0.1 inlay metal edgeless bright 1.15 at -1.24 -0.11 painted
      - box 0.46 0.1 inlay iron edgeless at -1.24 0.2 painted
      - box 0.09 0.58 base 0.08 top 0.1 iron bright 1.2 at -1.02 0 times 2 -0.36 0 painted
  # It wells out of one hole and sinks into another, so that it need not reach the walls.
  river-run:
    size: 4.9x1.9
    stands: centre
    stretches: width
    solids:
      - prism -2.45 -0.5 -1.6 -0.95 -0.6 -0.9 0.5 -0.3 1.5 -0.5 2.45 -0.7 2.45 0.6 1.5 0.85 0.5 1
        -0.6 0.45 -1.6 0.35 -2.45 0.7 smooth top 0.01 water inked
      - line -2 -0.2 -1.5 -0.5 -0.7 -0.45 0.1 0 0.7 0.1 smooth inked
      - line -1.3 -0.08 -0.6 0 0.4 0.55 1.3 0.45 smooth inked
      - line 0.9 0.12 1.5 -0.02 2 -0.16 smooth inked
      - oval 0.56 1.2 inlay hollow at 2.2 0 mirror inked
      - rock 0.5 0.46 top 0.5 stone at 2.42 -0.4 times 3 0 0.4 jitter 0.04 mirror inked
      - rock 0.5 0.42 top 0.4 metal at 2.1 -0.72 times 2 0 1.42 jitter 0.04 mirror inked
      - box 4.8 1.7 round 0.5 top 0.003 earth bright 0.55 edgeless painted
      - box 4.7 1.2 round 0.2 top 0.01 water painted
      - line -0.25 0 0 -0.05 0.25 0 smooth thick 0.014 glass edgeless every 0.6 jitter 0.25 painted
      - rock 0.6 0.4 top 0.1 stone bright 0.55 at 0 0.62 every 0.45 jitter 0.1 ring 2 painted
      - rock 0.36 0.28 top 0.16 stone bright 0.7 at 0 0.64 every 0.45 jitter 0.14 chance 70 ring 2
        painted
      - rock 0.26 0.2 top 0.12 stone bright 0.65 every 1.1 jitter 0.3 chance 60 painted
      - oval 0.7 1.1 top 0.01 hollow edgeless at 2.05 0 mirror painted
      - rock 0.62 0.56 top 0.5 stone bright 0.65 at 2.32 -0.42 times 3 0 0.42 jitter 0.05 mirror
        painted
      - rock 0.6 0.5 top 0.4 stone bright 0.7 at 2 -0.68 times 2 0 1.36 jitter 0.04 mirror painted
  footbridge:
    size: 0.6x1.9
    stands: floor
    underfoot: yes
    solids:
      - box 0.28 1.9 top 0.1 timber at 0.145 0 jitter 0.015 mirror
      - box 0.6 0.07 inlay iron at 0 -0.7 times 2 0 1.4
      - mildew scale 0.85 painted
  settling-tank:
    size: 2.9
    stands: centre
    solids:
      - oval 2.9 top 0.35 stone inked
      - line 0 -1.2 0 -1.45 ring 16 inked
      - oval 2.44 inlay water inked
      - water-lilies base 0.35 at 0.1 -0.68 scale 0.9 ring 2 inked
      - line 0 -0.2 0 0.2 thick 0.04 iron at 0.36 0 times 4 0.24 0 mirror inked
      - box 2.6 0.12 base 0.35 top 0.45 timber inked
      - oval 0.36 base 0.35 top 0.6 iron dome inked
      - rock 3.2 smooth top 0.003 earth bright 0.55 edgeless painted
      - oval 2.6 top 0.01 water painted
      - rock 0.9 0.4 smooth top 0.01 earth edgeless at 0 -1 ring 7 jitter 0.08 chance 80 painted
      - prism -0.25 -1.44 0.25 -1.44 0.205 -1.18 -0.205 -1.18 top 0.06 stone bright 0.75 ring 18
        jitter 0.01 painted
      - rock 0.5 0.24 smooth top 0.01 plant edgeless at 0 -1.28 ring 6 jitter 0.06 chance 70 painted
      - lily-pad at -0.4 -0.72 scale 0.7 jitter 0.08 painted
      - flotsam at 0.3 0.72 jitter 0.1 painted
      - box 2.86 0.07 base 0.06 top 0.1 timber at 0 -0.2 times 2 0 0.4 painted
      - box 0.19 0.58 base 0.1 top 0.14 wood bright 0.75 at -1.26 0 times 13 0.21 0 jitter 0.012
        painted
      - bucket base 0.14 at 0.7 0 painted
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
      - rock 0.6 0.22 smooth top 0.01 clay edgeless at -0.9 0.84 times 4 0.6 0 jitter 0.06 chance 70
        ring 2 painted
      - oval 0.06 inlay iron at -1.1 0.865 times 9 0.275 0 ring 2 painted
      - rock 0.9 0.3 smooth top 0.01 plant edgeless at -0.5 0.58 ring 2 jitter 0.1 painted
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
      - line 0.16 0 0.28 0 at 0 -0.28 times 3 0 0.28 mirror painted
      - culvert-mouth at 0 -0.42 scale 0.8 painted
  round-grate:
    size: 0.9
    symbol: grate
    solids:
      - oval 0.9 top 0.02 metal inked
      - box 0.09 0.68 inlay hollow at 0.085 0 mirror inked
      - box 0.09 0.44 inlay at 0.255 0 mirror inked
      - rock 1.1 smooth top 0.003 plant bright 0.8 edgeless painted
      - oval 0.9 top 0.02 iron bright 1.15 painted
      - oval 0.7 inlay hollow painted
      - box 0.05 0.7 inlay clay bright 0.8 at 0.075 0 mirror painted
      - box 0.05 0.56 inlay clay bright 0.8 at 0.225 0 mirror painted
      - box 0.72 0.05 inlay clay bright 0.8 painted
      - rock 0.22 0.12 smooth top 0.01 clay edgeless at 0 -0.39 ring 5 jitter 0.03 chance 70 painted
      - oval 0.045 inlay metal at 0 -0.4 ring 8 painted
  strainer-bars:
    size: 1.9x1.7
    symbol: grate
    stands: centre
    underfoot: no
    solids:
      - box 1.9 1.7 top 0.03 stone inked
      - box 1.6 1.4 inlay water inked
      - box 0.07 1.4 inlay iron at -0.66 0 times 7 0.22 0 inked
      - rock 0.6 0.4 smooth top 0.05 leather at -0.45 0.5 times 3 0.45 0 jitter 0.08 inked
      - box 1.9 1.7 top 0.03 stone bright 0.75 painted
      - box 1.6 1.4 inlay water painted
      - box 1.5 1.3 top 0.01 hollow edgeless painted
      - line 0 -0.7 0 0.7 thick 0.06 clay bright 0.7 top 0.04 at -0.66 0 times 7 0.22 0 painted
      - line -0.8 -0.4 0.8 -0.4 thick 0.07 iron top 0.05 ring 2 painted
      - rock 0.7 0.4 smooth top 0.01 plant bright 0.8 edgeless at -0.5 0.56 times 3 0.5 0 jitter
        0.08 painted
      - sodden-litter at -0.4 0.45 times 2 0.75 0.04 painted
      - flotsam at 0 0.3 jitter 0.15 painted
  outfall-pipe:
    size: 0.56x0.9
    stands: hung
    solids:
      - box 0.58 0.52 top 0.01 metal at 0 0.19 inked
      - box 0.46 0.4 inlay water at 0 0.19 inked
      - line 0 0.06 0 0.36 thick 0.04 iron top 0.02 at -0.11 0 times 3 0.11 0 inked
      - oval 0.44 top 0.05 slate at 0 -0.25 plan inked
      - box 0.28 0.44 round 0.13 base 0.05 top 0.5 metal at 0 -0.17 plan inked
      - box 0.36 0.08 round 0.03 base 0.2 top 0.55 iron at 0 0.02 plan inked
      - turned 0.2 0 0.2 0.05 0.13 0.05 0.13 0.26 metal at 0 -0.27 side
      - box 0.28 0.42 base 0.22 top 0.5 axle-y at 0 -0.2 side
      - oval 0.36 upright deep 0.06 base 0.18 slate at 0 0.04
      - oval 0.22 upright base 0.25 hollow at 0 0.07
      - line 0 0.08 0 0.18 0 0.22 thick 0.1 from 0.3 top 0.03 water side
      - rock 0.95 0.95 smooth top 0.004 earth bright 0.55 edgeless at 0 0.1 painted
      - rock 0.9 0.5 smooth top 0.004 plant bright 0.8 edgeless at 0 -0.2 painted
      - round-grate at 0 0.16 scale 0.66 painted
      - pipe-mouth at 0 -0.26 scale 0.9 painted
  pressure-tank:
    size: 0.86
    stands: corner
    solids:
      - turned 0.42 0 0.42 1 0.26 1.2 metal hoops 2 inked
      - oval 0.06 inlay iron top 1.1 at 0 -0.34 ring 8 plan inked
      - oval 0.3 base 1.2 top 1.3 linen plan inked
      - line 0 0 0.08 -0.1 thick 0.04 iron plan inked
      - turned 0.05 1.2 0.05 1.3 0.16 1.3 0.16 1.34 velvet side
      - oval 0.26 upright deep 0.04 base 0.6 linen at 0 0.43
      - line 0 0 0.06 0.08 upright base 0.72 at 0 0.45
      - turned 0.42 0 0.42 1 0.26 1.2 hoops 2 clay bright 0.65 painted
      - rock 0.3 0.2 smooth top 0.01 glass edgeless at 0 -0.25 ring 4 jitter 0.04 chance 65 painted
      - oval 0.06 inlay top 1.1 at 0 -0.34 ring 8 gold painted
      - oval 0.36 base 1.2 top 1.3 gold painted
      - oval 0.27 inlay linen painted
      - line 0 -0.09 0 -0.13 ring 8 painted
      - line 0 0 0.07 -0.08 thick 0.025 velvet top 1.3 painted
  standpipes:
    size: 1.8x0.56
    solids:
      - box 1.8 0.2 top 0.3 slate at 0 -0.16
      - turned 0.17 0 0.17 1.3 gold at -0.72 0.08 times 5 0.36 0 hoops 2
      - oval 0.2 inlay hollow at -0.72 0.08 times 5 0.36 0
      - rust-spots at -0.6 0 times 3 0.6 0 painted
  potion-spill:
    size: 0.6x0.7
    underfoot: yes
    solids:
      - rock 0.66 0.46 smooth top 0.005 plant at 0 0.16 bright 1.4
      - oval 0.16 inlay hollow at 0 0.2 inked
      - oval 0.32 top 0.05 slate at 0 -0.2 plan
      - box 0.18 0.32 round 0.08 base 0.05 top 0.4 gold at 0 -0.13 plan
      - box 0.26 0.06 base 0.2 top 0.45 iron at 0 0.01 plan
      - turned 0.15 0 0.15 0.05 0.08 0.05 0.08 0.26 gold at 0 -0.2 side
      - box 0.18 0.32 base 0.22 top 0.4 axle-y at 0 -0.14 side
      - oval 0.12 upright base 0.25 hollow at 0 0.02
      - line 0 0.04 0 0.13 0 0.16 thick 0.06 from 0.28 top 0.02 plant side
      - oval 0.08 inlay plant bright 2.1 at -0.14 0.22 times 3 0.14 0 jitter 0.05 painted
  potion-pool:
    size: 1.6
    symbol: cauldron
    stands: centre
    light: {colour: "#70e090", reach: 3.2}
    solids:
      - oval 1.66 top 0.2 stone inked
      - oval 1.4 inlay plant inked
      - line 0 0 0.16 -0.1 0.2 0.2 -0.24 0.26 -0.34 -0.24 0.2 -0.5 smooth inked
      - oval 0.18 inlay linen at 0.42 0.1 ring 3 jitter 0.1 inked
      - oval 0.11 inlay at 0.1 0.48 ring 3 jitter 0.08 inked
      - rock 2 smooth top 0.003 plant bright 1.1 edgeless painted
      - oval 1.46 top 0.1 plant bright 0.6 painted
      - rock 1.05 smooth inlay plant bright 0.85 edgeless painted
      - line 0 0 0.16 -0.1 0.2 0.2 -0.24 0.26 -0.34 -0.24 0.2 -0.5 0.52 -0.1 smooth thick 0.06 glow
        edgeless top 0.1 painted
      - line 0.4 0.2 0.1 0.5 -0.4 0.4 smooth thick 0.05 cloth bright 1.3 edgeless top 0.1 painted
      - oval 0.1 base 0.1 top 0.15 glow at 0.36 0.1 ring 6 jitter 0.14 chance 80 painted
      - prism -0.2 -0.82 0.2 -0.82 0.155 -0.63 -0.155 -0.63 top 0.2 stone bright 0.7 ring 13 jitter
        0.01 painted
      - rock 0.3 0.24 smooth top 0.01 plant bright 1.4 edgeless at 0 -0.7 ring 5 jitter 0.08 chance
        70 painted
  spilt-flask:
    size: 0.4
    stands: floor
    underfoot: yes
    solids:
      - rock 0.34 0.26 smooth top 0.005 plant edgeless at 0.06 0.08
      - turned 0.11 0 0.11 0.12 0.045 0.2 glass at -0.08 -0.07
      - oval 0.05 top 0.04 leather at 0.14 -0.12
      - line -0.06 -0.04 0.04 0.1 0.16 0.1 smooth thick 0.05 velvet bright 1.5 top 0.01 painted
  sluice-gate:
    size: 1.8x0.9
    symbol: valve
    solids:
      - rock 2.2 1.2 smooth top 0.003 earth bright 0.55 edgeless painted
      - box 1.6 0.6 top 0.01 water
      - box 0.34 0.15 top 0.14 stone bright 0.75 at -0.42 -0.36 times 4 0.35 0 jitter 0.008
      - box 0.34 0.15 top 0.14 stone bright 0.7 at -0.42 0.36 times 4 0.35 0 jitter 0.008
      - culvert-mouth at -0.68 0 turn -90 scale 1.12
      - box 0.3 0.62 top 0.03 hollow at 0.72 0
      - box 0.3 0.04 inlay metal bright 0.7 at 0.72 -0.22 times 5 0 0.11
      - box 0.05 0.72 top 0.05 iron at 0.57 0 times 2 0.3 0
      - falling-water at 0.3 -0.15 turn -90 scale 1.2 times 2 0 0.3 painted
      - box 0.1 0.6 base 0.08 top 0.7 wood hoops 3 at 0.05 0 side
      - box 0.24 0.18 top 0.8 stone bright 0.9 at 0.05 -0.37 times 2 0 0.74
      - box 0.16 0.8 base 0.8 top 0.92 wood bright 0.85 at 0.05 0
      - box 0.18 0.05 inlay iron at 0.05 -0.3 times 2 0 0.6
      - hand-wheel base 0.92 at 0.05 0 scale 1.1
  slime:
    size: 0.8x0.6
    stands: floor
    solids:
      - prism -0.42 -0.06 -0.2 -0.12 -0.16 -0.34 0.04 -0.12 0.36 -0.26 0.22 0.02 0.44 0.2 0.1 0.14
        -0.04 0.36 -0.14 0.12 -0.4 0.16 smooth top 0.02 plant edgeless inked
      - oval 0.1 inlay linen jitter 0.06 inked
      - rock 1 0.6 smooth top 0.004 plant bright 0.6 edgeless jitter 0.04 painted
      - rock 0.6 0.26 smooth top 0.004 plant bright 1.2 edgeless at -0.12 -0.05 turn 20 jitter 0.08
        painted
      - rock 0.5 0.2 smooth top 0.004 plant bright 1.4 edgeless at 0.16 0.08 turn -25 jitter 0.08
        painted
      - line -0.36 0.1 -0.2 0.02 0 0.1 0.2 -0.04 0.4 0.02 smooth thick 0.025 plant edgeless top 0.01
        jitter 0.08 painted
      - oval 0.045 top 0.03 plant bright 1.5 dome at 0.14 0 ring 5 jitter 0.13 chance 70 painted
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
      - rock 1.35 1.2 smooth top 0.2 plant inked
      - rock 0.76 smooth base 0.2 top 0.45 at -0.04 -0.04 inked
      - oval 0.14 inlay linen at 0.16 0 ring 3 jitter 0.08 inked
      - rock 1.6 1.4 smooth top 0.004 plant edgeless painted
      - prism -0.68 0 -0.44 -0.26 -0.4 -0.58 0 -0.46 0.44 -0.58 0.48 -0.16 0.7 0.2 0.32 0.36 0.1
        0.64 -0.2 0.4 -0.56 0.42 smooth top 0.2 plant bright 1.2 painted
      - skull at 0.12 -0.08 turn 30 painted
      - bone at -0.2 0.15 turn 60 painted
      - rock 0.95 0.85 smooth top 0.01 plant bright 1.8 edgeless painted
      - line -0.34 -0.1 -0.28 -0.32 -0.05 -0.34 smooth thick 0.03 bone edgeless top 0.2 painted
  rat:
    size: 0.2x0.56
    stands: floor
    underfoot: yes
    solids:
      - line 0 0.06 0.08 0.16 -0.05 0.28 smooth inked
      - prism 0 -0.34 0.1 -0.08 0.07 0.1 -0.07 0.1 -0.1 -0.08 smooth top 0.1 slate dome inked
      - oval 0.06 base 0.08 top 0.12 at 0.06 -0.16 mirror ball inked
      - line 0 0.06 0.1 0.16 -0.06 0.24 0 0.36 smooth thick 0.022 clay bright 1.45 top 0.03 painted
      - oval 0.04 0.06 top 0.03 clay bright 1.45 at 0.08 -0.1 times 2 0.01 0.16 mirror painted
      - prism 0 -0.34 0.1 -0.08 0.07 0.1 -0.07 0.1 -0.1 -0.08 smooth top 0.1 dome earth bright 1.15
        painted
      - oval 0.06 base 0.08 top 0.12 at 0.06 -0.16 mirror ball clay bright 1.45 painted
      - oval 0.022 inlay hollow edgeless at 0.022 -0.215 mirror painted
  crocodile:
    size: 0.8x1.9
    stands: floor
    solids:
      - line 0.12 0 0.32 0.04 0.35 -0.1 thick 0.1 slate top 0.1 at 0 -0.25 times 2 0 0.52 mirror
        inked
      - prism -0.07 -0.95 0.07 -0.95 0.15 -0.55 0.12 -0.45 0.23 -0.2 0.22 0.2 0.13 0.52 0.14 0.76
        0.26 0.95 0 0.8 -0.1 0.52 -0.22 0.2 -0.23 -0.2 -0.12 -0.45 -0.15 -0.55 top 0.25 linen taper
        0.85 inked
      - line -0.1 0 0 0.07 0.1 0 at 0 -0.3 times 5 0 0.15 plan inked
      - oval 0.06 inlay iron at 0.07 -0.6 mirror plan inked
      - prism -0.3 0 -0.22 0.1 -0.14 0 -0.06 0.11 0.02 0 0.1 0.11 0.18 0 0.26 0.09 0.34 0 upright
        deep 0.02 base 0.25 turn 90 linen
      - oval 0.08 base 0.25 top 0.33 ball gold at 0.08 -0.5 mirror side
      - line 0.12 0 0.32 0.04 0.35 -0.1 thick 0.1 linen bright 0.75 top 0.1 at 0 -0.25 times 2 0
        0.52 mirror painted
      - prism -0.07 -0.95 0.07 -0.95 0.15 -0.55 0.12 -0.45 0.23 -0.2 0.22 0.2 0.13 0.52 0.14 0.76
        0.26 0.95 0 0.8 -0.1 0.52 -0.22 0.2 -0.23 -0.2 -0.12 -0.45 -0.15 -0.55 top 0.25 bone bright
        0.9 painted
      - box 0.06 0.08 base 0.25 top 0.29 bone bright 0.7 at 0.09 -0.3 times 6 0 0.11 mirror painted
      - box 0.06 0.08 base 0.25 top 0.29 bone bright 0.75 at 0 -0.36 times 10 0.003 0.11 painted
      - oval 0.06 inlay velvet at 0.07 -0.6 mirror painted
  rubbish-heap:
    size: 1.8
    symbol: rubble
    stands: floor
    solids:
      - rock 0.9 0.7 top 0.15 earth at 0.1 -0.48 ring 5 jitter 0.12 bright 1.2
      - rock 1.4 base 0.1 top 0.45 edgeless bright 1.3
      - rock 0.6 0.4 inlay slate edgeless at 0.26 0 ring 3 jitter 0.14
      - cartwheel base 0.2 at 0.55 0.45 jitter 0.06
      - box 1.1 0.13 base 0.3 top 0.55 timber at -0.5 0.42 turn -42 jitter 0.06 bright 1.4
      - box 1 0.12 base 0.3 top 0.6 wood at 0.4 -0.5 turn -62 jitter 0.06
      - box 0.8 0.12 base 0.3 top 0.5 timber at 0.56 -0.2 turn 8 jitter 0.06 bright 1.4
      - cask base 0.2 at -0.48 -0.42 turn -50 scale 0.75 chance 75
      - rags base 0.45 at -0.08 0.08 jitter 0.08
      - bone base 0.2 at -0.1 0.72 turn 70 scale 1.3 jitter 0.06
      - rock 0.28 0.18 smooth base 0.3 top 0.35 cloth at 0.5 0.1 ring 5 jitter 0.16 chance 80
        painted
      - box 0.17 0.13 base 0.2 top 0.22 linen bright 0.85 at 0 0.72 turn 25 ring 7 jitter 0.14
        chance 70 painted
      - rock 0.2 smooth base 0.4 top 0.5 plant bright 1.3 at 0.4 0 ring 3 jitter 0.2 painted
      - turned 0.13 0.4 0.13 0.5 0.08 0.55 clay at 0.22 -0.12 jitter 0.08 painted
      - lying-bottle base 0.4 at 0.1 0.45 turn 110 scale 0.7 ring 2 painted
  flotsam:
    size: 0.66x0.5
    underfoot: yes
    solids:
      - line -0.32 0.16 -0.04 0.04 0.3 -0.18 thick 0.06 leather top 0.06
      - line -0.04 0.04 0.28 0.1 thick 0.05
      - prism -0.3 -0.16 0.14 0.1 0.06 0.14 0.1 0.22 -0.36 -0.04 top 0.08 timber jitter 0.03 bright
        1.4
      - rock 0.24 0.16 smooth top 0.004 plant edgeless at -0.1 0.06 painted
      - rock 0.2 0.14 top 0.03 linen bright 0.8 at 0.1 -0.16 jitter 0.04 chance 65 painted
      - lying-bottle at 0.18 0.18 turn 70 scale 0.55 chance 55 painted
      - line -0.3 0.05 -0.12 -0.06 -0.08 0.14 0.06 0.22 smooth thick 0.03 plant top 0.09 painted
  moored-boat:                    # its back lies on the kerb of a basin
    size: 3x1.8
    underfoot: yes
    light: {colour: "#ffb060", reach: 4}
    solids:
      - jetty turn 90 scale 0.94 at -1.05 0
      - boat turn 102 scale 1.05 at 0.5 0.25
      - line -0.72 0.75 -0.6 0.5 -0.42 0.2 smooth thick 0.03 straw top 0.4
      - lantern base 0.3 at 0.3 0.2 scale 0.8
      - barrel base 0.1 at -1.1 -0.4 scale 0.55 chance 60
  refuse:
    size: 0.96
    symbol: rubble
    solids:
      - rock 0.56 0.42 top 0.12 earth at 0.05 -0.2 ring 4 jitter 0.07 bright 1.5
      - rock 0.66 base 0.1 top 0.3 edgeless bright 1.5
      - rock 0.36 0.26 inlay slate edgeless at -0.06 -0.08 jitter 0.06
      - box 0.8 0.1 base 0.2 top 0.35 timber at 0.14 -0.14 turn -48 jitter 0.04 bright 1.4
      - box 0.6 0.1 base 0.2 top 0.4 wood at 0.22 0.1 turn 24 jitter 0.04
      - bone base 0.2 at -0.28 0.22 turn -40 scale 1.2
      - shards base 0.3 at -0.2 -0.22 scale 0.7
      - rock 0.24 0.16 smooth base 0.2 top 0.25 cloth at 0.2 0.16 ring 3 jitter 0.07 chance 75
        painted
      - box 0.14 0.11 base 0.2 top 0.22 linen bright 0.85 at 0 0.36 turn 25 ring 4 jitter 0.07
        chance 65 painted
      - rock 0.16 smooth base 0.3 top 0.4 plant bright 1.3 jitter 0.15 painted
      - lying-bottle base 0.3 at 0.05 0.22 turn 110 scale 0.55 painted
  sodden-litter:
    size: 0.7x0.6
    stands: floor
    underfoot: yes
    solids:
      - rock 0.76 0.62 smooth top 0.003 earth edgeless
      - box 0.16 0.12 top 0.01 linen bright 0.8 at 0.18 0 turn 30 ring 3 jitter 0.06 chance 70
      - rock 0.24 0.14 smooth top 0.03 cloth at -0.1 0.1 jitter 0.08 chance 80
      - line -0.24 -0.14 0.1 -0.04 thick 0.04 timber top 0.04 jitter 0.06
      - lying-bottle at 0.12 0.1 turn 50 scale 0.55 chance 60
      - rock 0.07 top 0.05 clay at 0 0.24 ring 4 jitter 0.06 chance 70 painted
  fallen-bricks:
    size: 0.6x0.5
    underfoot: yes
    solids:
      - box 0.26 0.13 top 0.08 clay at 0.05 -0.14 turn 20 ring 3 jitter 0.06 bright 1.2
      - box 0.1 0.07 top 0.05 clay bright 1.15 at 0 0.26 turn 50 ring 5 jitter 0.06 chance 70
        painted
  shop-front:
    size: 1.8x0.66
    stands: wall
    solids:
      - box 1.8 0.24 top 1.4 timber at 0 -0.21 plan
      - box 1.6 0.52 base 1 top 1.2 linen at 0 0.06 plan
      - box 0.2 0.52 inlay slate at -0.6 0.06 times 4 0.4 0 plan inked
      - box 1.8 0.24 top 1.4 wood at 0 -0.21 side
      - box 0.4 0.9 upright velvet at 0.56 -0.09
      - box 0.32 0.5 upright base 0.36 glass at -0.62 -0.09 times 3 0.34 0
      - box 0.32 0.5 upright base 0.6 turn 180 at 0.4 -0.33 mirror
      - prism 0 0.26 0.34 0.08 0.34 0 0 0.1 upright deep 0.3 base 1.06 turn 90 linen at -0.6 -0.09
        times 3 0.6 0
      - prism 0 0.26 0.34 0.08 0.34 0 0 0.1 upright deep 0.3 base 1.06 turn 90 velvet at 0.3 -0.09
        mirror
      - box 0.2 0.52 inlay at -0.6 0.06 times 4 0.4 0 cloth painted
      - rock 0.5 0.3 smooth top 0.01 earth edgeless at -0.5 0.06 times 3 0.5 0 jitter 0.08 chance 80
        painted
      - nailed-patch at 0.4 0.1 turn 10 painted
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
      - rust-spots scale 0.8 painted
  umbrella:
    size: 0.96
    stands: floor
    solids:
      - turned 0.03 0 0.03 1.2 iron plan inked
      - prism 0 0 -0.19 -0.46 0.19 -0.46 base 1.1 top 1.25 linen ring 4 plan inked
      - prism 0 0 -0.19 -0.46 0.19 -0.46 base 1.1 top 1.25 slate turn 45 ring 4 plan inked
      - turned 0.12 0 0.025 0.08 0.025 1.05 timber side
      - turned 0.48 1.02 0.4 1.16 0.22 1.28 0.02 1.33 0.02 1.42 linen staves side
      - prism 0 0 -0.19 -0.46 0 -0.41 0.19 -0.46 base 1.1 top 1.25 iron bright 1.1 ring 4 painted
      - prism 0 0 -0.19 -0.46 0 -0.41 0.19 -0.46 base 1.1 top 1.25 iron bright 0.8 turn 45 ring 4
        painted
      - box 0.13 0.11 inlay leather at 0.02 -0.28 turn 15 ring 3 chance 55 painted
      - prism -0.05 -0.42 0.02 -0.22 0.08 -0.42 inlay hollow turn 135 chance 70 painted
      - line 0 0 0.195 -0.48 thick 0.014 metal bright 0.8 top 1.26 ring 8 painted
      - oval 0.07 base 1.25 top 1.35 gold bright 0.8 painted
  belled-coat:
    size: 0.8x0.5
    stands: floor
    solids:
      - box 0.78 0.16 round 0.08 base 0.7 top 0.95 cloth plan inked
      - oval 0.5 0.38 top 1 plan inked
      - oval 0.2 base 1 top 1.2 straw plan inked
      - oval 0.1 base 0.5 top 0.6 gold at 0.14 0.2 times 2 0.2 -0.08 mirror plan inked
      - turned 0.18 0 0.03 0.06 0.03 0.3 timber side
      - oval 0.56 0.42 base 0.26 top 0.98 taper 0.6 cloth side
      - line 0.19 0 0.35 0 thick 0.11 from 0.92 top 0.56 mirror side
      - oval 0.22 base 0.98 top 1.22 ball straw side
      - oval 0.09 base 0.44 top 0.54 dome gold at 0.12 0.2 mirror side
      - oval 0.09 base 0.42 top 0.52 dome at 0.36 0 mirror side
      - box 0.8 0.06 top 0.7 wood at 0 -0.2 painted
      - oval 0.11 top 0.9 timber at 0 -0.28 painted
      - prism -0.07 -0.24 0.07 -0.24 0.2 -0.21 0.36 0.06 0.27 0.1 0.16 -0.08 0.15 0.04 0.24 0.32
        0.03 0.34 0 0.2 -0.03 0.34 -0.24 0.32 -0.15 0.04 -0.16 -0.08 -0.27 0.1 -0.36 0.06 -0.2 -0.21
        base 0.5 top 0.95 cloth dye 1 bright 1.15 painted
      - prism 0 -0.06 0.06 -0.24 0.12 -0.18 inlay linen mirror painted
      - line 0.35 0.05 0.27 0.09 thick 0.04 linen mirror painted
      - line 0 -0.06 0 0.2 cloth painted
      - box 0.08 0.05 inlay leather at 0.11 0.16 mirror painted
      - oval 0.055 base 0.95 top 1 gold bright 1.2 dome at 0.07 0.36 times 2 0.13 -0.01 mirror
        painted
      - oval 0.055 base 0.95 top 1 gold bright 1.2 dome at 0.33 0.13 mirror painted
  boat-bed:
    size: 0.8x1.5
    symbol: bed
    solids:
      - prism 0 -0.75 0.28 -0.42 0.4 0 0.4 0.75 -0.4 0.75 -0.4 0 -0.28 -0.42 top 0.35 timber
      - box 0.36 0.22 round 0.08 base 0.25 top 0.38 linen at 0 -0.28
      - box 0.64 0.8 base 0.25 top 0.36 cloth at 0 0.28
      - mildew scale 0.85 painted
  trestle-pair:
    size: 1.3x0.92
    stands: floor
    solids:
      - box 0.34 0.07 top 0.2 timber bright 1.2 at 0.46 -0.42 times 2 0 0.84 mirror
      - box 0.13 0.96 base 0.2 top 0.3 wood bright 1.1 at 0.46 0 mirror
  upturned-boat:
    size: 1.9x0.92
    solids:
      - trestle-pair at -0.08 0
      - prism 0.95 0 0.74 0.17 0.4 0.3 0 0.34 -0.5 0.32 -0.9 0.23 -0.9 -0.23 -0.5 -0.32 0 -0.34 0.4
        -0.3 0.74 -0.17 base 0.33 top 0.55 cloth dye 1 bright 1.25
      - prism 0.93 0 0.7 0.13 0.38 0.23 0 0.26 -0.5 0.245 -0.9 0.18 -0.9 -0.18 -0.5 -0.245 0 -0.26
        0.38 -0.23 0.7 -0.13 inlay wood bright 0.95 plan
      - prism 0.91 0 0.4 0.14 0 0.17 -0.5 0.16 -0.9 0.12 -0.9 -0.12 -0.5 -0.16 0 -0.17 0.4 -0.14
        inlay wood bright 1.1 plan
      - prism 0.88 0 0.3 0.08 -0.4 0.085 -0.9 0.06 -0.9 -0.06 -0.4 -0.085 0.3 -0.08 inlay wood
        bright 1.2 plan
      - box 0.22 0.13 inlay metal bright 0.8 at -0.2 -0.17 turn 4 chance 70 painted
      - box 1.86 0.045 base 0.55 top 0.6 timber
  slip-rollers:
    size: 2.9x0.96
    stands: floor
    underfoot: yes
    solids:
      - box 2.9 0.09 top 0.03 timber bright 1.2 at 0 -0.42 times 2 0 0.84
      - box 0.16 1.04 round 0.04 top 0.05 wood bright 1.1 at -1.14 0 times 4 0.76 0 jitter 0.02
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
      - rock 2.9 1.8 smooth top 0.02 earth edgeless inked
      - prism -1.45 -0.9 1.45 -0.9 1.42 -0.3 1.25 0.1 0.8 0.1 0.8 -0.2 0.3 -0.2 0.3 0.25 -0.1 0.25
        -0.3 0.55 -0.7 0.68 -1.15 0.52 -1.42 0.1 top 0.5 straw inked
      - rock 1.7 0.8 smooth base 0.5 top 0.8 bone at -0.45 -0.4 inked
      - cask base 0.6 at -0.85 -0.3 turn 60 scale 0.8 inked
      - odd-boot base 0.8 at -0.1 -0.5 turn 40 scale 1.2 inked
      - bone base 0.5 at -0.6 0.32 turn 20 scale 1.3 inked
      - shovel base 0.5 at 0.95 -0.45 turn 65 inked
      - box 0.36 0.3 top 0.25 straw at 0.3 0.62 turn 10 times 3 0.44 -0.04 jitter 0.03 inked
      - rock 3.1 2 smooth top 0.02 earth bright 0.7 edgeless painted
      - rock 1.2 1.1 smooth top 0.3 bone bright 0.8 at -0.85 -0.3 times 3 0.85 -0.04 jitter 0.06
        painted
      - rock 0.9 0.7 smooth top 0.3 bone bright 0.85 at -0.65 0.28 painted
      - rock 0.7 0.55 smooth base 0.3 top 0.7 bone bright 0.95 at -0.95 -0.4 times 5 0.45 0 jitter
        0.16 painted
      - rock 0.7 0.5 smooth top 0.01 gold bright 0.8 edgeless at -0.9 -0.3 times 5 0.5 0 jitter 0.25
        painted
      - cask base 0.6 at -0.85 -0.3 turn 60 scale 0.8 painted
      - odd-boot base 0.8 at -0.1 -0.5 turn 40 scale 1.2 painted
      - bone base 0.5 at -0.6 0.32 turn 20 scale 1.3 painted
      - shovel base 0.5 at 0.95 -0.45 turn 65 painted
      - box 0.36 0.3 round 0.06 top 0.25 bone bright 0.9 at 0.3 0.62 turn 10 times 3 0.44 -0.04
        jitter 0.03 painted
  mushroom-bed:
    size: 1.8x0.76
    stretches: width
    solids:
      - box 1.8 0.76 top 0.2 timber inked
      - box 1.66 0.6 inlay slate inked
      - oval 0.24 base 0.2 top 0.4 linen every 0.36 at -0.04 -0.14 jitter 0.04 chance 90 plan inked
      - oval 0.2 base 0.2 top 0.35 clay every 0.36 at 0.06 0.15 jitter 0.04 chance 85 plan inked
      - turned 0.04 0.2 0.04 0.36 0.13 0.36 0.1 0.44 0 0.48 linen every 0.36 at -0.04 -0.14 jitter
        0.04 side
      - turned 0.03 0.2 0.03 0.3 0.11 0.3 0.08 0.37 0 0.4 clay every 0.36 at 0.06 0.15 jitter 0.04
        side
      - box 1.8 0.76 top 0.2 timber bright 1.3 painted
      - box 1.66 0.6 inlay earth bright 0.6 painted
      - oval 0.24 base 0.2 top 0.4 bone dome every 0.3 at -0.04 -0.14 jitter 0.05 chance 90 painted
      - oval 0.2 base 0.2 top 0.35 clay bright 1.2 dome every 0.3 at 0.06 0.15 jitter 0.05 chance 85
        painted
      - oval 0.1 base 0.2 top 0.3 bone dome every 0.2 jitter 0.12 chance 70 painted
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
      - mildew scale 0.85 painted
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
      - rock 0.5 0.2 smooth top 0.01 plant edgeless at 0 0.34 every 0.7 jitter 0.08 chance 60 ring 2
        painted
      - culvert-mouth at -1.2 0 turn -90 scale 1.3 painted
      - culvert-mouth at 1.2 0 turn 90 scale 1.3 painted
  broken-toys:
    size: 0.8x0.4
    stands: floor
    underfoot: yes
    solids:
      - box 0.18 0.18 top 0.15 gold at -0.3 0 turn 20
      - oval 0.2 top 0.2 glass at -0.04 0.04 ball
      - line -0.1 0 0.1 0 0 0 -0.07 0.17 0 0 0.07 0.17 thick 0.06 slate at 0.26 0 inked
      - oval 0.13 top 0.1 linen at 0.26 -0.09 ball inked
      - line -0.1 0 0.1 0 0 0 -0.07 0.17 0 0 0.07 0.17 thick 0.06 cloth bright 1.3 top 0.08 at 0.26
        0 painted
      - oval 0.13 top 0.1 at 0.26 -0.09 ball linen painted
      - box 0.09 0.09 inlay velvet at -0.3 0 turn 20 painted
  foul-puddle:
    size: 1.3x0.9
    stands: floor
    solids:
      - rock 1.55 1.1 smooth top 0.003 earth bright 0.6 edgeless
      - prism -0.62 -0.05 -0.46 -0.38 -0.1 -0.3 0.16 -0.46 0.56 -0.3 0.66 0.06 0.36 0.16 0.24 0.44
        -0.14 0.38 -0.3 0.18 -0.56 0.24 smooth top 0.005 water
      - prism -0.62 -0.05 -0.46 -0.38 -0.1 -0.3 0.16 -0.46 0.56 -0.3 0.66 0.06 0.36 0.16 0.24 0.44
        -0.14 0.38 -0.3 0.18 -0.56 0.24 smooth top 0.005 earth edgeless painted
      - rock 0.5 0.2 smooth top 0.004 plant edgeless at -0.2 -0.2 jitter 0.1 painted
      - line -0.3 0.04 -0.2 -0.06 0 -0.08 smooth thick 0.014 glass edgeless times 2 0.36 0.08 jitter
        0.06 painted
      - box 0.14 0.1 top 0.01 linen bright 0.7 at 0.2 0.14 turn 30 jitter 0.12 chance 40 painted
  sludge:
    size: 1.3x0.9
    stands: floor
    solids:
      - rock 1.5 1 smooth top 0.003 earth bright 0.65 edgeless
      - rock 0.8 0.5 smooth top 0.004 earth bright 0.5 edgeless at 0.22 0.08 turn 25 ring 2 jitter
        0.12
      - rock 0.5 0.26 smooth top 0.004 plant bright 0.8 edgeless at 0.3 -0.1 ring 3 jitter 0.14
        painted
      - rock 0.14 0.1 smooth top 0.004 earth bright 0.5 edgeless at 0.6 0 ring 7 jitter 0.14 chance
        70 painted
      - oval 0.06 top 0.03 earth bright 1.2 dome at 0.2 0 ring 5 jitter 0.16 chance 70 painted
      - line -0.2 0 0.1 0.05 0.16 0.14 thick 0.025 timber top 0.03 jitter 0.2 chance 60 painted
      - bone scale 0.7 turn 40 jitter 0.2 chance 25 painted
  drain-cover:
    size: 0.6
    stands: floor
    solids:
      - box 0.6 0.6 top 0.02 slate bright 0.85
      - box 0.46 0.46 inlay hollow
      - box 0.045 0.48 inlay clay bright 0.7 at -0.15 0 times 4 0.1 0
      - box 0.48 0.04 inlay clay bright 0.6 painted
      - rock 0.26 0.16 smooth top 0.01 plant bright 0.8 edgeless at 0.2 0.2 ring 4 jitter 0.05
        chance 50 painted
  floor-drain:
    size: 0.9
    stands: floor
    solids:
      - rock 1.3 1.15 smooth top 0.003 earth bright 0.55 edgeless
      - drain-cover
      - line 0.28 0.05 0.42 0.12 0.5 0.04 0.62 0.1 smooth thick 0.05 water bright 0.5 edgeless top
        0.01 ring 3 chance 55 painted
  # An arch of masonry over the dark, at the end of a channel.
  culvert-mouth:
    size: 0.8x0.5
    underfoot: yes
    solids:
      - box 0.78 0.26 top 0.2 stone bright 0.62 at 0 -0.12
      - line 0 -0.25 0 -0.1 at 0.13 0 mirror
      - prism -0.24 0.25 -0.22 0.05 -0.12 -0.06 0.12 -0.06 0.22 0.05 0.24 0.25 top 0.21 hollow plan
      - box 0.46 0.2 top 0.01 hollow edgeless at 0 0.28 painted
      - prism 0.23 0.25 0.21 0.07 0.36 0 0.4 0.25 top 0.24 stone bright 0.85 mirror
      - prism 0.21 0.07 0.09 -0.03 0.16 -0.17 0.36 0 top 0.26 stone bright 0.92 mirror
      - prism -0.08 -0.02 -0.15 -0.21 0.15 -0.21 0.08 -0.02 top 0.3 stone
      - line 0 0.02 0 0.24 thick 0.025 metal bright 0.7 top 0.22 at -0.11 0 times 3 0.11 0
      - rock 0.26 0.14 smooth top 0.01 plant bright 0.8 edgeless at 0.27 -0.16 mirror jitter 0.04
        chance 70 painted
  falling-water:
    size: 0.3
    stands: floor
    underfoot: yes
    solids:
      - prism -0.07 -0.15 0.07 -0.15 0.1 0.1 -0.1 0.1 top 0.06 glass bright 0.9 edgeless
      - line 0 -0.14 0.004 0.08 thick 0.014 linen edgeless top 0.06 at -0.045 0 times 3 0.045 0
        jitter 0.012
      - oval 0.06 0.045 top 0.06 linen edgeless at -0.1 0.11 times 5 0.05 0 jitter 0.025
  pipe-mouth:
    size: 0.6x0.5
    underfoot: yes
    solids:
      - box 0.24 0.2 top 0.62 stone bright 0.78 at 0.27 -0.2 mirror
      - falling-water at 0 0.34 painted
      - box 0.32 0.4 base 0.18 top 0.5 axle-y metal bright 0.66 at 0 -0.04
      - box 0.06 0.38 inlay metal edgeless at -0.06 -0.04 painted
      - box 0.07 0.38 inlay iron edgeless at 0.115 -0.04 painted
      - rock 0.22 0.16 smooth top 0.01 clay bright 0.8 edgeless at 0.03 0.04 jitter 0.04 painted
      - box 0.44 0.06 base 0.12 top 0.56 axle-y iron bright 1.1 at 0 -0.09
      - box 0.38 0.06 base 0.15 top 0.53 axle-y iron bright 1.1 at 0 0.17
      - oval 0.26 upright base 0.21 hollow at 0 0.205
      - box 0.34 0.2 base 0.5 top 0.66 stone bright 0.9 at 0 -0.22
  leaking-outfall:
    size: 1.2x1
    stands: hung
    solids:
      - rock 1.4 1.1 smooth top 0.003 earth bright 0.55 edgeless plan
      - box 0.9 0.8 top 0.01 water at 0 -0.1
      - box 0.14 0.3 top 0.08 stone bright 0.78 at 0.52 -0.34 times 3 0 0.31 jitter 0.008 mirror
      - box 0.9 0.24 top 0.03 hollow at 0 0.32
      - box 0.04 0.26 inlay metal bright 0.7 at -0.36 0.32 times 7 0.12 0
      - box 0.92 0.05 top 0.04 iron at 0 0.2 times 2 0 0.24
      - pipe-mouth at 0 -0.34 scale 0.95
  dripping-pipe:
    size: 0.56x0.7
    stands: hung
    solids:
      - rock 0.9 0.7 smooth top 0.003 plant bright 0.7 edgeless at 0 -0.05
      - drain-cover at 0 0.12 scale 0.75
      - pipe-mouth at 0 -0.2 scale 0.7
  leaking-main:
    size: 1.8x0.7
    stands: hung
    solids:
      - rock 1.1 0.7 smooth top 0.003 earth bright 0.55 edgeless at 0.25 0.05
      - drain-cover at 0.3 0.14 scale 0.7
      - falling-water at 0.3 0.06 scale 0.7 painted
      - pipe-flange at 0.68 -0.06 mirror
      - box 1.56 0.2 round 0.09 base 0.1 top 0.3 axle-x metal bright 0.62 at 0 -0.06
      - box 1.1 0.04 inlay metal edgeless at 0 -0.1 painted
      - box 1.1 0.04 inlay iron edgeless at 0 0.01 painted
      - rock 0.36 0.18 smooth top 0.01 clay bright 0.8 edgeless at 0.28 -0.05 painted
      - box 0.06 0.28 base 0.04 top 0.34 axle-x iron bright 1.1 at -0.48 -0.06 times 3 0.48 0
      - hand-wheel base 0.34 at -0.24 -0.06
  rusty-ladder:
    size: 1.5x0.5
    underfoot: yes
    solids:
      - rock 1.5 0.6 smooth top 0.003 clay bright 0.7 edgeless
      - box 0.045 0.36 top 0.04 clay bright 0.8 at -0.6 0 times 6 0.21 0 chance 90
      - line -0.74 -0.18 0.72 -0.18 thick 0.055 clay bright 0.65 top 0.06
      - line -0.74 0.18 0.5 0.18 0.7 0.25 thick 0.055 clay bright 0.65 top 0.06
  rat-pack:
    size: 0.9x0.8
    stands: floor
    underfoot: yes
    solids:
      - rock 0.6 0.5 smooth top 0.003 earth bright 0.6 edgeless
      - bone turn 60 scale 0.8
      - rat at 0 0.3 turn 10 scale 0.85 jitter 0.03
      - rat at -0.28 -0.1 turn 100 scale 0.75 jitter 0.03
      - rat at 0.26 -0.18 turn -130 scale 0.9 jitter 0.03 chance 75
  duckboards:
    size: 1.4x0.9
    stands: floor
    underfoot: yes
    solids:
      - foul-puddle
      - box 1.36 0.06 top 0.03 timber at 0 -0.15 times 2 0 0.3
      - box 0.15 0.5 base 0.03 top 0.06 wood bright 0.6 at -0.57 0 times 7 0.19 0 jitter 0.015
        chance 90
  grated-sump:
    size: 1.8
    stands: floor
    symbol: grate
    solids:
      - rock 2.2 smooth top 0.003 earth bright 0.55 edgeless
      - oval 1.5 top 0.01 water
      - oval 1.4 top 0.01 hollow edgeless painted
      - line 0 -0.68 0 0.68 thick 0.055 clay bright 0.7 top 0.03 at 0.11 0 times 2 0.22 0 mirror
      - line 0 -0.46 0 0.46 thick 0.055 at 0.55 0 mirror clay bright 0.7 top 0.03
      - line -0.66 -0.26 0.66 -0.26 thick 0.07 iron top 0.04 ring 2
      - prism -0.19 -0.89 0.19 -0.89 0.145 -0.67 -0.145 -0.67 top 0.05 stone bright 0.75 ring 14
        jitter 0.008
      - rock 0.5 0.26 smooth top 0.01 plant bright 0.8 edgeless at 0 -0.74 ring 5 jitter 0.08 chance
        70 painted
      - flotsam at 0.25 0.3 turn 30 jitter 0.15 chance 70 painted
  # Its main rises from the floor, so that it need not touch a wall.
  great-outfall:
    size: 1.9x1.8
    solids:
      - rock 2.3 1.9 smooth top 0.003 earth bright 0.55 edgeless at 0 0.05
      - box 1.5 1.1 top 0.01 water at 0 0.25
      - box 0.2 0.33 top 0.16 stone bright 0.8 at 0.82 -0.13 times 3 0 0.34 jitter 0.01 mirror
      - box 0.36 0.2 top 0.16 stone bright 0.8 at 0.74 0.8 jitter 0.01 mirror
      - box 0.61 0.7 top 0.2 stone bright 0.7 at -0.61 -0.54 times 3 0.61 0 jitter 0.008
      - box 1.1 0.34 top 0.03 hollow at 0 0.72
      - box 0.045 0.36 inlay metal bright 0.7 at -0.48 0.72 times 9 0.12 0
      - box 1.12 0.06 top 0.05 iron at 0 0.55 times 2 0 0.32
      - pipe-flange base 0.2 at 0 -0.5 scale 1.85
      - falling-water at 0 0.24 scale 1.8 painted
      - turned 0.26 0.28 0.26 0.9 metal bright 0.62 at 0 -0.5 dome
      - box 0.52 0.5 base 0.4 top 0.9 axle-y metal bright 0.62 at 0 -0.25
      - box 0.09 0.56 round 0.04 inlay metal edgeless at -0.1 -0.32 painted
      - box 0.1 0.5 inlay iron edgeless at 0.2 -0.25 painted
      - rock 0.4 0.26 smooth top 0.01 clay bright 0.8 edgeless at 0.04 -0.14 painted
      - box 0.62 0.08 base 0.35 top 0.95 axle-y iron bright 1.1 at 0 0
      - oval 0.42 upright base 0.44 hollow at 0 0.045
      - hand-wheel base 0.9 at 0 -0.42 scale 1.15
  pale-grass:
    size: 0.9x0.7
    stands: floor
    solids:
      - rock 1 0.8 smooth top 0.003 plant bright 0.8 edgeless
      - line -0.06 -0.08 0 0 0 -0.11 0 0 0.07 -0.07 thick 0.014 straw bright 0.8 edgeless at 0.16 0
        ring 9 jitter 0.2
  mildew:
    size: 0.6
    stands: floor
    solids:
      - rock 0.4 0.2 smooth top 0.003 earth bright 0.55 edgeless at 0.05 -0.1 turn -15 jitter 0.07
      - rock 0.3 0.16 top 0.003 plant bright 0.7 edgeless at -0.06 0.12 turn 20 jitter 0.07 chance
        85
      - rock 0.08 0.06 top 0.003 plant edgeless at 0 0.17 ring 6 jitter 0.08 chance 65
  rust-spots:
    size: 0.5
    stands: floor
    solids:
      - rock 0.28 0.13 top 0.003 clay bright 0.75 edgeless at 0 0.11 ring 2 jitter 0.06 chance 85
      - rock 0.07 0.05 top 0.003 clay bright 0.6 edgeless at 0 0.17 ring 6 jitter 0.06 chance 70
  nailed-patch:
    size: 0.3x0.2
    stands: floor
    solids:
      - box 0.3 0.2 top 0.02 metal bright 0.55
      - rock 0.2 0.1 top 0.003 clay bright 0.8 edgeless jitter 0.04
      - oval 0.03 inlay iron bright 0.5 edgeless at 0.115 0.065 mirror ring 2
  rusty-boiler:
    size: 1.9x0.96
    symbol: machine
    stands: wall
    light: {colour: "#ff8c3c", reach: 3}
    solids:
      - boiler
      - box 1.7 0.9 round 0.26 top 1 metal bright 0.42 at -0.08 0 painted
      - box 1.58 0.66 round 0.2 inlay metal bright 0.56 edgeless at -0.08 0 painted
      - box 1.44 0.32 round 0.14 inlay metal bright 0.7 edgeless at -0.08 0 painted
      - rust-spots at -0.6 0.16 scale 1.2 times 3 0.52 -0.14 painted
      - mildew at -0.1 0.26 scale 0.8 painted
      - box 0.06 0.92 top 1.02 clay bright 0.6 at -0.24 0 times 3 0.34 0 painted
      - oval 0.035 inlay iron edgeless at -0.15 -0.33 times 5 0 0.165 painted
      - nailed-patch at 0.6 0.1 turn 85 painted
      - oval 0.42 base 1 top 1.86 iron at -0.58 0 painted
      - oval 0.28 inlay hollow at -0.58 0 painted
      - pressure-dial base 1 at 0.27 0 scale 1.5 painted
