name: Mine
about: Pithead works, old seams and what lay under them, for tunnels, five-room, seven-room and loops
palette: mine
place: a mine
include: [mine-adventure, rulings]
grim: mine-grim

dungeon:
  sections:                       # five-room and seven-room take the doors of the first
    works:                        # squared off and timbered by the Company
      doors: [open, open, open, open, door, door, door, arch, double door, breach, trapped door]
      rooms:
        - {name: Lamp store, size: 5x3, text: <lamp-store>, features: [shelves]}
        - {name: Winding house, size: 7x7, shape: round, text: <winding-house>,
           features: [winding-drum, pit]}
        - {name: Assay office, size: 5x5, text: <assay>, features: [desk, chest]}
        - {name: Pony stable, size: 7x5, text: <stable>, features: [tub]}
        - {name: Powder store, size: 3x3, text: <powder>, features: [2 barrels]}
        - {name: Stamp mill, size: 9x5, text: <stamp-mill>, features: [stamp-battery]}
        - {name: Tea cabin, size: 5x5, text: <cabin>, features: [table, bench]}
        - {name: Pick forge, size: 5x5, text: <forge>, features: [hearth, anvil]}
        - {name: Cart shop, size: 5x5, shape: octagon, text: <cart-shop>, features: [upturned-cart]}
        - {name: Pay office, size: 5x3, text: <pay-office>, features: [desk]}
        - {name: Canary room, size: 3x3, text: <canaries>, features: [cage]}
        - {name: Sawmill, size: 9x5, text: <sawmill>, features: [saw-bench]}
        - {name: Drying room, size: 5x5, text: <drying-room>, features: [coat-rail, tin-bath]}
        - {name: Fan house, size: 7x7, shape: octagon, text: <fan-house>, features: [mine-fan]}
        - {name: Survey office, size: 5x3, text: <survey>, features: [model-table]}
        - {name: Washing floor, size: 7x5, text: <washing-floor>, features: [buddle]}
    workings:                     # wherever the seam led
      doors: [open, open, open, open, open, breach]
      rooms:
        - {name: Rock face, size: 7x5, shape: cave, text: <rock-face>,
           features: [mine-cart, rubble]}
        - {name: Haulage road, size: 9x3, text: <haulage>, features: [mine-cart]}
        - {name: Propped stall, size: 9x5, text: <stall>, features: [2 pit-props]}
        - {name: Roof fall, size: 7x5, shape: cave, text: <roof-fall>, features: [2 rubble]}
        - {name: Old shaft, size: 5x5, shape: cave, text: <old-shaft>, features: [pit]}
        - {name: Drowned level, size: 7x5, shape: cave, text: <drowned-level>, features: [water]}
        - {name: Spoil heap, size: 7x5, shape: cave, text: <spoil>, features: [rubble]}
        - {name: Refuge, size: 3x3, text: <refuge>, features: [crate]}
        - {name: Knockers’ corner, size: 5x5, shape: cave, text: <knockers>,
           features: [knockers-slab]}
        - {name: Ore chutes, size: 7x5, shape: cave, text: <chutes>, features: [ore-chute]}
        - {name: Cart wreck, size: 7x5, shape: cave, text: <cart-wreck>, features: [tipped-cart]}
        - {name: Burning seam, size: 7x5, shape: cave, text: <burning-seam>, features: [burning-coal]}
        - {name: Wheel pit, size: 9x5, text: <wheel-pit>, features: [water-wheel]}
        - {name: Millstone quarry, size: 7x5, shape: cave, text: <millstones>,
           features: [half-cut-millstone]}
        - {name: Sick bay, size: 3x3, text: <sick-bay>, features: [stretcher]}
    deeps:                        # what the miners broke into
      doors: [open, open, open, breach]
      rooms:
        - {name: Geode, size: 5x5, shape: cave, text: <geode>}
        - {name: Worm bore, size: 9x3, shape: cave, text: <worm-bore>, features: [rubble]}
        - {name: Fossil bed, size: 9x5, shape: cave, text: <fossils>, features: [bones]}
        - {name: Hot spring, size: 7x5, shape: cave, text: <hot-spring>, features: [water]}
        - {name: Foxfire cave, size: 7x5, shape: cave, text: <foxfire>, features: [2 mushrooms]}
        - {name: Lodestone, size: 5x5, shape: cave, text: <lodestone>, features: [lodestone]}
        - {name: Elder working, size: 5x5, shape: cross, text: <elder-working>, features: [statue]}
        - {name: Rust nest, size: 5x5, shape: cave, text: <rust-nest>, features: [wire-nest],
           deserted: yes}
        - {name: Salt hall, size: 9x7, text: <salt-hall>, features: [2 salt-pillars]}
        - {name: Basalt cave, size: 7x5, shape: cave, text: <basalt>, features: [basalt-columns]}
        - {name: Tar pit, size: 7x5, shape: cave, text: <tar-pit>, features: [tar-pool]}
        - {name: Buried ship, size: 9x5, shape: cave, text: <buried-ship>, features: [buried-ship]}
        - {name: Ice cave, size: 7x7, shape: cave, text: <ice-cave>, features: [frozen-mammoth]}
        - {name: Giant’s hand, size: 7x7, shape: round, text: <giants-hand>, features: [giants-hand],
           interior: giants-hand}

  roles:
    guardian:
      - {name: Tally room (guardian), size: 5x5, text: <tally-guardian>, features: [desk, rack]}
      - {name: Barricade (guardian), size: 7x5, text: <barricade-guardian>,
         features: [empty-mine-cart, brazier], interior: mine-barricade}
      - {name: Adit (guardian), size: 7x5, shape: cave, text: <adit-guardian>, features: [rubble]}
      - {name: Weighbridge (guardian), size: 5x5, shape: octagon, text: <weigh-guardian>,
         features: [empty-mine-cart]}
    puzzle:
      - {name: Lever room (puzzle), size: 7x5, text: <lever-puzzle>,
         features: [empty-mine-cart, lever-frame]}
      - {name: Pump house (puzzle), size: 7x5, text: <pump-puzzle>, features: [pump, 2 kegs]}
      - {name: Signal room (puzzle), size: 5x5, shape: octagon, text: <signal-puzzle>, features: [bell]}
      - {name: Sample room (puzzle), size: 5x5, text: <sample-puzzle>, features: [table, 3 crates]}
    prize-puzzle:                 # for a room with no way to guard
      - {name: Pump house (puzzle), size: 7x5, text: <pump-prize>, features: [pump, 2 kegs]}
      - {name: Signal room (puzzle), size: 5x5, shape: octagon, text: <signal-prize>, features: [bell]}
      - {name: Sample room (puzzle), size: 5x5, text: <sample-prize>, features: [table, 3 crates]}
    setback:
      - {name: Bad air (setback), size: 7x5, shape: cave, text: <air-setback>, features: [rubble],
         deserted: yes}
      - {name: Incline (setback), size: 9x3, text: <incline-setback>, features: [mine-cart]}
      - {name: Rich strike (setback), size: 5x5, shape: cave, text: <strike-setback>,
         features: [2 gold-veins]}
      - {name: Rotten props (setback), size: 7x5, text: <props-setback>, features: [2 pit-props],
         deserted: yes}
    climax:
      - {name: Great stope (climax), size: 9x9, shape: cave, text: <stope-climax>,
         features: [mine-cart, rubble], deserted: yes}
      - {name: Engine hall (climax), size: 9x7, text: <engine-climax>, features: [great-drill]}
      - {name: Knockers’ court (climax), size: 9x9, shape: round, text: <court-climax>,
         features: [throne, salt-pillars]}
      - {name: Smelter (climax), size: 7x7, shape: octagon, text: <smelter-climax>, features: [cauldron, tub]}
    reward:
      - {name: Mother lode (reward), size: 5x5, shape: cave, text: <mother-lode>, deserted: yes}
      - {name: Bullion room (reward), size: 5x3, text: <bullion>, features: [2 chests],
         deserted: yes}
      - {name: Prospector’s cache (reward), size: 3x3, text: <cache>, features: [crate],
         deserted: yes, interior: prospectors-cache}
      - {name: Gem cutter’s den (reward), size: 5x5, text: <gem-cutter>, features: [table, chest],
         deserted: yes, interior: gem-cutters-den}

  stock: <stock>

architecture:                     # hewn, and held up by timber and by the rock that was left
  wide-ways: mine-way
  shaped-rooms: 10
  suites: 25
  wings: 0
  junctions: 70
  steps: 0
  alcoves: 20
  arches: 100
  niches: [barrel, crate]
  parts:
    stalls: {length: rest, pillars: rock}
    heading: {width: 25-45, length: 2-3}
    side-stalls: {length: rest, corners: cut, corner: 2, niches: yes, pillars: rock}
    bord: {width: 45-65, length: 3-5, niches: yes}
    chamber: {length: rest, corners: cut, corner: 2}
    bell-pit: {corners: round}
  halls:
    pillar-and-stall: {sizes: [13x15, 13x17, 15x17], hewn: yes, interior: plain-stalls,
                       parts: [heading | bord, stalls | side-stalls, maybe heading]}
    machine-chamber: {sizes: [11x15, 11x17], rooms: [Stamp mill, Engine hall, Pump house, Sawmill, Wheel pit],
                      hewn: yes, parts: [maybe heading, chamber, heading]}
    shaft-station: {sizes: [11x15, 13x15], shapes: [round, octagon], hewn: yes,
                    interior: plain-stalls, parts: [maybe heading, bell-pit, heading]}
    stall-pair: {rank: large, sizes: [9x11], hewn: yes, interior: plain-stalls,
                 parts: [stalls, heading]}
    drifts: {rank: large, sizes: [7x11, 7x13], hewn: yes, interior: plain-stalls, parts: [gallery]}
    crosscut: {rank: large, sizes: [11x11, 9x11], hewn: yes, interior: plain-stalls,
               parts: [short-nave, transept, heading]}
    machine-room: {rank: large, sizes: [7x11, 9x9], hewn: yes,
                   rooms: [Stamp mill, Pump house, Pony stable, Lever room, Sawmill, Wheel pit],
                   parts: [chamber, maybe heading]}
    bell-pit: {rank: large, sizes: [9x9, 9x11], shapes: [round, octagon], hewn: yes,
               parts: [bell-pit, maybe recess]}
    rough-room: {rank: small, shapes: [rect, round, octagon], hewn: yes, parts: [body]}

courses:
  rails: {percent: 100, text: <rails-course>}
  chasm: {percent: 34, text: <chasm-course>}
  stream: {percent: 34, text: <stream-course>}

tunnels:
  doors: [open, open, open, open, door, door, door, door, arch, breach, locked door, trapped door]
  rooms:                          # by face: small, square, long, and round or eight-sided
    1:
      - {name: Lamp store, size: 4x3, text: <lamp-store>, features: [shelves]}
      - {name: Powder store, size: 3x3, text: <powder>, features: [2 barrels]}
      - {name: Canary room, size: 3x4, text: <canaries>, features: [cage]}
      - {name: Refuge, size: 3x3, text: <refuge>, features: [crate]}
      - {name: Pay office, size: 4x3, text: <pay-office>, features: [desk]}
    2:
      - {name: Assay office, size: 4x4, text: <assay>, features: [desk, chest]}
      - {name: Tea cabin, size: 5x5, text: <cabin>, features: [table, bench]}
      - {name: Pick forge, size: 5x4, text: <forge>, features: [hearth, anvil]}
      - {name: Rock face, size: 5x5, text: <rock-face>, features: [mine-cart, rubble]}
      - {name: Roof fall, size: 4x5, text: <roof-fall>, features: [2 rubble]}
    3:
      - {name: Haulage road, size: 3x7, text: <haulage>, features: [mine-cart]}
      - {name: Propped stall, size: 5x7, text: <stall>, features: [2 pit-props]}
      - {name: Pony stable, size: 7x4, text: <stable>, features: [tub]}
      - {name: Stamp mill, size: 7x5, text: <stamp-mill>, features: [stamp-battery]}
      - {name: Fossil bed, size: 4x7, text: <fossils>, features: [bones]}
    4:
      - {name: Old shaft, size: 5x5, shape: round, text: <old-shaft>, features: [pit]}
      - {name: Cart shop, size: 5x5, shape: octagon, text: <cart-shop>, features: [upturned-cart]}
      - {name: Winding house, size: 7x7, shape: round, text: <winding-house>,
         features: [winding-drum, pit]}
      - {name: Knockers’ corner, size: 5x5, shape: octagon, text: <knockers>,
         features: [knockers-slab]}
      - {name: Geode, size: 5x5, shape: round, text: <geode>}

people:
  occupation:
    1: [prop setter, hewer, blaster]
    2: [canary keeper, carter, pony driver]
    3: [paymaster, overseer, shareholder]
    4: [dowser, surveyor, assayer]
    overflow: [claim jumper, prospector]
  keyword:                        # a row's special word would not suit the jobs of that row
    5: [cagey, feverish, grizzled, hopeful, leisurely]
    3: [bossy, penny-pinching, pompous, clock-watching, open-handed]
    1: [shouting, sooty, dogged, laconic, dainty]
    2: [humming, kindly, unhurried, cheeky, heartless]
    4: [precise, doubtful, peering, preoccupied, careless]
    6: [wild-eyed, cackling, jealous, solitary, fashionable]

tables:
  title:
    - {text: The <fortune> <emblem> <mine>, weight: 3}
    - {text: <owner>’s <fortune> <mine>, weight: 2}
    - {text: The <ore> <mine> of <hill>, weight: 3}
    - <owner>’s <venture> at <hill>
  mine: [Mine, Pit, Lode, Diggings, Workings, Seam, Drift, Delving, Levels, Shaft]
  fortune: [Bitter, Bottomless, Crooked, Deep, Glittering, Groaning, Haunted, Last, Lonely, Lost, Lucky, Old,
            Smoking, Unlucky]
  emblem: [Badger, Button, Canary, Candle, Duchess, Farthing, Giant, Kettle, Magpie, Mole, Penny, Pony]
  owner: [Bristow, Dunnock, Grimshaw, Hannaford, Jago, Nankivell, Odgers, Pascoe, Pugh, Tonkin, Uncle Zeb,
          Widow Crake]
  venture: [Folly, Hope, Gamble, Luck, Claim, Regret]
  ore: [Cobalt, Copper, Garnet, Gold, Iron, Lead, Moonstone, Opal, Silver, Tin]
  hill: <hill-start> <hill-end>
  hill-start: [Adder, Cinder, Crow, Gallows, Grindle, Hag, Raven, Scald, Thunder, Whin, Windy, Wolf]
  hill-end: [Crag, Edge, Fell, Gill, Knott, Moor, Scar, Tor]
  alcove: [{features: [rubble]}, {features: [keg]}, {features: [crate]}]
  trap:
    - {text: a load of gravel,
       hazard: [grit trickles from above, "bruises, and a din that brings a wanderer", trip it with a pole],
       depth: 1-2}
    - {text: a steam whistle,
       hazard: [a warm pipe overhead, all are deaf for ten minutes, stuff the pipe with rag], depth: 1-2}
    - {text: a bucket of red dye,
       hazard: [red splashes on the floor, the victim is marked as an ore thief for a week, lift the bucket
         down], depth: 1-2}
    - {text: a blasting cap,
       hazard: [a glint of copper underfoot, a scorched foot and a limp for a day, step over it], depth: 1-2}
    - {text: a swinging pit prop,
       hazard: [a chain runs up into the dark, it breaks ribs and knocks the victim flat, crawl]}
    - {text: a pick on a spring,
       hazard: [a row of holes at hip height, a deep stab in the leg, hold a plank before you]}
    - {text: a noose on a winch,
       hazard: [a loop of rope in the dust, the victim is hauled up by one ankle, put a stone in the loop]}
    - {text: a puff of choking gas,
       hazard: [dead moths lie about, all nearby pass out for ten minutes, breathe through a wet cloth]}
    - {text: a keg with a flint trigger,
       hazard: [black grains along a wire, the blast may kill all within <10 ft>, soak the powder], depth: 3+}
    - {text: a ten-ton deadfall,
       hazard: [one prop stands on a greased wedge, it crushes whoever is first, set a second prop],
       depth: 3+}

  lamp-store:
    - Each miner left a brass tag on the shelf and took a lamp. There are <2d4> tags left.
    - One lamp on the shelf is still alight. Its flame leans towards its missing owner.
    - {text: Candle ends are sorted by length., secret: The green ones gutter a minute before a roof falls.}
    - The lamps are jars of glow-worms, and it is past their feeding time.
    - "The wicks are cut in three lengths: shift, half shift and tea break."
    - {text: A lamp wrapped in wire gauze has a shelf to itself.,
       secret: "It is safe in any gas, and turns blue as a warning."}
    - Oil has dripped from the shelves for years, and the boards are like ice.
    - {text: "A jar on the top shelf is labelled “daylight, June”.",
       secret: "Opened, it lights the room like noon for a minute."}
    - Something has been nibbling the tallow, and has left a penny for each candle.
    - {text: One lantern casts shadows towards itself.,
       secret: "Carried, it hides its bearer from anything beyond arm’s reach."}
    - Spare lamps may be borrowed, says a card, by anyone who leaves next of kin’s address.
    - {text: The smell of fish oil is thick enough to lean on.,
       secret: Anything with a nose can track visitors for an hour.}
  winding-house:
    - The winch is paying out rope into the pit, and has been for days.
    - The winch’s bucket is big enough for four. The notice says “three”.
    - {text: The winding gear is jammed with a crowbar., secret: It was done to stop something riding up.}
    - Two tugs come on the rope in the pit, which is the signal for “send down lunch”.
    - A brass pointer shows the depth of the bucket. It has gone twice round the dial.
    - {text: "Only three strands of the rope are left, where it bends over the drum.",
       secret: "It will bear one person, once."}
    - {text: The winch’s brake is held on by a bootlace.,
       secret: "Untied, it lets the drum spin and the rope lash round the room."}
    - Coloured rags are knotted along the cable, one for each landing. The last is seaweed.
    - Grease lies thick on the great drum, with small handprints going all the way round.
    - "A code of bells is painted up: one for stop, two for lower, nine for “do not ask”."
    - Cold wind moans up the pit, and sets every chain swinging.
    - {text: "A parcel is tied to the hook, addressed to “whoever is still up there”.",
       secret: It holds <find>.}
  assay:
    - Every sample on the desk is labelled “worthless”, and the chest is full of more of the same.
    - {text: The brass scales are very fine., features: [weigh-beam],
       secret: The weights are hollow and the miners were cheated.}
    - One lump of ore is under a jam jar, with a note that says “it moved”.
    - The last report on the desk reads “not a mineral; stop digging”.
    - {text: "Little bone cups stand in rows, each with a bead of silver the size of a pinhead.",
       secret: Together they make <2d6> gold.}
    - {text: A stoppered flask fumes on the desk., secret: "It is acid, enough to eat through one lock."}
    - A chart shows which ores burn green, which burn red, and which run away.
    - Someone has bitten every specimen, and left a tooth in the last.
    - Two reports on the same rock lie side by side, marked “for buyers” and “true”.
    - A lens on the desk shows tiny roads and houses in a chip of marble.
    - {text: A white powder has been left in a sugar bowl.,
       secret: "It is arsenic, and the label has slipped underneath."}
    - {text: The furnace tongs grip a pebble that is still too cold to touch.,
       secret: It freezes a bucket of water in a minute.}
  stable:
    - {text: "An old pit pony knows every way out, and will show one for a carrot.",
       features: [pit-pony]}
    - The stalls have names such as Duke and Bramble. One is marked Do Not, and is lined with iron.
    - {text: "Two giant moles doze in harness, and will haul anything for a bucket of worms.", deserted: yes}
    - {text: A green meadow is painted on the wall for the ponies.,
       secret: The paint hides a niche with <find>.}
    - Leather caps with ear holes hang in a row, each scuffed by the same low roof.
    - The hay smells so strongly of summer that visitors grow homesick.
    - A hoof has kicked a neat tally into the boards. It is of days owed as holiday.
    - {text: The water in the tub shivers a moment before any sound is heard.,
       secret: It gives a minute’s warning of wanderers.}
    - Spilt oats have sprouted, as white as paper.
    - {text: A set of felt overshoes hangs on a nail.,
       secret: "They fit over boots, and make no sound on stone."}
    - Every scrap of harness has been plaited overnight into one enormous knot.
    - A rosette for Best Pony is nailed up beside a drawing of what grass might look like.
  powder:
    - The kegs stand under a sign too faint to read without bringing a flame closer.
    - {text: Felt slippers are provided. Someone has spilt a black trail.,
       features: [powder-trail]}
    - {text: Two of the kegs are marked “loud” and “louder”.,
       secret: The first is where the blaster keeps her tea.}
    - {text: "A salamander is curled up in a keg, and seems to be getting a cold.", deserted: yes}
    - {text: Every nail and hoop in here is copper. A notice begs visitors to leave their iron outside.,
       secret: A dropped blade may spark.}
    - {text: "Fuses hang in hanks, tagged “a minute”, “a moment” and “sorry”.",
       secret: The tags are accurate.}
    - {text: One keg is sweating oily beads., secret: "A hard knock sets it off, and the others with it."}
    - {text: Damp has turned the powder to black porridge., secret: "Dried for a day, it is as good as new."}
    - A mouse’s tracks run through the spilt grains, and end at a small scorch mark.
    - The stock book is out by one keg. A note says “We shall hear about it”.
    - {text: Paper cartridges are stacked like a honeycomb.,
       secret: "There are <2d4> good ones, each enough to burst a lock."}
    - A rocket as tall as a man is labelled “for when we strike it rich”. It is very dusty.
  stamp-mill:
    - Iron hammers pound away at nothing. All talk must be in mime.
    - The crusher has choked on a small grey egg, which is not even scratched.
    - {text: Grey dust lies ankle deep round the crusher., secret: An hour’s sieving yields <3d6> gold.}
    - The mill starts up whenever anyone says “stop”.
    - {text: "The stamps hang at the top of their stroke, held by one worn peg.",
       secret: It gives way if anyone reaches under them.}
    - Pennies have been put under the hammers, and are now the size of plates.
    - {text: Copper trays below the stamps gleam with quicksilver.,
       secret: "Scraping them yields <2d6> gold, and a day’s shakes."}
    - Years of pounding have sorted every loose thing on the floor by size.
    - Earplugs of candle wax are stuck all over the wall, in pairs.
    - Each hammer has a woman’s name painted on it, and falls on a different note.
    - {text: A glint shows beneath the heaviest stamp.,
       secret: It is <find>. The stamp drops on every count of five.}
    - Rock flour hangs in the air, and shows the track of anything that moves unseen.
  cabin:
    - Pasties lie on the table, each marked with initials. All the crusts have gone.
    - A board says “days since anything odd”, over a freshly chalked nought.
    - {text: The pit band has left its tuba. Something lives in it., secret: It is a dormouse.,
       features: [tuba]}
    - {text: The table is carved all over with names., secret: The scratches between them map the mine.}
    - A dartboard has been painted with the face of a shareholder.
    - {text: "The teapot has never been washed, and now makes tea from plain water.",
       secret: A cup keeps anyone awake all night.}
    - A game of dominoes has been left with one move to go. A note says “Touch nothing”.
    - Lunch tins hang from the roof on wires, out of reach of the rats.
    - One place on the bench is worn to a shine, and is always warm.
    - {text: A window has been painted on the wall. The weather in it changes.,
       secret: It shows the true weather above.}
    - Minutes of the debating club lie open at “That the sun is overrated”. The motion was carried.
    - {text: A loose board under the table squeaks., secret: Beneath it is <find>.}
    - {text: "Someone has left a pot of broth, and a card that says “For the lost. Wash the bowl.”",
       secret: It is hot and wholesome.}
  forge:
    - {text: Picks await mending. Each has a bite out of it., features: [2-3 picks]}
    - {text: "A fire imp in the hearth wants its back pay, in coal.", deserted: yes}
    - {text: The anvil rings a note that goes on too long., secret: Any silver nearby sings along.}
    - A pony shoe lies on the anvil, beside another the size of a cartwheel.
    - Drill steels lie in order, from a finger long to twice a man’s height.
    - {text: The quenching water has a rainbow skin., secret: An edge dipped in it cuts stone for an hour.}
    - Under the ash the coals are alive, and one breath would wake them.
    - {text: "A half-made key lies on the anvil, beside its pattern in soap.",
       secret: An hour’s filing makes it fit any chest in the mine.}
    - The smith’s gloves hang by the hearth. They clench when anyone holds a hammer wrongly.
    - Sparks have burnt a map of the stars into the roof.
    - A horseshoe is nailed up for every narrow escape, and there is no wall left.
    - Blunt tools left here with a coin are sharp when nobody has looked for a minute.
  cart-shop:
    - A cart lies on its back, and spins its wheels when tickled.
    - {text: The spare wheels are all of different sizes., features: [2-3 cart-wheels]}
    - {text: An upturned cart is chalked “not this one”., secret: Under it is <find>.}
    - {text: A mended cart rolls hopefully after anyone who leaves., features: [empty-mine-cart]}
    - {text: A cart is propped belly up on one wobbling jack., secret: It drops on anyone who crawls beneath.}
    - Someone has been fitting a cart with a mast and sail.
    - {text: A tin of axle grease stands open.,
       secret: "It will silence any hinge, or get a stout person through any gap."}
    - Chalked on the wall is a table of speed records. The best is marked “posthumous”.
    - {text: "The upturned cart has a false bottom, which is now a false top.", secret: It holds <find>.}
    - Each wheel has been tapped and marked with its note. Together they make a scale.
    - Deep claw marks score the cart under repair. The job ticket says “wear and tear”.
    - A drawing for a brake is pinned up, stamped “Too dear”.
  pay-office:
    - A list of fines over the desk includes singing, sneezing and being trapped.
    - The wages on the desk are tin tokens, good only at the Company shop.
    - {text: The ledger pays forty miners and counts forty-one., secret: The extra one does the most work.}
    - Unsold shares in the mine have been cut into neat squares and hung on a nail.
    - {text: A speaking hole is labelled “Complaints”., secret: It leads to a box of sand.}
    - The clock on the desk runs slow during shifts, and fast at lunch.
    - The counter is worn into two hollows by the elbows of people arguing.
    - {text: One unclaimed pay packet has gathered interest for sixty years., secret: It holds <3d6> gold.}
    - {text: A coin is glued to the floor in front of the desk.,
       secret: It is wired to a bell that brings a wanderer.}
    - The clerk’s stool has been built up so that he could look down on everybody.
    - {text: A rubber stamp and blank passes lie on the desk.,
       secret: A stamped pass gets its bearer by any one guard.}
    - Thumbprints fill the wage book. One is as wide as a saucer.
    - An abacus clicks by itself, and takes off a bead for every word spoken.
    - Behind the desk hangs a portrait of the founder, whose hand is painted in the viewer’s pocket.
  canaries:
    - The canary in the cage is wearing a tiny wet scarf over its beak.
    - {text: A caged canary sings without a pause., secret: It falls silent near bad air or a liar.}
    - The cage has been bent open from inside. The yellow feathers are <a foot = 1 ft> long.
    - A parrot is standing in for the canary, and cries “gas!” for fun.
    - Tiny medals hang on the cage, each for fainting in the line of duty.
    - {text: A glass box with a little bellows is labelled “reviver”.,
       secret: "It brings round anything that gas has felled, if the head fits."}
    - {text: Birdsong comes from an empty perch.,
       secret: "It follows whoever whistles back, and stops near danger."}
    - Spilt seed has been arranged into the words “more seed”.
    - A rota gives each bird one day below and six of convalescence.
    - {text: A blue egg lies in a nest of fuse wire.,
       secret: "Kept warm, it hatches a chick that glows like a candle."}
    - Yellow down drifts along the floor, and shows every draught.
    - {text: "All the perches face one corner, and have been gripped very hard.",
       secret: A crack there leaks gas that makes people dizzy.}
  sawmill:
    - {text: "The saw is halfway through a log, and a dryad is sitting on the other half.",
       secret: It is her tree. She answers one question for whoever frees the saw., deserted: yes}
    - {text: Every prop in the pile has been cut a hand too short., features: [log-pile],
       secret: The sawyer sells the ends as firewood.}
    - {text: The sawyer has nine rules for safety and counts them on seven fingers., features: [sawhorse]}
    - {text: Sawdust lies in drifts., features: [2-3 sawdust], secret: One drift hides <find>.}
    - Resin scents the air, and for a moment this is a forest.
    - {text: "The saw blade spins on without a sound, too fast to see.",
       secret: A thrown stick shows where it is.}
    - {text: "A sawn log shows a ring for every year, and an arrowhead near the middle.",
       secret: "The arrowhead is silver, and worth 5 gold."}
    - A chalked rule says “Use larch. It talks before it breaks.”
    - {text: One wedge holds back all the stacked logs.,
       secret: "Kicked out, it sends them rolling across the room."}
  drying-room:
    - {text: Wet coats hang on the rail. One is still breathing hard.,
       secret: "It ran here by itself, and warms whoever wears it."}
    - The bath has served the whole shift, and a spoon would stand up in it.
    - {text: One coat has never been dirty.,
       secret: Its owner spies for the Company and keeps notes in the lining.}
    - {text: Boots shuffle nearer to the stove when nobody looks., features: [pot-stove, 2 boots]}
    - Overalls stiff with clay stand about by themselves.
    - {text: Steam on the wall brings out a finger-written message.,
       secret: "It says “third peg”, where a pocket holds <find>."}
    - A bar of soap is chained to the bath, and has never been troubled.
    - {text: Sunday clothes wait on the pegs.,
       secret: There are enough to pass the whole party off as directors.}
    - Socks hang overhead in hundreds, like bats, and no two match.
  fan-house:
    - The great fan turns slowly. Every hat ever lost in the mine goes round with it.
    - The fan blows for a minute and sucks for a minute, with a slight snore.
    - {text: A canvas duct leads off from the fan., features: [air-duct],
       secret: A thin person can crawl along it to any room nearby.}
    - {text: The fan’s lever is marked “breeze” and “gale”., features: [lever-frame],
       secret: The second puts out every lamp on this level.}
    - A kite is tethered in the draught, and has been up for years.
    - Ribbons tied to the fan guard show which way the mine is breathing.
    - {text: The draught brings scraps of talk from far away.,
       secret: A patient listener overhears the next wanderer coming.}
    - {text: "A pick handle is wedged in the fan’s blades, and bending.",
       secret: "It snaps in a minute, and the gale knocks everyone flat."}
    - Paper darts are stuck in every crack of the roof.
    - Dust has blown into perfect little dunes, with a beetle caravan crossing them.
  survey:
    - A model of the mine fills the table. Tiny lights move in it, one for each of the party.
    - {text: A spyglass on a tripod is aimed at the wall., features: [tripod],
       secret: It sees through <ten feet = 10 ft> of rock.}
    - {text: The surveyor’s model has one more level than the mine.,
       secret: The surveyor was paid by the level.}
    - {text: "Two surveyors have left two plans, which agree only about the entrance.", features: [2 scrolls]}
    - Coloured threads trace the seams through a model of the mine. One has been tied in a bow.
    - {text: A plumb line hangs at a slant., secret: It points towards the largest heap of gold in the mine.}
    - Someone has spilt ink on a model of the mine, and a note warns of a black flood in that spot.
    - The measuring chain has had two links taken out, so that every claim comes up short.
    - {text: A pin in a model of the mine says “you are here”.,
       secret: "Pocketed, it tugs towards this room from anywhere."}
  washing-floor:
    - Brushes sweep round a tank of wet ore. A duck rides on one of them.
    - {text: A fleece is pegged in the sluice., features: [sluice-box],
       secret: It has caught <3d6> gold in dust.}
    - The water in the round tank runs in clean and runs out as ink.
    - Someone has put a shirt through the ore tank, and it is now worth smelting.
    - Wet ore is sorted by colour, in bands like a sunset.
    - {text: "Grey slime coats the cobbles, and slopes towards the tank.",
       secret: Anyone who runs ends up in it.}
    - {text: A sieve hangs on a nail., secret: It lets through everything but the most valuable thing in it.}
    - The washers’ song is painted round the wall, with the rude verses lower down.
    - {text: "A whirlpool turns in the tank, with something bright at the bottom.", secret: It is <find>.}

  rock-face:
    - A silver vein narrows to a thread, and twitches away from the pick.
    - {text: Six holes are packed with powder. The fuse is very short., deserted: yes,
       features: [powder-keg, powder-trail]}
    - {text: Someone on the other side of the rock is digging this way.,
       secret: "It is an echo of the last shift, and never arrives."}
    - {text: The rock face beside the cart is warm., secret: This wall is the flank of something asleep.}
    - {text: A wet seam has been plugged with a row of corks.,
       secret: "Each one pulled gives a jet of good, cold water."}
    - Frost ferns of pure tin have grown over the face since the last shift.
    - {text: A chalk ring on the rock says “hit here”. Another beside it says “NOT here”.,
       secret: "The first frees <3d6> gold in ore, the second a jet of water."}
    - Peacock ore shimmers across the face in purple and green.
    - {text: A pick is stuck fast at head height.,
       secret: "Whoever draws it is foreman, and the mine’s spirits will rap once to warn them of a
         rockfall."}
    - A split stone has a hollow in the shape of a toad. Wet prints lead off.
    - Each shift has marked how far it got. The marks are closer and closer together.
    - {text: One drill hole whistles softly., secret: "It is leaking gas, and lights like a torch."}
    - Candle stubs are stuck to the rock with clay, in the pattern of a smiling face.
    - The seam folds back on itself like a dropped ribbon, and the pick marks faithfully follow.
  haulage:
    - {text: "The spare rails hum in their stack, as if something were coming.", features: [rail-stack]}
    - The cart’s brake lever has been sawn off.
    - A notice says “on hearing a cart, be thin”.
    - {text: A cart has one wheel jammed., secret: Wedged in it is <find>.}
    - {text: A cart’s bell has been left on a nail.,
       secret: "Rung, it makes anything that lives here flatten itself against the wall."}
    - Hollows are cut in the wall every few paces, each just the size of a frightened person.
    - {text: "A rope runs along the floor, and twitches.",
       secret: "It jerks tight once a minute, and trips the careless."}
    - The roof is polished in one long stripe, by generations of heads.
    - A cart is chalked with a chess move. The reply is on its other end.
    - {text: Spilt ore has been swept into a tidy arrow., secret: It points at a crack. Inside is <find>.}
    - Hoofprints have worn a ladder of puddles into the floor.
    - The load in the cart is a thin layer of rock over a pillow and blanket.
    - A milestone says “Daylight, a long way”.
  stall:
    - The timber props have taken root, and put out white leaves.
    - One prop stops an inch short of the roof, which stays up out of habit.
    - {text: Every prop has a chalk tick but one., secret: A good kick there brings down half the roof.}
    - {text: "Two beavers have got in, and are eyeing the props.", deserted: yes}
    - {text: The props tick and mutter as they take the weight.,
       secret: They fall silent just before a collapse.}
    - A glass rod is wedged between floor and roof as a warning. It is bent like a bow.
    - Each timber has been carved as a strong man, and the carvings are sweating.
    - One prop is a ship’s mast, with a bit of flag still on it.
    - Fungus like white fur coats the timber, and shrinks from lamplight.
    - {text: A wedge above one prop is a book.,
       secret: "It is “Roof Support for Beginners”, and must not be taken out."}
    - A hammock is slung between two props, with a dent in it.
    - {text: Resin has oozed from the squeezed wood in amber beads.,
       secret: "A pocketful is worth <2d6> gold, or makes a bright torch."}
  roof-fall:
    - {text: "Tapping comes from under the rubble. It is a miner, unhurt and very bored, and an hour’s digging
       away.", deserted: yes}
    - {text: "A tree has come down from the hill above, with a puzzled squirrel.",
       features: [fallen-tree]}
    - {text: Grit trickles from a crack overhead., secret: A shout brings down the rest.}
    - The fallen stones are creeping back up the wall, one at a time.
    - A slab has come down flat on a hat. A note beside it says “Not in it, thank you”.
    - The fall has bared a ceiling of stone ferns, every frond perfect.
    - {text: A corner of a tin box shows under the rocks.,
       secret: Ten minutes of careful digging frees <find>.}
    - {text: "One boulder hangs overhead, pinched between two others.",
       secret: A thrown stone brings it down.}
    - A warning about loose rock lies under a good deal of it.
    - Fresh air threads through the rubble, smelling of rain.
    - Someone has begun to number the fallen stones, so that they can be put back.
    - {text: A crawlway through the heap is propped with spoons and a flute.,
       secret: It leads only to a squashed lunch.}
  old-shaft:
    - The ladder in the pit has only every third rung.
    - The echo from the pit comes back in a different accent.
    - {text: A plank lies across the pit., secret: Tied under it is <find>.,
       interior: bridged-shaft}
    - Warm air rises from the pit, strongly enough to hold up a hat.
    - Ferns grow down the pit, all reaching away from the sky.
    - A dropped stone is heard to land three times, and then to be thrown back.
    - {text: Stars shine at the bottom of the pit., secret: "They are glow-worms, <40 ft> down."}
    - {text: "The lip of the shaft is undercut, and thinner than it looks.",
       secret: "It bears one person, but not two."}
    - Notched logs go down the side, from the days before ladders.
    - {text: "A fishing line is tied off at the edge, and is taut.", secret: On the hook is <find>.}
    - Mist fills the pit to the brim, as level as milk.
    - Miners have thrown pins down here for luck, and the ledges glitter with them.
    - A bell hangs over the drop, with a card that says “Ring if falling”.
  drowned-level:
    - Picks can still be heard at work under the water.
    - {text: The water turns iron to copper overnight. A copper spade proves it.,
       features: [shovel]}
    - {text: A raft was loaded with powder and left., secret: One keg is still dry inside.,
       features: [raft], interior: rafted-level}
    - {text: A diving helmet made from a coal scuttle lies at the water’s edge.,
       secret: "It works, for about three minutes."}
    - The flood is so clear that sunken tools seem to hang in the air.
    - {text: A lamp burns steadily beneath the surface.,
       secret: "It is <10 ft> down, and goes out for ever in air."}
    - Tide marks on the wall are dated. The highest is for next Tuesday.
    - Blind fish crowd to the edge, and wait to be fed.
    - A row of stepping stones turns out to be floating helmets.
    - {text: Bubbles rise in one spot., secret: "The air in them is good, and a diver can breathe there."}
  spoil:
    - The waste rock slides underfoot, and is loud about it.
    - {text: "A goblin is picking over the heap, and doing better than the mine ever did.",
       secret: "She sells rope and candles, and runs from a fight.", deserted: yes}
    - {text: Dull blue stones have been thrown out by the ton., secret: Dyers pay <2d6> gold a sack for them.}
    - A sieve and a stool have been left on the slope, with a card that says “My patch”.
    - {text: "Steam curls from the heap, which is warm enough to sleep on.",
       secret: Its fumes give sleepers a day’s headache.}
    - A tin tray lies at the top of the slope, with a smooth track below it.
    - Somebody has planted a flag on the summit, and left a visitors’ book.
    - The waste is full of broken crystals, and sparkles like frost.
    - {text: A cough would start this heap moving.,
       secret: "A slide buries people to the waist, and uncovers <find>."}
    - {text: One rejected lump keeps working its way to the top., secret: "It floats, and will lift a pound."}
  refuge:
    - A crate holds water, biscuit and a jigsaw of the sky.
    - Three hundred games of noughts and crosses cover the wall, all drawn.
    - {text: A speaking tube pokes from the wall., secret: Through it one can overhear whoever rules the
       mine.}
    - The emergency crate holds only a note that says “borrowed”.
    - Instructions on the wall begin “First, do not eat anyone”.
    - {text: Bladders of fresh air are packed in the crate.,
       secret: "There are <1d4+1>, each good for ten minutes."}
    - Someone stuck here has written half a novel on the roof. It is rather good.
    - {text: The walls are so thick that no sound of the mine gets in.,
       secret: No wanderer ever looks in here.}
    - A hammer hangs by an iron pipe, with a card of rescue signals.
    - Blankets are folded ready, with a peppermint on each.
    - A calendar of scratches stops at eleven days, with “Oh, it pulls”.
    - A small shrine to the patron of miners has been given a helmet.
  knockers:
    - A few crusts are left on a slab for the knockers. Small sooty hands have taken the best.
    - {text: Two small picks lie crossed on a stone slab.,
       secret: A gift of food buys a warning of the next danger.}
    - The helmet on the slab gets a new dent for every life saved.
    - A sign forbids whistling. Whoever tries it is pelted with gravel.
    - A ladder as long as a hand leans against the slab.
    - Any rhythm tapped on the wall comes back with improvements.
    - {text: Lost things are laid out on the slab in rows., secret: Anyone may swap a belonging for <find>.}
    - Mouse-sized galleries riddle the rock, far better made than the mine.
    - A thimble of beer stands on the stone, and sinks as one watches.
    - {text: Chalk marks at ankle height grade the roof from “fair” to “run”., secret: This room is “fair”.}
    - A tiny coat has been left as a gift, and returned with the sleeves pinned for altering.
    - {text: Blue sparks drift over the slab.,
       secret: "They follow a polite visitor for an hour, as bright as a candle."}
  chutes:
    - Ore trickles down a chute from a level that was closed years ago.
    - {text: A chute is choked with rock., secret: One poke frees ten tons of it.}
    - A chute has been polished by the seats of many trousers.
    - Whatever is thrown up the chute comes back with a receipt.
    - {text: "Each chute has a lever, and the labels lie in a heap on the floor.",
       secret: "One gives gravel, one water, and one <find>."}
    - A rumble overhead grows louder, and ends in a single pea-sized stone.
    - Long poles for clearing jams stand ready. All are splintered at one end.
    - {text: "Red dust has dyed everything here, and soon dyes visitors.",
       secret: They leave clear tracks for an hour.}
    - Voices carry down the timber from somewhere, discussing lunch.
  cart-wreck:
    - {text: Two carts have met head on. Their drivers’ ghosts are still disputing it.,
       features: [2 tipped-carts], deserted: yes}
    - {text: A cart lies on its side in its own load., secret: "The ore was a thin layer over smuggled brandy,
       worth 30 gold."}
    - {text: "One wheel of the wreck is still spinning, under thick dust.", features: [cart-wheel]}
    - Runaway carts all end up here, however far off they left the line.
    - A cart has hit the wall so hard that its number is printed there backwards.
    - {text: The wreckage is balanced like a house of cards.,
       secret: Pulling out anything brings it down with a din.}
    - A wreath on the buffers is addressed to the cart.
    - Spilt ore fans across the floor, with one set of footprints walking away unsteadily.
    - {text: A bent axle points to a dent in the roof., secret: Lodged up there is <find>.}
  burning-seam:
    - The coal has been alight for ninety years. Potatoes are baking along the edge.
    - {text: Flames creep along the seam., secret: They lean towards anyone who carries powder.}
    - {text: One small bucket has been provided in case of fire., features: [bucket]}
    - Faces form in the burning coal, and ask for a window to be opened.
    - {text: Yellow flowers of sulphur bloom round the burning coal.,
       secret: "They crumble into a fine, choking powder for throwing."}
    - {text: The burning seam makes the floor hot enough to soften boot soles.,
       secret: A trail of flat stones marks the cool way across.}
    - Smoke from the coal lies overhead like a ceiling, and the air is good only below the shoulder.
    - The fire has baked the clay walls into bright red china.
    - {text: An egg of black glass sits among the flames.,
       secret: "It stays hot for a month, and will boil a kettle."}
  wheel-pit:
    - The water wheel lifts the water that turns it. The engineer asks visitors not to think about this.
    - {text: The wheel knocks once in every turn., secret: A tin nailed to one paddle holds <find>.}
    - Blind white otters are taking turns on the wheel.
    - {text: A wooden trough feeds the wheel., features: [sluice-box],
       secret: Blocking it floods the room in an hour.}
    - A rope and a seat hang from the axle, for riding over the top.
    - Spray from the wheel makes a rainbow round every lamp.
    - {text: Wooden cogs mesh at just the height of a cloak.,
       secret: "They drag in loose cloth, and then its wearer."}
    - Moss has made the wheel into a turning green hill.
    - A toy boat goes up with the paddles, comes down, and goes up again.
    - Long rods nod to and fro from the axle, working a pump with a sound like sighing.
  millstones:
    - A millstone is half cut from the floor. It has already begun to turn.
    - {text: The finished stones are too wide for any way out., features: [2 loose-millstones]}
    - {text: One stone in the floor rings hollow., secret: It is the lid of a dry well. Inside is <find>.}
    - {text: The masons’ marks on the stones are all the same.,
       secret: "They are a ward, and no vermin will cross one."}
    - Chisel dust has drifted into the grooves, and something small has ploughed and sown it.
    - {text: Dry wooden wedges ring a half-cut stone.,
       secret: "Wetted, they swell and split it free in an hour."}
    - {text: "One finished stone stands ready to roll, behind a very small chock.",
       secret: It would flatten anything in a straight line.}
    - A stone spoilt at the last blow has a single word carved on it, very deeply.
    - {text: "Seen through the eye of a millstone, the rock is full of faint gold threads.",
       secret: "They are real, and yield <2d6> gold a day."}
    - {text: A dusting of salt surrounds one small quern., secret: It grinds out a cupful a day from nothing.}
    - The grooves on the stones are cut as mazes, each with a different answer.
  sick-bay:
    - The stretcher has been slept in, by someone who left gravel in the blanket.
    - {text: Three bottles are labelled “before” and “after” and “too late”., features: [3 bottles],
       secret: The last one mends a broken bone overnight.}
    - {text: The same crutch has been lent to <2d6*10> miners. Each has cut a notch., features: [crutch]}
    - The accident book by the stretcher is filled in as far as next week.
    - A chart of the body shows where to put the leeches, and where to look for them afterwards.
    - Splints and clean bandages are laid out, enough for <1d4+1> bad falls.
    - {text: A jar holds everything that has been taken out of miners., secret: Among the grit is <find>.}
    - {text: The smell of liniment clears the head at once.,
       secret: A sniff wakes anyone from a faint or a charm.}
    - A wooden leg waits in the corner, with a ticket that says “reserved”.

  geode:
    - Violet crystals line the whole hollow, and are very hard on boots.
    - Each crystal shows this room on a different day.
    - {text: The crystals keep light for hours., secret: A broken one serves as a lamp until tomorrow.}
    - Talk from long ago is caught in the crystals, and a tap lets out a word.
    - {text: A dusty patch of crystal has been rubbed clear.,
       secret: "It shows the hilltop, as seen by a rabbit."}
    - One candle here becomes ten thousand, and it is hard to tell where the walls are.
    - The crystals chime as they grow, about once a minute.
    - A bubble of ancient sea is sealed in a clear crystal, with a shrimp still swimming in it.
    - {text: Needles as fine as hair cover the roof.,
       secret: A loud noise brings them down in a stinging rain.}
    - Colour drains towards the walls, and leaves visitors grey for an hour.
    - {text: A perfect crystal has been sawn half through.,
       secret: "Another hour’s work frees it, worth <4d6> gold."}
    - {text: "Hair stands on end in here, and sparks jump between the facets.",
       secret: Drawn steel gets a numbing shock.}
    - Every reflection in the crystals is a moment early.
  worm-bore:
    - {text: "The walls are glassy, and a shed skin is still slightly warm.", features: [worm-husk]}
    - {text: "A shed tooth lies here, and would make a fine shovel.",
       features: [great-tooth]}
    - {text: Whatever dug this tunnel left a line of round stones.,
       secret: Each has a core of tin that it could not digest., features: [round-stones]}
    - {text: "A sign says “Worm crossing”, and gives times.",
       secret: "The next is in <2d6> minutes, and it is punctual."}
    - {text: Stray pebbles have been rolled into perfect marbles.,
       secret: A bagful spilt on the floor stops any chase.}
    - The rock is ribbed like the inside of a throat.
    - {text: Slime on the walls is still wet.,
       secret: "It softens stone to clay for a minute, and keeps in a glass jar."}
    - A surveyor has chalked “Not ours, but very straight”.
    - Half a shovel is set in the wall, cut off as clean as cheese.
    - A whisper at one end of the bore arrives as a roar at the other.
    - {text: "Pebbles tremble on the floor, and then lie still.",
       secret: The worm is passing below. Stamping brings it up for a look.}
  fossils:
    - {text: "A stone whale lies here, a long way from any sea.", features: [ribcage]}
    - Great bones have been laid out and numbered, with the head at the wrong end.
    - {text: Stone shells lie about., secret: Any that is wetted wakes up and crawls off.}
    - {text: This bed has yielded ancient monsters and an equally ancient umbrella.,
       features: [umbrella]}
    - Stone ripples cover the floor, and a shell held to the ear still has the tide in it.
    - Three-toed footprints cross the roof, each as long as a bath.
    - Inside a fossil’s great ribs lies a smaller skeleton, and inside that a smaller.
    - {text: A stone egg has rolled loose., secret: A week by a fire hatches something toothy and devoted.}
    - {text: A fossil’s jaws are propped open with a stick.,
       secret: "They still snap, on any arm that reaches in."}
    - A dragonfly as wide as a door is pressed in the wall, with its colours on.
    - {text: One backbone has turned to opal., secret: Each of <1d4+1> loose joints is worth 10 gold.}
    - Lamplight makes the shadows of the bones swim slowly round the walls.
  hot-spring:
    - {text: "Towels hang on the rocks, and eggs are boiling in a sock.", features: [towels]}
    - {text: The pool gulps every few minutes., secret: On the third gulp it spouts scalding to the roof.}
    - {text: The water coats things in stone. A row of hats is nearly done., features: [hat-row]}
    - A flock of pink bats hangs in the steam, too relaxed to fly.
    - Steam hides everything beyond arm’s length, and drips back as warm rain.
    - {text: "Rings of orange, green and blue surround the pool.",
       secret: "The blue water boils, and the orange is a perfect bath."}
    - {text: A crust like pastry edges the water., secret: "It breaks underfoot, and scalds to the knee."}
    - {text: Crutches have been left on the rocks by the cured., secret: An hour’s soak does ease any ache.}
    - The spring smells of bad eggs, and turns silver black in moments.
    - Mud pots plop in turn, like old men agreeing.
  foxfire:
    - Blue fungus lights the cave, and dims when it is stared at.
    - Mushrooms have grown into the shapes of the tools that they ate.
    - {text: Glowing spores drift from the mushrooms., secret: They cling for a day and make hiding hopeless.}
    - A lost boot has been lit from within, and moths queue at the eyelets.
    - Every footstep leaves a green glow, which takes an hour to fade.
    - {text: Ripples of light pass from mushroom to mushroom.,
       secret: "They run away from anything that approaches, and so give warning."}
    - {text: "A ring of toadstools surrounds a tiny, tidy pair of boots.",
       secret: Whoever steps in is half their size for an hour.}
    - {text: Slices have been cut from the biggest mushroom.,
       secret: "It tastes of bacon, and makes the eater’s teeth shine."}
    - {text: Puffballs as tight as drums crowd the floor., secret: One burst sets everyone sneezing.}
    - The fungus has spelt out “hello”, having once eaten a newspaper.
  lodestone:
    - A black stone bristles with picks, spoons and one whole suit of armour.
    - Buckles and blades tug towards a tall stone. No compass is right for a day after.
    - {text: Nails circle a black stone like slow flies.,
       secret: A chip of it draws a key from <ten feet = 10 ft> away.}
    - Iron filings stand on the rock like the fur of an angry cat.
    - A chain stretches straight out from the stone, with nothing holding the far end.
    - {text: Hobnails drag towards the lodestone at every step.,
       secret: Anyone in mail who comes within <5 ft> is stuck until undressed.}
    - {text: A tin box is clamped high on the black rock.,
       secret: Two people can lever it off. It holds <find>.}
    - Green curtains of light waver above the stone.
    - "A heap of belt buckles has a notice over it: “Hold up your trousers”."
  elder-working:
    - These walls were cut ages before the mine, by someone digging upward.
    - Each statue of a dwarf holds up one hand. The runes say “this is deep enough”.
    - {text: One stone miner stands with its pick raised.,
       secret: It digs <ten feet = 10 ft> for whoever oils it.}
    - The joints in this stonework will not take a hair. The miners’ props beside it look ashamed.
    - Antler picks lie where they were put down, under a skin of crystal.
    - A carved frieze shows small people feeding a mountain with a spoon.
    - {text: A statue holds out an empty palm.,
       secret: "Given any ore, it names the nearest danger in a voice like gravel."}
    - Lines of inlaid tin run across the floor, and glow when someone sings.
    - {text: "One urn is stoppered with lead, and hums.",
       secret: It holds a work song. All who hear it are tireless for a day.}
  rust-nest:
    - Three beetles as big as dogs nest in chewed iron, and can smell a sword at <twenty paces = 50 ft>.
    - A nest of wire holds <2d3> grubs, all teething on a shovel.
    - {text: Red dust surrounds an empty nest., secret: The owner eats only iron and has spat out <find>.}
    - {text: "Wire has been woven into a nest, and lined with the brass bits that nobody likes.",
       secret: The beetle is asleep inside.}
    - {text: A suit of armour has been nibbled to lace.,
       secret: "A rust beetle is under the nest, and wakes at a clink."}
    - {text: Eggs like cannonballs lie in a nest of wire.,
       secret: "They hatch in a day, and eat their way out of any iron box."}
    - {text: "Wooden handles lie in a neat stack, picked clean.",
       secret: "<1d3+1> beetles return in ten minutes, still hungry."}
    - {text: "The air tastes of old nails, and blades freckle as one watches.",
       secret: Oiled steel is safe for an hour.}
    - {text: A rust beetle is stuck halfway out of its old shell.,
       secret: "If helped, it will eat one lock on request."}
  salt-hall:
    - The pillars are pink salt, licked thin at the height of a very tall tongue.
    - The miners carved a ballroom here, down to the salt chandeliers.
    - Nothing spoils in this air. A sandwich on a ledge is older than the kingdom.
    - {text: "Blocks have been sawn for market, and stamped with a dolphin.",
       secret: "One is worth <2d6> gold, and keeps meat for a year."}
    - A lamp held to any pillar makes the whole of it glow like a peach.
    - A glove dropped here long ago has grown a coat of white crystals.
    - Thirst sets in within a dozen steps.
    - {text: Dark shapes hang deep in the clear wall.,
       secret: "They are herring, perfectly good, and an hour’s digging away."}
    - {text: A drip has whittled one pillar to a wasp’s waist.,
       secret: "A bucket of water would fell it, and part of the roof."}
    - {text: A line of salt is ruled across the floor., secret: No ghost or fairy can cross it.}
  basalt:
    - The rock stands in six-sided columns. Something hums in them like a hive.
    - {text: Each column sinks a little when trodden on.,
       secret: The tallest sinks all the way and uncovers <find>.}
    - The miners have numbered the columns, and get a new total every day.
    - Frost has picked out every joint in white, like a honeycomb.
    - Each column rings with its own note, and a mallet hangs on a string.
    - The stone rises in steps made for someone with much longer legs.
    - {text: Hopscotch numbers are chalked on the six-sided floor.,
       secret: Hopping them in order lifts a lid on <find>.}
    - {text: "One column has slid halfway out of the roof, and hangs there.",
       secret: A heavy blow anywhere in the room drops it.}
    - {text: Black glass fills the cracks., secret: "A flake of it is sharper than any razor, for one cut."}
    - The rock is still faintly warm from the making of the world.
  tar-pit:
    - A horned skull is sinking in the tar, and has been since before there were kings.
    - {text: Slow bubbles swell on the tar., secret: A spark sets the whole pool alight for a week.}
    - {text: "A boot is stuck at the edge of the tar, and a line of hops leads away.", features: [odd-boot]}
    - Beetles caught in the tar shine like a spilt jewel box.
    - {text: A coin on a string hangs over the tar.,
       secret: "The string is tarred too, and so is whoever grabs it."}
    - {text: Dust makes the tar look like solid floor., secret: A tossed pebble shows where it starts.}
    - {text: "A sword hilt stands up from the tar, just out of reach.",
       secret: "There is no blade. It is bait, left by a joker."}
    - {text: Sticks and rags lie ready by the pool., secret: They make torches that burn for three hours.}
    - Each bubble in the tar bursts with a bit of some ancient animal’s roar.
    - Colours slide over the tar, and show the watcher as a skeleton.
    - Black footprints climb out of the pool, and end at a pile of ruined clothes.
  buried-ship:
    - A ship juts from solid rock. Its deck is still wet.
    - {text: The ship’s hatch stands open.,
       secret: Its log tells of forty days of rain and lists the animals left behind.}
    - {text: "The ship has dropped anchor, and creaks at every high tide.", features: [ships-anchor]}
    - {text: A message in a bottle sticks out of the rock., secret: It says “Aground. Send tide.”}
    - Salt has kept the captain’s dinner on the deck, with the fork still in it.
    - The ship’s figurehead has been dug clear to the waist, and looks relieved.
    - Barnacles on the hull open when anyone spills water.
    - {text: A ship’s bell hangs from the timbers.,
       secret: "Rung, it fills the cave with sea fog for ten minutes."}
    - {text: "The ship has been half unloaded, and its cargo is all left-footed sandals.",
       secret: Beneath them is <find>.}
    - A chart nailed to the planks shows the hills above as islands.
    - Gulls can be heard here, very faintly, and visitors feel seasick.
  ice-cave:
    - A mammoth stands in a block of ice. Its eye follows anyone with a bun.
    - {text: The miners keep their milk beside a frozen mammoth., features: [jar]}
    - {text: The ice round the mammoth is dripping.,
       secret: An hour of torchlight frees it in a grateful mood.}
    - There are buttercups in the frozen mammoth’s mouth, as yellow as the day they grew.
    - {text: Icicles as long as lances hang overhead., secret: A shout or a fire brings them down.}
    - {text: "Words freeze as they are spoken, and tinkle to the floor.",
       secret: "Thawed elsewhere, they are heard again."}
    - One tusk sticks out of the ice, and has been used as a coat hook.
    - The floor is polished glassy, and tilts towards the mammoth.
    - {text: "A flint spear is frozen in mid-flight, a hand from the mammoth.",
       secret: "If thawed out, it carries on."}
  giants-hand:
    - A stone hand as big as a cart has been dug clear. It has a pulse, once a day.
    - {text: A huge stone hand wears a gold ring., secret: The fingers close on whoever pulls at it.}
    - A giant’s hand lies open in the floor. The miners play it at stone and scissors, and always win.
    - The lines on a giant’s stone palm have been read by a fortune teller. Her chalk note says “Long life”.
    - A rope is tied round a giant’s stone finger, to remind the giant of something.
    - The nails of a giant’s stone hand have been quarried for slates, and are growing back.
    - {text: A pick is stuck in the giant’s thumb.,
       secret: "Pulled out, it earns one favour: the hand will crush or hold anything."}
    - {text: It is warm in the hollow of a giant’s stone hand.,
       secret: "Sleepers there dream of being a hill, and wake fully rested."}
    - A giant’s stone fingers drum, one tap in an hour, and dust falls each time.

  tally-guardian:
    - {text: An iron overseer lets nobody by without a brass tag.,
       secret: It cannot tell a tag from a button.}
    - {text: "A ghost at the desk counts everyone in, and attacks if the number differs on the way out.",
       secret: "He counts helmets, not heads."}
    - {text: "A two-headed clerk demands a form from each visitor. One head issues them, and the other refuses
         them.", secret: "Ask each what the other thinks, and walk by during the row."}
    - {text: The picks on the rack fly at anyone who has not signed the book on the desk.,
       secret: Any name will do.}
  barricade-guardian:
    - {text: A dozen striking miners hold a barricade of crates.,
       secret: They stand aside for any news from above., features: [barricade]}
    - {text: "Behind the cart crouch <1d4+1> <diggers>, who bar the way with a keg of powder and one match.",
       secret: "The match is spent, and they give in if their bluff is called.",
       features: [powder-keg]}
    - {text: <1d4+2> old miners defend the cart with slings. They think that a strike of forty years ago is
         still on., secret: "Tell them that they won, and they go home singing."}
    - {text: "A pit dog with a spiked collar holds the barricade alone, and has been told to stay.",
       secret: "“Good dog, off you go” releases it."}
  adit-guardian:
    - {text: A heap of rubble stands up and folds its arms.,
       secret: It lets by whoever takes out its splinter.}
    - {text: "A <creature> has been driven up from below, and is too frightened to give way.",
       secret: It bolts past the party if a path is left open.}
    - {text: "A badger as big as a pony has moved in among the rubble, and charges all callers.",
       secret: It will trade passage for anything sweet.}
    - {text: "A face in the rock asks each comer’s business, and spits boulders at liars.",
       secret: "Any honest answer will do, however wicked."}
  weigh-guardian:
    - {text: "A troll weighs all comers in the cart, and will eat the difference when they leave.",
       secret: "Stones carried in, and dropped later, leave him owing."}
    - {text: "A stone mastiff keeps watch, and growls like a millstone.",
       secret: It will chase anything that rolls.,
       features: [stone-mastiff]}
    - {text: "A brass toll-keeper charges a penny a stone, and swings its counterweight at dodgers.",
       secret: "It pays out for anyone who weighs less than nothing, as by tugging upwards on its scale pan."}
    - {text: "<1d4+1> kobolds let by only ore, and have crossbows.",
       secret: Anyone who sits in the cart under a few rocks counts as ore.}
  lever-puzzle:
    - {text: "Spikes bar the way to all but the cart, and three levers steer it. A note says “first unlike
         second, second like third, never two down”.",
       secret: "Down, up, up is the only safe setting. Any other tips the riders out on the spikes."}
    - {text: A scorching floor bars the way. The cart rolls only uphill.,
       secret: The levers tilt the floor. Raise the far end and climb in. Walkers burn their feet.}
    - {text: "A spiked gate bars the way, and three levers raise it. They are tagged “straight after Tin”,
         “Tin” and “never last”.",
       secret: "Pull “never last”, then “Tin”, then the third. A mistake tips gravel on the puller."}
    - {text: "A gate bars the way. It stays up only while a lever is held, too far off to run from.",
       secret: "Tie the lever to the cart, and roll the cart away. It drops on runners."}
  pump-puzzle:
    - {text: A flood bars the way. The pump will clear it if primed with just four gallons. The kegs hold
         three and five.,
       secret: "Fill five, pour off three, tip those away and move the last two over. Refill five; top up
         three. A wrong measure drenches every lamp."}
    - {text: Fumes hide the way on. The fan’s plate says “feed me and I live; water me and I die”.,
       secret: "Light a fire in its belly. Water doubles the fumes, which choke."}
    - {text: "Scalding steam bars the way. Three valves are marked 2, 4 and 7, and the gauge says “safe at
         9”.", secret: Open 2 and 7 only. Any other mix blows a whistle that brings a wanderer.}
    - {text: "The way on is flooded, and the pump has no washer. Its plate says “I need a tongue that never
         spoke”.",
       secret: "Cut one from a boot. Worked without, it sprays out the lamps."}
  pump-prize:
    - {text: "A pay box lies in the sump. The pump will drain it if primed with just one gallon, and
         the kegs hold three and five.",
       secret: "Fill three twice, pouring into five; one is left over. The box holds <find>."}
    - {text: "Something rattles in the pump. Its plate says “I give back only what goes in backwards”.",
       secret: "Work the handle the wrong way, and it coughs up <find>."}
    - {text: "A tin lies at the foot of a fixed pipe, too deep and narrow for any arm.",
       secret: "Pump the pipe full, and it floats up. It holds <find>."}
    - {text: "A locker on the pump has a dial, and the words “Strokes to rise ten marks, gaining three and
         slipping two”.",
       secret: Set it to eight. It holds <find>.}
  signal-puzzle:
    - {text: "Knockers in the rock let nobody past who cannot finish their tune on the bell: one, one, two,
         three, five.",
       secret: Ring eight. Each is the last two added together. A wrong count brings down stones.}
    - <signal-prize>
    - {text: "A grille bars the way, and lifts for the right signal. The card reads “Stop 4, Up 2, Lower 5,
         Open …” and is torn.",
       secret: "Ring four, one for each letter. A wrong one brings a wanderer."}
    - {text: "A gate bars the way until the bell is struck and makes no sound, says a plaque.",
       secret: "Wrap the clapper in cloth, or hug the bell. Any clang brings a wanderer."}
  signal-prize:
    - {text: "A card on the bell says “for my savings, ring once for each leg of my pony and me”.",
       secret: "Prints in the dust show one boot and a crutch. Ring five, and down drops <find>."}
    - {text: "Knockers tap two, three, five, seven from inside the wall, and wait.",
       secret: "Ring eleven, the next prime, and they push out <find>."}
    - {text: "A box is marked “Ring noon, and then the hour after”.",
       secret: "Ring thirteen, twelve and then one. It holds <find>."}
    - {text: The bell gives only a dull clunk. Its rim says “Take what stops my tongue”.,
       secret: Tied up inside it is <find>.}
  sample-puzzle:
    - {text: "A gnome lets nobody past until the false nugget of nine is found. It is lighter, and the scales
         may be used twice.",
       secret: "Weigh three against three, then one against one from the light three. He fines a wrong guess 5
         gold.", features: [weigh-beam]}
    - <sample-prize>
    - {text: "A lock bars the way. It has three cups, marked “swims”, “writes” and “seasons”. The crates are
         full of rocks.",
       secret: "Put in pumice, graphite and rock salt, and the way opens. Wrong stones are shot back."}
    - {text: "A stone porter lets nobody past without “the stone that burns, from the wood that drowned”.",
       secret: Hand it coal from the crates. It throws anything else at the giver.}
  sample-prize:
    - {text: "Crates marked “tin”, “lead” and “mixed” are all mislabelled. A clerk will pay for the
         right labels, and allows one sample.",
       secret: "“Mixed” proves to be tin. So “lead” is mixed and “tin” is lead. The pay is <find>."}
    - {text: "The assayer’s box opens to “the ore that fools, the ore that writes, the ore that pulls”.",
       secret: "Lay pyrite, graphite and lodestone on its lid. It holds <find>."}
    - {text: "Three crates say “In here”, “Not in here” and “Not in the first”. Only one is true, and one may
         be opened.", secret: The second holds <find>. The others let off a stink.}
    - {text: A box on the table asks for “the one that is hurt by none and marks them all”.,
       secret: "Scratch the samples on each other, and offer the dull diamond. Inside is <find>."}
  air-setback:
    - {text: Flames burn tall and blue here., secret: The room is full of gas.,
       hazard: [a hiss from the floor, a naked light sets off a bang that singes all and warns all, cross in
         the dark]}
    - {text: Everything here seems terribly funny., secret: It is gas.,
       hazard: [a sweet smell, those who linger nap and wake up robbed, hold the breath and hurry]}
    - {text: Candles shrink to beads when held below the waist., secret: Choking gas lies along the floor.,
       hazard: [dead beetles in every hollow, anyone who stoops or falls passes out, stay upright and carry
         the short]}
    - {text: Every voice here turns to a squeak., secret: Light gas seeps from a crack.,
       hazard: [a hiss from the floor, "for an hour nobody can be taken seriously, or shout for help", hold
         the breath and hurry]}
  incline-setback:
    - {text: The cart is held on the slope by one pebble., secret: A loose stone shakes the pebble out.,
       hazard: [one stone rocks underfoot, the cart bowls over all below it, chock the wheels first],
       features: [hidden trap]}
    - {text: A sign on the cart says “ride to the treasure”.,
       secret: It rolls all the way back to the entrance.}
    - {text: The slope is black with spilt grease., secret: It is too slick to stand on.,
       hazard: [long skid marks with fingers, a slide into the cart that breaks lamps and bottles, go down on
         a rope]}
    - {text: A handrail of rope runs up the slope., secret: It is the cart’s release cord.,
       hazard: [the rope ends at a pin, the cart runs down whoever pulled, climb without it],
       features: [hidden trap]}
  strike-setback:
    - {text: Nuggets gleam in every crack.,
       secret: "They are brass, planted to sell the mine."}
    - {text: Veins of gold shine in the lamplight., secret: They are bewitched.,
       hazard: [picks worn down to stumps, whoever touches one must dig until dragged away, keep hands in
         pockets]}
    - {text: A fat nugget sticks out of the vein like a cork., secret: It is one.,
       hazard: [water beads round it, a jet soaks everyone and ruins food and powder, have a plug ready]}
    - {text: "Gold dust coats everything, and comes off on the hands.",
       secret: "It is mica, and will not wash off. For a day, everyone met thinks that the party is rich."}
  props-setback:
    - The props snap one after another. There is time to save the packs or the lamps.
    - {text: The floor sounds like a drum., secret: It is old planks over an older shaft.,
       hazard: [dust drains between the boards, a fall of <20 ft>, keep to the walls],
       features: [hidden covered-pit]}
    - {text: "Woodworm can be heard chewing, and one prop is mostly holes.", secret: The roof rests on habit.,
       hazard: [fresh dust under the prop, "a nudge buries packs and legs, and digging out takes an hour", "go
         one at a time, touching nothing"]}
    - {text: A purse hangs from a nail in a sagging prop., secret: The nail is all that holds it together.,
       hazard: [a split runs down from the nail, stones fall on all beneath, "cut the strings instead, for
         <2d6> gold"]}
  stope-climax:
    - {text: "A worm as wide as a barn bursts from the rock, and swallows whatever is loudest.",
       secret: It hunts by sound and will chase the cart.}
    - {text: The vein pulls free of the wall as a serpent of living ore. Its coils blunt any edge.,
       secret: "It wants the cartload back, and sinks into the rock once it has it."}
    - {text: "A bat with wings like mainsails hangs over the cart, and has taken the mine’s ponies one by one.
         It snatches and drops.", secret: "A clanging pan blinds its ears, and it flies into the wall."}
    - {text: "A bandit queen and <1d4+2> diggers are loading the last of the lode. She holds a lit fuse, and
         wants a clear road out.",
       secret: "The fuse leads to a keg of sand, as her nervous lieutenant will admit."}
    - {text: The rubble gathers into a giant with a cart for a fist. It wants every stone put back where it
         was., secret: "Its heart is one red pebble, which shows when it roars."}
  engine-climax:
    - {text: The owner is driving a huge drill at the wall that holds back a lake.,
       secret: The drill stops if its one brass pin is pulled.}
    - {text: The engine has made itself overseer and works six miners without rest.,
       secret: It must obey the hooter that ends the day.}
    - {text: "<1d4+3> gremlins have the great drill at full steam, and are steering it at the roof for a bet.
         They throw hot rivets.", secret: They drop everything for a machine that they have not yet broken.}
    - {text: "The drill’s inventor has built herself into an iron suit, and cannot stop it. She apologises as
         it attacks.", secret: The key in its back unwinds if held for three breaths.}
    - {text: "A steam spirit has burst from the boiler, and wants revenge for years of hard labour. It scalds
         whatever it hugs.", secret: "Flapping cloaks drive it back. Shown the way to the sky, it leaves."}
  court-climax:
    - {text: The queen of the knockers knows the one blow that would bring down the hill.,
       secret: She is owed a century of crusts and an apology.}
    - {text: "A basalt king wakes on his throne, and asks who has been making holes in his roof. His fist
         cracks the floor.", secret: "He is too stiff to chase anyone, and sleeps again if promised repairs."}
    - {text: "A changeling foreman sits on the throne, and has sold the knockers’ best seam twice. <2d4>
         guards defend him with hammers.",
       secret: "They turn on him if he is made to knock, as he has no rhythm."}
    - {text: "A toad in a crown has swallowed the knockers’ luck, and the court must obey it. Its tongue can
         disarm a knight.", secret: "Made to laugh, it coughs up the luck, a glowing pearl."}
    - {text: "The knockers’ champion, <a foot = 1 ft> high, challenges all comers for the mine. Each blow of
         his hammer splits the floor.",
       secret: "He must accept any choice of weapons, and is hopeless at riddles."}
  smelter-climax:
    - {text: "A giant of molten slag climbs out of the crucible, and gropes for more metal to melt.",
       secret: "It follows any metal that is thrown, and sets solid after a minute away from the crucible."}
    - {text: "<1d4+2> coiners are pouring false money by the ladle, and want no witnesses. Their chief has a
         pet salamander.", secret: It changes sides for anyone with better coal.}
    - {text: "An alchemist is about to tip the crucible over a bound tax collector, to make a gold statue.
         <1d4+1> brass apes work the bellows.", secret: The apes obey whoever holds her ladle.}
    - {text: "A phoenix is nesting in the crucible, and attacks whatever might cool it. The heat is cracking
         the roof.", secret: It hatches and leaves if the fire is fed hard for one more minute.}
    - {text: "A smith of living iron is casting an army, and <1d4+1> soldiers have cooled enough to fight. He
         wants the party’s metal.", secret: He is brittle while hot. The tub would crack him.}
  mother-lode:
    - {text: The veins here are pure. A day’s work yields the worth of <3d6*50> gold.,
       features: [2 ore-veins]}
    - {text: "A nugget as big as a sheep is worth <2d6*200> gold, to anyone who can get it home.",
       features: [great-nugget]}
    - Gold wire curls from the rock like ferns. An hour’s picking yields the worth of <3d6*40> gold.
    - {text: The vein ends in a heart of ruby that beats slowly.,
       secret: "It is worth <2d6*200> gold. Left alone, it grows a nugget worth 20 every week."}
  bullion:
    - The chests hold <2d6+4> bars of silver worth 50 gold each, and <find>.
    - Here are the miners’ missing wages, <4d6*50> gold, and a letter that proves who kept them.
    - Ingots worth <3d6*60> gold fill the chests. Each is stamped “Stolen”, to save time.
    - One chest holds <4d6*40> gold in new coin. The other holds the dies that struck it.
  cache:
    - A crate marked “beans” holds <3d6*40> gold in dust, a signed claim to the next hill, and beans.
    - In the crate is a pick that cuts stone like cheese, and is useless on cheese.
    - A bedroll in the crate is quilted with nuggets worth <3d6*30> gold. It must have been agony.
    - The crate holds <2d6*50> gold, and a will that leaves it to “whoever got this far”, with <find>.
  gem-cutter:
    - On the table lie <2d4> rough emeralds worth 50 gold each, and an eyeglass that shows the flaw in
      anything.
    - The chest holds a diamond with a day of sunshine in it, and <find>.
    - {text: A half-cut sapphire worth <3d6*50> gold is clamped to the table.,
       secret: "Finished by a steady hand, it is worth double."}
    - {text: Glass copies of famous jewels fill the chest.,
       secret: "One is the original, worth <2d6*150> gold, and does not mist when breathed on."}

  stock:
    - {text: Here <1d4+1> <diggers> <digger-doing>., weight: 2}
    - {text: A <creature> <creature-doing>., weight: 2}
    - Three knocks come from the wall, and wait for an answer.
    - {text: "A helmet with a lit candle walks by, with a tortoise under it.",
       features: [miners-helmet]}
    - {text: "A claim is staked here, on a patch of floor the size of a hat.", features: [claim-stakes]}
    - A lost miner asks whether it is morning yet. He has a very long beard.
    - A sudden draught smells of hay, and flattens every flame.
    - {text: "Water drips into a row of tin mugs, and nearly makes a tune.", features: [mug-row]}
    - {text: A fresh fall has made someone leave a wheelbarrow., features: [rubble, ore-barrow]}
    - {text: Pale toadstools sprout from a lost lunch., features: [mushroom]}
    - {secret: An old boot in a crack holds <find>.}
    - {secret: A miner buried <3d6*10> gold in nuggets here., features: [hidden chest]}
    - {secret: Dusty sacking covers a trial pit.,
       hazard: [a hem shows in the dust, a fall of <10 ft>, walk round it], features: [hidden covered-pit]}
    - {secret: A rocking stone tips a load of gravel.,
       hazard: [grit trickles from above, "bruises, and a great din", step over the stone],
       features: [hidden trap]}
    - {secret: A knocker follows the party from here and returns whatever they drop.}
  diggers: [claim jumpers, dwarves, kobolds, Company guards, runaway convicts, gnome surveyors, molefolk]
  digger-doing: [are panning a puddle, are drawing straws to light a fuse, have dug in a complete circle,
                 are holding a union meeting, are hiding a nugget from each other,
                 are on their tea break and will fight afterwards, are following a hazel twig]
  creature: [giant mole, rock lizard, cave cricket as big as a calf, rust beetle, coal sprite, blind bear,
             crystal crab, young stone worm]
  creature-doing: [is crunching ore like toffee, has its head stuck in a bucket, follows any light,
                   has swallowed a lamp and glows, is hoarding helmets, is asleep on its feet,
                   has been trained to fetch lit fuses]
  find: [a nugget worth 20 gold, an uncut garnet worth 25 gold, a candle that burns under water, a silver
    snuffbox worth 15 gold,
         a dowsing rod that finds soup, a bottle of fresh air (ten minutes’ worth), a share in the mine
           worth 15 gold, an iron
           penny that turns
           aside one falling rock,
         a rope that knots itself, a whistle that only stone can hear]

  # Said once of each course.
  rails-course:
    - The rails slope, so that anything set rolling on them runs their whole length.
    - The rails are bright, so something still uses them.
    - An ear laid on the rail hears any cart, anywhere on the line.
    - Half the sleepers under the rails are rotten, and a cart at speed will jump the track.
    - The props along the rails creak at any loud noise.
  chasm-course:
    - The miners tipped their spoil into the chasm for years, and never heard it land.
    - The seam shows again across the chasm, <2d6*5 ft> down.
    - Foul air pools in the chasm, and puts out a lowered lamp.
    - A snapped rope hangs from a spike at the chasm’s edge.
  stream-course:
    - The stream broke in when the pumps stopped, and is still rising.
    - The stream runs orange, and eats through boots in a day.
    - An hour’s panning in the stream yields <1d6> grains of gold.
