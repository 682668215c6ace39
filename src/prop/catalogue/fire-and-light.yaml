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
      - oval 0.06 base 0.02 top 0.18 flame
  candle-stand:
    size: 0.4
    stands: corner
    light: {colour: "#ffb060", reach: 3.2}
    solids:
      - turned 0.19 0 0.03 0.1 0.03 0.9 metal
      - line 0 0 0 -0.16 thick 0.04 iron ring 3 top 0.9
      - oval 0.13 base 0.9 top 1.05 flame at 0 -0.16 ring 3
  torch:
    size: 0.24x0.32
    stands: hung
    light: {colour: "#ffa850", reach: 3.8}
    solids:
      - box 0.18 0.06 base 0.9 top 1 iron at 0 -0.15
      - line 0 -0.15 0 0.04 thick 0.06 top 1.05
      - flames base 1.05 at 0 0.05 scale 0.72
  lantern:
    size: 0.24
    underfoot: yes
    light: {colour: "#ffc070", reach: 3.4}
    solids:
      - box 0.22 0.22 top 0.24 flame
      - line -0.11 -0.11 0.11 0.11 mirror
      - oval 0.07 base 0.24 top 0.3 iron
  brazier:
    size: 0.58
    light: {colour: "#ff9440", reach: 4.5}
    solids:
      - line 0 0 0 -0.32 thick 0.06 iron ring 3 top 0.1
      - turned 0.06 0 0.06 0.35 0.26 0.55 metal
      - oval 0.38 inlay hollow
      - flames base 0.55 scale 1.05
  # The chimney breast is capped in black, so that from above it is one mass with the wall.
  hearth:
    size: 1.5x0.72
    light: {colour: "#ff9440", reach: 5}
    solids:
      - box 0.3 0.2 top 0.04 stone at -0.45 0.3 times 4 0.3 0
      - box 1.2 0.56 top 0.05 slate at 0 -0.08
      - prism -0.75 -0.44 0.75 -0.44 0.75 0.2 0.58 0.2 0.44 -0.3 -0.44 -0.3 -0.58 0.2 -0.75 0.2
        top 1.5 stone
      - prism -0.75 -0.44 0.75 -0.44 0.75 0.2 0.58 0.2 0.44 -0.3 -0.44 -0.3 -0.58 0.2 -0.75 0.2
        inlay hollow
      - box 0.46 0.09 round 0.04 base 0.05 top 0.14 wood at 0 0.02 turn 22 mirror
      - flames base 0.14 at 0 0.01
  campfire:
    size: 0.8
    symbol: brazier
    stands: centre
    light: {colour: "#ff9440", reach: 5}
    solids:
      - oval 0.62 top 0.01 slate edgeless
      - rock 0.2 0.17 top 0.12 stone at 0 -0.31 ring 9 jitter 0.015
      - box 0.44 0.08 round 0.04 base 0.02 top 0.1 timber turn 30 mirror
      - flames base 0.1
  cauldron:
    size: 0.7
    solids:
      - line 0 0 0 -0.38 thick 0.07 iron ring 3 top 0.1
      - turned 0.18 0 0.32 0.25 0.28 0.5 iron
      - oval 0.44 inlay plant
      - oval 0.09 inlay at 0.08 0.03 ring 2 jitter 0.05
  oven:
    size: 0.96
    symbol: hearth
    stands: corner
    light: {colour: "#ff8c3c", reach: 3}
    solids:
      - box 0.5 0.3 top 0.35 stone at 0 0.33
      - turned 0.46 0 0.46 0.45 0.33 0.75 0.12 0.9 stone at 0 -0.03
      - oval 0.68 inlay slate at 0 -0.03
      - box 0.34 0.2 inlay slate at 0 0.36
      - oval 0.16 0.11 inlay straw at 0.14 -0.03 ring 3
      - box 0.3 0.1 inlay flame top 0.36 at 0 0.43
  forge:
    size: 1.2x0.86
    symbol: hearth
    light: {colour: "#ff8c3c", reach: 6}
    solids:
      - box 1.2 0.86 top 0.55 stone
      - line -0.3 0.3 -0.3 0.43 times 3 0.3 0
      - box 0.88 0.54 round 0.08 inlay hollow at 0 0.02
      - rock 0.17 base 0.5 top 0.6 flame at -0.27 0.1 times 4 0.18 0 jitter 0.06
      - flames base 0.55 at 0 -0.02
      - box 0.7 0.2 base 0.55 top 1.5 slate at 0 -0.33
  bellows:
    size: 0.44x0.8
    solids:
      - line 0 -0.42 0 -0.15 thick 0.06 iron top 0.4
      - box 0.07 0.2 top 0.42 timber at 0 0.32
      - prism 0 -0.4 0.3 0.15 0.15 0.33 -0.15 0.33 -0.3 0.15 smooth top 0.4 leather
      - prism 0 -0.25 0.17 0.12 0.09 0.22 -0.09 0.22 -0.17 0.12 smooth inlay wood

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
