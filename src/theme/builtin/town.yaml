name: Town
about: A village or small town of the other themes' buildings
include: town-adventure

town:
  places:                         # the first stand nearest the middle
    tavern: 1
    chapel: 0-1
    shop: 1-2
    smithy: 1
    guardhouse: 0-1
    cottage: 3-5
    warehouse: 0-1
    mill: 0-1
  other-names:                    # for --places
    tavern: [inn, alehouse, pub, bar, hostel, hotel, taproom, brewery, lodging]
    chapel: [church, temple, shrine, cathedral, sanctuary, graveyard]
    shop: [store, market, baker, bakery, butcher, apothecary, alchemist, tailor, grocer, chandler,
           cobbler, potter, weaver, merchant, trader, herbalist, jeweller, bookshop]
    smithy: [smith, blacksmith, forge, armourer, armorer, farrier, foundry, workshop, stable]
    guardhouse: [guard, watch, barracks, jail, gaol, prison, garrison, gatehouse, constable]
    cottage: [house, home, hut, hovel, farm, farmhouse, cabin, croft, dwelling, shack]
    warehouse: [granary, barn, depot, storehouse, dock, wharf, bank]
    mill: [windmill, watermill, miller, sawmill]
    tower: [wizard, mage, observatory, lighthouse, watchtower, library]
    manor: [mansion, villa, estate, hall, guildhall, palace, mayor]
    castle: [keep, fort, fortress, citadel, stronghold]
    monastery: [abbey, priory, convent, cloister, nunnery, school, hospital]

tables:
  title:
    - {text: <town-start><town-end>, weight: 5}
    - <town-kind> <town-start><town-end>
    - <town-start><town-end> <town-after>
  town-start: [Alder, Ash, Barley, Bramble, Candle, Chalk, Cold, Crow, Dun, Elder, Fallow, Fern, Goose,
               Hazel, Hoar, Kings, Lark, Marl, Nettle, Otter, Penny, Rook, Rush, Sallow, Sheep, Stock,
               Thistle, Thorn, Wether, Withy]
  town-end: [bourne, bridge, brook, by, combe, cote, cross, den, field, ford, ham, hurst, ley, mere,
             stead, stow, thorpe, ton, well, wick]
  town-kind: [Great, Little, Long, Market, Nether, Old, Upper]
  town-after: [End, Green, Magna, on the Hill, under Edge, in the Wold]
  street-name: [Bell Street, Bridge Street, Carters’ Way, Church Road, Drove Road, Fore Street,
                Gallows Road, Goose Lane, High Street, Hog Lane, King’s Road, Long Row, Mill Road,
                Pound Lane, Salt Way, Sheep Street, Tanners’ Row, Well Street]
  green-name: [The Green, The Common, Goose Green, Fair Field, Maypole Green, The Butts]
