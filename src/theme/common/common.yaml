# What lies beneath every theme. A theme replaces any part of it by giving its own.

include: adventure

# Characters. `occupation` has rows 1 to 4 of left, middle and right, and an overflow row of left and
# right. Every other table has rows 1 to 6 of four entries and a special one. An entry may be a list
# to choose among.
people:
  occupation:
    1: [lamp-bearer, treasure hunter, mapmaker]
    2: [rat-catcher, pedlar, herbalist]
    3: [deserter, hired sword, bounty hunter]
    4: [runaway apprentice, scholar, pilgrim]
    overflow: [smuggler, hedge wizard]
  keyword:                        # a row's special word would not suit the jobs of that row
    5: [shifty, whispering, overfriendly, jumpy, law-abiding]
    3: [gruff, boastful, weary, watchful, squeamish]
    1: [eager, reckless, superstitious, secretive, homebound]
    2: [chatty, haggling, nosy, cheerful, tongue-tied]
    4: [absent-minded, earnest, lecturing, timid, incurious]
    6: [cryptic, muttering, grand, sly, plain-spoken]
  name:
    5: [[Aldith, Anselm, Avice], [Bram, Berit, Basil], [Corin, Cecily, Col], [Dagny, Drogo, Dilys], [Eluned, Egon]]
    3: [[Edric, Elva, Emmet, Ebba], [Frida, Fenn, Fabian, Faye], [Garth, Greta, Giles, Gwen], [Hilde, Hob, Hester, Hugo], [Ianthe, Ivo]]
    1: [[Ilse, Idris, Inga, Isam], [Jory, Juna, Jasper, Joan], [Kaspar, Kerra, Kit, Katla], [Lisbet, Lowen, Linus, Lira], [Melisande, Mungo]]
    2: [[Marten, Mirel, Mabel, Milo], [Nessa, Noll, Nadia, Niall], [Osric, Oda, Orla, Otto], [Petra, Piers, Perrin, Pia], [Quentin, Quilla]]
    4: [[Rafe, Runa, Rhys, Rosalind], [Sunniva, Silas, Senna, Sorley], [Tam, Tilda, Tobias, Thea], [Una, Ulric, Uma, Urban], [Valdis, Vesper]]
    6: [[Wat, Wenna, Wilmot], [Yara, Yorick, Ysolde], [Zeno, Zita, Zora], [Vanna, Viggo, Vera], [Xanthe, Xavier]]
  origin:
    5: [a sunken village, an island prison, a travelling fair, a lighthouse, a land on no map]
    3: [a fishing port, the salt marshes, a river barge, a border fort, a fallen royal house]
    1: [a hill farm, a market town, a mill in the next valley, a charcoal camp, a basket on a doorstep]
    2: [the capital’s slums, a merchant’s house, a temple school, a tannery yard, a fairy hill]
    4: [a mining town, a mountain pass, the northern ice, a caravan road, a hundred years ago]
    6: [a desert well, a pirate haven, a besieged city, a hermit’s cave, a wizard’s workshop]
  age:
    5: [<1d4+15>, <1d4+17>, <1d6+18>, <1d6+20>, "<1d4+18>, and looks sixty"]
    3: [<1d6+18>, <1d6+21>, <1d6+24>, <1d6+27>, "<1d6+29>, for the fifth year running"]
    1: [<1d6+24>, <1d6+28>, <1d6+32>, <1d6+36>, has lost count]
    2: [<1d6+34>, <1d6+38>, <1d6+42>, <1d6+46>, will not say]
    4: [<1d6+46>, <1d6+50>, <1d6+56>, <1d6+60>, "<1d6+60>, and looks thirty"]
    6: [<1d6+62>, <1d6+68>, <1d6+74>, <1d6+80>, claims to be <1d100+100>]
  look:
    5: [singed eyebrows, a coat of many pockets, blue-stained fingers, a braid down to the knees, a shadow that lags]
    3: [a broken nose, a booming laugh, boots two sizes too big, a scar like a fish hook, a silver hand]
    1: [tall and stooping, freckled all over, round and rosy, thin as a rake, eyes of two colours]
    2: [a splendid hat, cracked spectacles, rings on every finger, a mouse in one sleeve, hair that moves without wind]
    4: [one white lock of hair, a gap-toothed grin, muddy to the waist, spotlessly neat, a voice like two people]
    6: [a patched velvet cloak, a carved walking stick, tattooed knuckles, a smell of cloves, never blinks]
  strength:
    5: [sees in the dark, can sleep anywhere, climbs like a cat, holds a breath for minutes, absurdly lucky]
    3: [strong as an ox, never gets lost, calm in a crisis, tireless, feels no cold]
    1: [never forgets a face, keeps every promise, can mend anything, sharp-eared, always knows the hour]
    2: [makes friends at once, spots any lie, drives a hard bargain, a perfect mimic, understands birds]
    4: [has read everything, quick with sums, endlessly patient, a gentle healer, dreams true]
    6: [fearless, owed many favours, light-fingered, hard to notice, loved by monsters]
  flaw:
    5: [faints at blood, sleepwalks, afraid of the dark, sneezes when lying, cursed to rhyme]
    3: [quick to take offence, cannot refuse a dare, holds a grudge, never admits a mistake, fights every statue]
    1: [always late, cannot keep a secret, loses things, always hungry, forgets each yesterday]
    2: [bets on anything, deep in debt, vain, pockets spoons, gives everything away]
    4: [trusts everyone, dithers, corrects people, expects the worst, obeys any order]
    6: [a dreadful singer who sings, tells endless stories, fears geese, no sense of direction, casts no reflection]
  wish:
    5: [to see the sea, to fly just once, to meet a dragon, to be in a ballad, to be forgotten]
    3: [to beat an old rival, to clear the family’s name, to win back a lost sword, to be taken seriously, to lose a fair fight]
    1: [to go home, to find a missing sister, to open an inn, to sleep for a week, to be turned back into a fox]
    2: [to pay off a debt, to marry well, to own a ship, to be rich by spring, to return a stolen crown]
    4: [to finish a book, to find a worthy pupil, to learn one true spell, to say sorry in time, to unlearn a prophecy]
    6: [to lift a curse, to grow a prize marrow, to start again elsewhere, to keep a friend safe, to speak with the dead]
  secret:
    5: [is two children in one coat, cannot read, is terrified all the time, has the wrong person’s luggage, is a ghost and has not noticed]
    3: [ran from a famous battle, is wanted in three towns, lives under a borrowed name, let a prisoner go, is a retired villain]
    1: [knows a hidden way out, saw who did it, has a copy of every key, feeds something in the cellar, is heir to all this]
    2: [spies for a rival, is being blackmailed, sold a false map, has buried a fortune nearby, is paid to follow the party]
    4: [writes the rude songs everyone sings, loves an enemy, broke the relic and glued it, belongs to a secret society, has lived this day before]
    6: [swaps places with a twin, made a promise to a witch, is hatching a stolen egg, hears a voice from below, is a dragon in disguise]
  skill:
    5: [juggling, forgery, disguise, dancing, fortune-telling]
    3: [brawling, archery, riding, swordplay, siegecraft]
    1: [cooking, tracking, climbing, carpentry, falconry]
    2: [haggling, gossip, lying, storytelling, courtly manners]
    4: [healing, history, herb lore, languages, alchemy]
    6: [sneaking, lockpicking, swimming, gambling, ventriloquism]

# Letter dice. A key may hold several letters.
cluster:
  letters:
    dice: [ABDEKS, ACGLOT, ADHMPU, AFINRW, BCELMY, BDKORU, CDIMPV, DEHLNS, EFGOPW, HIKPRU,
           AEJMNZ, CIOQTX]
    walls:                        # between rooms: most letters stand for a word that they begin
      a: arch
      c: curtain
      defhikmnpruvy: door
      b: double door
      g: gate
      j: heavily locked door
      l: locked door
      o: open
      q: sealed door
      s: secret door
      t: {door: door, trap: <trap>}
      wxz: wall
    edges:                        # looking outward
      de: door
      gilouvw: window
      abchjkmnpqrtxyz: wall
      s: stairs
      f: sheer drop

dungeon:
  patterns:                       # the rim is the rooms round the outside, in order
    small-ring: {links: [1 - 2 - 3 - 4 - 1]}
    ring: {links: [1 - 2 - 3 - 4 - 5 - 6 - 1]}
    ring-with-chord: {links: [1 - 2 - 3 - 4 - 5 - 6 - 1, 2 - 5]}
    figure-of-eight: {links: [1 - 2 - 3 - 4 - 1, 4 - 5 - 6 - 7 - 4], rim: [1, 2, 3, 5, 6, 7]}
    hub-with-rim: {links: [1 - 2 - 3 - 4 - 5 - 6 - 1, 7 - 1, 7 - 3, 7 - 5], rim: [1, 2, 3, 4, 5, 6]}
    long-way-round: {links: [1 - 2 - 3 - 4 - 5, 5 - 1: locked door]}
    secret-shortcut: {links: [1 - 2 - 3 - 4 - 5, 5 - 1: secret door]}
    drop-and-climb: {links: [1 - 2 - 3 - 4, 4 - 1: drop]}
    triangle: {links: [1 - 2 - 3 - 1]}

architecture:
  ladder:
    great: {every: 20, cave: 19x15}
    large: {every: 6, cave: 14x11}
  main-way: 2-3
  shaped-rooms: 40
  suites: 55
  wings: 50
  junctions: 55
  steps: 15
  alcoves: 55
  arches: 25
  niches: [statue, urn, brazier]
  wide-ways: dungeon-way
  parts:
    porch: {width: 25-45, length: 1-2}
    narthex: {width: 70-100, length: 2-3}
    nave: {width: 60-75, length: rest}
    niched-nave: {width: 65-75, length: rest, niches: yes, pillars: yes}
    aisles: {width: 80-100, length: rest, pillars: yes}
    niched-aisles: {width: 80-100, length: rest, niches: yes, pillars: yes}
    transept: {length: 3-5}
    round-transept: {length: 5, corners: round}
    cut-transept: {length: 5, corners: cut}
    lobes: {length: 7, corners: round}
    short-nave: {width: 45-55, length: rest}
    short-aisles: {width: 55-60, length: rest, pillars: yes}
    pillared-waist: {width: 55-65, length: rest, pillars: yes}
    apse: {width: 55-70, corners: round, end: yes}
    cut-apse: {width: 55-70, corners: cut, end: yes}
    chancel: {width: 35-55, length: 2-3}
    recess: {width: 25-45, length: 1}
    dome: {corners: round, pillars: yes}
    lantern: {corners: cut, pillars: yes}
    body: {length: rest}
    gallery: {length: rest, niches: yes}
    cut-body: {length: rest, corners: cut, corner: 1}
    oval: {length: rest, corners: round, pillars: yes}
    bow: {corners: round, end: yes}
    bevel: {length: 2, corners: cut, end: yes}
  halls:
    basilica: {sizes: [11x17, 13x15, 11x15], niches: [statue, urn, brazier], interior: plain-hall,
               parts: [maybe porch, aisles | niched-aisles, maybe transept, apse | cut-apse]}
    minster: {sizes: [13x17, 15x17], shapes: [rect, cross], niches: [statue, urn], interior: plain-hall,
              parts: [maybe narthex, nave | niched-nave, transept | round-transept | cut-transept,
                      maybe chancel, apse | cut-apse]}
    trefoil: {sizes: [15x19, 13x19], shapes: [rect, cross, round], interior: plain-hall,
              parts: [short-aisles, lobes, apse]}
    twin-transepts: {sizes: [13x17, 13x19], interior: plain-hall,
                     parts: [round-transept | cut-transept, pillared-waist, round-transept | cut-transept,
                             apse | recess]}
    throne-hall: {sizes: [11x15, 13x15], niches: [statue, armour-stand, brazier], interior: plain-hall,
                  parts: [porch | narthex, niched-aisles, cut-apse, maybe recess]}
    rotunda: {sizes: [11x15, 13x15, 13x17], shapes: round,
              parts: [maybe porch, dome, apse | recess | chancel]}
    chapter-house: {sizes: [11x15, 13x15, 13x17], shapes: octagon,
                    parts: [maybe porch, lantern, cut-apse | recess | chancel]}
    chapel: {rank: large, sizes: [7x9, 7x11], parts: [aisles, apse | cut-apse | bow]}
    niched-hall: {rank: large, sizes: [7x9, 7x11, 9x9], niches: [statue, urn, barrel],
                  parts: [gallery, maybe recess | apse]}
    crossing: {rank: large, sizes: [9x9, 9x11], shapes: [rect, cross],
               parts: [nave, transept | round-transept, chancel | apse]}
    long-oval: {rank: large, sizes: [7x11, 7x9], shapes: [rect, round], parts: [oval]}
    round-room: {rank: large, sizes: [9x9, 9x11], shapes: round, parts: [dome, maybe recess]}
    octagon: {rank: large, sizes: [9x9, 9x11], shapes: octagon, parts: [lantern, maybe recess]}
    bowed-room: {rank: small, parts: [body, bow | bevel]}
    bevelled-room: {rank: small, parts: [cut-body]}

tables:
  family-name:
    - {text: <family-start><family-end>, weight: 3}
    - <old-family>
  family-start: [Apple, Black, Brack, Cold, Corn, Crane, Dun, Fen, Gold, Hedge, Kettle, Lark, Nettle,
                 Oak, Pen, Quick, Raven, Rook, Stan, Stone, Thorn, Wick]
  family-end: [brook, by, combe, croft, field, ford, gate, hill, ley, low, more, ridge, shaw, stow,
               ton, well, wood, worth]
  old-family: [Abara, Crewe, Dace, Falk, Grice, Haddad, Ibarra, Jessop, Kovar, Lisle, Mott, Nagle,
               Okoro, Pike, Quill, Rook, Sayer, Tull, Vance, Wren]
  trap-labels: [Sign, Effect, Way round]
  trap:
    - {text: a poisoned needle, hazard: [a pinhole by the latch, the hand is numb for a day, lift the latch with a stick]}
    - {text: a swinging blade, hazard: [an arc scraped in the floor, a deep cut at waist height, crawl]}
    - {text: a falling block, hazard: [cracked flags beneath it, it crushes whoever is first, open it with a pole]}
    - {text: a puff of sleeping gas, hazard: [dead flies on the sill, all nearby sleep for an hour, a wet cloth on the face]}
    - {text: an alarm bell, hazard: [a wire at the hinge, a wanderer comes at once, hold the wire taut]}
    - {text: a jet of flame, hazard: [soot on the far wall, it sets clothes alight, stand to the hinge side]}
  # What a sealed door opens to: something done at the door, or a thing that lies in another room.
  seal: [an hour’s work with a crowbar, three knocks and a civil request, a flame held to its lead seal,
         the words over it read backwards, two strong backs pushing at once, a drop of blood on its boss]
  seal-key: [a bronze signet, half of a clay tablet, an iron crank, a stone eye, a silver chisel]
  # What the tunnels get in place of a flight, once enough of them lead off the map.
  alcove: [{features: [statue], weight: 2}, {features: [urn]}, {features: [rubble]}, {features: [bones]}]
  spare-ladder: [{features: [grate], weight: 2}, {features: [rubble]}, {features: [puddle]}]
  spare-stairs: [{features: [rubble], weight: 2}, {features: [web]}, {features: [crate]}]
