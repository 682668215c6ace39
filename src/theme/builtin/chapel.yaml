name: Chapel
about: A village chapel, with pews, a bell and a well-filled graveyard
palette: keep
include: chapel-adventure

building:
  storeys: 1-2
  stairs: spiral
  stairs-from: [vestry, nave]
  rooms:
    nave: {name: Nave, size: 5x8-9, text: <nave>, from: outside, door: double door,
           resident: priest}
    chancel: {name: Chancel, size: 4x3, shape: half-round, text: <chancel>, features: [altar],
              from: nave, door: arch}
    vestry: {name: Vestry, size: 3x3, text: <vestry>, from: nave}
    graveyard: {name: Graveyard, size: 8-10x5-6, text: <graveyard>, enclosure: yard, from: nave,
                also: {outside: door}, chance: 85, resident: sexton}
    belfry: {name: Belfry, size: 4x4, text: <belfry>, interior: chapel-belfry, storey: top}
    side-chapel: {name: Side chapel, size: 3x3-4, text: <side-chapel>, from: nave,
                  door: [arch, arch, curtain], count: 1-2, chance: 65}
    crypt: {name: Crypt, size: 5-6x4-5, text: <crypt>, interior: chapel-crypt, storey: cellar,
            from: [vestry, nave], door: trapdoor, windows: no, chance: 55}
    lodging: {name: Lodging, size: 3-4x3, text: <lodging>, interior: chapel-lodging,
              features: [bed], storey: upper, count: 1-2, chance: 25}

cluster:
  built: yes
  rooms:                          # by the top face
    1: lodging
    2: nave
    3: chancel
    4: vestry
    5: side-chapel
    6: {name: Family vault, size: medium, text: <crypt>, interior: chapel-crypt}
  count: {2: 1, 3: 1, 4: 0-2}
  entrance: 2
  touch: [2-3, 2-5, 3-4]
  outer: [3]
  cellars: [crypt]
  upstairs: [lodging, belfry, lodging]

  pairs:                          # by the two faces that touch
    1-1: door
    1-2: door
    1-3: {name: parishioner, text: <parishioner>}
    1-4: door
    1-5: no door
    1-6: door
    2-2: archway
    2-3: archway
    2-4: door
    2-5: {name: marvel, text: <marvel>}
    2-6: door
    3-3: door
    3-4: door
    3-5: {name: offering, text: <offering>}
    3-6: {name: notice, text: <notice>}
    4-4: door
    4-5: curtain
    4-6: door
    5-5: secret door
    5-6: no door
    6-6: {name: hidden thing, text: <hidden-thing>}

  edges: {1: door, 2: wall, 3: stairs, 4: window, 5: window, 6: window}

  courtyard: {name: Churchyard, text: <graveyard>}

  letters:                        # for --letters, by the top letter
    rooms:
      ahnq: nave
      cimx: chancel
      dgruv: vestry
      efjsz: side-chapel
      klpw: lodging
      oty: {name: Family vault, size: medium, text: <crypt>, interior: chapel-crypt}
      b: belfry

people:
  occupation:
    1: [curate, priest, almoner]
    2: [gravedigger, sexton, bell-ringer]
    3: [pilgrim, mourner, relic seller]
    4: [chorister, organist, flower arranger]
    overflow: [lead thief, archdeacon]
  keyword:                        # a row's special word would not suit the jobs of that row
    1: [mild, long-winded, earnest, threadbare, doubting]
    2: [muddy, cheerful, stooped, deafened, squeamish]
    3: [blistered, veiled, hopeful, tearful, scoffing]
    4: [scrubbed, fussy, humming, competitive, tone-deaf]
    5: [nimble, sidelong, heavy-laden, whistling, devout]
    6: [portly, exacting, smooth, well-connected, humble]

tables:
  title:
    - St <saint> <saint-place>
    - St <saint> the <saint-word>
    - {text: "St <saint>’s, <parish-start><parish-end>", weight: 4}
    - <parish-start><parish-end> <name>
  saint: [Aldith, Amice, Bega, Brannoc, Cadoc, Cuthman, Dunna, Ebba, Elvan, Fina, Gudwal, Hilda, Ia,
          Ivo, Juthwara, Keyne, Lide, Mabyn, Madron, Nectan, Odo, Osyth, Pega, Quenna, Rumon,
          Sidwell, Tibba, Ulric, Wenna, Wystan]
  saint-place: [in the Marsh, by the Ford, on the Hill, of the Bees, at the Well, in the Nettles,
                by the Gate, of the Geese, under Wold, in the Fields, of the Eels, at the Ferry,
                by the Mill, on the Sands]
  saint-word: [Less, Late, Meek, Patient, Unready, Ferrier, Younger, Barefoot, Forgetful, Mild,
               Silent, Stubborn, Wakeful, Obscure]
  parish-start: [Alder, Ash, Bram, Candle, Dove, Elder, Hallow, Holly, Lamb, Lark, Nether, Over,
                 Rush, Sedge, Thorn, Yew]
  parish-end: [bourne, by, combe, cote, den, ham, ley, mere, stow, wick, worth]

  nave:
    - One family has sat at the front for two centuries, and has never heard a word.
    - {text: "The font has frozen over, whatever the weather.", features: [font]}
    - {text: "Buckets stand under the leaks, and have been tuned.", features: [2-3 bucket]}
    - {text: "A sheepdog attends every service, and rounds up latecomers.", features: [dog]}
    - {text: "The hourglass on the pulpit runs for ninety minutes.",
       secret: "The sexton has added sand.", features: [chapel-pulpit]}
    - {text: "A wedding has waited since noon for either party to arrive.", features: [flowers]}
    - A painted devil has been touched up to look like <villager>.
    - {text: "One pew is always warm, and is left empty out of politeness.", features: [pew]}
    - {text: "The poor box has three locks.", secret: "It holds <collection>.", features: [chest]}
    - A marrow from harvest festival is too large to get out again.
    - {text: "A thief has claimed sanctuary, and after six years does the flowers.",
       features: [flowers]}
    - Swallows nest in the roof, and regulars know where not to sit.
    - {text: "The brass knight in the floor has been rubbed down to a smile.",
       features: [grave-slab]}
    - The echo says “Amen” slightly before the congregation does.
  chancel:
    - The altar cloth is darned with the hair of a grateful mermaid.
    - The saint in the glass has a different book open each morning.
    - {text: "The candlesticks are painted wood.", secret: "The silver ones paid for the roof.",
       features: [candle-stand]}
    - {text: "A wren has nested on the lectern, so the lesson never changes.", features: [lectern]}
    - Choristers have carved a very frank history of the parish under the seats.
    - {text: "A lamp has burnt here for three hundred years.", secret: "<Villager> relights it.",
       features: [lantern]}
    - The altar stone is older than the faith, and has a drain in it.
    - A sword lies on the altar, with a note that says “Finished with”.
    - {text: "One floor tile rings hollow.", secret: "Under it is <relic>."}
    - {text: "A chair is kept for the bishop, who is forty years overdue.", features: [armchair]}
    - {text: "The incense makes liars sneeze.", features: [censer]}
    - {text: "The cat sleeps wherever the sermon is to be given.", features: [cat]}
    - {text: "At noon a spot of red light falls on one word of an epitaph: “dig”."}
    - Eleven angels are carved in the roof, and the accounts show twelve.
  vestry:
    - {text: "The register has lost one page, cut out very neatly.", features: [desk]}
    - {text: "The wine is marked with a line, and is well below it.", features: [bottle]}
    - The robes were made for a far larger priest, and are worn with pins.
    - {text: "There are fifty-two sermons in the chest, and one is a recipe.", features: [chest]}
    - {text: "Pageant wings hang on a peg.", secret: "One pair is real.", features: [cloak-pegs]}
    - {text: "The collection is being sorted into coins, buttons and teeth.", features: [coins]}
    - {text: "A burial has been entered for next Thursday, in the usual hand.", features: [desk]}
    - The mice have eaten all the candles but the black one.
    - {text: "A looking glass is labelled “Vanity”, and is well polished.",
       features: [looking-glass]}
    - {text: "The parish chest needs three keys.", secret: "Its back lifts off.",
       features: [chest]}
    - An exorcism kit is packed and ready, with sandwiches.
    - {text: "A letter from the bishop is being used to steady the desk.", features: [desk]}
    - {text: "A spare relic is kept in a sock: <relic>."}
    - A chorister is hiding here until his voice comes back.
  side-chapel:
    - {text: "Crutches are left here by the cured, and one by the merely forgetful.",
       features: [crutch]}
    - {text: "The saint’s toe has been kissed away, and a new one is on order.",
       features: [statue]}
    - Sailors have hung up model ships. One is slowly sinking.
    - {text: "A casket holds <relic>. So do three others in the county.", features: [relic-case]}
    - {text: "A candle is lit daily for someone who is alive, and annoyed about it.",
       features: [candles]}
    - {text: "The statue weeps before rain.", secret: "There is a cracked gutter behind it.",
       features: [statue]}
    - This shrine is to a god whose name has flaked off. It is dusted just in case.
    - {text: "The bakers’ guild keeps this shrine, and the offerings are still warm.",
       features: [loaf]}
    - Prayers are pinned up on slips. One has been answered, in green ink.
    - {text: "A kneeler is stitched with a map.", secret: "The knot marks a buried chalice.",
       features: [kneeler]}
    - Lost things turn up here on the third day, slightly damp.
    - A dragon’s scale is on show, and its owner has written to ask for it.
    - A small shrine for animals has a step worn down by hares.
    - {text: "A helmet hangs here, and turns to face any coward.", features: [helmet]}
  crypt:
    - The squires lie in order of date, with one gap and a tape measure.
    - {text: "One coffin has a bell on a string, and the string is new.",
       features: [belled-coffin]}
    - {text: "A stone knight has uncrossed his legs since the last visit.",
       features: [knights-tomb]}
    - {text: "One tomb smells strongly of brandy.", secret: "It holds <2d4> smuggled kegs.",
       features: [sarcophagus]}
    - {text: "The skulls are shelved by family, and the feuding ones kept apart.",
       features: [skull-ledge]}
    - {text: "The sexton ripens cheeses here, and the dead have not objected.", features: [cheese]}
    - An epitaph reads “Back shortly”.
    - {text: "The founder lies under seven seals.", secret: "Six were put on from inside.",
       features: [sarcophagus]}
    - A ghost asks visitors the date, sighs, and lies down again.
    - {text: "Fresh violets lie on a slab four hundred years old.",
       features: [grave-slab, flowers]}
    - {text: "An urn is labelled “Most of Sir Hugh”.", features: [urn]}
    - {text: "A draught makes the candles lean.", secret: "A hatch hides an older shrine.",
       features: [hidden trapdoor]}
    - A small stone dog has left its master’s feet, and is by the wall.
    - {text: "A coffin is too heavy to lift.", secret: "The missing roof lead is in it.",
       features: [coffin]}
  lodging:
    - {text: "A sermon has got as far as “Thirdly”, and been slept on.", features: [papers]}
    - {text: "The hair shirt on the peg has a silk lining.", features: [cloak-pegs]}
    - A pilgrim stopped here for one night, eleven years ago.
    - The bed is short, to encourage early rising.
    - {text: "The prayer book is hollow.", secret: "It holds a smaller, stricter prayer book.",
       features: [book]}
    - Nine pairs of embroidered slippers have come from nine hopeful widows.
    - {text: "A foundling sleeps in a basket, a little above the blanket.", features: [basket]}
    - {text: "A list of the village’s sins is kept in cipher, with a running total.",
       features: [papers]}
    - {text: "The last curate left his boots, and they still pace at night.", features: [boots]}
    - A mace hangs over the bed, from an earlier calling.
    - {text: "Jars of honey are labelled by which graves the bees visited.", features: [jar]}
    - {text: "The mattress crackles.", secret: "It is stuffed with pardons, signed and blank."}
    - {text: "A half-written letter begins “Your Grace, it has happened again”.",
       features: [papers]}
    - A jackdaw on the bedpost can do the whole funeral service.
  graveyard:
    - {text: "A grave has been dug on the chance, as <villager> has a cough.",
       features: [chapel-open-grave]}
    - {text: "Sheep keep the grass down, and will not touch one plot.", features: [2-3 sheep]}
    - {text: "The yew is older than the chapel, and is consulted about repairs.", features: [tree]}
    - One headstone bears the name of a party member, misspelt.
    - {text: "A black dog lies on the newest grave. Only children remark on it.", features: [dog]}
    - Two rivals lie side by side, and each stone is heightened yearly.
    - {text: "One grave is very well kept.",
       secret: "It is empty, and its owner does the weeding."}
    - Moles have brought up a ring, a tooth and <collection>.
    - {text: "The bees are told of every death, and lately have known already.",
       features: [beehive]}
    - The stones all lean away from one unmarked corner.
  belfry:
    - The bell is called Old Margery, and is flat in wet weather.
    - {text: "The clapper is wrapped in a stocking.", secret: "Smugglers land tonight."}
    - The bell rings by itself a day before a flood, and is starting to hum.
    - {text: "Bats hang in rows, all stone deaf.", features: [2-3 bat]}
    - A board records a peal of nine hours, and the riot that ended it.
    - A gargoyle has come in out of the rain, and hopes nobody minds.
    - {text: "A jackdaw’s nest holds spoons, spectacles and <collection>.", features: [nest]}
    - Words round the bell’s rim forbid giants to come within earshot.

  parishioner:
    - <Villager> wants a quiet word about a curse, for a friend.
    - A very old woman has come to check that her plot is still free.
    - A child asks whether goblins have souls, and has one outside.
    - {text: "A couple want marrying in the next ten minutes.", secret: "Her brothers are near."}
    - A troll has come about the bells, with a petition.
    - <Villager> is confessing loudly to other people’s sins.
  marvel:
    - It smells of roses here, and of roast mutton on feast days.
    - A walking stick left against the wall has come into leaf.
    - A feather as long as an oar has drifted down from the rafters.
    - Anyone who swears here hiccups for an hour.
    - The dust settles in the shape of tomorrow’s hymn numbers.
    - Snow tracked in last winter has still not melted.
  offering:
    - {text: "Someone has left a live goose, in lieu of tithe.", features: [goose]}
    - A purse of <collection> is labelled “Sorry”.
    - {text: "A basket of eggs has been given, and one is knocking.", features: [basket]}
    - A wax leg has been left in thanks. It has a hoof.
    - {text: "A sack holds all that was stolen last year, and a bit extra.", features: [sack]}
    - {text: "A saucer of milk is set out for the older gods.", features: [bowl]}
  notice:
    - A notice says that the roof fund needs only <3d6*100> gold more.
    - Banns are posted for <villager> and “a gentleman of the hill”.
    - A card asks the dead to keep to the paths.
    - The flower rota has been altered, in what looks like blood.
    - A reward of <2d6> gold is offered for the return of <relic>.
    - A notice forbids duelling during the sermon.
  hidden-thing:
    - {secret: "A priest hole under the floor has been slept in lately.",
       features: [hidden trapdoor]}
    - {secret: "The old chapel plate lies under a slab, wrapped in a flag.",
       features: [hidden chest]}
    - {secret: "Behind a loose stone is <relic>."}
    - {text: "The whitewash is flaking.", secret: "Beneath it is a map of the barrows."}
    - {text: "One memorial has hinges.", secret: "Behind it are <collection> and a will."}
    - {text: "A carved face has open ears.", secret: "What is said to it is heard at the manor."}

  villager: [the miller, the squire, the churchwarden, the midwife, the carter,
             the oldest chorister, the baker, the schoolmaster]
  relic: [a saint’s second-best spoon, a martyr’s milk tooth, a rung of a holy ladder,
          a phial of the first rain, a hermit’s toenail, the whisker of a converted wolf]
  collection: [<3d6> silver pieces, <4d6*5> pennies, <2d4> gold pieces,
               <2d6> coins of a forgotten king]
