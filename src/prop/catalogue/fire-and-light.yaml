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
      - oval 0.14 top 0.02 metal inked
      - oval 0.06 base 0.02 top 0.18 flame plan inked
      - oval 0.07 base 0.02 top 0.17 linen side
      - oval 0.09 base 0.17 top 0.32 flame side
      - oval 0.17 top 0.02 gold bright 0.6 painted
      - oval 0.115 base 0.02 top 0.17 edgeless linen bright 1.15 painted
      - oval 0.075 base 0.17 top 0.2 flame painted
  candle-stand:
    size: 0.4
    stands: corner
    light: {colour: "#ffb060", reach: 3.2}
    solids:
      - turned 0.19 0 0.03 0.1 0.03 0.9 metal inked
      - line 0 0 0 -0.16 thick 0.04 iron ring 3 top 0.9 plan inked
      - oval 0.13 base 0.9 top 1.05 flame at 0 -0.16 ring 3 plan inked
      - line 0 0 0 -0.16 thick 0.03 from 0.72 top 0.88 metal ring 3 side
      - candle base 0.88 at 0 -0.16 ring 3 side
      - turned 0.13 0 0.04 0.1 0.04 0.9 iron painted
      - line 0 0 0 -0.16 thick 0.035 iron ring 3 painted
      - oval 0.16 base 0.9 top 0.95 gold bright 0.7 at 0 -0.16 ring 3 painted
      - oval 0.115 base 0.95 top 1 edgeless linen bright 1.15 at 0 -0.16 ring 3 painted
      - oval 0.08 base 1 top 1.05 flame at 0 -0.16 ring 3 painted
  torch:
    size: 0.24x0.32
    stands: hung
    light: {colour: "#ffa850", reach: 3.8}
    solids:
      - box 0.18 0.06 base 0.9 top 1 iron at 0 -0.15 plan
      - line 0 -0.15 0 0.04 thick 0.06 top 1.05 plan inked
      - flames base 1.05 at 0 0.05 scale 0.72 plan inked
      - line 0 -0.17 0 -0.03 thick 0.03 from 0.92 top 0.92 iron side
      - line 0 -0.15 0 0.06 thick 0.06 from 0.66 top 1.12 wood side
      - oval 0.09 base 1.08 top 1.16 taper 1.5 iron at 0 0.06 side
      - flames base 1.15 at 0 0.06 scale 0.66 side
      - line 0 -0.14 0 0.04 thick 0.065 timber top 1.05 painted
      - oval 0.15 base 1.05 top 1.1 iron bright 0.7 at 0 0.03 painted
      - flames base 1.1 at 0 0.06 scale 0.8 painted
  lantern:
    size: 0.24
    underfoot: yes
    light: {colour: "#ffc070", reach: 3.4}
    solids:
      - box 0.22 0.22 top 0.24 flame plan inked
      - line -0.11 -0.11 0.11 0.11 mirror plan inked
      - oval 0.07 base 0.24 top 0.3 iron plan inked
      - box 0.2 0.2 top 0.03 iron side
      - box 0.16 0.16 base 0.03 top 0.23 flame side
      - box 0.2 0.2 base 0.23 top 0.32 taper 0.25 slate side
      - line -0.03 0 -0.05 0.09 0.05 0.09 0.03 0 smooth upright base 0.32
      - oval 0.25 top 0.24 iron bright 0.6 painted
      - oval 0.2 inlay edgeless glow painted
      - oval 0.12 inlay flame painted
      - line 0 -0.07 0 -0.12 thick 0.02 edgeless iron bright 0.6 ring 6 painted
  brazier:
    size: 0.58
    light: {colour: "#ff9440", reach: 4.5}
    solids:
      - line 0 0 0 -0.32 thick 0.06 iron ring 3 top 0.1 plan
      - turned 0.06 0 0.06 0.35 0.26 0.55 metal plan inked
      - oval 0.38 inlay hollow plan inked
      - flames base 0.55 scale 1.05 inked
      - line 0 -0.24 0 -0.07 thick 0.04 from 0 top 0.28 iron ring 3 side
      - turned 0.08 0 0.19 0.07 0.24 0.17 0.26 0.27 base 0.28 slate side
      - oval 0.42 inlay hollow side
      - oval 0.54 top 0.55 iron bright 0.8 painted
      - oval 0.4 inlay flame painted
      - oval 0.06 base 0.55 top 0.6 gold bright 0.75 at 0 -0.24 ring 8 painted
      - flames base 0.55 scale 0.85 painted
  # In ink the chimney breast is capped in black, so that from above it is one mass with the wall.
  hearth:
    size: 1.5x0.72
    light: {colour: "#ff9440", reach: 5}
    solids:
      - box 0.3 0.2 top 0.04 stone at -0.45 0.3 times 4 0.3 0 bright 0.72
      - box 1.2 0.56 top 0.05 slate at 0 -0.08 plan bright 0.3
      - prism -0.75 -0.44 0.75 -0.44 0.75 0.2 0.58 0.2 0.44 -0.3 -0.44 -0.3 -0.58 0.2 -0.75 0.2 top
        1.5 stone plan bright 0.35
      - prism -0.75 -0.44 0.75 -0.44 0.75 0.2 0.58 0.2 0.44 -0.3 -0.44 -0.3 -0.58 0.2 -0.75 0.2
        inlay hollow plan inked
      - box 0.46 0.09 round 0.04 base 0.05 top 0.14 wood at 0 0.02 turn 22 mirror axle-x inked
      - flames base 0.14 at 0 0.01 inked
      - box 0.98 0.5 top 0.04 slate at 0 -0.05 side
      - box 0.98 0.14 top 0.68 hoops 2 stone at 0 -0.37 side
      - box 0.98 0.62 upright base 0.04 hollow at 0 -0.3
      - box 0.24 0.52 top 0.68 hoops 2 stone at 0.61 -0.18 mirror side
      - box 1.52 0.56 base 0.68 top 0.76 timber at 0 -0.16 side
      - box 1.26 0.42 base 0.76 top 1.2 taper 0.66 hoops 1 stone at 0 -0.23 side
      - box 0.64 0.14 inlay hollow at 0 -0.23 side
      - oval 0.8 0.44 top 0.06 flame at 0 -0.05 painted
      - box 0.56 0.1 round 0.04 base 0.06 top 0.11 timber bright 0.6 at 0 -0.02 turn 20 mirror
        painted
      - flames base 0.14 at 0.13 -0.07 scale 0.8 mirror painted
      - flames base 0.14 at 0 -0.05 scale 1.15 painted
      - line 0 -0.04 0 0.16 thick 0.03 iron at 0.3 0.02 mirror painted
      - line -0.5 0.19 0.5 0.19 thick 0.025 iron painted
      - box 0.29 0.17 round 0.025 base 1.45 top 1.5 stone bright 0.7 at -0.3 -0.35 times 3 0.3 0
        painted
      - box 0.29 0.25 round 0.025 base 1.45 top 1.5 stone bright 0.78 at 0.6 -0.31 mirror painted
      - box 0.25 0.19 round 0.025 base 1.45 top 1.5 stone bright 0.66 at 0.62 -0.085 mirror painted
      - box 0.22 0.19 round 0.025 base 1.45 top 1.5 stone bright 0.78 at 0.64 0.11 mirror painted
  campfire:
    size: 0.8
    symbol: brazier
    stands: centre
    light: {colour: "#ff9440", reach: 5}
    solids:
      - oval 0.62 top 0.01 slate edgeless bright 0.4
      - rock 0.2 0.17 top 0.12 stone at 0 -0.31 ring 9 jitter 0.015 bright 0.7
      - box 0.44 0.08 round 0.04 base 0.02 top 0.1 timber turn 30 mirror axle-x inked
      - flames base 0.1 inked
      - oval 0.42 top 0.03 flame painted
      - box 0.46 0.08 round 0.04 base 0.04 top 0.09 timber bright 0.6 turn 30 ring 3 painted
      - flames base 0.1 painted
  cauldron:
    size: 0.7
    solids:
      - line 0 0 0 -0.38 thick 0.07 iron ring 3 top 0.1 plan
      - turned 0.18 0 0.32 0.25 0.28 0.5 iron plan bright 0.75
      - oval 0.44 inlay plant plan inked
      - oval 0.09 inlay at 0.08 0.03 ring 2 jitter 0.05 plan inked
      - line 0 -0.27 0 -0.18 thick 0.05 from 0 top 0.1 iron ring 3 side
      - turned 0.14 0 0.27 0.07 0.32 0.2 0.29 0.32 0.25 0.37 0.29 0.42 base 0.1 slate side
      - oval 0.46 inlay plant side
      - oval 0.1 base 0.52 top 0.58 dome at 0.08 0.03 ring 2 jitter 0.04 side
      - line -0.28 0 -0.24 0.34 0.24 0.34 0.28 0 smooth thick 0.025 upright deep 0.01 base 0.52 iron
      - oval 0.46 inlay clay bright 0.85 painted
      - oval 0.07 inlay gold at 0.11 0.02 ring 4 jitter 0.04 painted
      - oval 0.06 0.04 inlay plant at 0.03 0.12 ring 3 jitter 0.05 painted
      - line 0.04 -0.03 0.3 -0.24 thick 0.04 wood bright 1.2 painted
  oven:
    size: 0.96
    symbol: hearth
    stands: corner
    light: {colour: "#ff8c3c", reach: 3}
    solids:
      - box 0.5 0.3 top 0.35 stone at 0 0.33 plan bright 0.7
      - turned 0.46 0 0.46 0.45 0.33 0.75 0.12 0.9 stone at 0 -0.03 plan inked
      - oval 0.68 inlay slate at 0 -0.03 plan inked
      - box 0.34 0.2 inlay slate at 0 0.36 plan inked
      - oval 0.16 0.11 inlay straw at 0.14 -0.03 ring 3 plan inked
      - box 0.3 0.1 inlay flame top 0.36 at 0 0.43 plan inked
      - box 0.92 0.94 top 0.35 hoops 1 stone side
      - oval 0.86 0.8 base 0.35 top 0.9 dome clay at 0 -0.06 side
      - prism -0.23 0 0.23 0 0.23 0.22 0.12 0.35 -0.12 0.35 -0.23 0.22 upright deep 0.14 base 0.35
        stone at 0 0.38
      - prism -0.15 0 0.15 0 0.15 0.18 0.08 0.27 -0.08 0.27 -0.15 0.18 upright base 0.35 flame at 0
        0.45
      - oval 0.16 base 0.86 top 1.06 clay at 0 -0.12 side
      - oval 0.1 inlay hollow at 0 -0.12 side
      - oval 0.94 top 0.5 slate bright 0.5 at 0 0 painted
      - box 0.19 0.15 round 0.02 base 0.5 top 0.55 clay bright 0.8 at 0 -0.385 ring 13 painted
      - box 0.17 0.13 round 0.02 base 0.6 top 0.65 clay bright 0.92 at 0 -0.24 ring 9 painted
      - oval 0.34 base 0.8 top 0.85 dome clay painted
      - oval 0.17 inlay hollow painted
      - box 0.4 0.2 inlay hollow at 0 0.38 painted
      - box 0.3 0.13 inlay flame at 0 0.38 painted
      - box 0.11 0.24 round 0.02 base 0.5 top 0.55 stone bright 0.75 at 0.24 0.37 mirror painted
  forge:
    size: 1.2x0.86
    symbol: hearth
    light: {colour: "#ff8c3c", reach: 6}
    solids:
      - box 1.2 0.86 top 0.55 stone hoops 2 bright 0.4
      - line -0.3 0.3 -0.3 0.43 times 3 0.3 0 inked
      - box 0.88 0.54 round 0.08 inlay hollow at 0 0.02 inked
      - rock 0.17 base 0.5 top 0.6 flame at -0.27 0.1 times 4 0.18 0 jitter 0.06 inked
      - flames base 0.55 at 0 -0.02 inked
      - box 0.7 0.2 base 0.55 top 1.5 slate at 0 -0.33 plan inked
      - box 0.8 0.18 base 0.55 top 1.05 hoops 2 stone at 0 -0.34 side
      - box 0.5 0.42 round 0.12 upright base 0.55 hollow at 0 -0.25
      - box 0.94 0.46 base 1.05 top 1.4 taper 0.5 slate at 0 -0.2 side
      - box 0.34 0.13 inlay hollow at 0 -0.2 side
      - box 0.86 0.56 inlay flame at 0 0.01 painted
      - flames base 0.55 at -0.05 -0.02 scale 0.8 painted
      - box 0.23 0.14 round 0.02 base 0.55 top 0.6 clay bright 0.62 at -0.48 0.355 times 5 0.24 0
        painted
      - box 0.16 0.22 round 0.02 base 0.55 top 0.6 clay bright 0.7 at 0.515 -0.31 times 3 0 0.235
        mirror painted
      - box 0.28 0.2 round 0.02 base 1.4 top 1.45 slate bright 0.75 at -0.285 -0.33 times 3 0.285 0
        painted
      - line 0.22 0.18 0.38 0.48 thick 0.035 iron painted
      - line 0.13 0.02 0.22 0.18 thick 0.04 flame painted
  bellows:
    size: 0.44x0.8
    solids:
      - line 0 -0.42 0 -0.15 thick 0.06 iron top 0.4 plan
      - box 0.07 0.2 top 0.42 timber at 0 0.32 plan
      - prism 0 -0.4 0.3 0.15 0.15 0.33 -0.15 0.33 -0.3 0.15 smooth top 0.4 leather plan bright 0.7
      - prism 0 -0.25 0.17 0.12 0.09 0.22 -0.09 0.22 -0.17 0.12 smooth inlay wood plan bright 1.15
      - box 0.26 0.36 top 0.24 legs timber at 0 0.04 side
      - line 0 -0.44 0 -0.26 thick 0.05 from 0.3 top 0.3 metal side
      - box 0.42 0.52 base 0.2 top 0.54 axle-y taper 0.2 hoops 3 turn 180 leather side
      - line 0 0.2 0 0.42 thick 0.05 from 0.54 top 0.63 wood side
      - oval 0.03 inlay gold at 0.07 -0.13 times 3 0.045 0.115 mirror painted
      - oval 0.07 inlay hollow at 0 0.08 painted
      - box 0.12 0.07 base 0.4 top 0.45 gold at 0 -0.27 painted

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
