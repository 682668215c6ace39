# What is met with deep in the rock.
props:
  ore-vein:
    size: 1.4x0.56
    stretches: width
    solids:
      - rock 1.4 0.66 top 0.25 slate taper 0.85
      - rock 0.6 0.5 base 0.2 top 0.5 stone at -0.24 -0.03 jitter 0.04 bright 0.75
      - rock 0.44 0.4 base 0.2 top 0.4 at 0.3 0.02 jitter 0.04 bright 0.8
      - prism -0.1 0.06 -0.06 -0.1 0.08 -0.18 0.11 0 0.02 0.12 base 0.4 top 0.58 glass at -0.36
        -0.06 times 3 0.33 0.02 jitter 0.06 taper 0.2 bright 1.25
      - rock 0.13 base 0.3 top 0.5 at -0.2 0.14 times 3 0.33 -0.03 jitter 0.06 chance 80 taper 0.2
  gold-vein:
    size: 1.4x0.56
    stretches: width
    solids:
      - rock 1.4 0.66 top 0.25 slate taper 0.85
      - rock 0.6 0.5 base 0.2 top 0.5 stone at -0.24 -0.03 jitter 0.04 bright 0.75
      - rock 0.44 0.4 base 0.2 top 0.4 at 0.3 0.02 jitter 0.04 bright 0.8
      - rock 0.2 base 0.4 top 0.58 gold at -0.36 -0.06 times 3 0.33 0.02 jitter 0.06 dome bright 1.2
      - rock 0.13 base 0.3 top 0.5 at -0.2 0.14 times 3 0.33 -0.03 jitter 0.06 chance 80 dome bright
        1.25
  great-nugget:
    size: 0.9
    stands: centre
    solids:
      - rock 1 0.8 top 0.4 gold plan
      - rock 0.5 0.4 base 0.4 top 0.55 at -0.08 -0.04 plan
      - rock 1 0.8 top 0.6 ball gold side
  nuggets:
    size: 0.4
    stands: floor
    underfoot: yes
    solids:
      - rock 0.17 top 0.08 gold at 0.1 0 ring 3 jitter 0.04 chance 90
  great-crystal:
    size: 1.8
    stands: centre
    light: {colour: "#c0a0ff", reach: 4.5}
    solids:
      - rock 1.7 top 0.15 slate bright 0.6
      - crystal at 0.2 0.5 turn -20 scale 1.1 ring 3 jitter 0.08
      - crystal at -0.3 0.3 turn 50 scale 1.6 ring 2 jitter 0.06
      - crystal at 0.1 -0.15 turn 165 scale 2.1
  menhir:
    size: 0.96x0.7
    solids:
      - rock 1.1 0.8 smooth top 0.01 plant edgeless
      - prism -0.4 -0.14 0.1 -0.26 0.42 -0.1 0.36 0.2 -0.3 0.24 top 1.2 iron plan inked
      - prism -0.32 -0.1 0.08 -0.19 0.3 -0.08 0.2 0.06 -0.24 0.08 base 1.2 top 1.6 stone plan inked
      - prism -0.38 0 0.38 0 0.4 0.6 0.26 1.36 0.02 1.6 -0.24 1.44 -0.34 0.8 upright deep 0.36 metal
      - line 0 0.5 0 1.15 0.14 1 0 0.85 0.14 0.7 upright at 0 0.18 ring 2
      - rock 0.96 0.62 top 1.2 stone bright 0.75 painted
      - rock 0.62 0.36 base 1.2 top 1.6 stone at -0.04 -0.05 painted
  lodestone:
    size: 1.26
    symbol: menhir
    stands: centre
    solids:
      - pick at 0 -0.44 scale 0.8 ring 3 jitter 0.04
      - sword at 0.42 -0.24 turn 150 scale 0.8 ring 3 jitter 0.04
      - rock 0.96 top 1.3 iron plan
      - rock 0.5 base 1.3 top 1.6 slate at -0.05 -0.05 plan
      - rock 0.96 top 1.3 slate side
      - line -0.1 0.3 0.04 0.85 0.07 0.95 -0.06 0.82 0.14 0.86 upright deep 0.02 thick 0.04 linen
        at 0 0.42 ring 3
  scrap-iron:
    size: 0.56x0.44
    stands: floor
    underfoot: yes
    solids:
      - line -0.26 0.1 0 -0.04 0.24 0.06 thick 0.06 iron top 0.05
      - box 0.26 0.16 top 0.06 metal at 0.06 -0.11 turn 25 jitter 0.04
      - oval 0.16 top 0.05 slate at -0.06 0.14 jitter 0.04 chance 70
  rust:
    size: 0.8x0.6
    stands: floor
    solids:
      - rock 0.86 0.64 smooth top 0.003 clay edgeless
      - oval 0.07 top 0.003 leather edgeless at 0.18 0 ring 4 jitter 0.08
  wire-nest:
    size: 1.7
    symbol: nest
    stands: centre
    solids:
      - rock 1.85 smooth top 0.25 clay taper 0.85
      - line -0.42 -0.5 0.08 -0.66 0.56 -0.6 thick 0.05 iron ring 8 jitter 0.06
      - oval 0.86 inlay leather
  ribcage:
    size: 3.7x1.7
    stands: centre
    solids:
      - prism 0 0 -0.04 -0.5 -0.34 -0.84 0.08 -0.58 0.16 0 0.08 0.58 -0.34 0.84 -0.04 0.5 top 0.9
        bone at -0.6 0 times 4 0.36 0 plan inked
      - box 0.22 0.24 round 0.06 top 0.95 at -1 0 times 9 0.23 0 plan inked
      - box 0.16 0.16 round 0.05 top 0.2 at -1.22 0.03 times 4 -0.18 0.07 plan inked
      - prism 0.92 -0.3 1.2 -0.42 1.85 -0.14 1.85 0.14 1.2 0.42 0.92 0.3 top 0.5 plan inked
      - oval 0.2 0.14 inlay hollow at 1.24 -0.2 times 2 0 0.4 plan inked
      - line -0.6 0 -0.86 0.4 -0.56 0.92 0 1 0.56 0.92 0.86 0.4 0.6 0 smooth upright deep 0.08
        thick 0.09 bone turn 90 at -0.6 0 times 4 0.38 0
      - line -0.75 0 0.7 0 thick 0.13 top 1.02 side
      - line -1.8 0.05 -1.3 0.1 -1.05 0.8 -0.75 1.02 smooth upright deep 0.1 thick 0.11
      - line 0.7 1.02 0.9 0.9 1 0.55 smooth upright deep 0.1 thick 0.13
      - prism 0.95 0 1.8 0 1.8 0.08 1.3 0.16 1.85 0.24 1.82 0.38 1.45 0.46 1.25 0.64 0.95 0.56
        upright deep 0.46
      - oval 0.18 upright base 0.33 hollow at 1.2 0.23
      - oval 0.18 upright base 0.33 at 1.2 -0.23 turn 180
      - rock 3.3 1.6 smooth top 0.005 earth edgeless bright 0.66 painted
      - prism -0.39 -0.04 -0.32 0.13 -0.4 0.3 -0.54 0.38 -0.46 0.27 -0.4 0.13 -0.45 -0.04 top 0.5
        bone bright 0.82 painted
      - prism -0.39 -0.04 -0.32 -0.21 -0.4 -0.38 -0.54 -0.46 -0.46 -0.35 -0.4 -0.21 -0.45 -0.04 top
        0.5 bone bright 1 painted
      - prism -0.2 -0.03 -0.14 0.21 -0.22 0.44 -0.4 0.55 -0.28 0.4 -0.22 0.21 -0.28 -0.03 top 0.5
        bone bright 1 painted
      - prism -0.2 -0.03 -0.14 -0.26 -0.22 -0.49 -0.4 -0.61 -0.28 -0.45 -0.22 -0.26 -0.28 -0.03 top
        0.5 bone bright 0.95 painted
      - prism -0.02 -0.01 0.04 0.15 -0.04 0.3 -0.17 0.38 -0.1 0.28 -0.04 0.15 -0.1 -0.01 top 0.5
        bone bright 0.95 painted
      - prism -0.02 -0.01 0.04 -0.29 -0.04 -0.57 -0.24 -0.71 -0.1 -0.52 -0.04 -0.29 -0.1 -0.01 top
        0.5 bone bright 0.82 painted
      - prism 0.15 0.01 0.22 0.32 0.14 0.63 -0.08 0.78 0.08 0.58 0.14 0.32 0.08 0.01 top 0.5 bone
        bright 0.82 painted
      - prism 0.15 0.01 0.22 -0.29 0.14 -0.6 -0.08 -0.76 0.08 -0.56 0.14 -0.29 0.08 0.01 top 0.5
        bone bright 1 painted
      - prism 0.33 0.03 0.4 0.34 0.32 0.65 0.1 0.81 0.26 0.61 0.32 0.34 0.27 0.03 top 0.5 bone
        bright 1 painted
      - prism 0.33 0.03 0.4 -0.28 0.32 -0.59 0.1 -0.75 0.26 -0.55 0.32 -0.28 0.27 0.03 top 0.5 bone
        bright 0.95 painted
      - prism 0.52 0.04 0.58 0.32 0.5 0.6 0.3 0.74 0.44 0.56 0.5 0.32 0.44 0.04 top 0.5 bone bright
        0.95 painted
      - prism 0.52 0.04 0.58 -0.11 0.5 -0.26 0.37 -0.34 0.44 -0.24 0.5 -0.11 0.44 0.04 top 0.5 bone
        bright 0.82 painted
      - prism 0.7 0.05 0.76 0.26 0.68 0.47 0.52 0.57 0.62 0.43 0.68 0.26 0.62 0.05 top 0.5 bone
        bright 0.82 painted
      - prism 0.7 0.05 0.76 -0.16 0.68 -0.37 0.52 -0.47 0.62 -0.34 0.68 -0.16 0.62 0.05 top 0.5 bone
        bright 1 painted
      - bone at -0.86 0.42 turn -50 scale 1.7 painted
      - bone at -0.58 0.72 turn 15 scale 1.3 painted
      - bone at -0.9 -0.4 turn 55 scale 1.7 painted
      - bone at -1.24 -0.6 turn -12 scale 1.3 painted
      - bone at 0.92 0.6 turn 35 scale 1.4 jitter 0.05 painted
      - prism -0.5 0 -0.58 -0.24 -0.78 -0.28 -0.74 -0.1 -0.88 -0.04 -0.74 0.04 -0.76 0.2 -0.58 0.16
        smooth top 0.3 bone bright 0.85 painted
      - prism 0.06 -0.04 0.06 0.04 0.02 0.05 -0.03 0.12 -0.03 0.05 -0.07 0.03 -0.07 -0.03 -0.03
        -0.05 -0.03 -0.12 0.02 -0.05 top 0.6 bone at -1.75 0.41 turn -38 scale 0.5 painted
      - prism 0.06 -0.04 0.06 0.04 0.02 0.05 -0.03 0.12 -0.03 0.05 -0.07 0.03 -0.07 -0.03 -0.03
        -0.05 -0.03 -0.12 0.02 -0.05 top 0.6 bone at -1.63 0.32 turn -36 scale 0.57 painted
      - prism 0.06 -0.04 0.06 0.04 0.02 0.05 -0.03 0.12 -0.03 0.05 -0.07 0.03 -0.07 -0.03 -0.03
        -0.05 -0.03 -0.12 0.02 -0.05 top 0.6 bone at -1.51 0.23 turn -33 scale 0.64 painted
      - prism 0.06 -0.04 0.06 0.04 0.02 0.05 -0.03 0.12 -0.03 0.05 -0.07 0.03 -0.07 -0.03 -0.03
        -0.05 -0.03 -0.12 0.02 -0.05 top 0.6 bone at -1.39 0.16 turn -30 scale 0.71 painted
      - prism 0.06 -0.04 0.06 0.04 0.02 0.05 -0.03 0.12 -0.03 0.05 -0.07 0.03 -0.07 -0.03 -0.03
        -0.05 -0.03 -0.12 0.02 -0.05 top 0.6 bone at -1.26 0.09 turn -26 scale 0.78 painted
      - prism 0.06 -0.04 0.06 0.04 0.02 0.05 -0.03 0.12 -0.03 0.05 -0.07 0.03 -0.07 -0.03 -0.03
        -0.05 -0.03 -0.12 0.02 -0.05 top 0.6 bone at -1.13 0.03 turn -20 scale 0.85 painted
      - prism 0.06 -0.04 0.06 0.04 0.02 0.05 -0.03 0.12 -0.03 0.05 -0.07 0.03 -0.07 -0.03 -0.03
        -0.05 -0.03 -0.12 0.02 -0.05 top 0.6 bone at -0.99 -0.01 turn -14 scale 0.92 painted
      - prism 0.06 -0.04 0.06 0.04 0.02 0.05 -0.03 0.12 -0.03 0.05 -0.07 0.03 -0.07 -0.03 -0.03
        -0.05 -0.03 -0.12 0.02 -0.05 top 0.6 bone at -0.85 -0.04 turn -7 scale 0.99 painted
      - prism 0.06 -0.04 0.06 0.04 0.02 0.05 -0.03 0.12 -0.03 0.05 -0.07 0.03 -0.07 -0.03 -0.03
        -0.05 -0.03 -0.12 0.02 -0.05 top 0.6 bone at -0.71 -0.05 turn 0 scale 1.06 painted
      - prism 0.06 -0.04 0.06 0.04 0.02 0.05 -0.03 0.12 -0.03 0.05 -0.07 0.03 -0.07 -0.03 -0.03
        -0.05 -0.03 -0.12 0.02 -0.05 top 0.6 bone at -0.56 -0.05 turn 2 scale 1.13 painted
      - prism 0.06 -0.04 0.06 0.04 0.02 0.05 -0.03 0.12 -0.03 0.05 -0.07 0.03 -0.07 -0.03 -0.03
        -0.05 -0.03 -0.12 0.02 -0.05 top 0.6 bone at -0.41 -0.04 turn 4 scale 1.15 painted
      - prism 0.06 -0.04 0.06 0.04 0.02 0.05 -0.03 0.12 -0.03 0.05 -0.07 0.03 -0.07 -0.03 -0.03
        -0.05 -0.03 -0.12 0.02 -0.05 top 0.6 bone at -0.26 -0.03 turn 5 scale 1.15 painted
      - prism 0.06 -0.04 0.06 0.04 0.02 0.05 -0.03 0.12 -0.03 0.05 -0.07 0.03 -0.07 -0.03 -0.03
        -0.05 -0.03 -0.12 0.02 -0.05 top 0.6 bone at -0.1 -0.01 turn 6 scale 1.15 painted
      - prism 0.06 -0.04 0.06 0.04 0.02 0.05 -0.03 0.12 -0.03 0.05 -0.07 0.03 -0.07 -0.03 -0.03
        -0.05 -0.03 -0.12 0.02 -0.05 top 0.6 bone at 0.07 0.01 turn 6 scale 1.15 painted
      - prism 0.06 -0.04 0.06 0.04 0.02 0.05 -0.03 0.12 -0.03 0.05 -0.07 0.03 -0.07 -0.03 -0.03
        -0.05 -0.03 -0.12 0.02 -0.05 top 0.6 bone at 0.23 0.02 turn 5 scale 1.15 painted
      - prism 0.06 -0.04 0.06 0.04 0.02 0.05 -0.03 0.12 -0.03 0.05 -0.07 0.03 -0.07 -0.03 -0.03
        -0.05 -0.03 -0.12 0.02 -0.05 top 0.6 bone at 0.4 0.04 turn 4 scale 1.15 painted
      - prism 0.06 -0.04 0.06 0.04 0.02 0.05 -0.03 0.12 -0.03 0.05 -0.07 0.03 -0.07 -0.03 -0.03
        -0.05 -0.03 -0.12 0.02 -0.05 top 0.6 bone at 0.58 0.05 turn 2 scale 1.15 painted
      - prism 0.06 -0.04 0.06 0.04 0.02 0.05 -0.03 0.12 -0.03 0.05 -0.07 0.03 -0.07 -0.03 -0.03
        -0.05 -0.03 -0.12 0.02 -0.05 top 0.6 bone at 0.75 0.05 turn -1 scale 1.15 painted
      - prism 0.06 -0.04 0.06 0.04 0.02 0.05 -0.03 0.12 -0.03 0.05 -0.07 0.03 -0.07 -0.03 -0.03
        -0.05 -0.03 -0.12 0.02 -0.05 top 0.6 bone at 0.94 0.04 turn -3 scale 1.15 painted
      - prism 0.12 -0.26 0.3 -0.36 0.36 -0.56 0.42 -0.34 0.24 -0.14 top 0.4 bone bright 0.62 at 1.36
        0.04 turn -84 painted
      - prism -0.12 -0.26 -0.3 -0.36 -0.36 -0.56 -0.42 -0.34 -0.24 -0.14 top 0.4 bone bright 0.62 at
        1.36 0.04 turn -84 painted
      - prism 0.14 0.08 0.21 0.15 0.14 0.17 0.19 0.24 0.12 0.26 0.17 0.33 0.11 0.35 0.16 0.47 0.06
        0.42 top 0.3 bone bright 1.15 at 1.36 0.04 turn -84 painted
      - prism -0.14 0.08 -0.21 0.15 -0.14 0.17 -0.19 0.24 -0.12 0.26 -0.17 0.33 -0.11 0.35 -0.16
        0.47 -0.06 0.42 top 0.3 bone bright 1.15 at 1.36 0.04 turn -84 painted
      - prism 0 -0.3 0.13 -0.33 0.25 -0.2 0.27 -0.04 0.16 0.08 0.11 0.26 0.12 0.4 0.06 0.48 0 0.49
        -0.06 0.48 -0.12 0.4 -0.11 0.26 -0.16 0.08 -0.27 -0.04 -0.25 -0.2 -0.13 -0.33 top 0.5 bone
        at 1.36 0.04 turn -84 painted
      - prism 0.07 0.02 0.1 -0.11 0.2 -0.15 0.2 -0.04 inlay hollow at 1.36 0.04 turn -84 painted
      - prism -0.07 0.02 -0.1 -0.11 -0.2 -0.15 -0.2 -0.04 inlay hollow at 1.36 0.04 turn -84 painted
      - prism 0.025 0.42 0.035 0.31 0.075 0.39 inlay hollow edgeless at 1.36 0.04 turn -84 painted
      - prism -0.025 0.42 -0.035 0.31 -0.075 0.39 inlay hollow edgeless at 1.36 0.04 turn -84
        painted
      - line 0 0.26 0.01 -0.08 -0.04 -0.16 0.02 -0.28 bone at 1.36 0.04 turn -84 painted
  small-ribcage:
    size: 2.6x1.2
    solids:
      - ribcage scale 0.7
  ammonite:
    size: 0.54
    stands: floor
    solids:
      - oval 0.54 top 0.05 stone
      - line 0.27 0 0.14 0.22 -0.16 0.18 -0.18 -0.12 0.08 -0.16 0.12 0.06 -0.04 0.08 -0.03 -0.02
        smooth
  worm-track:
    size: 2.9x0.96
    stands: centre
    stretches: width
    solids:
      - box 2.9 0.94 round 0.3 top 0.004 metal edgeless
      - line -0.08 -0.45 0.2 0 -0.08 0.45 smooth every 0.3
  great-tooth:
    size: 0.36x0.7
    stands: floor
    underfoot: yes
    solids:
      - prism -0.17 -0.3 0.15 -0.34 0.16 0.04 -0.06 0.36 -0.07 0.02 top 0.14 bone
      - line -0.14 -0.2 0.15 -0.23
  round-stones:
    size: 0.96x0.34
    stands: floor
    underfoot: yes
    solids:
      - oval 0.27 top 0.2 slate at -0.33 0 times 3 0.33 0 jitter 0.03 ball
  stepping-stones:
    size: 1.9x0.7
    stands: floor
    underfoot: yes
    solids:
      - rock 2.15 0.8 smooth top 0.003 earth edgeless
      - rock 0.36 smooth top 0.08 stone at -0.72 0 times 5 0.36 0 jitter 0.05 taper 0.85
  stone-mastiff:
    size: 0.5x0.96
    symbol: statue
    stands: floor
    solids:
      - box 0.12 0.4 round 0.06 top 0.15 slate at 0.17 0.28 mirror plan
      - oval 0.44 0.74 top 0.45 at 0 -0.1 plan
      - box 0.15 0.2 round 0.05 base 0.4 top 0.55 stone at 0 0.34 plan
      - oval 0.3 base 0.4 top 0.65 at 0 0.18 plan
      - box 0.48 0.94 top 0.1 stone side
      - prism -0.42 0 0.3 0 0.3 0.07 0.2 0.1 0.24 0.5 0.04 0.62 -0.12 0.42 -0.36 0.24 upright
        deep 0.28 base 0.1 metal turn 90
      - oval 0.32 base 0.6 top 0.9 ball at 0 0.17 side
      - box 0.17 0.16 base 0.64 top 0.77 slate at 0 0.38 side
      - oval 0.1 base 0.84 top 0.98 taper 0 at 0.1 0.13 mirror side
  glowcaps:
    size: 0.86
    symbol: mushroom
    light: {colour: "#58ccff", reach: 2.6}
    solids:
      - turned 0.05 0 0.05 0.4 0.26 0.4 0.1 0.55 plant at -0.13 -0.11 inked
      - turned 0.04 0 0.04 0.25 0.17 0.25 0.06 0.35 glow at 0.24 0.08 jitter 0.03 inked
      - oval 0.22 top 0.2 plant at -0.06 0.29 jitter 0.05 chance 80 inked
      - rock 0.9 0.8 smooth top 0.01 water edgeless bright 0.7 painted
      - oval 0.085 top 0.03 glow at 0.12 0.36 ring 7 jitter 0.06 chance 75 painted
      - oval 0.16 top 0.04 glow at -0.18 0.2 ring 3 jitter 0.08 chance 75 painted
      - oval 0.2 base 0.04 top 0.05 glow bright 1.1 at 0.02 0.2 jitter 0.04 chance 70 painted
      - oval 0.25 base 0.04 top 0.05 glow bright 1.15 at 0.18 -0.02 jitter 0.07 chance 80 painted
      - oval 0.33 base 0.04 top 0.05 glow bright 1.2 at -0.1 -0.09 painted
      - oval 0.05 inlay linen edgeless bright 1.3 at -0.17 -0.13 times 2 0.11 -0.04 jitter 0.015
        painted
      - oval 0.035 inlay linen edgeless bright 1.3 at -0.07 -0.02 jitter 0.015 painted
  giant-mushroom:
    size: 1.26
    symbol: mushroom
    stands: floor
    underfoot: no
    solids:
      - turned 0.16 0 0.13 0.9 0.6 0.9 0 1.3 clay plan inked
      - oval 0.2 0.16 inlay linen at 0 -0.37 ring 5 jitter 0.05 plan inked
      - oval 0.24 inlay jitter 0.05 plan inked
      - turned 0.22 0 0.15 0.2 0.13 0.9 linen side
      - oval 1.2 base 0.9 top 1.32 dome clay side
      - oval 0.17 inlay top 1.22 linen at 0 -0.38 ring 5 side
      - oval 0.2 inlay top 1.32 side
      - oval 1.22 base 0.1 top 0.9 linen bright 0.9 painted
      - oval 1.14 base 0.9 top 1.3 dome velvet bright 1.35 painted
      - oval 0.7 inlay velvet edgeless bright 1.55 at -0.06 -0.07 painted
      - oval 0.17 0.13 inlay linen at 0 -0.33 ring 5 jitter 0.05 painted
      - oval 0.08 0.06 inlay linen edgeless at 0.27 -0.38 ring 7 jitter 0.03 painted
      - oval 0.16 inlay linen jitter 0.06 painted
  salt-pillar:
    size: 0.86
    symbol: pillar
    solids:
      - rock 0.96 top 0.25 linen
      - prism 0.15 -0.26 0.3 0 0.15 0.26 -0.15 0.26 -0.3 0 -0.15 -0.26 top 1.86 slate plan inked
      - prism 0.15 -0.26 0.3 0 0.15 0.26 -0.15 0.26 -0.3 0 -0.15 -0.26 base 0.25 top 1.86 taper 0.75
        linen side
      - box 0.16 0.16 top 0.55 taper 0.3 glass at 0.33 0.1 ring 3 side
      - prism 0.15 -0.26 0.3 0 0.15 0.26 -0.15 0.26 -0.3 0 -0.15 -0.26 base 0.25 top 1.86 linen
        bright 1.15 painted
      - box 0.14 0.14 base 0.25 top 0.5 glass bright 1.4 at 0.33 0.1 turn 20 ring 3 painted
  cut-blocks:
    size: 0.9x0.7
    stands: floor
    solids:
      - box 0.5 0.36 top 0.35 stone at -0.18 -0.15 turn -4
      - box 0.34 0.5 top 0.35 at 0.27 -0.06 turn 7
      - box 0.44 0.28 top 0.3 metal at -0.14 0.2 turn 9 chance 80 inked
      - box 0.44 0.28 top 0.3 at -0.14 0.2 turn 9 chance 80 stone bright 0.9 painted
  steam-vent:
    size: 0.8
    stands: floor
    underfoot: yes
    solids:
      - prism -0.42 0.3 -0.2 0.1 0.04 0.16 0.4 0.04 0.16 0.34 -0.1 0.28 top 0.01 hollow
      - prism -0.08 0.18 -0.3 -0.02 -0.12 -0.1 -0.16 -0.4 0.1 -0.3 0.36 -0.4 0.36 -0.12 0.12 -0.06
        0.1 0.18 smooth base 0.1 top 0.6 linen plan
      - line -0.04 -0.16 0.06 -0.24 0.2 -0.2 smooth plan
      - oval 0.16 base 0.08 top 0.24 ball linen at 0 0.18 side
      - oval 0.28 base 0.26 top 0.52 ball at 0.06 0.08 side
      - oval 0.44 base 0.52 top 0.88 ball at -0.04 -0.06 side
  fissure:
    size: 1.8x0.9
    symbol: pit
    stands: centre
    solids:
      - rock 1.95 1 smooth top 0.003 straw edgeless
      - prism -0.88 0.1 -0.45 -0.1 -0.2 -0.3 0.15 -0.14 0.5 -0.26 0.88 -0.12 0.5 0.04 0.24 0.3
        -0.12 0.16 -0.42 0.24 inlay hollow
      - rock 0.2 0.14 top 0.08 slate at -0.5 -0.22 times 4 0.34 -0.04 jitter 0.05 ring 2 chance 70
        painted
  sink-hole:
    size: 1.9
    symbol: pit
    stands: centre
    underfoot: no
    solids:
      - rock 2.15 top 0.06 earth
      - line 0 -0.6 0.04 -0.88 ring 9 jitter 0.04 inked
      - rock 1.5 inlay hollow inked
      - rock 1.75 inlay earth bright 0.55 painted
      - rock 1.45 inlay hollow painted
      - rock 0.3 0.22 top 0.12 stone bright 0.75 at 0 -0.82 ring 11 jitter 0.07 chance 75 painted
  towels:
    size: 0.8
    stands: floor
    solids:
      - rock 0.86 0.74 top 0.4 slate taper 0.9
      - box 0.24 0.6 inlay linen at -0.14 0.04 turn 12
      - box 0.22 0.5 inlay straw at 0.17 0.08 turn -14
  fern:
    size: 0.76
    symbol: plant
    stands: floor
    underfoot: yes
    solids:
      - prism 0 0 0.09 -0.14 0.05 -0.17 0.08 -0.26 0 -0.4 -0.08 -0.26 -0.05 -0.17 -0.09 -0.14 top
        0.35 plant ring 6 jitter 0.02 plan inked
      - prism 0.02 0 0.05 0.3 0.18 0.46 0.32 0.42 0.38 0.26 0.26 0.32 0.15 0.24 upright plant
        turn 10 ring 7
      - prism 0 0 0.01 -0.03 0.09 -0.08 0.02 -0.1 0.11 -0.16 0.02 -0.18 0.11 -0.23 0.03 -0.25 0.11
        -0.31 0.05 -0.33 0.11 -0.38 0.07 -0.4 0.11 -0.46 0.09 -0.5 0.04 -0.46 0.04 -0.4 0 -0.38 0.02
        -0.33 -0.04 -0.31 0.01 -0.25 -0.07 -0.23 0 -0.18 -0.09 -0.16 -0.01 -0.1 -0.08 -0.08 -0.01
        -0.03 inlay top 0.2 plant edgeless bright 0.62 ring 7 jitter 0.02 chance 92 painted
      - prism 0 0 0.01 -0.02 0.07 -0.07 0.01 -0.09 0.08 -0.14 0 -0.15 0.06 -0.2 0 -0.22 0.04 -0.27
        -0.02 -0.29 0.01 -0.34 -0.03 -0.35 -0.03 -0.4 -0.07 -0.44 -0.08 -0.4 -0.05 -0.35 -0.08 -0.34
        -0.04 -0.29 -0.09 -0.27 -0.03 -0.22 -0.09 -0.2 -0.02 -0.15 -0.09 -0.14 -0.01 -0.09 -0.08
        -0.07 -0.01 -0.02 inlay top 0.35 plant edgeless bright 1.25 turn 26 ring 6 painted
      - line 0 0 -0.015 -0.21 -0.05 -0.38 smooth thick 0.011 plant edgeless bright 0.7 turn 26 ring
        6 painted
  roots:
    size: 0.9x0.56
    underfoot: yes
    solids:
      - line -0.1 -0.28 -0.14 0 -0.42 0.16 smooth thick 0.07 leather top 0.08 jitter 0.03 inked
      - line 0.02 -0.28 0.1 0 -0.04 0.28 smooth thick 0.06 jitter 0.03 inked
      - line 0.12 -0.28 0.24 -0.06 0.44 0 smooth thick 0.05 jitter 0.03 inked
      - rock 0.9 0.44 smooth top 0.003 earth bright 0.55 edgeless at 0 -0.08 painted
      - line 0.05 -0.1 0.12 0.02 0.08 0.14 0.16 0.26 smooth thick 0.02 edgeless leather bright 0.6
        top 0.02 jitter 0.02 painted
      - line -0.2 -0.16 -0.2 0 -0.1 0.08 -0.12 0.22 smooth thick 0.02 edgeless leather bright 0.6
        top 0.02 jitter 0.02 painted
      - line -0.3 -0.24 -0.14 -0.02 0.1 0.02 0.3 0.16 0.42 0.14 smooth thick 0.035 leather bright
        0.7 top 0.04 painted
      - prism -0.46 -0.3 -0.3 -0.3 -0.16 -0.18 0.04 -0.2 0.24 -0.08 0.47 -0.1 0.24 -0.02 0.02 -0.11
        -0.2 -0.07 smooth top 0.08 leather bright 0.8 painted
      - rock 0.34 0.2 smooth top 0.01 plant edgeless at -0.25 -0.16 jitter 0.05 painted
      - oval 0.09 0.05 top 0.1 plant turn 40 at -0.05 -0.08 times 4 0.11 0.03 jitter 0.07 painted
  fallen-tree:
    size: 1.9x1.2
    symbol: tree
    stands: floor
    solids:
      - line 0 0 -0.3 -0.34 0 0 -0.38 0 0 0 -0.26 0.36 thick 0.06 leather top 0.2 at -0.56 0 plan
      - box 1 0.24 round 0.06 top 0.3 timber at -0.14 0 axle-x
      - tree at 0.42 0 scale 0.9 plan
      - line 0 0 0 0.5 0 0 0.36 0.3 0 0 -0.36 0.32 0 0 0.42 -0.1 0 0 -0.42 -0.1 upright deep 0.04
        base 0.15 thick 0.06 leather turn 90 at -0.68 0
      - rock 0.7 smooth top 0.55 ball plant at 0.48 -0.24 times 2 0 0.5 side
      - rock 0.6 smooth base 0.25 top 0.75 ball at 0.64 0 side

groups:
  rock-pile:
    size: 2x1
    pieces:
      - boulder at -0.4 0.55 vary 180
      - rubble at 0.42 0.55 vary 180 dressing
  rock-fall:
    place: floor
    size: 2x2
    pieces:
      - spoil-heap vary 180
      - boulder at 0.4 0.3 jitter 0.15 vary 180 dressing
  crystal-bed:
    size: 1-2x1
    pieces:
      - crystals every 0.9 at 0 0.56 jitter 0.06 vary 180
  mushroom-patch:
    size: 1-2x1
    pieces:
      - mushroom every 0.9 at 0 0.55 jitter 0.06 vary 180
      - toadstools at 0.1 0.9 vary 180 chance 60
  glowcap-patch:
    size: 1-3x1
    pieces:
      - glowcaps every 0.9 at 0 0.58 jitter 0.06 vary 180
