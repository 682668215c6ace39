# What stands along the walls of wide passages. All of it is dressing, so that none blocks a way.
groups:
  way-stores:
    size: 2x1
    pieces:
      - crate at -0.45 0.5 vary 10 dressing
      - barrel|sack at 0.42 0.5 vary 180 dressing
  way-trophies:
    size: 3x1
    pieces:
      - armour-stand at 0 0.45 dressing
      - banner at 0.95 0.16 mirror dressing
  way-bench:
    size: 2x1
    pieces: [stone-bench at 0 0.36 dressing]
  way-stele:
    size: 3x1
    pieces:
      - painted-stele at 0 0.34 dressing
      - urn at 1 0.4 mirror dressing
      - candle-stubs|flowers at 0 0.8 vary 180 chance 70 dressing
  way-burials:
    size: 2-4x1
    pieces: [burial-shelf|bone-shelf every 1.9 at 0 0.42 dressing]
  way-runner:
    place: floor
    size: 3-4x5-9
    pieces:
      - tiled-way|gilded-way turn 90 deep 0.6 dressing
      - candles|offering-bowl back at 1.05 0.7 mirror dressing
      - candle-stubs|petals front at 1.05 0.9 vary 180 dressing
  way-graves:
    place: floor
    size: 3-4x4-7
    pieces:
      - grave-slab back at 0.55 0.9 rows 1.7 mirror dressing
      - candles back at 1.15 0.6 dressing
      - wreath|flowers front at -1.15 0.9 dressing
  way-mosaic:
    place: floor
    size: 3-4x3-4
    pieces:
      - floor-sun|great-star dressing
      - candles at 1.25 1.25 mirror dressing
  way-cargo:
    size: 2x1
    pieces:
      - cargo-crate at -0.45 0.55 vary 6 dressing
      - cargo-case|steel-drum at 0.45 0.5 vary 20 dressing
  way-seats:
    size: 3x1
    pieces:
      - steel-bench at -0.35 0.4 dressing
      - planter|waste-bin at 1 0.45 dressing
  way-machines:
    size: 2x1
    pieces:
      - vending-machine at -0.45 0.45 dressing
      - waste-bin at 0.4 0.35 dressing
  way-timbers:
    size: 2x1
    pieces: [timber-stack|rail-stack at 0 0.45 dressing]
  way-main:
    size: 4x1
    pieces:
      - leaking-main at -0.95 0.45 dressing
      - pressure-tank at 0.45 0.55 dressing
      - wall-spout at 1.4 0.55 dressing
  way-repairs:
    size: 4x1
    pieces:
      - pipe-stack at -1 0.55 dressing
      - brick-stack at 0.45 0.52 vary 5 dressing
      - sack at 1.2 0.42 vary 60 dressing
      - lantern|bucket at 1.6 0.65 dressing
  way-squat:
    size: 3x1
    pieces:
      - ground-sheet at 0 0.55 span 0.2 deep 0.15 dressing
      - bedroll at -0.65 0.52 turn -90 vary 6 dressing
      - small-crate at 0.35 0.42 vary 20 dressing
      - candle on 0.35 at 0.35 0.42 dressing
      - sack|lost-pack at 0.95 0.55 vary 60 dressing
  way-salvage:
    size: 4x1
    pieces:
      - upturned-boat at -0.95 0.55 dressing
      - barrel at 0.35 0.45 dressing
      - crate at 0.98 0.5 vary 12 dressing
      - rope|fishing-net at 1.55 0.55 vary 90 dressing

interiors:
  dungeon-way:
    groups: [0-2 way-trophies, 0-1 way-stores, 0-1 way-bench]
    clutter: [1 fallen-bricks|puddle, 0-1 helmet|shield|rags]
  tomb-way:
    groups: [1-2 way-stele, 1-2 way-burials, 2-3 way-runner|way-graves, 0-1 way-mosaic,
             0-1 way-bench]
    clutter: [1 petals|wreath|candles, 1 cracked-jar|paper-money]
  station-way:
    groups: [2-3 way-cargo, 1-2 way-seats, 1 way-machines]
    clutter: [1-2 oil-stain|drag-marks|loose-cable, 1 toolbox|kit-bag|cleaning-robot]
  sewer-way:
    groups: [1 way-main|way-repairs, 1 way-squat|way-salvage, 0-1 way-stores|way-timbers]
    clutter: [1-2 refuse|fallen-bricks|sodden-litter, 1 rusty-ladder|wall-spout,
              1 sludge|foul-puddle|duckboards, 1 rat|rat-pack]
  mine-way:
    groups: [0-1 way-timbers, 0-1 way-stores]
    clutter: [1 ore-spill|dropped-tools]
