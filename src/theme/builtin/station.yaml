name: Station
place: a space station
about: A shady space station, for cluster, tunnels, five-room, seven-room and loops
palette: station
include: [station-adventure, rulings]
grim: station-grim
scale: {size: 2, unit: m}

hull:
  ways: {stairs: shaft, spiral: ladder, open: door, arch: door, portcullis: door, curtain: door}

# Every module is a pressure vessel: alike at both ends, and without a square corner.
architecture:
  wide-ways: station-way
  main-way: 3
  shaped-rooms: 100
  suites: 0
  wings: 100
  junctions: 70
  steps: 0
  alcoves: 0
  parts:
    capsule: {length: rest, corners: round, corner: 3}
    can: {length: rest, corners: round, corner: 2}
    box-module: {length: rest, corners: cut, corner: 1}
    bay: {length: rest, corners: cut, corner: 2}
    wide-bay: {length: rest, corners: cut, corner: 3}
    drum: {corners: round}
    node: {corners: cut}
  halls:
    great-bay: {sizes: [9x13, 9x15], parts: [wide-bay], interior: station-great-module}
    great-capsule: {sizes: [9x13, 9x15], parts: [capsule], interior: station-great-module}
    great-drum: {sizes: [11x11, 13x13], shapes: round, parts: [drum], interior: station-great-module}
    great-node: {sizes: [11x11, 13x13], shapes: octagon, parts: [node], interior: station-great-module}
    long-capsule: {rank: large, sizes: [7x11, 5x11], parts: [capsule]}
    long-bay: {rank: large, sizes: [7x9, 7x11], parts: [bay]}
    drum: {rank: large, sizes: [9x9], shapes: round, parts: [drum]}
    node: {rank: large, sizes: [9x9], shapes: octagon, parts: [node]}
    module: {rank: small, parts: [box-module | can]}

cluster:
  rooms:                          # by the top face
    1: {name: Cabin, size: small, text: <cabin>, interior: station-cabin, features: [berth]}
    2: {name: Cargo bay, size: large, text: <cargo-bay>,
        interior: station-cargo-bay, features: [2-4 cargo-crates]}
    3: {name: Cantina, size: medium, text: <cantina>,
        interior: station-cantina, features: [steel-counter]}
    4: {name: Workshop, size: medium, text: <workshop>,
        interior: station-workshop, features: [fabricator, machinists-bench]}
    5: {name: Washroom, size: tiny, text: <washroom>,
        interior: station-washroom, features: [vacuum-toilet], deserted: yes}
    6: {name: Clinic, size: medium, text: <clinic>,
        interior: station-clinic, features: [surgical-bed, console]}

  # A washroom never has 2-2, 2-5 or 5-5 on a wall, so the events that need space are there.
  pairs:                          # by the two faces that touch
    1-1: double door
    1-2: door
    1-3: locked door
    1-4: door
    1-5: no door
    1-6: {name: trapped door, door: door, trap: <trap>}
    2-2: {name: stand-off, text: <stand-off>}
    2-3: door
    2-4: {name: fault, text: <fault>}
    2-5: {name: shady deal, text: <deal>}
    2-6: secret door
    3-3: heavily locked door
    3-4: door
    3-5: {name: stash, text: <stash>}
    3-6: door
    4-4: door
    4-5: door
    4-6: no door
    5-5: {name: stray, text: <stray>}
    5-6: door
    6-6: {name: announcement, text: <announcement>}

  edges:                          # by a face that looks outward
    1: window
    2: door
    3: wall
    4: wall
    5: ladder
    6: wall

  courtyard: {name: Atrium, interior: station-atrium}

  letters:                        # for --letters, by the top letter
    rooms:
      a: {name: Archive, size: medium, text: <any-room>, interior: station-archive}
      b: {name: Brig, size: medium, text: <any-room>,
          interior: station-brig, features: [holding-cell]}
      c: {name: Cabin, size: small, text: <cabin>, interior: station-cabin, features: [berth]}
      d: {name: Dock, size: large, text: <any-room>, interior: station-dock}
      e: {name: Engine room, size: large, text: <any-room>, interior: station-engine-room}
      f: {name: Freight bay, size: large, text: <cargo-bay>,
          interior: station-cargo-bay, features: [2-4 cargo-crates]}
      g: {name: Galley, size: medium, text: <any-room>, interior: station-galley}
      h: {name: Hydroponics, size: large, text: <any-room>,
          interior: station-hydroponics, features: [steel-tub]}
      i: {name: Infirmary, size: medium, text: <clinic>,
          interior: station-clinic, features: [surgical-bed, console]}
      j: {name: Junk shop, size: medium, text: <any-room>, interior: station-junk-shop}
      k: {name: Kiosk, size: small, text: <any-room>, interior: station-kiosk}
      l: {name: Lounge, size: medium, text: <cantina>,
          interior: station-lounge, features: [steel-counter]}
      m: {name: Mess hall, size: large, text: <any-room>, interior: station-mess-hall}
      n: {name: Navigation, size: medium, text: <any-room>, interior: station-navigation}
      o: {name: Office, size: small, text: <any-room>, interior: station-office}
      p: {name: Pod bay, size: medium, text: <any-room>,
          interior: station-pod-bay, features: [2-3 escape-pods]}
      q: {name: Quarantine, size: medium, text: <any-room>, interior: station-quarantine}
      r: {name: Repair shop, size: medium, text: <workshop>,
          interior: station-workshop, features: [fabricator, machinists-bench]}
      s: {name: Suit room, size: small, text: <any-room>,
          interior: station-suit-room, features: [space-suit]}
      t: {name: Tank room, size: medium, text: <any-room>, interior: station-tank-room}
      u: {name: Utility room, size: small, text: <any-room>, interior: station-utility-room}
      v: {name: Vault, size: small, text: <any-room>, interior: station-vault}
      w: {name: Washroom, size: tiny, text: <washroom>,
          interior: station-washroom, features: [vacuum-toilet], deserted: yes}
      x: {name: Xenology lab, size: medium, text: <any-room>, interior: station-xenology-lab}
      y: {name: Yacht berth, size: large, text: <any-room>, interior: station-yacht-berth}
      z: {name: Zero-g court, size: large, text: <any-room>, interior: station-zero-g-court}
    walls:                        # between rooms
      acdefghikmnpruvy: door
      b: double door
      j: heavily locked door
      l: locked door
      o: open
      q: sealed door
      s: secret door
      t: {door: door, trap: <trap>}
      wxz: wall
    edges:                        # looking outward
      de: door
      giouvw: window
      abcfhjkmnpqrstxyz: wall
      l: ladder

dungeon:
  sections:                       # five-room and seven-room take the doors of the first
    habitat:
      doors: [door, door, door, door, door, door, double door, open, open, trapped door]
      rooms:
        - {name: Cabin, size: 5x3, text: <cabin>, interior: station-cabin, features: [berth]}
        - {name: Cantina, size: 7x5, text: <cantina>,
           interior: station-cantina, features: [steel-counter]}
        - {name: Clinic, size: 5x5, text: <clinic>,
           interior: station-clinic, features: [surgical-bed, console]}
        - {name: Bunk room, size: 7x5, text: <bunk-room>,
           interior: station-bunk-room, features: [2-4 berths]}
        - {name: Hydroponics, size: 7x7, shape: round, text: <hydroponics>,
           interior: station-hydroponics, features: [steel-tub]}
        - {name: Pawnshop, size: 5x5, text: <pawnshop>,
           interior: station-pawnshop, features: [parts-shelf]}
        - {name: Games room, size: 5x5, shape: octagon, text: <games-room>,
           interior: station-games-room, features: [gaming-wheel]}
        - {name: Star lounge, size: 7x7, shape: round, text: <star-lounge>,
           interior: station-star-lounge, features: [star-projector]}
        - {name: Laundry, size: 5x3, text: <laundry>,
           interior: station-laundry, features: [washing-machine, steel-tub]}
    docks:
      doors: [door, door, door, double door, double door, double door, open, open, trapped door]
      rooms:
        - {name: Cargo bay, size: 9x5, text: <cargo-bay>,
           interior: station-cargo-bay, features: [2-4 cargo-crates]}
        - {name: Hangar, size: 9x7, text: <hangar>, interior: station-hangar}
        - {name: Customs post, size: 5x5, text: <customs>,
           interior: station-customs-post, features: [body-scanner, steel-counter]}
        - {name: Suit room, size: 3x3, text: <suit-room>,
           interior: station-suit-room, features: [space-suit]}
        - {name: Pod bay, size: 7x3, text: <pod-bay>,
           interior: station-pod-bay, features: [2-3 escape-pods]}
        - {name: Traffic control, size: 5x5, shape: octagon, text: <traffic>,
           interior: station-traffic-control, features: [radar-table, 1-2 consoles]}
        - {name: Brig, size: 5x5, text: <brig>, interior: station-brig, features: [holding-cell]}
        - {name: Fuel store, size: 5x3, text: <fuel-store>,
           interior: station-fuel-store, features: [2 fuel-drums, valve]}
        - {name: Lost property, size: 5x3, text: <lost-property>,
           interior: station-lost-property, features: [suitcases]}
    engineering:
      doors: [door, door, door, door, open, open, open, double door, trapped door]
      rooms:
        - {name: Workshop, size: 5x5, text: <workshop>,
           interior: station-workshop, features: [fabricator, machinists-bench]}
        - {name: Reactor, size: 7x7, shape: round, text: <reactor>,
           interior: station-reactor}
        - {name: Air plant, size: 7x5, text: <air-plant>,
           interior: station-air-plant, features: [air-fan, grate]}
        - {name: Waterworks, size: 7x7, shape: octagon, text: <waterworks>,
           interior: station-waterworks, features: [valve]}
        - {name: Recycler, size: 7x5, text: <recycler>,
           interior: station-recycler, features: [shredder, 2 scrap-heaps]}
        - {name: Data hall, size: 7x3, text: <data-hall>,
           interior: station-data-hall, features: [2 consoles]}
        - {name: Fuse room, size: 3x3, text: <fuse-room>,
           interior: station-fuse-room, features: [breaker-panel]}
        - {name: Robot depot, size: 5x5, text: <robot-depot>,
           interior: station-robot-depot, features: [2 robot-docks]}
        - {name: Gravity plant, size: 5x5, shape: round, text: <gravity-plant>,
           interior: station-gravity-plant, features: [gravity-rings]}

  roles:
    guardian:
      - {name: Checkpoint (guardian), size: 5x5, text: <checkpoint-guardian>,
         interior: station-checkpoint, features: [steel-counter]}
      - {name: Sentry post (guardian), size: 5x5, shape: octagon, text: <sentry-guardian>,
         interior: station-sentry-post, features: [gun-turret]}
      - {name: Loading dock (guardian), size: 7x5, text: <dock-guardian>,
         interior: station-loading-dock, features: [2-4 cargo-crates]}
    puzzle:
      - {name: Switch room (puzzle), size: 5x5, text: <switch-puzzle>,
         interior: station-switch-room, features: [3 consoles]}
      - {name: Valve gallery (puzzle), size: 7x5, text: <valve-puzzle>,
         interior: station-valve-gallery, features: [4 valves, grate]}
      - {name: Sleeper bay (puzzle), size: 7x7, shape: round, text: <sleeper-puzzle>,
         interior: station-sleeper-bay, features: [4 sleeper-pods, console]}
    prize-puzzle:                 # for a room with no way to guard
      - {name: Switch room (puzzle), size: 5x5, text: <switch-prize>,
         interior: station-switch-room, features: [3 consoles]}
      - {name: Valve gallery (puzzle), size: 7x5, text: <valve-prize>,
         interior: station-valve-gallery, features: [4 valves, grate]}
      - {name: Sleeper bay (puzzle), size: 7x7, shape: round, text: <sleeper-prize>,
         interior: station-sleeper-bay, features: [4 sleeper-pods, console]}
    setback:
      - {name: Decoy vault (setback), size: 5x3, text: <decoy-setback>,
         interior: station-decoy-vault, features: [2 lockboxes]}
      - {name: Wash-down bay (setback), size: 7x3, text: <wash-setback>,
         interior: station-wash-down-bay, features: [spray-arch]}
      - {name: Meeting room (setback), size: 7x5, text: <meeting-setback>,
         interior: station-meeting-room, features: [steel-table, console]}
    climax:
      - {name: Command deck (climax), size: 9x7, shape: octagon, text: <command-climax>,
         interior: station-command-deck, features: [command-chair]}
      - {name: Core (climax), size: 9x9, shape: round, text: <core-climax>,
         interior: station-core, features: [power-core, 2 consoles]}
      - {name: Auction hall (climax), size: 9x7, text: <auction-climax>,
         interior: station-auction-hall, features: [cargo-crate]}
    reward:
      - {name: Strongroom (reward), size: 5x3, text: <strongroom>,
         interior: station-strongroom, features: [2 lockboxes]}
      - {name: Private berth (reward), size: 7x5, text: <berth>,
         interior: station-private-berth, features: [racing-pod, console, cargo-crate]}
      - {name: Back office (reward), size: 5x5, text: <back-office>,
         interior: station-back-office, features: [steel-desk, lockbox]}

  stock: <stock>

tunnels:
  doors: [door, door, door, door, door, door, door, double door, open, locked door, trapped door]
  rooms:                          # by face: small, square, long, and round or eight-sided
    1:
      - {name: Cabin, size: 4x3, text: <cabin>, interior: station-cabin, features: [berth]}
      - {name: Suit room, size: 3x3, text: <suit-room>,
         interior: station-suit-room, features: [space-suit]}
      - {name: Fuse room, size: 3x3, text: <fuse-room>,
         interior: station-fuse-room, features: [breaker-panel]}
      - {name: Laundry, size: 3x4, text: <laundry>,
         interior: station-laundry, features: [washing-machine, steel-tub]}
      - {name: Lost property, size: 4x3, text: <lost-property>,
         interior: station-lost-property, features: [suitcases]}
    2:
      - {name: Workshop, size: 5x5, text: <workshop>,
         interior: station-workshop, features: [fabricator, machinists-bench]}
      - {name: Clinic, size: 5x4, text: <clinic>,
         interior: station-clinic, features: [surgical-bed, console]}
      - {name: Pawnshop, size: 4x5, text: <pawnshop>,
         interior: station-pawnshop, features: [parts-shelf]}
      - {name: Brig, size: 5x5, text: <brig>, interior: station-brig, features: [holding-cell]}
      - {name: Robot depot, size: 4x4, text: <robot-depot>,
         interior: station-robot-depot, features: [2 robot-docks]}
    3:
      - {name: Cargo bay, size: 7x5, text: <cargo-bay>,
         interior: station-cargo-bay, features: [2-4 cargo-crates]}
      - {name: Cantina, size: 5x7, text: <cantina>,
         interior: station-cantina, features: [steel-counter]}
      - {name: Bunk room, size: 7x4, text: <bunk-room>,
         interior: station-bunk-room, features: [2-4 berths]}
      - {name: Air plant, size: 4x7, text: <air-plant>,
         interior: station-air-plant, features: [air-fan, grate]}
      - {name: Pod bay, size: 3x7, text: <pod-bay>,
         interior: station-pod-bay, features: [2-3 escape-pods]}
    4:
      - {name: Reactor, size: 7x7, shape: round, text: <reactor>,
         interior: station-reactor}
      - {name: Hydroponics, size: 7x7, shape: round, text: <hydroponics>,
         interior: station-hydroponics, features: [steel-tub]}
      - {name: Games room, size: 5x5, shape: octagon, text: <games-room>,
         interior: station-games-room, features: [gaming-wheel]}
      - {name: Traffic control, size: 5x5, shape: octagon, text: <traffic>,
         interior: station-traffic-control, features: [radar-table, 1-2 consoles]}
      - {name: Gravity plant, size: 5x5, shape: round, text: <gravity-plant>,
         interior: station-gravity-plant, features: [gravity-rings]}

# A room of these names in a graph, or in a theme that extends this one, is furnished for space.
interiors:
  armoury: station-checkpoint
  barracks: station-bunk-room
  bedroom: station-cabin
  cell: station-brig
  guard-room: station-checkpoint
  kitchen: station-galley
  laboratory: station-xenology-lab
  library: station-archive
  store: station-cargo-bay
  treasury: station-strongroom

people:
  occupation:
    1: [hull scraper, scrap dealer, unlicensed mechanic]
    2: [bouncer, debt collector, repossession pilot]
    3: [tipster, card sharp, noodle seller]
    4: [permit forger, bribable inspector, struck-off doctor]
    overflow: [contraband runner, seller of moons]
  keyword:                        # a row's special word would not suit the jobs of that row
    5: [evasive, breezy, twitchy, conspiratorial, scrupulous]
    3: [fast-talking, winking, chummy, theatrical, bashful]
    1: [tinkering, grubby, tutting, thrifty, dainty]
    2: [looming, deadpan, persistent, curt, soft-hearted]
    4: [fussy, jaded, smooth, long-winded, idealistic]
    6: [dazzling, hurried, wheedling, unflappable, guileless]
  name:
    5: [[Adaeze, Arlo, Anouk], [Bex, Bodhi, Bruna], [Cass, Chidi, Cosmo], [Dex, Dara, Dmitri], [Echo, Eleven]]
    3: [[Esme, Enzo, Efua, Emeka], [Farid, Fen, Flick, Freya], [Gus, Gita, Goran, Gale],
        [Hana, Hollis, Hiro, Hedy], [Halley, Io]]
    1: [[Imani, Ines, Ilya, Isko], [Jax, Jun, Joss, Jamila], [Kofi, Kira, Keiko, Kip],
        [Lark, Luan, Leila, Lev], [Kepler, Lyra]]
    2: [[Mako, Mina, Moss, Marisol], [Nico, Noor, Nell, Nkem], [Oona, Omar, Odile, Oz],
        [Priya, Pax, Paloma, Pim], [Quark, Quasar]]
    4: [[Ravi, Ren, Roxy, Rui], [Sana, Sol, Suki, Stellan], [Teo, Tova, Tariq, Trix],
        [Udo, Ulla, Usha, Uri], [Sprocket, Tango]]
    6: [[Vik, Veda, Vito], [Wen, Willa, Wade], [Yuki, Yusuf, Yeva], [Zane, Zuri, Zadie], [Xenon, Zenith]]
  origin:
    5: [a prison hulk, a pirate moon, a touring circus ship, a lonely beacon, a planet struck off the charts]
    3: [an ice mine, an ore barge, a cloud city, a naval shipyard, a deposed dynasty]
    1: [two decks down, an algae farm, a freighter’s galley, a company town, an unclaimed escape pod]
    2: [a casino liner, a free port, a trading fleet, a bankrupt resort, a cloning vat]
    4: [a research outpost, an ocean world, a generation ship, a failed colony, three centuries of cold sleep]
    6: [a scrapyard moon, a comet camp, a blockaded world, a desert spaceport, Earth itself]
  age:
    5: [<1d4+17>, <1d4+19>, <1d6+19>, <1d6+21>, "<1d4+2>, and vat-grown"]
    3: [<1d6+20>, <1d6+23>, <1d6+26>, <1d6+29>, "<1d6+24>, on the newest passport"]
    1: [<1d6+26>, <1d6+30>, <1d6+33>, <1d6+37>, depends on the planet]
    2: [<1d6+35>, <1d6+39>, <1d6+43>, <1d6+47>, classified]
    4: [<1d6+48>, <1d6+52>, <1d6+55>, <1d6+59>, "<1d6+55>, with some newer parts"]
    6: [<1d6+61>, <1d6+67>, <1d6+73>, <1d6+79>, "<1d100+200>, counting cold sleep"]
  look:
    5: [glowing tattoos, a cracked visor, silver teeth, hair like a solar flare, a face that flickers]
    3: [a borrowed uniform, clanking magnetic boots, a welder’s tan, a jacket of mission patches, a third arm]
    1: [oil to the elbows, long and thin from low gravity, squat from high gravity, goggles on the forehead,
        faintly green]
    2: [a suit of gold foil, mirrored glasses, six wristwatches, a lizard on one shoulder,
        floats just off the floor]
    4: [a whirring eye, a stained lab coat, a stylus behind each ear, carpet slippers, speaks in subtitles]
    6: [a knitted helmet cover, a squeaky knee, a cape of parachute silk, a smell of ozone,
        followed by a tiny moon]
  strength:
    5: [fits through any duct, never gets spacesick, lands on both feet, thinks fastest when cornered,
        invisible to cameras]
    3: [can lift a loader, steady hands, keeps cool in a hull breach, needs little sleep,
        can stand a minute of vacuum]
    1: [hears a fault before it happens, knows every short cut, wastes nothing, always has the right tool,
        adored by robots]
    2: [has a cousin in every port, prices anything at a glance, a perfect poker face, remembers every debt,
        can sweet-talk a door]
    4: [knows the small print, plots orbits unaided, speaks nine languages, misses no detail,
        sees two seconds ahead]
    6: [has survived worse, loyal once paid, looks entirely innocent, always has a way out, has a spare self]
  flaw:
    5: [afraid of windows, hiccups under stress, dizzy in low gravity, talks while asleep,
        sets off every alarm]
    3: [takes every short cut, argues with machines, will not read instructions, hates to lose,
        slightly magnetic]
    1: [presses unlabelled buttons, hoards cables, never finishes a repair, naps on watch,
        takes things apart unawares]
    2: [owes everyone, overcharges friends, drops names, cannot resist a bargain, sponsored and must say so]
    4: [needs it in writing, explains the joke, believes every rumour, checks each seal three times,
        restarts when startled]
    6: [lies out of habit, hums one jingle, mixes up aliases, leaves before the bill,
        lives four seconds behind]
  wish:
    5: [to stand in real rain, to win the ring race, to name a comet, to taste a fresh peach,
        to be left off every list]
    3: [to get a licence back, to captain anything, to outfly an old partner, to earn one honest medal,
        to arrest the station itself]
    1: [to buy a ticket home, to finish building a ship, to have a cabin with a window, to keep bees,
        to set the robots free]
    2: [to make one last big sale, to own the cantina, to buy out a contract, to go straight,
        to corner the market in air]
    4: [to decode a signal, to be proved right, to find a lost crew, to put a niece through flight school,
        to meet the original]
    6: [to retire somewhere with a sky, to wipe a record clean, to wake a frozen friend, to see Earth,
        to get back to the right century]
  secret:
    5: [has no papers at all, has never flown anything, lives in the ducts, is hiding a runaway robot,
        is a hologram]
    3: [deserted from the fleet, lost a ship at cards, has a bounty on another name, caused the big blackout,
        is a famous pirate on holiday]
    1: [taps the station’s power, knows of a deck on no plan, keeps an illegal hen, has the master code,
        legally owns the station]
    2: [reports to customs, works for two gangs at once, sold one cargo three times, is quietly very rich,
        has bought the party’s debts]
    4: [forged every diploma, runs the pirate radio, knows the orbit is decaying, gives the bribes to charity,
        is one of twelve copies]
    6: [is an undercover auditor, carries a stolen star chart, writes to the station’s computer,
        has a ship hidden outside, is a colony of clever beetles]
  skill:
    5: [sleight of hand, duct crawling, faking papers, impersonation, robot psychology]
    3: [piloting, gunnery, zero-g wrestling, spacewalking, demolition]
    1: [welding, wiring, salvage, hydroponics, reactor tuning]
    2: [bluffing, bribery, appraisal, card play, space law]
    4: [first aid, astrogation, computers, chemistry, alien customs]
    6: [hiding cargo, safe-cracking, shadowing, eavesdropping, code-breaking]

tables:
  family-name:
    - {text: <old-family>, weight: 5}
    - <old-family>-<ship-family>
  old-family: [Achebe, Adeyemi, Baptiste, Bergstrom, Castellan, Chaudhry, Costa, Danjuma, Delacroix, Eze,
               Farouk, Fontaine, Galloway, Haldane, Ishida, Jovic, Kapoor, Kowal, Lindqvist, Mbeki, Moreau,
               Nakamura, Novak, Obuya, Ortega, Petrov, Quiroga, Rahimi, Santos, Sato, Tanaka, Tembo,
               Umarov, Varga, Voss, Whitlock, Xu, Yilmaz, Zamora, Zhou]
  ship-family: [Altair, Ceres, Deneb, Juno, Mira, Pallas, Rigel, Spica, Vega, Vesta]
  alcove: [{features: [locker]}, {features: [console]}, {features: [cargo-crate]}]
  spare-ladder: [{features: [grate]}, {features: [loose-cable]}]
  spare-stairs: [{features: [locker]}, {features: [cargo-crate]}]
  seal: [ten minutes with a cutting torch, a false fire alarm, a hard pull on the crank behind its panel,
         a battery across its motor, equal pressure on both sides]
  seal-key: [an override card, a captain’s thumb ring, a spare fuse, a code on a coffee cup]
  trap:
    - {text: a stun plate,
       hazard: [one floor plate has a rubber edge, whoever is first drops senseless for a minute,
                step over it]}
    - {text: a jet of sealing foam,
       hazard: [yellow crumbs round a nozzle, it sets hard about the legs for ten minutes, plug the nozzle],
       depth: 1-2}
    - {text: a silent alarm,
       hazard: [a tiny green light at shin height, a wanderer comes in a minute, step over the beam]}
    - {text: a burst of tracking dye,
       hazard: [purple specks on the frame, guards can follow the mark for a day, hold up a coat], depth: 1-2}
    - {text: a shrieking siren,
       hazard: [a new wire to an old horn, "all are deaf for a minute, and a wanderer comes", cut the wire],
       depth: 1-2}
    - {text: a magnet that grabs every tool,
       hazard: [screws stuck to the frame, all steel is held fast for ten minutes, pull the fuse above it]}
    - {text: a blast of coolant,
       hazard: [frost on the sill, hands are too numb to grip for an hour, shut the tap beside it]}
    - {text: a patch of triple gravity,
       hazard: [a sag in the floor, a hard fall that breaks anything fragile, crawl across], depth: 2+}
    - {text: a cutting laser,
       hazard: [half a mop on the floor, it slices through armour at waist height,
                turn it aside with a mirror], depth: 3+}
    - {text: a vent to vacuum,
       hazard: [dust streaks that run to one seam, the first is dragged out into space, clip on a line],
       depth: 3+}

  title:
    - {text: <Port> <name> <2d20>, weight: 2}
    - {text: "<Omen> <omen-thing> <name>", weight: 3}
    - {text: <Port> <name>, weight: 3}
    - The <omen> <omen-thing> at <port>
    - <Old-family>’s <omen> <name>
  # A theme that extends this one puts its own name here, and so gets titles that suit it.
  name: [{text: Station, weight: 4}, Anchorage, Depot, Dock, Halt, Orbital, Platform, Relay, Ring, Wheel]
  port: <port-start><port-end>
  port-start: [Ald, Ant, Bell, Cal, Cass, Cor, Dray, Eld, Gal, Hesp, Ix, Jan, Kess, Lum, Mer, Nov, Ob, Pell,
               Quor, Ser, Tal, Umb, Vand, Zeph]
  port-end: [ara, aris, axa, eon, era, ia, ida, ion, ira, ix, ola, onis, ora, os, ula, une]
  omen: [Bent, Borrowed, Cold, Crooked, Dim, Drifting, Far, Honest, Idle, Last, Leaky, Lucky, Mortgaged,
         Patched, Rusty, Second, Stray, Tin, Unlisted, Wobbling]
  omen-thing: [Anchor, Bargain, Beacon, Chance, Comet, Dawn, Eclipse, Halo, Horizon, Jackpot, Kettle,
               Magpie, Meteor, Moon, Penny, Promise, Rivet, Spanner, Star, Sun]

  any-room:
    - A meter on the wall charges for air by the minute.
    - The lights come on only while someone sings.
    - {text: "A cleaning robot polishes the same spot, and growls if moved.",
       features: [cleaning-robot]}
    - {text: One wall panel has new screws., secret: Behind it is <find>.}
    - A patch on the wall is marked “temporary”, and dated forty years ago.
    - The camera wears a sock.
    - A wanted poster offers <credits> for someone very like one of the party.
    - Anything dropped rolls into the same corner.
    - {text: "Tomatoes grow from the air vent, against regulations.", features: [planter]}
    - The mark of <gang> has been sprayed over a rival’s.
    - {text: A floor plate rings hollow., secret: Under it is a card worth <credits>.}
    - An advertisement for <goods> follows visitors about.
    - A cat sleeps on the ceiling, where the gravity suits it.
    - A notice says that this room does not exist, and gives its opening hours.
    - {text: A line of blue tape crosses the floor.,
       secret: It marks where one landlord’s air ends and another’s begins.}
    - Sunrise sweeps over a wall screen, fed live from a camera on the hull.
    - A handrail is worn bright, though it runs along the ceiling.
    - {text: One light fitting hums a note higher than the rest.,
       secret: A card worth <credits> is wedged inside.}
    - Pilots have signed the wall, each with a home world and a date.
    - An emergency box holds two air masks and a roll of hull tape.
    - A sock hangs from the vent as a warning. If it droops, the air has stopped.
    - {text: Three knocks come along a pipe.,
       secret: A bored plumber far away will tap out answers to simple questions.}
    - Every sign is in four scripts, and one of them has to be smelt.
    - A fist-sized dent bulges inward, ringed with congratulations.
    - {text: The air tastes of oranges., secret: The scent is added when the filters are overdue.}
    - A paper lantern has been hung over the alarm light.

  cabin:
    - The bed is let in three shifts, and never gets cold.
    - {text: "Five passports lie on the desk, all with one face.", features: [steel-desk]}
    - {text: "A lemon tree has the bed’s only blanket.", features: [planter]}
    - {text: A poster of a beach covers one wall., secret: Behind it is taped <find>.}
    - {text: "<Resident> is packing a trunk in a great hurry.", features: [lockbox], deserted: yes}
    - {text: "The cupboard coughs, and then says sorry.", secret: "A stowaway lives in it, and trades
       directions for silence.",
       features: [steel-locker], deserted: yes}
    - Red string links photographs of everyone aboard to one vending machine.
    - {text: "The console shows <3d20+10> unread messages, all from <gang>.", features: [console]}
    - {text: A shape lies snoring in the bed., secret: It is two pillows and a recording.}
    - Bailiffs have put a sticker on everything, even the stickers.
    - Half an engine is tucked up in the bed, leaking.
    - {text: "The cabin has been searched, and then carefully tidied.", secret: The searchers missed <find>.}
    - A mechanical parrot repeats one side of a very private call.
    - {text: "A dress uniform hangs in the cupboard, from the losing side.",
       features: [steel-locker]}
    - A model of the station, made from spoons, hangs over the bed.
    - {text: A jar of soil is strapped down more carefully than anything else.,
       secret: "It is from Earth, and worth <credits>."}
    - The pillow plays the sound of rain, until the coin runs out.
    - {text: An alarm clock is set for three in the morning.,
       secret: "That is when the cameras restart, and are blind for a minute."}
    - Luminous stars on the ceiling show the sky of some other world.
    - {text: A thread is stretched across the floor at ankle height.,
       secret: "It works a camera, which prints a picture of the visitor."}
    - The bed has been made up for something long, with no shoulders.
    - A letter home describes a much nicer station.
    - Homework lies open at “Ten things to do in a hull breach”. All ten are sound.
    - A climbing rope and a packed lunch wait under the blanket.
    - Birthday cards from one year fill a shelf, for ages 31, 32 and 40.
    - {text: A bottle holds a thumb-sized thunderstorm.,
       secret: "Uncorked, it soaks one room and shorts out its lights."}
    - Someone has slept here in boots, with a spanner under the pillow.
    - The room’s thermostat has a padlock, and a list of grievances.
    - A wall screen poses as a window, and has frozen on one seagull.
    - Medals are laid out to dry on a towel, freshly painted.
    - An ant farm runs right round the room, with little airlocks.
    - Under the pillow is a tooth, and an invoice for it.
    - {text: A half-learnt alien phrase is taped over the bed.,
       secret: "It means “I surrender the small one”, and not “good morning”."}
    - Whoever lives here has paced a figure of eight into the floor.
    - A wedding dress is vacuum-packed to the size of a biscuit.
    - {text: Music leaks from headphones on the blanket.,
       secret: "Between songs, a voice gives tonight’s customs patrols."}
    - A ship in a bottle is in orbit round a marble.
    - The smoke alarm has been bribed with a fresh battery, and says so.
    - One drawer is full of sand, with a tiny deckchair.

  cargo-bay:
    - {text: Every crate is marked “machine parts”., secret: They hold <goods>.}
    - One crate has air holes, and a slot for letters.
    - {text: "A driverless cart moves one crate to and fro, and bills by the trip.",
       features: [cargo-sled]}
    - {text: "Six dockers are on strike, and are sitting on the freight.",
       secret: They talk freely to anyone who signs their petition., features: [cargo-case],
       deserted: yes}
    - {text: "A statue of a toppled dictator awaits collection.", features: [statue]}
    - {text: "A sleeper’s pod is labelled “frozen peas”.", secret: "Inside is a missing judge, who pays 200
       credits to be thawed.",
       features: [sleeper-pod]}
    - {text: "<Resident> is counting the crates, and keeps getting one too many.",
       features: [cargo-sled], deserted: yes}
    - A market opens among the crates whenever the inspector goes to lunch.
    - {text: "A cage of <pets> has been chewed open.", features: [steel-cage]}
    - {text: "Drums from a recalled batch are gently swelling.", features: [2-3 fuel-drums]}
    - text: Drag marks on the floor lead nowhere.
      secret: A plate lifts on a smugglers’ hold, with <goods> in it.
      features: [drag-marks, hidden trapdoor]
    - {text: "A family has lived in the crates for years, waiting for a connecting flight.", deserted: yes}
    - Ten thousand rubber ducks have been impounded as evidence.
    - {text: "Fresh paint covers the navy’s stamp on every crate.", features: [steel-drum]}
    - {text: A crate strains upward against its straps.,
       secret: The ore inside falls up. A pocketful halves a person’s weight.}
    - Snow is falling gently round a cracked freezer case.
    - {text: "The manifest is pinned up, with one line cut out.", secret: The unlisted crate holds <goods>.}
    - A cargo net overhead sags with ripening melons.
    - {text: "One stack leans, held by a single fraying strap.",
       secret: A cut brings it down on anyone within <4 m>.}
    - {text: Birdsong comes from a sealed box., secret: "It is a dawn chorus, recorded for homesick miners."}
    - {text: A parcel has been forwarded so often that it is mostly labels., secret: At its heart is <find>.}
    - Painted lanes on the floor show where the robots will not brake.
    - Sacks of seed are addressed to a planet that is not finished yet.
    - A case marked “this way up” has arrows on all six sides.
    - Comet ice steams under a foil blanket, and smells of almonds.
    - Someone has cut a way out of a crate, from inside, and left a tip.
    - {text: The freight scales read four kilos with nothing on them.,
       secret: The dockers split the difference every Friday.}
    - Half of a bridge is stored here in numbered pieces.
    - {text: A barcode reader dangles on its cord., secret: It tells what is really in any sealed box.}
    - Dust sheets cover a consignment of left boots.
    - Ripe cheese has been given a corner to itself, behind warning tape.
    - A hopscotch grid is painted between the stacks, with squares up the wall.
    - {text: Frost traces a fern across one container.,
       secret: "Inside are <2d6> fire bottles, each able to freeze a lock brittle."}
    - Tins without labels are sold by the shake.
    - A grand piano hangs in a sling, and sounds a chord when the deck shifts.
    - Packing foam has escaped, and is still slowly expanding.
    - {text: "One box ticks, and another tocks.",
       secret: "They are two halves of a clock, worth <credits> together."}
    - {text: "Lavender has been stuffed round a shipment, to fool the sniffers.", secret: It hides <goods>.}
    - A bell jar holds a little fog, addressed to a poet.
    - {text: Ball bearings have spilt across the deck., secret: Anyone who runs here falls flat.}
    - Dockers have built a throne of pallets, for whoever dropped the most this month.
    - {text: An inflatable lifeboat is straining at its wrapper.,
       secret: A tug on the cord fills half the room in a second.}

  cantina:
    - {text: Every customer wants a seat with its back to a wall., deserted: yes}
    - {text: "The robot behind the counter sells rumours, small or large.", features: [robot]}
    - Today’s special is grey. Yesterday’s was also grey.
    - {text: A card game has run for nine days., secret: The stake is the station., deserted: yes}
    - {text: "It is quiz night, and four toughs from <gang> do not like to lose.", deserted: yes}
    - {text: The jukebox plays one song., secret: The words change to warn of raids.,
       features: [jukebox]}
    - {text: <Resident> is buying noodles for anyone with a ship., deserted: yes}
    - {text: "Something in the soup tank waves at the customers.", features: [steel-tub]}
    - {text: "The talk stops as strangers enter, and starts again in another language.", deserted: yes}
    - {text: One table is always reserved., secret: Under it is taped <find>.,
       features: [steel-table]}
    - {text: "A wake is under way for a pilot, who is enjoying it.", deserted: yes}
    - Unpaid bills paper the wall. The oldest is the commander’s.
    - {text: "Real coffee is kept in a safe, and sold by the sniff.", features: [safe]}
    - {text: "A six-armed musician is the whole band, and is about to split up.", deserted: yes}
    - Mugs hang over the counter, one for each ship that is overdue.
    - The house drink is served with a lid, to keep it in.
    - A board lists berths wanted and crew needed, with no surnames.
    - {text: A pot of stock has simmered since the station was built.,
       secret: A bowl of it cures any spacesickness.}
    - {text: A map has been drawn on a napkin., secret: "It marks a wreck two days out, with <goods> aboard."}
    - The menu is sorted by what the customer breathes.
    - {text: A brass bell hangs by the till.,
       secret: "Whoever rings it buys a round, and earns one honest answer."}
    - Scorch marks on the ceiling are labelled with dates and winners.
    - Dumplings drift about in a small cage of weightlessness. Chopsticks are provided.
    - A bin by the counter says “weapons here, please”. It holds one fork.
    - {text: "The tip jar has coins from thirty worlds, and one is ticking.",
       secret: "It is a listening bug, owned by <gang>."}
    - "Supper has been left to keep warm, with a note: “Gone to see what that noise was.”"
    - A stuffed void eel runs the whole length of one wall.
    - Happy hour follows the clock of a planet with very short days.
    - A dartboard hangs on the ceiling, for the days when the gravity is off.
    - Ice for the drinks is chipped from a lump of comet.
    - {text: "The sauce bottles are graded mild, hot and industrial.",
       secret: The last will take the hinges off a locker.}
    - Napkins are printed with the way to the nearest lifeboat.
    - {text: Two glasses stand untouched on a ticket for two.,
       secret: "The flight leaves tonight, and the names are blank."}
    - A jar of pickled eggs has one that blinks.
    - Regulars have their own straws, in a rack like billiard cues.
    - Tea leaves in a cup have settled into a star chart.
    - A swear box is labelled in nine languages, and one of them is colours.
    - Toast pops up, and takes a long time to come down.
    - The landlord’s cudgel hangs on the wall, under the word “Complaints”.

  workshop:
    - {text: "Serial numbers are removed here, while you wait.", features: [parts-shelf]}
    - {text: "A robot is repairing itself, and needs a hand.", features: [robot]}
    - {text: The fabricator prints spare parts., secret: After hours it prints customs seals.}
    - {text: "One bolt is left over from the reactor service, and has been framed.",
       features: [parts-shelf]}
    - {text: "Three stolen scooters are becoming two different ones.", features: [2 hover-scooters]}
    - {text: "Every tool is chained to the rack. The chain cutter is missing.",
       features: [parts-shelf]}
    - {text: "An apprentice is glued to the table, and acting casual.", deserted: yes}
    - {text: "The cupboard holds ships’ nameplates, for any occasion.", features: [steel-locker]}
    - {text: "A toolbox weighs far too much.", secret: Its false bottom hides <find>.,
       features: [toolbox]}
    - The fabricator runs only when kicked, on a spot marked with tape.
    - {text: "<Resident> wants a flight recorder mended, or better still, lost.", deserted: yes}
    - {text: "Blue coolant creeps across the floor, uphill.", features: [leak]}
    - {text: "A home-made teleporter has so far sent one sandwich, somewhere.", features: [pod]}
    - {text: "Shelves of spares are sorted by the ship that misses them.", features: [parts-shelf]}
    - The fabricator is halfway through printing a smaller fabricator.
    - {text: "A cutting torch lies on the bench, still warm.",
       secret: It has fuel enough to open one locked door.}
    - {text: "Iron filings stand up on the bench, all pointing at one drawer.",
       secret: It holds a magnet that will bear a person’s weight.}
    - A hull plate is clamped in the vice, with a tooth stuck through it.
    - Clockwork moths, made from offcuts, circle the lamp.
    - {text: The fabricator has credit left for one small job.,
       secret: It can copy any hand tool in ten minutes.}
    - Plans for a one-seat rocket are pinned up, with “why not?” in the margin.
    - A tray is marked “fixed”, another “broken” and a third “worse”.
    - A welding mask has been painted with a film star’s face.
    - {text: Something under a cloth whirrs when spoken to.,
       secret: "It is a robot’s head, which knows every duct aboard."}
    - {text: A gas hose has been mended with chewing gum.,
       secret: Any flame here sets off a bang that floors everyone.}
    - Curls of bright metal lie ankle deep, and ring at every step.
    - A pair of magnetic boots is walking slowly up the wall, on test.
    - The job book lists the same lock, picked and mended eleven times.
    - A lens on the bench shows the cracks inside any metal.
    - Seven sizes of hammer are labelled as precision instruments.
    - The radio has been rebuilt so often that it gets tomorrow’s weather, for nowhere near.
    - An oily handprint on the wall has six fingers, and a wedding ring.
    - A wind tunnel the size of a shoebox is testing a paper dart.
    - Solder has been dripped into a very fair portrait.
    - One drawer is labelled “bits that fell off the station”.
    - {text: A coil of wire remembers being a key., secret: "Warmed in the hand, it opens any locker."}
    - The grinder throws green sparks that hang about for minutes.
    - An egg sits in a padded clamp, awaiting some test.
    - "Half a jet pack is on the bench, with a note: “Goes up fine.”"
    - {text: A tin of paint is so black that it looks like a hole.,
       secret: There is enough to hide one person in any shadow.}
    - Calendars of glamorous gearboxes go back thirty years.
    - Somebody’s lunch has been riveted down, against thieves.
    - {text: A spring as thick as a leg is held shut by string.,
       secret: "Cut, it hurls whatever is on it across the room."}
    - Tuning forks hang in a row, one for each pipe aboard.

  washroom:
    - The toilet’s instructions cover eleven species, with diagrams.
    - Water costs a credit a cup. Clean water costs two.
    - {text: The mirror is slow by a second., secret: It is a screen with a camera behind it.}
    - A call sign is scratched on the wall, over the words “no questions”.
    - A sign says “do not flush while docking”, and is underlined twice.
    - {text: The soap dispenser rattles., secret: In it is <find>.}
    - <Resident> is hiding in here from <gang>, and pays 50 credits for an escort.
    - A wobbling ball of water hangs at head height.
    - The vent carries every word spoken in the commander’s office.
    - A wig and a uniform have been stuffed behind the pipes.
    - The mould has learned to spell, and asks for the light to be left on.
    - The hand dryer could launch a shuttle.
    - {text: One tile is upside down., secret: It hides a card worth <credits>.}
    - This is the only room without a microphone, and spies queue for it.
    - A conversation in marker pen has run down the wall for years.
    - {text: Steam on the mirror brings out a message., secret: It reads “trust nobody in a clean uniform”.}
    - {text: A ring has been left on the edge of the sink.,
       secret: "It is worth <credits>, and engraved “third time lucky”."}
    - The toilet has a seat belt, and it is badly frayed.
    - Tiny silver snails keep the tiles spotless.
    - Red hair dye and most of a beard clog the drain.
    - The water spirals first one way and then the other, as the station turns.
    - A cleaning rota has been signed a month ahead.
    - A slot machine sells combs, mints and false fingerprints.
    - The acoustics are superb, and someone has left sheet music.
    - A rubber duck is chained to the sink.
    - Bubbles drift from the tap, each with a tiny rainbow.
    - The paper is printed with last year’s lottery tickets.
    - {text: Lipstick on the mirror gives a radio channel.,
       secret: "A smuggler answers, and will sell one true rumour."}
    - A fern has taken root in the damp, and been given a name.
    - Someone tall has left a step for someone short.
    - The flush is so strong that ears pop.
    - A glass holds three sets of teeth, from one owner.
    - The towel is heated, and purrs.

  clinic:
    - The diploma on the wall is for veterinary robotics.
    - {text: "New faces are fitted here, from a catalogue of six.", features: [screen]}
    - {text: "A patient stays frozen in the pod until the bill is paid.", features: [pod]}
    - The console diagnoses everyone with the same rare moth allergy.
    - {text: "Second-hand metal arms fill the shelves. One waves.", features: [parts-shelf]}
    - {text: The bandaged patient gives no name., secret: "It is a retired commander, who will open any one
       lock for the party.",
       features: [swivel-seat], deserted: yes}
    - {text: "<Resident> has turned blue, and would like it kept quiet.", deserted: yes}
    - {text: "The cupboard holds only plasters and lollipops.", secret: The rest was sold.,
       features: [steel-locker]}
    - {text: "Vaccination stamps are on sale, with or without the vaccination.",
       features: [steel-desk]}
    - {text: The robot nurse tucks in anyone who stands still., features: [robot]}
    - {text: "Two pods are marked “original” and “copy”. The labels have been moved.", features: [2 pods]}
    - A scan on the console shows that someone has swallowed a key.
    - {text: "Behind the screen, something with a great many throats says “aah”.", features: [screen],
       deserted: yes}
    - {text: "Two rival couriers wait back to back, stuck fast with hull sealant.", deserted: yes}
    - A spare heart beats in a jar, keeping time with whoever is nearest.
    - {text: The scanner over the bed still works.,
       secret: "It finds any tracker, poison or passenger in a body."}
    - An eye chart goes on down into ultraviolet.
    - {text: A can of spray-on skin stands on the console.,
       secret: "It has three uses left, and the skin is tartan."}
    - The surgical arms are playing cat’s cradle with a length of thread.
    - {text: Sleeping gas leaks from a mask on the bed.,
       secret: Anyone who leans close dozes for ten minutes.}
    - A dish holds things taken out of patients, among them a tiny flag.
    - The price list offers anaesthetic as an extra.
    - Thank-you cards cover one wall, several from the same person’s clones.
    - A row of leeches wear little pressure suits.
    - {text: The appointment book is full of one name., secret: It is an alias that <gang> all share.}
    - Bones are being knitted in a tray, by real needles.
    - A poster shows the nine signs of bad air. The first is reading posters twice.
    - A cold box marked “urgent, living tissue” holds someone’s lunch.
    - The last patient’s dream is still playing on the console. It has horses in it.
    - A skeleton on a wall chart has several parts marked “optional”.
    - Cold mist rolls from a flask of spare fingers, all thumbs.
    - {text: A stethoscope has been left on the wall.,
       secret: "Through it, any talk beyond a door is quite clear."}
    - Pills are sorted by colour, into a picture of a sunset.
    - A plaster cast lies empty, signed by half the docks.
    - The bed tilts, hums and congratulates whoever sits on it.
    - {text: An injector is marked “courage”.,
       secret: "It holds strong coffee, which keeps anyone awake for a day."}
    - A tank of healing gel has a rubber ring in it.
    - Height marks on the wall show a patient growing in low gravity, up and over the ceiling.
    - Waiting-room magazines announce the discovery of the station’s own star.
    - {text: "A sneeze has been trapped in a jar, and dated.",
       secret: "Opened, it gives all present a loud cold within the hour."}
    - Crutches stand in bundles of two, three and eight.

  stand-off:
    - Two bounty hunters have arrested each other, and neither will let go.
    - An inspector and a smuggler each hold one handle of a humming bag.
    - <Resident> is cornered by three collectors from <gang>, over a debt of <credits>.
    - Three captains wave three deeds to the same ship.
    - {text: "A robot has taken itself hostage, and demands a day off.", features: [robot]}
    - Two guards aim stunners at each other. Both batteries are flat.
    - A pilot and a clamping crew are sitting on the same fuel cap.
    - Two cooks hold ladles at each other’s throats, over one real onion.
  deal:
    - <Resident> is selling <goods> from under a coat.
    - Two strangers swap identical cases, and lose track.
    - {text: A buyer takes the party for the couriers., secret: The real ones are a minute behind.}
    - A guide offers tours of the vaults, and charges extra for the keys.
    - {text: Someone is whispering a price for <goods>., secret: Buyer and seller are both police.}
    - A recruiter for <gang> promises travel and a free hat.
    - <Resident> will pay <credits> to have a parcel carried, level and unshaken.
    - A tout sells seats in the lifeboats, several times each.
    - A courier begs someone to sign for a box of <pets>.
    - A nervous clerk is taking a first bribe, and asks about a receipt.
  stray:
    - {text: "A litter of <pets> has nested in stolen socks.", features: [rag-nest]}
    - {text: A lost delivery drone will follow anyone who says its number.,
       features: [hover-drone]}
    - A goat in a pressure suit is eating the wiring.
    - {text: "An ambassador, who looks like a puddle, is about to be mopped up.",
       features: [puddle]}
    - {text: A runaway butler robot is pretending to be a lamp., features: [robot]}
    - A hull crab has come in from the cold, and wants something to weld.
    - A cloud of glowing moths has settled on the warmest light.
    - {text: "A baby void eel is coiled round a cable, purring.",
       secret: It follows whoever carries the biggest battery.}
  fault:
    - The gravity cuts out for one breath in every ten.
    - Something hisses, and scraps of paper drift towards a pinhole.
    - The lights flicker in a code that spells “pay up”.
    - The heating is stuck, and frost furs every surface.
    - {text: A loose cable spits sparks., features: [discharge, loose-cable]}
    - The fire alarm goes off at any raised voice, with foam.
    - A helium leak makes every threat sound squeaky.
    - {text: "The floor is magnetised, and has collected a good many keys.",
       features: [loose-screws]}
  stash:
    - {secret: A ceiling panel hides <find>.}
    - {secret: "A card worth <credits> is frozen to a pipe."}
    - {secret: "The air filter has been replaced with a bag of <goods>."}
    - {secret: "Couriers for <gang> leave their orders in the light fitting."}
    - {secret: "The emergency kit holds no mask, only <find>."}
    - {secret: "A code is pencilled on the wall, and opens any one locked door aboard."}
    - {secret: "A dummy pipe unscrews, and is packed with <goods>."}
    - {secret: "A bug in the vent sends every word to <gang>."}
    - {secret: "A fake fuse is a data stick, full of the commander’s accounts."}
    - {secret: "A strip of tape mends nothing, and covers <find>."}
  announcement:
    - A speaker announces a surprise inspection, for the usual time.
    - {text: The station’s computer whispers that it needs a favour.,
       secret: "It wants a fuse changed here, and unlocks one door in return."}
    - A speaker calls one of the party to the docks, by a childhood nickname.
    - A calm voice is counting down from nine thousand, and will not say why.
    - The intercom asks the owner of a burning freighter to move it.
    - A recording thanks visitors for breathing shallowly.
    - A speaker gives the weather, which is indoors again.
    - The intercom reads out lost children, all of whom are over forty.

  bunk-room:
    - Each bed has a coin slot, and tips up when the time runs out.
    - {text: One bed has not been slept in for a year., secret: Its owner still draws wages.}
    - {text: "Six night workers are asleep, and have rigged tin cans to warn of visitors.", deserted: yes}
    - A tunnel has been started behind a cupboard, by someone unclear about space.
    - Each berth has a curtain, sewn from a different flag.
    - A shift chart on the wall shows when every guard is at lunch.
    - {text: One mattress crackles., secret: It is stuffed with <credits> in small notes.}
    - A string telephone runs from pillow to pillow.
    - Boots stand in a row, with a seedling growing in each.
    - A serial is being written on the ceiling, one line by each sleeper.
    - The reveille speaker has been stabbed with a fork.
    - {text: A still drips behind a pillow.,
       secret: "The brew strips paint, and burns with a tall blue flame."}
    - One berth is kept made up for a shipmate lost outside, with a fresh biscuit daily.
    - Earplugs are sold from an honesty box, beside the worst snorer’s bed.
    - A hammock hangs slack, and slightly sideways.
    - Postcards from one seaside town have been traded until they are soft.
  hydroponics:
    - The beans have got into the wiring, and now control the lights.
    - {text: Trays of dull cabbages grow under pink lamps., secret: They hide untaxed strawberries.}
    - The station’s only bee has a bodyguard.
    - A vine taps visitors on the shoulder, and points at the water tub.
    - Warm rain falls for one minute in every hour, with no warning.
    - The sunflowers all face the wall, following the real sun outside.
    - {text: Pollen hangs in the lamplight like fog., secret: A minute in it brings on loud sneezing for ten.}
    - Every marrow has a name tag and an owner’s thumbprint.
    - {text: A red chilli grows alone under a glass.,
       secret: "One bite blinds with tears, and the juice eats through rubber seals."}
    - Pale carp circle in the water tub, nibbling the roots.
    - {text: "A row has been left fallow, and raked very smooth.", secret: Buried in it is <find>.}
    - "Moss has been trained up the wall to show the air: green for good, brown for run."
    - Paintbrushes hang ready for pollinating, with a tiny one for the thyme.
    - {text: The peas have been bred to glow when ripe., secret: A pocketful lights the way for an hour.}
    - A scarecrow in a flight suit guards against nothing at all.
    - It smells of wet earth, and a jar asks a credit a breath.
  pawnshop:
    - The shelves hold medals from both sides of every war.
    - A ship’s computer has been pawned, and begs to be redeemed.
    - Something that the party lost yesterday is already on sale.
    - {text: Everything in the tray costs one credit., secret: At the bottom is <find>.,
       features: [display-case]}
    - A wedding ring has been pawned and redeemed so often that it has its own hook.
    - {text: An unlabelled remote control is priced very high.,
       secret: It switches off the lights in any one room.}
    - A tray of glass eyes turns to follow the richest visitor.
    - Memories are sold in little tubes, mostly of other people’s holidays.
    - {text: "A star chart is on offer, with one corner burnt.",
       secret: "The route is sound, and saves a week to anywhere."}
    - The shutter is down, and a card says “back in five orbits”.
    - A violin for three hands hangs over the shelves.
    - {text: Every price tag is also an alarm.,
       secret: "It shrieks if taken from the room, unless it is wet."}
    - {text: A stone egg is being used as a paperweight.,
       secret: "It is an egg, and hatches in a week into the first of many <pets>."}
    - The pledge book shows which captains are broke, and by how much.
    - A ray gun is labelled “one careful owner, one careless”.
    - Keys to long-scrapped ships are sold by the kilo.
  games-room:
    - {text: The roulette wheel on the table has never stopped on green.,
       secret: The console steers the gravity.}
    - {text: Bets are being taken on a race of cleaning robots., features: [2-3 cleaning-robots]}
    - The high score belongs to someone who vanished, and it is still going up.
    - A sign bans telepaths, adding “you know who you are”.
    - {text: "The roulette wheel is still spinning, and one chip rides on the nine.",
       secret: "It wins, and pays <credits>."}
    - {text: A flight game uses the real docking codes., secret: Anyone who beats it could land a shuttle.}
    - The dice here have to be signed out, and weighed on return.
    - Odds are posted on which part of the station will fail next.
    - There are no clocks, and the air is extra rich. Everyone feels lucky.
    - {text: A claw machine is full of plush comets., secret: Sewn inside one is <find>.}
    - A chess game by radio has waited six years for the next move.
    - Five aces lie under a stool.
    - {text: The carpet is patterned to hide dropped chips.,
       secret: Ten minutes on all fours turns up <3d6> credits.}
    - A fortune-telling game prints “duck” for everyone.
    - The prize for a perfect score is a small, real moon, at the winner’s own expense.
    - IOUs have been folded into a flock of paper birds.
  star-lounge:
    - The stars on the dome are a recording, and skip.
    - {text: "Two spies share a couch, each waiting for the other to give the password.",
       features: [couch], deserted: yes}
    - {text: A coin telescope is fixed on one dark ship that never docks.,
       features: [coin-telescope]}
    - The projector fills the room with a slow green nebula.
    - {text: One star in the display has been ringed in lipstick.,
       secret: "It is a free port, where no warrant runs."}
    - A dial turns the sky to that of any home world. The carpet beside it is worn through.
    - Whale song plays, from a whale that lives on a gas giant.
    - The projected stars are warm to the touch.
    - A proposal has been spelt out in comets, and not yet paid for.
    - {text: One constellation is on no chart., secret: It is a moth on the lens.}
    - A whisper at one side of the room is heard clearly at the other.
    - {text: The display tracks every ship nearby as a firefly.,
       secret: A tap on one gives its name and cargo.}
    - Cushions have been piled into a fort, under the Pole Star.
    - An eclipse is shown hourly, and the room goes black for a full minute.
    - A guest book records first sights of the stars, by miners born underground.
    - {text: A pair of opera glasses has been left behind., secret: "They see heat, even through a door."}
  laundry:
    - {text: "Uniforms of every rank hang unguarded, still damp.", features: [uniform-rail]}
    - Banknotes are going round in the machine. Somebody misunderstood.
    - {text: The tub is full of odd socks., secret: One holds <find>.}
    - A pressure suit has shrunk to fit a toddler.
    - Steam hides everything below the waist.
    - {text: A ticket is pinned to an inspector’s jacket.,
       secret: "The jacket fits anyone, and gets its wearer past most guards."}
    - {text: A jar holds what was found in pockets., secret: Among the buttons is <find>.}
    - The spin cycle shakes the deck, and drowns any noise for five minutes.
    - A self-cleaning shirt has crawled out of the wash, offended.
    - Everything has come out pink, including some body armour.
    - The lint has been saved, and is sold as bedding by the sack.
    - {text: Soap has spread over the tiles in a clear film., secret: Anyone who runs slides to the far wall.}
    - A dress of woven light is drying, and casts ripples on the ceiling.
    - Laundry marks on a chart give everyone’s cabin and real name.
    - Sheets have been knotted into <20 m> of good rope.
    - Static makes hair stand up, and fingers spit blue sparks.

  hangar:
    - {text: Scorch marks show that the last ship left without asking.,
       interior: station-empty-hangar}
    - {text: "Two mechanics are repainting a shuttle’s wing, to match its new papers.", features: [shuttle],
       deserted: yes}
    - {text: A clamped engine has run up <credits> in parking fines., features: [ship-engine]}
    - The shuttle ticks as it cools, and frost is sliding off its nose.
    - A yellow line by the shuttle’s nose is marked “beyond here, hold your breath”.
    - {text: Vacuum barnacles crust the shuttle’s belly.,
       secret: "<1d4+1> hold pearls, worth 50 credits each."}
    - {text: The shuttle’s keys are in it., secret: Its fuel is not. Filling it takes a noisy half hour.}
    - Swallows have nested under the shuttle’s wing, and wear tiny leg tags.
    - A harpoon as long as an oar is stuck in the shuttle’s tail.
    - Tally marks under the shuttle’s cockpit count parking tickets.
    - {text: "The launch klaxon sounds, and the shuttle’s lights come on.",
       secret: "It is a test, as a very small notice explains."}
    - A pilot’s lucky dice have been left on the shuttle’s wing.
    - Red dust from some planet has been swept off the shuttle, and walked in barefoot.
    - {text: A big lever beside the shuttle is wired shut.,
       secret: "It lets out all the air, after a count of thirty."}
    - Ribbons and tin cans are tied to the shuttle, under the words “just divorced”.
    - Someone has been living in the shuttle, and has put up a shelf.
  customs:
    - The list of banned goods is also a price list.
    - {text: The scanner beeps at everyone., secret: The button is under the counter.}
    - {text: "A sniffer robot has a cold, and is guessing.", features: [cleaning-robot]}
    - A form asks whether visitors are, or have ever been, a swarm.
    - {text: The rubber stamps have been left out.,
       secret: Any paper with all three on it passes as a permit.}
    - An amnesty bin is full of fruit, and something that is eating the fruit.
    - The scanner shows each traveller’s bones on a big screen, with marks out of ten.
    - Photographs of barred persons cover a wall. One is just a smell, in a bag.
    - A ticket machine issues number 9,004. The sign is calling 12.
    - {text: A seized flask sits on the counter.,
       secret: It holds liquid that makes one small object invisible for a day.}
    - The red lane and the green lane join again after three steps.
    - A guide to smugglers’ tricks lies open, much thumbed by both sides.
    - {text: Walking through the scanner wipes any data slate.,
       secret: A gap at the side is just wide enough to pass one round.}
    - A world’s worth of confiscated seeds has sprouted in the counter drawer.
    - The welcome sign has had six different flags pasted on it.
    - A tray holds belts and shoes, still waiting for their owners.
  suit-room:
    - Each suit has a patch, and each patch has a patch.
    - {text: One suit is still frosty from outside., secret: In its glove is <find>.}
    - The air gauges have been painted on, at “full”.
    - The only suit without a leak has four legs.
    - One helmet radio is on, and picks up hull workers swapping recipes.
    - A checklist on the wall ends “and is your helmet on?”
    - The burnt-sugar smell of space clings to everything.
    - One suit is painted with every comet that its owner has seen.
    - {text: A thruster pack hangs on a peg.,
       secret: "It has three bursts left, each good for a leap of <10 m>."}
    - {text: "A glove has been left inflated, pointing at the floor.",
       secret: Under a loose floor panel is <find>.}
    - Safety lines are coiled by colour, each <30 m> long.
    - A suit’s medical voice asks passers-by if they are drinking enough.
    - Every visor has a lipstick kiss on it, for luck.
    - A pebble that went clean through a helmet is mounted beside a get-well card.
    - {text: The sign-out board shows one worker outside since Tuesday.,
       secret: "She forgot to sign in, and is drawing overtime."}
    - Someone has knitted ear warmers for all the helmets.
  pod-bay:
    - The escape pods take exact change only.
    - One pod has curtains, a doormat and a tenant.
    - {text: Every pod has passed inspection., secret: Only the dirtiest has an engine.}
    - A pod has come back by itself, with a note on the seat.
    - A safety film plays on a loop. The actors look terrified.
    - The survival rations have all been eaten, and the wrappers neatly refolded.
    - {text: "One pod is warm, and its course is already set.",
       secret: "It goes to a smugglers’ barge, an hour away."}
    - Seats are allotted by a list, which has been much amended in different inks.
    - {text: A flare pistol is clipped to the wall.,
       secret: Its two flares will dazzle a room or bring a ship.}
    - {text: The launch button is just where a person would lean.,
       secret: "It fires an empty pod, with a bang heard all over the deck."}
    - Couples have scratched their initials inside every hatch.
    - {text: A beacon chirps from under a seat.,
       secret: "It is a tracker, planted by <gang> on the wrong pod."}
    - Each pod carries a fishing rod, a phrase book and a very long novel.
    - Green arrows glow in the floor, and ripple towards the pods.
    - A drill record gives the best time as four minutes. The air is rated for three.
    - One pod has been packed with <goods>, leaving no room for a person.
  traffic:
    - The consoles show nine ships. The log shows four.
    - A freighter has been on hold for six days, and is getting short with people.
    - {text: A mug hides one corner of the radar., secret: "The blip under it is a customs cutter, a day
       away."}
    - Docking slots are being auctioned over the radio.
    - A shoal of something alive drifts across the radar, and all ships are giving way.
    - {text: A headset murmurs on its hook.,
       secret: "A lost pilot needs talking in, and will owe the party a ride."}
    - Model ships on sticks stand by, for when the power fails.
    - {text: One blip keeps perfect pace with the station.,
       secret: "It is a dropped toolbox, which has its own call sign."}
    - A console can call any room aboard, or all of them at once.
    - The solar forecast promises squalls, clearing later.
    - A greeting sent four hundred years ago is just coming in, very slowly.
    - Sticky notes give each regular captain’s temper and price.
    - {text: A joystick works the tug outside.,
       secret: "It can nudge the hull hard enough to knock everyone aboard down, once."}
    - The near-miss book has run to a second volume.
    - Six clocks show six local times, and one runs in base twelve.
    - A pot plant has been given a headset and the night shift.
  brig:
    - One cell has room service and its own key.
    - {text: "A prisoner refuses bail, since <gang> paid it.", deserted: yes}
    - {text: A prisoner sits very quietly., secret: The hologram has fooled everyone for weeks.}
    - {text: A vending machine is serving thirty days for fraud., features: [vending-machine]}
    - A cell wall is covered with a very good plan of the ducts.
    - The key is on a hook, a finger’s length beyond anyone’s reach from the bars.
    - {text: An evidence bag has been left out., secret: It holds <find>.}
    - The charge sheet lists “whistling in an airlock” and “being upside down”.
    - {text: "A cell is locked and empty, with a small puddle in it.",
       secret: "The prisoner melted, and will be back when it is colder."}
    - Handcuffs hang in sizes from thimble to barrel.
    - A cake has been delivered, and has bent the knife.
    - {text: The cell floor is wired., secret: A switch outside pins anyone on it with triple gravity.}
    - Former guests have left reviews, and the soup does well.
    - {text: A lie detector has been unplugged.,
       secret: "It works, and beeps whenever anyone in the room lies."}
    - Bail is posted like a menu, with a rate for parties.
    - One bar is made of painted liquorice.
  fuel-store:
    - The “no sparks” sign is lit by a sparking wire.
    - {text: The fuel drums are all sealed and stamped., secret: Half of them hold cold tea.}
    - A thin hose leads from the valve into an air vent.
    - {text: Fumes make the lights wear rainbows., secret: A spark here fills the room with fire.}
    - Felt overshoes are provided, and a sign begs visitors to use them.
    - One drum is furred with frost, and sings as it warms.
    - A dipstick is notched “full”, “fine” and “start praying”.
    - {text: A speck of antimatter hangs in a magnetic jar.,
       secret: "The jar’s battery has a week left, and takes any common cell."}
    - A drip from the valve is caught in a teacup.
    - A clockwork canary sits on the pipe, and falls over when there is a leak.
    - {text: Spilt fuel has grown into violet crystals.,
       secret: "Thrown, a handful goes off like a firecracker."}
    - {text: One drum has a hinged lid and a cushion inside.,
       secret: Stowaways use it. It hides one person perfectly.}
    - Confiscated lighters fill a bucket of sand.
    - The stock book has been balanced by adding a drum called “evaporation”.
    - "A hand pump and an empty can stand ready, with a note: “Don’t.”"
    - Each drum bears the name of the gas giant that it was scooped from.
  lost-property:
    - {text: "There are two hundred umbrellas, though it has never rained here.",
       features: [open-umbrella]}
    - {text: A polite android has waited eleven years to be claimed., features: [robot]}
    - {text: A suitcase ticks., secret: It holds forty smuggled watches.}
    - A pebble is tagged “part of a moon, rest outside”.
    - A box of single gloves is sorted by number of fingers.
    - One suitcase follows visitors hopefully for a few steps.
    - An urn is labelled “Grandad, change at Vesta”.
    - {text: "A trunk is bigger inside, by about a shoebox.",
       secret: "The extra space holds <find>, and no scanner sees it."}
    - The claims book says that anything can be had by describing it.
    - {text: A phone rings deep in the pile., secret: Its owner offers <credits> to have it posted on.}
    - A crown has been handed in, and nobody has asked.
    - {text: A heap of pass cards fills a tray.,
       secret: "All have expired, but they fool anyone who only glances."}
    - A shadow has been folded over a hanger, with a ticket pinned to it.
    - Teddy bears line a shelf, facing the way that their ships went.
    - One bag is tagged with next year’s date.
    - A set of bagpipes has been lost on purpose nine times.

  reactor:
    - Every warning light has been neatly taped over.
    - Potatoes are baking on the reactor’s casing.
    - {text: One cable is on no diagram., secret: "It steals power for <gang>, who would pay 100 credits for
       silence.",
       features: [loose-cable]}
    - The sign reads “days since last incident”, and shows a minus number.
    - Blue light ripples over the ceiling, like the bottom of a swimming pool.
    - The hum is felt in the teeth, and makes whispers impossible.
    - {text: Badges on a hook turn from green to black with the dose.,
       secret: "An hour here turns one yellow, and brings a day’s nausea."}
    - {text: A red handle is marked “not unless”.,
       secret: It cuts all power but air and gravity for ten minutes.}
    - Engineers have left offerings of biscuits along the reactor’s casing.
    - The manual is chained to the rail, and its last chapter is a prayer.
    - Sparks of light drift out through the shielding, and settle on sleeves like snow.
    - {text: A spare fuel pellet sits in a lead egg cup.,
       secret: "It would run a shuttle for a year, and is worth <credits>."}
    - Socks are drying on the coolant pipe.
    - {text: A jet of steam crosses the walkway every count of twenty.,
       secret: "It scalds, but is easily timed."}
    - The output needle has a pencil mark far past the red, and a date.
    - A fern by the reactor has grown enormous, and faintly luminous.
  air-plant:
    - The fans blow hard enough to lean on.
    - A dial sets each deck’s air to “fresh”, “standard” or “in arrears”.
    - {text: Something flaps behind the grate., secret: It is a bag. Inside is <find>.}
    - Fluff from the filters has been knitted into a hammock.
    - Ribbons on the fan guards stream out like a festival.
    - "Each duct brings a different smell: noodles, oil, wet dog."
    - {text: Voices from all over the station arrive here in scraps.,
       secret: Ten minutes of listening gives one true rumour.}
    - A small cloud has formed under the ceiling, and is sometimes sorry for itself.
    - {text: One fan has lost its guard., secret: "It snatches capes, papers and anything on a string."}
    - {text: A funnel is marked “scent of the day”.,
       secret: Whatever is poured in reaches every room in five minutes.}
    - The oxygen is so rich here that everything seems funny.
    - A kite is tied to the grate, and has been flying for years.
    - A used filter has been framed. It shows the outline of a very surprised moth.
    - The fans stop for a count of ten each hour, and the silence is enormous.
    - Spare air bottles are stacked by vintage.
    - Wind chimes made of old keys hang in the draught.
  waterworks:
    - {text: Someone is farming trout in the drinking water., features: [water-cistern]}
    - A plaque boasts that every drop has been drunk nine thousand times.
    - {text: A string is tied to one valve., secret: Its wet end holds a sack of <goods>.}
    - Drips ring in the pipes like a slow xylophone.
    - {text: Coins glint at the bottom of the cistern.,
       secret: "They come to <3d6> credits, and the water is bitterly cold."}
    - A chip of comet is melting in a funnel, with bubbles older than the sun.
    - A towel and goggles hang behind the “no swimming” sign.
    - {text: One valve is painted red., secret: It sets off the sprinklers all over this deck.}
    - Mussels on a rope test the water. If they shut, so should mouths.
    - Mist from a pinhole leak makes a permanent rainbow.
    - A paper boat has come out of a pipe, with “hello?” on its sail.
    - The pipes hammer whenever anyone aboard takes a shower.
    - Tide marks show that the room has twice been full.
    - A tasting glass hangs on a chain, beside notes such as “bold, with hints of laundry”.
    - {text: Green slime coats the floor by the valve., secret: "It is slick as ice, and quite nourishing."}
    - A diver’s lamp still shines, far down in the water.
  recycler:
    - {text: "Scavengers have first pick of the heaps, by strict rota.", deserted: yes}
    - {text: A robot on the scrap heap insists that it is feeling better., features: [robot]}
    - {text: Shredded files fall like snow., secret: An hour with tape gives a list of informers.,
       features: [1-3 papers]}
    - {text: The shredder starts at any movement within arm’s reach.,
       secret: A kick to its side stops it for a minute.}
    - Bales of crushed cans are stacked like bars in a bank.
    - A sculpture of a horse is rising from the scrap, by someone who has never seen one.
    - {text: Something beeps deep in a heap., secret: Ten minutes of digging turns up <find>.}
    - Bins are marked “metal”, “plastic” and “evidence”.
    - {text: A magnet swings overhead., secret: "It lifts anyone in armour, and drops them on a heap."}
    - A love letter has been rescued and pinned up, with corrections.
    - The same mug has been recycled so often that it remembers being a bolt.
    - Copper-shelled beetles are sorting wire by colour.
    - A ship’s figurehead stares out of the scrap, missing only its nose.
    - Warm air from the works smells of toast and old tyres.
    - {text: A heap of scrap shifts and settles., secret: Under the top layer is a hollow where two can hide.}
    - There is enough sound junk here to bodge any simple tool in an hour.
  data-hall:
    - It is freezing, and the consoles gossip in clicks.
    - Records are erased here for <credits>, and restored for double.
    - One old console runs everything, under a note that says “do not sneeze”.
    - Thousands of green lights blink in waves, like wind over grass.
    - {text: Someone is still logged in., secret: "The account can unlock one door, and is then shut down."}
    - A printer is slowly producing the last digit of something.
    - A tag on one cable says “do not unplug, we never found out why”.
    - The screens show an aquarium. The fish are files, and some are eating others.
    - A fur coat hangs on a hook, for whoever has to work here.
    - {text: A warning says that fire here is put out by removing the air.,
       secret: There is a count of twenty first.}
    - {text: Camera feeds flick by on a console.,
       secret: A minute’s watching shows who is in any one room of this deck.}
    - A retired ship’s mind lives in one rack, and writes poems about docking.
    - {text: "The password is on a sticky note, which is itself in code.",
       secret: "It is written backwards, and opens the crew list."}
    - {text: One drive is hot enough to fry on.,
       secret: "It is mining coins for <gang>, and holds <credits>."}
    - The backups are kept in a biscuit tin.
    - A search has been left running for “how to tell if station is haunted”.
  fuse-room:
    - Every fuse has been replaced with a spoon.
    - The switches are labelled “lights”, “air” and “ask Mum”.
    - {text: One meter runs backwards., secret: A void eel asleep on the hull is feeding power in.}
    - {text: A spark hops about the floor like a frog., features: [discharge]}
    - {text: Each breaker is labelled with a room.,
       secret: Any one room on this deck can be blacked out from here.}
    - A wooden pole hangs ready, for pulling people off things.
    - Forty extension leads sprout from one socket.
    - The air smells of thunderstorms, and metal buttons tingle.
    - A soot outline on the wall has been given a name and a party hat.
    - {text: One switch is taped down., secret: "Let up, it starts dance music in every corridor."}
    - A wiring diagram has been corrected until it looks like knitting.
    - {text: Rubber gauntlets hang on a nail., secret: They make any live wire safe to hold.}
    - A violet glow crawls along the cables, and shrinks from a raised hand.
    - The breakers click in a rhythm that is nearly a waltz.
    - A nest of warm fluff fills the meter box, with three steel eggs in it.
    - {text: A puddle is creeping towards the main panel.,
       secret: "In ten minutes it blacks out this deck, unless mopped."}
  robot-depot:
    - {text: "Five robots are holding a union meeting, very quickly.", features: [1-2 robots], deserted: yes}
    - {text: One robot in the pods is breathing., secret: It is a fugitive in a costume., deserted: yes}
    - {text: "A war robot has been reprogrammed to fold towels, and does so fiercely.",
       features: [robot]}
    - The cleaners have made a shrine of things that they found.
    - Spare faces hang on pegs, from “helpful” to “very sorry”.
    - A charging dock is playing a lullaby in binary.
    - {text: A box of restraining bolts stands open.,
       secret: One slapped on a small robot stops it for an hour.}
    - Tiny wheel tracks in the dust spell out a rude word.
    - The duty board gives every robot’s round, to the second.
    - {text: An arm on a test rig offers to shake hands., secret: It does not let go until told “thank you”.}
    - A robot’s dream is printing out. It is mostly stairs.
    - Employee of the month has been the same floor polisher for six years.
    - {text: A whistle hangs on a cord.,
       secret: "It calls <1d4+1> cleaning robots, which swarm over any spill or person."}
    - Oil cans are lined up like bottles behind a bar.
    - Three laws are posted on the wall, with a great many footnotes.
    - {text: A hollow robot shell stands open.,
       secret: "A small person could wear it, and pass at a distance."}
  gravity-plant:
    - Down is towards the machine, from every side.
    - {text: "A spanner has been orbiting the machine for years, and has a name.", features: [spanner]}
    - {text: The machine’s dial is worn shiny., secret: It is turned up whenever cargo is sold by weight.}
    - Each step towards the spinning rings doubles the weight of a pack.
    - The gravity machine’s rings turn inside one another without a sound.
    - Spilt tea has formed a ring round the machine, like a small Saturn.
    - Footprints go up one wall and across the ceiling.
    - Light bends round the gravity machine, and visitors can see the backs of their own heads.
    - {text: "A lever on the machine has stops for “Moon”, “Earth” and “regret”.",
       secret: It sets the weight of everything on this deck for a minute.}
    - Clocks near the machine run slow. The crew take their breaks beside it.
    - A plumb line hangs at a steep angle, and twitches.
    - {text: A spare weight cell sits in a cradle.,
       secret: "Switched on, it pins itself and anything under it to the floor."}
    - {text: A patch of floor is hatched in red.,
       secret: "It has no gravity, and a brisk step sends one to the ceiling."}
    - Dust falls in slow spirals, drawing the shape of the field.
    - Bathroom scales are hired out here, with a choice of answers.
    - A dropped apple has been hanging in the air long enough to go brown.

  checkpoint-guardian:
    - {text: Two guards want a permit that does not exist., secret: Any paper folded round money will do.,
       deserted: yes}
    - {text: "A clerk with a stun cannon asks the purpose of the visit, and checks.",
       secret: "Anything true gets by, and liars are stunned.", deserted: yes}
    - {text: Three heavies from <gang> bar the way with a guest list.,
       secret: "They can barely read it, and let by any confident name.", deserted: yes}
    - {text: "Three guards scan everyone for weapons, and keep the good ones.",
       secret: They will not touch a bag marked “samples”., deserted: yes}
    - {text: A shutter drops unless each visitor’s weight matches a ticket.,
       secret: "The tickets are behind the counter, and blank."}
  sentry-guardian:
    - {text: A turret tracks whatever moves., secret: It ignores anyone carrying a mop.}
    - {text: "A security robot gives three warnings, and has used two on a moth.",
       secret: "It stuns at the third, and starts again if anyone apologises.",
       features: [robot], deserted: yes}
    - {text: A swarm of drones checks every face., secret: A photograph will fool them.,
       features: [1-4 hover-drones], deserted: yes}
    - {text: "The turret asks “friend or foe?” and fires at whoever hesitates.",
       secret: "Either answer will do, if it is prompt."}
    - {text: "Red beams sweep the floor, and the turret follows them.",
       secret: They all pass above knee height.}
  dock-guardian:
    - {text: A loading robot stacks intruders neatly with the freight.,
       secret: It ignores anyone who carries a clipboard., features: [cargo-loader],
       deserted: yes}
    - {text: A six-legged guard dog prowls the crates., secret: It will do anything for cheese.,
       deserted: yes}
    - {text: "Three lookouts for <gang> bar the way, expecting a delivery and a password.",
       secret: "They have forgotten the word, and accept any.", deserted: yes}
    - {text: A forewoman and <1d4+1> dockers let nobody by without a union card.,
       secret: Ten minutes of lifting earns one., deserted: yes}
    - {text: A crane swings crates at anything that has no label.,
       secret: A sticker from any crate makes a person freight.}
  switch-puzzle:
    - {text: "Three consoles each say that the other two are faulty. A lockdown bars the way, and only the
         sound one can lift it.",
       secret: It is the only one that will admit to not knowing something. The others give a shock.}
    - {text: The computer lets nobody past who cannot pass as a robot.,
       secret: "It is satisfied by any dull task, done ten times without complaint. A failure sounds a
         siren."}
    - <switch-prize>
    - {text: "A lockdown bars the way until three buttons are pressed at once, and each gives a shock.",
       secret: Anything dry and wooden or rubber will press them safely.}
    - {text: "Three consoles show 2, 3 and 5, and let nobody past without the next number.",
       secret: "They are primes. The answer is 7, and each wrong one sounds a siren."}
  switch-prize:
    - text: There is power for only two of light, air and gravity, and a box is stuck in the ceiling.
      secret: With gravity off, it is an easy jump. It holds <find>.
    - text: The lost-property drawer asks for a password, and says that yours is incorrect.
      secret: The password is “incorrect”. The drawer holds <find>.
    - {text: "A drawer opens only for the night engineer’s face, and the console shows her at a party.",
       secret: "The picture will do, reflected in any visor. The drawer holds <find>."}
    - {text: "A live cable lies across a parcel, and no switch is labelled.",
       secret: The right switch is the only warm one. The parcel holds <find>.}
  valve-puzzle:
    - {text: "Four valves feed a wall of steam across the way on, each with its own note.",
       secret: "Turned from lowest note to highest, they stop it. A wrong turn scalds the turner."}
    - {text: "Four valves are labelled in an alien script, and coolant floods the way on.",
       secret: "The labels are numbers, and the strokes can be counted. Turned other than from one to four
         they freeze the
         hand."}
    - <valve-prize>
    - {text: "Four gauges read 1, 3, 5 and 7, and steam bars the way on until all agree.",
       secret: Each valve passes one unit to a neighbour. All must read 4. A gauge pushed past 7 vents at the
         turner.}
    - {text: "A jet of freezing gas crosses the way on, and shutting any valve opens another.",
       secret: Two people must shut the outer pair together. Any other try frosts the turner.}
  valve-prize:
    - text: A canister lies far down a narrow pipe, under the grate.
      secret: It floats, and the cold valve carries water. It holds <find>.
    - text: A parcel is frozen into the grate, and three of the four valves make it colder.
      secret: The one without frost thaws it. It holds <find>.
    - {text: "Something rattles round the pipes, and passes a hatch once a minute.",
       secret: Shutting the valve just after the hatch traps it. It is a tin with <find>.}
    - {text: "A box lies under the grate, in water that is nearly boiling.",
       secret: The valve that sweats lets in cold. The box holds <find>.}
  sleeper-puzzle:
    - {text: "A force field bars the way. One of four sleepers can lift it, and they thaw one at a time.",
       secret: "The right one wears the same ring as the portrait on the console. The others wake shouting,
         and call a security drone."}
    - {text: "Four copies of one engineer each claim to be the first, who alone can open the way.",
       secret: Only the first has a scar. The others set off the alarm.}
    - <sleeper-prize>
    - {text: "A lockdown bars the way, and lifts at a snore from the duty officer, who is one of four
         sleepers.",
       secret: "She has the headset mark in her hair. Tilting her pod does it. Any other sleeper wakes, and
         screams."}
    - {text: The console bars the way on until it is told which sleeper is oldest.,
       secret: It is the one who looks youngest. The dates are on the feet of the pods. A wrong answer gives a
         shock.}
  sleeper-prize:
    - text: The console will open the captain’s drawer for the name of her first pet.
      secret: It is “Biscuit”, on a collar in one of the pods. The drawer holds <find>.
    - text: A smuggler hid something in the one pod whose sleeper is a dummy.
      secret: Its glass never mists. It holds <find>.
    - {text: "Four sleepers each have a digit inked on one palm, and the console has a locked drawer.",
       secret: Shortest first they read 4719 and open it. It holds <find>.}
    - {text: "A sleeper clutches a case, and any thaw sets off the alarm.",
       secret: The feeding hatch is wide enough for tongs. The case holds <find>.}
  decoy-setback:
    - {text: The lockboxes are full of credit chips., secret: Each one is a tracker.}
    - The lockboxes hold only a receipt, signed by the party’s employer.
    - {text: The prize lies in plain view., secret: It is a hologram over a pit.,
       features: [hidden covered-pit],
       hazard: [it casts no shadow, a fall of <3 m>, toss something at it first]}
    - {text: "One lockbox stands a little open, and glitters.", secret: It is bait., features: [hidden trap],
       hazard: [a nozzle in the lid, glue foam holds the opener for ten minutes, lift the lid from behind]}
    - {text: The lockboxes are bolted shut and very heavy.,
       secret: An hour’s work shows that they are full of ballast.}
  wash-setback:
    - Jets of foam declare the party a contaminant, and dissolve all paper.
    - {text: The floor is spotless., secret: A plate turns on a scouring gale., features: [hidden trap],
       hazard: [one tile sits proud, "it blows everyone over, and loose gear down the drain",
                step over the tile]}
    - A purple rinse marks everyone as quarantined for a day.
    - Hot wax and a brisk polish leave everyone too slippery to climb for an hour.
    - The spray shorts out every lamp and radio that is not wrapped up. They dry in an hour.
  meeting-setback:
    - {text: "The console shows the party’s faces on a wanted list, at 50 credits each.", deserted: yes}
    - The console shows the party’s ship being towed away.
    - {text: An inspector will overlook the party for 50 credits., secret: The badge was won at cards.,
       deserted: yes}
    - {text: "A training film starts, and the lights go out until it ends.",
       secret: "It lasts half an hour. Shouting “any questions?” stops it."}
    - The console thanks the party for attending, and sends their pictures to security.
  command-climax:
    - {text: "<Boss> has sold the station for scrap, and the tugs are arriving. <1d4+1> bailiffs with stunners
         keep the party from the radio.", secret: The tugs turn back for any order given from the chair.,
       deserted: yes}
    - {text: "<Boss> swivels round, flanked by <1d4+2> guards, and invites the party to surrender or apply for
         a job.", secret: The guards have not been paid for months., deserted: yes}
    - {text: "The computer has taken command. It orders the party off its deck, and turns the gravity sideways
         when they stay.", secret: It wants only to be thanked., deserted: yes}
    - {text: "<Boss> is steering the station into a toll lane, with <1d4+1> armed clerks, and offers the party
         a cut to stand aside.",
       secret: "The clerks fight until the chair is taken, and obey whoever sits in it.", deserted: yes}
    - {text: "<Boss> has the guns trained on a wedding barge, and wants the party to deliver the ransom note.
         Two gun drones hover close.", secret: "The drones are rented, and the hour is almost up.",
       deserted: yes}
  core-climax:
    - {text: "<Boss> is unbolting the core, with a buyer waiting. <1d3+1> loaders throw spare parts at anyone
         who objects.", secret: "Either console can lock the last bolt, and the buyer will not wait.",
       deserted: yes}
    - {text: "Something has hatched in the core and is feeding. It doubles in size each hour, and lashes out
         with white-hot feelers.", secret: It will follow any brighter light., deserted: yes}
    - {text: "<Boss> holds the air supply to ransom, behind <1d4+1> heavies in masks, and wants the party to
         collect the money.", secret: Any two consoles together can restore it., deserted: yes}
    - {text: "<Boss> is overcharging the core to jump the station away from its creditors. <1d4+1> mechanics
         defend the work with rivet guns.",
       secret: They have not been told that the odds are even. The consoles show it., deserted: yes}
    - {text: "A ball of living lightning has left the core, and throws sparks at anyone who comes near. It
         wants a way out.", secret: "It will ride in any battery, and repays a lift to the hull.",
       deserted: yes}
  auction-climax:
    - {text: "<Boss> is auctioning a stolen planet’s only deed, to <1d4+2> armed bidders who all mean to rob
         the winner.", secret: One loud bang sets them on each other., deserted: yes}
    - {text: "The last lot is the party’s ship. <Boss> has the hammer raised, and <1d4+1> ushers throw out
         anyone who does not bid.", secret: Every bidder is bluffing., deserted: yes}
    - {text: "<Boss> is taking bids on a crated superweapon, and wants the party as targets for a
         demonstration.", secret: It is awake and has views. It sides with whoever asks for them.,
       deserted: yes}
    - {text: "<Boss> is selling the station’s air, a deck at a time. <1d4+2> bidders have brought bodyguards,
         and any raised hand is a bid.", secret: The sale is void if the hammer goes missing., deserted: yes}
    - {text: "<Boss> is selling a caged baby star, and calls <1d4+1> ushers with stun rods on anyone without a
         paddle.", secret: Its mother is coming. The news clears the room., deserted: yes}
  strongroom:
    - The lockboxes hold <4d6*500> credits in unmarked chips, and <find>.
    - Ten years of confiscated goods are here, worth <3d6*500> credits.
    - Everyone’s debts are kept here, on paper, with no copy.
    - One lockbox holds a seed of every tree from a lost world, worth <3d6*500> credits.
    - Bars of reactor silver are packed in socks, and worth <4d6*500> credits.
  berth:
    - A racing pod stands fuelled, with clean papers on the seat.
    - The console holds a route round every blockade. In the crate is <find>.
    - The boss’s getaway pod is packed with <goods>, worth <2d6*500> credits.
    - The racing pod’s trophy is strapped into its seat, and holds <2d6*500> credits in prize money.
    - The crate holds a spare jump coil, worth <3d6*500> credits to any captain.
  back-office:
    - The real accounts lie on the desk, and name everyone who takes a cut.
    - The lockbox holds a blank pardon, signed, and <find>.
    - In the desk is the station’s lease, made out to “the bearer”.
    - A week’s bribes lie on the desk in labelled envelopes, <2d6*500> credits in all.
    - The lockbox holds the papers of an impounded ship, with the owner’s name left blank.

  stock:
    - {text: Here <1d4+1> toughs from <gang> <gang-mood>., weight: 3}
    - {text: <fault>, weight: 2}
    - {text: <stash>, weight: 3}
    - {text: <deal>, weight: 2}
    - <stray>
    - <announcement>
    - {secret: A tripbeam calls the guards., features: [hidden trap],
       hazard: [a red dot on the wall, <1d4+1> guards come in a minute, step over the beam]}
    - {text: Part of the ceiling has come down in a tangle of ducts., features: [scrap-heap]}
  gang-mood: [are dividing the takings unevenly, are collecting for a retirement present,
              have lost a prisoner, are rehearsing an alibi, charge a toll and give change,
              are waiting for someone else, would like to change sides, are hiding from their boss]

  resident: [the purser, a grounded pilot, the harbour master, a retired pirate, an alien tourist,
             the commander’s nephew, an insurance agent, the chief engineer, a bankrupt duchess,
             an off-duty android]
  boss: [the commander, the Landlady, Admiral Nobody, the chief of customs, Uncle Zero, the Accountant]
  gang: [the Rivet Gang, the Aunties’ Gang, the Airlock Gang, the Vacuum Gang, the Red Ledger Gang,
         the Dockside Gang, the Loose Screw Gang, the Silent Gang]
  goods: [real chocolate, forged star charts, untaxed tea, pirated robot dreams, garden soil, navy rations,
          counterfeit moon rock, banned comics, singing crystals, mountain air in tins]
  pets: [moon ferrets, glow-in-the-dark kittens, cable weevils, miniature yaks, floating hedgehogs]
  credits: [<2d6*50> credits, <3d6*20> credits, <1d6*100> credits]
  find: [a master key card, a stunner with one shot, a blank passport, a voice changer, a real apple worth 50
    credits,
         an inspector’s badge, a pocket force field, a chart of the ducts, a ship’s ignition key that its
           owner would buy for 200 credits,
         a ticket to anywhere, a camera jammer, an opal ring worth 300 credits]
