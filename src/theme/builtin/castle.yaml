name: Castle
about: Halls, kitchens and dungeons, as in the original cluster procedure

cluster:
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
