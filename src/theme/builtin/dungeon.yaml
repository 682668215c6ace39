name: Dungeon
about: Halls, caves, flooded vaults and tombs, for tunnels, five-room, seven-room and loops

dungeon:
  sections:                       # five-room and seven-room take the doors of the first
    built:
      doors: [door, door, door, door, door, arch, arch, open, open, double door, portcullis,
              trapped door]
      rooms:
        - {name: Guard room, size: 5x5, text: <guard-room>, features: [table, rack]}
        - {name: Pillared hall, size: 9x5, text: <pillared-hall>, features: [pillars]}
        - {name: Rotunda, size: 7x7, shape: round, text: <rotunda>, features: [pillars]}
        - {name: Shrine, size: 5x5, shape: octagon, text: <shrine>, features: [altar]}
        - {name: Store, size: 5x3, text: <store>, features: [barrel, crate]}
        - {name: Barracks, size: 7x5, text: <barracks>, features: [2 beds]}
        - {name: Library, size: 5x5, text: <library>, features: [2 bookcases]}
        - {name: Smithy, size: 5x5, text: <smithy>, features: [hearth, anvil]}
        - {name: Cell, size: 3x3, text: <cell>, features: [chains]}
        - {name: Feast hall, size: 9x5, text: <feast-hall>, features: [long-table]}
        - {name: Gallery, size: 7x3, text: <gallery>, features: [2 statues],
           interior: sculpture-gallery}
        - {name: Well room, size: 5x5, shape: round, text: <well-room>, features: [well]}
    cave:
      doors: [open]
      rooms:
        - {name: Cavern, size: 9x7, shape: cave, text: <cavern>, features: [1-2 rubble]}
        - {name: Grotto, size: 7x7, shape: cave, text: <grotto>, features: [water],
           interior: still-grotto}
        - {name: Den, size: 5x5, shape: cave, text: <den>, features: [nest], deserted: yes,
           interior: beasts-den}
        - {name: Fungus grove, size: 7x5, shape: cave, text: <fungus-grove>,
           features: [2 mushrooms], interior: mushroom-wood}
        - {name: Sinkhole, size: 7x7, shape: cave, text: <sinkhole>, features: [pit],
           interior: swallow-cave}
        - {name: Diggings, size: 7x5, shape: cave, text: <diggings>, features: [rubble]}
        - {name: Camp, size: 7x5, shape: cave, text: <camp>, features: [brazier]}
        - {name: Crystal hollow, size: 5x5, shape: cave, text: <crystal-hollow>}
        - {name: Roost, size: 5x5, shape: cave, text: <roost>, interior: high-roost}
    flooded:
      doors: [open, open, arch, arch, door, door, portcullis]
      rooms:
        - {name: Cistern, size: 7x7, shape: round, text: <cistern>, features: [water]}
        - {name: Drowned hall, size: 9x5, text: <drowned-hall>, features: [water]}
        - {name: Bath, size: 5x5, shape: octagon, text: <bath>, features: [fountain]}
        - {name: Pump room, size: 5x3, text: <pump-room>, features: [valve]}
        - {name: Sump, size: 7x5, shape: cave, text: <sump>, features: [water]}
        - {name: Wet cellar, size: 5x5, text: <wet-cellar>, features: [water, 2 barrels]}
        - {name: Sluice, size: 3x3, text: <sluice>, features: [valve, grate]}
        - {name: Sunken chapel, size: 7x5, text: <sunken-chapel>, features: [altar, water]}
        - {name: Landing, size: 7x5, text: <landing>, features: [water, crate],
           interior: dungeon-quay}
    tomb:
      doors: [door, door, door, arch, arch, arch, open, portcullis, trapped door]
      rooms:
        - {name: Crypt, size: 7x6, text: <crypt>, features: [2 sarcophagus]}
        - {name: Ossuary, size: 5x5, shape: round, text: <ossuary>, features: [bones]}
        - {name: Embalming room, size: 5x5, text: <embalming-room>, features: [embalming-slab]}
        - {name: Funeral chapel, size: 7x7, shape: cross, text: <funeral-chapel>,
           features: [altar, lectern]}
        - {name: Hall of ancestors, size: 9x5, text: <ancestors>, features: [pillars, 2 statues]}
        - {name: Burial niche, size: 3x3, text: <niche>, features: [sarcophagus], deserted: yes}
        - {name: Mausoleum, size: 7x7, shape: octagon, text: <mausoleum>,
           features: [sarcophagus, 2 braziers]}
        - {name: Offering room, size: 5x3, text: <offering-room>, features: [altar]}
        - {name: Mourners’ walk, size: 7x3, text: <mourners-walk>, features: [bench]}

  roles:
    guardian:
      - {name: Gatehouse (guardian), size: 5x5, text: <gate-guardian>, features: [2 statues],
         interior: dungeon-gatehouse}
      - {name: Toll room (guardian), size: 5x5, text: <toll-guardian>, features: [desk, chest]}
      - {name: Kennel (guardian), size: 5x5, shape: octagon, text: <chained-guardian>,
         features: [chains], interior: hounds-kennel}
      - {name: Cave mouth (guardian), size: 7x5, shape: cave, text: <cave-guardian>,
         features: [2 rubble], interior: guarded-cave}
    puzzle:
      - {name: Hall of statues (puzzle), size: 7x5, text: <statue-puzzle>, features: [4 statues]}
      - {name: Fountain court (puzzle), size: 7x7, shape: round, text: <fountain-puzzle>,
         features: [fountain, pillars]}
      - {name: Archive (puzzle), size: 5x5, text: <archive-puzzle>, features: [lectern],
         interior: ledger-archive}
      - {name: Lamp room (puzzle), size: 5x5, shape: octagon, text: <lamp-puzzle>,
         features: [4 braziers], interior: brazier-room}
    prize-puzzle:                 # for a room with no way to guard
      - {name: Hall of statues (puzzle), size: 7x5, text: <statue-prize>, features: [4 statues]}
      - {name: Fountain court (puzzle), size: 7x7, shape: round, text: <fountain-prize>,
         features: [fountain, pillars]}
      - {name: Archive (puzzle), size: 5x5, text: <archive-prize>, features: [lectern],
         interior: ledger-archive}
      - {name: Lamp room (puzzle), size: 5x5, shape: octagon, text: <lamp-prize>,
         features: [4 braziers], interior: brazier-room}
    setback:
      - {name: Outer vault (setback), size: 5x3, text: <false-vault>, features: [2 chests],
         deserted: yes}
      - {name: Long gallery (setback), size: 7x3, text: <gallery-setback>}
      - {name: Flooded cave (setback), size: 7x7, shape: cave, text: <flood-setback>,
         features: [water]}
      - {name: Prison (setback), size: 5x5, text: <prison-setback>, features: [cage]}
    climax:
      - {name: Throne room (climax), size: 9x7, text: <throne-climax>, features: [throne, pillars]}
      - {name: Sanctum (climax), size: 9x9, shape: round, text: <sanctum-climax>,
         features: [altar, pillars]}
      - {name: Lair (climax), size: 9x7, shape: cave, text: <lair-climax>, features: [water],
         interior: dragons-lair}
      - {name: Great tomb (climax), size: 7x7, shape: octagon, text: <tomb-climax>,
         features: [sarcophagus, 4 braziers]}
    reward:
      - {name: Treasury (reward), size: 5x3, text: <treasury>, features: [2 chests], deserted: yes}
      - {name: Reliquary (reward), size: 5x5, shape: round, text: <reliquary>, features: [altar]}
      - {name: Study (reward), size: 5x5, text: <study>, features: [chest], interior: wizards-study}
      - {name: Strongroom (reward), size: 3x3, text: <strongroom>, features: [chest], deserted: yes}

  stock: <stock>

courses:
  stream: {percent: 32, text: <stream-course>}
  chasm: {percent: 24, text: <chasm-course>}

tunnels:
  doors: [door, door, door, door, door, door, door, door, arch, arch, locked door, trapped door]
  rooms:                          # by face: small, square, long, and round or eight-sided
    1:
      - {name: Cell, size: 3x3, text: <cell>, features: [chains]}
      - {name: Store, size: 4x3, text: <store>, features: [barrel, crate]}
      - {name: Burial niche, size: 3x4, text: <niche>, features: [sarcophagus], deserted: yes}
      - {name: Pump room, size: 4x3, text: <pump-room>, features: [valve]}
      - {name: Offering room, size: 3x4, text: <offering-room>, features: [altar]}
    2:
      - {name: Guard room, size: 5x5, text: <guard-room>, features: [table, rack]}
      - {name: Library, size: 5x4, text: <library>, features: [2 bookcases]}
      - {name: Smithy, size: 4x5, text: <smithy>, features: [hearth, anvil]}
      - {name: Embalming room, size: 4x4, text: <embalming-room>, features: [embalming-slab]}
      - {name: Wine cellar, size: 5x5, text: <wine-cellar>, features: [2 casks]}
    3:
      - {name: Barracks, size: 7x4, text: <barracks>, features: [2 beds]}
      - {name: Pillared hall, size: 5x7, text: <pillared-hall>, features: [pillars]}
      - {name: Feast hall, size: 7x5, text: <feast-hall>, features: [long-table]}
      - {name: Crypt, size: 4x7, text: <crypt>, features: [2 sarcophagus]}
      - {name: Gallery, size: 3x7, text: <gallery>, features: [2 statues],
         interior: sculpture-gallery}
    4:
      - {name: Shrine, size: 5x5, shape: octagon, text: <shrine>, features: [altar]}
      - {name: Well room, size: 5x5, shape: round, text: <well-room>, features: [well]}
      - {name: Rotunda, size: 7x7, shape: round, text: <rotunda>, features: [pillars]}
      - {name: Ossuary, size: 5x5, shape: round, text: <ossuary>, features: [bones]}
      - {name: Bath, size: 5x5, shape: octagon, text: <bath>, features: [fountain]}

tables:
  title:
    - {text: The <omen> <vaults> of <realm>, weight: 3}
    - The <vaults> of the <omen> <lord>
    - The <omen> <lord>’s <vaults>
    - The <vaults> under <realm>
    - <Realm> <vaults>
  vaults: [Vaults, Halls, Deeps, Delve, Undercroft, Warrens, Cellars, Hollows, Labyrinth, Galleries,
           Catacombs, Chambers, Pits, Stairs]
  omen: [Ashen, Blind, Drowned, Forgotten, Gilded, Hungry, Lightless, Nameless, Restless, Shattered,
         Sunken, Thrice-Locked, Whispering, Withered, Bitter, Crooked, Echoing, Mouldering, Sleepless,
         Unlucky]
  lord: [Abbess, Alchemist, Bellfounder, Heresiarch, Margrave, Miser, Oracle, Queen, Regent, Sexton,
         Tyrant, Witch, Astrologer, Chandler, Dowager, Falconer, Locksmith, Pretender]
  realm: <realm-start><realm-end>
  realm-start: [Ang, Bar, Cal, Dol, Esk, Gor, Hal, Ith, Kar, Mal, Nor, Orm, Sar, Teth, Ul, Vor, Yr, Zan]
  realm-end: [adun, amar, endor, esh, grave, ith, mere, oth, rak, uzar, wyn, ys]

  guard-room:
    - {text: "A game of cards lies abandoned. Every hand holds the same five aces.", deserted: yes}
    - The duty roster is chalked on the wall, and runs up to today.
    - The alarm horn has been stuffed with a rag.
    - A helmet is catching a drip, and is nearly full.
  pillared-hall:
    - Each pillar is carved as a giant, and each looks more tired than the last.
    - {text: "A rope zigzags at ankle height, hung with bells.",
       features: [alarm-rope], interior: roped-hall}
    - {text: Soot blackens every pillar but one., secret: "That one is hollow, and holds <find>."}
  rotunda:
    - A whisper here is heard clearly on the far side.
    - The dome is painted with stars that no living sailor would know.
    - {text: "A brass pendulum still swings, a hand above the floor.", features: [pendulum],
       interior: pendulum-rotunda}
    - {text: "The floor is a painted calendar, with one day scratched out.",
       interior: calendar-rotunda}
  shrine:
    - {text: "The idol’s face has been chiselled off, and a new one drawn in chalk.",
       features: [idol]}
    - {text: Fresh flowers lie on the altar., secret: Whoever adds a gift is warned of the next trap.}
    - {text: "Candle stubs stand in drifts, and a few are still burning.",
       features: [1-2 candle-stubs]}
    - {text: "Prayers are stuffed in every crack, all asking for the same cat back.",
       features: [1-2 papers]}
  store:
    - The barrels are marked “wine”, and hold sand.
    - {text: "Rope, lamp oil and biscuit, enough for a month.", features: [rope]}
    - {text: "Something has gnawed through every crate, and made a nest.",
       secret: It left <find> there., features: [nest]}
  wine-cellar:
    - Every cask has been tapped, and tasted once.
    - {text: One vintage is dated next year., secret: A cup of it gives a true dream.}
    - {text: Snoring comes from the largest cask., features: [great-cask]}
    - {text: Cobwebs cover every cask but one., secret: In it is <find>., features: [2 webs]}
  barracks:
    - The beds are made so tightly that the dust bounces.
    - All the boots here are for the left foot.
    - {text: A half-written letter home complains of singing in the walls., features: [papers]}
    - {text: "One sleeper has given up a bed for a pallet, and will not say why.",
       features: [pallet]}
  library:
    - The books are chained to the shelves, and a few strain at it.
    - Damp has glued every volume shut, except a guide to <lore>.
    - {text: One shelf is free of dust., secret: Behind its books is <find>.}
  smithy:
    - The coals are warm, and a key lies half forged on the anvil.
    - {text: "The manacles on the wall are lined with fleece.", features: [1-2 chains]}
    - {text: The bellows breathe slowly by themselves., features: [bellows]}
    - {text: "A sword has been beaten into a shovel, in some haste.", features: [shovel]}
  cell:
    - Scratches count off eleven years, and then start counting down.
    - {text: A skeleton lies with its ear to the floor., secret: In its boot is <find>.,
       features: [skeleton]}
    - {text: "The chains are still locked. Only the clothes are left.", deserted: yes,
       features: [rags]}
  feast-hall:
    - The table is laid for a feast, with one goblet overturned.
    - {text: The banners are in rags. The spit would take an ox.,
       features: [ox-spit, 1-2 banners]}
    - The roast is still hot, though the guests left a century ago.
  gallery:
    - The statues show one woman, growing younger.
    - Each statue has another’s name scratched on it, and the word “thief”.
    - {text: A mosaic shows a hunt. The quarry has been prised out.,
       features: [floor-mosaic],
       interior: mosaic-gallery}
    - Someone has given each statue a knitted scarf.
  well-room:
    - The bucket rope is wet, and hums with tension.
    - {text: The well gives back each word a little changed., secret: It answers one question truly.}
    - Coins glint far down, under sweet water.
    - The bucket holds a note that reads “more cheese”.

  cavern:
    - The roof is lost in darkness, and drips like slow rain.
    - {text: Stone columns ring like bells when struck., features: [2-4 ringing-columns]}
    - Red handprints climb the wall, far higher than anyone could reach.
  grotto:
    - Blind white fish turn to follow every footstep.
    - The pool glows faintly, and is warm as a bath.
    - {text: A still pool mirrors the roof., secret: On its bed lies <find>.}
  den:
    - There are cracked bones, and a bed of stolen cloaks.
    - It reeks of musk. The claw marks are at head height.
    - {text: Three leathery eggs lie in warm sand., features: [three-eggs]}
  fungus-grove:
    - {text: Mushrooms as tall as a door lean towards any light., features: [2 giant-mushrooms]}
    - {text: "Puffballs grow in clumps, and burst into a sneezing dust.",
       features: [2-5 puffball-patches]}
    - {text: Someone has been weeding the rows of pale caps., features: [1-2 weeded-caps]}
  sinkhole:
    - A cold wind rises from the hole, and then sinks back.
    - An iron spike by the hole holds a cut rope.
    - A stone dropped in the hole is thrown back, a little later.
  diggings:
    - {text: "Picks lie where they fell. The seam that they opened pulses.", deserted: yes,
       features: [glittering-seam, 2 picks]}
    - {text: The props creak at any loud noise., features: [2 pit-props]}
    - {text: The rock glitters with fool’s gold., secret: One vein is the real thing.,
       features: [glittering-seam]}
  camp:
    - {text: "Four bedrolls lie round the fire, and five bowls.", interior: delvers-camp}
    - A lost surveyor has named every rock here, and will introduce them.
    - Smugglers’ marks on the wall say “gone below, do not follow”.
  crystal-hollow:
    - The crystals turn one candle flame into a thousand.
    - The crystals hum, and the note sours when someone lies.
    - {text: "Salt has grown over a kneeling figure.", features: [salt-figure]}
  roost:
    - {text: "Bats roost here, and the reek stings the eyes.", features: [1-2 bats]}
    - {text: "Glow-worms let down sticky threads, like a bead curtain.", interior: glow-worm-roost}
    - {text: "Grey bundles hang overhead. One is wearing spurs.", features: [2-4 cocoons],
       interior: spiders-weavery}

  cistern:
    - {text: "The water lies deep, and something breathes in it.", deserted: yes}
    - Old tide marks ring the wall, the highest near the roof.
    - {text: "A rowing boat has been left here, with its oars still wet.", features: [boat],
       interior: boatmans-cistern}
  drowned-hall:
    - {text: "Chairs have washed up in a heap, and still nudge each other.",
       features: [1-2 broken-chairs]}
    - The water is knee deep, and hides a floor of broken tiles.
    - {text: Ripples cross the water against the draught., secret: An eel as long as a pike hunts here.,
       deserted: yes}
  bath:
    - A stone dolphin coughs up rusty water.
    - Steam hides the far wall, and someone is humming.
    - The fountain washes off paint, dye and disguises.
  pump-room:
    - {text: An hour at the pump would drain the next room., features: [pump]}
    - {text: "A treadwheel stands ready, sized for something with six legs.", features: [man-wheel]}
    - {text: "Lead pipes knock in a rhythm, over and over.", features: [1-2 pipes]}
  sump:
    - Whatever is lost upstream ends here, in a slow grey whirl.
    - Bubbles rise from the mud, and burn blue near a flame.
    - {text: Frogs fall silent as anyone enters., secret: The largest has swallowed <find>.,
       deserted: yes}
  wet-cellar:
    - Casks have drifted off their racks. One still holds very good brandy.
    - {text: The labels have floated off a hundred bottles., features: [1-3 bottle-heaps]}
    - {text: Crabs have built a wall of corks., features: [cork-wall]}
  sluice:
    - A rusted wheel holds back a great weight of water.
    - {text: "Spray fills the room, and puts out torches.", deserted: yes}
    - A grating is choked with hair and ribbons.
  sunken-chapel:
    - Mussels cover the altar, in the shape of letters.
    - {text: "The bell still hangs, and tolls when the water rises.", features: [bell]}
    - The painted saints have all been given gills.
  landing:
    - {text: "There are mooring rings, but no way out for a boat.",
       features: [2-3 mooring-rings]}
    - A ferryman’s price list gives no fare for the way back.
    - {text: "Nets lie drying, mended with gold thread.", features: [1-2 fishing-nets]}

  crypt:
    - {text: "Every lid has been weighted with rubble.", interior: weighted-crypt}
    - {text: "One coffin has a bell on a string, and it trembles.", features: [belled-coffin]}
    - {text: The names on the lids have been swapped about., secret: The plainest holds <find>.}
  ossuary:
    - The skulls are shelved by size. There is one gap.
    - {text: A chandelier of finger bones turns in no wind., interior: chandelier-ossuary,
       features: [bone-chandelier]}
    - The bones are labelled, and some of the names are of the living.
  embalming-room:
    - {text: "Jars of resin and spice are still worth <2d4*10> gold.", features: [1-2 urns]}
    - {text: "A body lies half wrapped, and the shears are warm.", deserted: yes}
    - {text: "Wax masks lie in rows, all gently smiling.", features: [1-2 mask-shelf]}
  funeral-chapel:
    - Black drapes swallow every sound.
    - The book of the dead lies open, with today’s page ruled and blank.
    - {text: An organ sighs whenever a door opens., features: [pipe-organ]}
  ancestors:
    - The generations glare down, all with the same nose.
    - {text: The founder’s statue hums when nobody is looking., features: [statue]}
    - {text: Each effigy holds out an open hand., secret: A coin in each quiets the dead for a night.}
  niche:
    - {text: A knight lies here with her dog. The dog’s nose is rubbed bright.,
       interior: knights-niche}
    - {text: "The lid is ajar, and someone has been sleeping inside.", interior: opened-niche}
    - The epitaph reads “not yet”.
  mausoleum:
    - The fires have burned without fuel for three centuries.
    - {text: A gilded king lies in state., secret: "The body is straw, packed round <find>.",
       interior: gilded-mausoleum}
    - {text: Seven wax seals close the lid. Six are broken., interior: sealed-mausoleum}
  offering-room:
    - {text: "Clay servants stand in ranks, ready for orders.", features: [1-2 clay-servants]}
    - Bowls of honey and grain are fresh this morning.
    - {text: "Paper money lies in drifts, good only among the dead.", features: [1-3 paper-money]}
  mourners-walk:
    - {text: Knees have worn two grooves in the floor., features: [worn-grooves]}
    - {text: "Small glass bottles fill the ledges, each holding a tear.", features: [phial-ledge]}
    - {text: "Veils hang on pegs, under a sign that advises wearing one.",
       features: [1-2 veil-pegs]}

  gate-guardian:
    - Two stone sentries step down, and demand last century’s password.
    - {text: An empty suit of armour challenges all comers.,
       secret: It lets by anyone who salutes.,
       features: [armour-stand]}
    - A band of <raiders> holds the room, and has been told to expect friends.
  toll-guardian:
    - {text: "An ogre takes a toll of one boot from everyone, and gives receipts.",
       features: [boot-pile]}
    - A dead clerk insists on names, trades and next of kin.
    - Bored <raiders> dice for first pick of the next visitors.
  chained-guardian:
    - {text: A two-headed hound has a very long chain.,
       secret: Only one head is loyal., deserted: yes}
    - {text: "A chained <beast> sleeps lightly, among dry bones.", features: [1-2 bones],
       deserted: yes}
    - A blind <beast> knows its masters by their smell of cloves.
  cave-guardian:
    - {text: "A <beast> has made its nest here, and wakes hungry.", features: [nest], deserted: yes}
    - {text: "Great webs hang here, and all tremble together.",
       features: [great-web, 1-3 webs], deserted: yes}
    - Lookouts for the <raiders> crouch among the rubble.
  statue-puzzle:
    - text: Four weeping statues turn on their bases, and wail if anyone walks past.
      secret: They hush when each faces the one that it is mourning.
    - text: The statues bar the way with their arms, and each claims to be the only liar.
      secret: The one that asks for nothing tells the others to stand aside, if it is asked.
    - <statue-prize>
  statue-prize:
    - text: Four statues each clutch a tiny cup, key, sword or loaf, and none looks pleased.
      secret: Give the beggar the loaf and the rest follows. The jailer then hands over <find>.
    - text: Three statues point at each other, and the fourth keeps its fist shut.
      secret: When all three are turned to point at it, the fist opens on <find>.
  fountain-puzzle:
    - text: The basin reads “pay me what you cannot keep”, and a wall of spray bars the way on.
      secret: For a breath or a told secret, the spray parts.
    - text: Whoever walks away from the fountain arrives back at it.
      secret: Walking backwards works, and so does carrying some of its water.
    - <fountain-prize>
  fountain-prize:
    - text: The water shows this room with one more pillar.
      secret: The missing pillar can be felt, and a niche in it holds <find>.
    - text: A casket lies in the basin, and sinks deeper whenever a hand reaches for it.
      secret: It rises to anyone who puts something in. It holds <find>.
  archive-puzzle:
    - text: A ghostly librarian lets nobody by until one book is shelved.
      secret: It belongs under the librarian’s own name.
    - text: The book on the lectern describes the party turning back, and so they do.
      secret: Whatever is written in its margin comes true, if it is small.
    - <archive-prize>
  archive-prize:
    - text: Seven ledgers record one death in seven ways.
      secret: Their first letters spell a word that opens the lectern, which holds <find>.
    - text: One book is chained shut, and titled “Say Nothing”.
      secret: After a minute’s silence it falls open. It is hollow, and holds <find>.
  lamp-puzzle:
    - text: Lighting any brazier puts out its neighbours, and the way on is only painted on the wall.
      secret: When all are dark, it is real.
    - text: Four flames burn in four colours, and lash out at passers-by.
      secret: Fed in the order of a sunset, they sink to embers.
    - <lamp-prize>
  lamp-prize:
    - text: Four braziers give each visitor only three shadows.
      secret: The flame that casts none is cold, and in it lies <find>.
    - text: The shadow of a casket lies on the floor, with no casket to cast it.
      secret: Another shadow can lift its lid, and take out <find>.
  false-vault:
    - {text: The chests brim with gold., secret: "It is gilded lead, and lifting it rings an alarm."}
    - {text: "The chests are empty, but for a rival’s calling card.",
       secret: The rival is an hour ahead., interior: emptied-vault}
  gallery-setback:
    - {text: The floor is remarkably clean., secret: It tips over a pit., features: [hidden covered-pit]}
    - {text: Rows of small holes have been bored here., secret: A loose slab looses sleeping darts.,
       features: [2-4 dart-holes, hidden trap]}
  flood-setback:
    - {text: "The water rises fast, and takes whatever is not tied on.", deserted: yes}
    - {text: "Three flat stones look just right for resting on.",
       secret: The third is a turtle with a grudge., features: [3 flat-stones],
       interior: turtle-cave}
  prison-setback:
    - {text: A prisoner begs to be freed., secret: He is the villain’s brother and will shout.}
    - The one whom the party came to save is here, and refuses to leave.
  throne-climax:
    - The <lord> holds court over a dozen <raiders>, and offers the party a job.
    - {text: A crowned skeleton rises to defend its throne., secret: The crown is what lives.}
  sanctum-climax:
    - Hooded singers are three verses from waking something under the floor.
    - {text: The <lord> floats above the altar in a shell of light., secret: Each pillar broken dims it.}
  lair-climax:
    - An ancient <beast> lies in the shallows, and knows the party’s names.
    - {text: A young dragon is counting its hoard aloud., secret: It will do anything not to lose count.}
  tomb-climax:
    - The <lord> sits up, well rested, and asks what became of the kingdom.
    - {text: Shadows pour from the open tomb., secret: They weaken with each brazier lit.,
       deserted: yes}
  treasury:
    - The chests hold <4d6*50> gold, and <find>.
    - A lost army’s pay lies here, <3d6*100> silver, with a list of who is owed.
  reliquary:
    - On the altar lies a sword that weeps near oath-breakers.
    - {text: A saint’s lantern shows what a place looked like a century ago.,
       interior: lantern-reliquary}
  study:
    - The notes here name who is really behind it all. The chest holds <find>.
    - A map shows a second dungeon, and a rare book on <lore> would pay for the trip.
  strongroom:
    - The chest holds the deed to a mill, and <2d6*50> gold.
    - In a box within a box lies <find>, and a ruby like a hen’s egg.

  stock:
    - {text: A few <raiders> <raider-mood>., weight: 2}
    - {text: A <beast> <beast-mood>., weight: 2}
    - {text: "A pedlar has set up shop, and asks no questions.", features: [pedlars-wares]}
    - {text: A dead explorer clutches <find>., features: [dead-explorer]}
    - A goat with a ribbon round its neck follows anyone kind.
    - {text: Chalk arrows point both ways., features: [chalk-arrows]}
    - {secret: A loose stone hides <find>.}
    - {secret: A buried box holds <3d6*10> gold., features: [hidden chest]}
    - {secret: A thin crust of floor covers a pit., features: [hidden covered-pit]}
    - {secret: A loose slab drops a net., features: [hidden trap]}
    - {secret: A spy for the <raiders> watches from a crack.}
    - {text: Old webs hang thick with dust., features: [1-2 webs]}
    - {text: Toadstools have come up in a ring., features: [fairy-ring]}
    - {text: An urn has been sealed with wax., secret: It holds <find>., features: [urn]}
    - {text: Warm air rises through a grate., features: [grate]}
    - {text: Part of the roof has come down., features: [1-2 rubble]}
  beast-mood: [is feeding and would rather not share, has wandered in and is lost, nurses a torn limb,
               is stalking something else, sleeps with its young, is digging at the wall,
               wears a collar with a name on it,
               {text: has just shed its skin, features: [sloughed-skin]}]
  raider-mood: [are arguing over a map,
                {text: are piling up crates for cover, features: [furniture-barricade]},
                {text: are burying their leader, features: [fresh-grave]},
                will sell directions, are holding a trial, lie in ambush and are bored of it,
                are drawing lots to go first, have lost their only lamp]
  raiders: [goblins, grave robbers, deserters, cultists, kobolds, ghouls, smugglers, ratfolk]
  beast: [cave bear, giant spider, basilisk, manticore, troll, giant centipede, dire wolf, wyrm]
  find: [a silver dagger, a healing draught, a ring that hums near gold, a pouch of opals,
         a scroll of warding, a jade comb, a compass that points down, a pair of loaded dice,
         a gold tooth, a map of the level below]
  lore: [poisons, true names, locks, tides, dead languages, dragons]

  # Said once of each course.
  stream-course:
    - The water is waist deep, and cold enough to numb a hand.
    - Blind white fish hang in the current.
    - Its noise drowns any word short of a shout.
    - The water tastes of iron, and has stained its bed red.
    - Now and then it brings a green leaf from somewhere.
  chasm-course:
    - A dropped stone is heard after <1d4+2> heartbeats.
    - A warm draught rises from it, and makes torches lean.
    - Bats roost under its lip, and burst out at any light.
    - Far down, something glints on a ledge.
    - Its edge crumbles under anyone in armour.
