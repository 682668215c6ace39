# A mine in the grim tone: its people, rooms and plots.
people:
  occupation:
    1: [prop setter, hewer, shot firer]
    2: [lamp keeper, carter, layer-out of the dead]
    3: [paymaster, overseer, Company agent]
    4: [pit surgeon, surveyor, coroner’s clerk]
    overflow: [escaped convict, rescuer]
  keyword:
    5: [hunted, feverish, gaunt, sleepless, serene]
    3: [cold, evasive, guilty, exacting, penitent]
    1: [coughing, stooped, dogged, silent, soft-handed]
    2: [grieving, gentle, numb, watchful, pitiless]
    4: [precise, doubtful, shaken, hollow-eyed, careless]
    6: [whispering, trembling, bitter, solitary, well-fed]

tables:
  title:
    - The <fortune> <mine> of <hill>
    - <owner>’s <fortune> <mine>
    - The <ore> <mine> under <hill>
    - <owner>’s <venture> at <hill>
  mine: [Mine, Pit, Lode, Workings, Seam, Drift, Levels, Shaft]
  fortune: [Bitter, Black, Breathless, Cold, Forsaken, Hollow, Last, Sealed, Silent, Starved, Unlit, Weeping]
  owner: [Blamire, Coad, Garside, Harker, Kell, Maddern, Orrell, Raine, Skerrit, Vosper]
  venture: [Debt, Loss, Grief, Ruin, Silence, Shame]
  ore: [Arsenic, Cinnabar, Coal, Iron, Jet, Lead, Salt, Silver, Tin]
  hill-start: [Ash, Bleak, Carrion, Cinder, Crow, Gallows, Grey, Raven, Widow, Winter]
  seal: [an hour’s work on the bricks with a pick, the names chalked on it read aloud, every lamp put out,
         three knocks answered with three, a miner’s tally pushed beneath it, a promise to shut it again]
  seal-key: [a deputy’s iron seal, a dead man’s tally, a blackened crank, a lead token, a wedge of jet]
  trap:
    - {text: a bell on a wire,
       hazard: [a thread of rust at knee height, a wanderer comes at once, muffle the bell], depth: 1-2}
    - {text: a fall of soot,
       hazard: [black streaks overhead, lamps go out and all are blind for a minute, trip it with a pole],
       depth: 1-2}
    - {text: a board of nails,
       hazard: [one patch of dust is raked smooth, the victim is lame for a day, sweep before stepping],
       depth: 1-2}
    - {text: a wire at the throat,
       hazard: [a faint hum in the draught, the victim cannot speak for a day, hold a stick upright ahead],
       depth: 1-2}
    - {text: a bag of quicklime,
       hazard: [white dust on the floor, it blinds until washed out with oil, shield the eyes and cut it
         down]}
    - {text: a swinging beam, hazard: [an arc scraped on the wall, it breaks ribs, go on hands and knees]}
    - {text: a mantrap,
       hazard: [a chain stapled to the rock, it holds the leg until two people open it, spring it with a
         pick]}
    - {text: a vent of foul air,
       hazard: [flames shrink near it, all nearby faint for ten minutes, hold the breath and go quickly]}
    - {text: a buried charge,
       hazard: [a smell of powder, the blast may kill all within <10 ft>, soak the ground], depth: 3+}
    - {text: a rigged roof,
       hazard: [the props are sawn half through, tons of rock fall on whoever is first, shore it with fresh
         timber], depth: 3+}
  lamp-store:
    - Brass tallies hang where lamps were taken out. There are <2d6+6>, all thick with dust.
    - Every lamp has been returned, and none of the men has signed for it.
    - {text: "The oil jars were filled with water, under a finger’s depth of oil.",
       secret: The lamps would have failed in an hour.}
    - {text: One lantern on the shelf is warm., secret: It is warm again each time that the party comes back.}
    - The candles have tooth marks in them.
    - A slate by the shelves has a row of hooks drawn on it, one for each of the party.
    - All the lamp glasses have been painted black, carefully, from the inside.
    - {text: A single good lamp is hidden behind the broken ones., secret: It has oil for six hours.}
    - Spent matches cover the floor, each burnt to the very end.
    - The lampman’s book says “Do not issue to anyone who comes from below.”
    - {text: "A wick lights itself as visitors enter, and burns low and blue.",
       secret: It goes out when anything dead draws near.}
    - Soot on the roof shows that every flame here once leaned the same way.
  winding-house:
    - The winding rope has been cut at the drum, with many small strokes.
    - {text: "A bell wire from the pit twitches three times, the signal for “men to ride”.",
       secret: "Whatever is wound up is empty, and wet."}
    - The winch’s brake is chained on, and the padlock has been hammered shut.
    - The winder’s log says “Load too heavy for six men. Lowered it again.”
    - {text: "Cable runs taut into the pit, and creaks as if something were climbing.",
       secret: It never gets any nearer.}
    - Someone has packed the signal bell with rag.
    - Cold air pours out of the pit, and frost has furred the gears.
    - The depth marker stands well below the last line on its scale.
    - Caps have been laid in a ring round the edge of the shaft.
    - {text: The great drum shifts a notch by itself.,
       secret: The pawl is failing. Anything hung on the rope drops within a minute.}
    - Handprints in the grease go up the cable, and over the wheel.
    - A stool faces away from the pit. Wax earplugs lie beside it.
  assay:
    - The samples on the desk are labelled by depth. The deepest is a tooth.
    - A report has been written three times, each more hopeful. Only the last is signed.
    - {text: One specimen has been wired shut inside a jar.,
       secret: "It is warm, and turns to face the nearest person."}
    - The balance tips slowly, though both pans are empty.
    - {text: A teacup on the desk has a white crust.,
       secret: It is arsenic. The assayer measured the dose exactly.}
    - A lens is fixed over a sliver of ore. The grain looks very much like skin.
    - A note says “Silver, 40 parts. Lead, 50 parts. The rest I will not put in writing.”
    - Acid has been poured over one page of the register, and no other.
    - {text: Beads of quicksilver creep across the floor towards visitors.,
       secret: They are harmless unless slept beside.}
    - The assayer’s writing shakes more on each page, and ends as a wavy line.
    - {text: "A stoppered flask is marked “For locks, or for me”.",
       secret: It holds acid enough for one lock.}
    - Ore from the deepest level has been shut in a lead box. The box bulges.
  stable:
    - The halters are still tied to the rings, and still buckled.
    - Every manger is scored deep by teeth.
    - Hoof marks cover one wall, higher than a pony could kick.
    - Someone stayed to fill the tub, and chalked “Sorry, old girl” on its side.
    - {text: "Straw sinks in one stall, as if something had just lain down.",
       secret: "It is a pony’s ghost, which screams when danger nears."}
    - Blinkers hang on a peg, sewn completely shut.
    - The smallest collar here is padded to fit a man’s shoulders.
    - The smell of warm horse lingers, though the dung is years dry.
    - {text: A name board has been turned to the wall.,
       secret: "It says “Captain. Came back without his driver, four times.”"}
    - The water in the tub is black, and shows no reflection of the lamp.
    - A bed has been made in the hay, with a pitchfork laid ready beside it.
    - Harness bells have been stuffed with clay, one by one.
  powder:
    - A fuse runs into one keg. It was lit, and pinched out a thumb’s length short.
    - Someone sat among the kegs for days, with a tinderbox.
    - The stock book shows enough drawn in one day to close every shaft.
    - {text: A black sweat stands on the barrels., secret: A hard knock sets them off.}
    - {text: One keg is full of sand., secret: "The powder was sold, and the rescuers’ charge failed."}
    - {text: "A tinderbox lies in the middle of the floor, on a folded letter.",
       secret: The letter says “I could not.”}
    - Felt slippers stand in pairs. One pair is wet.
    - Each barrel is chalked with a place in the mine, and the words “if it spreads”.
    - {text: A smell of burning fuse comes and goes., secret: Nothing is alight.}
    - Someone has written a prayer in the spilt powder, with a fingertip.
    - {text: "Cartridges have been made up and named, one for each foreman.", secret: <1d4+1> are still good.}
    - The walls are scorched black, but for the shape of a man with his arms out.
  stamp-mill:
    - The stamps are still, but the floor goes on shaking to their beat.
    - Among the crushed ore are a great many buttons.
    - A coat sleeve is wound tightly round the camshaft.
    - {text: "White dust lies over everything, and rises at a step.",
       secret: An hour in it brings a cough that lasts a month.}
    - An order says “Keep the stamps running all night, so that the village hears nothing.”
    - {text: "One hammer hangs raised over a small, bright ring.",
       secret: It falls on any hand. The ring is worth 10 gold.}
    - Something was put under the stamps again and again. The iron is dented to its shape.
    - Hand signs are drawn on the wall for use in the din. The most worn means “behind you”.
    - Handkerchiefs are heaped in a corner, stiff with grey dust.
    - The mill’s stop lever has been unbolted and taken away.
    - A row of tallies has been stamped flat, so that the numbers cannot be read.
    - The silence here presses on the ears. Voices carry no more than a pace.
  cabin:
    - A jug has been marked off in sips, with initials beside each.
    - The table is laid for a meal break. Each place has a single pebble on its plate.
    - Straws lie on the table, all of one length but one.
    - The kettle is still warm, and dry.
    - A loaf has been marked into forty slices with a pencil. Eleven were cut.
    - {text: "Letters home are stacked under a mug, ready for whoever comes.",
       secret: The families would pay <3d6> gold for them.}
    - All the mugs have been moved to one end, away from one place.
    - A hand of cards lies face down. The scores run on for nineteen days.
    - A song is written on the wall, with fewer names in each verse.
    - Bootlaces and a belt have been boiled in the pot.
    - {text: Names are carved in the table. The freshest belongs to one of the party.,
       secret: "It was cut with no tool, and fades outside the mine."}
    - {text: A lunch tin has been tied shut and marked “Not mine. Found inside the rock.”,
       secret: It holds fresh bread.}
    - The bench creaks along its length, as if a shift had just stood up.
  forge:
    - The last picks on the anvil were being beaten into spears.
    - Leg irons hang by the hearth, sorted by size.
    - The coals are cold, but the anvil is too hot to touch.
    - A great bolt lies half made. Its drawing shows it on the outside of the men’s quarters.
    - Tools sent for mending are worn down to the eye, all in a single shift.
    - {text: Dozens of small iron charms have been hammered out in haste.,
       secret: One carried turns aside the first touch of the dead.}
    - The bellows rise and fall very slightly.
    - Keys have been melted together into a lump.
    - {text: Something lies at the bottom of the quenching tub.,
       secret: It is an iron mask with no eye holes.}
    - A branding iron bears the Company’s mark. The mine kept no cattle.
    - {text: "The smith’s apron is folded on the anvil, with his wages on top.",
       secret: They come to <2d6> gold.}
    - Ash has been raked smooth all over the floor, to show any footprint. There is one.
  cart-shop:
    - The upturned cart has been scratched all over, on the inside.
    - A cart is being fitted with a lid and a lock.
    - Wheels have been bound in blanket, so as to run without a sound.
    - A job ticket reads “Wash out. Do not ask.”
    - One wheel of the upturned cart turns slowly, and stops when watched.
    - Worn brake blocks have been blacked to look new.
    - {text: Someone lived under the upturned cart.,
       secret: "Their blanket is still there. In it is <find>."}
    - A hauling belt and chain hang ready, polished by human hips.
    - The carpenter had stopped making cart sides, and begun on narrow boxes.
    - {text: A jack trembles under the weight of the cart., secret: It gives way if anyone reaches beneath.}
    - An axle has been twisted like a wrung cloth.
    - Chalk on the bench lists carts sent down, and carts come back. The second number is larger.
  pay-office:
    - Men have made their marks on blank sheets, to be filled in later.
    - A box for the widows’ fund has a slot on top, and a hole leading into the desk.
    - Pay packets lie in rows on the desk. Each is docked from the hour of the accident.
    - A printed letter of regret has been signed in advance, two hundred times.
    - The ledger shows every man owing more at his death than when he began.
    - A price list gives so much for a man’s life, and rather more for a pony’s.
    - Someone has gone on signing for a dead man’s wages, in the dead man’s writing.
    - The counter has been battered from the public side.
    - {text: A drawer of the desk is full of pawned wedding rings.,
       secret: "They are brass, and worth nothing."}
    - Next month’s page is already made up, with far fewer names.
    - {text: A cocked crossbow is fixed under the desk.,
       secret: It fires at knee height when the cash drawer is pulled.}
    - A queue of footprints waits in the dust. None leads away.
    - The clerk has written “I only kept the books” down the whole of one page.
    - Two coins lie ready on the counter for each member of the party.
  canaries:
    - Every bird lies on the floor of its cage, facing the same way.
    - A stuffed canary has been wired to its perch, so that the men would keep working.
    - {text: "The cage is covered with a cloth, and something under it shifts its feet.",
       secret: It is empty when uncovered.}
    - {text: One live bird sits without a sound., secret: It sings only when the air is about to turn bad.}
    - The cages have all been opened, and a note says “At least them”.
    - A book lists birds used. After the last bird, it goes on with surnames.
    - Feathers lie in a neat heap, next to a very small cooking fire.
    - A thin whistling comes from a crack in the wall. It is nearly birdsong.
    - The seed in the trays has sprouted black.
    - Matchbox coffins are lined up on a ledge, each with a date. The last six share one.
    - A perch swings as if just left.
    - The wires of one cage are pressed inward on all sides.
  sawmill:
    - The props are cut from rotten wood, and painted to look sound.
    - The last planks off the bench are all <six feet = 6 ft> long.
    - The saw is rusted fast, yet fresh sawdust lies beneath it.
    - A cut log shows a face in its rings. So does the next slice, a little older.
    - Something has been dragged through the sawdust, and has swept the track behind it.
    - An order for timber is marked “Refused. Make do.”
    - {text: "The logs are scarred on one side, from serving as a barricade.", secret: "One wedge holds them,
       and they roll if it is touched."}
    - Sap runs from the dead timber, and tastes of salt.
    - Wooden grave markers are stacked in dozens, with the year already cut.
  drying-room:
    - Clean clothes hang on the rail, waiting for men to come off shift.
    - The coats all drip, though the stove is cold.
    - {text: "The bath is full of black water, and a ripple crosses it.",
       secret: "It is only a hand deep, but an arm goes in to the shoulder."}
    - {text: One coat has had its pockets sewn shut., secret: "They hold stones, and <find>."}
    - A scrubbing brush has been worn down to the wood.
    - {text: The shaving mirror has been turned to the wall., secret: It shows the room crowded with men.}
    - Boots stand in a line, each with a paper label and an address.
    - A wedding suit hangs ready, with a dead flower in its buttonhole.
    - The sleeves of all the coats have been knotted together, hand to hand.
  fan-house:
    - Ribbons tied up to show the draught all hang straight down.
    - The fan was stopped by hand. A note gives the exact time, and no reason.
    - The fan’s blades turn backwards, slowly, pushed by air from below.
    - Scraps of paper are plastered on the fan’s guard. Each says “still here”.
    - A draught from the ducts carries a smell of singed wool.
    - The air gauge has had its needle glued at “good”.
    - {text: "Coughing comes along the duct, from many throats.",
       secret: It stops if the fan is turned by hand.}
    - {text: A duct has been stuffed with mattresses., secret: Clearing it lets out a minute of choking air.}
    - Two hollows are worn in the fan’s crank, where someone turned it by hand for days.
    - Long grey hair is wound round the fan’s spindle, in a thick hank.
  survey:
    - Black pins crowd one corner of a model of the mine. The box of them is empty.
    - A gallery on a model of the mine has been filled with wax, and painted over.
    - Seen from above, the model of the workings is the shape of a hand.
    - The same passage was measured daily. It is a little shorter every time.
    - Two plans lie together. The one for the inspector leaves out the flooded workings next door.
    - {text: A tiny tapping comes from inside a model of the mine., secret: "Broken open, it is solid."}
    - {text: The plumb line hangs at a slant., secret: It points towards whoever rules the mine.}
    - A field book ends “Closed the loop, and did not come back to where I started.”
    - {text: "The surveyor’s model of the mine has small lead figures in it, as many as the party.",
       secret: They move only when nobody looks.}
  washing-floor:
    - The sieves have caught buckles, teeth and a thimble.
    - The water in the tank runs red with iron, and is as warm as a bath.
    - Rags for binding hands hang in a row, stiff with frost.
    - {text: Silt has settled in the tank in the shape of a sleeper.,
       secret: "Stirred, it settles the same way again."}
    - The ore tank has been emptied, and used for laying out the dead.
    - {text: "A white scum lines the troughs, and dead rats line the scum.", secret: The water is poison.}
    - Women’s voices keep time in the drip, too low to make out.
    - Every stone in the ore heap has been washed and turned over, as if in search of something.
    - {text: Something gleams in the sludge., secret: "It is <find>, tied to a lock of hair."}
  rock-face:
    - Holes have been drilled in a tight ring, as if to cut something out alive.
    - A miner has drawn round his own shadow on the face. The shadow is still there.
    - The last pick marks were made from the other side.
    - Tools lie where they were dropped, in a line leading away from the face.
    - {text: A drill hole has been plugged with a rag., secret: "Unplugged, it breathes in."}
    - The rock is damp and gives slightly, like a cheek.
    - Half a boot is set in the unbroken stone.
    - {text: "A charge is packed and its fuse burnt out, but it never fired.",
       secret: Any blow on the face sets it off.}
    - The seam is at its richest here. Across it is chalked “Leave it”.
    - {text: "Water beads along one crack, and the beads are joining.",
       secret: One more blow lets in a waist-deep flood.}
    - The cart has been loaded with great care, with a folded coat for a pillow.
    - Candle stubs ring one smooth black patch. It has been knelt before.
    - The day’s advance is marked on the wall. Each morning it starts further back.
    - The rock face is scored with short grooves, in sets of four.
  haulage:
    - The cart’s wheels are wet, and have left no track.
    - A rumble approaches, passes with a breath of wind, and fades. Nothing has moved.
    - Two grooves are worn in the floor, by knees.
    - The refuge holes in the wall have been filled with ore, to save space.
    - {text: A cart stands with its load sheeted and roped., secret: "Under the sheet are boots, in pairs."}
    - Chalk arrows point both ways, each marked “out”.
    - {text: A haulage rope lies slack along the floor.,
       secret: "It snaps taut if stepped on, and throws a person down."}
    - "Dropped things mark a flight: first picks, then coats, then lamps."
    - A hand’s smear runs along the wall, sinking lower as it goes.
    - The cart has been wedged with a dozen stones, on level ground.
    - Every lamp hook has been bent the same way by a great wind.
    - A cord has been strung for guiding the blinded. It ends in mid-air, still taut.
    - Footsteps here have one echo too many.
  stall:
    - The props groan one after another, as if something were walking on the roof.
    - Each timber has a man’s name on it, and most are cracked.
    - Every other prop is chalked “to be taken for use elsewhere”.
    - {text: "Someone has sawn halfway through the timbers, and left the saw.",
       secret: A hard shove drops a quarter of the roof.}
    - White fungus hangs from the wood in the shapes of sleeves.
    - A notched stick shows the height of the roof each day. It no longer fits upright.
    - A length of rope is tied round a prop, at the height of a seated man’s chest.
    - {text: The timber has stopped creaking., secret: It means a fall within the hour.}
    - Two handprints are pressed deep into the roof.
    - Holy medals have been nailed to the props, dozens to each.
    - Bark has been stripped from the wood as high as a man can reach, and eaten.
    - One more shadow falls across the floor than there are props.
  roof-fall:
    - {text: "Tapping comes from under the rubble, slow and regular.",
       secret: "Digging finds a hammer, and bones many years old."}
    - A rescue tunnel goes an arm’s length into the fall. An order to stop is pinned beside it.
    - A pipe has been pushed through the stones, with a funnel for soup.
    - Small crosses of lath are stuck among the rocks.
    - Dust still hangs in the air, as though it had only just happened.
    - The fallen stones are marked with drill holes. This was no accident.
    - {text: A slab hangs by one corner., secret: A shout brings it down.}
    - {text: A sleeve shows between two boulders., secret: "Its hand holds <find>, and is slow to let go."}
    - The rubble has been pushed outward from the middle, leaving a hollow.
    - Someone has left a plate of food on the heap. It is today’s.
    - Where the roof came away, the rock above is carved.
    - "Chalk on a boulder records voices heard: five, five, three, one, one, one, two."
  old-shaft:
    - A sounding line lies coiled by the pit. Its lead weight has been replaced with a ring.
    - A dropped stone makes no sound at all.
    - The ladder has been pulled up out of the pit, and broken.
    - {text: "Far down, a lamp is swinging from side to side.",
       secret: It is always <30 ft> below whoever climbs.}
    - The planks that capped the shaft lie about, splintered from beneath.
    - A rope hangs into the dark. Its end, when drawn up, is neatly tied in a bow.
    - Boots have been left at the edge, side by side, with the socks inside.
    - {text: The pit draws a long breath every few minutes.,
       secret: It pulls hard enough to topple anyone at the brink.}
    - The echo returns only the ends of words, and makes a sentence of them.
    - Scratches climb the wall of the shaft, and stop a hand short of the top.
    - Quicklime has been tipped down here by the cartload.
    - {text: The edge of the pit is undercut., secret: "It breaks under two people, over a drop of <40 ft>."}
    - A basket on a cord is worn from daily use. It comes up licked clean.
  drowned-level:
    - {text: A diver’s line is tied off at the edge.,
       secret: "It gives two tugs, the signal for “more slack”. Nothing is on the end."}
    - Caps float on the black water, all in one corner.
    - The flood is perfectly still, and does not ripple when touched.
    - Marks on the wall follow the water up. The highest is on the roof.
    - {text: A row of lamps glows under the surface.,
       secret: "They draw back from a swimmer, into deeper water."}
    - Wet footprints come out of the flood. None goes in.
    - The reflection shows the place dry, with men at work.
    - {text: A bottle bobs at the edge.,
       secret: "The note inside says “Air for a day. We can hear the pumps. Why have they stopped?”"}
    - {text: The water is so cold that it burns., secret: A swimmer’s limbs fail in two minutes.}
    - Bubbles rise in one place, at the pace of a sleeper’s breath.
  spoil:
    - A path has been trodden to the top of the heap, where someone sat each day to listen.
    - The heap has slumped, and shows the corner of a blanket.
    - Long, low mounds have been shaped in the waste, side by side.
    - Stones trickle down the slope, from a spot that keeps moving.
    - {text: "The spoil is hot inside, and smells of sulphur.",
       secret: Its crust drops a climber knee deep into embers.}
    - Every piece of waste has been broken small, so that its markings cannot be read.
    - A shovel stands upright at the top, with a helmet on it.
    - Burrows riddle the heap, each wide enough for shoulders.
    - {text: Unopened lunch tins have been tipped out with the rock., secret: One holds <find>.}
    - {text: The whole spoil heap creeps forward a finger’s width as one watches.,
       secret: Running on it starts a slide.}
  refuge:
    - The crate of stores was packed with stones, and sealed by the Company.
    - Days are scratched on the wall in several hands, and then in one.
    - Every crack has been stopped with strips of shirt.
    - A rota shares out turns at a small air hole. One name takes more and more of them.
    - The wall is covered in farewells, written over one another in the dark.
    - Blankets lie folded for eight. The list of those who sheltered has nine names.
    - {text: A hammer hangs by a pipe., secret: "Any signal is answered at once, from very close."}
    - The last candle was never lit. A label says “For when they come”.
    - The water ration is untouched, and the biscuit too. They were not here long.
    - A vote is chalked up, six to one. It does not say on what.
    - Someone has drawn a window, and worn the sill smooth with leaning.
    - {text: It is dry and quiet here., secret: "Sleepers are safe, but wake with the blankets tucked in."}
  knockers:
    - The gifts on the slab begin with crusts, and go on to rings and braids of hair.
    - {text: Three knocks sound in the wall.,
       secret: "They come again before each danger, until someone fails to leave food."}
    - The slab has been scrubbed very clean, and has a gutter.
    - Small sooty handprints cover the roof.
    - A tally has been left on the stone, by someone other than its owner.
    - Whatever was fed here has scraped the bowl through.
    - {text: "Little holes line the wall, and each has a glint far back.", secret: They withdraw from iron.}
    - A scrawl says “They were warning us. We thought that they were the danger.”
    - Clay dolls in miners’ caps stand on the slab. Most have been pressed flat.
    - The knocking here keeps time with the listener’s heart, and then slows.
    - {text: A gift has been left on the slab for the party.,
       secret: It is <find>. The knockers take one small thing from the pack of whoever accepts it.}
    - Traps were set round the offerings. They have been taken apart, and the pieces laid in rows.
  chutes:
    - {text: "A chute has been boarded over, and the boards bulge.", secret: Tons of rock wait behind them.}
    - A cap slides down a chute, and lands on a heap of others.
    - Strips of cloth are caught on the splinters, all the way up.
    - Someone tried to climb out this way, and cut footholds for the first <10 ft>.
    - {text: "A whisper comes down the timber, asking whether it is clear below.",
       secret: "Say yes, and a ton of ore follows."}
    - The ore in the bins is wet, and smells of the sea.
    - A pole for clearing jams has been pulled up out of reach.
    - Dust sifts from the chute mouths in turn, as if something were crossing above.
    - Each lever is tied down with a black ribbon.
  cart-wreck:
    - The coupling pin lies well apart from the wreck. It was drawn, not broken.
    - The carts were crowded with riders, to judge by the handprints.
    - One wheel of a wrecked cart is still turning, with a dry tick.
    - A bar has been bent in trying to lift a cart, and dropped.
    - The ore was all gathered up afterwards. The boots were left.
    - Something stopped the front cart dead, and left a dent like a chest and shoulders.
    - {text: The wreck shifts and settles.,
       secret: It rolls on anyone who searches it without wedging it first.}
    - A bill for the damage is nailed to a cart, made out to the driver’s widow.
    - {text: "A brake handle has come off, with a glove still closed on it.", secret: The glove holds <find>.}
  burning-seam:
    - The coal burns without a sound, and gives no warmth.
    - A wall was begun against the fire. The trowel is still in the mortar.
    - Smoke gathers under the roof in the shapes of stooping men.
    - {text: "The floor rings hollow, and glows in the cracks.", secret: It bears weight only near the walls.}
    - Buckets were passed here in a chain. Their rings are still on the floor, evenly spaced.
    - {text: A sweet smell makes the eyelids heavy.,
       secret: "Anyone who sits down here sleeps, and must be carried out."}
    - Ledgers have been thrown on the coals. They will not burn.
    - The flames bend towards visitors, like grass in a wind.
    - Ash falls softly, and fills each footprint as soon as it is made.
  wheel-pit:
    - Each paddle of the water wheel has a name chalked on it, and carries it under.
    - The wheel turns against the flow of the water.
    - {text: "Something soft bumps under the water wheel, once in each turn.",
       secret: "It is a coat, with <find> in the pocket."}
    - Treads and shackles have been added to the wheel, for dry seasons.
    - The sluice was shut by hand, and the pumps left to stop.
    - The water wheel’s axle groans two notes, very like a name.
    - Weed streams from the water wheel’s paddles, fine and brown as hair.
    - {text: Bare cogs grind beside the walkway.,
       secret: "They catch a cloak, and draw in its wearer in three breaths."}
    - A float gauge shows the water in the deeps. It was painted over as it rose.
    - The spray tastes of salt, this far from any sea.
  millstones:
    - The stones are dressed with grooves that spiral inward. It is hard to look away.
    - A crack begun with wedges has run on, across the floor and up the wall.
    - {text: "A finished stone has been laid over a hole, and another on top of that.", secret: "The hole is
       <a yard = 1 yd> deep, and empty now."}
    - The half-cut stone has a name and two dates on it.
    - A chain is threaded through the eye of one millstone, and ends in a collar.
    - A low grinding comes up through the floor.
    - The cutters chalked their ages on the wall as they left. None is over thirty.
    - {text: "A stone stands on edge, behind one cracked chock.", secret: A nudge sends it across the room.}
    - Grey flour lies in the grooves of stones that have never been used.
    - The cutting stopped where the chisel uncovered a closed stone eyelid.
    - Breath can be felt through the eye of the unfinished stone.
  sick-bay:
    - The stretcher has straps, and they have been chewed.
    - Every bottle holds the same coloured water.
    - The accident book gives each cause as “own carelessness”, written in before the names.
    - {text: A sheet on the stretcher keeps the shape of a body., secret: There is nothing beneath it.}
    - A jar of black sand is labelled with a man’s name, and “from the lungs”.
    - Certificates of fitness are stacked ready. One is for a man who died the day before.
    - A note says “They keep getting up. I have stopped reporting it.”
    - {text: Clean bandages and a draught for pain are hidden under the pillow.,
       secret: There is enough for <1d3+1> people.}
    - The patients’ mirror has been painted out.
  geode:
    - A blindfold lies on the crystals, neatly folded.
    - Each crystal reflects the party, and some show one fewer.
    - The crystals all lean towards the middle, and are longer than they were.
    - A kneeling shape lies deep under the crystal, with its lamp beside it.
    - The walls give back lamplight for minutes after, with the shadows still in it.
    - {text: A thin note sounds without end.,
       secret: "An hour of it loosens the teeth, and cracks all glass."}
    - {text: Crystals have sprouted from a dropped glove.,
       secret: "A scratch from them does the same, unless washed in spirits."}
    - The hollow is shaped like the inside of a skull.
    - {text: A scream is caught in the largest crystal.,
       secret: "Breaking it lets the sound out, and brings a wanderer."}
    - Sacking has been hung over the brightest crystals, and weighted with stones.
    - Glassy needles carpet the floor. One track of bare feet crosses them, unhurried.
    - {text: "A fortune in gems was picked here, bagged, and put back.",
       secret: Outside the mine they turn to ice.}
    - Water is sealed in one clear crystal, and something small in it is beating.
  worm-bore:
    - {text: "Bells have been hung on threads, to give warning.",
       secret: They all begin to shiver when a wanderer is near.}
    - A miner’s boots stand in the bore, laced and side by side.
    - The walls are smooth and ribbed, and slightly wet.
    - Lamps and buckles lie in a neat grey pellet, etched by acid.
    - A line of chalk marks stops at a place where the wall has been licked.
    - {text: "The floor trembles, pauses, and trembles nearer.",
       secret: It passes by if everyone keeps still for a minute.}
    - Miners laid a floor here, grateful for a ready-made road. Half of it remains.
    - A shed skin lines the rock. It is far too small for the bore.
    - Warm, sour air moves to and fro.
    - A stake and a short chain are fixed in the middle of the floor.
    - {text: Slime hangs in ropes., secret: "It numbs bare skin for an hour, and the victim feels no harm."}
  fossils:
    - A fossil’s great ribs curve over a smaller skeleton, which wears a belt.
    - All the stone creatures in this bed are fleeing the same way.
    - A human footprint is pressed in the rock, beneath the oldest shells.
    - Someone has chiselled a fossil’s skull away, and ground it to dust.
    - The bones have been freed from the rock on one side, and have been chained.
    - The stone shells are all open, as if they had been calling.
    - A black line runs through the wall. There are no fossils above it.
    - A scholar’s labels begin in careful script, and end in the word “us”.
    - Something bit these huge bones in half. One of its teeth is here, and is not stone.
    - {text: A smell of low tide hangs about the ribs., secret: Sleepers here wake coughing salt water.}
    - {text: A bone hums when touched.,
       secret: "The toucher remembers drowning in mud, and can hold a breath for ten minutes, once."}
    - There is a hollow in the rock where a skeleton was. No tool has been near it.
  hot-spring:
    - A ladle is chained by the pool, under a list of drinkers. Every name is crossed out.
    - Clothes lie folded on the rocks, under a crust of lime.
    - Figures seem to stand in the steam, up to their waists.
    - The pool is exactly as warm as blood, and pulses.
    - {text: "A stone shape sits in the shallows, with its head tipped back.",
       secret: The water turns a sleeper to stone in a night.}
    - {text: The pool’s rim is a thin shelf over boiling water., secret: It breaks under anyone in armour.}
    - The spring sighs, and the sigh has a catch in it.
    - Grease floats on the water in pale coins.
    - Charms have been thrown in by the hundred, and have all been pushed back to the edge.
    - {text: "The vapour smells of bad eggs, and then of nothing.",
       secret: "When the smell goes, there is a minute left to leave."}
  foxfire:
    - A rat creeps by, with a small bright cap growing between its ears.
    - The fungus grows in long patches, each about the size of a man.
    - A green glow brightens as visitors breathe out.
    - Mushrooms have been cut and eaten here. The eater’s footprints shine, and grow closer together.
    - {text: Threads have stitched a coat to the floor. The chest rises and falls.,
       secret: Only fungus is inside.}
    - {text: Spores drift like slow snow.,
       secret: "Whoever breathes them glows faintly for a week, and cannot hide."}
    - The gills of the largest mushroom are ridged like fingertips.
    - The light withdraws from one corner, and will not go back.
    - Pale stalks turn to follow warmth.
    - A slate says “It does not hurt, and we are never in the dark now.”
  lodestone:
    - A mail shirt is clamped to the black stone, high up, with its arms spread.
    - The black stone pulls at the blood. Everyone leans a little.
    - Nails have been drawn out of boots, and coat the rock like bristles.
    - Picks and knives hang on the stone, all pointing at whoever came in last.
    - {text: A ring of chalk is marked “No iron past here”.,
       secret: Anyone in armour who crosses is dragged in and pinned.}
    - {text: "Thoughts come slowly here, and names are hard to recall.",
       secret: They return an hour after leaving.}
    - Shackles cling to the rock, still locked.
    - Rust dust stands in lines on the floor, and the lines are shifting.
    - {text: "A bunch of keys is stuck just out of reach, above a great many scuffs.",
       secret: With them is <find>.}
  elder-working:
    - These walls were cut from below, by something with no need of light.
    - The statues have had their faces smeared with clay. The miners did it.
    - A frieze shows a hole being filled in, over and over, by different peoples.
    - One warning is cut here in seven scripts. The last is the local one, and is fresh.
    - The old tools have grips for a hand with too many fingers.
    - Each statue covers its ears.
    - {text: "The urns are full of lamps, of every age and make.", secret: One still has oil.}
    - The floor is worn into a path that circles, and never leaves.
    - {text: A statue holds out a bowl.,
       secret: "If nothing is put in, one lamp goes out and can never be lit again."}
  rust-nest:
    - {text: "The nest is woven from wire, chains and spectacle frames.",
       secret: Its maker returns at the first clink of iron.}
    - Red dust lies in the outline of an armoured man.
    - {text: Something ticks deep in a nest of wire.,
       secret: "<1d4+1> grubs are hatching. They want iron, and can smell it in blood."}
    - {text: Iron roof straps have been eaten to threads.,
       secret: "The beetle is overhead, and a fight brings down stones."}
    - {text: "A beetle the size of a calf lies still, with a pick haft in its jaws.",
       secret: "It is only moulting, and wakes in ten minutes."}
    - {text: Blades brown and flake as one watches., secret: The eggs in the nest cause it. Fire kills them.}
    - A man hid here in an iron cart. There is a neat round hole in its side.
    - {text: "Feelers as long as whips rise from the nest, and sway.",
       secret: Thrown iron keeps their owner busy for a minute.}
    - {text: The air tastes like a bitten tongue.,
       secret: "Iron-eating grubs sleep in the rust, and swarm up whoever treads on it."}
  salt-hall:
    - Tears dry here before they fall. A bench is worn where people came to make use of that.
    - Dark shapes stand deep inside the pillars, at about the height of people.
    - A meal lies under the dust, perfectly fresh. Nobody began it.
    - The miners carved a chapel here, and later cut away the saint’s face.
    - {text: Lips crack and eyes sting within a minute., secret: Each hour here costs a day’s water.}
    - {text: "One pillar weeps, and has worn itself thin.", secret: A hard blow fells it.}
    - A ring of loose salt has been poured on the floor. It is scuffed through from the inside.
    - Every sound comes back dry and small.
    - Names cut in the walls are healing over.
    - A mouse lies on a block, as if asleep. It has been there for a century.
  basalt:
    - A ring of columns stands close, like a cell. A bowl has been left inside.
    - The black columns stand as close as a crowd, and seem to have just stopped talking.
    - One six-sided stone has sunk, leaving a socket that breathes cold.
    - The basalt steps are worn in the middle, by something with a very long stride.
    - Each column has a tally hung on it, but for a few at the end.
    - {text: "A deep note sounds in the rock, too low to hear.",
       secret: Those who stay ten minutes flee in panic.}
    - {text: A column has slid down from the roof on to a lantern.,
       secret: The next one drops if the lantern is pulled.}
    - Wedges have been driven into every joint, to keep the stones from parting.
    - The rock drinks lamplight, and shows nothing beyond a few paces.
    - Fingers have been here, in the cracks, from the other side. They left the dust in ridges.
  tar-pit:
    - Brushes and a sack of feathers lie by the tar, with a placard that says “Informer”.
    - Black handprints cover one boulder, from the bottom to nearly the top.
    - A helmet rests on the tar, and has not quite sunk.
    - A plank reaches out over the pool. The far end is clean.
    - Bubbles rise in the tar and open slowly, like mouths.
    - {text: "A rope runs into the tar, tied off and humming with strain.",
       secret: Three people can haul out a pack with <find>.}
    - {text: Dust has made the edge of the tar look like floor.,
       secret: "One step holds a leg fast, and it takes two to pull free."}
    - Something has crawled out, and left a glossy trail up the wall.
    - Company account books are sinking at the edge, weighted with stones.
    - {text: The fumes make lamps flare., secret: A dropped flame fills the cave with fire.}
    - The tar shows each watcher with closed eyes.
  buried-ship:
    - Miners’ boots are lined up on the ship’s deck. None of the owners came ashore.
    - A ring of stones lies by the hull, where the crew made camp. There was no cave here then.
    - A ship lies in the solid rock, with its hatches nailed down from outside.
    - The ship’s hull streams with seawater, which never reaches the floor.
    - The ship’s figurehead has both hands over its face.
    - {text: The ship’s log lies open., secret: It reads “No stars for nine days. The sea is getting thick.”}
    - Oars stick out into the stone, bent in mid-stroke.
    - {text: "Knocking comes from the ship’s hold, at the turn of the tide.",
       secret: "It is empty, but for rows of leg irons."}
    - The anchor chain runs straight down into the floor, and is taut.
    - The name on the wreck’s bow is that of a ship that sailed only last spring.
    - Miners have cut a hole in the planking, and then patched it with great care.
  ice-cave:
    - The mammoth in the ice was running, and looking behind it.
    - A hollow has been melted beside the frozen mammoth, by someone who lay against it for warmth.
    - Breath freezes and falls here. There is a small heap of it in an empty corner.
    - Strips have been cut from the frozen mammoth. The marks are of teeth, not knives.
    - The frozen mammoth’s eye is clear, and the pupil narrows in lamplight.
    - {text: Icicles hang like a portcullis overhead., secret: A raised voice brings them down.}
    - Faces look up from under the floor, a long way down.
    - {text: After a minute the cold feels pleasant.,
       secret: "Anyone who rests here must be shaken awake, or dies."}
    - The ice has cracked from within, and been bound round with rope.
  giants-hand:
    - A vast stone hand reaches up through the floor. Its nails are broken from digging.
    - The miners have chained down each finger of a vast stone hand.
    - Chalk lines record the position of a vast stone thumb, week by week. It is closing.
    - {text: A flattened lamp lies in the palm of a vast stone hand.,
       secret: The fingers shut on any light that is set there.}
    - A vast stone hand has a pulse, once in an hour, and dust falls at each beat.
    - A shackle as thick as a cart is sunk in the stone wrist. Someone has been mining it.
    - {text: Offerings are heaped between the fingers of a vast stone hand.,
       secret: Among them is <find>. The hand grips anyone who takes more.}
    - A vast stone hand is held up flat, as if to keep something off.
    - Drill holes in the knuckles of a vast stone hand have scabbed over.
  tally-guardian:
    - {text: "A dead clerk at the desk holds out a tally to each comer, and bars the way to any who refuse.",
       secret: Whoever keeps one is known to every dead thing here. It can be dropped once past.}
    - {text: "A grey man counts those who pass, and will allow only an even number. He takes the odd one by
         the wrist.", secret: A coat on a pick handle counts.}
    - {text: "The picks on the rack tremble, and fly at anyone who carries a light.",
       secret: They lie still for those who cross in the dark.}
    - {text: A watchman has sat here so long that dust has sealed his eyes. He shoots at sounds.,
       secret: He stands down if told that he is relieved.}
  barricade-guardian:
    - {text: <1d4+2> starved miners hold the barricade with picks. They built it to keep something in.,
       secret: They let by anyone who swears not to come back.}
    - {text: "Dead men lean on the barricade, in the places where they fell.", secret: They rise if it is
       climbed. They ignore anyone who crawls beneath the cart.}
    - {text: One woman sits behind the cart with a lit match and a keg. She asks each comer to prove that they
         breathe., secret: A misted blade satisfies her.}
    - {text: "Company guards, <1d4+1> of them, have orders to let nobody through alive. They have not slept
         for days.", secret: Any paper with a seal gives them the excuse that they long for.}
  adit-guardian:
    - {text: "The rubble draws itself up into a stooped figure, with boots and caps among its stones.",
       secret: It lies down again if a prayer is said for the buried.}
    - {text: "A huge pale hound lies across the way, on a chain worn nearly through.",
       secret: "It has never been fed by hand, and would follow whoever did so."}
    - {text: "A miner stands holding up a cracked beam. He begs each comer to take it for a moment, and seizes
         those who pass.", secret: He is long dead. A prop set in his place frees him.}
    - {text: Something under the stones takes hold of ankles.,
       secret: It feels only footfalls. Planks laid on the rubble defeat it.}
  weigh-guardian:
    - {text: "A hooded weighman puts each comer in the cart, and lets by only those who leave a tenth of their
         weight.", secret: "He accepts ore, if it is carried in as one’s own."}
    - {text: "The weighing plate sinks under something unseen, which breathes and will not let anyone by.",
       secret: "Thrown dust shows its shape, and it flees from being seen."}
    - {text: "A thin man with a hook weighs guilt, and attacks the heaviest.",
       secret: "A true confession, spoken aloud, makes anyone light."}
    - {text: "<1d4+1> dead carters wait to have their load weighed, and strike down queue jumpers.",
       secret: "Call out any fair weight, and they go."}
  lever-puzzle:
    - {text: "Three levers work the spiked gate. They are marked “men”, “owner” and “ore”, under the words “In
         order of saving”.", secret: "Pull owner, ore, men. Any other order drops stones."}
    - {text: The gate stays up only while a lever is held. Bones lie beside the lever.,
       secret: "The cart, loaded and roped to it, will hold it."}
    - {text: "A plate by a gate’s levers says “One opens, one floods, one does nothing. Look before you
       choose.”",
       secret: "One swings loose, and one drips. The third opens."}
    - {text: "The gate’s levers move by themselves: left, right, right, middle. Then comes a scream.",
       secret: "It is a dead man’s mistake. Repeat it, but end on left."}
  pump-puzzle:
    - {text: "The way on is flooded. The pump needs exactly four gallons to prime, and the kegs hold three and
         five.",
       secret: "Fill five, pour off three, empty those, and move the two over. Refill five, and top up
         three."}
    - {text: "The pump will drain the way ahead, but a voice in the pipe begs that it be left still.",
       secret: "The voice is air in a cracked valve. Bind the crack, and pump."}
    - {text: "Steam bars the way. Valves are marked 3, 5 and 8, and a scalded glove points to “Eleven, no
         more”.", secret: Open 3 and 8. More bursts a pipe.}
    - {text: "The flooded way drains only while the pump is worked, and fills in a minute.",
       secret: "A keg hung from the handle, leaking slowly, buys time for the last person."}
  pump-prize:
    - {text: "A box lies at the foot of a narrow pipe, with scratches all round the rim.",
       secret: "Pump the pipe full, and it floats up. It holds <find>."}
    - {text: The pump is chalked “I gave it to the water. Ask for it backwards.”,
       secret: "Work the handle in reverse, and it brings up <find>."}
    - {text: "A locker is marked “Open at the day we drowned”. A note says that the water rose
       <two feet = 2 ft> daily, fell one nightly, and the roof was six.", secret: Dial five. It holds <find>.}
    - {text: "The pump beats like a heart, and a hatch in it opens between beats.",
       secret: "Stop the inlet with a keg bung, and it stays open on <find>."}
  signal-puzzle:
    - {text: "The gate opens to a signal. The card reads “1 stop, 2 lower, 3 men riding, 4 dead riding”. Only
         the last is worn.", secret: "Ring four, and pass lying down or carried."}
    - {text: "Knocks come from the wall: five, four, three, two. The way stays shut.",
       secret: "Ring once, and then keep silent for a minute."}
    - {text: "A plate on the bell says “Ring for each who is below, and pass”. Nine tallies hang by it.",
       secret: "Ring nine, and once more for each of the party."}
    - {text: "The gate lifts when the bell is struck, but the sound brings stones from the roof.",
       secret: Wrap the clapper. It is the blow that works the catch.}
  signal-prize:
    - {text: "A box is marked “Toll my years”. A card beside it says “Went down at 19, served 9, lay 2 in the
         sick bay”.", secret: Ring thirty. It holds <find>.}
    - {text: "Faint taps come from the wall, in threes, and wait.",
       secret: "Ring three in answer. The tapping stops for good, and a stone falls out, with <find> behind
         it."}
    - {text: "The bell has been silenced with a bundle, tied with a mourner’s knot.",
       secret: "Untied, it gives up <find>. Cut, it lets the bell ring and brings a wanderer."}
    - {text: "A niche is barred, under the words “For him who does not ring for help”.",
       secret: It opens after ten minutes in which nobody touches the bell. It holds <find>.}
  sample-puzzle:
    - {text: "A lock has three cups, marked “what we came for”, “what we breathed” and “what we are”.",
       secret: "From the crates, put in ore, dust and bone."}
    - {text: "A dead assayer bars the way until the false coin of nine is found. It is lighter, and he allows
         two weighings.", secret: "Weigh three against three, then one against one."}
    - {text: The way opens to “the stone that was alive”. Every sample on the table is labelled but one.,
       secret: It is coal. A wrong stone lets out foul air.}
    - {text: "A scale works the gate, and is marked “The worth of a man”. A pay slip on the table gives it as
         four pounds of lead.", secret: Weigh out just that.}
  sample-prize:
    - {text: "Three jars say “Safe”, “Poison” and “The first is poison”. Only one label is true, and only one
         jar is safe.", secret: "The second is safe, and holds <find>. The others hold arsenic dust."}
    - {text: "A box asks for the samples in order of depth. They are unlabelled, but each is warmer than
         another.", secret: Lay them from cold to warm. It holds <find>.}
    - {text: A casket is marked “Give me what the widow got”.,
       secret: Close its empty drawer with nothing in it. It opens on <find>.}
    - {text: One of the rocks on the table is sweating. A note says “I hid it in the one that is afraid.”,
       secret: "Cracked open, it holds <find>."}
  air-setback:
    - {text: "Flames sink to blue beads, and a great tiredness comes on.",
       secret: Foul air lies along the floor.,
       hazard: [dead rats in the hollows, whoever stoops or rests does not wake unaided, walk upright and do
         not stop]}
    - {text: "Each flame wears a tall, pale cap.", secret: The room is full of firedamp.,
       hazard: [a hiss from the floor, a naked light burns everyone and brings a wanderer, cross in the dark]}
    - {text: "The air smells of violets, and home seems very near.", secret: The gas brings visions.,
       hazard: [smiling comes unbidden, victims put down their packs and wander for an hour, rope together and
         breathe through wet cloth]}
    - {text: "A skeleton sits against the wall, with a note that says “Only resting”.",
       secret: The air takes strength unnoticed.,
       hazard: [a headache at the first breath, all are weak until they sleep, cross on one held breath]}
  incline-setback:
    - {text: "The cart stands at the top of the slope, on a rope worn to a thread.",
       secret: A footfall parts it.,
       hazard: [strands are springing loose, the cart runs down whoever is below, chock the wheels from the
         side], features: [hidden trap]}
    - {text: Black ice coats the slope., secret: Nobody can stand on it.,
       hazard: [long scratches lead down, a slide that breaks lamps and wrists, go down on a rope]}
    - {text: A voice at the top calls “All clear”., secret: It is not.,
       hazard: [the rope is already moving, the cart comes down on the first to climb, wait until it has
         passed]}
    - {text: A hand line runs up the slope., secret: It is tied to the cart’s brake.,
       hazard: [the line is slack and new, a pull lets the cart go, climb without it],
       features: [hidden trap]}
  strike-setback:
    - {text: "Gold shines in the wall, above a row of worn-out picks.", secret: The sight of it compels.,
       hazard: [hollows worn by knees, whoever touches it digs until dragged away, keep the eyes down]}
    - {text: "The veins are bright and soft, and smell of garlic.", secret: They are arsenic ore.,
       hazard: [no moss or insect lives here, handling brings a day of sickness, wear gloves or leave it]}
    - {text: A great nugget is wedged in a weeping crack., secret: It holds back a flood.,
       hazard: [the rock round it is wet, water sweeps away lamps and packs, leave it where it is]}
    - {text: Gold lies loose for the taking.,
       secret: "Each piece grows heavier towards daylight, and cannot be dropped until it is brought back
         here."}
  props-setback:
    - {text: "The props are soft as bread, and the roof is resting on them.",
       secret: Any touch starts a fall.,
       hazard: [a finger sinks into the wood, packs are buried and digging out takes an hour, "go singly,
         touching nothing"]}
    - {text: "The boards underfoot are damp, and sag.", secret: They cover an older shaft.,
       hazard: [cold air rises between them, a fall of <20 ft>, walk along the nail lines],
       features: [hidden covered-pit]}
    - {text: A lantern hangs invitingly from a cracked prop., secret: It is wired to the wedge.,
       hazard: [a wire runs up from the hook, the roof falls on whoever lifts it, cut the wire first],
       features: [hidden trap]}
    - {text: "The timbers crack one by one, in time with the party’s steps.",
       secret: Marching brings the roof in.,
       hazard: [dust falls at each stride, stones break lamps and bones, "shuffle, out of step"]}
  stope-climax:
    - {text: "The dead of a great fall, <1d3+2> of them, are loading the cart with their own gravestones. They
       want the living to take their places.", secret: They stop if the cart is pushed out to daylight for
       them.}
    - {text: "A blind white worm hangs from the roof in loops. It was fed on a schedule, and the meal is
         late.", secret: "It strikes at sound, and will follow the rolling cart."}
    - {text: "The dark of the great hollow has gathered into one tall shape. It takes the lamps one by one,
         and then their bearers.", secret: Three lights set close together hold it. A bonfire ends it.}
    - {text: "The last survivor sits on the rubble, well fed after a year. He is glad of company, and very
         quick with a pick.", secret: He cannot bear to hear the names of his shift.}
    - {text: "The vein has opened like an eye, and all who meet its gaze begin to dig. <1d3+2> miners defend
       it.", secret: Soot or mud thrown over it frees them.}
  engine-climax:
    - {text: "The great drill runs with a dead man at its levers, towards a wall that weeps. He fights off any
         hand with a shovel.", secret: Venting the boiler stops it. There are ten minutes.}
    - {text: "The engine has been fed on everything that would burn. <1d4+1> stokers, black and silent, are
       looking for more.", secret: "They are bound to the fire, and fall when its coals are raked out."}
    - {text: "An engineer has built herself into the machine, and speaks through its whistle. She wants hands,
         and takes them with chains.", secret: "She asks, between threats, for the brass pin to be pulled."}
    - {text: "The drill has broken into a hollow, and something is climbing up the bit. It is cold, jointed
         and very long.", secret: Reversing the engine drags it back down.}
    - {text: The owner waits by the boiler with the valve tied down. He will not be taken up to face the
         village., secret: He gives way if promised that his daughter will not be told.}
  court-climax:
    - {text: The queen of the knockers sits among <1d3+2> of her starved folk. She wants one life for each of
       hers that the blasting took., secret: "She will take the mine instead, sworn shut for ever."}
    - {text: "A miner sits on the throne, grown over with crystal and still alive. His court wants a fresh
         king, and drags one to the seat.", secret: "The throne cracks under iron, and they scatter."}
    - {text: The knockers are trying the living for the deeds of the Company. Their hammers can stop a heart
         through the floor., secret: They acquit anyone who gives up all metal taken from the hill.}
    - {text: "The throne is empty, and the whole court bows to it.", secret: "Something unseen sits there, and
       crushes those who stay upright. Thrown salt shows it, and then it can be hurt."}
    - {text: "An old king of stone wakes, and asks for the rent of a thousand years.", secret: Each refusal
       lowers the roof by <a foot = 1 ft>. He takes a treasured memory from each in payment.}
  smelter-climax:
    - {text: "A figure of slag climbs from the crucible, wearing the faces of those who fell in. It wants to
         be held.", secret: "Water from the tub sets it solid, a limb at a time."}
    - {text: "The smelter master is casting bells, and each cries with a different voice. He needs one more,
         and has <1d4+1> deaf helpers.", secret: "Breaking a bell frees a ghost, who turns on him."}
    - {text: "Grey men with shaking hands tend the fire, <1d3+2> in all. They believe that the sun will fail
       if it goes out, and they have no more coal.", secret: "Shown any proof of day, they sit down."}
    - {text: "Molten lead has risen in the shape of a tall woman. She offers to keep each visitor for ever,
         and pours herself over them.", secret: "Away from the fire she slows, and sets in a minute."}
    - {text: "The fumes over the crucible have learnt to stay together. They enter by the mouth, and speak
         with it.", secret: A hard draught from the bellows tears them apart.}
  mother-lode:
    - The vein is as thick as a body, and warm. A day’s work yields the worth of <3d6*50> gold.
    - {text: "Gold has grown through a miner’s bones, and made a perfect copy.",
       secret: It is worth <2d6*200> gold. His family would know the face.}
    - The lode lies bare, a hand’s breadth beyond where the diggers gave up. Loose pieces are worth <3d6*40>
      gold.
    - Nuggets worth <4d6*30> gold are sorted into equal shares. All but one share has been pushed together.
  bullion:
    - The chests hold <2d6+4> bars of silver, worth 50 gold each. They were carried to safety before the men
      were.
    - A relief fund of <4d6*50> gold is here, still in the wrappers of those who gave it.
    - Ingots worth <3d6*60> gold fill one chest. The other is lined with a blanket, and was shut from inside.
    - {text: Coin worth <3d6*50> gold is bagged by the month.,
       secret: Each bag’s label gives the deaths that it cost.}
  cache:
    - The crate holds <3d6*40> gold in dust, and a partnership deed with one name cut out.
    - Nuggets worth <3d6*30> gold fill the food tins. The food was thrown away to make room.
    - {text: A letter on the crate begs the finder to take half of the <4d6*40> gold to an address.,
       secret: The house is still waiting.}
    - Under the lid are <2d6*50> gold and <find>. A note says “Gone to see what that noise is.”
  gem-cutter:
    - On the table lie <2d4> emeralds, worth 60 gold each. All are cut to resemble an eye.
    - {text: A black diamond worth <2d6*150> gold is shut in the chest.,
       secret: "Its bearer dreams of the place where it lay, and wakes facing it."}
    - {text: The cutter’s lens lies beside rubies worth <3d6*50> gold.,
       secret: "It shows where anything will break, people included."}
    - Jet mourning brooches fill the chest, worth <3d6*40> gold. They were ordered before the accident.
  stock:
    - Here <1d4+1> <diggers> <digger-doing>.
    - A <creature> <creature-doing>.
    - Three knocks come from the wall, and then a long scrape.
    - {text: "A helmet lies here, with its candle just gone out.", features: [miners-helmet]}
    - Every flame shrinks for a moment, as if something had breathed in.
    - {text: "A barrow has been left in mid-journey, and its handles are warm.", features: [ore-barrow]}
    - A chalk message says “Do not wait for me if I call.”
    - {text: Tin mugs have been set out to catch a drip that has stopped., features: [mug-row]}
    - Someone is weeping quietly, always in the part of the room that is unlit.
    - {secret: A boot pushed into a crack holds <find>.}
    - {secret: "A miner buried <3d6*10> gold here, for his own funeral.", features: [hidden chest]}
    - {secret: Sacking covers a trial pit., hazard: [the dust sags, a fall of <10 ft>, keep to the walls],
       features: [hidden covered-pit]}
    - {secret: A rocking stone lets down part of the roof.,
       hazard: [grit falls on one spot, broken bones, step round it], features: [hidden trap]}
    - {secret: "From here on, one more set of footsteps follows the party. It stops at daylight."}
  diggers: [starved miners, escaped convicts, Company guards, corpse robbers, lost rescuers, deserters]
  digger-doing: [are drawing lots in silence, are sharing the last of a candle,
                 are burying something in haste, have roped themselves together and will not say why,
                 are listening at the wall, beg to be told the way out]
  creature: [blind hound, pale lizard, white cricket as long as an arm, starved pony, dead hewer,
             thing in a miner’s coat]
  creature-doing: [stands facing the wall, follows just beyond the light, is scraping at the floor,
                   waits to see who falls behind, is dragging a boot, lies still until it is passed]
  find: [a wedding ring worth 10 gold, an uncut garnet worth 25 gold, a stopped watch worth 20 gold, a
    ghost-sensing candle, a defaced locket worth 15 gold, a
    phial of sleeping draught, a jet cross worth 10 gold, a rescue whistle, a gold tooth worth 5 gold, a flask
      of clean air (ten minutes’ worth)]
  rails-course:
    - The rails are bright, though nothing runs here now.
    - An ear laid to the rail hears slow hammering, a long way off.
    - The rails slope, so that anything set rolling on them runs the whole way.
    - The timbers under the rails are worn hollow by hands and knees.
    - The rails hum a minute before anything comes along them.
  chasm-course:
    - The Company tipped into the chasm whatever it did not want counted.
    - A lamp lowered into the chasm is put out, and the cord is tugged twice.
    - A cut rope hangs from a spike at the chasm’s edge.
    - Cold rises from the chasm, with a sound like a crowd keeping quiet.
  stream-course:
    - The stream broke in when the pumps were stopped, and is still rising.
    - The water is clear and sweet, and nothing lives in it.
    - Now and then the stream carries down a candle end, still warm.
    - The stream runs red with iron, and numbs whatever it touches.

adventure:
  plots:
    - foe: Deputy <pit-man> <pit-surname>
      village: <pit-village>
      lost: <2d6+20>
      patron: <pit-woman> <pit-surname>
      title:
        - The Roll Call of <foe>
        - <foe> Counts His Men
        - The Stopping at <village>
        - What <village> Owes
      premise: This pit caught fire, and its owner had it sealed for a year with <lost> men inside. The
        Company struck out their names. Now their dead leader, <foe>, calls a sleeper down from <village> each
        night, to make up his count.
      hook: People in <village> are rising at night, answering “here”, and walking into the old pit. <patron>
        offers 150 gold to end it, and to have her husband’s watch brought up.
      ending: The sleepers wake and can be led up. Nobody in <village> is called again.
      bane: the true roll of the shift
      climax:
        - {text: "<Foe> stands grey with ash before <1d3+2> living sleepers, calling numbers. He asks the
           party’s names. He breathes a smoke that puts out lamps.", secret: "Whoever answers falls asleep in
             the line. Read aloud, <bane> lays him and wakes the sleepers. So does an oath to bring the owner
             to trial."}
        - {text: "<Foe>, long dead, is handing lamps to <1d3+2> sleeping villagers. He wants the party to take
           the places still empty. His grip is as hot as a stove.", secret: "Given <bane>, he finds his men
           all present, and lies down. He also goes if the party swears to cut their names on a monument."}
        - {text: "The dead <foe> is counting <1d3+2> entranced villagers, and starting again. He asks who
           sealed the pit, and the answer is its owner.",
           secret: A lie turns the air to smoke. Answering “here” for each name in <bane> releases him.
             Shaking every sleeper awake also makes him fade.}
      hoard:
        - The unpaid death money, <value> gold, is <hoard.place>. With it is a stopped watch, engraved “From
          <patron>”.
        - "The dead men’s belongings are <hoard.place>: <value> gold, and the watch that <patron> gave her
          husband."
      sign:
        - A loose brick lies here. One face is clean, and the other is black and scratched.
        - An order from the pit’s owner reads “Brick it up now. Save the seam.”
        - A Company notice says that nobody was below on the day of the fire.
        - {text: "Prints of bare feet cross the dust, evenly spaced, all going in.",
           secret: "They are the sleepers’, who still live."}
        - A hoarse voice far off counts towards <lost>, falters, and begins again.
        - There are <lost> strokes of soot on the wall, each with a blank where a name should be.
        - A bricklayer has written “We could hear them. We were told to sing.”
      bane-clue:
        - A clerk’s note says “I was told to burn the roll. It is <bane.place>. They only want their names.”
          <Bane> is in room <bane.room>.
        - A letter from the pit’s owner asks whether the old roll is still <bane.place> in room <bane.room>,
          and forbids anyone to read it aloud.
      foe-clue:
        - Letters of soot read “Shift to muster in the inner room. <Foe>.” That is room <foe.room>.
        - "A nightcap holds a note, written with shut eyes: “Called to the far room. Must not be late.” That
          is room <foe.room>, where <foe> is."
      wanderer:
        - A sleeper in a nightshirt, from the foe in room <home.room>, tries to lead someone back by the hand.
        - From the foe in room <home.room>, two ash-grey miners, feeling along the wall for a way out.
        - From the foe in room <home.room>, a man-shaped smoke asks for a name, and follows whoever gives one.
      rumour:
        - There were <lost> men below when the pit was sealed.
        - The sleepers who walked into the pit are still alive.
        - It is not safe to tell <foe> your name.
        - The true roll of the shift was never burnt.
      false-rumour:
        - The pit was empty on the day of the fire.
        - <Foe> gave the order to seal the pit.
        - Give your name boldly, and the dead will let you by.
      wish:
        - to confess to <foe>, having carried the bricks that sealed the pit
        - to find the true count of the dead, for a court that has not asked
        - to be tied up before sleeping, having heard the call twice
        - to lay a wreath for a dead father, who the Company says never worked here
        - to destroy any record of the fire, for 40 gold from the owner
        - to lead the sleepers home, and dares not go on alone

    - foe: Brother <echo>
      echo: [Hollow, Answer, Tap, Yonder, Nobody]
      village: <pit-village>
      hewer: <pit-man> <pit-surname>
      captain: <pit-woman> <pit-surname>
      days: <2d10+30>
      title:
        - The Voices of <foe>
        - <foe> Is Calling
        - The Rescue at <village>
        - <days> Days of Calling
      premise: This mine fell in on one man, <hewer>, who called for help until he died. Something that old
        miners name <foe> listened, and learnt that people come when they are called. It has killed three
        rescue parties, and a fourth goes down tomorrow.
      hook: After <days> days, <hewer> can still be heard calling under <village>, and his rescuers have not
        returned. The parish offers 160 gold for the truth, and for the log kept by their leader, <captain>.
      ending: The calling stops, and the fourth party stays at home. The log proves that nobody is left to
        rescue.
      bane: the tongueless bell
      climax:
        - {text: "<Foe>, a tall fold of darkness, stoops over the body of <hewer> and the stones that crushed
           him, practising the word “help” in a dozen voices. It begs the party to come closer.", secret: "It
           strikes at whoever speaks. A swing of <bane> withers it in a
           minute. It is blind, and a silent party can burn it."}
        - {text: "<Foe> crouches on the fallen stones that cover <hewer>, wearing his coat and sobbing in his
           voice. It asks to be carried out.",
           secret: "Once lifted, it draws out its bearer’s breath. Held over it, <bane> swallows it voice by
             voice. It starves and dies if ignored for an hour."}
        - {text: "<Foe> clings like a shadow to the broken roof above the body of <hewer>, giving orders in
           the voice of the dead <captain>. It wants the party to split up.",
           secret: "It drops on whoever is alone. Near <bane> it is mute and helpless. It must repeat whatever
             is sung, and can be killed meanwhile."}
      hoard:
        - The rescuers’ purse of <value> gold is <hoard.place>, with the log that <captain> hid there. It
          tells how the voice killed her people one by one.
        - The log of <captain> is <hoard.place>, with a rescue fund of <value> gold. It says that the voice
          has killed all the rescuers, and that she is the last.
      sign:
        - A man’s voice calls “Is anyone there?” It comes again, with exactly the same cough.
        - A rescuer has chalked “Found <hewer>. Dead for weeks. Who have we been talking to?”
        - A guide rope lies on the floor. It was untied, not cut.
        - Two plugs of candle wax have been dropped here, shaped by ears.
        - An old carving shows a miner with a finger to his lips, over the name <foe>.
        - The last word spoken here comes back a minute later, a little better pronounced.
        - Three dates are chalked up, each with “Rescue party in”. Nothing is written under “out”.
      bane-clue:
        - A note by <captain> says “The old men kept a silent bell against <foe>. It fears quiet. Look
          <bane.place>.” <Bane> is in room <bane.room>.
        - A worn inscription says that what quiets <foe> is kept <bane.place> in room <bane.room>.
      foe-clue:
        - A listener’s plan has lines drawn towards every cry. They all meet in room <foe.room>.
        - A slate reads “If you hear me in the inner room, it is not me. <captain>.” That is room <foe.room>,
          where <foe> is.
      wanderer:
        - A voice from the foe in room <home.room> passes with nobody in it, pleading for water and leading
          towards danger.
        - From the foe in room <home.room>, a rescuer’s empty oilskins walk, beckoning, and smother whoever
          follows.
        - From the foe in room <home.room>, two stray echoes, stealing a sentence each to carry back.
      rumour:
        - No man could live <days> days under that fall.
        - The voice says the same things, in the same order, every night.
        - Whatever is down there cannot bear silence.
        - The voice of <captain>, who led the lost rescuers, has now been heard as well.
      false-rumour:
        - <hewer> is alive, and living on seep water.
        - The rescuers are safe, and only need more hands.
        - Keep talking, and nothing down there can touch you.
      wish:
        - to reach <hewer>, and will not hear that he may be dead
        - to get out without being heard and copied, and writes this on a slate
        - to prove that the cries are false before the fourth party goes down
        - to make amends for turning back from the second rescue
        - to hear a dead friend speak again, and knows what is really speaking
        - to find the log of <captain>, who led the lost rescuers, and offers 25 gold

    - foe: Warden <pit-woman> <pit-surname>
      village: <pit-village>
      chosen: <pit-man> <pit-surname>
      years: <2d10+20>
      token: <lot>
      lot: [black bean, lead button, burnt match, marked pebble]
      title:
        - The Lot of <foe>
        - <foe> Keeps the Custom
        - The Luck of <village>
        - The Losing Lot
      premise: This silver mine has never failed, and each year <village> draws lots to leave one person in
        it. <Foe> invented the custom, and fixes the draw against those who cross her. This year’s choice,
        <chosen>, has two days left.
      hook: <chosen> drew the losing lot at <village>, and was led into the mine while his neighbours shut
        their doors. His mother offers 120 gold, all she has, for him and the list of those who went before.
      ending: <chosen> goes home, and no lot is drawn again. The silver does not fail.
      bane: the lot bag with two linings
      climax:
        - {text: "<Foe>, small and calm, watches <1d3+1> hooded neighbours build a wall round <chosen>. She
           invites the party to draw lots for his place. Her people fight with picks, weeping.",
           secret: "Turned inside out before them, <bane> shows the cheat, and they seize her. They also free
             him if their hoods are pulled off."}
        - {text: "<Foe> is reading the rite over the chained <chosen>, with <1d3+1> hooded villagers. She
           offers the party silver to leave.", secret: "Refused, she douses the lamps and uses a knife. <Bane>
             shows her followers the cheat, and they seize her. They also leave her if she is challenged to
             draw."}
        - {text: "<Foe> is sharing a last meal with <chosen>, while <1d3+1> hooded men stand by. She asks the
           party to witness that he is willing. She fights from behind her men, with poisoned darts.",
           secret: "Shown inside out, <bane> shows her men the cheat, and they seize her. They also leave her
             if he is unchained, and no harm follows."}
      hoard:
        - The goods of the chosen, worth <value> gold, are <hoard.place>. With them is the list of their
          names.
        - The list of the chosen is <hoard.place>, with <value> gold. Beside each name is what that person had
          found out.
      sign:
        - A patch of wall has been bricked up, about the size of a person. A year is cut above it.
        - A <token>, the losing lot, lies in the dust, worn smooth by a thumb.
        - Scratched low on the wall are the words “Third day. Nothing has come. There is nothing here.”
        - {text: "A surveyor’s report says that the lode is good for centuries, rite or no rite.",
           secret: Its writer drew the lot that year.}
        - A sackcloth hood has been dropped here. It is wet inside, below the eyes.
        - A painted verse says “One for the hill, and the hill for all”. It is in the writing of <foe>.
        - Someone has written “I asked to see her accounts, and then my lot came up.”
      bane-clue:
        - A seamstress’s note says “I sewed the second lining, forgive me. <Foe> keeps the bag <bane.place>.”
          <Bane> is in room <bane.room>.
        - Words scratched with a nail say “The draw is false. See for yourself, <bane.place>.” <Bane> is in
          room <bane.room>.
      foe-clue:
        - An order of service ends in room <foe.room>, where <foe> will keep watch until the leaving.
        - A carter’s slip sends sixty bricks to room <foe.room>, “as every year”.
      wanderer:
        - Two hooded villagers from the foe in room <home.room>, asking strangers to go home, and then
          insisting.
        - A hooded villager from the foe in room <home.room> carries mortar, and will not meet anyone’s eye.
        - A hooded villager from the foe in room <home.room> rings a handbell. If she stops, the others come.
      rumour:
        - The lot always falls on someone who has quarrelled with <foe>.
        - <chosen> is still alive.
        - There was no such custom before <foe> took office.
        - Nobody but <foe> is allowed to hold the bag.
      false-rumour:
        - A spirit in the hill will drown <village> if it is not fed.
        - <Foe> draws with the rest, and runs the same risk.
        - The chosen are let out by a back way, and given new names.
      wish:
        - to take the place of <chosen>, and is losing the nerve
        - to find where a lost sister was left, nine draws ago
        - to see the rite completed, for otherwise the earlier deaths were for nothing
        - to gather evidence against <foe> for the assizes
        - to hide here until after next year’s draw, having angered <foe>
        - to be forgiven for feeling glad when the lot fell on <chosen>

    - foe: Widow <pit-surname>
      village: <pit-village>
      husband: <pit-man>
      guest: <pit-woman> <pit-surname>
      years: <2d6+8>
      title:
        - The Household of <foe>
        - <foe> Is at Home
        - The White Road to <village>
        - Kept by <foe>
      premise: This mine struck salt, in which nothing rots. <Foe> brought her dead husband <husband> down to
        keep him, and in <years> years the salt has got into her. Now she takes the living to be his company,
        and her latest guest has a day before hardening.
      hook: Five people have left <village> with white-edged invitations, and the last was the midwife,
        <guest>. The village offers 170 gold to bring her home, with her case of instruments.
      ending: The salt washes off <guest> with plain water, and no more invitations come. The other four are
        past help.
      bane: the dead husband’s shroud
      climax:
        - {text: "<Foe>, white and glittering, combs her dead husband’s hair. <guest> stands by, salt to the
           waist. The widow begs the party to stay. Her touch stiffens a limb.", secret: "Once <bane> covers
           him, she weeps and crumbles, and her guest is freed. She also yields if someone speaks as
           <husband>, and asks to go."}
        - {text: "<Foe> is introducing the half-hardened <guest> to a dead man and two figures of salt. She
           wants news to tell him.", secret: "She breathes blinding dust at any who leave. Handed <bane>, she
             weeps herself away, which frees her guest. She also follows her husband if he is carried out, and
             melts in the damp."}
        - {text: "<Foe> dances slowly with her dead husband, while <guest> hums through a crust of salt. She
           wants more dancers. Blades only chip her, and her embrace dries a person out.", secret: "Thrown
           over him, <bane> lets him crumble, and her power ends. If her guest hums a funeral hymn instead,
           she weeps and frees her."}
      hoard:
        - "The guests’ belongings are <hoard.place>, neatly labelled: <value> gold, and the midwife’s case."
        - The midwife’s case is <hoard.place>, with wedding silver worth <value> gold.
      sign:
        - A card edged with salt reads “<Foe> and <husband> are at home. Do stay.”
        - The track of a long skirt crosses the floor, in fine white grains.
        - A diary page says “Year six. He has not changed at all. I no longer get thirsty.”
        - {text: "A mourning band has been torn into very small pieces.", secret: <Foe> dares not grieve. Her
           own tears would undo her.}
        - A posy lies here, every petal cased in crystal.
        - A woman’s voice chats in the distance, leaving pauses for replies.
        - A guest has scratched “Feet first. It does not hurt. The widow is so pleased to see us.”
      bane-clue:
        - A note from <guest> says “<Foe> cannot look at his shroud. She made me put it <bane.place>.” <Bane>
          is in room <bane.room>.
        - A diary page says “I must not cry, or I shall come apart. His shroud is shut away <bane.place>.”
          <Bane> is in room <bane.room>.
      foe-clue:
        - An invitation asks the bearer to room <foe.room>, to meet <husband>.
        - A seating plan for room <foe.room> has five names, and as many blanks as there are in the party.
      wanderer:
        - From the foe in room <home.room>, a maid of salt offers invitations, and grips the wrist of whoever
          takes one.
        - From the foe in room <home.room>, a white, stiff-legged dog herds strangers towards its mistress.
        - From the foe in room <home.room>, two salt footmen, taking away any black clothes that they find.
      rumour:
        - The grave of <husband> in the churchyard is empty.
        - <Foe> was never seen to shed a tear.
        - <guest> can still be saved, but not the four before her.
        - <Foe> took the shroud off <husband>, and cannot bear the sight of it.
      false-rumour:
        - <husband> is alive, and it is he who holds her there.
        - Guests who are polite are allowed to leave.
        - A ring of salt will keep <foe> away.
      wish:
        - to fetch <guest>, who is needed for a birth this week
        - to answer an invitation from <foe>, being very tired of living alone
        - to learn from <foe> how to keep a dead wife from decay
        - to give <husband> the burial that was paid for <years> years ago
        - to cure a hand that has been salt since <foe> shook it
        - to tell <foe> that her family would still take her in

    - foe: Doctor <pit-surname>
      village: <pit-village>
      gaol: <prison>
      prison: [Stonegate, Marsh End, Coldbath, the hulks]
      patron: <pit-man> <pit-surname>
      trials: <3d10+40>
      title:
        - The Patients of <foe>
        - <foe> Takes Notes
        - Still Air at <village>
        - The Method of <foe>
      premise: This pit was closed for foul air, and <foe> leased it to test a cure on convicts. He tried it
        on himself, and now lives only on breath drawn from others. His convicts are nearly spent, and he has
        begun to draw the air from <village>.
      hook: Candles will not burn in the cellars of <village>, and people wake gasping. The magistrate,
        <patron>, offers 200 gold for an end to it, and for the casebook of the doctor who leased the pit.
      ending: Candles burn again in <village>. The convicts live, if they are carried up to clean air.
      bane: the bellows of hilltop air
      climax:
        - {text: "<Foe>, blue-lipped and courteous, is sipping the breath of one of <1d4+1> chained convicts.
           He asks to listen to the party’s chests. When he inhales, flames die and the nearest person
           faints.", secret: "One puff of <bane> ends him, and the bad air with him. Kept <25 ft> from all
           lungs, he collapses in a minute."}
        - {text: <Foe> is timing the pulses of <1d4+1> grey convicts. He offers to free them for one healthy
             volunteer. In a fight he breathes out a black air that fills the room from the floor.,
           secret: "Emptied near him, <bane> scatters the black air, and him with it. The convicts will hold
             him down if their chains are cut."}
        - {text: "<Foe> is dictating in a borrowed voice, beside <1d4+1> convicts too weak to stand. He wants
           fresh lungs. He fights with a mask on a hose, clapped over the face.", secret: "Fed into his hose,
             <bane> ends him and the bad air. Told his own deeds as a stranger’s case, he prescribes death,
             and takes it."}
      hoard:
        - The doctor’s casebook is <hoard.place>, with <value> gold from sponsors. It records <trials> trials,
          and no cure.
        - The convicts’ wages, <value> gold, are <hoard.place>, under the doctor’s casebook. <patron> signed
          for every man.
      sign:
        - Lines are ruled on the wall at rising heights, each with a number and a time in minutes.
        - A leather mask lies here. Its buckles are at the back, out of the wearer’s reach.
        - A receipt from <gaol> is for “one gang of men, not to be returned”.
        - Every flame leans one way for a slow count of five, and then stands straight.
        - "A page reads “Trial <trials>: myself. I have not needed to breathe since noon. I find that I want
          to.”"
        - A plan of <village> has a neat hole pricked through each cellar.
        - A convict has scratched “<Foe> takes a little each day. He always says thank you.”
      bane-clue:
        - An orderly’s note says “Clean air is poison to <foe> now. I filled the bellows on the hill. It is
          <bane.place>.” <Bane> is in room <bane.room>.
        - A label in a doctor’s writing reads “Fatal to me. Do not squeeze. Store <bane.place>.” <Bane> is in
          room <bane.room>.
      foe-clue:
        - An appointment card says that <foe> will see the bearer in room <foe.room>.
        - A chart of the air marks each place with a figure. Room <foe.room> has the lowest, and the word
          “home”.
      wanderer:
        - From the foe in room <home.room>, two masked orderlies, with straps, looking for deep chests.
        - A knee-high black air creeps from the foe in room <home.room>, putting out lamps and feeling for
          sleepers.
        - From the foe in room <home.room>, a spent convict has been promised rest if he brings back someone
          fresh.
      rumour:
        - Convicts from <gaol> went into the pit, and none came out.
        - <Foe> does not mist a mirror.
        - Some of the convicts are still alive.
        - <Foe> cannot bear fresh air.
      false-rumour:
        - <Foe> found his cure, and will share it with anyone who asks.
        - The convicts killed <foe> months ago.
        - The bad air in <village> is natural, and will pass with the frost.
      wish:
        - to buy the cure for foul air from <foe>, and not to know its cost
        - to free the convicts, having escorted them here from <gaol>
        - to get out, being too short of breath to walk alone
        - to stop <foe> before the bad air reaches the family’s house
        - to be examined by <foe>, as no other doctor offers hope
        - to burn every page that <foe> wrote, so that nobody repeats it

    - foe: Mother <clay>
      clay: [Marl, Gault, Slip, Ochre, Loam]
      village: <pit-village>
      patron: <pit-woman> <pit-surname>
      taken: three
      title:
        - The Likenesses of <foe>
        - <foe> Works Late
        - The Homecoming at <village>
        - All Present at <village>
      premise: This mine cut into the clay bed of <foe>, who was shaping people before there were any. She has
        kept <taken> miners as models, and sent copies home in their place. The models are fading, and when
        they die she will send for their families.
      hook: <patron> says that the man who came home to <village> is cold, and leaves grey on the pillow. She
        offers 140 gold for her real husband, and the locket that the other one lacks.
      ending: The miners recover in a week of daylight, and the copies in their homes slump into clay.
        <patron> has her own husband back.
      bane: the potter’s cutting wire
      climax:
        - {text: "<Foe>, a stooped mass of wet clay, thumbs a face into shape beside <taken> captive miners
           and two finished copies. She asks the party to hold still. Weapons stick in her.", secret: "Drawn
           through her, <bane> cuts what cannot rejoin, and every copy slumps. A large fire bakes her rigid in
           minutes."}
        - {text: "<Foe> is starting a likeness of the party, while <taken> captive miners watch from shells of
           clay. She wants a closer look. Two finished copies of miners fight for her.", secret: "<Bane> parts
           her from the floor, and she and her copies crumble. She would also trade everyone for a mask or
           portrait of a face that is new to her."}
        - {text: "<Foe>, huge and grey, cradles one of <taken> captive miners. She points to two copies, and
           asks what they lack. She fights by smoothing mouths shut with a wet thumb.", secret: "One pass of
           <bane> ends her and her work. Persuaded that people must grow old, she loses heart, frees them and
           sinks away."}
      hoard:
        - "What <foe> could not copy is <hoard.place>: rings and coins worth <value> gold, and the locket of
          <patron>."
        - The locket of <patron> is <hoard.place>, in a ball of clay with <value> gold.
      sign:
        - A clay ear lies on the floor, perfect, and thrown away.
        - A tally from the pit head reads “<Taken> down, <taken> up. So why can I still hear them below?”
        - A thumbprint as wide as a plate is pressed into the wall.
        - Wet grey footprints lead outward. The first few have no toes.
        - The same smile has been modelled on the wall forty times, getting closer.
        - A miner has scratched “I watched it put on my coat. It knew my wife’s name.”
        - {text: "A clay locket lies broken. It is solid, and was never made to open.", secret: <Foe> cannot
           copy metal.}
      bane-clue:
        - A miner’s note says “Cut one with the wire and it stayed cut. They took it off me. It is
          <bane.place>.” <Bane> is in room <bane.room>.
        - A miner’s scrawl says that <foe> screamed at the sight of <bane>, and had it put <bane.place> in
          room <bane.room>.
      foe-clue:
        - "A scrap of shirt is marked in slip: “The real ones are in the far room.” That is room <foe.room>,
          where <foe> is."
        - A plan of the clay beds rings room <foe.room>, with the note “Warm. Moved when we dug.”
      wanderer:
        - A copy of a miner from the foe in room <home.room> says that all is well. He dents when touched, and
          holds on.
        - Two clay copies from the foe in room <home.room>, feeling at faces with cold hands.
        - From the foe in room <home.room>, a copy of one of the party tries to join the end of the line.
      rumour:
        - The men who came home do not eat, and keep away from the fire.
        - The real miners are still alive below.
        - None of those who came home has his ring or his keys.
        - Whatever is down there can be cut with wire, but not with a blade.
      false-rumour:
        - The men are only ill, from something in the water.
        - The copies love fire, and grow stronger near it.
        - <Foe> kills her models as soon as she has copied them.
      wish:
        - to be proved real by any test, for fear of being a clay copy
        - to leave things as they are, since the copy at home is kinder
        - to ask <foe> to make a dead friend again, from a portrait
        - to count the miners below, having heard them after they all came home
        - to break any copy that bears the face of a hated brother
        - to bring bread to the real miners, and needs someone to go first

    - foe: Preacher <pit-man> <pit-surname>
      village: <pit-village>
      years: <1d6+5>
      patron: <pit-woman> <pit-surname>
      doom: <doom-kind>
      doom-kind: [fire, plague, flood, endless winter]
      title:
        - The Flock of <foe>
        - <foe> Keeps the Faith
        - The Remnant of <village>
        - <years> Years of Night
      premise: This abandoned mine sheltered a congregation, led down by <foe> to escape a foretold <doom>. It
        never came, and for <years> years he has told them that it did. Now the food is gone, and in three
        days he will have them fire the props.
      hook: A starved man crawled from the old mine at <village>, and asked how anyone had survived. <patron>
        offers 150 gold to bring out the rest, with the register that says who they are.
      ending: The props are never fired. The congregation follows the party out, hiding its eyes from the sun.
      bane: the bundle of letters from home
      climax:
        - {text: "<Foe>, gaunt and gentle, is blessing <1d3+2> followers who hold unlit torches. He tells them
           that the party are the dead, come to tempt them. They fight in the dark, by touch.",
             secret: "<Bane> is full of this year’s village news. Hearing it, they abandon him. Fresh fruit or
             a green leaf, passed round, does the same."}
        - {text: "<Foe> is sharing the last crust among <1d3+2> kneeling followers. He quietly begs the party
           to say that the world is gone.", secret: "Refused, he calls for stones. <Bane> proves that the
             world goes on, and they abandon him. Offered a way to leave unseen, he takes it."}
        - {text: "<Foe>, oddly sunburnt, is rehearsing the last hymn with <1d3+2> blindfolded followers. He
           asks the party to join them. He holds a lamp over spilt oil, and threatens to drop it.",
           secret: "Any name read from <bane> brings its owner forward, and they disarm him. Asked before them
             why he is sunburnt, he confesses."}
      hoard:
        - The congregation’s register is <hoard.place>, with the <value> gold that they gave up on entering.
        - A travelling coat and <value> gold are <hoard.place>, with the congregation’s register.
      sign:
        - A wall painting shows <village> lost to <doom>. Hands have worn it nearly away.
        - A ration table is chalked here. The figures halve, and halve again, and stop in three days.
        - A rule on the wall says “Only the Preacher may go up to look.”
        - {text: A fresh apple core has been pushed deep into a crack.,
           secret: <Foe> ate it on his last walk outside.}
        - Thin voices are singing a harvest hymn, a long way off.
        - A twist of oiled rag has been tucked against the roof, ready for lighting.
        - Someone has written “I thought I smelt cut grass. I have asked to be forgiven.”
      bane-clue:
        - A page by <foe> says “More letters left at the adit. I put them <bane.place>. They must never see
          the dates.” <Bane> is in room <bane.room>.
        - A follower’s note says “Saw my own name on an envelope, <bane.place>. But who is left to write?”
          <Bane> is in room <bane.room>.
      foe-clue:
        - A notice calls all the saved to room <foe.room>, to wait with <foe> for the last light.
        - A guide cord is tagged “To the Preacher, in the inner room. Come fasting.” That is room <foe.room>,
          where <foe> is.
      wanderer:
        - Two pale followers from the foe in room <home.room>, gathering fungus. They take the party for
          ghosts.
        - A follower from the foe in room <home.room> is oiling timbers, and cudgels anyone who speaks of the
          sun.
        - A blindfolded follower from the foe in room <home.room> listens for doubters, and reports them.
      rumour:
        - <Foe> has been seen on the hill at noon, alone.
        - Letters left at the mine mouth are always gone by morning.
        - The people below believe that everyone else is dead.
        - The flock means to burn the props when the food runs out.
      false-rumour:
        - The people below are chained, and will welcome any rescuer.
        - <Foe> has never left the mine, and believes every word.
        - The people below have food for years yet.
      wish:
        - to learn why <years> years of letters to the flock have had no answer
        - to rejoin the flock, having found the open sky unbearable
        - to bring out an ageing mother, who followed <foe>, by force if need be
        - to ask <foe> for the true date of the end
        - to carry food to the flock without being seen
        - to be shown one proof that the <doom> never came

    - foe: Master <pit-surname>
      village: <pit-village>
      patron: <pit-woman> <pit-surname>
      clerk: <pit-man> <pit-surname>
      dead: <2d6+10>
      title:
        - The Burden of <foe>
        - <foe> Is Hiring
        - Good Wages at <village>
        - The Shillings of <foe>
      premise: This lead mine stood on pillars of ore, until <foe> had them cut out and <dead> men died. The
        hill laid its weight on him, and he has learnt to pass it on with his coin. Tomorrow his agents pay
        out alms to all <village>.
      hook: People who took a stranger’s shilling in <village> are stooping lower each day, and their beds
        break under them. <patron> offers 160 gold to end it, and wants the ledger of who was paid.
      ending: Every back in <village> straightens, and the alms are never paid out.
      bane: the signed order to cut the pillars
      climax:
        - {text: "<Foe> stands bent double, ankle deep in rock, while <1d4+1> stooped porters fill purses. He
           offers the party any wage. He throws coins as heavy as anvils.", secret: "Pressed into his hand,
           <bane> returns all the weight to him, and he sinks. It also returns if his porters all give back
           their pay."}
        - {text: "<Foe> is straightening his back at last, among <1d4+1> kneeling porters. He asks the party
           to accept a small gift. Whoever he points at is pinned to the floor.",
           secret: "<Bane> says “Cut them all”. Read aloud, it sinks him under the weight. He is powerless
             over anyone who has refused him three times."}
        - {text: "<Foe> lies flat and creaking, dictating a list of the poor to <1d4+1> bowed porters. He
           pleads for someone to take just a little.",
           secret: "Refused, he shrugs, and slabs fall. Laid on his chest, <bane> returns all the weight,
           which crushes him. So does making him own the fault."}
      hoard:
        - The ledger of payments is <hoard.place>, with <value> gold. Coin stolen from <foe> carries no
          weight.
        - The price of the pillars, <value> gold, is <hoard.place> with the ledger of payments. It is safe to
          steal, but not to be given.
      sign:
        - {text: A bright shilling has sunk a finger deep into the stone floor.,
           secret: Someone threw it away too late.}
        - A line of footprints is pressed into bare rock, as if into snow.
        - A sawn stump of ore shows in the floor, with a price chalked on it.
        - A petition with <dead> marks on it begs that the pillars be left.
        - The roof here has nothing to hold it up. Somewhere, a man groans.
        - A walking stick has been crushed to half its length.
        - A clerk’s note says “<Foe> paid me on Friday, and stood a little taller. I cannot lift my head.”
      bane-clue:
        - A clerk’s note says “<Foe> swears that he never signed. The order is <bane.place>. Let the hill see
          it.” <Bane> is in room <bane.room>.
        - A letter from <foe> offers any sum to whoever burns a paper kept <bane.place> in room <bane.room>.
          He dares not touch it.
      foe-clue:
        - A handbill promises good wages for no work. Apply to <foe>, room <foe.room>.
        - A survey shows the whole hill sagging towards one point, in room <foe.room>.
      wanderer:
        - A stooped porter from the foe in room <home.room> offers a shilling. Whoever takes it moves at half
          pace until the master falls.
        - Two bowed porters from the foe in room <home.room>, trying to slip coins into pockets.
        - A porter crawls from the foe in room <home.room>, cracking the floor, and clutches at ankles for
          help.
      rumour:
        - <Foe> ordered the pillars cut, whatever he told the inquest.
        - Nothing that <foe> gives is safe to take.
        - By rights the whole mine should have fallen years ago.
        - Coin stolen from <foe> does no harm.
      false-rumour:
        - <Foe> has repented, and his alms are honest.
        - A second shilling lifts the weight of the first.
        - It was the clerk, <clerk>, who ordered the pillars cut.
      wish:
        - to give a shilling back to <foe>, and can barely walk
        - to take the wage knowingly, since the family is starving
        - to see <foe> suffer, having lost two brothers in the fall
        - to measure how long the roof can stand without its pillars
        - to take back false evidence given at the inquest
        - to warn <village> against the alms, and needs proof

  factions:
    - name: the Black Shawls
      prize: the silver lamp
      wants: They are pit widows, who have come to carry out every body in the hill. They want <rival.prize>
        from <rival>, to sell, and pay for the burials.
      camp:
        - {text: "Old Hannah Roe and <1d4+2> of <faction> are sewing shrouds by <prize>. They ask strangers
             whom they have lost. They fight in silence, with shears and stones.",
           secret: "For <rival.prize>, Aunt Crow tells that <bane> is in room <bane.number>."}
        - {text: "Mercy Tregear and <1d4+2> of <faction> keep vigil round <prize>. They measure visitors by
             eye, and throw quicklime at any who mock.",
           secret: "Mercy Tregear has seen <foe> in room <foe.number>, and tells all to anyone who helps to
             carry a body."}
      post:
        - One of <faction> sits with a shuttered lamp, and studies each face that passes.
        - Two of <faction> are washing a boot that they have found.
        - A woman of <faction> calls a man’s name, waits, and calls it again.
        - A watcher for <faction> ties a label to each visitor’s wrist, to save trouble later.
      wanderer:
        - <1d2+1> widows from room <home.room>, dragging an empty hurdle.
        - A widow from room <home.room> takes one of the party for her husband, and will not let go.
        - Two widows from room <home.room> carry a long bundle, and expect the way to be cleared.

    - name: the Company Closers
      prize: the mine’s only true plan
      wants: They are hired men, sent to see that nothing here ever comes to court. They want <rival.prize>
        from <rival>, because their orders are to leave nothing behind.
      camp:
        - {text: "Mr Garland and <1d4+2> of <faction> are marking charges on <prize>. He asks politely what
             the party has seen. His men use crossbows, from cover.",
           secret: "For <rival.prize>, Mr Garland leaves the party out of his report, and means it."}
        - {text: "Captain Voss and <1d4+2> of <faction> are burning papers, all but <prize>. She offers 10
             gold each for silence. They fight in pairs, and let nobody run.",
           secret: Captain Voss’s orders are to seal in her own men too. She lends two of them to anyone who
             will speak for her at a trial.}
      post:
        - One of <faction> is chiselling names off the wall.
        - A sentry of <faction> writes down a description of everyone who passes.
        - Two of <faction> are boring a hole for a charge, and do not look up.
        - A young guard of <faction> has read what he was told to burn, and is shaking.
      wanderer:
        - <1d2+1> Company men from room <home.room>, searching people for anything written.
        - A Company man from room <home.room> follows at a distance, rubbing out the party’s chalk marks.
        - Two Company men from room <home.room> are paying out fuse.

    - name: the Chain Gang
      prize: the cask of clean water
      wants: They are escaped convicts, still in their irons, who dare not go up. They want <rival.prize> from
        <rival>, to trade for a file and plain clothes.
      camp:
        - {text: "Long Garrick and <1d4+3> of <faction> sit in a ring round <prize>. They ask for a file
             before food. They fight as one, sweeping legs with the chain.",
           secret: "Cut loose, Garrick will stand with the party against <foe>."}
        - {text: "Number Nine and <1d4+3> of <faction> are rationing <prize>. One shackle is empty, and they
             eye strangers’ ankles. They rush anyone who names the law.",
           secret: "For <rival.prize>, Number Nine tells what they saw of <foe> in room <foe.number>."}
      post:
        - Two of <faction> sit back to back, so that one can sleep.
        - A lookout for <faction> has wrapped his irons in rag, and barely breathes.
        - One of <faction> is rubbing a link on the rock. The groove is months deep.
        - A man of <faction> asks what year it is, and does not believe the answer.
      wanderer:
        - <1d2+1> convicts from room <home.room>, shuffling in step, after food.
        - Two convicts from room <home.room> carry a third, who has been dead for some days.
        - A convict from room <home.room> holds his own leg iron, and begs not to be reported.

    - name: the Unlit
      prize: the humming warning stone
      wants: They are hermits who have given up light, and go blindfold even beside a fire. They want
        <rival.prize> from <rival>, to give to the dark.
      camp:
        - {text: "The Eldest and <2d3+1> of <faction> sit with their hands on <prize>. They ask strangers to
           shut their eyes before talk, and fight by ear.",
           secret: "For <rival.prize> they guide the party, blindfold, past any one danger."}
        - {text: "Sister Moth and <2d3+1> of <faction> pass <prize> from ear to ear. They greet strangers by
             feeling their faces, and strangle those who pull away.",
           secret: "They know <foe> by sound, and tell a guest what waits in room <foe.number>."}
      post:
        - One of <faction> stands facing the wall until the light has gone.
        - A listener for <faction> clicks her tongue, and then says how many the party are.
        - A man of <faction> holds out a hand for the lamp, quite gently.
        - Two of <faction> lie along the floor, ears to the rock.
      wanderer:
        - <1d2+1> pale figures from room <home.room>, keeping just beyond the lamplight.
        - A woman from room <home.room> pinches out the last lamp in the line. She only wants to help.
        - An old man from room <home.room>, eyes bound, is gathering dropped candles to bury.

    - name: the Gleaners
      prize: the bag of dead men’s tallies
      wants: They follow pit disasters, and strip whatever is left. They want <rival.prize> from <rival>,
        having a buyer who asks no questions.
      camp:
        - {text: "Aunt Crow and <1d4+2> of <faction> are sorting boots beside <prize>. She offers to buy the
             party’s gear, for later collection. They attack only the hurt.",
           secret: "For <rival.prize>, Aunt Crow tells that <bane> is in room <bane.number>."}
        - {text: "Soft Peter and <1d4+2> of <faction> are pricing <prize>. They share their soup, and watch
             who coughs. In a fight they use hooks, and scatter.",
           secret: "Peter wants <foe> left alone, as good for trade, and will give false directions."}
      post:
        - One of <faction> waits with an empty sack, in no hurry.
        - A lookout for <faction> wears three coats, each with a different name inside.
        - A woman of <faction> is trying rings on.
        - Two of <faction> are tossing a coin, and looking at the party’s boots.
      wanderer:
        - <1d2+1> gleaners from room <home.room>, trailing the party in case of accidents.
        - A gleaner from room <home.room> sells lamp oil, at ten times the price to those who are short.
        - A gleaner from room <home.room> is moving a danger sign to a safe place.

    - name: the Night Shift
      prize: the pit’s old signal bell
      wants: They are dead miners, who have not been told. They want <rival.prize> from <rival>, sure that it
        is Company property, and that the shift ends once it is handed in.
      camp:
        - {text: "Foreman Tonkin and <1d6+2> of <faction> wait beside <prize>, casting no shadows. They ask
             whether the party is the relief. Their blows leave a deep chill.",
           secret: Anyone who says yes cannot leave the mine until they have <rival.prize>.}
        - {text: "Old Trevail and <1d6+2> of <faction> eat from empty tins round <prize>. They make room for
           strangers. Told that they are dead, they attack with picks.", secret: "Asked as a workmate, he says
           that <foe> fears <bane>."}
      post:
        - A man of <faction> swings a pick that makes no sound.
        - One of <faction> asks the time, and says “Not long now” to any answer.
        - A miner of <faction> holds up a cold lamp, and wonders why it is so dim.
        - Two of <faction> stand aside, as if for a cart that only they can hear.
      wanderer:
        - <1d2+1> dead miners from room <home.room>, walking to work with their lamps out.
        - A dead miner from room <home.room> asks the party to take a message to his wife.
        - A line of pale lamps from room <home.room> passes through the party, and leaves frost.

  tables:
    pit-surname: [Ashworth, Blamire, Coad, Dray, Garside, Harker, Kell, Maddern, Nance, Orrell, Raine,
                  Skerrit, Thewlis, Vosper]
    pit-man: [Amos, Caleb, Eli, Gideon, Isaac, Josiah, Micah, Seth]
    pit-woman: [Agnes, Edith, Hester, Judith, Leah, Martha, Ruth, Thirza]
    pit-village: [Coldwell, Harrow Gill, Blackrake, Sallow Cross, Nethergrain, Ashlode, Stillwater, Greyside]
    encounter:
      - {text: "<2d4> pit rats sit in a row, facing the party. They wait for someone to fall, and bite only
         then.", depth: 1, wanders: "Pit rats from room <home.room>, all fleeing the same thing."}
      - {text: A starved dog guards its master’s cap. It goes for any hand that reaches down., depth: 1,
         wanders: "A thin dog from room <home.room>, searching every face."}
      - {text: "A lost miner crouches over a dead lamp. He wants light, and will use his pick to get it.",
         depth: 1, wanders: A lost miner from room <home.room> creeps after the party’s light.}
      - {text: "A blind pony walks in a circle, in rotted harness. It wants leading.", secret: "It kicks if
         startled.", depth: 1, wanders: "A blind pony from room <home.room>, hauling an empty chain."}
      - {text: "Grey moths cover one wall, in the shape of a man. They want warmth, and smother flames.",
         depth: 1, wanders: Grey moths from room <home.room> settle on lamps and mouths.}
      - {text: "A small blue flame hangs at head height. It wants to be followed.",
         secret: It leads in circles for an hour., depth: 1,
         wanders: "A blue flame from room <home.room> stops, and waits."}
      - {text: "Two ore thieves are whispering over a third man’s share. They want no witnesses.",
         secret: "They will settle for an oath.", depth: 1, wanders: "An ore thief from room <home.room>,
         washing his hands in every puddle."}
      - {text: "<1d4+1> white crickets as long as a forearm are eating a coat. They go for cloth, worn or
         not.", depth: 1, wanders: "Two white crickets from room <home.room>, feelers out."}
      - {text: "<1d3+1> dead hewers are digging with worn-out picks. They want relieving, and drag the living
           to the work.", depth: 2,
         wanders: A dead hewer from room <home.room> holds out his pick to be taken.}
      - {text: "A pool of black air lies along the floor. It moves towards breathing, and rises when it gets
           there.", depth: 2, wanders: Black air from room <home.room> flows along at ankle height.}
      - {text: "A drowned man stands dripping, with his back turned. He wants to be warm, and his embrace
           fills the lungs.", depth: 2,
         wanders: Wet footsteps from room <home.room> fall in behind the party.}
      - {text: "Something long and pale is wedged in a crack. It asks to be pulled out.", secret: "It drags in
         whoever takes hold.", depth: 2, wanders: A pale arm from room <home.room> feels its way along the
         cracks.}
      - {text: "<1d4+1> knockers, thin as roots, are sawing at the roof. They want the mine empty, and drop
           stones on lingerers.", depth: 2,
         wanders: "Knocking from room <home.room> keeps pace overhead, seeking a weak spot."}
      - {text: "A miner furred with white mould is breathing slowly. He wants company, and whoever he
           coughs on grows mould by morning.", depth: 2, wanders: "A mould-furred miner from room <home.room>, arms held out."}
      - {text: "An eyeless hound is listening.", secret: "It was bred to find runaways, and pulls down anyone
         who runs.", depth: 2, wanders: "An eyeless hound from room <home.room> walks at heel, for now."}
      - {text: "A shadow burnt on the wall is working itself loose. It wants a body, and chills whoever it
           lies across.", depth: 2, wanders: A spare shadow from room <home.room> joins the party’s own.}
      - {text: "A whole shift, pressed into one mass of stone and coats, is hauling itself along. It wants
           out, and crushes whatever is in the way.", depth: 3+,
         wanders: "A grinding mass from room <home.room> fills the passage, murmuring."}
      - {text: "A woman of pale fire is walking to and fro. She seeks her husband among the living.",
         secret: "Her kiss sets off the air like powder.", depth: 3+, wanders: A woman of pale fire from room
         <home.room> lifts each hat brim in turn.}
      - {text: "A round, wet cave mouth breathes warm air.", secret: "It is a great worm, waiting to be walked
         into.", depth: 3+, wanders: "A great worm from room <home.room> makes a new side passage, with a warm
         draught."}
      - {text: "A tall figure of wet slate is pressing a helmet flat. It wants everything to lie in layers,
           people included.", depth: 3+,
         wanders: "A slate figure from room <home.room> comes on, and the roof lowers with it."}
      - {text: "A patch of darkness does not give way to lamps. It is feeding on a dropped torch, and takes
         sight for good.", depth: 3+, wanders: "A darkness from room <home.room> puts out the passage, a step
         at a time."}
      - {text: "<1d3+1> diggers from before mankind are unfolding from the rock. They want their silver back,
           and can smell it in the blood.", depth: 3+,
         wanders: An elder digger from room <home.room> wades through the wall.}
      - {text: "A vein of silver is creeping over a kneeling skeleton. It wants a living host, and roots at a
           touch.", depth: 3+,
         wanders: Silver threads from room <home.room> grow along the floor at walking pace.}
      - {text: "A black horse stands in harness, with embers for breath. It has come for one passenger, and
           tramples any who object.", depth: 3+,
         wanders: "A black horse from room <home.room> stops beside the weakest, and kneels."}
      - {text: "The cold here has a shape, and sits hugging its knees. It wants to be held.", secret: "Its
         embrace stops the heart.", depth: 3+, wanders: Frost from room <home.room> spreads in footprints.}
      - {text: "A crowned thing of coal is waking from the seam. It wants its forest back, and turns
           trespassers slowly to stone.", depth: 3+,
         wanders: A thing of coal from room <home.room> passes with a sound of leaves.}
    treasure:
      - {text: "A burial club’s savings, <value> gold, are <spot>.", depth: 1}
      - {text: "Savings of <value> gold are <spot>, marked “For the passage out”.", depth: 1}
      - {text: "Wedding rings on a bootlace, worth <value> gold, are <spot>.", depth: 1}
      - {text: "A silver medal for rescue, worth <value> gold, is <spot>. It has been bent double.", depth: 1}
      - {text: "Stolen ore worth <value> gold is <spot>, sewn into a bandage.", depth: 1}
      - {text: "Coins worth <value> gold lie in pairs on the floor, an eye’s width apart.", depth: 1}
      - {text: "A dropped purse holds <value> gold, and a list of who is owed it.", depth: 1}
      - {text: "Hush money of <value> gold is <spot>, with a list of witnesses.", depth: 2}
      - {text: Jet beads worth <value> gold are <spot>. They grow cold near the dead., depth: 2}
      - {text: "A purse of <value> gold is <spot>, with a mask good for an hour in any air.",
         depth: 2}
      - {text: "Silver worth <value> gold is <spot>, with a candle that only its holder can see.",
         depth: 2}
      - {text: A pocket watch worth <value> gold is <spot>. It stops a minute before any roof fall., depth: 2}
      - {text: "Garnets worth <value> gold are pressed into the wall, spelling “please”.", depth: 2}
      - {text: "A money belt with <value> gold lies here, unbuckled and dropped in flight.", depth: 2}
      - {text: "Black diamonds worth <value> gold are <spot>. Whoever carries them sees in the dark, and not
           by day.", depth: 3+}
      - {text: "Ingots worth <value> gold are <spot>, with a nail that holds any roof for one hour.",
         depth: 3+}
      - {text: Faceless coins worth <value> gold are <spot>. The dead accept them as bribes., depth: 3+}
      - {text: "Opals worth <value> gold are <spot>, with a phial of someone’s last breath. It revives one
           person.", depth: 3+}
      - {text: A silver mask worth <value> gold is <spot>. Things of stone take its wearer for kin.,
         depth: 3+}
      - {text: "Rubies worth <value> gold are <spot>, with a cord that always leads to daylight.", depth: 3+}
      - {text: "A hand of native gold, worth <value> gold, reaches from the wall. It points at whoever is in
           most danger.", depth: 3+}
      - {text: A crystal worth <value> gold lies in the open. It shows the last hour of anyone who died
           nearby., depth: 3+}
    room-trap:
      - {secret: Sacking and dust hide a pit.,
         hazard: [footprints lead in and stop, a fall of <20 ft>, keep to the walls],
         features: [hidden covered-pit], depth: 2}
      - {secret: A wire pulls the wedge from a hanging slab.,
         hazard: [a taut line at shin height, it breaks a leg and pins it, step over the wire],
         features: [hidden trap], depth: 2}
      - {secret: A mantrap was set here for ore thieves.,
         hazard: [a chain runs under the grit, it holds the ankle until two people open it, spring it with a
           pick], features: [hidden trap], depth: 2}
      - {secret: A skin of dried mud covers a sump.,
         hazard: [the floor sweats, "the victim sinks in cold slurry, and drowns in three minutes", probe
           ahead], features: [hidden covered-pit], depth: 2}
      - {secret: A loose stone seals a pocket of foul air.,
         hazard: [dead flies ring it, "all nearby faint, and die unless dragged clear", tread wide of the
           ring], features: [hidden trap], depth: 3+}
      - {secret: "A last charge was laid here, with a flint trigger.",
         hazard: [a chalk cross and the word “sorry”, the blast may kill all in the room, wet the floor
           first], features: [hidden trap], depth: 3+}
      - {secret: The floor is a crust over an old working.,
         hazard: [a draught rises through cracks, a fall of <60 ft>, "cross on a rope, one at a time"],
         features: [hidden covered-pit], depth: 3+}
      - {secret: The roof comes down on any weight in the middle.,
         hazard: [a flattened helmet, it crushes whoever is there, go round by the edge],
         features: [hidden trap], depth: 3+}
    key-clue:
      - A note says “I have locked it. Whatever you hear, leave <key.name> <key.place>.” That is in room
        <key.room>, for the <lock.name> of room <lock.number>.
      - A deputy’s book records <key.name> as put <key.place> in room <key.room>, “so that nobody is tempted”.
      - Words scratched with a buckle say that <key.name> is <key.place> in room <key.room>. The writer could
        not get there.
      - A tally is wrapped in paper, marked “To get through, look <key.place>.” That is in room <key.room>,
        for the <lock.name> of room <lock.number>.
      - A last letter says “I hid <key.name> <key.place>. I thought that they were all out.” That is in room
        <key.room>.
    door-clue:
      - A plan for the inquest shows a way from room <door.room> to room <beyond.room>. It is stamped “Omit”.
      - A mason’s note says “Way out made to look like rock, as ordered.” That is the secret door of room
        <door.room>.
      - A scrawl says “The officers got out through the wall, and shut it after them.” That is the secret door
        of room <door.room>.
      - A watchman’s log reports breathing behind the wall of room <door.room>, on the side towards room
        <beyond.number>.
      - A knotted cord is tagged “Hidden way. Feel for the edge.” That is the secret door from room
        <door.room> to room <beyond.number>.
    trap-clue:
      - A note says “Warn our own people. We have set <snare>.” That is on a way out of room <snare.room>.
      - An inspector’s report says that a way out of room <snare.room> hides <snare>.
      - Shaky chalk warns that a way out of room <snare.room> hides <snare>.
      - A Company order, to keep the men in, has a way out of room <snare.room> fitted with <snare>.
      - A rescuer’s slate says “The way is trapped with <snare>.” That is on a way out of room <snare.room>.
    hoard-clue:
      - A will leaves everything to whoever looks <hoard.place> in room <hoard.room>.
      - A note says “It is all <hoard.place>. I would give it for an hour of sky.” The hoard is in room
        <hoard.room>.
      - A porter’s confession tells of valuables put <hoard.place> in room <hoard.room>, while men were
        calling for help.
      - A torn account ends “Remainder <hoard.place>. Families not to be told.” The hoard is in room
        <hoard.room>.
      - A thief’s sketch marks a spot <hoard.place> in room <hoard.room>. It has been crumpled, and smoothed
        out again.
    map-rumour:
      - Someone was seen to walk into the wall of room <door.room>.
      - What was worth dying for is in room <hoard.room>.
      - A way out of room <snare.room> hides <snare>.
      - <Faction> have <faction.prize>, and will kill to keep it.
      - <Rival> hold room <rival.room>, and watch it day and night.
      - The way from room <lock.number> was shut on purpose. What opens it is in room <key.room>.
      - Something that could stop <foe> lies in room <bane.room>.
      - <Foe> keeps to room <foe.room>, and even the rats stay away.
    false-map-rumour:
      - There is nothing left in room <hoard.room> but dust.
      - If all goes wrong, run to room <foe.room>. It is safe there.
      - Nothing guards the ways out of room <snare.room>.
      - <Faction> all died last winter.
      - Nothing in this mine can stop <foe>.
