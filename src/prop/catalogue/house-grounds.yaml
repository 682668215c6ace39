# What grows round a building, and stands on its porch.
props:
  leaf-cluster:
    size: 1
    stands: floor
    solids:
      - oval 0.3 base 0.5 top 0.9 plant at 0 -0.35 ring 10 plan
      - oval 0.8 base 0.9 top 1 edgeless plan
      - line 0.02 0.24 0.13 0.27 0.19 0.17 smooth plan
      - line 0.19 0.14 0.3 0.1 0.26 -0.01 smooth plan
      - line -0.16 0.18 -0.1 0.28 0 0.25 smooth plan
      - line -0.08 -0.02 0.03 0.05 0.08 -0.07 smooth plan
      - oval 0.95 top 0.8 ball plant side
  shade-tree:
    size: 2.9
    stands: floor
    solids:
      - oval 2.6 base 0 top 0.1 plant edgeless scale 1 plan
      - leaf-cluster base 0.9 scale 1.15 at 0.62 0.66 plan
      - leaf-cluster base 0.9 scale 1.05 at -0.14 0.92 plan
      - leaf-cluster base 0.9 scale 1.1 at 0.92 -0.04 plan
      - leaf-cluster base 0.9 scale 1.15 at -0.74 0.48 plan
      - leaf-cluster base 0.9 scale 1.1 at 0.54 -0.72 plan
      - leaf-cluster base 0.9 scale 1.1 at -0.88 -0.26 plan
      - leaf-cluster base 0.9 scale 1.2 at -0.3 -0.82 plan
      - leaf-cluster base 1.3 scale 1.2 at 0.2 0.2 plan
      - leaf-cluster base 1.6 scale 1.15 at -0.2 -0.2 plan
      - turned 0.32 0 0.19 0.25 0.15 1.2 timber side
      - oval 1.3 base 1.05 top 2.05 ball plant at 0.1 -0.68 ring 5 jitter 0.08 side
      - oval 1.55 base 1.5 top 2.6 ball side
  round-bush:
    size: 1.2
    stands: floor
    solids:
      - oval 1.1 base 0 top 0.1 plant edgeless plan
      - leaf-cluster scale 1.2 plan
      - oval 0.68 top 0.6 ball plant at 0 -0.26 ring 3 jitter 0.04 side
      - oval 0.66 base 0.32 top 0.88 ball side
  cabbage-rows:
    size: 2.5x1.3
    stands: floor
    underfoot: yes
    solids:
      - box 2.5 1.3 round 0.12 top 0.02 straw edgeless inked
      - oval 0.28 top 0.12 plant at -1 -0.4 times 6 0.4 0 inked
      - oval 0.28 top 0.12 at -1 0 times 6 0.4 0 inked
      - oval 0.28 top 0.12 at -1 0.4 times 6 0.4 0 inked
      - oval 0.11 inlay at -1 -0.4 times 6 0.4 0 plan inked
      - oval 0.11 inlay at -1 0 times 6 0.4 0 plan inked
      - oval 0.11 inlay at -1 0.4 times 6 0.4 0 plan inked
      - box 2.8 1.6 round 0.4 top 0.01 earth edgeless painted
      - rock 0.75 0.55 smooth top 0.01 earth edgeless at -1.05 -0.5 times 6 0.42 0 jitter 0.08 ring 2
        painted
      - box 2.5 1.3 round 0.25 top 0.01 earth bright 0.8 edgeless painted
      - line -1.2 0 -0.4 0.02 0.5 -0.02 1.2 0.01 smooth thick 0.09 earth bright 0.55 edgeless top 0.02
        at 0 -0.2 times 2 0 0.4 painted
      - line -1.2 0 -0.5 -0.02 0.4 0.02 1.2 0 smooth thick 0.22 earth bright 1.05 edgeless top 0.02
        at 0 -0.4 times 3 0 0.4 painted
      - rock 0.1 top 0.06 stone bright 0.8 at -1.2 -0.68 times 9 0.3 0 jitter 0.05 chance 45 ring 2
        painted
      - rock 0.34 top 0.12 plant bright 1.15 at -1 -0.4 times 6 0.4 0 jitter 0.04 chance 85 painted
      - oval 0.08 top 0.05 clay bright 1.4 at -1.05 0.03 times 9 0.26 0 jitter 0.02 chance 70 painted
      - prism 0 0 -0.1 -0.08 -0.03 -0.06 -0.02 -0.17 0.03 -0.07 0.11 -0.11 top 0.07 plant bright 1.5
        edgeless at -1.05 0.02 times 9 0.26 0 jitter 0.02 painted
      - rock 0.35 smooth top 0.05 plant bright 1.1 at -1 0.4 times 6 0.4 0 jitter 0.02 painted
      - rock 0.19 smooth inlay plant bright 1.55 at -1 0.4 times 6 0.4 0 painted

interiors:
  veranda:
    floor: boards
    groups: [1 wall-bench, 1 barrel-table]
    clutter: [0-1 flower-pot|bucket]
