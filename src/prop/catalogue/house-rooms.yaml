# The rooms of an ordinary house, by the names that people give them.
interiors:
  hall:
    floor: flags
    groups: [carpet, 2 wall-bench|settle, side-table, chest, 1-2 urn|armour-stand]
    clutter: [1-2 candle-stand, 1 banner|painting, 0-1 cloak-pegs]
  hallway: hall
  landing: hall
  entrance-hall:
    floor: tiles
    formal: yes
    groups: [carpet, 2 armour-stand|statue, 2 wall-bench, 2 urn]
    clutter: [2 banner|painting, 2 candle-stand]
  foyer: entrance-hall
  lobby: entrance-hall
  porch:
    floor: boards
    groups: [wall-bench, pot-plants, 0-1 barrel-table]
    clutter: [1-2 boots, 1 lantern, 0-1 broom|firewood]
  living-room:
    floor: boards
    groups: [hearth-and-sofa>fireside>fireplace, round-table-with-chairs>table-for-two, book-wall,
             crockery-dresser|clock, plant]
    clutter: [1 painting, 1 candle-stand, 1 basket|book-pile]
  sitting-room: living-room
  lounge: living-room
  solar: living-room
  dining-room:
    floor: boards
    groups: [banquet>dining-table>family-table, fireplace, 1-2 long-sideboard, crockery-dresser,
             0-1 clock, 1-2 palm|urn, 1-2 chairs-by-wall]
    clutter: [1-2 painting, 1 candle-stand]
  study:
    floor: boards
    groups: [great-desk>desk, 1-2 book-wall, 0-1 fireplace, reading-chair, globe|chest,
             0-1 writing-desk]
    clutter: [2 papers|book-pile, 1 candle-stand, 0-1 painting]
  office:
    floor: boards
    groups: [great-desk>desk, 2 writing-desk, scroll-wall, chest, wardrobes, 0-1 book-wall]
    clutter: [2-3 papers|book-pile, 1 candle-stand]
  bathroom:
    floor: tiles
    groups: [bath-and-screen>tub, washstand, latrine, linen-basket, 0-1 screened-corner, 0-1 stove]
    clutter: [1 looking-glass, 1 puddle, 1 jug|bucket]
  washroom: bathroom
  bathhouse:
    floor: tiles
    groups: [2-3 bath-and-screen>tub, copper, 1-2 wall-bench, linen-basket, many tub|washstand]
    clutter: [1 puddle, 2 bucket|jug, 1 cloak-pegs]
  privy:
    floor: flags
    groups: [latrine-row>latrine, wash-bucket]
    clutter: [1 straw, 1 lantern|candle, 0-1 puddle|papers]
  lords-privy:
    floor: tiles
    groups: [latrine, washstand, small-rug]
    clutter: [1 candle-stand, 1 flower-pot]
  garrison-privy:
    floor: earth
    groups: [2 latrine-row>latrine, barrel]
    clutter: [2 straw, 1 puddle, 1 bucket]
  panelled-privy:
    floor: boards
    groups: [latrine, linen-basket, stool]
    clutter: [1 book-pile|papers, 1 candle]
  garderobe: privy
  toilet: privy
  lavatory: privy
  outhouse: privy
  nursery:
    floor: boards
    groups: [cradle, cot|bed-along-wall, rocking-horse, 0-1 dolls-house, reading-chair, small-rug]
    clutter: [2-3 toys, 1 linen-basket]
  dressing-room:
    floor: boards
    groups: [wardrobes, vanity, dress-form, screened-corner, luggage, many wardrobes]
    clutter: [1 looking-glass, 1 boots, 1 cloak-pegs]
  closet:
    floor: boards
    groups: [many wardrobes|shelf-run|luggage]
    clutter: [1 cloak-pegs, 1 boots|broom]
  cloakroom:
    floor: flags
    groups: [wall-bench, 1-2 wardrobes]
    clutter: [3-4 cloak-pegs, 2-3 boots]
  pantry:
    floor: flags
    groups: [2 larder-run, larder-table, sack-pile|jar-cluster, many larder-run|bread-run]
    clutter: [2 hams|hanging-herbs, 4 basket|jar|cheese]
  butlers-pantry:
    floor: boards
    groups: [shelf-run, crockery-dresser, wine-run, larder-table, sink, many larder-run|wine-run]
    clutter: [2 hanging-herbs|hams, 4 bottle|jug|basket]
  cold-pantry:
    floor: flags
    groups: [3 larder-run, larder-table|butchers-block, many larder-run|jug-run, churn]
    clutter: [3 hams, 4 cheese|jug|basket]
  dry-pantry:
    floor: earth
    groups: [2 larder-run, sack-stack, jar-cluster, many sack-row|larder-run|shelf-run]
    clutter: [3 hanging-herbs, 4 basket|jar]
  larder:
    floor: flags
    groups: [butchers-block, larder-run, barrel-corner, many larder-run|barrel-row]
    clutter: [2-3 hams, 1-2 basket|cheese]
  scullery:
    floor: flags
    groups: [1-2 sink, crockery-dresser, copper, jug-run, many shelf-run]
    clutter: [2 bucket|pan, 1 puddle, 1 broom]
  wash-house:
    floor: flags
    groups: [copper, 2-3 tub, mangle, washing-line, 1-2 linen-basket, wall-bench]
    clutter: [1 puddle, 1-2 bucket, 1 firewood]
  laundry: wash-house
  attic:
    floor: boards
    groups: [2 sheeted-furniture, luggage, dress-form|rocking-horse|cradle, 0-1 clock|bust,
             many luggage|crate-stack|sheeted-furniture]
    clutter: [1 painting, 1-2 book-pile|toys|rope, 1 planks]
  loft: attic
  junk-room: attic
  servants-quarters:
    floor: boards
    groups: [2-3 bed-and-chest|bed-along-wall|bunk, washstand, table-by-wall, wardrobes]
    clutter: [1-2 boots, 1 cloak-pegs, 1 broom|linen-basket]
  cottage:
    floor: earth
    groups: [fireplace, cot|pallet-along-wall, table-with-stools>table-by-wall, crockery-dresser,
             spinning-wheel|churn, sack-pile]
    clutter: [1 hanging-herbs|hams, 1-2 basket|bucket|broom]
  house: cottage
  infirmary:
    floor: flags
    groups: [1-2 sick-bed, herb-table, washstand, many bed-and-chest|bed-along-wall]
    clutter: [1-2 bucket|linen-basket, 1 hanging-herbs, 1 candle-stand]
  schoolroom:
    floor: boards
    groups: [school-desks, writing-desk, easel, book-wall, globe, stove]
    clutter: [1-2 papers|book-pile, 1 cloak-pegs]
  school: schoolroom
  classroom: schoolroom
  music-room:
    floor: boards
    groups: [harpsichord-and-stool, harp-and-stool, 1-2 music-stand, chair-pair, small-rug,
             sofa-by-wall]
    clutter: [1-2 papers, 1 candle-stand, 1 painting]
  billiard-room:
    floor: boards
    groups: [billiard-table, chair-pair, chess-game, long-sideboard, 0-1 fireplace]
    clutter: [1-2 painting|antlers, 1 candle-stand]
  games-room: billiard-room
  ballroom:
    floor: tiles
    formal: yes
    groups: [floor-star, harpsichord-and-stool, 2 palm, 4-6 chair-pair|sofa-by-wall]
    clutter: [2 looking-glass, 2 candle-stand]
