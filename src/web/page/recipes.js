// The moves from one recipe to another.
/** @import { Address } from "./address.js" */
/** @import { Kind, Method } from "./kinds.js" */
import { changed, newSeed, OF_ONE_MAP } from "./address.js";
import { KINDS } from "./kinds.js";
import { change, go } from "./navigation.js";
import { generatorOf, optionOf } from "./options.js";
import { state, update } from "./state.js";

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
