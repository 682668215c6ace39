# Pillars, statues, altars and tombs.
props:
  pillar:
    size: 0.66
    solids:
      - box 0.66 0.66 top 0.14 stone bright 0.82
      - turned 0.24 0.14 0.24 1.86 iron plan inked
      - turned 0.25 0.14 0.25 0.2 0.19 0.26 0.165 1.6 0.24 1.72 stone staves side
      - box 0.52 0.52 base 1.72 top 1.86 side
      - box 0.52 0.52 inlay iron side
      - turned 0.31 0.14 0.31 0.24 stone bright 1.05 painted
      - prism 0 -0.26 0.06 -0.22 0.13 -0.23 0.16 -0.16 0.23 -0.13 0.22 -0.06 0.26 0 0.22 0.06 0.23
        0.13 0.16 0.16 0.13 0.23 0.06 0.22 0 0.26 -0.06 0.22 -0.13 0.23 -0.16 0.16 -0.23 0.13 -0.22
        0.06 -0.26 0 -0.22 -0.06 -0.23 -0.13 -0.16 -0.16 -0.13 -0.23 -0.06 -0.22 base 0.24 top 1.8
        stone bright 0.9 painted
      - turned 0.19 1.8 0.19 1.86 stone bright 1.22 painted
      - oval 0.07 inlay stone bright 1.05 at 0.265 0.265 ring 4 painted
  broken-pillar:
    size: 0.66
    stands: floor
    solids:
      - box 0.66 0.66 top 0.14 stone bright 0.82
      - turned 0.24 0.14 0.24 0.6 slate plan inked
      - line -0.22 0.08 -0.06 -0.02 0.04 0.08 0.2 -0.12 plan inked
      - rock 0.18 top 0.12 stone at 0.36 0.3 jitter 0.04
      - turned 0.25 0.14 0.25 0.2 0.19 0.26 0.185 0.62 stone staves side
      - prism -0.17 0.05 -0.12 -0.12 0.04 -0.17 0.16 -0.06 0.02 0 base 0.62 top 0.8 taper 0.4 side
      - turned 0.31 0.14 0.31 0.24 stone bright 1.05 painted
      - prism 0 -0.26 0.06 -0.22 0.13 -0.23 0.16 -0.16 0.23 -0.13 0.22 -0.06 0.26 0 0.22 0.06 0.23
        0.13 0.16 0.16 0.13 0.23 0.06 0.22 0 0.26 -0.06 0.22 -0.13 0.23 -0.16 0.16 -0.23 0.13 -0.22
        0.06 -0.26 0 -0.22 -0.06 -0.23 -0.13 -0.16 -0.16 -0.13 -0.23 -0.06 -0.22 base 0.24 top 0.5
        stone bright 0.9 painted
      - rock 0.4 base 0.5 top 0.7 stone bright 1.1 jitter 0.02 painted
      - rock 0.12 base 0.14 top 0.22 stone at 0.24 0.26 ring 3 jitter 0.06 chance 75 painted
  statue:
    size: 0.8
    solids:
      - turned 0.42 0 0.42 0.3 stone bright 0.8
      - carved-figure inked
      - line 0 0 0 0.001 thick 0.045 from 0.32 top 0.92 metal at 0 0.27 side
      - line -0.1 0.28 0.1 0.28 thick 0.04 top 0.78 side
      - oval 0.74 inlay slate bright 0.55 top 0.3 painted
      - standing-figure painted
      - prism -0.03 0.09 0.03 0.09 0.03 0.34 0 0.41 -0.03 0.34 base 1.2 top 1.25 metal bright 1.3
        painted
      - box 0.2 0.04 base 1.25 top 1.3 gold at 0 0.09 painted
      - oval 0.09 0.07 base 1.25 top 1.3 stone bright 1.45 at 0 0.035 painted
      - prism -0.09 -0.3 -0.11 -0.41 -0.045 -0.36 0 -0.43 0.045 -0.36 0.11 -0.41 0.09 -0.3 base 1.55
        top 1.6 gold chance 50 painted
  standing-figure:                # leaning back, so that a painting shows its face and limbs
    size: 0.6x0.8
    solids:
      - prism -0.17 -0.17 0.17 -0.17 0.27 0.24 0.15 0.29 -0.15 0.29 -0.27 0.24 base 0.3 top 1 stone
        bright 0.8
      - oval 0.1 0.15 base 0.3 top 0.4 stone bright 1.3 at 0.08 0.31 mirror
      - prism -0.15 -0.17 0.15 -0.17 0.1 0.03 0.17 0.28 -0.17 0.28 -0.1 0.03 base 0.4 top 1.2 stone
        bright 1.25
      - line 0.05 0.07 0.09 0.27 stone mirror
      - line 0.17 -0.13 0.235 0 0.05 0.04 thick 0.08 stone bright 1.4 top 1.2 mirror
      - oval 0.15 0.12 base 1.2 top 1.3 dome stone bright 1.4 at 0.165 -0.14 mirror
      - oval 0.22 0.22 base 1.3 top 1.4 stone bright 0.9 at 0 -0.27
      - oval 0.165 0.19 base 1.4 top 1.55 stone bright 1.5 at 0 -0.235
      - box 0.04 0.02 inlay hollow edgeless at 0.038 -0.235 mirror
      - line -0.025 -0.175 0.025 -0.175
  altar:
    size: 1.2x0.62
    light: {colour: "#ffb060", reach: 2.4}
    solids:
      - box 1.2 0.62 top 0.6 stone plan bright 1.1
      - box 1.08 0.5 inlay plan inked
      - box 0.44 0.66 inlay cloth plan inked
      - oval 0.22 base 0.6 top 0.68 gold plan inked
      - box 1.08 0.5 inlay linen bright 1.08 top 0.6 painted
      - box 0.46 0.7 base 0.6 top 0.62 velvet bright 1.15 painted
      - box 0.03 0.7 inlay gold edgeless at 0.19 0 mirror painted
      - box 0.46 0.035 inlay gold at 0 0.34 ring 2 painted
      - turned 0.13 0.62 0.13 0.68 0.09 0.7 gold painted
      - oval 0.12 inlay velvet bright 0.7 painted
      - prism 0 -0.04 0.03 0 0 0.04 -0.03 0 inlay gold edgeless at 0.3 0.19 times 3 0.085 0 mirror
        painted
      - candle base 0.6 at 0.4 0 mirror
      - box 1.14 0.56 top 0.08 stone side
      - box 1.02 0.46 base 0.08 top 0.5 side
      - box 1.2 0.62 base 0.5 top 0.6 side
      - box 0.44 0.62 inlay velvet side
      - prism -0.22 0.36 0.22 0.36 0.22 0.08 0 0 -0.22 0.08 upright base 0.24 deep 0.005 at 0 0.31
        ring 2
      - turned 0.05 0.6 0.11 0.7 0.08 0.68 gold side
  dais:
    size: 0.96
    stretches: both
    solids:
      - box 0.96 0.96 top 0.08 stone inked
      - box 0.66 0.66 base 0.08 top 0.16 inked
      - box 0.96 0.96 top 0.05 stone bright 0.85 painted
      - box 0.68 0.68 top 0.055 stone bright 1.08 painted
      - box 0.1 0.1 inlay gold bright 0.9 at 0.405 0.405 ring 4 painted
  round-dais:
    size: 0.96
    stretches: both
    solids:
      - oval 0.96 top 0.08 stone inked
      - oval 0.66 base 0.08 top 0.16 inked
      - oval 0.96 top 0.05 stone bright 0.85 painted
      - oval 0.72 top 0.055 stone bright 1.08 painted
      - oval 0.6 inlay cloth bright 0.85 painted
      - oval 0.53 inlay stone bright 1.05 painted
      - box 0.07 0.07 inlay gold at 0 -0.42 turn 45 ring 4 painted
  pew:
    size: 1.4x0.38
    symbol: bench
    stretches: width
    solids:
      - box 1.36 0.3 top 0.3 wood at 0 0.03 plan
      - box 1.36 0.09 top 0.62 timber at 0 -0.14 plan
      - box 0.07 0.38 top 0.5 at 0.67 0 mirror plan
      - box 1.28 0.28 base 0.24 top 0.3 wood at 0 0.04 side
      - box 1.28 0.05 base 0.3 top 0.62 at 0 -0.14 side
      - prism -0.19 0 0.19 0 0.19 0.4 -0.04 0.44 -0.1 0.68 -0.19 0.68 upright deep 0.06 timber turn
        90 at 0.67 0 mirror
      - box 1.2 0.17 round 0.04 base 0.3 top 0.34 velvet at 0 0.05 painted
      - box 0.13 0.1 base 0.34 top 0.37 leather bright 0.8 at 0.2 0.05 turn 15 jitter 0.03 chance 35
        painted
  font:
    size: 0.6
    solids:
      - prism 0.12 -0.3 0.3 -0.12 0.3 0.12 0.12 0.3 -0.12 0.3 -0.3 0.12 -0.3 -0.12 -0.12 -0.3 top
        0.6 stone plan bright 1.15
      - oval 0.4 inlay water plan
      - turned 0.22 0 0.22 0.06 0.09 0.12 0.09 0.34 0.26 0.46 0.3 0.62 stone side
      - oval 0.46 inlay water side
      - oval 0.04 inlay gold at 0 -0.25 ring 8 painted
  sarcophagus:
    size: 0.8x1.66
    solids:
      - box 0.8 1.66 top 0.5 stone bright 0.8
      - box 0.66 1.52 base 0.5 top 0.58 bright 1.02
      - prism -0.21 -0.36 0.21 -0.36 0.22 0 0.12 0.62 -0.12 0.62 -0.22 0 base 0.58 top 0.68 metal
        plan inked
      - oval 0.23 0.26 base 0.58 top 0.72 stone at 0 -0.5 ball inked
      - line 0.2 -0.1 -0.06 -0.22 mirror plan inked
      - line 0 -0.1 0 0.6 plan inked
      - line 0.33 0.3 0.24 0.38 0.27 0.5 chance 35 inked
      - box 0.42 0.98 round 0.18 base 0.58 top 0.74 dome metal at 0 0.13 side
      - line 0 -0.2 0 0.45 top 0.74 thick 0.03 stone side
      - line -0.09 -0.08 0.09 -0.08 top 0.74 thick 0.03 side
      - box 0.4 0.28 upright base 0.11 turn 90 at -0.4 -0.5 times 3 0 0.5 mirror
      - box 0.56 0.28 upright base 0.11 at 0 0.83 ring 2
      - box 0.56 1.42 inlay slate bright 0.85 top 0.58 painted
      - box 0.38 0.24 round 0.05 base 0.58 top 0.62 stone at 0 -0.54 painted
      - oval 0.11 0.16 base 0.58 top 0.7 dome stone bright 1.25 at 0.065 0.6 mirror painted
      - prism -0.19 -0.38 0.19 -0.38 0.17 0 0.19 0.2 0.14 0.56 -0.14 0.56 -0.19 0.2 -0.17 0 base
        0.58 top 0.68 stone bright 1.2 painted
      - line 0.1 0.04 0.08 0.54 stone mirror painted
      - line 0.18 -0.33 0.21 -0.1 0.04 -0.17 thick 0.085 stone bright 1.3 mirror painted
      - oval 0.2 0.24 base 0.62 top 0.74 dome stone bright 1.38 at 0 -0.5 painted
      - line 0.025 -0.5 0.065 -0.5 stone mirror painted
      - box 0.19 0.045 base 0.74 top 0.76 gold at 0 -0.585 painted
      - prism -0.03 -0.08 0.03 -0.08 0.03 0.42 0 0.5 -0.03 0.42 base 0.68 top 0.71 metal bright 1.15
        painted
      - line 0 -0.24 0 -0.08 -0.1 -0.08 0.1 -0.08 thick 0.04 gold painted
      - oval 0.06 inlay gold at 0.28 -0.71 times 2 0 1.42 mirror painted
  coffin:
    size: 0.62x1.46
    symbol: sarcophagus
    solids:
      - prism -0.17 -0.73 0.17 -0.73 0.31 -0.36 0.18 0.73 -0.18 0.73 -0.31 -0.36 top 0.36 timber
      - prism -0.12 -0.65 0.12 -0.65 0.23 -0.35 0.12 0.65 -0.12 0.65 -0.23 -0.35 inlay bright 1.35
      - box 0.14 0.2 inlay metal at 0 -0.3 inked
      - box 0.05 0.5 inlay gold at 0 -0.22 painted
      - box 0.24 0.05 inlay gold at 0 -0.32 painted
      - oval 0.035 inlay metal at 0.235 -0.2 times 4 -0.03 0.26 mirror painted
  well:
    size: 1.2
    solids:
      - turned 0.56 0 0.56 0.5 stone plan
      - line 0 -0.36 0 -0.56 ring 10 plan
      - oval 0.72 inlay hollow plan
      - oval 0.46 inlay water plan
      - box 1.2 0.1 base 0.9 top 1 timber plan
      - box 0.13 0.2 top 1.05 at 0.56 0 mirror plan
      - turned 0.5 0 0.5 0.42 stone staves hoops 2 side
      - oval 0.72 inlay hollow side
      - oval 0.44 inlay water at 0.06 0.06 side
      - box 0.08 0.1 top 1.15 timber at 0.54 0 mirror side
      - box 1 0.1 base 1 top 1.1 axle-x wood side
      - line 0 0 0 0.001 from 0.75 top 1 side
      - turned 0.07 0.58 0.095 0.75 0.07 0.73 side
      - turned 0.07 0.9 0.09 1 0.07 1 wood at 0.1 0.16 painted
      - box 0.26 0.15 round 0.03 base 1 top 1.06 straw painted
      - line 0 -0.07 0 0.07 straw at -0.08 0 times 4 0.053 0 painted
  fountain:
    size: 1.2
    stretches: both
    solids:
      - oval 1.2 top 0.3 stone
      - oval 0.96 inlay water
      - line -0.1 -0.34 0 -0.38 0.1 -0.34 smooth ring 6
      - turned 0.08 0.3 0.08 0.6 0.23 0.7 0.17 0.7 0.06 0.72 0.06 1 stone
      - line 0.03 0 0.14 0.16 0.36 0.06 0.42 -0.68 smooth upright deep 0.01 thick 0.035 base 1 water
        turn 15 ring 3
  bell:
    size: 1.1x0.84
    solids:
      - turned 0.41 0.5 0.3 0.7 0.22 1.15 0.1 1.25 gold
      - box 1.06 0.13 base 1.25 top 1.4 timber plan
      - box 0.15 0.5 top 1.4 at 0.5 0 mirror plan
      - box 1.06 0.13 base 1.25 top 1.38 timber side
      - box 0.1 0.12 base 0.1 top 1.25 at 0.48 0 mirror side
      - box 0.12 0.7 top 0.1 at 0.48 0 mirror side
  great-bell:
    size: 1.66x1.3
    symbol: bell
    solids:
      - bell scale 1.52
  pedestal:
    size: 0.5
    stands: floor
    solids:
      - box 0.5 0.5 top 0.6 stone plan bright 1.1
      - oval 0.34 inlay cloth plan
      - prism 0 -0.12 0.1 0 0 0.12 -0.1 0 base 0.6 top 0.78 gold plan
      - box 0.46 0.46 top 0.08 stone side
      - box 0.3 0.3 base 0.08 top 0.52 side
      - box 0.44 0.44 base 0.52 top 0.6 side
      - oval 0.34 inlay velvet side
      - turned 0.02 0.6 0.1 0.72 0 0.84 gold side
  banner:
    size: 0.8x0.14
    stands: hung
    solids:
      - prism -0.32 -0.06 -0.32 -0.06 0.32 -0.06 0.32 -0.06 0.36 0.16 0.18 0.2 0 0.12 -0.18 0.2
        -0.36 0.16 smooth base 0.5 top 1.4 cloth plan inked
      - prism -0.32 -0.05 0.32 -0.05 0.32 0.42 0 0.3 -0.32 0.42 base 0.5 top 1.4 cloth bright 1.2
        painted
      - line -0.27 -0.03 -0.27 0.345 0 0.245 0.27 0.345 0.27 -0.03 thick 0.022 gold edgeless painted
      - prism 0 -0.11 0.03 -0.03 0.11 0 0.03 0.03 0 0.11 -0.03 0.03 -0.11 0 -0.03 -0.03 inlay gold
        bright 1.15 at 0 0.11 painted
      - line -0.4 -0.04 0.4 -0.04 thick 0.04 iron
      - oval 0.08 base 1.4 top 1.46 gold at 0.4 -0.04 mirror
      - prism -0.32 0.9 0.32 0.9 0.32 0 0 0.2 -0.32 0 upright base 0.5 velvet at 0 -0.04
      - prism 0 0.72 0.14 0.54 0 0.36 -0.14 0.54 upright base 0.5 linen at 0 -0.02
  floor-star:
    size: 1.9
    stands: centre
    solids:
      - oval 1.9 top 0.005 stone inked
      - oval 1.66 inlay inked
      - prism 0 0 0.12 -0.2 0 -0.58 -0.12 -0.2 inlay metal turn 45 ring 4 inked
      - prism 0 0 0 -0.82 0.17 -0.17 inlay slate ring 4 inked
      - prism 0 0 0 -0.82 -0.17 -0.17 inlay stone ring 4 inked
      - oval 1.9 top 0.005 stone bright 1.1 painted
      - oval 1.78 inlay gold bright 0.85 painted
      - oval 1.7 inlay cloth bright 0.75 painted
      - prism 0 0 0.13 -0.2 0 -0.62 -0.13 -0.2 inlay stone bright 1.1 turn 45 ring 4 painted
      - prism 0 0 0 -0.84 0.17 -0.17 inlay gold bright 0.75 ring 4 painted
      - prism 0 0 0 -0.84 -0.17 -0.17 inlay gold bright 1.15 ring 4 painted
      - oval 0.07 inlay linen at 0.28 -0.68 ring 8 painted
      - oval 0.2 inlay cloth dye 1 painted

groups:
  altar-on-dais:
    place: honour
    size: 3x2
    pieces:
      - dais at 0 0.95 span 0.3 deep 0.3
      - altar at 0 0.7
      - candle-stand at 0.98 0.55 mirror
  wall-altar:
    place: honour
    size: 1-3x1
    pieces:
      - altar at 0 0.45
  pews:
    place: nave
    size: 3-7x1-5
    pieces:
      - pew back at 0 0.45 halves 1.1 rows 1
      - runner deep 0.05 dressing
  throne-on-dais:
    place: honour
    size: 3-5x2
    pieces:
      - dais at 0 0.98 span 0.3 deep 0.24
      - throne at 0 0.72
      - brazier left at 0.62 0.66 mirror
  carpet:
    place: nave
    size: 1x2-9
    pieces:
      - runner deep 0.05 dressing
  tomb-row:
    size: 2-7x2
    pieces:
      - sarcophagus every 1.3 at 0 0.95
  tomb-of-honour:
    place: centre
    size: 3x3
    pieces:
      - dais span 0.8 deep 0.2
      - great-sarcophagus
      - blue-lamp|green-lamp|violet-lamp at 1.22 -1.2 mirror
      - candle-stand at 1.25 1.2 mirror
  well-with-bucket:
    place: centre
    size: 2x2
    pieces:
      - well
      - bucket at 0.72 0.6 dressing
      - puddle at -0.55 0.7 vary 90 chance 70
