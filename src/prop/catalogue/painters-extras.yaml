# What the painted style adds to a map: weeds, loose stones, cobwebs and lamps.
props:
  frond:
    size: 0.2x0.5
    underfoot: yes
    solids:
      - line 0 0 0.02 -0.2 0 -0.42 smooth thick 0.014 plant bright 0.7 edgeless
      - line -0.06 -0.035 0 0 0.06 -0.035 thick 0.024 plant bright 1.1 edgeless at 0.005 -0.1
      - line -0.09 -0.05 0 0 0.09 -0.05 thick 0.026 edgeless bright 1.15 at 0.012 -0.15 times 3 0 -0.052
      - line -0.06 -0.045 0 0 0.06 -0.045 thick 0.024 edgeless bright 1.3 at 0.008 -0.31
      - line -0.03 -0.04 0 0 0.03 -0.04 thick 0.022 edgeless bright 1.4 at 0.003 -0.36
  cave-fern:
    size: 0.75
    underfoot: yes
    solids:
      - oval 0.55 top 0.01 plant bright 0.35 edgeless
      - frond ring 7 chance 85 jitter 0.02
      - frond turn 25 scale 0.62 ring 5 jitter 0.02
  loose-rocks:
    size: 0.6
    underfoot: yes
    solids:
      - rock 0.12 top 0.08 stone bright 0.75 at 0 -0.24 ring 5 jitter 0.07 chance 70
      - rock 0.24 0.2 top 0.14 stone bright 0.8 at 0.13 0.08 jitter 0.05 chance 80
      - rock 0.38 0.32 top 0.24 stone bright 0.72 at -0.07 -0.03 jitter 0.04
  amber-caps:
    size: 0.6
    underfoot: yes
    light: {colour: "#ffb454", reach: 3.2}
    solids:
      - oval 0.09 top 0.1 glow at 0 -0.24 ring 6 jitter 0.06 chance 75
      - oval 0.17 top 0.18 glow at 0 -0.12 ring 3 jitter 0.05
  foxfire:                        # glowing brackets on a rotten bough
    size: 0.7x0.5
    underfoot: yes
    light: {colour: "#a8e878", reach: 3.2}
    solids:
      - oval 0.17 0.2 top 0.06 glow at -0.2 0.08 times 3 0.19 0.02 jitter 0.04 chance 85
      - oval 0.13 0.16 top 0.06 glow at -0.12 -0.1 times 3 0.17 0.02 jitter 0.04 chance 65
      - line -0.33 -0.05 0 0 0.33 0.03 thick 0.11 timber top 0.12 jitter 0.02
      - line 0.1 0 0.24 -0.2 thick 0.05 timber top 0.1 chance 60
  violet-shards:
    size: 0.55
    underfoot: yes
    light: {colour: "#b080ff", reach: 3.2}
    solids:
      - rock 0.4 top 0.05 slate
      - prism -0.04 0 -0.05 -0.18 0 -0.28 0.05 -0.18 0.04 0 top 0.2 glow ring 5 chance 80 jitter 0.03
      - rock 0.13 base 0.2 top 0.3 glow
  ghost-light:
    size: 0.3
    stands: hung
    light: {colour: "#58c8ff", reach: 3.8}
    solids:
      - box 0.1 0.12 base 0.9 top 0.95 iron at 0 -0.1
      - oval 0.28 base 0.95 top 1 gold at 0 0.02
      - oval 0.19 base 1 top 1.1 glow at 0 0.02
  witch-light:
    size: 0.3
    stands: hung
    light: {colour: "#84e8c8", reach: 3.8}
    solids: [ghost-light]
  floating-leaves:
    size: 0.7
    underfoot: yes
    solids:
      - prism 0 0 0.09 -0.04 0.05 -0.1 -0.05 -0.1 -0.1 -0.04 -0.1 0.04 -0.05 0.1 0.05 0.1 0.1 0.02
        top 0.03 plant bright 1.15 at 0 -0.2 ring 5 jitter 0.09 chance 75
      - oval 0.07 0.035 base 0.03 top 0.07 linen bright 1.15 at 0.035 0 ring 6
      - oval 0.04 inlay gold
  corner-web:
    size: 0.9
    underfoot: yes
    stands: hung
    solids:
      - line 0 0 0.9 0.03 0 0 0.74 0.26 0 0 0.56 0.48 0 0 0.3 0.68 0 0 0.03 0.9 linen edgeless
        at -0.45 -0.45 top 1
      - line 0.82 0.03 0.66 0.12 0.68 0.24 0.52 0.3 0.51 0.44 0.35 0.46 0.27 0.62 0.14 0.62 0.03 0.82
        edgeless at -0.45 -0.45
      - line 0.6 0.02 0.49 0.09 0.5 0.17 0.38 0.22 0.37 0.32 0.26 0.34 0.2 0.45 0.1 0.46 0.02 0.6
        edgeless at -0.45 -0.45
      - line 0.4 0.01 0.33 0.06 0.33 0.12 0.25 0.15 0.25 0.21 0.17 0.23 0.13 0.3 0.07 0.31 0.01 0.4
        edgeless at -0.45 -0.45
      - line 0.22 0.01 0.18 0.06 0.14 0.12 0.07 0.16 0.01 0.22 edgeless at -0.45 -0.45
  wall-candle:
    size: 0.2x0.24
    stands: hung
    light: {colour: "#ffb060", reach: 3.2}
    solids:
      - box 0.05 0.14 base 0.9 top 0.95 iron at 0 -0.07
      - oval 0.16 base 0.95 top 0.98 gold at 0 0.04
      - oval 0.08 base 0.98 top 1.1 flame at 0 0.04
  deck-lamp:
    size: 0.5x0.16
    stands: hung
    light: {colour: "#c4e4ff", reach: 4.2}
    solids:
      - box 0.5 0.13 round 0.04 base 0.9 top 1 iron
      - box 0.4 0.07 round 0.03 inlay glow at 0 0.01
  warm-deck-lamp:
    size: 0.5x0.16
    stands: hung
    light: {colour: "#ffa040", reach: 4.4}
    solids: [deck-lamp]
  cyan-deck-lamp:
    size: 0.5x0.16
    stands: hung
    light: {colour: "#48c0ff", reach: 4.2}
    solids: [deck-lamp]
  cold-lamp:
    size: 0.5x0.16
    stands: hung
    light: {colour: "#70f0d8", reach: 3.8}
    solids: [deck-lamp]
  fern-clump:
    size: 0.95
    underfoot: yes
    solids:
      - fern at 0.26 0.24 scale 0.58 turn 40
      - fern at -0.08 -0.06 scale 0.95
  rushes:
    size: 0.6
    underfoot: yes
    solids:
      - oval 0.4 top 0.01 plant bright 0.4 edgeless
      - line 0 0 0.03 -0.18 0.12 -0.34 smooth thick 0.024 plant bright 0.9 edgeless top 0.3 ring 9
        jitter 0.05
      - line 0 0 -0.02 -0.13 -0.08 -0.25 smooth thick 0.022 plant bright 1.5 edgeless top 0.4 turn 17
        ring 8 jitter 0.05
      - oval 0.045 0.11 base 0.4 top 0.5 leather at 0.05 -0.16 ring 4 jitter 0.05 chance 70
  pale-caps:
    size: 0.55
    underfoot: yes
    solids:
      - oval 0.08 top 0.05 bone at 0 -0.23 ring 6 jitter 0.06 chance 70
      - oval 0.15 top 0.05 dome bone bright 0.85 at 0.04 -0.13 ring 3 jitter 0.05 chance 85
      - oval 0.23 base 0.05 top 0.12 dome bone jitter 0.04 chance 70
  wet-rocks:
    size: 0.55
    underfoot: yes
    solids:
      - rock 0.26 0.22 top 0.14 stone bright 0.75 at 0.18 0.17 jitter 0.03 chance 70
      - rock 0.48 0.42 top 0.3 stone bright 0.88 at -0.04 -0.04
      - rock 0.2 0.14 smooth top 0.01 plant edgeless at -0.1 -0.1 jitter 0.05 chance 60
