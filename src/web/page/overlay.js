// What is drawn over the picture: the rooms to point at, what is picked, and what a drag would do.
/** @import { Board, Cells, Room } from "./types.js" */
/** @import { Preview } from "./pointing.js" */
import { h } from "./dom.js";
import { editableBoard } from "./editing.js";
import { edgeOf, middleOf, pathOf, placeOfWay, SIDES } from "./geometry.js";
import { ADD_RADIUS, addButtonsOf } from "./pointing.js";
import { isFound, revealedRooms } from "./reveals.js";
import { selected } from "./selection.js";
import { state } from "./state.js";

const GRIP_RADIUS = 5;

/**
 * @param {Cells} cells
 * @param {number} by
 * @returns {Cells}
 */
const grown = ([x, y, width, height], by) => [x - by, y - by, width + 2 * by, height + 2 * by];

/**
 * @param {Board} board
 * @param {Room} room
 * @param {number} scale
 */
const handlesOf = (board, room, scale) => [
  h("path", { class: "box", d: pathOf([room.box]) }),
  ...SIDES.map(side => {
    const { x, y } = middleOf(edgeOf(room.box, side));
    return h("path", {
      class: "grip",
      "data-grip": side,
      d: pathOf([grown([x, y, 0, 0], GRIP_RADIUS / scale)]),
    });
  }),
  ...addButtonsOf(board, room, scale).map(({ side, x, y }) => {
    const arm = GRIP_RADIUS / scale;
    return h(
      "g",
      { class: "add", "data-add": side },
      h("circle", { cx: x, cy: y, r: ADD_RADIUS / scale }),
      h("path", { d: `M${x - arm} ${y}h${2 * arm}M${x} ${y - arm}v${2 * arm}` }),
    );
  }),
];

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
  const classOf = each =>
    isRevealing ? (revealed.includes(each.id) ? "revealed" : "hidden") : each === room ? "picked" : "";
  const ways = isEditable ? board.ways.filter(each => !isRevealing || each.secret) : [];
  const [from, to] = preview?.line ?? [];
  return h(
    "g",
    { transform: `matrix(${board.matrix})` },
    h(
      "g",
      {},
      board.rooms.map(each =>
        h("path", { class: `room ${classOf(each)}`, "data-room": each.number, d: pathOf(each.cells) }),
      ),
    ),
    h(
      "g",
      {},
      ways.map(each =>
        h("path", {
          "data-way": each.ends.join(" "),
          d: pathOf([grown(placeOfWay(each), each.side ? 0.3 : 0)]),
          class: `way ${isRevealing ? (isFound(each) ? "revealed" : "hidden") : each.id === way?.id ? "picked" : ""}`,
        }),
      ),
    ),
    h(
      "g",
      {},
      isEditable && !isRevealing && !preview && room && !prop && handlesOf(board, room, scale),
      isEditable && !isRevealing && prop && h("path", { class: "prop", d: pathOf([prop.cells]) }),
    ),
    board.party &&
      h("circle", { class: "party", cx: board.party[0] + 0.5, cy: board.party[1] + 0.5, r: 0.75 }),
    preview && h("path", { class: "preview", d: pathOf(preview.cells) }),
    from && to && h("line", { class: "preview", x1: from.x, y1: from.y, x2: to.x, y2: to.y }),
  );
}
