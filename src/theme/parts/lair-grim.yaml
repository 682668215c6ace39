# A lair in the grim tone: the den of something old, and the people who have come to serve it.
people:
  occupation:
    1: [torch-bearer, hunter, tracker]
    2: [shepherd, drover, charcoal burner]
    3: [tithe carrier, bone gatherer, water carrier]
    4: [deserter, physician, pilgrim]
    overflow: [outlaw, gravedigger]
  keyword:
    5: [hunted, unblinking, hoarse, wary, trusting]
    3: [bowed, obedient, grey, flinching, defiant]
    1: [sleepless, grim, shaking, watchful, careless]
    2: [bereaved, gaunt, stubborn, silent, hopeful]
    4: [ashamed, feverish, whispering, resigned, calm]
    6: [cold, hollow-eyed, slow, listening, gentle]
  name:
    5: [[Aldith, Anselm], [Berit, Bram], [Col, Cecily], [Dagny, Drogo], Eluned]
    3: [[Edric, Ebba], [Frida, Fenn], [Garth, Greta], [Hilde, Hob], Ivo]
    1: [[Ilse, Idris], [Joan, Jory], [Kaspar, Katla], [Lisbet, Lowen], Maud]
    2: [[Marten, Mirel], [Nessa, Niall], [Osric, Oda], [Petra, Piers], Quenild]
    4: [[Rafe, Runa], [Silas, Senna], [Tam, Thea], [Una, Ulric], Valdis]
    6: [[Wat, Wenna], [Yrsa, Yvo], [Zita, Zeno], [Vera, Viggo], Wystan]
  origin:
    5: [a burnt farm, a village now empty, a debtors’ gaol, a plague ship, nowhere that is remembered]
    3: [the last house on the fell, a lead mine, a border fort, a poorhouse, a line of keepers]
    1: [the valley below, a hill farm, a forest camp, a ferry house, these caves]
    2: [a drowned parish, a market town, a drove road, a salt marsh, a great house now shut]
    4: [a beaten army, a closed abbey, a mountain pass, a quarry, a town that paid]
    6: [a fishing village, a leper house, a besieged city, a hermitage, a town that would not pay]
  age:
    5: [<1d4+18>, <1d4+20>, <1d6+20>, <1d6+22>, "<1d4+18>, and looks sixty"]
    3: [<1d6+18>, <1d6+21>, <1d6+24>, <1d6+27>, <1d6+30>]
  look:
    5: [hair gone white, rags tied over both boots, a rope burn, eyes that water in light, no shadow]
    3: [a dead man’s coat, ash on the brow, a shaved head, bitten nails, a patch of scales]
    1: [stooped from low roofs, very thin, grey with dust, a clouded eye, breath that never mists]
    2: [a mourning band, a bell stuffed with wool, a cracked lantern, two wedding rings, spotlessly clean]
    4: [a tally on one sleeve, a blanket for a cloak, blue lips, a scorched hood, a borrowed voice]
    6: [bare feet, an empty scabbard, a wooden token on a string, a smell of smoke, never blinks]
  strength:
    5: [sees in the dark, moves without sound, climbs well, can lie still for hours, is overlooked by beasts]
    3: [strong, never gets lost, calm in a crisis, tireless, feels no cold]
    1: [never forgets a face, keeps every promise, can mend anything, sharp-eared, always knows the hour]
    2: [is easily trusted, spots any lie, needs little food, reads tracks, feels tremors first]
    4: [knows the old tales, counts everything, patient, a gentle healer, dreams true]
    6: [past fear, owed a life, light-fingered, hard to notice, has been spared once]
  flaw:
    5: [freezes when afraid, sleepwalks, dreads the dark, has a cough, answers when called]
    3: [quick to anger, takes needless risks, holds a grudge, never admits a mistake, wants to be found]
    1: [lags behind, cannot keep a secret, wastes light, hoards food, forgets each yesterday]
    2: [drinks, is deep in debt, covets gold, steals from the dead, has given up]
    4: [trusts nobody, cannot choose, blames others, expects the worst, obeys any order]
    6: [cries out in sleep, will run first, hears things, has no sense of direction, pities the beast]
  wish:
    5: [to see daylight, to be warm, to see it dead, to be believed, to be forgotten]
    3: [to repay a betrayal, to clear a name, to bring home a body, to be forgiven, to be chosen]
    1: [to go home, to find a sister, to rebuild a farm, to sleep safely, to remember a face]
    2: [to pay a debt, to feed a family, to leave the valley, to see spring, to give back what was taken]
    4: [to record the names, to warn the next town, to understand it, to confess, to undo one night]
    6: [to lift a curse, to dig a proper grave, to start again, to keep a friend safe, to speak with the dead]
  secret:
    5: [cut a rope, sent another instead, is terrified all the time, carries a dead friend’s name, died here
       last winter]
    3: [ran and barred the way, is wanted for murder, has fed it, let a prisoner go, led it to the village]
    1: [knows a way out, saw who was taken, has hidden food, comes here by choice, was born here]
    2: [reports to its servants, is being blackmailed, sold a false map, took from the hoard, is paid to lose
       the party]
    4: [prays to it, loves one of its servants, broke the old bargain, has a fever, has dreamed the end]
    6: [has no home left, made it a promise, is hiding an egg, hears it in sleep, is beginning to change]
  skill:
    5: [snaring, forgery, disguise, knots, reading omens]
    3: [brawling, archery, riding, spear work, quarrying]
    1: [cooking, tracking, climbing, carpentry, fire-making]
    2: [bargaining, herding, lying, keeping watch, laying out the dead]
    4: [healing, history, herb lore, languages, poisons]
    6: [hiding, lockpicking, swimming, digging, hand signs]

tables:
  family-name: <nick-start><nick-end>
  nick-start: [Ash, Black, Cold, Crag, Fell, Grey, Hag, Mire, Moor, Rook, Scar, Thorn]
  nick-end: [beck, by, dale, garth, gill, holt, shaw, side, thwaite, wick]
  title:
    - {text: The <name> under <hill>, weight: 3}
    - {text: The <epithet> <name> of <hill>, weight: 2}
    - The <monster> of <hill>
  name: [Lair, Den, Hollow, Pit]
  master: <master-start><master-end>
  master-start: [Ang, Dur, Hrath, Kor, Mor, Skar, Ul, Vor]
  master-end: [dreth, gast, goth, hael, rath, thun]
  epithet: [Black, Cold, Old, Silent, Unlit]
  monster: [Devourer, Dread, Hunger, Sleeper, Worm]
  trap:
    - {text: a line of hanging bones, depth: 1-2, hazard: [a dry clicking in the draught, the rattle brings a
       wanderer, gather them in a cloak]}
    - {text: a weighted net, depth: 1-2, hazard: [stones hanging in the dark, two people are pinned for ten
       minutes, throw a pack through first]}
    - {text: a hanging bladder of musk, depth: 1-2, hazard: [a greasy stain on the sill, every beast here can
       track
       the victim for a day, push from well back with a pole]}
    - {text: a fall of wet ash, hazard: [grey streaks down the rock, every flame goes out and will not relight
       for an hour, carry the lights covered]}
    - {text: a wire noose, hazard: [a bright line at neck height, it chokes until someone else cuts it, hold a
       staff upright in front]}
    - {text: a sprung stake, hazard: [a bough bent back and tied, it lames the first through, cut the cord
       from the side]}
    - {text: a swinging stone, hazard: [a groove worn in the roof, it breaks ribs, crawl]}
    - {text: a propped slab, depth: 2+, hazard: [a timber bowed with weight, it falls behind the party and
       takes an hour to shift, wedge it with stone]}
    - {text: a row of envenomed teeth, depth: 3+, hazard: [dead beetles along the sill, one scratch stops the
       breath by nightfall unless it is burnt, wrap the hands in leather]}
    - {text: a roof held by one pin, depth: 3+, hazard: [grit falling in a thread, it buries all within
       <10 ft>, unhook the cord from the pin]}
  any-room:
    - The air moves in, waits, and moves out.
    - Handprints in soot cover one wall. All are at kneeling height.
    - The rock is worn smooth to twice the height of a man.
    - {text: A guide rope ends here., secret: "It was untied, not cut.", features: [rope]}
    - Nothing lives here, not even a spider.
    - Candle ends stand in a ring, just wide enough for one person to sit in.
    - Someone has scratched “It is not asleep” low on the wall.
    - {text: "A coat is folded on the floor, with its owner’s name pinned to it.", secret: In the pocket is
       <prize>.}
    - Sounds made here come back late, and quieter than they should.
    - {text: A crack has been packed with stones from the inside., secret: "Behind them are bones, and
       <loot>."}
    - Drips have glazed a lantern to the floor.
  den:
    - The nest is lined with coats, all still buttoned.
    - The hollow in the nest is far longer than the tales allow.
    - Roof beams are woven into the nest. One has a house blessing carved on it.
    - {text: "A cast skin lies along the wall, split by something that had outgrown it.",
       features: [sloughed-skin]}
    - {text: "Shields are bedded in the floor, pressed flat.", secret: "One bears the arms of a lost prince,
       and would fetch <2d6*10> gold.", features: [2-4 shields]}
    - The nest has been tidied by human hands.
    - A line is worn in the floor, where people have come so far and no farther.
    - {text: "Claws have scored the rock in rows of five, like a tally.", features: [claw-marks]}
    - {text: A gap under the nest has been slept in., secret: "Someone hid there, and left <prize>."}
    - The smell here makes the legs want to run. Animals will not enter.
    - The roof has been rubbed as smooth as glass, higher than a spear can reach.
    - A church door serves as the floor of the nest.
    - Warmth comes off the rock, long after whatever lay here has moved.
    - {text: "A broken lance point is lodged in the nest.", secret: "It is silver, and worth 30 gold."}
    - Dust lifts and settles along the floor, as if something far off were breathing.
  warren:
    - People have slept in these nests. They have forgotten how to make beds.
    - Every bowl has a name on it. Most are turned upside down.
    - {text: "Straws lie in a bundle, one shorter than the rest.", secret: "The short one is nicked, so that
       it can be told by touch."}
    - A window has been drawn on the wall in chalk, with hills in it.
    - Each nest has a stone in it, worn smooth by a sleeper’s grip.
    - A count of days covers one wall. It changes hands four times.
    - {text: One nest is heaped with small gifts., secret: Its owner was the next to go. Among them is
       <prize>.}
    - "Rules are scratched here: “Do not run. Do not look up. Do not learn names.”"
    - {text: "Rags have been sewn into soft overshoes, in many sizes.", secret: They make no sound on stone.}
    - Bedding has been dragged as far from the doorways as it will go.
    - Someone has kept up a calendar of feast days, with nothing to keep them on.
    - A wooden spoon is carved with a whole village, house by house.
    - Gags hang by the nests, for those who talk in their sleep.
    - {text: "Hair has been cut off and plaited into a cord.", secret: "It is <20 ft> long, and bears one
       person."}
    - A lamp is painted on the wall, and the rock below it is worn by hands.
    - One pair of good shoes is shared by all, and kept on a ledge.
    - Farewells are scratched by each sleeping place, ready in advance.
    - {text: "A seedling stands in a cracked cup, quite white.", secret: "Buried under it is <prize>."}
    - Fingers have dug at one corner, and got about as deep as a bowl.
  larder:
    - The meat is hung in order of age. The newest hooks are empty, and polished.
    - The sacks bear the marks of six villages. Only one of them is still lived in.
    - {text: "A row of boots stands by the wall, in pairs.", features: [boots]}
    - {text: "Salt has been spread on the floor, and raked.", secret: Any footprint left in it brings a
       wanderer within the hour.}
    - Each barrel has a year chalked on it. They run well into the future.
    - Collars from sheep, dogs and oxen hang on a peg, sorted by size.
    - {text: "A barrel has air holes, bored from within.", secret: "It is empty now, but for <prize>."}
    - {text: "A feast-day loaf lies untouched, with “Spare us” baked into the crust.", features: [loaf]}
    - It is so cold here that nothing smells at all.
    - Hams hang here with their market tickets still on.
    - Grain has been let rot in the sack, since nothing here eats grain.
    - A measuring stick leans by the stores, marked off in the heights of people.
    - Honey jars stand in a row, each tied with a mourning ribbon.
    - A wedding cake has been sent in whole, and has dried like plaster.
    - {text: "One cheese has been hollowed out and stopped again.", secret: "It holds a dose of wolfsbane,
       never delivered."}
    - Somebody has been taking one crumb from each loaf, so that it will not show.
    - A slate lists what is owed by midwinter. The last line is not food.
  pool:
    - The water shivers at slow, even intervals.
    - White fish hang motionless, all facing the same way.
    - Footprints go down to the water side by side. One set comes back.
    - {text: Rings and coins glint under the water., secret: "They were offerings, and are worth <2d6*10>
       gold. Taking them brings a wanderer."}
    - The stone at the brink is worn into a trough, by a chin.
    - Reflections in the pool are a moment slow.
    - {text: A hollow reed stands up from the water., secret: "Someone tried to hide beneath it, and is there
       still, with <prize>."}
    - White shifts have been washed here and laid out to dry, ready for use.
    - {text: A film on the water numbs the skin., secret: Whoever bathes has no scent for an hour.}
    - Drips fall from the roof, and make no ripple.
    - A tide line on the wall shows how high the water stands when something is in it.
    - Candle stubs float here on bits of bark, each with a name.
    - A bucket has been dropped at the edge, and the rope bitten through.
    - Ice rims the pool, though the air is mild.
    - {text: "Scales as broad as plates gleam in the shallows.", secret: "One would face a shield, and turns
       fire."}
    - Someone has knelt here often enough to leave two hollows in the clay.
    - {text: "A bell sounds faintly under the water.", secret: "It is a drowned goat’s, moved by the spring."}
    - Bubbles break with a smell of old smoke.
    - {text: "A fishing line is set, with a wedding ring for a weight.", secret: "The ring is worth 10 gold."}
  midden:
    - Buckles, buttons and keys lie in a drift. They are what does not digest.
    - {text: "Armour is heaped here, with every strap still fastened.", features: [armour-pile]}
    - {text: "Somebody has been sorting the bones, and laying them out as people.", features: [bones]}
    - Broken spears lie in dozens. Not one has a mark on its point.
    - The rubbish lies in layers, like a cut bank. The lowest holds flint.
    - {text: "Letters lie among the refuse, still sealed.", secret: "They are from families, and were sent in
       with the tribute.", features: [papers]}
    - Pale shoots have come up from a spilt pocketful of seed corn.
    - {text: A burrow in the heap is just big enough for a person., secret: "It holds a blanket, and <loot>."}
    - No rat or fly has touched the heap of refuse.
    - Saddles lie rotting, with the stirrups still shortened for the ride home.
    - Banners of three lords have been thrown out together.
    - A priest’s book has swollen with damp, open at the prayer for travellers.
    - {text: "Lanterns are heaped to one side, every one with oil left in it.", secret: "Enough can be drained
       for six hours."}
    - Something has scraped earth over the refuse, as a cat would.
    - Crutches and walking sticks poke from the heap, more than swords do.
    - A plan of attack lies on top, in a confident hand.
  hoard:
    - {name: Coin stacks,
       text: "The coins are stacked by reign. The oldest show no human face."}
    - {name: Ring hoard,
       text: "Wedding rings have been threaded on a rope as long as the room."}
    - {name: Poor tribute,
       text: "Most of the treasure is poor stuff: pewter, ploughshares, a weathercock. It was all that they had."}
    - {name: Bed of gold,
       text: The gold is dented in the shape of what lies on it., secret: "It is mostly gilt lead, with <loot>
       beneath."}
    - {name: Outer hoard,
       text: "A single cup has been brought back and set down, with a note that says “Sorry”."}
    - {name: Turned hoard,
       text: "Every piece has been turned so that its face is to the floor."}
    - {name: Baited hoard,
       text: A trail of <3d6*10> gold pieces leads to the middle., secret: Whoever takes any
       dreams of this room until they are spent.}
    - {name: Thief’s corner,
       text: "A full sack stands tied and ready, with nobody to carry it.", secret: It holds <loot>.,
       features: [sack]}
    - {name: Temple plate,
       text: "A temple’s plate lies here, with a receipt from its own priest."}
    - {name: Dowry cave, text: "Bridal linen is laid out over the gold, folded as it came."}
    - {name: Crown heap, text: "Crowns have been pushed one inside another, like bowls.", secret: "All are
       tin, made by villages in hope."}
    - {name: Ransom store, text: "Each bag is labelled with whom it was meant to buy back."}
    - {name: Cold hoard, text: "Frost furs the coins, and takes the skin from a bare hand."}
    - {name: Fused hoard, text: "Some old fire has run the silver into one sheet, with a sword standing in
       it."}
    - {name: Counted hoard, text: "A chalk ring is drawn round every piece.", secret: "If a ring is emptied, a
       wanderer comes within the hour."}
    - {name: Mirror hoard, text: "Looking-glasses are stacked among the gold, all broken from the middle."}
    - {name: Grave goods, text: "Earth still clings to everything here. It came out of a churchyard."}
    - {name: Watcher’s corner, text: "Two heels have worn the floor, where someone sat and watched the
       treasure.", secret: "Pushed into a crack there is <prize>."}
    - {name: Paupers’ hoard, text: "Thousands of farthings have been polished, to pass for gold."}
  sinkhole:
    - Daylight falls from far above. No bird crosses it.
    - {text: "A rope hangs from the rim, cut off well out of reach.", features: [rope]}
    - Handholds have been chipped up the wall. They stop halfway.
    - {text: A basket lies where it was lowered. It has a seat in it., features: [basket]}
    - Withered wreaths lie thick, thrown down from above.
    - Rain falls here, and someone has set out cups to taste it.
    - The ferns are flattened in a great ring, where something lies to watch the sky.
    - {text: Names are called from the rim at dusk., secret: "A widow does it, and would lower a rope."}
  squabble:
    - Two of the beast’s servants are fighting over a crust, without making a sound.
    - Three of the beast’s servants are drawing straws. The loser begins to unlace his boots.
    - A woman is holding a man back from going deeper. Both are too tired to speak.
    - {text: Two brothers each insist on being the one to stay., secret: Both will leave if the party swears
       to kill the beast.}
    - Four of the beast’s servants stand round one of their number, who was caught with a candle and a map.
    - An old man is being told, gently, that he can no longer carry his share.
    - {text: Two of the beast’s servants whisper over whether to report the party., secret: Food buys their
       silence.}
    - A servant of the beast is counting the others again, and getting one too few.
  sentry:
    - A grey-faced watcher sits with her back to the way in. She is there to stop people leaving.
    - {text: "A watchman holds the clapper of a bell, and begs the party to go back.", features: [bell]}
    - A blind man listens at the wall, and says how many have come.
    - {text: A figure with a spear stands in the shadows., secret: "It died on watch, and nobody has dared to
       relieve it."}
    - {text: "A thin dog is on watch, and has learnt not to bark.", features: [dog]}
    - A doorkeeper asks each visitor’s name, and where word should be sent.
    - {text: A sentry marks each comer’s brow with ash., secret: "It means “not yet”, and other servants
       honour it."}
    - {text: A guard sleeps with open eyes., secret: "He is awake, and choosing not to see."}
  intruder:
    - A hunter lies wedged in a crack, and has not dared to move for two days.
    - A woman is searching the floor for a button that she would know.
    - A thief is creeping in, to put back <prize>.
    - A squire holds a cold torch, and says that he was told to wait.
    - An old man in his burial clothes has come so that nobody younger need.
    - A priest is whispering the rites for the dead, over and over, to cover them all.
    - {text: "A poisoner has drunk her whole stock, and is looking for the beast.", secret: "The cure is in
       her pocket, and she can be talked into it."}
    - A soldier walks in circles, the last of forty, still calling the roll.
  spoor:
    - {text: A footprint is sunk in solid rock., features: [great-footprint]}
    - {text: "A shed scale lies here, with a snapped spearhead lodged harmlessly in it.",
       features: [shed-scale]}
    - {text: Claw marks surround a crack where somebody hid., features: [claw-marks]}
    - {text: "A broken tooth lies here, as long as a forearm.", features: [great-tooth]}
    - The tracks of the last party are here, with larger ones laid carefully over them.
    - The roof is wet in one long streak.
    - Something heavy has been dragged through. It held on to things as it went.
    - Dust sifts down, stops, and sifts down again farther off.
  pitfall:
    - {secret: Hides and grit cover a pit., features: [hidden covered-pit], hazard: [the floor sags a little,
       "a fall of <10 ft>, between walls polished by hands", keep to the edge]}
    - {text: A lit candle stands alone on the floor., secret: It is bait for a covered pit.,
       features: [candle, hidden covered-pit], hazard: [no tracks go near it, a fall of <15 ft> in the dark,
       leave it burning]}
    - {secret: "Hunters dug a staked pit here for the beast, far too small.", features: [hidden covered-pit],
       hazard: [cut boughs under the dust, a fall on to stakes, probe with a pole]}
    - {secret: A wire snare is pegged to the rock., features: [hidden trap], hazard: [a ring of scuffs round
       an iron peg, it holds an ankle and rings a far bell, lift it aside with a stick]}
    - {secret: A crust of dried mud covers a sump., features: [hidden covered-pit], hazard: [cracks that weep,
       the victim sinks to the chin in a minute, "crawl, roped"]}
    - {secret: A tilting stone lets fall a rack of rocks., features: [hidden trap], hazard: [one stone has no
       dust on it, "broken bones, and a noise that carries", step over it]}
  pet:
    - {text: "A <pet-beast> is chained here, <pet-mood>.", features: [chains]}
    - {text: "A <pet-beast> lies in the dark, <pet-mood>.", secret: "It belonged to someone who was taken, and
       follows anyone kind."}
    - {text: "In an open cage sits a <pet-beast>, which will not come out.", features: [cage]}
    - {text: A <pet-beast> is guarding a pair of boots., features: [boots]}
    - {text: "A <pet-beast> comes to meet the party, and tries to lead them deeper.", secret: It is fed for
       each one that it brings.}
    - A <pet-beast> has worn a path along one wall, and does not stop.
    - {text: "A <pet-beast> stands here, <pet-mood>.", secret: It flattens itself a minute before any wanderer
       comes.}
    - {text: "A <pet-beast> has been left a month’s food, and has eaten none.", features: [bowl]}
  pet-beast: [sheepdog, blind hound, white goat, grey wolf, lame mastiff]
  pet-mood: [shivering, staring at the roof, listening, making no sound, too thin to stand for long]
  captive:
    - A caged man asks the party to leave the door shut. It is the only place where he feels safe.
    - A caged woman has been very well fed, and knows why.
    - The cage is locked and empty. Its bars are bent inward.
    - {text: "A caged drover has listened for days, and can say what lives in each room nearby.", secret: "If
       freed, he warns of the next
       wanderer."}
    - A prisoner in the cage asks what year it is, and then asks again.
    - {text: Someone in the cage weeps for help., secret: "She is a servant, and shouts for the others once it
       is opened."}
    - A caged reeve says that there has been a mistake, as he only ever drew up the lists.
    - {text: A message is woven through the bars in thread., secret: "It gives a name and a farm, where the
       news would earn a night’s shelter."}
  loot: [<3d6*20> gold pieces black with age, <2d6> christening spoons worth 5 gold each, <2d4> thin rings
    worth 10 gold each, <4d6*50>
     coppers in a tithe bag]
  prize: [a mourning ring worth 25 gold, a sealed locket worth 20 gold, a healing draught, a reeve’s seal
    worth 20 gold, a
    silver hunting horn worth 40 gold, a pilgrim’s badge worth 15 gold, a ribboned house key that a family
      would give 10 gold for]

adventure:
  plots:
    - foe: <master> the Caller
      village: <village-name>
      years: <2d4*10>
      token: <token-kind>
      token-kind: [black bean, short straw, marked stone, burnt crust]
      title: [The Voices under <crag>, The Tithe of <village>, The Hollow of <foe>, Those Who Were Sent]
      premise: For <years> years <village> sent one person a winter into <crag>, chosen by lot. This winter
        it refused, but <foe> has kept the voice of everyone that it ate. It calls at the doors by night, and
        their families are following it in.
      hook: The dead of <village> are calling outside at night, and four people have gone out to them. The
        reeve offers 200 gold to end it, and asks for the bag from which the lots were drawn.
      ending: The four can be led home, and nothing calls at the doors again. The lot bag shows that the draw
        was rigged.
      bane: the roll of the chosen
      climax:
        - {text: "<Foe>, a pale worm, murmurs to four villagers who sit smiling in its coils. It asks the
           party whom they have lost. It crushes, and cries in dear voices when struck.", secret: "Each name
             read from <bane> frees a voice, until it flees, dumb. With their ears stopped, the four help to
             kill it."}
        - {text: "<Foe>, a long white worm, hangs from the roof and sings a harvest song in many voices. Four
           villagers sway below. It wants the tithe renewed.", secret: "It puts out the lights, then strikes.
           Reading <bane> aloud leaves it voiceless and harmless. It would trade the four for the reeve."}
        - {text: "<Foe>, an eyeless worm, is practising a new voice, which is one of the party’s. Four
           villagers lie asleep against it. It wants to hear more.", secret: "It shouts false warnings in a
             fight. As <bane> is read, the dead hold its jaws shut. A silent party can carry the four out
             unnoticed."}
      hoard:
        - The lot bag is <hoard.place>, with <value> gold in grave gifts. It has a second, hidden pocket.
        - Keepsakes worth <value> gold are <hoard.place>, with the lot bag. Its lining is sewn to hold one lot
          back.
      sign:
        - A <token>, the losing lot, lies on a ledge beside many others.
        - Far off, a woman is calling someone in to supper.
        - Prints of four pairs of bare feet go inward. None of them hurried.
        - A scratched line reads “It asked me to keep talking.”
        - A nightcap lies here, wet with dew.
        - {text: Someone has written “Never the reeve’s kin. Count them.”, secret: It is true. The lots were
           fixed.}
        - A voice says a few words, stops, and says them again with more warmth.
      bane-clue:
        - A sexton’s note says “They were never named at any grave. I have brought the roll, and put it
          <bane.place>.” <Bane> is in room <bane.room>.
        - Scratched words read “<Foe> lost my mother’s voice when I said her name. All the names are
          <bane.place>.” <Bane> is in room <bane.room>.
      foe-clue:
        - Directions for the chosen end “Go on to the inner room, and say your name clearly.” That is room
          <foe.room>, where <foe> is.
        - A dropped note says “Father is alive. I heard him. He is in the far room.” That is room <foe.room>,
          where <foe> is.
      wanderer:
        - From the foe in room <home.room>, two old servants, long since robbed of their voices, beckoning.
        - From the foe in room <home.room>, a pale hatchling, repeating the last thing that the party said.
        - A smiling villager from the foe in room <home.room>, come to fetch the party to meet his late wife.
      rumour:
        - Every voice that calls at night belonged to someone sent into the hill.
        - The four who went out are still alive.
        - The sexton took the list of the chosen into the hill.
        - The lot has never fallen on the reeve’s family.
      false-rumour:
        - The chosen were never eaten, and are living in the hill.
        - <Foe> is a ghost, and has no body to hurt anyone with.
        - <Foe> cannot imitate anyone who is still alive.
      wish:
        - to hear a dead sister once more, knowing that it is not her
        - wax for both ears, before night comes
        - to prove that the reeve fixed the lots
        - to bring home a missing husband, who walked out on Monday
        - to be tied to someone who will not follow a voice
        - to confess to having passed the losing lot to a neighbour

    - foe: <nestling-name> the Foundling
      nestling-name: [Little Wren, Dear Robin, Poor Tom, Small Perkin]
      village: <village-name>
      finder: <finder-kind>
      finder-kind: [a shepherd, a midwife, a peat cutter, the miller’s widow]
      title: [The Nursing of <foe>, The Hungry Year at <village>, The Cradle under <crag>, What <village>
         Loved]
      premise: The old den under <crag> was thought safe at last, until <finder> found something crying in it.
        All who
        listen long to <foe> believe that it is their own child, and <village> has carried in all its food. It
        is huge now, and will soon fly.
      hook: The children of <village> have walked to the next town, and say that their parents no longer know
        them. The abbey that took them in offers 180 gold for the parents’ return, and the village’s seed
        corn.
      ending: The villagers remember their children, and go to fetch them. The seed corn saves next year’s
        crop.
      bane: the child’s knitted cap
      climax:
        - {text: "<Foe>, a vast unfledged bird, gapes while <1d3+2> starved villagers climb up with the last
           of their bread. It wants the party’s food. When it cries, they fight for it.", secret: "Whoever
           touches <bane> sees it as it is. Stopped ears do the same in ten minutes. Alone, it is helpless."}
        - {text: "<Foe>, a huge grey nestling, is stretching its new wings while <1d3+2> gaunt villagers sing
           to it. It wants to be picked up. It stabs with its beak, and whimpers so that attackers falter.",
           secret: "Passed from hand to hand, <bane> frees each villager who holds it. Unfed, the bird dies in
             a day. A noise loud enough to drown the crying frees them all."}
        - {text: "<Foe>, a huge blind chick, has eaten everything. Round it, <1d3+2> villagers are calmly
           deciding who shall be next. They ask the party to go first.", secret: "Refused, they drag people to
             it. Holding <bane> breaks the spell, and the bird starves unfed. It swallows anything that is
             offered, even poison."}
      hoard:
        - One bag of seed corn is <hoard.place>, with <value> gold in christening gifts.
        - The village’s savings of <value> gold are <hoard.place>, with the last bag of seed corn.
      sign:
        - A thin crying comes through the rock. Each listener thinks that it sounds familiar.
        - Heights are marked on the wall, with loving notes. The last is far out of reach.
        - A belt lies here, with six new holes in it.
        - A piece of speckled eggshell is as thick as a plate.
        - A smock has been let out with blankets, then with a sail, then abandoned.
        - {text: "A grey quill lies here, as long as an oar.", secret: It is a flight feather. The rest will
           be grown in days.}
        - A note says “Some strange children came to the house again. I sent them away.”
      bane-clue:
        - A shaky note says “I touched my daughter’s cap and remembered her. I could not bear it. It is
          <bane.place>.” <Bane> is in room <bane.room>.
        - "A rule is chalked up: “The cap is <bane.place>. Nobody is to touch it, as it gives people wicked
          ideas.” <Bane> is in room <bane.room>."
      foe-clue:
        - A feeding rota for room <foe.room> has every hour filled, day and night.
        - A sampler is stitched “Hush, our darling sleeps in the inner room”. That is room <foe.room>, where
          <foe> is.
      wanderer:
        - <1d3+1> starved villagers from the foe in room <home.room>, who ask for food and then take it.
        - A villager from the foe in room <home.room>, scraping moss into her apron and eating none.
        - A villager from the foe in room <home.room>, with a hammer, listening for anyone who means the baby
          harm.
      rumour:
        - The only one in <village> who stayed sane is deaf.
        - Everyone in the hill speaks of the same baby as their own.
        - One mother took her daughter’s cap with her.
        - The madness began when <finder> heard crying in the hill.
      false-rumour:
        - There is a real infant in the hill, and a monster is holding it.
        - The villagers are kept in chains, and will welcome rescue.
        - It is safe to listen to the crying, so long as you do not look.
      wish:
        - food, meaning to give it all to <foe>
        - to remember who a small wooden horse belonged to
        - to take a spellbound brother home by force, and needs help
        - to be kept from going any nearer to the crying
        - to carry word to the children that they were not to blame
        - help in stopping both ears with wax, before the crying starts again

    - foe: Sir <knight-name> the Deliverer
      knight-name: [Aldous, Corvin, Emeric, Godwin, Reynard]
      village: <village-name>
      years: <1d6+6>
      lady: <lady-name>
      lady-name: [Lady Averil, Lady Isaude, Lady Edith, Lady Sibyl]
      title: [The Victory of <foe>, The Second Worm of <crag>, The Vigil of <foe>, The Gold under <crag>]
      premise: <Crag> was the den of a dragon, until <foe> killed it <years> years ago. He stayed to count the
        gold, and has been growing into its place ever since. He has begun to take cattle, and by the new moon
        will not remember being a man.
      hook: A dragon is taking cattle from <village> again, though the last was slain <years> years ago.
        <Lady> offers 250 gold for its death, and for the ring of her husband, who never came home.
      ending: No more cattle are taken. The ring tells <lady> who the dragon was.
      bane: the last letter from home
      climax:
        - {text: "<Foe> lies scaled and far too long, counting aloud to two grey squires. He wants to know
           what the party has taken. He fights with a swordsman’s feints, and with fire.", secret: "<Bane>
           begs him to come home poor. Hearing it, he knows himself and bares his throat. If he gives away one
           coin freely, the change ebbs."}
        - {text: "<Foe>, a dragon with a man’s eyes, is trying to pick up his sword. <1d3+1> grey squires
           attend him. He asks the party to help him slay the beast.", secret: "He attacks if called the
             beast. <Bane> begs him to come home poor. Hearing it, he leaves the gold. A mirror holds him
             still, to be bound or killed."}
        - {text: "<Foe>, more worm than knight, sorts coins with his tongue for two grey squires. He offers
           the party all that they can carry, if one of them stays.", secret: "Refused, he coils round them.
             <Bane> begs him to come home poor. Hearing it, he lets himself be led or killed. He turns his
             back to chase any thrown coin."}
      hoard:
        - A wedding ring, cut to get it off, is <hoard.place> with <value> gold. Whoever sleeps on the gold
          begins to change.
        - The dragon’s <value> gold is <hoard.place>, with a split wedding ring. The gold is harmless once it
          is shared.
      sign:
        - A note says “It is dead. Home tomorrow, when I have made a count.” It is <years> years old.
        - A gauntlet lies here, burst from the inside.
        - Sums cover the wall. The figures grow larger, and the last are cut with a claw.
        - An old dragon’s tooth lies in the dust, dry and yellow. The tracks beside it are fresh.
        - A shaving mirror has been ground face down into the floor.
        - The name of <lady> is scratched many times, spelt worse each time.
        - A voice is counting, far off. It loses its place and begins again.
      bane-clue:
        - A squire’s note says “When I read <bane> to <foe>, he was himself. He bade me hide it. It is
          <bane.place>.” <Bane> is in room <bane.room>.
        - An inventory ends “One letter, no value, hurts. Put <bane.place>.” <Bane> is in room <bane.room>.
      foe-clue:
        - An order reads “My meals are to be left at the far room. They need not be cooked.” That is room
          <foe.room>, where <foe> is.
        - A squire has written “<Foe> no longer fits anywhere but the inner room. We dare not go in.” That is
          room <foe.room>.
      wanderer:
        - Two grey squires from the foe in room <home.room>, searching everyone for coins.
        - A grey squire from the foe in room <home.room>, leading a stolen cow and weeping.
        - A grey squire from the foe in room <home.room>, on all fours, with scales coming at the wrists.
      rumour:
        - The first dragon is certainly dead. Its head hangs in <village>.
        - The new beast has never touched the herds of <lady>.
        - The knight’s squires still buy salt in the market, and will not say who for.
        - <Lady> sent a letter into the hill, and for a month the raids stopped.
      false-rumour:
        - <Foe> died killing the dragon, and lies buried in the hill.
        - The new beast is the old one’s hatchling, and has no more wit than a dog.
        - The gold protects whoever sleeps on it.
      wish:
        - to be rid of one gold coin, and cannot make the hand let go
        - to bring home a lost son, who was squire to <foe>
        - someone to look at a rough patch of skin, and be honest
        - to avenge a herdsman who was taken with the cattle
        - to see the hero who once saved <village>, and thank him
        - to keep <lady> from ever learning the truth

    - foe: <master> the Brooding
      village: <village-name>
      months: <1d6+10>
      shrine: <shrine-name>
      shrine-name: [St Bega, St Cadoc, St Ebba, St Orran]
      title: [The Long Winter of <village>, The Cold under <crag>, The Brood of <foe>, Where the Warmth Went]
      premise: <Crag> is the den of <foe>, an old worm who has laid her last egg. She draws the valley’s
        warmth
        into it, and it has been winter for <months> months. The egg is dead, she will not believe it, and
        <village> has three days’ firewood.
      hook: Spring never came to <village>, and the cold is spreading from the hill. The elders offer 200 gold
        for an end to it, and for the lamp of <shrine>, which the last party took with them.
      ending: The thaw begins that night, and spring reaches <village> before the firewood is gone.
      bane: the midwife’s listening horn
      climax:
        - {text: "<Foe>, a frost-white worm, is wound about a grey egg. She asks the party to come closer, as
           they are so warm.", secret: "She drains the heat of whoever does. Through <bane> she hears that the
             egg is dead, and lets the warmth go. She also follows the egg out of the valley."}
        - {text: "<Foe>, a gaunt white worm, is turning her egg and telling it about the sky. She wants every
           flame that the party has. Her breath stiffens the limbs.", secret: "Offered <bane>, she listens,
           and then leaves. Breaking the egg also brings spring, but she fights to the death."}
        - {text: "<Foe>, a worm furred with ice, lies quite still round her egg. She asks whether the party
           can hear it moving.", secret: "She strikes whoever says no. Given <bane>, she hears the truth and
           lets the warmth go. She would also leave for a burning mountain."}
      hoard:
        - The lamp of <shrine> is <hoard.place>, still alight, with <value> gold frozen in a lump.
        - "Gifts laid by for the hatchling are <hoard.place>: <value> gold, and the lamp of <shrine>."
      sign:
        - Every flame leans the same way, deeper into the hill.
        - Frost has grown on the wall in long needles, all pointing inward.
        - A swallow lies here, frozen in the act of sheltering.
        - A low crooning comes through the rock, and waits as if for an answer.
        - A hunter has scratched “Such eggs hatch in ninety days. It has been <months> months.”
        - A tinderbox lies open among a hundred spent strikings.
        - {text: "Old shards of grey shell have been laid in a row, with care.", secret: They are from six
           earlier eggs. None hatched.}
      bane-clue:
        - A midwife’s note says “I listened while <foe> slept. There is no heartbeat. My horn is <bane.place>.
          She must hear for herself.” <Bane> is in room <bane.room>.
        - A last message reads “Swords no use. Take <foe> the midwife’s horn, <bane.place>.” <Bane> is in room
          <bane.room>.
      foe-clue:
        - A hunter’s plan marks how fast water froze in each place. At room <foe.room> it says “in the air”.
        - Words in the frost read “<Foe> is in the far room. Do not tell her. She does not want to know.” That
          is room <foe.room>.
      wanderer:
        - From the foe in room <home.room>, two frost-grey servants, gathering anything that will burn.
        - From the foe in room <home.room>, a frozen hunter, walking with his hands held out to the party’s
          torch.
        - A creeping cold from the foe in room <home.room>, which feels along the floor for sleepers.
      rumour:
        - The worm has not left the hill to feed since she laid.
        - The midwife went in with the last party, and took the tools of her trade.
        - Any flame will point the way to the worm.
        - The egg should have hatched long ago.
      false-rumour:
        - The egg will hatch within the week, and the cold will end by itself.
        - The worm dreads fire, and flees from a torch.
        - There are hundreds of eggs, and she would not miss one.
      wish:
        - to be kept awake, whatever it takes
        - a flame to carry home to <village>
        - to bring home the listening horn of the midwife, a friend who froze here
        - gloves, and offers a wedding ring for them
        - the worm spared, having also lost a child
        - to be told what summer was like

    - foe: <master> the Listener
      village: <village-name>
      days: <3d6+20>
      stone: <stone-kind>
      stone-kind: [slate, marble, alabaster, millstone]
      title: [The Silence under <crag>, The Hearing of <foe>, The Quiet at <village>, The Last Shift]
      premise: Long ago <foe> was left to sleep in <crag>. Quarrymen seeking <stone> have woken it, and it
        is blind now and takes whatever makes a sound. It ranges farther each night, and in two days will be
        within earshot of <village>.
      hook: Nothing has sung or barked near the old quarry for <days> days, and five men are still inside. The
        owner offers 220 gold for them, and for the pay chest’s silver seal.
      ending: The five quarrymen can be led out, and <foe> never comes within earshot of <village>.
      bane: the quarry’s iron tuning fork
      climax:
        - {text: "<Foe>, huge and eyeless, hangs from the roof with its ears spread. Five quarrymen stand
           motionless beneath it, and one is about to cough.", secret: "It drops on the loudest sound. Struck,
             <bane> leaves it helpless for a minute, to be killed. It follows any steady noise, even into
             daylight, which kills it."}
        - {text: "<Foe>, long, blind and grey, is feeling along the wall towards a crack where five quarrymen
           lie. It has begun to hear heartbeats.", secret: "It strikes once at each sound. It is helpless
             while <bane> rings, and can be killed. Noise from many sides drives it away for good."}
        - {text: "<Foe>, a blind beast as long as a wagon, sleeps with one ear to the floor. Five starved
           quarrymen are ringed by its tail.", secret: "It wakes at a whisper. While <bane> rings it can find
           nothing, and can be killed. Barefoot rescuers can lift the men out unheard."}
      hoard:
        - "The quarry’s wages are <hoard.place>: <value> gold, each coin wrapped in rag, and the silver seal."
        - The silver seal is <hoard.place>, with <value> gold packed in moss so that it cannot clink.
      sign:
        - Every drip here has had a rag laid under it.
        - A conversation is chalked on the wall. It ends “Was that you?”
        - Hobnailed boots stand in a row, left behind on purpose.
        - A slab of <stone> bears an old carving of a face with a finger to its lips. Picks have broken it.
        - A soft clicking comes from far off, and the echo is listened to.
        - A dinner bell has been crushed flat, and then crushed again.
        - {text: Chalk marks count <days> days., secret: Beside them a column of twelve names has been struck
           down to five.}
      bane-clue:
        - Chalk says “<Foe> screamed when I dropped the fork that we sound the stone with. Fork is
          <bane.place>.” <Bane> is in room <bane.room>.
        - A slate reads “One note hurts it. Tuning fork <bane.place>. Could not reach.” <Bane> is in room
          <bane.room>.
      foe-clue:
        - A chalked plan marks room <foe.room> with an ear, and the words “Five of us. Come barefoot.”
        - A slate says “It goes back to the inner room by day. Do not even whisper there.” That is room
          <foe.room>, where <foe> is.
      wanderer:
        - From the foe in room <home.room>, two blind whelps, as big as hounds, clicking as they come.
        - From the foe in room <home.room>, a blind whelp, which sits beside the party and waits for a sound.
        - From the foe in room <home.room>, a swarm of pale mites, which chirp to their host when they find
          something warm.
      rumour:
        - <Foe> took the dogs first, then the cockerels, and left the rabbits.
        - A mute beggar slept at the quarry, and came to no harm.
        - <Foe> has never been abroad by daylight.
        - Five of the quarrymen are alive.
      false-rumour:
        - <Foe> hunts by sight, so it is safe to go in without lights.
        - Shouting a challenge frightens <foe> off.
        - <Foe> cannot leave the caves, and <village> is in no danger.
      wish:
        - something to stop a cough, and asks in writing
        - to find a missing father, who was on the last shift
        - to get far enough away to scream
        - to own up to striking the blow that woke <foe>
        - rags to bind a pair of nailed boots
        - to warn <village> not to ring its bell on Sunday

  factions:
    - name: the Spared
      prize: the jar of scent-killing salve
      wants: They are people whom the beast once passed over, and they have stayed to learn why. They want
        <rival.prize> from <rival>, as an offering that may keep them spared.
      camp:
        - {text: "Mother Issel and <1d4+3> of <faction> kneel round <prize>. They welcome strangers as people
           who may be taken in their place, and fight with cords.",
           secret: "For <rival.prize>, Mother Issel tells how <foe>, in room <foe.number>, fights."}
        - {text: "Brother Cinder and <1d4+3> of <faction> sit with <prize>, their faces grey with ash. They
           ask what strangers have done to deserve life, and fight without guarding themselves.",
           secret: "Brother Cinder knows that <bane> can undo <foe>, and tells whoever says that he was not to
           blame."}
      post:
        - One of <faction> kneels here, facing the dark.
        - Two of <faction> look the party over, as if judging weight.
        - A watcher of <faction> offers a pinch of ash for the brow.
        - One of <faction> is smoothing away footprints.
      wanderer:
        - <1d2+1> ash-marked people from room <home.room>, following at a distance to see who is taken.
        - A woman from room <home.room>, laying a trail of meat towards the party.
        - An old man from room <home.room>, asking everyone why it did not want him.
    - name: the Ninth Company
      prize: the last cask of lamp oil
      wants: They are what is left of the soldiers sent to kill the beast, and will hang if they go home
        without it. They want <rival.prize> from <rival>, to trade for passage over the border.
      camp:
        - {text: "Sergeant Hale and <1d4+2> soldiers of <faction> stand guard over <prize>. They press
           strangers into the front rank, and fight well, with long spears.", secret: "For <rival.prize> they
           will join one attack on <foe>, and hold for a minute."}
        - {text: "Ensign Maren and <1d4+2> soldiers of <faction> sit round <prize>, with places left for the
           dead. They ask for news of a pardon, and shoot if anyone runs.",
           secret: "Ensign Maren saw <bane> in room <bane.number>, and tells whoever will carry their
           letters."}
      post:
        - A sentry of <faction> asks for a password that only the dead knew.
        - A soldier of <faction> is sharpening a spear that is nearly worn away.
        - Two soldiers of <faction> sleep back to back, in turns.
        - A drummer of <faction> keeps one hand flat on the drum.
      wanderer:
        - <1d2+1> soldiers from room <home.room>, roped together, taking any food that they find.
        - A corporal from room <home.room>, collecting the badges of the fallen.
        - A deserter from room <home.room>, who will kill to keep from being seen.
    - name: the Gleaners
      prize: the long rope ladder
      wants: They are families who live on what the beast’s victims leave, and have begun to help the supply.
        They want <rival.prize> from <rival>, to sell with the rest.
      camp:
        - {text: "Old Corbie and <1d4+2> of <faction> are sorting boots beside <prize>. They are kind to
           strangers and note their sizes, and fight only the hurt or sleeping.",
           secret: "For <rival.prize>, Old Corbie tells that the best of it is <hoard.place> in room
           <hoard.number>."}
        - {text: "Aunt Sele and <1d4+2> of <faction> are unpicking names from clothes, near <prize>. They
           offer directions, and fight with hooks from behind.",
           secret: Aunt Sele’s free directions lead straight to <foe>. Those that she is paid for are true.}
      post:
        - One of <faction> sits here with an empty sack, in no hurry.
        - A lookout for <faction> offers to mind the party’s valuables.
        - One of <faction> is rubbing out a chalked warning.
        - Two of <faction> fall silent, and look at the party’s boots.
      wanderer:
        - <1d2+1> gleaners from room <home.room>, keeping just beyond the light.
        - A gleaner from room <home.room>, selling candles that are cut to fail in ten minutes.
        - A gleaner from room <home.room>, dragging a sledge of coats.
    - name: the Mourners of <village-name>
      prize: the phial of strong poison
      wants: They have lost kin to this place, and have sworn to bring down the hill with everyone in it. They
        want <rival.prize> from <rival>, to sell, and buy powder for the work.
      camp:
        - {text: "Widow Thorne and <1d4+2> of <faction> keep vigil round <prize>. They warn strangers once to
           leave, and fight with picks, not caring if they live.",
           secret: "Widow Thorne would trade the poison for <rival.prize>, and give up the oath as well."}
        - {text: "Mason Thrale and <1d4+2> of <faction> are marking cracks in the roof, with <prize> close by.
           They ask strangers to look out for certain bones, and fight with hammers.", secret: "The roof will
           take them a month. He has traced <foe> to room <foe.number>, and tells anyone bereaved."}
      post:
        - One of <faction> is cutting a name into the wall.
        - A veiled watcher of <faction> shows each comer a small portrait.
        - Two of <faction> are driving wedges into a crack, with muffled mallets.
        - One of <faction> tends a candle, and will not let it be used for light.
      wanderer:
        - <1d2+1> mourners from room <home.room>, carrying an empty bier.
        - A mourner from room <home.room>, holding each bone up to a lantern.
        - A mason from room <home.room>, sounding the roof with a pole.

  tables:
    village-name: [Harrowgill, Colderbeck, Skelmire, Marrowby, Thrang End, Blackwath, Rookseat]
    encounter:
      - {text: <1d4+2> white rats are waiting in a row. They follow whoever is weakest., depth: 1,
         wanders: "Two white rats from room <home.room>, keeping pace."}
      - {text: "<1d3+1> farm dogs have gone wild here. They want food, and still flinch at “down”.", depth: 1,
         wanders: "A farm dog from room <home.room>, stalking the last in line."}
      - {text: "A starved man is licking water from the wall, and will fight for a lantern.", depth: 1,
         wanders: "A starved man from room <home.room>, drawn to the light."}
      - {text: "Bats crawl on the floor, afraid to fly. They swarm up anyone who stands still.", depth: 1,
         wanders: "A carpet of bats from room <home.room>, creeping away from something."}
      - {text: "A ram with tribute ribbons on its horns has gone mad in the dark, and charges any light.",
         depth: 1, wanders: "A ribboned ram from room <home.room>, blundering along the wall."}
      - {text: "<1d3+1> ravens are picking over a pack. They have learnt to say “help”, and want to be
         followed.", depth: 1, wanders: "A raven from room <home.room>, calling for help."}
      - {text: "Two outlaws are sharing out a dead friend’s things, and want no witnesses.", depth: 1,
         wanders: "An outlaw from room <home.room>, wearing two coats and looking for the way out."}
      - {text: "A centipede as long as an arm is coiled in a helmet, and seeks somewhere warmer.", depth: 1,
         wanders: "A long centipede from room <home.room>, making for a sleeve."}
      - {text: "<1d3+1> wolves live on the beast’s leavings, and there have been none for days.", depth: 2,
         wanders: "Two wolves from room <home.room>, driving prey deeper."}
      - {text: "A hairless bear is rocking from side to side, and kills whatever comes between it and the
         wall.", depth: 2, wanders: "A hairless bear from room <home.room>, following the wall."}
      - {text: "<1d3+1> ticks as big as shields hang overhead.", secret: "They drop on anything warm.",
         depth: 2, wanders: "A great tick from room <home.room>, feeling its way along the roof."}
      - {text: "A grey spider is wrapping something that wears boots, and wants another for the winter.",
         depth: 2, wanders: "A grey spider from room <home.room>, closing the way behind the party."}
      - {text: <1d4+1> pale people who were born down here are feeling each other’s faces. They want the
         party’s lights put out., depth: 2, wanders: "Two pale people from room <home.room>, with wet cloths
         for smothering flames."}
      - {text: "A dead huntsman is still laying snares, and wants live bait.", depth: 2, wanders: "A dead
         huntsman from room <home.room>, paying out wire."}
      - {text: "A troll has been driven from its own cave, and is nursing a burn. It wants someone smaller to
         hurt.", depth: 2, wanders: "A limping troll from room <home.room>, sniffing."}
      - {text: "A white snake as thick as a thigh lies along the wall.", secret: "It strikes at the last to
         pass.", depth: 2, wanders: "A white snake from room <home.room>, tasting the party’s tracks."}
      - {text: "A cast skin has risen, hollow, and wants something to fill it.", depth: 3+, wanders: "An empty
         skin from room <home.room>, rustling."}
      - {text: "The shades of <2d4> of the eaten stand in line, and want others to take their places.",
         depth: 3+, wanders: "A line of shades from room <home.room>, with a gap left in it."}
      - {text: "A basilisk lies with its face to the wall, among stone rats.", secret: "It turns to look at
         whoever speaks kindly.", depth: 3+, wanders: "A basilisk from room <home.room>, dragging a broken
         hood."}
      - {text: "A giant has grown too big for the way that it came in by, and reaches for anything that
         passes.", depth: 3+, wanders: "A giant’s arm from room <home.room>, groping along the floor."}
      - {text: "A manticore with an old man’s face asks the party to sit with it.", secret: "It stings whoever
         sits, and talks until the venom works.", depth: 3+, wanders: "A manticore from room <home.room>,
         sighing."}
      - {text: "<1d3+1> scorched suits of armour are advancing as they did on their last day, and take anyone
         for the beast.", depth: 3+, wanders: "An empty knight from room <home.room>, with lance levelled."}
      - {text: "A darkness lies in the low part of the floor. It wants breath, and takes it from the shortest
         first.", depth: 3+, wanders: "A low darkness from room <home.room>, flowing uphill."}
      - {text: "A blind wyvern is pacing out the walls, and stings whatever was not there before.", depth: 3+,
         wanders: "A blind wyvern from room <home.room>, sweeping the way with its tail."}
      - {text: "A hag is measuring bones with a string, and lacks one long thigh.", depth: 3+, wanders: "A hag
         from room <home.room>, looking at the tallest."}
      - {text: "What lived here before the beast is seeping back out of the rock, and wants its home empty.",
         depth: 3+, wanders: "A wet shape from room <home.room>, moving inside the wall."}
    treasure:
      - {text: "A shepherd’s savings of <value> gold are <spot>, knotted in a sock.", depth: 1}
      - {text: "A dowry of <value> gold is <spot>, still in its ribbon.", depth: 1}
      - {text: A string of amber worth <value> gold is <spot>., depth: 1}
      - {text: "A purse of <value> gold is <spot>, marked “For whoever finds me”.", depth: 1}
      - {text: "A tithe bag of <value> gold is <spot>, held back by its carrier.", depth: 1}
      - {text: "Coins worth <value> gold have been pushed into a crack, one for each prayer.", depth: 1}
      - {text: A silver cloak pin worth <value> gold lies trodden into the floor., depth: 1}
      - {text: "A hunter’s fee of <value> gold is <spot>, with a salve for burns.", depth: 2}
      - {text: A chalice worth <value> gold is <spot>. Water in it trembles when anything large is near.,
         depth: 2}
      - {text: "A ransom of <value> gold is <spot>, with a letter begging for more time.", depth:
         2}
      - {text: "A physician’s case is <spot>, with <value> gold and two draughts that stop pain.", depth: 2}
      - {text: "Garnets worth <value> gold are <spot>, with a candle that only its bearer can see.", depth: 2}
      - {text: A gilt spur worth <value> gold is wedged high in the wall., depth: 2}
      - {text: A rag on the floor has <value> gold sewn into its hem., depth: 2}
      - {text: A circlet worth <value> gold is <spot>. Beasts will not meet its wearer’s eye.,
         depth: 3+}
      - {text: "A black spearhead that pierces any hide is <spot>, with <value> gold.", depth: 3+}
      - {text: "A city’s last tribute, gems worth <value> gold, is <spot> with the key of its gate.",
         depth: 3+}
      - {text: "A cloak that fire cannot mark is <spot>, folded round <value> gold.", depth: 3+}
      - {text: "A reliquary worth <value> gold is <spot>. Its bearer feels no fear, even when it would help.",
         depth: 3+}
      - {text: A horn worth <value> gold is <spot>. The dead answer it once., depth: 3+}
      - {text: "Melted coins worth <value> gold have set in a crack, around the shape of a hand.", depth: 3+}
      - {text: A dull pebble is a diamond worth <value> gold. It grows cold when its bearer is hunted.,
         depth: 3+}
    room-trap:
      - {secret: Hurdles and earth cover a hunters’ pit., depth: 2, features: [hidden covered-pit],
         hazard: [withered leaves underground, a fall of <15 ft>, keep to the walls]}
      - {secret: An iron jaw trap lies under the dust., depth: 2, features: [hidden trap], hazard: [a chain
         that runs to nothing, it breaks a leg and holds it, spring it with a stone]}
      - {secret: A dead hunter’s crossbow is still set., depth: 2, features: [hidden trap], hazard: [a thread
         at knee height, a bolt meant for something larger, step over the thread]}
      - {secret: A bundle like a sleeper is tied to a deadfall., depth: 2, features: [hidden trap],
         hazard: [the blanket does not rise and fall, stones crush whoever stoops over it, leave it lying]}
      - {secret: A skin of dripstone covers cold water., depth: 2, features: [hidden covered-pit],
         hazard: [the floor rings, a plunge that puts out lights and numbs the hands, cross lying flat]}
      - {secret: Bad air lies in a hollow of the floor., depth: 3+, features: [hidden trap], hazard: [a ring
         of dead moths, sleep in a minute and death in five, hold the breath and keep upright]}
      - {secret: Matted hair and bones bridge a shaft., depth: 3+, features: [hidden covered-pit], hazard: [a
         draught from below, a fall of <50 ft>, rope up and go round]}
      - {secret: Old venom has pooled under a film of dust., depth: 3+, features: [hidden trap], hazard: [boot
         soles with no uppers, it eats through leather and stops the heart within the hour, lay stones to step
         on]}
    key-clue:
      - A prisoner has scratched “They put <key.name> <key.place>. I could see it.” That is in room
        <key.room>.
      - A servant’s tally stick reads “<Key.name>, <key.place>.” That is in room <key.room>, for the
        <lock.name> of room <lock.number>.
      - A note says “I shut the way with them still calling. <Key.name> is <key.place>.” That is in room
        <key.room>, for the <lock.name> of room <lock.number>.
      - "A strip of shirt is marked in soot: “<key.name>, <key.place>”. That is in room <key.room>."
      - A hunter’s plan shows <key.name> <key.place> in room <key.room>, and adds “too late”.
    door-clue:
      - Scratches read “There is a way through the rock. The beast does not know.” That is the secret door
        from room <door.room> to room <beyond.number>.
      - A knotted cord is tagged “Hidden way. Tell nobody, or they will all use it.” That is the secret door
        of room <door.room>.
      - A hunter’s notes say that the draught in room <door.room> comes through the wall.
      - A sketch shows people going into the rock in room <door.room>, and coming out in room <beyond.room>.
      - A last letter says “If I am not back, try the wall.” That is the secret door of room <door.room>.
    trap-clue:
      - Words are cut here, warning of <snare> on a way out of room <snare.room>.
      - A servant’s list of duties says that a way out of room <snare.room> hides <snare>.
      - A note says “Go slowly. The way is trapped with <snare>.” That is on a way out of room <snare.room>.
      - Charcoal letters warn that a way out of room <snare.room> hides <snare>.
      - A torn map has a cross on room <snare.room>, and a warning of <snare>.
    hoard-clue:
      - A carrier’s tally ends “all laid <hoard.place>”. The hoard is in room <hoard.room>.
      - A thief has written “It is <hoard.place>. It is not worth it.” The hoard is in room <hoard.room>.
      - A will leaves to nobody “what lies <hoard.place>”. The hoard is in room <hoard.room>.
      - A plan shared into five parts marks room <hoard.room>, “<hoard.place>”. Four names are struck out.
      - Someone has scratched “What they took from us is <hoard.place>.” The hoard is in room <hoard.room>.
    map-rumour:
      - The only one who ever came back used a hidden way in room <door.room>.
      - Hunters say that a way out of room <snare.room> hides <snare>.
      - What has been carried into the hill lies <hoard.place>.
      - <Faction> are still alive in there, and have <faction.prize>.
      - <Faction> would kill for <rival.prize>.
      - Someone hid a thing in room <bane.room> that could have ended <foe>.
      - Nobody has come back from room <foe.room>.
      - There are people in room <rival.room>, and they are not prisoners.
    false-map-rumour:
      - There is nothing of worth in room <hoard.room>.
      - Room <foe.room> is the one place where <foe> never goes.
      - <Faction> all died long ago.
      - The ways out of room <snare.room> are safe.
      - Whatever was hidden in room <bane.room> has been taken away.
