name: Tavern
about: A rambling roadside inn, full of rumours, lodgers and stew
include: tavern-adventure

building:
  storeys: 2
  stairs-from: taproom
  landing: {name: Landing, size: 8x2, text: <landing>, interior: inn-landing}
  rooms:
    taproom: {name: Taproom, size: 9-10x7-8, text: <taproom>, features: [counter],
              from: outside, door: double door, porch: 70, resident: innkeeper}
    kitchen: {name: Kitchen, size: 5-6x4-5, text: <kitchen>, interior: tavern-kitchen,
              features: [hearth, oven], from: taproom, resident: cook, also: {outside: door}}
    passage: {name: Passage, size: 6x1, text: <passage>, interior: inn-passage, passage: yes,
              from: taproom, door: [door, arch]}
    # With no upper storey to go to, a bedroom opens on the passage.
    guest-room: {name: Guest room, size: 4x3-4, text: <guest-room>, features: [bed], count: 3-4,
                 storey: upper, from: passage, windows: yes}
    yard: {name: Inn yard, size: 9-10x8, text: <yard>, features: [well], enclosure: yard,
           from: passage, also: {outside: double door}}
    stable: {name: Stable, size: 5-6x5, text: <stable>, interior: inn-stable,
             enclosure: outbuilding, from: yard, door: double door, resident: ostler}
    store: {name: Barrel store, size: 3-4x4, text: <barrel-store>, features: [2 barrels],
            from: kitchen}
    privy: {name: Privy, size: 2x1, text: <privy>, interior: inn-privy, features: [latrine],
            enclosure: outbuilding, from: yard, deserted: yes}
    parlour: {name: Parlour, size: 5x4-5, text: <parlour>, from: passage,
              chance: 85}
    best-bedroom: {name: Best bedroom, size: 4-5x4, text: <best-bedroom>,
                   interior: inn-best-bedroom, from: passage, chance: 75}
    dormitory: {name: Dormitory, size: 6x4-5, text: <dormitory>, interior: inn-dormitory,
                storey: upper, from: passage}
    innkeepers-room: {name: Innkeeper’s room, size: 4x3-4, text: <innkeepers-room>,
                      interior: innkeepers-room, features: [bed], storey: upper,
                      from: passage, chance: 80}
    cellar: {name: Cellar, size: 5-6x4, text: <cellar>, interior: inn-cellar, storey: cellar,
             from: store, door: trapdoor, chance: 35}
    brewhouse: {name: Brewhouse, size: 4-5x4, text: <brewhouse>, features: [mash-tun],
                enclosure: outbuilding, from: yard, resident: brewer, chance: 30}
    snug: {name: Snug, size: 4x3-4, text: <snug>, interior: inn-snug, from: passage,
           door: [door, curtain], chance: 25}

cluster:
  built: yes
  count: {2: 1, 3: 0-1, 4: 0-1, 5: 0-2, 6: 0-2}
  entrance: 2
  touch: [2-3, 2-5, 3-6, 1-1]
  outer: [4, 3]
  cellars: [cellar, store, brewhouse]
  upstairs: [guest-room, dormitory, best-bedroom, guest-room, innkeepers-room, guest-room]
  rooms:                          # by the top face
    1: {name: Guest room, size: small, text: <guest-room>, features: [bed]}
    2: {name: Taproom, size: large, text: <taproom>, features: [counter]}
    3: {name: Kitchen, size: medium, text: <kitchen>, interior: tavern-kitchen,
        features: [hearth]}
    4: {name: Stable, size: medium, text: <stable>, interior: inn-stable}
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
      b: {name: Brewhouse, size: medium, text: <brewhouse>, features: [mash-tun]}
      c: {name: Common room, size: large, text: <taproom>, features: [counter]}
      d: {name: Dormitory, size: large, text: <dormitory>, interior: inn-dormitory,
          features: [2 beds]}
      e: {name: Eating room, size: medium, text: <any-room>}
      f: {name: Farrier’s shop, size: medium, text: <any-room>, interior: farrier,
          features: [anvil]}
      g: {name: Guest room, size: small, text: <guest-room>, features: [bed]}
      h: {name: Hay store, size: medium, text: <any-room>, features: [hay-heap]}
      i: {name: Innkeeper’s room, size: medium, text: <innkeepers-room>,
          interior: innkeepers-room, features: [bed]}
      j: {name: Jug room, size: small, text: <any-room>}
      k: {name: Kitchen, size: medium, text: <kitchen>, interior: tavern-kitchen,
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
      s: {name: Stable, size: medium, text: <stable>, interior: inn-stable}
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
    - {text: "The rug is nailed down on three sides.", secret: "Under the fourth lies <oddment>.",
       features: [rug]}
    - {text: "Five disguises hang in the cupboard, and one empty hanger.", features: [locker],
       interior: lodgers-room}
    - {text: "A wizard’s snores float about as small green bubbles.", interior: lodgers-room}
    - {text: "The bath water costs less with each bather. This lot is free.", features: [tub],
       interior: cheap-room}
    - {text: "The window is painted shut, and has a view painted on it too.", interior: cheap-room}
    - {text: "A card asks guests not to feed the thing in the rafters.", interior: cheap-room}
    - {text: "The last lodger was a map-maker, and has used the sheets.", interior: lodgers-room}
    - {text: "The candle is marked in hours, with a price at each mark.", interior: cheap-room}
    - {text: "A pair of boots waits by the bed, still warm after a week.", features: [boots]}
    - {text: "The bed is made with great exactness.", secret: "A deserter has the room."}
    - {text: "A pilgrim has paid extra for the hardest mattress.", interior: cheap-room}
    - {text: "The bell pull rings in the next room, whose lodger has had enough.",
       interior: best-room}

  taproom:
    - {text: "All talk stops as the door opens. A dart stops too.", interior: crowded-taproom}
    - {text: "The best chair is empty, and everyone gasps if it is touched.", features: [armchair]}
    - {text: "A bard is singing of the party’s deeds, and has them all wrong.", features: [zither],
       interior: music-taproom}
    - {text: "Whoever can drink the yard of ale gets the inn, and its debts.",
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
    - Last orders were called in the spring, and are still being taken.
    - {text: "A wake is in full swing. The guest of honour has just walked in.", features: [coffin],
       interior: music-taproom}
    - {text: "The regulars all walk round one patch of floor.",
       secret: "A trapdoor drops bad payers into a pit of slops.", features: [hidden trapdoor]}
    - {text: "Every mug on the shelf has an owner, and every owner is watching.", interior: alehouse}
    - {text: "A pedlar has had the best table since noon, on half a pint.",
       interior: coaching-taproom}
    - {text: "The bridge is down, and nobody here has been able to leave for a week.",
       interior: crowded-taproom}
    - {text: "The fiddler knows one tune, and takes requests.", interior: music-taproom}
    - {text: "Last orders were called an hour ago, by a parrot.", interior: alehouse}
    - {text: "A reward is offered for the inn sign, which leaves at every full moon."}

  kitchen:
    - {text: "The stew has been going for eleven years, and has moods.", features: [cauldron]}
    - Today’s dish is <dish>. So was yesterday’s, and it is the same one.
    - {text: "A knight is washing up to pay for dinner.", features: [tub],
       interior: scullery-kitchen}
    - {text: "A very small dragon works the oven, for bacon rinds.", interior: pastry-kitchen}
    - {text: "The dough in the trough sighs when it is kneaded.", features: [dough-trough],
       interior: pastry-kitchen}
    - {text: "A coach party wants forty dinners, and there is one egg.", interior: scullery-kitchen}
    - {text: "One pie smells of nothing at all.", secret: "Under the crust is <oddment>.",
       features: [pie], interior: pastry-kitchen}
    - A voice in the table’s drawer offers three wishes, rather quickly.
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
    - {text: "One white mare keeps her hat on.", secret: "She is a unicorn.",
       features: [white-horse-in-stall]}
    - {text: "A mule can undo any latch, and is giving lessons.", features: [donkey-in-stall]}
    - {text: "The crest on a fine carriage has been daubed with mud.", features: [carriage],
       interior: inn-carriers-stable}
    - {text: "The hay sneezes.", secret: "A runaway prince is in it.", features: [hay-heap],
       interior: inn-hay-stable}
    - {text: "One stall holds a broomstick, with a nosebag on.", features: [broom-in-stall]}
    - {text: "Every horse here has been shod backwards.", features: [anvil],
       interior: inn-shoeing-stable}
    - {text: "A piebald pony is dripping, and less piebald than it was.", features: [pony-in-stall],
       interior: inn-shoeing-stable}
    - {text: "A sack of turnips is far too heavy to lift.", secret: "Among them is a church bell.",
       features: [sack], interior: inn-carriers-stable}
    - {text: "A griffin has nested in one stall, and is out hunting. The rest of the stable is very quiet.",
       features: [nest-in-stall], interior: inn-hay-stable}
    - {text: "Players sleep in the straw, in both halves of a cow costume.", features: [hay-heap],
       interior: inn-hay-stable}
    - {text: "A saddlebag hangs forgotten, with <oddment> in it.", features: [saddle-rack],
       interior: inn-carriers-stable}
    - {text: "An old warhorse charges at any sound like a trumpet.", features: [horse-in-stall],
       interior: inn-shoeing-stable}
    - {text: "A donkey scrapes “help” in the dirt, and looks up hopefully.",
       features: [donkey-in-stall]}

  parlour:
    - {text: "Five plotters bend over a plan.", secret: "It is for a surprise party.",
       interior: club-room}
    - {text: "A duchess waits for a wheel to be mended, and blames everyone.", features: [chair],
       interior: best-parlour}
    - {text: "A travelling tooth-drawer has set up shop. The queue is shrinking.",
       features: [chair], interior: private-parlour}
    - {text: "The Ancient Order of the <sign> meets here, in antlers.", interior: club-room}
    - A map has been drawn on the table in gravy, and is drying.
    - {text: "A fortune teller gives everyone the same warning about a <animal>.",
       features: [screen], interior: best-parlour}
    - {text: "The settle is very snug.", secret: "It is hollow, and fits one spy.",
       features: [settle], interior: private-parlour}
    - {text: "Two families haggle over a wedding, goat by goat.", features: [goat],
       interior: club-room}
    - {text: "A merchant is hiring guards, and will not say what for.", features: [chest],
       interior: card-parlour}
    - {text: "Supper is laid, and all the candles have burnt out.", deserted: yes,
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
    - {text: "The dust on the floor is oddly scuffed.", secret: "Smugglers keep a box of brandy under a flag.",
       features: [hidden chest]}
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
    - {text: "The washing line is bare, and somebody is wearing a sheet.", features: [washing-line]}
    - A carter has unhitched, and will go no farther until the road is mended.
    - {text: "The cockerel crows at midnight, for guests who are leaving unpaid.", features: [hen]}
    - {text: The well rope is wet to the very top., secret: A bag of <takings> hangs on its end.}
    - {text: "A goat has eaten the day’s post, and looks well informed.", features: [goat]}
    - {text: "A pig was taken in payment, and is running up a bill of its own.", features: [pig]}
    - {text: One log in the woodpile is never burnt., secret: It is hollow and holds <oddment>.}
    - {text: "The yard dog barks at all who leave, and lets anybody in.", features: [dog]}
    - Fresh hoofprints come in at the gate and stop at the well.

  passage:
    - The flags are worn into a groove, which wavers on the way out.
    - A row of bells hangs here, each stuffed with wool.
    - Painted arrows point to the privy, more urgently as they go.
    - A draught comes through here that the regulars know by name.
    - Muddy prints go in on two legs and come out on four.
    - {text: One flagstone rocks., secret: The spare keys are under it.}
    - Trays have right of way.
    - A sign says “Mind the step”, where there has never been one.

  landing:
    - Every board creaks on its own note, and the innkeeper has a good ear.
    - Boots are left out to be cleaned, and come back as near as can be managed.
    - The doors were numbered by someone who disliked four.
    - A sleepwalker passes at two, and is charged for both rooms.
    - {text: A portrait of the founder hangs crooked., secret: Behind it is <oddment>.}
    - The night candle is marked off in pennies.
    - A supper tray has waited outside one door since harvest.
    - A pail catches the drip, and a smaller pail catches the pail’s.

  best-bedroom:
    - The bed is so deep in feathers that guests are counted out of it.
    - {text: "An envoy has taken the room, and has the bath water tasted.", features: [bathtub]}
    - {text: A bedpost unscrews., secret: A past guest left <oddment> inside.}
    - The sheets are changed for every guest of the rank of knight or above.
    - {text: "A lapdog has the best pillow, and its owner sleeps in the chair.", features: [dog]}
    - {text: "The looking glass flatters, for a penny extra.", features: [looking-glass]}
    - {text: "A countess has sent her luggage ahead, three years running.", features: [trunk]}
    - The ghost is charged for whether it appears or not.
    - {text: A rich merchant is staying the week., secret: His strongbox is full of gravel.,
       features: [chest]}
    - The view of the sea is painted on the shutters.

  dormitory:
    - A notice allows no more than three to a bed, and no spurs.
    - Pilgrims snore here in four parts.
    - {text: One sleeper has not stirred for days., secret: "It is a bolster, and somebody’s alibi."}
    - The blankets are chained to the beds, and are not worth it.
    - The bed by the window goes to whoever has the worst story of the road.
    - A drover has smuggled in a lamb, and keeps it under his blanket.
    - {text: Everyone sleeps with an arm through their pack., secret: All of them are thieves.}
    - Those who want waking early tie a string to one toe, and hang it out of the door.
    - {text: One mattress crackles., secret: It is stuffed with unserved writs.}
    - A tall guest has paid for the ends of two beds.

  innkeepers-room:
    - {text: The accounts lie open and show a loss., secret: The true ones are under the mattress.}
    - Every spoon that a guest ever tried to steal is mounted on the wall.
    - {text: "A notched sword lies ready, from a former line of work.", features: [sword]}
    - A string runs from the till to the bedpost, and ends in a bell.
    - {text: "A bag is kept packed for a holiday, and the moths have had it.", features: [trunk]}
    - {text: The bed stands on four fat ledgers., secret: One is hollow and hides <takings>.}
    - A stack of letters from a brother asks for the inn back.
    - It is the only room in the house where the roof is sound.

  snug:
    - The same three have sat here for thirty years, and are not speaking.
    - The priest comes here so as not to be seen, and meets the whole parish.
    - Ale costs a penny more in here, for the cushion.
    - {text: A couple whisper by the fire., secret: They are pricing the furniture.}
    - {text: "The cat has the warm seat, and a magistrate stands.", features: [cat]}
    - <Regular> is hiding here from a christening.
    - {text: A pipe is still warm on the table., secret: Its owner is up the chimney.}
    - Each mug has its own hook, and one is draped in black.

  brewhouse:
    - The steam alone has made the sparrows quarrelsome.
    - A batch of <brew> has eaten the paddle.
    - {text: The recipe is a family secret., secret: It depends on never cleaning the vat.}
    - The yeast is older than the inn, and is wished good morning.
    - {text: "A pig gets the spent grain, and has not stood up since June.", features: [pig]}
    - An ale-taster has sat down in a spill to test it, and cannot rise.
    - {text: There is one more pipe than the copper needs., secret: It feeds an untaxed still.}
    - The weak ale and the strong are drawn from the same tap.

  cellar:
    - The vault is far older than the inn, and has rings in the walls.
    - {text: A cold draught bends the candle flame., secret: One empty cask hides a fugitive.}
    - A cellarman was sent down for a jug last week, and has made himself comfortable.
    - {text: "Something knocks from below at closing time, and is passed a pint.", features: [grate]}
    - The casks are named after past innkeepers, and one is said to be in his.
    - {text: A patch of the floor is newly laid., secret: Under it is a box of <takings>.,
       features: [hidden chest]}
    - {text: "A cheese was put down to ripen, and the rats have moved out.",
       features: [great-cheese]}
    - {text: "The oldest bottles are dusted weekly, with fresh dust.", features: [wine-rack]}
    - Chalk strokes on the wall count either barrels or days.
    - {text: "A spider has webbed the best cask shut, and is thought to disapprove.",
       features: [web]}

  privy:
    - The door has no bolt, so it is the custom to sing.
    - Last year’s almanac hangs on a nail, and has got as far as October.
    - The verses on the wall have been corrected by a later hand.
    - {text: A board behind the seat is loose., secret: Spies leave <oddment> there.}
    - A goose regards the place as hers.
    - It leans a little further from the house each year.
    - A plaque records a royal visit.
    - Something glints a long way down, and so far nobody has wanted it enough.
    - Wasps have built under the seat, which keeps the queue moving.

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
