name: Tomb
about: Royal burials, catacombs and robbers’ burrows, for tunnels, five-room, seven-room and loops
palette: tomb
place: a tomb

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
  trap: [a spout of sand, a swinging bronze axe, a puff of grave dust, a shower of beetles, a toppling slab,
         a curse of hiccups, a volley of brittle darts, a gong that wakes the neighbours]

  processional:
    - Painted servants carry tribute. The last has stopped to shake a stone from his sandal.
    - The royal titles wind round every pillar, and take a quarter of an hour to read.
    - Footsteps here fall into a slow march. Running takes a real effort of will.
    - {text: Dry petals lie in drifts.,
       secret: The bare patches mark slabs that ring a gong., features: [2-4 petals]}
  painted-chamber:
    - The murals show the next world, which is mostly duck hunting.
    - {text: The painted harvesters have moved whenever anyone looks back., secret: They edge towards a
       plastered niche that holds <keepsake>.}
    - One wall is only sketched, with the master’s corrections in red.
    - The last panel shows the party, from behind, looking at a wall.
  consort:
    - {text: "The effigy lies with folded arms, and the look of one who has been kept waiting.",
       features: [great-sarcophagus]}
    - {text: A new love poem is laid on the lid each night. They are not improving.,
       features: [great-sarcophagus]}
    - {text: The carved sleeper holds half a ring.,
       secret: The ruler has the other half and misses this one., features: [great-sarcophagus]}
    - {text: "The coffin was made for two, and one side is full of books.",
       interior: consorts-double-tomb, features: [double-sarcophagus]}
  pantry:
    - The jars hold honey, figs and beer for ten thousand years. The honey is still good.
    - Every loaf is painted wood, and one has tooth marks.
    - {text: Wheat has spilled from a cracked jar., secret: A sown grain ripens overnight.,
       features: [cracked-jar]}
    - A list of meals for eternity hangs on a peg. Every third day is lentils.
  chariot-house:
    - A gilded chariot stands ready, with fresh mud on its wheels.
    - {text: "Two skeleton horses stamp, and nuzzle pockets for apples.",
       interior: harnessed-chariot-house}
    - The chariot is wider than any way out. A carved apology blames the architect.
    - {text: Reins hang taut from the chariot to nothing.,
       secret: The unseen team obeys a click of the tongue.}
  wrapping-room:
    - {text: "A mile of linen is wound on one great reel, which turns a little now and then.",
       features: [linen-reel]}
    - A price list offers three grades of eternity. The cheapest is mostly salt.
    - {text: "An apprentice’s practice pieces lie in a row, from a bandaged turnip to a bandaged
        stool.",
       features: [wrapped-oddments]}
    - {text: The jars smell of cedar and myrrh.,
       secret: The dead take anyone so scented for one of their own.}
  cat-tomb:
    - A stone cat sits over an epitaph far longer than the ruler’s.
    - Something unseen winds round the ankles, and wants to be let out, and then in.
    - {text: The stone cat has an empty saucer.,
       secret: Once it is filled a ghostly hiss warns of the next ambush.}
    - Eight small plaques are crossed out. A stone cat sits smugly on the ninth.
  sky-chamber:
    - A gold sun creeps across the ceiling, and keeps time with the real one.
    - Whoever stands on the dais sees the sky of the funeral night, comet and all.
    - {text: Glass stars stud the dome., secret: The evening star is a sapphire worth <2d6*20> gold.}
    - A sunbeam let in by mirrors is a finger’s width from a carved eye, and closing.
  scribe:
    - A reed pen stands upright on the desk, and takes down whatever is said.
    - An inventory of the tomb lies on the desk, with each theft noted in fresh ink.
    - The desk is heaped with unanswered letters from the living, mostly about the will.
    - {text: Clay tablets list the builders’ wages.,
       secret: The trap-maker was never paid and left the pins in.}
  stone-garden:
    - The trees are jade, and the fountain runs with fine white sand.
    - A clockwork nightingale sings by the fountain, with one note missing.
    - {text: Marble pears hang from copper branches., secret: One is real and cures any fever.}
  honour-guard:
    - Four clay soldiers stand to attention. One has its fingers crossed.
    - The statues present arms to the best-dressed visitor.
    - {text: Each clay soldier holds a real sword.,
       secret: It follows whoever borrows it until paid back.}
    - A sergeant’s voice calls the roll every hour, and the statues answer.
  ship-burial:
    - A cedar ship lies ready with her oars out. They dip together at sunrise.
    - The ship has never been afloat, yet there are barnacles on her keel.
    - {text: A ghostly pilot sits in the stern and asks about the tide.,
       secret: He will row anyone through one wall for a silver coin.}
    - {text: Spare oars are stacked for a crew that never came., features: [spare-oars],
       secret: Whoever lifts one has signed on.}
  little-kingdom:
    - The whole realm is modelled at knee height, and somewhat larger than it was.
    - Real water runs in the model river. A very small fisherman shakes his fist.
    - {text: One model town has been stamped flat., features: [model-town],
       secret: Mend it and the real ruins rise again.}
    - {text: Tiny lamps come on in the model at dusk., secret: One marks a buried pay chest.}
  sphinx-court:
    - The sphinx has forgotten its riddle, but is sure that the answer was “a goat”.
    - The great sphinx sleeps with one eye open. It changes eyes every century.
    - {text: The sphinx’s paws are pressed close together., secret: It is sitting on <keepsake>.}
    - {text: The lesser sphinxes ask easy riddles for practice., features: [2 lesser-sphinx]}
  lotus-court:
    - Lotuses open at the sight of a torch, and take it for morning.
    - Skeleton carp rise among the lilies, and still expect crumbs.
    - {text: The water is as warm as a bath., secret: It washes off one curse and all hair dye.}
    - {text: A palm drops one date a year. It is nearly due., features: [palm]}
  crocodile-crypt:
    - The sacred crocodiles are bandaged up to the neck. Nobody dared do the rest.
    - A wrapped crocodile weeps steadily, and does not mean it.
    - {text: The largest crocodile rattles when it is nudged., secret: It once ate <keepsake>.}
    - {text: Bandaged hatchlings follow the first person they see., features: [2-3 wrapped-hatchling]}
  elephant:
    - The royal elephant stands in its bones, and remembers everyone who has come in.
    - The gilt seat on the elephant’s back sways as if on a long road.
    - {text: The elephant’s skull turns towards any bag of food.,
       secret: For a bun it will push down one door.}
    - {text: Tusks are carved with forty victories and one mouse., features: [crossed-tusks]}
  players:
    - The court band was buried in the middle of a tune, and is still counting the rest.
    - The harp plays a few bars behind anyone who tries to creep.
    - {text: The drum beats slowly by itself., features: [war-drum],
       secret: It quickens when the ruler stirs.}
    - A card by the harp says “no requests”.
  bedchamber:
    - The lion bed is turned down each night, and rumpled by morning.
    - {text: Feather fans wave over the empty bed., features: [2 plumed-fan]}
    - {text: The headrest is solid ebony., secret: A sleeper dreams the way to the ruler and wakes stiff.}
    - Something under the bed is afraid of what might be on top.
  faces:
    - Gold masks show the ruler at every age, and better looking each time.
    - The masks yawn, one after another, all down the wall.
    - {text: One mask has a thumbprint on its nose., secret: It is the only one that is not gilded lead.}
    - The newest mask is still warm, and looks like one of the party.
  nursery-tomb:
    - {text: The rocking horse is just coming to rest., features: [rocking-horse]}
    - A small voice counts to twenty, and says “coming”.
    - {text: Toys are lined up to guard the little coffin., features: [2 toys],
       secret: Add one and they will warn of the next trap.}
    - Heights are scratched on the wall. They go on well past the funeral.
  pyramid-room:
    - The ruler could afford only a small pyramid, and kept it indoors out of the rain.
    - A blunt blade left on the pyramid is sharp within the hour.
    - {text: The pyramid has a door a foot high., secret: An arm can reach <keepsake> and a tiny trap.}
    - The pyramid’s gold cap hovers just clear of the rest.

  sleepers-row:
    - The dead lie five deep in the walls, and turn over when a light goes by.
    - Each niche shows a trade’s sign. The baker’s is still warm.
    - {text: "One niche is swept and empty, with a card that says “back soon”.",
       features: [empty-shelf]}
    - {text: A bony hand sticks out of a niche at shaking height., secret: It gives <keepsake> to the polite.}
  urn-hall:
    - The urns murmur together, and hush when anyone comes near.
    - Urns that bear the same surname shuffle apart in the night.
    - {text: One urn is labelled “nobody in particular”., secret: It holds <keepsake>.}
    - {text: "One urn is badly glued, and a broom has been left out.", features: [broom]}
  family-vault:
    - Three sisters lie here, and carry on an old argument by knocking.
    - Each coffin is a little grander than its neighbour, and more deeply in debt.
    - {text: A family tree covers the wall. One branch is plastered over., secret: It ends in a hero’s name.}
    - A christening is announced on a card tucked under every lid.
  bone-house:
    - A skeleton is going through the heaps for a better left shin.
    - The shelved skulls spell out a welcome, and grin at their own joke.
    - {text: One skull is wearing spectacles., secret: It reads any dead language aloud if carried.}
    - The bones rattle softly when anything large is on its way.
  vigil:
    - A ghost at the lectern is in the ninetieth year of a short tribute.
    - The visitors’ book on the lectern has columns for “in” and “out”. They do not tally.
    - {text: The benches are worn to a shine., secret: Whoever sits out an hour in silence is fully rested.}
    - A candle lights itself for each living visitor, and then one more.
  sexton:
    - {text: "The sexton’s spade has a name and a birthday.",
       features: [shovel]}
    - A plan of the graves is pinned over the chair, with some marked “wanders”.
    - {text: Forty keys hang on one nail., secret: All are for show. The one that works is under the chair.}
    - A note says “if they get up, be firm”.
  mason:
    - A half-carved angel is visibly trying to get its other wing out of the block.
    - {text: Some headstones are spoiled. One says “Rest in Peas”.,
       features: [2 headstones]}
    - {text: The same face is on every carving.,
       secret: The mason’s ghost will trade a secret for news of her.}
    - {text: "Chisels and a good mallet lie on a slab, ordered for someone who is still quite
        well.",
       features: [dressed-block]}
  wake-room:
    - The dead hold a supper here each night, and are short of a fiddler.
    - Seed cake and ham are set out on the table, as hard as the plates.
    - {text: A full cup waits at the head of the table., secret: A kind toast brings the guest of honour.}
  passing-bell:
    - The bell is wrapped in felt, and labelled “not before the end of the world”.
    - Cords run from the bell into a hundred small holes. One twitches.
    - {text: The bell has no clapper., secret: Struck with a bone it sends the nearest dead back to bed.}
    - The bell hums by itself whenever anything is stolen.
  burning-place:
    - The pyre has burned for sixty years. Its occupant says that he is warm at last.
    - The smoke of the pyre takes the shape of whoever is missed most.
    - {text: The flames give no heat., secret: A torch lit from them shows ghosts.}
    - {text: Firewood is priced by the log. Sandalwood is extra., features: [firewood]}
  paupers:
    - The graves have numbers, and their tenants whisper their names to anyone passing.
    - {text: One grave stands open. Its marker says “reserved”., features: [waiting-grave]}
    - {text: Every mound has a button on it in place of a coin.,
       secret: Leave real pennies and the poor will rise to help once.}
    - The dead lie three to a grave here, and take turns on top.
  coffin-works:
    - A tape measure slides off the trestles, and quietly takes everyone’s length.
    - The coffin on the trestles has a bolt on the inside.
    - {text: A finished coffin is marked “one careful owner”., features: [coffin]}
    - {text: The shavings are fresh., secret: The order book names tomorrow’s dead.}
  taper-loft:
    - {text: Tapers hang in pairs with a name on each. Some are very short., features: [taper-rack]}
    - The wax in the vat is still soft, and holds the print of a face.
    - {text: Ghost bees come and go from a straw hive., features: [beehive],
       secret: Their candles burn under water.}
  maze:
    - A maze is laid in the floor, to keep the dead busy. Two are in it now.
    - Whoever walks the maze to its middle leaves one grief there.
    - {text: The path is worn deepest at a dead end., secret: A tile there lifts on <keepsake>.}
    - Anyone who steps over the maze’s lines hears a loud tut.
  bone-dance:
    - Seven skeletons lie in a ring, and spring up at the first note of music.
    - A bishop, a beggar and five others have dropped in mid-reel. Their toes still tap.
    - {text: The ring of dancers would like an eighth., secret: They let go at cockcrow or a good imitation.}
    - The dancers have swapped so many bones that they are all related.
  fever-pit:
    - The pit is white with lime. Someone at the bottom says that she feels much better.
    - A plank lies over the pit, and bends more than it should.
    - {text: A handcart waits by the pit with its bell tied up., features: [cart]}
    - {text: The shrouds are all sewn with the same red thread., secret: It was poison and no fever at all.}
  wreath-stall:
    - The wreaths are fresh, and there is a saucer for the money.
    - One ribbon says “at last”. It is the best seller.
    - {text: A wreath of rue and garlic is kept under the counter., secret: No ghoul will go near it.}
    - Cards from old wreaths are being scraped clean for use again.
  founders:
    - The guild’s founders lie with their feet to one anvil, so that none comes first.
    - The anvil rings at six each morning, and every effigy groans.
    - {text: A broken tool lies on the anvil., secret: Whatever is left there is mended by the next visit.}
    - Each effigy claims to have had the idea.
  late-council:
    - The aldermen sit where they died, and have nearly reached item two.
    - The dead councillors are tied on a vote, and all turn to the door.
    - {text: The minutes are still being taken., secret: Any motion that is seconded binds the tomb’s guards.}
    - One councillor is only asleep.

  burrow:
    - {text: "Three tunnels were begun here, each missing the treasure by more than the last.",
       features: [3 crawl-holes]}
    - {text: A pair of boots kicks in a narrow hole. Their owner will not let go of the vase.,
       features: [crawl-hole]}
    - {text: A spade has been left with a hat on it.,
       secret: A sketch of two traps is in the hatband., features: [shovel]}
  sharing-out:
    - {text: Loot lies in five heaps. Each is labelled “mine”., features: [5 loot-heaps]}
    - A crate of brand-new antiquities is being aged in cold tea.
    - {text: A crate is addressed to the tomb and marked “sorry”., secret: It holds <keepsake> and its curse.}
  rifled-vault:
    - The occupant sits on the edge of the coffin, making a list of what is missing.
    - Robbers of four centuries have signed the lid, each complaining of the last.
    - {text: Even the gilding has been scraped off the coffin., secret: Its false bottom hides <keepsake>.}
    - Someone took the gold, and left a receipt and a bunch of violets.
  root-hall:
    - Yew roots have come through the roof, and rock an old skull like a baby.
    - {text: "Toadstools grow in the outlines of sleepers, hats and all.",
       features: [2-3 toadstool-sleepers]}
    - {text: Roots hang down like bell ropes., secret: The thickest can be climbed to a badger’s sett.}
  barrow:
    - A chieftain lay under this stone long before the tomb came, and resents the neighbours.
    - Spirals on the standing stone turn slowly under a fingertip.
    - {text: Flint arrowheads turn up wherever a boot scuffs.,
       secret: Any one of them can strike ghosts.}
  sand-drift:
    - A statue stands up to its chin in sand, and looks as if it might sneeze.
    - {text: "One line of footprints starts from nowhere, and stops as suddenly.",
       features: [footprints]}
    - {text: Beetles roll balls of gold leaf over the sand., secret: Their hole holds <3d6*5> gold.}
  weavery:
    - The spiders have copied the inscriptions in silk, with some mistakes.
    - A mummy has snagged on the webs, and is getting thinner as it walks about.
    - {text: A finished shroud hangs among the webs., secret: Its wearer passes for a ghost.}
  sprung-trap:
    - {text: A fallen block has flattened a hat. The hat’s owner has chalked “missed!” on it.,
       features: [fallen-block]}
    - {text: "Darts stud the wall, round the outline of someone very thin.",
       features: [1-2 spent-darts]}
    - {text: A small clay workman is patiently winding a blade back into its slot.,
       features: [trap-scythe]}
    - {text: A wedge of wood holds a great scythe in mid-swing.,
       secret: The wedge is riddled with woodworm., features: [trap-scythe]}
  black-pool:
    - The pool reflects everyone at the age of ninety.
    - Candle flames drift deep under the water, and each whispers a name.
    - {text: A robber sits by the pool and wonders who he is., secret: A sip wipes out the last day.}
  toppled-king:
    - A stone king lies on his back in pieces, and asks to be told what is going on.
    - Robbers pulled the great statue down for its eyes, which were paste.
    - {text: The fallen statue is hollow at the neck., secret: A sculptor’s lunch and <keepsake> are inside.}
    - The statue’s broken arm has crawled a little way towards the door.
  coffins-afloat:
    - Coffins drift about on the flood, and knock politely when they meet.
    - One floating coffin has been fitted with a small sail.
    - {text: One coffin rides much lower than the rest., secret: It is ballasted with <2d6*20> silver.}
    - Somebody inside a coffin is bailing.
  beetle-nest:
    - Beetles as big as dogs have rolled the grave goods into one great ball.
    - {text: The beetles believe that their ball is the sun., secret: They will follow any brighter light.}
    - A muffled voice in the ball asks which way is up.
  trench:
    - The floor is pegged out in squares. The skeleton in one keeps moving to another.
    - {text: Every find has a label. So has the cook’s spoon., features: [table]}
    - {text: A notebook ends with “probably ritual”., secret: Its sketches show one hidden door.}
    - The diggers have gone down through nine ages, and found an earlier dig.
  ghouls:
    - Ghouls have laid a coffin for dinner, and are discussing a good year.
    - {text: A pot simmers beside a book of recipes. The book is a burial register., features: [cauldron]}
    - {text: A shroud has been cut up for napkins., secret: The ghouls will not eat a guest with good manners.}
  boulder-run:
    - A great stone ball has run its course, and waits for someone to roll it back.
    - The stone ball has a tally of nine scratched on it.
    - {text: The stone ball trembles at every footstep., secret: One pebble holds it.}
    - {text: A flat skeleton points the way that it should have jumped., features: [stone-ball-run]}
  asp-pit:
    - Asps coil round a gold jar. They are the ninetieth generation in the post.
    - {text: The snakes sway in time to any whistling., secret: The jar among them holds <keepsake>.}
    - {text: A rope lies by the pit. So does something very like a rope., features: [rope, tomb-asp]}
  stalled-theft:
    - An obelisk lies on rollers. Chalk sums on it prove that it will fit through the door.
    - The stolen obelisk rolls a little way home each night.
    - {text: A buyer’s ticket is tied to the obelisk., secret: It promises <2d6*100> gold on delivery.}

  jackal-guardian:
    - {text: Two basalt jackals sniff each visitor for a heartbeat.,
       secret: They cannot resist a thrown bone.}
    - {text: Stone jackals growl “only the dead may pass”., secret: Anyone carried in feet first will do.}
    - One stone jackal stops people coming in. The other stops them leaving, and is bigger.
  usher-guardian:
    - {text: A mummy at the lectern checks names against the guest list., secret: It ends “and musicians”.}
    - Ghosts fill the benches, waiting for an audience, and turn nasty if anyone jumps the queue.
  watch-guardian:
    - {text: A watch of <2d3> skeletons snatches spears from the rack., secret: They long to be relieved.}
    - A bony champion offers single combat, and the pick of the rack. She has had time to practise.
  dig-guardian:
    - Some <intruders> have claimed the dig, and defend it with shovels and a forged permit.
    - {text: A <haunt> has chased a robber on to the crate., secret: It only wants its ring back.}
  weighing-puzzle:
    - {text: Scales on the altar weigh each heart against a feather. The heavy-hearted cannot lift
       their feet.,
       secret: Owning up to one misdeed lightens a heart enough.}
    - {text: "The altar asks for “what is yours, but others use more”, and a gale pushes back all who would pass.",
       secret: The wind drops for each one who says their own name.}
  weighing-prize:
    - {text: "A casket on the altar opens for “what the dead eat, and the living die of eating”.",
       secret: Offer it nothing. It holds <keepsake>.}
    - {text: "Scales on the altar hold a casket against a feather, and bite any hand that takes it.",
       secret: Take the feather at the same moment. The casket holds <keepsake>.}
  jar-puzzle:
    - {text: "Four urns say “dawn”, “noon”, “dusk” and “night”. Scarabs swarm over all who pass.",
       secret: The scarabs go home to roost when “dusk” is opened.}
    - <jar-prize>
  jar-prize:
    - {text: "A ghost leaves her goods to whoever finds her urn: “not at an end, and not beside the
         owl”. In order, the lids are owl, ape, hare and ram.",
       secret: "It is the hare, which holds <keepsake>. The rest hold wasps."}
    - {text: "Four urns say “spring”, “summer”, “autumn” and “winter”, under “I kept what I reaped”.",
       secret: "Autumn holds <keepsake>, and the rest hold scarabs."}
  heir-puzzle:
    - {text: "Only the heir will let the party by. The gold coffin says “I am the heir”, the silver “I am
        not”, and the lead “gold is not”. Just one is truthful.", secret: Silver is the heir.}
    - {text: "Three dead princes let nobody by until they know how to share 17 camels:
       a half, a third and a ninth.",
       secret: "Lend them one more. They take nine, six and two, and hand it back."}
  game-puzzle:
    - {text: "A mummy lets by whoever beats it. Each in turn takes one to three of 13 beads, and
       taking the last wins. Guests start.", secret: "Take one, then always leave a multiple of four."}
    - {text: A child’s ghost at the table keeps all visitors for one more game. She has never lost.,
       secret: Her courtiers always let her win. Play properly and she is content.}
  game-prize:
    - {text: "A mummy stakes a casket on a game. Each in turn takes one or two of ten beads, and taking
         the last wins. Guests start.",
       secret: "Take one, then always leave a multiple of three. The casket holds <keepsake>."}
    - {text: A dead gambler’s hand is shut on his winnings. His dice show only ones.,
       secret: "Turn them to sixes, and he lets go of <keepsake>."}
  decoy-setback:
    - {text: A splendid coffin lies under the words “this is definitely the one”.,
       secret: Lifting the lid opens a pit., features: [hidden covered-pit]}
    - {text: The gilded coffin holds a golden mask and nothing else.,
       secret: It sticks to a face and shouts “thief”.}
  sand-setback:
    - {text: Sand pours from the roof and will fill the room in minutes.,
       secret: It would drain away but for a cloak stuffed under the grate.}
    - {text: Sand trickles upward out of the grate., secret: Each minute here is an hour outside.}
  curse-setback:
    - {text: The wall says “cursed be whoever reads this”.,
       secret: Readers leave glowing footprints until dawn.}
    - {text: Carved mouths wait with their lips pursed.,
       features: [2-4 carved-mouths, hidden trap],
       secret: A loose tile makes them blow out every light and call the guards.}
  spare-setback:
    - {text: "Clay servants take the party for new arrivals, and firmly try to tuck them into the
        coffins.",
       features: [clay-servants]}
    - {text: The coffins are empty and softly padded., secret: Whoever yawns here sleeps while the ghosts
       carry off their pack.}
  burial-climax:
    - {text: "The ruler rises from the coffin in a storm of bandages, and calls for an army.",
       secret: There is a loose end at the left heel.}
    - {text: The dead ruler wants a living body and looks the party over.,
       secret: The spirit must return to its coffin if called by its nursery name. That is inside the lid.}
  court-climax:
    - The dead ruler tries the party from the throne for every theft in a thousand years. Statues
      are the jury.
    - {text: A masked figure on the throne orders the statues to march on the living.,
       secret: It is a robber. The statues obey whoever wears the mask.}
  shore-climax:
    - {text: A bone crocodile rises from the water with the ruler’s soul glowing in its ribs.,
       secret: It opens wide for anyone who offers to clean its teeth.}
    - {text: The dead ruler will not cross the water alone and has chosen the party as crew.,
       secret: It is plain fright. An old friend calling from the far side would do it.}
  waking-climax:
    - {text: A necromancer has struck the bell nine times. At twelve every grave opens.,
       secret: A muffled stroke spoils the count.}
    - {text: A giant of grave dust gathers round the bell., secret: Water turns it to slow and harmless mud.}
  grave-goods:
    - The chests hold <4d6*50> gold in spending money for the next world, and <keepsake>.
    - {text: Clay servants stand ready on a tray. Each will do one day’s work.,
       features: [clay-servants]}
  regalia:
    - The statue wears a crown that lets its owner question the dead, who may answer back.
    - The chest holds a cloak of kingfisher feathers, and sandals that leave no tracks.
  true-grave:
    - The plain coffin holds <keepsake>, and a will that changes who owns the valley.
    - The lid says “you have earned it”. Under it are <3d6*50> gold and a fan that raises a fair wind.
  architect:
    - The chest holds the plans of three more tombs, with every trap marked.
    - The architect’s fee is still in its chest, <2d6*100> gold, with a plumb line that swings
      towards hollows.

  stock:
    - {text: Some <intruders> <intruder-doing>., weight: 2}
    - {text: A <haunt> <haunt-doing>., weight: 2}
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
    - {secret: One slab is painted cloth over a pit., features: [hidden covered-pit]}
    - {secret: A carved scarab in the floor sets off <trap>., features: [hidden trap]}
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
  keepsake: [a lapis scarab, a gold toe cap, an ivory spinning top, a mirror that shows ghosts,
             a flask of healing balm, a royal signet, a lamp that burns blue near the dead,
             a string of amber beads, two silver pennies for the ferry, a charm against curses]

  # Said once of each course.
  chasm-course:
    - It opened after the burial, and shrouds still hang from its sides.
    - Mourners threw their offerings in, and some have lodged within reach.
    - It breathes out cold air that smells of myrrh.
    - Whatever is said at its edge comes back in another voice.
  stream-course:
    - Coins for the ferryman lie thick on its bed.
    - The water is black and makes no sound.
    - It has washed small bones into every bend.
