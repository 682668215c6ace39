# Altars, biers and the other set pieces of shrines and state rooms.
groups:
  idol-and-altar:
    place: honour
    size: 1x2
    pieces:
      - idol at 0 0.56
      - altar at 0 1.4
      - flowers on 0.6 at 0.16 1.46
  altar-and-lectern:
    place: honour
    size: 3x1
    pieces:
      - altar at 0 0.45
      - lectern at 1.1 0.6 turn 180
      - candle-stand at -1.05 0.55 dressing
  small-altar:
    place: honour
    size: 1x1
    pieces:
      - altar at 0 0.45
  offerings:
    place: honour
    size: 1x1
    pieces:
      - offering-table at 0 0.42
      - offering-bowl|candles at 0.32 0.88 mirror
  bier:
    place: centre
    size: 1x3
    pieces:
      - runner deep 0.1 dressing
      - long-coffin
      - wreath on 0.42 at 0 0.1
      - candles at 0 -1.18
      - candles at 0 1.18
  bench-by-wall:
    size: 1-2x1
    pieces:
      - stone-bench at 0 0.32 span 0.2
  pew-by-wall:
    size: 2-3x1
    pieces:
      - pew at 0 0.34 span 0.3
      - kneeler every 0.75 at 0 0.78
  phial-wall:
    size: 1-3x1
    pieces:
      - phial-ledge at 0 0.25 span 0.2
  # A group may stand before a niche, so this has a stele. A hung mural needs to be clutter.
  mural-wall:
    size: 1x1
    pieces:
      - painted-stele at 0 0.4
      - offering-bowl|jar at 0 0.82 dressing
  swinging-pendulum:
    place: centre
    size: 3x3
    pieces:
      - floor-dial
      - pendulum
  hunt-mosaic:
    place: centre
    size: 3-5x1
    pieces:
      - floor-mosaic span 0.2
  knee-grooves:
    place: centre
    size: 3-7x1
    pieces:
      - worn-grooves span 0.2
  ritual-altar:
    place: centre
    size: 5x5
    pieces:
      - ritual-circle
      - altar
      - skull on 0.68
      - candles ring 7 1.75
      - kneeler ring 7 2.35 turn 25.7
  sword-relic:
    place: centre
    size: 3x3
    pieces:
      - round-dais span 0.7 deep 0.7
      - sword-altar
      - candles ring 4 1.35 turn 45
  lantern-relic:
    place: centre
    size: 3x3
    pieces:
      - round-dais span 0.7 deep 0.7
      - lantern-altar
      - kneeler ring 4 1.4 turn 45
  four-braziers:
    place: centre
    size: 3x3
    pieces:
      - floor-sun
      - great-brazier ring 4 1.42 turn 45
  great-scales:
    place: centre
    size: 3x3
    pieces:
      - dais span 0.7 deep 1.3
      - scales-altar
      - kneeler at 0 1.15
  sun-dais:
    place: centre
    size: 3x3
    pieces:
      - floor-sun
      - round-dais span 1.6 deep 1.6
      - obelisk at 1.3 -1.3 mirror
      - obelisk at 1.3 1.3 mirror
      - blue-lamp dressing
  hung-bell:
    place: centre
    size: 3x3
    pieces:
      - round-dais span 0.8 deep 0.8
      - great-bell
      - rope at 0.9 0.95
  star-pavement:
    place: centre
    size: 3x3
    pieces:
      - great-star
  lit-pavement:
    place: centre
    size: 1x1
    pieces:
      - floor-maze
      - brazier
  waking-bell:
    place: centre
    size: 5x5
    pieces:
      - ritual-circle
      - great-bell
      - candles ring 7 1.75
  drawn-drapes:
    size: 1x1
    pieces:
      - drapes at 0 0.22 dressing
      - candle-stand at 0 0.66
  great-throne-on-dais:
    place: honour
    size: 3x2
    pieces:
      - dais at 0 1 span 0.05 deep 0.1
      - great-throne at 0 0.7
      - brazier at 1.02 0.56 mirror
      - kneeler at 0 1.5
