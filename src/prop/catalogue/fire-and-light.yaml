# Hearths, and whatever else gives light.
props:
  flames:
    size: 0.3
    underfoot: yes
    solids:
      - prism 0 -0.17 0.04 -0.07 0.14 -0.11 0.09 -0.01 0.17 0.06 0.06 0.07 0.04 0.17 -0.03 0.08
        -0.14 0.12 -0.09 0.02
        -0.17 -0.06 -0.06 -0.07 top 0.25 flame
  candle:
    size: 0.14
    underfoot: yes
    stands: floor
    light: {colour: "#ffb060", reach: 2.4}
    solids:
      - oval 0.14 top 0.02 metal
      - oval 0.06 base 0.02 top 0.18 flame plan
      - oval 0.07 base 0.02 top 0.17 linen side
      - oval 0.09 base 0.17 top 0.32 flame side
  candle-stand:
    size: 0.4
    stands: corner
    light: {colour: "#ffb060", reach: 3.2}
    solids:
      - turned 0.19 0 0.03 0.1 0.03 0.9 metal
      - line 0 0 0 -0.16 thick 0.04 iron ring 3 top 0.9 plan
      - oval 0.13 base 0.9 top 1.05 flame at 0 -0.16 ring 3 plan
      - line 0 0 0 -0.16 thick 0.03 from 0.72 top 0.88 metal ring 3 side
      - candle base 0.88 at 0 -0.16 ring 3 side
  torch:
    size: 0.24x0.32
    stands: hung
    light: {colour: "#ffa850", reach: 3.8}
    solids:
      - box 0.18 0.06 base 0.9 top 1 iron at 0 -0.15 plan
      - line 0 -0.15 0 0.04 thick 0.06 top 1.05 plan
      - flames base 1.05 at 0 0.05 scale 0.72 plan
      - line 0 -0.17 0 -0.03 thick 0.03 from 0.92 top 0.92 iron side
      - line 0 -0.15 0 0.06 thick 0.06 from 0.66 top 1.12 wood side
      - oval 0.09 base 1.08 top 1.16 taper 1.5 iron at 0 0.06 side
      - flames base 1.15 at 0 0.06 scale 0.66 side
  lantern:
    size: 0.24
    underfoot: yes
    light: {colour: "#ffc070", reach: 3.4}
    solids:
      - box 0.22 0.22 top 0.24 flame plan
      - line -0.11 -0.11 0.11 0.11 mirror plan
      - oval 0.07 base 0.24 top 0.3 iron plan
      - box 0.2 0.2 top 0.03 iron side
      - box 0.16 0.16 base 0.03 top 0.23 flame side
      - box 0.2 0.2 base 0.23 top 0.32 taper 0.25 slate side
      - line -0.03 0 -0.05 0.09 0.05 0.09 0.03 0 smooth upright base 0.32
  brazier:
    size: 0.58
    light: {colour: "#ff9440", reach: 4.5}
    solids:
      - line 0 0 0 -0.32 thick 0.06 iron ring 3 top 0.1 plan
      - turned 0.06 0 0.06 0.35 0.26 0.55 metal plan
      - oval 0.38 inlay hollow plan
      - flames base 0.55 scale 1.05
      - line 0 -0.24 0 -0.07 thick 0.04 from 0 top 0.28 iron ring 3 side
      - turned 0.08 0 0.19 0.07 0.24 0.17 0.26 0.27 base 0.28 slate side
      - oval 0.42 inlay hollow side
  # The chimney breast is capped in black, so that from above it is one mass with the wall.
  hearth:
    size: 1.5x0.72
    light: {colour: "#ff9440", reach: 5}
    solids:
      - box 0.3 0.2 top 0.04 stone at -0.45 0.3 times 4 0.3 0
      - box 1.2 0.56 top 0.05 slate at 0 -0.08 plan
      - prism -0.75 -0.44 0.75 -0.44 0.75 0.2 0.58 0.2 0.44 -0.3 -0.44 -0.3 -0.58 0.2 -0.75 0.2
        top 1.5 stone plan
      - prism -0.75 -0.44 0.75 -0.44 0.75 0.2 0.58 0.2 0.44 -0.3 -0.44 -0.3 -0.58 0.2 -0.75 0.2
        inlay hollow plan
      - box 0.46 0.09 round 0.04 base 0.05 top 0.14 wood at 0 0.02 turn 22 mirror axle-x
      - flames base 0.14 at 0 0.01
      - box 0.98 0.5 top 0.04 slate at 0 -0.05 side
      - box 0.98 0.14 top 0.68 hoops 2 stone at 0 -0.37 side
      - box 0.98 0.62 upright base 0.04 hollow at 0 -0.3
      - box 0.24 0.52 top 0.68 hoops 2 stone at 0.61 -0.18 mirror side
      - box 1.52 0.56 base 0.68 top 0.76 timber at 0 -0.16 side
      - box 1.26 0.42 base 0.76 top 1.2 taper 0.66 hoops 1 stone at 0 -0.23 side
      - box 0.64 0.14 inlay hollow at 0 -0.23 side
  campfire:
    size: 0.8
    symbol: brazier
    stands: centre
    light: {colour: "#ff9440", reach: 5}
    solids:
      - oval 0.62 top 0.01 slate edgeless
      - rock 0.2 0.17 top 0.12 stone at 0 -0.31 ring 9 jitter 0.015
      - box 0.44 0.08 round 0.04 base 0.02 top 0.1 timber turn 30 mirror axle-x
      - flames base 0.1
  cauldron:
    size: 0.7
    solids:
      - line 0 0 0 -0.38 thick 0.07 iron ring 3 top 0.1 plan
      - turned 0.18 0 0.32 0.25 0.28 0.5 iron plan
      - oval 0.44 inlay plant plan
      - oval 0.09 inlay at 0.08 0.03 ring 2 jitter 0.05 plan
      - line 0 -0.27 0 -0.18 thick 0.05 from 0 top 0.1 iron ring 3 side
      - turned 0.14 0 0.27 0.07 0.32 0.2 0.29 0.32 0.25 0.37 0.29 0.42 base 0.1 slate side
      - oval 0.46 inlay plant side
      - oval 0.1 base 0.52 top 0.58 dome at 0.08 0.03 ring 2 jitter 0.04 side
      - line -0.28 0 -0.24 0.34 0.24 0.34 0.28 0 smooth thick 0.025 upright deep 0.01 base 0.52 iron
  oven:
    size: 0.96
    symbol: hearth
    stands: corner
    light: {colour: "#ff8c3c", reach: 3}
    solids:
      - box 0.5 0.3 top 0.35 stone at 0 0.33 plan
      - turned 0.46 0 0.46 0.45 0.33 0.75 0.12 0.9 stone at 0 -0.03 plan
      - oval 0.68 inlay slate at 0 -0.03 plan
      - box 0.34 0.2 inlay slate at 0 0.36 plan
      - oval 0.16 0.11 inlay straw at 0.14 -0.03 ring 3 plan
      - box 0.3 0.1 inlay flame top 0.36 at 0 0.43 plan
      - box 0.92 0.94 top 0.35 hoops 1 stone side
      - oval 0.86 0.8 base 0.35 top 0.9 dome clay at 0 -0.06 side
      - prism -0.23 0 0.23 0 0.23 0.22 0.12 0.35 -0.12 0.35 -0.23 0.22 upright deep 0.14 base 0.35
        stone at 0 0.38
      - prism -0.15 0 0.15 0 0.15 0.18 0.08 0.27 -0.08 0.27 -0.15 0.18 upright base 0.35 flame at 0
        0.45
      - oval 0.16 base 0.86 top 1.06 clay at 0 -0.12 side
      - oval 0.1 inlay hollow at 0 -0.12 side
  forge:
    size: 1.2x0.86
    symbol: hearth
    light: {colour: "#ff8c3c", reach: 6}
    solids:
      - box 1.2 0.86 top 0.55 stone hoops 2
      - line -0.3 0.3 -0.3 0.43 times 3 0.3 0
      - box 0.88 0.54 round 0.08 inlay hollow at 0 0.02
      - rock 0.17 base 0.5 top 0.6 flame at -0.27 0.1 times 4 0.18 0 jitter 0.06
      - flames base 0.55 at 0 -0.02
      - box 0.7 0.2 base 0.55 top 1.5 slate at 0 -0.33 plan
      - box 0.8 0.18 base 0.55 top 1.05 hoops 2 stone at 0 -0.34 side
      - box 0.5 0.42 round 0.12 upright base 0.55 hollow at 0 -0.25
      - box 0.94 0.46 base 1.05 top 1.4 taper 0.5 slate at 0 -0.2 side
      - box 0.34 0.13 inlay hollow at 0 -0.2 side
  bellows:
    size: 0.44x0.8
    solids:
      - line 0 -0.42 0 -0.15 thick 0.06 iron top 0.4 plan
      - box 0.07 0.2 top 0.42 timber at 0 0.32 plan
      - prism 0 -0.4 0.3 0.15 0.15 0.33 -0.15 0.33 -0.3 0.15 smooth top 0.4 leather plan
      - prism 0 -0.25 0.17 0.12 0.09 0.22 -0.09 0.22 -0.17 0.12 smooth inlay wood plan
      - box 0.26 0.36 top 0.24 legs timber at 0 0.04 side
      - line 0 -0.44 0 -0.26 thick 0.05 from 0.3 top 0.3 metal side
      - box 0.42 0.52 base 0.2 top 0.54 axle-y taper 0.2 hoops 3 turn 180 leather side
      - line 0 0.2 0 0.42 thick 0.05 from 0.54 top 0.63 wood side

groups:
  fireplace:
    place: mid-wall
    size: 2x1
    pieces:
      - hearth at 0 0.45
      - bucket left at 0.24 0.82 chance 50 dressing
  fireside:
    place: mid-wall
    size: 2x2
    pieces:
      - hearth at 0 0.45
      - rug at 0 1.44 span 0.3 dressing
      - armchair at 0.6 1.5 turn 140 vary 12 mirror
      - dog|cat at 0 1.15 turn 80 vary 30 chance 35
  cooking-fire:
    place: mid-wall
    size: 3x1
    pieces:
      - hearth at 0 0.45
      - cauldron at 1.13 0.52
      - firewood at -1.13 0.36 span 2.36
  camp-circle:
    place: centre
    size: 3x3
    pieces:
      - campfire
      - bedroll at -1.05 0.1 turn 10 vary 14
      - bedroll at 0.3 -1.05 turn 100 vary 14
      - bedroll at 1 0.6 turn 205 vary 14 chance 70
      - bowl|bone|mug ring 3 0.65 turn 80 vary 90 chance 70
