name: Ink
about: Heavy walls in hatched rock on warm paper, with floors, shadows and red numbers

colours:
  paper: "#f5efe0"
  floor: "#fffdf7"
  ink: "#1c1a17"
  muted: "#5c564d"
  grid: "#a19c92"
  band: "#dcd7cb"
  water: "#b0cfd6"
  sewage: "#adc4a4"
  accent: "#9e261a"
  object: "#fffefb"
  wood: "#dec79e"
  cloth: "#c7c2b8"
  flame: "#f2a93b"
  plant: "#b7c79a"
weights: {wall: 0.16, grid: 0.024, symbol: 0.055, band: 1.35}
effects: {hatching: yes, rough: yes, shadow: yes, debris: yes, floors: yes, objects: yes,
          discs: yes}
