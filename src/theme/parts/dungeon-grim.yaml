# The dungeon in the grim tone: its people, its rooms and its plots.
people:
  occupation:
    1: [lamp-bearer, salvager, guide]
    2: [corpse carrier, relic seller, herbalist]
    3: [deserter, hired sword, former gaoler]
    4: [coroner’s clerk, scholar, penitent]
    overflow: [fugitive, exorcist]
  keyword:                        # a row’s special word would not suit the jobs of that row
    5: [hunted, whispering, sleepless, evasive, trusting]
    3: [curt, haggard, bitter, watchful, gentle]
    1: [hoarse, hollow-eyed, superstitious, guarded, heedless]
    2: [stooped, soft-spoken, unhurried, wary, tearful]
    4: [exact, ashen, grieving, shaken, dry-eyed]
    6: [intent, muttering, remote, fasting, doubting]
  origin:
    5: [a drowned village, an island prison, a burnt farm, a wreckers’ coast, a town that nobody recalls]
    3: [a fishing port, the salt marshes, a prison barge, a border fort, a disgraced house]
    1: [a hill farm, a market town, a failed mill, a charcoal camp, a foundling home]
    2: [the capital’s slums, a bankrupt’s house, a temple school, a tannery yard, a plague ship]
    4: [a mining town, a mountain pass, the ice fields, a famine road, somewhere below]
    6: [a dry well country, a leper house, a besieged city, a hermit’s cave, a closed order]
  age:
    5: [<1d4+17>, <1d4+19>, <1d6+18>, <1d6+20>, "<1d4+18>, and looks sixty"]
    3: [<1d6+18>, <1d6+21>, <1d6+24>, <1d6+27>, "<1d6+29>, and already white-haired"]
    1: [<1d6+24>, <1d6+28>, <1d6+32>, <1d6+36>, cannot remember]
    2: [<1d6+34>, <1d6+38>, <1d6+42>, <1d6+46>, will not say]
    4: [<1d6+46>, <1d6+50>, <1d6+56>, <1d6+60>, "<1d6+60>, and looks thirty"]
    6: [<1d6+62>, <1d6+68>, <1d6+74>, <1d6+80>, older than the parish records]
  look:
    5: [bitten nails, a coat cut for someone else, ink-stained lips, a shaved head, a shadow that lags]
    3: [a broken nose, a voice worn to a rasp, a badge picked off, an old brand, breath that never mists]
    1: [tall and stooping, grey with dust, weathered, thin as a rake, eyes that shun the light]
    2: [a mourning band, cracked spectacles, two wedding rings, a string of charms, hair that is always wet]
    4: [one white lock of hair, a fixed smile, muddy to the waist, hands scrubbed raw,
        a voice like two people]
    6: [a threadbare cloak, a notched staff, tattooed knuckles, a smell of earth, never blinks]
  strength:
    5: [sees in the dark, wakes at any sound, climbs well, can keep still for hours, always survives]
    3: [very strong, never gets lost, calm in a crisis, tireless, feels no cold]
    1: [never forgets a face, keeps every promise, can mend anything, sharp-eared, always knows the hour]
    2: [calms the frightened, spots any lie, drives a hard bargain, needs little food,
        knows when death is near]
    4: [widely read, notices what is missing, endlessly patient, a gentle healer, dreams true]
    6: [past fear, owed many favours, light-fingered, hard to notice, ignored by the dead]
  flaw:
    5: [freezes in danger, sleepwalks, afraid of the dark, lies from habit, answers voices]
    3: [quick to strike, drinks to sleep, holds a grudge, never admits a mistake, leaves the slow behind]
    1: [runs first, cannot keep a secret, wastes lamp oil, hoards food, forgets each yesterday]
    2: [robs the dead, deep in debt, blames others, can be bought, does not expect to leave]
    4: [must open every door, dithers, denies the evidence, expects the worst, obeys any order]
    6: [has a bad cough, sees omens everywhere, trusts nobody, cannot bear silence, casts no reflection]
  wish:
    5: [to see daylight, to stop running, to sleep without dreams, to be believed, to be forgotten]
    3: [to face an old captain, to clear the family’s name, to bury a comrade, to lay down arms, to be judged]
    1: [to go home, to find a missing sister, to earn a passage abroad, to feel warm, to undo one night]
    2: [to pay off a debt, to feed a household, to buy a decent grave, to last the winter,
        to give something back]
    4: [to finish a record, to warn someone, to know what happened, to be forgiven, to unlearn a name]
    6: [to lift a curse, to die above ground, to start again elsewhere, to keep a friend safe,
        to speak with the dead]
  secret:
    5: [cut the rope, cannot read, is terrified all the time, carries a dead friend’s papers,
        died on the way here]
    3: [opened a gate to the enemy, is wanted in three towns, lives under a borrowed name,
        hanged the wrong man, was the only one to return]
    1: [has been here before, saw who did it, kept back the last water, feeds something in the cellar,
        is heir to all this]
    2: [informs for the magistrate, is being blackmailed, sold a false cure, hides a fever,
        is paid to follow the party]
    4: [falsified a record, loves an enemy, broke the seal, belongs to a forbidden sect,
        has dreamed how this ends]
    6: [buried a twin and took the name, promised someone to the dark, has lost all faith,
        hears a voice from below, is not alone in that body]
  skill:
    5: [hiding, forgery, disguise, begging, reading omens]
    3: [brawling, archery, riding, swordplay, siegecraft]
    1: [foraging, tracking, climbing, carpentry, ropework]
    2: [haggling, listening, lying, laying out the dead, poisons]
    4: [healing, history, herb lore, languages, law]
    6: [sneaking, lockpicking, swimming, keeping vigil, last rites]

tables:
  title:
    - {text: The <omen> <vaults> of <realm>, weight: 3}
    - The <vaults> of the <omen> <lord>
    - The <vaults> under <realm>
    - What Lies under <realm>
  vaults: [Vaults, Halls, Deeps, Undercroft, Cellars, Hollows, Galleries, Catacombs, Chambers, Pits, Stairs]
  omen: [Ashen, Blind, Drowned, Forgotten, Hungry, Lightless, Nameless, Silent, Sunken, Withered, Bitter,
         Sleepless, Cold, Unmourned, Shuttered, Patient]
  lord: [Abbess, Margrave, Oracle, Queen, Regent, Confessor, Anchorite, Widow, Inquisitor, Castellan]

  guard-room:
    - Every weapon in the rack is tied down with prayer cord.
    - The watch list is crossed off name by name. The last man crossed off his own.
    - A bell stands on the table, its clapper wrapped in wool.
    - "Standing orders are nailed up: “Count the relief. If there is one too many, do not say so.”"
    - Badges lie in a neat row, where the guards left them.
    - The table is scored with a tally of knocks heard, night by night. It only rises.
    - A logbook says “all quiet” for ninety pages, in a hand that slowly changes into another.
    - The stone is worn where sentries stood with their backs in the corner.
    - {text: A drawn straw lies beside five longer ones.,
       secret: "Under the table, labelled for the loser’s wife, is <find>."}
    - The password is chalked up, with “it has learned this one” beneath.
    - Supper was served here, and every spoon set down at the same moment.
    - {text: A horn hangs on a nail., secret: "Blown, it is answered from far below, and a wanderer comes."}
    - The spear points have been blunted against stone, from long stabbing at one wall.
  pillared-hall:
    - {text: Something seems always to have just stepped behind a pillar.,
       secret: Nothing has. Those who rest here get no sleep.}
    - Rope has worn a groove round each pillar, at the height of a waist.
    - The carved faces have had their eyes filled with wax.
    - Footsteps echo here for a few paces after the walker stops.
    - Families have chalked out plots on the floor, each the size of a blanket.
    - Notices for the missing cover the pillars, layer upon layer.
    - Lamplight reaches only half as far as it should.
    - Dust lies thick, except for one path that circles a pillar endlessly.
    - The pillars sweat, and a fine grit sifts from overhead without pause.
    - {text: One pillar has been newly mortared., secret: "Inside is a standing skeleton, with <find>."}
    - Every banner has been turned to face the wall.
    - Hundreds of shoes are set out in pairs along one side.
  rotunda:
    - A whisper travels round the wall, and comes back in a different voice.
    - The stars painted on the dome have been blacked out, all but one.
    - Handprints ring the wall, where people stood as far from the centre as they could.
    - {text: "A pendulum hangs still, some way off the vertical.", features: [pendulum],
       interior: pendulum-rotunda}
    - {text: The calendar on the floor has been chiselled away after a certain day.,
       interior: calendar-rotunda}
    - Painted crowds look down from the dome. Each figure has a hand over its mouth.
    - The middle of the floor is so cold that it aches through boots.
    - Voting pebbles lie in two heaps. The white heap is a single pebble.
    - {text: "Spilt water creeps to the centre, and is gone.",
       secret: "A hairline crack there breathes in, and never out."}
    - A ring of salt has been laid, and scuffed through from the inside.
    - {text: Anyone who counts the party here gets one too many.,
       secret: The count comes right again outside.}
    - Smoke has stained the dome with the shape of a great thumbprint.
  shrine:
    - The god’s image has been blindfolded, with some tenderness.
    - Prayers fill the cracks. The early ones ask for rescue, and the late ones for sleep.
    - The altar’s edge is worn into hollows by gripping hands.
    - Holy words have been scraped off, and “nobody is listening” cut very neatly in their place.
    - Candle flames here all lean away from the altar.
    - {text: "Wedding rings lie in a dish, worth <2d4*10> gold.",
       secret: Whoever takes them dreams each owner’s last night.}
    - A priest’s stole lies folded, with the keys of office on top.
    - {text: "A prayer said here is followed by a faint, attentive hush.",
       secret: The next wanderer knows the speaker’s name.}
    - {text: One small lamp still burns.,
       secret: Nothing dead will enter while it does. It has oil for one night.}
    - The offerings grow costlier towards the top of the heap, and more desperate.
    - A confession is scratched by the altar, and signed by thirty people.
    - The holy water has frozen, though the room is not cold.
  store:
    - The ration is chalked on a barrel, and halved, and halved again.
    - There is food for a year here, and none of it has been touched.
    - Someone lived inside a crate for weeks, and bored one hole to see by.
    - {text: "The flour sacks are full of sand, under a skin of flour.", secret: In the last is <find>.}
    - Every candle has been gnawed down to the wick.
    - Shrouds are stacked by the gross. The order is dated before any trouble began.
    - Bundles of belongings are labelled, to be called for. None was.
    - {text: A barrel lid has been nailed down with forty nails.,
       secret: "It holds only a mirror, face down."}
    - The rat traps are all still baited. There have been no rats for a long time.
    - Boot leather has been cut in strips, and laid out in portions.
    - <1d4+1> flasks of lamp oil are hidden behind the sacks, with a note that says “forgive me”.
    - The stock book has a last column, headed “mouths”.
  wine-cellar:
    - Every tap has been opened, and the floor is stained black to the walls.
    - {text: "Thirty cups stand in a ring, each with the same grey dregs.",
       secret: It is a painless poison. One dose is left.}
    - {text: A slow knock comes from the great cask.,
       secret: "A drowned man floats in it, and is only drifting."}
    - One cask is chalked “for the last night”. It is empty.
    - The wine has turned clear, and tastes of tears.
    - Someone has slept behind the casks, and bricked up the gap to a slit.
    - A christening cask was laid down here, and never called for.
    - {text: "The air is bad near the floor, and candles gutter at the knee.",
       secret: Whoever lies down here does not wake unaided.}
    - White mould covers the casks, with the print of a cheek in it.
    - A cellar book shows one man drinking alone, for eleven years after the rest.
    - {text: "One cask is dry, and padded inside with blankets.", secret: In them is <find>.}
    - A mouthful of this vintage takes away the last hour. A tally shows that it was in demand.
  barracks:
    - The beds have straps, which buckle from the sleeper’s side.
    - One mattress is still warm, and slowly rising back into shape.
    - Each pillow has a letter on it, sealed and addressed home.
    - Marks in the dust show that the soldiers slept underneath their beds.
    - A string runs from bed to bed, to be tied to each sleeper’s wrist. It is cut in the middle.
    - Boots stand by every bed. Wherever they went, they went barefoot.
    - “Wake me if I talk” is chalked over a bed.
    - {text: The blankets are pulled up over shapes.,
       secret: "They are only bolsters, left to fool whatever came counting."}
    - Slow breathing fills the room, and stops when anyone listens for it.
    - One bed has been scrubbed, limed and ringed with nails.
    - {text: A shaving mirror has been tarred over., secret: Behind it is <find>.}
    - A roll of the company is painted up, with “ours” or “not ours” by each name.
  library:
    - The same page has been cut from every book.
    - Someone tried to burn the books for warmth. They are scorched, and would not catch.
    - A reader has underlined one word in each volume. It is always “below”.
    - A diary runs on for some weeks after it records its writer’s death.
    - All the spines face the wall.
    - {text: "A work on <lore> lies open, its margins full of “tried this”.",
       secret: A scholar would give <2d4*10> gold for it.}
    - Pages have been chewed, and pushed into every crack in the wall.
    - A history of the district ends with a list of the places that are no longer spoken of.
    - {text: One book is nailed shut., secret: "It is hollow, and holds <find>."}
    - Something has been learning to write here. The copybooks improve quickly.
    - The ink has slid to the foot of every page.
    - A pair of spectacles lies on the desk, with the lenses painted black.
  smithy:
    - The last work done here was bolts, dozens of them, each heavier than the one before.
    - Swords have been cut up to make nails.
    - An iron mask lies on the anvil, with no holes in it.
    - The forge burns low, and gives no heat at all.
    - A pattern for a collar is chalked on the wall, and has been let out three times.
    - {text: Keys have been melted into one lump., secret: "The smith kept back <find>, under the anvil."}
    - The hammers are muffled in rags.
    - A bar as thick as a wrist has been brought in for mending. It is bent double.
    - The quenching water shivers, in time with nothing that can be heard.
    - Name plates for coffins are stacked ready, with the dates already punched.
    - "A sound crowbar and twelve spikes are laid out, with a note: “For whoever is next.”"
    - The smith’s apron hangs here, with a horseshoe sewn over the heart.
  cell:
    - The tally of days goes on long after the food bowl rusted through.
    - The prisoner has packed every crack with straw, to keep something out.
    - The shackles are locked and empty, and hang too high for anyone to have stood.
    - “It is kinder in here” is scratched by the bed.
    - Two sides of a talk are written on the wall. The prisoner was kept alone.
    - A release order lies just beyond the reach of the chain.
    - {text: The chains are worn thin with pacing.,
       secret: "One link parts by hand, and the length is good for <10 ft>."}
    - A face has been rubbed into the stone, for company. It has been given no mouth.
    - Three taps on the wall are answered by three, from solid rock.
    - The straw has been plaited into a small, careful wreath.
    - A scratched map shows this cell, and nothing round it.
    - {text: One stone is polished by a forehead., secret: Behind it is <find>.}
    - Whoever was kept here wrote out a name each day, until it became just a shape.
    - A bowl of fresh water has been left, though the dust shows no tracks.
  feast-hall:
    - The table is laid for forty, and every plate is turned face down.
    - Dust lies on every place at the table but one.
    - A feast has dried where it stood. No fly or mouse has touched it.
    - The knives have been counted in, and chained to the board.
    - A loyal toast is painted on the wall. The name in it has been changed five times.
    - Stones have been served on the plates, and carefully cut at.
    - A murmur of talk falls silent as anyone comes in.
    - Blankets and a stub of candle show where people hid beneath the table.
    - {text: "The cup at the head of the table is silver, worth <2d4*10> gold.",
       secret: Whatever is drunk from it leaves the drinker thirstier.}
    - The last bill of fare reads “hounds, hawks, harness”.
    - Garlands still hang for a wedding. The cake has not been cut.
    - One place has been freshly laid for each of the party.
  gallery:
    - The statues’ eyes have been plastered over, and one has cracked its plaster.
    - Sacks are tied over the stone heads.
    - Each statue shows the same man, a little more afraid.
    - The marble hands have all been broken off, and taken away.
    - Tear tracks have worn grooves down the stone cheeks.
    - {text: A mosaic shows a hunt. The quarry runs on two legs., features: [floor-mosaic],
       interior: mosaic-gallery}
    - {text: "Chalk rings are drawn round the plinths, with dates.",
       secret: Someone was checking. No statue has moved yet.}
    - The sculptor has carved a small, stooped figure behind each subject.
    - {text: One statue is warm., secret: It stays so for an hour after anyone dies nearby.}
    - The names have been ground off the plinths, with great patience.
    - Dust lies on all the statues’ faces, except the lips.
    - {text: A stone woman holds a real shawl out before her., secret: Wrapped in it is <find>.}
  well-room:
    - The well rope has been cut, from below.
    - The inside of the well is scratched to within <a foot = 1 ft> of the top.
    - {text: A stone dropped in the well makes no sound.,
       secret: It is on the kerb again when anyone next looks.}
    - The water shows each face with its eyes shut.
    - Boards lie scattered round the well, with the nails still in them.
    - {text: "A voice in the well asks, quite calmly, what year it is.",
       secret: "It wants nothing else. Told, it weeps."}
    - The bucket comes up full of hair-fine roots, which flinch from light.
    - “Do not draw after dark” is cut in the kerb. It is always dark here.
    - Little baskets on long strings stand ready, for lowering food.
    - {text: "The water is clean, and bitterly cold.",
       secret: It is safe. On a ledge just under it is <find>.}
    - Air sighs out of the well, waits, and sighs back in.
    - A wet trail leads from the well to a corner, and back.
    - A chain of office hangs on the windlass, where its owner left it.

  cavern:
    - The dark overhead has a weight, and makes everyone stoop.
    - Ancient handprints cover the wall. All of them are pushing.
    - Small cairns stand in rows, each with a spoon or a comb on top.
    - The dripping stops, all at once, and after a while begins again.
    - A guide rope has been untied, and retied to lead in a circle.
    - No echo comes back here, however loud the call.
    - Old paintings show hunters and deer, all running the same way.
    - {text: Dripstone has grown over a huddle of seated shapes.,
       secret: "They are people, long dead. One holds <find>."}
    - A last torch was burned here, and then a shirt, and then a map.
    - {text: "A far-off light bobs, as if carried.",
       secret: "It is the party’s own lamp, as it was an hour ago."}
  grotto:
    - The pool is perfectly still, and does not ripple when touched.
    - Clothes lie folded on the bank, with a stone on top.
    - The white fish here have the beginnings of eyelids.
    - Bare footprints go down into the water, evenly and without hurry.
    - The pool reflects the cave, but not those who stand in it.
    - {text: A pale face looks up from the bottom., secret: "It is a funeral mask, and under it is <find>."}
    - Rags are tied to every knob of rock, each for someone drowned.
    - The water is as warm as a body.
    - {text: "Something has laid out pebbles on the shore, as a trader would.",
       secret: "Leave food, and <find> is there on returning."}
  den:
    - The bedding is made of coats, all neatly unbuttoned.
    - Whatever sleeps here has collected lanterns, and broken each one.
    - The hollow in the nest is the shape of a person, but far too long.
    - {text: "Three leathery eggs lie here, and turn towards a voice.", features: [three-eggs]}
    - Among the bones lies a collar, with a pet’s name and a street.
    - Claw marks on the wall are grouped in fives, like a tally.
    - {text: A beast’s bed of litter is still warm.,
       secret: "A <beast> comes back in ten minutes, and follows any scent that it finds."}
    - A hunter’s spear stands wedged and ready. It is pointing the wrong way.
    - {text: "Things have been buried in the corner, for later.", secret: "One is a pack, with <find>."}
  fungus-grove:
    - Mushrooms grow in long, low mounds, each about the length of a person.
    - Grey threads reach for any bare skin, very slowly.
    - {text: The place smells of a kitchen remembered from childhood.,
       secret: Whoever eats here must be dragged away.}
    - Spores hang in the air, and part round something that is not there.
    - The fungus glows brighter near whoever is most hurt.
    - A woman’s shawl has been lifted high on a growing stalk.
    - Each mushroom has a fold in it, very like an ear.
    - {text: "A few mushrooms have been cut with a knife, this morning.",
       secret: The brown caps are safe to eat.}
    - {text: "A soft, furred mound sits against the wall, in boots.",
       secret: "In its lap is <find>. Disturbed, it sheds a choking dust."}
  sinkhole:
    - The edge of the hole is worn smooth in one place, as a doorstep is.
    - {text: "A rope hangs into the hole, taut.",
       secret: "Hauled up, it ends in an empty harness, still buckled."}
    - Everyone here finds that they have taken a step nearer the hole.
    - A light dropped in dwindles for a long time, and then is put out.
    - Funeral flowers ring the hole, and all have been pushed back up from below.
    - The draught from the hole smells of snuffed candles.
    - Names are cut round the rim, under the words “went willingly”. Some are cut in haste.
    - Grit trickles over the edge without cease. The hole is growing.
    - {text: "A satchel lies at the brink, with a letter of farewell.",
       secret: "It leaves <find> to the finder, and that is inside."}
  diggings:
    - The diggers broke into something, and spent their last day filling it in.
    - {text: Tapping comes from behind the rock face.,
       secret: "It repeats whatever is tapped to it, a little faster."}
    - The picks are worn to stubs, and after that they used spoons.
    - Twelve tally discs hang on the “below” hook, and none on the other.
    - {text: "The timbers have been sawn half through, on purpose.",
       secret: One hard blow brings down a quarter of the roof.}
    - A dead finch lies in its cage, facing the seam.
    - The rock laid bare here is smooth, ribbed and faintly warm.
    - "A foreman’s slate says: “They have stopped asking for pay. They will not stop digging.”"
    - {text: "Lunch tins stand in a row, unopened.", secret: One holds <find>.}
  camp:
    - {text: Four bedrolls lie round the fire. The tracks of five people lead away., interior: delvers-camp}
    - {text: The tent has been sewn shut from the inside., secret: "It is empty, but for <find>."}
    - The campers burned everything to keep the fire high, even their ropes.
    - {text: "A pot is still simmering, and nobody comes.",
       secret: The cook fled at the party’s noise. The stew is wholesome.}
    - "A journal ends: “Our guide came back today. We buried him on Monday.”"
    - Heel marks show that everyone sat with their backs to the fire.
    - One pack has been shared into three heaps. Its owner’s boots are on the third.
    - "A message is weighted with a stone: “Waited nine days. Sorry.”"
    - A ring of nails round the sleeping place points inwards.
  crystal-hollow:
    - Every crystal shows the party, and one shows them with somebody else.
    - {text: "Salt has grown over a kneeling figure, with its hands over its ears.", features: [salt-figure]}
    - {text: "The crystals hold old screams, and let one go when broken.",
       secret: The noise brings a wanderer.}
    - A note too low to hear sets the teeth aching.
    - Light goes into these crystals and does not come out.
    - The air is so dry that lips crack in a minute. A day here would kill.
    - Someone has smeared clay over every face of crystal within reach.
    - A moth, a mouse and a glove lie sealed in the clear stone, each deeper than the last.
    - {text: Reflections here move a moment early.,
       secret: "A broken shard keeps the trick for a day, and warns of one blow."}
  roost:
    - The bats hang dead in their hundreds, still gripping.
    - The bats have crowded to one side of the roof. The other side looks empty.
    - {text: "Grey bundles hang overhead, and one is slowly turning.",
       secret: All are long dead. The lowest holds <find>., features: [2-4 cocoons],
       interior: spiders-weavery}
    - {text: "Glow-worms let down their threads, and go dark one after another as something passes.",
       interior: glow-worm-roost}
    - The squeaking overhead falls now and then into the rhythm of speech.
    - Droppings have buried a row of sleepers, up to the toes of their boots.
    - {text: One of the folded shapes above is as long as a man.,
       secret: "It is a man, dried, who tied himself up there to be safe."}
    - The bats make no sound, and all their faces follow the lamp.
    - A fall of soft grey hair drifts from the roof.
    - {text: "A colony of bats trembles overhead, on the very edge of waking.",
       secret: "Any loud word brings it down, and puts out every flame."}

  cistern:
    - The water is black, and stands a little higher in the middle.
    - Fingermarks run round the wall, just under the highest tide line.
    - {text: "A hat drifts here, with a stub of candle in it.", features: [boat], interior: boatmans-cistern}
    - A notice forbids anyone to ask why the water tastes sweet.
    - {text: "Slow bubbles rise in one place, at the pace of a sleeper’s breath.",
       secret: A blind eel as long as a boat lies there. It attacks only swimmers.}
    - {text: "Chains run down into the water, and all are taut.",
       secret: Each ends in a weighted sack. One sack holds <find>.}
    - Sacks of poison lie slit and empty at the edge.
    - The level drops a little as the party watches, with a sound like swallowing.
    - Hundreds of small paper boats have sunk here, each with a name on it.
  drowned-hall:
    - {text: Figures stand in rows under the water.,
       secret: "They are robes, weighted at the hem. Nobody is in them."}
    - The reflection shows the hall crowded, and everyone looking up.
    - {text: "Wading here, one feels fingers trail across the shin.", secret: "It is weed, and long hair."}
    - Marks up the wall record the water’s rise, hour by hour, in a steady hand.
    - Belts are buckled round the tops of the pillars, where people hung on.
    - {text: "A wake crosses the water, with nothing at its head.",
       secret: "It is a blind eel, which bites only those who stand still."}
    - The flood lies so clear that the mud shows every footprint of the rush to leave.
    - {text: "A cradle floats here, dry and empty.", secret: Under its quilt is <find>.}
    - Music comes up through the water, slow and out of tune.
  bath:
    - The water has been scrubbed in so often that it is grey with pumice.
    - Steam gathers on the wall, round the dry shape of a person.
    - Wet footprints leave the bath. None lead to it.
    - "A notice reads: “Wash. Show your back to the attendant. Do not ask what she is looking for.”"
    - Shorn hair chokes the drain, of every colour.
    - The mosaic swimmers are all a little below the surface.
    - Numbered pegs hold numbered smocks. Nobody came back to dress.
    - The water lies dented, as if someone were sitting in it.
    - The fountain runs in sobs.
    - {text: Lye has been poured in by the barrel.,
       secret: "The water burns skin, and lifts any curse mark with it."}
    - Rings were left in a soap dish, for a moment. They are worth <2d4*5> gold.
    - Whoever washes here cannot feel clean for a week.
  pump-room:
    - A shackle is fixed to the pump handle, and worn bright.
    - The pipes knock five times, and wait for an answer.
    - A shift list allows ten minutes’ sleep in every hour. It ends in mid-word.
    - The valve has been wired shut, and sealed by three different officers.
    - Whatever the pump brings up is warm.
    - An ear to the pipe hears many people, very quietly, treading water.
    - {text: "Rags have been stuffed in the spout, and something is pushing them out.",
       secret: "It is only black mud, and <find>."}
    - The pump handle sinks and rises by itself, once a minute.
    - “If it stops, run” is painted over the pump. It has stopped.
    - The gauge has been bent, so that it always reads safe.
    - Frost coats one pipe, and creeps along it towards any hand.
    - {text: "A treadwheel stands here, with a groove worn by foreheads.", features: [man-wheel]}
  sump:
    - Everything lost upstream has come here, and most of it is shoes.
    - The mud keeps the shape of a face, however often it is stirred.
    - A grey scum turns slowly, against the current.
    - {text: "A pole stands in the mire, with a glove gripping it at the surface.",
       secret: "The glove is empty, but for <find>."}
    - {text: "The marsh air turns flames blue, and thoughts slow.",
       secret: "After ten minutes, people want to lie down."}
    - Leeches lie in the shallows, all pointing at the same member of the party.
    - Sacks have been sunk here, and tied with more care than rubbish needs.
    - The mud sucks at each step, and is slow to let go of the last in line.
    - Pale frogs watch from the edge, and have never learned to fear anything.
  wet-cellar:
    - The barrels nudge each other in the dark water, like cattle.
    - Someone lived on the top shelf for a long time, and notched the days.
    - Air holes have been bored in one barrel. It is floating with the holes down.
    - "Bottles drift about, each with the same note: “We are still here.”"
    - Mould has climbed the wall in the shape of a standing crowd.
    - The stores were spoiled on purpose. Each has been pierced with an awl.
    - {text: A lamp still glimmers under the water.,
       secret: "It is a jar of rotten, shining fish, and beside it is <find>."}
    - The water is skinned with lamp oil, and a tinderbox lies ready on a shelf.
    - Drowned rats float in a ring, with their tails together.
  sluice:
    - The sluice wheel is chained in the open position, and the padlock filled with lead.
    - Scraps of sleeve are caught all over the grate.
    - "An order is nailed up: “Open at the bell, whoever is below.”"
    - Under the noise of the water, someone seems to be calling a name.
    - The keeper’s stool faces the wall, and there is wax for his ears.
    - {text: "The gate bows inwards, and weeps at every rivet.",
       secret: "A hard blow bursts it, and sweeps the room clear."}
    - A rake hangs here, with a list of what it has brought in. The last page is all names.
    - {text: "Something bumps against the far side of the gate, patiently.",
       secret: "It is a drowned man’s barrel, and empty."}
    - {text: A chain runs down through the grate.,
       secret: "On its end is <find>, and a tight-shut hand of bone."}
    - The spray is salt, a long way from any sea.
  sunken-chapel:
    - The congregation tied themselves to the pews. Only the knots are left.
    - Mussels have closed over the holy name, wherever it is written.
    - {text: "A bell hangs here, and hums when anyone is about to speak.", features: [bell]}
    - The hymn board is still being changed.
    - The painted saints have been washed faceless, up to the flood line.
    - {text: "The font is full of black water, which rises to meet a hand.",
       secret: "Whoever is marked with it cannot drown, or ever get warm, for a day."}
    - The priest’s last sermon is scratched on the wall, higher and higher up.
    - Candles have been set afloat, hundreds of them, and none was lit.
    - A chalice lies in the shallows, worth <2d4*10> gold. It cannot be emptied of silt.
  landing:
    - Luggage is piled at the edge, far more than any boat could take.
    - The mooring ropes were cut in a hurry, from the boat’s side.
    - A passenger list has nine names ticked, out of two hundred.
    - {text: Coins are laid along the brink in pairs.,
       secret: They come to <2d6*5> silver. Wet footsteps follow whoever takes them.}
    - An oar lies here, with its blade covered in fingernail marks.
    - A lamp has been kept ready for someone’s return. The wick is fresh.
    - Out on the water, rowlocks creak, and come no nearer.
    - The crates are addressed to this place, and hold nothing but earth.
    - A queue has worn a line in the stone, right up to the water and in.

  crypt:
    - {text: "Every coffin lid has been weighted with rubble, and some of it has slid off.",
       interior: weighted-crypt}
    - {text: A bell on a string runs into one coffin. Its clapper is worn away., features: [belled-coffin]}
    - Under the lids, the dead have all been turned face down.
    - The same date of death is cut on every lid.
    - Breath has misted the stone along the edge of one lid.
    - A blanket and a cup lie beside a tomb, where someone kept it company.
    - The epitaphs all say “may she stay” or “may he stay”.
    - {text: "One tomb is new, and blank.",
       secret: "Whoever lies in it is passed over by any hunter, and wakes a year older."}
    - {text: Lead has been poured in every seam., secret: "One seam has split, and shows <find>."}
    - A low talk goes on between the tombs, and stops at a footfall.
    - The effigies have their hands raised, palms out.
    - The living hid among the dead here, and left a crust and a candle in each corner.
  ossuary:
    - The skulls have been sorted by family. Room has been left.
    - The jaw of every skull is wired shut.
    - The bones on top are much newer than the last burial on record.
    - {text: "A chandelier of finger bones turns, and stops when it is pointing at someone.",
       features: [bone-chandelier], interior: chandelier-ossuary}
    - Each skull has the same small, neat hole behind the ear.
    - The stacks of bones tick and settle, like a house at night.
    - {text: One skull has been handled until it shines.,
       secret: "Held to the ear, it answers one question about this place, and begs to be kept."}
    - Someone has begun putting the bones back together, without knowing how people go.
    - All the skulls face the wall but one.
    - Clay has been pressed into the eye sockets, and is still damp.
    - A count of the bones is chalked up each year. It grows, though nobody is brought.
    - {text: A crawlway has been burrowed into the heap., secret: At its end are a pillow and <find>.}
  embalming-room:
    - The slab has straps, and they have been stretched.
    - A ledger gives the time of each death, and then a second, later time.
    - {text: Wax masks lie in rows. The last few have their eyes open., features: [1-2 mask-shelf]}
    - A mirror and a feather hang by the slab, both worn out with use.
    - Linen lies in a heap, unwound from the inside.
    - The embalmer laid out his own tools, washed, and lay down. The dent is in the pillow.
    - {text: Jars of myrrh are still worth <2d4*10> gold., secret: The smell draws the hungry dead.}
    - "A note says: “If they speak, do not answer. It only upsets them.”"
    - The slab is warm.
    - {text: Measurements are chalked on the wall., secret: They fit the tallest of the party exactly.}
    - A needle is threaded ready, beside a drawing of closed lips.
    - {text: Effects wait in numbered trays., secret: One holds <find>.}
  funeral-chapel:
    - The service has been cut shorter and shorter, until it is three words.
    - {text: The drapes hang as if people stood behind them.,
       secret: Nobody does. The cloth has set that way.}
    - The register of burials lies open, and runs some days ahead.
    - The coffin has a hinged bottom, for using again.
    - Whoever speaks here hears a congregation murmur the response.
    - The lilies are fresh, and rimed with frost.
    - Mourners’ gloves lie on the pews, still clasped.
    - {text: "The rite for the dead has been altered throughout, from “rest” to “remain”.",
       secret: "Read as first written, it halts any dead thing for a minute."}
    - A knotted bell rope lies on the altar. They had stopped tolling, to spare the living.
  ancestors:
    - Each generation of statues was carved thinner than the last.
    - The family tree narrows to one name, which recurs every sixty years.
    - {text: Every statue holds a hand behind its back.,
       secret: Each hides a stone knife. The last hides <find>.}
    - The newest statue was carved weeping, and nobody has corrected it.
    - The stone eyes are drilled deep, and a draught comes from them.
    - One ancestor’s name has been hacked away, and the rest seem to lean from him.
    - The motto over the statues reads “We paid”.
    - Descendants have left written apologies at every plinth.
    - Standing here, each visitor notices a family likeness to themselves.
  niche:
    - {text: "The tomb’s lid is ajar, and its underside is worn smooth.", interior: opened-niche}
    - {text: A knight lies carved here. Her stone dog is straining to get away., interior: knights-niche}
    - The epitaph reads “We were not sure”.
    - A speaking tube runs into the tomb, and has been plugged with wax.
    - The tomb bears no name, only a warning not to give it one.
    - Someone has tucked a quilt round the tomb.
    - The tomb is too short, and was made so on purpose.
    - {text: A key has been pushed out under the lid.,
       secret: "It fits nothing here. Pushed back, it is exchanged for <find>."}
    - Flowers are left here daily, and wither within the hour.
    - Two went into this tomb, says the inscription, and one was dead.
    - An ear to the lid hears an ear being put to the other side.
    - Iron staples hold the lid down. Rust has eaten through all but one.
  mausoleum:
    - The braziers burn without fuel, and the room is colder for it.
    - {text: "Seven seals close the tomb, and six are broken.",
       secret: "Under the last lies a dead noble, awake, who asks only to be sealed in again.",
       interior: sealed-mausoleum}
    - {text: The gilded effigy has been given a gag of real cloth., interior: gilded-mausoleum}
    - The servants who were shut in with their master have listed their names by the floor.
    - The stone angels do not mourn. They watch the lid.
    - A list of victories covers the wall. Each is the name of a village.
    - Smoke from the fires sinks, and is drawn in under the lid.
    - The tomb was built for two, and the second name is cut and filled and cut again.
    - {text: "A crown of black iron lies on the lid, worth <2d4*10> gold.",
       secret: Its wearer hears everyone who ever cursed its owner.}
    - Nobody came to this funeral. The book of mourners is blank.
  offering-room:
    - The bowls have been licked clean.
    - The offerings begin with grain, and go on to silver and house keys. The last bowl holds a braid of grey
      hair.
    - {text: "Clay servants stand in ranks, each with a real tooth.", features: [1-2 clay-servants]}
    - A tariff on the wall gives the price of one quiet night.
    - Everything offered has been pushed back to the edge of the altar.
    - Bread laid here goes stale as one watches.
    - A note under a stone says “Take me instead”. There are many more beneath it.
    - {text: "The jars are sealed, and each is labelled with a year of someone’s life.",
       secret: "Opened, one gives a stranger’s grief, and a grey hair."}
    - {text: A dish holds <2d6*5> silver.,
       secret: Whoever takes it finds one of their own things on the altar instead.}
    - The altar has a hollow worn in it, the size of a curled sleeper.
    - Honey has been poured in a line, to lead something away from the wall.
    - The gifts are addressed to nobody. The givers did not know what to call the thing that they feared.
  mourners-walk:
    - The grooves worn by knees go one way only.
    - The tear bottles on the ledges are filling.
    - A sound of slow feet keeps pace, just behind.
    - {text: "Veils hang on pegs, and each keeps the shape of a face.", features: [1-2 veil-pegs]}
    - One bench is always wet.
    - Whoever walks here remembers a death that has not happened yet.
    - The carved procession on the wall has no coffin, and is looking for one.
    - Names are written along the wall, smaller and smaller, as the space ran out.
    - {text: A black glove lies on a bench.,
       secret: "Its wearer can feel the hands of the dead, and be led by them to the nearest body."}
    - A sign asks mourners not to look round, whoever calls.

  gate-guardian:
    - {text: "Two stone sentries step down, and search each face for a long time.",
       secret: "They were set to stop things leaving. They let anyone in, and fight those who go out."}
    - {text: "A dead sentry holds her post, and asks if this is the relief.",
       secret: "Told yes, she falls to dust, and the speaker cannot leave until relieved in turn. Told no, she
         stands aside.", deserted: yes}
    - {text: "The room is held by <1d4+2> <raiders>, who make all comers show their breath on a blade.",
       secret: "They let the living by, for a flask of oil.", deserted: yes}
    - {text: "An empty suit of armour bars the way, shaking.",
       secret: "What is inside is afraid of the dark, and stands aside for the gift of a light.",
       features: [armour-stand]}
  toll-guardian:
    - {text: A grey clerk asks each visitor who should be told.,
       secret: "Those who name somebody may pass. He attacks those who have nobody, as they will not be
         missed.", deserted: yes}
    - {text: "A hooded figure holds out a bowl, and will not take coin.",
       secret: The toll is one happy memory. Its touch takes a worse one by force., deserted: yes}
    - {text: "Half starved, <1d4+2> <raiders> take a toll of food, and weigh it to the crumb.",
       secret: "They fight to the death for it, but show any free giver the next room.", deserted: yes}
    - {text: "A ledger lies open, and the air thickens against anyone who has not signed.",
       secret: Any name will do. Its true owner is hunted by the next wanderer.}
  chained-guardian:
    - {text: "A blind hound waits at the end of its chain, and does not bark.",
       secret: "It was starved to this. Fed by hand, it lets that person pass, and those who hold on to
         them.", deserted: yes}
    - {text: "The chain runs to a collar that hangs in the air, at chest height.",
       secret: The unseen thing cannot reach the walls. Flour or dust shows it., deserted: yes}
    - {text: A man has been chained here so long that he goes on all fours. He howls at strangers.,
       secret: "His collar says “Edwin”. Called that, he falls quiet.", deserted: yes}
    - {text: A chained <beast> lies with its eyes open. The staple is nearly out of the wall.,
       secret: It pulls free on its third lunge., deserted: yes}
  cave-guardian:
    - {text: "A <beast> lies among the rocks, and calls for help in a human voice.",
       secret: "It knows only the one phrase, and strikes whoever comes nearest.", deserted: yes}
    - {text: "Webs fill the cave, hung with small bells taken from travellers.",
       secret: "The spider comes to any ringing, and to nothing else.", features: [great-web, 1-3 webs],
       deserted: yes}
    - {text: "In silence, <1d4+2> <raiders> crouch behind the stakes, facing inwards.",
       secret: "They let anyone go in, and spear whatever comes back without the word “daylight”. They tell it
         if asked.", deserted: yes}
    - {text: "A tall, thin shape stands among the boulders, and is nearer after every blink.",
       secret: It cannot move while watched. Its grip is cold enough to kill., deserted: yes}
  statue-puzzle:
    - {text: "Four statues point at whoever tries to pass, and that person cannot move.",
       secret: Each is freed by confessing something true.}
    - {text: "The statues cover their eyes, ears, mouth and heart, and scream at any who go by.",
       secret: They are silent for those who copy one of them.}
    - {text: "Stone arms bar the way, under the words “One must stay”.",
       secret: They open while someone holds a statue’s hand. A glove filled with warm ash will do.}
    - <statue-prize>
  statue-prize:
    - {text: "Three stone judges face a stone prisoner, whose fist is shut.",
       secret: "Turn the judges to face each other, and it opens on <find>."}
    - {text: "Four mourners are carved here, and only one has dry cheeks.",
       secret: "Wet them with a real tear, and her veil slides back on <find>."}
    - {text: Four starved figures hold out bowls. One hides a stone loaf behind him.,
       secret: Break it in four and share it. Inside is <find>.}
    - {text: Each statue bears the words “It was not I”. One has clean hands.,
       secret: The hands unscrew. In the wrist is <find>.}
  fountain-puzzle:
    - {text: "Whoever walks past the fountain begins to drown, on dry stone. Its rim reads “Carry me”.",
       secret: "A mouthful of its water, held and not swallowed, lets them by."}
    - {text: "Each person’s reflection stays in the basin, and they cannot go far from it.",
       secret: "Stir the water until no image holds, and all are free."}
    - {text: "Black water spreads across the floor to meet each step, and numbs what it touches.",
       secret: It follows warmth. A torch laid down draws it aside.}
    - <fountain-prize>
  fountain-prize:
    - {text: A hand of white stone lies open at the bottom of the basin.,
       secret: "Clasp it, and do not pull away when it grips. After a minute it gives up <find>."}
    - {text: "The water shows someone hiding a thing in this room, and looking behind her.",
       secret: "Watched to the end, she shows a loose stone. Behind it is <find>."}
    - {text: The basin reads “I am owed a breath”.,
       secret: "Breathe out under the water, and it drains, leaving <find>."}
    - {text: "The fountain whispers names, and leaves a gap after each.",
       secret: "Answer “remembered” three times, and it brings up <find>."}
  archive-puzzle:
    - {text: "A dead registrar lets only the dead go by, and checks her ledger.",
       secret: "Anyone written in it may pass, and feels no warmth until the line is struck out.",
       deserted: yes}
    - {text: "The open book describes each visitor dying a few steps further on, and they feel it begin.",
       secret: "Tear out the page, or read no further, and nothing happens."}
    - {text: Whispers from the shelves grow until nobody can stand. Each begs to be read.,
       secret: One name read aloud from any scroll quiets them for a minute.}
    - <archive-prize>
  archive-prize:
    - {text: "Four ledgers list the same dead, but one adds “Ann Rudd”.",
       secret: "Spoken, it unlocks the lectern, which holds <find>."}
    - {text: "A confession lies on the lectern, unsigned, beside a wet pen.",
       secret: "For whoever signs, a drawer opens on <find>. They remember the deed as their own."}
    - {text: "One scroll is cold, and frost shows the way to it.",
       secret: "It is a death warrant. Inside it is <find>."}
    - {text: "A book is sewn shut with hair, and titled “Ask Me Nothing”.",
       secret: It opens to any plain statement of grief. Inside is <find>.}
  lamp-puzzle:
    - {text: "Four braziers burn, and thin shapes stand in the light, barring the way.",
       secret: They exist only while seen. The room must be crossed in the dark.}
    - {text: "Each visitor’s shadow clings to the floor, and drags them back.",
       secret: "With all four braziers blazing there are no shadows, and there is wood enough."}
    - {text: The flames roar up at any who pass. The wall says “We burned what we loved”.,
       secret: They sink for anyone who feeds them a keepsake.}
    - <lamp-prize>
  lamp-prize:
    - {text: "Three braziers give heat, and the fourth gives cold.",
       secret: "A bare hand can reach into the cold one, and draw out <find>."}
    - {text: "The firelight throws the shadow of a hanged man, with something in his fist.",
       secret: "Cut the shadow rope with a blade’s shadow, and he drops <find>."}
    - {text: "The braziers are marked Hope, Faith, Pity and Hunger. The wall says “As they left us”.",
       secret: "Put out in that order, they leave <find> in the last."}
    - {text: "Each flame shows a face, and one is trying to speak.",
       secret: "Douse the other three, and it tells which jar holds <find>."}
  false-vault:
    - {text: "The chests are full of coins, each with a dent from a dead man’s eyelid.",
       secret: They are gilded lead. Whoever carries one cannot close their eyes.}
    - {text: The chests are empty. “There never was any” is scratched inside a lid.,
       secret: Those who read it are slow and heartsick until they next eat., interior: emptied-vault}
    - {text: "Gold lies heaped and unguarded, with handprints in the dust all round it.",
       secret: "It is brass, and painted with a poison that numbs the hands for a day."}
    - {text: "One chest is open a crack, and shines.", secret: The gold is a skin of foil over a spring.,
       features: [hidden trap],
       hazard: [a wire runs from the lid, "a gong sounds, and a wanderer comes at once", cut the wire first]}
  gallery-setback:
    - {text: "Tracks in the dust go halfway along, and stop.", secret: The floor tips over a pit.,
       features: [hidden covered-pit],
       hazard: [the tracks end at a straight edge, "a fall of <10 ft>, and the lid closes", keep to the
         walls]}
    - {text: "Rows of small holes have been stuffed with rag, all but a few.", secret: A slab looses darts.,
       features: [2-4 dart-holes, hidden trap],
       hazard: [one slab stands proud, whoever is hit is blind for an hour, crawl below the holes]}
    - {text: "The far end comes no nearer, however long one walks.",
       secret: Each try burns an hour of lamp oil. It can be crossed with the eyes shut.}
    - {text: "Every light goes out halfway along, and someone takes the hand of the last in line.",
       secret: "It lets go when a light is struck, and has taken one thing from their pack."}
  flood-setback:
    - {text: "The water rises without a sound, and is at the chest in a minute.",
       secret: "It falls again in ten, and takes every light and loose thing with it."}
    - {text: "Someone floats face down in the pool, and moves a little.",
       secret: "It is a coat full of eels. A rescuer is dragged under, and loses whatever they hold."}
    - {text: "Three flat stones lie by the water, each with a dry coat on it.",
       secret: "Whoever puts one on walks into the pool, unless held.", features: [3 flat-stones],
       interior: turtle-cave}
    - {text: "The pool is only knee deep, and colder than ice.",
       secret: Waders cannot run until they have sat by a fire.}
  prison-setback:
    - {text: "A prisoner begs to be freed, and keeps out of the light.",
       secret: "She died long ago. Freed, she follows the party, and her crying brings a wanderer.",
       deserted: yes}
    - {text: "A man has locked himself in a cage, and screams at anyone who comes near it.",
       secret: The noise brings a wanderer. A promise to leave him there quiets him., deserted: yes}
    - {text: A full lamp stands inside an open cage., secret: It is bait., features: [hidden trap],
       hazard: [a wire under the lamp, "the cage locks, and takes an hour to force", hook the lamp out]}
    - {text: "A voice reads out a charge against one of the party, and it is true.",
       secret: Their limbs are as heavy as chains until they admit it to the others.}
  throne-climax:
    - {text: "The <lord> sits in the dark, with six courtiers who dare not move. They attack at a nod.",
       secret: "The one on the throne is dead, and the nod is a draught. Shown this, the courtiers flee.",
       deserted: yes}
    - {text: "A crowned skeleton holds out its crown, and begs someone to take it.", secret: "Refused, it
       draws a sword. The wearer can never leave the throne. Crown and king both end if it is set on the empty
       seat and struck.", deserted: yes}
    - {text: "The throne is empty, and five kneeling <raiders> obey it. It has just ordered the party’s
       death.", secret: There is no voice. They stop if anyone sits there and speaks calmly., deserted: yes}
    - {text: "A dead judge tries the party for surviving, and four stone guards step down to carry out the
         sentence.", secret: He must hear any witness. One word for them from anyone met here acquits them.,
       deserted: yes}
    - {text: "A queen of frost and wire asks if the war is over. Five suits of rimed mail attend her.",
       secret: "Any answer sets them on. She cannot bear to have won or lost. Asked for orders, she dismisses
       everyone.", deserted: yes}
  sanctum-climax:
    - {text: "Seven hoarse singers circle the altar, and beg the party to take over.", secret: "Refused, they
       draw knives. They believe the song keeps something asleep. It died long ago, as a minute’s silence
       proves.", deserted: yes}
    - {text: "The <lord> hangs above the altar, drawing the warmth from all who enter. Each minute numbs a
         limb.",
       secret: "The cold runs through the pillars. A fire set against any three brings the body down, frail
         and mortal.", deserted: yes}
    - {text: "A hole in the air stands over the altar, and four priests are feeding it their memories. They
         want the party’s next.",
       secret: It closes if given nothing for five minutes. The priests no longer know why they fight.,
       deserted: yes}
    - {text: "Something with folded wings is chained to the altar, and asks sweetly to be freed. Its voice can
         compel one person at a time.",
       secret: It cannot lie if addressed as “prisoner”. Stopped ears defeat it., deserted: yes}
    - {text: "A priest waits by the altar with a knife, and three masked helpers. One life a year keeps the
         valley safe, he says.",
       secret: "It never did. His own tally shows the missed years, and he breaks if made to read it.",
       deserted: yes}
  lair-climax:
    - {text: "An ancient <beast> lies in the shallows, and speaks in the voices of those it has taken. It
         wants new ones.",
       secret: "It is blind, and strikes at speech. The voices turn on it if called by name, and names are on
         the gear here.", deserted: yes}
    - {text: "A white, eyeless dragon lies starving on its gold. It asks for one of the party, and will let
         the rest go.",
       secret: "It has breath for one blast of cold, and cannot rise. It would take a quick death instead.",
       deserted: yes}
    - {text: "The pool stands up, with the drowned turning inside it, and leans towards the party.",
       secret: "It cannot leave its bed by more than <20 ft>. Each body pulled free shrinks it, and there are
         five.", deserted: yes}
    - {text: "A long, grey woman sits by the water, nursing a skull. She wants the party to stay and be her
         family, and is very strong.",
       secret: "She sleeps if sung to, and lets go anyone who promises to come back.", deserted: yes}
    - {text: "The gold shifts, and rises in the shape of all who died for it.", secret: "It smothers whoever
       carries most coin, and falls apart if one coin is freely given away in its sight.", deserted: yes}
  tomb-climax:
    - {text: "The <lord> sits on the edge of the open tomb, and has been awake the whole time. Envy makes the
         dead hands very strong.",
       secret: "It wants only sleep. Put out all four braziers and close the lid, and it does not resist.",
       deserted: yes}
    - {text: "Six shadows climb from the tomb, and each takes the outline of a visitor. Their touch stops the
         breath.", secret: "They weaken with each brazier stoked, and are trapped if the lid is shut.",
       deserted: yes}
    - {text: "A widow lies in the tomb, holding something that is not her husband. It rises to defend her,
         with long arms.",
       secret: It lasts while she believes. One question that only he could answer undoes it., deserted: yes}
    - {text: "The tomb is empty, and four dead bearers are looking for someone to fill it. They take the
         weakest.", secret: "Any body will do, or an effigy with a name and a mourner.", deserted: yes}
    - {text: "A dead general is calling the roll, and with each name a soldier steps from the wall. He takes
         the party for deserters.",
       secret: "One comes each minute. Answer “fallen” to a name, and none comes. Three such answers end
         him.", deserted: yes}
  treasury:
    - The chests hold <4d6*50> gold, in small purses, each with a family’s name.
    - A ransom of <3d6*50> gold lies counted and corded. It was never sent.
    - Relief money for a famine is here, <3d6*100> silver, with the seals unbroken.
    - Someone starved here, on top of <4d6*50> gold and <find>.
  reliquary:
    - {text: A headsman’s sword lies on the altar.,
       secret: "It lays the dead to rest with one blow, and its bearer dreams their lives."}
    - {text: "A lantern on the altar shows who has died in any room, and how.", interior: lantern-reliquary}
    - {text: The sword on the altar is bound with a prayer cord.,
       secret: It grows cold when its bearer is being watched.}
    - {text: A martyr’s lantern still burns here.,
       secret: "Nothing can put it out, and each night of use costs its bearer a month.",
       interior: lantern-reliquary}
  study:
    - Notes on <lore> end with “I was right, heaven help me”. A college would pay <3d6*20> gold to burn them.
    - {text: Three doses of a draught stand ready.,
       secret: "Each makes the drinker seem dead for an hour, even to the dead."}
    - A map marks four more places like this one. The chest holds <find>, and <2d6*50> gold.
    - A scholar’s last letter lies here, with <2d6*50> gold for whoever takes it to her son.
  strongroom:
    - The chest holds <2d6*50> gold, and the deeds of a village where nobody now lives.
    - Ingots worth <3d6*50> gold have been cast from rings. Some still show the lettering.
    - "In a lead box lies a black pearl worth <2d6*50> gold, and a note: “Not worth it.”"
    - Blood money of <2d6*50> gold is here, with <find>, and a list of who was paid to keep quiet.

  stock:
    - {text: Here <1d3+2> <raiders> <raider-mood>., weight: 2}
    - {text: A <beast> <beast-mood>., weight: 2}
    - {text: "A dead explorer sits facing the wall, and holds <find>.", features: [dead-explorer]}
    - {text: "Chalk arrows have been rubbed out, and drawn again the other way.", features: [chalk-arrows]}
    - {text: "A thin dog watches, and will not be touched.",
       secret: "It whines before any danger, if it is fed."}
    - {secret: A loose stone hides <find>.}
    - {secret: "A buried box holds <3d6*10> gold, and a lock of hair.", features: [hidden chest]}
    - {secret: A thin crust of floor covers a pit., features: [hidden covered-pit],
       hazard: [the floor sounds hollow, a fall of <10 ft>, tap ahead with a pole]}
    - {secret: A loose slab drops a hooked net., features: [hidden trap],
       hazard: [cords run up the wall, "it holds all beneath it, and tightens", step over the slab]}
    - {secret: "One of the <raiders> watches from a crack, and follows at a distance."}
    - {text: Old webs hang here. Even the spiders have left., features: [1-2 webs]}
    - {text: "An urn has been sealed with wax, and then with lead.", secret: "It holds ashes, and <find>.",
       features: [urn]}
    - {text: "Cold air rises through a grate, with a smell of wet wool.", features: [grate]}
    - {text: Part of the roof has been brought down on purpose., features: [1-2 rubble]}
  beast-mood: [stands with its head against the wall, "is starving, and past caution",
               "watches, and does not blink", is following the party’s scent backwards,
               guards a heap of clothes, is hiding from something worse,
               wears a collar that has grown too tight]
  raider-mood: [are sharing out their last candle, are deciding whom to leave behind,
                "sit in the dark, holding hands", "are digging a grave, and all are still alive",
                will trade anything for the way out, "lie in wait, too weak to stand",
                keep counting one another]
  raiders: [grave robbers, deserters, cultists, ghouls, escaped convicts, penitents, outcasts]
  beast: [blind bear, pale spider, gaunt hound, white serpent, cave troll, grave worm, hairless wolf]
  find: [a silver knife, a pain-dulling draught, a ghost-sensing ring, a purse of jet beads worth 30 gold, a
    written ward
    against nightmares, a defaced locket worth 15 gold, a vial of holy oil, a day-long candle, a set of
    lockpicks, a mourning ring worth 25 gold, a small steel mirror, a dose of poppy, a bone whistle that calms
      any hound, a
      saint’s medal worth 10 gold]
  lore: [poisons, true names, plagues, drowning, dead languages, premature burial]

  trap:
    - {text: a string of small bells,
       hazard: [a thread at shin height, "a wanderer comes, without hurrying", step over the thread],
       depth: 1-2}
    - {text: a fall of wet ash,
       hazard: [grey streaks down the wall, every flame goes out, shield the lamp under a cloak], depth: 1-2}
    - {text: a barbed snare,
       hazard: [a loop of wire in the dust, the victim is lame for a day, spring it with a stick], depth: 1-2}
    - {text: a tainted needle,
       hazard: [a pinhole where a hand would rest, fever and voices by nightfall, wear a thick glove]}
    - {text: a spill of quicklime,
       hazard: [white crust on the floor, the victim is blind for an hour, go through hooded]}
    - {text: a vent of grave air,
       hazard: [dead moths in a line, "all nearby faint, and wake in the dark", plug the vent with wax]}
    - {text: a watching sigil,
       hazard: [an eye scratched overhead, the dead know where the victim is until dawn, cover it with clay]}
    - {text: a scything blade, hazard: [an arc scraped in the wall, a killing cut at waist height, crawl],
       depth: 3+}
    - {text: a falling slab,
       hazard: ["cracked flags, often scrubbed", it crushes whoever is first, "press the sill with a pole, and
         climb over"], depth: 3+}
    - {text: a rune of stopping,
       hazard: [letters that hurt to glance at, "the reader’s heart stops, unless it is pounded at once", pass
         with the eyes shut], depth: 3+}
  seal: [an hour’s work with a crowbar, "the name of someone dead, spoken with love", every light put out,
         a warm hand held to it until numb, a true confession, "the nails drawn from it, one by one"]
  seal-key: [a lead signet, half of a grave tablet, an iron crank, a stone eye, a mourning brooch]

  stream-course:
    - The water is waist deep, and so cold that it feels like a grip.
    - Now and then the stream carries down a scrap of cloth.
    - The stream runs fast, and makes no sound at all.
    - Nothing lives in the stream, and it leaves a grey line on the skin.
    - The stream sounds very like a crowd, a long way off.
  chasm-course:
    - A stone dropped into the chasm is never heard to land.
    - A slow, damp draught rises from the chasm, and stops, and rises.
    - Ropes hang into the chasm, all cut at the same length.
    - Far down the chasm is one small light, which goes out if hailed.
    - The chasm’s edge crumbles, and is scored by fingers.

adventure:
  plots:
    - foe: Doctor <physician>
      physician: [Maren Holt, Isaude Crane, Agnes Verrill, Sabine Roake, Edith Lorne]
      plague: <any-plague>
      any-plague: [grey fever, sweating sickness, winter cough, sleeping pox]
      taken: <any-taken>
      any-taken: [carter, midwife, miller, schoolmaster]
      title: [The Long Watch of <foe>, The Patients of <foe>, The Pest House of <village>]
      premise: Here <village> shut away its sick, with <foe> to tend them. The <plague> passed, but nobody
        dared go in to tell her, and she has kept her quarantine sixty years beyond death. Now her orderlies
        come up at night for anyone who coughs, and winter is near.
      hook: The <taken> of <village> had a slight cold, and was carried off by figures in waxed masks. The
        parish offers <reward> gold for a rescue, and will not say what the place was.
      ending: The <taken> can walk home, cold and all. The orderlies fall where they stand, and come for
        nobody else.
      bane: the clean bill of health
      climax:
        - {text: "<Foe> is taking the pulse of the living <taken>, with fingers of bone. <1d3+1> masked
             orderlies stand by. She wants the party to stay forty days. She fights with a sponge that brings
             sleep.",
           secret: "Handed <bane>, she discharges everyone and falls to dust. She also frees anyone who passes
             her examination without a cough or a lie."}
        - {text: "<Foe> is taking the pulse of the <taken>, who lies bound. She asks
             who sent the party, and whether it is over. Her breath brings fever, and two orderlies hold
             people down.",
           secret: "She believes only <bane>, and rests once she has read it. She would also trade her patient
             for a physician to relieve her."}
        - {text: "<Foe> is measuring out a final dose for the <taken>, between two masked orderlies. She wants
           the party’s help, as it is a mercy. She fights with a lancet and burning sulphur.", secret: "<Bane>
             says that the <plague> is over. Hearing it, she falls to dust. Shown her own face in a mirror,
             she certifies herself dead."}
      hoard:
        - The patients’ purses, <value> gold in all, are <hoard.place>, each labelled for return.
        - Sixty years of unspent fees, <value> gold, are <hoard.place>, with a true cure for the <plague>.
      sign:
        - A chart gives forty days of quarantine. It has been started again over five hundred times.
        - It smells of vinegar and burnt sulphur.
        - "A note reads: “No new case since spring. We have knocked and knocked.” It is signed by <foe>."
        - A waxed mask lies here. The straps have been let in, and in again, to fit bare bone.
        - A food basket lies rotted on its rope. The tag says “last one, from <village>”.
        - A fresh list names people of <village>, with “heard coughing” beside each.
        - "A scrap of case notes says: “I can no longer find my own pulse. The patients must not be told.”"
      bane-clue:
        - "A beadle’s confession reads: “I crept in to say it was over, and saw <foe>, and hid <bane>
          <bane.place>.” That is in room <bane.room>."
        - "A patient has scratched: “<Foe> would stop if she saw <bane>. It is <bane.place>. I cannot walk so
          far.” That is in room <bane.room>."
      foe-clue:
        - "A stained card reads: “All new cases to <foe>, in the far room. Do not bring belongings.” That is
          room <foe.room>."
        - "An orderly’s slate says: “The <taken>, one cough. To the inner room.” That is room <foe.room>,
          where <foe> is."
      wanderer:
        - Two masked orderlies from the foe in room <home.room>, listening for a cough.
        - A masked orderly from the foe in room <home.room>, with an empty stretcher and straps.
        - From the foe in room <home.room>, a dead patient, asking if it may go home yet.
      rumour:
        - The <plague> was over long before the patients stopped knocking to be let out.
        - A bill of health was written to free the sick, but the beadle lost his nerve and hid it.
        - The missing <taken> is alive, and under the Doctor’s own eye.
        - <Foe> went down of her own will, when nobody else would.
      false-rumour:
        - <Foe> brewed the <plague> herself.
        - The <taken> died on the first night.
        - The Doctor is alive, and has found a cure for age.
      wish:
        - to lay flowers for a grandmother who was shut in with the <plague>
        - to get out unheard, and is stifling a cough
        - to copy the notes of <foe>, for a town where the sickness has returned
        - to say sorry, on behalf of a family that helped to shut the sick in
        - to bring the <taken> a warm coat, and dares go no further
        - to burn any record of what <village> did, and pays 30 gold

    - foe: Foreman <foreman>
      foreman: [Joss Harrow, Abel Dunnock, Gil Tarrant, Simeon Reed]
      drowned: <any-drowned>
      any-drowned: [forty, sixty, thirty, ninety]
      saved: <any-saved>
      any-saved: [barley, new mill, lord’s orchard, water meadows]
      title: [The Last Shift of <foe>, The Water under <village>, The Wages of <village>]
      premise: These works were dug to drain the fields of <village>. In one storm the village turned the
        flood into them to save the <saved>, with <foe> and <drowned> hired diggers still below. Now the
        drowned are digging upwards, and will reach the village by the spring rains.
      hook: The wells of <village> are rising, and at night there is a sound of picks under the church. The
        old reeve offers <reward> gold to have it stopped, and asks for no report.
      ending: All the drowned, here and at the far diggings, lay down their picks. The wells of <village> sink
        overnight.
      bane: the diggers’ muster roll
      climax:
        - {text: "<Foe> stands streaming water, while <1d3+2> drowned diggers hack at the roof. He wants to
           know who opened the flood gate. They fight with picks, and his grip fills the lungs.",
           secret: "Reading out <bane> lays him and his diggers to rest. So does an oath to expose the
             reeve, who opened the gate."}
        - {text: "<Foe> is counting <1d4+1> drowned diggers, and keeps losing the number. He wants the party
           to make it up. Water rises round whoever he points at.", secret: "Calling <bane> completes his
           count, and the shift ends. Paying the wages that are hidden in room <hoard.number> does the same."}
        - {text: "<Foe> is listening to the village through the rock, with two drowned diggers. He asks the
           party to carry up a warning, or stay. He fights with a sledge, never tiring.", secret: "Marked
           “paid off”, <bane> frees them all. He would also accept a gravestone with every name, if someone
           stays as surety."}
      hoard:
        - The diggers’ unpaid wages, <value> gold, are <hoard.place>, in twists of paper. One twist is the
          reeve’s signed order to open the flood gate.
        - "The diggers’ pay is <hoard.place>: <value> gold, with the reeve’s signed order to open the flood
          gate."
      sign:
        - A line of silt runs along the wall, just under the roof.
        - Chalked high up are the words “They know we are here. They will shut it soon.”
        - Picks sound in the rock overhead, all in time.
        - A plan shows a new shaft, rising to the church of <village>. The ink is wet.
        - A harvest ribbon lies in the mud, printed “The <saved> spared, thanks be”.
        - {text: "A row of <drowned> tin tags hangs here, with the names filed off.",
           secret: The village did it afterwards.}
        - Wet bootprints cross the floor, and never dry.
      bane-clue:
        - "A timekeeper’s note says: “No shift ends until the names are called. The roll is <bane.place>.”
          <Bane> is in room <bane.room>."
        - "A villager’s letter reads: “I could not burn their names. I put them <bane.place>.” <Bane> is in
          room <bane.room>."
      foe-clue:
        - "A work slate reads: “All hands to <foe>, in the far room. Not far now.” That is room <foe.room>."
        - Letters of wet silt say “Foreman is at the face, in the inner room”. That is room <foe.room>, where
          <foe> is.
      wanderer:
        - Two drowned diggers from the foe in room <home.room>, carrying out spoil.
        - A drowned digger from the foe in room <home.room>, holding a dead lantern to each face.
        - From the foe in room <home.room>, a sheet of cold water, feeling its way along the floor.
      rumour:
        - The flood was let in on purpose, to save the <saved>.
        - The diggers were never paid, or named on any stone.
        - <Foe> would never leave until his whole gang was counted.
        - The drowned are digging towards the church.
      false-rumour:
        - The diggers all got out, and went home to their own country.
        - <Foe> opened the gate himself, in drink.
        - The picks are going deeper, away from the village.
      wish:
        - to find a lost father’s name on the diggers’ muster roll
        - to beg the pardon of <foe>, having helped the reeve to open the flood gate
        - to measure how long <village> has left
        - to collect a dead brother’s wages
        - to say the burial service here, and needs a guard
        - to be sure that no proof is left, and pays 40 gold for any

    - foe: Abbess <abbess>
      abbess: [Ermengild, Oriel, Hildreth, Walburg, Clemence]
      heard: <any-heard>
      any-heard: [the voice of heaven, the singing of the dead, the first word ever spoken,
                  a call from under the world]
      lost: <any-lost>
      any-lost: [birdsong, the sound of bells, the noise of the river, the barking of dogs]
      title: [The Great Silence of <foe>, The Hush under <village>, The Rule of <foe>]
      premise: This was a house of silent nuns, where <foe> once heard <heard>, very faintly. To hear it again
        she has stilled every other sound, down to her sisters’ hearts. The silence has spread to <village>,
        which has lost <lost> and is now losing its voices.
      hook: A priest from <village> hands over a slate, as he can no longer speak. It offers <reward> gold to
        whoever brings back the village’s voices.
      ending: Sound creeps back over the hill. The voices in the hoard fly to their owners when let out in
        <village>.
      bane: the convent’s handbell
      climax:
        - {text: "<Foe> kneels with her ear to the ground, among <1d3+2> dead sisters. She signs that the
           party’s hearts are too loud. The sisters smother with their veils, and her touch slows the pulse.",
           secret: "Rung, <bane> ends the silence, and she and her sisters fall. She also ends it if someone
             whispers from hiding that she may rest."}
        - {text: "<Foe> is winding wool round the last echo, attended by two veiled sisters. She holds out a
           hand for the party’s voices. Whoever makes a sound loses their breath.", secret: "<Bane> obliges
             her to speak, and one word undoes her. She is blind, so those who keep still can strike unseen."}
        - {text: "<Foe> hangs above the floor, listening, between two veiled sisters. She wants the party to
           listen too, for ever. Those near her grow deaf, then numb, then cold.", secret: "Three strokes of
           <bane> drop her, an old and mortal woman. She also yields if told in writing that her Silence has
           smothered what she listens for."}
      hoard:
        - The voices of <village> are <hoard.place>, in a stoppered jar, with <value> gold in dowries.
        - Altar plate worth <value> gold is <hoard.place>. A ball of wool with it holds the village’s voices,
          until unwound.
      sign:
        - Footsteps make no sound here, and then arrive all together.
        - "A slate reads: “I heard <heard>. I shall hear it again if you will all be quiet.”"
        - Crickets have been pinned to the wall, each wrapped in felt.
        - "The Rule is painted up, with additions: no speech, no shoes, no weeping, no breath."
        - {text: "For a moment there is <lost>, tiny and far away.",
           secret: It leaked from the Abbess’s store.}
        - "A novice has scratched: “<Foe> says that she can hear my heart, and that it must stop.”"
        - Rings are drawn on a map, each wider than the last. The newest takes in <village>.
      bane-clue:
        - "A slate reads: “The Silence ends when the bell is rung. That is the Rule. <Foe> has hidden the bell
          <bane.place>.” <Bane> is in room <bane.room>."
        - "A sampler is stitched: “<Bane>, <bane.place>. I had not the courage.” That is in room <bane.room>."
      foe-clue:
        - "A slate warns: “Mother is listening in the far room. Go barefoot. Breathe out first.” That is room
          <foe.room>, where <foe> is."
        - A plan shades each room by its quiet. Room <foe.room> is solid black, and marked “Mother”.
      wanderer:
        - Two veiled sisters from the foe in room <home.room>, drifting towards any noise.
        - A dead sister from the foe in room <home.room>, laying felt over the floor.
        - From the foe in room <home.room>, a patch of utter silence, in which hearts falter.
      rumour:
        - <Foe> is listening for <heard>.
        - The nuns’ silence always ended with a handbell.
        - The stolen voices are kept, and could be let out.
        - The sisters are dead, and still obey.
      false-rumour:
        - The nuns keep silent so as not to wake a monster.
        - <Foe> is deaf, and noise is quite safe.
        - The sisters are alive, and wait to be rescued.
      wish:
        - to get a voice back, and has to write this down
        - to hear <heard>, whatever it costs
        - to learn why an elder sister in the order stopped writing
        - to hear <lost> once more before dying
        - to be led out, having gone deaf down here
        - to bring <foe> the bishop’s order to desist, and dares not

    - foe: the Guest of <widow>
      widow: [Widow Ansty, Widow Marrable, Dame Corvin, Goodwife Sele]
      dead: <any-dead>
      any-dead: [husband, brother, son, father]
      gone: <any-gone>
      any-gone: [six, nine, eleven, fourteen]
      title: [<Foe>, A Vigil for <foe>, The Callers at <village>]
      premise: In these vaults a widow called for her dead <dead>, every night for a year. Something else
        answered, and is known as <foe>. It wears the faces of the mourned, has drawn <gone> people down to
        their deaths, and <village> has just had another funeral.
      hook: The dead of <village> have been seen at windows, asking their families to come for a walk. The
        gravedigger offers <reward> gold to end it, before his own wife goes.
      ending: No more of the dead are seen at windows, and the gravedigger’s wife stays at home.
      bane: the plaster death mask
      climax:
        - {text: "<Foe> turns round, wearing the face of someone whom one of the party has lost. It asks to be
             held. Its embrace draws out life, and <1d3+1> dried mourners rise to defend it.",
           secret: "Pressed to its face, <bane> fixes it as a corpse, and it dies. It also starves if each
             person tells it goodbye."}
        - {text: "<Foe> sits with two dried mourners, practising the widow’s voice. It offers each visitor an
           hour with their dead, for a year of life.", secret: "Refused, it clutches and drains. Shown <bane>,
             it copies that dead face and dies. Asked for any memory of the person whose face it wears, it
             flees."}
        - {text: "<Foe> is trying on faces, one after another, before two dried mourners. It wants to be taken
           home. It fights by becoming whoever its attacker could least bear to strike.", secret: "Made to
           look at <bane>, it takes that face and stops breathing. It has no strength against anyone who
           fights blindfold."}
      hoard:
        - Gifts brought for the dead, worth <value> gold, are <hoard.place>, with the widow’s diary. It says
          that she knew from the first night, and let it stay.
        - Mourning rings worth <value> gold are <hoard.place>, with <gone> door keys from <village>.
      sign:
        - “Come back” is written on the wall, three hundred and sixty-five times.
        - "A diary page says: “My <dead> came today. He has forgotten which hand he uses.”"
        - {text: "A familiar voice says someone’s name, just out of sight.",
           secret: "It is a lure, and knows nothing more."}
        - {text: "Something like a face lies here, as thin as onion skin.", secret: The Guest sheds them.}
        - A supper for two has been laid on the ground. Only one has eaten.
        - "A note reads: “I know it is not him. I find that I do not mind.”"
        - A new funeral card from <village> lies here. The portrait has been traced over and over.
      bane-clue:
        - "A diary page says: “<Foe> copies any face, but screamed at the death mask. I hid that
          <bane.place>.” <Bane> is in room <bane.room>."
        - "A mask maker’s tag reads: “Cast from the dead face. The thing will not go near it. Left
          <bane.place>.” <Bane> is in room <bane.room>."
      foe-clue:
        - "A note in a loved one’s writing says: “I am in the inner room. I am so cold. Do come.” That is room
          <foe.room>, where <foe> is."
        - "A farewell letter ends: “Mother is waiting in the far room, and looks so well.” That is room
          <foe.room>, where <foe> is."
      wanderer:
        - Two dried mourners from the foe in room <home.room>, smiling, and beckoning.
        - From the foe in room <home.room>, a shed face, drifting at head height and whispering.
        - A dried mourner from the foe in room <home.room>, gathering keepsakes for its master to study.
      rumour:
        - What came back was never the widow’s <dead>.
        - <Foe> can copy a face, but not a memory.
        - None of the <gone> who followed their dead below is alive.
        - <Foe> cannot bear the likeness of a corpse.
      false-rumour:
        - The dead really do return down there, and remember everything.
        - The widow is alive, and commands <foe>.
        - Those who went down are living happily with their dead.
      wish:
        - to see a dead wife once more, knowing that it is false
        - to be tied up before the voice calls again
        - to avenge a friend, one of the <gone> whom <foe> drew down
        - to destroy <foe> for wearing a dead mother’s face
        - to beg a dead partner’s pardon for a last quarrel
        - to be told that the dead do not blame the living

    - foe: Castellan <castellan>
      castellan: [Roderic Vaun, Aldous Grell, Berengar Stroud, Lothar Kessel]
      lot: <any-lot>
      any-lot: [black bean, black pebble, burnt coin, knotted cord]
      chosen: <any-chosen>
      any-chosen: [ferryman, weaver, innkeeper, blacksmith]
      title: [The Fair Share of <foe>, The Refuge of <village>, The Last Stores of <foe>]
      premise: In a siege, <village> sheltered here under <foe>. When food ran short he drew lots for who
        should be put out to die, and cheated to spare himself. Dead now, he has begun the draw again among
        their descendants, one each new moon.
      hook: The <chosen> of <village> found a <lot> on the pillow, and was marched away by dead soldiers. The
        village offers <reward> gold for a rescue before the new moon.
      ending: The <chosen> goes free, the dead soldiers fall, and no lot is ever drawn again.
      bane: the two-pocketed lot bag
      climax:
        - {text: "<Foe>, stout among <1d3+1> starved dead soldiers, is reading the sentence over the bound
           <chosen>. He requires the party to draw as well. He fights from behind his men, with a crossbow.",
           secret: "Shown <bane> turned inside out, the soldiers see the cheat, and destroy him. He also flees
             for good if made to draw fairly."}
        - {text: "<Foe> is weighing crumbs, while two dead soldiers hold the <chosen>. He says that there are
           too many mouths, and asks the party to pick one. His touch brings a month’s hunger.",
           secret: "Shown <bane>, he confesses and crumbles. He also ends the draw for anyone who brings food
           and swears that the siege is lifted."}
        - {text: "<Foe> is eating alone, with his back to his guards and the chained <chosen>. He offers the
           party safe places in the next draw. <1d3+1> dead soldiers fight at his word.", secret: "Made to
             draw honestly from <bane>, he takes the <lot> and must go. His guards drag him off if they see
             his food."}
      hoard:
        - Bribes worth <value> gold are <hoard.place>, with a list of the families who paid to be spared.
        - "The Castellan’s private store is <hoard.place>: <value> gold, and food that would have fed them
          all."
      sign:
        - A count of mouths is chalked here, falling by one each day.
        - A <lot> lies on the ground, with a wedding ring tied to it.
        - "A proclamation reads: “All shall draw alike, and I first. <Foe>.”"
        - Someone has worked out the odds of one man drawing safe two hundred times.
        - {text: A ham bone has been pushed deep into a crack., secret: It was hidden in the hungriest month.}
        - A family tree of <village> is drawn here, brought up to date, with the <chosen> ringed.
        - “I drew it fairly and I do not complain” is scratched here, in many different hands.
      bane-clue:
        - "A seamstress has written: “I sewed the second pocket, heaven forgive me. The bag is <bane.place>.”
          <Bane> is in room <bane.room>."
        - "A sergeant’s note says: “If the men saw inside that bag they would turn on <foe>. It is
          <bane.place>.” <Bane> is in room <bane.room>."
      foe-clue:
        - "An order reads: “Whoever holds the <lot> will report to the inner room. No farewells.” That is room
          <foe.room>, where <foe> is."
        - A ration slip sends six portions daily to room <foe.room>, “for the Castellan’s dog”.
      wanderer:
        - Two starved soldiers from the foe in room <home.room>, searching everyone for food.
        - A dead soldier from the foe in room <home.room>, counting mouths.
        - A dead soldier from the foe in room <home.room>, carrying a <lot> on a cushion.
      rumour:
        - <Foe> drew first every day, and never lost.
        - The Castellan’s men starved, and still believe that he did too.
        - The <chosen> will be kept alive until the new moon.
        - There was food enough, had it been shared.
      false-rumour:
        - <Foe> gave his own ration away, and starved first.
        - The draw was hard, but it was honest.
        - The dead want only the <chosen>, and will then be done.
      wish:
        - to be rid of a <lot>, which keeps coming back
        - to take the place of the <chosen>
        - to prove that a neighbour’s family bribed its way through the siege
        - to have <foe> tried, even now
        - to leave bread where an ancestor starved
        - to buy a safe place in the draw, and carries 40 gold

    - foe: Master <builder>
      builder: [Tancred Oss, Odo Lathom, Gervase Mure, Warin Pike]
      ruin: <any-ruin>
      any-ruin: [fire, landslip, flood, great storm]
      street: <any-street>
      any-street: [Mill Lane, Church Row, the market place, Well Street]
      title: [The Second <village>, The Safe Houses of <foe>, The Great Work of <foe>]
      premise: These were the quarries of <foe>, a mason whose family died in a <ruin>. To keep everyone safe
        he is carving a model of <village>, and as each house is finished, its people vanish into it. He has
        done <street>, and the rest will take a week.
      hook: Every house in <street>, in <village>, stands empty, with supper on the table. The neighbours
        offer <reward> gold to have the people found, and say that they can hear a chisel.
      ending: The people of <street> wake at their own tables. The model is plain stone, and takes nobody
        else.
      bane: the daughter’s wooden mallet
      climax:
        - {text: "<Foe> cradles the model village, where tiny faces move at the windows. He asks where the
           party live. Two stone labourers guard him, and his chisel turns flesh to stone.", secret: "Given
           <bane>, he weeps and frees them all. Anyone may also cut a door in each little house, and its
           people return."}
        - {text: "<Foe> is roofing the model village, from which comes a faint crying. He wants quiet, and
           offers the party a room. Two stone labourers raise walls round whoever he points at.", secret: "One
             tap of <bane> frees everyone, and he lays down his chisel. He does it himself if made to listen
             at its windows."}
        - {text: "<Foe> has the model village on his knees, and is carving small figures of the party. Two
           stone labourers keep them off.", secret: "A figure takes a minute, and its subject vanishes inside.
           Shown <bane>, he yields and frees everyone. Breaking his chisel also undoes his work."}
      hoard:
        - A lifetime’s wages, <value> gold, are <hoard.place>, with five small portraits in stone.
        - Gold leaf worth <value> gold is <hoard.place>, with a plumb line that points to the nearest danger.
      sign:
        - A chisel taps somewhere, and never pauses for sleep.
        - A spoiled stone cottage lies here, the size of a loaf. It has no door.
        - Five names are cut in the wall, with the date of the <ruin>, and “I built that house”.
        - A plan of <village> is scratched here, with <street> ticked off.
        - A thread of real chimney smoke hangs in the air, as fine as a hair.
        - “Nothing can get in” is carved over and over. Once, smaller, “or out”.
        - A grown daughter’s apron hangs on a spike, with an empty loop for a tool.
      bane-clue:
        - "Cut small in the stone: “I cannot work with my daughter’s mallet by me. I have put it
          <bane.place>.” <Bane> is in room <bane.room>."
        - "A labourer’s note says: “<Foe> only ever stopped for his daughter’s mallet. It is <bane.place>.”
          <Bane> is in room <bane.room>."
      foe-clue:
        - "An order for fine white stone ends: “To the far room. Enough for forty houses.” That is room
          <foe.room>, where <foe> is."
        - "A finger has written in stone dust: “The mason is in the inner room. Do not tell him where you
          live.” That is room <foe.room>, where <foe> is."
      wanderer:
        - A faceless stone labourer from the foe in room <home.room>, dragging a block.
        - A stone labourer from the foe in room <home.room>, measuring people with callipers.
        - From the foe in room <home.room>, two stone hounds, herding strays towards their master.
      rumour:
        - The people of <street> are alive, and very small.
        - <Foe> has not slept since the <ruin>.
        - The mason’s daughter worked beside him, and he kept her tools.
        - <Foe> believes that he is saving the people whom he takes.
      false-rumour:
        - <Foe> hates <village>, and is taking revenge.
        - The missing people are dead, and walled up in their own cellars.
        - The mason’s family survived, and help him still.
      wish:
        - to find a missing husband, who was at home in <street> that night
        - to beg <foe> for a home in his model village, being so tired of fear
        - to tell <foe> that the <ruin> was not his fault
        - to learn which house the mason will carve next
        - to return a chisel, borrowed before all this
        - to stop turning to stone, which began at one fingertip

    - foe: Queen <queen>
      queen: [Ysmay, Aldreda, Morwen, Cunegund, Isolt]
      years: <any-years>
      any-years: [two hundred, three hundred, ninety, four hundred]
      ember: <any-ember>
      any-ember: [a hearth coal, a live ember, a single flame]
      title: [The Long Winter of <foe>, The Cold Hearths of <village>, The Deathbed of <foe>]
      premise: <Foe> was carried here to die, <years> years ago, and refused. She has held off her last breath
        with borrowed warmth, first from her servants and now from the hearths of <village>. No fire will
        light there, and the snow has begun.
      hook: Every fire in <village> went out on one night, and the people are sleeping among their cattle.
        They offer <reward> gold for the return of the old hearth fire, which was carried off below.
      ending: The cold lifts. Carried to <village>, the fire in the hoard lights every hearth again.
      bane: the royal funeral candle
      climax:
        - {text: "<Foe> lies in furs, held up by <1d4+1> frozen servants. She asks the party to come closer,
           only for a moment. Flames lean to her and die.", secret: "Her touch freezes. Once <bane> is lit,
           she dies in a minute. She also lets go if someone promises to stay with her."}
        - {text: "<Foe> paces in a shroud of frost, breathing in and never out. She wants a year’s warmth from
           each visitor. Two frozen servants hold them, while she draws it through the air.", secret: "Lit
             before her, <bane> ends her, as she cannot drain its flame. Made to laugh, sigh or scream, she
             spends her last breath."}
        - {text: "<Foe> crouches over a stolen spark, with two frozen servants. She asks what comes after
           death. Her cold makes fingers drop their weapons.", secret: "She attacks whoever says “nothing”.
           Lit and put in her hand, <bane> takes her gently. So does any kind answer, given on oath."}
      hoard:
        - The hearth fire of <village> is <hoard.place>, shrunk to <ember> in a pot, with <value> gold.
        - Funeral jewels worth <value> gold are <hoard.place>, round a lantern. In it is <ember>, the
          village’s stolen fire.
      sign:
        - Every flame leans the same way, and shrinks.
        - "A bulletin reads: “The Queen is not expected to last the night.” It is <years> years old."
        - A rota lists servants to lie beside the Queen. No name appears twice.
        - Frost has kept the print of a small, ringed hand.
        - A funeral wreath lies here, with the date changed until the ribbon wore through.
        - Cold cinders are heaped here, each tagged with a house in <village>.
        - There is a long, thin sound of breathing in. It does not end.
      bane-clue:
        - "A chaplain’s note says: “<Foe> will die when her candle is lit. She had me hide it <bane.place>.”
          <Bane> is in room <bane.room>."
        - "A maid has written in the frost: “Light the candle of <foe>, for pity. It is <bane.place>.” <Bane>
          is in room <bane.room>."
      foe-clue:
        - "A summons reads: “Her Majesty is cold. Attend her in the far room.” That is room <foe.room>, where
          <foe> is."
        - A chart of the frost shows it thickest in room <foe.room>, with a small crown drawn there.
      wanderer:
        - Two frozen servants from the foe in room <home.room>, feeling for anything warm.
        - A frozen servant from the foe in room <home.room>, collecting flames in a warming pan.
        - A frozen servant from the foe in room <home.room>, creaking as it searches for fresh servants.
      rumour:
        - <Foe> never died, and was never buried.
        - The Queen’s funeral candle has not been lit.
        - The village’s fire is still alive, somewhere below.
        - <Foe> is more frightened than cruel.
      false-rumour:
        - Fire is the one thing that <foe> fears.
        - The Queen longs to die, and her servants prevent it.
        - The cold will pass if she is given one willing life.
      wish:
        - to carry one live flame home to <village>
        - to be warm, and has stopped shivering
        - to learn from <foe> how not to die
        - to give <foe> the last rites, as a forebear failed to
        - to take furs from the dead, for a freezing household
        - to be walked out before sleep comes

    - foe: Registrar <registrar>
      registrar: [Emeric Sallow, Matthias Orne, Lucian Frayne, Corvin Ash]
      tyrant: <any-tyrant>
      any-tyrant: [the old Duke, the Regency, the Inquisition, the last king]
      erased: <any-erased>
      any-erased: [a bride, a twin brother, the parish priest, an old midwife]
      title: [The Rolls of <village>, The Corrections of <foe>, The Office of <foe>]
      premise: This was the record office of <tyrant>, where <foe> struck out the condemned so well that
        nobody recalled them. His masters are gone, but he works on. He has reached the rolls of <village>,
        and each night one more person there is forgotten.
      hook: A woman of <village> lays an extra place at every meal, and cannot think for whom. She offers
        <reward> gold for the parish roll, which was taken below, and for whoever is missing.
      ending: Nobody else is forgotten. The woman’s brother comes home once his name is inked back on the
        parish roll.
      bane: the Registrar’s birth record
      climax:
        - {text: "<Foe>, worn as thin as paper, is ruling a line among <1d4+1> blank-faced clerks. He asks for
           the party’s names.", secret: "The clerks grapple, and whoever he strikes out is forgotten. Ruling a
             line through <bane> undoes him and all his work. Three false names leave him helpless."}
        - {text: "<Foe> is blotting a page, with two blank-faced clerks. Three of the forgotten stand by, grey
           and hard to look at. He wants a signature. His penknife cuts away memories.", secret: "Burning
             <bane> unmakes him, and restores them. The forgotten also destroy him if anyone asks their names
             and repeats them."}
        - {text: "<Foe> is checking his work with two blank-faced clerks. He asks if the party have any record
           of existing. He flings ink that blots out a voice, a face or a hand for a day.", secret: "Hearing
             his mother’s name from <bane> makes him a frightened man again, who undoes it all. So does a
             written order in the name of <tyrant>."}
      hoard:
        - The parish roll of <village> is <hoard.place>, with <value> gold. Each name inked in again brings
          its owner home.
        - Goods of the forgotten, worth <value> gold, are <hoard.place>, with the parish roll. Rewriting a
          name restores its owner.
      sign:
        - A family portrait lies here, with a gap in the middle that everyone leans towards.
        - "A warrant from <tyrant> reads: “Not to be killed. Never to have been.”"
        - For a moment, nobody can think of the name of the person beside them.
        - A note asks for new instructions. It has been sent yearly, and always returned.
        - {text: "“I am <erased> from <village>, I am standing next to you” appears in the dust.",
           secret: It is true. The writer cannot be noticed.}
        - Worn-out pen nibs lie in a drift.
        - A list of villages is struck through, down to <village>. Nobody has heard of the others.
      bane-clue:
        - "A clerk’s note says: “There is one entry that <foe> dares not strike out, his own. It is
          <bane.place>.” <Bane> is in room <bane.room>."
        - "An index card reads: “<Foe>, birth of. Not to be corrected. <Bane.place>.” <Bane> is in room
          <bane.room>."
      foe-clue:
        - "A printed slip says: “Names are struck out in the inner room.” That is room <foe.room>, where <foe>
          is."
        - "Someone has written on their own sleeve, and left it: “The far room. Give a false name.” That is
          room <foe.room>, where <foe> is."
      wanderer:
        - Two blank-faced clerks from the foe in room <home.room>, asking how names are spelt.
        - A blank-faced clerk from the foe in room <home.room>, scraping names off the walls.
        - From the foe in room <home.room>, something that nobody can remember once it has passed.
      rumour:
        - There are more beds in <village> than people to sleep in them.
        - <Foe> can do nothing without a true name.
        - The forgotten are still alive, and can be written back.
        - The Registrar was born like anyone else, and there is a record of it.
      false-rumour:
        - Burning the parish roll would bring everyone back.
        - <Foe> spares those who give their names honestly.
        - The orders still come from <tyrant>, in hiding.
      wish:
        - to learn where a wedding ring came from, and why it hurts to look at
        - to be remembered for one hour, and keeps having to say so
        - to be struck out by <foe>, and escape a past
        - to find a home village that is on no map
        - to have an enemy forgotten, and is ashamed of it
        - to read out forty names, learned by heart, where they were erased

  factions:
    - name: the Ninth Company
      prize: the cask of clean lamp oil
      wants: They are deserters who will hang if they go up. They want <rival.prize> from <rival>, to trade
        for passage over the border.
      camp:
        - {text: "Sergeant Brack and <1d4+2> of <faction> sit round <prize>, not talking. They disarm
             strangers, and fight in a tight, tired line.",
           secret: "For help, Sergeant Brack lends two soldiers, who will not face <foe>."}
        - {text: "Corporal Wyke and <1d4+1> of <faction> guard <prize> in shifts. They ask for news of the
             war, and shoot from the dark.",
           secret: "Corporal Wyke lost three men to <foe> in room <foe.room>, and tells a friend what waits
             there."}
      post:
        - A sentry of <faction> has not been relieved for two days, and aims at every sound.
        - Two of <faction> are unpicking the badges from their coats.
        - A picket of <faction> asks, without hope, for bread.
        - One of <faction> sits over a covered comrade, and will not move aside.
      wanderer:
        - <1d2+1> deserters from room <home.room>, foraging with drawn swords.
        - A deserter from room <home.room>, slipping away from the rest.
        - Two deserters from room <home.room>, calling a missing man’s name very softly.

    - name: the Unlit
      prize: the saint’s finger in a glass
      wants: They are penitents who have sworn never to see light again, and go blindfold. They want
        <rival.prize> from <rival>, to cast into the dark as an offering.
      camp:
        - {text: "Brother Ashe and <1d4+3> of <faction> kneel blindfold round <prize>. They ask strangers to
           shut their eyes, and fight by ear.",
           secret: "Brother Ashe has touched <bane> in room <bane.room>, and tells those who help."}
        - {text: "Mother Tenebry and <1d4+2> of <faction> pass <prize> from hand to hand. They feel each
           stranger’s face, and fight with knotted cords.",
           secret: "For help, Mother Tenebry leads the party through the dark, past any trap or wanderer."}
      post:
        - One of <faction> stands facing the wall, and knows how many have come in.
        - Two of <faction> are pinching out every wick that they can find.
        - A novice of <faction> has lifted her blindfold, and begs the party not to tell.
        - An elder of <faction> holds out strips of black cloth to all who pass.
      wanderer:
        - <1d2+1> penitents from room <home.room>, in file, each with a hand on the next.
        - A penitent from room <home.room>, creeping up on the lamp with a wet rag.
        - A penitent from room <home.room>, reciting what she did.

    - name: the Gleaners
      prize: the map of the safe ways
      wants: They are a family who live by stripping the dead. They want <rival.prize> from <rival>, to settle
        a debt that is due in lives.
      camp:
        - {text: "Gammer Tace and <1d4+2> of <faction> sort boots beside <prize>. They price strangers by eye,
             and fight with hooks, from behind.",
           secret: "Gammer Tace knows of wealth <hoard.place> in room <hoard.room>, and has never dared touch
             it."}
        - {text: "Long Scarrow and <1d4+1> of <faction> are mending sacks round <prize>. They are civil, and
           can wait. Attacked, they scatter and follow.",
           secret: "Long Scarrow offers rope, oil and a night’s safe sleep for help, and keeps his word."}
      post:
        - One of <faction> sits with an empty sack, waiting to see how the party get on.
        - Two of <faction> are washing clothes that are not theirs.
        - A lookout for <faction> offers to buy the party’s gear now, and collect later.
        - One of <faction> scatters ash, to read who passes.
      wanderer:
        - <1d2+1> gleaners from room <home.room>, keeping just beyond the light.
        - Two gleaners from room <home.room>, dragging something in a blanket.
        - A gleaner from room <home.room>, wearing a coat that one of the party knows.

    - name: the Unburied
      prize: the jar of hallowed earth
      wants: They are dead delvers who will not leave empty-handed. They want <rival.prize> from <rival>, as
        something to show for the journey, so that they can go home.
      camp:
        - {text: "Captain Orrin and <1d4+2> of <faction> sit round <prize>, by a fire long out. They greet
             strangers gladly, and fight without pain if called dead.",
           secret: "Captain Orrin remembers that <foe> fears <bane>, and little else."}
        - {text: "Hesper the guide and <1d4+1> of <faction> are packing <prize> for the journey, again. They
           ask the date, and fight with cold, slow hands.", secret: "If helped, they go ahead of the party and
           take the first blows of any fight."}
      post:
        - One of <faction> holds a burnt-out torch aloft, and asks if it is morning.
        - Two of <faction> are roped together, with a third loop empty.
        - One of <faction> is writing home, with a dry pen.
        - A watchman of <faction> complains quietly of the cold.
      wanderer:
        - <1d2+1> dead delvers from room <home.room>, following their own chalk marks.
        - A dead porter from room <home.room>, who falls in at the back of the party.
        - A dead scout from room <home.room>, warning of the thing that killed her.

    - name: the Assize of Ashes
      prize: the book of true confessions
      wants: They are witch-finders who have begun to suspect each other. They want <rival.prize> from
        <rival>, being sure that it is bewitched, and must be tried.
      camp:
        - {text: "Examiner Crale and <1d4+2> of <faction> keep watch on <prize>, and on each other. They
             question strangers singly, and fight with irons and fire.",
           secret: Examiner Crale gives helpers a safe-conduct and a flask of holy oil.}
        - {text: "Justice Maud Harl and <1d4+1> of <faction> are sitting in judgement, with <prize> to hand.
             They demand an oath, and fight to take prisoners.",
           secret: "Harl has learned that <bane> is in room <bane.room>, and trusts none of her own to fetch
             it."}
      post:
        - A beadle of <faction> makes all who pass say a prayer without stumbling.
        - Two of <faction> are stacking kindling, and fall silent as the party passes.
        - A clerk of <faction> writes down whatever is said.
        - One of <faction> has been tied up by the others, and says that they were right.
      wanderer:
        - <1d2+1> witch-finders from room <home.room>, testing the walls with salt.
        - An informer from room <home.room>, asking gently what the party believes.
        - Two beadles from room <home.room>, carrying an empty set of irons.

    - name: the Pale Kin
      prize: the flask of healing water
      wants: They are cave dwellers who have crept up from far below, and think that the world above has
        ended. They want <rival.prize> from <rival>, because their Eldest has dreamed of it three nights
        running.
      camp:
        - {text: "The Eldest and <1d4+3> of <faction> huddle round <prize>. They take strangers for ghosts,
             and fight with flint, from cracks in the rock.",
           secret: "The Eldest knows that <foe> keeps to room <foe.room>, and shows helpers how to come there
             unseen."}
        - {text: "Soft-Foot and <1d4+2> of <faction> are telling over their dead, beside <prize>. They touch
             strangers’ clothes in wonder, and fight with nets.",
           secret: "Soft-Foot will serve as a guide, if he is promised one sight of the sky."}
      post:
        - One of <faction> clings high on the wall, shielding huge eyes.
        - Two of <faction> are scraping lichen into a bowl, and hide it.
        - A watcher of <faction> clicks her tongue, and is answered from far off.
        - One of <faction> lays a line of white pebbles, and waits to see if it is crossed.
      wanderer:
        - <1d2+1> pale hunters from room <home.room>, on all fours, after rats.
        - An old pale man from room <home.room>, sent away to save food.
        - A pale scout from room <home.room>, copying the party’s words under her breath.

  tables:
    village: <any-village>
    any-village: [Harrowmere, Coldwick, Saltby, Marlow Fen, Dunnage, Ashcombe, Withy End, Greyling, Thorne,
                  Scarth, Nethergill]
    reward: <1d4*50+100>
    encounter:
      - {text: "<1d4+2> thin dogs wait in a row for a master who is not coming. They want food, and circle
         behind.", wanders: "Two thin dogs from room <home.room>, following at a fixed distance.", depth: 1}
      - {text: "A lost man is feeling along the wall. He wants the party’s lamp, and has a knife.",
         wanders: "A lost man from room <home.room>, creeping towards the light.", depth: 1}
      - {text: "Rats sit in a ring, perfectly still. They want whatever dies next, and bite to hurry it.",
         wanders: "A file of rats from room <home.room>, following the weakest.", depth: 1}
      - {text: "A grey shape is gathering dropped hairs. It wants one from each visitor.", secret: "It
         scratches if denied.", wanders: "A grey shape from room <home.room>, picking over the party’s
         tracks.", depth: 1}
      - {text: "Two robbers are stripping a third, who is only asleep. They want no witnesses.",
         wanders: "Two robbers from room <home.room>, with three packs.", depth: 1}
      - {text: "Pale moths cover the wall in the shape of a door. They want light, and smother it.",
         wanders: "A cloud of pale moths from room <home.room>, making for the lamp.", depth: 1}
      - {text: "A dead woman is sweeping the same spot. She wants it clean, and strikes whoever treads
           there.", wanders: "A dead woman from room <home.room>, sweeping away the party’s chalk marks.",
         depth: 1}
      - {text: "A blind spider, as big as a dog, is feeling its way over a dead man’s pack. It wants something
         warmer.", wanders: "A blind spider from room <home.room>, tapping ahead of itself.", depth: 1}
      - {text: "<1d3+1> ghouls are waiting, with folded hands. They want one body, and will make it if none is
           offered.", wanders: "Two ghouls from room <home.room>, asking if anyone is unwell.", depth: 2}
      - {text: "A drowned man is wringing out his coat. He wants breath, and takes it mouth to mouth.",
         wanders: "A drowned man from room <home.room>, dripping steadily.", depth: 2}
      - {text: "A suit of mail kneels, with something weeping inside. It wants to be killed, and attacks to
           bring that about.", wanders: "A weeping suit of mail from room <home.room>, dragging its sword.",
         depth: 2}
      - {text: "A hairless bear is rocking from foot to foot. It wants the dark back, and charges any light.",
         wanders: "A hairless bear from room <home.room>, moaning.", depth: 2}
      - {text: "A shadow with no owner lies across the floor. It wants one, and strangles the shadow already
           there.", wanders: "A loose shadow from room <home.room>, sliding along the wall.", depth: 2}
      - {text: "<1d4+1> sleepwalkers are digging with their hands. They want help.", secret: "They turn savage
         if woken.", wanders: "Two sleepwalkers from room <home.room>, reaching for sleeves.", depth: 2}
      - {text: Something on the roof is practising a human cough., secret: "It drops on whoever comes to
         look.", wanders: "A voice from room <home.room>, calling “over here” from above.", depth: 2}
      - {text: "A hanged man walks on tiptoe, holding his rope. He wants someone to take his place.",
         wanders: "A hanged man from room <home.room>, looking at necks.", depth: 2}
      - {text: "A very tall woman stoops under the roof, counting. She wants the party to be one fewer.",
         secret: "Her touch kills.", wanders: "A tall woman from room <home.room>, counting under her
         breath.", depth: 3+}
      - {text: "A wraith is trying to warm its hands at a dead lamp. It wants years, and takes ten with each
           touch.", wanders: "A wraith from room <home.room>, with frost running ahead of it.", depth: 3+}
      - {text: "A white worm fills half the room, listening. It wants anything with a pulse, and swallows it
           whole.", wanders: "A white worm from room <home.room>, felt first through the feet.", depth: 3+}
      - {text: "The bones of many people have made one body, and are trying to stand. They want more legs.",
         wanders: "A mass of bones from room <home.room>, learning to walk.", depth: 3+}
      - {text: "A copy of one of the party sits here, nearly finished. It wants the original out of the way.",
         wanders: "A copy of one of the party from room <home.room>, hurrying to catch up.", depth: 3+}
      - {text: "A dead headsman is whetting his axe. He has one name left, and will accept anyone as its
           owner.", wanders: "A dead headsman from room <home.room>, asking names.", depth: 3+}
      - {text: "A darkness stands in the corner, breathing. It wants the lamps out, and what it covers is not
           found.", wanders: "A darkness from room <home.room>, putting out lights one by one.", depth: 3+}
      - {text: "A stone angel is closing a skeleton’s jaw. It wants everyone at peace, and is strong enough to
           insist.", wanders: "A stone angel from room <home.room>, with its arms held open.", depth: 3+}
      - {text: "<1d4+2> dead choristers are drawing breath. They want to be heard.", secret: "The third verse
         stops the heart.", wanders: "A dead choir from room <home.room>, on its first verse.", depth: 3+}
      - {text: "An old, starved vampire lies on the floor, and begs for one drop.", secret: "Its weakness is
         feigned, and it springs at whoever bends near.", wanders: "A starved vampire from room <home.room>,
         crawling faster than a man runs.", depth: 3+}
    treasure:
      - {text: "Burial savings of <value> gold are <spot>, in a stocking.", depth: 1}
      - {text: "A string of wedding rings, worth <value> gold, is <spot>.", depth: 1}
      - {text: "A purse of <value> gold is <spot>, labelled “for the way home”.", depth: 1}
      - {text: "A silver rattle, never used, is <spot>. It is worth <value> gold.", depth: 1}
      - {text: A prayer book with clasps worth <value> gold is <spot>., depth: 1}
      - {text: "Coins lie where someone threw them to run faster, <value> gold in all.", depth: 1}
      - {text: "A locket worth <value> gold hangs from a nail, where it would be found.", depth: 1}
      - {text: "A surgeon’s case is <spot>, with <value> gold and two healing draughts.", depth: 2}
      - {text: "Church silver worth <value> gold is <spot>, beaten flat.", depth: 2}
      - {text: "An informer’s pay, <value> gold, is <spot>, still sealed.", depth: 2}
      - {text: A jet necklace worth <value> gold is <spot>. It tightens when the dead are near.,
         depth: 2}
      - {text: "A dowry of <value> gold is <spot>, with a veil that hides its wearer from ghosts.",
         depth: 2}
      - {text: "A silvered sword worth <value> gold lies here, set down and not dropped.", depth: 2}
      - {text: A money belt with <value> gold lies buckled round nothing., depth: 2}
      - {text: "A thin crown worth <value> gold is <spot>. The dead kneel to it, once each.",
         depth: 3+}
      - {text: "A coffer of <value> gold is <spot>, with a candle that burns as long as its bearer lives.",
         depth: 3+}
      - {text: A death mask worth <value> gold is <spot>. Its wearer need not breathe., depth: 3+}
      - {text: "A knife that can cut ghosts is <spot>, in a sheath worth <value> gold.", depth: 3+}
      - {text: "Black pearls worth <value> gold are <spot>, with a draught that undoes one death within the
           hour.", depth: 3+}
      - {text: A reliquary worth <value> gold is <spot>. It takes one curse upon itself., depth:
         3+}
      - {text: A mirror worth <value> gold lies face down. It shows what is really there., depth: 3+}
      - {text: "A ring worth <value> gold lies in a circle of frost. Its wearer feels no fear, or anything
           else.", depth: 3+}
    room-trap:
      - {secret: "A slab tips over a pit, and closes again.", features: [hidden covered-pit],
         hazard: [tracks end at a straight edge, a fall of <10 ft> into the dark, keep to the walls],
         depth: 2}
      - {secret: Iron jaws lie under the grit., features: [hidden trap],
         hazard: [a chain runs to a staple, "the victim is held, and lame for a day", sweep ahead with a
           pole], depth: 2}
      - {secret: A wire lets fall a noose., features: [hidden trap],
         hazard: [a beam overhead is worn by rope, "the victim is hoisted, and has a minute", step over the
           wire], depth: 2}
      - {secret: A plate opens a vent of bad air., features: [hidden trap],
         hazard: [dead mice in a ring, "flames die, and all nearby grow faint", wedge the plate], depth: 2}
      - {secret: Rotten boards cover an oubliette., features: [hidden covered-pit],
         hazard: [the dust sags in a square, "a fall of <30 ft>, with sheer sides", "prod ahead, and walk
           round"], depth: 3+}
      - {secret: A plate brings down part of the roof., features: [hidden trap],
         hazard: [grit sifts from a straight crack, all within <10 ft> are buried, follow the worn path],
         depth: 3+}
      - {secret: A buried sigil draws out warmth., features: [hidden trap],
         hazard: [a ring of frost, whoever steps in freezes to death in a minute, break the ring with salt or
           fire], depth: 3+}
      - {secret: A grave has been left hungry., features: [hidden trap],
         hazard: ["a patch of soft, fresh earth", "it pulls the victim under, to smother", throw in something
           dead first], depth: 3+}
    key-clue:
      - "A note reads: “I have shut the way. <Key.name> is <key.place>. Leave it there.” That is in room
        <key.room>, for the <lock.name> of room <lock.number>."
      - "A dying hand has chalked: “<Key.name> is <key.place>.” That is in room <key.room>, for the
        <lock.name> of room <lock.number>."
      - A steward’s last list puts <key.name> <key.place> in room <key.room>, “where they will not look”.
      - "Scratches read: “Could not get through. It needs <key.name>, <key.place>.” That is in room
        <key.room>, for the <lock.name> of room <lock.number>."
      - "A label on a cut cord says: “<Key.name> put <key.place>, for everyone’s good.” That is in room
        <key.room>, for the <lock.name> of room <lock.number>."
    door-clue:
      - "A mason’s note reads: “Made the hidden door. They say I am to be paid tonight.” That is the secret
        door of room <door.room>."
      - "A scrawl says: “It came out of the wall. There must be a way.” That is the secret door of room
        <door.room>."
      - A stained map joins room <door.room> to room <beyond.room>, with the word “run”.
      - "A letter says: “If they come, go through the wall. Do not wait for me.” That is the secret door of
        room <door.room>."
      - A watchman’s report tells of breathing behind the stones of room <door.room>.
    trap-clue:
      - "A scrap reads: “Take care. Our guide found <snare>.” That is on a way out of room <snare.room>."
      - An order headed “To keep them in” has a way out of room <snare.room> fitted with <snare>.
      - "A warning is cut deep: “The way is trapped with <snare>.” That is on a way out of room <snare.room>."
      - A trapmaker’s confession says that a way out of room <snare.room> hides <snare>.
      - A plan has room <snare.room> ringed twice, with a warning of <snare>.
    hoard-clue:
      - A will leaves what is <hoard.place> in room <hoard.room> “to anyone still living”.
      - "A thief’s note says: “<Hoard.place>. I touched it, and have not slept.” The hoard is in room
        <hoard.room>."
      - "An inventory ends: “All put <hoard.place>. It bought us nothing.” The hoard is in room <hoard.room>."
      - "A strip of shirt is inked: “<Hoard.place>. Give my share to my mother.” The hoard is in room
        <hoard.room>."
      - A torn confession tells of something hidden <hoard.place> in room <hoard.room>.
    map-rumour:
      - People have gone into room <door.room>, and left by no door that can be seen.
      - A way out of room <snare.room> hides <snare>.
      - What is worth taking is in room <hoard.room>.
      - <Foe> keeps to room <foe.room>.
      - Something that could stop <foe> lies in room <bane.room>.
      - <Faction> would kill for <rival.prize>.
      - What opens the way from room <lock.number> was hidden in room <key.room>.
      - One who came back said that there is gold <hoard.place>.
    false-map-rumour:
      - There is nothing left in room <hoard.room>.
      - Room <foe.room> is hallowed, and safe to sleep in.
      - <Faction> and <rival> have made their peace.
      - Every way out of room <snare.room> is safe.
      - Room <bane.room> has been searched, and holds nothing of use.
