# Carved figures, and the masons' work that makes them.
props:
  carved-figure:
    size: 0.7x0.5
    solids:
      - oval 0.11 0.2 base 0.3 top 0.38 slate edgeless at 0.08 0.15 mirror plan inked
      - prism 0 -0.2 0.3 -0.16 0.38 0.02 0.32 0.2 0.2 0.16 0.19 0.06 0 0.12 -0.19 0.06 -0.2 0.16
        -0.32 0.2 -0.38 0.02 -0.3 -0.16 smooth base 0.3 top 1.3 slate plan inked
      - oval 0.27 0.3 base 1.3 top 1.55 stone at 0 -0.02 plan inked
      - turned 0.21 0.3 0.125 0.95 0.175 1.19 0.14 1.27 0.05 1.31 stone staves side
      - line 0.18 -0.02 0.24 0.05 0.04 0.2 thick 0.085 from 1.21 top 0.88 mirror side
      - oval 0.21 base 1.31 top 1.56 ball at 0 0.01 side
      - prism 0 -0.37 0.08 -0.33 0.16 -0.35 0.21 -0.28 0.3 -0.26 0.3 -0.16 0.33 -0.08 0.25 0.04 0.13
        0.14 -0.13 0.14 -0.25 0.04 -0.33 -0.08 -0.3 -0.16 -0.3 -0.26 -0.21 -0.28 -0.16 -0.35 -0.08
        -0.33 base 0.3 top 1.1 stone bright 0.72 painted
      - prism 0.02 -0.1 0.08 -0.33 0.13 -0.34 inlay stone edgeless bright 0.45 mirror painted
      - prism 0.1 -0.08 0.21 -0.28 0.26 -0.27 inlay stone edgeless bright 0.45 mirror painted
      - prism 0.03 0.1 0.13 0.1 0.14 0.24 0.1 0.29 0.05 0.25 base 0.3 top 0.38 stone bright 0.8
        mirror painted
      - prism 0 -0.16 0.2 -0.14 0.29 -0.08 0.32 0.04 0.29 0.17 0.07 0.3 0 0.31 -0.07 0.3 -0.29 0.17
        -0.32 0.04 -0.29 -0.08 -0.2 -0.14 base 1 top 1.2 stone bright 1.22 painted
      - prism 0 0.1 0.19 0.04 0.2 0.12 0 0.23 -0.2 0.12 -0.19 0.04 inlay stone bright 0.42 painted
      - line 0.2 -0.13 0.19 0.04 stone mirror painted
      - line 0.1 0.18 0.14 0.26 stone mirror painted
      - oval 0.28 0.29 inlay stone edgeless bright 0.55 top 1.2 at 0 -0.025 painted
      - prism -0.03 0.06 0.03 0.06 0 0.125 base 1.35 top 1.45 stone bright 1.4 painted
      - oval 0.2 0.22 base 1.3 top 1.55 dome stone bright 1.45 at 0 -0.025 painted
  stone-sentry:
    size: 0.8
    symbol: statue
    solids:
      - box 0.8 0.8 top 0.3 stone bright 0.8 inked
      - line 0.26 0.06 0.26 0.36 thick 0.05 iron top 1.4 plan inked
      - prism 0.26 0.54 0.33 0.36 0.26 0.3 0.19 0.36 base 1.3 top 1.4 plan inked
      - carved-figure inked
      - line 0 0 0 0.001 thick 0.035 from 0.3 top 1.55 slate at 0.32 0.02 side
      - turned 0 1.5 0.05 1.58 0 1.8 metal at 0.32 0.02 side
      - prism -0.15 0.44 0.15 0.44 0.15 0.18 0 0 -0.15 0.18 upright deep 0.04 base 0.48 at -0.07
        0.27
      - box 0.82 0.82 top 0.3 stone bright 1.05 painted
      - box 0.72 0.72 inlay slate bright 0.55 painted
      - standing-figure painted
      - line 0.29 -0.28 0.29 0.34 thick 0.03 timber top 1.3 painted
      - prism 0.29 -0.46 0.335 -0.3 0.29 -0.25 0.245 -0.3 base 1.3 top 1.4 metal bright 1.35 painted
      - prism 0 -0.13 0.14 -0.11 0.13 0.05 0 0.2 -0.13 0.05 -0.14 -0.11 base 1.2 top 1.3 gold at
        -0.12 0.1 painted
      - prism 0 -0.1 0.11 -0.085 0.1 0.04 0 0.16 -0.1 0.04 -0.11 -0.085 inlay cloth at -0.12 0.1
        painted
      - prism 0 -0.42 0.1 -0.33 0.1 -0.27 -0.1 -0.27 -0.1 -0.33 base 1.55 top 1.6 gold painted
  clay-soldier:
    size: 0.66x0.6
    symbol: statue
    stands: wall
    solids:
      - box 0.66 0.6 top 0.3 clay bright 0.7 inked
      - line 0.21 0.05 0.21 0.38 thick 0.05 iron top 0.9 plan inked
      - carved-figure scale 0.82 plan inked
      - turned 0.17 0.3 0.11 0.75 0.15 0.95 0.12 1.02 0.04 1.05 clay staves side
      - line 0.15 0 0.19 0.05 0.23 0.05 thick 0.075 from 0.97 top 0.7 mirror side
      - turned 0.04 1.05 0.09 1.1 0.09 1.2 0 1.32 side
      - line 0 0 0 0.001 thick 0.03 from 0.3 top 1.3 timber at 0.27 0.03 side
      - turned 0 1.26 0.04 1.33 0 1.5 metal at 0.27 0.03 side
      - box 0.66 0.66 round 0.03 top 0.3 stone bright 1.1 painted
      - box 0.08 0.2 round 0.03 base 0.3 top 0.4 clay at 0.06 0.2 mirror painted
      - prism -0.12 -0.12 0.12 -0.12 0.09 0.02 0.14 0.17 -0.14 0.17 -0.09 0.02 base 0.4 top 1 clay
        bright 1.1 painted
      - line -0.09 0.03 0.09 0.03 thick 0.03 timber painted
      - line 0.13 -0.1 0.18 0 0.24 -0.03 thick 0.07 clay bright 1.25 top 1 mirror painted
      - line 0.25 -0.24 0.25 0.29 thick 0.028 timber top 1.1 painted
      - prism 0.25 -0.38 0.29 -0.24 0.25 -0.2 0.21 -0.24 base 1.1 top 1.2 metal bright 1.35 painted
      - oval 0.23 base 1 top 1.1 cloth at -0.19 0.05 painted
      - oval 0.08 inlay gold at -0.19 0.05 painted
      - prism 0 -0.35 0.1 -0.25 0.095 -0.15 -0.095 -0.15 -0.1 -0.25 base 1 top 1.1 clay bright 0.7
        painted
      - oval 0.145 0.16 base 1.1 top 1.3 clay bright 1.55 at 0 -0.18 painted
      - box 0.035 0.02 inlay hollow edgeless at 0.033 -0.185 mirror painted
  winged-statue:
    size: 0.96x0.8
    symbol: statue
    solids:
      - oval 0.8 top 0.3 stone bright 0.8 inked
      - prism 0.02 -0.08 0.14 -0.36 0.36 -0.46 0.56 -0.3 0.56 0.12 0.4 -0.1 smooth base 0.8 top 1.3
        linen mirror plan inked
      - carved-figure scale 0.9 at 0 0.03 inked
      - prism 0.04 0.3 0.2 0 0.25 0.16 0.33 0.12 0.36 0.34 0.44 0.34 0.48 0.95 0.2 0.78 0.04 0.52
        upright deep 0.04 base 0.62 stone at 0 -0.19 mirror
      - box 0.8 0.78 top 0.3 stone bright 0.8 painted
      - box 0.7 0.68 inlay slate bright 0.55 painted
      - prism 0.1 -0.14 0.2 -0.36 0.36 -0.43 0.5 -0.3 0.54 0.2 0.45 0.06 0.42 0.16 0.35 0 0.31 0.08
        0.22 -0.04 base 0.8 top 1.2 stone bright 1.3 mirror painted
      - line 0.3 -0.28 0.35 0 times 2 0.1 0.04 mirror painted
      - line 0.18 -0.22 0.34 -0.3 0.49 -0.2 smooth mirror painted
      - standing-figure scale 0.95 painted
      - prism -0.03 0.09 0.03 0.09 0.03 0.34 0 0.41 -0.03 0.34 base 1.2 top 1.25 metal bright 1.3
        painted
      - box 0.2 0.04 base 1.25 top 1.3 gold at 0 0.09 painted
      - oval 0.09 0.07 base 1.25 top 1.3 stone bright 1.45 at 0 0.035 painted
  fallen-statue:
    size: 1.3x0.8
    symbol: statue
    stands: floor
    solids:
      - box 0.2 0.66 top 0.4 stone at -0.55 0 turn 8 plan inked
      - prism -0.44 -0.17 0.06 -0.13 0.14 -0.18 -0.12 -0.26 -0.1 -0.35 0.3 -0.25 0.34 0 0.3 0.25
        -0.1 0.35 -0.12 0.26 0.14 0.18 0.06 0.13 -0.44 0.17 -0.44 0.04 -0.1 0 -0.44 -0.04 top 0.3
        slate plan inked
      - oval 0.27 0.25 top 0.24 stone at 0.5 0.03 plan bright 1.3 inked
      - box 0.14 0.6 top 0.56 stone at -0.57 0 side
      - oval 0.56 0.42 top 0.36 axle-x taper 0.6 staves at -0.22 0 side
      - oval 0.36 0.42 top 0.3 ball at 0.17 0 side
      - line 0.22 0.22 0.06 0.32 -0.12 0.3 thick 0.085 top 0.08 side
      - line 0.22 -0.22 0.32 -0.33 0.52 -0.3 thick 0.085 top 0.08 side
      - oval 0.23 top 0.23 ball at 0.52 0.06 side
      - prism 0.6 0.05 0.52 0.11 0.35 0.32 0.09 0.31 -0.16 0.38 -0.34 0.25 -0.59 0.18 -0.45 -0.02
        -0.54 -0.21 -0.33 -0.25 -0.24 -0.4 0.11 -0.31 0.37 -0.3 0.45 -0.13 smooth top 0.01 stone
        edgeless bright 0.55 painted
      - box 0.18 0.62 top 0.4 slate at -0.55 0 turn 8 painted
      - prism -0.5 -0.27 -0.46 0 -0.52 0.25 -0.3 0.24 -0.1 0.17 -0.06 0.05 -0.12 -0.04 -0.06 -0.17
        -0.3 -0.21 top 0.3 stone painted
      - line -0.46 -0.17 -0.28 -0.14 -0.13 -0.1 smooth thick 0.022 stone edgeless bright 0.68 times
        4 0 0.095 painted
      - prism -0.06 -0.16 0.12 -0.18 0.3 -0.27 0.38 -0.04 0.3 0.27 0.1 0.2 -0.06 0.2 0 0.04 smooth
        top 0.34 stone bright 1.1 painted
      - line 0.02 0.14 0.16 0.04 0.28 -0.14 smooth thick 0.022 stone edgeless bright 0.7 times 2
        -0.01 -0.07 painted
      - line 0.26 0.18 0.08 0.25 0.08 0.02 thick 0.085 stone bright 1.2 painted
      - rock 0.13 top 0.34 stone bright 0.85 at 0.28 -0.2 painted
      - line 0.12 -0.33 -0.04 -0.35 -0.16 -0.29 thick 0.075 stone bright 1.05 painted
      - rock 0.11 0.14 top 0.3 stone bright 0.8 at 0.36 0 painted
      - prism 0.42 0.1 0.5 0.02 0.62 0.04 0.68 0.16 0.62 0.27 0.55 0.27 0.52 0.32 0.49 0.26 0.43
        0.23 top 0.24 stone bright 1.18 painted
      - oval 0.24 0.16 base 0.1 top 0.3 dome stone bright 0.92 at 0.58 0.1 turn 35 painted
      - rock 0.08 top 0.07 stone at 0.44 -0.22 times 2 0.12 0.06 jitter 0.05 painted
      - rock 0.08 top 0.07 stone at -0.2 0.3 times 3 0.2 0.02 jitter 0.05 chance 70 painted
      - rock 0.26 0.18 smooth top 0.01 plant edgeless at -0.34 0.12 jitter 0.06 chance 60 painted
  half-carved-angel:
    size: 1.2x0.9
    symbol: statue
    stands: centre
    solids:
      - box 1.1 0.86 top 0.3 stone
      - prism 0.1 -0.08 0.22 -0.36 0.44 -0.46 0.64 -0.3 0.64 0.12 0.48 -0.1 smooth base 0.8 top 1.3
        linen plan
      - carved-figure at 0.1 0.04
      - rock 0.52 0.9 base 0.3 top 1.4 stone at -0.34 0 plan
      - prism 0.04 0.3 0.2 0 0.25 0.16 0.33 0.12 0.36 0.34 0.44 0.34 0.48 0.95 0.2 0.78 0.04 0.52
        upright deep 0.04 base 0.68 stone at 0.1 -0.2
      - rock 0.46 0.76 base 0.3 top 1.3 at -0.32 -0.04 side
  bust:
    size: 0.46
    symbol: statue
    stands: wall
    solids:
      - box 0.46 0.46 top 0.8 stone plan bright 0.8
      - oval 0.42 0.22 base 0.8 top 0.95 iron edgeless at 0 -0.03 plan inked
      - oval 0.19 0.21 base 0.95 top 1.15 stone plan inked
      - turned 0.22 0 0.22 0.08 0.14 0.12 0.13 0.62 0.2 0.7 stone staves side
      - oval 0.14 0.1 base 0.7 top 0.88 taper 2.6 metal side
      - oval 0.38 0.26 base 0.87 top 0.98 dome side
      - oval 0.19 base 0.98 top 1.21 ball at 0 0.01 side
      - box 0.37 0.37 inlay slate bright 0.75 top 0.8 painted
      - oval 0.4 0.2 base 0.8 top 0.95 dome stone bright 1.2 at 0 -0.03 painted
      - prism -0.03 0.08 0.03 0.08 0 0.15 base 1 top 1.1 stone bright 1.3 painted
      - oval 0.19 0.21 base 0.95 top 1.15 dome stone bright 1.42 painted
      - line -0.08 0.04 -0.09 -0.09 0.09 -0.09 0.08 0.04 smooth thick 0.03 gold painted
  idol:
    size: 0.98x0.9
    symbol: statue
    stands: mid-wall
    solids:
      - prism -0.49 -0.44 0.49 -0.44 0.49 0.24 0.3 0.45 -0.3 0.45 -0.49 0.24 top 0.35 slate inked
      - oval 0.42 0.24 base 0.35 top 0.55 gold at 0.18 0.19 turn -25 mirror ball inked
      - box 0.7 0.34 round 0.16 base 0.35 top 1.3 at 0 -0.1 plan inked
      - prism 0.08 -0.14 0.28 -0.22 0.34 -0.44 0.2 -0.3 0.04 -0.26 base 1.5 top 1.8 bone mirror plan
        inked
      - oval 0.3 base 1.3 top 1.65 stone at 0 -0.09 plan inked
      - oval 0.06 inlay hollow edgeless at 0.06 -0.04 mirror plan inked
      - turned 0.24 0.35 0.29 0.6 0.2 0.9 0.26 1.08 0.08 1.2 gold at 0 -0.12 side
      - line 0.26 -0.12 0.4 -0.02 0.32 0.2 thick 0.11 from 1.04 top 0.58 mirror side
      - oval 0.36 base 1.18 top 1.54 ball at 0 -0.08 side
      - oval 0.06 upright base 1.36 velvet at 0.07 0.08 mirror
      - box 0.14 0.04 upright base 1.27 hollow at 0 0.08
      - prism 0.12 0.08 0.16 0 0.3 0.12 0.28 0.36 0.22 0.17 upright deep 0.04 base 1.42 bone at 0
        -0.08 mirror
      - prism -0.49 -0.44 0.49 -0.44 0.49 0.24 0.3 0.45 -0.3 0.45 -0.49 0.24 top 0.35 slate bright
        0.7 painted
      - prism -0.04 -0.2 0 -0.34 0.04 -0.2 base 0.35 top 0.4 gold at 0 -0.09 ring 14 painted
      - oval 0.4 0.22 base 0.35 top 0.55 dome stone bright 0.85 at 0.19 0.23 turn -20 mirror painted
      - box 0.7 0.3 round 0.14 base 0.35 top 1.3 stone at 0 -0.06 painted
      - oval 0.14 0.34 base 0.6 top 1.1 dome stone at 0.3 0.08 turn 14 mirror painted
      - oval 0.4 0.32 base 1.3 top 1.32 gold at 0 -0.03 painted
      - oval 0.28 0.3 base 1.3 top 1.65 dome stone bright 1.2 at 0 -0.06 painted
      - prism 0.09 -0.1 0.26 -0.18 0.3 -0.38 0.19 -0.26 0.07 -0.19 base 1.5 top 1.8 bone mirror
        painted
      - oval 0.06 0.045 inlay velvet bright 1.9 edgeless at 0.06 0.01 mirror painted
      - turned 0.11 0.6 0.11 0.7 gold at 0 0.28 painted
      - oval 0.13 inlay velvet bright 1.5 at 0 0.28 painted
  stone-jackal:
    size: 0.7x0.98
    symbol: statue
    stands: wall
    solids:
      - box 0.7 0.98 top 0.3 stone inked
      - line 0.15 0 0.16 0.42 thick 0.09 iron mirror top 0.42 plan inked
      - prism 0 -0.48 0.32 -0.36 0.12 -0.14 0.24 0.14 -0.24 0.14 -0.12 -0.14 -0.32 -0.36 smooth base
        0.3 top 0.7 plan bright 0.8 inked
      - oval 0.3 0.22 base 0.7 top 0.76 gold at 0 0.02 plan inked
      - prism -0.16 -0.14 -0.04 0 0.04 0 0.16 -0.14 0.12 0.12 0.035 0.38 -0.035 0.38 -0.12 0.12 base
        0.76 top 1.05 slate plan bright 0.65 inked
      - oval 0.36 0.66 base 0.3 top 0.62 dome slate at 0 -0.12 side
      - line 0.11 0.1 0.11 0.42 thick 0.08 top 0.34 mirror side
      - turned 0.14 0.5 0.09 0.78 gold at 0 0.1 side
      - prism -0.08 0 0.08 0 0.32 0.02 0.32 0.07 0.1 0.18 -0.08 0.18 upright deep 0.15 base 0.78
        slate turn 90 at 0 0.1
      - oval 0.09 base 0.96 top 1.2 taper 0 at 0.06 0.07 mirror side
      - box 0.7 0.98 top 0.3 stone bright 0.8 painted
      - box 0.62 0.9 inlay gold bright 0.8 painted
      - box 0.56 0.84 inlay stone bright 1.05 painted
      - line 0 -0.34 0.14 -0.44 0.25 -0.32 0.24 -0.12 smooth thick 0.05 iron bright 0.75 top 0.4
        painted
      - line 0.11 0.02 0.13 0.42 thick 0.07 iron bright 0.75 top 0.42 mirror painted
      - oval 0.15 0.28 base 0.3 top 0.55 dome iron bright 0.75 at 0.12 -0.22 mirror painted
      - prism 0 -0.4 0.12 -0.33 0.08 -0.14 0.16 0.04 0.1 0.14 -0.1 0.14 -0.16 0.04 -0.08 -0.14 -0.12
        -0.33 smooth base 0.3 top 0.7 iron bright 0.75 painted
      - oval 0.27 0.2 base 0.7 top 0.76 gold at 0 0.04 painted
      - prism -0.15 -0.1 -0.03 0.03 0.03 0.03 0.15 -0.1 0.1 0.14 0.04 0.23 0.025 0.37 -0.025 0.37
        -0.04 0.23 -0.1 0.14 base 0.76 top 1.05 iron bright 0.75 painted
      - prism 0.125 -0.04 0.06 0.04 0.1 0.08 inlay gold edgeless mirror painted
      - oval 0.045 inlay iron edgeless at 0 0.355 painted
      - line 0.035 0.18 0.07 0.14 thick 0.02 gold edgeless mirror painted
  stone-cat:
    size: 0.8
    symbol: statue
    stands: centre
    solids:
      - box 0.8 0.8 top 0.3 stone
      - box 0.68 0.68 inlay gold
      - line 0.05 -0.24 0.3 -0.2 0.26 0.16 smooth thick 0.07 iron top 0.36
      - oval 0.36 0.44 base 0.3 top 0.7 at 0 -0.08 plan
      - prism -0.15 -0.06 -0.05 0.02 0.05 0.02 0.15 -0.06 0.16 0.16 0.06 0.27 -0.06 0.27 -0.16 0.16
        base 0.7 top 0.95 slate plan
      - oval 0.05 inlay flame edgeless at 0.065 0.15 mirror plan inked
      - oval 0.36 0.44 base 0.3 top 0.92 dome slate at 0 -0.06 side
      - line 0 0 0 0.001 thick 0.07 from 0.33 top 0.64 at 0.06 0.17 mirror side
      - oval 0.27 0.24 base 0.8 top 1.04 ball at 0 0.04 side
      - oval 0.05 upright base 0.9 flame edgeless at 0.055 0.15 mirror
      - oval 0.09 base 1.02 top 1.16 taper 0 slate at 0.08 0.04 mirror side
      - oval 0.05 inlay edgeless at 0.065 0.15 mirror plant bright 1.7 painted
  salt-figure:
    size: 0.76x0.9
    symbol: statue
    stands: floor
    solids:
      - rock 0.86 0.96 top 0.1 glass inked
      - box 0.13 0.4 round 0.06 base 0.1 top 0.25 linen at 0.1 -0.18 mirror dome inked
      - line 0.2 0.08 0.14 0.28 0 0.33 smooth thick 0.08 slate mirror top 0.6 plan inked
      - box 0.5 0.26 round 0.12 base 0.1 top 0.75 linen at 0 0.04 plan inked
      - oval 0.22 base 0.75 top 0.95 at 0 0.1 plan inked
      - turned 0.2 0.1 0.13 0.42 0.17 0.62 0.05 0.74 linen at 0 0.04 side
      - line 0.18 0.04 0.2 0.22 0.05 0.28 thick 0.075 from 0.58 top 0.76 mirror side
      - oval 0.2 base 0.73 top 0.96 ball at 0 0.08 side
      - rock 0.86 0.96 top 0.1 linen bright 0.85 painted
      - box 0.13 0.4 round 0.06 base 0.1 top 0.25 at 0.1 -0.18 mirror dome linen bright 1.1 painted
      - line 0.2 0.08 0.14 0.28 0 0.33 smooth thick 0.08 mirror top 0.6 linen bright 1.1 painted
      - box 0.5 0.26 round 0.12 base 0.1 top 0.75 at 0 0.04 linen bright 1.15 painted
      - oval 0.22 base 0.75 top 0.95 at 0 0.1 linen bright 1.25 dome painted
  robed-statue:
    size: 0.96
    symbol: statue
    stands: centre
    solids:
      - oval 0.96 top 0.3 stone
      - prism 0.32 0.04 0.34 -0.26 0 -0.44 -0.34 -0.26 -0.32 0.04 smooth base 0.3 top 1.1 glass
        edgeless plan inked
      - carved-figure at 0 0.04 inked
      - oval 0.19 base 1.55 top 1.62 gold edgeless at 0 0.02 plan inked
      - oval 0.68 0.36 base 0.3 top 1.27 taper 0.5 glass staves at 0 -0.12 side
      - turned 0.08 1.52 0.11 1.63 0.08 1.6 gold at 0 0.05 side
      - oval 0.84 base 0.3 top 0.31 slate bright 0.55 painted
      - oval 0.34 base 0.31 top 0.4 gold at 0 -0.27 painted
      - standing-figure scale 1.05 painted
      - box 0.2 0.14 base 1.3 top 1.35 gold at 0 0.06 painted
  obelisk:
    size: 0.7
    stands: corner
    symbol: pillar
    solids:
      - box 0.7 0.7 top 0.2 stone bright 0.85
      - box 0.48 0.48 base 0.2 top 1.6 slate plan inked
      - prism 0 0 -0.24 -0.24 0.24 -0.24 base 1.6 top 1.8 gold ring 2 plan inked
      - box 0.44 0.44 base 0.2 top 1.55 taper 0.62 metal side
      - box 0.273 0.273 base 1.55 top 1.82 taper 0 gold side
      - box 0.52 0.52 base 0.2 top 1.6 slate bright 0.7 painted
      - box 0.03 0.07 inlay gold edgeless at -0.1 -0.2 times 3 0.1 0 ring 4 painted
      - box 0.3 0.3 base 1.6 top 1.8 gold painted
      - prism 0 0 -0.15 -0.15 0.15 -0.15 inlay gold bright 1.3 painted
      - prism 0 0 0.15 -0.15 0.15 0.15 inlay gold bright 0.8 painted
      - prism 0 0 0.15 0.15 -0.15 0.15 inlay gold bright 0.6 painted
  clay-servants:
    size: 0.9x0.7
    symbol: statue
    stands: wall
    solids:
      - box 0.96 0.7 top 0.15 clay
      - carved-figure scale 0.58 at 0.25 -0.15 mirror plan
      - carved-figure scale 0.58 at 0 0.16 plan
      - turned 0.13 0.15 0.08 0.48 0.12 0.64 0.03 0.72 clay at 0.28 -0.15 mirror side
      - turned 0.13 0.15 0.08 0.48 0.12 0.64 0.03 0.72 at 0 0.16 side
      - oval 0.14 base 0.71 top 0.87 ball at 0.28 -0.15 mirror side
      - oval 0.14 base 0.71 top 0.87 ball at 0 0.16 side
      - line -0.12 0 -0.1 0.12 0.1 0.12 0.12 0 thick 0.05 top 0.54 at 0.28 -0.13 mirror side
      - line -0.12 0 -0.1 0.12 0.1 0.12 0.12 0 thick 0.05 top 0.54 at 0 0.18 side
  dressed-block:
    size: 0.84x0.66
    stands: floor
    solids:
      - box 0.84 0.66 top 0.5 stone
      - line -0.28 -0.18 -0.16 -0.06 times 3 0.2 0.08 jitter 0.04
      - hammer base 0.5 at 0.1 0.08 turn 60 chance 50
  fallen-drum:
    size: 1.26x0.56
    stands: floor
    symbol: rubble
    solids:
      - prism -0.62 -0.24 0.1 -0.24 0.02 -0.06 0.14 0.06 0.06 0.24 -0.62 0.24 top 0.48 metal plan
        inked
      - line -0.6 -0.08 0 -0.08 times 2 0 0.16 plan inked
      - box 0.38 0.48 top 0.48 at 0.42 0.02 turn 16 plan inked
      - line 0.26 -0.1 0.6 0 times 2 -0.04 0.15 plan inked
      - box 0.72 0.44 top 0.44 stone axle-x staves at -0.26 0 side
      - box 0.38 0.44 top 0.44 axle-x staves at 0.42 0.02 turn 16 side
      - prism -0.62 -0.24 0.1 -0.24 0.02 -0.06 0.14 0.06 0.06 0.24 -0.62 0.24 top 0.48 stone painted
      - line -0.6 -0.16 0.02 -0.16 thick 0.03 stone edgeless bright 0.72 times 4 0 0.107 painted
      - box 0.1 0.56 top 0.52 stone bright 1.1 at -0.58 0 painted
      - box 0.38 0.48 top 0.48 at 0.42 0.02 turn 16 stone painted
      - line 0.29 -0.18 0.62 -0.085 thick 0.03 stone edgeless bright 0.72 times 4 -0.03 0.103
        painted

groups:
  statue-on-plinth:
    size: 1x1
    pieces:
      - statue|winged-statue|stone-sentry at 0 0.52
  statue-row:
    size: 2-7x1
    pieces:
      - statue|stone-sentry every 1 at 0 0.52
  four-statues:
    place: centre
    size: 3x3
    pieces:
      - floor-maze
      - statue|winged-statue ring 4 1.42 turn 45
  sentry-post:
    size: 1x1
    pieces:
      - stone-sentry at 0 0.54
  four-soldiers:
    place: centre
    size: 3x3
    pieces:
      - runner deep 0.1 dressing
      - clay-soldier at 1 -1 turn 90 mirror
      - clay-soldier at 1 1 turn 90 mirror
      - shield at 1 0 mirror
      - blue-lamp|green-lamp at 1.25 -0.42 mirror dressing
  cat-shrine:
    place: centre
    size: 1x1
    pieces:
      - stone-cat at 0 -0.08
      - plate at 0 0.46
  carvers-floor:
    place: centre
    size: 2x1
    pieces:
      - half-carved-angel vary 12
      - stones at 0.8 0.2 mirror vary 90
      - lantern at 0.75 -0.25 dressing
  headstone-stack:
    size: 2-3x1
    pieces:
      - headstone every 0.6 at 0 0.52 vary 7
