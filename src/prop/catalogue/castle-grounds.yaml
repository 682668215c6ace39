# The ward, towers and keep of a whole castle.
interiors:
  castle-gatehouse:
    floor: cobbles
    groups: [portcullis-winch, weapon-rack, brazier, wall-bench, arrow-barrel]
    clutter: [2 torch, 1 shield]
  castle-ward:
    floor: cobbles
    open-air: yes
    groups: [well-with-bucket, parked-wagon>cart, butt-row, castle-drill, 1-2 castle-supplies,
             wood-pile, 1-2 water-trough, 1-2 tethered-horse, weapon-rack, bale-wall,
             0-1 coop-with-hens, 0-1 ballista, 2 barrel-row, castle-shot, 0-1 tree, crate-stack,
             0-1 barrel-stack, 0-2 bale-stack, 0-1 produce-stall, 1-2 barrel-table]
    clutter: [0-1 hen|straw|puddle]
  castle-guard-tower:
    floor: flags
    groups: [guards-table>table-with-stools>larder-table, castle-tower-cot, 2 weapon-rack, brazier,
             2 arrow-barrel, armour-stand, barrel]
    clutter: [1 torch, 2 shield|boots]
  castle-prison-tower:
    floor: straw
    groups: [castle-tower-cot>short-pallet, table-for-two, wash-bucket, chest, brazier]
    clutter: [1 ball-and-chain, 1 bowl, 1 candle]
  castle-store-tower:
    floor: boards
    groups: [barrel-stack, 2 sack-stack, many barrel-row|sack-row|crate]
    clutter: [2 basket|rope, 1 lantern]
  castle-star-tower:
    floor: boards
    groups: [planning-table>map-table, armillary, globe, writing-desk, many scroll-wall|book-wall]
    clutter: [2 scrolls|book-pile, 1 candle-stand]
  castle-alchemy-tower:
    floor: flags
    groups: [physic-table, still, alembic-bench, cauldron, many bottle-shelf|book-wall]
    clutter: [2 jar|book-pile, 1 stain]
  castle-well-tower:
    floor: flags
    groups: [well-with-bucket>well, 2 barrel-row, tub, water-trough]
    clutter: [2 bucket, 2 puddle, 1 rope]
  castle-record-tower:
    floor: boards
    groups: [book-stack, book-table, writing-desk, 2 chest, many scroll-wall]
    clutter: [3 papers|scrolls, 1 candle-stand]
  castle-solar:
    floor: boards
    groups: [fireside>fireplace, table-for-two, spinning-wheel, harp-and-stool, writing-desk,
             settle, chest]
    clutter: [2 banner, 1 candle-stand, 1 basket]
  castle-buttery:
    floor: flags
    groups: [cask-row, jug-run, keg-stack, many barrel-row|larder-run]
    clutter: [2 jug|basket, 1 hams]
  castle-dungeon:
    floor: flags
    groups: [2-3 lock-up, barrel-table, 2 chains, brazier, pallet-along-wall, stocks]
    clutter: [1 grate, 2 straw, 1 torch, 1 bowl|ball-and-chain]
  castle-chapel:
    floor: tiles
    formal: yes
    groups: [wall-altar>altar, pews, 2 prayer-desk, font]
    clutter: [2 candle-stand, 2 banner]
  castle-barracks:
    floor: boards
    groups: [4 bed-and-chest>bunk, weapon-rack, table-by-wall, brazier, armour-stand, 2 bunk]
    clutter: [1 shield|sword, 1 torch, 1 boots]
  castle-mews:
    floor: straw
    groups: [3-4 falcon-perch, birdcage, butchers-block, shelf-run]
    clutter: [1 bucket, 1 rope]
  castle-gallery:
    floor: boards
    groups: [1-2 armour-stand, wall-bench, chest]
    clutter: [2 banner, 2 torch]

groups:
  castle-drill:
    place: floor
    size: 3x2
    pieces:
      - straw-knight at -0.9 -0.3 vary 25
      - straw-knight at 0.8 -0.4 vary 25
      - shield at 0 0.55 vary 90 dressing
      - sword at 0.6 0.6 vary 90 dressing
  castle-tower-cot:
    place: floor
    size: 1x2
    pieces:
      - bed at 0 -0.15
      - footlocker at 0 0.8 dressing
  castle-supplies:
    size: 3x1
    pieces:
      - crate at -1 0.5 vary 8
      - barrel at -0.1 0.45 jitter 0.04
      - barrel|crate at 0.6 0.48 vary 10
      - sack at 1.18 0.5 vary 60 dressing
  castle-shot:
    size: 1x1
    pieces:
      - castle-shot-pile at 0 0.52 vary 20

props:
  castle-shot-pile:
    size: 0.8
    symbol: rubble
    solids:
      - oval 0.26 top 0.24 stone at 0 -0.26 ring 6 ball
      - oval 0.26 base 0.2 top 0.44 at 0 -0.14 ring 3 ball
      - oval 0.26 base 0.4 top 0.64 ball
