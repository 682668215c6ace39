# What the makers of a ruin set along its walls and floors, and what time and squatters have added.
props:
  wall-rib:
    size: 0.5x0.46
    symbol: rib
    stands: wall
    solids:
      - prism -0.25 -0.25 0.25 -0.25 0.1 -0.08 0.05 0.23 -0.05 0.23 -0.1 -0.08 top 1.8 metal plan
        bright 0.7
      - box 0.06 0.2 inlay glow edgeless at 0 -0.1 plan
      - prism -0.24 0 0.23 0 0.02 0.4 -0.04 1 0.04 1.5 0.23 1.8 -0.24 1.8 upright deep 0.2 metal
        turn 90
      - box 0.06 1.1 upright base 0.35 glow at 0.1 -0.14 turn -90 mirror
      - line 0.19 -0.22 0.07 -0.08 0.03 0.2 thick 0.02 gold top 1.8 mirror painted
  maker-pylon:
    size: 0.7
    light: {colour: "#80ffe0", reach: 2}
    solids:
      - prism 0 0.37 0.36 -0.3 -0.36 -0.3 top 1.5 slate plan bright 0.65
      - prism 0 0.14 0.16 -0.18 -0.16 -0.18 base 1.5 top 1.7 glow plan
      - prism 0 0.37 0.33 -0.2 -0.33 -0.2 top 1.25 taper 0.4 metal hoops 2 side
      - turned 0 1.34 0.15 1.54 0 1.82 glow at 0 0.08 side
      - line 0 0.3 0.29 -0.26 -0.29 -0.26 0 0.3 thick 0.025 gold top 1.5 painted
  ring-column:
    size: 0.94
    symbol: pillar
    solids:
      - turned 0.47 0 0.47 0.5 0.38 0.6 gold
      - line 0 -0.3 0 -0.47 ring 6 plan
      - turned 0.28 0.5 0.28 1.9 iron plan
      - turned 0.26 0.6 0.26 1.75 metal hoops 3 side
      - turned 0.27 1.75 0.38 1.82 0.38 1.9 gold side
      - oval 0.56 inlay iron side
  maker-column:
    size: 0.9
    symbol: pillar
    solids:
      - prism -0.14 0 -0.07 -0.47 0.07 -0.47 0.14 0 top 1.6 metal ring 6 plan
      - turned 0.28 0 0.28 1.9 iron plan
      - turned 0.44 0 0.42 0.12 0.26 0.45 0.2 0.85 metal side
      - turned 0.17 0.85 0.17 1.2 glow side
      - turned 0.21 1.2 0.26 1.55 0.38 1.82 0.38 1.9 metal side
      - oval 0.56 inlay iron side
  glass-trunk:
    size: 0.94
    symbol: pillar
    solids:
      - prism -0.12 0 0 -0.3 -0.14 -0.5 0.08 -0.36 0.24 -0.44 0.12 -0.24 0.14 0 base 1.4 top 1.9
        glass ring 5 plan
      - turned 0.24 0 0.24 1.9 0.12 1.9 plan
      - turned 0.32 0 0.17 0.25 0.12 1.2 0.17 1.5 0 1.95 glass side
      - prism 0.12 0 0.32 0.3 0.47 0.4 0.35 0.42 0.36 0.8 0.24 0.42 0.12 0.28 upright deep 0.05 base
        1.1 turn 10 ring 5
  twisted-strut:
    size: 0.86
    symbol: pillar
    solids:
      - box 0.8 0.8 top 0.5 metal
      - box 0.62 0.62 base 0.5 top 1.2 slate turn 22
      - box 0.44 0.44 base 1.2 top 1.9 iron turn 45 plan
      - box 0.44 0.44 base 1.2 top 1.9 metal turn 45 side
      - box 0.44 0.44 inlay iron turn 45 side
  fluid-column:
    size: 0.86
    stands: floor
    light: {colour: "#60c0ff", reach: 2}
    solids:
      - turned 0.43 0 0.43 0.08 slate
      - rock 0.8 smooth base 0.08 top 1.9 water plan
      - line 0 0 0.1 -0.1 0 -0.22 -0.24 -0.05 -0.08 0.22 0.2 0.12 smooth plan
      - turned 0.38 0.08 0.22 0.3 0.3 0.65 0.2 1 0.3 1.35 0.22 1.65 0.34 1.88 water side
      - line 0 0.14 0.14 0.14 0.14 -0.14 -0.14 -0.14 -0.14 0.1 0 0.1 smooth top 1.88 side
  chrysalis:
    size: 0.68x0.92
    symbol: pod
    solids:
      - prism 0 -0.46 0.34 -0.26 0.28 0.24 0 0.46 -0.28 0.24 -0.34 -0.26 top 0.6 metal plan
      - prism 0 -0.36 0.25 -0.21 0.2 0.19 0 0.35 -0.2 0.19 -0.25 -0.21 inlay glass
      - line 0 -0.08 0.16 -0.05 0.06 0.04 0.15 0.12 0.02 0.22 mirror
      - oval 0.15 inlay linen at 0 -0.18
      - prism 0 -0.35 0.26 -0.2 0.21 0.18 0 0.35 -0.21 0.18 -0.26 -0.2 top 0.6 taper 1.3 metal hoops
        3 side
  hand-vat:
    size: 0.84
    symbol: pod
    solids:
      - turned 0.42 0 0.42 0.7 slate hoops 2
      - oval 0.68 inlay plant
      - line -0.1 0.05 -0.11 -0.2 thick 0.055 linen times 4 0.07 0
      - line 0.08 0.14 0.24 0.02 thick 0.06
      - box 0.26 0.24 round 0.08 inlay edgeless at 0 0.08
      - box 0.22 0.2 round 0.06 upright base 0.25 plant at 0 0.41 ring 4
  small-hand-vat:
    size: 0.56
    symbol: pod
    solids: [hand-vat scale 0.66]
  great-hand-vat:
    size: 1.84
    solids:
      - hand-vat scale 2.2
      - box 0.2 0.26 round 0.03 base 0.6 top 0.9 gold bright 0.8 at 0 -0.8 ring 6 painted
      - oval 0.07 inlay glow at 0 -0.8 ring 6 painted
      - oval 0.08 base 0.9 top 0.91 glass bright 1.3 at 0 -0.52 ring 9 jitter 0.08 chance 70 painted
      - line -0.55 -0.15 -0.45 -0.45 -0.15 -0.56 smooth thick 0.04 linen edgeless top 0.9 painted
  singing-tiles:
    size: 0.9
    stands: floor
    solids:
      - box 0.4 0.4 top 0.02 iron at 0.22 0.22 ring 2
      - box 0.4 0.4 top 0.02 slate at -0.22 0.22 ring 2 chance 75
  tall-seat:
    size: 0.66x0.7
    symbol: chair
    solids:
      - prism -0.24 -0.15 0.24 -0.15 0.16 0.35 -0.16 0.35 top 0.5 cloth plan
      - prism -0.33 0.1 -0.26 -0.25 0 -0.35 0.26 -0.25 0.33 0.1 0.16 -0.13 -0.16 -0.13 top 1.4 metal
        plan
      - turned 0.2 0 0.06 0.14 0.1 0.4 metal at 0 0.06 side
      - prism -0.24 -0.15 0.24 -0.15 0.16 0.35 -0.16 0.35 base 0.4 top 0.5 cloth side
      - prism -0.1 0 0.1 0 0.24 0.5 0.32 1.1 0 1.45 -0.32 1.1 -0.24 0.5 upright deep 0.08 metal at 0
        -0.2
      - prism 0 0 0.12 0.3 0 0.5 -0.12 0.3 upright base 0.72 glow at 0 -0.16
      - line -0.27 0 -0.22 -0.21 0 -0.29 0.22 -0.21 0.27 0 thick 0.03 gold top 1.4 painted
  metal-fern:
    size: 0.9
    symbol: plant
    stands: wall
    solids:
      - prism 0 0 -0.08 -0.16 -0.03 -0.19 -0.07 -0.31 0 -0.32 0.08 -0.47 0.12 -0.3 0.08 -0.27
        0.13 -0.17 top 0.7 metal ring 6 plan
      - oval 0.18 base 0.5 top 0.8 gold plan
      - prism 0.02 0 0.06 0.3 0.12 0.28 0.16 0.52 0.23 0.46 0.45 0.66 0.36 0.38 0.29 0.39 0.25 0.18
        0.18 0.2 upright metal turn 12 ring 6
      - line 0 0 0 0.001 thick 0.04 from 0 top 0.66 slate side
      - oval 0.18 base 0.64 top 0.86 ball gold side
  great-metal-fern:
    size: 1.8
    solids:
      - metal-fern scale 2 inked
      - rock 1.3 smooth top 0.01 plant bright 0.6 edgeless painted
      - line 0 0 0.03 -0.45 0 -0.88 smooth thick 0.035 gold top 0.6 ring 7 painted
      - line -0.17 -0.08 0 0 0.17 -0.08 thick 0.045 glass bright 0.85 top 0.6 at 0.02 -0.36 times 3
        0 -0.11 ring 7 painted
      - line -0.09 -0.07 0 0 0.09 -0.07 thick 0.04 glass bright 1.15 top 0.6 at 0.01 -0.69 times 2 0
        -0.1 ring 7 painted
      - oval 0.13 base 0.6 top 0.7 clay at 0 -0.14 ring 6 painted
      - oval 0.18 base 0.7 top 0.8 gold painted
  drawer-bank:
    size: 0.9x0.58
    symbol: locker
    stretches: width
    solids:
      - box 0.22 0.3 base 0.5 top 0.65 glass at 0 0.13 every 0.26 chance 35
      - box 0.9 0.34 top 1.6 slate at 0 -0.12 bright 0.7
      - box 0.18 0.2 inlay metal at 0 -0.1 every 0.26 plan inked
      - box 0.2 0.3 upright base 0.1 metal at 0 0.05 every 0.26
      - box 0.2 0.3 upright base 0.46 at 0 0.05 every 0.26
      - box 0.2 0.3 upright base 0.82 at 0 0.05 every 0.26
      - box 0.2 0.3 upright base 1.18 at 0 0.05 every 0.26
      - box 0.18 0.2 inlay at 0 -0.1 every 0.26 glass bright 0.8 painted
      - prism 0 -0.05 0.05 0.04 -0.05 0.04 inlay gold at 0 -0.1 every 0.26 painted
  floating-slab:
    size: 0.86x0.7
    stands: floor
    solids:
      - oval 0.7 0.5 top 0.003 glow edgeless at 0.08 0.1
      - prism -0.43 -0.2 0.1 -0.35 0.36 -0.1 0.2 0.2 -0.3 0.22 base 0.5 top 0.65 stone
      - line -0.22 -0.08 0.06 -0.16 0 0.06
  glass-skin:
    size: 0.9
    stands: floor
    underfoot: yes
    solids:
      - prism -0.45 -0.1 -0.1 -0.45 0.45 -0.25 0.4 0.2 0.1 0.45 0.2 0.05 0 -0.15 -0.25 0.2 smooth
        top 0.2 glass
      - line 0 -0.17 0.02 -0.36 ring 2 turn 10 times 2 0.14 0.04
      - prism -0.3 0.2 -0.05 0.1 -0.1 0.4 top 0.1 jitter 0.06
  maker-sphere:
    size: 0.66
    stands: floor
    solids:
      - turned 0.1 0 0.33 0.33 0 0.66 metal plan
      - line -0.33 0 0 0.24 0.33 0 smooth plan
      - oval 0.16 inlay glow at -0.07 -0.11 plan
      - oval 0.66 top 0.66 ball metal side
      - oval 0.18 upright base 0.32 glow at 0 0.27 ring 2
  great-sphere:
    size: 1.4
    solids: [maker-sphere scale 2.1]
  sealed-case:
    size: 0.8x0.7
    symbol: chest
    stands: wall
    solids:
      - prism 0.2 -0.35 0.4 0 0.2 0.35 -0.2 0.35 -0.4 0 -0.2 -0.35 top 0.6 slate hoops 2
      - prism 0.14 -0.25 0.29 0 0.14 0.25 -0.14 0.25 -0.29 0 -0.14 -0.25 inlay glass
      - rock 0.24 inlay gold
  dead-sentry:
    size: 0.76
    stands: floor
    solids:
      - line 0 0 0.26 -0.28 0.34 -0.1 thick 0.06 iron mirror top 0.15
      - line 0 0 0.24 0.14 0.28 0.36 thick 0.06 mirror top 0.15 chance 80
      - turned 0.2 0 0.22 0.2 0.1 0.35 metal plan
      - oval 0.11 inlay hollow at 0 0.1 plan
      - oval 0.44 top 0.38 dome metal side
      - oval 0.12 upright base 0.12 hollow at 0 0.17
  tube-organ:
    size: 1.8x0.74
    stretches: width
    solids:
      - box 1.8 0.3 top 0.5 slate at 0 -0.22
      - turned 0.21 0 0.21 1.8 0.12 1.8 metal at 0 -0.14 every 0.42
      - turned 0.13 0 0.13 0.9 glow at 0 0.22 every 0.5 chance 80
      - prism -0.09 0 0.09 0 0 0.22 upright base 1.1 iron at 0 0.06 every 0.42
      - oval 0.3 inlay gold top 1.8 at 0 -0.14 every 0.42 painted
      - oval 0.21 inlay hollow at 0 -0.14 every 0.42 painted
  maker-coil:
    size: 0.8
    solids:
      - box 0.8 0.26 top 0.3 slate at 0 -0.26
      - turned 0.36 0 0.36 0.3 0.26 0.6 0.16 0.9 gold hoops 5
      - oval 0.16 inlay glow plan
      - oval 0.26 base 0.9 top 1.16 ball glow side
      - line 0 -0.17 0.05 -0.35 ring 14 painted
      - box 0.08 0.14 inlay glass bright 1.2 at 0.34 -0.3 mirror painted
  colossal-wheel:
    size: 2.7
    solids:
      - prism -0.2 -1.05 -0.13 -1.35 0.13 -1.35 0.2 -1.05 top 0.5 slate ring 12 chance 88
      - turned 1.12 0 1.12 0.5 metal
      - prism 0.1 -0.42 0.2 -0.9 0.56 -0.74 0.8 -0.44 0.37 -0.22 inlay slate ring 5 bright 0.45
      - turned 0.28 0.5 0.28 0.9 0.14 0.9 gold
      - rock 0.5 0.2 smooth top 0.01 clay edgeless at 0 -0.98 ring 7 jitter 0.05 chance 70 painted
      - oval 0.1 inlay gold at 0 -1.01 ring 12 painted
  colossal-face:
    size: 2.2x2.7
    solids:
      - prism -0.6 -1.35 0.6 -1.35 1.1 -0.7 0.95 0.5 0.3 1.35 -0.3 1.35 -0.95 0.5 -1.1 -0.7 top 0.9
        stone inked
      - prism 0.2 -0.2 0.45 -0.48 0.85 -0.45 0.6 -0.16 inlay glow mirror inked
      - prism 0 -1.12 0.16 -0.85 0 -0.6 -0.16 -0.85 inlay gold inked
      - prism 0 -0.3 0.2 0.42 -0.2 0.42 base 0.9 top 1.2 metal plan inked
      - line -0.32 0.8 0 0.72 0.32 0.8 thick 0.06 iron plan inked
      - line -0.55 -1.35 -0.4 -0.95 -0.62 -0.75 -0.55 -0.47 plan inked
      - prism 0 -0.3 0.2 0.42 -0.2 0.42 base 0.9 top 1.15 ridge stone side
      - line -0.32 0.8 0 0.72 0.32 0.8 thick 0.06 top 0.9 iron side
      - line 0.14 -0.34 0.42 -0.62 0.9 -0.58 thick 0.07 top 0.9 stone mirror side
      - line -0.55 -1.35 -0.4 -0.95 -0.62 -0.75 top 0.9 side
      - rock 2.5 2.7 smooth top 0.01 earth edgeless painted
      - rock 0.24 0.18 top 0.15 slate at 0 -1.15 ring 11 jitter 0.12 chance 70 painted
      - prism 0.1 0.6 0.8 0.4 0.9 1.15 0.2 1.28 top 0.5 iron painted
      - line 0.3 0.9 0.35 1.2 0.2 1.4 smooth thick 0.06 clay top 0.55 times 4 0.16 -0.04 painted
      - prism -0.45 -1.15 0.1 -1.3 0.7 -1.1 1.02 -0.55 0.95 0.1 0.65 0.6 0.1 0.85 -0.45 1 -0.72 0.88
        -0.7 0.62 -0.84 0.52 -0.7 0.44 -0.85 0.34 -0.78 0.2 -1.08 0.1 -0.76 -0.42 -0.8 -0.7 top 0.9
        stone painted
      - prism 0.95 0.1 0.65 0.6 0.1 0.85 -0.45 1 -0.1 0.7 0.2 0.2 inlay stone bright 0.7 edgeless
        painted
      - prism -0.84 -0.7 -0.47 -1.19 0.1 -1.34 0.73 -1.13 1.06 -0.56 0.98 0.2 0.5 0.1 0.1 -0.55 base
        0.9 top 1 glass bright 0.55 painted
      - line -0.8 -0.7 0.1 -0.58 0.5 0.08 0.96 0.18 thick 0.11 gold bright 0.85 top 1 painted
      - line -0.4 -0.75 -0.25 -1.15 thick 0.04 gold top 1 times 4 0.3 0.04 painted
      - oval 0.46 base 1 top 1.1 gold at 0.32 -0.1 painted
      - oval 0.26 inlay iron at 0.32 -0.1 painted
      - prism -0.68 -0.28 -0.5 -0.38 -0.24 -0.27 -0.5 -0.18 inlay hollow top 0.9 painted
      - line -0.45 -0.15 -0.3 0.15 -0.38 0.35 -0.15 0.7 top 0.9 painted
      - rock 0.7 0.5 smooth top 0.01 plant edgeless at 0.2 0.7 jitter 0.08 painted
  colossal-coil:
    size: 2.7
    solids:
      - box 0.5 0.7 round 0.08 top 0.7 slate at 0 -1 ring 3 taper 0.7 inked
      - turned 1.1 0 1.1 0.8 clay staves inked
      - line 0 -0.6 0.14 -1.09 ring 20 inked
      - oval 1.2 inlay slate inked
      - oval 0.7 inlay glow inked
      - box 0.5 0.7 round 0.08 top 0.7 iron at 0 -1 ring 3 painted
      - oval 0.09 inlay gold at 0.14 -1.25 mirror ring 3 painted
      - oval 2.2 top 0.8 hollow painted
      - box 0.12 0.52 round 0.05 base 0.8 top 0.85 clay bright 1.15 at 0 -0.84 ring 36 chance 94
        painted
      - box 0.26 0.62 round 0.04 base 0.8 top 0.95 iron at 0 -0.84 ring 3 painted
      - rock 0.5 0.36 smooth top 0.01 glass edgeless at 0.3 0.8 ring 3 jitter 0.1 painted
      - oval 1.2 base 0.8 top 0.9 gold bright 0.75 painted
      - oval 1.04 inlay iron bright 0.6 painted
      - box 0.06 0.13 inlay glow edgeless at 0 -0.42 ring 14 chance 80 painted
      - oval 0.56 base 0.9 top 1 glow painted
  great-cable:
    size: 1.8x0.9
    solids:
      - prism -0.9 -0.4 0 -0.25 0.7 -0.35 0.7 0.35 0 0.45 -0.9 0.3 top 0.7 slate plan
      - line -0.06 -0.28 0.1 0.36 at -0.6 0 times 4 0.3 0.02 plan
      - box 0.3 0.9 round 0.06 top 0.85 metal at 0.75 0 plan
      - box 1.5 0.7 top 0.7 axle-x hoops 6 slate at -0.15 0 side
      - box 0.3 0.88 top 0.88 axle-x metal at 0.75 0 side
      - oval 0.5 upright base 0.19 clay at 0.9 0 turn -90
      - oval 0.46 upright base 0.12 at -0.9 0 turn 90
      - line -0.8 -0.14 -0.2 0 0.5 -0.14 smooth thick 0.1 clay top 0.5 times 3 0 0.12 painted
      - box 0.12 0.5 base 0.5 top 0.55 gold bright 0.8 at -0.65 0.02 times 2 0.6 0.04 painted
  floor-seal:
    size: 1.8
    solids: [great-gyre scale 0.38]
  floor-glyph:
    size: 0.6
    stands: floor
    solids:
      - prism 0 -0.3 0.26 0.15 -0.26 0.15 top 0.003 glow
      - line 0 -0.12 0 0.3 0.14 0.24
  wall-glyphs:
    size: 0.9x0.16
    stands: hung
    light: {colour: "#80ffe0", reach: 2.4}
    solids:
      - prism -0.11 -0.08 0.11 -0.08 0 0.1 base 0.8 top 1.2 glow at -0.3 0 times 3 0.3 0 plan
      - prism -0.11 0.36 0.11 0.36 0 0 upright base 0.82 glow at 0.3 -0.07 mirror
      - prism 0 0 0.11 0.22 0 0.44 -0.11 0.22 upright base 0.78 at 0 -0.07
  clear-pipe:
    size: 1.4x0.24
    stands: hung
    solids:
      - box 1.4 0.2 round 0.08 base 0.9 top 1.1 glass axle-x
      - oval 0.12 inlay linen jitter 0.02 at 0.1 0 plan
      - box 0.1 0.24 base 0.88 top 1.12 slate at 0.55 0 mirror axle-x
  light-line:
    size: 1.9x0.2
    stretches: width
    light: {colour: "#80ffe0", reach: 3}
    solids:
      - box 1.9 0.12 round 0.06 top 0.003 glow
      - oval 0.22 inlay linen at 0.84 0
  painted-stripe:
    size: 1.9x0.34
    stretches: width
    solids:
      - box 1.9 0.34 top 0.002 cloth edgeless
      - box 1.9 0.1 inlay gold edgeless
  ball-groove:
    size: 1.9x0.26
    stretches: width
    solids:
      - box 1.9 0.14 round 0.07 top 0.002 slate
      - oval 0.26 top 0.05 metal at 0.3 0 plan
      - oval 0.26 top 0.26 ball metal at 0.3 0 side
  frost-squares:
    size: 0.8
    stands: floor
    solids:
      - box 0.42 0.42 top 0.01 linen at -0.16 -0.16
      - box 0.26 0.26 top 0.01 glass at 0.22 0.08
      - box 0.18 0.18 top 0.01 linen at -0.04 0.28
  bolt-holes:
    size: 0.8
    stands: floor
    solids:
      - oval 0.1 top 0.002 hollow edgeless at 0 -0.34 ring 6
  pale-patch:
    size: 0.9
    stands: floor
    solids:
      - prism 0.225 -0.39 0.45 0 0.225 0.39 -0.225 0.39 -0.45 0 -0.225 -0.39 top 0.002 linen
  dust-cone:
    size: 0.5
    stands: floor
    solids:
      - turned 0.25 0 0.13 0.15 0.03 0.3 earth
  wall-bracket:
    size: 0.5x0.26
    stands: hung
    solids:
      - line 0.2 -0.13 0.2 0.1 0.09 0.1 thick 0.06 iron mirror top 0.8
