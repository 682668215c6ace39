name: Sewer
about: Drains, lost cellars and a town beneath the town, for tunnels, five-room, seven-room and loops
palette: sewer
place: a sewer
include: [sewer-adventure, rulings]
grim: sewer-grim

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
    5: [hunted, breathless, wary, ragged, jaunty]
    3: [glib, winking, slippery, soft-footed, honest]
    1: [hearty, matter-of-fact, dripping, unshockable, fastidious]
    2: [beady-eyed, chirpy, hoarding, snuffling, spendthrift]
    4: [officious, note-taking, tutting, zealous, lawless]
    6: [indignant, queasy, sniffy, ill-disguised, attention-seeking]

tables:
  title:
    - {text: The <murk> <drains> of <city>, weight: 3}
    - {text: The <drains> Under <trade> <street>, weight: 3}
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
  trap:
    - {text: a bucket of slops, depth: 1-2,
       hazard: [a drip from the lintel, the victim can be smelt two rooms off until washed, open it with a
         pole]}
    - {text: a string of tin cans, depth: 1-2,
       hazard: [a thread at shin height, the din brings a wanderer, step over the thread]}
    - {text: a sack of angry crabs, depth: 1-2,
       hazard: [a clicking overhead, they drop down collars and nip for an hour, cut the sack down first]}
    - {text: a weighted eel net, depth: 1-2,
       hazard: [lead weights dangle in the gloom, it pins the first two through until cut, hook it aside]}
    - {text: a giant rat trap,
       hazard: [a whole cheese on the floor, the bar breaks an ankle, spring it with a brick]}
    - {text: a swinging lead pipe,
       hazard: [a dent in the wall at head height, it knocks the first one senseless, go through stooping]}
    - {text: a jet of scalding steam,
       hazard: [the bricks are hot and free of slime, it scalds face and hands, shut the small tap by the
         floor]}
    - {text: a belch of marsh gas, depth: 3+,
       hazard: [flames burn blue nearby, a fireball engulfs all who are near, put out every light first]}
    - {text: a falling sluice gate, depth: 3+,
       hazard: [greased grooves in both walls, it crushes whoever is beneath, prop it with something stout]}
    - {text: a spray of alchemists’ acid, depth: 3+,
       hazard: [the floor is pitted like a sponge, it eats through armour and then its wearer, plug the nozzle
         with clay]}

  main-drain:
    - The brickwork is magnificent. Every thousandth brick is signed.
    - The day’s news floats down the channel in order, from the bakers’ crusts to the palace peelings.
    - {text: "A toy boat sails up the channel, against the current.", secret: "It carries the thieves’ post,
       which says “not tonight”."}
    - {text: "A hat drifts along the channel, and stops whenever the party does.",
       secret: A shy otter is under it.}
    - A rope is strung along the wall at hand height, with a knot every <10 ft> for use in the dark.
    - {text: Blue sparks swarm in the wake of anything that moves in the channel.,
       secret: They cling to a swimmer for an hour.}
    - Warm water from the bath houses fills the vault with fog. Nothing shows beyond arm’s length.
    - {text: A magnet trails in the channel on a tarred string., secret: It has caught <find>.}
    - {text: Something broad has scraped the slime off both walls at once.,
       secret: It was a scouring ball. Another is due at midnight.}
    - The roof is painted with stars, in their right places for the night that the drain was opened.
    - {text: A wicked undertow plucks straws from the surface of the channel.,
       secret: A swimmer is dragged <20 ft> and pinned until hauled out.}
    - {text: "Orange peel goes down the channel in one long curl, with writing on the white side.",
       secret: "It says “all clear, bring the ladder”."}
    - Far off, flushers are singing to keep stroke. The song is mostly a list of turnings.
  junction:
    - Enamel signs name the streets above. Someone has been swapping them.
    - What trickles down the grate is a different colour every minute.
    - {text: The rats here are orderly and keep to the left., secret: They are carrying off <find>.,
       deserted: yes, features: [2-3 rats]}
    - A ball of string has been tied here and unrolled every way at once.
    - Every gutter sounds its own note, and the flushers steer by the chord.
    - {text: Arrows in six colours of chalk disagree about the way home., secret: The green ones are right.}
    - A tin box on a nail says “take a candle, leave a candle”. It holds <1d3+1> stubs.
    - {text: The keystone is a face with puffed cheeks., secret: It whistles ten minutes before any flood.}
    - Hot and cold streams meet at the grate, and make a small, permanent rainstorm.
    - {text: "Wet footprints arrive from all sides, stand in a ring and go away again.",
       secret: The mudlarks hold their parliament here.}
    - A whirlpool under the grate tugs at bootlaces and hems.
    - Speak here, and the echo comes back before the last word is out.
  valve-room:
    - One valve wheel is marked “never” and the other “hardly ever”.
    - {text: One valve is polished bright with use., secret: It turns the mayor’s bath cold.}
    - {text: "A valve wheel turns by itself, a notch a minute. The needle is nearly at the red.",
       secret: "In five minutes it blows a whistle, and winds back."}
    - A finger-sized leak is plugged with a carrot, and a rat has noticed.
    - {text: The pipes knock in threes.,
       secret: "A plumber in the gaol is asking for news, and will trade prison gossip."}
    - Frost furs one valve wheel, and the next is too hot to hold.
    - {text: "A spanner hangs on a chain, under the words “hit it here”.",
       secret: One blow stops any hissing in the room.}
    - {text: A jet as fine as a hair crosses the room at neck height.,
       secret: It cuts cloth and skin. Half a turn of a wheel stops it.}
    - {text: Each valve bears the name of a fountain in the city.,
       secret: "Turned, it would make a signal seen for streets around."}
    - Someone has knitted covers for the valve wheels.
    - A gauge has been painted to read “safe”. Behind the paint its needle is shaking.
    - {text: "An oil can stands on a pipe, with a maker’s label in runes.",
       secret: Three drops are left. Each frees any rusted thing.}
  settling-tank:
    - A notice on the tank says “no bathing”, and has had to be repainted twice.
    - Water lilies thrive in the tank, and smell better than they should.
    - {text: Something scrapes slowly round the bottom of the tank.,
       secret: It is a rake. On its teeth is <find>.}
    - Each bubble that bursts on the tank lets out a word of somebody’s gossip.
    - The tank is so still that it shows yesterday’s reflections.
    - A measuring pole stands in the sludge. The top mark says “run”, and is a thumb above the water.
    - The scum on the tank has dried into a perfect map of some coastline.
    - {text: "A lifebelt floats in the tank, with a bite out of it.",
       secret: "A snapping turtle lives in the sludge, and hunts splashes.", deserted: yes}
    - Oil on the water burns with a low, green, harmless flame.
    - {text: A rope runs taut from the rim down into the murk.,
       secret: A keg of good brandy is cooling on the end.}
    - Mussels crust the tank, and have made the water as clear as gin.
    - {text: "Silver glints on the bottom of the tank, seemingly knee deep.",
       secret: "It is fish scales, and the sludge under them is <10 ft> deep."}
  under-street:
    - Daylight falls in stripes, along with the odd cabbage leaf.
    - {text: "Two people are plotting in the street overhead, and every word carries.",
       secret: They mean to rob the pawnshop at midnight.}
    - A child’s voice from the street asks for a ball back. It went down the grate.
    - {text: A basket comes down on a string each noon., secret: It holds dinner for someone in hiding.}
    - Cartwheels thunder overhead, and mortar sifts down after each.
    - Snow, blossom or dead leaves drift in from above, always a season early.
    - A busker plays in the street. Now and then a coin misses his hat and lands here.
    - {text: "A shard of mirror is wired to a stick, for watching the pavement.",
       secret: It is aimed at a jeweller’s door.}
    - Cooking smells come down with a fishwife’s cry. She will lower a pie for a penny.
    - One sunbeam reaches the floor, and a sunflower seedling has found it.
    - {text: A constable’s boots stand on the bars overhead.,
       secret: Any loud noise brings a whistle and awkward questions.}
    - {text: "Rungs have been sawn from the wall, and the stumps are bright.",
       secret: "Scrap thieves took them, and then could not get out."}
  mess:
    - Waders stand in a row by themselves, as if at a meeting.
    - The cupboard holds <2d4> clothes pegs, each with a name on it, and one cake of soap.
    - A trophy on the table is for Blockage of the Year. The winner is in a jar.
    - {text: A chart gives the hours when the drains are flushed., secret: It is right but the clock is slow.}
    - The stove is warm, and a rule over it says that no guest may be turned away wet.
    - {text: A game of dominoes has been left at the last move.,
       secret: "Under the last domino is a note: “Cheat.”"}
    - "Cut into the table is a saying: “When the rats climb, climb.”"
    - {text: One locker is padlocked and smells of violets.,
       secret: Inside are a fine suit and a ticket to the opera.}
    - {text: A pot of tea has been topped up since the drains were built.,
       secret: A mug of it keeps off any fever for a day.}
    - Sandwiches hang from the roof on wires, out of the reach of everything but the tallest rat.
    - A slate lists things seen this month. “Eyes, large” has eleven ticks.
    - {text: "One pair of waders has been wreathed in black, but is wet again each morning.",
       secret: Its late owner still does his round.}
  pumping-hall:
    - The pump is painted like a fairground organ, and is called Gertrude.
    - {text: "Two hundred rats drive the pump in shifts, and have a list of demands.", deserted: yes}
    - {text: The pump wheezes and misses every fifth stroke., secret: Stuck in its works is <find>.}
    - The pump is tied up in a ribbon, still waiting for the duke to cut it.
    - The pump shakes the floor like a heartbeat. Speech must be shouted.
    - {text: A loose belt lashes out on every tenth stroke of the pump.,
       secret: It breaks the arm of anyone who has not counted.}
    - The brasswork is so bright that one candle lights the whole hall.
    - {text: A tiny voice inside the pump is counting strokes.,
       secret: "It is a bound imp, who will be free at a billion and has lost its place."}
    - Leaking steam has raised a crop of orchids along the pipes.
    - Working instructions cover one wall. Step forty is “apologise”.
    - {text: A rag is tied round a cracked rod.,
       secret: "One hard blow stops the pump, and the floor is awash in an hour."}
    - Swallows nest on the warm ironwork, and have never seen the sky.
  strainer:
    - {text: Something caught under the grate is asking politely for a hand.,
       secret: "It is an eel that drank a potion. Freed, it gives true directions once."}
    - {text: Torn letters plaster the grate. An hour’s patience would piece together a scandal.,
       secret: The bishop writes the rude ballads about the bishop.}
    - {text: Rags and sticks have been raked into a heap., secret: A good rummage turns up <find>.,
       features: [refuse]}
    - The bars of the grate are warm, and smell of acid.
    - "The day’s catch is chalked up: nine hats, a wig, a wooden leg and “him again”."
    - A long rake leans on the wall. It would reach a good <15 ft>.
    - Hair has woven itself across the bars into a cloth as fine as silk.
    - {text: A sword is jammed crosswise in the grate.,
       secret: "Drawing it frees a month of rubbish, all at once."}
    - Elvers climb the wet bars in a glittering sheet.
    - {text: A rag doll has been rescued and sat up to dry.,
       secret: A reward of 10 gold is posted for her in the street above.}
    - {text: "Two bars have been bent apart, from below.",
       secret: "A circus strongman left the city this way, owing money."}
    - The grate sucks hard enough to hold a boot. Small dropped things are gone for good.
  storm-vault:
    - Flood heights are dated on the pillars. The highest is for next week.
    - {text: "Hammocks are slung very near the roof.",
       features: [2-3 hammocks]}
    - {text: Thunder mutters down the pipes., secret: In ten minutes the water here will be waist deep.}
    - A choir rehearses here for the echo, and has left its music on a ledge.
    - Iron rings climb each pillar, polished by people in a hurry.
    - A small cloud has been washed in, and drifts about the roof looking for a way out.
    - Driftwood is wedged in the vaulting, far above head height.
    - {text: A weathercock lies where the last flood left it.,
       secret: It still turns to face any coming storm.}
    - {text: Lightning that struck the gutters years ago still crawls over the pillars.,
       secret: It stings anyone who is wearing iron.}
    - The dried mud has cracked into tiles, each of which rings like china.
    - {text: A biscuit tin is lashed high on a pillar.,
       secret: "It holds flint, candles, a dry shirt and a book of prayers."}
    - A whisper at the foot of any pillar can be heard at all the rest.
  outfall:
    - The pool smells of roses today, and a sip lifts one <a foot = 1 ft> off the floor.
    - {text: Failed potions drip into a fizzing pool., secret: A sip leaves the drinker <potion> for an hour.}
    - A newt in the pool has become very clever, and would like something to read.
    - Whatever is dipped in the pool comes out gold, for about ten minutes.
    - Crystals grow round the pool while one watches, chiming as they touch.
    - The fumes make everyone speak in each other’s voices.
    - A spoon left in the pool has grown roots and a small silver leaf.
    - {text: Pink and green streaks circle each other in the pool.,
       secret: "Stirred together, they go off like a keg of powder."}
    - Drips fall upwards from the pool, and have made another on the ceiling.
    - Rat tracks lead to the brink. The tracks that lead away are of tiny shoes.
    - {text: "A ladle is chained here, by a note that says “Thursdays only”.",
       secret: On Thursdays a sip closes wounds. Otherwise it dyes the teeth.}
    - {text: Half a brick lies on the rim.,
       secret: It is a whole brick. The pool makes things unseen for an hour.}
  inspector:
    - The desk stands on bricks, above a tray marked “in” and a tray marked “damp”.
    - A plan of the drains covers the desk. One corner says only “no”.
    - {text: Stoppered bottles hold a smell from every parish., secret: Any one will clear a room.,
       features: [bottle-shelf]}
    - A pad of permits lies on the desk, all signed and otherwise blank.
    - {text: A row of pins on a wall chart marks cave-ins. They spell most of a word.,
       secret: The word is “HELLO”.}
    - {text: The inspector’s hat and badge hang on a nail.,
       secret: Flushers and constables obey whoever wears them.}
    - A ledger records every blockage for a century. The same spoon occurs in nine of them.
    - A glass of drain water stands on the desk. Something in it is waving.
    - {text: "One drawer is labelled “bribes, refused”.",
       secret: It is empty. The drawer under it holds <3d6> gold.}
    - {text: A barometer on the wall runs from “trickle” to “swim”.,
       secret: "It is right, and gives an hour’s warning."}
    - {text: "A half-written report ends, “nothing to worry about, except for the”.",
       secret: "The writer went to lunch, and got a better job."}
    - {text: Tapping hammers are laid out by size., secret: The smallest rings sweetly on any hollow wall.}
  punt-yard:
    - {text: "Each punt is named after a flower, by someone with no sense of smell.", features: [punt]}
    - {text: A half-built hull is already too wide for any way out., features: [punt-frame]}
    - {text: One punt has cushions and a little brass bell.,
       secret: The mayor uses it to leave meetings., features: [punt]}
    - {text: "A pot of tar is on the boil, with a sausage hung over it.", features: [cauldron]}
    - A chart on the wall gives the headroom of every drain, in hats.
    - The oars have been chewed off short, all at the same angle.
    - Shavings lie ankle deep and tinder dry. One spark would do it.
    - {text: "A spare figurehead leans on the wall, with her eyes shut tight.",
       secret: She opens them when danger is near.}
    - {text: A tin of caulk is labelled “stops anything”.,
       secret: "It seals one leak, lock or mouth for a day."}
  pipe-store:
    - Clay pipes are stacked by size. The widest has a lodger and a door number.
    - Any draught sets the spare pipes moaning like cattle.
    - {text: One length of pipe is stopped with wax at both ends.,
       secret: Rolled in wool inside is <find>.}
    - {text: A bend has been set aside with a label that says “goes round twice”., features: [pipe-elbow]}
    - {text: A voice comes out of a pipe that is joined to nothing.,
       secret: "It is an echo, laid down years ago, of a foreman swearing."}
    - {text: The stacks are held by one frayed rope.,
       secret: "Cut, it sends pipes rolling over half of the room."}
    - One pipe shows daylight and a green field to anyone who looks through it.
    - {text: Bees have filled a length of pipe with black honey.,
       secret: "It tastes of smoke, and is a day’s food for six."}
    - Lead pipes have been taken, and painted rolls of pastry left in their place.
  brickyard:
    - {text: The kiln has not gone out in ninety years. Potatoes bake along its ledge.,
       features: [brick-kiln]}
    - A cat has walked over every brick while it was wet.
    - {text: One stack of bricks is much heavier than the rest.,
       secret: "<2d4> of them are silver under the clay, and worth 5 gold each."}
    - {text: A wooden arch waits for its bricks. Apprentices dare each other to crawl through.,
       features: [arch-frame]}
    - A tray of wet bricks waits for signatures. Anyone may go down in history.
    - {text: "One brick has been fired with a key inside it, and rattles.",
       secret: The key winds the Guildhall clock.}
    - {text: A heap of quicklime smokes where the roof drips on it.,
       secret: A handful blinds. Vinegar washes it off.}
    - {text: Small clay men have been made from the scraps. They are never in quite the same place.,
       secret: "They turn the bricks at night, for a saucer of milk."}
    - Red dust lies over everything, and shows each footprint plainly.
  gasworks:
    - {text: "The gas holder rises after every feast day, and is now touching the roof.",
       features: [gas-holder]}
    - {text: Bladders of marsh gas tug at their strings.,
       secret: Six will lift a grown person., features: [gas-bladders]}
    - A notice forbids candles. It is scorched, and is plainly not the first.
    - {text: A canary in a tiny mask is in charge of safety., features: [canary-cage]}
    - {text: "Flames stretch tall and blue here, and lean towards the bladders of gas.",
       secret: "Within arm’s reach of one, a flame sets off the lot."}
    - Voices turn squeaky within a few steps.
    - {text: "A pale light has got loose, and bobs about the roof.",
       secret: "It is a marsh wisp, and leads anyone towards open air."}
    - Felt slippers are set out for visitors, beside a drawing of a hobnail and a crater.
    - {text: A faint hiss comes from floor level., secret: Whoever lies down here sleeps until dragged out.}
  air-works:
    - {text: A great fan sends the smell to whichever parish is behind with its rates.,
       features: [draught-fan]}
    - The wind here takes off hats, and puts out any open flame.
    - {text: One blade of the fan ticks as it passes.,
       secret: Hooked on it is <find>., features: [draught-fan]}
    - {text: "The fan turns backwards at night, and breathes in the scent of hay.",
       features: [draught-fan]}
    - {text: "A kite is flying from the vent, with nobody on the string.",
       secret: Tied in its tail is <find>.}
    - {text: Ribbons on the wall show the draughts. One points the other way from all the rest.,
       secret: A crack behind it hides <find>.}
    - {text: "Fresh air is bottled here for sale. A label reads “hilltop, with larks”.",
       secret: Each bottle is ten good breaths.}
    - The vent breathes out and in by turns. The in-breath can pull a dog off its feet.
    - Thistledown has blown in from the country, and lies in drifts like snow.
  divers-room:
    - {text: A diving suit sits against the wall. It is snoring., secret: The diver inside is on overtime.,
       deserted: yes}
    - {text: "The diving bell has tooth marks on it, a hand apart.", features: [diving-bell]}
    - {text: One helmet has been polished on the inside only.,
       secret: Its wearer can breathe anything for an hour.}
    - The divers keep a tally of descents and returns. There is one return too many.
    - A card of rope signals hangs here. One tug is “lower”, two “raise”, and five “tell my wife”.
    - The diving suit is full of water, and a small fish looks out of the faceplate.
    - {text: "Lead boots stand ready, in sizes.", secret: "No current can move their wearer, who cannot run."}
    - A diver’s slate bears a sketch of a sunken street, with its lamps alight.
    - {text: The air hose has been patched with jam labels.,
       secret: It bursts after five minutes under water.}
  ratcatchers-den:
    - The caged rats are sleek and calm. They are let out each night and caught each morning.
    - {text: A terrier with nine medals is pretending not to see anything., deserted: yes, features: [dog]}
    - {text: One rat has a cage to itself and a tiny blanket., secret: It is an informer.}
    - {text: "Every trap has been sprung, and a crumb left as a tip.", features: [2 rat-traps]}
    - A stuffed rat as big as a spaniel is labelled “the runt”.
    - {text: Sugared almonds fill a dish by the cages., secret: "They are bait, and bring a day of cramps."}
    - A family tree of the city’s rats covers one wall, with the dukes in red.
    - {text: "A pair of gauntlets is bitten all over, but never through.", secret: No tooth can pierce them.}
    - {text: All the caged rats are pointing the same way.,
       secret: "They face the nearest cheese, and never fail."}
  ball-store:
    - Oak balls are kept here to roll through the drains, one for each bore.
    - {text: The greatest scouring ball is held by two small wedges.,
       secret: A kick sends it through the nearest doorway., features: [scouring-ball]}
    - {text: One great scouring ball has a hinge and a keyhole.,
       secret: A smuggler rides in it and is very dizzy.,
       deserted: yes}
    - A scouring ball sent off forty years ago has just come back, with foreign stamps on it.
    - A timetable gives the hour at which each scouring ball runs, with a space for casualties.
    - {text: One great scouring ball is studded with all that it has rolled over.,
       secret: Among the nails and buttons is <find>.}
    - The floor is dished, and anything round creeps to the middle.
    - The oldest scouring ball is worn as smooth as glass, and nudges ankles like a cat.
    - A flat hat is framed on the wall, over the words “Look both ways”.
  dye-works:
    - {text: The dyers came down here to be nearer the drain. They are red to the elbow., deserted: yes}
    - {text: Wet cloth hangs in the colours of a rival kingdom.,
       secret: There is enough for a small army., features: [dyed-cloths]}
    - A trail of tiny scarlet paws leads away from a vat.
    - {text: A ring of keys has been dropped in the red vat.,
       secret: Whoever fishes for it is stained for a month.}
    - Steam from the vats falls again as coloured drizzle.
    - {text: One jar holds a black so deep that it looks like a hole.,
       secret: A cloak dyed in it cannot be seen in shadow.}
    - The red vat is scalding hot, and its rim is slick with madder.
    - A recipe on the wall lists twelve things for royal purple. Eleven can be found in a sewer.
    - White moths fly into the steam, and come out as painted as butterflies.
  lid-store:
    - Spare manhole lids are kept here, and counted more often than the crown jewels.
    - One manhole lid bears the name of a street that will not be built for years.
    - {text: One manhole lid is cold and hums a little., secret: Laid on any floor it opens on a drain.}
    - A manhole lid has been fitted with arm straps, and has three arrows in it.
    - {text: The manhole lids are like great coins.,
       secret: "Stood on edge and shoved, one rolls hard enough to break a leg or a door."}
    - {text: A lifting hook hangs on a nail., secret: It opens any grate or manhole in the city.}
    - Someone has been tuning the manhole lids, and has got as far as a scale.
    - {text: Knocking comes from under a lid that is lying on solid floor.,
       secret: "Lifted, it shows only floor, and a voice says “sorry”."}
    - {text: Every manhole lid is cast with a maze.,
       secret: Each is a true plan of the drains under its own street.}
  boards-banquet:
    - {text: The table was laid for the opening of the drains. The guests left before the soup.,
       features: [long-table]}
    - {text: "An alderman’s ghost is still giving the first speech, and has reached “secondly”.",
       deserted: yes, features: [lectern]}
    - {text: A cake in the shape of a pumping engine has not been touched by the rats.,
       secret: Baked into it is <find>., features: [iced-cake]}
    - The Board dines here once a year to prove that it can be done.
    - The place cards are still out. Every guest has been given a nosegay and a life belt.
    - {text: A silver model of the drains once carried gravy to each seat.,
       secret: "It is worth 60 gold, and takes two to lift."}
    - Damp has got into the portraits of the Board, and given them all green beards.
    - {text: The bunting is strung so low that it catches helmets.,
       secret: "A tug brings down the lot, like a net."}
    - {text: One bottle was laid down for the day that the works are finished.,
       secret: "It is now superb, and worth 25 gold."}
  listening-post:
    - Brass horns bring the talk from every great house, mostly about the plumbing.
    - {text: One listening horn is stuffed with a sock., secret: It leads to the opera school.}
    - A voice in one listening horn is describing the party, and is not kind.
    - {text: Notes of overheard talk lie about.,
       secret: One gives tonight’s password at the palace., features: [papers]}
    - One listening horn gives only the sound of the sea.
    - {text: A horn labelled “nursery” carries a lullaby.,
       secret: Whoever hears it out sleeps for ten minutes.}
    - The listening horns work both ways, says a notice, so no sneezing.
    - {text: A horn with no label carries footsteps and dripping.,
       secret: "They are the party’s own, from a minute ahead."}
    - Two great ladies are planning the same surprise, in different horns.

  buried-street:
    - {text: "Shop fronts still stand, with prices three hundred years out of date.",
       features: [2 shop-fronts]}
    - {text: "Somebody still lights the street lamp, and scrubs one step.", features: [street-lamp]}
    - {text: "A ghostly watchman calls the hour, and remarks that it is a dark night again.", deserted: yes}
    - {text: A post box still stands., secret: In an uncollected parcel is <find>.,
       features: [post-box]}
    - The cobbles are rutted by carts of a width that nobody builds now.
    - An inn sign swings and creaks, in no wind at all.
    - {text: A hopscotch grid is chalked on the pavement.,
       secret: Whoever hops it sees the street in sunlight for a moment.}
    - The roof is the underside of the present street, and its cellars hang down like udders.
    - {text: A house front leans out on one rotten beam.,
       secret: A shout or a blow drops it across the street.}
    - A baker’s window shows loaves that have turned to stone.
    - A proclamation on the wall promises that the works overhead will cause no inconvenience.
    - {text: A boot scraper stands by a bricked-up porch.,
       secret: "The householder’s savings are under it: <3d6> gold of an old reign."}
  buried-baths:
    - The tiled dolphins have been retouched, and now have whiskers and long bare tails.
    - {text: "Two washerwomen have divided the water by treaty, and patrol the line with paddles.",
       deserted: yes}
    - {text: The water is still warm., secret: "It is heated by a bakery overhead, and is safe to bathe in."}
    - {text: A sign forbids running and splashing., secret: The drain at the deep end holds <find>.}
    - A mosaic sea serpent coils round the bottom, and has moved since the last look.
    - {text: Scrapers and oil flasks lie where the bathers dropped them.,
       secret: The oil would let one slip any rope.}
    - Steam gathers into stout figures in towels, who discuss the price of a long-dead emperor’s corn.
    - {text: The paving rings hollow.,
       secret: "The old hot flues lie under it, and anyone in heavy armour goes through to the waist."}
    - {text: A spout shaped like a lion gives iron-red water.,
       secret: A soak in it does as much good as a night’s sleep.}
  market:
    - Stalls sell whatever fell down a drain this week, some of it back to its owners.
    - {text: "Traders sit under umbrellas, and take payment only in dry socks.", deserted: yes}
    - {text: One stall sells odd keys by the pound., secret: One in each pound fits something down here.}
    - Prices are chalked up in candle ends, which are the only money here.
    - {text: A stall offers maps of the drains. No two agree., secret: The cheapest is the best.}
    - Every table has a rope and pulley, to hoist it when the water comes.
    - {text: "A tray of bottled daylight is marked “June, slightly used”.",
       secret: Each of three bottles shines for an hour.}
    - {text: "An honesty box sits on an unattended stall, among several finger bones.",
       secret: It bites anyone who pays short.}
    - {text: A bell hangs ready to open the trading.,
       secret: "Rung, it brings <2d6> pedlars from nowhere, and they expect sales."}
  tavern:
    - This is the Rat and Ladle. The soup is best not asked about, but is very good.
    - {text: "Constables and thieves drink at the same bar, under a truce that ends at the step.",
       deserted: yes}
    - {text: A pipe runs from the roof to the barrels., secret: It taps the brewery above.}
    - The slate behind the counter shows who owes what. The chief magistrate owes most.
    - Mugs hang on hooks, and some are turned to the wall for drinkers who never came back.
    - "A knife pins a notice to the counter: “Wanted, small person, no fear of chimneys.”"
    - {text: The house ale glows faintly., secret: "So does the drinker, for an hour."}
    - A line on the wall at chin height is marked “closing time”.
    - {text: Darts are stuck in a plan of the mint., secret: Three of them mark real weak points.}
  smugglers:
    - The barrels are marked “fish heads”, and smell of the best coffee.
    - Untaxed cheeses fill the crates. One is old enough to growl.
    - {text: One barrel has air holes., secret: An ambassador is inside and thinks this is the ship.,
       deserted: yes}
    - Every crate has a customs seal, and the last is full of customs seals.
    - {text: A lantern with a green shutter hangs by a card of signals., secret: Two flashes mean “friend”.}
    - Lace is wound round a plucked goose, ready to go through the city gate as dinner.
    - {text: One keg sweats and smells of sulphur., secret: "It is blasting powder, labelled as pepper."}
    - A tide table is pinned up, with every moonless night ringed.
    - The crates are stencilled “this way up” on all six sides.
    - {text: Birdsong comes out of a crate.,
       secret: "A clockwork nightingale inside is worth 40 gold, and will not stop."}
    - A white sheet and a pot of glowing paint explain the local ghost.
    - Stilts stand in a corner, shod to leave the prints of a cow.
  school:
    - {text: A coat on a stand is hung with bells. The purse in it is the entrance exam.,
       features: [belled-coat]}
    - The lesson on the board is “looking innocent”. The chalk has been stolen.
    - {text: The benches are bolted down., secret: Whoever sits loses a purse and gets it back with a mark.}
    - Prize day lists are pinned to the lectern, and name several leading citizens.
    - {text: "Practice locks run along the wall, from “infants” to “archbishop”.",
       secret: "The last has never been opened, and guards <find>."}
    - Eggshells are strewn over the floor for the class in walking.
    - Someone has written “I must not get caught” a hundred times.
    - A chart shows the pockets of every trade, with the dangerous ones in red.
    - A length of drainpipe is fixed to the wall for climbing, and greased for the seniors.
    - The register is on the lectern. All of the names are false, and all are marked absent.
    - {text: A fat purse lies in the open on a bench.,
       secret: "It is a lesson. It bursts, and dyes the hand blue for a week."}
    - {text: A primer lies open at the beggars’ signs.,
       secret: "Ten minutes with it teaches the marks for “dog”, “safe” and “run”."}
  scavenger:
    - The bed is half a boat, and is moored to the wall just in case.
    - Nine hundred teaspoons hang over the bed, no two alike.
    - {text: A mat says “wipe your feet before going out”., secret: Under it is <find>.,
       features: [doormat]}
    - {text: A geranium lives on one thread of daylight., features: [plant]}
    - The walls are papered with playbills, all dried flat with great care.
    - {text: "A window has been painted on the bricks, with a view of the sea.",
       secret: On fine days a breeze comes through.}
    - A whole dinner service has been glued together from a thousand different plates.
    - {text: "Threads cross the floor at ankle height, each tied to a spoon.", secret: They only make a din.}
    - "A very long hoe hangs over the bed, with a note: “Test the mud first.”"
    - {text: A jar of buttons is sorted by street., secret: "One is a black pearl, worth 50 gold."}
    - A calendar marks the spring tides in red, and “Mother” in black.
    - Glow-worms in a pickle jar serve for a lamp, and dim politely when anyone yawns.
  river-shrine:
    - The statue of a river goddess has been given a peg for her nose.
    - {text: A stone nymph holds out an empty jug.,
       secret: Whoever fills it with clean water cannot drown today.}
    - Tiny boots are hung round the statue, in thanks for narrow escapes.
    - The statue asks, in a trickle of a voice, whether there are still kingfishers.
    - Water runs from the statue’s hair, and is sweet until it touches the floor.
    - Paper boats are heaped at the statue’s feet, each bearing the name of someone overdue.
    - The air smells of mint and wet grass, for <three paces = 10 ft> round the statue.
    - {text: Bent pins and broken swords lie here as gifts.,
       secret: Whoever takes one finds every puddle <a foot = 1 ft> deeper.}
    - {text: The statue’s lips are wet and moving.,
       secret: An ear laid to them hears where the nearest living creature is.}
    - A dragonfly circles the statue, a long way from any summer.
    - {text: Flushers have rubbed one stone toe bright for luck.,
       secret: Whoever does so keeps their footing at the next slip.}
    - A tide line of green weed rings the statue, and rises when someone lies.
  lost-property:
    - The shelves hold false teeth, filed by smile.
    - Something that each visitor lost as a child is on the shelf, with a ticket.
    - {text: A crown sits on the shelf between two chamber pots., secret: The one at the palace is a copy.}
    - Odd socks fill every shelf, and huddle together when approached.
    - Umbrellas hang from the shelves like bats, and rustle when it rains above.
    - A ticket on an empty space reads “one temper, the bishop’s”.
    - {text: A parcel ticks., secret: "It is a clock, worth 30 gold, which strikes at the worst moment."}
    - {text: A sign says that anything may be claimed by describing it exactly.,
       secret: "This works, once, for any small common thing."}
    - {text: "A shadow lies folded on a shelf, neatly labelled.",
       secret: "Shaken out, it follows its finder and scouts round corners."}
    - {text: "Wedding rings are threaded on a string, sorted into “dropped” and “thrown”.",
       secret: They are brass. The gold ones went first.}
    - {text: "A stuffed pike wears a label: “Contents not yet listed.”", secret: Inside it is <find>.}
    - The claims book lies open. One woman has asked every week for sixty years about a blue glove.
  wishing-well:
    - Coins drop into the well from far above, each with a faint wish.
    - {text: "A tired toad sorts wishes into “no” and “later”, and could use some help.", deserted: yes}
    - {text: The well holds <4d6> gold in small change., secret: Whoever takes a coin must grant its wish.}
    - A bucket comes down with a note in it, asking if the fairy got the last note.
    - The well shows stars at any hour.
    - Old wishes cling to the well like moths, and whisper when brushed.
    - A net has been slung just under the surface, by someone with a business mind.
    - {text: One coin spins on the well’s rim and never falls.,
       secret: "Its wisher has not yet decided. Stopped, it is plain copper."}
    - Lead curses are nailed up among the wishes, mostly about stolen towels.
    - {text: "Anything dropped in the well comes back a minute later, clean and mended.",
       secret: It works once for each person.}
    - The well repeats whatever is said to it, but as what the speaker really wants.
    - {text: "The well’s rim is slick with green weed, and leans inwards.",
       secret: "It is <20 ft> to the bottom, and the water is bitterly cold."}
  buried-theatre:
    - Plays that are banned above are put on here, to a house in galoshes.
    - {text: A prompter under the stage supplies a line whenever anyone hesitates., deserted: yes,
       features: [curtained-stage]}
    - {text: One seat is kept dusted for a critic who died in it.,
       secret: Down its side is <find>., features: [plush-seat]}
    - Applause comes from the empty stalls at each pratfall.
    - A painted forest hangs at the back of the stage, and sheds real leaves.
    - {text: Sandbags hang over the seats on rotten cords., secret: A loud noise drops one.}
    - {text: "A trunk spills crowns, beards and uniforms.", secret: They would fool anyone across a street.}
    - {text: A sheet of tin hangs ready for thunder.,
       secret: "Shaken, it sends every native of the drains running for high ground."}
    - One lamp is kept burning for the ghosts, who have left notes on the last performance.
  doss-house:
    - A bed costs a penny, or twopence out of the drip.
    - {text: "The quilts are sewn from flags, and one sleeper salutes his.", deserted: yes}
    - {text: Someone has lain under one quilt since spring.,
       secret: It is a bolster. Its owner needs the alibi.}
    - Beds are let in three shifts, and have never been known to cool.
    - A rope is stretched across one corner, for those who can only afford to lean.
    - Every bed leg stands in a boot, so that the boots cannot be stolen.
    - {text: "All who sleep here have the same dream, of a dry road.",
       secret: They wake knowing the shortest way to the street.}
    - {text: The blankets are moving slightly.,
       secret: It is fleas. A sleeper itches too much to hide for a day.}
    - A wall of messages begins, “Tom, I waited until Friday.”
    - {text: One mattress clinks., secret: Sewn into it is <find>.}
  rat-races:
    - {text: The next rat race is in two minutes. The favourite has stopped to wash., features: [rat-track]}
    - {text: A board offers fifty to one on a rat called Bishop.,
       secret: "He is a shaved ferret, and wins.", features: [odds-board]}
    - {text: "The rats go round very slowly, watching each other.",
       secret: The rats have bets on too., features: [rat-track]}
    - The winner’s cup is a thimble, and men have been knifed for it.
    - {text: Torn betting slips lie like snow.,
       secret: "One is a winner, and worth <2d6> gold from any bookmaker."}
    - The rats’ silks hang up to dry, in the colours of the noblest houses.
    - A memorial no bigger than a domino honours Lightning, who was stepped on.
    - {text: A whistle hangs by the rat cages., secret: One blast brings every rat in earshot at a gallop.}
    - The stewards have posted a ban on aniseed, magnets and wizards.
  secret-press:
    - The press is turning out rude verses about the duke. It has run out of the letter D.
    - {text: "Wanted posters hang up to dry, each with a slightly wrong nose.", features: [drying-sheets]}
    - {text: Tomorrow’s news is already set in type., secret: It reports a fire that nobody has lit yet.}
    - {text: "The printer will make any pass or pardon for <2d6> gold, but cannot spell.", deserted: yes}
    - Spilt type covers the floor, and is agony to soft shoes.
    - {text: The press prints one sheet by itself each midnight.,
       secret: It tells one true thing that somebody wants hidden.}
    - Blank warrants are stacked by the press, lacking only a seal.
    - {text: "The ink is wet, and a mug of tea still warm.",
       secret: "The printer is flat on top of a beam, hoping not to sneeze.", deserted: yes}
    - A plate for banknotes has been cut beautifully, and the wrong way round.
  eel-smokery:
    - {text: Eels hang in rows in the smoke. They are sold upstairs as mountain trout.,
       features: [eel-rack]}
    - {text: One eel on the rack is stiffer than the others.,
       secret: It has swallowed <find>., features: [eel-rack]}
    - {text: A wicker trap thumps about the floor and gives off sparks., features: [eel-trap]}
    - This is the only room in the drains that makes anybody hungry.
    - Oak smoke hangs so low that the only clear air is at knee height.
    - The eels in the barrel have plaited themselves into a rope, and are going over the side.
    - {text: An eel skin <20 ft> long is nailed round the wall., secret: It is as strong as any cable.}
    - The smoke makes pictures of a warm, weedy sea a long way off.
    - {text: A tally shows that the catch has halved each week. Under it is written “something is eating
         them”., secret: It is the apprentice.}
  sunken-churchyard:
    - The graves were once under the sky. The dead complain of having been moved to the cellar.
    - {text: "A stone angel holds up the floor of a bank, and looks tired.", features: [winged-statue]}
    - {text: The railings round one grave are bent outwards.,
       secret: Its tenant only goes out for tobacco.}
    - Pale grass still grows here, and somebody still mows it.
    - The epitaphs have been brought up to date in chalk, by those concerned.
    - Church bells sound overhead, and dust rises from each grave in time.
    - {text: "One stone has no name, and a well-oiled hinge.",
       secret: "Under it, body snatchers keep two spades and <find>."}
    - {text: A white yew seedling grows among the graves.,
       secret: A sprig of it keeps the dead at arm’s length for a night.}
    - {text: The turf quakes like a pudding., secret: Anyone who runs goes through into a coffin.}
  skittle-alley:
    - The skittles are carved as magistrates, and are much dented.
    - {text: A goblin skittles champion will play anyone for their boots.,
       secret: A mouse in the ball steers it.,
       deserted: yes}
    - The pins pick themselves up, grumbling.
    - People in the street above take the games for thunder, and bring in their washing.
    - {text: "A prize ham hangs from the roof, for anyone who fells all nine.",
       secret: The back pin is nailed down.}
    - One of the balls is a cannon shot, with the dent of a famous siege.
    - The lane is waxed like ice, and anyone who hurries over it goes the whole length.
    - A score on the wall stands at 40,112 to 40,109. The match began with the players’ grandmothers.
    - {text: "A ball comes rolling back, long after anyone bowled it.",
       secret: Stuffed in a finger hole is <find>.}
  barbers-shop:
    - {text: "The barber offers a shave, a trim or a whole new face.", deserted: yes}
    - {text: The chair has a lever that the barber asks customers not to touch.,
       secret: It only makes the chair go up.}
    - Beards are bought and sold here. Some have been wanted in three counties.
    - {text: The mirror shows each sitter as the constables describe them., features: [looking-glass]}
    - A jar of leeches climbs the glass when rain is coming.
    - Drawn teeth are strung across the ceiling, and chatter in the cold.
    - {text: "A bottle of hair restorer has leaked, and the shelf needs a trim.",
       secret: A splash grows a full beard in a minute.}
    - {text: A razor lies open on its strop.,
       secret: "It is keen enough to cut a shadow loose, or any rope at a touch."}
    - "Needles, gut and brandy are laid out under a sign: “No questions.”"
  lost-fair:
    - A whole fair fell through the market place one night, and stayed open.
    - {text: The roundabout starts when anyone mounts a horse.,
       secret: Each turn makes the rider a day younger., features: [roundabout]}
    - {text: The coconuts at the shy duck., features: [fair-booth]}
    - A wooden horse has slipped its pole, and is trying to look like a real one.
    - A barrel organ plays three notes whenever anyone turns their back.
    - {text: A brass fortune teller offers a card for a penny.,
       secret: It says “duck”. Its holder dodges the next trap.}
    - The toffee apples have outlasted their sticks, and would do for sling shot.
    - A warped mirror shows everyone as they were at seven years old.
    - {text: A strength machine has a mallet and a bell.,
       secret: "Ringing it wins <find>, and is heard a long way off."}
  old-kings:
    - After each revolution the statues are tipped down here. They are not on speaking terms.
    - {text: A great stone head asks who is on the throne now.,
       secret: "Told the truth, it answers one question about these drains.", features: [crowned-head]}
    - One king has been fetched back up and thrown down again so often that he has handles.
    - {text: Something rattles in a marble ear.,
       secret: A jackdaw has stuffed it with <find>., features: [crowned-head]}
    - A marble hand points sternly at nothing. Someone hangs a coat on it.
    - The busts have been given each other’s noses.
    - {text: One bust weeps real water.,
       secret: "Its eyes are moonstones, worth 15 gold each, and it complains if they are taken."}
    - A plinth reads “for ever”, and is being used to crack nuts.
    - {text: A stone crown as wide as a cartwheel is balanced on the wreckage.,
       secret: A push topples it on whoever is below.}
    - Pigeons have found their way down here, out of loyalty.

  nursery:
    - Ratlings sleep in nests of shredded tax demands.
    - An old rat in a shawl is telling the young ones about the Piper.
    - {text: The nests are lined with lace and ribbon., secret: The babies are teething on <find>.}
    - A kitten is being brought up in one nest, and nobody has told it.
    - Hundreds of pink ears turn to follow the party.
    - A mobile of fish bones and sequins turns over the nests.
    - The young rats are practising on a disarmed trap, while the rest take turns as the cheese.
    - {text: One ratling is stuck in a bottle.,
       secret: "Free it, and no common rat will bite the rescuer again."}
    - {text: "A dozen mother rats rise from the nests together, showing their teeth.",
       secret: They let by anyone who crawls.}
    - {text: "A white ratling has a nest to itself, and the others bring it gifts.",
       secret: It squeaks just before any danger.}
    - The nests are woven from one long scarf, which is still being pulled in from somewhere.
    - A stolen hot-water bottle warms the litter. It bears the palace crest.
  wallow:
    - {text: "A white crocodile lies here, still wearing its birthday ribbon.",
       secret: "It was a pet, and bites only those who do not scratch its chin.",
       features: [crocodile]}
    - {text: "Six wild pigs doze in the shallows, round a sow like a sofa.",
       secret: They charge only those who come between them and her.}
    - {text: A goldfish as long as a punt circles the pool., secret: It carries anyone who calls it Bubbles.}
    - The mud holds the print of a belly as wide as a door.
    - {text: Two nostrils and a string of bubbles cross the pool.,
       secret: "It is a young hippopotamus from the menagerie, and it charges lights."}
    - {text: The warm mud smells of eggs.,
       secret: A coat of it hides the wearer from anything that hunts by scent.}
    - Frogs sing in four parts, and stop dead when something large is coming.
    - The bones have been sorted into those that float and those that do not.
    - {text: A clutch of leathery eggs is steaming in the muck.,
       secret: "They hatch within the hour, and follow the first person that they see."}
  grease:
    - A bank of old cooking fat oozes across the floor. No flame should come near.
    - {text: "Candle makers have been quarrying the grease, and have uncovered a wheel.",
       features: [cartwheel]}
    - {text: Shapes hang deep in a wall of lard., secret: The nearest is <find>.}
    - A wick has been stuck in the top of the grease bank, by an optimist.
    - The floor is so slick that the only way to cross is on all fours.
    - Mice have carved the fat into a palace, with balconies.
    - The grease has kept a perfect mould of someone who walked into it, spectacles and all.
    - {text: "The bank of grease overhangs, and sags in the warmth of a lamp.",
       secret: "After five minutes it slumps, and buries the nearest to the waist."}
    - {text: A spade and jars stand ready., secret: "A jarful burns for six hours, or silences any hinge."}
  mushroom-beds:
    - The mushrooms are boxed and labelled for the city’s best restaurant.
    - {text: "A scarecrow stands among the mushrooms, to frighten slugs. It has been partly eaten.",
       features: [rag-scarecrow]}
    - {text: Inkcaps drip into little bottles., secret: Their ink vanishes after a day.}
    - The mushrooms all have small faces, and would like to be read to.
    - The mushrooms glow in slow waves, which spread from wherever anyone steps.
    - {text: Puffballs as tight as drums crowd the beds.,
       secret: "A knock bursts one, and all nearby sneeze for a minute."}
    - {text: "Two kinds of mushroom grow side by side, labelled “supper” and “lodger”.",
       secret: The second brings a day’s deep sleep.}
    - A fairy ring has come up in a tray, with very small litter round it.
    - {text: "Spores hang in the lamplight, and settle on shoulders like a blessing.",
       secret: By morning the clothes bear a good crop.}
    - {text: One mushroom has lifted a paving stone clean off the floor., secret: Under the stone is <find>.}
    - The mushrooms are shaped like ears, and turn towards the speaker.
    - White threads have followed a dropped glove, and made four more.
  lost-river:
    - {text: "A river runs here that the maps gave up, with the stumps of its old bridge.",
       features: [2 bridge-stumps], interior: once-bridged-river}
    - Salmon are leaping up the river, on their way to a meadow that is now a law court.
    - {text: An otter watches from the river.,
       secret: "For anything that squeaks, it trades <find>.", deserted: yes}
    - A milestone on the bank gives one mile to a city that now stands on top of it.
    - Willow leaves float down the river, fresh and green, from no tree that anyone can find.
    - {text: The river’s gravel glitters., secret: An hour’s panning yields <2d6> gold.}
    - The river is only shin deep, but fast enough to take the legs from a horse.
    - {text: "A heron stands in the shallows, as white as paper, fishing by ear.", deserted: yes}
    - A notice on the bank still forbids fishing, by order of a monastery long gone.
  midden:
    - The city’s rubbish lies in layers, with flints at the bottom.
    - The rubbish heap steams, shifts, and offers advice in return for peelings.
    - {text: Broken toys have been lined up.,
       secret: At night they march and know all the dry ways., features: [broken-toys]}
    - The heap is hot enough to bake an egg, and somebody is baking one.
    - Scholars have pegged out one corner with string, and labelled a chamber pot “ritual”.
    - Tomato plants run wild over the rubbish, white and heavy with fruit.
    - {text: Broken glass lies just under the peelings., secret: Bare hands are cut. A rake turns up <find>.}
    - A rumble overhead gives a moment’s warning of the next delivery.
    - Every first draft in the city ends up here, and the heap mutters rhymes.
  fly-loft:
    - {text: "The spiders here are too well fed to get up, and ask visitors to come closer.", deserted: yes}
    - Webs sag with bluebottles, and buzz like a bad violin.
    - {text: Washing is pegged out on a line of spider silk.,
       secret: It includes a constable’s full uniform.,
       features: [washing-line]}
    - Dew hangs on every strand, and one lamp becomes ten thousand.
    - {text: "A web has words woven into it: “Nothing to worry about.”",
       secret: "The weaver is overhead, and as big as a dog.", deserted: yes}
    - {text: One bundle in the webs is kicking.,
       secret: "It is a carrier pigeon, with an offer of marriage on its leg."}
    - {text: Threads as thick as harp strings cross the floor., secret: They hold up a net.,
       hazard: [they all run to one bundle overhead, sticky silk pins whoever touches one, step high or burn
         them]}
    - {text: Somebody has been winding the silk onto bobbins.,
       secret: "One holds <50 ft>, and bears a grown person."}
    - Shed wings lie in drifts, and rise in a glittering cloud at a breath.
  washout:
    - {text: "A stove has come down from a kitchen above, with the kettle still on.",
       features: [pot-stove]}
    - Every trickle runs to the pit, which now and then says “more”.
    - {text: The rim of the pit is undercut., secret: It bears one person at a time.}
    - The foot of a ladder pokes through the roof, resting on nothing. Somebody up there is whistling.
    - The flood has laid bare a ribcage of stone, older than the city and bigger than a barge.
    - Cold air rises from the pit, with the cry of gulls.
    - {text: A rope is pegged at the edge of the pit.,
       secret: "It ends <15 ft> down at a ledge, on which is <find>."}
    - {text: Pebbles drop from the roof in ones and twos., secret: A shout brings down a cartload.}
    - A carpet sags through a hole in the roof, with the shape of a piano in it.
  old-cistern:
    - An older city drank from this. Its pillars were borrowed from a temple, and stand on their heads.
    - White carp patrol between the pillars, and expect to be fed.
    - {text: Drips play a slow tune on the water., secret: Under the deepest note lies <find>.}
    - A bucket comes down through the roof now and then. Somebody up there thinks this is a well.
    - {text: "A lamp held low shows coins, crowns and cups under the water.", secret: They are a mosaic.}
    - The water is so clear that it looks like more floor.
    - A carved face lies sideways under the surface, and blows a bubble once a minute.
    - Each sound lasts for a count of twenty, so that one can sing a round alone.
    - {text: An inscription curses whoever fouls this water.,
       secret: "Whoever does so is thirsty for a week, whatever they drink."}
  slime:
    - {text: "A green slime has oozed out, and copies the last face it saw.", deserted: yes,
       features: [great-jelly]}
    - {text: The walls are spotless. Something clear and wobbly is doing the ceiling., deserted: yes}
    - {text: A jelly quivers., secret: A pinch of salt makes it cough up <find>., deserted: yes,
       features: [great-jelly]}
    - {text: "A set of buttons and a buckle lie in the shape of a man, very clean.",
       secret: "He got away, and is hiding somewhere without them."}
    - {text: "Slime hangs from the roof in ropes, which lean towards warmth.",
       secret: "They eat leather, and shrink from flame."}
    - Bright moulds have divided the wall between them, and the orange is winning the war.
    - {text: A ring of salt has been poured round the grate. There is a gap in it.,
       secret: "A slime comes up after ten minutes, unless the gap is closed."}
    - {text: The floor bounces.,
       secret: "A dropped thing comes back to the hand, and a jump reaches the roof."}
    - Blobs the size of buns queue at the grate, and go down one at a time.
  under-the-park:
    - {text: The roots of the park’s finest elm show what it has been drinking., features: [tree-roots]}
    - {text: A root has grown through the handle of a spade.,
       secret: "What was being buried is still there: <find>."}
    - {text: A gardener lives down here and prunes from below., deserted: yes}
    - Bulbs hang from the roof, and some have flowered downwards by mistake.
    - A brass band thumps overhead, and worms drop in time.
    - {text: The roots have grown into the shape of a seat.,
       secret: Whoever sits hears all that is said under the tree.}
    - {text: Every bone that a dog ever buried pokes out of the roof., secret: Among them is <find>.}
    - {text: Fine roots feel about in the air for water.,
       secret: "They drain any open flask, and cling to wet clothes."}
    - {text: Truffles stud the earth overhead., secret: "<1d4+1> are in reach, and worth 5 gold each."}
  snail-farm:
    - Snails as big as sheep are stampeding. There is no hurry.
    - {text: Every snail’s shell has a number painted on it., secret: Number nine is hollow and hides a spy.,
       deserted: yes}
    - A snail with a saddle bag is bringing an urgent letter from the last war.
    - {text: Silver trails loop over the walls in what is nearly handwriting.,
       secret: It says “more lettuce”.}
    - {text: The snails’ trails are as strong as glue.,
       secret: "A boot set in one stays there. Smeared on the hands, it helps in climbing."}
    - A cast shell has been fitted with a cushion and a shelf.
    - A sack of salt hangs behind glass, marked “in case of bull”.
    - {text: The rasp of feeding sounds like a sawmill.,
       secret: The snails eat paper and cloth as gladly as lettuce.}
    - An empty shell, held to the ear, gives the sound of this room yesterday.
  beetle-run:
    - Great beetles roll their prizes about, and stop to admire each other’s.
    - {text: One of the beetles’ dung balls glints as it turns., secret: Rolled up in it is <find>.}
    - {text: "A beetle takes the stoutest visitor for a good start, and begins to push.", deserted: yes}
    - The beetles steer by a row of stars that someone has kindly painted on the roof.
    - {text: A shed wing case shines green and gold., secret: It makes a light shield that acid cannot mark.}
    - The floor is worn into grooves, and a rumble gives three seconds to get out of them.
    - {text: A pair of boots sticks out of one of the beetles’ dung balls.,
       secret: "They are empty, and a good fit."}
    - Two beetles have locked horns, and neither has given an inch since spring.
    - {text: "One of the beetles’ dung balls is warm, and ticks from within.",
       secret: A grub as big as a loaf hatches if it is knocked.}
  coal-slip:
    - A bishop’s coal cellar leaks into this one. He thinks that he feels the cold badly.
    - {text: "The coal heap is warm, and rises and falls.", secret: A young salamander is asleep in it.,
       deserted: yes}
    - {text: "Everything here is black, except for two eyes.",
       secret: "They belong to a cat, which was white."}
    - {text: Coal dust hangs thick in the air.,
       secret: "A naked flame sets it off, and takes everyone’s eyebrows."}
    - A split lump of coal shows a fern, perfect to the last frond, and still faintly green.
    - {text: One lump of coal has been whitewashed., secret: It marks where a sweep hid <find>.}
    - The coal heap is as steep as it can stand, and slides at a footstep.
    - {text: "Sooty handprints cross the ceiling, with no footprints under them.",
       secret: "A sweep goes that way, to keep his boots clean."}
    - {text: A shout of “below!” comes from overhead.,
       secret: Half a ton of best nuts follows in five seconds.}
  bottle-bank:
    - Every bottle dropped in the city ends up here. Nobody can cross quietly.
    - {text: Hundreds of bottles hold notes in the same hand.,
       secret: They come from a cell under the law courts.}
    - {text: "One bottle is still corked, and somebody very small is knocking.",
       secret: "It is an imp, who will run one errand for its freedom."}
    - Lamplight turns the drifts of bottles into a cathedral of green and amber.
    - The draught blows over a thousand bottles, and makes one long, sad chord.
    - {text: A ship in a bottle is riding out a real storm.,
       secret: "Uncorked, it gives a minute of full gale."}
    - A path has been swept through the glass, <one foot = 1 ft> wide and very winding.
    - {text: Someone has been pouring the dregs into one jar.,
       secret: "It would fell an ox, or burn for an hour."}
    - {text: "A blue bottle stands upright, with a clear space all round it.",
       secret: "It holds a wasp, ninety years angry."}
  ice-house:
    - The ice was cut for a palace that has since burnt down. The cold keeps off the smell.
    - {text: "A footman is frozen into one block of ice, with a tray.",
       secret: If thawed he asks who ordered the sorbet.}
    - Rats skate here on Sundays, with their tails linked.
    - {text: "Words spoken here last winter have frozen, and thaw near a lamp.",
       secret: They are mostly “shut that door”.}
    - A summer’s worth of roses is frozen into the blocks.
    - {text: Icicles as long as spears hang overhead., secret: A torch held high brings one down.}
    - {text: A pike in the ice has swallowed something that shines.,
       secret: It is <find>. The pike is not dead.}
    - Skates hang on a nail, and the floor has been cut with a perfect figure of eight.
    - Sawdust hides the glaze on the floor, until it is too late.
  rhubarb-vault:
    - Rhubarb grows so fast in the dark that it creaks.
    - {text: Something under a forcing pot is asking for more manure., features: [forcing-pot]}
    - {text: One crown of rhubarb wears a prize rosette., secret: Its grower has set a trap beside it.,
       hazard: [a chain runs under the leaves, iron jaws close on the ankle, spring it with a stalk]}
    - The rhubarb is picked by candlelight, and shrieks faintly at anything brighter.
    - {text: Rhubarb leaves as big as tablecloths would hide a crouching person.,
       secret: They are poison to eat.}
    - A spade left here overnight has been lifted to the roof.
    - The rhubarb glows a deep pink, enough to read by.
    - {text: Rhubarb buds burst with a noise like corks.,
       secret: Anything that listens here takes footsteps for more of them.}
    - A jug of custard has been left among the rhubarb, as a threat.
  crab-quarter:
    - Hermit crabs have moved into lost kettles and saucepans. They clank.
    - {text: "The crabs are lined up by size, waiting to swap homes.",
       secret: "For a helmet, the biggest will trade <find>."}
    - {text: Shells pour in from an inn above. One in a thousand still has its pearl.,
       features: [shell-heap]}
    - {text: "One crab lives in a silver teapot, and is insufferable.",
       secret: "The pot is worth 20 gold, and the claws take fingers."}
    - The crabs pass a message along by tapping on each other’s lids.
    - Empty shells crunch underfoot, and every pot turns to look.
    - {text: A crab in a lantern has kept the candle alight., secret: It follows anyone who drops crumbs.}
    - The crabs rise and sink with a tide that is twenty miles away.
    - Claw marks score an iron bar, which has been snipped clean through.
  rat-town:
    - {text: The rats have built a knee-high copy of the city. Its drains are better.,
       features: [rat-terrace]}
    - {text: "A bell rings in the rats’ tiny minster, and the streets empty.", features: [rat-minster]}
    - {text: "In the rats’ model town, one house is marked with a chalk cross.",
       secret: The real one will be burgled tonight.}
    - Washing the size of stamps hangs across the streets of the rats’ model town.
    - A statue of a cat lies toppled in the rats’ model town, with its head on a pin.
    - {text: A notice at ankle height says “Giants keep to the main road”.,
       secret: "A crushed house brings out the militia, with hatpins."}
    - {text: The rats’ little bank has real money in it.,
       secret: "It holds <2d6> gold, and the rats never forget a robber."}
    - Every window of the rats’ model town is lit by one glow-worm, and the smoke of toasted cheese goes up.
    - The rats are building a small sewer under their town, and beetles have moved in.

  toll-guardian:
    - {text: "At a toll bar, <1d4+2> <gang> charge a penny a leg, and are not good at counting.",
       secret: They cudgel those who will not pay., deserted: yes}
    - {text: A long green arm reaches from the grate for ankles., secret: It lets go if shaken by the hand.,
       deserted: yes}
    - {text: A troll in a Board of Works cap wants a ticket from everyone.,
       secret: "Any piece of paper will do, if it is punched.", deserted: yes}
    - {text: "An old woman on the barrel takes one secret from each who passes, and has a blunderbuss.",
       secret: She sells them on for a penny each., deserted: yes}
  culvert-guardian:
    - {text: A log in the water has rather a lot of teeth., secret: It was a pet and still knows “sit”.,
       deserted: yes}
    - {text: "A <vermin> lurks at the water’s edge, and expects to be fed.",
       secret: "It attacks the empty-handed, and lets by anyone who throws it food.", deserted: yes}
    - {text: "A swan holds the culvert, and has broken better arms than these.",
       secret: It leaves its post for bread., deserted: yes}
    - {text: "A drowned sentry rises from the channel, and asks for a password a century old.",
       secret: "It is on his cap badge: “Onward”.", deserted: yes}
  watch-guardian:
    - {text: An urchin on a crate has one hand on the alarm bell., secret: She has not been paid this week.,
       deserted: yes}
    - {text: "A brick golem rings the bell, and treats all visitors as a blockage.",
       secret: "It shoves them back, but lets by anyone who keeps moving the way that the water flows.",
       deserted: yes}
    - {text: "Two geese are tethered to the bell, and miss nothing.", secret: They are silent while eating.,
       deserted: yes}
    - {text: "A constable sleeps on the crate, with the bell cord tied to his toe.",
       secret: "Woken, he arrests everyone. He has one pair of cuffs.", deserted: yes}
  rat-guardian:
    - {text: A tall figure in a long coat says “go back”., secret: It is sixty rats. The legs can be bribed.,
       deserted: yes}
    - {text: "Rats in thimble helmets hold the way in ranks, and follow any good tune.", deserted: yes}
    - {text: A one-eyed rat as big as a mastiff lies across the way.,
       secret: "There is a fish hook in its paw, and it would be grateful.", deserted: yes}
    - {text: "The floor is a carpet of sleeping rats, with bare patches a long stride apart.",
       secret: "A misstep wakes them, and they swarm.", deserted: yes}
  valve-puzzle:
    - {text: "Steam bars the way until the gauge reads six. Wheels marked two, five and nine each add if
         turned right, or subtract if left.",
       secret: "Turn nine and two right, and five left. Any other total scalds the turner."}
    - {text: "A torrent from the roof bars the way. Three valves show a cloud, a wave and a brook, under
         “follow the rain”.",
       secret: "Turn the cloud, then the brook, then the wave. A wrong turn knocks everyone flat."}
    - {text: "A curtain of boiling water bars the way. The valves are tagged “Wash day”, “Bath night” and
         “Sunday”, under “rest”.",
       secret: "Shut the two working days, and open Sunday. A wrong valve scalds the hand."}
    - {text: "A jet of water bars the way. Each valve turns its neighbours too, and all three stand open.",
       secret: "Turn only the middle one, and all three shut. Either of the others swings the jet on to the
         turner."}
  valve-prize:
    - {text: "A jar is stuck in a glass pipe until the gauge reads four. Wheels marked one, three and
         eight each add if turned right, or subtract if left.",
       secret: "Turn eight right and the others left. The jar holds <find>."}
    - {text: "Three valves are marked “tears”, “sweat” and “rain”, under “give me no salt”.",
       secret: "Open only “rain”, and it washes out <find>."}
    - {text: "A casket floats low in a glass tank. Of three valves, one fills, one drains and one is hot, and
         none is marked.", secret: "Feel the pipes. The cold, sweating one fills it, and lifts out <find>."}
    - {text: "Three valves are marked 3, 5 and “empty”, over two jars and a scale that wants four pints.",
       secret: "Fill 5, pour into 3, empty 3, pour the rest across, fill 5 and top up 3. Out drops <find>."}
  ferry-puzzle:
    - {text: "A ferryman lets nobody past until his cat, rat and cheese are over. His boat holds him and one
         more.",
       secret: "Rat over; cat over and rat back; cheese over; fetch the rat. If anything is eaten, he charges
         10 gold.", deserted: yes}
    - {text: "A hag in the pool lets nobody past until they name what “has a bed and a mouth, and was buried
         alive here”.",
       secret: The river. She is it and would like to be remembered. She ducks wrong guessers., deserted: yes}
    - {text: "The ferryman lets nobody past who does not pay with “what is yours, though others use it
         more”.",
       secret: Each must give a name. A false one gets a wetting halfway., deserted: yes}
    - {text: "The way lies over the water. The ferry is on the far side, and a sign says “Ring for service”.
         There is no bell.",
       secret: "Toss a ring into the boat, or draw one, and it comes. Shouting brings a wanderer."}
  pipe-puzzle:
    - {text: "Five pipes hoot when the pump is worked. A host of rats lets nobody past, and hums three falling
         notes.",
       secret: Play “Three Blind Mice” and they leave in a huff. They nip for any other tune.,
       features: [standpipes]}
    - {text: The pump that drains the way on needs its float. That lies at the bottom of a narrow upright
         pipe.,
       secret: Pour water in until it bobs to the top. An arm put down the pipe sticks for ten minutes.}
    - {text: "The pump blasts steam across the way from one pipe after another: first, third, fifth, second.",
       secret: "The fourth is next, and then it begins again. Cross just behind the blast. A mistimed dash is
         scalded.", features: [standpipes]}
    - {text: A talking pump floods the way until told “what gets wetter the more that it dries”.,
       secret: "A towel. It sulks, and stops. Each wrong answer gets a jet in the face."}
  pipe-prize:
    - {text: A corked flask lies at the bottom of a narrow upright pipe.,
       secret: Pour water in until it bobs to the top. It holds <find>.}
    - {text: "A rat sits in a pipe on something bright, and backs away from every hand.",
       secret: "One stroke of the pump blows out the rat, and <find>."}
    - {text: A tin is wedged halfway along a glass pipe that is open at both ends.,
       secret: "Stop one end with a palm and work the pump. It sucks out the tin, which holds <find>."}
    - {text: "Three pipes tangle across the roof, and one ends over a sealed basket. A plate says “Wrong pipe,
         wet feet”.", secret: "Tap each and listen at the basket. Pump the right one, and it drops <find>."}
  sign-puzzle:
    - {text: Chalk says “PETS NO EHT TSEITSUR ETARG”. The way stays shut until one grate is trodden on.,
       secret: Each word is backwards. The wrong two tip up.}
    - <sign-prize>
    - {text: "The grates are chalked with a fish, a bird and a mole, under “Tread on the one that is nearest
         to us”. The way stays shut until then.",
       secret: "The mole, which lives underground. The others tip the treader into the wet."}
    - {text: "The way is held shut. By the grates is chalked “The rich man needs it, the beggar has it. Put it
         in.”",
       secret: "Nothing. Mime dropping a coin down any grate. Anything real is shot back, with sludge."}
  sign-prize:
    - {text: "Three grates are chalked “not here”, “not here” and “in the first”. Just one is true.
         One hides a beggar’s savings, and the others eels.",
       secret: Under the second is <find>.}
    - {text: "Chalk says “takings under the one that never drinks”.",
       secret: One grate is dry. Under it is <find>.}
    - {text: "The grates are marked with a crown, a mitre and a bowl, under “Ask of him who gives”.",
       secret: Only the poor give. Under the bowl is <find>.}
    - {text: Chalk by the grates says “Mine is the one that sings for supper”.,
       secret: "Pour water down each. One whistles, and under it is <find>."}
  flush-setback:
    - {text: A chain dangles under a sign that says “pull”., secret: It empties the cistern.,
       features: [chains],
       hazard: [the floor is scoured clean, everyone is flushed back to the entrance, do not pull it]}
    - {text: The whole city lets out its bath at once.,
       secret: The flood rises until three people turn the valve together.,
       hazard: [a far-off gurgle and a smell of soap, the room fills in five minutes, shut the valve at the
         first gurgle]}
    - {text: "The cistern overhead is ticking, and very full.",
       secret: A float lets it go whenever the floor is crossed.,
       hazard: [the walls are scoured clean to head height, a wave puts out all lights and scatters the packs,
         shut the valve first]}
    - {text: "A ballcock as big as a pumpkin bobs at eye level, in everybody’s way.",
       secret: Pushing it aside opens the flood.,
       hazard: [a rod runs from it to the cistern, all are rolled round the room and lose what they hold, duck
         under it]}
  slip-setback:
    - {text: The floor slopes and smells of lavender., secret: It is soap from the laundry.,
       features: [soap-suds],
       hazard: [bubbles in the cracks, nobody can stop until the far wall, scatter grit or use a rope]}
    - {text: A handrail offers help on the slimy floor., secret: It is coated with glue.,
       features: [handrail],
       hazard: [a glove is stuck to it, the hand is held and a bell rings for a wanderer, keep hands off and
         crawl]}
    - {text: "Thousands of marbles have washed down here, and lie under a skin of mud.",
       secret: They roll at the first step.,
       hazard: [the mud is oddly pimpled, a long slide and a crash that brings a wanderer, shuffle without
         lifting the feet]}
    - {text: A mat at the top of the slope says “Welcome”., secret: It is on runners.,
       hazard: [two bright rails lead from under it, a fast ride into a heap of fish heads, step over it]}
  guide-setback:
    - {text: A friendly guide at the brazier offers a short cut.,
       secret: It leads to an ambush by <1d4+2> <gang>.,
       deserted: yes}
    - {text: "Four constables spring from behind the crate, with a warrant that describes the party rather
       well.", secret: They let the matter drop for 10 gold each.,
       deserted: yes}
    - {text: A kindly couple offer to dry everyone’s boots at the brazier.,
       secret: "They leave with the boots, and will sell them back for 5 gold a pair.", deserted: yes}
    - {text: A sign on the crate says “Guide back in five minutes. Help yourself to tea.”,
       secret: "The tea is drugged, and the guide robs sleepers.",
       hazard: [the flies round the pot are asleep, an hour’s sleep and an empty purse, do not drink]}
  stink-setback:
    - {text: A yellow haze hangs over the grate., secret: It clings.,
       hazard: [the bricks near it are stained yellow, everything ahead smells the party coming, cover the
         grate with a wet cloak]}
    - {text: The grate gurgles and then goes quiet., secret: It is about to erupt.,
       hazard: [the roof above it is spattered, all food and paper are ruined, wait for it to blow and then
         cross]}
    - {text: "A great bubble swells from the grate, with rainbows on it.", secret: It is marsh gas.,
       hazard: [flames lean towards it, any flame bursts it and scorches all present, cover the lights and
         edge past]}
    - {text: "The air is suddenly sweet, like pears.", secret: The fumes muddle the wits.,
       hazard: [a rat is walking in small circles, all forget the way that they came, a wet cloth over the
         nose]}
  rat-climax:
    - {text: The Rat King is nine rats with one crown and a plan to take the city tonight.,
       secret: They vote on everything and four are wavering., deserted: yes}
    - {text: A piper on the throne commands every rat in the city.,
       secret: They hate him and wait for a wrong note., deserted: yes}
    - {text: "A rat duchess holds court from the throne, and is trying a cat for treason. She orders the party
         to defend it, and to share its sentence.",
       secret: Her <2d6> guards obey the verdict. The jury can be bought with bacon., deserted: yes}
    - {text: "The city’s missing mayor sits on the throne, growing whiskers, while <2d6> giant rats fit him
         for a crown. He orders the party seized.",
       secret: "It is the chain of office that they gave him. Lift it off, and he is himself.", deserted: yes}
    - {text: "A wererat general reviews ten thousand rats from the throne, and marches on the granaries at
         dusk. She fights behind a wave of them.",
       secret: They have not been fed. Thrown food breaks the ranks., deserted: yes}
  basin-climax:
    - {text: The Great Blockage heaves itself out of the water with a cart for a hat.,
       secret: Soap burns it like fire.}
    - {text: Eight arms rise from the basin with a stolen manhole cover in each.,
       secret: It grew too big to leave and only wants the sea.}
    - {text: "An eel as thick as a barrel circles the basin, and lightning walks on the water. It strikes at
         anything that shines.",
       secret: After each shock it is helpless for a count of ten. A trailing chain earths it.}
    - {text: "A ghost barge rides in the basin, and her captain means to press a crew for the voyage to the
         sea. <2d4> drowned hands throw grapnels.",
       secret: "He has no chart, and takes any map in place of a crew."}
    - {text: "A toad the size of a cottage has swallowed the city’s spring, and sits gloating while the wells
         run dry. Its tongue reaches every wall.",
       secret: "If it laughs, it loses the lot. It is ticklish under the chin."}
  flood-climax:
    - {text: A sacked engineer is about to make every drain in the city run backwards.,
       secret: All three valves must be turned at once to stop it., deserted: yes}
    - {text: "The buried river has risen in the shape of a horse, and is kicking the pump to pieces.",
       secret: "Open all three valves, and it gallops off to the sea.", deserted: yes}
    - {text: "An iron stoker is driving the pump to bursting, to obey an order of “faster” given forty years
         ago. It hurls hot coals at all who meddle.",
       secret: It obeys anyone in a foreman’s hat. The pump has five minutes left., deserted: yes}
    - {text: "A frogfolk prophet and <2d4> followers are opening the valves, to make the lower town a marsh.
         They leap from pipe to pipe with eel spears.",
       secret: She would settle for the deeds to the park lake., deserted: yes}
    - {text: "Three water sprites have a valve each, and are competing to flood the highest street. They fight
         with jets that knock down a door.",
       secret: "Each would gladly betray the other two, if named the winner.", deserted: yes}
  mint-climax:
    - {text: The queen of thieves is about to blast her way into the mint with three barrels of powder.,
       secret: Her plan on the table is upside down. The river is behind that wall., deserted: yes,
       features: [3 powder-kegs]}
    - {text: "Coins pour through a hole from the mint, while a wererat in an alderman’s chain directs <1d4+2>
       <gang>.", secret: "He cannot touch the silver, and flees if it is thrown.", deserted: yes,
       features: [coin-heap]}
    - {text: "A gang of <2d4> very old thieves is <a yard = 3 ft> from the vault, after thirty years of
         digging. They fight dirty, and will not be stopped now.",
       secret: "The bank closed years ago. The plan on the table is worth more, to the right burglar.",
       deserted: yes}
    - {text: "A giant mole in harness is tearing at the wall, while a gentleman thief reads at the table. He
         offers a share, then a duel.",
       secret: Any more digging brings down a hospital. The mole bolts from bright light., deserted: yes}
    - {text: "Two gangs have tunnelled into each other, and stand with crossbows levelled across the table.
         Both demand that the party pick a side.",
       secret: The leaders were once married. Either would give up the job for an apology., deserted: yes}
  silt-trap:
    - Three centuries of dropped coins have settled on the grate, <4d6*50> gold in all.
    - The silt yields <3d6> wedding rings, and the owners will pay twenty gold for each.
    - A jeweller’s sweepings have gathered here for a century. An hour’s sieving yields <3d6*30> gold in dust.
    - The royal sceptre is wedged in the grate. The palace will pay 300 gold for it, quietly.
  fence:
    - The crates hold the loot of <2d4> famous burglaries. The rewards come to <3d6*50> gold.
    - In the chest are the city’s great seal, a list of customers and <find>.
    - The chest holds <3d6*30> gold, and a cloak that takes the colour of any brick wall.
    - One crate holds a famous portrait, worth 400 gold. Its sitter will pay 500 to have it burnt.
  engineer:
    - A plan on the desk shows a way into every cellar in the city. The chest holds <2d6*50> gold.
    - The chest holds boots that walk on water, and on anything that is mostly water.
    - The chest holds <2d6*30> gold, and a model of the drains that shows where its holder stands.
    - A brass rod on the desk bends towards fresh air. The chest holds <3d6*40> gold in unclaimed pay.
  spring:
    - The fountain runs perfectly pure. It cures any sickness, and even gets out the smell.
    - A silver cup hangs at the fountain, and makes whatever it scoops up fit to drink.
    - Pearls form in the fountain wherever the water strikes. <2d6> are ripe, and worth 40 gold each.
    - The founder’s sword lies unrusted in the fountain. It cuts water, which stays cut for a minute.

  stock:
    - {text: Here <1d4+1> <gang> <gang-doing>., weight: 2}
    - {text: A <vermin> <vermin-doing>., weight: 2}
    - A pipe overhead clears its throat. There are three seconds to move.
    - A duck is here, and seems to know where it is going.
    - {text: "A bottle holds a note that says “help, or at least write back”.", features: [bottle]}
    - A rat in a waistcoat offers to carry messages, for cheese in advance.
    - The smell stops for a moment, which is worse.
    - Dance music and a little punch leak down from a ballroom.
    - {text: Bricks have burst from the wall., features: [fallen-bricks]}
    - {text: Fingers wave from a grate and ask the way out.,
       secret: "They belong to a lost sweep, who is happy with directions.", features: [grate]}
    - {secret: A dry pipe hides <find>.}
    - {secret: A burglar sank <3d6*10> gold here in a tarred box., features: [hidden chest]}
    - {secret: A skin of scum hides a deep sump., features: [hidden covered-pit],
       hazard: [a patch where the drips make no rings, a ducking in <10 ft> of sludge, sound the floor with a
         pole]}
    - {secret: A loose brick swings a lead pipe from the roof., features: [hidden trap],
       hazard: [one brick stands proud of the floor, a blow that knocks one person senseless, step over it]}
    - {secret: Whatever is said here comes out of a sink in the watch house.}
    - {secret: A trip wire tips a tub of tar from the roof., features: [hidden trap],
       hazard: [black drips on the floor, it glues weapons into their sheaths, step over the wire]}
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
  find: [a diamond earring worth 60 gold, a silver rattle worth 15 gold, a purse of foreign coins worth 20
    gold, a set of lockpicks, a judge’s seal worth 25 gold,
         an everlasting cake of soap, a glass eye that still sees, a pomander that stops any stink,
         a flute that rats obey, a gilt key to the city worth 20 gold]

  # Said once of each course.
  channel-course:
    - The channel is chest deep, and the walkways are slick.
    - The channel rises over the walkways within minutes of rain above.
    - A crust on the channel looks firm enough to stand on, and is not.
    - The channel runs a new colour each hour, as the dyers empty their vats.
    - Whoever falls in the channel can be smelt two rooms away until washed.
    - The channel is only knee deep, but hides broken glass.
    - The channel runs warm and soapy on wash days, and steams.
    - Anything dropped in the channel is out of reach in three seconds.
