name: Tomb
about: Royal burials, catacombs and robbers’ burrows, for tunnels, five-room, seven-room and loops
palette: tomb
place: a tomb
include: [tomb-adventure, rulings]
grim: tomb-grim

dungeon:
  sections:                       # five-room and seven-room take the doors of the first
    royal:                        # a household packed for the next world
      doors: [door, door, door, door, arch, arch, arch, double door, curtain, portcullis, trapped door]
      rooms:
        - {name: Processional, size: 9x5, text: <processional>, features: [pillars]}
        - {name: Painted chamber, size: 5x5, text: <painted-chamber>, features: [brazier]}
        - {name: Consort’s tomb, size: 7x7, shape: octagon, text: <consort>,
           interior: consorts-tomb}
        - {name: Eternal pantry, size: 5x3, text: <pantry>, features: [2 urns]}
        - {name: Chariot house, size: 7x5, text: <chariot-house>, features: [cart]}
        - {name: Wrapping room, size: 5x5, text: <wrapping-room>, features: [embalming-slab]}
        - {name: Cat’s tomb, size: 3x3, text: <cat-tomb>, features: [statue], interior: cats-tomb}
        - {name: Sky chamber, size: 7x7, shape: round, text: <sky-chamber>, features: [round-dais]}
        - {name: Scribe’s cell, size: 3x3, text: <scribe>, features: [desk], interior: scribes-cell}
        - {name: Stone garden, size: 7x7, shape: cross, text: <stone-garden>, features: [fountain]}
        - {name: Honour guard, size: 7x5, text: <honour-guard>, features: [4 clay-soldiers]}
        - {name: Ship burial, size: 9x5, text: <ship-burial>}
        - {name: Little kingdom, size: 7x7, shape: octagon, text: <little-kingdom>}
        - {name: Sphinx court, size: 7x6, text: <sphinx-court>}
        - {name: Lotus court, size: 7x5, text: <lotus-court>}
        - {name: Crocodile crypt, size: 5x5, text: <crocodile-crypt>, features: [wrapped-crocodile]}
        - {name: Elephant’s tomb, size: 7x7, shape: round, text: <elephant>, interior: elephants-tomb}
        - {name: Players’ vault, size: 5x5, shape: octagon, text: <players>, features: [harp],
           interior: players-vault}
        - {name: Last bedchamber, size: 5x5, text: <bedchamber>, features: [lion-bed]}
        - {name: Hall of faces, size: 5x3, text: <faces>, features: [3 gold-death-mask]}
        - {name: Nursery tomb, size: 3x3, text: <nursery-tomb>, features: [childs-coffin]}
        - {name: Pyramid room, size: 7x7, text: <pyramid-room>}
    catacombs:                    # everybody else
      doors: [arch, arch, arch, open, open, open, door, portcullis]
      rooms:
        - {name: Sleepers’ row, size: 7x4, text: <sleepers-row>, features: [sarcophagus]}
        - {name: Urn hall, size: 5x5, shape: round, text: <urn-hall>, features: [urn]}
        - {name: Family vault, size: 7x6, text: <family-vault>, features: [3 sarcophagus]}
        - {name: Bone house, size: 5x5, shape: octagon, text: <bone-house>, features: [2 bones]}
        - {name: Vigil chapel, size: 7x7, shape: cross, text: <vigil>, features: [lectern, bench]}
        - {name: Sexton’s nook, size: 3x3, text: <sexton>, features: [chair],
           interior: sextons-nook}
        - {name: Mason’s shop, size: 5x5, text: <mason>, features: [statue], interior: masons-shop}
        - {name: Wake room, size: 7x5, text: <wake-room>, features: [long-table]}
        - {name: Passing bell, size: 5x5, shape: round, text: <passing-bell>, features: [bell]}
        - {name: Burning place, size: 7x7, shape: octagon, text: <burning-place>, features: [funeral-pyre]}
        - {name: Paupers’ acre, size: 7x6, text: <paupers>, features: [3 pauper-grave],
           interior: paupers-acre}
        - {name: Coffin works, size: 5x5, text: <coffin-works>, features: [coffin-carcass]}
        - {name: Taper loft, size: 5x3, text: <taper-loft>, features: [wax-vat]}
        - {name: Mourners’ maze, size: 7x7, shape: round, text: <maze>, interior: mourners-maze}
        - {name: Bone dance, size: 5x5, shape: octagon, text: <bone-dance>, features: [dancing-ring]}
        - {name: Fever pit, size: 5x5, text: <fever-pit>, features: [lime-pit]}
        - {name: Wreath stall, size: 3x3, text: <wreath-stall>, features: [wreath-stand]}
        - {name: Founders’ ring, size: 7x7, text: <founders>, features: [anvil], interior: founders-ring}
        - {name: Late council, size: 7x5, text: <late-council>, features: [4 seated-elder]}
    plundered:                    # where the robbers got in
      doors: [open, arch, arch, breach, breach]
      rooms:
        - {name: Robbers’ burrow, size: 5x5, shape: cave, text: <burrow>, features: [rubble]}
        - {name: Sharing-out vault, size: 5x5, text: <sharing-out>, features: [brazier, crate]}
        - {name: Rifled vault, size: 7x6, text: <rifled-vault>, features: [open-sarcophagus]}
        - {name: Root hall, size: 7x5, text: <root-hall>, features: [yew-roots]}
        - {name: Older barrow, size: 5x5, shape: round, text: <barrow>, features: [menhir]}
        - {name: Sand drift, size: 7x5, text: <sand-drift>, features: [statue]}
        - {name: Spiders’ weavery, size: 5x5, shape: octagon, text: <weavery>, features: [2 webs]}
        - {name: Sprung trap, size: 5x3, text: <sprung-trap>}
        - {name: Black pool, size: 6x5, shape: cave, text: <black-pool>, features: [water]}
        - {name: Toppled king, size: 9x5, text: <toppled-king>}
        - {name: Coffins afloat, size: 7x6, text: <coffins-afloat>}
        - {name: Beetle nest, size: 6x5, shape: cave, text: <beetle-nest>, features: [beetle-ball]}
        - {name: Scholars’ trench, size: 7x5, text: <trench>, features: [pegged-trench],
           interior: scholars-trench}
        - {name: Ghouls’ parlour, size: 5x5, shape: octagon, text: <ghouls>,
           features: [coffin-lid-table], interior: ghouls-parlour}
        - {name: Boulder run, size: 7x4, text: <boulder-run>}
        - {name: Asp pit, size: 5x5, shape: round, text: <asp-pit>, features: [asp-pit]}
        - {name: Stalled theft, size: 5x3, text: <stalled-theft>, features: [obelisk-on-rollers]}

  roles:
    guardian:
      - {name: Jackal porch (guardian), size: 5x5, text: <jackal-guardian>, features: [2 statues]}
      - {name: Usher’s hall (guardian), size: 7x5, text: <usher-guardian>,
         features: [lectern, 2 benches], interior: ushers-hall}
      - {name: Last watch (guardian), size: 5x5, shape: octagon, text: <watch-guardian>,
         features: [rack]}
      - {name: Robbers’ dig (guardian), size: 7x5, shape: cave, text: <dig-guardian>,
         features: [crate]}
    puzzle:
      - {name: Weighing room (puzzle), size: 5x5, shape: octagon, text: <weighing-puzzle>, features: [altar]}
      - {name: Room of jars (puzzle), size: 5x5, shape: round, text: <jar-puzzle>,
         features: [four-jars]}
      - {name: Three heirs (puzzle), size: 7x5, text: <heir-puzzle>, features: [3 sarcophagus]}
      - {name: Gaming room (puzzle), size: 5x5, text: <game-puzzle>, features: [table]}
    prize-puzzle:                 # for a room with no way to guard
      - {name: Weighing room (puzzle), size: 5x5, shape: octagon, text: <weighing-prize>, features: [altar]}
      - {name: Room of jars (puzzle), size: 5x5, shape: round, text: <jar-prize>,
         features: [four-jars]}
      - {name: Gaming room (puzzle), size: 5x5, text: <game-prize>, features: [table]}
    setback:
      - {name: Decoy tomb (setback), size: 5x5, text: <decoy-setback>, features: [sarcophagus], deserted: yes}
      - {name: Hourglass (setback), size: 5x5, shape: round, text: <sand-setback>, features: [grate],
         deserted: yes}
      - {name: Hall of curses (setback), size: 7x4, text: <curse-setback>, deserted: yes,
         interior: hall-of-curses}
      - {name: Spare graves (setback), size: 7x5, text: <spare-setback>, features: [3-4 sarcophagus]}
    climax:
      - {name: Burial chamber (climax), size: 9x7, text: <burial-climax>, features: [sarcophagus, pillars],
         deserted: yes}
      - {name: Silent court (climax), size: 9x9, shape: cross, text: <court-climax>,
         features: [throne, 4 statues]}
      - {name: Last shore (climax), size: 9x7, shape: cave, text: <shore-climax>, features: [water],
         deserted: yes}
      - {name: Hall of waking (climax), size: 9x9, shape: round, text: <waking-climax>,
         features: [bell, 4 braziers]}
    reward:
      - {name: Grave goods (reward), size: 5x3, text: <grave-goods>, features: [2 chests],
         deserted: yes}
      - {name: Robing room (reward), size: 5x5, shape: octagon, text: <regalia>,
         features: [statue, chest], deserted: yes, interior: regalia-room}
      - {name: True grave (reward), size: 5x5, shape: round, text: <true-grave>, features: [sarcophagus],
         deserted: yes}
      - {name: Architect’s nook (reward), size: 3x3, text: <architect>, features: [chest],
         deserted: yes, interior: architects-nook}

  stock: <stock>

architecture:                     # built, mirrored, and combed with niches for the dead
  wide-ways: tomb-way
  ladder:
    great: {cave: 15x12}
    large: {cave: 10x8}
  main-way: 3
  shaped-rooms: 100
  suites: 30
  wings: 80
  junctions: 35
  steps: 40
  alcoves: 100
  arches: 0
  niches: [niche-coffin, niche-skulls, great-jar, stone-jackal]
  parts:
    loculi: {length: rest, niches: yes}
    narrow-loculi: {width: 50-60, length: rest, niches: yes}
    dromos: {width: 35-45, length: 3, niches: yes}
    hypostyle: {length: rest, niches: yes, pillars: yes}
    sepulchre: {width: 55-65, length: 4-5, corners: cut, corner: 2, end: yes}
    shoulder: {width: 55-65, length: 2-3}
    arm: {width: 40-55, length: 1-2}
    crossing: {length: rest}
    first-tread: {width: 30-35, length: 2}
    second-tread: {width: 50-55, length: 2}
    third-tread: {width: 70-75, length: 2}
    tooth: {length: 2}
    spine: {width: 50-55, length: 2}
    long-spine: {width: 65-70, length: rest}
    lobe: {width: 60-65, length: 5, corners: round}
    belly: {length: rest, corners: round}
    keyhole: {width: 60-65, length: rest, niches: yes}
    mound: {length: 9, corners: round}
  halls:
    gallery-grave: {sizes: [11x17, 11x19, 13x17], niches: [niche-coffin, niche-skulls],
                    interior: plain-burial-hall,
                    parts: [maybe porch, loculi | hypostyle, sepulchre | apse]}
    stepped-hall: {sizes: [11x17, 13x17], niches: [niche-coffin, stone-jackal],
                   interior: plain-burial-hall, parts: [porch, hypostyle, shoulder, arm]}
    cross-grave: {sizes: [13x17, 13x19], shapes: [rect, cross], niches: [niche-coffin, niche-skulls],
                  interior: plain-burial-hall,
                  parts: [narrow-loculi, transept | cut-transept, sepulchre]}
    tholos: {sizes: [11x15, 13x17], shapes: round, niches: [niche-coffin, great-jar],
             parts: [dromos, dome, recess]}
    mausoleum: {sizes: [11x15, 13x17], shapes: octagon, niches: [niche-coffin, niche-skulls],
                parts: [dromos, lantern, recess]}
    diamond: {sizes: [15x17, 13x17], shapes: [rect, octagon],
              parts: [first-tread, second-tread, third-tread, crossing, third-tread, second-tread,
                      first-tread]}
    comb: {sizes: [13x17, 13x19], parts: [tooth, spine, tooth, long-spine, tooth, spine, tooth]}
    gourd: {sizes: [13x19, 11x19], shapes: [rect, round], parts: [lobe, belly, lobe]}
    keyhole-grave: {sizes: [11x17, 13x17], shapes: [rect, round], niches: [niche-skulls, great-jar],
                    parts: [keyhole, mound]}
    catacomb: {rank: large, sizes: [9x9, 9x11], niches: [niche-coffin, niche-skulls, great-jar],
               interior: plain-burial-hall, parts: [loculi, maybe arm]}
    cross-vault: {rank: large, sizes: [9x11], shapes: cross, parts: [arm, crossing, arm]}
    beehive: {rank: large, sizes: [9x11], shapes: round, parts: [recess, dome, recess]}
    octagon: {rank: large, sizes: [9x11], shapes: octagon, parts: [recess, lantern, recess]}
    ziggurat: {rank: large, sizes: [9x11], parts: [crossing, third-tread, second-tread, recess]}
    small-diamond: {rank: large, sizes: [9x11], shapes: [rect, octagon],
                    parts: [recess, third-tread, crossing, third-tread, recess]}
    cartouche: {rank: large, sizes: [7x11, 9x11], parts: [belly]}
    burial-row: {rank: small, sizes: [5x7, 5x9], rooms: [Sleepers’ row, Hall of curses],
                 niches: [niche-coffin, niche-skulls], parts: [loculi]}
    side-vault: {rank: small, sizes: [7x7], niches: [niche-coffin, niche-skulls, great-jar],
                 rooms: [Family vault, Processional, Honour guard, Rifled vault, Wake room],
                 parts: [loculi]}
    bevelled-cell: {rank: small, parts: [cut-body]}
    headed-cell: {rank: small, parts: [body, recess | bevel]}

courses:
  chasm: {percent: 14, text: <chasm-course>}
  stream: {percent: 4, text: <stream-course>}

tunnels:
  doors: [door, door, door, door, door, arch, arch, arch, curtain, sealed door, locked door, trapped door]
  rooms:                          # by face: small, square, long, and round or eight-sided
    1:
      - {name: Cat’s tomb, size: 3x3, text: <cat-tomb>, features: [statue], interior: cats-tomb}
      - {name: Eternal pantry, size: 4x3, text: <pantry>, features: [2 urns]}
      - {name: Scribe’s cell, size: 3x4, text: <scribe>, features: [desk], interior: scribes-cell}
      - {name: Sexton’s nook, size: 3x4, text: <sexton>, features: [chair], interior: sextons-nook}
      - {name: Sprung trap, size: 4x3, text: <sprung-trap>}
    2:
      - {name: Painted chamber, size: 4x4, text: <painted-chamber>, features: [brazier]}
      - {name: Wrapping room, size: 5x4, text: <wrapping-room>, features: [embalming-slab]}
      - {name: Mason’s shop, size: 5x5, text: <mason>, features: [statue], interior: masons-shop}
      - {name: Rifled vault, size: 4x5, text: <rifled-vault>, features: [open-sarcophagus]}
      - {name: Vigil chapel, size: 5x5, text: <vigil>, features: [lectern, bench]}
    3:
      - {name: Processional, size: 5x7, text: <processional>, features: [pillars]}
      - {name: Sleepers’ row, size: 3x7, text: <sleepers-row>, features: [sarcophagus]}
      - {name: Family vault, size: 4x7, text: <family-vault>, features: [3 sarcophagus]}
      - {name: Honour guard, size: 7x4, text: <honour-guard>, features: [4 clay-soldiers]}
      - {name: Chariot house, size: 7x5, text: <chariot-house>, features: [cart]}
    4:
      - {name: Urn hall, size: 5x5, shape: round, text: <urn-hall>, features: [urn]}
      - {name: Bone house, size: 5x5, shape: octagon, text: <bone-house>, features: [2 bones]}
      - {name: Sky chamber, size: 7x7, shape: round, text: <sky-chamber>, features: [round-dais]}
      - {name: Passing bell, size: 5x5, shape: round, text: <passing-bell>, features: [bell]}
      - {name: Consort’s tomb, size: 5x5, shape: octagon, text: <consort>, interior: consorts-tomb}

people:
  occupation:
    1: [lookout, grave robber, picker of locks]
    2: [candle seller, hired mourner, undertaker]
    3: [coffin bearer, gravedigger, stonemason]
    4: [reader of inscriptions, antiquary, family historian]
    overflow: [ghost hunter, medium]
  keyword:                        # a row's special word would not suit the jobs of that row
    5: [dreamy, theatrical, wide-eyed, hoarse, sceptical]
    3: [plodding, whistling, blunt, philosophical, frail]
    1: [furtive, grasping, twitchy, cocksure, reverent]
    2: [sniffling, soft-spoken, consoling, gloomy, giggling]
    4: [dusty, excitable, long-winded, squinting, slapdash]
    6: [intense, haunted, ominous, distracted, down-to-earth]

tables:
  title:
    - {text: The <tomb> of <royal> the <epithet>, weight: 3}
    - {text: The <still> <tomb> of <royal>, weight: 2}
    - The <tomb> of the <still> <ruler>
    - Here Lies <royal> the <epithet>
  tomb: [Tomb, Sepulchre, Catacombs, Barrow, Necropolis, Crypts, Mausoleum, Long Home, Resting Place]
  still: [Alabaster, Amber, Cedar, Dreaming, Hushed, Lapis, Painted, Patient, Sleepless, Starlit, Uneasy,
          Unfinished, Veiled, Weeping]
  epithet: [Beloved, Brief, Builder, Elder, Frugal, Late, Magnificent, Mild, Overdressed, Stubborn,
            Twice-Buried, Unready, Unwept, Wakeful]
  ruler: [Astronomer, Chamberlain, Dowager, Emperor, Empress, General, Heir, Pretender, Prince, Vizier]
  royal: <royal-start><royal-end>
  royal-start: [Akh, Besh, Dar, Hat, Ish, Kem, Mer, Neb, Oss, Pash, Rem, Sab, Tir, Ush, Zeb]
  royal-end: [amun, anna, aret, emis, enka, eru, ira, isset, odar, oseth, uma, ute]
  seal: [an hour’s work on its plaster, wine poured on its sill, the name over it spoken aloud,
         a coin in each of its carved eyes, a lament sung to the end]
  seal-key: [a jade scarab, a priest’s signet, a bronze ankh, a mourner’s mask]
  trap:
    - {text: a spout of sand, depth: 1-2,
       hazard: [grit lies in a neat cone, it blinds for a minute and puts out lights, hold a shield overhead]}
    - {text: a puff of grave dust, depth: 1-2,
       hazard: [a carved face has its cheeks blown out, ten minutes of loud coughing, stop its mouth with a
         rag]}
    - {text: a shower of beetles, depth: 1-2,
       hazard: [the stone overhead rustles, they get into the packs and eat the food, smoke them out first]}
    - {text: a curse of hiccups, depth: 1-2,
       hazard: [a tiny carved figure is bowing low, nobody can creep or whisper for an hour, bow to it]}
    - {text: a gong that wakes the neighbours,
       hazard: [a bright wire runs into the wall, the nearest creatures come to complain, hold the wire while
         others pass]}
    - {text: a volley of brittle darts,
       hazard: [a row of holes is plugged with cobweb, "many small wounds, which fester", go through on hands
         and knees]}
    - {text: a swinging bronze axe,
       hazard: [an arc is scored in the floor, a deep cut at waist height, jam its slot with a spike]}
    - {text: a toppling slab, depth: 3+,
       hazard: ["one stone leans, and has no mortar", it crushes the first one through, pull it down with a
         rope]}
    - {text: a jet of burning resin, depth: 3+,
       hazard: ["it smells of pine, and the floor is black", fire that clings and cannot be beaten out, plug
         the nozzle with clay]}
    - {text: a withering curse, depth: 3+,
       hazard: [a painted eye weeps dust, the victim ages thirty years by nightfall, cover the eye]}

  processional:
    - Painted servants carry tribute. The last has stopped to shake a stone from his sandal.
    - The royal titles wind round every pillar, and take a quarter of an hour to read.
    - Footsteps here fall into a slow march. Running takes a real effort of will.
    - {text: Dry petals lie in drifts., secret: Some slabs are wired to a gong., features: [2-4 petals],
       hazard: [the petals lie only on safe slabs, a gong brings the nearest creatures, tread on the petals]}
    - Two grooves run the length of the floor, worn by something very heavy on a sledge.
    - Each pillar is carved as a conquered king, holding up the roof with bad grace.
    - A trumpet sounds from nowhere, and announces the tallest visitor as an ambassador.
    - {text: "The painted mourners all look one way, except for a boy who points upward.",
       secret: A ledge high on a pillar holds <keepsake>.}
    - Lamps kindle a few paces ahead of the party, and die behind it.
    - A frieze shows the whole funeral, down to a man selling nuts.
    - {text: One pillar rings like a cup when tapped., secret: "It is full of wine, and still drinkable."}
    - {text: Gold dust has settled in the cracks of the tiles.,
       secret: An hour with a brush yields <2d6> gold.}
    - Shadows of bearers pass between the pillars, with nobody to cast them.
  painted-chamber:
    - The murals show the next world, which is mostly duck hunting.
    - {text: The painted harvesters have moved whenever anyone looks back.,
       secret: They edge towards a plastered niche that holds <keepsake>.}
    - One wall is only sketched, with the master’s corrections in red.
    - The last panel shows the party, from behind, looking at a wall.
    - A painted river runs round the walls, and is wet to the touch.
    - {text: Heat from the brazier makes the painted dancers sway.,
       secret: "Stoked high, it lets them step out and mime the answer to one question."}
    - Every figure in the murals is in profile, but for one who has turned to look.
    - {text: Pots of colour stand where the painter left them.,
       secret: Any small thing painted with the blue is real for an hour.}
    - {text: A painted feast smells of roast goose., secret: Licking the wall is as good as a meal.}
    - {text: Soot hides half a hunting scene., secret: "Wiped clean, it shows the hunters running away."}
    - A lion-shaped gap has been left in the painted reeds. Flakes of yellow lead off across the floor.
    - The walls map the road through the next world, with the inns marked.
  consort:
    - {text: "The effigy lies with folded arms, and the look of one who has been kept waiting.",
       features: [great-sarcophagus]}
    - {text: A new love poem is laid on the lid each night. They are not improving.,
       features: [great-sarcophagus],
       secret: A ghost of a footman writes them. He would trade a day’s guiding for a good rhyme.}
    - {text: The carved sleeper holds half a ring.,
       secret: "The other half is under the pillow. Joined, they make a ring worth 40 gold.",
       features: [great-sarcophagus]}
    - {text: "The coffin was made for two, and one side is full of books.", interior: consorts-double-tomb,
       features: [double-sarcophagus]}
    - {text: Fresh dew lies on the effigy’s eyelashes., secret: A drop of it makes anyone kindly for an hour.}
    - The epitaph lists the consort’s virtues, and stops rather soon.
    - Carved wings are folded round the coffin, and rustle in a draught.
    - {text: An inscription says “Wake me if anything happens”.,
       secret: "Three knocks bring a sleepy voice, which trades gossip about the tomb."}
    - {text: The carved hand is worn bright with holding.,
       secret: "It squeezes back, and steadies the nerves for a day."}
    - Jasmine scents the air, as if somebody had just walked out.
    - A foreign shore is painted on the roof, so that the consort can see home.
    - The effigy wears real slippers, with worn soles.
  pantry:
    - The jars hold honey, figs and beer for ten thousand years. The honey is still good.
    - Every loaf is painted wood, and one has tooth marks.
    - {text: Wheat has spilled from a cracked jar., secret: A sown grain ripens overnight.,
       features: [cracked-jar]}
    - A list of meals for eternity hangs on a peg. Every third day is lentils.
    - {text: One jar is fizzing under its seal.,
       secret: "It is very old beer, and goes off like a catapult if shaken."}
    - Pictures of food cover the wall. Some have been scraped off, and there are crumbs.
    - {text: A wax seal says “For the journey. Not before.”,
       secret: "The jar holds six biscuits, each a full day’s food."}
    - Mice have been mummified and left here, so that it feels like home.
    - {text: Frost furs a blue jar., secret: "It keeps anything fresh, and holds a nice piece of fish."}
    - {text: Pepper hangs in the air.,
       secret: Anyone who runs or fights here sneezes loudly enough to be heard next door.}
    - Forty kinds of salt are labelled by the sea that they came from.
    - {text: "Ants file out of an urn, each carrying a grain of gold.",
       secret: There is <2d6> gold’s worth left.}
    - A cook’s thumbprint is baked into every loaf.
  chariot-house:
    - {text: "A gilded chariot stands ready, with fresh mud on its wheels.",
       secret: "It goes out by itself each midnight, and is back by one."}
    - {text: "Two skeleton horses stamp, and nuzzle pockets for apples.", interior: harnessed-chariot-house,
       deserted: yes}
    - The chariot was built in here, and will never fit out. A carved apology blames the architect.
    - {text: Reins hang taut from the chariot to nothing.,
       secret: The unseen team obeys a click of the tongue.}
    - Scythe blades jut from the chariot’s hubs, and are still sharp enough to shave with.
    - A racing tally on the wall shows ninety wins, against opponents who knew what was good for them.
    - The wheels turn slowly, though the chariot goes nowhere.
    - {text: A whip is coiled on the chariot’s rail.,
       secret: "One crack sends the chariot straight across the room, through anything."}
    - Arrows stick in the back of the chariot. There are none in the front.
    - {text: "Harness bells hang on a peg, stuffed with wool.",
       secret: "Rung, they calm any horse, living or dead."}
    - It smells of warm horse and axle grease.
    - A road map of the sky is tooled on the chariot’s leather floor.
  wrapping-room:
    - {text: "A mile of linen is wound on one great reel, which turns a little now and then.",
       features: [linen-reel]}
    - A price list offers three grades of eternity. The cheapest is mostly salt.
    - {text: "An apprentice’s practice pieces lie in a row, from a bandaged turnip to a bandaged stool.",
       features: [wrapped-oddments]}
    - {text: The jars smell of cedar and myrrh.,
       secret: The dead take anyone so scented for one of their own.}
    - Hooks and spoons hang in order of size. It is best not to think about them.
    - The slab has a gutter, and a small cushion.
    - A chart shows where each organ goes. The brain has an arrow to the bin.
    - {text: "Amulets are sorted in a tray, ready for tucking in.",
       secret: "One is real, and turns aside the next curse."}
    - {text: "White salt crunches underfoot, and dries the lips at once.",
       secret: A handful stings the walking dead like fire.}
    - A jackal mask hangs on a nail, with a cough sweet stuck inside.
    - {text: Spells are inked along a strip of linen.,
       secret: "Bound round a broken bone, it mends it overnight."}
    - Resin drips from the slab, and has caught a very ancient fly.
  cat-tomb:
    - A stone cat sits over an epitaph far longer than the ruler’s.
    - Something unseen winds round the ankles, and wants to be let out, and then in.
    - {text: The stone cat has an empty saucer.,
       secret: Once it is filled a ghostly hiss warns of the next ambush.}
    - Eight small plaques are crossed out. A stone cat sits smugly on the ninth.
    - Tiny mummified mice are laid before the stone cat, on tiny biers.
    - The statue is warm, and the floor buzzes faintly with purring.
    - Claw marks run down a priceless mural.
    - {text: Green eyes glint in the statue’s face.,
       secret: "They are glass, but whoever holds one sees in the dark until it is dropped."}
    - A patch of sunlight lies on the floor, with no window. It moves to wherever someone wants to stand.
    - {text: A little collar hangs on the statue., secret: Its bell rings only when a ghost is near.}
    - Anything set on a ledge here is slowly pushed off.
    - An inscription promises death to whoever disturbs the cat. It is signed with a paw.
  sky-chamber:
    - A gold sun creeps across the ceiling, and keeps time with the real one.
    - Whoever stands on the dais sees the sky of the funeral night, comet and all.
    - {text: Glass stars stud the dome., secret: The evening star is a sapphire worth <2d6*20> gold.}
    - {text: "A sunbeam let in by mirrors is a finger’s width from a carved eye, and closing.",
       secret: "In ten minutes it arrives, the eye opens, and out drops <keepsake>."}
    - Painted clouds drift overhead, and one is raining slightly.
    - A goddess arches across the ceiling, with the night in her stomach.
    - {text: Things dropped on the dais fall slowly., secret: A good jump from it reaches the roof.}
    - One constellation has been added in chalk, and named “Mother”.
    - {text: Brass rings turn with a soft tick., secret: They show that an eclipse is due in <1d6+2> days.}
    - {text: "A silver moon hangs on a wire, in its proper phase.",
       secret: "Unhooked, it lights like a candle, except at new moon."}
    - Every few minutes a spark streaks across the dome, and leaves a warm pebble on the floor.
    - Twelve signs ring the dais. The one for this month is glowing.
  scribe:
    - {text: "A reed pen stands upright on the desk, and takes down whatever is said.",
       secret: "Its earlier pages hold the talk of the last robbers, and where they hid <3d6> gold: under the
         desk."}
    - An inventory of the tomb lies on the desk, with each theft noted in fresh ink.
    - The desk is heaped with unanswered letters from the living, mostly about the will.
    - {text: Clay tablets list the builders’ wages.,
       secret: "The trap-maker was never paid, and left the safety pin in the next trap that the party
         meets."}
    - A draft epitaph has “wise” crossed out, then “just”, and ends with “tall”.
    - {text: The ink is still wet in its shell.,
       secret: What is written with it can be read only by the dead.}
    - {text: A primer lies open at the picture signs.,
       secret: An hour’s study lets anyone read the tomb’s inscriptions.}
    - {text: "Scrolls are packed to the roof, as dry as tinder.",
       secret: One spark fills the cell with fire in a minute.}
    - Doodles of a hippopotamus fill the margins of a sacred text.
    - A guide to the next world has been left half copied. It breaks off at “On no account”.
    - {text: A seal and a stick of red wax lie on the desk.,
       secret: "The tomb’s lesser guards obey anything stamped with it, once."}
    - Whispering comes from the scrolls. They are reading each other.
    - A groove in the desk fits one elbow exactly.
  stone-garden:
    - The trees are jade, and the fountain runs with fine white sand.
    - A clockwork nightingale sings by the fountain, with one note missing.
    - {text: Marble pears hang from copper branches., secret: One is real and cures any fever.}
    - {text: Glass leaves chime when anyone breathes.,
       secret: Nobody can cross unheard without holding their breath.}
    - A real weed has come up between the cobbles, and looks embarrassed.
    - {text: Amber bees hang on wires over agate flowers., secret: Each of the <1d4+1> bees is worth 10 gold.}
    - The stone trees are dropping their leaves. It has been autumn here for three hundred years.
    - {text: "A gardener’s glove lies by the fountain, turned to marble.",
       secret: Whatever is left in the basin overnight becomes stone.}
    - Lovers’ initials are cut in a jade trunk, and have grown wider with the tree.
  honour-guard:
    - Four clay soldiers stand to attention. One has its fingers crossed.
    - The statues present arms to the best-dressed visitor.
    - {text: Each clay soldier holds a real sword., secret: It follows whoever borrows it until paid back.}
    - A sergeant’s voice calls the roll every hour, and the statues answer.
    - Each clay face is a portrait, down to a boil.
    - One soldier has cracked, and a bird’s nest shows inside its chest.
    - {text: Clay heads turn with a gritty sound to follow any drawn weapon.,
       secret: They do nothing else unless one of them is struck.}
    - Medals have been painted on the soldiers, one for each century of service.
    - {text: A password is chalked inside a shield.,
       secret: "It is “pomegranate”, and any guard in the tomb lets its speaker pass once."}
    - {text: The gong hums before anyone touches it.,
       secret: "Struck, it makes the soldiers stamp once, hard enough to shake down dust."}
    - Boot polish has been used here, and recently.
    - A dice game is hidden behind the soldiers’ feet, in mid-throw.
  ship-burial:
    - A cedar ship lies ready with her oars out. They dip together at sunrise.
    - The ship has never been afloat, yet there are barnacles on her keel.
    - {text: A ghostly pilot sits in the stern and asks about the tide.,
       secret: He will row anyone through one wall for a silver coin., deserted: yes}
    - {text: Spare oars are stacked for a crew that never came., features: [spare-oars],
       secret: Whoever lifts one has signed on.}
    - The ship’s painted eyes blink in the torchlight.
    - Ropes creak, and the deck tilts to a swell that nobody else can feel.
    - {text: "A leather bag is lashed to the steering oar, and bulges.", secret: It holds one gale.}
    - Every plank of the ship is numbered, for putting together again. One is left over.
    - A chart of the river of night is nailed to the prow, with the serpents marked.
    - {text: Salt spray blows off the bows., secret: Anyone who stands there learns tomorrow’s weather.}
  little-kingdom:
    - The whole realm is modelled at knee height, and somewhat larger than it was.
    - Real water runs in the model river. A very small fisherman shakes his fist.
    - {text: One model town has been stamped flat., features: [model-town],
       secret: Mend it and the real ruins rise again.}
    - {text: Tiny lamps come on in the model at dusk.,
       secret: "One marks a real spot, a mile from the tomb, where <3d6*10> gold is buried."}
    - A thunderstorm the size of a cushion is crossing the model hills.
    - {text: "The model includes this tomb, with its lid off.",
       secret: "Crumb-sized figures show where the party is, and what is nearest to it."}
    - Neighbouring countries are shown as small, damp and full of bears.
    - {text: A road on the model leads to a city that no map has now.,
       secret: "It is still there, under the dunes, nine days away."}
    - Thin smoke rises from thumb-high chimneys, and smells of breakfast.
  sphinx-court:
    - The sphinx has forgotten its riddle, but is sure that the answer was “a goat”.
    - The great sphinx sleeps with one eye open. It changes eyes every century.
    - {text: The sphinx’s paws are pressed close together., secret: It is sitting on <keepsake>.}
    - {text: The lesser sphinxes ask easy riddles for practice., features: [2 lesser-sphinx]}
    - {text: Wrong answers are scratched all over the sphinx’s plinth.,
       secret: "The riddle is “What gets wetter as it dries?” Say “a towel”, and it coughs up <keepsake>."}
    - Sand runs from the corner of the sphinx’s mouth, a grain at a time.
    - Every question asked here comes back as an echo, better phrased.
    - {text: A stone nose lies on the floor.,
       secret: "Stuck back on, it earns one true answer from the sphinx."}
    - Deep scratches in the flags show where the sphinx stretches.
    - Lies cannot be spoken between the sphinx’s paws. They come out as mewing.
  lotus-court:
    - Lotuses open at the sight of a torch, and take it for morning.
    - Skeleton carp rise among the lilies, and still expect crumbs.
    - {text: The water is as warm as a bath., secret: It washes off one curse and all hair dye.}
    - {text: A palm drops one date a year. It is nearly due., features: [palm]}
    - Blue lotuses scent the air, and make it hard to remember what the hurry was.
    - The pool reflects an open sky, with swallows.
    - {text: Coins shine on the bottom of the pool.,
       secret: "There are <3d6> gold, and each comes with a stranger’s wish."}
    - Wet footprints lead from the water to a bench, and are drying.
    - {text: "One bud is as big as a head, and shut tight.",
       secret: "It opens for a song, and holds <keepsake>."}
  crocodile-crypt:
    - The sacred crocodiles are bandaged up to the neck. Nobody dared do the rest.
    - A wrapped crocodile weeps steadily, and does not mean it.
    - {text: The largest crocodile rattles when it is nudged., secret: It once ate <keepsake>.}
    - {text: Bandaged hatchlings follow the first person they see., features: [2-3 wrapped-hatchling]}
    - {text: Gold earrings hang on a wrapped crocodile.,
       secret: "They are worth 30 gold. The jaws snap once, by a spring."}
    - A small stuffed bird stands ready between the teeth of a crocodile.
    - The floor is slick with green river mud, though no river is near.
    - A tablet gives each sacred crocodile’s name, and the priests that it ate.
    - {text: "Old hymns were used to stuff a crocodile, and one is poking out.",
       secret: "Sung, it sends any reptile to sleep."}
    - Somewhere in a crocodile’s wrappings, a stomach rumbles.
  elephant:
    - An elephant’s ghost dozes here, and remembers everyone who has come in.
    - A gilt tassel from an elephant’s harness sways as if on a long road.
    - {text: An unseen trunk snuffles at any bag of food.,
       secret: For a bun it will push down one door.}
    - {text: Two tusks are carved with forty victories and one mouse., features: [crossed-tusks]}
    - An elephant’s harness bells hang overhead, and stir by themselves.
    - A keeper’s goad has been tied in a knot, and laid among the offerings.
    - A ghostly elephant rumbles, too low to hear. Water shivers in the flask.
    - Whoever rings the elephant’s bell recalls one thing that they had quite forgotten.
    - {text: "A blanket as big as a tent lies folded here, darned in many places.",
       secret: A keeper’s savings of <3d6> gold are sewn in the hem.}
  players:
    - The court band was buried in the middle of a tune, and is still counting the rest.
    - The harp plays a few bars behind anyone who tries to creep.
    - {text: The drum beats slowly by itself., features: [war-drum],
       secret: It quickens when anything dangerous is in the next room.}
    - A card by the harp says “no requests”.
    - A sheet of music is marked “to be played until further notice”.
    - {text: One harp string is spun from gold.,
       secret: "Plucked, it makes every lock in the room spring open."}
    - Any tune hummed here is taken up in four parts, and improved.
    - The seated players all lean away from the one with the pipes.
    - {text: A hat lies before the band.,
       secret: For a coin they play a march that doubles the party’s pace for ten minutes.}
  bedchamber:
    - The lion bed is turned down each night, and rumpled by morning.
    - {text: Feather fans wave over the empty bed., features: [2 plumed-fan]}
    - {text: The headrest is solid ebony.,
       secret: "A sleeper dreams the way to the richest room, and wakes stiff."}
    - {text: Something under the bed is afraid of what might be on top.,
       secret: "It is a very small ghost, which knows the rooms nearby and tells all for a night light."}
    - Carved lions hold up the bed, and one is snoring.
    - {text: "A dream has been left on the pillow, like a small bright fog.",
       secret: "Whoever breathes it spends a minute flying, and wakes refreshed."}
    - The looking-glass shows the room by daylight, with the shutters open.
    - Pots of rouge stand open, with a fresh fingermark in one.
    - A nightcap hangs on the bedpost, with a small crown knitted in.
    - {text: A net as fine as smoke is folded on the bed., secret: No insect or swarm will cross it.}
  faces:
    - Gold masks show the ruler at every age, and better looking each time.
    - The masks yawn, one after another, all down the wall.
    - {text: One mask has a thumbprint on its nose., secret: "It is worth 40 gold, and the rest are gilded
       lead."}
    - {text: "The newest mask is still warm, and looks like one of the party.",
       secret: It is worth 40 gold. Its model feels every knock that it gets.}
    - One mask has its tongue out, very slightly.
    - {text: "Breath whistles through the masks’ gold lips, in and out.",
       secret: An air shaft lies behind them. It carries voices from all over the tomb.}
    - Whoever looks through a mask sees this room on the day of the funeral.
    - The masks’ eyes are rock crystal, and gather the lamplight into hot points.
    - {text: A label under a stern mask says “for Mondays”.,
       secret: "Its wearer is obeyed by servants, and cannot smile until the next day."}
  nursery-tomb:
    - {text: The rocking horse is just coming to rest., features: [rocking-horse]}
    - {text: "A small voice counts to twenty, and says “coming”.",
       secret: "Anyone who hides is found at once, and given a marble that rolls towards secret doors."}
    - {text: Toys are lined up to guard the little coffin., features: [2 toys],
       secret: Add one and they will warn of the next trap.}
    - Heights are scratched on the wall. They go on well past the funeral.
    - {text: "A ball rolls gently to the nearest foot, and waits.",
       secret: "Roll it back three times, and it returns with <keepsake>."}
    - The dolls’ house has a light on upstairs.
    - Chalk drawings of the party are already on the wall, with very big hands.
    - {text: "A night light burns here, and has never been let go out.",
       secret: Nothing in the tomb will fight in this room.}
    - {text: A lullaby is carved round the coffin.,
       secret: "Sung, it makes any of the dead yawn and lose a moment."}
  pyramid-room:
    - The ruler could afford only a small pyramid, and kept it indoors out of the rain.
    - A blunt blade left on the pyramid is sharp within the hour.
    - {text: The pyramid has a door <a foot = 1 ft> high., secret: Inside are a mousetrap and <keepsake>.}
    - The pyramid’s gold cap hovers just clear of the rest.
    - Each block of the pyramid is signed by the gang that hauled it. One gang was “the Drunkards”.
    - {text: "Hair stands on end near the pyramid, and blue sparks run down its edges.",
       secret: Metal touched to the tip throws its holder across the room.}
    - An apple core on the pyramid’s slope has been fresh for six hundred years.
    - The pyramid casts its shadow towards the light.
    - A maker’s plate says “Sample only. Full size to order.”
    - Tiny ramps and rollers lie about, as if the builders had been mice.

  sleepers-row:
    - The dead lie five deep in the walls, and turn over when a light goes by.
    - Each niche shows a trade’s sign. The baker’s is still warm.
    - {text: "One niche is swept and empty, with a card that says “back soon”.", features: [empty-shelf]}
    - {text: A bony hand sticks out of a niche at shaking height., secret: The polite are given <keepsake>.}
    - A soft snore runs along the shelves, from one end to the other.
    - Each sleeper holds a ticket. The numbers go up to nine thousand.
    - Notes to the dead are tucked in every crack. A few have been answered.
    - One skeleton has its fingers in its ears.
    - {text: Blue lights stand over some of the niches.,
       secret: "They mark those who died owed money, and who will trade news for a coin."}
    - {text: A locksmith lies with the tools of her trade.,
       secret: She will lend them to anyone who asks aloud.}
    - {text: The top shelves sag badly., secret: A climber brings down three generations.}
    - Two sleepers hold hands, through a hole dug between their niches.
  urn-hall:
    - The urns murmur together, and hush when anyone comes near.
    - Urns that bear the same surname shuffle apart in the night.
    - {text: One urn is labelled “nobody in particular”., secret: It holds <keepsake>.}
    - {text: "One urn is badly glued, and a broom has been left out.", features: [broom]}
    - {text: Each urn gives a different note when tapped.,
       secret: "Played in order of date, they make a lid lift on <keepsake>."}
    - One urn is too hot to touch, and is labelled “Uncle Varro, of the temper”.
    - Ash has been spilt, and has written “careful” on the floor.
    - A teapot stands among the urns, with a name and dates.
    - The urns are shelved by cause of death. “Mushrooms” has a whole ledge.
    - {text: Cobweb joins every lid but one., secret: A living smuggler keeps <2d6*5> gold of spice in it.}
    - A draught lifts a little ash into the shape of a face, which looks round and settles.
    - Glazes of every colour gleam here, like a sweet shop.
  family-vault:
    - Three sisters lie here, and carry on an old argument by knocking.
    - Each coffin is a little grander than its neighbour, and more deeply in debt.
    - {text: A family tree covers the wall. One branch is plastered over.,
       secret: It ends in the name of one of the party.}
    - A christening is announced on a card tucked under every lid.
    - The same nose appears on every effigy, growing with the generations.
    - A motto over the coffins says “We Shall See”.
    - {text: One coffin is turned to face the wall.,
       secret: "He married for love, and is buried with <keepsake>."}
    - A stone dog lies across the foot of a coffin, and thumps its tail.
    - Chalk on a lid says “Gone to haunt the new house”.
    - {text: "The family sword is carved on each lid, and is shorter every time.",
       secret: The real stub lies under the last. It still frightens the family’s ghosts.}
    - A bride’s bouquet has been left here for the ancestors to see.
    - Room has been kept on the wall for one more name, and the first letter is already cut.
  bone-house:
    - {text: A skeleton is going through the heaps for a better left shin.,
       secret: "It is harmless, and answers one question for help in the search.", deserted: yes}
    - The shelved skulls spell out a welcome, and grin at their own joke.
    - {text: One skull is wearing spectacles., secret: It reads any dead language aloud if carried.}
    - The bones rattle softly when anything large is on its way.
    - Thigh bones are stacked like firewood, with a pattern of hearts worked in.
    - Each skull is painted with flowers and a name.
    - A bone as long as a door lies among the rest, labelled “tall man”.
    - Wind through the heaps plays a slow, hollow tune.
    - {text: "One skull has a gold tooth, and keeps its mouth shut.",
       secret: A good joke opens it. The tooth is worth 5 gold.}
    - A notice says “As you are, we were. Wipe your feet.”
    - {text: "The stacks of bones lean inward, and tick.",
       secret: "A shout brings them down, knee deep and very loud."}
    - {text: Finger bones have been laid out in an arrow.,
       secret: It points to a skull that holds <keepsake>.}
  vigil:
    - {text: A ghost at the lectern is in the ninetieth year of a short tribute., deserted: yes}
    - The visitors’ book on the lectern has columns for “in” and “out”. They do not tally.
    - {text: The benches are worn to a shine., secret: Whoever sits out an hour in silence is fully rested.}
    - {text: "A candle lights itself for each living visitor, and then one more.",
       secret: "The extra one is for a shy ghost, who will carry it ahead if thanked."}
    - Wax has run down from the candles in folds, as high as a knee.
    - The book on the lectern is open at a prayer for burglars.
    - {text: A flask and a blanket are tucked under a bench., secret: "The flask is brandy, and still good."}
    - Whispers here carry to the far wall, and arrive a little kinder.
    - {text: Holy water stands in a small stoup.,
       secret: "There is enough for two flasks, and it scalds the walking dead."}
    - A kneeler is embroidered “Not long now”.
    - Coloured light lies on the floor, from a window that was never built.
    - {text: One candle burns with a black flame.,
       secret: "It gives darkness as others give light, for an hour."}
  sexton:
    - {text: The sexton’s spade has a name and a birthday., features: [shovel]}
    - A plan of the graves is pinned over the chair, with some marked “wanders”.
    - {text: Forty keys hang on one nail., secret: All are for show. The one that works is under the chair.}
    - A note says “if they get up, be firm”.
    - The chair still rocks a little, though it has no rockers.
    - A kettle is just off the boil, and has been for years.
    - {text: "Lost property fills a shelf: gloves, ear trumpets and a glass eye.",
       secret: The eye swivels towards the nearest gold.}
    - A diary records “Quiet” for eleven thousand days, and then “Oh”.
    - Prize leeks are drawn on the wall, with a note on the excellence of the soil.
    - {text: "A stout stick hangs by the chair, labelled “for early risers”.",
       secret: One rap with it makes a skeleton lie down.}
    - Muddy boots have left a path from the chair, worn into the stone.
    - {text: A bottle hides behind the burial fees.,
       secret: "It is lamp oil, for six hours. The gin is in the lamp."}
    - A ball of red twine is marked “for finding the way back”.
  mason:
    - A half-carved angel is visibly trying to get its other wing out of the block.
    - {text: Some headstones are spoiled. One says “Rest in Peas”., features: [2 headstones]}
    - {text: The same face is on every carving.,
       secret: "It is the mason’s wife. Say that she is beautiful, and a block slides out with <keepsake>."}
    - {text: "Chisels and a good mallet lie on a slab, ordered for someone who is still quite well.",
       features: [dressed-block]}
    - Stone dust hangs in the air, and shows every beam of light.
    - A pattern book offers Grief, Hope and Grief with Urn.
    - Practice alphabets cover the wall, with the same trouble over R.
    - {text: "A block has been marked out for carving, and something inside is tapping.",
       secret: "It is a toad, alive, and grateful."}
    - Spare noses are kept in a box, by size.
    - {text: A cracked block hangs overhead in a frayed sling., secret: Any blow on the wall drops it.}
    - {text: One chisel has an edge like black glass.,
       secret: "It cuts stone like cheese, for about <a foot = 1 ft> in all."}
    - A cherub has been given the foreman’s face.
  wake-room:
    - The dead hold a supper here each midnight. A notice says that they are short of a fiddler.
    - Seed cake and ham are set out on the table, as hard as the plates.
    - {text: A full cup waits at the head of the table.,
       secret: "A kind toast raises the guest of honour, who answers one question about the tomb."}
    - Every glass on the table is turned down, but for one.
    - {text: A stopped clock and a covered mirror hang side by side.,
       secret: "Under the cloth, the wake is still going on."}
    - Place cards seat the quarrelsome far apart. Someone has swapped them.
    - {text: A cask is marked “Not until I am gone”., secret: "It is superb, and a cup of it cures fear."}
    - Laughter is soaked into the walls, and leaks out when anyone leans on them.
    - The best stories about the deceased are chalked up, with marks for truth.
    - {text: A fiddle lies on the table with one string left.,
       secret: The dead must stop and listen while it plays.}
  passing-bell:
    - The bell is wrapped in felt, and labelled “not before the end of the world”.
    - {text: Cords run from the bell into a hundred small holes. One twitches.,
       secret: "A mouse is nesting in it. Follow the cord, and its grave holds <keepsake>."}
    - {text: The bell has no clapper., secret: Struck with a bone it sends the nearest dead back to bed.}
    - The bell hums by itself whenever anything is stolen.
    - "A board gives the tolls: nine for a man, six for a woman, and one for a false alarm."
    - {text: The bell swings without a sound.,
       secret: "Its notes arrive an hour late, wherever the ringer then is."}
    - Names run round the bell’s lip, in letters that get smaller as room runs out.
    - Bats have hung themselves inside the bell, and are all stone deaf.
    - Green streaks run down the bell like tears.
    - A ringer’s glove is still gripping the rope.
    - Standing under the bell, one hears every footstep on this level.
    - {text: A crack in the bell has been stitched with silver wire.,
       secret: The wire is worth 25 gold. Without it the bell falls in two.}
  burning-place:
    - {text: The pyre has burned for sixty years. Its occupant says that he is warm at last., deserted: yes}
    - The smoke of the pyre takes the shape of whoever is missed most.
    - {text: The flames give no heat., secret: A torch lit from them shows ghosts.}
    - {text: Firewood is priced by the log. Sandalwood is extra., features: [firewood]}
    - Soot on the ceiling has settled in rings, like the years of a tree.
    - {text: "A red feather lies in the ashes, too hot to hold.",
       secret: "It lights any fire, and never burns away."}
    - {text: Melted rings glitter under the pyre.,
       secret: "Sifting yields <3d6> gold, and a face black with soot."}
    - {text: The logs are soaked in scented oil.,
       secret: Any open flame within a pace sets off the whole pyre.}
    - A toasting fork has been hidden, not very well, behind the woodpile.
    - Sparks rise from the pyre, and stay on the roof as stars.
  paupers:
    - The graves have numbers, and their tenants whisper their names to anyone passing.
    - {text: One grave stands open. Its marker says “reserved”., features: [waiting-grave]}
    - {text: Every mound has a button on it in place of a coin.,
       secret: Leave real pennies and the poor will rise to help once.}
    - The dead lie three to a grave here, and take turns on top.
    - Daisies grow on the mounds, with no sun at all.
    - Wooden spoons stand in for headstones, each with a face burnt on it.
    - One mound is much longer than the rest, and marked “Little Tom”.
    - A parish notice forbids the poor to haunt above their station.
    - {text: One marker bears a tiny crown.,
       secret: "A prince who ran away lies here, happy, with <keepsake>."}
    - The earth is soft, and every step sinks to the ankle.
  coffin-works:
    - A tape measure slides off the trestles, and quietly takes everyone’s length.
    - {text: The coffin on the trestles has a bolt on the inside.,
       secret: It was ordered by someone who wanted peace and quiet.}
    - {text: A finished coffin is marked “one careful owner”., features: [coffin]}
    - {text: The shavings under a half-made coffin are fresh.,
       secret: "The order book names a village miser, for tomorrow."}
    - A catalogue offers the Sovereign, the Burgess and the Snug.
    - One coffin is shaped like a fish, and very well made.
    - {text: A pot of glue bubbles with no fire under it.,
       secret: "It sets in a moment, and holds anything for a day."}
    - {text: Silver nails are locked in a little box.,
       secret: There are twelve. A lid fixed with them stays shut.}
    - The planks of a half-made coffin have put out green shoots.
  taper-loft:
    - {text: Tapers hang in pairs with a name on each. Some are very short., features: [taper-rack]}
    - The wax in the vat is still soft, and holds the print of a face.
    - {text: Ghost bees come and go from a straw hive., features: [beehive],
       secret: Their candles burn under water.}
    - Honey and smoke thicken the air, and the floor is slippery with wax.
    - A candle as tall as a man is marked off in centuries. It is burning near the bottom.
    - Wax hands, feet and ears hang on strings, as thanks for cures.
    - {text: One bundle of tapers is labelled “for reading wills”., secret: Their light shows any forgery.}
    - Every wick bends towards the eldest person present.
    - {text: "A skin has formed on the vat, and looks solid.", secret: The wax below is scalding.}
  maze:
    - {text: "A maze is traced on the floor, to keep the dead busy. Two harmless ghosts are in it now.",
       deserted: yes}
    - Whoever walks the floor’s faint maze to its middle leaves one grief there.
    - {text: A winding track in the floor is worn deepest at a dead end., secret: A tile there lifts on
       <keepsake>.}
    - Anyone who steps over the floor’s winding lines hears a loud tut.
    - A thread of red wool winds halfway across the floor, and ends in a knot of temper.
    - Faint lines on the floor slide into a new maze at every blink.
    - Seen from the middle of the floor, the walls fall away into a starry plain.
    - {text: Knees have polished the winding path like glass.,
       secret: Whoever crawls it all cannot be followed by the dead that day.}
    - A small tile at the start says “You are here”. So does every other.
  bone-dance:
    - Seven skeletons lie in a ring, and spring up at the first note of music.
    - A bishop, a beggar and five others have dropped in mid-reel. Their toes still tap.
    - {text: A ring of seven dancing skeletons would like an eighth.,
       secret: They let go at cockcrow or a good imitation.}
    - The dancing skeletons have swapped so many bones that they are all related.
    - {text: "Dance steps are painted on the floor, for feet with no flesh on.",
       secret: Whoever follows them passes for a skeleton until they speak.}
    - A dance card lies here, full until the end of time.
    - Ribbons are tied to every wrist bone, as bright as new.
    - The floor is sprung, and each step makes the bones hop.
    - {text: One skeleton in the ring wears red shoes.,
       secret: "Whoever puts them on never tires, and cannot stand still."}
    - A drum skin quivers in three-time, just too softly to hear.
  fever-pit:
    - {text: The pit is white with lime. Someone at the bottom says that she feels much better.,
       secret: "She is a ghost, and only wants to be told that she may get up."}
    - A plank lies over the pit, and bends more than it should.
    - {text: A handcart waits by the pit with its bell tied up., features: [cart]}
    - {text: The shrouds are all sewn with the same red thread., secret: It was poison and no fever at all.}
    - Bunches of rosemary hang round the pit, and have kept their scent.
    - {text: A doctor’s beaked mask lies on the brink.,
       secret: Its herbs still keep out bad air and grave dust.}
    - {text: "Lime dust rises at each step, and stings the eyes.",
       secret: "Wetted, it burns. A sack of it makes a fair weapon."}
    - A board lists cures that were tried. “Live pigeon” has two ticks.
    - The edge of the pit is undercut, and crumbs of it keep falling.
  wreath-stall:
    - The wreaths are fresh, and there is a saucer for the money.
    - One ribbon says “at last”. It is the best seller.
    - {text: A wreath of rue and garlic is kept under the counter., secret: No ghoul will go near it.}
    - Cards from old wreaths are being scraped clean for use again.
    - A chart gives the language of flowers. Marigolds mean “I know about the will”.
    - One wreath is made of iron, for someone who was expected to struggle.
    - The lilies turn to follow whoever has been hurt worst.
    - {text: A pot of white poppies is marked “do not sniff”., secret: One sniff brings ten minutes’ sleep.}
    - An order on a spike is for “one wreath, party of adventurers”, and has been paid.
    - {text: A laurel crown is still growing., secret: It withers on the head of a coward.}
  founders:
    - The guild’s founders lie with their feet to one anvil, so that none comes first.
    - The anvil rings at six each morning, and every effigy groans.
    - {text: A broken tool lies on the anvil., secret: Whatever is left there is mended by the next visit.}
    - Each effigy claims to have had the idea.
    - The guild’s rules run round the floor. The last forbids dying without notice.
    - {text: "A masterpiece lies on the anvil: a chain with no joins, as fine as hair.",
       secret: "It is <10 ft> long, and would hold an ox."}
    - {text: Each founder’s hands are carved in part of a secret grip.,
       secret: "Copied, it gets a free repair from any smith."}
    - Sparks drift up from the cold anvil.
    - A small plaque in the corner thanks the apprentice who did the actual work.
  late-council:
    - The aldermen sit where they died, and have nearly reached item two.
    - {text: "The dead councillors are tied on a vote, and all turn to the party.",
       secret: "The motion is to adjourn. If it passes, they crumble gratefully.", deserted: yes}
    - {text: The minutes are still being taken., secret: Any motion that is seconded binds the tomb’s guards.}
    - {text: One councillor is only asleep.,
       secret: "He is a living clerk, who came in to deliver a note and was co-opted."}
    - An agenda is cut in stone. The last item is “any other business”, and someone has wept on it.
    - {text: A chain of office hangs on the eldest corpse.,
       secret: It is worth 60 gold. Whoever wears it must hear every ghost’s complaint.}
    - Every dead hand is raised, but for one that is scratching an ear.
    - A ballot jar holds white beans and black. They click as they change their minds.
    - {text: The town charter lies open before the elders.,
       secret: It grants free beer to anyone who returns alive from this tomb.}
    - {text: A gavel lies within reach., secret: One knock silences everyone in earshot for a minute.}

  burrow:
    - {text: "Three tunnels were begun here, each missing the treasure by more than the last.",
       features: [3 crawl-holes]}
    - {text: "A pair of boots kicks in a narrow hole. Their owner is stuck, as he will not let go of a vase
       worth 20 gold.",
       features: [crawl-hole], deserted: yes}
    - {text: A spade has been left with a hat on it.,
       secret: The hatband holds <2d6> gold and a stub of candle., features: [shovel]}
    - {text: The roof is held up by a coffin lid and a good deal of hope.,
       secret: One hard kick brings down a cartload of earth.}
    - Candle smoke on the wall spells “Dig left, you fools”.
    - "A canary’s cage hangs open, with a note: “Gave notice.”"
    - {text: Fresh air trickles from a crawl hole.,
       secret: "It reaches the hillside, but only a cat would fit."}
    - Spoil has been packed into old stockings, for carrying out unnoticed.
    - {text: "A forked twig lies on the rubble, and twitches.",
       secret: "It dips at any gold within a pace, including teeth."}
    - Pick marks stop at a smooth black stone, with several picks’ points beside it.
  sharing-out:
    - {text: Loot lies in five heaps. Each is labelled “mine”., features: [5 loot-heaps]}
    - A crate of brand-new antiquities is being aged in cold tea.
    - {text: A crate is addressed to the tomb and marked “sorry”.,
       secret: A day’s bad luck goes to whoever takes out <keepsake>.}
    - {text: "A gold plate has been sawn into fifths, very exactly.",
       secret: "One fifth is still here, worth 12 gold."}
    - The robbers’ scales have a lump of wax under one pan.
    - {text: "A melting pot sits in the brazier, with a small gold foot sticking out.",
       secret: It is worth 20 gold.}
    - Sums cover the crate. The number of shares goes down by one on each line.
    - A fence’s price list is nailed up. Curses are a third off.
    - {text: One goblet has been left out of every heap., secret: It screams when sold.}
    - Short straws litter the floor. There are no long ones.
  rifled-vault:
    - {text: "The occupant sits on the edge of the coffin, making a list of what is missing.", deserted: yes}
    - Robbers of four centuries have signed the coffin’s lid, each complaining of the last.
    - {text: Even the gilding has been scraped off the coffin., secret: Its false bottom hides <keepsake>.}
    - Someone took the gold, and left a receipt and a bunch of violets.
    - A crowbar is still wedged under the lid, bent like a hook.
    - Pale shapes on the wall show where shields and mirrors hung.
    - {text: Beads from a snapped necklace roll underfoot.,
       secret: "They are worth <2d6> gold, and trip anyone who runs."}
    - Sooty handprints cover the coffin. One has six fingers, and is on the inside.
    - {text: The thieves left the books., secret: "One is a book of lost poems, worth 50 gold to a scholar."}
    - A curse on the lid has been ticked off, clause by clause, as it came true.
    - A heap of clothes and a lantern lie by the coffin, with a frog-sized hole in the hat.
    - Everything has been taken, including the hinges and most of the echo.
  root-hall:
    - Yew roots have come through the roof, and rock an old skull like a baby.
    - {text: "Toadstools grow in the outlines of sleepers, hats and all.", features: [2-3 toadstool-sleepers]}
    - {text: Roots hang down like bell ropes., secret: The thickest can be climbed to a badger’s sett.}
    - Sap drips from the roots, and has set in amber strings.
    - {text: "A root has grown through a ring, and lifted it to eye level.",
       secret: It is worth 25 gold. Cutting the root makes the rest lash out.}
    - Wind in a tree far above makes the whole room creak like a ship.
    - The roots have picked up a coffin lid, and are slowly reading it.
    - {text: Pale fungus lights the place like a green dusk., secret: A picked cap glows for a day.}
    - {text: Red berries have dropped through a crack., secret: "They are yew, and deadly."}
  barrow:
    - {text: "A chieftain lay under this stone long before the tomb came, and resents the neighbours.",
       secret: "He drums on the stone at any noise, and is soothed by a compliment."}
    - Spirals on the standing stone turn slowly under a fingertip.
    - {text: Flint arrowheads turn up wherever a boot scuffs., secret: Any one of them can strike ghosts.}
    - Red handprints cover a standing stone, and one fits each visitor exactly.
    - A hollow in the stone holds milk, which is fresh.
    - Antler picks lie where they were dropped, five thousand years ago.
    - The standing stone hums, and iron grows heavy near it.
    - {text: A hole goes through the stone at eye height.,
       secret: Looking through it shows anything invisible.}
    - Painted aurochs gallop round the walls when a flame is moved.
    - {text: A beaker stands by the old bones.,
       secret: "Fill it with ale, and a gruff voice warns of the nearest danger."}
  sand-drift:
    - A statue stands up to its chin in sand, and looks as if it might sneeze.
    - {text: "One line of footprints starts from nowhere, and stops as suddenly.", features: [footprints],
       secret: "A ghost tried walking, and did not care for it."}
    - {text: Beetles roll balls of gold leaf over the sand., secret: Their hole holds <3d6*5> gold.}
    - Sand whispers down from a crack, and has been at it for centuries.
    - Ripples cross the drifts, though there is no wind.
    - {text: A stone finger points up out of the sand.,
       secret: "An arm’s length down, the other hand holds <keepsake>."}
    - The dunes boom like a drum when trodden on.
    - A sandcastle stands in the corner, with a very good gatehouse.
    - {text: One patch of sand is perfectly smooth., secret: "It is loose and waist deep, and takes boots."}
  weavery:
    - The spiders have copied the inscriptions in silk, with some mistakes.
    - {text: "A mummy has snagged on the webs, and is getting thinner as it walks about.", deserted: yes}
    - {text: A finished shroud hangs among the webs., secret: Its wearer passes for a ghost.}
    - Dew hangs on the webs, and each drop holds a tiny lamp.
    - {text: A thread as thick as a bowstring crosses at ankle height.,
       secret: "It rings a dinner bell, high up, for spiders long dead."}
    - {text: One cocoon is the shape of a teapot., secret: "It holds a silver one, worth 20 gold."}
    - The webs are woven in stripes, checks and a rather daring paisley.
    - {text: A hank of silk hangs ready wound.,
       secret: "It is <50 ft> long, as strong as rope, and fits in a pocket."}
    - {text: Old web fills the roof like grey cloud.,
       secret: "A flame clears it in one flash, and singes everyone."}
    - A portrait of a fly has been worked in silk, with a black border.
  sprung-trap:
    - {text: A fallen block has flattened a hat. The hat’s owner has chalked “missed!” on it.,
       features: [fallen-block]}
    - {text: "Darts stud the wall, round the outline of someone very thin.", features: [1-2 spent-darts]}
    - {text: A small clay workman is patiently winding a blade back into its slot., features: [trap-scythe],
       deserted: yes}
    - {text: A wedge of wood holds a great scythe in mid-swing., secret: The wedge is riddled with woodworm.,
       features: [trap-scythe]}
    - Rusty spikes stand up from the floor, with a pair of trousers on them.
    - {text: "A skeleton holds a book called “Traps, and How to Spot Them”.",
       secret: The bookmark is at page two. The rest gives good warning of pits.}
    - Springs and cogs have burst from the wall like stuffing.
    - A maker’s plate says “If you can read this, please return for a refund”.
    - Something clicks underfoot, wheezes, and gives up.
    - {text: Green venom has dried on the spikes., secret: "Moistened, there is enough for three arrows."}
    - Chalk footprints show the safe way across. They stop at the skeleton.
    - A long pole lies by the spikes, <a foot = 1 ft> too short.
    - {text: A counterweight dangles from a slot.,
       secret: "It is solid silver under the grime, and worth 40 gold."}
  black-pool:
    - The pool reflects everyone at the age of ninety.
    - Candle flames drift deep under the water, and each whispers a name.
    - {text: A robber sits by the pool and wonders who he is., secret: A sip wipes out the last day.,
       deserted: yes}
    - A stone dropped in the pool makes its splash a minute later.
    - Blind white fish hang in the water, all facing one way.
    - Stars show in the pool, and they are not ours.
    - {text: A cup is chained at the brink.,
       secret: "A drink lets one speak with the dead for an hour, but not with the living."}
    - {text: Something gleams an arm’s length down.,
       secret: "It is <keepsake>, and the depth is really <20 ft>."}
    - The water climbs a little way up the wall at high tide.
  toppled-king:
    - A stone king lies on his back in pieces, and asks to be told what is going on.
    - Robbers pulled the great statue down for its eyes, which were paste.
    - {text: The fallen statue is hollow at the neck., secret: Inside are a sculptor’s lunch and <keepsake>.}
    - The statue’s broken arm has crawled a little way off.
    - The plinth says “I shall stand for ever”. Someone has added a date.
    - {text: "A stone ear lies upward, as big as a bath.",
       secret: Whatever is said into it is heard all through the tomb.}
    - Under the royal beard, an older face has been recut.
    - Cracks spread from the fallen head across the whole floor, and grit runs into them.
    - {text: A flattened crowbar sticks out from under the statue.,
       secret: So does a purse string. An hour’s digging frees <3d6> gold.}
  coffins-afloat:
    - Coffins drift about on the flood, and knock politely when they meet.
    - One floating coffin has been fitted with a small sail.
    - {text: One coffin rides much lower than the rest., secret: It is ballasted with <2d6*20> silver.}
    - {text: Somebody inside a coffin is bailing.,
       secret: "It is a skeleton, which pays for a cork with <keepsake>."}
    - The flood is knee deep and clear, and the floor tiles waver under it.
    - A slow current carries the coffins round, in order of rank.
    - Tide marks on the wall are dated. The highest is on the ceiling.
    - {text: "An empty coffin bobs within reach, dry inside.",
       secret: "It carries one person, and the lid makes a paddle."}
    - Candles float among the coffins, in little paper boats.
    - {text: Bubbles rise in a line.,
       secret: "They come from a drain. Cleared, it empties the room in an hour."}
  beetle-nest:
    - {text: Three beetles as big as dogs have rolled the grave goods into one great ball.,
       secret: They bite whoever touches it. It holds <keepsake>., deserted: yes}
    - {text: "Beetles push a great ball of dung, and believe that it is the sun.",
       secret: They will follow any brighter light.}
    - {text: "From inside the beetles’ great ball of dung, a muffled voice asks which way is up.",
       secret: "It is a robber, unhurt. Digging him out takes an hour."}
    - A spoon, a sandal and a small god stick out of the beetles’ great ball of dung.
    - {text: "Cast wing cases lie about, as bright as enamel.", secret: A large one makes a good shield.}
    - {text: The walls tick and rustle., secret: The beetles ignore anyone who walks backwards.}
    - Tracks in the earth spell out a holy word, by accident.
    - {text: Eggs like pearls are packed in a hollow.,
       secret: "They would fool a jeweller, until they hatch in a week."}
    - It smells richly of stables, and is as warm as a loaf.
    - {text: The beetles’ great ball of dung sounds hollow.,
       secret: "At its heart, an hour’s digging in, is <keepsake>."}
  trench:
    - The floor is pegged out in squares. The skeleton in one keeps moving to another.
    - {text: Every find in the trench has a label. So has the cook’s spoon., features: [table]}
    - {text: A notebook by the trench ends with “probably ritual”.,
       secret: Its sketch shows where to dig in the trench for <keepsake>.}
    - The trench goes down through nine ages, to an earlier dig.
    - A pot has been glued together from the pieces of three.
    - The side of the trench shows ash, then shells, then ash again, like a cake.
    - {text: A sieve holds the day’s finds., secret: "Among the teeth is <keepsake>, labelled “button?”"}
    - {text: "A gold corner shows in the trench, with a note: “Leave until spring.”",
       secret: "It is a dish, worth 40 gold."}
    - Brushes, trowels and a good lamp are laid out under a cloth.
  ghouls:
    - {text: "Three ghouls have laid a coffin for dinner, and are discussing a good year.",
       secret: "They eat only the long dead, and fight only if their meal is touched.", deserted: yes}
    - {text: A pot simmers beside a book of recipes. The book is a burial register., features: [cauldron]}
    - {text: A shroud has been cut up for napkins.,
       secret: The ghouls will not eat a guest with good manners.}
    - Bones are racked like wine, with the years chalked on.
    - A sampler on the wall says “Waste Not”.
    - Toothpicks stand in a small urn, and have been used.
    - A menu offers Bishop, Cold Alderman and Assorted Pilgrims.
    - {text: A pot of grey ointment sits by the plates.,
       secret: It smells so bad that ghouls take its wearer for kin.}
    - {text: "The cutlery is all coffin handles, beautifully polished.", secret: The set is worth 30 gold.}
  boulder-run:
    - A great stone ball has run its course, and waits for someone to roll it back.
    - The stone ball has a tally of nine scratched on it.
    - {text: The stone ball trembles at every footstep., secret: One pebble holds it.}
    - {text: A flat skeleton points the way that it should have jumped., features: [stone-ball-run]}
    - A groove runs down the floor, polished like a gutter.
    - A great stone ball is carved as the world, with one continent worn off.
    - A niche just big enough for one is labelled “staff”.
    - {text: "Coins lie rolled as thin as leaves, in the track of a great stone ball.",
       secret: They come to <2d6> gold.}
    - {text: Something rattles inside the stone ball., secret: "A plug unscrews, and lets out <keepsake>."}
  asp-pit:
    - {text: Asps coil round a gold jar. They are the ninetieth generation in the post.,
       secret: The jar holds <keepsake>. A bite brings a day’s fever.}
    - {text: The snakes sway in time to any whistling., secret: The jar among them holds <keepsake>.}
    - {text: A rope lies by the pit of asps. So does something very like a rope., features: [rope, tomb-asp]}
    - The asps have hung their shed skins over the rim of the pit, like stockings.
    - Asps queue up the side of the pit, under a notice that says “One bite each”.
    - {text: "The pit is warm, and its asps hiss like a kettle.",
       secret: Cold water makes the asps too sluggish to strike.}
    - Asps rear hopefully at a charmer’s pipe, dropped on the edge of their pit.
    - {text: A stoppered horn dangles just above the asps., secret: It holds two doses of cure for snakebite.}
    - {text: The asps have knotted themselves into a word.,
       secret: "It is “mice”. Fed, they let anyone reach into the pit for <keepsake>."}
  stalled-theft:
    - An obelisk lies on rollers. Chalk sums on it prove that it can be got out.
    - The stolen obelisk rolls a little way home each night.
    - {text: A buyer’s ticket is tied to the obelisk., secret: It promises <2d6*100> gold on delivery.}
    - {text: "A rope runs from the obelisk, as tight as a harp string.",
       secret: "Cut, it sends the stone rolling across the room."}
    - The thieves’ lunch is still under the obelisk, very flat.
    - Picture writing on the obelisk says “This is heavier than it looks”.
    - {text: The tip of a fallen obelisk has been half sawn off.,
       secret: "It is gilded, and ten minutes more would free 50 gold’s worth."}
    - A tub of grease stands by an obelisk on rollers, and the floor is like ice.
    - Six pairs of gloves lie in a row, with a note of resignation.

  jackal-guardian:
    - {text: "Two basalt jackals sniff each visitor, and attack any who have a heartbeat.",
       secret: They cannot resist a thrown bone., deserted: yes}
    - {text: Stone jackals growl “only the dead may pass”., secret: Anyone carried in feet first will do.,
       deserted: yes}
    - {text: "One stone jackal stops people coming in. The other stops them leaving, and is bigger.",
       secret: Each stands aside for anyone who walks backwards., deserted: yes}
    - {text: "Two stone jackals cross their paws to bar the way, and ask what gift is brought for the dead.",
       secret: Any food will do. They bite the empty-handed., deserted: yes}
    - {text: "A pair of stone jackals sleep with their ears up, and spring at any word spoken.",
       secret: They take no notice of singing., deserted: yes}
  usher-guardian:
    - {text: A mummy at the lectern checks names against the guest list.,
       secret: "It attacks anyone unlisted, but the list ends “and musicians”.",
       deserted: yes}
    - {text: "A dozen ghosts fill the benches, waiting for an audience, and turn nasty if anyone jumps the
       queue.",
       secret: They let by anyone who says that they are only delivering., deserted: yes}
    - {text: "A dead usher will admit nobody who is not in mourning, and has two clay soldiers to help.",
       secret: Soot on the face is enough., deserted: yes}
    - {text: "A ghost at the lectern demands each visitor’s titles, and throws out those with fewer than
         three.", secret: He does not check., deserted: yes}
  watch-guardian:
    - {text: A watch of <2d3> skeletons snatches spears from the rack., secret: They long to be relieved.,
       deserted: yes}
    - {text: "A bony champion offers single combat, and the pick of the rack. She has had time to practise.",
       secret: "She fights to the first touch, and lets a good loser by.", deserted: yes}
    - {text: "Empty armour takes a halberd from the rack, and asks for the password.",
       secret: "It is scratched inside its own visor: “supper”.", deserted: yes}
    - {text: "<1d3+1> dead guards are dicing for the next watch, and will fight anyone who interrupts.",
       secret: They let by whoever plays and loses., deserted: yes}
  dig-guardian:
    - {text: "Here <1d4+1> <intruders> have claimed the dig, and defend it with shovels and a forged permit.",
       secret: They give way to any grander document., deserted: yes}
    - {text: A <haunt> has chased a robber on to the crate., secret: It only wants its ring back.,
       deserted: yes}
    - {text: "A robber chief and <1d4+1> diggers want a third of all finds, and have crossbows behind the
         crate.", secret: They bolt at any convincing moan., deserted: yes}
    - {text: "A mole as big as a bear has been harnessed for digging, and left unfed. It charges at
         footsteps.", secret: The crate is full of worms., deserted: yes}
  weighing-puzzle:
    - {text: Scales on the altar weigh each heart against a feather. They let nobody past whose heart is
         heavier.,
       secret: Owning up to one misdeed lightens a heart enough. A lie pins the liar to the floor for ten
         minutes.}
    - {text: "The altar asks for “what is yours, but others use more”, and a gale bars the way.",
       secret: The wind drops for each one who says their own name. A wrong answer blows out every light.}
    - {text: "Nine gold hearts lie by the scales. An unseen hand bars the way until the light one is found, in
         two weighings.",
       secret: "Weigh three against three, then one against one from the light three. A wrong pick earns a
         stunning slap."}
    - {text: "A voice lets nobody past, and asks for “what is lighter than a feather, yet nobody can hold it
         long”.",
       secret: Breathe on the scales. A wrong answer strikes the speaker dumb for an hour.}
  weighing-prize:
    - {text: "A casket on the altar opens for “what the dead eat, and the living die of eating”.",
       secret: Offer it nothing. It holds <keepsake>.}
    - {text: "Scales on the altar hold a casket against a feather, and bite any hand that takes it.",
       secret: Take the feather at the same moment. The casket holds <keepsake>.}
    - {text: "A casket is locked to one pan of the scales, under “Give me what grows as you take from it”.",
       secret: Lay anything with a hole on the other pan. The casket holds <keepsake>.}
    - {text: "The scales hold a stone heart, and ask for its equal.",
       secret: "Anything that the giver would truly miss tips them. The heart opens on <keepsake>, and the
         gift is returned."}
  jar-puzzle:
    - {text: "Four urns say “dawn”, “noon”, “dusk” and “night”. Scarabs bar the way.",
       secret: "The scarabs go home to roost when “dusk” is opened. Any other urn lets out more, which bite."}
    - {text: "Four urns stand in a row, and a swarm of scarabs bars the way. The wall says “We go home to the
         sweetest”.",
       secret: "One urn is sticky with honey. Lift its lid, and they all pour in. The others hold biting
         ants."}
    - {text: "A wall of wind bars the way. Four urns show an egg, a grub, a cocoon and a moth, but not in that
         order.",
       secret: Lifting the lids in order of life stills the wind. A wrong lid hurls the lifter at the wall.}
    - {text: "Four urns let nobody past until one is opened: “what has a mouth and a bed, and never eats or
         sleeps”. They show a baby, a river, a lion and a king.",
       secret: "The river. The others howl, and two skeletons come to see."}
  jar-prize:
    - {text: "A ghost leaves her goods to whoever finds her urn: “not at an end, and not beside the owl”. In
         order, the lids are owl, ape, hare and ram.",
       secret: "It is the hare, which holds <keepsake>. The rest hold wasps."}
    - {text: "Four urns say “spring”, “summer”, “autumn” and “winter”, under “I kept what I reaped”.",
       secret: "Autumn holds <keepsake>, and the rest hold scarabs."}
    - {text: "Four urns are marked with a river, a flame, a cloud and a stone, under “Feed me and I live,
         water me and I die”.", secret: "The flame holds <keepsake>. The rest hold soot, under pressure."}
    - {text: Four urns stand under “My treasure is with the one who says least”.,
       secret: "Three hum when tapped. The dull one holds <keepsake>, and the rest hold hornets."}
  heir-puzzle:
    - {text: "The coffins let nobody past until the heir is named. The gold coffin says “I am the heir”, the
         silver “I am not”, and the lead “gold is not”. Just one is truthful.",
       secret: Silver is the heir. A wrong choice sits up and swings a mace.}
    - {text: "Three dead princes let nobody past until they know how to share 17 camels: a half, a third and a
         ninth.",
       secret: "Lend them one more. They take nine, six and two, and hand it back. Offer to cut up a camel,
         and they attack."}
    - {text: "Three dead heirs bar the way until told who is eldest. Gold is younger than silver, and lead is
         not the youngest, nor the eldest.",
       secret: "Silver is eldest, then lead, then gold. A wrong guess ages the guesser ten years, until
         dawn."}
    - {text: "Three coffins slam across the way, and each voice claims the one crown. They ask for a
         judgement.", secret: "Any fair rota contents them. Naming one brings out the other two, fighting."}
  game-puzzle:
    - {text: "A mummy lets nobody past until it is beaten. Each in turn takes one to three of 13 beads, and
         taking the last wins. Guests start.",
       secret: "Take one, then always leave a multiple of four. Each loss costs a ring or a boot.",
       deserted: yes}
    - {text: A child’s ghost at the table lets nobody past without one more game. She has never lost.,
       secret: Her courtiers always let her win. Play properly and she is content. Each game thrown wastes an
         hour., deserted: yes}
    - {text: "A board on the table shows pieces just like the party, and nobody can walk past their own
         piece.",
       secret: Move the pieces to the far edge. They can simply be picked up. Knocking one over floors its
         owner.}
    - {text: A dead gambler lets nobody past until they find the pea under his three cups.,
       secret: It is in his eye socket. Lifting two empty cups and claiming the third shames him. Each wrong
         guess costs 5 gold., deserted: yes}
  game-prize:
    - {text: "A mummy stakes a casket on a game. Each in turn takes one or two of ten beads, and taking the
         last wins. Guests start.",
       secret: "Take one, then always leave a multiple of three. The casket holds <keepsake>.", deserted: yes}
    - {text: A dead gambler’s hand is shut on his winnings. His dice show only ones.,
       secret: "Turn them to sixes, and he lets go of <keepsake>."}
    - {text: "A board game lies one move from its end, beside a locked box. A note says “Let me win”.",
       secret: "Make the losing move, and the box opens on <keepsake>."}
    - {text: "Six ivory sticks lie on the table, under “Make four triangles, all alike, and break none”.",
       secret: Stand them up as a pyramid. A drawer opens on <keepsake>.}
  decoy-setback:
    - {text: A splendid coffin lies under the words “this is definitely the one”.,
       secret: Lifting the lid opens a pit., features: [hidden covered-pit],
       hazard: [a crack runs round the floor in front, a fall of <10 ft> on to a rude drawing, lift the lid
         from behind]}
    - {text: The gilded coffin holds a golden mask and nothing else.,
       secret: It sticks to a face and shouts “thief”.}
    - {text: "Heaps of gold surround a fine coffin, and all of it smells of paint.",
       secret: "It is wet gilt on clay. It marks a thief’s hands for a week, and the dead know the sign."}
    - {text: "The coffin lid slides off at a touch, and shows a note: “Wrong. Try again.”",
       secret: The lid was holding down a bell wire. Everything in the tomb now expects visitors.}
  sand-setback:
    - {text: Sand pours from the roof and will fill the room in minutes.,
       secret: It would drain away but for a cloak stuffed under the grate.}
    - {text: Sand trickles upward out of the grate., secret: Each minute here is an hour outside.}
    - {text: "Carved mouths dribble sand, faster for every word spoken.",
       secret: "It is knee deep after twenty words, and drains after a minute’s silence."}
    - {text: "The floor slopes to the grate, and the sand on it is sliding.",
       secret: Anything put down or dropped is gone in a moment. It can be fished out with an hour’s work.}
  curse-setback:
    - {text: The wall says “cursed be whoever reads this”.,
       secret: Readers leave glowing footprints until dawn.}
    - {text: Carved mouths wait with their lips pursed., features: [2-4 carved-mouths, hidden trap],
       secret: A loose tile makes them blow.,
       hazard: [soot streaks lead away from each mouth, "every light goes out, and a whistle calls the
         guards", step over the tile that rocks]}
    - {text: "Each tablet curses a different part of the body, in alphabetical order.",
       secret: Whoever touches one has that part go numb for an hour. Start with the ankles.}
    - {text: "One tablet is blank, and a chisel hangs beside it.",
       secret: "It takes down the first name spoken here. Any torch or lamp which that person holds goes out,
         until they apologise to the tablet."}
  spare-setback:
    - {text: "Clay servants take the party for new arrivals, and firmly try to tuck them into the coffins.",
       features: [clay-servants], secret: They stop for anyone who says “I am only visiting”., deserted: yes}
    - {text: The coffins are empty and softly padded.,
       secret: Whoever yawns here sleeps while the ghosts carry off their pack.}
    - {text: "Each coffin has the name of one of the party on it, nearly spelt right.",
       secret: "Whoever corrects theirs is pulled in, and the lid takes ten minutes to force."}
    - {text: A notice by the open coffins says “Try before you die”.,
       secret: "They fit perfectly. Whoever lies down rises pale and cold, and frightens the living until
         sunrise."}
  burial-climax:
    - {text: "The ruler rises from the coffin in a storm of bandages, calls for an army, and starts by
         conscripting the party.", secret: There is a loose end at the left heel. One good pull unwinds him.}
    - {text: The dead ruler wants a living body and looks the party over.,
       secret: "The spirit must return to its coffin if called by its nursery name. That is inside the lid:
         “Dumpling”."}
    - {text: "A dead queen sits up in her coffin, and demands news of her empire. Two stone jackals attack at
         the first bad tidings.",
       secret: "She cannot tell a lie from the truth, and goes back to sleep if all is well."}
    - {text: "The coffin opens on a smaller coffin, and so on. From the seventh leaps a tiny, furious king,
         who throws lightning.",
       secret: Each lid shut on him halves his power. He only wants to be called “the Great”.}
    - {text: "A gold mask floats over the coffin, and builds itself a body from the grave goods. It wants its
         stolen eyes back.", secret: Any two gems will do. Each thing snatched from its body weakens it.}
  court-climax:
    - {text: The dead ruler tries the party from the throne for every theft in a thousand years. Statues are
         the jury., secret: "He must allow a defence, and the jury is bored enough to acquit anyone brief.",
       deserted: yes}
    - {text: A masked figure on the throne orders the statues to march on the living.,
       secret: It is a robber. The statues obey whoever wears the mask., deserted: yes}
    - {text: A dead king offers the throne to whoever can hold it against his four statues for one minute.,
       secret: The statues never strike anyone who is kneeling. The winner is expected to stay.,
       deserted: yes}
    - {text: "Two dead twins are wedged in one throne, and each orders the statues to seize the other’s
         friends. Both ask whose side the party is on.", secret: The statues freeze when the orders clash.,
       deserted: yes}
    - {text: "The throne is empty, but its shadow is not. A voice demands tribute, and the statues step down
         to collect.", secret: "Light from two sides destroys the shadow, and the statues stop.",
       deserted: yes}
  shore-climax:
    - {text: A bone crocodile rises from the water with the ruler’s soul glowing in its ribs.,
       secret: It opens wide for anyone who offers to clean its teeth.}
    - {text: The dead ruler will not cross the water alone and has chosen the party as crew.,
       secret: It is plain fright. An old friend calling from the far side would do it.}
    - {text: "A serpent as long as the shore has swallowed the lamp that guides the dead, and glows with it.
         It wants a second course.",
       secret: "Tickled under the jaw, it coughs up the lamp, and flees from it."}
    - {text: "A drowned admiral wades ashore with <2d4> rowers, to press a new crew. They fight with oars and
         nets.", secret: They cannot leave the water for more than ten breaths.}
    - {text: "A heron three times a man’s height is spearing souls from the shallows, and takes the party for
         more.", secret: "It strikes only at what moves, and will trade all its catch for one real fish."}
  waking-climax:
    - {text: A necromancer has struck the bell nine times. At twelve every grave opens.,
       secret: A muffled stroke spoils the count., deserted: yes}
    - {text: A giant of grave dust gathers round the bell., secret: "Each stroke of the bell shakes a limb off
         it, and the fifth scatters it.",
       deserted: yes}
    - {text: "A dead herald is hauling on the bell, sure that the world has ended. Each stroke raises <1d4+1>
         more of the dead, all cross.", secret: "Show him anything fresh, such as an apple, and he stops.",
       deserted: yes}
    - {text: "The bell has a spirit, which wants to be rung just once. It hurls notes that crack stone, and
         coals from the braziers.",
       secret: Ringing it wakes the whole tomb for an hour. Putting out all four braziers lulls it.,
       deserted: yes}
    - {text: "A priestess and <1d4+1> followers are about to ring up their founder, and need one living body
         for him.",
       secret: "He is listening, and does not want to come. Anyone who asks him aloud ends the rite.",
       deserted: yes}
  grave-goods:
    - The chests hold <4d6*50> gold in spending money for the next world, and <keepsake>.
    - {text: Clay servants stand ready on a tray. Each will do one day’s work., features: [clay-servants]}
    - One chest holds <3d6*50> gold. The other holds a folded garden, which opens to the size of a room.
    - Everything is labelled for the next world. “Bribes” is <4d6*50> gold, and “Emergencies” is a rope that
      climbs by itself.
  regalia:
    - The statue wears a crown that lets its owner question the dead, who may answer back.
    - The chest holds a cloak of kingfisher feathers, and sandals that leave no tracks.
    - A gold collar on the statue is worth <3d6*50> gold, and makes its wearer’s voice carry for a mile.
    - Robes for every occasion fill the chest. The one for “escaping” makes its wearer look like a servant,
      and has <2d6*50> gold in the hem.
  true-grave:
    - The plain coffin holds <keepsake>, and a will that changes who owns the valley.
    - The lid says “you have earned it”. Under it are <3d6*50> gold and a fan that raises a fair wind.
    - A small old body lies here in gardening clothes, with <2d6*50> gold and a seed that grows an orchard
      overnight.
    - "The coffin holds only a letter: “Changed my mind. Help yourselves.” Under it are <4d6*50> gold and
      <keepsake>."
  architect:
    - The chest holds the plans of three more tombs, with every trap marked.
    - The architect’s fee is still in its chest, <2d6*100> gold, with a plumb line that swings towards
      hollows.
    - A model of the tomb lies in the chest, with <2d6*50> gold. Any door opened on the model opens in
      earnest.
    - The chest holds <3d6*50> gold, and a folding rule that opens into a ladder <30 ft> long.

  stock:
    - {text: Here <1d4+1> <intruders> <intruder-doing>., weight: 2, deserted: yes}
    - {text: A <haunt> <haunt-doing>., weight: 2, deserted: yes}
    - A ghost asks what year it is, and does not believe the answer.
    - A bandaged cat trots by with a bandaged mouse.
    - {text: "A wreath lies on the floor, dated yesterday.", features: [wreath]}
    - A cold spot drifts about, and settles on whoever is talking.
    - A lost pallbearer asks whether anyone has seen the other five.
    - An inscription curses thieves, and in smaller letters, whistlers.
    - {text: Cobwebs hang as thick as blankets., features: [web]}
    - {text: A heap of bones asks to be put back in order., features: [bones]}
    - {secret: A hollow brick holds <keepsake>.}
    - {secret: The builders buried <3d6*10> gold here for themselves., features: [hidden chest]}
    - {secret: One slab is painted cloth over a pit., features: [hidden covered-pit],
       hazard: [it sags a little in the middle, a fall of <10 ft>, "prod it, and walk round"]}
    - {secret: A carved scarab in the floor fires a dart., features: [hidden trap],
       hazard: [its back is worn bright, stale venom brings ten minutes’ sleep, step over it]}
    - {secret: The ruler sees and hears through a painted eye on the wall.}
  intruders: [tomb robbers, scholars, distant heirs, goblin sightseers, relic sellers, trainee necromancers]
  intruder-doing: [are taking rubbings of everything, are trying to put something back,
                   have wrapped themselves up as mummies, are daring each other to go on,
                   are holding a séance and getting no answer, have been cursed to walk backwards,
                   {text: are stuck with a statue too big to turn, features: [fallen-statue]}]
  haunt: [mummy, skeleton, barrow wight, clay soldier, bone hound, giant scarab, grey lady, stone baboon]
  haunt-doing: [is dusting and resents footprints, has forgotten where it was buried, is counting the spoons,
                walks its round and never looks up, is pretending to be a carving, wants company at any cost,
                is hunting whoever woke it]
  keepsake: [a lapis scarab worth 40 gold, a gold toe cap worth 15 gold, an ivory spinning top worth 20 gold,
    a mirror that shows ghosts,
             a flask of healing balm, a royal signet worth 50 gold, a lamp that burns blue near the dead,
             a string of amber beads worth 30 gold, two ferry pennies that send one ghost to rest, a charm
               that turns aside
               one curse]

  # Said once of each course.
  chasm-course:
    - The chasm opened after the burial, and shrouds still hang from its sides.
    - Mourners threw their offerings into the chasm, and some have lodged within reach.
    - The chasm breathes out cold air that smells of myrrh.
    - Whatever is said at the chasm’s edge comes back in another voice.
    - Burial niches go down both sides of the chasm, further than any light.
    - Paper prayers rise out of the chasm on the draught, marked “not known here”.
  stream-course:
    - Coins for the ferryman lie thick on the stream’s bed.
    - The stream is black and makes no sound.
    - The stream has washed small bones into every bend.
    - Little reed boats come down the stream, each with a crumb of cake.
    - The stream smells of lilies, and whoever drinks forgets a small grudge.
