name: Ruin
about: The corridors and machines of makers long gone, for ruin
palette: ruin
include: [ruin-adventure, rulings]
grim: ruin-grim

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
      - {name: Rupture, size: 13x8, shape: cave, text: <crack> <rupture>, interior: ruin-rupture,
         features: [rupture]}
      - {name: Rupture, size: 17x7, shape: cave, text: <crack> <rupture>, interior: ruin-rupture,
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
    - {name: Honour guard, text: Lamps dip in turn as the tallest visitor goes by.}
    - {name: Rain passage, text: "A fine rain falls sideways, from one wall into the other."}
    - {name: Height chart, text: "A bar of light measures each walker, and seems disappointed."}
    - {name: Star walk, text: The ceiling shows a night sky with two moons too many.}
    - {name: Keep left, text: Arrows insist on keeping left.,
       secret: Anyone on the right is nudged over by a firm breeze.}
    - {name: Bread smell, text: Vents breathe out the smell of new bread.,
       secret: "It comes from a grey paste behind them, dull but filling."}
    - {name: Slow lane, text: "Along one wall everything moves at half speed, even flames."}
    - {name: Hand gallery, text: Seven-fingered handprints glow at shoulder height.,
       secret: A hand laid on one lights the passage for an hour.}
    - {name: Blue hour, text: Every colour but blue drains away until one leaves.}
    - {name: Fish pipes, text: "Tiny brass fish swim along the pipes, carrying rolled messages.",
       interior: ruin-piped-corridor, secret: Each says “testing”.}
    - {name: Buckle walk, text: Buckles and blades tug gently towards the ceiling.}
    - {name: Old queue, text: "Footprints are painted in single file, each pair with a number."}
    - {name: Tide mark, text: "A crust of salt and small shells runs along both walls, above head height."}
    - {name: Thin wall, text: "One panel is as thin as paper, and something gleams behind it.",
       secret: It is <find>.}
    - {name: Whisper gallery, text: "A whisper carries the whole length, but a shout makes no sound."}
    - {name: Polishing stretch, text: Little brushes spring from the skirting and shine every boot.}
    - {name: Seasons’ walk, text: "Spring, summer, autumn and winter each take a quarter of the way."}
    - {name: Chalk argument,
       text: "Two explorers have argued in chalk, all along the wall, about which of them is lost."}
    - {name: Bright shadows, text: Shadows here are brighter than the lamp that casts them.}
    - {name: Pulse line, text: A thread of light in the floor keeps time with the leader’s heart.,
       interior: ruin-lit-corridor}
    - {name: Peeling paint, text: "The stripe on the floor has come loose at one end, and waves feebly.",
       interior: ruin-striped-corridor, secret: "Peeled up, it makes <30 ft> of strong rope."}
    - {name: Marble post, text: Hollow beads rattle down a groove and drop out of sight.,
       interior: ruin-grooved-corridor, secret: "Anything put in one comes back tomorrow, stamped."}
    - {name: Makers’ frieze, text: A frieze shows tall figures planting mountains in rows.}
    - {name: Swifts’ run, text: "Paper-thin metal birds roost along the cornice, and scatter at a cough."}
    - {name: Dry dock, text: "Wet clothes dry in three steps, and waterskins grow lighter."}
    - {name: Scorched stretch, text: A burnt line runs along the wall at neck height.,
       secret: The beam that made it is dead. Its lens is worth 30 gold.}
    - {name: Slipper rack, text: "Felt overshoes hang on pegs, in sets of three.",
       secret: "They make any footfall silent, and wear out in a day."}
    - {name: Floating stones, text: "Pebbles hang at eye level, and drift back if pushed."}
    - {name: Ticking wall, text: "Something ticks in the wall, keeping pace with the party.",
       secret: "It is a meter, and prints a bill that nobody will ever collect."}
    - {name: Salvager’s cache, text: A fresh screw shines among a thousand dull ones.,
       secret: "Its panel hides rope, oil and two days’ food."}
    - {name: Bone walk, text: "The light shows everyone’s skeleton, in a pleasant green."}
    - {name: Long hair, text: "Fine wires hang from the roof like willow, and part politely."}
    - {name: Translated way, text: Notices rewrite themselves in the reader’s own tongue.,
       secret: All say “Mind your upper head”.}
    - {name: Bee line, text: "Wild bees have built in a split conduit, and their honey glows.",
       secret: A jar of it gives a candle’s light for a week.}
    - {name: Tall reflections, text: "In the polished walls each traveller is nine heads high, and robed."}
    - {name: Sand drift, text: "Red sand lies in the corners, though no desert is near.",
       features: [1-2 sand-leaks]}
    - {name: Pressure lock, text: "Ears pop twice on the way through, and candles burn tall."}
    - {name: Lost property, text: A single glove is held against the ceiling by nothing at all.,
       secret: A ring worth 20 gold is inside.}
    - {name: Humming plate, text: One floor plate hums through the soles.,
       secret: "A minute on it is as good as an hour’s sleep, once a day."}
    - {name: Compass walk, text: "Needles spin here, and then point at whoever is hungriest."}
    - {name: Ink river, text: "Writing pours down the walls like water, too fast to read."}
    - {name: Forest window, text: "Sunlight and leaf shadows move on the floor, with no window to cast them."}
    - {name: Fallen sentry, text: A dead sentry still holds out one hand for a pass.,
       secret: "Given any paper, it punches a neat hole.", features: [dead-sentry]}
    - {name: Soap film, text: "A rainbow skin spans the way, and mends behind each walker.",
       secret: "It strips off mud, fleas and any disguise."}
    - {name: Counting steps, text: "A soft voice counts each pace, and starts again at fourteen."}
    - {name: Root cellar, text: "An oak root has come in at a seam, and been neatly labelled.",
       features: [split-root]}
    - {name: Ember motes, text: "Sparks drift about like gnats, and settle on anything made of gold."}
    - {name: Sagging roof, text: "The ceiling bulges, propped by one salvager’s walking stick.",
       secret: Moving it lets down a barrowload of harmless fluff.}
    - {name: Bubble pipes, text: "Bubbles climb the pipes, each with a tiny landscape inside.",
       interior: ruin-piped-corridor}
    - {name: Etched rule,
       text: "A scale is etched along the skirting, with all of history in its first inch."}
    - {name: Frozen splash, text: "A spilt drink hangs in mid-air, with the cup still above it.",
       secret: "It is hot, and rather good."}
    - {name: Moth cloth, text: "The wall hangings are made of living moths, which rearrange the pattern."}
    - {name: Second breath, text: The air is so rich that torches roar and everyone feels brave.}
    - {name: Knotted string,
       text: "A string has been tied to a rib, led round in a circle, and tied to the same rib.",
       features: [wall-rib]}
  corridor-collapsed:
    - {name: Fallen corridor, text: The far end of the corridor has fallen in., features: [collapse]}
    - {name: Blocked corridor, text: Fallen plates block the far end., features: [collapse]}
    - {name: Buried corridor, text: The corridor ends in a heap of its own ceiling., features: [collapse]}
    - {name: Crushed corridor, text: Something has crushed the end of the corridor flat.,
       features: [collapse]}
    - {name: Glass slide, text: A slide of broken glass fills the last stretch.,
       features: [collapse, 0-2 glass-skins]}
    - {name: Choked corridor, text: Buckled girders choke the way ahead., features: [collapse]}
    - {name: Slumped corridor, text: "The walls and roof have sagged together, and block the far end.",
         features: [collapse]}
  corridor-dead-end:
    - The far wall has no seam.
    - A window at the far end looks onto solid rock.
    - The far wall is painted with a way on.
    - The only way on is a hole no wider than a finger.
    - {text: "The makers stopped building here, and left a tool.", features: [spanner]}
    - A doorbell is set in the far wall, with no door.
    - At the far end, the walls curl together like the end of a scroll.
  walled-up:
    - An old doorway has fused shut for good.
    - {text: An old doorway is plugged solid with grown crystal., features: [crystals]}
    - A bulkhead has sealed an old doorway for good.
    - An old doorway has healed over, and is now solid wall.
    - Hardened foam fills what was once an exit.
    - An old doorway is now only an outline.
    - A slab has dropped across an old doorway, and taken root.
    - An old opening has been welded up from the other side.
    - Amber has flowed over an old doorway, and set.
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
    - {text: "The floor slopes down, and anything dropped rolls on ahead.", features: [slope]}
    - {text: "The way runs downhill, into colder air.", features: [slope]}
  corridor-beside:
    - A glass panel gives a view into whichever room the party last left.
    - One wall shows whichever room the party last left, from a new angle.
    - A row of lenses looks back into whichever room the party last left.
    - Sounds from whichever room the party last left come through the wall.
    - A clear panel shows the party as they were a minute ago.
    - Touching the wall brings up a picture of whichever room the party last left.
  corridor-catwalk:
    - {name: Catwalk, text: Part of the corridor is a catwalk over a long drop; the fall is <2d4*10 ft>.,
       features: [gulf]}
    - {name: Mesh walk, text: "For a stretch the floor is mesh, with darkness under it; the fall is <2d4*10
       ft>.",
       features: [gulf]}
    - {name: Swaying gantry, text: The corridor crosses a deep slot on a swaying gantry; the fall is <2d4*10
       ft>., features: [gulf]}
    - {name: Glass span, text: A span of glass struts carries the corridor over turning wheels; the fall is
       <2d4*10 ft>.,
       features: [gulf]}
    - {name: Last girder, text: "A stretch of floor has fallen away, but for one girder; the fall is <2d4*10
       ft>.", features: [gulf]}
    - {name: Floating walk, text: A catwalk that rests on nothing crosses a gap in the floor; the fall is
       <2d4*10 ft>.,
       features: [gulf]}
  crawlway:
    - This is a plain crawlway.
    - This duct must be taken on hands and knees.
    - This ribbed tube is just wide enough for shoulders.
    - A low crawlway runs between bundles of cable.
    - This dry pipe booms at every knock.
    - This service tunnel was made for something the size of a dog.
    - This gap between two walls is furred with dust.
    - This padded burrow is worn smooth.
    - This square flue is polished by the knees of centuries.
    - Warm fluff lines this vent, and gets into everything.
    - The way is a coiled spring, which bounces as one crawls.
    - Tiny lamps light up along a tunnel made for tiny feet.
    - Old message canisters must be shoved ahead along this chute.
    - One must slither here over rollers that all want to help.
  accessway-spyholes:
    - At one point, spyholes look into the room that the party last left.
    - At one point, slits give a view of the ruin’s way in.
    - At one point, an eyepiece shows the room that the party last left, from above.
    - At one point, a periscope looks out on the ruin’s way in.
    - At one point, pinholes throw a picture of the last room on the wall, upside down.
    - At one point, a bent tube gives a peep at whatever is following the party.
  accessway-up:
    - {text: Towards the end it climbs steeply., features: [rise]}
    - {text: Towards the end it rears up like a chimney., features: [rise]}
    - {text: "Towards the end, knobs help with a sharp ascent.", features: [rise]}
    - {text: Towards the end it corkscrews upward., features: [rise]}
  accessway-down:
    - {text: Towards the end it dives steeply., features: [slope]}
    - {text: Towards the end it tips into a slide., features: [slope]}
    - {text: Towards the end it drops in a series of ledges., features: [slope]}
    - {text: Towards the end it corkscrews downward., features: [slope]}
  accessway-pit:
    - {secret: The floor gives way over a pit.,
       hazard: [the floor sags and creaks, a fall of <10 ft> into fluff and screws, brace against both walls],
       features: [hidden covered-pit]}
    - {secret: One plate is hinged above a drop.,
       hazard: [a bright line of hinge, "a fall of <15 ft>, and the plate shuts", wedge it with a spike],
       features: [hidden covered-pit]}
    - {secret: A stretch of floor is only a picture.,
       hazard: [no dust lies on it, a headlong fall of <10 ft>, "feel ahead, and lay a pole across"],
       features: [hidden covered-pit]}
    - {secret: Thin foil covers a deep hole.,
       hazard: [it shivers at a breath, a very loud fall of <20 ft>, tear it off and straddle the gap],
       features: [hidden covered-pit]}
  accessway-narrows:
    - Further in, it narrows until packs must be dragged.
    - Further in, one stretch can be passed only by breathing out.
    - Further in, a bulge in the wall leaves barely room to wriggle.
    - Further in, it pinches so tight that armour must come off.
    - Further in, the roof sinks until chins touch the floor.
  gulf-depth:
    - Catwalks lead out from the rim, over a drop of <2d4*20 ft>.
    - Only catwalks cross the drop, which is <2d4*20 ft>.
    - It is <2d4*20 ft> down from the catwalks.
  crack:
    - A crack <1d4*10 ft> deep runs along the floor, and can be jumped.
    - The floor is split by a rift <1d4*10 ft> deep, with room to walk round.
    - A jagged cleft in the floor is <1d4*10 ft> deep.
  shaft-length:
    - From end to end the shaft is <1d10*100 ft>.
    - The shaft is <1d10*100 ft> long.
    - The shaft measures <1d10*100 ft>.
    - Marks on the shaft’s wall count off <1d10*100 ft>.
    - A dangling tape gives the shaft’s length as <1d10*100 ft>.
    - The shaft’s ends are <1d10*100 ft> apart.
    - A spiral of tiny lamps winds along all <1d10*100 ft> of this shaft.
    - Wind plays one low note on this shaft of <1d10*100 ft>.
    - Someone has chalked “<1d10*100 ft>, do not bother” on the wall of the shaft.
    - A voice gives the shaft’s length as <1d10*100 ft>, and apologises for the delay.
    - Bands of colour, never the same twice, line a shaft of <1d10*100 ft>.
    - The makers drilled a shaft of <1d10*100 ft> here, and left no tool mark.
  shaft-both-ways:
    - {text: "Catwalks cross the shaft halfway, with as much above as below.", features: [gulf]}
    - {text: "The shaft vanishes overhead, and under the catwalks.", features: [gulf]}
    - {text: "Rungs lead up and down from the catwalks.", features: [gulf]}
    - {text: "Echoes come from above the catwalks, and then from below.", features: [gulf]}
    - {text: "Catwalks span the shaft’s middle, and both ends are out of sight.", features: [gulf]}
  shaft-up:
    - The shaft goes straight up from this floor.
    - The shaft goes up, and this floor is its foot.
    - The shaft rises overhead into haze.
    - Dust sifts down the shaft from far above.
  shaft-down:
    - {text: "The shaft goes straight down under the catwalks.", features: [gulf]}
    - {text: "The shaft goes down from the catwalks that cross its top.", features: [gulf]}
    - {text: "The shaft falls away beneath a ledge and catwalks.", features: [gulf]}
    - {text: "Warm air wells up the shaft from below, and shakes the catwalks.", features: [gulf]}
  shaft-lift-up:
    - A draught of light carries things up the shaft, and back on request.
    - Whatever steps under the shaft falls gently upward, and drifts back in a minute.
    - Rings of force hand travellers up the shaft, and down again.
  shaft-lift-down:
    - {text: "Whatever leaves the catwalks sinks like a feather, and bobs back in a minute.", features:
       [gulf]}
    - {text: "A disc of mist bears travellers down from the catwalks, and up again.", features: [gulf]}
    - {text: "Soft unseen hands lower all who step off the catwalks, and lift them back at a clap.", features:
       [gulf]}
  shaft-rubble:
    - {text: "Wreckage chokes the shaft, above and below this floor.", features: [2 collapses, 0-2 wreckage]}
    - {text: "A fallen lift is wedged in the shaft, just overhead.", features: [2 collapses, 0-2 wreckage]}
    - {text: "Just overhead, the shaft’s lining has slumped into a plug.", features: [2 collapses, 0-2
       wreckage]}
  shaft-pit:
    - {text: "Under the catwalks the shaft is a sheer pit, with nothing to hold.", features: [gulf]}
    - {text: "The shaft drops from the catwalks, as smooth as a bottle.", features: [gulf]}
    - {text: "The rungs below the catwalks have all been sheared off.", features: [gulf]}
  shaft-colony:
    - The shaft goes both up and down from this floor.
  shaft-blind:                    # for one that leads to no other level
    - The shaft ends in blank metal, and reaches no other level.
    - Climbers find only dust at the shaft’s end, and no other level.
    - The shaft’s end is welded shut, so it leads to no other level.

  chamber-empty:
    - {name: Clean room, text: The room has been scrubbed very clean., interior: ruin-empty-chamber}
    - {name: Bolt holes, text: Bolt holes in the floor show where machines once stood., deserted: yes,
       interior: ruin-empty-chamber, features: [1-3 bolt-holes]}
    - {name: Echo room, text: Every sound here echoes three times., deserted: yes,
       interior: ruin-empty-chamber}
    - {name: Stripped room, text: "The room was stripped long ago, down to the struts.",
       interior: ruin-empty-chamber}
    - {name: Pale patches, text: Pale patches show where great things once stood.,
       interior: ruin-empty-chamber, features: [1-4 pale-patches]}
    - {name: Swept room, text: "The room has been swept, and the dust left in one neat cone.",
       interior: ruin-empty-chamber, features: [dust-cone]}
    - {name: Warm brackets, text: "Bare brackets line the walls, all warm.", interior: ruin-empty-chamber,
       features: [1-4 wall-brackets]}
    - {name: Crowded emptiness, text: "The room looks empty, though it feels crowded.", deserted: yes,
       interior: ruin-empty-chamber}
    - {name: Unfinished room, text: Chalk lines on the floor show where everything was going to go.,
       interior: ruin-empty-chamber}
    - {name: Receipt room, text: "A salvager’s note on the wall says “Sorry, got here first”.",
       interior: ruin-empty-chamber}
    - {name: Quiet room, text: The hum of the ruin stops at the threshold., secret: Wanderers never come in.,
       deserted: yes, interior: ruin-empty-chamber}
    - {name: Packed room, text: "The furnishings have been folded flat, and are now a pattern on the wall.",
       interior: ruin-empty-chamber}
    - {name: Sunbeam room, text: "One square of sunlight crosses the bare floor, far from any sky.",
       interior: ruin-empty-chamber}
    - {name: Spare room, text: A label on the wall bears a single glyph., secret: It means “spare”.,
       interior: ruin-empty-chamber}
    - {name: Dented floor, text: "Four deep dents mark where something stood, and a fifth where it hopped.",
       interior: ruin-empty-chamber}
    - {name: Drained room, text: Rings on the walls record how slowly a green liquid sank away.,
       interior: ruin-empty-chamber}
    - {name: Wrapped room, text: "Every surface still has its clear wrapping on, which peels delightfully.",
       interior: ruin-empty-chamber}
    - {name: Chalk camp, text: Old soot and a game of noughts and crosses are all that past campers left.,
       interior: ruin-empty-chamber}
    - {name: Waiting room, text: "A chime sounds now and then, and a number on the wall goes up by one.",
       interior: ruin-empty-chamber}
  chamber-vast:                   # for one that is 50 ft or more each way
    - {text: The floor has dropped away round the middle. <gulf-depth>, features: [gulf]}
    - {text: A moat of darkness rings the middle. <gulf-depth>, features: [gulf]}
    - {text: The middle of the floor stands on stalks. <gulf-depth>, features: [gulf]}
    - {text: "Most of the floor is open, and was built so. <gulf-depth>", features: [gulf]}
    - {text: A warm wind rises from a gulf in the floor. <gulf-depth>, features: [gulf]}
    - {text: A huge wheel turns at the bottom of a gulf. <gulf-depth>, features: [gulf]}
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
       interior: ruin-sleepers, features: [1-3 chrysalises],
       secret: Any that is woken asks the date and goes back to sleep.}
    - {name: Asking desk, text: "A desk lights up, and asks one question over and over.",
       interior: ruin-oracle, features: [glyph-desk],
       secret: "The question is “Who is in charge?” For a day, lamps dim at the word of whoever claims it."}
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
       secret: "Walked from the lowest note to the highest, they open a niche with <find>.", interior:
         ruin-singing-floor,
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
    - {name: Hatchery, text: "Split pods gape, each with a small step set in front of it.",
       interior: ruin-sleepers, features: [1-3 chrysalises]}
    - {name: Rest cure, text: An open pod gives off warmth and a smell of clean linen.,
       interior: ruin-sleepers, secret: "An hour inside cures any fever, and turns the hair silver.",
       features: [1-3 chrysalises]}
    - {name: Dream gallery, text: "Dreams play over the lids of the pods, mostly of flying.",
       interior: ruin-sleepers, features: [1-3 chrysalises]}
    - {name: Complaints desk,
       text: "A desk listens with great sympathy to anything said, and prints a blank slip.",
       interior: ruin-oracle, features: [glyph-desk]}
    - {name: Map desk, text: "Light rises from a desk into a model of the ruin, with moving dots.",
       interior: ruin-oracle, secret: "It shows which of the next rooms are lived in, and then fades.",
       features: [glyph-desk]}
    - {name: Bargain desk, text: A voice from the desk offers one true answer for one new joke.,
       interior: ruin-oracle, secret: "It knows this ruin only, and has heard most jokes.",
       features: [glyph-desk]}
    - {name: Sample seas, text: "Each pillar of water is a piece of a different ocean, with its own tide.",
       interior: ruin-fluid-columns, features: [1-3 fluid-columns]}
    - {name: Pickled treasure, text: Something glints inside a column of running water.,
       interior: ruin-fluid-columns,
       secret: "The glint is <find>. The current spins an arm, but does no harm.",
       features: [1-3 fluid-columns]}
    - {name: Upright baths, text: "Steam curls off standing water, with a towel hook nearby.",
       interior: ruin-fluid-columns, secret: "The water can be breathed, and is very refreshing.",
       features: [1-3 fluid-columns]}
    - {name: Puzzle bench, text: "A cube lacks one twist of being solved, and metal arms hover anxiously.",
       interior: ruin-cube-works, secret: "Finished, it opens on <find>.", features: [puzzle-cube]}
    - {name: Repair shop, text: Jointed arms reach for anything broken., interior: ruin-cube-works,
       secret: "They mend it perfectly, but with square corners.", features: [puzzle-cube]}
    - {name: Packing room, text: Busy arms fold up small whatever touches a metal cube.,
       interior: ruin-cube-works, secret: It unfolds in a day. They refuse living things.,
       features: [puzzle-cube]}
    - {name: Weather globe, text: Real clouds cross a turning globe., interior: ruin-globe-room,
       secret: A breath on it brings a gale outside within the hour., features: [world-globe]}
    - {name: Pin room, text: "A globe bristles with pins, and only one is still lit.",
       interior: ruin-globe-room, secret: That one marks this ruin. The rest mark others.,
       features: [world-globe]}
    - {name: Rough draft, text: "Continents slide about a model world, trying out arrangements.",
       interior: ruin-globe-room, features: [world-globe]}
    - {name: Signing vats, text: The hands in the vats press against the glass and make signs.,
       interior: ruin-vats, secret: "They want a game, and always choose scissors.",
       features: [1-2 hand-vats]}
    - {name: Spare parts, text: "A ripe hand bobs at the top of its vat, ready for picking.",
       interior: ruin-vats, secret: "It joins to any wrist, and has better handwriting.",
       features: [1-2 hand-vats]}
    - {name: Applause room, text: "Floating hands clap at whatever the party does, a little late.",
       interior: ruin-vats, features: [1-2 hand-vats]}
    - {name: Tool pool, text: Liquid silver takes the shape of any tool that is mimed over it.,
       interior: ruin-mercury-room, secret: The tool lasts an hour., features: [mercury-basin]}
    - {name: Far mirror, text: "A bright basin shows a room like this one, where someone tall is asleep.",
       interior: ruin-mercury-room, features: [mercury-basin]}
    - {name: Toll basin,
       text: "Coins float on a pool of quicksilver, from kingdoms that nobody has heard of.",
       interior: ruin-mercury-room, secret: A collector would give 60 gold for the coins.,
         features: [mercury-basin]}
    - {name: Dancing lesson, text: Tiles light up in the steps of a dance for three legs.,
       interior: ruin-singing-floor, secret: "Two people tied together can do it, and win <find>.",
       features: [singing-tiles]}
    - {name: Truth tiles, text: "The floor chimes at each true word, and honks at a lie.",
       interior: ruin-singing-floor, features: [singing-tiles]}
    - {name: Old refrain, text: "Underfoot, the tiles play a lullaby that everyone’s grandmother knew.",
       interior: ruin-singing-floor, features: [singing-tiles]}
    - {name: Lecture hall, text: "A lecture is still going on, to high empty seats.", interior: ruin-theatre,
       secret: "An hour of it teaches the makers’ numbers, and brings on sleep.", features: [1-3 tall-seats]}
    - {name: Pilots’ seats,
       text: "Whoever climbs into a seat sees through the eyes of a hawk, far above the ruin.",
       interior: ruin-theatre, features: [1-3 tall-seats]}
    - {name: Council room, text: Each tall chair argues with the others in a murmur., interior: ruin-theatre,
       secret: "They are tied, and will let any visitor cast the deciding vote.", features: [1-3 tall-seats]}
    - {name: Razor garden,
       text: "Steel fronds chime in the draught, and have sliced a dropped hat to ribbons.",
       interior: ruin-fernery, secret: They curl up if watered., features: [1-3 metal-ferns]}
    - {name: Nail orchard, text: "The ferns are in fruit, with nails, pins and small hinges.",
       interior: ruin-fernery, features: [1-3 metal-ferns]}
    - {name: Listening bed, text: "Copper fiddleheads uncurl, and repeat the last thing said here.",
       interior: ruin-fernery, secret: It was “I am sure that they are harmless”.,
       features: [1-3 metal-ferns]}
    - {name: Halo room, text: Anything thrown through the floating hoop comes out a minute later.,
       interior: ruin-ring-room, features: [floating-ring]}
    - {name: Lens ring, text: "Seen through a hovering ring, the room is new and full of tall, busy people.",
       interior: ruin-ring-room, features: [floating-ring]}
    - {name: Quenching ring, text: "A wheel of metal spins on nothing, drawing every flame towards it.",
       interior: ruin-ring-room, secret: "It drinks torches, and gives them back if spun the other way.",
       features: [floating-ring]}
    - {name: Smell library, text: "Every drawer holds one smell, and a card.", interior: ruin-drawers,
       secret: The last is the opener’s childhood kitchen., features: [drawer-bank]}
    - {name: Seed store, text: Frost smokes from drawers of labelled seeds., interior: ruin-drawers,
       secret: Any of them grows overnight into a tree of blue pears., features: [drawer-bank]}
    - {name: Deep drawer, text: "One drawer has been pulled out a long way, and there is still more of it.",
       interior: ruin-drawers, secret: At the very back is <find>., features: [drawer-bank]}
    - {name: Stepping slabs, text: "Slabs of floor have floated loose, and bob when trodden on.",
       interior: ruin-light-room, features: [floating-slab]}
    - {name: Ceiling market, text: "Here dropped things fall upward, and the roof is littered with them.",
       interior: ruin-light-room, secret: Among the spoons is <find>.}
    - {name: Ice forge, text: Blue flames cast tools of ice that will not melt., interior: ruin-furnace,
       secret: A chisel is ready. It shatters at the first swear word., features: [cold-furnace]}
    - {name: Winter store, text: "A furnace door rattles, with a blizzard shut behind it.",
       interior: ruin-furnace, secret: "Opened, it fills the room knee-deep in a minute.",
       features: [cold-furnace]}
    - {name: Unburning room, text: Ash fed to this furnace comes out as whatever it used to be.,
       interior: ruin-furnace, features: [cold-furnace]}
    - {name: Changing room, text: Clear husks lie where their owners stepped out of them.,
       interior: ruin-moulting-room, secret: "One husk is whole. Worn, it keeps off acid, and creaks.",
       features: [1-2 glass-skins]}
    - {name: Growth chart, text: Each cast glass skin is larger than the last., interior: ruin-moulting-room,
       secret: The newest is a thousand years old., features: [1-2 glass-skins]}
    - {name: Usher’s post,
       text: "A figure in a shaft of light bows, and gives directions to rooms long gone.",
       interior: ruin-ghost-room, features: [light-pillar]}
    - {name: Tomorrow’s light, text: "In a glowing column the party can be seen, running.",
       interior: ruin-ghost-room, secret: "It shows the next wanderer too, who then cannot surprise them.",
       features: [light-pillar]}
    - {name: Sunwell, text: "Noon is kept here in a column, too bright to look at.",
       interior: ruin-ghost-room, secret: Any glass dipped in it shines for a day., features: [light-pillar]}
    - {name: Orrery floor,
       text: "Metal balls circle each other on the floor, and make room for visitors as for comets.",
       interior: ruin-spheres, features: [1-2 maker-spheres]}
    - {name: Stray sphere, text: A sphere rolls up and leans against someone’s shin., interior: ruin-spheres,
       secret: "It follows as far as the next fight, and trips one enemy.", features: [1-2 maker-spheres]}
    - {name: Bowling court, text: "Heavy globes line up, and seem to be counting the party’s legs.",
       interior: ruin-spheres, secret: They charge at any who stand in a triangle.,
       features: [1-2 maker-spheres]}
    - {name: News loom,
       text: "A loom is weaving a picture of this room, and has just reached the party’s knees.",
       interior: ruin-weaving-room, features: [light-loom]}
    - {name: Tailor’s loom, text: Threads of light take the measure of all who come near.,
       interior: ruin-weaving-room, secret: "In an hour there is a warm coat, with two spare sleeves.",
       features: [light-loom]}
    - {name: Bridge loom, text: The shuttle has jammed on a salvager’s boot., interior: ruin-weaving-room,
       secret: "Freed, it weaves <20 ft> of ribbon as stiff as a plank.", features: [light-loom]}
    - {name: Scale model,
       text: "A tiny copy of the room is sunk in the wall, with tiny visitors peering into a tinier one."}
    - {name: Word museum, text: Glyphs on the walls say themselves aloud when looked at.,
       features: [1-2 floor-glyphs]}
    - {name: Sentry’s rest, text: "A sentry sits slumped, with a wren’s old nest in its open chest.",
       secret: Under the nest is <find>., features: [dead-sentry]}
    - {name: Crystal nursery, text: "Crystals grow towards music, and away from argument.",
       features: [2-3 crystals]}
    - {name: Coil room, text: "A coil crackles, and every blade in the room rings in answer.",
       secret: A blade touched to it throws one stunning spark., features: [maker-coil]}
    - {name: Pipe organ, text: "Glass tubes sigh out a chord for each person present, and one more.",
       secret: The extra is for a mouse., features: [tube-organ]}
    - {name: Lamp room,
       text: "A lamp has burned here for an age, over a note asking the last one out to dim it.",
       features: [maker-lamp]}
    - {name: Boundary post, text: A pylon marks where two days meet. It is an hour later on the far side.,
       features: [maker-pylon]}
  gulf:
    - Catwalks are the only way over the gulf, which is <2d4*100 ft> deep.
    - A ledge runs round a void <2d4*100 ft> deep, and catwalks lead out over it.
    - Below the catwalks, the hollow falls for <2d4*100 ft>.
    - Catwalks join what is left of the floor, over an abyss <2d4*100 ft> deep.
    - The catwalks hang over a hollow <2d4*100 ft> deep, with no way down.
    - The floor is a broken lid on a void <2d4*100 ft> deep, and catwalks span the gaps.
    - Beneath the ledges and catwalks, a chasm drops <2d4*100 ft>.
  cavity:
    - {name: Cable gulf, text: Cables as thick as towers vanish into the dark.,
       features: [0-3 great-cables]}
    - {name: Weather gulf, text: "This place has its own clouds, and sometimes rain."}
    - {name: Gulf of lights, text: "Lights drift far below, in shoals."}
    - {name: Hanging rooms, text: Whole rooms hang in the air on threads.}
    - {name: Unmet bridges,
       text: "Far below, a bridge has been begun from each side. The halves would not have met."}
    - {name: Slow fall, text: "Dropped things fall slowly, and in a spiral."}
    - {name: Sleeper’s gulf, text: "Something vast turns over in the deep, once an hour."}
    - {name: Gulf of flocks, text: Flocks of loose bolts wheel over the drop.}
    - {name: Upturned city, text: "Towers hang from the roof of the dark, with a lamp lit in one window."}
    - {name: Pendulum gulf, text: A pendulum as big as a barn swings through the depths.,
       secret: "The pendulum passes every ten minutes, and its wind takes hats."}
    - {name: Inner sea, text: "Surf booms somewhere below, and the air tastes of salt."}
    - {name: Moon yard, text: A half-built moon sits far down in its scaffolding.}
    - {name: Updraught, text: A gale blows straight up.,
       secret: "A spread cloak bears one person, so nobody who has one falls far."}
    - {name: Answering gulf, text: The echo comes back with its grammar corrected.}
    - {name: Wheel pit, text: "Gears the size of villages mesh in the deep, one tooth a day."}
    - {name: Hanging wood, text: "A forest grows out from the walls, with its own small sun."}
    - {name: Rainbow well, text: Spray from a burst main throws a ring of rainbow round each lamp.}
    - {name: Lost and found, text: "Everything ever dropped here circles slowly, just out of reach.",
       secret: A hooked pole would land <find>.}
    - {name: Lightning farm, text: Thunderheads are penned in rows beneath the walkways.}
    - {name: Spare parts gulf, text: "Mountains are stacked far below, numbered, with the snow already on."}
    - {name: Star well, text: "Over the edge, far below, lies the night sky."}
  rupture:
    - {name: Exit wound, text: "Something tore out through the walls here, long ago."}
    - {name: Root breach, text: Roots have split the metal like bark., features: [1-3 split-roots]}
    - {name: Melted breach, text: The walls have run like wax.}
    - {name: Healing wound, text: The torn edges of the walls are slowly healing.}
    - {name: Missing sphere, text: A perfect sphere has been cut out of the walls and floor.}
    - {name: Slow blast, text: "An old blast is still happening here, very slowly."}
    - {name: Star strike, text: "A stone from the sky came through every deck, and left a glassy scar.",
       secret: Splinters of the sky stone are worth 40 gold to a smith.}
    - {name: Bitten wall, text: "The gap in the wall has tooth marks, each as wide as a door.",
       secret: Whatever made the marks is long dead.}
    - {name: Stitched breach, text: Someone has tried to sew the tear shut with cable.}
    - {name: Geode, text: "Where the hull split, violet crystals have crowded in.", features: [1-3 crystals]}
    - {name: Salvagers’ mistake, text: Soot spreads from a spot where a chisel is still stuck in a pipe.}
    - {name: Fault line, text: "The two sides of the break are a day apart, and only one is dusty."}
    - {name: Spring breach, text: "Sweet water runs from the cracked plating, among ferns.",
       features: [1-2 moss]}
    - {name: Layer cake, text: "The rent lays bare seven older ruins, one under another."}
  vault:
    - {name: Vault of cases, text: One sealed case holds <find>. Another holds <find>.}
    - {name: Slow vault, text: "Time runs slow in here, and has preserved <find>."}
    - {name: Sentries’ vault, text: A ring of dead sentries surrounds <find>.,
       interior: ruin-guarded-vault, features: [1-3 dead-sentry]}
    - {name: Gift vault, text: "One case is tied with wire ribbon, and addressed “to whoever comes next”.",
       secret: It holds <find>.}
    - {name: Swap vault, text: The cases open only to someone who puts in as much weight as they take.,
       secret: The best holds <find>.}
    - {name: Decoy vault, text: Glass jewels blaze in every case but the shabbiest.,
       secret: In that one is <find>.}
    - {name: Napping guard, text: Sentries sit round their charge with their heads unscrewed for cleaning.,
       interior: ruin-guarded-vault, secret: One sentry is sitting on <find>., features: [1-3 dead-sentry]}
  relic:
    - {name: Star seed, text: A seed of a star turns in a cage of rings., interior: ruin-star-seed,
       secret: It would heat a town for ever. Out of its cage it doubles in size each day.}
    - {name: Crown of lenses, text: A crown of lenses shows every road not taken.,
       interior: ruin-lens-crown,
       secret: Once a day its wearer may see how a choice would have turned out.}
    - {name: Crystal heart,
       text: "A heart of crystal beats once an hour, and the whole ruin with it.",
       interior: ruin-crystal-heart,
       secret: It restarts any stopped heart that it is laid on. This works three times.}
    - {name: Pocket dawn, text: A spark in nested hoops rises and sets every minute.,
       interior: ruin-star-seed, secret: Crops ripen in a week wherever it is kept.}
    - {name: Far-seer, text: "Lenses wheel round an empty circlet, hunting for a head.",
       interior: ruin-lens-crown, secret: "The wearer sees through one wall, and walks into others."}
    - {name: Tuning heart, text: "A great gem throbs, and every pulse in the room falls into step.",
       interior: ruin-crystal-heart, secret: "Nobody near it can panic, or hurry."}

  creature:
    - {text: A <beast> <mood>., deserted: yes, role: encounter}
    - {text: A <beast> lairs here and <mood>., features: [rag-nest], deserted: yes, role: encounter}
    - {name: Sweeper’s round,
       text: "A sweeping engine is after the mud on everyone’s boots, and will tip them over to get it.",
       deserted: yes, role: encounter}
    - {name: Magpie’s hoard, text: A chrome magpie offers a screw for anything shiny.,
       secret: "Paid three times, it brings <find>.", deserted: yes, role: encounter}
    - {name: Lamp lure, text: A pretty light bobs on a stalk.,
       secret: "The rest is a flat steel angler, which lets go if its light is covered.", deserted: yes,
       role: encounter}
    - {name: Rust pasture, text: "Woolly rust mites, <2d4> of them, trot hopefully towards the best armour.",
       secret: "A thrown nail draws them off.",
       deserted: yes, role: encounter}
    - {name: Lost porter, text: A headless porter holds out its arms for luggage.,
       secret: "It carries faithfully, but never gives back without a tip.", deserted: yes, role: encounter}
    - {name: Ink cat’s corner,
       text: "A cat made of writing stalks along the wall, and pounces on any open book or map, eating one
         page.", deserted: yes,
       role: encounter}
    - {name: Surveyor’s pitch,
       text: "A spider of brass rods insists on measuring everyone, and pinches those who fidget.",
       deserted: yes, role: encounter}
    - {name: Cloud pen, text: A thundercloud the size of a sheep is sulking here.,
       secret: "It shocks anyone who shouts, and follows anyone who hums.", deserted: yes, role: encounter}
    - {name: Mimic’s pitch,
       text: "Something like wet clay is practising being a person, and asks how it is doing.", secret:
         "Praised, it waves the party on. Mocked, it clings.", deserted: yes,
       role: encounter}
    - {name: Snail track, text: "A furnace snail inches along, leaving a weld.",
       secret: "Its shell will boil a kettle, and it bites only when lifted.", deserted: yes, role: encounter}
    - {name: Duellist’s ground, text: A fencing engine salutes the best-armed visitor.,
       secret: "It stops at first touch, and gives a winner <find>.", deserted: yes, role: encounter}
    - {name: Wasps’ workshop, text: "Solder wasps are building a nest out of buckles, and sting anyone who
       will not give one.",
       deserted: yes, role: encounter}
    - {name: Old soldier, text: "A war engine with one leg left hops in circles, demanding surrender.",
       secret: It is content with a white rag., deserted: yes, role: encounter}
    - {name: Jelly drift, text: "Air jellies trail stinging threads at face height, and sink towards warmth.",
       secret: "A raised torch draws them off.",
       deserted: yes, role: encounter}
    - {name: Ferret run, text: "A ribbon of quicksilver darts up sleeves, looking for keys to swallow.",
       secret: "Tickling makes it give them back.",
       deserted: yes, role: encounter}
    - {name: Nurse’s station, text: A padded giant wants to put the smallest visitor down for a nap.,
       secret: It lets go of anyone who snores., deserted: yes, role: encounter}
    - {name: Echo’s perch, text: An unseen bird steals the last word of every sentence.,
       secret: "Flour shows it, and a long word chokes it.", deserted: yes, role: encounter}
    - {name: Crab’s lodging,
       text: "Wearing a sentry’s head for a shell, a big crab sidles up to try on helmets, and pinches if
         refused.", deserted: yes,
       role: encounter}
    - {name: Prism web,
       text: "A glass spider has strung beams of light about, and bites whoever breaks one.", secret: "The
         beams can be crawled under.", deserted: yes,
       role: encounter}
    - {name: Tortoise’s road, text: An iron tortoise plods by with a garden on its back.,
       secret: The herbs cure poison. It snaps at those who take two., deserted: yes, role: encounter}
    - {name: Inspector’s beat, text: "A floating eye follows the party, tutting.",
       secret: At the third breakage it shrieks for a wanderer., deserted: yes, role: encounter}
    - {name: Leech pool, text: "Spark leeches drop from above to drink lamplight.", secret: "They let go if
       the lamp is shuttered.",
       deserted: yes, role: encounter}
    - {name: Stag’s stand,
       text: "Lightning plays in the antlers of a wire stag, which charges anyone holding metal aloft.",
       deserted: yes, role: encounter}
    - {name: Twin’s place,
       text: "Half of a two-bodied beast is whining for the rest, and clings to any pair of friends.",
       deserted: yes, role: encounter}
    - {name: Borer’s hole, text: "Plates fly as a drill-nosed mole comes up, deaf and in a hurry. It bowls
       over anyone who does not step aside.",
       deserted: yes, role: encounter}
    - {name: Sleeping coil, text: What looks like a heap of hose is snoring.,
       secret: "It is a pump serpent, and spits scalding water if trodden on.", deserted: yes,
       role: encounter}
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
  mood: ["is mending itself, and fights only to keep its spare parts", "mimics voices, to lure one person near
    enough to rob", {text: "guards a dead twin, and attacks whoever touches it", features: [dead-sentry]},
         "hunts by heartbeat, and loses anyone who keeps calm", "wants to be fed metal, and takes it if
           refused", "sleeps with one eye lit, and attacks if a lamp comes near",
         "takes visitors for its makers, and obeys one order", {text: "is sorting bones by size, and attacks
           whoever disturbs them", features: [bones]}]
  explorers:
    - {name: Salvage site, text: "A party of <1d6+1> salvagers is cutting up the floor. They sell rope and
       oil, and fight claim jumpers.",
       features: [toolbox, 1-2 fallen-plates],
       deserted: yes, role: encounter}
    - {name: Pilgrims’ halt, text: "Pilgrims, <1d6+1> of them, have come to be rebuilt. They share food with
       anyone who has seen a working machine.",
       deserted: yes, role: encounter}
    - {name: Scholars’ camp, text: "Lost for weeks, <1d6+1> scholars will trade notes for water.",
       features: [1-2 bedrolls, papers],
       deserted: yes, role: encounter}
    - {name: Raiders’ ambush, text: "A band of <1d6+1> raiders lets the party by.", secret: "They mean to rob
       it on the way out.",
       deserted: yes, role: encounter}
    - {name: Survey camp, text: "Of <1d6+1> mapmakers, no two agree. They ask the party to judge, and describe
       one nearby room in return.",
       features: [2 papers],
       deserted: yes, role: encounter}
    - {name: Guided tour, text: "A party of <1d6+1> sightseers is going round. Their guide is making it all
       up, and pays 10 gold not to be exposed.",
       deserted: yes, role: encounter}
    - {name: Stuck fast, text: An open panel has <1d3+1> tinkers by the sleeves.,
       secret: "Oil frees them, and in thanks they give <find>.", deserted: yes, role: encounter}
    - {name: Claim stakes,
       text: "String and pegs mark the claim of <1d4+1> prospectors, who charge a coin to cross.",
       deserted: yes, role: encounter}
    - {name: Field class, text: "A professor and <1d4+1> students are drawing lots to touch a humming stud,
       and offer the party 5 gold to do it.", secret: "It only tingles.",
       deserted: yes, role: encounter}
    - {name: Hunters’ hide,
       text: "Behind a sheet of foil, <1d4+1> trappers beg for quiet. They pay 30 gold for any live machine.",
       deserted: yes, role: encounter}
    - {name: Early arrivals,
       text: "Here are <1d4+1> explorers who set out next spring, and will trade a day’s food for today’s
         date.",
       deserted: yes, role: encounter}
    - {name: Tax visit, text: "With <1d4+1> guards, an assessor is counting the ruin’s windows. He taxes the
       party 1 gold a lamp.", secret: "Told that there are none, he waives it.",
       deserted: yes, role: encounter}
    - {name: Rescue party, text: "Roped together, <1d4+1> rescuers are looking for the previous rescuers. They
       try to rescue the party, and lend rope if refused.",
       deserted: yes, role: encounter}
    - {name: Wedding party,
       text: "A couple and <1d4+1> guests seek a machine to marry them, as no priest would. They give 10 gold
         to anyone who will do it instead.", deserted: yes,
       role: encounter}
    - {name: Shrunken camp,
       text: A ray has left <1d6+1> delvers knee-high until tomorrow. They pay 20 gold to be carried out.,
       deserted: yes, role: encounter}
  abhuman-colony:
    - {name: Mould farm, text: "Eyeless folk farm mould here, and trade it for salt. <colony-size>",
       interior: ruin-colony, features: [1-3 colony-hives, 1-2 mushrooms],
       deserted: yes, role: encounter}
    - {name: Lamp shrine, text: "Long-armed scavengers worship a lamp, and welcome anyone who bows to it.
       <colony-size>",
       interior: ruin-colony, features: [1-3 colony-hives, maker-lamp],
       deserted: yes, role: encounter}
    - {name: Grey brood, text: "Grey children speak with one voice, and want to be told a story.
       <colony-size>",
       interior: ruin-colony, features: [1-3 colony-hives],
       deserted: yes, role: encounter}
    - {name: Screw market, text: "Shelled folk sell food and water, and are paid in screws. <colony-size>",
       interior: ruin-colony, features: [1-3 colony-hives, loose-screws],
       deserted: yes, role: encounter}
    - {name: Wire weavers,
       text: "Furred climbers plait cable into rope, and swap it for salt. <colony-size>",
       interior: ruin-colony, deserted: yes, role: encounter, features: [1-3 colony-hives]}
    - {name: Night shift,
       text: "The heirs of the makers’ cleaners still polish, and fine anyone who spits. <colony-size>",
       interior: ruin-colony, deserted: yes, role: encounter, features: [1-3 colony-hives]}
    - {name: Lens folk,
       text: "Small people peer through lenses, and shout directions as if the party were far off.
         <colony-size>",
       interior: ruin-colony, deserted: yes, role: encounter, features: [1-3 colony-hives]}
    - {name: Drum village, text: "By beating on their hives, mouthless folk ask for news of the sky.
       <colony-size>",
       interior: ruin-colony, deserted: yes, role: encounter, features: [1-3 colony-hives]}
    - {name: Moth herders, text: Dusty moth herders lead anyone who goes unlit to a way out. <colony-size>,
       interior: ruin-colony, deserted: yes, role: encounter, features: [1-3 colony-hives]}
    - {name: Toll hives,
       text: "A chief in a colander leads spindly warriors, and demands one spoon from each traveller.
         <colony-size>", interior: ruin-colony, deserted: yes, role: encounter, features: [1-3 colony-hives]}
  colony-size:                    # a small room could not hold them all
    - Three are in sight, of <1d20+8> who live in the walls.
    - Four are here, out of a colony of <1d20+8> in the ducts.
    - They number <1d20+8>, but all except three keep to burrows under the floor.
  integrated-machine:
    - {name: Memory engine, text: A machine swaps the memories of any two who touch it.,
       interior: ruin-memory-engine, features: [memory-engine],
       secret: A second touch swaps them back.}
    - {name: Mirror engine, text: An engine copies whatever it is fed but in mirror image.,
       interior: ruin-mirror-engine, features: [mirror-engine]}
    - {name: Weather valve, text: A great valve sets the weather for miles around.,
       interior: ruin-weather-valve, features: [weather-valve]}
    - {name: Word press, text: A press turns any spoken word into a small bead.,
       interior: ruin-word-press, features: [word-press]}
    - {name: Lesson engine, text: Two headrests share one humming frame., interior: ruin-memory-engine,
       secret: One sitter borrows a skill from the other until dawn., features: [memory-engine]}
    - {name: Lost thoughts, text: "An engine murmurs things that people came in here to do, and forgot.",
       interior: ruin-memory-engine, features: [memory-engine]}
    - {name: Opposite engine,
       text: "Sugar goes in at one side of this machine, and salt comes out at the other.",
       interior: ruin-mirror-engine, secret: "It turns poison to antidote, too.", features: [mirror-engine]}
    - {name: Fog tap, text: "A wheel as tall as a child is marked with a sun, a cloud and a frog.",
       interior: ruin-weather-valve, secret: "Turned to one, it brings an hour of sun, rain or frogs
         outside.", features:
         [weather-valve]}
    - {name: Promise press, text: "A press stamps any vow on a token, which blackens when the vow is broken.",
       interior: ruin-word-press, features: [word-press]}
    - {name: Naming press, text: Whatever is laid under the die comes out labelled with what it does.,
       interior: ruin-word-press, features: [word-press]}
  matter-leak:
    - {name: Foam spring, text: A grey foam wells up and hardens round ankles.,
       features: [1-3 foam-leaks],
       secret: Wine or vinegar melts it.}
    - {name: Silver drip, text: Silver oil drips here and eats only iron.,
       features: [1-3 oil-leaks]}
    - {name: Syrup pool, text: A sweet syrup pools here and heals too much., features: [2-3 leaks],
       secret: "A sip closes any cut, and seals the lips for an hour."}
    - {name: Sand towers, text: Fine sand pours out and builds tiny towers.,
       features: [1-3 sand-leaks]}
    - {name: Slick, text: "A clear film spreads from a joint, and nothing can stand on it.",
       secret: A flask of it frees any lock or hinge., features: [1-3 oil-leaks]}
    - {name: Night leak, text: "Darkness dribbles from a cracked pipe, and lies in puddles.",
       secret: "Bottled and thrown, the darkness blacks out a room for a minute.", features: [2-3 leaks]}
    - {name: Rising damp, text: "Pink froth creeps out of the wall, and lifts whatever it soaks.",
       secret: Soaked boots float for a minute., features: [1-3 foam-leaks]}
    - {name: Hourglass leak,
       text: Golden grains trickle from the roof. Things half buried in them look newer.,
       features: [1-3 sand-leaks]}
    - {name: Glue seep, text: "Amber gum oozes across the floor, with a row of abandoned boots in it.",
       secret: Cold makes it brittle., features: [2-3 leaks]}
  energy-discharge:
    - {name: Lightning floor, text: Lightning jumps the floor every ten breaths.,
       features: [2 discharges],
       secret: It stuns for a minute. A steady count gets anyone across.}
    - {name: Ageing beam, text: A beam sweeps by and ages what it touches.,
       features: [2 discharges],
       secret: Each touch adds a year. It never dips below the knee.}
    - {name: Pulse field, text: Pulses of force fling loose things at the walls.,
       features: [2 discharges],
       secret: People count as loose unless they hold hands.}
    - {name: Green sparks, text: Green sparks leap to whoever spoke last., features: [2 discharges],
       secret: "They sting, and set paper alight."}
    - {name: Swapping arc, text: A violet arc snaps to and fro.,
       secret: Any two whom it strikes change places., features: [2 discharges]}
    - {name: Hot spot, text: "The air wobbles over a cracked plate, where someone has left a frying pan.",
       secret: It scorches within a pace., features: [2 discharges]}
    - {name: Ball lightning, text: Fizzing globes bud from a broken socket and wander about.,
       secret: "They burst on metal, numbing the arm that holds it.", features: [2 discharges]}
    - {name: Heavy beat, text: "With each flash, everything weighs double for a breath.",
       secret: Those caught in mid-stride fall flat., features: [2 discharges]}
    - {name: Laughing ray, text: "Rosy flickers play over the floor, and tickle.",
       secret: A full minute in them leaves anyone helpless for ten., features: [2 discharges]}
  weird-event:
    - For a minute, everyone’s shadow leaves to confer.
    - The party meets itself, going out.
    - Down becomes sideways, and then thinks better of it.
    - Everyone speaks in a neighbour’s voice until they leave.
    - A tall figure hurries through, says “Not yet”, and is gone.
    - All the dust leaps up, shows a face, sneezes and settles.
    - The last ten heartbeats happen again, and everyone remembers.
    - Each coin in each purse turns over at once.
  find: [a peg that stays where it is put, a mask that breathes water, a bead that gives an hour of daylight,
         a glove that feels through walls, a pill that undoes the last minute, a folding door that opens once
           through any wall,
         a cord that ties itself on command, a cup that makes any water sweet,
         a lens that shows warm footprints, a patch that mends any cloth or hull,
         a whistle that only machines hear, a pebble that repeats what it last heard,
         a chalk that writes on air, a belt that halves any fall, a needle that points to open sky,
         a blanket that folds as small as a stamp, a knife that cuts only metal,
         an egg that shrieks when anyone comes near]
  seal: [three voices humming together, putting out every light, walking at it backwards,
         anything wet and cold held to its plate, a full minute of silence, a mirror or bright blade held to
           its lens, a pound of iron put in its hopper,
         a bow to the face carved on it, four hands on its four hollows, a blade laid across its two studs,
         water poured into its groove, "three knocks, in answer to the three that it taps"]
  seal-key: [a prism of warm glass, a seven-fingered gauntlet, a humming marble, a sweating cube,
             a sentry’s loose eye, a tuning fork of black bone, a knot of frozen light]
  trap:
    - {text: a spark thrower,
       hazard: [specks of soot round the frame, "singed hair, and any paper in hand burns",
                hold a wet cloak in front], depth: 1-2}
    - {text: a spray of violet dye,
       hazard: [a stained outline on the far wall, the victim glows for a day and cannot hide,
                open it from one side], depth: 1-2}
    - {text: a scolding siren,
       hazard: [a ring of small holes overhead, it brings a wanderer at once, stuff the holes with rag],
       depth: 1-2}
    - {text: a lodestone in the lintel,
       hazard: [pins and nails cling above, all iron is snatched up and held for an hour,
                pass iron through along the floor], depth: 1-2}
    - {text: a jet of frost,
       hazard: [rime on the handle, the hand is frozen to the door until thawed, push with a stick]}
    - {text: a field that stops the heart for a beat,
       hazard: [a neat line of stunned moths, the victim faints for ten minutes,
                cover the two studs in the frame]}
    - {text: a patch of reversed weight,
       hazard: [boot marks on the ceiling, "a fall of <10 ft> upward, and then back", cross on a taut rope]}
    - {text: a cutting beam,
       hazard: [half a rat on the sill, it shears through armour and limb at knee height,
                turn it aside with a mirror], depth: 2+}
    - {text: a ray that turns flesh to glass,
       hazard: [a perfect glass mouse nearby, "an arm is glass for good, unless sunlit within a day",
                hood the lens above the latch], depth: 3+}
    - {text: a fold in space,
       hazard: [the frame’s corners do not add up, whoever is first is crushed as flat as a leaf,
                "toss in a stone, and go while it resets"], depth: 3+}
