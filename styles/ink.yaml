name: Ink
about: Hatched rock, a dotted grid, and a shadow inside the walls

colours: {grid: "#4d4d4d", band: "#e3e3e3", water: "#cfd9e0"}
weights: {grid: 0.03, band: 0.98}
effects: {hatching: yes, dotted-grid: yes, shadow: yes, debris: yes, objects: yes}
