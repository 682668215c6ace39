# What beasts and goblins build, eat and leave behind.
props:
  great-nest:
    size: 2.8
    symbol: nest
    stands: centre
    solids:
      - line -0.7 -1.05 0.75 -1.2 thick 0.07 leather top 0.3 ring 9 jitter 0.07
      - oval 2.5 top 0.4 straw
      - line -0.5 -0.84 0.05 -1.06 0.62 -0.98 ring 13 jitter 0.06
      - rock 1.7 smooth inlay leather bright 0.8
      - pelt base 0.4 at 0.12 0.05 turn 40 scale 0.8 chance 60
      - bone base 0.4 at -0.4 0.2 turn 70 scale 1.4 chance 70
      - line -0.5 -0.86 0.05 -1.06 0.62 -0.96 thick 0.045 timber bright 1.3 top 0.42 ring 11 jitter
        0.09 painted
      - line -0.3 -0.9 0.4 -0.8 thick 0.03 wood ring 9 jitter 0.08 painted
  rag-nest:
    size: 0.9
    symbol: nest
    solids:
      - rock 0.98 smooth top 0.15 straw taper 0.85 inked
      - line -0.22 -0.28 0.04 -0.36 0.3 -0.34 ring 9 jitter 0.04 inked
      - oval 0.52 inlay cloth jitter 0.04 inked
      - box 0.3 0.2 inlay linen at 0.08 0.08 turn 30 jitter 0.08 chance 60 inked
      - rock 1 0.9 top 0.004 earth bright 0.55 edgeless painted
      - rock 0.8 0.72 top 0.1 straw bright 0.75 painted
      - rock 0.46 0.4 smooth inlay earth bright 0.8 edgeless painted
      - prism -0.16 -0.05 0.02 -0.03 0.17 -0.07 0.12 0 0.19 0.04 0 0.04 -0.13 0.07 -0.1 0.01 base
        0.1 top 0.12 cloth bright 0.7 at 0 -0.31 turn 14 ring 4 jitter 0.06 chance 75 painted
      - box 0.15 0.11 base 0.1 top 0.12 linen bright 0.7 at 0.24 -0.24 turn 20 ring 3 jitter 0.07
        chance 75 painted
      - line -0.2 -0.24 0.02 -0.33 0.28 -0.38 thick 0.014 edgeless straw bright 0.95 top 0.14 ring
        13 jitter 0.07 painted
      - line -0.26 -0.4 0 -0.3 0.16 -0.2 thick 0.014 edgeless straw bright 0.72 top 0.14 ring 11
        jitter 0.07 painted
      - line -0.22 -0.3 0.1 -0.36 0.3 -0.32 0.1 -0.36 0.2 -0.46 thick 0.022 timber top 0.15 ring 3
        jitter 0.05 painted
      - bone base 0.15 at -0.04 0.04 turn 50 scale 0.7 jitter 0.05 chance 50 painted
  great-egg:
    size: 0.56x0.72
    stands: floor
    solids:
      - oval 0.54 0.72 top 0.55 bone plan
      - oval 0.09 inlay leather edgeless at 0.12 0.06 ring 4 jitter 0.06 plan
      - line -0.26 -0.08 -0.12 -0.18 0 -0.08 0.12 -0.2 0.24 -0.12 chance 40 plan
      - turned 0.12 0 0.24 0.1 0.28 0.28 0.25 0.48 0.16 0.66 0.07 0.73 0 0.75 bone side
      - oval 0.08 upright base 0.3 leather edgeless at 0.04 0.24 ring 5
  bone-pile:
    size: 0.96
    symbol: bones
    stands: corner
    solids:
      - rock 1 smooth top 0.1 slate inked
      - rock 1 smooth top 0.01 earth edgeless bright 0.6 painted
      - bone at 0.04 -0.36 turn -15 ring 7 jitter 0.06 bright 0.78 painted
      - bone base 0.04 at 0 -0.14 turn 70 scale 1.1 ring 5 jitter 0.06 bright 0.88 painted
      - bone base 0.1 at 0 -0.24 turn 20 scale 1.35 ring 4 jitter 0.07
      - skull base 0.15 scale 1.3 turn 25 jitter 0.06
      - skull base 0.12 at 0.24 0.22 turn -50 jitter 0.05 chance 70 painted
  horned-skull:
    size: 0.8x0.66
    underfoot: yes
    solids:
      - prism 0.1 -0.2 0.3 -0.18 0.4 -0.33 0.38 -0.1 0.14 -0.04 top 0.25 straw mirror plan inked
      - prism -0.16 -0.24 0.16 -0.24 0.19 0 0.08 0.33 -0.08 0.33 -0.19 0 top 0.22 bone taper 0.7
        inked
      - oval 0.09 0.12 inlay hollow at 0.085 -0.02 mirror plan inked
      - line 0.12 0.18 0.36 0.18 0.36 0.44 smooth upright deep 0.04 thick 0.06 straw at 0 -0.15
        mirror
      - oval 0.07 0.1 inlay top 0.22 hollow at 0.065 -0.02 mirror side
      - prism 0.1 -0.2 0.26 -0.18 0.35 -0.23 0.37 -0.35 0.42 -0.2 0.32 -0.09 0.12 -0.08 top 0.25
        bone bright 0.65 mirror painted
      - prism 0 -0.24 0.14 -0.22 0.14 -0.1 0.18 -0.02 0.1 0.08 0.07 0.22 0.07 0.31 0.02 0.34 0 0.3
        -0.02 0.34 -0.07 0.31 -0.07 0.22 -0.1 0.08 -0.18 -0.02 -0.14 -0.1 -0.14 -0.22 top 0.22 bone
        painted
      - prism 0.06 0.03 0.08 -0.06 0.145 -0.05 0.12 0.02 inlay hollow edgeless mirror painted
      - prism 0 0.14 0.03 0.26 -0.03 0.26 inlay hollow edgeless painted
      - line 0 0.1 0.01 -0.08 -0.02 -0.14 0 -0.22 bone painted
  skull-pole:
    size: 0.46
    solids:
      - line 0 0 0 -0.23 thick 0.05 leather top 0.2 ring 5 plan
      - turned 0.05 0 0.05 1 timber
      - skull base 1 scale 1.3
      - rock 0.4 top 0.16 slate side
  crude-idol:
    size: 1.2x0.9
    symbol: statue
    stands: honour
    solids:
      - rock 1.15 0.96 top 0.6 slate plan
      - prism 0.2 -0.14 0.6 -0.3 0.26 0.1 base 1 top 1.3 clay mirror plan
      - oval 0.6 0.56 base 0.6 top 1.5 plan
      - oval 0.12 inlay flame at 0.12 -0.02 mirror plan inked
      - line -0.16 0.13 -0.08 0.2 0 0.13 0.08 0.2 0.16 0.13 plan
      - rock 1.15 0.96 top 0.3 taper 0.8 slate side
      - oval 0.7 0.56 base 0.3 top 0.95 ball clay side
      - box 0.56 0.42 round 0.08 base 0.85 top 1.35 side
      - oval 0.13 upright base 1.13 flame at 0.13 0.21 mirror
      - line -0.18 1.04 -0.09 0.94 0 1.04 0.09 0.94 0.18 1.04 upright thick 0.04 linen at 0 0.21
      - prism 0.28 1.12 0.5 1.24 0.56 1.6 0.42 1.36 0.28 1.3 upright deep 0.08 bone mirror
      - line 0.33 0.75 0.52 0.62 0.56 0.92 upright deep 0.08 thick 0.1 clay mirror
      - oval 0.12 inlay velvet bright 1.8 at 0.12 -0.02 mirror painted
  war-drum:
    size: 0.76
    stands: floor
    solids:
      - turned 0.3 0 0.38 0.5 leather staves
      - oval 0.56 inlay linen
      - line 0 -0.28 0.1 -0.37 0.16 -0.23 ring 7
      - bone base 0.5 turn 30
  roasting-spit:
    size: 1.7x0.86
    symbol: hearth
    stands: centre
    light: {colour: "#ff9440", reach: 5}
    solids:
      - oval 1.3 0.84 top 0.01 slate edgeless inked
      - flames at -0.3 -0.2 times 3 0.3 0 ring 2 inked
      - box 0.12 0.5 top 0.7 timber at 0.74 0 mirror plan inked
      - line -0.85 0 0.85 0 thick 0.05 iron plan inked
      - box 0.8 0.34 round 0.16 base 0.5 top 0.85 leather ball inked
      - line 0 0 0 0.62 -0.1 0.8 0 0.62 0.1 0.8 upright deep 0.04 thick 0.06 timber turn 90 at 0.74
        0 mirror
      - line 0.4 0 0.85 0 thick 0.04 top 0.68 iron mirror side
      - oval 1.3 0.8 top 0.01 slate bright 0.35 edgeless painted
      - oval 1.1 0.62 top 0.02 hollow painted
      - flames base 0.03 at -0.3 0.2 times 3 0.3 0 ring 2 scale 0.8 painted
      - box 0.9 0.08 round 0.04 base 0.03 top 0.08 timber bright 0.5 turn 28 mirror painted
      - rock 0.2 0.15 top 0.12 stone bright 0.7 at -0.4 0.35 times 5 0.2 0 ring 2 jitter 0.02
        painted
      - rock 0.17 0.2 top 0.12 stone bright 0.65 at 0.57 -0.21 times 2 0 0.42 ring 2 jitter 0.02
        painted
      - line 0.76 -0.24 0.72 0 0.76 0.24 thick 0.07 timber mirror painted
      - line -0.84 0 0.84 0 0.84 0.18 thick 0.04 iron painted
      - line -0.28 0.11 -0.6 0.04 thick 0.085 clay bright 0.5 painted
      - line -0.28 -0.11 -0.6 -0.04 thick 0.085 clay bright 0.5 painted
      - prism 0.24 -0.13 0.42 -0.1 0.58 -0.05 0.58 0.05 0.42 0.1 0.24 0.13 base 0.5 top 0.7 clay
        bright 0.7 painted
      - oval 0.72 0.36 base 0.5 top 0.85 ball clay bright 0.62 at -0.06 0 painted
      - oval 0.5 0.15 inlay clay bright 0.9 edgeless at -0.08 -0.03 painted
      - oval 0.26 0.17 base 0.85 top 0.87 dome clay bright 0.55 at -0.29 -0.11 times 2 0 0.22
        painted
      - line 0 -0.1 0.02 0 0 0.1 smooth at -0.08 0 times 3 0.1 0 painted
      - prism 0.37 0.04 0.27 0.07 0.31 0.17 base 0.85 top 0.87 clay bright 0.5 painted
      - prism 0.37 -0.04 0.27 -0.07 0.31 -0.17 base 0.85 top 0.87 clay bright 0.5 painted
      - oval 0.06 0.11 base 0.7 top 0.72 clay bright 0.95 at 0.57 0 painted
  meat-rack:
    size: 1.6x0.6
    stretches: width
    solids:
      - box 0.07 0.26 base 0.9 top 1 bone every 0.4 at 0 -0.12 plan
      - oval 0.28 0.4 base 0.4 top 0.9 clay every 0.4 at 0 0.1 jitter 0.02 plan inked
      - box 1.6 0.09 top 1.1 timber at 0 -0.22 plan
      - box 0.08 0.08 top 1.1 timber at 0.76 0 mirror side
      - box 1.6 0.08 base 1.1 top 1.18 side
      - line 0 0 0 0.001 thick 0.04 from 0.85 top 1.1 bone every 0.4 side
      - turned 0.05 0.38 0.13 0.45 0.14 0.58 0.04 0.88 clay every 0.4 side
      - oval 0.28 0.4 base 0.4 top 0.9 dome leather bright 1.15 every 0.4 at 0 0.1 painted
      - line -0.1 0 0.1 0.03 thick 0.014 linen edgeless at 0 0.04 times 2 0 0.11 every 0.4 painted
      - line 0 -0.22 0 -0.06 thick 0.05 bone every 0.4 painted
  bare-shelves:
    size: 0.9x0.34
    symbol: shelves
    stretches: width
    solids:
      - box 0.9 0.34 top 1 timber
      - box 0.9 0.12 inlay plan
      - box 0.8 0.24 upright base 0.1 leather at 0 0.17
      - box 0.8 0.24 upright base 0.4 at 0 0.17
      - box 0.8 0.22 upright base 0.7 at 0 0.17
  cheese-stack:
    size: 0.86
    stands: corner
    solids:
      - oval 0.46 top 0.4 gold at 0 -0.22 ring 3 hoops 1
      - prism 0 0 0.22 -0.08 0.14 -0.2 0 -0.24 -0.17 -0.17 -0.24 0 -0.17 0.17 0 0.24 0.18 0.15
        base 0.4 top 0.6 straw
  ice-block:
    size: 0.7x1.2
    solids:
      - box 0.7 1.2 round 0.06 top 0.6 glass
      - line -0.18 -0.12 0.18 -0.12 0 -0.12 -0.08 0.44 0 -0.12 0.08 0.44 thick 0.09 slate
      - oval 0.2 inlay linen at 0 -0.32
  penned-sheep:
    size: 1.9
    symbol: cage
    solids:
      - box 1.8 1.8 top 0.02 straw
      - box 1.9 0.08 top 0.55 leather at 0 -0.88 ring 4 plan
      - sheep at -0.52 -0.4 turn 12 times 3 0.52 0 ring 2 scale 0.9 jitter 0.04
      - line -0.9 0 -0.9 0.55 -0.9 0.45 0 0.45 0 0.55 0 0 0 0.22 -0.9 0.22 0.9 0.22 0.9 0.45 0 0.45
        upright deep 0.04 thick 0.06 timber at 0 0.9 ring 4
  gold-drift:
    size: 1.9x1.8
    stands: centre
    underfoot: no
    solids:
      - rock 2.05 1.9 smooth top 0.2 gold taper 0.7 inked
      - rock 1.15 smooth base 0.2 top 0.5 at -0.06 -0.06 inked
      - oval 0.11 inlay straw top 0.25 at 0 -0.66 ring 8 jitter 0.1 inked
      - rock 2 1.85 smooth top 0.02 gold edgeless painted
      - rock 0.8 0.7 smooth top 0.12 gold edgeless bright 0.8 at 0 -0.42 ring 5 jitter 0.08 painted
      - rock 1.1 1 smooth base 0.02 top 0.5 gold edgeless bright 1.05 at -0.06 -0.06 painted
      - oval 0.11 top 0.02 gold bright 1.1 at 0.2 -0.82 ring 15 jitter 0.1 painted
      - oval 0.11 base 0.2 top 0.22 gold bright 1.2 at 0 -0.58 ring 17 jitter 0.12 painted
      - oval 0.11 base 0.5 top 0.52 gold bright 1.3 at 0.1 -0.26 ring 12 jitter 0.16 painted
      - sword base 0.5 at 0.1 0.1 turn -35 jitter 0.1 chance 75
      - gemstones base 0.5 at -0.25 -0.2
      - shield base 0.2 at 0.5 0.45 chance 60
      - prism 0 -0.08 0.07 0 0 0.08 -0.07 0 base 0.3 top 0.38 velvet bright 1.7 at -0.5 0.3 ring 3
        jitter 0.1 painted
  rolled-carpet:
    size: 1.2x0.34
    underfoot: yes
    solids:
      - box 1.2 0.32 round 0.08 top 0.25 cloth axle-x hoops 2
      - box 0.06 0.32 inlay straw at 0.32 0 mirror plan
      - oval 0.1 0.24 inlay linen at 0.54 0 plan
      - line 0 0 0.04 0.03 0 0.07 -0.08 0 0 -0.08 0.12 0 smooth upright base 0.125 turn -90 at 0.6 0
        ring 2
  long-scarf:
    size: 1.9x0.96
    stands: floor
    solids:
      - line -0.82 0.3 -0.6 -0.62 -0.15 0.62 0.3 -0.62 0.6 0.3 0.84 0.1 smooth thick 0.24 iron inked
      - line -0.82 0.3 -0.6 -0.62 -0.15 0.62 0.3 -0.62 0.6 0.3 0.84 0.1 smooth thick 0.18 straw
        inked
      - line -0.82 0.3 -0.6 -0.62 -0.15 0.62 0.3 -0.62 0.6 0.3 0.84 0.1 smooth thick 0.24 cloth
        painted
      - line -0.82 0.3 -0.6 -0.62 -0.15 0.62 0.3 -0.62 0.6 0.3 0.84 0.1 smooth thick 0.18 linen
        thick 0.05 edgeless painted
  sloughed-skin:
    size: 1.9x0.9
    stands: floor
    underfoot: yes
    solids:
      - prism -1 0.4 -0.5 -0.05 -0.1 0.1 0.3 -0.45 0.98 -0.35 0.98 0.12 0.45 -0.02 0 0.5 -0.5 0.24
        smooth top 0.3 plant inked
      - line 0 -0.1 0.08 0 0 0.1 at -0.14 0.24 times 5 0.17 -0.11 inked
      - oval 0.09 inlay hollow at 0.76 -0.2 times 2 0.02 0.16 inked
      - prism -1 0.4 -0.5 -0.05 -0.1 0.1 0.3 -0.45 0.98 -0.35 0.8 -0.2 0.98 -0.08 0.84 0 0.98 0.12
        0.45 -0.02 0 0.5 -0.5 0.24 smooth top 0.1 linen bright 0.72 painted
      - line -0.05 -0.13 0.05 -0.06 -0.05 0 0.05 0.06 -0.05 0.13 thick 0.014 leather edgeless at
        -0.06 0.24 turn -35 times 7 0.085 -0.07 painted
      - line -0.04 -0.08 0.04 0 -0.04 0.08 thick 0.014 leather edgeless at -0.6 0.14 times 5 0.1
        0.025 painted
  shed-scale:
    size: 0.5x0.56
    stands: floor
    solids:
      - prism -0.24 -0.2 0 -0.28 0.24 -0.2 0.2 0.1 0 0.28 -0.2 0.1 top 0.05 plant
      - line 0 -0.28 0 0.2
  great-footprint:
    size: 0.9x0.96
    stands: floor
    solids:
      - prism 0 0.48 0.24 0.3 0.45 -0.26 0.15 0 0 -0.48 -0.15 0 -0.45 -0.26 -0.24 0.3 top 0.003
        slate inked
      - prism 0 0.48 0.24 0.3 0.45 -0.26 0.15 0 0 -0.48 -0.15 0 -0.45 -0.26 -0.24 0.3 top 0.003
        earth bright 0.55 painted
  claw-marks:
    size: 0.5x0.6
    solids:
      - prism 0 -0.3 0.06 0 0.02 0.3 0 0 top 0.003 iron edgeless at -0.18 0 times 3 0.16 0 inked
      - prism 0 -0.3 0.06 0 0.02 0.3 0 0 top 0.003 edgeless at -0.18 0 times 3 0.16 0 hollow top
        0.003 inlay painted
  scorch:
    size: 0.96x0.7
    solids:
      - prism -0.3 -0.35 0.3 -0.35 0.48 0.1 0.26 -0.02 0.22 0.32 0.06 0.08 -0.08 0.35 -0.2 0.04
        -0.48 0.14 top 0.003 slate edgeless inked
      - rock 0.96 0.7 smooth top 0.003 hollow edgeless painted
      - rock 0.56 0.4 smooth top 0.003 hollow edgeless jitter 0.08 painted
  ash-pit:
    size: 1.26
    symbol: pit
    stands: centre
    light: {colour: "#ff7030", reach: 2.4}
    solids:
      - oval 1.1 top 0.01 slate
      - rock 0.7 smooth inlay iron bright 0.6
      - rock 0.15 inlay flame at 0.16 0 ring 4 jitter 0.06
      - rock 0.3 0.24 top 0.16 stone at 0 -0.52 ring 11 jitter 0.02
  bat:
    size: 0.56x0.28
    stands: floor
    underfoot: yes
    solids:
      - prism 0 -0.06 0.04 -0.12 0.06 -0.04 0.18 -0.13 0.29 0.05 0.18 0.01 0.12 0.08 0.06 0.04 0
        0.13
        base 1.6 top 1.65 iron edgeless mirror plan
      - prism 0 0.06 0.04 0.12 0.06 0.04 0.18 0.15 0.29 -0.02 0.18 0.01 0.12 -0.06 0.06 -0.03 0
        -0.11 upright base 1.4 iron edgeless mirror
  great-web:
    size: 1.9
    symbol: web
    stands: centre
    underfoot: no
    solids:
      - line -0.95 0 0.95 0 turn 22.5 ring 4 top 0.8 inked
      - line -0.95 0 0.95 0 turn 67.5 ring 2 inked
      - line -0.31 -0.75 0 -0.66 0.31 -0.75 smooth ring 8 inked
      - line -0.2 -0.48 0 -0.42 0.2 -0.48 smooth ring 8 inked
      - line -0.1 -0.24 0.1 -0.24 ring 8 inked
      - rock 0.3 top 1 stone at 0.34 -0.82 ring 4 inked
      - line 0 0 0 -0.97 thick 0.016 linen edgeless top 0.8 turn 18 ring 10 painted
      - line -0.266 -0.818 0 -0.736 0.266 -0.818 smooth thick 0.011 linen edgeless ring 10 chance 90
        painted
      - line -0.21 -0.647 0 -0.582 0.21 -0.647 smooth thick 0.011 linen edgeless ring 10 painted
      - line -0.155 -0.476 0 -0.428 0.155 -0.476 smooth thick 0.011 linen edgeless ring 10 painted
      - line -0.102 -0.314 0 -0.282 0.102 -0.314 smooth thick 0.011 linen edgeless ring 10 painted
      - line -0.053 -0.162 0 -0.146 0.053 -0.162 thick 0.011 linen edgeless ring 10 painted
  cocoon:
    size: 0.44x0.96
    solids:
      - oval 0.44 0.96 top 0.35 linen ball inked
      - line -0.18 -0.04 0.19 0.05 at 0 -0.24 times 4 0 0.16 plan inked
      - line -0.19 0.2 -0.14 0.33 0.14 0.35 0.19 0.2 smooth upright deep 0.02 at 0 -0.16 times 3 0
        0.16
      - line 0.04 -0.3 0.3 -0.5 0.04 -0.2 0.34 -0.22 0.04 -0.1 0.3 0.08 linen edgeless mirror ring 2
        painted
      - prism 0 -0.5 0.13 -0.44 0.1 -0.28 0.25 -0.2 0.2 0.1 0.11 0.3 0.11 0.46 0 0.5 -0.11 0.46
        -0.11 0.3 -0.2 0.1 -0.25 -0.2 -0.1 -0.28 -0.13 -0.44 smooth top 0.35 linen bright 0.88
        painted
      - line -0.18 -0.05 0.18 0.05 thick 0.014 linen edgeless bright 0.6 at 0 -0.16 times 4 0 0.08
        jitter 0.015 painted
      - line -0.16 0.06 0.16 -0.06 thick 0.016 linen edgeless bright 1.2 at 0 -0.18 times 4 0 0.09
        painted
      - line -0.1 0.03 0.1 -0.03 at 0 0.22 times 3 0 0.08 painted
      - line -0.09 -0.03 0.09 0.03 at 0 -0.4 times 2 0 0.08 painted
      - oval 0.07 0.13 top 0.2 leather at 0.05 0.46 mirror chance 50 painted
  burrow:
    size: 0.8x0.66
    underfoot: yes
    solids:
      - rock 0.9 0.72 smooth top 0.12 leather taper 0.75 inked
      - oval 0.44 0.36 inlay hollow at 0 -0.08 inked
      - rock 0.9 0.72 smooth top 0.12 taper 0.75 earth bright 1.2 painted
      - oval 0.44 0.36 inlay at 0 -0.08 hollow painted
  painted-cross:
    size: 0.8
    stands: centre
    solids:
      - box 0.96 0.16 top 0.002 slate edgeless turn 45 mirror inked
      - box 0.96 0.16 top 0.002 edgeless turn 45 mirror velvet bright 1.6 painted
  chalk-marks:
    size: 0.6x0.4
    stands: floor
    solids:
      - line -0.28 0.08 0.04 0.08 -0.06 -0.02 0.04 0.08 -0.06 0.18 thick 0.035 iron inked
      - line 0.1 -0.18 0.28 0 0.19 -0.09 0.28 -0.18 0.1 0 thick 0.035 chance 70 inked
      - line -0.28 0.08 0.04 0.08 -0.06 -0.02 0.04 0.08 -0.06 0.18 thick 0.035 linen edgeless bright
        1.1 painted
      - line 0.1 -0.18 0.28 0 0.19 -0.09 0.28 -0.18 0.1 0 thick 0.035 chance 70 linen edgeless
        bright 1.1 painted
  warning-sign:
    size: 0.66x0.36
    stands: floor
    solids:
      - box 0.1 0.36 top 0.7 leather plan
      - box 0.66 0.24 base 0.5 top 0.8 wood at 0 -0.03 turn -6 plan
      - line -0.22 -0.03 -0.1 -0.07 0 0 0.1 -0.08 0.22 -0.04 plan
      - box 0.07 0.07 top 0.95 leather at 0 -0.06 side
      - prism -0.32 0.46 0.33 0.5 0.31 0.86 -0.33 0.82 upright deep 0.04 wood
      - line -0.12 0.55 0.12 0.77 0 0.66 -0.12 0.77 0.12 0.55 upright thick 0.05 edgeless velvet
        at 0 0.02
  iced-cake:
    size: 0.44
    stands: floor
    underfoot: yes
    solids:
      - oval 0.44 top 0.02 metal
      - oval 0.32 base 0.02 top 0.18 linen
      - oval 0.08 inlay flame plan inked
      - oval 0.08 base 0.18 top 0.26 ball velvet side
      - oval 0.08 inlay velvet bright 1.6 painted
  pumpkin-vine:
    size: 0.9
    symbol: plant
    solids:
      - rock 0.34 smooth top 0.1 plant at 0 -0.26 ring 4 jitter 0.05
      - oval 0.42 top 0.3 gold at -0.14 -0.08 times 2 0.34 0.28 jitter 0.03 ball staves
      - line -0.2 0 0.2 0 0 0 -0.1 -0.17 0.1 0.17 0 0 0.1 -0.17 -0.1 0.17 at -0.14 -0.08
        times 2 0.34 0.28 plan
      - box 0.04 0.04 base 0.29 top 0.37 plant at -0.14 -0.08 times 2 0.34 0.28 side
  armour-pile:
    size: 0.9
    stands: corner
    solids:
      - shield at 0.22 0.22
      - armour-stand at -0.12 0.12 turn 60 scale 0.8 plan
      - armour-stand at 0.1 -0.22 turn -15 scale 0.8 plan
      - sword base 0.3 at -0.04 0 turn 130 chance 70
      - oval 0.5 0.42 top 0.3 dome metal at -0.14 0.1 turn 60 side
      - oval 0.5 0.42 top 0.34 dome slate at 0.14 -0.22 side
      - helmet base 0.3 at 0.14 -0.22 side
  flying-machine:
    size: 1.9x1.7
    stands: floor
    solids:
      - prism 0.1 -0.3 0.6 -0.66 0.95 -0.1 0.66 -0.14 0.48 0.1 0.1 0.06 top 0.3 linen plan
      - prism -0.1 -0.3 -0.7 -0.4 -0.9 0.3 -0.6 0.08 -0.42 0.24 -0.1 0.06 top 0.15 plan
      - line 0.1 -0.3 0.66 -0.14 0.6 -0.66 0.48 0.1 plan
      - line -0.1 -0.3 -0.6 0.08 -0.7 -0.4 -0.42 0.24 plan
      - prism 0 0.4 0.3 0.85 -0.3 0.85 top 0.3 cloth plan
      - oval 0.3 1.3 top 0.45 timber at 0 -0.1 ball
      - prism 0.12 0.3 0.5 1 0.95 0.9 0.76 0.72 0.74 0.5 0.5 0.48 upright deep 0.03 linen at 0 -0.2
        mirror
      - line 0.76 0.72 0.5 1 0.5 0.48 upright at 0 -0.185 mirror
      - prism 0.4 0.25 0.85 0.2 0.8 0.7 upright deep 0.03 velvet turn 90
      - line -0.26 0 0.26 0.44 0 0.22 -0.26 0.44 0.26 0 upright deep 0.02 thick 0.06 wood at 0 -0.78
