name: Guardhouse
about: The town watch’s house, with cells, an armoury and a kettle always on
palette: keep
include: guardhouse-adventure

building:
  storeys: 1-2
  stairs-from: guardroom
  landing: {name: Landing, size: 5x2}
  passage: {name: Passage, size: 5x1, interior: guardhouse-passage}
  rooms:
    guardroom: {name: Guardroom, size: 6x5, text: <guardroom>, from: outside,
                door: [door, double door], porch: 35, resident: sergeant}
    cell-passage: {name: Passage, size: 4x1, passage: yes, from: guardroom,
                   door: [locked door, gate], interior: guardhouse-passage}
    cell: {name: Cell, size: 2x2, text: <cell>, interior: guardhouse-cell, from: cell-passage,
           door: [gate, gate, locked door], windows: slits, count: 2-4}
    armoury: {name: Armoury, size: 3-4x3, text: <armoury>, from: guardroom, door: locked door,
              windows: slits}
    barracks: {name: Barracks, size: 5x4, text: <barracks>, interior: guardhouse-barracks,
               storey: upper, count: 1-2}
    captain: {name: Captain’s room, size: 4x4, text: <captain>, interior: captain, storey: upper,
              resident: captain}
    yard: {name: Drill yard, size: 7-8x5-6, text: <yard>, interior: guardhouse-yard,
           enclosure: yard, from: guardroom, also: {outside: double door}, chance: 80}
    mess: {name: Mess, size: 5x4, text: <mess>, from: guardroom, chance: 60}
    evidence: {name: Evidence store, size: 4x3, text: <evidence>, interior: guardhouse-evidence,
               storey: cellar, from: guardroom, door: trapdoor, chance: 30}

cluster:
  built: yes
  rooms: {1: cell, 2: guardroom, 3: mess, 4: barracks, 5: captain, 6: armoury}
  count: {2: 1, 3: 0-1, 5: 0-1}
  entrance: 2
  touch: [1-2, 2-6, 3-4]
  outer: [2]
  cellars: [cell, evidence, cell]
  upstairs: [barracks, armoury, barracks]

  pairs:                          # by the two faces that touch
    1-1: no door
    1-2: gate
    1-3: locked door
    1-4: locked door
    1-5: gate
    1-6: no door
    2-2: {name: orders, text: <orders>}
    2-3: archway
    2-4: door
    2-5: door
    2-6: door
    3-3: {name: complaint, text: <complaint>}
    3-4: door
    3-5: {name: wanted, text: <wanted>}
    3-6: door
    4-4: door
    4-5: door
    4-6: {name: racket, text: <racket>}
    5-5: secret door
    5-6: door
    6-6: {name: alarm, text: <alarm>}

  edges: {1: door, 2: wall, 3: stairs, 4: window, 5: arrow slit, 6: window}

  courtyard: {name: Drill yard, text: <yard>, interior: guardhouse-yard}

  letters:                        # for --letters, by the top letter
    rooms:
      cjlpx: cell
      gntw: guardroom
      fkmu: mess
      bdsyz: barracks
      ioq: captain
      ahrv: armoury
      e: evidence

people:
  occupation:
    1: [captain, sergeant, magistrate’s clerk]
    2: [recruit, constable, night watchman]
    3: [armourer, gaoler, cook]
    4: [pickpocket, informer, poacher]
    overflow: [thief-taker, advocate]
  keyword:                        # a row's special word would not suit the jobs of that row
    1: [bristling, weary, by-the-book, gravelly, giggly]
    2: [flat-footed, keen, stolid, sniffling, brilliant]
    3: [jangling, greasy, gruff, sentimental, forgetful]
    4: [shifty, injured, chatty, light-fingered, upright]
    5: [scarred, patient, mercenary, tight-lipped, tender]
    6: [wordy, bewigged, costly, quibbling, tongue-tied]

tables:
  title:
    - {text: <ward-start><ward-end> <post-kind>, weight: 3}
    - {text: <street> <street-kind> <post-kind>, weight: 3}
    - The <post-word> <street> Watch
  post-kind: [{text: <name>, weight: 2}, Watch House, Lock-up, Watch, Guard Post]
  ward-start: [Ald, Bishops, Bridge, Cold, Crow, Dung, Fish, Kings, Lud, Marsh, Mill, Moor, New,
               Postern, Salt, Sheep, Water, Wood]
  ward-end: [gate, bar, side, wall, bank, ditch, cross, market]
  street: [Cable, Candle, Cheese, Cooper, Dyer, Gallows, Glove, Goose, Lantern, Mutton, Needle,
           Pepper, Pudding, Rope, Tallow, Tinker, Turnip, Vine]
  street-kind: [Street, Lane, Row, Hill, Yard, Square]
  post-word: [Old, New, Upper, Lower, Loyal, Second, Little]

  guardroom:
    - {text: "The charge book has a page kept ready for <suspect>.", features: [open-book]}
    - {text: "A card game has run through three changes of shift.", features: [playing-cards]}
    - {text: "A goose is under arrest, and has the sergeant cornered.", features: [goose]}
    - A lost child has been here so long that she does the rota.
    - {text: "The town map has a pin for each crime.", secret: "They spell a name.",
       features: [chart]}
    - {text: "The keys hang on a nail, just beyond the reach of a long broom.", features: [broom]}
    - Three people have come to confess to the same murder, and are queueing.
    - {text: "The bloodhound has a cold, and is on light duties.", features: [dog]}
    - A slate says “Days since a riot”, with a well-worn nought.
    - {text: "A box is marked “Widows and Orphans”.", secret: "It is where bribes go.",
       features: [chest]}
    - The alarm bell has been stolen, and nobody could be told.
    - Five men and a dwarf are lined up for a witness who saw a dwarf.
    - {text: "A recruit is taking down a statement, one letter at a time.", features: [papers]}
    - {text: "Weapons must be handed in, and the ticket is a broken button.", features: [rack]}
  cell:
    - The days are scratched on the wall, with the half days in red.
    - <Suspect> is sleeping it off, and has asked to be called at eight.
    - {text: "A spoon is worn to a stub.", secret: "The tunnel needs one more night."}
    - A regular has put up curtains.
    - {text: "The prisoner says that he is the captain.", secret: "He is."}
    - {text: "A cake has been sent in, and clanks.", features: [iced-cake]}
    - {text: "Only a heap of clothes is left, and a moth.", features: [rags], deserted: yes}
    - {text: "A pig awaits trial for <crime>.", features: [pig]}
    - A poet is held for <crime>, and has nearly run out of wall.
    - {text: "The chains have been slipped, and left neatly coiled.", features: [chains],
       deserted: yes}
    - A witness has locked herself in, and will not say from what.
    - {text: "A rat carries notes for a crumb each way.", features: [rat]}
    - {text: "A loose brick sticks out.", secret: "Behind it is <loot>."}
    - A man asks anxiously to be kept in until after the full moon.
  armoury:
    - There are twenty halberds on the list, and twelve with a mirror behind them.
    - {text: "The helmets come in two sizes, and neither is anyone’s.", features: [helmet-shelf]}
    - {text: "One sword is tagged “Do not draw: talks”.", features: [sword]}
    - {text: "The riot shields smell of old cabbage.", features: [shield]}
    - A silver bolt is kept behind glass, with a small hammer.
    - {text: "The best breastplate has a neat hole, and is offered to each recruit.",
       features: [armour-stand]}
    - {text: "A crate is marked “Arrows”.", secret: "They were sold, and it holds leeks.",
       features: [crate]}
    - A robin is nesting in the only good crossbow.
    - The truncheons all have names, and one has a little coat.
    - {text: "A set of manacles would fit a giant, and has been used.", features: [chains]}
    - {text: "The grindstone is worn flat on one side, like the swords.", features: [grindstone]}
    - A net on a pole is labelled “Wizards”.
    - {text: "The parade armour is pasteboard.", secret: "The captain pawned the steel.",
       features: [armour-stand]}
    - {text: "A keg of confiscated fireworks serves as the smoking seat.", features: [keg]}
  barracks:
    - The night shift is asleep, in beds still warm from the day shift.
    - One bed is kept made for a constable who went to look into a noise.
    - A recruit’s mother has sewn his name into his chain mail.
    - The socks on the line have been reported by the neighbours.
    - {text: "One locker is very heavy.", secret: "It holds <loot>.", features: [footlocker]}
    - {text: "A bolster in a helmet has answered roll call for a month.", features: [helmet]}
    - Somebody talks in his sleep, and has solved two cases.
    - A chalk line divides those who snore from those who say they do not.
    - A mask and a striped jersey are hidden under a mattress.
    - {text: "A stray dog has been sworn in, to make it legal.", features: [dog]}
    - The sweepstake on the next murder has one oddly exact entry.
    - {text: "A pair of boots is so well polished that it is used for shaving.", features: [boots]}
    - A corporal is knitting, and nobody has ever laughed twice.
    - A calendar counts down three days to someone’s retirement.
  captain:
    - {text: "A letter of resignation is kept ready, with the date left blank.",
       features: [papers]}
    - Red string joins every clue on the wall to <suspect>.
    - {text: "The bottom drawer clinks.", features: [desk]}
    - {text: "A portrait of the duke has the last duke on the back, in case.",
       features: [painting]}
    - {text: "A hamper has come from the thieves’ guild, with compliments.", features: [basket]}
    - {text: "One file is thirty years old, and soft with handling.", secret: "The mayor did it."}
    - {text: "The plumed hat is for parades, and the cat has had kittens in it.", features: [cat]}
    - {text: "A warrant for the party lies ready, lacking only a crime.", features: [papers]}
    - {text: "The pay chest is light.", secret: "The captain makes it up from her own purse.",
       features: [chest]}
    - {text: "The visitor’s chair has had its front legs shortened.", features: [chair]}
    - {text: "A chess game is being played by post with a master criminal.",
       features: [chess-table]}
    - {text: "A prize fern gets all the kindness that the recruits do not.", features: [plant]}
    - A beggar’s rags hang behind the dress uniform, for evenings.
    - An order to drop a certain case has a very grand seal.
  mess:
    - The tea has been brewing since the last reign, and is used on rust.
    - {text: "Tonight’s supper was this morning’s evidence.", features: [platter]}
    - {text: "Each mug has an owner, and wars have begun over less.", features: [mug]}
    - The cook is serving a sentence, and so, they say, is everyone else.
    - A wanted poster is the dartboard, and is now no use to anyone.
    - The theft of a pie is being investigated with unheard-of zeal.
    - The biscuits have been known to stop an arrow.
    - {text: "A table is scored with plans for the perfect robbery.", secret: "It is tonight.",
       features: [table]}
    - {text: "One stool is left for a dead sergeant, whose beer still goes down.",
       features: [stool]}
    - The tug-of-war cup has been won by the prisoners again.
    - {text: "A jar takes a penny for saying “quiet night”.", secret: "It holds <3d6> silver.",
       features: [jar]}
    - {text: "A baker sends free buns daily, and nobody asks what he is up to.",
       features: [basket]}
    - A leaving party is under way for someone who has changed his mind.
    - {text: "The stew pot is a giant’s helmet, taken in the line of duty.", features: [cauldron]}
  yard:
    - {text: "The straw man has beaten two recruits this week.", features: [straw-knight]}
    - {text: "The safest place during archery is in front of the target.",
       features: [archery-butt]}
    - {text: "The stocks are taken, and a stall is selling soft fruit.", features: [stocks]}
    - {text: "A cart has been impounded, with the carter still on it.", features: [cart]}
    - Recruits are learning to shout “Stop, thief!” without running.
    - The gallows has not been used in years, and has beans up it.
    - A defaulter is whitewashing the coal.
    - {text: "One patch of ground sounds hollow.", secret: "A prisoner’s tunnel has got this far."}
    - {text: "The watch’s one horse is older than the captain, and senior.", features: [horse]}
  evidence:
    - Everything has a label, including the spider.
    - {text: "A cask of smuggled brandy has been tested until there is no case.", features: [cask]}
    - A dagger from an old murder still points at someone, and turns slowly.
    - {text: "A sack is tagged “<Loot>”.", secret: "It now holds gravel.", features: [sack]}
    - There are <3d6> stolen garden statues here, all facing the same way.
    - A forger’s press is in good order, and warm.
    - {text: "A parrot is being held as a witness.", features: [birdcage]}
    - {text: "A chest was seized from a wizard, and has eaten the next exhibit.",
       features: [chest]}

  orders:
    - Standing orders forbid running, as it alarms the public.
    - {text: "A notice doubles the patrols on one street.", secret: "It is to empty another."}
    - Today’s password is chalked up where all can see it.
    - An order bans <crime>, except on feast days.
    - A notice says that dragons are a matter for the fire brigade.
    - Volunteers are wanted for the sewers, and have been chosen.
  complaint:
    - A woman wishes to report her neighbour for <crime>.
    - A burglar wants something done about the state of the roofs.
    - An old man reports the same stolen pig every week, for the company.
    - A ghost would like to know how the inquiry is going.
    - A merchant has lost <loot>, and cannot say how he came by it.
    - A troll has been short-changed, and is being very patient so far.
  wanted:
    - A poster offers <2d6*10> gold for <suspect>, for <crime>.
    - A wanted poster has been corrected and signed by its subject.
    - The artist can do only one face, and it is like one of the party.
    - A reward for a lost cat is ten times that for the murderer.
    - A poster seeks an invisible man, and is a good likeness.
    - {text: "A poster has been torn down.", secret: "It showed the sergeant, younger."}
  racket:
    - {secret: "A box under the floor holds <loot>.", features: [hidden chest]}
    - {text: "A list of shops has ticks beside it.", secret: "The unticked ones catch fire."}
    - {secret: "A cake of soap here bears the print of the cell keys."}
    - {text: "Spare uniforms hang in a row.", secret: "They are hired out by the night.",
       features: [cloak-pegs]}
    - {secret: "A hatch lets paying prisoners home for supper.", features: [hidden trapdoor]}
    - {text: "The roll lists thirty guards.", secret: "Eleven are in the churchyard."}
  alarm:
    - A whistle sounds far off, and everyone looks at their boots.
    - A runner gasps that <suspect> has been seen with a ladder.
    - The count of prisoners has come out one too many.
    - An inspection is due in ten minutes, and things are being hidden.
    - A mob has gathered, and has sent in to ask whom it wants.
    - A brick has arrived, with a note asking for the last brick back.

  suspect: [the mayor’s nephew, a one-eyed tinker, the lamplighter, a retired pirate,
            the eel seller, a bogus friar, the dancing master, Honest Meg]
  crime: [whistling at a bishop, selling the town bridge, watering the milk, impersonating a ghost,
          loitering with a ladder, rhyming in public]
  loot: [a pearl necklace, a set of lockpicks, the mayor’s spare chain, a purse of <3d6> gold,
         a silver teapot, a bundle of love letters]
