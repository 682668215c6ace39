# What has broken, leaked or moved in since a ruin's makers left.
props:
  wreckage:
    size: 0.88
    symbol: rubble
    solids:
      - rock 0.9 0.8 top 0.02 metal edgeless
      - prism -0.4 -0.3 0.1 -0.4 0.16 -0.05 -0.26 0.12 top 0.2 slate jitter 0.04
      - prism -0.1 0 0.4 -0.1 0.3 0.36 top 0.25 stone jitter 0.05
      - box 0.8 0.11 base 0.2 top 0.32 metal turn -35 jitter 0.08
      - rock 0.3 0.2 smooth top 0.01 clay edgeless at -0.16 -0.18 jitter 0.05 painted
      - line -0.36 0.3 -0.2 0.1 0.05 0.3 0.2 -0.2 smooth thick 0.025 gold top 0.3 painted
      - rock 0.12 top 0.1 glass at 0 0.34 ring 4 jitter 0.06 chance 65 painted
  fallen-plate:
    size: 0.56x0.44
    stands: floor
    solids:
      - prism -0.28 -0.16 0.2 -0.22 0.28 0.06 0.08 0.08 0 0.22 -0.22 0.18 top 0.04 metal
      - line -0.17 -0.07 0.13 -0.11
      - rock 0.22 0.16 smooth top 0.01 clay edgeless at -0.1 0.05 jitter 0.04 painted
      - oval 0.04 inlay iron at -0.2 -0.11 times 4 0.11 -0.014 painted
  loose-screws:
    size: 0.36
    stands: floor
    solids:
      - prism 0.04 -0.07 0.08 0 0.04 0.07 -0.04 0.07 -0.08 0 -0.04 -0.07 top 0.04 metal at 0.11 0
        ring 3 jitter 0.04
  split-root:
    size: 1.6x0.8
    stands: floor
    underfoot: yes
    solids:
      - prism -0.8 -0.15 -0.2 -0.2 0.2 -0.1 0.7 -0.4 0.35 0 0.8 0.2 0.2 0.12 0.1 0.4 -0.1 0.08
        -0.8 0.2 top 0.2 timber taper 0.8
  leak:
    size: 0.86
    solids:
      - rock 0.9 0.76 smooth top 0.01 water
      - oval 0.32 0.24 inlay at -0.06 0
      - oval 0.13 top 0.01 at 0.36 0.28 ring 2 jitter 0.04
  foam-leak:
    size: 0.86
    symbol: leak
    solids:
      - oval 0.4 top 0.15 metal at 0.2 0 ring 5 jitter 0.06 dome inked
      - oval 0.3 base 0.1 top 0.25 jitter 0.05 dome inked
      - oval 0.4 top 0.15 at 0.2 0 ring 5 jitter 0.06 dome linen painted
      - oval 0.3 base 0.1 top 0.25 jitter 0.05 dome linen bright 1.1 painted
  oil-leak:
    size: 0.86
    symbol: leak
    solids:
      - rock 0.9 0.76 smooth top 0.01 metal inked
      - line -0.2 0 0 -0.12 0.2 -0.04 smooth inked
      - rock 0.9 0.76 smooth top 0.01 hollow painted
      - line -0.2 0 0 -0.12 0.2 -0.04 smooth thick 0.03 glass bright 0.7 edgeless top 0.01 painted
  sand-leak:
    size: 0.86
    symbol: leak
    solids:
      - rock 0.9 0.76 smooth top 0.03 iron
      - box 0.12 0.12 top 0.3 slate at 0.16 0 ring 3 jitter 0.05
  discharge:
    size: 0.8
    light: {colour: "#c0e0ff", reach: 3}
    solids:
      - oval 0.6 top 0.003 glow edgeless inked
      - prism 0.14 -0.42 -0.24 0.07 -0.03 0.07 -0.14 0.42 0.24 -0.07 0.03 -0.07 top 0.01 flame inked
      - rock 0.8 0.7 smooth top 0.003 iron bright 0.35 edgeless painted
      - box 0.44 0.36 top 0.02 iron turn 8 painted
      - box 0.36 0.28 inlay hollow turn 8 painted
      - box 0.4 0.3 top 0.04 metal bright 0.7 at 0.2 0.27 turn 32 painted
      - line -0.15 -0.08 -0.02 -0.02 0.06 -0.14 smooth thick 0.035 velvet top 0.06 painted
      - line -0.15 0.04 -0.26 0.14 -0.38 0.04 smooth thick 0.035 gold bright 0.8 top 0.06 painted
      - line 0.15 0.08 0.04 0.06 0 -0.02 smooth thick 0.035 iron bright 1.4 top 0.06 painted
      - line 0 0 0.07 -0.04 0.08 -0.13 0.17 -0.16 0.18 -0.26 0.27 -0.32 thick 0.012 edgeless glow
        bright 1.4 top 0.1 at 0 -0.03 ring 4 jitter 0.03 chance 85 painted
      - oval 0.09 base 0.06 top 0.1 glow bright 1.5 edgeless at 0.03 -0.07 painted
      - oval 0.025 top 0.1 glow edgeless at 0 0.3 ring 7 jitter 0.09 painted
  snowdrift:
    size: 0.8x0.6
    stands: floor
    solids:
      - rock 0.86 0.62 smooth top 0.05 linen
      - line -0.2 0.04 0 -0.08 0.2 0 smooth
  colony-hive:
    size: 0.9
    symbol: pod
    solids:
      - rock 0.98 smooth top 0.5 clay hoops 3
      - rock 0.6 smooth base 0.5 top 0.8 timber at 0 -0.05 hoops 2 inked
      - oval 0.26 0.18 inlay hollow top 0.4 at 0 0.3 plan inked
      - oval 0.22 0.2 upright base 0.06 hollow at 0 0.38
      - rock 0.6 smooth base 0.5 top 0.8 at 0 -0.05 hoops 2 clay bright 1.25 painted
      - oval 0.26 0.18 inlay top 0.4 at 0 0.3 hollow painted
      - oval 0.09 inlay hollow at 0 -0.2 ring 5 jitter 0.05 painted
  maker-lamp:
    size: 0.6
    stands: floor
    light: {colour: "#fff0c0", reach: 5}
    solids:
      - prism 0 -0.32 0.1 -0.1 -0.1 -0.1 top 0.3 slate ring 5 taper 0.5
      - turned 0.08 0 0.17 0.9 0.06 1.1 flame inked
      - turned 0.08 0 0.17 0.9 0.06 1.1 glow painted
  toppled-column:
    size: 3.4x1.3
    symbol: rubble
    solids:
      - rock 3.4 1.3 smooth top 0.01 earth edgeless painted
      - box 0.5 1.1 round 0.05 top 0.9 slate at -1.4 0
      - box 1.4 0.8 round 0.06 top 0.8 stone bright 0.8 at -0.48 0 axle-x
      - line -1.12 -0.27 0.16 -0.27 times 4 0 0.18 plan
      - box 0.14 0.88 base 0.8 top 0.84 gold bright 0.8 at -0.95 0 times 2 0.85 0 plan
      - line 0.2 -0.2 0.5 -0.1 0.7 -0.1 thick 0.04 glow top 0.4 times 3 0 0.17
      - box 0.86 0.8 round 0.06 top 0.8 stone bright 0.75 at 1.08 0.12 turn 22 axle-x
      - box 0.14 0.86 inlay gold bright 0.8 at 1.08 0.12 turn 22 plan
      - rock 0.22 0.17 top 0.15 stone bright 0.8 at -0.6 0.54 times 6 0.36 0 ring 2 jitter 0.1
        chance 65
  wild-growth:
    size: 2.6
    symbol: plant
    light: {colour: "#b8f070", reach: 3}
    solids:
      - rock 2.8 2.6 smooth top 0.01 plant bright 0.8 edgeless
      - prism -0.3 -1.1 0.35 -1 0.2 -0.5 -0.25 -0.55 top 0.12 metal bright 0.7 ring 5 jitter 0.1
      - line 0 0 0.2 -0.6 -0.1 -0.95 0.15 -1.3 smooth thick 0.08 timber top 0.15 ring 7 jitter 0.06
      - rock 0.8 smooth top 0.5 plant bright 0.85 at 0 -0.5 ring 5 jitter 0.12
      - rock 0.9 smooth base 0.4 top 0.9 plant bright 1.2 jitter 0.1
      - oval 0.14 base 0.6 top 0.74 glow at 0 -0.62 ring 11 jitter 0.25 chance 75 ball
