# What is packed for the next world, and the tools of those who pack it.
props:
  chariot:
    size: 1.66x2.6
    stands: centre
    symbol: cart
    solids:
      - box 1.5 0.09 base 0.3 top 0.38 iron at 0 -0.85 plan
      - box 0.14 0.9 round 0.06 top 0.8 timber at 0.68 -0.85 mirror plan
      - box 0.1 1.6 base 0.3 top 0.42 at 0 0.46
      - line -0.66 0.9 -0.36 1.1 0 0.94 0.36 1.1 0.66 0.9 smooth thick 0.08 leather top 0.6
      - prism -0.52 -1.2 0.52 -1.2 0.52 -0.6 0.34 -0.26 0 -0.14 -0.34 -0.26 -0.52 -0.6 base 0.1
        top 0.85
        gold plan
      - prism -0.38 -1.2 0.38 -1.2 0.38 -0.64 0.25 -0.38 0 -0.3 -0.25 -0.38 -0.38 -0.64 inlay wood
        plan
      - line 0.1 -0.24 0.4 1 mirror plan
      - oval 0.9 upright deep 0.07 turn 90 timber at 0.68 -0.85 mirror
      - oval 0.72 upright base 0.09 linen turn 90 at -0.715 -0.85 times 2 1.36 0 mirror
      - line -0.36 0 0.36 0 0 0 0.18 0.31 -0.18 -0.31 0 0 0.18 -0.31 -0.18 0.31 upright base 0.45
        thick 0.04 edgeless timber turn 90 at -0.715 -0.85 times 2 1.36 0 mirror
      - box 1.28 0.08 base 0.3 top 0.38 at 0 -0.85 side
      - box 0.08 0.08 base 0.42 top 0.58 at 0 0.96 side
      - box 1 0.86 base 0.38 top 0.45 wood at 0 -0.77 side
      - prism -0.43 0 0.43 0 0.43 0.55 0.1 0.48 -0.43 0.14 upright deep 0.05 turn 90 base 0.45 gold
        at 0.48 -0.77 mirror
      - prism -0.5 0 0.5 0 0.5 0.55 0 0.66 -0.5 0.55 upright deep 0.05 base 0.45 at 0 -0.31
      - oval 0.3 upright base 0.62 glass at 0 -0.285
      - box 0.07 0.07 inlay cloth at -0.45 -1.1 turn 45 times 4 0 0.15 mirror painted
      - box 0.6 0.5 round 0.06 base 0.45 top 0.5 velvet at 0 -0.85 painted
      - prism 0 -0.17 0.03 -0.08 0.12 -0.12 0.08 -0.03 0.17 0 0.08 0.03 0.12 0.12 0.03 0.08 0 0.17
        -0.03 0.08 -0.12 0.12 -0.08 0.03 -0.17 0 -0.08 -0.03 -0.12 -0.12 -0.03 -0.08 inlay gold at 0
        -0.85 painted
  toy-horse:
    size: 0.8x0.66
    stands: floor
    solids:
      - prism -0.36 -0.06 0.1 -0.08 0.16 -0.32 0.24 -0.28 0.4 -0.14 0.36 -0.08 0.27 -0.12 0.24 0.24
        0.14 0.24 0.1 0.1 -0.14 0.1 -0.18 0.24 -0.28 0.24 -0.28 0.02 -0.38 0.1 top 0.1 timber plan
      - oval 0.17 top 0.12 gold at -0.23 0.26 times 2 0.42 0 plan
      - prism -0.3 0.3 0.08 0.3 0.16 0.56 0.24 0.52 0.38 0.4 0.34 0.33 0.25 0.37 0.22 0 0.13 0 0.1
        0.14 -0.14 0.14 -0.17 0 -0.27 0 upright deep 0.12 base 0.12 wood
      - box 0.16 0.12 upright base 0.3 velvet at -0.04 0.06
      - box 0.66 0.2 base 0.07 top 0.12 timber side
      - oval 0.17 upright deep 0.04 gold at 0.21 0.12 mirror ring 2
  bone-horse:
    size: 0.6x1.8
    symbol: bones
    underfoot: no
    solids:
      - line 0 -0.9 0 0.5 thick 0.05 iron top 0.95 plan inked
      - line -0.25 -0.2 0 -0.36 0.25 -0.2 smooth times 5 0 0.11 thick 0.03 plan inked
      - oval 0.44 0.24 top 0.95 bone at 0 -0.58 plan
      - oval 0.12 0.3 top 0.9 at 0.14 0.3 turn -20 mirror plan
      - prism -0.12 0.46 -0.04 0.52 0.04 0.52 0.12 0.46 0.12 0.66 0.06 0.92 -0.06 0.92 -0.12 0.66
        base 0.9 top 1.2 plan
      - oval 0.06 inlay hollow edgeless at 0.06 0.64 mirror plan
      - line -0.88 0.5 -0.74 0.9 -0.2 0.86 0.25 0.92 0.52 1.25 upright deep 0.02 turn 90 thick 0.06
        bone
      - line 0 0 -0.08 0.4 0.06 0.6 0 0.8 upright deep 0.02 turn 90 thick 0.05 at 0.15 -0.62 times 2
        0 0.88 mirror
      - line -0.1 0 -0.26 0.2 0 0.44 0.26 0.2 0.1 0 smooth upright deep 0.02 base 0.48 thick 0.035
        at 0 -0.34 times 4 0 0.15
      - oval 0.38 0.26 base 0.72 top 0.95 ball at 0 -0.62 side
      - prism 0.46 0.24 0.52 0.42 0.66 0.34 0.9 0.08 0.84 0 0.56 0.12 upright deep 0.15 turn 90 base
        0.98
      - oval 0.08 upright base 1.18 hollow edgeless turn 90 at -0.075 0.62 mirror
      - line 0 -0.9 0 0.5 thick 0.05 top 0.95 bone painted
      - line -0.25 -0.2 0 -0.36 0.25 -0.2 smooth times 5 0 0.11 thick 0.03 bone painted
  spare-wheel:
    size: 0.76
    solids:
      - oval 0.76 top 0.08 timber inked
      - oval 0.58 inlay stone inked
      - line 0 -0.29 0 0.29 thick 0.04 iron ring 3 inked
      - oval 0.16 base 0.08 top 0.14 gold inked
      - oval 0.76 top 0.08 timber bright 1.3 painted
      - oval 0.58 inlay hollow painted
      - line 0 -0.3 0 0.3 thick 0.05 wood ring 3 painted
      - oval 0.16 base 0.08 top 0.14 gold painted
  funeral-barge:
    size: 2.8x0.9
    stands: floor
    solids:
      - prism -1.4 0 -0.9 -0.34 0 -0.45 0.9 -0.34 1.4 0 0.9 0.34 0 0.45 -0.9 0.34 top 0.4 timber
        plan
      - prism -1.15 0 -0.8 -0.24 0 -0.34 0.8 -0.24 1.15 0 0.8 0.24 0 0.34 -0.8 0.24 inlay wood
      - box 1 0.56 base 0.4 top 1.1 cloth plan
      - line -0.5 -0.28 -0.25 0 0.25 0 0.5 0.28 mirror plan
      - oval 0.26 base 0.4 top 0.9 gold at 1.28 0 mirror plan
      - prism -1.05 0 -0.68 -0.26 0 -0.34 0.68 -0.26 1.05 0 0.68 0.26 0 0.34 -0.68 0.26 top 0.4
        taper 1.33 hoops 2 timber side
      - line 1.2 0 1.42 0.2 1.36 0.5 1.2 0.56 smooth upright deep 0.02 base 0.42 thick 0.11 gold
        mirror
      - box 0.8 0.3 round 0.1 base 0.4 top 0.58 side
      - box 1 0.56 base 0.4 top 1.1 legs velvet side
  linen-reel:
    size: 0.96x0.9
    solids:
      - line 0 0 0.12 0.26 -0.2 0.34 -0.06 0.48 smooth thick 0.12 cloth top 0.02
      - box 0.7 0.5 top 0.7 linen at 0 -0.14 axle-x hoops 4
      - line -0.03 -0.39 0.03 0.11 at -0.22 0 times 4 0.15 0 plan
      - box 0.1 0.66 round 0.04 top 0.8 timber at 0.4 -0.14 mirror plan
      - oval 0.7 0.76 upright deep 0.08 turn 90 timber at 0.4 -0.14 mirror
  wrapped-oddments:
    size: 1.2x0.46
    underfoot: yes
    solids:
      - oval 0.22 top 0.18 linen at -0.48 0 ball
      - oval 0.26 0.4 top 0.18 at -0.14 0 ball
      - box 0.42 0.42 round 0.12 top 0.35 at 0.34 0 hoops 3
      - line -0.1 -0.08 0.1 -0.02 -0.1 0.06 at -0.48 0 times 2 0.34 0 plan
      - line 0.14 -0.14 0.54 -0.06 0.14 0.04 0.54 0.14
  salt-trough:
    size: 1.7x0.66
    symbol: tub
    stands: wall
    solids:
      - box 1.7 0.66 top 0.4 slate plan
      - box 1.52 0.48 inlay linen
      - line -0.14 0.04 0 -0.06 0.14 0.04 smooth at -0.45 0 times 3 0.45 0 jitter 0.07
      - box 1.42 0.55 top 0.4 taper 1.2 metal side
      - rock 0.6 0.4 smooth base 0.4 top 0.56 linen at -0.3 0 side
  canopic-jars:
    size: 0.96x0.36
    symbol: urn
    stands: wall
    solids:
      - box 0.96 0.36 top 0.3 slate bright 0.7
      - turned 0.08 0.3 0.11 0.5 linen at -0.35 0 times 4 0.233 0 plan
      - prism -0.06 -0.06 0.06 -0.06 0 0.1 base 0.5 top 0.62 gold at -0.35 0 times 4 0.233 0 plan
      - turned 0.06 0.3 0.11 0.52 0.07 0.58 linen at -0.35 0 times 4 0.233 0 side
      - oval 0.16 base 0.57 top 0.74 ball gold at -0.35 0 times 4 0.233 0 side
      - oval 0.05 inlay cloth edgeless at -0.35 -0.01 times 4 0.233 0 painted
  great-jar:
    size: 0.76
    symbol: urn
    huddles: yes
    solids:
      - urn scale 1.5
  four-jars:
    size: 2.8x0.8
    stands: centre
    solids:
      - box 2.8 0.8 top 0.2 stone
      - urn base 0.2 at -0.99 0 scale 1.1 times 4 0.66 0
  cracked-jar:
    size: 0.96x0.8
    symbol: urn
    solids:
      - rock 0.7 0.56 smooth top 0.05 gold at 0.16 0.16
      - urn at -0.2 -0.12 scale 1.15
      - line -0.2 -0.06 -0.06 0 -0.06 0.1 plan
      - shards at 0.28 -0.2 scale 0.7
      - line 0 0.4 0.06 0.3 -0.03 0.2 0.04 0.08 upright at -0.2 0.1
  paper-money:
    size: 0.9x0.7
    stands: floor
    solids:
      - box 0.26 0.15 top 0.005 linen at -0.28 -0.16 turn 20 times 3 0.26 -0.02 jitter 0.06 inked
      - box 0.26 0.15 top 0.01 gold at -0.16 0.02 turn -35 times 2 0.34 0 jitter 0.06 inked
      - box 0.26 0.15 top 0.015 linen at -0.26 0.16 turn 70 times 3 0.27 0.02 jitter 0.06 inked
      - box 0.15 0.3 top 0.01 straw bright 1.15 at -0.247 0.075 turn -60 painted
      - box 0.07 0.08 inlay velvet edgeless at -0.308 0.04 turn -60 painted
      - box 0.15 0.3 top 0.01 velvet bright 1.3 at -0.185 0.013 turn -30 painted
      - box 0.07 0.08 inlay gold edgeless at -0.22 -0.048 turn -30 painted
      - box 0.15 0.3 top 0.01 straw bright 1.15 at -0.1 -0.01 turn 0 painted
      - box 0.07 0.08 inlay velvet edgeless at -0.1 -0.08 turn 0 painted
      - box 0.15 0.3 top 0.01 velvet bright 1.3 at -0.015 0.013 turn 30 painted
      - box 0.07 0.08 inlay gold edgeless at 0.02 -0.048 turn 30 painted
      - box 0.15 0.3 top 0.01 straw bright 1.15 at 0.047 0.075 turn 60 painted
      - box 0.07 0.08 inlay velvet edgeless at 0.108 0.04 turn 60 painted
      - oval 0.12 top 0.015 gold at -0.1 0.16 painted
      - box 0.035 0.035 inlay hollow edgeless at -0.1 0.16 turn 0 painted
      - oval 0.12 top 0.015 gold at 0.3 0.2 painted
      - box 0.035 0.035 inlay hollow edgeless at 0.3 0.2 turn 20 painted
      - oval 0.12 top 0.015 gold at 0.37 0.09 painted
      - box 0.035 0.035 inlay hollow edgeless at 0.37 0.09 turn 50 painted
      - oval 0.12 top 0.015 gold at 0.17 0.27 painted
      - box 0.035 0.035 inlay hollow edgeless at 0.17 0.27 turn 70 painted
      - oval 0.12 top 0.015 gold at 0.33 -0.2 painted
      - box 0.035 0.035 inlay hollow edgeless at 0.33 -0.2 turn 10 painted
  game-table:
    size: 1.1
    stands: centre
    symbol: table
    solids:
      - box 1.1 1.1 round 0.05 top 0.5 timber legs
      - box 0.8 0.8 inlay linen
      - box 0.2 0.2 inlay iron at -0.3 -0.3 times 4 0.2 0.2
      - box 0.2 0.2 inlay at 0.1 -0.3 times 2 0.2 0.2 ring 2
      - turned 0.06 0.5 0.025 0.6 0.05 0.66 0 0.71 velvet at -0.3 -0.1 times 2 0.2 0.4 side
      - turned 0.06 0.5 0.025 0.6 0.05 0.66 0 0.71 gold at 0.1 -0.3 times 2 0.2 0.4 side
  jade-tree:
    size: 0.96
    symbol: tree
    solids:
      - box 0.8 0.8 top 0.25 stone bright 0.8
      - oval 0.26 0.42 base 0.6 top 1.1 plant at 0 -0.26 turn 20 ring 7 plan inked
      - turned 0.1 0.25 0.07 1.2 clay plan inked
      - oval 0.13 base 0.9 top 1.15 linen at 0.1 0.26 ring 3 jitter 0.04 plan inked
      - turned 0.16 0.25 0.07 0.4 0.06 0.85 clay side
      - oval 0.46 base 0.75 top 1.1 ball plant at 0 -0.24 ring 4 turn 20 side
      - oval 0.52 base 1.05 top 1.45 ball side
      - oval 0.1 base 1.04 top 1.14 ball linen at 0.1 0.32 ring 5 side
      - oval 0.86 base 0.6 top 1.1 plant bright 1.15 painted
      - oval 0.09 base 1.1 top 1.15 dome linen bright 1.1 at 0.08 0.24 ring 5 jitter 0.06 painted
  sand-fountain:
    size: 1.66
    symbol: fountain
    solids:
      - turned 0.83 0 0.83 0.3 slate bright 1.2
      - oval 1.36 inlay linen inked
      - line -0.16 -0.48 0 -0.55 0.16 -0.48 smooth ring 6 inked
      - turned 0.1 0.3 0.1 0.6 0.32 0.72 0.24 0.72 0.07 0.74 0.07 1.1 gold inked
      - line 0.3 0 0.42 0 0.46 0 from 0.72 top 0.32 thick 0.04 straw ring 4 side
      - oval 1.36 inlay straw bright 1.15 top 0.3 painted
      - line -0.16 -0.48 0 -0.55 0.16 -0.48 smooth ring 6 straw painted
      - turned 0.1 0.3 0.1 0.6 0.32 0.72 0.24 0.72 0.07 0.74 0.07 1.1 gold painted
      - box 0.08 0.08 inlay gold at 0 -0.755 turn 45 ring 12 painted
  gong:
    size: 0.96x0.4
    solids:
      - box 0.12 0.4 top 1.1 timber at 0.42 0 mirror plan
      - oval 0.7 0.3 base 0.3 top 1 gold plan
      - box 0.96 0.07 base 1.05 top 1.12 iron plan
      - prism -0.2 0 0.2 0 0.04 0.14 0.04 1.1 -0.04 1.1 -0.04 0.14 upright deep 0.08 turn 90 timber
        at 0.42 0 mirror
      - box 0.96 0.1 base 1.1 top 1.18 velvet side
      - line -0.12 0.14 0 -0.1 0.12 0.14 upright deep 0.02 base 0.96
      - oval 0.68 upright deep 0.04 base 0.28 gold
      - oval 0.26 upright base 0.49 at 0 0.02 ring 2

groups:
  chariot-and-team:
    place: centre
    size: 2x4
    pieces:
      - chariot at 0 -0.6
      - bone-horse at 0.42 0.9 mirror dressing
  parked-chariot:
    place: centre
    size: 2x3
    pieces:
      - chariot
  chariot-bay:
    place: floor
    size: 2x3
    pieces:
      - chariot
  horse-team:
    place: floor
    size: 2x3
    pieces:
      - bone-horse at 0.45 -0.35 mirror
      - trough at 0 1
      - straw at 0 -0.4 vary 180 dressing
  grave-tribute:
    place: floor
    size: 2x2
    pieces:
      - open-chest at -0.45 -0.45
      - great-jar at 0.5 -0.45
      - coin-heap at -0.4 0.45 dressing
      - jar at 0.3 0.3 dressing
      - candles at 0.68 0.62 dressing
  flower-stall:
    place: floor
    size: 2x2
    pieces:
      - wreath-stand at -0.45 -0.45
      - offering-table at 0.5 -0.45
      - flower-pot at -0.6 0.45 dressing
      - wreath at 0 0.45 dressing
      - basket at 0.6 0.4 dressing
  chariot-by-wall:
    size: 3x2
    pieces:
      - chariot at 0 1 turn 90
  great-jar-row:
    size: 1-3x1
    pieces:
      - great-jar every 0.84 at 0 0.5 vary 40
  urn-wall:
    size: 1-3x1
    pieces:
      - urn-ledge at 0 0.32 span 0.1
  board-game:
    place: centre
    size: 3x3
    pieces:
      - rug span 0.2 deep 1 dressing
      - game-table
      - armchair at 0.92 0 turn 90 mirror dressing
      - blue-lamp|violet-lamp at 1.2 -1.2 dressing
  scribes-desk:
    size: 1x1
    pieces:
      - desk at 0 0.36 span 0.1
      - stool at 0 0.8 dressing
      - papers on 0.5 at 0.2 0.4
  sextons-chair:
    size: 1x1
    pieces:
      - armchair at -0.08 0.42 vary 15
      - boots at 0.2 0.85 vary 20
  hollow-crown:
    place: centre
    size: 3x3
    pieces:
      - round-dais span 1.1 deep 1.1
      - robed-statue
      - candles ring 4 1.35 turn 45
      - violet-lamp at 0 -1.2 dressing
  dry-fountain:
    place: centre
    size: 1x1
    pieces:
      - sand-fountain
