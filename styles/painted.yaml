name: Painted
about: A battle map in full colour, with texture, shadow and lamplight
extend: ink

weights: {wall: 0.19, band: 1.2}
effects: {painted: yes, hatching: no, rough: no, debris: no}

palette:
  rock: ["#5c5854", "#645a4e"]
  wall: ["#9a968e", "#96948f", "#a09a8e"]
  face: "#5c554e"
  mortar: "#352e28"
  beams: ["#3a2416", "#40281a"]
  paving: ["#7a746c", "#7e7a72", "#787672"]
  flags: ["#7f776b", "#818680", "#857a6c", "#777572"]
  tiles: ["#8f887b", "#4d5560", "#6e453c", "#4b5a4d"]
  boards: ["#875f3d", "#7a5538", "#8a6a48", "#745640"]
  soil: ["#7a5c3c", "#9c8054"]
  gravel: ["#9a7c52", "#b89c6c"]
  straw-floor: ["#76603e", "#9a8250"]
  plating: ["#6c747c", "#5a6a78", "#7e7a70", "#5e706c", "#80848a"]
  cobbles: ["#857f75", "#7c7a76"]
  grass: ["#4d6b36", "#7a8e48"]
  road: ["#8b7350", "#ab9670"]
  moss: ["#40602e", "#6c8640"]
  pool: ["#46a496", "#0f3c50"]
  sewage: ["#70744a", "#343e2c"]
  scum: "#a8a660"
  depths: ["#77695a", "#060509"]
  roof: ["#9a5038", "#8c4a36", "#a45c40"]
  leaves: ["#55853a", "#4a7c3c", "#68903a"]
  pines: ["#2f5a3c", "#3c6a3e"]
  snow: "#eef0f4"
  hull: ["#262a32", "#2a2a2e", "#222a34"]
  bulkhead: ["#98a0a8", "#a09c92", "#8a96a4"]
  space: ["#05060d", "#0e1024"]
  shade: "#99a6c7"
  daylight: "#fff8e8"

  wood: ["#ae7e4a", "#a67444", "#b48a56"]
  timber: ["#66391f", "#5e3c24"]
  stone: ["#a3a097", "#9c9c94"]
  slate: ["#6c6e70", "#706c68"]
  metal: ["#98a2ac"]
  iron: ["#484e57"]
  gold: ["#d6a53e"]
  cloth: ["#8e2a26", "#2c5078", "#3c6a40", "#a8802f", "#5a3060", "#28625e"]
  linen: ["#dccfae", "#d8d0bc"]
  leather: ["#80502c", "#8c6440"]
  straw: ["#b8984e", "#ccb066"]
  clay: ["#a8623c", "#b47448", "#9a5638"]
  bone: "#dcd2b4"
  earth: ["#6c543a", "#786044"]
  plant: ["#55853a", "#4a7c3c", "#68903a"]
  water: ["#4a9c98", "#143f52"]
  glass: ["#6fb0bc", "#5f9ec0", "#74b496"]
  flame: ["#ffe478", "#e0440c"]
  glow: "#5cd0f0"
  velvet: ["#92222a", "#842434"]
  hollow: ["#2e2622", "#09070a"]

  damp: 0.4
  wear: 0.55
  partitions: timber
  extras:
    wall-light: torch
    house-light: wall-candle
    cave-light: [glowcaps, amber-caps, foxfire, violet-shards, amber-caps]
    deck-light: [deck-lamp, warm-deck-lamp, warm-deck-lamp, warm-deck-lamp]
    cave-edge: [cave-fern, fern, loose-rocks, toadstools, stones, roots]
    thicket: [fern-clump, fern, fern, fern, toadstools, pale-caps]
    shore: [fern-clump, fern-clump, rushes, rushes, toadstools, pale-caps, loose-rocks]
    shallows: wet-rocks
    passage: [stones, stones, shards, bones]
    hall: [stones, stones, shards, bones]
    corner: corner-web
    pool: floating-leaves
    basin: [floating-leaves, floating-leaves, flotsam, planks, lying-bottle, soap-suds]

palettes:
  keep:
    partitions: stone
    roof: ["#5a626e", "#525a66", "#646a72"]
    extras: {house-light: torch}
  tomb:
    rock: ["#4c4644", "#54463a"]
    wall: ["#d0ac74", "#c8a068", "#d4b684"]
    face: "#70482a"
    mortar: "#40342a"
    paving: ["#8c7450", "#84704e"]
    flags: ["#a07c48", "#96543a", "#44687c", "#98784c", "#587660"]
    cobbles: ["#94744a", "#8c5c3e", "#887450"]
    tiles: ["#b49c6c", "#1f4c94", "#963c22", "#1c6c68"]
    soil: ["#7c6746", "#9e8a62"]
    stone: ["#dcc8a0", "#d8caac"]
    gold: ["#ecb434"]
    slate: ["#38548c", "#84503a", "#3c6462"]
    cloth: ["#1c7480", "#a83020", "#24449c", "#c8922c"]
    shade: "#92a6c2"
    moss: ["#9a8258", "#b8a070"]    # drifted sand
    pool: ["#3c7466", "#0c2228"]
    water: ["#3a6c60", "#0c2228"]
    lamps: 1.2
    damp: 0.45
    wear: 0.8
    extras:
      wall-light: [torch, torch, torch, torch, torch, witch-light]
      cave-light: candle-stand
      cave-edge: [loose-rocks, loose-rocks, shards]
      thicket: []
      shore: [loose-rocks, shards, bones]
      pool: []
  sewer:
    rock: ["#4c5054", "#545048"]
    wall: ["#a2705a", "#986a58", "#a87c64", "#8e7c70"]
    face: "#5c463c"
    mortar: "#3a322a"
    paving: ["#8a8274", "#8c8070"]
    flags: ["#8a8376", "#90816e", "#82837e"]
    cobbles: ["#878072", "#807e78"]
    stone: ["#b0a994", "#a6a494"]
    velvet: ["#6c4440", "#64463c"]    # rotten and faded
    gold: ["#a88c48"]
    sewage: ["#62a068", "#0c2c26"]
    scum: "#b0c460"
    soil: ["#806446", "#a48862"]
    gravel: ["#8c7a5c", "#b09e7c"]
    pool: ["#449874", "#082c2c"]
    water: ["#4c8c64", "#10362c"]
    plating: ["#847868", "#78766e", "#8c725c"]
    grass: ["#4c5c34", "#6c7440"]
    wood: ["#b47c3c", "#a87038", "#b8884a"]
    iron: ["#667078", "#74685e"]
    timber: ["#7c4624", "#74482a"]
    shade: "#9eaace"
    daylight: "#ffd89c"
    lamps: 1.35
    moss: ["#54502e", "#76703e"]
    damp: 0.52
    wear: 0.55
    extras:
      cave-light: [amber-caps, lantern]
      hall: [sludge, stones, puddle, rat]
      passage: [dripping-pipe, sludge, sludge, rat]
      thicket: [toadstools, brown-caps, sludge]
      shore: [rushes, sludge, loose-rocks]
      pool: [flotsam, planks]
      basin: [flotsam, flotsam, planks, lying-bottle, soap-suds, rags]
      mooring: moored-boat
      narrow-way: runnel
      wide-way: runnel
      way-side: rusty-main
  mine:
    rock: ["#524c4a", "#5c4c3c"]
    wall: ["#8e8478", "#948674"]
    damp: 0.15
    gravel: ["#72644e", "#a09274"]
    extras: {cave-light: lantern, cave-edge: loose-rocks, thicket: [], shore: loose-rocks}
  lair:
    damp: 0.6
    wear: 0.85
  ruin:
    wall: ["#8c9498", "#90969c", "#868e96"]
    face: "#4c545c"
    paving: ["#6e767a", "#727878"]
    flags: ["#70787c", "#767c78"]
    damp: 0.35
    wear: 0.9
    extras: {wall-light: [deck-lamp, cold-lamp], cave-light: [glowcaps, violet-shards]}
  station:
    tiles: ["#94989a", "#34607c", "#8c6438", "#38706c", "#48505c"]
    plating: ["#6a727c", "#5a687a", "#7c766a", "#666c6c", "#787e88"]
    flags: ["#747c84"]
    mortar: "#23282e"
    hull: ["#282e3a", "#2a2e36", "#242c3a"]
    bulkhead: ["#c8ced4", "#d0cec6", "#b8c4d0"]
    stone: ["#b4bcc4"]
    slate: ["#525a66"]
    linen: ["#d0d6dc"]
    gold: ["#ecb42c"]
    cloth: ["#e06c24", "#2884cc", "#28a894", "#dcac28"]
    shade: "#a4b0d0"
    moss: ["#2e2c2c", "#6a4428"]    # grime and rust
    lamps: 1.3
    damp: 0.3
    wear: 0.5
    extras:
      deck-light: [cyan-deck-lamp, warm-deck-lamp, warm-deck-lamp, warm-deck-lamp, deck-lamp]
      passage: [wall-screen, wall-screen, extinguisher, service-panel]
      hall: [deck-hatch, deck-grille, deck-grille, deck-socket]
      room-wall: [wall-louvre, wall-cabinet, wall-cabinet, status-board, status-board, air-bottles]
      narrow-way: guide-lights
      wide-way: [lit-walkway, lit-walkway, marked-lane]
      way-side: [service-pipes, service-pipes, cable-tray]
      threshold: hazard-sill

# What a painting shows where a plan has a symbol. Each is named for its symbol, after "painted-",
# or after "deck-" for the one that is used within a hull.
props:
  painted-door:
    size: 1x0.2
    stretches: width
    solids:
      - box 0.96 0.22 top 0.9 wood bright 1.12
      - box 0.06 0.235 base 0.9 top 0.92 iron at 0.26 0 mirror
      - line -0.04 0.11 -0.045 0.18 0.045 0.18 0.04 0.11 smooth thick 0.02 gold ring 2
  painted-double-door:
    size: 1x0.2
    stretches: width
    solids:
      - box 0.96 0.22 top 0.9 wood bright 1.12
      - box 0.03 0.2 inlay hollow
      - box 0.06 0.235 base 0.9 top 0.92 iron at 0.3 0 mirror
      - line 0.05 0.11 0.045 0.18 0.135 0.18 0.13 0.11 smooth thick 0.02 gold ring 2 mirror
  painted-water-gate:             # any door over a channel
    size: 1x0.34
    stretches: width
    solids:
      - box 0.98 0.34 top 0.9 iron bright 0.9
      - box 0.9 0.2 inlay clay bright 0.6
      - box 0.05 0.34 base 0.9 top 0.93 metal bright 0.8 every 0.24
      - box 0.03 0.34 inlay hollow
      - line -0.05 0.17 -0.06 0.27 0.06 0.27 0.05 0.17 smooth thick 0.03 gold at 0.12 0 ring 2 mirror
  painted-portcullis:
    size: 1x0.16
    stretches: width
    solids:
      - box 0.98 0.05 top 0.9 iron
      - box 0.07 0.15 round 0.02 base 0.9 top 1 metal every 0.15
  painted-curtain:
    size: 1x0.2
    stretches: width
    solids:
      - oval 0.17 0.19 top 0.9 velvet every 0.11 jitter 0.012
      - box 1 0.035 base 0.9 top 0.92 gold
  painted-breach:
    size: 1x0.7
    stretches: width
    underfoot: yes
    solids:
      - rock 0.15 top 0.08 stone every 0.2 jitter 0.2 chance 70
      - rock 0.08 top 0.06 every 0.1 jitter 0.32 chance 70
      - rock 0.36 0.42 top 0.4 at 0.46 0 mirror jitter 0.04
  painted-window:
    size: 1x0.44
    stretches: width
    solids:
      - box 0.8 0.46 top 0.5 timber
      - box 0.68 0.17 inlay wood at 0 0.135 ring 2
      - box 0.68 0.11 inlay glass
      - box 0.04 0.13 inlay timber every 0.3
  painted-arrow-slit:
    size: 0.5x0.44
    solids:
      - prism -0.26 -0.24 0.26 -0.24 0.05 0.1 0.05 0.22 -0.05 0.22 -0.05 0.1 top 0.01 slate
      - box 0.07 0.3 inlay hollow at 0 0.07
  painted-drop:
    size: 1x0.5
    stretches: width
    underfoot: yes
    solids:
      - box 0.9 0.5 top 0.01 hollow edgeless at 0 0.25
      - box 0.9 0.16 top 0.02 slate bright 0.5 at 0 0.17
      - box 0.94 0.2 top 0.05 stone
      - rock 0.2 0.12 base 0.05 top 0.08 stone every 0.24 at 0 0.09 jitter 0.03 chance 70
  painted-ledge:
    size: 1x0.3
    stretches: width
    underfoot: yes
    solids:
      - box 1 0.2 top 0.01 hollow edgeless at 0 0.12
      - box 1 0.12 top 0.05 stone
  painted-ladder:
    size: 0.5x0.86
    solids:
      - box 0.44 0.06 top 0.5 wood at 0 -0.3 times 5 0 0.15
      - box 0.07 0.86 top 0.9 timber at 0.2 0 mirror
  painted-ladder-down:
    size: 0.9
    underfoot: yes
    solids:
      - box 0.88 0.88 top 0.04 timber
      - box 0.7 0.7 inlay hollow
      - box 0.36 0.055 inlay wood at 0 -0.3 times 3 0 0.15
      - box 0.06 0.56 inlay wood at 0.18 -0.14 mirror
  painted-shaft:
    size: 0.94
    underfoot: yes
    solids:
      - oval 0.78 top 0.01 hollow
      - rock 0.25 0.17 top 0.08 stone at 0 -0.39 ring 11
  painted-trapdoor:
    size: 0.84
    underfoot: yes
    solids:
      - box 0.84 0.84 top 0.02 iron
      - box 0.72 0.72 base 0.02 top 0.05 wood
      - box 0.06 0.5 inlay iron at 0.21 -0.13 mirror
      - line -0.05 0.17 -0.07 0.29 0.07 0.29 0.05 0.17 smooth thick 0.025 metal
  painted-pit:
    size: 0.94
    stretches: both
    underfoot: yes
    solids:
      - box 0.94 0.94 round 0.03 top 0.04 slate
      - box 0.78 0.78 inlay hollow
  painted-void:
    size: 1
    stretches: both
    underfoot: yes
    solids:
      - box 1 1 top 0.01 hollow
  painted-chasm:
    size: 1
    stretches: both
    underfoot: yes
    solids:
      - rock 1.2 1.2 top 0.01 slate
      - rock 1 1 inlay hollow
  painted-rupture:
    size: 3x1
    stretches: both
    underfoot: yes
    solids:
      - rock 3.1 0.9 top 0.01 slate edgeless
      - rock 2.9 0.5 top 0.01 hollow
      - rock 0.16 top 0.08 slate at 0 0.28 every 0.3 jitter 0.1 ring 2 chance 70
  painted-collapse:
    size: 1.9
    solids:
      - rock 2 top 0.01 earth edgeless
      - rock 0.16 top 0.08 stone at 0 -0.82 ring 14 jitter 0.12
      - rock 0.42 0.36 top 0.25 slate at 0 -0.55 ring 8 jitter 0.1
      - rock 0.6 0.5 base 0.1 top 0.5 stone at 0 -0.26 ring 3 jitter 0.08
  painted-gantry:
    size: 1x2
    stretches: both
    underfoot: yes
    solids:
      - box 0.86 2 top 0.04 iron
      - box 0.6 1.9 inlay slate
      - box 0.07 2 base 0.04 top 0.3 metal at 0.42 0 mirror
  painted-slope:
    size: 1x2
    stretches: both
    underfoot: yes
    solids:
      - box 0.9 1.9 top 0.04 slate
      - line -0.28 -0.12 0 0.12 0.28 -0.12 thick 0.05 stone at 0 -0.55 times 3 0 0.55
  painted-rise:
    size: 1x2
    stretches: both
    underfoot: yes
    solids:
      - box 0.9 1.9 top 0.04 stone
      - line -0.28 0.12 0 -0.12 0.28 0.12 thick 0.05 slate at 0 -0.55 times 3 0 0.55
  painted-accessway:
    size: 0.7
    underfoot: yes
    solids:
      - oval 0.66 top 0.03 metal
      - oval 0.5 inlay hollow
  painted-rib:
    size: 0.36x0.9
    solids:
      - prism -0.17 -0.45 0.17 -0.45 0.09 -0.02 -0.09 -0.02 top 1 slate
      - box 0.05 0.26 inlay glow at 0 -0.25
  painted-underpass:
    size: 1
    underfoot: yes
    solids:
      - box 0.8 0.2 top 0.01 slate bright 1.1 at 0 1.4 ring 2
      - box 0.8 0.18 top 0.01 bright 0.75 at 0 1.21 ring 2
      - box 0.8 0.18 top 0.01 bright 0.45 at 0 1.03 ring 2
      - box 0.8 0.4 top 0.01 hollow at 0 0.74 ring 2
  painted-porch-step:
    size: 1x0.6
    stretches: width
    underfoot: yes
    solids:
      - box 0.9 0.3 top 0.05 wood bright 0.75 at 0 0.3
      - box 0.96 0.28 base 0.05 top 0.1 wood bright 0.85 at 0 0.06
  painted-airlock:
    size: 1x0.5
    stretches: both
    underfoot: yes
    solids:
      - box 0.74 0.4 top 0.01 iron bright 0.7
      - box 0.03 0.34 inlay metal bright 0.8 edgeless every 0.14
      - box 0.74 0.1 top 0.01 gold at 0 0.15 ring 2
      - prism 0 -0.05 0.08 -0.05 0 0.05 -0.08 0.05 inlay hollow edgeless at 0 0.15 every 0.17 ring 2
  deck-door:
    size: 1x0.22
    stretches: width
    solids:
      - box 0.98 0.28 top 0.9 gold bright 1.15
      - box 0.78 0.12 round 0.04 inlay iron
      - box 0.14 0.06 round 0.02 inlay glow at 0.16 0 mirror
      - box 0.03 0.28 inlay hollow
  deck-double-door:
    size: 1x0.22
    stretches: width
    solids:
      - box 0.98 0.28 top 0.9 gold bright 1.15
      - box 0.78 0.12 round 0.04 inlay iron
      - box 0.14 0.06 round 0.02 inlay glow at 0.16 0 mirror
      - box 0.03 0.28 inlay hollow
  deck-shaft:
    size: 0.92
    underfoot: yes
    solids:
      - box 0.92 0.92 round 0.06 top 0.04 gold
      - box 0.78 0.78 round 0.04 inlay iron
      - prism -0.17 -0.05 0 -0.28 0.17 -0.05 inlay glow ring 2
  deck-ladder:
    size: 0.5x0.86
    solids:
      - box 0.44 0.05 top 0.5 metal at 0 -0.3 times 5 0 0.15
      - box 0.06 0.86 top 0.9 gold at 0.2 0 mirror
  deck-ladder-down:
    size: 0.9
    underfoot: yes
    solids:
      - oval 0.9 top 0.04 gold
      - oval 0.74 inlay hollow
      - box 0.36 0.05 inlay metal at 0 -0.22 times 3 0 0.15
      - box 0.05 0.5 inlay at 0.18 -0.08 mirror
  deck-pillar:
    size: 0.66
    solids:
      - box 0.66 0.66 round 0.12 top 0.1 iron
      - box 0.14 0.05 inlay gold at 0 0.28 ring 4
      - box 0.46 0.46 round 0.08 base 0.1 top 1.8 metal
      - box 0.3 0.3 round 0.04 inlay slate
      - box 0.18 0.06 inlay glow
  deck-frame:
    size: 1x0.24
    stretches: width
    underfoot: yes
    solids:
      - box 1 0.1 top 0.01 iron
      - box 0.2 0.24 top 0.05 metal at 0.38 0 mirror
  deck-solar-wing:
    size: 10.4x3.8
    solids: [solar-array]
  deck-dish:
    size: 2.6x2.9
    solids: [radio-dish]
