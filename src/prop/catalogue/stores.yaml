# What is kept in cellars, armouries and strongrooms.
props:
  barrel:
    size: 0.56
    solids:
      - turned 0.23 0 0.28 0.3 0.22 0.6 wood
      - line -0.07 -0.21 -0.07 0.21 mirror
  keg:
    size: 0.36
    symbol: barrel
    solids:
      - turned 0.15 0 0.18 0.2 0.13 0.4 timber
      - line 0 -0.13 0 0.13
  cask:
    size: 0.6x0.78
    symbol: barrel
    stands: wall
    solids:
      - prism -0.21 -0.36 0.21 -0.36 0.28 -0.18 0.3 0 0.28 0.18 0.21 0.36 -0.21 0.36 -0.28 0.18 -0.3
        0 -0.28 -0.18
        top 0.6 wood
      - line 0.07 -0.36 0.12 0 0.07 0.36 smooth mirror
      - box 0.55 0.045 inlay iron at 0 -0.2 times 2 0 0.4
      - box 0.06 0.09 base 0.15 top 0.22 at 0 0.39
  crate:
    size: 0.6
    solids:
      - box 0.6 0.6 top 0.5 wood
      - box 0.46 0.46 inlay
      - prism -0.23 -0.23 -0.17 -0.23 0.23 0.17 0.23 0.23 0.17 0.23 -0.23 -0.17 inlay
  small-crate:
    size: 0.42x0.36
    symbol: crate
    solids:
      - box 0.42 0.36 top 0.3 timber
      - box 0.42 0.12 inlay
  sack:
    size: 0.44
    stands: corner
    huddles: yes
    solids:
      - prism 0 -0.1 -0.12 -0.27 -0.03 -0.24 0.03 -0.29 0.12 -0.25 base 0.25 top 0.42 straw
      - prism 0 -0.18 0.15 -0.11 0.17 0.02 0.25 0.24 0.02 0.21 -0.24 0.26 -0.19 0.06 -0.18 -0.09 smooth top 0.4
      - line -0.06 -0.15 0.06 -0.15 thick 0.035 timber base 0.38 top 0.42
      - line 0.03 -0.11 0.07 0.02 mirror
  basket:
    size: 0.42
    solids:
      - turned 0.15 0 0.21 0.26 0.16 0.26 straw
      - oval 0.12 base 0.2 top 0.3 plant at 0.07 0 ring 3 chance 85
  bucket:
    size: 0.28
    solids:
      - turned 0.11 0 0.14 0.26 timber
      - oval 0.2 inlay water
      - line -0.14 0 0 -0.1 0.14 0 smooth
  urn:
    size: 0.5
    solids:
      - turned 0.12 0 0.24 0.35 0.1 0.6 0.14 0.66 clay
      - oval 0.14 inlay hollow
      - box 0.1 0.06 round 0.03 base 0.45 top 0.55 clay at 0.23 0 mirror
  jar:
    size: 0.28
    solids:
      - turned 0.09 0 0.14 0.18 0.07 0.34 clay
  hay-bale:
    size: 0.74x0.46
    stands: corner
    huddles: yes
    solids:
      - box 0.74 0.46 round 0.07 top 0.36 straw
      - line -0.3 -0.12 0.05 -0.1 times 3 0.1 0.11 jitter 0.03
      - box 0.02 0.46 inlay iron at 0.17 0 mirror
  firewood:
    size: 0.8x0.46
    stretches: width
    solids:
      - box 0.13 0.42 round 0.04 top 0.3 timber every 0.14 jitter 0.025
      - box 0.12 0.38 round 0.04 base 0.3 top 0.42 wood every 0.22 chance 70 jitter 0.03
  rack:
    size: 0.9x0.42
    stretches: width
    solids:
      - box 0.9 0.16 top 0.7 timber at 0 -0.12
      - line 0 -0.2 0 0.1 thick 0.035 iron every 0.19 top 0.8
      - prism 0 0.24 0.05 0.1 0 0.05 -0.05 0.1 base 0.75 top 0.8 metal every 0.19
  armour-stand:
    size: 0.6x0.4
    solids:
      - box 0.44 0.32 round 0.14 top 0.95 metal
      - oval 0.2 0.26 base 0.8 top 1 at 0.21 0 mirror
      - oval 0.24 base 1 top 1.25 slate
      - line 0 -0.12 0 0.12
  coin-heap:
    size: 0.7x0.6
    stands: floor
    underfoot: yes
    solids:
      - rock 0.62 0.5 smooth top 0.15 gold
      - oval 0.08 inlay at 0.11 0 ring 4 jitter 0.05
      - oval 0.08 inlay top 0 at 0.33 0 ring 5 jitter 0.06 chance 70
  open-chest:
    size: 0.7x0.62
    symbol: chest
    solids:
      - box 0.7 0.18 top 0.7 timber at 0 -0.22
      - box 0.7 0.44 top 0.3 at 0 0.09
      - box 0.58 0.32 inlay gold at 0 0.09
      - oval 0.09 inlay at -0.18 0.08 times 4 0.12 0 jitter 0.07
  cart:
    size: 0.9x1.5
    solids:
      - box 0.06 0.7 top 0.35 timber at 0.2 0.42 mirror
      - box 0.1 0.56 round 0.04 top 0.56 iron at 0.4 -0.25 mirror
      - box 0.68 0.96 base 0.05 top 0.55 wood at 0 -0.26
      - box 0.56 0.84 inlay at 0 -0.26
      - sack base 0.4 at -0.04 -0.44 scale 0.9 chance 80
      - keg base 0.4 at 0.08 -0.05 chance 70

groups:
  barrel-corner:
    place: corner
    size: 2x1
    pieces:
      - barrel left at 0.4 0.4 vary 90
      - barrel|crate left at 1.02 0.42 vary 14
      - keg|sack|bucket left at 1.6 0.36 vary 60 chance 75 dressing
  crate-stack:
    place: corner
    size: 2x2
    pieces:
      - crate left at 0.43 0.43 vary 4
      - crate|barrel left at 1.12 0.44 vary 12
      - crate|barrel|sack left at 0.44 1.12 vary 14
      - small-crate left at 0.5 0.46 on 0.5 turn 25 vary 20 chance 60
      - sack|keg|small-crate left at 1.02 1.04 vary 40 chance 70 dressing
  sack-pile:
    place: corner
    size: 1x1
    pieces:
      - sack left at 0.33 0.33 vary 90
      - sack left at 0.74 0.36 vary 90 dressing
      - sack|basket left at 0.4 0.74 vary 90 chance 85 dressing
  cask-row:
    size: 2-5x1
    pieces:
      - cask every 0.66 margin 0.1 at 0 0.5 vary 2
  barrel-row:
    size: 1-3x1
    pieces:
      - barrel|barrel|crate every 0.64 margin 0.1 at 0 0.42 jitter 0.03 vary 20
  jar-cluster:
    place: corner
    size: 1x1
    pieces:
      - urn left at 0.37 0.37 vary 90
      - jar left at 0.8 0.3 dressing
      - jar|jug left at 0.32 0.8 chance 80 dressing
  weapon-rack:
    size: 1-2x1
    pieces:
      - rack at 0 0.32 span 0.2
  treasure-chests:
    place: mid-wall
    size: 2-3x1
    pieces:
      - open-chest|chest every 0.9 at 0 0.42 vary 9
      - coins at 0.3 0.85 mirror vary 90 chance 70
