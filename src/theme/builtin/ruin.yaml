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
                          text: <gulf> <cavity>}
    accessway: {name: Accessway, text: <crawlway>, features: [accessways], deserted: yes}
    rupture: {name: Rupture, size: 9x5, shape: cave, text: <rupture>, features: [rupture, 2 rubble]}
    shaft: {name: Shaft, size: 5x5, shape: octagon, text: <shaft-length>, features: [shaft]}
    vault: {name: Vault, text: <vault>, features: [3-4 pods, console]}
    relic-chamber: {name: Relic chamber, text: <relic>, features: [relic]}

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
    - A painted stripe changes colour to suit the walker’s mood.
    - Small doors for something knee-high have been painted over.
    - Every sound comes back as a chord.
    - Hair stands on end here, and points the way in.
    - Moss has grown over the lamps, and glows for them.
    - A groove in the floor carries one steel ball along.
  corridor-collapsed:
    - {text: The far end has fallen in., features: [3 rubble]}
    - {text: Fallen plates block the far end., features: [3 rubble]}
    - {text: It ends in a heap of its own ceiling., features: [3 rubble]}
    - {text: Something has crushed the end of it flat., features: [3 rubble]}
    - {text: A slide of broken glass fills the last stretch., features: [3 rubble]}
    - {text: Buckled girders choke the way ahead., features: [3 rubble]}
  corridor-dead-end:
    - It ends in a wall without a seam.
    - It ends at a window onto solid rock.
    - It stops at a painting of more corridor.
    - It tapers to a hole no wider than a finger.
    - The builders stopped here, and left a tool.
  walled-up:
    - A way on has fused shut.
    - A way on is plugged with grown crystal.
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
    - A trickle of oil shows that the floor rises.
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
    - Part of it is a catwalk over a long drop.
    - For a stretch the floor is mesh, with darkness under it.
    - It crosses a deep slot on a swaying gantry.
    - A span of clear glass carries it over turning wheels.
    - It becomes a bridge without rails for a few paces.
    - Floating plates carry it across a gap.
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
    - {text: Wreckage chokes it., features: [3 rubble]}
    - {text: A fallen lift is wedged in it., features: [3 rubble]}
    - {text: Its lining has slumped into a plug., features: [3 rubble]}
  shaft-pit:
    - It is a sheer pit with nothing to hold.
    - It drops away as smooth as a bottle.
    - Its rungs have all been sheared off.

  chamber-empty:
    - Bare, and very clean.
    - {text: "Empty, but for bolt holes in the floor.", deserted: yes}
    - {text: Nothing is here but an echo., deserted: yes}
    - Stripped long ago, down to the struts.
    - Pale patches show where great things once stood.
    - Swept, with the dust left in one neat cone.
    - Only brackets remain, all warm.
    - {text: "Empty, though it feels crowded.", deserted: yes}
  chamber-vast:                   # for one that is 50 ft or more each way
    - {text: Ribs like a whale’s hold up the roof., features: [pillars]}
    - {text: Columns of turning rings stand in rows., features: [pillars]}
    - {text: The roof is too high for any lamp., features: [pillars]}
    - {text: Mist gathers between the columns., features: [pillars]}
    - {text: The pillars stop just short of the roof., features: [pillars]}
    - {text: Glass trunks branch overhead like a wood., features: [pillars]}
    - {text: A shout takes a full minute to come back., features: [pillars]}
    - {text: Each column hums a different note., features: [pillars]}
    - {text: Twisted struts march off into the gloom., features: [pillars]}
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
  gulf:
    - A gulf <2d4*100 ft> across, not drawn to scale.
    - A void <2d4*100 ft> wide, far larger than drawn.
    - A hollow that spans <2d4*100 ft>, shown much smaller.
    - An abyss <2d4*100 ft> from side to side, not to scale.
    - A gap of <2d4*100 ft>, shrunk to fit the map.
    - An emptiness <2d4*100 ft> broad, drawn small.
    - A chasm <2d4*100 ft> across, whatever the map suggests.
  cavity:
    - Cables as thick as towers vanish into it.
    - It has its own clouds, and sometimes rain.
    - Lights drift far below, in shoals.
    - Whole rooms hang in it on threads.
    - A bridge has been begun from each side, and they would not have met.
    - Dropped things fall slowly, and in a spiral.
    - Something vast turns over in it, once an hour.
    - Flocks of loose bolts wheel through it.
  rupture:
    - Something tore through here, from the inside.
    - Roots have split the metal like bark.
    - The walls have run like wax.
    - The torn edges are slowly healing.
    - A perfect sphere of everything is missing.
    - The blast is still happening, very slowly.
  vault:
    - Sealed cases hold <find> and <find>.
    - Time runs slow in here, and has kept <find> like new.
    - A ring of dead sentries surrounds <find>.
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
    - Two mapmakers are not speaking, as each has measured a different ruin.
    - A guide is showing <1d4+1> rich visitors round, and making it all up.
  abhuman-colony:
    - {text: A colony of <1d20+8> eyeless folk farms mould here., features: [3-4 pods]}
    - {text: Some <1d20+8> long-armed scavengers worship a lamp., features: [3-4 pods]}
    - {text: A brood of <1d20+8> grey children speaks with one voice., features: [3-4 pods]}
    - {text: A clan of <1d20+8> shelled folk trades in screws., features: [3-4 pods]}
  integrated-machine:
    - {text: A machine swaps the memories of any two who touch it., features: [machine]}
    - {text: An engine copies whatever it is fed but in mirror image., features: [machine]}
    - {text: A great valve sets the weather for miles around., features: [machine]}
    - {text: A press turns any spoken word into a small bead., features: [machine]}
  matter-leak:
    - {text: A grey foam wells up and hardens round ankles., features: [2-3 leaks]}
    - {text: Silver oil drips here and eats only iron., features: [2-3 leaks]}
    - {text: A sweet blue syrup pools here and heals too much., features: [2-3 leaks]}
    - {text: Black sand pours out and builds tiny towers., features: [2-3 leaks]}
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
  trap: [a cutting beam, a jet of frost, a field that stops the heart for a beat, a swarm of sparks]
