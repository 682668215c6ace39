# Stalls, wheeled things and the gear of yards.
props:
  stall:
    size: 1x1.8
    solids:
      - box 0.66 0.24 top 0.55 wood at 0 -0.76
      - box 0.54 0.13 inlay straw at 0 -0.76
      - line -0.1 0 0.08 -0.07 at -0.28 -0.3 times 3 0.02 0.45 jitter 0.08 mirror top 0.01 inked
      - box 0.06 1.76 top 0.85 iron at 0.5 0 mirror plan inked
      - box 0.14 0.14 top 1.1 at 0.5 0.83 mirror plan inked
      - box 0.05 1.64 top 0.42 wood hoops 2 at 0.48 -0.06 mirror side
      - box 0.1 0.1 top 0.58 timber at 0.48 0.82 mirror side
      - line -0.1 0 0.08 -0.07 thick 0.014 edgeless straw bright 1.15 top 0.01 at -0.3 -0.45 times 6
        0.01 0.24 jitter 0.08 mirror painted
      - box 0.07 1.76 top 0.85 timber bright 1.2 at 0.5 0 mirror painted
      - box 0.14 0.14 top 1.1 wood at 0.5 0.83 mirror painted
  horse-in-stall:
    size: 1x1.8
    solids: [stall, horse at 0 0.06 turn 2]
  white-horse-in-stall:
    size: 1x1.8
    solids: [stall, white-horse at 0 0.06 turn -3]
  black-horse-in-stall:
    size: 1x1.8
    solids: [stall, black-horse at 0 0.06 turn 3]
  donkey-in-stall:
    size: 1x1.8
    solids: [stall, donkey at 0 -0.1 turn 8]
  pony-in-stall:
    size: 1x1.8
    solids: [stall, pony at 0 -0.08 turn -6, puddle at 0.08 0.62 scale 0.7]
  nest-in-stall:
    size: 1x1.8
    symbol: nest
    stands: corner
    solids: [stall, nest scale 0.84]
  broom-in-stall:
    size: 1x1.8
    solids: [stall, broom turn 86 scale 1.3, sack at -0.04 -0.48 scale 0.6]
  saddle-rack:
    size: 0.9x0.5
    stretches: width
    solids:
      - box 0.9 0.1 top 0.6 timber plan
      - box 0.34 0.48 round 0.08 base 0.4 top 0.62 cloth every 0.4 plan
      - box 0.28 0.22 round 0.1 base 0.62 top 0.72 leather every 0.4 plan bright 0.8
      - box 0.07 0.3 top 0.45 timber taper 0.6 at 0.41 0 mirror side
      - box 0.9 0.1 base 0.45 top 0.53 side
      - box 0.3 0.34 base 0.4 top 0.6 axle-x velvet every 0.4 side
      - box 0.24 0.22 round 0.1 base 0.58 top 0.7 dome leather every 0.4 side
      - oval 0.14 0.15 inlay leather bright 1.2 every 0.4 painted
      - box 0.035 0.1 inlay leather bright 0.6 at 0 -0.17 times 2 0 0.34 every 0.4 painted
      - box 0.08 0.04 base 0.5 top 0.55 metal at 0 -0.235 times 2 0 0.47 every 0.4 painted
  hay-heap:
    size: 0.96
    stands: corner
    huddles: yes
    solids:
      - rock 1.06 smooth top 0.35 straw plan bright 1.05
      - rock 0.62 smooth base 0.35 top 0.65 at -0.04 -0.04 plan bright 1.2
      - line 0.26 0.04 0.5 0 ring 9 jitter 0.05 plan inked
      - line -0.1 -0.05 0.1 0.03 ring 2 turn 40 jitter 0.1 plan inked
      - rock 1.02 smooth top 0.68 straw side
      - line 0 0 0.08 0.1 upright deep 0.01 base 0.3 at 0.1 0.3 ring 7 jitter 0.06
      - line 0.3 0.04 0.54 -0.03 thick 0.014 edgeless straw bright 1.2 ring 17 jitter 0.06 painted
  pitchfork:
    size: 0.96x0.2
    solids:
      - line -0.48 0 0.24 0 thick 0.04 leather top 0.03
      - line 0.48 -0.08 0.24 -0.08 0.24 0.08 0.48 0.08 thick 0.025 iron top 0.03
      - line 0.24 0 0.48 0 thick 0.025 top 0.03
  cartwheel:
    size: 0.66
    underfoot: yes
    solids:
      - oval 0.66 top 0.06 timber inked
      - oval 0.52 inlay wood inked
      - line -0.26 0 0.26 0 ring 3 thick 0.035 iron top 0.06 inked
      - oval 0.14 base 0.06 top 0.14 timber inked
      - line 0 -0.25 0 0.25 thick 0.04 wood bright 1.1 top 0.06 ring 5 painted
      - line -0.076 -0.285 0.076 -0.285 thick 0.065 wood bright 0.9 ring 12 painted
      - line -0.084 -0.315 0.084 -0.315 thick 0.025 edgeless iron ring 12 painted
      - oval 0.16 top 0.14 timber bright 1.2 painted
      - oval 0.06 inlay iron painted
  wagon:
    size: 1.3x2.8
    symbol: cart
    solids:
      - box 0.07 1.1 top 0.4 wood at 0.24 0.85 mirror plan
      - box 0.11 0.62 round 0.04 top 0.62 iron at 0.59 -0.98 times 2 0 0.98 mirror plan
      - box 1.04 1.8 base 0.05 top 0.7 wood at 0 -0.48 plan
      - box 0.88 1.36 inlay timber at 0 -0.62 plan
      - box 1.1 0.24 base 0.7 top 0.85 wood at 0 0.26 plan
      - cask base 0.5 at 0.14 -0.94 scale 0.85 plan
      - sack base 0.5 at -0.24 -1.05 scale 0.85 chance 80 plan
      - sack base 0.5 at -0.22 -0.6 scale 0.9 chance 70 plan
      - crate base 0.5 at 0.14 -0.26 scale 0.75 turn 10 chance 85 plan
      - line 0.24 0.44 0.24 1.38 thick 0.06 from 0.42 top 0.04 timber mirror side
      - box 1.04 1.8 base 0.34 top 0.66 wood hoops 2 at 0 -0.48 side
      - box 0.9 1.4 inlay timber at 0 -0.62 side
      - box 1.04 0.24 base 0.66 top 0.78 wood at 0 0.28 side
      - box 0.07 0.62 top 0.62 axle-x timber at 0.57 -0.98 times 2 0 0.98 mirror side
      - oval 0.46 upright base 0.08 wood turn 90 at -0.605 -0.98 times 2 0 0.98 mirror
      - line 0 0.23 0 -0.23 0 0 0.2 0.115 -0.2 -0.115 0 0 0.2 -0.115 -0.2 0.115 upright base 0.31
        turn 90 at -0.605 -0.98 times 2 0 0.98 mirror
      - cask base 0.66 at 0.16 -0.94 scale 0.75 side
      - sack base 0.66 at -0.26 -0.9 scale 0.85 side
      - crate base 0.66 at 0.06 -0.24 scale 0.7 turn 10 chance 85 side
  carriage:
    size: 1x2
    symbol: cart
    stands: wall
    solids:
      - box 0.06 0.6 top 0.4 timber at 0.2 0.7 mirror plan
      - box 0.09 0.52 round 0.04 top 0.7 iron at 0.45 -0.68 times 2 0 0.86 mirror plan
      - box 0.66 0.3 round 0.04 top 0.9 leather at 0 0.36 plan
      - box 0.78 1.16 round 0.16 base 0.05 top 1.4 slate at 0 -0.38 plan bright 0.5
      - box 0.58 0.94 round 0.12 inlay cloth at 0 -0.38 plan
      - oval 0.1 base 1.4 top 1.5 gold at 0.3 -0.86 times 2 0 0.96 mirror plan
      - line 0.2 0.5 0.2 0.98 thick 0.05 from 0.42 top 0.04 timber mirror side
      - box 0.7 0.3 base 0.4 top 0.85 leather at 0 0.36 side
      - box 0.76 1.12 base 0.36 top 1.25 velvet at 0 -0.36 side
      - box 0.26 0.3 upright base 0.84 glass turn 90 at -0.38 -0.7 times 3 0 0.34 mirror
      - box 0.44 0.26 upright base 0.88 turn 180 at 0 -0.92
      - box 0.86 1.22 base 1.25 top 1.38 taper 0.8 timber at 0 -0.36 side
      - box 0.06 0.64 top 0.64 axle-x at 0.44 -0.66 times 2 0 0.86 mirror side
      - oval 0.5 upright base 0.07 gold turn 90 at -0.47 -0.66 times 2 0 0.86 mirror
      - line 0 0.25 0 -0.25 0 0 0.22 0.125 -0.22 -0.125 0 0 0.22 -0.125 -0.22 0.125 upright base
        0.32 turn 90 at -0.47 -0.66 times 2 0 0.86 mirror
      - prism 0 -0.2 0.14 0 0 0.2 -0.14 0 inlay gold at 0 -0.38 painted
  chopping-block:
    size: 0.6
    stands: floor
    solids:
      - turned 0.24 0 0.22 0.3 0.14 0.3 timber inked
      - line 0 0 0.3 0.22 thick 0.04 leather base 0.3 top 0.5 plan inked
      - prism -0.1 0.04 0.02 -0.12 0.06 0.04 base 0.3 top 0.42 iron plan inked
      - prism -0.1 0 0.08 0 0.04 0.18 -0.04 0.18 upright deep 0.03 base 0.3 metal
      - line 0.04 0 0.3 0 thick 0.04 from 0.45 top 0.6 wood side
      - rock 0.52 0.5 smooth top 0.28 timber painted
      - oval 0.39 inlay wood bright 1.25 painted
      - line 0 0 0.3 0.22 thick 0.04 timber bright 1.3 painted
      - prism -0.1 0.04 0.02 -0.12 0.07 0.04 base 0.35 top 0.4 metal bright 1.1 painted
      - box 0.09 0.035 top 0.02 wood bright 1.2 at 0.1 0.29 turn 30 ring 4 jitter 0.04 chance 70
        painted
  washing-line:
    size: 1.9x0.4
    stretches: width
    underfoot: yes
    solids:
      - box 1.8 0.012 base 1.1 top 1.12 iron
      - prism -0.24 -0.03 0.24 -0.03 0.27 0.16 0.08 0.12 -0.08 0.18 -0.26 0.13 base 0.4 top
        1.1 linen
        every 0.58 plan
      - oval 0.12 top 1.2 timber at 0.89 0 mirror plan
      - box 0.06 top 1.2 timber at 0.89 0 mirror side
      - prism -0.24 0.62 0.24 0.62 0.26 0.04 0.08 0 -0.08 0.05 -0.25 0 upright deep 0.01 base 0.48
        linen every 0.58
      - box 0.28 0.17 round 0.02 base 1.1 top 1.15 cloth bright 1.3 at 0.08 0.05 every 0.58 chance
        60 painted
      - box 0.025 0.07 inlay wood at 0.18 -0.01 every 0.58 mirror painted
  hen-coop:
    size: 0.8x0.9
    stands: corner
    solids:
      - box 0.2 0.34 top 0.1 wood at 0 0.28 plan
      - line -0.1 0.24 0.1 0.24 times 2 0 0.1 plan
      - box 0.4 0.62 top 0.7 straw at 0.2 -0.14 mirror plan
      - line 0.06 -0.33 0.36 -0.33 times 3 0 0.19 mirror plan
      - box 0.66 0.54 base 0.14 top 0.5 wood hoops 2 at 0 -0.14 side
      - box 0.2 0.26 upright base 0.16 hollow at 0 0.13
      - box 0.8 0.62 base 0.5 top 0.8 ridge straw at 0 -0.14 side
      - box 0.06 top 0.14 timber at 0.29 -0.37 times 2 0 0.46 mirror side
      - prism 0 0 0.3 0 0 0.15 upright deep 0.2 wood turn 90 at 0 0.14
  pen:
    size: 1.8
    stretches: both
    underfoot: yes
    solids:
      - box 1.76 1.76 top 0.01 straw edgeless
      - box 1.76 0.06 top 0.55 timber at 0 -0.85 times 2 0 1.7 plan
      - box 0.06 1.76 top 0.55 at 0.85 0 mirror plan
      - oval 0.13 top 0.65 at 0.85 -0.85 times 2 0 1.7 mirror plan
      - box 1.64 0.04 base 0.14 top 0.22 wood at 0 -0.85 times 2 0 1.7 side
      - box 1.64 0.04 base 0.36 top 0.44 at 0 -0.85 times 2 0 1.7 side
      - box 0.04 1.64 base 0.14 top 0.22 at 0.85 0 mirror side
      - box 0.04 1.64 base 0.36 top 0.44 at 0.85 0 mirror side
      - box 0.09 top 0.55 timber at 0.85 -0.85 times 2 0 1.7 mirror side
  archery-butt:
    size: 0.8x0.6
    solids:
      - box 0.8 0.28 round 0.12 top 0.9 straw at 0 -0.15 plan
      - oval 0.56 0.2 inlay linen at 0 -0.13 plan inked
      - oval 0.24 0.1 inlay iron at 0 -0.13 plan inked
      - line 0 -0.08 0.03 0.28 times 3 0.14 0 at -0.14 0 jitter 0.03 thick 0.025 top 0.6 plan
      - line 0.3 -0.29 0.16 -0.26 thick 0.05 from 0.02 top 0.6 timber mirror side
      - box 0.76 0.16 base 0.24 top 1 axle-y straw at 0 -0.14 side
      - oval 0.58 upright base 0.33 linen at 0 -0.06
      - oval 0.38 upright base 0.43 velvet at 0 -0.06
      - oval 0.16 upright base 0.54 gold at 0 -0.06
      - line 0.08 -0.04 0.12 0.28 thick 0.025 top 0.7 timber side
      - oval 0.58 0.22 inlay linen at 0 -0.14 painted
      - oval 0.4 0.15 inlay velvet bright 1.3 at 0 -0.14 painted
      - oval 0.17 0.07 inlay gold at 0 -0.14 painted
      - line 0 -0.12 0.03 0.26 thick 0.025 wood at -0.14 0 times 3 0.14 0 painted
      - prism 0 -0.06 0.035 0.04 -0.035 0.04 base 0.6 top 0.65 linen at -0.11 0.24 times 3 0.14 0
        painted
  straw-knight:
    size: 0.9x0.5
    stands: floor
    solids:
      - box 0.86 0.08 base 0.8 top 0.9 timber plan
      - oval 0.42 0.32 top 1 straw plan
      - oval 0.22 base 1 top 1.25 metal plan
      - shield base 0.6 at -0.32 0.08 scale 0.7 plan
      - sack base 0.6 at 0.38 0 scale 0.4 plan
      - turned 0.2 0 0.2 0.05 0.04 0.06 0.04 0.5 timber side
      - oval 0.38 0.3 base 0.46 top 1.02 ball straw hoops 2 side
      - line 0.17 0 0.43 0 thick 0.06 top 0.88 timber mirror side
      - turned 0.11 1 0.11 1.14 0 1.28 metal side
      - oval 0.32 upright deep 0.03 base 0.6 velvet at -0.32 0.08
      - oval 0.14 base 0.6 top 0.84 ball linen at 0.39 0 side

groups:
  stall-row:
    size: 2-4x2
    pieces:
      - horse-in-stall|white-horse-in-stall|black-horse-in-stall|horse-in-stall|stall every 1 at 0 1
  one-stall:
    size: 1x2
    pieces:
      - horse-in-stall|white-horse-in-stall at 0 1
  hay-stack:
    place: corner
    size: 1x1
    pieces:
      - hay-bale left at 0.5 0.35 vary 4
      - hay-bale left at 0.52 0.74 vary 12 dressing
  bale-wall:
    size: 2-4x1
    pieces:
      - hay-bale every 0.5 margin 0.1 at 0 0.5 turn 90 vary 5
      - hay-bale on 0.36 every 0.9 margin 0.2 at 0 0.42 vary 14 chance 60
  water-trough:
    size: 1x1
    pieces:
      - trough at 0 0.35 span 0.12
      - bucket at 0.25 0.78 chance 60 dressing
  wood-pile:
    size: 2x1
    pieces:
      - firewood at -0.3 0.36 span 0.8
      - chopping-block at 0.66 0.6 vary 60
  wagon-by-wall:
    size: 4x2
    pieces:
      - wagon at 0.3 0.95 turn 90 vary 4
  parked-wagon:
    place: floor
    size: 2x3
    pieces:
      - wagon vary 12
  coop-with-hens:
    place: corner
    size: 2x1
    pieces:
      - hen-coop left at 0.54 0.56
      - hen left at 1.25 0.7 vary 180 jitter 0.08
      - hen left at 1.65 0.4 vary 180 jitter 0.08
  pig-pen:
    place: corner
    size: 2x2
    pieces:
      - pen at 0 1 dressing
      - pig at -0.3 1.15 turn 20 vary 30
      - pig at 0.38 1.3 turn 150 vary 30 chance 70
      - trough at 0 0.46 span 0.9 dressing
  sheep-pen:
    place: corner
    size: 2x2
    pieces:
      - pen at 0 1 dressing
      - sheep|sheep|goat ring 3 0.42 at 0 1 vary 50
  tethered-horse:
    size: 1x2
    pieces:
      - horse|white-horse|black-horse|pony at 0 1.12 vary 8
      - bucket at 0.26 0.27 dressing
  dog-bed:
    size: 1x1
    pieces:
      - straw at 0 0.5 vary 90
      - dog at 0 0.52 turn 120 vary 60
      - bone|bowl at 0.3 0.82 vary 90
  bale-stack:
    place: floor
    size: 1x1
    pieces:
      - hay-bale at 0 -0.23 vary 4
      - hay-bale at 0 0.24 vary 4 dressing
      - hay-bale on 0.36 turn 70 vary 20
  loose-box:
    place: corner
    size: 2x2
    pieces:
      - pen at 0 1 dressing
      - horse|white-horse|pony at 0 1 turn 40 vary 8
      - bucket at -0.55 0.45 dressing
