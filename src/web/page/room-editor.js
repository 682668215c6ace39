// The controls under a room's entry, and those for a way or a prop that is picked.
/** @import { Board, Prop, Room, Way } from "./types.js" */
/** @import { Choices } from "./fields.js" */
import { h } from "./dom.js";
import { changeWay, edit, moveProp, removeWay, takeProp } from "./editing.js";
import { button, iconButton, menu, objectionAt, tick } from "./fields.js";
import { SIDES } from "./geometry.js";
import { select } from "./selection.js";
import { state } from "./state.js";
import { capitalised } from "./words.js";

/** @type {Choices} */
const SHAPES = [
  ["rect", "Square corners"],
  ["round", "Round"],
  ["octagon", "Eight sides"],
  ["hexagon", "Six sides"],
  ["half-round", "Half round"],
  ["triangle", "Triangle"],
  ["l", "L"],
  ["cross", "Cross"],
  ["cave", "Cave"],
];
/** @type {Choices} */
const DOORS = [
  ["open", "Opening"],
  ["door", "Door"],
  ["double-door", "Double door"],
  ["arch", "Archway"],
  ["curtain", "Curtain"],
  ["portcullis", "Portcullis"],
  ["breach", "Breach"],
  ["drop", "Drop"],
];
/** @type {Choices} */
const FLIGHTS = [
  ["stairs", "Stairs"],
  ["spiral", "Spiral stair"],
  ["ladder", "Ladder"],
  ["trapdoor", "Trapdoor"],
  ["shaft", "Shaft"],
];
/** @type {Choices} */
const LOCKS = [
  ["", "None"],
  ["locked", "Locked"],
  ["heavily locked", "Heavily locked"],
  ["sealed", "Sealed"],
];
/** @type {Record<string, string>} */
const ENDS = { outside: "the outside", uncharted: "beyond the map", passage: "the passage" };
const MOST_SUGGESTIONS = 60;

/** @param {number | string} end */
const endWords = end => ENDS[end] ?? `room ${end}`;

/** @param {Way} way */
const kindWords = way =>
  capitalised(
    [
      way.secret && "secret",
      way.lock,
      way.trapped && "trapped",
      [...DOORS, ...FLIGHTS].find(([kind]) => kind === way.kind)?.[1].toLowerCase() ?? way.kind,
    ]
      .filter(word => word)
      .join(" "),
  );

/**
 * @param {string} heading
 * @param {() => unknown} close
 */
const cardHead = (heading, close) =>
  h("header", {}, h("h3", {}, heading), iconButton("close", "Close", close));

/** @param {Way} way */
export function wayEditor(way) {
  /** @param {Partial<Way>} changes */
  const set = changes => changeWay({ ...way, ...changes }, { where: "way" });
  // Only something that shuts can be locked, hidden or trapped.
  const shut = ["open", "arch", "breach"].includes(way.kind) ? { kind: "door" } : {};
  return h(
    "section",
    { class: "card editor", id: "way-editor" },
    cardHead(`From ${endWords(way.ends[0])} to ${endWords(way.ends[1])}`, () =>
      select({ room: state.selection.room }),
    ),
    h(
      "div",
      { class: "fields" },
      menu("Kind of way", [...DOORS, ...FLIGHTS], way.kind, kind =>
        set({ kind, one_way: way.one_way && way.kind !== "drop" }),
      ),
      menu("Lock", LOCKS, way.lock, lock => set({ lock, ...(lock ? shut : {}) })),
    ),
    h(
      "div",
      { class: "row" },
      tick("Secret", !!way.secret, secret => set({ secret, ...(secret ? shut : {}) })),
      tick("Trapped", !!way.trapped, trapped => set({ trapped, ...(trapped ? shut : {}) })),
      tick("One way", !!way.one_way, isOneWay => set({ one_way: isOneWay })),
    ),
    h(
      "div",
      { class: "row" },
      button("Remove this way", () => removeWay(way, { where: "way" }), { class: "danger" }),
    ),
    objectionAt("way"),
  );
}

/** @param {Prop} prop */
export function propEditor(prop) {
  const facing = SIDES[(SIDES.indexOf(prop.facing ?? "south") + 1) % SIDES.length];
  return h(
    "section",
    { class: "card editor", id: "prop-editor" },
    cardHead(`${capitalised(prop.name)} in room ${prop.room}`, () => select({ room: state.selection.room })),
    h("p", { class: "hint" }, "Drag it on the map, or move it with the arrow keys."),
    h(
      "div",
      { class: "row" },
      prop.facing &&
        button("Turn it", () =>
          moveProp(prop, { x: prop.cells[0], y: prop.cells[1] }, { facing, where: "prop" }),
        ),
      button("Take it away", () => takeProp(prop, { where: "prop" }), { class: "danger" }),
    ),
    objectionAt("prop"),
  );
}

/**
 * @param {Room} room
 * @param {"name" | "note" | "secret"} part
 * @param {string} label
 */
function textField(room, part, label) {
  const { work } = state;
  /** @param {{target: HTMLInputElement}} event */
  const onchange = ({ target }) => edit(`${part} ${room.number}: ${target.value}`, { where: "words", work });
  const field = { onchange, "aria-label": label, "data-step": `${part} ${room.number}` };
  return h(
    "label",
    { class: "field wide" },
    h("span", {}, label),
    part === "name"
      ? h("input", { ...field, value: room.name })
      : h("textarea", { ...field, rows: 3 }, room[part]),
  );
}

/**
 * @param {Board} board
 * @param {Room} room
 */
function waysOf(board, room) {
  const ways = board.ways.filter(
    (way, index) =>
      way.ends.includes(room.number) && board.ways.findIndex(other => other.id === way.id) === index,
  );
  /** @type {Choices} */
  const others = board.key
    .filter(
      entry =>
        entry.number &&
        entry.number !== room.number &&
        !ways.some(way => way.ends.includes(entry.number ?? 0)),
    )
    .map(entry => [String(entry.number), `${entry.number}. ${entry.name}`]);
  return [
    h("h4", {}, "Ways"),
    h(
      "div",
      { class: "chips" },
      ways.map(way =>
        button(`${kindWords(way)} to ${endWords(way.ends[way.ends[0] === room.number ? 1 : 0])}`, () =>
          select({ room: room.id, way: way.id }),
        ),
      ),
    ),
    h(
      "div",
      { class: "fields" },
      menu(
        "Make a way to",
        [["", "…"], ["outside", "The outside"], ...others],
        "",
        end => end && edit(`link ${room.number} ${end}`, { where: "ways" }),
      ),
      menu(
        "Add a room to the",
        [["", "…"], ...SIDES.map(side => /** @type {[string, string]} */ ([side, capitalised(side)]))],
        "",
        side => side && edit(`add room ${side} of ${room.number}`, { where: "ways" }),
      ),
    ),
    objectionAt("ways"),
  ];
}

/** @param {HTMLInputElement} input */
function suggestProps(input) {
  const typed = input.value.trim().toLowerCase().replaceAll(" ", "-");
  const names = state.table.props
    .filter(name => name.includes(typed))
    .sort((one, other) => one.length - other.length);
  input.list?.replaceChildren(
    ...names.slice(0, MOST_SUGGESTIONS).map(name => h("option", { value: name.replaceAll("-", " ") })),
  );
}

/**
 * @param {Board} board
 * @param {Room} room
 */
function furnitureOf(board, room) {
  const pieces = board.props.filter(prop => prop.room === room.number && !prop.is_small);
  /** @param {SubmitEvent & {target: HTMLFormElement}} event */
  const onsubmit = event => {
    event.preventDefault();
    const name = String(new FormData(event.target).get("prop")).trim();
    if (name)
      void edit(
        `put ${name.replace(/(?<=[a-z]) (?=[a-z])/gi, "-").replace(/^(an?|hidden)-/i, "$1 ")} in ${room.number}`,
        { where: "furniture" },
      );
  };
  return [
    h("h4", {}, "Furniture"),
    h(
      "div",
      { class: "chips" },
      pieces.map(prop => button(capitalised(prop.name), () => select({ room: room.id, prop }))),
    ),
    h(
      "form",
      { class: "row joined", onsubmit },
      h("input", {
        name: "prop",
        list: "props",
        placeholder: "Statue, chest, 3 barrels…",
        "aria-label": "Something to put here",
        autocomplete: "off",
        oninput: event => suggestProps(event.target),
        onfocus: event => suggestProps(event.target),
      }),
      h("button", {}, "Put it here"),
    ),
    objectionAt("furniture"),
  ];
}

/**
 * @param {Board} board
 * @param {Room} room
 */
export function roomEditor(board, room) {
  const where = "room";
  const [, , across, down] = room.box;
  /**
   * @param {string} label
   * @param {number} value
   * @param {(cells: string) => string} sizeOf
   */
  const sizeField = (label, value, sizeOf) =>
    h(
      "label",
      { class: "field" },
      h("span", {}, label),
      h("input", {
        type: "number",
        min: 1,
        max: 200,
        value,
        onchange: event =>
          event.target.reportValidity() &&
          edit(`resize ${room.number} ${sizeOf(event.target.value)}`, { where: "floor" }),
      }),
    );
  return h(
    "div",
    { class: "editor", "data-key": `editor ${state.work} ${room.id}` },
    h(
      "div",
      { class: "row" },
      button("Reroll contents", () => edit(`reroll ${room.number}`, { where }), {
        title: "Rolls its name, text and furniture again",
      }),
      button("Reroll walls too", () => edit(`regrow ${room.number}`, { where }), {
        title: "Rolls another room in its place, walls and all",
      }),
      button("Remove", () => edit(`remove ${room.number}`, { where, selection: {} }), { class: "danger" }),
    ),
    objectionAt(where),
    h(
      "div",
      { class: "fields", "data-key": "words" },
      textField(room, "name", "Name"),
      textField(room, "note", "What anyone sees"),
      textField(room, "secret", "What only the GM knows"),
    ),
    objectionAt("words"),
    h("div", { "data-key": "ways" }, waysOf(board, room)),
    h("div", { "data-key": "furniture" }, furnitureOf(board, room)),
    h(
      "div",
      { "data-key": "floor" },
      h("h4", {}, "Floor"),
      h(
        "div",
        { class: "fields thirds" },
        sizeField("Squares across", across, cells => `${cells}x${down}`),
        sizeField("Squares down", down, cells => `${across}x${cells}`),
        menu("Shape", SHAPES, room.shape, shape => edit(`shape ${room.number} ${shape}`, { where: "floor" })),
      ),
      objectionAt("floor"),
      h("p", { class: "hint for-keyboard" }, "The arrow keys move this room, and with Shift they size it."),
    ),
  );
}
