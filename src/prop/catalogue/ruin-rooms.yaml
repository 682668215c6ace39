# The spaces of a ruin. A chamber may be 2 cells across or 18, so each lists great things that only
# a hall has room for. A choice that is given twice is tried first more often.
interiors:
  ruin-corridor:
    floor: plating
    groups: [0-1 floor-glyph-in-centre, 1-2 maker-pylon|wreckage|maker-coil, many rib-run]
    clutter: [2 wall-glyphs|clear-pipe, 1-2 fallen-plate|loose-screws]
  ruin-lit-corridor:
    floor: plating
    groups: [light-line-along-floor, many rib-run]
    clutter: [1-2 wall-glyphs, 1 fallen-plate]
  ruin-striped-corridor:
    floor: plating
    groups: [painted-stripe-along-floor, many rib-run]
    clutter: [1 wall-glyphs, 1-2 fallen-plate|loose-screws]
  ruin-grooved-corridor:
    floor: plating
    groups: [ball-groove-along-floor, many rib-run]
    clutter: [1 wall-glyphs, 1 loose-screws]
  ruin-piped-corridor:
    floor: plating
    groups: [0-1 tube-organ-wall, many rib-run]
    clutter: [4 clear-pipe, 1 puddle]
  ruin-cavity:
    groups: [colossus-on-island, 2-3 great-cable|tube-organ-wall, 2-3 wreckage|maker-pylon]
    clutter: [0-1 fallen-plate]
  ruin-rupture:
    groups: [2 wreckage]
    clutter: [3 fallen-plate, 1-2 scorch-mark, 1 loose-cable]
  ruin-shaft:
    floor: plating
    groups: [2 maker-coil]
    clutter: [3 wall-glyphs, 2 wall-bracket, 1-2 fallen-plate|loose-screws]
  ruin-empty-chamber:
    groups: [bare-circuit, many rib-run]
    clutter: [0-1 fallen-plate|loose-screws]
  ruin-chamber:
    floor: plating
    groups: [pylon-circle|pylon-circle|floor-glyph-in-centre, 1-2 tube-organ-wall|drawer-wall,
             5-7 hall-engine|hall-wreck|hall-engine|hall-thicket, 2 colossus-by-wall,
             2-3 maker-pylon|maker-coil|wreckage, many rib-run]
    clutter: [1-2 wall-glyphs, 1-2 fallen-plate|loose-screws]

  ruin-sleepers:
    floor: tiles
    groups: [chrysalis-flower, 2 chrysalis-row, glyph-desk,
             5-7 hall-engine|hall-wreck|hall-engine|hall-thicket, 2 colossus-by-wall,
             many chrysalis-row]
    clutter: [1 clear-pipe, 1 puddle|glass-skin]
  ruin-oracle:
    floor: tiles
    groups: [glyph-desk-in-state>glyph-desk-in-setting, 2-4 maker-pylon,
             5-7 hall-engine|hall-wreck|hall-engine|hall-thicket, 2 colossus-by-wall, many rib-run]
    clutter: [3 wall-glyphs, 1-2 floor-glyph]
  ruin-fluid-columns:
    floor: plating
    groups: [fluid-colonnade, 1-2 tube-organ-wall,
             5-7 hall-engine|hall-wreck|hall-engine|hall-thicket, 2 colossus-by-wall, many rib-run]
    clutter: [1 puddle, 2 clear-pipe]
  ruin-cube-works:
    floor: plating
    groups: [puzzle-cube-in-state>puzzle-cube-in-setting, 1-2 drawer-wall, 2 maker-coil,
             5-7 hall-engine|hall-wreck|hall-engine|hall-thicket, 2 colossus-by-wall, many rib-run]
    clutter: [2 wall-bracket, 2 loose-screws]
  ruin-globe-room:
    floor: tiles
    groups: [world-globe-in-state>world-globe-in-setting, 2 glyph-desk, 2 tall-seat,
             5-7 hall-engine|hall-wreck|hall-engine|hall-thicket, 2 colossus-by-wall, many rib-run]
    clutter: [2 wall-glyphs, 1 floor-glyph]
  ruin-vats:
    floor: plating
    groups: [vat-cluster, 2 vat-row, glyph-desk,
             5-7 hall-engine|hall-wreck|hall-engine|hall-thicket, 2 colossus-by-wall, many vat-row]
    clutter: [2 clear-pipe, 1 puddle]
  ruin-mercury-room:
    floor: tiles
    groups: [mercury-basin-in-state>mercury-basin-in-setting, glyph-desk, 2 maker-pylon,
             5-7 hall-engine|hall-wreck|hall-engine|hall-thicket, 2 colossus-by-wall, many rib-run]
    clutter: [1 oil-leak, 2 wall-glyphs]
  ruin-singing-floor:
    groups: [singing-floor, 2 tube-organ-wall, 5-7 hall-engine|hall-wreck|hall-engine|hall-thicket,
             2 colossus-by-wall, many rib-run]
    clutter: [2 wall-glyphs, 1 loose-screws]
  ruin-theatre:
    floor: tiles
    groups: [tall-seat-rows, 2 maker-pylon, 4 hall-engine|hall-wreck, many rib-run]
    clutter: [1 puddle, 1-2 fallen-plate|loose-screws]
  ruin-fernery:
    groups: [2-5 fern-bed, 3 metal-fern, 5-7 hall-engine|hall-wreck|hall-engine|hall-thicket,
             2 colossus-by-wall, many metal-fern]
    clutter: [2 moss, 1 fallen-plate]
  ruin-ring-room:
    floor: plating
    groups: [floating-ring-in-state>floating-ring-in-setting, 2-4 maker-coil,
             5-7 hall-engine|hall-wreck|hall-engine|hall-thicket, 2 colossus-by-wall, many rib-run]
    clutter: [1 puddle, 2 wall-glyphs]
  ruin-drawers:
    floor: tiles
    groups: [pylon-circle|pylon-circle|floor-glyph-in-centre, 4 drawer-wall,
             4 hall-engine|hall-wreck, many drawer-wall]
    clutter: [2 loose-screws|data-slate, 1 fallen-plate]
  ruin-light-room:
    groups: [3-6 drifting-slabs, 2 floating-slab, 2 maker-coil, glyph-desk,
             5-7 hall-engine|hall-wreck|hall-engine|hall-thicket, 2 colossus-by-wall, many rib-run]
    clutter: [2 floor-glyph, 1 wall-glyphs]
  ruin-furnace:
    floor: plating
    groups: [cold-furnace-in-state>cold-furnace-in-setting, 2 tube-organ-wall,
             5-7 hall-engine|hall-wreck|hall-engine|hall-thicket, 2 colossus-by-wall, many rib-run]
    clutter: [3 snowdrift, 1 frost-squares, 1 clear-pipe]
  ruin-moulting-room:
    groups: [bare-circuit, 2-3 chrysalis, 2 glass-skin,
             5-7 hall-engine|hall-wreck|hall-engine|hall-thicket, 2 colossus-by-wall, many rib-run]
    clutter: [4 glass-skin, 1 wall-glyphs]
  ruin-ghost-room:
    floor: tiles
    groups: [light-pillar-in-state>light-pillar-in-setting, glyph-desk, 2-4 maker-pylon,
             5-7 hall-engine|hall-wreck|hall-engine|hall-thicket, 2 colossus-by-wall, many rib-run]
    clutter: [2 wall-glyphs, 1 floor-glyph]
  ruin-spheres:
    floor: plating
    groups: [bare-circuit, 3-7 lone-sphere, 2 maker-coil,
             5-7 hall-engine|hall-wreck|hall-engine|hall-thicket, 2 colossus-by-wall, many rib-run]
    clutter: [2 maker-sphere, 2 wall-glyphs]
  ruin-weaving-room:
    floor: plating
    groups: [light-loom-in-state>light-loom-in-setting, 2 drawer-wall, glyph-desk,
             5-7 hall-engine|hall-wreck|hall-engine|hall-thicket, 2 colossus-by-wall, many rib-run]
    clutter: [2 wall-bracket, 1-2 loose-cable]

  ruin-colony:
    groups: [2 hive-cluster, wreckage, 4-6 hall-thicket|hall-wreck, many hive-cluster]
    clutter: [2 moss|toadstools, 2 bone|bowl|loose-screws]
  ruin-memory-engine:
    floor: plating
    groups: [memory-engine-in-setting, 2 tall-seat, 2 chrysalis-row, glyph-desk,
             5-7 hall-engine|hall-wreck|hall-engine|hall-thicket, 2 colossus-by-wall, many rib-run]
    clutter: [2 loose-cable, 1 wall-glyphs]
  ruin-mirror-engine:
    floor: plating
    groups: [mirror-engine-in-setting, 4 maker-pylon, 2 machine, glyph-desk,
             5-7 hall-engine|hall-wreck|hall-engine|hall-thicket, 2 colossus-by-wall, many rib-run]
    clutter: [2 wall-glyphs, 1 loose-screws]
  ruin-weather-valve:
    floor: plating
    groups: [weather-valve-in-state>weather-valve-in-setting, 2 tube-organ-wall, 2 maker-coil,
             glyph-desk, 5-7 hall-engine|hall-wreck|hall-engine|hall-thicket, 2 colossus-by-wall,
             many rib-run]
    clutter: [2 clear-pipe, 2 puddle|snowdrift]
  ruin-word-press:
    floor: plating
    groups: [word-press-in-setting, 3 drawer-wall, machine, glyph-desk,
             5-7 hall-engine|hall-wreck|hall-engine|hall-thicket, 2 colossus-by-wall, many rib-run]
    clutter: [2 wall-glyphs, 2 loose-screws]
  ruin-vault:
    floor: tiles
    formal: yes
    groups: [pylon-circle>floor-glyph-in-centre, 2 sealed-case-row, glyph-desk,
             4 hall-engine|hall-wreck, many chrysalis-row|sealed-case-row]
    clutter: [2 wall-glyphs]
  ruin-guarded-vault:
    floor: tiles
    groups: [sentry-circle, 2 sealed-case-row, glyph-desk, 4 hall-engine|hall-wreck,
             many chrysalis-row]
    clutter: [2 wall-glyphs, 1 scorch-mark]
  ruin-relic-chamber:
    floor: tiles
    formal: yes
    groups: [4 maker-pylon, 4 hall-engine|hall-wreck, many rib-run]
    clutter: [4 wall-glyphs, 2 floor-glyph]
  ruin-star-seed:
    floor: tiles
    formal: yes
    groups: [star-seed-in-state>star-seed-in-setting, 4 maker-coil, 2 tube-organ-wall,
             5-7 hall-engine|hall-wreck|hall-engine|hall-thicket, 2 colossus-by-wall, many rib-run]
    clutter: [4 wall-glyphs, 1 floor-glyph]
  ruin-lens-crown:
    floor: tiles
    formal: yes
    groups: [lens-crown-in-state>lens-crown-in-setting, 4 tall-seat, 2 tube-organ-wall,
             5-7 hall-engine|hall-wreck|hall-engine|hall-thicket, 2 colossus-by-wall, many rib-run]
    clutter: [4 wall-glyphs, 1 floor-glyph]
  ruin-crystal-heart:
    floor: tiles
    formal: yes
    groups: [crystal-heart-in-state>crystal-heart-in-setting, 4 crystals, 2 tube-organ-wall,
             5-7 hall-engine|hall-wreck|hall-engine|hall-thicket, 2 colossus-by-wall, many rib-run]
    clutter: [4 wall-glyphs, 1 floor-glyph]
