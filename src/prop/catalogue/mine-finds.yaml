# What miners cut from the rock, and what they wish they had left in it.
props:
  half-cut-millstone:
    size: 1.8
    stands: floor
    solids:
      - rock 2 1.9 top 0.1 metal taper 0.92 inked
      - oval 1.46 inlay iron inked
      - oval 1.22 base 0.1 top 0.3 stone inked
      - line 0.08 -0.2 0.24 -0.54 ring 8 inked
      - box 0.24 0.24 inlay hollow inked
      - rock 2.2 smooth top 0.003 stone bright 1.2 edgeless painted
      - rock 0.6 0.42 top 0.2 slate at 0 -0.72 ring 9 jitter 0.04 chance 90 painted
      - oval 1.4 top 0.05 slate bright 0.45 painted
      - oval 1.2 base 0.1 top 0.3 stone bright 0.9 painted
      - line 0.08 -0.2 0.24 -0.54 ring 8 painted
      - line 0.18 -0.24 0.32 -0.48 ring 8 painted
      - box 0.22 0.22 inlay hollow chance 60 painted
      - rock 0.7 0.5 top 0.4 slate bright 1.1 at -0.4 -0.4 turn -40 chance 70 painted
      - box 0.07 0.17 base 0.2 top 0.4 wood at 0 0.66 ring 7 chance 60 painted
      - hammer base 0.3 at 0.25 0.2 turn 40 chance 50 painted
  loose-millstone:
    size: 0.9
    stands: floor
    solids:
      - oval 0.9 top 0.25 stone
      - line 0.05 -0.15 0.17 -0.4 ring 8
      - box 0.17 0.17 inlay hollow
      - line 0.13 -0.17 0.24 -0.35 ring 8 painted
      - rock 0.4 0.26 smooth top 0.01 earth edgeless at 0.2 0.1 ring 2 jitter 0.06 chance 60 painted
  burning-coal:
    size: 1.8x0.9
    symbol: hearth
    light: {colour: "#ff8c3c", reach: 4}
    solids:
      - rock 1.95 1 top 0.15 iron taper 0.85
      - rock 1.4 0.6 inlay flame
      - rock 0.34 base 0.15 top 0.35 iron at -0.56 0.14 times 4 0.38 0 jitter 0.08
      - flames base 0.35 at 0.3 -0.12 mirror jitter 0.06
  embers:
    size: 0.6
    stands: floor
    underfoot: yes
    solids:
      - rock 0.6 0.5 smooth top 0.004 flame edgeless
      - rock 0.2 top 0.1 iron at 0.13 0 ring 3 jitter 0.05
  basalt-column:
    size: 0.6
    stands: floor
    solids:
      - prism 0.15 -0.26 0.3 0 0.15 0.26 -0.15 0.26 -0.3 0 -0.15 -0.26 top 0.4 slate inked
      - prism 0.15 -0.26 0.3 0 0.15 0.26 -0.15 0.26 -0.3 0 -0.15 -0.26 top 0.4 slate bright 0.7
        painted
      - rock 0.38 0.34 inlay slate bright 0.85 edgeless at -0.03 -0.02 painted
      - line -0.2 0.1 -0.04 0.02 0.04 0.08 0.18 -0.12 chance 50 painted
      - rock 0.1 top 0.08 slate bright 0.7 at 0.3 0.1 ring 3 jitter 0.05 chance 50 painted
  basalt-columns:
    size: 1.6
    symbol: rubble
    stands: floor
    solids:
      - prism 0.15 -0.26 0.3 0 0.15 0.26 -0.15 0.26 -0.3 0 -0.15 -0.26 top 0.25 metal at 0 0.52 ring
        3 chance 85 inked
      - basalt-column at 0 -0.52 ring 3 inked
      - prism 0.15 -0.26 0.3 0 0.15 0.26 -0.15 0.26 -0.3 0 -0.15 -0.26 top 1 iron inked
      - rock 1.9 smooth top 0.003 slate bright 0.5 edgeless painted
      - rock 0.15 top 0.08 slate bright 0.7 at 0.8 0 ring 8 jitter 0.1 chance 60 painted
      - prism 0.15 -0.26 0.3 0 0.15 0.26 -0.15 0.26 -0.3 0 -0.15 -0.26 top 0.2 slate bright 0.6 at 0
        0.52 ring 3 chance 60 painted
      - prism 0.15 -0.26 0.3 0 0.15 0.26 -0.15 0.26 -0.3 0 -0.15 -0.26 base 0.1 top 0.6 slate bright
        0.8 at 0 -0.52 ring 3 chance 85 painted
      - prism 0.15 -0.26 0.3 0 0.15 0.26 -0.15 0.26 -0.3 0 -0.15 -0.26 base 0.2 top 1 slate painted
      - line -0.2 0.1 -0.04 0.02 0.04 0.08 0.18 -0.12 chance 70 painted
      - rock 0.3 0.2 smooth top 0.01 plant bright 0.8 edgeless at 0.4 0 ring 3 jitter 0.12 chance 50
        painted
  tar-pool:
    size: 2.7x1.8
    symbol: pit
    stands: floor
    underfoot: no
    solids:
      - rock 2.9 2 smooth top 0.01 leather edgeless
      - rock 2.6 1.7 smooth inlay hollow
      - oval 0.2 top 0.05 slate at -0.8 0.1 times 3 0.26 0.14 jitter 0.12 dome
      - horned-skull base 0.02 at 0.55 0 turn -30
      - line 0 0.2 -0.08 0 0.02 -0.2 smooth thick 0.07 bone at -0.4 -0.3 times 3 0.2 0 plan
      - line 0.2 0 0.24 0.3 0 0.5 smooth upright deep 0.04 thick 0.06 bone turn -90 at -0.4 -0.3
        times 3 0.2 0
      - line -0.9 -0.2 -0.7 -0.5 -0.3 -0.64 smooth thick 0.04 iron bright 1.3 edgeless top 0.02 ring
        2 painted
      - rock 0.5 0.3 smooth top 0.01 hollow edgeless at 0.7 0.35 painted
      - rock 0.3 0.22 top 0.12 slate bright 0.7 at -0.9 0.68 times 5 0.45 0.03 jitter 0.12 chance 65
        ring 2 painted
  small-tar-pool:
    size: 1.46x0.98
    symbol: pit
    stands: floor
    underfoot: no
    solids: [tar-pool scale 0.54]
  tar-seep:
    size: 0.9x0.7
    stands: floor
    solids:
      - rock 1 0.76 smooth top 0.004 leather edgeless
      - rock 0.8 0.56 smooth inlay hollow
      - oval 0.14 inlay slate at -0.1 0 times 2 0.22 0.06 jitter 0.05
  tar-bucket:
    size: 0.7x0.5
    stands: floor
    solids:
      - rock 0.56 0.4 smooth top 0.004 iron edgeless at 0.1 0.06
      - oval 0.42 top 0.35 timber at -0.13 -0.03 staves hoops 1
      - oval 0.28 inlay hollow at -0.13 -0.03
  buried-ship:
    size: 3.8x1.8
    stands: floor
    solids:
      - prism -1.6 -0.6 -0.4 -0.78 0.7 -0.68 1.4 -0.38 1.88 0 1.4 0.38 0.7 0.68 -0.4 0.78 -1.6 0.6
        top 0.6 leather hoops 3
      - prism -1.5 -0.48 -0.4 -0.64 0.66 -0.55 1.56 0 0.66 0.55 -0.4 0.64 -1.5 0.48 inlay timber
      - line -1.5 -0.3 0.95 -0.3 times 3 0 0.3
      - box 0.5 0.44 inlay hollow at 0.66 0
      - box 0.4 1.7 round 0.15 base 0.6 top 0.8 linen at -0.3 0 turn 14 plan
      - oval 0.26 base 0.8 top 1.4 leather at -0.2 0 plan
      - rock 0.8 top 0.8 stone at -1.45 -0.4 times 2 0 0.76 jitter 0.05
      - turned 0.08 0.6 0.06 1.86 leather at -0.2 0 side
      - prism -0.7 1.7 0.7 1.7 0.66 1 0.4 1.2 0.24 0.9 -0.1 1.16 -0.4 0.95 -0.66 1.25 upright
        deep 0.02 linen turn 90 at -0.08 0
      - line 0 -0.8 0 0.8 thick 0.07 top 1.72 leather at -0.08 0 side
      - prism 1.55 0.6 1.86 0.6 1.9 1.15 1.72 1.2 1.76 0.85 upright deep 0.1
      - prism -0.5 -0.6 0.3 -0.56 0.1 -0.4 0.24 -0.26 -0.1 -0.2 top 0.6 hollow painted
      - line 0 -0.7 0.02 -0.26 thick 0.06 wood bright 0.7 top 0.62 at -0.1 0 times 2 0.18 0.02
        painted
      - prism -0.12 -0.8 -0.5 0.8 -0.72 0.56 -0.66 0.34 -0.92 0.2 -0.7 -0.04 -0.84 -0.36 -0.5 -0.44
        -0.5 -0.82 base 0.6 top 0.7 linen bright 0.7 painted
      - box 0.4 1.7 round 0.15 base 0.6 top 0.8 linen bright 0.75 at -0.3 0 turn 14 painted
      - line -0.07 -0.88 -0.5 0.88 thick 0.09 timber top 0.9 painted
      - line -0.2 0 1.85 0 -0.2 0 0.7 0.66 -0.2 0 0.7 -0.66 thick 0.018 straw bright 0.8 top 1
        painted
      - oval 0.24 base 0.8 top 1.4 wood bright 0.8 at -0.2 0 painted
      - rock 1.1 0.5 smooth top 0.01 earth bright 1.4 edgeless at 0.7 0.52 turn -15 painted
      - rock 0.9 0.95 top 0.8 slate at -1.45 -0.4 times 2 0 0.78 painted
      - rock 0.4 0.34 base 0.3 top 0.9 slate bright 1.1 at -1.2 -0.7 times 5 0 0.35 jitter 0.14
        painted
      - rock 0.2 top 0.2 slate at -0.8 0.76 times 6 0.36 -0.03 jitter 0.08 chance 75 painted
  small-buried-ship:
    size: 1.98x0.94
    solids: [buried-ship scale 0.52]
  ships-anchor:
    size: 0.8x0.9
    stands: floor
    solids:
      - line 0 -0.32 0 0.4 thick 0.08 iron top 0.08
      - line -0.2 -0.2 0.2 -0.2 thick 0.07
      - line -0.36 0.08 -0.24 0.34 0 0.42 0.24 0.34 0.36 0.08 smooth thick 0.09
      - oval 0.18 top 0.08 metal at 0 -0.36
  frozen-mammoth:
    size: 2.8x1.9
    stands: floor
    solids:
      - prism -1.4 -0.6 -1 -0.94 0.9 -0.9 1.4 -0.5 1.36 0.66 0.9 0.94 -1.1 0.9 -1.38 0.5 top 1.3
        glass plan inked
      - prism -1.1 0.66 -1.14 -0.2 -0.8 -0.54 0 -0.68 0.34 -0.56 0.5 -0.7 0.8 -0.5 0.92 0 0.9 0.5
        0.74 0.54 0.72 0.06 0.36 0.06 0.24 0.66 -0.06 0.66 -0.1 0.26 -0.72 0.26 -0.8 0.66 inlay
        leather plan inked
      - line 0.36 -0.42 0.16 -0.3 0.22 -0.06 0.42 -0.14 smooth plan inked
      - oval 0.08 inlay hollow at 0.64 -0.34 plan inked
      - line 0.6 -0.06 0.9 0.2 1.2 0.06 1.2 -0.3 smooth thick 0.1 bone plan inked
      - rock 2.9 2 top 0.3 taper 0.88 glass side
      - oval 0.3 base 0.3 top 0.72 taper 1.3 leather at -0.64 -0.2 times 2 0.74 0 side
      - oval 0.3 base 0.3 top 0.72 taper 1.3 at -0.64 0.2 times 2 0.74 0 side
      - oval 1.6 1 base 0.7 top 1.6 dome at -0.28 0 side
      - oval 0.68 base 1 top 1.75 ball at 0.62 0 side
      - oval 0.3 0.42 upright deep 0.04 base 1.1 timber at 0.48 -0.37 times 2 0 0.74
      - line 0.92 1.3 1.08 0.95 0.96 0.55 1.16 0.45 smooth upright deep 0.1 thick 0.16 leather
      - line 0.82 1.1 1 0.72 1.38 0.8 1.34 1.2 smooth upright deep 0.06 thick 0.08 bone at 0 -0.26
        times 2 0 0.52
      - rock 0.56 base 0.3 top 1.1 taper 0.2 glass at -0.8 -0.58 times 2 0 1.16 side
      - rock 0.4 base 0.3 top 0.75 taper 0.2 at -0.2 -0.66 times 2 0 1.32 side
      - rock 3.3 2.3 smooth top 0.004 metal bright 1.7 edgeless painted
      - prism -1.4 -0.6 -1 -0.94 0.9 -0.9 1.4 -0.5 1.36 0.66 0.9 0.94 -1.1 0.9 -1.38 0.5 top 1.3
        metal bright 1.15 painted
      - line -0.95 0 -1.12 0.04 -1.22 0.16 smooth thick 0.06 timber top 1.3 painted
      - rock 1.5 1.06 smooth top 1.3 leather bright 0.75 at -0.28 0 painted
      - line 0 0.06 -0.06 0.26 -0.18 0.5 smooth thick 0.05 timber bright 1.15 edgeless top 1.3 at
        -0.72 0 times 8 0.14 0 jitter 0.03 painted
      - line 0 -0.06 -0.06 -0.26 -0.18 -0.5 smooth thick 0.05 timber bright 1.15 edgeless top 1.3 at
        -0.72 0 times 8 0.14 0 jitter 0.03 painted
      - oval 0.24 0.36 top 1.3 timber at 0.38 -0.34 times 2 0 0.68 painted
      - line 0.66 0.16 0.9 0.46 1.2 0.44 1.26 0.18 smooth thick 0.085 bone top 1.3 painted
      - line 0.66 -0.16 0.9 -0.46 1.2 -0.44 1.26 -0.18 smooth thick 0.085 bone top 1.3 painted
      - line 0.7 0 0.95 0.03 1.14 -0.06 smooth thick 0.15 leather top 1.3 painted
      - oval 0.56 0.54 top 1.3 leather dome at 0.52 0 painted
      - rock 1.6 0.5 top 0.01 metal bright 1.9 edgeless at -0.5 -0.6 turn -12 ring 2 painted
      - line -1.1 -0.6 -0.7 -0.3 -0.66 0.1 -0.2 0.5 -0.1 0.85 thick 0.016 metal bright 1.6 edgeless
        top 1.3 painted
      - rock 0.5 0.36 top 0.5 metal bright 1.45 at -1.05 -0.72 times 4 0.68 0 jitter 0.1 chance 75
        ring 2 painted
      - rock 0.36 0.5 top 0.5 metal bright 1.45 at -1.26 0.3 jitter 0.08 painted
  small-frozen-mammoth:
    size: 1.96x1.34
    solids: [frozen-mammoth scale 0.7]
  ice-lump:
    size: 0.8
    stands: floor
    solids:
      - rock 0.86 0.74 top 0.4 glass inked
      - rock 0.44 0.34 base 0.4 top 0.6 linen at -0.08 -0.06 jitter 0.05 taper 0.2 inked
      - rock 1.1 0.95 smooth top 0.004 metal bright 1.7 edgeless painted
      - rock 0.76 0.64 top 0.4 metal bright 1.25 painted
      - rock 0.5 0.36 base 0.3 top 0.6 metal bright 1.5 at -0.08 -0.06 jitter 0.08 painted
      - rock 0.18 top 0.2 metal bright 1.4 at 0.36 0 ring 4 jitter 0.06 chance 60 painted
      - rock 0.6 0.4 top 0.01 glass bright 1.4 edgeless at 0.08 0.1 painted
  ice-sheet:
    size: 0.96x0.7
    stands: floor
    solids:
      - rock 1.05 0.76 top 0.004 glass edgeless
      - line -0.2 0.1 0 -0.12 thick 0.04 linen times 2 0.18 0.03
  giants-hand:
    size: 1.9x1.96
    symbol: statue
    stands: floor
    solids:
      - box 0.26 0.9 round 0.13 top 0.4 metal at -0.62 0.2 turn -48 inked
      - box 0.24 1 round 0.12 top 0.4 at -0.3 -0.38 turn -10 inked
      - box 0.24 1.1 round 0.12 top 0.4 at 0 -0.43 inked
      - box 0.24 1 round 0.12 top 0.4 at 0.3 -0.38 turn 10 inked
      - box 0.22 0.8 round 0.11 top 0.4 at 0.56 -0.16 turn 26 inked
      - box 0.28 0.12 inlay gold at 0.3 -0.34 turn 10 inked
      - box 0.94 0.96 round 0.3 top 0.45 metal at 0.05 0.28 inked
      - line -0.26 0.14 0.04 0.2 0.36 0.1 smooth inked
      - rock 0.44 top 0.5 stone at -0.26 0.76 times 3 0.3 0 jitter 0.04 inked
      - rock 2.3 2.2 smooth top 0.003 earth bright 0.7 edgeless painted
      - line -0.24 0.42 -0.62 0.24 -0.8 -0.06 thick 0.26 stone bright 0.85 top 0.4 painted
      - line -0.24 0 -0.38 -0.46 -0.34 -0.76 thick 0.23 stone bright 0.9 top 0.4 painted
      - line 0.02 0 -0.02 -0.54 0.04 -0.86 thick 0.23 stone bright 0.9 top 0.4 painted
      - line 0.24 0 0.3 -0.46 0.36 -0.74 thick 0.22 stone bright 0.85 top 0.4 painted
      - line 0.42 0.1 0.6 -0.22 0.66 -0.46 thick 0.19 stone bright 0.8 top 0.4 painted
      - prism -0.42 -0.2 0.05 -0.26 0.54 -0.1 0.54 0.3 0.36 0.6 0.4 1 -0.3 1 -0.26 0.6 -0.44 0.3
        smooth top 0.45 stone bright 0.9 painted
      - line -0.2 -0.08 -0.06 0.44 0.03 -0.12 0.05 0.44 0.25 -0.08 0.15 0.44 painted
      - box 0.12 0.14 round 0.05 inlay stone bright 1.1 at -0.34 -0.76 times 2 0.7 0.02 painted
      - box 0.12 0.14 round 0.05 inlay stone bright 1.1 at 0.04 -0.86 painted
      - line -0.44 -0.46 -0.3 -0.48 times 3 0.335 -0.01 painted
      - box 0.26 0.1 base 0.4 top 0.44 gold bright 0.8 at 0.28 -0.32 turn 8 painted
      - rock 0.4 0.3 smooth top 0.01 plant bright 0.8 edgeless at 0.05 0.3 jitter 0.2 painted
      - rock 0.38 0.32 top 0.5 slate at -0.42 0.8 times 4 0.3 0 jitter 0.07 painted
      - rock 0.14 top 0.08 slate at 0.88 0 ring 9 jitter 0.08 chance 60 painted
  small-giants-hand:
    size: 0.96x0.98
    symbol: statue
    stands: floor
    solids: [giants-hand scale 0.5]
  # The skin that a stone worm has left, with its mouth open.
  worm-husk:
    size: 3.8x0.96
    stands: floor
    solids:
      - prism -1.9 0.44 -1.66 -0.1 -1.2 -0.36 1.3 -0.4 1.3 0.4 -1.1 0.36 -1.5 0.26 top 0.5 metal
        plan
      - worm-track base 0.5 at -0.05 0 scale 0.76 plan
      - worm-mouth base 0.3 at 1.4 0 plan
      - box 0.9 0.8 top 0.76 axle-x taper 0.15 hoops 3 metal turn 180 at -1.45 0 side
      - box 2.5 0.8 top 0.76 axle-x hoops 8 at 0.25 0 side
      - oval 0.92 upright deep 0.3 clay turn -90 at 1.65 0
      - oval 0.7 upright base 0.11 hollow turn -90 at 1.8 0
      - prism -0.26 0.22 -0.16 0.04 -0.09 0.32 0 0.1 0.09 0.32 0.16 0.04 0.26 0.22 0 0.38 upright
        base 0.46 bone turn -90 at 1.8 0
      - prism -0.26 -0.22 -0.16 -0.04 -0.09 -0.32 0 -0.1 0.09 -0.32 0.16 -0.04 0.26 -0.22 0 -0.38
        upright base 0.46 turn -90 at 1.8 0
  worm-mouth:
    size: 0.96
    solids:
      - oval 0.96 top 0.4 clay
      - oval 0.72 inlay hollow
      - prism -0.07 -0.36 0.07 -0.36 0 -0.21 inlay bone ring 9
  boiling-pot:
    size: 0.9
    stands: floor
    solids:
      - rock 0.98 0.9 smooth top 0.08 straw taper 0.85
      - rock 0.66 0.6 smooth inlay water
      - oval 0.15 inlay linen at 0.12 0 ring 3 jitter 0.06 plan
      - oval 0.15 base 0.08 top 0.17 dome linen at 0.12 0 ring 3 jitter 0.06 side

groups:
  basalt-steps:
    place: floor
    size: 2x2
    pieces: [basalt-columns vary 180]
  burning-face:
    size: 2x1
    pieces: [burning-coal at 0 0.55 vary 8]
