# What a dungeon's garrison, its waterworks and its visitors leave about.
props:
  helmet:
    size: 0.28
    stands: floor
    underfoot: yes
    solids:
      - oval 0.26 0.28 top 0.16 slate plan inked
      - oval 0.17 0.19 inlay water plan inked
      - turned 0.14 0 0.11 0.04 0.1 0.12 0.06 0.18 0 0.22 metal side
      - oval 0.28 0.3 top 0.05 iron bright 1.3 painted
      - oval 0.22 0.24 base 0.05 top 0.16 dome metal painted
      - box 0.04 0.3 base 0.16 top 0.18 gold at 0 0.02 painted
  rags:
    size: 0.66x0.5
    stands: floor
    underfoot: yes
    solids:
      - prism -0.3 -0.16 -0.05 -0.24 0.2 -0.18 0.14 0 0.32 0.1 0.02 0.24 -0.1 0.1 -0.32 0.16 top
        0.05 cloth inked
      - rock 0.36 0.24 base 0.05 top 0.09 leather at 0.04 0 jitter 0.06 inked
      - prism -0.14 -0.2 -0.05 -0.21 0 -0.16 0.05 -0.21 0.15 -0.2 0.34 -0.08 0.28 0.02 0.15 -0.06
        0.18 0.22 0.11 0.17 0.07 0.26 0.01 0.16 -0.05 0.25 -0.1 0.18 -0.18 0.24 -0.15 -0.05 -0.22
        0.1 -0.32 0.05 -0.25 -0.13 top 0.03 cloth bright 0.62 painted
      - line -0.07 -0.1 -0.05 0.02 -0.09 0.15 smooth cloth painted
      - line 0.08 -0.08 0.06 0.04 0.1 0.14 smooth cloth painted
      - box 0.09 0.08 inlay linen bright 0.6 at 0.04 0.03 turn 15 jitter 0.04 chance 70 painted
      - rock 0.2 0.14 inlay earth bright 0.6 edgeless at -0.06 0.1 jitter 0.05 painted
  odd-boot:
    size: 0.3x0.34
    stands: floor
    underfoot: yes
    solids:
      - prism -0.07 -0.16 0.06 -0.16 0.06 0.04 0.2 0.09 0.2 0.16 -0.07 0.16 top 0.1 leather plan
      - prism -0.12 0 0.14 0 0.14 0.06 0.01 0.12 0.02 0.28 -0.13 0.28 upright deep 0.1 leather
  spilt-bottle:
    size: 0.14x0.36
    stands: floor
    underfoot: yes
    solids:
      - prism -0.06 -0.16 0.06 -0.16 0.06 0.04 0.02 0.09 0.02 0.2 -0.02 0.2 -0.02 0.09 -0.06 0.04
        top 0.1 plant
  boot-pile:
    size: 0.86x0.7
    stands: corner
    solids:
      - odd-boot at -0.32 -0.16 times 3 0.26 0 jitter 0.03
      - odd-boot at -0.2 0.14 turn 70 jitter 0.03
      - odd-boot at 0.2 0.18 turn -50 jitter 0.03
  ox-spit:
    size: 1.8x0.9
    stands: mid-wall
    symbol: hearth
    light: {colour: "#ff9440", reach: 5}
    solids:
      - box 1.7 0.84 round 0.08 top 0.15 stone inked
      - box 1.44 0.62 round 0.06 inlay hollow inked
      - flames base 0.15 at -0.48 0.14 times 4 0.32 0 scale 0.85 jitter 0.03 inked
      - line -0.88 -0.06 0.88 -0.06 0.88 0.2 thick 0.06 slate top 0.7 plan inked
      - oval 0.86 0.36 base 0.5 top 0.85 leather at 0 -0.06 ball inked
      - box 0.07 0.07 base 0.15 top 0.66 slate at 0.78 -0.06 mirror side
      - line 0.43 -0.06 0.88 -0.06 thick 0.04 top 0.68 mirror side
      - line 0.22 0.1 0.36 0.16 thick 0.07 from 0.62 top 0.48 leather mirror side
      - box 1.7 0.84 round 0.08 top 0.15 stone bright 0.8 painted
      - box 1.44 0.62 round 0.06 base 0.15 top 0.16 flame painted
      - line -0.88 -0.04 0.88 -0.04 0.88 0.2 thick 0.05 iron top 0.7 painted
      - line 0.2 0 0.36 0.22 0.56 0.12 thick 0.075 clay bright 0.5 top 0.6 mirror painted
      - line 0.2 -0.08 0.36 -0.28 0.56 -0.2 thick 0.075 clay bright 0.5 top 0.6 mirror painted
      - prism -0.5 -0.04 -0.44 -0.24 -0.14 -0.22 0.16 -0.27 0.42 -0.18 0.46 -0.04 0.42 0.1 0.16 0.19
        -0.14 0.14 -0.44 0.16 smooth base 0.5 top 0.85 clay bright 0.6 painted
      - line 0 -0.2 0.03 -0.04 0 0.12 smooth thick 0.022 bone bright 0.8 edgeless at -0.1 0 times 4
        0.09 0 painted
      - oval 0.28 0.18 base 0.85 top 0.87 dome clay bright 0.7 at -0.33 -0.15 times 2 0 0.22 painted
      - prism 0.42 -0.15 0.7 -0.09 0.7 0.01 0.42 0.07 base 0.6 top 0.8 clay bright 0.5 painted
      - line 0.48 -0.13 0.46 -0.24 0.55 -0.28 smooth thick 0.03 bone top 0.8 painted
      - line 0.48 0.05 0.46 0.16 0.55 0.2 smooth thick 0.03 bone top 0.8 painted
  great-cask:
    size: 1.3x1.6
    symbol: barrel
    stands: wall
    solids:
      - cask scale 2.02
  bottle-heap:
    size: 0.8x0.66
    stands: floor
    underfoot: yes
    solids:
      - spilt-bottle at -0.24 -0.1 turn 12 times 2 0.16 0.02
      - spilt-bottle at 0.22 -0.16 turn 110 jitter 0.03
      - spilt-bottle at 0.2 0.14 turn -40 jitter 0.03
      - spilt-bottle at -0.14 0.24 turn 80 chance 70
  cork-wall:
    size: 0.96
    stands: corner
    underfoot: yes
    solids:
      - box 0.13 0.2 round 0.04 top 0.15 straw at -0.36 0.36 turn -45 times 7 0.12 -0.12
      - line -0.16 -0.06 0 0 0.16 -0.06 at -0.2 -0.2 times 2 0 0.08
      - oval 0.2 0.15 top 0.07 flame at -0.2 -0.18 inked
      - oval 0.2 0.15 top 0.07 at -0.2 -0.18 clay bright 1.3 painted
  broken-chairs:
    size: 1.2x0.9
    stands: floor
    symbol: chair
    solids:
      - puddle scale 1.8
      - chair at -0.3 -0.1 turn 35
      - chair at 0.2 -0.18 turn 160
      - chair base 0.1 at 0.08 0.24 turn -70
  sunken-bath:
    size: 2.9
    stands: centre
    solids:
      - prism 0.7 -1.45 1.45 -0.7 1.45 0.7 0.7 1.45 -0.7 1.45 -1.45 0.7 -1.45 -0.7 -0.7 -1.45
        top 0.04 stone
      - prism 0.62 -1.27 1.27 -0.62 1.27 0.62 0.62 1.27 -0.62 1.27 -1.27 0.62 -1.27 -0.62
        -0.62 -1.27 inlay water
      - box 0.8 0.15 inlay stone at 0 1.19 ring 2
      - box 0.6 0.15 inlay metal at 0 1.04 ring 2
      - line -0.22 -0.7 0 -0.8 0.22 -0.7 smooth turn 30 ring 6
  dolphin-fountain:
    size: 0.96
    symbol: fountain
    solids:
      - oval 0.8 top 0.3 stone
      - prism 0.06 0.5 0.24 0.12 0.16 -0.16 -0.08 -0.34 -0.04 -0.1 -0.14 0.2 smooth base 0.3 top 0.8
        slate plan inked
      - prism -0.02 -0.24 0.14 -0.42 -0.08 -0.37 -0.28 -0.34 base 0.7 top 0.9 plan inked
      - prism 0.16 0.04 0.34 0.02 0.16 0.2 base 0.4 top 0.5 plan inked
      - oval 0.64 inlay water top 0.3 side
      - prism -0.3 0 -0.04 0 -0.14 0.16 -0.1 0.36 0.02 0.46 0.06 0.34 0.14 0.5 0.4 0.52 0.3 0.6 0.24
        0.7 0.06 0.76 -0.06 0.76 -0.22 0.86 -0.18 0.68 -0.28 0.46 -0.24 0.16 upright deep 0.12
        base 0.3 metal turn 90
      - line 0.4 0.52 0.44 0.3 0.26 0 smooth upright deep 0.02 thick 0.04 base 0.3 water turn 90
      - oval 0.68 inlay water top 0.3 painted
      - prism 0.06 0.5 0.24 0.12 0.16 -0.16 -0.08 -0.34 -0.04 -0.1 -0.14 0.2 smooth base 0.3 top 0.8
        gold painted
      - prism -0.02 -0.24 0.14 -0.42 -0.08 -0.37 -0.28 -0.34 base 0.7 top 0.9 gold bright 0.85
        painted
      - prism 0.16 0.04 0.34 0.02 0.16 0.2 base 0.4 top 0.5 gold bright 0.85 painted
      - oval 0.04 inlay hollow edgeless at 0.12 0.24 painted
  tiered-fountain:
    size: 1.66
    symbol: fountain
    solids:
      - oval 0.8 top 0.3 stone at 0 -0.44 ring 4
      - oval 0.6 inlay water at 0 -0.44 ring 4
      - oval 1 inlay edgeless
      - turned 0.1 0.3 0.1 0.6 0.34 0.75 stone
      - oval 0.5 inlay water
      - turned 0.11 0.75 0.04 1.2 stone
      - line 0.32 0.75 0.48 0.68 0.52 0.3 smooth upright deep 0.02 thick 0.04 water ring 4
  man-wheel:
    size: 1.8x0.8
    stands: wall
    solids:
      - box 0.16 0.8 top 0.9 iron plan
      - box 1.7 0.54 top 1.7 timber plan
      - line 0.16 -0.27 0.16 0.27 times 3 0.24 0 mirror plan
      - box 1.8 0.09 top 1.8 wood at 0 -0.27 times 2 0 0.54 plan
      - oval 1.64 upright deep 0.54 base 0.08 wood staves
      - oval 1.36 upright base 0.22 leather at 0 0.27 ring 2
      - line -0.68 0 0.68 0 0 0 0 0.68 0 -0.68 0 0 0.48 0.48 -0.48 -0.48 0 0 0.48 -0.48 -0.48 0.48
        upright base 0.9 thick 0.07 wood at 0 0.27 ring 2
      - prism -0.5 0 -0.08 1 0.08 1 0.5 0 0.36 0 0 0.8 -0.36 0 upright deep 0.08 timber at 0 0.35
        ring 2
  water-gate:
    size: 0.96x0.9
    symbol: valve
    stands: wall
    solids:
      - box 0.96 0.86 top 0.15 stone
      - box 0.64 0.76 inlay water at 0 -0.02
      - box 0.9 0.14 top 0.8 timber at 0 -0.06 plan
      - oval 0.5 base 0.85 top 0.9 iron at 0 -0.04
      - oval 0.36 inlay metal at 0 -0.04
      - box 0.42 0.05 inlay iron at 0 -0.04 turn 45 mirror
      - box 0.12 0.14 base 0.15 top 0.72 timber at 0.39 -0.06 mirror side
      - box 0.66 0.06 base 0.15 top 0.5 wood hoops 2 at 0 -0.06 side
      - box 0.05 0.05 base 0.5 top 0.72 iron at 0 -0.06 side
      - box 0.9 0.14 base 0.72 top 0.82 timber at 0 -0.06 side
  mooring-ring:
    size: 0.4
    stands: floor
    underfoot: yes
    solids:
      - box 0.24 0.24 top 0.04 slate at 0 -0.08 inked
      - oval 0.32 top 0.05 iron at 0 0.04 inked
      - oval 0.18 inlay stone at 0 0.04 inked
      - box 0.34 0.34 round 0.04 top 0.04 stone bright 0.85 painted
      - line 0 0 0.1 0.1 0.04 0.2 0.2 0.24 0.28 0.14 smooth thick 0.035 straw top 0.05 painted
      - oval 0.27 top 0.05 straw painted
      - line 0 -0.1 0.05 -0.087 0.087 -0.05 0.1 0 0.087 0.05 0.05 0.087 0 0.1 -0.05 0.087 -0.087
        0.05 -0.1 0 -0.087 -0.05 -0.05 -0.087 0 -0.1 smooth straw painted
      - turned 0.085 0 0.085 0.05 0.045 0.055 iron bright 1.2 painted
  chalk-arrows:
    size: 0.86x0.5
    stands: floor
    solids:
      - line -0.4 -0.12 0.4 -0.12 0.24 -0.24 thick 0.045 slate ring 2 inked
      - line 0.4 -0.12 0.24 -0.02 thick 0.045 ring 2 inked
      - line -0.4 -0.12 0.4 -0.12 0.24 -0.24 thick 0.045 ring 2 linen edgeless bright 1.1 painted
      - line 0.4 -0.12 0.24 -0.02 thick 0.045 ring 2 linen edgeless bright 1.1 painted
  pedlars-wares:
    size: 1.1x0.8
    stands: wall
    underfoot: yes
    solids:
      - box 1.06 0.76 top 0.01 cloth turn 3
      - jar at -0.32 -0.16
      - lantern at 0.02 -0.18
      - rope at 0.32 -0.12 scale 0.75
      - bottle at -0.36 0.2 times 3 0.15 0
      - book at 0.3 0.2 turn 80
  furniture-barricade:
    size: 1.3x0.8
    stands: floor
    solids:
      - crate at -0.36 -0.06 turn 14
      - barrel at 0.36 -0.04
      - planks base 0.5 at 0 0.16 scale 1.3

groups:
  guards-table:
    place: centre
    size: 2x2
    pieces:
      - table span 0.7 deep 1.1 vary 6
      - stool|chair at -0.1 -0.68 jitter 0.07 vary 20 dressing
      - stool|chair at 0.1 0.68 turn 180 jitter 0.07 vary 20 dressing
      - stool at 0.86 0 mirror jitter 0.04 chance 80 dressing
      - playing-cards on 0.5 at -0.26 0.14 vary 40
      - helmet on 0.5 at 0.32 -0.14
      - mug on 0.5 at 0.26 0.22 vary 90
      - candle on 0.5 at -0.16 -0.2
  feast-table:
    place: centre
    size: 3-6x2
    pieces:
      - long-table span 0.9
      - bench span 1.2 at 0 -0.6 dressing
      - bench span 1.2 at 0 0.6 dressing
      - armchair left at 0.2 0 turn -90 dressing
      - plate on 0.5 every 0.55 margin 0.5 at 0 -0.23
      - plate|plate|mug on 0.5 every 0.55 margin 0.5 at 0 0.23
      - platter|jug|candle|loaf on 0.5 every 0.9 margin 0.5 vary 20
  smiths-anvil:
    place: centre
    size: 2x1
    pieces:
      - anvil at -0.4 0 vary 25
      - tub at 0.5 0 dressing
      - hammer at -0.8 0.32 vary 90
  toll-desk:
    place: honour
    size: 2x2
    pieces:
      - desk at 0 1.1 turn 180 span 0.7
      - armchair at 0 0.55 dressing
      - coins on 0.5 at -0.36 1.16
  plunge-bath:
    place: centre
    size: 3x3
    pieces:
      - sunken-bath
      - dolphin-fountain vary 90
  well-head:
    place: centre
    size: 3x3
    pieces:
      - round-dais span 0.9 deep 0.9 dressing
      - well
      - bucket at 0.62 0.62 dressing
      - puddle at -0.95 0.95 vary 90
      - rope at 1.1 -1 vary 90 chance 70
  fountain-square:
    place: centre
    size: 1x1
    pieces:
      - tiered-fountain
  staked-way:
    place: nave
    size: 3x1
    pieces:
      - stake-barrier at 1.05 0 mirror
  soldiers-beds:
    size: 2-4x2
    pieces:
      - bed every 1 at 0 0.84
      - footlocker every 1 at -0.16 1.78 vary 7 chance 85 dressing
      - boots every 1 at 0.3 1.8 vary 25
