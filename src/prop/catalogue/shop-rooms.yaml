# The shops of a street, one interior to a trade, and the rooms behind them.
props:
  shop-board:
    size: 1.8x0.52
    symbol: counter
    stretches: width
    solids:
      - box 1.8 0.52 top 0.6 timber bright 0.85
      - box 1.7 0.42 inlay wood bright 1.2
      - box 0.32 0.38 upright base 0.11 wood at 0 0.26 every 0.42 ring 2
  shop-parcel:
    size: 0.36x0.28
    underfoot: yes
    solids:
      - box 0.36 0.28 top 0.2 straw inked
      - line -0.18 0 0.18 0 inked
      - line 0 -0.14 0 0.14 inked
      - line 0 0 0 0.2 upright at 0 0.14 ring 2
      - box 0.36 0.28 top 0.2 earth bright 2 painted
      - line -0.18 0 0.18 0 thick 0.018 edgeless leather painted
      - line 0 -0.14 0 0.14 thick 0.018 edgeless leather painted
      - oval 0.06 inlay velvet bright 1.3 painted
  shop-hat:
    size: 0.34
    underfoot: yes
    solids:
      - oval 0.34 top 0.03 velvet
      - oval 0.34 top 0.03 straw chance 50
      - oval 0.18 base 0.03 top 0.18 leather taper 0.75
      - prism 0.04 0.08 0.12 -0.06 0.2 -0.16 0.17 0.03 base 0.1 top 0.2 linen chance 60
  shop-candles:
    size: 0.3
    underfoot: yes
    solids:
      - box 0.06 0.3 round 0.02 top 0.08 linen at -0.105 0 times 4 0.07 0 axle-y
      - box 0.3 0.04 inlay cloth
  shop-dial:
    size: 0.28
    underfoot: yes
    solids:
      - oval 0.28 top 0.08 gold
      - oval 0.2 inlay linen
      - line 0 -0.08 0 0 0.06 0.03
  shop-open-sack:
    size: 0.46
    huddles: yes
    solids:
      - rock 0.46 smooth top 0.35 straw plan
      - oval 0.3 inlay clay
      - oval 0.3 inlay plant chance 40
      - oval 0.3 inlay linen chance 35
      - line 0 0 0.16 -0.14 thick 0.05 metal base 0.35 top 0.4 chance 50
      - turned 0.18 0 0.23 0.12 0.18 0.28 0.21 0.3 0.2 0.35 straw side
  shop-hat-shelf:
    size: 0.9x0.42
    symbol: shelves
    stretches: width
    solids:
      - box 0.9 0.42 top 0.8 wood
      - shop-hat base 0.8 every 0.38 chance 92
      - box 0.8 0.26 upright base 0.1 timber at 0 0.21
      - box 0.8 0.26 upright base 0.45 at 0 0.21
      - prism -0.15 0 0.15 0 0.07 0.06 0.06 0.19 -0.06 0.19 -0.07 0.06 upright base 0.1 straw at 0
        0.21 every 0.36 chance 85
      - prism -0.15 0 0.15 0 0.07 0.06 0.06 0.19 -0.06 0.19 -0.07 0.06 upright base 0.45 velvet at 0
        0.21 every 0.36
  shop-boot-shelf:
    size: 0.9x0.42
    symbol: shelves
    stretches: width
    solids:
      - box 0.9 0.42 top 0.8 wood
      - boots base 0.8 every 0.34 chance 92
      - box 0.8 0.26 upright base 0.1 timber at 0 0.21
      - box 0.8 0.26 upright base 0.45 at 0 0.21
      - prism -0.08 0 0.1 0 0.09 0.06 0.01 0.09 0.01 0.22 -0.08 0.22 upright base 0.1 iron at 0 0.21
        every 0.24 chance 85
      - prism -0.08 0 0.1 0 0.09 0.06 0.01 0.09 0.01 0.22 -0.08 0.22 upright base 0.45 straw at 0
        0.21 every 0.24
  shop-candle-shelf:
    size: 0.9x0.42
    symbol: shelves
    stretches: width
    solids:
      - box 0.9 0.42 top 0.8 wood
      - shop-candles base 0.8 every 0.38 chance 92
      - box 0.8 0.26 upright base 0.1 timber at 0 0.21
      - box 0.8 0.26 upright base 0.45 at 0 0.21
      - box 0.06 0.2 upright base 0.1 straw at 0 0.21 every 0.12 chance 85
      - box 0.06 0.2 upright base 0.45 linen at 0 0.21 every 0.12
  shop-cloth-shelf:
    size: 0.9x0.42
    symbol: shelves
    stretches: width
    solids:
      - box 0.9 0.42 top 0.8 wood
      - cloth-bolts scale 0.7 base 0.8 every 0.44 chance 92
      - box 0.8 0.26 upright base 0.1 timber at 0 0.21
      - box 0.8 0.26 upright base 0.45 at 0 0.21
      - oval 0.18 upright base 0.1 plant at 0 0.21 every 0.19 chance 85
      - oval 0.18 upright base 0.45 velvet at 0 0.21 every 0.19
  shop-dial-shelf:
    size: 0.9x0.42
    symbol: shelves
    stretches: width
    solids:
      - box 0.9 0.42 top 0.8 wood
      - shop-dial base 0.8 every 0.34 chance 92
      - box 0.8 0.26 upright base 0.1 timber at 0 0.21
      - box 0.8 0.26 upright base 0.45 at 0 0.21
      - oval 0.2 upright base 0.1 gold at 0 0.21 every 0.26 chance 85
      - oval 0.2 upright base 0.45 linen at 0 0.21 every 0.26
  shop-toy-shelf:
    size: 0.9x0.42
    symbol: shelves
    stretches: width
    solids:
      - box 0.9 0.42 top 0.8 wood
      - toys scale 0.75 base 0.8 every 0.4 chance 92
      - box 0.8 0.26 upright base 0.1 timber at 0 0.21
      - box 0.8 0.26 upright base 0.45 at 0 0.21
      - box 0.13 0.13 upright base 0.1 velvet at 0 0.21 every 0.19 chance 85
      - box 0.13 0.13 upright base 0.45 water at 0 0.21 every 0.19
  shop-pan-shelf:
    size: 0.9x0.42
    symbol: shelves
    stretches: width
    solids:
      - box 0.9 0.42 top 0.8 wood
      - pan turn 60 scale 0.85 base 0.8 every 0.32 chance 92
      - box 0.8 0.26 upright base 0.1 timber at 0 0.21
      - box 0.8 0.26 upright base 0.45 at 0 0.21
      - prism -0.08 0 0.08 0 0.11 0.15 -0.11 0.15 upright base 0.1 gold at 0 0.21 every 0.26 chance
        85
      - prism -0.08 0 0.08 0 0.11 0.15 -0.11 0.15 upright base 0.45 metal at 0 0.21 every 0.26
  shop-cheese-shelf:
    size: 0.9x0.42
    symbol: shelves
    stretches: width
    solids:
      - box 0.9 0.42 top 0.8 wood
      - cheese base 0.8 every 0.38 chance 92
      - box 0.8 0.26 upright base 0.1 timber at 0 0.21
      - box 0.8 0.26 upright base 0.45 at 0 0.21
      - box 0.22 0.15 round 0.05 upright base 0.1 straw at 0 0.21 every 0.26 chance 85
      - box 0.22 0.15 round 0.05 upright base 0.45 gold at 0 0.21 every 0.26
  shop-parcel-shelf:
    size: 0.9x0.42
    symbol: shelves
    stretches: width
    solids:
      - box 0.9 0.42 top 0.8 wood
      - shop-parcel base 0.8 every 0.42 chance 92
      - box 0.8 0.26 upright base 0.1 timber at 0 0.21
      - box 0.8 0.26 upright base 0.45 at 0 0.21
      - box 0.2 0.18 upright base 0.1 linen at 0 0.21 every 0.26 chance 85
      - box 0.2 0.18 upright base 0.45 straw at 0 0.21 every 0.26

groups:
  shop-dry-goods:
    size: 2-3x1
    pieces:
      - shop-open-sack every 0.5 margin 0.1 at 0 0.4 vary 90
  shop-packing-table:
    place: floor
    size: 2x1
    pieces:
      - table span 0.3
      - shop-parcel on 0.5 at -0.5 0 vary 25
      - scales on 0.5 at 0.05 -0.12 vary 10
      - shop-parcel|papers on 0.5 at 0.55 0.08 vary 25
  shop-parcels:
    size: 1-3x1
    pieces:
      - shop-parcel-shelf at 0 0.32 span 0.2
  shop-baker-counter:
    size: 3-4x2
    pieces:
      - shop-board at -0.25 1.6 span 0.7
      - bread-rack at 0 0.32 span 0.2
      - loaf|loaf|pie on 0.6 every 0.36 margin 0.45 at -0.25 1.6 vary 10
      - stool at -0.2 0.95 jitter 0.08 dressing
  shop-baker-table:
    size: 2x1
    pieces:
      - table at 0 0.48 span 0.3
      - loaf|loaf|pie on 0.5 every 0.36 margin 0.22 at 0 0.48 vary 20 jitter 0.05
  shop-butcher-counter:
    size: 3-4x2
    pieces:
      - shop-board at -0.25 1.6 span 0.7
      - larder-shelves at 0 0.32 span 0.2
      - platter|chopping-board|pie on 0.6 every 0.5 margin 0.45 at -0.25 1.6 vary 10
      - stool at -0.2 0.95 jitter 0.08 dressing
  shop-butcher-table:
    size: 2x1
    pieces:
      - table at 0 0.48 span 0.3
      - platter|chopping-board|pie on 0.5 every 0.5 margin 0.22 at 0 0.48 vary 20 jitter 0.05
  shop-chandler-counter:
    size: 3-4x2
    pieces:
      - shop-board at -0.25 1.6 span 0.7
      - shop-candle-shelf at 0 0.32 span 0.2
      - shop-candles|shop-candles|jar on 0.6 every 0.38 margin 0.45 at -0.25 1.6 vary 10
      - stool at -0.2 0.95 jitter 0.08 dressing
  shop-chandler-table:
    size: 2x1
    pieces:
      - table at 0 0.48 span 0.3
      - shop-candles|shop-candles|jar on 0.5 every 0.38 margin 0.22 at 0 0.48 vary 20 jitter 0.05
  shop-draper-counter:
    size: 3-4x2
    pieces:
      - shop-board at -0.25 1.6 span 0.7
      - shop-cloth-shelf at 0 0.32 span 0.2
      - cloth-bolts on 0.6 every 0.66 margin 0.45 at -0.25 1.6 vary 10
      - stool at -0.2 0.95 jitter 0.08 dressing
  shop-draper-table:
    size: 2x1
    pieces:
      - table at 0 0.48 span 0.3
      - cloth-bolts on 0.5 every 0.66 margin 0.22 at 0 0.48 vary 20 jitter 0.05
  shop-apothecary-counter:
    size: 3-4x2
    pieces:
      - shop-board at -0.25 1.6 span 0.7
      - bottle-shelf at 0 0.32 span 0.2
      - bottle|jar|mortar on 0.6 every 0.28 margin 0.45 at -0.25 1.6 vary 10
      - stool at -0.2 0.95 jitter 0.08 dressing
  shop-apothecary-table:
    size: 2x1
    pieces:
      - table at 0 0.48 span 0.3
      - bottle|jar|mortar on 0.5 every 0.28 margin 0.22 at 0 0.48 vary 20 jitter 0.05
  shop-cobbler-counter:
    size: 3-4x2
    pieces:
      - shop-board at -0.25 1.6 span 0.7
      - shop-boot-shelf at 0 0.32 span 0.2
      - boots on 0.6 every 0.38 margin 0.45 at -0.25 1.6 vary 10
      - stool at -0.2 0.95 jitter 0.08 dressing
  shop-cobbler-table:
    size: 2x1
    pieces:
      - table at 0 0.48 span 0.3
      - boots on 0.5 every 0.38 margin 0.22 at 0 0.48 vary 20 jitter 0.05
  shop-grocer-counter:
    size: 3-4x2
    pieces:
      - shop-board at -0.25 1.6 span 0.7
      - larder-shelves at 0 0.32 span 0.2
      - basket|jar|cheese on 0.6 every 0.46 margin 0.45 at -0.25 1.6 vary 10
      - stool at -0.2 0.95 jitter 0.08 dressing
  shop-grocer-table:
    size: 2x1
    pieces:
      - table at 0 0.48 span 0.3
      - basket|jar|cheese on 0.5 every 0.46 margin 0.22 at 0 0.48 vary 20 jitter 0.05
  shop-ironmonger-counter:
    size: 3-4x2
    pieces:
      - shop-board at -0.25 1.6 span 0.7
      - shop-pan-shelf at 0 0.32 span 0.2
      - pan|hammer|bucket on 0.6 every 0.46 margin 0.45 at -0.25 1.6 vary 10
      - stool at -0.2 0.95 jitter 0.08 dressing
  shop-ironmonger-table:
    size: 2x1
    pieces:
      - table at 0 0.48 span 0.3
      - pan|hammer|bucket on 0.5 every 0.46 margin 0.22 at 0 0.48 vary 20 jitter 0.05
  shop-bookseller-counter:
    size: 3-4x2
    pieces:
      - shop-board at -0.25 1.6 span 0.7
      - bookcase at 0 0.32 span 0.2
      - book|open-book|book-pile on 0.6 every 0.4 margin 0.45 at -0.25 1.6 vary 10
      - stool at -0.2 0.95 jitter 0.08 dressing
  shop-bookseller-table:
    size: 2x1
    pieces:
      - table at 0 0.48 span 0.3
      - book|open-book|book-pile on 0.5 every 0.4 margin 0.22 at 0 0.48 vary 20 jitter 0.05
  shop-potter-counter:
    size: 3-4x2
    pieces:
      - shop-board at -0.25 1.6 span 0.7
      - shelves at 0 0.32 span 0.2
      - jug|bowl|jar|plate on 0.6 every 0.32 margin 0.45 at -0.25 1.6 vary 10
      - stool at -0.2 0.95 jitter 0.08 dressing
  shop-potter-table:
    size: 2x1
    pieces:
      - table at 0 0.48 span 0.3
      - jug|bowl|jar|plate on 0.5 every 0.32 margin 0.22 at 0 0.48 vary 20 jitter 0.05
  shop-cheesemonger-counter:
    size: 3-4x2
    pieces:
      - shop-board at -0.25 1.6 span 0.7
      - shop-cheese-shelf at 0 0.32 span 0.2
      - cheese on 0.6 every 0.4 margin 0.45 at -0.25 1.6 vary 10
      - stool at -0.2 0.95 jitter 0.08 dressing
  shop-cheesemonger-table:
    size: 2x1
    pieces:
      - table at 0 0.48 span 0.3
      - cheese on 0.5 every 0.4 margin 0.22 at 0 0.48 vary 20 jitter 0.05
  shop-hatter-counter:
    size: 3-4x2
    pieces:
      - shop-board at -0.25 1.6 span 0.7
      - shop-hat-shelf at 0 0.32 span 0.2
      - shop-hat on 0.6 every 0.42 margin 0.45 at -0.25 1.6 vary 10
      - stool at -0.2 0.95 jitter 0.08 dressing
  shop-hatter-table:
    size: 2x1
    pieces:
      - table at 0 0.48 span 0.3
      - shop-hat on 0.5 every 0.42 margin 0.22 at 0 0.48 vary 20 jitter 0.05
  shop-toymaker-counter:
    size: 3-4x2
    pieces:
      - shop-board at -0.25 1.6 span 0.7
      - shop-toy-shelf at 0 0.32 span 0.2
      - toys on 0.6 every 0.5 margin 0.45 at -0.25 1.6 vary 10
      - stool at -0.2 0.95 jitter 0.08 dressing
  shop-toymaker-table:
    size: 2x1
    pieces:
      - table at 0 0.48 span 0.3
      - toys on 0.5 every 0.5 margin 0.22 at 0 0.48 vary 20 jitter 0.05
  shop-pawnbroker-counter:
    size: 3-4x2
    pieces:
      - shop-board at -0.25 1.6 span 0.7
      - shelves at 0 0.32 span 0.2
      - helmet|shop-dial|book|jug|boots on 0.6 every 0.38 margin 0.45 at -0.25 1.6 vary 10
      - stool at -0.2 0.95 jitter 0.08 dressing
  shop-pawnbroker-table:
    size: 2x1
    pieces:
      - table at 0 0.48 span 0.3
      - helmet|shop-dial|book|jug|boots on 0.5 every 0.38 margin 0.22 at 0 0.48 vary 20 jitter 0.05
  shop-fishmonger-counter:
    size: 3-4x2
    pieces:
      - shop-board at -0.25 1.6 span 0.7
      - shelves at 0 0.32 span 0.2
      - fish on 0.6 every 0.46 margin 0.45 at -0.25 1.6 vary 10
      - stool at -0.2 0.95 jitter 0.08 dressing
  shop-fishmonger-table:
    size: 2x1
    pieces:
      - table at 0 0.48 span 0.3
      - fish on 0.5 every 0.46 margin 0.22 at 0 0.48 vary 20 jitter 0.05
  shop-clockmaker-counter:
    size: 3-4x2
    pieces:
      - shop-board at -0.25 1.6 span 0.7
      - shop-dial-shelf at 0 0.32 span 0.2
      - shop-dial on 0.6 every 0.38 margin 0.45 at -0.25 1.6 vary 10
      - stool at -0.2 0.95 jitter 0.08 dressing
  shop-clockmaker-table:
    size: 2x1
    pieces:
      - table at 0 0.48 span 0.3
      - shop-dial on 0.5 every 0.38 margin 0.22 at 0 0.48 vary 20 jitter 0.05

interiors:
  shop-baker:
    floor: flags
    groups: [shop-baker-counter>shop-counter>shop-board, shop-baker-table, oven-and-wood>oven,
             sack-pile, many bread-rack]
    clutter: [2 basket, 1 broom]
  shop-butcher:
    floor: tiles
    groups: [shop-butcher-counter>shop-counter>shop-board, shop-butcher-table, meat-rack,
             1-2 butchers-block, barrel, many larder-shelves]
    clutter: [3 hams, 2 sawdust]
  shop-chandler:
    floor: boards
    groups: [shop-chandler-counter>shop-counter>shop-board, shop-chandler-table, wax-vat,
             taper-rack, many shop-candle-shelf]
    clutter: [2 candle-stand, 1 rope]
  shop-draper:
    floor: boards
    groups: [shop-draper-counter>shop-counter>shop-board, shop-draper-table, 2 dress-form,
             rolled-carpet, many shop-cloth-shelf]
    clutter: [1 looking-glass, 2 cloth-bolts]
  shop-apothecary:
    floor: tiles
    groups: [shop-apothecary-counter>shop-counter>shop-board, shop-apothecary-table, still,
             jar-cluster, chair, many bottle-shelf]
    clutter: [3 hanging-herbs, 1 flower-pot]
  shop-cobbler:
    floor: boards
    groups: [shop-cobbler-counter>shop-counter>shop-board, shop-cobbler-table, work-bench,
             hide-frame, stool, many shop-boot-shelf]
    clutter: [2 boots, 1 hammer]
  shop-grocer:
    floor: boards
    groups: [shop-grocer-counter>shop-counter>shop-board, shop-grocer-table, shop-dry-goods,
             barrel-corner, many larder-shelves]
    clutter: [1 hams, 2 basket]
  shop-ironmonger:
    floor: flags
    groups: [shop-ironmonger-counter>shop-counter>shop-board, shop-ironmonger-table, keg-stack,
             cauldron, grindstone, many shop-pan-shelf]
    clutter: [2 bucket|rope, 1 shovel]
  shop-bookseller:
    floor: boards
    groups: [shop-bookseller-counter>shop-counter>shop-board, shop-bookseller-table, reading-chair,
             library-steps, many bookcase]
    clutter: [4 book-pile]
  shop-potter:
    floor: flags
    groups: [shop-potter-counter>shop-counter>shop-board, shop-potter-table, potters-wheel,
             2 jar-cluster, crockery-dresser, many shelves]
    clutter: [2 urn|flower-pot]
  shop-cheesemonger:
    floor: tiles
    groups: [shop-cheesemonger-counter>shop-counter>shop-board, shop-cheesemonger-table,
             cheese-stack, great-cheese, churn, many shop-cheese-shelf]
    clutter: [1 rat-trap, 1 basket]
  shop-hatter:
    floor: boards
    groups: [shop-hatter-counter>shop-counter>shop-board, shop-hatter-table, vanity, dress-form,
             many shop-hat-shelf]
    clutter: [1 looking-glass, 2 shop-parcel]
  shop-toymaker:
    floor: boards
    groups: [shop-toymaker-counter>shop-counter>shop-board, shop-toymaker-table, rocking-horse,
             dolls-house, many shop-toy-shelf]
    clutter: [2 toys, 1 bunting]
  shop-pawnbroker:
    floor: boards
    groups: [shop-pawnbroker-counter>shop-counter>shop-board, shop-pawnbroker-table, strongbox,
             harp|clock, armour-stand, luggage, many shelves]
    clutter: [2 painting|antlers, 1 sword]
  shop-fishmonger:
    floor: tiles
    groups: [shop-fishmonger-counter>shop-counter>shop-board, shop-fishmonger-table, 2 eel-barrel,
             sink, eel-rack, many shelves]
    clutter: [1 fishing-net, 2 puddle|bucket]
  shop-clockmaker:
    floor: boards
    groups: [shop-clockmaker-counter>shop-counter>shop-board, shop-clockmaker-table, 3 clock,
             work-bench, many shop-dial-shelf]
    clutter: [1 candle-stand]
  shop-workroom:
    floor: flags
    groups: [shop-packing-table>table, work-bench, shop-parcels, stove, crate-stack>crate,
             many shelf-run|barrel-row]
    clutter: [2 shop-parcel, 1 broom, 1 rope|basket]
  shop-store:
    floor: boards
    groups: [shop-parcels, crate-stack>crate, many shelf-run|barrel-row|shop-parcels]
    clutter: [1-2 shop-parcel, 1 straw|lantern]
  shop-cellar:
    floor: flags
    groups: [crate-stack>crate, barrel-row, coal-sack, many shelf-run|barrel-row|sack-pile]
    clutter: [1 puddle, 1 lantern, 0-1 rat-trap]
  shop-living-room:
    floor: boards
    groups: [fireside>fireplace>hearth, table-with-stools>table-by-wall, crockery-dresser,
             clock|bookcase, larder-run|sink, 0-1 pot-plants]
    clutter: [1 painting, 1 candle-stand, 1 basket]
  shop-bedroom:
    floor: boards
    groups: [bed-and-candle>bed-and-chest>bed-along-wall>short-pallet, locker, washstand|vanity,
             0-1 small-rug]
    clutter: [1 painting|looking-glass, 1 boots]
  shop-spare-room:
    floor: boards
    groups: [cot>bed-along-wall>short-pallet, writing-desk|washstand, crate|luggage, shop-parcels]
    clutter: [1 cloak-pegs, 1-2 shop-parcel]
  shop-office:
    floor: boards
    groups: [writing-desk, strongbox, book-wall, chair|scroll-wall]
    clutter: [2 papers|book-pile, 1 candle-stand]
  shop-yard:
    floor: cobbles
    open-air: yes
    groups: [crate-stack>crate, cart, barrel, washing-line, pot-plants, 0-1 wood-pile]
    clutter: [1 puddle, 1 bucket|broom, 1 planks|straw]
  shop-privy: cottage-privy
  shop-landing:
    floor: boards
    groups: [chest|locker, 0-1 clock, 0-1 shop-parcels, chair|plant]
    clutter: [1 painting, 0-1 shop-parcel]
