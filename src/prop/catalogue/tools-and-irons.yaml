# The gear of workshops, stables and prisons.
props:
  anvil:
    size: 0.74x0.56
    solids:
      - turned 0.27 0 0.27 0.3 timber
      - prism -0.3 -0.11 0.12 -0.11 0.42 0 0.12 0.11 -0.3 0.11 base 0.3 top 0.55 iron
  hammer:
    size: 0.18x0.36
    stands: floor
    solids:
      - line 0 -0.12 0 0.18 thick 0.04 leather top 0.03
      - box 0.18 0.09 top 0.05 iron at 0 -0.13
  trough:
    size: 1.2x0.44
    symbol: tub
    stands: wall
    stretches: width
    solids:
      - box 1.2 0.44 top 0.35 wood
      - box 1.06 0.3 inlay water
  grindstone:
    size: 0.6x0.7
    stands: floor
    solids:
      - box 0.08 0.7 top 0.4 timber at 0.17 0 mirror
      - line -0.2 0 0.3 0 0.3 0.14 thick 0.04 iron top 0.45
      - box 0.16 0.54 round 0.05 top 0.7 slate
  cage:
    size: 0.86
    solids:
      - box 0.84 0.84 top 0.05 metal
      - rock 0.56 0.46 inlay straw edgeless at -0.03 -0.03
      - skull base 0.05 at -0.08 -0.08 turn -25 chance 50
      - bone base 0.05 at 0.06 0.1 turn -30
      - line -0.4 -0.4 0.4 -0.4 thick 0.035 iron top 1.05 ring 4
      - oval 0.11 top 1.05 at -0.4 -0.4 times 4 0.2 0 ring 4
      - box 0.17 0.15 round 0.03 base 0.45 top 0.6 gold at 0.1 0.44
  stocks:
    size: 0.96x0.5
    solids:
      - box 0.12 0.5 top 0.2 timber at 0.42 0 mirror
      - box 0.96 0.24 top 0.75 wood
      - line -0.48 0 0.48 0
      - oval 0.17 inlay hollow
      - oval 0.1 inlay at 0.26 0 mirror
  chains:
    size: 0.66x0.5
    solids:
      - box 0.14 0.07 base 0.7 top 0.85 iron at 0.2 -0.22 mirror
      - oval 0.06 0.11 inlay metal top 0.5 at 0.2 -0.14 times 3 0.015 0.085 mirror
      - oval 0.17 inlay iron at 0.24 0.15 mirror
      - oval 0.09 inlay stone at 0.24 0.15 mirror
  grate:
    size: 0.7
    solids:
      - box 0.7 0.7 top 0.01 metal
      - box 0.075 0.54 inlay hollow at -0.22 0 times 4 0.147 0
  valve:
    size: 0.9x0.56
    solids:
      - box 0.9 0.17 top 0.5 metal at 0 -0.19
      - box 0.07 0.24 top 0.53 slate at 0.36 -0.17 mirror
      - box 0.15 0.25 top 0.5 metal at 0 -0.02
      - oval 0.42 base 0.55 top 0.6 iron at 0 0.08
      - oval 0.3 inlay metal at 0 0.08
      - box 0.34 0.04 inlay iron at 0 0.08 turn 45 mirror

groups:
  forge-with-bellows:
    place: mid-wall
    size: 3x1
    pieces:
      - forge at -0.1 0.53
      - bellows at 0.92 0.45 turn -90
      - bucket|keg at -1.05 0.4 dressing
  anvil-and-tub:
    place: floor
    size: 1x1
    pieces:
      - anvil vary 30
      - hammer at 0.32 0.33 vary 90
  work-bench:
    size: 2-3x1
    pieces:
      - workbench at 0 0.4 span 0.3
      - stool at 0.3 0.84 jitter 0.06 chance 60 dressing
