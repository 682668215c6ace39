# How coffins and bones are laid out.
groups:
  coffin-row:
    size: 1-3x2
    pieces:
      - sarcophagus|stone-coffin|sarcophagus every 1 at 0 0.95
  weighted-coffin-row:
    size: 1-4x2
    pieces:
      - weighted-sarcophagus every 1.3 at 0 0.95
  lone-coffin:
    place: centre
    size: 1x1
    pieces:
      - sarcophagus|stone-coffin
  knight-at-rest:
    place: centre
    size: 1x1
    pieces:
      - knights-tomb
  coffin-ajar:
    place: centre
    size: 1x1
    pieces:
      - short-open-sarcophagus
  burial-shelves:
    size: 2x1
    pieces:
      - burial-shelf|bone-shelf at 0 0.45
      - candle|jar at 0.6 0.88 jitter 0.05 chance 50 dressing
  skull-wall:
    size: 1-3x1
    pieces:
      - skull-ledge at 0 0.28 span 0.1
      - long-bone-stack at 0 0.7 span 0.2 chance 60 dressing
  embalming-table:
    place: centre
    size: 2x1
    pieces:
      - embalming-slab
      - candles on 0.55 at -0.7 0.25 dressing
  embalmers-bench:
    size: 2x1
    pieces:
      - table at 0 0.44 span 0.3
      - jar on 0.5 every 0.36 margin 0.2 at 0 0.28
      - bowl|rope|bottle on 0.5 at 0.4 0.6 mirror jitter 0.04
  gilded-tomb:
    place: centre
    size: 3x3
    pieces:
      - dais span 1.1 deep 0.3
      - gilded-sarcophagus
      - candles at 1.2 0 mirror
      - blue-lamp at 1.22 -1.1 mirror dressing
  sealed-tomb:
    place: centre
    size: 3x3
    pieces:
      - dais span 1.1 deep 0.3
      - sealed-sarcophagus
      - candles at 1.2 0 mirror
      - green-lamp|violet-lamp at 1.22 -1.1 mirror dressing
  opened-tomb:
    place: centre
    size: 3x3
    pieces:
      - dais span 1 deep 0.3
      - open-sarcophagus
      - shards|stones at -1.15 0.5 vary 90
      - lantern at 1.2 -0.6 dressing
  effigy-tomb:
    place: centre
    size: 3x3
    pieces:
      - round-dais span 0.3 deep 0.3
      - great-sarcophagus
      - wreath at 0.8 0 mirror
      - papers on 0.76 at 0 0.3
      - candles at 0.75 -0.7 mirror
      - blue-lamp|green-lamp|violet-lamp at 1.15 1.15 mirror dressing
  tomb-for-two:
    place: centre
    size: 3x3
    pieces:
      - round-dais span 0.1 deep 0.1
      - double-sarcophagus
      - blue-lamp|green-lamp|violet-lamp at 1.22 1.22 mirror dressing
  plain-grave:
    place: centre
    size: 3x3
    pieces:
      - dais span 1.3 deep 0.4
      - long-coffin
      - candle-stand at 1.15 -1.05 mirror
      - toy-horse at 1.1 0.5 turn -10
      - wreath at -1.15 0.5
  three-heirs:
    place: centre
    size: 5x2
    pieces:
      - gilded-sarcophagus at -1.6 0
      - great-sarcophagus
      - leaden-sarcophagus at 1.6 0
      - candles at 0.8 -0.6 mirror
      - offering-bowl at 0.8 0.6 mirror
  coffin-on-trestles:
    place: mid-wall
    size: 2x1
    pieces:
      - padded-coffin at 0 0.5 turn 90
      - candles at 0.85 0.8 mirror
  great-open-tomb:
    place: centre
    size: 3x3
    pieces:
      - dais span 0.05 deep 0.05
      - open-sarcophagus
      - brazier ring 4 1.38 turn 45
  family-coffins:
    place: centre
    size: 3x2
    pieces:
      - long-coffin at -1.05 0
      - great-sarcophagus
      - gilded-sarcophagus at 1.05 0
      - blue-lamp|green-lamp|violet-lamp at 0.56 -0.78 mirror dressing
  waiting-coffins:
    size: 2-3x2
    pieces:
      - padded-coffin every 1 at 0 1.2
      - candles every 1 at 0 0.3
  coffin-at-wall:
    place: honour
    size: 1x2
    pieces:
      - sarcophagus|stone-coffin at 0 0.95
  knight-at-wall:
    place: honour
    size: 1x2
    pieces:
      - knights-tomb at 0 0.95
  ajar-at-wall:
    place: honour
    size: 1x2
    pieces:
      - short-open-sarcophagus at 0 0.95
