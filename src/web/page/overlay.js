// What is drawn over the picture: the rooms to point at, what is picked, and what a drag would do.
/** @import { Board, Cells, Room } from "./types.js" */
/** @import { Preview } from "./pointing.js" */
import { h } from "./dom.js";
import { editableBoard } from "./editing.js";
import { edgeOf, middleOf, pathOf, placeOfWay, SIDES } from "./geometry.js";
import { ADD_RADIUS, addButtonOf } from "./pointing.js";
import { isFound, revealedRooms } from "./reveals.js";
import { selected } from "./selection.js";
import { state } from "./state.js";

/**
 * @param {Cells} cells
 * @param {number} by
 * @returns {Cells}
 */
const grown = ([x, y, width, height], by) => [x - by, y - by, width + 2 * by, height + 2 * by];

/**
 * @param {Room} room
 * @param {number} scale
 */
const handlesOf = (room, scale) => [h("path", { class: "box", d: pathOf([room.box]) }), ...SIDES.flatMap(side => {
  const [grip, add, arm] = [middleOf(edgeOf(room.box, side)), addButtonOf(room, side, scale), 5.5 / scale];
  return [
    h("path", { class: "grip", "data-grip": side, d: pathOf([grown([grip.x, grip.y, 0, 0], 5 / scale)]) }),
    h("g", { class: "add", "data-add": side }, h("circle", { cx: add.x, cy: add.y, r: ADD_RADIUS / scale }),
      h("path", { d: `M${add.x - arm} ${add.y}h${2 * arm}M${add.x} ${add.y - arm}v${2 * arm}` }))];
})];

/**
 * @param {Board} board
 * @param {number} scale
 * @param {Preview | null} preview
 */
export function overlayOf(board, scale, preview) {
  const { room, way, prop } = selected(board);
  const isEditable = board === editableBoard() && !board.is_overview;
  const isRevealing = isEditable && state.isRevealing;
  const revealed = revealedRooms(state.address, state.map).map(each => each.id);
  /** @param {Room} each */
  const classOf = each => isRevealing ? revealed.includes(each.id) ? "revealed" : "hidden" : each === room ? "picked" : "";
  const ways = isEditable ? board.ways.filter(each => !isRevealing || each.secret) : [];
  const [from, to] = preview?.line ?? [];
  return h("g", { transform: `matrix(${board.matrix})` },
    h("g", {}, board.rooms.map(each => h("path", { class: `room ${classOf(each)}`, "data-room": each.number, d: pathOf(each.cells) }))),
    h("g", {}, ways.map(each => h("path", { "data-way": each.ends.join(" "), d: pathOf([grown(placeOfWay(each), each.side ? 0.3 : 0)]),
      class: `way ${isRevealing ? isFound(each) ? "revealed" : "hidden" : each.id === way?.id ? "picked" : ""}` }))),
    h("g", {}, isEditable && !isRevealing && !preview && room && !prop && handlesOf(room, scale),
      isEditable && !isRevealing && prop && h("path", { class: "prop", d: pathOf([prop.cells]) })),
    board.party && h("circle", { class: "party", cx: board.party[0] + 0.5, cy: board.party[1] + 0.5, r: 0.75 }),
    preview && h("path", { class: "preview", d: pathOf(preview.cells) }),
    from && to && h("line", { class: "preview", x1: from.x, y1: from.y, x2: to.x, y2: to.y }));
}
