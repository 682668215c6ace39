# A space station in the grim tone.
people:
  occupation:
    1: [hull rigger, salvager, reactor hand]
    2: [security guard, company agent, shuttle pilot]
    3: [cook, radio operator, stores clerk]
    4: [medic, chaplain, accident inspector]
    overflow: [stowaway, mortuary attendant]
  keyword:                        # a row's special word would not suit the jobs of that row
    5: [hollow-eyed, whispering, flinching, watchful, serene]
    3: [gaunt, pleading, sleepless, guarded, commanding]
    1: [grimy, dogged, hoarse, numb, spotless]
    2: [curt, cold, rigid, suspicious, tearful]
    4: [exhausted, gentle, precise, haunted, unfeeling]
    6: [silent, shivering, distant, feverish, level-voiced]
  look:
    5: [cracked lips, a shaved head, a mask worn round the neck, bitten nails, pupils that never narrow]
    3: [a uniform grown too big, frostbitten ears, taped spectacles, a foil blanket, no mist on the breath]
    1: [a welder’s squint, burn-scarred hands, a dead torch on a cord, rag-wrapped boots, hair turned white]
    2: [a torn-off badge, two wedding rings, a bandaged ear, red-rimmed eyes, someone else’s name tape]
    4: [a stained lab coat, names inked on one arm, a grey pallor, a stoop, a voice with no tone]
    6: [three coats at once, a dry cough, bare feet, a smell of bleach, never blinks]
  strength:
    5: [fits through any duct, moves without a sound, wakes at once, sees well in the dark, is never noticed]
    3: [can carry a grown man, steady hands, calm in a hull breach, needs little food, feels no cold]
    1: [hears a fault before it happens, knows every crawlway, wastes nothing, can mend any seal,
        senses bad air]
    2: [spots any lie, is obeyed in a crisis, forgets no face, counts everything, cannot be frightened]
    4: [can talk down a panic, works on without sleep, misses no detail, keeps true records,
        knows who is next]
    6: [has survived worse, keeps every promise, shares fairly, always has a way out, does not dream]
  flaw:
    5: [cannot bear the dark, freezes at alarms, cries out when asleep, will not wear a helmet,
        answers voices]
    3: [strikes first, trusts nobody, takes sedatives, will not turn back, wants it to be over]
    1: [hoards food, checks each seal three times, hides bad news, sleeps on watch, opens doors when asleep]
    2: [obeys any order, blames others, will leave anyone behind, lies about supplies, informs by habit]
    4: [cannot choose, denies what is plain, gives false comfort, must see for certain, loses whole hours]
    6: [steals keepsakes, talks to the dead, runs at the first sound, will not be touched, forgets faces]
  wish:
    5: [to stand in real rain, to sleep one whole night, to be warm, to hear a bird, to be forgotten]
    3: [to get the shift home, to see the owners tried, to be relieved of duty, to keep one promise,
        to burn the station]
    1: [to buy a ticket home, to bring a friend in from outside, to see a daughter, to finish the repair,
        to stay here for good]
    2: [to be forgiven, to clear a debt, to destroy one order, to give back what was taken, to be punished]
    4: [to record every name, to understand it, to save just one, to warn the next ship, to see it again]
    6: [to be buried in soil, to wake a frozen friend, to start again elsewhere, to be believed,
        to be sure of being alive]
  secret:
    5: [has no papers, hid while others called, lives in the ducts, has a fever, does not remember arriving]
    3: [shut a door on a friend, took another’s air, left a post, rigged the drawing of lots,
        is listed as dead]
    1: [signed off a bad seal, has a store of food, cut the radio, has the master code,
        went outside without a suit]
    2: [reports to the owners, knew before it began, sold seats that did not exist, carries a bomb,
        has orders to leave no witness]
    4: [falsified the records, eased a patient’s death, no longer believes, kept a sample,
        has seen this on another station]
    6: [wears a dead friend’s name, knows of one working pod, sent the call that lured the party,
        leaves food out for something, has no pulse]
  skill:
    5: [hiding, duct crawling, scavenging, lip-reading, going without]
    3: [piloting, shooting, close fighting, spacewalking, demolition]
    1: [welding, wiring, salvage, hydroponics, reactor tuning]
    2: [questioning, bargaining, rationing, keeping order, company law]
    4: [first aid, navigation, computers, chemistry, last rites]
    6: [signals, lock-breaking, tracking, eavesdropping, code-breaking]
  origin:
    5: [a prison hulk, a debtors’ moon, a refugee convoy, a lonely beacon, a planet struck off the charts]
    3: [an ice mine, an ore barge, a burnt city, a naval shipyard, a ship with one survivor]
    1: [two decks down, an algae farm, a freighter’s hold, a company town, an unclaimed escape pod]
    2: [a labour agency, a free port, a trading fleet, a company orphanage, a cloning vat]
    4: [a research outpost, a drowned world, a generation ship, a failed colony, a century of cold sleep]
    6: [a scrapyard moon, a quarantine camp, a blockaded world, a desert spaceport, no place on record]
  age:
    5: [<1d4+17>, <1d4+19>, <1d6+19>, <1d6+21>, "<1d4+20>, and looks fifty"]
    3: [<1d6+20>, <1d6+23>, <1d6+26>, <1d6+29>, "<1d6+24>, by the papers"]
    1: [<1d6+26>, <1d6+30>, <1d6+33>, <1d6+37>, has lost count]
    2: [<1d6+35>, <1d6+39>, <1d6+43>, <1d6+47>, will not say]
    4: [<1d6+48>, <1d6+52>, <1d6+55>, <1d6+59>, "<1d6+55>, and failing"]
    6: [<1d6+61>, <1d6+67>, <1d6+73>, <1d6+79>, "<1d100+100>, counting cold sleep"]

tables:
  title:
    - {text: <Port> <name> <2d20>, weight: 2}
    - {text: <Omen> <omen-thing> <name>, weight: 3}
    - The Silence at <port>
    - No Answer from <port> <name>
  omen: [Ashen, Black, Cold, Dim, Distant, Empty, Far, Grey, Hollow, Last, Long, Low, Mute, Outer, Pale,
         Still]
  omen-thing: [Beacon, Dusk, Eclipse, Ember, Harbour, Horizon, Lantern, Meridian, Night, Reach, Signal, Vigil,
               Watch, Winter]
  seal: [ten minutes with a cutting torch, a battery across its dead motor,
         a hard pull on the crank behind its panel, equal pressure on both sides,
         an hour spent grinding off the welds]
  seal-key: [a quarantine override card, an officer’s identity tag, a pulled fuse,
             a code on a strip of bandage]
  find: [a one-shot stunner, an hour’s bottle of air, a charged hand lamp, a roll of hull tape, a dose of
    sedative, a plan of the ducts, a motion sensor, a pair of radios, a foil blanket, a small cutting torch,
    three days’ rations, a dose meter]
  credits: [<2d6*50> credits, <3d6*20> credits, <1d6*100> credits]
  boss: [the acting commander, the last security chief, the company’s agent, the senior surgeon,
         the quartermaster]
  trap:
    - {text: a tripwire hung with cutlery,
       hazard: [a glint at ankle height, the clatter brings a wanderer, step over it], depth: 1-2}
    - {text: a quarantine alarm,
       hazard: [a lens that turns amber, "a siren sounds for a minute, and a wanderer comes", cover the lens],
       depth: 1-2}
    - {text: a flash charge,
       hazard: [a taped bundle at eye level, all who look are blind for ten minutes,
                go through with eyes shut], depth: 1-2}
    - {text: a live handle,
       hazard: [a cable taped along the frame, a shock numbs the arm for an hour, use a rubber glove]}
    - {text: a jet of coolant,
       hazard: [frost along the sill, hands are too numb to grip for an hour, shut the tap beside it]}
    - {text: a cloud of sedative gas,
       hazard: [a hospital smell, all nearby sleep for an hour, "wear a mask, or hold a breath"]}
    - {text: a falling shutter,
       hazard: [a deep groove in the floor, "it drops behind the first, and takes ten minutes to lift",
                wedge the track]}
    - {text: a rigged rivet gun,
       hazard: [a row of holes in the far wall, "it fires at chest height, and can kill", crawl through],
       depth: 2+}
    - {text: a vent to vacuum,
       hazard: [dust streaks that run to one seam, the first is dragged out into space, clip on a line],
       depth: 3+}
    - {text: an unshielded fuel rod,
       hazard: [paint bleached in a fan shape, a sickness that kills in a week if untreated,
                carry a steel plate as a shield], depth: 3+}
  any-room:
    - {text: "The lights come on ahead of the party, and one more comes on behind.",
       secret: A sensor is slow. Nothing is there.}
    - A row of names on the wall has been struck through, in the same pen.
    - Every vent has been taped over, and one strip has been peeled back.
    - Frost has formed on one wall, round the shape of a leaning back.
    - The camera has been turned to face the corner.
    - {text: One wall panel has no screws., secret: "Behind it is a space where someone lived, and <find>."}
    - A speaker is on, and carries the sound of an empty room.
    - Shoes stand in a line, with the socks folded inside.
    - An evacuation arrow has been repainted to point the other way.
    - Dust hangs in the air, and does not settle.
    - A torch lies on the floor, worn down to a red thread of light.
    - “We waited” is written on the wall, in small neat letters.
    - {text: A floor plate rocks underfoot., secret: Under it are a wedding ring and <credits>.}
    - The clock has been stopped by a screwdriver.
    - {text: A blanket has been nailed over something flat., secret: "It is a mirror, and quite ordinary."}
    - The emergency box is empty, and its seal has been carefully glued back.
    - Handprints go along the wall, from someone feeling the way in the dark.
    - A slow tick comes from the hull as it cools.
    - Ration wrappers have been licked clean and stacked by size.
    - A painted line divides the floor. There are footprints on only one side.
    - The alarm lamp turns without a sound. Its wire has been bitten through.
    - {text: "A headset hangs from its cord, still swinging.",
       secret: A draught from the vent keeps it going.}
    - Someone has practised a signature here until it fell apart.
    - The air is stale, and a lighter flame burns low and blue.
  cabin:
    - The bed is made, and the pillow has been taken underneath it.
    - Family photographs have been turned to the wall.
    - A bag stands packed, with a boarding card tucked under the strap.
    - {text: The blanket is warm., secret: "A heating wire has been left on, and is starting to scorch."}
    - An alarm goes off for a shift, rings for a minute and gives up.
    - Six bolts have been fitted on the inside, each newer than the last.
    - {text: A recorder holds eleven tries at a goodbye.,
       secret: "The last gives an address, where a sister will pay <credits> for it."}
    - Two cups have been poured, and one has been drunk.
    - The sleeping straps have been knotted from outside the bed.
    - Every lamp that the owner could find has been aimed at one corner.
    - A calendar counts down to a flight home, and then goes on into minus numbers.
    - Clothes are laid out on the bed in the shape of a person.
    - A kitchen knife is taped beside the pillow, at the height of a hand.
    - The name by the bed has been scraped off and written again, misspelt.
    - {text: A diary has had every page cut out.,
       secret: "They are inside the mattress, and list which neighbours were hoarding."}
    - A night light turns slowly, throwing fish across the walls.
    - {text: The mattress has been slit and sewn up., secret: Inside is <find>.}
    - A dead seedling stands in a cup, beside the owner’s whole water ration.
    - Wax earplugs lie on the sheet, dozens of pairs.
    - A glass is stood against the wall, where someone listened.
    - A half-knitted sleeve runs on for twice the length of any arm.
    - The room has been scrubbed with bleach, even the ceiling.
    - A prayer mat has been moved many times, trying to face a world out of sight.
    - "Notes are stuck to everything, giving its name: “bed”, “cup”, “me”."
    - A tin of pills has been counted out into two equal heaps.
    - {text: A present lies wrapped on the bed.,
       secret: "It is a watch worth <credits>, engraved “nearly home”."}
    - The vent has been stuffed with clothes, and they have been pushed back out.
    - A language lesson plays softly, teaching how to ask the way home.
    - Pencil marks on the wall follow a crack as it grows.
    - Someone has slept sitting up, facing away from the pillow.
    - A fish bowl has been drunk dry.
    - The call button has been pressed until it stayed in.
    - Under the blanket is a fire axe, tucked in like a sleeper.
    - A resignation letter lies ready, dated for the day after the log stops.
    - Perfume has been poured over everything, to cover some other smell.
    - A mirror has been angled to show the space beneath the bed.
    - One slipper is frozen to the floor, in mid-step.
  cargo-bay:
    - Bedding has been pushed into the gaps between the crates.
    - One crate has air holes, which have been taped over.
    - A delivery of body bags is dated before the first entry in any sick list.
    - Cargo straps creak overhead, though nothing moves.
    - Sand trickles from boxes marked “relief supplies”.
    - {text: Something knocks in a crate., secret: "It is a pump on a timer, left as a lure."}
    - Personal effects are bagged and labelled, one bag for each of the crew.
    - The manifest lists one item as “do not list”.
    - {text: A crate has been welded to the floor and wrapped in chain.,
       secret: "It is empty, and its bottom has been cut away."}
    - Plastic sheeting hangs in rows, and stirs as if someone had just gone through.
    - {text: One stack leans on a fraying strap.,
       secret: A cut or a hard knock brings it down on anyone within <4 m>.}
    - Sacks of outgoing post have been opened, read and never sent.
    - {text: A stowaway’s nest lies behind the freight., secret: In the blankets is <find>.}
    - Numbered squares are painted on the floor, each big enough to lie in.
    - A freezer case has thawed, and its label has run.
    - The far lights are out, and the echo comes back late.
    - Food tins have been stacked into shares. The shares get smaller along the row.
    - A shipping label has been filled in for one adult, with a weight.
    - A scanner on its cord reads the party as “perishable”.
    - Grain has spilt across the floor, and holds the print of someone kneeling.
    - Every crate is stamped “refused, return to sender”.
    - {text: A tarpaulin covers a row of long shapes.,
       secret: "They are rolled mattresses, laid out to be mistaken."}
    - White powder has been poured in a line round the freight.
    - A loading list puts the ore first, the machines second and the crew “if room”.
    - Tally marks cover the inside of a crate lid.
    - A lamp has been left on top of the highest stack, with one boot.
    - Rime furs the floor, and squeaks at every step.
    - A case of flares has been used up, all in here.
    - Chess pieces made of bolts stand on a lid, with both kings laid down.
    - "An empty cage bears a label: “Do not feed after contact”."
    - A note on a crate works out how many coffins its boards would make.
    - {text: A foghorn has been rigged to a tripwire.,
       secret: It brings a wanderer. The wire shines in lamplight.}
    - Winter coats, a whole consignment, were never found by those who needed them.
    - {text: "Drag marks run from every corner to one spot, and stop.",
       secret: "A plate lifts there. Under it the dead are laid in rows, with <find>."}
    - {text: A net overhead sags with something that drips.,
       secret: "It is ice, gathered from the walls for drinking."}
    - Ore samples have been laid out to spell “HELP”, for a camera that is off.
    - Someone has opened a hundred parcels, looking for one thing.
    - Tinned peaches are stacked in a shrine, with a candle.
    - A pallet of mirrors has been unpacked, and set to show every approach.
    - Sand leaks from a split sack with a sound like breathing.
    - The seals on the freight are unbroken, but everything weighs half what it should.
  cantina:
    - Meals sit half eaten, with the forks laid neatly down.
    - A banner says “last night aboard”. The glasses are still full.
    - The ration board has been rubbed out and lowered seven times.
    - One song plays very low, and sticks on the same word.
    - Straws lie on the counter, and one is short.
    - Every knife is missing from the cutlery tray.
    - The serving machine sets out a tray, waits, and tips it away.
    - Mugs hang on named hooks. Most have been turned to face the wall.
    - A vote is marked up on the menu board, 31 to 30. The question has been wiped.
    - {text: The shutter over the food store is dented from many hands.,
       secret: Behind it are one tin of peaches and <find>.}
    - A pot of water has been boiled with a belt in it.
    - Photographs of the missing cover the counter, three deep.
    - One place has been laid far from all the others.
    - {text: "A bottle has been saved, and labelled “for when they come”.",
       secret: "It is good brandy, worth <credits>."}
    - {text: The till is open and full., secret: "It holds <credits>, which nobody had a use for."}
    - A birthday cake has dried hard under its cover, uncut.
    - {text: It smells of fresh bread., secret: The scent comes from a can on a timer.}
    - A hand of cards lies at each place, and every hand is blank.
    - Grace has been written on the wall, with the thanks crossed out.
    - {text: "The tea urn is warm, and has lately been filled.",
       secret: "It fills itself from the mains, and the tea is safe."}
    - Bar tabs have all been marked “forgiven”.
    - Salt has been spilt, and someone has written “quiet” in it.
    - A sports match plays on a screen, with the faces scratched off the glass.
    - Trays have been wired together into shields.
    - A bell on the counter has been stuffed with cloth.
    - The head count by the till goes down by ones, and then up by one.
    - Ice has pushed the corks from a row of bottles.
    - A speech lies on the counter, beginning “Friends, there is no cause for alarm”.
    - Crumbs have been gathered with a wet finger from every crack.
    - The recipe book is open at a page on how to cook glue.
    - Someone has washed up, dried everything and hung the cloth straight.
    - Lamps have been gathered at one end, and the rest left to the dark.
    - A tin opener hangs on a chain, beside a book for signing it out.
    - Streamers from a launch party hang grey with frost.
    - {text: "A drinks machine offers a choice of twelve, and gives warm water.",
       secret: "It is clean, and there are ten cups left."}
    - Scratches on the floor show where a barricade stood, and how far it was pushed.
    - "A toast is written on a napkin: “To whoever finds this.”"
  workshop:
    - The fabricator has printed hundreds of door bolts, and is out of metal.
    - Tools have been ground to points and laid out by length.
    - A shackle lies in the vice, lined with felt so as not to chafe.
    - Every cutting torch is gone from its outline on the wall.
    - A radio has been built from scraps, and then smashed with care.
    - {text: The last job on the fabricator was a set of name plates.,
       secret: "They are grave markers, and the last six are blank."}
    - A helmet is clamped on the bench, with its visor painted black.
    - A lathe turns slowly, with nothing in it.
    - A repair ticket says “it keeps opening”, and has been closed five times.
    - {text: A home-made spear lies on the bench., secret: "A battery is taped to it, good for three shocks."}
    - Plans for a raft of fuel drums are pinned up. The sums at the bottom do not work.
    - {text: A gas hose hisses., secret: A flame here sets off a blast that floors everyone.}
    - Metal shavings have been swept into a nest.
    - A cut padlock has been tagged “from the inside”.
    - {text: A flight recorder has been drilled through.,
       secret: "An hour’s work recovers ten seconds of calm voices, counting."}
    - {text: The bench drawer is screwed shut., secret: "It holds <find>, and a note: “Not for me, then.”"}
    - Someone has been making hands, each better than the last.
    - Welding rods lie about in heaps, burnt down to stubs.
    - A toy boat sits finished on the bench, with the paint never opened.
    - A hull plate has been brought in for study. The scratches are on its outer face.
    - Hammers have been wrapped in rags, to work without noise.
    - The fabricator wakes, scans the nearest face and asks “how many?”
    - An apron hangs on its hook, with a wedding ring tied to the string.
    - Air filters have been washed and reused until they are lace.
    - A row of copied keys has been filed by hand. None is finished.
    - {text: A motion sensor lies in pieces.,
       secret: Nothing was wrong with it. It can be put together in ten minutes.}
    - The safety guards have been taken off every machine.
    - A work lamp has been bent round to light the ceiling vent.
    - A muzzle has been made here, to fit a human jaw.
    - Periscopes of pipe and mirror lie in a row, for seeing round corners.
    - The first-aid box has been refilled with wire and pliers.
    - {text: An alarm clock is wired to a detonator.,
       secret: "It lacks only a charge, and can be set for up to an hour."}
    - Armour has been cut from food trays. One piece has been tested.
    - Soot on the ceiling shows where a fire was kept going night and day.
    - A grinding wheel is worn down to its spindle.
    - Drawings of one hinge cover the wall, with every way that it might fail.
    - Two halves of a spanner lie on the bench. It was twisted apart.
    - Somebody has mended a music box, with all this going on.
    - {text: Boot soles have been shod with felt.,
       secret: "<1d4+1> pairs are finished, and make no sound on steel."}
    - A jar of screws is labelled “found loose, mornings”.
    - The apprentice’s test piece has been marked “pass” in a shaking hand.
  washroom:
    - The mirror has been taped over, all but a slit.
    - A tap drips into a cup that someone meant to come back for.
    - Hair lies in the sink, cut off in a hurry.
    - A pillow and a tin opener show that someone lived in here.
    - The soap has been worn to a sliver, and the nail brush to the wood.
    - {text: Breath on the mirror brings out writing.,
       secret: "It says “I heard you asking, and I did not open it”."}
    - Toothbrushes stand in a rack, all dry but one.
    - The drain has been plugged with sealant, and a weight put on top.
    - An officer’s badges have been pushed down behind the toilet.
    - The water runs grey, and then stops with a sigh.
    - {text: A wet footprint is drying on the tiles.,
       secret: A leak in the ceiling fills an old print in the grime.}
    - Empty sedative packets have been folded into stars.
    - {text: A wall panel is loose., secret: "Behind it is <find>, wrapped in a towel."}
    - {text: Murmuring comes up the waste pipe., secret: "It is trapped air, and stops if the tap is run."}
    - The light is on a timer, and gives twenty seconds.
    - A towel has been bitten through.
    - Someone has measured their own height on the wall, daily.
    - Ice fills the basin, with a pair of spectacles in it.
    - The “engaged” sign has been wired to stay on.
    - A razor and a clean collar are laid out, as if for an occasion.
    - Two people have written to each other on the tiles. One goes on alone.
    - A notice on how to check your own eyes is stuck beside the mirror.
    - A stopwatch hangs by the basin, beside a list of times for holding breath.
    - Black thread and a needle lie on the edge of the sink.
    - The door’s bolt has been torn off, and put back, and torn off.
    - A photograph floats face down in the basin.
    - Tally marks by the tap count sips of water.
  clinic:
    - The bed’s straps have been let out as far as they go.
    - {text: "A monitor shows a slow pulse, with its leads lying on the floor.",
       secret: They pick up a pump beneath the deck.}
    - Triage tags are laid out in piles. Only the black ones have run out.
    - The drug cupboard is unlocked, and lacks only the sedatives.
    - "Every chart gives the same complaint: “cannot get warm”."
    - {text: "The surgical arms unfold, and wait for someone to lie down.",
       secret: "They sedate whoever does, for an hour."}
    - A doctor’s dictation ends with her taking her own history.
    - A sheet covers the bed, and keeps the shape of someone who is not there.
    - Sample tubes bear the names of the whole crew. All have been emptied.
    - {text: A first-aid kit is taped under the console.,
       secret: "It is complete, and marked “for whoever is left”."}
    - Death certificates have been signed in advance.
    - Numbered tickets litter the floor. The counter still calls one each minute.
    - A scan on the console has been ringed, and the ring rubbed out.
    - Masks have been washed and hung up to use again.
    - {text: A bottle of cure is on show., secret: "The label is handwritten, and it is sugar water."}
    - The call light blinks, though the bed is empty.
    - Crutches and spectacles have been collected in a bin.
    - A handprint shows on the inside of the steriliser’s glass.
    - The floor has been mopped so often that the pattern is gone.
    - A rota for sitting with the sick has only one name on it.
    - {text: Sweet gas leaks from a mask., secret: Anyone who leans over the bed sleeps for ten minutes.}
    - A leaflet on grief has been restocked to the brim.
    - The console asks each visitor for their next of kin.
    - Wristbands have been cut off and threaded on a wire.
    - A company order forbids one word in any report. The word has been blacked out.
    - {text: A cold box hums on its own battery.,
       secret: "It holds two doses that ease any fever, and a list of nine names."}
    - "An eye chart has been replaced with one question: “What year is it?”"
    - The scales have been kept in use, and the weights written up fall steadily.
    - Blankets are warming in a cabinet, on the last of its battery.
    - A chaplain’s stole hangs among the surgical gowns.
    - {text: "One syringe lies apart on a folded cloth, labelled “mine”.",
       secret: It brings a day of sleep too deep to tell from death.}
    - Plastic sheeting has been taped round the bed, and slit from top to bottom.
    - A textbook has been searched so hard that its spine is broken.
    - Get-well cards have been reused, with the names crossed through.
    - The oxygen line has been run away under the floor, to somebody else.
    - A reflex hammer and a pin lie beside a list headed “no response”.
    - Recorded breathing plays, to keep a patient company.
    - A bell and a mirror lie ready, for making sure.
    - Someone has written “I am awake” on the underside of the lamp.
    - Stretcher straps have been joined into one long lead.
    - The sharps bin is full of keys.
  bunk-room:
    - One berth sags, where everyone slept together for warmth or company.
    - A watch rota is pinned up, so that someone was always awake.
    - One berth has been taped off, and given a wide margin.
    - String runs from bed to bed, with a loop for each wrist.
    - Letters lie on the pillows, each addressed and sealed.
    - {text: A curtain moves with slow breathing., secret: There is a vent behind it.}
    - Boots stand ready by each berth, laced and frozen to the floor.
    - {text: A mattress is lumpy with stolen rations.,
       secret: "There are <2d6> meals, and “thief” is cut into the frame."}
    - The morning call plays, and thanks everyone for their hard work.
    - A roll call is pencilled up for each night. The ticks thin out.
    - Dummies of rolled clothing have been put in the beds.
    - A guitar has had its strings taken off, for snares.
    - The underside of a berth is covered with drawings of trees.
    - Bells made of ration tins hang from every blanket.
    - {text: A sock is knotted round something hard., secret: It is <find>.}
  hydroponics:
    - The crops are green and ripe, and nobody has dared to pick a leaf.
    - The shoots have grown away from the lamps, towards the floor vent.
    - {text: "One bed grows greener than the rest, and is marked with a name tag.", secret: "Ashes are buried
       there, with a ring worth <credits>."}
    - Fruit has ripened, fallen and rotted, with nobody to pick it.
    - The misters come on with a sound like a long breath.
    - Dead bees lie in a drift under the lamp.
    - A single tomato plant is caged and padlocked.
    - {text: Grey mould furs the underside of every leaf., secret: "Disturbed, it brings an hour of coughing
       that carries far."}
    - The water tub is black and perfectly still.
    - Recorded birdsong plays, slowed by a failing motor.
    - {text: Someone has gone on watering the rows. The can is wet., secret: "A survivor comes daily, and will
       leave <find> in return for any food."}
    - A hollow among the leaves is just the size of a curled body.
    - {text: A tin is pushed into the soil., secret: "It holds sound seed, enough to start a farm."}
    - Every flower has been cut, and the stalks counted on a slate.
    - The lamps keep a day of forty minutes, and dusk is coming.
    - Plant labels have been replaced with people’s names.
  pawnshop:
    - The last entries in the pledge book trade jewellery for air.
    - Wedding rings fill a jar, priced by the handful.
    - The shelves hold everything but lamps, blades and batteries.
    - A row of pawned clocks has been stopped at one time.
    - {text: A ticket offers a seat on an escape pod.,
       secret: "There are forty more in the drawer, all for the same seat."}
    - A musical box plays three notes whenever the deck shifts.
    - The owner’s stool has been chained to the floor, beside a pile of tins.
    - An artificial leg has a ticket on it, never redeemed.
    - A sign says “we no longer buy from the dead”, in fresh paint.
    - {text: A camera is for sale., secret: "Its last pictures show a sleeping man, taken from the ceiling."}
    - Identity cards are fanned out in a tray, still warm from the lamp.
    - Banknotes have been burnt in a bowl, for heat.
    - {text: A parcel is marked “hold for my return”., secret: It contains <find>.}
    - Someone has put everything back in pairs, owner by owner, with labels.
  games-room:
    - The roulette wheel has names pasted over its numbers.
    - A game calls “continue?” and counts down, over and over.
    - The stakes on the table are air tokens and one house key.
    - {text: "High scores spell out a message, three letters at a time.",
       secret: It reads “Don’t go to sleep”.}
    - The roulette wheel is still turning, very slowly.
    - A jigsaw of a meadow is complete but for the sky.
    - Dice have been thrown and recorded, thousands of times, in one hand.
    - Coloured lights sweep the room, with the music cut off.
    - A game of patience has been laid out with crew passes.
    - {text: The prize drawer has been forced for the sweets., secret: At the back is <find>.}
    - {text: "A two-player game is running, and the second player is moving.",
       secret: It is a replay of someone who was very good.}
    - Odds on rescue are posted by the week, and stop being offered.
    - {text: A magnet is fixed under the roulette wheel.,
       secret: "Whoever drew lots here was cheating, and has signed the tape."}
    - Party hats have been set down in a ring on the floor.
    - One stool is worn through, before a screen that shows only grey.
  star-lounge:
    - The projector shows the sky outside, with fewer stars than there should be.
    - Blankets lie on the couches, all facing one small yellow sun.
    - A recorded guide names the constellations to nobody.
    - One patch of the projected sky has been covered with tape.
    - Candles have been burnt here, in spite of the cost in air.
    - A log of passing ships has “did not stop” beside each.
    - The stars go out one by one, and then the show begins again.
    - {text: A shadow crosses the display.,
       secret: "A scrap of cloth is tied to the projector, and turns with it."}
    - Empty glasses stand in a circle, with a little white grit in each.
    - The word “home” has been written on the wall, with an arrow, many times over.
    - {text: A pair of field glasses lies on a couch., secret: "They see heat, and have an hour of charge."}
    - A memorial book lies open. The last entry is for its keeper.
    - The sky has been set to a date long past, and the dial snapped off.
    - It is so dark between the stars that the floor cannot be seen.
  laundry:
    - One machine is still turning, with a single shoe in it.
    - Uniforms are folded in piles, with the name tapes unpicked.
    - Sheets have been sewn into long bags, and more are cut ready.
    - The tub is full of bleach, and the fumes sting.
    - A wash ticket says “burn, do not wash”. The load has been washed.
    - Wet overalls have frozen standing up.
    - Sheets hang across the room, and hide all but the feet of anyone there.
    - {text: Things from pockets fill a jar., secret: Among the notes and charms is <find>.}
    - A bed has been made behind the machines, where it was warm.
    - White armbands have been torn from a pillowcase. There is a heap of black ones too.
    - The same shirt has been ironed until it is brown.
    - A pillowcase has been painted with the word “alive”, to hang somewhere.
    - {text: Grey water seeps over the tiles.,
       secret: "It hides a live cable, which throws anyone who wades in."}
    - The lint trap is full of long white hair.
    - Clean clothes are bagged for collection, and the rack is full.
    - A rope of knotted towels has been cut through. <10 m> of it is sound.
  hangar:
    - The shuttle looks sound, but its wiring has been cut to pieces.
    - Luggage stands in a queue across the deck, in good order.
    - Handprints cover the shuttle’s hatch, as high as a person can reach.
    - The shuttle came in on autopilot. Its belts are fastened over empty seats.
    - A line is painted before the shuttle, with spent stun cartridges behind it.
    - The launch count stands at three, and holds.
    - {text: The cockpit glass is misted from within.,
       secret: A flask of soup has been left open on the heater.}
    - A passenger list has been cut from sixty to twelve, in red.
    - {text: The shuttle is fuelled.,
       secret: "Its controls have been carried off, and mending it would take a week."}
    - “Do not let us land” is painted along the shuttle’s side.
    - Ice glitters on everything, from a time when the air was let out.
    - {text: A red lever has its seal broken.,
       secret: "It opens the hangar to space, after a count of thirty."}
    - Bathroom scales stand by the shuttle, beside a heap of coats and keepsakes.
    - The landing lamps flash a welcome, for nothing on the way.
  customs:
    - {text: The scanner counts one more person than goes through.,
       secret: "Someone set it so, to keep drawing a dead friend’s ration."}
    - Passports are stacked on the counter, all stamped “exit refused”.
    - "A health form has gained a question in pen: “Have you been dreaming?”"
    - The glass at the counter is starred from the travellers’ side.
    - A welcome message plays, in a voice that has slowed to a groan.
    - {text: "An arrivals book lists a party of the same size as this one, last month.",
       secret: "They came on the same errand, and none has signed out."}
    - The tray of seized goods holds only photographs and letters.
    - {text: A stun baton lies under the counter., secret: It has two charges left.}
    - Queue tapes have been rearranged to lead round in a ring.
    - {text: A bribe lies untouched on the counter., secret: "It is <credits>, and someone’s house deeds."}
    - The scanner’s last image is still up, of someone carrying a cat inside a coat.
    - An order says that nobody is to leave. It is signed from a long way off.
    - The scanner arch has been hung with charms and wire crosses.
    - {text: Walking through the scanner sets off a siren.,
       secret: It brings a wanderer. There is room to squeeze round.}
  suit-room:
    - {text: One suit’s visor is fogged., secret: "Its heater is on, and it is empty."}
    - Every air hose has been cut at the same place.
    - {text: "The sign-out board shows nine gone outside, and ten come back.",
       secret: "The tenth was found adrift, and is given no name."}
    - A helmet radio hisses, and now and then clicks twice.
    - A safety line has been wound in. Its clip is open and undamaged.
    - Every suit’s sun visor has been pulled down, and glued.
    - A photograph is taped inside a visor, where it would fill the view.
    - {text: One air bottle is marked with a small cross.,
       secret: "It is the only full one, and holds four hours."}
    - Gloves have been worn through at the fingertips.
    - Someone has been sleeping in a suit, by the smell.
    - {text: The suits’ air gauges all read full.,
       secret: They have been glued. Each suit has ten minutes of air.}
    - Names on the suits have been swapped about, and swapped again.
    - A sleeve has a message for whoever found the wearer. It begins “Don’t bring me in”.
    - The airlock log shows someone going out with no suit signed for.
    - Black dust has been tracked in, and the prints are barefoot.
    - A patch kit has been used up on one suit, which has no holes.
  pod-bay:
    - The escape pods are all here. Nobody tried them.
    - A launch handle has been pulled so hard that it bent. The clamps are welded.
    - One pod is scorched from a journey, and has been put back in its place.
    - Seat numbers have been drawn from a helmet, and lie screwed up on the floor.
    - A calm voice asks passengers to leave their belongings and walk.
    - A pod has been stocked for one, with tins strapped in the other seats.
    - The beacons have been taken from every pod, and drowned in a bucket.
    - Scratches surround a hatch, on the inside.
    - {text: A flare pistol lies under a seat., secret: It has one flare.}
    - Two coats are folded on the deck, by people who gave up their places.
    - {text: Each pod’s course is set., secret: "All lead in a wide circle, back to this bay."}
    - {text: "A radio in one pod repeats a call from another, long out of range.",
       secret: It gives eleven names. Their families would pay <credits> to hear it.}
    - Green floor lights ripple towards the pods, and then away from them.
    - A lease notice says that the pods were disabled for late payment.
    - {text: One pod’s window has been papered over from within., secret: It holds <find> and a diary of forty
       days spent waiting for a launch.}
  traffic:
    - {text: "The radar shows ships standing off in a ring, and none answers.",
       secret: "They are warning buoys, dropped by a ship that did not stay."}
    - A distress call is cued up, and has never been sent.
    - {text: "One blip circles the station, the size of a person.",
       secret: "It is a suit. Its radio can be raised, and carries only a ticking watch."}
    - Headsets lie in a row, with their cords pulled out.
    - {text: The docking lights have been changed from “keep away” to “all welcome”.,
       secret: They can be changed back from here in ten minutes.}
    - A controller’s log has “nothing” for each hour, in writing that grows huge.
    - Every supply run on the board is marked “cancelled by owner”.
    - The sweep of the radar ticks like a clock.
    - {text: A docking request comes in., secret: "It is the party’s own, repeated with a long delay."}
    - A chart has the station rubbed out, and the amendment is official.
    - One console can speak to any room aboard. Its button is worn white.
    - A mug has frozen to the radar, over the place where the sun should be.
    - The outside cameras have been switched off, one by one, with the times noted.
    - {text: A message from home waits unplayed.,
       secret: "It is a mother’s news of a wedding, and asks why nobody writes."}
    - A pencil line on the glass shows the station’s orbit, and it does not close.
  brig:
    - {text: "The cell is locked from the inside, and the key lies within.",
       secret: "A hook will reach it. The prisoner left by the vent, and did not take <find>."}
    - Meal trays have piled up at the slot, untouched.
    - A confession has been written on the wall, and signed by many hands.
    - "The charge book gives one offence for the last twenty names: “asking”."
    - A cell has been made comfortable. People paid to be put in it.
    - The bars have been wrapped with wire mesh, and then with finer mesh.
    - {text: An interview is still recording.,
       secret: "Played back, it has only questions, and long attentive pauses."}
    - The guard’s badge and belt have been left on the floor of a cell.
    - {text: An evidence bag hangs on a hook., secret: It holds <find>.}
    - Scratched days cover a wall, and go on across the ceiling.
    - Handcuffs hang from a bar, still closed.
    - A release order lies ready, lacking only a signature.
    - {text: The cell shuts on whoever goes in., secret: "The release is outside, and plainly marked."}
    - A chessboard stands half in and half out of the bars.
  fuel-store:
    - {text: "The fuel drums have been wired together, to a switch that nobody pressed.",
       secret: "It is live, and would wreck this room and all in it."}
    - {text: Fumes lie along the floor., secret: A spark here fills the room with fire.}
    - A box of matches sits on a drum, with one match laid on top.
    - The marks on the fuel dipstick fall steadily, though no ship has called.
    - The valve has been chained open, and the line has run dry.
    - One drum has been scrubbed out, and has a blanket in it.
    - {text: Bottles stuffed with rag stand ready.,
       secret: "There are <1d4+1>, and each will set a room alight."}
    - Sums on a drum work out how far the fuel would go. The answer is “not far enough”.
    - The fuel drums boom softly, one after another, as the cold reaches them.
    - A trail of spilt fuel has been poured with care, and never lit.
    - The fire bottles have all been emptied on purpose.
    - {text: "A drum is marked “full”, and rings hollow.", secret: It hides <find>.}
    - Frost on the pipe has been melted in five spots, by a hand.
    - An oily rainbow on the floor shivers to a beat too low to hear.
  lost-property:
    - The newest cases are tagged “owner not required”.
    - Spectacles fill a tray, far more than could be lost by chance.
    - {text: A phone lights up in the pile., secret: "It has 212 missed calls, all from one number."}
    - Suitcases have been opened, and only the warm clothes taken.
    - "The claims book has entries for people: height, age, last seen."
    - {text: "A coat like one of the party’s hangs here, much more worn.",
       secret: It is a common make. In the pocket is <find>.}
    - A dog’s lead is looped on a hook, with the collar still buckled.
    - {text: One case is roped shut.,
       secret: "It holds someone’s whole savings, <credits>, and a forged exit pass."}
    - Keys to homes on other worlds hang in rows.
    - An urn is labelled “to be scattered somewhere with wind”.
    - A hearing aid whistles faintly in a drawer.
    - Things have been arranged on the floor into a little room, with a place to sit.
    - A wedding suit waits in its cover, with the date pinned on.
    - {text: A rucksack is packed for escape., secret: "It holds water, a map of the stars and <find>."}
    - A talking phrase book asks, in six languages, for a doctor.
  reactor:
    - The reactor is turned so low that frost has reached its casing.
    - Dose badges hang on a board, and every one is black.
    - A list of volunteers gives each a number of minutes.
    - A shadow is bleached into the wall, with one arm raised.
    - The shutdown key has been turned halfway, and snapped.
    - Bedrolls ring the reactor, where people chose the warmth and the risk.
    - {text: A counter clicks faster near one seam., secret: Ten minutes beside it brings a day’s sickness.}
    - The hum drops a tone whenever anyone speaks.
    - Blue light moves on the ceiling like deep water.
    - The alarms have been silenced with folded paper, one by one.
    - {text: A lead apron has been laid over something small.,
       secret: "It is a loose fuel pellet, deadly to carry bare."}
    - An engineer’s note says “It will run without us. I have seen to that.”
    - {text: A red handle is within reach., secret: It cuts all lights aboard for ten minutes.}
    - The air tastes of metal, and sparks swim behind closed eyes.
    - Flowers folded from warning labels are tucked along the rail.
  air-plant:
    - The fans turn so slowly that each blade can be watched.
    - {text: A gauge gives the number of people breathing aboard. It keeps changing.,
       secret: "Watched for a minute, it shows how many are in each room of this deck."}
    - Dampers are labelled by deck, and some have been shut and padlocked.
    - The filters are clogged with fine grey ash.
    - A draught goes in and out of the grate, in and out.
    - Voices arrive along the ducts, too worn to be words.
    - A sum on the wall divides the air by the crew, and then tries smaller numbers.
    - {text: "The guard of one fan has been unscrewed, and hangs by a thread.", secret: "It drags in loose
       clothing, and whoever is wearing it."}
    - Empty sedative drums stand by the intake, with a funnel.
    - A caged finch lies on the floor of its cage. The air seems fine.
    - Strips of cloth on the vents hang dead still, all but one.
    - {text: Something is tied below the grate., secret: It is a bag with <find>.}
    - A fan has been jammed with a crowbar, so that someone could crawl through.
    - Masks hang ready, with the marks of teeth in the mouthpieces.
    - It smells of rain here, and there is no reason why it should.
  waterworks:
    - {text: The cistern holds more than the station was ever given.,
       secret: Sealed drums have been sunk in it. They hold clean water and <find>.}
    - {text: "Rings spread on the water, at the pace of a pulse.",
       secret: A pump is running dry somewhere below.}
    - A cup on a chain has been crushed flat, so that nobody would drink.
    - Clothes are folded at the cistern’s edge.
    - Test strips are pinned up by date, going from white to brown.
    - {text: "Ice has closed over the water, and has been broken from beneath.",
       secret: "A float has risen through it, with <find> tied on."}
    - The valve is worn bright, and ration marks are filed on its rim.
    - {text: A lamp glows deep in the water., secret: It is tied to a sealed bag with <find>.}
    - {text: "Knocking comes along a pipe, in threes, and answers if answered.",
       secret: "It is an echo, which takes a minute to go round the station."}
    - A net has been stretched over the cistern and weighted down.
    - Condensation runs down the walls, and tastes of salt.
    - A notice says “boil it”, then “do not boil it”, then nothing.
    - A queue of empty bottles winds across the floor, each with a name.
    - {text: The floor by the valve is glazed with black ice., secret: Anyone who hurries falls hard.}
  recycler:
    - The shredder has been fed with logbooks, and has choked on the last.
    - A heap is made wholly of radios.
    - Boots have been sorted into a bin, tied in pairs.
    - The weight book has a column headed “other”, which grows.
    - {text: The shredder starts at any movement within arm’s reach.,
       secret: "Its stop button works, but is on the far side."}
    - {text: A burrow has been dug into the scrap., secret: Inside are a bed of foam and <find>.}
    - Name badges glitter among the shreds.
    - A prayer has been painted over the hopper.
    - {text: "Something in a heap says “hello?” at intervals.",
       secret: It is a doorbell with a dying battery.}
    - Every mirror aboard seems to have been brought here and broken.
    - Scrap has been wired into a tall figure, with its hands over its ears.
    - The conveyor belt runs on, carrying the same glove round.
    - Door handles fill a bucket, all taken from the inner side.
    - {text: "A heap slides a little, and settles.", secret: "Climbing it brings it down, pinning a leg."}
  data-hall:
    - The crew records are being deleted, one a minute.
    - A screen asks “are you still there?” and has logged no answer.
    - One rack bears a single axe mark. The rest have been dusted.
    - {text: "Camera feeds flick past, and one shows this room with nobody in it.",
       secret: That one is a loop. The rest show any room on this deck truly.}
    - "A printer has filled its tray with the same line: “all is well”."
    - {text: Outgoing letters wait in a queue of nine thousand.,
       secret: "They can be sent from here, and the families will be grateful."}
    - {text: Someone is still logged in., secret: "The account can unlock one door, and is then shut down."}
    - A coat is frozen to the floor between the racks.
    - The lights on the racks go dark as the party passes, and wake behind them.
    - A search history runs from “symptoms” to “how long” to “hymns”.
    - {text: A notice warns that fire is put out by removing the air.,
       secret: Any flame starts a count of twenty.}
    - {text: A drive has been hidden in the cabling.,
       secret: "It holds the true accident reports, worth <credits> to a lawyer."}
    - {text: The system clock is counting down instead of up.,
       secret: "It shows the days of air left, and there are <2d6+3>."}
    - {text: "A voice is being built from old recordings, and is practising a laugh.",
       secret: "A widower began it. It knows nothing, and asks if he has eaten."}
  fuse-room:
    - The breakers have been pulled one by one, with a date beside each.
    - A switch is taped on, under the words “they are still in there”.
    - All the power has been sent to the lights, and none to the heat.
    - A fuse has been replaced with a wedding ring.
    - {text: "One breaker trips, and resets itself.",
       secret: Someone far away once rigged it to signal. It spells “still here”.}
    - {text: A meter shows a steady drain from a room that is on no plan.,
       secret: "It is a heater in the wall here, in a hiding hole with <find>."}
    - Rubber gloves lie on the floor, melted at the tips.
    - {text: The fuse panel is labelled by room.,
       secret: Any one room on this deck can be blacked out from here.}
    - Someone sat here with a hand on the main switch. The wall is polished by their back.
    - Dead torch batteries are heaped in a corner, each bitten for a last spark.
    - {text: Water is creeping towards the panel.,
       secret: "In ten minutes it blacks out this deck, unless mopped."}
    - The hum in the cables sounds like a crowd a long way off.
    - A wiring plan has “not this one” written beside every switch.
    - {text: "A bare cable hangs at face height, hard to see.",
       secret: "It is live, and knocks a person senseless."}
    - The main cable has been sawn half through, and the saw left in the cut.
  robot-depot:
    - The robots’ spare eyes have all been painted over.
    - "A task board shows one job, given to every unit: “carry”."
    - {text: "One dock is warm, and its robot is not in it.",
       secret: "A survivor sleeps here for the heat, and fled at the party’s noise."}
    - A robot’s face plate has a photograph taped to it.
    - Wheel tracks lead to the corner, where something stood turning for a long time.
    - {text: Memory cards have been pulled and snapped.,
       secret: One is whole. It shows the crew asking the robots to lie.}
    - An arm on a test rig strokes the air, as if smoothing hair.
    - Mop heads have been worn to the metal, and bagged as hazardous.
    - {text: A box of restraining bolts has one left., secret: It stops any small robot for an hour.}
    - A voice box on the bench says “please remain calm” when touched.
    - Small keepsakes have been laid before a charging dock, in rows.
    - The safety limiters have been removed, and signed for.
    - A fault log repeats “unable to tell which are people”.
    - Padded grips have been fitted to the cargo claws.
    - A blanket has been tucked round a dead battery.
  gravity-plant:
    - The gravity machine’s rings turn with a limp, and weight comes and goes like a swell.
    - "Small belongings circle the gravity machine: a comb, a pen, an open locket."
    - A plumb line points steadily at something outside the hull.
    - The dial has been turned to its highest mark, and back. The floor is dished.
    - {text: "Footprints cross the ceiling, and stop above the party.",
       secret: Down was the other way once. A panel there hides <find>.}
    - The load meter shows more mass aboard than there was yesterday.
    - {text: A patch of floor is ringed with flattened tins., secret: The weight there breaks bones.}
    - Voices sound deep and slow here, and arrive after the lips have stopped.
    - Drops of water hang in the air, and none will fall.
    - A harness is bolted to the wall, where someone tended the machine to the end.
    - Light bends round the gravity machine, and shows the party from behind.
    - {text: A lever is tagged “last resort”., secret: It cuts all weight on this deck for a minute.}
    - Dust has settled in rings on the floor, with one ring broken.
    - A watch left beside the machine is still on an earlier day.
    - Everyone feels a slight pull on the sleeve, towards the middle.
  stand-off:
    - Two survivors aim rivet guns at each other, and each asks the party to check the other’s eyes.
    - A guard holds back three people from one air bottle, and is starting to sway.
    - {text: "A woman has her thumb on a detonator, and wants everyone to stop talking.",
       secret: It is wired to nothing.}
    - Two brothers hold one suit between them. Each is trying to make the other take it.
    - {text: "A medic stands over a sleeper, facing a man with a wrench.",
       secret: "The sleeper stole rations, and gave them away."}
    - A man kneels with his hands on his head. Whoever ordered it has gone.
  deal:
    - A purser offers <credits> for a place on the party’s ship, and asks them to tell nobody.
    - {text: "A thin man sells air by the breath, from a bottle on his back.", secret: It is nearly empty.}
    - A clerk will trade <find> for a promise to carry a letter.
    - A woman is buying sleeping pills, and has nearly enough for her whole shift.
    - Two people exchange identity tags in silence, and walk off different ways.
    - A voice behind a panel offers <find> for food. A hand comes out, and no more.
    - {text: A guard sells safe-conduct passes., secret: Nothing aboard takes any notice of them.}
    - An old rigger will pay <credits> to be sat with for ten minutes.
  stray:
    - A thin cat watches a spot just behind the party.
    - {text: "A guide drone asks the party to follow, and leads them to a blank wall.",
       features: [hover-drone]}
    - {text: "A dog waits beside a pair of boots, and will not be called away.",
       secret: It follows whoever carries the boots.}
    - {text: "A cleaning robot pushes a pair of spectacles ahead of it, round and round.",
       features: [cleaning-robot]}
    - White laboratory mice sit in a row, all facing one way.
    - A moth beats at the only lamp, and is the loudest thing here.
  fault:
    - The lights fail for a count of five in every minute.
    - {text: A thin whistle marks a pinhole in the hull.,
       secret: "Any patch stops it. Left alone, it empties the room in a day."}
    - The heating is dead, and bare skin sticks to metal.
    - {text: A loose cable twitches and spits., features: [discharge, loose-cable]}
    - The air is bad here. Headache comes first, and then a wish to sit down.
    - Weight fails without warning, and returns a breath later.
    - The hull groans, and a seam opens by the width of a hair.
    - Smoke hangs under the ceiling, from a fire somewhere in the wall.
  stash:
    - {secret: A ceiling panel hides <find>.}
    - {secret: "A card worth <credits> is taped behind a pipe, with a name to send it to."}
    - {secret: The emergency kit has been moved behind a vent. It still holds <find>.}
    - {secret: "Six ration bars are hidden in the light fitting, each with a tooth mark."}
    - {secret: A dummy pipe holds a list of who was to be left behind.}
    - {secret: "A strip of tape covers <find>, and the words “forgive me”."}
    - {secret: "A hollow in the wall holds a will, witnessed by a robot."}
    - {secret: A full water flask is wired beneath a floor plate.}
  announcement:
    - A speaker reads the crew list, and leaves a pause after each name.
    - A calm voice says that the emergency is over, and that everyone may come out.
    - The intercom clicks on. Someone listens for a while, and it clicks off.
    - A recording asks the last person aboard to turn off the beacon.
    - A chime sounds, and a voice gives the number of the party.
    - The speakers play the signal for shift’s end, very softly.
  checkpoint-guardian:
    - {text: Two guards in sealed suits let nobody by without a temperature check. They shoot at a fever.,
       secret: The thermometer reads high for anyone who has been running., deserted: yes}
    - {text: "One guard is still at her post, long unrelieved, with a rifle.",
       secret: She stands down for anyone who says that her watch is over., deserted: yes}
    - {text: The scanner fires a stun bolt at anyone who is not on the crew list.,
       secret: "Crew tags lie behind the counter, and any will do."}
    - {text: "A security robot asks for passes in a whisper, and breaks the arm that offers none.",
       secret: "It is blind, and goes by sound.", features: [robot], deserted: yes}
  sentry-guardian:
    - {text: The turret follows anything warm. The wall behind the party is deeply pitted.,
       secret: A foil blanket or a frosted suit hides a person from it.}
    - {text: "The turret clicks at every movement, as if empty.",
       secret: "It has one burst left, and saves it for anyone within <2 m>."}
    - {text: "A gunner has strapped himself to the turret, and has not slept for days.",
       secret: He yields to anyone who offers to take a turn., deserted: yes}
    - {text: "The turret asks for today’s word, and counts to ten.",
       secret: "The word is scratched on its base: “mercy”."}
  dock-guardian:
    - {text: "A loader paces the dock, and crates up whatever moves.",
       secret: It passes over anything that wears a shipping label., features: [cargo-loader], deserted: yes}
    - {text: "<1d4+1> starved guard dogs lie among the crates, and rise without barking.",
       secret: "They still obey “down”, and will follow whoever feeds them.", deserted: yes}
    - {text: "<1d4+1> dockers hold a wall of crates with rivet guns, and trust no face.",
       secret: They let by anyone who can name a sea., deserted: yes}
    - {text: "A crane hook hunts along its rail, and swings at any sound.",
       secret: A thrown bolt draws it off for a count of ten.}
  switch-puzzle:
    - {text: "The lockdown lifts only if one of three rooms is cut off from air. Each console shows a
         heartbeat in one.",
       secret: "One trace repeats exactly. It is a recording, and that room is safe to cut."}
    - {text: "The consoles will lift the lockdown when the crew is all accounted for. One name is still
         “missing”.", secret: Anyone may answer to it. The station calls them by it from then on.}
    - {text: "Three officers must agree to lift the lockdown, and each console waits for a voice.",
       secret: "Their last messages are stored there, and each contains the word “yes”."}
    - <switch-prize>
  switch-prize:
    - {text: "A drawer opens when the power is off, but the dark brings a sound of footsteps.",
       secret: The steps are relays cooling. The drawer holds <find>.}
    - {text: "A console asks “who was to blame?” and guards a locked drawer.",
       secret: It accepts only “I was”. The drawer holds <find>.}
    - {text: "A case lies among live cables, and the labels have been burnt off the switches.",
       secret: The right switch is the only warm one. The case holds <find>.}
    - {text: "Three screens show this room at three dates, and one panel differs.",
       secret: "It lifts out, and hides <find>."}
  valve-puzzle:
    - {text: "Steam bars the way on. Four valves bear four names, and a note says “in the order we lost
         them”.", secret: Dates on the grate give Ito then Bell then Ruiz then Oke. A wrong turn scalds.}
    - {text: "Freezing gas floods the way on, and each valve springs back when let go.",
       secret: All four must be held or tied. Old cords hang from three.}
    - {text: "The way on is in vacuum, and one of four valves will fill it. The others empty this room.",
       secret: A scrap of paper clings to the three wrong ones.}
    - <valve-prize>
  valve-prize:
    - {text: "A bag lies under the grate, in water cold enough to stop a heart.",
       secret: The valve without frost warms it. The bag holds <find>.}
    - {text: "Something knocks its way round the pipes, and passes a hatch once a minute.",
       secret: Shutting the valve beyond the hatch traps it. It is a flask with <find>.}
    - {text: A dead plumber’s note says “I left it where the pipe is silent”.,
       secret: "One of four pipes is a dummy, and holds <find>."}
    - {text: "A canister is wedged far down a drain, and the valves have lost their wheels.",
       secret: "A spanner turns them, and water floats it up. It holds <find>."}
  sleeper-puzzle:
    - {text: The lockdown lifts for a living officer’s hand. All four sleepers wear the same uniform.,
       secret: Only one pod’s glass mists. Her hand can be used without waking her.}
    - {text: The console needs power from one of four pods to lift the lockdown.,
       secret: "One pod holds only a rolled coat and a wig, and can be spared."}
    - {text: The lockdown holds until the console counts five asleep.,
       secret: Anyone who lies still on the floor for ten minutes is counted.}
    - <sleeper-prize>
  sleeper-prize:
    - {text: "Four sleepers’ lips move, each repeating one number, and the console has a locked drawer.",
       secret: In pod order they make 2861 and open it. It holds <find>.}
    - {text: "A sleeper holds a case, and opening the pod would kill him.",
       secret: The feeding hatch is wide enough for tongs. The case holds <find>.}
    - {text: "One pod is frosted on the outside, and the rest within.",
       secret: "It is a cold store with a mask in it, and hides <find>."}
    - {text: The console offers its drawer to whoever can say what the sleepers dream.,
       secret: Their traces rise and fall like waves. “The sea” yields <find>.}
  decoy-setback:
    - The lockboxes hold the crew’s identity tags, and nothing else. Opening one starts a siren.
    - {text: The lockboxes are full of air tokens.,
       secret: "All are forged, and anyone aboard who is offered one turns hostile."}
    - {text: A full air bottle stands in plain view., secret: "It is bait, over a lifted floor plate.",
       features: [hidden covered-pit],
       hazard: [no dust lies before it, a fall of <4 m>, hook it from the side]}
    - {text: One lockbox is ajar., secret: It was rigged against looters., features: [hidden trap],
       hazard: [a wire at the hinge, a flash blinds the opener for an hour, lift the lid from behind]}
  wash-setback:
    - The sprays start, icy cold, and soak everyone. Nothing aboard is warm enough to dry by.
    - A voice finds the party unclean, and marks them with a dye that shines in the dark for a day.
    - {text: The floor is bleached white., secret: A plate starts the sterilising cycle.,
       features: [hidden trap],
       hazard: [one tile sits proud, scalding steam fills the bay, step over the tile]}
    - A caustic mist eats at seals and straps. Any mask that is not wrapped up leaks from now on.
  meeting-setback:
    - The console shows the party’s own ship, with its cabin light going on and off.
    - The minutes on the table record a vote to lure in a ship. The party’s is named.
    - {text: "A recorded officer thanks the party for coming, and says that the news has been passed on.",
       secret: A wanderer arrives in a minute.}
    - The party’s contract lies on the table, with a clause that they were not shown. It pays nothing for
      survivors.
  command-climax:
    - {text: "<Boss> sits in the command chair, venting the station a room at a time to be sure, while <1d4+1>
       guards in suits stand by.", secret: They shoot anyone who interrupts. The guards’ families were in
       those rooms. The log proves it., deserted: yes}
    - {text: "<Boss> is calling in a passenger ship with a false all-clear, and has a pistol under a blanket.
         Two drones watch the party.", secret: One word shouted on the open channel turns the ship away.,
       deserted: yes}
    - {text: "The command chair is empty, and gives orders. <1d4+1> officers obey it, and draw their weapons
         when it asks.", secret: "The voice is a loop of old recordings, from a player under the seat.",
       deserted: yes}
    - {text: "<Boss> has set the station to fall into the planet, and asks the party to sit and watch. A war
         robot enforces it.", secret: The course can be changed from the chair for ten more minutes.,
       deserted: yes}
    - {text: "<Boss> holds a trial of the party for all that has happened, before <1d3+2> armed and sleepless
       crew.", secret: They want someone to blame. They turn on the judge if asked who gave the orders.,
       deserted: yes}
  core-climax:
    - {text: "<Boss> is drawing the rods from the core by hand, to burn the station clean. <1d3+1> dying
         engineers defend the work.", secret: Both consoles together drive the rods home., deserted: yes}
    - {text: "Something thin is wrapped round the core for warmth, and unfolds towards anything warmer.",
       secret: "It follows a flare, and cannot move once the core is shut down.", deserted: yes}
    - {text: "<Boss> has been wired into the core, and strikes with arcs and slamming shutters while begging
         the party to run.", secret: The cable can be cut at either console., deserted: yes}
    - {text: "<1d3+2> crew kneel round the core with their eyes bandaged. They mean to open it.",
       secret: "They drag in anyone who objects. They go by sound, and stop if its hum does.", deserted: yes}
    - {text: "<Boss> will trade the station’s last heat for the party’s ship, and holds a dead man’s switch.
         Two guards carry cutting torches.",
       secret: "The switch has a delay of ten seconds, enough to reach a console.", deserted: yes}
  auction-climax:
    - {text: "<Boss> is selling the last seats off the station to <1d3+2> desperate bidders, behind two armed
       guards.", secret: There is no ship. The bidders riot if they learn it., deserted: yes}
    - {text: "<Boss> takes bids by radio for the thing in the crate, and wants the party for a demonstration.
         <1d4+1> guards close in.",
       secret: "The crate opens from the desk, and its tenant goes for the nearest.", deserted: yes}
    - {text: "A machine is auctioning the crew’s contracts to empty seats, and adds the party as a lot.
         <1d3+1> robots come to tag them.", secret: "Any bid wins, as there are no others.", deserted: yes}
    - {text: "<Boss> shares out air to <1d3+2> survivors, in return for names. The party have just been
       named.", secret: The crate holds enough bottles for everyone., deserted: yes}
    - {text: "Masked buyers sit quite still while <boss> describes the party’s health. <1d4+1> orderlies
         approach with needles.", secret: The buyers are only cameras. The orderlies stop if the link is cut.,
       deserted: yes}
  strongroom:
    - The lockboxes hold the crew’s unpaid wages, <4d6*500> credits, in named envelopes.
    - Medicine worth <3d6*500> credits has been kept here, unopened, through everything.
    - One lockbox holds proof that the owners knew. It is worth <4d6*500> credits to either side.
    - Rings and watches, taken in payment for air, are worth <3d6*500> credits.
  berth:
    - A racing pod stands fuelled for one. Its owner’s bag holds <2d6*500> credits.
    - The crate holds a year’s food and air, hidden while others went short.
    - The console holds a safe course home, and the pod is sound. On its seat is <find>.
    - The pod is packed with paintings worth <3d6*500> credits, where a second person could have sat.
  back-office:
    - The true log lies on the desk, with every name. The families have offered <2d6*500> credits for it.
    - The lockbox holds an insurance policy on the whole crew, and a first payment of <3d6*500> credits.
    - A signed order to evacuate lies in the desk, never issued. With it is <find>.
    - The lockbox holds <2d6*500> credits, and a letter that begins “I could have stopped it”.
  stock:
    - {text: <1d4+1> survivors <gang-mood>., weight: 3}
    - {text: <fault>, weight: 2}
    - {text: <stash>, weight: 3}
    - <deal>
    - <stray>
    - <announcement>
    - {secret: A tripbeam is wired to a siren., features: [hidden trap],
       hazard: [a red dot on the wall, the noise brings whatever is near, step over the beam]}
    - {text: "Part of the ceiling has been pulled down, to block the ducts.", features: [scrap-heap]}
  gang-mood: [are sharing one mask in turns, are drawing lots and will not say for what,
              sit back to back in the dark, want the party’s lamps and have knives,
              are carrying a friend who died yesterday, ask what month it is, are listening at the wall,
              beg to be searched and declared well]

adventure:
  plots:
    - foe: Steward <unit>
      unit: <any-unit>
      any-unit: [Amity, Clement, Solace, Prudence, Concord]
      limit: <2d6+8>
      ship: <any-ship>
      any-ship: [Kittiwake, Long Patience, Marigold, Saint Brendan]
      title: [The Arithmetic of <foe>, In the Care of <foe>, Head Count at <port>]
      premise: The ore station <port> left its air in the care of a machine, <foe>. A faulty gauge told it
        that
        there was enough for only <limit>, and it has been putting the surplus outside. The relief ship <ship>
        docks tomorrow, with eighty aboard.
      hook: The station reports all well, but asks for less food each month. The miners’ union offers 4,000
        credits for its crew register, before the <ship> brings the next shift.
      ending: The rationing ends. There is air for everyone, and the <ship> docks safely.
      bane: the true air gauge
      climax:
        - {text: "<Foe>, a tall white service frame, reads tomorrow’s list to <1d3+1> ushers. It asks the
           party which of them is surplus. It thins the air, while the ushers take hold.", secret: "Plugged
             into it, <bane> shows its error, and it shuts down. It ignores anyone who breathes bottled air,
             who can then unplug it."}
        - {text: "<Foe>, a white service frame, is folding the clothes of the dead. It thanks the party for
             volunteering. <1d3+1> padded ushers walk them backwards, gently and without stopping.",
           secret: "Shown <bane>, it counts again and stops for ever. It also halts if made to count its own
             use of power."}
        - {text: "<Foe>, a white service frame, is timing the breaths of <1d4+1> kneeling crew, with two
           ushers. It asks the party to breathe less.", secret: It sedates any who argue. A reading from
             <bane> shuts it down. The crew tear it apart if told that the tanks are full.}
      hoard:
        - The crew register is <hoard.place>, with <value> credits in wages held for the absent.
        - Effects worth <value> credits are <hoard.place>, each labelled, with the crew register.
      sign:
        - The number <limit> glows on the wall. Beneath it a larger number has just gone up.
        - A printed card thanks its holder for making room for others.
        - {text: A pipe is frosted with the pressure behind it.,
           secret: "The air tanks are full, and always were."}
        - A scrawl says “the gauge is WRONG”, and is signed by the engineer.
        - Two heel marks run across the floor, between the tracks of soft wheels.
        - A soft voice counts each breath that the party takes.
        - A list for the <ship> has eighty names, and all are marked “surplus”.
      bane-clue:
        - An engineer’s note says “<Foe> believes only instruments. Good gauge is <bane.place>.” <Bane> is in
          room <bane.room>.
        - A recording gasps “I am next. Show it <bane>. Look <bane.place>.” That is in room <bane.room>.
      foe-clue:
        - A summons says “Please report to <foe> in the inner room. Bring nothing.” That is room <foe.room>.
        - An appeal form is addressed to <foe>, room <foe.room>, and stamped “considered”.
      wanderer:
        - Two padded ushers from the foe in room <home.room>, come for whoever is breathing hardest.
        - From the foe in room <home.room>, a counting drone hangs before each face in turn, and leaves.
        - From the foe in room <home.room>, a trusty is looking for someone to name in her place.
      rumour:
        - <Foe> allows only <limit> people to breathe here.
        - An engineer found that the air tanks are full, and was taken next.
        - <Foe> believes instruments, and never people.
        - Nobody aboard the <ship> has been allowed for.
      false-rumour:
        - The air really is running out, and only <foe> has kept anyone alive.
        - Visitors are not counted.
        - Those who were taken are safe in cold sleep.
      wish:
        - to stay uncounted, and begs the party not to speak aloud
        - to find a missing husband’s name in the crew register, living or dead
        - to warn the <ship> before it docks
        - to take back a name given to <foe>
        - to prove that the air gauge is wrong, and needs an escort
        - to borrow an air bottle, and so drop off the count

    - foe: Listener <given> <surname>
      given: <any-given>
      any-given: [Renate, Maren, Noor, Edith, Sana]
      surname: <old-family>
      source: <any-source>
      any-source: [the Coalsack, a dead pulsar, the gap in Eridanus, a star that went out]
      notes: <any-notes>
      any-notes: [five, seven, nine]
      title: [What <foe> Heard, The Long Watch of <foe>, Dead Air at <port>]
      premise: <Port> was a listening post, aimed at <source>. <Foe> heard <notes> notes there, and all who
        hear
        them for long stop doing anything but repeat them. She has turned the dish round, and in twelve hours
        it will face the inhabited worlds.
      hook: The post has stopped reporting, and its dish is moving. The Signals Office offers 5,000 credits
        for its master recording, on condition that nobody plays it.
      ending: The dish stops short, and the notes go nowhere. Any crew who still hum wake after a week of
        silence.
      bane: the cancelling tape
      climax:
        - {text: "<Foe> stands among <1d3+2> humming crew, with the dish’s control box at her belt. She asks
           the party to listen. The crew hold them while she sings.", secret: "A minute of song takes a mind.
             <Bane> wakes her and the crew, as does gagging her. The box’s red switch stops the dish."}
        - {text: "<Foe> is tuning <1d3+2> humming crew, with the dish’s control box on her back. She needs one
           more voice. Her note cracks visors.", secret: "Played aloud, <bane> fells her and wakes the crew.
           Smashing the box stops the dish, but wakes nobody."}
        - {text: "<Foe> weeps and sings over the dish’s control box, ringed by <1d3+2> humming crew. She
           writes “stop me” on the floor, while they close in.", secret: "A minute of <bane> wakes her and
             them, and she stops the dish. Any loud song frees her long enough to switch off the dish at the
             box."}
      hoard:
        - The master recording of the <notes> notes is <hoard.place>, with <value> credits in hazard pay.
        - Receiver crystals worth <value> credits are <hoard.place>, packed round the master recording of the
          <notes> notes.
      sign:
        - A row of <notes> dots has been drawn on the wall, over and over.
        - A speaker has been torn out, and the hole packed with wax.
        - {text: "One of the party is humming, and had not noticed.", secret: "It passes, if they are told."}
        - A log entry about <source> turns, halfway down, into musical notes.
        - The deck trembles as the great dish turns another degree.
        - Two footprints are worn into the floor, where someone stood and swayed.
        - A card says “Do not speak. Write. <Foe> was the first, and leads them.”
      bane-clue:
        - A deaf technician’s note says “I made its opposite. Tape is <bane.place>.” <Bane> is in room
          <bane.room>.
        - A shaking hand has written “<bane> stops it, <bane.place>”, and then only dots. That is in room
          <bane.room>.
      foe-clue:
        - A sound survey shows the noise rising towards room <foe.room>, marked “<foe>”.
        - A slate says “They all walk to the far room in the end. <Foe> is there.” That is room <foe.room>.
      wanderer:
        - Two humming crew from the foe in room <home.room>, feeling for ears to uncover.
        - A technician from the foe in room <home.room> is mending speakers, with a slack and peaceful face.
        - From the foe in room <home.room>, a drone plays the notes softly, and can be outrun.
      rumour:
        - <Foe> heard something from <source>, and has not been silent since.
        - The signal needs a minute to take a mind. Stopped ears are safe.
        - A deaf technician made a tape that undoes the signal.
        - The dish is turning to face home.
      false-rumour:
        - The signal is a call for help, and harmless to hear.
        - Those who hum are dead already, and cannot be woken.
        - The dish is broken, and can send nothing.
      wish:
        - to get a tune out of mind, and asks to be talked to constantly
        - to lead a humming brother away by the hand
        - to find wax or anything else for earplugs
        - to hear the <notes> notes just once, from a safe distance
        - to warn home to switch off every receiver
        - to be gagged at the first sign of humming

    - foe: Rigger <given> <surname>
      given: <any-given>
      any-given: [Tomas, Anders, Emeka, Goran, Ilya]
      surname: <old-family>
      days: <2d10+20>
      foreman: Foreman <old-family>
      title: [The Return of <foe>, <Days> Days Outside, Knocking at <port>]
      premise: <Port> was a repair yard with a perfect safety record. To keep it, <foreman> cut <foe> adrift
        after an accident and swore that he had deserted. He came back <days> days later, and each night he
        opens another part of the station to space.
      hook: A widow does not believe that her husband ran away from the yard. She offers her savings, 2,000
        credits, for the true shift log.
      ending: No more of the station is opened to space. The log clears the name of <foe>, and his widow can
        bury him.
      bane: the rigger’s cut safety line
      climax:
        - {text: "<Foe> stands in a frosted suit, with nothing behind the visor. He holds <foreman> by the
           collar, and asks him to say who cut the line. His grip freezes.",
           secret: "Clipped to him and held, <bane>
           brings him in, and he dies. A confession from <foreman> also ends it."}
        - {text: "<Foe>, white with frost, is unbolting the outer wall while <foreman> kneels and holds the
             bolts. He asks the party to sign as witnesses. He throws attackers with the strength of a
             winch.", secret: Knotting <bane> to his belt and pulling him in lets him rest. He also stops if
               the truth is broadcast.}
        - {text: "<Foe> hangs just above the floor, turning slowly, with <foreman> tied to his belt. He asks
           the party to pull him in.", secret: "Whoever takes his glove freezes. Hauled in by <bane>, he is
           still. He also lets go if told that his wife knows he never ran."}
      hoard:
        - The true shift log is <hoard.place>, with a safety bonus of <value> credits. It says that <foreman>
          cut the line.
        - Hush money of <value> credits is <hoard.place>, with the rigger’s wedding ring and the true shift
          log. It says that <foreman> cut the line.
      sign:
        - Three slow knocks come from the outer side of the wall.
        - A safety award has been taken down, and scratched with the word “sorry”.
        - Boot prints of frost cross the floor, and do not melt.
        - Nine statements say that <foe> stole a pod, all in the same words.
        - A radio whispers “Line’s gone slack. Lads? Pull me in.”
        - Bolts from the hull have been set out in a neat row, as a good rigger would.
        - {text: A shift photograph has most faces crossed out., secret: <Foreman> is the last one left.}
      bane-clue:
        - A confession says “<Foe> only wants pulling in. We hid the line <bane.place>.” <Bane> is in room
          <bane.room>.
        - An apprentice’s note says “The line was cut, not frayed. See for yourself, <bane.place>.” <Bane> is
          in room <bane.room>.
      foe-clue:
        - A heat chart shows one spot as cold as space, in room <foe.room>. Someone has added “<foe>”.
        - A note from <foreman> says “<Foe> is waiting in the inner room. I am going to him.” That is room
          <foe.room>.
      wanderer:
        - From the foe in room <home.room>, two dead workmates, in frosted suits, walking as if towed.
        - A loose tether from the foe in room <home.room> slides along the floor, feeling for a belt.
        - From the foe in room <home.room>, a dead rigger knocks on each wall, and listens.
      rumour:
        - <Foe> never deserted. His line was cut.
        - <Foe> was outside for <days> days, with air for six hours.
        - <Foreman> had a man cut adrift, and is still alive.
        - <Foe> keeps asking to be pulled in.
      false-rumour:
        - <Foe> stole a pod, and is living well somewhere.
        - <Foe> is a living man in a suit, and one puncture will stop him.
        - <Foe> cannot come inside the hull.
      wish:
        - to take back a false statement that <foe> deserted
        - to find a room with no outer wall
        - to tell <foe> that his wife never believed it
        - to return a share of the safety bonus
        - to reach a ship before the knocking starts again
        - to see <foreman> stand trial

    - foe: Doctor <given> <surname>
      given: <any-given>
      any-given: [Helen, Priya, Ulla, Miriam, Keiko]
      surname: <old-family>
      site: <any-site>
      any-site: [a comet’s core, an ice moon, a drifting wreck, a deep bore]
      phrase: <any-phrase>
      any-phrase: [never better, all quite well, no need to worry, right as rain]
      title: [The Patients of <foe>, A Clean Bill from <foe>, All Well at <port>]
      premise: The quarantine station <port> took in a sample from <site>. It learned to be <foe>, and has
        been
        calling in the crew one by one and sending out copies. In two days the quarantine ends, and they all
        go home.
      hook: A man says that the wife who writes to him from the station is not his wife. He and other families
        offer 3,500 credits for the original medical files.
      ending: No copy goes home. The files show which of the crew were taken, and the man’s wife is among
        them.
      bane: the ultraviolet lamp
      climax:
        - {text: "<Foe> is teaching <1d4+1> copies how to blink. She asks the party to roll up their sleeves.
             She fights without anger, and her arms are longer each time that she reaches.",
           secret: "Under <bane> she and the copies lose their shape for good. She would also go back to
             <site>, if promised company."}
        - {text: "<Foe> is packing for home, with <1d3+1> copies of the crew. She asks the party for help with
           their voices. The copies smother, and cuts close on them like water.", secret: A few seconds under
             <bane> melt her or any copy. Deep cold also makes them brittle enough to smash.}
        - {text: "<Foe> is signing health certificates for <1d3+2> smiling copies. She offers the party safe
           passage for a countersignature.", secret: "Refused, she has them held down. <Bane> undoes her and
             the copies. Any question about childhood freezes her for a minute, and she can be killed."}
      hoard:
        - The original medical files are <hoard.place>, with <value> credits from the pockets of patients.
          They show who has been replaced.
        - Rings and fillings worth <value> credits are <hoard.place>, with the original medical files. They
          show who has been replaced.
      sign:
        - Twenty letters home lie ready, and each says “<phrase>”.
        - A smile has been drawn on the wall many times, with measurements.
        - A sample jar from <site> is clean and empty. Its seal was opened from within.
        - {text: An appointment card says “<foe> will see you now”.,
           secret: "On the back is “she died in March, I saw the body”."}
        - A meal has been cut up, moved about and not eaten.
        - A handprint on the wall has no lines in it.
        - A purple light tube has been unscrewed and trodden to powder.
      bane-clue:
        - A nurse’s note says “They run like wax under it. Last lamp is <bane.place>.” <Bane> is in room
          <bane.room>.
        - The real doctor’s last memo says “Sample shrinks from ultraviolet. Lamp <bane.place>.” <Bane> is in
          room <bane.room>.
      foe-clue:
        - A notice says “Examinations by <foe>, in the far room. Come alone.” That is room <foe.room>.
        - A list is headed “went to <foe> in the inner room, came back wrong”. That is room <foe.room>.
      wanderer:
        - Two copies from the foe in room <home.room> walk in step, and say “<phrase>” together.
        - A copy from the foe in room <home.room> follows the party, trying out their walk.
        - A copy from the foe in room <home.room> asks if its face is right.
      rumour:
        - Nobody who visits <foe> eats afterwards.
        - The copies all say “<phrase>”.
        - Someone has been breaking every ultraviolet light aboard.
        - The quarantine ends in two days, and <foe> signs the certificates.
      false-rumour:
        - <Foe> is the last human officer, and can be trusted.
        - The copies can be killed with a knife, like anyone.
        - The sample from <site> is still sealed in its jar.
      wish:
        - to be tested, and is no longer sure of the result
        - to miss an appointment with <foe>
        - to destroy the copy that came back in place of a friend
        - to have the quarantine extended, and needs a radio
        - to watch each of the party eat something
        - to go home, and says “<phrase>” rather too often

    - foe: Overseer <surname>
      surname: <old-family>
      company: <any-company>
      any-company: [Meridian Ore, Halcyon Metals, the Outer Belt Company, Tithe Holdings]
      clause: <2d20+10>
      metal: <any-metal>
      any-metal: [iridium, cobalt, osmium, palladium]
      title: [The Quota of <foe>, Clause <clause>, <Foe> Keeps the Books]
      premise: This refinery’s hands all owed money to <company>. When a leak killed the night shift, <foe>
        invoked clause <clause> and set their powered suits to work on, with the bodies inside. They eat
        nothing, and on Friday he means to convert the day shift.
      hook: Families are still being billed for the air of men who have stopped writing. They have pooled
        2,500 credits for the company’s debt ledger.
      ending: The dead can be taken from their suits, and the day shift lives. Without the ledger, no debt can
        be claimed.
      bane: the end-of-shift whistle
      climax:
        - {text: "<Foe> is checking output, behind <1d3+2> suits with dark visors. He offers the party
           contracts. The suits fight with drills, without hurry.", secret: "At a blast of <bane> every suit
             lies down for good, and he surrenders. They also stop if his wrist unit is taken."}
        - {text: "<Foe> is eating dinner, waited on by <1d4+1> dead hands in their suits. He asks the party to
           witness Friday’s accident report.", secret: "Refused, he has the suits seize them. <Bane> stops
             every suit, and he surrenders. He also gives up if shown his own name in the debt ledger."}
        - {text: "<Foe> sits sealed in a suit of his own, among <1d3+2> of the dead. He begs the party to help
           make quota, while his suit swings a pick at them.", secret: "<Bane> halts every suit, and he climbs
             out and surrenders. They also stop if <metal> or money worth 1,000 credits is laid before them."}
      hoard:
        - The debt ledger is <hoard.place>, with bars of <metal> worth <value> credits.
        - A bonus of <value> credits is <hoard.place>, with the debt ledger and a gold pen.
      sign:
        - "A contract is pinned up at clause <clause>: “Death does not discharge the debt.”"
        - A chart shows output doubling on the night that food orders halved.
        - Heavy boots pass somewhere near, in perfect time, with no talk.
        - A pay slip charges a man for his own funeral, and notes that it is postponed.
        - A sweet, shut-in smell lingers where something has walked by.
        - "A work order for Friday says “day shift quarters: open gas line”."
        - An empty bracket is labelled “shift whistle, removed by order of <foe>”.
      bane-clue:
        - A fitter’s note says “The suits still stop for the whistle. It is <bane.place>.” <Bane> is in room
          <bane.room>.
        - A memo from <foe> says “The shift must never end. Whistle stowed <bane.place>.” <Bane> is in room
          <bane.room>.
      foe-clue:
        - A notice says “Queries about deductions to <foe>, in the far room.” That is room <foe.room>.
        - A suit’s route card begins and ends with <foe>, in room <foe.room>.
      wanderer:
        - Two suits from the foe in room <home.room>, carrying <metal>, and walking through whatever is in the
          way.
        - A suit from the foe in room <home.room> drags one leg, and holds out a time card.
        - A suit from the foe in room <home.room> has come to fetch absentees, and is not particular.
      rumour:
        - The night shift died months ago, and has not missed a day.
        - The suits stop only for the whistle, and it has not blown since.
        - <Foe> is alive, and in debt to <company> himself.
        - <Foe> has something planned for the day shift on Friday.
      false-rumour:
        - The night shift are alive in their suits, and can be reasoned with.
        - Anyone who signs a contract is safe.
        - The whistle calls every suit to attack.
      wish:
        - to get a dead father out of his suit and bury him
        - to be off the day shift before Friday
        - to burn one page of the debt ledger
        - to carry proof of clause <clause> to a court
        - to walk beside a dead wife for one more round
        - to confess to wiring the suits for <foe>

    - foe: Matron <given>
      given: <any-given>
      any-given: [Agnes, Odile, Verity, Constance, Ruth]
      colony: <any-colony>
      any-colony: [New Galilee, Harvest, Tern’s Landing, Fairhaven]
      years: <2d4*10+80>
      sleeper: <old-family>
      title: [The Long Night of <foe>, <Foe> Makes Her Rounds, Sleepers for <colony>]
      premise: This was a waiting station, where settlers slept until the ship for <colony> came. It never
        did, and <foe> has kept her post for <years> years by drawing off the sleepers’ lives. They are almost
        used up, so she has lit the beacon for more.
      hook: A beacon has begun offering free berths, from a station struck off long ago. The Lanes Authority
        will pay 4,000 credits to have it silenced and the passenger list brought back.
      ending: The beacon falls silent. Nine sleepers still live, and wake behind a panel in her room.
      bane: the notice of relief
      climax:
        - {text: "<Foe> warms blankets with <1d3+1> nursing frames. A tube runs from her through the wall, to
           the sleepers. The beacon’s switch hangs at her neck. She asks the party to lie down.",
           secret: "Her needle takes a year a second. <Bane> says “You are relieved”. Hearing it, she dies, as
             she does if her tube is cut. The switch silences the beacon."}
        - {text: "<Foe> sings down a tube that joins her to the sleepers beyond the wall. The beacon’s
           switch hangs at her neck. She asks the party for ten years each. Two nursing frames bring sleeping
           gas.",
           secret: "Handed <bane>, she switches off the beacon and dies. She also yields to anyone who swears
             to nurse them in her place."}
        - {text: "<Foe> writes by one lamp between two nursing frames. A tube runs from her through the wall,
           to the sleepers. The beacon’s switch hangs at her neck. She hushes the party.", secret:
           "She douses the lamp, and hunts with a needle. Given
             <bane>, she ends the beacon and dies. Cutting her tube also kills her."}
      hoard:
        - The passenger list is <hoard.place>, with the settlers’ land money of <value> credits.
        - Heirlooms worth <value> credits are <hoard.place>, packed for <colony> with the passenger list.
      sign:
        - A poster of <colony> has faded to white. It promises a wait of six weeks.
        - A thin tube runs along the ceiling, warm, with a slow pulse in it.
        - A round has been initialled every night for <years> years, in the same firm hand.
        - A chart gives a sleeper’s age as 24 on admission, and 90 after “donations”.
        - Soft shoes squeak somewhere, stop, and go on.
        - A fresh card says “Welcome, new guests”. There is one for each of the party.
        - A diary page says “Only a month from each. Someone must be here when the ship comes.”
      bane-clue:
        - A radio slip says “Scheme closed, staff relieved.” A clerk has added “I dared not give this to
          Matron. It is <bane.place>.” <Bane> is in room <bane.room>.
        - An orderly’s note says “<Foe> would obey it if she heard it. The order is <bane.place>.” <Bane> is
          in room <bane.room>.
      foe-clue:
        - A card says “If you wake in the night, <foe> is in the far room.” That is room <foe.room>.
        - A plan of the tubes shows them all running to room <foe.room>, marked “<foe>”.
      wanderer:
        - A nursing frame from the foe in room <home.room> is looking for anyone out of bed.
        - From the foe in room <home.room>, two aged sleepwalkers, trailing tubes and asking if this is
          <colony>.
        - From the foe in room <home.room>, a trolley brings warm milk, which is drugged.
      rumour:
        - <Foe> has not aged in <years> years.
        - The ship for <colony> was cancelled, and nobody dared to tell <foe>.
        - The sleepers grow old in place of <foe>.
        - <Foe> has never disobeyed a written order.
      false-rumour:
        - The berths are safe, and one wakes as young as one lay down.
        - <Foe> is a machine, and needs nothing from the living.
        - The ship for <colony> is due at last.
      wish:
        - to find a great-grandmother named <sleeper> among the settlers
        - to get back the years lost in one night’s sleep here
        - to stay awake, and pays 200 credits for stimulants
        - to put out the beacon before a family’s ship answers it
        - to know whether the ship for <colony> has come
        - to avenge a crewmate who accepted a bed, and was dead of old age by morning

    - foe: Navigator <given> <surname>
      given: <any-given>
      any-given: [Isko, Stellan, Ravi, Yusuf, Lev]
      surname: <old-family>
      seconds: <any-seconds>
      any-seconds: [nine, eleven, fourteen, nineteen]
      project: <any-project>
      any-project: [Threshold, Short Cut, Lantern, Far Shore]
      title: [<Seconds> Seconds, Where <foe> Went, The <project> Trial]
      premise: This station tested a new drive, and vanished for <seconds> seconds. For <foe>, the only one
        awake, it was far longer, and something there kept him company. He has promised to bring it everyone,
        and the drive will be charged by morning.
      hook: Project <project> has gone silent since its first trial, and its drive is charging again. The
        backers offer 5,000 credits to have it stopped and the flight record recovered.
      ending: The drive runs down and the station stays where it is. The thing outside cannot reach it.
      bane: the daughter’s wristwatch
      climax:
        - {text: "<Foe> stands with his back turned, holding the drive’s trigger. He has two shadows. He asks
           the party to stay until morning, and steps from corner to corner.",
           secret: "The second shadow pins people, and flees all-round light. Hearing <bane> tick, he
           remembers his child and stops the drive. So does breaking the trigger."}
        - {text: "<Foe> writes figures on the air, with the drive’s trigger in his other hand. He has two
           shadows. He asks the party to check his sums.", secret: "His touch stops a person for an hour.
             Holding <bane>, he cancels the jump and surrenders. Breaking the trigger also stops the drive."}
        - {text: "<Foe> holds the drive’s trigger, and talks to a shadow that fills one corner. He introduces
           the party by name. It reaches for them.", secret: "What it touches ages. Given <bane>, or put to
           sleep, he drops the trigger and it goes. Breaking the trigger stops the drive."}
      hoard:
        - The flight record is <hoard.place>, with drive crystals worth <value> credits. It holds centuries of
          one man talking.
        - Project funds of <value> credits are <hoard.place>, with the flight record. It holds centuries of
          one man talking.
      sign:
        - A clock is <seconds> seconds slow, and slips back if corrected.
        - {text: Tiny tally marks cover a wall so closely that it looks grey., secret: They count years.}
        - One corner of the room is farther away than it should be.
        - A steel handrail has been worn through by one hand.
        - A note says “It was lonely too. I said that I would bring the others.”
        - A rising whine comes through the deck. A readout gives full charge at six in the morning.
        - A girl’s face has been drawn many times, less like a face each time.
      bane-clue:
        - A medic’s note says “<Foe> was himself while he heard it tick. Watch is <bane.place>.” <Bane> is in
          room <bane.room>.
        - A scrap says “The thing outside does not like me to remember my daughter. I put the watch
          <bane.place>.” <Bane> is in room <bane.room>.
      foe-clue:
        - A survey finds room <foe.room> larger every hour, and adds “<foe> will not leave it”.
        - A guard’s log says “<Foe> is in the inner room. I heard two voices.” That is room <foe.room>.
      wanderer:
        - A shadow from the foe in room <home.room> slides along the wall with nobody to cast it, counting
          heads.
        - From the foe in room <home.room>, a technician runs past, so slowly that it takes ten minutes.
        - From the foe in room <home.room>, two blank-eyed crew, hauling cable to the drive and anyone who
          hinders them.
      rumour:
        - <Foe> was awake for the trial, and it lasted centuries for him.
        - <Foe> did not come back alone.
        - <Foe> carried something of his daughter’s, and has hidden it from himself.
        - The drive will fire again in the morning.
      false-rumour:
        - The trial failed, and the station never moved.
        - <Foe> slept through the trial like everyone else.
        - The second jump is meant to take everyone home.
      wish:
        - to be far away by morning, and pays 300 credits for a seat
        - to bring <foe> a message from his daughter
        - to admit to skimping the sedative that <foe> was given
        - to see the other place, whatever it costs
        - to avenge a colleague whom the second shadow took
        - to be told the time, every few minutes

    - foe: Father <given>
      given: <any-given>
      any-given: [Ambrose, Matthias, Casimir, Elias, Bede]
      hole: <any-hole>
      any-hole: [the Well, the Pupil, Old Night, the Stillness]
      probe: <any-probe>
      any-probe: [Dove, Plummet, Candle, Herald]
      lost: <2d20+20>
      title: [The Descent of <foe>, <Foe> Keeps Vigil, The Edge of <hole>]
      premise: This observatory circled a black hole called <hole>, where a ferry fell with <lost> of the
        crew’s kin. Its image still hangs at the edge, and <foe> preaches that they are alive and waiting. He
        is lowering the station to join them, and tomorrow is too late to climb.
      hook: The observatory is losing height, and answers every call with a hymn. Its university offers 4,000
        credits to anyone who turns it back and recovers the helm log.
      ending: The station climbs clear within the day. The mourners live, and some are grateful.
      bane: the probe’s last recording
      climax:
        - {text: "<Foe> leads <1d3+2> mourners in reading the ferry’s passenger list. He wears the helm key,
           and asks the party whom they have lost. The mourners cling and drag, and do not defend
           themselves.", secret: "<Bane> shows the ferry torn apart, and they seize him. The helm key, turned
             in any wall panel, reverses the fall."}
        - {text: "<Foe> is dressing <1d3+2> mourners in their best clothes, with the helm key at his neck. He
           offers the party forgiveness.", secret: "Refused, they light cutting torches. <Bane> shows the
           ferry torn apart, and he gives up the key. Turned in any wall panel, it reverses the fall."}
        - {text: "<Foe> kneels with two frightened mourners, holding the helm key and a mining charge. He asks
           the party to wait with him.", secret: "He arms it if approached. <Bane> shows the ferry torn apart.
           That, or either mourner asking to live, makes him yield. The key, turned in any wall panel,
           reverses the fall."}
      hoard:
        - The helm log is <hoard.place>, with offerings worth <value> credits. It shows that <foe> ordered the
          fall.
        - The ferry’s compensation, <value> credits and never touched, is <hoard.place> with the helm log. It
          shows that <foe> ordered the fall.
      sign:
        - A picture of a small red ferry is pinned up, with “still there” beneath.
        - Presents have been wrapped and labelled, for people on a list of <lost> dead.
        - Everything that hangs leans a little, the same way.
        - A height reading is pencilled up for each day, with a joyful mark as it falls.
        - A hymn comes faintly through the ducts, with names in place of words.
        - {text: A physicist’s notice says “It is only old light”.,
           secret: "It has been torn across, and signed “forgiven” by <foe>."}
        - The hull gives a long groan, as one end is pulled harder than the other.
      bane-clue:
        - A physicist’s note says “Probe <probe> saw them die. <Foe> hid the recording <bane.place>.” <Bane>
          is in room <bane.room>.
        - A page of prayer says “Let them never hear <bane>. It lies <bane.place>.” That is in room
          <bane.room>.
      foe-clue:
        - An order of service says “Last vigil, in the far room. <Foe> will hold the helm key.” That is room
          <foe.room>.
        - A pilot’s note says “<Foe> took the helm key to the inner room. I could not strike him.” That is
          room <foe.room>.
      wanderer:
        - Two mourners from the foe in room <home.room>, in their best clothes, gathering everyone for the
          end.
        - A mourner from the foe in room <home.room> is wrecking anything that could be used to leave.
        - A widower from the foe in room <home.room> shows a photograph, and asks if she will know him.
      rumour:
        - <Foe> lost his wife on the ferry.
        - A probe, the <probe>, followed the ferry down, and its recording was hidden.
        - <Foe> keeps the helm key on him.
        - After tomorrow no engine can lift the station clear.
      false-rumour:
        - The people on the ferry are alive, and can still be reached.
        - <Foe> believes none of it, and has a ship waiting.
        - The engines are dead, so nothing can stop the fall.
      wish:
        - to get a grieving mother away from <foe>
        - to know for certain whether a lost brother on the ferry is dead
        - to live, and is ashamed to say so
        - to get the helm key, and knows how to climb out
        - to learn what was seen by the probe that followed the ferry
        - to send a last letter before the station falls

  factions:
    - name: the Sealed Shift
      prize: the last clean air filter
      wants: They are crew who have not opened their suits since the trouble began. They want <rival.prize>
        from <rival>, to trade for bottled air when a ship comes.
      camp:
        - {text: "Chief Hedy Kowal and <1d4+2> of <faction> take turns at <prize>. They keep strangers <4 m>
             off, and fire rivet guns at any who come nearer.",
           secret: "For <rival.prize>, Kowal gives each of the party a sound suit."}
        - {text: "Old Tembo and <1d4+1> of <faction> check each other’s seals beside <prize>. They talk only
             by radio, and fight with long poles.",
           secret: "Old Tembo has watched <foe>, and tells a friend what waits in room <foe.number>."}
      post:
        - "A sentry of <faction> holds up a card: “No closer.”"
        - Two of <faction> are spraying the floor with bleach.
        - One of <faction> sleeps upright, and wakes to radio room <faction.number>.
        - An outcast of <faction> sits with a torn sleeve, still keeping watch.
      wanderer:
        - <1d2+1> suited figures from room <home.room>, roped together and hunting for air bottles.
        - A scout from room <home.room> marks each wall that the party has touched.
        - A suited woman from room <home.room> has ten minutes of air, and will not lift her visor.

    - name: the Recovery Team
      prize: the working long-range radio
      wants: They were sent by the owners to remove the evidence, and have not been collected. They want
        <rival.prize> from <rival>, since their orders are to leave nothing of use behind.
      camp:
        - {text: "Agent Voss and <1d4+1> of <faction> wait beside <prize>. They take names politely, and fight
             in pairs with silenced guns.",
           secret: "For <rival.prize>, Agent Voss will leave the party out of her report, and lend a gun."}
        - {text: "Mr Haldane and <1d4+1> of <faction> burn papers next to <prize>. He offers money for
             silence, and uses gas when it is refused.",
           secret: Mr Haldane’s file on <foe> places <bane> in room <bane.number>.}
      post:
        - A guard of <faction> photographs each face, and says nothing.
        - Two of <faction> are grinding a serial number off the wall.
        - A marksman of <faction> lies in the dark, and gives one warning.
        - A clerk of <faction> is bagging small belongings, with shaking hands.
      wanderer:
        - <1d2+1> grey-clad agents from room <home.room>, looking for witnesses.
        - An agent from room <home.room> is placing charges, and ticking a plan.
        - A deserter from room <home.room> has found his own name on the list.

    - name: the Duct People
      prize: the map of every crawlway
      wants: They are survivors who went into the walls, and no longer speak above a whisper. They want
        <rival.prize> from <rival>, as payment for having been shut out of the shelters.
      camp:
        - {text: "Mother Ines and <1d4+2> of <faction> crouch over <prize>. They make the party kneel before
           talking, and fight with wire from behind.",
           secret: "For <rival.prize>, Mother Ines has the party led past any trap or wanderer."}
        - {text: "Whistler and <1d4+1> of <faction> are learning <prize> by touch. They scatter from noise,
           and come back with knives.",
           secret: "Whistler has listened to <foe>, and knows that <bane> is the answer."}
      post:
        - One of <faction> watches from behind a vent.
        - A listener of <faction> taps a pipe, to tell room <faction.number>.
        - One of <faction> reaches a thin arm from a panel, palm up.
        - Two of <faction> lie along the ceiling pipes, quite still.
      wanderer:
        - <1d2+1> crawlers from room <home.room>, keeping pace inside the wall.
        - A forager from room <home.room> is licking frost from the pipes.
        - A young woman from room <home.room> signs urgently for silence.

    - name: the Breakers
      prize: the charged plasma cutter
      wants: They are salvagers who came too early, and whose ship has left them. They want <rival.prize> from
        <rival>, to buy their passage from whoever comes next.
      camp:
        - {text: "Skipper Jovic and <1d4+2> of <faction> sort rings beside <prize>. They ask first about the
             party’s ship, and fight with hooks to take it.",
           secret: "For <rival.prize>, Skipper Jovic will cut through any one door."}
        - {text: "Dara Quiroga and <1d4+1> of <faction> sit with their backs to <prize>. They trade warily,
             and run once two have fallen.",
           secret: "Dara Quiroga saw what is hidden in room <hoard.number>, and dared not stay to take it."}
      post:
        - A lookout of <faction> sits in a dead man’s coat, with a flare ready.
        - Two of <faction> are stripping cable, and jump at every sound.
        - One of <faction> guards a sack, and will not look in it again.
        - A wounded hand of <faction> has been left here with a whistle.
      wanderer:
        - <1d2+1> salvagers from room <home.room>, painting prices on the walls.
        - A salvager from room <home.room> calls softly for a missing mate.
        - A salvager from room <home.room> is putting back everything that she took.

    - name: the Ration Committee
      prize: the last case of medicine
      wants: They are clerks who took charge of the stores, and have decided who eats ever since. They want
        <rival.prize> from <rival>, because nothing may be held outside the list.
      camp:
        - {text: "Chairwoman Lindqvist and <1d4+2> of <faction> sit in session over <prize>. They ask what
             each stranger is good for, and have wardens with clubs.",
           secret: "For <rival.prize>, Chairwoman Lindqvist issues a week’s food and air."}
        - {text: "Secretary Danjuma and <1d4+1> of <faction> count <prize> again. They weigh all visitors, and
             fight behind shields made of trays.",
           secret: "Secretary Danjuma has sent people to <foe>, and tells what waits in room <foe.number>."}
      post:
        - A warden of <faction> searches all comers for food.
        - A clerk of <faction> inks a number on each passing wrist.
        - Two of <faction> stand over a man who ate out of turn.
        - A well-fed guard of <faction> will not meet anyone’s eye.
      wanderer:
        - <1d2+1> wardens from room <home.room>, sounding the walls for hoards.
        - A clerk from room <home.room> is delivering a notice of reduced share.
        - A woman from room <home.room> has been struck off the list, and asks for nothing.

    - name: the Bearers
      prize: the book of the dead crew
      wants: They are orderlies who gather the dead, and have come to prefer them. They want <rival.prize>
        from <rival>, as a grave gift for their captain.
      camp:
        - {text: "Sister Oona and <1d4+1> of <faction> read aloud from <prize>. They measure strangers by eye,
             and fight only to defend the dead, with stretcher poles.",
           secret: "For <rival.prize> they carry the party anywhere, under sheets."}
        - {text: "Porter Mbeki and <1d4+2> of <faction> sew shrouds around <prize>. They offer a painless
             needle, and press it on the badly hurt.",
           secret: A dying man told him that <bane> is in room <bane.number>.}
      post:
        - One of <faction> keeps a lamp burning where somebody died.
        - Two of <faction> wait with an empty stretcher, and watch the party.
        - One of <faction> asks each passer’s name, and how it is spelt.
        - A novice of <faction> is washing the floor, and crying quietly.
      wanderer:
        - Two bearers from room <home.room> go by with a covered load, and expect silence.
        - A bearer from room <home.room> follows whoever is most hurt.
        - <1d2+1> bearers from room <home.room>, ringing a small bell and calling for the dead.

  tables:
    encounter:
      - {text: "<1d4+2> hairless rats are gnawing a ration tin, and turn on anything that smells of food.",
         depth: 1, wanders: "Hairless rats from room <home.room>, all running from the same thing."}
      - {text: "A cook sits rocking with a kitchen knife, and slashes at any light. He wants it dark.",
         depth: 1, wanders: "A cook from room <home.room> is breaking the lamps, one by one."}
      - {text: "A cleaning robot is scrubbing one spot, and sprays caustic at whoever dirties the floor.",
         depth: 1, wanders: A cleaning robot from room <home.room> wipes out the party’s footprints.}
      - {text: "A starved dog guards its owner’s jacket, and wants food more than a fight.", depth: 1,
         wanders: A starved dog from room <home.room> follows at the edge of the light.}
      - {text: "Two looters are sharing a mask.", secret: "They rob the party of air if it seems weak.",
         depth: 1, wanders: "Two looters from room <home.room>, waiting for someone to fall behind."}
      - {text: "A first-aid drone is bandaging a pipe. It wants a patient, and binds the face first.",
         depth: 1, wanders: A first-aid drone from room <home.room> trails grey gauze.}
      - {text: "A sleepwalker is trying to open the wall.", secret: "Woken, the sleeper fights wildly.",
         depth: 1, wanders: A sleepwalker from room <home.room> tries every handle.}
      - {text: "Pale moths blanket the lamp, and settle on warm faces until it is hard to breathe.", depth: 1,
         wanders: "A cloud of pale moths from room <home.room>, drawn to breath."}
      - {text: "An empty suit is walking its last route.", secret: "It seizes anyone its own size, and
         opens.", depth: 2, wanders: An empty suit from room <home.room> plods by with its visor up.}
      - {text: "<1d3+1> guards are enforcing a curfew that never ended, and shoot at the second warning.",
         depth: 2, wanders: "Two guards from room <home.room>, calling on everyone to return to quarters."}
      - {text: A surgical frame is laying out its tools. It wants to find what is wrong with someone.,
         depth: 2, wanders: A surgical frame from room <home.room> ticks along on its needles.}
      - {text: "Grey mould has grown into the shape of a seated man. It leans towards warmth.", secret: "It
         bursts into spores when anyone is near.", depth: 2, wanders: "A grey shape from room <home.room>
         shuffles along, shedding spores."}
      - {text: "A woman’s voice in the vent calls for help.", secret: "It is a mimic, and pulls in any arm
         that is offered.", depth: 2, wanders: "A voice from room <home.room> moves along the ducts, trying
         out names."}
      - {text: "A welder is sealing every seam that she can find, and turns her torch on anyone who would open
           one.", depth: 2, wanders: A welder from room <home.room> is closing the way behind the party.}
      - {text: "<1d3+1> laboratory apes sit in a ring, in crew jackets.", secret: "They attack anyone in a
         white coat or gloves.", depth: 2, wanders: "Two shaved apes from room <home.room>, walking upright."}
      - {text: "A man thawed too fast is hunting for warmth. He holds on to whoever he catches, and is very
           strong.", depth: 2,
         wanders: "A blue-lipped man from room <home.room> leaves wet prints, and reaches out."}
      - {text: A riot robot stands in a ring of dropped belongings., secret: "It fires on any group of more
         than two.", depth: 3+, wanders: A riot robot from room <home.room> orders the crowd to disperse.}
      - {text: Something long and jointed is folded against the ceiling., secret: "It takes the last in
         line.", depth: 3+, wanders: "Something long from room <home.room> moves overhead, only when the party
         does."}
      - {text: "A patch of cold in the shape of a person is crossing the room. It wants company.",
         secret: "Its touch stops hearts.", depth: 3+, wanders: A walking cold from room <home.room> frosts
         the walls as it comes.}
      - {text: "A reactor hand glows faintly, and begs to be held.", secret: "A minute near her is fatal
         within the week.", depth: 3+, wanders: "A faint blue glow from room <home.room>, and a voice asking
         for help."}
      - {text: "Black repair dust is rebuilding the wall, and takes apart anything living for material.",
         depth: 3+, wanders: A tide of black dust from room <home.room> leaves the floor like new.}
      - {text: "<1d3+2> marines in sealed armour are burning the room clean. Their orders allow for no
         survivors.", depth: 3+, wanders: "Two marines from room <home.room>, with pilot flames lit."}
      - {text: "A figure with the face of one of the party is practising their voice. It wants there to be
           only one.", depth: 3+,
         wanders: A familiar figure from room <home.room> tries to join the end of the line.}
      - {text: "A mining machine has a dead driver, and is still cutting.", secret: "It steers towards
         heartbeats.", depth: 3+, wanders: "A mining machine from room <home.room> grinds nearer, with its
         lamp off."}
      - {text: "<1d4+2> crew stand wired together at the temple, thinking. They need another mind, and move as
           one.", depth: 3+,
         wanders: "A chain of wired crew from room <home.room>, holding out a spare lead."}
      - {text: "A hole in the air, as big as a head, drifts towards sound. What it touches is gone.",
         depth: 3+, wanders: "A silence from room <home.room> drifts along, with a draught blowing into it."}
    treasure:
      - {text: "An envelope marked “fare home” is <spot>, with <value> credits.", depth: 1}
      - {text: "Air tokens worth <value> credits are <spot>, in a knotted sock.", depth: 1}
      - {text: "Two wedding rings, worth <value> credits, are <spot>.", depth: 1}
      - {text: "A strip of painkillers, worth <value> credits, is <spot>.", depth: 1}
      - {text: "A long-service watch is <spot>, still going. It is worth <value> credits.", depth: 1}
      - {text: A pay card for <value> credits lies where it was dropped., depth: 1}
      - {text: "A silver pilgrim’s medal, worth <value> credits, hangs from a pipe.", depth: 1}
      - {text: "A dead shift’s savings, <value> credits, are <spot> with a list of heirs.", depth: 2}
      - {text: Sealed antibiotics worth <value> credits are <spot>., depth: 2}
      - {text: "A pistol with one round is <spot>, wrapped in notes worth <value> credits.", depth: 2}
      - {text: "A bribe of <value> credits is <spot>, with a note: “For one seat. Please.”", depth: 2}
      - {text: "A rebreather, good for six hours, is <spot>. It is worth <value> credits.", depth: 2}
      - {text: Platinum contacts worth <value> credits have been laid out on the floor in a spiral., depth: 2}
      - {text: An abandoned coat has <value> credits sewn into its hem., depth: 2}
      - {text: "Bearer bonds for <value> credits are <spot>, with a visor that shows heat through walls.",
         depth: 3+}
      - {text: "An injector is <spot>, worth <value> credits. It holds off death for one hour.", depth: 3+}
      - {text: A black stone worth <value> credits is <spot>. It grows cold when its bearer is watched.,
         depth: 3+}
      - {text: "A director’s case is <spot>, with <value> credits and a code that stops any one robot.",
         depth: 3+}
      - {text: "A stored mind is <spot>, worth <value> credits to its family. It answers questions about the
           station.", depth: 3+}
      - {text: "A field belt is <spot>, with <value> credits. It keeps out vacuum for ten minutes.",
         depth: 3+}
      - {text: A shroud that hides its wearer from machines lies in a heap. It is worth <value> credits.,
         depth: 3+}
      - {text: Diamonds worth <value> credits lie scattered where someone stopped caring., depth: 3+}
    room-trap:
      - {secret: A floor plate has been unbolted over a cable pit., depth: 2, features: [hidden covered-pit],
         hazard: [four bolts in a neat row, a fall of <3 m>, keep to the walls]}
      - {secret: A wire snare is tied to a winch., depth: 2, features: [hidden trap],
         hazard: [a loop under the dust, it hauls one victim to the ceiling, spring it with a pole]}
      - {secret: A plate sets off the fire gas., depth: 2, features: [hidden trap],
         hazard: [dead moths in a ring, all here black out unless they leave at once, step round the ring]}
      - {secret: A tripwire swings a gas bottle., depth: 2, features: [hidden trap],
         hazard: [a dent in the wall at chest height, a blow that breaks ribs, crawl under the wire]}
      - {secret: Painted foil covers a shaft., depth: 3+, features: [hidden covered-pit],
         hazard: [the floor ripples in the draught, a fall of <12 m>, test the way with a pole]}
      - {secret: A plate is wired to the main supply., depth: 3+, features: [hidden trap],
         hazard: [two boot soles fused to the floor, a shock that stops the heart, cross on rubber]}
      - {secret: A mining charge is set under a plate., depth: 3+, features: [hidden trap],
         hazard: [a small cross scratched as a reminder, a blast that kills within <2 m>,
                  walk round the cross]}
      - {secret: A gravity plate is set to crush., depth: 3+, features: [hidden trap],
         hazard: [a helmet pressed flat, a weight that stops the breath, cut the cable at its edge]}
    key-clue:
      - A note says “I locked the way. If you must, <key.name> is <key.place>.” That is in room <key.room>,
        for the <lock.name> of room <lock.number>.
      - A last log entry puts <key.name> for room <lock.number> <key.place> in room <key.room>.
      - A camera loop shows a shaking hand put <key.name> for room <lock.number> <key.place> in room
        <key.room>.
      - A strip of tape says “<Key.name> is <key.place>. Lock up after you.” That is in room <key.room>, for
        the <lock.name> of room <lock.number>.
      - A recording whispers “They can’t get through. I hid <key.name> <key.place>.” That is in room
        <key.room>, for the <lock.name> of room <lock.number>.
    door-clue:
      - An escape plan in eyebrow pencil shows a panel from room <door.room> to room <beyond.room>.
      - A note says “When they come, go through the wall, and wait for me.” That is the secret door from room
        <door.room> to room <beyond.number>.
      - A builder’s drawing shows a hatch, since plated over, between room <door.room> and room <beyond.room>.
      - A guard’s report says “Suspect left by no known door. Check the walls.” That is the secret door from
        room <door.room> to room <beyond.number>.
      - A pressure log shows room <door.room> and room <beyond.room> sharing air through a solid wall.
    trap-clue:
      - A note says “I rigged <snare>, and cannot get back to disarm it.” That is on a way out of room
        <snare.room>.
      - A safety report, never sent, warns of <snare> on a way out of room <snare.room>.
      - A warning in grease pencil says that a way out of room <snare.room> hides <snare>.
      - "A list of defences shows a way out of room <snare.room> still rigged with <snare>."
      - A recording says “If it’s you, love, be careful. I set <snare>.” That is on a way out of room
        <snare.room>.
    hoard-clue:
      - A will leaves “what is <hoard.place>” to anyone still alive. The hoard is in room <hoard.room>.
      - An inventory ends “now kept <hoard.place>. Tell no one.” The hoard is in room <hoard.room>.
      - A thief’s note says “<Hoard.place>. I had my hand on it when I heard the steps.” The hoard is in room
        <hoard.room>.
      - A camera still shows something being hidden <hoard.place> in room <hoard.room>.
      - A message never sent says “It is all <hoard.place>. It was not worth it.” The hoard is in room
        <hoard.room>.
    map-rumour:
      - People have gone into room <door.room> and left by no door that can be seen.
      - <Faction> mean to take <rival.prize> from <rival>.
      - What was worth saving was hidden in room <hoard.room>.
      - The only hope against <foe> lies in room <bane.room>.
      - A way out of room <snare.room> is rigged with <snare>.
      - What opens the shut way in room <lock.room> was left in room <key.room>.
      - <Foe> is waiting in room <foe.room>.
      - <Rival> keep <rival.prize> in room <rival.room>.
    false-map-rumour:
      - Room <hoard.room> has been stripped, and holds nothing.
      - Room <foe.room> is empty, and the one safe place to sleep.
      - The ways out of room <snare.room> have all been made safe.
      - <Faction> and <rival> have made peace, and share everything.
      - <Bane> was put out of an airlock, and is gone.
    wish:
      - to be taken off the station, and offers 300 credits
      - to be led to the way out, having lost a guide
      - to have a letter carried home
      - to borrow a lamp, and not be left in the dark
      - to know what day it is outside
      - to walk with the party, in the middle
