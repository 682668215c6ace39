# The sheet's own words. A {name} in braces is filled in.
language: en
decimal: "."
lower-case-names: yes             # for a place named in mid-sentence
sheet:
  untitled: Map
  size: {one: "{place} of one room", many: "{place} of {count} rooms"}
  size-alone: {one: One room, many: "{count} rooms"}
  loops: {one: one loop, many: "{count} loops"}
  entrances: {none: no way in, one: one way in, many: "{count} ways in"}
  levels: {one: one level, many: "{count} levels"}
  separator: "\u2002·\u2002"
  level: Level {number}
  continued: "{level}, continued"
  scale: One square is {length}
  length: "{size} {unit}"
  north: N
  first-made: "First made with rollmap {version}: {arguments}"
  description: "A map of {title}. {subtitle}."
  description-alone: A map of {title}.
  legend: Legend
numbers: [zero, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve]
list: {more: "{first}, {next}", last: "{first} and {next}"}
sides: {north: north, east: east, south: south, west: west}
units: {ft: ft, yd: yd, m: m, in: in, cm: cm}

# A town's sheet. {first} and {last} are the numbers of a building's rooms.
town:
  size: {one: "{place} of one building", many: "{place} of {count} buildings"}
  building: Building
  rooms: {one: "Room {first}.", many: "Rooms {first} to {last}."}

# Beside stairs, and doors that leave the map.
caption:
  down-to: down to room {number}
  up-to: up to room {number}
  down-to-level: down to level {number}
  up-to-level: up to level {number}
  down: down
  up: up
  entrance: way in
  uncharted: onward
  between: "{kind}, {upper} to {lower}"
  flights: {stairs: stairs, spiral: spiral, ladder: ladder, shaft: shaft, trapdoor: trapdoor}

# Where an exit goes. {ways} in the key is a list of these.
way:
  room: "{side} to {number}"
  place: "{side} to the {name}"
  passage: "{side} to the passage"
  outside: to the {side}
  uncharted: to the {side}
far-way:                          # for a door at the other end of a passage
  room: at the far end of the passage {side} to {number}
  place: at the far end of the passage {side} to the {name}
  passage: further along the passage to the {side}
  outside: further along the passage to the {side}
  uncharted: further along the passage to the {side}
target:
  room: to room {number}
  place: to the {name}
  level: to level {number}
  storey: ({storey})

key:
  room: Room
  passage: Passage
  roles: {treasure: "Treasure: {text}", clue: "Clue: {text}"}
  more-treasure: "Further treasure: {text}"
  only-entrance: The way in, from the {sides}.
  entrance: {one: "A way in from the {sides}.", many: "Ways in from the {sides}."}
  uncharted: {one: "A way leads {sides}, off the map.", many: "Ways lead {sides}, off the map."}
  unreachable: No way leads in.
  drop: {one: "The {sides} wall opens on a sheer drop.", many: "The {sides} walls open on sheer drops."}
  false-door: {one: "The door in the {sides} wall is false.", many: "The doors in the {sides} walls are false."}
  secret: {one: "A secret door leads {ways}.", many: "Secret doors lead {ways}."}
  secret-entrance: A secret way in from the {sides}.
  portcullis: {one: "A portcullis bars the way {ways}.", many: "Portcullises bar the ways {ways}."}
  state: {one: "The {door} {ways} is {state}.", many: "The {door} {ways} are {state}."}
  state-with-key: The {door} {ways} is {state}; its key is in room {key}.
  trap: {one: "The {door} {ways} hides {trap}.", many: "The {door} {ways} each hide {trap}."}
  state-and-trap: The {door} {ways} is {state} and hides {trap}.
  trap-with-key: The {door} {ways} is {state} and hides {trap}; its key is in room {key}.
  one-way: The {door} {ways} opens only from this side.
  way-note: "The way {ways}: {note}"
  flight-note: "The way on: {note}"
  far-secret: A secret door lies further along the way {ways}.
  far-state: A door further along the way {ways} is {state}.
  jump: A drop leads {ways}, with no way back up.
  holds-key: The key to the locked way from {from} to {to} is here.
  holds-key-of: The key to the locked way between {to} and the passage is here.
  opener: Opening it takes {opener}.
  opener-with-key: Opening it takes {opener}, found in room {key}.
  holds-opener: Here is {opener}, for the sealed way from {from} to {to}.
  holds-opener-of: Here is {opener}, for the sealed way out of {to}.
  door: {one: door, many: doors}
  gate: {one: portcullis, many: portcullises}
  way: {one: way, many: ways}
  states:
    locked: locked
    heavy: heavily locked
    sealed: sealed
    trapped: trapped
  beyond:
    river: A river lies to the {sides}.
    shore: Open water lies to the {sides}.
    cliff: The land falls away to the {sides}.
    thicket: Thorn scrub runs on for miles to the {sides}.
    peaks: Mountains rise to the {sides}.
  stairs:
    down: Stairs{side} lead down {target}.
    up: Stairs{side} lead up {target}.
    down-off-map: Stairs{side} lead down.
    up-off-map: Stairs{side} lead up.
    in: Stairs{side} lead in from outside.
  spiral:
    down: A spiral stair{side} winds down {target}.
    up: A spiral stair{side} winds up {target}.
    down-off-map: A spiral stair{side} winds down.
    up-off-map: A spiral stair{side} winds up.
    in: A spiral stair{side} leads in from outside.
  ladder:
    down: A ladder{side} leads down {target}.
    up: A ladder{side} leads up {target}.
    down-off-map: A ladder{side} leads down.
    up-off-map: A ladder{side} leads up.
    in: A ladder{side} leads in from outside.
  trapdoor:
    down: A trapdoor{side} opens on a ladder down {target}.
    up: A ladder{side} leads up through a trapdoor {target}.
    down-off-map: A trapdoor{side} opens on a ladder down.
    up-off-map: A ladder{side} leads up to a trapdoor.
    in: A ladder{side} leads in from a trapdoor outside.
  shaft:
    down: A shaft{side} drops {target}.
    up: A shaft{side} rises {target}.
    down-off-map: A shaft{side} drops out of sight.
    up-off-map: A shaft{side} rises out of sight.
    in: A shaft{side} leads in from outside.
  flight-side: " to the {side}"
  flight-state: That way is {state}.
  flight-key: Its key is in room {key}.
  flight-trap: That way hides {trap}.
  holds-key-out: The key to the locked way out of {to} is here.
  flight-off-map: "{flight}, off the map."
  trap-elsewhere: See room {number} for its sign and effect.
  flight-secret: That way is hidden.
  flight-one-way: There is no way back.
  flight-no-way: It cannot be used from this end.

# What crosses a room. {from} and {to} are sides. `covered` is said once for a whole course.
courses:
  stream:
    crosses: A stream flows through from {from} to {to}.
    covered: Where it runs under rock, nobody can follow it.
  chasm:
    crosses: A chasm splits the floor from {from} to {to}.
    skirts: A chasm cuts into the floor, but bars no way.
    covered: Where it narrows to a crack, anyone can step across.
  channel:
    crosses: The channel flows from {from} to {to}.
    returns: The channel comes in and leaves on the {from} side.
    starts: The channel wells up here and flows {to}.
    ends: The channel comes from the {from} and drains away here.
    within: A channel is cut in the floor.
    covered: Where it is covered, one walks on a grating.
  rails:
    within: Rails lie on the floor.
  joined: "{first}, {next}."
  with-bridges: {one: crossed by a bridge, many: "crossed by {count} bridges"}
  with-basin: filling a basin
  basin: It fills a basin.
  bridges: {one: A bridge spans it., many: "It is spanned by {count} bridges."}
  legend: {stream: Stream under rock, chasm: Chasm, channel: Covered channel, rails: Pit props}

# An adventure's headings. A {room} is a number with a name, and {sides} are those of a die.
story:
  premise: Premise
  hook: Hook
  foe: The foe
  entrance: {one: "A passage leads in from the {sides}.", many: "Passages lead in from the {sides}."}
  passages: The passages
  passage-flights: Any stairs or ladders in the passages that are marked only “up” or “down” lead off the map.
  foe-is-in: "It is {name}, in room {room}."
  weakness: "What helps is {name}, in room {room}."
  holds: {one: "They hold room {rooms}.", many: "They hold rooms {rooms}."}
  wanderers: Wanderers
  rumours: Rumours
  true-rumour: "{text} (True.)"
  false-rumour: "{text} (False.)"
  table: "{name} (d{sides})"
  shortened: "The PDF, Markdown or HTML adds {details}."
  details: {wishes: what people want, treasure: the treasure, clues: the clues}

person:
  someone: Someone
  wants: "{person} wants {text}"
  with-letter: "{person} ({text})"
  with-occupation: "{person}, {text}"
  with-keyword: "{person}: {text}"
  cast: Characters
  origin: From
  age: Age
  look: Look
  strength: Strength
  flaw: Flaw
  wish: Wish
  secret: Secret
  skills: Skills

# On printed pages.
print:
  map: Map
  key: Key
  notes: Notes
  maps: Maps
  adventure: Running the adventure
  contents: Contents
  samples: Sample maps
  tiles: {one: one page, many: "{count} pages"}
  assembly: >-
    Print at actual size, not “fit to page”, and check the rulers below. Trim the top and left of each
    page along its cut marks, and stick it over the rim of its neighbours.
  walk: >-
    One six-sided die walks two tables. 1 to 4 pick an entry. 5 and 6 take a step, and you roll again.
    A step that would turn back, or leave the table, picks the entry marked +.
  start: start
  occupation: Occupation
  occupation-walk: Start in the middle. 5 steps left, and 6 right.
  keyword: Keyword
  keyword-walk: Start in the row of your last roll, where + never applies. 5 steps up, and 6 down.

# In a game. A {heading} is one of those listed, and so is a {by}.
play:
  outside: Outside
  present: "Here: {person}."
  success: success
  failure: failure
  some-trap: a trap
  status: "Wounds: {wounds}. Keys: {keys}."
  by-passage: along the passage and {by}
  heading: {side: "{side}", up: up, down: down, in: in, in-from: "in from the {side}"}
  by: {open: through the opening, door: through the door, double-door: through the double door,
    secret: through the secret door, arch: through the archway, curtain: through the curtain,
    portcullis: under the portcullis, breach: through the breach, drop: over the drop,
    trail: along the trail, ford: over the ford, bridge: over the bridge, stairs: by the stairs,
    spiral: by the spiral stair, ladder: by the ladder, shaft: by the shaft}
  choices:
    go: Go {heading} {by}
    force: Force the lock, to go {heading} {by}
    disarm: Disarm the trap on the way {heading}
    talk: Talk to {person}
    search: Search
    enter: Go in another way
    leave: Find a long way back outside
    face: Face the foe
    one-of: "{choice}, no. {number} from the {side}"
    known: "{choice} ({place})"
  events:
    roll: "You needed {target}, and got {total} (skill {skill}, dice {die}): {result}."
    locked: The way is {state}.
    one-way: It cannot be passed from this side.
    false-door: The door is false. There is only wall behind it.
    off-map: The way leads off the map, so you turn back.
    unlocked: Your key fits.
    forced: The lock gives.
    holds: The lock holds. You may try again.
    sprung: "You set off {text}, and take a wound. Wounds so far: {wounds}."
    disarmed: The trap is harmless now.
    overlooked: You notice nothing, but cannot be sure.
    nothing: You are sure that nothing is hidden here.
    secret-way: You find a secret way {heading}.
    trap: The way {heading} hides {text}.
    key: You find a key.
    note: "You discover this: {text}"
    thing: "You find something hidden: {text}."
    rebuffed: "{person} will not talk yet."
    rumour: "{person} tells you of a secret way {heading} ({place})."
    small-talk: "{person} warms to you, but knows no secret of the places that you have seen."
    hook: "{text}"
    clue: "You find a clue: {text}"
    foe: This is the heart of the place. You have found {text}.
    armed: You bring out {text}.
    repulsed: "You are thrown back by {text}, and take a wound. Wounds so far: {wounds}."
    won: "You have overcome {text}, and the adventure is won. Turns: {turns}. Wounds: {wounds}."
    all-seen: "You have now been everywhere. Turns: {turns}. Wounds: {wounds}."

# These replace the phrases of the same keys on a map of open country.
outdoors:
  sheet:
    size: {one: "{place} of one area", many: "{place} of {count} areas"}
    size-alone: {one: One area, many: "{count} areas"}
  key:
    room: Area
    only-entrance: The trail comes in from the {sides}.
    entrance: {one: "A trail comes in from the {sides}.", many: "Trails come in from the {sides}."}
    secret: {one: "A hidden path leads {ways}.", many: "Hidden paths lead {ways}."}
    secret-entrance: A hidden path comes in from the {sides}.
    way: {one: trail, many: trails}
  play: {by: {secret: along the hidden path}}
  symbols: {secret: Hidden path, water: Lake, entrance: Way in}

# In a hull, these take the place of the phrases of the same name.
hull:
  sheet:
    levels: {one: one deck, many: "{count} decks"}
    level: Deck {number}
  caption: {down-to-level: "down to deck {number}", up-to-level: "up to deck {number}"}
  target: {level: "to deck {number}"}
  key:
    only-entrance: The way in, by an airlock to the {sides}.
    entrance: {one: "An airlock opens to the {sides}.", many: "Airlocks open to the {sides}."}
    secret-entrance: A secret airlock opens to the {sides}.
    ladder: {in: "A ladder{side} leads in from an airlock overhead."}
    shaft:
      down: A lift{side} goes down {target}.
      up: A lift{side} goes up {target}.
      down-off-map: A lift{side} goes down.
      up-off-map: A lift{side} goes up.
  play: {by: {shaft: by the lift}}
  symbols: {shaft: Lift}

# In the legend.
symbols:
  entrance: Entrance
  open: Opening
  door: Door
  double-door: Double door
  locked: Locked
  heavy-lock: Heavy lock
  sealed: Sealed
  trapped: Trapped
  secret: Secret door
  one-way: One way
  arch: Archway
  curtain: Curtain
  portcullis: Portcullis
  false-door: False door
  window: Window
  arrow-slit: Arrow slit
  drop: Sheer drop
  underpass: Passes under
  airlock: Airlock
  hidden: Hidden
  stairs: Stairs
  spiral: Spiral stair
  ladder: Ladder
  shaft: Shaft
  trapdoor: Trapdoor
  covered-pit: Covered pit
  pit: Open pit
  trap: Trap
  water: Water
  rubble: Rubble
  dais: Dais
  rug: Rug
  pillar: Pillar
  statue: Statue
  altar: Altar
  throne: Throne
  well: Well
  fountain: Fountain
  hearth: Hearth
  brazier: Brazier
  long-table: Long table
  table: Table
  chair: Chair
  bench: Bench
  bed: Bed
  chest: Chest
  shelves: Shelves
  rack: Rack
  barrel: Barrel
  crate: Crate
  anvil: Anvil
  latrine: Latrine
  tub: Tub
  cage: Cage
  stocks: Stocks
  chains: Chains
  sarcophagus: Sarcophagus
  tree: Tree
  chasm: Cavity
  gulf: Gulf
  gantry: Catwalk
  slope: Slope (points down)
  rise: Rise (points down)
  collapse: Collapse
  rupture: Rupture
  accessway: Accessway
  rib: Rib
  leak: Leak
  discharge: Discharge
  machine: Machine
  console: Console
  pod: Pod
  relic: Relic
  concealed: Concealed door
  breach: Breach
  ledge: Ledge
  wall: Wall
  hatch: Ceiling hatch
  void: No floor
  round-dais: Round dais
  screen: Screen
  desk: Desk
  lectern: Lectern
  counter: Counter
  cauldron: Cauldron
  bell: Bell
  urn: Urn
  plant: Plant
  locker: Cupboard
  nest: Nest
  bones: Bones
  web: Web
  mushroom: Fungus
  cart: Cart
  grate: Grate
  valve: Valve
  person: Person
  trail: Trail
  ford: Ford
  bridge: Bridge
  river: River
  shore: Coast
  cliff: Cliff
  thicket: Thicket
  peaks: Mountains
  forest: Wood
  pines: Pines
  grass: Grassland
  marsh: Marsh
  hills: Hills
  crags: Crags
  fields: Fields
  tent: Tent
  hut: House
  tower: Tower
  menhir: Standing stone
  cave: Cave

# On the sheet of all symbols.
specimen:
  title: Symbols
  props: Props
  groups: Groups
  rooms: Rooms
  subtitle: Each with its name below it
  stairs-up: Stairs up
  stairs-down: Stairs down
  spiral-up: Spiral up
  spiral-down: Spiral down
  slanting-wall: Slanting wall
  slanting-door: Slanting door
  slanting-ledge: Slanting ledge
  diagonal: Diagonals
  arc: Arcs
  colour: Floor colours
shapes:
  round: Round
  octagon: Octagon
  hexagon: Hexagon
  half-round: Half round
  triangle: Triangle
  l: L
  cross: Cross
  cave: Cave
