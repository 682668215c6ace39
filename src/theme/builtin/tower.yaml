name: Tower
about: A wizard’s round tower, with books below and stars above
palette: keep
include: tower-adventure

building:
  storeys: 3-5
  stairs: spiral
  stairs-from: hall
  rooms:
    hall: {name: Hall, size: 5-6x5, shape: round, text: <hall>, interior: tower-hall, from: outside,
           resident: wizard}
    laboratory: {name: Laboratory, size: 5-6x5, shape: round, text: <laboratory>, storey: upper}
    observatory: {name: Observatory, size: 6x5, shape: round, text: <observatory>, storey: top}
    bedchamber: {name: Bedchamber, size: 4x4, shape: round, text: <bedchamber>,
                 interior: tower-bedchamber, features: [bed], storey: upper}
    kitchen: {name: Kitchen, size: 4-5x4, shape: round, text: <kitchen>, interior: tower-kitchen,
              from: hall}
    library: {name: Library, size: 5-6x5, shape: round, text: <library>, interior: tower-library,
              storey: upper}
    specimens: {name: Specimen room, size: 4x4, shape: round, text: <specimens>, storey: upper,
                count: 1-2, chance: 60}
    apprentice: {name: Apprentice’s room, size: 3-4x3, shape: round, text: <apprentice>,
                 interior: apprentice, features: [bed], storey: upper, count: 1-2, chance: 55,
                 resident: apprentice}
    vault: {name: Summoning room, size: 6x6, shape: round, text: <vault>, interior: tower-vault,
            storey: cellar, from: hall, door: spiral, windows: no, chance: 45}

cluster:
  built: yes
  rooms: {1: bedchamber, 2: hall, 3: kitchen, 4: library, 5: laboratory, 6: specimens}
  count: {2: 1, 3: 0-1}
  entrance: 2
  touch: [2-3, 5-6]
  outer: [5]
  cellars: [vault, specimens]
  upstairs: [bedchamber, library, observatory, apprentice, laboratory]

  pairs:                          # by the two faces that touch
    1-1: door
    1-2: door
    1-3: {name: familiar, text: <familiar>}
    1-4: door
    1-5: no door
    1-6: door
    2-2: {name: ward, text: <ward>}
    2-3: door
    2-4: archway
    2-5: {name: stray spell, text: <stray-spell>}
    2-6: door
    3-3: door
    3-4: {name: note, text: <note>}
    3-5: door
    3-6: no door
    4-4: secret door
    4-5: door
    4-6: door
    5-5: locked door
    5-6: door
    6-6: {name: caller, text: <caller>}

  edges: {1: door, 2: wall, 3: stairs, 4: window, 5: window, 6: wall}

  courtyard: {name: Herb garden, text: <garden>}

  letters:                        # for --letters, by the top letter
    rooms:
      bdnz: bedchamber
      ehvy: hall
      cfku: kitchen
      ilqr: library
      gptx: laboratory
      jmsw: specimens
      a: apprentice
      o: observatory

people:
  occupation:
    1: [astrologer, wizard, alchemist]
    2: [bottle-washer, apprentice, copyist]
    3: [housekeeper, cook, owl keeper]
    4: [bookseller, lens grinder, herb gatherer]
    overflow: [rival wizard, former frog]
  keyword:                        # a row's special word would not suit the jobs of that row
    1: [singed, absent-minded, lofty, sleepless, practical]
    2: [inky, eager, overworked, accident-prone, masterful]
    3: [unsurprisable, brisk, grumbling, motherly, slapdash]
    4: [squinting, dusty, persistent, precise, incurious]
    5: [silky, envious, overdressed, gloating, generous]
    6: [damp, wide-eyed, springy, wistful, dry]

tables:
  title:
    - <mage>’s <tower-kind>
    - The <tower-word> <tower-kind>
    - {text: <mage>’s <tower-word> <tower-kind>, weight: 3}
    - The <name> of <tower-number> <tower-thing>
    - {text: <hill-start><hill-end> <tower-kind>, weight: 2}
  tower-kind: [{text: <name>, weight: 4}, Spire, Folly, Turret, Needle, Perch, Retreat]
  mage: [Abelard, Balthus, Corvina, Drusilla, Eudo, Fenwick, Grimbold, Hesper, Isaude, Jorum,
         Kestrel, Lucan, Morwen, Nym, Orrin, Perpetua, Quillon, Ragna, Sabeth, Tancred, Ursel,
         Vesper, Wystan, Ysolde, Zenobia]
  tower-word: [Leaning, Humming, Crooked, Amber, Smoking, Second, Windy, Wakeful, Borrowed, Ivied,
               Muttering, Patched, Lonely, Green, Unfinished, Moonlit, Scorched, Shy]
  tower-number: [Two, Three, Five, Seven, Nine, Many, Lost, Small]
  tower-thing: [Owls, Moons, Lamps, Winds, Comets, Keys, Echoes, Rooks, Clocks, Moths, Mirrors,
                Riddles]
  hill-start: [Crow, Star, Gale, Hare, Mist, Raven, Rime, Thistle, Moth, Owl, Flint, Gorse]
  hill-end: [crag, down, fell, howe, knoll, law, scar, top]

  hall:
    - The hat stand takes hats, by force if need be.
    - {text: "The doormat says “Go away” in eleven languages, aloud.", features: [doormat]}
    - {text: "A suit of armour asks callers their business, and forgets it.",
       features: [armour-stand]}
    - {text: "Callers wait on a bench. One has been a heron since Tuesday.", features: [bench]}
    - {text: "The clock shows what time it would be if things had gone better.", features: [clock]}
    - {text: "A portrait of the owner is out, and has left a note.", features: [painting]}
    - {text: "Unopened letters from the guild have been piled up, and are smoking.",
       features: [papers]}
    - {text: "The rug lies a little above the floor, and is tethered.", features: [rug]}
    - A price list offers curses lifted for <2d6> gold, and put back for less.
    - {text: "One cloak on the pegs is wet with the rain of another world.",
       features: [cloak-pegs]}
    - {text: "A stone salesman stands with one foot forward.", secret: "He wears off in spring.",
       features: [statue]}
    - {text: "A broom sweeps the same spot, as nobody recalls the word to stop it.",
       features: [broom]}
    - {text: "A parcel marked “Live” has been left for a neighbour.", features: [small-crate]}
    - {text: "The looking glass shows guests as they will be on leaving.",
       features: [looking-glass]}
  laboratory:
    - {text: "Something green has been about to boil over for three years.", features: [cauldron]}
    - {text: "Gold has been turned into lead, and the notes say “Halfway”.", features: [ingots]}
    - {text: "A scorch on the floor has two clean footprints in it.", features: [scorch]}
    - {text: "One flask is labelled “Tea”.",
       secret: "It turns the drinker into <creature> for an hour."}
    - {text: "The still drips upwards.", features: [still]}
    - A universal solvent has left a neat hole, and a faint, far draught.
    - {text: "A homunculus in a jar is correcting the arithmetic.", features: [jar]}
    - {text: "Mice in a cage have been made clever, and want to discuss terms.", features: [cage]}
    - A recipe lacks only <ingredient>, for which <2d6*10> gold is offered.
    - {text: "A spilt potion has made part of the floor invisible.", features: [potion-spill]}
    - Seven pairs of false eyebrows are laid out, one for each day.
    - A clay servant is finished to the waist, and impatient.
    - {text: "A corked bottle holds a small thunderstorm.", secret: "The cork is perishing.",
       features: [bottle]}
    - {text: "The philosopher’s stone is propping up a bench, unrecognised.",
       features: [alembic-bench]}
  observatory:
    - The telescope is trained on the bakery, to see when the buns come out.
    - {text: "A chart shows a new star, larger each night.", secret: "It is a moth on the lens.",
       features: [chart]}
    - {text: "The model of the heavens has one planet too many, and is never wrong.",
       features: [tower-orrery]}
    - {text: "A fallen star is being nursed in a basket until it can go back.", features: [basket]}
    - Someone on the moon is holding up a sign.
    - {text: "An eclipse is pencilled in for Friday, with “Bring goat”.", features: [papers]}
    - A horoscope of the king has been done three times, and then burnt.
    - {text: "Jars of moonlight are laid down by year.", secret: "The oldest wakes werewolves.",
       features: [2 jar]}
    - An owl keeps the night log, in a small cramped foot.
    - {text: "The globe shows a continent that is not due for some time.", features: [globe]}
  bedchamber:
    - {text: "The bed is full of books, with a narrow place left at one edge.",
       features: [book-pile]}
    - A dream has been left running, and there are fish near the ceiling.
    - Five identical hats are labelled by mood.
    - {text: "The wardrobe is snowing slightly.", features: [locker]}
    - {text: "The slippers come when called, and so does something else.", features: [boots]}
    - {text: "A beard hangs on the bedpost.", secret: "The wizard is nineteen."}
    - The monster under the bed is on wages, and brings the morning tea.
    - {text: "A love letter has been drafted for sixty years, and is nearly right.",
       features: [papers]}
    - {text: "The reflection in the glass is still asleep.", features: [looking-glass]}
    - {text: "A toy bear has more wards on it than the treasury.",
       secret: "It holds the owner’s soul."}
    - {text: "A candle burns backwards, and must be trimmed at the bottom.", features: [candle]}
    - {text: "The chest has feet, and moves to wherever it is sunny.", features: [chest]}
    - A knotted handkerchief is there to remind someone of a demon.
    - {text: "The pillow murmurs irregular verbs.", secret: "A night on it teaches Goblin."}
  kitchen:
    - {text: "The washing-up does itself, with a good deal of sighing.", features: [sink]}
    - {text: "The salamander in the hearth will only do toast.", features: [hearth]}
    - {text: "The jars say “Sugar”, “Salt” and “Not salt”.", features: [2 jar]}
    - {text: "A porridge pot is weighted down with bricks.", secret: "The word is “Enough”.",
       features: [cauldron]}
    - {text: "Tomorrow’s loaf has already been nibbled.", features: [loaf]}
    - The cook has given notice, in a circle of salt.
    - A shopping list reads “Eggs, soap, <ingredient>”.
    - {text: "The cheese is an experiment, and knows it.", features: [cheese]}
    - {text: "A hen lays cubes, which stack well but upset her.", features: [hen]}
    - The kettle whistles when anyone lies.
    - {text: "A frost imp keeps the milk cold, and is knitting a scarf.", features: [jug]}
    - Eleven cups of tea have been made, put down and forgotten.
    - The good saucepan has been used for spells again, and is now a lobster.
    - {text: "The cat is fed first.", secret: "It owns the tower.", features: [cat]}
  library:
    - The books are shelved by temper, with the worst at the top.
    - {text: "One volume is chained to its lectern, and has gnawed half through.",
       features: [lectern]}
    - A bookworm has eaten a grimoire, and now grants small wishes.
    - {text: "A life of one of the party is here, with a marker near the end.",
       features: [open-book]}
    - {text: "A book is two centuries overdue.", secret: "The librarian is on her way."}
    - Any word spoken above a whisper is confiscated for a day.
    - {text: "The atlas is damp at the seas, and warm at the deserts.", features: [open-book]}
    - {text: "A gap on the shelf is an invisible book.", secret: "It explains how to undo it."}
    - A reader has been pressed flat in a folio, and is quite comfortable.
    - Two rival treatises must be kept apart by a cookery book.
    - The footnotes have got out, and are nesting behind the shelves.
    - {text: "A skull marks the place, and gives away endings.", features: [skull]}
    - {text: "One spine is worn pale.", secret: "The book is a box, and holds <curio>."}
    - {text: "The armchair reads aloud to anyone who sits, and will not let go mid-chapter.",
       features: [armchair]}
  specimens:
    - {text: "A stuffed crocodile is only keeping very still.", features: [crocodile]}
    - {text: "One jar is empty, and its lid has been unscrewed from inside.", features: [jar]}
    - A drawer of pinned fairies turns out to be a dormitory.
    - {text: "A skeleton has been put together from three beasts, and is proud of it.",
       features: [bones]}
    - {text: "An egg labelled “Fossil” is warm.", features: [great-egg]}
    - The shadows of <2d6> animals are kept here, rolled in tubes.
    - {text: "A cage holds <creature>, who claims to be the owner.", secret: "It is true.",
       features: [cage]}
    - A basilisk’s eye is kept in a sock, beside a very lifelike stone mouse.
    - {text: "A potted plant follows visitors with its mouth.", features: [flytrap]}
    - {text: "Bottled echoes include the last dodo and a famous sneeze.", features: [bottle-shelf]}
    - {text: "A giant’s milk tooth waits here for a very large fairy.", features: [great-tooth]}
    - {text: "A jar has been labelled for one of the party, with today’s date.", features: [jar]}
    - {text: "A mandrake has been given a dummy.", secret: "Pulling it out stuns the room.",
       features: [flower-pot]}
    - Among the pebbles, marked “Dull”, lies <curio>.
  apprentice:
    - {text: "“I must not summon” is written out four hundred times.", features: [papers]}
    - The bed has been made by magic, and is now made of cheese.
    - A letter home says that it is all going very well. It is scorched.
    - {text: "A borrowed spellbook is under the pillow.", secret: "Page nine has got out."}
    - {text: "A toad sits in a heap of clothes, thinking hard.", features: [rags]}
    - Seven years of chores are chalked up, and one lesson.
    - A practice wand has been fitted with a cork.
    - {text: "A bag is packed for running away, and has gone on ahead twice.", features: [sack]}
    - {text: "A baby dragon is being kept in a boot, against the rules.", features: [boots]}
    - The names of past apprentices are on the wall, each with its animal.
    - A homemade hat has stars sewn on, and one real one.
    - {text: "The homework is perfect.", secret: "Something in the wall does it, for teeth.",
       features: [papers]}
    - One sock has been doubled by a spell, and doubles again each night.
    - A sweetheart’s portrait has been enchanted to wink, and cannot stop.
  vault:
    - A demon has waited in the circle for years, and has taken up crochet.
    - The chalk has a gap in it, and small hoofprints lead away.
    - A slip of the tongue has summoned a lemon, of terrible power.
    - {text: "The candles lean inwards, and the middle of the room is listening.",
       features: [candles]}
    - {text: "A contract lies ready to sign.", secret: "The small print is alive, and moves.",
       features: [papers]}
    - A puzzled grocer from another world would like to go home.
    - {text: "Something is paid a bowl of cream a week to hold the tower up.", features: [bowl]}
    - {text: "A chest is chained shut, and is apologising.", secret: "It holds <curio>.",
       features: [chest]}
  garden:
    - The thyme runs backwards, and is nearly seed again.
    - The scarecrow has a degree.
    - A beanstalk is pruned daily, and a boot has fallen from it.
    - {text: "The sundial works at night.", features: [sundial]}
    - The slugs have been at the growth potion.
    - It rains on one bed only, by arrangement.
    - {text: "The bees make a honey that causes prophecy.", features: [beehive]}
    - The mandrakes are being weaned, and earplugs hang on a nail.

  familiar:
    - A raven asks for the password, and offers hints for cheese.
    - {text: "A cat walks in through the wall, and asks to be let out.", features: [cat]}
    - A toad in a ruff is in charge while the master is busy.
    - A ferret is making off with <curio>.
    - An imp on its half day refuses to notice intruders.
    - {text: "A goose was meant to be a swan, and is bitter.", features: [goose]}
  ward:
    - {text: "A rune on the floor shouts “Thief!” at everyone, owner included.",
       features: [floor-glyph]}
    - {secret: "Whoever crosses uninvited turns blue for <2d4> days."}
    - {text: "A painted eye watches the room.", secret: "It can be made to blink with pepper."}
    - A sign says “Beware of the”, and the rest is invisible.
    - {secret: "Anything stolen from here weighs double each hour."}
    - A line of salt crosses the floor, with a polite request to step over it.
  stray-spell:
    - Everything said here comes out in rhyme.
    - Dropped things take a minute to make up their minds.
    - It is always last Wednesday in this corner.
    - A small cloud follows the tallest visitor about.
    - Shadows here change owners.
    - All buttons undo themselves, one by one.
  note:
    - A note says “On no account”, and is burnt from there on.
    - A note in a party member’s own hand says “Duck at the third chime”.
    - A bill for <ingredient> is marked “Final demand”.
    - A label has come off something. It says “Antidote”.
    - A card says “Back in five minutes”, in an extinct script.
    - A list of enemies has been crossed off, all but the milkman.
  caller:
    - A farmer wants his wife turned back, but not until after lambing.
    - A guild inspector is counting the exits, and gets a new total each time.
    - A knight has come to rescue someone, and is not fussy whom.
    - A girl has brought <ingredient>, and wants lessons for it.
    - {text: "A pedlar is selling <curio>.", secret: "It was stolen from here this morning."}
    - The owner’s older self has dropped in to borrow money.

  creature: [a newt, a hedgehog, a small owl, an earwig, a piglet, a tortoise]
  ingredient: [a cat’s footfall, a pint of fog, a troll’s eyelash, an honest toll,
               the yolk of a roc’s egg, a hanged man’s hiccup]
  curio: [a ring of mild warmth, a wand with one spell left, a key to any pantry,
          a compass that points to regret, a folding hole, a coin that always comes home]
