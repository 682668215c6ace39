name: Parchment
about: Sepia on warm paper, for a handout found in the story
extend: ink

colours:
  paper: "#efe0bd"
  floor: "#f8efd8"
  ink: "#47301b"
  muted: "#745a3c"
  grid: "#8d7352"
  band: "#e6d6b0"
  water: "#bfc8b4"
