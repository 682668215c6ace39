// What can be rolled, by what it is rather than by its generator, and the moves from one recipe to another.
/** @import { Address } from "./address.js" */
import { changed, newSeed, OF_ONE_MAP } from "./address.js";
import { change, go } from "./navigation.js";
import { generatorOf, optionOf } from "./options.js";
import { state, update } from "./state.js";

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

/** @type {Record<string, string>} A cluster of dice is a building, but in these themes. */
const CLUSTER_KINDS = { lair: "dungeon", station: "dungeon", wilderness: "country" };

const FIRST_STYLE = "ink";

/**
 * @param {string} generator
 * @param {string | null} theme
 */
export const kindOf = (generator, theme) =>
  KINDS.find(kind =>
    generator === "cluster"
      ? kind.name === (CLUSTER_KINDS[theme ?? ""] ?? "building")
      : kind.methods.some(method => method.generator === generator),
  );

/** @param {Address} address */
export const canRoll = address =>
  generatorOf(address) !== "render" || (address.has("graph") && !address.has("map"));

/**
 * Changes what the map is made from, and so makes another.
 * @param {Record<string, string>} values
 * @param {string} [where]
 */
export function remake(values, where = "place") {
  const isTyped = state.address.has("graph") && !state.address.has("map");
  return change(
    { ...OF_ONE_MAP, ...(isTyped ? { kept: state.address.get("kept") ?? "" } : {}), ...values },
    { where },
  );
}

export function rollAgain() {
  const isOnShow = state.hasPlayersWindow && state.address.has("reveal");
  if (
    !canRoll(state.address) ||
    (isOnShow && !confirm("The players are looking at this map. Roll another in its place?"))
  )
    return;
  void remake({ seed: newSeed(), dice: "", first: "" }, "");
}

/**
 * Keeps what the new generator can use, and brings its numbers into that one's ranges.
 * @param {Method} method
 */
export function useMethod({ generator, theme = "" }) {
  const { address } = state;
  const old = address.get("theme");
  const suits =
    old &&
    optionOf(generator, "theme")?.choices.some(choice => choice.name === old) &&
    kindOf(generator, old) === kindOf(generator, theme);
  const numbers = ["rooms", "levels", "storeys"].flatMap(name => {
    const [range, value] = [optionOf(generator, name)?.range, address.get(name)];
    return range && value ? [[name, String(Math.min(Math.max(Number(value), range[0]), range[1]))]] : [];
  });
  return remake({
    generator,
    theme: suits ? old : theme,
    "theme-file": "",
    graph: "",
    kept: "",
    dice: "",
    loops: "",
    ...Object.fromEntries(numbers),
  });
}

/**
 * From the first screen. A game starts without a sight of the map.
 * @param {Kind} kind
 * @param {"map" | "explore"} mode
 */
export function startWith({ methods: [{ generator, theme = "" }] }, mode) {
  update({ tab: "place" });
  return go(
    changed(new URLSearchParams(), {
      generator,
      theme,
      seed: newSeed(),
      style: FIRST_STYLE,
      mode: mode === "map" ? "" : mode,
    }),
  );
}

/** The look of the map in hand, for one that is opened or typed in its place. */
export const addressForOwnMap = () =>
  changed(
    new URLSearchParams(
      [...state.address].filter(([name]) => /^(style|lang)(-file)?$|^(view|font|units)$/.test(name)),
    ),
    { generator: "render", style: state.address.get("style") ?? (state.address.size ? "" : FIRST_STYLE) },
  );
