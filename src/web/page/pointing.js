// What a tap or a drag on the map means.
/** @import { Board, Cells, Point, Prop, Room, Side } from "./types.js" */
/** @import { Drag } from "./viewport.js" */
import { edit, editableBoard, editsDone, moveProp, resizeStep } from "./editing.js";
import {
  distanceTo,
  edgeOf,
  HEADINGS,
  middleOf,
  propAt,
  roomAt,
  SIDES,
  stretched,
  wayAt,
} from "./geometry.js";
import { toggleFound, toggleRoom } from "./reveals.js";
import { select, selected } from "./selection.js";
import { state, visible } from "./state.js";
import { runTask } from "./tasks.js";

/**
 * What would happen if a drag ended here.
 * @typedef {object} Preview
 * @property {string} words
 * @property {Cells[]} cells
 * @property {[Point, Point]} [line]
 * @property {() => unknown} [apply]
 */

// How near a pointer must come to a door or an edge, and how far outside a room its buttons stand, in pixels.
const REACH = 11;
const ADD_DISTANCE = 30;
export const ADD_RADIUS = 12;

/**
 * None stands on another room, where a tap means that room.
 * @param {Board} board
 * @param {Room} room
 * @param {number} scale
 */
export const addButtonsOf = (board, room, scale) =>
  SIDES.map(side => {
    const { x, y } = middleOf(edgeOf(room.box, side));
    return {
      side,
      x: x + (HEADINGS[side].x * ADD_DISTANCE) / scale,
      y: y + (HEADINGS[side].y * ADD_DISTANCE) / scale,
    };
  }).filter(
    at => !board.rooms.some(other => other.cells.some(cells => distanceTo(cells, at) < ADD_RADIUS / scale)),
  );

/** @param {number} scale */
const reachAt = scale => Math.min(0.6, Math.max(0.3, REACH / scale));

/**
 * @param {Cells} cells
 * @param {Point} by
 * @returns {Cells}
 */
const shifted = ([x, y, width, height], by) => [x + by.x, y + by.y, width, height];

/**
 * @param {Point} from
 * @param {Point} to
 */
const cellsBetween = (from, to) => ({ x: Math.round(to.x - from.x), y: Math.round(to.y - from.y) });

/**
 * A room that is let go over another is joined to it, and anywhere else it moves.
 * @param {Board} board
 * @param {Room} room
 * @param {Point} from
 * @param {Point} at
 * @returns {Preview}
 */
function dragRoom(board, room, from, at) {
  const other = roomAt(board, at);
  const selection = { room: room.id, isInSight: true };
  if (other && other !== room) {
    const way = board.ways.find(each => each.ends.includes(room.number) && each.ends.includes(other.number));
    return {
      cells: other.cells,
      line: [from, at],
      words: `${way ? "Look at the" : "Make a"} way from ${room.number} to ${other.number}`,
      apply: () =>
        way ? select({ way: way.id }) : edit(`link ${room.number} ${other.number}`, { at, selection }),
    };
  }
  const by = cellsBetween(from, at);
  const [x, y] = shifted(room.box, by);
  return {
    cells: room.cells.map(cells => shifted(cells, by)),
    words: `Move room ${room.number}, or let go on another room to join them`,
    apply() {
      select(selection);
      if (by.x || by.y) void edit(`move ${room.number} to ${x},${y}`, { at });
    },
  };
}

/**
 * @param {Room} room
 * @param {Side} side
 * @param {Point} from
 * @param {Point} at
 * @returns {Preview}
 */
function dragEdge(room, side, from, at) {
  const by = cellsBetween(from, at);
  const box = stretched(room.box, side, by.x * HEADINGS[side].x + by.y * HEADINGS[side].y);
  return {
    cells: [box],
    words: `${box[2]} by ${box[3]} squares`,
    apply: () => String(box) !== String(room.box) && edit(resizeStep(room, box), { at }),
  };
}

/**
 * @param {Prop} prop
 * @param {Point} from
 * @param {Point} at
 * @returns {Preview}
 */
function dragProp(prop, from, at) {
  const by = cellsBetween(from, at);
  const cells = shifted(prop.cells, by);
  return {
    cells: [cells],
    words: `Move the ${prop.name.replaceAll("-", " ")}`,
    apply: () => (by.x || by.y) && moveProp(prop, { x: cells[0], y: cells[1] }, { at }),
  };
}

/**
 * @param {Room} room
 * @param {Point} at
 * @param {number} scale
 */
function edgeAt(room, at, scale) {
  /** @param {Side} side */
  const distance = side => distanceTo(edgeOf(room.box, side), at);
  // However small the room is on the screen, its middle is left for moving it.
  const reach = distanceTo(room.box, at)
    ? REACH / scale
    : Math.min(REACH / scale, room.box[2] / 4, room.box[3] / 4);
  return SIDES.filter(side => distance(side) <= reach).sort(
    (one, other) => distance(one) - distance(other),
  )[0];
}

/**
 * What a drag from here would take hold of. A finger must pick a room first, or it could never move the map.
 * @param {Point} from
 * @param {number} scale
 * @param {boolean} isTouch
 * @returns {{cursor: string, preview: (at: Point) => Preview} | undefined}
 */
export function gripAt(from, scale, isTouch) {
  const board = state.isRevealing ? null : editableBoard();
  if (!board || board.is_overview) return undefined;
  const { room, prop } = selected(board);
  if (prop && distanceTo(prop.cells, from) === 0)
    return { cursor: "move", preview: at => dragProp(prop, from, at) };
  const side = room && edgeAt(room, from, scale);
  if (room && side)
    return {
      cursor: HEADINGS[side].x ? "ew-resize" : "ns-resize",
      preview: at => dragEdge(room, side, from, at),
    };
  const under = roomAt(board, from);
  return under && (under === room || !isTouch)
    ? { cursor: "pointer", preview: at => dragRoom(board, under, from, at) }
    : undefined;
}

/**
 * @param {(at: Point) => Preview} previewAt
 * @param {(preview: Preview | null) => void} showPreview
 * @returns {Drag}
 */
export const dragWith = (previewAt, showPreview) => ({
  move: at => showPreview(previewAt(at)),
  abandon: () => showPreview(null),
  async drop(at) {
    const { apply } = previewAt(at);
    // The drag means the same only if the edits that are under way move no room.
    const boxes = () => String(editableBoard()?.rooms.map(room => [room.number, room.box]));
    const [before, { work }] = [boxes(), state];
    showPreview(null);
    await runTask("Changing the map", async () => {
      await editsDone();
      if (work === state.work && boxes() === before) await apply?.();
    });
  },
});

/**
 * @param {Board} board
 * @param {Point} at
 * @param {number} scale
 */
function revealAt(board, at, scale) {
  const way = wayAt(board, at, reachAt(scale));
  const room = roomAt(board, at);
  if (way?.secret) void toggleFound(way);
  else if (room) void toggleRoom(room.number);
}

/**
 * @param {Point} at
 * @param {number} scale
 */
export function tapAt(at, scale) {
  const board = visible()?.board;
  if (!board) return;
  const under = roomAt(board, at);
  if (!editableBoard() || board.is_overview)
    return select({ room: under?.id, isInSight: !board.is_overview });
  if (state.isRevealing) return revealAt(board, at, scale);
  const { room } = selected(board);
  const way = wayAt(board, at, reachAt(scale));
  const side =
    room &&
    !state.selection.prop &&
    addButtonsOf(board, room, scale).find(
      ({ x, y }) => Math.hypot(at.x - x, at.y - y) <= (ADD_RADIUS + 3) / scale,
    )?.side;
  if (room && side) void edit(`add room ${side} of ${room.number}`, { at });
  else if (way) select({ way: way.id });
  else
    select({
      room: under?.id,
      isInSight: true,
      prop: under && under === room ? propAt(board, under, at) : undefined,
    });
}
