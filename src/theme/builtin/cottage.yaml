name: Cottage
about: A small home with a garden, a warm hearth and something under the mattress
include: cottage-adventure

building:
  storeys: 1-2
  stairs: ladder
  landing: {name: Landing, size: 4x1, interior: cottage-landing}
  rooms:
    living-room: {name: Living room, size: 5x4, text: <living-room>, interior: cottage-living-room,
                  features: [hearth], from: outside, porch: 10, resident: cottager}
    bedroom: {name: Bedroom, size: 3-4x3, text: <bedroom>, interior: cottage-bedroom, count: 1-2,
              storey: upper}
    garden: {name: Garden, size: 4-6x4-5, text: <garden>, interior: cottage-garden, enclosure: yard,
             from: living-room, also: {outside: door}}
    privy: {name: Privy, size: 2x1, text: <privy>, interior: cottage-privy, enclosure: outbuilding,
            from: garden, deserted: yes, chance: 70}
    pantry: {name: Pantry, size: 2x3, text: <pantry>, interior: cottage-pantry, from: living-room,
             door: [door, curtain], chance: 35}
    loft: {name: Loft, size: 3-4x3, text: <loft>, interior: cottage-loft, storey: top, chance: 70}
    workroom: {name: Workroom, size: 3x3-4, text: <workroom>, interior: cottage-weaving-room,
               from: living-room, chance: 30}
    shed: {name: Shed, size: 2-3x2, text: <shed>, interior: cottage-shed, enclosure: outbuilding,
           from: garden, chance: 15}
    cellar: {name: Root cellar, size: 3x3, text: <cellar>, interior: cottage-pantry, storey: cellar,
             from: [workroom, pantry], door: trapdoor, chance: 20}

cluster:
  built: yes
  rooms: {1: bedroom, 2: living-room, 3: pantry, 4: shed, 5: workroom, 6: bedroom}
  count: {2: 1, 3: 0-1, 4: 0-1}
  entrance: 2
  touch: [2-3]
  outer: [4]
  cellars: [cellar, pantry]
  upstairs: [bedroom, loft]

  pairs:                          # by the two faces that touch
    1-1: open
    1-2: door
    1-3: door
    1-4: door
    1-5: curtain
    1-6: {name: caller, text: <caller>}
    2-2: {name: nest egg, text: <nest-egg>}
    2-3: no door
    2-4: door
    2-5: {name: charm, text: <charm>}
    2-6: door
    3-3: door
    3-4: {name: mishap, text: <mishap>}
    3-5: door
    3-6: door
    4-4: door
    4-5: door
    4-6: curtain
    5-5: secret door
    5-6: no door
    6-6: door

  edges: {1: door, 2: window, 3: ladder, 4: window, 5: wall, 6: window}

  courtyard: {name: Garden, text: <garden>, interior: cottage-garden}

  letters:
    rooms:
      abcnz: bedroom
      dehl: living-room
      fjpq: pantry
      gikx: loft
      mrtwy: workroom
      osuv: shed

people:
  occupation:
    1: [spinner, cottager, weaver]
    2: [hedger, thatcher, shepherd]
    3: [beekeeper, herbalist, midwife]
    4: [mole-catcher, besom-maker, goose-herd]
    overflow: [poacher, retired hero]
  keyword:                        # a row's special word would not suit the jobs of that row
    1: [thrifty, house-proud, chatty, contented, extravagant]
    2: [sunburnt, slow-spoken, wiry, weather-wise, dainty]
    3: [knowing, brisk, soothing, nosy, squeamish]
    4: [muddy, whistling, solitary, stubborn, courtly]
    5: [light-footed, sly, sleepless, generous, law-abiding]
    6: [scarred, wistful, creaking, watchful, timid]

tables:
  title:
    - {text: <plant> <home>, weight: 3}
    - {text: <family-name>’s <holding>, weight: 4}
    - {text: <place-start><place-end> <home>, weight: 4}
    - {text: <size-word> <place-start><place-end>, weight: 2}
    - {text: <creature>’s <haunt>, weight: 2}
  home: [{text: Cottage, weight: 4}, Cot, Croft, End, Nook, Thatch]
  holding: [Cottage, Cot, Croft, Patch, Plot, Rest]
  plant: [Apple Tree, Bramble, Briar, Burdock, Catkin, Clover, Cowslip, Damson, Elder, Foxglove,
          Gooseberry, Hazel, Hollyhock, Honeysuckle, Ivy, Lavender, Medlar, Nettle, Parsnip,
          Pear Tree, Quince, Rhubarb, Rowan, Sorrel, Teasel, Thistle, Walnut, Willow, Woodbine,
          Yarrow]
  place-start: [Ash, Bee, Brook, Chalk, Crab, Dew, Fern, Flint, Goose, Hare, Hay, Lark, Mole, Pond,
                Rush, Sloe, Toad, Well, Wind, Wren]
  place-end: [bank, bottom, combe, field, fold, garth, gate, moor, mead, side, stile, wick]
  size-word: [Little, Lower, Upper, Nether, Old, Far]
  creature: [Badger, Beetle, Cuckoo, Dormouse, Drover, Granny, Hedgehog, Jackdaw, Pedlar, Piper,
             Robin, Shepherd, Sparrow, Tinker, Weasel, Widow]
  haunt: [Corner, Delight, Folly, Halt, Hope, Perch, Rest, Roost]

  living-room:
    - {text: "The cat has the good chair, and the family makes do.", features: [cat, armchair]}
    - {text: A pot of <supper> is being stretched to a fourth day., features: [cauldron],
       interior: cottage-kitchen, name: Kitchen}
    - {text: A sword of obvious power is in use as the poker., features: [sword]}
    - {text: The table is laid for one more than lives here.,
       secret: The extra plate is always clean by morning., features: [table]}
    - {text: "An orphan lamb is being warmed, and has got above itself.", features: [sheep],
       interior: cottage-poor-room}
    - {text: "Everything has a knitted cover, including the tortoise.", interior: cottage-neat-room,
       name: Parlour}
    - The chimney smokes whenever someone tells a lie.
    - {text: A rocking chair keeps going long after it is left.,
       secret: Grandmother sees no reason to give it up., features: [cottage-rocker]}
    - {text: "Three buckets catch the drips, and have been tuned.", features: [3 bucket],
       interior: cottage-poor-room}
    - {text: The best plates are being saved for a visit from the king., features: [dresser],
       interior: cottage-neat-room}
    - <Neighbour> dropped in for a moment, some time last week.
    - {text: "A ham hangs in the smoke, and is shown to visitors.", features: [hams],
       interior: cottage-kitchen, name: Kitchen}
    - {text: A medal for slaying a giant props up the table., features: [table]}
    - {text: The hearthstone rocks a little., secret: Under it is <savings>.}
    - {text: "A hen is sitting in the bread crock, and must not be disturbed.",
       features: [hen, jar], interior: cottage-poor-room}
    - {text: "The clock was a wedding present, and strikes only for bad news.", features: [clock],
       interior: cottage-neat-room, name: Parlour}
    - {text: "Jam is at the boil, and anyone who enters is handed the spoon.", features: [cauldron],
       interior: cottage-kitchen, name: Kitchen}
    - {text: A chalk line divides the room between two sisters., secret: Neither recalls why.}
    - {text: "The porridge is still warm, and everyone’s boots are gone.", features: [bowl],
       deserted: yes}
    - {text: "A sampler reads “Mind Your Own Business”, in a border of pansies.",
       features: [painting], interior: cottage-neat-room}
    - {text: "Half a boat has been built in here, and will never get out.", features: [planks],
       interior: cottage-poor-room}
    - {text: "A baby sleeps in the cradle, and all business is done in mime.", features: [cradle]}
    - {text: "The bailiff has chalked a price on everything, even the dog.", features: [dog],
       interior: cottage-poor-room}
    - A cricket by the fire foretells the weather, and is seldom wrong.
    - {text: "A pie is cooling, under guard of a child with a ladle.", features: [pie],
       interior: cottage-kitchen, name: Kitchen}
    - {text: The portrait of a son in uniform is dusted twice a day.,
       secret: He now leads the local bandits., features: [painting], interior: cottage-neat-room}
    - {text: "A wheel spins by itself, and stops when it is looked at.", features: [spinning-wheel]}
    - Nine pairs of socks are drying, and only two people live here.
    - {text: "A toad has its own stool, and is addressed as Gerald.",
       secret: He was the rent collector., features: [stool]}
    - {text: The floor is so clean that guests are passed a pair of dusters.,
       interior: cottage-neat-room, name: Parlour}

  bedroom:
    - {text: "Five children share one bed, and turn over on a count of three.",
       interior: cottage-childrens-room, name: Children’s room}
    - {text: The mattress crackles., secret: "It is stuffed with <savings>, and some straw."}
    - {text: The quilt is pieced from the flags of beaten armies., interior: cottage-box-room}
    - {text: "Grandfather took to his bed in a huff, <2d6> years ago.", interior: cottage-box-room}
    - {text: "A wedding dress is laid up in lavender, for the third time.", features: [chest]}
    - {text: A saucer of milk is left out for the monster under the bed.,
       secret: It keeps worse things away., features: [bowl], interior: cottage-childrens-room,
       name: Children’s room}
    - Swallows nest on the beam, so the sleeper wears a hat.
    - {text: "A bundle is packed and hidden, with a note that begins “By now”.", features: [sack],
       interior: cottage-box-room}
    - {text: The nightshirt on the peg has a hole for a tail., features: [cloak-pegs]}
    - {text: "Heights are notched on the wall, and the latest needed a stool.", features: [stool],
       interior: cottage-childrens-room, name: Children’s room}
    - {text: The bed is made up for someone who went to sea., interior: cottage-box-room,
       name: Spare room, deserted: yes}
    - {text: A pair of dancing shoes is worn through again every morning., features: [boots]}
    - {text: "A goat is in the bed, and looks as if it has every right.", features: [goat]}
    - {text: One floorboard has been polished by much lifting., secret: Beneath it is <keepsake>.}
    - {text: A child’s drawings all show the same tall friend., features: [papers],
       interior: cottage-childrens-room, name: Children’s room}
    - {text: "The lodger pays in acorns, which are gold until Friday.", interior: cottage-box-room,
       name: Lodger’s room}
    - A string runs from the pillow to a bell on the vegetable patch.
    - {text: The baby in the cradle has a very knowing look.,
       secret: "It is three hundred years old, and likes it here.", features: [cradle]}
    - {text: The chamber pot is a knight’s helmet., features: [helmet], interior: cottage-box-room}
    - Someone has been sleeping in this bed, and left long golden hairs.
    - {text: A wooden army is besieging a boot., features: [toys, boots],
       interior: cottage-childrens-room, name: Children’s room}
    - {text: A letter is kept under the pillow by someone who cannot read.,
       secret: It leaves them a castle., interior: cottage-box-room}
    - The bed is chained down, on account of the dreams.
    - {text: A flowering branch has grown out of the bedpost., interior: cottage-box-room}

  garden:
    - A prize marrow has its own blanket, and a night watchman.
    - {text: "The bees must be told all the news, and pass it on.", features: [beehive],
       interior: cottage-flower-garden}
    - {text: One beanstalk is doing much better than the rest., features: [cottage-bean-row]}
    - {text: The scarecrow is better dressed than its owner.,
       secret: The coat is the missing squire’s., features: [rag-scarecrow]}
    - {text: A goose holds the path against all comers., features: [goose],
       interior: cottage-hen-yard, name: Yard}
    - {text: Digging for leeks keeps turning up bits of a mosaic., features: [shovel]}
    - {text: The hens have laid nothing but doorknobs since the comet., features: [2 hen],
       interior: cottage-hen-yard, name: Yard}
    - {text: "Every flower here is poisonous, and beautifully kept.",
       interior: cottage-flower-garden}
    - {text: "The apples have been counted, and a notice says so.", features: [apple-tree]}
    - {text: "A pig is being fattened, and has begun to suspect.", features: [pig],
       interior: cottage-hen-yard, name: Yard}
    - {text: One row of cabbages is twice the size of the others., secret: A troll is buried there.}
    - {text: "The roses are in bloom, whatever the season.", secret: A fairy is paying off a debt.,
       interior: cottage-flower-garden}
    - {text: A shirt hung on the line is a signal to someone in the woods.,
       features: [washing-line]}
    - {text: "The well is good for small wishes, such as water.", features: [well]}
    - {text: A stone gnome is a little nearer the house each day., interior: cottage-flower-garden}
    - {text: A tethered goat has eaten a perfect circle., features: [goat],
       interior: cottage-hen-yard, name: Yard}
    - The slugs have been offered terms.
    - {text: "A small grave is marked “Good Dog”, and the ball on it moves.", features: [headstone],
       interior: cottage-flower-garden}
    - A mole has brought up <keepsake>.
    - <Neighbour> is leaning over the wall, with advice.

  privy:
    - It is a two-seater, for company.
    - The almanac on the nail has been used as far as autumn.
    - A spider of long standing has the better corner.
    - The lock is a tune, which must be whistled throughout.
    - {text: The paper on the nail is cut from a spell book., secret: One whole spell is left.}
    - {text: A string hangs down the hole., secret: On its end is <savings>.}
    - A wren is nesting here, so the family goes next door.
    - The seat is carved from a figurehead, and looks surprised.
    - It leans, and regulars know to lean the other way.
    - Somebody has got a long way with an epic on the wall.
    - A hedgehog is wintering just where the feet go.
    - There is an echo, which takes a worryingly long time.

  pantry:
    - The jars are labelled by year, and one by next year.
    - {text: A mouse has been caught so often that it has a name., features: [rat-trap]}
    - There are <3d6> jars of chutney, all gifts, all going round again.
    - {text: The salt pork is plainly the king’s venison., features: [barrel]}
    - {text: "A cheese is kept under a heavy stone, for everyone’s sake.", features: [cheese]}
    - {text: The honey has a small handprint in it., features: [jar]}
    - {text: A crock marked “Lard” is oddly heavy., secret: It holds <savings>., features: [jar]}
    - {text: "The parsnip wine goes off now and then, like a distant war.", features: [bottle]}
    - {text: "One egg has been set apart, because it hums.", features: [basket]}
    - A seed cake is kept for the fairies, and a worse one for guests.
    - {text: "However much is taken from the meal sack, it stays a quarter full.", features: [sack]}
    - {text: The mushrooms are sorted into “Us” and “The Landlord”., features: [2 basket]}
    - A pudding has been maturing since the old king’s day.
    - {text: Eleven strings of garlic seem a lot for one household.,
       secret: They have met the new neighbour., features: [hanging-herbs]}

  loft:
    - {text: "Apples are laid out in rows, and none may touch.", name: Apple loft,
       features: [cottage-apple-rack]}
    - An owl lodges here, and pays in mice.
    - {text: "A trunk holds a pike, a drum and a uniform of the wrong side.", features: [trunk]}
    - {text: A blanket in the corner is still warm.,
       secret: "A deserter lives here, known only to the children.", features: [bedroll]}
    - {text: "A broom is tied to a rafter, and strains at the knot.", features: [broom]}
    - {text: Something glints deep in the thatch., secret: It is <keepsake>.}
    - {text: "The wasps’ nest is bigger than the bed, and better built.", features: [short-pallet]}
    - {text: "A cradle has been put away, and lately dusted.", features: [cradle]}
    - {text: A sealskin is hidden behind the onions.,
       secret: Its owner has been looking for it for seven years.}
    - A gap in the roof is aimed at one particular star.
    - Every roof beam bears the name of the same lost ship.
    - A home-made pair of wings is nearly ready.
    - {text: "Squirrels have filled a boot with nuts, and one pearl.", features: [boots]}
    - {text: The winter’s firewood is all one gallows., features: [firewood]}

  workroom:
    - {text: The cloth on the loom has begun to show tomorrow’s weather., features: [loom],
       name: Loom room}
    - {text: "A heap of straw is to be gold by morning, and no little man has come.",
       features: [spinning-wheel, straw], name: Spinning room}
    - {text: "Seven shirts are being made of nettles, in silence.", features: [loom],
       name: Loom room}
    - {text: "The wool is blue, and so is the weaver, to the elbows.", features: [tub],
       name: Loom room}
    - {text: "A basket has been ordered, big enough for a man and with a lid.",
       interior: cottage-basket-room, name: Basket room}
    - {text: The eel traps made here catch only hats., features: [eel-trap],
       interior: cottage-basket-room, name: Basket room}
    - {text: "Besoms are sold in two kinds, and the dear kind needs a tether.", features: [broom],
       interior: cottage-basket-room, name: Besom room}
    - {text: The butter will not come unless it is sung to., features: [churn],
       interior: cottage-dairy, name: Dairy}
    - {text: A cheese is being rounded off for the downhill race., secret: It has a lead core.,
       features: [cheese], interior: cottage-dairy, name: Dairy}
    - {text: The cream has been skimmed by something with a very small spoon.,
       interior: cottage-dairy, name: Dairy}
    - {text: The cures for warts and for love come out of one bottle., interior: cottage-still-room,
       name: Still room}
    - {text: "Herbs hang drying, and one bunch turns to follow visitors.",
       features: [hanging-herbs], interior: cottage-still-room, name: Still room}
    - {text: The cough mixture sells well to people with no cough., features: [still],
       interior: cottage-still-room, name: Still room}
    - {text: "The manor’s washing is done here, and read like a newspaper.",
       interior: cottage-scullery, name: Scullery}
    - {text: "A fine shirt is soaking, with a neat hole over the heart.", features: [tub],
       interior: cottage-scullery, name: Scullery}
    - {text: "It is bath night, and the youngest has gone to ground.", features: [tub],
       interior: cottage-scullery, name: Scullery}

  shed:
    - Every tool here was borrowed from <neighbour>.
    - {text: An armchair and a bottle are hidden behind the logs.,
       features: [armchair, bottle, firewood]}
    - {text: "A goat has eaten the lease, and is starting on the shed.", features: [goat],
       interior: cottage-byre, name: Goat shed}
    - {text: "The pig knows <2d4> tricks, and is saving one for the butcher.", features: [pig],
       interior: cottage-byre, name: Pigsty}
    - {text: "A hen is hatching a stone, and it has started to tap.", features: [hen],
       interior: cottage-byre, name: Henhouse}
    - {text: Snares hang behind the sacks., secret: They are the gamekeeper’s own.,
       features: [sack]}
    - {text: "A coffin was bought cheap, and holds the seed potatoes meanwhile.",
       features: [coffin]}
    - {text: One log has been put aside because it complained., features: [firewood],
       name: Woodshed}
    - {text: "The axe has had five heads and six handles, and is an heirloom.",
       features: [chopping-block], name: Woodshed}
    - {text: "A donkey has retired here, after a career it does not discuss.", features: [donkey],
       interior: cottage-byre, name: Donkey shed}
    - {text: A shield is in use as the lid of the bran tub., features: [shield, barrel]}
    - {text: The flowerpots are stacked by size., secret: The smallest covers <keepsake>.,
       features: [2 flower-pot]}
    - A ferret is asleep in somebody’s other trousers.
    - {text: "The spade is muddy, and nothing in the garden has been dug.", features: [shovel]}

  cellar:
    - {text: "The potatoes have sprouted, and all point the same way.", features: [sack]}
    - One wall is far older than the house, and slightly warm.
    - {text: "The cider is stored behind the turnips, where no one would look twice.",
       features: [barrel]}
    - {text: A stool and a candle are kept here for when the aunt calls., features: [stool, candle]}
    - Someone below knocks politely if the family is noisy.
    - {text: The earth has been freshly stamped down., secret: A box under it holds <savings>.,
       features: [hidden chest]}
    - {text: "Kegs appear here on moonless nights, and one is left as rent.", features: [2 keg]}
    - {text: "A root as thick as a cow passes through, on its way elsewhere.", features: [roots]}
    - {text: "A white frog lives in the damp, and is thought lucky.", features: [puddle]}
    - {text: A carrot shaped like the mayor is being kept for the fair., features: [basket]}

  caller:
    - <Neighbour> has come to borrow an egg, and to have a good look round.
    - A pedlar has unpacked everything, and cannot be stopped.
    - A suitor has been twisting his cap for an hour.
    - The rent collector is being told that no one is in.
    - An old woman is selling one very red apple.
    - A lost knight is being given directions by three people at once.
    - {text: "A cousin has arrived with a trunk, and no plans.", features: [trunk]}

  nest-egg:
    - {text: A stocking hangs from a beam., secret: In the toe is <savings>.}
    - {text: A patch of plaster is newer than the rest., secret: Behind it is <keepsake>.}
    - {text: A teapot is never used for tea., secret: The burial money is in it.}
    - {text: One corner is always kept swept., secret: A box of old coins lies under it.,
       features: [hidden chest]}
    - {text: A mat is tacked down very firmly., secret: It covers a bolt-hole.,
       features: [hidden trapdoor]}
    - {text: A doll is far too heavy., secret: It is stuffed with a robber’s rings.,
       features: [toys]}

  charm:
    - A stone with a hole in it hangs on a thread, and shows who is lying.
    - A line of salt runs round the walls, with one scuffed gap.
    - A corn dolly has been turned to face the wall.
    - {text: A bottle of pins is bubbling gently., features: [bottle]}
    - A rowan twig on a nail has been gnawed from the far side.
    - A tiny coat has been left out for the brownie, who has resigned.

  mishap:
    - {text: "A piglet is loose, and has been buttered.", features: [pig]}
    - A child’s head is stuck in a crock.
    - A swarm has moved in, and the family is being polite about it.
    - A foot has come through the ceiling, and asks for help.
    - The wedding ring has rolled down a mousehole.
    - A fall of soot has brought down a jackdaw and <keepsake>.
  neighbour: [the sexton, the widow next door, the carrier, the parson, the cowman,
              the pedlar’s wife, the ferryman, the constable]
  supper: [pease pudding, nettle broth, rabbit stew, barley pottage, leek soup]
  savings: [<3d6> silver, a bag of <4d6*10> pennies, a single gold piece, a set of silver spoons]
  keepsake: [a lock of green hair, a royal christening spoon, half a gold ring,
             a pardon with the name left blank, a key to the manor, a dragon’s milk tooth,
             a tiny glass slipper]
