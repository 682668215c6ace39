# What is built on the scale of a great hall, and how it is set out.
props:
  ringed-dais:
    size: 4.9
    symbol: round-dais
    stretches: both
    solids:
      - oval 4.9 top 0.06 slate
      - oval 4.3 base 0.06 top 0.12 metal
      - oval 3.7 base 0.12 top 0.18 stone
  royal-dais:
    size: 4.9
    symbol: round-dais
    stretches: both
    solids:
      - oval 4.9 top 0.06 metal
      - oval 4.35 base 0.06 top 0.12 stone
      - oval 3.8 base 0.12 top 0.18 velvet
  stepped-dais:
    size: 4.9
    symbol: dais
    stretches: both
    solids:
      - box 4.9 4.9 round 0.3 top 0.06 slate
      - box 4.3 4.3 round 0.2 base 0.06 top 0.12 gold
      - box 3.9 3.9 round 0.1 base 0.12 top 0.18 stone
  gilded-dais:
    size: 4.9
    symbol: round-dais
    stretches: both
    solids:
      - oval 4.9 top 0.06 slate
      - oval 4.3 base 0.06 top 0.12 gold
      - oval 3.8 base 0.12 top 0.18 stone
  state-carpet:
    size: 1.5x2
    symbol: rug
    stretches: depth
    solids:
      - box 1.5 2 top 0.01 velvet
      - box 1.2 1.7 inlay
  gilded-way:
    size: 2x1.3
    symbol: rug
    stretches: width
    solids:
      - box 2 1.3 top 0.005 gold
      - box 1.9 0.9 inlay slate
      - box 0.42 0.42 inlay linen turn 45 every 0.95
  tiled-way:
    size: 2x1.3
    symbol: rug
    stretches: width
    solids:
      - box 2 1.3 top 0.005 cloth
      - box 0.62 0.62 inlay cloth turn 45 every 0.9
      - oval 0.22 inlay linen every 0.9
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
      - box 2.56 0.66 round 0.12 inlay iron
      - rock 0.6 0.5 base 0.15 top 0.3 flame every 0.55 jitter 0.04 plan
      - oval 0.5 0.14 base 0.15 top 0.27 axle-x timber at 0 0.18 turn 12 every 0.55 side
      - oval 0.34 base 0.15 top 0.7 flame at 0 -0.06 every 0.55 jitter 0.04 side
  niche-coffin:
    size: 0.5x0.9
    solids: [gilded-sarcophagus scale 0.54]
  niche-skulls:
    size: 0.8
    solids:
      - box 0.8 0.8 top 0.3 slate
      - skull base 0.3 at 0.18 -0.16 times 2 0 0.34 mirror scale 1.3
  basin-kerb:
    size: 2.9
    underfoot: yes
    stretches: both
    solids:
      - box 2.9 2.9 round 0.25 top 0.05 stone
      - box 2.5 2.5 round 0.12 inlay water
      - line -0.2 0 -0.07 -0.05 0.07 0.05 0.2 0 smooth every 1.3 jitter 0.3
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
      - candle-stand left front at 0.3 0.3 mirror dressing
  gilded-tomb-in-apse:
    place: apse
    size: 3-5x3-5
    pieces:
      - stepped-dais span 0.05 deep 0.05
      - royal-sarcophagus
      - brazier left front at 0.35 0.35 mirror dressing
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
    pieces: [great-compass]
  calendar-floor:
    place: centre
    size: 5x5
    pieces: [great-dial]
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
  ringed-tomb:
    place: centre
    size: 5x5
    pieces:
      - gilded-dais
      - state-sarcophagus
      - brazier ring 4 2.85 turn 45
  ringed-gilded-tomb:
    place: centre
    size: 5x5
    pieces:
      - gilded-dais
      - royal-sarcophagus
      - brazier ring 4 2.85 turn 45
  ringed-sealed-tomb:
    place: centre
    size: 5x5
    pieces:
      - ringed-dais
      - sealed-sarcophagus
      - brazier ring 4 2.85 turn 45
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
  ringed-double-tomb:
    place: centre
    size: 5x5
    pieces:
      - gilded-dais
      - double-sarcophagus
      - winged-statue ring 4 2.85 turn 45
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
    pieces: [ringed-dais, great-fountain]
  ringed-sand-fountain:
    place: centre
    size: 5x5
    pieces: [gilded-dais, great-sand-fountain, jade-tree ring 4 2.85 turn 45]
  aisle-tomb:
    place: aisle
    size: 2-3x2
    pieces:
      - sarcophagus right back at 0.88 0.5 turn 90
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
