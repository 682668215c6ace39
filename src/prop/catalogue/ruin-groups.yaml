# How a ruin's works stand together. A wonder has a group for a common chamber, and one for a hall.
groups:
  world-globe-in-setting:
    place: centre
    size: 2x2
    pieces: [world-globe, meridian-rings dressing]
  world-globe-in-state:
    place: centre
    size: 5x5
    pieces:
      - world-globe
      - meridian-rings dressing
      - great-gyre
      - maker-pylon ring 4 2.9 turn 45
  puzzle-cube-in-setting:
    place: centre
    size: 2x2
    pieces: [puzzle-cube, builder-arms dressing]
  puzzle-cube-in-state:
    place: centre
    size: 5x5
    pieces:
      - puzzle-cube
      - builder-arms dressing
      - great-hexagon
      - maker-pylon ring 4 2.9 turn 45
  mercury-basin-in-setting:
    place: centre
    size: 2x2
    pieces: [mercury-basin, mercury-channels dressing]
  mercury-basin-in-state:
    place: centre
    size: 5x5
    pieces:
      - mercury-basin
      - mercury-channels dressing
      - great-hexagon
      - maker-pylon ring 4 2.9 turn 45
  floating-ring-in-setting:
    place: centre
    size: 2x2
    pieces: [floating-ring, ripple-basin dressing]
  floating-ring-in-state:
    place: centre
    size: 5x5
    pieces:
      - floating-ring
      - ripple-basin dressing
      - great-rosette
      - maker-pylon ring 4 2.9 turn 45
  cold-furnace-in-setting:
    place: centre
    size: 2x2
    pieces: [cold-furnace, frost-star dressing]
  cold-furnace-in-state:
    place: centre
    size: 5x5
    pieces:
      - cold-furnace
      - frost-star dressing
      - great-hexagon
      - maker-pylon ring 4 2.9 turn 45
  light-pillar-in-setting:
    place: centre
    size: 2x2
    pieces: [light-pillar, ghost-circle dressing]
  light-pillar-in-state:
    place: centre
    size: 5x5
    pieces:
      - light-pillar
      - ghost-circle dressing
      - great-gyre
      - maker-pylon ring 4 2.9 turn 45
  light-loom-in-setting:
    place: centre
    size: 2x2
    pieces: [light-loom, endless-cloth dressing]
  light-loom-in-state:
    place: centre
    size: 5x5
    pieces:
      - light-loom
      - endless-cloth dressing
      - great-rosette
      - maker-pylon ring 4 2.9 turn 45
  glyph-desk-in-setting:
    place: centre
    size: 2x2
    pieces: [glyph-desk, fan-of-light dressing]
  glyph-desk-in-state:
    place: centre
    size: 5x5
    pieces:
      - glyph-desk
      - fan-of-light dressing
      - great-gyre
      - maker-pylon ring 4 2.9 turn 45
  memory-engine-in-setting:
    place: centre
    size: 2x2
    pieces: [memory-engine, engine-housing dressing]
  mirror-engine-in-setting:
    place: centre
    size: 2x2
    pieces: [mirror-engine, engine-housing dressing]
  weather-valve-in-setting:
    place: centre
    size: 2x2
    pieces: [weather-valve, engine-housing dressing]
  weather-valve-in-state:
    place: centre
    size: 5x5
    pieces:
      - weather-valve
      - engine-housing dressing
      - great-rosette
      - maker-pylon ring 4 2.9 turn 45
  word-press-in-setting:
    place: centre
    size: 2x2
    pieces: [word-press, engine-housing dressing]
  star-seed-in-setting:
    place: centre
    size: 2x2
    pieces: [star-seed, relic-petals dressing]
  star-seed-in-state:
    place: centre
    size: 5x5
    pieces:
      - star-seed
      - relic-petals dressing
      - great-gyre
      - maker-pylon ring 4 2.9 turn 45
  lens-crown-in-setting:
    place: centre
    size: 2x2
    pieces: [lens-crown, relic-petals dressing]
  lens-crown-in-state:
    place: centre
    size: 5x5
    pieces:
      - lens-crown
      - relic-petals dressing
      - great-hexagon
      - maker-pylon ring 4 2.9 turn 45
  crystal-heart-in-setting:
    place: centre
    size: 2x2
    pieces: [crystal-heart, relic-petals dressing]
  crystal-heart-in-state:
    place: centre
    size: 5x5
    pieces:
      - crystal-heart
      - relic-petals dressing
      - great-rosette
      - maker-pylon ring 4 2.9 turn 45
  pylon-circle:
    place: centre
    size: 5x5
    pieces:
      - great-gyre|great-hexagon|great-rosette
      - maker-pylon ring 4 2.9 turn 45
  floor-glyph-in-centre:
    place: centre
    size: 2x2
    pieces: [floor-seal]
  chrysalis-row:
    size: 1-4x1
    pieces: [chrysalis every 0.8 at 0 0.56]
  chrysalis-flower:
    place: centre
    size: 2x2
    pieces: [chrysalis ring 4 0.66 turn 45]
  fluid-colonnade:
    place: centre
    size: 2-7x1-5
    pieces:
      - fluid-column back at 0 0.5 every 1.9 rows 2
  vat-row:
    size: 1-4x1
    pieces: [hand-vat|hand-vat|small-hand-vat every 0.9 at 0 0.53 vary 60]
  vat-cluster:
    place: centre
    size: 2x2
    pieces:
      - great-hand-vat vary 180
  singing-floor:
    place: centre
    size: 2-8x2-6
    pieces:
      - singing-tiles back at 0 0.5 every 1 rows 1
  tall-seat-rows:
    place: nave
    size: 2-7x1-5
    pieces:
      - tall-seat back at 0 0.5 every 1 rows 2
  fern-bed:
    place: floor
    size: 2x2
    pieces: [great-metal-fern vary 180]
  drawer-wall:
    size: 1-4x1
    pieces: [drawer-bank at 0 0.4 span 0.1]
  drifting-slabs:
    place: floor
    size: 2x2
    pieces:
      - floating-slab at -0.4 -0.35 vary 60
      - floating-slab at 0.45 0.45 vary 60 chance 70
  lone-sphere:
    place: floor
    size: 2x2
    pieces: [great-sphere|maker-sphere jitter 0.15]
  sealed-case-row:
    size: 1-3x1
    pieces: [sealed-case every 0.95 at 0 0.5]
  sentry-circle:
    place: centre
    size: 3x3
    pieces: [sealed-case, dead-sentry ring 6 1.15 vary 25]
  hive-cluster:
    size: 2x2
    pieces:
      - colony-hive at -0.45 0.56 vary 40
      - colony-hive at 0.48 0.62 vary 40
      - colony-hive at -0.1 1.42 vary 40 chance 70
      - bowl|bone|loose-screws at 0.62 1.5 vary 90
  tube-organ-wall:
    size: 2-4x1
    pieces: [tube-organ at 0 0.48 span 0.2]
  colossus-by-wall:
    size: 3x3
    pieces: [colossal-wheel|colossal-face|colossal-coil at 0 1.55 vary 30]
  colossus-on-island:
    place: floor
    size: 3x3
    pieces: [colossal-wheel|colossal-face|colossal-coil vary 30]
  light-line-along-floor:
    place: centre
    size: 2-8x1
    pieces: [light-line span 0.1]
  painted-stripe-along-floor:
    place: centre
    size: 2-8x1
    pieces: [painted-stripe span 0.1]
  ball-groove-along-floor:
    place: centre
    size: 2-8x1
    pieces: [ball-groove span 0.1]
  rib-run:
    size: 2-9x1
    pieces: [wall-rib every 2 at 0 0.33]
  # These are wider than their pieces, so that only a hall has room for them.
  hall-engine:
    place: floor
    size: 5x3
    pieces:
      - amber-well|maker-dynamo|violet-spires
      - maker-coil|maker-pylon at 2 -0.9 chance 70
      - fallen-plate|loose-screws|loose-cable at 1.9 0.6 mirror vary 90 jitter 0.25 dressing
  hall-wreck:
    place: floor
    size: 5x3
    pieces:
      - toppled-column at 0 -0.4 vary 18
      - wreckage at -1.2 0.9 vary 180
      - dead-sentry|wreckage at 1.1 1 vary 180 chance 70
      - fallen-plate|scorch-mark at 2 0.3 mirror vary 90 jitter 0.2 dressing
  hall-thicket:
    place: floor
    size: 5x3
    pieces:
      - wild-growth vary 180
      - metal-fern at 1.9 -0.8 vary 180 chance 70
      - moss|fallen-plate|puddle at 1.8 0.5 mirror vary 90 jitter 0.25 dressing
  bare-circuit:
    place: floor
    size: 9x9
    pieces:
      - maker-circuit dressing
      - great-gyre dressing
