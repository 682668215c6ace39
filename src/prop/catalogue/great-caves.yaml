# What lies in the lobes of a great cave, and the works of a great chamber in a mine.
props:
  great-boulder:
    size: 1.8
    stands: floor
    symbol: rubble
    underfoot: no
    solids:
      - rock 1.1 0.9 top 0.5 slate at 0.4 0.4 jitter 0.06 dome
      - rock 1.6 1.3 turn -25 top 1.2 metal at -0.12 -0.15 jitter 0.05 dome
      - line -0.5 -0.1 -0.15 -0.2 0.05 -0.55 jitter 0.08 plan
      - line -0.15 -0.2 0.25 0.2 chance 60 plan
  towering-mushroom:
    size: 1.9
    stands: floor
    symbol: mushroom
    underfoot: no
    solids:
      - turned 0.24 0 0.2 1.3 0.92 1.3 0 1.8 velvet plan
      - oval 0.3 0.24 inlay linen at 0 -0.56 ring 5 jitter 0.07 plan
      - oval 0.34 inlay jitter 0.07 plan
      - turned 0.34 0 0.24 0.25 0.19 0.9 0.28 0.92 0.19 1.04 0.2 1.25 linen side
      - oval 1.84 base 1.25 top 1.85 dome velvet side
      - oval 0.26 inlay top 1.75 linen at 0 -0.52 ring 5 side
      - oval 0.3 inlay top 1.85 side
  timber-crib:
    size: 0.96
    stands: wall
    symbol: pillar
    solids:
      - box 0.96 0.24 top 1.2 timber at 0 -0.29 ring 2 plan
      - box 0.24 0.96 base 0.2 top 1.86 leather at 0.29 0 mirror plan
      - box 0.96 0.24 top 0.3 timber at 0 -0.29 ring 2 side
      - box 0.24 0.96 base 0.3 top 0.6 wood at 0.29 0 mirror side
      - box 0.96 0.24 base 0.6 top 0.9 timber at 0 -0.29 ring 2 side
      - box 0.24 0.96 base 0.9 top 1.2 wood at 0.29 0 mirror side
      - box 0.96 0.24 base 1.2 top 1.5 timber at 0 -0.29 ring 2 side
      - box 0.24 0.96 base 1.5 top 1.8 wood at 0.29 0 mirror side
  shoring:
    size: 1.9x0.56
    stretches: width
    solids:
      - box 1.9 0.3 top 1.7 timber at 0 -0.12 plan
      - box 0.3 0.5 top 1.86 leather at 0 0.02 every 0.8 plan
      - box 1.9 0.06 base 0.3 top 0.55 wood at 0 -0.24 side
      - box 1.9 0.06 base 0.95 top 1.2 at 0 -0.24 side
      - box 0.18 0.18 top 1.62 timber at 0 -0.12 every 0.8 side
      - line 0 0.26 0 -0.02 thick 0.09 from 0 top 1 every 0.8 side
      - box 1.9 0.24 base 1.62 top 1.8 at 0 -0.14 side
  great-shaft:
    size: 2.9
    symbol: pit
    stands: centre
    underfoot: no
    solids:
      - mine-shaft scale 1.6
  great-stamps:
    size: 4.7x1.7
    symbol: machine
    solids: [stamp-battery scale 1.75]
  great-furnace:
    size: 2.9
    symbol: cauldron
    light: {colour: "#ff8c3c", reach: 9}
    solids: [crucible scale 1.6]

groups:
  cave-pool:
    place: floor
    size: 2-4x2-3
    pool: natural
    pieces: [stalagmite left back at 0.3 0.3 vary 180]
  stalagmite-grove:
    place: floor
    size: 2x2
    pieces:
      - great-column at -0.1 -0.1 vary 180
      - dripstone at 0.7 -0.65 vary 180 jitter 0.08 dressing
      - dripstone at -0.65 0.72 vary 180 chance 70 dressing
  boulder-field:
    place: floor
    size: 2x2
    pieces:
      - great-boulder vary 180
      - stones at -0.7 0.7 vary 180 chance 60
  mushroom-stand:
    place: floor
    size: 2x2
    pieces:
      - towering-mushroom vary 180
      - toadstools at 0.75 0.75 vary 180
  strewn-gold:
    place: floor
    size: 2x2
    pieces: [gold-drift vary 180]
  shored-face:
    size: 2-3x1
    pieces: [shoring at 0 0.36 span 0.1]
  great-headgear:
    place: centre
    size: 3x5
    pieces:
      - great-shaft at 0 0.9
      - winding-drum at 0 -1.4
      - kibble on 0.4 at 0 0.9 vary 40
  stamp-line:
    place: floor
    size: 5x3
    pieces:
      - great-stamps at 0 -0.55
      - sluice-box at 0 0.9 span 0.9
  furnace-and-moulds:
    place: centre
    size: 3x5
    pieces:
      - great-furnace at 0 -0.9
      - casting-bed at 0 1.05
      - casting-bed at 0 1.95
  crystal-throne-in-apse:
    place: apse
    size: 3-5x3-5
    pieces:
      - ringed-dais span 0.05 deep 0.05
      - high-throne
      - crystals left front at 0.4 0.4 mirror dressing
