# What is found all over a ship or a station: consoles, seats, lockers and litter.
props:
  console:
    size: 0.9x0.46
    stretches: width
    light: {colour: "#60d0ff", reach: 2}
    solids:
      - box 0.9 0.46 round 0.06 top 0.55 metal plan
      - box 0.31 0.17 inlay glow at 0 -0.08 every 0.39
      - box 0.25 0.05 inlay iron edgeless at 0 0.12 every 0.39
      - box 0.78 0.3 top 0.43 slate at 0 -0.06 side
      - box 0.9 0.46 round 0.06 base 0.43 top 0.55 metal side
      - box 0.37 0.3 upright deep 0.05 base 0.55 at 0 -0.2 every 0.39
      - box 0.3 0.22 upright base 0.59 glow at 0 -0.175 every 0.39
  curved-console:
    size: 1.5x0.7
    symbol: console
    light: {colour: "#60d0ff", reach: 2.4}
    solids:
      - prism -0.42 -0.35 0.42 -0.35 0.75 0.1 0.48 0.35 0.25 0.04 -0.25 0.04 -0.48 0.35 -0.75 0.1
        top 0.55 metal
      - box 0.5 0.17 inlay glow at 0 -0.19
      - box 0.32 0.16 inlay at 0.49 0.02 turn 54 mirror
      - box 0.34 0.04 inlay iron edgeless at 0 -0.03
      - box 0.6 0.32 upright deep 0.05 base 0.55 metal at 0 -0.31
      - box 0.52 0.24 upright base 0.59 glow at 0 -0.285
      - box 0.42 0.24 upright deep 0.05 base 0.55 metal at 0.56 -0.1 turn 54 mirror
      - box 0.34 0.16 upright base 0.59 glow at 0.54 -0.085 turn 54 mirror
  machine:
    size: 0.86
    solids:
      - box 0.86 0.8 round 0.08 top 0.7 metal
      - turned 0.25 0.7 0.25 0.85 0.12 0.9 slate at -0.12 -0.08
      - box 0.14 0.04 inlay iron edgeless top 0.7 at 0.28 -0.26 times 4 0 0.1
      - box 0.34 0.1 inlay glow at -0.12 0.29
      - oval 0.11 inlay gold at 0.27 0.27
      - box 0.34 0.36 upright base 0.14 slate at -0.14 0.4
      - line -0.12 0 0.12 0 upright base 0.32 at -0.14 0.4
      - oval 0.18 upright base 0.4 linen at 0.22 0.4
      - box 0.44 0.06 upright base 0.2 slate at 0.43 0 turn -90 mirror
      - box 0.44 0.06 upright base 0.34 at 0.43 0 turn -90 mirror
  pod:
    size: 0.72x0.86
    light: {colour: "#60d0ff", reach: 1.6}
    solids:
      - box 0.4 0.2 top 0.6 slate at 0 -0.33
      - box 0.72 0.78 round 0.3 top 1.2 metal at 0 0.04 hoops 2
      - box 0.5 0.56 round 0.22 base 1.2 top 1.3 glass at 0 0.06 taper 0.7
      - line -0.15 0.04 -0.13 -0.11 0 -0.13 smooth plan
      - box 0.42 0.9 round 0.16 upright base 0.16 glass at 0 0.4
      - prism -0.05 0 0.05 0 0.12 0.48 -0.12 0.48 upright base 0.26 linen at 0 0.4
      - oval 0.16 upright base 0.76 at 0 0.4
  sleeper-pod:
    size: 0.76x1.5
    symbol: pod
    light: {colour: "#60d0ff", reach: 1.6}
    solids:
      - box 0.5 0.2 top 0.6 slate at 0 -0.65
      - box 0.76 1.4 round 0.3 top 0.45 metal at 0 0.05 hoops 1
      - box 0.54 1.14 round 0.24 base 0.45 top 0.6 glass at 0 0.04 taper 0.85
      - prism -0.17 -0.18 0.17 -0.18 0.15 0.12 0.07 0.52 -0.07 0.52 -0.15 0.12 inlay linen plan
      - oval 0.18 inlay at 0 -0.3 plan
      - prism -0.15 -0.16 0.15 -0.16 0.13 0.12 0.06 0.46 -0.06 0.46 -0.13 0.12 inlay top 0.6 linen
        side
      - oval 0.18 inlay at 0 -0.28 side
  pet-pod:
    size: 0.44x0.54
    solids:
      - pod scale 0.6
  swivel-seat:
    size: 0.42
    symbol: chair
    solids:
      - oval 0.36 top 0.3 cloth at 0 0.02 plan
      - prism -0.21 0 -0.16 -0.16 0 -0.22 0.16 -0.16 0.21 0 0.11 -0.1 -0.11 -0.1 top 0.6 metal plan
      - turned 0.16 0 0.035 0.05 0.035 0.23 slate side
      - oval 0.38 base 0.23 top 0.31 cloth at 0 0.02 side
      - box 0.36 0.36 round 0.1 upright deep 0.07 base 0.31 at 0 -0.17
  bolted-stool:
    size: 0.28
    symbol: chair
    solids:
      - turned 0.05 0 0.05 0.3 0.14 0.3 0.14 0.36 cloth
  couch:
    size: 0.9x0.5
    symbol: bench
    stretches: width
    solids:
      - box 0.9 0.5 round 0.12 top 0.45 metal plan
      - box 0.37 0.34 round 0.06 base 0.25 top 0.32 cloth at 0 0.07 every 0.39
      - box 0.9 0.5 round 0.06 top 0.25 metal side
      - box 0.9 0.12 round 0.05 base 0.25 top 0.58 cloth at 0 -0.19 side
      - box 0.06 0.36 base 0.25 top 0.42 metal at 0.42 0.06 mirror side
  steel-bench:
    size: 0.9x0.28
    symbol: bench
    stretches: width
    solids:
      - box 0.9 0.28 round 0.1 top 0.3 metal legs
      - box 0.7 0.12 round 0.05 inlay cloth
  steel-table:
    size: 0.9x0.62
    symbol: table
    stretches: both
    solids:
      - box 0.9 0.62 round 0.14 top 0.5 linen legs
      - box 0.76 0.48 round 0.08 inlay
  steel-desk:
    size: 0.86x0.46
    symbol: desk
    stretches: width
    solids:
      - box 0.86 0.46 round 0.08 top 0.5 linen plan
      - box 0.36 0.1 base 0.5 top 0.75 glow at 0 -0.11 plan
      - box 0.28 0.07 inlay iron edgeless top 0.5 at 0 0.09
      - oval 0.1 base 0.5 top 0.58 clay at 0.3 0.04 chance 70 jitter 0.03
      - box 0.07 0.4 top 0.44 metal at 0.36 0 mirror side
      - box 0.86 0.46 round 0.08 base 0.44 top 0.5 linen side
      - box 0.42 0.3 upright deep 0.05 base 0.5 metal at 0 -0.13
      - box 0.34 0.21 upright base 0.55 glow at 0 -0.105
  steel-counter:
    size: 1.7x0.44
    symbol: counter
    stretches: width
    solids:
      - box 1.7 0.44 round 0.14 top 0.7 linen plan
      - box 1.44 0.06 inlay glow at 0 0.12
      - oval 0.11 base 0.7 top 0.8 clay at 0 -0.05 every 0.42 chance 60 jitter 0.04
      - box 1.6 0.34 round 0.1 top 0.62 metal side
      - box 1.36 0.1 upright base 0.3 glow at 0 0.17
      - box 1.7 0.44 round 0.14 base 0.62 top 0.7 linen side
  steel-locker:
    size: 0.8x0.4
    symbol: locker
    stretches: width
    solids:
      - box 0.34 0.4 top 1.2 metal every 0.34
      - line -0.08 0.04 0.08 0.04 times 2 0 0.07 every 0.34 plan
      - box 0.26 1.04 upright base 0.08 metal at 0 0.2 every 0.34
      - box 0.16 0.12 upright base 0.9 slate at 0 0.2 every 0.34
      - box 0.05 0.14 upright base 0.54 gold at 0.07 0.2 every 0.34
  parts-shelf:
    size: 0.84x0.38
    symbol: shelves
    stretches: width
    solids:
      - box 0.84 0.38 top 1 metal
      - box 0.19 0.24 base 1 top 1.12 timber every 0.24 chance 65 jitter 0.015
      - oval 0.17 base 1 top 1.15 glass every 0.36 chance 35 jitter 0.03
      - box 0.74 0.36 upright base 0.1 slate at 0 0.19
      - box 0.74 0.36 upright base 0.55 at 0 0.19
      - box 0.19 0.24 upright base 0.1 timber at 0 0.19 every 0.24 chance 80
      - box 0.17 0.18 upright base 0.55 gold at 0 0.19 every 0.24 chance 70
  lockbox:
    size: 0.68x0.46
    symbol: chest
    solids:
      - box 0.68 0.46 round 0.08 top 0.36 slate hoops 1
      - box 0.5 0.28 round 0.04 inlay metal
      - box 0.18 0.12 inlay gold at 0 0.16 plan
      - box 0.16 0.14 upright base 0.12 gold at 0 0.23
  safe:
    size: 0.7x0.66
    symbol: chest
    solids:
      - box 0.7 0.66 round 0.06 top 0.8 slate
      - oval 0.46 inlay metal plan
      - line -0.17 0 0.17 0 thick 0.045 iron ring 3 plan
      - oval 0.14 inlay gold plan
      - box 0.54 0.62 upright base 0.09 metal at 0 0.33
      - oval 0.32 upright base 0.24 linen at 0 0.33
      - line -0.16 0 0.16 0 0 0 0 0.16 0 -0.16 upright base 0.4 at 0 0.33
      - oval 0.11 upright base 0.345 gold at 0 0.33
  vending-machine:
    size: 0.74x0.5
    light: {colour: "#ff80c0", reach: 2}
    solids:
      - box 0.74 0.5 round 0.04 top 1.2 cloth
      - box 0.44 0.24 inlay glow at -0.08 0.08 plan
      - box 0.1 0.24 inlay gold at 0.25 0.08 plan
      - box 0.44 0.68 upright base 0.42 glow at -0.08 0.25
      - box 0.08 0.14 upright base 0.5 gold at -0.21 0.25 times 3 0.13 0
      - box 0.08 0.14 upright base 0.82 linen at -0.21 0.25 times 3 0.13 0
      - box 0.1 0.3 upright base 0.66 gold at 0.25 0.25
      - box 0.44 0.14 upright base 0.14 iron at -0.08 0.25
      - box 0.2 0.9 upright base 0.15 linen at 0.37 0 turn -90 mirror
  planter:
    size: 0.66
    symbol: plant
    solids:
      - box 0.56 0.56 round 0.14 top 0.3 metal
      - prism 0 0 0.11 -0.18 0 -0.37 -0.11 -0.18 base 0.3 top 0.7 plant ring 6 plan
      - oval 0.44 inlay top 0.3 earth side
      - prism 0.02 0 0.06 0.34 0.32 0.5 0.22 0.2 upright base 0.3 plant turn 15 ring 5
      - oval 0.18 base 0.3 top 0.98 ball side
  robot:
    size: 0.66x0.6
    stands: floor
    solids:
      - box 0.13 0.44 round 0.05 top 0.2 iron at 0.24 -0.04 mirror
      - line 0.16 0 0.24 0.2 0.13 0.3 thick 0.055 mirror top 0.6 plan
      - box 0.42 0.36 round 0.1 top 0.8 gold at 0 -0.04 plan
      - oval 0.24 base 0.8 top 1 linen at 0 -0.02 plan
      - box 0.14 0.06 inlay glow at 0 0.05 plan
      - box 0.42 0.34 round 0.1 base 0.2 top 0.7 gold at 0 -0.04 taper 1.1 side
      - box 0.2 0.16 upright base 0.42 linen at 0 0.14
      - line 0.26 -0.04 0.29 0.1 0.2 0.28 thick 0.06 from 0.62 top 0.4 slate mirror side
      - box 0.3 0.26 round 0.08 base 0.73 top 0.96 linen at 0 -0.03 side
      - box 0.2 0.09 upright base 0.8 glow at 0 0.1
      - line 0 -0.03 0 -0.031 thick 0.025 from 0.96 top 1.12 iron side
  hazard-stripe:
    size: 0.9x0.14
    stretches: width
    solids:
      - box 0.9 0.14 top 0.003 gold edgeless
      - prism -0.02 -0.07 0.09 -0.07 0.02 0.07 -0.09 0.07 inlay iron edgeless every 0.24
  wall-light:
    size: 0.5x0.1
    stands: hung
    light: {colour: "#d8f0ff", reach: 4}
    solids:
      - box 0.5 0.1 round 0.04 base 1.3 top 1.4 glow
  wall-screen:
    size: 0.8x0.14
    stands: hung
    light: {colour: "#60d0ff", reach: 2}
    solids:
      - prism -0.4 -0.07 0.4 -0.07 0.34 0.08 -0.34 0.08 base 0.7 top 1.2 slate plan
      - box 0.56 0.07 inlay glow at 0 0.03 plan
      - box 0.8 0.5 upright deep 0.06 base 0.7 slate at 0 -0.04
      - box 0.7 0.4 upright base 0.75 glow at 0 -0.01
      - line -0.28 0 -0.12 0.18 0.04 0.06 0.28 0.24 upright base 0.83 at 0 -0.01
  conduit:
    size: 1.4x0.18
    stands: hung
    solids:
      - box 1.4 0.07 base 1.1 top 1.17 metal at 0 -0.04 times 2 0 0.08 axle-x
      - box 0.08 0.19 base 1.08 top 1.2 slate at 0.48 0 mirror
  extinguisher:
    size: 0.22
    stands: hung
    solids:
      - turned 0.09 0.4 0.09 0.7 0.03 0.78 flame
      - line 0 0 0.12 0.02 0.12 0.11 thick 0.03 iron
  floor-vent:
    size: 0.56x0.36
    solids:
      - box 0.56 0.36 round 0.04 top 0.004 metal
      - line -0.18 -0.11 -0.18 0.11 times 4 0.12 0
  oil-stain:
    size: 0.6x0.44
    stands: floor
    solids:
      - rock 0.52 0.4 smooth top 0.002 metal edgeless
      - oval 0.1 top 0.002 edgeless at 0.27 0.1 ring 2 jitter 0.04
  drag-marks:
    size: 0.9x0.5
    stands: floor
    solids:
      - line -0.45 -0.1 0 -0.25 0.45 -0.2 smooth thick 0.05 slate top 0.002 times 2 0 0.34
  loose-cable:
    size: 0.86x0.36
    stands: floor
    solids:
      - line -0.4 0.1 -0.2 -0.25 0.02 0.25 0.2 -0.12 0.34 -0.02 smooth thick 0.04 slate top 0.03
      - box 0.12 0.09 top 0.05 gold at 0.37 0 turn 30
  toolbox:
    size: 0.42x0.24
    underfoot: yes
    solids:
      - box 0.42 0.24 round 0.03 top 0.18 gold
      - line -0.1 0 0.1 0 thick 0.045 iron
  spanner:
    size: 0.4x0.14
    stands: floor
    solids:
      - prism -0.2 -0.025 0.08 -0.025 0.12 -0.075 0.2 -0.06 0.13 0 0.2 0.06 0.12 0.075 0.08 0.025
        -0.2 0.025 top 0.02 metal
  data-slate:
    size: 0.18x0.24
    stands: floor
    solids:
      - box 0.18 0.24 round 0.03 top 0.02 glow
  meal-tray:
    size: 0.28x0.2
    stands: floor
    solids:
      - box 0.28 0.2 round 0.04 top 0.02 metal
      - oval 0.11 inlay clay at -0.04 0
  kit-bag:
    size: 0.5x0.26
    underfoot: yes
    solids:
      - box 0.5 0.26 round 0.12 top 0.22 cloth axle-x hoops 2
      - line 0.1 -0.13 0.1 0.13 mirror plan
  space-helmet:
    size: 0.3
    underfoot: yes
    solids:
      - oval 0.3 top 0.26 linen ball
      - oval 0.22 0.13 inlay gold at 0 0.07 plan
      - oval 0.19 0.13 upright base 0.08 gold at 0 0.1
  cleaning-robot:
    size: 0.36
    stands: floor
    underfoot: yes
    solids:
      - turned 0.18 0 0.18 0.1 0.11 0.13 metal
      - oval 0.09 inlay glow at 0 0.1
  hover-drone:
    size: 0.56
    stands: floor
    underfoot: yes
    solids:
      - oval 0.24 base 0.9 top 0.93 glass at 0.16 0.16 ring 4
      - box 0.22 0.26 round 0.08 base 0.85 top 1 gold ball
  waste-bin:
    size: 0.3
    stands: corner
    solids:
      - box 0.3 0.3 round 0.08 top 0.4 slate taper 1.15 hoops 1
      - line -0.08 0 0.08 0

groups:
  manned-console:
    size: 1-2x1
    pieces:
      - console at 0 0.33 span 0.14
      - swivel-seat every 0.9 at 0 0.74 turn 180 vary 25 dressing
  console-bank:
    size: 1-3x1
    pieces:
      - console at 0 0.33 span 0.14
  flight-station:
    size: 2x1
    pieces:
      - curved-console at 0 0.45
      - swivel-seat at 0 0.76 turn 180 vary 20 dressing
  steel-desk-and-seat:
    size: 1x1
    pieces:
      - steel-desk at 0 0.34
      - swivel-seat at 0 0.74 turn 180 vary 25 dressing
  locker-bank:
    size: 1-3x1
    pieces:
      - steel-locker at 0 0.31 span 0.14
  parts-shelving:
    size: 1-3x1
    pieces:
      - parts-shelf at 0 0.3 span 0.16
  couch-by-wall:
    size: 1-2x1
    pieces:
      - couch at 0 0.36 span 0.12
  steel-bench-by-wall:
    size: 1-2x1
    pieces:
      - steel-bench at 0 0.27 span 0.2
  lockbox-row:
    size: 1-3x1
    pieces:
      - lockbox every 0.8 at 0 0.37 vary 5
  service-counter:
    size: 2-3x2
    pieces:
      - steel-counter at 0 1.4 span 0.3
      - parts-shelf at 0 0.3 span 0.2
      - swivel-seat at 0.2 0.88 vary 25 dressing
