// The one state of the page. Actions change it, and everything on the screen is drawn from it.
/** @import { Board, Engine, OptionTable, Point, Prop, Turn } from "./types.js" */
/** @import { Address } from "./address.js" */
/** @import { Kept } from "./storage.js" */
/** @import { MapFile } from "./map-source.js" */
import { audienceOf } from "./address.js";

/**
 * @typedef {object} Shown
 * @property {string} audience
 * @property {number} work
 * @property {Board} board
 * @property {HTMLImageElement} image
 * @property {string} legend The address of its picture, or an empty text.
 */

/**
 * @typedef {object} Selection
 * @property {string} [room] An id.
 * @property {string} [way] An id.
 * @property {Prop} [prop] In that room.
 * @property {boolean} [isInSight] It was pointed at, so the map need not move to show it.
 */

/**
 * Why something was not done, to be shown where it was asked for.
 * @typedef {object} Objection
 * @property {string} where "map", or the name of a part of the panel.
 * @property {string} text
 * @property {Point} [at] In the map's cells.
 * @property {{label: string, step: string}} [offer] The nearest step that can be done.
 */

/**
 * @typedef {object} Task
 * @property {string} label
 * @property {number} share
 * @property {number} started
 * @property {AbortController} controller
 */

/** @typedef {"key" | "place" | "look" | "download"} Tab */

export const state = {
  /** @type {Engine} */ engine: /** @type {never} */ (null),
  /** @type {OptionTable} */ table: { version: "", commands: [], formats: [], props: [] },
  /** @type {Address} */ address: new URLSearchParams(),
  /** @type {string[]} Addresses to go back to, the latest last. */ past: [],
  /** @type {string[]} */ future: [],
  /** Counts the maps that have been taken in hand. An edit leaves it as it is. */ work: 0,
  /** @type {MapFile | null} */ map: null,
  /** @type {Shown | null} */ shown: null,
  /** @type {{audience: string, turns: Turn[]} | null} */ game: null,
  typed: "",
  /** @type {Selection} */ selection: {},
  /** @type {Tab} */ tab: "key",
  isRevealing: false,
  hasPlayersWindow: false,
  /** @type {Objection | null} */ objection: null,
  /** @type {{text: string, isError?: boolean, canRetry?: boolean} | null} */ notice: null,
  /** @type {Task[]} */ tasks: [],
  /** @type {Kept[]} */ kept: [],
  /** @type {string[]} The families of the fonts that were opened. */ fonts: [],
  /** @type {Map<string, string>} The addresses of small pictures. */ thumbnails: new Map(),
};

/** @type {(() => void)[]} */
const watchers = [];
let isTelling = false;
let hasNews = false;

/** @param {() => void} watcher */
export const watch = watcher => watchers.push(watcher);

/**
 * The screen follows before this returns, so it never shows what the state has withdrawn.
 * @param {Partial<typeof state>} changes
 */
export function update(changes) {
  Object.assign(state, changes);
  hasNews = true;
  // Drawing may take the focus from a field, whose handler then changes the state again.
  if (isTelling) return;
  isTelling = true;
  try {
    while (hasNews) {
      hasNews = false;
      for (const watcher of watchers) watcher();
    }
  } finally {
    isTelling = false;
  }
}

/** The only way to a picture and its key: null unless they were made for whoever is looking now. */
export const visible = () => (state.shown?.audience === audienceOf(state.address) ? state.shown : null);
