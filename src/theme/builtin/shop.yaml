name: Shop
about: A shop of one trade or another, with a workroom behind and a family above
include: shop-adventure

building:
  storeys: 2
  stairs-from: [workroom, shop]
  landing: {name: Landing, size: 4x2, interior: shop-landing}
  rooms:
    shop: {name: Shop, size: 5x4-5, text: <shop>, interior: shop-grocer, from: outside,
           resident: shopkeeper}
    living-room: {name: Living room, size: 4-5x4, text: <living-room>, interior: shop-living-room,
                  features: [hearth], storey: upper}
    workroom: {name: Workroom, size: 4x4, text: <workroom>, interior: shop-workroom, from: shop,
               door: [door, curtain]}
    bedroom: {name: Bedroom, size: 3-4x3, text: <bedroom>, interior: shop-bedroom, count: 1-2,
              storey: upper}
    store: {name: Store, size: 2-3x3-4, text: <store>, interior: shop-store, from: [workroom, shop]}
    yard: {name: Back yard, size: 4-5x3-4, text: <yard>, interior: shop-yard, enclosure: yard,
           from: workroom, also: {outside: door}, chance: 55}
    privy: {name: Privy, size: 2x1, text: <privy>, interior: shop-privy, enclosure: outbuilding,
            from: yard, deserted: yes, chance: 75}
    office: {name: Office, size: 2-3x3, text: <office>, interior: shop-office, from: shop,
             chance: 30}
    cellar: {name: Cellar, size: 4x3-4, text: <cellar>, interior: shop-cellar, storey: cellar,
             from: [store, workroom], door: trapdoor, chance: 30}

cluster:
  built: yes
  rooms: {1: bedroom, 2: shop, 3: workroom, 4: living-room, 5: office, 6: store}
  count: {2: 1, 4: 0-1, 5: 0-1}
  entrance: 2
  touch: [2-3, 3-6]
  outer: [2]
  cellars: [cellar, store]
  upstairs: [bedroom, living-room, bedroom]

  pairs:                          # by the two faces that touch
    1-1: archway
    1-2: door
    1-3: door
    1-4: door
    1-5: curtain
    1-6: {name: customer, text: <customer>}
    2-2: {name: sideline, text: <sideline>}
    2-3: no door
    2-4: door
    2-5: {name: delivery, text: <delivery>}
    2-6: door
    3-3: door
    3-4: {name: upset, text: <upset>}
    3-5: door
    3-6: door
    4-4: locked door
    4-5: door
    4-6: door
    5-5: secret door
    5-6: no door
    6-6: door

  edges: {1: door, 2: wall, 3: stairs, 4: window, 5: wall, 6: window}

  courtyard: {name: Back yard, text: <yard>, interior: shop-yard}

  letters:
    rooms:
      abgnz: bedroom
      dhklp: living-room
      cjoq: office
      sx: shop
      eiruv: store
      fmtwy: workroom

people:
  occupation:                     # none of these names a trade, since the shop's is rolled
    1: [bookkeeper, shopkeeper, sleeping partner]
    2: [errand runner, apprentice, shop assistant]
    3: [carrier, travelling agent, porter]
    4: [housekeeper, regular customer, lodger]
    overflow: [shoplifter, guild inspector]
  keyword:                        # a row's special word would not suit the jobs of that row
    1: [shrewd, bustling, anxious, persuasive, innumerate]
    2: [breathless, pert, yawning, ambitious, venerable]
    3: [dusty, punctual, jocular, stooping, delicate]
    4: [choosy, confiding, frugal, indignant, piratical]
    5: [nimble, bulging, innocent-looking, twitchy, clumsy]
    6: [pedantic, frosty, sharp-eyed, bribable, carefree]

tables:
  title:
    - {text: <family-name> and <kin>, weight: 3}
    - {text: <family-name>’s, weight: 1}
    - {text: <old-family> and <family-name>, weight: 2}
    - {text: The <sign-word> <sign>, weight: 4}
    - {text: <family-name>’s of <street>, weight: 2}
  kin: [Son, Sons, Daughter, Daughters, Nephew, Niece, Aunt, Company, Cousin, Partner]
  street: [Bow Lane, Cheapside, Cross Row, Fore Street, High Row, Mint Yard, Old Row, Pump Lane,
           the Steps]
  sign-word: [Blue, Brass, Busy, Civil, Copper, Crowned, Gilded, Golden, Green, Honest, Little,
              Lucky, Obliging, Painted, Prudent, Red, Silver, Striped, Thrifty, White]
  sign: [Acorn, Beehive, Comet, Crane, Dolphin, Dove, Elephant, Fox, Griffin, Half Moon, Hare,
         Heron, Magpie, Peacock, Penny, Phoenix, Squirrel, Star, Swan, Unicorn, Wren]

  shop:
    - {text: <baker>, name: Bakery, interior: shop-baker}
    - {text: <butcher>, name: Butcher’s shop, interior: shop-butcher}
    - {text: <chandler>, name: Chandlery, interior: shop-chandler}
    - {text: <draper>, name: Draper’s shop, interior: shop-draper}
    - {text: <apothecary>, name: Apothecary’s shop, interior: shop-apothecary}
    - {text: <cobbler>, name: Cobbler’s shop, interior: shop-cobbler}
    - {text: <grocer>, name: Grocery, interior: shop-grocer}
    - {text: <ironmonger>, name: Ironmongery, interior: shop-ironmonger}
    - {text: <bookseller>, name: Bookshop, interior: shop-bookseller}
    - {text: <potter>, name: Pot shop, interior: shop-potter}
    - {text: <cheesemonger>, name: Cheese shop, interior: shop-cheesemonger}
    - {text: <hatter>, name: Hat shop, interior: shop-hatter}
    - {text: <toymaker>, name: Toyshop, interior: shop-toymaker}
    - {text: <pawnbroker>, name: Pawnshop, interior: shop-pawnbroker}
    - {text: <fishmonger>, name: Fish shop, interior: shop-fishmonger}
    - {text: <clockmaker>, name: Clock shop, interior: shop-clockmaker}

  baker:
    - A dozen here is fourteen, owing to a feud with another baker.
    - The gingerbread men are kept under a weighted lid.
    - {text: One loaf is set aside for the gaol., secret: There is a file in it.}
    - Yesterday’s buns are sold to the militia, as ammunition.

  butcher:
    - The sausages are labelled “Beef”, “Pork” and “Sausage”.
    - {text: "A dog has sat here for six years, and never lost hope.", features: [dog]}
    - The butcher’s thumb has been weighed and sold many times over.
    - {text: A whole ox is ordered weekly for the old tower., secret: Nobody lives there.}

  chandler:
    - Candles are sold by the hour, and the black ones by appointment.
    - One candle casts darkness, and is reduced to clear.
    - {text: A wax likeness of the mayor is softening in a corner.,
       secret: The mayor has been feeling unwell.}
    - The cheap tapers smell so of mutton that dogs follow them to church.

  draper:
    - A bolt of cloth that only the wise can see is selling briskly.
    - The yardstick is a little shorter than it was last year.
    - All the black crape has been bought by a lady whose husband is well.
    - {text: A remnant of carpet hovers just above the rest., features: [rolled-carpet]}

  apothecary:
    - The leeches have names, and come when called.
    - The labels have come off two bottles, a hair tonic and a poison.
    - The apothecary tries everything first, and is faintly green.
    - {text: The poison book has a page cut out., secret: The parson’s name was on it.}

  cobbler:
    - The shoes are finished overnight, and the elves now want wages.
    - One glass slipper is in for heeling.
    - Boots are sold second-hand, and tend to walk to their old homes.
    - {text: A pair awaits collection with hollow heels., secret: In one is <valuable>.}

  grocer:
    - Whatever is asked for is expected on Thursday.
    - Peppercorns are sold singly, with a receipt.
    - Five beans are on offer, at the price of one cow.
    - The sugar has so much sand in it that a crab has moved in.

  ironmonger:
    - There are <3d6*10> kinds of screw, and not the one that is wanted.
    - Rope, spikes and long poles are sold as a set, payment in advance.
    - {text: An old lamp is marked “Do not rub the goods”., features: [lantern]}
    - {text: Every padlock sold here takes the same key., secret: The ironmonger’s cousin has one.}

  bookseller:
    - The bookseller hates to part with anything, and tells customers the endings.
    - One book is chained up, and has been fed.
    - {text: An atlas shows one more island than there is., secret: "There was, and will be again."}
    - A customer has been browsing since spring, and gets letters here.

  potter:
    - A notice says that breakages must be paid for, and the floor is waxed.
    - Every jug has the face of someone who owes money.
    - One jar repeats what was said while it was on the wheel.
    - A bull is looking round, very carefully.

  cheesemonger:
    - The oldest cheese has a vote in the guild.
    - A piece of the moon is on sale, and is rather dry.
    - {text: "The cat is paid by the mouse, and is breeding them.", features: [cat]}
    - {text: One cheese has been plugged and resealed., secret: Inside is <valuable>.}

  hatter:
    - A rabbit keeps turning up in the stock.
    - Pointed hats are sold only to those with a letter from their college.
    - This season’s bonnet carries a live finch.
    - One hat makes its wearer look like someone owed money.

  toymaker:
    - The tin soldiers are found in new positions every morning.
    - A puppet is asking customers about schools.
    - {text: The doll’s house is an exact model of the bank.,
       secret: Three men have been in to study it., features: [dolls-house]}
    - A top was set spinning on opening day, and has not stopped.

  pawnbroker:
    - A crown comes in every Monday, and goes out for state occasions.
    - Someone has pledged a good name, which is kept in a jar.
    - The gear of the last band of heroes is for sale, slightly chewed.
    - {text: "A harp cries “Thief” at all comers, and is going cheap.", features: [harp]}

  fishmonger:
    - A flounder offers wishes, and is priced by the pound like the rest.
    - The same ring has turned up in three different cod.
    - The fish is fresh, in the sense that it answers back.
    - A lobster has held the same corner since midsummer.

  clockmaker:
    - No two clocks agree, and noon lasts a quarter of an hour.
    - One clock runs backwards, and has <2d6> days to go.
    - The cuckoos have stopped work in sympathy with the bell-ringers.
    - {text: "A watch is in for repair, stopped at the hour of a murder.",
       secret: That hour is tomorrow.}

  workroom:
    - The apprentice can look busy while fast asleep.
    - {text: "String is saved here, in a ball too big to leave.", features: [rope]}
    - {text: "There are two sets of weights, for buying and for selling.", features: [scales]}
    - A rush order for the castle is a year old today.
    - The rules of the guild are pinned up, and used for darts.
    - Labels saying “Foreign” are being stuck on things made here.
    - {text: "A new signboard is drying, with a bold mistake in it.", features: [inn-sign]}
    - {text: "The founder’s apron hangs on its peg, and is consulted.", features: [cloak-pegs]}
    - A rival’s goods have been taken to bits, and will not go back.
    - {text: One tool is never lent or cleaned., secret: It does all the skilled work itself.}
    - {text: A parcel has been wrapped with the cat in it., features: [shop-parcel]}
    - The apprentice’s masterpiece is under a cloth, where it is best left.
    - {text: A pot of glue has been simmering since the old master’s day., features: [stove]}
    - {text: A peephole gives a view of the customers.,
       secret: Notes on them are sold to the watch.}
    - Every finished job has a tiny extra thumbprint.
    - A slate lists things not to say to the duchess.

  store:
    - {text: Stocktaking has found <2d6> more crates than were ever bought., features: [crate]}
    - A lifetime’s supply of last year’s fashion is waiting for its return.
    - {text: A crate marked “Fragile” is snoring., features: [crate]}
    - {text: "The errand boy has made a den, with a better chair than his master’s.",
       features: [armchair]}
    - One shelf is all goods put by for people who have died.
    - The mice have eaten the labels and left the goods.
    - {text: A box at the back is dustless., secret: It holds <valuable>., features: [small-crate]}
    - {text: "A barrel came by mistake, and two large men keep asking after it.",
       features: [barrel]}
    - The fire-damaged stock is ready, and the fire is on Tuesday.
    - Everything is arranged by a system that died with grandmother.
    - {text: Mugs for a coronation that never happened fill three crates., features: [crate]}
    - {text: A spider has been here so long that it is in the inventory., features: [web]}
    - The front row of boxes is full, and the rest are for show.
    - {text: The crates stand clear of one patch of floor.,
       secret: A hatch leads to the shop next door., features: [hidden trapdoor]}

  living-room:
    - Supper is eaten standing, in case the shop bell goes.
    - {text: The founder’s portrait frowns when credit is given., features: [painting]}
    - All the furniture has price tickets, just in case.
    - The family lives on what did not sell, and is tired of it.
    - {text: "A daughter is learning the harp, so as to marry out of trade.", features: [harp]}
    - {text: "Grandmother counts the customers by ear, and checks the till.", features: [armchair]}
    - {text: A parrot says “Mind the change” in the voice of a late husband., features: [birdcage]}
    - An invitation from the mayor has been on show for <2d4> years.
    - {text: The best teapot rattles., secret: In it is <takings>.}
    - {text: "The children are playing shops, and one has bankrupted the rest.", features: [toys]}
    - {text: "A coat of arms has been bought, and is still wet.", features: [shield]}
    - A spyglass is trained on the rival over the way.
    - {text: "The guild’s dinner is being planned, with a seating chart like a siege.",
       features: [papers]}
    - {text: An uncle who put up the money has come to live near it., features: [armchair]}
    - {text: A debtor is working off his bill as a fourth at cards., features: [playing-cards]}
    - {text: "The clock was taken for a debt, and keeps its old owner’s hours.", features: [clock]}

  bedroom:
    - {text: "The shopkeeper sleeps with the cash box, and has the dents to show it.",
       features: [strongbox]}
    - {text: Stock has crept in until only the bed is left., interior: shop-spare-room,
       name: Spare room}
    - {text: The apprentice is writing a play about a cruel master., features: [papers],
       interior: shop-spare-room, name: Apprentice’s room}
    - A cudgel and a nightcap hang on the same nail.
    - {text: "The lodger goes out at dusk, and comes home with slates in his pockets.",
       interior: shop-spare-room, name: Lodger’s room}
    - A map of far islands is pasted where it can be seen from the pillow.
    - {text: The bolster clinks., secret: It holds <takings>.}
    - {text: An alderman’s robe has been bought well ahead of the election., features: [locker]}
    - Sums are pencilled on the wall by the bed, and get worse.
    - {text: A mask and a dark lantern lie under the clean shirts.,
       secret: The shop has never made a penny., features: [chest]}
    - {text: Love letters from the rival’s heir are written on the backs of bills.,
       features: [papers]}
    - A bell on a wire rings here if anyone touches the till.
    - {text: "Two assistants share the bed, and have not spoken since the spring sale.",
       interior: shop-spare-room, name: Assistants’ room}
    - A wig on its stand has been given a face, and a name.
    - {text: The room is kept for a partner who stepped out for change., interior: shop-spare-room,
       name: Spare room, deserted: yes}
    - {text: "Sheep are counted here nightly, and entered in a book.", features: [book]}

  office:
    - {text: "There are three ledgers, for the taxman, the partner and the truth.",
       features: [book-pile]}
    - The books are out by a farthing, and nobody may go home.
    - The first coin ever taken is framed, and is a forgery.
    - {text: "The duke owes <3d6*10> gold, and has sent another gracious letter.",
       features: [papers]}
    - A spike holds complaints, and has had to be lengthened.
    - {text: The strongbox holds only sandwiches., secret: The coal scuttle has <takings>.,
       features: [strongbox]}
    - A weekly payment is entered under “Not being set on fire”.
    - The lease is for a thousand years, and is up on Friday.
    - {text: A will has been altered so often that it has worn through., features: [papers]}
    - One account has been paid in the same hand for two centuries.
    - The royal warrant is from a country that nobody can find.
    - {text: A drawer is shorter than the desk., secret: Behind it is <valuable>., features: [desk]}
    - An offer to buy the shop has come pinned with a dagger.
    - {text: The clerk’s stool has been raised an inch for each year of service., features: [stool]}

  cellar:
    - The cellar is a good deal larger than the deeds say.
    - {text: A tidemark shows why the stock was cheap last spring., features: [puddle]}
    - {text: "The signs of five failed shops are stacked here, oldest first.", features: [inn-sign]}
    - {text: "A tunnel has been begun from the other side, by someone with a bad map.",
       features: [rubble]}
    - {text: "A club meets here on Fridays, and leaves feathers.", features: [2 stool]}
    - {text: One flagstone has a ring in it., secret: Under it is <takings>.,
       features: [hidden chest]}
    - {text: An old god’s altar makes a handy shelf., features: [altar]}
    - {text: "The rats take only one thing each, and leave a button in payment.", features: [rat]}
    - {text: A barrel has been here since before the house., features: [barrel]}
    - {text: The coal is delivered from below., features: [coal-sack]}

  yard:
    - {text: "Empty crates have been made into a fort, and a toll is charged.", features: [2 crate]}
    - {text: "The handcart bears the last owner’s name, thinly painted over.", features: [cart]}
    - {text: "A guard dog is on duty, and will show anyone round.", features: [dog]}
    - {text: One geranium is spoken of as the garden., features: [flower-pot]}
    - {text: "Beggars have chalked a mark here, meaning “Not worth it”.", features: [chalk-marks]}
    - {text: The rival’s apprentice is going through the rubbish., features: [refuse]}
    - The better customers call here, with their collars up.
    - {text: A pigeon arrives each day with the prices from the coast.,
       secret: A neighbour reads them first.}
    - {text: The water butt has a string in it., secret: On the end is <valuable>.,
       features: [barrel]}
    - {text: "The delivery donkey knows the round, and does it alone.", features: [donkey]}

  privy:
    - A notice limits staff to two minutes, and there is a sandglass.
    - A rival’s handbills hang on the nail.
    - The key is tied to a log, so that customers bring it back.
    - Apprentices have left a frank history of the firm on the wall.
    - It is shared with next door, under a treaty.
    - Even here there is a shelf of stock.
    - A card says “Back in five minutes”.
    - {text: A board lifts behind the seat., secret: The apprentice has put by <takings>.}

  customer:
    - A wizard wants to return something that he has not bought yet.
    - A child has been sent with a list, and has eaten it.
    - A countess is having everything taken down, and will buy nothing.
    - Three goblins in one coat are asking for credit.
    - A man has come in out of the rain, and is being sold things.
    - An ogre is counting out coppers, and keeps losing his place.
    - A pilgrim wants change for a coin as big as a plate.

  sideline:
    - {text: A shelf has very clean hinges., secret: Untaxed brandy stands behind it.,
       features: [shelves]}
    - {text: A basket holds letters for people who use other names., features: [basket]}
    - A slate gives odds on the bishop’s health.
    - {text: A board creaks in a practised way., secret: A box under it holds <valuable>.,
       features: [hidden chest]}
    - {text: A crate of spoons bears eleven different crests., features: [crate]}
    - {text: Anyone who asks for “the other sort” is handed a sealed packet.,
       secret: It holds verses against the duke.}

  delivery:
    - {text: A crate has come addressed to one of the party., features: [crate]}
    - {text: "Twelve were ordered, and twelve gross have arrived.", features: [2 crate]}
    - {text: "A parcel has been returned, marked “Eaten by bears”.", features: [shop-parcel]}
    - {text: "A hamper for the castle must go at once, and the boy has mumps.", features: [basket]}
    - {text: A box from overseas is frosted on the outside., features: [small-crate]}
    - {text: A live goose has been sent in part payment., features: [goose]}

  upset:
    - The guild’s inspector is due, and things are being sat on.
    - The day’s takings have turned into leaves.
    - {text: A shelf is coming slowly away from the wall., features: [shelves]}
    - A thief has been caught, and turns out to be good at the work.
    - Two partners are dividing everything, with a saw.
    - A magpie has made off with the key of the till.
  takings: [<4d6*5> silver, <2d6> gold, a roll of <3d6*10> pennies, a purse of clipped gold]
  valuable: [a string of black pearls, a share in a spice ship, the guild’s lost seal,
             an emerald in a twist of paper, a signed note from the duke, a list of spies]
