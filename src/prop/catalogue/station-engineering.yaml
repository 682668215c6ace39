# The plant that keeps a station lit, aired and watered, and the shops that mend it.
props:
  reactor:
    size: 2.7
    stands: centre
    light: {colour: "#60d0ff", reach: 6}
    solids:
      - turned 1.2 0 1.2 0.4 metal inked
      - oval 1.9 inlay glow inked
      - box 0.34 0.8 round 0.05 top 0.9 slate at 0 -0.95 ring 6 plan inked
      - box 0.2 0.2 inlay gold at 0 -1.16 ring 6 plan inked
      - turned 0.66 0.4 0.66 1.4 linen hoops 3 inked
      - oval 1.04 inlay gold inked
      - prism 0.07 -0.12 0.23 -0.4 0 -0.47 -0.23 -0.4 -0.07 -0.12 inlay iron edgeless ring 3 inked
      - oval 0.16 inlay edgeless inked
      - prism 0.68 0.4 1.19 0.4 1.19 0.55 0.86 1.1 0.68 1.1 upright deep 0.26 metal turn 30 ring 6
      - box 0.22 0.6 round 0.1 upright base 0.6 glow at 0.65 0 turn -90 ring 6
      - turned 1.2 0 1.2 0.4 iron painted
      - box 0.18 0.13 inlay gold edgeless at 0 -1.1 ring 18 painted
      - oval 1.9 inlay glow bright 0.8 painted
      - box 0.34 0.8 round 0.05 top 0.9 at 0 -0.95 ring 6 iron bright 0.8 painted
      - box 0.2 0.04 inlay metal edgeless at 0 -1.02 times 3 0 0.1 ring 6 painted
      - box 0.2 0.2 inlay at 0 -1.16 ring 6 clay bright 1.5 painted
      - turned 0.66 0.4 0.66 1.4 hoops 3 metal bright 0.8 painted
      - oval 1.04 inlay gold bright 0.72 painted
      - prism 0.07 -0.12 0.23 -0.4 0 -0.47 -0.23 -0.4 -0.07 -0.12 inlay edgeless ring 3 iron bright
        0.4 painted
      - oval 0.16 inlay edgeless iron bright 0.4 painted
      - oval 0.04 inlay iron edgeless at 0 -0.59 ring 18 painted
      - scuffs at 0 -0.35 ring 4 painted
      - line 0.1 -0.7 0.3 -0.82 0.52 -0.6 0.56 -0.44 smooth thick 0.045 iron bright 0.6 top 0.9 ring
        6 painted
      - readout base 0.9 at 0 -1.16 ring 6 painted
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
      - turned 0.4 1.7 0.26 1.85 0.12 1.9 flame plan inked
      - turned 0.56 0.3 0.56 0.45 0.4 0.58 linen side
      - turned 0.36 0.58 0.36 1.5 glow hoops 3 side
      - turned 0.4 1.5 0.54 1.58 0.54 1.68 linen side
      - oval 0.7 base 1.68 top 1.9 dome flame side
      - prism 0.9 0 1.36 0 1.2 0.7 0.62 1.3 0.62 1.1 0.96 0.62 upright deep 0.18 base 0.3 metal ring
        4
      - oval 2.7 top 0.5 iron bright 0.6 painted
      - oval 2.3 inlay glow bright 0.6 painted
      - oval 1.9 inlay iron bright 0.45 painted
      - box 0.07 0.26 inlay glow bright 0.8 edgeless at 0 -0.78 ring 24 painted
      - prism -0.2 -1.45 0.2 -1.45 0.11 -0.6 -0.11 -0.6 base 0.5 top 0.9 iron ring 8 painted
      - box 0.24 0.05 inlay clay at 0 -1.32 times 4 0 0.085 ring 8 painted
      - oval 1.24 base 0.5 top 1.2 gold bright 0.7 painted
      - oval 1.06 inlay iron bright 0.5 painted
      - oval 0.84 base 1.2 top 1.5 glow painted
      - line -0.3 0.05 -0.12 -0.1 0 0.06 0.14 -0.12 0.3 -0.02 thick 0.02 linen edgeless top 1.5 ring
        2 painted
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
      - line 0 -0.14 0 -0.29 ring 16 painted
      - box 0.1 0.1 inlay gold at 0.26 0.26 ring 4 painted
  gravity-rings:
    size: 1.6
    stands: centre
    light: {colour: "#b090ff", reach: 3}
    solids:
      - box 0.3 0.3 top 0.9 slate at 0.52 0.52 turn 45 ring 4 plan inked
      - turned 0.78 0 0.78 0.3 metal inked
      - oval 1.3 inlay glow inked
      - oval 1.26 0.46 inlay edgeless linen ring 3 plan inked
      - line 0 0.3 -0.84 0.3 -0.84 -0.3 0.84 -0.3 0.84 0.3 0 0.3 smooth ring 3 scale 0.8 plan inked
      - oval 0.36 base 0.6 top 0.96 iron plan inked
      - box 0.2 0.2 base 0.3 top 0.7 taper 0.4 slate at 0.46 0.46 turn 45 ring 4 side
      - oval 1.1 base 0.74 top 0.8 gold side
      - oval 0.92 inlay glow side
      - oval 0.5 base 0.8 top 1.3 ball slate side
      - oval 0.7 base 0.48 top 0.53 gold side
      - cable-run scale 0.85 ring 2 turn 45 painted
      - cable-run scale 0.85 turn -45 painted
      - turned 0.78 0 0.78 0.3 metal bright 0.55 painted
      - line 0 -0.66 0 -0.78 ring 16 painted
      - oval 1.3 inlay hollow painted
      - oval 1.08 inlay glow bright 0.6 edgeless painted
      - oval 0.96 inlay hollow edgeless painted
      - box 0.04 0.14 inlay glow edgeless at 0 -0.38 ring 16 painted
      - box 0.3 0.42 round 0.04 base 0.3 top 0.9 iron at 0.46 -0.46 turn 45 ring 4 painted
      - box 0.22 0.04 inlay clay bright 1.1 at 0.38 -0.38 turn 45 times 4 0.05 -0.05 ring 4 painted
      - oval 0.5 base 0.6 top 0.9 glow painted
      - oval 0.34 base 0.9 top 0.96 iron bright 0.45 ball painted
      - line 0.14 -0.1 0.22 -0.14 0.2 -0.24 0.32 -0.32 thick 0.016 glow bright 1.3 edgeless top 0.9
        ring 4 painted
      - readout base 0.3 at 0 0.71 painted
  drive-turbine:
    size: 2.8x0.9
    stretches: width
    light: {colour: "#60d0ff", reach: 3}
    solids:
      - box 2.8 0.3 base 0.2 top 0.5 slate plan inked
      - box 2 0.8 round 0.2 top 0.9 metal plan inked
      - box 1.6 0.22 inlay glow plan inked
      - box 0.1 0.9 top 0.95 slate at -0.4 0 times 3 0.4 0 plan inked
      - box 0.22 0.62 round 0.05 top 0.7 gold at 1.15 0 mirror plan inked
      - box 1.8 0.6 top 0.12 slate side
      - box 2 0.84 base 0.12 top 0.96 axle-x hoops 4 metal side
      - box 1.6 0.16 round 0.08 upright base 0.56 glow at 0 0.4 ring 2
      - box 0.38 0.7 base 0.19 top 0.89 axle-x taper 0.5 gold at 1.2 0 ring 2 side
      - box 2.6 0.94 round 0.04 top 0.1 iron bright 0.7 painted
      - box 0.09 0.05 inlay gold bright 0.85 edgeless at 0 0.435 every 0.18 ring 2 painted
      - deck-flange at 1.26 0 mirror painted
      - box 2.66 0.2 round 0.1 top 0.5 metal bright 0.7 painted
      - box 2.3 0.56 round 0.1 top 0.7 clay bright 0.8 painted
      - line 0 -0.26 0 0.26 at 1.04 0 times 2 0.05 0 mirror painted
      - box 2 0.78 round 0.14 top 0.9 metal bright 0.45 painted
      - box 1.94 0.6 round 0.1 inlay metal bright 0.65 edgeless painted
      - box 1.88 0.4 round 0.06 inlay metal bright 0.85 edgeless painted
      - box 1.7 0.24 round 0.04 inlay glow bright 0.7 painted
      - box 0.03 0.22 inlay iron edgeless at -0.6 0 times 13 0.1 0 painted
      - box 0.1 0.84 top 0.95 iron at -0.4 0 times 3 0.4 0 painted
      - oval 0.045 inlay metal bright 1.2 edgeless at -0.4 0.35 times 3 0.4 0 ring 2 painted
      - scuffs at 0.2 0.1 ring 2 painted
      - readout base 0.9 at -0.78 0.27 painted
      - pressure-dial base 0.9 at 0.8 0.26 times 2 0 -0.52 painted
  air-fan:
    size: 0.88
    symbol: machine
    stands: wall
    solids:
      - box 0.88 0.88 round 0.08 top 0.6 metal inked
      - oval 0.76 inlay slate inked
      - prism 0 0 -0.06 -0.35 0.2 -0.29 inlay linen ring 5 inked
      - oval 0.15 inlay iron inked
      - box 0.6 0.06 upright base 0.18 slate at 0 0.44 ring 4
      - box 0.6 0.06 upright base 0.34 at 0 0.44 ring 4
      - box 0.88 0.88 round 0.08 top 0.6 metal bright 0.55 painted
      - oval 0.8 inlay metal painted
      - oval 0.7 inlay hollow painted
      - prism 0 0 -0.06 -0.33 0.1 -0.32 0.2 -0.26 inlay metal bright 1.1 ring 6 painted
      - oval 0.17 inlay gold painted
      - oval 0.06 inlay metal at 0.36 0.36 ring 4 painted
      - line 0 -0.08 0 -0.37 thick 0.018 iron top 0.62 ring 8 painted
      - scuffs at 0.25 0.28 scale 0.6 ring 2 painted
  great-fan:
    size: 1.76
    stands: corner
    solids:
      - air-fan scale 2
  filter-bank:
    size: 0.9x0.5
    stretches: width
    solids:
      - box 0.9 0.5 top 1 metal inked
      - line -0.09 -0.19 0 0.19 0.09 -0.19 every 0.18 plan inked
      - box 0.78 0.76 upright base 0.12 linen at 0 0.25
      - line -0.09 0 0 0.76 0.09 0 upright base 0.12 at 0 0.25 every 0.18
      - box 0.9 0.5 top 1 metal bright 0.6 painted
      - box 0.78 0.38 inlay iron bright 0.6 painted
      - box 0.07 0.34 inlay linen every 0.11 painted
      - rock 0.3 0.24 smooth top 0.01 earth edgeless every 0.3 jitter 0.05 chance 65 painted
  coolant-pipe:
    size: 0.9x0.44
    stretches: width
    solids:
      - box 0.9 0.17 top 0.4 metal at 0 -0.13 plan inked
      - box 0.9 0.12 top 0.3 water at 0 0.1 plan inked
      - box 0.08 0.44 top 0.44 slate every 0.6 plan inked
      - box 0.08 0.44 top 0.2 slate every 0.39 side
      - box 0.9 0.22 base 0.2 top 0.42 axle-x hoops 2 metal at 0 -0.11 side
      - box 0.9 0.16 base 0.2 top 0.36 axle-x water at 0 0.12 side
      - deck-flange at 0.33 -0.11 scale 0.8 mirror painted
      - deck-flange at 0.3 0.13 scale 0.6 mirror painted
      - box 0.1 0.46 top 0.1 iron bright 0.7 every 0.7 painted
      - box 0.84 0.18 round 0.09 top 0.4 metal bright 0.5 at 0 -0.11 painted
      - box 0.79 0.11 round 0.05 inlay metal bright 0.78 edgeless at 0 -0.11 painted
      - box 0.72 0.03 inlay metal bright 1.2 edgeless at 0 -0.125 painted
      - box 0.72 0.12 round 0.06 top 0.3 clay bright 0.7 at 0 0.13 painted
      - box 0.66 0.045 inlay clay bright 1.15 edgeless at 0 0.12 painted
      - box 0.12 0.18 inlay cloth bright 0.85 at 0.16 -0.11 every 0.7 painted
      - rock 0.2 0.1 smooth top 0.01 earth edgeless at 0 -0.1 every 0.45 jitter 0.04 chance 50
        painted
      - box 0.05 0.23 top 0.44 metal bright 0.9 at 0 -0.11 every 0.7 painted
      - box 0.04 0.16 top 0.34 gold bright 0.8 at 0 0.13 every 0.7 painted
      - pressure-dial base 0.44 at -0.23 -0.1 painted
  gas-bottle:
    size: 0.28
    solids:
      - turned 0.14 0 0.14 0.75 0.05 0.9 plant hoops 1 inked
      - turned 0.03 0.9 0.03 0.96 0.07 0.96 0.07 0.99 metal side
      - turned 0.14 0 0.14 0.75 0.09 0.85 cloth dye 2 bright 0.8 painted
      - oval 0.1 base 0.85 top 0.95 metal bright 1.2 painted
      - line 0 0 0.1 0.06 thick 0.035 gold top 0.98 painted
  pressure-vessel:
    size: 0.86
    symbol: barrel
    solids:
      - box 0.16 0.2 top 0.3 slate at 0 -0.35 inked
      - turned 0.42 0 0.42 1.1 0.3 1.3 linen hoops 2 inked
      - oval 0.24 inlay water inked
      - line -0.12 0 0.12 0 thick 0.035 iron ring 2 turn 45 inked
      - oval 0.24 upright base 0.62 gold at 0 0.41
      - line 0 0 0.06 0.08 upright base 0.73 at 0 0.41
      - rock 1 smooth top 0.003 iron bright 0.6 edgeless painted
      - box 0.16 0.14 top 0.1 iron at 0 -0.43 turn 0 ring 4 painted
      - turned 0.42 0 0.42 1.1 metal bright 0.5 painted
      - oval 0.035 inlay metal bright 1.2 edgeless at 0 -0.385 ring 14 painted
      - oval 0.7 base 1.1 top 1.2 cloth dye 1 bright 0.7 dome painted
      - oval 0.58 base 1.2 top 1.3 metal bright 0.85 dome painted
      - line 0 -0.14 0 -0.35 ring 6 painted
      - scuffs scale 1.3 painted
      - oval 0.26 base 1.3 top 1.35 iron painted
      - oval 0.03 inlay metal bright 1.2 edgeless at 0 -0.1 ring 6 painted
      - line 0 0 0 -0.42 thick 0.1 clay bright 0.72 top 1.35 painted
      - line 0 0 0 -0.42 thick 0.060 clay bright 1.04 edgeless top 1.35 painted
      - pressure-dial base 1.3 at 0.2 0.22 painted
      - readout base 1.2 at -0.13 0.31 turn 22 scale 0.85 painted
      - oval 0.15 base 1.3 top 1.35 metal bright 0.7 at 0 -0.41 painted
      - oval 0.06 inlay iron at 0 -0.41 painted
  long-tank:
    size: 1.8x0.8
    stretches: width
    solids:
      - box 1.8 0.76 round 0.36 top 0.8 linen plan inked
      - box 0.1 0.8 top 0.82 slate at 0.5 0 mirror plan inked
      - prism 0 -0.2 0.2 0 0 0.2 -0.2 0 inlay gold plan inked
      - box 0.14 0.66 top 0.16 slate at 0.5 0 mirror side
      - box 1.56 0.78 base 0.14 top 0.92 axle-x hoops 2 linen side
      - box 0.12 0.78 base 0.14 top 0.92 axle-x taper 0.6 at 0.84 0 ring 2 side
      - oval 0.26 base 0.92 top 1 gold side
      - box 0.18 0.86 top 0.16 iron bright 0.7 at 0.5 0 mirror painted
      - box 1.8 0.76 round 0.34 top 0.8 metal bright 0.48 painted
      - box 1.7 0.6 round 0.28 inlay metal bright 0.68 edgeless painted
      - box 1.58 0.4 round 0.19 inlay metal bright 0.86 edgeless painted
      - box 1.44 0.14 round 0.07 inlay metal bright 1.05 edgeless at 0 -0.03 painted
      - box 0.14 0.74 inlay cloth bright 0.7 at 0.3 0 painted
      - box 0.06 0.8 top 0.82 iron at 0.5 0 mirror painted
      - scuffs every 0.55 painted
      - turned 0.15 0.8 0.15 0.9 0.09 0.94 iron bright 1.2 at -0.1 0 painted
      - line -0.1 0 -0.1 -0.42 thick 0.09 clay bright 0.72 top 0.95 painted
      - line -0.1 0 -0.1 -0.42 thick 0.054 clay bright 1.04 edgeless top 0.95 painted
      - pressure-dial base 0.8 at -0.68 0.05 painted
      - readout base 0.8 at 0.68 0 turn 90 painted
  water-cistern:
    size: 2.8
    stands: centre
    solids:
      - turned 1.4 0 1.4 0.6 metal staves inked
      - oval 2.5 inlay water inked
      - line -0.3 -0.85 0 -0.98 0.3 -0.85 smooth ring 5 inked
      - box 2.7 0.26 base 0.6 top 0.7 metal turn 30 inked
      - turned 0.32 0.6 0.32 0.9 0.16 1 slate inked
      - box 0.3 0.2 top 0.3 iron at 0 -1.38 ring 12 painted
      - turned 1.4 0 1.4 0.6 metal bright 0.62 painted
      - line 0 -1.2 0 -1.4 ring 16 painted
      - oval 0.045 inlay metal bright 1.3 edgeless at 0.12 -1.33 ring 32 painted
      - box 0.36 0.07 inlay cloth dye 1 bright 0.8 at 0 -1.27 ring 8 painted
      - oval 2.42 inlay iron bright 0.75 painted
      - oval 2.28 inlay iron bright 0.45 painted
      - oval 2.18 inlay water bright 0.8 painted
      - rock 0.7 0.18 smooth top 0.01 plant bright 0.75 edgeless at 0 -0.96 ring 8 jitter 0.04
        chance 65 painted
      - rock 0.4 0.14 smooth top 0.01 earth edgeless at 0 -1.3 ring 9 jitter 0.04 chance 60 painted
      - falling-water at 0.3 -0.66 turn 24 ring 2 painted
      - line 0.56 -1.26 0.36 -0.8 thick 0.18 metal bright 0.55 top 0.7 ring 2 painted
      - line 0.56 -1.26 0.36 -0.8 thick 0.108 metal bright 0.80 edgeless top 0.7 ring 2 painted
      - box 2.84 0.42 base 0.6 top 0.7 iron bright 0.6 turn 30 painted
      - box 0.03 0.34 inlay metal bright 0.75 edgeless at -1.126 -0.65 turn 30 times 27 0.0866 0.05
        painted
      - line -1.42 0.2 1.42 0.2 thick 0.035 gold bright 0.85 top 0.8 turn 30 ring 2 painted
      - turned 0.36 0.6 0.36 0.9 0.26 1 metal bright 0.75 painted
      - oval 0.035 inlay iron edgeless at 0 -0.31 ring 10 painted
      - scuffs scale 1.2 painted
      - readout base 1 turn 30 scale 1.3 painted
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
      - prism -0.04 -0.05 0.07 -0.05 0.02 0.05 -0.09 0.05 inlay iron bright 0.5 edgeless at -0.3
        0.37 times 4 0.2 0 ring 2 painted
      - scuffs scale 1.2 painted
  scrap-heap:
    size: 0.88
    symbol: rubble
    stands: wall
    solids:
      - rock 0.9 0.8 top 0.05 slate edgeless inked
      - box 0.44 0.26 top 0.2 metal at -0.12 -0.14 turn 25 jitter 0.06 inked
      - prism -0.2 0.1 0.05 -0.18 0.22 0.14 top 0.25 timber at 0.16 0.1 jitter 0.06 inked
      - box 0.6 0.08 base 0.2 top 0.3 linen turn -40 jitter 0.08 inked
      - turned 0.12 0 0.12 0.15 0.05 0.15 metal at -0.2 0.22 jitter 0.05 inked
      - rock 0.9 0.8 top 0.05 edgeless hollow painted
      - box 0.44 0.26 top 0.2 at -0.12 -0.14 turn 25 jitter 0.06 cloth bright 0.8 painted
      - prism -0.2 0.1 0.05 -0.18 0.22 0.14 top 0.25 at 0.16 0.1 jitter 0.06 clay painted
      - box 0.3 0.2 top 0.2 cloth dye 1 at 0.2 -0.2 turn -20 jitter 0.05 painted
      - rock 0.24 smooth top 0.01 clay edgeless at -0.16 -0.14 painted
      - box 0.6 0.08 base 0.2 top 0.3 turn -40 jitter 0.08 metal painted
      - turned 0.12 0 0.12 0.15 0.05 0.15 at -0.2 0.22 jitter 0.05 metal painted
      - line -0.36 0 -0.1 0.1 0.1 -0.15 0.2 0.3 0.38 0.26 smooth thick 0.025 gold top 0.3 painted
      - box 0.09 0.06 top 0.05 metal at 0 0.38 ring 5 jitter 0.07 chance 70 painted
  server-rack:
    size: 0.9x0.56
    stretches: width
    light: {colour: "#80ffb0", reach: 1.5}
    solids:
      - box 0.39 0.56 top 1.3 slate every 0.39 bright 0.6
      - box 0.25 0.06 inlay glow edgeless at 0 -0.16 times 3 0 0.11 every 0.39 plan
      - oval 0.08 inlay gold edgeless at 0.07 0.19 every 0.39 chance 60 plan
      - box 0.29 1.1 upright base 0.1 metal at 0 0.28 every 0.39
      - box 0.22 0.1 upright base 1.02 glow at 0 0.28 every 0.39
      - box 0.22 0.1 upright base 0.82 at 0 0.28 every 0.39
      - box 0.22 0.1 upright base 0.62 at 0 0.28 every 0.39 chance 70
      - oval 0.09 upright base 0.4 gold at 0.06 0.28 every 0.39 chance 60
      - box 0.04 0.04 inlay clay bright 1.7 edgeless at -0.11 0.19 every 0.39 chance 70 painted
      - box 0.04 0.04 inlay glass bright 1.4 edgeless at -0.04 0.19 every 0.39 chance 70 painted
      - box 0.3 0.04 inlay cloth at 0 -0.25 every 0.39 painted
  breaker-panel:
    size: 0.86x0.4
    stretches: width
    solids:
      - box 0.86 0.26 top 1.2 metal at 0 -0.07 bright 0.6
      - line 0 -0.08 0 0.14 thick 0.04 iron every 0.24 top 0.8 plan
      - oval 0.11 base 0.75 top 0.85 gold at 0 0.14 every 0.24 plan
      - box 0.12 0.4 upright base 0.4 slate at 0 0.06 every 0.24
      - oval 0.16 upright base 0.92 linen at 0 0.06 every 0.24
      - line 0 0.08 0 0.16 thick 0.04 from 0.58 top 0.72 iron every 0.24 side
      - oval 0.1 base 0.7 top 0.8 ball gold at 0 0.16 every 0.24 side
      - box 0.78 0.05 inlay gold at 0 -0.17 painted
      - oval 0.06 base 1.2 top 1.22 cloth bright 1.4 at 0.08 -0.06 every 0.24 chance 90 painted
  transformer:
    size: 0.8x0.7
    symbol: machine
    stands: corner
    solids:
      - box 0.07 0.7 top 0.6 slate at -0.28 0 times 5 0.14 0 plan
      - box 0.8 0.5 round 0.05 top 0.8 metal bright 0.5
      - prism 0.07 -0.22 -0.14 0.04 -0.01 0.04 -0.07 0.22 0.14 -0.04 0.01 -0.04 inlay gold plan
      - prism 0.07 0.5 -0.14 0.22 -0.01 0.22 -0.07 0 0.14 0.3 0.01 0.3 upright base 0.16 gold at 0
        0.25 ring 2
      - box 0.3 0.5 upright base 0.14 slate at 0.4 0 turn -90 mirror
      - oval 0.15 base 0.8 top 1.12 taper 0.5 hoops 3 clay at -0.25 0 times 3 0.25 0 side
      - turned 0.09 0.8 0.09 0.95 0.045 1.1 clay bright 1.3 at 0.27 -0.11 times 2 0 0.22 mirror
        painted
      - scuffs scale 1.2 painted
      - line 0.27 -0.11 0.2 -0.3 0 -0.36 -0.2 -0.3 -0.27 -0.11 smooth thick 0.04 iron bright 0.6 top
        1.1 painted
      - readout base 0.8 at 0 0.27 scale 0.85 painted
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
      - box 0.1 0.5 inlay cloth at 0.38 0.07 mirror painted
      - oval 0.05 inlay plant bright 1.9 at -0.1 0.34 times 3 0.1 0 painted
      - scuffs scale 1.2 painted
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
      - oval 0.2 base 0.7 top 0.8 iron at -0.16 -0.16 times 2 0.45 0 painted
      - oval 0.08 inlay metal bright 1.2 at -0.16 -0.16 times 2 0.45 0 painted
  machinists-bench:
    size: 0.9x0.58
    symbol: table
    stands: wall
    stretches: width
    solids:
      - box 0.9 0.58 top 0.55 metal legs
      - box 0.9 0.1 base 0.55 top 1 slate at 0 -0.24
      - spanner base 0.55 turn 50 at -0.1 0.05 every 0.7 jitter 0.05 inked
      - turned 0.1 0.55 0.1 0.65 0.04 0.65 gold at 0.22 0.04 every 0.75 jitter 0.05 inked
      - line 0 0 0 0.22 upright thick 0.04 base 0.68 linen at 0 -0.19 every 0.2 chance 80
      - box 0.8 0.38 inlay plant bright 0.6 top 0.55 at 0 0.04 painted
      - spanner base 0.55 turn 50 at -0.1 0.05 every 0.7 jitter 0.05 painted
      - turned 0.1 0.55 0.1 0.65 0.04 0.65 gold at 0.22 0.04 every 0.75 jitter 0.05 painted
      - box 0.13 0.09 base 1 top 1.05 cloth at 0 -0.23 every 0.18 chance 80 painted
      - scuffs at 0 0.05 scale 0.8 every 0.6 painted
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
      - scuffs scale 1.2 painted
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
  service-ring:
    size: 4.8
    stands: centre
    solids:
      - oval 4.8 top 0.003 stone inked
      - oval 4.8 top 0.003 gold painted
      - prism -0.03 -2.39 0.14 -2.39 0.03 -2.23 -0.13 -2.23 inlay iron bright 0.45 edgeless ring 42
        painted
      - oval 4.46 inlay iron bright 0.55 painted
      - box 0.035 0.5 inlay metal bright 0.6 edgeless at 0 -1.86 ring 72 painted
      - deck-flange at 0 -1.98 ring 4
      - line 0 -1.3 0 -1.98 thick 0.18 metal bright 0.55 top 0.04 ring 4
      - line 0 -1.3 0 -1.98 thick 0.108 metal bright 0.80 edgeless top 0.04 ring 4
      - line 0.9 -0.9 1.5 -1.5 thick 0.2 clay bright 0.66 top 0.04 ring 4
      - line 0.9 -0.9 1.5 -1.5 thick 0.120 clay bright 0.96 edgeless top 0.04 ring 4
      - box 0.26 0.05 top 0.05 metal at 0 -1.72 ring 4
      - box 0.28 0.06 top 0.05 metal at 1.22 -1.22 turn 45 ring 4
      - rock 0.8 0.4 smooth top 0.003 earth bright 0.7 edgeless at 0.7 -2.05 ring 7 jitter 0.1
        chance 60 painted
  heat-exchanger:
    size: 1.7x0.86
    symbol: machine
    light: {colour: "#ff7830", reach: 2.6}
    solids:
      - box 1.7 0.86 round 0.12 top 0.6 iron inked
      - box 1.14 0.6 inlay glow bright 0.85 inked
      - box 0.07 0.7 base 0.6 top 0.72 iron at -0.49 0 times 8 0.14 0 inked
      - box 0.2 0.74 round 0.08 base 0.6 top 0.8 cloth at 0.72 0 mirror inked
      - oval 0.15 inlay linen at 0.72 0.18 ring 2 inked
      - line -0.72 -0.2 0.72 -0.2 thick 0.07 clay top 0.85 inked
      - deck-flange at 0.72 0.36 scale 0.7 ring 2 painted
      - box 1.7 0.78 round 0.08 top 0.6 iron bright 0.75 painted
      - box 1.14 0.58 inlay glow bright 0.6 painted
      - box 0.06 0.68 base 0.6 top 0.72 metal bright 0.5 at -0.5 0 times 11 0.1 0 painted
      - box 0.24 0.7 round 0.06 base 0.6 top 0.8 metal bright 0.72 at 0.7 0 mirror painted
      - box 0.24 0.08 inlay cloth bright 0.8 at 0.7 0.2 mirror painted
      - rock 0.6 0.3 smooth top 0.01 hollow edgeless at 0 0.15 jitter 0.12 painted
      - line -0.72 -0.36 -0.72 -0.18 0.6 -0.18 thick 0.09 clay bright 0.72 top 0.85 ring 2 painted
      - line -0.72 -0.36 -0.72 -0.18 0.6 -0.18 thick 0.054 clay bright 1.04 edgeless top 0.85 ring 2
        painted
      - readout base 0.8 at 0.71 -0.12 turn 90 painted
      - pressure-dial base 0.8 at -0.71 0.04 painted
  pump-set:
    size: 1.7x0.8
    symbol: machine
    solids:
      - box 1.7 0.8 round 0.06 top 0.08 iron inked
      - oval 0.07 inlay gold at 0.77 0.32 mirror ring 2 inked
      - box 0.74 0.52 round 0.1 base 0.08 top 0.6 cloth at -0.38 0 axle-x inked
      - line -0.66 -0.16 -0.1 -0.16 times 5 0 0.08 plan inked
      - box 0.24 0.16 base 0.2 top 0.4 gold at 0.1 0 axle-x inked
      - turned 0.3 0.08 0.3 0.5 0.18 0.6 metal at 0.48 0 inked
      - oval 0.3 base 0.6 top 0.66 velvet bright 1.5 at 0.48 0 inked
      - line 0.35 0 0.61 0 0.48 0 0.48 0.13 0.48 -0.13 thick 0.03 metal top 0.67 inked
      - oval 0.16 base 0.6 top 0.64 linen at -0.38 0 inked
      - line -0.38 0 -0.33 -0.04 inked
      - rock 1.5 0.95 smooth top 0.003 iron bright 0.55 edgeless at 0.15 0.04 painted
      - box 1.36 0.74 round 0.04 top 0.08 iron bright 0.8 at -0.16 0 painted
      - box 0.07 0.06 inlay gold bright 0.85 edgeless at -0.74 0.33 times 9 0.14 0 painted
      - deck-flange at 0.74 -0.26 scale 0.8 painted
      - line 0.36 -0.26 0.74 -0.26 thick 0.16 metal bright 0.55 top 0.4 painted
      - line 0.36 -0.26 0.74 -0.26 thick 0.096 metal bright 0.80 edgeless top 0.4 painted
      - box 0.72 0.5 round 0.08 base 0.08 top 0.6 cloth bright 0.45 at -0.42 0 painted
      - box 0.68 0.34 round 0.04 inlay cloth bright 0.7 edgeless at -0.42 0 painted
      - box 0.66 0.14 inlay cloth bright 0.92 edgeless at -0.42 -0.02 painted
      - line -0.68 -0.2 -0.14 -0.2 times 6 0 0.08 painted
      - box 0.1 0.54 round 0.03 base 0.08 top 0.62 metal bright 0.7 at -0.74 0 painted
      - box 0.2 0.14 base 0.2 top 0.4 metal at 0.03 0 painted
      - box 0.05 0.26 base 0.2 top 0.45 gold bright 0.8 at 0.02 0 painted
      - turned 0.31 0.08 0.31 0.5 0.22 0.6 0.1 0.66 metal bright 0.62 at 0.38 0 painted
      - oval 0.035 inlay metal bright 1.3 edgeless at 0.19 0.19 times 2 0.38 0 painted
      - oval 0.035 inlay metal bright 1.3 edgeless at 0.19 -0.19 times 2 0.38 0 painted
      - scuffs at 0.38 0 painted
      - scuffs at -0.42 0 painted
      - hand-wheel base 0.66 at 0.38 0 scale 0.75 painted
      - line -0.4 0 -0.44 0.3 -0.62 0.42 -0.8 0.34 smooth thick 0.04 iron bright 0.6 top 0.6 painted
      - readout base 0.6 at -0.38 -0.02 painted
      - pressure-dial base 0.5 at 0.64 0.2 painted
  clarifier:
    size: 1.8
    light: {colour: "#50d8d0", reach: 2.2}
    solids:
      - oval 1.8 top 0.5 cloth bright 0.85 hoops 2 inked
      - oval 0.06 inlay metal at 0 -0.83 ring 14 inked
      - oval 1.52 inlay water bright 1.2 inked
      - oval 0.1 inlay linen edgeless at 0 -0.55 ring 7 jitter 0.1 chance 60 inked
      - line 0 0 0.2 -0.72 thick 0.07 metal top 0.55 ring 3 inked
      - turned 0.2 0.5 0.2 0.62 0.1 0.68 gold inked
      - rock 2 smooth top 0.003 iron bright 0.6 edgeless painted
      - box 0.2 0.16 top 0.2 iron at 0 -0.9 ring 8 painted
      - oval 1.8 top 0.5 metal bright 0.62 painted
      - line 0 -0.76 0 -0.9 ring 12 painted
      - box 0.2 0.06 inlay cloth bright 0.8 at 0 -0.83 turn 0 ring 4 painted
      - oval 1.52 inlay iron bright 0.6 painted
      - oval 1.4 inlay water bright 0.75 painted
      - rock 0.5 0.16 smooth top 0.01 plant bright 0.8 edgeless at 0 -0.58 ring 6 jitter 0.04 chance
        70 painted
      - oval 0.04 top 0.01 linen edgeless at 0 -0.4 ring 14 jitter 0.14 chance 70 painted
      - line 0 0 0.2 -0.66 thick 0.05 metal bright 0.7 top 0.52 ring 3 painted
      - box 0.9 0.28 base 0.5 top 0.56 iron bright 0.7 at 0.45 0 painted
      - box 0.025 0.22 inlay metal bright 0.8 edgeless at 0.25 0 times 9 0.075 0 painted
      - line 0.1 0.14 0.9 0.14 thick 0.03 gold bright 0.85 top 0.6 times 2 0 -0.28 painted
      - turned 0.23 0.5 0.23 0.62 0.14 0.68 metal bright 0.75 painted
      - oval 0.09 inlay glow painted
      - scuffs at -0.6 0.55 scale 0.7 painted
      - readout base 0.5 at 0 0.84 painted
  smelting-pot:
    size: 2.6
    symbol: machine
    stands: centre
    light: {colour: "#ff7428", reach: 4.5}
    solids:
      - box 2.6 0.5 round 0.06 top 0.5 gold bright 0.8
      - box 0.07 0.5 inlay iron bright 0.5 edgeless at 1.08 0 times 2 0.13 0 mirror
      - oval 2.04 top 0.9 iron hoops 2
      - box 0.36 0.22 round 0.03 base 0.9 top 0.96 clay bright 0.7 at 0 -0.8 ring 13
      - oval 1.36 inlay flame
      - rock 0.24 0.18 base 0.96 top 1 iron at 0 -0.4 ring 5 jitter 0.14 chance 75
      - box 0.36 0.56 base 0.5 top 0.96 iron at 0 1
      - box 0.16 0.66 inlay glow at 0 0.93
  scrap-skip:
    size: 1.7x0.9
    symbol: crate
    solids:
      - box 1.7 0.9 round 0.06 top 0.5 cloth bright 0.85 taper 1.1
      - box 1.52 0.72 inlay hollow
      - rock 0.36 0.28 base 0.5 top 0.6 slate at -0.56 0.15 times 4 0.37 0 ring 2 jitter 0.05
      - rock 0.28 0.2 base 0.55 top 0.68 clay at -0.5 0 times 4 0.33 0 jitter 0.16 chance 80
      - box 0.6 0.08 base 0.66 top 0.72 metal at 0.3 0 turn 30 ring 2 jitter 0.12
      - box 0.2 0.14 base 0.66 top 0.74 cloth at -0.5 0 turn -20 times 4 0.33 0 jitter 0.16 chance
        70
      - line -0.6 0.1 -0.3 -0.2 0 0.2 0.4 0.1 0.5 0.5 smooth thick 0.03 gold top 0.76
  deck-flange:
    size: 0.36
    stands: floor
    underfoot: yes
    solids:
      - rock 0.5 smooth top 0.003 iron bright 0.6 edgeless painted
      - oval 0.36 top 0.04 metal bright 0.8
      - oval 0.25 inlay hollow
      - oval 0.035 inlay iron edgeless at 0 -0.152 ring 8 painted
  deck-main:
    size: 2.8x0.4
    stands: floor
    stretches: width
    underfoot: yes
    solids:
      - deck-flange at 1.2 0 mirror
      - box 0.12 0.34 top 0.05 iron bright 0.8 every 0.8
      - box 2.6 0.2 round 0.1 base 0.04 top 0.24 axle-x metal bright 0.5
      - box 2.54 0.12 round 0.06 inlay metal bright 0.75 edgeless painted
      - box 2.46 0.035 inlay metal bright 1.15 edgeless at 0 -0.015 painted
      - box 0.1 0.2 inlay cloth bright 0.85 at 0.9 0 mirror painted
      - rock 0.2 0.12 smooth top 0.01 earth edgeless every 0.5 jitter 0.04 chance 50 painted
      - box 0.05 0.26 base 0.02 top 0.27 axle-x metal bright 0.9 at 1.02 0 mirror
      - box 0.05 0.24 top 0.26 metal bright 0.8 every 0.8 painted
  cable-run:
    size: 2.8x0.36
    stands: floor
    stretches: width
    solids:
      - box 2.6 0.26 top 0.01 iron bright 0.55
      - box 2.6 0.045 top 0.03 clay at 0 -0.07
      - box 2.6 0.045 top 0.03 cloth dye 1 bright 0.8
      - box 2.6 0.045 top 0.03 gold bright 0.7 at 0 0.07
      - box 0.05 0.3 top 0.04 metal bright 0.8 every 0.5
      - box 0.24 0.36 round 0.04 top 0.05 metal bright 0.7 at 1.28 0 mirror
      - oval 0.06 inlay plant bright 1.9 at 1.28 0.08 mirror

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
    pieces: [small-reactor, stowage-bay dressing]
  core-and-coils:
    place: centre
    size: 5x5
    pieces:
      - power-core
      - field-coil ring 4 2.7 turn 45
      - console ring 2 2.2 turn 90
      - service-ring dressing
  gravity-engine:
    place: centre
    size: 1x1
    pieces:
      - gravity-rings
      - hazard-ring dressing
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
    size: 3-5x1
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
