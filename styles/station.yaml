name: Station
about: Sans-serif and chamfered, light on dark, for ruins and spaceships

colours:
  paper: "#0e1620"
  floor: "#1c2c3b"
  ink: "#d9ecf5"
  muted: "#86a5b8"
  grid: "#39566d"
  band: "#152130"
  water: "#1d5872"
  accent: "#ffc061"
weights: {wall: 0.12, grid: 0.022, symbol: 0.045, band: 0.42}
effects: {chamfer: yes, hull: yes, floors: yes, objects: yes}
font: Inter
