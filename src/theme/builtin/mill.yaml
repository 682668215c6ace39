name: Mill
about: A tall corn mill, with a wheel below, stones above and flour on everything
include: mill-adventure

building:
  storeys: 2-3
  stairs-from: meal-floor
  landing: {name: Landing, size: 4x2, interior: mill-landing}
  rooms:
    meal-floor: {name: Meal floor, size: 5-6x5, text: <meal-floor>, interior: mill-meal-floor,
                 from: outside, door: double door, resident: miller}
    stone-floor: {name: Stone floor, size: 5-6x5, text: <stone-floor>, interior: mill-stone-floor,
                  features: [millstones], storey: upper}
    wheel-room: {name: Wheel room, size: 4x4, text: <wheel-room>, interior: mill-wheel-room,
                 features: [mill-wheel], from: meal-floor}
    bin-loft: {name: Bin loft, size: 4-5x4, text: <bin-loft>, interior: mill-bin-loft,
               features: [mill-bin], storey: top}
    yard: {name: Cart yard, size: 6x5-6, text: <yard>, interior: mill-yard, enclosure: yard,
           from: meal-floor, also: {outside: double door}}
    kitchen: {name: Kitchen, size: 4x4, text: <kitchen>, interior: mill-kitchen, features: [hearth],
              from: meal-floor}
    bedroom: {name: Bedroom, size: 3-4x3, text: <bedroom>, interior: mill-bedroom, count: 1-2,
              storey: upper}
    stable: {name: Stable, size: 3-4x3, text: <stable>, interior: mill-stable,
             enclosure: outbuilding, from: yard, chance: 35}
    office: {name: Office, size: 2-3x3, text: <office>, interior: mill-office, from: meal-floor,
             chance: 15}

cluster:
  built: yes
  rooms: {1: bedroom, 2: meal-floor, 3: wheel-room, 4: kitchen, 5: stone-floor, 6: bin-loft}
  count: {2: 1, 3: 1, 4: 0-1}
  entrance: 2
  touch: [2-3, 3-5]
  outer: [3]
  cellars: [wheel-room, meal-floor]
  upstairs: [stone-floor, bin-loft, bedroom]

  pairs:                          # by the two faces that touch
    1-1: open
    1-2: door
    1-3: door
    1-4: door
    1-5: door
    1-6: {name: caller, text: <caller>}
    2-2: {name: fiddle, text: <fiddle>}
    2-3: no door
    2-4: door
    2-5: {name: odd sack, text: <odd-sack>}
    2-6: door
    3-3: door
    3-4: {name: mishap, text: <mishap>}
    3-5: door
    3-6: door
    4-4: archway
    4-5: door
    4-6: door
    5-5: secret door
    5-6: no door
    6-6: double door

  edges: {1: door, 2: wall, 3: ladder, 4: window, 5: wall, 6: window}

  courtyard: {name: Cart yard, text: <yard>, interior: mill-yard}

  letters:
    rooms:
      adnz: bedroom
      bghl: bin-loft
      ejkp: kitchen
      fimu: meal-floor
      coq: office
      rstx: stone-floor
      vwy: wheel-room

people:
  occupation:
    1: [millwright, miller, stone dresser]
    2: [sack-mender, mill hand, sluice keeper]
    3: [carter, farmer, gleaner]
    4: [baker, corn dealer, rat-catcher]
    overflow: [eel poacher, tithe collector]
  keyword:                        # a row's special word would not suit the jobs of that row
    1: [floury, bellowing, prosperous, calculating, trusted]
    2: [sneezing, broad-backed, drowsy, damp, spotless]
    3: [suspicious, grumbling, ruddy, early-rising, fashionable]
    4: [plump, wheedling, sharp-nosed, jovial, unworldly]
    5: [slippery, dripping, close-mouthed, moonstruck, upright]
    6: [grasping, thorough, unloved, pious, open-handed]

tables:
  title:
    - {text: <family-name>’s Mill, weight: 4}
    - {text: <place-start><place-end> Mill, weight: 4}
    - {text: <mill-word> <place-start><place-end> Mill, weight: 3}
    - The <owner>’s <mill-word> Mill
  place-start: [Alder, Barley, Bran, Corn, Coot, Cress, Dipper, Eel, Heron, Oat, Otter, Perch, Reed,
                Rush, Rye, Sedge, Swan, Teal, Trout, Withy]
  place-end: [bourne, bridge, brook, dam, ford, holme, field, marsh, mead, mere, pool, weir]
  mill-word: [Old, New, Upper, Nether, Little, Great, White, High]
  owner: [Abbot, Baron, Bishop, Dean, Duke, Friar, King, Nun, Prior, Queen, Reeve, Sheriff, Squire,
          Widow]

  meal-floor:
    - The miller takes one scoop in sixteen, and has had the scoop made specially.
    - {text: "Everything is white, including a cat that was sold as black.", features: [cat]}
    - {text: "Small bare footprints cross the flour, and stop in the middle.",
       features: [mill-flour-dust]}
    - {text: The scales show a pound with nothing on them., features: [weigh-beam]}
    - {text: One spout has been giving salt since Tuesday., features: [mill-meal-ark]}
    - {text: "A farmer is sitting on his sack, and will not let it out of his sight.",
       features: [sack]}
    - {text: "A notice forbids candles, beside a miller-shaped scorch.", features: [scorch]}
    - {text: "Sacks for the castle are sifted twice, and the siftings go to the abbey.",
       features: [mill-bolter]}
    - The ghost has given up, since everyone here looks the same.
    - {text: "Messages are written in the dust, and one says “Tonight”.",
       features: [mill-flour-dust]}
    - {text: One sack never goes out., secret: Deep in the flour is <hoard>.,
       features: [mill-flour-sack]}
    - The miller can tell any field by rubbing its meal, and does not know this one.
    - {text: "A hen is working her way along the sacks, like an inspector.", features: [hen]}
    - {text: "A baker is returning a loaf, and has brought it in a barrow.", features: [loaf]}

  stone-floor:
    - The stones mutter as they turn, and lately it is somebody’s name.
    - A bell rings when the hopper is empty, and the hand fills it in his sleep.
    - {text: "The stone dresser shows the steel in his knuckles, as a reference.",
       features: [hammer]}
    - One stone was cut from a stone circle, and pulls that way at midsummer.
    - {text: "A giant has left a bag of bones, with a recipe.", features: [bones]}
    - The stones are called Patience and Margaret.
    - {text: "It is too loud to talk, so everyone here can read lips.",
       secret: They have learnt a great deal in church.}
    - {text: "The spare stone has a neck-sized hole, and a story.", features: [spare-millstone]}
    - {text: The casing is wider than it need be., secret: A peck from every sack stays inside.}
    - {text: At midnight the stones are left to another customer.,
       secret: "He pays with <hoard>, and must not be watched."}
    - A gold ring went in this morning, and the flour is being sieved.
    - Everything loose creeps slowly across the floor with the shaking.
    - Someone has ground pepper, and it will be a week before anyone forgets.
    - A crack in the runner stone is measured daily, from a distance.

  wheel-room:
    - {text: "The wheel brings up a boot every day, always a left one.", features: [boots]}
    - A water sprite rides the paddles, and screams with joy.
    - The cogs are of apple wood, and one is in blossom.
    - {text: An eel trap in the race pays better than the mill., features: [eel-trap]}
    - The gears have had <2d4> hats, and a wig.
    - The wheel turns backwards before a death, or after heavy rain.
    - A tally of fingers lost is kept on a beam, in fives and then fours.
    - An otter has learnt to work the sluice.
    - {text: A chain runs down into the race., secret: A box on its end holds <hoard>.,
       features: [chains]}
    - {text: "One small cog drives nothing, but the mill stops without it.", features: [cog-wheel]}
    - {text: "A bottle has come down the stream, with a complaint in it.", features: [bottle]}
    - The millwright is listening to the shaft through a stick, and looks grave.
    - {text: A pike as old as the miller waits below the wheel.,
       secret: It has swallowed the key of the church.}
    - {text: "The first loaf of each harvest is thrown in, and the plate comes back.",
       features: [plate]}

  bin-loft:
    - The wheat is deep enough to drown in, and a hat lies on top.
    - {text: The mice have sent a delegation to the cat., features: [cat]}
    - {text: "The hoist is not for riding, says a notice polished by boots.",
       features: [mill-sack-hoist]}
    - An owl is on the books as staff.
    - {text: "One bin is marked “Empty”, and creaks.", secret: It is being kept for a famine price.}
    - The rye has a purple tinge, and the last to eat it is still dancing.
    - Two sets of initials are carved on a beam, and one has been changed twice.
    - A princess is sorting wheat from barley, with the help of some ants.
    - {text: "The barley has sprouted under a leak, and is being mown.", features: [puddle]}
    - {text: A reed sticks up out of the oats., secret: An outlaw is breathing through it.}
    - A knothole gives a view of three parishes, and one bathing place.
    - {text: "The last sheaf of harvest is kept here, and turns over in its sleep.",
       features: [straw]}
    - The weevils are leaving, in good order.
    - {text: A rafter has been hollowed out., secret: It holds <hoard>.}

  kitchen:
    - The family eats potatoes, having seen what goes into flour.
    - {text: "The crockery walks along the dresser, and is put back each night.",
       features: [dresser]}
    - {text: "There is eel for supper, as there was for breakfast.", features: [fish]}
    - {text: A loaf from every batch is tried on the lodger., features: [loaf]}
    - {text: The cat has asked for a pair of boots., features: [cat]}
    - The miller is boasting about his daughter, who is begging him to stop.
    - {text: "The leaven is older than the mill, and is left in wills.", features: [jar]}
    - {text: "A goose came in with the last flood, and stayed.", features: [goose]}
    - {text: "The porridge pot must be told to stop, and only the youngest knows how.",
       features: [cauldron]}
    - {text: "Dumplings are cooling in rows, like shot.", features: [platter]}
    - {text: One loaf is never cut., secret: It was baked round <hoard>., features: [loaf]}
    - {text: A hen has grown very fat on other people’s corn., features: [hen]}
    - Three sons are arguing over who will get the mill.
    - All talk stops whenever the wheel does.

  bedroom:
    - The miller wakes at once if the noise stops.
    - The sheets are flour sacks, and print “Best White” on the sleeper.
    - {text: A cord tied to the bedpost tugs when the stream rises., features: [rope]}
    - {text: "The Sunday blacks are sealed in a chest, and are grey.", features: [chest]}
    - {text: The mill hand keeps a fishing line tied to his toe., name: Mill hand’s room}
    - {text: "A list of odd names lies by the cradle, most of them crossed out.",
       features: [cradle, papers]}
    - The bed shakes its way across the room by morning.
    - {text: "A boat is kept packed under the bed, in pieces.", features: [planks]}
    - {text: The pillow is very hard., secret: It is stuffed with <hoard>.}
    - {text: A model windmill is hidden here like a guilty secret., features: [toys]}
    - {text: "Wet footprints lead to the bed, and there is weed on the comb.",
       secret: The miller married out of the pond., features: [puddle]}
    - {text: "Twelve raven feathers lie in a row, one for each apprentice.",
       name: Apprentices’ room}
    - {text: "A suit of green has been bought, to compete with a huntsman.", features: [locker]}
    - {text: A poem to the brook has reached its ninetieth verse., features: [papers]}

  office:
    - Tally sticks hang in bundles, and a beaver has been at them.
    - {text: "A charter obliges the whole valley to grind here, and has egg on it.",
       features: [papers]}
    - {text: "Seized hand mills are stacked up, each with a curse attached.", features: [stones]}
    - {text: The lawsuit with the mill upstream is in its third generation., features: [book-pile]}
    - The rent is <2d6*10> eels a year, and is in arrears.
    - {text: "The true bushel is kept locked up, where it can do no harm.", features: [chest]}
    - {text: Next year’s corn prices are already written down.,
       secret: "They are never wrong, and the miller is frightened."}
    - {text: The desk has a false bottom., secret: It hides <hoard>., features: [desk]}
    - A prize for honesty is on show, with another name scratched off.
    - {text: A plan for a higher dam shows the village in blue., features: [papers]}

  yard:
    - {text: "The queue of carts has its own customs, and a mayor.", features: [cart]}
    - The sparrows are too fat to fly, and walk to work.
    - {text: Worn-out millstones are kept for the family’s graves., features: [spare-millstone]}
    - {text: "A cart has come with no driver, and the horse has the right money.",
       features: [cart, horse]}
    - {text: "Two carters have met head on, and both have sent for lunch.", features: [cart]}
    - {text: A trail of grain leads away from a slit sack.,
       secret: It ends at the parson’s hen run., features: [sack]}
    - {text: "Geese meet every load, and take their own toll.", features: [2-3 goose]}
    - {text: A new millstone has got loose once already., features: [spare-millstone]}
    - {text: A man and his son are arguing over who should carry the donkey., features: [donkey]}
    - {text: "Sacks are drying in rows, marked with the names of other mills.",
       features: [washing-line]}

  stable:
    - The donkey once turned a mill, and still goes everywhere in circles.
    - The donkey can tell an overweight sack, and sits down.
    - {text: "A cockerel, a cat and a dog are urging the donkey to take up music.",
       features: [hen, cat, dog]}
    - {text: The harness bells have been stuffed with rag., secret: Some flour travels by night.}
    - The manes are found plaited every morning.
    - {text: A tramp in the hay claims to be a marquis., features: [hay-heap]}
    - {text: The bran mash here is better than the inn’s dinner., features: [bucket]}
    - {text: The donkey is combed with great respect., secret: It sneezes a gold piece once a year.}

  caller:
    - A widow has brought one apronful of gleanings, and is watching it closely.
    - The lord’s steward has come to check the measures, and is being given cake.
    - A small man offers to do all the work, for a fee to be named later.
    - A knight has come to fight the mill, and is put out that it has no sails.
    - The miller from downstream would like his water back.
    - {text: A little red hen has brought her own wheat., features: [hen]}

  fiddle:
    - {text: A barrel of chalk is labelled “For the walls”., secret: It goes in the flour.,
       features: [barrel]}
    - {text: A thin pipe runs down one corner., secret: It bleeds meal into the miller’s own bin.}
    - {text: "A weight has a cork bottom, painted black.", features: [scales]}
    - {text: The dust has settled into a square crack., secret: A hatch hides <2d6> untithed sacks.,
       features: [hidden trapdoor]}
    - {text: A board has been nailed down with new nails., secret: Under it is <hoard>.,
       features: [hidden chest]}
    - {text: "Sacks are being stood in the damp, to put on weight.", features: [2 sack]}

  odd-sack:
    - {text: "One sack is full of dragon’s teeth, and must on no account be spilt.",
       features: [sack]}
    - {text: One sack bears the mark of a farm drowned a century ago., features: [sack]}
    - {text: A sack has hiccups., secret: The miller’s youngest is in it., features: [sack]}
    - {text: "A sack of acorns has been left, with a very small purse.", features: [sack]}
    - {text: A sack of blue grain glows a little., features: [sack]}
    - {text: A sack has been sewn up from the inside., features: [sack]}

  mishap:
    - {text: "A sack has burst, and three white figures are blaming each other.",
       features: [mill-flour-dust]}
    - The mill hand is hanging from a hook by his belt, and has been for a while.
    - Something smells hot, and everyone is sniffing.
    - {text: "A ferret was sent after the rats, and has joined them.", features: [rat]}
    - A belt has snapped, and taken the miller’s breeches with it.
    - Grain is trickling from the ceiling, a little faster than before.
  hoard: [<4d6*5> silver, <2d6> gold, a golden thimble, a river pearl, the deed to the water meadow,
          a silver scoop]
