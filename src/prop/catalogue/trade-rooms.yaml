# The shops and workplaces of a town.
interiors:
  shop:
    floor: boards
    groups: [shop-counter, wares-table, sack-pile|barrel-corner,
             many shelf-run|larder-run|barrel-row]
    clutter: [1-2 basket|rope|cloth-bolts, 1 lantern, 0-1 broom]
  general-store: shop
  market:
    floor: cobbles
    open-air: yes
    groups: [0-1 well-with-bucket, 2 produce-stall|fish-stall, 2 cloth-stall|pot-stall,
             0-1 sheep-pen, cart, many cloth-stall|produce-stall|pot-stall|fish-stall|crate-stack]
    clutter: [1-2 basket|sack, 1 hen|straw|puddle]
  marketplace: market
  bazaar: market
  mill:
    floor: boards
    groups: [mill-gear>millstones, spare-millstone, sack-pile, 0-1 writing-desk, many sack-row]
    clutter: [1 broom, 1-2 basket|rope, 0-1 scales]
  windmill: mill
  watermill: mill
  bakery:
    floor: flags
    groups: [oven-and-wood>oven, baking-table, dough-trough, bread-run, sack-pile, 0-1 oven,
             many bread-run|sack-row]
    clutter: [1-2 basket, 1 broom]
  bakehouse: bakery
  baker: bakery
  butcher:
    floor: flags
    groups: [2 butchers-block, shop-counter, sink, barrel-corner]
    clutter: [3-4 hams, 1-2 stain, 1 bucket]
  dairy:
    floor: flags
    groups: [2 churn, tub, great-cheese, sink, many jug-run|larder-run]
    clutter: [2 bucket|cheese, 1 stool]
  workshop:
    floor: boards
    groups: [1-2 work-bench, sawhorse, shelf-run, grindstone, crate-stack|barrel-corner]
    clutter: [2 planks, 1 hammer, 1 cartwheel|rope]
  carpenter: workshop
  weaver:
    floor: boards
    groups: [1-2 loom-and-bench>loom, 1-2 spinning-wheel, tub, shelf-run, sack-pile]
    clutter: [1-2 cloth-bolts, 1-2 basket|linen-basket]
  weaving-room: weaver
  tailor:
    floor: boards
    groups: [cutting-table, 2 dress-form, ironing-board, screened-corner, wardrobes]
    clutter: [3 cloth-bolts, 1 looking-glass, 1 cloak-pegs]
  pottery:
    floor: earth
    groups: [oven-and-wood>oven, 1-2 potters-wheel, water-trough, many jug-run|jar-cluster]
    clutter: [2 jar|urn, 1 shards]
  tannery:
    floor: earth
    groups: [1-2 vat, 2-3 hide-frame, 1-2 tub, work-bench]
    clutter: [1 pelt, 2 puddle|stain, 1 bucket]
  apothecary:
    floor: boards
    groups: [shop-counter|herb-table, still, many bottle-shelf|shelf-run|jar-cluster]
    clutter: [2 hanging-herbs, 1-2 flower-pot|basket]
  counting-house:
    floor: boards
    groups: [counting-board, 2 writing-desk, 1-2 chest, scroll-wall]
    clutter: [1-2 coins, 1-2 papers|book-pile, 1 candle-stand]
  counting-room: counting-house
  bank: counting-house
  exchequer: counting-house
