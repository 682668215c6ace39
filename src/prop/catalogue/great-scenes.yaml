# Large, tight groups that give a wide floor a purpose. Most are two cells deep, so that they fit on
# one bank of a channel.
props:
  ground-sheet:
    size: 2.8x1.8
    stands: floor
    stretches: both
    solids:
      - box 2.8 1.8 round 0.06 top 0.01 cloth dye 2 bright 0.42 inked
      - rock 2.9 1.9 smooth top 0.003 straw bright 0.8 edgeless painted
      - rock 2.75 1.7 smooth top 0.02 straw bright 0.72 painted
      - rock 2.2 1.3 top 0.03 leather bright 0.75 turn -5 painted
      - rock 0.9 0.62 smooth top 0.04 linen bright 0.6 at 0.85 0.1 turn 25 jitter 0.1 chance 80
        painted
      - line -0.3 0 0 0.05 0.34 -0.04 smooth every 0.8 jitter 0.22 painted
  plank-staging:
    size: 2.8x1.8
    stands: floor
    stretches: both
    solids:
      - box 2.8 1.8 top 0.02 timber bright 0.55
      - box 0.25 1.8 base 0.02 top 0.05 wood bright 0.42 every 0.27 jitter 0.02
      - rock 0.6 0.4 smooth top 0.052 plant bright 0.7 edgeless at 0 0.55 every 1.1 jitter 0.15
        chance 60 painted
  stone-footing:
    size: 2.8x1.8
    stands: floor
    stretches: both
    solids:
      - box 2.8 1.8 top 0.04 slate bright 0.75
      - box 2.64 1.64 inlay gold bright 0.75 painted
      - box 2.56 1.56 inlay slate bright 0.6
  shanty:
    size: 2.7x1.8
    symbol: tent
    solids:
      - box 2.5 1.6 top 1 timber bright 0.5
      - box 0.26 0.86 base 1 top 1.1 wood bright 0.72 at -1.2 -0.44 times 10 0.267 0 jitter 0.025
      - box 0.26 0.86 base 1 top 1.1 wood bright 1.1 at -1.2 0.42 times 10 0.267 0 jitter 0.035
      - box 0.8 0.66 base 1.1 top 1.12 metal bright 0.7 at 0.72 0.46 turn -5
      - box 0.035 0.64 inlay iron edgeless at 0.42 0.48 turn -5 times 7 0.1 -0.009 painted
      - rock 0.44 0.3 smooth inlay clay bright 0.8 edgeless at 0.8 0.56 painted
      - box 2.72 0.12 base 1.1 top 1.18 timber
      - prism -1.16 -0.66 -0.2 -0.72 -0.24 0 -1.2 0 base 1.18 top 1.2 cloth bright 0.8
      - prism -1.2 0 -0.24 0 -0.14 0.56 -0.6 0.5 -1.12 0.64 base 1.18 top 1.2 cloth bright 1.15
      - line -0.9 0.04 -0.94 0.5 times 2 0.42 -0.03 plan
      - rock 0.18 base 1.2 top 1.3 stone at -1.04 -0.54 times 2 0.7 -0.04 jitter 0.03
      - rock 0.18 base 1.2 top 1.3 stone at -1 0.5 times 2 0.72 -0.05 jitter 0.03
      - box 0.42 0.42 base 1.1 top 1.13 iron at 0.75 -0.45
      - oval 0.26 base 1.13 top 1.6 clay at 0.75 -0.45
      - oval 0.16 inlay hollow at 0.75 -0.45
      - rock 0.5 0.3 smooth top 0.01 plant edgeless at 0.1 -0.55 jitter 0.1 painted
      - box 0.5 0.8 upright hollow at 0 0.8
  sheeted-stores:
    size: 1.8x1.6
    symbol: crate
    solids:
      - crate at 0.56 0.48 turn 6
      - barrel at -0.05 0.5
      - prism -0.88 -0.76 0 -0.8 0.86 -0.75 0.9 0.1 0.5 0.34 0.1 0.3 -0.4 0.6 -0.9 0.72 -0.84 0 top
        0.6 earth bright 1.45
      - prism -0.7 -0.6 0.68 -0.6 0.7 0.02 -0.3 0.14 -0.68 0.42 base 0.6 top 0.8 earth bright 1.85
      - box 0.62 0.56 round 0.06 base 0.8 top 1 earth bright 2.15 at -0.3 -0.26 turn 4
      - line 0.68 -0.6 0.85 -0.74 mirror plan
      - line -0.68 0.42 -0.88 0.7 plan
      - line 0.04 -0.48 0.3 -0.36 0.62 -0.4 smooth plan
      - box 0.24 0.2 inlay cloth bright 0.7 at 0.5 -0.16 turn 10 painted
      - line -0.44 -0.8 -0.4 -0.2 -0.46 0.62 thick 0.035 timber top 1.02 plan
      - line 0.26 -0.8 0.22 -0.2 0.28 0.32 thick 0.035 timber top 1.02 plan
      - line -0.87 -0.2 0 -0.26 0.89 -0.22 thick 0.035 timber top 1.02 plan
  crate-pile:
    size: 1.8x1.6
    symbol: crate
    solids:
      - crate at -0.48 -0.38 scale 1.35
      - crate at 0.42 -0.4 turn 92 scale 1.25
      - crate at -0.56 0.4 turn -5 scale 1.05
      - warehouse-bale at 0.3 0.34 turn 4
      - crate base 0.68 at -0.1 -0.3 turn 18 jitter 0.06
      - small-crate base 0.53 at -0.52 0.36 turn -25 chance 70
      - rope base 0.63 at 0.58 -0.5 chance 70
  cask-pile:
    size: 1.8x1.6
    symbol: barrel
    solids:
      - box 1.8 0.1 top 0.08 timber at 0 -0.58 times 2 0 0.42
      - cask base 0.08 at -0.62 -0.38 times 3 0.62 0
      - cask base 0.6 at -0.3 -0.36 times 2 0.6 0 jitter 0.02 inked
      - barrel at -0.58 0.4
      - barrel at 0 0.46 jitter 0.03
      - keg at 0.5 0.3
      - keg at 0.68 0.62 chance 70
  long-scaffold:
    size: 3.8x1.1
    solids:
      - box 0.08 1.1 base 1.1 top 1.18 timber at -1.7 0 times 4 1.133 0
      - box 3.8 0.07 base 1.18 top 1.24 timber at 0 -0.46 times 2 0 0.92
      - box 2.1 0.22 base 1.18 top 1.24 wood bright 1.1 at -0.78 -0.25 times 3 0 0.25 jitter 0.03
      - box 1.9 0.22 base 1.24 top 1.3 wood bright 0.9 at 0.9 -0.25 times 2 0 0.25 jitter 0.04
      - oval 0.15 top 1.8 timber bright 1.2 at -1.7 -0.46 times 4 1.133 0
      - oval 0.15 top 1.8 timber bright 1.2 at -1.7 0.46 times 4 1.133 0
      - box 0.28 0.13 base 1.24 top 1.36 clay bright 0.85 at -1.3 -0.22 times 3 0 0.15 jitter 0.015
      - box 0.28 0.13 base 1.24 top 1.36 clay bright 0.7 at -1 -0.22 times 2 0 0.15 jitter 0.015
      - bucket base 1.24 at -0.35 0.1
      - hammer base 1.3 at 0.5 -0.1 turn 60
      - rope base 1.3 at 1.3 -0.12
  pipe-manifold:
    size: 3.8x1.8
    symbol: machine
    solids:
      - box 3.8 1.5 top 0.08 slate bright 0.75 at 0 -0.15
      - rock 1 0.7 smooth top 0.085 clay bright 0.6 edgeless at -1.2 0.1 times 3 1.2 0 jitter 0.15
        painted
      - box 0.28 1 base 0.1 top 0.38 axle-y clay bright 0.8 at -1.3 -0.44 times 3 0.85 0
      - box 0.06 0.9 inlay clay bright 1.2 edgeless at -1.35 -0.44 times 3 0.85 0 painted
      - box 0.44 0.09 base 0.08 top 0.46 axle-y iron at -1.3 -0.88 times 3 0.85 0
      - box 0.4 0.3 round 0.06 base 0.08 top 0.5 iron bright 1.2 at -1.3 -0.46 times 3 0.85 0
      - box 3 0.5 round 0.2 base 0.08 top 0.6 axle-x metal bright 0.55 at -0.3 0.2
      - box 2.7 0.26 inlay metal bright 0.75 edgeless at -0.3 0.16 painted
      - box 2.6 0.06 inlay metal bright 1.1 edgeless at -0.3 0.11 painted
      - rock 0.4 0.24 smooth inlay clay bright 0.75 edgeless at -1.2 0.26 times 3 0.85 0 jitter 0.06
        painted
      - box 0.09 0.62 base 0.08 top 0.64 axle-x iron bright 1.1 at -1.6 0.2 times 4 0.78 0
      - hand-wheel base 0.5 at -1.3 -0.46 scale 1.3 times 3 0.85 0
      - pressure-tank base 0.08 at 1.38 0 scale 1.2
      - box 0.24 0.4 base 0.1 top 0.34 axle-y clay bright 0.8 at 1.38 -0.72
      - oval 0.26 base 0.6 top 0.68 gold at -0.42 0.2
      - oval 0.19 inlay linen at -0.42 0.2
      - line -0.42 0.2 -0.36 0.14 plan
  wall-spout:
    size: 0.8x0.9
    underfoot: yes
    solids:
      - rock 0.8 0.6 smooth top 0.003 earth bright 0.55 edgeless at 0 0.15
      - box 0.56 0.46 top 0.02 stone bright 0.8 at 0 0.2
      - box 0.44 0.34 inlay hollow at 0 0.2
      - box 0.035 0.34 inlay iron bright 1.4 at -0.15 0.2 times 4 0.1 0
      - line 0 0 0 0.22 thick 0.09 glass edgeless top 0.1 painted
      - box 0.2 0.56 base 0.1 top 0.3 axle-y clay bright 0.8 at 0 -0.24
      - box 0.04 0.5 inlay clay bright 1.2 edgeless at -0.04 -0.24 painted
      - box 0.32 0.07 base 0.06 top 0.34 axle-y iron at 0 -0.48 times 2 0 0.5
      - hand-wheel base 0.3 at 0 -0.24 scale 0.85
  great-orrery:
    size: 1.8
    stands: centre
    light: {colour: "#ffd890", reach: 3}
    solids:
      - oval 1.8 top 0.2 gold bright 0.75
      - oval 1.66 inlay cloth dye 1 bright 0.45
      - oval 0.035 inlay linen edgeless at 0 0.6 ring 17 jitter 0.16 painted
      - line 0 -0.68 0.21 -0.65 0.4 -0.55 0.55 -0.4 0.65 -0.21 0.68 0 smooth thick 0.03 gold top 0.3
        ring 4
      - line 0 -0.46 0.14 -0.44 0.27 -0.37 0.37 -0.27 0.44 -0.14 0.46 0 smooth thick 0.03 gold top
        0.3 ring 4
      - line 0.48 -0.48 0 0 -0.42 -0.14 0 0 -0.2 0.65 thick 0.04 metal top 0.5
      - prism -0.07 -0.18 0 -0.34 0.07 -0.18 base 0.5 top 0.55 gold bright 1.1 ring 10
      - oval 0.42 base 0.5 top 0.92 ball gold bright 1.35
      - oval 0.26 base 0.5 top 0.76 ball glass at 0.48 -0.48
      - oval 0.18 base 0.5 top 0.68 ball clay bright 1.2 at -0.44 -0.15
      - oval 0.22 base 0.5 top 0.72 ball bone at -0.2 0.65

groups:
  wall-depot:
    size: 4x2
    pieces:
      - crate-pile|sheeted-stores at -1 0.95
      - cask-pile at 0.88 0.95
      - lantern on 1.2 at -1.1 0.65 dressing
      - plank-staging span 0.1 deep 0.15 at 0 1.03 dressing
  stores-island:
    place: floor
    size: 4x2
    pieces:
      - ground-sheet span 0.05 deep 0.05 dressing
      - sheeted-stores at -0.95 0 vary 3
      - crate-pile|cask-pile at 0.9 0 vary 3
  small-depot:
    size: 3x2
    pieces:
      - sheeted-stores|crate-pile|cask-pile at -0.5 0.95
      - barrel at 0.72 0.45
      - sack at 1.2 0.5 vary 60 dressing
      - sack at 0.66 1 vary 60 dressing
      - basket|keg at 1.1 1 vary 60 dressing
      - rope|lantern at 0.75 1.5 dressing
  shanty-home:
    size: 4x2
    pieces:
      - shanty at -0.55 1.02
      - barrel at 1.15 0.45
      - sack|small-crate at 1.68 0.42 vary 30 dressing
      - campfire at 1.42 1.2
      - stool|bucket at 1.1 1.78 dressing
      - pan|bowl at 1.72 1.78 vary 90 dressing
  shanty-yard:
    place: floor
    size: 4x3
    pieces:
      - plank-staging at 0 0.7 span 0.3 deep 1.7 dressing
      - shanty at -0.5 -0.55 vary 3
      - barrel at 1.2 -1.05
      - crate at 1.3 -0.42 vary 15
      - brazier at 0.3 0.85
      - stool at -0.4 0.95 dressing
      - eel-trap|fishing-net at -1.3 0.8 vary 40 dressing
      - keg|basket at 1.05 0.95 dressing
      - bucket|jug at 1.5 0.6 dressing
  sheet-camp:
    place: floor
    size: 4x2
    pieces:
      - ground-sheet at -0.55 0 span 1.2 deep 0.1 dressing
      - bedroll at -1.45 0 turn -12 vary 10
      - bedroll at -0.68 0.08 turn 10 vary 10
      - chest|trunk at 0.2 -0.5 vary 25
      - lost-pack at 0 0.15 vary 60 dressing
      - playing-cards|bowl at 0.35 0.6 vary 90 dressing
      - campfire at 1.4 0.2
      - firewood at 1.4 -0.65 vary 10 dressing
  vault-repairs:
    size: 4x2
    pieces:
      - long-scaffold at 0 0.68
      - brick-stack at -1.4 1.55 vary 6
      - fallen-bricks at -0.6 1.6 vary 180 dressing
      - tub|sack at 0.2 1.6 dressing
      - rusty-ladder at 1.2 1.5 turn -14 dressing
      - lantern on 1.25 at 0.1 0.85 dressing
  masons-staging:
    size: 4x2
    pieces:
      - long-scaffold at 0 0.68
      - dressed-block at -1.4 1.6 vary 8
      - stones at -0.7 1.6 vary 180 dressing
      - fallen-drum at 0.3 1.6 vary 8
      - bucket|sack at 1.4 1.55 dressing
      - lantern on 1.25 at 0.1 0.85 dressing
  builders-dump:
    place: floor
    size: 4x2
    pieces:
      - ground-sheet span 0.1 deep 0.1 dressing
      - pipe-stack at -0.95 -0.42
      - timber-stack at -0.95 0.45 vary 3
      - brick-stack at 0.5 -0.42
      - brick-stack at 1.42 -0.4 vary 5
      - ore-barrow at 0.6 0.5 turn 80 vary 10
      - sack at 1.45 0.45 vary 60 dressing
  wall-manifold:
    size: 4x2
    pieces:
      - pipe-manifold at 0 1
      - foul-puddle at -0.6 1.72 vary 20 dressing
      - bucket at 0.7 1.76 dressing
  boiler-bank:
    place: floor
    size: 4x2
    pieces:
      - rusty-boiler at -1 -0.48
      - rusty-boiler at -1 0.5
      - coal-heap at 1.08 -0.1
      - coal-sack at 1.6 0.68 vary 40 dressing
  dyers-staging:
    place: floor
    size: 4x2
    pieces:
      - plank-staging span 0.05 deep 0.05 dressing
      - red-vat at -1.4 -0.42
      - yellow-vat at -0.47 -0.42
      - green-vat at 0.47 -0.42
      - tub at 1.4 -0.42
      - dyed-cloths at -0.8 0.52
      - cloth-bolts at 0.65 0.5 vary 15 dressing
      - linen-basket at 1.4 0.5 dressing
  tap-corner:
    size: 4x2
    pieces:
      - plank-staging span 0.1 deep 0.15 at 0 1.03 dressing
      - cask-pile at -1 0.95
      - table at 0.95 0.95 vary 6
      - stool at 0.25 1 dressing
      - stool at 1.65 0.9 dressing
      - stool at 1 1.58 dressing
      - lantern on 0.5 at 0.8 0.85 dressing
      - mug|playing-cards on 0.5 at 1.15 1.05 vary 90 dressing
  rat-warren:
    place: floor
    size: 4x2
    pieces:
      - rubbish-heap at -0.9 0 vary 180
      - rag-nest at 0.35 -0.42 vary 180
      - rag-nest at 0.55 0.45 vary 180
      - cask|crate at 1.25 -0.3 vary 50
      - rat-pack at 1.4 0.5 vary 180 dressing
  backstage:
    place: floor
    size: 3x2
    pieces:
      - ground-sheet span 0.1 deep 0.1 dressing
      - sheeted-stores at -0.5 0
      - trunk at 0.92 -0.5 vary 8
      - dress-form at 0.85 0.1
      - rolled-carpet at 0.7 0.66 vary 10 dressing
  rat-city:
    place: floor
    size: 4x3
    pieces:
      - ground-sheet span 0.1 deep 0.1 dressing
      - rat-terrace at 0.95 -1 mirror
      - rat-terrace at 0.95 1 turn 180 mirror
      - rat-house at 1.4 0 turn 90 mirror
      - candles dressing
      - cheese at 0.45 0.15 vary 180 dressing
      - rat at -0.55 0 turn 90 vary 30 dressing

  # These stand free, for rooms whose walls are curved or rough.
  stores-knot:
    place: floor
    size: 2x2
    pieces: [sheeted-stores|crate-pile|cask-pile vary 8]
  lone-shanty:
    place: floor
    size: 3x2
    pieces:
      - shanty vary 4
      - lantern on 1.1 at 0.1 0.75 dressing
  tap-island:
    place: floor
    size: 3x2
    pieces:
      - plank-staging span 0.1 deep 0.1 dressing
      - cask-pile at -0.5 0
      - round-table at 0.92 0
      - stool at 0.92 -0.62 dressing
      - stool at 0.98 0.62 dressing
      - lantern on 0.5 at 0.92 0 dressing
  gift-island:
    place: floor
    size: 3x2
    pieces:
      - stone-footing span 0.1 deep 0.1 dressing
      - great-jar at 0.92 -0.38 mirror
      - open-chest at 0 -0.4
      - canopic-jars at 0 0.45
      - urn at 0.8 0.42 mirror dressing
      - candles at 1.2 0.6 mirror dressing
  ancestor-island:
    place: floor
    size: 3x2
    pieces:
      - stone-footing span 0.1 deep 0.1 dressing
      - winged-statue|stone-sentry at 0 -0.25
      - urn at 0.95 -0.4 mirror
      - candle-stand at 0.95 0.4 mirror dressing
      - wreath|offering-bowl at 0 0.5 dressing

  plunder-sheet:
    place: floor
    size: 4x2
    pieces:
      - pelt at -0.2 0.25 vary 180 dressing
      - great-jar|barrel at -1.3 -0.35 vary 180 jitter 0.1
      - open-chest at -0.45 -0.4 turn -18 vary 20
      - crate|barrel at 0.45 -0.45 turn 25 vary 25
      - bust|urn|keg at 1.05 0.05 vary 180 jitter 0.08
      - sack at 1.15 -0.55 vary 180 chance 70 dressing
      - sack at -1.05 0.3 vary 180 chance 70 dressing
      - rolled-carpet at 0.6 0.5 turn -28 vary 15 chance 60 dressing
      - coin-heap|loot-heap at -0.3 0.25 vary 180 dressing
      - coins at -0.6 0.6 vary 180 dressing
      - ingots|shield|helmet on 0.6 at 0.45 -0.45 vary 90
      - lantern at 1.55 0.5 jitter 0.1 dressing
  funeral-gifts:
    size: 4x2
    pieces:
      - stone-footing at 0 1.05 span 0.2 deep 0.3 dressing
      - great-jar at 1.4 0.62 mirror
      - offering-table at 0 0.6
      - urn at 0.76 0.55 mirror dressing
      - chest at 1.3 1.4 mirror
      - basket|offering-bowl at 0.6 1.25 mirror dressing
      - candles at 0 1.35 dressing
  jar-store:
    size: 3x2
    pieces:
      - great-jar every 0.8 margin 0.3 at 0 0.55
      - great-jar at 0.4 1.22 mirror
      - urn at 1.08 1.2 mirror dressing
      - jar at 0.85 1.68 mirror dressing
  arms-display:
    size: 4x2
    pieces:
      - stone-footing at 0 1.05 span 0.2 deep 0.3 dressing
      - rack at 0.5 0.45 mirror
      - armour-stand at 1.4 0.5 mirror
      - lances at 0 1.2
      - arrow-barrel at 1.4 1.3 mirror dressing
  ancestor-shrine:
    size: 3x2
    pieces:
      - stone-footing at 0 1.1 span 0.2 deep 0.3 dressing
      - robed-statue|stone-sentry at 0 0.6
      - candle-stand at 0.7 0.55 mirror
      - urn at 1.18 0.5 mirror dressing
      - kneeler at 0 1.5 dressing
      - candles at 0.65 1.15 mirror dressing
      - wreath|offering-bowl at 1.05 1.5 mirror dressing
  shrine-at-head:                 # what a carpet leads to, in a hall that has no apse
    place: honour
    size: 3x1
    pieces:
      - robed-statue|winged-statue at 0 0.5
      - candle-stand at 0.72 0.5 mirror dressing
      - urn at 1.2 0.5 mirror dressing
  prisoners-straw:
    size: 3x2
    pieces:
      - straw every 0.4 margin 0.2 at 0 1.5 vary 180 jitter 0.2 dressing
      - pallet at -1 0.9 vary 4
      - skeleton at 0.05 0.95 vary 15
      - chains at 0.95 0.4
      - bucket at 1.1 1.1 dressing
      - bowl at 0.75 1.5 dressing
  berths-on-rug:
    place: floor
    size: 3x2
    pieces:
      - crew-rug span 0.05 deep 0.05 dressing
      - berth at 0.95 0 mirror
      - crew-trunk at 0 -0.55
      - table-lamp on 0.4 at 0 -0.55 dressing
      - kit-bag|boots at 0 0.4 vary 40 dressing

  crystal-lake:
    place: centre
    size: 4-8x3-6
    pool: natural
    pieces:
      - boulder right back at 1.2 1 vary 180
      - crystals right back at 1.8 1.3 vary 180 dressing
      - stalagmite left front at 1.2 1 vary 180 dressing
      - crystals left back at 0.3 0.3 vary 180 dressing
      - stones right front at 0.35 0.3 vary 180 dressing
      - glowcaps left front at 0.3 0.3 vary 180 dressing
  forded-lake:
    place: centre
    size: 4-8x3-6
    pool: natural
    pieces:
      - flat-stone every 0.95 margin 0.1 vary 180 jitter 0.16 dressing
      - lily-pad left back at 1.3 0.7 vary 180 dressing
      - fern left front at 0.3 0.3 vary 180 dressing
      - glowcaps right back at 0.3 0.3 vary 180 dressing
      - fern|toadstools right front at 0.3 0.3 vary 180 dressing
  driftwood-lake:
    place: centre
    size: 4-8x3-6
    pool: natural
    pieces:
      - log left at 1.3 0.2 vary 50 dressing
      - water-lilies right back at 1.3 1 vary 180 dressing
      - boulder right front at 0.5 0.5 vary 180 dressing
      - fern left back at 0.3 0.3 vary 180 dressing
      - toadstools|glowcaps left front at 0.3 0.3 vary 180 dressing
