# The beasts of stable, yard and fireside. Each has its head to the back, where its manger is.
props:
  horse:
    size: 0.5x1.6
    stands: floor
    solids:
      - prism 0 0.5 0.11 0.72 0 0.88 -0.09 0.72 smooth base 0.4 top 0.9 iron
      - prism -0.12 -0.34 0.12 -0.34 0.25 -0.16 0.19 0.16 0.28 0.46 0.12 0.66 -0.12 0.66 -0.28 0.46
        -0.19 0.16 -0.25 -0.16 smooth top 0.95 leather
      - prism -0.05 -0.82 0.05 -0.82 0.11 -0.56 0.07 -0.44 0.15 -0.12 -0.15 -0.12 -0.07 -0.44
        -0.11 -0.56 smooth base 0.8 top 1.25
      - prism 0.04 -0.52 0.14 -0.58 0.09 -0.46 base 1.25 top 1.35 mirror
      - line 0 -0.54 0.01 -0.35 0 -0.14 thick 0.055 iron base 1.2 top 1.28
      - box 0.46 0.3 round 0.05 base 0.8 top 0.98 linen at 0 0.1 chance 50
  white-horse:
    size: 0.5x1.6
    stands: floor
    solids:
      - prism 0 0.5 0.09 0.72 0 0.88 -0.11 0.72 smooth base 0.4 top 0.9 slate
      - prism -0.12 -0.34 0.12 -0.34 0.25 -0.16 0.19 0.16 0.28 0.46 0.12 0.66 -0.12 0.66 -0.28 0.46
        -0.19 0.16 -0.25 -0.16 smooth top 0.95 linen
      - prism -0.05 -0.82 0.05 -0.82 0.11 -0.56 0.07 -0.44 0.15 -0.12 -0.15 -0.12 -0.07 -0.44
        -0.11 -0.56 smooth base 0.8 top 1.25
      - prism 0.04 -0.52 0.14 -0.58 0.09 -0.46 base 1.25 top 1.35 mirror
      - line 0 -0.54 0.01 -0.35 0 -0.14 thick 0.055 slate base 1.2 top 1.28
      - box 0.46 0.32 round 0.04 base 0.8 top 0.98 cloth at 0 0.1
      - box 0.22 0.28 round 0.09 base 0.98 top 1.06 leather at 0 0.1
  black-horse:
    size: 0.5x1.6
    stands: floor
    solids:
      - prism 0 0.5 0.11 0.72 0 0.88 -0.09 0.72 smooth base 0.4 top 0.9 iron
      - prism -0.12 -0.34 0.12 -0.34 0.25 -0.16 0.19 0.16 0.28 0.46 0.12 0.66 -0.12 0.66 -0.28 0.46
        -0.19 0.16 -0.25 -0.16 smooth top 0.95
      - prism -0.05 -0.82 0.05 -0.82 0.11 -0.56 0.07 -0.44 0.15 -0.12 -0.15 -0.12 -0.07 -0.44
        -0.11 -0.56 smooth base 0.8 top 1.25
      - prism 0.04 -0.52 0.14 -0.58 0.09 -0.46 base 1.25 top 1.35 mirror
      - line 0 -0.5 0.01 -0.35 0 -0.14 thick 0.04 slate base 1.2 top 1.28
      - box 0.46 0.32 round 0.04 base 0.8 top 0.98 cloth at 0 0.1
      - box 0.22 0.28 round 0.09 base 0.98 top 1.06 leather at 0 0.1
  donkey:
    size: 0.44x1.1
    stands: floor
    solids:
      - line 0 0.4 0.04 0.55 thick 0.04 iron top 0.6
      - prism -0.14 -0.24 0.14 -0.24 0.23 0.08 0.19 0.46 -0.19 0.46 -0.23 0.08 smooth top 0.7 slate
      - prism -0.05 -0.58 0.05 -0.58 0.1 -0.38 0.06 -0.28 0.1 -0.08 -0.1 -0.08 -0.06 -0.28
        -0.1 -0.38
        smooth base 0.6 top 0.9
      - oval 0.06 0.2 base 0.9 top 1.05 at 0.13 -0.31 turn -55 mirror
      - line 0 -0.34 0 0.36 thick 0.03 iron base 0.7 top 0.72
  pony:
    size: 0.4x1.2
    stands: floor
    solids:
      - white-horse scale 0.76
      - rock 0.2 0.17 smooth base 0.7 top 0.73 iron edgeless at 0.06 0.32
      - rock 0.12 smooth base 0.7 top 0.73 edgeless at -0.09 -0.1
  pig:
    size: 0.4x0.8
    stands: floor
    solids:
      - line 0 0.3 0.06 0.38 0 0.42 smooth top 0.35
      - oval 0.38 0.6 top 0.42 clay at 0 0.04
      - box 0.1 0.1 round 0.02 base 0.15 top 0.28 at 0 -0.37
      - oval 0.23 0.22 base 0.15 top 0.4 at 0 -0.25
      - prism 0.04 -0.22 0.17 -0.32 0.14 -0.16 base 0.38 top 0.44 mirror
  sheep:
    size: 0.46x0.78
    stands: floor
    solids:
      - oval 0.22 top 0.45 linen at 0.11 -0.1 times 3 0 0.18 mirror
      - oval 0.3 0.58 base 0.3 top 0.52 edgeless at 0 0.08
      - oval 0.15 0.22 base 0.35 top 0.55 iron at 0 -0.28
      - oval 0.3 0.06 base 0.5 top 0.54 at 0 -0.24
  goat:
    size: 0.3x0.76
    stands: floor
    solids:
      - oval 0.28 0.52 top 0.48 linen at 0 0.1
      - oval 0.14 0.26 base 0.4 top 0.62 at 0 -0.24
      - line 0.03 -0.24 0.06 -0.12 0.14 -0.07 smooth thick 0.035 iron base 0.62 top 0.72 mirror
  dog:
    size: 0.36x0.76
    stands: floor
    underfoot: yes
    solids:
      - line 0 0.24 0.06 0.38 0.18 0.34 smooth thick 0.045 leather top 0.06
      - box 0.06 0.22 round 0.03 top 0.06 at 0.1 -0.24 mirror
      - prism -0.12 -0.18 0.12 -0.18 0.1 0.06 0.2 0.2 0.08 0.32 -0.08 0.32 -0.2 0.2 -0.1 0.06 smooth
        top 0.22
      - prism -0.03 -0.42 0.03 -0.42 0.11 -0.14 -0.11 -0.14 smooth base 0.15 top 0.3
      - oval 0.06 0.12 base 0.2 top 0.3 iron at 0.085 -0.18 turn -20 mirror
  cat:
    size: 0.3x0.46
    stands: floor
    underfoot: yes
    solids:
      - line 0 0.14 0.13 0.24 0.16 0.05 smooth thick 0.04 iron top 0.04
      - oval 0.18 0.28 top 0.16 at 0 0.04
      - oval 0.14 0.12 base 0.1 top 0.22 at 0 -0.13
      - prism 0.01 -0.17 0.07 -0.24 0.07 -0.13 base 0.2 top 0.26 mirror
  hen:
    size: 0.2x0.34
    stands: floor
    underfoot: yes
    solids:
      - prism 0 -0.16 0.12 -0.04 0.07 0.1 0 0.24 -0.07 0.1 -0.12 -0.04 smooth top 0.22 linen
      - oval 0.06 0.1 base 0.22 top 0.3 gold at 0 -0.13
  goose:
    size: 0.26x0.54
    stands: floor
    underfoot: yes
    solids:
      - prism -0.025 -0.22 0 -0.31 0.025 -0.22 base 0.4 top 0.44 gold
      - prism 0 -0.12 0.16 0 0.1 0.18 0 0.34 -0.1 0.18 -0.16 0 smooth top 0.3 linen
      - box 0.07 0.24 round 0.035 base 0.3 top 0.48 at 0 -0.12
