# Landmarks for maps on which a cell is a bowshot wide. They are signs, far larger than life.
props:
  hut:
    size: 1.26x0.96
    solids:
      - box 1.24 0.9 round 0.1 top 0.5 straw plan inked
      - prism -0.6 0.43 -0.3 0 0.3 0 0.6 0.43 base 0.5 top 0.9 leather plan inked
      - line -0.6 -0.43 -0.3 0 mirror plan inked
      - box 0.2 0.2 base 0.5 top 1.1 iron at 0.24 -0.14 plan inked
      - box 1.06 0.74 top 0.5 linen side
      - box 0.22 0.36 upright timber at -0.18 0.37
      - box 0.16 0.14 upright base 0.18 hollow at 0.24 0.37 ring 2
      - box 0.88 1.2 base 0.5 top 1 ridge straw turn 90 side
      - box 0.15 base 0.88 top 1.16 stone at 0.3 0 side
      - box 1.24 0.9 round 0.1 top 0.5 straw painted
      - prism -0.6 0.43 -0.3 0 0.3 0 0.6 0.43 base 0.5 top 0.9 straw bright 0.75 painted
      - line -0.6 -0.43 -0.3 0 0.3 0 0.6 -0.43 thick 0.035 timber top 0.9 painted
      - box 0.2 0.2 base 0.5 top 1.1 at 0.24 -0.14 stone painted
      - box 0.1 0.1 inlay hollow at 0.24 -0.14 painted
  tower:
    size: 1.26
    solids:
      - oval 1.2 top 1.8 stone hoops 5
      - oval 0.8 inlay slate
      - box 0.24 0.22 base 1.8 top 2 stone at 0 -0.51 ring 8 plan
      - box 0.24 0.24 inlay hollow top 1.8 plan
      - box 0.24 0.14 base 1.8 top 2 stone at 0 -0.51 ring 8 side
      - prism -0.14 0 0.14 0 0.14 0.4 0 0.52 -0.14 0.4 upright timber at 0 0.58
      - box 0.08 0.26 upright base 1.1 hollow at 0 0.59 ring 4
  cave:
    size: 1.26
    solids:
      - rock 1.45 1.3 top 0.5 slate plan
      - rock 0.9 0.6 base 0.5 top 0.8 stone at 0 -0.2 plan
      - prism -0.36 0.56 -0.24 0.14 0 0.04 0.24 0.14 0.36 0.56 top 0.4 hollow plan
      - rock 1.3 0.9 top 0.85 metal at 0 -0.18 side
      - prism -0.5 0 0.5 0 0.36 0.48 0.1 0.7 -0.3 0.58 upright deep 0.3 at 0 0.42
      - prism -0.28 0 0.28 0 0.2 0.34 0.02 0.5 -0.18 0.38 upright hollow at 0 0.57
  bush:
    size: 0.56
    stands: floor
    solids:
      - oval 0.28 top 0.3 plant at 0 -0.14 ring 5 jitter 0.02 plan
      - oval 0.34 base 0.2 top 0.4 edgeless plan
      - oval 0.34 top 0.34 ball plant at 0 -0.12 ring 3 jitter 0.02 side
  tree-stump:
    size: 0.44
    stands: floor
    solids:
      - rock 0.52 top 0.08 leather
      - turned 0.15 0.08 0.15 0.2 0.06 0.2 timber
      - oval 0.25 inlay wood bright 1.1 painted
      - oval 0.13 inlay wood bright 0.9 painted
  log:
    size: 0.9x0.36
    stands: floor
    solids:
      - line 0 0 0.16 -0.18 thick 0.06 leather top 0.1
      - box 0.86 0.2 round 0.05 top 0.2 timber axle-x
      - oval 0.1 0.2 inlay linen at 0.39 0 plan inked
      - oval 0.16 upright base 0.02 wood turn 90 at -0.43 0 mirror
      - oval 0.1 0.2 inlay at 0.39 0 wood bright 1.15 painted
      - rock 0.3 0.12 smooth top 0.01 plant edgeless at -0.15 0 jitter 0.04 painted
  wild-flowers:
    size: 0.6
    stands: floor
    solids:
      - rock 0.7 smooth top 0.02 plant edgeless
      - oval 0.13 top 0.05 gold at 0.17 0 ring 4 jitter 0.06 chance 85 inked
      - line 0 0 0.05 -0.26 thick 0.025 plant bright 1.2 top 0.04 ring 7 jitter 0.04 painted
      - oval 0.08 top 0.05 cloth bright 1.7 at 0.2 0 ring 6 jitter 0.07 chance 85 painted
      - oval 0.07 top 0.05 linen bright 1.1 at 0.1 0 ring 4 jitter 0.06 painted
  tarn:
    size: 1.2x0.9
    stands: floor
    solids:
      - rock 1.4 1.05 smooth top 0.003 plant edgeless
      - rock 1.1 0.76 smooth top 0.005 water
      - line -0.16 0 0.1 0
  great-oak:
    size: 1.9
    symbol: tree
    stands: floor
    solids:
      - tree scale 1.55 plan
      - line 0 -0.5 0.08 -0.62 0 -0.76 smooth thick 0.06 gold ring 7 jitter 0.06 plan
      - tree scale 1.36 side
      - oval 0.14 base 1.7 top 1.84 ball gold at 0.2 0.66 ring 5 jitter 0.06 side
  apple-tree:
    size: 1.2
    symbol: tree
    stands: floor
    solids:
      - tree
      - oval 0.13 base 1.3 top 1.75 gold at 0.33 0 ring 5 jitter 0.08 plan inked
      - oval 0.11 base 1.22 top 1.33 ball velvet at 0.16 0.52 ring 6 jitter 0.04 side
      - oval 0.1 base 1.3 top 1.75 clay bright 1.4 ball at 0.33 0 ring 7 jitter 0.1 painted
  fairy-ring:
    size: 1.26
    stands: floor
    underfoot: yes
    solids:
      - oval 1.2 top 0.003 plant edgeless
      - oval 0.22 top 0.12 clay at 0 -0.5 ring 11 jitter 0.02 plan inked
      - oval 0.06 top 0.1 linen at 0 -0.5 ring 9 side
      - oval 0.2 base 0.1 top 0.2 dome velvet at 0 -0.5 ring 9 side
      - oval 0.22 top 0.12 at 0 -0.5 ring 11 jitter 0.02 clay bright 1.3 dome painted
      - oval 0.05 inlay linen edgeless at 0.02 -0.52 ring 11 painted
  sheep-ring:
    size: 1.9
    stands: floor
    solids:
      - sheep at 0 0.66 scale 0.72 ring 8
  sheepfold:
    size: 1.26
    stands: floor
    solids:
      - oval 1.2 top 0.2 slate plan
      - oval 0.94 inlay plant plan
      - box 0.3 0.18 inlay edgeless at 0 0.53 plan
      - oval 1.1 top 0.003 plant edgeless side
      - box 0.36 0.12 top 0.24 metal hoops 1 at 0 -0.53 ring 9 side
  haycock:
    size: 0.56
    stands: floor
    solids:
      - turned 0.28 0 0.04 0.5 straw staves
      - line 0 -0.1 0 -0.24 ring 7 plan
  flattened-grass:
    size: 1.9x1.6
    stands: floor
    solids:
      - rock 2.1 1.8 smooth top 0.003 plant edgeless
      - line 0.1 -0.2 0.3 -0.5 0.1 -0.72 smooth ring 9
  barrow-mound:
    size: 1.26x1.9
    symbol: cave
    solids:
      - oval 1.26 1.9 top 0.2 plant plan
      - oval 0.7 1.2 base 0.2 top 0.5 at 0 -0.1 plan
      - box 0.3 0.4 top 0.3 hollow at 0 0.72 plan
      - box 0.14 0.46 top 0.36 stone at 0.22 0.72 mirror plan
      - oval 1.26 1.6 top 0.6 plant at 0 -0.15 side
      - box 0.5 0.3 top 0.34 stone at 0 0.76 side
      - box 0.26 0.32 upright hollow at 0 0.91
      - box 0.62 0.36 base 0.34 top 0.43 stone at 0 0.76 side
  chalk-horse:
    size: 1.9x1.6
    stands: floor
    solids:
      - rock 2.3 1.9 smooth top 0.003 plant edgeless
      - prism 0.82 -0.28 0.56 -0.58 0.26 -0.2 -0.42 -0.22 -0.82 -0.3 -0.5 -0.08 -0.72 0.42 -0.58
        0.44
        -0.3 0.1 0.26 0.1 0.56 0.44 0.68 0.38 0.44 0 0.56 -0.28 0.76 -0.18 top 0.005 linen
  terraces:
    size: 1.8x1.26
    stands: floor
    solids:
      - line -0.85 0.1 0 -0.2 0.85 0.1 smooth thick 0.06 slate top 0.1 at 0 -0.46 times 3 0 0.42
      - oval 0.18 top 0.2 plant at -0.6 -0.27 times 4 0.4 0 jitter 0.04
      - oval 0.18 top 0.2 at -0.6 0.15 times 4 0.4 0 jitter 0.04
  rabbit-holes:
    size: 1.2
    stands: floor
    underfoot: yes
    solids:
      - burrow at 0 -0.38 scale 0.55 ring 3 jitter 0.06
  cairn:
    size: 0.66
    stands: floor
    solids:
      - rock 0.3 top 0.2 slate at 0 -0.19 ring 5
      - rock 0.32 base 0.2 top 0.55 stone
  withies:
    size: 1.9x0.5
    stands: floor
    underfoot: yes
    solids:
      - oval 0.15 top 0.8 leather at -0.84 0 times 6 0.335 0 jitter 0.07 taper 0.3
  marsh-lights:
    size: 0.9
    stands: floor
    underfoot: yes
    light: {colour: "#b0ffd0", reach: 1.5}
    solids:
      - flames base 0.3 at 0 -0.3 ring 3 jitter 0.07 inked
      - oval 0.16 base 0.3 top 0.4 glow edgeless at 0 -0.3 ring 3 jitter 0.07 painted
  charcoal-mound:
    size: 0.96
    stands: floor
    light: {colour: "#ff7030", reach: 1}
    solids:
      - turned 0.46 0 0.3 0.3 0.1 0.5 slate
      - flames base 0.5 scale 0.8
  anthills:
    size: 1.9x0.96
    stands: floor
    solids:
      - turned 0.19 0 0.05 0.5 clay at -0.69 -0.28 times 4 0.46 0 ring 2 jitter 0.03
  windthrow:
    size: 2.9x0.96
    stands: floor
    solids:
      - log at -1.15 0 turn 70 times 6 0.46 0 jitter 0.06
  fallen-flag:
    size: 0.9x0.56
    stands: floor
    solids:
      - prism -0.1 -0.2 0.42 -0.2 0.38 0.28 0.16 0.12 -0.08 0.28 top 0.02 gold
      - line -0.45 -0.2 0.45 -0.2 thick 0.05 iron
  wheel-ruts:
    size: 1.9x0.6
    stands: floor
    solids:
      - line -0.95 0.06 -0.2 -0.16 0.9 0 smooth thick 0.05 slate at 0 -0.12 times 2 0 0.28

groups:
  fold-and-flock:
    place: corner
    size: 2x2
    pieces:
      - sheepfold at -0.35 0.65 vary 40 dressing
      - sheep at 0.62 0.6 jitter 0.1 vary 180 dressing
      - sheep at 0.45 1.4 jitter 0.1 vary 180 dressing
      - sheep at -0.25 1.62 vary 180 dressing
  hayfield:
    place: corner
    size: 2x2
    pieces:
      - haycock every 0.8 rows 0.8 at 0 0.55 jitter 0.1 chance 90 dressing
  flower-bank:
    place: corner
    size: 2x1
    pieces: [wild-flowers every 0.55 at 0 0.5 jitter 0.2]
  spinney:
    place: corner
    size: 2x1
    pieces:
      - bush every 0.45 at 0 0.35 jitter 0.12 dressing
      - bush every 0.5 margin 0.4 at 0 0.72 jitter 0.1 dressing
  felling:
    place: corner
    size: 2x2
    pieces:
      - log rows 0.24 at -0.4 1.15 vary 4 dressing
      - tree-stump at 0.4 0.5 mirror jitter 0.12 dressing
      - tree-stump at 0.55 1.25 jitter 0.12 dressing
  pools:
    place: corner
    size: 2x2
    pieces:
      - tarn at -0.3 0.6 vary 40
      - puddle at 0.6 1 vary 180
      - puddle at -0.1 1.55 vary 180
      - moss at 0.6 1.6 vary 30 chance 60
  outcrop:
    place: corner
    size: 2x1
    pieces:
      - boulder at -0.3 0.45 vary 180 dressing
      - boulder|rubble at 0.3 0.55 vary 180 dressing
      - stones at 0.8 0.6 mirror vary 180

# Things keep together, as each clears the terrain's own signs from round it.
interiors:
  country-wood:
    groups: [felling, spinney]
  country-meadow:
    groups: [fold-and-flock|hayfield, hayfield|spinney, 0-1 flower-bank]
  country-hills:
    groups: [fold-and-flock, outcrop|spinney]
  country-marsh:
    groups: [2-3 pools]
  country-pinewood:
    groups: [felling, outcrop|pools]
  country-crags:
    groups: [2 outcrop, 0-1 pools]
