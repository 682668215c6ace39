# The tables that every adventure starts with. They suit either tone, and a theme replaces any of them
# under its own `adventure`.
adventure:
  tables:
    worth:
      - {text: <3d4*5>, depth: 1}
      - {text: <3d4*25>, depth: 2}
      - {text: <3d4*100>, depth: 3}
      - {text: <3d4*400>, depth: 4}
      - {text: <3d4*1000>, depth: 5+}
    # Each names the piece that must be drawn. The first hidden one is added to a room that has no other.
    hiding-place:
      - {text: in a box under the floor, features: [hidden chest]}
      - {text: in a buried chest, features: [hidden chest]}
      - {text: in a box under a loose stone, features: [hidden chest]}
      - {text: at the bottom of a chest, features: [chest]}
      - {text: in a hollow of the altar, features: [altar]}
      - {text: behind a statue, features: [statue]}
      - {text: under the seat of the throne, features: [throne]}
      - {text: inside an urn, features: [urn]}
      - {text: behind a loose stone in a pillar, features: [pillar]}
      - {text: under the rubble, features: [rubble]}
      - {text: in a barrel, features: [barrel]}
      - {text: in a crate, features: [crate]}
      - {text: under a bed, features: [bed]}
      - {text: under a table, features: [table]}
      - {text: under the long table, features: [long-table]}
      - {text: at the back of the desk, features: [desk]}
      - {text: at the back of the shelves, features: [shelves]}
      - {text: behind the books, features: [bookcase]}
      - {text: inside a stone coffin, features: [sarcophagus]}
      - {text: on a ledge in the well, features: [well]}
      - {text: in the basin of the fountain, features: [fountain]}
      - {text: in the foot of a brazier, features: [brazier]}
      - {text: on a ledge in the chimney, features: [hearth]}
      - {text: under the anvil, features: [anvil]}
      - {text: inside the lectern, features: [lectern]}
      - {text: among the bones, features: [bones]}
      - {text: deep in a nest, features: [nest]}
      - {text: under a bench, features: [bench]}
      - {text: in a locker, features: [locker]}
      - {text: under a grate, features: [grate]}
    last-hiding-place: [in a hollow of the wall, under a loose slab, in a hole under the dirt]
    plain-key: the key
    locked-door: locked door
    locked-gate: locked portcullis
    sealed-door: sealed door
    coins: gold
    pit-depth: twice a person’s height
    hidden-key:
      - <Key.name> for the <lock.name> between rooms <lock.number> and <unlocked.number> is <key.place>.
    hidden-key-out:
      - <Key.name> for the <lock.name> of room <lock.number> is <key.place>.
    another-key:
      - Also <key.place> is <key.name> for the <lock.name> of room <lock.number>.
    ending:
      - With <foe> beaten, the trouble is over.
    hidden-bane:
      - <Bane> is hidden <bane.place>.
    hoard:
      - A hoard of <value> gold is hidden <hoard.place>.
    treasure:
      - A bag of <value> gold is hidden <spot>.
      - A purse of <value> gold lies in the dust.
    bane-clue:
      - A dropped note says that <foe> fears <bane>, <bane.place> in room <bane.room>.
    key-clue:
      - A scratched plan shows <key.name> for room <lock.number>, <key.place> in room <key.room>.
    door-clue:
      - A builder’s sketch shows a way from room <door.room> to room <beyond.room>.
    trap-clue:
      - A chalked warning tells of <snare> on a way out of room <snare.room>.
    hoard-clue:
      - A list of valuables ends “<hoard.place>”, and names room <hoard.room>.
    foe-clue:
      - A rough map has room <foe.room> ringed twice, and marked “<foe>”.
