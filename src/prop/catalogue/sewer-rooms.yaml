# The rooms of a sewer and of the town that is buried with it.
groups:
  open-drain:
    place: centre
    size: 3-14x1-2
    pieces:
      - drain-channel span 0.04 deep 0.1
      - flotsam on 0.08 left at 1 0 vary 180 chance 70
  wall-drain:
    size: 3-14x1
    pieces: [drain-channel at 0 0.55 span 0.2 deep 0.15]
  storm-race:
    place: centre
    size: 3-14x1
    pieces:
      - chute span 0
      - water-gate on 0.02 left at 0.45 0 turn -90
      - flotsam on 0.02 right at 0.8 0 vary 180
  river-course:
    place: centre
    size: 4-14x2
    pieces: [river-run span 0]
  bridged-river:
    place: centre
    size: 4-14x2
    pieces:
      - river-run span 0
      - bridge-stump on 0.01 at 0 -0.72
      - bridge-stump on 0.01 at 0 0.86 turn 180
  bridged-drain:
    place: centre
    size: 3-14x2
    pieces:
      - drain-channel span 0.04 deep 0.4
      - footbridge on 0.08 at 0.3 0 vary 5
      - flotsam on 0.08 left at 0.9 0.15 vary 180 chance 70
  ferry-crossing:
    place: centre
    size: 3-5x3
    pieces:
      - drain-channel span 0.04 deep 0.1
      - boat on 0.08 at 0 -0.45 turn 80 vary 10
      - jetty on 0.08 at 0 0.95
  meeting-gutters:
    place: centre
    size: 3x3
    pieces: [round-grate, gutter ring 4 0.96]
  long-chute:
    place: centre
    size: 3-12x1
    pieces: [chute span 0]
  pump-and-pipes:
    place: centre
    size: 3-5x1
    pieces: [pump, pipes at 0 0.05 span 0]
  wader-row:
    size: 2x1
    pieces:
      - bench at 0 0.26 span 0.3
      - boots every 0.42 at 0 0.62 vary 20 chance 85
  umbrella-stall:
    place: floor
    size: 2x1
    pieces:
      - table at -0.48 0 vary 5
      - umbrella at 0.45 0 vary 40 dressing
      - jug|boots|book|bowl on 0.5 at -0.7 0 jitter 0.08 vary 90
      - bottle|coins|plate on 0.5 at -0.3 0.05 jitter 0.08 vary 90
  wall-stall:
    size: 2x2
    pieces:
      - table at 0 1.15 span 0.4
      - umbrella at -0.4 0.58 vary 40 dressing
      - small-crate|basket|sack at 0.55 0.4 vary 20 dressing
      - jug|boots|book|bowl|bottle on 0.5 every 0.4 margin 0.3 at 0 1.2 jitter 0.06 vary 90
  classroom:
    place: centre
    size: 2-3x3
    pieces:
      - lectern at 0 -1.05
      - bench at 0 0.05 span 0.3 vary 3
      - bench at 0 0.95 span 0.3 vary 3
      - book|papers on 0.3 at 0.4 0.95 vary 60 chance 70
  plank-bar:
    size: 3-4x2
    pieces:
      - counter at 0 1.2 span 0.3
      - cask|barrel every 0.9 at 0 0.48
      - keg|stool every 0.8 at 0 1.72 jitter 0.05 chance 80 dressing
  beached-boat:
    size: 2x1
    pieces:
      - upturned-boat at 0 0.55
  shop-row:
    size: 2x1
    pieces:
      - shop-front at 0 0.44
      - basket|small-crate|keg at 0.6 0.82 chance 50 dressing
  lesson-benches:
    place: floor
    size: 2x2
    pieces:
      - bench at 0 -0.5 span 0.3 vary 3
      - bench at 0 0.5 span 0.3 vary 3
      - book on 0.3 at 0.4 0.5 vary 60 chance 70
  oddment-shelves:
    size: 1-3x1
    pieces:
      - shelves at 0 0.28 span 0.2
      - boots|jug|basket|broken-toys|book-pile every 0.8 at 0 0.7 vary 30 chance 80 dressing
  grease-cliff:
    size: 3x2
    pieces: [grease-bank at 0 0.98]
  potion-sump:
    place: centre
    size: 3x3
    pieces:
      - potion-pool
      - spilt-flask ring 4 1.3 turn 45 vary 70 chance 85
  mushroom-trays:
    place: floor
    size: 2-4x1
    pieces: [mushroom-bed span 0.2]
  rat-nests:
    size: 1-2x1
    pieces:
      - rag-nest every 1 at 0 0.56 vary 180
      - rat on 0.2 at 0.1 0.6 vary 180 chance 60
  junk-throne:
    place: honour
    size: 3x2
    pieces:
      - throne at 0 0.7
      - refuse at 0.95 0.65 mirror vary 180 dressing
      - candle-stand at 1.2 1.7 mirror dressing
  river-goddess:
    place: centre
    size: 2x2
    pieces:
      - round-dais span 0.1 deep 0.1
      - statue
      - candle|boots|bowl ring 6 0.7
  punt-berth:
    size: 3x1
    pieces:
      - punt at 0 0.52
  punt-afloat:
    place: water
    size: 3x1
    pieces: [floating-punt vary 5]
  punt-dock:
    place: floor
    size: 4x2
    pool: square
    pieces: [basin-kerb span 0 deep 0 dressing, floating-punt vary 4]
  punt-on-stocks:
    size: 3x1
    pieces: [punt-frame at 0 0.55]
  aisle-punt:
    place: aisle
    size: 2x4
    pool: square
    pieces: [basin-kerb span 0 deep 0 dressing, floating-punt at 0 0 turn 90]
  stacked-pipes:
    size: 2x1
    pieces: [pipe-stack at 0 0.55]
  upright-pipes:
    size: 1-3x1
    pieces: [upright-pipe every 1 at 0 0.54]
  brick-row:
    size: 2-3x1
    pieces: [brick-stack every 1 at 0 0.52]
  brick-island:
    place: floor
    size: 2x1
    pieces: [brick-stack every 1]
  aisle-bricks:
    place: aisle
    size: 2x2
    pieces: [brick-stack every 1 at 0 -0.45]
  kiln-and-fuel:
    size: 3x2
    pieces:
      - brick-kiln at -0.5 1.04
      - firewood at 1 0.55 turn 90
  gas-plant:
    size: 2x2
    pieces: [gas-holder at 0 1.04]
  aisle-gas-holder:
    place: aisle
    size: 2x3
    pieces: [gas-holder]
  aisle-fan:
    place: aisle
    size: 2x3
    pieces: [draught-fan]
  wall-fan:
    size: 2x2
    pieces: [draught-fan at 0 1.04]
  diving-suits-in-row:
    size: 1-3x1
    pieces: [diving-suit every 1 at 0 0.56]
  rat-cage-row:
    size: 1-3x1
    pieces: [rat-cages every 1 at 0 0.48]
  chocked-ball:
    size: 2x2
    pieces: [scouring-ball at 0 1]
  ball-row:
    size: 2-3x1
    pieces: [small-scouring-ball every 1 at 0 0.54]
  aisle-ball:
    place: aisle
    size: 2x3
    pieces: [scouring-ball]
  vat-line:
    size: 3x1
    pieces:
      - red-vat at -1 0.55
      - yellow-vat at 0 0.55
      - green-vat at 1 0.55
  aisle-vats:
    place: aisle
    size: 2x3
    pieces:
      - red-vat at -0.5 -0.5
      - yellow-vat at 0.5 -0.5
      - green-vat at 0.5 0.5
  lid-row:
    size: 1-3x1
    pieces: [manhole-lid every 1 at 0 0.52]
  feast-by-wall:
    size: 3-4x2
    pieces:
      - long-table at 0 0.7 span 0.3
      - plush-seat every 0.7 margin 0.2 at 0 1.35 turn 180 dressing
      - plate|pie|iced-cake on 0.5 every 0.7 margin 0.2 at 0 0.72
      - bunting at 0 0.26 dressing
  playhouse-stage:
    place: honour
    size: 4-5x2
    pieces: [curtained-stage at 0 1 span 0.2]
  wall-stage:
    size: 4x2
    pieces: [curtained-stage at 0 1]
  seat-row:
    size: 2-3x1
    pieces: [plush-seat every 0.56 at 0 0.42 vary 14 chance 85]
  seat-block:
    place: nave
    size: 3-5x2-4
    pieces: [plush-seat every 0.56 back at 0 0.5 rows 1 vary 18 jitter 0.06 chance 75]
  aisle-seats:
    place: aisle
    size: 2-3x1
    pieces: [plush-seat every 0.56 vary 18 chance 80]
  penny-beds:
    size: 2-4x2
    pieces:
      - patchwork-bed every 1 at 0 0.86
      - boots|bowl|bottle every 1 at 0 1.78 vary 30 chance 60 dressing
  racecourse:
    place: floor
    size: 3x2
    pieces: [rat-track]
  railed-graves:
    size: 1-3x2
    pieces: [railed-grave every 1 at 0 1]
  grave-by-wall:
    size: 2x1
    pieces: [railed-grave at 0 0.54 turn 90]
  aisle-grave:
    place: aisle
    size: 2x2
    pieces: [railed-grave turn 90]
  skittle-run:
    size: 4-7x1
    pieces: [skittle-lane at 0 0.52 span 0.2]
  barbers-place:
    size: 1x1
    pieces: [barbers-chair at 0 0.56]
  fairground-ride:
    place: floor
    size: 3x3
    pieces: [roundabout]
  aisle-booth:
    place: aisle
    size: 2x3
    pieces: [fair-booth turn 90]
  aisle-head:
    place: aisle
    size: 2x3
    pieces: [crowned-head vary 30]
  lost-foot:
    place: floor
    size: 2x2
    pieces: [colossal-foot vary 180]
  wrecked-statue:
    place: floor
    size: 2x2
    pieces: [statue-wreck vary 180]
  flushers-stores:
    size: 2x1
    pieces:
      - crate|barrel at -0.5 0.54 vary 10
      - sack|keg|small-crate at 0.24 0.42 vary 40 dressing
      - rope|bucket at 0.7 0.66 vary 180 dressing
      - lantern on 0.6 at -0.5 0.54 chance 50 dressing
  dossers-bed:
    size: 2x1
    pieces:
      - bedroll at -0.25 0.5 turn -90 vary 6
      - sack|small-crate at 0.68 0.4 vary 30 dressing
      - bottle|bowl|lantern at 0.55 0.82 dressing
  salvage-pile:
    place: floor
    size: 2x2
    pieces:
      - crate|cask at -0.4 -0.4 vary 25
      - barrel|sack at 0.42 -0.35 vary 180 dressing
      - planks at -0.2 0.45 vary 30 dressing
      - rope|bucket at 0.6 0.4 vary 180 dressing
  foul-basin:
    place: aisle
    size: 2-3x3-4
    pool: square
    pieces:
      - basin-kerb span 0 deep 0 dressing
      - cask|planks|cartwheel at -0.15 -0.6 vary 180 jitter 0.15 dressing
      - flotsam at 0.25 0.6 vary 180 jitter 0.15 dressing
      - feed-pipe back at 0.3 0.42 dressing
      - feed-pipe front at -0.3 0.42 turn 180 dressing
  outfall-basin:
    size: 2x2
    pieces: [great-outfall at 0 1]
  cesspool:
    place: floor
    size: 3-4x2-3
    pool: natural
    pieces:
      - flotsam at -0.5 0.1 vary 180 dressing
      - cask|cartwheel|planks at 0.4 -0.1 vary 180 dressing
  rhubarb-row:
    size: 2-4x1
    pieces: [rhubarb every 1 at 0 0.55]
  aisle-rhubarb:
    place: aisle
    size: 2-3x2
    pieces:
      - rhubarb every 1 at 0 -0.5
      - basket|bucket|sack at 0.4 0.3 vary 90 chance 60 dressing
  ice-row:
    size: 1-3x1
    pieces: [ice-stack every 1 at 0 0.55]
  beetle-at-work:
    place: floor
    size: 2x1
    pieces:
      - great-beetle at -0.42 0 turn 90 vary 10
      - dung-ball at 0.48 0
  rat-street:
    place: floor
    size: 2x2
    pieces:
      - rat-terrace at 0 -0.45
      - rat-terrace at 0 0.45 turn 180
  aisle-rat-street:
    place: aisle
    size: 2x3
    pieces:
      - rat-terrace at 0 -0.45
      - rat-terrace at 0 0.45 turn 180
  sunken-graves:
    size: 2-4x2
    pieces:
      - sunken-grave every 1 at 0 1 vary 5
  sunken-plot:
    place: floor
    size: 2-3x2
    pieces:
      - sunken-grave every 1 vary 6 jitter 0.04
  sunken-grave-by-wall:
    size: 2x1
    pieces:
      - sunken-grave at 0 0.54 turn 90 vary 3
  headstone-row:
    size: 1-3x1
    pieces:
      - leaning-headstone every 0.85 at 0 0.42 vary 10
      - candle at 0.2 0.82 chance 50 dressing
  washed-out-grave:
    place: floor
    size: 2x2
    pieces:
      - burst-coffin at -0.3 0 vary 15
      - leaning-headstone at 0.55 -0.5 vary 30
      - bone at 0.5 0.4 vary 180 dressing
  wall-main:
    size: 2x1
    pieces:
      - leaking-main at 0 0.45
  # These are one cell deep, so that they fit on the bank of a channel.
  boatmens-gear:
    size: 2x1
    pieces:
      - barrel|crate at -0.48 0.54 vary 8
      - rope|eel-trap at 0.36 0.42 vary 25 dressing
      - bucket at 0.7 0.74 vary 90 dressing
      - mildew at 0.1 0.7 vary 180 dressing
  pipelayers-gear:
    size: 2x1
    pieces:
      - pipe-elbow|upright-pipe at -0.48 0.54 vary 8
      - fallen-bricks|sack at 0.36 0.42 vary 25 dressing
      - bucket|hammer at 0.7 0.74 vary 90 dressing
      - mildew at 0.1 0.7 vary 180 dressing
  bricklayers-gear:
    size: 2x1
    pieces:
      - brick-stack at -0.48 0.54 vary 8
      - fallen-bricks|sack at 0.36 0.42 vary 25 dressing
      - bucket at 0.7 0.74 vary 90 dressing
      - mildew at 0.1 0.7 vary 180 dressing
  stokers-gear:
    size: 2x1
    pieces:
      - pressure-tank|barrel at -0.48 0.54 vary 8
      - coal-sack at 0.36 0.42 vary 25 dressing
      - bucket|hammer at 0.7 0.74 vary 90 dressing
      - mildew at 0.1 0.7 vary 180 dressing
  scourers-gear:
    size: 2x1
    pieces:
      - small-scouring-ball at -0.48 0.54 vary 8
      - rope at 0.36 0.42 vary 25 dressing
      - bucket at 0.7 0.74 vary 90 dressing
      - mildew at 0.1 0.7 vary 180 dressing
  dyers-gear:
    size: 2x1
    pieces:
      - red-vat|yellow-vat|green-vat at -0.48 0.54 vary 8
      - sack|linen-basket at 0.36 0.42 vary 25 dressing
      - bucket|jug at 0.7 0.74 vary 90 dressing
      - mildew at 0.1 0.7 vary 180 dressing
  eel-catch:
    size: 2x1
    pieces:
      - eel-barrel at -0.48 0.54 vary 8
      - basket at 0.36 0.42 vary 25 dressing
      - fish at 0.7 0.74 vary 90 dressing
      - mildew at 0.1 0.7 vary 180 dressing
  growers-gear:
    size: 2x1
    pieces:
      - forcing-pot|barrel at -0.48 0.54 vary 8
      - basket|sack at 0.36 0.42 vary 25 dressing
      - watering-can at 0.7 0.74 vary 90 dressing
      - mildew at 0.1 0.7 vary 180 dressing
  players-trunks:
    size: 2x1
    pieces:
      - trunk at -0.48 0.54 vary 8
      - plush-seat at 0.36 0.42 vary 25 dressing
      - papers|lying-bottle at 0.7 0.74 vary 90 dressing
      - mildew at 0.1 0.7 vary 180 dressing
  drinkers-corner:
    size: 2x1
    pieces:
      - barrel at -0.48 0.54 vary 8
      - stool|keg at 0.36 0.42 vary 25 dressing
      - lying-bottle|mug at 0.7 0.74 vary 90 dressing
      - mildew at 0.1 0.7 vary 180 dressing
  printers-stock:
    size: 2x1
    pieces:
      - crate at -0.48 0.54 vary 8
      - book-pile at 0.36 0.42 vary 25 dressing
      - papers at 0.7 0.74 vary 90 dressing
      - mildew at 0.1 0.7 vary 180 dressing
  broken-marble:
    size: 2x1
    pieces:
      - bust|broken-pillar at -0.48 0.54 vary 8
      - stones at 0.36 0.42 vary 25 dressing
      - shards at 0.7 0.74 vary 90 dressing
      - mildew at 0.1 0.7 vary 180 dressing
  rats-hoard:
    size: 2x1
    pieces:
      - rag-nest|refuse at -0.48 0.54 vary 8
      - sodden-litter at 0.36 0.42 vary 25 dressing
      - rat at 0.7 0.74 vary 90 dressing
      - mildew at 0.1 0.7 vary 180 dressing
  pedlars-stock:
    size: 2x1
    pieces:
      - crate|barrel at -0.48 0.54 vary 8
      - basket|sack at 0.36 0.42 vary 25 dressing
      - jug|boots at 0.7 0.74 vary 90 dressing
      - mildew at 0.1 0.7 vary 180 dressing
  race-meeting:
    place: floor
    size: 4x3
    pieces:
      - rat-track at 0 -0.45
      - bench at 0 0.95 span 1.8 vary 4
      - keg|stool at 1.55 0.7 mirror jitter 0.08 dressing
      - coins|mug on 0.3 at 0.4 0.95 vary 90
  printers-floor:
    place: floor
    size: 2x2
    pieces:
      - printing-press at 0 -0.45 vary 4
      - small-crate at -0.5 0.45 vary 20
      - book-pile at 0.15 0.45 vary 40 dressing
      - papers at 0.6 0.55 vary 90 dressing
  pipe-dump:
    place: floor
    size: 2x2
    pieces:
      - pipe-stack at 0 -0.45 vary 5
      - pipe-elbow at -0.4 0.5 vary 90
      - shards at 0.5 0.5 vary 180 dressing

interiors:
  main-drain:
    floor: cobbles
    groups: [bridged-drain>open-drain>wall-drain, wall-manifold|vault-repairs|builders-dump,
             1-2 pipe-run, barrel-row, wall-main, flushers-stores]
    clutter: [1 leaking-outfall|outfall-pipe, 1-2 slime|moss, 1 rat, 1 planks|rope,
              1 flotsam|fallen-bricks, 1 sludge|foul-puddle, 1 sodden-litter|rat-pack]
    grand: grand-main-drain
  drain-junction:
    floor: cobbles
    groups: [meeting-gutters>round-grate, wall-manifold|vault-repairs|builders-dump, pipe-run,
             1-2 refuse, wall-main, flushers-stores]
    clutter: [1 leaking-outfall|outfall-pipe, 2 slime|moss, 1-2 rat, 1-2 foul-puddle|flotsam,
              1 lantern, 1 sludge|foul-puddle, 1 sodden-litter|rat-pack]
    grand: grand-drain-junction
  valve-room:
    floor: flags
    groups: [2 valve-on-pipes, wall-manifold, pressure-tank, flushers-stores, 2 pipe-run, wall-main]
    clutter: [1 leaking-outfall|outfall-pipe, 1-2 bucket|hammer, 1 lantern,
              1 sludge|foul-puddle|floor-drain, 1 sodden-litter|rat|rat-pack, 2 slime|mildew]
  settling-tank:
    floor: flags
    groups: [settling-tank, wall-manifold|vault-repairs|builders-dump, wall-main, flushers-stores]
    clutter: [1 leaking-outfall|outfall-pipe, 1 dripping-pipe, 1 barrel, 1 slime, 1 bucket|shovel,
              1 sludge|foul-puddle, 1 sodden-litter|rat-pack]
    grand: grand-settling-tank
  settling-pool:
    floor: flags
    groups: [floating-wreckage, wall-manifold|vault-repairs|builders-dump, wall-main, flushers-stores]
    clutter: [1 leaking-outfall|outfall-pipe, 1 dripping-pipe, 1 barrel, 1 slime, 1 bucket|shovel,
              1 sludge|foul-puddle, 1 sodden-litter|rat-pack]
    grand: grand-settling-pool
  under-the-street:
    floor: cobbles
    groups: [round-grate, shanty-home|sheet-camp|vault-repairs|lone-shanty, wall-main]
    clutter: [1 leaking-outfall|outfall-pipe, 2-3 flotsam, 1-2 papers|coins, 1-2 moss|rat,
              1 sludge|foul-puddle, 1 sodden-litter|rat-pack]
  flushers-mess:
    floor: flags
    groups: [table-with-stools, 1-2 locker, wader-row, pot-stove, tub, flushers-stores]
    clutter: [1 leaking-outfall|outfall-pipe, 2 shovel|broom, 1-2 bucket, 1 lantern,
              1 sludge|foul-puddle|floor-drain, 1 sodden-litter|rat|rat-pack, 2 slime|mildew]
  pumping-hall:
    floor: flags
    groups: [pump-and-pipes>pump, wall-manifold>boiler-bank, rusty-boiler, 2 valve-on-pipes,
             1-2 pressure-tank, 2 pipe-run, flushers-stores]
    clutter: [1 leaking-outfall|outfall-pipe, 1-2 foul-puddle|stain, 1 bucket|shovel, 1 lantern,
              1 sludge|foul-puddle|floor-drain, 1 sodden-litter|rat|rat-pack, 2 slime|mildew]
    grand: grand-pumping-hall
  strainer:
    floor: cobbles
    groups: [strainer-bars>round-grate, vault-repairs|small-depot|stores-knot, ore-barrow, refuse,
             wall-main, flushers-stores]
    clutter: [1 leaking-outfall|outfall-pipe, 3 flotsam, 2 papers, 1 shovel|broom, 1 rat,
              1 sludge|foul-puddle, 1 sodden-litter|rat-pack]
  storm-vault:
    floor: cobbles
    groups: [storm-race>wall-drain, shanty-home|vault-repairs|wall-depot|lone-shanty,
             2 flushers-stores, beached-boat, wall-main]
    clutter: [1 leaking-outfall|outfall-pipe, 2 outfall-pipe, 1 flotsam|rusty-ladder, 1 planks|rope,
              1 sludge|foul-puddle, 1 sodden-litter|rat-pack]
    grand: dry-storm-vault
  old-cistern:
    floor: flags
    groups: [long-basin, pillars-in-pool, vault-repairs|shanty-home|lone-shanty, 2 broken-pillar,
             flushers-stores, wall-main]
    clutter: [1 leaking-outfall|outfall-pipe, 2 moss, 1 fallen-bricks, 1 sludge|foul-puddle,
              1 sodden-litter|rat-pack]
    grand: grand-storm-vault
  alchemists-outfall:
    floor: flags
    groups: [potion-sump>potion-pool]
    clutter: [1 leaking-outfall|outfall-pipe, 5 potion-spill, 1 spilt-flask, 1 crystals|mushroom,
              1 sludge|foul-puddle, 1 sodden-litter|rat-pack]
  inspectors-office:
    floor: boards
    groups: [writing-desk, study-carpet>reading-table>rug, bottle-shelf, locker, 1-2 book-nook,
             reading-chair, chest]
    clutter: [2-3 papers, 1 boots, 1 lantern, 1 bucket, 1-2 scrolls|book-pile,
              1 puddle|mildew]
  buried-street:
    floor: cobbles
    groups: [street-lamp, 2 pedlars-stock, many shop-row]
    clutter: [1 leaking-outfall|outfall-pipe, 2-3 fallen-bricks, 1 cartwheel, 1-2 foul-puddle|moss,
              1 barrel, 1 sludge|foul-puddle|floor-drain, 1 sodden-litter|rat|rat-pack,
              2 slime|mildew]
  drip-market:
    floor: cobbles
    groups: [2-3 umbrella-stall, small-depot>stores-knot, 3-5 wall-stall, crate-stack,
             oddment-shelves, brazier, 2 pedlars-stock]
    clutter: [1 leaking-outfall|outfall-pipe, 1 basket|sack, 1 lantern,
              1 sludge|foul-puddle|floor-drain, 1 sodden-litter|rat|rat-pack, 2 slime|mildew]
    grand: grand-drip-market
  buried-baths:
    floor: tiles
    groups: [long-basin, 2 bench-by-wall, statue-on-plinth, tub, washing-line]
    clutter: [1 leaking-outfall|outfall-pipe, 2 moss|foul-puddle, 1 bucket|linen-basket,
              1 sludge|foul-puddle, 1 sodden-litter|rat-pack]
    grand: grand-buried-baths
  low-tavern:
    floor: boards
    groups: [plank-bar, 2 barrel-table, tap-corner>tap-island, pot-stove, 1-2 table-by-wall,
             barrel-corner]
    clutter: [1-2 puddle|stain, 1-2 bottle|mug, 1 rat, 1 lantern, 1-2 puddle|mildew]
  smugglers-cellar:
    floor: flags
    groups: [beached-boat, wall-depot>stores-island>small-depot>stores-knot, crate-stack,
             barrel-corner, 2 boatmens-gear, many cask-row|barrel-row]
    clutter: [1 leaking-outfall|outfall-pipe, 1-2 rope|fishing-net, 1-2 lantern, 1 bottle,
              1 sludge|foul-puddle|floor-drain, 1 sodden-litter|rat|rat-pack, 2 slime|mildew]
  thieves-school:
    floor: flags
    groups: [classroom>lesson-benches, belled-coat, plunder-sheet|small-depot|stores-knot,
             2-3 chest, weapon-rack, oddment-shelves, 2 pedlars-stock]
    clutter: [1 leaking-outfall|outfall-pipe, 1-2 rope, 1-2 coins|papers, 1 lantern,
              1 sludge|foul-puddle|floor-drain, 1 sodden-litter|rat|rat-pack, 2 slime|mildew]
  scavengers-home:
    floor: cobbles
    groups: [boat-bed, pot-stove, oddment-shelves, sack-pile]
    clutter: [1 dripping-pipe|outfall-pipe, 1 floor-drain|drain-cover, 2 flotsam|fishing-net,
              2 jug|bottle|bucket, 1 lantern, 1-2 puddle|mildew]
  river-shrine:
    floor: tiles
    formal: yes
    groups: [river-goddess>statue, 2 font]
    clutter: [1 dripping-pipe|outfall-pipe, 1 floor-drain|drain-cover, 2 candle-stand, 2 moss,
              1-2 puddle|mildew]
  lost-property:
    floor: flags
    groups: [2 oddment-shelves, umbrella, many oddment-shelves|chest]
    clutter: [1 dripping-pipe|outfall-pipe, 1 floor-drain|drain-cover,
              2-3 boots|broken-toys|hat-row|sword, 1 basket, 1-2 puddle|mildew]
  wishing-well:
    floor: cobbles
    groups: [coin-pool>well]
    clutter: [1 dripping-pipe|outfall-pipe, 1 floor-drain|drain-cover, 5-6 coins, 2-3 moss,
              1-2 papers, 1 rope, 1 bucket, 2 fern, 1-2 puddle|mildew]
  rat-nursery:
    floor: earth
    groups: [rat-warren, 3-4 rat-nests]
    clutter: [1 foul-puddle|slime, 2 rag-nest, 4-5 rat, 2-3 papers, 1-2 bone|loaf,
              1 sludge|foul-puddle, 1 sodden-litter|rat-pack|fallen-bricks]
  wallow:
    floor: earth
    groups: [floating-wreckage, rat-warren|shanty-home|lone-shanty, 2 bones,
             boulders]
    clutter: [1 foul-puddle|slime, 1 refuse, 1 fern, 1 slime, 1 flotsam, 1 sludge|foul-puddle,
              1 sodden-litter|rat-pack|fallen-bricks]
  grease-bank:
    floor: earth
    groups: [grease-cliff>grease-bank, vault-repairs|wall-depot|sheet-camp, stores-knot, ore-barrow,
             1-2 barrel, flushers-stores]
    clutter: [1 leaking-outfall|outfall-pipe, 2 stain, 1-2 bucket|shovel, 1-2 rat,
              1 sludge|foul-puddle|duckboards, 1 sodden-litter|rat|rat-pack, 2 slime|mildew]
  mushroom-beds:
    floor: earth
    groups: [2-4 mushroom-trays, 2 mushroom-patch, 1-2 crate, 2 growers-gear]
    clutter: [1 leaking-outfall|outfall-pipe, 2 basket, 2 toadstools, 1 bucket|shovel,
              1 sludge|foul-puddle|duckboards, 1 sodden-litter|rat|rat-pack, 2 slime|mildew]
  lost-river:
    floor: earth
    groups: [river-course, shanty-home|sheet-camp|lone-shanty, 1-2 boulders]
    clutter: [1 foul-puddle|slime, 2 fern, 1 boulder, 1 roots, 1 sludge|foul-puddle,
              1 sodden-litter|rat-pack|fallen-bricks]
  once-bridged-river:
    floor: earth
    groups: [bridged-river, 1-2 boulders]
    clutter: [1 foul-puddle|slime, 2 fern, 1 boulder, 1 fallen-bricks, 1 sludge|foul-puddle,
              1 sodden-litter|rat-pack|fallen-bricks]
  midden:
    floor: earth
    groups: [1-3 rubbish-heap>refuse, 1-2 refuse, 0-1 bones]
    clutter: [2 refuse, 1 flotsam, 2 rat, 1 bones|cartwheel, 1 sludge|foul-puddle, 1 sodden-litter]
  fly-loft:
    floor: earth
    groups: [great-web, 2-3 web, 1-2 cocoon, bones]
    clutter: [1 leaking-outfall|outfall-pipe, 2-3 web, 2 bone|skull, 1-2 stain,
              1 sludge|foul-puddle|duckboards, 1 sodden-litter|rat|rat-pack, 2 slime|mildew]
  washout:
    floor: earth
    groups: [sink-hole, 2 rock-pile]
    clutter: [1 foul-puddle|slime, 2 rubble|boulder, 2-3 fallen-bricks, 1 planks, 1 roots,
              1 sludge|foul-puddle, 1 sodden-litter|rat-pack|fallen-bricks]
  slime-pocket:
    floor: flags
    groups: [round-grate]
    clutter: [1 leaking-outfall|outfall-pipe, 5 slime, 1 bones, 1 sword, 1 sludge|foul-puddle,
              1 sodden-litter|rat-pack]

  punt-yard:
    floor: cobbles
    groups: [2 punt-afloat>punt-dock>punt-berth, beached-boat, punt-on-stocks,
             small-depot>stores-knot, work-bench, timber-store, cauldron, 2 boatmens-gear]
    clutter: [1 leaking-outfall|outfall-pipe, 2 oar-pair, 1 rope|planks, 1 bucket|lantern,
              1 sludge|foul-puddle|floor-drain, 1 sodden-litter|rat|rat-pack, 2 slime|mildew]
    grand: grand-punt-yard
  pipe-store:
    floor: cobbles
    groups: [3 stacked-pipes, builders-dump, 2 upright-pipes, pipe-dump>pipe-elbow, ore-barrow,
             2 pipelayers-gear]
    clutter: [1 leaking-outfall|outfall-pipe, 1-2 shards, 1 straw, 1 lantern,
              1 sludge|foul-puddle|floor-drain, 1 sodden-litter|rat|rat-pack, 2 slime|mildew]
  brickyard:
    floor: earth
    groups: [kiln-and-fuel, builders-dump|vault-repairs, 3-4 brick-row, 2 brick-island,
             2 arch-frame, ore-barrow, sand-pile, 2 bricklayers-gear]
    clutter: [1 leaking-outfall|outfall-pipe, 2 fallen-bricks, 1 shovel|bucket,
              1 sludge|foul-puddle|duckboards, 1 sodden-litter|rat|rat-pack, 2 slime|mildew]
    grand: grand-brickyard
  gasworks:
    floor: flags
    groups: [3 gas-plant, wall-manifold>boiler-bank, 2 small-gas-holder, 2 gas-bladders, barrel-row,
             2 pipe-run, 2 stokers-gear]
    clutter: [1 leaking-outfall|outfall-pipe, 1 canary-cage|bucket, 1 stain|warning-sign,
              1 sludge|foul-puddle|floor-drain, 1 sodden-litter|rat|rat-pack, 2 slime|mildew]
    grand: grand-gasworks
  air-works:
    floor: flags
    groups: [2 wall-fan, boiler-bank|wall-manifold, duct-run, 2 air-vent, cog-wheel, barrel-row,
             2 stokers-gear]
    clutter: [1 leaking-outfall|outfall-pipe, 2 papers, 1 sludge|foul-puddle|floor-drain,
              1 sodden-litter|rat|rat-pack, 2 slime|mildew]
    grand: grand-air-works
  divers-room:
    floor: flags
    groups: [diving-bell, 2-3 diving-suits-in-row, flushers-stores]
    clutter: [1 leaking-outfall|outfall-pipe, 2 rope, 1-2 foul-puddle, 1 boots,
              1 sludge|foul-puddle|floor-drain, 1 sodden-litter|rat|rat-pack, 2 slime|mildew]
  ratcatchers-den:
    floor: flags
    groups: [2 rat-cage-row, dog, short-pallet]
    clutter: [1 dripping-pipe|outfall-pipe, 1 floor-drain|drain-cover, 3 rat-trap, 1 cheese,
              1-2 puddle|mildew]
  ball-store:
    floor: flags
    groups: [2-3 chocked-ball, 2-3 ball-row, vault-repairs|builders-dump, portcullis-winch,
             2 scourers-gear]
    clutter: [1 leaking-outfall|outfall-pipe, 1 rope, 1 slime, 1 broom,
              1 sludge|foul-puddle|floor-drain, 1 sodden-litter|rat|rat-pack, 2 slime|mildew]
    grand: grand-ball-store
  dye-works:
    floor: flags
    groups: [dyers-staging, 2 vat-line, 3 dyed-cloths, tub, mangle, 2 dyers-gear]
    clutter: [1 leaking-outfall|outfall-pipe, 1 cloth-bolts, 1 bucket, 1 stain,
              1 sludge|foul-puddle|floor-drain, 1 sodden-litter|rat|rat-pack, 2 slime|mildew]
    grand: grand-dye-works
  lid-store:
    floor: flags
    groups: [2 lid-row, anvil, work-bench, 1-2 manhole-lid, coal-sack, 2 stokers-gear]
    clutter: [1 leaking-outfall|outfall-pipe, 1 hammer, 1-2 rust, 1 sludge|foul-puddle|floor-drain,
              1 sodden-litter|rat|rat-pack, 2 slime|mildew]
  boards-banquet:
    floor: tiles
    groups: [2-3 feast-by-wall, lectern, 2 palm, tuba, 2 drinkers-corner]
    clutter: [1 leaking-outfall|outfall-pipe, 2 bunting, 1 bottle, 1 candle-stand,
              1 sludge|foul-puddle|floor-drain, 1 sodden-litter|rat|rat-pack, 2 slime|mildew]
    grand: grand-boards-banquet
  listening-post:
    floor: flags
    groups: [2-3 listening-horn, stool]
    clutter: [1 dripping-pipe|outfall-pipe, 1 floor-drain|drain-cover, 2-3 papers, 1 candle,
              1-2 puddle|mildew]
  buried-theatre:
    floor: boards
    groups: [playhouse-stage>wall-stage, seat-block, backstage, 3 seat-row, 2 players-trunks]
    clutter: [2 foul-puddle, 1 fallen-bricks, 1 candle-stand, 1 sodden-litter|rat|rat-pack,
              2 sludge|mildew, 1 bucket|planks]
    grand: grand-buried-theatre
  doss-house:
    floor: cobbles
    groups: [3 penny-beds, shanty-home|sheet-camp|lone-shanty, pot-stove, washing-line,
             3 dossers-bed]
    clutter: [1 leaking-outfall|outfall-pipe, 1 bucket, 1 lantern, 1 sludge|foul-puddle|floor-drain,
              1 sodden-litter|rat|rat-pack, 2 slime|mildew]
  rat-races:
    floor: cobbles
    groups: [race-meeting>racecourse, tap-corner>tap-island, 2 odds-board, 3 bench-by-wall,
             2 rat-cage-row, 2 drinkers-corner]
    clutter: [1 leaking-outfall|outfall-pipe, 2 papers, 1 coins, 1 bunting,
              1 sludge|foul-puddle|floor-drain, 1 sodden-litter|rat|rat-pack, 2 slime|mildew]
    grand: grand-rat-races
  secret-press:
    floor: cobbles
    groups: [printers-floor>printing-press, printing-press, small-depot>stores-knot,
             3 drying-sheets, writing-desk, crate-stack, 2 printers-stock]
    clutter: [1 leaking-outfall|outfall-pipe, 3 papers, 1 stain, 1 book-pile,
              1 sludge|foul-puddle|floor-drain, 1 sodden-litter|rat|rat-pack, 2 slime|mildew]
  eel-smokery:
    floor: flags
    groups: [3 eel-rack, 2 eel-barrel, shanty-home|small-depot|lone-shanty, brazier, 2 eel-trap,
             firewood, barrel, 2 eel-catch]
    clutter: [1 leaking-outfall|outfall-pipe, 1-2 fish, 1 basket, 1 sludge|foul-puddle|floor-drain,
              1 sodden-litter|rat|rat-pack, 2 slime|mildew]
  sunken-churchyard:
    floor: earth
    groups: [2 railed-graves>grave-by-wall, winged-statue, 2 sunken-graves>sunken-grave-by-wall,
             washed-out-grave, sunken-plot, 3 headstone-row]
    clutter: [1 dripping-pipe, 1 moss|mildew, 1 candle|bone, 1 sludge|foul-puddle, 3 pale-grass]
    grand: grand-sunken-churchyard
  skittle-alley:
    floor: flags
    groups: [2 skittle-run, tap-corner>tap-island, odds-board, bench, keg-stack, 2 drinkers-corner,
             2 barrel-table]
    clutter: [1 leaking-outfall|outfall-pipe, 2 mug, 1 bottle, 1 lantern,
              1 sludge|foul-puddle|floor-drain, 1 sodden-litter|rat|rat-pack, 2 slime|mildew]
  barbers-shop:
    floor: tiles
    groups: [2 barbers-place, barbers-pole, washstand, bottle-shelf]
    clutter: [1 dripping-pipe|outfall-pipe, 1 floor-drain|drain-cover, 1 looking-glass, 1 towels,
              1 bucket, 1-2 puddle|mildew]
  lost-fair:
    floor: cobbles
    groups: [fairground-ride, 3 fair-booth, backstage, 2 rocking-horse, gong, 2 players-trunks]
    clutter: [1 leaking-outfall|outfall-pipe, 2 bunting, 1 broken-toys, 1 papers,
              1 sludge|foul-puddle|floor-drain, 1 sodden-litter|rat|rat-pack, 2 slime|mildew]
    grand: grand-lost-fair
  old-kings:
    floor: flags
    groups: [crowned-head, wrecked-statue, lost-foot, masons-staging|plunder-sheet, column-drums,
             2 bust, broken-pillar, 2 broken-marble]
    clutter: [1 leaking-outfall|outfall-pipe, 1 stones, 1 moss, 1 sludge|foul-puddle|floor-drain,
              1 sodden-litter|rat|rat-pack, 2 slime|mildew]
    grand: grand-old-kings
  under-the-park:
    floor: earth
    groups: [tree-roots, shanty-home|sheet-camp|lone-shanty, boulders, 2 burrow]
    clutter: [1 foul-puddle|slime, 2 roots, 2 toadstools, 1 wild-flowers, 1 sludge|foul-puddle,
              1 sodden-litter|rat-pack|fallen-bricks, 2 pale-grass]
  snail-farm:
    floor: earth
    groups: [3 lettuce-crib, 5-6 giant-snail, 2 growers-gear]
    clutter: [1 leaking-outfall|outfall-pipe, 1 basket, 1 watering-can, 1 slime,
              1 sludge|foul-puddle|duckboards, 1 sodden-litter|rat|rat-pack, 2 slime|mildew,
              2 pale-grass]
  beetle-run:
    floor: earth
    groups: [2 beetle-at-work, rat-warren, 1-2 dung-ball, rubbish-heap>refuse]
    clutter: [1 foul-puddle|slime, 1 burrow, 2 stain, 1 sludge|foul-puddle,
              1 sodden-litter|rat-pack|fallen-bricks]
  coal-slip:
    floor: cobbles
    groups: [2 coal-heap, boiler-bank, 4 coal-sack, ore-barrow, 2 stokers-gear]
    clutter: [1 leaking-outfall|outfall-pipe, 1 shovel, 2 stain, 1 footprints,
              1 sludge|foul-puddle|floor-drain, 1 sodden-litter|rat|rat-pack, 2 slime|mildew]
  bottle-bank:
    floor: earth
    groups: [4 bottle-drift, shanty-yard|shanty-home|tap-corner|lone-shanty, 2 bottle-heap]
    clutter: [1 foul-puddle|slime, 4 lying-bottle, 1 papers, 1 sludge|foul-puddle,
              1 sodden-litter|rat-pack|fallen-bricks]
  ice-house:
    floor: flags
    groups: [4 ice-row, ice-block, sack-pile]
    clutter: [1 leaking-outfall|outfall-pipe, 2 puddle, 1 pick, 1 fish,
              1 sludge|foul-puddle|floor-drain, 1 sodden-litter|rat|rat-pack, 2 slime|mildew]
  rhubarb-vault:
    floor: earth
    groups: [4-5 rhubarb-row, forcing-pot, sack-pile, ore-barrow, 2 growers-gear]
    clutter: [1 leaking-outfall|outfall-pipe, 2 candle, 1 watering-can|basket,
              1 sludge|foul-puddle|duckboards, 1 sodden-litter|rat|rat-pack, 2 slime|mildew]
    grand: grand-rhubarb-vault
  crab-quarter:
    floor: earth
    groups: [3 pot-crab, 2 shell-heap, shanty-home>lone-shanty, eel-trap, 2 eel-catch]
    clutter: [1 leaking-outfall|outfall-pipe, 2 scallop, 1 pan|fishing-net,
              1 sludge|foul-puddle|duckboards, 1 sodden-litter|rat|rat-pack, 2 slime|mildew]
    grand: grand-crab-quarter
  rat-town:
    floor: cobbles
    groups: [rat-minster, rat-street, rat-warren, 2 rat-nests, 2 rat-house, 2 rats-hoard]
    clutter: [1 leaking-outfall|outfall-pipe, 2 rat, 1 cheese|candle,
              1 sludge|foul-puddle|floor-drain, 1 sodden-litter|rat|rat-pack, 2 slime|mildew]
    grand: grand-rat-town

  toll-grating:
    floor: cobbles
    groups: [round-grate, table-by-wall, barricade, small-depot>stores-knot, barrel-corner, brazier,
             pipe-run, flushers-stores|outfall-basin]
    clutter: [1 leaking-outfall|outfall-pipe, 1-2 coins, 1 bottle|sword,
              1 sludge|foul-puddle|floor-drain, 1 sodden-litter|rat|rat-pack, 2 slime|mildew]
  culvert:
    floor: cobbles
    groups: [open-drain>wall-drain>sluice-gate, flushers-stores, 1-2 bones, wall-main]
    clutter: [1 leaking-outfall|outfall-pipe, 2 moss|slime, 2 flotsam, 1-2 bone|boots,
              1 sludge|foul-puddle, 1 sodden-litter|rat-pack]
  sewer-watch-post:
    floor: flags
    groups: [bell, crate, brazier, weapon-rack, 1-2 barrel-table, pipe-run, pallet,
             flushers-stores|grated-sump]
    clutter: [1 leaking-outfall|outfall-pipe, 2 barrel|small-crate, 1 bottle|playing-cards,
              1-2 lantern, 1 sludge|foul-puddle|floor-drain, 1 sodden-litter|rat|rat-pack,
              2 slime|mildew]
  rat-run:
    floor: earth
    groups: [3 rat-nests, refuse]
    clutter: [3 burrow, 5-6 rat, 2 bone|flotsam, 1 straw, 1 sludge|foul-puddle, 1 sodden-litter,
              1 rat-pack]
  stopcocks:
    floor: flags
    groups: [3 valve-on-pipes, wall-manifold, 1-2 pressure-tank, flushers-stores|grated-sump,
             2 pipe-run, wall-main]
    clutter: [1 leaking-outfall|outfall-pipe, 1-2 foul-puddle, 1 bucket, 1 lantern,
              1 sludge|foul-puddle|floor-drain, 1 sodden-litter|rat|rat-pack, 2 slime|mildew]
  sewer-ferry:
    floor: cobbles
    groups: [ferry-crossing, street-lamp, small-depot|shanty-home|lone-shanty, crate, bench,
             2 boatmens-gear]
    clutter: [1 leaking-outfall|outfall-pipe, 1-2 rope, 1-2 moss, 1 fishing-net|basket, 1 barrel,
              1 sludge|foul-puddle, 1 sodden-litter|rat-pack]
  pipe-loft:
    floor: flags
    groups: [pump-and-pipes>pump, standpipes, wall-manifold, 2 pipe-run, 2 pipelayers-gear]
    clutter: [1 leaking-outfall|outfall-pipe, 1-2 rat, 1 bucket, 1 sludge|foul-puddle|floor-drain,
              1 sodden-litter|rat|rat-pack, 2 slime|mildew]
  beggars-signs:
    floor: cobbles
    groups: [pallet, flushers-stores|outfall-basin]
    clutter: [1 leaking-outfall|outfall-pipe, 4-5 chalk-marks, 1-2 bowl, 1-2 flotsam, 1 candle,
              1 sludge|foul-puddle|floor-drain, 1 sodden-litter|rat|rat-pack, 2 slime|mildew]
  flush-tank:
    floor: cobbles
    groups: [flush-cistern, valve-on-pipes, wall-main, flushers-stores]
    clutter: [1 leaking-outfall|outfall-pipe, 1 dripping-pipe, 1 barrel, 2 foul-puddle|soap-suds,
              1 sludge|foul-puddle, 1 sodden-litter|rat-pack]
  slipway:
    floor: flags
    groups: [long-chute, wall-main]
    clutter: [1 leaking-outfall|outfall-pipe, 3-4 slime|soap-suds, 2 moss, 1-2 boots|bucket,
              1 dripping-pipe, 1 sludge|foul-puddle, 1 sodden-litter|rat-pack]
  guides-rest:
    floor: flags
    groups: [campfire, small-depot>stores-knot, crate-stack, ridge-tent>pallet, bench, barrel-table,
             pipe-run, firewood, flushers-stores|outfall-basin]
    clutter: [1 leaking-outfall|outfall-pipe, 2 lantern, 1-2 rope|boots, 2 bottle|bowl,
              1 sludge|foul-puddle|floor-drain, 1 sodden-litter|rat|rat-pack, 2 slime|mildew]
  stink-trap:
    floor: cobbles
    groups: [round-grate, 2 steam-vent, pipe-run, flushers-stores]
    clutter: [1 leaking-outfall|outfall-pipe, 3 stain|slime, 2-3 flotsam, 1 rat,
              1 sludge|foul-puddle|floor-drain, 1 sodden-litter|rat|rat-pack, 2 slime|mildew]
  rat-court:
    floor: cobbles
    groups: [junk-throne>throne, carpet, rat-warren, 4-6 rat-nests, open-chest, 2 rubbish-heap,
             2 rats-hoard]
    clutter: [1 leaking-outfall|outfall-pipe, 2 outfall-pipe, 3-4 rat, 1 banner, 1 bone|coins,
              1 sludge|foul-puddle|floor-drain, 1 sodden-litter|rat|rat-pack, 2 slime|mildew]
    grand: grand-rat-court
  great-basin:
    floor: cobbles
    groups: [boat-afloat, floating-wreckage, shanty-home|vault-repairs|lone-shanty, flushers-stores,
             rubbish-heap]
    clutter: [1 leaking-outfall|outfall-pipe, 1-2 flotsam, 1 slime, 1 bones|cartwheel,
              1 sludge|foul-puddle, 1 sodden-litter|rat-pack]
    grand: grand-great-basin
  floodworks:
    floor: flags
    groups: [bridged-drain>open-drain, pump, wall-manifold, flushers-stores, 3 valve-on-pipes,
             2 pressure-tank, 2 pipe-run]
    clutter: [1 leaking-outfall|outfall-pipe, 1 lantern, 1 sludge|foul-puddle,
              1 sodden-litter|rat-pack]
    grand: grand-pumping-hall
  thieves-dig:
    floor: earth
    groups: [table-with-stools, spoil-heap, spade-work, 2 pit-prop, ore-barrow, timber-store,
             flushers-stores]
    clutter: [1 leaking-outfall|outfall-pipe, 1-2 fallen-bricks, 1 lantern, 1 sack,
              1 sludge|foul-puddle|duckboards, 1 sodden-litter|rat|rat-pack, 2 slime|mildew]
  silt-trap:
    floor: earth
    groups: [strainer-bars>round-grate, 2 coin-heap, wall-main]
    clutter: [1 leaking-outfall|outfall-pipe, 5-6 coins, 2 stain|foul-puddle, 1 gemstones,
              1 sludge|foul-puddle, 1 sodden-litter|rat-pack]
  fences-store:
    floor: flags
    groups: [open-chest, statue, jar-cluster, many crate|oddment-shelves]
    clutter: [1 dripping-pipe|outfall-pipe, 1 floor-drain|drain-cover, 1-2 rolled-carpet,
              2 coins|gemstones, 1 candle-stand, 1-2 puddle|mildew]
  engineers-room:
    floor: boards
    groups: [writing-desk, work-bench, cot, book-wall, pressure-tank, chart-table]
    clutter: [2-3 papers, 1 lantern, 1-2 puddle|mildew]
  first-spring:
    floor: tiles
    formal: yes
    groups: [fountain, 2-4 fern]
    clutter: [2-4 fern, 2-4 moss, 2 urn, 1 puddle]

  grand-punt-yard:
    floor: cobbles
    groups: [3 punt-afloat>punt-dock>punt-berth, 2 aisle-punt, 2 beached-boat,
             wall-depot|stores-island|small-depot|stores-knot, shanty-home|shanty-yard|lone-shanty,
             2 punt-on-stocks, work-bench, timber-store, grated-sump, 2 boatmens-gear]
    clutter: [1 leaking-outfall|outfall-pipe, 1 oar-pair, 1 rope|planks|bucket|lantern,
              1 sludge|foul-puddle|floor-drain, 1 sodden-litter|rat|rat-pack, 1 slime|mildew]
  grand-brickyard:
    floor: earth
    groups: [2 kiln-and-fuel, 3 aisle-bricks, builders-dump, vault-repairs,
             shanty-home|small-depot|lone-shanty, 3 brick-row, 2 arch-frame, 2 ore-barrow,
             coal-heap, 2 sand-pile, stacked-pipes, cesspool, 2 bricklayers-gear]
    clutter: [1 leaking-outfall|outfall-pipe, 1 fallen-bricks, 1 shovel|bucket,
              1 sludge|foul-puddle|duckboards, 1 sodden-litter|rat|rat-pack, 1 slime|mildew]
  grand-gasworks:
    floor: flags
    groups: [2 gas-plant, 2 aisle-gas-holder, wall-manifold, boiler-bank,
             wall-depot|stores-island|small-depot|stores-knot, rusty-boiler, 2 small-gas-holder,
             2 pressure-tank, 2 gas-bladders, coal-heap, grated-sump, 2 stokers-gear]
    clutter: [1 leaking-outfall|outfall-pipe, 1 canary-cage|bucket, 1 stain|warning-sign,
              1 sludge|foul-puddle|floor-drain, 1 sodden-litter|rat|rat-pack, 1 slime|mildew]
  grand-air-works:
    floor: flags
    groups: [2 wall-fan, 2 aisle-fan, wall-manifold, boiler-bank, vault-repairs|builders-dump,
             wall-depot|stores-island|small-depot|stores-knot, rusty-boiler, 3 duct-run, 3 air-vent,
             2 cog-wheel, work-bench, grated-sump, 2 stokers-gear]
    clutter: [1 leaking-outfall|outfall-pipe, 1 papers, 1 sludge|foul-puddle|floor-drain,
              1 sodden-litter|rat|rat-pack, 1 slime|mildew]
  grand-ball-store:
    floor: flags
    groups: [2 chocked-ball, 2 aisle-ball, vault-repairs|builders-dump,
             wall-depot|stores-island|small-depot|stores-knot, 2 ball-row, portcullis-winch,
             work-bench, timber-store, stacked-pipes, grated-sump, 2 scourers-gear]
    clutter: [1 leaking-outfall|outfall-pipe, 1 rope, 1 slime|broom,
              1 sludge|foul-puddle|floor-drain, 1 sodden-litter|rat|rat-pack, 1 slime|mildew]
  grand-dye-works:
    floor: flags
    groups: [2 vat-line, 2 dyers-staging, wall-depot|stores-island|small-depot|stores-knot,
             boiler-bank|wall-manifold, 2 aisle-vats, 4 dyed-cloths, 2 mangle, rusty-boiler, 2 tub,
             work-bench, sack-pile, grated-sump, 2 dyers-gear]
    clutter: [1 leaking-outfall|outfall-pipe, 1 cloth-bolts, 1 bucket|stain,
              1 sludge|foul-puddle|floor-drain, 1 sodden-litter|rat|rat-pack, 1 slime|mildew]
  grand-boards-banquet:
    floor: tiles
    groups: [5 feast-by-wall, 4 aisle-table, tap-corner>tap-island,
             wall-depot|stores-island|small-depot|stores-knot, 4 wall-trestle, lectern, 4 palm,
             tuba, grated-sump, 2 drinkers-corner]
    clutter: [1 leaking-outfall|outfall-pipe, 1 bunting, 1 bottle|candle-stand,
              1 sludge|foul-puddle|floor-drain, 1 sodden-litter|rat|rat-pack, 1 slime|mildew]
  grand-buried-theatre:
    floor: boards
    groups: [playhouse-stage>wall-stage, 10 aisle-seats, backstage,
             tap-corner|masons-staging|tap-island, 4 seat-row, harp, 2 trunk, 2 players-trunks]
    clutter: [1 foul-puddle, 1 fallen-bricks|candle-stand, 1 sodden-litter|rat|rat-pack, 1 sludge,
              1 bucket|planks]
  grand-rat-races:
    floor: cobbles
    groups: [2 race-meeting>racecourse, tap-corner>tap-island,
             shanty-yard|shanty-home|sheet-camp|lone-shanty,
             wall-depot|stores-island|small-depot|stores-knot, 3 odds-board, 4 rat-cages,
             3 barrel-table, grated-sump, 2 drinkers-corner]
    clutter: [1 leaking-outfall|outfall-pipe, 1 papers, 1 coins|bunting,
              1 sludge|foul-puddle|floor-drain, 1 sodden-litter|rat|rat-pack, 1 slime|mildew]
  grand-sunken-churchyard:
    floor: earth
    groups: [2 railed-graves>grave-by-wall, winged-statue, 2 sunken-plot,
             masons-staging|shanty-home|lone-shanty, 2 aisle-grave, 2 washed-out-grave,
             3 sunken-graves>sunken-grave-by-wall, 4 headstone-row]
    clutter: [0-1 dripping-pipe, 1 moss|mildew, 1 candle|bone, 1 sludge|foul-puddle, 3 pale-grass]
  grand-lost-fair:
    floor: cobbles
    groups: [fairground-ride, 4 fair-booth, 4 aisle-booth, backstage,
             shanty-yard|shanty-home|sheet-camp|lone-shanty, 4 rocking-horse, gong, cesspool,
             2 players-trunks]
    clutter: [1 leaking-outfall|outfall-pipe, 1 bunting, 1 broken-toys|papers,
              1 sludge|foul-puddle|floor-drain, 1 sodden-litter|rat|rat-pack, 1 slime|mildew]
  grand-old-kings:
    floor: flags
    groups: [aisle-head>crowned-head, 2 wrecked-statue, lost-foot, masons-staging, plunder-sheet,
             shanty-yard|shanty-home|sheet-camp|lone-shanty, 2 column-drums, small-giants-hand,
             3 bust, 2 broken-pillar, rubbish-heap, cesspool, 2 broken-marble]
    clutter: [1 leaking-outfall|outfall-pipe, 1 stones, 1 moss, 1 sludge|foul-puddle|floor-drain,
              1 sodden-litter|rat|rat-pack, 1 slime|mildew]
  grand-rhubarb-vault:
    floor: earth
    groups: [4 rhubarb-row, 3 aisle-rhubarb, shanty-home|shanty-yard|lone-shanty,
             wall-depot|stores-island|small-depot|stores-knot, 3 mushroom-trays, barrel-corner,
             ore-barrow, work-bench, sack-pile, cesspool, 2 growers-gear]
    clutter: [1 leaking-outfall|outfall-pipe, 1 candle, 1 watering-can|basket,
              1 sludge|foul-puddle|duckboards, 1 sodden-litter|rat|rat-pack, 1 slime|mildew]
  grand-crab-quarter:
    floor: earth
    groups: [3 pot-crab, 2 shell-heap, shanty-yard>shanty-home>lone-shanty,
             wall-depot|stores-island|small-depot|stores-knot, beached-boat, 2 eel-trap,
             2 rubbish-heap, eel-barrel, cesspool, 2 eel-catch]
    clutter: [1 leaking-outfall|outfall-pipe, 1 scallop, 1 pan|fishing-net|foul-puddle,
              1 sludge|foul-puddle|duckboards, 1 sodden-litter|rat|rat-pack, 1 slime|mildew]
  grand-rat-town:
    floor: cobbles
    groups: [rat-minster, rat-city, aisle-rat-street, 2 rat-street, rat-warren,
             wall-depot|stores-island|small-depot|stores-knot, rat-nests, cesspool, 2 rats-hoard,
             rubbish-heap]
    clutter: [1 leaking-outfall|outfall-pipe, 1 rat, 1 cheese|candle,
              1 sludge|foul-puddle|floor-drain, 1 sodden-litter|rat|rat-pack, 1 slime|mildew]
  dry-storm-vault:
    floor: cobbles
    groups: [shanty-yard|shanty-home|sheet-camp|lone-shanty, vault-repairs|builders-dump,
             wall-depot|stores-island|small-depot|stores-knot, wall-manifold, 2 flushers-stores,
             beached-boat, 2 rubbish-heap, 2 timber-store, 2 ore-barrow, grated-sump, salvage-pile]
    clutter: [1 leaking-outfall|outfall-pipe, 2 outfall-pipe, 2 flotsam,
              1 sludge|foul-puddle|floor-drain, 1 sodden-litter|rat|rat-pack, 1 slime|mildew]
