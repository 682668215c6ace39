// What has been picked on the map or in the key.
/** @import { Board } from "./types.js" */
/** @import { Selection } from "./state.js" */
import { change } from "./navigation.js";
import { state, update, visible } from "./state.js";

/** @param {Board | null | undefined} board */
export function selected(board) {
  const { room, way, prop } = state.selection;
  return {
    room: board?.rooms.find(each => each.id === room),
    way: board?.ways.find(each => each.id === way),
    prop: board?.props.find(
      each => each.name === prop?.name && each.cells[0] === prop.cells[0] && each.cells[1] === prop.cells[1],
    ),
  };
}

/** @param {Selection} selection */
export function select(selection) {
  update({ selection, objection: null, ...(selection.room || selection.way ? { tab: "key" } : {}) });
  // A town's streets show no rooms, so a room in one is looked at on its own level.
  const board = visible()?.board;
  const level = board?.key.find(entry => entry.id && entry.id === selection.room)?.level;
  if (level && (level !== board?.level || board.is_overview))
    void change({ "only-level": String(level) }, { replaces: true });
}
