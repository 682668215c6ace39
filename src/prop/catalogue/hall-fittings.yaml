# What is built on the scale of a great hall, and how it is set out.
props:
  ringed-dais:
    size: 4.9
    symbol: round-dais
    stretches: both
    solids:
      - oval 4.9 top 0.06 slate inked
      - oval 4.3 base 0.06 top 0.12 metal inked
      - oval 3.7 base 0.12 top 0.18 stone inked
      - oval 4.9 top 0.05 stone bright 0.78 painted
      - oval 4.4 top 0.05 stone bright 0.94 painted
      - oval 3.9 top 0.055 stone bright 1.1 painted
      - oval 3.6 inlay gold bright 0.85 painted
      - oval 3.5 inlay cloth bright 0.75 painted
      - oval 3.1 inlay stone bright 1.05 painted
      - prism 0 -0.15 0.1 0 0 0.15 -0.1 0 inlay cloth bright 0.8 at 0 -1.2 ring 12 painted
      - box 0.14 0.14 inlay gold at 0 -2.07 turn 45 ring 4 painted
      - box 0.02 0.24 inlay slate edgeless bright 0.6 at 0.4 -2.28 turn 10 mirror ring 4 painted
  royal-dais:
    size: 4.9
    symbol: round-dais
    stretches: both
    solids:
      - oval 4.9 top 0.06 metal inked
      - oval 4.35 base 0.06 top 0.12 stone inked
      - oval 3.8 base 0.12 top 0.18 velvet inked
      - oval 4.9 top 0.05 stone bright 0.82 painted
      - oval 4.4 top 0.055 stone bright 1.05 painted
      - oval 3.9 inlay gold bright 0.9 painted
      - oval 3.8 inlay velvet bright 0.75 painted
      - oval 3.4 inlay gold bright 0.9 painted
      - oval 3.34 inlay velvet bright 1.05 painted
      - prism 0 -0.13 0.04 -0.04 0.13 0 0.04 0.04 0 0.13 -0.04 0.04 -0.13 0 -0.04 -0.04 inlay gold
        edgeless at 0 -1.2 ring 12 painted
      - box 0.14 0.14 inlay gold at 0 -2.07 turn 45 ring 4 painted
  stepped-dais:
    size: 4.9
    symbol: dais
    stretches: both
    solids:
      - box 4.9 4.9 round 0.3 top 0.06 slate inked
      - box 4.3 4.3 round 0.2 base 0.06 top 0.12 gold inked
      - box 3.9 3.9 round 0.1 base 0.12 top 0.18 stone inked
      - box 4.9 4.9 round 0.04 top 0.05 stone bright 0.78 painted
      - box 4.36 4.36 top 0.05 gold bright 0.85 painted
      - box 4.26 4.26 inlay cloth bright 0.8 painted
      - box 0.11 0.11 inlay gold at 0 -2.02 turn 45 ring 4 painted
      - box 3.8 3.8 top 0.055 stone bright 1.1 painted
      - box 0.34 0.34 top 0.055 gold at 2.02 2.02 ring 4 painted
      - box 0.16 0.16 inlay cloth dye 1 at 2.02 2.02 turn 45 ring 4 painted
  gilded-dais:
    size: 4.9
    symbol: round-dais
    stretches: both
    solids:
      - oval 4.9 top 0.06 slate inked
      - oval 4.3 base 0.06 top 0.12 gold inked
      - oval 3.8 base 0.12 top 0.18 stone inked
      - oval 4.9 top 0.05 stone bright 0.82 painted
      - line 0 -2.18 0 -2.45 stone ring 20 painted
      - oval 4.36 top 0.055 gold bright 0.9 painted
      - oval 4.22 inlay cloth bright 0.8 painted
      - prism 0 -0.13 0.13 0 0 0.13 -0.13 0 inlay gold at 0 -1.94 ring 24 painted
      - oval 3.68 inlay gold bright 0.9 painted
      - oval 3.58 inlay stone bright 1.08 painted
      - prism 0 -1.72 0.3 -1.11 0.86 -1.49 0.81 -0.81 1.49 -0.86 1.11 -0.3 1.72 0 1.11 0.3 1.49 0.86
        0.81 0.81 0.86 1.49 0.3 1.11 0 1.72 -0.3 1.11 -0.86 1.49 -0.81 0.81 -1.49 0.86 -1.11 0.3
        -1.72 0 -1.11 -0.3 -1.49 -0.86 -0.81 -0.81 -0.86 -1.49 -0.3 -1.11 inlay stone bright 0.8
        painted
      - oval 2.1 inlay stone bright 1.12 painted
  state-carpet:
    size: 1.5x2
    symbol: rug
    stretches: depth
    solids:
      - box 1.5 2 top 0.01 velvet woven
      - box 1.2 1.7 inlay inked
  gilded-way:
    size: 2x1.3
    symbol: rug
    stretches: width
    solids:
      - box 2 1.3 top 0.005 gold inked
      - box 1.9 0.9 inlay slate inked
      - box 0.42 0.42 inlay linen turn 45 every 0.95 inked
      - box 2 1.3 top 0.005 gold bright 0.8 painted
      - box 1.94 1.2 inlay cloth bright 0.75 painted
      - box 1.9 0.025 inlay gold edgeless at 0 0.42 ring 2 painted
      - box 0.08 0.08 inlay linen edgeless at 0 0.515 turn 45 every 0.317 ring 2 painted
      - box 0.5 0.5 inlay gold turn 45 every 0.95 painted
      - box 0.34 0.34 inlay cloth dye 1 turn 45 every 0.95 painted
      - oval 0.16 inlay linen every 0.95 painted
  tiled-way:
    size: 2x1.3
    symbol: rug
    stretches: width
    solids:
      - box 2 1.3 top 0.005 cloth inked
      - box 0.62 0.62 inlay cloth turn 45 every 0.9 inked
      - oval 0.22 inlay linen every 0.9 inked
      - box 2 1.3 top 0.005 slate bright 0.7 painted
      - box 1.94 1.22 round 0.02 inlay linen bright 0.75 painted
      - box 1.9 0.1 inlay cloth bright 0.85 at 0 0.52 ring 2 painted
      - box 0.62 0.62 inlay cloth bright 0.85 turn 45 every 0.9 painted
      - box 0.3 0.3 inlay linen bright 0.85 every 0.9 painted
      - box 0.18 0.18 inlay cloth dye 1 turn 45 every 0.9 painted
  great-sun:
    size: 4.9
    symbol: round-dais
    solids: [floor-sun scale 1.75]
  great-compass:
    size: 4.9
    stands: centre
    solids:
      - oval 4.9 top 0.005 velvet
      - floor-star scale 2.2
      - prism 0 -0.11 0.09 0 0 0.11 -0.09 0 inlay gold at 0 -2.27 ring 24 painted
  great-dial:
    size: 4.9
    stands: centre
    solids: [floor-dial scale 1.75]
  colossus:
    size: 1.7
    symbol: statue
    solids: [stone-sentry scale 2.1]
  great-idol:
    size: 1.7x1.56
    symbol: statue
    solids: [idol scale 1.72]
  great-angel:
    size: 1.7x1.4
    symbol: statue
    solids: [winged-statue scale 1.76]
  high-throne:
    size: 1.5
    symbol: throne
    solids: [throne scale 1.9]
  high-altar:
    size: 1.9x1
    symbol: altar
    solids: [altar scale 1.6]
  royal-sarcophagus:
    size: 1.3x2.5
    symbol: sarcophagus
    solids: [gilded-sarcophagus scale 1.48]
  state-sarcophagus:
    size: 1.2x2.5
    symbol: sarcophagus
    solids: [sarcophagus scale 1.5]
  great-fountain:
    size: 2.9
    symbol: fountain
    solids: [tiered-fountain scale 1.75]
  great-sand-fountain:
    size: 2.9
    symbol: fountain
    solids: [sand-fountain scale 1.75]
  long-hearth:
    size: 2.8x0.9
    symbol: brazier
    stretches: width
    light: {colour: "#ff8c3c", reach: 6}
    solids:
      - box 2.8 0.9 round 0.2 top 0.15 slate
      - box 2.56 0.66 round 0.12 inlay iron bright 0.6
      - rock 0.6 0.5 base 0.15 top 0.3 flame every 0.55 jitter 0.04 plan
      - oval 0.5 0.14 base 0.15 top 0.27 axle-x timber at 0 0.18 turn 12 every 0.55 side
      - oval 0.34 base 0.15 top 0.7 flame at 0 -0.06 every 0.55 jitter 0.04 side
      - oval 0.5 0.12 base 0.3 top 0.36 axle-x timber bright 0.6 turn 30 every 0.55 jitter 0.05
        painted
  niche-coffin:
    size: 0.5x0.9
    solids:
      - gilded-sarcophagus scale 0.54 inked
      - box 0.78 0.92 top 0.2 slate bright 0.8 painted
      - prism -0.15 -0.42 0.15 -0.42 0.27 -0.18 0.16 0.42 -0.16 0.42 -0.27 -0.18 base 0.2 top 0.45
        stone painted
      - prism -0.11 -0.36 0.11 -0.36 0.2 -0.17 0.11 0.36 -0.11 0.36 -0.2 -0.17 inlay cloth painted
      - box 0.05 0.6 inlay gold edgeless painted
      - box 0.3 0.04 inlay gold edgeless at 0 -0.18 times 2 0 0.1 painted
      - oval 0.11 base 0.2 top 0.36 dome clay at 0.3 0.33 mirror chance 60 painted
  niche-skulls:
    size: 0.8
    solids:
      - box 0.8 0.8 top 0.3 slate bright 0.7 inked
      - skull base 0.3 at 0.18 -0.16 times 2 0 0.34 mirror scale 1.3 inked
      - box 0.8 0.8 top 0.3 stone bright 0.7 painted
      - box 0.7 0.7 inlay slate bright 0.75 painted
      - bone base 0.3 at 0 -0.26 turn 4 scale 1.5 times 4 0 0.17 jitter 0.04 bright 0.7 painted
      - skull base 0.3 at -0.19 -0.17 turn 25 scale 1.15 jitter 0.03 bright 0.85 painted
      - skull base 0.3 at 0.18 -0.19 turn -30 scale 1.1 jitter 0.03 bright 0.9 chance 80 painted
      - skull base 0.3 at -0.17 0.19 turn 50 scale 1.1 jitter 0.04 bright 0.9 chance 70 painted
      - skull base 0.3 at 0.19 0.17 turn -15 scale 1.15 jitter 0.04 chance 75 painted
      - skull base 0.4 turn 8 scale 1.25 jitter 0.05 chance 75 painted
  basin-kerb:
    size: 2.9
    underfoot: yes
    stretches: both
    solids:
      - box 2.9 2.9 round 0.25 top 0.05 stone inked
      - box 2.5 2.5 round 0.12 inlay water inked
      - line -0.2 0 -0.07 -0.05 0.07 0.05 0.2 0 smooth every 1.3 jitter 0.3 inked
      # A painting shows the pool itself, so it has only the rim.
      - box 0.22 2.8 top 0.05 stone bright 0.75 at 1.34 0 mirror painted
      - box 2.9 0.22 top 0.05 stone bright 0.75 at 0 1.34 ring 2 painted
      - box 0.012 0.22 inlay hollow edgeless at 0 1.34 every 0.6 ring 2 painted
  tank-kerb:
    size: 2.9
    underfoot: yes
    stretches: both
    solids:
      - oval 2.9 top 0.05 stone
      - oval 2.45 inlay water
      - line -0.2 0 -0.07 -0.05 0.07 0.05 0.2 0 smooth at 0 0.55 every 2.2 jitter 0.2

groups:
  throne-in-apse:
    place: apse
    size: 3-5x3-5
    pieces:
      - royal-dais span 0.05 deep 0.05
      - high-throne
      - brazier left front at 0.35 0.35 mirror dressing
  altar-in-apse:
    place: apse
    size: 3-5x3-5
    pieces:
      - ringed-dais span 0.05 deep 0.05
      - high-altar
      - candle-stand left front at 0.35 0.35 mirror dressing
      - kneeler at 0.4 0.95 mirror dressing
  colossus-in-apse:
    place: apse
    size: 3-5x3-5
    pieces:
      - ringed-dais span 0.05 deep 0.05
      - colossus|great-idol|great-angel
      - brazier left front at 0.35 0.35 mirror dressing
  tomb-in-apse:
    place: apse
    size: 3-5x3-5
    pieces:
      - stepped-dais span 0.05 deep 0.05
      - state-sarcophagus
      - blue-lamp|green-lamp|violet-lamp left front at 0.3 0.3 mirror dressing
      - urn at 0.98 -0.6 mirror dressing
      - wreath at 0.95 0.3 mirror
  gilded-tomb-in-apse:
    place: apse
    size: 3-5x3-5
    pieces:
      - stepped-dais span 0.05 deep 0.05
      - royal-sarcophagus
      - brazier left front at 0.35 0.35 mirror dressing
      - candles at 0.98 -0.6 mirror
      - offering-bowl at 0.98 0.3 mirror
  table-in-apse:
    place: apse
    size: 3-5x3-5
    pieces:
      - royal-dais span 0.05 deep 0.05
      - long-table at 0 0.1 span 1.2
      - armchair every 0.9 margin 0.7 at 0 -0.6 dressing
      - plate on 0.5 every 0.9 margin 0.7 at 0 0
  long-carpet:
    place: nave
    size: 1x4-16
    pieces: [state-carpet deep 0.05]
  long-gilded-way:
    place: nave
    size: 1x4-16
    pieces: [gilded-way turn 90 deep 0.05]
  long-tiled-way:
    place: nave
    size: 1x4-16
    pieces: [tiled-way turn 90 deep 0.05]
  hall-fire:
    place: nave
    size: 1x3-5
    pieces: [long-hearth turn 90 deep 0.6]
  compass-floor:
    place: centre
    size: 5x5
    pieces:
      - great-compass
      - blue-lamp|violet-lamp ring 4 2.95 turn 45 dressing
  calendar-floor:
    place: centre
    size: 5x5
    pieces:
      - great-dial
      - blue-lamp|green-lamp ring 4 2.95 turn 45 dressing
  great-pendulum:
    place: centre
    size: 5x5
    pieces: [great-dial, pendulum]
  great-sun-dais:
    place: centre
    size: 5x5
    pieces:
      - great-sun
      - round-dais span 2.8 deep 2.8
      - obelisk at 2 -2 mirror
      - obelisk at 2 2 mirror
      - great-orrery on 0.16 dressing
  ringed-tomb:
    place: centre
    size: 5x5
    pieces:
      - gilded-dais
      - state-sarcophagus
      - brazier ring 4 2.85 turn 45
      - candles at 1.15 -0.55 mirror
      - wreath at 1.15 0.45 mirror
  ringed-gilded-tomb:
    place: centre
    size: 5x5
    pieces:
      - gilded-dais
      - royal-sarcophagus
      - brazier ring 4 2.85 turn 45
      - candles at 1.15 -0.55 mirror
      - offering-bowl at 1.15 0.45 mirror
  ringed-sealed-tomb:
    place: centre
    size: 5x5
    pieces:
      - ringed-dais
      - sealed-sarcophagus
      - brazier ring 4 2.85 turn 45
      - green-lamp|violet-lamp at 1.1 0 mirror dressing
  ringed-open-tomb:
    place: centre
    size: 5x5
    pieces:
      - royal-dais
      - open-sarcophagus
      - brazier ring 4 2.85 turn 45
  ringed-effigy:
    place: centre
    size: 5x5
    pieces:
      - gilded-dais
      - great-sarcophagus
      - wreath at 1.1 0 mirror
      - winged-statue ring 4 2.85 turn 45
      - candles at 0 1.4
      - candles at 0 -1.4
      - blue-lamp|green-lamp|violet-lamp at 1.1 -1 mirror dressing
  ringed-double-tomb:
    place: centre
    size: 5x5
    pieces:
      - gilded-dais
      - double-sarcophagus
      - winged-statue ring 4 2.85 turn 45
      - candles at 1.25 0 mirror
      - blue-lamp|green-lamp|violet-lamp at 1.1 -1 mirror dressing
  ringed-bell:
    place: centre
    size: 5x5
    pieces:
      - gilded-dais
      - great-bell
      - brazier ring 4 2.85 turn 45
  ringed-altar:
    place: centre
    size: 5x5
    pieces:
      - royal-dais
      - high-altar
      - candles ring 7 1.5
      - brazier ring 4 2.85 turn 45
  ringed-fountain:
    place: centre
    size: 5x5
    pieces:
      - ringed-dais
      - great-fountain
      - blue-lamp at 2.05 0 mirror dressing
  ringed-sand-fountain:
    place: centre
    size: 5x5
    pieces:
      - gilded-dais
      - great-sand-fountain
      - jade-tree ring 4 2.85 turn 45
      - green-lamp|blue-lamp at 1.95 0 mirror dressing
  aisle-tomb:
    place: aisle
    size: 2-3x2
    pieces:
      - sarcophagus|stone-coffin|knights-tomb right back at 0.88 0.5 turn 90
      - candles right back at 0.4 1.2
  narrow-aisle-tomb:
    place: aisle
    size: 1x3
    pieces: [sarcophagus back at 0.06 1]
  aisle-statue:
    place: aisle
    size: 1-2x2
    pieces: [statue right back at 0.42 0.5 turn 90]
  aisle-sentry:
    place: aisle
    size: 1-2x2
    pieces: [stone-sentry right back at 0.42 0.5 turn 90]
  aisle-brazier:
    place: aisle
    size: 1-2x3
    pieces: [great-brazier right at 0.4 0]
  aisle-jackal:
    place: aisle
    size: 1-2x2
    pieces: [stone-jackal right back at 0.4 0.5 turn 90]
  aisle-soldiers:
    place: aisle
    size: 1-3x1
    pieces: [clay-soldier every 1 at 0.1 0 turn 180]
  aisle-tree:
    place: aisle
    size: 1-3x2
    pieces: [jade-tree right back at 0.45 0.5]
  aisle-pews:
    place: aisle
    size: 2-3x1
    pieces: [pew at 0.2 0 span 0.5]
  aisle-table:
    place: aisle
    size: 2-3x3-6
    pieces:
      - long-table right at 0.9 0 turn 90 deep 0.7
      - bench right at 0.3 0 turn 90 deep 1 dressing
      - bench right at 1.5 0 turn 90 deep 1 dressing
      - platter on 0.5 right back at 0.9 0.8 turn 90 rows 1.4
  pillared-cistern:
    place: centre
    size: 5-15x5-7
    pool: square
    pieces:
      - basin-kerb span 0 deep 0 dressing
      - pillar back every 2 margin 0.4 at 0 1.5
      - pillar front every 2 margin 0.4 at 0 1.5
  long-basin:
    place: centre
    size: 4-11x3
    pool: square
    pieces: [basin-kerb span 0 deep 0 dressing]
  side-basin:
    place: aisle
    size: 2-4x2-5
    pool: square
    pieces: [basin-kerb span 0 deep 0 dressing]
  round-tank:
    place: centre
    size: 3-9x3-9
    pool: round
    pieces: [tank-kerb span 0 deep 0 dressing]
  raked-tank:
    place: centre
    size: 5-9x5-9
    pool: round
    pieces:
      - tank-kerb span 0 deep 0 dressing
      - settling-tank
  robbed-tomb-in-apse:
    place: apse
    size: 3-5x3-5
    pieces:
      - stepped-dais span 0.05 deep 0.05
      - open-sarcophagus
      - shards left front at 0.4 0.4 mirror
      - lantern at 0.9 -0.5 dressing
  robbed-aisle-tomb:
    place: aisle
    size: 2-3x2
    pieces:
      - short-open-sarcophagus right back at 0.88 0.5 turn 90
      - shards right back at 0.6 1.3
  junk-throne-in-apse:
    place: apse
    size: 3-5x3-5
    pieces:
      - ringed-dais span 0.05 deep 0.05
      - high-throne
      - refuse left at 0.5 0 mirror vary 180 dressing
  aisle-stall:
    place: aisle
    size: 2x3
    pieces:
      - table at -0.3 0 turn 90 deep 1.2
      - awning at 0.5 0 turn 90 deep 0.7 dressing
      - jug|boots|book|bowl|bottle on 0.5 back at -0.3 1 rows 0.9 vary 90
  honoured-statue:
    place: floor
    size: 2x2
    pieces:
      - dais span 0.3 deep 0.3
      - statue|winged-statue|robed-statue on 0.16 dressing
      - offering-bowl on 0.16 at 0.6 0.6 mirror dressing
      - flowers|wreath on 0.16 at 0 0.64 dressing
  watched-tomb:
    place: floor
    size: 2x2
    pieces:
      - knights-tomb|stone-coffin|sarcophagus
      - candle-stand at 0.72 -0.6 mirror dressing
      - wreath|flowers at 0.7 0.4 dressing
      - kneeler at -0.7 0.3 turn 90 dressing
  reckoning-table:
    place: floor
    size: 2x2
    pieces:
      - chart-table at 0 -0.4
      - stool at -0.3 0.45 dressing
      - scrolls|book-pile at 0.5 0.5 vary 40 dressing
      - candle-stand at -0.78 0.6 dressing
  armillary-on-dais:
    place: floor
    size: 2x2
    pieces:
      - round-dais span 0.4 deep 0.4
      - armillary on 0.16 dressing
      - scrolls|book-pile at 0.75 0.75 vary 40 dressing
  fireside-benches:
    place: floor
    size: 2x2
    pieces:
      - great-brazier
      - stone-bench at 0 -0.78 dressing
      - stone-bench at 0 0.78 turn 180 dressing
  fallen-column:
    place: floor
    size: 2x2
    pieces:
      - broken-pillar at -0.5 -0.5
      - fallen-drum at 0.25 0.35 turn 35 vary 20
      - stones at 0.5 -0.5 vary 180 dressing
      - moss|shards at -0.55 0.55 vary 180 dressing
  sculpture-on-show:
    place: centre
    size: 2x2
    pieces:
      - dais span 0.1 deep 0.1
      - colossus|great-angel on 0.16 dressing
