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
    corridor: {name: Corridor, text: <corridor>, interior: ruin-corridor}
    chamber: {name: Chamber, interior: ruin-chamber}
    interstitial-cavity: {name: Cavity, size: 15x13, shape: cave, text: <gulf> <cavity>,
                          interior: ruin-cavity, features: [chasm]}
    accessway: {name: Accessway, text: <crawlway>, interior: bare, features: [accessways],
                deserted: yes}
    rupture: {name: Rupture, size: 9x5, shape: cave, text: <rupture>, interior: ruin-rupture,
              features: [rupture]}
    shaft: {name: Shaft, size: 5x5, shape: octagon, text: <shaft-length>, interior: ruin-shaft,
            features: [shaft]}
    vault: {name: Vault, text: <vault>, interior: ruin-vault, features: [1-2 sealed-cases]}
    relic-chamber: {name: Relic chamber, text: <relic>, interior: ruin-relic-chamber,
                    features: [relic]}

people:
  occupation:
    1: [wire stripper, salvager, relic dealer]
    2: [porter, ruin guide, rope rigger]
    3: [glyph reader, surveyor, machine whisperer]
    4: [beast trapper, expedition guard, claim jumper]
    overflow: [prophet of the makers, last of an expedition]
  keyword:                        # a row's special word would not suit the jobs of that row
    5: [wide-eyed, murmuring, haunted, intense, matter-of-fact]
    3: [precise, distracted, enthralled, argumentative, slapdash]
    1: [grasping, rummaging, hopeful, cagey, wasteful]
    2: [sure-footed, laconic, bossy, encouraging, clumsy]
    4: [wary, bragging, blunt, grizzled, trusting]
    6: [foreboding, unblinking, ragged, feverish, frivolous]

# A feature is described by the table of its name, and a roll on corridor, accessway or shaft by
# one such as corridor-left, if there is one.
tables:
  title:
    - The <omen> <hulk>
    - {text: The <omen> <hulk> of <wonder>, weight: 4}
    - {text: The <omen> <hulk> at <site>, weight: 4}
    - The <hulk> of <wonder>
  omen: [Amber, Breathing, Counting, Folded, Glass, Humming, Inverted, Patient, Seamless, Sleepless,
         Ticking, Unfinished, Violet, Weightless, Buried, Chiming, Dreaming, Hollow, Listening, Mirrored,
         Molten, Porcelain, Shivering, Tilted]
  hulk: [Array, Cradle, Engine, Helix, Hive, Lattice, Loom, Monolith, Orrery, Spindle, Spire, Vessel,
         Ark, Beacon, Carapace, Crucible, Dynamo, Foundry, Gyre, Prism]
  wonder: [Nine Suns, Slow Light, the Last Signal, Borrowed Hours, Still Rain, the Second Moon,
           Cold Fire, Lost Numbers, Bottled Thunder, the Long Noon, Small Eternities, the Ninth Colour,
           Unspent Years, Folded Skies]
  site: [Ashmere, Cinder Gap, Glassfen, Harrow Deep, Kell, Saltreach, Tessarine, World’s Hem,
         Brinewell, Dunlow Scar, Ember Flats, Hush, Ninestones, Orrow, Rustwater, Vey]

  corridor:
    - {text: Ribs of pale metal flex as one passes., features: [wall-rib]}
    - {text: "A line of light runs ahead, and waits.", interior: ruin-lit-corridor}
    - The walls are warm, and slightly damp.
    - Footsteps here sound a moment early.
    - Handrails run along the ceiling.
    - Dust hangs in rows, and never settles.
    - {text: Glyphs crawl away from any lamp., features: [1-3 floor-glyphs]}
    - {text: Clear pipes carry something that glances back., interior: ruin-piped-corridor}
    - The floor is soft, and keeps each print for an hour.
    - {text: Frost grows here in perfect squares., features: [1-4 frost-squares]}
    - A steady wind blows both ways at once.
    - Each wall mirrors some other corridor.
    - {text: A painted stripe changes colour to suit the walker’s mood.,
       interior: ruin-striped-corridor}
    - Small doors for something knee-high have been painted over.
    - Every sound comes back as a chord.
    - Hair stands on end here, and points the way in.
    - {text: "Moss has grown over the lamps, and glows for them.", features: [1-3 moss]}
    - {text: A groove in the floor carries one steel ball along., interior: ruin-grooved-corridor}
  corridor-collapsed:
    - {text: The far end has fallen in., features: [3 wreckage]}
    - {text: Fallen plates block the far end., features: [3 wreckage]}
    - {text: It ends in a heap of its own ceiling., features: [3 wreckage]}
    - {text: Something has crushed the end of it flat., features: [3 wreckage]}
    - {text: A slide of broken glass fills the last stretch., features: [1 wreckage, 2 glass-skins]}
    - {text: Buckled girders choke the way ahead., features: [3 wreckage]}
  corridor-dead-end:
    - It ends in a wall without a seam.
    - It ends at a window onto solid rock.
    - It stops at a painting of more corridor.
    - It tapers to a hole no wider than a finger.
    - {text: "The builders stopped here, and left a tool.", features: [spanner]}
  walled-up:
    - A way on has fused shut.
    - {text: A way on is plugged with grown crystal., features: [crystals]}
    - A bulkhead has sealed a way on for good.
    - A way on has healed over.
    - Hardened foam fills what was once an exit.
    - One exit is now only an outline.
    - A slab has dropped across an exit, and taken root.
    - An old opening has been welded up from the other side.
    - Amber has flowed over an exit, and set.
    - A side way has been pinched shut like clay.
  corridor-up:
    - The passage slopes up.
    - The way climbs in a long ramp.
    - The floor rises gently.
    - The floor mounts by ridges made for longer legs.
    - The floor tilts uphill, though it looks level.
    - {text: A trickle of oil shows that the floor rises., features: [oil-leak]}
  corridor-down:
    - The passage slopes down.
    - The way sinks in a long ramp.
    - The floor falls gently away.
    - The floor descends by shallow ripples.
    - Anything dropped rolls on ahead.
    - The way runs downhill, into colder air.
  corridor-beside:
    - A trick of glass shows the space before as if it lay alongside.
    - One wall shows the space just left, from a new angle.
    - A row of lenses looks back into the last space.
    - Sounds from the space before come through the wall.
    - A clear panel shows the last space, with the party still in it.
    - Touching the wall brings up a picture of the space before.
  corridor-catwalk:
    - {text: Part of it is a catwalk over a long drop., features: [catwalk]}
    - {text: "For a stretch the floor is mesh, with darkness under it.", features: [catwalk]}
    - {text: It crosses a deep slot on a swaying gantry., features: [catwalk]}
    - {text: A span of clear glass carries it over turning wheels., features: [glass-span]}
    - {text: It becomes a bridge without rails for a few paces., features: [catwalk]}
    - {text: Floating plates carry it across a gap., features: [floating-plates]}
  crawlway:
    - A crawlway.
    - A duct, to be taken on hands and knees.
    - A ribbed tube, just wide enough for shoulders.
    - A low run between bundles of cable.
    - A dry pipe that booms at every knock.
    - A service tunnel for something the size of a dog.
    - A gap between two walls, furred with dust.
    - A padded burrow, worn smooth.
  accessway-spyholes:
    - Spyholes look into a space passed earlier.
    - Slits give a view of somewhere already visited.
    - An eyepiece shows an earlier space from above.
    - A vent looks out on a place that the party has been.
    - Pinholes throw an earlier space on the wall, upside down.
    - A bent tube gives a peep at the way already come.
  accessway-up:
    - It climbs steeply.
    - It rears up like a chimney.
    - Knobs help with a sharp ascent.
    - It corkscrews upward.
  accessway-down:
    - It dives steeply.
    - It tips into a slide.
    - It drops in a series of ledges.
    - It corkscrews downward.
  accessway-pit:
    - {secret: Its floor gives way over a pit., features: [hidden covered-pit]}
    - {secret: One plate is hinged above a drop., features: [hidden covered-pit]}
    - {secret: A stretch of floor is only a picture., features: [hidden covered-pit]}
    - {secret: Thin foil covers a deep hole., features: [hidden covered-pit]}
  accessway-narrows:
    - It narrows until packs must be dragged.
    - One stretch can be passed only by breathing out.
    - A bulge in the wall leaves barely room to wriggle.
    - It pinches so tight that armour must come off.
    - The roof sinks until chins touch the floor.
  shaft-length:
    - It runs <1d10*100 ft>.
    - It is <1d10*100 ft> long.
    - From end to end it measures <1d10*100 ft>.
    - Marks on its wall count off <1d10*100 ft>.
    - A rope of <1d10*100 ft> would just span its length.
    - Its ends are <1d10*100 ft> apart.
  shaft-both-ways:
    - It goes both up and down.
    - It vanishes overhead and underfoot.
    - Rungs lead both upward and downward.
    - This is its middle, with as much above as below.
    - Echoes come from above, and then from below.
  shaft-up:
    - The shaft goes up from here.
    - This is the foot of the shaft.
    - The shaft rises overhead into haze.
    - Dust sifts down the shaft from far above.
  shaft-down:
    - The shaft goes down from here.
    - This is the top of the shaft.
    - The shaft falls away underfoot.
    - Warm air wells up the shaft from far below.
  shaft-lift-up:
    - A draught of light carries things up it.
    - Whatever enters it falls gently upward.
    - Rings of force hand travellers up it.
  shaft-lift-down:
    - Whatever enters it sinks like a feather.
    - A disc of mist bears travellers down.
    - Soft unseen hands lower all who step in.
  shaft-rubble:
    - {text: Wreckage chokes it., features: [3 wreckage]}
    - {text: A fallen lift is wedged in it., features: [3 wreckage]}
    - {text: Its lining has slumped into a plug., features: [3 wreckage]}
  shaft-pit:
    - It is a sheer pit with nothing to hold.
    - It drops away as smooth as a bottle.
    - Its rungs have all been sheared off.

  chamber-empty:
    - {text: "Bare, and very clean.", interior: ruin-empty-chamber}
    - {text: "Empty, but for bolt holes in the floor.", deserted: yes,
       interior: ruin-empty-chamber, features: [1-3 bolt-holes]}
    - {text: Nothing is here but an echo., deserted: yes, interior: ruin-empty-chamber}
    - {text: "Stripped long ago, down to the struts.", interior: ruin-empty-chamber}
    - {text: Pale patches show where great things once stood.,
       interior: ruin-empty-chamber, features: [1-4 pale-patches]}
    - {text: "Swept, with the dust left in one neat cone.",
       interior: ruin-empty-chamber, features: [dust-cone]}
    - {text: "Only brackets remain, all warm.",
       interior: ruin-empty-chamber, features: [1-4 wall-brackets]}
    - {text: "Empty, though it feels crowded.", deserted: yes, interior: ruin-empty-chamber}
  chamber-vast:                   # for one that is 50 ft or more each way
    - {text: Ribs like a whale’s hold up the roof., features: [maker-columns]}
    - {text: Columns of turning rings stand in rows., features: [ring-columns]}
    - {text: The roof is too high for any lamp., features: [maker-columns]}
    - {text: Mist gathers between the columns., features: [maker-columns]}
    - {text: The pillars stop just short of the roof., features: [maker-columns]}
    - {text: Glass trunks branch overhead like a wood., features: [glass-trunks]}
    - {text: A shout takes a full minute to come back., features: [twisted-struts]}
    - {text: Each column hums a different note., features: [ring-columns]}
    - {text: Twisted struts march off into the gloom., features: [twisted-struts]}
  chamber-contents:
    - {text: Pods hold sleepers with too many elbows.,
       interior: ruin-sleepers, features: [1-3 chrysalises]}
    - {text: "A desk lights up, and asks one question over and over.",
       interior: ruin-oracle, features: [glyph-desk]}
    - {text: Columns of fluid stand with no glass round them.,
       interior: ruin-fluid-columns, features: [1-3 fluid-columns]}
    - {text: Arms on the ceiling build a cube and take it apart.,
       interior: ruin-cube-works, features: [puzzle-cube]}
    - {text: "A globe shows this world, with the wrong seas.",
       interior: ruin-globe-room, features: [world-globe]}
    - {text: Vats grow the same left hand in every size.,
       interior: ruin-vats, features: [1-2 hand-vats]}
    - {text: "A basin of mercury rises to copy any face.",
       interior: ruin-mercury-room, features: [mercury-basin]}
    - {text: Black tiles sing when stepped on in order.,
       secret: The tune opens a niche with <find>.,
       interior: ruin-singing-floor, features: [singing-tiles]}
    - {text: Seats face a blank wall that smells of rain.,
       interior: ruin-theatre, features: [1-3 tall-seats]}
    - {text: Metal ferns turn to follow warmth.,
       interior: ruin-fernery, features: [1-3 metal-ferns]}
    - {text: "A ring hangs in the air, and drips upward.",
       interior: ruin-ring-room, features: [floating-ring]}
    - {text: Drawers line the walls., secret: One holds <find>.,
       interior: ruin-drawers, features: [drawer-bank]}
    - {text: Everything here weighs half as much., interior: ruin-light-room}
    - {text: "A furnace burns cold, and gives out snow.",
       interior: ruin-furnace, features: [cold-furnace]}
    - {text: Shed skins of glass lie in heaps.,
       interior: ruin-moulting-room, features: [1-2 glass-skins]}
    - {text: "A pillar of light shows yesterday’s visitors.",
       interior: ruin-ghost-room, features: [light-pillar]}
    - {text: Spheres roll about and keep their distance.,
       interior: ruin-spheres, features: [1-2 maker-spheres]}
    - {text: "A loom weaves cloth that cannot be cut.",
       interior: ruin-weaving-room, features: [light-loom]}
  gulf:
    - A gulf <2d4*100 ft> across, not drawn to scale.
    - A void <2d4*100 ft> wide, far larger than drawn.
    - A hollow that spans <2d4*100 ft>, shown much smaller.
    - An abyss <2d4*100 ft> from side to side, not to scale.
    - A gap of <2d4*100 ft>, shrunk to fit the map.
    - An emptiness <2d4*100 ft> broad, drawn small.
    - A chasm <2d4*100 ft> across, whatever the map suggests.
  cavity:
    - {text: Cables as thick as towers vanish into it., features: [1-3 great-cables]}
    - It has its own clouds, and sometimes rain.
    - Lights drift far below, in shoals.
    - Whole rooms hang in it on threads.
    - Far below, a bridge has been begun from each side. The halves would not have met.
    - Dropped things fall slowly, and in a spiral.
    - Something vast turns over in it, once an hour.
    - Flocks of loose bolts wheel through it.
  rupture:
    - Something tore through here, from the inside.
    - {text: Roots have split the metal like bark., features: [1-3 split-roots]}
    - The walls have run like wax.
    - The torn edges are slowly healing.
    - A perfect sphere of everything is missing.
    - The blast is still happening, very slowly.
  vault:
    - Sealed cases hold <find> and <find>.
    - Time runs slow in here, and has kept <find> like new.
    - {text: A ring of dead sentries surrounds <find>.,
       interior: ruin-guarded-vault, features: [1-3 dead-sentry]}
  relic:
    - {text: A seed of a star turns in a cage of rings., interior: ruin-star-seed}
    - {text: A crown of lenses shows every road not taken., interior: ruin-lens-crown}
    - {text: "A heart of crystal beats once an hour, and the whole ruin with it.",
       interior: ruin-crystal-heart}

  creature:
    - A <beast> <mood>.
    - {text: A <beast> lairs here and <mood>., features: [rag-nest]}
  beast: [mirror-skinned hound, swarm of needles, walking tripod, glass centipede, drifting bell,
          knot of cables, six-winged moth, faceless caretaker, magnetic eel, stilt-legged grazer]
  mood: [is mending itself, mimics voices, {text: guards a dead twin, features: [dead-sentry]},
         hunts by heartbeat, wants to be fed metal, sleeps with one eye lit,
         takes visitors for its makers, {text: is sorting bones by size, features: [bones]}]
  explorers:
    - {text: A party of <1d6+1> salvagers is cutting up the floor.,
       features: [toolbox, 1-2 fallen-plates]}
    - Pilgrims, <1d6+1> of them, have come to be rebuilt.
    - {text: "Lost for weeks, <1d6+1> scholars will trade notes for water.",
       features: [1-2 bedrolls, papers]}
    - A band of <1d6+1> raiders waits for others to open the doors.
    - {text: "Two mapmakers are not speaking, as each has measured a different ruin.",
       features: [2 papers]}
    - A guide is showing <1d4+1> rich visitors round, and making it all up.
  abhuman-colony:
    - {text: A colony of <1d20+8> eyeless folk farms mould here.,
       interior: ruin-colony, features: [1-3 colony-hives, 1-2 mushrooms]}
    - {text: Some <1d20+8> long-armed scavengers worship a lamp.,
       interior: ruin-colony, features: [1-3 colony-hives, maker-lamp]}
    - {text: A brood of <1d20+8> grey children speaks with one voice.,
       interior: ruin-colony, features: [1-3 colony-hives]}
    - {text: A clan of <1d20+8> shelled folk trades in screws.,
       interior: ruin-colony, features: [1-3 colony-hives, loose-screws]}
  integrated-machine:
    - {text: A machine swaps the memories of any two who touch it.,
       interior: ruin-memory-engine, features: [memory-engine]}
    - {text: An engine copies whatever it is fed but in mirror image.,
       interior: ruin-mirror-engine, features: [mirror-engine]}
    - {text: A great valve sets the weather for miles around.,
       interior: ruin-weather-valve, features: [weather-valve]}
    - {text: A press turns any spoken word into a small bead.,
       interior: ruin-word-press, features: [word-press]}
  matter-leak:
    - {text: A grey foam wells up and hardens round ankles., features: [1-3 foam-leaks]}
    - {text: Silver oil drips here and eats only iron., features: [1-3 oil-leaks]}
    - {text: A sweet syrup pools here and heals too much., features: [2-3 leaks]}
    - {text: Fine sand pours out and builds tiny towers., features: [1-3 sand-leaks]}
  energy-discharge:
    - {text: Lightning jumps the floor every ten breaths., features: [2 discharges]}
    - {text: A beam sweeps by and ages what it touches., features: [2 discharges]}
    - {text: Pulses of force fling loose things at the walls., features: [2 discharges]}
    - {text: Green sparks leap to whoever spoke last., features: [2 discharges]}
  weird-event:
    - For a minute, everyone’s shadow leaves to confer.
    - The party meets itself, going out.
    - Down becomes sideways, and then thinks better of it.
  find: [a rod that stays where it is put, a mask that breathes water, a bead of stored daylight,
         a glove that feels through walls, a pill that undoes the last minute, a folding door]
  seal: [three voices holding one chord, total darkness, a brisk walk at it backwards,
         a palm as cold as ice, a full minute of silence, its own reflection, a gift of a pound of iron,
         a sleeper laid against it, four hands on its four hollows, a spark across its two studs,
         water poured into its groove, an answer to the rhythm that it taps]
  seal-key: [a disc of warm glass, a seven-fingered gauntlet, a humming rod, a cube that is always wet,
             a sentry’s loose eye, a tuning fork of black bone, a knot of frozen light]
  trap: [a cutting beam, a jet of frost, a field that stops the heart for a beat, a swarm of sparks]
