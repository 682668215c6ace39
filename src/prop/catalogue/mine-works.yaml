# The workshops of a mine, and what stands beside its line. Only a course draws track on the floor.
props:
  wheel-set:
    size: 0.4x0.7
    stands: floor
    solids:
      - box 0.08 0.7 top 0.2 iron plan
      - box 0.4 0.13 round 0.05 top 0.4 slate at 0 -0.22 ring 2 axle-y
      - box 0.07 0.31 base 0.165 top 0.235 iron side
      - oval 0.12 upright base 0.14 at 0 0.285 ring 2
  cart-wheel:
    size: 0.46
    stands: floor
    underfoot: yes
    solids:
      - oval 0.46 top 0.08 iron
      - oval 0.32 inlay metal
      - line -0.16 0 0.16 0 thick 0.045 iron ring 3
  upturned-cart:
    size: 1.3x0.96
    symbol: cart
    stands: floor
    solids:
      - box 1.3 0.8 round 0.05 top 0.45 metal taper 0.9 bright 0.7
      - box 1.2 0.44 inlay timber plan
      - wheel-set base 0.45 at 0.33 0 scale 1.3 mirror
      - rock 0.3 0.16 smooth top 0.01 clay edgeless at -0.4 0.3 times 3 0.4 0 ring 2 chance 75
        painted
  tipped-cart:
    size: 1.3x1.7
    symbol: cart
    stands: floor
    solids:
      - rock 1.3 0.9 smooth top 0.05 slate edgeless at 0 0.4
      - prism -0.42 -0.56 0.42 -0.56 0.58 0.12 -0.58 0.12 top 0.6 metal plan
      - box 1.24 0.12 base 0.5 top 0.64 iron at 0 0.12 plan
      - cart-wheel base 0.6 at 0.3 -0.6 mirror plan
      - rock 0.3 top 0.2 stone at -0.34 0.38 times 3 0.34 0.03 jitter 0.06
      - rock 0.2 top 0.14 gold at -0.24 0.68 times 3 0.26 0 jitter 0.07
      - prism -0.56 0.1 0.14 0 0.14 0.8 -0.56 0.66 upright deep 1 metal turn 90
      - box 0.88 0.68 upright base 0.06 iron at 0 0.14
      - oval 0.4 base 0.68 top 0.76 slate at 0.3 -0.62 mirror side
      - oval 0.4 top 0.08 at 0.3 -0.62 mirror side
  rail-stack:
    size: 1.8x0.6
    solids:
      - box 0.16 0.6 top 0.1 timber at 0.55 0 mirror
      - box 1.66 0.06 base 0.1 top 0.2 slate at 0 -0.17 times 4 0 0.11 jitter 0.025 bright 1.3
      - rock 0.3 0.1 smooth top 0.01 clay edgeless at -0.55 -0.1 times 5 0.27 0.05 jitter 0.08
        painted
  saw-bench:
    size: 2.8x0.96
    symbol: machine
    stands: centre
    solids:
      - box 2.8 0.8 top 0.4 wood legs
      - box 1.4 0.46 round 0.1 base 0.4 top 0.8 leather at -0.62 0 axle-x
      - line -1.15 -0.08 -0.5 -0.1 times 2 0.3 0.18 plan
      - saw-blade base 0.45 at 0.6 0 plan
      - prism -0.44 0 -0.34 0.08 -0.42 0.2 -0.27 0.22 -0.28 0.37 -0.14 0.32 -0.08 0.46 0.02 0.35
        0.15 0.44 0.19 0.3 0.34 0.32 0.31 0.17 0.45 0.12 0.35 0 upright deep 0.02 base 0.4 metal
        at 0.6 0
  saw-blade:
    size: 0.94
    stands: floor
    underfoot: yes
    solids:
      - prism 0 -0.47 0.41 0.235 -0.41 0.235 top 0.03 slate ring 4
      - oval 0.66 base 0.03 top 0.05 metal
      - oval 0.14 inlay iron
  log-pile:
    size: 1.9x0.96
    solids:
      - box 1.76 0.3 round 0.08 top 0.3 leather at 0 -0.3 times 3 0 0.3 jitter 0.04 axle-x
      - box 1.5 0.3 round 0.08 base 0.3 top 0.56 timber at 0 -0.1 turn 5 axle-x
  sawdust:
    size: 0.8x0.6
    stands: floor
    solids:
      - rock 0.86 0.6 smooth top 0.004 straw edgeless
      - box 0.2 0.1 top 0.05 timber turn 30 jitter 0.15
  mine-fan:
    size: 2.8
    symbol: machine
    stands: centre
    solids:
      - oval 2.8 top 0.3 timber
      - oval 2.44 inlay hollow
      - prism -0.06 -0.2 -0.3 -1.1 0.1 -1.16 0.46 -1.04 0.1 -0.2 base 0.3 top 0.4 metal ring 6
      - turned 0.3 0.4 0.14 0.6 gold
      - rock 0.4 0.26 smooth top 0.01 clay edgeless at 0.08 -0.85 ring 6 jitter 0.08 chance 75
        painted
      - box 0.14 0.22 base 0.3 top 0.33 iron at 0 -1.31 ring 12 painted
      - box 2.7 0.16 base 0.6 top 0.75 timber bright 1.3 turn 20 ring 2 painted
      - box 0.4 0.4 base 0.75 top 0.8 iron turn 20 painted
      - oval 0.2 base 0.8 top 0.9 gold dome painted
  small-mine-fan:
    size: 1.8
    symbol: machine
    stands: floor
    solids: [mine-fan scale 0.64]
  air-duct:
    size: 1.8x0.56
    stretches: width
    solids:
      - box 1.8 0.48 round 0.1 top 0.5 linen axle-x hoops 5 inked
      - box 0.08 0.56 base 0.4 top 0.54 leather every 0.5 plan inked
      - box 1.8 0.46 round 0.1 top 0.5 metal bright 0.6 painted
      - box 1.7 0.08 inlay metal bright 0.85 edgeless at 0 -0.09 painted
      - box 1.7 0.1 inlay metal bright 0.4 edgeless at 0 0.17 painted
      - rock 0.3 0.24 smooth top 0.01 clay edgeless every 0.35 jitter 0.08 chance 60 painted
      - box 0.07 0.55 round 0.03 base 0.4 top 0.54 iron every 0.5 painted
  work-coat:
    size: 0.8x0.66
    underfoot: yes
    solids:
      - prism -0.14 -0.3 0.14 -0.3 0.4 -0.02 0.3 0.06 0.19 -0.08 0.21 0.32 -0.21 0.32 -0.19 -0.08
        -0.3 0.06 -0.4 -0.02 top 0.05 leather
      - line 0 -0.3 0 0.32
  coat-rail:
    size: 1.8x0.8
    symbol: rack
    solids:
      - box 1.8 0.1 top 1.2 iron at 0 -0.33 plan
      - work-coat base 1 at 0.43 0.02 mirror plan
      - box 0.07 0.07 top 1.12 timber at 0.86 -0.33 mirror side
      - box 1.8 0.07 base 1.12 top 1.2 at 0 -0.33 side
      - prism -0.06 0.8 0.06 0.8 0.2 0.7 0.32 0.26 0.22 0.23 0.17 0.44 0.21 0 -0.21 0 -0.17 0.44
        -0.22 0.23 -0.32 0.26 -0.2 0.7 upright deep 0.08 base 0.34 leather at 0.43 -0.24 mirror
      - line 0 0.34 0 1.05 upright at 0.43 -0.2 mirror
  tin-bath:
    size: 0.96x0.62
    symbol: tub
    stands: floor
    solids:
      - box 0.96 0.2 round 0.06 top 0.3 iron plan
      - oval 0.84 0.62 top 0.35 metal plan
      - oval 0.68 0.46 inlay water plan
      - oval 0.7 0.5 top 0.35 taper 1.24 metal hoops 1 side
      - oval 0.74 0.5 inlay water side
  model-table:
    size: 1.8x0.96
    symbol: table
    stands: floor
    solids:
      - box 1.8 0.96 top 0.5 timber legs
      - rock 1.6 0.86 smooth inlay plant
      - rock 0.66 0.56 smooth base 0.5 top 0.7 earth at -0.36 -0.02
      - oval 0.2 inlay hollow at -0.3 0 plan
      - rails base 0.5 at 0.25 0 scale 0.55
  tripod:
    size: 0.8
    stands: floor
    solids:
      - line 0 0 0 0.4 thick 0.06 leather top 0.8 ring 3 plan
      - box 0.5 0.15 round 0.04 base 0.8 top 0.95 gold turn -25 plan
      - line 0 0.36 0 0.02 thick 0.05 from 0 top 0.8 leather ring 3 side
      - box 0.5 0.15 base 0.8 top 0.95 axle-x taper 0.65 hoops 2 gold turn -25 side
  buddle:
    size: 1.8
    symbol: tub
    stands: floor
    solids:
      - oval 1.8 top 0.2 timber staves
      - oval 1.54 inlay water
      - oval 0.84 inlay earth
      - box 1.5 0.1 base 0.3 top 0.36 leather turn 30
      - oval 0.26 base 0.36 top 0.5 iron
      - oval 0.12 base 0.2 top 0.3 timber side
      - oval 1.5 top 0.01 earth bright 1.3 edgeless painted
      - line 0 -0.6 0.3 -0.54 0.5 -0.34 smooth thick 0.02 straw edgeless top 0.2 ring 4 jitter 0.04
        painted
      - oval 0.05 inlay gold at 0.3 0 ring 7 jitter 0.08 painted
      - line 0 -0.77 0 -0.9 ring 20 painted
      - box 1.7 0.12 base 0.3 top 0.36 wood turn 30 painted
      - oval 0.26 base 0.36 top 0.5 iron painted
  ore-chute:
    size: 0.98x1.8
    symbol: machine
    solids:
      - rock 1.05 0.8 smooth top 0.1 slate at 0 0.5 inked
      - prism -0.49 -0.88 0.49 -0.88 0.32 0.3 -0.32 0.3 top 0.9 timber plan inked
      - prism -0.37 -0.88 0.37 -0.88 0.2 0.3 -0.2 0.3 inlay iron plan inked
      - rock 0.28 base 0.9 top 1 stone at 0 -0.6 times 3 0 0.33 jitter 0.07 plan inked
      - rock 0.22 base 0.1 top 0.25 gold at -0.26 0.56 times 3 0.26 0 jitter 0.07 inked
      - box 0.7 0.4 top 0.85 legs timber at 0 -0.66 side
      - prism -0.88 0.9 0.3 0.25 0.3 0.32 -0.88 0.97 upright deep 0.6 wood turn 90
      - prism -0.88 0.88 0.3 0.23 0.3 0.46 -0.88 1.12 upright deep 0.06 timber turn 90 at 0.33 0
        mirror
      - rock 0.24 base 0.85 top 1.02 stone at 0 -0.6 side
      - rock 0.24 base 0.5 top 0.68 at 0.04 -0.04 side
      - rock 1.05 0.8 smooth top 0.01 slate bright 0.7 edgeless at 0 0.5 painted
      - rock 0.22 top 0.15 slate at -0.36 0.55 times 5 0.18 0 jitter 0.14 painted
      - rock 0.24 base 0.1 top 0.3 stone bright 0.8 at -0.18 0.45 times 3 0.18 0 jitter 0.08 painted
      - rock 0.11 base 0.2 top 0.3 gold at -0.26 0.6 times 3 0.26 0 jitter 0.09 painted
      - prism -0.49 -0.88 0.49 -0.88 0.32 0.3 -0.32 0.3 top 0.9 timber bright 1.2 painted
      - prism -0.39 -0.88 0.39 -0.88 0.23 0.3 -0.23 0.3 inlay wood bright 0.6 painted
      - box 0.74 0.26 inlay hollow at 0 -0.75 painted
      - rock 0.2 base 0.8 top 0.9 stone bright 0.8 at 0.1 -0.6 times 5 -0.01 0.17 jitter 0.07 mirror
        chance 80 painted
      - box 0.92 0.09 base 0.9 top 1 wood bright 0.8 at 0 -0.42 painted
      - box 0.76 0.07 base 0.9 top 1 iron at 0 0.2 painted
  water-wheel:
    size: 3.7x1.7
    symbol: machine
    stands: centre
    solids:
      - box 3.7 1.3 top 0.05 stone
      - box 3.5 1.06 inlay water
      - box 0.2 1.7 top 0.8 iron plan
      - box 2.7 0.74 base 0.1 top 1.3 timber plan
      - box 0.09 0.74 inlay leather at 0.24 0 times 2 0.44 0 mirror plan
      - box 0.09 0.74 inlay at 1 0 times 2 0.2 0 mirror plan
      - box 2.8 0.1 base 1.3 top 1.4 iron at 0 -0.38 ring 2 plan
      - prism 0.93 0.1 0.76 0.2 0.76 0.55 0.56 0.55 0.38 0.85 0.2 0.76 -0.1 0.93 -0.2 0.76 -0.55
        0.76 -0.55 0.56 -0.85 0.38 -0.76 0.2 -0.93 -0.1 -0.76 -0.2 -0.76 -0.55 -0.56 -0.55 -0.38
        -0.85 -0.2 -0.76 0.1 -0.93 0.2 -0.76 0.55 -0.76 0.55 -0.56 0.85 -0.38 0.76 -0.2 upright
        deep 0.74 base 0.96 wood
      - oval 1.24 upright base 0.34 leather at 0 0.37 ring 2
      - line -0.62 0 0.62 0 0 0 0 0.62 0 -0.62 0 0 0.44 0.44 -0.44 -0.44 0 0 0.44 -0.44 -0.44 0.44
        upright base 0.96 thick 0.07 wood at 0 0.37 ring 2
      - box 0.16 0.5 base 0.88 top 1.04 axle-y iron at 0 0.62 ring 2 side
      - box 0.56 0.26 base 0.05 top 0.88 taper 0.55 stone at 0 0.68 ring 2 side
  small-water-wheel:
    size: 1.96x0.9
    symbol: machine
    solids: [water-wheel scale 0.53]
  stretcher:
    size: 0.62x1.7
    symbol: bed
    solids:
      - box 0.06 1.7 top 0.2 leather at 0.27 0 mirror plan
      - box 0.5 1.2 base 0.15 top 0.22 linen
      - box 0.5 0.66 inlay velvet at 0 0.26
      - box 0.34 0.2 round 0.07 base 0.22 top 0.3 linen at 0 -0.42
      - line 0.27 -0.85 0.27 0.85 thick 0.06 top 0.2 leather mirror side
      - box 0.05 0.05 top 0.17 at 0.27 0.55 mirror ring 2 side
  crutch:
    size: 0.3x0.86
    stands: floor
    solids:
      - line -0.1 -0.38 0 0.1 0 0.42 0 0.1 0.1 -0.38 thick 0.04 leather top 0.03
      - box 0.3 0.09 round 0.04 top 0.05 linen at 0 -0.38

groups:
  cart-in-mending:
    place: floor
    size: 2x2
    pieces:
      - upturned-cart at 0 -0.4 vary 8
      - cart-wheel at -0.45 0.5
      - hammer at 0.35 0.5 vary 60 dressing
  axle-rack:
    size: 2x1
    pieces: [wheel-set every 0.55 at 0 0.5]
  parked-carts:
    size: 2-3x1
    pieces: [mine-cart|mine-cart|empty-mine-cart every 1 at 0 0.52 vary 6]
  derailed-cart:
    place: floor
    size: 2x2
    pieces: [tipped-cart vary 30]
  spare-rails:
    size: 2x1
    pieces: [rail-stack at 0 0.46]
  bath-row:
    place: floor
    size: 2x1
    pieces: [tin-bath at 0.5 0 mirror turn 80 vary 12]
  duct-run:
    size: 2-4x1
    pieces: [air-duct at 0 0.42 span 0.1]
  launder:
    size: 2-4x1
    pieces: [sluice-box at 0 0.42 span 0.2]
