name: Sewer
about: Drains, lost cellars and a town beneath the town, for tunnels, five-room, seven-room and loops
palette: sewer
place: a sewer

dungeon:
  sections:                       # five-room and seven-room take the doors of the first
    drains:                       # the pride of the Board of Works
      doors: [arch, arch, arch, arch, open, open, door, door, portcullis, portcullis, breach, trapped door]
      rooms:
        - {name: Main drain, size: 9x5, text: <main-drain>, features: [drain-channel]}
        - {name: Junction, size: 7x7, shape: cross, text: <junction>, features: [round-grate],
           interior: drain-junction}
        - {name: Valve room, size: 5x3, text: <valve-room>, features: [2 valves]}
        - {name: Settling tank, size: 7x7, shape: round, text: <settling-tank>,
           features: [settling-tank]}
        - {name: Under the street, size: 3x3, text: <under-street>, features: [grate]}
        - {name: Flushers’ mess, size: 5x5, text: <mess>, features: [table, locker]}
        - {name: Pumping hall, size: 9x5, text: <pumping-hall>, features: [pump, valve]}
        - {name: Strainer, size: 5x5, shape: octagon, text: <strainer>, features: [grate]}
        - {name: Storm vault, size: 9x7, text: <storm-vault>, features: [pillars]}
        - {name: Alchemists’ outfall, size: 5x5, shape: round, text: <outfall>,
           features: [potion-pool]}
        - {name: Inspector’s office, size: 3x3, text: <inspector>, features: [desk],
           interior: inspectors-office}
        - {name: Punt yard, size: 9x5, text: <punt-yard>, features: [oar-pair]}
        - {name: Pipe store, size: 7x5, text: <pipe-store>, features: [pipe-stack]}
        - {name: Brickyard, size: 9x7, text: <brickyard>, features: [brick-stack]}
        - {name: Gasworks, size: 9x7, text: <gasworks>, features: [gas-bladders]}
        - {name: Air works, size: 7x7, shape: octagon, text: <air-works>, features: [air-vent]}
        - {name: Divers’ room, size: 5x5, shape: round, text: <divers-room>,
           features: [diving-suit], interior: divers-room}
        - {name: Ratcatcher’s den, size: 5x3, text: <ratcatchers-den>,
           features: [rat-cages], interior: ratcatchers-den}
        - {name: Ball store, size: 7x7, shape: cross, text: <ball-store>,
           features: [small-scouring-ball]}
        - {name: Dye works, size: 9x5, text: <dye-works>, features: [red-vat]}
        - {name: Lid store, size: 5x5, shape: octagon, text: <lid-store>, features: [2 manhole-lids]}
        - {name: Board’s banquet, size: 9x5, text: <boards-banquet>,
           features: [bunting], interior: boards-banquet}
        - {name: Listening post, size: 3x3, text: <listening-post>, features: [listening-horn]}
    undertown:                    # cellars and streets that the city built over
      doors: [door, door, door, curtain, curtain, arch, breach, breach, open]
      rooms:
        - {name: Buried street, size: 9x3, text: <buried-street>, features: [rubble]}
        - {name: Drip market, size: 7x5, text: <market>, features: [2 tables]}
        - {name: Buried baths, size: 9x5, text: <buried-baths>, features: [water]}
        - {name: Low tavern, size: 7x5, text: <tavern>, features: [counter, barrel]}
        - {name: Smugglers’ cellar, size: 5x5, text: <smugglers>, features: [barrel, crate]}
        - {name: Thieves’ school, size: 7x5, text: <school>, features: [lectern, 2 benches]}
        - {name: Scavenger’s home, size: 5x3, text: <scavenger>, features: [boat-bed],
           interior: scavengers-home}
        - {name: River shrine, size: 5x5, shape: octagon, text: <river-shrine>, features: [statue]}
        - {name: Lost property, size: 5x3, text: <lost-property>, features: [shelves]}
        - {name: Wishing well, size: 5x5, shape: round, text: <wishing-well>, features: [well]}
        - {name: Buried theatre, size: 9x7, text: <buried-theatre>, features: [plush-seat]}
        - {name: Doss house, size: 7x5, text: <doss-house>, features: [patchwork-bed]}
        - {name: Rat races, size: 7x7, shape: round, text: <rat-races>, features: [rat-cages]}
        - {name: Secret press, size: 7x5, text: <secret-press>, features: [printing-press]}
        - {name: Eel smokery, size: 5x5, text: <eel-smokery>, features: [eel-barrel]}
        - {name: Sunken churchyard, size: 9x5, text: <sunken-churchyard>, features: [railed-grave]}
        - {name: Skittle alley, size: 9x3, text: <skittle-alley>, features: [skittle-lane]}
        - {name: Barber’s shop, size: 5x3, text: <barbers-shop>,
           features: [barbers-chair], interior: barbers-shop}
        - {name: Lost fair, size: 7x7, shape: round, text: <lost-fair>, features: [rocking-horse]}
        - {name: Old kings, size: 7x7, shape: octagon, text: <old-kings>, features: [bust]}
    warrens:                      # gnawed and washed out behind the brickwork
      doors: [open, open, arch, breach, breach]
      rooms:
        - {name: Rat nursery, size: 5x5, shape: cave, text: <nursery>, features: [2 nests], deserted: yes}
        - {name: Wallow, size: 7x5, shape: cave, text: <wallow>, features: [water, bones], deserted: yes}
        - {name: Grease bank, size: 7x5, text: <grease>, features: [grease-bank]}
        - {name: Old cistern, size: 9x7, text: <old-cistern>, features: [water]}
        - {name: Mushroom beds, size: 7x5, text: <mushroom-beds>, features: [mushroom-bed]}
        - {name: Lost river, size: 9x4, shape: cave, text: <lost-river>, features: [river-run]}
        - {name: Midden, size: 5x5, shape: round, text: <midden>, features: [rubble]}
        - {name: Fly loft, size: 5x5, shape: octagon, text: <fly-loft>, features: [2 webs]}
        - {name: Washout, size: 6x5, shape: cave, text: <washout>, features: [pit, rubble]}
        - {name: Slime pocket, size: 5x3, text: <slime>, features: [grate]}
        - {name: Under the park, size: 7x5, shape: cave, text: <under-the-park>, features: [roots]}
        - {name: Snail farm, size: 7x5, text: <snail-farm>, features: [2 giant-snails]}
        - {name: Beetle run, size: 6x5, shape: cave, text: <beetle-run>,
           features: [great-beetle, dung-ball]}
        - {name: Coal slip, size: 5x5, text: <coal-slip>, features: [coal-heap]}
        - {name: Bottle bank, size: 8x4, shape: cave, text: <bottle-bank>, features: [bottle-drift]}
        - {name: Ice house, size: 5x5, shape: round, text: <ice-house>, features: [2 ice-stacks]}
        - {name: Rhubarb vault, size: 9x5, text: <rhubarb-vault>, features: [rhubarb]}
        - {name: Crab quarter, size: 7x7, shape: octagon, text: <crab-quarter>, features: [2 pot-crabs]}
        - {name: Rat town, size: 9x7, text: <rat-town>, features: [rat-house]}

  roles:
    guardian:
      - {name: Toll grating (guardian), size: 5x5, text: <toll-guardian>, features: [grate, barrel]}
      - {name: Culvert (guardian), size: 7x5, text: <culvert-guardian>, features: [drain-channel]}
      - {name: Watch post (guardian), size: 5x5, shape: octagon, text: <watch-guardian>,
         features: [bell, crate], interior: sewer-watch-post}
      - {name: Rat run (guardian), size: 7x5, shape: cave, text: <rat-guardian>, features: [nest, rubble]}
    puzzle:
      - {name: Stopcocks (puzzle), size: 5x5, text: <valve-puzzle>, features: [3 valves]}
      - {name: Ferry (puzzle), size: 7x7, shape: round, text: <ferry-puzzle>,
         features: [drain-channel], interior: sewer-ferry}
      - {name: Pipe loft (puzzle), size: 7x5, text: <pipe-puzzle>, features: [pump]}
      - {name: Beggars’ signs (puzzle), size: 5x5, shape: octagon, text: <sign-puzzle>, features: [3 grates]}
    prize-puzzle:                 # for a room with no way to guard
      - {name: Stopcocks (puzzle), size: 5x5, text: <valve-prize>, features: [3 valves]}
      - {name: Pipe loft (puzzle), size: 7x5, text: <pipe-prize>, features: [pump]}
      - {name: Beggars’ signs (puzzle), size: 5x5, shape: octagon, text: <sign-prize>, features: [3 grates]}
    setback:
      - {name: Flush tank (setback), size: 7x7, shape: round, text: <flush-setback>,
         features: [flush-cistern, valve], deserted: yes}
      - {name: Slipway (setback), size: 7x3, text: <slip-setback>}
      - {name: Guide’s rest (setback), size: 5x5, text: <guide-setback>, features: [brazier, crate],
         interior: guides-rest}
      - {name: Stink trap (setback), size: 5x3, text: <stink-setback>, features: [grate], deserted: yes}
    climax:
      - {name: Rat court (climax), size: 9x7, text: <rat-climax>, features: [throne, 2 nests]}
      - {name: Great basin (climax), size: 9x9, shape: round, text: <basin-climax>, features: [water],
         deserted: yes}
      - {name: Floodworks (climax), size: 9x7, text: <flood-climax>, features: [pump, 3 valves]}
      - {name: Thieves’ dig (climax), size: 7x7, shape: octagon, text: <mint-climax>,
         features: [table]}
    reward:
      - {name: Silt trap (reward), size: 5x5, shape: round, text: <silt-trap>, features: [grate],
         deserted: yes}
      - {name: Fence’s store (reward), size: 5x3, text: <fence>, features: [chest, 2 crates],
         deserted: yes, interior: fences-store}
      - {name: Engineer’s room (reward), size: 5x5, text: <engineer>, features: [desk, chest],
         deserted: yes, interior: engineers-room}
      - {name: First spring (reward), size: 5x5, shape: octagon, text: <spring>, features: [fountain],
         deserted: yes}

  stock: <stock>

architecture:                     # brick vaults and drums, with water in them
  wide-ways: sewer-way
  ladder:
    great: {cave: 15x12}
    large: {cave: 10x8}
  main-way: 3
  shaped-rooms: 70
  suites: 35
  wings: 40
  junctions: 70
  steps: 0
  alcoves: 15
  arches: 100
  niches: [outfall-pipe]
  parts:
    barrel-vault: {length: rest, corners: round, pillars: yes}
    culverts: {length: rest, niches: yes, pillars: yes}
    bay: {length: rest, corners: round, corner: 2, pillars: yes}
    drum: {corners: round, pillars: yes}
    small-drum: {corners: round}
    pit: {length: rest, corners: round, corner: 2}
    tunnel-vault: {length: rest, corners: round}
    inlet: {width: 25-40, length: 1-2}
    throat: {width: 40-50, length: rest}
    eight-sides: {corners: cut}
    cross-drain: {length: 5, corners: cut}
    chamber: {width: 55-65, length: rest}
  halls:
    cistern: {sizes: [11x17, 11x19], niches: [outfall-pipe], interior: plain-vault,
              parts: [maybe inlet, barrel-vault | culverts, maybe inlet | apse]}
    four-basins: {sizes: [13x15, 13x17], shapes: [rect, cross], niches: [outfall-pipe],
                  interior: plain-vault, parts: [inlet, bay | culverts, inlet]}
    great-tank: {sizes: [13x13, 13x15], shapes: [round, octagon], interior: plain-vault,
                 parts: [drum, maybe inlet]}
    long-tank: {sizes: [9x21, 9x23], parts: [tunnel-vault]}
    twin-drums: {sizes: [9x21], shapes: [rect, round], parts: [small-drum, throat, small-drum]}
    eight-sided-well: {sizes: [13x17, 13x15], shapes: [rect, octagon, cross],
                       parts: [inlet, eight-sides, inlet]}
    crossing: {sizes: [15x17, 15x15], shapes: [rect, cross], parts: [chamber, cross-drain, chamber]}
    small-cistern: {rank: large, sizes: [7x11, 9x11], shapes: [rect, cross], niches: [outfall-pipe],
                    interior: plain-vault, parts: [tunnel-vault | pit]}
    tank: {rank: large, sizes: [9x9], shapes: [round, octagon], interior: plain-vault, parts: [small-drum]}
    eight-sided-tank: {rank: large, sizes: [9x11, 9x13], shapes: [rect, octagon, round],
                       parts: [inlet, eight-sides, inlet]}
    flask: {rank: large, sizes: [9x11], shapes: [rect, round], parts: [inlet, small-drum]}
    vaulted-cellar: {rank: small, parts: [body, bow]}
    sump: {rank: small, parts: [pit]}

courses:
  channel: {percent: 100, text: <channel-course>}

tunnels:
  doors: [arch, arch, arch, arch, open, door, door, door, portcullis, breach, locked portcullis, trapped door]
  rooms:                          # by face: small, square, long, and round or eight-sided
    1:
      - {name: Valve room, size: 4x3, text: <valve-room>, features: [2 valves]}
      - {name: Under the street, size: 3x3, text: <under-street>, features: [grate]}
      - {name: Inspector’s office, size: 3x4, text: <inspector>, features: [desk],
         interior: inspectors-office}
      - {name: Scavenger’s home, size: 3x4, text: <scavenger>, features: [boat-bed],
         interior: scavengers-home}
      - {name: Lost property, size: 4x3, text: <lost-property>, features: [shelves]}
    2:
      - {name: Flushers’ mess, size: 5x5, text: <mess>, features: [table, locker]}
      - {name: Smugglers’ cellar, size: 5x4, text: <smugglers>, features: [barrel, crate]}
      - {name: Junction, size: 5x5, text: <junction>, features: [round-grate],
         interior: drain-junction}
      - {name: Rat nursery, size: 4x4, text: <nursery>, features: [2 nests], deserted: yes}
      - {name: Mushroom beds, size: 4x5, text: <mushroom-beds>, features: [mushroom-bed]}
    3:
      - {name: Main drain, size: 7x4, text: <main-drain>, features: [drain-channel]}
      - {name: Storm vault, size: 5x7, text: <storm-vault>, features: [pillars]}
      - {name: Pumping hall, size: 7x5, text: <pumping-hall>, features: [pump, valve]}
      - {name: Buried street, size: 3x7, text: <buried-street>, features: [rubble]}
      - {name: Thieves’ school, size: 4x7, text: <school>, features: [lectern, 2 benches]}
    4:
      - {name: Settling tank, size: 7x7, shape: round, text: <settling-tank>, features: [water],
         interior: settling-pool}
      - {name: Strainer, size: 5x5, shape: octagon, text: <strainer>, features: [grate]}
      - {name: Alchemists’ outfall, size: 5x5, shape: round, text: <outfall>,
         features: [potion-pool]}
      - {name: River shrine, size: 5x5, shape: octagon, text: <river-shrine>, features: [statue]}
      - {name: Wishing well, size: 5x5, shape: round, text: <wishing-well>, features: [well]}

people:
  occupation:
    1: [bricklayer, flusher, plumber]
    2: [eel fisher, mudlark, rag picker]
    3: [fence, pickpocket, burglar]
    4: [constable, drain inspector, engineer]
    overflow: [escaped prisoner, noble in hiding]
  keyword:                        # a row's special word would not suit the jobs of that row
    5: [hunted, breathless, wary, ragged, carefree]
    3: [glib, winking, slippery, soft-footed, honest]
    1: [hearty, matter-of-fact, dripping, unshockable, fastidious]
    2: [beady-eyed, chirpy, hoarding, snuffling, spendthrift]
    4: [officious, note-taking, tutting, zealous, lawless]
    6: [indignant, queasy, homesick, ill-disguised, attention-seeking]

tables:
  title:
    - {text: The <murk> <drains> of <city>, weight: 3}
    - {text: The <drains> under <trade> <street>, weight: 3}
    - The <murk> <drains> of <trade> <street>
    - Down the <drains> of <city>
  drains: [Sewers, Drains, Culverts, Gutters, Conduits, Sluices, Pipes, Outfalls, Channels, Soakaways]
  murk: [Ancient, Brimming, Choked, Dripping, Echoing, Fragrant, Grand, Green, Gurgling, Midnight, Royal,
         Seeping, Steaming, Unmapped]
  trade: [Bellows, Candle, Cheese, Codling, Dyers’, Fuller, Glovers’, Gravy, Herring, Mustard, Pickle,
          Soapers’, Tallow, Tanners’, Treacle, Vinegar]
  street: [Alley, Court, Lane, Market, Row, Square, Street, Wharf, Yard]
  city: <city-start><city-end>
  city-start: [Brim, Cress, Dab, Eel, Gull, Lud, Mud, Osier, Puddle, Reed, Sedge, Silt, Tench, Wend]
  city-end: [bridge, bury, chester, ford, haven, hithe, minster, mouth, pool, wick]
  alcove: [{features: [rubble]}, {features: [valve]}, {features: [grate]}, {features: [nest]}]
  trap: [a bucket of slops, a jet of scalding steam, a giant rat trap, a string of tin cans,
         a weighted eel net, a belch of marsh gas, a sack of angry crabs, a swinging lead pipe]

  main-drain:
    - The brickwork is magnificent. Every thousandth brick is signed.
    - The day’s news floats by in order, from the bakers’ crusts to the palace peelings.
    - {text: A toy boat sails by against the current., secret: It carries the thieves’ post.}
    - A hat drifts along the channel, and stops whenever the party does.
  junction:
    - Enamel signs name the streets above. Someone has been swapping them.
    - What trickles down the grate is a different colour every minute.
    - {text: The rats here are orderly and keep to the left.,
       secret: They are carrying off <find>., features: [2-3 rats]}
    - A ball of string has been tied here and unrolled every way at once.
  valve-room:
    - One wheel is marked “never” and the other “hardly ever”.
    - {text: One valve is polished bright with use., secret: It turns the mayor’s bath cold.}
    - A wheel turns by itself, a notch a minute. The needle is nearly at the red.
    - A finger-sized leak is plugged with a carrot, and a rat has noticed.
  settling-tank:
    - A notice says “no bathing”, and has had to be repainted twice.
    - Water lilies thrive here, and smell better than they should.
    - {text: Something scrapes slowly round the bottom of the tank.,
       secret: It is a rake. On its teeth is <find>.}
    - Each bubble that bursts on the tank lets out a word of somebody’s gossip.
  under-street:
    - Daylight falls in stripes, along with the odd cabbage leaf.
    - Two people are plotting in the street overhead, and every word carries.
    - A child’s voice from the street asks for a ball back. It went down the grate.
    - {text: A basket comes down on a string each noon., secret: It holds dinner for someone in hiding.}
  mess:
    - Waders stand in a row by themselves, as if at a meeting.
    - The cupboard holds <2d4> clothes pegs, each with a name on it, and one cake of soap.
    - A trophy on the table is for Blockage of the Year. The winner is in a jar.
    - {text: A chart gives the hours when the drains are flushed., secret: It is right but the clock is slow.}
  pumping-hall:
    - The pump is painted like a fairground organ, and is called Gertrude.
    - Two hundred rats drive the pump in shifts, and have a list of demands.
    - {text: The pump wheezes and misses every fifth stroke., secret: Stuck in its works is <find>.}
    - The pump is tied up in a ribbon, still waiting for the duke to cut it.
  strainer:
    - Something caught under the grate is asking politely for a hand.
    - Torn letters plaster the grate. An hour’s patience would piece together a scandal.
    - {text: Rags and sticks have been raked into a heap., secret: A good rummage turns up <find>.,
       features: [refuse]}
    - The bars of the grate are warm, and smell of acid.
  storm-vault:
    - Flood heights are dated on the pillars. The highest is for next week.
    - {text: "Hammocks are slung very near the roof.",
       features: [2-3 hammocks]}
    - {text: Thunder mutters down the pipes., secret: In ten minutes the water here will be waist deep.}
    - A choir rehearses here for the echo, and has left its music on a ledge.
  outfall:
    - The pool smells of roses today, and a sip lifts one <a foot = 1 ft> off the floor.
    - {text: Failed potions drip into a fizzing pool., secret: A sip leaves the drinker <potion> for an hour.}
    - A newt in the pool has become very clever, and would like something to read.
    - Whatever is dipped in the pool comes out gold, for about ten minutes.
  inspector:
    - The desk stands on bricks, above a tray marked “in” and a tray marked “damp”.
    - A plan of the drains covers the desk. One corner says only “no”.
    - {text: Stoppered bottles hold a smell from every parish., secret: Any one will clear a room.,
       features: [bottle-shelf]}
    - A pad of permits lies on the desk, all signed and otherwise blank.
  punt-yard:
    - {text: "Each punt is named after a flower, by someone with no sense of smell.", features: [punt]}
    - {text: A half-built hull is already too wide for any way out., features: [punt-frame]}
    - {text: One punt has cushions and a little brass bell.,
       secret: The mayor uses it to leave meetings., features: [punt]}
    - {text: "A pot of tar is on the boil, with a sausage hung over it.", features: [cauldron]}
  pipe-store:
    - Clay pipes are stacked by size. The widest has a lodger and a door number.
    - Any draught sets the spare pipes moaning like cattle.
    - {text: One length of pipe is stopped with wax at both ends.,
       secret: Rolled in wool inside is <find>.}
    - {text: A bend has been set aside with a label that says “goes round twice”., features: [pipe-elbow]}
  brickyard:
    - {text: The kiln has not gone out in ninety years. Potatoes bake along its ledge.,
       features: [brick-kiln]}
    - A cat has walked over every brick while it was wet.
    - {text: One stack of bricks is much heavier than the rest.,
       secret: <2d4> of them are silver under the clay.}
    - {text: A wooden arch waits for its bricks. Apprentices dare each other to crawl through.,
       features: [arch-frame]}
  gasworks:
    - {text: "The gas holder rises after every feast day, and is now touching the roof.",
       features: [gas-holder]}
    - {text: Bladders of marsh gas tug at their strings.,
       secret: Six will lift a grown person., features: [gas-bladders]}
    - A notice forbids candles. It is scorched, and is plainly not the first.
    - {text: A canary in a tiny mask is in charge of safety., features: [canary-cage]}
  air-works:
    - {text: A great fan sends the smell to whichever parish is behind with its rates.,
       features: [draught-fan]}
    - The wind here takes off hats, and puts out any open flame.
    - {text: One blade of the fan ticks as it passes.,
       secret: Hooked on it is <find>., features: [draught-fan]}
    - {text: "The fan turns backwards at night, and breathes in the scent of hay.",
       features: [draught-fan]}
  divers-room:
    - A diving suit sits against the wall. It is snoring.
    - {text: "The diving bell has tooth marks on it, a hand apart.", features: [diving-bell]}
    - {text: One helmet has been polished on the inside only.,
       secret: Its wearer can breathe anything for an hour.}
    - The divers keep a tally of descents and returns. There is one return too many.
  ratcatchers-den:
    - The caged rats are sleek and calm. They are let out each night and caught each morning.
    - {text: A terrier with nine medals is pretending not to see anything., features: [dog]}
    - {text: One rat has a cage to itself and a tiny blanket., secret: It is an informer.}
    - {text: "Every trap has been sprung, and a crumb left as a tip.", features: [2 rat-traps]}
  ball-store:
    - Oak balls are kept here to roll through the drains, one for each bore.
    - {text: The greatest ball is held by two small wedges.,
       secret: A kick sends it through the nearest doorway., features: [scouring-ball]}
    - {text: One ball has a hinge and a keyhole., secret: A smuggler rides in it and is very dizzy.}
    - A ball sent off forty years ago has just come back, with foreign stamps on it.
  dye-works:
    - The dyers came down here to be nearer the drain. They are red to the elbow.
    - {text: Wet cloth hangs in the colours of a rival kingdom.,
       secret: There is enough for a small army., features: [dyed-cloths]}
    - A trail of tiny scarlet paws leads away from a vat.
    - {text: A ring of keys has been dropped in the red vat.,
       secret: Whoever fishes for it is stained for a month.}
  lid-store:
    - Spare manhole lids are kept here, and counted more often than the crown jewels.
    - One lid bears the name of a street that will not be built for years.
    - {text: One lid is cold and hums a little., secret: Laid on any floor it opens on a drain.}
    - A lid has been fitted with arm straps, and has three arrows in it.
  boards-banquet:
    - {text: The table was laid for the opening of the drains. The guests left before the soup.,
       features: [long-table]}
    - {text: "An alderman’s ghost is still giving the first speech, and has reached “secondly”.",
       features: [lectern]}
    - {text: A cake in the shape of a pumping engine has not been touched by the rats.,
       secret: Baked into it is <find>., features: [iced-cake]}
    - The Board dines here once a year to prove that it can be done.
  listening-post:
    - Brass horns bring the talk from every great house, mostly about the plumbing.
    - {text: One horn is stuffed with a sock., secret: It leads to the opera school.}
    - A voice in one horn is describing the party, and is not kind.
    - {text: Notes of overheard talk lie about.,
       secret: One gives tonight’s password at the palace., features: [papers]}

  buried-street:
    - {text: "Shop fronts still stand, with prices three hundred years out of date.",
       features: [2 shop-fronts]}
    - {text: "Somebody still lights the street lamp, and scrubs one step.", features: [street-lamp]}
    - A ghostly watchman calls the hour, and remarks that it is a dark night again.
    - {text: A post box still stands., secret: In an uncollected parcel is <find>.,
       features: [post-box]}
  buried-baths:
    - The tiled dolphins have been retouched, and now have whiskers and long bare tails.
    - Two washerwomen have divided the water by treaty, and patrol the line with paddles.
    - {text: The water is still warm., secret: It is heated by a bakery overhead. Its oven has a loose floor.}
    - {text: A sign forbids running and splashing., secret: The drain at the deep end holds <find>.}
  market:
    - Stalls sell whatever fell down a drain this week, some of it back to its owners.
    - Traders sit under umbrellas, and take payment only in dry socks.
    - {text: One stall sells odd keys by the pound., secret: One in each pound fits something down here.}
  tavern:
    - This is the Rat and Ladle. The soup is best not asked about, but is very good.
    - Constables and thieves drink at the same bar, under a truce that ends at the step.
    - {text: A pipe runs from the roof to the barrels., secret: It taps the brewery above.}
  smugglers:
    - The barrels are marked “fish heads”, and smell of the best coffee.
    - Untaxed cheeses fill the crates. One is old enough to growl.
    - {text: One barrel has air holes., secret: An ambassador is inside and thinks this is the ship.}
    - Every crate has a customs seal, and the last is full of customs seals.
  school:
    - {text: A coat on a stand is hung with bells. The purse in it is the entrance exam.,
       features: [belled-coat]}
    - The lesson on the board is “looking innocent”. The chalk has been stolen.
    - {text: The benches are bolted down., secret: Whoever sits loses a purse and gets it back with a mark.}
    - Prize day lists are pinned to the lectern, and name several leading citizens.
  scavenger:
    - The bed is half a boat, and is moored to the wall just in case.
    - Nine hundred teaspoons hang over the bed, no two alike.
    - {text: A mat says “wipe your feet before going out”., secret: Under it is <find>.,
       features: [doormat]}
    - {text: A geranium lives on one thread of daylight., features: [plant]}
  river-shrine:
    - The statue of a river goddess has been given a peg for her nose.
    - {text: A stone nymph holds out an empty jug.,
       secret: Whoever fills it with clean water cannot drown today.}
    - Tiny boots are hung round the statue, in thanks for narrow escapes.
    - The statue asks, in a trickle of a voice, whether there are still kingfishers.
  lost-property:
    - The shelves hold false teeth, filed by smile.
    - Something that each visitor lost as a child is on the shelf, with a ticket.
    - {text: A crown sits on the shelf between two chamber pots., secret: The one at the palace is a copy.}
    - Odd socks fill every shelf, and huddle together when approached.
  wishing-well:
    - Coins drop into the water from far above, each with a faint wish.
    - A tired toad sorts wishes into “no” and “later”, and could use some help.
    - {text: The pool holds <4d6> gold in small change., secret: Whoever takes a coin must grant its wish.}
    - A bucket comes down with a note in it, asking if the fairy got the last note.
  buried-theatre:
    - Plays that are banned above are put on here, to a house in galoshes.
    - {text: A prompter under the stage supplies a line whenever anyone hesitates.,
       features: [curtained-stage]}
    - {text: One seat is kept dusted for a critic who died in it.,
       secret: Down its side is <find>., features: [plush-seat]}
    - Applause comes from the empty stalls at each pratfall.
  doss-house:
    - A bed costs a penny, or twopence out of the drip.
    - The quilts are sewn from flags, and one sleeper salutes his.
    - {text: Someone has lain under one quilt since spring.,
       secret: It is a bolster. Its owner needs the alibi.}
    - Beds are let in three shifts, and have never been known to cool.
  rat-races:
    - {text: The next race is in two minutes. The favourite has stopped to wash., features: [rat-track]}
    - {text: A board offers fifty to one on a rat called Bishop.,
       secret: He is a shaved ferret., features: [odds-board]}
    - {text: "The runners go round very slowly, watching each other.",
       secret: The rats have bets on too., features: [rat-track]}
    - The winner’s cup is a thimble, and men have been knifed for it.
  secret-press:
    - The press is turning out rude verses about the duke. It has run out of the letter D.
    - {text: "Wanted posters hang up to dry, each with a slightly wrong nose.", features: [drying-sheets]}
    - {text: Tomorrow’s news is already set in type., secret: It reports a fire that nobody has lit yet.}
    - The printer will make any pass or pardon for <2d6> gold, but cannot spell.
  eel-smokery:
    - {text: Eels hang in rows in the smoke. They are sold upstairs as mountain trout.,
       features: [eel-rack]}
    - {text: One eel on the rack is stiffer than the others.,
       secret: It has swallowed <find>., features: [eel-rack]}
    - {text: A wicker trap thumps about the floor and gives off sparks., features: [eel-trap]}
    - This is the only room in the drains that makes anybody hungry.
  sunken-churchyard:
    - The graves were once under the sky. The dead complain of having been moved to the cellar.
    - {text: "A stone angel holds up the floor of a bank, and looks tired.", features: [winged-statue]}
    - {text: The railings round one grave are bent outwards.,
       secret: Its tenant only goes out for tobacco.}
    - Pale grass still grows here, and somebody still mows it.
  skittle-alley:
    - The skittles are carved as magistrates, and are much dented.
    - {text: The lane’s champion will play anyone for their boots.,
       secret: A mouse in the ball steers it.}
    - The pins pick themselves up, grumbling.
    - People in the street above take the games for thunder, and bring in their washing.
  barbers-shop:
    - The barber offers a shave, a trim or a whole new face.
    - {text: The chair has a lever that the barber asks customers not to touch.,
       secret: It only makes the chair go up.}
    - Beards are bought and sold here. Some have been wanted in three counties.
    - {text: The mirror shows each sitter as the constables describe them., features: [looking-glass]}
  lost-fair:
    - A whole fair fell through the market place one night, and stayed open.
    - {text: The roundabout starts when anyone mounts a horse.,
       secret: Each turn makes the rider a day younger., features: [roundabout]}
    - {text: The coconuts at the shy duck., features: [fair-booth]}
    - A wooden horse has slipped its pole, and is trying to look like a real one.
  old-kings:
    - After each revolution the statues are tipped down here. They are not on speaking terms.
    - {text: A great stone head asks who is on the throne now.,
       secret: It knows a way into the treasury., features: [crowned-head]}
    - One king has been fetched back up and thrown down again so often that he has handles.
    - {text: Something rattles in a marble ear.,
       secret: A jackdaw has left <find> there., features: [crowned-head]}

  nursery:
    - Ratlings sleep in nests of shredded tax demands.
    - An old rat in a shawl is telling the young ones about the Piper.
    - {text: The nests are lined with lace and ribbon., secret: The babies are teething on <find>.}
    - A kitten is being brought up in one nest, and nobody has told it.
  wallow:
    - {text: "A white crocodile lies here, still wearing its birthday ribbon.",
       features: [crocodile]}
    - Wild sewer pigs doze in the shallows, round a sow like a sofa.
    - {text: A goldfish as long as a punt circles the pool., secret: It carries anyone who calls it Bubbles.}
  grease:
    - A bank of old cooking fat oozes across the floor. No flame should come near.
    - {text: "Candle makers have been quarrying the grease, and have uncovered a wheel.",
       features: [cartwheel]}
    - {text: Shapes hang deep in a wall of lard., secret: The nearest is <find>.}
  mushroom-beds:
    - The mushrooms are boxed and labelled for the city’s best restaurant.
    - {text: "A scarecrow stands among the mushrooms, to frighten slugs. It has been partly eaten.",
       features: [rag-scarecrow]}
    - {text: Inkcaps drip into little bottles., secret: Their ink vanishes after a day.}
    - The mushrooms all have small faces, and would like to be read to.
  lost-river:
    - {text: "A river runs here that the maps gave up, with the stumps of its old bridge.",
       features: [2 bridge-stumps], interior: once-bridged-river}
    - Salmon are leaping, on their way to a meadow that is now a law court.
    - {text: An otter watches from the water., secret: It trades <find> for anything that squeaks.}
  midden:
    - The city’s rubbish lies in layers, with flints at the bottom.
    - The heap steams, shifts, and offers advice in return for peelings.
    - {text: Broken toys have been lined up.,
       secret: At night they march and know all the dry ways., features: [broken-toys]}
  fly-loft:
    - The spiders here are too well fed to get up, and ask visitors to come closer.
    - Webs sag with bluebottles, and buzz like a bad violin.
    - {text: Washing is pegged out on a line of spider silk.,
       secret: It includes a constable’s full uniform.,
       features: [washing-line]}
  washout:
    - {text: "A stove has come down from a kitchen above, with the kettle still on.",
       features: [pot-stove]}
    - Every trickle runs to the pit, which now and then says “more”.
    - {text: The rim of the pit is undercut., secret: It bears one person at a time.}
  old-cistern:
    - An older city drank from this. Its pillars were borrowed from a temple, and stand on their heads.
    - White carp patrol between the pillars, and expect to be fed.
    - {text: Drips play a slow tune on the water., secret: Under the deepest note lies <find>.}
    - A bucket comes down through the roof now and then. Somebody up there thinks this is a well.
  slime:
    - {text: "A green slime has oozed out, and copies the last face it saw.",
       features: [great-jelly]}
    - The walls are spotless. Something clear and wobbly is doing the ceiling.
    - {text: A jelly quivers., secret: A pinch of salt makes it cough up <find>.,
       features: [great-jelly]}
  under-the-park:
    - {text: The roots of the park’s finest elm show what it has been drinking., features: [tree-roots]}
    - {text: A root has grown through the handle of a spade.,
       secret: "What was being buried is still there: <find>."}
    - A gardener lives down here and prunes from below.
  snail-farm:
    - Snails as big as sheep are stampeding. There is no hurry.
    - {text: Every shell has a number painted on it., secret: Number nine is hollow and hides a spy.}
    - A snail with a saddle bag is bringing an urgent letter from the last war.
  beetle-run:
    - Great beetles roll their prizes about, and stop to admire each other’s.
    - {text: One ball glints as it turns., secret: Rolled up in it is <find>.}
    - A beetle takes the stoutest visitor for a good start, and begins to push.
  coal-slip:
    - A bishop’s coal cellar leaks into this one. He thinks that he feels the cold badly.
    - {text: "The coal heap is warm, and rises and falls.", secret: A young salamander is asleep in it.}
    - Everything here is black, except for two eyes.
  bottle-bank:
    - Every bottle dropped in the city ends up here. Nobody can cross quietly.
    - {text: Hundreds of bottles hold notes in the same hand.,
       secret: They come from a cell under the law courts.}
    - One bottle is still corked, and somebody very small is knocking.
  ice-house:
    - The ice was cut for a palace that has since burnt down. The cold keeps off the smell.
    - {text: "A footman is frozen into one block, with a tray.",
       secret: If thawed he asks who ordered the sorbet.}
    - Rats skate here on Sundays, with their tails linked.
  rhubarb-vault:
    - Rhubarb grows so fast in the dark that it creaks.
    - {text: Something under a forcing pot is asking for more manure., features: [forcing-pot]}
    - {text: One crown of rhubarb wears a prize rosette., secret: Its grower has set <trap> beside it.}
  crab-quarter:
    - Hermit crabs have moved into lost kettles and saucepans. They clank.
    - {text: "The crabs are lined up by size, waiting to swap homes.",
       secret: The biggest will trade <find> for a helmet.}
    - {text: Shells pour in from an inn above. One in a thousand still has its pearl.,
       features: [shell-heap]}
  rat-town:
    - {text: The rats have built a knee-high copy of the city. Its drains are better.,
       features: [rat-terrace]}
    - {text: "A tiny bell rings in a tiny minster, and the streets empty.", features: [rat-minster]}
    - {text: One little house is marked with a chalk cross.,
       secret: The real one will be burgled tonight.}

  toll-guardian:
    - Some <gang> charge a penny a leg, and are not good at counting.
    - {text: A long green arm reaches from the grate for ankles., secret: It lets go if shaken by the hand.}
  culvert-guardian:
    - {text: A log in the water has rather a lot of teeth., secret: It was a pet and still knows “sit”.}
    - A <vermin> lurks at the water’s edge, and is fed by someone further in.
  watch-guardian:
    - {text: An urchin on a crate has one hand on the alarm bell., secret: She has not been paid this week.}
    - A brick golem rings the bell, and treats all visitors as a blockage.
  rat-guardian:
    - {text: A tall figure in a long coat says “go back”., secret: It is sixty rats. The legs can be bribed.}
    - Rats in thimble helmets hold the way in ranks, and follow any good tune.
  valve-puzzle:
    - {text: "Steam scalds all who pass until the gauge reads six. Wheels marked two, five and nine
       each
       add if turned right, or subtract if left.", secret: "Turn nine and two right, and five left."}
    - {text: "A torrent from the roof knocks down all who pass. Three valves show a cloud, a wave
       and a brook, under “follow
       the rain”.",
       secret: "Turn the cloud, then the brook, then the wave."}
  valve-prize:
    - {text: "A jar is stuck in a glass pipe until the gauge reads four. Wheels marked one, three and
         eight each add if turned right, or subtract if left.",
       secret: "Turn eight right and the others left. The jar holds <find>."}
    - {text: "Three valves are marked “tears”, “sweat” and “rain”, under “give me no salt”.",
       secret: "Open only “rain”, and it washes out <find>."}
  ferry-puzzle:
    - {text: "A ferryman will take the party once his cat, rat and cheese are over. His boat holds
       him and one more.",
       secret: "Rat over; cat over and rat back; cheese over; fetch the rat."}
    - {text: "A hag in the pool lets by whoever names what “has a bed and a mouth, and was buried
       alive here”.",
       secret: The river. She is it and would like to be remembered.}
  pipe-puzzle:
    - {text: Five pipes hoot when the pump is worked. A host of rats lets nobody by and hums three
         falling notes., secret: Play “Three Blind Mice” and they leave in a huff.,
       features: [standpipes]}
    - {text: The pump that drains the way on needs its float. That lies at the bottom of a narrow
       upright pipe.,
       secret: Pour water in until it bobs to the top.}
  pipe-prize:
    - {text: A corked flask lies at the bottom of a narrow upright pipe.,
       secret: Pour water in until it bobs to the top. It holds <find>.}
    - {text: "A rat sits in a pipe on something bright, and backs away from every hand.",
       secret: "One stroke of the pump blows out the rat, and <find>."}
  sign-puzzle:
    - {text: "Chalk says “PETS NO EHT TSEITSUR ETARG”. Every door sticks until one is trodden on.",
       secret: Each word is backwards. The wrong two tip up.}
    - <sign-prize>
  sign-prize:
    - {text: "Three grates are chalked “not here”, “not here” and “in the first”. Just one is true.
         One hides a beggar’s savings, and the others eels.",
       secret: Under the second is <find>.}
    - {text: "Chalk says “takings under the one that never drinks”.",
       secret: One grate is dry. Under it is <find>.}
  flush-setback:
    - {text: A chain dangles under a sign that says “pull”.,
       secret: It flushes everyone back to the entrance., features: [chains]}
    - The whole city lets out its bath at once. The flood rises until three people turn the valve together.
  slip-setback:
    - {text: The floor slopes and smells of lavender.,
       secret: It is soap from the laundry and nobody can stop., features: [soap-suds]}
    - {text: A handrail offers help on the slimy floor., features: [handrail],
       secret: It is coated with glue and a loose brick rings for the muggers.}
  guide-setback:
    - {text: A friendly guide at the brazier offers a short cut., secret: It leads to an ambush by <gang>.}
    - Constables spring from behind the crate, with a warrant that describes the party rather well.
  stink-setback:
    - {text: A yellow haze hangs over the grate.,
       secret: It clings. Everything ahead smells the party coming.}
    - {text: The grate gurgles and then goes quiet., secret: It erupts and ruins all food and paper.}
  rat-climax:
    - {text: The Rat King is nine rats with one crown and a plan to take the city tonight.,
       secret: They vote on everything and four are wavering.}
    - {text: A piper on the throne commands every rat in the city.,
       secret: They hate him and wait for a wrong note.}
  basin-climax:
    - {text: The Great Blockage heaves itself out of the water with a cart for a hat.,
       secret: Soap burns it like fire.}
    - {text: Eight arms rise from the basin with a stolen manhole cover in each.,
       secret: It grew too big to leave and only wants the sea.}
  flood-climax:
    - {text: A sacked engineer is about to make every drain in the city run backwards.,
       secret: All three valves must be turned at once to stop it.}
    - The buried river has risen in the shape of a horse, and is kicking the pump to pieces.
  mint-climax:
    - {text: The queen of thieves is about to blast her way into the mint with three barrels of
         powder., secret: Her plan on the table is upside down. The river is behind that wall.,
       features: [3 powder-kegs]}
    - {text: "Coins pour through a hole from the mint, while a wererat in an alderman’s chain
         directs the <gang>.", features: [coin-heap]}
  silt-trap:
    - Three centuries of dropped coins have settled on the grate, <4d6*50> gold in all.
    - The silt yields <3d6> wedding rings, and the owners will pay twenty gold for each.
  fence:
    - The crates hold the loot of <2d4> famous burglaries. The rewards come to <3d6*50> gold.
    - In the chest are the city’s great seal, <find> and a list of customers.
  engineer:
    - A plan on the desk shows a way into every cellar in the city. The chest holds <2d6*50> gold.
    - The chest holds boots that walk on water, and on anything that is mostly water.
  spring:
    - The fountain runs perfectly pure. It cures any sickness, and even gets out the smell.
    - A silver cup hangs at the fountain, and makes whatever it scoops up fit to drink.

  stock:
    - {text: Some <gang> <gang-doing>., weight: 2}
    - {text: A <vermin> <vermin-doing>., weight: 2}
    - A pipe overhead clears its throat. There are three seconds to move.
    - A duck is here, and seems to know where it is going.
    - {text: "A bottle holds a note that says “help, or at least write back”.", features: [bottle]}
    - A rat in a waistcoat offers to carry messages, for cheese in advance.
    - The smell stops for a moment, which is worse.
    - Dance music and a little punch leak down from a ballroom.
    - {text: Bricks have burst from the wall., features: [fallen-bricks]}
    - {text: Fingers wave from a grate and ask the way out., features: [grate]}
    - {secret: A dry pipe hides <find>.}
    - {secret: A burglar sank <3d6*10> gold here in a tarred box., features: [hidden chest]}
    - {secret: A skin of scum hides a deep sump., features: [hidden covered-pit]}
    - {secret: A loose brick sets off <trap>., features: [hidden trap]}
    - {secret: Whatever is said here comes out of a sink in the watch house.}
  gang: [wererats, cutpurses, mudlarks, frogfolk, goblin plumbers, brandy runners, runaway chimney sweeps]
  gang-doing: [are racing paper boats for money, are digging towards the wrong bank, are frying something,
               are trying to get a harp round a corner, are waiting for the tide, have a constable in a sack,
               are practising a secret whistle]
  vermin: [giant rat, pale crocodile, huge toad, snapping turtle, giant leech, grey ooze, monstrous cockroach,
           feral pig]
  vermin-doing: [is wedged in a pipe, has eaten something that ticks, is guarding a doll, is covered in suds,
                 begs like a dog, is fleeing from something bigger, has drunk a potion and is <potion>]
  potion: [bright blue, weightless, half size, invisible from behind, covered in feathers,
           irresistible to moths]
  find: [a diamond earring, a silver rattle, a purse of foreign coins, a set of lockpicks, a judge’s seal,
         an everlasting cake of soap, a glass eye that still sees, a pomander that stops any stink,
         a flute that rats obey, a key to the city]

  # Said once of each course.
  channel-course:
    - It is chest deep, and the walkways are slick.
    - It rises over the walkways within minutes of rain above.
    - A crust on it looks firm enough to stand on, and is not.
    - It runs a new colour each hour, as the dyers empty their vats.
    - Whoever falls in can be smelt two rooms away until washed.
