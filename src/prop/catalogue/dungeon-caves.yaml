# The caves of dungeons and tombs, and what is found only there.
props:
  ringing-column:
    size: 0.96
    stands: floor
    symbol: pillar
    solids:
      - rock 0.42 smooth top 0.2 metal at 0 -0.28 ring 5 jitter 0.05 inked
      - rock 0.84 0.78 smooth top 0.6 stone plan inked
      - line 0 -0.24 0.03 -0.37 ring 9 jitter 0.02 plan inked
      - rock 0.58 0.52 smooth base 0.6 top 1.1 jitter 0.02 plan inked
      - rock 0.36 0.32 smooth base 1.1 top 1.86 metal jitter 0.02 plan inked
      - rock 0.7 base 0.1 top 1.05 taper 0.36 stone side
      - rock 0.25 base 1.05 top 1.86 taper 2.4 side
      - rock 0.4 top 0.2 stone bright 0.8 at 0 -0.3 ring 5 jitter 0.05 painted
      - rock 0.82 0.78 top 0.6 stone bright 0.9 painted
      - rock 0.6 0.56 base 0.6 top 1.1 stone bright 1.05 at -0.02 -0.03 jitter 0.015 painted
      - rock 0.36 0.33 base 1.1 top 1.86 stone bright 1.15 at -0.04 -0.06 jitter 0.015 painted
  great-column:
    size: 1.7
    stands: floor
    symbol: pillar
    solids:
      - ringing-column scale 1.55 plan
      - dripstone at 0.6 0.5 turn 20 scale 0.8
      - rock 1.3 top 1.05 taper 0.38 stone side
      - rock 0.5 base 1.05 top 1.86 taper 2.1 side
      - rock 0.34 top 0.6 taper 0.15 metal at -0.58 0.46 ring 2 side
  rimstone-pools:
    size: 2.4x1.7
    stands: floor
    solids:
      - rock 2.5 1.8 smooth top 0.02 metal inked
      - rock 1.4 1.1 smooth inlay water at 0.34 0.16 inked
      - rock 1.2 0.9 smooth base 0.02 top 0.05 stone at -0.44 -0.16 inked
      - rock 0.9 0.66 smooth inlay water at -0.44 -0.16 inked
      - rock 2.5 1.8 smooth top 0.02 linen edgeless bright 0.85 painted
      - rock 1.6 1.3 smooth top 0.05 linen bright 0.78 at 0.34 0.16 painted
      - rock 1.34 1.04 smooth inlay water at 0.34 0.16 painted
      - rock 1.2 0.92 smooth top 0.055 linen bright 0.88 at -0.44 -0.16 painted
      - rock 0.94 0.68 smooth inlay water at -0.44 -0.16 painted
      - rock 0.62 0.48 smooth top 0.05 linen bright 0.84 at -0.5 0.5 painted
      - rock 0.44 0.3 smooth inlay water at -0.5 0.5 painted
  cloak-bed:
    size: 1.66x1.4
    stands: centre
    symbol: nest
    solids:
      - rock 1.6 1.4 smooth top 0.15 straw taper 0.92 inked
      - line -0.4 -0.46 0.05 -0.58 0.5 -0.54 ring 9 jitter 0.06 plan inked
      - rags base 0.12 at 0.2 0 scale 1.2 ring 3 inked
      - rock 1.7 1.45 smooth top 0.01 earth edgeless bright 0.6 painted
      - rock 1.4 1.2 smooth top 0.15 straw bright 0.62 painted
      - rock 1 0.85 smooth inlay earth edgeless bright 0.6 painted
      - line -0.3 -0.44 0.05 -0.56 0.42 -0.6 thick 0.022 straw bright 0.95 top 0.15 ring 15 jitter
        0.08 painted
      - line -0.36 -0.62 0 -0.56 0.3 -0.42 thick 0.018 straw bright 0.75 top 0.15 ring 13 jitter
        0.08 painted
      - line -0.4 -0.5 0.1 -0.6 0.4 -0.54 0.1 -0.6 0.26 -0.72 thick 0.035 timber bright 1.2 top 0.15
        ring 5 jitter 0.07 painted
      - pelt base 0.12 at -0.1 0 turn -50 scale 0.72 painted
      - prism -0.1 -0.24 0.1 -0.24 0.2 0 0.3 0.3 0.19 0.24 0.14 0.34 0.04 0.23 -0.05 0.35 -0.12 0.24
        -0.27 0.3 -0.2 0 base 0.14 top 0.18 cloth bright 0.8 at 0.3 0.12 turn -25 painted
      - line 0.03 -0.16 0.13 0.22 cloth at 0.3 0.12 turn -25 painted
      - line -0.03 -0.16 -0.1 0.22 cloth at 0.3 0.12 turn -25 painted
      - oval 0.07 inlay gold at 0.22 -0.06 painted
      - bone base 0.2 at -0.36 0.36 turn 30 jitter 0.06 painted
      - bone base 0.2 at 0.3 -0.34 turn -20 jitter 0.06 chance 70 painted
      - skull base 0.2 at -0.08 0.42 turn 40 chance 70 painted
  three-eggs:
    size: 0.96
    stands: floor
    symbol: nest
    solids:
      - rock 1.08 smooth top 0.06 straw
      - oval 0.26 0.34 base 0.06 top 0.35 linen at 0 -0.19 turn 25 ring 3 ball
      - oval 0.035 inlay leather edgeless at 0.03 -0.22 ring 3 jitter 0.03 painted
      - oval 0.03 inlay leather edgeless at -0.04 -0.14 ring 3 jitter 0.02 painted
  puffball-patch:
    size: 0.9
    stands: floor
    symbol: mushroom
    solids:
      - rock 1 0.9 smooth top 0.01 plant edgeless
      - turned 0.14 0 0.03 0.22 linen at 0.22 0 ring 3 jitter 0.06 plan
      - oval 0.16 top 0.13 at 0.17 0.3 ring 3 jitter 0.05 ball
      - oval 0.28 top 0.26 ball linen at 0.22 0 ring 3 jitter 0.06 side
  weeded-caps:
    size: 1.8x0.9
    stands: floor
    symbol: mushroom
    solids:
      - box 1.76 0.34 round 0.15 top 0.04 earth at 0 -0.23 times 2 0 0.46 inked
      - oval 0.22 base 0.04 top 0.2 linen at -0.66 -0.23 times 5 0.33 0 jitter 0.02 plan inked
      - oval 0.22 base 0.04 top 0.2 at -0.66 0.23 times 5 0.33 0 jitter 0.02 plan inked
      - turned 0.04 0.04 0.04 0.17 0.12 0.17 0.09 0.25 0 0.28 linen at -0.66 -0.23 times 5 0.33 0
        ring 2 side
      - rock 2 1.1 smooth top 0.01 earth edgeless bright 0.6 painted
      - rock 0.5 0.3 smooth top 0.01 plant edgeless at -0.6 0 times 3 0.6 0 jitter 0.15 painted
      - brown-caps scale 0.72 at -0.58 -0.2 times 3 0.6 0 jitter 0.04 painted
      - brown-caps scale 0.58 turn 140 at -0.62 0.24 times 3 0.6 0 jitter 0.04 painted
  toadstool-sleeper:
    size: 0.7x1.3
    stands: floor
    symbol: mushroom
    solids:
      - box 0.5 1.2 round 0.25 top 0.005 plant edgeless
      - oval 0.16 top 0.12 clay at 0.27 -0.26 times 5 -0.04 0.2 mirror dome
      - oval 0.16 top 0.12 linen at 0.12 -0.42 times 2 -0.04 -0.16 mirror dome
  swallow-hole:
    size: 2.6
    stands: centre
    symbol: pit
    solids:
      - line 0 -0.9 0.08 -1.2 -0.02 -1.38 ring 7 jitter 0.06 inked
      - rock 2.7 smooth top 0.01 metal inked
      - rock 2.2 inlay slate inked
      - rock 1.7 inlay hollow inked
      - rock 0.9 inlay edgeless at 0.42 0 ring 3 inked
      - rock 0.3 top 0.15 stone at 0.2 -1.08 ring 8 jitter 0.12 chance 70 inked
      - line 0.86 0.86 0.7 0.55 0.4 0.45 smooth thick 0.06 straw top 0.03 inked
      - oval 0.15 top 0.2 iron at 0.88 0.88 inked
      - rock 2.75 smooth top 0.01 iron edgeless painted
      - rock 2.4 top 0.05 slate bright 0.9 painted
      - rock 2.05 inlay slate bright 0.5 painted
      - rock 1.75 inlay hollow painted
      - rock 0.46 0.32 top 0.15 stone bright 0.72 at 0 -1.08 ring 13 jitter 0.07 chance 85 painted
      - rock 0.16 top 0.08 stone bright 0.85 at 0.3 -1.25 ring 11 jitter 0.1 chance 75 painted
      - line 0.86 0.86 0.7 0.55 0.4 0.45 smooth thick 0.045 straw top 0.2 painted
      - oval 0.15 base 0.15 top 0.3 timber at 0.88 0.88 painted
  glittering-seam:
    size: 1.4x0.56
    light: {colour: "#ffd070", reach: 1.6}
    solids:
      - gold-vein
  bat-droppings:
    size: 0.96x0.8
    stands: floor
    solids:
      - rock 1 0.84 smooth top 0.004 cloth edgeless inked
      - oval 0.08 inlay slate edgeless at 0.2 0 ring 5 jitter 0.12 inked
      - rock 1 0.84 smooth top 0.004 earth edgeless bright 0.55 painted
      - oval 0.06 0.04 inlay linen edgeless bright 0.8 at 0.24 0 ring 7 jitter 0.14 painted
      - oval 0.05 0.03 inlay timber edgeless bright 0.6 at 0.14 0 ring 8 jitter 0.18 painted
  glow-worms:
    size: 0.7x0.6
    stands: floor
    underfoot: yes
    light: {colour: "#60d0f0", reach: 1.6}
    solids:
      - line -0.32 -0.2 -0.1 0.1 0.1 -0.14 0.32 0.2 smooth top 1.2 plan inked
      - oval 0.12 base 1 top 1.1 glow at -0.28 -0.14 times 4 0.19 0.09 jitter 0.08 ball
      - line 0 0 0 0.001 from 1.1 top 1.7 at -0.28 -0.14 times 4 0.19 0.09 side
      - line -0.32 -0.2 -0.1 0.1 0.1 -0.14 0.32 0.2 smooth thick 0.011 glow edgeless top 1.2 painted
      - oval 0.05 base 1 top 1.05 glow edgeless at 0.24 0 ring 7 jitter 0.1 painted
  flat-stone:
    size: 0.7
    stands: floor
    huddles: yes
    solids:
      - rock 0.8 0.72 smooth top 0.12 metal taper 0.85 inked
      - line -0.14 -0.06 0 0.04 0.16 -0.04 chance 60 inked
      - rock 0.8 0.72 top 0.12 stone bright 0.85 painted
      - rock 0.3 0.2 smooth top 0.01 plant edgeless at -0.1 0.1 jitter 0.1 chance 50 painted
  yew-roots:
    size: 1.7
    stands: floor
    symbol: tree
    solids:
      - line 0 0 0.3 -0.2 0.4 -0.6 0.76 -0.74 smooth thick 0.07 leather ring 3 top 0.1 chance 85
        inked
      - line 0.34 -0.36 0.6 -0.3 0.84 -0.36 smooth thick 0.04 ring 3 chance 85 inked
      - prism -0.2 0.1 -0.2 -0.36 -0.5 -0.5 -0.62 -0.8 -0.34 -0.62 0 -0.46 0.16 0 top 0.25 leather
        ring 2 jitter 0.05 plan inked
      - prism 0 -0.14 0.44 0.02 0.62 -0.04 0.86 0.12 0.44 0.2 0 0.16 top 0.2 ring 2 turn 8 chance 80
        plan inked
      - rock 0.66 smooth top 1.86 timber plan inked
      - rock 0.34 smooth inlay plan inked
      - rock 0.56 smooth top 1.86 taper 0.75 timber staves side
      - prism 0.2 0 0.84 0 0.6 0.1 0.36 0.24 0.2 0.62 upright deep 0.12 turn 20 ring 5
      - rock 1.89 1.8 smooth top 0.003 earth bright 0.55 edgeless painted
      - line 0.58 0.02 0.71 0.11 0.73 0.35 0.73 0.52 smooth thick 0.05 leather bright 0.65 top 0.06
        painted
      - line 0.28 0.51 0.42 0.59 0.64 0.51 0.79 0.43 smooth thick 0.05 leather bright 0.65 top 0.06
        painted
      - line -0.39 0.42 -0.42 0.58 -0.26 0.76 -0.13 0.89 smooth thick 0.05 leather bright 0.65 top
        0.06 painted
      - line -0.46 -0.42 -0.53 -0.57 -0.45 -0.75 -0.36 -0.82 smooth thick 0.05 leather bright 0.65
        top 0.06 painted
      - line 0.17 -0.5 0.14 -0.64 -0.05 -0.74 -0.21 -0.88 smooth thick 0.05 leather bright 0.65 top
        0.06 painted
      - prism 0.33 -0.31 0.54 -0.21 0.72 0.04 0.7 0.18 0.58 0.06 0.37 0.26 0.31 0.49 0.48 0.55 0.36
        0.63 0.05 0.58 -0.13 0.43 -0.37 0.45 -0.36 0.62 -0.48 0.54 -0.53 0.23 -0.45 0.01 -0.57 -0.22
        -0.58 -0.51 -0.47 -0.62 -0.4 -0.46 -0.06 -0.44 0.14 -0.53 0.08 -0.65 0.2 -0.63 0.37 -0.41
        smooth top 0.3 leather bright 0.78 painted
      - line 0 0.4 0.03 0.48 leather ring 11 jitter 0.02 painted
      - rock 0.88 0.84 smooth top 1 timber painted
      - rock 0.75 0.7 smooth inlay wood bright 1.15 painted
      - rock 0.53 0.48 smooth inlay wood bright 1.05 painted
      - rock 0.31 0.27 smooth inlay wood bright 0.95 painted
      - line 0 0 0.12 0.05 0.3 0.08 timber painted
      - rock 0.44 0.28 smooth top 0.01 plant edgeless at 0.58 0.1 ring 3 jitter 0.1 painted
      - fern at -0.55 0.5 scale 0.7 jitter 0.08 chance 70 painted
      - toadstools at 0.55 -0.48 scale 0.6 chance 70 painted
  drifted-sand:
    size: 1.8x1.2
    stands: floor
    solids:
      - rock 2 1.4 smooth top 0.05 straw edgeless inked
      - line -0.5 -0.1 -0.2 -0.26 0.1 -0.1 0.4 -0.22 smooth times 2 0.1 0.34 jitter 0.05 inked
      - prism -1.1 -0.5 -0.3 -0.62 0.5 -0.6 1.15 -0.48 0.8 -0.2 1 0.1 0.55 0.1 0.6 0.55 0.2 0.3
        -0.05 0.75 -0.3 0.3 -0.75 0.5 -0.6 0.05 -1.05 0 -0.8 -0.25 smooth top 0.01 earth edgeless
        bright 2.2 painted
      - prism -1 -0.52 0 -0.62 1.05 -0.5 0.6 -0.2 0.7 0.05 0.35 0.05 0.35 0.36 0.1 0.15 -0.1 0.5
        -0.3 0.12 -0.6 0.25 -0.5 -0.1 smooth top 0.01 earth edgeless bright 2.5 painted
      - prism -0.85 -0.52 0 -0.6 0.85 -0.5 0.4 -0.3 0.3 0 -0.1 -0.1 -0.35 0.05 -0.4 -0.3 smooth top
        0.01 earth edgeless bright 2.7 painted
      - prism -0.6 -0.52 0.6 -0.55 0.2 -0.3 -0.2 -0.22 smooth top 0.01 earth edgeless bright 3
        painted
      - line -0.42 0.03 -0.21 -0.05 0 0.03 0.21 -0.05 0.42 0 smooth thick 0.016 earth edgeless
        bright 1.35 at 0 -0.34 times 4 -0.02 0.15 jitter 0.05 painted
      - oval 0.035 inlay earth edgeless bright 2 at 0 0.6 ring 14 jitter 0.2 chance 70 painted
      - rock 0.16 top 0.08 stone at 0.4 -0.2 jitter 0.2 chance 60 painted
      - shards at -0.4 -0.1 jitter 0.15 chance 50 painted
  sand-pile:
    size: 0.8x0.56
    solids:
      - drifted-sand scale 0.55
  sand-cone:
    size: 2.4
    stands: centre
    underfoot: yes
    solids:
      - rock 2.7 smooth top 0.06 straw edgeless inked
      - rock 1.9 smooth base 0.06 top 0.15 plan inked
      - line -0.16 -0.98 0.06 -1.06 0.26 -0.98 smooth ring 6 jitter 0.05 plan inked
      - rock 1.8 smooth base 0.04 top 1.05 taper 0 straw side
      - prism 1.28 -0.08 1 0.32 1.17 0.7 0.59 0.67 0.71 1.22 0.09 0.94 -0.28 1.37 -0.38 0.8 -0.78
        0.92 -0.98 0.5 -1.27 0.46 -1.02 -0.07 -1.35 -0.31 -0.94 -0.47 -0.91 -0.96 -0.49 -0.88 -0.26
        -1.27 0.12 -1.04 0.64 -1.12 0.72 -0.74 1.13 -0.56 0.97 -0.33 smooth top 0.01 earth edgeless
        bright 2.2 painted
      - prism 1.11 0.1 0.95 0.23 0.83 0.74 0.44 0.77 0.18 1.08 -0.19 0.88 -0.6 0.99 -0.64 0.45 -1.15
        0.28 -0.95 0.01 -1.25 -0.3 -0.73 -0.55 -0.59 -0.88 -0.15 -0.81 0.15 -1.19 0.46 -0.8 0.85
        -0.65 0.92 -0.27 smooth top 0.01 earth edgeless bright 2.5 painted
      - prism 0.98 -0.07 0.72 0.3 0.62 0.8 0.26 0.67 -0.16 0.96 -0.58 0.53 -0.93 0.33 -0.84 -0.03
        -0.83 -0.42 -0.47 -0.57 -0.18 -0.98 0.23 -0.72 0.61 -0.81 0.75 -0.26 smooth top 0.01 earth
        edgeless bright 2.7 painted
      - prism 0.62 -0.2 0.41 0.12 0.32 0.39 -0.19 0.36 -0.54 0.42 -0.63 0.13 -0.86 -0.07 -0.6 -0.35
        -0.4 -0.72 -0.06 -0.7 0.19 -0.72 0.36 -0.36 smooth top 0.01 earth edgeless bright 3 painted
      - prism 0.1 -0.1 0.6 -0.55 0.9 0 0.6 0.7 -0.1 0.9 -0.6 0.55 0 0.4 smooth top 0.01 earth
        edgeless bright 1.9 painted
      - line -0.3 0.03 -0.15 -0.05 0 0.03 0.15 -0.05 0.3 0 smooth thick 0.016 earth edgeless bright
        1.35 at 0 -0.95 times 3 0.1 0.17 ring 5 jitter 0.05 chance 75 painted
      - oval 0.035 inlay earth edgeless bright 2 at 0 1.25 ring 24 jitter 0.16 chance 70 painted
      - rock 0.18 top 0.08 stone at 0.3 -0.8 ring 4 jitter 0.2 chance 70 painted
  hourglass-pavement:
    size: 1.9x2.9
    stands: centre
    solids:
      - prism -0.8 -1.3 0.8 -1.3 0.74 -0.7 0.3 0 0.74 0.7 0.8 1.3 -0.8 1.3 -0.74 0.7 -0.3 0
        -0.74 -0.7 top 0.003 linen
      - prism -0.72 -0.7 0 -0.6 0.72 -0.7 0.28 0 0.1 0.3 0.1 0.6 0.78 1.3 -0.78 1.3 -0.1 0.6
        -0.1 0.3 -0.28 0 inlay straw
      - box 0.09 2.6 top 0.003 slate at 0.87 0 mirror
      - box 1.9 0.18 top 0.003 at 0 1.36 ring 2
      - grate
  footprints:
    size: 1.3x0.7
    stands: floor
    solids:
      - rock 1.5 0.8 smooth top 0.02 straw edgeless
      - oval 0.17 0.09 inlay leather edgeless at -0.42 -0.08 times 3 0.38 0
      - oval 0.17 0.09 inlay edgeless at -0.23 0.08 times 3 0.38 0
  crawl-hole:
    size: 0.9
    symbol: pit
    stands: corner
    solids:
      - rock 1 0.94 smooth top 0.2 straw taper 0.75 inked
      - rock 0.66 0.58 smooth inlay hollow at 0 -0.08 inked
      - rock 0.17 top 0.1 stone at -0.26 0.34 times 3 0.28 0 jitter 0.05 inked
      - rock 1 0.94 smooth top 0.2 taper 0.75 earth bright 1.15 painted
      - rock 0.66 0.58 smooth inlay at 0 -0.08 hollow painted
      - rock 0.17 top 0.1 at -0.26 0.34 times 3 0.28 0 jitter 0.05 stone painted
  kerb-stone:
    size: 0.46x0.3
    stands: floor
    underfoot: yes
    solids:
      - rock 0.52 0.34 top 0.18 metal inked
      - rock 0.52 0.34 top 0.18 stone bright 0.85 painted
  barrow-stone:
    size: 1.2x0.9
    stands: centre
    symbol: menhir
    solids:
      - rock 1.34 1 top 1.5 slate plan inked
      - line 0 0 0.08 -0.08 0.14 0.08 -0.12 0.18 -0.2 -0.14 0.14 -0.28 0.32 0 0.18 0.26 smooth plan
        inked
      - prism -0.56 0 0.58 0 0.52 0.9 0.3 1.4 -0.1 1.5 -0.42 1.2 upright deep 0.5 metal
      - line 0 0 0.08 -0.08 0.14 0.08 -0.12 0.18 -0.2 -0.14 0.14 -0.28 0.36 0 0.18 0.34 -0.2 0.32
        smooth upright base 0.75 at 0 0.25 ring 2
      - rock 1.34 1 top 1.5 stone bright 0.85 painted
      - line 0 0 0.08 -0.08 0.14 0.08 -0.12 0.18 -0.2 -0.14 0.14 -0.28 0.32 0 0.18 0.26 smooth
        velvet thick 0.035 painted
