name: Gridmapper
about: Black on white, with a pale band round the walls

colours:
  paper: "#ffffff"
  floor: "#ffffff"
  ink: "#1a1a1a"     # walls, symbols and text; `text` (on bare paper) and `accent` (numbers) may differ
  muted: "#595959"   # the subtitle, the scale's note and the command
  grid: "#a8a8a8"
  band: "#dedede"
  water: "#c9c9c9"   # `sewage`, in a channel, may differ; and so may a `chasm` from the ink

# In fractions of a cell.
weights:
  wall: 0.16
  grid: 0.025
  symbol: 0.05
  band: 0.5          # how far the band reaches from the middle of a wall; 0 for none

effects:
  hatching: no       # strokes instead of the band, as far as it would reach
  dotted-grid: no
  shadow: no         # inside the north and west walls
  debris: no         # chips and cracks on the floor
  rough: no          # a pen's line: walls of varying weight, faceted caves and a broken grid
  floors: no         # boards, flags, earth and the like, room by room
  objects: no        # furniture as it looks from above, in place of its symbols
  discs: no          # behind the numbers of rooms
  chamfer: no        # cut corners
  hull: no           # a thin line round the band

font: Vollkorn

# Symbols that explain themselves, so the legend leaves them out. With [] it lists all.
obvious: [entrance, door, double-door, arch, window, stairs, spiral, ladder, water, rubble, dais,
  round-dais, rug, pillar, throne, hearth, long-table, table, chair, bench, bed, chest, shelves,
  rack, barrel, crate, anvil, tub, chains, sarcophagus, desk, lectern, counter, cauldron, bell, urn,
  plant, locker, bones, web, mushroom, cart, tree, trail, bridge, river, peaks, forest, pines,
  grass, hills, tent, hut, tower]
