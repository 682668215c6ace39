name: Blue
about: White floor on solid blue, like the modules of 1980

colours:
  paper: "#2f6cb0"
  ink: "#2f6cb0"
  text: "#ffffff"
  muted: "#cfe0f3"
  grid: "#8db2dc"
  water: "#c5dbf2"
weights: {symbol: 0.06, band: 0}
