name: Castle
about: Halls, kitchens and dungeons, as in the original cluster procedure
palette: keep
include: castle-adventure

building:
  storeys: 2-3
  stairs: spiral
  stairs-from: hall
  landing: {name: Gallery, size: 5x2, text: <castle-gallery>, interior: castle-gallery}
  passage: {name: Passage, size: 5x1, text: <castle-gallery>, interior: castle-gallery}
  rooms:
    gatehouse: {name: Gatehouse, size: 4x3, text: <gatehouse>, interior: castle-gatehouse,
                enclosure: tower, from: outside, door: [portcullis, portcullis, double door],
                windows: slits, resident: guard}
    ward: {name: Ward, size: 17-18x13-14, text: <castle-ward>, interior: castle-ward,
           enclosure: ward, from: gatehouse, door: double door}
    hall: {name: Great hall, size: 8-9x5-6, text: <great-hall>, from: ward, door: double door,
           resident: steward}
    guard-tower: {name: Guard tower, size: 5, shape: round, text: <guard-tower>,
                  interior: castle-guard-tower, enclosure: tower, from: ward, windows: slits}
    armoury: {name: Armoury, size: 5, shape: round, text: <armory>, interior: castle-armoury,
              features: [rack], enclosure: tower, from: ward, door: [door, locked door],
              windows: slits, resident: master of arms}
    prison-tower: {name: Prison tower, size: 5, shape: round, text: <prison-tower>,
                   interior: castle-prison-tower, enclosure: tower, from: ward, door: locked door,
                   windows: slits}
    old-tower: {name: Old tower, size: 5, shape: round, text: <old-tower>,
                interior: castle-store-tower, enclosure: tower, from: ward, windows: slits}
    kitchen: {name: Kitchen, size: 5x4-5, text: <kitchen>, interior: castle-kitchen,
              features: [hearth], from: hall, also: {ward: door}, resident: cook}
    great-chamber: {name: Great chamber, size: 5x4-5, text: <great-chamber>,
                    interior: queens-chamber, features: [bed], storey: upper, resident: castellan}
    stable: {name: Stable, size: 5x4, text: <castle-stable>, enclosure: outbuilding, from: ward,
             door: double door, windows: slits}
    bedroom: {name: Bedchamber, size: 4x3-4, text: <bedroom>, interior: castle-bedroom,
              features: [bed], count: 1-3, storey: upper}
    buttery: {name: Buttery, size: 3x3-4, text: <buttery>, interior: castle-buttery,
              from: [kitchen, hall], windows: slits}
    solar: {name: Solar, size: 5x4, text: <solar>, interior: castle-solar, storey: upper}
    dungeon: {name: Dungeon, size: 6x4-5, text: <castle-dungeon>, interior: castle-dungeon,
              storey: cellar, from: [buttery, hall], door: [stairs, spiral], chance: 80}
    chapel: {name: Chapel, size: 5x4, text: <castle-chapel>, interior: castle-chapel,
             features: [altar], enclosure: outbuilding, from: ward, chance: 60, resident: chaplain}
    smithy: {name: Smithy, size: 4x3-4, text: <castle-smithy>, features: [anvil],
             enclosure: outbuilding, from: ward, door: [arch, door], windows: slits, chance: 55}
    barracks: {name: Barracks, size: 5x4, text: <castle-barracks>, interior: castle-barracks,
               enclosure: outbuilding, from: ward, windows: slits, chance: 55}
    council: {name: Council room, size: 4-5x4, text: <council-room>, interior: map-room, from: hall,
              windows: slits, chance: 60}
    privy: {name: Garderobe, size: 2x2, text: <privy>, features: [latrine], storey: upper,
            windows: slits, deserted: yes, chance: 50}
    torture-room: {name: Torture room, size: 4-5x4, text: <torture-room>, storey: cellar,
                   from: dungeon, door: [door, portcullis], chance: 50}
    treasury: {name: Treasury, size: 3x3, text: <treasure>, storey: cellar, from: dungeon,
               door: [heavily locked door, secret door], deserted: yes, chance: 45}
    mews: {name: Mews, size: 3x3, text: <mews>, interior: castle-mews, enclosure: outbuilding,
           from: ward, windows: slits, chance: 25}

cluster:
  built: yes
  count: {2: 1, 3: 1, 6: 0-1}
  entrance: 2
  touch: [2-3, 1-5]
  outer: [5]
  cellars: [dungeon, buttery, torture-room, treasury,
            {name: Undercroft, size: large, text: <any-room>, features: [pillars]}]
  upstairs: [bedroom, solar, great-chamber, bedroom, council, chapel]

  rooms:                          # by the top face
    1: {name: Bedroom, size: medium, text: <bedroom>, interior: castle-bedroom, features: [bed]}
    2: {name: Great hall, size: large, text: <great-hall>}
    3: {name: Kitchen, size: medium, text: <kitchen>, interior: castle-kitchen,
        features: [hearth]}
    4: {name: Armory, size: medium, text: <armory>, interior: castle-armoury, features: [rack]}
    5: {name: Privy, size: tiny, text: <privy>, features: [latrine], deserted: yes}
    6: {name: Torture room, size: medium, text: <torture-room>}

  pairs:                          # by the two faces that touch
    1-1: door
    1-2: locked door
    1-3: archway
    1-4: heavily locked door
    1-5: {name: needle trap, door: door, trap: a needle trap}
    1-6: locked and trapped door
    2-2: no door
    2-3: no door
    2-4: {name: sounds of a struggle, text: <struggle>}
    2-5: secret door
    2-6: {name: treasure, text: <treasure>}
    3-3: {name: duel, text: <duel>}
    3-4: {name: chained monster, text: <monster>, features: [chains]}
    3-5: door
    3-6: curtain
    4-4: portcullis
    4-5: door
    4-6: archway
    5-5: {name: covered pit, text: <pit>}
    5-6: door
    6-6: {name: haunting, text: <haunting>}

  edges:                          # by a face that looks outward
    1: window
    2: door
    3: wall
    4: wall
    5: stairs
    6: sheer drop

  courtyard: {name: Courtyard, interior: castle-courtyard, features: [well]}

  letters:                        # for --letters, by the top letter
    rooms:
      a: {name: Armory, size: medium, text: <armory>, interior: castle-armoury, features: [rack]}
      b: {name: Bedroom, size: medium, text: <bedroom>, interior: castle-bedroom, features: [bed]}
      c: {name: Chapel, size: medium, text: <any-room>, features: [altar]}
      d: {name: Dining hall, size: large, text: <any-room>, features: [long-table]}
      e: {name: Entrance hall, size: medium, text: <any-room>}
      f: {name: Forge, size: medium, text: <any-room>, interior: smithy, features: [anvil]}
      g: {name: Great hall, size: large, text: <great-hall>}
      h: {name: Herald’s office, size: small, text: <any-room>, interior: heralds-office,
          features: [desk]}
      i: {name: Infirmary, size: medium, text: <any-room>, features: [bed]}
      j: {name: Jail, size: medium, text: <any-room>, interior: prison}
      k: {name: Kitchen, size: medium, text: <kitchen>, interior: castle-kitchen,
          features: [hearth]}
      l: {name: Library, size: medium, text: <any-room>, features: [shelves]}
      m: {name: Map room, size: medium, text: <any-room>, features: [map-table]}
      n: {name: Nursery, size: small, text: <any-room>, features: [cradle]}
      o: {name: Oratory, size: small, text: <any-room>, features: [altar]}
      p: {name: Privy, size: tiny, text: <privy>, features: [latrine], deserted: yes}
      q: {name: Queen’s chamber, size: large, text: <any-room>, interior: queens-chamber,
          features: [bed]}
      r: {name: Robing room, size: small, text: <any-room>, features: [locker]}
      s: {name: Storeroom, size: medium, text: <any-room>, interior: store}
      t: {name: Torture room, size: medium, text: <torture-room>}
      u: {name: Undercroft, size: large, text: <any-room>, features: [pillars]}
      v: {name: Vault, size: small, text: <any-room>, interior: treasury, features: [chest]}
      w: {name: Well room, size: medium, text: <any-room>, features: [well]}
      x: {name: Exchequer, size: medium, text: <any-room>, features: [counting-table]}
      y: {name: Yeomen’s quarters, size: medium, text: <any-room>, interior: barracks,
          features: [bed]}
      z: {name: Zoo, size: large, text: <any-room>, features: [cage]}

people:
  occupation:
    1: [squire, guard, master of arms]
    2: [scullion, servant, cook]
    3: [herald, courtier, envoy]
    4: [physician, clerk, chaplain]
    overflow: [prisoner on parole, jester]
  keyword:                        # a row's special word would not suit the jobs of that row
    5: [wistful, scheming, sardonic, restless, contented]
    3: [haughty, flattering, overdressed, gossiping, tactless]
    1: [stiff, yawning, suspicious, swaggering, peace-loving]
    2: [harried, grumbling, eavesdropping, motherly, imperious]
    4: [pedantic, short-sighted, solemn, fretful, unlettered]
    6: [teasing, riddling, melancholy, loud, humourless]

tables:
  any-room:
    - A draught stirs the hangings, though nothing is open.
    - {text: "Half the floor has been scrubbed, and the bucket left.", features: [bucket]}
    - {text: "A cat has chosen its spot, and will not be moved.", features: [cat]}
    - {text: "The rushes on the floor are fresh, and smell of mint.", features: [2-4 straw]}
    - {text: A small carved <beast> tops the lintel., secret: "Turned, it drops <trinket>."}
    - {text: "Scaffolding holds up part of the ceiling.", features: [scaffolding]}
    - The old lord’s crest shows through the new paint.
    - A tray with a cold supper waits for <resident>.
    - Swallows have nested over the door.
    - {text: One spot on the floor sounds hollow., secret: Beneath it lie <coins>.}
    - A child has chalked a <beast> low on the wall.
    - A crossbow bolt is stuck high in a beam, with a note tied to it.
    - Candle wax has dripped a trail from wall to wall.
    - A notice forbids whistling, by order of <noble>.
  title:
    - {text: <Seat> <name>, weight: 5}
    - The <name> at <seat>
    - The <name> of the <omen> <omen-thing>
    - <Noble>’s <name>
    - The <omen> <name> of <seat>
  # A theme that extends this one puts its own name here, and so gets titles that suit it.
  name: [{text: Castle, weight: 4}, {text: Keep, weight: 2}, Hold, Citadel]
  seat: <seat-start><seat-end>
  seat-start: [Ash, Black, Bram, Cold, Corve, Crow, Dun, Elder, Fal, Gaunt, Grey, Hag, Hallow, Hart,
               Iron, Kest, Lark, Marl, Mor, Nether, Oster, Pen, Raven, Rook, Sorrel, Stag, Thorn,
               Ul, Vane, Wex, Winter, Wyvern]
  seat-end: [barrow, bourne, brack, cairn, combe, crag, dale, fell, ford, garth, haven, holm, hurst,
             march, mont, moor, reach, scar, spur, stead, vale, ward, water, wick]
  omen: [Broken, Hollow, Last, Laughing, Pale, Patient, Red, Rusted, Silent, Sleeping, Stolen, Weeping]
  omen-thing: [Banner, Bell, Crown, Heron, Hound, Key, Lantern, Oath, Stag, Swan, Widow, Wolf]
  noble: <rank> <given-name>
  rank: [Castellan, Marshal, Warden, Regent, Chancellor, Captain]
  given-name: [Aldous, Berrin, Cressida, Dunstan, Edda, Fulk, Gisela, Hamo, Isaude, Jocelyn,
               Lambert, Maud, Odo, Petronel, Ranulf, Sabeth, Tancred, Ursel, Wystan, Yvane]

  bedroom:
    - {text: "The bed is still warm, and the chest half packed.", features: [chest]}
    - {text: "A gown waits on its stand, cut for someone very tall.", features: [dress-form],
       interior: warm-bedroom}
    - {text: "<Resident> sleeps here, boots on, with a dagger in reach.", interior: knights-bedroom}
    - {text: "Two squires share this room, and have chalked a line down the floor.",
       features: [bed], interior: shared-bedroom}
    - {text: "A bath steams, and wet footprints lead nowhere.", features: [bathtub],
       interior: bathing-bedroom}
    - {text: "The table is heaped with unsent love letters, all to <given-name>.",
       features: [table], interior: scholars-bedroom}
    - text: Every portrait has been turned to the wall.
      secret: Behind one is <trinket>.
      features: [1-2 painting]
    - {text: "A sickroom: the hearth roars and the air reeks of camphor.",
       features: [hearth, chair], interior: warm-bedroom}
    - {text: "Toy soldiers are laying a siege. Their plan is a good one.", features: [chest, toys],
       interior: shared-bedroom}
    - {text: "Shelves of books on <study>, bristling with bookmarks.", features: [shelves, table],
       interior: scholars-bedroom}
    - {text: "A dust sheet covers a very large chair.",
       secret: "Someone is under it, holding their breath.", features: [sheeted-furniture]}
    - {text: "A hooded falcon shifts on its perch, and screams at strangers.",
       interior: knights-bedroom, features: [falcon-perch]}
    - text: A thick rug, much too fine for the room.
      secret: It hides a hole in the floor, and <coins>.
      features: [rug]
    - {text: "A rope of knotted sheets, nearly finished, is stuffed in the chest.",
       features: [chest], interior: knights-bedroom}
    - {text: "<Resident> paces by the fire, rehearsing a confession.", features: [hearth],
       interior: warm-bedroom}
    - {text: "Hounds have the run of the room, and will not give it up.", features: [2-3 dogs],
       interior: knights-bedroom}

  great-hall:
    - A feast for thirty has gone cold, untouched.
    - {text: "The throne is empty, and a <beast> banner is slashed in two.",
       features: [throne, banner], interior: audience-hall}
    - {text: "<Resident> hears petitions, and is bored enough to grant anything.",
       features: [throne], interior: audience-hall}
    - {text: "A map of the border covers one table, with spoons for armies.", features: [map-table],
       interior: council-hall}
    - {text: "Two stone knights keep watch. One has a fresh dent.", features: [2 statues],
       interior: audience-hall}
    - {text: "Players rehearse a comedy about the lord of the house.", interior: banquet-hall}
    - {text: "Antlers cover the walls. One pair is from no deer.", features: [2-4 antlers],
       interior: hunting-hall}
    - {text: "The throne is draped in black.", secret: "Its seat lifts, over <trinket>.",
       features: [throne], interior: audience-hall}
    - The whole night watch snores at the table. The wine smells of poppies.
    - {text: "Jackdaws nest in the rafters, and steal whatever shines.", interior: hunting-hall}
    - {text: "Garlands are up for a wedding. Nobody can find the groom.", interior: banquet-hall}
    - {text: "A tapestry shows this very hall, with strangers at the door.", features: [banner],
       interior: council-hall}
    - {text: "Rain drips into pails, each on its own note.", features: [3-5 buckets],
       interior: hunting-hall}
    - {text: "Tenants queue to pay their rent in <stores>.", features: [2 sacks]}

  kitchen:
    - {text: "A pot boils over, and nobody is here to mind it.", deserted: yes,
       features: [cauldron]}
    - The cook hands out orders to anyone who comes in.
    - {text: "Barrels of <stores>, enough for a long siege.", features: [3-4 barrels],
       interior: siege-kitchen}
    - {text: "The small dog that turns the spit is off duty, and sees everything.", features: [dog]}
    - {text: "A sugar model of the place stands on the table.",
       secret: "It shows every hidden door.", features: [table], interior: pastry-kitchen}
    - {text: "Flour covers the floor. Three-toed tracks cross it.", features: [sack],
       interior: pastry-kitchen}
    - {text: "A scullion sleeps in the washtub, and will trade gossip for cake.", features: [tub],
       interior: scullery-kitchen}
    - {text: "Jars line the shelves, neatly labelled.",
       secret: "The one marked “salt” is a sleeping powder.", features: [shelves],
       interior: scullery-kitchen}
    - {text: "A goose meant for dinner has got loose, and holds the room.", features: [goose]}
    - {text: "Pies have been left to cool. One has a file baked in.", features: [1-3 pies],
       interior: pastry-kitchen}
    - {text: "Something knocks politely from inside a barrel.", features: [barrel],
       interior: siege-kitchen}
    - {text: "Hams hang so low that the tall must stoop.", features: [1-2 hams],
       interior: siege-kitchen}
    - {text: "The food taster sits very still, looking thoughtful.", features: [chair]}
    - {text: "The scullion has lost a ring in the tub, and blames the cook.", features: [tub],
       interior: scullery-kitchen}

  armory:
    - The racks hold oiled spears, and one fresh gap.
    - {text: "The smith is beating the crest off a captured shield.", features: [anvil],
       interior: armourers-forge}
    - {text: "One suit of plate is black from head to foot.",
       secret: "It turns its head when nobody looks.", features: [armour-stand],
       interior: plate-armoury}
    - {text: "Crates of crossbow bolts, stamped with a rival’s <beast>.", features: [2-3 crates],
       interior: bow-store}
    - {text: "Every blade is rusted fast in its sheath.", interior: armourers-forge}
    - {text: "Two guards play dice for the night watch. Both are cheating.", features: [table],
       interior: watch-armoury}
    - {text: "Barrels of lamp oil share the room with a spitting brazier.",
       features: [2 barrels, brazier], interior: watch-armoury}
    - {text: "Tourney lances, and a straw knight with the steward’s face.",
       features: [lances, straw-knight], interior: drill-floor}
    - {text: "The quartermaster wants a signature for everything.",
       secret: "Half the stock has been sold.", features: [desk], interior: watch-armoury}
    - {text: "A ballista stands half built, with a page of wrong instructions.",
       features: [ballista], interior: bow-store}
    - {text: "One sword is chained to its rack, and hums.", interior: plate-armoury}
    - {text: "A squire scours mail in a barrel of sand, and longs for adventure.",
       features: [barrel], interior: armourers-forge}
    - {text: "Bees have filled a spare helmet with honey.", features: [helmet-shelf],
       interior: plate-armoury}
    - {text: "The hunt keeps its spears here, and a cage for the catch.", features: [cage],
       interior: bow-store}

  privy:
    - A cold draught moans up the shaft.
    - {text: "Rude verses about <given-name> cover the wall.", interior: garrison-privy}
    - {text: "Occupied. <Resident> will be a while.", interior: panelled-privy}
    - {text: "Fine cloaks hang here, to keep off the moths.", features: [cloak-pegs],
       interior: lords-privy}
    - {text: "Scrubbed, and strewn with lavender.", secret: "Under the seat hangs <trinket>.",
       interior: lords-privy}
    - The shaft carries voices from all over the building.
    - {text: "Torn pages of a book on <study> hang from a nail.", interior: panelled-privy}
    - {text: "A wet rope has been hauled up the shaft, and left in a coil.", features: [rope]}
    - {text: "A chessboard is chalked beside the seat, and it is your move.",
       interior: panelled-privy}
    - {text: "A fat toad has the seat, and looks at home.", interior: garrison-privy}
    - {text: "One stone is cleaner than the rest.", secret: "It pulls out, and hides <coins>.",
       interior: lords-privy}
    - {text: "Something glints a long way down.", interior: garrison-privy}
    - {text: "A candle stub and a spyglass lie forgotten on the seat.", interior: lords-privy}
    - {text: "Muddy handprints lead up out of the shaft.", interior: garrison-privy}

  torture-room:
    - {text: "The stocks are empty, and still locked.", features: [stocks], interior: stocks-room}
    - {text: "A caged prisoner claims to be the true heir.", features: [cage], interior: cage-room}
    - {text: "Long unused: the cook keeps apples here, and hens in the cage.",
       features: [cage, basket], interior: cage-room}
    - {text: "The irons are hot, and the jailer is toasting cheese on them.", features: [brazier],
       interior: irons-room}
    - {text: "Tally marks cover one wall.", secret: "They are a cipher, and name a traitor.",
       interior: questioning-room}
    - {text: "A bard in the stocks has been made to hear his own ballads.", features: [stocks],
       interior: stocks-room}
    - {text: "A pardon lies on the table, with the name left blank.", features: [table],
       interior: questioning-room}
    - {text: "The bars of one cage are bent outward.", features: [2 cages], interior: cage-room}
    - {text: "The chair’s straps are buckled, round nobody.", features: [strapped-chair],
       interior: questioning-room}
    - {text: "A skeleton lies pointing at the ceiling.", secret: "On a beam lies <trinket>.",
       features: [skeleton], interior: cage-room}
    - {text: "The new torturer faints at blood, and begs for help.", interior: irons-room}
    - {text: "A pit yawns in the floor. Someone down there is whistling.", features: [pit]}
    - {text: "Rats come out to jeer at whoever is in the stocks.", features: [stocks],
       interior: stocks-room}
    - The tools are all painted wood, and only for show.

  struggle:
    - Two pages fight over <trinket>, with thuds that carry next door.
    - A guard is losing a noisy scuffle with a burglar.
    - {text: "<Resident>, tied in a sack, kicks hard enough to be heard outside.", features: [sack]}
    - Three servants are trying to bathe a boar. The din carries.
    - <Resident> wrestles a living cloak, and grunts for help.
    - Twins brawl, each shouting that the other is an impostor.
    - A spy struggles to swallow a letter, while a clerk loudly objects.
    - A knight stuck in a helmet clangs from wall to wall.

  treasure:
    - {text: "An iron chest holds <coins>.", features: [chest]}
    - {text: "A dowry chest holds silks worth <2d4*50> gold.", features: [chest]}
    - {text: "A silver <beast> on a plinth is worth <2d6*50> gold.", features: [statue]}
    - {text: "A crate is marked “turnips”.", secret: "It is full of altar plate.", features: [crate]}
    - {secret: "A strongbox under the floor holds <trinket>.", features: [hidden chest]}
    - {text: "The garrison’s pay sits in a chest, <3d6*20> silver in all.", features: [chest]}
    - {text: "A cask of wine older than the walls would fetch <1d6*100> gold.", features: [cask]}
    - {text: "A painted casket holds <1d6+2> uncut garnets.", features: [chest]}

  duel:
    - Two knights are duelling over a point of grammar.
    - <Resident> is losing a duel, and calls for a second.
    - Two cousins duel for the inheritance, very badly.
    - A masked stranger is duelling the captain of the guard.
    - Two old friends fight their yearly duel, and hate to be interrupted.
    - A duel with ladles has turned serious.

  monster:
    - A <chained-beast> is chained to the wall, <monster-mood>.
    - {text: "A <chained-beast> has worn its chain thin, and is <monster-mood>."}
    - A <chained-beast> is shackled here, <monster-mood>.
  chained-beast: [griffin, young wyvern, two-headed hound, troll, manticore, cave bear, harpy,
                  werewolf, giant toad, blindfolded basilisk]
  monster-mood: [pretending to sleep, gnawing the last link, hoarse from howling, eager to bargain,
                 wearing a silk bow, hungry and hopeful, guarding an egg, itchy and cross]

  pit:
    - {secret: "The floor tips over a pit, <ten feet = 10 ft> deep.", features: [hidden covered-pit]}
    - {secret: "A false floor covers a pit full of old bones.", features: [hidden covered-pit]}
    - {secret: "A hinged slab drops the unwary into cold water.", features: [hidden covered-pit]}
    - {secret: "A covered pit holds its last victim, and <trinket>.", features: [hidden covered-pit]}

  haunting:
    - A grey lady drifts through, asking what year it is.
    - Candles burn blue here, and breath smokes.
    - A ghostly page follows visitors, announcing them by their worst deeds.
    - A headless porter is feeling about for his keys.
    - Shadows here move a moment late.
    - An unseen child counts to a hundred, and has reached ninety.

  resident: [the steward, the chaplain, an envoy, the old nurse, the heir, a tax collector,
             the astrologer, a hostage prince, the falconer, the dowager]
  beast: [boar, stag, heron, wolf, lion, swan, bear, pike, raven, hare]
  study: [poisons, heraldry, comets, siegecraft, beekeeping, curses, etiquette, sea serpents]
  stores: [salt herring, cider, pickled cabbage, lentils, smoked eel, hard cheese]
  coins: [<3d6*10> gold, <4d6*25> silver, <2d6*5> gold of a forgotten king]
  trinket: [a signet ring, a forged will, a pearl earring, a ring of keys, a jewelled dagger,
            a vial of antidote, a stolen seal, a lock of green hair, a list of traitors,
            a silver whistle]

  gatehouse:
    - The porter asks for the password, and mouths it helpfully.
    - A pot of porridge is kept hot over the murder holes.
    - The visitors’ book lists three armies, and what each thought of the place.
    - {text: "The winch is held by one wooden peg.", secret: "A goat has been at it.",
       features: [portcullis-winch]}
    - {text: "All swords must be handed in. The tickets have run out.", features: [rack]}
    - {text: "A pedlar has waited here since spring, and has opened a shop.",
       features: [pedlars-wares]}
    - The toll is a penny a leg, and a snake has just got in free.
    - The guard sleeps upright, with eyes painted on his visor.
    - {text: "A lantern is shown here twice each night.", secret: "It is answered from the woods.",
       features: [lantern]}
    - {text: "The real sentry is a goose, who draws full pay.", features: [goose]}

  castle-ward:
    - {text: "Recruits drill with brooms, and are losing to the straw knight.",
       features: [straw-knight]}
    - {text: "The well gives sweet water.",
       secret: "Just above it, a crawlway leads under the wall.", features: [well]}
    - {text: "A stone from the last siege lies where it fell, and has a name.", features: [boulder]}
    - {text: "The garrison’s shirts are out to dry, so a spy could count them.",
       features: [washing-line]}
    - {text: "A wagon of <stores> has come, which nobody ordered.",
       secret: "It holds six soldiers.", features: [wagon]}
    - {text: "A ballista is being tested, and everybody is standing behind the well.",
       features: [ballista, well]}
    - {text: "The stocks hold a herald, who is still delivering his message.", features: [stocks]}
    - {text: "Geese hold the middle of the ward, and the guards go round.", features: [3-4 goose]}
    - {text: "A horse stands saddled day and night, in case <noble> should need to leave.",
       features: [horse]}
    - {text: "Arrows stick in everything except the target.", features: [archery-butt]}

  guard-tower:
    - {text: "The watch has been doubled, by means of straw and spare helmets.",
       features: [straw-knight]}
    - A dice game has run so long that a corporal owns the tower.
    - {text: "The duty list has one name on it, who does not work here.",
       secret: "The rest share his pay."}
    - {text: "Chestnuts are roasting on the alarm beacon.", features: [brazier]}
    - {text: "A sentry has reported the same bush three nights running.",
       secret: "It is getting nearer."}
    - {text: "The alarm bell has been stuffed with socks.", features: [bell]}
    - An old sergeant is knitting a scarf, and misses nothing.
    - {text: "Four suppers are on the table, and four helmets under it.", features: [table],
       deserted: yes}

  prison-tower:
    - A duke awaits his ransom, and is hurt at how small it is.
    - {text: "The prisoner is on the ninth volume of her memoirs.", features: [desk]}
    - The lock has been broken for years. The prisoner is too polite to say.
    - {text: "A pigeon calls every noon.", secret: "It is bringing a rope, one thread at a time."}
    - {text: "A figure sits with its back to the room.", secret: "It is made of bread.",
       features: [chair], deserted: yes}
    - {text: "Two rival heirs are shut up together, and have become friends.",
       features: [chess-table]}
    - The prisoner wears an iron mask, and takes it off for meals.
    - A whole map of the realm is scratched on the wall, with one cross.

  old-tower:
    - {text: "The astrologer has foreseen visitors, and laid the wrong number of cups.",
       name: Star tower, interior: castle-star-tower}
    - {text: "Every chart shows the same comet, a little larger each time.", name: Star tower,
       interior: castle-star-tower}
    - {text: "The alchemist has turned gold into lead, and calls it a start.",
       name: Alchemist’s tower, interior: castle-alchemy-tower}
    - {text: "Green smoke creeps over the floor, and avoids the cat.", features: [cat],
       name: Alchemist’s tower, interior: castle-alchemy-tower}
    - {text: "The siege stores look ample.", secret: "Behind the first row, it is all sand.",
       name: Store tower}
    - {text: "The <stores> laid in for the last siege may serve as shot in the next.",
       name: Store tower}
    - {text: "A second well is kept for sieges. Something in it asks for the bucket.",
       features: [well], name: Well tower, interior: castle-well-tower}
    - {text: "A spinning wheel stands in the dust, with a very sharp spindle.",
       features: [spinning-wheel], interior: attic, deserted: yes}
    - {text: "The charters are filed by smell, and only the clerk can find one.",
       name: Record tower, interior: castle-record-tower}
    - {text: "Mice have eaten the title to the castle.", secret: "A copy names another family.",
       name: Record tower, interior: castle-record-tower}

  great-chamber:
    - {text: "The bed sleeps eight, and the hounds allow its owner a corner.", features: [2 dogs]}
    - <Noble> gives orders from bed, and has not been up since the truce.
    - {text: "A tapestry of a <beast> hunt has one real eye.",
       secret: "<Resident> listens behind it.", features: [banner]}
    - {text: "A crown is being tried on, by someone with no right to it.",
       features: [looking-glass]}
    - {text: "The chest has three locks.", secret: "It holds a toy <beast>, much mended.",
       features: [chest]}
    - {text: "A cradle stands ready, with a small sword in it.", features: [cradle]}
    - The pillow has a dagger under it, and another through it.
    - {text: "The bedposts are carved with ancestors.",
       secret: "One unscrews, and holds <trinket>."}

  solar:
    - The ladies are embroidering a battle that has not been fought yet.
    - {text: "A chess game stands unfinished.",
       secret: "The pieces show where the guards are posted.", features: [chess-table]}
    - {text: "A minstrel has been paid to stop, and is holding out for more.", features: [harp]}
    - <Resident> dozes in the one patch of sun, and moves with it.
    - {text: "A book on <study> lies open, with one line hotly underlined.", features: [desk]}
    - {text: "The wool basket is oddly heavy.", secret: "It holds <coins>.", features: [basket]}
    - {text: "A linnet in a cage whistles the enemy’s marching song.", features: [birdcage]}
    - {text: "Portraits of five suitors are being used for darts.", features: [2 paintings]}

  council-room:
    - The map shows the enemy as a walnut. Somebody has eaten the allies.
    - The council has been sitting for two days, on the matter of who sits where.
    - A declaration of war is signed and sealed, with the address left blank.
    - {text: "The chart is pinned down with daggers.",
       secret: "One marks a ford that no map shows."}
    - A spy’s report lies open, and is mostly expenses.
    - <Noble> is practising a surrender, just in case.
    - The great seal has been used to crack nuts.
    - There is one more warm seat than there are councillors.

  buttery:
    - The butler has chalked the level on every cask, and on the page.
    - One cask is kept for guests who should leave.
    - A mousetrap has been sprung, and the cheese replaced with a receipt.
    - {text: "The best wine is labelled “Lamp oil”.", secret: "So is the lamp oil."}
    - <Resident> is checking the ale, and has been thorough.
    - {text: "One barrel sounds hollow.", secret: "It holds a dry cloak, boots and <coins>.",
       features: [barrel]}
    - The taster’s cup hangs on a nail, above a list of former tasters.
    - {text: "A keg has come as a gift from the enemy, and nobody will go first.", features: [keg]}

  castle-dungeon:
    - The only prisoner was pardoned years ago, but likes the quiet.
    - The keys hang just out of reach, above a heap of knotted straw.
    - Somebody taps on the wall, and corrects the spelling of any reply.
    - A poacher offers to name a traitor for a hot dinner.
    - {text: "The straw has been heaped with care.", secret: "It hides a half-dug tunnel.",
       features: [hidden trapdoor]}
    - {text: "A man in irons says that he is the jailer.", secret: "He is.", features: [chains]}
    - {text: "The rats are fat, tame, and trained to carry notes.", features: [2 rats]}
    - The mason who built the place is kept here, and knows all its secrets.

  castle-chapel:
    - {text: "A squire keeps vigil over his armour, and is snoring.", features: [armour-stand]}
    - {text: "Captured banners hang here. One belongs to tonight’s guest.", features: [2 banners]}
    - The chaplain can do the whole service in four minutes, on hunting days.
    - {text: "The founder’s statue holds a real sword.",
       secret: "It comes away for a rightful heir.", features: [statue]}
    - A wedding has been set out, with a guard on each side of the groom’s place.
    - {text: "The altar cloth is very long.", secret: "A runaway page lives behind it."}
    - {text: "The font is full of arrowheads, waiting to be blessed.", features: [font]}
    - One candle is lit each night, and nobody admits to it.

  castle-stable:
    - The warhorse bites friend and foe, and has been knighted for it.
    - {text: "A courier’s mare is still saddled.", secret: "The letter is sewn into the girth.",
       features: [saddle-rack]}
    - The groom knows who rode out last night, and so does the mud.
    - {text: "A donkey has the best stall, for reasons of seniority.", features: [donkey-in-stall]}
    - {text: "Horse armour is being let out again.", features: [armour-stand]}
    - {text: "The hay has a boot in it, and the boot has a foot.", features: [hay-heap]}
    - Every hoof has been wrapped in sacking.
    - {text: "A stable girl is teaching the heir’s pony to kneel, and to pick pockets.",
       features: [pony-in-stall]}

  castle-smithy:
    - The smith is cutting a knight out of his armour, by appointment.
    - A broken sword has been reforged nine times, for nine chosen ones.
    - Caltrops are cooling all over the floor.
    - {text: "A lump of wax lies by the anvil.", secret: "It bears the print of the gate key."}
    - The smith is deaf, but reads lips at <fifty paces = 40 yd>.
    - A horseshoe as wide as a cartwheel is marked “To be called for”.
    - {text: "The fire is lit by a salamander, who wants Sundays off.", features: [forge]}
    - The apprentice has made a rose out of nails, and is hiding it.

  castle-barracks:
    - Each bed has two owners, who have never met.
    - The pay is <2d4> months late, and somebody has drawn up a list.
    - One bed is made up fresh each day, for a soldier lost at <seat>.
    - A recruit’s mother has come to see that he is wrapping up.
    - {text: "One blanket hides a pillow and a mop.",
       secret: "Their owner is selling the password."}
    - {text: "The company’s goat outranks half the room.", features: [goat]}
    - A sergeant is reading letters from home aloud, and improving them.
    - {text: "Boots stand ready in a row.", secret: "One holds <trinket>.", features: [2-3 boots]}

  mews:
    - The best falcon has come back with somebody’s wig.
    - {text: "A hawk has brought down a pigeon.",
       secret: "Its message says “Thursday, by the gate”."}
    - The falconer has not slept for three nights, and neither has the goshawk.
    - An owl is kept here by mistake, and says nothing.
    - One hood is the size of a bucket.
    - {text: "A merlin wears a ring on its leg.", secret: "It is the signet of <noble>."}
    - Every bird turns its hooded head to follow the same visitor.
    - {text: "A hen is sitting on an eagle’s egg, with growing unease.", features: [hen]}

  castle-gallery:
    - A sentry paces here, and has worn the corners round.
    - The heir has been learning to joust indoors, and the plaster shows it.
    - {text: "A chest of spare linen has a bishop’s slipper caught in the lid.", features: [chest]}
    - A maid is carrying hot water, which was hot when she set out.
    - A page sleeps on the floor, where he will be tripped over if needed.
    - {text: "Shields line the wall, in order of how badly their owners did.",
       features: [2 shields]}
    - {text: "One board squeaks on purpose.", secret: "The household steps over it."}
    - {text: "A suit of armour holds somebody’s washing.", features: [armour-stand]}
    - The draught here has a name, and is blamed for a good deal.
    - <Resident> is tying a shoe, very slowly, near a keyhole.
    - {text: "A tapestry of a siege has been darned with the wrong side winning.",
       features: [banner]}
    - {text: "A torch bracket is worn bright.", secret: "Pulled, it does nothing. Everyone tries.",
       features: [torch]}
