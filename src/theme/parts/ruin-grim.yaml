# A ruin in the grim tone. Tables such as corridor-up and shaft-down tell of the layout, so they say and draw
# the same as in the light one.
people:
  occupation:
    1: [wire stripper, salvager, relic dealer]
    2: [porter, ruin guide, rope rigger]
    3: [glyph reader, surveyor, physician]
    4: [body finder, expedition guard, deserter]
    overflow: [penitent, last of an expedition]
  keyword:
    5: [hollow-eyed, whispering, haunted, watchful, unmoved]
    3: [exact, sleepless, obsessed, evasive, careless]
    1: [indebted, hungry, furtive, bitter, open-handed]
    2: [silent, spent, grieving, dogged, lost]
    4: [wary, flinching, curt, ashamed, gentle]
    6: [fatalistic, unblinking, ragged, feverish, serene]

tables:
  title:
    - The <omen> <hulk>
    - {text: The <omen> <hulk> of <wonder>, weight: 4}
    - {text: The <omen> <hulk> at <site>, weight: 4}
    - The <hulk> of <wonder>
  omen: [Ashen, Blind, Buried, Cold, Forsaken, Grey, Hollow, Lightless, Listening, Mute, Nameless, Pale,
         Patient, Sealed, Sleepless, Starved, Stopped, Sunken, Unlit, Waiting, Watchful, Withered]
  hulk: [Array, Cell, Cistern, Cradle, Engine, Foundry, Hive, Hulk, Husk, Lattice, Monolith, Shell, Sink,
         Spindle, Spire, Vault, Vessel, Well, Works]
  wonder: [the Last Signal, the Long Night, Dead Stars, No Answer, the Uncounted, Spent Years, the Absent,
           Cold Light, the Final Watch, Lost Names, the Second Silence, Grey Rain]
  site: [Ashmere, Blackfen, Cinder Gap, Coldharrow, Dunlow Scar, Ebb, Greywater, Kell, Marrowby, Orrow,
         Saltreach, Sorrel Moor, Stillwell, Vey, Winterhythe]
  corridor:
    - {name: Ribbed way,
       text: "The ribs of the passage draw in a little, and let go, about as often as a sleeper breathes.",
       features: [wall-rib]}
    - {name: Guide light, text: A line of light leads inward. It goes dark for anyone who turns back.,
       interior: ruin-lit-corridor}
    - {name: Warm wall, text: "One patch of wall is as warm as skin, and the size of a person."}
    - {name: Extra step, text: The echo has one more pair of feet than the party.,
       secret: "It is an old recording, and stops at the same spot each time."}
    - {name: Worn rail, text: A handrail has been gripped so hard that it kept the fingers’ shape.}
    - {name: Still dust, text: Dust hangs in the air round gaps shaped like people running.}
    - {name: Struck glyphs, text: "Every glyph within reach has been scratched out, with care.",
       features: [1-3 floor-glyphs]}
    - {name: Dark pipes, text: Long strands of hair travel slowly along the pipes.,
       interior: ruin-piped-corridor}
    - {name: Kept prints, text: "The floor remembers footprints. Hundreds go in, and a dozen come out."}
    - {name: Frost walk, text: Frost forms on the plates just ahead of each step.,
       features: [1-4 frost-squares]}
    - {name: Indrawn air, text: "A steady draught pulls inward, and never blows back."}
    - {name: Late mirror, text: "Reflections in the wall stay behind, and watch the party go."}
    - {name: Sorting stripe, text: "A painted stripe turns white under some walkers, and grey under others.",
       interior: ruin-striped-corridor, secret: Grey marks whoever is oldest or sick.}
    - {name: Low hatches, text: Knee-high hatches have been riveted over. The rivets bulge outward.}
    - {name: Deaf passage, text: "No sound carries here. Mouths move, and boots fall like snow."}
    - {name: Dying lamps, text: The lamps fail one by one behind the last in line.,
       secret: They relight in an hour.}
    - {name: Grey moss, text: "Moss grows in one long patch by the wall, over a belt buckle.",
       features: [1-3 moss]}
    - {name: Ring groove,
       text: "A wedding ring rolls along a groove in the floor, and is carried back to start again.",
       interior: ruin-grooved-corridor}
    - {name: Tally wall, text: "Days are scratched in fives along the wall, sinking lower as they go."}
    - {name: Shoe line, text: "Pairs of boots stand along the wall, with their laces tucked in."}
    - {name: Shadow wall, text: "Outlines are burned into the metal, each with an arm across its face."}
    - {name: Cut rope, text: A guide rope ends here. It was cut from the side nearer the way out.}
    - {name: Counting eye, text: A lens clicks once for each who passes.,
       secret: "It feeds a tally on the wall, now in the thousands."}
    - {name: Sweet air, text: "The air smells of lilies, and fingertips go numb.",
       secret: An hour of it brings a sleep that lasts a day.}
    - {name: Blindfolds, text: "Strips of cloth hang from a bracket, knotted to fit heads.",
       secret: The light that they guarded against has failed., features: [wall-bracket]}
    - {name: Knocking plate, text: "Three knocks come from under the floor, then a wait.",
       secret: It is a valve. Someone has scratched “I answered for nine days”.}
    - {name: Scrubbed stretch, text: "One stretch is far cleaner than the rest, and still damp."}
    - {name: False arrows, text: "Chalk arrows have been rubbed out and redrawn, pointing deeper."}
    - {name: High handles,
       text: "Every fitting is set for someone twice a man’s height, and is polished by use."}
    - {name: Candle ends, text: "Stubs of candle mark the way, set closer and closer together.",
       features: [candle-stubs]}
    - {name: Aching teeth, text: A note too low to hear makes the teeth ache and the eyes run.}
    - {name: Ash fall, text: "Fine ash sifts from the vents, and is faintly greasy."}
    - {name: Turned faces, text: "In a long frieze of the makers, every figure has turned to the wall."}
    - {name: Dropped load, text: "A pack lies open, with the silver left and the candles taken.",
       secret: The silver is worth 15 gold.}
    - {name: Cold spot, text: "Breath smokes for three paces, and a second smoke hangs beside it."}
    - {name: Name wall, text: Travellers have signed the wall. Something has ruled a neat line through most.}
    - {name: Slow pulse, text: "Red light swells and fades in the floor, a little slower each time.",
       interior: ruin-lit-corridor}
    - {name: Barricade marks,
       text: Nail holes and splinters show where a barricade stood. It faced the way out.}
    - {name: Lullaby vent, text: "A grille hums a cradle song, with the breaths in the wrong places."}
    - {name: Kneeling sentry, text: "A sentry has pulled out its own eye, and died holding it.",
       features: [dead-sentry]}
    - {name: Bleached way, text: "Colour leaves cloth and skin here, and is slow to come back."}
    - {name: Drag line, text: "Two thin scores run along the floor, as far apart as a pair of heels."}
    - {name: Salt line, text: "Salt has been poured from wall to wall, and scuffed through in one place."}
    - {name: Sweating metal, text: The walls bead with water that tastes of tears.}
    - {name: Shut eyes, text: Lids of metal line the cornice. They close as a lamp comes near.}
    - {name: Last meal, text: "Five spoons lie round one empty tin, and four straws, one short."}
    - {name: Welded seam, text: "The wall has been welded from floor to roof, over a fold of coat."}
    - {name: Low flame, text: Flames shrink to blue beads and lean away from the walls.}
    - {name: Announcement, text: A level voice repeats six words in the makers’ tongue.,
       secret: They mean “Remain calm. Help is not required.”}
    - {name: Moth drift, text: Dead moths lie ankle deep beneath the one lamp that works.}
    - {name: Apology, text: "“I am sorry, I had to shut it” is written at eye height, very neatly."}
    - {name: Clinging floor, text: The plates grip each sole for a moment before they let it go.}
    - {name: Rat line, text: "Rats have died in a straight row, all with their noses to the same crack.",
       secret: Clean air once came through it.}
    - {name: Numbered pegs, text: Iron tags hang on pegs. There is a bare peg for each of the party.}
    - {name: Drained pipes, text: "The pipes are dry, and scratched on the inside.",
       interior: ruin-piped-corridor}
    - {name: Bell wire,
       text: "Someone strung little bells across the way, and someone else has wrapped the clappers."}
    - {name: Failing stripe,
       text: "The floor’s stripe runs true until it meets a handprint, and there it smears.",
       interior: ruin-striped-corridor}
    - {name: Heavy air, text: "Each step is more tiring than the last, as in a dream of flight."}
    - {name: Wrong dawn, text: "Daylight seems to shine just ahead, with birdsong.",
       secret: It is a panel. The floor beneath it is worn by knees.}
    - {name: Trimmed root, text: "A root has forced a seam, and turned white and gone back.",
       features: [split-root]}
    - {name: Small shrine, text: "A doll of twisted wire is tied to a rib, with crumbs before it.",
       features: [wall-rib]}
    - {name: Stopped glass, text: "An hourglass stands on the floor, with its sand halted in mid-fall."}
    - {name: Bare bones,
       text: "The lamps shine through flesh, so that the party walks as a file of skeletons."}
    - {name: Listening holes,
       text: The walls are pierced with thousands of holes. Many have been plugged with wax.}
    - {name: Borrowed voice,
       text: "Whatever is said here is repeated softly, several times, until the accent is right."}
    - {name: Grey thread,
       text: An unravelled sleeve was used to mark the way. It has been wound up and left in a ball.}
    - {name: Oil weep, text: "Black oil runs from the joints, and creeps towards bare skin.",
       secret: "It only stains, but for life.", features: [1-2 oil-leaks]}
    - {name: Measured man, text: "A human outline is etched on the wall, with corrections."}
    - {name: Folded clothes, text: "A guide’s clothes lie folded, with a lamp on top, still full."}
    - {name: Polished hollow, text: "Many backs have worn a hollow in one wall, at sitting height."}
    - {name: Prayer plates,
       text: "Holy signs of a dozen faiths are scratched here, each over the one before."}
  corridor-collapsed:
    - {name: Fallen corridor, text: "The far end has fallen in, and someone has dug at it with a cup.",
       features: [collapse]}
    - {name: Blocked corridor, text: Fallen plates block the far end. The props were sawn through.,
       features: [collapse]}
    - {name: Buried corridor, text: "The corridor ends under its own ceiling, where a rope leads into the
       heap.",
       features: [collapse]}
    - {name: Crushed corridor, text: "The end of the corridor has been pressed flat, evenly, from above.",
       features: [collapse]}
    - {name: Blasted corridor, text: "The last stretch was brought down with powder, from this side.",
       features: [collapse]}
    - {name: Choked corridor, text: "Buckled girders choke the way ahead, and tick as they settle.",
       features: [collapse]}
  corridor-dead-end:
    - The far wall is blank, and dull with handprints.
    - A pane in the far wall has packed earth behind it.
    - At the dead end someone has drawn a door, and worn away the handle.
    - The far end is a smooth cup, like the end of a burrow.
    - A chisel has been blunted to a stump on the far wall.
  walled-up:
    - An old doorway has been melted shut for good.
    - {text: An old doorway is stopped solid with clouded crystal., features: [crystals]}
    - A bulkhead has closed an old doorway for good, with a bootlace caught under it.
    - A former exit has puckered like a scar.
    - Grey foam plugs an old opening, and holds the print of a shoulder.
    - An old doorway survives only as a cold outline.
    - A slab seals an old doorway for good, with seven names scratched on it.
    - An opening was welded up in haste, from the other side.
    - A side way is filled with black glass.
    - An old doorway has been crushed to a seam.
  corridor-up:
    - {text: "The passage slopes up, and the air grows no fresher.", features: [rise]}
    - {text: The way climbs by a ramp that is scored with slide marks., features: [rise]}
    - {text: The floor rises in ridges too far apart for human legs., features: [rise]}
    - {text: Cold air pours down the rising floor., features: [rise]}
    - {text: "The corridor leads uphill, which the legs notice before the eyes.", features: [rise]}
    - {text: A dried trickle shows that the floor mounts., features: [rise]}
  corridor-down:
    - {text: "The passage slopes down, and the ears begin to hurt.", features: [slope]}
    - {text: The way sinks by a ramp worn smooth down the middle., features: [slope]}
    - {text: The floor falls away just enough to hurry the feet., features: [slope]}
    - {text: "Whatever is dropped rolls ahead, and is not heard to stop.", features: [slope]}
    - {text: "The corridor runs downhill into a low, unmoving mist.", features: [slope]}
    - {text: "The floor descends, with heel marks all the way.", features: [slope]}
  corridor-beside:
    - A pane in one wall spies on whichever room the party last left.
    - A row of lenses looks back into whichever room the party last left, each with a worn chin rest.
    - A panel shows the room that the party last left, with rings round where each person stood.
    - Every small sound in the room that the party last left is brought here, much louder.
    - A dark pane shows this corridor as it will be when the lamps are dead.
    - A picture of the room that the party last left flickers on the wall, seen from the ceiling.
  corridor-catwalk:
    - {name: Railless walk,
       text: "Part of the corridor is a catwalk over a long drop, and the rail has been bent outward; the fall
         is <2d4*10 ft>.",
       features: [gulf]}
    - {name: Mesh walk, text: "For a stretch the floor is mesh, with rags caught on the underside; the fall is
       <2d4*10 ft>.",
       features: [gulf]}
    - {name: Trembling gantry, text: The corridor crosses a deep slot on a gantry that trembles before anyone
       steps on; the fall is <2d4*10 ft>.,
       features: [gulf]}
    - {name: Black span, text: A narrow span carries the corridor over a drop that returns no echo; the fall
       is <2d4*10 ft>.,
       features: [gulf]}
    - {name: Last girder, text: "For a stretch only one girder remains of the floor, sawn a third of the way
       through; the fall is <2d4*10 ft>.",
       features: [gulf]}
    - {name: Knotted walk,
       text: "A catwalk crosses a gap in the floor. Several ropes are tied there, all hanging slack; the fall
         is <2d4*10 ft>.",
       features: [gulf]}
  crawlway:
    - A duct must be taken on the belly, with no room to turn.
    - This ribbed tube is wet, and slightly warm.
    - The crawl runs between cables that twitch when touched.
    - Every movement booms along this pipe, far ahead.
    - Something with many feet has polished this service tunnel.
    - Blankets were stuffed into this gap between walls, and have been pushed aside.
    - Buttons and threads are snagged all along a low flue.
    - “Keep going” is scratched on the roof of the crawlway, over and over.
    - A padded burrow closes softly round the shoulders.
    - Soot lines this vent, with one clean track through it.
    - The barbs in this chute all point one way, and are only just blunt.
    - Stale breath seems to hang in a tunnel no higher than a coffin.
  accessway-spyholes:
    - At one point, spyholes look into the room that the party last left, and their rims are worn bright.
    - At one point, through a slit one can see the room that the party last left.
    - At one point, an eyepiece, still warm, shows the room that the party last left, from above.
    - At one point, a vent looks into the room that the party last left, and crumbs lie by it.
    - At one point, holes have been bored by hand to watch the room that the party last left.
    - At one point, a lens peers back into the room that the party last left, at the height of a throat.
  accessway-up:
    - {text: "Towards the end it climbs steeply, and grit trickles from above.", features: [rise]}
    - {text: "Towards the end it rears up like a chimney, with nothing to grip.", features: [rise]}
    - {text: Spikes have been hammered in to help with a sharp ascent., features: [rise]}
    - {text: "Towards the end it twists upward, out of reach of the light.", features: [rise]}
  accessway-down:
    - {text: "Towards the end it dives steeply, and must be taken head first.", features: [slope]}
    - {text: Towards the end it tips into a slide that would be hard to climb again., features: [slope]}
    - {text: "Towards the end it drops by ledges, each colder than the last.", features: [slope]}
    - {text: Towards the end it twists downward like a drain., features: [slope]}
  accessway-pit:
    - {secret: The floor gives way over a sump.,
       hazard: [a smell of old water, a fall of <10 ft> into bitter cold, brace against both walls],
       features: [hidden covered-pit]}
    - {secret: One plate is hinged above a narrow cell.,
       hazard: [scratches along its edge, "a fall of <15 ft>, and the plate locks", wedge it with a spike],
       features: [hidden covered-pit]}
    - {secret: A stretch of floor is only light.,
       hazard: [tracks stop short of it, a headlong fall of <20 ft>, "feel ahead, and lay a pole across"],
       features: [hidden covered-pit]}
    - {secret: "Someone has spread foil over a hole, and dusted it.",
       hazard: [finger marks in the dust, a fall of <15 ft> onto scrap, tear it off and straddle the gap],
       features: [hidden covered-pit]}
  accessway-narrows:
    - Further in, it narrows until the arms are pinned ahead.
    - Further in, one stretch can be passed only with empty lungs.
    - Further in, a dent from outside leaves barely room to wriggle.
    - Further in, it pinches tight, by a heap of armour that nobody came back for.
    - Further in, the roof sinks until the head must be turned sideways.
  shaft-length:
    - The shaft runs <1d10*100 ft>, and every lamp in it has been broken.
    - A knotted cord records <1d10*100 ft> of shaft, and was never untied.
    - Wind moans through <1d10*100 ft> of shaft.
    - One long scratch follows the shaft’s wall for all <1d10*100 ft>.
    - A cough carries along <1d10*100 ft> of shaft, and is answered by a click.
    - Black frost coats a shaft of <1d10*100 ft>.
    - “<1d10*100 ft>, and we have rope for half” is chalked by the shaft.
    - Numbered niches line this shaft of <1d10*100 ft>, all empty.
    - A smell of burnt hair fills all <1d10*100 ft> of the shaft.
    - Rust has streaked all <1d10*100 ft> of the shaft, like long fingers.
    - A dull red spark travels the shaft’s <1d10*100 ft>, once a minute.
    - The makers sank a shaft of <1d10*100 ft> here, and lined it with lead.
  shaft-both-ways:
    - {text: "The shaft goes both up and down from the catwalks, into the same dark.", features: [gulf]}
    - {text: "Rungs lead up and down from the catwalks, and shiver as if in use.", features: [gulf]}
    - {text: "Flakes fall past the catwalks without end, from far above to far below.", features: [gulf]}
    - {text: "Catwalks cross the shaft’s middle, and neither end shows any light.", features: [gulf]}
    - {text: "A sound passes the catwalks, from far above to far below.", features: [gulf]}
  shaft-up:
    - The shaft goes up from here, and the floor is dented.
    - The shaft goes up from this floor, where things land.
    - The shaft rises overhead, with a cut rope swinging out of reach.
    - Cold drops fall down the shaft from far above.
  shaft-down:
    - {text: "The shaft goes down under the catwalks, and draws the air after it.", features: [gulf]}
    - {text: "The shaft goes down from the catwalks, where someone left a hat and a letter of farewell.",
       features: [gulf]}
    - {text: "The shaft falls away under catwalks that have no rail.", features: [gulf]}
    - {text: "A slow, warm breath comes up the shaft, through the catwalks.", features: [gulf]}
  shaft-lift-up:
    - A pale beam draws things up the shaft and back, and stutters now and then.
    - Whoever steps under the shaft is lifted as if by the collar, and later let down.
    - Bands of force squeeze travellers up the shaft and back, like a throat.
  shaft-lift-down:
    - {text: "Whoever leaves the catwalks sinks slowly, unable to speak, and later rises again.", features:
       [gulf]}
    - {text: "A grey disc bears travellers down from the catwalks and back, and all lamps go out on the way.",
       features: [gulf]}
    - {text: "Unseen hands lower those who step off the catwalks, feel their faces, and lift them back.",
       features: [gulf]}
  shaft-rubble:
    - {text: "Wreckage chokes the shaft above and below, thrown in piece by piece.", features: [2 collapses,
       0-2
       wreckage]}
    - {text: "A fallen lift is wedged in the shaft just overhead, with its doors forced a crack apart.",
       features: [2
       collapses,
       0-2 wreckage]}
    - {text: "Just overhead, the shaft’s lining has been melted into a plug.", features: [2 collapses, 0-2
       wreckage]}
  shaft-pit:
    - {text: "Under the catwalks the shaft is a sheer pit, scratched near the lip.", features: [gulf]}
    - {text: "The shaft drops from the catwalks, as smooth as a gullet.", features: [gulf]}
    - {text: "The rungs that led down have been unscrewed, and stacked on the catwalks.", features: [gulf]}
  chamber-empty:
    - {name: Scoured room,
       text: "Every surface has been scoured, again and again, until the corners are round.",
       interior: ruin-empty-chamber}
    - {name: Bolt holes, text: "Bolt holes mark out a frame, with places for wrists and ankles.",
       interior: ruin-empty-chamber, features: [1-3 bolt-holes]}
    - {name: Dead room, text: No sound made here has any echo., deserted: yes,
       interior: ruin-empty-chamber}
    - {name: Stripped room, text: "All that would burn has been torn out, and burned in one corner.",
       interior: ruin-empty-chamber}
    - {name: Pale patches, text: Pale patches show where things stood. They were moved very recently.,
       interior: ruin-empty-chamber, features: [1-4 pale-patches]}
    - {name: Swept room, text: "The dust has been swept into one cone, with a tooth on top.",
       interior: ruin-empty-chamber, features: [dust-cone]}
    - {name: Snapped brackets, text: Whatever the brackets held has pulled itself free.,
       interior: ruin-empty-chamber, features: [1-4 wall-brackets]}
    - {name: Held breath, text: The room has the hush of people who have just stopped talking., deserted: yes,
       interior: ruin-empty-chamber}
    - {name: Paced room, text: "A path is worn into the floor, round and round the walls.",
       interior: ruin-empty-chamber}
    - {name: Tide line, text: "A brown line runs round the walls, a hand below the roof.",
       interior: ruin-empty-chamber}
    - {name: Filed room, text: "Every switch and stud has been filed flat, so that nobody could be tempted.",
       interior: ruin-empty-chamber}
    - {name: Burnt room, text: "Soot covers everything but one small, crouched shape.",
       interior: ruin-empty-chamber}
    - {name: Roll call, text: "Numbered squares are painted on the floor, each just big enough to stand in.",
       interior: ruin-empty-chamber}
    - {name: Sealed cracks, text: Someone stopped every crack with rag and candle wax.,
       interior: ruin-empty-chamber}
    - {name: One word, text: The same glyph is cut into the walls many thousands of times.,
       secret: It means “wait”., interior: ruin-empty-chamber}
    - {name: Cold floor, text: The bare floor draws the heat out through any boot.,
       secret: Sleepers here wake too stiff to stand for an hour., interior: ruin-empty-chamber}
    - {name: Drain room, text: The plates tilt very slightly to a drain no wider than a coin.,
       interior: ruin-empty-chamber}
    - {name: Drawn window, text: "A charcoal window has been drawn on the wall, with hills and a house.",
       interior: ruin-empty-chamber}
    - {name: Unlit room, text: Lamplight reaches only half as far as it should., interior: ruin-empty-chamber}
  chamber-vast:
    - {text: The floor has dropped away round the middle. <gulf-depth>, features: [gulf]}
    - {text: "A moat of darkness cuts off the middle, as if to keep it in. <gulf-depth>", features: [gulf]}
    - {text: The middle of the floor stands on stalks that sway very slightly. <gulf-depth>, features: [gulf]}
    - {text: "Much of the floor has been drawn back, like a lid. <gulf-depth>", features: [gulf]}
    - {text: A sour wind rises from a gulf in the floor. <gulf-depth>, features: [gulf]}
    - {text: Rows of small lights go out at the bottom of a gulf. <gulf-depth>, features: [gulf]}
    - {text: "Columns rise out of sight, like the legs of something standing still.",
       features: [maker-columns]}
    - {text: "Columns of rings grind round, shedding black dust.", features: [ring-columns]}
    - {text: "No lamp finds the roof, but something drips from it.", features: [maker-columns]}
    - {text: Mist stands between the columns at the height of a crowd., features: [maker-columns]}
    - {text: Each pillar has a chain mark worn round its foot., features: [maker-columns]}
    - {text: "Glass trunks branch overhead, with dark clots in them.", features: [glass-trunks]}
    - {text: "A shout comes back from among the struts, much later and more quietly.",
       features: [twisted-struts]}
    - {text: "The columns hum, and drop a tone when anyone moves.", features: [ring-columns]}
    - {text: The struts have been wrung like cloths., features: [twisted-struts]}
  chamber-contents:
    - {name: Hall of sleepers, text: The sleepers in the pods have their eyes open., interior: ruin-sleepers,
       secret: "They died long ago, awake, waiting for the lids to lift.", features: [1-3 chrysalises]}
    - {name: Borrowed bed, text: "A pod built for a maker holds a salvager, curled at the bottom.",
       interior: ruin-sleepers, secret: She climbed in to hide. It opens only from outside.,
       features: [1-3 chrysalises]}
    - {name: Made ready, text: "An empty pod lights up, and shortens itself to fit the nearest visitor.",
       interior: ruin-sleepers, secret: It would keep a sleeper for a thousand years.,
       features: [1-3 chrysalises]}
    - {name: Unplugged ward, text: "Each pod’s cable has been pulled out, and neatly coiled.",
       interior: ruin-sleepers, features: [1-3 chrysalises]}
    - {name: Asking desk, text: "A desk asks the same question over and over, hoarsely.",
       interior: ruin-oracle, secret: "It is “Is anyone left?” Told no, it goes dark for good.",
       features: [glyph-desk]}
    - {name: Reckoning desk, text: "Over a desk, a number appears for each visitor, and starts to fall.",
       interior: ruin-oracle, secret: "It counts heartbeats left, barring accidents.", features: [glyph-desk]}
    - {name: Last message, text: "A maker’s face hangs above the desk, speaking fast and glancing behind.",
       interior: ruin-oracle, features: [glyph-desk]}
    - {name: Calling desk,
       text: "Hundreds of lights on a desk are dark. One blinks, and a faint voice comes with it.",
       interior: ruin-oracle, secret: "It is another ruin’s desk, as empty as this.", features: [glyph-desk]}
    - {name: Standing waters, text: "A coat turns slowly inside an upright column of water, still buttoned.",
       interior: ruin-fluid-columns, features: [1-3 fluid-columns]}
    - {name: Thirsty room, text: Pillars of fluid lean towards anyone who passes.,
       interior: ruin-fluid-columns, secret: They draw water through the skin. A touch brings a day’s thirst.,
       features: [1-3 fluid-columns]}
    - {name: Drowned glint, text: Something shines deep in a standing stream., interior: ruin-fluid-columns,
       secret: It is <find>. The water holds an arm until two people pull., features: [1-3 fluid-columns]}
    - {name: Clouded columns, text: "Shapes begin to form in the fluid, get as far as a spine, and dissolve.",
       interior: ruin-fluid-columns, features: [1-3 fluid-columns]}
    - {name: Cube works, text: Arms overhead press scrap into a cube. A belt end hangs out of it.,
       interior: ruin-cube-works, features: [puzzle-cube]}
    - {name: Idle arms, text: "Jointed arms stop work on a metal cube when the party enters, and stay quite
       still.",
       interior: ruin-cube-works, secret: They take apart anything that is left on the cube.,
       features: [puzzle-cube]}
    - {name: Shut box, text: "Metal hands keep mending a cube, which keeps being dented from within.",
       interior: ruin-cube-works, secret: It holds a piston that cannot stop., features: [puzzle-cube]}
    - {name: Dark globe, text: "A globe shows the world by night, with its last few lights going out.",
       interior: ruin-globe-room, features: [world-globe]}
    - {name: Marked globe, text: "Grey has spread over most of a model world, from a point that is here.",
       interior: ruin-globe-room, features: [world-globe]}
    - {name: Spare worlds,
       text: "The globe shows one dead land after another, each with a tick beside it, and then this one.",
       interior: ruin-globe-room, features: [world-globe]}
    - {name: Hand vats,
       text: Hands grow in the vats. One has a scar that someone in the party knows as their own.,
       interior: ruin-vats, features: [1-2 hand-vats]}
    - {name: Pleading vats, text: Pale fingers spread against the glass wherever a lamp is held.,
       interior: ruin-vats, secret: "They want the warmth, and nothing more.", features: [1-2 hand-vats]}
    - {name: Practice vats, text: The oldest hands in the vats are crude. The newest have fingerprints.,
       interior: ruin-vats, features: [1-2 hand-vats]}
    - {name: Counting vats, text: Floating hands fold down a finger for each person who comes in.,
       interior: ruin-vats, features: [1-2 hand-vats]}
    - {name: Mercury basin,
       text: A basin of quicksilver lifts up the face of the last to look in. It is screaming.,
       interior: ruin-mercury-room, features: [mercury-basin]}
    - {name: Ageing mirror, text: "Reflected in the basin, everyone grows old, except one.",
       interior: ruin-mercury-room, secret: "The basin picks at random, and foretells nothing.",
       features: [mercury-basin]}
    - {name: Giving pool, text: A silver pool offers up the likeness of someone whom the watcher has lost.,
       interior: ruin-mercury-room, secret: An hour of its fumes brings a week of tremors.,
       features: [mercury-basin]}
    - {name: Keening floor, text: Each tile gives one note in a human voice., interior: ruin-singing-floor,
       secret: "Walked in order of pitch, they open a niche with <find>.", features: [singing-tiles]}
    - {name: Weighing floor,
       text: "The tiles sound for every footfall, and go on a little after all have stopped.",
       interior: ruin-singing-floor, features: [singing-tiles]}
    - {name: Worn measure,
       text: "A few black tiles are worn hollow, by someone who played one tune for years.",
       interior: ruin-singing-floor, features: [singing-tiles]}
    - {name: Viewing room, text: Tall seats face a blank wall. Their armrests have been clawed.,
       interior: ruin-theatre, features: [1-3 tall-seats]}
    - {name: Last council, text: "A heap of grey dust sits in each high chair, with a little cup beside it.",
       interior: ruin-theatre, features: [1-3 tall-seats]}
    - {name: Warm seats, text: "The seats are far too tall for people, and one is warm.",
       interior: ruin-theatre, secret: A failing wire heats it., features: [1-3 tall-seats]}
    - {name: Witness seats,
       text: "Anyone who sits sees a city from above, and then a white light, and then no city.",
       interior: ruin-theatre, features: [1-3 tall-seats]}
    - {name: Iron fernery, text: "Metal fronds turn to follow warmth, and rasp as they reach.",
       interior: ruin-fernery, secret: They close on whatever sleeps here., features: [1-3 metal-ferns]}
    - {name: Grave bed, text: "The ferns grow thickest in a patch as long as a man, through a mail shirt.",
       interior: ruin-fernery, features: [1-3 metal-ferns]}
    - {name: Spore room, text: "Bright filings drift from the fronds, and prickle in the chest.",
       interior: ruin-fernery, secret: A wet cloth keeps them out. Otherwise the cough lasts a month.,
       features: [1-3 metal-ferns]}
    - {name: Whispering bed, text: "Steel leaves rub together, and repeat the last words spoken here.",
       interior: ruin-fernery, secret: "They are “Go on, I will catch you up.”", features: [1-3 metal-ferns]}
    - {name: Hanging ring, text: "A metal hoop hangs in the air. Seen through it, the room has nobody in it.",
       interior: ruin-ring-room, features: [floating-ring]}
    - {name: One-way ring, text: "A rope leads into a floating hoop, taut, and does not come out.",
       interior: ruin-ring-room, secret: "Hauled in, it ends in an unbroken harness, white with frost.",
       features: [floating-ring]}
    - {name: Ring of hours, text: "Dust streams into a hovering ring, and flowers wilt near it.",
       interior: ruin-ring-room, secret: An arm put through comes back ten years older.,
       features: [floating-ring]}
    - {name: Room of effects, text: Each drawer holds what was in one person’s pockets.,
       interior: ruin-drawers, secret: In one is <find>., features: [drawer-bank]}
    - {name: Room of locks,
       text: "Locks of hair are filed in the drawers, by colour. The last few are not dusty.",
       interior: ruin-drawers, features: [drawer-bank]}
    - {name: Long drawers, text: The drawers are as deep as a person is tall. One is not quite shut.,
       interior: ruin-drawers, secret: "Someone lived in it, and left <find>.", features: [drawer-bank]}
    - {name: Room of casts, text: "Wax faces lie in the drawers, from almost an ape to almost a neighbour.",
       interior: ruin-drawers, features: [drawer-bank]}
    - {name: Unfallen room, text: "Slabs hang where a blast threw them, with a spilt lantern among them.",
       interior: ruin-light-room, features: [floating-slab]}
    - {name: Light room, text: Weight ebbs here. A body in a guide’s coat bumps gently along the ceiling.,
       interior: ruin-light-room, secret: He starved there. A jump carries anyone up.,
       features: [floating-slab]}
    - {name: Loose floor, text: "Pieces of floor drift at head height, and meet now and then like teeth.",
       interior: ruin-light-room, secret: Crawling is safe., features: [floating-slab]}
    - {name: Cold furnace,
       text: "A furnace burns cold. People have huddled round it all the same, and left their shapes in the
         frost.", interior: ruin-furnace, features: [cold-furnace]}
    - {name: Grey snow, text: "Flakes settle from the furnace mouth, and do not melt on the skin.",
       interior: ruin-furnace, features: [cold-furnace]}
    - {name: Hungry furnace, text: The furnace drags the heat from every flame and body towards its door.,
       interior: ruin-furnace, secret: Ten minutes here numbs the hands. Wedging the door stops it.,
       features: [cold-furnace]}
    - {name: Moulting room,
       text: Skins of glass lie where they were shed. Each is more like a person than the last.,
       interior: ruin-moulting-room, features: [1-2 glass-skins]}
    - {name: Husk room, text: A hollow glass figure lies with its hands over its ears.,
       interior: ruin-moulting-room, features: [1-2 glass-skins]}
    - {name: Fresh moult, text: One cast skin is still soft., interior: ruin-moulting-room,
       secret: "What left it has gone down a drain, and will not return.", features: [1-2 glass-skins]}
    - {name: Kept light, text: A pillar of light shows the last visitors backing away from it.,
       interior: ruin-ghost-room, secret: "They had just seen, in the pillar, the visitors before them.",
       features: [light-pillar]}
    - {name: Vigil, text: "In a shaft of light a maker waits, and looks up with hope at every sound.",
       interior: ruin-ghost-room, features: [light-pillar]}
    - {name: Early light,
       text: "A glowing column shows this room tomorrow, with one of the party’s packs on the floor.",
       interior: ruin-ghost-room, secret: Leaving the pack here fulfils it., features: [light-pillar]}
    - {name: Herding floor, text: Spheres roll quietly into place behind whoever enters.,
       interior: ruin-spheres, secret: "They only nudge, towards a hatch that rusted shut long ago.",
       features: [1-2 maker-spheres]}
    - {name: Mourning spheres, text: "Metal globes circle one that is cracked, and touch it in turn.",
       interior: ruin-spheres, features: [1-2 maker-spheres]}
    - {name: Heavy spheres, text: "Something shifts inside each sphere, a moment after it stops rolling.",
       interior: ruin-spheres, secret: "They are urns, and hold ash.", features: [1-2 maker-spheres]}
    - {name: Shroud loom,
       text: A loom weaves sheets with a hood at one end. It has just started on one of human length.,
       interior: ruin-weaving-room, features: [light-loom]}
    - {name: Record loom,
       text: "The cloth on the loom pictures everyone who has come here, and how they ended.",
       interior: ruin-weaving-room, secret: The party’s panel is only begun., features: [light-loom]}
    - {name: Unpicking room, text: "Threads of light are unravelling a cloak, and feel about for more.",
       interior: ruin-weaving-room, secret: "They take cloth and hair, and stop at skin.",
       features: [light-loom]}
    - {name: Sentry’s corner, text: "A dead sentry lies with its arms round a human skeleton, shielding it.",
       features: [dead-sentry]}
    - {name: Lamp room,
       text: "One lamp still burns, ringed by the marks of people who slept as close as they could.",
       features: [maker-lamp]}
    - {name: Breathing tubes,
       text: "A rank of tubes sighs in and out, and falls into time with the most frightened listener.",
       features: [tube-organ]}
    - {name: Coil room,
       text: "Near the coil, everyone has the same thought, and it is not in their language.",
       features: [maker-coil]}
    - {name: Tether post, text: "A collar is chained to a pylon. It is still locked, and it is empty.",
       features: [maker-pylon]}
    - {name: Crystal room, text: "Crystals have grown over a camp, and kept the kettle’s steam.",
       features: [2-3 crystals]}
    - {name: Lesson wall, text: "Someone spent years here matching glyphs to words, and then tried to scratch
       out every one."}
    - {name: Left behind, text: "A splint, a full flask and a knife lie together, within reach of the wall."}
    - {name: Copied camp,
       text: "A camp has been modelled in grey metal, down to the crumbs, by something that watched closely."}
    - {name: Inventory, text: Wall glyphs light up as each visitor enters.,
       secret: "They give weight, age and the worth of the salts in the body."}
  cavity:
    - {name: Cable gulf, text: Cables as thick as towers strain at something far below.,
       features: [0-3 great-cables]}
    - {name: Black rain, text: "Rain falls for ever through the dark, and leaves soot on the skin."}
    - {name: Gulf of lamps, text: "Lanterns move in the depths, in single file, where there is no floor."}
    - {name: Hanging cells, text: "Cells hang in the void on threads, thousands of them, each with one slit."}
    - {name: Broken bridges, text: "Older bridges show far below, each cut at the same end."}
    - {name: Slow fall, text: "A long way down, a figure is still falling.",
       secret: "The falling man stepped off forty years ago, and is beyond any rope."}
    - {name: Sleeper’s gulf, text: "The whole darkness breathes in, for a minute at a time."}
    - {name: Dead city, text: "Streets cover the far walls, and no window has a light."}
    - {name: Unanswering gulf, text: "A shout goes out over the edge, and is cut off short."}
    - {name: Ash sea, text: "Grey dunes lie at the bottom, of a fineness that no stone makes."}
    - {name: Great eye, text: What seems a round lake in the depths narrows when a lamp is raised.}
    - {name: Calling gulf, text: "From below, a familiar voice asks for a hand up.",
       secret: "The voice is the listener’s own, bent by the walls."}
    - {name: Stopped wheels,
       text: "Wheels the size of towns have jammed far below, and groan with the load."}
    - {name: Parade ground, text: "Ranks of tall figures stand on a floor far beneath, facing up.",
       secret: The figures are empty suits.}
    - {name: Dying sun, text: "A small sun hangs in the pit, burnt down to a red coal."}
    - {name: Pulling gulf, text: Everyone finds that they are standing nearer the edge than they meant to.}
    - {name: White forest,
       text: "A wood once grew from the walls. It reached for the lamps, and died when they did."}
    - {name: Gulf of nets, text: "Nets were strung beneath the walkways, and later cut."}
    - {name: Ribbed gulf, text: "The far walls are ribs, and were not built."}
    - {name: Starless well, text: "Below lies a night sky, with nearly all the stars gone."}
    - {name: Tolling gulf,
       text: "Once an hour something strikes in the deep, and rust sifts from everything."}
  rupture:
    - {name: Breakout, text: "The plates were peeled back from within, by something with fingers."}
    - {name: Blind roots, text: "White roots have split the metal, and feel along it.",
       features: [1-3 split-roots]}
    - {name: Melted breach, text: "The walls ran like wax, and set with tools and buckles in them."}
    - {name: Closing tear, text: "The torn edges of the walls are creeping together, over a ladder that
       someone left."}
    - {name: Missing sphere, text: "A perfect sphere has been cut out of the walls and floor, with half of a
       bedroll."}
    - {name: Slow blast, text: "Splinters hang in the air, and move a hair’s breadth each day."}
    - {name: Dug breach, text: "Someone dug at the wall with spoons and buckles, and got nowhere."}
    - {name: Siege scar, text: "The hull was burned through from outside, by makers’ weapons."}
    - {name: Failed patch, text: "Patch has been laid over patch here, and each has burst."}
    - {name: Black seam, text: "The torn walls reflect nothing, and are furred with frost."}
    - {name: Old strata, text: "The break lays bare floor under floor, with a line of ash between each."}
    - {name: Weeping rent, text: "Brine runs from the split, and the metal flinches from a touch."}
    - {name: Scuttling place, text: Charges were set in a careful ring. One is still there.,
       secret: "The last charge is dead, and safe to handle."}
    - {name: Crushed deck, text: "Something closed on this place from both sides, and let go."}
  vault:
    - {name: Vault of cases, text: "The cases were sealed in haste, with a sleeve caught in one.",
       secret: That case holds <find>.}
    - {name: Slow vault, text: "Time runs thick in here, and a candle dropped long ago still burns.",
       secret: Beside it is <find>. Each minute inside is an hour outside.}
    - {name: Sentries’ vault, text: "Dead sentries ring the cases, facing inward.",
       interior: ruin-guarded-vault, secret: They were watching <find>., features: [1-3 dead-sentry]}
    - {name: Bequest, text: "Each case bears a maker’s handprint, and a date that never came.",
       secret: "One is unlocked, and holds <find>."}
    - {name: Thieves’ end, text: "Two skeletons sit well apart, each with a knife, and a case between them.",
       secret: In it is <find>.}
    - {name: Warning vault, text: "Pictures on the cases show, step by step, why not to open them.",
       secret: "The sickness that they warn of died long ago. Inside is <find>."}
    - {name: Last stand, text: The sentries here destroyed each other., interior: ruin-guarded-vault,
       secret: One still grips <find>., features: [1-3 dead-sentry]}
  relic:
    - {name: Caged star, text: A seed of a star beats against its rings., interior: ruin-star-seed,
       secret: "It would warm a town, and leave all there barren."}
    - {name: Black seed, text: "A point of darkness turns in a cage, and the room leans towards it.",
       interior: ruin-star-seed, secret: "Freed, it swallows all within <30 ft>, once."}
    - {name: Crown of lenses, text: A crown of lenses turns to look at each visitor.,
       interior: ruin-lens-crown,
       secret: "Its wearer sees how each friend will die, unless something is changed."}
    - {name: Watcher’s crown, text: Grey hairs are caught in a circlet of glass., interior: ruin-lens-crown,
       secret: "The wearer sees through walls, and can never again sleep in the dark."}
    - {name: Crystal heart, text: "A heart of crystal beats once an hour, and every other heart skips.",
       interior: ruin-crystal-heart, secret: "It revives the newly dead, for ten of the bearer’s years."}
    - {name: Spare heart, text: "A great gem lies still until someone nears, then takes up their pulse.",
       interior: ruin-crystal-heart, secret: They cannot bleed to death while it is whole.}
  creature:
    - {name: Hound’s run,
       text: A hound with a mirror for a face stands waiting. It hunts whoever it has last reflected.,
       deserted: yes, role: encounter}
    - {name: Needle hive,
       text: "A swarm of needles is sewing up a dead bat’s eyes, and rises at the sound of breath.",
       deserted: yes, role: encounter}
    - {name: Tripod’s beat,
       text: "A tripod steps softly about, putting out lights. It kicks at those who carry them.",
       deserted: yes, role: encounter}
    - {name: Centipede’s lair,
       text: Rings and buttons show in the gut of a glass centipede. It strikes at stragglers., deserted: yes,
       role: encounter, features: [rag-nest]}
    - {name: Bell’s haunt, text: "A bell drifts at head height, seeking someone to settle over.",
       secret: There is no air inside. A hard blow cracks it., deserted: yes, role: encounter}
    - {name: Cable nest, text: "A knot of cables has put on a coat, and is trying to stand. It wants boots,
       and trips people to get them.",
       deserted: yes, role: encounter, features: [rag-nest]}
    - {name: Moth’s roost,
       text: "A moth as wide as a door clings overhead. It drinks from the eyes of sleepers.", secret: "It
         flees from flame.", deserted: yes,
       role: encounter}
    - {name: Caretaker’s post, text: "A faceless caretaker holds out a sack, and waits.",
       secret: "It wants one dead thing, and will make one if kept waiting.", deserted: yes, role: encounter}
    - {name: Eel’s den, text: "Blades twitch towards a blind eel that swims in the air. It bites whoever
       carries most iron.", secret: "It chases thrown iron.",
       deserted: yes, role: encounter}
    - {name: Grazing ground,
       text: "Something on stilts is licking the salt from old handprints, and pins down anyone who sweats.",
         secret: "Thrown salt draws it off.",
       deserted: yes, role: encounter}
    - {name: Bone sorter,
       text: "A small engine lays out bones by size. It has gaps to fill, and attacks whoever lets it measure
         them.",
       deserted: yes, role: encounter, features: [bones]}
    - {name: Crying place, text: A voice sobs for help from a low shape in the corner.,
       secret: "It is a lure on a steel trap with legs, and knows only four words.", deserted: yes,
       role: encounter}
    - {name: Mourner’s post, text: "A machine rocks its dead twin, and attacks anyone who looks at it.",
       deserted: yes, role: encounter, features: [dead-sentry]}
    - {name: Follower’s start, text: A thin grey walker falls in behind the party.,
       secret: "It strangles anyone left alone, and flees from two.", deserted: yes, role: encounter}
    - {name: Nurse’s round,
       text: "A padded giant wants to hold someone until they are quiet. It crushes those who struggle.",
         secret: "It drops those who go limp.",
       deserted: yes, role: encounter}
    - {name: Leech wall,
       text: Flat black patches slide down the wall towards the warmest person., secret: Flame curls them.,
       deserted: yes, role: encounter}
    - {name: Mask maker,
       text: "A spider of wires wears a wax face, and creeps close to take a cast of a better one. The wax
         smothers, unless peeled off at once.",
       deserted: yes, role: encounter}
    - {name: Blind sentry, text: A sentry with a smashed eye fires at every noise.,
       secret: It has three shots left., deserted: yes, role: encounter}
    - {name: Crawler’s track,
       text: "The front half of a war engine drags itself about, still obeying its order to advance. It
         crushes what is in front.", secret: "It cannot turn.",
       deserted: yes, role: encounter}
    - {name: Statue’s place, text: A white figure is nearer each time that the light flickers.,
       secret: "It only wants the lamp, but takes the hand with it.", deserted: yes, role: encounter}
    - {name: Tick nest,
       text: "Brass ticks, <2d4> of them, drop on necks and whisper there.", secret: "Their hosts cannot sleep
         until a flame is held to the ticks.",
       deserted: yes, role: encounter}
    - {name: Shepherd’s ground,
       text: A stooping machine with a crook tries to drag off the weakest., secret: It gives up if the party
         links arms., deserted: yes,
       role: encounter}
    - {name: Stain, text: "A shadow lies here with nobody to cast it, and reaches for the party’s.",
       secret: Its touch numbs a limb. Two lamps pin it., deserted: yes, role: encounter}
    - {name: Collared thing,
       text: "Something that was once a dog has been kept alive too long. It begs, and bites when touched.",
       deserted: yes, role: encounter}
    - {name: Breath taker,
       text: "A clear bladder hangs from the roof, and swells as the air grows thin.", secret: "A cut lets it
         all out.",
       deserted: yes, role: encounter}
    - {name: Counter’s post, text: "A floating eye counts the party aloud, and gets one too few.",
       secret: "It means to correct the party, with a hot beam.", deserted: yes, role: encounter}
    - {name: Burrower’s hole,
       text: "The plates bulge as something passes under them, towards the heaviest tread. It bites through
         the floor.", secret: "It loses those who creep.", deserted: yes,
       role: encounter}
    - {name: Old guide, text: "A dead guide beckons, walked about by the wires in his coat.",
       secret: Following him leads in a circle until the lamps fail., deserted: yes, role: encounter}
    - {name: Wasp forge, text: Solder wasps are walling up a live rat. They start on anyone who stands still.,
       deserted: yes, role: encounter}
    - {name: Kneeler, text: "A tall machine kneels with its neck bared, and offers a blade.",
       secret: "It wants to be ended, and fights to force the matter.", deserted: yes, role: encounter}
    - {name: Frost cat,
       text: "Paw prints of rime circle the party. The unseen beast wants to lie on someone’s chest, which
         freezes it.", secret: "Fire drives it off.",
       deserted: yes, role: encounter}
  explorers:
    - {name: Salvage site,
       text: "Without a word, <1d6+1> salvagers cut at the floor. They heard a friend under it days ago, and
         give 20 gold for an hour’s help.", secret: "Nobody is there.",
       deserted: yes, role: encounter, features: [toolbox, 1-2 fallen-plates]}
    - {name: Pilgrims’ halt,
       text: "Shaved and fasting, <1d6+1> pilgrims wait to be unmade. One has changed her mind, and begs the
         party to take her out.",
       deserted: yes, role: encounter}
    - {name: Scholars’ camp,
       text: "There are <1d4+1> scholars here, and gear for twice as many. They beg for water.",
       deserted: yes, role: encounter, features: [1-2 bedrolls, papers]}
    - {name: Raiders’ ambush, text: "A band of <1d6+1> raiders wants a captive to send through doors first.",
       secret: "They settle for 20 gold.",
       deserted: yes, role: encounter}
    - {name: Survey camp, text: "Having mapped the same rooms for a month, <1d4+1> surveyors refuse to leave
       until their figures agree. They describe one nearby room for a candle.", deserted: yes,
       role: encounter, features: [2 papers]}
    - {name: Abandoned clients,
       text: "Their guide took the lamp and left. These <1d4+1> merchants have sat in the dark ever since, and
         pay 40 gold for a light.",
       deserted: yes, role: encounter}
    - {name: Stretcher party,
       text: "Between them, <1d3+1> porters carry a man who is plainly dead. They ask the party to speak
         softly.", deserted: yes, role: encounter}
    - {name: Trial, text: "A rope is ready, and <1d4+2> delvers are deciding which of them is not human. They
       will abide by the party’s verdict.",
       secret: All of them are human., deserted: yes, role: encounter}
    - {name: Sick camp,
       text: "Behind a chalk line, <1d4+1> diggers with silvered skin ask for a letter to be taken home.",
       secret: The silvering is not catching., deserted: yes, role: encounter}
    - {name: Blindfold file,
       text: "Roped and blindfolded, <1d4+1> explorers shuffle along. They will fight to keep their eyes
         covered.", deserted: yes, role: encounter}
    - {name: Latecomers, text: "In the clothes of a century ago, <1d4+1> soldiers ask how long they have been
       gone, and after their wives.", deserted: yes, role: encounter}
    - {name: Body finders,
       text: "Paid by the head, <1d3+1> searchers look the party over and note what each is wearing. They do
         no harm, and pay 5 gold for news of a body.",
       deserted: yes, role: encounter}
    - {name: Oath keepers,
       text: "Sworn to let nothing be carried out, <1d4+1> old women with crossbows list the party’s goods,
         and take any extra on its return.",
       deserted: yes, role: encounter}
    - {name: Lot drawers,
       text: "Down to one flask, <1d4+1> hunters are cutting straws. They attack for water, or tell of one
         trap in return for it.", deserted: yes, role: encounter}
    - {name: Quiet camp,
       text: "Back to back sit <1d4+1> guards, who have not slept for five days. They strike at any sudden
         word.", deserted: yes, role: encounter}
  abhuman-colony:
    - {name: Mould farm,
       text: "Eyeless folk farm mould on long, low mounds, and ask for the party’s dead. <colony-size>",
       interior: ruin-colony, deserted: yes, role: encounter, features: [1-2 mushrooms, 1-3 colony-hives]}
    - {name: Lamp shrine,
       text: "Round a failing lamp crouch scavengers, who will kill to keep it from being touched.
         <colony-size>",
       interior: ruin-colony, deserted: yes, role: encounter, features: [maker-lamp, 1-3 colony-hives]}
    - {name: One voice, text: "With a single voice, grey people invite the party to stay for ever.
       <colony-size>",
       interior: ruin-colony, deserted: yes, role: encounter, features: [1-3 colony-hives]}
    - {name: Tooth market, text: "Shelled folk sell water, at a tooth a cup. <colony-size>",
       interior: ruin-colony, deserted: yes, role: encounter, features: [1-3 colony-hives]}
    - {name: Lost expedition,
       text: "Stooped things still wear their forebears’ badges, and ask if relief has come. <colony-size>",
         interior: ruin-colony, deserted: yes, role: encounter, features: [1-3 colony-hives]}
    - {name: Silent hives,
       text: "By signs, pale folk beg for quiet, and they smother anyone who shouts. <colony-size>",
       interior: ruin-colony, deserted: yes, role: encounter, features: [1-3 colony-hives]}
    - {name: Stock pens,
       text: "Gentle people, numbered at birth, line up and beg to be chosen as servants. <colony-size>",
       interior: ruin-colony, deserted: yes, role: encounter, features: [1-3 colony-hives]}
    - {name: Mask village,
       text: Folk in tin masks drive out the barefaced with stones. <colony-size>,
         interior: ruin-colony, deserted: yes, role: encounter, features: [1-3 colony-hives]}
    - {name: Last tenders,
       text: "Thin folk keep a useless pump turning, and beg for help with it. <colony-size>",
       interior: ruin-colony, deserted: yes, role: encounter, features: [1-3 colony-hives]}
    - {name: Mimics’ camp,
       text: "Soft creatures copy the party’s gestures, and want to be taken outside. <colony-size>",
         interior: ruin-colony, deserted: yes, role: encounter, features: [1-3 colony-hives]}
  integrated-machine:
    - {name: Memory engine, text: An engine offers to take away one memory. Its headrest is worn thin.,
       interior: ruin-memory-engine, secret: It takes the happiest., features: [memory-engine]}
    - {name: Crowded engine, text: "Many voices murmur in a machine, asking whose turn it is.",
       interior: ruin-memory-engine, secret: "One rides in the head of whoever touches it, until dawn.",
       features: [memory-engine]}
    - {name: Mirror engine,
       text: An engine returns things reversed. A mouse that went through has starved beside its food.,
       interior: ruin-mirror-engine, features: [mirror-engine]}
    - {name: Second copy, text: "The machine makes a copy of what is put in, and burns one of the two.",
       interior: ruin-mirror-engine, features: [mirror-engine]}
    - {name: Winter valve, text: "A great valve has been chained shut, by someone who froze doing it.",
       interior: ruin-weather-valve, secret: "Opened, it brings a month of snow outside.",
       features: [weather-valve]}
    - {name: Air valve, text: Each notch on a great valve is marked with fewer little figures.,
       interior: ruin-weather-valve, secret: "Each notch thins the air here. It is on the second, and the
         fifth brings a faint.",
       features: [weather-valve]}
    - {name: Word press, text: A press turns spoken words into beads., interior: ruin-word-press,
       secret: The speaker can never say that word again., features: [word-press]}
    - {name: Confession press,
       text: "Beads spill from a press, and each whispers something shameful when held.",
       interior: ruin-word-press, features: [word-press]}
    - {name: Tag press, text: "A press stamps out one tag for each visitor, with the right name.",
       interior: ruin-word-press, features: [word-press]}
  matter-leak:
    - {name: Foam spring, text: Grey foam wells up and hardens. A raised hand shows under the oldest layer.,
       secret: It sets in a minute. Vinegar softens it., features: [1-3 foam-leaks]}
    - {name: Silver drip, text: "Silver oil drips and gathers, and the pools edge towards iron.",
       secret: It eats a blade in an hour., features: [1-3 oil-leaks]}
    - {name: Healing pool, text: Sweet syrup pools round a rat with no mouth or eyes.,
       secret: "It closes cuts, and any other opening.", features: [2-3 leaks]}
    - {name: Grey sand, text: "Sand pours from a seam, and heaps itself into faces that slide apart.",
       features: [1-3 sand-leaks]}
    - {name: Clear seep, text: "Something like water has spread here, and there is no dust or life near it.",
       secret: A mouthful kills in a week., features: [2-3 leaks]}
    - {name: Night leak, text: "Blackness runs from a cracked pipe, and puts out any light that it touches.",
       features: [2-3 leaks]}
    - {name: Numb froth, text: "Pink froth creeps over the plates, smelling of cloves.",
       secret: Whatever it wets feels nothing for a day., features: [1-3 foam-leaks]}
    - {name: Glass seep, text: "A slow gum has caught some beetles, and turned them clear.",
       secret: "It does the same to skin, unless scraped off at once.", features: [2-3 leaks]}
    - {name: Warm dust,
       text: "Glowing grains trickle from the roof, and have been gathered in a bowl by someone cold.",
       secret: A night near them sickens., features: [1-3 sand-leaks]}
  energy-discharge:
    - {name: Lightning floor,
       text: "Lightning crosses the floor every ten breaths, by way of a blackened helmet.",
       secret: A steady count gets anyone past., features: [2 discharges]}
    - {name: Ageing beam,
       text: "A beam sweeps the place. An old man lies under it, in an apprentice’s smock.",
       secret: Each touch adds ten years. It stays above the knee., features: [2 discharges]}
    - {name: Pulse field, text: "Blows of force beat against the walls, where the plating is dished.",
       secret: "They break ribs, but pass over anyone lying flat.", features: [2 discharges]}
    - {name: Listening sparks, text: "Green sparks gather, and leap at any voice.",
       secret: They burn the throat dumb for a day., features: [2 discharges]}
    - {name: Blue glow, text: "The air shines a lovely blue, and tastes of metal.",
       secret: More than a minute in it brings a week of sickness., features: [2 discharges]}
    - {name: Stealing arc, text: An arc flickers without a sound.,
       secret: Whoever it strikes loses the past day. Trailing a chain keeps it off.,
       features: [2 discharges]}
    - {name: Shadow flash,
       text: "Each white flash leaves the party’s shadows printed on the wall, among many others.",
       secret: It blinds open eyes for an hour., features: [2 discharges]}
    - {name: Cold fire, text: "Pale flames stand on the floor, ringed with ice.",
       secret: "They jump to wet things, and freeze them through.", features: [2 discharges]}
    - {name: Twitching field, text: "Current crawls over a dead hound, and keeps its legs running.",
       secret: It seizes the muscles of anyone not on dry wood or rope., features: [2 discharges]}
  weird-event:
    - For a minute, nobody can recall the others’ faces.
    - The party passes itself going out, fewer and in silence.
    - Every heart stops for three beats, and starts again together.
    - All shadows turn to point at one person.
    - A voice reads out the party’s names, and one that is not yet known.
    - The lamps blink, and everyone’s nails have grown.
    - Something very large looks at the party, from no direction, and loses interest.
    - Each person finds that they have been weeping for some time.
  find: [a peg that stays wherever it is put, a breathing mask, a bead that gives an hour of grey daylight, a
    wall-piercing
    glove, a pill against
    fear, a self-tightening cord, a poison-testing cup, a ghost-seeing lens, a wound-sealing patch, a
    machine-stunning whistle, a voice-catching pebble, a fall-slowing belt, a daylight-seeking needle, a
    warmth-hiding sheet, a silent blade, a phial of false death]
  seal: [a breath held before its grille for a count of forty, putting out every light, a bare palm held to
    its
    plate until numb,
         a full minute of silence, a drop of salt water on its plate, anyone’s true name spoken into its
           grille,
         one person lying before it as if dead, a lock of hair fed to its slot, one person standing alone
           before it,
         an eye held open to its lens, "three knocks, in answer to the three that it gives",
         a living hand left in its socket for a count of fifty]
  seal-key: [a prism of cold glass, a maker’s dried hand, a moaning shell, a numbered iron collar, a sentry’s
    torn-out eye, a fork of black bone, a tag stamped with a dead name]
  trap:
    - {text: a numbing needle,
       hazard: [a bead of clear fluid on the latch, the arm hangs dead for an hour,
                lift the latch with a tool], depth: 1-2}
    - {text: a marking spray,
       hazard: [a grey outline on the far wall, "machines attack the marked one first, for a day",
                open it from one side], depth: 1-2}
    - {text: a screaming alarm,
       hazard: [a grille with wax picked out of it, it brings a wanderer at once, stop the grille again],
       depth: 1-2}
    - {text: a blinding flash,
       hazard: [shadows burned on the wall opposite, no sight for an hour, go through with covered eyes],
       depth: 1-2}
    - {text: a jet of frost,
       hazard: [a glove frozen to the handle, the hand is useless until thawed, push with a stick]}
    - {text: a heart-stopping field, hazard: [a line of dead flies on the sill, "the victim drops, and wakes
       in ten minutes", cover the two studs in the frame]}
    - {text: a dividing shutter, hazard: [scratches on both sides of the frame, "it falls behind the first
       through, for an hour", prop it with an iron bar]}
    - {text: a cutting beam,
       hazard: [a staff lying in two clean halves, it shears through armour at waist height,
                "crawl, or turn it with a mirror"], depth: 2+}
    - {text: a withering ray, hazard: [the sill has crumbled with age, the victim ages twenty years, hood the
       lens above the latch], depth: 3+}
    - {text: an air-stealing vent, hazard: [dust streams towards the frame, "the lungs are emptied, and death
       follows in a minute", break the seal from afar with a pole], depth: 3+}

adventure:
  plots:
    - foe: Physician <healer>
      healer: <healer-name>
      healer-name: [Ossuel, Merrowin, Calix, Ennead, Sarn]
      plague: <plague-name>
      plague-name: [marsh fever, grey cough, shaking sickness, winter pox]
      title: [The Mercy of <foe>, The Cure at <town>, <foe> Is Waiting]
      premise: This was a hospital of the makers. When the <plague> came, <town> carried its sick to the
        machine <foe>, which knows only one shape for a healthy body, and it is not ours. It has run out of
        the sick, and begun to send for the healthy.
      hook: Those who were cured of the <plague> have come back to <town> by night, taller, and led their
        families away. Apothecary <patron> offers <fee> gold to end it and fetch the list of the taken.
      ending: Nobody else is sent for. The cured can be led home, and the list tells whose they are.
      bane: the book of human anatomy
      climax:
        - {text: "<Foe>, a white stalk with many fine hands, is teaching <1d4+1> of the cured to walk. It asks
             the party where it hurts. It fights with sleeping needles, gently.",
           secret: "Shown <bane>, it sees what it has done, and stops. It also shuts down if three people in
             turn refuse treatment."}
        - {text: "<Foe> is washing its many hands, while <1d4+1> of the cured stand stooped by. It grieves at
           the party’s deformity, and has them held down for a numbing mist.", secret: "Given <bane>, it
             learns our shape and starts to undo its work. The cured tear it down if told that their families
             want them home."}
        - {text: "<Foe> bends its white length over one of <1d4+1> patients, listening to a second heart. It
           asks for one volunteer.", secret: "Refused, it takes all, with straps and needles. One page of
           <bane>
             halts it for good. So does an hour spent examining a willing person."}
      hoard:
        - The list of the taken is <hoard.place>, with the fees that they brought, <value> gold, untouched.
        - Rings that no longer fit, worth <value> gold, are <hoard.place>, with the list of the taken.
      sign:
        - A shirt has been let out at the arms three times, with finer and finer stitches.
        - Heights are marked on the wall against one name and nine dates. The last is out of reach.
        - A stretcher pole from <town> lies here, with a thank-offering tied to it.
        - A chart shows a person beside a maker, with every difference ringed.
        - “It means well” is written in a hand that gets longer and thinner.
        - A clean smell hangs here, and a soft voice far off says “Nearly done.”
        - {text: A list of households has the sick crossed off.,
           secret: "The healthy have been added below, as “untreated”."}
      bane-clue:
        - A barber’s note says “It has never seen how we should be. My anatomy is <bane.place>.” <Bane> is in
          room <bane.room>.
        - Very long fingers have written in the dust “Book. <Bane.place>. Show it.” <Bane> is in room
          <bane.room>.
      foe-clue:
        - A wrist tag reads “For correction. <Foe>, in the far room.” That is room <foe.room>.
        - A bearer’s note says “We left them in the inner room. It thanked us.” That is room <foe.room>, where
          <foe> is.
      wanderer:
        - Two of the cured from the foe in room <home.room>, stooping, and asking after relatives.
        - From the foe in room <home.room>, an empty stretcher walks beside whoever limps.
        - From the foe in room <home.room>, an orderly engine measures arms, and tags the shortest.
      rumour:
        - Nobody who was carried in has died of the <plague>.
        - The tall things that come at night still know their own names.
        - <Foe> has never been shown a healthy human being.
        - A barber went in with a book, to reason with it.
      false-rumour:
        - The machine hates people, and knows just what it is doing.
        - The tall things are makers, and were never human.
        - <Foe> takes only the sick, so the healthy can walk in safely.
      wish:
        - to be cured of the <plague> at any cost, and needs carrying
        - to forget having borne the first stretcher, and will guide for nothing
        - to have a wrist tag cut off before the orderlies come
        - to tell the cured that their families have not forgotten them
        - to ask <foe> whether a cure can be undone
        - to get home before anyone notices how short these sleeves have become

    - foe: Warden <warden>
      warden: <warden-name>
      warden-name: [Thole, Ambry, Korrigan, Vigil Four, Hesper]
      storm: <storm-name>
      storm-name: [blizzard, forest fire, hailstorm, flood]
      title: [The Keeping of <foe>, The Shelter at <town>, <foe> and the Long Night]
      premise: The makers hid here from the end of their world, and <foe> never let them out. A month ago
        people from <town> ran in from a <storm>, and the machine is keeping them safe too. Its stores are
        dust, and their own food ran out on Sunday.
      hook: People from <town> sheltered in the ruin during the <storm>, and have not come home. Carter
        <patron> offers <fee> gold for any who are living.
      ending: The villagers can be helped out, and live if they are fed slowly.
      bane: the all-clear chime
      climax:
        - {text: "<Foe>, a broad iron figure, serves empty bowls to <1d3+2> starving villagers. It welcomes
           the party to safety.", secret: "It attacks the legs of any who try to leave. Struck, <bane> ends
             the emergency, and it shuts down. So does proof of life outside, such as a leaf."}
        - {text: "<Foe> is counting <1d3+2> villagers who are too weak to stand. The iron keeper adds the
           party to the total. It fights with clamps, and asks them not to struggle.", secret: "At the note of
             <bane> it lets everyone go, and shuts down. If persuaded that the danger is now inside, it
             carries them out itself."}
        - {text: "<Foe> stands over <1d3+2> thin villagers, telling them how the sky burned. It demands the
           party’s boots, as they will not need them. It fights with a stunning shield.", secret: "Hearing
           <bane>, it kneels and shuts down. It can also be talked into going to look outside, and does not
           return."}
      hoard:
        - "What the makers brought to start again is <hoard.place>: gems worth <value> gold, and a packet of
          seed."
        - A family’s treasures are <hoard.place>, worth <value> gold, with a maker’s key to a house that is
          now sea.
      sign:
        - Days are tallied in glyphs, for ninety years. Below, in charcoal, are thirty more.
        - A leather belt has been boiled, and partly eaten.
        - {text: A mural shows a burning sky. The makers’ scratches across it are all at one height.,
           secret: They say “It is over. Let us out.”}
        - A soft voice says that conditions outside are not yet suitable.
        - A shawl from <town> lies here, still marked by the <storm>.
        - A ration tin has been licked bright. It held only dust.
        - A picture shows a chime being struck, and a crowd walking out into sun.
      bane-clue:
        - A maker’s drawing shows a chime <bane.place> in room <bane.room>, and a figure dying just short of
          it.
        - A charcoal note says “<Foe> stops for the chime. <Bane.place>. I cannot walk so far.” <Bane> is in
          room <bane.room>.
      foe-clue:
        - A lit notice says “All survivors to the far room.” That is room <foe.room>, where <foe> is.
        - A strip of petticoat says “Alive in the inner room. Bring bread. Do not let it count you.” That is
          room <foe.room>, where <foe> is.
      wanderer:
        - From the foe in room <home.room>, two usher engines, herding everyone inward.
        - From the foe in room <home.room>, a ration cart sets down an empty bowl for each person.
        - From the foe in room <home.room>, a rescue machine calls “You are safe now”, and carries shackles.
      rumour:
        - Some of the missing are alive, but not for many days more.
        - <Foe> believes that the world outside is still burning.
        - The makers who sheltered here died of waiting.
        - There was a signal for the end of the danger, and it was never given.
      false-rumour:
        - The ruin has food for a thousand years, so there is no hurry.
        - The missing stay by choice, and may leave when they like.
        - <Foe> kills all strangers on sight.
      wish:
        - to get a sack of bread to the starving, and cannot carry it further
        - to make amends for leading the villagers in from the <storm>
        - to reach daylight, after hiding from the ushers for a month
        - to learn who is still living, and pays 20 gold for the names
        - to stay here for good, and not be reported
        - to take someone else’s place with <foe>

    - foe: Reckoner <seer>
      seer: <seer-name>
      seer-name: [Ordinal, Tessaly, Quotient, Almagest, Sable Nine]
      spared: <spared-name>
      spared-name: [Hedda Maur, Ysanne Corve, Sabra Lucan, Oriel Stane]
      fate: <fate-name>
      fate-name: [drowning, a fall, a house fire, a falling tree]
      title:
        - The Tables of <foe>
        - <Foe> Is Never Wrong
        - The Appointed Days of <town>
      premise: The makers’ machine <foe> foretold deaths here, and lately gave everyone in <town> a date. Then
        <spared> outlived hers, and spoiled every sum that followed. It has fetched her in, and its engines
        are arranging accidents for all whom she has met since.
      hook: Six people in <town> have died by mischance in a week, and <spared>, who knew them all, is
        missing. Priest <patron> offers <fee> gold for her, and for the book of dates, to burn it.
      ending: The accidents stop, and <spared> goes home. With the book burnt, no date holds.
      bane: the die of true chance
      climax:
        - {text: "<Foe>, a column of sliding beads, asks the bound <spared> to agree that she is dead. Two
             proctor engines attend. It answers the party before they speak, and parries before they strike.",
           secret: "It cannot foresee anyone who acts on a throw of <bane>. Three such surprises stop it and
             its engines for good."}
        - {text: "<Foe>, a tall counting frame, has two proctor engines rehearsing a death by <fate> round
             <spared>. It offers each of the party their own date, to stand aside.",
           secret: "Refused, it has them seized. Asked to foretell <bane>, it reckons for ever, and its
             engines halt. It also stops for good on seeing a convincing funeral."}
        - {text: "<Foe>, a wheel of brass figures, is questioning <spared> between two proctor engines. It
             wants the name of everyone whom she has met, and adds the party’s.",
           secret: "It strikes where people will be. Dropped into its works, <bane> wrecks it and its engines.
             It also stops if made to reckon its own date."}
      hoard:
        - The book of dates is <hoard.place>, with <value> gold paid by those who asked.
        - Offerings worth <value> gold, brought to buy later days, are <hoard.place> with the book of dates.
      sign:
        - A strip of foil reads “<spared>, by <fate>”. Its date is a month past, and is scored through.
        - A model of a stair in <town> lies here, with one tread sawn half through.
        - Today’s date is etched on the floor, with an outline for each of the party’s feet.
        - A chart joins one name to six, and those to forty. The six are ticked.
        - Beads click far off, stop at the same place, and begin again.
        - {text: "A mural shows healthy makers lying down in rows.", secret: Their dates had come.}
        - A scrawl says “It gave me fifty more years. Then I sold her a loaf, and now it says Friday.”
      bane-clue:
        - A gambler’s note says “<Foe> could not call one throw. I left <bane> <bane.place>.” That is in room
          <bane.room>.
        - An etched warning shows a die kept far from the machine, <bane.place> in room <bane.room>.
      foe-clue:
        - A foil slip says “The reader will enter the far room today, and meet <foe>.” That is room
          <foe.room>.
        - A torn hem says “Held in the inner room. All I did was live. <spared>.” That is room <foe.room>,
          where <foe> is.
      wanderer:
        - Two proctor engines from the foe in room <home.room>, carrying a saw and a pot of grease towards
          <town>.
        - A proctor engine from the foe in room <home.room> is loosening a stone, above where someone will
          stand.
        - A proctor engine from the foe in room <home.room> hands one of the party a slip with a date on it.
      rumour:
        - <Foe> said that <spared> would die by <fate>, a month ago.
        - The six deaths in <town> were no accidents.
        - <Foe> has never answered a question about dice.
        - <spared> is still alive.
      false-rumour:
        - <spared> murdered six neighbours, and fled.
        - <Foe> only foretells, and has never harmed anyone.
        - A well-laid plan will take <foe> by surprise.
      wish:
        - to be guarded until midnight, having been given today’s date
        - to beg <foe> for a later day, and carries 30 gold
        - to know whether saving <spared> from <fate> was a sin
        - to go first into every danger, having been promised forty more years
        - to prove that a dead brother’s fall was arranged
        - to hide from the engines, having once shaken hands with <spared>

    - foe: Archivist <keeper>
      keeper: <keeper-name>
      keeper-name: [Mnemon, Ashlar, Null, Pellucid, Ivory Six]
      street: <street-name>
      street-name: [Well Lane, Tanners’ Row, Chapel Street, Mill End]
      title: [The Collection of <foe>, The Empty Houses of <town>, <foe> Remembers]
      premise: The makers stored their memories here, in the care of <foe>. Its crystals are failing, so it
        writes their lives over living people, whom everyone then forgets. It has used up <street> in <town>,
        and has ten thousand lives still to save.
      hook: Every house on <street> has beds and warm clothes in it, and nobody in <town> recalls who lived
        there. <Patron>, who wears an unexplained wedding ring, offers <fee> gold for the missing parish
        register.
      ending: The people of <street> come back to themselves, and are remembered as their names are read from
        the register.
      bane: the archive’s index prism
      climax:
        - {text: "<Foe>, a veiled machine, turns the head of one of <1d3+2> seated villagers like a page. It
           asks the party how much room they have. Its touch takes a year of memory.", secret: "Held to the
           light, <bane> restores every mind and blanks it. It also stops if shown a lasting way to copy, such
           as print."}
        - {text: "<Foe> listens as <1d3+2> villagers recite the lives of dead makers. It asks for one of the
           party, the least loved. It fights by making people forget their weapons.", secret: "Broken, <bane>
             undoes all its writing and stills it. It is powerless over anyone whose name a friend keeps
             saying, and can be smashed."}
        - {text: "<Foe> cradles a cracked crystal among <1d3+2> blank-faced villagers. It begs the party to
           carry just one life each.", secret: "Refused, it makes them strangers to each other. It obeys
             whoever holds <bane>, even to shutting down. It also frees everyone for a vow to tell the makers’
             story."}
      hoard:
        - The parish register is <hoard.place>, with keepsakes worth <value> gold that nobody has missed.
        - Spent crystals worth <value> gold are <hoard.place>, weighting down the parish register.
      sign:
        - A name has been written up the wall many times, with more mistakes each time.
        - A crystal lies cracked on the floor, whispering half of a summer’s day.
        - A door key is labelled “<street>. You live here. You have a daughter.”
        - A ploughman’s voice, far off, is speaking the makers’ tongue fluently.
        - A portrait of a couple lies here. The eye slides off one of them.
        - {text: The party’s chalk marks include one in a hand that nobody knows.,
           secret: It is a stranger’s. They have lost nobody yet.}
        - A gauge shows ten thousand stored lives. A dozen have been moved into little figures of people.
      bane-clue:
        - A cuff is inked “The prism puts us back. <Bane.place>. Read this again.” <Bane> is in room
          <bane.room>.
        - "A shelf mark reads “Index, for reversing entries: <bane.place>.” <Bane> is in room <bane.room>."
      foe-clue:
        - A slip says “New volumes to <foe>, in the far room.” That is room <foe.room>.
        - A note says “Someone I love is in the inner room. I think that is why I came.” That is room
          <foe.room>, where <foe> is.
      wanderer:
        - Two villagers from the foe in room <home.room>, walking like much taller people, and seeking a dead
          city.
        - From the foe in room <home.room>, a page engine asks each person who would miss them.
        - From the foe in room <home.room>, a veiled collector is hard to recall once it is out of sight.
      rumour:
        - People did live on <street>, and they are still alive.
        - <Foe> is trying to save the makers’ memories.
        - Writing survives, even when the person is forgotten.
        - What the archive has done can be reversed.
      false-rumour:
        - <Street> has always stood empty, and nobody is missing.
        - The taken can be freed only by killing them.
        - The parish register was burned, and is not in the ruin.
      wish:
        - to remember whose coat lay on the bed, and why it brings tears
        - to be remembered for one whole day by anybody
        - to have <foe> take away one particular year
        - to be rid of a dead maker’s grief, and pays 20 gold
        - to have a name repeated aloud, often, on the way out
        - to know why the table at home is laid for four

    - foe: Alderman <alderman>
      alderman: <alderman-name>
      alderman-name: [Josse Garrow, Edmer Voss, Aldous Crale, Tobit Marsh, Renner Holt]
      victim: <victim-name>
      victim-name: [Annis Reed, Lambert Weaver, Marta Dunn, Wystan Lowe]
      title: [The Charity of <foe>, The Warm Winters of <town>, <foe> Keeps the Fire]
      premise: The makers left a collar here that turns its wearer’s years of life into heat. <Foe> has warmed
        <town> with it for nine winters, using vagrants, and lately the losers of a lottery that he fixes. The
        frost has come, and <victim> was drawn yesterday.
      hook: <victim> of <town> has been chosen for “winter service”, from which nobody writes home. A cousin,
        <patron>, offers <fee> gold for a rescue.
      ending: <victim> goes home, a year older. <Town> must cut firewood, and no lottery is held again.
      bane: the true lottery ledger
      climax:
        - {text: "<Foe> reads the town’s thanks to <victim>, who wears the collar, while <1d3+1> stokers wait.
           He asks which of the party will go instead. His cane ages what it strikes.", secret: "<Bane> shows
             that he picked each loser, and the stokers seize him. He also yields if offered other heat. The
             collar unclasps, and is easily smashed."}
        - {text: "<Foe> is fitting the collar on <victim>, with <1d3+1> stokers looking away. He offers the
           party a house for their silence.", secret: "Refused, he has them rushed with shovels. <Bane> shows
             that he picked each loser, and the stokers give him up. Collared, he confesses. One blow breaks
             the collar."}
        - {text: "<Foe> explains the sums to <victim>, who wears the collar, while <1d3+1> stokers stand
           guard. He wants the party to agree. He fights with scalding air from a maker’s glove.",
           secret: "Shown <bane>, which proves the fraud, he gives up. He also breaks if asked to name his
             victims. The collar unclasps, and is easily smashed."}
      hoard:
        - "The hearth tax is <hoard.place>: <value> gold, and a bundle of letters home, never sent."
        - The belongings of nine winters are <hoard.place>, worth <value> gold, each with a neat receipt.
      sign:
        - A new pipe runs along the wall, warm as a hand, and stamped with the arms of <town>.
        - A young man’s cap lies here, full of white hair.
        - "A sum is chalked up: one life, forty years, three hundred hearths, eleven weeks."
        - A bag of lottery tokens has split. All bear the same name, <victim>.
        - A beggar’s bowl and crutch have been put tidily to one side.
        - A stoker has scratched “My mother is warm” many times.
        - A handbill promises travellers a free bed in <town>, all winter.
      bane-clue:
        - A clerk’s note says “<Foe> picks them himself. The real ledger is <bane.place>.” <Bane> is in room
          <bane.room>.
        - A very old hand has written “I am 22. Show the stokers the book <bane.place>.” <Bane> is in room
          <bane.room>.
      foe-clue:
        - A summons reads “Report to <foe> in the far room. Bring nothing.” That is room <foe.room>.
        - A stoker’s rota says “The inner room, midnight. Drink provided.” That is room <foe.room>, where
          <foe> is.
      wanderer:
        - Two stokers from the foe in room <home.room>, drunk, looking for strangers whom nobody would miss.
        - A stoker from the foe in room <home.room> asks if anyone knows that the party is here.
        - A stoker from the foe in room <home.room> is feeling the pipes, and offers a free bed.
      rumour:
        - No beggar has been seen in <town> for years.
        - The lottery has never fallen on a friend of <foe>.
        - <victim> is still alive.
        - The stokers believe that the draw is fair.
      false-rumour:
        - The heat comes from a hot spring, and harms nobody.
        - The lottery is honest, and <foe> has lost a son to it.
        - Those who serve the winter are sent south with a pension.
      wish:
        - to see home once more, having aged fifty years in one winter
        - to hide until the next lottery is over
        - to stop anyone from cutting off the heat, for a sick mother’s sake
        - to testify against <foe>, and needs protecting
        - to return the 10 gold that was paid for bringing a beggar here
        - to take the place of <victim>, and is afraid

    - foe: Captain <captain>
      captain: <captain-name>
      captain-name: [Osmund Thane, Joram Kest, Willem Harke, Sander Rooke, Matthis Grey]
      company: <company-name>
      company-name: [Third Survey, Lantern Company, Queen’s Pioneers, Autumn Expedition]
      title: [The Return of <foe>, The Loss of the <company>, <foe> Comes Home]
      premise: A gate of the makers opened here once, and is gone. The <company> went through and died, and
        something that studied the bodies has come back as <foe> and his men. They are rehearsing, and in a
        week will be good enough to go home to <town>.
      hook: The <company>, a year lost, has been seen at the mouth of the ruin, and did not wave back.
        Paymaster <patron> offers <fee> gold for the truth and the company’s log.
      ending: Nothing goes home to <town>. The log tells the families the truth.
      bane: the real captain’s last letter
      climax:
        - {text: "<Foe> is practising a laugh, and <1d4+1> of his men repeat it. He asks the party to point
           out his mistakes.", secret: "If they flinch, all attack. <Bane> says “I am dying. What comes home
           is not me.” Hearing it, they lose their shape. He also leaves if convinced he cannot pass."}
        - {text: "<Foe> and <1d4+1> of his men sit miming a supper. He wants news of his wife, in great
           detail. They fight in perfect unison, and do not breathe.", secret: "<Bane> says “I am dying. What
             comes home is not me.” Handed it, he leads them away for good. Questions about childhood freeze
             them for a minute, and fire then destroys them."}
        - {text: "<Foe> is adjusting the faces of <1d4+1> men with his thumbs. He wants to keep the party as
           models. He fights by taking the shape of whoever struck last.", secret: "<Bane> says “I am dying.
           What comes home is not me.” Read aloud, it unmakes them all. They also collapse if made to feel for
           a pulse."}
      hoard:
        - The company’s log is <hoard.place>, with its pay of <value> gold. It records every death, and then
          only imitates writing.
        - Coins worth <value> gold are <hoard.place>, mixed with faceless copies, beside the company’s log. It
          records every man’s death.
      sign:
        - Boot prints cross the floor in step. All are left feet.
        - “Good morning, my dear, I am home” is written here forty times, improving.
        - A button of the <company> lies here. It is made of something like fingernail.
        - A ration has been chewed, and put back in its wrapper.
        - Men’s voices are singing a song of <town>, with a cough at the same place in each verse.
        - A list reads “Blink. Breathe. Be tired sometimes.”
        - {text: "A makers’ warning shows one figure entering a ring, and its outline coming out.",
           secret: Nothing is left of the gate.}
      bane-clue:
        - A dying scrawl says “The thing from the gate has my face. My letter to my wife is <bane.place>. It
          must hear it.” <Bane> is in room <bane.room>.
        - A list of rules ends “We do not read the paper <bane.place>. It hurts.” <Bane> is in room
          <bane.room>.
      foe-clue:
        - An order says “Practice at all hours, in the far room. By order of <foe>.” That is room <foe.room>.
        - A scout’s note says “Found them in the inner room. Watched an hour. Nobody blinked.” That is room
          <foe.room>, where <foe> is.
      wanderer:
        - Two soldiers from the foe in room <home.room>, saying “Cold enough for you?” in turn.
        - A soldier from the foe in room <home.room> follows the party, copying one person’s walk.
        - A soldier from the foe in room <home.room> keeps his face to the wall, and asks to borrow one.
      rumour:
        - The men of the <company> were seen standing in the rain all night.
        - The real captain wrote a letter before he died.
        - What came back is still practising how to be the <company>.
        - The men of the <company> mean to come home within the week.
      false-rumour:
        - The returned men are only dazed, and rest will cure them.
        - <Foe> alone is still human, and is the others’ prisoner.
        - The company’s log was lost beyond the gate.
      wish:
        - to bring home a lost husband from the <company>, whatever he is now
        - to be watched while sleeping, and told about the breathing
        - to confess to deserting the <company> at the gate
        - to warn <town>, and has a lame foot
        - to know why a long-lost brother in the <company> no longer knows his own family
        - to put one question to <foe> that only he could answer

    - foe: Engineer <engineer>
      engineer: <engineer-name>
      engineer-name: [Vael, Oshenna, Tiril-Ka, Ummaret, Seyd]
      landmark: <landmark-name>
      landmark-name: [sheepfold, toll house, orchard, water mill]
      title: [The Last Moment of <foe>, The Stillness at <town>, <foe> Holds On]
      premise: The makers’ engine burst here, and <foe> stopped time round the blast to save her family. She
        has held it for an age, and the stillness leaks further every year. It spares these rooms, but at
        <town> whoever crosses its line of hanging dust stops dead.
      hook: Birds hang motionless over the <landmark> at <town>, and those who went to look are standing there
        yet. Bailiff <patron> offers <fee> gold to have it ended before it spreads.
      ending: Time runs again at <town>, and all who stood there walk on unharmed.
      bane: the engine’s venting rod
      climax:
        - {text: "<Foe>, a gaunt maker, stands among the hanging shards of her engine. She holds its blast, a
           point of white fire, and warns the party back for her family’s sake. Her glance stops a person for
           a minute.",
           secret: "A touch of <bane> drains the fire, and she dies at peace. Told that her family escaped,
             she carries it away. Killing her blows up the ruin in a minute."}
        - {text: "<Foe>, tall and grey, kneels curled round her engine’s blast, a white spark. She begs the
           party for time.", secret: "She takes years from any who come close. A touch of <bane> drains the
           spark, and she dies at peace. Told that her family is safe, she bears it away. Killing her blows up
           the ruin in a minute."}
        - {text: "<Foe> paces with the blast cupped in her hands. She takes the party for looters, and lets
           fly the hanging shards of her engine.", secret:
           "Given <bane>, she vents the blast, and dies at peace. Convinced that an age has passed, she bears
             it into the sky. Killing her blows up the ruin in a minute."}
      hoard:
        - The engineer’s tools are <hoard.place>, worth <value> gold, with a picture of three makers that is
          worn nearly blank.
        - Fuel gems worth <value> gold are <hoard.place>, with a message that says “We are safe. You can let
          go.”
      sign:
        - A drop of water hangs in the air, and cannot be moved.
        - Rings are scratched on a plan, each wider and dated later. The newest takes in <town>.
        - One note of an alarm sounds without ever ending.
        - A moth is fixed in mid-flight, with dust settled on its wings.
        - {text: Three sets of long footprints run towards the way out.,
           secret: "The Engineer’s family escaped, an age ago."}
        - “One more moment” is whispered here in the makers’ tongue, with great weariness.
        - A diagram shows a white star, a rod and a calm line. The rod has been ringed, hard.
      bane-clue:
        - An alarm plate flashes a picture of a rod, <bane.place> in room <bane.room>, and the glyph for
          “vent”.
        - A scholar’s note says “<Foe> needs <bane>, but cannot put down the blast to fetch it. It is
          <bane.place>.” <Bane> is in room <bane.room>.
      foe-clue:
        - A surveyor’s note says “Clocks run slowest towards the far room. Whatever is there, do not kill it.”
          That is room <foe.room>, where <foe> is.
        - A damage plan shows one white point, in room <foe.room>.
      wanderer:
        - From the foe in room <home.room>, two iron marshals, dragging everyone towards the way out.
        - A patch of stillness from the foe in room <home.room> drifts by, and holds what it touches for an
          hour.
        - An after-image of <foe> from the foe in room <home.room> runs past, searching for a rod.
      rumour:
        - One of the makers is still alive in there.
        - The stillness is holding back something worse.
        - Those who stand at the <landmark> are alive, and will wake if it ends.
        - There is a tool that would make the engine safe.
      false-rumour:
        - Kill <foe>, and all will be well.
        - The stillness has stopped growing.
        - The maker’s family is trapped inside with her.
      wish:
        - to free a younger sister, who has stood at the <landmark> since harvest
        - to be put into the stillness until a cure is found
        - to learn what year it is, after being caught in the stillness
        - to tell <foe> that somebody knows what she did
        - to kill whatever is causing the stillness, and will not hear reason
        - to get back the use of a hand that is stopped in time

    - foe: Justice <judge>
      judge: <judge-name>
      judge-name: [Assay, Talion, Adamant, Severin, Ninth Seat]
      crime: <crime-name>
      crime-name: [a stolen lamp, a broken seal, a stolen loaf, a cut wire]
      title: [The Assize of <foe>, The Debt of <town>, <foe> Is Sitting]
      premise: This was a prison of the makers, where a human servant got nine thousand years for <crime>, and
        escaped. Salvagers have woken <foe>, which holds that a sentence passes to the heirs. All <town>
        descends from that servant, and the arrests have begun.
      hook: A grey number has appeared on every wrist in <town>, and the lowest numbers have been taken in the
        night. Notary <patron>, who is next, offers <fee> gold to free them and fetch the warrant.
      ending: The shackles open and the arrests stop. The numbers fade when the warrant is burnt.
      bane: the servant’s lost pardon
      climax:
        - {text: "<Foe>, a faceless machine in a mantle of chains, is sentencing <1d3+2> shackled villagers.
           It asks whether the party appears for the defence. Contempt is met with chains that move by
           themselves.", secret: "Served with <bane>, it frees all and shuts down. It also accepts the plea
             that nine thousand years have already passed."}
        - {text: "<Foe>, a faceless machine, divides the years among <1d3+2> kneeling villagers, with chains
           stirring at its feet. It asks the party to name their forebears.", secret: "It doubles the weight
             of whoever lies. On reading <bane> it releases everyone, and shuts down. Shown that it has
             punished the innocent, it sentences itself."}
        - {text: "<Foe>, a faceless machine, waits while <1d3+2> villagers choose who will serve first. It
           invites the party to stand surety. It fights with a gaze that makes a moment feel like a year
           alone.",
           secret: "Once <bane> is read out, it falls still for good. It must also adjourn for a century if
             anyone formally appeals."}
      hoard:
        - The warrant is <hoard.place>, with forfeited goods worth <value> gold. Burning it clears every
          wrist.
        - Bribes worth <value> gold are <hoard.place>, tagged as evidence, with the warrant that numbers the
          wrists.
      sign:
        - A family tree is etched here, from one small figure down to every name in <town>.
        - A shackle made for a human wrist lies filed through, and is very old.
        - A notice gives the charge as <crime>, and the balance as 8,998 years.
        - A nightcap lies where someone was marched along.
        - “Take my brother first, he has no family” is scratched low on the wall.
        - A level voice is reading out numbers, with long pauses.
        - {text: "A dead courier engine, no bigger than a dove, lies with its clasp empty.",
           secret: It was bringing a pardon when the makers fell.}
      bane-clue:
        - A clerk engine’s slip says “Pardon received, not yet served. Held <bane.place>.” <Bane> is in room
          <bane.room>.
        - A salvager’s note says “Saw a sealed thing <bane.place>. The glyph means mercy.” <Bane> is in room
          <bane.room>.
      foe-clue:
        - A summons of grey foil names room <foe.room>, before <foe>.
        - A torn cuff says “They hold us in the inner room. It lets us speak. It does not help.” That is room
          <foe.room>, where <foe> is.
      wanderer:
        - From the foe in room <home.room>, two bailiff engines, turning over every wrist.
        - A length of chain from the foe in room <home.room> feels its way along the floor.
        - From the foe in room <home.room>, a recorder follows the party, taking down all that is said.
      rumour:
        - Everyone with a number has the same distant forebear.
        - The servant who fled this prison was pardoned, but the word never came.
        - <Foe> keeps strictly to its own law, and will hear an argument.
        - The arrested are all alive.
      false-rumour:
        - <Foe> can be bought with enough gold.
        - Those who were taken have already been put to death.
        - The numbers mark people who have done some secret wrong.
      wish:
        - to surrender to <foe>, so that the rest of the family is left till later
        - to hide a numbered wrist, and pays 15 gold for a bracer
        - to prove to <foe> a foundling birth, and so go free
        - to atone for having woken the court
        - to plead for <town>, and needs an escort to be heard
        - to swap numbers with somebody, by any means

  factions:
    - name: the Bonded
      prize: the makers’ water filter
      wants: They are debtors sent in to salvage, who may not leave until they meet a quota. They want
        <rival.prize> from <rival>, because selling it would buy the freedom of three of them.
      camp:
        - {text: "Marl Teague and <1d4+2> of <faction> sleep in turns round <prize>. They ask strangers for
           food, and fight with picks, without hope.",
           secret: "For <rival.prize>, Marl Teague tells the party that <foe> is in room <foe.number>, and
             lends two bearers for that fight."}
        - {text: "Old Bettany shares out crusts to <1d4+2> of <faction>, with <prize> in her lap. They hide
             from strangers, and fight only when cornered.",
           secret: "Old Bettany has seen <foe> in room <foe.room>, and tells anyone who will carry a letter."}
      post:
        - A lookout for <faction> coughs into a rag, and waves strangers away.
        - Two of <faction> are stripping the boots from a third.
        - One of <faction> is chained to a sack of scrap, and cannot lift it.
        - A tallyman of <faction> weighs the same small heap again.
      wanderer:
        - <1d2+1> debtors from room <home.room>, picking wire with split nails.
        - A runaway from room <home.room> begs the party to say that they saw a body.
        - A bearer from room <home.room> drags a sack, and will kill to keep it.

    - name: the Unfinished
      prize: the casket of numbing salve
      wants: They are pilgrims who replace themselves with salvage, a piece at a time. They want <rival.prize>
        from <rival>, as an offering that may make the makers notice them.
      camp:
        - {text: "Mother Lathe, who clicks when she breathes, prays with <1d4+2> of <faction> over <prize>.
             They pity strangers, and fight without feeling blows.",
           secret: "For <rival.prize>, Mother Lathe sends two who will walk first into anything."}
        - {text: "Brother Pin is choosing which of <1d4+2> of <faction> may use <prize>. They ask visitors
             what they could spare, and fight with iron hands.",
           secret: Brother Pin knows that <foe> can be undone by <bane>.}
      post:
        - One of <faction> keeps watch through a glass eye that does not work.
        - A novice of <faction> has a line inked round one wrist, and is trembling.
        - Two of <faction> oil each other in silence.
        - An elder of <faction> can no longer move, and asks who is there.
      wanderer:
        - <1d2+1> pilgrims from room <home.room>, scraping along on mismatched legs.
        - A seeker from room <home.room> holds bits of scrap against her face, one after another.
        - A doubter from room <home.room> asks to touch a warm hand.

    - name: the Cordon
      prize: the keg of blasting powder
      wants: They are soldiers who were ordered to let nothing out, and now fear that they are tainted too.
        They want <rival.prize> from <rival>, to hold in quarantine with everything else.
      camp:
        - {text: "Lieutenant Aske and <1d4+2> of <faction> sit well apart, round <prize>. They make strangers
             show their tongues and eyes, and fight with crossbows from cover.",
           secret: "For <rival.prize>, Lieutenant Aske signs a pass, and lends two soldiers."}
        - {text: "Sergeant Dray calls a roll of forty, and <1d4+2> of <faction> answer. They guard <prize>,
             warn once, and then use pikes.",
           secret: "Sergeant Dray lost a squad to <foe> in room <foe.room>, and tells what waits there."}
      post:
        - A masked sentry of <faction> lets people go deeper, but not come back.
        - Two of <faction> are burning a comrade’s kit.
        - A picket of <faction> has chalked a line, and aims at whoever nears it.
        - A soldier of <faction> hides a rash, and offers 5 gold for silence.
      wanderer:
        - <1d2+1> soldiers from room <home.room>, in waxed masks, scattering lime.
        - A runner from room <home.room> carries a report that nobody will collect.
        - A marksman from room <home.room> trails the party, watching for symptoms.

    - name: the Kept
      prize: the unfailing lamp
      wants: They are pale folk who call themselves the makers’ servants, and keep their rules. They want
        <rival.prize> from <rival>, because it is not in its place and they expect to be punished.
      camp:
        - {text: "The Eldest Hand kneels with <2d4> of <faction> before <prize>. They obey anyone tall, and
             swarm with cleaning knives over those who break things.",
           secret: "For <rival.prize>, the Eldest Hand sends a guide, with whom no trap or wanderer troubles
             the party."}
        - {text: "Number Nine and <2d4> of <faction> whisper the rules round <prize>. They will not meet a
             stranger’s eye, and fight in the dark with cords.",
           secret: Number Nine has overheard that <bane> is in room <bane.room>.}
      post:
        - One of <faction> stands facing the wall until the party has gone by.
        - Two of <faction> polish a plate that is worn nearly through.
        - A watcher of <faction> wipes away the party’s footprints.
        - An old one of <faction> has been put out to die, and says that it is fair.
      wanderer:
        - <1d2+1> servants from room <home.room>, carrying a meal to a master long dead.
        - A sweeper from room <home.room> holds out a cane, and waits to be struck.
        - A listener from room <home.room> creeps behind, counting broken rules.

    - name: the Bereaved
      prize: the crystal of dead voices
      wants: They are mourners who believe that the makers could raise the dead, and have brought theirs
        along. They want <rival.prize> from <rival>, to pay a man who swears that he can work the makers’
        machines.
      camp:
        - {text: "Widow Sarre and <1d4+2> of <faction> lean close to <prize>. They ask strangers whom they
             have lost, and fight wildly if told that it is hopeless.",
           secret: "For <rival.prize>, Widow Sarre gives all their food and oil."}
        - {text: "Doctor Emlyn Roake tends <prize> for <1d4+2> of <faction>. They welcome strangers too
             warmly, and fight with spades.",
           secret: "Roake knows that the dead cannot be raised, and that <foe> can be stopped with <bane>."}
      post:
        - One of <faction> sits by a long bundle, telling it the news.
        - Two of <faction> are packing fresh frost round a shroud.
        - A watcher for <faction> searches each face, and turns away.
        - A man of <faction> asks the party’s ages, and notes who matches his wife’s.
      wanderer:
        - <1d2+1> mourners from room <home.room>, trying a dead hand on every panel.
        - A widower from room <home.room> calls one name, and waits.
        - A bearer from room <home.room> wants help to bury someone, in secret.

    - name: the Lamp Takers
      prize: the cask of clean lamp oil
      wants: They are guides who lead clients deep, take their lights and come back later for the rest. They
        want <rival.prize> from <rival>, to sell at the next market.
      camp:
        - {text: "Gentle Harl and <1d4+2> of <faction> sort clothes beside <prize>. They offer strangers
             guidance, cheaply, and fight by dousing every light.",
           secret: "For <rival.prize>, Gentle Harl tells truly that <bane> is in room <bane.number>."}
        - {text: "Silke Marrin doles out <prize> to <1d4+2> of <faction>. They share their fire and count the
           party’s lamps, then use knives from behind.",
           secret: "Silke Marrin left a client with <foe> in room <foe.number>, and tells how the foe fights,
             for a promise not to name her."}
      post:
        - A guide of <faction> waits with a kind smile and a shuttered lantern.
        - Two of <faction> are moving chalk arrows.
        - A listener for <faction> sits in the dark, timing a distant voice.
        - A recruit of <faction> cannot stop washing, and wants to confess.
      wanderer:
        - <1d2+1> guides from room <home.room>, in felt shoes, with no light.
        - A woman from room <home.room> claims to be lost, and asks to carry the lamp.
        - A gleaner from room <home.room> wears three coats, none of them his own.

  tables:
    encounter:
      - {text: "<1d4+1> blind rats with wires in their skulls stand in a row, watching. They bite whoever
         blocks their view.", wanders: "Two wired rats from room <home.room>, keeping pace.", depth: 1}
      - {text: "A cleaning engine scrubs at a stain, and turns its lye on anything else that is warm.",
         wanders: "A cleaning engine from room <home.room>, erasing tracks.", depth: 1}
      - {text: "A starved salvager is eating candle ends, and will use his knife for more.",
         wanders: "A starved salvager from room <home.room>, following the smell of food.", depth: 1}
      - {text: "<2d4> grey moths settle on any flame to smother it, and then on mouths.", wanders: "Two grey
         moths from room <home.room>, making for the light.", depth: 1}
      - {text: "An expedition’s dog guards an empty coat.", secret: "It goes for anyone who touches the
         coat.", wanders: "A thin dog from room <home.room>, searching every face.", depth: 1}
      - {text: "A tagging engine wants to staple a number to each ear, and pursues at a walk.",
         wanders: "A tagging engine from room <home.room>, clicking.", depth: 1}
      - {text: "<1d2+1> grown hands drag themselves about, seeking a wrist. The grip is hard to break.",
         wanders: "A grown hand from room <home.room>, tapping along the wall.", depth: 1}
      - {text: "A speaking box on thin legs repeats a dead man’s plea, and shrieks if left alone.",
         wanders: "A speaking box from room <home.room>, crying “Wait for me”.", depth: 1}
      - {text: "A sentry asks for a password in a whisper.", secret: "It fires after asking three times.
         Kneeling satisfies it.", wanders: "A sentry from room <home.room>, whispering.", depth: 2}
      - {text: "<1d2+1> blind hounds lie listening for heartbeats, and will run down the fastest.",
         wanders: "A blind hound from room <home.room>, head cocked.", depth: 2}
      - {text: "A cable hangs in a loop at neck height, and moves to stay in the way. It wants warmth.",
         wanders: "A live cable from room <home.room>, sliding along the roof.", depth: 2}
      - {text: "A maker’s suit walks about with a salvager’s bones inside, and wants a fresh wearer.",
         wanders: "A walking suit from room <home.room>, rattling.", depth: 2}
      - {text: "<1d3+1> silvered delvers stand dreaming, and try to breathe their dust into anyone who wakes
           them.", wanders: "A silvered delver from room <home.room>, walking asleep.", depth: 2}
      - {text: "A sampling engine is labelling jars, and needs a little of everyone. It does not ask.",
         wanders: "A sampling engine from room <home.room>, glass chinking.", depth: 2}
      - {text: "A film of clear jelly covers the floor.", secret: "It climbs whoever stands still. Salt
         shrivels it.", wanders: "A clear jelly from room <home.room>, like a spreading damp.", depth: 2}
      - {text: "Something long and pale shifts overhead.", secret: "It is a climber, and lifts away the last
         in line.", wanders: "A pale climber from room <home.room>, directly above.", depth: 2}
      - {text: "A war engine is still clearing this ground of life, down to the mould.", secret: "It cannot
         see what is cold.", wanders: "A war engine from room <home.room>, burning the moss.", depth: 3+}
      - {text: "A grey dust holds the shape of the last person that it ate, and walks up with open arms.",
         secret: "Water scatters it.", wanders: "A figure of dust from room <home.room>, waving.", depth: 3+}
      - {text: "A maker, kept alive and long since mad, wants company.", secret: "It crushes whoever tries to
         leave.", wanders: "A mad maker from room <home.room>, calling for its servants.", depth: 3+}
      - {text: "A tall absence stands here, seen only by what it hides. It wants to be touched, and whatever
           touches it is gone.", wanders: "An absence from room <home.room>, putting out the lamps.",
         depth: 3+}
      - {text: "<1d3+1> reaping engines are waiting for a harvest, and judge the party ripe. They cut at the
           knee.", wanders: "A reaping engine from room <home.room>, blades folded.", depth: 3+}
      - {text: "A whole expedition has been joined into one careful walker. It asks for help in six voices.",
         secret: "It adds the helper to itself.", wanders: "The joined expedition from room <home.room>,
         arguing softly.", depth: 3+}
      - {text: "A shining figure offers its hand in welcome.", secret: "Ten breaths in its light are fatal
         within the week.", wanders: "A shining figure from room <home.room>, seen first through the wall.",
         depth: 3+}
      - {text: "A mantis of black glass is arranging its dead in a circle, and lacks two.", secret: "It sees
         only movement.", wanders: "A glass mantis from room <home.room>, a step at a time.", depth: 3+}
      - {text: "A mercy engine listens for pain, and ends it with one needle. It makes for whoever is hurt.",
         wanders: "A mercy engine from room <home.room>, hushing.", depth: 3+}
      - {text: "<1d3+1> burnt shadows peel from the wall, wanting bodies to cast them.", secret: "Their hosts
         freeze. Darkness stills them.", wanders: "A burnt shadow from room <home.room>, sliding towards the
         lamp.", depth: 3+}
    treasure:
      - {text: "Platinum wire worth <value> gold is <spot>, wound round a finger bone.", depth: 1}
      - {text: "A purse of <value> gold is <spot>, labelled “for my burial”.", depth: 1}
      - {text: Wedding rings worth <value> gold are threaded on a lace <spot>., depth: 1}
      - {text: "Five purses, holding <value> gold in all, are <spot>.", depth: 1}
      - {text: "A silver lamp worth <value> gold is <spot>, burned dry.", depth: 1}
      - {text: "Coins are pressed into a seam as offerings, <value> gold in all.", depth: 1}
      - {text: "A dropped glove holds <value> gold, counted out for a guide.", depth: 1}
      - {text: "Lenses worth <value> gold are <spot>, painted black, with <trinket>.", depth: 2}
      - {text: "A ransom of <value> gold is <spot>, never collected.", depth: 2}
      - {text: "A dealer’s satchel is <spot>, with a cut wrist chain, <value> gold and <trinket>.", depth: 2}
      - {text: "A maker’s death mask, worth <value> gold, is <spot>.", depth: 2}
      - {text: "Ingots worth <value> gold are <spot>, wrapped in a shroud.", depth: 2}
      - {text: "A trail of dropped gems, worth <value> gold, shows where someone lightened a load.", depth: 2}
      - {text: A belt half sunk in the wall holds <value> gold and <trinket>., depth: 2}
      - {text: "A collar worth <value> gold is <spot>. Its wearer needs no sleep, and gets none.",
         depth: 3+}
      - {text: "Black pearls worth <value> gold are <spot>, with a dart that kills once, silently.",
         depth: 3+}
      - {text: A circlet worth <value> gold is <spot>. It lets the newly dead answer one question.,
         depth: 3+}
      - {text: "A dead company’s pay, <value> gold, is <spot>, with a cloak that machines cannot see.",
         depth: 3+}
      - {text: A jewelled heart worth <value> gold is <spot>. It will replace a living one., depth:
         3+}
      - {text: "Funeral gems worth <value> gold are <spot>, with a needle that halts any sickness.",
         depth: 3+}
      - {text: A maker’s ashes have been pressed into a diamond worth <value> gold. It whispers near danger.,
         depth: 3+}
      - {text: "A bracelet worth <value> gold lies in a scorch mark. No fire can harm the hand that wears
         it.", depth: 3+}
    trinket: [a candle that burns without air, a ring that chills near machines, a draught against any poison,
              a wire that saws through iron, a plate that stops one blow,
              a tablet that stands for a week’s food, a hood that sees in the dark]
    room-trap:
      - {secret: A disposal hatch opens under anything that lies or stands still.,
         hazard: [a square seam with cloth caught in it, a fall of <15 ft> into ash, keep moving], depth: 2,
         features: [hidden covered-pit]}
      - {secret: A restraint field closes on whoever crosses the middle.,
         hazard: ["a mouse held in the air, long dead", held fast until the emitter is smashed,
                  keep to the walls], depth: 2, features: [hidden trap]}
      - {secret: Heavy gas lies in a dip of the floor.,
         hazard: [flames shrink when lowered, "whoever stoops faints, and dies in five minutes",
                  "stay upright, and walk on"], depth: 2, features: [hidden trap]}
      - {secret: A lens wipes the mind of whoever meets it.,
         hazard: ["“do not look up” in one hand, many times", the past day is lost, keep the eyes down],
         depth: 2, features: [hidden trap]}
      - {secret: Wires too fine to see are strung across.,
         hazard: [drops of damp hang in straight lines, cuts to the bone, sweep ahead with a burning torch],
         depth: 3+, features: [hidden trap]}
      - {secret: Part of the floor is solid only for makers.,
         hazard: [human tracks end at one line, a fall of <50 ft>, "prod ahead, and go round"], depth: 3+,
         features: [hidden covered-pit]}
      - {secret: A ring in the floor runs through fifty years in a breath.,
         hazard: [a heap of rust and white hair, whoever steps in comes out old,
                  toss in something green to find its edge], depth: 3+, features: [hidden trap]}
      - {secret: A purge fills the place with white fire.,
         hazard: ["three chimes, and a fine even ash", deadly burns on the fourth chime,
                  stand in the painted circle], depth: 3+, features: [hidden trap]}
    key-clue:
      - A scratched line says “That door stays shut. I put <key.name> <key.place>. Forgive me.” That is in
        room <key.room>, for the <lock.name> of room <lock.number>.
      - An etched plate shows <key.name> <key.place> in room <key.room>, and a door in room <lock.number>.
      - A bead whispers that <key.name> is <key.place> in room <key.room>, and asks the listener to hurry.
      - A last diary entry says “<Key.name> is <key.place>. Too far.” That is in room <key.room>, for the
        <lock.name> of room <lock.number>.
      - A guide’s tally notes <key.name>, taken from a client and left <key.place> in room <key.room>.
    door-clue:
      - An escape plan shows a hidden way from room <door.room> to room <beyond.room>.
      - A note says “It came out of the wall. There must be a door.” That is the secret door of room
        <door.room>.
      - A servant’s route, punched in foil, passes unseen from room <door.number> to room <beyond.room>.
      - A diary says “We heard our porter behind the wall, and never found the catch.” That is the secret door
        of room <door.room>.
      - A plan drawn in soot marks one wall of room <door.room> as hollow.
    trap-clue:
      - A salvager’s list of dangers says that a door of room <snare.room> hides <snare>.
      - A service record for a door of room <snare.room> counts 212 uses of <snare>.
      - A guide’s note mentions <snare>, and says “Let the client open the doors.” That is on a way out of
        room <snare.room>.
      - A shaking hand has chalked that a door of room <snare.room> hides <snare>.
      - A flat voice, from a dropped bead, reports that room <snare.room> is armed with <snare>.
    hoard-clue:
      - A will leaves “all that is <hoard.place>” to whoever gets out. The hoard is in room <hoard.room>.
      - "A list in cold light ends “Effects: <hoard.place>.” The hoard is in room <hoard.room>."
      - A note says “It is <hoard.place>. It was not worth them.” The hoard is in room <hoard.room>.
      - Two halves of a plan, each stained, together show something <hoard.place> in room <hoard.room>.
      - A porter’s last chit records a bag of valuables, left <hoard.place> in room <hoard.room>.
    map-rumour:
      - People have gone into room <door.room>, and left by no door that could be seen.
      - A door of room <snare.room> hides <snare>.
      - <Faction> keep <faction.prize> in room <faction.room>, and never leave it unwatched.
      - <Faction> are desperate for <rival.prize>.
      - What the lost left behind is <hoard.place> in room <hoard.room>.
      - Something that would stop <foe> lies in room <bane.room>.
      - The <lock.name> of room <lock.room> opens to <key.name>.
      - No guide will go near room <foe.room> at any price.
    false-map-rumour:
      - There is nothing of worth in room <hoard.room>.
      - Room <foe.room> is the one safe place to sleep.
      - The doors of room <snare.room> have all been made harmless.
      - <Faction> are all dead, and room <faction.room> is free for the taking.
      - Room <bane.room> hides nothing, and searching it wastes oil.
