name: Tavern
about: A rambling roadside inn, full of rumours, lodgers and stew

cluster:
  rooms:                          # by the top face
    1: {name: Guest room, size: small, text: <guest-room>, features: [bed]}
    2: {name: Taproom, size: large, text: <taproom>, features: [counter]}
    3: {name: Kitchen, size: medium, text: <kitchen>, interior: inn-kitchen,
        features: [hearth]}
    4: {name: Stable, size: medium, text: <stable>, features: [tub]}
    5: {name: Parlour, size: medium, text: <parlour>}
    6: {name: Barrel store, size: medium, text: <barrel-store>, features: [2 barrels]}

  pairs:                          # by the two faces that touch
    1-1: {name: brawl, door: open, text: <brawl>} # crowds: never in a guest room or a barrel store
    1-2: door
    1-3: door
    1-4: door
    1-5: curtain
    1-6: {name: rumour, door: archway, text: <rumour>}   # likewise
    2-2: {name: contraband, text: <contraband>}   # out of sight: never in a taproom or a parlour
    2-3: no door
    2-4: door
    2-5: {name: lost property, text: <lost-property>}
    2-6: door
    3-3: {name: wager, text: <wager>}             # customers: never in a kitchen or a stable
    3-4: {name: stranger, text: <stranger>}       # likewise
    3-5: door
    3-6: door
    4-4: locked door
    4-5: door
    4-6: door
    5-5: secret door
    5-6: no door
    6-6: double door

  edges:                          # by a face that looks outward
    1: door                       # never from a guest room or a barrel store
    2: wall
    3: stairs                     # never from a stable
    4: window
    5: wall
    6: window

  courtyard: {name: Inn yard, text: <yard>, features: [well, cart]}

  letters:                        # for --letters, by the top letter
    rooms:
      a: {name: Ale store, size: medium, text: <barrel-store>, features: [2 barrels]}
      b: {name: Brewhouse, size: medium, text: <any-room>, features: [mash-tun]}
      c: {name: Common room, size: large, text: <taproom>, features: [counter]}
      d: {name: Dormitory, size: large, text: <any-room>, features: [2 beds]}
      e: {name: Eating room, size: medium, text: <any-room>}
      f: {name: Farrier’s shop, size: medium, text: <any-room>, interior: farrier,
          features: [anvil]}
      g: {name: Guest room, size: small, text: <guest-room>, features: [bed]}
      h: {name: Hay store, size: medium, text: <any-room>, features: [hay-heap]}
      i: {name: Innkeeper’s room, size: medium, text: <any-room>, interior: innkeepers-room,
          features: [bed]}
      j: {name: Jug room, size: small, text: <any-room>}
      k: {name: Kitchen, size: medium, text: <kitchen>, interior: inn-kitchen,
          features: [hearth]}
      l: {name: Lodger’s room, size: small, text: <guest-room>, interior: lodgers-room,
          features: [bed]}
      m: {name: Meeting room, size: medium, text: <parlour>}
      n: {name: Nook, size: small, text: <stranger>, features: [hearth]}
      o: {name: Ostler’s room, size: small, text: <any-room>, interior: ostlers-room,
          features: [bed]}
      p: {name: Parlour, size: medium, text: <parlour>}
      q: {name: Quoits room, size: medium, text: <wager>}
      r: {name: Rented room, size: small, text: <guest-room>, features: [bed]}
      s: {name: Stable, size: medium, text: <stable>, features: [tub]}
      t: {name: Taproom, size: large, text: <taproom>, features: [counter]}
      u: {name: Unclaimed luggage, size: small, text: <lost-property>, interior: luggage-room,
          features: [chest]}
      v: {name: Vat room, size: medium, text: <any-room>, features: [mash-tun]}
      w: {name: Wash-house, size: medium, text: <any-room>, features: [tub]}
      x: {name: Xebec room, size: small, text: Built from a wrecked ship. <Any-room>,
          features: [hammock]}
      y: {name: Yeast room, size: small, text: <any-room>, features: [tub]}
      z: {name: Zither room, size: medium, text: <any-room>, features: [zither]}
    walls:                        # between rooms
      aq: arch
      c: curtain
      defghijkmnprtuvy: door
      b: double door
      l: locked door
      o: open
      s: secret door
      wxz: wall
    edges:                        # looking outward
      de: door
      fgilouvw: window
      abchjkmnpqrtxyz: wall
      s: stairs

people:
  occupation:
    1: [brewer, innkeeper, cook]
    2: [ostler, pot-washer, chucker-out]
    3: [drover, carter, pedlar]
    4: [fiddler, storyteller, puppeteer]
    overflow: [highway robber, excise officer]
  keyword:                        # a row's special word would not suit the jobs of that row
    5: [gallant, muffled, free-spending, jumpy, scrupulous]
    3: [footsore, weather-beaten, ravenous, newsy, stay-at-home]
    1: [hearty, flustered, beaming, penny-pinching, unwelcoming]
    2: [cheeky, dozy, burly, obliging, regal]
    4: [showy, penniless, fanciful, hoarse, bashful]
    6: [officious, sniffing, friendless, dogged, easy-going]

tables:
  any-room:
    - The floor slopes so much that dropped coins all end in one corner.
    - A low beam is padded with a sock, and labelled “Duck”.
    - {text: "An old inn sign is stored here, showing a <animal> in a crown.", features: [inn-sign]}
    - {text: A boot is nailed over the door for luck., secret: Its toe holds <takings>.}
    - {text: "The inn’s cat is having its third supper.", features: [cat]}
    - A poster offers <2d6*10> gold for someone very like <regular>.
    - {text: "A hen has laid in somebody’s hat.", features: [hen]}
    - Travellers have carved their names here. One is the king’s.
    - {text: A knot is missing from the wall., secret: Through it comes every word said next door.}
    - A line on the wall marks the great flood, well above head height.
    - A notice lists who is barred. It includes a <animal>.
    - {text: "Wet cloaks steam on a row of pegs.", features: [cloak-pegs]}
    - <Regular> is looking for a dropped key, where the light is best.
    - Someone nearby is learning the bagpipes.
  title:
    - {text: The <sign-word> <sign>, weight: 3}
    - {text: The <sign> and <sign-thing>, weight: 3}
    - The <sign-word> <sign> <name>
    - The <sign-number> <sign-thing>s
    - {text: The <sign> at <road-start><road-end>, weight: 2}
  name: [{text: Inn, weight: 2}, Tavern]
  sign-word: [Bashful, Blue, Contented, Crooked, Dancing, Dusty, Flying, Gilded, Honest, Hungry, Jolly,
              Leaping, Lost, Muddy, One-Eyed, Reluctant, Singing, Sleepy, Spotted, Startled, Thirsty,
              Travelling, Unlikely, Whistling]
  sign: [Badger, Bishop, Cockerel, Dragon, Drover, Duchess, Eel, Ferret, Gander, Giant, Goat, Griffin,
         Hedgehog, Heifer, Magpie, Mermaid, Miller, Mole, Otter, Owl, Pedlar, Pike, Ram, Toad, Weasel, Wizard]
  sign-thing: [Anchor, Bucket, Candle, Crown, Dumpling, Fiddle, Horseshoe, Kettle, Ladder, Ladle, Lantern,
               Mitten, Pickle, Plough, Slipper, Thimble, Trumpet, Turnip, Wheel, Whistle]
  sign-number: [Two, Three, Five, Seven, Nine, Crossed, Odd]
  road-start: [Barley, Chalk, Gibbet, Goose, Half, Hop, Long, Mud, Pack, Salt, Toll, Wain]
  road-end: [bridge, cross, ford, gate, hill, moor, stone, way]

  guest-room:
    - {text: "The room has been let to six people, who sleep in shifts.", interior: cheap-room}
    - {text: "A sea chest is roped shut, and drips.", features: [chest]}
    - {text: "The lodger has left without paying, by way of the chimney.", features: [hearth], deserted: yes}
    - {text: "A card says that a queen slept here. Every room has one.", features: [rug],
       interior: best-room}
    - {text: "The pillow is lumpy.", secret: "Sewn inside it is <oddment>."}
    - {text: "The fleas are a trained troupe, and their owner wants them back.",
       interior: cheap-room}
    - {text: "A giant’s child lodges here, and sleeps folded in three.", features: [chest],
       interior: best-room}
    - {text: "Coach times are pinned to the wall, and one is ringed in red.", features: [desk],
       interior: lodgers-room}
    - {text: "Paid up for ten years, and never once slept in.", features: [locker], deserted: yes,
       interior: best-room}
    - {text: "A bridegroom is hiding under the bed until Saturday.", interior: best-room}
    - {text: "The rug is nailed down on three sides.", secret: "It is a decoy for a hatch nearby.",
       features: [rug, hidden trapdoor]}
    - {text: "Five disguises hang in the cupboard, and one empty hanger.", features: [locker],
       interior: lodgers-room}
    - {text: "A wizard’s snores float about as small green bubbles.", interior: lodgers-room}
    - {text: "The bath water costs less with each bather. This lot is free.", features: [tub],
       interior: cheap-room}

  taproom:
    - {text: "All talk stops as the door opens. A dart stops too.", interior: crowded-taproom}
    - {text: "The best chair is empty, and everyone gasps if it is touched.", features: [armchair]}
    - {text: "A bard is singing of the party’s deeds, and has them all wrong.", features: [zither],
       interior: music-taproom}
    - {text: "Whoever draws the sword from the counter gets the inn, and its debts.",
       interior: crowded-taproom}
    - {text: "The slate shows that <regular> owes <3d6*10> silver.", interior: alehouse}
    - {text: "It is riddle night, and one team is a sphinx.", interior: music-taproom}
    - {text: "The fire has not been out in ninety years.", secret: "Under the ash is <oddment>.",
       features: [hearth], interior: coaching-taproom}
    - {text: "A sergeant stands free drinks, with a shilling in each mug.", interior: alehouse}
    - {text: "The court meets here on market day, and is short of a jury.",
       features: [lectern, bench], interior: coaching-taproom}
    - {text: "Drovers have brought the flock in out of the rain.", features: [3-5 sheep],
       interior: alehouse}
    - {text: "Another band of heroes has the good table, and the same map.",
       interior: coaching-taproom}
    - {text: "The fire has burnt for two centuries, and is very low.", features: [hearth]}
    - {text: "A wake is in full swing. The guest of honour has just walked in.", features: [coffin],
       interior: music-taproom}
    - {text: "The innkeeper never strays from one spot.",
       secret: "A trapdoor drops bad payers into the duck pond.", features: [hidden trapdoor]}

  kitchen:
    - {text: "The stew has been going for eleven years, and has moods.", features: [cauldron]}
    - Today’s dish is <dish>. So was yesterday’s, and it is the same one.
    - {text: "A knight is washing up to pay for dinner.", features: [tub],
       interior: scullery-kitchen}
    - {text: "A very small dragon works the oven, for bacon rinds.", features: [oven],
       interior: pastry-kitchen}
    - {text: "The dough in the trough sighs when it is kneaded.", features: [dough-trough],
       interior: pastry-kitchen}
    - {text: "A coach party wants forty dinners, and there is one egg.", interior: scullery-kitchen}
    - {text: "One pie smells of nothing at all.", secret: "Under the crust is <oddment>.",
       features: [pie], interior: pastry-kitchen}
    - {text: "A voice in the table’s drawer offers three wishes, rather quickly.",
       features: [table]}
    - {text: "Someone has chopped so many onions that all who enter weep.", features: [2 sacks],
       interior: scullery-kitchen}
    - {text: "The recipe for <dish> is kept in a locked cupboard.", secret: "It says “Buy next door”.",
       features: [locker]}
    - {text: "The innkeeper’s granny shells peas, and owns the place.", features: [chair],
       interior: farm-kitchen}
    - {text: "A pancake is stuck to the ceiling, and bets are chalked beneath.",
       interior: farm-kitchen}
    - {text: "A string of sausages is leaving slowly through a mousehole.", interior: farm-kitchen}
    - {text: "The flour bin clinks.", secret: "It holds <takings>.", features: [barrel],
       interior: pastry-kitchen}

  stable:
    - {text: "A black horse is lathered and steaming. Nobody has arrived all day.",
       features: [black-horse-in-stall]}
    - {text: "A white mare keeps her hat on.", secret: "She is a unicorn.",
       features: [white-horse-in-stall]}
    - {text: "A mule can undo any latch, and is giving lessons.", features: [donkey-in-stall]}
    - {text: "The crest on a fine carriage has been daubed with mud.", features: [carriage],
       interior: carriers-stable}
    - {text: "The hay sneezes.", secret: "A runaway prince is in it.", features: [hay-heap],
       interior: hay-stable}
    - {text: "One stall holds a broomstick, with a nosebag on.", features: [broom-in-stall]}
    - {text: "Every horse here has been shod backwards.", features: [anvil],
       interior: shoeing-stable}
    - {text: "A piebald pony is dripping, and less piebald than it was.", features: [pony-in-stall],
       interior: shoeing-stable}
    - {text: "A cart of turnips sits low on its axles.", secret: "Beneath them is a church bell.",
       features: [cart], interior: carriers-stable}
    - {text: "A griffin is moulting in one stall. The horses are very quiet.",
       features: [nest-in-stall], interior: hay-stable}
    - {text: "Players sleep in the straw, in both halves of a cow costume.", features: [hay-heap],
       interior: hay-stable}
    - {text: "A saddlebag hangs forgotten, with <oddment> in it.", features: [saddle-rack],
       interior: carriers-stable}
    - {text: "An old warhorse charges at any sound like a trumpet.", features: [horse-in-stall],
       interior: shoeing-stable}
    - {text: "A donkey scrapes “help” in the dirt, and looks up hopefully.",
       features: [donkey-in-stall]}

  parlour:
    - {text: "Five plotters bend over a plan.", secret: "It is for a surprise party.",
       interior: club-room}
    - {text: "A duchess waits for a wheel to be mended, and blames everyone.", features: [chair],
       interior: best-parlour}
    - {text: "A travelling tooth-drawer has set up shop. The queue is shrinking.",
       features: [chair]}
    - {text: "The Ancient Order of the <sign> meets here, in antlers.", interior: club-room}
    - {text: "A map has been drawn on the table in gravy, and is drying.", features: [table]}
    - {text: "A fortune teller gives everyone the same warning about a <animal>.",
       features: [screen], interior: best-parlour}
    - {text: "The settle is very snug.", secret: "It is hollow, and fits one spy.",
       features: [settle]}
    - {text: "Two families haggle over a wedding, goat by goat.", features: [goat],
       interior: club-room}
    - {text: "A merchant is hiring guards, and will not say what for.", features: [chest],
       interior: card-parlour}
    - {text: "Supper is laid for two, and both candles have burnt out.", deserted: yes,
       interior: supper-room}
    - {text: "A guidebook writer is tasting <dish>, and the staff hold their breath.",
       interior: supper-room}
    - {text: "<Regular> is teaching a <animal> to play dominoes, and losing.",
       interior: card-parlour}
    - {text: "Four retired heroes are arguing over who killed the dragon.", interior: card-parlour}
    - {text: "The clock is kept fast, to hurry guests.", secret: "Its case hides <takings>.",
       features: [clock], interior: best-parlour}

  barrel-store:
    - {text: "The best ale is topped up nightly from a tub of water.", features: [tub],
       interior: tun-store}
    - {text: "One barrel has air holes, and is addressed to the coast.", interior: keg-store}
    - {text: "Water has got in, and the empty casks are afloat.", features: [water],
       interior: flooded-store}
    - {text: "A cask is chalked “Not until I am back”, in a dead hero’s hand.", features: [web],
       interior: bottle-store}
    - {text: "A hob lives here, and sours the ale unless thanked.", features: [shelves],
       interior: bottle-store}
    - {text: "The dust on the floor is oddly scuffed.", secret: "There is a smugglers’ hatch.",
       features: [hidden trapdoor]}
    - {text: "A cask of <brew> is swelling, and its hoops are pinging.", interior: tun-store}
    - {text: "The rats have a tiny inn of their own, and it is better run.", features: [crate],
       interior: keg-store}
    - {text: "A keg marked “vinegar” has a lock.", secret: "It is elf wine, worth <2d4*25> gold.",
       interior: bottle-store}
    - The innkeeper comes here to scream, and has padded a barrel for it.
    - {text: "A stack of kegs is held up by one small wedge.", interior: keg-store}
    - {text: "Mushrooms on the old casks give light enough to read by.",
       features: [2-3 mouldy-cask]}
    - {text: "<Regular> was locked in last night, and has not complained.", interior: tun-store}
    - {text: "The carter has left black powder by mistake for <brew>.", features: [keg],
       interior: keg-store}

  yard:
    - {text: "Geese patrol the cobbles, and take a toll in crusts.", features: [2-4 goose]}
    - A cart was left here for a moment, three summers ago.
    - The well gives back echoes with corrections.
    - {text: "Sheets hang from wall to wall, and hide a great deal.", features: [1-2 washing-line]}

  brawl:
    - A brawl has paused so that someone can find his spectacles.
    - Two bands of morris dancers have come to blows, jingling.
    - A pie fight is one insult away.
    - A very small woman is throwing out a very large man.
    - Carters and bargees are fighting, as they do every week at this hour.
    - <Regular> offers to fight anyone, from behind a friend.

  rumour:
    - <Regular> swears that <gossip>.
    - A carter has it from her cousin that <gossip>.
    - For the price of a pie, a pedlar reveals that <gossip>.
    - {text: Two shepherds agree that <gossip>., secret: They were paid to say so.}
    - {text: A child announces that <gossip>., secret: It is perfectly true.}
    - A breathless rider brings word that <gossip>.
  gossip: [the toll bridge has a new troll, the mayor casts no shadow, the mill turns by night with no wind,
           a barrow has opened on the down, the pay wagon comes tomorrow unguarded,
           wolves have been asking the way here, the scarecrows have all changed fields,
           the old mine is warm again, a bell rings under the lake, the baron has been a toad since spring]

  contraband:
    - {secret: "Under a hatch lie <2d4> bales of untaxed silk.", features: [hidden trapdoor]}
    - {text: "A crate is marked “hymn books”.", secret: "It is full of fireworks.", features: [crate]}
    - {secret: "A highway robber’s box under the floor holds <takings>.", features: [hidden chest]}
    - {text: "A sack of the baron’s pheasants has been dropped in haste.", features: [sack]}
    - {text: "A crate packed with warm straw holds one large, speckled egg.", features: [crate]}
    - {text: "A chest of new coins shows the king facing the wrong way.", features: [chest]}

  lost-property:
    - A wooden leg has been left behind, with a map rolled inside.
    - {text: "A forgotten parcel ticks, and is labelled “This way up” on every side.",
       features: [small-crate]}
    - {text: "Of these two boots, only the left goes seven leagues.", features: [boots]}
    - A dropped purse holds <takings>, and <oddment>.
    - {text: "A shadow has been left on a peg, neatly folded.", features: [cloak-pegs]}
    - {text: "A mailbag lies here, twenty years late.", features: [sack]}
    - {text: "A small dog waits for its master, and will not be moved.", features: [dog]}
    - A guest left in a hurry, and forgot <oddment>.

  wager:
    - <Regular> bets <2d6> silver that no stranger can eat a whole plate of <dish>.
    - A dwarf will arm-wrestle anyone for a mule.
    - {text: A kindly old lady asks to be taught cards., secret: She has won two inns that way.}
    - A beetle race is about to start, and one lane is free.
    - Two farmers are in the second day of a staring match.
    - A gambler, down to his shirt, stakes <oddment>.

  stranger:
    - A hooded stranger broods in the corner, and has booked it until ten.
    - A woman in wet armour asks what country this is.
    - A nervous clerk presses <oddment> on the party, and says “You are late”.
    - {text: A beggar asks to share someone’s supper., secret: She is the queen in disguise.}
    - An old sailor will pay a penny a day for news of a man with a parrot.
    - A bear in a greatcoat is doing its best to pass unnoticed.
    - A girl with a piggy bank wants to hire heroes.
    - A tall guest with a scythe is on holiday, and wishes people would relax.

  regular: [the miller, the sexton, the oldest regular, the ferryman, the midwife, the constable,
            the mole-catcher, the blacksmith, the schoolmistress, the thatcher]
  animal: [goat, ferret, goose, pig, badger, jackdaw, ram, toad]
  dish: [eel pie, mutton dumplings, turnip surprise, pickled eggs, tripe and onions, bacon pudding]
  brew: [Old Peculation, Badger’s Elbow, plum cider, nettle beer, Bishop’s Regret]
  takings: [<4d6*5> silver, <2d6> gold and a button, <3d6*10> copper pennies, <2d4> foreign gold pieces]
  oddment: [half a treasure map, a ruby ring, the deed to a windmill, a silver corkscrew,
            a letter in cipher, a pair of loaded dice, a sheriff’s badge, a glass eye, a blank warrant]
