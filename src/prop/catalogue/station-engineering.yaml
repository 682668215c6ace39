# The plant that keeps a station lit, aired and watered, and the shops that mend it.
props:
  reactor:
    size: 2.7
    stands: centre
    light: {colour: "#60d0ff", reach: 6}
    solids:
      - turned 1.2 0 1.2 0.4 metal
      - oval 1.9 inlay glow
      - box 0.34 0.8 round 0.05 top 0.9 slate at 0 -0.95 ring 6 plan
      - box 0.2 0.2 inlay gold at 0 -1.16 ring 6 plan
      - turned 0.66 0.4 0.66 1.4 linen hoops 3
      - oval 1.04 inlay gold
      - prism 0.07 -0.12 0.23 -0.4 0 -0.47 -0.23 -0.4 -0.07 -0.12 inlay iron edgeless ring 3
      - oval 0.16 inlay edgeless
      - prism 0.68 0.4 1.19 0.4 1.19 0.55 0.86 1.1 0.68 1.1 upright deep 0.26 metal turn 30 ring 6
      - box 0.22 0.6 round 0.1 upright base 0.6 glow at 0.65 0 turn -90 ring 6
  small-reactor:
    size: 1.7
    solids: [reactor scale 0.63]
  power-core:
    size: 2.9
    stands: centre
    light: {colour: "#80e0ff", reach: 8}
    solids:
      - turned 1.4 0 1.4 0.3 slate
      - oval 2.44 inlay glow
      - oval 1.7 inlay
      - prism -0.24 -1.45 0.24 -1.45 0.1 -0.62 -0.1 -0.62 top 1.2 metal ring 8 plan
      - oval 1.06 base 0.6 top 1.7 linen plan
      - turned 0.4 1.7 0.26 1.85 0.12 1.9 flame plan
      - turned 0.56 0.3 0.56 0.45 0.4 0.58 linen side
      - turned 0.36 0.58 0.36 1.5 glow hoops 3 side
      - turned 0.4 1.5 0.54 1.58 0.54 1.68 linen side
      - oval 0.7 base 1.68 top 1.9 dome flame side
      - prism 0.9 0 1.36 0 1.2 0.7 0.62 1.3 0.62 1.1 0.96 0.62 upright deep 0.18 base 0.3 metal ring
        4
  field-coil:
    size: 0.76
    symbol: pillar
    stands: wall
    solids:
      - box 0.7 0.7 round 0.14 top 0.2 slate
      - turned 0.29 0.2 0.29 1.5 0.21 1.6 clay plan
      - oval 0.22 inlay glow plan
      - turned 0.27 0.2 0.27 1.2 clay hoops 8 side
      - turned 0.32 1.2 0.32 1.28 metal side
      - oval 0.38 base 1.28 top 1.66 ball glow side
  gravity-rings:
    size: 1.6
    stands: centre
    light: {colour: "#b090ff", reach: 3}
    solids:
      - box 0.3 0.3 top 0.9 slate at 0.52 0.52 turn 45 ring 4 plan
      - turned 0.78 0 0.78 0.3 metal
      - oval 1.3 inlay glow
      - oval 1.26 0.46 inlay edgeless linen ring 3 plan
      - line 0 0.3 -0.84 0.3 -0.84 -0.3 0.84 -0.3 0.84 0.3 0 0.3 smooth ring 3 scale 0.8 plan
      - oval 0.36 base 0.6 top 0.96 iron plan
      - box 0.2 0.2 base 0.3 top 0.7 taper 0.4 slate at 0.46 0.46 turn 45 ring 4 side
      - oval 1.1 base 0.74 top 0.8 gold side
      - oval 0.92 inlay glow side
      - oval 0.5 base 0.8 top 1.3 ball slate side
      - oval 0.7 base 0.48 top 0.53 gold side
  drive-turbine:
    size: 2.8x0.9
    stretches: width
    light: {colour: "#60d0ff", reach: 3}
    solids:
      - box 2.8 0.3 base 0.2 top 0.5 slate plan
      - box 2 0.8 round 0.2 top 0.9 metal plan
      - box 1.6 0.22 inlay glow plan
      - box 0.1 0.9 top 0.95 slate at -0.4 0 times 3 0.4 0 plan
      - box 0.22 0.62 round 0.05 top 0.7 gold at 1.15 0 mirror plan
      - box 1.8 0.6 top 0.12 slate side
      - box 2 0.84 base 0.12 top 0.96 axle-x hoops 4 metal side
      - box 1.6 0.16 round 0.08 upright base 0.56 glow at 0 0.4 ring 2
      - box 0.38 0.7 base 0.19 top 0.89 axle-x taper 0.5 gold at 1.2 0 ring 2 side
  air-fan:
    size: 0.88
    symbol: machine
    stands: wall
    solids:
      - box 0.88 0.88 round 0.08 top 0.6 metal
      - oval 0.76 inlay slate
      - prism 0 0 -0.06 -0.35 0.2 -0.29 inlay linen ring 5
      - oval 0.15 inlay iron
      - box 0.6 0.06 upright base 0.18 slate at 0 0.44 ring 4
      - box 0.6 0.06 upright base 0.34 at 0 0.44 ring 4
  great-fan:
    size: 1.76
    stands: corner
    solids:
      - air-fan scale 2
  filter-bank:
    size: 0.9x0.5
    stretches: width
    solids:
      - box 0.9 0.5 top 1 metal
      - line -0.09 -0.19 0 0.19 0.09 -0.19 every 0.18 plan
      - box 0.78 0.76 upright base 0.12 linen at 0 0.25
      - line -0.09 0 0 0.76 0.09 0 upright base 0.12 at 0 0.25 every 0.18
  coolant-pipe:
    size: 0.9x0.44
    stretches: width
    solids:
      - box 0.9 0.17 top 0.4 metal at 0 -0.13 plan
      - box 0.9 0.12 top 0.3 water at 0 0.1 plan
      - box 0.08 0.44 top 0.44 slate every 0.6 plan
      - box 0.08 0.44 top 0.2 slate every 0.39 side
      - box 0.9 0.22 base 0.2 top 0.42 axle-x hoops 2 metal at 0 -0.11 side
      - box 0.9 0.16 base 0.2 top 0.36 axle-x water at 0 0.12 side
  gas-bottle:
    size: 0.28
    solids:
      - turned 0.14 0 0.14 0.75 0.05 0.9 plant hoops 1
      - turned 0.03 0.9 0.03 0.96 0.07 0.96 0.07 0.99 metal side
  pressure-vessel:
    size: 0.86
    symbol: barrel
    solids:
      - box 0.16 0.2 top 0.3 slate at 0 -0.35
      - turned 0.42 0 0.42 1.1 0.3 1.3 linen hoops 2
      - oval 0.24 inlay water
      - line -0.12 0 0.12 0 thick 0.035 iron ring 2 turn 45
      - oval 0.24 upright base 0.62 gold at 0 0.41
      - line 0 0 0.06 0.08 upright base 0.73 at 0 0.41
  long-tank:
    size: 1.8x0.8
    stretches: width
    solids:
      - box 1.8 0.76 round 0.36 top 0.8 linen plan
      - box 0.1 0.8 top 0.82 slate at 0.5 0 mirror plan
      - prism 0 -0.2 0.2 0 0 0.2 -0.2 0 inlay gold plan
      - box 0.14 0.66 top 0.16 slate at 0.5 0 mirror side
      - box 1.56 0.78 base 0.14 top 0.92 axle-x hoops 2 linen side
      - box 0.12 0.78 base 0.14 top 0.92 axle-x taper 0.6 at 0.84 0 ring 2 side
      - oval 0.26 base 0.92 top 1 gold side
  water-cistern:
    size: 2.8
    stands: centre
    solids:
      - turned 1.4 0 1.4 0.6 metal staves
      - oval 2.5 inlay water
      - line -0.3 -0.85 0 -0.98 0.3 -0.85 smooth ring 5
      - box 2.7 0.26 base 0.6 top 0.7 metal turn 30
      - turned 0.32 0.6 0.32 0.9 0.16 1 slate
  shredder:
    size: 0.9x0.86
    symbol: machine
    stands: wall
    solids:
      - box 0.9 0.86 top 0.8 gold plan
      - box 0.66 0.62 inlay slate plan
      - line -0.33 0 -0.22 -0.16 -0.11 0.16 0 -0.16 0.11 0.16 0.22 -0.16 0.33 0 thick 0.05 iron plan
      - box 0.7 0.66 top 0.45 slate side
      - box 0.4 0.2 upright base 0.08 iron at 0 0.33
      - box 0.64 0.62 base 0.45 top 0.8 taper 1.38 gold side
      - box 0.72 0.68 inlay slate side
      - line -0.33 0 -0.22 -0.16 -0.11 0.16 0 -0.16 0.11 0.16 0.22 -0.16 0.33 0 thick 0.05 linen
        side
  scrap-heap:
    size: 0.88
    symbol: rubble
    stands: wall
    solids:
      - rock 0.9 0.8 top 0.05 slate edgeless
      - box 0.44 0.26 top 0.2 metal at -0.12 -0.14 turn 25 jitter 0.06
      - prism -0.2 0.1 0.05 -0.18 0.22 0.14 top 0.25 timber at 0.16 0.1 jitter 0.06
      - box 0.6 0.08 base 0.2 top 0.3 linen turn -40 jitter 0.08
      - turned 0.12 0 0.12 0.15 0.05 0.15 metal at -0.2 0.22 jitter 0.05
  server-rack:
    size: 0.9x0.56
    stretches: width
    light: {colour: "#80ffb0", reach: 1.5}
    solids:
      - box 0.39 0.56 top 1.3 slate every 0.39
      - box 0.25 0.06 inlay glow edgeless at 0 -0.16 times 3 0 0.11 every 0.39 plan
      - oval 0.08 inlay gold edgeless at 0.07 0.19 every 0.39 chance 60 plan
      - box 0.29 1.1 upright base 0.1 metal at 0 0.28 every 0.39
      - box 0.22 0.1 upright base 1.02 glow at 0 0.28 every 0.39
      - box 0.22 0.1 upright base 0.82 at 0 0.28 every 0.39
      - box 0.22 0.1 upright base 0.62 at 0 0.28 every 0.39 chance 70
      - oval 0.09 upright base 0.4 gold at 0.06 0.28 every 0.39 chance 60
  breaker-panel:
    size: 0.86x0.4
    stretches: width
    solids:
      - box 0.86 0.26 top 1.2 metal at 0 -0.07
      - line 0 -0.08 0 0.14 thick 0.04 iron every 0.24 top 0.8 plan
      - oval 0.11 base 0.75 top 0.85 gold at 0 0.14 every 0.24 plan
      - box 0.12 0.4 upright base 0.4 slate at 0 0.06 every 0.24
      - oval 0.16 upright base 0.92 linen at 0 0.06 every 0.24
      - line 0 0.08 0 0.16 thick 0.04 from 0.58 top 0.72 iron every 0.24 side
      - oval 0.1 base 0.7 top 0.8 ball gold at 0 0.16 every 0.24 side
  transformer:
    size: 0.8x0.7
    symbol: machine
    stands: corner
    solids:
      - box 0.07 0.7 top 0.6 slate at -0.28 0 times 5 0.14 0 plan
      - box 0.8 0.5 round 0.05 top 0.8 metal
      - prism 0.07 -0.22 -0.14 0.04 -0.01 0.04 -0.07 0.22 0.14 -0.04 0.01 -0.04 inlay gold plan
      - prism 0.07 0.5 -0.14 0.22 -0.01 0.22 -0.07 0 0.14 0.3 0.01 0.3 upright base 0.16 gold at 0
        0.25 ring 2
      - box 0.3 0.5 upright base 0.14 slate at 0.4 0 turn -90 mirror
      - oval 0.15 base 0.8 top 1.12 taper 0.5 hoops 3 clay at -0.25 0 times 3 0.25 0 side
  fabricator:
    size: 0.88x0.8
    symbol: machine
    stands: wall
    solids:
      - box 0.88 0.8 round 0.06 top 0.6 metal
      - box 0.62 0.54 inlay glow
      - box 0.88 0.1 base 0.8 top 0.9 slate at 0 -0.06
      - box 0.2 0.22 base 0.7 top 0.95 gold at 0.1 -0.06 jitter 0.05 plan
      - box 0.08 0.1 base 0.6 top 0.8 slate at 0.4 -0.06 mirror side
      - box 0.2 0.2 base 0.9 top 1.02 gold at 0.1 -0.06 side
      - oval 0.16 base 0.6 top 0.74 taper 0.4 linen at 0.1 0.06 side
      - box 0.56 0.24 upright base 0.18 slate at 0 0.4
  robot-arm:
    size: 0.86
    stands: floor
    solids:
      - turned 0.26 0 0.26 0.3 slate at -0.16 -0.16 hoops 1
      - box 0.6 0.17 round 0.08 base 0.5 top 0.7 gold at 0.06 -0.16 plan
      - box 0.14 0.46 round 0.07 base 0.7 top 0.85 at 0.23 0.02 turn 18 plan
      - line 0.04 0.36 0.07 0.22 0.25 0.26 0.22 0.42 thick 0.045 iron plan
      - line -0.16 -0.16 -0.06 -0.2 thick 0.15 from 0.34 top 0.92 gold side
      - oval 0.22 base 0.9 top 1.12 ball slate at -0.04 -0.2 side
      - line 0.02 -0.13 0.26 0.2 thick 0.11 from 1.02 top 0.9 gold side
      - line -0.07 0 -0.11 0.12 0 0.24 0.11 0.12 0.07 0 upright deep 0.02 thick 0.045 base 0.62 iron
        at 0.29 0.26
  machinists-bench:
    size: 0.9x0.58
    symbol: table
    stands: wall
    stretches: width
    solids:
      - box 0.9 0.58 top 0.55 metal legs
      - box 0.9 0.1 base 0.55 top 1 slate at 0 -0.24
      - spanner base 0.55 turn 50 at -0.1 0.05 every 0.7 jitter 0.05
      - turned 0.1 0.55 0.1 0.65 0.04 0.65 gold at 0.22 0.04 every 0.75 jitter 0.05
      - line 0 0 0 0.22 upright thick 0.04 base 0.68 linen at 0 -0.19 every 0.2 chance 80
  hover-scooter:
    size: 0.46x0.9
    symbol: cart
    stands: floor
    solids:
      - oval 0.38 0.9 top 0.4 gold plan
      - box 0.2 0.36 round 0.08 base 0.4 top 0.48 cloth at 0 0.14
      - line -0.23 -0.14 0 -0.24 0.23 -0.14 thick 0.05 iron top 0.6 plan
      - oval 0.3 0.7 top 0.003 glow edgeless side
      - prism -0.45 0.14 -0.34 0.52 -0.24 0.52 -0.16 0.24 -0.04 0.24 0 0.4 0.38 0.4 0.45 0.2 0.3 0.1
        -0.3 0.1 upright deep 0.26 gold turn 90
      - line -0.22 -0.24 0 -0.29 0.22 -0.24 thick 0.05 iron top 0.57 side
  robot-dock:
    size: 0.88
    symbol: pod
    solids:
      - prism -0.44 -0.44 0.44 -0.44 0.44 0.3 0.3 0.44 -0.3 0.44 -0.44 0.3 top 0.06 glow
      - box 0.88 0.14 top 1.1 slate at 0 -0.37
      - robot base 0.06 at 0 0.04
      - box 0.14 0.7 upright base 0.26 glow at 0.33 -0.3 mirror
  spray-arch:
    size: 0.9x0.7
    solids:
      - prism 0 -0.2 0.2 0.33 -0.2 0.33 top 0.01 water edgeless at 0.22 0 mirror
      - box 0.9 0.16 round 0.06 top 1.3 metal at 0 -0.27 plan
      - box 0.12 0.16 base 0.9 top 1 iron at 0.22 -0.16 mirror plan
      - line 0.18 0 0.13 0.24 mirror plan
      - line 0.26 0 0.31 0.24 mirror plan
      - line -0.4 0 -0.4 1.1 -0.26 1.26 0.26 1.26 0.4 1.1 0.4 0 upright deep 0.1 thick 0.11 metal at
        0 -0.27
      - oval 0.3 base 0.45 top 1.12 taper 0.15 water edgeless at 0.17 -0.04 mirror side
      - oval 0.14 base 1.12 top 1.22 taper 0.5 slate at 0.17 -0.1 mirror side

groups:
  reactor-and-coils:
    place: centre
    size: 3x3
    pieces:
      - reactor
      - hazard-stripe ring 4 1.62 turn 45
  reactor-aside:
    place: floor
    size: 2x2
    pieces: [small-reactor]
  core-and-coils:
    place: centre
    size: 5x5
    pieces:
      - power-core
      - field-coil ring 4 2.7 turn 45
      - console ring 2 2.2 turn 90
      - hazard-stripe ring 8 1.7
  gravity-engine:
    place: centre
    size: 1x1
    pieces:
      - gravity-rings
      - hazard-stripe ring 4 1.05 turn 45
  sleeper-ring:
    place: centre
    size: 3x3
    pieces:
      - lit-platform span 1.6 deep 1.6 dressing
      - console
      - sleeper-pod ring 4 1.75 turn 45
      - pet-pod at 0 -1.15
  turbine-bed:
    place: centre
    size: 3-5x1
    pieces:
      - drive-turbine span 0.2
  coolant-pipes:
    size: 1-4x1
    pieces:
      - coolant-pipe at 0 0.33 span 0.1
  filter-banks:
    size: 1-3x1
    pieces:
      - filter-bank at 0 0.36 span 0.14
  gas-bottles:
    size: 1x1
    pieces:
      - gas-bottle at 0 0.26
      - gas-bottle at 0.3 0.26 mirror dressing
      - gas-bottle at 0.15 0.53 mirror chance 65 dressing
  tank-by-wall:
    size: 2-3x1
    pieces:
      - long-tank at 0 0.52 span 0.2
  shredding-line:
    size: 3-4x1
    pieces:
      - shredder right at 0.55 0.54
      - conveyor at -0.45 0.54 span 1.1
      - spanner|cargo-case|space-helmet on 0.4 every 0.7 margin 0.6 at -0.45 0.54 vary 60
  server-row:
    size: 1-4x1
    pieces:
      - server-rack at 0 0.39 span 0.08
  breaker-wall:
    size: 1-3x1
    pieces:
      - breaker-panel at 0 0.31 span 0.14
      - hazard-stripe at 0 0.72 span 0.2
  machinists-corner:
    size: 1-3x1
    pieces:
      - machinists-bench at 0 0.4 span 0.14
      - bolted-stool at 0.15 0.83 jitter 0.05 chance 70 dressing
  robot-docks:
    size: 1-3x1
    pieces:
      - robot-dock every 1 at 0 0.54
  spray-arches:
    size: 1-3x1
    pieces:
      - spray-arch every 1 at 0 0.46
