# A corn mill, from the wheel pit to the bins.
props:
  mill-wheel:
    size: 2.8x0.96
    solids:
      - box 2.8 0.96 top 0.1 stone
      - box 2.8 0.76 inlay water
      - box 0.18 0.96 top 0.6 iron plan
      - box 2.2 0.56 top 1.2 timber plan
      - box 0.11 0.56 inlay wood at -0.99 0 times 10 0.22 0 plan
      - box 2.3 0.08 base 1.15 top 1.25 timber at 0 -0.29 times 2 0 0.58 plan
      - line 1.2 -0.2 1.28 -0.1 1.22 0.04 1.3 0.2 smooth top 0.1 mirror
      - oval 1.76 upright deep 0.5 base 0.1 staves timber
      - oval 1.44 upright base 0.26 hollow at 0 0.25 ring 2
      - line -0.74 0 0.74 0 upright thick 0.1 base 0.98 wood at 0 0.25 ring 2
      - line 0 -0.74 0 0.74 upright thick 0.1 base 0.98 at 0 0.25 ring 2
      - line -0.52 -0.52 0.52 0.52 upright thick 0.1 base 0.98 at 0 0.25 ring 2 mirror
      - oval 0.3 upright deep 0.22 base 0.83 metal at 0 0.37 ring 2
      - box 0.4 0.14 base 0.1 top 0.84 taper 0.7 stone at 0 0.41 ring 2 side
  mill-spur-wheel:
    size: 1.7
    stands: centre
    solids:
      - box 0.11 0.16 top 0.7 wood at 0 -0.77 ring 24 plan
      - oval 1.44 top 0.72 timber plan
      - oval 1.1 inlay hollow plan
      - box 1.2 0.14 inlay wood ring 3 plan
      - oval 0.4 base 0.72 top 1.5 timber
      - box 0.16 0.16 inlay iron
      - turned 0.36 0 0.36 0.12 0.18 0.12 0.18 0.54 timber side
      - box 0.11 0.13 base 0.56 top 0.7 wood at 0 -0.78 ring 24 side
      - oval 1.44 base 0.54 top 0.72 timber side
      - oval 1.1 inlay hollow side
      - box 1.2 0.14 inlay wood ring 3 side
  mill-bin:
    size: 0.92x0.9
    solids:
      - box 0.92 0.9 top 0.6 timber hoops 2
      - box 0.76 0.74 inlay wood
      - rock 0.7 0.68 smooth inlay straw plan
      - oval 0.06 0.03 inlay gold at 0.16 0 ring 6 jitter 0.06 plan
      - oval 0.68 base 0.6 top 0.92 dome straw side
  mill-meal-ark:
    size: 0.92x0.7
    solids:
      - box 0.92 0.62 top 0.45 wood at 0 0.04 hoops 2
      - box 0.78 0.48 inlay linen at 0 0.04
      - oval 0.3 0.24 inlay at 0 0.06 plan
      - prism -0.14 -0.35 0.14 -0.35 0.08 0.02 -0.08 0.02 base 0.6 top 1.3 timber plan
      - oval 0.4 0.34 base 0.45 top 0.64 dome linen at 0 0.08 side
      - prism -0.35 0 -0.21 0 -0.21 0.95 0.04 0.74 0.08 0.86 -0.21 1.14 -0.21 1.4 -0.35 1.4 upright
        deep 0.18 turn 90 timber
  mill-flour-sack:
    size: 0.44
    stands: corner
    huddles: yes
    solids:
      - prism -0.11 -0.24 0.11 -0.24 0 -0.1 base 0.25 top 0.42 linen plan
      - box 0.38 0.38 round 0.13 top 0.4 at 0 0.04 plan
      - oval 0.13 inlay cloth edgeless at 0 0.06 plan
      - turned 0.16 0 0.21 0.1 0.2 0.28 0.13 0.39 0.05 0.44 0.1 0.53 linen side
      - oval 0.13 upright base 0.13 edgeless cloth at 0 0.19
  mill-bolter:
    size: 1.8x0.7
    solids:
      - box 1.7 0.7 top 0.6 wood legs
      - box 1.8 0.06 base 0.6 top 0.66 iron axle-x
      - prism -0.72 -0.18 0.72 -0.26 0.72 0.26 -0.72 0.18 base 0.6 top 0.9 linen axle-x hoops 4
      - box 0.05 0.46 inlay timber at -0.48 0 times 4 0.32 0 plan
      - box 0.16 0.16 base 0.9 top 1.15 taper 2.2 timber at -0.55 0 side
      - box 1.3 0.44 top 0.2 wood side
      - box 1.2 0.34 inlay linen side
  mill-sack-hoist:
    size: 0.96x0.8
    solids:
      - box 0.1 0.8 top 1 timber at 0.42 0 mirror plan
      - box 0.76 0.24 base 0.8 top 1 wood at 0 -0.18 axle-x
      - box 0.06 0.28 inlay straw at -0.12 -0.18 times 5 0.06 0 plan
      - sack base 0.2 at 0 0.2
      - line 0.42 0.38 0.42 -0.18 thick 0.07 from 0 top 0.9 timber mirror side
      - line 0.42 -0.38 0.42 -0.2 thick 0.07 from 0 top 0.9 mirror side
      - oval 0.3 0.28 base 0.78 top 1.03 axle-x hoops 4 straw at 0 -0.18 side
      - line 0 -0.05 0 0.2 thick 0.03 from 0.95 top 0.6 side
  mill-flour-dust:
    size: 0.7x0.5
    stands: floor
    underfoot: yes
    solids:
      - rock 0.6 0.42 smooth top 0.01 linen edgeless
      - oval 0.07 top 0.01 edgeless at 0.28 0 ring 5 jitter 0.05

groups:
  mill-two-runs:
    place: centre
    size: 4x2
    pieces:
      - millstones at 1.05 0 mirror
      - mill-flour-sack at 0 0.68 vary 40 dressing
  mill-run:
    size: 2x2
    pieces:
      - millstones at 0 1
      - sack at 0.76 1.78 vary 60 dressing
  mill-wheel-and-gears:
    size: 3x3
    pieces:
      - mill-wheel at 0 0.6
      - mill-spur-wheel at -0.25 1.95
      - cog-wheel at 0.96 1.6 dressing
  mill-wheel-pit:
    size: 3x1
    pieces:
      - mill-wheel at 0 0.54
  mill-bins:
    size: 2-4x1
    pieces:
      - mill-bin every 0.94 at 0 0.54
  mill-spouts:
    size: 3x1
    pieces:
      - mill-meal-ark at 0.8 0.46 mirror
      - mill-flour-sack at 0 0.4 vary 30 dressing
  mill-flour-row:
    size: 1-3x1
    pieces:
      - mill-flour-sack every 0.42 margin 0.05 at 0 0.35 vary 20
      - mill-flour-sack every 0.42 margin 0.25 at 0 0.75 vary 40 chance 70 dressing
  mill-weighing:
    place: floor
    size: 2x1
    pieces:
      - weigh-beam at -0.3 0
      - mill-flour-sack|sack at 0.55 -0.2 vary 60
      - sack at 0.62 0.24 vary 60 dressing

interiors:
  mill-meal-floor:
    floor: flags
    groups: [mill-spouts>mill-meal-ark, mill-weighing, mill-bolter, 2 mill-flour-row, writing-desk,
             sack-stack, many sack-row|mill-flour-row]
    clutter: [2 mill-flour-dust, 1 broom|shovel, 1 lantern]
  mill-stone-floor:
    floor: boards
    groups: [mill-two-runs>mill-run>millstones, spare-millstone, cog-wheel, work-bench,
             mill-sack-hoist, 2-3 sack-row|sack-pile]
    clutter: [2 mill-flour-dust, 1 hammer, 1 rope|broom]
  mill-bin-loft:
    floor: boards
    groups: [mill-bins>mill-bin, mill-sack-hoist, mill-bins, sack-stack, many sack-row|mill-bin]
    clutter: [1 shovel, 1 rope, 1 straw, 0-1 rat-trap]
  mill-wheel-room:
    floor: flags
    groups: [mill-wheel-and-gears>mill-wheel-pit>mill-spur-wheel, cog-wheel, lever-frame, keg]
    clutter: [1-2 puddle, 1 bucket|hammer, 1 moss]
  mill-office:
    floor: boards
    groups: [writing-desk, strongbox|chest, book-wall|scroll-wall, mill-flour-sack, chair]
    clutter: [1-2 papers, 1 candle-stand]
  mill-yard:
    floor: cobbles
    open-air: yes
    groups: [wagon-by-wall>cart, 1-2 spare-millstone, sack-row, water-trough, 0-1 cart, sack-pile,
             0-1 wood-pile]
    clutter: [2 hen|goose, 1-2 straw|puddle, 1 mill-flour-dust]
  mill-stable:
    floor: straw
    groups: [donkey-in-stall, 0-1 one-stall, hay-stack, water-trough, sack-pile]
    clutter: [2 straw, 1 pitchfork|bucket]
  mill-kitchen:
    floor: flags
    groups: [cooking-fire>fireplace>hearth, baking-table>table-by-wall, crockery-dresser,
             dough-trough, bread-run, mill-flour-sack]
    clutter: [1 hams|hanging-herbs, 1-2 basket|bucket]
  mill-bedroom:
    floor: boards
    groups: [bed-and-candle|bed-and-chest|bed-along-wall, chest|locker, washstand, 0-1 small-rug]
    clutter: [1 cloak-pegs, 1 boots, 0-1 mill-flour-dust]
  mill-landing:
    floor: boards
    groups: [1-2 sack-row|mill-flour-row, 0-1 barrel]
    clutter: [1 mill-flour-dust, 1 rope|broom]
