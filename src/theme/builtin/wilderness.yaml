name: Wilderness
about: Open country with trails, fords and cliffs, for cluster
place: a wild land
scale: {size: 100, unit: yd}

cluster:
  outdoors: yes
  rooms:                          # by the top face
    1: {name: Wood, size: 12x10, text: <wood>, features: [forest], interior: country-wood}
    2: {name: Meadow, size: 11x9, text: <meadow>, features: [grass], interior: country-meadow}
    3: {name: Hills, size: 12x10, text: <hills>, features: [hills], interior: country-hills}
    4: {name: Marsh, size: 11x10, text: <marsh>, features: [marsh], interior: country-marsh}
    5: {name: Pinewood, size: 11x9, text: <pinewood>, features: [pines], interior: country-pinewood}
    6: {name: Crags, size: 10x10, text: <crags>, features: [crags], interior: country-crags}

  # A die never shows its top or bottom face at a side. So 3-3, 3-4 and 4-4, which are dry and steep,
  # never border a marsh or hills, and 1-1, 1-6 and 6-6, which are wet, never border crags.
  pairs:
    1-1: river
    1-2: trail
    1-3: trail
    1-4: {name: traveller, door: trail, text: <traveller>}
    1-5: trail
    1-6: bridge
    2-2: thicket
    2-3: trail
    2-4: {name: tracks, door: trail, text: <tracks>}
    2-5: secret trail
    2-6: trail
    3-3: cliff
    3-4: cliff
    3-5: trail
    3-6: ford
    4-4: peaks
    4-5: {name: beast, door: trail, text: <beast-sign>}
    4-6: trail
    5-5: thicket
    5-6: {name: cache, door: trail, text: <cache>}
    6-6: ford

  edges:                          # what lies beyond
    1: shore
    2: trail
    3: peaks
    4: none
    5: none
    6: cliff

  courtyard: {name: Mere, features: [water], interior: country-marsh}

  letters:
    rooms:
      a: {name: Alder carr, size: 11x9, text: <marsh>, features: [marsh], interior: country-marsh}
      b: {name: Beech wood, size: 12x10, text: <wood>, features: [forest], interior: country-wood}
      c: {name: Crags, size: 10x10, text: <crags>, features: [crags], interior: country-crags}
      d: {name: Downs, size: 12x10, text: <hills>, features: [hills], interior: country-hills}
      e: {name: Elm wood, size: 11x9, text: <wood>, features: [forest], interior: country-wood}
      f: {name: Farmland, size: 11x9, text: <meadow>, features: [fields, hut],
          interior: country-meadow}
      g: {name: Grassland, size: 12x10, text: <meadow>, features: [grass], interior: country-meadow}
      h: {name: Hills, size: 12x10, text: <hills>, features: [hills], interior: country-hills}
      i: {name: Ironstone ridge, size: 10x10, text: <crags>, features: [crags],
          interior: country-crags}
      j: {name: Juniper slope, size: 11x9, text: <pinewood>, features: [pines],
          interior: country-pinewood}
      k: {name: Knolls, size: 11x9, text: <hills>, features: [hills], interior: country-hills}
      l: {name: Lakeland, size: 12x10, text: <meadow>, features: [grass, water],
          interior: country-meadow}
      m: {name: Marsh, size: 11x10, text: <marsh>, features: [marsh], interior: country-marsh}
      n: {name: Nut grove, size: 10x9, text: <wood>, features: [forest], interior: country-wood}
      o: {name: Oak wood, size: 12x10, text: <wood>, features: [forest], interior: country-wood}
      p: {name: Pinewood, size: 11x9, text: <pinewood>, features: [pines],
          interior: country-pinewood}
      q: {name: Quagmire, size: 11x9, text: <marsh>, features: [marsh], interior: country-marsh}
      r: {name: Reed beds, size: 11x9, text: <marsh>, features: [marsh], interior: country-marsh}
      s: {name: Scree, size: 10x10, text: <crags>, features: [crags], interior: country-crags}
      t: {name: Tors, size: 10x10, text: <crags>, features: [crags], interior: country-crags}
      u: {name: Uplands, size: 12x10, text: <hills>, features: [hills], interior: country-hills}
      v: {name: Vale, size: 11x9, text: <meadow>, features: [grass], interior: country-meadow}
      w: {name: Wildwood, size: 12x10, text: <wood>, features: [forest], interior: country-wood}
      x: {name: Exile’s heath, size: 11x9, text: <meadow>, features: [grass],
          interior: country-meadow}
      y: {name: Yew wood, size: 11x9, text: <pinewood>, features: [pines],
          interior: country-pinewood}
      z: {name: Zigzag ridge, size: 10x10, text: <crags>, features: [crags],
          interior: country-crags}
    walls:
      adeghijklmnopquvyz: trail
      b: bridge
      c: cliff
      f: ford
      r: river
      s: secret trail
      tx: thicket
      w: ford
    edges:
      det: trail
      sw: shore
      mp: peaks
      c: cliff
      abfghijklnoqruvxyz: none

people:
  occupation:
    1: [trapper, hunter, ranger]
    2: [beekeeper, shepherd, charcoal burner]
    3: [tinker, carter, messenger]
    4: [herb gatherer, pilgrim, surveyor]
    overflow: [outlaw, hermit]
  keyword:                        # a row's special word would not suit the jobs of that row
    5: [wary, swaggering, hungry, courteous, law-abiding]
    3: [hurried, full of news, footsore, whistling, homebound]
    1: [silent, keen-eyed, blunt, patient, clumsy]
    2: [slow-spoken, hospitable, weather-wise, stubborn, dandified]
    4: [lost, wide-eyed, sunburnt, determined, idle]
    6: [muttering, serene, prophetic, shy, sociable]

tables:
  title:
    - {text: The <omen> <land> of <region>, weight: 2}
    - The <land> beyond <region>
    - <Region> <land>
  land: [Wilds, Marches, Reaches, Wastes, Country, Outlands, Borders, Wolds]
  omen: [Green, Grey, Far, Lost, Misty, Old, Trackless, Whistling, Windy, Wolfish, Unmapped, Quiet]
  region: <region-start><region-end>
  region-start: [Adder, Bracken, Curlew, Elk, Fox, Gorse, Hazel, Heron, Lark, Otter, Rowan, Sedge,
                 Sloe, Teal, Thistle, Withy]
  region-end: [beck, cross, dale, edge, fell, gill, hope, mere, moor, moss, shaw, wick]

  wood:
    - {text: "A woodcutter’s house stands open, with a tree grown through the bed.", features: [hut]}
    - {text: Ribbons hang from every branch of one old oak., features: [great-oak]}
    - {text: Boar have rooted up the whole floor., secret: They have turned up <find>.}
    - No bird sings here, but something imitates one.
    - {text: "Outlaws camp in a glade, and ask only for news.", features: [2 tents, campfire]}
    - {text: A ring of toadstools is exactly as wide as a dance., features: [fairy-ring]}
    - {text: Ivy has all but pulled down a watchtower., features: [tower]}
    - Every trunk is blazed with an axe, each pointing a different way.
    - {text: "Wild apples lie ankle deep, and the wasps are drunk.", features: [2-3 apple-trees]}
    - A white hind keeps pace with travellers, just out of bowshot.
  meadow:
    - {text: "Three stones stand here, and locals insist there were four.", features: [3 menhirs]}
    - {text: "Sheep graze in a perfect circle, facing outward.", features: [sheep-ring]}
    - {text: "A fair has pitched its tents, a week from any town.", features: [3 tents]}
    - {text: Poppies cover an old battlefield., secret: A plough would turn up <find>.,
       features: [2-3 wild-flowers]}
    - {text: "A farm sells cheese, and a bed in the hay.", features: [2 huts]}
    - {text: The grass is flattened as if something huge slept here., features: [flattened-grass]}
    - Larks go up at every step, and give travellers away.
    - {text: "A scarecrow stands far from any crop, in a very good coat.",
       features: [rag-scarecrow]}
    - Wild ponies follow anyone who carries apples.
    - {text: "A pond lies still, with a plough sunk in the middle.", features: [water]}
  hills:
    - {text: A barrow has been opened from the inside., features: [barrow-mound]}
    - {text: "A chalk horse is cut in the turf, and faces a new way each spring.",
       features: [chalk-horse]}
    - {text: "A beacon tower is laid ready, and its keeper wants relieving.", features: [tower]}
    - {text: "Rabbit holes riddle the slopes, and lame any hurried horse.",
       features: [1-3 rabbit-holes]}
    - {text: "A lone stone marks a border, with a different name on each side.", features: [menhir]}
    - An echo here answers in another voice.
    - {text: A shepherd’s house has smoke but no door., secret: The way in is under the dog., features: [hut]}
    - From the top one can see every neighbouring land.
    - {text: Old terraces still grow a few sour grapes., features: [1-2 terraces]}
    - {text: One hill is warm to the touch., secret: It is a giant asleep under the turf.}
  marsh:
    - {text: "Pale lights beckon at dusk, always a little further off.", features: [marsh-lights]}
    - {text: An eel-catcher’s house stands on stilts., features: [hut]}
    - {text: A church tower sticks out of the mud., secret: Its bell is silver., features: [tower]}
    - {text: "A line of withies marks firm ground, but someone has moved three.",
       features: [withies]}
    - {text: "Still water lies open here, loud with frogs.", features: [water]}
    - Midges rise in clouds, and spell out short words.
    - {text: A cart has sunk to its axles., secret: Under the seat is <find>., features: [cart]}
    - Herons stand in rows like a court in session.
    - {text: "The peat has kept a whole boat, with its lunch.", features: [boat]}
    - Mist lies waist deep until noon.
  pinewood:
    - Needles lie so deep that footsteps make no sound.
    - {text: "Charcoal burners tend a mound, and dare not sleep.", features: [tent, charcoal-mound]}
    - Claw marks score the bark, <twelve feet = 12 ft> up.
    - {text: "A hunting lodge is shuttered, with the table laid.", features: [hut]}
    - {text: "A storm has felled a long, straight lane of trees.", features: [windthrow]}
    - {text: Resin drips from a split trunk., secret: Set in the amber is <find>.,
       features: [tree-stump]}
    - Wolves watch from the shade, and seem to be counting.
    - {text: "A mossy stone has a face, and a fresh bowl of milk.", features: [menhir]}
    - {text: Anthills as tall as a rider stand in a street., features: [anthills]}
    - Squirrels pelt intruders, with some skill.
  crags:
    - {text: Warm air breathes from a cave., secret: A young wyvern nests inside., features: [cave]}
    - Goats look down from ledges that hardly exist.
    - {text: "A toll tower guards the path, and the prices are a century old.", features: [tower]}
    - Any shout starts a fall of stones.
    - {text: An eagle’s nest glitters., secret: Among the sticks lies <find>., features: [nest]}
    - {text: "A worked-out mine has a new lock on its gate.", features: [cave]}
    - {text: "Cairns mark the way, each with a boot on top.", features: [3 cairns]}
    - {text: A spring comes out of the rock boiling hot., features: [tarn]}
    - The wind plays three notes on a hole in the stone.
    - {text: A hermit’s house clings to the rock., features: [hut]}

  traveller:
    - A knight asks the way to a castle that fell long ago.
    - A drover is short of <1d6+1> geese.
    - Two tax collectors are hiding from each other.
    - A bride is walking away from her wedding, briskly.
    - A pedlar sells maps of this country, all different.
    - A troupe of players needs someone to be the bear.
  tracks:
    - Hoofprints cross the trail, and all the shoes are on backwards.
    - Something has dragged a heavy chain this way.
    - {text: Small bare footprints circle an old campfire., features: [campfire]}
    - {text: "Wheel ruts stop dead, with no cart.", features: [wheel-ruts]}
    - A trail of spilt grain leads off the path.
    - {text: "An army passed lately, and dropped its flag.", features: [fallen-flag]}
  beast-sign:
    - A bear with two cubs has the right of way.
    - A griffin circles overhead, interested in horses.
    - A lame wolf follows at a polite distance.
    - A troll sits by the trail, nursing a toothache.
    - A stag has a lantern caught in its antlers.
    - A wild bull objects to anything red or moving.
  cache:
    - {secret: Under a flat stone lies <find>.}
    - {secret: A smuggler’s keg is buried by the trail.}
    - {secret: "A ranger’s cache holds rope, oats and dry socks."}
    - {secret: A rotten saddlebag holds <2d6*10> gold.}
    - {secret: A jar in the ground holds <3d6*10> old silver coins.}
    - {secret: A waymark is hollow and holds a letter.}
  find: [a bronze torc, a hunting horn, a gold spur, an elf’s arrowhead, a bishop’s ring,
         a string of amber, a silver sickle, a purse of foreign coins]
