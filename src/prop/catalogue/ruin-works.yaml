# The wonders at the heart of a ruin's chambers. Each fits in one cell, as a chamber may be a
# closet, and most have a setting that spreads round them where there is room.
props:
  glyph-desk:
    size: 0.9x0.6
    symbol: console
    light: {colour: "#80ffe0", reach: 2.4}
    solids:
      - prism -0.25 -0.3 0.25 -0.3 0.45 0.05 0.36 0.3 0 0.16 -0.36 0.3 -0.45 0.05 top 0.7 slate plan
        bright 0.65
      - prism 0 -0.22 0.15 -0.07 0 0.08 -0.15 -0.07 inlay glow
      - oval 0.12 inlay gold at 0.28 0.06 mirror
      - box 0.24 0.2 top 0.58 taper 1.9 metal at 0 -0.07 side
      - prism -0.25 -0.3 0.25 -0.3 0.45 0.05 0.36 0.3 0 0.16 -0.36 0.3 -0.45 0.05 base 0.58 top 0.7
        slate side
      - prism 0 0 0.15 0.18 0 0.36 -0.15 0.18 upright base 0.8 glow at 0 -0.1
      - line -0.39 0.04 -0.22 -0.25 0.22 -0.25 0.39 0.04 thick 0.025 gold top 0.7 painted
  world-globe:
    size: 0.94
    stands: centre
    solids:
      - turned 0.2 0 0.1 0.3 0.47 0.75 0 1.2 water plan
      - prism -0.36 -0.16 -0.16 -0.4 0.1 -0.3 -0.06 -0.1 0 0.14 -0.2 0.2 smooth inlay plant plan
      - prism 0.14 -0.04 0.38 -0.16 0.42 0.16 0.16 0.42 0.04 0.26 smooth inlay plan
      - turned 0.28 0 0.08 0.14 0.08 0.26 0.2 0.36 gold side
      - oval 0.9 base 0.34 top 1.24 ball water side
      - prism -0.2 0.3 0 0.46 0.2 0.36 0.06 0.2 0.12 0 -0.06 0.04 -0.06 0.2 smooth upright base 0.62
        plant at 0 0.3 ring 4
      - oval 0.26 inlay top 1.22 linen side
  meridian-rings:
    size: 1.9
    solids:
      - turned 0.92 0 0.92 0.1 gold
      - oval 1.62 inlay stone
      - oval 1.3 inlay metal
      - line 0 -0.65 0 -0.92 ring 12
      - oval 0.26 base 0.6 top 0.86 linen at 0.52 -0.52 ring 3 ball
  puzzle-cube:
    size: 0.8
    stands: centre
    solids:
      - box 0.8 0.8 top 0.1 slate
      - box 0.33 0.33 base 0.1 top 0.8 gold at 0.17 0.17 ring 3 hoops 1
      - box 0.22 0.22 base 0.9 top 1.1 linen at -0.16 0.18 turn 20
  builder-arms:
    size: 1.9
    solids:
      - oval 1.3 top 0.07 metal
      - prism 0.62 -0.72 0.8 -0.72 0.92 -0.1 0.44 -0.06 0.44 -0.16 0.74 -0.24 base 1.2 top 1.4 linen
        mirror plan
      - prism 0.62 0.72 0.8 0.72 0.92 0.1 0.44 0.06 0.44 0.16 0.74 0.24 base 1.2 top 1.4 mirror plan
      - turned 0.2 1.2 0.2 1.8 0.09 1.8 slate at 0.72 -0.72 ring 4 plan
      - turned 0.18 0 0.09 0.2 0.07 1.1 slate at 0.72 -0.72 ring 4 side
      - oval 0.22 base 1.1 top 1.32 ball gold at 0.72 -0.72 ring 4 side
      - line 0.64 0 0.3 0.3 0.06 0.06 upright deep 0.04 thick 0.08 base 1.28 linen at 0.24 -0.24
        turn -45 ring 4
  mercury-basin:
    size: 0.94
    symbol: fountain
    solids:
      - prism 0.235 -0.41 0.47 0 0.235 0.41 -0.235 0.41 -0.47 0 -0.235 -0.41 top 0.5 slate plan
      - oval 0.66 inlay metal
      - oval 0.34 0.44 base 0.5 top 0.62 linen plan
      - line 0.04 -0.05 0.11 -0.05 mirror plan
      - line -0.05 0.11 0.05 0.11 plan
      - prism 0.15 -0.26 0.3 0 0.15 0.26 -0.15 0.26 -0.3 0 -0.15 -0.26 top 0.5 taper 1.56 slate side
      - oval 0.32 0.3 base 0.5 top 0.95 ball linen side
      - oval 0.06 0.04 upright base 0.76 iron at 0.06 0.13 mirror
      - line -0.04 0 0.04 0 upright base 0.65 at 0 0.13
  mercury-channels:
    size: 1.9
    solids:
      - box 0.2 0.5 top 0.07 metal at 0 -0.55 ring 6
      - turned 0.2 0 0.2 0.12 slate at 0 -0.76 ring 6
      - oval 0.26 inlay metal at 0 -0.76 ring 6
  floating-ring:
    size: 0.94
    symbol: machine
    light: {colour: "#80ffe0", reach: 3}
    solids:
      - oval 0.94 base 0.7 top 0.85 gold
      - oval 0.62 inlay water
      - line 0 -0.31 0 -0.47 ring 8
      - oval 0.1 base 1 top 1.1 linen at 0.13 0 ring 3 ball
      - oval 0.6 top 0.003 glow edgeless side
  ripple-basin:
    size: 1.9
    solids:
      - turned 0.95 0 0.95 0.15 stone
      - oval 1.68 inlay water
      - oval 1.3 inlay
  cold-furnace:
    size: 0.94
    symbol: machine
    light: {colour: "#a0d0ff", reach: 4}
    solids:
      - prism -0.2 -0.47 0.2 -0.47 0.3 -0.2 -0.3 -0.2 top 1.2 slate ring 4 plan
      - turned 0.36 0 0.36 0.8 iron plan
      - oval 0.56 inlay glow plan
      - line 0 -0.22 0 0.22 thick 0.05 linen ring 3 plan
      - turned 0.42 0 0.3 0.2 0.3 0.4 0.4 0.6 linen side
      - oval 0.66 inlay slate side
      - turned 0.1 0.6 0.24 0.85 0 1.45 glow side
      - oval 0.14 base 0.6 top 1 taper 0 metal at 0.33 0 ring 4 side
  frost-star:
    size: 1.9
    solids:
      - prism 0 0 0.14 -0.5 0.32 -0.7 0.1 -0.68 0 -0.95 -0.1 -0.68 -0.32 -0.7 -0.14 -0.5 top 0.1
        linen ring 6
  light-pillar:
    size: 0.9
    stands: centre
    light: {colour: "#fff0c0", reach: 6}
    solids:
      - turned 0.45 0 0.45 0.12 slate
      - oval 0.72 base 0.12 top 1.9 glow plan
      - oval 0.44 inlay gold plan
      - oval 0.2 inlay linen plan
      - oval 0.64 base 0.12 top 1.9 glow edgeless side
      - oval 0.36 inlay linen edgeless side
      - box 0.1 1.6 upright base 0.2 edgeless at 0 0.31 ring 4
  ghost-circle:
    size: 1.9
    solids:
      - prism 0 0 0.16 -0.92 -0.16 -0.92 top 0.004 gold edgeless turn 36 ring 5
      - box 0.46 0.22 round 0.11 top 1 glass at 0 -0.76 ring 5 plan
      - oval 0.2 base 1 top 1.2 linen at 0 -0.74 ring 5 ball
      - turned 0.08 0.1 0.15 0.45 0.2 0.88 0.06 1 glass at 0 -0.75 ring 5 side
  light-loom:
    size: 0.94
    symbol: machine
    solids:
      - box 0.8 0.8 top 0.4 glow plan
      - line -0.28 -0.4 -0.28 0.4 times 5 0.14 0 plan
      - box 0.94 0.14 round 0.07 top 1 slate at 0 -0.4 times 2 0 0.8 plan
      - prism -0.36 0 0 -0.1 0.36 0 0 0.1 base 0.4 top 0.5 gold plan
      - box 0.94 0.6 top 0.14 slate side
      - box 0.1 0.16 base 0.14 top 1.2 metal at 0.42 0 mirror side
      - box 0.72 1.06 upright deep 0.02 base 0.14 glow
      - box 0.72 0.36 upright base 0.14 cloth at 0 0.01 ring 2
      - line 0 0 0 0.7 upright base 0.5 at -0.24 0.01 times 5 0.12 0 ring 2
      - prism -0.3 0.06 0 0 0.3 0.06 0 0.12 upright base 0.56 gold at 0 0.01 ring 2
      - box 0.94 0.18 base 1.2 top 1.38 axle-x side
  endless-cloth:
    size: 1.9
    solids:
      - prism -0.36 0.3 0.36 0.3 0.42 0.62 0.92 0.66 0.86 0.95 -0.2 0.95 -0.4 0.7 top 0.1 cloth
      - line -0.12 0.45 -0.05 0.82 0.85 0.8 smooth
      - line 0.66 -0.7 0.2 -0.4 mirror plan
      - line 0 -0.75 0 -0.4 plan
      - turned 0.2 0 0.2 0.6 0.07 0.6 cloth at -0.66 -0.74 times 3 0.66 0 hoops 4
  fan-of-light:
    size: 1.9
    solids:
      - prism 0 0.2 -0.22 -0.92 0.22 -0.92 top 0.07 glow
      - prism 0 0.2 -0.2 -0.88 0.2 -0.88 top 0.07 turn 38 mirror
      - prism 0 0.2 -0.18 -0.84 0.18 -0.84 top 0.07 turn 76 mirror
      - turned 0.3 0 0.3 0.1 0.2 0.1 metal at 0 0.62
  memory-engine:
    size: 0.94x0.6
    symbol: machine
    solids:
      - box 0.5 0.3 top 0.6 gold plan
      - turned 0.27 0 0.27 0.8 slate at 0.22 0 mirror plan
      - oval 0.32 inlay glow at 0.22 0 mirror plan
      - box 0.94 0.5 round 0.06 top 0.45 slate side
      - box 0.5 0.16 upright base 0.16 gold at 0 0.25 ring 2
      - oval 0.46 upright deep 0.2 base 0.45 metal at 0.235 0 mirror
      - oval 0.3 upright base 0.53 glow at 0.235 0.1 mirror ring 2
      - oval 0.08 upright base 0.64 gold at 0.235 0.1 mirror ring 2
  mirror-engine:
    size: 0.94
    symbol: machine
    solids:
      - prism 0.04 -0.2 0.47 -0.42 0.47 0.42 0.04 0.2 top 0.7 metal mirror plan
      - prism 0.18 0 0.38 -0.18 0.38 0.18 inlay gold mirror plan
      - box 0.12 0.94 top 1.3 glass plan
      - box 0.7 0.7 top 0.2 taper 0.7 metal side
      - oval 0.92 1.2 upright deep 0.1 base 0.2 gold turn 90
      - oval 0.74 1.02 upright base 0.29 glass at 0.05 0 turn -90 mirror
      - turned 0.08 0.1 0.1 0.5 0 0.75 metal at 0.36 0 mirror side
  weather-valve:
    size: 0.94
    symbol: machine
    solids:
      - turned 0.47 0 0.47 0.7 gold hoops 2
      - oval 0.72 inlay water
      - line 0 0 0.18 -0.14 0.08 -0.36 smooth thick 0.07 iron ring 5 plan
      - line 0 0 0 0.001 thick 0.08 from 0.7 top 0.98 slate side
      - line -0.3 0 0.3 0 thick 0.05 top 1 side
      - line 0 -0.3 0 0.3 thick 0.05 top 1 side
      - line 0 0.33 0.33 0.33 0.33 -0.33 -0.33 -0.33 -0.33 0.33 0 0.33 smooth thick 0.06 top 1 side
  word-press:
    size: 0.94
    symbol: machine
    solids:
      - prism -0.1 -0.05 0.1 -0.05 0.36 0.47 -0.36 0.47 top 0.8 gold plan
      - box 0.9 0.5 round 0.08 top 1 slate at 0 -0.22
      - turned 0.2 1 0.2 1.3 0.08 1.4 metal at 0 -0.22 hoops 2
      - box 0.2 0.42 base 0.46 top 0.66 axle-y taper 3.4 gold at 0 0.24 side
      - oval 0.52 upright base 0.3 iron at 0 0.45
      - box 0.6 0.1 upright base 0.6 glow at 0 -0.47 turn 180
  engine-housing:
    size: 1.9
    solids:
      - box 0.3 0.3 top 0.3 slate at 0 -0.8 ring 10
      - turned 0.8 0 0.8 0.3 metal
      - oval 1.28 inlay glow
  relic:
    size: 0.8
    light: {colour: "#ffe0a0", reach: 4}
    solids:
      - prism 0 -0.4 0.4 0 0 0.4 -0.4 0 top 0.5 slate taper 0.6
      - turned 0.1 0.6 0.22 0.8 0.1 1 gold
  star-seed:
    size: 0.94
    symbol: relic
    light: {colour: "#fff0b0", reach: 7}
    solids:
      - turned 0.47 0 0.47 0.3 slate
      - flames base 0.7 scale 1.7 plan
      - line 0 0.2 -0.58 0.2 -0.58 -0.2 0.58 -0.2 0.58 0.2 0 0.2 smooth scale 0.8 ring 3 plan
      - turned 0.24 0.3 0.08 0.42 0.16 0.56 metal side
      - oval 0.44 base 0.7 top 1.14 ball flame side
      - prism 0.27 -0.06 0.46 0 0.27 0.06 upright base 0.92 gold ring 4
      - turned 0.06 1.18 0 1.42 side
  lens-crown:
    size: 0.94
    symbol: relic
    light: {colour: "#c0e0ff", reach: 4}
    solids:
      - turned 0.36 0 0.36 0.7 gold plan
      - oval 0.36 inlay slate plan
      - oval 0.26 base 0.7 top 0.95 glass at 0 -0.34 ring 6 plan
      - turned 0.34 0 0.14 0.14 0.14 0.45 0.4 0.6 0.4 0.7 gold side
      - oval 0.62 inlay slate side
      - oval 0.26 0.32 upright deep 0.05 base 0.7 glass at 0 -0.34 ring 6
  crystal-heart:
    size: 0.94
    symbol: relic
    light: {colour: "#ff7060", reach: 5}
    solids:
      - prism 0 -0.22 0.22 -0.44 0.47 -0.2 0.38 0.14 0 0.47 -0.38 0.14 -0.47 -0.2 -0.22 -0.44 top
        1.1 flame plan inked
      - line 0 -0.22 0.2 -0.06 0 0.47 mirror plan inked
      - line 0.2 -0.06 0.47 -0.2 mirror plan inked
      - turned 0.34 0 0.2 0.12 0.14 0.26 slate side
      - prism 0 0.66 0.22 0.88 0.45 0.66 0.37 0.36 0 0 -0.37 0.36 -0.45 0.66 -0.22 0.88 upright deep
        0.22 base 0.32 velvet
      - line 0 0.66 0.2 0.52 0 0 0.2 0.52 0.45 0.66 upright base 0.32 at 0 0.11 mirror ring 2
      - prism 0 -0.22 0.22 -0.44 0.47 -0.2 0.38 0.14 0 0.47 -0.38 0.14 -0.47 -0.2 -0.22 -0.44 top
        1.1 glow painted
      - line 0 -0.22 0.2 -0.06 0 0.47 mirror painted
      - line 0.2 -0.06 0.47 -0.2 mirror painted
  relic-petals:
    size: 1.9
    solids:
      - prism 0 -0.2 0.24 -0.6 0 -0.95 -0.24 -0.6 top 0.14 glow turn 30 ring 6
      - prism 0 -0.2 0.2 -0.58 0 -0.95 -0.2 -0.58 top 0.2 linen ring 6
  great-gyre:
    size: 4.8
    solids:
      - oval 4.7 top 0.01 metal inked
      - oval 4.3 inlay glow inked
      - oval 4 inlay stone inked
      - line -0.16 -1.45 -0.16 -1.8 0.16 -1.8 0 -1.55 0.2 -1.45 ring 14 inked
      - oval 2.5 inlay metal inked
      - prism -0.3 -2.4 0.3 -2.4 0 -1.9 inlay gold ring 4 inked
      - oval 4.7 top 0.01 gold bright 0.7 painted
      - oval 4.5 inlay slate bright 0.6 painted
      - oval 4.2 inlay glow bright 0.75 painted
      - oval 4.04 inlay slate bright 0.75 painted
      - line -0.16 -1.45 -0.16 -1.8 0.16 -1.8 0 -1.55 0.2 -1.45 ring 14 gold thick 0.04 top 0.01
        painted
      - oval 2.6 inlay gold bright 0.7 painted
      - oval 2.46 inlay glass bright 0.5 painted
      - prism 0 -1.15 0.24 -0.5 0 0 -0.24 -0.5 inlay slate bright 0.7 ring 7 painted
      - prism -0.3 -2.4 0.3 -2.4 0 -1.9 inlay ring 4 gold painted
  great-hexagon:
    size: 4.8
    solids:
      - prism 1.2 -2.08 2.4 0 1.2 2.08 -1.2 2.08 -2.4 0 -1.2 -2.08 top 0.01 slate
      - prism -1 -1.9 1 -1.9 0.55 -1.12 -0.55 -1.12 inlay stone ring 6 bright 0.65
      - prism 0 -1.76 0.24 -1.51 0 -1.26 -0.24 -1.51 inlay glow ring 6
      - oval 2.06 inlay stone bright 0.65
      - line -0.95 -1.98 0.95 -1.98 thick 0.04 gold top 0.01 ring 6 painted
      - line -0.5 -0.75 0.5 -0.75 thick 0.04 gold top 0.01 ring 6 painted
  great-rosette:
    size: 4.8
    solids:
      - oval 1.7 top 0.01 metal at 0 -1.5 ring 8 plan
      - oval 1.1 inlay glow at 0 -1.6 ring 8 plan
      - oval 3.2 inlay stone plan
      - oval 0.26 inlay gold at 0 -1.3 ring 12 plan
      - oval 3.9 top 0.01 stone edgeless side
      - oval 1.7 inlay metal at 0 -1.5 ring 8 side
      - oval 1.1 inlay glow at 0 -1.6 ring 8 side
      - oval 3.2 inlay stone side
      - oval 0.26 inlay gold at 0 -1.3 ring 12 side
  maker-circuit:
    size: 8.8
    light: {colour: "#80ffe0", reach: 6}
    solids:
      - oval 8.7 top 0.003 stone inked
      - oval 8.7 top 0.003 gold bright 0.85 painted
      - oval 8.5 inlay iron painted
      - line -0.14 -3.75 -0.14 -4.08 0.14 -4.08 0 -3.86 0.18 -3.75 thick 0.04 gold top 0.003 ring 40
        chance 85
      - oval 7.2 inlay gold bright 0.85 painted
      - oval 7.06 inlay glass bright 0.55 painted
      - prism -0.62 -3.4 0.62 -3.4 0.42 -2.4 -0.42 -2.4 inlay slate bright 0.9 ring 16
      - line 0 -2.4 0 -2.7 0.2 -2.9 0.2 -3.15 thick 0.05 glow top 0.003 ring 16 chance 80
      - oval 0.16 inlay glow at 0.2 -3.2 ring 16 chance 80
      - rock 1.3 0.8 smooth top 0.003 earth edgeless at 0 -3.8 ring 7 jitter 0.4 chance 60 painted
  amber-well:
    size: 2.7
    symbol: machine
    light: {colour: "#ff9838", reach: 4.5}
    solids:
      - box 0.44 0.7 round 0.06 top 0.4 iron at 0 -1.02 ring 6
      - box 0.26 0.05 inlay gold at 0 -1.28 times 2 0 0.1 ring 6
      - oval 2.1 top 0.5 slate bright 0.8
      - prism -0.24 -1.02 0.24 -1.02 0.17 -0.72 -0.17 -0.72 base 0.5 top 0.6 stone bright 0.75 ring
        12 chance 92
      - oval 1.36 inlay top 0.5 glow bright 0.85
      - prism 0 -0.7 0.3 -0.6 0.12 -0.26 base 0.5 top 0.56 iron bright 0.7 ring 7
      - rock 0.3 base 0.8 top 1.2 glow bright 1.2
  violet-spires:
    size: 2.4
    symbol: machine
    light: {colour: "#b068ff", reach: 4.2}
    solids:
      - rock 2.4 2.2 smooth top 0.01 hollow edgeless painted
      - prism -0.3 -1.1 0.35 -1 0.2 -0.5 -0.25 -0.55 top 0.15 metal bright 0.7 ring 7 jitter 0.08
        chance 85
      - rock 1.3 top 0.3 slate bright 0.6
      - prism 0 0 0.16 -0.7 0 -1 -0.16 -0.7 base 0.3 top 0.9 glow bright 0.65 turn 20 ring 7 jitter
        0.08 taper 0.4
      - prism 0 0 0.14 -0.42 0 -0.66 -0.14 -0.42 base 0.9 top 1.3 glow bright 0.85 ring 5 jitter
        0.05 taper 0.4
      - rock 0.4 base 1.3 top 1.8 glow bright 1.1
      - rock 0.13 top 0.12 glow at 0 -1.1 ring 9 jitter 0.1 chance 60
  maker-dynamo:
    size: 2.9x1.5
    symbol: machine
    light: {colour: "#60f0d0", reach: 3.4}
    solids:
      - box 2.9 1.5 round 0.2 top 0.15 slate bright 0.7
      - oval 0.12 inlay gold at -1.1 0.63 times 5 0.55 0 ring 2
      - box 2.7 0.3 base 0.35 top 0.65 metal axle-x
      - box 1.9 0.8 round 0.1 base 0.15 top 0.9 glow bright 0.7 axle-x
      - box 0.2 1.1 round 0.08 base 0.15 top 1.1 clay at -0.64 0 times 5 0.32 0 axle-x chance 90
      - box 0.3 1.24 round 0.1 base 0.15 top 1.2 iron at 1.04 0 mirror axle-x
      - box 0.08 0.9 inlay gold at 1.04 0 mirror plan
      - rock 0.7 0.5 smooth top 0.01 plant edgeless at 0.8 0.5 ring 2 jitter 0.15 painted
