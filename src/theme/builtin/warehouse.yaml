name: Warehouse
about: A merchant’s warehouse, stacked with goods that are not all as labelled
include: warehouse-adventure

building:
  storeys: 2
  stairs-from: store
  rooms:
    store: {name: Great store, size: 8-10x6-7, text: <store>, interior: warehouse, from: outside,
            door: double door, windows: 2, resident: merchant}
    counting-room: {name: Counting room, size: 4x3-4, text: <counting-room>,
                    interior: warehouse-office, from: store, resident: clerk}
    strongroom: {name: Strongroom, size: 3x2-3, text: <strongroom>, interior: warehouse-strongroom,
                 from: counting-room, door: [locked door, heavily locked door], windows: no,
                 deserted: yes}
    yard: {name: Loading yard, size: 8-9x6, text: <yard>, interior: warehouse-yard, enclosure: yard,
           from: store, door: double door, also: {outside: double door}}
    loft: {name: Loft, size: 6-7x4-5, text: <loft>, interior: warehouse-loft, storey: upper,
           count: 1-2}
    side-store: {name: Side store, size: 4x3-4, text: <side-store>, interior: store, from: store,
                 door: [door, arch, locked door], count: 1-2, chance: 65}
    watchman: {name: Watchman’s room, size: 3x3, text: <watchman>, interior: warehouse-lodge,
               from: store, chance: 40}
    cellar: {name: Cellar, size: 6x4-5, text: <cellar>, interior: wine-cellar, storey: cellar,
             from: store, door: trapdoor, chance: 35}

cluster:
  built: yes
  rooms:                          # by the top face
    1: watchman
    2: store
    3: counting-room
    4: side-store
    5: {name: Dry store, size: medium, text: <loft>, interior: warehouse-loft}
    6: strongroom
  count: {2: 1-2, 3: 1, 6: 0-1}
  entrance: 2
  touch: [2-3, 3-6]
  outer: [2]
  cellars: [cellar, side-store]
  upstairs: [loft, side-store]

  pairs:                          # by the two faces that touch
    1-1: {name: caller, text: <caller>}
    1-2: door
    1-3: door
    1-4: door
    1-5: door
    1-6: no door
    2-2: double door
    2-3: door
    2-4: archway
    2-5: double door
    2-6: {name: stray cargo, text: <stray-cargo>}
    3-3: {name: mishap, text: <mishap>}
    3-4: door
    3-5: {name: fiddle, text: <fiddle>}
    3-6: locked door
    4-4: door
    4-5: door
    4-6: no door
    5-5: secret door
    5-6: door
    6-6: {name: chalk mark, text: <chalk-mark>}

  edges: {1: door, 2: wall, 3: ladder, 4: window, 5: wall, 6: window}

  courtyard: {name: Loading yard, text: <yard>, interior: warehouse-yard}

  letters:                        # for --letters, by the top letter
    rooms:
      aghm: store
      cikq: counting-room
      befsuz: side-store
      dlrty: {name: Dry store, size: medium, text: <loft>, interior: warehouse-loft}
      jovx: strongroom
      npw: watchman

people:
  occupation:
    1: [broker, merchant, ship’s agent]
    2: [tally keeper, clerk, weigher]
    3: [porter, carter, cooper]
    4: [rat-catcher, night watchman, sweeper]
    overflow: [smuggler, customs officer]
  keyword:                        # a row's special word would not suit the jobs of that row
    1: [shrewd, fur-collared, overdrawn, hand-rubbing, unworldly]
    2: [pernickety, pallid, muttering, underpaid, innumerate]
    3: [brawny, thirsty, bellowing, unhurried, dainty]
    4: [yawning, cobwebbed, watchful, rheumatic, dapper]
    5: [tarry, winking, soft-footed, plausible, law-abiding]
    6: [prodding, suspicious, buttoned-up, bribable, trusting]

tables:
  title:
    - {text: <trader> and <partner>, weight: 2}
    - {text: <trader>’s <ware> <store-kind>, weight: 2}
    - <quay-start> <quay-end> <store-kind>
    - The <store-word> <ware> <store-kind>
  store-kind: [{text: <name>, weight: 2}, Store, Depot, House, Hall]
  trader: [Ashby, Bulmer, Cobb, Dunnage, Eckles, Firkin, Gammage, Hobday, Inch, Jellaby, Kemble,
           Lugg, Mabbott, Noakes, Oddie, Peck, Quarle, Rudge, Scobie, Tarrant, Upjohn, Voss,
           Wickens, Yelland]
  partner: [Sons, Daughters, Nephew, Widow, Company, Partners, Crake, Tubb, Spry, Mould, Pym,
            Gudgeon, Ferris, Loam, Tackett, Binns]
  ware: [Wool, Salt, Corn, Spice, Tea, Wine, Hide, Hop, Flax, Oil, Silk, Tallow]
  store-word: [Old, New, Long, Red, Royal, Bonded, Upper, Lower, Guild, Free]
  quay-start: [Herring, Pepper, Anchor, Barge, Crane, Eel, Gull, Hemp, Pitch, Oyster, Ballast, Tide]
  quay-end: [Quay, Wharf, Lane, Steps, Row, Reach]

  store:
    - Stocktaking began in spring, and the far end has not been heard from.
    - {text: "A crate marked “This way up” turns itself over when put right.", features: [crate]}
    - {text: "The great scales read light for buying and heavy for selling.",
       features: [warehouse-scales]}
    - {text: "Four hundred left boots have come. The rest went by another ship.",
       features: [crate]}
    - {text: "One stack is hollow.", secret: "A family of five lives in it, very tidily.",
       features: [2 crates]}
    - {text: "A statue of a deposed king waits for his luck to turn.", features: [statue]}
    - The porters are on strike, and are sitting on the urgent goods.
    - {text: "The cat is on the payroll, above the junior clerk.", features: [cat]}
    - {text: "A long box of earth is to be delivered after dark.", features: [coffin]}
    - Everything here has been sold three times, and has never moved.
    - {text: "A barrel of <goods> ticks when the tide turns.", features: [barrel]}
    - {text: "Cart tracks in the dust end at a bare patch.", secret: "It is a hatch.",
       features: [hidden trapdoor]}
    - {text: "An auction of unclaimed crates starts at noon, with no peeping.",
       features: [2 crates]}
    - {text: "A treacle spill has held the foreman’s boots since Monday.",
       features: [stain, boots]}
  counting-room:
    - The books are out by a penny, and nobody has gone home for three days.
    - {text: "There are two ledgers.", secret: "The true one is the third, under the cushion.",
       features: [desk]}
    - {text: "A map has a pin for each ship, and one pin is wet.", features: [chart]}
    - The clerks are allowed one coal a day, and have named it.
    - {text: "A parrot repeats last week’s private offers.", features: [birdcage]}
    - The late partner still comes in, and initials things.
    - An order for <goods> is signed with a claw.
    - {text: "A bill for <3d6*100> gold falls due at sunset.", features: [papers]}
    - The abacus has one bead that cannot be accounted for.
    - {text: "A ship has been insured twice.", secret: "Her loss is already written up.",
       features: [papers]}
    - {text: "A drawer of samples is labelled “Good”, “Fair” and “For export”.", features: [desk]}
    - The junior clerk is writing an epic in the margins of the wool account.
    - A card offers <2d6> gold a head for guards who ask no questions.
    - {text: "The founder’s first penny is framed.", secret: "It is a forgery.",
       features: [painting]}
  strongroom:
    - {text: "The strongbox holds the key to a better strongbox.", features: [strongbox]}
    - {text: "The ingots are gold on top.", secret: "The rest are painted cheese.",
       features: [ingots]}
    - A duke’s coronet is in pawn, and is let out for weekends.
    - {text: "A burglar has left a note, advising on the locks.", features: [papers]}
    - One peppercorn lies on velvet. It is the rent for an island.
    - A very small dragon has been put in to guard, and now will not allow withdrawals.
    - A sealed packet is to be opened when the moon turns green. Last night it did.
    - {text: "The money bags are full of washers.", secret: "The money is in the washer bin.",
       features: [sack]}
    - {text: "A chest has been on deposit for a century, and snores.", features: [chest]}
    - The floor is dusted with flour, and shows one bare footprint.
    - {text: "A casket of <valuable> has no owner in the books.", features: [chest]}
    - A spade has just come up through the floor, and gone down again.
    - {text: "A bottled voice is held as surety for a singer’s debts.", features: [bottle]}
    - {text: "The shelves look bare.", secret: "A loose flag hides <valuable>.",
       features: [bare-shelves]}
  loft:
    - {text: "The wool sacks have a hollow in them, the shape of a porter.",
       features: [warehouse-bale]}
    - {text: "Moths have eaten the tapestries, all but the villains.", features: [rolled-carpet]}
    - Last year’s fashions are being kept until they come round.
    - An owl takes a tithe of the mice, and leaves receipts.
    - {text: "Chalk rings mark the boards that will not bear a grown man.",
       features: [chalk-marks]}
    - A stowaway has been delivered with the cargo, and thinks this is still the ship.
    - {text: "A lantern stands ready, with a green shade.", secret: "It signals to smugglers.",
       features: [lantern]}
    - {text: "The damp has got at the seed corn, and there is a small field.", features: [sack]}
    - {text: "A rolled carpet nudges at the rafters in the migrating season.",
       features: [rolled-carpet]}
    - Carnival giants are stored here, with their heads in their laps.
    - {text: "A sack of feathers has burst, and every draught shows.", features: [sack]}
    - {text: "A spare figurehead gives advice about the weather.", features: [carved-figure]}
    - {text: "One bale is stitched with red.", secret: "Inside are <valuable>.",
       features: [warehouse-bale]}
    - The rats have moved out in a body, and left the place swept.
  side-store:
    - {text: "Nobody has finished a sentence in here without sneezing.", name: Spice store,
       interior: warehouse-spices}
    - {text: "The saffron is counted by the thread.", secret: "Half is dyed goat.",
       name: Spice store, interior: warehouse-spices}
    - {text: "One chest of tea is from a country that has since sunk.", name: Tea store,
       features: [crate]}
    - {text: "A bolt of cloth for an emperor seems to be an empty shelf.", name: Cloth store,
       interior: warehouse-cloth}
    - {text: "The silk came with its spiders.", name: Silk store, interior: warehouse-cloth,
       features: [web]}
    - {text: "One fleece has a golden tinge, and has been marked down as faulty.", name: Wool store,
       interior: warehouse-cloth}
    - {text: "The herring can be smelt by ships at sea, who steer by it.", name: Fish store,
       interior: warehouse-casks}
    - {text: "The floor is so slick that the porters cross it sitting down.", name: Oil store,
       interior: warehouse-casks}
    - {text: "The customs seals are unbroken.", secret: "The casks are tapped from behind.",
       name: Bonded store, interior: warehouse-casks}
    - {text: "One block of salt has a startled face.", name: Salt store, interior: granary,
       features: [salt-figure]}
    - {text: "The heap of barley is lower each dawn, by one hatful.", name: Grain store,
       interior: granary}
    - {text: "A bearskin at the bottom of the pile is still occupied.", name: Fur store,
       features: [pelt]}
    - {text: "Felt slippers must be worn, and a candle has been left on a keg.", name: Powder store,
       interior: warehouse-casks, features: [powder-keg]}
    - {text: "Everything here is addressed to a wizard, care of next century.",
       name: Unclaimed goods}
  watchman:
    - {text: "The night log says “All well” up to the end of next month.", features: [papers]}
    - {text: "The guard dog is friendly, but knows where everything is.", features: [dog]}
    - A straw figure in a hat does the small hours.
    - {text: "A row of mugs shows which thieves are regulars.", features: [mug]}
    - The alarm bell has been stuffed with a sock, for the sake of sleep.
    - {text: "A ship is being built in a bottle, from pieces of the cargo.", features: [bottle]}
    - {text: "The supper is rather grand.", secret: "It is all “breakages”.", features: [platter]}
    - Thirty keys hang on a ring, and one has wax in its teeth.
    - A tally of rats has one entry drawn much larger than the rest.
    - A cudgel is labelled “Enquiries”.
    - A medal in a tin was won at a battle that the other side remembers.
    - {text: "The cocoa smells odd.", secret: "It has been drugged for tonight.", features: [mug]}
    - {text: "A goose has replaced two watchmen, and losses are down.", features: [goose]}
    - A string runs from the pillow to every crate of value.
  yard:
    - {text: "Two carters have met head on, and neither has backed since breakfast.",
       features: [cart]}
    - {text: "A crate hangs from the crane while its duty is argued.", features: [warehouse-crane]}
    - {text: "A mule will haul anything except <goods>.", features: [donkey]}
    - {text: "Children follow the sugar sacks about with a pin.", features: [2 sacks]}
    - {text: "A wagon is loaded and ready.", secret: "Its driver is not the one who came.",
       features: [cart]}
    - Gulls have learnt to read the labels.
    - {text: "A crate too large to go indoors has been given its own roof.", features: [crate]}
    - {text: "A beggar counts the loads.", secret: "She is the rival firm’s best clerk."}
    - Spilt seed from six countries has come up between the cobbles.
  cellar:
    - {text: "The tide comes in twice a day, and is charged for storage.", features: [puddle]}
    - {text: "A cask of brandy has an admiral in it, on his way home.", features: [cask]}
    - {text: "One wall is newer than the rest.", secret: "Behind it are <valuable>."}
    - A wine laid down for a prince’s wedding has outlasted the kingdom.
    - {text: "Oars can be heard under the floor.", secret: "A hatch gives on a culvert.",
       features: [hidden trapdoor]}
    - The mould has been valued, and is worth more than the wine.
    - A taster was sent down on Friday, and can be heard singing.
    - Something has been drinking the vinegar, and leaving the claret.

  caller:
    - A captain wants paying for <goods>, and has brought the crew.
    - A customs officer is prodding things with a long, thin sword.
    - A widow calls daily to ask after a parcel sent thirty years ago.
    - {text: "A buyer wants all the <goods> in town by dusk.", secret: "She knows of a siege."}
    - A boy has been sent for a long weight, and is still having it.
    - A goblin has come to complain, with the receipt.
  stray-cargo:
    - {text: "A crate with air holes asks whether this is the coast.", features: [crate]}
    - {text: "A keg of <goods> is addressed to one of the party.", features: [keg]}
    - {text: "A sack is full of smaller sacks, and so on.", features: [sack]}
    - {text: "A box holds a bridge, in numbered parts.", secret: "Part nine is missing.",
       features: [crate]}
    - {text: "A jar has a stopper sealed with lead, and “Do not rub”.", features: [jar]}
    - {text: "A trunk has been round the world twice, unclaimed, and looks well on it.",
       features: [trunk]}
  mishap:
    - A barrel has got loose, and is being hunted.
    - The labels have come off in the damp, and are being put back by guesswork.
    - {text: "Someone has been nailed into a crate, and is being very good about it.",
       features: [crate]}
    - A case of live bees has been signed for as beads.
    - An order for twelve has been read as twelve gross.
    - There is a smell of smoke, which everyone hopes is kippers.
  fiddle:
    - {text: "A set of brass weights gleams.", secret: "Each is hollow.", features: [scales]}
    - {secret: "A box under the floor holds <valuable>.", features: [hidden chest]}
    - {text: "A bucket of sand stands by.", secret: "It is for the sugar.", features: [bucket]}
    - {secret: "A customs seal, carved from a turnip, is hidden here."}
    - {text: "Six porters draw wages on the roster.",
       secret: "Two are the same man, and one is a cat."}
    - {text: "A yardstick hangs on a nail.", secret: "It is a thumb short."}
  chalk-mark:
    - {text: "A small chalk fish is drawn low on the wall.", secret: "It means “tonight”."}
    - A tally on the wall stops at ninety-nine, with a long skid.
    - Someone has chalked “Count them again”.
    - An arrow marked “Fragile” points at the foreman’s peg.
    - A sum on the floor proves that the firm is ruined.
    - {text: "A thieves’ sign here means “Not worth it”.", secret: "The owner drew it."}

  goods: [pickled walnuts, lamp oil, dried eels, glass eyes, mustard, goose quills, cough mixture,
          tin whistles]
  valuable: [<2d6> black pearls, <3d6> silver bars, <2d4> uncut emeralds, <4d6*10> gold pieces,
             <2d4> nutmegs of great size]
