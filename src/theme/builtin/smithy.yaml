name: Smithy
about: A village forge with wide doors, a yard of things to mend and a home behind
include: smithy-adventure

building:
  storeys: 1-2
  stairs-from: kitchen
  landing: {name: Landing, size: 4x2, interior: smithy-landing}
  rooms:
    forge: {name: Forge, size: 6x5, text: <forge>, interior: smithy-forge, features: [forge, anvil],
            from: outside, door: double door, resident: blacksmith}
    kitchen: {name: Kitchen, size: 4x4, text: <kitchen>, interior: smithy-kitchen,
              features: [hearth], from: forge}
    bedroom: {name: Bedroom, size: 3-4x3, text: <bedroom>, interior: smithy-bedroom, count: 1-2,
              storey: upper}
    yard: {name: Yard, size: 5-6x5, text: <yard>, interior: smithy-yard, enclosure: yard,
           from: forge, also: {outside: double door}}
    iron-store: {name: Iron store, size: 3x2-3, text: <iron-store>, interior: smithy-iron-store,
                 from: forge, door: [door, archway], chance: 75}
    garret: {name: Garret, size: 3-4x3-4, text: <garret>, interior: smithy-prentice-room,
             storey: top}
    shoeing-shed: {name: Shoeing shed, size: 4x3-4, text: <shoeing-shed>,
                   interior: smithy-shoeing-shed, enclosure: outbuilding, from: yard,
                   door: double door, chance: 45}
    privy: {name: Privy, size: 2x1, text: <privy>, interior: smithy-privy, enclosure: outbuilding,
            from: yard, deserted: yes, chance: 45}
    workshop: {name: Workshop, size: 3-4x3, text: <workshop>, interior: smithy-workshop,
               from: forge, chance: 20}

cluster:
  built: yes
  rooms: {1: bedroom, 2: forge, 3: kitchen, 4: shoeing-shed, 5: workshop, 6: iron-store}
  count: {2: 1, 3: 1, 4: 0-1}
  entrance: 2
  touch: [2-6, 2-4]
  outer: [2, 4]
  cellars: [iron-store]
  upstairs: [bedroom, garret]

  pairs:                          # by the two faces that touch
    1-1: archway
    1-2: door
    1-3: door
    1-4: door
    1-5: door
    1-6: {name: customer, text: <customer>}
    2-2: {name: hidden work, text: <hidden-work>}
    2-3: no door
    2-4: door
    2-5: {name: repair, text: <repair>}
    2-6: door
    3-3: door
    3-4: {name: mishap, text: <mishap>}
    3-5: door
    3-6: door
    4-4: locked door
    4-5: door
    4-6: door
    5-5: secret door
    5-6: no door
    6-6: double door

  edges: {1: door, 2: wall, 3: stairs, 4: window, 5: wall, 6: window}

  courtyard: {name: Yard, text: <yard>, interior: smithy-yard}

  letters:
    rooms:
      abnqz: bedroom
      efuv: forge
      cijox: iron-store
      dkmp: kitchen
      hsy: shoeing-shed
      glrtw: workshop

people:
  occupation:
    1: [farrier, blacksmith, bladesmith]
    2: [striker, apprentice, bellows-hand]
    3: [nailer, locksmith, wheelwright]
    4: [ploughman, carter, charcoal burner]
    overflow: [knight errant, horse thief]
  keyword:                        # a row's special word would not suit the jobs of that row
    1: [brawny, singed, deliberate, gruff, frail]
    2: [eager, sooty, blistered, daydreaming, masterful]
    3: [exact, squinting, patient, inventive, slapdash]
    4: [haggling, plodding, smoky, gossiping, perfumed]
    5: [dented, earnest, hurried, lordly, cowardly]
    6: [shifty, glib, bow-legged, charming, honest]

tables:
  title:
    - {text: <family-name>’s <works>, weight: 4}
    - {text: <place-start><place-end> <works>, weight: 3}
    - {text: The <sign-word> <sign>, weight: 2}
    - {text: <family-name> and <kin>, weight: 2}
  works: [{text: Forge, weight: 2}, {text: Smithy, weight: 2}, Anvil]
  kin: [Son, Sons, Daughter, Niece, Mother]
  place-start: [Ash, Black, Cinder, Clinker, Coal, Colt, Ember, Flint, Iron, Nail, Red, Rust, Smoke,
                Soot, Spark, Steel]
  place-end: [bank, bridge, brook, cross, ford, gate, green, hill, well, yard]
  sign-word: [Bent, Bright, Cheerful, Cracked, Early, Faithful, Glowing, Honest, Lucky, Patient,
              Ringing, Second, Stubborn, Willing]
  sign: [Anvil, Bellows, Hammer, Hinge, Horseshoe, Nail, Ploughshare, Poker, Rivet, Tongs]

  forge:
    - A salamander lives in the coals, and must be let out at night.
    - {text: "Swords are being beaten into ploughshares, and back, as the news changes.",
       features: [sword], interior: smithy-blade-forge}
    - The anvil rings a true note, and the choir comes here to tune.
    - {text: "Half the village is in here for the warmth, giving advice.", features: [bench]}
    - {text: "A blade has been reforged three times, and the heir keeps breaking it.",
       features: [sword], interior: smithy-blade-forge}
    - A horseshoe as wide as a cartwheel is to be called for tonight.
    - Couples are married over the anvil, between jobs.
    - {text: "The smith is making a chain, one link a day, and will not say for what.",
       secret: It must be finished before the thing in the mere wakes., features: [chains]}
    - {text: "A dog works the bellows, and stops for lunch at noon exactly.", features: [dog]}
    - {text: Work left out with a penny is found finished by morning.,
       secret: The smith cannot actually do it.}
    - {text: The quenching tub has healed warts ever since a saint fell in., features: [tub]}
    - {text: "A lump of fallen star has been in the fire a week, and is still cold.",
       interior: smithy-blade-forge}
    - {text: "A suit of armour is being let out, with its owner still inside.",
       features: [armour-stand], interior: smithy-blade-forge}
    - {text: The anvil’s block has been shifted lately., secret: Under it is <hoard>.}
    - {text: An order for <2d6*10> spearheads is down in the book as “railings”., features: [rack],
       interior: smithy-blade-forge}
    - {text: "The smith also pulls teeth, and the tongs are the same.", features: [smithy-tongs]}

  kitchen:
    - The toast is made on a pitchfork, by the loaf.
    - {text: "Every pan is waiting to be mended, after the customers’.", features: [pan]}
    - Everyone here shouts, even to say grace.
    - The kettle is of such thick plate that it takes two to pour.
    - {text: The smith’s mother cracks walnuts in the crook of her arm., features: [armchair]}
    - {text: A pan of <supper> is keeping warm under a breastplate., features: [pan]}
    - {text: "A farmer has paid his bill in turnips, again.", features: [2 sack]}
    - {text: "One chair is braced with iron, and the rest are in pieces.", features: [chair]}
    - The spit turns by clockwork, and cannot be stopped.
    - {text: The tea caddy has three locks., secret: It holds <hoard>.}
    - {text: "A white tablecloth is kept in a drawer, and looked at on feast days.",
       features: [table]}
    - {text: "The cat was ginger once, and is again after rain.", features: [cat]}
    - A vase holds iron roses, one for each year of marriage.
    - {text: "A place is laid with wooden cutlery, for a relation who cannot touch iron.",
       features: [table]}

  bedroom:
    - The bedstead is wrought iron, and was clearly meant for a gate.
    - The sheets bear a sooty outline of the sleeper.
    - {text: "The apprentice has chalked up the days left, and run out of wall.",
       interior: smithy-prentice-room, name: Apprentice’s room}
    - {text: "A book of tender verses is hidden under the pillow, much thumbed.", features: [book]}
    - {text: "A first horseshoe hangs in pride of place, and would fit no horse.",
       interior: smithy-prentice-room, name: Apprentice’s room}
    - {text: "A chest has no keyhole, hinge or lid.",
       secret: "It opens to a tap in the right place, and holds <hoard>.", features: [chest]}
    - {text: "A hammer drops on a tray at dawn, by means of a candle and string.",
       features: [hammer]}
    - {text: "The apprentice has a crown-shaped birthmark, and is tired of being told.",
       interior: smithy-prentice-room, name: Apprentice’s room}
    - Ribbons for wrestling cover one wall, all won by the smith’s wife.
    - {text: A tiny mail shirt is being knitted for the baby., features: [cradle]}
    - {text: "A sword is being made in secret, and is so far mostly handle.", features: [sword],
       interior: smithy-prentice-room, name: Apprentice’s room}
    - {text: "Seven horseshoes hang over the bed, and the nightmare still gets in.",
       features: [smithy-shoe-rail]}
    - {text: "A journeyman’s pack holds letters of praise, all in his own writing.",
       features: [sack], interior: smithy-prentice-room, name: Journeyman’s room}
    - {text: "A spare iron hand lies on the washstand, drumming its fingers.",
       features: [washstand]}

  garret:
    - The bellows boy pumps one arm in his sleep.
    - {text: "This is the warmest bed in the village, and three cats know it.", features: [cat]}
    - {text: "The smith’s early failures are kept here, out of pity.", features: [scrap-iron]}
    - A striker is practising the flute, with fingers like sausages.
    - {text: "A sack of sand hangs from a beam, with the squire’s son’s face on it.",
       features: [sack]}
    - {text: A suit of armour is being got together from offcuts.,
       secret: The tournament is in <2d4> days., features: [armour-stand]}
    - {text: "The indentures are pinned over the bed, with a loophole ringed.", features: [papers]}
    - {text: A boot is nailed to the floor., secret: Inside is <hoard>., features: [boots]}

  iron-store:
    - The bars are sorted by taste.
    - A lodestone has got in, and everything must be prised off it.
    - {text: "The scrap includes most of an iron man, who asks the time.", features: [scrap-iron]}
    - {text: The charcoal burner has left a love letter in every sack., features: [coal-sack],
       name: Charcoal store}
    - {text: "One keg of nails is labelled “Coffin, reusable”.", features: [keg]}
    - {text: One bar is much too heavy., secret: "It is gold, painted black."}
    - {text: A heap of sawn-off fetters is not spoken of., features: [chains]}
    - {text: "Something has been eating the iron, and has left rusty footprints.", features: [rust]}
    - {text: A black cat may or may not be on the charcoal., features: [cat], name: Charcoal store}
    - The church’s weathercock lies here, and still points at trouble.
    - {text: "The nails have been counted, and there is one too few for the king’s horse.",
       features: [keg]}
    - {text: Ingots with a dwarf’s mark are stacked face down., secret: The dwarf is on her way.,
       features: [ingots]}
    - {text: A barrel of arrowheads was gleaned from one field., features: [barrel]}
    - {text: The charcoal is oddly deep in one corner., secret: It covers a box with <hoard>.,
       features: [hidden chest], name: Charcoal store}

  workshop:
    - A lock has been made so well that its key is shut inside.
    - Copies of every key in the village hang here, for convenience.
    - {text: A clockwork bird needs only a song., features: [birdcage]}
    - A mantrap is being fitted with padding, at the squire’s wife’s request.
    - {text: "Scythes await sharpening, and one has a label in very old script.",
       features: [grindstone]}
    - {text: A wax mould holds the shape of a large key., secret: It is the gaol’s.}
    - A puzzle of three rings has kept the apprentice quiet since spring.
    - {text: The better mousetrap now takes up most of the bench., features: [rat-trap, workbench]}
    - {text: "A helmet is being made to measure, for two heads.", features: [helmet]}
    - Every tool has its outline on the wall, and one outline is of a crown.
    - {text: A pair of dies lies under a rag., secret: They strike very fair shillings.}
    - {text: Drawings for an iron boat have been much laughed at., features: [papers]}
    - A bell is in for repair, because it rang before the funerals.
    - Pins are made here, and an angel is testing one.

  shoeing-shed:
    - {text: "A carthorse leans on whoever lifts its foot, and falls asleep.", features: [horse]}
    - Eight shoes have been ordered for one horse.
    - A centaur has left a note, asking for a private fitting.
    - {text: "A donkey has been booked in for three days, to allow for discussion.",
       features: [donkey]}
    - Hoofprints on the ceiling mark the squire’s hunter’s last visit.
    - {text: "The geese are being shod with tar, for the walk to market.", features: [2 goose]}
    - {text: A black mare’s old shoes are still too hot to touch., features: [black-horse]}
    - {text: A pony is lame in whichever leg is not being looked at., features: [pony]}
    - {text: One cast shoe is silver under the mud.,
       secret: Its rider will be back at the full moon., features: [smithy-horseshoe]}
    - The farrier knows a word that calms any horse, and most bailiffs.
    - {text: A courier’s horse waits in a lather., secret: The dispatch is under its saddle.,
       features: [horse]}
    - A set of felt overshoes is kept for night customers.
    - {text: "A grey has been left uncollected, and is running up a bill.", features: [white-horse]}
    - {text: "A goat attends every shoeing, as the horses’ friend.", features: [goat]}

  yard:
    - {text: A plough has waited so long that a robin has raised two broods in it.,
       features: [smithy-plough]}
    - {text: "A hot tyre is going on a wheel, and every hand is wanted.",
       features: [smithy-tyring-plate]}
    - A pair of gates stands finished, for a house that has burnt down.
    - {text: "A cage has been returned, with the bars bent outward.", features: [cage]}
    - {text: "Old horseshoes have been piled into a pillar, taller than a man.",
       features: [scrap-iron]}
    - {text: "An anchor has been left for repair, a long way from any sea.",
       features: [ships-anchor]}
    - {text: A cart has come in with a bite out of it., secret: A tooth is still in the axle.,
       features: [cart]}
    - {text: "A sword is stuck in a boulder, and the customer wants both saved.",
       features: [boulder, sword]}
    - {text: Children dare each other to lift the old anvil., features: [anvil]}
    - {text: "The trough never freezes, and the sparrows bathe all winter.", features: [trough]}

  privy:
    - The seat is iron, and nobody lingers in winter.
    - The bolt would do credit to a treasury.
    - It is the one quiet place, and a book is kept here.
    - Sooty handprints record a long struggle.
    - The hinges were an apprentice piece, and play two notes.
    - A horseshoe hangs overhead, from a nail that is rusting through.
    - Unpaid bills are put to use here, the squire’s first.
    - {text: A loose brick is cleaner than the others., secret: Behind it is <hoard>.}

  customer:
    - A knight needs cutting out of his helmet before dinner.
    - A girl has brought fourpence, and wants a sword.
    - A man in a long coat wonders if a chain could be removed, for a friend.
    - A dwarf is looking at the work, and saying nothing very loudly.
    - A veiled lady orders six silver arrowheads, by the full moon.
    - A ploughman has come to dispute his grandfather’s bill.

  hidden-work:
    - {text: A sheet covers something long., secret: It is a copy of the king’s sword.}
    - {text: A crate is marked “Hoes”., secret: They are halberds., features: [crate]}
    - {text: The floor rings hollow., secret: A box under it holds <hoard>.,
       features: [hidden chest]}
    - {text: The soot lies in a neat square., secret: It outlines a hatch to an older forge.,
       features: [hidden trapdoor]}
    - {text: A candlestick has been filed in one spot., secret: The abbey’s mark was there.}
    - {text: "An iron box is riveted shut, and has air holes.", features: [strongbox]}

  repair:
    - {text: A cauldron has been sent back for answering its owner., features: [cauldron]}
    - {text: "A shield has a ticket that says “Scorched, as before”.", features: [shield]}
    - {text: A ghost’s chains are in for oiling., features: [chains]}
    - {text: A spade has been bent double on something in the long field., features: [shovel]}
    - {text: A giant’s thimble is doing duty as a bucket., features: [bucket]}
    - {text: A magic sword is labelled “Sulks”., features: [sword]}

  mishap:
    - Somebody’s beard is smouldering, and no one likes to say.
    - {text: The apprentice has riveted himself to a bucket., features: [bucket]}
    - {text: "A keg of nails has burst, and everyone is standing very still.", features: [keg]}
    - A hammer head is lodged in the ceiling, and working loose.
    - {text: "A colt has got in, and cannot be turned round.", features: [pony]}
    - A spark has been wandering about for an hour, looking for something.
  supper: [bacon and beans, black pudding, liver and onions, fried dumplings]
  hoard: [<3d6*5> silver, <2d6> gold, a bar of elf steel, a golden spur, a recipe for rustless iron,
          a ring that will not melt]
