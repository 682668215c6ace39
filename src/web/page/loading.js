// Fetches what an address shows.
/** @import { Flags } from "./types.js" */
/** @import { Address } from "./address.js" */
/** @import { Waiting } from "./tasks.js" */
import { changed, modeOf } from "./address.js";
import { askBoard, fineCellPixels, ROUGH_CELL_PIXELS, showBoard } from "./boards.js";
import { loadGame } from "./game-loading.js";
import { fileAt, mapAt } from "./map-source.js";
import { state, update } from "./state.js";
import { forget, listKept, recall, store } from "./storage.js";

/**
 * @typedef {object} Loaded
 * @property {string} warnings
 * @property {Record<string, string>} [corrections] To the address.
 * @property {(waiting: Waiting) => Promise<void>} [refine] Paints it again with more pixels.
 */

/** Of the maps that are only rolled, the last is kept, under this id. */
const LAST_ROLLED = "last-rolled";

/**
 * @param {Address} address
 * @param {string} title
 */
async function keepMap(address, title) {
  if (modeOf(address) === "frame") return;
  const id = address.get("kept") ?? LAST_ROLLED;
  const before = await recall("kept", id);
  // A roll that has been edited is listed once.
  if (id !== LAST_ROLLED && !before && (await recall("kept", LAST_ROLLED))?.title === title)
    await forget(LAST_ROLLED);
  await store("kept", {
    ...before,
    id,
    title: title || (before?.title ?? ""),
    address: String(address),
    when: Date.now(),
  });
}

/**
 * @param {Address} address
 * @param {Waiting} waiting
 * @returns {Promise<Loaded>}
 */
async function loadMap(address, waiting) {
  if (address.has("graph") && !address.has("map")) {
    const typed = await (await fileAt(address, "graph")).text();
    waiting.signal.throwIfAborted();
    update({ typed });
    // A draft that cannot be drawn is kept too.
    await keepMap(address, "");
  }
  const before = state.map;
  const map = await mapAt(address, waiting);
  await keepMap(address, map.title);
  /** @type {Flags} */
  const rough =
    address.has("style-file") || address.get("style") === "painted"
      ? [["cell", String(ROUGH_CELL_PIXELS)]]
      : [];
  const { board, warnings } = await askBoard(address, map, rough, waiting);
  await showBoard(address, board, waiting.signal, { map });
  /** @param {Waiting} later */
  const refine = async later => {
    const fine = await askBoard(address, map, [["cell", String(fineCellPixels(board))]], {
      ...later,
      canWait: true,
    });
    await showBoard(address, fine.board, later.signal);
  };
  return {
    warnings: [map === before ? "" : map.warnings, warnings].join("\n"),
    refine: board.is_painted ? refine : undefined,
  };
}

/**
 * @param {Address} address
 * @param {Waiting} waiting
 * @returns {Promise<Loaded>}
 */
export async function load(address, waiting) {
  const mode = modeOf(address);
  if (mode === "explore") return loadGame(address, waiting);
  if (mode === "map" || mode === "frame") return loadMap(address, waiting);
  if (mode === "start") await listKept();
  return { warnings: "" };
}

/**
 * An address from the browser's history or a bookmark may name an earlier state of a kept map. Showing that would
 * keep it in place of the latest.
 * @param {Address} address
 */
export async function withLatestMap(address) {
  const kept = new URLSearchParams((await recall("kept", address.get("kept") ?? ""))?.address);
  const [own, latest] = await Promise.all(
    [address, kept].map(each => recall("files", each.get("map") ?? each.get("graph") ?? "")),
  );
  if (!latest || (own && own.when >= latest.when)) return address;
  return changed(
    address,
    Object.fromEntries(["map", "graph", "reveal", "found"].map(name => [name, kept.get(name) ?? ""])),
  );
}
