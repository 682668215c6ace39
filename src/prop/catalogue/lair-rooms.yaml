# The caves of a monster and its servants.
groups:
  masters-nest:
    place: centre
    size: 3x3
    pieces:
      - great-nest vary 180
      - skull|bone at 1.2 1.25 mirror vary 180 chance 70
  goblin-nests:
    size: 1-2x1
    pieces:
      - rag-nest every 1 at 0 0.58 vary 180
  goblin-fire:
    place: floor
    size: 1x1
    pieces:
      - campfire vary 180
      - bowl|bone at 0.42 0.4 vary 180
  hanging-meat:
    size: 1-3x1
    pieces: [meat-rack at 0 0.42 span 0.15]
  trophy-wall:
    size: 2-3x1
    pieces:
      - rack at 0 0.32 span 1.1
      - horned-skull|shield left at 0.45 0.5 mirror dressing
  idol-and-poles:
    place: honour
    size: 2-3x1
    pieces:
      - crude-idol at 0 0.55
      - skull-pole at 0.8 0.66 mirror dressing
  chiefs-seat:
    place: honour
    size: 3x2
    pieces:
      - dais at 0 0.98 span 0.3 deep 0.24
      - throne at 0 0.66
      - skull-pole at 0.95 0.55 mirror dressing
      - horned-skull on 0.16 at 0 1.45
  beast-bed:
    size: 1x1
    pieces:
      - rag-nest at 0 0.56 vary 180
      - bone on 0.2 at 0 0.56 vary 180

interiors:
  den:
    floor: earth
    groups: [masters-nest>great-nest>rag-nest, bone-pile, boulders, 0-1 stalagmites]
    clutter: [1-2 boulder|stalagmite, 1 bone-pile|bones, 1-2 bone|skull, 1 claw-marks,
              1 shield|sword|horned-skull, 1 straw]
  warren:
    floor: straw
    groups: [2-3 goblin-nests, goblin-fire, hide-frame|war-drum]
    clutter: [2 rag-nest, 1 sack|firewood, 1-2 bone|bowl, 1 skull-pole, 1-2 sword|shield|boots]
  lair-larder:
    floor: earth
    groups: [2 hanging-meat, 0-1 roasting-spit, barrel-corner, sack-pile, bone-pile,
             1-2 hanging-meat|barrel-row]
    clutter: [1-2 stain, 1-2 basket|jar, 1-2 bone, 1 rat]
  picked-larder:
    floor: earth
    groups: [3 bare-shelves, cauldron]
    clutter: [2 bone, 2 shards|bowl, 1-2 web, 1 rat]
  taxed-hoard:
    floor: earth
    groups: [chest, 2 urn]
    clutter: [2 coins, 2 stain, 1-2 shards, 1 web]
  pebble-hoard:
    floor: earth
    groups: [3-4 chest, jar-cluster]
    clutter: [4-5 stones, 1-2 sack, 1-2 shield|skull]
  cave-pool:
    floor: earth
    groups: [rocks-in-pool|floating-lilies, 2 boulders, 1-2 stalagmites]
    clutter: [2-3 fern|glowcaps, 1 stalagmite, 1 moss, 1 toadstools]
  lair-hoard:
    floor: earth
    groups: [gold-drift|hoard-mound, treasure-chests>strongbox, jar-cluster|armour-pile]
    clutter: [1-2 coin-heap|loot-heap, 1 ingots|urn|rolled-carpet, 3-4 coins, 1-2 gemstones,
              1-2 shield|sword|skull]
  drifted-hoard:
    floor: earth
    groups: [gold-drift, open-chest]
    clutter: [3-4 coin-heap, 4-5 coins, 1-2 skull|urn]
  sinkhole:
    floor: grass
    groups: [rock-pile, 2 fern, boulders]
    clutter: [2-3 fern|moss, 2 roots, 2 stones, 1 puddle|bone]
  ash-pit:
    floor: earth
    groups: [ash-pit, firewood]
    clutter: [2-3 scorch, 2-3 stain, 2 bone|skull, 1 shovel]
  bat-roost:
    floor: earth
    groups: [2-3 stalagmites, 2 boulders]
    clutter: [5-6 bat, 3-4 bat-droppings, 1 mushroom|toadstools]
  cooks-cave:
    floor: earth
    groups: [roasting-spit, cauldron, hanging-meat, table-by-wall, barrel-corner]
    clutter: [1-2 firewood, 2 bone|bowl, 1 basket, 1 stain]
  egg-chamber:
    floor: straw
    groups: [3-4 great-egg, 2 goblin-nests, brazier]
    clutter: [2-3 shards, 2 straw, 1-2 great-egg, 1 firewood]
  fungus-farm:
    floor: earth
    groups: [giant-mushroom, 2 weeded-caps, many mushroom-patch|glowcap-patch]
    clutter: [2-3 toadstools, 1-2 basket, 1 bucket|shovel, 1-2 moss]
  goblin-guard-post:
    floor: earth
    groups: [weapon-rack, war-drum, barrel-table, brazier]
    clutter: [2 skull-pole, 2 shield|sword, 1-2 bone|playing-cards]
  idol-cave:
    floor: earth
    groups: [idol-and-poles>crude-idol, altar, 2 brazier, war-drum]
    clutter: [2-3 skull|bowl, 2 candle, 1-2 stain]
  junk-heap:
    floor: earth
    groups: [refuse, armour-pile, 0-1 rubbish-heap]
    clutter: [3 scrap-iron|planks, 2 shards|boots, 1 cartwheel, 2 flotsam]
  beast-kennel:
    floor: straw
    groups: [2 cage, 2 beast-bed, 2 chains, trough]
    clutter: [3 bone, 2 bowl, 1-2 claw-marks]
  goblin-oubliette:
    floor: straw
    groups: [cage, chains, skeleton]
    clutter: [2 bone|skull, 1 bowl, 1-2 rat, 2 straw|puddle]
  quarry:
    floor: earth
    groups: [3-4 cut-blocks, spoil-heap, spade-work, rock-pile, timber-store, ore-barrow]
    clutter: [1 hammer, 1 rope]
  spider-loft:
    floor: earth
    groups: [great-web, 3 web, 2-3 cocoon]
    clutter: [2 web, 2-3 bone|skull, 1 sword|boots]
  trophy-cave:
    floor: earth
    groups: [2 trophy-wall, 2 armour-stand, pelt, hide-frame]
    clutter: [2 horned-skull, 1-2 banner, 1-2 skull-pole]
  underground-lake:
    floor: earth
    groups: [lily-lake|crystal-lake|forded-lake|driftwood-lake|boat-at-jetty, 0-1 rocks-in-pool,
             2 boulders, 2-3 stalagmites, 1-2 fern-bank]
    clutter: [1 fishing-net, 1 fern|glowcaps, 1 moss, 1-2 fern, 1 toadstools]
  cave-vent:
    floor: earth
    groups: [fissure, 2 steam-vent]
    clutter: [1 stones, 2 scorch|rust, 2 crystals|stalagmite]
  x-marked-cave:
    floor: earth
    groups: [spade-work, boulders, stalagmites]
    clutter: [2 chalk-marks, 1 lantern|skull, 1-2 fern|moss]
  yelling-cave:
    floor: earth
    groups: [chiefs-seat>throne, 2 war-drum, goblin-fire, 2-3 lesson-benches, trophy-wall]
    clutter: [1-2 skull-pole, 1 torch, 1-2 bone|mug]
  zigzag-gallery:
    floor: earth
    groups: [4-6 stalagmites, 2 rock-pile]
    clutter: [2-3 stones, 2 chalk-marks, 1 puddle, 1-2 fern|toadstools]
