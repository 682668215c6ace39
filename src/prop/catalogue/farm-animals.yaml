# The beasts of stable, yard and fireside. Each has its head to the back, where its manger is.
props:
  horse:
    size: 0.5x1.6
    stands: floor
    solids:
      - prism 0 0.5 0.11 0.72 0 0.88 -0.09 0.72 smooth base 0.4 top 0.9 iron plan bright 0.45
      - prism -0.12 -0.34 0.12 -0.34 0.25 -0.16 0.19 0.16 0.28 0.46 0.12 0.66 -0.12 0.66 -0.28 0.46
        -0.19 0.16 -0.25 -0.16 smooth top 0.95 leather plan bright 0.9
      - prism -0.05 -0.82 0.05 -0.82 0.11 -0.56 0.07 -0.44 0.15 -0.12 -0.15 -0.12 -0.07 -0.44 -0.11
        -0.56 smooth base 0.8 top 1.25 plan bright 0.9
      - prism 0.04 -0.52 0.14 -0.58 0.09 -0.46 base 1.25 top 1.35 mirror plan bright 0.9
      - line 0 -0.54 0.01 -0.35 0 -0.14 thick 0.055 iron base 1.2 top 1.28 plan bright 0.45
      - box 0.46 0.3 round 0.05 base 0.8 top 0.98 linen at 0 0.1 chance 50 plan
      - line 0 0 0 0.001 thick 0.08 from 0.04 top 0.56 leather at 0.11 -0.13 times 2 0 0.62 mirror
        side
      - box 0.42 0.98 round 0.2 base 0.54 top 0.98 ball at 0 0.18 side
      - prism 0.12 0.14 -0.16 -0.04 -0.33 0.24 -0.55 0.1 -0.62 0.2 -0.39 0.47 -0.38 0.58 -0.3 0.48
        -0.16 0.42 upright deep 0.14 base 0.76 turn 90 at 0 -0.18
      - line 0 -0.44 0 -0.28 0 -0.1 thick 0.06 from 1.26 top 1 iron side
      - line 0 0.42 0.12 0.4 0.13 0 smooth upright deep 0.06 thick 0.08 base 0.42 turn 90 at 0 0.67
      - box 0.36 0.28 base 0.88 top 1 dome linen at 0 0.12 chance 50 side
      - oval 0.035 0.14 inlay edgeless linen at 0 -0.68 painted
      - line -0.06 -0.72 0.06 -0.72 thick 0.02 timber bright 0.6 painted
  white-horse:
    size: 0.5x1.6
    stands: floor
    solids:
      - prism 0 0.5 0.09 0.72 0 0.88 -0.11 0.72 smooth base 0.4 top 0.9 slate plan
      - prism -0.12 -0.34 0.12 -0.34 0.25 -0.16 0.19 0.16 0.28 0.46 0.12 0.66 -0.12 0.66 -0.28 0.46
        -0.19 0.16 -0.25 -0.16 smooth top 0.95 linen plan
      - prism -0.05 -0.82 0.05 -0.82 0.11 -0.56 0.07 -0.44 0.15 -0.12 -0.15 -0.12 -0.07 -0.44
        -0.11 -0.56 smooth base 0.8 top 1.25 plan
      - prism 0.04 -0.52 0.14 -0.58 0.09 -0.46 base 1.25 top 1.35 mirror plan
      - line 0 -0.54 0.01 -0.35 0 -0.14 thick 0.055 slate base 1.2 top 1.28 plan
      - box 0.46 0.32 round 0.04 base 0.8 top 0.98 cloth at 0 0.1 plan
      - box 0.22 0.28 round 0.09 base 0.98 top 1.06 leather at 0 0.1 plan
      - line 0 0 0 0.001 thick 0.08 from 0.04 top 0.56 linen at 0.11 -0.13 times 2 0 0.62 mirror
        side
      - box 0.42 0.98 round 0.2 base 0.54 top 0.98 ball at 0 0.18 side
      - prism 0.12 0.14 -0.16 -0.04 -0.33 0.24 -0.55 0.1 -0.62 0.2 -0.39 0.47 -0.38 0.58 -0.3 0.48
        -0.16 0.42 upright deep 0.14 base 0.76 turn 90 at 0 -0.18
      - line 0 -0.44 0 -0.28 0 -0.1 thick 0.06 from 1.26 top 1 slate side
      - line 0 0.42 0.12 0.4 0.13 0 smooth upright deep 0.06 thick 0.08 base 0.42 turn 90 at 0 0.67
      - box 0.4 0.32 base 0.84 top 1 dome velvet at 0 0.12 side
  black-horse:
    size: 0.5x1.6
    stands: floor
    solids:
      - prism 0 0.5 0.11 0.72 0 0.88 -0.09 0.72 smooth base 0.4 top 0.9 iron plan bright 0.65
      - prism -0.12 -0.34 0.12 -0.34 0.25 -0.16 0.19 0.16 0.28 0.46 0.12 0.66 -0.12 0.66 -0.28 0.46
        -0.19 0.16 -0.25 -0.16 smooth top 0.95 plan bright 0.65
      - prism -0.05 -0.82 0.05 -0.82 0.11 -0.56 0.07 -0.44 0.15 -0.12 -0.15 -0.12 -0.07 -0.44 -0.11
        -0.56 smooth base 0.8 top 1.25 plan bright 0.65
      - prism 0.04 -0.52 0.14 -0.58 0.09 -0.46 base 1.25 top 1.35 mirror plan bright 0.65
      - line 0 -0.5 0.01 -0.35 0 -0.14 thick 0.04 slate base 1.2 top 1.28 plan bright 0.4
      - box 0.46 0.32 round 0.04 base 0.8 top 0.98 cloth at 0 0.1 plan
      - box 0.22 0.28 round 0.09 base 0.98 top 1.06 leather at 0 0.1 plan
      - line 0 0 0 0.001 thick 0.08 from 0.04 top 0.56 iron at 0.11 -0.13 times 2 0 0.62 mirror side
      - box 0.42 0.98 round 0.2 base 0.54 top 0.98 ball at 0 0.18 side
      - prism 0.12 0.14 -0.16 -0.04 -0.33 0.24 -0.55 0.1 -0.62 0.2 -0.39 0.47 -0.38 0.58 -0.3 0.48
        -0.16 0.42 upright deep 0.14 base 0.76 turn 90 at 0 -0.18
      - line 0 -0.44 0 -0.28 0 -0.1 thick 0.06 from 1.26 top 1 slate side
      - line 0 0.42 0.12 0.4 0.13 0 smooth upright deep 0.06 thick 0.08 base 0.42 turn 90 at 0 0.67
      - box 0.4 0.32 base 0.84 top 1 dome velvet at 0 0.12 side
  donkey:
    size: 0.44x1.1
    stands: floor
    solids:
      - line 0 0.4 0.04 0.55 thick 0.04 iron top 0.6 plan
      - prism -0.14 -0.24 0.14 -0.24 0.23 0.08 0.19 0.46 -0.19 0.46 -0.23 0.08 smooth top 0.7 slate
        plan
      - prism -0.05 -0.58 0.05 -0.58 0.1 -0.38 0.06 -0.28 0.1 -0.08 -0.1 -0.08 -0.06 -0.28
        -0.1 -0.38
        smooth base 0.6 top 0.9 plan
      - oval 0.06 0.2 base 0.9 top 1.05 at 0.13 -0.31 turn -55 mirror plan
      - line 0 -0.34 0 0.36 thick 0.03 iron base 0.7 top 0.72 plan
      - line 0 0 0 0.001 thick 0.07 from 0.03 top 0.38 slate at 0.1 -0.1 times 2 0 0.42 mirror side
      - box 0.36 0.68 round 0.16 base 0.36 top 0.72 ball at 0 0.11 side
      - prism 0.04 0.04 -0.16 0 -0.26 0.17 -0.42 0.1 -0.47 0.19 -0.26 0.38 -0.17 0.36 upright deep
        0.13 base 0.56 turn 90 at 0 -0.1
      - oval 0.06 base 0.92 top 1.16 ball at 0.06 -0.32 mirror side
      - line 0 0.45 0 0.53 thick 0.04 from 0.62 top 0.3 iron side
  pony:
    size: 0.4x1.2
    stands: floor
    solids:
      - white-horse scale 0.76
      - rock 0.2 0.17 smooth base 0.7 top 0.73 iron edgeless at 0.06 0.32 plan
      - rock 0.12 smooth base 0.7 top 0.73 edgeless at -0.09 -0.1 plan
  pig:
    size: 0.4x0.8
    stands: floor
    solids:
      - line 0 0.3 0.06 0.38 0 0.42 smooth top 0.35 plan
      - oval 0.38 0.6 top 0.42 clay at 0 0.04 plan inked
      - box 0.1 0.1 round 0.02 base 0.15 top 0.28 at 0 -0.37 plan inked
      - oval 0.23 0.22 base 0.15 top 0.4 at 0 -0.25 plan inked
      - prism 0.04 -0.22 0.17 -0.32 0.14 -0.16 base 0.38 top 0.44 mirror plan inked
      - line 0 0 0 0.001 thick 0.07 from 0.03 top 0.13 clay at 0.1 -0.12 times 2 0 0.32 mirror side
      - oval 0.38 0.6 base 0.11 top 0.46 ball at 0 0.05 side
      - oval 0.25 base 0.17 top 0.42 ball at 0 -0.24 side
      - box 0.11 0.07 base 0.21 top 0.31 axle-y at 0 -0.38 side
      - oval 0.08 base 0.4 top 0.5 taper 0 at 0.08 -0.24 mirror side
      - line 0 0.34 0.05 0.4 0 0.42 smooth from 0.32 top 0.42 side
      - oval 0.38 0.6 top 0.42 ball clay bright 1.5 at 0 0.04 painted
      - box 0.11 0.1 round 0.03 base 0.2 top 0.25 clay bright 1.3 at 0 -0.37 painted
      - oval 0.23 0.22 base 0.3 top 0.35 ball clay bright 1.55 at 0 -0.25 painted
      - prism 0.04 -0.22 0.17 -0.32 0.14 -0.16 base 0.38 top 0.43 clay bright 1.3 mirror painted
  sheep:
    size: 0.46x0.78
    stands: floor
    solids:
      - oval 0.22 top 0.45 linen at 0.11 -0.1 times 3 0 0.18 mirror plan inked
      - oval 0.3 0.58 base 0.3 top 0.52 edgeless at 0 0.08 plan inked
      - oval 0.15 0.22 base 0.35 top 0.55 iron at 0 -0.28 plan inked
      - oval 0.3 0.06 base 0.5 top 0.54 at 0 -0.24 plan inked
      - line 0 0 0 0.001 thick 0.045 from 0.02 top 0.2 iron at 0.1 -0.08 times 2 0 0.32 mirror side
      - oval 0.44 0.6 base 0.18 top 0.56 ball linen at 0 0.08 side
      - oval 0.15 0.22 base 0.38 top 0.55 ball iron at 0 -0.29 side
      - line -0.12 0 0.12 0 thick 0.04 top 0.52 at 0 -0.25 side
      - line 0.13 -0.04 0.18 -0.15 thick 0.05 iron bright 0.6 top 0.2 mirror painted
      - line 0.11 0.26 0.14 0.42 thick 0.05 iron bright 0.6 top 0.2 mirror painted
      - oval 0.08 0.14 top 0.4 linen at 0 0.39 painted
      - oval 0.16 top 0.45 linen bright 0.88 at 0.115 -0.06 times 4 0 0.11 mirror painted
      - oval 0.3 0.54 base 0.3 top 0.52 linen dome edgeless at 0 0.1 painted
      - line -0.03 0 0 0.025 0.03 0 smooth thick 0.012 linen bright 0.65 edgeless top 0.52 at 0.06
        -0.02 times 4 0 0.09 mirror jitter 0.02 painted
      - prism 0.05 -0.26 0.13 -0.28 0.21 -0.22 0.12 -0.19 smooth top 0.54 iron bright 0.6 mirror
        painted
      - prism 0 -0.46 0.055 -0.42 0.1 -0.25 0.06 -0.15 -0.06 -0.15 -0.1 -0.25 -0.055 -0.42 smooth
        top 0.55 iron bright 0.6 painted
      - oval 0.13 0.1 base 0.55 top 0.58 linen at 0 -0.18 painted
      - oval 0.024 inlay linen edgeless at 0.048 -0.31 mirror painted
  goat:
    size: 0.3x0.76
    stands: floor
    solids:
      - oval 0.28 0.52 top 0.48 linen at 0 0.1 plan
      - oval 0.14 0.26 base 0.4 top 0.62 at 0 -0.24 plan
      - line 0.03 -0.24 0.06 -0.12 0.14 -0.07 smooth thick 0.035 iron base 0.62 top 0.72 mirror plan
      - line 0 0 0 0.001 thick 0.05 from 0.02 top 0.29 linen at 0.07 -0.04 times 2 0 0.3 mirror side
      - oval 0.26 0.52 base 0.27 top 0.52 ball at 0 0.1 side
      - prism 0.04 0.04 -0.1 0 -0.16 0.13 -0.25 0.03 -0.3 0.17 -0.16 0.28 -0.08 0.26 upright deep
        0.1 base 0.4 turn 90 at 0 -0.07
      - line 0.03 -0.2 0.04 -0.17 0.07 -0.06 smooth thick 0.03 from 0.68 top 0.82 timber mirror side
  dog:
    size: 0.36x0.76
    stands: floor
    underfoot: yes
    solids:
      - line 0 0.24 0.06 0.38 0.18 0.34 smooth thick 0.045 leather top 0.06 bright 1.25
      - box 0.06 0.22 round 0.03 top 0.06 at 0.1 -0.24 mirror bright 1.25
      - prism -0.12 -0.18 0.12 -0.18 0.1 0.06 0.2 0.2 0.08 0.32 -0.08 0.32 -0.2 0.2 -0.1 0.06 smooth
        top 0.22 dome bright 1.25
      - prism -0.03 -0.42 0.03 -0.42 0.11 -0.14 -0.11 -0.14 smooth base 0.15 top 0.3 plan bright
        1.25
      - oval 0.06 0.12 base 0.2 top 0.3 iron at 0.085 -0.18 turn -20 mirror plan bright 0.6
      - oval 0.18 base 0.16 top 0.34 ball leather at 0 -0.2 side
      - line 0 -0.29 0 -0.37 thick 0.075 top 0.23 side
      - oval 0.05 0.08 base 0.19 top 0.33 ball iron at 0.09 -0.17 mirror side
      - line -0.07 -0.11 0 -0.09 0.07 -0.11 thick 0.025 velvet top 0.3 painted
      - oval 0.04 inlay hollow at 0 -0.37 painted
  cat:
    size: 0.3x0.46
    stands: floor
    underfoot: yes
    solids:
      - line 0 0.14 0.13 0.24 0.16 0.05 smooth thick 0.04 iron top 0.04 inked
      - oval 0.18 0.28 top 0.16 at 0 0.04 plan inked
      - oval 0.14 0.12 base 0.1 top 0.22 at 0 -0.13 plan inked
      - prism 0.01 -0.17 0.07 -0.24 0.07 -0.13 base 0.2 top 0.26 mirror plan inked
      - oval 0.18 0.26 top 0.26 dome iron at 0 0.03 side
      - oval 0.15 base 0.19 top 0.33 ball at 0 -0.08 side
      - oval 0.06 base 0.31 top 0.39 taper 0 at 0.045 -0.08 mirror side
      - line 0 0.14 0.13 0.24 0.16 0.05 smooth thick 0.04 clay bright 1.3 top 0.04 painted
      - oval 0.18 0.28 top 0.16 ball clay bright 1.35 at 0 0.04 painted
      - line -0.05 0 0 0.015 0.05 0 thick 0.016 edgeless clay bright 0.8 times 3 0 0.055 painted
      - prism 0.01 -0.17 0.07 -0.24 0.07 -0.13 top 0.2 clay bright 1.2 mirror painted
      - oval 0.14 0.12 base 0.15 top 0.2 ball clay bright 1.45 at 0 -0.13 painted
  hen:
    size: 0.2x0.34
    stands: floor
    underfoot: yes
    solids:
      - prism 0 -0.16 0.12 -0.04 0.07 0.1 0 0.24 -0.07 0.1 -0.12 -0.04 smooth top 0.22 linen plan
        inked
      - oval 0.06 0.1 base 0.22 top 0.3 gold at 0 -0.13 plan inked
      - oval 0.18 0.24 base 0.02 top 0.2 ball linen side
      - prism 0 0 0.1 0.02 0.13 0.17 upright deep 0.03 base 0.1 turn 90 at 0 0.05
      - oval 0.09 base 0.17 top 0.29 ball at 0 -0.1 side
      - oval 0.03 0.07 base 0.28 top 0.33 dome velvet edgeless at 0 -0.1 side
      - line 0 -0.15 0 -0.18 thick 0.025 top 0.23 gold side
      - prism 0 0.05 0.07 0.2 0 0.17 -0.07 0.2 top 0.2 timber painted
      - oval 0.19 0.24 top 0.22 ball linen bright 1.1 painted
      - oval 0.19 0.24 top 0.22 ball clay bright 1.1 chance 55 painted
      - line 0.05 -0.05 0.07 0.02 0.03 0.09 smooth mirror painted
      - prism -0.02 -0.16 0 -0.21 0.02 -0.16 base 0.22 top 0.27 gold painted
      - oval 0.09 base 0.22 top 0.27 ball linen at 0 -0.12 painted
      - oval 0.035 0.08 base 0.28 top 0.33 edgeless velvet bright 1.6 at 0 -0.125 painted
  goose:
    size: 0.26x0.54
    stands: floor
    underfoot: yes
    solids:
      - prism -0.025 -0.22 0 -0.31 0.025 -0.22 base 0.4 top 0.44 gold plan
      - prism 0 -0.12 0.16 0 0.1 0.18 0 0.34 -0.1 0.18 -0.16 0 smooth top 0.3 linen plan
      - box 0.07 0.24 round 0.035 base 0.3 top 0.48 at 0 -0.12 plan
      - line 0 0 0 0.001 thick 0.03 from 0.01 top 0.09 gold at 0.04 0.06 mirror side
      - oval 0.24 0.4 base 0.07 top 0.29 ball linen at 0 0.07 side
      - line 0 0 -0.03 0.24 -0.07 0.25 upright deep 0.06 thick 0.065 base 0.24 turn 90 at 0 -0.1
      - line 0 -0.21 0 -0.27 thick 0.035 top 0.48 gold side
