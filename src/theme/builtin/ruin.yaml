name: Ruin
about: The corridors and machines of makers long gone, for ruin

# The ranges are as three public programs have them. Correct them in a theme that extends this one.
ruin:
  feature:
    1-20: corridor
    21-58: chamber
    59-70: creature
    71-75: explorers
    76-79: interstitial-cavity
    80-82: accessway
    83-85: rupture
    86-88: shaft
    89-91: abhuman-colony
    92-93: integrated-machine
    94-95: matter-leak
    96-97: energy-discharge
    98: weird-event
    99: vault
    100: relic-chamber
  container: {1-33: corridor, 34-75: chamber, 76-90: interstitial-cavity, 91-96: shaft,
              97-100: rupture}
  machine: {1-33: corridor, 34-95: chamber, 96-100: vault}
  empty: {1-15: "yes", 16-100: "no"}
  guardian: {1-80: "yes", 81-100: "no"}
  exits:                          # after a trapped or hidden one, roll again
    1-4: none
    5-12: one
    13-14: one-sealed
    15: two
    16: one-and-one-sealed
    17: two-and-one-sealed
    18: two-sealed
    19: one-trapped
    20: one-hidden
  cavity-exits: {1: 1, 2: 2, 3: 3, 4: 4, 5: 5, 6: 6, 7: 7, 8: 8, 9: 9, 10: 10}
  size: {1-2: 10, 3-6: 15, 7-15: 30, 16-18: 50, 19: 60, 20: 90}   # in feet; 10 is a closet
  shape: {1-2: circle, 3-4: square, 5-17: rectangle, 18: hexagon, 19: half-circle, 20: triangle}
  corridor:                       # after long-run, beside and catwalk, roll again
    {1-7: long-run, 8-10: short-run, 11: collapsed, 12: dead-end, 13: left, 14: right, 15: up,
     16: down, 17: beside, 18: catwalk, 19: t, 20: crossroads}
  accessway:                      # after spyholes, short-stretch and narrows, roll again
    {1-9: spyholes, 10-12: short-stretch, 13: left, 14: right, 15: up, 16: down, 17: pit,
     18-19: narrows, 20: t}
  shaft: {1-7: both-ways, 8-10: up, 11-13: down, 14-15: lift-up, 16-17: lift-down, 18: rubble,
          19: pit, 20: colony}

  doors: [arch, arch, arch, door]
  spaces:
    corridor: {name: Corridor, text: <corridor>, features: [ribs]}
    chamber: {name: Chamber, features: [ribs]}
    interstitial-cavity: {name: Cavity, size: 15x13, shape: cave, features: [chasm],
                          text: "A gulf <2d4*100> ft across, not drawn to scale. <cavity>"}
    accessway: {name: Accessway, text: A crawlway., features: [accessways]}
    rupture: {name: Rupture, size: 9x5, shape: cave, text: <rupture>, features: [rupture, 2 rubble]}
    shaft: {name: Shaft, size: 5x5, shape: octagon, text: It runs <1d10*100> ft., features: [shaft]}
    vault: {name: Vault, text: <vault>, features: [3-4 pods, console]}
    relic-chamber: {name: Relic chamber, text: <relic>, features: [relic]}

# A feature is described by the table of its name, and a roll on corridor, accessway or shaft by
# one such as corridor-left, if there is one.
tables:
  title:
    - {text: The <omen> <hulk>, weight: 2}
    - The <hulk> of <wonder>
    - The <omen> <hulk> at <site>
  omen: [Amber, Breathing, Counting, Folded, Glass, Humming, Inverted, Patient, Seamless, Sleepless,
         Ticking, Unfinished, Violet, Weightless]
  hulk: [Array, Cradle, Engine, Helix, Hive, Lattice, Loom, Monolith, Orrery, Spindle, Spire, Vessel]
  wonder: [Nine Suns, Slow Light, the Last Signal, Borrowed Hours, Still Rain, the Second Moon,
           Cold Fire, Lost Numbers]
  site: [Ashmere, Cinder Gap, Glassfen, Harrow Deep, Kell, Saltreach, Tessarine, World’s Hem]

  corridor:
    - Ribs of pale metal flex as one passes.
    - A line of light runs ahead, and waits.
    - The walls are warm, and slightly damp.
    - Footsteps here sound a moment early.
    - Handrails run along the ceiling.
    - Dust hangs in rows, and never settles.
    - Glyphs crawl away from any lamp.
    - Clear pipes carry something that glances back.
    - The floor is soft, and keeps each print for an hour.
    - Frost grows here in perfect squares.
    - A steady wind blows both ways at once.
    - Each wall mirrors some other corridor.
  corridor-collapsed: [{text: The far end has fallen in., features: [3 rubble]}]
  corridor-dead-end: [It ends in a wall without a seam., It ends at a window onto solid rock.]
  walled-up: [A way on has fused shut., A way on is plugged with grown crystal.,
              A bulkhead has sealed a way on for good., A way on has healed over.]
  corridor-up: [It slopes up.]
  corridor-down: [It slopes down.]
  corridor-beside: [A trick of glass shows the space before as if it lay alongside.]
  corridor-catwalk: [Part of it is a catwalk over a long drop.]
  accessway-spyholes: [Spyholes look into a space passed earlier.]
  accessway-up: [It climbs steeply.]
  accessway-down: [It dives steeply.]
  accessway-pit: [{secret: Its floor gives way over a pit., features: [hidden covered-pit]}]
  accessway-narrows: [It narrows until packs must be dragged.]
  shaft-both-ways: [It goes both up and down.]
  shaft-up: [It goes up from here.]
  shaft-down: [It goes down from here.]
  shaft-lift-up: [A draught of light carries things up it.]
  shaft-lift-down: [Whatever enters it sinks like a feather.]
  shaft-rubble: [{text: Wreckage chokes it., features: [3 rubble]}]
  shaft-pit: [It is a sheer pit with nothing to hold.]

  chamber-empty:
    - Bare, and very clean.
    - Empty, but for bolt holes in the floor.
    - Nothing is here but an echo.
    - Stripped long ago, down to the struts.
  chamber-vast:                   # for one that is 50 ft or more each way
    - {text: Ribs like a whale’s hold up the roof., features: [pillars]}
    - {text: Columns of turning rings stand in rows., features: [pillars]}
    - {text: The roof is too high for any lamp., features: [pillars]}
  chamber-contents:
    - {text: Pods hold sleepers with too many elbows., features: [3-5 pods]}
    - {text: "A desk lights up, and asks one question over and over.", features: [console]}
    - {text: Columns of fluid stand with no glass round them., features: [pillars]}
    - {text: Arms on the ceiling build a cube and take it apart., features: [machine]}
    - {text: "A globe shows this world, with the wrong seas.", features: [2 consoles]}
    - {text: Vats grow the same left hand in every size., features: [2-4 pods, console]}
    - {text: "A basin of mercury rises to copy any face.", features: [leak, console]}
    - {text: Black tiles sing when stepped on in order., secret: The tune opens a niche with <find>.}
    - {text: Seats face a blank wall that smells of rain., features: [3 consoles]}
    - {text: Metal ferns turn to follow warmth., features: [2-3 pods]}
    - {text: "A ring hangs in the air, and drips upward.", features: [machine]}
    - {text: Drawers line the walls., secret: One holds <find>., features: [2 consoles]}
    - {text: Everything here weighs half as much., features: [console]}
    - {text: "A furnace burns cold, and gives out snow.", features: [machine, leak]}
    - {text: Shed skins of glass lie in heaps., features: [2 rubble, pod]}
    - {text: "A pillar of light shows yesterday’s visitors.", features: [console, pod]}
    - {text: Spheres roll about and keep their distance., features: [2 pods]}
    - {text: "A loom weaves cloth that cannot be cut.", features: [machine, console]}
  cavity:
    - Cables as thick as towers vanish into it.
    - It has its own clouds, and sometimes rain.
    - Lights drift far below, in shoals.
    - Whole rooms hang in it on threads.
  rupture:
    - Something tore through here, from the inside.
    - Roots have split the metal like bark.
    - The walls have run like wax.
    - The torn edges are slowly healing.
  vault:
    - Sealed cases hold <find> and <find>.
    - Time runs slow in here, and has kept <find> like new.
  relic:
    - A seed of a star turns in a cage of rings.
    - A crown of lenses shows every road not taken.
    - A heart of crystal beats once an hour, and the whole ruin with it.

  creature:
    - A <beast> <mood>.
    - A <beast> lairs here and <mood>.
  beast: [mirror-skinned hound, swarm of needles, walking tripod, glass centipede, drifting bell,
          knot of cables, six-winged moth, faceless caretaker, magnetic eel, stilt-legged grazer]
  mood: [is mending itself, mimics voices, guards a dead twin, hunts by heartbeat, wants to be fed metal,
         sleeps with one eye lit, takes visitors for its makers, is sorting bones by size]
  explorers:
    - A party of <1d6+1> salvagers is cutting up the floor.
    - Pilgrims, <1d6+1> of them, have come to be rebuilt.
    - Lost for weeks, <1d6+1> scholars will trade notes for water.
    - A band of <1d6+1> raiders waits for others to open the doors.
  abhuman-colony:
    - {text: A colony of <1d20+8> eyeless folk farms mould here., features: [3-4 pods]}
    - {text: Some <1d20+8> long-armed scavengers worship a lamp., features: [3-4 pods]}
    - {text: A brood of <1d20+8> grey children speaks with one voice., features: [3-4 pods]}
  integrated-machine:
    - {text: A machine swaps the memories of any two who touch it., features: [machine]}
    - {text: An engine copies whatever it is fed but in mirror image., features: [machine]}
    - {text: A great valve sets the weather for miles around., features: [machine]}
  matter-leak:
    - {text: A grey foam wells up and hardens round ankles., features: [2-3 leaks]}
    - {text: Silver oil drips here and eats only iron., features: [2-3 leaks]}
    - {text: A sweet blue syrup pools here and heals too much., features: [2-3 leaks]}
  energy-discharge:
    - {text: Lightning jumps the floor every ten breaths., features: [2 discharges]}
    - {text: A beam sweeps by and ages what it touches., features: [2 discharges]}
    - {text: Pulses of force fling loose things at the walls., features: [2 discharges]}
  weird-event:
    - For a minute, everyone’s shadow leaves to confer.
    - The party meets itself, going out.
    - Down becomes north, and then thinks better of it.
  find: [a rod that stays where it is put, a mask that breathes water, a bead of stored daylight,
         a glove that feels through walls, a pill that undoes the last minute, a folding door]
  trap: [a cutting beam, a jet of frost, a field that stops the heart for a beat, a swarm of sparks]
