# Where a station's people sleep, eat, wash, play and are mended.
props:
  berth:
    size: 0.8x1.56
    symbol: bed
    solids:
      - box 0.8 1.56 round 0.16 top 0.3 metal
      - box 0.46 0.22 round 0.09 base 0.3 top 0.4 linen at 0 -0.48 dome
      - box 0.64 0.98 round 0.08 base 0.3 top 0.37 cloth at 0 0.2
      - box 0.64 0.14 inlay linen at 0 -0.22
      - box 0.36 0.06 base 0.5 top 0.56 glow at 0 -0.7 plan
      - box 0.7 0.34 round 0.1 upright deep 0.08 base 0.3 metal at 0 -0.7
      - box 0.36 0.07 upright base 0.5 glow at 0 -0.66
  shower-stall:
    size: 0.82
    symbol: tub
    stands: corner
    solids:
      - prism -0.41 -0.41 0.41 -0.41 0.41 0.16 0.16 0.41 -0.41 0.41 top 0.1 linen
      - prism -0.33 -0.33 0.33 -0.33 0.33 0.12 0.12 0.33 -0.33 0.33 inlay water
      - line 0 -0.4 0 -0.1 thick 0.05 iron top 1.3 plan
      - turned 0.11 1.25 0.05 1.3 metal at 0 -0.06 plan
      - box 0.4 1.25 upright deep 0.05 base 0.1 glass at 0 -0.38
      - line 0 0.4 0 1.1 upright thick 0.04 base 0.15 metal at 0 -0.355
      - oval 0.12 upright base 0.6 gold at 0 -0.355
      - line 0 -0.34 0 -0.08 thick 0.05 metal top 1.32 side
      - turned 0.13 1.2 0.04 1.3 at 0 -0.06 side
      - line 0.06 -0.06 0.14 -0.06 from 1.14 top 0.7 side
  vacuum-toilet:
    size: 0.5x0.62
    symbol: latrine
    solids:
      - oval 0.4 0.5 top 0.3 linen at 0 0.06 plan
      - oval 0.22 0.3 inlay water at 0 0.09
      - box 0.5 0.18 round 0.04 top 0.6 metal at 0 -0.22
      - oval 0.25 0.31 top 0.3 taper 1.6 linen at 0 0.08 side
  steel-sink:
    size: 0.6x0.4
    solids:
      - box 0.6 0.4 round 0.1 top 0.55 linen plan
      - oval 0.38 0.24 inlay water at 0 0.03
      - line 0 -0.17 0 -0.02 thick 0.05 iron plan
      - oval 0.2 top 0.4 metal side
      - box 0.6 0.4 round 0.1 base 0.4 top 0.55 linen side
      - line -0.17 0 -0.17 0.2 -0.04 0.2 -0.04 0.14 upright deep 0.02 thick 0.04 base 0.56 slate
        turn 90
  steel-tub:
    size: 0.78
    symbol: tub
    solids:
      - turned 0.39 0 0.39 0.5 metal hoops 2
      - oval 0.6 inlay water
      - oval 0.13 inlay linen at 0.13 0.04 ring 3 jitter 0.05 chance 75
  washing-machine:
    size: 0.66
    symbol: machine
    stands: wall
    solids:
      - box 0.66 0.66 round 0.06 top 0.6 linen
      - oval 0.44 inlay metal at 0 0.06 plan
      - oval 0.3 inlay water at 0 0.06 plan
      - box 0.46 0.05 inlay iron edgeless at 0 -0.25 plan
      - oval 0.4 upright base 0.06 metal at 0 0.33
      - oval 0.27 upright base 0.125 water at 0 0.33
      - box 0.44 0.05 upright base 0.5 slate at 0 0.33
  uniform-rail:
    size: 0.9x0.5
    stretches: width
    solids:
      - box 0.12 0.48 round 0.06 top 0.95 cloth every 0.16 chance 85 jitter 0.015 plan
      - box 0.9 0.04 base 1 top 1.04 iron
      - prism -0.15 0 0.15 0 0.15 0.3 0.23 0.26 0.21 0.6 0 0.7 -0.21 0.6 -0.23 0.26 -0.15 0.3
        upright deep 0.07 base 0.3 cloth turn 90 every 0.16 chance 85
      - box 0.04 0.04 top 1 metal at 0.43 0 mirror side
      - box 0.05 0.44 top 0.04 at 0.43 0 mirror side
  cooking-range:
    size: 0.9x0.56
    stretches: width
    solids:
      - box 0.9 0.56 round 0.04 top 0.6 metal
      - oval 0.3 inlay flame at 0 -0.04 every 0.39
      - oval 0.16 inlay slate at 0 -0.04 every 0.39
      - box 0.32 0.28 upright base 0.1 slate at 0 0.28 every 0.39
      - box 0.22 0.13 upright base 0.17 gold at 0 0.28 every 0.39
      - oval 0.07 upright base 0.46 linen at 0 0.28 every 0.19
  drinks-rack:
    size: 1.7x0.3
    symbol: shelves
    stretches: width
    solids:
      - box 1.7 0.3 top 0.9 slate
      - oval 0.15 base 0.9 top 1.1 glass every 0.22 chance 85 plan
      - box 1.58 0.32 upright base 0.48 glow at 0 0.15
      - box 0.09 0.22 upright base 0.48 gold at 0 0.15 every 0.2 chance 80
      - box 0.44 0.3 upright base 0.08 metal at 0 0.15 every 0.5
      - turned 0.065 0.9 0.065 1.05 0.025 1.1 0.025 1.19 glass every 0.22 chance 85 side
  cafe-table:
    size: 0.62
    symbol: table
    solids:
      - turned 0.06 0 0.06 0.45 0.31 0.45 0.31 0.5 linen
      - oval 0.12 base 0.5 top 0.6 clay at 0.14 0.03 ring 3 jitter 0.04 chance 70
      - oval 0.3 top 0.025 metal side
  jukebox:
    size: 0.7x0.5
    light: {colour: "#ff80c0", reach: 2.4}
    solids:
      - box 0.7 0.5 round 0.2 top 0.9 gold plan
      - oval 0.34 inlay iron plan
      - oval 0.12 inlay glow plan
      - prism -0.33 0 0.33 0 0.33 0.68 0.27 0.86 0.11 0.98 -0.11 0.98 -0.27 0.86 -0.33 0.68 upright
        deep 0.4 gold
      - oval 0.46 0.4 upright base 0.48 glow at 0 0.2
      - oval 0.2 upright base 0.58 iron at 0 0.2
      - box 0.42 0.3 upright base 0.1 velvet at 0 0.2
  surgical-bed:
    size: 0.9x1.6
    symbol: bed
    solids:
      - box 0.62 1.56 round 0.2 top 0.5 linen plan
      - oval 0.3 0.22 base 0.5 top 0.56 metal at 0 -0.56
      - prism -0.06 -0.18 0.06 -0.18 0.06 -0.06 0.18 -0.06 0.18 0.06 0.06 0.06 0.06 0.18 -0.06 0.18
        -0.06 0.06 -0.18 0.06 -0.18 -0.06 -0.06 -0.06 inlay flame at 0 0.36
      - box 0.9 0.26 round 0.08 top 0.9 metal at 0 -0.14 plan
      - box 0.56 0.1 inlay glow at 0 -0.14 plan
      - box 0.3 0.8 round 0.1 top 0.38 metal side
      - box 0.62 1.56 round 0.2 base 0.38 top 0.5 linen side
      - prism -0.45 0 -0.45 0.3 -0.26 0.52 0.26 0.52 0.45 0.3 0.45 0 0.35 0 0.35 0.26 0.21 0.42
        -0.21 0.42 -0.35 0.26 -0.35 0 upright deep 0.24 base 0.48 metal at 0 -0.14
      - box 0.4 0.12 inlay top 1 glow at 0 -0.14 side
  medicine-trolley:
    size: 0.56x0.4
    solids:
      - box 0.56 0.4 round 0.05 top 0.55 linen legs
      - line -0.11 0 0.11 0 thick 0.07 flame at -0.1 0
      - line 0 -0.11 0 0.11 thick 0.07 at -0.1 0
      - oval 0.11 base 0.55 top 0.7 glass at 0.17 -0.08 times 2 0 0.16
      - box 0.44 0.28 base 0.14 top 0.18 linen side
  isolation-tent:
    size: 0.9x1.76
    symbol: bed
    solids:
      - box 0.9 1.76 round 0.2 top 0.9 glass plan
      - box 0.54 1.3 round 0.1 inlay linen plan
      - box 0.54 0.84 inlay cloth at 0 0.18 plan
      - line -0.45 -0.42 0.45 -0.42 times 3 0 0.42 plan
      - box 0.9 1.76 round 0.06 top 0.25 metal side
      - prism -0.43 0 -0.41 0.4 -0.24 0.66 0.24 0.66 0.41 0.4 0.43 0 upright deep 1.7 base 0.25
        glass
      - box 1.3 0.14 upright base 0.3 linen at 0.43 0 turn -90 mirror
      - box 0.84 0.2 upright base 0.3 cloth at 0.43 0.23 turn -90 mirror
      - oval 0.19 upright base 0.42 linen at 0.43 -0.38 turn -90 mirror
      - prism -0.2 0 0.2 0 0 0.36 upright base 0.38 gold at 0 0.85 ring 2
  specimen-tank:
    size: 0.8
    symbol: pod
    light: {colour: "#80ffb0", reach: 2}
    solids:
      - turned 0.4 0 0.4 1.2 metal plan
      - oval 0.62 inlay glass plan
      - line 0 0 0.16 -0.04 0.12 -0.2 0.22 -0.16 smooth thick 0.05 plant ring 5 plan
      - oval 0.22 inlay plant plan
      - turned 0.4 0 0.4 0.22 metal side
      - turned 0.35 0.22 0.35 1.1 glass side
      - line 0 0.34 0.13 0.2 0.04 0.08 0.14 0 smooth upright thick 0.045 base 0.36 plant at 0 0.3
        mirror ring 2
      - oval 0.26 0.3 upright base 0.62 at 0 0.3 ring 2
      - oval 0.09 upright base 0.73 linen at 0 0.3 ring 2
      - turned 0.4 1.1 0.4 1.2 0.2 1.3 metal side
  lab-bench:
    size: 0.9x0.52
    symbol: table
    stands: wall
    stretches: width
    solids:
      - box 0.9 0.52 round 0.04 top 0.55 linen
      - turned 0.1 0.55 0.04 0.75 glass at -0.08 -0.08 every 0.4 jitter 0.04
      - box 0.16 0.12 base 0.55 top 0.7 slate at 0.08 0.12 every 0.4 chance 65 jitter 0.03
      - box 0.34 0.38 upright base 0.08 metal at 0 0.26 every 0.39
  steel-cage:
    size: 0.8
    symbol: cage
    solids:
      - box 0.8 0.8 round 0.06 top 0.8 slate plan
      - box 0.64 0.64 inlay metal plan
      - line -0.2 -0.32 -0.2 0.32 times 4 0.133 0 thick 0.03 iron plan
      - box 0.8 0.8 top 0.1 slate side
      - line -0.37 0.37 -0.37 0.371 thick 0.03 from 0.1 top 0.74 metal times 4 0.185 0 ring 4 side
      - box 0.8 0.8 base 0.74 top 0.8 side
  grow-tray:
    size: 0.9x0.56
    stretches: width
    light: {colour: "#ff90d0", reach: 2.4}
    solids:
      - box 0.9 0.56 round 0.08 top 0.4 linen
      - box 0.78 0.42 round 0.05 inlay water
      - rock 0.42 smooth base 0.4 top 0.6 plant every 0.36 jitter 0.025
      - line -0.06 0.04 0 -0.05 0.06 0.04 every 0.36 plan
      - box 0.7 0.07 upright base 0.2 glow at 0 0.28
  long-grow-tray:
    size: 0.62x1.6
    light: {colour: "#ff90d0", reach: 2.4}
    solids:
      - box 0.62 1.6 round 0.1 top 0.4 linen
      - box 0.48 1.46 round 0.06 inlay water
      - rock 0.48 smooth base 0.4 top 0.6 plant at 0 -0.54 times 4 0 0.36 jitter 0.025
      - line -0.06 0.04 0 -0.05 0.06 0.04 at 0 -0.54 times 4 0 0.36 plan
      - box 1.3 0.07 upright base 0.2 glow at 0.31 0 turn -90 mirror
  gaming-wheel:
    size: 1.1
    symbol: table
    solids:
      - turned 0.55 0 0.55 0.5 timber plan
      - oval 0.9 inlay plant
      - oval 0.62 inlay linen
      - prism 0 0 0 -0.31 0.155 -0.27 inlay iron edgeless ring 6
      - oval 0.18 base 0.5 top 0.6 gold taper 0.2
      - turned 0.3 0 0.14 0.1 0.14 0.3 0.55 0.4 0.55 0.5 timber side
  arcade-cabinet:
    size: 0.56x0.5
    light: {colour: "#ff80c0", reach: 2}
    solids:
      - prism -0.22 -0.25 0.22 -0.25 0.28 0.25 -0.28 0.25 top 1.1 cloth plan
      - box 0.34 0.2 inlay glow at 0 -0.06 plan
      - oval 0.09 inlay gold at 0.11 0.15 mirror plan
      - prism -0.25 0 0.14 0 0.14 0.44 0.25 0.5 0.25 0.58 0.06 0.62 0.06 0.96 0.14 0.98 0.14 1.12
        -0.25 1.12 upright deep 0.5 cloth turn 90
      - box 0.38 0.26 upright base 0.66 glow at 0 0.06
      - box 0.42 0.1 upright base 1 gold at 0 0.14
      - oval 0.08 inlay top 0.6 at 0.11 0.17 mirror side
  star-projector:
    size: 1.5
    stands: centre
    light: {colour: "#80b0ff", reach: 4}
    solids:
      - turned 0.75 0 0.75 0.25 metal
      - oval 1.28 inlay glow
      - oval 0.96 inlay
      - oval 0.58 inlay
      - oval 0.28 base 0.6 top 0.88 gold ball
      - oval 0.15 base 0.7 top 0.85 linen at 0.34 0.34 ball
      - oval 0.12 base 0.7 top 0.82 at -0.27 -0.1 ball
      - oval 0.1 base 0.25 top 0.6 taper 2.4 glass edgeless side
  curved-couch:
    size: 1.5x0.6
    symbol: bench
    solids:
      - prism -0.75 -0.1 -0.28 -0.3 0.28 -0.3 0.75 -0.1 0.56 0.3 0.2 0.17 -0.2 0.17 -0.56 0.3
        top 0.45 metal plan
      - box 0.4 0.3 round 0.06 base 0.25 top 0.32 cloth at 0 0
      - box 0.38 0.3 round 0.06 base 0.25 top 0.32 at 0.43 0.08 turn 22 mirror
      - prism -0.75 -0.1 -0.28 -0.3 0.28 -0.3 0.75 -0.1 0.56 0.3 0.2 0.17 -0.2 0.17 -0.56 0.3 top
        0.25 metal side
      - box 0.54 0.11 base 0.25 top 0.58 cloth at 0 -0.24 side
      - box 0.46 0.11 base 0.25 top 0.58 at 0.5 -0.14 turn 23 mirror side
  coin-telescope:
    size: 0.46x0.8
    solids:
      - turned 0.22 0 0.06 0.1 0.06 0.7 slate at 0 0.08
      - prism -0.13 -0.38 0.13 -0.38 0.06 0.38 -0.06 0.38 base 0.7 top 0.95 gold axle-y taper 0.45
      - box 0.28 0.08 base 0.7 top 0.97 glass at 0 -0.36 axle-y
  display-case:
    size: 0.9x0.5
    stretches: width
    solids:
      - box 0.9 0.5 round 0.04 top 0.6 metal plan
      - box 0.78 0.38 inlay glass plan
      - prism 0 -0.1 0.08 0 0 0.1 -0.08 0 inlay gold every 0.25 chance 80 jitter 0.03 plan
      - box 0.9 0.5 top 0.35 metal side
      - box 0.84 0.44 base 0.35 top 0.7 glass side
      - prism 0 0 0.08 0.1 0 0.2 -0.08 0.1 upright base 0.4 gold at 0 0.22 every 0.25 ring 2
  suitcases:
    size: 0.8
    stands: corner
    solids:
      - box 0.62 0.4 round 0.06 top 0.25 timber at -0.06 -0.17 jitter 0.02 hoops 1
      - box 0.5 0.32 round 0.06 top 0.22 metal at 0.1 0.2 turn -14 jitter 0.03 hoops 1
      - box 0.42 0.28 round 0.06 base 0.25 top 0.42 cloth at -0.1 -0.06 turn 28 jitter 0.04 hoops 1
      - line -0.07 0 0.07 0 thick 0.04 iron at -0.1 -0.06 turn 28
  open-umbrella:
    size: 0.5
    stands: floor
    underfoot: yes
    solids:
      - prism 0 -0.25 0.22 -0.125 0.22 0.125 0 0.25 -0.22 0.125 -0.22 -0.125 top 0.3 cloth plan
      - line 0 -0.25 0 0.25 ring 3 plan
      - line 0 0 0 0.001 thick 0.03 from 0 top 0.36 iron side
      - oval 0.5 base 0.36 top 0.46 taper 0.1 staves cloth side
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
      - box 0.5 0.7 round 0.25 top 1.4 gold plan
      - box 0.3 0.5 round 0.15 inlay glow plan
      - turned 0.2 0 0.05 0.1 0.04 0.8 metal side
      - oval 0.68 upright deep 0.07 base 0.78 gold turn 90
      - oval 0.5 upright base 0.87 glow at 0.035 0 turn -90 mirror
