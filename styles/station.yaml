name: Station
about: Sans-serif and chamfered, light on dark, for ruins and spaceships

colours:
  paper: "#080e16"
  floor: "#172535"
  ink: "#dff0f8"
  muted: "#8aa9bc"
  grid: "#35526a"
  band: "#22384c"
  water: "#1a7fa0"
  accent: "#ffc061"
  object: "#2f465b"
  wood: "#7a5640"
  cloth: "#6a4a72"
  flame: "#d9822b"
  plant: "#3a8560"
weights: {wall: 0.13, grid: 0.02, symbol: 0.042, band: 0.42}
effects: {chamfer: yes, hull: yes, shadow: yes, floors: yes, objects: yes}
font: Inter
