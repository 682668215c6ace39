name: Monastery
about: Cells, chapels and crypts, where the rule of silence is under strain

cluster:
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
