# What sets one room of a tomb apart from the next, and how it is set out.
props:
  sun-ship:
    size: 2.6x4.8
    stands: centre
    light: {colour: "#ffd070", reach: 4}
    solids:
      - line 0.5 -1.1 1.2 -0.8 thick 0.05 timber top 0.3 times 6 0 0.42 mirror plan
      - oval 0.34 0.14 top 0.3 wood at 1.14 -0.83 turn 23 times 6 0 0.42 mirror plan
      - prism 0 -2.3 0.42 -1.6 0.7 -0.6 0.7 0.6 0.42 1.6 0 2.3 -0.42 1.6 -0.7 0.6 -0.7 -0.6 -0.42
        -1.6 top 0.5 timber plan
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
      - line 0.03 -2.1 0.42 -1.55 0.66 -0.6 0.66 0.6 0.42 1.55 0.03 2.1 thick 0.035 gold edgeless
        mirror painted
      - oval 0.17 base 0.5 top 0.55 cloth dye 1 at 0.62 -0.63 times 4 0 0.42 mirror painted
      - box 0.9 0.13 base 0.4 top 0.5 wood bright 1.15 at 0 -1.12 ring 2 painted
      - box 0.86 1.4 base 0.5 top 0.7 cloth woven painted
      - gilded-sarcophagus base 0.6 scale 0.72 painted
      - oval 0.1 base 0.5 top 1.1 gold at 0.42 0.7 mirror ring 2 painted
      - jar base 0.5 at 0.14 -1.42 scale 0.7 mirror painted
      - prism 0.19 1.5 0.29 1.59 0.15 1.61 0.18 1.74 0.06 1.68 0 1.8 -0.06 1.68 -0.18 1.74 -0.15
        1.61 -0.29 1.59 -0.19 1.5 -0.29 1.41 -0.15 1.39 -0.18 1.26 -0.06 1.32 0 1.2 0.06 1.32 0.18
        1.26 0.15 1.39 0.29 1.41 base 0.5 top 0.7 gold painted
      - oval 0.28 base 0.7 top 0.94 dome glow at 0 1.5 painted
  great-sun-ship:
    size: 4.7x8.7
    stands: centre
    light: {colour: "#ffd070", reach: 5.5}
    solids: [sun-ship scale 1.8]
  short-sun-ship:
    size: 1.6x2.9
    stands: centre
    light: {colour: "#ffd070", reach: 3}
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
      - box 0.6 0.6 top 0.4 linen taper 0 inked
      - prism 0 0 0.3 -0.3 0.3 0.3 inlay slate plan inked
      - prism 0 0 0.3 0.3 -0.3 0.3 inlay metal plan inked
      - line -0.3 -0.3 0 0 plan inked
      - box 0.6 0.6 top 0.4 stone bright 1.1 painted
      - prism 0 0 -0.3 -0.3 0.3 -0.3 inlay stone bright 1.3 painted
      - prism 0 0 0.3 -0.3 0.3 0.3 inlay stone bright 0.85 painted
      - prism 0 0 0.3 0.3 -0.3 0.3 inlay stone bright 0.65 painted
      - line -0.2 -0.2 0.2 -0.2 stone ring 4 painted
      - box 0.16 0.16 base 0.4 top 0.45 gold painted
      - line -0.25 -0.25 0.25 -0.25 stone ring 4 painted
      - line -0.14 -0.14 0.14 -0.14 stone ring 4 painted
  model-houses:
    size: 0.5
    solids:
      - box 0.13 0.09 top 0.08 clay bright 1.1 at -0.15 -0.15 times 3 0.15 0 jitter 0.015
      - box 0.09 0.13 top 0.1 linen at -0.17 0 times 4 0.115 0 jitter 0.015
      - box 0.12 0.09 top 0.08 clay bright 0.85 at -0.14 0.15 times 3 0.145 0 jitter 0.015
  model-city:
    size: 0.8
    solids:
      - box 0.72 0.72 top 0.02 earth bright 1.2
      - model-houses base 0.02 at -0.16 -0.16 scale 0.56 ring 4
      - box 0.72 0.05 base 0.02 top 0.14 stone bright 1.15 at 0 -0.35 ring 4
      - box 0.11 0.11 base 0.02 top 0.2 stone bright 1.25 at 0.35 0.35 ring 4
      - box 0.2 0.2 base 0.02 top 0.16 linen
      - oval 0.14 base 0.16 top 0.26 dome gold bright 1.2
  model-hills:
    size: 0.7
    solids:
      - rock 0.16 top 0.08 stone bright 0.75 at 0 -0.27 ring 7 jitter 0.04
      - rock 0.34 0.3 top 0.18 stone bright 0.8 at 0 -0.14 ring 3 jitter 0.04
      - rock 0.3 base 0.1 top 0.3 stone bright 0.95
      - rock 0.13 base 0.3 top 0.38 stone bright 1.4 at -0.02 -0.02
  model-wood:
    size: 0.5
    solids:
      - oval 0.1 top 0.08 dome plant bright 0.65 at 0 -0.18 ring 9 jitter 0.04
      - oval 0.12 top 0.08 dome plant bright 0.9 at 0 -0.08 ring 4 jitter 0.03
  model-fields:
    size: 0.5x0.36
    solids:
      - box 0.15 0.17 top 0.01 plant bright 1.15 at -0.16 -0.09 times 2 0.32 0
      - box 0.15 0.17 top 0.01 gold bright 0.8 at 0 -0.09 times 2 0.16 0.18
      - box 0.15 0.17 top 0.01 plant bright 0.8 at 0 0.09
      - box 0.15 0.17 top 0.01 earth at -0.16 0.09
      - line -0.23 0 0.23 0 at 0 -0.13 times 6 0 0.052
  model-ship:
    size: 0.2x0.3
    solids:
      - prism 0 -0.15 0.05 -0.05 0.05 0.07 0 0.15 -0.05 0.07 -0.05 -0.05 top 0.05 wood
      - prism -0.1 0.01 -0.05 -0.05 0.05 -0.05 0.1 0.01 base 0.05 top 0.16 linen bright 1.15
  model-kingdom:
    size: 2.8
    stands: centre
    symbol: table
    light: {colour: "#b8dcff", reach: 3.2}
    solids:
      - box 2.8 2.8 top 0.3 slate inked
      - box 2.56 2.56 inlay straw inked
      - line -0.2 -1 0.2 -0.4 -0.2 0.3 0.1 1 smooth thick 0.55 plant base 0.3 top 0.31 inked
      - line -0.3 -1.18 0.2 -0.4 -0.2 0.3 0.16 1.18 smooth thick 0.2 water base 0.31 top 0.32 inked
      - toy-pyramid base 0.3 at -0.85 -0.6 scale 0.9 inked
      - toy-pyramid base 0.3 at -0.92 0.1 scale 0.6 inked
      - box 0.66 0.8 base 0.3 top 0.4 stone at 0.82 0.5 inked
      - box 0.18 0.15 base 0.4 top 0.5 clay at 0.67 0.26 times 3 0 0.24 inked
      - box 0.18 0.15 base 0.4 top 0.5 gold at 0.97 0.26 times 3 0 0.24 inked
      - rock 0.4 base 0.3 top 0.6 metal at 0.7 -0.95 times 2 0.26 0.4 taper 0.15 inked
      - oval 0.18 base 0.3 top 0.5 plant at -1 0.8 times 3 0.2 0.08 jitter 0.08 inked
      - box 2.7 2.7 top 0.3 earth bright 1.75 painted
      - prism -0.05 -0.33 -0.27 -0.12 -0.25 0.19 -0.4 0.16 -0.68 0.41 -0.85 0.21 -1.06 0.23 -1.02
        -0.14 -1.24 -0.26 -1 -0.52 -1.04 -0.97 -0.77 -0.94 -0.6 -1.18 -0.51 -0.86 -0.21 -0.97 -0.23
        -0.5 smooth top 0.01 linen edgeless bright 1.05 painted
      - prism 1.18 -0.66 1.07 -0.53 1.07 -0.36 0.82 -0.36 0.67 -0.23 0.57 -0.42 0.32 -0.51 0.42 -0.7
        0.32 -0.88 0.55 -1.03 0.69 -1.18 0.86 -1.07 0.98 -1.11 1.07 -0.84 smooth top 0.01 earth
        edgeless bright 1.2 painted
      - prism -0.52 -1.28 -0.55 -1.1 -0.4 -0.91 -0.28 -0.73 -0.24 -0.55 -0.2 -0.37 -0.18 -0.18 -0.3
        0 -0.45 0.18 -0.54 0.37 -0.62 0.55 -0.69 0.73 -0.6 0.91 -0.42 1.1 -0.35 1.28 0.53 1.28 0.5
        1.1 0.47 0.91 0.27 0.73 0.13 0.55 0.3 0.37 0.52 0.18 0.5 0 0.45 -0.18 0.57 -0.37 0.61 -0.55
        0.36 -0.73 0.12 -0.91 0.13 -1.1 0.2 -1.28 top 0.01 plant edgeless bright 1.25 painted
      - prism -0.26 -1.28 -0.38 -1.1 -0.32 -0.91 -0.08 -0.73 0 -0.55 -0.03 -0.37 -0.02 -0.18 -0.1 0
        -0.21 0.18 -0.31 0.37 -0.46 0.55 -0.48 0.73 -0.29 0.91 -0.2 1.1 -0.22 1.28 0.39 1.28 0.28
        1.1 0.16 0.91 0.07 0.73 -0.02 0.55 0.07 0.37 0.28 0.18 0.3 0 0.29 -0.18 0.4 -0.37 0.36 -0.55
        0.17 -0.73 0.04 -0.91 -0.05 -1.1 -0.06 -1.28 top 0.01 plant edgeless painted
      - line -0.14 0.5 -0.3 0.85 -0.55 1 -0.6 1.3 smooth thick 0.05 water edgeless bright 0.8
        painted
      - line 0.2 -0.5 0.45 -0.5 0.6 -0.7 0.8 -0.75 smooth thick 0.03 water edgeless bright 0.8
        painted
      - prism -0.2 -1.3 -0.25 -1.17 -0.26 -1.04 -0.2 -0.91 -0.07 -0.78 0.05 -0.65 0.12 -0.52 0.11
        -0.39 0.07 -0.26 0.04 -0.13 0.01 0 -0.03 0.13 -0.12 0.26 -0.24 0.39 -0.34 0.52 -0.35 0.65
        -0.29 0.78 -0.19 0.91 -0.11 1.04 -0.06 1.17 -0.04 1.3 0.22 1.3 0.19 1.17 0.14 1.04 0.05 0.91
        -0.06 0.78 -0.13 0.65 -0.13 0.52 -0.04 0.39 0.07 0.26 0.16 0.13 0.19 0 0.21 -0.13 0.24 -0.26
        0.27 -0.39 0.26 -0.52 0.19 -0.65 0.06 -0.78 -0.07 -0.91 -0.15 -1.04 -0.14 -1.17 -0.1 -1.3
        top 0.01 water painted
      - line -0.8 -0.3 -0.5 0.1 -0.1 0.06 0.4 0.1 0.8 0.2 smooth thick 0.035 linen edgeless bright
        0.9 painted
      - box 0.36 0.08 base 0.3 top 0.36 stone bright 1.25 at 0.08 0.08 painted
      - model-fields base 0.3 at -0.34 -0.42 turn 100 scale 0.8 painted
      - model-fields base 0.3 at 0.46 -0.2 turn 10 scale 0.7 painted
      - model-fields base 0.3 at 0.5 1.06 turn -6 painted
      - toy-pyramid base 0.3 at -0.9 -0.8 scale 0.9 painted
      - toy-pyramid base 0.3 at -0.95 -0.2 scale 0.55 painted
      - model-city base 0.3 at 0.82 0.42 painted
      - model-hills base 0.3 at 0.58 -0.98 scale 0.8 painted
      - model-hills base 0.3 at 0.96 -0.62 turn 70 scale 0.85 painted
      - model-wood base 0.3 at -0.95 0.95 painted
      - model-houses base 0.3 at -0.55 0.45 turn 20 scale 0.65 jitter 0.05 chance 75 painted
      - model-wood base 0.3 at -1 0.4 scale 0.8 jitter 0.05 chance 60 painted
      - model-houses base 0.3 at 1.05 1.05 scale 0.55 chance 60 painted
      - model-ship base 0.3 at -0.03 0.95 turn -30 scale 0.7 chance 80 painted
      - box 2.62 0.12 base 0.3 top 0.45 timber bright 1.1 at 0 -1.34 ring 4 painted
      - box 2.4 0.02 inlay gold edgeless at 0 -1.34 ring 4 painted
      - box 0.2 0.2 base 0.3 top 0.5 gold bright 0.85 at 1.3 1.3 ring 4 painted
      - oval 0.12 base 0.5 top 0.6 glow bright 1.2 at 1.3 1.3 ring 4 painted
  great-model-kingdom:
    size: 4.9
    stands: centre
    symbol: table
    light: {colour: "#b8dcff", reach: 4.4}
    solids: [model-kingdom scale 1.75]
  model-coast:
    size: 2.8
    stands: centre
    symbol: table
    light: {colour: "#b8dcff", reach: 3.2}
    solids:
      - model-kingdom inked
      - box 2.7 2.7 top 0.3 water painted
      - prism 1.19 -0.01 0.99 0.3 1.05 0.54 0.8 0.63 0.64 0.95 0.43 0.94 0.21 1.12 -0.16 1.05 -0.48
        1.02 -0.6 0.81 -0.89 0.86 -0.96 0.49 -1.17 0.34 -1.03 0.07 -1.13 -0.26 -0.9 -0.46 -0.88
        -0.76 -0.6 -0.85 -0.33 -1.07 -0.07 -0.98 0.11 -1.19 0.35 -1 0.72 -0.95 0.81 -0.64 1.06 -0.46
        1.01 -0.32 smooth top 0.01 glass edgeless bright 1.2 painted
      - prism -1.3 -1.3 1.3 -1.3 1.3 -0.35 1.05 -0.3 0.95 -0.05 0.7 0.02 0.62 -0.15 0.4 -0.2 0.2
        -0.05 0.12 0.2 -0.1 0.3 -0.12 0.55 0.05 0.72 -0.1 0.9 -0.4 0.86 -0.55 0.7 -0.8 0.78 -1 0.98
        -1.3 1 top 0.3 earth bright 1.9 painted
      - prism -1.28 -1.28 1.28 -1.28 1.25 -0.45 0.95 -0.4 0.82 -0.12 0.62 -0.28 0.3 -0.3 0.05 0.08
        -0.2 0.25 -0.2 0.74 -0.55 0.58 -0.85 0.68 -1.28 0.88 top 0.01 plant edgeless bright 1.3
        painted
      - prism 0.18 -0.88 -0.04 -0.74 -0.06 -0.53 -0.34 -0.62 -0.61 -0.47 -0.87 -0.66 -1.15 -0.72
        -1.05 -0.86 -1.07 -1.01 -0.8 -1.05 -0.63 -1.24 -0.36 -1.1 -0.07 -1.17 -0.02 -0.94 smooth top
        0.01 earth edgeless bright 1.3 painted
      - line -0.3 -0.9 0.05 -0.85 -0.05 -0.55 0.3 -0.45 0.32 -0.1 smooth thick 0.06 water edgeless
        bright 0.75 painted
      - prism 1.1 0.83 1.02 0.93 0.98 1.07 0.72 1.05 0.57 1.04 0.56 0.91 0.5 0.81 0.6 0.71 0.7 0.6
        0.89 0.68 1.08 0.69 top 0.3 earth bright 1.9 painted
      - rock 0.42 0.32 smooth inlay plant edgeless at 0.8 0.85 painted
      - turned 0.08 0.3 0.06 0.6 0.03 0.65 linen at 0.85 0.82 painted
      - rock 0.1 base 0.3 top 0.4 stone at 0.2 1.05 times 3 0.1 -0.04 jitter 0.06 painted
      - model-fields base 0.3 at 0.42 -0.78 turn 15 painted
      - model-fields base 0.3 at -0.98 0.45 turn 80 scale 0.9 painted
      - model-hills base 0.3 at -0.9 -0.9 painted
      - model-hills base 0.3 at -0.4 -0.98 turn 50 scale 0.75 painted
      - model-wood base 0.3 at -0.98 -0.25 painted
      - model-wood base 0.3 at 0.98 -0.98 painted
      - toy-pyramid base 0.3 at 0.98 -0.52 scale 0.5 painted
      - model-city base 0.3 at -0.36 -0.05 turn 14 scale 0.9 painted
      - box 0.3 0.05 base 0.3 top 0.34 wood at 0.16 0.16 turn 14 times 2 -0.12 0.2 painted
      - model-ship base 0.3 at 0.5 0.25 turn 40 painted
      - model-ship base 0.3 at 1.05 0.3 turn -20 scale 0.8 painted
      - model-ship base 0.3 at -0.55 1.08 turn 100 scale 0.8 painted
      - box 2.62 0.12 base 0.3 top 0.45 timber bright 1.1 at 0 -1.34 ring 4 painted
      - box 2.4 0.02 inlay gold edgeless at 0 -1.34 ring 4 painted
      - box 0.2 0.2 base 0.3 top 0.5 gold bright 0.85 at 1.3 1.3 ring 4 painted
      - oval 0.12 base 0.5 top 0.6 glow bright 1.2 at 1.3 1.3 ring 4 painted
  great-model-coast:
    size: 4.9
    stands: centre
    symbol: table
    light: {colour: "#b8dcff", reach: 4.4}
    solids:
      - model-coast scale 1.75
  model-town:
    size: 0.9
    stands: floor
    solids:
      - box 0.9 0.9 top 0.3 slate inked
      - box 0.74 0.74 inlay straw inked
      - box 0.22 0.18 base 0.3 top 0.45 clay at 0.18 -0.18 ring 3 jitter 0.04 inked
      - oval 0.2 base 0.3 top 0.5 plant at 0.22 0.22 inked
      - box 0.9 0.9 top 0.3 timber painted
      - box 0.78 0.78 inlay plant bright 0.95 painted
      - model-city base 0.3 scale 0.85 painted
  model-mountain:
    size: 0.9
    stands: floor
    solids:
      - oval 0.9 top 0.3 timber
      - oval 0.78 inlay water
      - model-hills base 0.3 scale 0.9
  model-farm:
    size: 0.9x0.7
    stands: floor
    solids:
      - box 0.9 0.7 top 0.3 timber
      - box 0.78 0.58 inlay earth bright 1.5
      - model-fields base 0.3 at -0.18 0 turn 90
      - model-houses base 0.3 at 0.2 0.14 scale 0.6
      - model-wood base 0.3 at 0.21 -0.14 scale 0.6
  royal-sphinx:
    size: 1.5x2.8
    stands: centre
    symbol: statue
    light: {colour: "#58b4ff", reach: 3.2}
    solids:
      - box 1.5 2.8 top 0.2 slate bright 0.8 inked
      - oval 0.4 0.8 base 0.2 top 0.6 straw at 0.42 -0.7 mirror dome inked
      - box 0.28 1.2 round 0.13 base 0.2 top 0.5 at 0.34 0.7 mirror plan inked
      - line 0.3 1.14 0.3 1.3 times 2 0.09 0 mirror plan inked
      - oval 0.86 1.9 base 0.2 top 0.9 straw at 0 -0.3 plan inked
      - line 0 -1.2 0.4 -1.26 0.62 -1.1 smooth thick 0.07 base 0.2 top 0.7 plan inked
      - prism -0.3 -0.2 0.3 -0.2 0.6 0.46 0.3 0.66 -0.3 0.66 -0.6 0.46 base 0.9 top 1.3 gold plan
        inked
      - line 0.1 0.3 0.48 0.4 thick 0.07 glass top 1.31 times 3 -0.07 -0.17 mirror plan inked
      - oval 0.44 0.54 base 1.3 top 1.5 straw at 0 0.48 plan inked
      - oval 0.1 0.05 inlay iron at 0.1 0.5 mirror plan inked
      - box 0.1 0.2 base 1 top 1.3 gold at 0 0.82 plan inked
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
      - box 1.5 2.8 top 0.2 stone bright 0.62 painted
      - box 1.34 2.64 inlay slate bright 0.7 painted
      - box 0.04 0.09 inlay gold edgeless at 0.71 -1.2 times 13 0 0.2 mirror painted
      - box 0.2 0.5 round 0.09 base 0.2 top 0.4 stone at 0.52 -0.3 mirror painted
      - line 0.49 -0.16 0.49 -0.06 times 2 0.06 0 mirror painted
      - prism 0.1 -1.2 0.5 -1.2 0.68 -0.8 0.56 -0.4 0.2 -0.3 smooth base 0.2 top 0.6 stone bright
        1.05 mirror painted
      - prism 0.2 0.1 0.52 0.1 0.5 0.6 0.43 1 0.52 1.2 0.46 1.34 0.2 1.34 0.15 1.2 0.22 1 smooth
        base 0.2 top 0.5 stone bright 1.1 mirror painted
      - line 0.26 1.18 0.26 1.31 times 3 0.075 0 mirror painted
      - box 0.24 0.07 base 0.5 top 0.52 gold at 0.33 0.98 mirror painted
      - prism 0 -1.27 0.34 -1.2 0.42 -0.8 0.26 -0.45 0.42 -0.1 0.58 0.25 0.4 0.66 0 0.74 -0.4 0.66
        -0.58 0.25 -0.42 -0.1 -0.26 -0.45 -0.42 -0.8 -0.34 -1.2 smooth base 0.2 top 0.9 stone bright
        1.15 painted
      - line 0 -1.1 0 -0.2 thick 0.12 stone edgeless bright 1.25 painted
      - line 0.1 -0.5 0.22 -0.46 0.29 -0.38 smooth times 3 0.02 0.1 mirror painted
      - line 0 -1.2 0.3 -1.34 0.62 -1.16 0.5 -0.84 smooth thick 0.06 stone bright 1.2 painted
      - oval 0.11 0.18 base 0.6 top 0.7 dome stone bright 0.9 at 0.48 -0.8 turn 20 painted
      - line -0.36 -0.9 -0.2 -0.84 -0.16 -0.7 0.02 -0.66 painted
      - rock 0.12 base 0.2 top 0.3 stone at -0.56 0.7 times 2 0.02 0.18 jitter 0.04 painted
      - royal-headdress base 0.9 at 0 0.34 scale 1.35 painted
      - oval 0.2 base 0.2 top 0.3 gold at 0 1.16 painted
      - oval 0.13 inlay glow bright 1.2 at 0 1.16 painted
  great-royal-sphinx:
    size: 2.6x4.8
    stands: centre
    symbol: statue
    light: {colour: "#58b4ff", reach: 4.4}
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
      - line 0.15 -0.3 0.38 -0.36 0.4 -0.2 thick 0.11 plant top 0.15 times 2 0 0.72 mirror inked
      - prism 0.14 -1.35 0.14 -0.8 0.27 -0.3 0.27 0.4 0.18 0.7 -0.18 0.7 -0.27 0.4 -0.27 -0.3 -0.08
        -0.85 top 0.3 linen plan inked
      - line -0.2 -0.5 0.25 -0.36 -0.26 -0.2 0.26 -0.04 -0.26 0.12 0.26 0.28 -0.22 0.46 0.2 0.58
        plan inked
      - prism -0.2 0.66 0.2 0.66 0.2 0.86 0.1 1 0.1 1.34 -0.1 1.34 -0.1 1 -0.2 0.86 top 0.3 plant
        plan inked
      - oval 0.09 inlay gold at 0.11 0.8 mirror plan inked
      - box 0.54 0.96 top 0.32 axle-y hoops 5 linen at 0 0.18 side
      - box 0.54 1.05 top 0.32 axle-y taper 0.1 hoops 5 turn 180 at 0 -0.82 side
      - box 0.42 0.68 top 0.28 axle-y taper 0.4 plant at 0 1 side
      - oval 0.1 base 0.24 top 0.34 ball gold at 0.1 0.8 mirror side
      - line 0.15 -0.3 0.36 -0.26 0.36 -0.46 smooth thick 0.1 linen bright 0.75 times 2 0 0.72
        mirror painted
      - line 0.3 -0.54 0.36 -0.44 0.37 -0.57 0.36 -0.44 0.43 -0.53 thick 0.025 plant bright 0.55
        times 2 0 0.72 mirror painted
      - prism 0.2 0.6 0.22 0.86 0.11 1.02 0.09 1.22 0.12 1.34 0 1.37 -0.12 1.34 -0.09 1.22 -0.11
        1.02 -0.22 0.86 -0.2 0.6 smooth top 0.3 leather bright 0.62 painted
      - oval 0.05 0.08 inlay gold at 0.1 0.86 mirror painted
      - oval 0.025 inlay bone edgeless at 0.1 1.04 times 4 0 0.07 mirror painted
      - line 0.03 0.78 0.03 1.25 mirror painted
      - prism 0.26 -1.42 0.06 -1.05 0.16 -0.6 0.3 -0.1 0.29 0.4 0.2 0.76 -0.2 0.76 -0.29 0.4 -0.3
        -0.1 -0.18 -0.6 -0.12 -1.1 smooth top 0.3 straw bright 0.82 painted
      - line -0.24 -0.04 0.24 0.04 thick 0.018 leather edgeless bright 1.2 at 0 -0.26 times 7 0
        0.125 painted
      - line -0.24 0.04 0.24 -0.04 at 0 -0.26 times 7 0 0.125 painted
      - line -0.12 -0.03 0.1 0.03 at 0 -0.95 times 5 0 0.125 painted
      - rock 0.3 0.4 smooth top 0.01 leather edgeless at 0 -0.6 times 3 0 0.5 jitter 0.08 painted
      - rock 0.07 0.09 base 0.3 top 0.36 leather bright 0.7 at 0.05 -0.85 times 12 0.003 0.125
        mirror chance 85 painted
      - line 0.26 0.1 0.38 0.22 0.34 0.4 0.42 0.52 smooth thick 0.05 linen bright 0.7 painted
      - box 0.44 0.09 base 0.3 top 0.33 gold at 0 0.66 painted
      - box 0.05 0.05 inlay cloth at -0.14 0.66 times 4 0.093 0 painted
  wrapped-hatchling:
    size: 0.32x0.95
    underfoot: yes
    solids: [wrapped-crocodile scale 0.35]
  elephant-bones:
    size: 2x2.9
    stands: centre
    symbol: bones
    underfoot: no
    light: {colour: "#50e0b0", reach: 3}
    solids:
      - box 2 2.9 round 0.4 top 0.1 iron plan inked
      - prism 0.3 0.2 0.66 0.06 0.92 0.3 0.8 0.74 0.36 0.62 smooth top 0.9 velvet mirror plan inked
      - oval 0.3 0.34 top 0.6 bone at 0.74 -1.08 times 2 0 0.92 mirror plan inked
      - line 0 -1.45 0 0.3 thick 0.09 top 1.2 plan inked
      - line -0.66 -0.86 -0.4 -1.06 0 -1.1 0.4 -1.06 0.66 -0.86 smooth thick 0.08 times 6 0 0.21
        plan inked
      - box 1 0.44 base 1.2 top 1.25 glass at 0 -0.42 plan inked
      - box 0.46 0.36 round 0.08 base 1.25 top 1.6 gold at 0 -0.42 plan inked
      - line 0.2 0.6 0.52 0.9 0.52 1.16 0.26 1.34 smooth thick 0.13 bone top 0.9 mirror plan inked
      - oval 0.84 0.66 top 1.3 at 0 0.44 plan inked
      - oval 0.24 0.16 inlay hollow at 0 0.56 plan inked
      - oval 0.1 inlay at 0.28 0.46 mirror plan inked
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
      - box 2 2.9 round 0.2 top 0.1 stone bright 0.8 painted
      - box 1.8 2.7 round 0.14 inlay earth bright 0.7 painted
      - line 0.28 -0.98 0.7 -0.8 0.74 -1.22 thick 0.12 bone bright 0.75 top 0.3 mirror jitter 0.03
        painted
      - line 0.3 0.1 0.76 0.06 0.72 0.56 thick 0.12 bone bright 0.75 top 0.3 mirror jitter 0.03
        painted
      - oval 0.2 base 0.3 top 0.4 dome bone bright 0.85 at 0.73 -0.8 times 2 0.02 0.87 mirror
        painted
      - prism 0.04 -1.16 0.3 -1.2 0.5 -0.92 0.3 -0.8 0.04 -0.92 smooth base 0.3 top 0.6 bone bright
        0.9 mirror painted
      - line 0 0 0.3 -0.02 0.52 -0.14 0.54 -0.24 smooth thick 0.055 bone top 0.7 at 0 -0.52 times 5
        0 0.14 mirror jitter 0.012 painted
      - prism 0.1 0.24 0.46 0.26 0.4 0 base 0.6 top 0.8 bone bright 0.9 mirror painted
      - oval 0.15 0.11 base 0.8 top 0.95 dome bone at 0 -1.26 times 14 0 0.12 jitter 0.008 painted
      - line 0.17 0.76 0.46 0.98 0.5 1.22 0.26 1.36 smooth thick 0.1 linen bright 1.15 top 0.9
        mirror painted
      - prism 0.3 1.3 0.33 1.39 0.1 1.4 base 0.9 top 0.95 gold mirror painted
      - oval 0.2 0.3 base 0.6 top 0.95 dome bone bright 0.9 at 0.17 0.8 turn -25 mirror painted
      - oval 0.68 0.56 base 0.6 top 1.3 dome bone bright 1.05 at 0 0.54 painted
      - oval 0.22 0.11 inlay hollow at 0 0.69 painted
      - line 0 0.28 0.02 0.42 -0.01 0.58 painted
  great-elephant-bones:
    size: 3.3x4.8
    stands: centre
    symbol: bones
    underfoot: no
    light: {colour: "#50e0b0", reach: 4.2}
    solids: [elephant-bones scale 1.65]
  crossed-tusks:
    size: 0.96x0.6
    solids:
      - box 0.1 0.56 top 0.14 timber at 0.17 0 mirror plan
      - prism -0.46 -0.16 -0.38 -0.29 -0.2 -0.15 0 -0.09 0.2 -0.1 0.35 -0.17 0.48 -0.3 0.39 -0.08
        0.22 0.04 -0.02 0.08 -0.26 0 base 0.14 top 0.3 bone plan
      - prism -0.46 0.06 -0.38 -0.07 -0.2 0.07 0 0.13 0.2 0.12 0.35 0.05 0.48 -0.08 0.39 0.14 0.22
        0.26 -0.02 0.3 -0.26 0.22 base 0.14 top 0.34 bone plan
      - box 0.07 0.17 base 0.34 top 0.36 gold at -0.38 -0.195 turn 36 times 2 0 0.22 plan
      - box 0.96 0.5 round 0.06 top 0.14 timber side
      - turned 0.1 0.14 0.09 0.3 gold at 0.32 0 mirror side
      - line 0.32 0 0.42 0.35 0.2 0.7 -0.14 0.82 smooth upright deep 0.02 base 0.3 thick 0.09 bone
        mirror
  tusk-tribute:
    size: 1.7x1.1
    stands: floor
    solids:
      - box 1.7 1.1 top 0.02 velvet woven
      - crossed-tusks scale 1.6 plan
      - crossed-tusks side
  lion-bed:
    size: 1.4x1.9
    stands: centre
    symbol: bed
    solids:
      - box 1.16 1.7 top 0.45 gold legs inked
      - box 0.94 1.5 inlay linen inked
      - box 0.94 0.96 inlay glass at 0 0.27 inked
      - line -0.47 0 -0.24 0.16 0 0 0.24 0.16 0.47 0 times 3 0 0.24 inked
      - box 0.44 0.16 round 0.07 base 0.45 top 0.6 timber at 0 -0.5 inked
      - rock 0.42 top 0.8 clay at 0.5 -0.74 mirror plan inked
      - oval 0.22 0.26 inlay gold at 0.5 -0.76 mirror plan inked
      - oval 0.2 top 0.5 at 0.54 0.84 mirror taper 0.7 inked
      - box 0.16 0.16 top 0.55 gold at 0.5 -0.78 mirror side
      - oval 0.42 0.3 base 0.5 top 0.95 ball clay at 0.5 -0.78 mirror side
      - oval 0.24 0.28 upright base 0.57 gold at 0.5 -0.66 mirror
      - oval 0.05 upright base 0.73 hollow edgeless at 0.45 -0.66 times 2 0.1 0 mirror
      - box 1.12 1.7 round 0.05 top 0.45 timber painted
      - box 0.07 1.6 inlay gold bright 0.85 at 0.51 0 mirror painted
      - box 0.9 1.52 round 0.08 base 0.45 top 0.5 linen bright 0.85 painted
      - box 0.56 0.26 round 0.1 base 0.5 top 0.62 linen at 0 -0.54 turn -4 painted
      - prism -0.47 -0.26 0 -0.2 0.47 -0.3 0.5 0.3 0.46 0.76 0 0.72 -0.48 0.77 -0.5 0.2 base 0.5 top
        0.56 velvet bright 0.8 painted
      - line -0.46 -0.2 0 -0.14 0.46 -0.24 smooth thick 0.07 gold bright 0.8 painted
      - line -0.3 -0.05 -0.2 0.3 -0.28 0.66 smooth times 3 0.26 0 jitter 0.04 painted
      - rock 0.34 top 0.75 gold bright 0.7 at 0.5 -0.76 mirror painted
      - oval 0.18 0.24 base 0.75 top 0.85 dome gold at 0.5 -0.8 mirror painted
      - oval 0.16 0.2 top 0.5 dome gold bright 0.85 at 0.51 0.82 mirror painted
  fan-plume:
    size: 0.16x0.9
    solids:
      - prism 0 0 -0.07 -0.3 -0.05 -0.42 0 -0.46 0.05 -0.42 0.07 -0.3 base 0.9 top 0.92 linen
      - oval 0.07 0.1 inlay cloth edgeless at 0 -0.36
      - line 0 0 0 -0.32
  plumed-fan:
    size: 0.8x0.9
    solids:
      - line 0 0 0 0.44 thick 0.05 timber top 1 plan inked
      - oval 0.2 0.44 base 0.9 top 1 linen at -0.23 -0.1 turn -55 mirror plan inked
      - oval 0.2 0.46 base 0.9 top 1.02 glass at -0.12 -0.19 turn -25 mirror plan inked
      - oval 0.2 0.46 base 0.9 top 1.04 linen at 0 -0.22 plan inked
      - oval 0.2 base 1 top 1.1 gold at 0 0.02 plan inked
      - turned 0.16 0 0.03 0.1 0.025 0.9 timber side
      - prism 0 0 -0.4 0.1 -0.38 0.36 -0.18 0.54 0 0.58 0.18 0.54 0.38 0.36 0.4 0.1 upright deep
        0.02 base 0.9 linen
      - prism 0 0 0.36 0.36 0.18 0.52 upright base 0.9 glass at 0 0.01 mirror ring 2
      - oval 0.2 upright base 0.88 gold at 0 0.01 ring 2
      - line 0 0 0 0.44 thick 0.045 timber top 1 painted
      - fan-plume at 0 0.02 turn 76 mirror painted
      - fan-plume at 0 0.02 turn 54 mirror painted
      - fan-plume at 0 0.02 turn 32 mirror painted
      - fan-plume at 0 0.02 turn 11 mirror painted
      - prism -0.13 0.03 -0.09 -0.08 0 -0.12 0.09 -0.08 0.13 0.03 0 0.1 base 1 top 1.1 gold painted
  gold-death-mask:
    size: 0.86x0.9
    symbol: statue
    light: {colour: "#ffd890", reach: 1.8}
    solids:
      - prism -0.22 -0.44 0.22 -0.44 0.42 -0.1 0.42 0.34 -0.42 0.34 -0.42 -0.1 top 0.6 glass plan
        inked
      - box 0.82 0.07 inlay gold at 0 -0.06 times 3 0 0.15 plan inked
      - oval 0.48 0.64 base 0.6 top 0.75 at 0 -0.02 plan inked
      - oval 0.14 0.07 inlay iron at 0.11 -0.08 mirror plan inked
      - line -0.08 0.15 0.08 0.15 plan inked
      - box 0.1 0.18 top 0.7 iron at 0 0.36 plan inked
      - prism -0.3 0 0.3 0 0.43 0.3 0.27 0.8 0 0.9 -0.27 0.8 -0.43 0.3 upright deep 0.36 gold
      - line -0.32 0.12 0.32 0.12 0.39 0.3 -0.39 0.3 -0.34 0.47 0.34 0.47 0.28 0.64 -0.28 0.64
        upright thick 0.07 edgeless glass at 0 0.18 ring 2
      - oval 0.44 0.56 upright deep 0.1 base 0.2 gold at 0 0.23
      - oval 0.12 0.06 upright base 0.52 hollow edgeless at 0.1 0.28 mirror
      - line -0.07 0 0.07 0 upright base 0.34 at 0 0.28
      - box 0.1 0.2 upright deep 0.08 glass at 0 0.26
      - box 0.84 0.88 top 0.3 slate bright 0.6 painted
      - box 0.74 0.78 inlay velvet bright 0.7 painted
      - prism 0 -0.4 0.2 -0.35 0.36 0.02 0.26 0.12 0.24 0.36 0.1 0.36 0.1 0.2 -0.1 0.2 -0.1 0.36
        -0.24 0.36 -0.26 0.12 -0.36 0.02 -0.2 -0.35 base 0.3 top 0.45 cloth dye 2 painted
      - line 0.15 -0.2 0.24 -0.24 thick 0.03 gold edgeless times 3 0.035 0.1 mirror painted
      - line 0.12 0.2 0.24 0.2 thick 0.03 gold edgeless times 2 0 0.1 mirror painted
      - box 0.08 0.18 round 0.03 base 0.45 top 0.55 gold bright 0.8 at 0 0.28 painted
      - prism -0.19 -0.26 0 -0.32 0.19 -0.26 0.2 0.02 0.11 0.2 0 0.25 -0.11 0.2 -0.2 0.02 smooth
        base 0.45 top 0.7 gold bright 1.15 painted
      - box 0.36 0.05 inlay clay at 0 -0.22 painted
      - oval 0.12 0.06 inlay linen bright 1.15 at 0.09 -0.08 mirror painted
      - oval 0.05 inlay hollow edgeless at 0.09 -0.08 mirror painted
      - line 0.03 -0.13 0.09 -0.15 0.16 -0.12 thick 0.018 hollow edgeless mirror painted
      - prism 0 -0.08 0.04 0.05 -0.04 0.05 base 0.7 top 0.75 gold bright 1.25 painted
      - oval 0.12 0.035 inlay clay bright 0.7 at 0 0.12 painted
  # A head in a striped cloth, seen from above.
  royal-headdress:
    size: 0.86x0.8
    solids:
      - prism 0 -0.36 0.14 -0.34 0.28 -0.2 0.43 0.1 0.38 0.2 0 0.2 -0.38 0.2 -0.43 0.1 -0.28 -0.2
        -0.14 -0.34 top 0.3 gold bright 0.9
      - line 0.1 0.08 0.38 0.14 thick 0.045 cloth edgeless mirror
      - line 0.1 0.02 0.35 0 thick 0.045 cloth edgeless mirror
      - line 0.08 -0.02 0.28 -0.13 thick 0.045 cloth edgeless mirror
      - line 0.04 -0.06 0.18 -0.25 thick 0.045 cloth edgeless mirror
      - line 0 -0.1 0 -0.33 thick 0.045 cloth edgeless
      - box 0.13 0.2 round 0.03 top 0.2 gold at 0.2 0.28 mirror
      - box 0.12 0.035 inlay cloth edgeless at 0.2 0.25 times 2 0 0.075 mirror
      - prism -0.045 0.24 0.045 0.24 0 0.37 base 0.2 top 0.3 gold bright 1.2
      - oval 0.3 0.26 base 0.2 top 0.36 dome gold bright 1.25 at 0 0.16
      - oval 0.36 0.38 base 0.3 top 0.5 dome gold bright 1.1 at 0 0.02
      - line 0 -0.15 0 0.17 thick 0.04 cloth edgeless
      - line 0.06 -0.13 0.12 0 0.08 0.15 smooth thick 0.04 cloth edgeless mirror
      - line -0.16 0.11 0 0.26 0.16 0.11 smooth thick 0.04 gold bright 1.3
      - oval 0.06 0.09 base 0.5 top 0.56 dome velvet bright 1.7 at 0 0.2
  childs-coffin:
    size: 0.5x0.96
    symbol: sarcophagus
    solids: [gilded-sarcophagus scale 0.56]
  little-pyramid:
    size: 2.8
    stands: centre
    light: {colour: "#ffd890", reach: 3.2}
    solids:
      - box 2.8 2.8 top 0.8 straw plan inked
      - prism 0 0 1.4 -1.4 1.4 1.4 inlay clay plan inked
      - prism 0 0 1.4 1.4 -1.4 1.4 inlay wood plan inked
      - line -1.4 -1.4 0 0 plan inked
      - line -1.1 -1.1 1.1 -1.1 ring 4 plan inked
      - line -0.8 -0.8 0.8 -0.8 ring 4 plan inked
      - line -0.5 -0.5 0.5 -0.5 ring 4 plan inked
      - box 0.5 0.5 base 0.8 top 1.4 gold plan inked
      - line -0.25 -0.25 0.25 0.25 mirror plan inked
      - box 0.36 0.4 top 0.82 hollow at 0 1.2 plan inked
      - box 2.8 2.8 top 1.3 taper 0.18 hoops 5 straw side
      - box 0.5 0.5 base 1.3 top 1.58 taper 0 gold side
      - box 0.56 0.5 upright deep 0.44 straw at 0 1.2
      - box 0.3 0.38 upright hollow at 0 1.42
      - box 2.8 2.8 top 0.8 stone bright 0.55 painted
      - box 0.374 0.18 base 0 top 0.3 stone bright 1.18 at -1.213 -1.310 times 7 0.374 0 jitter
        0.006 painted
      - box 0.18 0.374 base 0 top 0.3 stone bright 1.02 at -1.310 1.213 times 7 0 -0.374 jitter
        0.006 painted
      - box 0.18 0.374 base 0 top 0.3 stone bright 0.74 at 1.310 -1.213 times 7 0 0.374 jitter 0.006
        painted
      - box 0.374 0.18 base 0 top 0.3 stone bright 0.6 at 1.213 1.310 times 7 -0.374 0 jitter 0.006
        painted
      - box 0.387 0.18 base 0.1 top 0.4 stone bright 1.2 at -1.057 -1.160 times 6 0.387 0 jitter
        0.006 painted
      - box 0.18 0.387 base 0.1 top 0.4 stone bright 1.04 at -1.160 1.057 times 6 0 -0.387 jitter
        0.006 painted
      - box 0.18 0.387 base 0.1 top 0.4 stone bright 0.77 at 1.160 -1.057 times 6 0 0.387 jitter
        0.006 painted
      - box 0.387 0.18 base 0.1 top 0.4 stone bright 0.62 at 1.057 1.160 times 6 -0.387 0 jitter
        0.006 painted
      - box 0.337 0.18 base 0.2 top 0.5 stone bright 1.23 at -0.932 -1.010 times 6 0.337 0 jitter
        0.006 painted
      - box 0.18 0.337 base 0.2 top 0.5 stone bright 1.07 at -1.010 0.932 times 6 0 -0.337 jitter
        0.006 painted
      - box 0.18 0.337 base 0.2 top 0.5 stone bright 0.79 at 1.010 -0.932 times 6 0 0.337 jitter
        0.006 painted
      - box 0.337 0.18 base 0.2 top 0.5 stone bright 0.65 at 0.932 1.010 times 6 -0.337 0 jitter
        0.006 painted
      - box 0.344 0.18 base 0.3 top 0.6 stone bright 1.25 at -0.778 -0.860 times 5 0.344 0 jitter
        0.006 painted
      - box 0.18 0.344 base 0.3 top 0.6 stone bright 1.09 at -0.860 0.778 times 5 0 -0.344 jitter
        0.006 painted
      - box 0.18 0.344 base 0.3 top 0.6 stone bright 0.81 at 0.860 -0.778 times 5 0 0.344 jitter
        0.006 painted
      - box 0.344 0.18 base 0.3 top 0.6 stone bright 0.68 at 0.778 0.860 times 5 -0.344 0 jitter
        0.006 painted
      - box 0.355 0.18 base 0.4 top 0.7 stone bright 1.28 at -0.622 -0.710 times 4 0.355 0 jitter
        0.006 painted
      - box 0.18 0.355 base 0.4 top 0.7 stone bright 1.12 at -0.710 0.623 times 4 0 -0.355 jitter
        0.006 painted
      - box 0.18 0.355 base 0.4 top 0.7 stone bright 0.84 at 0.710 -0.622 times 4 0 0.355 jitter
        0.006 painted
      - box 0.355 0.18 base 0.4 top 0.7 stone bright 0.7 at 0.623 0.710 times 4 -0.355 0 jitter
        0.006 painted
      - box 0.373 0.18 base 0.5 top 0.8 stone bright 1.3 at -0.463 -0.560 times 3 0.373 0 jitter
        0.006 painted
      - box 0.18 0.373 base 0.5 top 0.8 stone bright 1.15 at -0.560 0.463 times 3 0 -0.373 jitter
        0.006 painted
      - box 0.18 0.373 base 0.5 top 0.8 stone bright 0.86 at 0.560 -0.463 times 3 0 0.373 jitter
        0.006 painted
      - box 0.373 0.18 base 0.5 top 0.8 stone bright 0.72 at 0.463 0.560 times 3 -0.373 0 jitter
        0.006 painted
      - box 0.410 0.18 base 0.6 top 0.9 stone bright 1.33 at -0.295 -0.410 times 2 0.41 0 jitter
        0.006 painted
      - box 0.18 0.410 base 0.6 top 0.9 stone bright 1.17 at -0.410 0.295 times 2 0 -0.41 jitter
        0.006 painted
      - box 0.18 0.410 base 0.6 top 0.9 stone bright 0.89 at 0.410 -0.295 times 2 0 0.41 jitter
        0.006 painted
      - box 0.410 0.18 base 0.6 top 0.9 stone bright 0.75 at 0.295 0.410 times 2 -0.41 0 jitter
        0.006 painted
      - box 0.520 0.18 base 0.7 top 1 stone bright 1.35 at -0.090 -0.260 jitter 0.006 painted
      - box 0.18 0.520 base 0.7 top 1 stone bright 1.2 at -0.260 0.090 jitter 0.006 painted
      - box 0.18 0.520 base 0.7 top 1 stone bright 0.92 at 0.260 -0.090 jitter 0.006 painted
      - box 0.520 0.18 base 0.7 top 1 stone bright 0.78 at 0.090 0.260 jitter 0.006 painted
      - prism -0.42 -1.12 -0.54 -1.01 -0.57 -0.9 -0.76 -0.96 -0.9 -0.87 -0.97 -1.04 -1.15 -1.12
        -0.94 -1.17 -0.94 -1.27 -0.72 -1.27 -0.62 -1.31 -0.52 -1.16 smooth top 0.01 stone edgeless
        bright 1.15 painted
      - rock 0.3 0.2 inlay slate bright 0.55 at 0.72 -1.12 painted
      - rock 0.2 0.3 inlay slate bright 0.55 at -1.14 0.62 painted
      - rock 0.13 base 0.2 top 0.3 stone at 0.62 -1.28 times 3 0.13 0.02 jitter 0.04 painted
      - rock 0.12 base 0.2 top 0.3 stone at -1.3 0.55 times 3 0.02 0.13 jitter 0.04 painted
      - box 0.3 0.1 base 0.1 top 0.2 stone bright 1.05 at 0 1.02 times 8 0 -0.095 painted
      - box 0.06 0.76 base 0.2 top 0.5 cloth at 0.18 0.7 mirror painted
      - box 0.34 0.3 top 0.3 hollow at 0 1.25 painted
      - box 0.12 0.34 base 0.1 top 0.6 stone bright 1.05 at 0.22 1.23 mirror painted
      - box 0.6 0.17 base 0.6 top 0.9 stone bright 1.2 at 0 1.1 painted
      - prism 0 1.08 0.23 1.06 0.15 1.12 0 1.15 -0.15 1.12 -0.23 1.06 inlay gold painted
      - box 0.56 0.56 base 0.8 top 1.3 cloth painted
      - prism 0 0 -0.23 -0.23 0.23 -0.23 inlay gold bright 1.35 painted
      - prism 0 0 -0.23 0.23 -0.23 -0.23 inlay gold bright 1.15 painted
      - prism 0 0 0.23 -0.23 0.23 0.23 inlay gold bright 0.85 painted
      - prism 0 0 0.23 0.23 -0.23 0.23 inlay gold bright 0.7 painted
      - oval 0.1 inlay glow bright 1.3 painted
  indoor-pyramid:
    size: 4.9
    stands: centre
    light: {colour: "#ffd890", reach: 4.2}
    solids: [little-pyramid scale 1.75]
  precinct-paving:
    size: 6.9
    stands: centre
    solids:
      - box 6.9 6.9 top 0.005 stone
      - box 6.6 6.6 inlay cloth dye 1 bright 0.85 painted
      - prism 0 -0.14 0.14 0 0 0.14 -0.14 0 inlay gold edgeless at -2.8 -3.1 times 15 0.4 0 ring 4
        painted
      - box 5.8 5.8 inlay straw bright 0.95 painted
      - box 5.8 5.8 inlay stone inked

  funeral-pyre:
    size: 2.2x2.7
    stands: centre
    light: {colour: "#ff9040", reach: 4}
    solids:
      - rock 2.2 2.7 smooth top 0.004 slate edgeless bright 0.4 inked
      - box 1.8 0.2 round 0.08 top 0.3 timber at 0 -0.9 times 7 0 0.3 jitter 0.04 axle-x inked
      - box 0.2 2.3 round 0.08 base 0.3 top 0.55 wood at -0.54 0 times 5 0.27 0 jitter 0.03 axle-y
        inked
      - mummy base 0.55 scale 1.25 inked
      - flames base 0.55 at 0.68 -0.7 scale 1.6 times 3 0 0.7 mirror jitter 0.06 inked
      - prism 1.08 0.12 0.98 0.3 0.8 0.9 0.46 1.01 0.17 1.3 -0.19 1.15 -0.56 1.17 -0.72 0.64 -1.1
        0.33 -0.99 0.01 -1.16 -0.35 -0.76 -0.73 -0.57 -1.09 -0.16 -1.1 0.14 -1.39 0.47 -1.03 0.83
        -0.81 0.95 -0.36 smooth top 0.004 slate edgeless bright 0.3 painted
      - rock 1.7 2.2 smooth top 0.05 flame painted
      - box 1.8 0.17 round 0.08 top 0.3 timber bright 0.6 at 0 -0.9 times 7 0 0.3 jitter 0.06 axle-x
        painted
      - box 0.17 2.2 round 0.08 base 0.3 top 0.55 timber bright 0.95 at -0.5 0 times 5 0.25 0 jitter
        0.04 axle-y painted
      - box 0.74 1.7 base 0.55 top 0.58 velvet bright 0.85 painted
      - mummy base 0.58 scale 1.2 painted
      - flames base 0.55 at 0.62 -0.8 scale 1.2 times 3 0.02 0.75 mirror jitter 0.14 painted
      - flames base 0.55 at 0.66 -0.45 scale 0.8 times 3 -0.06 0.7 mirror jitter 0.12 chance 80
        painted
  pyre-hearth:
    size: 3.4
    solids: [ash-ring scale 0.69]
  ash-ring:
    size: 4.9
    stands: centre
    solids:
      - oval 4.9 top 0.01 clay inked
      - line 0 2 0 2.45 ring 24 inked
      - oval 4 inlay metal inked
      - oval 4.9 top 0.01 stone bright 0.85 painted
      - line 0 2 0 2.45 ring 24 stone painted
      - oval 4 inlay slate bright 0.75 painted
  pauper-grave:
    size: 0.7x1.6
    stands: floor
    symbol: sarcophagus
    solids:
      - box 0.62 1.24 round 0.28 top 0.14 clay at 0 0.16 dome inked
      - line -0.1 0 0.1 0.04 times 3 0 0.24 jitter 0.05 plan inked
      - box 0.09 0.5 top 0.5 timber at 0 -0.54 plan inked
      - box 0.42 0.09 top 0.5 at 0 -0.62 plan inked
      - flowers base 0.14 at 0 0.3 chance 25 inked
      - prism -0.04 0 0.04 0 0.04 0.42 0.2 0.42 0.2 0.5 0.04 0.5 0.04 0.68 -0.04 0.68 -0.04 0.5 -0.2
        0.5 -0.2 0.42 -0.04 0.42 upright deep 0.05 timber at 0 -0.56
      - rock 0.9 1.6 smooth top 0.01 earth bright 0.6 edgeless at 0 0.14 painted
      - rock 0.58 1.2 smooth top 0.14 earth bright 1.05 at 0 0.16 jitter 0.03 painted
      - rock 0.14 0.11 top 0.18 earth bright 1.25 at 0.1 -0.2 times 5 0 0.19 mirror jitter 0.08
        chance 60 painted
      - rock 0.4 0.6 smooth top 0.01 plant edgeless at 0 0.35 jitter 0.14 chance 45 painted
      - rock 0.15 top 0.1 stone at 0.27 -0.2 times 3 0 0.42 mirror jitter 0.05 chance 35 painted
      - line 0 -0.78 0.02 -0.32 0.01 -0.62 -0.2 -0.6 0.2 -0.64 thick 0.075 wood top 0.5 jitter 0.04
        painted
      - flowers base 0.14 at 0 0.1 jitter 0.1 chance 30 painted
  cairn-grave:
    size: 0.7x1.6
    stands: floor
    symbol: sarcophagus
    solids:
      - rock 0.8 1.55 smooth top 0.01 earth bright 0.6 edgeless
      - rock 0.3 0.27 top 0.16 stone bright 0.8 at 0.15 -0.36 times 5 0 0.24 mirror jitter 0.04
      - rock 0.28 base 0.12 top 0.28 stone at 0 -0.24 times 4 0 0.24 jitter 0.05 chance 85
      - box 0.5 0.16 round 0.05 top 0.6 slate bright 1.2 at 0 -0.66 turn 7 jitter 0.03
  boarded-grave:
    size: 0.7x1.6
    stands: floor
    symbol: sarcophagus
    solids:
      - rock 0.8 1.5 smooth top 0.02 earth bright 0.7
      - prism -0.16 -0.62 0.16 -0.62 0.27 -0.3 0.18 0.62 -0.18 0.62 -0.27 -0.3 inlay hollow
      - skull at 0.04 -0.4 turn 20
      - box 0.15 0.86 top 0.1 wood bright 0.7 at -0.13 0.18 turn -4 times 2 0.17 0.06 jitter 0.02
      - box 0.14 0.8 top 0.12 wood bright 0.8 at 0.2 0.1 turn 14 chance 70
      - rock 0.4 0.26 top 0.16 earth bright 1.2 at 0 0.6 jitter 0.06
  waiting-grave:
    size: 0.96x1.6
    stands: floor
    solids:
      - rock 1.1 1.7 smooth top 0.01 earth edgeless bright 0.75 plan
      - box 0.6 1.46 round 0.1 top 0.02 earth edgeless bright 0.55 at -0.17 0
      - prism -0.41 -0.62 -0.2 -0.67 0.04 -0.63 0.07 -0.3 0.03 0 0.07 0.34 0.04 0.65 -0.16 0.62 -0.4
        0.66 -0.43 0.3 -0.39 0.04 -0.44 -0.3 inlay hollow
      - rock 0.14 0.18 top 0.06 earth bright 1.3 at -0.44 -0.6 times 7 0 0.2 jitter 0.035 chance 80
        painted
      - rock 0.15 top 0.06 earth bright 1.3 at -0.3 0.7 times 3 0.16 0 jitter 0.035 painted
      - box 0.07 0.3 top 0.45 timber at -0.18 -0.68 plan
      - box 0.32 0.07 top 0.45 at -0.18 -0.72 plan
      - rock 0.4 0.5 top 0.2 earth bright 1.25 at 0.3 -0.4 times 3 0 0.4 jitter 0.03
      - rock 0.26 0.3 base 0.2 top 0.3 earth bright 1.5 at 0.31 -0.2 times 2 0 0.36 jitter 0.04
      - shovel base 0.3 at 0.24 0.2 turn 18 scale 1.15 plan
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
      - oval 2.9 top 0.004 iron inked
      - oval 2.72 inlay straw inked
      - oval 2.3 inlay iron inked
      - oval 2.12 inlay straw inked
      - oval 1.7 inlay iron inked
      - oval 1.52 inlay straw inked
      - oval 1.1 inlay iron inked
      - oval 0.92 inlay straw inked
      - box 0.24 0.18 inlay edgeless at 0 1.38 inked
      - box 0.24 0.18 inlay edgeless at 0.2 -1.08 turn 10 inked
      - box 0.24 0.18 inlay edgeless at -0.2 0.78 turn 14 inked
      - box 0.24 0.18 inlay edgeless at 0 -0.5 inked
      - box 0.08 0.28 inlay iron at -0.24 1.22 inked
      - box 0.08 0.28 inlay at -0.06 -0.95 inked
      - box 0.08 0.28 inlay at 0.06 0.65 inked
      - oval 2.9 top 0.004 cloth bright 0.6 painted
      - oval 2.72 inlay stone bright 1.1 painted
      - oval 2.3 inlay cloth bright 0.6 painted
      - oval 2.12 inlay stone bright 1.1 painted
      - oval 1.7 inlay cloth bright 0.6 painted
      - oval 1.52 inlay stone bright 1.1 painted
      - oval 1.1 inlay cloth bright 0.6 painted
      - oval 0.92 inlay stone bright 1.1 painted
      - box 0.24 0.18 inlay edgeless at 0 1.38 stone bright 1.1 painted
      - box 0.24 0.18 inlay edgeless at 0.2 -1.08 turn 10 stone bright 1.1 painted
      - box 0.24 0.18 inlay edgeless at -0.2 0.78 turn 14 stone bright 1.1 painted
      - box 0.24 0.18 inlay edgeless at 0 -0.5 stone bright 1.1 painted
      - box 0.08 0.28 inlay at -0.24 1.22 cloth bright 0.6 painted
      - box 0.08 0.28 inlay at -0.06 -0.95 cloth bright 0.6 painted
      - box 0.08 0.28 inlay at 0.06 0.65 cloth bright 0.6 painted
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
    underfoot: no
    solids:
      - oval 2.9 top 0.005 iron inked
      - oval 2.74 inlay slate inked
      - skeleton at 0 -0.8 scale 0.85 ring 7 inked
      - oval 0.4 top 0.05 gold inked
      - skeleton at 0 -0.86 scale 0.85 ring 7 painted
  dancing-floor:
    size: 2.9
    stands: centre
    solids:
      - oval 2.9 top 0.005 slate
      - oval 2.74 inlay slate bright 0.5 painted
  trodden-ring:
    size: 2.9
    stands: centre
    solids:
      - rock 3 smooth top 0.005 earth edgeless bright 0.5
      - oval 2.7 top 0.005 earth bright 0.6 painted
  ribbon-pole:
    size: 1.8
    stands: centre
    solids:
      - prism -0.03 0 0.03 0 0.06 -0.4 0.02 -0.6 0.04 -0.86 0 -0.82 -0.04 -0.86 -0.04 -0.6 0 -0.4
        base 0.6 top 0.62 velvet bright 1.3 turn 25.7 ring 7 painted
      - turned 0.2 0 0.2 0.1 0.08 0.12 0.08 1.5 timber
      - skull base 1.5
  lime-pit:
    size: 2.6
    underfoot: yes
    stands: centre
    solids:
      - rock 2.6 2.6 top 0.08 linen plan inked
      - box 1.9 1.9 round 0.15 inlay hollow plan inked
      - mummy at -0.55 0.1 turn 8 times 3 0.54 -0.06 jitter 0.08 plan inked
      - rock 0.7 0.5 smooth top 0.22 linen at 0.6 0.75 inked
      - box 2.5 0.26 base 0.2 top 0.3 wood at 0 -0.6 turn -8 inked
      - box 2.4 2.4 round 0.4 top 0.08 taper 0.92 linen side
      - box 1.9 1.9 round 0.15 inlay earth side
      - mummy base 0.08 at -0.55 0.2 turn 8 times 3 0.5 -0.06 side
      - box 2.4 2.4 round 0.1 top 0.05 stone bright 0.8 painted
      - box 2.04 2.04 inlay earth bright 0.55 painted
      - box 1.8 1.8 inlay hollow at 0.06 0.06 painted
      - skeleton at -0.48 0.05 turn 8 painted
      - skeleton at 0.5 0 turn 172 painted
      - skull at 0.02 0.62 turn 30 painted
      - bone at 0 -0.6 turn 60 times 3 0.02 0.34 jitter 0.08 painted
      - rock 0.6 0.36 smooth top 0.01 linen edgeless bright 1.3 at 0.1 0.84 ring 3 jitter 0.1
        painted
      - rock 0.6 0.5 smooth top 0.25 linen bright 1.2 at 0.95 0.98 painted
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
      - oval 4.9 top 0.01 iron inked
      - oval 4.6 inlay glass inked
      - oval 1.2 inlay gold inked
      - oval 4.9 top 0.01 gold bright 0.8 painted
      - oval 4.7 inlay cloth bright 0.75 painted
      - prism 0 -2.25 0.16 -0.5 -0.16 -0.5 inlay gold bright 0.9 turn 22.5 ring 8 painted
      - oval 1.2 inlay gold painted
  seated-elder:
    size: 0.8x0.9
    symbol: chair
    solids:
      - box 0.8 0.7 top 0.4 timber at 0 -0.1 plan inked
      - box 0.8 0.12 top 1 at 0 -0.39 plan inked
      - box 0.16 0.44 round 0.06 top 0.5 velvet at 0.11 0.22 mirror inked
      - oval 0.66 0.4 base 0.4 top 0.85 at 0 -0.1 plan inked
      - oval 0.12 base 0.5 top 0.6 bone at 0.3 0.14 mirror ball inked
      - skull base 0.85 at 0 -0.08 scale 1.5 inked
      - box 0.8 0.6 top 0.36 legs timber at 0 -0.14 side
      - prism -0.4 0 0.4 0 0.4 0.7 0 0.95 -0.4 0.7 upright deep 0.08 base 0.36 at 0 -0.4
      - oval 0.62 0.34 base 0.36 top 0.87 taper 0.6 velvet at 0 -0.16 side
      - box 0.72 0.66 top 0.4 timber at 0 -0.1 painted
      - box 0.1 0.6 round 0.04 base 0.4 top 0.6 wood bright 0.8 at 0.34 -0.08 mirror painted
      - box 0.8 0.11 round 0.04 base 0.4 top 1 wood bright 0.8 at 0 -0.39 painted
      - oval 0.1 base 1 top 1.1 gold at 0.35 -0.39 mirror painted
      - oval 0.08 0.16 top 0.1 bone at 0.09 0.37 mirror painted
      - prism 0.22 -0.25 0.28 0.1 0.24 0.37 0.06 0.34 0 0.28 -0.06 0.34 -0.24 0.37 -0.28 0.1 -0.22
        -0.25 smooth base 0.3 top 0.5 cloth bright 0.8 painted
      - line 0.05 0.06 0.08 0.3 times 2 0.09 -0.01 mirror painted
      - line 0.33 0.04 0.34 0.19 thick 0.035 bone mirror painted
      - line 0.3 0.24 0.34 0.16 0.34 0.26 0.34 0.16 0.38 0.24 thick 0.016 bone edgeless mirror
        painted
      - line 0.2 -0.18 0.33 -0.12 0.33 0.04 smooth thick 0.12 cloth bright 0.9 mirror painted
      - oval 0.56 0.28 base 0.5 top 0.85 dome cloth at 0 -0.18 painted
      - line -0.16 -0.2 -0.14 0.04 0.14 0.04 0.16 -0.2 smooth thick 0.045 gold painted
      - skull base 0.85 at 0 -0.1 scale 1.05 jitter 0.02 painted
      - oval 0.24 0.19 base 1 top 1.1 dome cloth bright 0.7 at 0 -0.2 chance 60 painted

  toppled-king:
    size: 2.4x4.8
    stands: centre
    symbol: statue
    solids:
      - box 0.46 1.3 round 0.15 top 0.6 straw at -0.3 1.7 turn 4 axle-y inked
      - box 0.46 0.7 round 0.12 top 0.6 at 0.5 1.95 turn -24 axle-y inked
      - prism -0.46 0.2 0.46 0.2 0.66 1.16 -0.66 1.16 top 0.7 linen inked
      - line 0.12 0.24 0.2 1.14 times 2 0.2 0 mirror inked
      - box 0.32 1.3 round 0.15 top 0.6 straw at -0.86 -0.2 turn 8 axle-y inked
      - box 0.32 0.8 round 0.12 top 0.5 at 1 0.2 turn -20 axle-y inked
      - prism -0.84 -0.9 -0.3 -1.04 -0.1 -0.9 0.1 -1.06 0.84 -0.9 0.66 -0.4 0.46 0.2 -0.46 0.2 -0.66
        -0.4 top 0.9 taper 0.8 inked
      - line -0.4 -0.88 0 -0.56 0.4 -0.88 smooth thick 0.16 gold top 0.91 plan inked
      - line -0.6 -0.3 -0.2 -0.2 0 -0.34 0.3 -0.04 0.5 -0.1 plan inked
      - gold-death-mask at 0.24 -1.74 turn 24 scale 1.3 inked
      - stones at -0.6 -1.3 times 2 1.1 2.7 inked
      - line -0.36 -0.76 0 -0.46 0.36 -0.76 smooth thick 0.14 gold top 0.91 side
      - prism 1.13 -0.11 0.88 0.54 0.94 1.14 0.43 1.42 0.29 2.16 -0.01 1.81 -0.28 2.2 -0.44 1.37
        -0.88 1.11 -0.89 0.47 -1.06 0.08 -0.77 -0.58 -0.87 -1.47 -0.49 -1.4 -0.35 -2.14 0 -1.86 0.4
        -1.9 0.54 -1.45 0.91 -1.12 0.8 -0.4 smooth top 0.01 stone edgeless bright 0.6 painted
      - rock 0.13 top 0.08 stone bright 0.9 at -0.95 -1.4 times 9 0.04 0.42 jitter 0.16 mirror
        painted
      - box 0.9 0.3 top 0.7 slate at -0.32 2.22 turn 5 painted
      - prism -0.56 0.9 -0.04 0.9 -0.1 1.35 -0.06 1.6 -0.18 1.95 -0.1 2.2 -0.5 2.2 -0.42 1.95 -0.56
        1.6 -0.48 1.35 smooth top 0.6 stone bright 1.05 painted
      - line -0.4 1.32 -0.3 1.4 -0.18 1.32 smooth painted
      - prism 0.06 0.9 0.56 0.9 0.52 1.3 0.4 1.24 0.3 1.38 0.12 1.3 top 0.6 stone painted
      - prism 0.36 1.6 0.5 1.44 0.74 1.46 0.84 1.8 0.86 2.04 1.16 2.1 1.14 2.28 0.66 2.3 0.62 2 0.42
        1.8 smooth top 0.5 stone bright 0.98 painted
      - rock 0.36 0.2 top 0.5 stone bright 0.8 at 0.54 1.52 turn -25 painted
      - prism -0.42 0.16 -0.2 0.06 0 0.16 0.2 0.04 0.44 0.14 0.58 0.55 0.64 1.08 0 1.16 -0.64 1.08
        -0.58 0.55 top 0.7 stone bright 1.02 painted
      - line 0.2 0.36 0.26 1.1 thick 0.03 stone edgeless bright 0.72 times 4 0.09 -0.012 mirror
        painted
      - prism -0.1 0.3 0.1 0.3 0.22 1.14 -0.22 1.14 base 0.7 top 0.8 stone bright 1.2 painted
      - box 0.14 0.05 inlay cloth bright 0.9 at 0 0.5 times 5 0 0.13 painted
      - line -0.44 0.24 0 0.36 0.46 0.24 smooth thick 0.11 gold bright 0.75 painted
      - prism 0 -1.12 0.3 -1.08 0.86 -1 0.74 -0.6 0.5 -0.3 0.46 0.06 0 0 -0.46 0.06 -0.5 -0.3 -0.74
        -0.6 -0.86 -1 -0.3 -1.08 smooth top 0.9 stone bright 1.12 at -0.04 -0.04 turn -5 painted
      - rock 0.3 0.18 top 0.7 stone bright 0.8 at -0.28 0.02 times 3 0.26 -0.03 jitter 0.03 painted
      - line -0.52 -0.76 -0.16 -0.36 0.4 -0.85 smooth thick 0.02 stone bright 0.7 edgeless painted
      - line -0.52 -0.98 -0.44 -0.56 0.22 -0.6 0.28 -1.06 smooth thick 0.13 gold bright 0.75 painted
      - line -0.4 -1 -0.34 -0.7 0.12 -0.73 0.16 -1.06 smooth thick 0.08 cloth bright 0.9 painted
      - prism -0.66 -1.02 -1.02 -0.92 -1.04 -0.4 -0.96 -0.06 -0.6 -0.1 -0.08 -0.32 -0.14 -0.56 -0.68
        -0.4 -0.66 -0.66 smooth base 0.5 top 1 stone bright 1.2 painted
      - line -0.16 -0.26 -0.04 -0.72 0.1 -0.82 0.18 -0.68 smooth thick 0.06 gold bright 0.85 painted
      - oval 0.26 0.24 base 1 top 1.1 dome stone bright 1.28 at -0.12 -0.42 painted
      - line -0.1 -0.5 0 -0.48 times 3 -0.01 0.055 painted
      - line -0.99 -0.62 -0.7 -0.6 thick 0.08 gold bright 0.75 painted
      - rock 0.36 0.42 top 0.8 stone bright 0.85 at 0.62 -0.9 painted
      - prism 0.78 -0.5 1.08 -0.56 1.18 -0.1 1.12 0.2 1.1 0.46 0.9 0.48 0.9 0.16 0.82 -0.1 smooth
        top 0.5 stone bright 1.05 painted
      - rock 0.32 0.2 top 0.5 stone bright 0.8 at 0.94 -0.5 painted
      - oval 0.28 0.3 top 0.45 dome stone bright 1.15 at 1 0.54 painted
      - line 0.94 0.56 0.94 0.67 times 3 0.06 0 painted
      - rock 0.4 0.22 top 0.7 stone bright 0.8 at -0.14 -1.14 painted
      - prism 0.1 -2.12 -0.14 -2.04 -0.18 -1.9 -0.16 -1.86 -0.32 -1.68 -0.2 -1.64 -0.23 -1.57 -0.18
        -1.54 -0.21 -1.5 -0.18 -1.38 0 -1.36 0.14 -1.26 0.42 -1.36 0.4 -1.9 top 0.7 stone bright
        1.18 painted
      - prism -0.16 -2.02 -0.04 -2.3 0.4 -2.4 0.72 -2.1 0.84 -1.6 0.7 -1.3 0.3 -1.24 0.24 -1.6 0.14
        -1.92 smooth base 0.3 top 0.9 stone bright 1.02 painted
      - line 0.1 -2.02 0.16 -2.28 thick 0.05 cloth edgeless bright 0.9 painted
      - line 0.22 -1.94 0.5 -2.2 thick 0.05 cloth edgeless bright 0.9 painted
      - line 0.28 -1.8 0.68 -1.96 thick 0.05 cloth edgeless bright 0.9 times 3 0.03 0.18 painted
      - line -0.14 -2.04 0.1 -1.96 0.22 -1.7 smooth thick 0.07 gold bright 0.8 painted
      - line -0.13 -1.84 -0.04 -1.8 0.05 -1.84 smooth painted
      - line -0.18 -1.54 -0.08 -1.53 painted
      - rock 0.26 top 0.2 stone bright 0.95 at -0.66 -1.45 times 2 -0.2 2.9 jitter 0.08 painted
      - line 0.3 -0.6 0.22 -0.42 0.32 -0.3 0.24 -0.1 painted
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
      - line 0.1 0.1 0.3 0.16 0.33 0.32 thick 0.035 iron top 0.1 mirror inked
      - line 0.1 -0.04 0.34 -0.08 thick 0.035 mirror inked
      - line 0.1 -0.16 0.28 -0.24 0.3 -0.39 thick 0.035 mirror inked
      - oval 0.26 top 0.2 at 0 0.24 dome inked
      - oval 0.42 0.54 top 0.25 glass at 0 -0.08 dome inked
      - line 0 -0.35 0 0.06 -0.19 0.06 0.19 0.06 plan inked
      - line 0.1 -0.02 0.22 0 0.27 -0.1 0.31 -0.12 thick 0.018 iron bright 0.6 top 0.08 mirror
        jitter 0.012 painted
      - line 0.1 -0.12 0.21 -0.2 0.22 -0.33 0.25 -0.38 thick 0.018 iron bright 0.6 top 0.08 mirror
        jitter 0.012 painted
      - line 0.08 0.12 0.2 0.17 0.19 0.29 thick 0.026 iron bright 0.6 top 0.08 mirror jitter 0.012
        painted
      - prism 0.02 0.24 0.07 0.24 0.09 0.33 0.03 0.41 0.05 0.33 top 0.1 timber mirror painted
      - oval 0.16 0.13 top 0.14 iron bright 0.7 dome at 0 0.23 painted
      - prism 0.004 0.07 0.15 0.07 0.18 -0.06 0.16 -0.2 0.09 -0.31 0.004 -0.34 top 0.22 glass bright
        0.36 mirror painted
      - line 0.05 0.04 0.06 -0.12 0.04 -0.28 smooth thick 0.012 edgeless iron bright 0.5 mirror
        painted
      - line 0.11 0.04 0.125 -0.1 0.09 -0.25 smooth thick 0.012 edgeless iron bright 0.5 mirror
        painted
      - oval 0.04 0.2 inlay glass bright 0.8 edgeless at -0.085 -0.07 painted
      - oval 0.03 0.12 inlay gold bright 0.6 edgeless at 0.085 -0.05 painted
      - box 0.3 0.15 round 0.06 top 0.24 iron bright 0.75 at 0 0.13 painted
      - oval 0.12 0.035 inlay metal bright 0.8 edgeless at -0.04 0.115 painted
  beetle-ball:
    size: 1.5
    stands: centre
    solids:
      - rock 1.5 1.5 smooth top 1.2 clay ball inked
      - coins base 1.2 at 0 0.42 scale 1.2 ring 5 jitter 0.08 plan inked
      - skull base 1.2 turn 30 scale 1.3 inked
      - oval 0.13 upright base 0.65 gold at 0.1 0.45 ring 7
      - rock 1.5 1.46 top 0.5 earth bright 0.55 painted
      - rock 0.34 0.28 top 0.6 earth bright 0.65 at 0 0.57 ring 11 jitter 0.05 painted
      - rock 1.2 1.15 base 0.5 top 1 earth bright 0.8 at -0.03 -0.04 painted
      - rock 0.3 0.24 base 0.9 top 1.05 earth bright 0.85 at 0 0.4 ring 7 jitter 0.08 painted
      - rock 0.7 0.64 base 1 top 1.2 earth bright 1.05 at -0.1 -0.12 painted
      - prism -0.6 0.14 -0.3 0.28 -0.05 0.26 -0.12 0.33 -0.04 0.39 -0.34 0.4 -0.58 0.27 base 1.1 top
        1.12 bone bright 0.7 painted
      - prism -0.26 -0.6 -0.14 -0.56 -0.3 -0.36 -0.33 -0.16 -0.39 -0.24 -0.46 -0.19 -0.42 -0.42 base
        1.1 top 1.12 bone bright 0.6 painted
      - bone base 1.2 at 0.3 -0.42 turn 70 painted
      - bone base 1.2 at 0.35 0.5 turn -20 painted
      - skull base 1.2 at 0.22 -0.08 turn 50 scale 0.8 jitter 0.08 painted
      - oval 0.07 base 1.2 top 1.22 gold at -0.15 -0.25 times 3 0.07 0.13 jitter 0.1 painted
  pegged-trench:
    size: 2.8
    stands: centre
    solids:
      - box 2.6 2.6 top 0.01 clay inked
      - box 0.86 0.86 inlay hollow at 0.87 -0.87 inked
      - box 0.86 1.73 inlay earth at -0.87 0.43 inked
      - skeleton at -0.87 0.4 scale 1.1 inked
      - urn at 0.87 -0.87 inked
      - shards at 0.1 0 times 2 0.75 0.85 inked
      - line -1.3 -1.3 -1.3 1.3 thick 0.04 linen top 0.05 times 4 0.867 0 inked
      - line -1.3 -1.3 1.3 -1.3 thick 0.04 times 4 0 0.867 inked
      - oval 0.15 top 0.3 timber at -1.3 -1.3 times 3 0.867 0 ring 4 inked
      - prism 1.54 -0.07 1.38 0.38 1.34 0.72 0.83 1.1 0.57 1.42 0.19 1.4 -0.13 1.54 -0.51 1.27 -1.04
        1.07 -1.24 0.71 -1.43 0.47 -1.37 -0.05 -1.45 -0.53 -1.15 -0.77 -1.01 -1.16 -0.6 -1.3 -0.1
        -1.48 0.21 -1.4 0.72 -1.32 0.97 -0.98 1.28 -0.82 1.36 -0.37 smooth top 0.01 earth edgeless
        bright 1.5 painted
      - box 2.6 2.6 top 0.01 earth bright 1.1 painted
      - rock 0.7 0.5 smooth top 0.01 earth edgeless bright 0.8 at 0.1 -0.8 ring 5 jitter 0.2 painted
      - box 0.8 0.8 round 0.08 inlay earth bright 0.6 at 0.87 -0.87 painted
      - rock 0.72 smooth inlay hollow at 0.87 -0.87 painted
      - box 0.8 1.66 round 0.1 inlay earth bright 0.55 at -0.87 0.43 painted
      - box 0.66 1.52 round 0.16 inlay earth edgeless bright 0.78 at -0.83 0.47 painted
      - box 0.8 0.8 round 0.08 inlay earth bright 0.65 at 0.87 0 painted
      - box 0.2 0.2 inlay cloth at 0.64 -0.22 times 3 0.22 0.22 painted
      - box 0.2 0.2 inlay linen bright 0.85 at 0.86 -0.22 times 2 0.22 0.22 painted
      - box 0.2 0.2 inlay linen bright 0.85 at 0.64 0 times 2 0.22 0.22 painted
      - rock 0.1 top 0.07 stone bright 0.8 at 0.2 -0.95 ring 9 jitter 0.2 chance 80 painted
      - rock 0.62 0.5 smooth top 0.2 earth bright 1.35 at -0.85 -0.88 painted
      - skeleton at -0.87 0.4 scale 1.1 painted
      - urn at 0.87 -0.87 painted
      - shards at 0.05 0 times 2 0.8 0.85 painted
      - coins at 0 0.85 chance 70 painted
      - line -1.3 -1.3 -1.3 1.3 thick 0.014 linen edgeless top 0.05 times 4 0.867 0 painted
      - line -1.3 -1.3 1.3 -1.3 thick 0.014 linen edgeless times 4 0 0.867 painted
      - oval 0.1 top 0.3 wood at -1.3 -1.3 times 3 0.867 0 ring 4 painted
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
      - oval 1.5 top 1.4 slate plan inked
      - oval 1.2 inlay metal edgeless at -0.08 -0.08 plan inked
      - oval 0.5 inlay stone edgeless at -0.25 -0.25 plan inked
      - line 0.7 0.1 0.36 0.2 0.3 0.44 0.1 0.5 plan inked
      - oval 1.45 top 1.45 ball metal side
      - oval 1.5 top 1.4 ball stone bright 0.5 painted
      - oval 1.38 inlay stone bright 0.58 edgeless at -0.035 -0.04 painted
      - oval 1.24 inlay stone bright 0.67 edgeless at -0.07 -0.08 painted
      - oval 1.08 inlay stone bright 0.77 edgeless at -0.11 -0.12 painted
      - oval 0.9 inlay stone bright 0.87 edgeless at -0.15 -0.16 painted
      - oval 0.7 inlay stone bright 0.97 edgeless at -0.19 -0.2 painted
      - oval 0.48 inlay stone bright 1.07 edgeless at -0.22 -0.24 painted
      - oval 0.26 inlay stone bright 1.17 edgeless at -0.25 -0.27 painted
      - line -0.7 0.22 -0.3 0.3 0.15 0.12 0.45 -0.25 0.5 -0.54 smooth thick 0.035 slate bright 0.6
        edgeless painted
      - line -0.6 0.43 -0.2 0.48 0.28 0.27 0.58 -0.08 0.64 -0.36 smooth thick 0.035 slate bright 0.6
        edgeless painted
      - line -0.62 0.28 -0.45 0.44 -0.3 0.32 -0.1 0.43 0.03 0.21 0.27 0.25 0.29 0 0.52 -0.04 0.47
        -0.26 0.61 -0.3 thick 0.03 gold bright 0.8 edgeless painted
      - rock 0.11 0.08 inlay stone bright 0.6 at 0.05 -0.42 ring 5 jitter 0.14 painted
      - line -0.68 -0.28 -0.46 -0.16 -0.4 0.02 -0.24 0.08 stone painted
      - line 0.4 0.62 0.3 0.46 0.36 0.34 stone painted
  tomb-asp:
    size: 0.5x0.96
    stands: floor
    underfoot: yes
    solids:
      - line 0 -0.46 0.18 -0.3 -0.18 -0.08 0.18 0.14 0 0.32 smooth thick 0.09 plant top 0.08 inked
      - oval 0.17 0.22 top 0.12 at 0 0.36 plan inked
      - line 0 0.32 0 0.36 from 0.08 top 0.3 thick 0.09 plant side
      - oval 0.17 0.22 base 0.27 top 0.39 ball at 0 0.38 side
      - line 0.1 -0.46 -0.06 -0.4 0.04 -0.3 smooth thick 0.035 plant bright 0.9 painted
      - line 0 -0.34 0.24 -0.2 -0.24 -0.04 0.2 0.14 0 0.3 smooth thick 0.07 plant top 0.08 painted
      - line 0 -0.34 0.24 -0.2 -0.24 -0.04 0.2 0.14 0 0.3 smooth thick 0.018 gold edgeless painted
      - line 0 0.42 0 0.5 thick 0.014 velvet edgeless bright 1.8 painted
      - prism 0 0.2 0.11 0.3 0.05 0.45 -0.05 0.45 -0.11 0.3 smooth top 0.12 plant bright 1.2 painted
      - oval 0.025 inlay hollow edgeless at 0.03 0.38 mirror painted
  asp-pit:
    size: 2.6
    underfoot: yes
    stands: centre
    light: {colour: "#50e080", reach: 3.2}
    solids:
      - oval 2.6 top 0.2 clay inked
      - line 0 1.06 0 1.3 ring 16 inked
      - oval 2.12 inlay hollow inked
      - tomb-asp base 0.2 at 0 0.62 turn 70 scale 1.1 ring 5 jitter 0.06 inked
      - turned 0.24 0.2 0.24 0.5 0.12 0.7 gold inked
      - oval 2.5 top 0.05 slate bright 0.6 painted
      - oval 2 inlay hollow painted
      - oval 1.66 inlay earth edgeless bright 0.6 at 0.06 0.08 painted
      - bone at 0.1 0.62 turn 30 ring 4 jitter 0.1 bright 0.75 painted
      - skull at -0.5 -0.42 turn 40 bright 0.85 painted
      - tomb-asp at 0.56 -0.2 turn 160 scale 0.9 ring 2 jitter 0.05 painted
      - tomb-asp at 0.12 0.6 turn 60 scale 0.8 ring 3 jitter 0.08 dye 1 bright 1.25 painted
      - prism -0.24 -1.28 0.24 -1.28 0.19 -1 -0.19 -1 base 0.05 top 0.2 stone ring 16 jitter 0.012
        painted
      - turned 0.24 0.2 0.24 0.5 0.16 0.7 gold painted
      - oval 0.2 base 0.7 top 0.8 dome glow painted
  obelisk-on-rollers:
    size: 2.9x0.96
    stands: centre
    solids:
      - box 0.18 0.96 round 0.06 top 0.18 timber at -1.15 0 times 4 0.55 0 axle-y inked
      - line 0.5 0 1.42 0.36 thick 0.04 leather top 0.1 inked
      - prism -1.42 -0.32 0.8 -0.22 0.8 0.22 -1.42 0.32 base 0.18 top 0.7 stone inked
      - prism 0.8 -0.22 1.2 0 0.8 0.22 base 0.18 top 0.7 gold plan inked
      - box 0.14 0.2 inlay slate at -1.1 0 times 6 0.3 0 inked
      - prism 0.8 0 1.2 0.26 0.8 0.52 upright deep 0.4 base 0.18 gold
      - box 0.18 0.96 round 0.06 top 0.18 wood bright 0.8 at -1.15 0 times 4 0.55 0 axle-y jitter
        0.03 painted
      - prism -1.42 -0.32 0.8 -0.22 0.8 0.22 -1.42 0.32 base 0.18 top 0.7 slate bright 0.8 painted
      - prism -1.36 -0.2 0.76 -0.14 0.76 0.14 -1.36 0.2 inlay slate bright 0.6 painted
      - oval 0.1 inlay gold edgeless at -1.22 0 times 3 0.7 0 painted
      - line 0 -0.1 0.04 -0.05 0 0 0.04 0.05 0 0.1 thick 0.022 gold edgeless at -1.06 0 times 3 0.7
        0 painted
      - prism 0 -0.09 0.11 0 0 0.09 inlay gold edgeless at -0.9 0 times 3 0.7 0 painted
      - box 0.03 0.18 inlay gold edgeless at -0.7 0 times 2 0.7 0 painted
      - prism 0.8 -0.22 1.2 0 0.8 0 base 0.18 top 0.7 gold bright 1.2 painted
      - prism 0.8 0.22 1.2 0 0.8 0 base 0.18 top 0.7 gold bright 0.75 painted
      - line 0.22 -0.26 0.26 0.26 thick 0.035 straw times 2 0.05 0 painted
      - line 0.3 0.25 0.7 0.44 1.1 0.28 1.42 0.4 smooth thick 0.035 straw painted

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
    pieces: [model-kingdom|model-coast]
  great-kingdom-on-show:
    place: centre
    size: 5x5
    pieces: [great-model-kingdom|great-model-coast]
  aisle-model-town:
    place: aisle
    size: 1-2x2
    pieces: [model-mountain|model-farm|toy-pyramid right back at 0.5 0.5]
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
      - water-lilies|lily-pad|petals every 1.3 margin 0.2 vary 180 jitter 0.3 dressing
  great-lotus-tank:
    place: centre
    size: 5x5-9
    pool: square
    pieces:
      - basin-kerb span 0 deep 0 dressing
      - water-lilies ring 7 1.5 dressing
      - gold-death-mask dressing
      - blue-lamp back at 2.2 0.3 mirror dressing
      - blue-lamp front at 2.2 0.3 mirror dressing
  crocodiles-abreast:
    place: centre
    size: 3x3
    pieces: [wrapped-crocodile, wrapped-crocodile at 1 0 turn 180 mirror]
  crocodile-bier:
    place: centre
    size: 3x3
    pieces:
      - runner span 1.6 deep 0.05 dressing
      - wrapped-crocodile
      - brazier at 1.17 1.1 mirror dressing
      - plumed-fan|great-jar at 1.1 -1 mirror dressing
      - offering-bowl|candles at 1.15 0.1 mirror dressing
  crocodile-tank:
    place: centre
    size: 3x3
    pool: square
    pieces:
      - basin-kerb span 0 deep 0 dressing
      - wrapped-crocodile turn 38
      - water-lilies at -0.7 -0.65 vary 180 dressing
      - wrapped-hatchling at 0.75 0.6 turn 20 dressing
  crocodile-brood:
    place: centre
    size: 3x3
    pieces:
      - floor-sun dressing
      - wrapped-crocodile
      - wrapped-hatchling at 0.8 -0.6 turn -30 mirror dressing
      - wrapped-hatchling at 0.85 0.6 turn 30 mirror dressing
      - candles at 1.28 1.28 mirror dressing
  crocodile-pair:
    place: centre
    size: 3x3
    pieces:
      - rug span 0.1 deep 0.1 dressing
      - wrapped-crocodile at -0.8 0
      - wrapped-crocodile at 0.8 0 turn 180
      - brazier|urn dressing
      - offering-bowl at 0 0.9 dressing
      - candles at 0 -0.9 dressing
  elephant-at-rest:
    place: centre
    size: 3x3
    pieces: [elephant-bones]
  great-elephant-at-rest:
    place: centre
    size: 5x5
    pieces: [great-elephant-bones, candle-stand at 2.1 1.9 mirror dressing]
  dead-players:
    place: centre
    size: 3x3
    pieces:
      - round-dais span 0.05 deep 0.05
      - harp at 0 -0.75
      - war-drum at -0.75 0.2
      - zither at 0.75 0.2 turn 70
      - music-stand at 0 0.9 dressing
      - violet-lamp|green-lamp at 0 0 dressing
  lion-bed-and-fans:
    place: centre
    size: 3x3
    pieces:
      - lion-bed
      - plumed-fan at 1.1 -0.7 mirror
      - boots at 1 0.6
      - violet-lamp|blue-lamp at -1.1 0.7 dressing
  death-mask-row:
    size: 1-3x1
    pieces: [gold-death-mask every 1 at 0 0.56]
  nursery-grave:
    place: centre
    size: 1x1
    pieces: [childs-coffin]
  nursery-shrine:
    place: centre
    size: 3x3
    pieces:
      - round-dais span 0.7 deep 0.7 dressing
      - childs-coffin
      - candles at 0.55 -0.45 mirror dressing
      - wreath|flowers at 0.55 0.3 mirror dressing
      - toys at 0 0.85 vary 90 dressing
  pyramid-on-floor:
    place: centre
    size: 3x3
    pieces: [little-pyramid]
  great-pyramid-on-floor:
    place: centre
    size: 5x5
    pieces:
      - indoor-pyramid
  pyramid-court:
    place: centre
    size: 7x7
    pieces:
      - precinct-paving dressing
      - indoor-pyramid
      - great-brazier ring 4 4.24 turn 45
      - lesser-sphinx at 1 3 mirror
      - offering-bowl|candles at 1.9 2.75 mirror dressing
      - offering-table at 2.95 0 turn -90 mirror
  pyramid-precinct:
    place: centre
    size: 9x9
    pieces:
      - precinct-paving dressing
      - indoor-pyramid
      - great-brazier ring 4 4.24 turn 45
      - obelisk|palm ring 4 5.66 turn 45
      - lesser-sphinx at 1 3 turn 90 mirror
      - lesser-sphinx at 1 4 turn 90 mirror
      - stone-jackal at 4 1.9 turn -90 mirror
      - stone-jackal at 4 -1.9 turn -90 mirror
      - offering-table at 2.95 0 turn -90 mirror
      - blue-lamp at 1 -3 mirror dressing
      - canopic-jars at 0 -2.75 dressing
      - offering-bowl|candles at 1.9 2.75 mirror dressing
      - great-jar at 2 -4 mirror
  chandlers-floor:
    place: centre
    size: 3x2
    pieces:
      - ground-sheet span 0.2 deep 0.1 dressing
      - wax-vat at -0.55 -0.3
      - table at 0.85 0 turn 90 span 1.7
      - candles on 0.5 at 0.85 -0.3
      - jar|bowl on 0.5 at 0.85 0.3
      - stool at 0.15 0.5 dressing
      - basket at -0.9 0.55 dressing
      - candle-stubs at -0.35 0.55 vary 30 dressing
  laid-pyre:
    place: centre
    size: 3x3
    pieces:
      - pyre-hearth dressing
      - funeral-pyre
      - urn at 1.25 1.25 mirror dressing
      - wreath at 0 1.22 dressing
      - candles at 1.22 -1.22 mirror dressing
  pyre-in-ash-ring:
    place: centre
    size: 5x5
    pieces: [ash-ring, funeral-pyre, firewood ring 4 2.7 turn 45]
  pauper-row:
    size: 2-4x2
    pieces:
      - pauper-grave|pauper-grave|cairn-grave|sunken-grave|boarded-grave every 1 at 0 1 vary 9
        jitter 0.07
  pauper-plot:
    place: floor
    size: 2-3x2
    pieces:
      - pauper-grave|pauper-grave|cairn-grave|sunken-grave|boarded-grave every 1 vary 10 jitter 0.08
      - candle-stubs|flowers|bone every 1.1 at 0 0.85 vary 180 chance 50 dressing
  paupers-cross:
    place: centre
    size: 3x3
    pieces:
      - dais span 1.2 deep 1.2
      - winged-statue on 0.15
      - candle-stand at 1.15 1.15 mirror dressing
      - wreath|flowers ring 3 1.15 vary 180 dressing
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
    pieces:
      - mourners-maze
      - blue-lamp|green-lamp|violet-lamp at 1.25 1.25 mirror dressing
  wide-maze-in-floor:
    place: centre
    size: 5x5
    pieces:
      - wide-mourners-maze
      - blue-lamp|green-lamp|violet-lamp ring 4 2.96 turn 45 dressing
  great-maze-in-floor:
    place: centre
    size: 7x7
    pieces:
      - great-mourners-maze
      - blue-lamp|green-lamp|violet-lamp ring 4 4.09 turn 45 dressing
  aisle-tusks:
    place: aisle
    size: 1-2x2
    pieces: [crossed-tusks right back at 0.5 0.5 turn 90]
  tusks-on-carpet:
    place: floor
    size: 2x2
    pieces:
      - tusk-tribute at 0 -0.25
      - offering-bowl|candles at 0.5 0.62 mirror dressing
  aisle-pauper:
    place: aisle
    size: 2-3x1
    pieces: [pauper-grave|cairn-grave|sunken-grave right at 0.9 0 turn 90 vary 8]
  dance-of-bones:
    place: centre
    size: 3x3
    pieces:
      - dancing-floor dressing
      - dancing-ring
      - green-lamp|blue-lamp dressing
  dance-round-fire:
    place: centre
    size: 3x3
    pieces:
      - trodden-ring dressing
      - dancing-ring
      - campfire|brazier dressing
  dance-round-pole:
    place: centre
    size: 3x3
    pieces:
      - trodden-ring dressing
      - dancing-ring
      - ribbon-pole dressing
      - candles ring 4 1.8 turn 45 dressing
  dance-on-carpet:
    place: centre
    size: 3x3
    pieces:
      - rug span 0.05 deep 0.05 dressing
      - dancing-ring
      - war-drum|candle-stand dressing
  bone-cairn:
    place: centre
    size: 3x3
    pieces:
      - skull-pillar
      - long-bone-stack ring 4 1.1 turn 45 dressing
      - candles ring 4 1.1 dressing
  bones-laid-out:
    place: centre
    size: 3x2
    pieces:
      - skeleton every 0.85 vary 8
      - candles front at 1.3 0.2 mirror dressing
  charnel-heap:
    place: centre
    size: 2x2
    pieces:
      - bone-pile at -0.4 -0.4 vary 180
      - bone-pile at 0.45 -0.15 vary 180
      - long-bone-stack at -0.2 0.55 vary 25 dressing
      - lantern at 0.65 0.65 dressing
  open-lime-pit:
    place: centre
    size: 3x3
    pieces:
      - lime-pit
      - lantern at 1.2 1.2 dressing
  founders-wheel:
    place: centre
    size: 5x5
    pieces:
      - guild-wheel
      - anvil
      - knights-tomb ring 8 1.5
      - brazier ring 4 2.95 turn 45 dressing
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
      - green-lamp on 0.5 dressing
  elders-in-circle:
    place: centre
    size: 5x5
    pieces:
      - great-round-table
      - open-book on 0.5
      - seated-elder ring 10 1.8
      - green-lamp on 0.5 at 0 -0.5 dressing
  elders-bench:
    size: 1-3x1
    pieces: [seated-elder every 1 at 0 0.55]
  king-laid-low:
    place: centre
    size: 3x5
    pieces:
      - toppled-king
      - lantern at -1.1 -1.7 dressing
  great-king-laid-low:
    place: centre
    size: 5x7
    pieces:
      - great-toppled-king
      - lantern at -1.7 -2 dressing
  short-king-laid-low:
    place: centre
    size: 2x3
    pieces:
      - short-toppled-king
      - lantern at -0.7 -1.1 dressing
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
      - candles on 0.1 ring 3 0.7 dressing
  beetles-at-work:
    place: centre
    size: 3x3
    pieces:
      - beetle-ball
      - tomb-beetle ring 5 1.1 vary 20
      - glowcaps at 1.1 -1.1 dressing
  beetle-brood:
    place: floor
    size: 2x2
    pieces:
      - beetle-ball at -0.2 -0.2 vary 180
      - tomb-beetle at 0.6 0.6 turn 135 vary 25 dressing
  beetles-feeding:
    place: floor
    size: 2x2
    pieces:
      - mummy|skeleton vary 30
      - tomb-beetle at 0.6 -0.4 turn 70 vary 25 dressing
      - tomb-beetle at -0.6 0.4 turn -110 vary 25 dressing
  dug-in-squares:
    place: centre
    size: 3x3
    pieces:
      - pegged-trench
      - lantern at 0 -0.87 dressing
  further-trench:
    place: floor
    size: 3x3
    pieces:
      - pegged-trench
      - lantern at 0 -0.87 chance 50 dressing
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
      - candles on 0.6 at 0 0.25 dressing
  ball-in-its-run:
    place: centre
    size: 4x2
    pieces:
      - stone-ball-run
      - lantern at -1.5 0.7 dressing
  sunken-asp-pit:
    place: centre
    size: 3x3
    pieces: [asp-pit]
  hauled-obelisk:
    place: centre
    size: 3x1
    pieces: [obelisk-on-rollers]
