# What lies in the lobes of a great cave, and the works of a great chamber in a mine.
props:
  great-boulder:
    size: 1.8
    stands: floor
    symbol: rubble
    underfoot: no
    solids:
      - rock 1.1 0.9 top 0.5 slate at 0.4 0.4 jitter 0.06 dome inked
      - rock 1.6 1.3 turn -25 top 1.2 metal at -0.12 -0.15 jitter 0.05 dome inked
      - line -0.5 -0.1 -0.15 -0.2 0.05 -0.55 jitter 0.08 plan inked
      - line -0.15 -0.2 0.25 0.2 chance 60 plan inked
      - rock 1.1 0.9 top 0.5 stone bright 0.8 at 0.38 0.4 jitter 0.06 painted
      - rock 0.6 top 0.35 stone bright 0.9 at -0.5 0.52 jitter 0.06 chance 70 painted
      - rock 1.6 1.36 turn -25 top 1 stone bright 0.9 at -0.12 -0.15 jitter 0.04 painted
      - rock 0.86 0.74 base 1 top 1.2 stone bright 1.02 at -0.2 -0.24 jitter 0.08 painted
      - rock 0.5 0.3 smooth top 0.01 plant edgeless at 0.2 -0.1 jitter 0.2 chance 60 painted
      - rock 0.2 top 0.1 stone bright 0.8 at 0.62 -0.56 ring 5 jitter 0.08 chance 70 painted
  towering-mushroom:
    size: 1.9
    stands: floor
    symbol: mushroom
    underfoot: no
    solids:
      - turned 0.24 0 0.2 1.3 0.92 1.3 0 1.8 velvet plan inked
      - oval 0.3 0.24 inlay linen at 0 -0.56 ring 5 jitter 0.07 plan inked
      - oval 0.34 inlay jitter 0.07 plan inked
      - turned 0.34 0 0.24 0.25 0.19 0.9 0.28 0.92 0.19 1.04 0.2 1.25 linen side
      - oval 1.84 base 1.25 top 1.85 dome velvet side
      - oval 0.26 inlay top 1.75 linen at 0 -0.52 ring 5 side
      - oval 0.3 inlay top 1.85 side
      - oval 1.86 base 0.1 top 1.3 linen bright 0.85 painted
      - line 0 -0.8 0 -0.92 linen ring 24 painted
      - oval 1.68 base 1.3 top 1.8 dome velvet bright 1.25 painted
      - oval 1.05 inlay velvet edgeless bright 1.45 at -0.08 -0.1 painted
      - oval 0.26 0.2 inlay linen at 0 -0.46 ring 5 jitter 0.07 painted
      - oval 0.12 0.09 inlay linen edgeless at 0.4 -0.58 ring 9 jitter 0.04 painted
      - oval 0.24 inlay linen jitter 0.07 painted
  violet-parasol:
    size: 1.5
    stands: floor
    symbol: mushroom
    underfoot: no
    light: {colour: "#a070ff", reach: 3.4}
    solids:
      - giant-mushroom scale 1.18 inked
      - oval 0.36 base 0.1 top 0.3 dome glow bright 0.9 at 0.52 0.5 ring 3 jitter 0.05 chance 80
        painted
      - prism 0.72 -0.04 0.67 0.18 0.66 0.32 0.52 0.44 0.5 0.56 0.27 0.64 0.14 0.74 0.01 0.68 -0.13
        0.71 -0.34 0.62 -0.42 0.6 -0.57 0.4 -0.65 0.35 -0.67 0.2 -0.74 0.01 -0.69 -0.13 -0.67 -0.29
        -0.56 -0.42 -0.43 -0.59 -0.29 -0.64 -0.11 -0.72 -0.04 -0.69 0.18 -0.71 0.34 -0.61 0.48 -0.55
        0.53 -0.44 0.67 -0.28 0.67 -0.15 smooth base 0.1 top 1 glow bright 0.95 painted
      - prism 0.63 0.05 0.6 0.14 0.49 0.41 0.35 0.51 0.19 0.61 -0.01 0.62 -0.19 0.61 -0.38 0.47
        -0.55 0.33 -0.59 0.2 -0.65 0.06 -0.59 -0.19 -0.52 -0.36 -0.36 -0.5 -0.23 -0.61 -0.02 -0.62
        0.2 -0.6 0.38 -0.49 0.54 -0.33 0.58 -0.16 smooth base 1 top 1.3 glow bright 0.6 painted
      - oval 0.17 0.13 inlay glow edgeless bright 1.9 at 0 -0.3 ring 5 jitter 0.08 painted
      - oval 0.08 inlay glow edgeless bright 1.7 at 0.2 -0.48 ring 9 jitter 0.05 painted
  brown-caps:
    size: 0.9
    stands: floor
    symbol: mushroom
    solids:
      - mushroom scale 1.15 inked
      - oval 0.17 top 0.12 dome linen bright 0.9 at 0.1 -0.35 ring 6 jitter 0.06 chance 75 painted
      - oval 0.26 base 0.05 top 0.3 linen bright 0.9 at -0.1 0.27 painted
      - oval 0.21 base 0.3 top 0.4 dome leather bright 1.4 at -0.1 0.27 painted
      - oval 0.04 inlay linen edgeless at -0.1 0.27 times 3 0.035 -0.03 jitter 0.05 painted
      - oval 0.34 base 0.05 top 0.3 linen bright 0.9 at 0.24 0.06 painted
      - oval 0.28 base 0.3 top 0.4 dome leather bright 1.4 at 0.24 0.06 painted
      - oval 0.04 inlay linen edgeless at 0.24 0.06 times 3 0.035 -0.03 jitter 0.05 painted
      - oval 0.5 base 0.05 top 0.3 linen bright 0.9 at -0.13 -0.1 painted
      - oval 0.43 base 0.3 top 0.4 dome leather bright 1.4 at -0.13 -0.1 painted
      - oval 0.04 inlay linen edgeless at -0.13 -0.1 times 3 0.035 -0.03 jitter 0.05 painted
  lost-pack:
    size: 0.7x0.6
    stands: floor
    underfoot: yes
    solids:
      - line -0.14 0 -0.3 0.1 -0.22 0.26 -0.06 0.14 smooth thick 0.03 leather top 0.02 plan
      - box 0.36 0.38 round 0.1 top 0.2 leather at -0.06 0
      - box 0.32 0.2 round 0.07 inlay leather bright 1.3 at -0.06 -0.04
      - box 0.04 0.2 inlay gold at -0.14 0.02 times 2 0.16 0
      - box 0.48 0.14 round 0.06 top 0.24 cloth at -0.06 -0.22
      - box 0.16 0.2 top 0.01 linen at 0.24 0.14 turn 25
  wyrm-bones:
    size: 2.8x1.7
    stands: floor
    symbol: bones
    underfoot: no
    solids:
      - prism 1.44 0.06 1.29 0.29 1.2 0.51 0.68 0.73 0.29 0.9 -0.17 0.84 -0.8 0.78 -1.04 0.54 -1.34
        0.37 -1.37 -0.06 -1.33 -0.37 -0.98 -0.6 -0.83 -0.75 -0.15 -0.86 0.13 -0.94 0.72 -0.74 1.2
        -0.52 1.23 -0.34 smooth top 0.01 slate edgeless bright 0.6
      - line -0.45 -0.03 -0.37 0.15 -0.47 0.27 -0.61 0.29 smooth thick 0.05 bone top 0.4
      - line -0.45 -0.03 -0.37 -0.21 -0.47 -0.33 -0.61 -0.34 smooth thick 0.05 bone top 0.4
      - line -0.28 -0.08 -0.2 0.18 -0.3 0.36 -0.44 0.38 smooth thick 0.05 bone top 0.4 chance 80
      - line -0.28 -0.08 -0.2 -0.34 -0.3 -0.52 -0.44 -0.54 smooth thick 0.05 bone top 0.4 chance 80
      - line -0.11 -0.11 -0.03 0.21 -0.13 0.43 -0.27 0.46 smooth thick 0.05 bone top 0.4
      - line -0.11 -0.11 -0.03 -0.43 -0.13 -0.65 -0.27 -0.68 smooth thick 0.05 bone top 0.4
      - line 0.06 -0.12 0.14 0.22 0.04 0.44 -0.1 0.47 smooth thick 0.05 bone top 0.4 chance 80
      - line 0.06 -0.12 0.14 -0.46 0.04 -0.68 -0.1 -0.71 smooth thick 0.05 bone top 0.4 chance 80
      - line 0.23 -0.1 0.31 0.2 0.21 0.4 0.07 0.43 smooth thick 0.05 bone top 0.4
      - line 0.23 -0.1 0.31 -0.4 0.21 -0.6 0.07 -0.62 smooth thick 0.05 bone top 0.4
      - line 0.4 -0.06 0.48 0.16 0.38 0.3 0.24 0.32 smooth thick 0.05 bone top 0.4 chance 80
      - line 0.4 -0.06 0.48 -0.28 0.38 -0.42 0.24 -0.44 smooth thick 0.05 bone top 0.4 chance 80
      - line -0.9 0.68 -1.3 0.6 -1.35 0.2 -0.9 0.1 smooth thick 0.045 bone top 0.1
      - line -1.1 0.16 -0.7 0.06 0 -0.2 0.7 0.04 smooth thick 0.09 bone top 0.45
      - bone at -0.72 -0.22 turn 60 scale 1.4
      - bone at -0.66 0.42 turn -70 scale 1.4
      - bone at 0.52 0.52 turn 50 scale 1.4
      - box 0.06 0.16 round 0.02 base 0.3 top 0.45 bone at -1 0.12 turn -12 times 9 0.115 -0.029
      - prism 0.8 -0.08 0.6 -0.3 0.42 -0.36 0.62 -0.14 0.68 0 top 0.4 bone bright 0.8
      - prism 0.76 0.2 0.54 0.34 0.36 0.32 0.58 0.18 0.68 0.08 top 0.4 bone bright 0.8
      - prism 0.62 0.04 0.72 -0.14 0.94 -0.12 1.08 0.02 1.36 0.1 1.38 0.22 1.3 0.28 1.02 0.26 0.86
        0.33 0.66 0.24 top 0.35 bone bright 1.05
      - oval 0.17 0.08 inlay hollow at 0.9 -0.01 turn 30
      - oval 0.17 0.08 inlay hollow at 0.86 0.21
      - oval 0.06 0.03 inlay hollow edgeless at 1.29 0.14 turn 12 times 2 -0.02 0.08
  ring-of-runes:
    size: 2.6
    stands: centre
    symbol: menhir
    underfoot: no
    light: {colour: "#48e8b0", reach: 3.6}
    solids:
      - prism 1.22 -0.08 1.05 0.4 0.85 0.91 0.54 0.97 0.07 1.23 -0.55 0.99 -0.93 0.79 -1.08 0.41
        -1.2 -0.04 -1.03 -0.43 -0.84 -0.92 -0.37 -1.06 -0.06 -1.25 0.52 -1 0.89 -0.8 1.04 -0.37
        smooth top 0.01 slate edgeless bright 0.7
      - prism -0.24 -0.8 0.24 -0.78 0.14 -0.44 -0.14 -0.44 top 0.03 stone bright 0.8 ring 9 jitter
        0.02 chance 90
      - line -0.06 0.06 0 -0.07 0.06 0.02 -0.03 0.02 thick 0.022 glow edgeless at 0 -0.62 ring 9
      - rock 0.52 0.36 top 1.1 stone bright 0.95 at 0 -1.08 ring 6 jitter 0.04
      - rock 0.66 top 0.4 slate
      - oval 0.26 base 0.4 top 0.55 dome glow bright 1.15
  timber-crib:
    size: 0.96
    stands: wall
    symbol: pillar
    solids:
      - box 0.96 0.24 top 1.2 timber at 0 -0.29 ring 2 plan inked
      - box 0.24 0.96 base 0.2 top 1.86 leather at 0.29 0 mirror plan inked
      - box 0.96 0.24 top 0.3 timber at 0 -0.29 ring 2 side
      - box 0.24 0.96 base 0.3 top 0.6 wood at 0.29 0 mirror side
      - box 0.96 0.24 base 0.6 top 0.9 timber at 0 -0.29 ring 2 side
      - box 0.24 0.96 base 0.9 top 1.2 wood at 0.29 0 mirror side
      - box 0.96 0.24 base 1.2 top 1.5 timber at 0 -0.29 ring 2 side
      - box 0.24 0.96 base 1.5 top 1.8 wood at 0.29 0 mirror side
      - rock 0.74 0.7 top 0.4 slate bright 0.6 painted
      - box 0.17 0.96 round 0.04 top 0.5 timber bright 0.85 at -0.31 0 turn 3 times 3 0.31 0 painted
      - rock 0.17 0.15 base 0.5 top 0.6 stone bright 0.75 at -0.16 -0.16 times 2 0.31 0.32 jitter
        0.03 painted
      - box 0.96 0.19 round 0.05 base 0.5 top 0.9 wood bright 0.85 at 0 -0.3 turn -3 painted
      - box 0.88 0.19 round 0.05 base 0.5 top 0.9 wood bright 0.75 at 0.03 0 turn 2 painted
      - box 0.94 0.19 round 0.05 base 0.5 top 0.9 wood bright 0.9 at -0.01 0.3 turn -2 painted
      - oval 0.07 0.17 base 0.9 top 0.91 straw at 0.43 -0.32 times 3 0.005 0.305 painted
      - box 0.2 0.9 round 0.03 base 0.9 top 1.3 wood bright 1.2 at -0.12 0 turn 9 painted
      - box 0.21 0.04 inlay iron at -0.075 -0.28 turn 9 times 2 -0.09 0.56 painted
      - prism 0.08 -0.04 0.34 0.06 0.3 0.17 0.06 0.02 base 0.9 top 1 straw bright 0.9 painted
  shoring:
    size: 1.9x0.56
    stretches: width
    solids:
      - box 1.9 0.3 top 1.7 timber at 0 -0.12 plan inked
      - box 0.3 0.5 top 1.86 leather at 0 0.02 every 0.8 plan inked
      - box 1.9 0.06 base 0.3 top 0.55 wood at 0 -0.24 side
      - box 1.9 0.06 base 0.95 top 1.2 at 0 -0.24 side
      - box 0.18 0.18 top 1.62 timber at 0 -0.12 every 0.8 side
      - line 0 0.26 0 -0.02 thick 0.09 from 0 top 1 every 0.8 side
      - box 1.9 0.24 base 1.62 top 1.8 at 0 -0.14 side
      - rock 0.24 0.18 top 0.3 slate at 0 -0.2 every 0.27 jitter 0.03 painted
      - box 1.9 0.1 top 1.2 timber at 0 -0.17 painted
      - box 1.84 0.1 top 1.2 wood bright 0.75 at 0 -0.08 painted
      - box 0.24 0.09 top 0.1 timber at 0 0.24 every 0.8 painted
      - box 0.12 0.36 top 0.9 wood bright 1.1 at 0 0.08 every 0.8 painted
      - box 0.24 0.24 round 0.03 top 1.6 timber bright 1.2 at 0 -0.08 every 0.8 painted
      - box 1.9 0.14 base 1.6 top 1.8 wood bright 1.05 at 0 -0.1 painted
      - box 0.05 0.16 inlay iron at 0 -0.1 every 0.8 painted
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
  anglers-pool:
    place: centre
    size: 4-6x3-4
    pool: natural
    pieces:
      - jetty left at 0.6 0.45
      - boat left at 2 -0.38 turn -100 vary 8
      - lantern on 0.1 left at 1.2 0.55 dressing
      - basket|rope on 0.1 left at 0.3 0.45 vary 180 dressing
  lily-pool:
    place: centre
    size: 3-5x3-4
    pool: natural
    pieces:
      - boulder left back at 1 1 vary 180
      - water-lilies right front at 1.1 1.1 vary 180 dressing
      - log right back at 0.6 0.4 vary 40 chance 60 dressing
  stalagmite-grove:
    place: floor
    size: 2x2
    pieces:
      - great-column at -0.1 -0.1 vary 180
      - dripstone at 0.7 -0.65 vary 180 jitter 0.08 dressing
      - dripstone at -0.65 0.72 vary 180 chance 70 dressing
      - puddle|crystals at 0.7 0.7 vary 180 chance 50 dressing
  boulder-field:
    place: floor
    size: 2x2
    pieces:
      - great-boulder vary 180
      - stones at -0.7 0.7 vary 180 chance 60
      - bones|moss at 0.65 -0.65 vary 180 chance 50 dressing
  wyrm-grave:
    place: floor
    size: 3x2
    pieces:
      - wyrm-bones vary 14
      - sword|shield at 1.05 -0.6 vary 90 dressing
      - crystals at -1.1 -0.6 dressing
  rune-ring:
    place: floor
    size: 3x3
    pieces:
      - ring-of-runes vary 30
      - skull|offering-bowl at 1.2 1.2 vary 60 dressing
  lost-expedition:
    place: floor
    size: 2x2
    pieces:
      - dead-explorer at -0.45 0 vary 30
      - lost-pack at 0.5 -0.5 vary 90
      - lantern at 0.35 0.15 dressing
      - rope|pick at 0.55 0.62 vary 90 dressing
  hidden-cache:
    size: 3x1
    pieces:
      - crate at -1 0.5 vary 15
      - barrel at -0.25 0.45
      - chest|sack at 0.5 0.5 vary 15
      - lantern at 1.15 0.5 dressing
  cave-shrine:
    size: 3x2
    pieces:
      - crude-idol at 0 0.6
      - skull-pole at 1.05 0.55 mirror
      - offering-bowl at 0 1.4 dressing
      - candles at 0.6 1.3 mirror dressing
  buried-colonnade:
    place: floor
    size: 3x2
    pieces:
      - broken-pillar at -1 -0.45
      - fallen-drum at 0.3 -0.5 vary 20
      - fallen-statue at 0.5 0.45 vary 25
      - stones at -0.8 0.5 vary 180
      - violet-lamp|green-lamp at -0.4 0.1 dressing
  mushroom-stand:
    place: floor
    size: 2x2
    pieces:
      - towering-mushroom|violet-parasol vary 180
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
