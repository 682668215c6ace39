// Places on a board, in the map's cells.
/** @import { Board, Cells, Point, Prop, Room, Side, Way } from "./types.js" */

/** @type {Record<Side, Point>} Clockwise. */
export const HEADINGS = {
  north: { x: 0, y: -1 },
  east: { x: 1, y: 0 },
  south: { x: 0, y: 1 },
  west: { x: -1, y: 0 },
};
export const SIDES = /** @type {Side[]} */ (Object.keys(HEADINGS));

/**
 * @param {Board} board
 * @param {Point} at
 * @returns {Point}
 */
export const cellsToPicture = (board, at) => new DOMMatrix(board.matrix).transformPoint(at);

/**
 * @param {Board} board
 * @param {Point} at
 * @returns {Point}
 */
export const pictureToCells = (board, at) =>
  new DOMMatrix(board.matrix).inverse().transformPoint({ x: at.x, y: at.y });

/** @param {Cells} cells */
export const middleOf = ([x, y, width, height]) => ({ x: x + width / 2, y: y + height / 2 });

/**
 * @param {Cells} cells
 * @param {Point} at
 */
export const distanceTo = ([x, y, width, height], at) =>
  Math.hypot(Math.max(x - at.x, 0, at.x - x - width), Math.max(y - at.y, 0, at.y - y - height));

/**
 * One side of some cells, as a box without depth.
 * @param {Cells} cells
 * @param {Side} side
 * @returns {Cells}
 */
export function edgeOf([x, y, width, height], side) {
  if (HEADINGS[side].x) return [side === "east" ? x + width : x, y, 0, height];
  return [x, side === "south" ? y + height : y, width, 0];
}

/** @param {Way} way */
export const placeOfWay = way => (way.side ? edgeOf(way.cells, way.side) : way.cells);

/**
 * The box whose one side has moved outward by so many cells. It keeps at least one.
 * @param {Cells} box
 * @param {Side} side
 * @param {number} cells
 * @returns {Cells}
 */
export function stretched([x, y, width, height], side, cells) {
  const by = Math.max(cells, 1 - (HEADINGS[side].x ? width : height));
  return HEADINGS[side].x
    ? [side === "west" ? x - by : x, y, width + by, height]
    : [x, side === "north" ? y - by : y, width, height + by];
}

/**
 * @param {Board} board
 * @param {Point} at
 */
export const roomAt = (board, at) =>
  board.rooms.find(room => room.cells.some(cells => distanceTo(cells, at) === 0));

/**
 * @param {Board} board
 * @param {Point} at
 * @param {number} reach
 */
export function wayAt(board, at, reach) {
  /** @param {Way} way */
  const distance = way => distanceTo(placeOfWay(way), at);
  return board.ways
    .filter(way => distance(way) <= (way.side ? reach : 0))
    .sort((one, other) => distance(one) - distance(other))[0];
}

/**
 * Furniture comes before small things, and those before rugs and pools.
 * @param {Board} board
 * @param {Room} room
 * @param {Point} at
 * @returns {Prop | undefined}
 */
export function propAt(board, room, at) {
  /** @param {Prop} prop */
  const rank = prop => (prop.is_flat ? 2 : prop.is_small ? 1 : 0);
  return board.props
    .filter(prop => prop.room === room.number && distanceTo(prop.cells, at) === 0)
    .sort((one, other) => rank(one) - rank(other))[0];
}

/** @param {Cells[]} boxes */
export const pathOf = boxes =>
  boxes.map(([x, y, width, height]) => `M${x} ${y}h${width}v${height}h${-width}z`).join("");
