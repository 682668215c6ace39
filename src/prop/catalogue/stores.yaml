# What is kept in cellars, armouries and strongrooms.
props:
  barrel:
    size: 0.56
    solids:
      - turned 0.23 0 0.28 0.3 0.22 0.6 wood hoops 2 staves bright 1.1
      - line -0.07 -0.21 -0.07 0.21 mirror inked
      - oval 0.055 inlay timber bright 0.6 at 0.09 0.06 painted
  keg:
    size: 0.36
    symbol: barrel
    solids:
      - turned 0.15 0 0.18 0.2 0.13 0.4 timber hoops 2 staves bright 1.45
      - line 0 -0.13 0 0.13 inked
      - oval 0.045 inlay bone at 0.04 0.03 painted
  cask:
    size: 0.6x0.78
    symbol: barrel
    stands: wall
    solids:
      - prism -0.21 -0.36 0.21 -0.36 0.28 -0.18 0.3 0 0.28 0.18 0.21 0.36 -0.21 0.36 -0.28 0.18 -0.3
        0 -0.28 -0.18 top 0.6 wood axle-y hoops 3 bright 1.05
      - line 0.07 -0.36 0.12 0 0.07 0.36 smooth mirror plan
      - box 0.55 0.045 inlay iron at 0 -0.2 times 2 0 0.4 plan
      - box 0.06 0.09 base 0.15 top 0.22 at 0 0.39 inked
      - box 0.45 0.035 inlay iron at 0 -0.325 times 2 0 0.65 painted
      - oval 0.07 inlay timber bright 0.7 painted
      - line 0 0.37 0 0.43 thick 0.045 gold painted
      - line -0.04 0.41 0.04 0.41 thick 0.025 gold painted
  crate:
    size: 0.6
    solids:
      - box 0.6 0.6 top 0.5 wood bright 1.2
      - box 0.46 0.46 inlay bright 0.8
      - prism -0.23 -0.23 -0.17 -0.23 0.23 0.17 0.23 0.23 0.17 0.23 -0.23 -0.17 inlay bright 1.2
      - box 0.46 0.36 upright base 0.07 timber at 0 0.3 ring 4
      - prism -0.23 0 -0.15 0 0.23 0.3 0.23 0.36 0.15 0.36 -0.23 0.06 upright base 0.07 wood at 0
        0.3 ring 4
      - box 0.09 0.09 inlay iron at 0.255 0.255 ring 4 painted
      - oval 0.03 inlay edgeless metal at 0.255 0.255 ring 4 painted
  small-crate:
    size: 0.42x0.36
    symbol: crate
    solids:
      - box 0.42 0.36 top 0.3 timber hoops 2 bright 1.4
      - box 0.42 0.12 inlay bright 1.4
      - box 0.06 0.3 upright wood at 0.18 0.18 mirror ring 2
      - box 0.06 0.36 base 0.3 top 0.35 wood bright 1.15 at 0.17 0 mirror painted
      - oval 0.022 inlay edgeless iron at 0.17 -0.12 times 3 0 0.12 mirror painted
  sack:
    size: 0.44
    stands: corner
    huddles: yes
    solids:
      - prism 0 -0.1 -0.12 -0.27 -0.03 -0.24 0.03 -0.29 0.12 -0.25 base 0.25 top 0.42 straw plan
        inked
      - prism 0 -0.18 0.15 -0.11 0.17 0.02 0.25 0.24 0.02 0.21 -0.24 0.26 -0.19 0.06 -0.18 -0.09
        smooth top 0.4 plan inked
      - line -0.06 -0.15 0.06 -0.15 thick 0.035 timber base 0.38 top 0.42 plan inked
      - line 0.03 -0.11 0.07 0.02 mirror plan inked
      - turned 0.17 0 0.21 0.05 0.21 0.18 0.16 0.32 0.04 0.41 straw side
      - prism -0.03 0 0.03 0 0.12 0.11 0.04 0.09 0 0.14 -0.04 0.09 -0.11 0.12 upright deep 0.04 base
        0.4
      - prism 0 -0.1 -0.11 -0.26 -0.03 -0.23 0.03 -0.28 0.11 -0.24 base 0.3 top 0.35 earth bright
        1.6 painted
      - prism 0 -0.18 0.17 -0.12 0.24 0.06 0.21 0.24 0 0.25 -0.21 0.24 -0.24 0.06 -0.17 -0.12 smooth
        top 0.4 earth bright 1.8 painted
      - line 0.02 -0.13 0.07 -0.07 0.09 0.01 smooth mirror painted
      - line 0 -0.13 0 -0.03 painted
      - box 0.1 0.09 inlay leather at 0.06 0.12 turn 15 chance 40 painted
      - line -0.06 -0.155 0.06 -0.155 0.12 -0.19 thick 0.03 leather painted
  basket:
    size: 0.42
    solids:
      - turned 0.15 0 0.21 0.26 0.16 0.26 straw hoops 2 inked
      - oval 0.12 base 0.2 top 0.3 plant at 0.07 0 ring 3 chance 85 ball inked
      - line -0.19 0 -0.17 0.24 0.17 0.24 0.19 0 smooth thick 0.03 upright deep 0.01 base 0.3 straw
      - oval 0.42 top 0.26 wood bright 1.1 painted
      - line 0 -0.16 0.025 -0.205 ring 14 painted
      - oval 0.31 inlay timber bright 0.7 painted
      - oval 0.11 base 0.2 top 0.25 ball velvet bright 1.45 at 0.09 0 ring 5 jitter 0.01 painted
      - oval 0.11 base 0.25 top 0.3 ball plant bright 1.35 at 0.04 0.03 ring 2 jitter 0.03 chance 70
        painted
      - line -0.2 0 0 -0.04 0.2 0 smooth thick 0.035 straw painted
  bucket:
    size: 0.28
    solids:
      - turned 0.11 0 0.14 0.26 timber hoops 1 staves bright 1.5
      - oval 0.2 inlay water
      - line -0.14 0 0 -0.1 0.14 0 smooth plan inked
      - line -0.13 0 -0.11 0.17 0.11 0.17 0.13 0 smooth upright deep 0.01 base 0.26
      - line -0.14 0 0 -0.1 0.14 0 smooth thick 0.02 metal painted
  urn:
    size: 0.5
    solids:
      - turned 0.12 0 0.24 0.35 0.1 0.6 0.14 0.66 clay bright 1.12
      - oval 0.14 inlay hollow
      - box 0.1 0.06 round 0.03 base 0.45 top 0.55 clay at 0.23 0 mirror
      - prism 0 -0.03 0.025 0 0 0.03 -0.025 0 inlay edgeless bone at 0 -0.19 ring 10 painted
  jar:
    size: 0.28
    solids:
      - turned 0.09 0 0.14 0.18 0.07 0.34 clay bright 1.1
      - oval 0.12 base 0.34 top 0.39 linen chance 60 painted
  hay-bale:
    size: 0.74x0.46
    stands: corner
    huddles: yes
    solids:
      - box 0.74 0.46 round 0.07 top 0.36 straw bright 1.1
      - line -0.3 -0.12 0.05 -0.1 times 3 0.1 0.11 jitter 0.03
      - box 0.02 0.46 inlay iron at 0.17 0 mirror inked
      - box 0.02 0.36 upright iron at 0.17 0.23 mirror ring 2
      - box 0.025 0.47 inlay leather at 0.17 0 mirror painted
  firewood:
    size: 0.8x0.46
    stretches: width
    solids:
      - box 0.13 0.42 round 0.04 top 0.3 timber every 0.14 jitter 0.025 plan bright 1.15
      - box 0.12 0.38 round 0.04 base 0.3 top 0.42 wood every 0.22 chance 70 jitter 0.03 plan bright
        0.85
      - box 0.16 0.44 top 0.16 axle-y timber every 0.165 jitter 0.008 side
      - box 0.16 0.4 base 0.15 top 0.31 axle-y wood every 0.165 jitter 0.012 side
      - box 0.15 0.38 base 0.29 top 0.44 axle-y timber every 0.22 chance 70 jitter 0.015 side
      - oval 0.11 0.055 inlay wood bright 1.4 at 0 0.19 every 0.14 jitter 0.01 painted
  rack:
    size: 0.9x0.42
    stretches: width
    solids:
      - box 0.9 0.16 top 0.7 timber at 0 -0.12 legs
      - line 0 -0.2 0 0.1 thick 0.035 iron every 0.19 top 0.8 plan inked
      - prism 0 0.24 0.05 0.1 0 0.05 -0.05 0.1 base 0.75 top 0.8 metal every 0.19 plan inked
      - line 0 0.18 0 -0.1 thick 0.03 from 0 top 1.15 timber every 0.19 side
      - oval 0.07 base 1.15 top 1.35 taper 0 metal at 0 -0.11 every 0.19 side
      - box 0.9 0.06 top 0.3 timber bright 1.2 at 0 0.09 painted
      - prism -0.028 -0.1 0.028 -0.1 0.028 0.18 0 0.26 -0.028 0.18 base 0.75 top 0.8 metal bright
        1.3 every 0.19 painted
      - line 0 -0.2 0 -0.11 thick 0.035 leather every 0.19 painted
      - box 0.14 0.035 round 0.015 base 0.8 top 0.85 gold at 0 -0.1 every 0.19 painted
      - oval 0.05 base 0.8 top 0.85 gold at 0 -0.2 every 0.19 painted
  armour-stand:
    size: 0.6x0.4
    solids:
      - box 0.44 0.32 round 0.14 top 0.95 metal plan inked
      - oval 0.2 0.26 base 0.8 top 1 at 0.21 0 mirror plan inked
      - oval 0.24 base 1 top 1.25 slate plan inked
      - line 0 -0.12 0 0.12 plan inked
      - box 0.44 0.34 top 0.05 timber side
      - oval 0.12 base 0.05 top 0.48 metal hoops 1 at 0.085 0 mirror side
      - turned 0.19 0 0.13 0.17 0.19 0.38 0.08 0.5 base 0.48 side
      - line 0.23 0 0.26 0.04 thick 0.08 from 0.84 top 0.54 mirror side
      - oval 0.18 0.2 base 0.84 top 0.98 dome at 0.21 0 mirror side
      - oval 0.22 base 0.98 top 1.23 ball side
      - box 0.14 0.03 upright base 1.08 hollow at 0 0.09
      - oval 0.06 0.2 base 1.22 top 1.34 dome cloth side
      - prism -0.24 -0.05 0.24 -0.05 0.29 -0.19 0.1 -0.23 0 -0.2 -0.1 -0.23 -0.29 -0.19 top 0.8
        cloth painted
      - box 0.42 0.32 round 0.14 top 0.95 metal bright 0.9 at 0 0.02 painted
      - oval 0.15 0.22 base 0.8 top 0.85 dome metal bright 0.85 at 0.245 0.01 mirror painted
      - oval 0.17 0.26 base 0.95 top 1 dome gold at 0.18 0 mirror painted
      - oval 0.14 0.22 base 1 top 1.05 dome metal bright 1.1 at 0.175 0 mirror painted
      - oval 0.23 0.26 base 1.2 top 1.25 dome metal bright 1.25 at 0 0.02 painted
      - line -0.07 0.09 0 0.125 0.07 0.09 thick 0.022 edgeless hollow painted
      - oval 0.07 0.22 base 1.25 top 1.3 dome velvet bright 1.4 at 0 -0.06 painted
  coin-heap:
    size: 0.7x0.6
    stands: floor
    underfoot: yes
    solids:
      - rock 0.62 0.5 smooth top 0.15 gold bright 1.15
      - oval 0.08 inlay at 0.11 0 ring 4 jitter 0.05 bright 1.3
      - oval 0.08 inlay top 0 at 0.33 0 ring 5 jitter 0.06 chance 70 bright 1.3
      - oval 0.08 inlay top 0.15 gold bright 1.4 at 0.16 0.04 ring 7 jitter 0.05 painted
      - prism 0 -0.045 0.04 0 0 0.045 -0.04 0 inlay velvet bright 1.6 at 0.08 -0.06 jitter 0.08
        painted
      - prism 0 -0.045 0.04 0 0 0.045 -0.04 0 inlay glass at -0.1 0.05 jitter 0.08 painted
  open-chest:
    size: 0.7x0.62
    symbol: chest
    solids:
      - box 0.7 0.18 top 0.7 timber at 0 -0.22 plan
      - box 0.7 0.44 top 0.3 at 0 0.09
      - box 0.58 0.32 inlay gold at 0 0.09
      - oval 0.09 inlay at -0.18 0.08 times 4 0.12 0 jitter 0.07
      - prism 0 0 -0.1 0.04 -0.16 0.15 -0.16 0.27 -0.1 0.38 0 0.42 upright deep 0.7 base 0.3 turn 90
        timber at 0 -0.13
      - box 0.58 0.3 upright base 0.36 cloth at 0 -0.13
      - box 0.07 0.3 upright metal at 0.2 0.31 mirror
      - oval 0.5 0.3 base 0.3 top 0.42 dome gold at 0 0.09 side
      - box 0.58 0.1 inlay velvet at 0 -0.22 painted
      - oval 0.07 base 0.3 top 0.35 gold bright 1.2 at -0.22 0.17 times 6 0.09 0 jitter 0.04 painted
      - oval 0.07 base 0.35 top 0.4 dome cloth bright 1.6 at -0.16 0.05 times 3 0.16 0 jitter 0.05
        chance 85 painted
  cart:
    size: 0.9x1.5
    solids:
      - box 0.06 0.7 top 0.35 timber at 0.2 0.42 mirror plan
      - box 0.1 0.56 round 0.04 top 0.56 iron at 0.4 -0.25 mirror plan
      - box 0.68 0.96 base 0.05 top 0.55 wood at 0 -0.26 plan bright 1.1
      - box 0.56 0.84 inlay at 0 -0.26 plan bright 0.7
      - sack base 0.4 at -0.04 -0.44 scale 0.9 chance 80 plan
      - keg base 0.4 at 0.08 -0.05 chance 70 plan
      - line 0 0.22 0 0.76 thick 0.05 from 0.32 top 0.2 timber at 0.24 0 mirror side
      - box 0.68 0.96 base 0.28 top 0.55 hoops 1 wood at 0 -0.26 side
      - box 0.56 0.84 inlay timber at 0 -0.26 side
      - oval 0.58 upright deep 0.06 turn -90 at 0.38 -0.25 mirror
      - oval 0.44 upright base 0.07 turn -90 straw at 0.41 -0.25 mirror
      - line -0.22 0 0.22 0 0 0 0.11 0.19 -0.11 -0.19 0 0 0.11 -0.19 -0.11 0.19 upright base 0.29
        turn -90 at 0.41 -0.25 mirror
      - sack base 0.55 at -0.04 -0.46 scale 0.85 chance 80 side
      - keg base 0.55 at 0.08 -0.07 scale 0.85 chance 70 side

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
