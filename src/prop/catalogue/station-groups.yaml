# How the furniture of a station stands together.
groups:
  berth-along-wall:
    size: 2x1
    pieces:
      - berth left at 0.9 0.51 turn -90
  berth-and-locker:
    size: 1x2
    pieces:
      - berth at 0 0.89
      - kit-bag|boots at 0 1.83 vary 12 chance 75
  cabin-corner:
    place: corner
    size: 2x2
    pieces:
      - berth left at 0.52 0.9
      - steel-desk left at 1.46 0.34
      - swivel-seat left at 1.46 0.76 turn 180 vary 25 dressing
  cantina-bar:
    size: 2-4x2
    pieces:
      - steel-counter at 0 1.2 span 0.3
      - drinks-rack at 0 0.26 span 0.3
      - bolted-stool every 0.55 margin 0.15 at 0 1.66 dressing
  snack-bar:
    size: 2-3x1
    pieces:
      - steel-counter at 0 0.34 span 0.24
      - bolted-stool every 0.55 margin 0.15 at 0 0.78 dressing
  cantina-booth:
    size: 2x1
    pieces:
      - steel-table at 0 0.52 turn 90 deep 0.2 span 1.4
      - couch at 0.64 0.54 turn 90 mirror dressing
      - mug|bowl on 0.5 at 0.12 0.5 mirror jitter 0.08 chance 80
  cafe-table-and-stools:
    place: floor
    size: 2x2
    pieces:
      - cafe-table
      - swivel-seat|bolted-stool ring 4 0.56 turn 45 vary 20 chance 85 dressing
      - table-lamp on 0.5
      - deck-mat dressing
  mess-table:
    place: floor
    size: 2-3x2
    pieces:
      - steel-table span 0.3
      - steel-bench span 0.5 at 0 -0.54 dressing
      - steel-bench span 0.5 at 0 0.54 dressing
      - meal-tray on 0.5 every 0.55 margin 0.15 at 0 -0.14 vary 10 chance 65
      - meal-tray|mug on 0.5 every 0.55 margin 0.15 at 0 0.14 vary 10 chance 65
  galley-line:
    size: 2-3x1
    pieces:
      - cooking-range at -0.35 0.39 span 0.9
      - steel-sink right at 0.42 0.31
  galley-island:
    place: floor
    size: 1-2x1
    pieces:
      - steel-table span 0.2
      - meal-tray|bowl on 0.5 every 0.38 margin 0.1 vary 20 jitter 0.06
  surgery:
    size: 2x2
    pieces:
      - surgical-bed at -0.4 0.95
      - medicine-trolley at 0.5 0.34 vary 8
      - vital-monitor at 0.45 0.9 turn 90 dressing
      - bolted-stool at 0.4 1.45 jitter 0.06 dressing
  lab-bench-and-stool:
    size: 1-3x1
    pieces:
      - lab-bench at 0 0.37 span 0.14
      - bolted-stool at 0.1 0.8 jitter 0.06 chance 70 dressing
  grow-trays:
    size: 1-4x1
    pieces:
      - grow-tray at 0 0.42 span 0.14
  grow-wheel:
    place: centre
    size: 3x3
    pieces:
      - steel-tub
      - long-grow-tray ring 4 1.28 turn 45
      - deck-ring dressing
  grow-bed:
    place: floor
    size: 2x2
    pieces: [long-grow-tray at 0.45 0 mirror]
  washer-row:
    size: 1-3x1
    pieces:
      - washing-machine every 0.72 margin 0.05 at 0 0.45
  uniform-rails:
    size: 1-2x1
    pieces:
      - uniform-rail at 0 0.4 span 0.14
  gaming-table:
    place: centre
    size: 1x1
    pieces:
      - gaming-wheel
      - bolted-stool ring 4 0.68 turn 45 dressing
  arcade-machine:
    size: 1x1
    pieces:
      - arcade-cabinet at 0 0.36
      - bolted-stool at 0 0.8 jitter 0.04 dressing
  star-circle:
    place: centre
    size: 3x3
    pieces:
      - star-projector
      - curved-couch ring 4 1.75 turn 45
      - deck-ring dressing
  atrium-garden:
    place: centre
    size: 2x2
    pieces:
      - tree
      - steel-bench ring 4 0.82 dressing
  filing-island:
    place: centre
    size: 1-3x1
    pieces:
      - steel-locker at 0 0.21 span 0.14
      - steel-locker at 0 -0.21 turn 180 span 0.14
  ball-court:
    place: centre
    size: 3-7x2-5
    pieces:
      - court-markings span 0.2 deep 0.2
      - goal-hoop left at 0.55 0 mirror

  container-by-wall:
    size: 2-3x1
    pieces:
      - freight-container at 0 0.52 span 0.24
  cargo-island:
    place: floor
    size: 2x2
    pieces:
      - cargo-crate at 0.38 -0.38 mirror vary 5
      - cargo-crate|steel-drum|sack-pallet at 0.4 0.4 mirror vary 14 chance 85
      - cargo-case on 0.55 at 0.1 -0.36 vary 40 chance 70
      - stowage-bay dressing
  cargo-row:
    size: 1-3x1
    pieces:
      - cargo-crate|cargo-crate|cargo-case every 0.76 margin 0.05 at 0 0.48 vary 7
  fuel-drums:
    size: 1-3x1
    pieces:
      - fuel-drum every 0.55 margin 0.1 at 0 0.38 vary 180 jitter 0.02
      - hazard-stripe at 0 0.84 span 0.2
  shuttle-on-pad:
    place: centre
    size: 3x4
    pieces:
      - narrow-launch-doors
      - shuttle
  shuttle-on-doors:
    place: centre
    size: 4x5
    pieces:
      - launch-doors dressing
      - shuttle
  scorched-pad:
    place: centre
    size: 3x4
    pieces:
      - landing-pad span 0 deep 0
      - scorch-mark at 0.6 1.1 mirror vary 180
      - scorch-mark at 0 -0.9 vary 180
  escape-pod-row:
    size: 1-3x1
    pieces:
      - escape-pod every 1 at 0 0.54
  suit-row:
    size: 1-3x1
    pieces:
      - space-suit every 0.72 margin 0.05 at 0 0.39
  scanner-lane:
    place: centre
    size: 3x1
    pieces:
      - body-scanner
      - hazard-stripe at 1 0 mirror
  luggage-belt:
    size: 2-3x1
    pieces:
      - conveyor at 0 0.42 span 0.2
      - kit-bag|cargo-case on 0.4 every 0.8 at 0 0.42 vary 25 chance 75
  guard-desk:
    size: 2x1
    pieces:
      - steel-counter at 0 0.76
      - swivel-seat at 0.3 0.33 vary 25 dressing
      - data-slate on 0.7 at 0.3 0.72 vary 30
  boss-desk:
    place: honour
    size: 2x2
    pieces:
      - steel-desk at 0 1.05 span 0.5 turn 180
      - command-chair at 0 0.48 dressing
      - swivel-seat at 0.42 1.62 turn 170 mirror vary 15 dressing
  lounge-island:
    place: floor
    size: 2x2
    pieces:
      - lounge-table
      - couch at 0 -0.68 span 0.6 dressing
      - couch at 0 0.68 turn 180 span 0.6 dressing
      - table-lamp on 0.3
      - crew-rug span 0.05 deep 0.3 dressing
  centre-mat:
    place: centre
    size: 2x2
    pieces:
      - crew-rug dressing
      - lounge-table at 0 -0.15 vary 6 dressing
      - swivel-seat at -0.3 0.4 turn 190 vary 25 dressing
      - kit-bag|boots at 0.5 0.4 vary 60 chance 70 dressing
      - data-slate|playing-cards on 0.3 at 0 -0.15 vary 60
  plant-island:
    place: floor
    size: 2x2
    pieces:
      - pressure-vessel|machine|air-fan at -0.45 -0.44
      - pressure-vessel at 0.47 -0.44
      - pump-set at 0 0.47
      - deck-main at 0.47 0 turn 90 deep 0.3
      - deck-main at -0.45 0 turn 90 deep 0.3
      - stowage-bay dressing
  ringed-cistern:
    place: centre
    size: 3x3
    pieces:
      - water-cistern
      - hazard-stripe ring 4 1.62 turn 45
  meeting-table:
    place: centre
    size: 3-4x2
    pieces:
      - steel-table span 0.4 deep 1.15
      - swivel-seat every 0.7 margin 0.3 at 0 -0.62 vary 14 dressing
      - swivel-seat every 0.7 margin 0.3 at 0 0.62 turn 180 vary 14 dressing
      - data-slate|mug on 0.5 every 0.7 margin 0.3 at 0 0.2 vary 20 chance 70
      - data-slate|mug on 0.5 every 0.7 margin 0.3 at 0 -0.2 vary 20 chance 70
  command-platform:
    place: centre
    size: 3x3
    pieces:
      - lit-platform span 0.1 deep 0.1
      - command-chair at 0 -0.6
      - curved-console at 0 0.7 turn 180
  auction-stage:
    place: honour
    size: 3-5x2
    pieces:
      - lit-platform at 0 1 span 0.3 deep 0.3
      - steel-desk at -0.9 1.2 turn 180
      - cargo-crate at 0.1 0.8
      - display-case right at 0.75 0.9 turn 90
  bidders-seats:
    place: nave
    size: 3-5x1-3
    pieces:
      - couch back at 0 0.45 halves 1.1 rows 1 turn 180
  gun-emplacement:
    place: centre
    size: 3x3
    pieces:
      - gun-turret
      - crash-barrier ring 4 1.05 turn 45 dressing
      - hazard-ring dressing
  ward-centre:
    place: centre
    size: 2x2
    pieces:
      - ward-mark dressing
  operating-theatre:
    place: centre
    size: 2x2
    pieces:
      - surgical-bed
      - vital-monitor at 0.72 -0.5 turn 25 dressing
      - drip-stand at -0.68 -0.55 dressing
      - medicine-trolley at -0.72 0.35 turn 90 vary 10 dressing
      - bolted-stool at 0.68 0.35 dressing
      - deck-mat span 0 deep 0 dressing
  lone-surgical-bed:
    place: floor
    size: 1x2
    pieces:
      - surgical-bed
      - drip-stand at 0.36 -0.8 dressing
  pod-on-hatch:
    place: floor
    size: 2x2
    pieces:
      - escape-pod
      - toolbox at 0.72 0.76 vary 40 dressing
      - work-lamp at -0.74 -0.74 vary 90 dressing
      - launch-hatch dressing
  crew-lounge:
    place: centre
    size: 3x3
    pieces:
      - lounge-table
      - couch at 0 -0.85 span 1.3
      - couch at 0 0.85 turn 180 span 1.3
      - swivel-seat at 1 0 turn 90 mirror vary 20 dressing
      - planter at 1.15 -1.1
      - floor-lamp at -1.15 1.05
      - mug|playing-cards on 0.3 vary 40
      - crew-rug span 0.2 deep 0.5 dressing
  berth-island:
    place: floor
    size: 2x3
    pieces:
      - berth at 0.46 -0.3 mirror
      - berth-screen at 0 -1.22 span 0.15
      - crew-trunk at 0.46 0.7 mirror vary 6 chance 85 dressing
      - data-slate|folded-wash|space-helmet on 0.37 at 0.46 0.05 mirror vary 50 chance 65
      - boots|kit-bag at 0.3 1.15 vary 40 chance 60 dressing
      - plank-deck span 0 deep 0.1 dressing
  berth-nook:
    place: floor
    size: 2x2
    pieces:
      - berth at -0.48 0.05
      - steel-locker at 0.48 -0.68
      - crew-trunk at 0.5 0.65 vary 12 dressing
      - table-lamp on 0.28 at 0.6 0.65
      - folded-wash|data-slate on 0.37 at -0.48 0.4 vary 40 chance 70
      - boots at 0.35 0.05 vary 40 dressing
      - plank-deck span 0.02 deep 0.02 dressing
  round-bar:
    place: centre
    size: 3x3
    pieces:
      - ring-bar
      - bolted-stool ring 12 1.5 turn 15 dressing
  dancing-place:
    place: floor
    size: 3x3
    pieces:
      - dance-floor dressing
      - jukebox at 0 -1.22
  dining-deck:
    place: floor
    size: 3x2
    pieces:
      - steel-table span 1.1 deep 1.3
      - swivel-seat every 0.62 margin 0.5 at 0 -0.58 vary 18 dressing
      - swivel-seat every 0.62 margin 0.5 at 0 0.58 turn 180 vary 18 dressing
      - meal-tray on 0.5 at 0.58 -0.14 mirror vary 12 chance 85
      - meal-tray|bowl|mug on 0.5 at 0.58 0.15 mirror vary 12
      - table-lamp on 0.5
      - plank-deck span 0.2 deep 0.05 dressing
  billiards:
    place: floor
    size: 2x2
    pieces:
      - pool-table
      - bolted-stool at 0.6 0.75 jitter 0.06 dressing
      - crew-rug span 0.02 deep 0.4 dressing
  fish-and-seats:
    place: floor
    size: 2x2
    pieces:
      - aquarium at 0 -0.5
      - couch at 0 0.58 turn 180 span 0.6
      - plank-deck span 0.02 deep 0.02 dressing
  garden-round:
    place: centre
    size: 5x5
    pieces:
      - roof-garden
      - steel-bench ring 4 2.15 turn 45 dressing
  crop-plot:
    place: floor
    size: 2x2
    pieces:
      - salad-bed|tomato-bed|squash-bed at 0 -0.46
      - salad-bed|tomato-bed|squash-bed at 0 0.46
  crop-strip:
    place: floor
    size: 2x1
    pieces:
      - salad-bed|tomato-bed|squash-bed
  algae-pair:
    place: floor
    size: 2x1
    pieces:
      - algae-vat at 0.47 0 mirror vary 90
      - deck-main at 0 -0.32 span 0
  star-theatre:
    place: centre
    size: 5x5
    pieces:
      - star-projector
      - curved-couch ring 4 2.15 turn 45
      - star-chart dressing
  ward-island:
    place: floor
    size: 2x2
    pieces:
      - surgical-bed|berth at -0.42 0
      - medicine-trolley at 0.5 -0.55 vary 10
      - bolted-stool at 0.42 0.1 jitter 0.06 dressing
      - drip-stand at 0.6 0.6 dressing
      - deck-mat span 0.02 deep 0.02 dressing
  folding-table:
    place: floor
    size: 2x1
    pieces:
      - steel-table at -0.3 0 span 0.8
      - laundry-cart at 0.66 0 turn 90 vary 10
      - folded-wash on 0.5 every 0.36 margin 0.45 at -0.3 0 vary 15 jitter 0.08
  washer-island:
    place: floor
    size: 2x2
    pieces:
      - washing-machine at 0.38 0.36 mirror
      - washing-machine at 0.38 -0.36 turn 180 mirror
      - folded-wash on 0.7 at 0.4 -0.2 mirror vary 30 chance 70
  oddments-table:
    place: floor
    size: 2x1
    pieces:
      - steel-table span 0.3
      - space-helmet|toolbox|data-slate|credit-chips|boots on 0.5 at 0.52 0 mirror vary 50
      - table-lamp on 0.5
  desk-island:
    place: floor
    size: 2x2
    pieces:
      - console at 0 -0.24 turn 180 span 0.2
      - console at 0 0.24 span 0.2
      - swivel-seat at 0.45 -0.7 mirror vary 25 dressing
      - swivel-seat at 0.45 0.7 turn 180 mirror vary 25 dressing
      - deck-mat span 0.02 deep 0.02 dressing
  chart-station:
    place: floor
    size: 3x3
    pieces:
      - chart-well
      - swivel-seat ring 4 1.12 turn 45 vary 20 dressing
      - deck-ring dressing
  crane-bay:
    place: centre
    size: 5x3
    pieces:
      - gantry-crane
      - stowage-bay span 0.8 deep 0 dressing
  container-stack:
    place: floor
    size: 3x2
    pieces:
      - freight-container at 0 -0.42 span 0.4
      - freight-container at -0.42 0.42 span 1.24
      - sack-pallet|cargo-crate|fuel-drum at 0.92 0.44 vary 8
      - cargo-case|toolbox on 1.1 at 0.7 -0.42 vary 40 chance 70
      - stowage-bay span 0.05 deep 0.02 dressing
  pallet-island:
    place: floor
    size: 2x2
    pieces:
      - tubing-bundle at 0 -0.44
      - sack-pallet at -0.44 0.45 vary 6
      - fuel-drum|steel-drum at 0.35 0.3 vary 180
      - work-lamp at 0.72 0.7 vary 90 dressing
  loader-at-work:
    place: floor
    size: 2x2
    pieces:
      - cargo-loader at -0.4 0 vary 8
      - cargo-crate at -0.4 0.55 vary 8 dressing
      - sack-pallet at 0.52 -0.4 vary 12
      - work-lamp at 0.55 0.5 vary 90 dressing
  engine-repair:
    place: floor
    size: 2x2
    pieces:
      - ship-engine at -0.35 0 vary 8
      - work-lamp at 0.6 -0.6 vary 90 dressing
      - toolbox at 0.5 0.1 vary 40 dressing
      - spanner at 0.5 0.55 vary 90 dressing
      - stowage-bay dressing
  bench-island:
    place: floor
    size: 2x1
    pieces:
      - machinists-bench at -0.2 0 span 0.6
      - work-lamp at 0.74 0 vary 90 dressing
  server-island:
    place: floor
    size: 2-3x1
    pieces:
      - server-rack span 0.1
  pump-island:
    place: floor
    size: 2x1
    pieces:
      - pump-set
  exchanger-island:
    place: floor
    size: 2x1
    pieces:
      - heat-exchanger
  exchanger-bay:
    place: floor
    size: 2x2
    pieces:
      - heat-exchanger at 0 -0.42
      - pump-set at 0 0.45
      - deck-main at 0.45 0 turn 90 deep 0.3
      - cable-run at -0.4 0 turn 90 deep 0.3
      - stowage-bay span 0 deep 0 dressing
  settling-bay:
    place: floor
    size: 2x2
    pieces:
      - clarifier vary 60
  fan-well:
    place: floor
    size: 2x2
    pieces:
      - great-fan
  skip-and-spill:
    place: floor
    size: 2x2
    pieces:
      - scrap-skip at 0 -0.45 vary 5
      - scrap-heap at -0.4 0.5 vary 180
      - steel-drum|robot at 0.5 0.45 vary 90 chance 80
  reactor-in-ring:
    place: centre
    size: 5x5
    pieces:
      - reactor
      - field-coil ring 4 2.3 turn 45
      - service-ring dressing
  cistern-in-ring:
    place: centre
    size: 5x5
    pieces:
      - water-cistern
      - pressure-vessel ring 4 2.3 turn 45
      - service-ring dressing
  smelter-bay:
    place: centre
    size: 3x3
    pieces:
      - smelting-pot
      - hazard-ring dressing
  cafe-pair:
    place: floor
    size: 2x1
    pieces:
      - cafe-table
      - swivel-seat at 0.56 0 turn 90 mirror vary 20 dressing
      - table-lamp on 0.5
  couch-and-lamp:
    size: 2x1
    pieces:
      - couch at 0 0.4 span 0.9
      - floor-lamp at 0.76 0.35 dressing
      - data-slate|folded-wash on 0.32 at 0.2 0.45 vary 40 chance 60
  stores-strip:
    place: floor
    size: 2x1
    pieces:
      - sack-pallet|cargo-crate at -0.5 0 vary 8
      - fuel-drum|steel-drum at 0.25 -0.15 vary 180
      - work-lamp at 0.7 0.2 vary 90 dressing
      - toolbox|cargo-case on 0.5 at -0.5 0 vary 50 chance 60
  suit-bench:
    place: floor
    size: 2x1
    pieces:
      - steel-bench span 0.3
      - space-helmet on 0.3 every 0.5 margin 0.2 vary 60 chance 75
      - boots at 0.4 0.3 mirror vary 25 chance 80 dressing
  gaming-pit:
    place: centre
    size: 3x3
    pieces:
      - gaming-wheel
      - bolted-stool ring 6 0.78 dressing
      - deck-ring dressing
  barricade-strip:
    place: floor
    size: 2x1
    pieces:
      - crash-barrier at 0.47 -0.25 mirror vary 8
      - cargo-case at 0.4 0.22 vary 30 dressing
  valved-main:
    size: 3x1
    pieces:
      - valve at 0 0.62
      - deck-main at 0 0.33 span 0.1
  valve-island:
    place: floor
    size: 3x1
    pieces:
      - valve at 0 0.17
      - deck-main at 0 -0.14 span 0.1
  valve-manifold:
    size: 3-5x1
    pieces:
      - valve every 1 margin 0.4 at 0 0.62
      - deck-main at 0 0.33 span 0.1
  pump-line:
    place: floor
    size: 4x1
    pieces:
      - pump-set
      - pressure-vessel at 1.5 0 mirror
      - deck-main span 0.6
  pump-and-vessel:
    place: floor
    size: 3x1
    pieces:
      - pump-set at -0.55 0
      - pressure-vessel at 1.03 0
      - deck-main span 0.5
  vessel-line:
    size: 3-4x1
    pieces:
      - pressure-vessel left at 0.52 0.55 mirror
      - valve at 0 0.68
      - deck-main at 0 0.4 span 0.6
  settling-line:
    place: floor
    size: 5x2
    pieces:
      - clarifier at 1.55 0 mirror
      - valve at 0 0.66
      - pressure-vessel at 0 -0.45 dressing
      - deck-main at 0 0.36 span 2
      - deck-main at 0 -0.45 span 2
  settling-works:
    place: floor
    size: 4x2
    pieces:
      - clarifier at -1.05 0
      - pump-set at 1.08 -0.45 turn 180
      - pressure-vessel at 1.45 0.48
      - deck-main at 0.3 -0.45 span 1.4
      - deck-main at 0.3 0.48 span 1.2
  algae-line:
    place: floor
    size: 3-4x1
    pieces:
      - algae-vat every 0.97 at 0 0.06
      - deck-main at 0 -0.32 span 0
  power-line:
    place: floor
    size: 4x1
    pieces:
      - heat-exchanger
      - transformer at 1.55 0 mirror
      - cable-run span 0.5
  power-pair:
    place: floor
    size: 3x1
    pieces:
      - heat-exchanger at -0.6 0
      - transformer at 1.07 0
      - cable-run span 0.4
  pressing-place:
    size: 2x1
    pieces:
      - steam-press at -0.28 0.44
      - folded-wash at 0.66 0.3 vary 15 dressing
      - folded-wash|basket at 0.66 0.68 vary 25 dressing
  sorting-place:
    place: floor
    size: 2x1
    pieces:
      - laundry-cart at -0.48 0 vary 14
      - wash-heap at 0.45 0 vary 180 dressing
  linen-shelves:
    size: 1-2x1
    pieces:
      - steel-table at 0 0.42 span 0.16 deep 0.42
      - folded-wash on 0.5 every 0.32 margin 0.1 at 0 0.4 vary 10 jitter 0.04
  spares-corner:
    size: 1x1
    pieces:
      - cargo-crate|steel-drum at -0.08 0.46 vary 10
      - toolbox|data-slate on 0.6 at -0.08 0.46 vary 60 chance 70
      - gas-bottle at 0.33 0.8 chance 60 dressing
  crew-corner:
    size: 1x1
    pieces:
      - crew-trunk at 0 0.3 vary 5
      - table-lamp on 0.28 at 0.15 0.3
      - boots|kit-bag|wash-heap at 0 0.72 vary 30 dressing
