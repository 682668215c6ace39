# The rooms of the town watch.
interiors:
  guardhouse-passage:
    floor: flags
    clutter: [0-1 bucket]
  guardroom:
    floor: flags
    groups: [guardhouse-charge-desk>writing-desk, guards-table>table-by-wall, fireplace>brazier,
             1-2 weapon-rack, wall-bench, guardhouse-notices, armour-stand, barrel-corner|chest]
    clutter: [1 cloak-pegs, 1 torch, 1-2 shield|boots|lantern]
  guardhouse-cell:
    floor: straw
    groups: [pallet-along-wall>short-pallet>bedroll, bucket]
    clutter: [2 chains, 3 straw, 1 bowl]
  guardhouse-barracks:
    floor: boards
    groups: [soldiers-beds>bed-along-wall, stove, table-by-wall, weapon-rack|armour-stand,
             washstand, many bed-along-wall]
    clutter: [1 cloak-pegs, 1-2 boots|helmet, 1 lantern]
  guardhouse-evidence:
    floor: flags
    groups: [2 shelf-run, crate-stack, strongbox, luggage, bust|rolled-carpet|clock,
             many shelf-run|chest|sack-pile]
    clutter: [2 loot-heap|sword|papers, 1 lantern]
  guardhouse-yard:
    floor: cobbles
    open-air: yes
    groups: [butt-row>archery-butt, guardhouse-pell-row>guardhouse-pell, stocks, weapon-rack,
             lances, barrel-corner, wall-bench, water-trough, arrow-barrel, 0-1 well-with-bucket]
    clutter: [1 shield|sword, 1 straw|puddle]
  armoury:
    floor: flags
    groups: [weapon-rack, guardhouse-shield-wall, armour-row>armour-stand, arrow-barrel, arms-table,
             many weapon-rack|helmet-shelf]
    clutter: [1-2 shield|sword, 1 lantern]
  captain:
    floor: boards
    groups: [great-desk>writing-desk, cot>bed-along-wall, armour-stand, chest,
             scroll-wall|book-wall, 0-1 guardhouse-notices, washstand]
    clutter: [1 banner, 1-2 papers, 1 candle-stand, 1 boots]
  mess:
    floor: flags
    groups: [table-with-benches>wall-trestle, cooking-fire>fireplace>stove, crockery-dresser,
             barrel-corner, many wall-trestle|larder-run]
    clutter: [1 hams, 1-2 basket|bucket|mug, 1 cloak-pegs]

groups:
  guardhouse-charge-desk:
    size: 2x2
    pieces:
      - table at 0 1.3 span 0.3
      - guardhouse-key-board at 0 0.2 dressing
      - armchair at 0 0.66 vary 12 dressing
      - open-book on 0.5 at 0 1.3 vary 10
      - lantern on 0.5 at 0.58 1.3
      - helmet|papers on 0.5 at -0.54 1.3 vary 30
  guardhouse-pell-row:
    place: floor
    size: 3-5x1
    pieces:
      - guardhouse-pell every 1.5 vary 60
  guardhouse-notices:
    size: 1x1
    pieces:
      - guardhouse-notice-board at 0 0.24
  guardhouse-shield-wall:
    size: 1-3x1
    pieces:
      - guardhouse-shield-rack at 0 0.34 span 0.2

props:
  guardhouse-key-board:
    size: 0.9x0.2
    stands: hung
    solids:
      - box 0.9 0.07 base 0.8 top 1 timber at 0 -0.06 plan
      - oval 0.11 base 0.8 top 0.85 gold at 0 0.03 every 0.18 chance 85 plan
      - box 0.9 0.44 upright deep 0.04 base 0.7 wood at 0 -0.08
      - line 0 0.26 0 0.07 0.06 0.07 upright thick 0.035 base 0.7 iron at 0 -0.06 every 0.18
      - oval 0.11 upright base 0.95 gold at 0 -0.06 every 0.18
  guardhouse-notice-board:
    size: 0.9x0.28
    solids:
      - box 0.9 0.26 top 1 timber plan
      - box 0.18 0.2 base 1 top 1.01 linen every 0.26 jitter 0.02 plan
      - box 0.08 0.1 top 1.15 timber at 0.41 0 mirror side
      - box 0.74 0.62 upright deep 0.05 base 0.45 wood
      - box 0.17 0.24 upright base 0.77 linen at 0 0.03 every 0.23
      - box 0.22 0.19 upright base 0.52 at 0 0.03 every 0.3 chance 80
      - box 0.26 0.9 base 1.15 top 1.25 ridge turn 90 timber side
  guardhouse-shield-rack:
    size: 0.9x0.46
    symbol: rack
    stretches: width
    solids:
      - box 0.9 0.16 top 0.6 timber at 0 -0.14 plan
      - prism -0.16 -0.18 0.16 -0.18 0.16 0.06 0 0.22 -0.16 0.06 base 0.6 top 0.7 cloth every 0.38
        plan
      - oval 0.09 base 0.7 top 0.74 gold at 0 -0.02 every 0.38 plan
      - box 0.9 0.14 top 0.7 timber legs at 0 -0.14 side
      - prism -0.17 0.5 0.17 0.5 0.17 0.2 0 0 -0.17 0.2 upright deep 0.04 base 0.28 velvet at 0
        -0.04 every 0.38
      - oval 0.11 upright base 0.52 gold at 0 -0.02 every 0.38
  guardhouse-pell:
    size: 0.96
    stands: floor
    solids:
      - oval 0.96 top 0.01 straw
      - box 0.8 0.09 base 0.8 top 0.9 timber turn 25 plan
      - oval 0.28 top 1.1 wood plan
      - shield base 0.9 at 0.3 0.14 scale 0.7 plan
      - oval 0.13 top 0.45 timber side
      - oval 0.34 0.28 base 0.42 top 0.98 ball hoops 2 straw side
      - line 0.15 0 0.42 0 thick 0.07 base 0.8 top 0.84 timber mirror side
      - oval 0.22 base 0.97 top 1.2 ball linen side
      - oval 0.32 upright deep 0.04 base 0.58 cloth at 0.32 0.1
      - oval 0.1 upright base 0.69 metal at 0.32 0.12
