name: Station
place: a space station
about: A shady space station, for cluster, tunnels, five-room, seven-room and loops
palette: station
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
  old-family: [Achebe, Adeyemi, Baptiste, Bergstrom, Castellan, Chaudhry, Costa, Dang, Delacroix, Eze,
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
  trap: [a stun plate, a jet of sealing foam, a silent alarm, a burst of tracking dye, a shrieking siren,
         a magnet that grabs every tool, a blast of coolant, a patch of triple gravity]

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

  cabin:
    - The bed is let in three shifts, and never gets cold.
    - {text: "Five passports lie on the desk, all with one face.", features: [steel-desk]}
    - {text: "A lemon tree has the bed’s only blanket.", features: [planter]}
    - {text: A poster of a beach covers one wall., secret: Behind it is taped <find>.}
    - {text: "<Resident> is packing a trunk in a great hurry.", features: [lockbox]}
    - {text: "The cupboard coughs, and then says sorry.", secret: A stowaway lives in it.,
       features: [steel-locker]}
    - Red string links photographs of everyone aboard to one vending machine.
    - {text: "The console shows <3d20+10> unread messages, all from <gang>.", features: [console]}
    - {text: A shape lies snoring in the bed., secret: It is two pillows and a recording.}
    - Bailiffs have put a sticker on everything, even the stickers.
    - Half an engine is tucked up in the bed, leaking.
    - {text: "It has been searched, and then carefully tidied.", secret: The searchers missed <find>.}
    - A mechanical parrot repeats one side of a very private call.
    - {text: "A dress uniform hangs in the cupboard, from the losing side.",
       features: [steel-locker]}

  cargo-bay:
    - {text: Every crate is marked “machine parts”., secret: They hold <goods>.}
    - One crate has air holes, and a slot for letters.
    - {text: "A driverless cart moves one crate to and fro, and bills by the trip.",
       features: [cargo-sled]}
    - {text: "The dockers are on strike, and are sitting on the freight.", features: [cargo-case]}
    - {text: "A statue of a toppled dictator awaits collection.", features: [statue]}
    - {text: "A sleeper’s pod is labelled “frozen peas”.", secret: Inside is a missing judge.,
       features: [sleeper-pod]}
    - {text: "<Resident> is counting the crates, and keeps getting one too many.",
       features: [cargo-sled]}
    - A market opens among the crates whenever the inspector goes to lunch.
    - {text: "A cage of <pets> has been chewed open.", features: [steel-cage]}
    - {text: "Drums from a recalled batch are gently swelling.", features: [2-3 fuel-drums]}
    - text: Drag marks on the floor lead nowhere.
      secret: A smugglers’ hold lies beneath.
      features: [drag-marks, hidden trapdoor]
    - A family has lived in the crates for years, waiting for a connecting flight.
    - Ten thousand rubber ducks have been impounded as evidence.
    - {text: "Fresh paint covers the navy’s stamp on every crate.", features: [steel-drum]}

  cantina:
    - Every customer wants a seat with its back to a wall.
    - {text: "The robot behind the counter sells rumours, small or large.", features: [robot]}
    - Today’s special is grey. Yesterday’s was also grey.
    - {text: A card game has run for nine days., secret: The stake is the station.}
    - It is quiz night, and <gang> do not like to lose.
    - {text: The jukebox plays one song., secret: The words change to warn of raids.,
       features: [jukebox]}
    - <Resident> is buying noodles for anyone with a ship.
    - {text: "Something in the soup tank waves at the customers.", features: [steel-tub]}
    - The talk stops as strangers enter, and starts again in another language.
    - {text: One table is always reserved., secret: Under it is taped <find>.,
       features: [steel-table]}
    - A wake is under way for a pilot, who is enjoying it.
    - Unpaid bills paper the wall. The oldest is the commander’s.
    - {text: "Real coffee is kept in a safe, and sold by the sniff.", features: [safe]}
    - A six-armed musician is the whole band, and is about to split up.

  workshop:
    - {text: "Serial numbers are removed here, while you wait.", features: [parts-shelf]}
    - {text: "A robot is repairing itself, and needs a hand.", features: [robot]}
    - {text: The machine prints spare parts., secret: After hours it prints customs seals.}
    - {text: "One bolt is left over from the reactor service, and has been framed.",
       features: [parts-shelf]}
    - {text: "Three stolen scooters are becoming two different ones.", features: [2 hover-scooters]}
    - {text: "Every tool is chained to the rack. The chain cutter is missing.",
       features: [parts-shelf]}
    - An apprentice is glued to the table, and acting casual.
    - {text: "The cupboard holds ships’ nameplates, for any occasion.", features: [steel-locker]}
    - {text: "A toolbox weighs far too much.", secret: Its false bottom hides <find>.,
       features: [toolbox]}
    - The machine runs only when kicked, on a spot marked in chalk.
    - <Resident> wants a flight recorder mended, or better still, lost.
    - {text: "Blue coolant creeps across the floor, uphill.", features: [leak]}
    - {text: "A home-made teleporter has so far sent one sandwich, somewhere.", features: [pod]}
    - {text: "Shelves of spares are sorted by the ship that misses them.", features: [parts-shelf]}

  washroom:
    - The instructions cover eleven species, with diagrams.
    - Water costs a credit a cup. Clean water costs two.
    - {text: The mirror is slow by a second., secret: It is a screen with a camera behind it.}
    - A call sign is scratched on the wall, over the words “no questions”.
    - The sign says “do not flush while docking”, and is underlined twice.
    - {text: The soap dispenser rattles., secret: In it is <find>.}
    - Occupied. <Resident> is hiding from <gang>.
    - A wobbling ball of water hangs at head height.
    - The vent carries every word spoken in the commander’s office.
    - A wig and a uniform have been stuffed behind the pipes.
    - The mould has learned to spell, and asks for the light to be left on.
    - The hand dryer could launch a shuttle.
    - {text: One tile is upside down., secret: It hides a card worth <credits>.}
    - This is the only room without a microphone, and spies queue for it.

  clinic:
    - The diploma on the wall is for veterinary robotics.
    - {text: "New faces are fitted here, from a catalogue of six.", features: [screen]}
    - {text: "A patient stays frozen in the pod until the bill is paid.", features: [pod]}
    - The console diagnoses everyone with the same rare moth allergy.
    - {text: "Second-hand metal arms fill the shelves. One waves.", features: [parts-shelf]}
    - {text: The bandaged patient gives no name., secret: It is the last commander.,
       features: [swivel-seat]}
    - <Resident> has turned blue, and would like it kept quiet.
    - {text: "The cupboard holds only plasters and lollipops.", secret: The rest was sold.,
       features: [steel-locker]}
    - {text: "Vaccination stamps are on sale, with or without the vaccination.",
       features: [steel-desk]}
    - {text: The robot nurse tucks in anyone who stands still., features: [robot]}
    - {text: "Two pods are marked “original” and “copy”. The labels have been moved.", features: [2 pods]}
    - A scan on the console shows that someone has swallowed a key.
    - {text: "Behind the screen, something with a great many throats says “aah”.", features: [screen]}
    - Two rival couriers wait back to back, stuck fast with hull sealant.

  stand-off:
    - Two bounty hunters have arrested each other, and neither will let go.
    - An inspector and a smuggler each hold one handle of a humming bag.
    - <Resident> is cornered by collectors from <gang>.
    - Three captains wave three deeds to the same ship.
    - {text: "A robot has taken itself hostage, and has demands.", features: [robot]}
    - Two guards aim stunners at each other. Both batteries are flat.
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
    - {secret: "Under ultraviolet light, the wall shows the code to a safe."}
    - {secret: "A dummy pipe unscrews, and is packed with <goods>."}
    - {secret: "A bug in the vent sends every word to <gang>."}
    - {secret: "A fake fuse is a data stick, full of the commander’s accounts."}
    - {secret: "A strip of tape mends nothing, and covers <find>."}
  announcement:
    - A speaker announces a surprise inspection, for the usual time.
    - The station’s computer whispers that it needs a favour.
    - A speaker calls one of the party to the docks, by a childhood nickname.
    - A calm voice is counting down from nine thousand, and will not say why.
    - The intercom asks the owner of a burning freighter to move it.
    - A recording thanks visitors for breathing shallowly.

  bunk-room:
    - Each bed has a coin slot, and tips up when the time runs out.
    - {text: One bed has not been slept in for a year., secret: Its owner still draws wages.}
    - The night shift is asleep, and has rigged tin cans to keep it so.
    - A tunnel has been started behind a cupboard, by someone unclear about space.
  hydroponics:
    - The beans have got into the wiring, and now control the lights.
    - {text: Trays of dull cabbages grow under pink lamps., secret: They hide untaxed strawberries.}
    - The station’s only bee has a bodyguard.
    - A vine taps visitors on the shoulder, and points at the water tub.
  pawnshop:
    - The shelves hold medals from both sides of every war.
    - A ship’s computer has been pawned, and begs to be redeemed.
    - Something that the party lost yesterday is already on sale.
    - {text: Everything in the tray costs one credit., secret: At the bottom is <find>.,
       features: [display-case]}
  games-room:
    - {text: The wheel on the table has never stopped on green., secret: The console steers the gravity.}
    - {text: Bets are being taken on a race of cleaning robots., features: [2-3 cleaning-robots]}
    - The high score belongs to someone who vanished, and it is still going up.
    - A sign bans telepaths, adding “you know who you are”.
  star-lounge:
    - The stars on the dome are a recording, and skip.
    - {text: "Two spies share a couch, each waiting for the other to give the password.",
       features: [couch]}
    - {text: A coin telescope is fixed on one dark ship that never docks.,
       features: [coin-telescope]}
  laundry:
    - {text: "Uniforms of every rank hang unguarded, still damp.", features: [uniform-rail]}
    - Banknotes are going round in the machine. Somebody misunderstood.
    - {text: The tub is full of odd socks., secret: One holds <find>.}
    - A pressure suit has shrunk to fit a toddler.

  hangar:
    - {text: Scorch marks show that the last ship left without asking.,
       interior: station-empty-hangar}
    - {text: "A crew is repainting a shuttle’s wing, to match its new papers.", features: [shuttle]}
    - {text: A clamped engine has run up <credits> in parking fines., features: [ship-engine]}
  customs:
    - The list of banned goods is also a price list.
    - {text: The scanner beeps at everyone., secret: The button is under the counter.}
    - {text: "A sniffer robot has a cold, and is guessing.", features: [cleaning-robot]}
  suit-room:
    - Each suit has a patch, and each patch has a patch.
    - {text: One suit is still frosty from outside., secret: In its glove is <find>.}
    - The air gauges have been painted on, at “full”.
    - The only suit without a leak has four legs.
  pod-bay:
    - The escape pods take exact change only.
    - One pod has curtains, a doormat and a tenant.
    - {text: Every pod has passed inspection., secret: Only the dirtiest has an engine.}
    - A pod has come back by itself, with a note on the seat.
  traffic:
    - The consoles show nine ships. The log shows four.
    - A freighter has been on hold for six days, and is getting short with people.
    - {text: A mug hides one corner of the radar., secret: A warship is under it.}
    - Docking slots are being auctioned over the radio.
  brig:
    - One cell has room service and its own key.
    - A prisoner refuses bail, since <gang> paid it.
    - {text: A prisoner sits very quietly., secret: The hologram has fooled everyone for weeks.}
    - {text: A vending machine is serving thirty days for fraud., features: [vending-machine]}
  fuel-store:
    - The “no sparks” sign is lit by a sparking wire.
    - {text: The drums are all sealed and stamped., secret: Half of them hold cold tea.}
    - A thin hose leads from the valve into an air vent.
  lost-property:
    - {text: "There are two hundred umbrellas, though it has never rained here.",
       features: [open-umbrella]}
    - {text: A polite android has waited eleven years to be claimed., features: [robot]}
    - {text: A suitcase ticks., secret: It holds forty smuggled watches.}
    - A pebble is tagged “part of a moon, rest outside”.

  reactor:
    - Every warning light has been neatly taped over.
    - The night shift bakes potatoes on the casing.
    - {text: One cable is on no diagram., secret: It powers a hideout of <gang>.,
       features: [loose-cable]}
    - The sign reads “days since last incident”, and shows a minus number.
  air-plant:
    - The fans blow hard enough to lean on.
    - A dial sets each deck’s air to “fresh”, “standard” or “in arrears”.
    - {text: Something flaps behind the grate., secret: It is a bag with <find> inside.}
    - Fluff from the filters has been knitted into a hammock.
  waterworks:
    - {text: Someone is farming trout in the drinking water., features: [water-cistern]}
    - A plaque boasts that every drop has been drunk nine thousand times.
    - {text: A string is tied to one valve., secret: Its wet end holds a sack of <goods>.}
  recycler:
    - Scavengers have first pick of the heaps, by strict rota.
    - {text: A robot on the scrap heap insists that it is feeling better., features: [robot]}
    - {text: Shredded files fall like snow., secret: An hour with tape gives a list of informers.,
       features: [1-3 papers]}
  data-hall:
    - It is freezing, and the consoles gossip in clicks.
    - Records are erased here for <credits>, and restored for double.
    - One old console runs everything, under a note that says “do not sneeze”.
  fuse-room:
    - Every fuse has been replaced with a spoon.
    - The switches are labelled “lights”, “air” and “ask Mum”.
    - {text: One meter runs backwards., secret: Something outside is feeding power in.}
    - {text: A spark hops about the floor like a frog., features: [discharge]}
  robot-depot:
    - {text: "The robots are holding a union meeting, very quickly.", features: [1-2 robots]}
    - {text: One robot in the pods is breathing., secret: It is a fugitive in a costume.}
    - {text: "A war robot has been reprogrammed to fold towels, and does so fiercely.",
       features: [robot]}
    - The cleaners have made a shrine of things that they found.
  gravity-plant:
    - Down is towards the machine, from every side.
    - {text: "A spanner has been in orbit here for years, and has a name.", features: [spanner]}
    - {text: The dial is worn shiny., secret: It is turned up whenever cargo is sold by weight.}
    - Each step towards the middle doubles the weight of a pack.

  checkpoint-guardian:
    - {text: Two guards want a permit that does not exist., secret: Any paper folded round money will do.}
    - A clerk with a stun cannon asks the purpose of the visit, and checks.
    - Heavies from <gang> have a guest list, and can barely read it.
  sentry-guardian:
    - {text: A turret tracks whatever moves., secret: It ignores anyone carrying a mop.}
    - {text: "A security robot gives three warnings, and has used two on a moth.",
       features: [robot]}
    - {text: A swarm of drones checks every face., secret: A photograph will fool them.,
       features: [1-4 hover-drones]}
  dock-guardian:
    - {text: A loading robot stacks intruders neatly with the freight., features: [cargo-loader]}
    - {text: A six-legged guard dog prowls the crates., secret: It will do anything for cheese.}
    - Lookouts for <gang> are expecting a delivery, and a password with it.
  switch-puzzle:
    - text: Three consoles each say that the other two are faulty. Only the sound one can lift the
        lockdown.
      secret: It is the only one that will admit to not knowing something.
    - text: The computer lets nobody by who cannot pass as a robot.
      secret: It is satisfied by any dull task, done ten times without complaint.
    - <switch-prize>
  switch-prize:
    - text: There is power for only two of light, air and gravity, and a box is stuck in the ceiling.
      secret: With gravity off, it is an easy jump. It holds <find>.
    - text: The lost-property drawer asks for a password, and says that yours is incorrect.
      secret: The password is “incorrect”. The drawer holds <find>.
  valve-puzzle:
    - text: Four valves feed a wall of steam across the way on, each with its own note.
      secret: Turned from lowest note to highest, they stop it.
    - text: Four valves are labelled in an alien script, and coolant floods the way on.
      secret: The labels are numbers, and the strokes can be counted.
    - <valve-prize>
  valve-prize:
    - text: A canister lies far down a narrow pipe, under the grate.
      secret: It floats, and the cold valve carries water. It holds <find>.
    - text: A parcel is frozen into the grate, and three of the four valves make it colder.
      secret: The one without frost thaws it. It holds <find>.
  sleeper-puzzle:
    - text: Only one of four sleepers can order the turret to let anyone by, and only one can be thawed.
      secret: The right one wears the same ring as the portrait on the console.
    - text: Four copies of one engineer each claim to be the first, who alone can lift the lockdown.
      secret: Only the first has a scar.
    - <sleeper-prize>
  sleeper-prize:
    - text: The console will open the captain’s drawer for the name of her first pet.
      secret: The pet is in the smallest pod, with its collar on. The drawer holds <find>.
    - text: A smuggler hid something in the one pod whose sleeper is a dummy.
      secret: Its glass never mists. It holds <find>.
  decoy-setback:
    - {text: The lockboxes are full of credit chips., secret: Each one is a tracker.}
    - The lockboxes hold only a receipt, signed by the party’s employer.
    - {text: The prize lies in plain view., secret: It is a hologram over a pit.,
       features: [hidden covered-pit]}
  wash-setback:
    - Jets of foam declare the party a contaminant, and dissolve all paper.
    - {text: The floor is spotless., secret: A plate turns on a scouring gale., features: [hidden trap]}
    - A purple rinse marks everyone as quarantined for a day.
  meeting-setback:
    - The party’s contact is here, in the other side’s uniform.
    - The console shows the party’s ship being towed away.
    - {text: An inspector offers a deal., secret: The badge was won at cards.}
  command-climax:
    - <Boss> has sold the station for scrap, and the tugs are arriving.
    - {text: "<Boss> swivels round, flanked by guards.", secret: The guards have not been paid for months.}
    - {text: The computer has taken command., secret: It wants only to be thanked.}
  core-climax:
    - <Boss> is unbolting the core, with a buyer waiting.
    - {text: Something has hatched in the core and is feeding., secret: It will follow any brighter light.}
    - {text: "<Boss> holds the air supply to ransom.", secret: Any two consoles together can restore it.}
  auction-climax:
    - <Boss> is auctioning a stolen planet’s only deed, to armed bidders.
    - {text: The last lot is the party’s ship., secret: Every bidder is bluffing.}
    - {text: "<Boss> is taking bids on a crated superweapon.", secret: It is awake and has views.}
  strongroom:
    - The lockboxes hold <4d6*500> credits in unmarked chips, and <find>.
    - Ten years of confiscated goods are here, worth <3d6*500> credits.
    - Everyone’s debts are kept here, on paper, with no copy.
  berth:
    - A racing pod stands fuelled, with clean papers on the seat.
    - The console holds a route round every blockade. In the crate is <find>.
    - The boss’s getaway pod is packed with <goods>, worth <2d6*500> credits.
  back-office:
    - The real accounts lie on the desk, and name everyone who takes a cut.
    - The lockbox holds a blank pardon, signed, and <find>.
    - In the desk is the station’s lease, made out to “the bearer”.

  stock:
    - {text: Some toughs from <gang> <gang-mood>., weight: 3}
    - {text: <fault>, weight: 2}
    - {text: <stash>, weight: 3}
    - {text: <deal>, weight: 2}
    - <stray>
    - <announcement>
    - {secret: A tripbeam calls the guards., features: [hidden trap]}
    - {text: Part of the ceiling has come down in a tangle of ducts., features: [scrap-heap]}
  gang-mood: [are dividing the takings unevenly, are collecting for a retirement present,
              have lost a prisoner, are rehearsing an alibi, charge a toll and give change,
              are waiting for someone else, would like to change sides, are hiding from their boss]

  resident: [the purser, a grounded pilot, the harbour master, a retired pirate, an alien tourist,
             the commander’s nephew, an insurance agent, the chief engineer, a bankrupt duchess,
             an off-duty android]
  boss: [the commander, the Landlady, Admiral Nobody, the chief of customs, Uncle Zero, the Accountant]
  gang: [the Rivet Boys, the Aunties, the Night Shift, the Vacuum Cleaners, the Red Ledgers,
         the Dockside Saints, the Loose Screws, the Silent Partners]
  goods: [real chocolate, forged star charts, untaxed tea, pirated robot dreams, garden soil, navy rations,
          counterfeit moon rock, banned comics, singing crystals, mountain air in tins]
  pets: [moon ferrets, glow-in-the-dark kittens, cable weevils, miniature yaks, floating hedgehogs]
  credits: [<2d6*50> credits, <3d6*20> credits, <1d6*100> credits]
  find: [a master key card, a stunner with one shot, a blank passport, a voice changer, a real apple,
         an inspector’s badge, a pocket force field, a chart of the ducts, a ship’s ignition key,
         a ticket to anywhere, a camera jammer, a ring of black opal]
