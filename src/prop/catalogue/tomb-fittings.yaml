# What sets one room of a tomb apart from the next, and how it is set out.
props:
  sun-ship:
    size: 2.6x4.8
    stands: centre
    solids:
      - line 0.5 -1.1 1.2 -0.8 thick 0.05 timber top 0.3 times 6 0 0.42 mirror plan
      - oval 0.34 0.14 top 0.3 wood at 1.14 -0.83 turn 23 times 6 0 0.42 mirror plan
      - prism 0 -2.3 0.42 -1.6 0.7 -0.6 0.7 0.6 0.42 1.6 0 2.3 -0.42 1.6 -0.7 0.6 -0.7 -0.6
        -0.42 -1.6 top 0.5 timber plan
      - prism 0 -1.95 0.32 -1.5 0.56 -0.6 0.56 0.6 0.32 1.5 0 1.95 -0.32 1.5 -0.56 0.6 -0.56 -0.6
        -0.32 -1.5 inlay wood
      - line -0.36 -1.3 0.36 -1.3 times 2 0 2.6
      - line -0.46 -0.95 0.46 -0.95 times 2 0 1.9
      - box 0.8 1.3 base 0.5 top 1.1 linen plan
      - box 0.8 0.16 inlay glass at 0 -0.44 times 3 0 0.44 plan
      - turned 0.22 0.5 0.22 0.9 0.1 1 gold at 0 2.16 ring 2 plan
      - prism 0 -1.77 0.32 -1.23 0.54 -0.46 0.54 0.46 0.32 1.23 0 1.77 -0.32 1.23 -0.54 0.46 -0.54
        -0.46 -0.32 -1.23 top 0.5 taper 1.3 hoops 2 timber side
      - line 0.7 -0.9 1.25 -0.7 from 0.55 top 0.03 thick 0.05 wood times 5 0 0.42 mirror side
      - line 2.05 0 2.36 0.25 2.3 0.6 2.1 0.72 smooth upright deep 0.02 turn 90 base 0.52 thick 0.14
        gold ring 2
      - box 0.36 0.9 round 0.12 base 0.5 top 0.72 side
      - box 0.8 1.3 base 0.5 top 1.25 legs linen side
      - box 0.8 0.16 inlay glass at 0 -0.44 times 3 0 0.44 side
      - oval 0.44 base 0.5 top 0.94 ball gold at 0 1.35 side
  great-sun-ship:
    size: 4.7x8.7
    stands: centre
    solids: [sun-ship scale 1.8]
  short-sun-ship:
    size: 1.6x2.9
    stands: centre
    solids: [sun-ship scale 0.6]
  spare-oars:
    size: 1.7x0.5
    underfoot: yes
    solids:
      - box 1.3 0.06 top 0.1 timber at -0.18 -0.12 times 2 0 0.24
      - oval 0.5 0.19 top 0.12 wood at 0.58 -0.12 times 2 0 0.24
  toy-pyramid:
    size: 0.6
    solids:
      - box 0.6 0.6 top 0.4 linen taper 0
      - prism 0 0 0.3 -0.3 0.3 0.3 inlay slate plan
      - prism 0 0 0.3 0.3 -0.3 0.3 inlay metal plan
      - line -0.3 -0.3 0 0 plan
  model-kingdom:
    size: 2.8
    stands: centre
    symbol: table
    solids:
      - box 2.8 2.8 top 0.3 slate
      - box 2.56 2.56 inlay straw
      - line -0.2 -1 0.2 -0.4 -0.2 0.3 0.1 1 smooth thick 0.55 plant base 0.3 top 0.31
      - line -0.3 -1.18 0.2 -0.4 -0.2 0.3 0.16 1.18 smooth thick 0.2 water base 0.31 top 0.32
      - toy-pyramid base 0.3 at -0.85 -0.6 scale 0.9
      - toy-pyramid base 0.3 at -0.92 0.1 scale 0.6
      - box 0.66 0.8 base 0.3 top 0.4 stone at 0.82 0.5
      - box 0.18 0.15 base 0.4 top 0.5 clay at 0.67 0.26 times 3 0 0.24
      - box 0.18 0.15 base 0.4 top 0.5 gold at 0.97 0.26 times 3 0 0.24
      - rock 0.4 base 0.3 top 0.6 metal at 0.7 -0.95 times 2 0.26 0.4 taper 0.15
      - oval 0.18 base 0.3 top 0.5 plant at -1 0.8 times 3 0.2 0.08 jitter 0.08
  great-model-kingdom:
    size: 4.9
    stands: centre
    symbol: table
    solids: [model-kingdom scale 1.75]
  model-town:
    size: 0.9
    stands: floor
    solids:
      - box 0.9 0.9 top 0.3 slate
      - box 0.74 0.74 inlay straw
      - box 0.22 0.18 base 0.3 top 0.45 clay at 0.18 -0.18 ring 3 jitter 0.04
      - oval 0.2 base 0.3 top 0.5 plant at 0.22 0.22
  royal-sphinx:
    size: 1.5x2.8
    stands: centre
    symbol: statue
    solids:
      - box 1.5 2.8 top 0.2 slate
      - oval 0.4 0.8 base 0.2 top 0.6 straw at 0.42 -0.7 mirror dome
      - box 0.28 1.2 round 0.13 base 0.2 top 0.5 at 0.34 0.7 mirror plan
      - line 0.3 1.14 0.3 1.3 times 2 0.09 0 mirror plan
      - oval 0.86 1.9 base 0.2 top 0.9 straw at 0 -0.3 plan
      - line 0 -1.2 0.4 -1.26 0.62 -1.1 smooth thick 0.07 base 0.2 top 0.7 plan
      - prism -0.3 -0.2 0.3 -0.2 0.6 0.46 0.3 0.66 -0.3 0.66 -0.6 0.46 base 0.9 top 1.3 gold plan
      - line 0.1 0.3 0.48 0.4 thick 0.07 glass top 1.31 times 3 -0.07 -0.17 mirror plan
      - oval 0.44 0.54 base 1.3 top 1.5 straw at 0 0.48 plan
      - oval 0.1 0.05 inlay iron at 0.1 0.5 mirror plan
      - box 0.1 0.2 base 1 top 1.3 gold at 0 0.82 plan
      - box 0.26 1 round 0.12 base 0.2 top 0.42 taper 0.85 straw at 0.3 0.85 mirror side
      - prism -1.25 0 -1.2 0.4 -0.9 0.58 -0.3 0.52 0.1 0.7 0.5 0.7 0.6 0.35 0.5 0 upright deep 0.6
        turn 90 base 0.2
      - prism -0.3 0 0.3 0 0.5 0.16 0.3 0.62 0 0.72 -0.3 0.62 -0.5 0.16 upright deep 0.36 base 0.88
        gold at 0 0.34
      - line -0.44 0.18 0.44 0.18 0.38 0.34 -0.38 0.34 -0.31 0.5 0.31 0.5 upright base 0.88 thick
        0.06 edgeless glass at 0 0.52
      - oval 0.44 0.54 upright deep 0.12 base 0.94 straw at 0 0.58
      - oval 0.11 0.06 upright base 1.24 hollow edgeless at 0.1 0.64 mirror
      - line -0.07 0 0.07 0 upright base 1.08 at 0 0.64
      - box 0.1 0.2 upright deep 0.08 base 0.76 glass at 0 0.64
  great-royal-sphinx:
    size: 2.6x4.8
    stands: centre
    symbol: statue
    solids: [royal-sphinx scale 1.7]
  lesser-sphinx:
    size: 0.53x0.98
    symbol: statue
    solids: [royal-sphinx scale 0.35]
  wrapped-crocodile:
    size: 0.9x2.7
    stands: floor
    symbol: bones
    underfoot: no
    solids:
      - line 0.15 -0.3 0.38 -0.36 0.4 -0.2 thick 0.11 plant top 0.15 times 2 0 0.72 mirror
      - prism 0.14 -1.35 0.14 -0.8 0.27 -0.3 0.27 0.4 0.18 0.7 -0.18 0.7 -0.27 0.4 -0.27 -0.3
        -0.08 -0.85 top 0.3 linen plan
      - line -0.2 -0.5 0.25 -0.36 -0.26 -0.2 0.26 -0.04 -0.26 0.12 0.26 0.28 -0.22 0.46 0.2 0.58
        plan
      - prism -0.2 0.66 0.2 0.66 0.2 0.86 0.1 1 0.1 1.34 -0.1 1.34 -0.1 1 -0.2 0.86 top 0.3 plant
        plan
      - oval 0.09 inlay gold at 0.11 0.8 mirror plan
      - box 0.54 0.96 top 0.32 axle-y hoops 5 linen at 0 0.18 side
      - box 0.54 1.05 top 0.32 axle-y taper 0.1 hoops 5 turn 180 at 0 -0.82 side
      - box 0.42 0.68 top 0.28 axle-y taper 0.4 plant at 0 1 side
      - oval 0.1 base 0.24 top 0.34 ball gold at 0.1 0.8 mirror side
  wrapped-hatchling:
    size: 0.32x0.95
    underfoot: yes
    solids: [wrapped-crocodile scale 0.35]
  elephant-bones:
    size: 2x2.9
    stands: centre
    symbol: bones
    underfoot: no
    solids:
      - box 2 2.9 round 0.4 top 0.1 iron plan
      - prism 0.3 0.2 0.66 0.06 0.92 0.3 0.8 0.74 0.36 0.62 smooth top 0.9 velvet mirror plan
      - oval 0.3 0.34 top 0.6 bone at 0.74 -1.08 times 2 0 0.92 mirror plan
      - line 0 -1.45 0 0.3 thick 0.09 top 1.2 plan
      - line -0.66 -0.86 -0.4 -1.06 0 -1.1 0.4 -1.06 0.66 -0.86 smooth thick 0.08 times 6 0 0.21
        plan
      - box 1 0.44 base 1.2 top 1.25 glass at 0 -0.42 plan
      - box 0.46 0.36 round 0.08 base 1.25 top 1.6 gold at 0 -0.42 plan
      - line 0.2 0.6 0.52 0.9 0.52 1.16 0.26 1.34 smooth thick 0.13 bone top 0.9 mirror plan
      - oval 0.84 0.66 top 1.3 at 0 0.44 plan
      - oval 0.24 0.16 inlay hollow at 0 0.56 plan
      - oval 0.1 inlay at 0.28 0.46 mirror plan
      - box 2 2.9 round 0.4 top 0.1 metal side
      - turned 0.17 0.1 0.08 0.24 0.07 0.45 0.12 0.52 0.07 0.6 0.13 0.95 bone at 0.42 -1.27 times 2
        0 1.38 mirror side
      - line -0.36 0 -0.66 0.4 0 0.74 0.66 0.4 0.36 0 smooth upright deep 0.02 base 0.58 thick 0.07
        at 0 -1.1 times 6 0 0.21
      - line -1.42 0.7 -1.25 1.26 0.2 1.26 upright deep 0.02 turn 90 thick 0.09
      - box 0.6 0.5 base 1.28 top 1.34 glass at 0 -0.42 side
      - box 0.4 0.32 base 1.34 top 1.56 taper 1.2 gold at 0 -0.42 side
      - oval 0.52 0.7 upright deep 0.04 base 0.7 velvet turn 15 at 0.62 0.34 mirror
      - oval 0.78 0.7 base 0.7 top 1.45 ball bone at 0 0.5 side
      - oval 0.14 0.16 upright base 1.05 hollow at 0.19 0.76 mirror
      - prism 0.8 0.75 0.95 0.62 1.06 0.1 0.94 0 0.8 0.4 upright deep 0.16 turn 90 base 0.35 bone
      - line 0.8 0.85 0.95 0.45 1.3 0.42 1.42 0.85 smooth upright deep 0.02 turn 90 thick 0.1 bone
        at 0.24 0 mirror
  great-elephant-bones:
    size: 3.3x4.8
    stands: centre
    symbol: bones
    underfoot: no
    solids: [elephant-bones scale 1.65]
  crossed-tusks:
    size: 0.96x0.6
    solids:
      - box 0.96 0.6 round 0.06 top 0.2 iron plan
      - line -0.34 -0.16 -0.1 0.1 0.16 0.18 0.38 0.08 smooth thick 0.11 bone top 0.5 mirror plan
      - oval 0.16 top 0.55 gold at 0.34 -0.16 mirror plan
      - box 0.96 0.5 round 0.06 top 0.14 timber side
      - turned 0.1 0.14 0.09 0.3 gold at 0.32 0 mirror side
      - line 0.32 0 0.42 0.35 0.2 0.7 -0.14 0.82 smooth upright deep 0.02 base 0.3 thick 0.09 bone
        mirror
  lion-bed:
    size: 1.4x1.9
    stands: centre
    symbol: bed
    solids:
      - box 1.16 1.7 top 0.45 gold legs
      - box 0.94 1.5 inlay linen
      - box 0.94 0.96 inlay glass at 0 0.27
      - line -0.47 0 -0.24 0.16 0 0 0.24 0.16 0.47 0 times 3 0 0.24
      - box 0.44 0.16 round 0.07 base 0.45 top 0.6 timber at 0 -0.5
      - rock 0.42 top 0.8 clay at 0.5 -0.74 mirror plan
      - oval 0.22 0.26 inlay gold at 0.5 -0.76 mirror plan
      - oval 0.2 top 0.5 at 0.54 0.84 mirror taper 0.7
      - box 0.16 0.16 top 0.55 gold at 0.5 -0.78 mirror side
      - oval 0.42 0.3 base 0.5 top 0.95 ball clay at 0.5 -0.78 mirror side
      - oval 0.24 0.28 upright base 0.57 gold at 0.5 -0.66 mirror
      - oval 0.05 upright base 0.73 hollow edgeless at 0.45 -0.66 times 2 0.1 0 mirror
  plumed-fan:
    size: 0.8x0.9
    solids:
      - line 0 0 0 0.44 thick 0.05 timber top 1 plan
      - oval 0.2 0.44 base 0.9 top 1 linen at -0.23 -0.1 turn -55 mirror plan
      - oval 0.2 0.46 base 0.9 top 1.02 glass at -0.12 -0.19 turn -25 mirror plan
      - oval 0.2 0.46 base 0.9 top 1.04 linen at 0 -0.22 plan
      - oval 0.2 base 1 top 1.1 gold at 0 0.02 plan
      - turned 0.16 0 0.03 0.1 0.025 0.9 timber side
      - prism 0 0 -0.4 0.1 -0.38 0.36 -0.18 0.54 0 0.58 0.18 0.54 0.38 0.36 0.4 0.1 upright deep
        0.02 base 0.9 linen
      - prism 0 0 0.36 0.36 0.18 0.52 upright base 0.9 glass at 0 0.01 mirror ring 2
      - oval 0.2 upright base 0.88 gold at 0 0.01 ring 2
  gold-death-mask:
    size: 0.86x0.9
    symbol: statue
    solids:
      - prism -0.22 -0.44 0.22 -0.44 0.42 -0.1 0.42 0.34 -0.42 0.34 -0.42 -0.1 top 0.6 glass plan
      - box 0.82 0.07 inlay gold at 0 -0.06 times 3 0 0.15 plan
      - oval 0.48 0.64 base 0.6 top 0.75 at 0 -0.02 plan
      - oval 0.14 0.07 inlay iron at 0.11 -0.08 mirror plan
      - line -0.08 0.15 0.08 0.15 plan
      - box 0.1 0.18 top 0.7 iron at 0 0.36 plan
      - prism -0.3 0 0.3 0 0.43 0.3 0.27 0.8 0 0.9 -0.27 0.8 -0.43 0.3 upright deep 0.36 gold
      - line -0.32 0.12 0.32 0.12 0.39 0.3 -0.39 0.3 -0.34 0.47 0.34 0.47 0.28 0.64 -0.28 0.64
        upright thick 0.07 edgeless glass at 0 0.18 ring 2
      - oval 0.44 0.56 upright deep 0.1 base 0.2 gold at 0 0.23
      - oval 0.12 0.06 upright base 0.52 hollow edgeless at 0.1 0.28 mirror
      - line -0.07 0 0.07 0 upright base 0.34 at 0 0.28
      - box 0.1 0.2 upright deep 0.08 glass at 0 0.26
  childs-coffin:
    size: 0.5x0.96
    symbol: sarcophagus
    solids: [gilded-sarcophagus scale 0.56]
  little-pyramid:
    size: 2.8
    stands: centre
    solids:
      - box 2.8 2.8 top 0.8 straw plan
      - prism 0 0 1.4 -1.4 1.4 1.4 inlay clay plan
      - prism 0 0 1.4 1.4 -1.4 1.4 inlay wood plan
      - line -1.4 -1.4 0 0 plan
      - line -1.1 -1.1 1.1 -1.1 ring 4 plan
      - line -0.8 -0.8 0.8 -0.8 ring 4 plan
      - line -0.5 -0.5 0.5 -0.5 ring 4 plan
      - box 0.5 0.5 base 0.8 top 1.4 gold plan
      - line -0.25 -0.25 0.25 0.25 mirror plan
      - box 0.36 0.4 top 0.82 hollow at 0 1.2 plan
      - box 2.8 2.8 top 1.3 taper 0.18 hoops 5 straw side
      - box 0.5 0.5 base 1.3 top 1.58 taper 0 gold side
      - box 0.56 0.5 upright deep 0.44 straw at 0 1.2
      - box 0.3 0.38 upright hollow at 0 1.42
  indoor-pyramid:
    size: 4.9
    stands: centre
    solids: [little-pyramid scale 1.75]

  funeral-pyre:
    size: 2.2x2.7
    stands: centre
    light: {colour: "#ff9040", reach: 4}
    solids:
      - rock 2.2 2.7 smooth top 0.004 slate edgeless
      - box 1.8 0.2 round 0.08 top 0.3 timber at 0 -0.9 times 7 0 0.3 jitter 0.04 axle-x
      - box 0.2 2.3 round 0.08 base 0.3 top 0.55 wood at -0.54 0 times 5 0.27 0 jitter 0.03 axle-y
      - mummy base 0.55 scale 1.25
      - flames base 0.55 at 0.68 -0.7 scale 1.6 times 3 0 0.7 mirror jitter 0.06
  ash-ring:
    size: 4.9
    stands: centre
    solids:
      - oval 4.9 top 0.01 clay
      - line 0 2 0 2.45 ring 24
      - oval 4 inlay metal
  pauper-grave:
    size: 0.7x1.6
    stands: floor
    symbol: sarcophagus
    solids:
      - box 0.62 1.24 round 0.28 top 0.14 clay at 0 0.16 dome
      - line -0.1 0 0.1 0.04 times 3 0 0.24 jitter 0.05 plan
      - box 0.09 0.5 top 0.5 timber at 0 -0.54 plan
      - box 0.42 0.09 top 0.5 at 0 -0.62 plan
      - flowers base 0.14 at 0 0.3 chance 25
      - prism -0.04 0 0.04 0 0.04 0.42 0.2 0.42 0.2 0.5 0.04 0.5 0.04 0.68 -0.04 0.68 -0.04 0.5 -0.2
        0.5 -0.2 0.42 -0.04 0.42 upright deep 0.05 timber at 0 -0.56
  waiting-grave:
    size: 0.96x1.6
    stands: floor
    solids:
      - rock 0.44 1.3 smooth top 0.25 clay at 0.27 0
      - box 0.62 1.44 top 0.07 earth at -0.16 0
      - box 0.48 1.3 inlay hollow
  coffin-carcass:
    size: 1x1.7
    stands: centre
    symbol: sarcophagus
    solids:
      - box 1 0.14 top 0.4 timber at 0 -0.4 times 2 0 0.9 legs
      - prism -0.2 -0.82 0.2 -0.82 0.36 -0.4 0.2 0.82 -0.2 0.82 -0.36 -0.4 base 0.4 top 0.7 wood
      - prism -0.14 -0.74 0.14 -0.74 0.28 -0.4 0.14 0.74 -0.14 0.74 -0.28 -0.4 inlay straw
      - line -0.08 -0.74 -0.06 0.74 mirror
  taper-rack:
    size: 1.7x0.7
    symbol: rack
    solids:
      - box 0.1 0.7 top 0.9 timber at 0.8 0 mirror plan
      - box 0.09 0.56 round 0.04 base 0.5 top 0.85 linen at -0.6 0 times 8 0.171 0 plan
      - box 1.7 0.06 base 0.85 top 0.92 timber
      - line -0.32 0 0 0.86 0.32 0 upright deep 0.02 turn 90 thick 0.06 timber at 0.8 0 mirror
      - line 0 0.36 0 0.82 upright deep 0.02 thick 0.06 linen at -0.6 0 times 8 0.171 0
  wax-vat:
    size: 0.96
    stands: centre
    symbol: tub
    solids:
      - oval 0.96 top 0.5 iron plan
      - oval 0.78 inlay gold
      - line 0 -0.3 0 0.3 thick 0.05 timber top 0.8 ring 3 plan
      - oval 0.13 base 0.7 top 0.85 linen at 0 0.27 ring 6 plan
      - turned 0.34 0 0.47 0.2 0.48 0.5 slate side
      - line -0.44 0 -0.44 0.6 0.44 0.6 0.44 0 upright deep 0.02 base 0.5 thick 0.05 timber
      - line 0 0.66 0 1.04 upright deep 0.02 thick 0.06 linen at -0.24 0 times 4 0.16 0
  mourners-maze:
    size: 2.9
    stands: centre
    solids:
      - oval 2.9 top 0.004 iron
      - oval 2.72 inlay straw
      - oval 2.3 inlay iron
      - oval 2.12 inlay straw
      - oval 1.7 inlay iron
      - oval 1.52 inlay straw
      - oval 1.1 inlay iron
      - oval 0.92 inlay straw
      - box 0.24 0.18 inlay edgeless at 0 1.38
      - box 0.24 0.18 inlay edgeless at 0.2 -1.08 turn 10
      - box 0.24 0.18 inlay edgeless at -0.2 0.78 turn 14
      - box 0.24 0.18 inlay edgeless at 0 -0.5
      - box 0.08 0.28 inlay iron at -0.24 1.22
      - box 0.08 0.28 inlay at -0.06 -0.95
      - box 0.08 0.28 inlay at 0.06 0.65
      - skull scale 2
  wide-mourners-maze:
    size: 4.9
    stands: centre
    solids: [mourners-maze scale 1.69]
  great-mourners-maze:
    size: 6.9
    stands: centre
    solids: [mourners-maze scale 2.38]
  dancing-ring:
    size: 2.9
    stands: centre
    symbol: bones
    solids:
      - oval 2.9 top 0.005 iron
      - oval 2.74 inlay slate
      - skeleton at 0 -0.8 scale 0.85 ring 7
      - oval 0.4 top 0.05 gold
  lime-pit:
    size: 2.6
    underfoot: yes
    stands: centre
    solids:
      - rock 2.6 2.6 top 0.08 linen plan
      - box 1.9 1.9 round 0.15 inlay hollow plan
      - mummy at -0.55 0.1 turn 8 times 3 0.54 -0.06 jitter 0.08 plan
      - rock 0.7 0.5 smooth top 0.22 linen at 0.6 0.75
      - box 2.5 0.26 base 0.2 top 0.3 wood at 0 -0.6 turn -8
      - box 2.4 2.4 round 0.4 top 0.08 taper 0.92 linen side
      - box 1.9 1.9 round 0.15 inlay earth side
      - mummy base 0.08 at -0.55 0.2 turn 8 times 3 0.5 -0.06 side
  wreath-stand:
    size: 0.96x0.8
    symbol: table
    solids:
      - box 0.96 0.8 top 0.5 wood plan
      - wreath base 0.5 scale 1.5 plan
      - line -0.32 0 0 1.15 0.32 0 upright deep 0.02 thick 0.05 wood
      - line 0 -0.36 0 -0.03 from 0 top 1.1 thick 0.05 side
      - line 0 -0.28 0.28 -0.28 0.28 0.28 -0.28 0.28 -0.28 -0.28 0 -0.28 smooth upright deep 0.02
        base 0.72 thick 0.15 plant at 0 0.08
      - prism 0 0.26 0.16 0 0.05 0 0 0.14 -0.05 0 -0.16 0 upright deep 0.01 base 0.24 velvet at 0
        0.14
  guild-wheel:
    size: 4.9
    stands: centre
    solids:
      - oval 4.9 top 0.01 iron
      - oval 4.6 inlay glass
      - oval 1.2 inlay gold
  seated-elder:
    size: 0.8x0.9
    symbol: chair
    solids:
      - box 0.8 0.7 top 0.4 timber at 0 -0.1 plan
      - box 0.8 0.12 top 1 at 0 -0.39 plan
      - box 0.16 0.44 round 0.06 top 0.5 velvet at 0.11 0.22 mirror
      - oval 0.66 0.4 base 0.4 top 0.85 at 0 -0.1 plan
      - oval 0.12 base 0.5 top 0.6 bone at 0.3 0.14 mirror ball
      - skull base 0.85 at 0 -0.08 scale 1.5
      - box 0.8 0.6 top 0.36 legs timber at 0 -0.14 side
      - prism -0.4 0 0.4 0 0.4 0.7 0 0.95 -0.4 0.7 upright deep 0.08 base 0.36 at 0 -0.4
      - oval 0.62 0.34 base 0.36 top 0.87 taper 0.6 velvet at 0 -0.16 side

  toppled-king:
    size: 2.4x4.8
    stands: centre
    symbol: statue
    solids:
      - box 0.46 1.3 round 0.15 top 0.6 straw at -0.3 1.7 turn 4 axle-y
      - box 0.46 0.7 round 0.12 top 0.6 at 0.5 1.95 turn -24 axle-y
      - prism -0.46 0.2 0.46 0.2 0.66 1.16 -0.66 1.16 top 0.7 linen
      - line 0.12 0.24 0.2 1.14 times 2 0.2 0 mirror
      - box 0.32 1.3 round 0.15 top 0.6 straw at -0.86 -0.2 turn 8 axle-y
      - box 0.32 0.8 round 0.12 top 0.5 at 1 0.2 turn -20 axle-y
      - prism -0.84 -0.9 -0.3 -1.04 -0.1 -0.9 0.1 -1.06 0.84 -0.9 0.66 -0.4 0.46 0.2 -0.46 0.2
        -0.66 -0.4 top 0.9 taper 0.8
      - line -0.4 -0.88 0 -0.56 0.4 -0.88 smooth thick 0.16 gold top 0.91 plan
      - line -0.6 -0.3 -0.2 -0.2 0 -0.34 0.3 -0.04 0.5 -0.1 plan
      - gold-death-mask at 0.24 -1.74 turn 24 scale 1.3
      - stones at -0.6 -1.3 times 2 1.1 2.7
      - line -0.36 -0.76 0 -0.46 0.36 -0.76 smooth thick 0.14 gold top 0.91 side
  great-toppled-king:
    size: 3.4x6.8
    stands: centre
    symbol: statue
    solids: [toppled-king scale 1.41]
  short-toppled-king:
    size: 1.45x2.9
    stands: centre
    symbol: statue
    solids: [toppled-king scale 0.6]
  tomb-beetle:
    size: 0.7x0.8
    stands: floor
    underfoot: yes
    solids:
      - line 0.1 0.1 0.3 0.16 0.33 0.32 thick 0.035 iron top 0.1 mirror
      - line 0.1 -0.04 0.34 -0.08 thick 0.035 mirror
      - line 0.1 -0.16 0.28 -0.24 0.3 -0.39 thick 0.035 mirror
      - oval 0.26 top 0.2 at 0 0.24 dome
      - oval 0.42 0.54 top 0.25 glass at 0 -0.08 dome
      - line 0 -0.35 0 0.06 -0.19 0.06 0.19 0.06 plan
  beetle-ball:
    size: 1.5
    stands: centre
    solids:
      - rock 1.5 1.5 smooth top 1.2 clay ball
      - coins base 1.2 at 0 0.42 scale 1.2 ring 5 jitter 0.08 plan
      - skull base 1.2 turn 30 scale 1.3
      - oval 0.13 upright base 0.65 gold at 0.1 0.45 ring 7
  pegged-trench:
    size: 2.8
    stands: centre
    solids:
      - box 2.6 2.6 top 0.01 clay
      - box 0.86 0.86 inlay hollow at 0.87 -0.87
      - box 0.86 1.73 inlay earth at -0.87 0.43
      - skeleton at -0.87 0.4 scale 1.1
      - urn at 0.87 -0.87
      - shards at 0.1 0 times 2 0.75 0.85
      - line -1.3 -1.3 -1.3 1.3 thick 0.04 linen top 0.05 times 4 0.867 0
      - line -1.3 -1.3 1.3 -1.3 thick 0.04 times 4 0 0.867
      - oval 0.15 top 0.3 timber at -1.3 -1.3 times 3 0.867 0 ring 4
  coffin-lid-table:
    size: 0.9x1.9
    stands: centre
    symbol: table
    solids:
      - coffin scale 1.3
      - plate base 0.6 at 0 -0.5 scale 1.5 times 3 0 0.5
      - bone base 0.65 at 0 -0.5 turn 30 times 3 0 0.5
  stone-ball-run:
    size: 3.9x1.5
    stands: centre
    solids:
      - box 3.9 1 top 0.02 clay
      - box 3.8 0.68 round 0.3 inlay iron
      - skeleton at -0.8 0 turn 90
      - stone-ball at 1.15 0
  stone-ball:
    size: 1.5
    stands: floor
    solids:
      - oval 1.5 top 1.4 slate plan
      - oval 1.2 inlay metal edgeless at -0.08 -0.08 plan
      - oval 0.5 inlay stone edgeless at -0.25 -0.25 plan
      - line 0.7 0.1 0.36 0.2 0.3 0.44 0.1 0.5 plan
      - oval 1.45 top 1.45 ball metal side
  tomb-asp:
    size: 0.5x0.96
    stands: floor
    underfoot: yes
    solids:
      - line 0 -0.46 0.18 -0.3 -0.18 -0.08 0.18 0.14 0 0.32 smooth thick 0.09 plant top 0.08
      - oval 0.17 0.22 top 0.12 at 0 0.36 plan
      - line 0 0.32 0 0.36 from 0.08 top 0.3 thick 0.09 plant side
      - oval 0.17 0.22 base 0.27 top 0.39 ball at 0 0.38 side
  asp-pit:
    size: 2.6
    underfoot: yes
    stands: centre
    solids:
      - oval 2.6 top 0.2 clay
      - line 0 1.06 0 1.3 ring 16
      - oval 2.12 inlay hollow
      - tomb-asp base 0.2 at 0 0.62 turn 70 scale 1.1 ring 5 jitter 0.06
      - turned 0.24 0.2 0.24 0.5 0.12 0.7 gold
  obelisk-on-rollers:
    size: 2.9x0.96
    stands: centre
    solids:
      - box 0.18 0.96 round 0.06 top 0.18 timber at -1.15 0 times 4 0.55 0 axle-y
      - line 0.5 0 1.42 0.36 thick 0.04 leather top 0.1
      - prism -1.42 -0.32 0.8 -0.22 0.8 0.22 -1.42 0.32 base 0.18 top 0.7 stone
      - prism 0.8 -0.22 1.2 0 0.8 0.22 base 0.18 top 0.7 gold plan
      - box 0.14 0.2 inlay slate at -1.1 0 times 6 0.3 0
      - prism 0.8 0 1.2 0.26 0.8 0.52 upright deep 0.4 base 0.18 gold

groups:
  berthed-sun-ship:
    place: centre
    size: 3x5
    pieces: [sun-ship]
  berthed-great-sun-ship:
    place: centre
    size: 5x9
    pieces: [great-sun-ship]
  berthed-short-sun-ship:
    place: centre
    size: 2x3
    pieces: [short-sun-ship]
  kingdom-on-show:
    place: centre
    size: 3x3
    pieces: [model-kingdom]
  great-kingdom-on-show:
    place: centre
    size: 5x5
    pieces: [great-model-kingdom]
  aisle-model-town:
    place: aisle
    size: 1-2x2
    pieces: [model-town|toy-pyramid right back at 0.5 0.5]
  sphinx-at-rest:
    place: centre
    size: 3x3
    pieces: [royal-sphinx, offering-bowl at 1.1 1.1 mirror]
  great-sphinx-at-rest:
    place: centre
    size: 3x5
    pieces: [great-royal-sphinx]
  aisle-sphinx:
    place: aisle
    size: 1-2x2
    pieces: [lesser-sphinx right back at 0.5 0.5 turn 90]
  lotus-tank:
    place: centre
    size: 3-5x2-3
    pool: square
    pieces:
      - basin-kerb span 0 deep 0 dressing
      - water-lilies every 1.3 margin 0.2 vary 180 jitter 0.3 dressing
  great-lotus-tank:
    place: centre
    size: 5x5-9
    pool: square
    pieces:
      - basin-kerb span 0 deep 0 dressing
      - water-lilies ring 7 1.5 dressing
      - gold-death-mask dressing
  crocodiles-abreast:
    place: centre
    size: 3x3
    pieces: [wrapped-crocodile, wrapped-crocodile at 1 0 turn 180 mirror]
  elephant-at-rest:
    place: centre
    size: 3x3
    pieces: [elephant-bones]
  great-elephant-at-rest:
    place: centre
    size: 5x5
    pieces: [great-elephant-bones, crossed-tusks at 1.7 1.9 mirror]
  dead-players:
    place: centre
    size: 3x3
    pieces:
      - round-dais span 0.05 deep 0.05
      - harp at 0 -0.75
      - war-drum at -0.75 0.2
      - zither at 0.75 0.2 turn 70
      - music-stand at 0 0.9 dressing
  lion-bed-and-fans:
    place: centre
    size: 3x3
    pieces:
      - lion-bed
      - plumed-fan at 1.1 -0.7 mirror
      - boots at 1 0.6
  death-mask-row:
    size: 1-3x1
    pieces: [gold-death-mask every 1 at 0 0.56]
  nursery-grave:
    place: centre
    size: 1x1
    pieces: [childs-coffin]
  pyramid-on-floor:
    place: centre
    size: 3x3
    pieces: [little-pyramid]
  great-pyramid-on-floor:
    place: centre
    size: 5x5
    pieces: [indoor-pyramid]
  laid-pyre:
    place: centre
    size: 3x3
    pieces: [funeral-pyre]
  pyre-in-ash-ring:
    place: centre
    size: 5x5
    pieces: [ash-ring, funeral-pyre, firewood ring 4 2.7 turn 45]
  pauper-row:
    size: 2-4x2
    pieces: [pauper-grave every 1 at 0 1 vary 5]
  pauper-plot:
    place: floor
    size: 2-3x2
    pieces: [pauper-grave every 1 vary 6]
  coffin-in-making:
    place: centre
    size: 2x2
    pieces:
      - coffin-carcass at -0.3 0
      - planks at 0.6 -0.2 turn 90
      - hammer at 0.55 0.6 vary 60
  coffins-for-sale:
    size: 2x1
    pieces: [coffin|padded-coffin at 0 0.5 turn 90]
  maze-in-floor:
    place: centre
    size: 3x3
    pieces: [mourners-maze]
  wide-maze-in-floor:
    place: centre
    size: 5x5
    pieces: [wide-mourners-maze]
  great-maze-in-floor:
    place: centre
    size: 7x7
    pieces: [great-mourners-maze]
  aisle-tusks:
    place: aisle
    size: 1-2x2
    pieces: [crossed-tusks right back at 0.5 0.5 turn 90]
  aisle-pauper:
    place: aisle
    size: 2-3x1
    pieces: [pauper-grave right at 0.9 0 turn 90]
  dance-of-bones:
    place: centre
    size: 3x3
    pieces: [dancing-ring]
  open-lime-pit:
    place: centre
    size: 3x3
    pieces: [lime-pit]
  founders-wheel:
    place: centre
    size: 5x5
    pieces: [guild-wheel, anvil, knights-tomb ring 8 1.5]
  founders-cross:
    place: centre
    size: 3x3
    pieces: [anvil, knights-tomb at 1 0 mirror]
  elders-in-session:
    place: centre
    size: 3-5x3
    pieces:
      - long-table span 0.2
      - seated-elder every 1 at 0 -0.9
      - seated-elder every 1 at 0 0.9 turn 180
      - papers|open-book on 0.5 every 0.9 vary 30
  elders-in-circle:
    place: centre
    size: 5x5
    pieces: [great-round-table, open-book on 0.5, seated-elder ring 10 1.8]
  elders-bench:
    size: 1-3x1
    pieces: [seated-elder every 1 at 0 0.55]
  king-laid-low:
    place: centre
    size: 3x5
    pieces: [toppled-king]
  great-king-laid-low:
    place: centre
    size: 5x7
    pieces: [great-toppled-king]
  short-king-laid-low:
    place: centre
    size: 2x3
    pieces: [short-toppled-king]
  coffins-adrift:
    place: centre
    size: 3-5x3-4
    pool: natural
    pieces: [coffin every 1.2 margin 0.3 vary 40 jitter 0.25 dressing]
  coffin-fleet:
    place: centre
    size: 5-7x5-9
    pool: natural
    pieces:
      - coffin|padded-coffin ring 5 1.5 vary 70 jitter 0.2 dressing
      - wreath dressing
  beetles-at-work:
    place: centre
    size: 3x3
    pieces: [beetle-ball, tomb-beetle ring 5 1.1 vary 20]
  dug-in-squares:
    place: centre
    size: 3x3
    pieces: [pegged-trench]
  further-trench:
    place: floor
    size: 3x3
    pieces: [pegged-trench]
  finds-table:
    size: 2x1
    pieces:
      - table at 0 0.46 span 0.2
      - skull|jar|shards on 0.5 every 0.42 margin 0.15 at 0 0.44
  ghouls-supper:
    place: centre
    size: 3x2
    pieces:
      - coffin-lid-table
      - urn at 0.8 -0.45 mirror dressing
      - urn at 0.8 0.45 mirror dressing
  ball-in-its-run:
    place: centre
    size: 4x2
    pieces: [stone-ball-run]
  sunken-asp-pit:
    place: centre
    size: 3x3
    pieces: [asp-pit]
  hauled-obelisk:
    place: centre
    size: 3x1
    pieces: [obelisk-on-rollers]
