# What grows round a building, and stands on its porch.
props:
  leaf-cluster:
    size: 1
    stands: floor
    solids:
      - oval 0.3 base 0.5 top 0.9 plant at 0 -0.35 ring 10
      - oval 0.8 base 0.9 top 1 edgeless
      - line 0.02 0.24 0.13 0.27 0.19 0.17 smooth
      - line 0.19 0.14 0.3 0.1 0.26 -0.01 smooth
      - line -0.16 0.18 -0.1 0.28 0 0.25 smooth
      - line -0.08 -0.02 0.03 0.05 0.08 -0.07 smooth
  shade-tree:
    size: 2.9
    stands: floor
    solids:
      - oval 2.6 base 0 top 0.1 plant edgeless scale 1
      - leaf-cluster base 0.9 scale 1.15 at 0.62 0.66
      - leaf-cluster base 0.9 scale 1.05 at -0.14 0.92
      - leaf-cluster base 0.9 scale 1.1 at 0.92 -0.04
      - leaf-cluster base 0.9 scale 1.15 at -0.74 0.48
      - leaf-cluster base 0.9 scale 1.1 at 0.54 -0.72
      - leaf-cluster base 0.9 scale 1.1 at -0.88 -0.26
      - leaf-cluster base 0.9 scale 1.2 at -0.3 -0.82
      - leaf-cluster base 1.3 scale 1.2 at 0.2 0.2
      - leaf-cluster base 1.6 scale 1.15 at -0.2 -0.2
  round-bush:
    size: 1.2
    stands: floor
    solids:
      - oval 1.1 base 0 top 0.1 plant edgeless
      - leaf-cluster scale 1.2
  cabbage-rows:
    size: 2.5x1.3
    stands: floor
    underfoot: yes
    solids:
      - box 2.5 1.3 round 0.12 top 0.02 straw edgeless
      - oval 0.28 top 0.12 plant at -1 -0.4 times 6 0.4 0
      - oval 0.28 top 0.12 at -1 0 times 6 0.4 0
      - oval 0.28 top 0.12 at -1 0.4 times 6 0.4 0
      - oval 0.11 inlay at -1 -0.4 times 6 0.4 0
      - oval 0.11 inlay at -1 0 times 6 0.4 0
      - oval 0.11 inlay at -1 0.4 times 6 0.4 0

interiors:
  veranda:
    floor: boards
    groups: [1 wall-bench, 1 barrel-table]
    clutter: [0-1 flower-pot|bucket]
