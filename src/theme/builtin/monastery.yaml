name: Monastery
about: Cells, chapels and crypts, where the rule of silence is under strain
palette: keep
include: monastery-adventure

building:
  storeys: 2
  stairs: spiral
  stairs-from: [transept, nave]
  landing: {name: Gallery, size: 5x2, text: <abbey-gallery>, interior: abbey-gallery}
  passage: {name: Slype, size: 5x1, text: <abbey-gallery>, interior: abbey-gallery}
  rooms:
    nave: {name: Nave, size: 5x8-10, text: <nave>, interior: abbey-nave, from: outside,
           door: double door, resident: doorkeeper}
    garth: {name: Cloister garth, size: 10-11x10-11, text: <cloister>, interior: abbey-garth,
            enclosure: yard, from: nave}
    choir: {name: Choir, size: 5x5, text: <choir>, interior: abbey-choir, features: [altar],
            from: nave, door: arch, resident: cantor}
    refectory: {name: Refectory, size: 6-7x4-5, text: <refectory>, features: [long-table],
                enclosure: outbuilding, from: garth}
    chapter-house: {name: Chapter house, size: 5x4-5, text: <chapter-house>,
                    interior: abbey-chapter-house, enclosure: outbuilding, from: garth,
                    door: [arch, double door]}
    cell: {name: Cell, size: 2x3, text: <cell>, interior: monks-cell, features: [bed], count: 2-3,
           enclosure: outbuilding, from: garth, resident: novice}
    kitchen: {name: Kitchen, size: 4-5x4, text: <abbey-kitchen>, interior: castle-kitchen,
              features: [hearth], enclosure: outbuilding, from: garth, resident: cellarer}
    sacristy: {name: Sacristy, size: 3x3-4, text: <sacristy>, interior: abbey-vestry, from: choir,
               door: [door, locked door]}
    scriptorium: {name: Scriptorium, size: 5-6x4, text: <scriptorium>, interior: abbey-scriptorium,
                  features: [2 desks], enclosure: outbuilding, from: garth, resident: illuminator}
    transept: {name: Transept, size: 4x4, text: <transept>, interior: abbey-transept, from: nave,
               door: arch}
    lodging: {name: Prior’s lodging, size: 4-5x4, text: <priors-lodging>, interior: abbey-lodging,
              features: [bed], storey: upper, resident: head of the house}
    crypt: {name: Crypt, size: 5-6x4, text: <crypt>, interior: abbey-crypt, features: [sarcophagus],
            storey: cellar, from: transept, door: [stairs, spiral], chance: 80}
    library: {name: Library, size: 5x4, text: <abbey-library>, interior: chained-library,
              storey: upper, resident: librarian}
    herb-garden: {name: Herb garden, size: 6-7x5-6, text: <herb-garden>, interior: abbey-garden,
                  enclosure: yard, from: garth, also: {outside: door}, chance: 60}
    stillroom: {name: Stillroom, size: 4x3-4, text: <stillroom>, features: [still],
                enclosure: outbuilding, from: herb-garden, chance: 80, resident: herbalist}
    belfry: {name: Belfry, size: 4x4, text: <belfry>, features: [bell], storey: top, chance: 65,
             resident: bell-ringer}
    infirmary: {name: Infirmary, size: 5x4, text: <infirmary>, features: [bed],
                enclosure: outbuilding, from: herb-garden, chance: 45}
    relic-room: {name: Relic room, size: 3x3, text: <relic-room>, interior: abbey-relic-room,
                 storey: cellar, from: crypt, door: [locked gate, secret door], deserted: yes,
                 chance: 45}

cluster:
  built: yes
  count: {2: 1, 3: 1, 6: 0-1}
  entrance: 2
  touch: [2-6, 3-4]
  outer: [5]
  cellars: [crypt, relic-room,
            {name: Mead cellar, size: medium, text: <any-room>, features: [2 barrels]},
            {name: Ossuary, size: medium, text: <crypt>, features: [sarcophagus]},
            {name: Tithe store, size: medium, text: <any-room>}]
  upstairs: [{name: Dormitory, size: medium, text: <any-room>, features: [2 beds]}, library,
             lodging, scriptorium, infirmary]

  rooms:                          # by the top face
    1: {name: Cell, size: small, text: <cell>, interior: monks-cell, features: [bed]}
    2: {name: Chapel, size: large, text: <chapel>, interior: abbey-chapel, features: [altar]}
    3: {name: Refectory, size: large, text: <refectory>, features: [long-table]}
    4: {name: Stillroom, size: medium, text: <stillroom>, features: [still]}
    5: {name: Scriptorium, size: medium, text: <scriptorium>, interior: abbey-scriptorium,
        features: [2 desks]}
    6: {name: Crypt, size: medium, text: <crypt>, interior: abbey-crypt, features: [sarcophagus]}

  pairs:                          # by the two faces that touch
    1-1: {name: procession, text: <procession>}   # crowds: never in a cell or a crypt
    1-2: archway
    1-3: door
    1-4: curtain
    1-5: door
    1-6: {name: dispute, text: <dispute>}         # likewise
    2-2: {name: stray animal, text: <stray>}      # never in a chapel or a scriptorium
    2-3: no door
    2-4: archway
    2-5: door
    2-6: locked door
    3-3: {name: relic, text: <relic>}             # never in a refectory or a stillroom
    3-4: {name: penance, text: <penance>}
    3-5: secret door
    3-6: door
    4-4: {name: wonder, text: <wonder>}
    4-5: archway
    4-6: door
    5-5: locked gate
    5-6: no door
    6-6: {name: bell wire, door: door, trap: a wire that rings the great bell}

  edges:                          # by a face that looks outward
    1: door                       # never from a cell or a crypt
    2: wall
    3: wall
    4: spiral
    5: wall
    6: window

  courtyard: {name: Cloister garth, text: <garth>, features: [fountain]}

  letters:                        # for --letters, by the top letter
    rooms:
      a: {name: Almonry, size: medium, text: <any-room>, features: [table]}
      b: {name: Belfry, size: small, text: <any-room>, features: [bell]}
      c: {name: Chapel, size: large, text: <chapel>, interior: abbey-chapel, features: [altar]}
      d: {name: Dormitory, size: large, text: <any-room>, features: [2 beds]}
      e: {name: Elder’s cell, size: small, text: <cell>, interior: elders-cell, features: [bed]}
      f: {name: Founder’s crypt, size: medium, text: <crypt>, interior: abbey-crypt,
          features: [sarcophagus]}
      g: {name: Guest hall, size: medium, text: <any-room>, features: [bed]}
      h: {name: Herb room, size: medium, text: <stillroom>, features: [table]}
      i: {name: Infirmary, size: medium, text: <any-room>, features: [bed]}
      j: {name: Jam store, size: small, text: <any-room>, features: [shelves]}
      k: {name: Kitchen, size: medium, text: <any-room>, interior: castle-kitchen,
          features: [hearth]}
      l: {name: Library, size: medium, text: <any-room>, features: [shelves]}
      m: {name: Mead cellar, size: medium, text: <any-room>, features: [2 barrels]}
      n: {name: Novice’s cell, size: small, text: <cell>, interior: monks-cell, features: [bed]}
      o: {name: Ossuary, size: medium, text: <crypt>, features: [sarcophagus]}
      p: {name: Prior’s study, size: medium, text: <any-room>, interior: study, features: [desk]}
      q: {name: Quire, size: medium, text: <any-room>, features: [lectern]}
      r: {name: Refectory, size: large, text: <refectory>, features: [long-table]}
      s: {name: Scriptorium, size: medium, text: <scriptorium>, interior: abbey-scriptorium,
          features: [2 desks]}
      t: {name: Tithe store, size: medium, text: <any-room>}
      u: {name: Undercroft, size: large, text: <any-room>, features: [pillars]}
      v: {name: Vestry, size: small, text: <any-room>, interior: abbey-vestry, features: [locker]}
      w: {name: Warming room, size: medium, text: <any-room>, features: [hearth]}
      x: {name: Xenodochium, size: medium, text: Poor pilgrims lodge here. <Any-room>,
          features: [2 beds]}
      y: {name: Yarn room, size: medium, text: <any-room>, interior: weaver, features: [loom]}
      z: {name: Zealot’s cell, size: small, text: <cell>, interior: zealots-cell, features: [bed]}

people:
  occupation:
    1: [bell-ringer, novice, doorkeeper]
    2: [beekeeper, cellarer, herbalist]
    3: [illuminator, copyist, librarian]
    4: [cantor, preacher, head of the house]
    overflow: [visiting hermit, keeper of relics]
  keyword:                        # a row's special word would not suit the jobs of that row
    5: [serene, barefoot, far-away, shivering, sociable]
    3: [ink-stained, squinting, exacting, whispering, slapdash]
    1: [earnest, sleepy, homesick, giggling, world-weary]
    2: [jolly, thrifty, humming, bustling, wasteful]
    4: [sonorous, stern, forgiving, long-winded, mumbling]
    6: [awestruck, guarded, dusty, fervent, sceptical]
  name:
    5: [[Brother Ailred, Sister Agnes], [Brother Bede, Sister Bega], [Brother Cedd, Sister Clare],
        [Brother Dunn, Sister Dorcas], Mother Ebba]
    3: [[Brother Egbert, Sister Edith], [Brother Felix, Sister Faith], [Brother Gall, Sister Gudule],
        [Brother Hilary, Sister Hild], Father Ives]
    1: [[Brother Isidore, Sister Ita], [Brother Jude, Sister Julian], [Brother Kenelm, Sister Keyne],
        [Brother Luke, Sister Lioba], Mother Mildred]
    2: [[Brother Malo, Sister Monica], [Brother Ninian, Sister Non], [Brother Oswin, Sister Osyth],
        [Brother Petroc, Sister Prisca], Father Quirin]
    4: [[Brother Rumon, Sister Rhoda], [Brother Swithun, Sister Sidwell], [Brother Teilo, Sister Tecla],
        [Brother Ultan, Sister Ursula], Mother Verity]
    6: [[Brother Wilfrid, Sister Wenna], [Brother Yves, Sister Yolande], [Brother Zeno, Sister Zita],
        [Brother Vitus, Sister Vera], Father Xystus]

tables:
  family-name:
    - {text: of <vale>, weight: 3}
    - {text: the <byname>, weight: 2}
  byname: [Younger, Elder, Tall, Less, Mild, Late, Red, Unready, Thorough, Lowly, Learned, Other]
  any-room:
    - Bare feet have worn a shallow path across the floor.
    - A slate by the door lists today’s faults, and whose they were.
    - Chanting comes through the wall, half a beat behind itself.
    - {text: "A little wooden <saint> hangs from a nail.", secret: "It unscrews, and holds <keepsake>."}
    - {text: "Sandals have been left by the wall. They are all left feet.", features: [1-2 boots]}
    - A candle marked with the hours is burning too fast.
    - <Inmate> is asleep standing up, from long practice.
    - A wall painting of a <creature> has been given a halo.
    - {text: One floor tile is upside down., secret: Beneath it lie <alms>.}
    - The word “Silence” is carved overhead, and has been underlined.
    - A bee is going round the room as if inspecting it.
    - A lost pilgrim asks whether this is the queue.
    - {text: "A basket of mending waits, every habit worn through at the knees.",
       features: [linen-basket]}
    - {text: "A bell rope hangs from the ceiling, labelled “Not this one”.", features: [bell-ropes]}
  title:
    - {text: <Vale> <name>, weight: 3}
    - {text: <Saint>’s at <vale>, weight: 2}
    - The <name> of <saint> the <byname>
    - The <holy> <order> of <vale>
    - The <name> of the <holy> <emblem>
  name: [{text: Abbey, weight: 3}, {text: Priory, weight: 2}, Monastery, Minster]
  vale: <vale-start><vale-end>
  vale-start: [Alder, Amble, Bec, Candle, Cress, Dove, Ember, Even, Fern, Glas, Hazel, Holy, Kirk, Lamb,
               Lind, Mal, Mere, Nun, Osier, Quiet, Rush, Sedge, Shep, Tarn, Teasel, Wen, Willow, Yew]
  vale-end: [bourne, brook, cote, dene, fold, ford, garth, holm, hythe, lea, mead, moor, rigg, stoke,
             stow, thorpe, wath, wold]
  saint: Saint <saint-name>
  saint-name: [Aldwen, Botwin, Cuthra, Dimity, Elfric, Fursey, Gobnet, Hedda, Ithel, Jarlath, Kennet, Lull,
               Modwen, Nectan, Odile, Pega, Rumwold, Sabin, Tibba, Wendreda]
  holy: [Barefoot, Blessed, Grey, Humble, Lesser, Patient, Second, Sleepless, Unlit, Wandering, White]
  order: [Brothers, Sisters, Friars, Hermits]
  emblem: [Bell, Bowl, Candle, Dove, Hive, Ladder, Lamp, Loaf, Quill, Sandal, Spring, Thorn]

  cell:
    - {text: "The bed is a little straw, and the pillow a little less.", interior: zealots-cell}
    - {text: "Bare, cold and blameless.", secret: "The straw mattress has a feather one inside it."}
    - {text: "<Inmate> is under a vow of silence, and mimes a warning."}
    - {text: "A pet <creature> is badly hidden in the chest.", features: [chest],
       interior: hermits-cell}
    - {text: "A figure lies under the blanket.", secret: "It is two bolsters and a turnip."}
    - {text: "One prayer is chalked all over the walls, smaller each time.", interior: zealots-cell}
    - {text: "A knight’s spurs hang from a nail.", secret: "The armour is in the chest.",
       features: [chest], interior: elders-cell}
    - {text: "A recluse of thirty years asks how the war is going.", interior: hermits-cell}
    - {text: "There is fresh earth on the blanket, and on the prayer book.",
       secret: "A loose slab hides a half-dug tunnel, and a worn spoon.",
       features: [hidden trapdoor]}
    - {text: "Seedlings grow in every cup, bowl and sandal.", features: [1-3 flower-pots],
       interior: hermits-cell}
    - {text: "A letter of farewell lies on the desk, dated tomorrow.", features: [desk],
       interior: elders-cell}
    - {text: "A hair shirt hangs on the door.", secret: "It is lined with silk.",
       interior: zealots-cell}
    - {text: "Swept and empty since <saint> slept here. The bed is warm.", deserted: yes}
    - {text: "A book of devotions lies open.", secret: "It is hollow, and holds <keepsake>.",
       features: [kneeler], interior: elders-cell}

  chapel:
    - {text: "The choir holds one note, in relays, and has for nine years.", interior: choir-chapel}
    - {text: "A statue of <saint> has its fingers in its ears.", features: [statue],
       interior: pilgrims-chapel}
    - {text: "An outlaw grips the altar, claims sanctuary, and would love a pie.",
       interior: pilgrims-chapel}
    - {text: "A fallen bell sits on the floor. Someone inside is coughing.",
       features: [bell, rubble], interior: open-chapel}
    - {text: "Pilgrims’ candles burn all about, and their flames lean one way.",
       secret: "The draught comes from a hatch to a hiding place.", features: [hidden trapdoor],
       interior: pilgrims-chapel}
    - {text: "A painter is giving every demon the face of <inmate>.", features: [scaffolding],
       interior: choir-chapel}
    - {text: "A maze is set in the tiles. Walking it cures one fear.", features: [floor-maze],
       interior: open-chapel}
    - {text: "A sermon is in its fourth hour, and at its second point.", features: [lectern]}
    - {text: "The font has frozen round a key.", features: [font]}
    - {text: "The alms chest has three locks.", secret: "Its back slides off.", features: [chest]}
    - {text: "Crutches cover one wall, left by the cured. One is <twelve feet = 12 ft> long.",
       interior: pilgrims-chapel}
    - {text: "A censer the size of a calf hangs from the roof, still swinging.", features: [censer],
       interior: choir-chapel}
    - {text: "A voice behind the screen offers pardons at half price.", features: [screen],
       interior: choir-chapel}
    - {text: "Harvest gifts fill the chapel. One marrow is ticking.", features: [2-4 baskets]}

  refectory:
    - Twenty monks eat in silence, and quarrel furiously in signs.
    - {text: "It is a fast day, so the goose has been declared a fish.", interior: abbots-refectory}
    - {text: "One place is always laid for a stranger. Today there are <1d4+2>.",
       interior: abbots-refectory}
    - {text: "The reader at the lectern has slipped in a tale of pirates.", features: [lectern]}
    - {text: "The cauldron of <fare> has never yet been emptied.", features: [cauldron],
       interior: lay-refectory}
    - {text: "Bowls of <fare> steam before empty seats.", deserted: yes}
    - {text: "A cheese as big as a cartwheel waits to be blessed.", features: [great-cheese]}
    - {text: "Loaves are stacked for the poor.", secret: "Each has a coin baked in.",
       features: [bread-rack], interior: lay-refectory}
    - <Inmate> is counting the spoons, and gets more each time.
    - {text: "Novices wash the feet of all comers, willing or not.", features: [tub, bench],
       interior: lay-refectory}
    - {text: "The abbot’s chair has the only cushion in the house.",
       secret: "A drawer in it is full of sugared plums.", features: [throne, hearth],
       interior: abbots-refectory}
    - {text: "Beans stand in two heaps on the table: an election, and a tie.",
       interior: abbots-refectory}
    - {text: "The new mead is working, and the barrels groan.", features: [3-4 barrels],
       interior: lay-refectory}
    - {text: "A mural shows the founders at supper. One has been painted out.",
       interior: abbots-refectory, features: [mural]}

  stillroom:
    - {text: "A cauldron of cough cure is slowly climbing out.", features: [cauldron],
       interior: cordial-room}
    - {text: "Bunches of <herb> hang so thick that everyone sneezes.",
       features: [1-2 hanging-herbs], interior: seedling-room}
    - {text: "A mandrake sulks in its pot, and is drawing a deep breath.", features: [plant],
       interior: seedling-room}
    - {text: "Damp has taken the labels off six potions.", secret: "Half heal, and half grow beards."}
    - {text: "Leeches in a tub foretell the weather, and are all climbing.", features: [tub],
       interior: dispensary}
    - {text: "The famous green cordial drips from a still.",
       secret: "Its recipe is pasted under the table.", features: [table], interior: cordial-room}
    - {text: "<Inmate> has tested a remedy, and is now bright blue.", interior: dispensary}
    - {text: "The poison cupboard is open, with one clean ring in the dust.", features: [locker]}
    - {text: "A patient lies wrapped in cabbage leaves, much improved.", features: [bed],
       interior: dispensary}
    - {text: "Pea plants stand in rows, each with its family tree.", features: [2-3 plants],
       interior: seedling-room}
    - {text: "New candles hang in pairs.", secret: "The black ones light up ghosts."}
    - {text: "An urn of goose grease has leaked, and the floor is like ice.",
       features: [urn, stain]}
    - {text: "A tonic of <herb> needs stirring until dawn. The spoon is offered.",
       features: [cauldron], interior: cordial-room}
    - {text: "A beanstalk has lifted the ceiling by an inch since breakfast.", features: [plant],
       interior: seedling-room}

  scriptorium:
    - Inky paw prints cross a year’s work.
    - A <creature> drawn in a margin is on a new page each morning.
    - {text: "One book is chained to the lectern, and pulls.", features: [lectern],
       interior: chained-library}
    - {text: "The chronicle is written up as far as next week.", interior: chained-library}
    - {text: "<Inmate> is ageing a new charter with smoke and cider.", features: [brazier],
       interior: bindery}
    - {text: "A fortune in gold leaf lies on the table, and lifts at a breath.", features: [table],
       interior: bindery}
    - {text: "A hymn has been written on scraped parchment.",
       secret: "Held to a flame, it shows the road to <vale>, and a treasure.", interior: bindery}
    - Two copyists have feuded for years, entirely in footnotes.
    - The ink has frozen. The margins are full of complaints.
    - An imp goes from desk to desk, collecting spelling mistakes.
    - A quill copies on alone, and takes down all that is said.
    - {text: "The shelves hold forty volumes on humility, all by one author.",
       secret: "The last is a box, with <keepsake> in it.", features: [shelves],
       interior: chained-library}
    - {text: "A bookworm as long as an arm has eaten enough to give advice.",
       interior: chained-library}
    - {text: "A crate of banned books waits to be burnt. All are well thumbed.", features: [crate],
       interior: bindery}

  crypt:
    - {text: "Skulls line the shelves, sorted by seniority.", features: [skull-ledge],
       interior: charnel-crypt}
    - {text: "Gentle snoring comes from the tomb of <saint>.", interior: saints-crypt}
    - {text: "Cheeses ripen on a tomb, where it is cool.", features: [tomb-with-cheeses],
       interior: slab-crypt}
    - One tomb is new, and bears the name of someone living.
    - {text: "A stone abbess holds out her hand.", secret: "A coin buys one true answer.",
       features: [statue], interior: saints-crypt}
    - {text: "A spring has broken in, and pilgrims’ pennies shine in it.", features: [water]}
    - {text: "One tomb has oiled hinges.",
       secret: "It is full of smuggled pepper, worth <2d4*25> gold.", interior: saints-crypt}
    - {text: "A skeleton in a habit sweeps up, and tuts at muddy boots.", features: [broom],
       interior: charnel-crypt}
    - {text: "Two tombs each claim to hold the only true <saint>.", features: [sarcophagus]}
    - {text: "Dice, cushions and apple cores show where the novices hide.", interior: slab-crypt}
    - {text: "A brass in the floor is rubbed bright at one corner.",
       secret: "It lifts, over <alms>.", features: [hidden trapdoor], interior: slab-crypt}
    - {text: "The dead sing the responses, softly, and rather better.", interior: charnel-crypt}
    - {text: "White roses grow from a tomb, with no light at all.", features: [tomb-with-roses],
       interior: slab-crypt}
    - {text: "The epitaph is a riddle, with wrong answers scratched all round it.",
       interior: saints-crypt}

  garth:
    - {text: "The beds are full of <herb>, and the fountain of moss.", features: [2 flower-beds]}
    - An old carp in the fountain is said to be a former abbot.
    - {text: "Wet habits flap on a line, like a meeting of ghosts.", features: [washing-line]}
    - {text: "A sundial shows only the hours of prayer.", features: [sundial]}

  procession:
    - A procession files through, and sweeps up anyone in a hood.
    - Two processions have met head on, and neither may go backward.
    - Pilgrims shuffle by on their knees, asking if it is much farther.
    - Six monks carry in a visiting bishop, who is taking notes.
    - A line of novices follows a leader who is walking in his sleep.
    - Mourners rehearse a funeral, directed by its subject.

  dispute:
    - Two scholars dispute whether a <creature> has a soul, and want a judge.
    - <Inmate> accuses all comers of taking the bell’s clapper.
    - A bailiff is measuring the room, while a nun moves his marks.
    - A mother has come to fetch her son home. He is sixty.
    - Two factions argue over the date of a feast, which may be today.
    - A pedlar is offering <inmate> a third thumb of <saint>.
    - A farmer wants his tithe back, as the rain was not as prayed for.
    - A troll has applied to be a novice, and the vote is close.

  stray:
    - {text: "A goat has got in, and is eating a page of the Rule.", features: [goat]}
    - A swarm of bees hangs from the ceiling, considering its options.
    - An old lion with a bandaged paw follows anyone kind.
    - A raven recites what it has overheard at confession.
    - {text: "A donkey has come this far, and will go no farther.", features: [donkey]}
    - {text: "A piglet trots through with <keepsake> in its mouth.", features: [pig]}

  relic:
    - {text: "A casket holds the <remnant> of <saint>, which <virtue>.", features: [chest]}
    - {text: "On a stand lies the <remnant> of <saint>. It <virtue>.", features: [pedestal]}
    - {text: "A reliquary is worth <2d6*50> gold.", secret: "It sings if moved.",
       features: [reliquary]}
    - {secret: "Under the floor is the lost <remnant> of <saint>.", features: [hidden chest]}
    - {text: "A sealed urn holds a demon, who is very persuasive.", features: [urn]}
    - {text: "A crate holds twelve of the one true <remnant>.", secret: "One is real.", features: [crate]}
  remnant: [left sandal, comb, soup spoon, wisdom tooth, nightcap, walking staff, thimble, handbell]
  virtue: [glows near a lie, calms any beast, cures hiccups, always points home, keeps off rain,
           turns water into broth]

  penance:
    - A novice must scrub this floor with a paintbrush, and welcomes help.
    - A penitent lies across the doorway, and asks to be stepped on.
    - A baron in sackcloth is saying sorry a thousand times, with no feeling.
    - <Inmate> may speak only in questions until sunset.
    - A thief is putting things back, and has forgotten where <keepsake> goes.
    - A monk who was proud must do as the next stranger tells him.
    - {text: "A nun is counting a sack of lentils, and must not be interrupted.", features: [sack]}
    - A knight keeps vigil on one leg, and dearly wants to know the time.

  wonder:
    - A monk at prayer has drifted up to the ceiling, and needs fetching.
    - A sunbeam crosses the room, and someone has hung a cloak on it.
    - No sound at all can be made in one corner.
    - A staff left against the wall has burst into blossom.
    - Snow falls gently here, and is warm.
    - Whoever tells a lie here hears a small bell ring.

  inmate: [the prior, the sacristan, the oldest nun, the almoner, the novice master, a lay brother,
           the subprioress, a visiting friar, the choirmaster, the infirmarian]
  creature: [snail, hedgehog, dormouse, hare, ferret, tortoise, newt, jackdaw]
  herb: [feverfew, rue, borage, tansy, comfrey, sage, horehound, lovage]
  fare: [pease pottage, barley broth, nettle soup, stewed beans, thin porridge]
  alms: [<4d6*10> silver in small coin, <2d6*10> gold meant for the roof, <2d4> silver candlesticks]
  keepsake: [a love letter, a pack of cards, the abbot’s seal, a silver rattle, a map of the drains,
             a child’s drawing, the cellar key, a royal pardon, a string of amber beads, a false beard]

  cloister:
    - The monks walk round one way. <Inmate> has begun to walk the other.
    - {text: "Only the head of the house may cross the grass, and a goose.", features: [goose]}
    - {text: "The fountain runs with cider on the feast of <saint>.",
       secret: "The cellarer sees to it.", features: [fountain]}
    - A game of marbles is scratched on the paving, and is three centuries old.
    - {text: "A tree grew from the founder’s staff, and still has the handle.", features: [tree]}
    - {text: "The sundial is slow, so the whole house is late for everything.", features: [sundial]}
    - {text: "One turf has been cut and put back.", secret: "Under it lie <alms>."}
    - A whisper in one corner is heard clearly in the opposite one.
    - A <creature> has the freedom of the garth, by a charter.

  nave:
    - A sermon is under way, and the pews have been waxed so that sleepers slide off.
    - {text: "A statue of <saint> has its fingers in its ears.", features: [statue]}
    - An outlaw has claimed sanctuary, and the sheriff has taken the next pew.
    - {text: "The font has frozen round a key.", features: [font]}
    - {text: "The alms chest has three locks.", secret: "Its back slides off.", features: [chest]}
    - A painter is giving every demon the face of <inmate>.
    - {text: "A shepherd attends daily, and so does the flock.", features: [2-3 sheep]}
    - {text: "At noon a sunbeam falls on one flagstone.", secret: "Under it lie <alms>."}
    - The village sits on one side, and the family it is not speaking to on the other.
    - The roof fund has reached its target twice, and it is raining on the lectern.

  choir:
    - Each seat has a carving under it. One is plainly <inmate>.
    - {text: "The great psalter takes two to open, and has a <creature> pressed in it.",
       features: [lectern]}
    - There is always one more voice than there are singers.
    - The seats tip up with a bang under anyone who dozes.
    - One stall is kept for <saint>. The cushion is wearing out.
    - The best treble’s voice broke this morning, and the bishop comes tonight.
    - {text: "One organ pipe gives no note.", secret: "It is stopped with <keepsake>.",
       features: [pipe-organ]}
    - {text: "The chant has a wrong note in it.",
       secret: "Sung right, it opens the founder’s tomb."}

  chapter-house:
    - Faults are confessed here daily. <Inmate> has run out, and is borrowing.
    - The vote on a new bucket has entered its eleventh year.
    - {text: "A chapter of the Rule is read each day.", secret: "One has been pasted shut."}
    - A weevil is on trial for eating the tithe, and has a good lawyer.
    - The high seat is empty, and two people are standing very near it.
    - The roll is called, living and dead, and all of them answer.
    - {text: "The common chest needs three keys.", secret: "It holds an apology.",
       features: [chest]}
    - A letter from the bishop lies unopened, and everyone walks round it.

  abbey-kitchen:
    - Eggs are timed by psalms, and the cook has a stammer.
    - The cook knows forty ways with <fare>, and they all taste alike.
    - {text: "A ham hangs in the chimney, labelled “Carp”.", features: [hams]}
    - The sign for “The pan is on fire” is being made, with rising urgency.
    - {text: "A face has appeared on a loaf, and nobody dares to slice it.", features: [loaf]}
    - {text: "The salt jar is never used.", secret: "It holds <keepsake>.", features: [jar]}
    - Scraps are put by for the poor, who have sent back some suggestions.
    - {text: "A retired general peels turnips here, and has never been happier.", features: [sack]}

  sacristy:
    - The robes were made for a giant of an abbot, and are worn by two.
    - {text: "The gold cup is out for cleaning.", secret: "It is at the pawnshop in <vale>."}
    - Candle ends are sorted by length, and counted nightly.
    - The altar wine has been watered so often that it is now holy water.
    - A spare halo hangs on a peg, with straps.
    - {text: "The chest smells of incense.", secret: "Under the linen are <alms>.",
       features: [chest]}
    - The register of burials lists <inmate>, twice.
    - Moths have eaten every vestment but one, which they seem to fear.

  transept:
    - Wax arms and legs hang round the shrine, and one wax tail.
    - {text: "The statue of <saint> weeps on Fridays.", secret: "A novice works the sponge.",
       features: [statue]}
    - {text: "A knight’s tomb has a stone dog, which has been given a real bone.", features: [bone]}
    - Pilgrims’ badges are sold here, with a money-back promise of miracles.
    - One candle has burnt since the founding, apart from last Tuesday.
    - {text: "A box takes written prayers.",
       secret: "<Inmate> reads them, and quietly sees to some.", features: [chest]}
    - A mason has carved his own face on every angel.
    - An old woman comes daily to scold <saint>, and gets results.

  priors-lodging:
    - A plank is kept for show. The real bed is very soft.
    - {text: "The accounts are on the desk, with a prayer at the foot of each column.",
       features: [desk]}
    - A hunting horn has been pushed hastily under the pillow.
    - {text: "A letter of resignation is dusted every morning.", features: [desk]}
    - {text: "A parrot says the night office, while its owner sleeps.", features: [birdcage]}
    - {text: "The prayer desk has a false top.", secret: "Inside are <alms>.", features: [kneeler]}
    - {text: "Everything ever confiscated is in one chest, with <keepsake> on top.",
       features: [chest]}
    - A hole in the wall gives a view of who is late for prayers.

  abbey-library:
    - Each book ends with a curse on thieves. One borrower is still a newt.
    - {text: "The catalogue is longer than the library.", secret: "The rest is walled up."}
    - A book lent ninety years ago came back this morning, wet.
    - The librarian has read everything, and tells people the endings.
    - {text: "The forbidden books are on the top shelf, and the steps are worn out.",
       features: [library-steps]}
    - A herbal has been pressed so full of <herb> that it has taken root.
    - A life of <saint> has notes in the margin, saying “I never did”.
    - {text: "An atlas falls open at <vale>.", secret: "A pinhole marks a buried bell."}

  herb-garden:
    - {text: "The bees must be told all the news, and can be got to repeat it.",
       features: [beehive]}
    - One bed is marked with a skull, and has been freshly picked.
    - The <herb> has got out of its bed, and into all the others.
    - The scarecrow wears a habit, and is often asked for advice.
    - Slugs are carried out daily, forgiven, and back by dusk.
    - {text: "One hive is silent.", secret: "It holds <keepsake>.", features: [beehive]}
    - A prize marrow is prayed for by name.
    - <Inmate> is digging, rather deeper than leeks require.

  belfry:
    - The great bell is called Old Patience, and hums before a death.
    - The ringer is deaf, and cheerfully shouts every secret that he knows.
    - The clapper has been wrapped in a blanket, by someone who wants a lie-in.
    - {text: "Jackdaws have built a nest of spoons and spectacles.", secret: "In it is <keepsake>.",
       features: [nest]}
    - A pair of wicker wings hangs here, mended more than once.
    - {text: "Words run round the rim of the bell.", secret: "Read aloud, they turn a storm."}
    - {text: "One rope has been cut nearly through.", features: [bell-ropes]}
    - The bats leave at the first stroke of evensong, in order of age.

  infirmary:
    - The sick get meat, so there is a waiting list.
    - A stranger found in the snow talks in his sleep, in the voice of a king.
    - The oldest monk has had the last rites eleven times, and knows them well.
    - {text: "A patient is covered in spots.",
       secret: "They wash off, and the sheriff is after her."}
    - {text: "The leeches all have names, and one is missing.", features: [jar]}
    - A knight is mending here, and so is the man who did it.
    - Everything is treated with <herb>, and some of it gets better.
    - A wolf lies in one bed with a splinted leg, behaving itself.

  relic-room:
    - {text: "A casket holds the <remnant> of <saint>, which <virtue>.", features: [reliquary]}
    - There are enough bones of <saint> here to make three, and a horse.
    - {text: "The jewelled case is empty.", secret: "The cook borrowed the relic, for the soup."}
    - {text: "A sealed urn holds a demon, who asks only for the time.", features: [urn]}
    - The labels have fallen off, and <inmate> has been guessing.
    - {text: "A plain <remnant> lies among the gold.", secret: "It alone is real, and <virtue>."}
    - A bottle holds the last breath of <saint>, and the cork is working loose.
    - {text: "A thief has left <keepsake>, and a note to say that he is cured.", features: [chest]}

  abbey-gallery:
    - A lamp is carried along here at night, by nobody in particular.
    - {text: "Past priors hang in a row, each a little stouter.", features: [2 paintings]}
    - {text: "A basket of felt slippers is marked “Please”.", features: [basket]}
    - {text: "A carved imp looks down from the roof.", secret: "Its mouth holds <keepsake>."}
    - A novice has been told to wait here, and was forgotten at harvest.
    - The singing comes up through the floor, and tickles the feet.
    - Apples are laid out along the wall, and each has been numbered.
    - {text: "A bench is worn into hollows by those waiting to be told off.", features: [bench]}
