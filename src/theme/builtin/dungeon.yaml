name: Dungeon
about: Halls, caves, flooded vaults and tombs, for tunnels, five-room, seven-room and loops
include: [dungeon-adventure, rulings]
grim: dungeon-grim

dungeon:
  sections:                       # five-room and seven-room take the doors of the first
    built:
      doors: [door, door, door, door, door, arch, arch, open, open, double door, portcullis,
              trapped door]
      rooms:
        - {name: Guard room, size: 5x5, text: <guard-room>, features: [table, rack]}
        - {name: Pillared hall, size: 9x5, text: <pillared-hall>, features: [pillars]}
        - {name: Rotunda, size: 7x7, shape: round, text: <rotunda>, features: [pillars]}
        - {name: Shrine, size: 5x5, shape: octagon, text: <shrine>, features: [altar]}
        - {name: Store, size: 5x3, text: <store>, features: [barrel, crate]}
        - {name: Barracks, size: 7x5, text: <barracks>, features: [2 beds]}
        - {name: Library, size: 5x5, text: <library>, features: [2 bookcases]}
        - {name: Smithy, size: 5x5, text: <smithy>, features: [hearth, anvil]}
        - {name: Cell, size: 3x3, text: <cell>, features: [chains]}
        - {name: Feast hall, size: 9x5, text: <feast-hall>, features: [long-table]}
        - {name: Gallery, size: 7x3, text: <gallery>, features: [2 statues],
           interior: sculpture-gallery}
        - {name: Well room, size: 5x5, shape: round, text: <well-room>, features: [well]}
    cave:
      doors: [open]
      rooms:
        - {name: Cavern, size: 9x7, shape: cave, text: <cavern>, features: [1-2 rubble]}
        - {name: Grotto, size: 7x7, shape: cave, text: <grotto>, features: [water],
           interior: still-grotto}
        - {name: Den, size: 5x5, shape: cave, text: <den>, features: [nest], deserted: yes,
           interior: beasts-den}
        - {name: Fungus grove, size: 7x5, shape: cave, text: <fungus-grove>,
           features: [2 mushrooms], interior: mushroom-wood}
        - {name: Sinkhole, size: 7x7, shape: cave, text: <sinkhole>, features: [pit],
           interior: swallow-cave}
        - {name: Diggings, size: 7x5, shape: cave, text: <diggings>, features: [rubble]}
        - {name: Camp, size: 7x5, shape: cave, text: <camp>, features: [brazier]}
        - {name: Crystal hollow, size: 5x5, shape: cave, text: <crystal-hollow>}
        - {name: Roost, size: 5x5, shape: cave, text: <roost>, interior: high-roost}
    flooded:
      doors: [open, open, arch, arch, door, door, portcullis]
      rooms:
        - {name: Cistern, size: 7x7, shape: round, text: <cistern>, features: [water]}
        - {name: Drowned hall, size: 9x5, text: <drowned-hall>, features: [water]}
        - {name: Bath, size: 5x5, shape: octagon, text: <bath>, features: [fountain]}
        - {name: Pump room, size: 5x3, text: <pump-room>, features: [valve]}
        - {name: Sump, size: 7x5, shape: cave, text: <sump>, features: [water]}
        - {name: Wet cellar, size: 5x5, text: <wet-cellar>, features: [water, 2 barrels]}
        - {name: Sluice, size: 3x3, text: <sluice>, features: [valve, grate]}
        - {name: Sunken chapel, size: 7x5, text: <sunken-chapel>, features: [altar, water]}
        - {name: Landing, size: 7x5, text: <landing>, features: [water, crate],
           interior: dungeon-quay}
    tomb:
      doors: [door, door, door, arch, arch, arch, open, portcullis, trapped door]
      rooms:
        - {name: Crypt, size: 7x6, text: <crypt>, features: [2 sarcophagus]}
        - {name: Ossuary, size: 5x5, shape: round, text: <ossuary>, features: [bones]}
        - {name: Embalming room, size: 5x5, text: <embalming-room>, features: [embalming-slab]}
        - {name: Funeral chapel, size: 7x7, shape: cross, text: <funeral-chapel>,
           features: [altar, lectern]}
        - {name: Hall of ancestors, size: 9x5, text: <ancestors>, features: [pillars, 2 statues]}
        - {name: Burial niche, size: 3x3, text: <niche>, features: [sarcophagus], deserted: yes}
        - {name: Mausoleum, size: 7x7, shape: octagon, text: <mausoleum>,
           features: [sarcophagus, 2 braziers]}
        - {name: Offering room, size: 5x3, text: <offering-room>, features: [altar]}
        - {name: Mourners’ walk, size: 7x3, text: <mourners-walk>, features: [bench]}

  roles:
    guardian:
      - {name: Gatehouse (guardian), size: 5x5, text: <gate-guardian>, features: [2 statues],
         interior: dungeon-gatehouse}
      - {name: Toll room (guardian), size: 5x5, text: <toll-guardian>, features: [desk, chest]}
      - {name: Kennel (guardian), size: 5x5, shape: octagon, text: <chained-guardian>,
         features: [chains], interior: hounds-kennel}
      - {name: Cave mouth (guardian), size: 7x5, shape: cave, text: <cave-guardian>,
         features: [2 rubble], interior: guarded-cave}
    puzzle:
      - {name: Hall of statues (puzzle), size: 7x5, text: <statue-puzzle>, features: [4 statues]}
      - {name: Fountain court (puzzle), size: 7x7, shape: round, text: <fountain-puzzle>,
         features: [fountain, pillars]}
      - {name: Archive (puzzle), size: 5x5, text: <archive-puzzle>, features: [lectern],
         interior: ledger-archive}
      - {name: Lamp room (puzzle), size: 5x5, shape: octagon, text: <lamp-puzzle>,
         features: [4 braziers], interior: brazier-room}
    prize-puzzle:                 # for a room with no way to guard
      - {name: Hall of statues (puzzle), size: 7x5, text: <statue-prize>, features: [4 statues]}
      - {name: Fountain court (puzzle), size: 7x7, shape: round, text: <fountain-prize>,
         features: [fountain, pillars]}
      - {name: Archive (puzzle), size: 5x5, text: <archive-prize>, features: [lectern],
         interior: ledger-archive}
      - {name: Lamp room (puzzle), size: 5x5, shape: octagon, text: <lamp-prize>,
         features: [4 braziers], interior: brazier-room}
    setback:
      - {name: Outer vault (setback), size: 5x3, text: <false-vault>, features: [2 chests],
         deserted: yes}
      - {name: Long gallery (setback), size: 7x3, text: <gallery-setback>}
      - {name: Flooded cave (setback), size: 7x7, shape: cave, text: <flood-setback>,
         features: [water]}
      - {name: Prison (setback), size: 5x5, text: <prison-setback>, features: [cage]}
    climax:
      - {name: Throne room (climax), size: 9x7, text: <throne-climax>, features: [throne, pillars]}
      - {name: Sanctum (climax), size: 9x9, shape: round, text: <sanctum-climax>,
         features: [altar, pillars]}
      - {name: Lair (climax), size: 9x7, shape: cave, text: <lair-climax>, features: [water],
         interior: dragons-lair}
      - {name: Great tomb (climax), size: 7x7, shape: octagon, text: <tomb-climax>,
         features: [sarcophagus, 4 braziers]}
    reward:
      - {name: Treasury (reward), size: 5x3, text: <treasury>, features: [2 chests], deserted: yes}
      - {name: Reliquary (reward), size: 5x5, shape: round, text: <reliquary>, features: [altar]}
      - {name: Study (reward), size: 5x5, text: <study>, features: [chest], interior: wizards-study}
      - {name: Strongroom (reward), size: 3x3, text: <strongroom>, features: [chest], deserted: yes}

  stock: <stock>

courses:
  stream: {percent: 32, text: <stream-course>}
  chasm: {percent: 24, text: <chasm-course>}

tunnels:
  doors: [door, door, door, door, door, door, door, door, arch, arch, locked door, trapped door]
  rooms:                          # by face: small, square, long, and round or eight-sided
    1:
      - {name: Cell, size: 3x3, text: <cell>, features: [chains]}
      - {name: Store, size: 4x3, text: <store>, features: [barrel, crate]}
      - {name: Burial niche, size: 3x4, text: <niche>, features: [sarcophagus], deserted: yes}
      - {name: Pump room, size: 4x3, text: <pump-room>, features: [valve]}
      - {name: Offering room, size: 3x4, text: <offering-room>, features: [altar]}
    2:
      - {name: Guard room, size: 5x5, text: <guard-room>, features: [table, rack]}
      - {name: Library, size: 5x4, text: <library>, features: [2 bookcases]}
      - {name: Smithy, size: 4x5, text: <smithy>, features: [hearth, anvil]}
      - {name: Embalming room, size: 4x4, text: <embalming-room>, features: [embalming-slab]}
      - {name: Wine cellar, size: 5x5, text: <wine-cellar>, features: [2 casks]}
    3:
      - {name: Barracks, size: 7x4, text: <barracks>, features: [2 beds]}
      - {name: Pillared hall, size: 5x7, text: <pillared-hall>, features: [pillars]}
      - {name: Feast hall, size: 7x5, text: <feast-hall>, features: [long-table]}
      - {name: Crypt, size: 4x7, text: <crypt>, features: [2 sarcophagus]}
      - {name: Gallery, size: 3x7, text: <gallery>, features: [2 statues],
         interior: sculpture-gallery}
    4:
      - {name: Shrine, size: 5x5, shape: octagon, text: <shrine>, features: [altar]}
      - {name: Well room, size: 5x5, shape: round, text: <well-room>, features: [well]}
      - {name: Rotunda, size: 7x7, shape: round, text: <rotunda>, features: [pillars]}
      - {name: Ossuary, size: 5x5, shape: round, text: <ossuary>, features: [bones]}
      - {name: Bath, size: 5x5, shape: octagon, text: <bath>, features: [fountain]}

tables:
  title:
    - {text: The <omen> <vaults> of <realm>, weight: 3}
    - The <vaults> of the <omen> <lord>
    - The <omen> <lord>’s <vaults>
    - The <vaults> Under <realm>
    - <Realm> <vaults>
  vaults: [Vaults, Halls, Deeps, Delve, Undercroft, Warrens, Cellars, Hollows, Labyrinth, Galleries,
           Catacombs, Chambers, Pits, Stairs]
  omen: [Ashen, Blind, Drowned, Forgotten, Gilded, Hungry, Lightless, Nameless, Restless, Shattered,
         Sunken, Thrice-Locked, Whispering, Withered, Bitter, Crooked, Echoing, Mouldering, Sleepless,
         Unlucky]
  lord: [Abbess, Alchemist, Bellfounder, Heresiarch, Margrave, Miser, Oracle, Queen, Regent, Sexton,
         Tyrant, Witch, Astrologer, Chandler, Dowager, Falconer, Locksmith, Pretender]
  realm: <realm-start><realm-end>
  realm-start: [Ang, Bar, Cal, Dol, Esk, Gor, Hal, Ith, Kar, Mal, Nor, Orm, Sar, Teth, Ul, Vor, Yr, Zan]
  realm-end: [adun, amar, endor, esh, grave, ith, mere, oth, rak, uzar, wyn, ys]

  guard-room:
    - {text: "A game of cards lies abandoned. Every hand holds the same five aces.", deserted: yes}
    - {text: "The duty roster is chalked on the wall, and runs up to today.",
       secret: "A ghost keeps it up, and answers one question for anyone who takes a shift."}
    - The alarm horn has been stuffed with a rag.
    - A helmet is catching a drip, and is nearly full.
    - Spears are racked by length, down to one the size of a pencil.
    - A notice lists things not to be let in. The last item is “anyone helpful”.
    - {text: Confiscated goods are ticketed under the table., secret: Most are turnips. One is <find>.}
    - Dagger holes in the table outline a hand with seven fingers.
    - A sandglass marks the watch, and turns itself over when it runs out.
    - {text: Spare tabards lie folded on the rack.,
       secret: "In poor light, a wearer passes for someone who belongs here."}
    - Someone has drawn the sergeant on the wall, and used the drawing for target practice.
    - {text: "An oiled crossbow is clamped under the table, cocked.",
       secret: A knee sets it off. It has one bolt.}
    - Each shield has been bitten, in the same place.
  pillared-hall:
    - Each pillar is carved as a giant, and each looks more tired than the last.
    - {text: "A rope zigzags at ankle height, hung with bells.",
       features: [alarm-rope], interior: roped-hall}
    - {text: Soot blackens every pillar but one., secret: "That one is hollow, and holds <find>."}
    - Iron bands hold a cracked pillar together, and tick under the strain.
    - Footsteps echo here a moment before they are taken.
    - {text: A story spirals up one pillar.,
       secret: "The ending is out of sight at the top, in a niche with <find>."}
    - The pillars are stone trees, and have dropped a few stone leaves.
    - Two duellists have chalked their marks, <twenty paces = 50 ft> apart. Both marks are scorched.
    - Every pillar bears a mason’s mark, and a rude review from another mason.
    - {text: "A thin sunbeam falls from the vault, even at night.",
       secret: "Any wound held in it closes, once for each person."}
    - Arrows bristle from one side of every pillar.
    - Swallows of beaten tin hang on wires, and wheel about when anyone runs.
    - {text: One pillar stops a hand short of the floor.,
       secret: It hangs from the roof. Under it lies <find>.}
  rotunda:
    - A whisper here is heard clearly on the far side.
    - The dome is painted with stars that no living sailor would know.
    - {text: "A brass pendulum still swings, a hand above the floor.", features: [pendulum],
       interior: pendulum-rotunda}
    - {text: "The floor is a painted calendar, with one day scratched out.",
       interior: calendar-rotunda}
    - Dropped things roll in a slow spiral to the middle of the floor.
    - The twelve winds are carved round the dome, and one of them is really blowing.
    - A painted sun crosses the ceiling, and keeps true time with the sky.
    - {text: Names of debaters ring the wall.,
       secret: Whoever stands in the centre can speak only in questions.}
    - Snow falls gently from the dome, and melts before it lands.
    - The ceiling was painted by someone who had only had horses described.
    - {text: A brass stud at the centre is worn bright.,
       secret: Whoever stands on it hears every footstep on this level.}
    - Compass needles spin here, and hair stands on end.
  shrine:
    - {text: "The idol’s face has been chiselled off, and a new one drawn in chalk.",
       features: [idol]}
    - {text: Fresh flowers lie on the altar., secret: Whoever adds a gift is warned of the next trap.}
    - {text: "Candle stubs stand in drifts, and a few are still burning.",
       features: [1-2 candle-stubs]}
    - {text: "Prayers are stuffed in every crack, all asking for the same cat back.",
       features: [1-2 papers]}
    - The god of small mercies is honoured here with buttons and odd socks.
    - {text: Two handprints are sunk in the altar.,
       secret: An oath sworn with hands in them burns if it is broken.}
    - Incense smoke hangs in the shape of a listening ear.
    - A slot in the altar is marked “complaints”. It is full.
    - {text: "Crutches have been left in thanks, and one wooden leg.", features: [1-2 crutch]}
    - {text: Drawn blades grow too heavy to lift here., secret: Cudgels and fists are not affected.}
    - {text: A dish of oil is labelled “for travellers”.,
       secret: "It burns for a day, and no wind or water puts it out."}
    - Three faiths have used this altar, and each has carved over the last.
  store:
    - The barrels are marked “wine”, and hold sand.
    - {text: "The stores hold rope, lamp oil and biscuit, enough for a month.", features: [rope]}
    - {text: "Something has gnawed through every crate, and made a nest.",
       secret: In the nest is <find>., features: [nest]}
    - Everything is labelled “miscellaneous”.
    - Flour has leaked across the floor, and shows the prints of small bare feet.
    - {text: One crate is stencilled “this way up” on all six sides.,
       secret: It holds a stone that falls slowly.}
    - Poles, spikes and chalk are bundled for sale, beside an honesty box.
    - A barrel of pitch has split, and grips any boot that strays. It would burn fiercely.
    - {text: "The onions have sprouted, and all lean towards one crack.", secret: Pushed into it is <find>.}
    - An inventory on a nail ends “one inventory, one nail”.
    - {text: Fireworks are packed in straw here., secret: "Three still work, and all are very loud."}
    - {text: Cheeses have aged here until they could stop an arrow., features: [1-2 cheese]}
    - A false bottom has dropped out of one barrel, spilling <2d6*5> silver.
  wine-cellar:
    - Every cask has been tapped, and tasted once.
    - {text: One vintage is dated next year., secret: A cup of it gives a true dream.}
    - {text: Snoring comes from the largest cask.,
       secret: "It is only the wine, which has been fermenting for ninety years.", features: [great-cask]}
    - {text: Cobwebs cover every cask but one., secret: In it is <find>., features: [2 webs]}
    - The fumes alone make the head swim. A naked flame burns tall and blue.
    - Tasting notes are chalked on the casks, and grow less legible along the row.
    - A vine has rooted in spilt wine, and bears white grapes in the dark.
    - {text: One cask is bound with silver and marked “for the victory”.,
       secret: A mouthful banishes fear for an hour.}
    - Only a wooden chock keeps the biggest cask from rolling.
    - {text: A silver tasting cup hangs on a chain., secret: It blackens at poison.}
    - All the wine has turned to vinegar, strong enough to eat through rust.
    - Any cask that is tapped gives out the noise of a harvest supper.
  barracks:
    - The beds are made so tightly that the dust bounces.
    - All the boots here are for the left foot.
    - {text: A half-written letter home complains of singing in the walls., features: [papers]}
    - {text: A pallet lies as far from the wall as it can get.,
       secret: The wall mutters drill orders all night., features: [pallet]}
    - Every bed leg stands in a saucer of vinegar, against something that climbs.
    - {text: One mattress clinks., secret: It is stuffed with <3d6*5> silver and a farm’s sale notice.}
    - A bugle on a nail sounds by itself at dawn.
    - Bolsters have been tucked under the blankets, to look like sleepers.
    - A sweepstake on the wall gives odds on ways to die here. “Stairs” is the favourite.
    - The blankets are dry and clean. This would be a good place to rest.
    - {text: A regimental song is carved over the beds.,
       secret: Those who sing it together march all day without tiring.}
    - Somebody’s darning lies on a pillow. The sock is chain mail.
  library:
    - The books are chained to the shelves, and a few tug at their chains.
    - Damp has glued every volume shut, except a guide to <lore>.
    - {text: One shelf is free of dust., secret: Behind its books is <find>.}
    - Bookworms have eaten every vowel.
    - An atlas lies open at a sea, and the page is wet and smells of salt.
    - {text: "Two readers have quarrelled in the margins, through forty volumes.",
       secret: The last note proposes marriage.}
    - Any noise above a whisper brings a book down on the speaker’s head.
    - The catalogue lists a life of each visitor. All are out on loan.
    - {text: A treatise on <lore> has a knife for a bookmark.,
       secret: It is worth <2d4*10> gold to a scholar.}
    - Loose pages have folded themselves into birds, and flutter at a light.
    - The books are shelved by colour, and make a sunset.
    - {text: "A bestiary is bound in fur, and bristles when opened.",
       secret: "Stroked, it falls open at whatever is nearest."}
    - One bookcase leans badly, and a good shove would bring it down.
  smithy:
    - The coals are warm, and a key lies half forged on the anvil.
    - {text: "The manacles on the wall are lined with fleece.", features: [1-2 chains]}
    - {text: The bellows breathe slowly by themselves., features: [bellows]}
    - {text: "A sword has been beaten into a shovel, in some haste.", features: [shovel]}
    - Horseshoes hang in order of size. The last would go round a cartwheel.
    - {text: Frost furs the anvil., secret: A blade struck on it stays bitterly cold for a day.}
    - There are tools enough here to mend armour, or to copy a key from wax.
    - A hundred failed attempts at one hinge lie in a corner.
    - The quenching water still hisses, with nothing in it.
    - An order is nailed up for “one collar, very large, urgent”. It is not marked done.
    - Iron roses climb the chimney, each petal hammered by hand.
    - {text: One lump of slag is oddly heavy., secret: "Cracked open, it shows silver worth <2d4*10> gold."}
    - The anvil rings a full minute from the lightest tap, and can be heard far off.
  cell:
    - Scratches count off eleven years, and then start counting down.
    - {text: A skeleton lies with its ear to the floor., secret: In its boot is <find>.,
       features: [skeleton]}
    - {text: "The chains are still locked. Only the clothes are left.", deserted: yes,
       features: [rags]}
    - A window has been painted on the wall, with a view. The weather in it changes.
    - An escape tunnel goes in at one corner, and comes out at another.
    - {text: Chessmen made of bread stand in mid-game.,
       secret: "The right move is mate, and the king holds a lockpick."}
    - The shackles have been pulled open like soft toffee.
    - {text: A stale cake sits untouched., secret: There is a good file in it.}
    - Some prisoner has reviewed eleven gaols on the wall, and puts this one fourth.
    - Sums cover every stone, and end in “so that is how”.
    - {text: Silver wire is wound through the chains., secret: They will hold a ghost or a shape-changer.}
    - A tiny harness and cart have been plaited from straw, to fit a rat.
    - The ceiling is covered in footprints.
    - A pardon lies in the straw, signed and sealed, with the name left blank.
    - {text: The mortar round one stone is really porridge., secret: Behind it is <find>.}
    - Knuckles have worn a hollow in the wall. A code of knocks is scratched beside it.
  feast-hall:
    - The table is laid for a feast, with one goblet overturned.
    - {text: The banners are in rags. The spit would take an ox.,
       features: [ox-spit, 1-2 banners]}
    - {text: "The roast is still hot, though the guests left a century ago.",
       secret: "It is wholesome, but vanishes from the stomach in an hour."}
    - Place cards are set out, and two have been hastily swapped.
    - {text: A drinking horn is chained to the table.,
       secret: "It cannot be drained, and is full of sea water."}
    - An axe is buried in the table, exactly between two plates.
    - Raise a cup here, and unseen voices roar the toast.
    - A sugar castle stands under glass, with a siege of sugar mice.
    - The tablecloth has a battle planned on it in gravy.
    - The salt cellar is a silver ship, worth <2d4*10> gold. It sails to whoever says please.
    - Antlers crowd the walls. One pair is still growing.
    - {text: A pie crust rises and falls., secret: Inside are two dozen live and furious blackbirds.}
  gallery:
    - The statues show one woman, growing younger.
    - Each statue has another’s name scratched on it, and the word “thief”.
    - {text: A mosaic shows a hunt. The quarry has been prised out.,
       features: [floor-mosaic],
       interior: mosaic-gallery}
    - Someone has given each statue a knitted scarf.
    - The statues are all looking at something on the ceiling. There is nothing there.
    - A plaque says “do not touch”. Every nose is rubbed bright.
    - {text: One marble hand wears a real ring.,
       secret: "It is worth <2d4*10> gold, and the fist shuts on a thief’s fingers."}
    - The sculptor could not do feet, and has hidden them all in long grass.
    - {text: By torchlight the stone faces seem to mouth a word.,
       secret: It is “duck”. The warning is centuries late.}
    - A veil is carved so finely that it stirs in a draught.
    - Lot numbers hang round the statues’ necks, from an auction that never came.
    - Moss has given the heroes green beards, and the heroines too.
    - {text: "Tapped, one statue rings hollow.", secret: "It is plaster. Inside is <find>."}
  well-room:
    - {text: "The well rope is wet, and hums with tension.",
       secret: "It is snagged on a drowned pack, which holds <find>."}
    - {text: The well gives back each word a little changed., secret: It answers one question truly.}
    - Coins glint far down the well, under sweet water.
    - {text: The well’s bucket holds a note that reads “more cheese”.,
       secret: "Cheese sent down comes back as a pearl, once."}
    - Stars show in the well, though there is solid rock overhead.
    - {text: "The well rope has a knot for each fathom, and a red rag at the ninth.",
       secret: A ledge there holds <find>.}
    - A drink from the well makes the voice very deep for an hour.
    - Wet handprints climb out of the well, and dry out a few steps on.
    - A board lists wishes granted, wishes refused and wishes under review.
    - The well rises and falls with some far-off tide.
    - Warm air comes up the well, smelling of new bread.
    - {text: "A tin cup hangs here, with “safe, I tried it” scratched inside.", secret: It is.}
    - Ferns line the well, all growing downwards.

  cavern:
    - The roof is lost in darkness, and drips like slow rain.
    - {text: Stone columns ring like bells when struck., features: [2-4 ringing-columns]}
    - Red handprints climb the wall, far higher than anyone could reach.
    - A small cloud lives under the roof, and thunders when shouted at.
    - Painted deer run along the wall, and really run by a flickering flame.
    - Stone spikes hang overhead by very thin necks. A loud noise would drop some.
    - Sea shells stud the rock, and the whole cave murmurs like one.
    - Cairns mark a dry path across. Someone has added a sarcastic extra one.
    - {text: The echo comes back in another language.,
       secret: It translates anything into the speaker’s mother tongue.}
    - {text: "A ball of twine has been unwound round every rock, and ends where it began.",
       secret: Tied to it is <find>.}
  grotto:
    - Blind white fish in the pool turn to follow every footstep.
    - The pool glows faintly, and is warm as a bath.
    - {text: A still pool mirrors the roof., secret: On its bed lies <find>.}
    - Each drip strikes a different note, and they are slowly playing a tune.
    - Whatever is left in the water grows a skin of stone in a day.
    - {text: A comb and a mirror lie on the bank.,
       secret: Whoever takes them has dripping hair until they are returned.}
    - The water is so clear that it looks like air, and is twice as deep as it seems.
    - Cave pearls lie in the shallows, worth <2d4*5> gold for an hour’s wading.
    - Ripples run inwards here, and end in a small plop.
    - A sign says “no fishing”. It is written from the water’s side.
  den:
    - {text: "There are cracked bones, and a bed of stolen cloaks.",
       secret: The owner is out hunting. Sewn into one hem is <find>.}
    - It reeks of musk. The claw marks are at head height.
    - {text: Three leathery eggs lie in warm sand.,
       secret: "One hatches within the hour, into a lizard that loves the first face it sees.",
       features: [three-eggs]}
    - {text: Shiny things have been sorted by colour., secret: Among the spoons is <find>.}
    - Tufts of winter coat hang on the rock, enough to stuff a mattress.
    - {text: A cub sleeps on a chewed helmet.,
       secret: "Its mother, a cave bear, comes in ten minutes or at one squeal."}
    - Whatever lived here kept a much-mended rag doll.
    - The bedding stinks so strongly that anyone who rolls in it is shunned by beasts.
    - A hunter’s snare has been carried in, taken apart and laid out neatly.
  fungus-grove:
    - {text: Mushrooms as tall as a door lean towards any light., features: [2 giant-mushrooms]}
    - {text: "Puffballs grow in clumps, and burst into a sneezing dust.",
       features: [2-5 puffball-patches]}
    - {text: Someone has been weeding the rows of pale mushrooms., features: [1-2 weeded-caps]}
    - The mushrooms flush red at a shout, and blue at a song.
    - Spores drift like snow, and take the shape of whoever last passed.
    - {text: A bite is gone from one mushroom. Beside it is a very small set of clothes.,
       secret: A bite shrinks for an hour.}
    - Ink drips from the tallest caps. It glows for a week, on anything.
    - {text: "Shelf fungus climbs the wall, firm enough to stand on.", secret: On the top shelf is <find>.}
    - {text: It smells of frying bacon.,
       secret: The brown caps are good to eat. The violet ones bring a day of hiccups.}
  sinkhole:
    - A cold wind rises from the hole, and then sinks back.
    - An iron spike by the hole holds a cut rope.
    - {text: "A stone dropped in the hole is thrown back, a little later.",
       secret: "A gust does it, every few minutes. It will lift a spread cloak, and its wearer."}
    - The ground slopes to the hole on all sides, and is slick with clay.
    - Mist pours over the lip like a slow waterfall.
    - Depths are chalked by the edge, each crossed out for a greater one.
    - {text: "A pack hangs from a root, <10 ft> down the hole.",
       secret: It holds <find>. The root bears only a child’s weight.}
    - Autumn leaves circle above the hole, and never settle.
    - A shout into the hole is answered next day, to the minute.
  diggings:
    - {text: "Picks lie where they fell. The seam that they opened pulses like a vein, harmlessly.",
       deserted: yes,
       features: [glittering-seam, 2 picks]}
    - {text: The props creak at any loud noise., features: [2 pit-props]}
    - {text: The rock glitters with fool’s gold., secret: "One vein is the real thing, and yields 20 gold.",
       features: [glittering-seam]}
    - Two claims have been staked on the same rock, with rival notices.
    - {text: "A fuse runs into a drilled hole, and has gone out an inch short.",
       secret: "Relit, it brings down half the roof."}
    - The diggers have uncovered one stone toe, as big as a barrel.
    - {text: A crust is left on a ledge “for the knockers”.,
       secret: "Add food, and knocks warn of the next danger."}
    - The last pick marks were made from inside the rock.
    - "An empty birdcage hangs here, with a note: “resigned”."
    - {text: "Spoil has been sieved into heaps, all but one.", secret: It hides a garnet worth <2d4*10> gold.}
  camp:
    - {text: "Four bedrolls lie round the fire, and five bowls.",
       secret: "The fifth is for a polite ghost, who keeps watch for anyone who fills it.",
       interior: delvers-camp}
    - {text: "A lost surveyor has named every rock here, and will introduce them in return for a meal.",
       deserted: yes}
    - Smugglers’ marks on the wall say “gone below, do not follow”.
    - A stew has been kept going by every passer-by for years. A sign says “add something”.
    - The tent is pegged down with daggers.
    - A diary lies by the fire. Its last entry is “what a friendly noise”.
    - Pans are strung at shin height round the sleeping place, as an alarm.
    - Dry wood is stacked under a note that asks guests to leave as much.
    - Shares of some loot are worked out on the wall, for six, then five, then two.
    - {text: The fire has been laid on a very flat stone., secret: Under it is <find>.}
  crystal-hollow:
    - The crystals turn one candle flame into a thousand.
    - The crystals hum, and the note sours when someone lies.
    - {text: "Salt has grown over a kneeling figure.", features: [salt-figure]}
    - Each crystal shows the room a few seconds later than the last.
    - A spoken word is caught in the crystals, and comes back when one is snapped.
    - Sparks jump from the points to anything iron. They sting.
    - The floor is all crystal needles, and will ruin soft shoes.
    - {text: One crystal has grown round something dark., secret: Ten noisy minutes of chipping frees <find>.}
    - The stones drink lamplight, and a broken piece gives it back for an hour.
  roost:
    - {text: "Bats roost here, and the reek stings the eyes.", features: [1-2 bats]}
    - {text: "Glow-worms let down sticky threads, like a bead curtain.", interior: glow-worm-roost}
    - {text: Grey bundles hang overhead. One is wearing spurs.,
       secret: "It holds a dead courier, and <find>.", features: [2-4 cocoons], interior: spiders-weavery}
    - {text: Thousands of small eyes open overhead.,
       secret: A bright light brings the whole colony down in a blinding cloud.}
    - {text: One bat wears a message tube., secret: The note reads “ignore my last”.}
    - Droppings lie ankle deep, and seethe with beetles. A farmer would pay well for them.
    - The bats hang in neat rows, by size.
    - Something far larger has hung here too, and its claws have grooved the roof.
    - {text: A white bat drops to the nearest shoulder.,
       secret: "Fed, it stays, and squeaks before any ambush."}
    - Stolen ribbons and hairpins are wedged all over the roof.

  cistern:
    - {text: "The water lies deep, and something breathes in it.",
       secret: "It is an old and gentle catfish, which tows anyone who holds a whisker.", deserted: yes}
    - Old tide marks ring the wall, the highest near the roof.
    - {text: "A rowing boat has been left here, with its oars still wet.", features: [boat],
       interior: boatmans-cistern}
    - A depth gauge is marked “low”, “fair”, “high” and “run”.
    - A toy boat sails round and round, with a lit candle aboard.
    - The water is sweet, and so cold that it makes teeth ring.
    - {text: A chain runs down to a great bronze plug.,
       secret: Four can pull it. An hour later the mud gives up <find>.}
    - Rain falls upwards from the surface, a drop at a time.
    - Oil films the water in rainbows. A spark would set it all alight.
    - A whisper skims across the water, and arrives as a shout.
  drowned-hall:
    - {text: "Chairs have washed up in a heap, and still nudge each other.",
       features: [1-2 broken-chairs]}
    - The water is knee deep, and hides a floor of broken tiles.
    - {text: Ripples cross the water against the draught., secret: An eel as long as a pike hunts here.,
       deserted: yes}
    - Under the water, a tiled map shows a coast that has since sunk.
    - The reflection shows the hall dry, lit and full of dancers.
    - Stilts lean against the wall, in several sizes.
    - {text: Silver plates glint on the bottom., secret: "They are flatfish, all but one worth <2d4*5> gold."}
    - A duck is here, with no explanation.
    - Weed has grown over the water so thickly that it looks like a lawn.
  bath:
    - A stone dolphin coughs up rusty water.
    - {text: "Steam hides the far wall, and someone is humming.",
       secret: "It is a loose pipe, which knows only the one tune."}
    - The fountain washes off paint, dye and disguises.
    - {text: "Three taps are marked “hot”, “cold” and “other”.", secret: The third gives live minnows.}
    - A soak here eases all aches, and turns the hair green for a week.
    - Soap has glazed the tiles, and nobody can run on them.
    - Mosaic sea nymphs look politely away from anyone who undresses.
    - {text: Steam brings out old finger writing on the wall.,
       secret: "It says “third tile”, and behind that is <find>."}
    - The ring round the bath is pure gold dust, worth <2d4*5> gold.
    - Warm towels are laid out, with one for each visitor.
    - Bubbles rise as big as heads, and each bursts with a scrap of old gossip.
    - A sponge has been left to grow, and now fills a corner.
  pump-room:
    - {text: "A treadwheel stands ready, sized for something with six legs.", features: [man-wheel]}
    - {text: "Lead pipes knock in a rhythm, over and over.",
       secret: "It is an old miners’ code for “is anyone there”, and it stops if answered.",
       features: [1-2 pipes]}
    - Ten strokes of the pump bring up clean water. The eleventh brings up a frog.
    - {text: "A needle trembles in the red, on a dial with no numbers.",
       secret: A kick looses scalding steam across the room.}
    - Every leak has been bound with a different stocking.
    - An ear to the pipes catches voices from all over this level.
    - The pump handle has been worn to the shape of a grip.
    - {text: A notice says “never turn this”., secret: "The valve sounds a foghorn, which brings a wanderer."}
    - {text: Something rattles in the pump., secret: "Unbolted, it gives up <find>."}
    - A full pot of grease stands ready, enough to silence any hinge or armour.
    - Water hammers in the pipes hard enough to cover any other noise.
    - The plumber has signed the work, and added an apology.
  sump:
    - Whatever is lost upstream ends here, in a slow grey whirl.
    - Bubbles rise from the mud, and burn blue near a flame.
    - {text: Frogs fall silent as anyone enters., secret: The largest has swallowed <find>.,
       deserted: yes}
    - The mud is thigh deep, and keeps boots.
    - {text: "Bottles bob in the scum, each with a message.", secret: All say “stop throwing bottles”.}
    - {text: A sword stands upright in the mud., secret: "Its owner is underneath, and still has <find>."}
    - Pale lights drift over the deepest part, and look just like lanterns.
    - Leeches stand up from the shallows, and sway towards warmth.
    - A great belch of gas stirs the water every few minutes, and dims every flame.
  wet-cellar:
    - Casks have drifted off their racks. One still holds very good brandy.
    - {text: The labels have floated off a hundred bottles., features: [1-3 bottle-heaps]}
    - {text: Crabs have built a wall of corks., features: [cork-wall]}
    - The barrels knock together like guests wanting to be let in.
    - Pickled eggs have got loose, and bob about like eyes.
    - Empty kegs have been lashed into half a raft.
    - {text: Oysters have settled on the shelves.,
       secret: "One in the dozen has a pearl, worth <2d4*10> gold."}
    - The flood is faintly pink, and the fish in it swim crookedly.
    - {text: One barrel floats much lower than the rest., secret: Sealed in it is <find>.}
    - Dates are cut at each flood line, and the highest is next spring.
  sluice:
    - {text: A rusted wheel holds back a great weight of water.,
       secret: "Turned, it sweeps everyone off their feet, and then runs dry."}
    - {text: "Spray fills the room, and puts out torches.", deserted: yes}
    - A grating is choked with hair and ribbons.
    - A rainbow stands in the spray, with no sun to make it.
    - The keeper’s rake hangs by a list of things caught. It includes a bishop.
    - Elvers are climbing the wet gate in their thousands.
    - {text: Something glitters under the grate., secret: "It is <find>, just out of an arm’s reach."}
    - The roar of water drowns all talk. Hand signs are painted on the wall.
    - A cork has been hammered into the gate, and labelled “temporary”.
    - A tiny mill wheel turns in the leak, and works a tiny hammer.
  sunken-chapel:
    - {text: "Mussels cover the altar, in the shape of letters.",
       secret: They spell “breathe”. Whoever eats one can do so under water for an hour.}
    - {text: "The bell still hangs, and tolls when the water rises.", features: [bell]}
    - The painted saints have all been given gills.
    - Candles burn under the water, with steady green flames.
    - Hymn books drift about, all open at the one for those at sea.
    - A shoal of small fish keeps to rows, facing the altar.
    - {text: The font is the only dry thing here., secret: Nothing dipped in it can get wet for a day.}
    - {text: "An anchor has been laid before the altar, with thanks from all hands.",
       features: [ships-anchor]}
    - A collection plate floats up to each visitor in turn, and waits.
    - Ripples of light on the roof make the painted angels seem to fly.
  landing:
    - {text: "There are mooring rings, but no way out for a boat.",
       features: [2-3 mooring-rings]}
    - A ferryman’s price list gives no fare for the way back.
    - {text: "Nets lie drying, mended with gold thread.", features: [1-2 fishing-nets]}
    - {text: A handbell is marked “ring for ferry”.,
       secret: "A voice across the water calls “coming”, and never does."}
    - The cargo is addressed to a town that burned down long ago.
    - {text: "A rod has been left propped, and its line is twitching.",
       secret: "On the hook is a boot, and in that is <find>."}
    - The quay is green with slime, and a long skid mark ends at the water.
    - A customs notice sets the duty on silk, salt and curses.
    - One crate has air holes, and has been opened from inside.
    - A tide table is pasted up, for a place with two moons.

  crypt:
    - {text: Every coffin lid has been weighted with rubble., interior: weighted-crypt}
    - {text: "One coffin has a bell on a string, and it trembles.", secret: A mouse has nested on the string.,
       features: [belled-coffin]}
    - {text: The names on the lids have been swapped about., secret: The plainest holds <find>.}
    - A husband and wife lie apart, and their epitaphs carry on the argument.
    - One tomb is warm, and would be a pleasant place to sleep.
    - {text: Each lid has a slot for letters., secret: "A question posted is answered overnight, peevishly."}
    - A crowbar is still wedged under a lid, with a glove still gripping it.
    - Roses have pushed out of one tomb, and bloom white in the dark.
    - The dead here were cooks, and each lid bears a recipe with one thing left out.
    - {text: A tomb marked “plague” has well-oiled hinges.,
       secret: "It is a smuggler’s cupboard, and holds <find>."}
    - All the stone effigies have rolled on to their sides.
    - Frost lies on one lid, in the shape of a sitting person.
  ossuary:
    - The skulls are shelved by size. There is one gap.
    - {text: A chandelier of finger bones turns in no wind., interior: chandelier-ossuary,
       features: [bone-chandelier]}
    - The bones are labelled, and some of the names are of the living.
    - The skulls’ teeth chatter when anyone mentions the cold.
    - Ribs have been hung as chimes, and give away anyone who brushes past.
    - Each brow is painted with flowers and a trade.
    - {text: "One skull has a gold tooth, and a sign: “try it”.",
       secret: "It bites, and holds on until it is told a joke."}
    - {text: Bees have built in the skulls., secret: The honey gives the eater one stranger’s happy memory.}
    - Someone has put together a whole skeleton from spares, with three arms.
    - {text: A thigh bone has been bored as a flute.,
       secret: "While it is played, the walking dead must keep step."}
    - The stacks of bones are held up by one jawbone, and would come down like a landslide.
    - Among the human skulls is one with a single eye socket.
  embalming-room:
    - {text: Jars of resin and spice by the slab are still worth <2d4*10> gold., features: [1-2 urns]}
    - {text: "A body lies half wrapped on the slab, and the shears are warm.",
       secret: "The body is the embalmer, who was practising, and cannot get free.", deserted: yes}
    - {text: "Wax masks lie along the slab, all gently smiling.", features: [1-2 mask-shelf]}
    - A price list offers “lifelike”, “peaceful” and “recognisable”.
    - Glass eyes fill a tray on the slab, and all roll to follow the light.
    - "An apprentice’s work is laid out on the slab: a cat, a cabbage and a boot."
    - The fumes of camphor clear the head, and drive off any insect.
    - The slab is laid with clean linen, and needles and gut enough for a surgeon.
    - {text: One jar is labelled “last words”.,
       secret: "Opened, it says “it is behind the salt”. So is <find>."}
    - {text: A pot of paint is marked “bloom of health”.,
       secret: "It makes the dead look living, and the living look dead."}
    - A chart of the body shows one organ that nobody has heard of.
    - The slab is so cold that wet skin sticks to it.
  funeral-chapel:
    - Black drapes swallow every sound.
    - The book of the dead lies open, with today’s page ruled and blank.
    - {text: An organ sighs whenever a door opens., features: [pipe-organ]}
    - A eulogy lies on the lectern, with gaps for the name and the virtues.
    - Everyone who comes in finds that they are wearing a black armband.
    - The lilies are glass, and chime at a footstep.
    - {text: "The coffin is empty, and has a bolt on the inside.",
       secret: Nothing dead can open it or sense who is within.}
    - A rope of onions hangs ready, for mourners who need help.
    - One long note of a hymn is still dying away.
  ancestors:
    - Generations of statues glare down, all with the same nose.
    - {text: The founder’s statue hums when nobody is looking., features: [statue]}
    - {text: Each effigy holds out an open hand., secret: A coin in each quiets the dead for a night.}
    - The family tree is carved on the wall, and one branch has been sawn off.
    - Each statue is a little taller than the one before, by means of its hat.
    - Stone heads turn to anyone who is badly dressed.
    - One ancestor is plainly a bear. The inscription does not mention it.
    - {text: "A motto runs round the wall: “look behind us”.", secret: Behind the last statue is <find>.}
    - The oldest statues are worn as smooth as soap, and are warm to the touch.
  niche:
    - {text: A knight lies here with her dog. The dog’s nose is rubbed bright.,
       interior: knights-niche}
    - {text: "The tomb’s lid is ajar, and someone has been sleeping inside.", interior: opened-niche}
    - The epitaph reads “not yet”.
    - {text: "A stone hand sticks out of the tomb, ready to be shaken.",
       secret: Whoever does so is never lost on this level.}
    - The tomb is that of a mapmaker, and is inscribed “you are here”.
    - Seven death dates are cut here, and six are struck out.
    - {text: A faint ticking comes from under the lid., secret: "It is a fine watch, worth <2d4*10> gold."}
    - Pilgrims have chipped away so much of the effigy that only the knees remain.
    - {text: "A sword is carved on the lid, with “borrow, do not keep”.",
       secret: The real one is inside. It rusts in a week.}
    - Whoever lies here has been sent a birthday card every year.
    - A curse on robbers runs round the lid, and then on to the wall for lack of room.
    - A stone lark perches on the tomb, and sings when it is dawn above.
  mausoleum:
    - The fires have burned without fuel for three centuries.
    - {text: Seven wax seals close the tomb. Six are broken.,
       secret: "Breaking the last frees a very old moth, and nothing else.", interior: sealed-mausoleum}
    - {text: A gilded noble lies in state., secret: "The body is straw. Inside is <find>.",
       interior: gilded-mausoleum}
    - The list of titles goes twice round the wall, and ends “and so on”.
    - {text: Stone angels hold their fingers to their lips., secret: Any shout here comes back as a slap.}
    - The tomb is a model of a palace, with lights in its tiny windows.
    - Gold leaf peels from the roof, and drifts down like autumn.
    - The builder’s bill has been nailed to the tomb, marked “final demand”.
    - Smoke from the braziers forms scenes of a life, mostly spent hunting.
    - {text: "A victor’s wreath lies here, still green.", secret: Its wearer is obeyed by dogs and horses.}
  offering-room:
    - {text: "Clay servants stand in ranks, ready for orders.",
       secret: "Each does one simple task, badly, and then crumbles.", features: [1-2 clay-servants]}
    - Bowls of honey and grain are fresh this morning.
    - {text: "Paper money lies in drifts, good only among the dead.", features: [1-3 paper-money]}
    - The gifts are all copies in wood, down to the wooden coins.
    - {text: Anything laid on the altar fades away in a minute.,
       secret: A real sacrifice is repaid with <find>.}
    - A notice says that the dead have enough figs now.
    - Ants are carrying off the grain, in a solemn procession.
    - {text: One jar is sealed with a thumbprint in red wax., secret: It holds a favourable wind.}
    - Locks of hair are pinned up in hundreds, and plaited into one another.
    - The wine in the cups sinks a little, with a sound of sipping.
    - A thief has left a list of what was taken, and a promise to pay.
    - A child’s best conker lies in the place of honour.
  mourners-walk:
    - {text: Knees have worn two grooves in the floor., features: [worn-grooves]}
    - {text: "Small glass bottles fill the ledges, each holding a tear.", features: [phial-ledge]}
    - {text: "Veils hang on pegs, under a sign that advises wearing one.",
       features: [1-2 veil-pegs]}
    - The floor is marked where to sigh, where to sob and where to be held back.
    - {text: Anyone who walks here slowly feels a hand slip into theirs.,
       secret: It squeezes once before the next danger.}
    - A handkerchief lies on a bench, and can never be wrung dry.
    - The carved mourners on the wall are all sneaking a look at the will.
    - It is always raining here, very lightly.
    - Ribbons are tied along the wall, each with something that went unsaid.
    - {text: One bench is worn at one end only., secret: Tucked under it is <find>.}
    - Laughter makes no sound here.

  gate-guardian:
    - {text: "Two stone sentries step down, and demand last century’s password.",
       secret: "It is “turnip”, and is scratched on the back of one of them."}
    - {text: An empty suit of armour challenges all comers.,
       secret: It lets by anyone who salutes.,
       features: [armour-stand]}
    - {text: "The room is held by <1d4+2> <raiders>, who rob strangers, and grumble that their recruits are
       late.",
       secret: "They let pass anyone who claims to be a recruit."}
    - {text: "The statues cross their halberds, and ask what each visitor will leave behind.",
       secret: Any honest answer will do. They attack those who say “nothing”.}
  toll-guardian:
    - {text: "An ogre takes a toll of one boot from everyone, and gives receipts.",
       secret: "Any old receipt counts as a season ticket, as he cannot read.", features: [boot-pile]}
    - {text: "A dead clerk insists on names, trades and next of kin.",
       secret: "He cannot leave a form unfinished, and a long enough name keeps him busy for hours."}
    - {text: "Out of boredom, <1d4+2> <raiders> dice for first pick of the next visitors’ goods.",
       secret: "They will stake free passage on one throw, and the dice are loaded."}
    - {text: "A sphinx the size of a cat sits on the desk, and wants a riddle that it has not heard.",
       secret: "If pushed past, it grows to the size of a horse.", deserted: yes}
  chained-guardian:
    - {text: A two-headed hound on a very long chain bars the way.,
       secret: "Only one head is loyal. Fed, the other holds it back.", deserted: yes}
    - {text: "A chained <beast> sleeps lightly, among dry bones.",
       secret: It wakes at any clink of metal. Its chain stops a pace short of the walls.,
       features: [1-2 bones],
       deserted: yes}
    - {text: A blind <beast> knows its masters by their smell of cloves.,
       secret: "A bag of cloves hangs on a nail, just within its reach."}
    - {text: "An iron mastiff runs at intruders, with a key turning in its back.",
       secret: It winds down after three charges., deserted: yes}
  cave-guardian:
    - {text: "A <beast> has made its nest here, and wakes hungry.",
       secret: It lets anyone by while it is eating., features: [nest], deserted: yes}
    - {text: "Great webs hang here, and all tremble together.",
       secret: "The spider is blind, and rushes to wherever a stone is thrown.",
       features: [great-web, 1-3 webs], deserted: yes}
    - {text: "Among the rubble crouch <1d3+1> <raiders>, on watch, who turn back all comers.",
       secret: "They have one horn between them, and flee if it is taken."}
    - {text: "One of the boulders is a troll, and its legs are in the way.",
       secret: "It has toothache, and befriends whoever pulls the tooth.", deserted: yes}
  statue-puzzle:
    - {text: "Four weeping statues turn on their bases, and let nobody past. Their rings make two pairs.",
       secret: They hush when each faces the one with the same ring. A wrong turn sets off a wail that brings
         a wanderer.}
    - {text: "The statues bar the way with their arms, and each claims to be the only liar.",
       secret: "The one that asks for nothing tells the others to stand aside, if it is asked. The others cuff
         whoever asks them."}
    - {text: "The statues bar the way, matching each step like partners in a dance.",
       secret: "A bow ends the dance, and they stand aside. Whoever shoves is whirled into the wall."}
    - {text: "The statues let nobody past whom they can see, and shout “stop, thief”.",
       secret: Four hats or blindfolds silence them. Each shout warns the next room.}
    - <statue-prize>
  statue-prize:
    - text: Four statues each clutch a tiny cup, key, sword or loaf, and none looks pleased.
      secret: Give beggar the loaf, drunkard the cup, knight the sword and jailer the key. He hands over
        <find>.
    - text: Three statues point at each other, and the fourth keeps its fist shut.
      secret: When all three are turned to point at it, the fist opens on <find>.
    - {text: "Four stone musicians stand ready, and one has no instrument.",
       secret: "She is the singer. Sing for her, and her mouth opens on <find>."}
    - {text: "The statues are the four seasons, and Winter has something frozen in her hand.",
       secret: "Turn Spring to face her, and it thaws. It is <find>."}
  fountain-puzzle:
    - {text: "The basin reads “pay me what you cannot keep”, and a wall of spray bars the way on.",
       secret: "For a breath or a told secret, the spray parts. Coins are spat back, hard."}
    - {text: The fountain lets nobody past. Whoever walks away arrives back at it.,
       secret: "Walking backwards works, and so does carrying some of its water. Each failure takes ten
         minutes."}
    - {text: "A serpent of water rears from the basin, and bars the way.",
       secret: "It copies whoever faces it, and lies down if they do. Any blow is returned, and knocks the
         striker flat."}
    - {text: Stone fish let nobody past who is dry.,
       secret: Whoever has been right under in the basin may pass. The rest are spat off their feet.}
    - <fountain-prize>
  fountain-prize:
    - text: The water shows this room with one more pillar.
      secret: The missing pillar can be felt, and a niche in it holds <find>.
    - text: A casket lies in the basin, and sinks deeper whenever a hand reaches for it.
      secret: It rises to anyone who puts something in. It holds <find>.
    - {text: "The fountain is dry, and inscribed “after you”.",
       secret: "Pour in a drink, and it gushes, bringing up <find>."}
    - {text: "Two jugs, of three pints and five, are chained by a hollow marked “four”.",
       secret: "Fill the small from the large, empty it, and pour in the other two. Refill the large, and top
         up the small. The four pints left, poured in the hollow, raise <find>."}
  archive-puzzle:
    - {text: A ghostly librarian lets nobody past until one book is shelved.,
       secret: "It goes under Q for the “Quill” on her badge. Put anywhere else, it flies at the shelver’s
         head."}
    - {text: "The book on the lectern lets nobody past. It describes the party turning back, and so they do.",
       secret: "Whatever is written in its margin comes true, if it is small. Anything grand gives the writer
         cramp."}
    - {text: A storm of loose pages bars the way. Each has a number.,
       secret: "Catch page one and hold it up, and the rest fall in behind it. Any other page cuts the hand."}
    - {text: "A quill bars the way like a rapier, and points to a ledger headed “not admitted”.",
       secret: The party are listed there. It lets by anyone whose name is struck out. It jabs the rest.}
    - <archive-prize>
  archive-prize:
    - text: Seven ledgers on one death are titled Debts, Rents, Oaths, Wills, Names, Errors and Dues.
      secret: Their initials spell “drowned”. Said aloud, it opens the lectern on <find>.
    - text: One book is chained shut, and titled “Say Nothing”.
      secret: After a minute’s silence it falls open. It is hollow, and holds <find>.
    - {text: "The index says “treasure, see under lectern”.",
       secret: It means just that. Under the lectern is <find>.}
    - {text: A blank book smells of lemons.,
       secret: "Warmed, it names one scroll on the shelves. Inside that is <find>."}
  lamp-puzzle:
    - {text: "Lighting any brazier puts out its neighbours, and the way on is only painted on the wall.",
       secret: "When all are dark, it is real. Until then it bruises noses."}
    - {text: "Four flames in the colours of sunset bar the way.",
       secret: "Fed from yellow through orange and red to violet they sink to embers. Fed out of order, they
         scorch the feeder."}
    - {text: "Everyone’s shadow catches on the floor here, and lets nobody past.",
       secret: "With all lights out, there are no shadows to hold. Tugging tears a shadow, which aches for a
         day."}
    - {text: "A wall of fire between the braziers bars the way, under the words “I eat first”.",
       secret: It sinks for a minute when each brazier is fed. Water makes it flare and scald.}
    - <lamp-prize>
  lamp-prize:
    - text: Four braziers give each visitor only three shadows.
      secret: The flame that casts none is cold, and in it lies <find>.
    - text: The shadow of a casket lies on the floor, with no casket to cast it.
      secret: Another shadow can lift its lid, and take out <find>.
    - {text: "Three braziers roar, and the fourth will take no flame. It is marked “a gift from each”.",
       secret: "Given a coal from all three, it burns away to show <find>."}
    - {text: Specks of light from the pierced braziers lie jumbled on the wall.,
       secret: Turn the braziers until the specks make an arrow. It points to <find>.}
  false-vault:
    - {text: The chests brim with gold., secret: "It is gilded lead, and lifting it rings an alarm."}
    - {text: "The chests are empty, but for a burglar’s calling card.",
       secret: "The burglar lies trussed behind the chests, robbed in turn, and describes the next room for a
         knife.",
       interior: emptied-vault}
    - {text: "The chests stand unlocked, under a sign that says “help yourself”.",
       secret: "The coins shriek once they are carried out, until they are brought back."}
    - {text: "Gold lies about in plain sight, a little shiny.",
       secret: It is coated in glue. A hand stays stuck to a chest until wine is poured on it.}
  gallery-setback:
    - {text: The floor is remarkably clean., secret: It tips over a pit.,
       hazard: [no dust lies on the middle of the floor, "a fall of <10 ft>, and the lid swings shut", keep to
         the walls], features: [hidden covered-pit]}
    - {text: Rows of small holes have been bored here., secret: A loose slab looses sleeping darts.,
       hazard: [one slab stands proud of the rest, whoever is hit sleeps for an hour, crawl below the holes],
       features: [2-4 dart-holes, hidden trap]}
    - {text: The floor has been waxed to a mirror., secret: A slab tilts it all., features: [hidden trap],
       hazard: [long scuffs run to one end, "everyone slides into the wall, and a wanderer hears", "cross on a
         rope, or barefoot"]}
    - {text: A painted herald on the wall draws breath as anyone nears.,
       secret: "He announces each visitor’s name and weakness to the whole level, unless tipped."}
  flood-setback:
    - {text: "The water rises fast, and takes whatever is not tied on.",
       secret: "It drains again in ten minutes, and leaves the lost things on the far bank, soaked.",
       deserted: yes}
    - {text: "Three flat stones look just right for resting on.",
       secret: The third is a turtle with a grudge., features: [3 flat-stones],
       interior: turtle-cave}
    - {text: The pool looks ankle deep.,
       secret: "It is over head height in the middle, and puts out every light carried through it."}
    - {text: "Otters romp in the water, and are delighted to see visitors.",
       secret: "Each steals one small thing, and will swap it for food.", deserted: yes}
  prison-setback:
    - {text: A prisoner begs to be freed.,
       secret: "He is a paid decoy, and shouts for help as soon as he is out.", deserted: yes}
    - {text: "A knight sits in an unlocked cage, and refuses to leave.",
       secret: "She gave her word to stay, and also to raise the alarm. A good argument frees her of both.",
       deserted: yes}
    - {text: A purse lies in an open cage., secret: The purse is bait., features: [hidden trap],
       hazard: [a thread runs from the purse, "the cage slams, and takes an hour to force", hook the purse
         out]}
    - {text: "A magistrate’s ghost arrests the first to enter, for loitering.",
       secret: "The sentence is an hour in the stocks, or a fine of one weapon.", deserted: yes}
  throne-climax:
    - {text: "The <lord> holds court over a dozen <raiders>, and offers the party a job.",
       secret: "The job is to take the blame for a lost war. The court has not been paid, and deserts to a
         better offer.", deserted: yes}
    - {text: A crowned skeleton rises to defend its throne.,
       secret: "The crown is what lives. Knocked off, it rolls after a new head, and a sack will hold it.",
       deserted: yes}
    - {text: "A goblin in a giant’s robes judges all comers, while six guards hold up the sleeves. Every
         verdict is death.",
       secret: "Whoever sits on the throne is obeyed, and she has to stand on it to be seen.", deserted: yes}
    - {text: "Two ghostly twins wrestle for the throne, and hurl the furniture about. Each demands the party’s
         sword.",
       secret: "Neither wants to rule, only to win. Both depart if told in private that they have.",
       deserted: yes}
    - {text: "A bronze monarch hears petitions, and beheads those who ramble. Four bronze ushers close in
         behind.",
       secret: It must grant any request of exactly five words. Its winding key is between its shoulders.,
       deserted: yes}
  sanctum-climax:
    - {text: Hooded singers are three verses from waking a giant under the floor.,
       secret: "There are seven, with knives. One wrong note sends them back to the start, and they follow any
         strong voice.", deserted: yes}
    - {text: The <lord> floats above the altar in a shell of light.,
       secret: "Lightning leaps from the shell at whoever is nearest. Each pillar broken dims it, and the
         third brings it down.", deserted: yes}
    - {text: "A horned spirit paces round the altar, bound by a chalk line. It offers a wish for one scuff,
         and throws fire if refused.",
       secret: "It has ten minutes left to serve, and is dragged home if kept talking.", deserted: yes}
    - {text: "A priestess is hatching a small sun on the altar, and four acolytes turn mirrors on intruders.",
       secret: It hatches in five minutes unless it is shaded with a cloak or shield. She fights only to keep
         it warm.,
       deserted: yes}
    - {text: "A forgotten god, now knee high, demands worship and throws very real thunderbolts.",
       secret: "It grows with each show of fear. One sincere prayer contents it, and it blesses the giver.",
       deserted: yes}
  lair-climax:
    - {text: "An ancient <beast> lies in the shallows, and knows the party’s names.",
       secret: "It had them from a guide whom it ate, and wants to be led to their town. It is too heavy to be
         quick on dry land.", deserted: yes}
    - {text: A young dragon is counting its hoard aloud.,
       secret: "It will do anything not to lose count. If it does, it breathes fire until it is out of puff,
         which is three times.", deserted: yes}
    - {text: "A three-headed serpent coils on the gold, and argues over who gets which visitor.",
       secret: The heads turn on each other if one is praised. All must agree before the body moves.,
       deserted: yes}
    - {text: "A crab as big as a cart has armoured itself in treasure, and wants the party’s too.",
       secret: "It sheds its whole shell to try on anything finer, and is soft for a minute.", deserted: yes}
    - {text: "A hag stirs the pool, and four drowned knights rise to fetch her supper.",
       secret: They serve whoever holds her ladle. She cannot leave the water., deserted: yes}
  tomb-climax:
    - {text: "The <lord> sits up, well rested, and asks what became of the kingdom.",
       secret: "The truth brings on a rage, and the stone guards wake. A kind lie, well told, brings another
         century’s sleep.", deserted: yes}
    - {text: Shadows pour from the open tomb.,
       secret: "There are six, and their touch numbs a limb. They weaken with each brazier stoked, and are
         trapped if the lid is shut.", deserted: yes}
    - {text: "A dead champion climbs out, and asks for the best of the party in single combat.",
       secret: "She cannot rest until she loses fairly, and always drops her guard after a lunge.",
       deserted: yes}
    - {text: "A robber stands in the tomb in stolen armour, which is swinging his sword for him. He
         apologises.", secret: The armour attacks anyone armed. Three buckles at the back let him out.,
       deserted: yes}
    - {text: "A wrapped sorcerer is putting himself together from jars, and sends his hands to hold off the
         party.",
       secret: "He needs five minutes. The last jar holds his heart, and he will give anything for it.",
       deserted: yes}
  treasury:
    - The chests hold <4d6*50> gold, and <find>.
    - A lost army’s pay lies here, <3d6*100> silver, with a list of who is owed.
    - Coins are stacked in a model of a city, <4d6*50> gold in all. One tower holds up the rest.
    - "The chests hold tribute from a sunken land: <3d6*50> gold, and a conch that calls rain."
  reliquary:
    - On the altar lies a sword that weeps near oath-breakers.
    - {text: A saint’s lantern shows what a place looked like a century ago.,
       interior: lantern-reliquary}
    - {text: The sword on the altar is offered hilt first.,
       secret: "It cuts chain, rope and bars, but nothing living."}
    - {text: "A lantern burns on the altar, with a star inside.",
       secret: The dead cannot enter its light. It lasts three more nights., interior: lantern-reliquary}
  study:
    - A map shows a second dungeon, and a rare book on <lore> is worth <3d6*20> gold.
    - A lifetime’s notes on <lore> are worth <3d6*20> gold to a college. The chest holds <find>.
    - {text: Three flasks have just finished distilling.,
       secret: "They give an hour each of flight, of silence and of speech with beasts."}
    - A pen is still copying out a book of spells, and needs only ink. The chest holds <2d6*50> gold.
  strongroom:
    - The chest holds the deed to a mill, and <2d6*50> gold.
    - In a box within a box lies <find>, and a ruby like a hen’s egg, worth <2d6*50> gold.
    - Ingots worth <3d6*50> gold are stamped “property of the bearer”.
    - The chest is full of a duke’s love letters. He would give <2d6*50> gold to have them back.

  stock:
    - {text: Here <1d3+2> <raiders> <raider-mood>., weight: 2}
    - {text: A <beast> <beast-mood>., weight: 2}
    - {text: "A pedlar has set up shop, and asks no questions.", features: [pedlars-wares]}
    - {text: A dead explorer clutches <find>., features: [dead-explorer]}
    - A goat with a ribbon round its neck follows anyone kind.
    - {text: Chalk arrows point both ways., features: [chalk-arrows]}
    - {secret: A loose stone hides <find>.}
    - {secret: A buried box holds <3d6*10> gold., features: [hidden chest]}
    - {secret: A thin crust of floor covers a pit.,
       hazard: [the floor sounds hollow, a fall of <10 ft>, tap ahead with a pole],
       features: [hidden covered-pit]}
    - {secret: A loose slab drops a net.,
       hazard: [cords run up the wall, "a net holds all beneath it, and a bell rings", step over the slab],
       features: [hidden trap]}
    - {secret: A spy for the <raiders> watches from a crack.}
    - {text: Old webs hang thick with dust., features: [1-2 webs]}
    - {text: Toadstools have come up in a ring., features: [fairy-ring]}
    - {text: An urn has been sealed with wax., secret: It holds <find>., features: [urn]}
    - {text: Warm air rises through a grate., features: [grate]}
    - {text: Part of the roof has come down., features: [1-2 rubble]}
  beast-mood: [is feeding and would rather not share, has wandered in and is lost, nurses a torn limb,
               is stalking something else, sleeps with its young, is digging at the wall,
               wears a collar with a name on it,
               {text: has just shed its skin, features: [sloughed-skin]}]
  raider-mood: [are arguing over a map,
                {text: are piling up crates for cover, features: [furniture-barricade]},
                {text: are burying their leader, features: [fresh-grave]},
                will sell directions, are holding a trial, lie in ambush and are bored of it,
                are drawing lots to go first, have lost their only lamp]
  raiders: [goblins, grave robbers, deserters, cultists, kobolds, ghouls, smugglers, ratfolk]
  beast: [cave bear, giant spider, basilisk, manticore, troll, giant centipede, dire wolf, wyrm]
  find: [a silver dagger, a healing draught, a ring that hums near gold, a pouch of opals worth 60 gold,
         a scroll that wards off one curse, a jade comb worth 25 gold, a compass that points down, a pair of
         loaded dice, a gold tooth worth 5 gold,
         a candle that burns under water, a whistle that only the dead hear, a stick of glowing chalk,
         a silk rope that unties itself, an amber bead worth 15 gold, a spyglass, a flask of fog that fills
           one room,
         a set of lockpicks, a pearl earring worth 30 gold]
  lore: [poisons, true names, locks, tides, dead languages, dragons]

  # Said once of each course.
  stream-course:
    - The stream is waist deep, and cold enough to numb a hand.
    - Blind white fish hang in the stream.
    - The stream’s noise drowns any word short of a shout.
    - The stream tastes of iron, and has stained its bed red.
    - Now and then the stream brings a green leaf from somewhere.
  chasm-course:
    - A stone dropped in the chasm is heard after <1d4+2> heartbeats.
    - A warm draught rises from the chasm, and makes torches lean.
    - Bats roost under the chasm’s lip, and burst out at any light.
    - A helmet glints on a ledge, far down the chasm.
    - The chasm’s edge crumbles under anyone in armour.

  trap:
    - {text: a bucket of whitewash,
       hazard: [white splashes on the floor, the victim leaves tracks for an hour, push ahead with a pole],
       depth: 1-2}
    - {text: an alarm bell, hazard: [a wire at ankle height, a wanderer comes at once, step over the wire],
       depth: 1-2}
    - {text: a puff of sneezing powder,
       hazard: [yellow dust in the cracks, nobody nearby can be quiet for an hour, a wet cloth on the face],
       depth: 1-2}
    - {text: a poisoned needle,
       hazard: [a pinhole where a hand would rest, the arm is numb for a day, wear a thick glove]}
    - {text: a weighted net,
       hazard: [lead weights along the roof, "it pins the first two through, and rattles", cut the cord by the
         wall]}
    - {text: a puff of sleeping gas,
       hazard: [dead flies on the floor, all nearby sleep for an hour, plug the nozzle with wax]}
    - {text: a great lodestone,
       hazard: [nails cling overhead, "all iron flies up to the roof, worn or not", "drag iron through low
         down, on a rope"]}
    - {text: a swinging blade, hazard: [an arc scraped in the wall, a killing cut at waist height, crawl],
       depth: 3+}
    - {text: a falling block,
       hazard: [cracked flags beneath it, it crushes whoever is first, "press the sill with a pole, and climb
         over"], depth: 3+}
    - {text: a jet of flame,
       hazard: [soot on the far wall, it burns all who stand in line, keep flat to the clean side], depth: 3+}
