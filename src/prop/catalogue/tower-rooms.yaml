# The rooms of a wizard's tower. A round room has little straight wall, so much stands free.
interiors:
  tower-hall:
    floor: flags
    groups: [tea-circle|round-table-with-chairs, brazier, wall-bench, armour-stand, clock,
             book-wall, 1-2 palm|statue|chest, small-rug]
    clutter: [1 cloak-pegs, 1 boots|broom, 2 candle-stand, 1 book-pile]
  tower-kitchen:
    floor: flags
    groups: [fireplace>stove, kitchen-table>larder-table, cauldron, sink, crockery-dresser,
             1-2 barrel|sack-stack, many larder-run|barrel-row]
    clutter: [1-2 hanging-herbs, 2 basket|bucket|jar, 1 broom]
  tower-library:
    floor: boards
    groups: [reading-table>book-table, 2 book-wall, 1-3 book-stack, globe, reading-chair, lectern,
             many book-wall|scroll-wall]
    clutter: [3 book-pile|scrolls, 1 candle-stand, 0-1 library-steps]
  tower-bedchamber:
    floor: boards
    groups: [bed-on-rug>bed-and-candle>bed-along-wall>bed, writing-desk, wardrobes, washstand,
             chest, reading-chair, book-wall, 0-1 table-for-two|bath-on-rug]
    clutter: [2 book-pile|papers, 1 candle-stand, 1 boots]
  tower-vault:
    floor: flags
    groups: [tower-great-summoning>tower-summoning>floor-star, lectern, 2 brazier, cage, chest,
             2 tower-jar-wall, 2-3 great-jar|barrel, writing-desk]
    clutter: [3 candles, 1 skull|chalk-marks, 1 scorch]
  laboratory:
    floor: flags
    groups: [tower-bench, cauldron, still, 1-2 tower-jar-wall, tower-bench, physic-table,
             writing-desk, stove, 0-1 book-table, 1-2 great-jar|barrel,
             many tower-jar-wall|book-wall]
    clutter: [1 potion-spill|scorch, 2 papers|book-pile, 1-2 jar|spilt-flask]
  observatory:
    floor: boards
    groups: [tower-stargazing>tower-telescope, tower-orrery, chart-table, armillary, globe,
             writing-desk, 1-2 scroll-wall, reading-chair, chest]
    clutter: [2 scrolls|papers|book-pile, 1 chart, 1 candle-stand]
  specimen-room:
    floor: tiles
    groups: [tower-case-row>tower-case, 2 tower-jar-wall, stuffed-beast,
             0-1 small-ribcage|horned-skull, birdcage|cage, 0-1 flytrap,
             many tower-jar-wall|tower-case]
    clutter: [2 jar|ammonite|skull, 1 antlers, 1 papers]
  apprentice:
    floor: boards
    groups: [cot>bed-along-wall>bed, writing-desk, footlocker, book-wall|shelf-run, wash-bucket,
             small-rug]
    clutter: [1 broom, 2 book-pile|papers, 1 boots]

groups:
  tower-stargazing:
    place: centre
    size: 3x3
    pieces:
      - tower-telescope turn 40 vary 25
      - floor-dial dressing
      - stool at -0.85 0.95 dressing
  tower-summoning:
    place: centre
    size: 3x3
    pieces:
      - tower-circle
      - candles ring 5 1.32 dressing
  tower-great-summoning:
    place: centre
    size: 5x5
    pieces:
      - ritual-circle
      - candles ring 7 1.75 dressing
  tower-bench:
    place: floor
    size: 2x1
    pieces:
      - alembic-bench at 0 -0.14
      - stool at 0.3 0.34 jitter 0.06 dressing
  tower-jar-wall:
    size: 1-3x1
    pieces:
      - tower-jar-shelf at 0 0.32 span 0.2
  tower-case-row:
    place: floor
    size: 2x1
    pieces:
      - tower-case every 1

props:
  tower-telescope:
    size: 0.96x1.9
    stands: centre
    solids:
      - line 0 0 0 0.52 thick 0.08 timber top 0.6 ring 3 turn 60 plan
      - oval 0.44 top 0.7 iron plan
      - prism -0.19 -0.85 0.19 -0.85 0.12 0.5 -0.12 0.5 base 0.7 top 1.2 gold plan
      - box 0.14 0.42 base 0.7 top 1 metal at 0 0.71 plan
      - box 0.46 0.16 base 1.2 top 1.3 timber at 0 -0.85 plan
      - box 0.36 0.09 base 1.2 top 1.25 at 0 -0.1 plan
      - line 0 0.5 0 0.05 thick 0.07 from 0 top 0.75 timber ring 3 turn 60 side
      - turned 0.12 0.7 0.12 0.78 0.05 0.82 0.05 1.05 metal side
      - line 0 0.88 0 0.5 thick 0.09 from 0.72 top 0.9 base 0.72 iron side
      - line 0 0.5 0 -0.1 thick 0.2 from 0.9 top 1.2 base 0.9 gold side
      - line 0 -0.1 0 -0.75 thick 0.3 from 1.2 top 1.55 base 1.2 side
      - oval 0.34 upright deep 0.08 base 1.44 timber at 0 -0.86
      - oval 0.24 upright base 1.49 turn 180 glass at 0 -0.9
  tower-orrery:
    size: 1.6
    stands: floor
    solids:
      - oval 1.6 top 0.5 timber plan
      - oval 1.4 inlay linen plan
      - oval 1 inlay plan
      - oval 0.6 inlay plan
      - line 0 0 0.5 -0.49 thick 0.03 iron base 0.5 top 0.6 plan
      - line 0 0 -0.48 -0.14 thick 0.03 base 0.5 top 0.6 plan
      - oval 0.3 base 0.6 top 0.9 gold ball
      - oval 0.2 base 0.6 top 0.8 water at 0.5 -0.49 ball
      - oval 0.17 base 0.6 top 0.8 clay at -0.48 -0.14 ball
      - oval 0.13 base 0.6 top 0.8 plant at 0.1 0.28 ball
      - turned 0.42 0 0.14 0.1 0.14 0.32 0.8 0.32 0.8 0.4 timber side
      - oval 1.4 inlay linen side
      - oval 1 inlay side
      - oval 0.6 inlay side
      - oval 0.06 base 0.4 top 0.62 gold side
      - line 0.7 0.62 0.7 0.5 0 0.5 upright deep 0.01 thick 0.025 iron turn -44
      - line 0.5 0.62 0.5 0.46 0 0.46 upright deep 0.01 thick 0.025 iron turn 196
      - line 0.3 0.62 0.3 0.54 0 0.54 upright deep 0.01 thick 0.025 iron turn 70
  tower-circle:
    size: 2.9
    stands: centre
    solids: [ritual-circle scale 0.69]
  tower-jar-shelf:
    size: 0.9x0.4
    symbol: shelves
    stretches: width
    solids:
      - box 0.9 0.4 top 0.9 timber
      - oval 0.24 base 0.9 top 1.1 glass every 0.3
      - oval 0.1 0.14 base 1.1 top 1.12 plant every 0.3 jitter 0.02 chance 75 plan
      - box 0.8 0.3 upright base 0.1 hollow at 0 0.2
      - box 0.8 0.3 upright base 0.5 at 0 0.2
      - box 0.16 0.24 round 0.05 upright base 0.5 glass at 0 0.2 every 0.24
      - oval 0.18 0.22 upright base 0.1 plant at 0 0.2 every 0.24 chance 80
      - oval 0.17 base 1.1 top 1.15 wood every 0.3 side
  tower-case:
    size: 0.86x0.64
    stands: floor
    symbol: table
    solids:
      - box 0.86 0.64 top 0.55 timber legs
      - box 0.72 0.5 inlay glass
      - skull base 0.55 at -0.17 0 jitter 0.03
      - ammonite base 0.55 at 0.17 0 scale 0.5 jitter 0.03
      - line -0.4 0.55 -0.4 0.85 0.4 0.85 0.4 0.55 upright deep 0.01 thick 0.035 timber at 0 0.29
        ring 2
      - line 0.4 -0.29 0.4 0.29 thick 0.035 base 0.82 top 0.85 mirror side
