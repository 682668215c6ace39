# Traps that can be seen, and the gear of jailers.
props:
  alarm-rope:
    size: 2.9x0.9
    stands: floor
    stretches: width
    underfoot: yes
    solids:
      - line -0.4 -0.36 0 0.36 0.4 -0.36 thick 0.04 iron top 0.1 every 0.8 plan
      - turned 0.1 0 0.04 0.1 gold every 0.8 at -0.2 0 plan
      - turned 0.1 0 0.04 0.1 every 0.8 at 0.2 0 plan
      - line -0.4 -0.36 0 0.36 0.4 -0.36 thick 0.025 straw top 0.3 every 0.8 side
      - line 0 0 0 0.001 from 0 top 0.34 thick 0.04 timber at 0 0.36 every 0.8 side
      - line 0 0 0 0.001 from 0 top 0.34 thick 0.04 at 0.4 -0.36 every 0.8 mirror side
      - turned 0.08 0.14 0.05 0.19 0.03 0.29 gold at 0.2 0 every 0.8 mirror side
  dart-holes:
    size: 0.96x0.18
    stands: hung
    solids:
      - box 0.96 0.18 base 0.4 top 1 stone plan
      - oval 0.09 inlay hollow at -0.33 0 times 4 0.22 0 plan
      - box 0.96 0.06 base 0.55 top 0.9 stone at 0 -0.06 side
      - oval 0.1 upright base 0.67 hollow at -0.33 -0.03 times 4 0.22 0
  carved-mouth:
    size: 0.56x0.32
    stands: hung
    solids:
      - prism -0.28 -0.16 0.28 -0.16 0.24 0.06 0.1 0.16 -0.1 0.16 -0.24 0.06 base 0.6 top 1.2 metal
        plan
      - oval 0.26 0.18 inlay stone at 0 0.02 plan
      - oval 0.11 inlay hollow at 0 0.02 plan
      - prism -0.28 0.7 0 0.62 0.28 0.7 0.26 0.2 0.12 0 -0.12 0 -0.26 0.2 upright deep 0.14 base
        0.55 metal at 0 -0.09
      - oval 0.24 upright base 0.62 hollow at 0 -0.02
      - prism 0.04 0 0.18 0.02 0.2 0.1 upright base 0.97 at 0 -0.02 mirror
  spent-darts:
    size: 0.8x0.4
    stands: hung
    solids:
      - line 0 -0.2 0 0.1 thick 0.03 iron at -0.3 0 times 5 0.15 0 jitter 0.03 top 0.8
      - prism 0 0.02 0.06 0.18 -0.06 0.18 base 0.75 top 0.8 flame at -0.3 0 times 5 0.15 0 plan
        inked
      - prism 0 0 0.12 0.06 0.12 -0.06 upright deep 0.01 turn 90 base 0.8 velvet at -0.3 0.06 times
        5 0.15 0
      - prism 0 0.02 0.06 0.18 -0.06 0.18 base 0.75 top 0.8 at -0.3 0 times 5 0.15 0 velvet bright
        1.7 painted
  trap-scythe:
    size: 1.3x0.9
    stands: wall
    solids:
      - box 1.2 0.12 top 1 iron at 0 -0.39 plan
      - line 0.1 -0.38 -0.05 0.2 thick 0.08 leather top 0.7 plan
      - prism -0.62 -0.06 -0.32 0.14 0 0.18 0.34 0.18 0.62 0.06 0.38 0.38 -0.04 0.45 -0.42 0.3
        base 0.6 top 0.66 metal plan
      - prism 0.16 -0.34 0.42 -0.34 0.14 -0.12 base 0.6 top 0.75 timber plan
      - box 1.2 0.12 base 1.4 top 1.52 timber at 0 -0.39 side
      - box 0.1 0.12 top 1.4 at 0.55 -0.39 mirror side
      - line 0 0.5 0 1.45 upright deep 0.02 thick 0.06 at 0 -0.26
      - prism -0.6 0.46 -0.3 0.3 0 0.28 0.3 0.3 0.6 0.46 0.38 0.1 0 0 -0.38 0.1 upright deep 0.03
        base 0.25 metal at 0 -0.26
  fallen-block:
    size: 0.96
    stands: floor
    solids:
      - oval 0.44 top 0.02 leather at 0.3 0.3
      - box 0.8 0.8 top 0.8 metal turn 9 at -0.04 -0.04 inked
      - line -0.42 -0.1 -0.16 -0.02 -0.08 -0.2 0.1 -0.14 inked
      - stones at -0.3 0.4 scale 0.7
      - line 0.1 0.8 0 0.56 0.14 0.42 0.04 0.2 upright turn 9 at -0.1 0.35
      - box 0.8 0.8 top 0.8 turn 9 at -0.04 -0.04 stone painted
      - line -0.42 -0.1 -0.16 -0.02 -0.08 -0.2 0.1 -0.14 stone painted
  spike-bed:
    size: 0.9
    stands: floor
    underfoot: yes
    solids:
      - box 0.9 0.9 top 0.02 slate bright 0.55
      - prism 0 -0.13 0.08 0.09 -0.08 0.09 top 0.3 linen at -0.27 -0.27 times 3 0.27 0 chance 85
        taper 0
      - prism 0 -0.13 0.08 0.09 -0.08 0.09 top 0.3 at -0.27 0 times 3 0.27 0 chance 85 taper 0
      - prism 0 -0.13 0.08 0.09 -0.08 0.09 top 0.3 at -0.27 0.27 times 3 0.27 0 chance 85 taper 0
  barred-cell:
    size: 1.8
    symbol: cage
    solids:
      - box 1.8 1.8 top 0.02 metal
      - pallet at -0.42 -0.08
      - bucket at 0.5 -0.52
      - bone at 0.36 0.26 turn 40 jitter 0.1 chance 70
      - line -0.88 -0.88 0.88 -0.88 0.88 0.88 -0.88 0.88 -0.88 -0.88 thick 0.04 iron top 1.5 plan
      - oval 0.11 top 1.5 at -0.88 0.88 times 7 0.251 0 ring 4 plan
      - line -0.88 0.88 0.88 0.88 thick 0.04 iron top 1.3 ring 4 side
      - line 0 0 0 0.001 from 0 top 1.3 thick 0.025 edgeless at -0.88 0.88 times 7 0.251 0 ring 4
        side
      - box 0.2 0.2 upright deep 0.05 base 0.55 metal at 0.25 0.88
  strapped-chair:
    size: 0.74
    symbol: chair
    stands: floor
    solids:
      - box 0.54 0.56 top 0.3 wood legs
      - box 0.14 0.62 top 0.45 timber at 0.29 0.03 mirror plan
      - box 0.72 0.16 top 0.9 at 0 -0.28 plan
      - box 0.22 0.09 base 0.45 top 0.48 iron at 0.29 0.16 mirror
      - line -0.24 -0.18 0 0 0.24 -0.18 smooth thick 0.05 base 0.5 top 0.54 plan
      - oval 0.13 top 0.1 at 0.11 0.33 mirror ball
      - box 0.12 0.54 base 0.3 top 0.45 timber at 0.29 0.07 mirror side
      - box 0.6 0.08 base 0.25 top 0.95 wood at 0 -0.28 side
      - box 0.6 0.07 upright base 0.52 iron at 0 -0.24
      - box 0.28 0.06 upright base 0.78 at 0 -0.24
  torture-rack:
    size: 1.8x0.8
    stands: centre
    solids:
      - box 1.7 0.6 top 0.45 timber legs
      - line -0.4 -0.3 -0.4 0.3 times 5 0.2 0
      - line 0.7 -0.18 0.3 -0.12 thick 0.04 iron mirror top 0.5
      - line 0.7 0.18 0.3 0.12 thick 0.04 mirror
      - box 0.18 0.8 round 0.05 base 0.35 top 0.6 wood at 0.74 0 mirror plan
      - box 0.44 0.07 base 0.3 top 0.8 iron at 0.74 0.42 plan
      - box 0.2 0.76 base 0.45 top 0.65 axle-y hoops 2 wood at 0.74 0 mirror side
      - line -0.2 0 0.2 0 0 0 0 0.24 0 -0.24 upright deep 0.02 base 0.55 thick 0.05 timber at 0.72
        0.42
  iron-maiden:
    size: 0.8x0.7
    stands: corner
    solids:
      - box 0.62 0.5 round 0.2 top 1.3 iron at -0.06 -0.08 plan
      - oval 0.22 base 1.3 top 1.45 metal at -0.06 -0.08 ball
      - prism 0.2 0 0.36 0.06 0.42 0.36 0.3 0.36 top 1.3 slate plan
      - line 0.28 0.14 0.14 0.18 times 2 0.03 0.13 plan
      - prism -0.22 0 0.22 0 0.31 0.95 0.14 1.2 -0.14 1.2 -0.31 0.95 upright deep 0.4 metal at -0.06
        -0.1
      - prism -0.15 0 0.15 0 0.23 0.85 0.1 1.04 -0.1 1.04 -0.23 0.85 upright base 0.08 hollow at
        -0.06 0.1
      - line -0.12 0 0.04 0.1 -0.12 0.2 0.08 0.3 -0.14 0.4 0.1 0.5 -0.16 0.6 0.12 0.7 upright base
        0.2 thick 0.025 edgeless linen at -0.04 0.1
      - prism -0.14 0.04 0.12 0.04 0.16 0.95 0 1.16 -0.14 1.16 upright deep 0.05 turn 20 slate at
        0.32 0.16
  ball-and-chain:
    size: 0.66x0.3
    stands: floor
    underfoot: yes
    solids:
      - oval 0.11 0.07 top 0.03 metal at -0.04 0 times 3 0.09 0.02
      - oval 0.26 top 0.26 iron at -0.2 0 ball bright 1.1
      - oval 0.16 top 0.04 at 0.25 0.06
      - oval 0.08 inlay stone at 0.25 0.06
  tether:
    size: 1.66
    stands: centre
    symbol: chains
    solids:
      - box 0.8 0.8 top 0.15 stone
      - oval 0.36 base 0.15 top 0.5 iron plan
      - oval 0.24 0.15 top 0.05 slate at 0.2 0.14 turn 40 times 4 0.15 0.125
      - oval 0.56 top 0.1 iron at 0.86 0.72
      - oval 0.36 inlay straw at 0.86 0.72
      - turned 0.16 0.15 0.1 0.22 0.1 0.55 0.16 0.6 0.1 0.68 slate side
      - line -0.12 0 -0.12 0.24 0.12 0.24 0.12 0 smooth upright deep 0.02 base 0.66 thick 0.04 iron
  stake-barrier:
    size: 1.3x0.7
    stands: floor
    solids:
      - prism -0.04 -0.3 0 -0.38 0.04 -0.3 0.04 0.28 0 0.38 -0.04 0.28 top 0.6 wood turn 12
        at -0.48 0 times 5 0.24 0 plan
      - box 1.3 0.14 round 0.04 base 0.25 top 0.4 timber axle-x
      - line 0 -0.34 0 0.36 from 0 top 0.72 thick 0.06 wood at -0.52 0 times 4 0.32 0 side
      - line 0 0.34 0 -0.36 from 0 top 0.72 thick 0.06 at -0.44 0 times 4 0.32 0 side
  portcullis-winch:
    size: 0.96x0.6
    solids:
      - box 0.12 0.56 top 0.6 timber at 0.36 0 mirror plan
      - box 0.62 0.32 base 0.3 top 0.62 wood axle-x hoops 4
      - line 0 -0.3 0.03 0.16 thick 0.05 iron at -0.16 0 times 4 0.1 0 plan
      - box 0.07 0.66 base 0.1 top 0.8 at 0.47 0 plan
      - prism -0.28 0 0.28 0 0.08 0.6 -0.08 0.6 upright deep 0.1 turn 90 timber at 0.36 0 mirror
      - line 0 -0.1 0 -0.28 from 0.6 top 1.6 thick 0.04 iron side
      - line -0.28 0 0.28 0 0 0 0 0.32 0 -0.32 upright deep 0.02 turn 90 base 0.46 thick 0.05 wood
        at 0.46 0

groups:
  lock-up:
    place: corner
    size: 2x2
    pieces:
      - barred-cell at 0 1
  belled-rope:
    place: centre
    size: 3-12x1
    pieces: [alarm-rope span 0]
  chained-beast:
    place: centre
    size: 3x3
    pieces:
      - tether vary 180
      - bowl|platter at -1.1 0.9
      - bone|skull ring 3 1.2 turn 50 vary 90 jitter 0.15
