# The rooms of a monastery.
interiors:
  monks-cell:
    floor: flags
    groups: [pallet-along-wall|cot, prayer-desk, footlocker|wash-bucket]
    clutter: [1 candle, 1 boots, 1 book|bowl, 1 cloak-pegs]
  elders-cell:
    floor: flags
    groups: [cot|bed-along-wall, prayer-desk, copyists-desk, book-wall]
    clutter: [1 candle-stand, 1-2 book-pile]
  zealots-cell:
    floor: earth
    groups: [pallet-along-wall, prayer-desk, chains]
    clutter: [4 candle, 1 skull, 1 rope]
  abbey-chapel:
    floor: tiles
    formal: yes
    groups: [altar-on-dais|wall-altar, pews, 2 choir-row, 2 statue, font, lectern]
    clutter: [2 candle-stand, 1-2 banner]
  open-chapel:
    floor: tiles
    formal: yes
    groups: [wall-altar, 2-4 choir-row, 2 statue, font]
    clutter: [2 candle-stand, 1-2 banner]
  church: abbey-chapel
  refectory:
    floor: flags
    groups: [refectory-table, lectern, crockery-dresser, bread-run, washstand,
             many trestle|wall-trestle]
    clutter: [1 candle-stand, 1 basket|jug]
  stillroom:
    floor: flags
    groups: [still, physic-table, bottle-shelf, pot-plants|jar-cluster, sink|copper,
             many shelf-run|bottle-shelf]
    clutter: [2 hanging-herbs, 1-2 basket|flower-pot]
  herb-room:
    floor: flags
    groups: [herb-table, potting-bench, sack-pile, many pot-plants|shelf-run]
    clutter: [4 hanging-herbs, 2 basket]
  abbey-scriptorium:
    floor: boards
    groups: [copyists-row, 2-3 copyists-desk, book-wall, hide-frame|lectern,
             many copyists-desk|scroll-wall]
    clutter: [2 papers|book-pile, 1-2 candle-stand]
  abbey-crypt:
    floor: flags
    groups: [tomb-row|tomb-and-candles, statue|urn, grave-slab,
             many skull-wall|urn|burial-shelves]
    clutter: [2 candle-stand, 2 candle, 1-2 bones|skull|moss]
  cloister-garth:
    floor: grass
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
    groups: [2 bed-and-chest|bed-along-wall, table-with-stools|table-by-wall, fireplace, luggage]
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
    groups: [tub, 3 pallet-along-wall|pallet, brazier, many pallet-along-wall|pallet]
    clutter: [2 boots, 1-2 sack|bowl, 1 cloak-pegs]
