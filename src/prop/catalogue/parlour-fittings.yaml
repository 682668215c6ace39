# The comforts and pastimes of a well-off house.
props:
  four-poster:
    size: 1.44x1.76
    symbol: bed
    solids:
      - double-bed
      - box 0.07 1.6 base 1.3 top 1.4 timber at 0.66 0 mirror
      - box 1.36 0.07 base 1.3 top 1.4 at 0 -0.8 times 2 0 1.6
      - rock 0.2 0.42 smooth top 1.3 cloth at 0.64 -0.6 mirror
      - oval 0.18 top 1.5 timber at 0.64 -0.79 times 2 0 1.58 mirror
  cradle:
    size: 0.5x0.76
    symbol: bed
    solids:
      - box 0.56 0.06 round 0.03 top 0.08 timber at 0 -0.22 times 2 0 0.44
      - box 0.38 0.74 round 0.14 top 0.4 wood
      - box 0.28 0.36 round 0.08 inlay cloth at 0 0.13
      - box 0.38 0.24 round 0.11 base 0.4 top 0.58 straw at 0 -0.25
  hammock:
    size: 0.6x1.8
    symbol: bed
    solids:
      - line -0.2 -0.55 0 -0.88 0.2 -0.55
      - line -0.2 0.55 0 0.88 0.2 0.55
      - prism -0.2 -0.56 0.2 -0.56 0.29 0 0.2 0.56 -0.2 0.56 -0.29 0 top 0.6 linen
      - line 0.07 -0.54 0.14 0 0.07 0.54 smooth mirror
  dressing-table:
    size: 0.86x0.44
    solids:
      - box 0.86 0.44 round 0.08 top 0.5 wood
      - box 0.5 0.08 round 0.04 base 0.5 top 1 glass at 0 -0.15
      - oval 0.1 base 0.5 top 0.6 gold at -0.26 0.04
      - oval 0.12 base 0.5 top 0.58 cloth at 0.16 0.06 times 2 0.13 -0.05
  sideboard:
    size: 1.5x0.46
    symbol: locker
    stretches: width
    solids:
      - box 1.5 0.46 round 0.05 top 0.6 timber
      - oval 0.4 0.27 base 0.6 top 0.76 metal
      - oval 0.07 base 0.76 top 0.8
      - candle base 0.6 at 0.56 0 mirror
  sofa:
    size: 1.4x0.58
    symbol: bench
    solids:
      - box 0.58 0.46 round 0.08 top 0.3 cloth at 0.29 0.05 mirror
      - box 1.36 0.16 round 0.08 top 0.62 at 0 -0.21
      - box 0.15 0.52 round 0.07 top 0.45 at 0.62 0 mirror
      - box 0.2 0.2 round 0.04 base 0.3 top 0.42 linen at 0.4 -0.02 turn 25 mirror chance 70
  tea-table:
    size: 0.52
    stands: floor
    solids:
      - turned 0.14 0 0.04 0.05 0.04 0.38 0.26 0.38 0.26 0.42 wood
      - jug base 0.42 scale 0.8 at -0.06 -0.05
      - oval 0.09 base 0.42 top 0.47 linen at 0.1 0.1 times 2 -0.16 0.04
  chess-table:
    size: 0.56
    symbol: table
    solids:
      - box 0.56 0.56 round 0.03 top 0.45 wood
      - box 0.44 0.44 inlay linen
      - box 0.11 0.11 inlay iron edgeless at -0.165 -0.165 times 4 0.11 0.11
      - box 0.11 0.11 inlay edgeless at 0.055 -0.165 times 2 0.11 0.11 ring 2
  billiard-table:
    size: 1.9x1
    stands: centre
    solids:
      - box 1.9 1 round 0.06 top 0.55 timber
      - box 1.7 0.8 inlay plant
      - oval 0.1 inlay hollow at -0.83 -0.39 times 3 0.83 0 ring 2
      - oval 0.08 base 0.55 top 0.6 linen at 0.3 0 ring 3 jitter 0.08
      - line -0.7 0.3 0.1 0.15 thick 0.025 iron base 0.55 top 0.58
  clock:
    size: 0.42x0.32
    solids:
      - box 0.42 0.32 top 1.3 timber
      - oval 0.24 inlay linen
      - line 0 -0.09 0 0 0.06 0.03
  harp:
    size: 0.86x0.44
    stands: floor
    solids:
      - prism -0.4 0.16 0.38 0.16 0.34 -0.1 0.1 -0.06 -0.2 -0.18 -0.38 -0.14 top 0.1 linen
      - line 0 -0.08 0 0.16 at -0.26 0 times 6 0.1 0
      - line -0.38 -0.14 -0.18 -0.24 0.1 0 0.35 -0.12 smooth thick 0.07 gold base 0.9 top 1.1
      - box 0.8 0.1 round 0.04 top 0.3 timber at 0 0.17
      - oval 0.13 top 1.2 gold at -0.37 -0.12
  harpsichord:
    size: 0.86x1.4
    solids:
      - prism -0.43 -0.7 -0.18 -0.7 -0.06 -0.3 0.14 0 0.43 0.16 0.43 0.7 -0.43 0.7 top 0.6 timber
      - line 0 -0.55 0 0.4 at -0.32 0
      - line 0 -0.3 0 0.4 at -0.18 0
      - line 0 0.1 0 0.4 at -0.04 0 times 2 0.14 0
      - box 0.76 0.18 inlay linen at 0 0.58
      - box 0.04 0.1 inlay iron edgeless every 0.1 at 0 0.54
  zither:
    size: 0.8x0.46
    stands: floor
    solids:
      - prism -0.4 0.23 -0.4 -0.23 0.05 -0.23 0.4 0.08 0.4 0.23 top 0.5 timber
      - oval 0.14 inlay hollow at -0.1 0
      - line -0.35 -0.13 0.08 -0.13 times 4 0.06 0.09
  xylophone:
    size: 0.96x0.56
    solids:
      - prism -0.48 -0.2 0.48 -0.1 0.48 0.1 -0.48 0.2 top 0.5 iron
      - box 0.11 0.54 base 0.5 top 0.54 timber at -0.38 0 times 2 0.15 0
      - box 0.11 0.44 base 0.5 top 0.54 at -0.08 0 times 2 0.15 0
      - box 0.11 0.34 base 0.5 top 0.54 at 0.22 0 times 2 0.15 0
  music-stand:
    size: 0.4
    symbol: lectern
    solids:
      - line 0 0 0 0.2 thick 0.035 iron ring 3 top 0.7
      - open-book base 0.7
  globe:
    size: 0.6
    stands: corner
    solids:
      - turned 0.3 0 0.3 0.5 timber
      - oval 0.46 base 0.3 top 0.76 water
      - rock 0.24 0.2 inlay plant at -0.06 -0.06
      - rock 0.14 inlay at 0.1 0.1
      - line 0 -0.3 0 0.3 thick 0.03 iron turn 20 base 0.76 top 0.8
  library-steps:
    size: 0.44x0.66
    stands: floor
    solids:
      - box 0.44 0.66 top 0.2 wood
      - box 0.44 0.46 base 0.2 top 0.45 at 0 -0.1
      - box 0.44 0.26 base 0.45 top 0.7 timber at 0 -0.2
  painting:
    size: 0.8x0.14
    stands: hung
    solids:
      - box 0.8 0.14 base 0.7 top 1.4 gold
      - box 0.64 0.06 inlay slate at 0 0.01
  looking-glass:
    size: 0.66x0.14
    stands: hung
    solids:
      - box 0.66 0.14 round 0.06 base 0.4 top 1.3 timber
      - box 0.52 0.07 inlay glass at 0 0.02
  antlers:
    size: 0.7x0.4
    stands: hung
    solids:
      - box 0.28 0.07 base 1 top 1.3 timber at 0 -0.165
      - line 0.04 -0.08 0.24 -0.04 0.33 0.18 smooth thick 0.035 iron base 1.2 top 1.5 mirror
      - line 0.13 -0.06 0.14 0.1 times 2 0.09 0.05 thick 0.03 base 1.2 top 1.4 mirror
      - oval 0.15 0.3 base 1.05 top 1.25 leather at 0 -0.01
  cloak-pegs:
    size: 0.9x0.26
    stands: hung
    solids:
      - box 0.9 0.06 base 1.1 top 1.16 timber at 0 -0.1
      - prism -0.07 -0.12 0.07 -0.12 0.22 0.1 0.08 0.2 0 0.13 -0.1 0.2 -0.22 0.08 smooth base 0.3
        top 1.1 cloth at 0.21 0 mirror
      - oval 0.13 0.11 base 1.1 top 1.2 at 0.21 -0.04 mirror
  birdcage:
    size: 0.48
    symbol: cage
    solids:
      - turned 0.24 0 0.24 1 linen
      - oval 0.13 0.26 inlay plant turn 30
      - line -0.24 0 0.24 0 ring 4 turn 10
      - oval 0.08 base 1 top 1.15 gold
  stuffed-beast:
    size: 0.6x0.9
    solids:
      - box 0.6 0.9 round 0.05 top 0.2 wood
      - dog base 0.2 turn 180 scale 1.05
  sheeted-furniture:
    size: 0.86x0.76
    huddles: yes
    solids:
      - prism -0.43 -0.38 0 -0.35 0.43 -0.38 0.39 0 0.44 0.38 0.24 0.32 0.1 0.38 -0.08 0.32
        -0.22 0.38 -0.44 0.36 -0.39 0 top 0.3 linen
      - prism -0.3 -0.28 0.3 -0.28 0.3 0.16 0.18 0.16 0.16 -0.1 -0.16 -0.1 -0.18 0.16 -0.3 0.16
        base 0.3 top 0.7
      - line 0.28 0.16 0.38 0.33 mirror
      - line 0.08 0.14 0.1 0.36 mirror
  dress-form:
    size: 0.62
    stands: floor
    solids:
      - turned 0.31 0 0.1 0.6 cloth
      - line 0 -0.14 0 -0.3 ring 8
      - box 0.36 0.17 round 0.08 base 0.6 top 1 linen
      - oval 0.08 base 1 top 1.1 timber
  easel:
    size: 0.7x0.56
    stands: floor
    solids:
      - line 0 0 0 -0.28 thick 0.045 leather ring 3 top 0.9
      - box 0.7 0.1 base 0.5 top 1.2 linen at 0 0.05
      - oval 0.22 0.15 base 0.5 top 0.52 timber at 0.2 0.2
  rocking-horse:
    size: 0.4x0.86
    stands: floor
    solids:
      - box 0.06 0.86 round 0.03 top 0.1 timber at 0.17 0 mirror
      - white-horse base 0.1 scale 0.46
  dolls-house:
    size: 0.8x0.5
    solids:
      - box 0.8 0.5 top 0.5 wood
      - prism -0.36 -0.21 0.36 -0.21 0.36 0.21 -0.36 0.21 base 0.5 top 0.8 slate
      - line 0.36 -0.21 0.2 0 0.36 0.21 mirror
      - line -0.2 0 0.2 0
      - box 0.09 0.09 base 0.8 top 0.92 clay at 0.12 -0.08
  toys:
    size: 0.46
    stands: floor
    underfoot: yes
    solids:
      - box 0.11 0.11 top 0.1 gold at 0.13 0 turn 20 ring 3 jitter 0.04
      - oval 0.13 top 0.13 cloth at -0.14 0.02 jitter 0.04
  trunk:
    size: 0.8x0.48
    symbol: chest
    solids:
      - box 0.8 0.48 round 0.07 top 0.42 leather
      - box 0.06 0.48 inlay linen at 0.22 0 mirror
  quoits:
    size: 0.8
    stands: floor
    underfoot: yes
    solids:
      - box 0.8 0.8 top 0.05 timber
      - box 0.68 0.68 inlay earth
      - turned 0.11 0.05 0.11 0.08 0.06 0.08 straw at 0.15 0.04 ring 3 jitter 0.06
      - oval 0.08 top 0.3 iron
  ships-wheel:
    size: 0.8
    solids:
      - line -0.4 0 0.4 0 ring 3 turn 30 thick 0.06 leather top 0.6
      - cartwheel base 0.55 scale 0.9 turn 30
      - oval 0.14 top 0.75 gold
  inn-sign:
    size: 0.76x0.3
    solids:
      - box 0.76 0.3 top 0.6 timber
      - box 0.62 0.2 inlay plant
      - prism -0.12 0.06 -0.14 -0.06 -0.06 0 0 -0.07 0.06 0 0.14 -0.06 0.12 0.06 inlay gold
  body-on-rug:
    size: 1.7x0.9
    stands: floor
    underfoot: yes
    solids:
      - box 1.7 0.9 top 0.01 cloth
      - box 1.5 0.7 inlay linen
      - line 0.6 -0.16 0.05 -0.05 0.05 0.06 0.35 0.2 0.58 0.14 thick 0.11 iron top 0.1
      - line -0.55 -0.32 -0.3 -0.2 -0.28 0.16 -0.02 0.3 thick 0.09 leather top 0.1
      - box 0.5 0.32 round 0.1 top 0.16 at -0.12 0
      - oval 0.2 top 0.16 linen at -0.47 0.02
  pug-on-chair:
    size: 0.58x0.56
    symbol: chair
    solids: [armchair, dog base 0.3 scale 0.62 turn 170 at 0 0.05]
  falcon-perch:
    size: 0.7x0.5
    stands: floor
    solids:
      - turned 0.22 0 0.03 0.08 0.03 0.8 wood
      - prism 0 -0.1 0.2 -0.16 0.36 0.06 0.16 0 0.05 0.06 0.09 0.26 -0.09 0.26 -0.05 0.06 -0.16 0
        -0.36 0.06 -0.2 -0.16 base 0.8 top 0.95 leather
      - oval 0.12 0.16 base 0.95 top 1.05 iron at 0 -0.14
  great-round-table:
    size: 1.7
    symbol: table
    solids:
      - turned 0.4 0 0.12 0.06 0.12 0.44 0.85 0.44 0.85 0.5 0.79 0.5 linen
