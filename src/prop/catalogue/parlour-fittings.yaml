# The comforts and pastimes of a well-off house.
props:
  four-poster:
    size: 1.44x1.76
    symbol: bed
    solids:
      - double-bed
      - box 0.07 1.6 base 1.3 top 1.4 timber at 0.66 0 mirror
      - box 1.36 0.07 base 1.3 top 1.4 at 0 -0.8 times 2 0 1.6
      - rock 0.2 0.42 smooth top 1.3 cloth at 0.64 -0.6 mirror inked
      - oval 0.18 top 1.5 timber at 0.64 -0.79 times 2 0 1.58 mirror plan
      - oval 0.13 base 1.4 top 1.56 ball gold at 0.65 -0.79 times 2 0 1.58 mirror side
      - oval 0.17 0.13 base 1.2 top 1.25 dome velvet at 0.63 -0.66 times 4 0.005 0.09 mirror painted
      - box 0.17 0.035 base 1.3 top 1.35 gold at 0.64 -0.47 mirror painted
      - oval 0.1 base 1.5 top 1.55 dome gold at 0.64 -0.79 times 2 0 1.58 mirror painted
  cradle:
    size: 0.5x0.76
    symbol: bed
    solids:
      - box 0.56 0.06 round 0.03 top 0.08 timber at 0 -0.22 times 2 0 0.44 plan
      - box 0.38 0.74 round 0.14 top 0.4 wood plan
      - box 0.28 0.36 round 0.08 inlay cloth at 0 0.13
      - box 0.38 0.24 round 0.11 base 0.4 top 0.58 straw at 0 -0.25 dome
      - prism -0.27 0.14 -0.14 0 0.14 0 0.27 0.14 0 0.1 upright deep 0.05 timber at 0 -0.22 times 2
        0 0.44
      - box 0.3 0.6 round 0.11 base 0.13 top 0.4 taper 1.25 wood staves side
  hammock:
    size: 0.6x1.8
    symbol: bed
    solids:
      - line -0.2 -0.55 0 -0.88 0.2 -0.55 plan
      - line -0.2 0.55 0 0.88 0.2 0.55 plan
      - prism -0.2 -0.56 0.2 -0.56 0.29 0 0.2 0.56 -0.2 0.56 -0.29 0 top 0.6 linen plan
      - line 0.07 -0.54 0.14 0 0.07 0.54 smooth mirror plan
      - oval 0.09 top 1.05 timber at 0 -0.85 times 2 0 1.7 side
      - prism -0.56 0.7 -0.3 0.53 0 0.48 0.3 0.53 0.56 0.7 0.36 0.42 0 0.32 -0.36 0.42 upright deep
        0.44 turn 90 linen
      - line 0.21 0.56 0 0.8 from 0.7 top 0.95 ring 2 mirror side
      - oval 0.28 0.2 base 0.56 top 0.7 ball cloth at 0 -0.3 side
  dressing-table:
    size: 0.86x0.44
    solids:
      - box 0.86 0.44 round 0.08 top 0.5 wood legs bright 1.1
      - box 0.5 0.08 round 0.04 base 0.5 top 1 glass at 0 -0.15 plan
      - oval 0.1 base 0.5 top 0.6 gold at -0.26 0.04 dome
      - oval 0.12 base 0.5 top 0.58 cloth at 0.16 0.06 times 2 0.13 -0.05 ball
      - oval 0.44 0.54 upright deep 0.04 base 0.5 timber at 0 -0.15
      - oval 0.34 0.44 upright base 0.55 glass at 0 -0.13
      - box 0.3 0.2 round 0.08 inlay linen bright 1.1 at -0.04 0.07 painted
      - line -0.1 0.1 0.02 0.05 thick 0.03 gold painted
      - oval 0.07 base 1 top 1.05 gold at 0.26 -0.15 mirror painted
  sideboard:
    size: 1.5x0.46
    symbol: locker
    stretches: width
    solids:
      - box 1.5 0.46 round 0.05 top 0.6 timber bright 1.15
      - oval 0.4 0.27 base 0.6 top 0.76 metal dome bright 1.2
      - oval 0.07 base 0.76 top 0.8
      - candle base 0.6 at 0.56 0 mirror
      - box 0.36 0.42 upright base 0.09 wood at 0 0.23 every 0.44
      - oval 0.05 upright base 0.36 gold at 0 0.23 every 0.44
      - oval 0.045 base 0.5 top 0.55 gold at 0 0.24 every 0.44 painted
  sofa:
    size: 1.4x0.58
    symbol: bench
    solids:
      - box 0.58 0.46 round 0.08 top 0.3 cloth at 0.29 0.05 mirror plan bright 1.2
      - box 1.36 0.16 round 0.08 top 0.62 at 0 -0.21 plan bright 0.85
      - box 0.15 0.52 round 0.07 top 0.45 at 0.62 0 mirror plan bright 0.85
      - box 0.2 0.2 round 0.04 base 0.3 top 0.42 linen at 0.4 -0.02 turn 25 mirror chance 70 ball
      - box 1.26 0.5 top 0.13 timber legs side
      - box 0.55 0.42 round 0.06 base 0.13 top 0.3 cloth at 0.275 0.07 mirror side
      - prism -0.68 0 0.68 0 0.68 0.42 0.4 0.45 0.2 0.56 -0.2 0.56 -0.4 0.45 -0.68 0.42 upright deep
        0.13 base 0.13 at 0 -0.21
      - box 0.14 0.42 round 0.06 base 0.13 top 0.45 at 0.62 0.07 mirror side
      - line -0.62 -0.27 0 -0.31 0.62 -0.27 smooth thick 0.04 timber painted
      - oval 0.03 inlay edgeless gold at -0.5 -0.2 times 6 0.2 0 painted
  tea-table:
    size: 0.52
    stands: floor
    solids:
      - turned 0.14 0 0.04 0.05 0.04 0.38 0.26 0.38 0.26 0.42 wood bright 1.15
      - jug base 0.42 scale 0.8 at -0.06 -0.05
      - oval 0.09 base 0.42 top 0.47 linen at 0.1 0.1 times 2 -0.16 0.04 bright 1.1
      - oval 0.05 inlay edgeless timber at 0.1 0.1 times 2 -0.16 0.04 painted
  chess-table:
    size: 0.56
    symbol: table
    solids:
      - box 0.56 0.56 round 0.03 top 0.45 wood legs
      - box 0.44 0.44 inlay linen
      - box 0.11 0.11 inlay iron edgeless at -0.165 -0.165 times 4 0.11 0.11
      - box 0.11 0.11 inlay edgeless at 0.055 -0.165 times 2 0.11 0.11 ring 2
      - oval 0.06 base 0.45 top 0.58 taper 0.4 linen at -0.14 0.16 times 3 0.14 0 side
      - oval 0.06 base 0.45 top 0.58 taper 0.4 velvet at -0.14 -0.16 times 3 0.14 0 side
  billiard-table:
    size: 1.9x1
    stands: centre
    solids:
      - box 1.9 1 round 0.06 top 0.55 timber plan
      - box 1.7 0.8 inlay plant plan
      - oval 0.1 inlay hollow at -0.83 -0.39 times 3 0.83 0 ring 2 plan
      - oval 0.08 base 0.55 top 0.6 linen at 0.3 0 ring 3 jitter 0.08 ball
      - line -0.7 0.3 0.1 0.15 thick 0.025 iron base 0.55 top 0.58
      - turned 0.05 0 0.1 0.24 0.07 0.38 timber at 0.78 -0.36 times 2 0 0.72 mirror side
      - box 1.9 1 round 0.06 base 0.38 top 0.55 side
      - box 1.7 0.8 inlay plant side
      - oval 0.1 inlay hollow at -0.83 -0.39 times 3 0.83 0 ring 2 side
  clock:
    size: 0.42x0.32
    solids:
      - box 0.42 0.32 top 1.3 timber plan
      - oval 0.24 inlay linen plan inked
      - line 0 -0.09 0 0 0.06 0.03 plan inked
      - box 0.42 0.32 top 0.26 timber side
      - box 0.3 0.24 base 0.26 top 0.94 side
      - prism -0.21 0 0.21 0 0.21 0.38 0 0.5 -0.21 0.38 upright deep 0.3 base 0.94
      - oval 0.3 upright base 0.99 linen at 0 0.15
      - line 0 0.12 0 0 0.08 -0.03 upright base 1.14 at 0 0.15
      - box 0.17 0.52 upright base 0.34 hollow at 0 0.12
      - line 0 0.1 0 0.48 upright base 0.36 thick 0.02 gold at 0 0.12
      - oval 0.13 upright base 0.39 at 0 0.12
      - oval 0.27 base 1.3 top 1.35 gold painted
      - oval 0.21 inlay linen bright 1.1 painted
      - line 0 -0.08 0 0 0.05 0.03 thick 0.016 edgeless hollow painted
  harp:
    size: 0.86x0.44
    stands: floor
    solids:
      - prism -0.4 0.16 0.38 0.16 0.34 -0.1 0.1 -0.06 -0.2 -0.18 -0.38 -0.14 top 0.1 linen plan
        inked
      - line 0 -0.08 0 0.16 at -0.26 0 times 6 0.1 0 plan inked
      - line -0.38 -0.14 -0.18 -0.24 0.1 0 0.35 -0.12 smooth thick 0.07 gold base 0.9 top 1.1 plan
      - box 0.8 0.1 round 0.04 top 0.3 timber at 0 0.17 plan
      - oval 0.13 top 1.2 gold at -0.37 -0.12 plan
      - box 0.44 0.28 top 0.08 timber at -0.16 0 side
      - line -0.22 0.2 -0.22 1.08 -0.12 1.04 -0.12 0.3 -0.02 0.42 -0.02 0.95 0.08 0.88 0.08 0.54
        0.18 0.68 0.18 0.88 upright deep 0.01
      - prism -0.32 0.08 -0.1 0.08 0.4 0.9 0.32 0.94 upright deep 0.1 wood
      - line -0.34 0.1 -0.34 1.18 upright deep 0.01 thick 0.07 gold
      - line -0.34 1.12 -0.15 1.16 0.1 0.82 0.36 0.95 smooth upright deep 0.01 thick 0.08
      - line 0 -0.1 0 0.12 thick 0.012 edgeless linen at -0.26 0 times 6 0.1 0 painted
  harpsichord:
    size: 0.86x1.4
    solids:
      - prism -0.43 -0.7 -0.18 -0.7 -0.06 -0.3 0.14 0 0.43 0.16 0.43 0.7 -0.43 0.7 top 0.6 timber
        plan
      - line 0 -0.55 0 0.4 at -0.32 0 plan
      - line 0 -0.3 0 0.4 at -0.18 0 plan
      - line 0 0.1 0 0.4 at -0.04 0 times 2 0.14 0 plan
      - box 0.76 0.18 inlay linen at 0 0.58 plan
      - box 0.04 0.1 inlay iron edgeless every 0.1 at 0 0.54 plan
      - oval 0.07 top 0.42 taper 1.4 timber at 0.35 0.5 mirror side
      - oval 0.07 top 0.42 taper 1.4 at -0.3 -0.58 side
      - prism -0.43 -0.7 -0.18 -0.7 -0.06 -0.3 0.14 0 0.43 0.16 0.43 0.48 -0.43 0.48 base 0.42 top
        0.62 side
      - prism -0.37 -0.62 -0.23 -0.62 -0.11 -0.26 0.1 0.06 0.36 0.21 0.36 0.4 -0.37 0.4 inlay straw
        side
      - box 0.86 0.22 base 0.42 top 0.5 timber at 0 0.59 side
      - box 0.76 0.18 inlay linen at 0 0.59 side
      - box 0.04 0.1 inlay iron edgeless every 0.1 at 0 0.55 side
      - prism -0.7 0 0.48 0 0.48 0.55 0.16 0.55 0 0.38 -0.3 0.24 -0.7 0.17 upright deep 0.03 turn 90
        base 0.62 velvet at -0.42 0
  zither:
    size: 0.8x0.46
    stands: floor
    solids:
      - prism -0.4 0.23 -0.4 -0.23 0.05 -0.23 0.4 0.08 0.4 0.23 top 0.5 timber plan bright 1.7
      - oval 0.14 inlay hollow at -0.1 0
      - line -0.35 -0.13 0.08 -0.13 times 4 0.06 0.09 inked
      - box 0.56 0.36 top 0.4 wood legs at -0.08 0.02 side
      - prism -0.4 0.23 -0.4 -0.23 0.05 -0.23 0.4 0.08 0.4 0.23 base 0.4 top 0.5 timber side
      - line -0.35 -0.13 0.08 -0.13 thick 0.012 edgeless gold top 0.5 times 4 0.06 0.09 painted
  xylophone:
    size: 0.96x0.56
    solids:
      - prism -0.48 -0.2 0.48 -0.1 0.48 0.1 -0.48 0.2 top 0.5 iron plan
      - box 0.11 0.54 base 0.5 top 0.54 timber at -0.38 0 times 2 0.15 0
      - box 0.11 0.44 base 0.5 top 0.54 at -0.08 0 times 2 0.15 0
      - box 0.11 0.34 base 0.5 top 0.54 at 0.22 0 times 2 0.15 0
      - box 0.92 0.3 top 0.5 wood legs side
  music-stand:
    size: 0.4
    symbol: lectern
    solids:
      - line 0 0 0 0.2 thick 0.035 iron ring 3 top 0.7 plan
      - open-book base 0.7 plan
      - turned 0.17 0 0.025 0.08 0.025 0.66 timber side
      - box 0.4 0.3 upright deep 0.03 base 0.66
      - box 0.16 0.24 upright base 0.7 linen at 0.08 0.02 mirror
      - line -0.12 0 0.12 0 upright base 0.84 at 0 0.02
  globe:
    size: 0.6
    stands: corner
    solids:
      - turned 0.3 0 0.3 0.5 timber plan bright 1.3
      - oval 0.46 base 0.3 top 0.76 water plan
      - rock 0.24 0.2 inlay plant at -0.06 -0.06 plan bright 1.3
      - rock 0.14 inlay at 0.1 0.1 plan bright 1.3
      - line 0 -0.3 0 0.3 thick 0.03 iron turn 20 base 0.76 top 0.8 plan inked
      - turned 0.22 0 0.2 0.05 0.04 0.1 0.07 0.24 0.035 0.38 timber side
      - oval 0.5 base 0.38 top 0.92 ball water side
      - rock 0.2 0.24 upright base 0.6 plant at 0 0.2 turn 15 ring 4
      - line 0 -0.29 0.06 0 0 0.29 smooth thick 0.03 gold turn 20 painted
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
      - box 0.8 0.14 base 0.7 top 1.4 gold plan
      - box 0.64 0.06 inlay slate at 0 0.01 plan inked
      - box 0.8 0.62 upright deep 0.05 base 0.74 gold at 0 -0.045
      - box 0.66 0.48 upright base 0.81 glass at 0 -0.02
      - prism -0.33 0 0.33 0 0.33 0.2 0.18 0.12 -0.1 0.34 -0.33 0.12 upright base 0.81 plant at 0
        -0.02
      - oval 0.11 upright base 1.12 linen at 0.18 -0.02
      - box 0.66 0.08 inlay glass painted
      - prism -0.33 0.04 -0.33 0 -0.15 -0.03 0.05 0.02 0.2 -0.01 0.33 0.01 0.33 0.04 inlay edgeless
        plant painted
      - box 0.07 0.15 round 0.02 base 1.4 top 1.45 gold bright 1.1 at 0.37 0 mirror painted
  looking-glass:
    size: 0.66x0.14
    stands: hung
    solids:
      - box 0.66 0.14 round 0.06 base 0.4 top 1.3 timber plan
      - box 0.52 0.07 inlay glass at 0 0.02 plan
      - box 0.62 0.92 round 0.24 upright deep 0.05 base 0.42 timber at 0 -0.045
      - box 0.48 0.78 round 0.19 upright base 0.49 glass at 0 -0.02
      - line -0.12 0 0.1 0.26 upright thick 0.04 edgeless base 0.82 linen at 0 -0.02
  antlers:
    size: 0.7x0.4
    stands: hung
    solids:
      - box 0.28 0.07 base 1 top 1.3 timber at 0 -0.165 plan
      - line 0.04 -0.08 0.24 -0.04 0.33 0.18 smooth thick 0.035 iron base 1.2 top 1.5 mirror plan
        inked
      - line 0.13 -0.06 0.14 0.1 times 2 0.09 0.05 thick 0.03 base 1.2 top 1.4 mirror plan inked
      - oval 0.15 0.3 base 1.05 top 1.25 leather at 0 -0.01 ball
      - prism -0.15 0.4 0.15 0.4 0.15 0.12 0 0 -0.15 0.12 upright deep 0.04 base 0.92 timber at 0
        -0.18
      - line 0.04 0 0.26 0.1 0.32 0.42 smooth upright deep 0.01 thick 0.04 base 1.24 bone at 0 -0.06
        mirror
      - line 0.13 0.05 0.09 0.26 upright deep 0.01 thick 0.03 base 1.24 at 0 -0.06 mirror
      - line 0.24 0.16 0.19 0.38 upright deep 0.01 thick 0.03 base 1.24 at 0 -0.06 mirror
      - line 0.04 -0.08 0.24 -0.04 0.33 0.18 smooth thick 0.035 bone mirror painted
      - line 0.13 -0.06 0.14 0.1 thick 0.03 bone times 2 0.09 0.05 mirror painted
      - oval 0.05 inlay hollow at 0 0.115 painted
  cloak-pegs:
    size: 0.9x0.26
    stands: hung
    solids:
      - box 0.9 0.06 base 1.1 top 1.16 timber at 0 -0.1
      - prism -0.07 -0.12 0.07 -0.12 0.22 0.1 0.08 0.2 0 0.13 -0.1 0.2 -0.22 0.08 smooth base 0.3
        top 1.1 cloth at 0.21 0 mirror taper 0.35
      - oval 0.13 0.11 base 1.1 top 1.2 at 0.21 -0.04 mirror ball
      - prism -0.07 -0.12 0.07 -0.12 0.22 0.1 0.08 0.2 0 0.13 -0.1 0.2 -0.22 0.08 smooth inlay cloth
        dye 2 at 0.21 0 painted
      - line 0.03 -0.02 0.08 0.13 at 0.21 0 times 2 -0.42 0 mirror painted
      - oval 0.15 0.12 base 1.15 top 1.2 dome leather at 0.21 -0.05 mirror painted
  birdcage:
    size: 0.48
    symbol: cage
    solids:
      - turned 0.24 0 0.24 1 linen plan
      - oval 0.13 0.26 inlay plant turn 30 plan
      - line -0.24 0 0.24 0 ring 4 turn 10 plan
      - oval 0.08 base 1 top 1.15 gold plan
      - turned 0.18 0 0.03 0.07 0.03 0.56 0.23 0.6 0.23 0.65 timber side
      - oval 0.2 0.13 base 0.72 top 0.9 ball plant side
      - oval 0.09 base 0.87 top 0.97 ball velvet at 0.05 0 side
      - line 0.22 0 0.22 0.3 0.14 0.45 0 0.5 upright deep 0.01 base 0.65 turn 10 ring 8
      - oval 0.2 base 1.12 top 1.22 taper 0.1 gold side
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
        -0.22 0.38 -0.44 0.36 -0.39 0 top 0.3 linen taper 0.85
      - prism -0.3 -0.28 0.3 -0.28 0.3 0.16 0.18 0.16 0.16 -0.1 -0.16 -0.1 -0.18 0.16 -0.3 0.16
        base 0.3 top 0.7 plan
      - line 0.28 0.16 0.38 0.33 mirror plan
      - line 0.08 0.14 0.1 0.36 mirror plan
      - box 0.7 0.26 round 0.1 base 0.3 top 0.78 taper 0.7 linen staves at 0 -0.19 side
      - oval 0.2 0.42 base 0.3 top 0.5 dome at 0.27 0.12 mirror side
  dress-form:
    size: 0.62
    stands: floor
    solids:
      - turned 0.31 0 0.1 0.6 cloth staves bright 1.15
      - line 0 -0.14 0 -0.3 ring 8 plan
      - box 0.36 0.17 round 0.08 base 0.6 top 1 linen plan
      - oval 0.08 base 1 top 1.1 timber ball
      - turned 0.09 0.6 0.16 0.84 0.17 0.93 0.04 1 linen side
      - oval 0.05 inlay edgeless linen at 0 -0.28 ring 16 painted
  easel:
    size: 0.7x0.56
    stands: floor
    solids:
      - line 0 0 0 -0.28 thick 0.045 leather ring 3 top 0.9 plan
      - box 0.7 0.1 base 0.5 top 1.2 linen at 0 0.05 plan
      - oval 0.22 0.15 base 0.5 top 0.52 timber at 0.2 0.2 plan
      - line 0.28 0 0.04 -0.01 thick 0.045 from 0 top 1.35 timber mirror side
      - line 0 -0.28 0 -0.04 thick 0.045 from 0 top 1.25 side
      - box 0.7 0.1 base 0.52 top 0.57 at 0 0.08 side
      - box 0.62 0.56 upright deep 0.03 base 0.57 linen at 0 0.05
      - prism -0.25 0 0.25 0 0.25 0.14 0.06 0.26 -0.25 0.1 upright base 0.64 plant at 0 0.07
      - oval 0.13 upright base 0.92 gold at -0.12 0.07
  rocking-horse:
    size: 0.4x0.86
    stands: floor
    solids:
      - box 0.06 0.86 round 0.03 top 0.1 timber at 0.17 0 mirror plan
      - white-horse base 0.1 scale 0.46
      - line -0.42 0.2 -0.2 0.02 0.2 0.02 0.42 0.2 smooth upright deep 0.02 turn 90 thick 0.06
        timber at 0.11 0 mirror
  dolls-house:
    size: 0.8x0.5
    solids:
      - box 0.8 0.5 top 0.5 wood plan
      - prism -0.36 -0.21 0.36 -0.21 0.36 0.21 -0.36 0.21 base 0.5 top 0.8 slate plan inked
      - line 0.36 -0.21 0.2 0 0.36 0.21 mirror plan
      - line -0.2 0 0.2 0 plan
      - box 0.09 0.09 base 0.8 top 0.92 clay at 0.12 -0.08 plan inked
      - box 0.8 0.5 top 0.25 wood legs side
      - box 0.66 0.38 base 0.25 top 0.68 linen side
      - box 0.11 0.12 upright base 0.51 glass at -0.2 0.19 times 3 0.2 0 ring 2
      - box 0.13 0.19 upright base 0.25 velvet at 0 0.19
      - box 0.46 0.74 base 0.68 top 0.92 ridge turn 90 clay side
      - box 0.72 0.42 base 0.5 top 0.55 clay painted
      - line -0.36 -0.14 0.36 -0.14 times 5 0 0.07 painted
      - line -0.36 0 0.36 0 thick 0.03 clay bright 0.75 painted
      - box 0.09 0.09 base 0.85 top 0.9 stone at 0.12 -0.08 painted
  toys:
    size: 0.46
    stands: floor
    underfoot: yes
    solids:
      - box 0.11 0.11 top 0.1 gold at 0.13 0 turn 20 ring 3 jitter 0.04
      - oval 0.13 top 0.13 cloth at -0.14 0.02 jitter 0.04 ball
  trunk:
    size: 0.8x0.48
    symbol: chest
    solids:
      - box 0.8 0.48 round 0.07 top 0.42 leather bright 0.85
      - box 0.06 0.48 inlay linen at 0.22 0 mirror inked
      - box 0.06 0.42 upright linen at 0.22 0.24 mirror ring 2
      - box 0.1 0.12 upright base 0.24 gold at 0 0.24
      - box 0.07 0.49 base 0.42 top 0.47 timber bright 0.7 at 0.22 0 mirror painted
      - box 0.09 0.07 inlay gold at 0.22 0.1 mirror painted
      - box 0.1 0.1 round 0.03 inlay gold bright 0.85 at 0.345 -0.185 times 2 0 0.37 mirror painted
      - box 0.15 0.1 inlay linen turn 14 jitter 0.05 chance 60 painted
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
      - line -0.4 0 0.4 0 ring 3 turn 30 thick 0.06 leather top 0.6 plan
      - cartwheel base 0.55 scale 0.9 turn 30 plan
      - oval 0.14 top 0.75 gold plan
      - box 0.3 0.2 top 0.7 taper 0.6 timber at 0 -0.13 side
      - line -0.4 0 0.4 0 upright deep 0.01 thick 0.045 base 0.62 wood
      - line -0.2 -0.35 0.2 0.35 upright deep 0.01 thick 0.045 base 0.62 mirror
      - line 0 0.29 0.2 0.2 0.29 0 0.2 -0.2 0 -0.29 -0.2 -0.2 -0.29 0 -0.2 0.2 0 0.29 upright deep
        0.01 thick 0.06 base 0.62 timber at 0 0.04
      - oval 0.13 upright deep 0.03 base 0.555 gold at 0 0.08
  inn-sign:
    size: 0.76x0.3
    solids:
      - box 0.76 0.3 top 0.6 timber plan
      - box 0.62 0.2 inlay plant plan
      - prism -0.12 0.06 -0.14 -0.06 -0.06 0 0 -0.07 0.06 0 0.14 -0.06 0.12 0.06 inlay gold plan
      - box 0.76 0.62 upright deep 0.06 timber
      - box 0.62 0.48 upright base 0.07 plant at 0 0.03
      - prism -0.18 0 0.18 0 0.22 0.26 0.09 0.13 0 0.3 -0.09 0.13 -0.22 0.26 upright base 0.16 gold
        at 0 0.03
      - line 0 0 0 0.12 upright thick 0.04 base 0.62 iron at 0.26 0 mirror
  body-on-rug:
    size: 1.7x0.9
    stands: floor
    underfoot: yes
    solids:
      - box 1.7 0.9 top 0.01 cloth woven
      - box 1.5 0.7 inlay linen inked
      - line 0.6 -0.16 0.05 -0.05 0.05 0.06 0.35 0.2 0.58 0.14 thick 0.11 iron top 0.1
      - line -0.55 -0.32 -0.3 -0.2 -0.28 0.16 -0.02 0.3 thick 0.09 leather top 0.1
      - box 0.5 0.32 round 0.1 top 0.16 at -0.12 0 dome
      - oval 0.2 top 0.16 linen at -0.47 0.02 ball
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
        -0.36 0.06 -0.2 -0.16 base 0.8 top 0.95 leather plan
      - oval 0.12 0.16 base 0.95 top 1.05 iron at 0 -0.14 plan
      - line -0.24 0 0.24 0 thick 0.05 top 0.8 timber side
      - prism -0.22 -0.06 0.04 0.02 0.13 0.18 0.08 0.3 -0.04 0.28 upright deep 0.13 turn 90 base
        0.82 leather
      - oval 0.14 base 1.08 top 1.22 ball linen at 0 0.05 side
      - oval 0.05 0.08 base 1.11 top 1.16 axle-y taper 0 gold at 0 0.16 side
  great-round-table:
    size: 1.7
    symbol: table
    solids:
      - turned 0.4 0 0.12 0.06 0.12 0.44 0.85 0.44 0.85 0.5 0.79 0.5 linen bright 1.05
      - oval 0.6 inlay gold painted
      - oval 0.54 inlay cloth painted
      - oval 0.06 inlay edgeless cloth at 0 -0.81 ring 24 painted
