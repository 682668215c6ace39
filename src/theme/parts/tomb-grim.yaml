# A tomb in the grim tone.
people:
  occupation:
    1: [lamp carrier, grave robber, body snatcher]
    2: [shroud sewer, hired mourner, layer-out of the dead]
    3: [corpse bearer, gravedigger, tomb mason]
    4: [reader of epitaphs, antiquary, coroner’s clerk]
    overflow: [exorcist, sin eater]
  keyword:                        # a row's special word would not suit the jobs of that row
    5: [hollow-eyed, whispering, fasting, unblinking, doubting]
    3: [stooped, silent, grim, exhausted, frail]
    1: [furtive, desperate, flinching, hard-faced, devout]
    2: [grey, soft-spoken, watchful, grieving, dry-eyed]
    4: [sleepless, obsessed, exact, trembling, unlettered]
    6: [haunted, guilty, numb, feverish, calm]

tables:
  processional:
    - Many footprints go one way between the pillars. None comes back.
    - The painted bearers are roped together at the neck.
    - {text: "Sandals stand in pairs along the wall, left by people who expected to return for them.",
       secret: "One pair is still sound, and makes no noise on stone."}
    - {text: The party’s footsteps go on for three paces after they stop.,
       secret: "The extra steps stop at a loose tile, with <keepsake> under it."}
    - Every pillar is worn smooth on one side, at the height of a clinging hand.
    - Someone was dragged through here behind the bier, and dug in their heels. The scrapes are still white.
    - Soldiers are painted behind the mourners, with their spears lowered.
    - {text: There always seems to be someone just behind the next pillar.,
       secret: "It is a painted figure, repeated on each, a little further out every time."}
    - Black cloth was hung here for the funeral. It has been torn down to the height of a reach.
    - {text: An inscription orders silence.,
       secret: "Any word spoken here is whispered back, an hour later, from close behind."}
    - Dust lies thick, except for a strip down the middle as wide as a trailing robe.
    - The lamps were put out by hand, in a hurry. The thumbprints are in the wax.
    - A dropped garland has been trodden flat by people running.
  painted-chamber:
    - All the painted eyes have been scratched out, carefully, by someone on a ladder.
    - The murals show the next world. It is this room.
    - A harvest scene covers the walls. The reapers are not cutting corn.
    - {text: "One dark figure stands in every panel, nearer to the front each time.",
       secret: "In the last it has been plastered over, and the plaster is cracking."}
    - The painter went on working after the light failed. The lines wander down to the floor.
    - Painted guests sit at a feast with their mouths sewn shut.
    - Damp has given every face on the wall the same expression.
    - {text: Heat from the brazier brings up an older picture.,
       secret: "It shows the builders being led in, and the door being closed."}
    - {text: A door is painted on the wall. The paint round its handle is worn away.,
       secret: There is only rock behind. Those who were shut in tried it anyway.}
    - {text: "There is a gap in the painted crowd, of just the party’s number.",
       secret: It fills with their likenesses over an hour. Scraping it ends a night of bad dreams.}
    - {text: "Colours here drain from cloth and skin, and the murals are very bright.",
       secret: They come back in daylight.}
    - Red handprints climb one wall, over the gods.
  consort:
    - The consort’s date of death was carved before the date of the wedding.
    - The effigy has turned its face to the wall.
    - {text: "Bronze clamps hold down the coffin’s lid. They were added later, by a different smith.",
       secret: "Inside, the consort lies on her side, with her hands over her ears, and <keepsake>."}
    - An epitaph says “She asked to follow him”. The word “asked” has been recut.
    - {text: "A wedding ring lies on the floor, pushed out through a crack in the coffin.",
       secret: It is worth 20 gold. Whoever wears it feels short of air.}
    - Stone hands are folded on the lid, and their nails are worn down.
    - A breathing tube runs from the coffin. Someone has stopped it with wax.
    - {text: "The carved pillow has a second hollow, and it is warm.",
       secret: "Whoever lies there is held gently, and needs help to rise."}
    - Perfume hangs here, over something sour.
    - {text: "Letters are heaped on the lid, all unopened, all in one hand.",
       secret: "They beg forgiveness, daily, for forty years."}
    - {text: A veil has been laid over the effigy. It lifts and falls at the mouth.,
       secret: A crack lets air through from the coffin. The body has been dust for centuries.}
    - Winged figures are carved on the coffin, and they are holding the lid down.
  pantry:
    - {text: The food for the dead has been eaten. The jars were scraped with fingers., name: Offering store}
    - {text: "Rations are chalked on a jar, for nine people, then six, then one.", name: Offering store}
    - {text: "Every seal is whole, and every urn is empty.",
       secret: "The priests sold the food, and sealed up nothing.", name: Offering store}
    - {text: "A loaf lies here, still soft.",
       secret: "Whoever eats it tastes nothing else for a month, and needs no food.", name: Offering store}
    - {text: Flies lie dead in a ring round one jar., secret: "It holds poisoned honey, left for robbers.",
       name: Offering store}
    - {text: "The wine has turned thick and black, and leans towards the living.",
       secret: "Spilt, it creeps after the party for an hour, and leaves a trail.", name: Offering store}
    - {text: "Someone hid behind the jars for a long time, and kept the place tidy.",
       secret: A bundle there holds a servant’s comb and <2d6> gold., name: Offering store}
    - {text: "Grain has sprouted in the dark, white and as tall as a man.", name: Offering store}
    - {text: "Leather straps have been cut small, and boiled.", name: Offering store}
    - {text: A tax mark on each urn shows that it was taken in a famine year., name: Offering store}
    - {text: "One place is laid on the floor, with the spoon set for a left hand. The bowl is wet.",
       name: Offering store}
    - {text: "Something knocks inside a sealed jar, when it is spoken of.",
       secret: "It is gas. Opened, it puts out every flame in the room.", name: Offering store}
  chariot-house:
    - The horses were walled in alive. The stone is kicked hollow at one end.
    - Chains hang behind the chariot, and end in iron cuffs.
    - The chariot’s wheels have been taken apart and put back, so that they can only turn inward.
    - A driver’s gloves are nailed to the reins.
    - {text: "Hoofbeats circle the room, very slowly, like a team being cooled.",
       secret: They stop for good if the trough is filled.}
    - Wet black clay cakes the chariot’s axle. There is none like it in this country.
    - The trough has been licked until it shines.
    - Blinkers hang on a peg. They are made for a human head.
    - {text: There is room in the chariot for a passenger.,
       secret: "Whoever steps up sees a grey road, and must be pulled down by a friend."}
    - Ruts lead from the wall to the chariot, as if it had come in through the stone.
    - {text: Every harness bell has had its tongue pulled out.,
       secret: The tongues are in the trough. A mended bell brings the hoofbeats of a team that never
         arrives.}
    - A whip lies in the dust, worn to the handle.
  wrapping-room:
    - The slab has straps. The dead would not have needed them.
    - Linen has been torn off in a heap, from the inside.
    - {text: A ledger counts the bodies brought in and wrapped. The second number is larger.,
       secret: The difference is the embalmers themselves.}
    - {text: "Jars stand ready, with fresh labels.",
       secret: They bear the party’s initials. Smashing one gives its owner a night of cramps.}
    - Salt has been poured in a ring round the slab, and scuffed through at one point.
    - An embalmer’s mask lies face down. It has no eyeholes.
    - {text: The slab is as warm as a bed just left.,
       secret: "Anyone who lies on it sleeps at once, and seems dead until lifted off."}
    - Wads of wool lie by the tools, shaped to fit the workers’ ears.
    - {text: One bandage is written over with the same word.,
       secret: It is “stay”. A dead thing bound with it cannot move.}
    - {text: "A basin of water stands here, and trembles in time with a pulse.",
       secret: "The pulse is that of whoever is nearest, and falters when they lie."}
    - Instructions on the wall end “If it speaks, do not answer. Continue.”
    - A small mirror hangs by the slab, for testing breath. It has been painted black.
    - {text: Resin fumes numb the lips and fingers.,
       secret: "After ten minutes here, a person cannot feel their own heartbeat."}
  cat-tomb:
    - {text: The stone cat stares at a point just over the visitor’s shoulder.,
       secret: "A ledge there holds a dried kitten, and <keepsake>."}
    - Hundreds of small bundles are packed in the walls, each with its neck bent.
    - The statue’s back is arched. It was carved sitting, as the plinth still shows.
    - {text: An inscription says “She kept it away for nineteen years”.,
       secret: Nothing dead will come into this room while the statue stands.}
    - Grey hairs cling to the party’s legs, though nothing has brushed them.
    - A dead bird has been left before the statue, today.
    - Scratches cover the bottom of every wall.
    - {text: "A collar lies here, still buckled.",
       secret: Its bell rings when something unseen is within ten paces.}
    - Breath comes short in this room, as if a weight sat on the chest.
    - {text: "A stone has been put in each offering bowl, in place of food.", secret: "Under each is a mouse’s
       shadow, which runs."}
    - {text: Someone has blindfolded the stone cat.,
       secret: "Uncovered, its eyes turn towards the nearest of the walking dead."}
    - A thin crying comes from inside the statue, and stops when it is stroked.
  sky-chamber:
    - {text: "The stars on the dome are going out, about one a minute.",
       secret: "When the last goes, so do the party’s lights. Then they all begin again."}
    - An astronomer has marked one patch of the painted sky, and then gouged it out.
    - The ceiling shows the night sky as seen from far underneath.
    - {text: "A black sun is set in the roof, and cold falls from it like light.",
       secret: Water left under it freezes in a minute.}
    - Whoever stands on the dais feels looked at, from above, by something a long way off.
    - {text: A calendar runs round the wall. It ends this year., secret: Something unseen scores off each day
       as it passes.}
    - Brass rings grind round by themselves, tracking something below the floor.
    - Rope is tied to a ring in the dais, as if someone feared to fall upward.
    - {text: Each star has a name beside it.,
       secret: "They are people. The newest died last night, in the nearest village."}
    - The dome is so dark that a lamp does not reach it. Drips fall from it, and are salt.
    - A painted moon has a face, and it has been given a gag.
    - Sums cover the floor, all reaching the same answer. Each has been checked in a shakier hand.
  scribe:
    - {text: "The same sentence fills every scroll: “It is quiet and all is well.”",
       secret: "Held to a flame, each shows another: “He is reading over my shoulder.”"}
    - An ankle chain is fixed to the desk, worn thin and bright.
    - The ink ran out, and the writing goes on in scratches.
    - {text: A list of the buried lies open.,
       secret: "Its last entries describe the party, with the dates left blank."}
    - One name has been cut out of every page, with a very sharp knife.
    - A letter home begins “They say I may leave when the record is finished”.
    - {text: "The pen is wet, and the seat is cold enough to burn.",
       secret: "Left alone with paper, it writes “Let me go”. Snapping it does so."}
    - {text: Pages have been stuffed into every crack in the walls.,
       secret: "Pulled out, they let in a whisper that reads them aloud."}
    - {text: A true account of the funeral is hidden under the official one.,
       secret: It says that the body was still asking questions.}
    - {text: Scratching goes on inside the desk.,
       secret: "It is a reed pen, writing “help” on the underside of the lid."}
    - Candle stubs are lined up by length. The last has been lit many times, for a moment.
    - {text: A word list teaches the old script.,
       secret: "Its examples are all warnings, and an hour with it lets anyone read them."}
  stone-garden:
    - Small stone birds lie on the ground, as if they had dropped from the air.
    - A dry fountain makes the sound of water. Someone has clawed at its spout.
    - Real leaves have been tied to the jade branches, by a person who missed them.
    - {text: "Each trunk has a knot like a face, with its eyes shut.",
       secret: The eyes open if a branch is broken. A branch is worth 20 gold.}
    - Marble fruit lies about, with broken teeth beside it.
    - A noose of silk hangs from a carved bough, empty and still swinging.
    - {text: "Nothing here casts a shadow, including the party.",
       secret: "The shadows are waiting outside, and rejoin the wrong people for an hour."}
    - {text: "White dust from the fountain settles on the skin, and stiffens it.",
       secret: It washes off. An hour’s stay would make it permanent.}
    - {text: "One flower is alive, and has no colour at all.",
       secret: "Laid on a grave, it keeps the dead there."}
  honour-guard:
    - {text: Hair shows through a crack in one clay soldier.,
       secret: Each holds a guardsman’s body. One has <keepsake> in his fist.}
    - "The soldiers’ orders are cut on their shields: “Let nothing out.”"
    - Each clay face was moulded from life, and none was calm.
    - Small holes have been left under the soldiers’ noses.
    - One soldier’s feet are worn, and there is mud on them.
    - The guards’ shields are dented, all from the same side.
    - {text: An oath on the wall binds them “until relieved”.,
       secret: "Say “you are relieved”, and they fall to dust, leaving four good swords."}
    - Damp runs from the clay eyes, and has cut channels.
    - {text: "A fifth pair of footprints stands in line with the soldiers, with nobody in them.",
       secret: Whoever stands in them cannot move until ordered to.}
    - {text: The gong has been wrapped in cloaks.,
       secret: "If it sounds, the soldiers kill whoever is nearest to it."}
    - Somebody has tied the statues’ ankles together with wire.
    - {text: "When the light moves off them, there is a sound of clay easing.",
       secret: They only shift their feet. They have been standing a long time.}
  ship-burial:
    - The ship’s benches have shackles, and the oars are worn with use.
    - Black water drips from the keel, and never makes a puddle.
    - Holes have been bored in the hull, so that it could not come back.
    - Something has scraped along the underside of the ship, with teeth <a foot = 1 ft> apart.
    - The eyes on the ship’s prow are painted shut.
    - {text: "A mooring rope runs into the floor, and is being gently tugged.",
       secret: "Cut, it whips down out of sight, and something far below lets out a sigh."}
    - {text: "A passenger list is carved on the stern, with room left at the end.",
       secret: "Anyone whose name is added dreams each night of rowing, until it is cut out."}
    - {text: "Fog lies in the bottom of the boat, in the shapes of people lying close.",
       secret: "Disturbed, it clings, and its wearer is taken for dead for an hour."}
    - {text: "The ship is packed for a long voyage, with nothing but lamps.", secret: <1d4+1> still hold oil.}
    - Cold wind blows from the bows, and smells of a shore with nothing on it.
  little-kingdom:
    - Every house in the model has its door barred on the outside.
    - The model realm is perfect, but for its graveyards, which are much too large.
    - Tiny figures crowd the roads, all heading away from the model of this tomb.
    - {text: A thumb has pressed one model village flat.,
       secret: It is the last one that the party slept in. Mending the model spares it a landslip.}
    - Grey mould is spreading over the fields of the model kingdom, a finger’s width a year.
    - {text: "Pins are stuck in some of the model roofs, each with a date.",
       secret: They mark fires. Pulling out the one dated next week prevents it.}
    - A sound like gnats rises from the model. Close to, it is bells.
    - The rivers of the model kingdom have been filled with salt.
    - {text: Small figures like the party stand at the edge of the model. One has been laid on its side.,
       secret: "Its original stumbles at the next danger, unless it is stood up."}
  sphinx-court:
    - The sphinx’s face has been worn away by hands, trying to cover its mouth.
    - Bones lie before the sphinx, in the attitude of people thinking.
    - {text: "One question is cut between the sphinx’s paws: “Which of you?”",
       secret: It is only an inscription. Anyone named in answer dreams of the sphinx for life.}
    - The sphinx has its paws over its eyes.
    - An answer is scratched on the floor, and under it “It was right and it made no difference”.
    - {text: Warm breath stirs the sand in front of the sphinx’s nostrils.,
       secret: "It is air from a hollow inside, where the priest who gave the oracles still sits."}
    - Whoever looks at the sphinx sees a parent’s face on it, for an instant.
    - {text: "The sphinx’s head is tilted, listening to something under the floor.",
       secret: An ear to the floor hears whatever is moving on this level.}
    - {text: A hem of cloth is caught beneath one paw of the sphinx.,
       secret: "It is a cloak, with <keepsake> in the pocket."}
    - Speech fails here, except for questions.
  lotus-court:
    - The lotuses are white and fat, and their roots go down into a row of skulls.
    - Clothes lie folded on a bench, with stones missing from the border of the pool.
    - {text: "The water shows the room, without the party.", secret: It shows the room as it was an hour ago.}
    - {text: Long hair drifts among the stems.,
       secret: "It is rooted in the mud, and holds a swimmer for one long breath."}
    - {text: A sweet scent makes lying down seem sensible., secret: Sleepers roll slowly towards the water.}
    - Rings spread on the pool, as if from tears, but nothing is falling.
    - Wet handprints line the rim. They point into the water.
    - The palms are green and glossy, though no light has ever reached them.
    - {text: "A cup stands by the pool, marked “for forgetting”.",
       secret: "It works, and takes the best memory first."}
  crocodile-crypt:
    - {text: A wrapped crocodile has the outline of a person inside it.,
       secret: "It is a priest, with <keepsake> round his neck."}
    - The bandages round one crocodile’s jaw have burst.
    - A feeding list on the wall gives names, and what each had said against the priests.
    - Belly tracks cross the dust, and return to where they began.
    - {text: "Bracelets are heaped in a bowl, all bent out of round.", secret: They are worth <3d6> gold.}
    - A low note shakes the ribs, too deep to hear.
    - {text: "One yellow eye shows through a crocodile’s wrappings, and it is moist.",
       secret: "It is glass, and damp with the crypt. The other eye is the one that moves."}
    - River stink fills the crypt, and the walls are wet to the height of a chin.
    - The priests’ stools were fixed high on the wall, out of reach. One has been pulled down.
  elephant:
    - An elephant’s shackle lies here, with bone grown round it.
    - An elephant keeper’s bones lie curled round a bell.
    - An elephant’s hood lies here, with the eyeholes sewn shut.
    - Iron blades, made to fit tusks, lie notched with use.
    - {text: "A slow tread shakes dust from the roof, though nothing moves.",
       secret: "It stops if anyone says “Stand easy, old friend”, or anything as kind."}
    - The wall is rubbed hollow, where something huge swayed for weeks in the dark.
    - {text: "Whoever picks up the elephant’s bell remembers a burning city, from above.",
       secret: "For a day afterwards, they cannot bear fire near them."}
    - {text: "Hay was left here, just beyond the reach of the chain.",
       secret: "Bring it closer, and the cold goes out of the room."}
    - A carving shows an elephant made to kneel on prisoners. It is weeping.
  players:
    - The players’ wrists are wired to their instruments.
    - Music lies on the floor, marked “Do not stop, whatever you hear”.
    - {text: One harp string is still quivering.,
       secret: Stilling it makes every player’s head turn. They do nothing more.}
    - The harp’s strings have been replaced with long grey hair.
    - {text: "A last note hangs in the air, and has not faded in centuries.",
       secret: "Playing the next one ends it, and the players slump with relief."}
    - Every musician has been blindfolded, and has turned towards the same corner.
    - A tune starts in the head here, and is one that was sung at a family funeral.
    - Wax has been poured in the pipes, and the drum is slit.
    - Tallies on the harp’s frame count eleven days of playing.
    - Cups lie by each chair. One is still full, and that chair is scratched all over.
  bedchamber:
    - {text: The bedclothes are drawn up over a long shape.,
       secret: It is only the shape. They fall flat at a touch.}
    - Someone slept under the bed, rather than on it, for a long time.
    - {text: "The looking-glass has been turned round, and tied so.",
       secret: "It shows the bed occupied, and the sleeper’s eyes opening."}
    - Cords are knotted to the bed’s four legs.
    - {text: "A hollow in the mattress deepens, as if somebody had turned over.",
       secret: "Wishing it good night smooths the sheet, and shows <keepsake>."}
    - Pins, combs and a fistful of white hair lie before the mirror.
    - The pillow is wet through.
    - {text: "A sleeping draught stands by the bed, with a note: “All of it, this time.”",
       secret: A sip gives a night’s sleep. The whole is fatal.}
    - Whoever sits on the bed feels someone sit down behind them.
  faces:
    - The masks show one face, growing more frightened from each to the next.
    - There are tooth marks on the inside of a mask.
    - {text: Breath mists the gold under the nose of one mask.,
       secret: "Worn, that mask breathes for its wearer, and must be prised off."}
    - Eyelids have been soldered on to the masks, as an afterthought.
    - {text: A blank mask hangs with the rest.,
       secret: "It slowly takes the look of whoever stays longest, who then feels numb in the face until
         dawn."}
    - All the gold faces are turned a little towards whoever spoke last.
    - Plaster casts lie broken on the floor. The sitters had their eyes open.
    - {text: "One mask is smiling, and the others have been hung well away from it.",
       secret: Its wearer enjoys the pain of others until it is taken off. It is worth 60 gold.}
    - Names under the masks have been swapped so often that the nails are loose.
  nursery-tomb:
    - The toys have never been played with. Each is dusted daily.
    - A grown person’s knees have worn two hollows beside the little coffin.
    - Birthday gifts are stacked by the wall, sixty years of them, all for a child of five.
    - Every doll in the dolls’ house has been put to bed, but for one at the window.
    - {text: The rocking horse has been tied still.,
       secret: "Untied, it rocks, and a woman’s voice says “Oh, there you are”."}
    - {text: "A woman’s voice hums a lullaby, and always breaks off at the same line.",
       secret: "Finish it for her, and she leaves <keepsake> on the lid."}
    - The small coffin is empty, and lined with letters that say “Come home”.
    - {text: A night light has gone out here.,
       secret: "Relit, it keeps all the dead from this room while it burns."}
    - A shawl is tucked round the coffin, against the cold.
  pyramid-room:
    - {text: The pyramid is only the tip. The floor was laid round it.,
       secret: "The rest is solid, and goes down further than anyone can dig."}
    - Mortar between the pyramid’s blocks has hair in it.
    - Flies, mice and moths lie dead in lines that run out from the pyramid’s corners.
    - {text: "Sound bends towards the pyramid, and voices seem to come from inside it.",
       secret: "Anything said here is repeated, in that voice, to the next who come."}
    - {text: "One block of the pyramid has been pushed out a little, from within.",
       secret: "Behind it is a space as big as a crouching man, and <keepsake>."}
    - Frost covers one face of the pyramid, and moves round with the hours.
    - The pyramid’s cap is stained dark, and grooves lead down from it.
    - A count of workers is cut on the pyramid’s base, under “Materials”.
    - Wounds do not close in this room, and nothing rots.

  sleepers-row:
    - The dead have all been laid face down.
    - Each skeleton has a stone wedged in its jaws.
    - {text: "One shelf holds a blanket, a candle and a body much newer than the rest.",
       secret: "He was a beggar who came in from the cold, and has <2d6> gold sewn in his coat."}
    - The sleepers have drawn back from the edge of their shelves, as far as they can.
    - Every skull is turned towards the party. Those behind have turned too.
    - {text: "A space has been cleared on a low shelf, and the dust patted smooth.",
       secret: "Whoever sleeps there is left alone by the dead, and is hard to wake."}
    - Cords tie each pair of ankles. Some have been gnawed through.
    - {text: "Breathing fills the room, slow and in unison.",
       secret: "It stops if the party holds its own, and starts again a moment late."}
    - Numbers have replaced the names, and the numbers are not in order.
    - {text: "A hand hangs from a niche, holding a note.", secret: It says “I was only asleep”.}
    - The shelves were made too short, and the dead were made to fit.
    - {text: Nets have been nailed across the niches. They bulge.,
       secret: "Cut, they spill bones, which lie still only while watched."}
    - Someone has gone along the row, closing eyes with dabs of clay, and stopped halfway.
  urn-hall:
    - All the urns bear the same date.
    - {text: "The urns’ lids are tied down with wire, and the wire is stretched.",
       secret: "An opened urn lets out one long scream, which is heard all over this level."}
    - Ash lies on the floor, with the prints of bare feet starting in the middle of it.
    - {text: One urn is still hot.,
       secret: "It holds an ember that has never gone out, and will light a lamp."}
    - {text: "Fine grey dust hangs in the air, and tastes of somebody.",
       secret: Whoever breathes deeply has a stranger’s memory of a fire.}
    - {text: "A whisper comes from each urn, too low to catch. It is the same word.",
       secret: The word is “water”. A splash quiets them all.}
    - Every urn has been emptied, and its lid put carefully back.
    - Labels give a name, and a price still owing.
    - {text: "An empty urn stands open, with its lid beside it.",
       secret: "It draws in the breath of anyone who looks inside, until it is covered."}
    - Soot marks on the wall look like a queue.
    - Fingertips have been drawn down the inside of a broken urn.
    - Somebody has sifted the ashes for rings, and left the sieve, and one shoe.
  family-vault:
    - {text: "The whole family died in one week, except for the one who paid for the vault.",
       secret: "His own coffin holds the poison bottle, and <keepsake>."}
    - Scrapes show that the coffins creep together, and are dragged apart again.
    - One lid bears a birth date, and “We do not know”.
    - {text: A dinner bell stands on the largest coffin.,
       secret: "Rung, it brings a knock from each of the others."}
    - Each bust has the same small mark on its neck, and the carver has not hidden it.
    - {text: A daughter’s name has been chiselled off. Her coffin has the most locks.,
       secret: "It is empty, and was opened from within."}
    - The family motto is “We keep our own”.
    - A bench faces the coffins, and its seat is worn by one sitter.
    - {text: "Bolts are fitted inside this vault’s coffins, and all are shot.",
       secret: "The family locked themselves in, alive, against something that knocked."}
    - A family tree on the wall grows narrower, and turns in on itself.
    - Fresh flowers lie here, though the line ended three centuries ago.
    - The newest coffin is the most decayed.
  bone-house:
    - {text: "The bones have been sorted, and there are no hands.",
       secret: "The hands are behind the stacks, all pressed against the wall."}
    - Every skull has a small square hole in the same place.
    - {text: "Something has made a nest in the heap, about as big as a person.",
       secret: "It is long gone, and left <keepsake> and a heap of fingernails."}
    - {text: "A skeleton has been put together from many, with too many joints in its arms.",
       secret: "It is only wire and bone, but it is in a new pose each time the party returns."}
    - Tooth marks on the long bones are blunt, and evenly spaced.
    - The stacks of bones settle with a click whenever someone says a name.
    - Skulls are set in the wall with their faces inward.
    - {text: One bone is warm., secret: "Carried, it grows warmer near the walking dead."}
    - A path has been cleared through the bones, by something dragging itself.
    - The heap is white below, and yellow on top, and at the very top still brown.
    - Teeth have been laid out on the floor to count something. The total is <3d6*10>.
    - A rosary of knuckles hangs from a nail, polished by recent use.
  vigil:
    - The benches have been gripped so hard that the grain is crushed.
    - A prayer on the lectern has been altered from “rise again” to “lie still”.
    - Candles here burn downward into their sockets, and give no light to the corners.
    - The watchers’ book has an entry for each hour. The last says “It has sat up”.
    - Every holy image has had a sack put over it.
    - {text: Someone is always kneeling at the edge of sight.,
       secret: "Kneel too, and it whispers a true warning of the nearest danger."}
    - A bell, a mallet and a sharpened stake are kept under the lectern. The mallet is worn.
    - {text: "Responses are murmured to any prayer, from under the floor.",
       secret: A prayer said to its end brings an hour’s safe rest here.}
    - {text: "The holy water has frozen, with a ripple in it.",
       secret: "Thawed, it fills two flasks, and scalds the dead."}
    - One seat is warm, and a pair of spectacles lies beside it.
    - Knees have tracked wax from the altar to the corner furthest from it.
    - “Nobody is listening” is cut in the lectern. Under it, in another hand, is “Somebody is”.
  sexton:
    - The floor round the sexton’s chair is thickly salted.
    - A tally of burials hangs by a tally of reburials.
    - The sexton’s spade is worn to a stub, and its edge has been sharpened like an axe.
    - Empty bottles are ranged as an alarm, on a thread.
    - A diary says “They call me by my name now”. The rest is blank.
    - {text: "Supper is laid for two, though the sexton lived alone.",
       secret: "His wife is buried behind the wall, and one brick is loose."}
    - {text: "A coat hangs on a peg, with earth in its sleeves and collar.",
       secret: He was buried in it twice. The pocket holds <keepsake>.}
    - {text: "Cut bell cords fill a box, each with a grave’s number.",
       secret: He cut them so that he could sleep.}
    - {text: "The lantern has been mended many times, and has a prayer on every pane.",
       secret: It cannot be blown out.}
    - A plan of the graves has been corrected so often that the paper has worn through.
    - {text: "Rings lie in a saucer, with a note: “Give back. They know.”",
       secret: "They are worth <3d6> gold, and the dead pursue whoever has them."}
    - A headstone for the sexton leans here, in his own lettering, with yesterday’s date.
  mason:
    - The statue’s face has been begun five times, and each time it came out screaming.
    - {text: "Headstones are stacked ready, with one village’s names on them in street order.",
       secret: The mason expected a plague. The dates are blank.}
    - An order on the bench asks for “a heavier lid”. It is the third from that family.
    - {text: Chips of stone are still falling from the half-carved figure.,
       secret: "It is carving itself, and in a year it will have legs."}
    - The mason has cut “forgive me” on the hidden side of every block.
    - A carved angel covers its ears.
    - {text: "Tools lie in a neat row, and the apron is folded on top, with the wages.",
       secret: They come to <2d6> gold.}
    - White dust shows a struggle, and then only sweeping.
    - One block has a hollow in it, shaped for a kneeling person, and a plug to fit.
    - {text: "A chisel taps somewhere, in time with the party’s talk.",
       secret: A fresh stone bears the last thing that was said.}
    - Patterns for locks and bars have been drawn over the patterns for flowers.
    - The statue’s hands are finished to the last wrinkle. They are reaching out of the block.
  wake-room:
    - The meal was left in mid-bite, and every spoon dropped at once.
    - The coffin has been given a place at the table, and its plate is clean.
    - {text: "Black cloth covers a mirror, and something presses it outward.",
       secret: "Uncovered, it shows the mourners, still at table, looking out."}
    - {text: All the cups hold the same grey dregs., secret: It is poison. The mourners chose to go too.}
    - "A toast is chalked on the wall: “May he stay.”"
    - {text: "Bread and salt lie on the coffin, for a sin eater who never came.",
       secret: "Whoever eats them learns of a murder, and feels that they did it."}
    - {text: "Knives have been taken from every place, and none is in the room.",
       secret: "They are all in the coffin, and were put there point first."}
    - Low talk stops as the party enters, and there is nobody here.
    - Someone has hidden under the table, and scratched the hours on its underside.
  passing-bell:
    - {text: "The bell is swinging slightly, and its clapper is wet.",
       secret: "If nobody stills it, it tolls in a minute, and brings the nearest dead."}
    - Cords run from the bell to the graves. All have been cut, and the ends knotted by someone below.
    - The ringer tied himself to the rope. The loop is still there.
    - A crack runs up the bell, from being rung too long.
    - Rules on the wall say “If it rings by itself, count, and send for that many coffins”.
    - The bell’s clapper has been bound in a shirt.
    - {text: A hum in the bell makes the teeth ache.,
       secret: It grows louder near whoever is most badly hurt.}
    - The bell was cast from coffin plates, and parts of names still show.
    - Dust lies in rings on the floor, spreading from the bell.
    - {text: One stroke sounds as the last of the party comes in.,
       secret: "That person is the first whom the dead go for, until they ring it themselves."}
    - Someone has crouched under the bell, and scratched prayers as high as they could reach.
    - The bell rope has been pulled up out of reach, from above.
  burning-place:
    - {text: "Chains lie in the ashes of the pyre, still locked.",
       secret: "They are silver under the soot, and worth 40 gold."}
    - Greasy soot coats the walls, except for the shapes of those who stood watching.
    - {text: "The pyre has been lit many times, and what lies on it is not even scorched.",
       secret: "It is a wooden doll. It is back here by morning, wherever it is taken."}
    - Flames here lean towards the living.
    - The pyre’s keepers ran out of wood, and began on doors and roof beams.
    - A trail of ash leads away from the pyre, on hands and knees.
    - {text: "Smoke hangs at head height, and will not be waved aside.",
       secret: Whoever breathes it speaks in a dead voice for an hour.}
    - The fire makes no sound at all.
    - {text: "Buckets stand ready, full of oil.",
       secret: Someone meant to be quite sure. There is enough for <1d4+2> flasks.}
  paupers:
    - The mounds are very close together, and the earth between them is cracked.
    - {text: An open grave has been dug from below.,
       secret: "Its tenant went home. She left her tin ring, as payment for the plot."}
    - Each marker gives a debt in place of a name.
    - Fingers of pale fungus stand up from the graves, in fives.
    - The ground gives underfoot, and sighs.
    - {text: Begging bowls are set on the mounds.,
       secret: "A coin in each buys quiet. If any is missed, hands catch at ankles."}
    - One coffin served all the paupers. Its hinged bottom lies here, worn out.
    - A contract on a post pays the digger by the head, and does not say that they must be dead.
    - Workhouse shoes are piled by the wall, sorted for the next wearers.
    - {text: "The waiting grave has a blanket in it, and a dent in the blanket.",
       secret: The digger slept here. His <2d6> gold is under it.}
  coffin-works:
    - The coffins are lined with lead, and padded to keep in sound.
    - A returned lid leans on the bench, grooved on the inside.
    - {text: Measurements are chalked on the wall., secret: "They are the party’s, and correct."}
    - {text: "One order is for a box <9 ft> long, “and he is still growing”.",
       secret: A later note says “Cancelled. He has made his own arrangements.”}
    - Nails have been bought by the keg, far more than the lids could need.
    - The carpenter made one for himself, and has been sleeping in it.
    - Fresh sap runs from planks that were cut a century ago.
    - {text: "Air holes have been drilled in a finished coffin, and then plugged.",
       secret: "It is empty but for a bell, a bottle and a bill marked “unpaid”."}
    - A saw is stuck halfway through a board, and its handle is warm.
  taper-loft:
    - The candles are of a yellowish fat, and no bee made it.
    - {text: Each taper has a lock of hair for a wick.,
       secret: "Lit, it speaks its owner’s last words, over and over."}
    - {text: A row of lit candles matches the party in number. One is guttering.,
       secret: Shielding it does no harm. Its owner feels a chill until that is done.}
    - {text: Something rounded is just under the surface of the vat.,
       secret: "It is a wax head, with a real set of teeth."}
    - {text: Wax figures hang by their necks to dry.,
       secret: "One is like a member of the party, who feels whatever is done to it in this room."}
    - All the tapers have been burned at once, by someone who could not bear the dark.
    - Dead bees lie ankle deep.
    - {text: A box is marked “last hour”.,
       secret: Its <1d4+1> candles burn only when someone near is about to be attacked.}
    - Drips from the racks have built up on the floor, in the shape of kneeling people.
  maze:
    - A maze scratched on the floor has a way in, and no way out.
    - One pair of feet has worn a winding track in the floor.
    - Someone has broken a faint floor maze with a chisel, from the middle outward.
    - {text: "Whoever treads the floor’s faint maze hears a second walker, one turn behind.",
       secret: "It catches up with anyone who stops, and they are cold for a day."}
    - Teeth are set in the floor to mark the turns of a maze.
    - {text: "One floor stone is black with handling, and has a keyhole.",
       secret: "No key was ever made. Prised up, it covers <keepsake> and a lock of white hair."}
    - Offerings have been pushed out across the floor with long poles.
    - Seen sidelong, the winding lines in the floor are a face.
    - {text: "A thread winds over the floor, and rises into the air, taut.",
       secret: "Cut, it drops a walker’s dry bones out of nowhere."}
  bone-dance:
    - The skeletons’ hands are wired together, and the wire was put on in life.
    - A ring of skeletons lies here, with foot bones worn away to the ankle.
    - A ring is trodden into the stone, and it is still warm.
    - {text: "There is a gap in a circle of skeletons, and the hands on each side are open.",
       secret: Whoever takes them dances until pulled free by two friends.}
    - A physician’s note says “Day nine. They beg us to stop the music. There is no music.”
    - Toes twitch in the party’s boots, to a beat that nobody hears.
    - Each skull is tipped back, looking at the same spot overhead.
    - Festival ribbons hang from the bones, knotted by those who tried to hold them back.
    - {text: "A ring of dancing skeletons has moved one place round, whenever anyone looks again.",
       secret: "When the first gets back to its place, they all sigh, and begin again."}
  fever-pit:
    - The lime has been clawed into ridges, all round the side of the pit.
    - A ladder has been pulled up, and laid neatly on the brink.
    - {text: Coughing comes from under the crust of lime in the pit.,
       secret: "It is gas, working up through the lime. A flame held low sets it off."}
    - The carter’s list has a column for “dead”, and one for “near enough”.
    - Posies lie round the edge, thrown from a long way back.
    - {text: "Skin prickles with heat here, and the tongue dries.",
       secret: "It is only the memory of fever, and passes in ten minutes."}
    - The lime in the pit holds the hollow shapes of people, sitting up.
    - A doctor’s mask and gown lie at the brink, stepped out of.
    - {text: "Painted crosses cover the walls, and one is on the back of the last to enter.",
       secret: "It is lime, and brushes off."}
  wreath-stall:
    - "Every wreath has the same card: “It should have been me.”"
    - The flowers wither as the party passes, and recover behind it.
    - {text: "Wreaths are made up ready, with next week’s dates.",
       secret: "The names are of old people in the nearest village, and all are right."}
    - Thorns have been woven in, pointing down, to keep something under them.
    - The garlands are of hair, in many colours, finely worked.
    - A sweet smell is laid on thickly here, to cover another.
    - {text: "The stallholder’s shawl lies on the floor, and the takings are untouched.", secret: They come to
       <2d6> gold.}
    - {text: One wreath of rowan and iron is marked “not for sale”., secret: No dead thing will step over it.}
    - Roots from the flower pots have crept across the floor, towards the graves.
  founders:
    - The founders lie with their right hands missing. The guild kept its secrets.
    - Fetters of every size hang from the anvil, as samples.
    - An oath round the floor ends “and one apprentice in every wall”.
    - {text: "The anvil rings softly, as if struck in another room.",
       secret: "A blade laid on it takes an edge that cuts the dead, for one fight."}
    - Each effigy has a finger to its lips.
    - {text: "A half-made key lies on the anvil, snapped on purpose.",
       secret: "Mended, it opens one lock in the tomb, and breaks again."}
    - {text: One founder’s tomb has been welded shut by the others.,
       secret: "He meant to tell. His written confession is inside, with <keepsake>."}
    - Iron tastes strong on the air, and every blade here sweats rust.
    - A hammer’s handle bears a burnt handprint, sunk deep in the wood.
  late-council:
    - {text: The elders sit with their hands raised. The vote was to seal the doors., name: Council vault}
    - {text: "One councillor is tied to his seat, and gagged.",
       secret: "Ungagged, he says “Against”, and the whole council falls to dust.", name: Council vault}
    - {text: "The minutes end “Resolved, that nothing has happened”.", name: Council vault}
    - {text: "Lots lie before the dead elders, each with a household’s name.",
       secret: One is marked. That family was given to the tomb., name: Council vault}
    - {text: Every seated figure has its eyes bound with its own sash of office., name: Council vault}
    - {text: A worn spot on the floor shows where the accused stood. It is very cold., name: Council vault}
    - {text: "Petitions are heaped at the elders’ feet, with the seals unbroken.", name: Council vault}
    - {text: "Dry necks creak, and the council is facing the party.",
       secret: "It does no more, unless someone pleads. Then every thumb turns down.", name: Council vault}
    - {text: Keys to the town granary hang from the fattest corpse., name: Council vault}

  burrow:
    - A crawl hole has been stopped with rubble, by people on this side, in haste.
    - The tool marks show that one tunnel was dug outward.
    - {text: "A rope runs into a hole, and something gives it two tugs.",
       secret: That is the signal to haul. Only a belt comes out.}
    - Boot soles show in a collapsed crawlway, toes down.
    - {text: The props have been sawn half through.,
       secret: One robber meant to leave alone. A hard knock drops the roof.}
    - {text: "Warm, stale air comes from a hole, in slow puffs.",
       secret: It leads to a pocket of rot. Anyone who crawls in faints within a minute.}
    - A lantern was left to mark the way out. Someone has moved it to a dead end.
    - The diggers’ charms hang from a prop, and each has turned black.
    - “Do not answer if I call” is scratched beside the smallest hole.
    - Spades lie where they were dropped, pointing all one way.
  sharing-out:
    - The loot lies in five shares, and there is only one set of tracks away.
    - Knives are stuck in the crate, one for each man, as a pledge. One has been taken back.
    - Everything here has been labelled with the grave that it must go back to.
    - Bedrolls are laid far apart, each with its back to a wall.
    - {text: "A gold cup has been stamped flat, and wrapped in a prayer.",
       secret: "It is worth 25 gold, and whispers its owner’s name at night."}
    - Ashes in the brazier hold buttons and a buckle.
    - {text: A note says “There were five of us. We keep counting six.”,
       secret: Anyone who counts the party here also gets one too many.}
    - {text: The coins are cold enough to stick to skin.,
       secret: "They come to <3d6> gold, and stay cold until spent on a funeral."}
    - {text: A last stew stands in its pot., secret: The cook’s bowl is clean. The stew is poisoned.}
  rifled-vault:
    - The coffin’s lid was pushed off from underneath. The robbers came afterwards.
    - Rings have been put back on the corpse, on the wrong fingers, by shaking hands.
    - A robber lies in the coffin, neatly wrapped. Its owner is not here.
    - {text: "Torn linen leads across the floor, and up the wall.",
       secret: "It ends at a crack a finger wide. <Keepsake> would not go through, and is stuck there."}
    - The thieves left their sacks, their lamp and their shoes.
    - A curse on the lid names the robbers, correctly, in carving a thousand years old.
    - Gold leaf has been scraped from everything but the face, which nobody dared.
    - The body has been propped in a corner, and a sack put over its head. The sack has slipped.
    - A crowbar lies here, with frost on one end.
    - “We are sorry” is chalked on the coffin. It has been rubbed out with a bandaged hand.
    - {text: "One jewel is left, in plain sight.",
       secret: "It is worth 50 gold, and its bearer is always the first to be attacked."}
    - {text: "Something is missing from this room, and everyone feels that they have taken it.",
       secret: The feeling lasts until each leaves a coin in the coffin.}
  root-hall:
    - Roots have gone into every coffin, and come out thicker.
    - {text: "A skeleton hangs in the roots, drawn halfway to the roof.",
       secret: It still wears <keepsake>. The roots tighten on any arm that reaches in.}
    - {text: The root tips turn slowly towards warm skin., secret: They take an hour to fasten on a sleeper.}
    - Dark sap drips from above, and smells of iron.
    - One root has taken the shape of the body that it fed on, down to the eyelids.
    - An axe is buried in the thickest root, with bark grown over the hand that held it.
    - The roots creak in long phrases, like someone trying to remember speech.
    - Pale toadstools mark out where people lay down together.
    - {text: "A rope has been tied round the roots, hung with rags and pleas.",
       secret: All ask the tree to give someone back.}
  barrow:
    - {text: "A standing stone was set here to hold something down, and it has tilted.",
       secret: "Straightened by three people, it quiets the dead of this level for an hour."}
    - Old bones lie bound, knees to chin, with the head placed at the feet.
    - Later builders went round this place, and carved no gods on the side that faces it.
    - Ochre hands cover the stone. Each lacks the same finger.
    - A groove in the stone leads to a cup, which is never quite dry.
    - Flames shrink to beads here, and the dark feels crowded.
    - {text: "Flint blades are set in the earth in a ring, points inward.",
       secret: Any one of them wounds ghosts. Taking it breaks the ring.}
    - The spirals on the stone draw the eye, and minutes go missing.
    - Deer skulls are buried to the brow, and their antlers have velvet on.
  sand-drift:
    - {text: A hand stands out of the sand. It is not the statue’s.,
       secret: "It is a robber’s, long dry, and is holding <keepsake> up out of harm’s way."}
    - {text: "The drifts rise and fall a little, like a blanket.",
       secret: "Air moves under them from a crack. Digging finds nothing, however long it goes on."}
    - Sand has filled the statue’s mouth, and keeps running out of it.
    - Tracks cross the sand beside the party’s, as they are made.
    - Someone dug here with a bowl, for days, while it ran back in.
    - Marks on the wall show the sand’s height, with the hour by each. They stop at the roof.
    - A hiss of falling grains sounds very like “hush”.
    - {text: The corner of a pack shows in a drift.,
       secret: "It holds <keepsake>, and its straps are still on someone."}
    - Thirst comes on at once here, and waterskins are lighter on leaving.
  weavery:
    - {text: The webs are thick with dust. Whatever ate the spiders left them whole., name: Webbed vault}
    - {text: "A cocoon turns slowly, and has boots.",
       secret: "The man inside is long dry, and has <2d6> gold and a full flask of oil.", name: Webbed vault}
    - {text: "Threads brush the face, and each runs up into the same dark corner.",
       secret: "The spider there is dead, and as big as a calf. A tug brings it down.", name: Webbed vault}
    - {text: Silk has been spun over the mouths of all the carvings., name: Webbed vault}
    - {text: "One wrapped shape has been cut open from inside, and neatly sewn up again.", name: Webbed vault}
    - {text: "The webs hum with voices, caught long ago.",
       secret: "Plucked, one gives a last cry, loud enough to bring company.", name: Webbed vault}
    - {text: "A tunnel has been pushed through the webs, at a height that no person could walk.",
       name: Webbed vault}
    - {text: Egg sacs hang in the ribs of a dead explorer.,
       secret: Torch heat hatches them. His pack holds <keepsake>., name: Webbed vault}
    - {text: "Grey sheets hang like a sickroom’s curtains, and stir without a draught.", name: Webbed vault}
  sprung-trap:
    - Whoever was caught on the spikes lived long enough to finish the water.
    - The skeleton’s hands are tied. It was sent ahead to find the trap.
    - Companions left a candle within the victim’s reach, and took the boots.
    - The spikes of an old trap have been cleaned and oiled, round the bones on them.
    - A message by the skeleton says “They said they would be an hour”.
    - This trap faces inward. It was built to stop something leaving.
    - Dart holes line the wall, and an eye-sized one among them is worn smooth.
    - {text: "Gears tick behind the stone, trying to reset.",
       secret: "A thigh bone jams them. If it is moved, the spikes drop and strike again."}
    - Footprints lead straight to the spikes, evenly, with no attempt to stop.
    - {text: "A dead hand still holds out a purse, to someone who did not take it.",
       secret: It has <2d6> gold in it.}
    - Chalk on the floor says “safe”, in the wrong place, on purpose.
    - Layers of rag on the spikes show the fashions of five centuries.
  black-pool:
    - {text: The party’s reflections are looking at something behind them.,
       secret: "It is a niche, high up, with a skull in it and <keepsake>."}
    - No ripple crosses the pool, whatever is thrown in.
    - Faces lie just under the water, like leaves, and sink when the light comes.
    - A line of wet prints leaves the pool. They are much too far apart.
    - {text: The water is slowly rising towards whoever stands nearest.,
       secret: It only wets the feet. The prints that they leave never dry.}
    - {text: Small lead tablets litter the shallows.,
       secret: "Each asks for someone’s death, and each has been ticked."}
    - A sounding line lies on the bank, with its end tied in a bow.
    - Drips fall upward from the pool to the roof.
    - Somebody has tried to fill the pool with stones, and has worn a path doing it.
  toppled-king:
    - The statue was pulled down, and then its face was beaten for a long time.
    - Ropes still hold the fallen king, and they are pegged to the floor.
    - {text: Stone fingers have dug furrows in the flags.,
       secret: "The statue moves a hair’s breadth a year, towards its plinth."}
    - {text: "Under the broken gilding, the statue is packed with bones.",
       secret: They are the sculptors. One holds <keepsake>.}
    - Those who felled the great statue are still beneath it. It did not fall the way that they pulled.
    - The fallen statue’s eyes are open, and wet.
    - Candles have been lit by the fallen head, by someone who wants him back.
    - {text: A crack in the stone chest gives out a slow knock.,
       secret: "It is dripping water. A heart of red jasper lies there, worth 60 gold."}
    - The plinth says only “You will kneel”. Legs feel weak near it.
  coffins-afloat:
    - The coffins drift towards the party, against the current.
    - One floating lid has been pushed aside, and the water near it is clouded.
    - {text: "Knocking passes from coffin to coffin, and is answered from under the water.",
       secret: "Knock three times, and they all draw aside to leave a path."}
    - The flood is thigh deep, and something soft gives way at each step.
    - {text: A coffin is riding lower than it was a moment ago.,
       secret: "Something has climbed in from below. It is an eel, as thick as a leg."}
    - Someone has lashed coffins into a raft, and did not get far.
    - {text: "Grave clothes spread under the surface, and wrap round legs.",
       secret: "They are only cloth, but halve the pace of anyone fleeing."}
    - The water is warm, and has a skin.
    - Nails squeal as the swollen boxes work themselves open.
  beetle-nest:
    - {text: "The beetles’ great ball is made of hair and linen, and has a ring in it.",
       secret: "The ring is worth 20 gold, and is still on its finger."}
    - Bones here are cleaner than any knife could get them.
    - The rustling of beetles stops when the party stops.
    - The beetles have markings like faces, and no two are the same.
    - {text: "A suit of clothes lies on the floor, buttoned, and moving slightly.",
       secret: "It is full of young beetles, and <2d6> gold."}
    - {text: "Burrows riddle the earth, and it sags like a mattress.",
       secret: "Anyone who runs goes in to the knee, among the grubs."}
    - One beetle walks up to each visitor, touches a boot, and goes back to report.
    - Heat comes off the beetles’ great ball, with a sweetish smell.
    - A ring of burnt oil shows where someone held out for a night.
  trench:
    - The diggers filled part of their trench back in, with their bare hands.
    - Labels on the finds go from ink to pencil to one repeated letter.
    - {text: "The lowest layer, under five thousand years of dust, holds a new boot.",
       secret: "It matches one that a member of the party is wearing, but is more worn."}
    - {text: "A tent is laced shut from inside, and is empty.",
       secret: "A hole under the groundsheet, the width of a wrist, has a sleeve in it."}
    - The day book ends “We have been numbering it wrongly. It is all one animal.”
    - {text: One pegged square is marked “do not look”.,
       secret: "It holds a polished black slab, which reflects the looker as a corpse."}
    - Bedding has been moved into the trench, and laid out in rows.
    - A skull on the finds table has a label in its own mouth, with the chief scholar’s name.
    - {text: Letters home are stacked unsent.,
       secret: "Each says that all is well, in the same words. There is <2d6> gold for the post."}
  ghouls:
    - {text: "A coffin lid is laid for a meal, by something that half remembers how.", name: Eaters’ room}
    - {text: Wedding rings have been spat into a dish., secret: They are worth <3d6> gold.,
       name: Eaters’ room}
    - {text: A grace is scratched on the wall. It begs pardon of the food., name: Eaters’ room}
    - {text: "The pot is warm, and has a lid on. It is better left so.",
       secret: It holds only boiled boots. They tried everything else first., name: Eaters’ room}
    - {text: "A diary begins with a party of pilgrims, trapped, and drawing lots. The writing grows large and
         happy.", name: Eaters’ room}
    - {text: A scrap of mirror has been smashed very small., name: Eaters’ room}
    - {text: "Clothes are sorted by size, and some have been let out for longer arms.", name: Eaters’ room}
    - {text: "One clean place is set, with a card that says “for when you are hungry enough”.",
       name: Eaters’ room}
    - {text: "Mouths water here, to everyone’s shame.", name: Eaters’ room}
  boulder-run:
    - The stone ball is stained in a band, all the way round.
    - Someone has been rolling a great stone ball back up after each use. The handprints are thin and dry.
    - A refuge was cut in the wall, with room for one. Two people fought over it.
    - Flattened armour is pressed into the track of a great stone ball, like a fossil.
    - {text: "A great stone ball rocks a little, uphill.",
       secret: "It is trying to get back to its start. Helped there, it rolls down again at once."}
    - Carved mouths in the wall are shaped as if cheering.
    - {text: "A thin wedge holds a great stone ball, and a string leads from it into a crack.",
       secret: Nobody holds the other end now. A pull sends the ball down its track.}
    - Names are cut on a great stone ball, and the deepest are nearly worn off.
    - A far rumble never quite arrives.
  asp-pit:
    - {text: The asps lie heaped in the shape of a sleeping woman.,
       secret: "They scatter from cold water, and leave <keepsake> where her heart would be."}
    - Nothing has fed these snakes for centuries, and they are fat.
    - Steps were cut down into the pit, and are worn in the middle.
    - The hissing of the asps in the pit has pauses in it, like talk.
    - {text: "Every snake is pressed against one side of the pit, away from something in the jar.",
       secret: "It is a dried hand, which no animal will come near."}
    - A basket by the rim holds numbered lots, and a blindfold.
    - Shed skins lie about. One has fingers.
    - A rope hangs into the pit, and was let go from the top.
    - {text: "Empty phials litter the edge, all labelled “cure”.",
       secret: They held water. One real dose has rolled into a crack.}
  stalled-theft:
    - {text: "Ropes for hauling an obelisk lie in their places, with the loops still closed.", name: Dragged
       obelisk}
    - {text: The obelisk was a stopper. Its foot is scored with scratches from below., name: Dragged obelisk}
    - {text: A sleeve shows under an obelisk on rollers. The other haulers went on pulling for <a yard = 1
       yd>.,
       name: Dragged obelisk}
    - {text: "Scrapes show that the thieves had turned round, and were hauling the obelisk back.",
       name: Dragged obelisk}
    - {text: Writing on the obelisk has been covered with sacking.,
       secret: "It lists those who will move it, and how each dies. There are lines to spare.",
       name: Dragged obelisk}
    - {text: "The winch that hauls the obelisk creaks, and takes in one more notch.",
       secret: "The rope parts in ten minutes, and lashes across the room.", name: Dragged obelisk}
    - {text: "Though it lies flat, the obelisk casts a standing shadow.", name: Dragged obelisk}
    - {text: A foreman’s whistle has been bitten through., name: Dragged obelisk}
    - {text: "Black damp sweats from the obelisk, and runs towards the nearest foot.", name: Dragged obelisk}

  jackal-guardian:
    - {text: Two stone jackals let anyone in. They rise only when someone tries to leave.,
       secret: They pass whoever leaves something dear behind., deserted: yes}
    - {text: "Stone jackals lower their heads to listen for heartbeats, and kill what they hear.",
       secret: "A drum, or any steady beat, draws them off.", deserted: yes}
    - {text: "One stone jackal lies broken. The other stands over it, and attacks all who come near.",
       secret: It stands aside if the pieces are put together., deserted: yes}
    - {text: "Two stone jackals watch the party, and step down to kill when nobody is watching.",
       secret: One person walking backwards holds them still., deserted: yes}
  usher-guardian:
    - {text: "A dead usher asks which of the party is the deceased, and bars the way until one is named.",
       secret: "That one is cold until sunrise, and the dead ignore them.", deserted: yes}
    - {text: "A dozen veiled figures fill the benches, and rise together at any noise.",
       secret: Bare feet and shuttered lamps get by. They smother what they catch., deserted: yes}
    - {text: A dry hand holds out a pen over the register. Clay soldiers stop all who do not sign.,
       secret: A true name lets the tomb’s dead call its owner. A false one serves., deserted: yes}
    - {text: The usher has waited so long that he has grown into the lectern. He screams for the guard unless
         given a reason., secret: "“We have come to mourn” is enough, if someone weeps.", deserted: yes}
  watch-guardian:
    - {text: "<1d3+2> dead soldiers stand with their backs to the party, guarding against what is further
       in.", secret: They cut down anyone who would open the way. They obey an officer’s tone., deserted: yes}
    - {text: "One guard is left, among the bones of those who tried to desert. He asks who goes there.",
       secret: He kills the hesitant. Any prompt answer will do., deserted: yes}
    - {text: "Spears lift from the rack, held by nothing, at the height of men kneeling.",
       secret: They strike only at those who carry iron., deserted: yes}
    - {text: "A dead captain begs the party to go back, while her arm draws its sword.",
       secret: "She calls out each stroke before it comes, and thanks whoever disarms her.", deserted: yes}
  dig-guardian:
    - {text: "<1d3+2> robbers are still digging, some days after their deaths. They turn their picks on any
         light.", secret: They stop if someone calls the end of the shift., deserted: yes}
    - {text: "The last robber crouches behind the crate with a crossbow, and shoots at anything with a face.",
       secret: His friends came back wrong. He trusts anyone who bleeds., deserted: yes}
    - {text: "Something wearing a robber’s coat waves the party closer, and does not bend in the right
         places.", secret: It cannot leave the loose earth., deserted: yes}
    - {text: "Arms reach from the spoil heap, and drag down whoever crosses.",
       secret: "They are buried diggers, and let go of anyone who starts to dig them out.", deserted: yes}
  weighing-puzzle:
    - {text: "The scales hold a feather, and nobody can pass who is heavier. A voice says “Put it down”.",
       secret: Each must tell aloud the worst thing that they have done.}
    - {text: "Cold bars the way. The altar says “Leave what you will not need again”, and one pan hangs low.",
       secret: "It takes anything meant for the journey home, such as food or a door key."}
    - {text: "A voice stops the party, and asks for “what the dead keep, and the living break”.",
       secret: It is silence. A full minute of it opens the way.}
    - {text: "Two stone hearts lie by the scales, marked “who did it” and “who watched”. No foot can pass
         until they are judged.", secret: Put one in each pan. They weigh the same.}
  weighing-prize:
    - {text: "A casket lies in one pan, under “Pay what a life is worth”.",
       secret: "It takes one coin, which is what the builders were paid. The casket holds <keepsake>."}
    - {text: A dried hand on the scales is shut on something. The other pan says “Mine for yours”.,
       secret: "Rest a hand there for a minute. It is numb for a day, and the other gives up <keepsake>."}
    - {text: "The altar asks for “what everyone is given, and nobody lives to use”.",
       secret: It is a grave. A pinch of earth in the pan opens a drawer on <keepsake>.}
    - {text: "A locked box hangs level with an empty pan, under “Add to my grief”.",
       secret: "Name someone lost, and the pan sinks. The box opens on <keepsake>."}
  jar-puzzle:
    - {text: "Four urns are marked “sight”, “speech”, “hearing” and “breath”. Darkness bars the way, under “Go
         as I went”.", secret: "Shut the lids in any order, so long as breath is last."}
    - {text: "A voice begs from one of four urns, and nobody can leave until it is found. All four sound
         alike.", secret: Only one is cold enough to mist a blade. The others let out choking ash.}
    - {text: "Four urns show a cradle, a ring, a crutch and a spade. A weight holds all feet, under “Which was
         I promised?”", secret: "The spade, which is the only thing promised to anyone."}
    - {text: "Flies pour from four urns, and choke the way. The lids lie about, marked with a jackal, an ape,
         a hawk and a man.", secret: Each urn bears one creature’s tracks. Matching the lids clears the
           flies.}
  jar-prize:
    - {text: "Four urns are marked “mother”, “wife”, “son” and “dog”, under “It is with the one who
         grieved”.", secret: "The dog’s is worn with licking, and holds <keepsake>. The rest hold ash."}
    - {text: Three of four urns whisper “Here”.,
       secret: The silent one holds <keepsake>. The others bite with cold.}
    - {text: "Four urns stand under “I am always coming, and never arrive”. They read “death”, “winter”,
         “night” and “tomorrow”.", secret: Tomorrow holds <keepsake>. The others put out all lights.}
    - {text: One of four urns is sweating. A line says “I hid it where I hid my fear”.,
       secret: "That one holds <keepsake>, and whoever takes it shakes for an hour."}
  heir-puzzle:
    - {text: Three dead heirs let nobody by until their father’s killer is named. Gold says “Silver did it”.
         Silver says “Gold lies”. Lead says “Not I”. Only one tells the truth.,
       secret: "It was lead, and only silver is truthful."}
    - {text: "Three coffins are marked “poisoned”, “smothered” and “crowned”. A cold hand holds the party
         until it shows who suffered most.", secret: "The crowned one, whose lid is scratched inside."}
    - {text: "Three voices each beg to be let out, and the way stays shut until one is.",
       secret: "Two promise rewards, and attack. The third asks for nothing, and crumbles with a sigh."}
    - {text: "A crown of lead lies before three coffins, and nobody can pass until it is given. Each voice
         cries “Not me”.", secret: "Break it, or carry it away."}
  game-puzzle:
    - {text: "A dead player bars the way, with 13 teeth on the table. Each in turn takes one to three, and
         taking the last wins. Guests start.",
       secret: "Take one, then leave multiples of four. A loser forfeits a tooth.", deserted: yes}
    - {text: "The pieces on the board have the party’s faces, and nobody can pass until a move is made. Every
         move loses one.", secret: Tip over the board. A taken piece means an hour’s faint.}
    - {text: "An unseen player throws sixes, and the way is barred until it is beaten.",
       secret: Its dice are loaded. It must agree if asked to swap.}
    - {text: "A withered man has been losing the same game for centuries, and holds all comers to watch.",
       secret: He needs someone to tell him that he may stop., deserted: yes}
  game-prize:
    - {text: "A dead hand rests on a casket, by ten finger bones. Each in turn takes one or two, and the last
         wins. Guests start.",
       secret: "Take one, then leave multiples of three. The casket holds <keepsake>."}
    - {text: "A stake lies on the table, with a note: “Against one year of yours. Highest throw.”",
       secret: "The game is honest. A loser goes grey at the temples, and a winner takes <keepsake>."}
    - {text: "A board shows one piece ringed by enemies, under “Get me out”.",
       secret: "No move does it. Lift the piece off, and its base opens on <keepsake>."}
    - {text: Cards lie dealt for someone who never came back.,
       secret: "Play the hand and lose, and the grateful dark pushes across <keepsake>."}
  decoy-setback:
    - {text: "The splendid coffin holds robbers, packed in like fish.",
       secret: The slab before it drops the next one into a pit., features: [hidden covered-pit],
       hazard: [the dust stops at a straight line, "a fall of <20 ft>, and the slab closes", come at the
         coffin from its head]}
    - {text: "A gold face smiles from the coffin, and the gilding is soft.",
       secret: "It is birdlime and poison. A bare hand sticks, and is useless for a day."}
    - {text: "The lid lifts easily, on a mirror.",
       secret: "Whoever looks sees themselves dead, and the tomb’s guards know where they are until dawn."}
    - {text: "Someone inside the coffin is knocking, and calls for help.",
       secret: It is a weight on a cord. Opening the lid lets out air that kills every flame for ten minutes.}
  sand-setback:
    - {text: "Sand begins to pour as the last person enters, and there are shapes under what fell before.",
       secret: "It fills the room in five minutes. A body blocks the grate, and must be pulled clear."}
    - {text: "A thin stream of sand falls on each visitor, wherever they stand.",
       secret: It is their own time. Each minute here costs a month.}
    - {text: "The carved mouths are choked with sand, and straining.",
       secret: "Any loud noise clears them, and buries whatever has been put down."}
    - {text: "Fingers show through the grate, and sand runs between them.",
       secret: They seize an ankle as the sand rises. They let go for a hand held kindly.}
  curse-setback:
    - {text: Each tablet bears a name and a death. The nearest is being cut as the party watches.,
       secret: "It names the first who entered, whose wounds will not close until it is smashed."}
    - {text: "The curses are in a script that nobody knows, and everybody understands.",
       secret: Readers cannot rest until they have left the tomb and washed.}
    - {text: One tablet says “One of you has already agreed”.,
       secret: "It is a lie. Until someone says so, nobody can bring themselves to help another."}
    - {text: "Skulls are set before the tablets, as if reading.", secret: A loose tile wakes the words.,
       features: [hidden trap],
       hazard: [one tile is clean, the treader is struck dumb until dawn, step only in the dust]}
  spare-setback:
    - {text: "Open coffins wait, one for each of the party, and each is the right length.",
       secret: Whoever touches theirs grows so tired that they must be carried for an hour.}
    - {text: Clay servants stand by the coffins with linen over their arms.,
       secret: "They follow, and wrap anyone who falls or sleeps, face first.", features: [clay-servants]}
    - {text: Each coffin holds something that one of the party lost long ago.,
       secret: "Reaching in brings the lid down. There is air for five minutes, and it takes three to force."}
    - {text: "One of the empty coffins is shut, and a friend’s voice comes from it.",
       secret: It is empty. Whoever opens it loses their own voice to it until it is burned.}
  burial-climax:
    - {text: "The dead king lies with his eyes open, and has been awake the whole time. He wants someone to
         take his place, and his grip does not loosen.",
       secret: Closing his eyes and weighting them with coins lets him sleep.}
    - {text: "Linen pours from the coffin, and feels its way between the pillars. It wants a body, since its
         own has gone to dust.", secret: "It takes any human shape, even a stuffed cloak. It burns fast."}
    - {text: "A queen sits on her coffin, counting her jars. One is missing, and she means to replace it from
         the party. Her touch stops an organ.", secret: An animal’s heart deceives her.}
    - {text: "The coffin is open, and something is crouched in it, eating the name off the lid. It turns on
         any who have one.", secret: "It can be lured after any written name, and shut in with it."}
    - {text: "A gilded figure rises, and all lights sink. It demands worship.", secret: "Those who kneel
       cannot get up. Under the mask is a frightened slave, buried as a decoy. Tell him that he is free."}
  court-climax:
    - {text: "A dead king asks from the throne how his people fare. Four statues attend him.", secret: "They
       crush whoever lies or brings bad news. Silence is safe. Told gently that they are all dead, he follows
       them.", deserted: yes}
    - {text: "The throne holds a living man, very old, who begs the party not to come closer.", secret: The
       statues seat whoever does in his place. The throne lets go if a corpse is put on it., deserted: yes}
    - {text: "A crown hangs over the empty throne, at the height of a head. Its voice orders the party to kill
         one of their number, and the statues advance.",
       secret: It has no power over those who refuse together., deserted: yes}
    - {text: "A dead queen holds court over <1d3+2> kneeling robbers, who have starved there. She bids the
       party kneel, and her word is heavy.", secret: Her commands fail on anyone who cannot hear.,
       deserted: yes}
    - {text: "The statues are holding something down on the throne, and their arms are cracking. It offers
         anything for help.",
       secret: "Freed, it kills. Binding the arms with rope or chain gives it another century.",
       deserted: yes}
  shore-climax:
    - {text: "The dead stand in the water up to their chins, five of them, waiting for a boat. They want the
       party’s fares, and wade ashore.", secret: A handful of coins thrown far out draws them all under.}
    - {text: "A boatman with no face holds out his hand. He has come for one of the party, and his pole stops
         hearts.", secret: He cannot count. Any corpse with a coin in its mouth will do.}
    - {text: "A drowned queen rises, with her hair spread over the whole pool. She wants company, and it winds
         round ankles.",
       secret: Cut hair frees its captive. She sinks if someone promises to return when dead.}
    - {text: "Something vast lifts the water without breaking it, and speaks in the voices of those that it
         has swallowed. It asks the party to wade in.",
       secret: "It strikes only at reflections, so darkness is safe."}
    - {text: "A king crawls from the shallows, sent back from the other side. He will not say what he saw, and
         kills to stay out of the water.", secret: "Dragged in, he is taken at once."}
  waking-climax:
    - {text: "A widow has rung the bell eleven times, to wake one man. The twelfth wakes everyone, and <1d4+1>
         dead already shield her.", secret: She stops if asked what he would think of her., deserted: yes}
    - {text: "A dead ringer hauls on the rope, and the bell makes no sound. At each swing one of the party
         forgets how to wake.",
       secret: "Cut the rope, or put out the braziers. Sleepers rouse at any real bell.", deserted: yes}
    - {text: The bell is lowered over something that beats on it from within. <1d3+2> dead priests attack all
       who might lift it., secret: "They are right. They accept help in weighting it down, and pay in gold.",
       deserted: yes}
    - {text: "Smoke from four braziers is knitting into a tall figure, which wants breath and takes it from
         the nearest.", secret: Each brazier doused takes away a limb. The bell scatters it for a minute.,
       deserted: yes}
    - {text: "<1d3+2> dead sit up in rows, roused too early, and ask whether it is the last day.",
       secret: "They attack anyone who says no. Told “not yet, sleep on” with one soft stroke of the bell,
       they lie down.", deserted: yes}
  grave-goods:
    - The chests hold <4d6*50> gold, in the small coins of a great many poor people.
    - A heap of <3d6*50> gold coins hides <keepsake>, and a list of those who were killed for it.
    - One chest holds <3d6*50> gold. The other holds a lamp that shows how each person in its light will look
      when dead.
    - Plate worth <4d6*50> gold is packed in funeral linen. A clay servant with it will take one death in its
      owner’s place.
  regalia:
    - The statue wears a crown worth <4d6*50> gold. It has small spikes on the inside, and its wearer cannot
      be put to sleep.
    - A grey robe lies in the chest, on <2d6*50> gold. The dead take its wearer for one of themselves, and so
      do dogs.
    - Rings worth <3d6*50> gold crowd the statue’s fingers. One lets its wearer hear last words, wherever they
      were spoken.
    - A sceptre worth <3d6*50> gold lies in the chest. It makes one of the dead obey one order, and costs a
      night’s sleep.
  true-grave:
    - A small, plain body lies curled in the coffin, with <3d6*50> gold and a confession that would end a
      royal house.
    - The lid says “Let nobody know that I was afraid”. Under it are <3d6*50> gold and <keepsake>.
    - The coffin holds two, and one was not dead. Between them are jewels worth <4d6*50> gold, and a knife
      that never makes a sound.
    - Only dust is left, with <2d6*50> gold and a ring that keeps its wearer from ever rising again.
  architect:
    - The architect’s fee of <2d6*100> gold is in the chest. He was paid in full, and then the wall was built.
    - Plans in the chest show a deeper tomb than this one, marked “already here”. With them are <3d6*50> gold.
    - The chest holds <3d6*50> gold, and a plumb line that always points to the nearest way out. Its cord is
      worn with handling.
    - A list of the builders lies on <2d6*100> gold, with a plea to take it to their families.

  stock:
    - {text: Here <1d4+1> <intruders> <intruder-doing>., deserted: yes}
    - {text: A <haunt> <haunt-doing>., deserted: yes}
    - One more shadow lies on the wall than there are people.
    - {text: "A wreath lies on the floor, with the party’s names on its ribbon.", features: [wreath]}
    - The cold here has an edge, like the side of someone standing close.
    - “Do not sleep” is written at the height of a person lying down.
    - {text: "Old webs hang here, torn by something tall.", features: [web]}
    - {text: "Bones have been swept into a heap, and the broom marks are new.", features: [bones]}
    - {secret: A hollow brick holds <keepsake>.}
    - {secret: "A builder hid <3d6*10> gold here, for a family that never knew.", features: [hidden chest]}
    - {secret: A slab gives way over a pit., features: [hidden covered-pit],
       hazard: [air sighs round its edges, a fall of <10 ft> on to old bones, keep to the walls]}
    - {secret: A carved scarab in the floor lets fly a dart., features: [hidden trap],
       hazard: [its back is worn bright, venom brings an hour of blindness, step over it]}
  intruders: [tomb robbers, lost pilgrims, deserters, body snatchers, mourners, scholars]
  intruder-doing:
    - sit round a dead lamp, and beg for a light
    - are drawing lots, and ask the party to join in
    - are walling up one of their number, who is helping
    - have been walking for days, and will fight for a map
    - are putting back all that they took, and want no witnesses
    - ask the party to count them, and dread the answer
  haunt: [wrapped corpse, skeleton, barrow wight, clay soldier, bone hound, grey widow]
  haunt-doing:
    - stands facing the wall, and attacks if spoken to
    - is feeling the floor for its name, and seizes any who stand on it
    - copies the last of the party, a step closer each time
    - holds out its arms to be carried, and does not let go
    - is putting out lights, and wants the party’s
    - waits for someone to fall, and follows until they do
  keepsake:
    - a jet scarab worth 30 gold
    - a ring of plaited hair that tightens near the dead
    - a silver tear bottle worth 20 gold
    - a ghost-showing mirror
    - a phial of numbing balm
    - a blank signet worth 25 gold
    - a ghost-sensing candle
    - a burial coin that buys one answer from a corpse
    - an iron charm that turns aside one curse

  chasm-course:
    - Burial niches line the chasm, all the way down, and all are empty.
    - Nothing dropped into the chasm is heard to land.
    - Ropes hang into the chasm, and all have been cut short.
    - A slow breath comes out of the chasm, and a slower one goes in.
    - The chasm’s edge is worn by fingers.
  stream-course:
    - The stream runs without a sound, and numbs to the bone.
    - Strips of linen come down the stream, still knotted.
    - The water reflects the roof, but nobody who leans over it.
    - Coins lie on the stream’s bed, always in pairs.

  trap:
    - {text: a vent of stale air, depth: 1-2,
       hazard: [flames lean away from a slot, "every light goes out, and will not catch for a minute", stop
         the slot with cloth]}
    - {text: a tipping urn of ashes, depth: 1-2,
       hazard: [grey streaks run down the stone, "choking, and the dead can smell the victim all day", hold a
         cloak overhead]}
    - {text: a wire at throat height, depth: 1-2,
       hazard: [a line of dust hangs in the air, "a cut, and no voice for an hour", duck under it]}
    - {text: a funeral bell on a wire, depth: 1-2,
       hazard: [a cord runs into the roof, "it tolls once, and the nearest dead come", cut the cord while
         holding it]}
    - {text: a needle of corpse venom,
       hazard: [a green stain runs from a pinhole, a limb goes cold and dead for a day, cover the hole with a
         coin]}
    - {text: a snare of wet linen,
       hazard: ["a strip hangs down, and stirs", it hauls one person up by the neck, burn it first]}
    - {text: a blade in the wall, hazard: [the stone is nicked at knee height, a laming cut, wedge the slit]}
    - {text: a sinking lintel, depth: 3+,
       hazard: [the stone overhead has no mortar, "it pins the second one through, and keeps sinking", prop it
         with iron]}
    - {text: a flood of quicklime, depth: 3+,
       hazard: [white crust rims a spout, "it blinds and burns, and water makes it worse", plug the spout with
         wax]}
    - {text: a rune of unmaking, depth: 3+,
       hazard: [those who died here were all looking up, whoever reads it stops breathing until dragged away,
         pass with shut eyes]}
  seal:
    - an hour’s work on its lead and plaster
    - a living breath blown into its carved mouth
    - a drop of blood on its sill
    - every light put out before it
    - the name of someone dead, spoken by one who loved them
  seal-key: [a finger of black stone, a dead priest’s signet, an iron tongue, a mask without eyes]
  title:
    - The <tomb> of <royal> the <epithet>
    - The <still> <tomb> of <royal>
    - The <tomb> of the <still> <ruler>
    - Where <royal> Was Laid
  tomb: [Tomb, Sepulchre, Catacombs, Barrow, Necropolis, Crypts, Vaults]
  still: [Airless, Ashen, Cold, Forsaken, Lightless, Listening, Nameless, Sealed, Silent, Sleepless, Starved]
  epithet: [Accursed, Cold, Forgotten, Last, Pale, Pitiless, Twice-Buried, Unforgiven, Unwept]
  ruler: [Dowager, Emperor, Empress, Heir, Judge, Pretender, Regent, Widow]

adventure:
  plots:
    - foe: Steward <he-name>
      mistress: Queen <she-name>
      post-held: <post-name>
      post-name: [cupbearer, lamp trimmer, harper, fan bearer]
      taken: <taken-name>
      taken-name: [Maud, Edith, Sabine, Annot]
      title:
        - The Household of <mistress>
        - The Long Service of <foe>
        - <Foe> Calls the Roll
      premise: Sixty living servants were to be buried here with <mistress>, but her <post-held> ran. <Foe>,
        who shut the door from inside, has counted fifty-nine every night since. Now he has found the
        runaway’s descendants in <village>, and is calling them to fill the place.
      hook: <Taken> of <village> rose in her sleep, put on an apron and walked into the old tomb. Her brother
        offers <fee> gold for her return, and has begun tying himself to the bed.
      ending: <Taken> wakes and can be led home. Nobody else in <village> is called.
      bane: the queen’s unread order of release
      climax:
        - {text: "<Foe> calls the roll, and <1d3+1> dry servants answer. <Taken> stands asleep at the end of
           the line. He asks which of the party will take her place.", secret: "Whoever he names must kneel.
             <Bane> says “Let my servants go”. Hearing it, he and they crumble. He also rests if persuaded to
             count himself as the sixtieth."}
        - {text: "<Foe> is teaching the sleeping <taken> to bow, watched by <1d3+1> dry servants. He asks the
           party to leave quietly.", secret: "If they stay, the servants seize them. Handed <bane>, he falls
             apart. The servants pull him down if asked whether they were willing."}
        - {text: "<Foe> holds out a cup to <taken>, who is not yet awake enough to drink. <1d3+1> dry servants
           wait. He wants a witness. He fights with his staff of office, which stiffens what it touches.",
           secret: "He must obey <bane>, and crumbles with them all. If anyone breaks his staff, he is
             powerless."}
      hoard:
        - Sixty wage packets lie <hoard.place>, <value> gold in all, with a key that locks any door from
          inside.
        - "The servants’ keepsakes were collected and put <hoard.place>: rings worth <value> gold, and a bell
          that wakes any sleepwalker."
      sign:
        - Tallies cover the wall, thousands of them. Every one comes to fifty-nine.
        - Small clay cups stand in a row on the floor. All are stained but the last.
        - Low on the wall is scratched “The <post-held> got out. I am glad. Do not tell him.”
        - {text: Bare footprints cross the dust at a sleeper’s pace.,
           secret: "They are <taken>’s, and two days old."}
        - The floor has been swept within the hour, by something that did not lift its feet.
        - A family tree of <village> is drawn in soot. Three names are crossed out as “unsuitable”.
        - A far voice reads out names, and each is answered. After the last there is a long wait.
      bane-clue:
        - "A maid’s scratching: “<Mistress> wrote that we should go free. <Foe> would not break the seal.
          <Bane> is <bane.place>.” That is in room <bane.room>."
        - "A scribe’s last line: “<Foe> has not seen what is in <bane>. I put it <bane.place>. He has never
          disobeyed her.” That is in room <bane.room>."
      foe-clue:
        - A duty list ends “All attend <foe> in the far room, to be counted”. That is room <foe.room>.
        - Words stitched on an apron say “The inner room. When he calls a name, do not answer.” That is room
          <foe.room>, where <foe> is.
      wanderer:
        - Two dry servants from the foe in room <home.room>, carrying a folded livery and holding it up to
          each stranger.
        - A dry servant from the foe in room <home.room> is shutting every door that the party has opened.
        - A dry servant from the foe in room <home.room> trims lamps that are not there, and then the party’s.
      rumour:
        - The servants of <mistress> were alive when the door was shut.
        - One servant ran, and half of <village> descends from her.
        - <Mistress> changed her mind on her deathbed, and wrote it down.
        - <Taken> is still alive, and has not woken.
      false-rumour:
        - It is <mistress> herself who calls the sleepers.
        - The servants all went gladly, and not one tried to leave.
        - <Taken> went of her own will, to meet a lover.
      wish:
        - to be tied to someone who is awake, having twice sleepwalked this far
        - to learn whether the family really descends from the <post-held>
        - to be taken in place of <taken>, and has told nobody
        - to copy down all the servants’ names, so that they can have a stone
        - to burn an old apron that keeps turning up on the bed
        - to get <taken>’s shoes to her, since she left without them

    - foe: Physician <she-name>
      fever: <fever-name>
      fever-name: [grey sweat, winter cough, glass fever, slow shakes]
      street: <street-name>
      street-name: [Weavers’ Row, Well Lane, Tanners’ Yard, Chapel Street]
      title:
        - The Forty Days of <foe>
        - In the Care of <foe>
        - The Closing of <street>
      premise: When the <fever> came, <foe> led the sick into this tomb for forty days, and had it walled up.
        They recovered, but nobody outside dared ring the all-clear. A century on, the wall is gone, and she
        is extending the quarantine to <village>, a house each night.
      hook: Each dawn another house in <street> is found bricked shut, with the family inside, and the bricks
        grow back. <Village> offers <fee> gold to whoever follows the mortar to the old tomb and ends it.
      ending: The bricks fall from every house in <street>, and the families come out alive.
      bane: the all-clear handbell
      climax:
        - {text: "<Foe>, in a waxed mask, takes the pulses of <1d3+2> patients who have none. She asks the
           party to stay forty days. Her breath brings fever.", secret: "Rung three times, <bane> ends the
             quarantine, and she falls to dust. So does letting her examine someone healthy for an hour."}
        - {text: "<Foe> mixes mortar with <1d3+2> dead patients. She wants the name of everyone whom the party
           has touched. The patients pin people to the wall, and she builds very fast.", secret: "At the sound
           of <bane> she is dust, and every brick falls. Convincing her that a century has passed also stops
           her for good."}
        - {text: "<Foe> stands listening, with <1d3+2> dead patients behind her. She asks whether the bell has
           rung. Her gloved touch takes the strength from legs.", secret: "Told no, she detains them. Ringing
             <bane> lays her and her patients to rest, and every brick falls. So does begging their pardon on
             behalf of <village>."}
      hoard:
        - "The patients’ valuables are <hoard.place>, each with its ticket: <value> gold, and a mask that
          keeps out all bad air."
        - A physician’s bag lies <hoard.place>, with <value> gold in unspent fees and three doses that cure
          any fever.
      sign:
        - Days are ticked off on the wall. The fortieth is ringed. The ticks go on to ninety-three.
        - A chart in a neat hand ends “All well. No new cases. We wait for the bell.”
        - The air stings with vinegar. It has been sprinkled within the hour.
        - A white cross on the wall is still wet. Under it is a house number in <street>.
        - Bundles lie packed and tied, with a hat on each, as if for going home.
        - A crumpled vote from <village> reads “For ringing, 4. For waiting a little longer, 31.”
        - Somebody coughs, far off, and at once says “It is only the dust”.
      bane-clue:
        - "A bellman’s confession: “I was to ring the all-clear, and I was afraid. Years after, I left <bane>
          <bane.place>.” That is in room <bane.room>."
        - "A note, much folded: “They will wait until they hear it. <Bane> is <bane.place>. I could not.” That
          is in room <bane.room>."
      foe-clue:
        - A notice says “New arrivals must be seen by <foe> in the far room. Touch nobody.” That is room
          <foe.room>.
        - "A patient’s letter: “<Foe> still does her rounds in the inner room. She has not noticed about us,
          or herself.” That is room <foe.room>."
      wanderer:
        - Two dead patients from the foe in room <home.room>, carrying bricks towards <village>.
        - A dead patient from the foe in room <home.room> holds out a wrist, and follows until told that he is
          well.
        - A dead patient from the foe in room <home.room> paints a white cross on whoever coughs.
      rumour:
        - The people shut in with the <fever> all got better.
        - A bell was to be rung after forty days, and never was.
        - <Foe> believes that she is saving lives.
        - The old families of <village> voted to leave the wall standing.
      false-rumour:
        - The <fever> killed everyone in the tomb within a week.
        - The dead cannot bear bells, so <foe> attacks anyone who rings one.
        - <Foe> ran away before the wall was built, and left her patients.
      wish:
        - to free a younger sister, bricked up in <street> with four days’ food
        - to destroy any record of how a great-grandfather voted
        - to hide a cough until safely outside
        - to ask <foe> how she cured the <fever>, and pays 30 gold for the answer
        - to tell the dead that they may go home
        - to scrub off a white cross that will not leave a coat

    - foe: King <stolen-name>
      stolen-name: <shepherd-name>
      shepherd-name: [Tobin, Diccon, Perkin, Aldo, Hamo, Jankin]
      crime: <crime-name>
      crime-name: [burning the granaries, selling his own army, drowning the envoys, poisoning the wells]
      title:
        - The Tomb of <foe>, Lately So Called
        - The Blank Stones of <village>
        - Here Lies <foe>
      premise: A king was buried here with his name cut from every stone, for <crime>. Lacking his own name he
        cannot die, so he steals names from the living, and each wears out in a month. He is <foe> now, after
        a shepherd, and that name is nearly gone.
      hook: A man sits in the square at <village>, and not even his wife can say who he is. He is the fifth,
        and the priest offers <fee> gold for whatever took their names into the old tomb.
      ending: All five victims are known again. The king is dead for good.
      bane: the last uncut name tablet
      climax:
        - {text: "<Foe> says his name over and over, to <1d4+1> courtiers with smooth faces. He asks
           courteously who the party are. He fights with a chisel.", secret: Whoever answers is forgotten by
             all until he dies. Reading “<royal>” aloud from <bane> kills him. He also dies if one of the
             party gives him their
             own name for good.}
        - {text: "<Foe> is cutting his name in the floor, where it closes like water. <1d4+1> faceless
           courtiers hold lamps. He wants a fresh name.", secret: "He fights with the chisel. Anyone named
             aloud is forgotten by all until he dies. Reading “<royal>” from <bane> kills him. So does the
             gift of a name for good."}
        - {text: "<Foe> whistles for a sheepdog that is not there, among <1d4+1> faceless courtiers. He begs
           the party to say that they know him. His grip wipes out a year of memory at a time.",
           secret: "Speak the name on <bane>, <royal>, and he ends, and his victims are known again. Told his
           crime to his face, he remembers, and gives up."}
      hoard:
        - Coins worth <value> gold lie <hoard.place>, each with its face filed off. A ring among them makes
          its wearer hard to recall.
        - "The chisellers’ pay is <hoard.place>, untouched: <value> gold, and a chisel whose cuts can never be
          read."
      sign:
        - Every inscription here has a neat oblong hole in it.
        - “<stolen-name>” is written on the wall a hundred times. The letters get fainter towards the end.
        - For a moment, nobody can think what the person beside them is called.
        - A decree says “For <crime>, let him have no name, and no door out of the world”.
        - A shepherd’s crook lies here. The place where its owner carved his mark is smooth.
        - Four village names are scratched in a column, a month apart. Each has worn too shallow to read.
        - A whisper tries out names, slowly, and waits after each to see who turns.
      bane-clue:
        - "A mason’s confession: “I spared one, out of pity. It would let the king die. <Bane> is
          <bane.place>.” That is in room <bane.room>."
        - "A priest’s tablet: “If the sentence proves worse for us than for the king, read <bane>,
          <bane.place>.” That is in room <bane.room>."
      foe-clue:
        - An unsigned note says “He asked so kindly who I was. I cannot now recall.” It points to <foe>, in
          room <foe.room>.
        - A plan of the tomb labels every room but one, room <foe.room>. Beside it is “Do not introduce
          yourself”.
      wanderer:
        - Two faceless courtiers from the foe in room <home.room>, following quietly to overhear a name.
        - A faceless courtier from the foe in room <home.room> waits to announce the party, and asks how they
          are styled.
        - A faceless courtier from the foe in room <home.room> goes through packs, looking for anything
          signed.
      rumour:
        - The king’s name was cut from the stones for <crime>.
        - It is not safe to say anyone’s name inside the tomb.
        - One mason did not finish the work, and hid what he spared.
        - The nameless man in <village> is a shepherd, and something else answers to his name.
      false-rumour:
        - <Foe> cannot harm anyone who boldly gives their own name.
        - Destroy the last stone that bears the king’s name, and he will die.
        - The king was a good man, and the holes in the stones are only weather.
      wish:
        - to know whose second cup stands on the table at home
        - to be called something, anything, having answered a polite voice last spring
        - to lose a name that is wanted for murder
        - to restore the missing king to the histories, and pays 30 gold for his name
        - to find out who wrote a pocketful of love letters
        - to get out without anyone speaking, and will only write

    - foe: Lady <living-name>
      living-name: [Isaude, Maren, Oriel, Cathrin, Averil]
      husband: <husband-name>
      husband-name: [Aldous, Renard, Gervase, Lucan]
      loss: <loss-name>
      loss-name: [drowned at the ford, fell from his horse, died of a chill, was lost in the snow]
      title:
        - The Vigil of <foe>
        - <Foe> Keeps House
        - The Cold Hearths of <village>
      premise: <Foe> laid her husband <husband> in this old tomb when he <loss>, and stayed to call him back.
        Something else answered, and is wearing him. She feeds the cold thing on the warmth of <village>,
        where no fire will light and winter is a week away.
      hook: No fire has burned in <village> for nine days, and the frost points towards the old tomb. The
        steward of <foe> offers <fee> gold to have the cause found, and his mistress brought home.
      ending: The thing is only a corpse, and fires light again in <village>. <Foe> lets herself be taken
        home.
      bane: the husband’s last letter
      climax:
        - {text: "<Foe>, alive and blue with cold, is chafing the hands of a tall, smiling shape. She asks the
           party for their lantern, then their coats. She has a knife.", secret: "The shape’s embrace freezes.
           <Bane> says “Do not call me back”. Reading it, she lets go, and the shape falls. It also falls if
           asked how they met."}
        - {text: "<Foe>, living but very thin, is feeding live embers to the thing that was <husband>. She
           wants the party to greet him by name.", secret: "It draws the heat from whoever does. <Bane> says
           “Do not call me back”. Hearing that, she says goodbye, which ends it. So does carrying her into
           daylight."}
        - {text: "<Foe> is dancing slowly with her dead husband, and frost spreads from his feet. She is
           alive, and begs one more night.", secret: "Refused, it kills every flame and hunts by warmth.
             <Bane> says “Do not call me back”. Reading that, she pulls off her ring, ending it. A bonfire
             also draws it out of the body."}
      hoard:
        - "The lady’s dowry is <hoard.place>: <value> gold, and a coal that never cools."
        - "The things that the lady packed for two are <hoard.place>: plate worth <value> gold, and a cloak
          that no cold can pass."
      sign:
        - Frost furs the wall in the shape of a large hand, again and again, at a walking pace.
        - Two plates lie on the floor. One has been picked at. The other has cracked with cold.
        - A diary page says “<Husband> has forgotten our song, and which hand he writes with. It will come
          back.”
        - Every flame leans the same way, and gives no heat.
        - {text: A jar is labelled with the name of a house in <village>. It holds cold ash.,
           secret: It held that hearth’s fire.}
        - “<husband>, come back” is chalked over and over. Beneath, in frost, is “yes”.
        - A woman’s voice talks brightly, far off. It leaves gaps for answers, and none comes.
      bane-clue:
        - "A maid’s note: “<Foe> would not open <bane>. It would bring her to her senses. I left it
          <bane.place>.” That is in room <bane.room>."
        - "A diary page: “The thing in my husband does not like his letter, so I have put that <bane.place>,
          unread.” That is in room <bane.room>."
      foe-clue:
        - "A maid’s note: “Leave the food outside the inner room. If the master speaks to you, run.” That is
          room <foe.room>, where <foe> is."
        - "A card in a fine hand: “<Foe> and her husband are at home in the far room. Please bring candles.”
          That is room <foe.room>."
      wanderer:
        - From the foe in room <home.room>, a frozen footman carries an empty jar, and wants the party’s flame
          for it.
        - From the foe in room <home.room>, two frozen hounds, pressing against the living for warmth until it
          is gone.
        - From the foe in room <home.room>, a frozen maid is collecting blankets, and does not ask.
      rumour:
        - <Foe> is alive, and stays in the tomb by choice.
        - What walks with <foe> does not know the things that <husband> knew.
        - <Husband> left a letter to be read after his death, and she never opened it.
        - The fires of <village> are being carried into the tomb in jars.
      false-rumour:
        - <Husband> has truly come back, and only needs time.
        - <Foe> is a prisoner, and will help anyone who attacks her captor.
        - The thing in the tomb shrinks from warmth, and a torch will keep it off.
      wish:
        - to carry one live coal home to a bedridden father
        - to learn how <foe> did it, having lost someone too
        - to see <husband> once, as an old friend, and know for certain
        - to feel one hand again, after shaking the hand of a tall man here
        - to bring <foe> a message from her mother, and dares not go alone
        - to make amends for teaching <foe> the words that call the dead

    - foe: Embalmer <he-name>
      beauty: <beauty-name>
      beauty-name: [Linnet, Rosamund, Elowen, Amabel]
      gift: <gift-name>
      gift-name: [singer, dancer, weaver, rider]
      scent: <scent-name>
      scent-name: [cedar, cloves, myrrh, camphor]
      title:
        - The Collection of <foe>
        - <Foe> Makes a House Call
        - The Smell of <Scent>
      premise: <Foe> prepared the dead of this tomb, and preserved himself last. He came to feel that they
        always reached him too late, and now takes people on the best day of their lives. His latest, the
        <gift> <beauty>, has three days left of his forty-day sleep.
      hook: <Beauty>, the finest <gift> in <village>, vanished on her wedding night, leaving a smell of
        <scent>. Her husband has traced it at last to the old tomb, and offers <fee> gold.
      ending: <Beauty> wakes when her linen is cut, and remembers nothing since her wedding. Nobody else is
        taken.
      bane: the flask of waking salts
      climax:
        - {text: "<Foe>, flawless and gentle, winds linen round the sleeping <beauty>, among <1d3+1> embalmed
           figures. He asks when the party were happiest. His sponge brings sleep.", secret: "Uncorked, <bane>
             wakes her, and makes him feel all his years at once. Told of any flaw in his face, he flees to
             mend it, and never returns."}
        - {text: "<Foe> is painting a smile on the sleeping <beauty>, among <1d3+1> embalmed figures. He wants
           the party’s admiration, and the youngest of them. His linen moves by itself, and goes for the
           mouth.", secret: One breath of <bane> wakes her and crumbles him. He also gives her up if convinced
           that her best day is still to come.}
        - {text: "<Foe> kneels, counting the slow breaths of <beauty>. He asks for quiet, and offers to keep
           the party too. He throws resin that sets like glass, while <1d3+1> embalmed figures advance,
           smiling.", secret: "<Bane> wakes her, and wakes his figures enough to destroy him. He will also
             surrender anything to stop one of them being marked."}
      hoard:
        - "What the victims wore on their best days is <hoard.place>: jewels worth <value> gold, and a garland
          that cannot wither."
        - "The embalmer’s fees are <hoard.place>: <value> gold, and a resin that holds a dying person just
          alive for forty days."
      sign:
        - The smell of <scent> is strong here, and makes the eyelids heavy.
        - A moth hangs on the wall, wrapped in thread-fine linen, with its wings spread.
        - A note in a lovely hand says “Another one spoiled by living. If only they would come sooner.”
        - A bride’s slipper has been cleaned, labelled “<beauty>, day 37 of 40”, and set down straight.
        - A list of coming weddings and prize days in <village> is pinned up. Two are ticked.
        - A hand mirror lies beside a pot of flesh-coloured wax. Both are worn with use.
        - Somebody is breathing, a long way off, about once a minute.
      bane-clue:
        - "An apprentice’s note: “It wakes the sleepers, and <foe> dare not smell it. I hid <bane>
          <bane.place>.” That is in room <bane.room>."
        - "A label in a lovely hand: “Never to be opened near me. <Bane>, <bane.place>.” That is in room
          <bane.room>."
      foe-clue:
        - A work ticket says “<Beauty>, <gift>. To <foe> in the inner room. Do not wake.” That is room
          <foe.room>.
        - "A scrawl trails down the wall: “He is so kind. Do not let him wipe your face.” It points to <foe>,
          in room <foe.room>."
      wanderer:
        - An embalmed figure from the foe in room <home.room>, a smiling athlete, is carrying fresh linen and
          lets nothing delay him.
        - Two embalmed figures from the foe in room <home.room>, in wedding clothes, looking closely at each
          face.
        - An embalmed figure from the foe in room <home.room> ties a label to the happiest of the party.
      rumour:
        - Those who vanish from <village> always go on the best day of their lives.
        - <Beauty> is asleep, and can still be woken.
        - <Foe> cannot bear a blemish, on his work or on himself.
        - The smell of <scent> in the tomb puts people to sleep.
      false-rumour:
        - <Foe> takes only the old and the sick.
        - <Beauty> died on the night that she was taken, so there is no hurry.
        - Breathing deeply of the <scent> protects against the tomb’s sleep.
      wish:
        - to see a lost mother again, who vanished at twenty-five and would not have changed
        - to be kept by <foe> before growing any older
        - to stay miserable until this is over, and asks not to be cheered
        - to learn how the resin is made, and pays 30 gold for a sample
        - to confess to telling a gentle stranger the date of <beauty>’s wedding
        - to be kept awake, having breathed too much <scent>

    - foe: Abbess <watch-name>
      watch-name: [Hildreth, Osyth, Walburg, Ermin, Mildreth]
      sleeper: <sleeper-name>
      sleeper-name: [the Old Guest, the First King, the Long Man, the Underlier]
      nights: <1d4+6>
      title:
        - The Long Watch of <foe>
        - <Foe> Does Not Sleep
        - The White Nights of <village>
      premise: This tomb was built over <sleeper>, who lies still only while someone stays awake above it.
        <Foe> took the watch for one night, three centuries ago, and was never relieved. She is failing, and
        props herself awake on the minds of <village>, where nobody can sleep.
      hook: Nobody in <village> has slept for <nights> nights, and all of them hear the same woman praying in
        the old tomb. They offer <fee> gold for silence, before people start to die.
      ending: <Village> sleeps that night. If <foe> dies with nobody on watch, there is an hour to take her
        place before the valley sinks.
      bane: the lamp of the relief
      climax:
        - {text: "<Foe> stands swaying, with her eyes tied open, among <1d4+1> dead sisters. She wants the
           party to keep her talking. She takes any weapon for a dream, and her stare brings waking
           nightmares.", secret: "Lit, <bane> keeps the watch, and she rests. A sworn rota also frees her.
           Killing her wakes <sleeper>, who sinks the valley."}
        - {text: "<Foe> counts aloud, and the floor heaves whenever she slips. <1d4+1> dead sisters prop her
           up. She begs the party for their strength, and takes it by touch, leaving a month’s weariness.",
           secret: "Lit, <bane> takes over the watch, and she rests. So can a volunteer. Unwatched, <sleeper>
             rises and sinks the valley."}
        - {text: "<Foe> walks a worn circle, followed by <1d4+1> dead sisters. She takes the party for the
           relief.", secret: "Denied, she swings a burning censer. Lit, <bane> relieves her, as do two who
             swear to take turns. Her death wakes <sleeper>, who sinks the valley."}
      hoard:
        - "The order’s treasury is <hoard.place>: <value> gold, and beads whose wearer needs no sleep for
          three nights."
        - "The endowment for the watch lies <hoard.place>: <value> gold, and a bowl that hums before the earth
          moves."
      sign:
        - A rota on the wall gives a new name for each night. After <foe> it is blank.
        - {text: "The floor rises a finger’s width, and a minute later it sinks.",
           secret: <Sleeper> is breathing.}
        - Thorns, pins and a bowl of pepper lie together, all worn out with use.
        - “Only until morning” is written here, many times, in a hand that gets worse.
        - Nobody can finish a yawn in this room.
        - An old carving shows a woman standing with open eyes. Under her lies something that runs off both
          edges.
        - A dry voice prays somewhere, and falters. Dust falls from the roof until it goes on.
      bane-clue:
        - "A novice’s confession: “I was to relieve <foe>, and I ran. I left <bane> <bane.place>.” That is in
          room <bane.room>."
        - "A page of the rule: “When no sister can watch, light <bane>. It is kept <bane.place>.” That is in
          room <bane.room>."
      foe-clue:
        - "A page of the rule: “The watcher stands in the inner room. Whatever she has become, do not strike
          her down.” That is room <foe.room>, where <foe> is."
        - A note says “<Foe> is in the far room. Someone should go. It is not my turn.” That is room
          <foe.room>.
      wanderer:
        - Two dead sisters from the foe in room <home.room>, shaking anyone who sits down or shuts their eyes.
        - A dead sister from the foe in room <home.room> asks each stranger “Are you the relief?”, and drags
          off any who nod.
        - A dead sister from the foe in room <home.room> tolls without pause, and brings others if silenced.
      rumour:
        - Something lies under the tomb, and it is not dead.
        - <Foe> was promised that her watch would last one night.
        - The sisters had a lamp that could keep watch in their place.
        - If <foe> is killed with nobody to take over, worse will wake.
      false-rumour:
        - Kill <foe>, and everyone will sleep safely.
        - <Foe> is a witch who torments <village> out of spite.
        - There is nothing under the tomb but rock.
      wish:
        - to sleep for one hour, and no longer knows who is real
        - to kill <foe> and have done, and has brought a hammer
        - to take the watch, as an ancestor should have done
        - to measure how far the floor rises, which is more each day
        - to get poppy syrup to <foe>, believing that it will help everyone
        - to hear the end of the prayer, which always starts again

    - foe: Judge <he-name>
      fault: <fault-name>
      fault-name: [a short measure of flour, an unkind word, a borrowed spade, a missed funeral]
      accused: <accused-name>
      accused-name: [the baker, the midwife, the old carter, the schoolmistress]
      title:
        - The Assize of <foe>
        - <Foe> Is Sitting
        - A Summons to <village>
      premise: <Foe> was buried here to weigh the hearts of the dead. His own was heavy, so he hid the true
        feather and made a false one that nobody can pass. Having condemned all the dead, he has begun on
        <village>, and tries <accused> tonight for <fault>.
      hook: Black feathers are appearing on pillows in <village>, and those who get one are fetched to the old
        tomb. The village offers <fee> gold for the return of <accused>, who was taken yesterday.
      ending: The black feathers turn to ash, and <accused> goes home. The condemned dead pass on.
      bane: the true feather
      climax:
        - {text: "<Foe> holds up a pair of scales before <accused>, who kneels between two jackal-masked
           ushers. He asks the party to plead. Whoever he calls guilty grows heavier, until they cannot
           stand.", secret: "Put in his scales, <bane> frees the condemned and crushes him. He must also step
           down if challenged to be weighed first."}
        - {text: "<Foe> is reading out every small fault of <accused>, between two masked ushers. He wants the
           party as witnesses. He fights by speaking their worst deeds, and each lands like a stone.",
           secret: "Shown <bane>, he confesses and crumbles. A deed already owned aloud cannot hurt, and he is
             helpless against those who tell all."}
        - {text: "<Foe> is about to sentence <accused>, with <1d3+1> masked ushers at hand. He offers to hear
             one advocate, who will share the verdict. The ushers fight with chains, and he with a leaden
             rod.",
           secret: "Against <bane> the prisoner passes, and he fails and crumbles. Snatching and breaking his
             black feather also ends his power, since it is only ash and wire."}
      hoard:
        - "The bribes that the Judge took in life are <hoard.place>: <value> gold, and a seal that opens any
          cell."
        - "Forfeited goods lie <hoard.place>: <value> gold, and a small weight that grows cold at a false
          oath."
      sign:
        - Verdicts are cut in the wall in close columns. After the first few, every one is the same.
        - Two hollows are pressed into the stone floor, the size of knees.
        - A charge sheet names <accused> of <village>, for <fault>. The sentence is already filled in.
        - A black feather lies here. It is made of ash and wire, and weighs nothing at all.
        - Packs and boots feel heavier in this room, and each person recalls something mean that they did.
        - {text: "A carving shows a judge with a white feather. His other hand, behind him, has been chiselled
             away.", secret: It held a purse.}
        - A voice far off says one word, and there is a sound like a sack being set down.
      bane-clue:
        - "A clerk’s note: “<Foe> tried himself against it once, and hid it that night. <Bane> is
          <bane.place>.” That is in room <bane.room>."
        - "Words scratched at floor level: “I would have passed. <Bane> is <bane.place>. Make <foe> use it.”
          That is in room <bane.room>."
      foe-clue:
        - "A summons: “Appear before <foe> in the inner room. Come alone.” That is room <foe.room>."
        - A list of cases to be heard in room <foe.room> has the party’s names added at the foot.
      wanderer:
        - Two masked ushers from the foe in room <home.room>, bringing a black feather for one of the party.
        - A masked usher from the foe in room <home.room> walks behind the party, writing down what they do.
        - From the foe in room <home.room>, one of the condemned crawls by, cracking the flags, and must
          report all that she sees.
      rumour:
        - Nobody has been found innocent by <foe> in a thousand years.
        - <Foe> took bribes while he lived, and fears his own scales.
        - The true feather was white, and is still in the tomb.
        - A fault confessed aloud gives <foe> less to work with.
      false-rumour:
        - The innocent have nothing to fear from <foe>.
        - Only murderers are sent the black feather.
        - <Foe> is the one judge who never took a bribe.
      wish:
        - to answer a black feather before the ushers come to the house
        - to speak for <accused>, and is afraid to go alone
        - to take back an accusation, whispered at the tomb door in a temper
        - to be punished for something that nobody else knows about
        - to learn what verdict a dead father got
        - to pass a black feather on to someone else, unnoticed

    - foe: Captain <robber-name>
      robber-name: [Harl Dunnock, Simeon Rake, Josse Varley, Corvin Slade]
      mate: <mate-name>
      mate-name: [Alderman Pike, Squire Tolley, Justice Hame, Warden Ashby]
      years: <1d3*10+20>
      lost: <lost-name>
      lost-name: [Martin, Daniel, Lucas, Gilbert]
      title:
        - The Last Descent of <foe>
        - The Share of <foe>
        - A Voice Under <village>
      premise: <Foe> led the gang that robbed this tomb <years> years ago. They hauled up the gold, cut his
        rope and became the first families of <village>. He has learned voices in the dark, and is calling
        their grown sons down, one each night, to hold the rope.
      hook: <Lost>, the son of <mate>, heard his dead mother calling from the old tomb, and went in. The
        father offers <fee> gold for his return, and will not come near the place himself.
      ending: The calling stops. <Lost> and the other sons wake, and can be untied and led home.
      bane: the cut end of the rope
      climax:
        - {text: "<Foe>, stretched long and thin, is roping <lost> to <1d3+1> other dazed men. He wants to
           know who cut his rope.", secret: "He strikes in darkness, calling in the party’s voices. Thrown
             <bane> and pulled one step, he dies content. He also rests if the party swears to expose <mate>,
               who cut it."}
        - {text: "<Foe> clings to the ceiling, calling softly, while <lost> and <1d3+1> others stand roped
             below. He wants <mate> brought to him. He drops nooses, and hauls.",
           secret: "Thrown <bane>, he takes hold, weeps, and can be led out to crumble in the air. Stopping
             the captives’ ears also frees them, and he withers unheard."}
        - {text: "<Foe> is dividing pebbles into shares, with <lost> and <1d3+1> others roped at his side. He
           wants his share. He fights with a pick, from behind the captives.",
           secret: "If the party knots <bane> to his own and pulls him up one step, he dies. He also frees the
             captives for all the party’s treasure."}
      hoard:
        - "The load that never went up is <hoard.place>: <value> gold, and a rope that no blade will cut."
        - "The captain’s own share is <hoard.place>: <value> gold, and the gang’s articles, signed by <mate>."
      sign:
        - “They have gone for help” is scratched here. Lower down is “They have not gone for help”.
        - {text: "Someone whom one of the party has lost calls their name, once, from not far off.",
           secret: "It is <foe>, practising."}
        - Candle ends lie in a row. Each has been bitten.
        - Six names are cut in the wall, with <mate>’s first. They are the six best houses in <village>.
        - Handholds have been gouged up the wall, and go on across the ceiling.
        - A new boot lies here, with “<lost>” inked inside. Its prints show that he was running gladly.
        - Strands of hair, root and shroud have been plaited into a short rope.
      bane-clue:
        - "An unsigned letter: “I brought <bane> back, and lost my nerve. It is <bane.place>. <Foe> only wants
          pulling up.” That is in room <bane.room>."
        - "A page in <mate>’s hand: “I could not keep <bane> in the house. It tugs. It is <bane.place>.” That
          is in room <bane.room>."
      foe-clue:
        - An old robbers’ plan has a cross on room <foe.room>, and “where we left him”.
        - "A fresh scrawl by <lost>: “Mother is in the inner room. She sounds just the same.” That is room
          <foe.room>, where <foe> is."
      wanderer:
        - A length of plaited rope from the foe in room <home.room> slides along the floor, feeling for
          ankles.
        - A voice from the foe in room <home.room> comes ahead of nothing, and begs for help in the tones of a
          friend.
        - From the foe in room <home.room>, a dead robber, with a rope at his waist, is sent to lead one more
          back.
      rumour:
        - The best families of <village> all grew rich in one night, <years> years ago.
        - The voices in the tomb all come from one throat.
        - <Foe> did not fall. His rope was cut.
        - <Lost> and the others are alive, and roped together.
      false-rumour:
        - The voices are truly the dead, and it is safe to follow them.
        - <Mate> has never set foot near the tomb.
        - <Foe> got away with the gold, and died rich abroad.
      wish:
        - to hear a dead brother’s voice again, even knowing what makes it
        - to hear from the dead how <mate> grew rich, and pays 30 gold for the tale
        - to make sure that nobody questions the dead, and is paid by <mate>
        - to bring <lost> home, having promised to marry him
        - to return a dead father’s share of the gold, or what is left
        - to borrow wax for both ears before the calling starts again

  factions:
    - name: the Ashen Company
      prize: the last clean water
      wants: They are deserters who came in to hide, and dare not go out. They want <rival.prize> from
        <rival>, to trade for safe passage out.
      camp:
        - {text: "Sergeant Brandt and <1d4+2> of <faction> sit back to back round a skin that holds <prize>.
             They make strangers show that they breathe. They fight with crossbows, and do not chase.",
           secret: "For <rival.prize>, Sergeant Brandt lends two soldiers. She has lost three near room
             <foe.number>."}
        - {text: "Corporal Wick is measuring out <prize> to <1d4+2> of <faction>, and pours one share too
             many. They take strangers’ weapons, and fight in a tight ring.",
           secret: "For <rival.prize>, Corporal Wick tells where he saw <bane>: room <bane.number>."}
      post:
        - A sentry of <faction> shoots at anything that does not speak first.
        - A line of flour, laid by <faction>, shows one set of bare prints.
        - Two of <faction> keep watch, each on the other.
        - A soldier of <faction> faces the wall, and whispers that he is still on duty.
      wanderer:
        - <1d2+1> deserters from room <home.room>, roped together and calling a comrade’s name.
        - A deserter from room <home.room> is licking damp from the wall, and draws a knife if seen.
        - Two deserters from room <home.room> are carrying a third away from the camp, quietly.

    - name: the Veiled Sisters
      prize: the book of last words
      wants: They are hired mourners who believe that the dead stay down only while they are wept for. They
        want <rival.prize> from <rival>, as a peace offering to the dead.
      camp:
        - {text: "Mother Threne whispers from <prize> to <1d4+2> of <faction>. They ask each stranger whom
           they have lost. Threatened, they keen until nobody can stand upright.", secret: For <rival.prize>
           they will sing the lesser dead to sleep for an hour.}
        - {text: "Sister Dole and <1d4+2> of <faction> kneel round <prize>, too hoarse to speak. They offer
             strangers veils, and fight with long pins.",
           secret: "For <rival.prize>, Sister Dole writes down where <bane> lies: room <bane.number>."}
      post:
        - One of <faction> kneels here, and will not stop weeping to answer.
        - Black threads, strung by <faction>, lead to a bell in room <faction.number>.
        - Two of <faction> mark each passer’s brow with ash, and bar those who refuse.
        - One of <faction> has fallen asleep, and begs the party not to tell.
      wanderer:
        - <1d2+1> veiled mourners from room <home.room>, touching every grave in turn.
        - A veiled mourner from room <home.room> looks at one of the party, and begins to grieve.
        - A veiled mourner from room <home.room> is collecting tears, and pays in bread.

    - name: the Unburied
      prize: the jar of hallowed earth
      wants: They are dead who were left here without rites, and cannot lie down. They want <rival.prize> from
        <rival>, since nobody may be buried without one grave gift.
      camp:
        - {text: "Old Tace stands holding <prize>, among <2d4+2> of <faction>. They ask strangers to say their
             names back to them. They fight by weight of numbers, without anger.",
           secret: "For <rival.prize> they will stand between the party and <foe>, once."}
        - {text: "The Drover leans on the wall with <2d4+2> of <faction>, passing <prize> from hand to hand.
             They beg a coin each, and cling to those who refuse.",
           secret: "The Drover has had years to look, and for <rival.prize> he points to the hoard in room
             <hoard.number>."}
      post:
        - One of <faction> stands in a corner, and turns to follow the light.
        - Two of <faction> try to lie down, and rise again at once.
        - One of <faction> holds out a hand for a coin, and moans if passed.
        - Bare feet have worn a patch here, where <faction> wait their turn.
      wanderer:
        - <1d2+1> unburied corpses from room <home.room>, looking for an empty grave.
        - An unburied woman from room <home.room> asks whether anyone has come about her.
        - An unburied man from room <home.room> follows, hoping to be taken for one of the party.

    - name: the Sackmen
      prize: the plan of the graves
      wants: They sell the dead to buyers who give no names, and they are behind on an order. They want
        <rival.prize> from <rival>, because their buyer will take that instead.
      camp:
        - {text: "Mister Lyle and <1d4+2> of <faction> are ticking off <prize>. They are polite, and guess
             each stranger’s weight. They fight from behind, with sacks and cudgels.",
           secret: "For <rival.prize>, Mister Lyle tells how <foe>, in room <foe.number>, fights. He means to
             collect whoever dies there."}
        - {text: "Nan Hooke sews sacks for <1d4+2> of <faction>, with <prize> under her foot. She offers money
             now for a body later. They fight with hooks.",
           secret: "For <rival.prize>, Nan Hooke gives up the plan, which marks the hoard in room
             <hoard.number>."}
      post:
        - A lookout for <faction> sits behind a shuttered lantern, and taps twice on the wall.
        - One of <faction> guards a long sack, and kicks it when it moves.
        - Prices are chalked here by <faction>. The highest is for “fresh”.
        - Two of <faction> are tying felt over their boots, and stop talking.
      wanderer:
        - <1d2+1> body snatchers from room <home.room>, trailing whoever looks most hurt.
        - Two body snatchers from room <home.room> hurry by with a sack that is praying.
        - A body snatcher from room <home.room> wants to leave the trade, and is being watched.

    - name: the Early Comers
      prize: the draught of painless sleep
      wants: They are living people who have held their own funerals, and moved in to wait. They want
        <rival.prize> from <rival>, because their founder dreamed that the end cannot come without it.
      camp:
        - {text: "Father Ives lies in his shroud among <1d4+3> of <faction>, with <prize> on his chest. They
             welcome strangers warmly, and do not defend themselves, but hold on.",
           secret: "For <rival.prize>, Father Ives gives up the draught. Half of his people would leave if
             asked."}
        - {text: "The Widow Carne is washing <1d4+3> of <faction>, with <prize> at her belt. She offers
             strangers a place and a cup. They fight gently, with pillows and cords.",
           secret: "For <rival.prize>, the Widow Carne lends shrouds, in which the servants of <foe> overlook
             the living."}
      post:
        - One of <faction> lies with coins on her eyes, and listens.
        - Two of <faction> are chalking outlines on the floor, one for each of the party.
        - A young man of <faction> asks, very low, what the weather is doing.
        - One of <faction> asks all who pass to breathe more quietly.
      wanderer:
        - <1d2+1> shrouded pilgrims from room <home.room>, walking behind an empty bier.
        - A shrouded pilgrim from room <home.room> is stealing food, and is ashamed to want it.
        - A shrouded pilgrim from room <home.room> offers to carry the party’s lamp, and then puts it out.

    - name: the Wallers
      prize: the warding trowel
      wants: They are masons who have sworn to wall this tomb up for good. They want <rival.prize> from
        <rival>, to wall up with the rest, as nothing may ever leave.
      camp:
        - {text: "Master Quoin and <1d4+2> of <faction> are blessing <prize>. They tell strangers, with
             regret, that nobody goes out again. They fight with sledgehammers.",
           secret: "Master Quoin will let the party leave in return for <rival.prize>, or for proof that <foe>
             is dealt with."}
        - {text: "Dame Lintel, with <prize> in her belt, counts bricks with <1d4+2> of <faction>. She asks
             strangers what they have touched. They throw quicklime, then close in.",
           secret: "For <rival.prize>, Dame Lintel lends the trowel. No dead thing can cross a line that it
             has drawn that day."}
      post:
        - One of <faction> is mixing mortar, and will not meet anyone’s eye.
        - A chalk line by <faction> is marked “wall here, tomorrow, whoever is behind it”.
        - Two of <faction> listen at the stone with a cup.
        - An apprentice of <faction> counts people in, and has no column for out.
      wanderer:
        - <1d2+1> masons from room <home.room>, stopping every crack with lead.
        - A mason from room <home.room> is rubbing out any marks that show the way back.
        - An old mason from room <home.room> is looking for the wall that he built with his brother behind it.

  tables:
    he-name: [Ushoseth, Horumet, Nebrakh, Tesheb, Kemodar, Sethren, Remose, Akhor]
    she-name: [Ishanna, Merisset, Sabira, Tiraret, Hatemis, Ossuma, Neferu, Darenka]
    village: <village-name>
    village-name: [Harrowmere, Coldwater, Stannow, Marrick, Blackfen, Yewdale, Sele, Withen]
    fee: <2d4*50>
    encounter:
      - {text: "<2d4> pale rats sit in a ring, facing inward.", secret: "They bite if the ring is broken.",
         depth: 1, wanders: "Two pale rats from room <home.room>, following in single file."}
      - {text: "A starved dog guards a dead man’s coat. It wants food, and snaps at anyone who touches the
           coat.", depth: 1, wanders: "A starved dog from room <home.room>, searching each face."}
      - {text: A skeleton feels along the wall for a door. It clutches at anyone who seems to know the way
           out., depth: 1, wanders: "A skeleton from room <home.room>, one hand always on the wall."}
      - {text: "Grey moths cover the wall in a human shape. They want breath, and settle on mouths.",
         depth: 1, wanders: "Grey moths from room <home.room>, drifting towards whoever speaks."}
      - {text: "A robber, days without light, crouches with a knife. He wants a candle, and stabs at sudden
           sounds.", depth: 1,
         wanders: "A light-starved robber from room <home.room>, creeping after the lantern."}
      - {text: "An empty shroud is folding and unfolding itself. It wants filling, and winds round anyone who
           lies down.", depth: 1, wanders: "An empty shroud from room <home.room>, sliding along the floor."}
      - {text: "A shadow with no owner waits on the wall.", secret: "It joins the last in line, and slowly
         tires them.", depth: 1, wanders: "A stray shadow from room <home.room>, falling into step."}
      - {text: <1d4+1> black beetles are taking a wreath apart. They go for anyone who keeps still for a
           minute., depth: 1,
         wanders: "Black beetles from room <home.room>, gathering under the most badly hurt."}
      - {text: "A wrapped figure is picking at the linen over its face. It wants help.", secret: "It throttles
         whoever sees beneath.", depth: 2, wanders: "A wrapped figure from room <home.room>, walking blind
         with its hands out."}
      - {text: "<1d3+1> ghouls squat with their backs turned. They want whoever falls first, and will hurry
         that along.", depth: 2, wanders: "Two ghouls from room <home.room>, keeping just beyond the light."}
      - {text: "Four dead bearers stand with an empty litter. They have been sent for someone, and take the
           slowest.", depth: 2, wanders: "Four dead bearers from room <home.room>, their litter still empty."}
      - {text: "A grey woman is washing a shirt without water. It is one of the party’s, and she fights to
           keep it.", depth: 2,
         wanders: "A grey woman from room <home.room>, asking for something of theirs to wash."}
      - {text: "A clay soldier rocks on its feet, with someone breathing inside. It attacks, while the voice
         begs to be broken out.", depth: 2, wanders: "A clay soldier from room <home.room>, shedding dust as
         it comes."}
      - {text: "<1d3+1> eyeless hounds lie listening.", secret: "They were set to stop anyone leaving, and
         attack those who turn back.", depth: 2, wanders: "Two eyeless hounds from room <home.room>, herding
         the party deeper."}
      - {text: "A dead lamplighter is pinching out flames that are not there. He wants darkness, and his
           fingers freeze.", depth: 2,
         wanders: "A dead lamplighter from room <home.room>, making for the party’s light."}
      - {text: "A white snake, thick as a thigh, is tasting the air. It wants warmth, and coils until there is
           none.", depth: 2, wanders: "A white snake from room <home.room>, following warm footprints."}
      - {text: "A dead priest is reading the burial service, with the party’s names in it.", secret: "Each
         heart stops as he finishes its part.", depth: 3+, wanders: "A dead priest from room <home.room>,
         reading as he walks."}
      - {text: "Something tall is folded into a corner of the ceiling.", secret: "It wants one person, and
         lifts them without a sound.", depth: 3+, wanders: "Something tall from room <home.room>, stooping
         along behind."}
      - {text: "A crowd of dead has grown together like roots. It wants more hands, and keeps all who touch
           it.", depth: 3+,
         wanders: "A knot of the dead from room <home.room>, filling the way from wall to wall."}
      - {text: "A stone jackal sits watching, and blows at the lamps.", secret: "It can move only in darkness,
         and then it kills.", depth: 3+, wanders: "A stone jackal from room <home.room>, nearer each time the
         light flickers."}
      - {text: "A patch of silence drifts about the room. It hunts heartbeats, and inside it they stop.",
         depth: 3+, wanders: "A silence from room <home.room>, swallowing footsteps from the rear."}
      - {text: "A dead princess is trying on faces of gold. She wants a warm one, and her touch leaves a
           blank.", depth: 3+,
         wanders: "A masked princess from room <home.room>, holding a lamp to each face."}
      - {text: "<1d4+2> royal guards kneel with drawn swords. They failed once, and will kill anything that
         moves to make up for it.", depth: 3+, wanders: "Two dead guards from room <home.room>, searching for
         an assassin."}
      - {text: "A thirst in the shape of a man is sifting dust. It asks for water, then draws it from the
           body.", depth: 3+, wanders: "A man of dust from room <home.room>, drying the walls as he passes."}
      - {text: "One of the party is already here, long dead. It wants to change places, and knows how they
           fight.", depth: 3+,
         wanders: "A dead double from room <home.room>, trying to join the end of the line."}
      - {text: "An old man sits spinning grey thread, and asks visitors to stay.", secret: "He draws it from
         them, ten years a minute.", depth: 3+, wanders: "An old spinner from room <home.room>, winding in a
         thread that leads to someone."}
    treasure:
      - {text: "Coins from the eyes of the dead, <value> gold in all, are heaped <spot>.", depth: 1}
      - {text: "A purse of <value> gold is <spot>, with a note: “For whoever finds me.”", depth: 1}
      - {text: Mourning rings worth <value> gold are threaded on hair <spot>., depth: 1}
      - {text: A silver tear bottle worth <value> gold is <spot>. It is full., depth: 1}
      - {text: "A robber’s takings, <value> gold, are <spot>, wrapped for putting back.", depth: 1}
      - {text: A dropped locket worth <value> gold has had its portrait scratched out., depth: 1}
      - {text: "A trail of coins, <value> gold in all, ends at a blank wall.", depth: 1}
      - {text: A burial mask worth <value> gold is hidden <spot>., depth: 2}
      - {text: Jet beads worth <value> gold are <spot>. They click when the dead are near., depth: 2}
      - {text: "A priest hid <value> gold <spot>, with a candle that only its bearer can see.", depth: 2}
      - {text: A silver mirror worth <value> gold is <spot>. It shows who died in a room., depth:
         2}
      - {text: Funeral spices worth <value> gold are <spot>. A pinch hides the smell of life., depth: 2}
      - {text: Gilt nails worth <value> gold pin a strip of shroud to the wall., depth: 2}
      - {text: "A belt holding <value> gold lies in the dust, still buckled.", depth: 2}
      - {text: "A death mask worth <value> gold is <spot>. Its wearer need not breathe, and forgets to.",
         depth: 3+}
      - {text: A thin crown worth <value> gold is <spot>. The dead answer its wearer one question each.,
         depth: 3+}
      - {text: "Black pearls worth <value> gold are <spot>, with a knife that cuts ghosts.", depth: 3+}
      - {text: "A jar <spot> holds <value> gold and a last breath, which revives one person newly dead.",
         depth: 3+}
      - {text: "A heart scarab worth <value> gold is <spot>. Its bearer feels no fear, nor much else.",
         depth: 3+}
      - {text: "Ingots worth <value> gold are <spot>, with a nail that keeps any corpse down.", depth: 3+}
      - {text: Opals worth <value> gold are set in a painted face. Each sees in the dark., depth: 3+}
      - {text: A fine chain worth <value> gold hangs from the roof. No dead thing can break it., depth: 3+}
    room-trap:
      - {secret: A slab turns over a narrow pit., depth: 2, features: [hidden covered-pit],
         hazard: [scratches run to the edge of one slab, "a fall of <10 ft>, and the slab locks", wedge it
           with a spike]}
      - {secret: "A tile lets out heavy, bad air.", depth: 2, features: [hidden trap],
         hazard: [dead beetles lie in a ring, "lights fail, and sleep follows in a minute", "cross upright,
           holding the breath"]}
      - {secret: A wire drops a weighted shroud., depth: 2, features: [hidden trap],
         hazard: [a hem hangs from the roof, it tightens with each struggle, lie still and be cut free]}
      - {secret: A loose stone closes on the foot., depth: 2, features: [hidden trap],
         hazard: [a boot stands upright in the floor, "it holds fast, and a bell tolls", test the floor with a
           staff]}
      - {secret: A crust of plaster covers a shaft., depth: 3+, features: [hidden covered-pit],
         hazard: [footsteps ring hollow, a fall of <40 ft> among earlier comers, keep one hand on the wall]}
      - {secret: A plate lowers part of the roof., depth: 3+, features: [hidden trap],
         hazard: [a square of floor is polished smooth, "it comes down in silence, and stays a day", walk
           round the polished square]}
      - {secret: "A slab sinks into dry, fine sand.", depth: 3+, features: [hidden covered-pit],
         hazard: [a rope runs down into the floor, it swallows a person in three breaths, "lie flat, or lay a
           plank"]}
      - {secret: A carved name kills whoever treads on it., depth: 3+, features: [hidden trap],
         hazard: [all the old footprints swerve, "the heart slows, and stops within the hour", "step round, or
           beg its pardon aloud"]}
    key-clue:
      - A sexton’s note says “I have locked it. <Key.name> is <key.place>. Do not open up, whoever asks.” That
        is in room <key.room>, for the <lock.name> of room <lock.number>.
      - Scratches say “<Key.name> is <key.place>. I could not reach it in time.” That is in room <key.room>,
        for the <lock.name> of room <lock.number>.
      - A priest’s tablet orders <key.name> for room <lock.number> to be left <key.place> in room <key.room>,
        “and forgotten”.
      - A strip of shroud is inked “To open the way, look <key.place>.” That is in room <key.room>, for the
        <lock.name> of room <lock.number>.
      - A robber’s last page says “We hid <key.name> <key.place>, so that none of us could go on.” That is in
        room <key.room>, for the <lock.name> of room <lock.number>.
    door-clue:
      - A builder has scratched “They mean to shut us in. We have made a way.” That is the secret door from
        room <door.room> to room <beyond.number>.
      - A note says “It left without using any door that we could see.” That is the secret door of room
        <door.room>.
      - A priest’s plan shows a thin line from room <door.room> to room <beyond.room>, marked “for the last
        man”.
      - A diary says “Cold air comes through the wall. Last night the wall was ajar.” That is the secret door
        of room <door.room>.
      - "A list of masons put to silence gives the reason: “knew of the door”. That is the secret door of room
        <door.room>."
    trap-clue:
      - Unsteady chalk warns that a way out of room <snare.room> hides <snare>.
      - A builder’s prayer asks pardon for fitting a way out of room <snare.room> with <snare>.
      - A torn page says “Send the porter first. There is <snare>.” That is on a way out of room <snare.room>.
      - A priest’s tablet says that the way from room <snare.room> is guarded by <snare>.
      - A sleeve is pinned to the wall, inked with a warning of <snare>. That is on a way out of
        room <snare.room>.
    hoard-clue:
      - "A robber’s note: “It is all <hoard.place>. It was not worth it.” The hoard is in room <hoard.room>."
      - A burial list ends “the rest <hoard.place>, by bearers who did not return”. The hoard is in room
        <hoard.room>.
      - Someone has scratched, many times, “mine, <hoard.place>”. The hoard is in room <hoard.room>.
      - An unsent letter promises “We shall be rich. I have seen it, <hoard.place>. One more night.” The hoard
        is in room <hoard.room>.
      - "A confession: “I killed him for what is <hoard.place>, and then could not touch it.” The hoard is in
        room <hoard.room>."
    map-rumour:
      - The builders made a hidden door in room <door.room>, hoping to get out.
      - <Faction> would do nearly anything for <rival.prize>.
      - What is worth most lies <hoard.place>, and those who saw it would not say where.
      - Those who go into room <foe.room> meet <foe>.
      - A way out of room <snare.room> hides <snare>.
      - What could put an end to <foe> was left in room <bane.room>.
      - <Rival> keep to room <rival.room>, and post a watch.
      - What opens room <lock.number> was hidden in room <key.room>.
    false-map-rumour:
      - Room <hoard.room> was stripped bare long ago.
      - Nothing ever enters room <foe.room>, so it is safe to rest there.
      - No harm has been set on any way out of room <snare.room>.
      - Nothing can come through the walls of room <door.room>.
      - <Faction> are gone, and <faction.prize> is there for the taking.
