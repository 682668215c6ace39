// The keys that work anywhere but in a field.
/** @import { Side } from "./types.js" */
import { modeOf } from "./address.js";
import { edit, editableBoard, editsDone, moveProp, removeWay, resizeStep, takeProp } from "./editing.js";
import { choose } from "./game-panel.js";
import { HEADINGS, stretched } from "./geometry.js";
import { redo, undo } from "./navigation.js";
import { rollAgain } from "./recipes.js";
import { select, selected } from "./selection.js";
import { viewport } from "./stage.js";
import { state, update } from "./state.js";

/** @type {Record<string, Side | undefined>} */
const ARROWS = { ArrowUp: "north", ArrowRight: "east", ArrowDown: "south", ArrowLeft: "west" };
export const ZOOM_STEP = 1.4;
const PAN_PIXELS = 60;

/** @type {Promise<unknown>} */
let nudges = Promise.resolve();

/**
 * Each step is worked out from the map that the last one left.
 * @param {Side} side
 * @param {boolean} resizes
 */
async function nudge(side, resizes) {
  await editsDone();
  const { room, prop } = selected(editableBoard());
  const { x, y } = HEADINGS[side];
  if (prop) await moveProp(prop, { x: prop.cells[0] + x, y: prop.cells[1] + y });
  else if (room && resizes) await edit(resizeStep(room, stretched(room.box, x ? "east" : "south", x + y)));
  else if (room) await edit(`move ${room.number} ${side} 1`);
}

function removeSelected() {
  const { room, way, prop } = selected(editableBoard());
  if (prop) void takeProp(prop);
  else if (way) void removeWay(way);
  else if (room) void edit(`remove ${room.number}`, { selection: {} });
}

/**
 * @param {KeyboardEvent} event
 * @returns {(() => unknown) | undefined}
 */
function actionOf({ key, ctrlKey, metaKey, shiftKey, repeat, target }) {
  const mode = modeOf(state.address);
  if (ctrlKey || metaKey)
    return mode === "map" ? { z: shiftKey ? redo : undo, y: redo }[key.toLowerCase()] : undefined;
  if (mode === "start" || mode === "browse") return undefined;
  if (mode === "explore" && /^[1-9]$/.test(key)) return () => repeat || choose(Number(key));
  const side = ARROWS[key];
  if (side && mode === "map" && state.selection.room && !state.isRevealing) {
    return () => (repeat && state.tasks.length ? null : (nudges = nudges.then(() => nudge(side, shiftKey))));
  }
  if (side && target === viewport.frame)
    return () => viewport.pan({ x: -PAN_PIXELS * HEADINGS[side].x, y: -PAN_PIXELS * HEADINGS[side].y });
  /** @type {Record<string, () => unknown>} */
  const actions = {
    "+": () => viewport.zoom(ZOOM_STEP),
    "=": () => viewport.zoom(ZOOM_STEP),
    "-": () => viewport.zoom(1 / ZOOM_STEP),
    0: () => viewport.fit(),
    Escape: () => {
      viewport.abandonDrag();
      update({ isRevealing: false });
      select({});
    },
    ...(mode === "map" ? { r: rollAgain, R: rollAgain, Delete: removeSelected } : {}),
  };
  return actions[key];
}

export function listenToKeys() {
  addEventListener("keydown", event => {
    const isInField =
      event.target instanceof Element && event.target.closest("input:not([type=checkbox]), textarea, select");
    const action = isInField || event.altKey ? undefined : actionOf(event);
    if (!action) return;
    event.preventDefault();
    action();
  });
}
