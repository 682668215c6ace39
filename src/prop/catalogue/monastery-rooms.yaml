# The rooms of a monastery.
interiors:
  monks-cell:
    floor: flags
    groups: [bed-along-wall>cot>bed>short-pallet, prayer-desk, footlocker|wash-bucket, stool]
    clutter: [1 candle, 1 boots, 1 book|bowl, 1 cloak-pegs]
  hermits-cell:
    floor: straw
    groups: [pallet-along-wall>pallet>short-pallet, kneeler, wash-bucket, pot-plants|stool]
    clutter: [1 candle, 1 bowl, 1 basket]
  elders-cell:
    floor: boards
    groups: [cot>bed-along-wall>bed>short-pallet, copyists-desk, small-rug, book-wall, prayer-desk]
    clutter: [1 candle-stand, 1-2 book-pile]
  zealots-cell:
    floor: earth
    groups: [pallet-along-wall>pallet>short-pallet, prayer-desk, chains]
    clutter: [4 candle, 1 skull, 1 rope]
  abbey-chapel:
    floor: tiles
    formal: yes
    groups: [altar-on-dais>wall-altar>altar, pews, 2 statue, font, lectern]
    clutter: [2 candle-stand, 1-2 banner]
  choir-chapel:
    floor: boards
    formal: yes
    groups: [altar-on-dais>wall-altar>altar, facing-stalls>carpet, pipe-organ, 2 choir-row, lectern]
    clutter: [2 candle-stand, 2 banner]
  pilgrims-chapel:
    floor: flags
    formal: yes
    groups: [altar-in-the-round>wall-altar>altar, 2 statue, 2-4 pew-by-wall, 2 offering-table]
    clutter: [4 candles, 2 candle-stand]
  open-chapel:
    floor: tiles
    formal: yes
    groups: [wall-altar>altar, 2-4 choir-row, 2 statue, font]
    clutter: [2 candle-stand, 1-2 banner]
  church: abbey-chapel
  refectory:
    floor: flags
    groups: [refectory-table>trestle>wall-trestle, lectern, crockery-dresser, bread-run, washstand,
             many trestle|wall-trestle]
    clutter: [1 candle-stand, 1 basket|jug]
  abbots-refectory:
    floor: tiles
    groups: [small-high-table, monks-table>hall-table, fireplace, lectern, long-sideboard,
             many wall-trestle]
    clutter: [2 candle-stand, 1 banner]
  lay-refectory:
    floor: straw
    groups: [3 table-with-benches>wall-trestle, cooking-fire>cauldron, cask-row, bread-run,
             sack-stack, many table-with-benches|wall-bench]
    clutter: [2 basket, 1 cloak-pegs]
  stillroom:
    floor: flags
    groups: [still, physic-table>larder-table, bottle-shelf, jar-cluster, sink|copper,
             many shelf-run|bottle-shelf]
    clutter: [2 hanging-herbs, 1-2 basket|flower-pot]
  seedling-room:
    floor: earth
    groups: [still, seedling-table, potting-bench, island-bed, many pot-plants|flower-border]
    clutter: [2 hanging-herbs, 1 watering-can]
  cordial-room:
    floor: cobbles
    groups: [2 still, vat>copper, cask-stack>barrel-table, many wine-run|cask-row]
    clutter: [2 bottle|jug, 1 firewood]
  dispensary:
    floor: flags
    groups: [still, sick-bed>bed-along-wall, physic-table>herb-table, washstand, many bottle-shelf]
    clutter: [1 hanging-herbs, 1 linen-basket]
  herb-room:
    floor: flags
    groups: [herb-table, potting-bench, sack-pile, many pot-plants|shelf-run]
    clutter: [4 hanging-herbs, 2 basket]
  abbey-scriptorium:
    floor: boards
    groups: [2 copyists-island>copyists-desk, copyists-row, book-wall,
             many copyists-desk|scroll-wall]
    clutter: [2 papers|book-pile, 1-2 candle-stand]
  chained-library:
    floor: tiles
    groups: [2 copyists-desk, book-stack, lectern, many book-wall]
    clutter: [2 book-pile, 1 candle-stand]
  bindery:
    floor: flags
    groups: [copyists-row>copyists-desk, book-table, 2 hide-frame, work-bench, brazier,
             many scroll-wall]
    clutter: [2 papers|scrolls, 1 bucket]
  abbey-crypt:
    floor: flags
    groups: [tomb-row>tomb-and-candles, lone-coffin, statue|urn, grave-slab,
             many urn|burial-shelves]
    clutter: [2 candle-stand, 2 candle, 1-2 bones|skull|moss]
  saints-crypt:
    floor: tiles
    groups: [tomb-of-honour>lone-coffin>tomb-and-candles, 2 prayer-desk, statue, 2 urn]
    clutter: [3 candles, 1 flowers]
  charnel-crypt:
    floor: earth
    groups: [tomb-and-candles, 2 skull-wall, skull-pillar, many skull-wall|burial-shelves]
    clutter: [2 bones|skull, 2 candle]
  slab-crypt:
    floor: cobbles
    groups: [tomb-and-candles, 3 grave-slab, small-altar, 2 urn, bench-by-wall]
    clutter: [2 moss, 1 candle-stand]
  cloister-garth:
    floor: grass
    open-air: yes
    groups: [fountain, 2 flower-border, garden-seat, 0-1 hive-row, 0-1 tree, 1-2 pot-plants]
    clutter: [1 watering-can|basket, 1 moss]
  cloister: cloister-garth
  almonry:
    floor: flags
    groups: [baking-table, bread-run, wall-bench, chest, cauldron, sack-pile]
    clutter: [2 basket|linen-basket, 1-2 bowl, 1 cloak-pegs]
  belfry:
    floor: boards
    groups: [bell, 2-3 bell-ropes, wall-bench, cog-wheel]
    clutter: [1 lantern, 1 planks|straw]
  guest-hall:
    floor: boards
    groups: [2 bed-and-chest>bed-along-wall, table-with-stools>table-by-wall, fireplace, luggage]
    clutter: [1 cloak-pegs, 1-2 boots]
  jam-store:
    floor: flags
    groups: [jar-cluster, many shelf-run|jug-run|larder-run]
    clutter: [3 jar, 1 basket]
  mead-cellar:
    floor: flags
    groups: [cask-row, hive-row, jug-run, many cask-row|jar-cluster|barrel-row]
    clutter: [1-2 jar|jug, 1 lantern]
  quire:
    floor: tiles
    formal: yes
    groups: [2 choir-row, lectern, pipe-organ, many choir-row]
    clutter: [2 candle-stand, 2 banner]
  choir: quire
  tithe-store:
    floor: earth
    groups: [sack-row, writing-desk, great-cheese, hay-stack, many sack-row|barrel-row|crate-stack]
    clutter: [2 basket, 1 scales, 1 hen]
  abbey-vestry:
    floor: tiles
    groups: [wardrobes, dress-form, chest, washstand]
    clutter: [2 cloak-pegs, 1 candle-stand, 1 book-pile]
  warming-room:
    floor: flags
    groups: [fireplace, 2 settle, wood-pile, brazier, 1-2 wall-bench]
    clutter: [2-3 boots, 1-2 cloak-pegs]
  xenodochium:
    floor: straw
    groups: [tub, 3 pallet-along-wall>pallet, brazier, many pallet-along-wall>pallet]
    clutter: [2 boots, 1-2 sack|bowl, 1 cloak-pegs]
