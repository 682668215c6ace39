# Small things that lie about on a floor.
props:
  papers:
    size: 0.46x0.4
    stands: floor
    solids:
      - box 0.2 0.27 inlay linen at -0.1 -0.03 turn -18
      - box 0.2 0.27 inlay at 0.1 0.04 turn 24
      - line 0.07 -0.04 0.17 0 times 3 -0.025 0.055
  book-pile:
    size: 0.34
    underfoot: yes
    solids:
      - box 0.3 0.24 top 0.06 cloth turn 15
      - book base 0.06 turn 60
  straw:
    size: 0.6x0.5
    stands: floor
    solids:
      - box 0.3 0.03 top 0.005 straw edgeless at 0.06 -0.1 turn 20 ring 3 jitter 0.13
      - line -0.1 -0.12 0.1 -0.17 ring 7 jitter 0.12
  coins:
    size: 0.3
    stands: floor
    solids:
      - oval 0.08 top 0.01 gold at 0.08 0 ring 4 jitter 0.05 chance 85
  shards:
    size: 0.44
    stands: floor
    solids:
      - prism 0 -0.18 0.14 -0.12 0.1 0.02 0.02 -0.04 top 0.04 clay ring 3 jitter 0.05
  stain:
    size: 0.6x0.44
    stands: floor
    solids:
      - rock 0.5 0.4 smooth top 0.002 cloth edgeless
      - oval 0.08 top 0.002 edgeless at 0.26 0.1 ring 3 jitter 0.05 chance 70
  boots:
    size: 0.28
    underfoot: yes
    solids:
      - box 0.1 0.26 round 0.05 top 0.1 leather at 0.07 0 turn -8 mirror dome
      - oval 0.07 inlay hollow at 0.06 -0.07 mirror plan
      - oval 0.1 base 0.08 top 0.24 taper 1.2 leather at 0.065 -0.07 mirror side
  rope:
    size: 0.4
    underfoot: yes
    solids:
      - turned 0.19 0 0.19 0.08 0.13 0.08 0.07 0.08 straw
      - line 0.17 0.06 0.2 0.2 0.05 0.24 smooth thick 0.035 leather top 0.02
  broom:
    size: 0.9x0.2
    solids:
      - line -0.45 0 0.2 0 thick 0.035 leather top 0.03
      - prism 0.18 -0.03 0.45 -0.1 0.45 0.1 0.18 0.03 top 0.05 straw
  shield:
    size: 0.42
    underfoot: yes
    solids:
      - oval 0.42 top 0.06 cloth
      - line -0.21 0 0.21 0 ring 2 turn 30
      - oval 0.13 base 0.06 top 0.1 metal dome
  sword:
    size: 0.72x0.2
    stands: floor
    solids:
      - prism -0.18 -0.03 0.28 -0.03 0.36 0 0.28 0.03 -0.18 0.03 top 0.02 metal
      - line -0.19 -0.1 -0.19 0.1 thick 0.04 iron
      - line -0.34 0 -0.19 0 thick 0.045
  planks:
    size: 0.9x0.4
    stands: floor
    underfoot: yes
    solids:
      - box 0.86 0.13 top 0.04 timber turn -10 at 0 -0.06
      - box 0.66 0.12 base 0.04 top 0.08 wood turn 18 at 0.04 0.05
