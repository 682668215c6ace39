// Asks for a level's picture and key, and makes them ready to show.
/** @import { Asking, Board, Flags } from "./types.js" */
/** @import { Address } from "./address.js" */
/** @import { MapFile } from "./map-source.js" */
import { audienceOf, viewOf } from "./address.js";
import { ask } from "./map-source.js";
import { flagsNamed, LOOK } from "./options.js";
import { state, update } from "./state.js";

// A painting takes as long as it has pixels, so a rough one comes first.
export const ROUGH_CELL_PIXELS = 14;
const FINE_CELL_PIXELS = 70;
const FINE_PIXELS = 12e6;

/** @param {Board} board */
export const fineCellPixels = board =>
  Math.max(
    ROUGH_CELL_PIXELS,
    Math.min(FINE_CELL_PIXELS, Math.floor(Math.sqrt(FINE_PIXELS / (board.width * board.height)))),
  );

/**
 * The view is always named, so that no other flag decides it.
 * @param {Address} address
 * @returns {Flags}
 */
export function viewFlags(address) {
  const view = viewOf(address);
  return [
    ["view", view],
    ...flagsNamed(address, { gm: [], player: ["reveal", "found"], table: ["found"] }[view]),
  ];
}

/**
 * @param {Address} address
 * @param {MapFile} map
 * @param {Flags} more
 * @param {Asking} asking
 */
export async function askBoard(address, map, more, asking) {
  const flags = [...flagsNamed(address, [...LOOK, "only-level"]), ...viewFlags(address), ...more];
  const answer = await ask(address, { path: "map.board", flags, files: { file: map.file } }, asking);
  return {
    board: /** @type {Board} */ (JSON.parse(await answer.body.text())),
    warnings: answer.note("Warnings"),
  };
}

/** @param {string} svg */
export const svgBlob = svg => new Blob([svg], { type: "image/svg+xml" });

/**
 * Each picture gets an element of its own, since one that is given a new address goes on showing the old picture.
 * @param {Blob} picture
 */
export async function imageOf(picture) {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(picture), draggable: false });
  await image.decode();
  return image;
}

/**
 * @param {Address} address That the board was asked for with.
 * @param {Board} board
 * @param {AbortSignal} signal
 * @param {Partial<typeof state>} [others] What changes together with it.
 */
export async function showBoard(address, board, signal, others = {}) {
  const image = Object.assign(await imageOf(svgBlob(board.picture)), { alt: board.description });
  if (signal.aborted) URL.revokeObjectURL(image.src);
  signal.throwIfAborted();
  const before = state.shown;
  const legend = board.legend ? URL.createObjectURL(svgBlob(board.legend)) : "";
  update({ ...others, shown: { audience: audienceOf(address), work: state.work, board, image, legend } });
  for (const url of before ? [before.image.src, before.legend] : []) URL.revokeObjectURL(url);
}
