title: Under the Gilded Goose
rooms:
  steps: {name: Cellar steps, size: 3x3, note: The bottom step is missing.}
  cellar:
    name: Wine cellar
    size: 9x5
    features: [pillars, 4 barrels]
    note: Half the casks sound hollow.
  well: {name: Old well, shape: round, size: 5, features: [well], note: A rope is tied off here.}
  office: {name: Counting room, features: [table, shelves, chest], note: Two sets of books.}
  den: {name: Gaming den, shape: octagon, size: 7, features: [2 tables, brazier]}
  vault: {name: Strongroom, size: 3x3, features: [2 chests], secret-note: The left chest is bait.}
  cave: {name: Smugglers’ cave, shape: cave, size: 11x8, features: [water, 3 crates]}
links:
  - outside - steps: stairs
  - steps - cellar: arch
  - cellar - well - cave: open
  - {from: cellar, to: office, kind: locked door, key: den}
  - cellar - den
  - den - cave: secret door
  - office - vault: trapped door
  - cave - outside: portcullis
