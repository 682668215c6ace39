name: Manor
place: a manor house
about: A country house with old money, new debts and something behind the panelling
include: manor-adventure

building:
  storeys: 2
  stairs-from: hall
  landing: {name: Landing, size: 6x2, text: <manor-landing>, interior: manor-landing}
  passage: {name: Corridor, size: 6x1, text: <manor-landing>, interior: manor-landing}
  rooms:
    hall: {name: Entrance hall, size: 5-6x5, text: <entrance-hall>, interior: manor-hall,
           from: outside, door: double door, porch: 85, resident: butler}
    drawing-room: {name: Drawing room, size: 6x4-5, text: <drawing-room>, features: [hearth],
                   from: hall, door: [door, double door], resident: heir}
    dining-room: {name: Dining room, size: 6-7x5, text: <dining-room>, from: hall,
                  door: [door, double door]}
    service: {name: Servants’ passage, size: 5x1, text: <below-stairs>, interior: manor-passage,
              passage: yes, from: hall}
    kitchen: {name: Kitchen, size: 5x4-5, text: <manor-kitchen>, interior: inn-kitchen,
              features: [hearth], from: service, resident: cook}
    best-bedchamber: {name: Best bedchamber, size: 5x4-5, text: <bedchamber>,
                      interior: manor-best-bedchamber, features: [bed], storey: upper}
    bedchamber: {name: Bedchamber, size: 4x4, text: <bedchamber>, features: [bed], count: 2-3,
                 storey: upper}
    library: {name: Library, size: 5x4-5, text: <library>, interior: manor-library,
              features: [shelves], from: [drawing-room, hall], resident: family lawyer}
    pantry: {name: Pantry, size: 3x3, text: <pantry>, features: [shelves], from: service}
    garden: {name: Garden, size: 8-9x6-7, text: <manor-garden>, interior: manor-garden,
             enclosure: yard, from: drawing-room, door: double door, resident: gardener}
    yard: {name: Stable yard, size: 6-7x5-6, text: <stable-yard>, interior: manor-yard,
           enclosure: yard, from: kitchen, also: {outside: double door}, chance: 80}
    stable: {name: Stable, size: 5x4, text: <manor-stable>, enclosure: outbuilding, from: yard,
             door: double door}
    servants-hall: {name: Servants’ hall, size: 4-5x4, text: <servants-hall>,
                    interior: servants-hall, from: service, resident: housekeeper}
    wine-cellar: {name: Wine cellar, size: 5x4, text: <wine-cellar>, interior: wine-store,
                  features: [wine-rack], storey: cellar, from: kitchen,
                  door: stairs, chance: 70}
    nursery: {name: Nursery, size: 4x4, text: <nursery>, storey: upper, chance: 55, resident: tutor}
    gallery: {name: Picture gallery, size: 7-8x3, text: <portrait>, storey: upper, chance: 50}
    conservatory: {name: Conservatory, size: 4-5x4, text: <conservatory>, features: [2 plants],
                   enclosure: outbuilding, from: garden, windows: 4, chance: 45}
    secret-room: {name: Secret room, size: 2-3x3, text: <secret-room>, interior: manor-hide,
                  from: library, door: secret door, windows: no, deserted: yes, chance: 40}
    coach-house: {name: Coach house, size: 4x4-5, text: <coach-house>, enclosure: outbuilding,
                  from: yard, door: double door, chance: 35}
    bathroom: {name: Bathroom, size: 3x3, text: <bathroom>, storey: upper, chance: 35}

cluster:
  built: yes
  count: {2: 1-2, 4: 0-1, 5: 1}
  entrance: 2
  touch: [2-5, 5-6]
  outer: [4]
  cellars: [wine-cellar, kitchen, pantry, servants-hall,
            {name: Junk room, size: medium, text: <any-room>}]
  upstairs: [bedchamber, nursery, best-bedchamber, bedchamber, library, bathroom]

  rooms:                          # by the top face
    1: {name: Bedchamber, size: medium, text: <bedchamber>, features: [bed]}
    2: {name: Drawing room, size: large, text: <drawing-room>, features: [hearth]}
    3: {name: Library, size: medium, text: <library>, interior: manor-library, features: [shelves]}
    4: {name: Conservatory, size: medium, text: <conservatory>, features: [2 plants]}
    5: {name: Dining room, size: large, text: <dining-room>}
    6: {name: Pantry, size: small, text: <pantry>, features: [shelves]}

  pairs:                          # by the two faces that touch
    1-1: {name: pastime, text: <pastime>}         # company: never in a bedchamber or a pantry
    1-2: door
    1-3: double door
    1-4: door
    1-5: archway
    1-6: {name: caller, text: <caller>}           # likewise
    2-2: {name: servants’ business, text: <below-stairs>}   # never where the family sits or dines
    2-3: no door
    2-4: door
    2-5: {name: clue, text: <clue>}
    2-6: locked door
    3-3: {name: heirloom, text: <heirloom>}
    3-4: {name: portrait, text: <portrait>}       # needs a bare wall: never a library or a conservatory
    3-5: secret door
    3-6: door
    4-4: {name: family ghost, text: <ghost>}
    4-5: curtain
    4-6: door
    5-5: concealed door
    5-6: no door
    6-6: {name: booby trap, door: door, trap: <trap>}

  edges:                          # by a face that looks outward
    1: door                       # never from a bedchamber or a pantry
    2: window
    3: stairs                     # never from a conservatory
    4: wall
    5: window
    6: wall

  courtyard: {name: Knot garden, text: <garden>, features: [fountain]}

  letters:                        # for --letters, by the top letter
    rooms:
      a: {name: Anteroom, size: small, text: <any-room>, features: [chair]}
      b: {name: Bedchamber, size: medium, text: <bedchamber>, features: [bed]}
      c: {name: Conservatory, size: medium, text: <conservatory>, features: [2 plants]}
      d: {name: Dining room, size: large, text: <dining-room>}
      e: {name: Estate office, size: medium, text: <any-room>, interior: office, features: [desk]}
      f: {name: Flower room, size: small, text: <any-room>}
      g: {name: Gallery, size: large, text: <portrait>, interior: picture-gallery}
      h: {name: Housekeeper’s room, size: small, text: <any-room>, interior: housekeepers-room,
          features: [desk]}
      i: {name: Ironing room, size: small, text: <any-room>, features: [ironing-board]}
      j: {name: Junk room, size: medium, text: <any-room>}
      k: {name: Kitchen, size: medium, text: <any-room>, interior: inn-kitchen, features: [hearth]}
      l: {name: Library, size: medium, text: <library>, interior: manor-library,
          features: [shelves]}
      m: {name: Music room, size: medium, text: <any-room>, features: [harpsichord]}
      n: {name: Nursery, size: medium, text: <any-room>, features: [cradle]}
      o: {name: Orangery, size: medium, text: <conservatory>, features: [2 plants]}
      p: {name: Pantry, size: small, text: <pantry>, features: [shelves]}
      q: {name: Quiet room, size: small, text: <any-room>, features: [chair]}
      r: {name: Reception room, size: large, text: <drawing-room>, features: [hearth]}
      s: {name: Servants’ hall, size: medium, text: <below-stairs>, interior: servants-hall}
      t: {name: Trophy room, size: medium, text: <any-room>, features: [stuffed-beast]}
      u: {name: Uncle’s room, size: medium, text: <any-room>, interior: uncles-room,
          features: [bed]}
      v: {name: Valet’s room, size: small, text: <any-room>, interior: valets-room, features: [bed]}
      w: {name: Wine store, size: medium, text: <any-room>, features: [wine-rack]}
      x: {name: Xylophone room, size: small, text: <any-room>, features: [xylophone]}
      y: {name: Yellow bedroom, size: medium, text: <bedchamber>, interior: bedchamber,
          features: [bed]}
      z: {name: Zodiac room, size: medium, text: <any-room>}
    walls:                        # between rooms
      a: arch
      c: curtain
      defghikmnpruvy: door
      bq: double door
      j: concealed door
      l: locked door
      o: open
      s: secret door
      t: {door: door, trap: <trap>}
      wxz: wall
    edges:                        # looking outward
      de: door
      fgilouvw: window
      abchjkmnpqrtxyz: wall
      s: stairs

people:
  occupation:
    1: [valet, butler, housekeeper]
    2: [boot cleaner, gardener, gamekeeper]
    3: [dowager’s companion, heir, poor relation]
    4: [tutor, family lawyer, portrait painter]
    overflow: [uninvited guest, private detective]
  keyword:                        # a row's special word would not suit the jobs of that row
    5: [gushing, peckish, name-dropping, unsnubbable, retiring]
    3: [languid, hopeful, sulky, well-bred, self-made]
    1: [unruffled, disapproving, discreet, soft-footed, slovenly]
    2: [muddy, slow-spoken, blunt, whistling, dainty]
    4: [dry, fussy, underpaid, long-suffering, rowdy]
    6: [inquisitive, dapper, lurking, dramatic, unobservant]

tables:
  trap: [a bucket of whitewash, a wire to the butler’s bell, a toppling suit of armour,
         a blunderbuss full of rock salt, a bag of soot, a mat that skids]
  any-room:
    - Pale oblongs on the wallpaper show where pictures have been sold.
    - {text: "A clock strikes thirteen, and then clears its throat.", features: [clock]}
    - {text: "A stout spaniel lies on the floor like a bolster.", features: [dog]}
    - {text: The panelling is carved with pears., secret: "One turns, and uncovers <evidence>."}
    - A speaking tube in the wall is breathing.
    - Everything here has an auctioneer’s ticket on it.
    - <Relative> is hiding from <relative>, and begs not to be given away.
    - {text: "A stuffed <quarry> wears somebody’s hat.", features: [stuffed-beast]}
    - {text: One spot on the floor sounds hollow., secret: Under it are <savings>.}
    - A bell pull hangs here. Nobody has ever found the bell.
    - Children’s heights are marked on the door frame, up to <nine feet = 9 ft>.
    - {text: A tin bath stands under a bulge in the ceiling., features: [bathtub]}
    - A cup of tea has been left on the floor, still warm.
    - {text: "The mirror shows the room as it was fifty years ago.", features: [looking-glass]}
  title:
    - {text: <Estate> <name>, weight: 5}
    - The <trouble> at <estate> <name>
    - The <trouble> at <estate>
    - The <family>s of <estate>
  name: [{text: Manor, weight: 3}, {text: Hall, weight: 2}, House, Grange, Court, Park]
  estate: <estate-start><estate-end>
  estate-start: [Apple, Bellin, Brindle, Chal, Cinder, Daw, Dray, Farthing, Fox, Gos, Harrow, Holly, Lark,
                 Laven, Med, Mistle, Nettle, Otter, Pether, Quince, Rother, Sallow, Tansy, Thistle, Wimble]
  estate-end: [bury, by, combe, cote, den, down, field, ford, grove, hurst, leigh, mere, shaw, stead,
               thorpe, wick, wood, worth]
  trouble: [Affair, Bequest, Long Weekend, Mystery, Scandal, Secret, Trouble, Unpleasantness, Wedding]
  family: [Amberley, Blount, Carbury, Daventry, Fanshaw, Gault, Haverill, Lovelock, Mallory, Orme, Pargeter,
           Quarrender, Tremlett, Verney]

  bedchamber:
    - {text: "The bed is so high that steps are kept for it.", features: [library-steps]}
    - {text: "<Relative> has been dying here for years, and enjoys visitors.", features: [chair],
       interior: invalids-room}
    - {text: "The wardrobe is full of furs, and smells of the sea.", features: [locker],
       interior: boudoir}
    - {text: "A trunk is packed for an elopement, and too heavy to lift.", features: [trunk],
       interior: boudoir}
    - {text: "Kept ready for a royal visit, ninety years overdue.", deserted: yes}
    - {text: "Someone in boots seems to be standing behind the screen.",
       secret: "They are a decoy.", features: [screen], interior: boudoir}
    - {text: "Sixty china dolls fill the shelves. Yesterday there were fifty-nine.",
       features: [2 shelves]}
    - {text: "The mattress crackles.", secret: "It is stuffed with <savings>.",
       interior: bachelors-room}
    - {text: "A diary lies open on the desk, plainly meant to be read.", features: [desk],
       interior: bachelors-room}
    - {text: "A wig in the dressing table is purring.", features: [dressing-table],
       interior: boudoir}
    - {text: "A hip bath has been drawn, and a swan has taken it.", features: [bathtub],
       interior: bathing-bedroom}
    - {text: "A cold draught rises from the floor.",
       secret: "A hatch opens on a hiding place, lately used.", features: [hidden trapdoor],
       interior: invalids-room}
    - {text: "An old soldier has declared the bed a fort, and wants the password.",
       interior: bachelors-room}
    - {text: "A week’s breakfasts have been left on the table, untouched.", features: [table],
       deserted: yes, interior: invalids-room}

  drawing-room:
    - {text: "The family has gathered to hear a will. It is a different one.", features: [desk],
       interior: lawyers-room}
    - {text: "<Relative> pours tea, and asks who your people are.", features: [tea-table]}
    - {text: "A harp plays by itself, and always sticks at the same bar.", features: [harp],
       interior: recital-room}
    - {text: "A vase worth <2d6*50> gold wobbles at every footstep.", features: [urn],
       interior: morning-room}
    - {text: "Cards lie on the table. All four hands hold the ace of spades.", features: [table],
       interior: card-room}
    - {text: "A medium calls up the dead.", secret: "The raps are a boy in the chimney.",
       features: [table], interior: card-room}
    - {text: "Each pug has its own chair, and its own footman.", features: [2-4 pug-on-chair]}
    - {text: "Spare furniture stands under sheets. There is one shape too many.",
       features: [1-2 sheeted-furniture], interior: shut-up-room}
    - {text: "A marble bust of the first Lord <family> glares at all comers.",
       secret: "It is hollow, and holds <evidence>.", features: [bust], interior: smoking-room}
    - {text: "A suitor has been waiting since Tuesday, and has dropped his flowers.",
       interior: smoking-room, features: [flowers]}
    - {text: "Half of the room may not be sat in until the lawsuit is settled.",
       interior: lawyers-room}
    - {text: "A parrot repeats last night’s quarrel, in both voices.", features: [birdcage],
       interior: morning-room}
    - {text: "A doll’s house copies this one, down to some tiny intruders.",
       features: [dolls-house]}
    - {text: "The chandelier hangs by one strand, and tinkles at each step.",
       interior: recital-room}

  library:
    - {text: "The books were bought by the yard, and most are wood.", interior: book-stacks}
    - {text: "A body lies on a rug.", secret: "It is <relative>, rehearsing a play.",
       features: [body-on-rug], interior: fireside-library}
    - {text: "The family tree is spread on the desk, with one branch cut out.", features: [desk],
       interior: map-library}
    - {text: "Every book on <hobby> has been taken down overnight.", features: [2-3 book-piles],
       interior: map-library}
    - {text: "The globe shows an island that no other map does.", features: [globe],
       interior: map-library}
    - {text: "One volume of sermons is free of dust.",
       secret: "Pulled, it opens a safe with <savings> in it.", features: [hidden chest],
       interior: book-stacks}
    - {text: "<Relative> sleeps under a newspaper, and misses nothing.", features: [chair],
       interior: fireside-library}
    - {text: "The blotter shows half a threatening letter, backwards.", features: [desk]}
    - {text: "A scholar came for an afternoon, and has lived here six years.", features: [desk, bed]}
    - {text: "The rolling steps follow readers about, eager to help.", features: [library-steps],
       interior: book-stacks}
    - Unpaid bills are used as bookmarks, <2d6*100> gold in all.
    - {text: "The last page has been torn from every mystery.", interior: book-stacks}
    - {text: "A chess game by post has reached its thirtieth year, and check.",
       features: [chess-table], interior: fireside-library}
    - {text: "Two sets of accounts lie on the desk. Both are false.", features: [desk]}

  conservatory:
    - {text: "A flytrap as tall as a man has a gardener’s glove in its teeth.", features: [flytrap],
       interior: palm-house}
    - {text: "One pineapple is nearly ripe, and has its own guard.", features: [chair],
       interior: potting-house}
    - {text: "Whispers behind the ferns stop at the first footstep.", interior: palm-house}
    - {text: "The statue is said to have been a gardener who stood too long.", features: [statue],
       interior: water-garden}
    - {text: "Goldfish swim in the fountain.", secret: "One is a missing cousin.", features: [fountain]}
    - A black orchid will flower tonight, and three collectors know it.
    - {text: "One pot has fresh earth and no plant.", secret: "It hides <evidence>.",
       features: [urn], interior: potting-house}
    - {text: "A tortoise with a jewelled shell is making a break for it.", interior: water-garden}
    - {text: "The stove is so hot that it rains a little, every hour.", features: [stove],
       interior: potting-house}
    - {text: "<Relative> talks to the lilies, and they pass it on.", interior: water-garden}
    - A roof pane is broken, and the glass has fallen outside.
    - {text: "Moths as big as hats settle on anyone in wool.", interior: palm-house}
    - {text: "A monkey lives in the palm, with all the missing teaspoons.", features: [palm],
       interior: palm-house}
    - {text: "The poppies are in bloom. Whoever lingers starts to yawn.", features: [flower-bed],
       interior: potting-house}

  dining-room:
    - The table is laid, and one guest more is urgently wanted.
    - {text: "Lord and lady dine at opposite ends, and send notes.", interior: baronial-dining-room}
    - {text: "The place cards bear the party’s names, correctly spelt.",
       interior: round-dining-room}
    - {text: "The silver gleams.", secret: "It is tin. The butler sold the real set.",
       features: [sideboard]}
    - {text: "A jelly in the shape of the house trembles when anyone lies.",
       interior: round-dining-room}
    - {text: "A stuffed <quarry> attends every dinner, by the terms of a will.",
       features: [stuffed-beast], interior: baronial-dining-room}
    - {text: "<Relative> refights a battle with the salt cellars, and needs cavalry.",
       interior: baronial-dining-room}
    - Each place has nine forks. The butler is watching.
    - {text: "The cordial smells of almonds, and nobody has touched it.",
       interior: round-dining-room}
    - {text: "The dinner gong is padlocked, after last time.", features: [gong],
       interior: baronial-dining-room}
    - {text: "The cloth hangs to the floor.", secret: "Two children beneath it know everything.",
       interior: round-dining-room}
    - {text: "Under a silver cover, in place of the roast, lies <evidence>.", features: [sideboard],
       interior: breakfast-room}
    - {text: "The diners have fled, and the soup is still rocking.", deserted: yes,
       interior: breakfast-room}
    - {text: "A horse has come in for toast. Its rider is late.",
       features: [sideboard, white-horse], interior: breakfast-room}

  pantry:
    - Jars of <preserve> go back forty years, like a library.
    - {text: "A trifle has one small handprint in it.", interior: cold-pantry}
    - <Relative>, who is on a diet, freezes in mid-bite.
    - {text: "The mice have been at every shelf, in order.", interior: dry-pantry}
    - {text: "The shelves smell of the best tea.", secret: "One jar holds <evidence>.",
       interior: butlers-pantry}
    - {text: "A saucer of cream is left out nightly, and the pans get scoured.",
       interior: cold-pantry}
    - {text: "The tins at the front are full. All the rest are for show.", interior: dry-pantry}
    - {text: "One cheese can be smelt from the road.", features: [cheese],
       interior: cold-pantry}
    - {text: "A wedding cake waits, with the names scraped off twice.", interior: cold-pantry,
       features: [iced-cake]}
    - {text: "Everything here smells of <preserve>.", secret: "A hatch hides smuggled tea.",
       features: [hidden trapdoor], interior: dry-pantry}
    - {text: "A glass is stood against the wall, at the height of an ear.",
       interior: butlers-pantry}
    - {text: "Ginger beer is going off, one cork at a time.", features: [bottle-shelf],
       interior: butlers-pantry}
    - {text: "Pheasants hang in a row. One is only pretending.", features: [hams],
       interior: cold-pantry}
    - {text: "A hamper is packed for two, with a rope ladder under the pie.", features: [basket],
       interior: butlers-pantry}

  garden:
    - The box hedges spell a rude word, if seen from the roof.
    - A peacock screams for help, most convincingly.
    - Croquet hoops lurk at ankle height.
    - {text: "A hedge clipped like a <quarry> has moved since morning.", features: [topiary]}

  pastime:
    - Guests are playing charades, and one is really choking on a bun.
    - A dancing master counts aloud, and seizes any spare partner.
    - <Relative> is lecturing on <hobby>, and has an eye on the door.
    - A blindfolded bishop gropes about. The other players left an hour ago.
    - Twins are holding a snail race, for alarming stakes.
    - A poet reads aloud to three guests, two of them awake.

  caller:
    - A bailiff is making a list, and being passed off as a cousin.
    - A sunburnt stranger claims to be the long-lost heir. He is the third.
    - A constable asks that nobody leave, but will not say why.
    - Lady <family> has called to be outraged about a hedge.
    - A doctor waits with his bag, sent for by nobody.
    - A rich grocer is measuring for curtains, though the house is not for sale.
    - A witch has come about a christening to which she was not asked.
    - A tenant has brought the rent, and it is clucking.

  below-stairs:
    - A maid is steaming open the morning’s letters.
    - A footman is trying on his master’s coat, and voice.
    - Two servants are gluing something priceless back together.
    - The boot boy takes bets on who will inherit.
    - The cook has given notice again, and is hunting for her hat.
    - A new maid is lost, and has been carrying this tray since Monday.
    - A sweep has overheard something shocking in the flues, and is open to offers.
    - The under-butler is drilling two footmen in how not to hear things.

  clue:
    - Muddy footprints cross the floor, all of left feet.
    - A half-burnt note reads “midnight, and bring the <quarry>”.
    - A smashed watch lies here, stopped at an hour still to come.
    - A glove is caught in the door, and smells of <preserve>.
    - {text: "A tall candlestick has a fresh dent in it.",
       secret: "Rolled inside it is <evidence>.", features: [candle-stand]}
    - A trail of seed pearls leads up to the wall, and stops.
    - The dust shows that something heavy was dragged out, and back again.
    - A false moustache lies on the floor, still curling.

  heirloom:
    - {text: "A case holds the <family> emeralds.", secret: "They are paste.", features: [chest]}
    - {text: "A hideous urn is used for umbrellas.", secret: "It is worth <2d6*100> gold.",
       features: [urn]}
    - {secret: "A deed box under the floor leaves the house to the cook.", features: [hidden chest]}
    - {text: "A clockwork <quarry> would fetch <2d4*50> gold, if caught."}
    - {text: "The house will stand until someone whistles in this room."}
    - {text: "An ancestor’s sword hangs here, and rattles at bad manners."}

  portrait:
    - {text: "The eyes of a painted admiral follow visitors.",
       secret: "So do those of <relative>, behind it.", features: [painting]}
    - {text: "A portrait of a young beauty is the image of the gardener.", features: [painting]}
    - {text: "A gilt frame holds a painted chair. Its sitter has stepped out.",
       features: [painting]}
    - {text: "A painting of a prize pig hangs crooked.", secret: "Behind it are <savings>.",
       features: [painting]}
    - {text: "All the portraits but one share the same nose.", features: [2-4 paintings]}
    - {text: "A painted lady points at the floor, a little more urgently each day.",
       features: [painting]}
    - {text: "A view of the house shows one window more than there is.", features: [painting]}
    - {text: "An old master hangs here, and is still wet.", features: [painting]}

  ghost:
    - A ghostly butler offers to take coats, and drops them.
    - A lady in green walks through the wall, where a door used to be.
    - A dead squire disapproves aloud of the wallpaper.
    - An unseen dog drops a real ball, and waits.
    - Two ghosts have haunted this room for a century without being introduced.
    - A pale child asks whether the others have stopped looking yet.

  relative: [the colonel, Aunt Lavinia, the dowager, Cousin Perpetua, the youngest son, Uncle Ambrose,
             the ward, Great-aunt Hester, the squire, Cousin Barnaby, the eldest daughter]
  quarry: [badger, pike, heron, fox, crocodile, bear, stoat, walrus]
  hobby: [beetles, drains, ballooning, ferns, lost tombs, pig breeding, poisons]
  preserve: [quince jelly, pickled walnuts, marmalade, damson jam, piccalilli, potted shrimps]
  savings: [<3d6*10> gold sovereigns, banknotes worth <2d6*25> gold, shares in a flooded mine,
            <2d4> pawn tickets]
  evidence: [a later will, a marriage licence, a bundle of love letters, a diamond stud, a ransom note,
             the key to the folly, an empty medicine bottle, a baby’s coronet, a page of forged signatures]

  entrance-hall:
    - The butler announces all visitors, and improves their names.
    - {text: "A tray holds calling cards.",
       secret: "Three are from the same bailiff, in different names."}
    - {text: "There is one more wet coat on the pegs than there are people in the house.",
       features: [cloak-pegs]}
    - {text: "A stuffed bear holds the post, and is slow to let go.", features: [stuffed-beast]}
    - {text: "Trunks stand ready for a guest who has been leaving since June.",
       features: [2 trunks]}
    - {text: "The clock stopped when the old squire died.", secret: "His will is jamming it.",
       features: [clock]}
    - {text: "A suit of armour smells strongly of cigars.", features: [armour-stand]}
    - The barometer has pointed to “Trouble” all week.
    - The family motto is set in the floor, and a mat laid over the misspelling.

  manor-kitchen:
    - A cake is rising, and all must go on tiptoe.
    - The cook has sent up the same mutton five times, under foreign names.
    - {text: "A constable is being fed pie, and has forgotten what he came about.", features: [pie]}
    - {text: "The rat poison and the sugar are in matching jars.", features: [2 jars]}
    - {text: "The cook’s book is tied shut.", secret: "Between two puddings lies <evidence>."}
    - A lobster has got away, and was last seen making for the hall.
    - A tray goes up each night to somebody who is never mentioned.
    - {text: "Forty pounds of <preserve> have failed to set.", features: [cauldron]}

  servants-hall:
    - The servants sit in order of rank, and are stricter about it than the family.
    - A row of bells hangs on the wall. The one ringing is for a room pulled down.
    - The housekeeper’s keys are on the table, for the first time in thirty years.
    - A footman does all the family’s voices, by request.
    - {text: "The tea caddy rattles.", secret: "The staff have saved enough to buy the house."}
    - A slate gives the odds on each guest leaving a tip.
    - {text: "Boots wait to be cleaned.", secret: "One pair has been in the lake.",
       features: [2-3 boots]}
    - A visiting valet is being pumped for gossip, and inventing it.

  manor-garden:
    - A gardener is painting the roses, and would rather not discuss it.
    - {text: "The statue has been turned to face away from the house.", features: [statue]}
    - {text: "One flower bed is doing suspiciously well.", secret: "<Evidence> is buried in it.",
       features: [flower-bed]}
    - Two seconds are pacing out a duel, and minding the tulips.
    - A hermit has been hired as an ornament, and is on his lunch.
    - {text: "The sundial has a loose top.", secret: "Lovers leave notes in it, and so does a spy.",
       features: [sundial]}
    - A mole has undone a century of lawn in one night.
    - {text: "Tea is laid out of doors, and the wasps have begun.", features: [tea-table]}
    - A ladder has left two deep holes in the border, and one slipper.

  stable-yard:
    - {text: "Hounds mill about, and a fox watches from the wall.", features: [3-4 dogs]}
    - {text: "Carpets are being beaten, by a maid who names each one first.",
       features: [washing-line]}
    - {text: "The butcher’s cart will not leave until it is paid.", features: [cart]}
    - Fresh wheel tracks go out, and deeper ones come back.
    - {text: "The trough has a top hat floating in it.", features: [trough]}
    - {text: "The stable clock is ten minutes fast.", secret: "An alibi depends on it."}
    - {text: "A prize pig is being washed for a visit from the painter.", features: [pig, tub]}
    - {text: "A tramp has chalked a sign on the wall.", secret: "It means “Good pie, mad colonel”."}

  manor-stable:
    - The hunter is worth more than the roof, and is kept drier.
    - One horse has been ridden hard in the night, and has plaits in its mane.
    - {text: "The old pony has thrown three generations, and is waiting for a fourth.",
       features: [pony-in-stall]}
    - {text: "The favourite for tomorrow’s race is here.", secret: "So is its double."}
    - The groom sleeps in the straw, and talks like a duke.
    - <Relative> comes here to smoke, and to be listened to.
    - {text: "The corn bin is locked.", secret: "Under the oats are <savings>.", features: [chest]}
    - {text: "A side-saddle has been fitted with a holster.", features: [saddle-rack]}

  coach-house:
    - The crest on the carriage is on a hook, for quick changes.
    - {text: "Hens have the carriage, except on Sundays.", features: [2 hens]}
    - There is a fresh bullet hole in the coachwork, and nobody has asked.
    - {text: "The carriage seat lifts.", secret: "Under it are a mask and two pistols."}
    - <Relative> sits in the carriage daily, and is told that it is moving.
    - One wheel pin has been swapped for a candle.
    - Old shoes are tied on behind, from a wedding that was called off.
    - A half-built balloon is folded in the corner, under a bill for silk.

  wine-cellar:
    - Port was laid down for the heir’s coming of age. He is fifty, and it is locked.
    - The front bottles are claret, and the rest are cold tea.
    - {text: "One bottle has no dust on it.", secret: "It holds <evidence>."}
    - A bricked-up niche has a trowel beside it, and a jester’s cap.
    - {text: "The butler keeps an armchair here, and his real opinions.", features: [armchair]}
    - {text: "The brandy arrives by night, smelling of seaweed.", features: [2 kegs]}
    - The cellar book is in a steady hand as far as March.
    - <Relative> came for a bottle during dinner, two days ago.

  nursery:
    - {text: "The rocking horse is still going, and has mud on its rockers.",
       features: [rocking-horse]}
    - {text: "The dolls are holding an inquest, and have the facts right.", features: [toys]}
    - Nanny still rules here, though her youngest is a judge.
    - A crayon drawing shows the family, and a tall one who lives in the wall.
    - {text: "The baby has pointed ears, which it did not have on Monday.", features: [cradle]}
    - {text: "The toy box is guarded by tin soldiers.", secret: "It holds <evidence>.",
       features: [chest]}
    - “I must not tell what I saw” is written out a hundred times.
    - A place is laid for an imaginary friend, who eats it.

  bathroom:
    - The pipes knock out a tune, and then deliver a newt.
    - {text: "A name appears on the looking glass whenever it steams up.",
       features: [looking-glass]}
    - A model fleet lies at anchor in the bath. It is the colonel’s.
    - The basin is stained with black hair dye, and nobody here is dark.
    - The soap has the print of a key in it.
    - A patent shower has been used once, and roped off.
    - {text: "One tile is loose.", secret: "Behind it is <evidence>."}
    - A salmon is being kept in the bath until Friday.

  secret-room:
    - A priest’s supper has waited here for two hundred years.
    - {text: "The family ghost’s sheet and chains hang on a peg.", features: [chains]}
    - {text: "The real portraits are stacked here. They look nothing like the family.",
       features: [2 paintings]}
    - A small press has been printing banknotes, and love poems.
    - {text: "<Relative> writes shocking novels here, under the name of a bishop.",
       features: [desk]}
    - {text: "The candle is still warm.", secret: "Its owner dropped <evidence>.",
       features: [candle]}
    - {text: "A chest holds <savings>, and a note saying “Not yet”.", features: [chest]}
    - Spyholes are set at three heights, and the lowest is sticky with jam.

  manor-landing:
    - {text: "Shoes are left out to be cleaned, and somebody has shuffled them.",
       features: [2 boots]}
    - <Relative> sleepwalks here nightly, always towards the pantry.
    - The boards creak in a way that lets the dowager name the walker.
    - {text: "A bust of a poet has been given a nightcap.", features: [bust]}
    - A thread is stretched across the floor, by someone who wants to know.
    - {text: "A vase has been glued together, with one piece over.",
       secret: "Inside is <evidence>.", features: [urn]}
    - {text: "The linen chest is just big enough for a person, and has crumbs in it.",
       features: [chest]}
    - A housemaid has been dusting the same keyhole for an hour.
