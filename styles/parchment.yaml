name: Parchment
about: Sepia on warm paper, for a handout found in the story
extend: ink

colours:
  paper: "#efe0bd"
  floor: "#f8efd8"
  ink: "#47301b"
  muted: "#745a3c"
  grid: "#ad9671"
  band: "#dfcca4"
  water: "#b3c6bb"
  accent: "#96301a"
  object: "#fffaec"
  wood: "#d9bb88"
  cloth: "#cdb79a"
  flame: "#e9a040"
  plant: "#b9bd88"
