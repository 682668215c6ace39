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
  fallen-plate:
    size: 0.56x0.44
    stands: floor
    solids:
      - prism -0.28 -0.16 0.2 -0.22 0.28 0.06 0.08 0.08 0 0.22 -0.22 0.18 top 0.04 metal
      - line -0.17 -0.07 0.13 -0.11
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
      - oval 0.4 top 0.15 metal at 0.2 0 ring 5 jitter 0.06 dome
      - oval 0.3 base 0.1 top 0.25 jitter 0.05 dome
  oil-leak:
    size: 0.86
    symbol: leak
    solids:
      - rock 0.9 0.76 smooth top 0.01 metal
      - line -0.2 0 0 -0.12 0.2 -0.04 smooth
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
      - oval 0.6 top 0.003 glow edgeless
      - prism 0.14 -0.42 -0.24 0.07 -0.03 0.07 -0.14 0.42 0.24 -0.07 0.03 -0.07 top 0.01 flame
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
      - rock 0.6 smooth base 0.5 top 0.8 timber at 0 -0.05 hoops 2
      - oval 0.26 0.18 inlay hollow top 0.4 at 0 0.3 plan
      - oval 0.22 0.2 upright base 0.06 hollow at 0 0.38
  maker-lamp:
    size: 0.6
    stands: floor
    light: {colour: "#fff0c0", reach: 5}
    solids:
      - prism 0 -0.32 0.1 -0.1 -0.1 -0.1 top 0.3 slate ring 5 taper 0.5
      - turned 0.08 0 0.17 0.9 0.06 1.1 flame
