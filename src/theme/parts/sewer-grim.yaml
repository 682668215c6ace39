# The sewer in the grim tone. It is read over sewer.yaml, and replaces all of its words.
people:
  occupation:
    1: [bricklayer, flusher, lime carrier]
    2: [corpse dredger, bone picker, rag picker]
    3: [fence, informer, housebreaker]
    4: [constable, coroner’s clerk, fever nurse]
    overflow: [escaped prisoner, ruined merchant]
  keyword:                        # a row's special word would not suit the jobs of that row
    5: [hunted, sleepless, wary, ragged, serene]
    3: [cold, watchful, soft-spoken, desperate, remorseful]
    1: [hoarse, numb, stooped, close-mouthed, fastidious]
    2: [hollow-eyed, coughing, hoarding, flinching, proud]
    4: [grave, exhausted, dogged, guilty, lawless]
    6: [grieving, feverish, bitter, whispering, defiant]
  origin:
    5: [a drowned village, a prison hulk, a burnt quarter, a fever ward, a street that is on no map]
    3: [the docks, the salt marshes, a coal barge, a beaten army, a disgraced house]
    1: [a failed farm, a mill town, a flooded cellar, the brickfields, the foundling hospital]
    2: [the slums, a bankrupt’s house, the workhouse, a tannery yard, the drains themselves]
    4: [a worked-out mine, a garrison town, the law courts, a closed convent, a town that the plague emptied]
    6: [a debtors’ gaol, a wrecked ship, a besieged city, an asylum, somewhere that they will not name]
  age:
    5: [<1d4+17>, <1d4+18>, <1d6+18>, <1d6+20>, "<1d4+18>, and already grey"]
    3: [<1d6+18>, <1d6+21>, <1d6+24>, <1d6+27>, "<1d6+29>, and looks fifty"]
    1: [<1d6+24>, <1d6+28>, <1d6+32>, <1d6+36>, was never told]
    2: [<1d6+34>, <1d6+38>, <1d6+42>, <1d6+46>, will not say]
    4: [<1d6+46>, <1d6+50>, <1d6+56>, <1d6+60>, "<1d6+60>, and failing"]
    6: [<1d6+58>, <1d6+62>, <1d6+66>, <1d6+70>, no longer remembers]
  look:
    5: [lime-burnt hands, a dead man’s coat, blue lips, cropped hair, a shadow that lags]
    3: [a broken nose, a ruined voice, rags for shoes, a branded thumb, a rope mark on the neck]
    1: [tall and stooping, pocked by fever, grey as the walls, very thin, hair that never dries]
    2: [a mourning band, cracked spectacles, two wedding rings, a cloth over the mouth, no smell at all]
    4: [white before their time, red-rimmed eyes, wet to the waist, scrubbed raw, breath that does not mist]
    6: [a once-fine cloak, a crutch, fetter scars, a smell of vinegar, never blinks]
  strength:
    5: [sees in near darkness, wakes at any sound, climbs well, holds a breath for minutes, always the
        survivor]
    3: [very strong, never gets lost, calm in a crisis, tireless, feels no cold]
    1: [never forgets a face, keeps every promise, can mend anything, sharp-eared, feels a flood coming]
    2: [easily trusted, spots any lie, drives a hard bargain, needs little food, untouched by fever]
    4: [knows the law, misses no detail, patient, gentle with the dying, dreams true]
    6: [past fear, owed many favours, light-fingered, hard to notice, ignored by the dead]
  flaw:
    5: [freezes in danger, sleepwalks, dreads the dark, cannot stop coughing, answers voices]
    3: [quick to strike, drinks, holds a grudge, never admits a mistake, leaves the hurt behind]
    1: [gives up easily, cannot keep a secret, hoards food, dreads deep water, loses whole days]
    2: [gambles, deep in debt, robs the dead, needs poppy syrup, would sell anyone]
    4: [trusts nobody, cannot decide, despises the poor, expects the worst, obeys any order]
    6: [cries out in sleep, lies from habit, will not be touched, has stopped caring, is followed by rats]
  wish:
    5: [to see daylight, to be warm, to sleep without dreams, to leave the city, to be forgotten]
    3: [to be revenged, to clear a name, to face an accuser, to be believed, to be punished]
    1: [to go home, to find a missing sister, to work above ground, to see the spring, to undo one night]
    2: [to pay off a debt, to afford a doctor, to buy a passage, to have a proper grave, to give back what was
        taken]
    4: [to finish a report, to see justice done, to save one life, to say sorry in time, to unlearn what was
        seen]
    6: [to lift a curse, to bury a friend, to start again, to keep a promise, to speak with the dead]
  secret:
    5: [has the fever, cannot read, is terrified all the time, carries a dead friend’s papers, drowned last
        winter]
    3: [ran and left the others, is wanted for murder, lives under a dead man’s name, informed on a friend,
        was the hangman]
    1: [knows a hidden way out, saw who did it, let go of the rope, feeds something in a drain, laid the last
        brick]
    2: [spies for the Board, is being blackmailed, sold a body, knows where one is buried, is paid to follow
        the party]
    4: [signed a false report, took the bribe, burnt the evidence, hanged the wrong man, has been here before
        and forgotten]
    6: [has nobody left, made a promise to the river, poisoned a well, hears a voice from below, means not to
        go back]
  skill:
    5: [hiding, forgery, disguise, begging, reading omens]
    3: [brawling, knife work, rowing, keeping watch, questioning]
    1: [bricklaying, tracking, climbing, rope work, laying out the dead]
    2: [haggling, eavesdropping, lying, scavenging, valuing jewels]
    4: [nursing, law, poisons, surveying, anatomy]
    6: [sneaking, lockpicking, swimming, trapping, moving in the dark]

tables:
  title:
    - {text: The <murk> <drains> of <city>, weight: 3}
    - {text: The <drains> under <trade> <street>, weight: 3}
    - The <murk> <drains> of <trade> <street>
    - What Lies under <city>
  drains: [Sewers, Drains, Culverts, Conduits, Sluices, Outfalls, Channels, Sumps, Vaults]
  murk: [Black, Blind, Choked, Cold, Condemned, Drowned, Forgotten, Lightless, Sealed, Silent, Weeping]
  trade: [Ash, Bier, Chandlers’, Fever, Gallows, Knackers’, Lazar, Lime, Pauper, Sexton, Tallow, Widows’]
  street: [Alley, Close, Court, Lane, Rents, Row, Street, Wharf, Yard]
  city-start: [Ash, Black, Carn, Cold, Dun, Grave, Harrow, Marl, Mor, Raven, Sallow, Wither]
  city-end: [bridge, bury, chester, ford, gate, hithe, minster, mouth, pool, wick]
  seal: [an hour’s work on its mortar, the name of someone drowned, every light put out,
         a palm held to it until numb, the wax of its plague seal melted]
  seal-key: [a warden’s lead seal, a sluice crank, a drowned man’s tally, a coroner’s stamp]
  gang: [body snatchers, footpads, escaped convicts, fever outcasts, deserters, starving scavengers]
  gang-doing: [are drawing lots in silence, are sinking something heavy, are sharing one candle,
               are waiting for one of their number to die, are listening at the wall,
               are arguing in whispers over who let go of the rope]
  vermin: [giant rat, blind crocodile, bloated toad, giant leech, white eel, feral sow]
  vermin-doing: [lies still and watches, is dragging a boot, is backing away from something unseen,
                 has a bracelet grown into its skin, follows at the edge of the light]
  potion: [blind, cold as a corpse, unable to feel pain, unable to speak, able to hear the dead]
  find: [a mourning ring worth 20 gold, a purse of clipped coin worth 15 gold, a set of lockpicks, a coroner’s
    seal worth 20 gold, a silver scalpel worth 15 gold, a
    phial of poppy syrup, a defaced locket worth 15 gold, an unquenchable candle, a gold tooth worth 5 gold, a
    corpse-finding compass, a string of jet beads worth 25 gold]

  main-drain:
    - The water makes no sound at all, though it is running fast.
    - Shoes go by on the current, in pairs, with the laces tied.
    - A handline runs along the wall. It has been cut, and both ends are neatly whipped.
    - Numbers are painted at intervals. Someone has added a second set, counting down.
    - {text: "A ripple keeps pace with the party, against the flow.",
       secret: "It is a blind pike as long as a man, and takes trailing hands.", deserted: yes}
    - Fingermarks run along the crown of the vault, where the last air would be.
    - {text: A lit candle floats past on a slice of bread.,
       secret: Families send them to find the drowned. It stops over a skeleton with <find>.}
    - The bricks change colour at shoulder height. Everything below was laid by convicts.
    - Fog lies on the channel, and parts as if for a wader.
    - A funeral wreath turns in an eddy, and will not go downstream.
    - Each splash of a boot is answered by another, a little late.
    - {text: "The current brings down ash, and scraps of a burnt ledger.",
       secret: "They list houses, each with a number and a cross."}
    - An iron plate gives the cost of the work to the penny. The space for lives lost is filed smooth.
  junction:
    - Every direction sign has been chiselled off, with care.
    - {text: "Five strings are tied to the grate. Four lie slack, and one is drawn tight.",
       secret: It is snagged on an empty belt.}
    - Chalk on the wall says “been here”, eleven times, in a worsening hand.
    - The gutters all run to the grate, and nothing can be heard to land.
    - {text: "Warm air comes up through the grate, at the pace of a sleeper’s breath.",
       secret: "It catches at any loud noise, but the sleeper never wakes."}
    - Burnt matches lie in a ring, where somebody sat down to wait.
    - {text: "An arrow has been rubbed out, and redrawn the other way.",
       secret: The first was right. The second is in candle grease.}
    - A cough here comes back from every side, and once from directly behind.
    - Rat tracks cross from all quarters, and swerve wide of the middle.
    - {text: "A coat is spread over the grate, and weighted with bricks.",
       secret: It muffles a voice that asks the time. Nobody is below.}
    - A stopped watch hangs from a nail, for the next person to wind.
    - Straws of different lengths lie on a ledge. The short one is bent.
  valve-room:
    - One valve wheel has been chained shut, and the key snapped off in the lock.
    - {text: "Something taps inside the pipe, and stops to listen.",
       secret: "It repeats any rhythm, and then adds one beat."}
    - The valve wheels are bent, as if several people had pulled in opposite ways.
    - A tag on one valve reads “Not until they are all out”. The valve is open.
    - The gauges stand at nothing, yet the pipes groan with strain.
    - Frost has formed on one valve wheel, in the shape of two hands.
    - {text: A thin scream comes from a cracked joint.,
       secret: "It is steam, unseen and at face height. A waved rag finds it."}
    - The log of openings is in order, but for one night that has been razored out.
    - {text: Long hair trails from the lip of a tap., secret: "It can be drawn out a long way, and then it
       draws back."}
    - Each valve is labelled with a poor parish. None is labelled with a rich one.
    - Pipe ash lies deep in one corner, where somebody watched the wheels night after night.
    - Rust has run down the wall from every bolt, except four that are new.
  settling-tank:
    - The water in the tank is as flat as slate, and reflects the room without the party.
    - Drag hooks hang round the tank, worn bright.
    - The tank’s sides are scored with scratches, which stop a hand short of the rim.
    - {text: "A pale shape rises almost to the surface of the tank, and sinks.",
       secret: "It is a nightshirt, full of gas. Pinned to it is <find>."}
    - A tally by the tank is headed “Recovered”. A longer one has no heading.
    - {text: "The crust on the tank looks as firm as paving, and has one hole in it.",
       secret: It bears a cat. The sludge
       beneath is <12 ft> deep.}
    - {text: "Bubbles come up in one place, at the rate of slow breathing.",
       secret: "It is gas from a sunken horse, and it will take fire."}
    - A ladder has been pulled out of the tank and broken up.
    - Dead moths cover the water, all with their heads to the centre.
    - "A sounding line lies coiled, with a note: “Deeper than built.”"
    - Clothes are folded on the rim, with spectacles on top.
    - {text: "The water in the tank drops a little as the party watches, as if something had climbed out.",
       secret: "Wet
       prints follow the party through two rooms, and stop."}
  under-street:
    - People pass overhead in the sun. None of them looks down, however loud the shout.
    - The bars of the street grating above are polished on the underside by hands.
    - A cart stops overhead, and a bell is rung. Then it moves on to the next house.
    - Flowers have been pushed down from the street, a few each week for years.
    - The daylight falls short of the floor.
    - {text: "A woman’s voice calls a name from above, without hope.",
       secret: "She comes daily, and pays 10 gold for any news of her brother."}
    - {text: Notes have been rolled tight and poked up at the street. All have fallen back.,
       secret: They say “I am still here”.}
    - Rain drips in, though the sky through the bars is clear.
    - {text: "A shadow lies across the bars above, and has not moved since the party came.",
       secret: "It is a beggar, dead since morning. People step over him."}
    - Crusts are scattered under the opening, where someone has been fed like a bird.
    - The street noise stops, all at once, and after a while goes on.
    - {text: Bricks are piled towards the light. The pile was never going to be high enough.,
       features: [fallen-bricks]}
  mess:
    - The table is laid for eight. One plate has been used, again and again.
    - Brass tallies hang on a board. Six hooks have been empty long enough to rust.
    - "A rule is painted over the stove: “Count heads going in. Count twice coming out.”"
    - {text: One locker has been nailed shut.,
       secret: "It holds a dead man’s clothes, which are always wet, and <find>."}
    - A knife is tied under the table at every place.
    - A collection tin for widows has been forced, and a widow’s ring left in it.
    - Waders hang in a row. One pair is full to the top, and still dripping.
    - {text: The stove is stuffed with half-burnt time sheets.,
       secret: They show men paid for weeks after they were buried.}
    - A letter on the table gives notice. It is signed by the whole shift, and was never sent.
    - Every mug has a name on it, and most have had several.
    - Wax earplugs fill a saucer, under the words “If it calls you”.
    - {text: A rota gives one duty only as “the feeding”.,
       secret: The men drop bread down a drain each night. None remembers why.}
  pumping-hall:
    - The pump is working steadily. Its fire is out.
    - Shackles are bolted to the pump handle, and worn thin.
    - Between strokes of the pump there is a silence, in which something else finishes moving.
    - {text: A crowbar has been thrust into the pump.,
       secret: "Pulled out, it lets the flywheel go, and takes the arm that holds it."}
    - A path is worn round the pump, as deep as a plate.
    - {text: "The pump’s stroke counter runs backwards, and has three days left.",
       secret: "At zero the pump stops, and this floor slowly floods."}
    - Prayers are scratched on the pump, all asking that it should not stop.
    - The water in the sight glass is black, and rises to meet a hand.
    - Blankets lie against the boiler, where people crept for the last of the warmth.
    - A notice says that the noise is normal, and that it is not words.
    - Oil has been poured before the pump in a neat half circle, like an offering.
    - The pump’s beam nods in the dark overhead. A cap is caught on it, rising and falling.
  strainer:
    - "What the grate catches has been laid out in rows: combs, keys, spectacles, a crutch."
    - Fingers of weed reach through the grate, against the flow.
    - The bars of the grate have been filed halfway through, from the far side.
    - {text: "A sack is lodged against the grate, tied with a good silk cord.",
       secret: "It holds bricks, a will and <find>."}
    - The raker’s book lists each day’s finds. The last entry is his own hat.
    - Pages of a hymn book are plastered over the bars, all the same page.
    - A second grate has been bolted over the first, and then a third.
    - The water moans through the bars on two notes, like a name.
    - A wedding veil has spread itself across the grate, and fills and empties.
    - {text: A long rake stands upright in the water.,
       secret: "Something below has the other end, and lets go if pulled hard."}
    - {text: The suck of the grate can be felt through the soles.,
       secret: "A fallen person is held flat, and needs two to lift them."}
    - Nothing has been caught here at all. The bars have been licked clean.
  storm-vault:
    - Belts are buckled round the pillars, high up, where people tied themselves on.
    - The flood line runs along the roof.
    - Mud has dried over everything in one smooth coat, and some of the shapes are seated.
    - {text: "A cold wind starts, and the ears pop.",
       secret: "Water follows in five minutes, chest deep. The pillars can be climbed."}
    - Names are scratched at the top of a pillar, each higher than the last.
    - There is always one more pillar in the count going back.
    - A warning bell hangs from the vault. Its clapper has been wrapped in rag.
    - Empty bottles have been corked and tied to a belt, by someone who could not swim.
    - Lamplight does not reach the roof. Drips come from it, and now and then a button.
    - {text: "Bedding has been laid out here, by people who were told that it would not rain.",
       features: [2 bedrolls]}
    - {text: "Someone seems to stand behind each pillar, just out of sight.",
       secret: "They are stains, left by the drowned."}
    - Stranded fish lie in the silt, still gasping. The water was here minutes ago.
  outfall:
    - The pool is a beautiful colour, and ringed with dead rats.
    - Nothing rots here. An apple by the pool bears a bite from a century ago.
    - {text: "The fumes taste of pennies, and loosen the teeth.",
       secret: Ten minutes here brings a day of shaking hands.}
    - Numbered collars lie in the shallows, in sizes from cat to calf.
    - {text: "A cup is chained by the pool, for those who could not afford a doctor.",
       secret: A sip leaves the drinker <potion> for an hour.}
    - Things in the pool are trying to be fish.
    - A glove lies on the rim, turned wholly to glass.
    - The pool gives a steady light, in which everyone looks ill.
    - Labels have soaked off and drifted to the edge. All say “Trial”, and a number above nine hundred.
    - {text: The drip from above has eaten a shaft through solid stone.,
       secret: A flask of it would open any lock.}
    - Shadows cast on the pool stay there for some time.
    - {text: Bare footprints lead out of the pool. None leads in.,
       secret: "They grow fainter and smaller, and end in a smear."}
  inspector:
    - Forty reports lie on the desk, each warning of the same thing. Each is stamped “No action”.
    - The plan of the drains has been added to in pencil, far past the edge of the paper.
    - A shaving mirror is fixed to the desk, so that the writer could see behind him.
    - {text: "A drawer is full of complaints about knocking, sorted by street.",
       secret: "Plotted by date, they move towards the palace."}
    - Sample bottles are ranged by year. The water in the latest has climbed to the cork.
    - "A resignation lies under the inkwell: “I have seen where it goes.”"
    - The lamp oil has been measured off in hours, with a pen, down to the last.
    - {text: "A death certificate has been filled in and signed, but for the name.",
       secret: "There are fifty more beneath it, and <find>."}
    - The inspector’s boots are under the desk, side by side, with the stockings in them.
    - Every crack in the walls has been stopped with chewed paper.
    - A tape measure is pinned across the room, with daily readings. The room is getting smaller.
    - {text: An envelope of money lies unopened on the blotter.,
       secret: "It holds <3d6> gold, and a note: “You found nothing.”"}
  scavenger:
    - The bed is tied to a ring in the roof, with just enough rope to float.
    - Portraits from other people’s lockets cover the wall, arranged as a family.
    - A meal for two is set out. One share has been pushed through a crack in the wall.
    - "The finds are all of a kind: left shoes, dozens, dried and polished."
    - {text: Fish hooks hang on threads all round the bed., secret: They were hung against a night visitor.,
       hazard: [they glint in lamplight, they catch in the face and hands, sweep them aside with a stick]}
    - The days are scratched by the pillow. They stop, and go on in another hand.
    - {text: "A good black suit hangs ready, with coins in the pocket for a burial.",
       secret: "There are <2d4> gold, and a note of thanks."}
    - The blanket is still hollowed to a sleeper’s shape, and is full of cold water.
    - A mirror has been scraped until it shows nothing.
    - Candle ends are hoarded in every pot, hundreds of them, and none has been lit.
    - {text: A pauper’s treasure is sewn into the pillow., secret: It is <find>.}
    - The underside of the bed is scratched with the words “it only looks”.
  river-shrine:
    - The statue’s face has been worn away by water, all but the mouth.
    - The offerings began as flowers. Then come rings, then plaits of hair, then house keys.
    - Wet footprints lead from the statue, once round the room, and back.
    - Kneeling has worn two hollows in the floor. Both are full of water, and warm.
    - {text: "A list of names is cut in the plinth, one for each year.",
       secret: It stops thirty years ago. Thirty blank lines have been ruled.}
    - {text: The statue holds out a cup.,
       secret: "Whoever drinks can breathe water for an hour, and dreams of drowning for life."}
    - Stones with cords round them are stacked ready by the statue.
    - Somebody meant to brick the statue in, and left the trowel after one brick.
    - Everyone’s hair lifts and sways here, as if under water.
    - "A prayer is chalked at the statue’s feet: “Not mine. Take next door’s.”"
    - {text: River mud has been pressed into the statue’s eyes.,
       secret: "If it is wiped away, all standing water leans towards the one who did it."}
    - The hush is that of a deep pool. Voices come out small and slow.
  lost-property:
    - Every ticket gives the place of finding. None gives a date of return.
    - Coats fill the shelves, folded, with the pockets sewn shut.
    - {text: "One shelf holds things that the party is still carrying, with tomorrow’s date.",
       secret: The copies turn to silt when touched.}
    - Walking sticks are bundled by the dozen. Their owners cannot have gone far.
    - A music box plays a bar whenever the shelves are passed.
    - The claims book is full, in one hand, under many names.
    - {text: A trunk label reads “To be kept until I am myself again”.,
       secret: "It is tied to a parcel of letters, and <find>."}
    - Door keys hang in hundreds, all from the same street.
    - Everything on the shelves is dry, except for one hat.
    - A row of urns has been handed in, and ticketed like the rest.
    - Spectacles are set out in rows, and all catch the light together.
    - A space has been cleared on the lowest shelf, as long as a person, and a ticket made out.
  wishing-well:
    - The coins in the well have all been bent double.
    - Strips of lead lie round the rim, each scratched with a name and the word “soon”.
    - Whispers drop from above with the pennies. Most ask for someone to die.
    - The water shows the looker’s face, with the eyes shut.
    - {text: A coin thrown in the well is thrown back.,
       secret: "It is an older coin, of the kind that is laid on eyelids."}
    - {text: "Coins lie thick in the well, seemingly within reach.",
       secret: "They are <20 ft> down, and the cold stops the limbs. There are <4d6> gold."}
    - The well rope has been hauled up and burnt.
    - “I take it back” is scratched all round the inside of the well.
    - {text: "A voice in the well asks, gently, what one would give.",
       secret: "It grants nothing, but whatever is named is gone by morning."}
    - The stones of the well’s rim are loose, where people have gripped them.
    - A lid was made for the well, with bolts. It lies in two halves.
    - The water rises a little towards anyone who is unhappy.
  punt-yard:
    - The oars are muffled in crape, and the stock of timber is all coffin elm.
    - {text: "A punt has come home by itself, with the lamp still burning.", features: [punt]}
    - Old bottom boards are stacked for burning. Each was holed from above, with the same axe.
    - A price list gives fares for passengers, and lower ones for “weight”.
    - Tar has been daubed over the names of the boats.
    - {text: A mooring rope has been bitten through., secret: The marks are of human teeth.}
    - The hire book shows nine boats out since winter, and the fines still mounting.
    - {text: A boathook has a lady’s sleeve on it., secret: Tucked in the cuff is <find>.}
    - Nails have been driven point upwards along a spare gunwale, to stop hands from taking hold.
  pipe-store:
    - One pipe has been slept in. Both ends were stopped from within.
    - The stacked pipes breathe out together, and the lamp dips.
    - Eyes seem to shine far down a pipe that is only <a yard = 1 yd> long.
    - The lead pipes are stamped for the poorhouse, and are white with decay.
    - {text: A chock has been half kicked from under a stack.,
       secret: "A touch brings the pipes down, and breaks legs."}
    - Scratches run down the inside of the narrowest pipe, in sets of five.
    - {text: "A length is capped, soldered and marked “Do not lay”.",
       secret: "It holds the bones of a surveyor, and <find>."}
    - A word spoken here comes out of another pipe, in a whisper, minutes later.
    - Rags have been stuffed into every opening, hundreds of them, by someone thorough.
  brickyard:
    - {text: The bricks are flecked with white.,
       secret: Bone ash from the paupers’ ground has been mixed with the clay.}
    - A thumbprint marks each brick. Over the years the thumb gets thinner.
    - A practice wall has been built in the corner, with one brick left out at eye level.
    - Leg irons lie in the clay, still locked.
    - An order is pinned up for nine thousand bricks, “tonight, and no lamps”.
    - The stacks give off a faint warmth, like cattle.
    - {text: Quicklime has been heaped over something long.,
       secret: "It is a roll of bedding from a fever house, and still catching."}
    - A face has been pressed into a slab of wet clay, and fired.
    - {text: One brick has a message baked into it.,
       secret: "It reads “We are forty, and not paid, and not let up.”"}
  gasworks:
    - {text: Little cages hang at different heights. The birds in the lower ones are dead.,
       secret: The bad air lies waist deep. Do not stoop.}
    - Bladders of gas swell and slacken, slightly out of time with each other.
    - Shadows are burnt onto one wall, with their arms up.
    - {text: Every flame shrinks to a blue bead.,
       secret: A spark near the bladders would bring the roof down.}
    - A pipe comes in from under the burial ground. It gives the best yield.
    - {text: "A drowsy warmth fills the room, and the floor looks inviting.",
       secret: A sleeper never wakes unless carried out.}
    - The stokers’ boots are wrapped in felt, and their talk is chalked on slates. The last says “Listen”.
    - A small light hangs in the air, at the height of a carried candle.
    - A leak whispers without pause, and is easily taken for a list of names.
  air-works:
    - The vent has been boarded over, and a receipt for the saving nailed to the boards.
    - The draught carries a smell of lilies and carbolic.
    - Scraps of cloth flutter from the vent, tied there by people who came to breathe.
    - The air goes out through the vent, steadily. None seems to come in.
    - A lever is marked with parishes, so that one may be shut off. It is rusted at “Workhouse”.
    - Far down the duct, a crowd is coughing.
    - {text: Grey down lies thick on every surface.,
       secret: "It is mould. Stirred up, it brings a week’s cough that ruins stealth."}
    - {text: A sudden gust comes every few minutes.,
       secret: "It puts out all flames, and something is always nudged in the dark."}
    - {text: "Someone has crawled into the duct, and left a shoe.", secret: An arm’s length in lies <find>.}
  divers-room:
    - {text: A diving suit stands with its faceplate misted from within., secret: "It is empty, and warm."}
    - An air hose has been cut cleanly, at the upper end.
    - "The card of rope signals has one added in pencil: “Six tugs, it is not me, do not pull.”"
    - A helmet has been painted black across the glass, by its owner.
    - The divers’ slate says “people down here”, and under that, “standing”.
    - Wet prints of lead boots cross the room, and end at a wall.
    - {text: One suit has been sewn shut at the neck., secret: "It is full of river sand, and <find>."}
    - The depth log gives the same shaft each week, and a greater figure each time.
    - A lifeline lies coiled, with its loop still knotted and nothing broken.
  ratcatchers-den:
    - The caged rats sit upright and silent, and watch the lips of whoever speaks.
    - The cages have been unlatched, and latched again.
    - A bounty book shows the catch falling to nothing. The last note is “They have been told”.
    - Poison has been carried from the traps, grain by grain, and left in the catcher’s flour.
    - The bed legs stand in pans of lye, and the blanket is sewn with wire.
    - {text: "The dog will not look at the cages, and shakes without stopping.", features: [dog]}
    - Tails hang in bundles of ten. One bundle grew that way.
    - A drawing for a new cage is pinned up, to the measure of a man.
    - {text: A leather mask and gauntlets hang on a peg.,
       secret: "They are proof against any bite, and rats flee the smell."}
  ball-store:
    - The scouring balls are dented all over. One has a belt buckle driven into it.
    - A rule on the wall says that a scouring ball, once sent, is not to be stopped for any cry.
    - One great scouring ball rocks gently on its chocks.
    - {text: "The timetable of runs has been altered by an hour, in different ink.",
       secret: Three men were in the drain at the time.}
    - {text: The wedge under a great scouring ball has been sawn nearly through.,
       secret: "A nudge frees a ball, which crushes whatever is against the wall."}
    - {text: Something slides inside one great scouring ball when it is turned.,
       secret: "It is hollow, and holds a smuggler’s bones and <find>."}
    - A rumble comes through the floor, grows, and passes very close.
    - Each scouring ball has been given a name, and a row of notches.
    - One scouring ball came back wrapped in a net, tied with knots that no flusher knows.
  dye-works:
    - {text: "All the cloth on the lines is mourning black, and there is a great deal of it.",
       secret: The order is dated next month.}
    - The red vat is warm, with no fire under it.
    - Stained handprints climb the wall beside a vat, and slide down again.
    - {text: "A green gown hangs finished, among dead flies.",
       secret: "The dye is arsenic, and sickens a wearer in a day."}
    - Uniforms are being dyed to look like ordinary clothes.
    - The dyers’ aprons hang in a row, each eaten through at the chest.
    - A face shows in a drying sheet, where the colour would not take.
    - {text: The stirring pole meets something soft.,
       secret: "It is a bale of ruined silk. Inside is <find>."}
    - The fumes take the colour out of things. Everyone leaves a little greyer.
  lid-store:
    - The new manhole lids have bolts on the upper side only.
    - A manhole lid has come in for repair, bulged from beneath.
    - The manhole lids bear the names of streets. Several of those streets are no longer spoken of.
    - An order calls for manhole lids of twice the weight, and gives no reason.
    - The underside of one manhole lid is scratched bright, in a patch as wide as two hands.
    - {text: "Manhole lids are stacked on one spot of floor, far higher than is handy.",
       secret: "They cover a crack, from which comes quiet talk."}
    - The air holes in every manhole lid have been plugged with lead.
    - A manhole lid rings faintly, as if someone had just walked over it.
    - {text: A lifting key lies snapped on the floor., secret: "The stump would still raise a grate, slowly."}
  boards-banquet:
    - The feast was left in haste. Mould has kept the shape of every dish.
    - Fans and gloves lie trampled, all pointing the same way.
    - A speech lies ready, with “no loss of life” underlined.
    - The bunting drips with damp, and hangs like a row of bats.
    - One place has been freshly laid. The card is blank, and a pen lies beside it.
    - {text: A toast is half drunk in every glass.,
       secret: "The wine was cut with water from the works. It still kills, in a week."}
    - The guest list has been ticked off, name by name, over many years.
    - A rope marks where the workmen were allowed to stand and watch.
    - {text: A presentation trowel lies in its case.,
       secret: "It is silver, worth 30 gold, and has been used in earnest."}
  listening-post:
    - Every listening horn carries the same sound, of someone holding their breath.
    - A list of overheard names hangs here. Those ruled through have addresses beside them.
    - One listening horn has been beaten flat, and still murmurs.
    - The horn marked “Condemned cell” is worn brightest.
    - {text: "A voice in one listening horn says, “They have come in. They are listening now.”",
       secret: "It says no more, and the pipe behind it is cut."}
    - The listener’s notes turn, by degrees, into one side of a conversation.
    - A horn from an empty house carries the sounds of a family at supper.
    - Warm breath comes from one listening horn, against the ear.
    - {text: A transcript has been hidden in a horn.,
       secret: It proves a hanged man innocent. His judge would pay 50 gold.}

  buried-street:
    - Every house front bears a painted cross, and has been nailed up from outside.
    - {text: The curtains are drawn all along the street. One has just stopped moving.,
       secret: Behind it is solid brick.}
    - A notice gives the tenants three days to leave. The roof was put on in two.
    - Milk cans stand on the steps, set out for a morning that did not come.
    - The wick has been taken from the street lamp, and the oil drunk.
    - The roof is pocked where the tenants tried to dig up through it with fire irons.
    - Soot above each window shows where they burned the furniture for light.
    - {text: A knocker lifts and falls.,
       secret: "A drip works it. If it is held, the knocking goes on from within."}
    - Furrows in the paving show where someone tried to grow wheat in the dark.
    - The house numbers have been changed to the numbers who lived there, and changed again, downwards.
    - {text: "A shop’s shutter offers water, at a price that has been raised nine times.",
       secret: "The takings are behind it: <4d6> gold."}
    - {text: A gable leans over the street on one cracked post., secret: Any blow to the post brings it down.}
  buried-baths:
    - The mosaic bathers have all had their eyes prised out.
    - Sandals line the edge, more pairs than the pool could hold.
    - The water is blood warm, and nothing heats it.
    - Ripples spread from the steps, as though someone were going in slowly.
    - The baths were last used as a hospital. Numbers are painted along the floor, a body’s width apart.
    - {text: Steam on the tiles shows writing.,
       secret: It says “do not put your head under”. Whoever does hears their own funeral.}
    - A ring of grey grease marks the walls, well above the pool.
    - {text: Something gleams by the drain.,
       secret: It is <find>. The drain pulls hard enough to hold an arm.}
    - A voice hums in the vault, content and tuneless, and stops when it is noticed.
  market:
    - {text: "The stalls sell clothes, all damp, with the name tapes cut out.", name: Night market}
    - {text: "Teeth are laid out by the set, and hair by the yard.", name: Night market}
    - {text: A board lists things wanted. The last line is a fair description of one of the party.,
       secret: A surgeon has offered 30 gold., name: Night market}
    - {text: "The goods have been left on the tables, and dust has settled on the change.",
       name: Night market}
    - {text: "Scales stand ready, with a loaf in one pan and a wedding ring in the other.",
       name: Night market}
    - {text: "One stall sells only locks and bars, and has sold out.", name: Night market}
    - {text: "Jars of clean water are kept in a cage, priced like brandy.", name: Night market}
    - {text: "A tray holds keys, each tagged with an address and the hours when the house is asleep.",
       name: Night market}
    - {text: "A thief’s coat is nailed over the stalls, with the sleeves spread.",
       secret: In its lining is <find>., name: Night market}
  tavern:
    - Full mugs stand along the counter, one for each regular who is late.
    - The slate has been wiped, and “all paid” written across it.
    - {text: "One table has a ring bolt under it, and a worn place on the floor.",
       secret: Drunks were chained here for the press gang.}
    - {text: "The barrel is marked “Forget”, and is nearly empty.", secret: A mug takes away the last hour.}
    - The mirror behind the counter shows the room crowded.
    - "A house rule is burnt into the wood: “Nobody leaves alone.”"
    - A fiddle lies on the counter, with its strings cut one by one.
    - Cards lie dealt for five. Every hand has been left face up, and all are the same.
    - The floor has been scrubbed white in one place.
  smugglers:
    - {text: "A crate has air holes, and a bolt on the outside.",
       secret: "It is empty, but for a tally of nineteen days."}
    - {text: The barrels are marked as medicine.,
       secret: "They hold chalk and water, and are bound for the fever wards."}
    - A manifest lists “twelve, walking”, and further down, “nine”.
    - The signal lamp has been left showing “do not come”.
    - {text: "One cask has been roped, tarred and set apart, and the rats will not go near it.",
       secret: It holds blankets from a plague ship.}
    - {text: Shares of money are laid out for five.,
       secret: "Nobody came for them. They are false coin, and stain the fingers."}
    - A customs officer’s hat hangs on a nail, with a brick tied to the strap.
    - Idols from some far temple lie in straw, with their mouths bound.
    - Brandy has been poured in a trail to the crates, and a match dropped short.
    - Water is seeping out of a crate, and it is salt.
    - An oath of silence is nailed up, with six thumbprints. Five are struck through.
    - {text: A keg has a false bottom., secret: Under it is <find>.}
  school:
    - The lesson on the board is where to stand so as not to be remembered.
    - A tailor’s dummy has been marked with chalk, under the ribs and behind the ear.
    - The register gives each pupil’s debt. No sum has ever gone down.
    - A row of nooses is pinned up, each labelled with an old pupil and his mistake.
    - {text: "The benches face a wall of keyholes. Behind one, something blinks.",
       secret: It is a scrap of mirror.}
    - Plans of bedrooms cover the lectern, with the loose boards marked.
    - {text: A practice lock has a needle in it., secret: "The poison is real, and numbs the hand for a day."}
    - Pupils have copied out the line “I have no name and I was not there”.
    - Felt shoes stand in pairs along the wall. One pair is warm.
    - {text: "The bells on the practice coat stir, one after another, from collar to hem.",
       features: [belled-coat]}
    - {text: "A bundle is hidden under a bench, packed for running away.",
       secret: "It holds bread, a coach ticket and <find>."}
    - The last exercise set was to follow a stranger all day. The descriptions fit the party.
  buried-theatre:
    - The seats are all tipped down, as if sat in.
    - The last playbill promises one night only. The crush marks are on the inside of the walls.
    - The backcloth shows this room, from the stage, with small figures just coming in.
    - Masks lie along the footlights, damp on the inside.
    - {text: A prompt book lies open.,
       secret: "It gives the party’s last few words, and then “They are heard”."}
    - {text: "One pair of hands claps, slowly, at the back.",
       secret: "It stops for anyone who bows, and a coin is thrown."}
    - {text: A counterweight hangs by three strands.,
       secret: It falls on whoever takes the middle of the stage.}
    - The costumes have been taken for warmth, and the paper crowns left.
    - {text: Opera glasses lie on a seat.,
       secret: "Through them, the house is full, and every head has turned."}
  doss-house:
    - Every quilt has been drawn up over the pillow.
    - A sign says that the dead must be out by eight.
    - Every bed has a cord tied to its leg, with a loop for the sleeper’s ankle.
    - {text: Chalk marks on the bed ends grade the sleepers by health.,
       secret: "The best were sold to a ship, and the worst to a surgeon."}
    - {text: Breathing comes from several beds. All are empty.,
       secret: It stops in any bed whose quilt is turned down.}
    - A bundle waits on each bed, tied for a journey.
    - Lodgers have written their real names on the wall, small, in case anybody asks.
    - {text: The blankets are stiff with old fever.,
       secret: "A sleeper here wakes shivering, and is weak for three days."}
    - {text: A mattress has been slit and sewn many times., secret: Inside is <find>.}
  rat-races:
    - {text: "The odds board lists rats, then dogs, and at the bottom a man’s name.", name: Rat pit}
    - {text: The cages have been gnawed open from outside., name: Rat pit}
    - {text: "Stakes still lie on the benches: a coat, a set of tools, a marriage certificate.",
       name: Rat pit}
    - {text: "The track is worn by small feet, and freshly, though nobody comes to watch.",
       name: Rat pit}
    - {text: "The rats in the cages are fat, and nobody feeds them.", name: Rat pit}
    - {text: A bookmaker’s satchel hangs on a nail.,
       secret: "It holds <2d6> gold, and notes of hand from half the city watch.", name: Rat pit}
    - {text: "Droppings lie in rows along the benches, where the rats now sit.", name: Rat pit}
    - {text: A starting bell hangs on a cord., secret: "It brings hundreds of rats, which expect to be fed.",
       name: Rat pit}
    - {text: "Sand has been raked over the floor, thickly, and not long ago.", name: Rat pit}
  secret-press:
    - The press is set for a bill of the week’s deaths. It is next week’s.
    - Posters of missing people hang to dry. The same reward is offered, by the same man.
    - The type has been melted into one lump, with a pair of spectacles in it.
    - A pamphlet begins “Do not drink the”, and the rest of the run is blank.
    - Confessions are stacked ready, with spaces for the name and crime.
    - An inky handprint is on the lever, and a long smear leads away along the floor.
    - {text: One page has been printed over and over until it is black.,
       secret: "The type reads, backwards, “I was made to”."}
    - {text: The compositor hid a proof under the press.,
       secret: "It names who profits by bad water, and is worth 40 gold to either side."}
    - The sheets on the lines all lift together, as if someone had walked beneath them.
  eel-smokery:
    - The eels are very fat this year.
    - {text: "A dish holds what was found in the gutting: buttons, a thimble, a ring.",
       secret: Under them is <find>.}
    - The eels in the barrel lie still, with their heads out, listening.
    - The smoke smells of hair.
    - A chart marks the best places to set traps. All are below bridges and hospitals.
    - The hooks on the end rack are much too large.
    - {text: Smoke has pooled at head height., secret: "A minute of it blinds, and five bring a faint."}
    - Wet trails lead from the barrel, and all go the same way.
    - The smoker has chalked up “I will not eat them again”, and gone.
  sunken-churchyard:
    - The grave railings have been wired together and wedged with stones.
    - All of the stones bear the same date.
    - A bell hangs over one grave, on a cord that goes into the ground. The cord is taut.
    - The drain was cut straight through the burials. Coffin ends show in the wall, like drawers.
    - One grave has been weeded, from below.
    - The names have been chipped off and carried away.
    - {text: "The ground is soft, and takes a foot to the shin.",
       secret: "A runner breaks through into a flooded vault, <8 ft> deep."}
    - {text: A spade and sack lie where they were dropped., secret: The sack holds a shroud and <find>.}
    - Someone has lain down on a grave so often that the earth has taken the shape.
    - {text: Holy water has been left in a jam jar.,
       secret: "It is good, and the dead will not cross a line of it for an hour."}
  skittle-alley:
    - The pins have been dressed in scraps of real clothing.
    - {text: A ball is rolling slowly down the lane as the party comes in.,
       secret: Nobody bowled it. The finger holes are warm.}
    - {text: "The scores are chalked by name, and the lowest each week is ringed.",
       secret: The loser was sent to see what the noise was.}
    - One of the pins is trembling.
    - The far end of the lane is chipped by shot, at chest height.
    - The game stopped in mid-throw. Coats are still on the pegs.
    - The balls have been handled smooth, and one has a jaw hinge.
    - Two long scuffs run down the lane, as far apart as a pair of heels.
    - {text: The stakes are under a loose board., secret: "They are <2d6> gold, and <find>."}
  barbers-shop:
    - The chair has straps, and they have been let out and taken in many times.
    - Wax faces hang on the wall, each labelled with whoever wears it now.
    - The swept-up hair is all white, though the roots are dark.
    - The mirror has been covered, and the cloth is sucked against the glass.
    - The appointment book lists arrivals only.
    - Razors are laid out by size. The place for the largest is empty.
    - {text: A brown bottle stands by a folded cloth.,
       secret: Three breaths of it bring an hour’s sleep. There are two doses.}
    - The leeches in the jar have all gathered on the side nearest the party.
    - A towel is still hot, and shaped to a face.
  lost-fair:
    - The painted horses have been blindfolded.
    - A barrel organ turns over slowly, with no pins left to play.
    - The fair fell through the square on its busiest night. The rescuers’ ropes end well short of the floor.
    - "Prizes hang in a booth: boots, shawls, a set of teeth."
    - A placard offers a look at the Living Drowned Man. The straw behind it is wet.
    - The wooden horse is rocking, and slows as it is watched.
    - A fortune teller’s cards lie spread. Every one has been worn blank.
    - {text: A warped mirror shows one more in the party than there is.,
       secret: The extra one is nearer each time that anyone looks.}
    - {text: A cash box lies under a fallen pole.,
       secret: It holds <find>. Moving the pole brings down a booth.}
  old-kings:
    - Sacks were tied over the stone faces. Each has worn through at the mouth.
    - Ropes are still round the stone necks.
    - The name on each plinth has been cut out so deeply that it makes a shelf.
    - Someone still brings candles to the worst of them.
    - A cracked bust shows a skull inside the plaster.
    - The marble eyes are wet, and the rest is dry.
    - A list of the executed has been written across a stone face, very small, and covers it.
    - {text: A stone mouth has been stopped with mortar., secret: Behind the plug is <find>.}
    - {text: A great fragment is propped on one brick., secret: It crushes any hand that reaches beneath.}

  nursery:
    - The nests are made of human hair, sorted by colour.
    - Young rats lie in rows, quite silent, with their eyes already open.
    - {text: Every nest is empty and warm.,
       secret: "The mothers are overhead, and drop on whoever touches one."}
    - Shreds of a wedding dress line the nests.
    - The ratlings’ tails have been plaited together, on purpose.
    - A ring of dead adults surrounds the nests, facing outwards.
    - The squeaking has the rise and fall of a lesson being repeated.
    - One nest is as wide as a bed, and has a pillow.
    - Poisoned bait has been stacked to one side, and marked with a scratch.
    - {text: Something bright is woven into a nest.,
       secret: It is <find>. The litter screams if it is pulled.}
    - The young rats have hands a little too like hands.
    - {text: "The rats are carrying their litters out, one by one, in haste.",
       secret: Water will cover this floor within the hour.}
  wallow:
    - The mud holds the shape of something that lay curled up. It had shoulders.
    - The bones have been cracked, and then put back in order.
    - {text: "Two pale eyes rest on the water, <a yard = 1 yd> apart.", secret: "A blind crocodile waits
       there, and strikes at splashing."}
    - A smooth slide leads into the pool, and it is wet.
    - A collar lies on the bank, let out to the last hole and then burst.
    - {text: Five pigs stand in the shallows without a sound.,
       secret: "They were fed by murderers, and rush anyone who lies down."}
    - A lantern is still alight at the bottom of the pool.
    - The bank is trampled by boots, going round and round.
    - Leeches rise from the mud like grass, and lean towards the party.
    - {text: "A hunter’s spear stands in the mud, bent.",
       secret: "Its owner’s pouch is under it, with <find>."}
  grease:
    - {text: "The fat has set in grey folds, and sweats when a light comes near.", name: Tallow bank}
    - {text: "A dark shape hangs deep in the grease, with one arm raised.",
       secret: "It is a flusher, years dead, holding <find>.", name: Tallow bank}
    - {text: "A tunnel has been dug into the bank of grease, and has closed again behind the digger.",
       name: Tallow bank}
    - {text: Candles have been made from the grease. They burn with a sound like sighing., name: Tallow bank}
    - {text: "The bank of grease ticks and creeps, a finger’s width in an hour.", name: Tallow bank}
    - {text: "The grease has taken the print of an ear, from inside.", name: Tallow bank}
    - {text: Every surface is filmed with fat., secret: A dropped flame fires the whole room in a breath.,
       name: Tallow bank}
    - {text: "Rats are set in the grease, all running the same way.", name: Tallow bank}
    - {text: A chute above is stamped with the name of the hospital., name: Tallow bank}
  mushroom-beds:
    - The mushroom beds are each as long as a man, and the crop grows thickest down the middle.
    - The mushrooms are the colour of skin, and flinch.
    - A grower’s smock hangs on a nail, and has fruited.
    - {text: Spores fall like fine snow., secret: Whoever breathes them uncovered coughs grey for a week.}
    - The labels give no varieties, only surnames.
    - White threads have crossed the floor to where the party came in.
    - A faint light comes from the beds, and brightens with each breath that is let out.
    - One bed has been burnt, salted and burnt again. It has all come back.
    - {text: "The smell is of fresh bread, and makes the mouth run.",
       secret: One bite brings a day’s longing to lie down here.}
    - A hollow in one bed is freshly dug, with a folded blanket beside it.
    - {text: A ring has been lifted out of the soil on the tip of a toadstool.,
       secret: "It is worth 15 gold, and has a name inside."}
    - The picker’s knife and basket lie in the row. The basket has rooted.
  lost-river:
    - The river runs black and quick, and is colder than ice.
    - Stakes stand along the bank, with rotted cords on them.
    - Pale trout hang in the current. They have no eyes, and turn to face the party.
    - The sound of the water is very like a crowd, a long way off.
    - {text: Flat stones on the bank are worn by washerwomen. Wet linen lies on one.,
       secret: "It is a shroud, in the size of the first to touch it."}
    - The river has been eating at the foundations overhead, patiently, and is nearly through.
    - {text: The ford looks ankle deep., secret: "The gravel is quick, and takes a wader to the waist."}
    - A boundary stone says that the river is owed one a year.
    - {text: "Reeds grow here, white as bone, with something caught among them.", secret: It is <find>.}
  midden:
    - One layer of the heap is all ash, and the next is all bedding.
    - The rubbish is warm, and settles with a sigh.
    - A whole household has been tipped here, down to the name plate.
    - Someone has burrowed in to keep warm, and pulled the hole shut.
    - Letters lie in bundles, unopened, all to the same prison.
    - No flies come here.
    - Medicine bottles make a layer <a foot = 1 ft> thick. None of them worked.
    - {text: A hand sticks out of the heap., secret: "It is a stuffed glove, set as bait over broken glass."}
    - {text: "Rakers have cleared one patch and then fled, leaving their sieve.",
       secret: In it are a jawbone and <find>.}
  fly-loft:
    - {text: "The webs are grey with age, and something keeps them mended.", name: Web vault}
    - {text: "A bundle hangs from the roof, with boots on.", secret: It is long dry. In the coat is <find>.,
       name: Web vault}
    - {text: The drone of flies stops as the party enters., name: Web vault}
    - {text: "One strand runs down to the floor, and quivers like a held line.",
       secret: "Touched, it brings a spider as big as a calf.", deserted: yes, name: Web vault}
    - {text: "The spiders have all starved, in webs that are full.", name: Web vault}
    - {text: "A tunnel has been cut through the webs, and gets narrower as it goes.", name: Web vault}
    - {text: "Threads settle on the face, however often they are brushed off.", name: Web vault}
    - {text: "A cast skin crouches in the corner, as wide as a table, and split down the back.",
       secret: "Its owner grew too big for the drains, and has gone up.", name: Web vault}
    - {text: "The webs have been woven round an empty space, in the shape of someone standing.",
       name: Web vault}
  washout:
    - Bedclothes hang from a hole in the roof, and a nightcap lies at the edge of the pit.
    - A stone dropped in the pit makes no sound. Later it is found on the rim.
    - The flood has opened a lime pit, and the bank is ribbed with white.
    - A rope goes over the edge. It has been cut from above.
    - {text: "Cracks run out from the pit, and tick.",
       secret: "The rim gives way under two people, for a fall of <20 ft>."}
    - {text: "Someone below calls for help, always in the same words.",
       secret: "It is an echo, years old. There are only bones, and <find>."}
    - The footings of a tenement hang overhead, on nothing. People can be heard at home.
    - A row of pegs marks the edge of the pit, week by week. Most have gone in.
    - Cold air pours into the pit, and draws at clothes.
  old-cistern:
    - The water is perfectly clear, and the floor beneath is covered with kneeling marks.
    - A city drank from this during a siege. The ration marks go down to the floor.
    - A carved face lies under the water. Its expression depends on who is looking.
    - One drip falls, about once a minute. The wait becomes hard to bear.
    - {text: "Chains run from the wall into the water, and are not quite still.",
       secret: "Each ends in a locked collar, with nothing in it."}
    - Cups have been left round the edge, each one upside down.
    - {text: An old warning is cut here in three scripts.,
       secret: All three say “We put it in the water”. A drink brings a night of fever.}
    - The ripples of the party’s coming are met by others, from the far side.
    - {text: A sealed jar lies in the shallows., secret: "It holds a list of hostages, and <find>."}
  slime:
    - {text: "The walls glisten, and the gleam slides to follow the lamp.", name: Seep}
    - {text: "Buckles, nails and a glass eye lie in a clean heap.", name: Seep}
    - {text: "Something clear is drawing back down the grate, without hurry.",
       secret: It returns for anyone who sleeps here. Salt keeps it down., name: Seep}
    - {text: "The slime on the wall has taken the print of a face, and is practising it.", name: Seep}
    - {text: "Drops fall from the roof, and crawl back up.",
       secret: They burn bare skin. Fire or salt clears them., name: Seep}
    - {text: "A line of salt crosses the floor. The bag is empty, <a foot = 1 ft> short of the wall.",
       name: Seep}
    - {text: The floor is wet and very clean.,
       secret: "It is alive, and eats through boot soles in a minute.", name: Seep}
    - {text: "A rat hangs in mid-air, slowly turning.",
       secret: "A clear jelly fills that corner, and engulfs whoever reaches in.", deserted: yes, name: Seep}
    - {text: "The mortar has been eaten from between the bricks, and something soft put in its place.",
       name: Seep}
  under-the-park:
    - The roots have grown through a row of skeletons, and lifted them upright.
    - Picnic laughter comes down through the soil, along with a little lime.
    - {text: Every root bends towards one spot on the floor.,
       secret: "A murdered man is buried there, with <find>."}
    - The roots of the hanging tree are here, and each ends in a loop.
    - Fine white rootlets stroke the face, and cling to the lips.
    - Sap drips from a cut root, warm.
    - A nest of blankets lies among the roots, which have closed over it.
    - Someone has dug upwards with a spoon, and stopped <a foot = 1 ft> below the grass.
    - {text: Earth trickles from the roof at every step., secret: Cutting any root brings down a ton of it.}
  snail-farm:
    - {text: "The snails have been left unfed, and have begun on the mortar.", name: Snail pens}
    - {text: "Trails cross and recross a pair of boots, and the boots are empty.", name: Snail pens}
    - {text: "A steady rasping comes from all sides, like files.", name: Snail pens}
    - {text: "Every snail’s eye stalk turns to the party, and stays.", name: Snail pens}
    - {text: The snails’ shells are banded with something like handwriting.,
       secret: They were fed on parish records. Names can still be read., name: Snail pens}
    - {text: The keeper’s ring of salt has been bridged with dead snails., name: Snail pens}
    - {text: Slime lies ankle deep.,
       secret: "It sets round anyone who stands for a minute, and the snails know it.", name: Snail pens}
    - {text: "One shell is sealed with a dry film, and has a sleeve caught in it.",
       secret: "Inside are bones, and <find>.", name: Snail pens}
    - {text: "The snails have climbed as high as they can, and shut themselves in.", name: Snail pens}
  beetle-run:
    - The beetles are burying something, and it takes all of them.
    - One of the beetles’ dung balls has a shoelace trailing from it.
    - The clicking of beetles falls into step with the party’s hearts.
    - {text: "A beetle walks beside the weakest of the party, measuring.",
       secret: It follows at a distance until that one is healed or dead.}
    - Empty husks lie in heaps, each with a neat hole in the back.
    - {text: The floor is soft with tunnels., secret: "A heavy tread goes through to the thigh, among grubs."}
    - {text: "One of the beetles’ dung balls has cracked, and shows a wad of black crape.",
       secret: Wrapped in it is <find>.}
    - The markings on every beetle make the same face.
    - Little mounds cover the floor in rows, like a graveyard seen from far off.
  coal-slip:
    - {text: "The coal heap is burning somewhere inside, and has been for years.",
       secret: The crust drops a climber into embers.}
    - {text: "A shovel stands in the coal, and knocking comes from under it.",
       secret: It stops when anyone digs. There is nothing there.}
    - A clean patch on the wall has the outline of a man with his arms over his head.
    - Lumps of coal have been counted into tiny rations, each with a name.
    - Black dust swallows the lamplight within <a yard = 1 yd>.
    - Bare footprints cross the dust, and start from the middle of the room.
    - A sack has been cut with holes for a head and arms.
    - {text: "The coal heap shifts, and lets out a hat.", secret: "Its owner is further in, with <find>."}
    - {text: "The air is heavy, and brings on a headache.",
       secret: "An hour here is fatal, and flames give warning by sinking."}
  bottle-bank:
    - {text: "Every bottle is the same small blue kind, and there are tens of thousands.", name: Glass drift}
    - {text: "Something is crossing the far drift of bottles, one careful crunch at a time.",
       secret: It is the glass settling. It stops when the party does., name: Glass drift}
    - {text: Notes show in many of the bottles.,
       secret: "All are from one prisoner, and the last only says “never mind”.", name: Glass drift}
    - {text: "The draught draws a low note from the bottles’ necks, like mourners humming.", name: Glass
       drift}
    - {text: "Shards have been set upright in the floor, in a ring, round a blanket.", name: Glass drift}
    - {text: "Rags for binding the feet lie at the edge, much used.", name: Glass drift}
    - {text: "One bottle is stoppered, and misted on the inside.",
       secret: "It holds a last breath, which says a name and “did it”.", name: Glass drift}
    - {text: Each piece of glass reflects an eye., name: Glass drift}
    - {text: "A drift of bottles is higher than a man, and undercut.",
       secret: A loud noise brings it down in knives.,
       name: Glass drift}
  ice-house:
    - {text: "The blocks of ice are numbered, and each has something dark at the centre.",
       secret: They are the winter’s unclaimed dead.}
    - {text: Breath smokes here. So does a patch of air in the corner.,
       secret: A porter froze there. A coat laid on the spot ends it.}
    - A hollow has been melted in the ice, by someone sitting very still.
    - The ice creaks like a stair.
    - Frost has grown over the wall in the shape of a door.
    - {text: "Meltwater drips from one block only, and it is melting from within.",
       secret: "At its heart is a stone as warm as a hand, which never cools."}
    - A coat, a shirt and boots lie in a trail, taken off by someone who felt warm at last.
    - {text: Something glints an arm’s length inside a block.,
       secret: "It is <find>, and half an hour’s chipping."}
    - {text: The cold is restful., secret: Whoever sits down must be made to get up.}
  rhubarb-vault:
    - {text: "The rhubarb stalks creak as they grow, like rope with a weight on it.", name: Forcing vault}
    - {text: "The rhubarb is the colour of a scald, and has never seen the sun.", name: Forcing vault}
    - {text: "All the leaves have turned from the lamp, and towards the party.", name: Forcing vault}
    - {text: A forcing pot has been roped down.,
       secret: "Under it is only a stalk, grown into the shape of a hand.", features: [forcing-pot],
       name: Forcing vault}
    - {text: Candle stubs mark how far the pickers got. It is not far., name: Forcing vault}
    - {text: "The soil came from the gaol yard, and has buttons in it.", name: Forcing vault}
    - {text: "Someone starving has eaten the leaves, and been sick, and eaten more.",
       secret: They are poison., name: Forcing vault}
    - {text: "A path is being pushed through the leaves, low down.",
       secret: It is a rat with <find> in its mouth., name: Forcing vault}
    - {text: "One row of rhubarb grows twice as tall, for about the length of a man.", name: Forcing vault}
  crab-quarter:
    - {text: The crabs wear pots and kettles from one drowned street., name: Shell heaps}
    - {text: "One crab has found something round and white to live in, with two holes to look out of.",
       name: Shell heaps}
    - {text: "The tapping of claws stops, and starts again closer.", name: Shell heaps}
    - {text: "The shells in the heap have all been opened with a knife, and none eaten.", name: Shell heaps}
    - {text: "The crabs are gathered thickly over something, and will not be moved.",
       secret: "It is a drowned lighterman, with <find>.", name: Shell heaps}
    - {text: Each crab carries a scrap of the same blue dress., name: Shell heaps}
    - {text: "A tide mark rings the room, and the crabs are climbing above it.",
       secret: The room floods to the chest within the hour., name: Shell heaps}
    - {text: "The crabs follow whoever is hurt, in a quiet line.", name: Shell heaps}
    - {text: The shell heaps are as sharp as razors., secret: A fall here means cuts that fester by night.,
       name: Shell heaps}
  rat-town:
    - {text: "The rats have built the city in small, out of bone and rag. Some streets have been burnt.",
       name: Little city}
    - {text: "In the rats’ model town, one house is an exact copy of the last place where the party slept.",
       name: Little city}
    - {text: Tiny crosses have been daubed on one quarter of the rats’ model town.,
       secret: Fever breaks out in the real one next week., name: Little city}
    - {text: "There is a gallows in the square of the rats’ model town, and it has been used.", name: Little
       city}
    - {text: "The streets of the rats’ model town are empty, and every small window has a face in it.", name:
       Little city}
    - {text: "Figures of wax stand in the rats’ model town, one for each of the party.", name: Little city}
    - {text: "The rats’ little church is full, and quite silent.", name: Little city}
    - {text: "The rats have dug a graveyard beside their town, with plots far too large for rats.",
       name: Little city}
    - {text: An offering lies before the rats’ little minster.,
       secret: It is <find>. Whoever takes it is followed from then on., name: Little city}

  toll-guardian:
    - {text: "A hooded tollman holds out a bowl, and takes one tooth from each who passes.",
       secret: "Any tooth will do. Refused, he follows, and takes it while they sleep.", deserted: yes}
    - {text: "Here <1d4+2> <gang> hold the grating with crossbows, and take light as their toll.",
       secret: "They are terrified of the dark, and flee if their own lamp fails.", deserted: yes}
    - {text: "Grey arms lie slack through the grate, across the whole floor.",
       secret: They seize whatever is warm. Mud on the legs deceives them., deserted: yes}
    - {text: "A woman sits on the barrel with a list, and lets by only those who are on it.",
       secret: It is a list of the dead. She accepts any name read over her shoulder., deserted: yes}
  culvert-guardian:
    - {text: "A drowned watchman stands in the channel, with his lantern under the water.",
       secret: "He sees only reflections, and drags down what he sees.", deserted: yes}
    - {text: "A <vermin> is chained at the water’s edge, and has been kept hungry.", secret: The chain stops
       <a yard = 1 yd> short of the wall., deserted: yes}
    - {text: "A net is strung under the surface, hung with little bells.",
       secret: They wake a white eel as long as the room. The net can be lifted with a pole., deserted: yes}
    - {text: "The water stands up in the shape of a woman, and bars the way.",
       secret: She lets by anyone who is soaked to the hair., deserted: yes}
  watch-guardian:
    - {text: A sentry sits on the crate with his hand on the bell. He has been dead for a year.,
       secret: The hand still rings if a light falls on his face., deserted: yes}
    - {text: "A blind man keeps the bell, and asks each passer to speak.",
       secret: "He rings for any voice that shakes, and <1d4+1> cudgel men come.", deserted: yes}
    - {text: "Two constables in fever masks turn everyone back, with pikes.",
       secret: Their relief is nine years late. Any written order frees them., deserted: yes}
    - {text: "A starved mastiff is tied to the bell, and watches without barking.",
       secret: "It lunges, and so rings. Food and a cut rope win it over.", deserted: yes}
  rat-guardian:
    - {text: "Rats cover the floor, all facing the party, and not one moves.",
       secret: They part for anyone who leaves food and does not look down., deserted: yes}
    - {text: "A man lies in the nest, and says that it is quite safe to come closer.",
       secret: The rats work his jaw. They scatter from fire., deserted: yes}
    - {text: "A hairless rat as big as a hound blocks the way, sniffing.",
       secret: "It is blind, and follows a thrown garment.", deserted: yes}
    - {text: A line of rat skulls is laid across the floor.,
       secret: "Whoever crosses is swarmed, unless they carry one of the skulls.", deserted: yes}
  valve-puzzle:
    - {text: "Scalding water bars the way. The valves are marked “Palace”, “Barracks” and “Poorhouse”, under
         “As we always did”.",
       secret: "Open “Poorhouse”, and the water goes there. Opening all three halfway also works, and harms
         nobody."}
    - {text: "Steam fills the way until the gauge reads seven. Wheels marked two, four and nine add if turned
         right, or subtract if left.", secret: "Turn nine and two right, and four left."}
    - {text: "A torrent bars the way. Over the valves is scratched “Last to drown, first to turn”, and each
         has a handprint at a different height.", secret: Turn them from the highest print to the lowest.}
    - {text: "Black water pours across the way. Knocking sounds in the pipes: three, then one, then two.",
       secret: "Turn the third valve, the first and the second. The knocking says thank you."}
  valve-prize:
    - {text: "A box lies in a flooded glass pipe. The valves are marked “Birth”, “Debt” and “Death”, under
         “Open the one that still waits for the rich”.", secret: Open “Death” alone. The box holds <find>.}
    - {text: "Three valves guard a steel drawer. One is rusty, one oiled and one wrapped in rag, under “It
         burned him”.", secret: "The wrapped one opens it, on <find>. The others scald."}
    - {text: "A jar is held in a pipe until the gauge reads five. Wheels marked one, four and eight add if
         turned right, or subtract if left.",
       secret: "Turn eight and one right, and four left. It holds <find>."}
    - {text: "A dead man’s note says “I shut them left to right, and it took my all. Undo it.”",
       secret: Open the valves from right to left. Out washes <find>.}
  ferry-puzzle:
    - {text: A ferryman with a sacked head carries only the dead.,
       secret: Lie still with coins on the eyes. He keeps the coins., deserted: yes}
    - {text: The ferry sinks under anyone who boards. Its side is lettered “Leave what weighs on you”.,
       secret: Each must confess a real wrong aloud.}
    - {text: "A voice under the water lets by whoever names “what the drowned want, the living waste, and none
         can hold for long”.",
       secret: "Breath. Each wrong answer takes the speaker’s, for a count of thirty."}
    - {text: The ferry crosses only when nobody is watching it.,
       secret: All must shut their eyes or put out the lights. Something wades alongside.}
  pipe-puzzle:
    - {text: "The way is flooded, and the pump will not draw. Its plate says “Give and I give”.",
       secret: "It must be primed with clean water, a whole flask."}
    - {text: "Foul air fills the way. Three pipes could be joined to the pump, and by them lie a dead rat, a
         dead moth and a live spider.", secret: "Use the spider’s pipe, which brings fresh air."}
    - {text: "Steam bars the way, while someone in the pipes taps a lullaby and leaves off the last line.",
       secret: "Tap the rest. The steam dies, and the tapping is not heard again."}
    - {text: "The pump clears the way only while it is worked, and the water returns in a moment. An old
         shackle hangs from the handle.",
       secret: Nobody need stay. A leaking bucket hung from the shackle works it for a minute.}
  pipe-prize:
    - {text: "A sealed tin lies at the foot of a narrow standing pipe, among the scratches of someone’s
         wire.", secret: "Fill the pipe from the pump, and it floats up. It holds <find>."}
    - {text: "Three pipes gape at shoulder height, under “Mine is the one that does not breathe”.",
       secret: A flame shows which has no draught. In it is <find>. The others hold blades.}
    - {text: The pump is chalked “Seven for the seven we left”.,
       secret: "Seven strokes bring up <find>. An eighth brings up a hand, which grips."}
    - {text: A pipe sobs whenever the pump is worked.,
       secret: "A rag is caught in the valve. In it is <find>."}
  sign-puzzle:
    - {text: "No door will open. The grates are chalked with an open eye, a shut eye and a coin, under “How we
         lasted”.", secret: Stand on the shut eye. The others drop a leg into icy water.}
    - {text: Every door is held fast. Chalk by the grates says “Feed the one who asks for nothing”. Two of
         them whisper., secret: Drop food down the silent one.}
    - {text: "The doors stick until a grate is trodden on. Each bears a beggar’s mark for “safe”, but two were
         drawn by a shaking hand.", secret: "Those two were made under threat, and tip. Tread on the third."}
    - {text: "No door opens. Chalk says “TSAL EHT NO LEENK”, beside grates that are numbered.",
       secret: It reads backwards. Kneel on the third.}
  sign-prize:
    - {text: "The grates are chalked “Father”, “Mother” and “Me”, under “It is with the one who ate last”.",
       secret: Under “Mother” is <find>. The others hold fish hooks.}
    - {text: "Three grates are marked “here”, “not here” and “not in the first”. Only one mark is true.",
       secret: Under the second is <find>.}
    - {text: Chalk says “I left it where the rats would not”.,
       secret: "Two grates are ringed with droppings. Under the third, in poison, is <find>."}
    - {text: "A beggar’s will is chalked here: “All to whoever sleeps where I slept.”",
       secret: "One grate is warm. Lying on it shows <find>, tied beneath."}
  flush-setback:
    - {text: The cistern overhead has stopped dripping., secret: A plate in the floor empties it.,
       hazard: [the walls are scoured to the roof, the room fills for a minute and drowns every light, shut
         the valve before crossing]}
    - {text: A voice in the cistern begs for the valve to be opened., secret: It is air in the pipe.,
       hazard: [the words never change, a flood hurls all against the wall and takes what they hold, leave the
         valve alone]}
    - {text: "A rope hangs from the cistern, at just the place where one would steady oneself.",
       secret: It trips the flush.,
       hazard: [the rope is new and all else rotten, icy water leaves all too numb to fight for ten minutes,
         keep hands down]}
    - {text: "Water begins to rise without a sound, from no opening.", secret: It comes when anyone speaks.,
       hazard: [“hush” is scratched at several heights, it rises <1 ft> for each word, keep silent until it
       sinks]}
  slip-setback:
    - {text: "The slope is scored with long scratches, in fours and fives.", secret: The slime gives no hold.,
       hazard: [a dropped pebble never stops, a slide into broken glass, go down on a rope]}
    - {text: A handline runs down the slope., secret: It has been cut to one strand.,
       hazard: [a bright fray near the top, it parts halfway and the fall breaks a wrist, use another rope]}
    - {text: "Black ice coats the slope, though the air is mild.", secret: Cold hands pull at the ankles.,
       hazard: [breath smokes near the floor, a fall that smashes lamps and flasks, scatter salt or ash]}
    - {text: "Steps have been painted on the slope, with great skill.",
       secret: "Wreckers did it, to rob the fallen.",
       hazard: [they cast no shadows, a headlong fall and a noise that brings a wanderer, sit and slide
         slowly]}
  guide-setback:
    - {text: "A guide at the brazier offers to lead the party, and asks who knows that they are here.",
       secret: "If nobody does, he leads them to <1d4+2> <gang>, who rob them.", deserted: yes}
    - {text: A lost man begs to come along. He stays out of the firelight.,
       secret: He drowned last year. Lamps fail near him until he is told so., deserted: yes}
    - {text: "The brazier is lit, and blankets are laid ready for just the number in the party.",
       secret: The charcoal is meant to smother sleepers.,
       hazard: [every crack is stuffed with rag, sleepers wake robbed and sick for a day, douse the fire]}
    - {text: "A woman by the crate says that her friend is trapped, and asks for rope and a lamp.",
       secret: "She runs off with both. There was a friend, once.", deserted: yes}
  stink-setback:
    - {text: The smell stops., secret: The gas that rises here kills the nose first.,
       hazard: [silver turns black, all who linger a minute fall senseless, cross on one breath],
       name: Foul air (setback)}
    - {text: "A low mist lies over the grate, with dead rats at its edge.", secret: It is choke damp.,
       hazard: [a lowered flame goes out, whoever stoops or falls begins to smother, walk upright and slowly],
       name: Foul air (setback)}
    - {text: The air shivers above the grate., secret: It is fire damp.,
       hazard: [flames grow a tall blue cap, a blast that burns and deafens, cross in the dark],
       name: Foul air (setback)}
    - {text: "A sweetish breath comes from the grate, out of the burial ground.", secret: It clings to cloth.,
       hazard: [flies hang thick over the bars, rats and the dead follow the party for a day, cover the grate
         with a wet cloak], name: Foul air (setback)}
  rat-climax:
    - {text: "Forty rats, knotted at the tail, fill the throne and speak with one voice. They want a human to
         carry them up to the street, and send the swarm to choose one.",
       secret: "Cut the knot, and they are only rats.", deserted: yes}
    - {text: "A starved man is tied to the throne, crowned, while rats bring him scraps. He begs the party to
       go, as <1d3+2> giant rats close in.", secret: "They need a king, and any will do. A dummy in the crown
       holds them for an hour.", deserted: yes}
    - {text: "An old woman on the throne is telling the rats which houses to visit, and they carry fever. She
         defends herself with a living cloak of them.",
       secret: The houses are those that turned her away. One honest apology ends it., deserted: yes}
    - {text: "A rat as big as a bear lies before the throne, too old to walk, and thousands feed it. It offers
         passage for one of the party.",
       secret: The others hate it. They stand aside once it is seen to be hurt., deserted: yes}
    - {text: "The throne holds a bishop’s robes, filled with rats, which are saying a burial service. The
         names in it are the party’s.",
       secret: "They attack at “amen”. If the book is taken, they cannot go on.", deserted: yes}
  basin-climax:
    - {text: "The drowned stand on the floor of the basin, in rows, looking up. One climbs out for each minute
         that a light burns.",
       secret: "They take it for the way home. Sink a lit lantern, and they follow it down."}
    - {text: "A white thing fills the basin from wall to wall, and has learned some words from those it ate.
         It calls for help, and strikes with a long arm.", secret: "It cannot bear salt, or leave the water."}
    - {text: "A bride floats in the basin, with her hair spread to every wall. It winds round ankles while she
         asks which of them is late.",
       secret: "She wants the ring. Any ring, put on her finger, lets her sink."}
    - {text: "The water turns slowly round a black hole, and a voice from it asks for the year’s due. The pull
         grows with each refusal.",
       secret: It takes a name in place of a life. The giver is forgotten by all at home.}
    - {text: "A barge of fever dead has lain in the basin for years, and its <1d3+2> bearers want help to
       unload.", secret: They lay hold of any who refuse. Their touch brings fever. Fire on the barge releases
       them.}
  flood-climax:
    - {text: "An engineer is opening the valves to drown the fever quarter, and weeping. <1d4+1> masked men
       hold off all comers with pikes.", secret: "Her own family is there. She stops if asked whose faces are
       in her locket.", deserted: yes}
    - {text: "Dead convicts work the pump, and the overseer wants fresh hands. He fights with a chain, and
         shackles whoever falls.", secret: "Their terms ended long ago. Told the year, they turn on him.",
       deserted: yes}
    - {text: "The pump is drawing something up from far below, and the pipes bulge as it comes. Its <1d3+2>
       worshippers link arms round the works.", secret: It arrives in five minutes. Shutting all three valves
       cuts it in two., deserted: yes}
    - {text: "A man has held one valve shut for eleven years, and is no longer alive. He has a long wrench.",
       secret: "He strikes at any who come near. He is right to hold it. Chain the wheel, and he can rest.",
       deserted: yes}
    - {text: "Water is pouring upwards from the valves, and gathering on the roof in the shape of a face. It
         drops on one person at a time.",
       secret: "It is the last great flood, and wants out. The pump can send it to the river.", deserted: yes}
  mint-climax:
    - {text: "The diggers have broken into a plague pit in place of a vault. Their chief will let nobody
         leave, and has <1d4+1> sick men with picks.",
       secret: She is right that they carry it. A promise to bring a doctor lowers the weapons.,
       deserted: yes}
    - {text: "Five thieves sit round the table, dead of bad air, and still dividing the take.", secret: "They
       rise against anyone who takes a share. Each cheated. Turn out one’s sleeves, and they fall on each
       other.", deserted: yes}
    - {text: "A banker is walling up the men who dug for him, and has two hired blades. He offers the party
         the same wages.", secret: "Three diggers are alive behind the wet mortar, and fight if freed.",
       deserted: yes}
    - {text: "The last of the gang digs on with his hands, towards a voice that promises gold. He kills to
       keep it to himself.", secret: "Only <a foot = 1 ft> of clay remains, and the river is behind it. With
       his ears stopped, he wakes.", deserted: yes}
    - {text: "Powder is stacked under the law courts, and a widow sits by it with a candle. Her <1d4+1>
         kinsmen bar the way.",
       secret: "She wants one judge, and has his crimes written out on the table. She yields to anyone who
         will publish them.", deserted: yes, features: [2 powder-kegs]}
  silt-trap:
    - The silt is full of coins from the eyes of the dead, <4d6*50> gold in all.
    - Rings have gathered at the grate, <3d6> of them, worth 20 gold each. Every one is engraved.
    - A courier’s bones lie against the bars, round a belt of <3d6*40> gold and a pardon that came too late.
    - A reliquary has been thrown down here, worth 300 gold. Water will not touch it, or whoever holds it.
  fence:
    - The chest holds <3d6*50> gold, and a book of what was taken from whom, and whether they woke.
    - The crates are full of coffin plate, worth <3d6*40> gold. The families would pay as much to have it
      back.
    - In the chest are <2d6*50> gold, and a dark lantern whose light only its bearer can see.
    - Goods are packed for flight, with <3d6*30> gold, <find> and papers in three names.
  engineer:
    - A plan on the desk shows drains that nobody built. The chest holds <2d6*50> gold.
    - The chest holds <3d6*40> gold, in packets addressed to widows and never sent.
    - A confession on the desk would hang three of the Board. They will pay 400 gold for it, or kill.
    - In the chest are <2d6*30> gold, and a mask in which any air can be breathed.
  spring:
    - The fountain runs clean, and cures any fever. It was walled up to keep the price of water high.
    - Whoever washes at the fountain is free of one haunting or curse. The water runs black for a day.
    - The first settlers’ gifts lie in the fountain, worth <3d6*40> gold. It runs a little slower for each one
      taken.
    - A flask filled here gives a faint light for a year, and the drowned will not come into it.

  stock:
    - {text: Here <1d4+1> <gang> <gang-doing>., weight: 2, deserted: yes}
    - {text: A <vermin> <vermin-doing>., weight: 2, deserted: yes}
    - The dripping stops, everywhere, for the space of ten breaths.
    - A wet handprint on the wall is drying as the party watches.
    - {text: "A lantern stands on the floor, trimmed and full, and cold.", features: [lantern]}
    - Hymn singing comes down from a church above, and something below keeps the tune.
    - {text: Bricks have been pushed out of the wall from behind., features: [fallen-bricks]}
    - A name is scratched low on the wall, with “tell my mother”.
    - {text: Someone under a grate is whispering the names of streets., secret: Nobody is there.,
       features: [grate]}
    - {secret: A dry pipe hides <find>.}
    - {secret: "A tarred box holds <3d6*10> gold, and a list of those who died for it.",
       features: [hidden chest]}
    - {secret: A skin of scum hides a deep sump., features: [hidden covered-pit],
       hazard: [a patch where no drip makes a ring, a plunge into <10 ft> of sludge, sound the floor with a
         pole]}
    - {secret: A loose brick lets fall a rack of iron spikes., features: [hidden trap],
       hazard: [rust flakes in a square, it pins whoever is beneath, keep to the walls]}
  channel-course:
    - The channel is chest deep, and so cold that the legs go numb in a minute.
    - The water rises over the walkways within minutes of rain, with no sound of warning.
    - The channel’s sides are sheer and slimed. Nobody climbs out unhelped.
    - Things brush against the legs of anyone who wades, and some of them hold on a moment.
    - The water carries fever. Any cut that it touches must be washed in spirits.
    - The water reflects lamps, but not those who carry them.
    - The channel’s bed is soft, and takes a wader’s boots.
  trap:
    - {text: a line of fish hooks, depth: 1-2,
       hazard: [a glint at face height, they catch and hold until cut out, sweep ahead with a stick]}
    - {text: a fever bell on a wire, depth: 1-2,
       hazard: [a wire at the hinge, "it tolls, and a wanderer comes", hold the wire taut]}
    - {text: a tipping tub of black water, depth: 1-2,
       hazard: [the lintel sweats, every flame goes out and tinder is soaked, carry the lights through
         covered]}
    - {text: a wire snare, depth: 1-2,
       hazard: [a loop pressed into the mud, it hauls one leg to the roof, trip it with a pole]}
    - {text: a rusted man-trap,
       hazard: [straw where no straw should be, it breaks the shin, spring it with a brick]}
    - {text: a fall of quicklime,
       hazard: [white dust on the sill, "it blinds for a day, or for good if wetted", go hooded and brush it
         off dry]}
    - {text: a jet of scalding steam,
       hazard: [the bricks are hot and bare, it scalds face and hands, shut the tap by the floor]}
    - {text: a pocket of choke damp, depth: 3+,
       hazard: [dead rats in a line, all nearby fall senseless and smother in minutes, cross on one breath]}
    - {text: a dropping sluice gate, depth: 3+,
       hazard: [greased grooves in both walls, it crushes whoever is beneath, prop it with iron]}
    - {text: a collapsing arch, depth: 3+,
       hazard: [the keystone is held by a wedge and a cord, tons of brick bury the first two through, cut the
         cord without pulling it]}

adventure:
  plots:
    - foe: Warden <warden-name>
      warden-name: [Harrow, Josiah Crake, Pell, Matthias Orme, Stroud, Enoch Vane]
      fever: <any-fever>
      any-fever: [grey fever, sweating sickness, black cough, marsh pox]
      shut: <any-shut>
      any-shut: [forty, sixty, seventy, ninety]
      title:
        - The Long Watch of <foe>
        - The Closing of <town>
        - Until Further Order
      premise: When the <fever> came, <town> drove its sick into these drains and set <foe> to keep them
        there. The order to let them out never reached him. He is <shut> years dead and still on duty, and has
        begun to take anyone who coughs in the streets above.
      hook: Three people with winter colds have gone from their beds, and a cross was painted on each door.
        The parish will pay 200 gold to bring them home while they live.
      ending: The three captives can be led home, and recover. No more crosses are painted.
      bane: the order of release
      climax:
        - {text: "<Foe>, a dry corpse in a waxed coat, takes the pulses of three living captives. He requires
           the party to stay forty days. He fights with a hook, beside two dead orderlies.", secret: "Handed
           <bane>, he reads it, frees all and falls to dust. He also yields his post to anyone who swears to
           keep it."}
        - {text: "<Foe>, masked and long dead, is bricking in three living captives, with two dead orderlies.
           He asks the party to show their tongues.", secret: "Refused, he throws quicklime. <Bane> says “Let
             all go”. Hearing it, he falls to dust. Shown his own face, he walls himself up as infected."}
        - {text: "<Foe> calls a roll of hundreds, between two dead orderlies. Only three captives answer. He
           wants the party’s names for the list. The touch of his staff brings fever.", secret: "<Bane>, put
           in his hand, dismisses him. Or answer “recovered” for every name, which takes an hour, and he
           closes the book."}
      hoard:
        - The valuables of the sick, worth <value> gold, are <hoard.place>, each with a receipt.
        - The Warden’s unspent bribes, <value> gold, are <hoard.place>, with a mask that keeps out any
          sickness.
      sign:
        - Days are tallied on the wall in forties. After each forty, the count begins again.
        - “We are well now” is scratched here, in many hands.
        - A smell of vinegar passes, with the tap of a staff.
        - {text: A notice reads “None to leave until further order. <Foe>.”,
           secret: The paper is <shut> years old. The paste is wet.}
        - A new nightcap lies in the mud, smelling of cough mixture.
        - {text: A courier’s satchel lies empty.,
           secret: Inside the flap is written “Afraid to go nearer. Forgive me.”}
        - {text: "A cough sounds far off, and is quickly smothered.", secret: The captives are alive.}
      bane-clue:
        - A courier’s confession reads, “I never took <bane> to <foe>. He would have obeyed it. It is
          <bane.place>.” That is in room <bane.room>.
        - A dying hand has written, “Saw the rider hide <bane> <bane.place>. Too weak. Warden will not look.”
          That is in room <bane.room>.
      foe-clue:
        - A stencil reads, “New cases to <foe>, in the far room.” That is room <foe.room>.
        - A fresh note on a handkerchief says, “Three of us, in the inner room. Do not cough.” That is room
          <foe.room>, where <foe> is.
      wanderer:
        - Two dead orderlies from the foe in room <home.room>, with an empty stretcher, listening for coughs.
        - A dead orderly from the foe in room <home.room> paints a cross on the wall, and then on the nearest
          person.
        - A dead orderly from the foe in room <home.room> walks ahead of the party, ringing a warning of them.
      rumour:
        - The sick of the <fever> were put in the drains, and nobody let them out.
        - The council did sign a release. The courier came back very quickly.
        - <Foe> never disobeyed a written order in his life.
        - Those who were taken are alive, and being kept.
      false-rumour:
        - <Foe> took bribes to let people out, and can still be bought.
        - The three who vanished are dead already.
        - <Foe> burned the order of release with his own hand.
      wish:
        - to get out before <foe> hears the cough that is coming on
        - to read a lost grandmother’s name on the roll kept by <foe>
        - to leave blankets for the three who were taken, and dares go no further
        - to confess that it was an ancestor who failed to deliver the release
        - to learn whether the <fever> still lives down here, and pays 20 gold for an escort
        - to beg <foe> to take a painted cross off the family’s door

    - foe: Foreman <foreman-name>
      foreman-name: [Garrow, Abel Tench, Sayle, Isaac Rudd, Maddock, Caleb Horne]
      gang-size: <any-gang-size>
      any-gang-size: [nine, eleven, twelve, fourteen]
      chairman: <any-chairman>
      any-chairman: [Sir Edmund Thrale, Lord Averne, Sir Miles Coyle, Lord Maunder]
      title:
        - The Last Shift of <foe>
        - High Water under <town>
        - A Full Gang
      premise: In the great storm, <chairman> shut a sluice to save his cellars, with <gang-size> men still
        under <town>. Their bodies were washed to sea, all but that of <foe>. He will not go up without a full
        gang, and is making up the number from the living before the rains.
      hook: Flushers are walking out of their homes at night, asleep, with their boots on. Their wives have
        raised 150 gold to fetch them back, along with the works log that the Board says is lost.
      ending: The flushers wake and can be led home. Nobody else walks in the night.
      bane: the gang’s ring of tallies
      climax:
        - {text: "<Foe>, swollen and streaming, is calling the roll to four sleepwalking flushers. He is short
           by just the party’s number. He fights with a sluice bar, and whoever he grips begins to drown.",
           secret: "Count <bane> into his hand, and he knows his men are out, and goes. He would also take
           <chairman> in place of them all."}
        - {text: "<Foe>, a drowned man with a dead lamp, has four sleepwalking flushers pushing at a wall. He
           orders the party to lend a shoulder.", secret: "He drowns any who refuse. Given <bane>, he sinks,
           and they wake. He also follows a call of “All out, gate open” into daylight."}
        - {text: "<Foe>, grey and dripping, is roping four sleepwalking flushers together, to wait for the
           water. He holds out the rope’s end to the party. The sleepers fight for him.", secret: "Reading the
             names on <bane> wakes the sleepers, and frees him. Swearing to publish the works log also ends
             it."}
      hoard:
        - The works log, which shows that <chairman> had the sluice shut, is <hoard.place>, with <value> gold
          in unpaid wages.
        - Hush money of <value> gold, thrown back by the widows, is <hoard.place>, with the works log. It
          shows that <chairman> had the sluice shut.
      sign:
        - Near the roof is scratched, “Gate shut. We knocked. They heard.”
        - A hoarse voice in the pipes counts towards <gang-size>, stops short, and starts again.
        - Fresh bootprints go by in single file, with the dragging step of sleepers.
        - {text: A scrap of an order reads “Close it regardless”., secret: The crest is that of <chairman>.}
        - "A rule is painted here: “No foreman goes up until every tally is in his hand.”"
        - The walls run with salt water for a moment, and there is a smell of the sea.
        - A new dinner can has been set down, neatly, with the food untouched.
      bane-clue:
        - A widow’s note says, “The sea gave back their brasses. <Foe> needs to count them. I left <bane>
          <bane.place>.” That is in room <bane.room>.
        - A clerk has written, “Told to lose <bane>, so that none could be counted. It is <bane.place>.” That
          is in room <bane.room>.
      foe-clue:
        - A wet rota reads, “All hands to <foe>, in the far room. No man excused.” That is room <foe.room>.
        - A sleeper has chalked the way to room <foe.room> over and over, with eyes shut, to judge by the
          lines.
      wanderer:
        - Two sleepwalking flushers from the foe in room <home.room>, carrying a spare pair of boots towards
          the party.
        - From the foe in room <home.room>, a walking column of water, in a flusher’s cap, feels along the
          wall for recruits.
        - From the foe in room <home.room>, a dead lamp floats by at head height. Whoever follows it falls
          asleep walking.
      rumour:
        - The sluice that drowned the gang was shut on purpose, and <chairman> gave the word.
        - <Foe> never once went up before he had counted all his men.
        - The brass tallies of the drowned came ashore, and were taken below.
        - The missing flushers are alive, but they will not wake.
      false-rumour:
        - <Foe> shut the sluice himself, and ran.
        - The sight of his dead men’s tallies would only drive <foe> to murder.
        - The works log was burnt, and nothing can be proved.
      wish:
        - to stay awake, having twice woken down here with boots on
        - to tell <foe> that his family was provided for, which is a lie
        - to destroy the works log, for 50 gold from <chairman>
        - to confess to having turned the wheel on the night of the storm
        - to lay a wreath where the gang drowned, and needs an escort
        - to take the place of a younger brother among the sleepwalking flushers

    - foe: Mother <priestess-name>
      priestess-name: [Sedge, Annis, Withy, Ketta, Ullen, Marl]
      river: <any-river>
      any-river: [Lode, Blackwend, Sallow, Grendle]
      owed: <any-owed>
      any-owed: [thirty, forty, fifty, sixty]
      title:
        - The Arrears of <town>
        - <Foe> and the <river>
        - One a Year
      premise: Before it was a sewer, this was the river <river>, and <town> gave it one life a year. The city
        roofed it over and stopped paying, with its priestess, <foe>, left inside. She has come to collect for
        <owed> years, and will take them all at the new moon.
      hook: People in <lane> are waking with a wet cord knotted round one wrist, and no knife will cut it.
        They offer 200 gold to have the cords loosed, and the list of their names brought back.
      ending: Every cord in <lane> falls away, and the new moon passes without a death.
      bane: the founders’ clay covenant
      climax:
        - {text: "<Foe>, a drowned woman crowned with reeds, winds in <owed> wet cords, between two of the
           drowned. She asks the party who will stand surety. Her cords bind and drag.", secret: "Break <bane>
             before her, and she and her cords dissolve. She also accepts the river unroofed, if that is sworn
             in blood."}
        - {text: "<Foe>, white from the water, ties stones to the wet cords, with <1d3+2> of the drowned. She
           would take one willing life for ten. She fills lungs with a word.", secret: "Smashing <bane> looses
             every cord, and the drowned carry her off. Salt in her mouth stops the word, and she can be
             slain."}
        - {text: "<Foe> kneels among <1d4+1> of the drowned, reciting names, and a cord tightens with each.
           She wants the party to witness that the debt is just.", secret: "Denied, she calls up black water.
             Breaking <bane> looses every cord, and she sinks. So does pleading that her own death paid the
             debt."}
      hoard:
        - The list of those who wear cords is <hoard.place>, with torcs worth <value> gold.
        - Old offerings worth <value> gold are <hoard.place>, with the list of those who wear cords, and a
          flint knife.
      sign:
        - A wet cord runs along the floor and up through a crack, taut and trembling.
        - Notches are cut here, one for each year. The last <owed> are only scratched, and marked “owing”.
        - Smooth stones have been set in a row, each with a loop of cord.
        - A builder’s note says, “Old woman will not come out. Told to carry on.”
        - {text: An ancient carving shows people handing a tablet to a wave.,
           secret: Under it is cut “While this is whole”.}
        - The phases of the moon are drawn in silt. Only a thin paring is left.
        - Reeds have come up between the bricks overnight, and smell of a deep pool.
      bane-clue:
        - A scholar’s note reads, “The bargain holds while <bane> is unbroken. It is <bane.place>. I had not
          the nerve.” That is in room <bane.room>.
        - An acolyte has scratched, “Mother bade me keep <bane> from all hammers. It lies <bane.place>.” That
          is in room <bane.room>.
      foe-clue:
        - A plan of the cords has been drawn by a shaking hand. All meet in room <foe.room>.
        - An old tithe map marks room <foe.room> as “the paying place, where <foe> waits”.
      wanderer:
        - Two of the drowned from the foe in room <home.room>, in rotted garlands, measuring wrists.
        - A wet cord from the foe in room <home.room> noses along the floor, and knots itself to the first
          ankle.
        - One of the drowned from the foe in room <home.room> is gathering stones, and hands one to each of
          the party.
      rumour:
        - The city used to drown one person a year, and the old families know it.
        - <Foe> was alive when they roofed the river.
        - The bargain was written on clay, and clay can be broken.
        - Everyone who wears a cord will be pulled under at the new moon.
      false-rumour:
        - The old covenant is all that holds the river back, and must on no account be broken.
        - The river wants only gold, and 100 would clear the debt.
        - The cords will rot off by themselves in a month.
      wish:
        - to follow the wet cord on one wrist to its end, and not alone
        - to be taken by <foe> in place of someone dearer
        - to have a wet cord moved to a neighbour’s wrist
        - to see the founders’ covenant before anyone harms it
        - to beg pardon of <foe> for a dead father, who laid the last brick
        - to serve the river <river>, believing that the debt is just

    - foe: Secretary <listener-name>
      listener-name: [Quill, Ambrose Lisle, Tace, Lucan Mott, Verrin, Osbert Hush]
      regime: <any-regime>
      any-regime: [the old Duke, the Protector, the Committee, the Regent]
      vessel: <any-vessel>
      any-vessel: [phial, snuffbox, inkwell, locket]
      title:
        - The Ear of <town>
        - What <foe> Heard
        - The Quiet under <lane>
      premise: <Foe> listened under <town> for <regime>, and hundreds hanged for what he heard. When his
        masters fell, he stayed below, and listened until he had no voice of his own. Now he steals voices
        through the pipes, and uses them to call their families down.
      hook: Eleven people in <lane> have woken dumb, and at night their voices call from the drains. The
        street offers 180 gold to bring the voices home before anyone else goes down to answer.
      ending: The calling stops. Each voice goes home when its bead is broken, and the eleven speak by
        morning.
      bane: the sealed <vessel>
      climax:
        - {text: "<Foe>, a thin grey man with no mouth, is trying on the stolen voices, which hang round him
           in glass beads. He wants the party’s.",
           secret: "He fights in darkness, with a wire. <Bane> holds his own voice. Opening it kills him, and
             any din makes him drop the beads and flee. Breaking them sends the voices home."}
        - {text: "<Foe>, mouthless, wears the stolen voices as beads, and is questioning himself in each. He
           wants one name from each visitor.",
           secret: "He takes the voice of whoever answers, and cannot find the silent. Opening <bane>, which
           holds his own voice, kills him. Breaking the beads sends the voices home."}
        - {text: "<Foe>, stooped and mouthless, is writing down the party’s heartbeats. The stolen voices
           plead from beads at his neck. He offers a bead for each secret told to him, and strangles with a
             wire.",
           secret: "He mimics the party to split it. Opening <bane>, which holds his own
             voice, drives him off without the beads. Breaking the beads sends the voices home."}
      hoard:
        - The Secretary’s pay from <regime>, <value> gold, is <hoard.place>, with a list of living informers.
        - Blackmail worth <value> gold is <hoard.place>, with an ear trumpet that hears through
          <a yard = 1 yd> of stone.
      sign:
        - A greasy patch on the wall, at ear height, is worn into the brick.
        - {text: "A woman’s voice in a pipe says, “Come down, love, I have hurt my foot.”",
           secret: "It says it again, exactly."}
        - Old transcripts lie in the mud, of people talking in bed. Each is stamped with a gallows.
        - A diary page reads, “Have had my voice put away. I could not bear what it said.”
        - A glass bead lies cracked and empty. It is still faintly humming.
        - {text: Every loose chain and lid here has been wrapped in felt.,
           secret: <Foe> cannot endure loud noise.}
        - A report is addressed to <regime>, and dated yesterday.
      bane-clue:
        - A clerk’s memorandum reads, “It will keep confessing. <Foe> had me put <bane> <bane.place>. Never to
          be opened.” That is in room <bane.room>.
        - A runner’s note says, “Something whispers <bane.place>. It is <bane>. <Foe> will not go near.” That
          is in room <bane.room>.
      foe-clue:
        - A plan shows listening pipes from every house in <lane>, all ending in room <foe.room>.
        - An informer’s pass reads, “Admit to <foe>, in the far room. Shoes off.” That is room <foe.room>.
      wanderer:
        - From the foe in room <home.room>, two informers’ shades, following a step behind and repeating what
          is said.
        - A stolen voice from the foe in room <home.room> passes along the pipes, calling the party by name.
        - From the foe in room <home.room>, a dead copy clerk takes down every word, and turns to carry it
          back.
      rumour:
        - <Regime> kept a listener in the drains, and nobody told him to stop.
        - The voices that call from the drains are real, but their owners are safe in bed.
        - <Foe> hid his own voice, because he was afraid of it.
        - <Foe> hunts by ear, and loud noise is agony to him.
      false-rumour:
        - <Foe> is stone deaf now, and one may talk freely.
        - A stolen voice dies at once, and can never be given back.
        - <Foe> was hanged when <regime> fell. It is only echoes.
      wish:
        - to follow an elder sister’s voice, though she is at home
        - to make <foe> admit to informing on a hanged father
        - to burn every record kept by <foe>, having once been his informer
        - to be led out in silence, and writes this on a slate
        - to hear a dead friend’s words again, and hopes that <foe> wrote them down
        - to stop up the pipe that leads to one bedroom, and needs a guard

    - foe: Doctor <doctor-name>
      doctor-name: [Maud Ferris, Ansa Kovar, Lenore Pike, Judith Amory, Sabine Crewe]
      husband: <any-husband>
      any-husband: [Matthew, Edmund, Laurence, Gilbert]
      flower: <any-flower>
      any-flower: [poppies, lilies, violets, almonds]
      title:
        - The Mercy of <foe>
        - Sweet Water
        - The Physician under <lane>
      premise: The wells of <town> are fed from beside these drains. <Foe> lost her husband <husband>, brewed
        a cure for grief, and found that it worked by taking away the dead, and then the living. She has dosed
        one parish out of kindness, and doses the whole city on Friday.
      hook: In <lane>, people are politely turning their own families out as strangers. A man whose wife no
        longer knows him offers 200 gold to find the cause and bring back a cure.
      ending: The city is not dosed. The antidote, poured into the well in <lane>, brings back every memory.
      bane: the last letter from <husband>
      climax:
        - {text: "<Foe>, calm and smiling, fills flasks of the cure with <1d3+2> blank-eyed attendants. She
           asks the party whom they have lost, and offers a cup.", secret: "The attendants force it on people,
             and a sip takes a year of memory. <Bane> asks her to remember him. Hearing it, she pours all away
             and surrenders. She also stops if made to ask an attendant’s name."}
        - {text: "<Foe> is reading her own name from a label on her wrist, among <1d4+1> attendants. She wants
           help to carry her flasks of the cure.", secret: "Opposed, she throws them, and the splashed forget
             the fight. <Bane> asks her to remember him. Hearing it, she destroys them and surrenders. Without
             her labels she soon forgets the plan."}
        - {text: "<Foe> is laying supper for two among her flasks of the cure, and cannot think why. She wants
           the party to drink. She fights with a dosed lancet, behind <1d3+2> attendants.", secret: "<Bane>
             asks her to remember him. Given it, she weeps and breaks the flasks. She also breaks them for
             anyone who claims to be <husband>."}
      hoard:
        - The antidote, enough for one parish, is <hoard.place>, with <value> gold in fees.
        - Mourning rings worth <value> gold are <hoard.place>, with a flask of antidote marked “In case I was
          wrong”.
      sign:
        - {text: The drips here smell of <flower>., secret: Whoever tastes one forgets a dead friend’s face.}
        - A label on the wall says, “You are <foe>. You are helping. Go on.”
        - {text: A man’s portrait has been put out with the rubbish.,
           secret: "On the back is “<husband>”, and “Who?”"}
        - A case note reads, “Widow no longer weeps. Does not know her sister either. Acceptable.”
        - A rat sits beside its own nest, and does not know the way home.
        - A list of the city’s wells has one ticked. The rest are bracketed “Friday”.
        - Wedding rings lie where they were dropped, by people who wondered what they were.
      bane-clue:
        - A label reads, “Do not read <bane>. It undoes the dose. It is <bane.place>. Do not go there.” That
          is in room <bane.room>.
        - A nurse’s note says, “<Foe> wept at <bane>, and was herself. I saved it <bane.place>. I forget why.”
          That is in room <bane.room>.
      foe-clue:
        - A card says, “Are you unhappy? <Foe> sees all comers in the inner room. No charge to the poor.” That
          is room <foe.room>.
        - A luggage label reads, “If found wandering, I belong in the far room. I am the doctor.” That is room
          <foe.room>, where <foe> is.
      wanderer:
        - Two blank attendants from the foe in room <home.room>, offering water, and not accepting a refusal.
        - An attendant from the foe in room <home.room> carries a leaking carboy, and asks what his name is.
        - A smiling attendant from the foe in room <home.room> is looking for anyone who has been crying.
      rumour:
        - The forgetting is in the water, which smells of <flower>.
        - <Foe> has not been seen since she buried <husband>.
        - The doctor takes her own medicine, and lives by labels.
        - <Foe> made an antidote before she began.
      false-rumour:
        - There is no antidote, and never was.
        - <Foe> murdered her husband, and any word of him enrages her.
        - The cure takes away only sad memories, and is safe in small sips.
      wish:
        - to be given the cure by <foe>, whatever else it takes
        - to remember whose hair is in a locket, and needs the antidote
        - to get home, and has an address pinned on but no memory of it
        - to steal a flask of the cure, for a witness in a trial
        - to tell <foe> that <husband> would be ashamed, as an old friend of both
        - a drink of anything that has not come from a well in <town>

    - foe: Mister <catcher-name>
      catcher-name: [Lovage, Sallow, Tibb, Gannet, Marrable, Noakes]
      coat: <any-coat>
      any-coat: [green, grey, brown, plum]
      post: <any-post>
      any-post: [Master of the Granaries, Keeper of the Wells, Overseer of the Poor]
      title:
        - The Good Name of <foe>
        - The Lodgers from <lane>
        - The Ratcatcher’s Coat
      premise: <Foe> caught rats in these drains for thirty years, and they studied him. He died down here
        last winter, and they have been wearing his coat and drawing his pay ever since. They are learning to
        be other people too, and next week he is sworn in as <post>.
      hook: Three lodgers in <lane> came home oddly quiet, and one was seen to come apart on the stairs. Their
        landlady offers 150 gold to find the real three, and to stop whatever is doing it.
      ending: The three lodgers go home. Their doubles come apart, and nobody is sworn in as <post>.
      bane: the iron rat whistle
      climax:
        - {text: "<Foe>, four hundred rats in a <coat> coat and a wax face, is making three captive lodgers
           walk up and down. He asks the party to say something natural.", secret: "Struck, he swarms and
           re-forms. One blast of <bane> scatters the rats for good. So does burning the coat."}
        - {text: "<Foe>, a <coat> coat full of rats, is teaching two half-made people to smile, with three
           captive lodgers as models. He wants the party’s clothes. They fight by embracing.", secret: "At the
           sound of <bane>, every figure collapses and flees. Or ask which of the rats is master, and he falls
           to fighting himself."}
        - {text: "<Foe> is practising his oath on three captive lodgers. His <coat> coat ripples with rats. He
           offers the three for one better-born model, and fights as a swarm.", secret: "<Bane> is the one
           thing that they still fear, and routs them. They would also leave <town> for a ship full of
           grain."}
      hoard:
        - A winter’s wages and thefts, <value> gold, are <hoard.place>, with a wax face of the mayor.
        - A heap of <value> gold is <hoard.place>, with the real catcher’s skull, polished by handling.
      sign:
        - Bootprints cross the mud, with a tail mark inside each.
        - “Good morning. Cold for the time of year” is scratched low on the wall, many times.
        - A glove lies here, with five little harnesses inside.
        - A catcher’s diary ends, “They do not run now, except from the whistle. At night they sit round the
          bed, and breathe when I do.”
        - A wax ear has been dropped. It is modelled with tiny teeth.
        - Many small voices, somewhere, are trying to laugh at the same time.
        - {text: "A letter appoints <foe> as <post>, and praises his tireless work.",
           secret: It is dated months after his death.}
      bane-clue:
        - A catcher’s last note says, “They got <bane> off me. Without it I am done. They put it
          <bane.place>.” That is in room <bane.room>.
        - Tiny scratches read, “It hurts us. It is <bane.place>. None go there.” Beside them is drawn <bane>.
          That is in room <bane.room>.
      foe-clue:
        - A lodger’s rent book says, “We three are in the inner room. It copies us. It is getting better.”
          That is room <foe.room>, where <foe> is.
        - A trade card reads, “<Foe>, in the far room. Callers seen alone.” That is room <foe.room>.
      wanderer:
        - From the foe in room <home.room>, a half-made woman says “Good morning”, and sheds a rat from her
          sleeve.
        - <2d4> rats from the foe in room <home.room> walk behind one of the party, on their hind legs,
          copying the gait.
        - A knot of rats in a shawl from the foe in room <home.room> is learning to walk. It bursts into a
          swarm if touched.
      rumour:
        - <Foe> has not been seen to eat, blink or take off his coat since winter.
        - The real lodgers are being kept alive, to be studied.
        - Every rat in <town> used to bolt at the catcher’s whistle.
        - There are no rats in the streets now, and more quiet strangers.
      false-rumour:
        - <Foe> is alive and well, and the one man down there who can be trusted.
        - The whistle calls the rats to attack. Never blow it.
        - The three lodgers are dead, and it is their ghosts that came home.
      wish:
        - to see everyone’s wrists before saying another word
        - to collect a debt from <foe>, who seemed strange when last asked
        - to get home before the rats send a copy there
        - proof of what <foe> is, before he is sworn in as <post>
        - to bury the real <foe>, who was a friend
        - to be searched for rats, for fear of being one of the copies

    - foe: Overseer <overseer-name>
      overseer-name: [Brandt, Amos Grice, Kell, Dorran Pike, Hask, Jonah Thrupp]
      doom: <any-doom>
      any-doom: [plague, great fire, poisoned fog, endless winter]
      term: <any-term>
      any-term: [nine, twelve, fifteen, twenty]
      tree: <any-tree>
      any-tree: [apple, cherry, hawthorn, lilac]
      title:
        - The Last People in <town>
        - The Flock of <foe>
        - Nothing Above
      premise: Debtors dug the drains of <town>, under <foe>, and were pardoned <term> years ago. He told
        them instead that the <doom> had killed everyone above, and he still sells their labour. One has begun
        to doubt, so he means to bring the roof down on them all.
      hook: A note has come up a drain, from a man long listed as dead, asking whether anyone is left alive.
        His daughter offers 150 gold to bring out him and his fellows, and the pardon that proves them free.
      ending: The roof stands. The doubter, who sent the note, leads the debtors up, and the pardon keeps them
        free.
      bane: the living sprig of <tree>
      climax:
        - {text: "<Foe>, the only well-fed man here, leads <1d3+1> debtors in prayer round a powder keg. The
           doubter kneels, bound. He calls the party walking corpses, and lets the debtors fight.",
           secret: "Shown <bane>, or the fresh bread in his pockets, they tie him up. The keg’s fuse burns for
             a minute, and can be cut."}
        - {text: "<Foe> has <1d3+1> debtors laying powder, with the doubter tied to a keg. He quietly offers
           the party a share.", secret: "Refused, he lights a one-minute fuse, which can be cut. One smell of
             <bane> makes the debtors seize him, as does word of the doubter’s daughter."}
        - {text: "<Foe> sits on a powder keg, trying the doubter before <1d3+1> debtors. He wants the party to
           swear that they are the last survivors. He has two pistols.", secret: "<Bane> proves him a liar,
             and the debtors seize him. He dares not fire the keg while near it, and confesses if promised a
             day’s start."}
      hoard:
        - The pardon is <hoard.place>, with <value> gold from the sale of the debtors’ work.
        - A bag of <value> gold is packed for travel <hoard.place>, with the pardon and one coach ticket.
      sign:
        - "A memorial is scratched here: “To everyone. Died of the <doom>.”"
        - {text: A chink that let in street noise has been plugged with clay.,
           secret: A rule beside it says that the voices are ghosts.}
        - A tree has been drawn from memory. Beneath it is written “If one leaf were left, I would go up.”
        - {text: A chop bone and a recent playbill are pushed into a crack.,
           secret: The overseer hid them after an evening out.}
        - A thin hymn comes down the pipes, thanking <foe> for the daily crust.
        - Holes have been freshly drilled along the roof, and smell of powder.
        - An invoice charges the Board for paid labourers, every quarter for <term> years.
      bane-clue:
        - A note reads, “This fell through a grate. It is ALIVE. They must see it. I hid <bane> <bane.place>.”
          That is in room <bane.room>.
        - An order says, “The doubter claims to have put <bane> <bane.place>. None may look. It is poison.”
          That is in room <bane.room>.
      foe-clue:
        - A rule on the wall says, “All the living gather to <foe> in the inner room.” That is room
          <foe.room>.
        - A grocer’s bill for wine and capons is directed to <foe>, room <foe.room>, “after dark”.
      wanderer:
        - Two ragged debtors from the foe in room <home.room>, hauling clay, who take the party for ghosts.
        - A trusted debtor from the foe in room <home.room> is stopping up chinks of daylight, and clubs
          anyone who speaks of it.
        - Two debtors from the foe in room <home.room> are paying out a fuse, with no idea what it is for.
      rumour:
        - The debtors were pardoned <term> years ago, but none ever came home.
        - <Foe> dines in town once a week, and has been buying powder.
        - The people down there believe that nothing grows any more.
        - The diggers would die for <foe>, so long as they believe him.
      false-rumour:
        - The diggers are chained, and will rise against <foe> at the first chance.
        - <Foe> truly believes in the <doom>, and has not been above ground in years.
        - No pardon was ever signed, and freeing the debtors is a hanging matter.
      wish:
        - to look among the debtors for a lost father, said to have died <term> years ago
        - to be paid by <foe> for six kegs of powder, and is starting to wonder
        - to count the labourers on the Board’s payroll, and needs protection
        - to warn <foe> that people are asking questions, for a price
        - to make amends for having sent a friend to the debtors’ gang
        - to get out, having been hunted as a ghost for two days

    - foe: Registrar <registrar-name>
      registrar-name: [Coll, Edwin Sayer, Nagle, Horace Dace, Winnow, Lemuel Tull]
      parish: <any-parish>
      any-parish: [Saint Orrin’s, All Souls, Saint Brannock’s, Holy Well]
      dead: <any-dead>
      any-dead: [three hundred, four hundred, six hundred, nine hundred]
      title:
        - The Book of <foe>
        - Persons Unknown
        - The Poor of <parish>
      premise: For years <foe> took the fees for burying the poor of <parish>, and tipped them into these
        drains unnamed. They have fetched him down, and want names. He is paying them with those of the
        living, who sicken and are forgotten, and he reaches the last page this week.
      hook: People in <parish> are wasting away, and their own kin cannot recall what they are called. The
        curate offers 200 gold for the stolen roll of the living, and an end to it.
      ending: The dead lie still. The sick of <parish> mend as the curate reads their names from the roll.
      bane: the book of true names
      climax:
        - {text: "<Foe>, alive and sleepless, writes name tickets for a queue of <1d3+2> dead paupers. He begs
           the party for their names, to buy an hour’s rest. The dead fight for their turn.", secret: "Read
             aloud, <bane> gives the dead their own names, and they rest and release him. A promise of true
             graves also sends them to wait."}
        - {text: "<Foe> is christening a corpse, while <1d3+2> dead paupers hold him upright. He offers the
           party money to take his place.", secret: "Anyone whose name he writes collapses. Each name called
             from <bane> lays one corpse and heals one victim. His confession also lays them. He then
             surrenders."}
        - {text: "<Foe>, grey with fright, is hearing <1d3+2> dead rehearse their new lives. He wants the
           party to smuggle him out.", secret: "Whatever they answer, the dead close in. Given <bane>, the
             dead lie down, and he surrenders. Burning their wrist tickets also frees the living, but the dead
             fight on."}
      hoard:
        - The roll of the living is <hoard.place>, with <value> gold in burial fees.
        - Paupers’ pennies worth <value> gold are <hoard.place>, with the roll of the living and a sexton’s
          spade that was never used.
      sign:
        - A rotted sack is stencilled “<parish>. Unknown. No mourners.”
        - “Who was I” is written in the slime, at many heights.
        - {text: "A paper ticket lies here, bearing a name in fresh ink.",
           secret: It slips from the mind as soon as it is read.}
        - An account shows <dead> funerals paid for, and one coffin bought.
        - "A worn-out pen has been dropped, with a note: “They do not let me sleep.”"
        - A whisper is trying over a name, like someone trying on a coat.
        - A carter has chalked, “I asked the neighbours who each one was, and wrote it down. Somebody had to.”
      bane-clue:
        - A carter’s note says, “They only want their own. I put them all in <bane>, <bane.place>.” That is in
          room <bane.room>.
        - A blotted memo reads, “<Bane> would hang me, so I hid it <bane.place>. Now they will not let me
          fetch it.” That is in room <bane.room>.
      foe-clue:
        - A ticket reads, “Wait your turn. <Foe>, in the far room.” That is room <foe.room>.
        - A message in a good clerk’s hand says, “I am held in the inner room. I have done nothing. I can
          pay.” That is room <foe.room>, where <foe> is.
      wanderer:
        - Two dead paupers from the foe in room <home.room>, in sacks, asking each of the party for a name.
        - A corpse from the foe in room <home.room> wears a baker’s name on its wrist, and is looking for the
          way to his house.
        - A dead woman from the foe in room <home.room> is searching for ink, and will take anything that
          runs.
      rumour:
        - The paupers’ ground at <parish> is empty, though <dead> burials were paid for.
        - <Foe> was dragged down his own cellar steps, and is still alive.
        - The carter who took the bodies kept a book of who they were.
        - It is not safe to say one’s name in the drains.
      false-rumour:
        - <Foe> is a great sorcerer, and the dead are his slaves.
        - Nobody ever wrote down who the paupers were.
        - The dead will let anyone pass who gives a true name, and no harm comes of it.
      wish:
        - to get a name back, and can no longer say what it was
        - to learn where a dead mother really lies, having paid <foe> for her grave
        - to read the burial service over the poor of <parish>, and needs a guard
        - to silence <foe> before he says who shared the fees
        - to see <foe> brought up alive to stand trial
        - to tear one page from the roll of the living before it is reached

  factions:
    - name: the Unhoused
      prize: the last clean water cask
      wants: They are families whose street was pulled down, and who have nowhere else. They want
        <rival.prize> from <rival>, to sell for a month’s rent.
      camp:
        - {text: "Widow Marrin and <2d4> of <faction> keep watch round <prize>. They hide their faces from
             strangers, and fight with bricks, all at once.",
           secret: "For <rival.prize>, Widow Marrin shows how to come on <foe> by surprise, in room
             <foe.number>."}
        - {text: "Tom Ashby and <2d4> of <faction> are rationing <prize> by the spoon. They ask strangers for
             food, and fight only when cornered.",
           secret: "Tom Ashby saw <bane> in room <bane.number>, and tells anyone who feeds them."}
      post:
        - A woman of <faction> sits in the dark, with a string that leads back to the others.
        - An old man of <faction> holds a sharpened rail, and is too cold to lift it.
        - Two of <faction> are catching drips in a shoe.
        - A lookout for <faction> lies under sacking, and hopes to be taken for dead.
      wanderer:
        - <1d2+1> foragers from room <home.room>, who put out their light and stand still.
        - A man from room <home.room> is looking for somewhere dry to bury his wife.
        - A thin woman from room <home.room> offers her shawl for a candle.

    - name: the Sackmen
      prize: the surgeons’ account book
      wants: They sell bodies to the medical schools, and no longer always wait for them. They want
        <rival.prize> from <rival>, to sell, as the trade in bodies is slack.
      camp:
        - {text: "Mr Soames and <1d4+2> of <faction> are checking <prize>. They are courteous, ask after
             everyone’s health, and fight with pillows and cord.",
           secret: "Mr Soames pays 60 gold for <rival.prize>, and as much for the remains of <foe>."}
        - {text: "Long Agnes and <1d4+2> of <faction> are washing sacks beside <prize>. They let the strong
             pass, and come up behind the hurt.",
           secret: "For <rival.prize>, Long Agnes gives a sleeping draught, and says that <foe> is in room
             <foe.number>."}
      post:
        - A man of <faction> looks the party over, and chalks a figure on the wall.
        - One of <faction> sits on a long sack, smoking.
        - {text: A lookout for <faction> offers a drink from a flask that he does not touch.,
           secret: It brings an hour’s sleep.}
        - Two of <faction> wait with a handbarrow, in no hurry.
      wanderer:
        - <1d2+1> sackmen from room <home.room>, following the party at a patient distance.
        - Two carriers from room <home.room>, with a long load that is still warm.
        - A buyer from room <home.room> offers 5 gold now, for any of the party later.

    - name: the Washed
      prize: the saint’s lead cup
      wants: They are penitents who believe that the city’s sins run down to them, and must be borne. They
        want <rival.prize> from <rival>, to sink in the deepest drain as an atonement.
      camp:
        - {text: "Sister Ague and <2d4> of <faction> pass <prize> from mouth to mouth. They ask strangers to
             confess, and fight bare-handed, without flinching.",
           secret: "For <rival.prize> three of them will walk ahead of the party to <foe>, and take the first
             blows."}
        - {text: "Brother Lent and <2d4> of <faction> kneel in the wet round <prize>. They wash strangers’
             feet, and try to drown those who mock.",
           secret: "Brother Lent has dreamed, truly, of <bane> in room <bane.number>, and tells whoever
             drinks."}
      post:
        - One of <faction> stands under a drip, and has done so for days.
        - A veiled watcher of <faction> whispers a sin as each person passes. Some are right.
        - Two of <faction> bar the way until each of the party has knelt.
        - A novice of <faction> shakes with fever, and refuses help.
      wanderer:
        - <1d2+1> penitents from room <home.room>, roped at the neck, and humming.
        - A preacher from room <home.room> is putting out every light that he finds.
        - A convert from room <home.room> has changed her mind, and is being followed.

    - name: the Lime Company
      prize: the Board’s sealed warrant
      wants: They are masked men whom the city pays to see that nothing comes up. They want <rival.prize> from
        <rival>, as proof of their work, without which they may not go home.
      camp:
        - {text: "Captain Roake and <1d4+3> of <faction> are mixing lime, with <prize> nailed up behind. They
             question strangers at pike’s length, and fight in rank.",
           secret: "For <rival.prize>, Captain Roake lends two pikes against <foe>, and forgets that he saw
             the party."}
        - {text: "Sergeant Ide and <1d4+3> of <faction> sit apart from each other, near <prize>. They order
             strangers back, then throw quicklime.",
           secret: "Sergeant Ide lost six men to <foe> in room <foe.number>, and tells anyone who will carry
             her letter home."}
      post:
        - A sentry of <faction> has drawn a white line, and shoots whoever crosses it unasked.
        - Two of <faction> are burning bedding, and do not look up.
        - A picket of <faction> has not taken off his mask in a month, and asks what day it is.
        - A man of <faction> is writing down who goes in, with no column for coming out.
      wanderer:
        - <1d2+1> masked pikemen from room <home.room>, liming everything that lies still.
        - A deserter from room <home.room> will trade his mask for any other clothes.
        - A corporal from room <home.room> is counting heads, and has orders about any extra.

    - name: the Pale Kin
      prize: the ever-burning lamp
      wants: They are people who have lived in the dark so long that daylight hurts them. They want
        <rival.prize> from <rival>, as payment for an old wrong.
      camp:
        - {text: "Eldest Nan and <2d4> of <faction> sit with their backs to <prize>. They feel strangers’
             faces, and fight by putting out the lights.",
           secret: "For <rival.prize>, Eldest Nan gives a guide who needs no lamp, and knows that <foe> is in
             room <foe.number>."}
        - {text: "The Rememberer and <2d4> of <faction> recite their descent round <prize>. They trade in
             silence, and fight from the roof with hooks.",
           secret: "The Rememberer knows of the hoard in room <hoard.number>, and tells whoever describes the
             sun."}
      post:
        - One of <faction> stands flat against the wall, and has been there all along.
        - A watcher of <faction> clicks her tongue, and is answered from far off.
        - Two of <faction> cover their eyes, and ask for the lamp to be hooded.
        - A hunter of <faction> crouches over a rat hole, still as a stone.
      wanderer:
        - <1d2+1> pale hunters from room <home.room>, barefoot, just outside the light.
        - A pale woman from room <home.room> lays down a fish, and waits for something in return.
        - An old pale man from room <home.room> is going away to die, and asks which way is up.

    - name: the Gallows Club
      prize: the gaol’s master key
      wants: They are condemned prisoners who got out through the drain, and dare go no further. They want
        <rival.prize> from <rival>, because a ship’s master will take that as their fare.
      camp:
        - {text: "Bridget Tolliver and <1d4+2> of <faction> take turns to hold <prize>. They let nobody leave
             who might talk, and fight with their chains.",
           secret: Bridget Tolliver takes an oath as good enough. For <rival.prize> her people will stand
             against <foe>.}
        - {text: "Parson Crewe and <1d4+2> of <faction> are filing their irons beside <prize>. They ask who
             sent the party, and fight with nothing to lose.",
           secret: "Parson Crewe stumbled on <bane> in room <bane.number>, and trades that for a good file."}
      post:
        - A lookout for <faction> holds his fetters so that they will not clink.
        - One of <faction> asks whether there was a hanging today, and whose.
        - Two of <faction> are still chained together, and no longer speak.
        - A woman of <faction> waits with a half brick, and lowers it if spoken to softly.
      wanderer:
        - <1d2+1> convicts from room <home.room>, who want boots and will not ask twice.
        - A convict from room <home.room> says that he is innocent, and begs for paper.
        - A strangler from room <home.room>, whom the others have turned out, asks to walk behind.

  tables:
    town: <city>
    lane: <trade> <street>
    encounter:
      - {text: "<2d4> rats sit in a row, watching. They want the party to go on, and follow when it does.",
         depth: 1, wanders: "Two rats from room <home.room>, keeping pace in silence."}
      - {text: "A starved dog is guarding its master’s hat, and bites any hand that is not offering food.",
         depth: 1, wanders: "A starved dog from room <home.room>, searching every face."}
      - {text: "<1d3+1> footpads are stripping a drunk, and want no witnesses.", secret: "They run if one is
         hurt.", depth: 1, wanders: "A footpad from room <home.room>, walking when the party walks."}
      - {text: "A fevered man is crawling in circles, and clutches at anyone for water. His grip is
           catching.", depth: 1, wanders: "A fevered man from room <home.room>, calling for a nurse."}
      - {text: "<1d4+1> eels are crossing the floor, towards warmth. They bite and do not let go.", depth: 1,
         wanders: "Two eels from room <home.room>, nosing at the party’s heels."}
      - {text: "A cloud of grey moths is smothering a candle end, and rises to do the same to the party’s
           light.", depth: 1, wanders: "Grey moths from room <home.room>, thickening round the lamp."}
      - {text: "A scavenger with no lamp is feeling for coins, and stabs at any sound. He wants only to be
           left alone.", depth: 1,
         wanders: "A scavenger from room <home.room>, on all fours, patting the ground."}
      - {text: "A blind sow is rooting at a heap of clothes, and charges anyone who smells of blood.",
         depth: 1, wanders: "A blind sow from room <home.room>, snuffing along the party’s trail."}
      - {text: "<1d3+1> drowned men are wringing out their coats, and want dry ones. They take them by
           force.", depth: 2, wanders: "A drowned man from room <home.room>, plucking at sleeves."}
      - {text: "A grey film is creeping over the roof.", secret: "It drops on whoever stands still. Fire
         drives it back.", depth: 2, wanders: "A wet stain from room <home.room>, sliding along overhead."}
      - {text: "A woman with a lantern offers to show the way out.", secret: "She casts no shadow, and leads
         people into deep water.", depth: 2, wanders: "A lantern from room <home.room>, held by nobody, and
         beckoning."}
      - {text: "<1d4+1> hairless rats as big as hounds are digging at the wall, and turn on anything easier.",
         depth: 2, wanders: "Two hairless rats from room <home.room>, hunting by scent."}
      - {text: "A man furred with mould is looking for somewhere to lie down, and wants company. His breath
           seeds the lungs.", depth: 2,
         wanders: "A mould-grown man from room <home.room>, with his arms held out."}
      - {text: "<1d4+1> leeches as long as arms hang overhead.", secret: "They drop on anything warm.",
         depth: 2, wanders: "Two great leeches from room <home.room>, feeling along the roof."}
      - {text: "A murderer is sinking a bundle, and means to leave nobody who saw. He is good with a
           cleaver.", depth: 2,
         wanders: "A well-dressed man from room <home.room>, wiping his hands, asks what the party has seen."}
      - {text: "A mat of drowned hair is spreading over the floor, and winds round throats.", secret: "It
         shrinks from a blade.", depth: 2, wanders: "Wet hair from room <home.room>, flowing along the foot of
         the wall."}
      - {text: "A blind white crocodile lies with its jaws open, and waits for a footfall. It drags its catch
           away to drown.", depth: 3+,
         wanders: "A white crocodile from room <home.room>, sweeping its head from side to side."}
      - {text: "<1d4+2> corpse-eaters are sharing out a shroud, and would prefer something fresher. Their
         touch stops the limbs.", depth: 3+, wanders: "Two corpse-eaters from room <home.room>, whispering
         about the slowest of the party."}
      - {text: "A tall thing is folding itself out of a pipe, joint by joint. It wants one person, and takes
           them back in.", depth: 3+,
         wanders: "Something long from room <home.room>, keeping level with the party inside the wall."}
      - {text: "The fever itself sits here, as a grey woman counting on her fingers. She wants carrying up to
         the street.", secret: "Her kiss kills.", depth: 3+, wanders: "A grey woman from room <home.room>,
         asking for an arm to lean on."}
      - {text: "A crowd of the drowned, grown into one mass, is groping for the way out. It takes in whoever
           it touches.", depth: 3+,
         wanders: "A slow wall of the drowned from room <home.room>, filling the way."}
      - {text: "A patch of dark is drinking the light, little by little. Whoever is in it when the lamps fail
         is gone.", depth: 3+, wanders: "A darkness from room <home.room>, against which lamps turn brown."}
      - {text: "A diver in a flooded suit is hunting for air, and tears it from living lungs.",
         secret: "Cracking his faceplate ends him.", depth: 3+, wanders: "Lead boots from room <home.room>,
         dragging a cut hose."}
      - {text: "A thing with a borrowed face is practising a scream. It wants a newer face, and is quick.",
         secret: "It cannot bear mirrors.", depth: 3+, wanders: Someone from room <home.room> who looks nearly
         like one of the party.}
      - {text: "<1d4+1> walled-up masons are working loose from the brick, and want others to hold up the
           roof. They have a terrible grip.", depth: 3+,
         wanders: "A mortar-crusted corpse from room <home.room>, measuring people with a rule."}
      - {text: "A lamprey as thick as a man is fastened to the wall, asleep.", secret: "Any warmth wakes it,
         and it drains a body in a minute.", depth: 3+, wanders: "A great lamprey from room <home.room>,
         hauling itself along by the mouth."}
    treasure:
      - {text: "Burial savings of <value> gold are <spot>, knotted in a stocking.", depth: 1}
      - {text: A cut purse with <value> gold is <spot>. The strings are stained., depth: 1}
      - {text: "Wedding rings worth <value> gold are <spot>, on a loop of wire.", depth: 1}
      - {text: "A tin of <value> gold is <spot>, marked “for the fare home”.", depth: 1}
      - {text: "A silver hip flask worth <value> gold is <spot>, still full.", depth: 1}
      - {text: A mourning brooch worth <value> gold lies in the silt., depth: 1}
      - {text: A rotted coat has <value> gold sewn in its hem., depth: 1}
      - {text: A ransom of <value> gold is <spot>. It was never collected., depth: 2}
      - {text: "Coffin handles worth <value> gold are <spot>, with a good crowbar.", depth: 2}
      - {text: "A surgeon’s case worth <value> gold is <spot>, with two draughts that break a fever.",
         depth: 2}
      - {text: "The poor box of some church is <spot>, with <value> gold.", depth: 2}
      - {text: "A purse of <value> gold is <spot>, with a candle that gutters when the dead are near.", depth:
         2}
      - {text: A pocket watch worth <value> gold hangs on a nail. Someone keeps it wound., depth: 2}
      - {text: "A string of pearls worth <value> gold trails from a crack, and must be pulled hard.",
         depth: 2}
      - {text: "Altar plate worth <value> gold is <spot>, with a bell that the drowned must stop to hear.",
         depth: 3+}
      - {text: "A judge’s bribes, <value> gold, are <spot>, with a signed blank pardon.", depth: 3+}
      - {text: "A purse of <value> gold is <spot>, with a caul whose wearer cannot drown.", depth: 3+}
      - {text: "A plague doctor’s fees of <value> gold are <spot>, with gloves that no taint passes.",
         depth: 3+}
      - {text: "Jewels worth <value> gold are <spot>, with a mirror that shows what is following.", depth: 3+}
      - {text: "An older city’s coins, worth <value> gold, are <spot>, with a lamp that burns without air.",
         depth: 3+}
      - {text: A death mask worth <value> gold lies face down. Its wearer passes for dead., depth: 3+}
      - {text: "A skeleton grips a sword worth <value> gold, which weeps before an ambush.", depth: 3+}
    room-trap:
      - {secret: Rotten boards under the silt cover a cesspit., depth: 2, features: [hidden covered-pit],
         hazard: [the silt sags, a drop of <10 ft> into sucking filth, keep to the walls]}
      - {secret: A wire is strung at the height of the throat., depth: 2, features: [hidden trap],
         hazard: [a row of drips hangs in the air, it fells and silences anyone who hurries, duck under it]}
      - {secret: Fouled nails stand in a board under the mud., depth: 2, features: [hidden trap],
         hazard: [one corner of the board shows, a lamed foot and fever by night, slide the feet]}
      - {secret: A bundle that sobs is tied to a deadfall., depth: 2, features: [hidden trap],
         hazard: [the sob comes with the draught, a hod of bricks breaks the arm that lifts it, leave it lie]}
      - {secret: "A slab tips into a flooded shaft, and closes again.", depth: 3+,
         features: [hidden covered-pit],
         hazard: [scratches along one edge, the victim is shut under water, wedge the slab]}
      - {secret: A treadle breaks a carboy of grave gas., depth: 3+, features: [hidden trap],
         hazard: [glass glints under a raised flag, all who breathe it fall and smother, step wide of the
           flag]}
      - {secret: A cord pulls the prop from under the vault., depth: 3+, features: [hidden trap],
         hazard: [one timber is newer than the rest, the roof buries half of the room, step over the cord]}
      - {secret: Sprung railings lie folded under the silt., depth: 3+, features: [hidden trap],
         hazard: [a row of rust spots, they snap up and impale, spring them with a thrown weight]}
    key-clue:
      - A scratched line says, “I shut the way. <Key.name> is <key.place>. Leave it there.” That is in room
        <key.room>, for the <lock.name> of room <lock.number>.
      - A dead man’s cuff reads, “<Key.name>, <key.place>. Too far.” That is in room <key.room>, for the
        <lock.name> of room <lock.number>.
      - A Board order has <key.name> for room <lock.number> put <key.place> in room <key.room>, “whatever they
        say”.
      - A note begs someone to fetch <key.name>, <key.place> in room <key.room>, to room <lock.number>. It is
        years old.
      - A turnkey’s confession puts <key.name> for room <lock.number> <key.place> in room <key.room>.
    door-clue:
      - A mason’s note says, “Made the hidden way. They have sent for me.” That is the secret door from room
        <door.room> to room <beyond.number>.
      - A diary says, “It went into the wall. Later I heard it on the other side.” That is the secret door
        from room <door.room> to room <beyond.number>.
      - A plan has a way scraped off it, between room <door.room> and room <beyond.room>.
      - Chalk says, “If they come, the wall opens. Wait behind it. Make no sound.” That is the secret door
        from room <door.room> to room <beyond.number>.
      - A carrier’s list routes “the long parcels” through the wall of room <door.room>, to room
        <beyond.room>.
    trap-clue:
      - A flusher’s chit reports <snare> on a way out of room <snare.room>.
      - A shaky hand warns that a door of room <snare.room> hides <snare>.
      - A note says, “Warn my wife before she comes. We have set <snare>.” That is on a way out of room
        <snare.room>.
      - Three hands have chalked the same warning, of <snare> at a door of room <snare.room>.
      - An invoice charges for fitting a door of room <snare.room> with <snare>.
    hoard-clue:
      - A last letter says, “It is <hoard.place>. It was not worth it.” The hoard is in room <hoard.room>.
      - A thief’s plan marks room <hoard.room>, “<hoard.place>”. Four shares have been struck out.
      - A prayer asks pardon for what lies <hoard.place> in room <hoard.room>.
      - A porter has scratched, “Saw gold <hoard.place>. I think it saw me look.” The hoard is in room
        <hoard.room>.
      - A pawn ticket has “<hoard.place>” on the back, and “for my burial”. The hoard is in room <hoard.room>.
    map-rumour:
      - Nobody who has gone to room <foe.room> has come back the same.
      - People have walked into room <door.room> and left by no door that anyone can see.
      - A dying tosher spoke of gold <hoard.place> in room <hoard.room>.
      - A way out of room <snare.room> hides <snare>.
      - <Faction> keep <faction.prize> in room <faction.room>, and sleep in turns.
      - <Faction> mean to have <rival.prize> from <rival>, and are past caring how.
      - What would stop <foe> is lying <bane.place> in room <bane.room>.
      - Whoever shut room <lock.number> left the means to open it in room <key.room>.
    false-map-rumour:
      - Room <hoard.room> was stripped years ago. Only fools die looking there.
      - If all goes wrong, run to room <foe.room>. Nothing ever goes in there.
      - The doors of room <snare.room> are safe. It is the others that kill.
      - <Faction> are all dead, and <faction.prize> is there for the taking.
      - Someone destroyed <bane> long ago, and nothing else will serve.
