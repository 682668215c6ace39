// Each change to a map is one step of `rollmap edit`, which gives a new file. The old one stays, for undoing.
/** @import { Cells, Flags, Point, Prop, Room, Side, Way } from "./types.js" */
/** @import { MapFile } from "./map-source.js" */
/** @import { Objection, Selection } from "./state.js" */
import { changed, modeOf, newId, newSeed } from "./address.js";
import { ask, describeMap, mapAt, sourceOf } from "./map-source.js";
import { go, plain, reportError } from "./navigation.js";
import { messageOf, Refusal } from "./refusal.js";
import { revealsAfterEdit } from "./reveals.js";
import { state, update, visible } from "./state.js";
import { storeFile } from "./storage.js";
import { runTask } from "./tasks.js";

/**
 * @typedef {object} Editing
 * @property {string} [where] To show a refusal; the map, unless said.
 * @property {Point} [at]
 * @property {number} [work] That the step was meant for, if that may not be the map in hand.
 * @property {Selection} [selection] For when it is done.
 */

/** @type {Promise<unknown>} */
let queue = Promise.resolve();

export const editsDone = () => queue;

/**
 * A refusal may end in the nearest step that can be done, in cells that a pointer knows nothing of.
 * @param {string} step
 * @param {string} message
 * @returns {Pick<Objection, "text" | "offer">}
 */
function explainRefusal(step, message) {
  const room = step.match(/\d+/)?.[0];
  /** @type {[RegExp, (found: string[]) => [string, string]][]} */
  const offers = [
    [/; it can move to (\S+)$/, ([, cell]) => ["Move it as near as it fits", `move ${room} to ${cell}`]],
    [
      /; it can move (\d+) (\w+)$/,
      ([, far, side]) => [`Move it ${far} ${side}`, `move ${room} ${side} ${far}`],
    ],
    [
      /; it can be (\d+)x(\d+)$/,
      ([, across, down]) => [`Make it ${across} by ${down}`, `resize ${room} ${across}x${down}`],
    ],
    [
      /; one (?:of \S+ )?fits to the (\w+)$/,
      ([, side]) => [`Add it to the ${side}`, `add room ${side} of ${room}`],
    ],
  ];
  for (const [pattern, offerOf] of offers) {
    const found = message.match(pattern);
    if (!found) continue;
    const [label, nearest] = offerOf(found);
    return { text: plain(message.replace(pattern, "")), offer: { label, step: nearest } };
  }
  return { text: plain(message) };
}

/**
 * A room that has just been added is the one to look at.
 * @param {MapFile} before
 * @param {MapFile} after
 * @returns {Selection | undefined}
 */
function newRoomOf(before, after) {
  const added = after.rooms.filter(room => !before.rooms.some(old => old.id === room.id));
  return added.length === 1 ? { room: added[0].id } : undefined;
}

/**
 * @param {Flags} flags
 * @param {Editing & {work: number}} editing
 */
async function applyEdit(flags, { where = "map", at, work, selection }) {
  const { address } = state;
  const isStill = () => state.work === work && sourceOf(state.address) === sourceOf(address);
  if (!isStill()) return;
  try {
    await runTask("Changing the map", async waiting => {
      const before = await mapAt(address, waiting);
      /** @type {Flags} */
      const theme = address.has("theme-file") ? [["theme", address.get("theme") ?? ""]] : [];
      const answer = await ask(
        address,
        {
          path: "map.json",
          files: { file: before.file },
          flags: [["generator", "edit"], ["seed", newSeed()], ...theme, ...flags],
        },
        waiting,
      );
      const id = await storeFile(new File([answer.body], "map.json"));
      const after = await describeMap(id, answer.body);
      if (!isStill()) return;
      // A typed graph stays in the list under its own id, and the edited map gets another.
      const kept = (address.has("map") && address.get("kept")) || newId();
      update({ selection: selection ?? newRoomOf(before, after) ?? state.selection });
      await go(
        changed(state.address, {
          map: id,
          kept,
          game: "",
          choices: "",
          ...revealsAfterEdit(state.address, before, after),
        }),
        { isEdit: true, warnings: answer.note("Warnings") },
      );
    });
  } catch (error) {
    if (!(error instanceof Refusal)) reportError(error);
    else if (isStill())
      update({ objection: { where, at, ...explainRefusal(flags[0][1], messageOf(error)) } });
  }
}

/**
 * @param {Flags} flags
 * @param {Editing} editing
 */
function enqueue(flags, editing) {
  const { work = state.work } = editing;
  update({ objection: null });
  return (queue = queue.then(() => applyEdit(flags, { ...editing, work })));
}

/**
 * Steps are taken in the order given, each on the map that the last one left.
 * @param {string} step
 * @param {Editing} [editing]
 */
export const edit = (step, editing = {}) => enqueue([["step", step.replace(/\s+/g, " ")]], editing);

/**
 * @param {string} title
 * @param {Editing} editing
 */
export const retitle = (title, editing) => enqueue([["title", title]], editing);

/** The board, if it shows the GM the map in hand. It may lag behind until `editsDone`. */
export function editableBoard() {
  const shown = visible();
  return shown?.audience === "gm" && shown.work === state.work && modeOf(state.address) === "map"
    ? shown.board
    : null;
}

/** @param {Cells} cells */
export const cornerOf = ([x, y]) => `${x},${y}`;

/**
 * @param {Room} room
 * @param {Cells} box
 */
export const resizeStep = (room, box) => `resize ${room.number} ${box[2]}x${box[3]} at ${cornerOf(box)}`;

/**
 * @param {Prop} prop
 * @param {Point} to
 * @param {Editing & {facing?: Side}} [editing]
 */
export function moveProp(prop, { x, y }, { facing, ...editing } = {}) {
  /** @type {Prop} */
  const moved = { ...prop, cells: [x, y, prop.cells[2], prop.cells[3]] };
  return edit(
    `move ${prop.name} in ${prop.room} at ${cornerOf(prop.cells)} to ${x},${y}${facing ? ` facing ${facing}` : ""}`,
    { ...editing, selection: { room: state.selection.room, prop: moved } },
  );
}

/**
 * @param {Prop} prop
 * @param {Editing} [editing]
 */
export const takeProp = (prop, editing) =>
  edit(`take 1 ${prop.name} from ${prop.room} at ${cornerOf(prop.cells)}`, {
    ...editing,
    selection: { room: state.selection.room },
  });

/**
 * The words that name one way in a step. The first end must be a room.
 * @param {Way} way
 */
function wayWords({ ends, cells }) {
  return `${(typeof ends[0] === "number" ? ends : [ends[1], ends[0]]).join(" ")} at ${cornerOf(cells)}`;
}

/**
 * @param {Way} way As it is to be.
 * @param {Editing} [editing]
 */
export function changeWay(way, editing) {
  const words = [
    way.secret && "secret",
    way.one_way && "one-way",
    way.lock,
    way.trapped && "trapped",
    way.kind,
  ];
  return edit(`link ${wayWords(way)}: ${words.filter(word => word).join(" ")}`, editing);
}

/**
 * @param {Way} way
 * @param {Editing} [editing]
 */
export const removeWay = (way, editing) =>
  edit(`unlink ${wayWords(way)}`, { ...editing, selection: { room: state.selection.room } });
