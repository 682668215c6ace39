# Small things that lie about on a floor.
props:
  papers:
    size: 0.46x0.4
    stands: floor
    solids:
      - box 0.2 0.27 inlay linen at -0.1 -0.03 turn -18 bright 0.95
      - box 0.2 0.27 inlay at 0.1 0.04 turn 24 bright 1.1
      - line 0.07 -0.04 0.17 0 times 3 -0.025 0.055
      - line -0.17 -0.08 -0.07 -0.11 times 3 0.017 0.052 painted
      - oval 0.05 inlay velvet bright 1.3 at 0.1 0.13 chance 50 painted
  book-pile:
    size: 0.34
    underfoot: yes
    solids:
      - box 0.3 0.24 top 0.06 cloth turn 15 bright 1.35
      - book base 0.06 turn 60
  straw:
    size: 0.6x0.5
    stands: floor
    solids:
      - box 0.3 0.03 top 0.005 straw edgeless at 0.06 -0.1 turn 20 ring 3 jitter 0.13 inked
      - line -0.1 -0.12 0.1 -0.17 ring 7 jitter 0.12 inked
      - line -0.1 -0.1 0.1 -0.16 thick 0.014 edgeless straw bright 1.15 ring 11 jitter 0.12 painted
      - line -0.08 0 0.09 0.04 thick 0.014 edgeless straw bright 0.85 ring 9 jitter 0.15 painted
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
      - rock 0.5 0.4 smooth top 0.002 cloth edgeless inked
      - oval 0.08 top 0.002 edgeless at 0.26 0.1 ring 3 jitter 0.05 chance 70 inked
      - rock 0.5 0.4 smooth top 0.002 timber bright 0.7 edgeless painted
      - oval 0.08 top 0.002 timber bright 0.7 edgeless at 0.26 0.1 ring 3 jitter 0.05 chance 70
        painted
  boots:
    size: 0.28
    underfoot: yes
    solids:
      - box 0.1 0.26 round 0.05 top 0.1 leather at 0.07 0 turn -8 mirror dome bright 1.1
      - oval 0.07 inlay hollow at 0.06 -0.07 mirror plan inked
      - oval 0.1 base 0.08 top 0.24 taper 1.2 leather at 0.065 -0.07 mirror side
      - oval 0.12 inlay leather bright 1.6 at 0.062 -0.07 mirror painted
      - oval 0.07 inlay leather bright 0.45 at 0.062 -0.07 mirror painted
  rope:
    size: 0.4
    underfoot: yes
    solids:
      - turned 0.19 0 0.19 0.08 0.13 0.08 0.07 0.08 straw inked
      - line 0.17 0.06 0.2 0.2 0.05 0.24 smooth thick 0.035 leather top 0.02 inked
      - oval 0.38 top 0.08 earth bright 1.9 painted
      - oval 0.29 inlay earth bright 2.1 painted
      - oval 0.2 inlay earth bright 1.9 painted
      - oval 0.11 inlay earth bright 0.6 painted
      - line 0 -0.15 0.025 -0.185 ring 14 painted
      - line 0 -0.105 -0.025 -0.14 ring 10 painted
      - line 0.16 0.04 0.21 0.2 0.03 0.24 smooth thick 0.04 wood bright 1.25 painted
  broom:
    size: 0.9x0.2
    solids:
      - line -0.45 0 0.2 0 thick 0.035 leather top 0.03
      - prism 0.18 -0.03 0.45 -0.1 0.45 0.1 0.18 0.03 top 0.05 straw
      - line 0.24 0 0.44 0 at 0 -0.03 times 3 0 0.03 painted
      - line 0.21 -0.04 0.21 0.04 thick 0.025 velvet painted
  shield:
    size: 0.42
    underfoot: yes
    solids:
      - oval 0.42 top 0.06 cloth inked
      - line -0.21 0 0.21 0 ring 2 turn 30 inked
      - oval 0.13 base 0.06 top 0.1 metal dome inked
      - oval 0.42 top 0.06 metal bright 0.75 painted
      - oval 0.36 inlay cloth bright 1.15 painted
      - prism 0 0 0.18 0 0.166 0.069 0.127 0.127 0.069 0.166 0 0.18 inlay edgeless linen ring 2
        painted
      - oval 0.12 base 0.06 top 0.1 dome metal bright 1.15 painted
  sword:
    size: 0.72x0.2
    stands: floor
    solids:
      - prism -0.18 -0.03 0.28 -0.03 0.36 0 0.28 0.03 -0.18 0.03 top 0.02 metal bright 1.3
      - line -0.19 -0.1 -0.19 0.1 thick 0.04 iron inked
      - line -0.34 0 -0.19 0 thick 0.045 inked
      - line -0.16 0 0.24 0 painted
      - line -0.33 0 -0.19 0 thick 0.04 leather painted
      - line -0.19 -0.09 -0.19 0.09 thick 0.035 gold painted
      - oval 0.06 top 0.03 gold at -0.34 0 painted
  planks:
    size: 0.9x0.4
    stands: floor
    underfoot: yes
    solids:
      - box 0.86 0.13 top 0.04 timber turn -10 at 0 -0.06
      - box 0.66 0.12 base 0.04 top 0.08 wood turn 18 at 0.04 0.05
