# The caves of dungeons and tombs, and what is found only there.
props:
  ringing-column:
    size: 0.96
    stands: floor
    symbol: pillar
    solids:
      - rock 0.42 smooth top 0.2 metal at 0 -0.28 ring 5 jitter 0.05
      - rock 0.84 0.78 smooth top 0.6 stone plan
      - line 0 -0.24 0.03 -0.37 ring 9 jitter 0.02 plan
      - rock 0.58 0.52 smooth base 0.6 top 1.1 jitter 0.02 plan
      - rock 0.36 0.32 smooth base 1.1 top 1.86 metal jitter 0.02 plan
      - rock 0.7 base 0.1 top 1.05 taper 0.36 stone side
      - rock 0.25 base 1.05 top 1.86 taper 2.4 side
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
      - rock 2.5 1.8 smooth top 0.02 metal
      - rock 1.4 1.1 smooth inlay water at 0.34 0.16
      - rock 1.2 0.9 smooth base 0.02 top 0.05 stone at -0.44 -0.16
      - rock 0.9 0.66 smooth inlay water at -0.44 -0.16
  cloak-bed:
    size: 1.66x1.4
    stands: centre
    symbol: nest
    solids:
      - rock 1.6 1.4 smooth top 0.15 straw taper 0.92
      - line -0.4 -0.46 0.05 -0.58 0.5 -0.54 ring 9 jitter 0.06 plan
      - rags base 0.12 at 0.2 0 scale 1.2 ring 3
  three-eggs:
    size: 0.96
    stands: floor
    symbol: nest
    solids:
      - rock 1.08 smooth top 0.06 straw
      - oval 0.26 0.34 base 0.06 top 0.35 linen at 0 -0.19 turn 25 ring 3 ball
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
      - box 1.76 0.34 round 0.15 top 0.04 earth at 0 -0.23 times 2 0 0.46
      - oval 0.22 base 0.04 top 0.2 linen at -0.66 -0.23 times 5 0.33 0 jitter 0.02 plan
      - oval 0.22 base 0.04 top 0.2 at -0.66 0.23 times 5 0.33 0 jitter 0.02 plan
      - turned 0.04 0.04 0.04 0.17 0.12 0.17 0.09 0.25 0 0.28 linen at -0.66 -0.23 times 5 0.33 0
        ring 2 side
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
      - line 0 -0.9 0.08 -1.2 -0.02 -1.38 ring 7 jitter 0.06
      - rock 2.7 smooth top 0.01 metal
      - rock 2.2 inlay slate
      - rock 1.7 inlay hollow
      - rock 0.9 inlay edgeless at 0.42 0 ring 3
      - rock 0.3 top 0.15 stone at 0.2 -1.08 ring 8 jitter 0.12 chance 70
      - line 0.86 0.86 0.7 0.55 0.4 0.45 smooth thick 0.06 straw top 0.03
      - oval 0.15 top 0.2 iron at 0.88 0.88
  glittering-seam:
    size: 1.4x0.56
    light: {colour: "#ffd070", reach: 1.6}
    solids:
      - gold-vein
  bat-droppings:
    size: 0.96x0.8
    stands: floor
    solids:
      - rock 1 0.84 smooth top 0.004 cloth edgeless
      - oval 0.08 inlay slate edgeless at 0.2 0 ring 5 jitter 0.12
  glow-worms:
    size: 0.7x0.6
    stands: floor
    underfoot: yes
    light: {colour: "#60d0f0", reach: 1.6}
    solids:
      - line -0.32 -0.2 -0.1 0.1 0.1 -0.14 0.32 0.2 smooth top 1.2 plan
      - oval 0.12 base 1 top 1.1 glow at -0.28 -0.14 times 4 0.19 0.09 jitter 0.08 ball
      - line 0 0 0 0.001 from 1.1 top 1.7 at -0.28 -0.14 times 4 0.19 0.09 side
  flat-stone:
    size: 0.7
    stands: floor
    huddles: yes
    solids:
      - rock 0.8 0.72 smooth top 0.12 metal taper 0.85
      - line -0.14 -0.06 0 0.04 0.16 -0.04 chance 60
  yew-roots:
    size: 1.7
    stands: floor
    symbol: tree
    solids:
      - line 0 0 0.3 -0.2 0.4 -0.6 0.76 -0.74 smooth thick 0.07 leather ring 3 top 0.1 chance 85
      - line 0.34 -0.36 0.6 -0.3 0.84 -0.36 smooth thick 0.04 ring 3 chance 85
      - prism -0.2 0.1 -0.2 -0.36 -0.5 -0.5 -0.62 -0.8 -0.34 -0.62 0 -0.46 0.16 0 top 0.25 leather
        ring 2 jitter 0.05 plan
      - prism 0 -0.14 0.44 0.02 0.62 -0.04 0.86 0.12 0.44 0.2 0 0.16 top 0.2 ring 2 turn 8 chance 80
        plan
      - rock 0.66 smooth top 1.86 timber plan
      - rock 0.34 smooth inlay plan
      - rock 0.56 smooth top 1.86 taper 0.75 timber staves side
      - prism 0.2 0 0.84 0 0.6 0.1 0.36 0.24 0.2 0.62 upright deep 0.12 turn 20 ring 5
  drifted-sand:
    size: 1.8x1.2
    stands: floor
    solids:
      - rock 2 1.4 smooth top 0.05 straw edgeless
      - line -0.5 -0.1 -0.2 -0.26 0.1 -0.1 0.4 -0.22 smooth times 2 0.1 0.34 jitter 0.05
  sand-pile:
    size: 0.8x0.56
    solids:
      - drifted-sand scale 0.55
  sand-cone:
    size: 2.4
    stands: centre
    underfoot: yes
    solids:
      - rock 2.7 smooth top 0.06 straw edgeless
      - rock 1.9 smooth base 0.06 top 0.15 plan
      - line -0.16 -0.98 0.06 -1.06 0.26 -0.98 smooth ring 6 jitter 0.05 plan
      - rock 1.8 smooth base 0.04 top 1.05 taper 0 straw side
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
      - rock 1 0.94 smooth top 0.2 straw taper 0.75
      - rock 0.66 0.58 smooth inlay hollow at 0 -0.08
      - rock 0.17 top 0.1 stone at -0.26 0.34 times 3 0.28 0 jitter 0.05
  kerb-stone:
    size: 0.46x0.3
    stands: floor
    underfoot: yes
    solids:
      - rock 0.52 0.34 top 0.18 metal
  barrow-stone:
    size: 1.2x0.9
    stands: centre
    symbol: menhir
    solids:
      - rock 1.34 1 top 1.5 slate plan
      - line 0 0 0.08 -0.08 0.14 0.08 -0.12 0.18 -0.2 -0.14 0.14 -0.28 0.32 0 0.18 0.26 smooth plan
      - prism -0.56 0 0.58 0 0.52 0.9 0.3 1.4 -0.1 1.5 -0.42 1.2 upright deep 0.5 metal
      - line 0 0 0.08 -0.08 0.14 0.08 -0.12 0.18 -0.2 -0.14 0.14 -0.28 0.36 0 0.18 0.34 -0.2 0.32
        smooth upright base 0.75 at 0 0.25 ring 2

groups:
  beasts-bed:
    place: centre
    size: 1x1
    pieces:
      - cloak-bed vary 90
  four-bedrolls:
    place: centre
    size: 3x3
    pieces:
      - campfire
      - bedroll at -1.15 0 vary 12
      - bedroll at 1.15 0 turn 180 vary 12
      - bedroll at 0 -1.15 turn 90 vary 12
      - bedroll at 0 1.15 turn -90 vary 12
      - bowl ring 5 0.66 turn 20
  shored-wall:
    size: 2x1
    pieces:
      - pit-prop at 0.6 0.5 mirror vary 10
      - planks at 0 0.5 vary 20
  stone-circle:
    place: centre
    size: 3x3
    pieces:
      - barrow-stone vary 40
      - kerb-stone ring 9 1.25 vary 20
  pouring-sand:
    place: centre
    size: 3x3
    pieces: [hourglass-pavement dressing, grate]
  sanded-grate:
    place: centre
    size: 2x1
    pieces: [drifted-sand at -0.4 0 turn 90 dressing, grate at 0.5 0]
  buried-statue:
    place: centre
    size: 3x3
    pieces:
      - sand-cone
      - bust vary 40
  # A pool takes what floor it can, so these stand first and keep it a shore.
  mossy-shore:
    place: honour
    size: 3x1
    pieces:
      - moss at 0.6 0.7 mirror vary 60
      - ringing-column at 0 0.5 vary 90
      - stalagmite|crystals at 1.05 0.5 mirror vary 180
  mud-bank:
    place: honour
    size: 3x1
    pieces:
      - cask at -1 0.5 turn 60 vary 40
      - planks at 0 0.5 vary 60
      - flotsam at 0.3 0.6 vary 90
      - bones|small-crate at 1 0.5 vary 40
  wrecked-camp:
    place: honour
    size: 3x1
    pieces:
      - boulder at -1 0.5 vary 180
      - crate at 0 0.5 turn 30 vary 20
      - barrel|sack at 1 0.5 vary 90
      - rope|lantern at 0.55 0.8 vary 90
  stony-shore:
    place: honour
    size: 3x1
    pieces:
      - flat-stone every 1 at 0 0.5 vary 180 jitter 0.08
  shore-shrine:
    place: honour
    size: 3x1
    pieces:
      - winged-statue at 0 0.5
      - candles at 0.7 0.7 mirror vary 90
      - offering-bowl at 1.2 0.5 mirror
  barge-afloat:
    place: water
    size: 3x2
    pieces:
      - funeral-barge vary 12
  column-grove:
    place: centre
    size: 3x3
    pieces:
      - rimstone-pools at 0.2 0.5 vary 25
      - great-column at -0.55 -0.55 vary 180
      - stalagmite at 0.9 -0.95 vary 180 jitter 0.1
      - stalagmite at -1.1 1 vary 180 chance 70
