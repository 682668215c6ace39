# Where a station's people sleep, eat, wash, play and are mended.
props:
  berth:
    size: 0.8x1.56
    symbol: bed
    solids:
      - box 0.8 1.56 round 0.16 top 0.3 metal
      - box 0.46 0.22 round 0.09 base 0.3 top 0.4 linen at 0 -0.48
      - box 0.64 0.98 round 0.08 base 0.3 top 0.37 cloth at 0 0.2
      - box 0.64 0.14 inlay linen at 0 -0.22
      - box 0.36 0.06 base 0.5 top 0.56 glow at 0 -0.7
  shower-stall:
    size: 0.82
    symbol: tub
    stands: corner
    solids:
      - prism -0.41 -0.41 0.41 -0.41 0.41 0.16 0.16 0.41 -0.41 0.41 top 0.1 linen
      - prism -0.33 -0.33 0.33 -0.33 0.33 0.12 0.12 0.33 -0.33 0.33 inlay water
      - line 0 -0.4 0 -0.1 thick 0.05 iron top 1.3
      - turned 0.11 1.25 0.05 1.3 metal at 0 -0.06
  vacuum-toilet:
    size: 0.5x0.62
    symbol: latrine
    solids:
      - oval 0.4 0.5 top 0.3 linen at 0 0.06
      - oval 0.22 0.3 inlay water at 0 0.09
      - box 0.5 0.18 round 0.04 top 0.6 metal at 0 -0.22
  steel-sink:
    size: 0.6x0.4
    solids:
      - box 0.6 0.4 round 0.1 top 0.55 linen
      - oval 0.38 0.24 inlay water at 0 0.03
      - line 0 -0.17 0 -0.02 thick 0.05 iron
  steel-tub:
    size: 0.78
    symbol: tub
    solids:
      - turned 0.39 0 0.39 0.5 metal
      - oval 0.6 inlay water
      - oval 0.13 inlay linen at 0.13 0.04 ring 3 jitter 0.05 chance 75
  washing-machine:
    size: 0.66
    symbol: machine
    stands: wall
    solids:
      - box 0.66 0.66 round 0.06 top 0.6 linen
      - oval 0.44 inlay metal at 0 0.06
      - oval 0.3 inlay water at 0 0.06
      - box 0.46 0.05 inlay iron edgeless at 0 -0.25
  uniform-rail:
    size: 0.9x0.5
    stretches: width
    solids:
      - box 0.12 0.48 round 0.06 top 0.95 cloth every 0.16 chance 85 jitter 0.015
      - box 0.9 0.04 base 1 top 1.04 iron
  cooking-range:
    size: 0.9x0.56
    stretches: width
    solids:
      - box 0.9 0.56 round 0.04 top 0.6 metal
      - oval 0.3 inlay flame at 0 -0.04 every 0.39
      - oval 0.16 inlay slate at 0 -0.04 every 0.39
  drinks-rack:
    size: 1.7x0.3
    symbol: shelves
    stretches: width
    solids:
      - box 1.7 0.3 top 0.9 slate
      - oval 0.15 base 0.9 top 1.1 glass every 0.22 chance 85
  cafe-table:
    size: 0.62
    symbol: table
    solids:
      - turned 0.06 0 0.06 0.45 0.31 0.45 0.31 0.5 linen
      - oval 0.12 base 0.5 top 0.6 clay at 0.14 0.03 ring 3 jitter 0.04 chance 70
  jukebox:
    size: 0.7x0.5
    light: {colour: "#ff80c0", reach: 2.4}
    solids:
      - box 0.7 0.5 round 0.2 top 0.9 gold
      - oval 0.34 inlay iron
      - oval 0.12 inlay glow
  surgical-bed:
    size: 0.9x1.6
    symbol: bed
    solids:
      - box 0.62 1.56 round 0.2 top 0.5 linen
      - oval 0.3 0.22 base 0.5 top 0.56 metal at 0 -0.56
      - prism -0.06 -0.18 0.06 -0.18 0.06 -0.06 0.18 -0.06 0.18 0.06 0.06 0.06 0.06 0.18 -0.06 0.18
        -0.06 0.06 -0.18 0.06 -0.18 -0.06 -0.06 -0.06 inlay flame at 0 0.36
      - box 0.9 0.26 round 0.08 top 0.9 metal at 0 -0.14
      - box 0.56 0.1 inlay glow at 0 -0.14
  medicine-trolley:
    size: 0.56x0.4
    solids:
      - box 0.56 0.4 round 0.05 top 0.55 linen
      - line -0.11 0 0.11 0 thick 0.07 flame at -0.1 0
      - line 0 -0.11 0 0.11 thick 0.07 at -0.1 0
      - oval 0.11 base 0.55 top 0.7 glass at 0.17 -0.08 times 2 0 0.16
  isolation-tent:
    size: 0.9x1.76
    symbol: bed
    solids:
      - box 0.9 1.76 round 0.2 top 0.9 glass
      - box 0.54 1.3 round 0.1 inlay linen
      - box 0.54 0.84 inlay cloth at 0 0.18
      - line -0.45 -0.42 0.45 -0.42 times 3 0 0.42
  specimen-tank:
    size: 0.8
    symbol: pod
    light: {colour: "#80ffb0", reach: 2}
    solids:
      - turned 0.4 0 0.4 1.2 metal
      - oval 0.62 inlay glass
      - line 0 0 0.16 -0.04 0.12 -0.2 0.22 -0.16 smooth thick 0.05 plant ring 5
      - oval 0.22 inlay plant
  lab-bench:
    size: 0.9x0.52
    symbol: table
    stands: wall
    stretches: width
    solids:
      - box 0.9 0.52 round 0.04 top 0.55 linen
      - turned 0.1 0.55 0.04 0.75 glass at -0.08 -0.08 every 0.4 jitter 0.04
      - box 0.16 0.12 base 0.55 top 0.7 slate at 0.08 0.12 every 0.4 chance 65 jitter 0.03
  steel-cage:
    size: 0.8
    symbol: cage
    solids:
      - box 0.8 0.8 round 0.06 top 0.8 slate
      - box 0.64 0.64 inlay metal
      - line -0.2 -0.32 -0.2 0.32 times 4 0.133 0 thick 0.03 iron
  grow-tray:
    size: 0.9x0.56
    stretches: width
    light: {colour: "#ff90d0", reach: 2.4}
    solids:
      - box 0.9 0.56 round 0.08 top 0.4 linen
      - box 0.78 0.42 round 0.05 inlay water
      - rock 0.42 smooth base 0.4 top 0.6 plant every 0.36 jitter 0.025
      - line -0.06 0.04 0 -0.05 0.06 0.04 every 0.36
  long-grow-tray:
    size: 0.62x1.6
    light: {colour: "#ff90d0", reach: 2.4}
    solids:
      - box 0.62 1.6 round 0.1 top 0.4 linen
      - box 0.48 1.46 round 0.06 inlay water
      - rock 0.48 smooth base 0.4 top 0.6 plant at 0 -0.54 times 4 0 0.36 jitter 0.025
      - line -0.06 0.04 0 -0.05 0.06 0.04 at 0 -0.54 times 4 0 0.36
  gaming-wheel:
    size: 1.1
    symbol: table
    solids:
      - turned 0.55 0 0.55 0.5 timber
      - oval 0.9 inlay plant
      - oval 0.62 inlay linen
      - prism 0 0 0 -0.31 0.155 -0.27 inlay iron edgeless ring 6
      - oval 0.18 base 0.5 top 0.6 gold
  arcade-cabinet:
    size: 0.56x0.5
    light: {colour: "#ff80c0", reach: 2}
    solids:
      - prism -0.22 -0.25 0.22 -0.25 0.28 0.25 -0.28 0.25 top 1.1 cloth
      - box 0.34 0.2 inlay glow at 0 -0.06
      - oval 0.09 inlay gold at 0.11 0.15 mirror
  star-projector:
    size: 1.5
    stands: centre
    light: {colour: "#80b0ff", reach: 4}
    solids:
      - turned 0.75 0 0.75 0.25 metal
      - oval 1.28 inlay glow
      - oval 0.96 inlay
      - oval 0.58 inlay
      - oval 0.28 base 0.6 top 0.88 gold
      - oval 0.15 base 0.7 top 0.85 linen at 0.34 0.34
      - oval 0.12 base 0.7 top 0.82 at -0.27 -0.1
  curved-couch:
    size: 1.5x0.6
    symbol: bench
    solids:
      - prism -0.75 -0.1 -0.28 -0.3 0.28 -0.3 0.75 -0.1 0.56 0.3 0.2 0.17 -0.2 0.17 -0.56 0.3
        top 0.45 metal
      - box 0.4 0.3 round 0.06 base 0.25 top 0.32 cloth at 0 0
      - box 0.38 0.3 round 0.06 base 0.25 top 0.32 at 0.43 0.08 turn 22 mirror
  coin-telescope:
    size: 0.46x0.8
    solids:
      - turned 0.22 0 0.06 0.1 0.06 0.7 slate at 0 0.08
      - prism -0.13 -0.38 0.13 -0.38 0.06 0.38 -0.06 0.38 base 0.7 top 0.95 gold
      - box 0.28 0.08 base 0.7 top 0.97 glass at 0 -0.36
  display-case:
    size: 0.9x0.5
    stretches: width
    solids:
      - box 0.9 0.5 round 0.04 top 0.6 metal
      - box 0.78 0.38 inlay glass
      - prism 0 -0.1 0.08 0 0 0.1 -0.08 0 inlay gold every 0.25 chance 80 jitter 0.03
  suitcases:
    size: 0.8
    stands: corner
    solids:
      - box 0.62 0.4 round 0.06 top 0.25 timber at -0.06 -0.17 jitter 0.02
      - box 0.5 0.32 round 0.06 top 0.22 metal at 0.1 0.2 turn -14 jitter 0.03
      - box 0.42 0.28 round 0.06 base 0.25 top 0.42 cloth at -0.1 -0.06 turn 28 jitter 0.04
      - line -0.07 0 0.07 0 thick 0.04 iron at -0.1 -0.06 turn 28
  open-umbrella:
    size: 0.5
    stands: floor
    underfoot: yes
    solids:
      - prism 0 -0.25 0.22 -0.125 0.22 0.125 0 0.25 -0.22 0.125 -0.22 -0.125 top 0.3 cloth
      - line 0 -0.25 0 0.25 ring 3
  court-markings:
    size: 2.6x1.8
    stretches: both
    solids:
      - box 2.6 1.8 round 0.4 top 0.003 glass
      - box 2.4 1.6 round 0.3 inlay
      - oval 0.8 inlay
      - box 0.001 1.6 inlay
      - oval 0.22 inlay gold at 0.2 0.15
  goal-hoop:
    size: 0.5x0.7
    solids:
      - box 0.5 0.7 round 0.25 top 1.4 gold
      - box 0.3 0.5 round 0.15 inlay glow
