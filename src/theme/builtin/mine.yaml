name: Mine
about: Pithead works, old seams and what lay under them, for tunnels, five-room, seven-room and loops
palette: mine
place: a mine

dungeon:
  sections:                       # five-room and seven-room take the doors of the first
    works:                        # squared off and timbered by the Company
      doors: [open, open, open, open, door, door, door, arch, double door, breach, trapped door]
      rooms:
        - {name: Lamp store, size: 5x3, text: <lamp-store>, features: [shelves]}
        - {name: Winding house, size: 7x7, shape: round, text: <winding-house>,
           features: [winding-drum, pit]}
        - {name: Assay office, size: 5x5, text: <assay>, features: [desk, chest]}
        - {name: Pony stable, size: 7x5, text: <stable>, features: [tub]}
        - {name: Powder store, size: 3x3, text: <powder>, features: [2 barrels]}
        - {name: Stamp mill, size: 9x5, text: <stamp-mill>, features: [stamp-battery]}
        - {name: Tea cabin, size: 5x5, text: <cabin>, features: [table, bench]}
        - {name: Pick forge, size: 5x5, text: <forge>, features: [hearth, anvil]}
        - {name: Cart shop, size: 5x5, shape: octagon, text: <cart-shop>, features: [upturned-cart]}
        - {name: Pay office, size: 5x3, text: <pay-office>, features: [desk]}
        - {name: Canary room, size: 3x3, text: <canaries>, features: [cage]}
        - {name: Sawmill, size: 9x5, text: <sawmill>, features: [saw-bench]}
        - {name: Drying room, size: 5x5, text: <drying-room>, features: [coat-rail, tin-bath]}
        - {name: Fan house, size: 7x7, shape: octagon, text: <fan-house>, features: [mine-fan]}
        - {name: Survey office, size: 5x3, text: <survey>, features: [model-table]}
        - {name: Washing floor, size: 7x5, text: <washing-floor>, features: [buddle]}
    workings:                     # wherever the seam led
      doors: [open, open, open, open, open, breach]
      rooms:
        - {name: Rock face, size: 7x5, shape: cave, text: <rock-face>,
           features: [mine-cart, rubble]}
        - {name: Haulage road, size: 9x3, text: <haulage>, features: [mine-cart]}
        - {name: Propped stall, size: 9x5, text: <stall>, features: [2 pit-props]}
        - {name: Roof fall, size: 7x5, shape: cave, text: <roof-fall>, features: [2 rubble]}
        - {name: Old shaft, size: 5x5, shape: cave, text: <old-shaft>, features: [pit]}
        - {name: Drowned level, size: 7x5, shape: cave, text: <drowned-level>, features: [water]}
        - {name: Spoil heap, size: 7x5, shape: cave, text: <spoil>, features: [rubble]}
        - {name: Refuge, size: 3x3, text: <refuge>, features: [crate]}
        - {name: Knockers’ corner, size: 5x5, shape: cave, text: <knockers>,
           features: [knockers-slab]}
        - {name: Ore chutes, size: 7x5, shape: cave, text: <chutes>, features: [ore-chute]}
        - {name: Cart wreck, size: 7x5, shape: cave, text: <cart-wreck>, features: [tipped-cart]}
        - {name: Burning seam, size: 7x5, shape: cave, text: <burning-seam>, features: [burning-coal]}
        - {name: Wheel pit, size: 9x5, text: <wheel-pit>, features: [water-wheel]}
        - {name: Millstone quarry, size: 7x5, shape: cave, text: <millstones>,
           features: [half-cut-millstone]}
        - {name: Sick bay, size: 3x3, text: <sick-bay>, features: [stretcher]}
    deeps:                        # what the miners broke into
      doors: [open, open, open, breach]
      rooms:
        - {name: Geode, size: 5x5, shape: cave, text: <geode>}
        - {name: Worm bore, size: 9x3, shape: cave, text: <worm-bore>, features: [rubble]}
        - {name: Fossil bed, size: 9x5, shape: cave, text: <fossils>, features: [bones]}
        - {name: Hot spring, size: 7x5, shape: cave, text: <hot-spring>, features: [water]}
        - {name: Foxfire cave, size: 7x5, shape: cave, text: <foxfire>, features: [2 mushrooms]}
        - {name: Lodestone, size: 5x5, shape: cave, text: <lodestone>, features: [lodestone]}
        - {name: Elder working, size: 5x5, shape: cross, text: <elder-working>, features: [statue]}
        - {name: Rust nest, size: 5x5, shape: cave, text: <rust-nest>, features: [wire-nest],
           deserted: yes}
        - {name: Salt hall, size: 9x7, text: <salt-hall>, features: [2 salt-pillars]}
        - {name: Basalt cave, size: 7x5, shape: cave, text: <basalt>, features: [basalt-columns]}
        - {name: Tar pit, size: 7x5, shape: cave, text: <tar-pit>, features: [tar-pool]}
        - {name: Buried ship, size: 9x5, shape: cave, text: <buried-ship>, features: [buried-ship]}
        - {name: Ice cave, size: 7x7, shape: cave, text: <ice-cave>, features: [frozen-mammoth]}
        - {name: Giant’s hand, size: 7x7, shape: round, text: <giants-hand>, features: [giants-hand],
           interior: giants-hand}

  roles:
    guardian:
      - {name: Tally room (guardian), size: 5x5, text: <tally-guardian>, features: [desk, rack]}
      - {name: Barricade (guardian), size: 7x5, text: <barricade-guardian>,
         features: [empty-mine-cart, brazier], interior: mine-barricade}
      - {name: Adit (guardian), size: 7x5, shape: cave, text: <adit-guardian>, features: [rubble]}
      - {name: Weighbridge (guardian), size: 5x5, shape: octagon, text: <weigh-guardian>,
         features: [empty-mine-cart]}
    puzzle:
      - {name: Lever room (puzzle), size: 7x5, text: <lever-puzzle>,
         features: [empty-mine-cart, lever-frame]}
      - {name: Pump house (puzzle), size: 7x5, text: <pump-puzzle>, features: [pump, 2 kegs]}
      - {name: Signal room (puzzle), size: 5x5, shape: octagon, text: <signal-puzzle>, features: [bell]}
      - {name: Sample room (puzzle), size: 5x5, text: <sample-puzzle>, features: [table, 3 crates]}
    prize-puzzle:                 # for a room with no way to guard
      - {name: Pump house (puzzle), size: 7x5, text: <pump-prize>, features: [pump, 2 kegs]}
      - {name: Signal room (puzzle), size: 5x5, shape: octagon, text: <signal-prize>, features: [bell]}
      - {name: Sample room (puzzle), size: 5x5, text: <sample-prize>, features: [table, 3 crates]}
    setback:
      - {name: Bad air (setback), size: 7x5, shape: cave, text: <air-setback>, features: [rubble],
         deserted: yes}
      - {name: Incline (setback), size: 9x3, text: <incline-setback>, features: [mine-cart]}
      - {name: Rich strike (setback), size: 5x5, shape: cave, text: <strike-setback>,
         features: [2 gold-veins]}
      - {name: Rotten props (setback), size: 7x5, text: <props-setback>, features: [2 pit-props],
         deserted: yes}
    climax:
      - {name: Great stope (climax), size: 9x9, shape: cave, text: <stope-climax>,
         features: [mine-cart, rubble], deserted: yes}
      - {name: Engine hall (climax), size: 9x7, text: <engine-climax>, features: [great-drill]}
      - {name: Knockers’ court (climax), size: 9x9, shape: round, text: <court-climax>,
         features: [throne, salt-pillars]}
      - {name: Smelter (climax), size: 7x7, shape: octagon, text: <smelter-climax>, features: [cauldron, tub]}
    reward:
      - {name: Mother lode (reward), size: 5x5, shape: cave, text: <mother-lode>, deserted: yes}
      - {name: Bullion room (reward), size: 5x3, text: <bullion>, features: [2 chests],
         deserted: yes}
      - {name: Prospector’s cache (reward), size: 3x3, text: <cache>, features: [crate],
         deserted: yes, interior: prospectors-cache}
      - {name: Gem cutter’s den (reward), size: 5x5, text: <gem-cutter>, features: [table, chest],
         deserted: yes, interior: gem-cutters-den}

  stock: <stock>

architecture:                     # hewn, and held up by timber and by the rock that was left
  wide-ways: mine-way
  shaped-rooms: 10
  suites: 25
  wings: 0
  junctions: 70
  steps: 0
  alcoves: 20
  arches: 100
  niches: [barrel, crate]
  parts:
    stalls: {length: rest, pillars: rock}
    heading: {width: 25-45, length: 2-3}
    side-stalls: {length: rest, corners: cut, corner: 2, niches: yes, pillars: rock}
    bord: {width: 45-65, length: 3-5, niches: yes}
    chamber: {length: rest, corners: cut, corner: 2}
    bell-pit: {corners: round}
  halls:
    pillar-and-stall: {sizes: [13x15, 13x17, 15x17], hewn: yes, interior: plain-stalls,
                       parts: [heading | bord, stalls | side-stalls, maybe heading]}
    machine-chamber: {sizes: [11x15, 11x17], rooms: [Stamp mill, Engine hall, Pump house, Sawmill, Wheel pit],
                      hewn: yes, parts: [maybe heading, chamber, heading]}
    shaft-station: {sizes: [11x15, 13x15], shapes: [round, octagon], hewn: yes,
                    interior: plain-stalls, parts: [maybe heading, bell-pit, heading]}
    stall-pair: {rank: large, sizes: [9x11], hewn: yes, interior: plain-stalls,
                 parts: [stalls, heading]}
    drifts: {rank: large, sizes: [7x11, 7x13], hewn: yes, interior: plain-stalls, parts: [gallery]}
    crosscut: {rank: large, sizes: [11x11, 9x11], hewn: yes, interior: plain-stalls,
               parts: [short-nave, transept, heading]}
    machine-room: {rank: large, sizes: [7x11, 9x9], hewn: yes,
                   rooms: [Stamp mill, Pump house, Pony stable, Lever room, Sawmill, Wheel pit],
                   parts: [chamber, maybe heading]}
    bell-pit: {rank: large, sizes: [9x9, 9x11], shapes: [round, octagon], hewn: yes,
               parts: [bell-pit, maybe recess]}
    rough-room: {rank: small, shapes: [rect, round, octagon], hewn: yes, parts: [body]}

courses:
  rails: {percent: 100, text: <rails-course>}
  chasm: {percent: 34, text: <chasm-course>}
  stream: {percent: 34, text: <stream-course>}

tunnels:
  doors: [open, open, open, open, door, door, door, door, arch, breach, locked door, trapped door]
  rooms:                          # by face: small, square, long, and round or eight-sided
    1:
      - {name: Lamp store, size: 4x3, text: <lamp-store>, features: [shelves]}
      - {name: Powder store, size: 3x3, text: <powder>, features: [2 barrels]}
      - {name: Canary room, size: 3x4, text: <canaries>, features: [cage]}
      - {name: Refuge, size: 3x3, text: <refuge>, features: [crate]}
      - {name: Pay office, size: 4x3, text: <pay-office>, features: [desk]}
    2:
      - {name: Assay office, size: 4x4, text: <assay>, features: [desk, chest]}
      - {name: Tea cabin, size: 5x5, text: <cabin>, features: [table, bench]}
      - {name: Pick forge, size: 5x4, text: <forge>, features: [hearth, anvil]}
      - {name: Rock face, size: 5x5, text: <rock-face>, features: [mine-cart, rubble]}
      - {name: Roof fall, size: 4x5, text: <roof-fall>, features: [2 rubble]}
    3:
      - {name: Haulage road, size: 3x7, text: <haulage>, features: [mine-cart]}
      - {name: Propped stall, size: 5x7, text: <stall>, features: [2 pit-props]}
      - {name: Pony stable, size: 7x4, text: <stable>, features: [tub]}
      - {name: Stamp mill, size: 7x5, text: <stamp-mill>, features: [stamp-battery]}
      - {name: Fossil bed, size: 4x7, text: <fossils>, features: [bones]}
    4:
      - {name: Old shaft, size: 5x5, shape: round, text: <old-shaft>, features: [pit]}
      - {name: Cart shop, size: 5x5, shape: octagon, text: <cart-shop>, features: [upturned-cart]}
      - {name: Winding house, size: 7x7, shape: round, text: <winding-house>,
         features: [winding-drum, pit]}
      - {name: Knockers’ corner, size: 5x5, shape: octagon, text: <knockers>,
         features: [knockers-slab]}
      - {name: Geode, size: 5x5, shape: round, text: <geode>}

people:
  occupation:
    1: [prop setter, hewer, blaster]
    2: [canary keeper, carter, pony driver]
    3: [paymaster, overseer, shareholder]
    4: [dowser, surveyor, assayer]
    overflow: [claim jumper, prospector]
  keyword:                        # a row's special word would not suit the jobs of that row
    5: [cagey, feverish, grizzled, hopeful, unambitious]
    3: [bossy, penny-pinching, pompous, clock-watching, open-handed]
    1: [shouting, sooty, dogged, laconic, dainty]
    2: [humming, kindly, unhurried, cheeky, heartless]
    4: [precise, doubtful, peering, preoccupied, careless]
    6: [wild-eyed, cackling, jealous, solitary, fashionable]

tables:
  title:
    - {text: The <fortune> <emblem> <mine>, weight: 3}
    - {text: <owner>’s <fortune> <mine>, weight: 2}
    - {text: The <ore> <mine> of <hill>, weight: 3}
    - <owner>’s <venture> at <hill>
  mine: [Mine, Pit, Lode, Diggings, Workings, Seam, Drift, Delving, Levels, Shaft]
  fortune: [Bitter, Bottomless, Crooked, Deep, Glittering, Groaning, Haunted, Last, Lonely, Lost, Lucky, Old,
            Smoking, Unlucky]
  emblem: [Badger, Button, Canary, Candle, Duchess, Farthing, Giant, Kettle, Magpie, Mole, Penny, Pony]
  owner: [Bristow, Dunnock, Grimshaw, Hannaford, Jago, Nankivell, Odgers, Pascoe, Pugh, Tonkin, Uncle Zeb,
          Widow Crake]
  venture: [Folly, Hope, Gamble, Luck, Claim, Regret]
  ore: [Cobalt, Copper, Garnet, Gold, Iron, Lead, Moonstone, Opal, Silver, Tin]
  hill: <hill-start> <hill-end>
  hill-start: [Adder, Cinder, Crow, Gallows, Grindle, Hag, Raven, Scald, Thunder, Whin, Windy, Wolf]
  hill-end: [Crag, Edge, Fell, Gill, Knott, Moor, Scar, Tor]
  alcove: [{features: [rubble]}, {features: [keg]}, {features: [crate]}]
  trap: [a load of gravel, a swinging pit prop, a blasting cap, a puff of choking gas, a pick on a spring,
         a steam whistle, a noose on a winch, a bucket of red dye]

  lamp-store:
    - Each miner left a brass tag on the shelf and took a lamp. There are <2d4> tags left.
    - One lamp on the shelf is still alight. Its flame leans towards its missing owner.
    - {text: Candle ends are sorted by length., secret: The green ones gutter a minute before a roof falls.}
    - The lamps are jars of glow-worms, and it is past their feeding time.
  winding-house:
    - The winch is paying out rope into the pit, and has been for days.
    - The bucket is big enough for four. The notice says “three”.
    - {text: The winding gear is jammed with a crowbar., secret: It was done to stop something riding up.}
    - Two tugs come on the rope in the pit, which is the signal for “send down lunch”.
  assay:
    - Every sample on the desk is labelled “worthless”, and the chest is too heavy to lift.
    - {text: The brass scales are very fine., features: [weigh-beam],
       secret: The weights are hollow and the miners were cheated.}
    - One lump of ore is under a jam jar, with a note that says “it moved”.
    - The last report on the desk reads “not a mineral; stop digging”.
  stable:
    - {text: "An old pit pony knows every way out, and will show one for a carrot.",
       features: [pit-pony]}
    - The stalls have names such as Duke and Bramble. One is marked Do Not, and is lined with iron.
    - Giant moles doze in harness, and the ponies do not care for it.
    - {text: A green meadow is painted on the wall for the ponies.,
       secret: The paint hides a niche with <find>.}
  powder:
    - The kegs stand under a sign too faint to read without bringing a flame closer.
    - {text: Felt slippers are provided. Someone has spilt a black trail.,
       features: [powder-trail]}
    - {text: Two of the kegs are marked “loud” and “louder”.,
       secret: The first is where the blaster keeps her tea.}
    - A salamander is curled up in a keg, and seems to be getting a cold.
  stamp-mill:
    - Iron hammers pound away at nothing. All talk must be in mime.
    - The crusher has choked on a small grey egg, which is not even scratched.
    - {text: Grey dust lies ankle deep round the crusher., secret: An hour’s sieving yields <3d6> gold.}
    - The mill starts up whenever anyone says “stop”.
  cabin:
    - Pasties lie on the table, each marked with initials. All the crusts have gone.
    - A board says “days since anything odd”, over a freshly chalked nought.
    - {text: The pit band has left its tuba. Something lives in it.,
       features: [tuba]}
    - {text: The table is carved all over with names., secret: The scratches between them map the mine.}
  forge:
    - {text: Picks await mending. Each has a bite out of it., features: [2-3 picks]}
    - A fire imp in the hearth wants its back pay, in coal.
    - {text: The anvil rings a note that goes on too long., secret: Any silver nearby sings along.}
    - A pony shoe lies on the anvil, beside another the size of a cartwheel.
  cart-shop:
    - A cart lies on its back, and spins its wheels when tickled.
    - {text: The spare wheels are all of different sizes., features: [2-3 cart-wheels]}
    - {text: An upturned cart is chalked “not this one”., secret: Under it is <find>.}
    - {text: A mended cart rolls hopefully after anyone who leaves., features: [empty-mine-cart]}
  pay-office:
    - A list of fines over the desk includes singing, sneezing and being trapped.
    - The wages on the desk are tin tokens, good only at the Company shop.
    - {text: The ledger pays forty miners and counts forty-one., secret: The extra one does the most work.}
    - Unsold shares in the mine have been cut into neat squares and hung on a nail.
  canaries:
    - The canary in the cage is wearing a tiny wet scarf over its beak.
    - {text: A caged canary sings without a pause., secret: It falls silent near bad air or a liar.}
    - The cage has been bent open from inside. The yellow feathers are <a foot = 1 ft> long.
    - A parrot is standing in for the canary, and cries “gas!” for fun.
  sawmill:
    - The saw is halfway through a log, and a dryad is sitting on the other half.
    - {text: Every prop in the pile has been cut a hand too short., features: [log-pile],
       secret: The sawyer sells the ends as firewood.}
    - {text: The sawyer has nine rules for safety and counts them on seven fingers., features: [sawhorse]}
    - {text: Sawdust lies in drifts., features: [2-3 sawdust], secret: One drift hides <find>.}
  drying-room:
    - Wet coats hang on the rail. One is still breathing hard.
    - The bath has served the whole shift, and a spoon would stand up in it.
    - {text: One coat has never been dirty.,
       secret: Its owner spies for the Company and keeps notes in the lining.}
    - {text: Boots shuffle nearer to the stove when nobody looks., features: [pot-stove, 2 boots]}
  fan-house:
    - The great fan turns slowly. Every hat ever lost in the mine goes round with it.
    - The fan blows for a minute and sucks for a minute, with a slight snore.
    - {text: A canvas duct leads off from the fan., features: [air-duct],
       secret: A thin person can crawl along it to any room nearby.}
    - {text: The lever is marked “breeze” and “gale”., features: [lever-frame],
       secret: The second puts out every lamp on this level.}
  survey:
    - A model of the mine fills the table. Tiny lights move in it, one for each of the party.
    - {text: A spyglass on a tripod is aimed at the wall., features: [tripod],
       secret: It sees through <ten feet = 10 ft> of rock.}
    - {text: The model has one more level than the mine., secret: So does the mine.}
    - {text: "Two surveyors have left two plans, which agree only about the entrance.", features: [2 scrolls]}
  washing-floor:
    - Brushes sweep round a tank of wet ore. A duck rides on one of them.
    - {text: A fleece is pegged in the sluice., features: [sluice-box],
       secret: It has caught <3d6> gold in dust.}
    - The water in the round tank runs in clean and runs out as ink.
    - Someone has put a shirt through the ore tank, and it is now worth smelting.

  rock-face:
    - A silver vein narrows to a thread, and twitches away from the pick.
    - {text: Six holes are packed with powder. The fuse is very short., deserted: yes,
       features: [powder-keg, powder-trail]}
    - Someone on the other side of the rock is digging this way.
    - {text: The cart is half full and the rock is warm., secret: This wall is the flank of something asleep.}
  haulage:
    - {text: "The spare rails hum in their stack, as if something were coming.", features: [rail-stack]}
    - The cart’s brake lever has been sawn off.
    - A notice says “on hearing a cart, be thin”.
    - {text: A cart has one wheel jammed., secret: Wedged in it is <find>.}
  stall:
    - The timber props have taken root, and put out white leaves.
    - One prop stops an inch short of the roof, which stays up out of habit.
    - {text: Every prop has a chalk tick but one., secret: A good kick there brings down half the roof.}
    - Beavers have got in, and are eyeing the props.
  roof-fall:
    - Tapping comes from under the rubble. It is a miner, unhurt and very bored.
    - {text: "A tree has come down from the hill above, with a puzzled squirrel.",
       features: [fallen-tree]}
    - {text: Grit trickles from a crack overhead., secret: A shout brings down the rest.}
    - The fallen stones are creeping back up the wall, one at a time.
  old-shaft:
    - The ladder in the pit has only every third rung.
    - The echo from the pit comes back in a different accent.
    - {text: A plank lies across the pit., secret: Tied under it is <find>.,
       interior: bridged-shaft}
    - Warm air rises from the pit, strongly enough to hold up a hat.
  drowned-level:
    - Picks can still be heard at work under the water.
    - {text: The water turns iron to copper overnight. A copper spade proves it.,
       features: [shovel]}
    - {text: A raft was loaded with powder and left., secret: One keg is still dry inside.,
       features: [raft], interior: rafted-level}
  spoil:
    - The waste rock slides underfoot, and is loud about it.
    - A goblin is picking over the heap, and doing better than the mine ever did.
    - {text: Dull blue stones have been thrown out by the ton., secret: Dyers pay <2d6> gold a sack for them.}
  refuge:
    - A crate holds water, biscuit and a jigsaw of the sky.
    - Three hundred games of noughts and crosses cover the wall, all drawn.
    - {text: A speaking tube pokes from the wall., secret: It lets one overhear the worst thing in the mine.}
    - The emergency crate holds only a note that says “borrowed”.
  knockers:
    - Crusts are left on a slab for the knockers. Small sooty hands have taken the best.
    - {text: Two small picks lie crossed on a stone slab.,
       secret: A gift of food buys a warning of the next danger.}
    - The helmet on the slab gets a new dent for every life saved.
    - A sign forbids whistling. Whoever tries it is pelted with gravel.
  chutes:
    - Ore trickles down a chute from a level that was closed years ago.
    - {text: A chute is choked with rock., secret: One poke frees ten tons of it.}
    - A chute has been polished by the seats of many trousers.
    - Whatever is thrown up the chute comes back with a receipt.
  cart-wreck:
    - {text: Two carts have met head on. Their drivers’ ghosts are still disputing it.,
       features: [2 tipped-carts]}
    - {text: A cart lies on its side in its own load., secret: The ore was a thin layer over smuggled brandy.}
    - {text: "One wheel of the wreck is still spinning, under years of dust.", features: [cart-wheel]}
    - Runaway carts all end up here, however far off they left the line.
  burning-seam:
    - The coal has been alight for ninety years. Potatoes are baking along the edge.
    - {text: Flames creep along the seam., secret: They lean towards anyone who carries powder.}
    - {text: One small bucket has been provided in case of fire., features: [bucket]}
    - Faces form in the burning coal, and ask for a window to be opened.
  wheel-pit:
    - The water wheel lifts the water that turns it. The engineer asks visitors not to think about this.
    - {text: The wheel knocks once in every turn., secret: A tin nailed to one paddle holds <find>.}
    - Blind white otters are taking turns on the wheel.
    - {text: A wooden trough feeds the wheel., features: [sluice-box],
       secret: Blocking it floods the room in an hour.}
  millstones:
    - A millstone is half cut from the floor. It has already begun to turn.
    - {text: The finished stones are too wide for any way out., features: [2 loose-millstones]}
    - {text: One stone in the floor rings hollow., secret: It is the lid of a dry well that holds <find>.}
  sick-bay:
    - The stretcher has been slept in, by someone who left gravel in the blanket.
    - {text: Three bottles are labelled “before” and “after” and “too late”., features: [3 bottles],
       secret: The last one mends a broken bone overnight.}
    - {text: The same crutch has been lent to <2d6*10> miners. Each has cut a notch., features: [crutch]}
    - The accident book by the stretcher is filled in as far as next week.

  geode:
    - Violet crystals line the whole hollow, and are very hard on boots.
    - Each crystal shows this room on a different day.
    - {text: The crystals keep light for hours., secret: A broken one serves as a lamp until tomorrow.}
    - Talk from long ago is caught in the crystals, and a tap lets out a word.
  worm-bore:
    - {text: "The walls are glassy, and a shed skin is still slightly warm.", features: [worm-husk]}
    - {text: "A shed tooth lies here, and would make a fine shovel.",
       features: [great-tooth]}
    - {text: Whatever dug this left a line of round stones.,
       secret: Each has a core of tin that it could not digest., features: [round-stones]}
  fossils:
    - {text: "A stone whale lies here, a long way from any sea.", features: [ribcage]}
    - Great bones have been laid out and numbered, with the head at the wrong end.
    - {text: Stone shells lie about., secret: Any that is wetted wakes up and crawls off.}
    - {text: This bed has yielded ancient monsters and an equally ancient umbrella.,
       features: [umbrella]}
  hot-spring:
    - {text: "Towels hang on the rocks, and eggs are boiling in a sock.", features: [towels]}
    - {text: The pool gulps every few minutes., secret: On the third gulp it spouts scalding to the roof.}
    - {text: The water coats things in stone. A row of hats is nearly done., features: [hat-row]}
  foxfire:
    - Blue fungus lights the cave, and dims when it is stared at.
    - Mushrooms have grown into the shapes of the tools that they ate.
    - {text: Glowing spores drift from the caps., secret: They cling for a day and make hiding hopeless.}
  lodestone:
    - A black stone bristles with picks, spoons and one whole suit of armour.
    - Buckles and blades tug towards a tall stone. No compass is right for a day after.
    - {text: Nails circle a black stone like slow flies.,
       secret: A chip of it draws a key from <ten feet = 10 ft> away.}
  elder-working:
    - These walls were cut ages before the mine, by someone digging upward.
    - Each statue of a dwarf holds up one hand. The runes say “this is deep enough”.
    - {text: One stone miner stands with its pick raised.,
       secret: It digs <ten feet = 10 ft> for whoever oils it.}
  rust-nest:
    - Beetles as big as dogs nest in chewed iron, and can smell a sword at twenty paces.
    - A nest of wire holds <2d3> grubs, all teething on a shovel.
    - {text: Red dust surrounds an empty nest., secret: The owner eats only iron and has spat out <find>.}
  salt-hall:
    - The pillars are pink salt, licked thin at the height of a very tall tongue.
    - The miners carved a ballroom here, down to the salt chandeliers.
    - Nothing spoils in this air. A sandwich on a ledge is older than the kingdom.
  basalt:
    - The rock stands in six-sided columns. Something hums in them like a hive.
    - {text: Each column sinks a little when trodden on.,
       secret: The tallest sinks all the way and uncovers <find>.}
    - The miners have numbered the columns, and get a new total every day.
  tar-pit:
    - A horned skull is sinking in the tar, and has been since before there were kings.
    - {text: Slow bubbles swell on the tar., secret: A spark sets the whole pool alight for a week.}
    - {text: "A boot is stuck at the edge of the tar, and a line of hops leads away.", features: [odd-boot]}
  buried-ship:
    - A ship juts from solid rock. Its deck is still wet.
    - {text: The ship’s hatch stands open.,
       secret: Its log tells of forty days of rain and lists the animals left behind.}
    - {text: "The ship has dropped anchor, and creaks at every high tide.", features: [ships-anchor]}
  ice-cave:
    - A mammoth stands in a block of ice. Its eye follows anyone with a bun.
    - {text: The miners keep their milk beside a frozen mammoth., features: [jar]}
    - {text: The ice round the mammoth is dripping.,
       secret: An hour of torchlight frees it in a grateful mood.}
  giants-hand:
    - A stone hand as big as a cart has been dug clear. It has a pulse, once a day.
    - {text: A huge stone hand wears a gold ring., secret: The fingers close on whoever pulls at it.}
    - A giant’s hand lies open in the floor. The miners play it at stone and scissors, and always win.

  tally-guardian:
    - {text: An iron overseer lets nobody by without a brass tag.,
       secret: It cannot tell a tag from a button.}
    - A ghost at the desk counts everyone in, and attacks if the number differs on the way out.
  barricade-guardian:
    - {text: Striking miners hold a barricade of crates.,
       secret: They will stand aside for news of a lost shift., features: [barricade]}
    - {text: "Some <diggers> crouch behind the cart, with a keg of powder and one match.",
       features: [powder-keg]}
  adit-guardian:
    - {text: A heap of rubble stands up and folds its arms.,
       secret: It lets by whoever takes out its splinter.}
    - A <creature> has been driven up from below, and is too frightened to give way.
  weigh-guardian:
    - A troll weighs all comers in the cart, and will eat the difference when they leave.
    - {text: "A stone mastiff keeps watch, and growls like a millstone.",
       secret: It will chase anything that rolls.,
       features: [stone-mastiff]}
  lever-puzzle:
    - {text: "Only the cart can pass a gate of spikes, and three levers steer it. A note says “first
         unlike second, second like third, never two down”.",
       secret: "Down, up, up is the only safe setting."}
    - {text: The floor is too hot to walk on for long. The cart rolls only uphill.,
       secret: The levers tilt the floor. Raise the far end and climb in.}
  pump-puzzle:
    - {text: "The pump will clear the flood ahead if primed with just four gallons. The kegs hold
       three and five.",
       secret: "Fill five, pour off three, tip those away and move the last two over. Refill five;
       top up three."}
    - {text: Fumes hide the way on. The fan’s plate says “feed me and I live; water me and I die”.,
       secret: Light a fire in its belly.}
  pump-prize:
    - {text: "A pay box lies in the sump. The pump will drain it if primed with just one gallon, and
         the kegs hold three and five.",
       secret: "Fill three twice, pouring into five; one is left over. The box holds <find>."}
    - {text: "Something rattles in the pump. Its plate says “I give back only what goes in backwards”.",
       secret: "Work the handle the wrong way, and it coughs up <find>."}
  signal-puzzle:
    - {text: "Knockers hold up the roof for those who finish their tune on the bell: one, one, two,
       three, five.",
       secret: Ring eight. Each is the last two added together.}
    - <signal-prize>
  signal-prize:
    - {text: "A card on the bell says “for my savings, ring once for each leg of my pony and me”.",
       secret: "Prints in the dust show one boot and a crutch. Ring five, and down drops <find>."}
    - {text: "Knockers tap two, three, five, seven from inside the wall, and wait.",
       secret: "Ring eleven, the next prime, and they push out <find>."}
  sample-puzzle:
    - {text: "A gnome lets nobody by until the false nugget of nine is found. It is lighter, and the
         scales may be used twice.",
       secret: "Weigh three against three, then one against one from the light three.",
       features: [weigh-beam]}
    - <sample-prize>
  sample-prize:
    - {text: "Crates marked “tin”, “lead” and “mixed” are all mislabelled. A clerk will pay for the
         right labels, and allows one sample.",
       secret: "Draw from “mixed”. It is all of that metal and the rest follows. The pay is <find>."}
    - {text: "The assayer’s box opens to “the ore that fools, the ore that writes, the ore that pulls”.",
       secret: "Lay pyrite, graphite and lodestone on its lid. It holds <find>."}
  air-setback:
    - {text: Flames burn tall and blue here.,
       secret: A naked light sets off a bang that singes all and warns all.}
    - {text: Everything here seems terribly funny.,
       secret: It is gas. Those who linger nap and wake up robbed.}
  incline-setback:
    - {text: The cart is held on the slope by one pebble., features: [hidden trap],
       secret: A loose stone shakes the pebble out.}
    - {text: A sign on the cart says “ride to the treasure”.,
       secret: It rolls all the way back to the entrance.}
  strike-setback:
    - {text: Nuggets gleam in every crack.,
       secret: They were planted to sell the mine. The seller is watching.}
    - {text: Veins of gold shine in the lamplight.,
       secret: Whoever touches one must dig until dragged away.}
  props-setback:
    - The props snap one after another. There is time to save the packs or the lamps.
    - {text: The floor sounds like a drum., secret: It is old planks over an older shaft.,
       features: [hidden covered-pit]}
  stope-climax:
    - {text: A worm as wide as a barn bursts from the rock.,
       secret: It hunts by sound and will chase the cart.}
    - {text: The vein pulls free of the wall as a serpent of living ore., secret: It wants the cartload back.}
  engine-climax:
    - {text: The owner is driving a huge drill at the wall that holds back a lake.,
       secret: The drill stops if its one brass pin is pulled.}
    - {text: The engine has made itself overseer and works the lost shift without rest.,
       secret: It must obey the hooter that ends the day.}
  court-climax:
    - {text: The queen of the knockers knows the one blow that would bring down the hill.,
       secret: She is owed a century of crusts and an apology.}
    - A basalt king wakes on his throne, and asks who has been making holes in his roof.
  smelter-climax:
    - {text: A giant of molten slag climbs out of the crucible., secret: A tub of water sets one limb solid.}
    - Coiners are pouring false money by the ladle, and their chief has a pet salamander.
  mother-lode:
    - {text: The veins here are pure. A day’s work yields the worth of <3d6*50> gold.,
       features: [2 ore-veins]}
    - {text: "A nugget as big as a sheep is worth <2d6*200> gold, to anyone who can get it home.",
       features: [great-nugget]}
  bullion:
    - The chests hold <2d6+4> bars of silver, and <find>.
    - Here are the miners’ missing wages, <4d6*50> gold, and a letter that proves who kept them.
  cache:
    - A crate marked “beans” holds <3d6*40> gold in dust, a signed claim to the next hill, and beans.
    - In the crate is a pick that cuts stone like cheese, and is useless on cheese.
  gem-cutter:
    - On the table lie <2d4> rough emeralds, and an eyeglass that shows the flaw in anything.
    - The chest holds a diamond with a day of sunshine in it, and <find>.

  stock:
    - {text: Some <diggers> <digger-doing>., weight: 2}
    - {text: A <creature> <creature-doing>., weight: 2}
    - Three knocks come from the wall, and wait for an answer.
    - {text: "A helmet with a lit candle walks by, with a tortoise under it.",
       features: [miners-helmet]}
    - {text: "A claim is staked here, on one square foot of floor.", features: [claim-stakes]}
    - A miner from the night shift asks whether it is morning yet. He has a very long beard.
    - A sudden draught smells of hay, and flattens every flame.
    - {text: "Water drips into a row of tin mugs, and nearly makes a tune.", features: [mug-row]}
    - {text: A fresh fall has made someone leave a wheelbarrow., features: [rubble, ore-barrow]}
    - {text: Pale toadstools sprout from a lost lunch., features: [mushroom]}
    - {secret: An old boot in a crack holds <find>.}
    - {secret: A miner buried <3d6*10> gold in nuggets here., features: [hidden chest]}
    - {secret: Dusty sacking covers a trial pit., features: [hidden covered-pit]}
    - {secret: A rocking stone sets off <trap>., features: [hidden trap]}
    - {secret: A knocker follows the party from here and returns whatever they drop.}
  diggers: [claim jumpers, dwarves, kobolds, Company guards, runaway convicts, gnome surveyors, molefolk]
  digger-doing: [are panning a puddle, are drawing straws to light a fuse, have dug in a complete circle,
                 are holding a union meeting, are hiding a nugget from each other,
                 are on their tea break and will fight afterwards, are following a hazel twig]
  creature: [giant mole, rock lizard, cave cricket as big as a calf, rust beetle, coal sprite, blind bear,
             crystal crab, young stone worm]
  creature-doing: [is crunching ore like toffee, has its head stuck in a bucket, follows any light,
                   has swallowed a lamp and glows, is hoarding helmets, is asleep on its feet,
                   has been trained to fetch lit fuses]
  find: [a nugget like a tooth, an uncut garnet, a candle that burns under water, a silver snuffbox,
         a dowsing rod that finds soup, a bottle of fresh air, a share in the mine, a lucky iron penny,
         a rope that knots itself, a whistle that only stone can hear]

  # Said once of each course.
  rails-course:
    - A loaded cart would roll the whole way, and has no brake.
    - The rails are bright, so something still uses them.
    - An ear laid on the rail hears any cart, anywhere on the line.
    - Half the sleepers are rotten, and a cart at speed will jump the track.
    - The props along the line creak at any loud noise.
  chasm-course:
    - The miners tipped their spoil into it for years, and never heard it land.
    - The seam shows again on its far side, <2d6> fathoms down.
    - Foul air pools in it, and puts out a lowered lamp.
    - A snapped rope hangs from a spike at its edge.
  stream-course:
    - It broke in when the pumps stopped, and is still rising.
    - The water runs orange, and eats through boots in a day.
    - A patient hour with a pan yields <1d6> grains of gold.
