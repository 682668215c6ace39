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
      - box 0.1 0.78 inlay cloth dye 1 edgeless top 0.37 at 0.16 0.27 painted
      - box 0.03 0.78 inlay linen edgeless at 0.06 0.27 painted
      - line -0.28 0.1 -0.12 0.2 -0.2 0.42 smooth painted
      - box 0.5 0.2 round 0.04 base 0.37 top 0.44 cloth dye 1 bright 0.8 at 0 0.55 turn 4 chance 45
        painted
      - box 0.05 0.94 inlay cloth bright 0.6 edgeless at 0.295 0.2 mirror painted
      - line 0.26 -0.05 0.05 0.02 -0.1 -0.06 smooth painted
      - line 0.25 0.4 0.1 0.34 0 0.42 smooth painted
      - readout base 0.3 at 0.27 -0.66 turn 30 scale 0.7 painted
  shower-stall:
    size: 0.82
    symbol: tub
    stands: corner
    solids:
      - prism -0.41 -0.41 0.41 -0.41 0.41 0.16 0.16 0.41 -0.41 0.41 top 0.1 linen inked
      - prism -0.33 -0.33 0.33 -0.33 0.33 0.12 0.12 0.33 -0.33 0.33 inlay water inked
      - line 0 -0.4 0 -0.1 thick 0.05 iron top 1.3 plan inked
      - turned 0.11 1.25 0.05 1.3 metal at 0 -0.06 plan inked
      - box 0.4 1.25 upright deep 0.05 base 0.1 glass at 0 -0.38
      - line 0 0.4 0 1.1 upright thick 0.04 base 0.15 metal at 0 -0.355
      - oval 0.12 upright base 0.6 gold at 0 -0.355
      - line 0 -0.34 0 -0.08 thick 0.05 metal top 1.32 side
      - turned 0.13 1.2 0.04 1.3 at 0 -0.06 side
      - line 0.06 -0.06 0.14 -0.06 from 1.14 top 0.7 side
      - prism -0.41 -0.41 0.41 -0.41 0.41 0.16 0.16 0.41 -0.41 0.41 top 0.1 linen painted
      - oval 0.14 inlay iron painted
      - line 0 -0.4 0 -0.14 thick 0.05 metal top 1.3 painted
      - turned 0.1 1.25 0.05 1.3 metal at 0 -0.14 painted
      - line 0.39 -0.39 0.39 0.15 0.15 0.39 -0.39 0.39 -0.39 -0.39 thick 0.08 glass bright 1.3 top
        1.4 painted
      - box 0.1 0.1 top 1.4 metal at -0.38 0.38 painted
      - box 0.1 0.1 top 1.4 metal at 0.38 -0.38 painted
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
      - scuffs scale 0.8 painted
  steel-tub:
    size: 0.78
    symbol: tub
    solids:
      - turned 0.39 0 0.39 0.5 metal hoops 2
      - oval 0.6 inlay water
      - oval 0.13 inlay linen at 0.13 0.04 ring 3 jitter 0.05 chance 75
      - oval 0.07 top 0.52 linen at 0 0.2 ring 8 jitter 0.05 chance 70 painted
      - line 0 -0.42 0 -0.18 thick 0.06 metal top 0.6 painted
      - box 0.2 0.24 round 0.03 base 0.5 top 0.54 cloth bright 0.85 at 0.26 0.18 turn -55 chance 70
        painted
  washing-machine:
    size: 0.66
    symbol: machine
    stands: wall
    solids:
      - box 0.66 0.66 round 0.06 top 0.6 linen inked
      - oval 0.44 inlay metal at 0 0.06 plan inked
      - oval 0.3 inlay water at 0 0.06 plan inked
      - box 0.46 0.05 inlay iron edgeless at 0 -0.25 plan inked
      - oval 0.4 upright base 0.06 metal at 0 0.33
      - oval 0.27 upright base 0.125 water at 0 0.33
      - box 0.44 0.05 upright base 0.5 slate at 0 0.33
      - line -0.15 -0.25 -0.2 -0.38 0.1 -0.38 0.16 -0.25 smooth thick 0.045 iron top 0.5 painted
      - box 0.66 0.66 round 0.05 top 0.6 metal bright 0.7 painted
      - box 0.58 0.44 round 0.03 inlay linen bright 0.85 at 0 0.08 painted
      - box 0.58 0.14 inlay iron bright 0.8 at 0 -0.23 painted
      - scuffs at 0 0.06 scale 1.1 painted
      - oval 0.42 base 0.6 top 0.63 metal bright 0.8 at 0 0.08 painted
      - oval 0.31 inlay water bright 0.8 at 0 0.08 painted
      - rock 0.13 0.1 smooth base 0.6 top 0.62 cloth at 0.06 0.08 mirror jitter 0.04 chance 75
        painted
      - box 0.05 0.12 base 0.63 top 0.65 iron at 0.2 0.08 painted
      - readout base 0.6 at -0.14 -0.23 scale 0.8 painted
      - oval 0.06 inlay metal bright 1.2 at 0.08 -0.23 times 2 0.11 0 painted
  uniform-rail:
    size: 0.9x0.5
    stretches: width
    solids:
      - box 0.12 0.48 round 0.06 top 0.95 cloth every 0.16 chance 85 jitter 0.015 plan inked
      - box 0.9 0.04 base 1 top 1.04 iron inked
      - prism -0.15 0 0.15 0 0.15 0.3 0.23 0.26 0.21 0.6 0 0.7 -0.21 0.6 -0.23 0.26 -0.15 0.3
        upright deep 0.07 base 0.3 cloth turn 90 every 0.16 chance 85
      - box 0.04 0.04 top 1 metal at 0.43 0 mirror side
      - box 0.05 0.44 top 0.04 at 0.43 0 mirror side
      - box 0.12 0.48 round 0.06 top 0.95 cloth every 0.16 jitter 0.015 painted
      - box 0.13 0.46 round 0.06 top 0.95 cloth dye 1 every 0.16 chance 40 painted
      - box 0.13 0.46 round 0.06 top 0.95 linen every 0.16 chance 30 painted
      - box 0.9 0.04 base 1 top 1.04 metal bright 1.2 painted
  cooking-range:
    size: 0.9x0.56
    stretches: width
    light: {colour: "#ff8050", reach: 1.4}
    solids:
      - box 0.9 0.56 round 0.04 top 0.6 metal
      - oval 0.3 inlay flame at 0 -0.04 every 0.39 inked
      - oval 0.16 inlay slate at 0 -0.04 every 0.39 inked
      - box 0.32 0.28 upright base 0.1 slate at 0 0.28 every 0.39
      - box 0.22 0.13 upright base 0.17 gold at 0 0.28 every 0.39
      - oval 0.07 upright base 0.46 linen at 0 0.28 every 0.19
      - box 0.82 0.38 inlay iron bright 0.6 at 0 -0.05 painted
      - oval 0.3 inlay at 0 -0.04 every 0.39 glow painted
      - oval 0.16 inlay at 0 -0.04 every 0.39 iron painted
      - oval 0.05 inlay iron at 0 0.21 every 0.13 painted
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
      - oval 0.11 base 0.9 top 1.1 cloth bright 1.3 at 0.1 0.06 every 0.22 chance 70 painted
      - oval 0.05 inlay gold every 0.22 chance 85 painted
  cafe-table:
    size: 0.62
    symbol: table
    solids:
      - turned 0.06 0 0.06 0.45 0.31 0.45 0.31 0.5 linen
      - oval 0.12 base 0.5 top 0.6 clay at 0.14 0.03 ring 3 jitter 0.04 chance 70 inked
      - oval 0.3 top 0.025 metal side
      - oval 0.52 inlay cloth dye 1 top 0.5 painted
      - oval 0.15 base 0.5 top 0.52 linen at 0.15 0.03 ring 3 painted
      - oval 0.08 base 0.52 top 0.6 clay bright 1.2 at 0.15 0.03 ring 3 chance 70 painted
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
        -0.06 0.06 -0.18 0.06 -0.18 -0.06 -0.06 -0.06 inlay flame at 0 0.36 inked
      - box 0.9 0.26 round 0.08 top 0.9 metal at 0 -0.14 plan
      - box 0.56 0.1 inlay glow at 0 -0.14 plan
      - box 0.3 0.8 round 0.1 top 0.38 metal side
      - box 0.62 1.56 round 0.2 base 0.38 top 0.5 linen side
      - prism -0.45 0 -0.45 0.3 -0.26 0.52 0.26 0.52 0.45 0.3 0.45 0 0.35 0 0.35 0.26 0.21 0.42
        -0.21 0.42 -0.35 0.26 -0.35 0 upright deep 0.24 base 0.48 metal at 0 -0.14
      - box 0.4 0.12 inlay top 1 glow at 0 -0.14 side
      - box 0.5 0.68 round 0.08 inlay glass top 0.5 at 0 0.38 painted
      - box 0.3 0.1 inlay linen bright 1.1 edgeless at 0 0.38 painted
      - box 0.1 0.3 inlay linen bright 1.1 edgeless at 0 0.38 painted
  medicine-trolley:
    size: 0.56x0.4
    solids:
      - box 0.56 0.4 round 0.05 top 0.55 linen legs
      - line -0.11 0 0.11 0 thick 0.07 flame at -0.1 0 inked
      - line 0 -0.11 0 0.11 thick 0.07 at -0.1 0 inked
      - oval 0.11 base 0.55 top 0.7 glass at 0.17 -0.08 times 2 0 0.16
      - box 0.44 0.28 base 0.14 top 0.18 linen side
      - box 0.24 0.24 round 0.03 inlay plant bright 1.2 at -0.1 0 painted
      - box 0.18 0.06 inlay linen bright 1.1 edgeless at -0.1 0 painted
      - box 0.06 0.18 inlay linen bright 1.1 edgeless at -0.1 0 painted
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
      - box 0.82 0.04 inlay cloth top 0.55 at 0 0.22 painted
      - oval 0.07 base 0.55 top 0.7 cloth bright 1.3 at 0.11 -0.15 every 0.2 chance 80 painted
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
      - rock 0.42 smooth base 0.4 top 0.6 plant every 0.36 jitter 0.025 bright 1.25
      - line -0.06 0.04 0 -0.05 0.06 0.04 every 0.36 plan inked
      - box 0.7 0.07 upright base 0.2 glow at 0 0.28
      - oval 0.07 base 0.6 top 0.66 clay bright 1.5 every 0.2 jitter 0.12 chance 70 painted
  long-grow-tray:
    size: 0.62x1.6
    light: {colour: "#ff90d0", reach: 2.4}
    solids:
      - box 0.62 1.6 round 0.1 top 0.4 linen
      - box 0.48 1.46 round 0.06 inlay water
      - rock 0.48 smooth base 0.4 top 0.6 plant at 0 -0.54 times 4 0 0.36 jitter 0.025 bright 1.25
      - line -0.06 0.04 0 -0.05 0.06 0.04 at 0 -0.54 times 4 0 0.36 plan inked
      - box 1.3 0.07 upright base 0.2 glow at 0.31 0 turn -90 mirror
      - oval 0.07 base 0.6 top 0.66 clay bright 1.5 at 0 -0.56 times 8 0 0.16 jitter 0.12 chance 70
        painted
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
      - prism 0 -0.1 0 -0.31 0.155 -0.27 0.05 -0.087 inlay velvet bright 1.5 edgeless turn 30 ring 6
        painted
      - oval 0.07 base 0.5 top 0.54 cloth bright 1.3 at 0 0.38 ring 9 jitter 0.02 chance 70 painted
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
      - box 0.05 0.04 inlay hollow edgeless at -0.1 -0.1 times 3 0.1 0 jitter 0.02 painted
      - box 0.4 0.05 inlay cloth dye 1 bright 1.3 at 0 -0.21 painted
      - scuffs scale 0.8 painted
  star-projector:
    size: 1.5
    stands: centre
    light: {colour: "#80b0ff", reach: 4}
    solids:
      - turned 0.75 0 0.75 0.25 metal inked
      - oval 1.28 inlay glow inked
      - oval 0.96 inlay inked
      - oval 0.58 inlay inked
      - oval 0.28 base 0.6 top 0.88 gold ball inked
      - oval 0.15 base 0.7 top 0.85 linen at 0.34 0.34 ball inked
      - oval 0.12 base 0.7 top 0.82 at -0.27 -0.1 ball inked
      - oval 0.1 base 0.25 top 0.6 taper 2.4 glass edgeless side
      - turned 0.75 0 0.75 0.25 iron painted
      - box 0.14 0.05 inlay glow edgeless at 0 -0.69 ring 12 painted
      - oval 1.26 inlay hollow painted
      - oval 0.98 inlay glow bright 0.7 edgeless painted
      - oval 0.95 inlay hollow edgeless painted
      - oval 0.6 inlay glow bright 0.7 edgeless painted
      - oval 0.57 inlay hollow edgeless painted
      - oval 0.025 inlay linen bright 1.3 edgeless at 0 0.42 ring 14 jitter 0.12 painted
      - oval 0.28 base 0.6 top 0.88 ball gold bright 1.3 painted
      - oval 0.15 base 0.7 top 0.85 at 0.34 0.34 ball glass painted
      - oval 0.12 base 0.7 top 0.82 at -0.27 -0.1 ball clay bright 1.4 painted
      - oval 0.1 base 0.7 top 0.8 plant bright 1.5 at 0.1 -0.47 ball painted
  curved-couch:
    size: 1.5x0.6
    symbol: bench
    solids:
      - prism -0.75 -0.1 -0.28 -0.3 0.28 -0.3 0.75 -0.1 0.56 0.3 0.2 0.17 -0.2 0.17 -0.56 0.3 top
        0.45 metal plan bright 0.5
      - box 0.4 0.3 round 0.06 base 0.25 top 0.32 cloth at 0 0
      - box 0.38 0.3 round 0.06 base 0.25 top 0.32 at 0.43 0.08 turn 22 mirror
      - prism -0.75 -0.1 -0.28 -0.3 0.28 -0.3 0.75 -0.1 0.56 0.3 0.2 0.17 -0.2 0.17 -0.56 0.3 top
        0.25 metal side
      - box 0.54 0.11 base 0.25 top 0.58 cloth at 0 -0.24 side
      - box 0.46 0.11 base 0.25 top 0.58 at 0.5 -0.14 turn 23 mirror side
      - line -0.66 -0.07 -0.27 -0.23 0.27 -0.23 0.66 -0.07 thick 0.13 cloth bright 0.75 top 0.58
        painted
      - box 0.18 0.16 round 0.04 base 0.32 top 0.4 cloth dye 1 at 0.42 0.04 turn 45 mirror chance 60
        painted
      - line -0.07 -0.1 -0.07 0.12 mirror painted
      - line 0.47 -0.02 0.39 0.18 mirror painted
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
      - box 0.62 0.4 round 0.06 top 0.25 timber at -0.06 -0.17 jitter 0.02 hoops 1 inked
      - box 0.5 0.32 round 0.06 top 0.22 metal at 0.1 0.2 turn -14 jitter 0.03 hoops 1 inked
      - box 0.42 0.28 round 0.06 base 0.25 top 0.42 cloth at -0.1 -0.06 turn 28 jitter 0.04 hoops 1
        inked
      - line -0.07 0 0.07 0 thick 0.04 iron at -0.1 -0.06 turn 28 inked
      - box 0.62 0.4 round 0.06 top 0.25 at -0.06 -0.17 jitter 0.02 hoops 1 leather painted
      - box 0.04 0.4 inlay gold at -0.24 -0.17 times 2 0.36 0 painted
      - box 0.5 0.32 round 0.06 top 0.22 at 0.1 0.2 turn -14 jitter 0.03 hoops 1 cloth dye 1 painted
      - box 0.42 0.28 round 0.06 base 0.25 top 0.42 at -0.1 -0.06 turn 28 jitter 0.04 hoops 1 cloth
        painted
      - line -0.07 0 0.07 0 thick 0.04 at -0.1 -0.06 turn 28 iron painted
      - oval 0.08 inlay linen at 0.22 0.22 painted
  open-umbrella:
    size: 0.5
    stands: floor
    underfoot: yes
    solids:
      - prism 0 -0.25 0.22 -0.125 0.22 0.125 0 0.25 -0.22 0.125 -0.22 -0.125 top 0.3 cloth plan
      - line 0 -0.25 0 0.25 ring 3 plan
      - line 0 0 0 0.001 thick 0.03 from 0 top 0.36 iron side
      - oval 0.5 base 0.36 top 0.46 taper 0.1 staves cloth side
      - prism 0 0 0 -0.25 0.22 -0.125 inlay linen ring 3 painted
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
  ring-bar:
    size: 2.6
    symbol: counter
    stands: centre
    light: {colour: "#ff9c50", reach: 4}
    solids:
      - oval 2.6 top 0.66 cloth bright 0.7
      - oval 2.46 inlay glow bright 0.8
      - oval 2.36 base 0.66 top 0.7 wood
      - oval 1.66 inlay iron bright 0.6
      - box 0.4 0.44 inlay metal at 0 1.04
      - oval 0.9 base 0.7 top 0.9 gold bright 0.8
      - oval 0.78 inlay hollow
      - turned 0.055 0.9 0.055 1.05 0.02 1.15 glass at 0 -0.3 ring 11 chance 90
      - oval 0.3 base 0.9 top 1.3 glow dome
      - oval 0.19 base 0.7 top 0.72 linen at 0 -1 ring 5
      - oval 0.11 inlay clay at 0 -1 ring 5 chance 80
      - oval 0.1 base 0.7 top 0.8 cloth at 0.3 -0.96 ring 5 jitter 0.05 chance 85
      - turned 0.05 0.7 0.05 0.85 0.02 0.95 glass at -0.28 -0.94 ring 5 jitter 0.05 chance 60
  dance-floor:
    size: 2.6
    stands: floor
    light: {colour: "#e060ff", reach: 3.2}
    solids:
      - box 2.6 2.6 round 0.12 top 0.02 iron
      - box 0.54 0.54 round 0.05 inlay glow bright 0.7 at -0.9 -0.9 times 4 0.6 0.6
      - box 0.54 0.54 round 0.05 inlay cloth bright 1.2 at -0.3 -0.9 times 3 0.6 0.6 ring 2
      - box 0.54 0.54 round 0.05 inlay glass at 0.3 -0.9 times 2 0.6 0.6 ring 2
      - box 0.54 0.54 round 0.05 inlay glow bright 0.7 at 0.9 -0.9 ring 2
  pool-table:
    size: 1.6x0.92
    symbol: table
    light: {colour: "#ffd890", reach: 2.4}
    solids:
      - box 1.6 0.92 round 0.1 top 0.5 timber legs
      - box 1.4 0.72 round 0.04 inlay glass bright 0.7
      - oval 0.11 inlay hollow at -0.68 0.34 times 3 0.68 0 ring 2
      - oval 0.08 base 0.5 top 0.58 cloth bright 1.3 at 0.2 0 ring 7 jitter 0.17 chance 90
      - oval 0.08 base 0.5 top 0.58 linen at -0.48 0.1
      - line -0.3 0.3 0.75 0.16 thick 0.03 wood top 0.54
  roof-garden:
    size: 3.8
    symbol: plant
    stands: centre
    light: {colour: "#ffe0a0", reach: 3.6}
    solids:
      - oval 3.8 top 0.25 linen bright 0.85
      - line 0 -1.72 0 -1.9 ring 20
      - oval 3.44 inlay earth
      - rock 1.3 1 smooth top 0.01 plant edgeless at 0 -1.05 ring 7 painted
      - rock 2.1 1.7 smooth base 0.25 top 0.26 water at 0.2 0.3
      - rock 0.3 0.24 base 0.25 top 0.36 stone bright 0.8 at 0.1 1.2 times 2 0.85 -0.35 jitter 0.05
      - oval 0.22 0.08 base 0.26 top 0.27 clay bright 1.6 at 0.35 0.3 ring 3 jitter 0.14
      - oval 0.24 base 0.26 top 0.28 plant bright 1.3 at 0.3 0.8 times 3 0.25 -0.2 jitter 0.08
      - rock 0.6 smooth base 0.25 top 0.6 plant at 0 -1.38 ring 11 jitter 0.06 chance 85
      - oval 0.1 base 0.6 top 0.66 cloth bright 1.4 at 0 -1.4 ring 26 jitter 0.18 chance 80
      - rock 1.5 smooth base 0.7 top 1.5 plant bright 0.9 at -0.65 -0.65
      - rock 0.9 smooth base 1.3 top 1.8 plant bright 1.25 at -0.75 -0.75
      - oval 0.11 base 1.5 top 1.6 clay bright 1.6 at -1.1 -0.5 times 5 0.2 -0.08 jitter 0.26
      - oval 0.16 base 0.25 top 0.32 glow at 0 -1.81 ring 8
  salad-bed:
    size: 1.6x0.8
    symbol: plant
    light: {colour: "#ffe8a0", reach: 2}
    solids:
      - box 1.6 0.8 round 0.1 top 0.35 linen
      - box 1.46 0.66 round 0.05 inlay earth bright 0.7
      - rock 0.29 smooth base 0.35 top 0.5 plant bright 1.35 at -0.56 0.17 times 5 0.28 0 ring 2
        chance 92
      - oval 0.1 base 0.5 top 0.53 straw bright 1.1 at -0.56 0.17 times 5 0.28 0 ring 2 chance 60
      - line -0.76 0 0.76 0 thick 0.035 glow top 0.7
  tomato-bed:
    size: 1.6x0.8
    symbol: plant
    solids:
      - box 1.6 0.8 round 0.1 top 0.35 linen
      - box 1.46 0.66 round 0.05 inlay earth bright 0.7
      - rock 0.56 0.66 smooth base 0.35 top 0.8 plant bright 0.9 at -0.51 0 times 4 0.34 0 jitter
        0.04
      - oval 0.09 base 0.8 top 0.88 velvet bright 1.7 at -0.6 0.14 times 7 0.2 0 ring 2 jitter 0.09
        chance 85
  squash-bed:
    size: 1.6x0.8
    symbol: plant
    solids:
      - box 1.6 0.8 round 0.1 top 0.35 linen
      - box 1.46 0.66 round 0.05 inlay earth bright 0.7
      - rock 0.3 smooth base 0.35 top 0.45 plant at -0.56 0.16 times 5 0.28 0 ring 2 jitter 0.07
      - turned 0.1 0.45 0.14 0.55 0.03 0.65 clay bright 1.5 at -0.5 0 times 4 0.34 0 jitter 0.11
        chance 90
  algae-vat:
    size: 0.86
    symbol: pod
    light: {colour: "#90f060", reach: 2}
    solids:
      - oval 0.86 top 0.9 metal hoops 2 inked
      - oval 0.68 inlay glow bright 0.6 inked
      - oval 0.08 inlay linen at 0 -0.2 ring 5 jitter 0.07 chance 70 inked
      - box 0.84 0.09 base 0.9 top 0.95 iron inked
      - oval 0.2 base 0.95 top 1.05 cloth inked
      - box 0.14 0.12 top 0.1 iron at 0.32 -0.32 turn 45 ring 4 painted
      - oval 0.86 top 0.9 metal bright 0.6 painted
      - oval 0.03 inlay metal bright 1.3 edgeless at 0 -0.39 ring 12 painted
      - oval 0.7 inlay iron bright 0.5 painted
      - oval 0.62 inlay glow bright 0.45 painted
      - rock 0.24 0.14 smooth top 0.01 plant bright 0.6 edgeless at 0 -0.2 ring 5 jitter 0.04
        painted
      - oval 0.04 inlay glow bright 1.2 edgeless at 0 -0.18 ring 7 jitter 0.07 chance 70 painted
      - box 0.05 0.3 base 0.9 top 0.95 iron at 0 -0.24 ring 3 painted
      - line 0 0 0.16 0.1 0.24 0.3 0.2 0.42 smooth thick 0.05 linen bright 0.7 top 1 painted
      - turned 0.12 0.95 0.12 1 0.06 1.05 metal bright 0.8 painted
      - readout base 0.9 at -0.2 0.33 turn 30 scale 0.75 painted
  aquarium:
    size: 1.7x0.7
    light: {colour: "#50d8e0", reach: 2.4}
    solids:
      - box 1.7 0.7 round 0.22 top 0.8 iron
      - box 1.56 0.56 round 0.17 inlay water bright 1.3
      - rock 0.26 smooth base 0.8 top 0.82 plant at 0.58 0.08 ring 2 jitter 0.05
      - prism -0.12 0 -0.04 -0.05 0.07 0 0.13 -0.05 0.13 0.05 0.07 0 -0.04 0.05 inlay clay bright
        1.7 at -0.35 0 times 4 0.23 0 jitter 0.15
  star-chart:
    size: 4.8
    stands: centre
    solids:
      - oval 4.8 top 0.003 stone inked
      - oval 4.8 top 0.003 gold bright 0.8 painted
      - oval 4.66 inlay glass bright 0.4 painted
      - box 0.035 0.16 inlay gold edgeless at 0 -2.24 ring 36 painted
      - oval 3.5 inlay gold bright 0.8 edgeless painted
      - oval 3.44 inlay hollow edgeless painted
      - oval 2.4 inlay gold bright 0.8 edgeless painted
      - oval 2.35 inlay hollow edgeless painted
      - oval 0.04 inlay linen bright 1.3 edgeless at 0 -1.55 ring 40 jitter 0.42 painted
      - oval 0.3 inlay clay bright 1.4 at 0 -1.73
      - oval 0.22 inlay glass at -1.73 0
      - oval 0.54 0.16 inlay straw at 0 1.73 turn 20
      - oval 0.28 inlay gold at 0 1.73
      - oval 0.16 inlay linen at 1.19 0
  ward-mark:
    size: 1.7
    stands: floor
    solids:
      - oval 1.7 top 0.003 stone inked
      - oval 1.7 top 0.003 glass painted
      - oval 1.5 inlay linen bright 0.9 edgeless painted
      - box 1 0.32 inlay glass bright 0.7 edgeless ring 4 painted
      - box 1 0.32 inlay metal edgeless ring 4 inked
  vital-monitor:
    size: 0.5x0.36
    stands: floor
    light: {colour: "#70f0c0", reach: 1.6}
    solids:
      - box 0.5 0.36 round 0.06 top 0.7 linen
      - box 0.4 0.2 inlay hollow at 0 -0.04
      - line -0.18 -0.03 -0.08 -0.03 -0.04 -0.11 0.01 0.03 0.05 -0.03 0.18 -0.03 thick 0.02 glow
        edgeless top 0.7
      - oval 0.045 inlay cloth at -0.14 0.12 times 4 0.093 0 chance 99
  drip-stand:
    size: 0.34
    stands: floor
    solids:
      - line 0 0 0 -0.16 thick 0.03 metal top 0.05 ring 5
      - oval 0.05 top 1.1 metal
      - box 0.1 0.15 round 0.04 base 0.8 top 1.05 velvet bright 1.5 at 0.08 0
      - box 0.1 0.15 round 0.04 base 0.8 top 1.05 glass bright 1.3 at -0.08 0
  launch-hatch:
    size: 1.8
    stands: floor
    solids:
      - oval 1.8 top 0.004 stone inked
      - oval 1.8 top 0.004 gold painted
      - prism -0.05 -0.89 0.12 -0.88 0.05 -0.76 -0.1 -0.76 inlay iron bright 0.5 edgeless ring 16
        painted
      - oval 1.52 inlay iron
      - prism 0 0 -0.35 -0.62 0 -0.72 0.35 -0.62 inlay metal bright 0.8 ring 6
  folded-wash:
    size: 0.3x0.26
    stands: floor
    solids:
      - box 0.29 0.25 round 0.03 top 0.04 linen
      - box 0.26 0.22 round 0.03 base 0.04 top 0.09 cloth turn 8 chance 85
      - line -0.1 -0.04 0.12 -0.01
  laundry-cart:
    size: 0.8x0.6
    symbol: cart
    stands: floor
    solids:
      - box 0.76 0.56 round 0.1 top 0.5 gold
      - box 0.64 0.44 round 0.06 inlay hollow
      - rock 0.28 0.24 smooth base 0.5 top 0.58 linen at 0.16 0.06 ring 3 jitter 0.04
      - rock 0.24 0.18 smooth base 0.56 top 0.64 cloth at 0.13 -0.04 ring 4 jitter 0.06 chance 85
      - line 0.36 -0.2 0.43 -0.2 0.43 0.2 0.36 0.2 thick 0.035 iron top 0.6
  wash-heap:
    size: 0.7x0.6
    underfoot: yes
    solids:
      - box 0.44 0.3 round 0.04 top 0.03 linen bright 0.8 at 0.08 0.1 turn 25 jitter 0.03
      - box 0.36 0.24 round 0.04 top 0.05 cloth dye 1 bright 0.75 at -0.14 0.04 turn -40 jitter 0.03
      - rock 0.4 0.3 top 0.09 linen bright 0.9 at 0.04 -0.1 jitter 0.03
      - rock 0.26 0.18 base 0.08 top 0.14 cloth bright 0.8 at 0.1 0 ring 3 jitter 0.05 chance 85
      - line -0.1 0 0 0.03 0.1 -0.02 smooth at 0 0.1 ring 4 jitter 0.04
  steam-press:
    size: 1.3x0.62
    symbol: machine
    solids:
      - box 1.3 0.6 round 0.05 top 0.5 metal bright 0.6
      - box 0.9 0.4 round 0.16 base 0.5 top 0.55 linen at -0.12 0.07
      - prism -0.13 0.2 0.13 0.2 0.13 -0.02 0.24 0.05 0.3 -0.05 0.13 -0.15 -0.13 -0.15 -0.3 -0.05
        -0.24 0.05 -0.13 -0.02 inlay cloth bright 0.85 at -0.12 0.1
      - box 0.94 0.18 round 0.06 base 0.55 top 0.9 metal at -0.12 -0.2
      - line -0.4 -0.14 -0.4 -0.06 0.16 -0.06 0.16 -0.14 thick 0.03 iron top 0.9
      - line 0.34 -0.2 0.55 -0.26 0.52 -0.02 smooth thick 0.05 clay top 0.7
      - readout base 0.5 at 0.49 0.17
      - pressure-dial base 0.5 at 0.51 -0.02
  soap-drums:
    size: 0.7x0.56
    stands: corner
    solids:
      - box 0.7 0.56 round 0.04 top 0.05 gold bright 0.7
      - box 0.62 0.48 inlay iron bright 0.7
      - turned 0.16 0.05 0.16 0.45 0.05 0.5 cloth dye 1 at -0.15 -0.07
      - turned 0.13 0.05 0.13 0.4 0.04 0.45 linen at 0.17 -0.1
      - box 0.13 0.15 round 0.03 base 0.05 top 0.3 cloth at -0.12 0.16 times 3 0.16 0 chance 90
