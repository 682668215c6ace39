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
      - bolted-stool at 0.4 0.9 jitter 0.06 dressing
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
      - cargo-crate|steel-drum|cargo-case at 0.4 0.4 mirror vary 14 chance 85
      - cargo-case on 0.55 at 0.1 -0.36 vary 40 chance 70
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
      - landing-pad span 0 deep 0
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
