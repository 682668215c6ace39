# What floats, and what people put up for a night or a season.
props:
  boat:
    size: 0.8x1.9
    stands: floor
    solids:
      - prism 0 -0.95 0.24 -0.62 0.38 -0.2 0.4 0.3 0.28 0.92 -0.28 0.92 -0.4 0.3 -0.38 -0.2 -0.24
        -0.62 top 0.3 wood plan inked
      - prism 0 -0.8 0.18 -0.56 0.3 -0.18 0.32 0.3 0.22 0.84 -0.22 0.84 -0.32 0.3 -0.3 -0.18 -0.18
        -0.56 inlay leather plan inked
      - box 0.62 0.16 base 0.2 top 0.3 wood at 0 -0.15 times 2 0 0.55 plan inked
      - line 0.16 -0.45 -0.08 0.45 thick 0.04 iron top 0.32 inked
      - box 0.1 0.3 round 0.04 base 0.3 top 0.33 wood at -0.11 0.56 turn 15 inked
      - prism 0 -0.73 0.185 -0.48 0.29 -0.155 0.31 0.23 0.215 0.71 -0.215 0.71 -0.31 0.23 -0.29
        -0.155 -0.185 -0.48 top 0.3 taper 1.3 hoops 2 wood side
      - prism 0 -0.8 0.18 -0.56 0.3 -0.18 0.32 0.3 0.22 0.84 -0.22 0.84 -0.32 0.3 -0.3 -0.18 -0.18
        -0.56 inlay timber side
      - box 0.62 0.16 inlay wood at 0 -0.15 times 2 0 0.55 side
      - prism 0 -0.97 0.16 -0.78 0.29 -0.52 0.38 -0.2 0.4 0.3 0.35 0.66 0.28 0.92 -0.28 0.92 -0.35
        0.66 -0.4 0.3 -0.38 -0.2 -0.29 -0.52 -0.16 -0.78 top 0.3 wood bright 0.9 painted
      - prism 0 -0.82 0.12 -0.68 0.23 -0.46 0.31 -0.18 0.33 0.3 0.23 0.85 -0.23 0.85 -0.33 0.3 -0.31
        -0.18 -0.23 -0.46 -0.12 -0.68 inlay timber bright 1.15 painted
      - box 0.56 0.035 inlay timber bright 0.75 at 0 -0.3 times 4 0 0.27 painted
      - prism 0 -0.84 0.19 -0.56 -0.19 -0.56 base 0.2 top 0.3 wood bright 1.1 painted
      - box 0.68 0.15 base 0.2 top 0.3 wood bright 1.15 at 0 -0.15 times 2 0 0.46 painted
      - box 0.52 0.18 base 0.2 top 0.3 wood bright 1.1 at 0 0.76 painted
      - line 0.2 -0.46 0.12 0.36 thick 0.04 wood bright 1.25 top 0.34 painted
      - line -0.1 -0.4 -0.18 0.4 thick 0.04 wood bright 1.25 painted
      - box 0.11 0.3 round 0.04 base 0.32 top 0.35 wood bright 1.25 at 0.105 0.5 turn 6 times 2 -0.3
        0.04 painted
      - turned 0.08 0 0.08 0.04 0.04 0.05 base 0.3 straw at 0 -0.66 painted
  jetty:
    size: 1.9x0.86
    stretches: width
    underfoot: yes
    solids:
      - box 1.9 0.56 top 0.06 timber
      - box 0.2 0.72 base 0.06 top 0.1 wood every 0.21 jitter 0.02 bright 1.05
      - oval 0.18 top 0.45 timber at 0.82 -0.35 times 2 0 0.7 mirror
      - oval 0.11 inlay wood at 0.82 -0.35 times 2 0 0.7 mirror painted
      - oval 0.025 inlay iron edgeless at 0 -0.24 times 2 0 0.48 every 0.21 painted
  raft:
    size: 0.96
    stands: floor
    solids:
      - box 0.19 0.9 round 0.08 top 0.16 timber at -0.38 0 times 5 0.19 0 jitter 0.025 axle-y
      - box 0.96 0.05 inlay iron at 0 -0.28 times 2 0 0.56
  fishing-net:
    size: 0.8x0.6
    stands: floor
    solids:
      - rock 0.86 0.66 smooth top 0.03 straw inked
      - line -0.28 -0.06 -0.06 0.18 times 3 0.17 -0.06 mirror inked
      - rock 0.86 0.66 smooth top 0.01 timber edgeless painted
      - line -0.32 -0.06 -0.02 0.26 thick 0.014 linen edgeless bright 0.85 times 5 0.085 -0.055
        mirror painted
      - oval 0.09 top 0.05 clay at -0.26 -0.22 times 3 0.26 0 jitter 0.04
  tent:
    size: 0.96
    solids:
      - line 0.3 -0.3 0.47 -0.44 mirror plan
      - line 0.3 0.28 0.47 0.42 mirror plan
      - prism 0 -0.44 -0.36 -0.38 -0.36 0.36 0 0.26 top 0.6 linen plan
      - prism 0 -0.44 0.36 -0.38 0.36 0.36 0 0.26 top 0.6 cloth plan inked
      - prism 0 0.26 0.2 0.44 -0.2 0.44 top 0.4 hollow plan
      - box 0.76 0.78 top 0.62 ridge linen side
      - prism -0.17 0 0.17 0 0 0.5 upright hollow at 0 0.39
      - line 0 0.4 0 0.48 from 0.62 top 0 ring 2 side
      - prism 0 -0.44 0.36 -0.38 0.36 0.36 0 0.26 top 0.6 linen bright 0.72 painted
      - line 0.2 -0.4 0.2 0.31 thick 0.06 cloth edgeless mirror painted
      - line 0 -0.47 0 0.3 thick 0.035 timber painted
  ridge-tent:
    size: 1.8x1.9
    symbol: tent
    solids:
      - line 0.6 -0.7 0.88 -0.8 times 3 0 0.66 mirror plan inked
      - oval 0.07 top 0.1 iron at 0.87 -0.8 times 3 0 0.66 mirror inked
      - prism 0 0.55 0.66 0.72 0.2 0.92 -0.2 0.92 -0.66 0.72 top 0.5 linen plan inked
      - prism 0 0.55 0.2 0.92 -0.2 0.92 inlay hollow plan inked
      - prism 0 -0.9 -0.66 -0.8 -0.62 0 -0.66 0.72 0 0.55 top 1.1 linen plan inked
      - prism 0 -0.9 0.66 -0.8 0.62 0 0.66 0.72 0 0.55 top 1.1 cloth plan inked
      - box 0.22 0.26 inlay straw at -0.32 -0.3 turn 12 chance 50 jitter 0.08 plan inked
      - oval 0.09 base 1.1 top 1.2 timber at 0 -0.88 times 2 0 1.43 plan inked
      - box 1.36 1.56 top 1.1 ridge linen at 0 -0.08 side
      - prism -0.42 0 0.42 0 0 0.95 upright cloth at 0 0.7
      - prism -0.22 0 0.22 0 0 0.95 upright hollow at 0 0.7
      - line 0 -0.9 0 0.74 thick 0.05 top 1.11 timber side
      - line 0.46 -0.7 0.87 -0.8 from 0.36 top 0.06 times 3 0 0.66 mirror side
      - line 0.55 -0.68 0.88 -0.8 thick 0.02 straw times 3 0 0.66 mirror painted
      - oval 0.07 top 0.1 timber at 0.87 -0.8 times 3 0 0.66 mirror painted
      - rock 0.9 0.5 smooth top 0.01 earth bright 0.5 edgeless at 0 0.72 painted
      - prism -0.4 0.5 0.4 0.5 0.3 0.84 -0.3 0.84 top 0.05 hollow painted
      - box 0.3 0.3 round 0.08 top 0.1 cloth at 0.04 0.72 turn 10 painted
      - prism 0 -0.74 -0.66 -0.74 -0.36 -0.86 0 -0.94 0.36 -0.86 0.66 -0.74 top 0.6 bone bright 0.72
        painted
      - prism 0 -0.74 -0.68 -0.76 -0.6 -0.42 -0.68 -0.08 -0.6 0.26 -0.68 0.6 -0.3 0.52 0 0.56 top
        1.1 bone bright 0.95 painted
      - prism 0 -0.74 0.68 -0.76 0.6 -0.42 0.68 -0.08 0.6 0.26 0.68 0.6 0.3 0.52 0 0.56 top 1.1 bone
        bright 0.64 painted
      - prism 0.03 -0.7 0.6 -0.44 0.56 -0.36 0.2 -0.36 smooth top 0.01 earth edgeless times 2 0 0.66
        mirror painted
      - line 0.02 -0.72 0.3 -0.5 0.6 -0.44 smooth times 2 0 0.66 mirror painted
      - line 0.02 -0.1 0.3 -0.3 0.58 -0.38 smooth times 2 0 0.64 mirror painted
      - line 0 -0.08 0.67 -0.08 thick 0.025 leather edgeless mirror painted
      - box 0.2 0.24 inlay cloth bright 0.8 at -0.36 0.1 turn 12 chance 60 jitter 0.08 painted
      - prism 0.02 0.55 0.66 0.6 0.56 0.82 0.4 0.88 0.28 0.68 smooth top 0.7 bone bright 0.82 mirror
        painted
      - line 0.38 0.74 0.58 0.7 thick 0.03 leather mirror painted
      - line 0 -0.86 0 0.68 thick 0.055 timber bright 1.3 top 1.15 painted
      - oval 0.1 base 1.1 top 1.2 timber at 0 -0.76 times 2 0 1.32 painted

# None is under two cells a side, so that it lies in open water and not in a pool's narrow bay.
groups:
  boat-afloat:
    place: water
    size: 2-4x2-4
    pieces:
      - boat turn 70 vary 30
  boat-at-jetty:
    place: centre
    size: 5-8x3-6
    pool: natural
    pieces:
      - jetty left at 0.5 0.5
      - boat left at 2.2 -0.42 turn -104 vary 8
      - lantern on 0.1 left at 1.1 0.6 dressing
      - rope on 0.1 left at 0.15 0.5 vary 180 dressing
      - water-lilies right front at 1.3 1.1 vary 180 dressing
      - boulder right back at 0.7 0.8 vary 180 chance 70 dressing
      - fern left back at 0.3 0.3 vary 180 dressing
      - glowcaps right front at 0.3 0.3 vary 180 dressing
      - fern left front at 0.3 0.25 vary 180 dressing
  lily-lake:
    place: centre
    size: 4-8x4-6
    pool: natural
    pieces:
      - boulder left back at 1.1 1 vary 180
      - stones left back at 1.7 1.3 vary 180 dressing
      - water-lilies right front at 1.2 1 vary 180 dressing
      - water-lilies|lily-pad right back at 1.3 0.9 vary 180 dressing
      - flat-stone|lily-pad left front at 1.4 0.9 vary 180 dressing
      - glowcaps left front at 0.3 0.3 vary 180 dressing
      - fern right back at 0.3 0.3 vary 180 dressing
      - fern|toadstools left back at 0.25 0.25 vary 180 dressing
      - glowcaps|fern right front at 0.3 0.3 vary 180 dressing
  boat-at-quay:
    place: centre
    size: 4-7x3-5
    pool: square
    pieces:
      - basin-kerb span 0 deep 0 dressing
      - jetty left at 0.95 0.5
      - boat left at 1.75 -0.42 turn -94 vary 4
      - lantern on 0.1 left at 1.5 0.6 dressing
      - rope on 0.1 left at 0.45 0.5 vary 180 dressing
      - mooring-ring back every 2 at 0 0.14 dressing
      - cask|water-lilies right front at 0.8 0.8 vary 180 dressing
  boat-in-dock:
    place: centre
    size: 3x2
    pool: square
    pieces:
      - basin-kerb span 0 deep 0 dressing
      - boat turn -90 vary 5
      - mooring-ring left at 0.14 0 dressing
  keg-raft:
    place: water
    size: 2x2
    pieces: [raft, powder-keg on 0.16 at -0.16 -0.14, keg on 0.16 at 0.22 0.2]
  floating-lilies:
    place: water
    size: 2x2
    pieces:
      - water-lilies at -0.35 -0.3 vary 180
      - water-lilies at 0.5 0.4 vary 180
      - lily-pad at 0.55 -0.5 vary 180 chance 60
  floating-wreckage:
    place: water
    size: 2-3x2-3
    pieces:
      - cask|cartwheel at -0.35 -0.3 vary 180
      - planks at 0.35 0.4 vary 50
      - cask|small-crate at 0.5 -0.4 vary 180 chance 60 dressing
  rocks-in-pool:
    place: water
    size: 2x2
    pieces:
      - stalagmite at -0.35 -0.3 vary 30
      - boulder|flat-stone at 0.5 0.4 vary 180
  pillars-in-pool:
    place: water
    size: 2-3x2-3
    pieces: [broken-pillar at -0.5 -0.5, broken-pillar at 0.5 0.5, planks at 0.5 -0.4 vary 90]
  floating-timbers:
    place: water
    size: 2x2
    pieces: [planks at -0.4 -0.3 vary 90, keg at 0.4 0.3 jitter 0.1]
