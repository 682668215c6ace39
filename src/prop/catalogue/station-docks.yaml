# A station's ships and freight, and the desks, guns and cells of those who watch over them.
props:
  cargo-crate:
    size: 0.68
    symbol: crate
    solids:
      - prism -0.26 -0.34 0.26 -0.34 0.34 -0.26 0.34 0.26 0.26 0.34 -0.26 0.34 -0.34 0.26 -0.34
        -0.26 top 0.55 timber inked
      - prism -0.2 -0.28 0.2 -0.28 0.13 -0.19 -0.13 -0.19 inlay metal ring 4 inked
      - box 0.2 0.12 inlay glow chance 60 inked
      - box 0.36 0.3 upright base 0.12 metal at 0 0.34 ring 4
      - prism -0.26 -0.34 0.26 -0.34 0.34 -0.26 0.34 0.26 0.26 0.34 -0.26 0.34 -0.34 0.26 -0.34
        -0.26 top 0.55 iron painted
      - box 0.56 0.56 round 0.04 inlay cloth bright 0.72 painted
      - box 0.56 0.56 round 0.04 inlay cloth dye 1 bright 0.7 chance 35 painted
      - box 0.56 0.56 round 0.04 inlay metal bright 0.8 chance 20 painted
      - box 0.05 0.56 inlay iron at 0.17 0 mirror painted
      - prism -0.07 -0.04 0.07 -0.04 0.12 0.04 -0.12 0.04 base 0.55 top 0.58 metal bright 1.15 at
        0.272 -0.272 turn 45 ring 4 painted
      - box 0.2 0.13 inlay linen bright 1.1 at 0 0.14 painted
      - line -0.06 0.1 -0.06 0.18 times 4 0.04 0 painted
      - prism 0 -0.2 0.09 -0.11 0 -0.02 -0.09 -0.11 inlay gold bright 1.15 chance 65 painted
      - scuffs scale 1.2 painted
  cargo-case:
    size: 0.46x0.36
    symbol: crate
    solids:
      - box 0.46 0.36 round 0.06 top 0.3 metal hoops 1 inked
      - box 0.28 0.18 inlay cloth inked
      - box 0.46 0.36 round 0.06 top 0.3 hoops 1 metal bright 0.75 painted
      - box 0.34 0.24 round 0.03 inlay cloth dye 2 bright 0.8 painted
      - box 0.26 0.025 inlay cloth dye 2 bright 0.65 edgeless at 0 -0.06 times 3 0 0.06 painted
      - box 0.06 0.06 inlay iron at 0.12 0.16 mirror painted
      - box 0.035 0.16 inlay iron at 0.225 0 mirror painted
      - scuffs scale 0.55 painted
  freight-container:
    size: 1.76x0.8
    stretches: width
    solids:
      - box 1.76 0.8 top 1.1 timber inked
      - line 0 -0.3 0 0.3 every 0.2 inked
      - box 0.1 0.8 inlay metal at 0.83 0 mirror inked
      - box 0.42 0.24 inlay linen at -0.3 0 chance 60 inked
      - line 0 0 0 0.94 upright base 0.08 timber at 0 0.4 every 0.2 ring 2
      - box 0.32 0.94 upright base 0.08 metal at 0.88 0.17 turn -90 times 2 0 -0.34 mirror
      - box 0.42 0.24 upright base 0.6 linen at -0.3 0.4 ring 2
      - box 1.76 0.8 top 1.1 cloth bright 0.55 painted
      - box 0.07 0.66 base 1.1 top 1.13 cloth bright 0.8 every 0.16 painted
      - box 0.1 0.8 inlay at 0.83 0 mirror iron painted
      - box 0.12 0.12 inlay gold at 0.82 0.34 times 2 0 -0.68 mirror painted
      - box 0.42 0.26 inlay linen painted
      - prism -0.14 -0.08 -0.06 -0.08 0 0 -0.06 0.08 -0.14 0.08 -0.08 0 inlay iron edgeless times 2
        0.14 0 painted
      - scuffs scale 1.3 every 0.6 painted
  fuel-drum:
    size: 0.5
    symbol: barrel
    solids:
      - turned 0.25 0 0.25 0.6 0.19 0.6 gold hoops 2
      - oval 0.09 inlay iron at 0.08 -0.06
      - prism -0.05 -0.06 0.06 0.05 -0.05 0.16 -0.16 0.05 inlay iron bright 0.6 painted
      - oval 0.05 inlay linen edgeless at -0.05 0.05 painted
      - scuffs scale 0.8 painted
  steel-drum:
    size: 0.5
    symbol: barrel
    solids:
      - turned 0.25 0 0.25 0.6 0.19 0.6 metal hoops 2 inked
      - oval 0.09 inlay iron at 0.08 -0.06 inked
      - turned 0.25 0 0.25 0.6 0.19 0.6 hoops 2 cloth dye 1 bright 0.75 painted
      - oval 0.09 inlay at 0.08 -0.06 metal painted
      - box 0.16 0.08 inlay linen at -0.04 0.07 turn 30 painted
      - scuffs scale 0.8 painted
  cargo-sled:
    size: 0.72x0.9
    symbol: cart
    stands: floor
    solids:
      - box 0.72 0.84 round 0.12 top 0.2 gold at 0 0.03
      - line -0.24 -0.3 -0.24 -0.45 0.24 -0.45 0.24 -0.3 thick 0.05 iron top 0.7 plan
      - cargo-crate base 0.2 scale 0.75 at 0 0.05 turn 6
      - line -0.24 0 -0.24 0.55 0.24 0.55 0.24 0 upright deep 0.02 thick 0.05 base 0.2 slate at 0
        -0.36
      - scuffs scale 1.2 painted
  cargo-loader:
    size: 0.96x1.7
    stands: floor
    solids:
      - box 0.09 0.8 top 0.1 slate at 0.2 0.45 mirror
      - box 0.16 0.8 round 0.06 top 0.3 iron at 0.4 -0.38 mirror plan
      - box 0.68 0.92 round 0.12 top 0.6 gold at 0 -0.39 plan
      - box 0.44 0.4 round 0.08 base 0.6 top 1.1 glass at 0 -0.26 plan
      - line -0.2 -0.72 0.2 -0.72 times 2 0 0.1 plan
      - box 0.76 0.1 top 1.3 slate at 0 0.1 plan
      - box 0.14 0.36 top 0.36 axle-x iron at 0.41 -0.64 times 2 0 0.48 mirror side
      - box 0.66 0.9 round 0.1 base 0.12 top 0.6 gold at 0 -0.4 side
      - box 0.54 0.5 base 0.6 top 1.04 taper 0.85 glass at 0 -0.26 side
      - box 0.54 0.5 base 1.04 top 1.1 gold at 0 -0.26 side
      - box 0.08 0.08 base 0.1 top 1.3 slate at 0.2 0.1 mirror side
      - box 0.32 0.06 base 1.2 top 1.28 at 0 0.1 side
      - box 0.32 0.06 base 0.4 top 0.48 at 0 0.1 side
      - scuffs at 0 -0.6 painted
  shuttle:
    size: 2.9x3.8
    stands: centre
    solids:
      - prism 0.4 -0.7 1.45 0.9 1.45 1.4 0.4 1.15 top 0.5 metal mirror plan
      - prism 1.14 0.5 1.45 0.9 1.45 1.4 1.14 1.33 inlay gold mirror plan
      - box 0.3 0.2 base 0.3 top 0.6 glow at 0.6 1.78 mirror plan
      - box 0.44 1.3 round 0.14 top 0.75 slate at 0.6 1.1 mirror plan
      - prism -0.16 -1.9 0.16 -1.9 0.44 -1.35 0.54 -0.5 0.48 1.3 0.28 1.55 -0.28 1.55 -0.48 1.3
        -0.54 -0.5 -0.44 -1.35 top 1.1 linen plan
      - prism -0.14 -1.55 0.14 -1.55 0.32 -1.15 0.3 -0.85 -0.3 -0.85 -0.32 -1.15 inlay glass plan
      - box 0.56 1 round 0.08 inlay metal at 0 -0.02 plan
      - line 0 -0.52 0 0.48 plan
      - box 0.09 0.8 base 1.1 top 1.6 gold at 0 1.15 plan
      - box 0.12 0.4 top 0.25 slate at 0.3 -0.6 times 2 0 1.6 mirror side
      - prism 0.48 -0.6 1.45 0.9 1.45 1.4 0.48 1.15 base 0.38 top 0.46 linen mirror side
      - prism 1.14 0.43 1.45 0.9 1.45 1.4 1.14 1.32 inlay gold mirror side
      - prism -1.9 0.4 -1.5 0.25 1.4 0.25 1.55 0.5 1.5 1.1 -0.8 1.1 -0.8 0.76 -1.45 0.72 -1.9 0.54
        upright deep 0.94 linen turn 90
      - box 2.6 0.1 upright base 0.52 gold at 0.47 -0.1 turn -90 mirror
      - oval 0.2 upright base 0.76 glass at 0.47 -0.45 turn -90 times 3 0 0.36 mirror
      - box 0.56 1 round 0.08 inlay top 1.1 metal at 0 -0.1 side
      - prism -1.45 0.72 -0.8 0.76 -0.8 1.1 -1 1.08 upright deep 0.84 glass turn 90
      - box 0.44 1.1 base 0.46 top 0.9 axle-y hoops 2 slate at 0.7 1.25 mirror side
      - oval 0.32 upright base 0.52 glow at 0.7 1.8 mirror
      - prism 0.6 0 1.45 0 1.6 0.6 1.3 0.6 upright deep 0.08 base 1.1 gold turn 90
      - prism 0.86 0.25 1 0.42 1 1.28 0.86 1.25 inlay cloth mirror painted
      - prism 0.38 -0.75 0.49 -0.75 0.45 1.2 0.36 1.2 inlay cloth mirror painted
      - prism -0.13 -1.85 0.13 -1.85 0.22 -1.65 -0.22 -1.65 inlay iron painted
      - line -0.3 -1.15 0.3 -1.15 0 -1.15 0 -0.86 thick 0.03 iron top 1.1 painted
      - box 0.22 0.04 inlay hollow edgeless at 0.65 1.3 times 4 0 0.1 mirror painted
      - line 0.55 -0.1 0.55 1.1 mirror painted
      - line 0.45 0.35 1.02 0.35 mirror painted
      - scuffs at 0.8 0.7 scale 1.3 mirror painted
      - scuffs at 0 0.2 times 3 0 0.5 painted
  star-yacht:
    size: 1.8x2.9
    stands: centre
    solids:
      - prism 0.2 -0.2 0.9 0.7 0.86 1.4 0.62 0.95 0.2 0.9 top 0.45 gold mirror plan
      - oval 0.3 0.24 base 0.2 top 0.5 glow at 0 1.32 plan
      - prism 0 -1.85 0.5 -0.6 0.5 0.7 0.25 1.36 -0.25 1.36 -0.5 0.7 -0.5 -0.6 smooth top 0.9 linen
        plan
      - oval 0.52 1.1 base 0.9 top 1.1 glass at 0 -0.25 plan
      - line -0.26 -0.25 0.26 -0.25 plan
      - box 0.1 0.7 inlay gold top 0.9 at 0 0.85 plan
      - box 0.08 0.3 top 0.25 slate at 0.2 -0.4 times 2 0 1.1 mirror side
      - prism 0.44 -0.05 0.9 0.7 0.86 1.4 0.62 0.95 0.44 0.9 base 0.42 top 0.49 gold mirror side
      - box 0.9 1.1 base 0.2 top 0.85 axle-y taper 0.1 linen at 0 -0.9 turn 180 side
      - box 0.9 1.05 base 0.2 top 0.85 axle-y at 0 0.175 side
      - box 0.9 0.65 base 0.2 top 0.85 axle-y taper 0.55 at 0 1.025 side
      - oval 0.36 0.26 upright base 0.395 glow at 0 1.35
      - oval 0.5 0.9 base 0.78 top 1.08 dome glass at 0 0.02 side
      - prism 0.6 0.04 1.3 -0.08 1.42 0.5 1.2 0.5 upright deep 0.06 base 0.8 gold turn 90
  racing-pod:
    size: 1.7x1.86
    stands: centre
    solids:
      - box 1.2 0.22 base 0.2 top 0.35 slate at 0 0.2 plan
      - oval 0.26 0.3 base 0.1 top 0.4 glow at 0.64 0.76 mirror plan
      - prism 0.64 -0.93 0.85 -0.4 0.82 0.72 0.46 0.72 0.43 -0.4 top 0.5 gold mirror plan
      - box 0.38 0.16 inlay linen at 0.64 -0.1 mirror plan
      - oval 0.62 1.3 top 0.6 at 0 0.2 plan
      - oval 0.38 0.6 base 0.6 top 0.75 glass at 0 0.08 plan
      - box 0.16 0.22 base 0.3 top 0.38 slate at 0.37 0.2 mirror side
      - box 0.4 1.1 base 0.15 top 0.55 axle-y hoops 2 gold at 0.64 0.2 mirror side
      - box 0.4 0.56 base 0.15 top 0.55 axle-y taper 0.1 linen at 0.64 -0.63 turn 180 mirror side
      - oval 0.28 upright base 0.21 glow at 0.64 0.75 mirror
      - oval 0.6 1.3 base 0.12 top 0.62 ball linen at 0 0.2 side
      - oval 0.36 0.6 base 0.54 top 0.78 dome glass at 0 0.08 side
  landing-pad:
    size: 2.8
    stretches: both
    solids:
      - box 2.8 2.8 round 0.7 top 0.003 gold edgeless inked
      - box 2.64 2.64 round 0.62 inlay stone edgeless inked
      - box 2.8 2.8 round 0.7 top 0.003 gold painted
      - box 2.62 2.62 round 0.62 inlay iron bright 0.85 painted
      - box 2.3 2.3 round 0.5 inlay linen bright 0.8 edgeless painted
      - box 2.22 2.22 round 0.46 inlay iron bright 0.85 edgeless painted
      - prism -0.3 0.1 0 -0.15 0.3 0.1 0.3 0.26 0 0.01 -0.3 0.26 inlay gold edgeless at 0 -0.4 times
        3 0 0.36 painted
      - oval 0.12 inlay plant bright 2 at 1.12 1.12 ring 4 painted
  launch-doors:
    size: 3.8x4.8
    stands: centre
    solids:
      - box 3.8 4.8 top 0.003 gold
      - prism -0.1 0.1 0.04 -0.1 0.18 -0.1 0.04 0.1 inlay iron bright 0.45 edgeless at -1.72 -2.29
        times 12 0.305 0 ring 2
      - prism -0.1 0.04 0.1 -0.1 0.1 0.04 -0.1 0.18 inlay iron bright 0.45 edgeless at 1.79 -2.03
        times 14 0 0.305 ring 2
      - box 3.36 4.36 inlay hollow
      - prism -1.6 -2.1 1.6 -2.1 1.6 -0.62 1.2 -0.62 1.08 -0.42 0.8 -0.42 0.68 -0.62 -0.68 -0.62
        -0.8 -0.42 -1.08 -0.42 -1.2 -0.62 -1.6 -0.62 inlay metal bright 0.7
      - prism -1.6 2.1 1.6 2.1 1.6 -0.48 1.27 -0.48 1.15 -0.28 0.73 -0.28 0.61 -0.48 -0.61 -0.48
        -0.73 -0.28 -1.15 -0.28 -1.27 -0.48 -1.6 -0.48 inlay metal bright 0.7
      - box 0.09 1.15 inlay slate at 0.45 -1.4 times 2 1 0 mirror
      - box 0.09 2.1 inlay slate at 0.45 0.92 times 2 1 0 mirror
      - prism -0.25 0 0 -0.22 0.25 0 0.25 0.14 0 -0.08 -0.25 0.14 inlay gold edgeless at 0.95 -1.5
        times 2 0 0.35 mirror
      - prism -0.25 0 0 0.22 0.25 0 0.25 -0.14 0 0.08 -0.25 -0.14 inlay gold edgeless at 1.12 0.05
        mirror
      - box 0.26 0.26 round 0.04 top 0.04 iron at 1.76 2.26 mirror
      - box 0.26 0.26 round 0.04 top 0.04 iron at 1.76 -2.26 mirror
      - oval 0.16 inlay velvet bright 1.8 at 1.76 -2.26 times 2 0 4.52 mirror
  narrow-launch-doors:
    size: 2.97x3.75
    stands: centre
    solids: [launch-doors scale 0.78]
  scorch-mark:
    size: 0.9
    stands: floor
    solids:
      - rock 0.7 0.56 top 0.005 slate edgeless inked
      - rock 0.12 top 0.005 edgeless at 0 -0.38 ring 7 jitter 0.06 chance 65 inked
      - rock 0.42 0.8 smooth top 0.005 earth bright 0.5 edgeless at 0 -0.1 ring 3 jitter 0.09
        painted
      - rock 0.3 0.44 top 0.005 hollow edgeless at 0 -0.1 ring 3 jitter 0.09 painted
      - rock 0.2 0.14 top 0.005 metal edgeless jitter 0.05 painted
      - rock 0.05 top 0.02 slate at 0 -0.28 ring 6 jitter 0.12 chance 70 painted
  ship-engine:
    size: 0.8x1.6
    stands: floor
    solids:
      - prism -0.16 0.2 0.16 0.2 0.4 0.8 -0.4 0.8 top 0.7 slate plan
      - box 0.6 1.1 round 0.2 top 0.7 metal at 0 -0.25 plan
      - line -0.3 -0.5 0.3 -0.5 times 2 0 0.14 plan
      - box 0.78 0.16 top 0.75 gold at 0 0 plan
      - box 0.56 0.12 top 0.12 slate at 0 -0.55 times 2 0 0.5 side
      - box 0.62 0.7 base 0.1 top 0.72 axle-y hoops 3 metal at 0 -0.43 side
      - box 0.74 0.16 base 0.04 top 0.78 axle-y gold side
      - box 0.36 0.7 base 0.23 top 0.59 axle-y taper 2.2 slate at 0 0.43 side
      - oval 0.62 upright base 0.1 iron at 0 0.78
      - line 0.3 -0.55 0.38 -0.3 0.36 0.2 smooth thick 0.05 clay top 0.8 mirror painted
      - box 0.26 0.4 round 0.04 base 0.7 top 0.8 cloth at 0 -0.42 painted
      - box 0.18 0.03 inlay hollow edgeless at 0 -0.54 times 4 0 0.08 painted
      - scuffs at 0 -0.3 painted
  escape-pod:
    size: 0.9
    symbol: pod
    solids:
      - box 0.2 0.2 top 0.4 slate at 0.3 -0.3 turn 45 ring 4 taper 0.4
      - turned 0.36 0 0.43 0.5 0.3 1.1 gold
      - oval 0.42 inlay linen plan
      - oval 0.26 inlay glass plan
      - oval 0.58 base 1.1 top 1.26 dome linen side
      - oval 0.34 upright base 0.5 at 0 0.38 ring 2
      - oval 0.22 upright base 0.56 glass at 0 0.38 ring 2
      - box 0.09 0.16 inlay iron bright 0.6 edgeless at 0 -0.32 ring 8 painted
      - oval 0.08 inlay plant bright 2 at 0 0.33 painted
      - scuffs scale 1.3 painted
  space-suit:
    size: 0.66x0.56
    symbol: locker
    solids:
      - box 0.66 0.14 top 1.3 slate at 0 -0.21
      - box 0.14 0.34 round 0.07 base 0.5 top 0.95 linen at 0.24 0.1 mirror plan
      - box 0.58 0.28 round 0.13 top 1 at 0 -0.02 plan
      - space-helmet base 1 at 0 0.04
      - box 0.16 0.2 round 0.07 top 0.5 hoops 2 linen at 0.1 0.02 mirror side
      - box 0.36 0.26 round 0.1 base 0.5 top 1 at 0 0.02 side
      - box 0.18 0.16 upright base 0.7 gold at 0 0.15
      - line 0.23 0.02 0.27 0.1 thick 0.12 from 0.92 top 0.55 linen mirror side
      - box 0.13 0.06 inlay cloth at 0.24 0.12 mirror painted
      - box 0.4 0.06 inlay cloth at 0 -0.22 painted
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
      - box 0.18 0.6 round 0.05 top 1.4 metal at 0.39 0 mirror plan
      - box 0.8 0.16 base 1.3 top 1.45 slate plan
      - box 0.13 0.4 top 1.3 metal at 0.41 0 mirror side
      - box 0.16 1 upright base 0.15 glow at 0.345 0 turn 90 mirror
      - box 0.96 0.4 base 1.3 top 1.45 metal side
      - box 0.3 0.08 upright base 1.335 gold at 0 0.2 ring 2
  conveyor:
    size: 1.8x0.56
    stretches: width
    solids:
      - box 1.8 0.56 round 0.06 top 0.4 metal plan
      - box 1.66 0.4 inlay slate inked
      - line -0.04 -0.12 0.05 0 -0.04 0.12 every 0.26 inked
      - box 0.08 0.44 top 0.24 slate at 0.7 0 mirror side
      - box 1.8 0.18 round 0.09 upright deep 0.56 base 0.22 metal
      - oval 0.1 upright base 0.26 slate at 0 0.28 every 0.26 ring 2
      - box 1.66 0.4 inlay iron bright 0.6 painted
      - line -0.04 -0.12 0.05 0 -0.04 0.12 thick 0.03 gold edgeless top 0.4 every 0.26 painted
  crash-barrier:
    size: 0.9x0.3
    solids:
      - box 0.9 0.3 round 0.05 top 0.6 slate plan
      - hazard-stripe base 0.6 scale 0.9 plan
      - box 0.1 0.3 top 0.3 taper 0.5 slate at 0.32 0 mirror side
      - box 0.9 0.1 base 0.3 top 0.6 gold side
      - prism -0.13 0 -0.01 0 0.13 0.3 0.01 0.3 upright base 0.3 iron edgeless at 0 0.05 every 0.26
        ring 2
  gun-rack:
    size: 0.86x0.5
    symbol: rack
    stretches: width
    solids:
      - box 0.86 0.3 top 0.8 slate at 0 -0.1 plan
      - prism -0.04 -0.2 0.05 -0.2 0.05 0.04 0.02 0.04 0.02 0.25 -0.02 0.25 -0.02 0 -0.08 -0.03 base
        0.8 top 0.86 iron edgeless every 0.22 chance 90 plan inked
      - box 0.86 0.36 top 0.16 slate at 0 -0.07 side
      - box 0.86 0.1 base 0.16 top 1.05 metal at 0 -0.2 side
      - prism -0.05 0 0.05 0 0.03 0.2 0.1 0.26 0.04 0.32 0.04 0.52 0.015 0.52 0.015 0.8 -0.025 0.8
        -0.05 0.3 upright base 0.18 iron edgeless at 0 -0.15 every 0.22 chance 90
      - box 0.78 0.22 inlay cloth bright 0.7 at 0 -0.1 painted
      - prism -0.04 -0.2 0.05 -0.2 0.05 0.04 0.02 0.04 0.02 0.25 -0.02 0.25 -0.02 0 -0.08 -0.03 base
        0.8 top 0.86 linen every 0.22 painted
      - box 0.04 0.1 inlay iron at 0.005 -0.06 every 0.22 painted
  gun-turret:
    size: 0.96
    stands: centre
    light: {colour: "#ff5040", reach: 1.6}
    solids:
      - box 0.2 0.4 round 0.04 top 0.15 slate at 0 -0.36 ring 3 plan
      - turned 0.38 0 0.38 0.3 gold
      - box 0.08 0.56 base 0.5 top 0.6 iron at 0.1 0.34 mirror plan
      - box 0.48 0.48 round 0.14 base 0.3 top 0.75 metal plan
      - oval 0.16 inlay flame plan inked
      - box 0.2 0.14 top 0.15 slate at 0 -0.44 ring 3 side
      - box 0.5 0.46 round 0.1 base 0.3 top 0.75 taper 0.8 metal at 0 -0.03 side
      - oval 0.16 base 0.75 top 0.85 dome flame at 0 -0.03 side
      - box 0.1 0.4 base 0.5 top 0.6 axle-y iron at 0.1 0.41 mirror side
      - oval 0.16 inlay glow painted
  holding-cell:
    size: 1.8
    symbol: cage
    stands: corner
    solids:
      - box 1.8 1.8 top 0.03 stone
      - berth scale 0.85 at -0.45 -0.12
      - vacuum-toilet scale 0.8 at 0.48 -0.58
      - box 1.8 0.09 top 1.4 glow at 0 0.855 plan
      - box 0.09 1.8 top 1.4 at 0.855 0 mirror plan
      - box 0.13 0.13 top 1.5 iron at -0.84 0.85 times 5 0.42 0 plan
      - box 0.13 0.13 top 1.5 at 0.84 -0.83 times 4 0 0.42 mirror plan
      - box 0.09 0.09 base 0.03 top 1.3 metal at 0.85 0.85 ring 4 side
      - line -0.6 0.85 -0.6 0.851 thick 0.03 from 0.03 top 1.3 glow times 5 0.3 0 side
      - line 0.85 -0.6 0.85 -0.601 thick 0.03 from 0.03 top 1.3 times 5 0 0.3 mirror side
      - box 1.79 0.09 base 1.3 top 1.37 metal at 0 0.85 side
      - box 0.09 1.7 base 1.3 top 1.37 at 0.85 -0.045 mirror side
  radar-table:
    size: 1.2
    symbol: console
    stands: centre
    light: {colour: "#80ffb0", reach: 3}
    solids:
      - turned 0.6 0 0.6 0.55 metal plan inked
      - oval 1 inlay plant inked
      - oval 0.54 inlay inked
      - prism 0 0 0 -0.5 0.2 -0.46 0.35 -0.35 inlay linen inked
      - line -0.5 0 0.5 0 inked
      - oval 0.08 inlay gold edgeless at -0.2 0.28 ring 3 jitter 0.06 inked
      - turned 0.4 0 0.26 0.12 0.26 0.28 0.6 0.44 0.6 0.55 metal side
      - turned 0.6 0 0.6 0.55 iron painted
      - oval 1 inlay plant bright 0.4 painted
      - line 0 -0.3 0.12 -0.3 0.21 -0.21 thick 0.015 plant bright 1.8 edgeless top 0.55 ring 8
        painted
      - line 0 0 0 0.49 thick 0.012 plant bright 1.5 edgeless top 0.55 ring 4 painted
      - prism 0 0 0 -0.5 0.2 -0.46 0.35 -0.35 inlay glow bright 0.8 edgeless painted
      - oval 0.08 inlay edgeless at -0.2 0.28 ring 3 jitter 0.06 clay bright 1.7 painted
      - box 0.1 0.04 inlay gold at 0 0.55 ring 8 painted
  plotting-table:
    size: 1.6x0.9
    symbol: table
    stands: centre
    light: {colour: "#60d0ff", reach: 3}
    solids:
      - box 1.6 0.9 round 0.2 top 0.55 metal plan
      - box 1.38 0.68 round 0.12 inlay glow
      - line -0.5 0.15 -0.15 -0.16 0.15 0.12 0.5 -0.12
      - oval 0.13 inlay gold at -0.5 0.15 times 2 0.65 -0.03
      - oval 0.13 inlay linen at -0.15 -0.16 times 2 0.65 0.04
      - box 1 0.5 round 0.1 top 0.42 taper 1.2 slate side
      - box 1.6 0.9 round 0.2 base 0.42 top 0.55 metal side
  command-chair:
    size: 0.8x0.74
    symbol: throne
    solids:
      - box 0.46 0.52 round 0.12 top 0.35 cloth at 0 0.04
      - box 0.17 0.56 round 0.06 top 0.5 metal at 0.31 0.08 mirror
      - box 0.09 0.18 inlay glow at 0.31 0.22 mirror
      - prism -0.36 -0.16 -0.24 -0.37 0.24 -0.37 0.36 -0.16 top 1.1 slate plan
      - prism -0.3 0 0.3 0 0.34 0.8 0.18 1.1 -0.18 1.1 -0.34 0.8 upright deep 0.12 metal at 0 -0.28
      - box 0.36 0.6 round 0.1 upright base 0.38 cloth at 0 -0.22
      - box 0.1 0.7 upright base 0.2 glow at 0 -0.34 turn 180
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
  gantry-crane:
    size: 3.8x2.8
    stands: centre
    light: {colour: "#ffb050", reach: 3.4}
    solids:
      - box 3.8 0.2 top 0.05 iron at 0 1.25 ring 2
      - box 3.7 0.05 inlay metal at 0 1.25 ring 2
      - freight-container scale 1.5
      - box 1.1 0.34 round 0.06 top 0.3 gold bright 0.8 at 0.3 1.22 times 2 0 -2.44
      - box 0.16 0.2 base 0.3 top 1.8 gold at 0.04 1.2 times 2 0.52 0 side
      - box 0.16 0.2 base 0.3 top 1.8 gold at 0.04 -1.2 times 2 0.52 0 side
      - box 0.16 2.7 base 1.8 top 1.95 gold at 0.04 0 times 2 0.52 0
      - box 0.16 0.09 inlay iron bright 0.5 edgeless at 0.04 -1.2 times 11 0 0.24
      - box 0.16 0.09 inlay iron bright 0.5 edgeless at 0.56 -1.2 times 11 0 0.24
      - box 0.86 0.66 round 0.06 base 1.95 top 2.1 iron at 0.3 0
      - box 0.46 0.36 base 2.1 top 2.25 metal at 0.3 0 axle-x
      - line 0.14 -0.17 0.14 0.17 times 5 0.08 0 plan
      - oval 0.18 base 1.95 top 2.1 glow at 0.3 1.2 times 2 0 -2.4
  sack-pallet:
    size: 0.84
    symbol: crate
    solids:
      - box 0.84 0.84 top 0.08 wood
      - box 0.37 0.25 round 0.09 base 0.08 top 0.26 bone at 0.2 -0.27 times 3 0 0.27 mirror jitter
        0.012
      - box 0.26 0.4 round 0.09 base 0.26 top 0.42 straw at 0.15 0 mirror jitter 0.03 chance 80
      - line -0.42 0.1 0.42 0.1 thick 0.035 cloth top 0.43 ring 2
  tubing-bundle:
    size: 1.7x0.8
    solids:
      - box 0.12 0.8 top 0.08 wood at 0.55 0 mirror
      - box 1.6 0.17 round 0.03 base 0.08 top 0.25 metal at 0 -0.27 times 4 0 0.18 jitter 0.025
        axle-x
      - box 1.5 0.17 round 0.03 base 0.25 top 0.42 clay at 0 -0.09 times 2 0 0.18 jitter 0.03 axle-x
      - line 0.4 -0.38 0.4 0.38 thick 0.05 gold top 0.43 mirror
  chart-well:
    size: 1.7
    symbol: console
    stands: centre
    light: {colour: "#ffa040", reach: 3}
    solids:
      - oval 1.7 top 0.5 iron
      - box 0.3 0.13 inlay glass at 0 -0.73 ring 8
      - oval 1.26 inlay glow bright 0.7
      - oval 1.18 inlay hollow
      - line 0 -0.2 0 -0.57 thick 0.012 glow edgeless top 0.5 ring 12
      - oval 0.5 base 0.6 top 1.1 glow ball
      - line -0.46 0.12 -0.2 0.2 0.25 0.06 0.46 -0.14 smooth thick 0.035 linen top 1.1
      - oval 0.1 base 0.8 top 0.9 glass at 0 -0.44 ring 3 jitter 0.08
