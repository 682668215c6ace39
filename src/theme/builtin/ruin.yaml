name: Ruin
about: The corridors and machines of makers long gone, for ruin
palette: ruin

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

  doors: [arch, arch, arch, arch, door, breach]
  spaces:
    corridor: {name: Corridor, text: <corridor>, interior: ruin-corridor}
    chamber: {name: Chamber, interior: ruin-chamber}
    interstitial-cavity:          # none is to scale, so they may differ as they like
      - {name: Cavity, size: 27x15, shape: cave, text: <gulf> <cavity>, interior: ruin-cavity,
         features: [gulf]}
      - {name: Cavity, size: 21x19, shape: cave, text: <gulf> <cavity>, interior: ruin-cavity,
         features: [gulf]}
      - {name: Cavity, size: 19x17, shape: hexagon, text: <gulf> <cavity>, interior: ruin-cavity,
         features: [gulf]}
      - {name: Cavity, size: 25x13, shape: octagon, text: <gulf> <cavity>, interior: ruin-cavity,
         features: [gulf]}
      - {name: Cavity, size: 23x15, shape: round, text: <gulf> <cavity>, interior: ruin-cavity,
         features: [gulf]}
      - {name: Cavity, size: 27x11, shape: rect, text: <gulf> <cavity>, interior: ruin-cavity,
         features: [gulf]}
    accessway: {name: Accessway, text: <crawlway>, interior: bare, features: [accessways],
                deserted: yes}
    rupture:
      - {name: Rupture, size: 13x8, shape: cave, text: <rupture>, interior: ruin-rupture,
         features: [rupture]}
      - {name: Rupture, size: 17x7, shape: cave, text: <rupture>, interior: ruin-rupture,
         features: [rupture]}
    shaft: {name: Shaft, size: 7x7, shape: octagon, text: <shaft-length>, interior: ruin-shaft,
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
    - {name: Ribbed way, text: Ribs of pale metal flex as one passes., features: [wall-rib]}
    - {name: Guide light, text: "A line of light runs ahead, and waits.",
       interior: ruin-lit-corridor}
    - {name: Warm passage, text: "The walls are warm, and slightly damp."}
    - {name: Early echoes, text: Footsteps here sound a moment early.}
    - {name: Ceiling rails, text: Handrails run along the ceiling.}
    - {name: Hanging dust, text: "Dust hangs in rows, and never settles."}
    - {name: Shy glyphs, text: Glyphs crawl away from any lamp., features: [1-3 floor-glyphs]}
    - {name: Watching pipes, text: Clear pipes carry something that glances back.,
       interior: ruin-piped-corridor}
    - {name: Soft floor, text: "The floor is soft, and keeps each print for an hour."}
    - {name: Frost walk, text: Frost grows here in perfect squares., features: [1-4 frost-squares]}
    - {name: Two winds, text: A steady wind blows both ways at once.}
    - {name: Mirror walk, text: Each wall mirrors some other corridor.}
    - {name: Mood stripe, text: A painted stripe changes colour to suit the walker’s mood.,
       interior: ruin-striped-corridor}
    - {name: Little doors, text: Small doors for something knee-high have been painted over.}
    - {name: Chord passage, text: Every sound comes back as a chord.}
    - {name: Static passage, text: "Hair stands on end here, and points the way in."}
    - {name: Moss lamps, text: "Moss has grown over the lamps, and glows for them.",
       features: [1-3 moss]}
    - {name: Ball run, text: A groove in the floor carries one steel ball along.,
       interior: ruin-grooved-corridor}
  corridor-collapsed:
    - {name: Fallen corridor, text: The far end has fallen in., features: [collapse]}
    - {name: Blocked corridor, text: Fallen plates block the far end., features: [collapse]}
    - {name: Buried corridor, text: It ends in a heap of its own ceiling., features: [collapse]}
    - {name: Crushed corridor, text: Something has crushed the end of it flat.,
       features: [collapse]}
    - {name: Glass slide, text: A slide of broken glass fills the last stretch.,
       features: [collapse, 0-2 glass-skins]}
    - {name: Choked corridor, text: Buckled girders choke the way ahead., features: [collapse]}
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
    - {text: The passage slopes up., features: [rise]}
    - {text: The way climbs in a long ramp., features: [rise]}
    - {text: The floor rises gently., features: [rise]}
    - {text: The floor mounts by ridges made for longer legs., features: [rise]}
    - {text: "The floor tilts uphill, though it looks level.", features: [rise]}
    - {text: A trickle of oil shows that the floor rises., features: [rise, oil-leak]}
  corridor-down:
    - {text: The passage slopes down., features: [slope]}
    - {text: The way sinks in a long ramp., features: [slope]}
    - {text: The floor falls gently away., features: [slope]}
    - {text: The floor descends by shallow ripples., features: [slope]}
    - {text: Anything dropped rolls on ahead., features: [slope]}
    - {text: "The way runs downhill, into colder air.", features: [slope]}
  corridor-beside:
    - A trick of glass shows the space before as if it lay alongside.
    - One wall shows the space just left, from a new angle.
    - A row of lenses looks back into the last space.
    - Sounds from the space before come through the wall.
    - A clear panel shows the last space, with the party still in it.
    - Touching the wall brings up a picture of the space before.
  corridor-catwalk:
    - {name: Catwalk, text: Part of it is a catwalk over a long drop., features: [gulf]}
    - {name: Mesh walk, text: "For a stretch the floor is mesh, with darkness under it.",
       features: [gulf]}
    - {name: Swaying gantry, text: It crosses a deep slot on a swaying gantry., features: [gulf]}
    - {name: Glass span, text: A span of glass struts carries it over turning wheels.,
       features: [gulf]}
    - {name: Last girder, text: "Its floor has fallen away, but for one girder.", features: [gulf]}
    - {name: Floating walk, text: A catwalk that rests on nothing carries it across a gap.,
       features: [gulf]}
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
    - {text: It climbs steeply., features: [rise]}
    - {text: It rears up like a chimney., features: [rise]}
    - {text: Knobs help with a sharp ascent., features: [rise]}
    - {text: It corkscrews upward., features: [rise]}
  accessway-down:
    - {text: It dives steeply., features: [slope]}
    - {text: It tips into a slide., features: [slope]}
    - {text: It drops in a series of ledges., features: [slope]}
    - {text: It corkscrews downward., features: [slope]}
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
    - {text: It goes both up and down., features: [gulf]}
    - {text: It vanishes overhead and underfoot., features: [gulf]}
    - {text: Rungs lead both upward and downward., features: [gulf]}
    - {text: "This is its middle, with as much above as below.", features: [gulf]}
    - {text: "Echoes come from above, and then from below.", features: [gulf]}
  shaft-up:
    - The shaft goes up from here.
    - This is the foot of the shaft.
    - The shaft rises overhead into haze.
    - Dust sifts down the shaft from far above.
  shaft-down:
    - {text: The shaft goes down from here., features: [gulf]}
    - {text: This is the top of the shaft., features: [gulf]}
    - {text: The shaft falls away underfoot., features: [gulf]}
    - {text: Warm air wells up the shaft from far below., features: [gulf]}
  shaft-lift-up:
    - A draught of light carries things up it.
    - Whatever enters it falls gently upward.
    - Rings of force hand travellers up it.
  shaft-lift-down:
    - {text: Whatever enters it sinks like a feather., features: [gulf]}
    - {text: A disc of mist bears travellers down., features: [gulf]}
    - {text: Soft unseen hands lower all who step in., features: [gulf]}
  shaft-rubble:
    - {text: Wreckage chokes it., features: [2 collapses, 0-2 wreckage]}
    - {text: A fallen lift is wedged in it., features: [2 collapses, 0-2 wreckage]}
    - {text: Its lining has slumped into a plug., features: [2 collapses, 0-2 wreckage]}
  shaft-pit:
    - {text: It is a sheer pit with nothing to hold., features: [gulf]}
    - {text: It drops away as smooth as a bottle., features: [gulf]}
    - {text: Its rungs have all been sheared off., features: [gulf]}

  chamber-empty:
    - {name: Clean room, text: "Bare, and very clean.", interior: ruin-empty-chamber}
    - {name: Bolt holes, text: "Empty, but for bolt holes in the floor.", deserted: yes,
       interior: ruin-empty-chamber, features: [1-3 bolt-holes]}
    - {name: Echo room, text: Nothing is here but an echo., deserted: yes,
       interior: ruin-empty-chamber}
    - {name: Stripped room, text: "Stripped long ago, down to the struts.",
       interior: ruin-empty-chamber}
    - {name: Pale patches, text: Pale patches show where great things once stood.,
       interior: ruin-empty-chamber, features: [1-4 pale-patches]}
    - {name: Swept room, text: "Swept, with the dust left in one neat cone.",
       interior: ruin-empty-chamber, features: [dust-cone]}
    - {name: Warm brackets, text: "Only brackets remain, all warm.", interior: ruin-empty-chamber,
       features: [1-4 wall-brackets]}
    - {name: Crowded emptiness, text: "Empty, though it feels crowded.", deserted: yes,
       interior: ruin-empty-chamber}
  chamber-vast:                   # for one that is 50 ft or more each way
    - {text: "The floor has dropped away round the middle, which catwalks reach.", features: [gulf]}
    - {text: A moat of darkness rings the middle., features: [gulf]}
    - {text: Its middle stands on a stalk with no foot in sight., features: [gulf]}
    - {text: "Most of the floor is missing, and was never there.", features: [gulf]}
    - {text: A warm wind rises from a void in the floor., features: [gulf]}
    - {text: "Far below the catwalks, something large turns over.", features: [gulf]}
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
    - {name: Hall of sleepers, text: Pods hold sleepers with too many elbows.,
       interior: ruin-sleepers, features: [1-3 chrysalises]}
    - {name: Asking desk, text: "A desk lights up, and asks one question over and over.",
       interior: ruin-oracle, features: [glyph-desk]}
    - {name: Standing waters, text: Columns of fluid stand with no glass round them.,
       interior: ruin-fluid-columns, features: [1-3 fluid-columns]}
    - {name: Cube works, text: Arms on the ceiling build a cube and take it apart.,
       interior: ruin-cube-works, features: [puzzle-cube]}
    - {name: Wrong globe, text: "A globe shows this world, with the wrong seas.",
       interior: ruin-globe-room, features: [world-globe]}
    - {name: Hand vats, text: Vats grow the same left hand in every size., interior: ruin-vats,
       features: [1-2 hand-vats]}
    - {name: Mercury basin, text: "A basin of mercury rises to copy any face.",
       interior: ruin-mercury-room, features: [mercury-basin]}
    - {name: Singing floor, text: Black tiles sing when stepped on in order.,
       secret: The tune opens a niche with <find>., interior: ruin-singing-floor,
       features: [singing-tiles]}
    - {name: Rain theatre, text: Seats face a blank wall that smells of rain.,
       interior: ruin-theatre, features: [1-3 tall-seats]}
    - {name: Metal fernery, text: Metal ferns turn to follow warmth., interior: ruin-fernery,
       features: [1-3 metal-ferns]}
    - {name: Dripping ring, text: "A ring hangs in the air, and drips upward.",
       interior: ruin-ring-room, features: [floating-ring]}
    - {name: Room of drawers, text: Drawers line the walls., secret: One holds <find>.,
       interior: ruin-drawers, features: [drawer-bank]}
    - {name: Half-weight room, text: Everything here weighs half as much.,
       interior: ruin-light-room}
    - {name: Cold furnace, text: "A furnace burns cold, and gives out snow.",
       interior: ruin-furnace, features: [cold-furnace]}
    - {name: Moulting room, text: Shed skins of glass lie in heaps., interior: ruin-moulting-room,
       features: [1-2 glass-skins]}
    - {name: Yesterday’s light, text: "A pillar of light shows yesterday’s visitors.",
       interior: ruin-ghost-room, features: [light-pillar]}
    - {name: Shy spheres, text: Spheres roll about and keep their distance., interior: ruin-spheres,
       features: [1-2 maker-spheres]}
    - {name: Weaving room, text: "A loom weaves cloth that cannot be cut.",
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
    - {name: Cable gulf, text: Cables as thick as towers vanish into it.,
       features: [0-3 great-cables]}
    - {name: Weather gulf, text: "It has its own clouds, and sometimes rain."}
    - {name: Gulf of lights, text: "Lights drift far below, in shoals."}
    - {name: Hanging rooms, text: Whole rooms hang in it on threads.}
    - {name: Unmet bridges,
       text: "Far below, a bridge has been begun from each side. The halves would not have met."}
    - {name: Slow fall, text: "Dropped things fall slowly, and in a spiral."}
    - {name: Sleeper’s gulf, text: "Something vast turns over in it, once an hour."}
    - {name: Gulf of flocks, text: Flocks of loose bolts wheel through it.}
  rupture:
    - {name: Exit wound, text: "Something tore through here, from the inside."}
    - {name: Root breach, text: Roots have split the metal like bark., features: [1-3 split-roots]}
    - {name: Melted breach, text: The walls have run like wax.}
    - {name: Healing wound, text: The torn edges are slowly healing.}
    - {name: Missing sphere, text: A perfect sphere of everything is missing.}
    - {name: Slow blast, text: "The blast is still happening, very slowly."}
  vault:
    - {name: Vault of cases, text: Sealed cases hold <find> and <find>.}
    - {name: Slow vault, text: "Time runs slow in here, and has kept <find> like new."}
    - {name: Sentries’ vault, text: A ring of dead sentries surrounds <find>.,
       interior: ruin-guarded-vault, features: [1-3 dead-sentry]}
  relic:
    - {name: Star seed, text: A seed of a star turns in a cage of rings., interior: ruin-star-seed}
    - {name: Crown of lenses, text: A crown of lenses shows every road not taken.,
       interior: ruin-lens-crown}
    - {name: Crystal heart,
       text: "A heart of crystal beats once an hour, and the whole ruin with it.",
       interior: ruin-crystal-heart}

  creature:
    - A <beast> <mood>.
    - {text: A <beast> lairs here and <mood>., features: [rag-nest]}
  beast:
    - {name: Hound’s run, text: mirror-skinned hound}
    - {name: Needle hive, text: swarm of needles}
    - {name: Tripod’s beat, text: walking tripod}
    - {name: Centipede’s lair, text: glass centipede}
    - {name: Bell’s haunt, text: drifting bell}
    - {name: Cable nest, text: knot of cables}
    - {name: Moth’s roost, text: six-winged moth}
    - {name: Caretaker’s post, text: faceless caretaker}
    - {name: Eel’s den, text: magnetic eel}
    - {name: Grazing ground, text: stilt-legged grazer}
  mood: [is mending itself, mimics voices, {text: guards a dead twin, features: [dead-sentry]},
         hunts by heartbeat, wants to be fed metal, sleeps with one eye lit,
         takes visitors for its makers, {text: is sorting bones by size, features: [bones]}]
  explorers:
    - {name: Salvage site, text: A party of <1d6+1> salvagers is cutting up the floor.,
       features: [toolbox, 1-2 fallen-plates]}
    - {name: Pilgrims’ halt, text: "Pilgrims, <1d6+1> of them, have come to be rebuilt."}
    - {name: Scholars’ camp, text: "Lost for weeks, <1d6+1> scholars will trade notes for water.",
       features: [1-2 bedrolls, papers]}
    - {name: Raiders’ ambush, text: A band of <1d6+1> raiders waits for others to open the doors.}
    - {name: Survey camp, text: "Of <1d6+1> mapmakers, no two have measured the same ruin.",
       features: [2 papers]}
    - {name: Guided tour, text: A tour of <1d6+1> is going round. Its guide is making it all up.}
  abhuman-colony:
    - {name: Mould farm, text: A colony of <1d20+8> eyeless folk farms mould here.,
       interior: ruin-colony, features: [1-3 colony-hives, 1-2 mushrooms]}
    - {name: Lamp shrine, text: Some <1d20+8> long-armed scavengers worship a lamp.,
       interior: ruin-colony, features: [1-3 colony-hives, maker-lamp]}
    - {name: Grey brood, text: A brood of <1d20+8> grey children speaks with one voice.,
       interior: ruin-colony, features: [1-3 colony-hives]}
    - {name: Screw market, text: A clan of <1d20+8> shelled folk trades in screws.,
       interior: ruin-colony, features: [1-3 colony-hives, loose-screws]}
  integrated-machine:
    - {name: Memory engine, text: A machine swaps the memories of any two who touch it.,
       interior: ruin-memory-engine, features: [memory-engine]}
    - {name: Mirror engine, text: An engine copies whatever it is fed but in mirror image.,
       interior: ruin-mirror-engine, features: [mirror-engine]}
    - {name: Weather valve, text: A great valve sets the weather for miles around.,
       interior: ruin-weather-valve, features: [weather-valve]}
    - {name: Word press, text: A press turns any spoken word into a small bead.,
       interior: ruin-word-press, features: [word-press]}
  matter-leak:
    - {name: Foam spring, text: A grey foam wells up and hardens round ankles.,
       features: [1-3 foam-leaks]}
    - {name: Silver drip, text: Silver oil drips here and eats only iron.,
       features: [1-3 oil-leaks]}
    - {name: Syrup pool, text: A sweet syrup pools here and heals too much., features: [2-3 leaks]}
    - {name: Sand towers, text: Fine sand pours out and builds tiny towers.,
       features: [1-3 sand-leaks]}
  energy-discharge:
    - {name: Lightning floor, text: Lightning jumps the floor every ten breaths.,
       features: [2 discharges]}
    - {name: Ageing beam, text: A beam sweeps by and ages what it touches.,
       features: [2 discharges]}
    - {name: Pulse field, text: Pulses of force fling loose things at the walls.,
       features: [2 discharges]}
    - {name: Green sparks, text: Green sparks leap to whoever spoke last., features: [2 discharges]}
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
