# What is found all over a ship or a station: consoles, seats, lockers and litter.
props:
  console:
    size: 0.9x0.46
    stretches: width
    light: {colour: "#60d0ff", reach: 2}
    solids:
      - box 0.9 0.46 round 0.06 top 0.55 metal plan inked
      - box 0.31 0.17 inlay glow at 0 -0.08 every 0.39 inked
      - box 0.25 0.05 inlay iron edgeless at 0 0.12 every 0.39 inked
      - box 0.78 0.3 top 0.43 slate at 0 -0.06 side
      - box 0.9 0.46 round 0.06 base 0.43 top 0.55 metal side
      - box 0.37 0.3 upright deep 0.05 base 0.55 at 0 -0.2 every 0.39
      - box 0.3 0.22 upright base 0.59 glow at 0 -0.175 every 0.39
      - box 0.9 0.46 round 0.06 top 0.55 iron bright 0.8 painted
      - box 0.8 0.035 inlay cloth bright 1.15 edgeless at 0 0.2 painted
      - box 0.34 0.21 round 0.02 inlay hollow at 0 -0.09 every 0.39 painted
      - box 0.3 0.17 inlay glow bright 0.75 edgeless at 0 -0.09 every 0.39 painted
      - line -0.12 0.03 -0.06 0.03 -0.03 -0.05 0.02 0.05 0.05 -0.01 0.12 -0.01 thick 0.015 linen
        bright 1.3 edgeless top 0.55 at 0 -0.09 every 0.39 chance 65 painted
      - box 0.17 0.09 inlay metal at -0.065 0.1 every 0.39 painted
      - line -0.14 0.1 0.01 0.1 every 0.39 painted
      - oval 0.055 inlay clay bright 1.6 edgeless at 0.07 0.1 every 0.39 painted
      - oval 0.055 inlay plant bright 1.9 edgeless at 0.14 0.1 every 0.39 painted
      - scuffs at 0 0.14 scale 0.4 every 0.39 painted
      - box 0.07 0.07 top 0.56 gold bright 1.1 at 0.15 -0.01 turn 14 every 0.39 chance 30 painted
  curved-console:
    size: 1.5x0.7
    symbol: console
    light: {colour: "#60d0ff", reach: 2.4}
    solids:
      - prism -0.42 -0.35 0.42 -0.35 0.75 0.1 0.48 0.35 0.25 0.04 -0.25 0.04 -0.48 0.35 -0.75 0.1
        top 0.55 metal inked
      - box 0.5 0.17 inlay glow at 0 -0.19 inked
      - box 0.32 0.16 inlay at 0.49 0.02 turn 54 mirror inked
      - box 0.34 0.04 inlay iron edgeless at 0 -0.03 inked
      - box 0.6 0.32 upright deep 0.05 base 0.55 metal at 0 -0.31
      - box 0.52 0.24 upright base 0.59 glow at 0 -0.285
      - box 0.42 0.24 upright deep 0.05 base 0.55 metal at 0.56 -0.1 turn 54 mirror
      - box 0.34 0.16 upright base 0.59 glow at 0.54 -0.085 turn 54 mirror
      - prism -0.42 -0.35 0.42 -0.35 0.75 0.1 0.48 0.35 0.25 0.04 -0.25 0.04 -0.48 0.35 -0.75 0.1
        top 0.55 iron bright 0.8 painted
      - box 0.5 0.17 inlay at 0 -0.19 glow bright 0.75 painted
      - box 0.32 0.16 inlay clay bright 1.5 at 0.49 0.02 turn 54 painted
      - box 0.32 0.16 inlay plant bright 1.6 at -0.49 0.02 turn -54 painted
      - line -0.2 -0.17 -0.1 -0.17 -0.05 -0.25 0.03 -0.13 0.08 -0.2 0.2 -0.2 thick 0.015 linen
        bright 1.3 edgeless top 0.55 painted
      - line 0.44 -0.08 0.55 0.07 times 2 -0.035 0.03 mirror painted
      - box 0.06 0.06 base 0.55 top 0.57 cloth bright 1.3 at -0.18 -0.03 times 5 0.09 0 chance 90
        painted
      - line -0.72 0.09 -0.41 -0.33 0.41 -0.33 0.72 0.09 thick 0.035 cloth top 0.55 painted
  machine:
    size: 0.86
    solids:
      - box 0.86 0.8 round 0.08 top 0.7 metal inked
      - turned 0.25 0.7 0.25 0.85 0.12 0.9 slate at -0.12 -0.08 inked
      - box 0.14 0.04 inlay iron edgeless top 0.7 at 0.28 -0.26 times 4 0 0.1 inked
      - box 0.34 0.1 inlay glow at -0.12 0.29 inked
      - oval 0.11 inlay gold at 0.27 0.27 inked
      - box 0.34 0.36 upright base 0.14 slate at -0.14 0.4
      - line -0.12 0 0.12 0 upright base 0.32 at -0.14 0.4
      - oval 0.18 upright base 0.4 linen at 0.22 0.4
      - box 0.44 0.06 upright base 0.2 slate at 0.43 0 turn -90 mirror
      - box 0.44 0.06 upright base 0.34 at 0.43 0 turn -90 mirror
      - box 0.86 0.8 round 0.08 top 0.7 cloth bright 0.65 painted
      - box 0.2 0.44 inlay iron at 0.28 -0.11 painted
      - box 0.14 0.035 inlay metal edgeless at 0.28 -0.26 times 4 0 0.1 painted
      - turned 0.25 0.7 0.25 0.85 0.12 0.9 at -0.12 -0.08 metal painted
      - oval 0.04 inlay iron at -0.12 -0.27 times 2 0 0.38 painted
      - box 0.38 0.13 inlay hollow at -0.12 0.29 painted
      - box 0.06 0.07 inlay plant bright 1.9 edgeless at -0.24 0.29 times 4 0.08 0 chance 80 painted
      - oval 0.12 inlay velvet bright 1.6 at 0.27 0.27 painted
      - scuffs scale 1.4 painted
      - line 0.3 -0.36 0.48 -0.3 0.47 0.1 0.4 0.2 smooth thick 0.04 iron bright 0.7 top 0.5 painted
      - readout base 0.7 at -0.14 0.29 painted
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
      - oval 0.36 top 0.3 cloth at 0 0.02 plan inked
      - prism -0.21 0 -0.16 -0.16 0 -0.22 0.16 -0.16 0.21 0 0.11 -0.1 -0.11 -0.1 top 0.6 metal plan
        inked
      - turned 0.16 0 0.035 0.05 0.035 0.23 slate side
      - oval 0.38 base 0.23 top 0.31 cloth at 0 0.02 side
      - box 0.36 0.36 round 0.1 upright deep 0.07 base 0.31 at 0 -0.17
      - line 0 0 0 0.21 thick 0.035 iron top 0.05 ring 5 painted
      - box 0.31 0.31 round 0.1 top 0.3 cloth at 0 0.02 painted
      - box 0.11 0.26 round 0.04 inlay cloth bright 1.25 edgeless at 0 0.03 painted
      - box 0.06 0.22 round 0.03 base 0.3 top 0.4 iron at 0.18 0.02 mirror painted
      - line -0.15 -0.13 0 -0.2 0.15 -0.13 smooth thick 0.09 cloth bright 0.7 top 0.6 painted
  bolted-stool:
    size: 0.28
    symbol: chair
    solids:
      - turned 0.05 0 0.05 0.3 0.14 0.3 0.14 0.36 cloth inked
      - oval 0.29 top 0.33 metal bright 1.15 painted
      - oval 0.22 base 0.33 top 0.37 cloth bright 1.1 dome painted
      - oval 0.04 inlay cloth bright 0.6 edgeless painted
  couch:
    size: 0.9x0.5
    symbol: bench
    stretches: width
    solids:
      - box 0.9 0.5 round 0.12 top 0.45 metal plan inked
      - box 0.37 0.34 round 0.06 base 0.25 top 0.32 cloth at 0 0.07 every 0.39 inked
      - box 0.9 0.5 round 0.06 top 0.25 metal side
      - box 0.9 0.12 round 0.05 base 0.25 top 0.58 cloth at 0 -0.19 side
      - box 0.06 0.36 base 0.25 top 0.42 metal at 0.42 0.06 mirror side
      - box 0.9 0.5 round 0.08 top 0.3 iron painted
      - box 0.37 0.34 round 0.06 base 0.25 top 0.32 at 0 0.07 every 0.39 cloth bright 0.85 painted
      - box 0.38 0.14 round 0.05 base 0.3 top 0.58 cloth bright 0.75 at 0 -0.16 every 0.39 painted
      - box 0.07 0.44 round 0.03 base 0.3 top 0.42 metal bright 0.8 at 0.415 0.01 mirror painted
      - box 0.18 0.16 round 0.04 base 0.32 top 0.4 cloth dye 1 bright 1.15 at 0 -0.02 turn 25 every
        0.39 chance 35 jitter 0.04 painted
  steel-bench:
    size: 0.9x0.28
    symbol: bench
    stretches: width
    solids:
      - box 0.9 0.28 round 0.1 top 0.3 metal legs inked
      - box 0.7 0.12 round 0.05 inlay cloth inked
      - box 0.9 0.28 round 0.05 top 0.3 metal bright 0.6 painted
      - box 0.36 0.21 round 0.04 base 0.3 top 0.34 cloth bright 0.75 every 0.38 painted
  steel-table:
    size: 0.9x0.62
    symbol: table
    stretches: both
    solids:
      - box 0.9 0.62 round 0.14 top 0.5 linen legs inked
      - box 0.76 0.48 round 0.08 inlay inked
      - box 0.9 0.62 round 0.08 top 0.5 metal bright 0.6 painted
      - box 0.8 0.52 round 0.05 inlay metal bright 0.95 painted
      - box 0.74 0.035 inlay cloth bright 0.8 edgeless at 0 0.22 ring 2 painted
      - box 0.001 0.52 inlay iron painted
      - oval 0.03 inlay iron edgeless at 0.36 0.16 mirror ring 2 painted
      - scuffs scale 0.8 every 0.45 painted
  steel-desk:
    size: 0.86x0.46
    symbol: desk
    stretches: width
    light: {colour: "#70e0c0", reach: 1.2}
    solids:
      - box 0.86 0.46 round 0.08 top 0.5 linen plan inked
      - box 0.36 0.1 base 0.5 top 0.75 glow at 0 -0.11 plan inked
      - box 0.28 0.07 inlay iron edgeless top 0.5 at 0 0.09 inked
      - oval 0.1 base 0.5 top 0.58 clay at 0.3 0.04 chance 70 jitter 0.03 inked
      - box 0.07 0.4 top 0.44 metal at 0.36 0 mirror side
      - box 0.86 0.46 round 0.08 base 0.44 top 0.5 linen side
      - box 0.42 0.3 upright deep 0.05 base 0.5 metal at 0 -0.13
      - box 0.34 0.21 upright base 0.55 glow at 0 -0.105
      - box 0.86 0.46 round 0.08 top 0.5 linen bright 0.9 painted
      - box 0.5 0.36 round 0.03 inlay cloth bright 0.75 painted
      - box 0.42 0.14 round 0.02 base 0.5 top 0.75 iron at 0 -0.11 painted
      - box 0.36 0.09 inlay glow edgeless at 0 -0.1 painted
      - box 0.3 0.1 inlay iron at 0 0.09 painted
      - box 0.035 0.05 inlay metal edgeless at -0.1 0.09 times 5 0.05 0 painted
      - box 0.12 0.17 base 0.5 top 0.52 gold at -0.33 0.02 turn -12 chance 70 painted
      - oval 0.1 base 0.5 top 0.58 cloth dye 1 at 0.33 0.04 painted
      - oval 0.06 inlay hollow at 0.33 0.04 painted
  steel-counter:
    size: 1.7x0.44
    symbol: counter
    stretches: width
    light: {colour: "#ffb868", reach: 2.4}
    solids:
      - box 1.7 0.44 round 0.14 top 0.7 linen plan inked
      - box 1.44 0.06 inlay glow at 0 0.12 inked
      - oval 0.11 base 0.7 top 0.8 clay at 0 -0.05 every 0.42 chance 60 jitter 0.04 inked
      - box 1.6 0.34 round 0.1 top 0.62 metal side
      - box 1.36 0.1 upright base 0.3 glow at 0 0.17
      - box 1.7 0.44 round 0.14 base 0.62 top 0.7 linen side
      - box 1.7 0.44 round 0.08 top 0.7 iron painted
      - box 1.6 0.28 round 0.04 inlay metal bright 0.9 at 0 -0.04 painted
      - box 0.001 0.28 inlay iron at 0.2 -0.04 every 0.5 painted
      - box 1.44 0.035 inlay glow edgeless at 0 0.16 painted
      - scuffs at 0 -0.04 scale 0.55 every 0.5 painted
      - oval 0.11 base 0.7 top 0.8 cloth at 0 -0.02 every 0.42 chance 70 jitter 0.04 painted
      - turned 0.055 0.7 0.055 0.85 0.025 0.95 glass at 0.16 -0.08 every 0.45 chance 65 jitter 0.04
        painted
      - readout base 0.7 at -0.66 -0.05 painted
  steel-locker:
    size: 0.8x0.4
    symbol: locker
    stretches: width
    solids:
      - box 0.34 0.4 top 1.2 metal every 0.34 inked
      - line -0.08 0.04 0.08 0.04 times 2 0 0.07 every 0.34 plan inked
      - box 0.26 1.04 upright base 0.08 metal at 0 0.2 every 0.34
      - box 0.16 0.12 upright base 0.9 slate at 0 0.2 every 0.34
      - box 0.05 0.14 upright base 0.54 gold at 0.07 0.2 every 0.34
      - box 0.34 0.4 top 1.2 iron every 0.34 painted
      - box 0.28 0.33 round 0.02 inlay cloth dye 1 bright 0.72 every 0.34 painted
      - box 0.18 0.025 inlay hollow edgeless at 0 -0.1 times 3 0 0.055 every 0.34 painted
      - box 0.1 0.06 inlay linen at -0.05 0.09 every 0.34 chance 80 painted
      - box 0.09 0.04 base 1.2 top 1.22 metal bright 1.3 at 0.07 0.19 every 0.34 painted
      - scuffs scale 0.55 every 0.34 painted
  parts-shelf:
    size: 0.84x0.38
    symbol: shelves
    stretches: width
    solids:
      - box 0.84 0.38 top 1 metal inked
      - box 0.19 0.24 base 1 top 1.12 timber every 0.24 chance 65 jitter 0.015 inked
      - oval 0.17 base 1 top 1.15 glass every 0.36 chance 35 jitter 0.03 inked
      - box 0.74 0.36 upright base 0.1 slate at 0 0.19
      - box 0.74 0.36 upright base 0.55 at 0 0.19
      - box 0.19 0.24 upright base 0.1 timber at 0 0.19 every 0.24 chance 80
      - box 0.17 0.18 upright base 0.55 gold at 0 0.19 every 0.24 chance 70
      - box 0.84 0.38 top 1 metal painted
      - box 0.76 0.3 inlay iron bright 0.7 painted
      - box 0.19 0.15 round 0.02 base 1 top 1.12 cloth at 0 -0.06 every 0.24 chance 88 jitter 0.015
        painted
      - box 0.1 0.09 base 1 top 1.08 linen at -0.04 0.09 every 0.24 chance 55 jitter 0.02 painted
      - oval 0.1 base 1 top 1.15 gold at 0.06 0.09 every 0.24 chance 45 jitter 0.02 painted
      - turned 0.07 1 0.07 1.1 0.035 1.15 glass every 0.36 chance 35 jitter 0.04 painted
  lockbox:
    size: 0.68x0.46
    symbol: chest
    solids:
      - box 0.68 0.46 round 0.08 top 0.36 slate hoops 1
      - box 0.5 0.28 round 0.04 inlay metal
      - box 0.18 0.12 inlay gold at 0 0.16 plan
      - box 0.16 0.14 upright base 0.12 gold at 0 0.23
      - box 0.08 0.46 inlay cloth at 0.2 0 mirror painted
      - oval 0.06 inlay plant bright 1.9 at 0 0.16 painted
      - scuffs scale 0.8 painted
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
      - box 0.13 0.13 round 0.03 inlay gold at 0.27 0.25 mirror painted
      - box 0.13 0.13 round 0.03 inlay gold at 0.27 -0.25 mirror painted
      - box 0.16 0.05 inlay plant bright 1.9 at 0 0.285 painted
      - scuffs scale 1.2 painted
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
      - box 0.09 0.08 base 1.2 top 1.22 cloth bright 1.2 at -0.21 0.03 times 3 0.13 0 chance 90
        painted
      - box 0.09 0.08 base 1.2 top 1.22 cloth bright 1.2 at -0.21 0.14 times 3 0.13 0 chance 90
        painted
      - line -0.3 -0.13 -0.12 -0.22 0.1 -0.1 0.3 -0.18 smooth thick 0.04 linen edgeless top 1.2
        painted
      - scuffs scale 0.8 painted
  planter:
    size: 0.66
    symbol: plant
    solids:
      - box 0.56 0.56 round 0.14 top 0.3 metal inked
      - prism 0 0 0.11 -0.18 0 -0.37 -0.11 -0.18 base 0.3 top 0.7 plant ring 6 plan inked
      - oval 0.44 inlay top 0.3 earth side
      - prism 0.02 0 0.06 0.34 0.32 0.5 0.22 0.2 upright base 0.3 plant turn 15 ring 5
      - oval 0.18 base 0.3 top 0.98 ball side
      - box 0.56 0.56 round 0.14 top 0.3 linen painted
      - box 0.44 0.44 round 0.1 inlay earth bright 0.7 painted
      - prism 0 0 0.09 -0.2 0 -0.39 -0.09 -0.2 base 0.3 top 0.7 plant ring 7 painted
      - prism 0 0 0.06 -0.14 0 -0.27 -0.06 -0.14 base 0.4 top 0.8 plant bright 1.4 turn 25 ring 5
        painted
      - oval 0.08 base 0.8 top 0.9 cloth bright 1.3 at 0.08 0 ring 3 jitter 0.04 chance 80 painted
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
      - box 0.3 0.05 inlay iron at 0 -0.18 painted
      - oval 0.13 base 0.7 top 0.8 cloth at 0.22 -0.02 mirror painted
  hazard-stripe:
    size: 0.9x0.14
    stretches: width
    solids:
      - box 0.9 0.14 top 0.003 gold edgeless inked
      - prism -0.02 -0.07 0.09 -0.07 0.02 0.07 -0.09 0.07 inlay iron edgeless every 0.24 inked
      - box 0.9 0.15 top 0.003 gold bright 1.1 painted
      - prism -0.01 -0.07 0.08 -0.07 0.01 0.07 -0.08 0.07 inlay iron bright 0.45 edgeless every 0.17
        painted
      - rock 0.16 0.1 smooth top 0.003 slate edgeless every 0.3 jitter 0.04 chance 55 painted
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
      - prism -0.4 -0.07 0.4 -0.07 0.34 0.08 -0.34 0.08 base 0.7 top 1.2 slate plan inked
      - box 0.56 0.07 inlay glow at 0 0.03 plan inked
      - box 0.8 0.5 upright deep 0.06 base 0.7 slate at 0 -0.04
      - box 0.7 0.4 upright base 0.75 glow at 0 -0.01
      - line -0.28 0 -0.12 0.18 0.04 0.06 0.28 0.24 upright base 0.83 at 0 -0.01
      - prism -0.4 -0.07 0.4 -0.07 0.37 0.14 -0.37 0.14 base 0.7 top 1.2 iron bright 0.6 painted
      - box 0.42 0.13 inlay glow bright 0.8 edgeless at -0.11 0.04 painted
      - box 0.18 0.05 inlay clay bright 1.6 edgeless at 0.23 0 painted
      - box 0.18 0.05 inlay plant bright 1.8 edgeless at 0.23 0.08 painted
      - line -0.29 0.07 -0.18 0.01 -0.08 0.07 0.06 0 thick 0.015 linen bright 1.3 edgeless top 1.2
        painted
  warm-wall-light:
    size: 0.5x0.1
    stands: hung
    light: {colour: "#ffc078", reach: 4}
    solids: [wall-light]
  warning-beacon:
    size: 0.3x0.24
    stands: hung
    light: {colour: "#ff9030", reach: 3.4}
    solids:
      - box 0.3 0.1 base 1.1 top 1.3 slate at 0 -0.07
      - oval 0.2 base 1.1 top 1.3 glow ball at 0 0.02
  status-sign:
    size: 0.5x0.14
    stands: hung
    light: {colour: "#60ff90", reach: 2.6}
    solids:
      - box 0.5 0.14 base 1.1 top 1.3 slate
      - box 0.1 0.08 inlay glow edgeless at -0.14 0 times 3 0.14 0
  neon-sign:
    size: 0.8x0.16
    stands: hung
    light: {colour: "#ff60c0", reach: 3.4}
    solids:
      - box 0.8 0.16 base 1 top 1.3 slate bright 0.5
      - line -0.34 0.04 -0.2 -0.04 -0.07 0.04 0.07 -0.04 0.2 0.04 0.34 -0.04 thick 0.045 glow
        edgeless top 1.3
  stowage-bay:
    size: 1.9
    stands: floor
    stretches: both
    solids:
      - box 1.9 1.9 top 0.003 stone inked
      - box 1.9 1.9 top 0.003 gold painted
      - prism -0.02 -0.05 0.09 -0.05 0.02 0.05 -0.09 0.05 inlay iron bright 0.45 edgeless at -0.72
        0.9 times 7 0.24 0 ring 4 painted
      - box 1.7 1.7 inlay iron edgeless painted
      - deck-grime at 0.2 0.4 jitter 0.2 painted
      - scuffs at 0.7 0.85 ring 4 jitter 0.08 painted
  deck-ring:
    size: 2.9
    stands: centre
    solids:
      - oval 2.9 top 0.003 stone inked
      - oval 2.9 top 0.003 linen bright 0.85 painted
      - oval 2.8 inlay cloth bright 0.6 edgeless painted
      - box 0.06 0.16 inlay linen bright 0.85 edgeless at 0 -1.33 ring 12 painted
      - oval 2.44 inlay iron edgeless painted
      - line 0 -0.5 0 -1.22 ring 12 painted
      - scuffs at 0 -1.25 scale 0.8 ring 5 jitter 0.08 painted
  hazard-ring:
    size: 2.9
    stands: centre
    solids:
      - oval 2.9 top 0.003 stone inked
      - oval 2.9 top 0.003 gold painted
      - prism -0.03 -1.44 0.13 -1.44 0.03 -1.28 -0.12 -1.28 inlay iron bright 0.45 edgeless ring 26
        painted
      - oval 2.56 inlay iron edgeless painted
      - scuffs at 0 -1.34 ring 9 jitter 0.05 painted
  deck-mat:
    size: 1.7
    stands: floor
    stretches: both
    solids:
      - box 1.7 1.7 round 0.3 top 0.004 stone inked
      - box 1.7 1.7 round 0.3 top 0.004 iron bright 0.9 painted
      - box 1.58 1.58 round 0.25 inlay cloth dye 1 edgeless painted
      - box 1.48 1.48 round 0.2 inlay iron bright 1.25 edgeless painted
      - box 0.5 0.07 inlay linen bright 0.9 edgeless at 0 0.765 ring 4 painted
      - oval 0.9 inlay glass bright 0.8 edgeless painted
      - oval 0.84 inlay iron edgeless painted
  conduit:
    size: 1.4x0.18
    stands: hung
    solids:
      - box 1.4 0.07 base 1.1 top 1.17 metal at 0 -0.04 times 2 0 0.08 axle-x inked
      - box 0.08 0.19 base 1.08 top 1.2 slate at 0.48 0 mirror inked
      - line -0.68 -0.045 0.68 -0.045 thick 0.06 clay top 1.17 painted
      - line -0.68 0.045 0.68 0.045 thick 0.06 metal bright 0.7 top 1.17 painted
      - box 0.08 0.19 base 1.08 top 1.2 at 0.48 0 mirror metal painted
      - box 0.22 0.2 round 0.03 base 1.1 top 1.25 iron painted
      - oval 0.06 inlay plant bright 1.9 painted
      - box 0.16 0.22 round 0.03 base 1.08 top 1.22 metal bright 0.6 at 0.63 0 mirror painted
      - oval 0.05 inlay iron bright 0.5 at 0.63 0 mirror painted
  extinguisher:
    size: 0.22
    stands: hung
    solids:
      - turned 0.09 0.4 0.09 0.7 0.03 0.78 flame inked
      - line 0 0 0.12 0.02 0.12 0.11 thick 0.03 iron inked
      - box 0.24 0.07 base 0.4 top 0.7 linen at 0 -0.08 painted
      - turned 0.1 0.4 0.1 0.7 0.06 0.78 velvet bright 1.6 painted
      - line 0 0 0.12 0.02 0.12 0.11 thick 0.03 iron painted
      - oval 0.06 base 0.78 top 0.82 metal bright 1.3 painted
  floor-vent:
    size: 0.56x0.36
    solids:
      - box 0.56 0.36 round 0.04 top 0.004 metal
      - line -0.18 -0.11 -0.18 0.11 times 4 0.12 0 inked
      - box 0.05 0.26 inlay hollow at -0.2 0 times 5 0.1 0 painted
  oil-stain:
    size: 0.6x0.44
    stands: floor
    solids:
      - rock 0.52 0.4 smooth top 0.002 metal edgeless inked
      - oval 0.1 top 0.002 edgeless at 0.27 0.1 ring 2 jitter 0.04 inked
      - rock 0.52 0.4 smooth top 0.002 edgeless hollow painted
      - rock 0.34 0.24 smooth top 0.002 hollow edgeless jitter 0.04 painted
      - oval 0.1 top 0.002 edgeless at 0.27 0.1 ring 2 jitter 0.04 hollow painted
      - line -0.12 0.02 -0.04 -0.08 0.1 -0.05 smooth thick 0.02 glass bright 0.6 edgeless top 0.002
        painted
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
        inked
      - box 0.12 0.09 top 0.05 gold at 0.37 0 turn 30 inked
      - line -0.4 0.1 -0.2 -0.25 0.02 0.25 0.2 -0.12 0.34 -0.02 smooth thick 0.04 top 0.03 cloth
        painted
      - box 0.12 0.09 top 0.05 at 0.37 0 turn 30 metal painted
      - box 0.1 0.07 top 0.05 iron at -0.4 0.1 turn -55 painted
  toolbox:
    size: 0.42x0.24
    underfoot: yes
    solids:
      - box 0.42 0.24 round 0.03 top 0.18 gold inked
      - line -0.1 0 0.1 0 thick 0.045 iron inked
      - box 0.42 0.24 round 0.03 top 0.18 velvet bright 1.5 painted
      - line -0.2 0 0.2 0 painted
      - box 0.05 0.07 inlay metal at 0.12 0.09 mirror painted
      - line -0.09 0 0.09 0 thick 0.04 metal top 0.2 painted
      - scuffs scale 0.55 painted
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
      - box 0.18 0.24 round 0.03 top 0.02 glow inked
      - box 0.18 0.24 round 0.03 top 0.02 iron bright 0.7 painted
      - box 0.13 0.17 inlay glow edgeless at 0 -0.01 painted
      - box 0.08 0.015 inlay linen bright 1.3 edgeless at 0 -0.06 times 3 0 0.045 painted
  meal-tray:
    size: 0.28x0.2
    stands: floor
    solids:
      - box 0.28 0.2 round 0.04 top 0.02 metal inked
      - oval 0.11 inlay clay at -0.04 0 inked
      - box 0.28 0.2 round 0.04 top 0.02 cloth dye 1 painted
      - oval 0.14 inlay linen at -0.05 0 painted
      - oval 0.09 inlay clay bright 1.2 at -0.05 0 painted
      - box 0.07 0.06 inlay plant bright 1.4 at 0.08 -0.04 painted
      - box 0.07 0.06 inlay gold at 0.08 0.04 painted
  kit-bag:
    size: 0.5x0.26
    underfoot: yes
    solids:
      - box 0.5 0.26 round 0.12 top 0.22 cloth axle-x hoops 2
      - line 0.1 -0.13 0.1 0.13 mirror plan inked
      - box 0.04 0.26 inlay iron at 0.12 0 mirror painted
      - line -0.2 0 0.2 0 thick 0.015 linen top 0.22 painted
      - line -0.12 0.03 0 0.2 0.12 0.03 smooth thick 0.025 iron top 0.24 painted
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
      - line -0.13 -0.05 0 -0.17 0.13 -0.05 smooth thick 0.05 cloth top 0.13 painted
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
      - box 0.3 0.3 round 0.08 top 0.4 slate taper 1.15 hoops 1 inked
      - line -0.08 0 0.08 0 inked
      - box 0.3 0.3 round 0.08 top 0.4 taper 1.15 hoops 1 cloth dye 2 bright 0.8 painted
      - box 0.2 0.2 round 0.05 inlay hollow painted
      - rock 0.1 base 0.3 top 0.4 linen at 0.04 0 ring 2 jitter 0.03 painted
  amber-wall-light:
    size: 0.5x0.1
    stands: hung
    light: {colour: "#ff9c48", reach: 4}
    solids:
      - wall-light
  mint-wall-light:
    size: 0.5x0.1
    stands: hung
    light: {colour: "#70ffc0", reach: 4}
    solids:
      - wall-light
  violet-wall-light:
    size: 0.5x0.1
    stands: hung
    light: {colour: "#b078ff", reach: 4}
    solids:
      - wall-light
  red-wall-light:
    size: 0.5x0.1
    stands: hung
    light: {colour: "#ff5848", reach: 4}
    solids:
      - wall-light
  floor-lamp:
    size: 0.36
    stands: floor
    light: {colour: "#ffb060", reach: 3.2}
    solids:
      - turned 0.12 0 0.025 0.05 0.025 0.8 iron
      - oval 0.36 base 0.8 top 1 gold taper 0.7
      - oval 0.25 inlay glow
  table-lamp:
    size: 0.18
    light: {colour: "#ffac58", reach: 2.2}
    solids:
      - oval 0.18 top 0.04 gold
      - oval 0.13 base 0.04 top 0.2 glow dome
  work-lamp:
    size: 0.44
    stands: floor
    light: {colour: "#ffc470", reach: 3.4}
    solids:
      - line 0 0 0 0.23 thick 0.035 iron top 0.05 ring 3
      - oval 0.06 top 0.7 iron
      - box 0.36 0.2 round 0.04 base 0.7 top 0.9 gold
      - box 0.28 0.1 inlay glow at 0 0.03
  crew-rug:
    size: 1.8x1.3
    stands: floor
    stretches: both
    solids:
      - box 1.8 1.3 top 0.004 stone inked
      - box 1.8 1.3 round 0.1 top 0.004 cloth dye 1 bright 0.4 painted
      - box 1.66 1.16 round 0.06 inlay cloth dye 1 bright 0.62 edgeless painted
      - box 1.66 0.07 inlay linen bright 0.65 edgeless at 0 0.47 ring 2 painted
      - box 1.66 0.035 inlay cloth bright 0.8 edgeless at 0 0.38 ring 2 painted
      - prism -0.08 0 0 -0.11 0.08 0 0 0.11 inlay cloth dye 1 bright 0.85 edgeless every 0.2 painted
      - box 0.012 1.16 inlay cloth dye 1 bright 0.5 edgeless every 0.1 painted
  plank-deck:
    size: 2.8
    stands: floor
    stretches: both
    solids:
      - box 2.8 2.8 round 0.2 top 0.004 stone inked
      - box 2.8 2.8 round 0.2 top 0.004 gold bright 0.7 painted
      - box 2.68 2.68 round 0.15 inlay wood bright 0.8 painted
  lounge-table:
    size: 0.9x0.5
    symbol: table
    solids:
      - box 0.9 0.5 round 0.16 top 0.3 wood legs
      - box 0.16 0.22 base 0.3 top 0.33 cloth at -0.28 0 turn 15 chance 80
      - oval 0.16 base 0.3 top 0.32 linen at 0.28 0.04
      - oval 0.09 inlay clay at 0.28 0.04
  crew-trunk:
    size: 0.62x0.32
    symbol: chest
    solids:
      - box 0.62 0.32 round 0.05 top 0.28 cloth dye 2 bright 0.85
      - box 0.05 0.32 inlay metal at 0.2 0 mirror
      - box 0.16 0.1 inlay linen jitter 0.04 chance 80
      - scuffs scale 0.55 painted
  berth-screen:
    size: 0.9x0.22
    stretches: width
    light: {colour: "#ffb060", reach: 2.4}
    solids:
      - box 0.9 0.22 round 0.04 top 0.8 wood
      - box 0.2 0.08 round 0.03 base 0.8 top 0.84 glow every 0.95
      - box 0.06 0.15 base 0.8 top 0.92 cloth at 0.24 0 times 3 0.065 0 every 0.95 chance 75
      - rock 0.2 smooth base 0.8 top 0.98 plant at -0.3 0 every 0.95 chance 60
  scuffs:
    size: 0.5
    stands: floor
    solids:
      - rock 0.26 0.06 smooth top 0.003 iron bright 0.8 edgeless at 0.06 0.16 turn 12 jitter 0.05
        chance 80
      - rock 0.06 0.035 top 0.003 earth bright 0.8 edgeless at 0 -0.17 ring 6 jitter 0.06 chance 65
      - line -0.04 0 0.04 0.015 metal bright 1.3 edgeless top 0.003 at 0.04 0.14 ring 4 jitter 0.06
        chance 60
  readout:
    size: 0.22x0.15
    solids:
      - box 0.22 0.15 round 0.02 top 0.02 iron bright 0.5
      - box 0.17 0.1 inlay glow bright 0.75 edgeless
      - box 0.02 0.05 inlay linen bright 1.3 edgeless at -0.05 0.01 times 4 0.033 0 jitter 0.008
        chance 80
  pressure-dial:
    size: 0.14
    solids:
      - oval 0.14 top 0.02 gold bright 0.8
      - oval 0.1 inlay linen bright 1.15
      - line 0 0 0.025 -0.03 thick 0.012 velvet edgeless top 0.02
  deck-grime:
    size: 1.1x0.8
    stands: floor
    solids:
      - rock 0.5 0.07 smooth top 0.002 slate bright 0.9 edgeless at 0 -0.1 times 3 0.1 0.12 jitter
        0.1
      - rock 0.07 0.05 smooth top 0.002 iron bright 0.6 edgeless at 0.25 0 ring 10 jitter 0.2 chance
        70 painted
      - line -0.14 0 0.14 0.03 metal edgeless top 0.002 at 0 0.16 ring 3 jitter 0.14 painted
  service-panel:
    size: 1.1x0.3
    stands: hung
    light: {colour: "#60d0ff", reach: 1.4}
    solids:
      - line -0.5 -0.12 -0.46 0.1 -0.3 0.12 -0.15 0 smooth thick 0.04 clay top 0.75
      - line -0.4 -0.12 -0.34 0.04 -0.15 -0.05 smooth thick 0.035 iron top 0.75
      - box 0.2 0.1 base 0.7 top 0.9 iron at -0.44 -0.1
      - box 0.72 0.28 round 0.03 base 0.6 top 1.1 metal bright 0.65 at 0.16 -0.01
      - box 0.66 0.05 inlay gold bright 0.8 edgeless at 0.16 -0.11
      - box 0.025 0.14 inlay hollow edgeless at 0.26 0.03 times 4 0.055 0
      - readout base 1.1 at 0 0.03
      - oval 0.04 inlay plant bright 1.9 edgeless at 0.17 0 times 2 0 0.06
  crew-shelf:
    size: 1.1x0.3
    stands: hung
    solids:
      - box 1.1 0.28 round 0.04 base 0.8 top 0.86 metal bright 0.7
      - box 1.02 0.2 inlay iron bright 0.7
      - box 0.055 0.17 base 0.86 top 1.04 cloth at -0.44 0 times 6 0.06 0 chance 85
      - oval 0.11 base 0.86 top 0.96 linen at 0.02 0.02 chance 80
      - box 0.14 0.16 base 0.86 top 0.94 cloth at 0.18 0 turn 12 chance 80
      - rock 0.27 smooth base 0.86 top 1.1 plant bright 1.15 at 0.4 0.03 chance 75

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
