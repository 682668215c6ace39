# A station's ships and freight, and the desks, guns and cells of those who watch over them.
props:
  cargo-crate:
    size: 0.68
    symbol: crate
    solids:
      - prism -0.26 -0.34 0.26 -0.34 0.34 -0.26 0.34 0.26 0.26 0.34 -0.26 0.34 -0.34 0.26
        -0.34 -0.26 top 0.55 timber
      - prism -0.2 -0.28 0.2 -0.28 0.13 -0.19 -0.13 -0.19 inlay metal ring 4
      - box 0.2 0.12 inlay glow chance 60
  cargo-case:
    size: 0.46x0.36
    symbol: crate
    solids:
      - box 0.46 0.36 round 0.06 top 0.3 metal
      - box 0.28 0.18 inlay cloth
  freight-container:
    size: 1.76x0.8
    stretches: width
    solids:
      - box 1.76 0.8 top 1.1 timber
      - line 0 -0.3 0 0.3 every 0.2
      - box 0.1 0.8 inlay metal at 0.83 0 mirror
      - box 0.42 0.24 inlay linen at -0.3 0 chance 60
  fuel-drum:
    size: 0.5
    symbol: barrel
    solids:
      - turned 0.25 0 0.25 0.6 0.19 0.6 gold
      - oval 0.09 inlay iron at 0.08 -0.06
  steel-drum:
    size: 0.5
    symbol: barrel
    solids:
      - turned 0.25 0 0.25 0.6 0.19 0.6 metal
      - oval 0.09 inlay iron at 0.08 -0.06
  cargo-sled:
    size: 0.72x0.9
    symbol: cart
    stands: floor
    solids:
      - box 0.72 0.84 round 0.12 top 0.2 gold at 0 0.03
      - line -0.24 -0.3 -0.24 -0.45 0.24 -0.45 0.24 -0.3 thick 0.05 iron top 0.7
      - cargo-crate base 0.2 scale 0.75 at 0 0.05 turn 6
  cargo-loader:
    size: 0.96x1.7
    stands: floor
    solids:
      - box 0.09 0.8 top 0.1 slate at 0.2 0.45 mirror
      - box 0.16 0.8 round 0.06 top 0.3 iron at 0.4 -0.38 mirror
      - box 0.68 0.92 round 0.12 top 0.6 gold at 0 -0.39
      - box 0.44 0.4 round 0.08 base 0.6 top 1.1 glass at 0 -0.26
      - line -0.2 -0.72 0.2 -0.72 times 2 0 0.1
      - box 0.76 0.1 top 1.3 slate at 0 0.1
  shuttle:
    size: 2.9x3.8
    stands: centre
    solids:
      - prism 0.4 -0.7 1.45 0.9 1.45 1.4 0.4 1.15 top 0.5 metal mirror
      - prism 1.14 0.5 1.45 0.9 1.45 1.4 1.14 1.33 inlay gold mirror
      - box 0.3 0.2 base 0.3 top 0.6 glow at 0.6 1.78 mirror
      - box 0.44 1.3 round 0.14 top 0.75 slate at 0.6 1.1 mirror
      - prism -0.16 -1.9 0.16 -1.9 0.44 -1.35 0.54 -0.5 0.48 1.3 0.28 1.55 -0.28 1.55 -0.48 1.3
        -0.54 -0.5 -0.44 -1.35 top 1.1 linen
      - prism -0.14 -1.55 0.14 -1.55 0.32 -1.15 0.3 -0.85 -0.3 -0.85 -0.32 -1.15 inlay glass
      - box 0.56 1 round 0.08 inlay metal at 0 -0.02
      - line 0 -0.52 0 0.48
      - box 0.09 0.8 base 1.1 top 1.6 gold at 0 1.15
  star-yacht:
    size: 1.8x2.9
    stands: centre
    solids:
      - prism 0.2 -0.2 0.9 0.7 0.86 1.4 0.62 0.95 0.2 0.9 top 0.45 gold mirror
      - oval 0.3 0.24 base 0.2 top 0.5 glow at 0 1.32
      - prism 0 -1.85 0.5 -0.6 0.5 0.7 0.25 1.36 -0.25 1.36 -0.5 0.7 -0.5 -0.6 smooth top 0.9 linen
      - oval 0.52 1.1 base 0.9 top 1.1 glass at 0 -0.25
      - line -0.26 -0.25 0.26 -0.25
      - box 0.1 0.7 inlay gold top 0.9 at 0 0.85
  racing-pod:
    size: 1.7x1.86
    stands: centre
    solids:
      - box 1.2 0.22 base 0.2 top 0.35 slate at 0 0.2
      - oval 0.26 0.3 base 0.1 top 0.4 glow at 0.64 0.76 mirror
      - prism 0.64 -0.93 0.85 -0.4 0.82 0.72 0.46 0.72 0.43 -0.4 top 0.5 gold mirror
      - box 0.38 0.16 inlay linen at 0.64 -0.1 mirror
      - oval 0.62 1.3 top 0.6 at 0 0.2
      - oval 0.38 0.6 base 0.6 top 0.75 glass at 0 0.08
  landing-pad:
    size: 2.8
    stretches: both
    solids:
      - box 2.8 2.8 round 0.7 top 0.003 gold edgeless
      - box 2.64 2.64 round 0.62 inlay stone edgeless
  scorch-mark:
    size: 0.9
    stands: floor
    solids:
      - prism 0 -0.45 0.09 -0.18 0.36 -0.3 0.2 -0.04 0.45 0.12 0.15 0.15 0.14 0.42 -0.04 0.2
        -0.3 0.36 -0.2 0.07 -0.45 -0.1 -0.15 -0.15 top 0.005 slate edgeless
  ship-engine:
    size: 0.8x1.6
    stands: floor
    solids:
      - prism -0.16 0.2 0.16 0.2 0.4 0.8 -0.4 0.8 top 0.7 slate
      - box 0.6 1.1 round 0.2 top 0.7 metal at 0 -0.25
      - line -0.3 -0.5 0.3 -0.5 times 2 0 0.14
      - box 0.78 0.16 top 0.75 gold at 0 0
  escape-pod:
    size: 0.9
    symbol: pod
    solids:
      - box 0.2 0.2 top 0.4 slate at 0.3 -0.3 turn 45 ring 4
      - turned 0.36 0 0.43 0.5 0.3 1.1 gold
      - oval 0.42 inlay linen
      - oval 0.26 inlay glass
  space-suit:
    size: 0.66x0.56
    symbol: locker
    solids:
      - box 0.66 0.14 top 1.3 slate at 0 -0.21
      - box 0.14 0.34 round 0.07 base 0.5 top 0.95 linen at 0.24 0.1 mirror
      - box 0.58 0.28 round 0.13 top 1 at 0 -0.02
      - space-helmet base 1 at 0 0.04
  docking-collar:
    size: 1.8
    stands: centre
    solids:
      - oval 1.8 top 0.02 gold
      - prism -0.12 -0.89 0.12 -0.89 0.1 -0.7 -0.1 -0.7 inlay iron edgeless ring 10
      - oval 1.44 inlay metal
      - line 0 -0.72 0.22 -0.1 0.11 0.19 ring 6
  body-scanner:
    size: 0.96x0.7
    stands: centre
    light: {colour: "#60d0ff", reach: 2}
    solids:
      - box 0.7 0.7 top 0.02 glow
      - box 0.18 0.6 round 0.05 top 1.4 metal at 0.39 0 mirror
      - box 0.8 0.16 base 1.3 top 1.45 slate
  conveyor:
    size: 1.8x0.56
    stretches: width
    solids:
      - box 1.8 0.56 round 0.06 top 0.4 metal
      - box 1.66 0.4 inlay slate
      - line -0.04 -0.12 0.05 0 -0.04 0.12 every 0.26
  crash-barrier:
    size: 0.9x0.3
    solids:
      - box 0.9 0.3 round 0.05 top 0.6 slate
      - hazard-stripe base 0.6 scale 0.9
  gun-rack:
    size: 0.86x0.5
    symbol: rack
    stretches: width
    solids:
      - box 0.86 0.3 top 0.8 slate at 0 -0.1
      - prism -0.04 -0.2 0.05 -0.2 0.05 0.04 0.02 0.04 0.02 0.25 -0.02 0.25 -0.02 0 -0.08 -0.03
        base 0.8 top 0.86 iron edgeless every 0.22 chance 90
  gun-turret:
    size: 0.96
    stands: centre
    solids:
      - box 0.2 0.4 round 0.04 top 0.15 slate at 0 -0.36 ring 3
      - turned 0.38 0 0.38 0.3 gold
      - box 0.08 0.56 base 0.5 top 0.6 iron at 0.1 0.34 mirror
      - box 0.48 0.48 round 0.14 base 0.3 top 0.75 metal
      - oval 0.16 inlay flame
  holding-cell:
    size: 1.8
    symbol: cage
    stands: corner
    solids:
      - box 1.8 1.8 top 0.03 stone
      - berth scale 0.85 at -0.45 -0.12
      - vacuum-toilet scale 0.8 at 0.48 -0.58
      - box 1.8 0.09 top 1.4 glow at 0 0.855
      - box 0.09 1.8 top 1.4 at 0.855 0 mirror
      - box 0.13 0.13 top 1.5 iron at -0.84 0.85 times 5 0.42 0
      - box 0.13 0.13 top 1.5 at 0.84 -0.83 times 4 0 0.42 mirror
  radar-table:
    size: 1.2
    symbol: console
    stands: centre
    light: {colour: "#80ffb0", reach: 3}
    solids:
      - turned 0.6 0 0.6 0.55 metal
      - oval 1 inlay plant
      - oval 0.54 inlay
      - prism 0 0 0 -0.5 0.2 -0.46 0.35 -0.35 inlay linen
      - line -0.5 0 0.5 0
      - oval 0.08 inlay gold edgeless at -0.2 0.28 ring 3 jitter 0.06
  plotting-table:
    size: 1.6x0.9
    symbol: table
    stands: centre
    light: {colour: "#60d0ff", reach: 3}
    solids:
      - box 1.6 0.9 round 0.2 top 0.55 metal
      - box 1.38 0.68 round 0.12 inlay glow
      - line -0.5 0.15 -0.15 -0.16 0.15 0.12 0.5 -0.12
      - oval 0.13 inlay gold at -0.5 0.15 times 2 0.65 -0.03
      - oval 0.13 inlay linen at -0.15 -0.16 times 2 0.65 0.04
  command-chair:
    size: 0.8x0.74
    symbol: throne
    solids:
      - box 0.46 0.52 round 0.12 top 0.35 cloth at 0 0.04
      - box 0.17 0.56 round 0.06 top 0.5 metal at 0.31 0.08 mirror
      - box 0.09 0.18 inlay glow at 0.31 0.22 mirror
      - prism -0.36 -0.16 -0.24 -0.37 0.24 -0.37 0.36 -0.16 top 1.1 slate
  lit-platform:
    size: 0.96
    symbol: dais
    stretches: both
    solids:
      - box 0.96 0.96 round 0.34 top 0.1 metal
      - box 0.82 0.82 round 0.27 inlay glow edgeless
      - box 0.7 0.7 round 0.21 inlay stone edgeless
  credit-chips:
    size: 0.4
    stands: floor
    solids:
      - box 0.14 0.09 top 0.02 gold at 0.1 0.04 ring 4 jitter 0.05 chance 85
