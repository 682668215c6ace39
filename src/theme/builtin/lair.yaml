name: Lair
place: a monster’s lair
about: The den of something large, and of the goblins who do its housework
palette: lair
include: [lair-adventure, rulings]
grim: lair-grim

cluster:
  rooms:                          # by the top face
    1: {name: Den, size: large, text: <den>, features: [nest]}
    2: {name: Warren, size: medium, text: <warren>, features: [2 nests]}
    3: {name: Larder, size: medium, text: <larder>, interior: lair-larder}
    4: {name: Pool, size: medium, text: <pool>, features: [water], interior: cave-pool}
    5: {name: Midden, size: small, text: <midden>, features: [rubble]}
    6: {name: Hoard, size: medium, text: <hoard>, features: [chest], interior: lair-hoard}

  pairs:                          # by the two faces that touch
    1-1: {name: squabble, door: open, text: <squabble>}     # minions dare not, in a den or a hoard
    1-2: open
    1-3: breach
    1-4: curtain
    1-5: door
    1-6: {name: sentry, door: curtain, text: <sentry>}      # likewise
    2-2: {name: intruder, door: breach, text: <intruder>}   # never in a warren or a midden
    2-3: no door
    2-4: archway
    2-5: {name: spoor, door: open, text: <spoor>}
    2-6: locked gate
    3-3: {name: pitfall, door: open, text: <pitfall>}       # needs dry ground: never at a pool
    3-4: {name: pet, door: archway, text: <pet>}            # never let into a larder
    3-5: secret door
    3-6: open
    4-4: {name: captive, door: door, text: <captive>, features: [cage]}
    4-5: breach
    4-6: archway
    5-5: {name: crude trap, door: door, trap: <trap>}
    5-6: no door
    6-6: drop

  edges:                          # by a face that looks outward
    1: door                       # never from a den or a hoard
    2: wall
    3: wall
    4: ladder                     # never from a pool
    5: wall
    6: sheer drop

  courtyard: {name: Sinkhole, text: <sinkhole>, features: [rubble, 1-2 mushrooms, 0-1 tree]}

  letters:                        # for --letters, by the top letter
    rooms:
      a: {name: Ash pit, size: small, text: <any-room>, features: [pit]}
      b: {name: Bat roost, size: medium, text: <any-room>, features: [bat-droppings]}
      c: {name: Cook’s cave, size: medium, text: <any-room>, features: [cauldron],
          interior: cooks-cave}
      d: {name: Den, size: large, text: <den>, features: [nest]}
      e: {name: Egg chamber, size: medium, text: <any-room>, features: [2 nests, brazier]}
      f: {name: Fungus farm, size: medium, text: <any-room>, features: [2 mushrooms]}
      g: {name: Guard post, size: small, text: <sentry>, features: [rack],
          interior: goblin-guard-post}
      h: {name: Hoard, size: medium, text: <hoard>, features: [chest], interior: lair-hoard}
      i: {name: Idol cave, size: medium, text: <any-room>, features: [statue, altar]}
      j: {name: Junk heap, size: small, text: <midden>, features: [rubble]}
      k: {name: Kennel, size: medium, text: <pet>, features: [cage], interior: beast-kennel}
      l: {name: Larder, size: medium, text: <larder>, interior: lair-larder}
      m: {name: Midden, size: small, text: <midden>, features: [rubble]}
      n: {name: Nesting cave, size: medium, text: <warren>, features: [2 nests], interior: warren}
      o: {name: Oubliette, size: small, text: <captive>, features: [cage],
          interior: goblin-oubliette}
      p: {name: Pool, size: medium, text: <pool>, features: [water], interior: cave-pool}
      q: {name: Quarry, size: large, text: <any-room>, features: [rubble, cart]}
      r: {name: Rat run, size: small, text: <any-room>, features: [nest]}
      s: {name: Spider loft, size: medium, text: <any-room>, features: [3 webs]}
      t: {name: Trophy cave, size: medium, text: <any-room>, features: [rack]}
      u: {name: Underground lake, size: large, text: <pool>, features: [water]}
      v: {name: Vent, size: small, text: <any-room>, features: [pit], interior: cave-vent}
      w: {name: Warren, size: medium, text: <warren>, features: [2 nests]}
      x: {name: X-marked cave, size: small, text: <any-room>, secret: The X is a little out. Nearby lie <loot>.,
          features: [painted-cross, hidden chest]}
      y: {name: Yelling cave, size: large, text: <any-room>, features: [throne]}
      z: {name: Zigzag gallery, size: medium, text: <any-room>, features: [2 stalagmites]}
    walls:                        # between rooms
      aeiu: arch
      bkr: breach
      ch: curtain
      dfy: door
      g: gate
      jl: locked gate
      mnopqv: open
      s: secret door
      t: {door: door, trap: <trap>}
      wxz: wall
    edges:                        # looking outward
      de: door
      abcghijkmnopqrtuvwxyz: wall
      l: ladder
      s: shaft
      f: sheer drop

people:
  occupation:
    1: [goblin trap-setter, goblin lookout, ogre doorkeeper]
    2: [kobold claw-trimmer, goblin cook, kobold egg-minder]
    3: [goblin flatterer, kobold coin-counter, imp messenger]
    4: [goblin drummer, hobgoblin overseer, troll champion]
    overflow: [goblin soothsayer, gremlin thief]
  keyword:                        # a row's special word would not suit the jobs of that row
    5: [doomy, cackling, muttering, rattling, sensible]
    3: [grovelling, oily, twitchy, self-important, frank]
    1: [bored, bribable, sniffling, jittery, trusting]
    2: [singed, clucking, put-upon, greasy, pampered]
    4: [bellowing, strutting, slow-witted, touchy, meek]
    6: [sidling, giggly, grabby, wheedling, generous]
  name:
    5: [[Agg, Arnk], [Blib, Bodge], [Crump, Clag], [Drib, Dreg], Evangeline]
    3: [[Eek, Erk], [Fleg, Fusk], [Grib, Gunk], [Hork, Hig], Ignatius]
    1: [[Ick, Izzik], [Jib, Jonk], [Krik, Kludge], [Lunk, Lug], Marmaduke]
    2: [[Mank, Mizzle], [Nub, Nark], [Oik, Ogg], [Plig, Pock], Queenie]
    4: [[Rusk, Runt], [Snag, Skib], [Tig, Thrup], [Ug, Urk], Violet]
    6: [[Wug, Wheeze], [Yip, Yark], [Zib, Zonk], [Vug, Vetch], Xerxes]
  origin:
    5: [a witch’s compost heap, a wrecked ship, a travelling show, a wizard’s jar, a good family]
    3: [a flooded mine, under a bridge, a hollow oak, a dark lord’s army, a royal menagerie]
    1: [this very cave, the next cave along, a badger’s sett, a dry well, a cradle swapped at birth]
    2: [a city drain, a castle moat, a mill loft, the goblin market, a school for young ladies]
    4: [a cold volcano, a peat bog, a giant’s boot, a robbed barrow, the far side of the moon]
    6: [a sea cave, a bramble thicket, a rival’s lair, a very deep hole, a child’s bad dream]
  look:
    5: [a saucepan helmet, a stolen wedding veil, a candle stuck on top, a necklace of spoons, clean]
    3: [one chipped tusk, half an ear, armour made of lids, a painted-on scowl, a borrowed wooden nose]
    1: [ears like sails, all knees and elbows, warty and proud of it, lamp-like eyes, glows faintly]
    2: [three hats at once, one enormous boot, a judge’s wig, a toad on one shoulder, a tiny waistcoat]
    4: [mossy, sooty to the eyebrows, more teeth than fit, toadstools down the back, a lovely smile]
    6: [a sack with armholes, a drip on the nose, a cloak of bat fluff, knuckles that drag, two shadows]

tables:
  family-name: <nick-start><nick-end>
  nick-start: [Bog, Damp, Flap, Grub, Gristle, Mould, Mud, Newt, Rust, Slug, Soot, Stub, Toad, Wart]
  nick-end: [belly, biter, chin, ears, foot, knees, licker, nose, picker, shanks, snout, tooth]
  trap:
    - {text: a string of pots and pans, depth: 1-2, hazard: [a faint clink in the draught, the din brings a
       wanderer, hold the string and cut it]}
    - {text: a bucket of something old, depth: 1-2, hazard: [flies above the lintel, everything here can smell
       the victim coming, push from well back with a pole]}
    - {text: a falling net, depth: 1-2, hazard: [stone weights dangling overhead, two people are tangled for
       ten minutes, throw a pack through first]}
    - {text: a basket of wasps, hazard: [a low hum, stings close both eyes for an hour, smoke them to sleep]}
    - {text: a swinging log, hazard: [bark scraped along the roof, it cracks ribs and flings the victim back,
       go through on hands and knees]}
    - {text: a bent sapling with a noose, hazard: [green leaves underground, the victim hangs by one ankle,
       spring it with a stick]}
    - {text: a sack of sneezing spores, hazard: [yellow dust on the sill, nobody nearby can keep quiet for an
       hour, damp it down first]}
    - {text: a balanced boulder, depth: 2+, hazard: [a wedge with a string on it, it breaks a leg and blocks
       the way, untie the string from the wedge]}
    - {text: a rack of shed fangs, depth: 3+, hazard: [green drips in a row, their venom kills in a day unless
       the bite is burnt, hold a shield overhead]}
    - {text: a skin of the master’s bile, depth: 3+, hazard: [a hole eaten in the floor, it eats through
       armour and then its wearer, prick it from afar and let it drain]}
  any-room:
    - Warm air comes and goes, like breath.
    - A cave painting shows the master, very large, and everyone else running.
    - Glow-worms on the roof go out when anyone speaks.
    - {text: A helmet catches a drip., secret: At the bottom of it lies <prize>.,
       features: [miners-helmet]}
    - {text: A sign reads “No tresure this way”., features: [warning-sign]}
    - The rock is polished to shoulder height by something squeezing past.
    - A ball of string runs out here, with nobody on the end.
    - {text: <Minion> is pretending to be a stalagmite., features: [stalagmite]}
    - {text: One boulder is of painted canvas., secret: Behind it are <loot>., features: [boulder]}
    - The echo here answers in a different voice.
    - {text: "Roots hang from the roof, plaited by someone with time to spare.", features: [roots]}
    - A rota is scratched on the wall. Nobody has signed up for “bait”.
    - Pale crickets cover the floor, and part to let visitors through.
    - A dwarf’s mason mark shows that this was once a better address.
  title:
    - {text: <Master>’s <name>, weight: 2}
    - {text: The <name> of <master> the <epithet>, weight: 3}
    - {text: The <name> Under <hill>, weight: 2}
    - The <monster> of <hill>
  name: [{text: Lair, weight: 3}, Den, Hole, Burrow, Hollow]
  master: <master-start><master-end>
  master-start: [Brol, Drum, Gar, Gor, Grim, Hrun, Kar, Maul, Mor, Ulgor, Rag, Skar, Snor, Thrum, Ur, Vor]
  master-end: [bag, dreth, gast, gulp, lock, mash, moth, nash, rak, tusk, wort, zul]
  epithet: [Ancient, Bottomless, Damp, Dreadful, Enormous, Greedy, Ill-Rested, Loud, Peckish, Sly, Unwashed,
            Vain, Wide]
  monster: [Beast, Brute, Devourer, Dread, Glutton, Horror, Sleeper, Terror, Worm]
  hill: <hill-start><hill-end> <hill-kind>
  hill-start: [Adder, Bleak, Bracken, Flint, Gloom, Gorse, Grey, Hag, Mire, Scowl, Smoke, Wolf]
  hill-end: [back, cap, fang, head, jaw, stone]
  hill-kind: [Crag, Fell, Hill, Scar, Tor]

  den:
    - {text: "The nest is woven from lances and fence posts, and is still warm."}
    - {text: "Huge snores come from the nest.", secret: "A kobold makes them, with a bellows."}
    - {text: "A vast, scaly old beast is visiting. She is the master’s mother, and wants to know who the
         party’s people are.", features: [nest]}
    - {text: An egg is hatching. The scaly chick will love the first face it sees.,
       features: [great-egg]}
    - {text: "A stone pillar has been scratched nearly through.", features: [pillar, rubble]}
    - {text: "A chewed toy knight lies in the nest.", secret: The master of the lair would hear out anyone who
       brought it back.}
    - {text: "A scaly cub, as big as a calf, is teething on an anvil.", features: [anvil]}
    - {text: "A stolen throne serves as a footstool.", secret: "In its cushion is <prize>.", features: [throne]}
    - {text: "A harper must play lullabies here, and is down to two strings.",
       features: [chair, chains]}
    - {text: "Shields lie about, each with a date and marks out of ten.", features: [2-4 shields]}
    - {text: "A whole shed skin lies in the gloom, and looks occupied.", features: [sloughed-skin]}
    - {text: "A great scaly beast, the master’s mate, has toothache and would spare a dentist.",
       features: [barrel]}
    - {text: "Forty stolen quilts line the nest.", secret: "They cover a trapdoor to a bolt hole, with room
       for two.",
       features: [hidden trapdoor]}
    - {text: "A night light burns in a brazier. It must never, ever go out.", features: [brazier]}

  warren:
    - {text: "<2d4+2> goblins sleep in a heap. The bottom one is on watch.", features: [brazier]}
    - {text: "Seven kobolds are voting on a strike, and cannot count the hands.",
       secret: They let by anyone who does the counting., features: [crate]}
    - {text: Four goblin children play at heroes. Nobody wants to be the heroes., features: [barrel]}
    - {text: The goblins’ throne is a stolen privy seat., features: [throne]}
    - {text: "Five young goblins study a chart headed “Adventurers: the soft parts”.",
       secret: "They are keen to try it out, and flee at the first scratch.", features: [2 benches]}
    - {text: "One nest is spotless.", secret: "Its owner is a halfling, painted green."}
    - {text: "Four goblins rehearse on pots, bones and one real trumpet.",
       features: [cauldron, war-drum]}
    - {text: "A shrine honours a lost boot, which fell from above.", features: [altar]}
    - {text: "<Minion> keeps a stall, selling the last visitors’ gear.", features: [counter]}
    - {text: "Six goblins have colds, and would tell where the master sleeps in return for soup.",
       features: [brazier]}
    - {text: "The nests are empty, and a note says “Gone raiding”.", features: [rack], deserted: yes}
    - {text: A goblin granny knits a scarf for the master. It is nowhere near long enough.,
       features: [chair, long-scarf]}
    - {text: A goblin guards a barrel day and night., secret: "It holds the savings club: <loot>.",
       features: [barrel]}
    - {text: "Three goblins are practising being one tall man in a coat.", features: [chest]}
    - A rota on the wall says who is to be shouted at on each day.
    - Every nest has a stolen doormat, and each says “Welcome”.
    - Heights are chalked up by year. Nobody has grown.
    - {text: "A sock hangs over one nest, in hope.", secret: "In its toe is <prize>."}
    - Washing is strung from wall to wall, dirtier than when it went up.

  larder:
    - {text: "A caged tailor has stayed thin for a month, by great effort.", features: [cage, barrel]}
    - {text: "Barrels of <grub> are labelled by year.", features: [3-4 barrels]}
    - {text: "Six stolen sheep have been given names, and now cannot be eaten.",
       features: [penned-sheep]}
    - {text: "A knight sits in a cold cauldron, criticising the seasoning.", features: [cauldron, table]}
    - {text: Mushrooms grow in rows., secret: The blue ones shrink the eater for an hour.,
       features: [mushroom-bed]}
    - {text: "A whole baker’s cart is here. The baker is still taking orders.", features: [cart]}
    - {text: "A cookery book lies open at “Wizard, to remove the hat from”.", features: [table, cauldron]}
    - {text: "Cheeses are stacked to the roof: this year’s tribute, less one bite.",
       features: [2-3 cheese-stacks]}
    - {text: "A spider keeps things fresh by wrapping them, and asks no questions.",
       features: [2 webs, 1-2 cocoons]}
    - {text: "The shelves are bare, and <minion> is measuring visitors by eye.",
       features: [bare-shelves], interior: picked-larder}
    - {text: "A block of ice keeps the fish cool. There is an elf in it, who thaws in an hour and is
       grateful.", features: [ice-block]}
    - {text: "A crate of pepper is chained shut.", secret: A pinch in the face leaves anything here sneezing
       and helpless for a minute.,
       features: [crate, chains]}
    - {text: The hens have dug most of a tunnel., features: [hen-coop, burrow, 1-3 hens]}
    - {text: "A pot of <grub> simmers, and now and then looks out.", features: [cauldron, barrel]}
    - {text: "Sausages hang in loops, with a bell tied to each.", secret: "A careless hand brings a
       wanderer."}
    - One jar is labelled “Do not eat. Cousin.”
    - A menu for the week says “Whoever comes” seven times.
    - {text: "Pickled eggs fill a jar as tall as a goblin.", secret: "At the bottom is <prize>."}
    - Bite marks in the butter have been measured, and a list of suspects drawn up.

  pool:
    - {text: "Blind white fish gather at any voice, hoping for crumbs.", features: [mushroom]}
    - {text: Five stepping stones lie in a patch of mud., secret: The fourth is a turtle.,
       features: [stepping-stones]}
    - {text: "A hot spring has a ring of grime round it, and a scrubbing brush like a door.", features: [tub]}
    - {text: The drips turn things to stone. A row of hats is half done., features: [hat-row]}
    - {text: "On the bottom, deeper than it looks, lies <prize>.", features: [rubble]}
    - {text: A tentacle holds out a cup for the toll.,
       secret: Any coin will do. It trips those who give none., features: [bones]}
    - {text: "<Minion> is fishing, with a smaller colleague as the float.", features: [barrel]}
    - {text: "The water shows whatever the master is looking at.", features: [2 mushrooms]}
    - {text: "A nymph wants to complain to someone about the neighbours.", features: [plant]}
    - {text: "Anyone who wades here glows green until morning.", features: [3 mushrooms]}
    - {text: "Bubbles rise in one spot.", secret: "A sunken chest holds <loot>.", features: [hidden chest]}
    - {text: "Frogs sing in chorus, and fall silent when the master is near.", features: [rubble]}
    - {text: "A barrel has been rigged as a warship, with a sock for a flag.", features: [barrel]}
    - {text: "A hand rises from the water with a sword, sees who it is, and sinks.", features: [mushroom]}
    - A notice gives the depth as “one and a half goblins”.
    - Steam rises in rings, and each ring hums a different note.
    - A wooden duck as big as a dog drifts in circles, much chewed.
    - {text: "Wishing coins cover the bottom, each on a string.", secret: "They come to <2d6> gold, and the
       strings ring a bell."}
    - The water runs uphill into a crack, and apologises with a gurgle.

  midden:
    - {text: Empty suits of armour are piled like nutshells., features: [armour-pile]}
    - Something with one eye on a stalk lives in the heap, and likes to swap.
    - {text: The smell is almost visible., secret: Whoever rolls in it passes for a local.}
    - {text: "Spellbooks have been thrown out, as too dry to eat.", features: [1-3 book-piles]}
    - {text: "Peelings lie knee deep.", secret: "Ten minutes’ digging finds <prize>."}
    - {text: A talking skull has been thrown away for talking., features: [skull]}
    - {text: A fine crop of pumpkins has sown itself., features: [1-3 pumpkin-vines]}
    - {text: "Rats sort the rubbish into tidy piles, under a foreman.", features: [2-3 rats]}
    - {text: "The heap steams, and any flame here burns tall and blue.", features: [mushroom]}
    - {text: A torn-up challenge from a knight names tomorrow at dawn., features: [papers]}
    - {text: "Bars of soap lie in dozens, all unused.", features: [soap-suds]}
    - {text: "A jelly is slowly cleaning the floor, and whatever stands on it.",
       features: [great-jelly]}
    - A deposed goblin chief lives here now, and will name what lives in any one room, for a meal.
    - {text: "A broken chest has been tossed aside.", secret: "Its false bottom hides <loot>.",
       features: [chest]}

  hoard:
    - {name: Silver drift,
       text: "Coins lie in a drift, <4d6*100> silver in all, and slide noisily.",
       features: [gold-drift], interior: drifted-hoard}
    - {name: Gold heap,
       text: The gold is heaped high., secret: "It is <3d6*10> coins, spread over gravel.",
       features: [gold-drift], interior: drifted-hoard}
    - {name: Collection,
       text: "The master collects <craze>, and has hundreds.", features: [2 shelves]}
    - {text: One chest is breathing through its keyhole.,
       secret: "A burglar has hidden in it for a week, and will guide whoever lets her out.",
       features: [chest, bones]}
    - {name: Counting cave,
       text: "Every piece is numbered, and <minion> counts them hourly.", features: [desk]}
    - {name: Bell hoard,
       text: "A stolen temple bell is filled to the brim with <loot>.", features: [bell]}
    - {name: Arms hoard,
       text: "A magic sword begs to be rescued, at the top of its voice.",
         secret: "It cuts well, but cannot keep quiet.", features: [rack]}
    - {name: Cursed hoard,
       text: "A golden burglar reaches for a golden cup.", secret: Whoever touches the cup with bare skin
         turns to gold until dawn. It is worth 100 gold., features: [statue]}
    - {name: False hoard,
       text: The chests hold only pebbles., secret: Under the floor are <loot>.,
       features: [2 chests, hidden trapdoor], interior: pebble-hoard}
    - {name: Jewel cave,
       text: "A princess is sorting the jewels, and does not wish to be saved.", features: [table]}
    - {name: Plunder,
       text: A rolled carpet struggles against its ropes.,
         secret: "It flies, carrying one person, but only towards its old home.", features: [rolled-carpet]}
    - {name: Trophy hoard,
       text: "A town’s lost statue stands here, with a reward of <2d6*50> gold on it.", features: [statue]}
    - {name: Pride of the hoard,
       text: "On a velvet cushion lies <prize>.", features: [pedestal]}
    - {name: Taxed hoard,
       text: A tax collector’s receipt lies where most of the gold used to be., features: [papers],
       interior: taxed-hoard}
    - {name: Sorted hoard, text: "The treasure is arranged by taste, from sweet to sour."}
    - {name: Pawned hoard, text: "Pawn tickets are spiked where the best pieces used to be.", secret:
       "Redeemed in town, they would clear 50 gold."}
    - {name: Button hoard, text: "What gleams here is brass buttons, by the bushel.", secret: "Among them is
       <prize>."}
    - {name: Gift hoard, text: "Presents from frightened mayors lie about, still wrapped.", secret: "The best
       holds <prize>."}
    - {name: Polishing cave, text: "Half of the coins shine, and a rag marks where the work stopped."}

  sinkhole:
    - Daylight falls from far above, and now and then a sheep.
    - {text: "A rope hangs from the rim, and stops well short.", features: [rope]}
    - {text: "A flying machine has been wrecked here, beyond repair.", features: [flying-machine]}
    - {text: "Villagers lower their tribute here, in a basket.", features: [basket]}

  squabble:
    - Two goblins are pulling at one boot, each with the other’s ear in hand.
    - Three kobolds draw straws for who must wake the master.
    - An ogre and an imp dispute which of them is the brains.
    - Two goblins are sharing out <2d4*2+1> buns into two equal heaps, again.
    - Two trolls argue over how to cook a hero, and ask for an opinion.
    - <Minion> has declared a rebellion, in a whisper.

  sentry:
    - {text: "A goblin sentry demands the password, and helpfully mouths “turnip”."}
    - {text: "A goblin sleeps under the alarm bell, with its rope round one toe.", features: [bell]}
    - {text: "An ogre on guard has orders to stop heroes, and asks if the party are any."}
    - {text: "A shrieking toadstool stands guard, but has a sore throat.", features: [mushroom]}
    - {text: "A two-headed guard keeps watch. One head can be bribed."}
    - {text: "Five gruff voices come from behind a crate.", secret: "One kobold does them all.",
       features: [crate]}
    - {text: "A stolen goose is on watch, and is the most feared thing here.", features: [goose]}
    - {text: "A kobold lookout hands visitors a pebble each, and wants it back on leaving."}

  intruder:
    - A burglar is tiptoeing out backwards with <prize>.
    - A squire holds a lance, waiting for a knight who said “one minute”.
    - {text: A naturalist sketches from inside a false boulder., features: [boulder]}
    - A shepherd has come for her sheep, and is not leaving without them.
    - A young wyvern is viewing the place with a mind to move in, and stings only if hurried.
    - A dwarf’s head pokes up through the floor, and consults a map.

  spoor:
    - {text: A footprint in the floor is big enough to bath in., features: [great-footprint]}
    - {text: "A shed scale lies here, and would make a good shield.", features: [shed-scale]}
    - {text: Claw marks go a hand deep into the rock., features: [claw-marks]}
    - {text: A scorch mark has a knight-shaped gap in it., features: [scorch]}
    - A coughed-up pellet holds buckles, spurs and <prize>.
    - {text: "A lost fang lies here, and is worth <2d6*10> gold.", features: [great-tooth]}
    - A string of drool hangs from the roof, still swinging.
    - Grit jumps on the floor, in time with slow footsteps.

  pitfall:
    - {secret: "Hides and grit cover a pit, <ten feet = 10 ft> deep.", features: [hidden covered-pit],
       hazard: [a corner of hide sticks up, a bruising fall and a hard climb, keep to the walls]}
    - {text: A cake sits alone on the floor., secret: It is bait for a covered pit., features: [iced-cake,
       hidden covered-pit], hazard: [no footprints go near the cake, "a fall of <10 ft>, with the cake on
       top", hook the cake with a pole]}
    - {secret: A covered pit holds the goblin who dug it., features: [hidden covered-pit], hazard: [muffled
       grumbling underfoot, a fall of <10 ft> on to an angry goblin, ask him where the edges are]}
    - {text: A sign says “Mind the pit. Go round”., secret: A snare waits there., features: [pit,
       warning-sign, hidden trap], hazard: [the way round has been swept, the victim is hoisted by one foot,
       jump the pit]}
    - {secret: A rocking stone lets down a sack of soot and beetles., features: [hidden trap], hazard: [black
       specks on one flat stone, the victim is blind for a minute and itches all day, step over the stone]}
    - {secret: A crust of mud hides a pit of cold glue., features: [hidden covered-pit], hazard: [a smell of
       boiled hooves, the victim is stuck to the waist until warmed free, lay a shield or plank across]}

  pet:
    - {text: "A <pet-beast> is tethered here, <pet-mood>.", features: [chains]}
    - {text: "A <pet-beast> named Biscuit lies in a basket, <pet-mood>.", features: [nest]}
    - {text: "The master’s <pet-beast> has slipped its collar, and is <pet-mood>."}
    - {text: "In an unlatched cage sits a <pet-beast>, <pet-mood>.", features: [cage]}
    - {text: "A <pet-beast> has the run of the place, and is <pet-mood>."}
    - {text: "A <pet-beast> has emptied its bowl, and is <pet-mood>.", features: [bowl, bones]}
  pet-beast: [giant centipede, wolf cub, cockatrice, cave newt, warthog, huge woodlouse, fire beetle,
              three-eyed cat]
  pet-mood: [longing for a walk, chewing a gauntlet, sulking after a bath, hoping to play fetch,
             wagging all over, about to be sick, begging for scraps, shedding everywhere]

  captive:
    - A caged merchant is offended at how low the ransom is.
    - A caged wizard could be out in a moment, given the loan of any hat.
    - {text: A lost child weeps in a cage., secret: It is an imp on overtime.}
    - A goblin has been caged for washing.
    - A knight has locked himself in a cage, and swallowed the key.
    - A caged mapmaker has drawn the whole lair on her sleeve, by ear.

  minion: [a goblin cadet, an elderly kobold, a small troll, a goblin in a wig, an imp, a goblin scullion, a
           hobgoblin corporal, a bogle]
  grub: [pickled slugs, dried bats, boot leather, candied beetles, pond weed, jellied newts]
  craze: [door knockers, left shoes, weathercocks, teapots, signposts, false teeth]
  loot: [<3d6*20> gold pieces, <2d6> bent goblets worth 10 gold each, <2d4> rough opals worth 20 gold each,
    <4d6*50> sticky coppers]
  prize: [a dented crown worth 80 gold, a ruby worth 150 gold, a chewed wand with one bolt of fire left, a
    healing potion, a golden acorn worth 30 gold,
          a bishop’s ring worth 60 gold, a silver hunting horn worth 40 gold, a gilt key to the city worth 20
            gold, a lamp that
          mutters]
