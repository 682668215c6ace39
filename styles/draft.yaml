name: Draft
about: Thin lines and no fills, to spare a printer's ink

colours: {ink: "#333333", grid: "#c4c4c4", water: "#ffffff", chasm: "#ffffff"}
weights: {wall: 0.08, grid: 0.02, symbol: 0.035, band: 0}
