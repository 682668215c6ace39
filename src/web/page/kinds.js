// What can be rolled, by what it is rather than by its generator.

/** @typedef {{generator: string, theme?: string, label: string, about: string}} Method */
/** @typedef {{name: string, label: string, about: string, sample: Record<string, string>, methods: Method[]}} Kind */

/** @type {Kind[]} */
export const KINDS = [
  {
    name: "dungeon",
    label: "A dungeon",
    about: "Tombs, mines and sewers, with a plot to run tonight",
    sample: { generator: "loops", seed: "3", rooms: "8", style: "painted" },
    methods: [
      { generator: "loops", label: "Loops", about: "Many ways round, of any size" },
      {
        generator: "five-room",
        label: "5 rooms",
        about: "A guardian, a puzzle, a setback, a climax and a reward",
      },
      { generator: "seven-room", label: "7 rooms", about: "A small place for one evening" },
      { generator: "tunnels", label: "Tunnels", about: "Long passages, with rooms off them" },
      { generator: "cluster", theme: "lair", label: "Warren", about: "Rooms wall to wall, a die for each" },
    ],
  },
  {
    name: "building",
    label: "A building",
    about: "Inns, manors, mills and castles, with their people",
    sample: { generator: "building", seed: "3", style: "painted" },
    methods: [
      { generator: "building", label: "Planned", about: "Laid out as a builder would" },
      {
        generator: "cluster",
        theme: "castle",
        label: "Thrown together",
        about: "Rooms wall to wall, a die for each",
      },
    ],
  },
  {
    name: "town",
    label: "A town",
    about: "Streets of houses, each with rooms inside",
    sample: { generator: "town", seed: "5", places: "tavern, smithy, chapel, 3 cottages", style: "painted" },
    methods: [{ generator: "town", label: "Town", about: "" }],
  },
  {
    name: "ruin",
    label: "A ruin",
    about: "Vast halls and strange machines",
    sample: { generator: "ruin", seed: "5", rooms: "10", style: "painted" },
    methods: [{ generator: "ruin", label: "Ruin", about: "" }],
  },
  {
    name: "country",
    label: "Open country",
    about: "Woods, fords and cliffs, joined by trails",
    sample: { generator: "cluster", theme: "wilderness", seed: "4", rooms: "6", style: "painted" },
    methods: [{ generator: "cluster", theme: "wilderness", label: "Open country", about: "" }],
  },
];
