// The key as text. An entry and its room pick each other.
/** @import { Board, Entry } from "./types.js" */
import { modeOf, viewOf } from "./address.js";
import { h } from "./dom.js";
import { TITLE_STEP } from "./drafts.js";
import { edit, retitle } from "./editing.js";
import { button, objectionAt } from "./fields.js";
import { revealedRooms, toggleRoom } from "./reveals.js";
import { propEditor, roomEditor, wayEditor } from "./room-editor.js";
import { select, selected } from "./selection.js";
import { state, visible } from "./state.js";

/** @param {Entry} entry */
function sentencesOf({ sentences, is_table: isTable }) {
  const parts = sentences.map(({ text, secret }) => h(secret ? "em" : "span", {}, `${text} `));
  return isTable
    ? h(
        "ol",
        {},
        parts.map(part => h("li", {}, part)),
      )
    : h("p", { dir: "auto" }, parts);
}

/** @param {Entry} entry */
const storyEntry = entry =>
  h("section", { class: "story" }, entry.name && h("h3", {}, entry.name), sentencesOf(entry));

/**
 * @param {Board} board
 * @param {Entry} entry
 * @param {boolean} isWorkbench
 */
function roomEntry(board, entry, isWorkbench) {
  const { id, number = 0 } = entry;
  const isPicked = id === state.selection.room;
  const { room, way, prop } = selected(board);
  const isRevealed = revealedRooms(state.address, state.map).some(each => each.id === id);
  return h(
    "section",
    { class: isPicked ? "entry picked" : "entry", "data-key": `entry ${id}`, "data-entry": number },
    h(
      "h3",
      {},
      button(
        [h("b", {}, number), h("span", { dir: "auto" }, entry.name)],
        () => select(isPicked ? {} : { room: id }),
        { "aria-expanded": isPicked },
      ),
      isWorkbench &&
        (state.isRevealing || state.hasPlayersWindow) &&
        button(isRevealed ? "Revealed" : "Reveal", () => toggleRoom(number), {
          class: "small",
          "aria-pressed": isRevealed,
          "aria-label": `Reveal room ${number}`,
        }),
    ),
    h(
      "div",
      { onclick: () => isPicked || getSelection()?.toString() || select({ room: id }) },
      sentencesOf(entry),
    ),
    isWorkbench &&
      !state.isRevealing &&
      isPicked &&
      room &&
      (way ? wayEditor(way) : prop ? propEditor(prop) : roomEditor(board, room)),
  );
}

/**
 * Under a heading for each building of a town, or else for each level.
 * @param {Board} board
 * @param {boolean} isWorkbench
 */
function roomEntries(board, isWorkbench) {
  const rooms = board.key.filter(entry => entry.number);
  const groups = board.is_town
    ? [...new Set(rooms.map(entry => entry.building))].map(name => ({
        name,
        entries: rooms.filter(entry => entry.building === name),
      }))
    : board.levels.map(({ level, name }) => ({
        name,
        entries: rooms.filter(entry => entry.level === level),
      }));
  return groups.flatMap(({ name, entries }) => [
    groups.length > 1 && entries.length > 0 && h("h2", { "data-key": `group ${entries[0].id}` }, name),
    ...entries.map(entry => roomEntry(board, entry, isWorkbench)),
  ]);
}

const wholeMapSteps = () =>
  h(
    "details",
    { id: "whole-map" },
    h("summary", {}, "Change the whole map"),
    h(
      "div",
      { class: "row" },
      [
        ["Turn it", "turn 90"],
        ["Mirror it", "flip east-west"],
        ["Number the rooms afresh", "renumber"],
      ].map(([label, step]) => button(label, () => edit(step, { where: "whole" }))),
    ),
    objectionAt("whole"),
  );

/** @param {KeyboardEvent & {target: HTMLElement}} event */
function finishOnEnter(event) {
  if (event.key !== "Enter" || event.isComposing) return;
  event.preventDefault();
  event.target.blur();
}

export function keyPanel() {
  const shown = visible();
  if (!shown) return [];
  const { board, legend } = shown;
  const { work } = state;
  const isWorkbench = modeOf(state.address) === "map" && viewOf(state.address) === "gm";
  const { room, way } = selected(board);
  return [
    isWorkbench && way && !room && wayEditor(way),
    h(
      "div",
      { class: "title", "data-key": `title ${work}` },
      isWorkbench
        ? h(
            "textarea",
            {
              rows: 1,
              "aria-label": "Title",
              "data-step": TITLE_STEP,
              dir: "auto",
              onkeydown: finishOnEnter,
              onchange: event =>
                event.target.value.trim() && retitle(event.target.value.trim(), { where: "title", work }),
            },
            board.title,
          )
        : h("h2", { dir: "auto" }, board.title),
      h("p", { class: "hint" }, board.subtitle),
      objectionAt("title"),
    ),
    h("div", { "data-key": "premise" }, board.key.filter(entry => !entry.number).map(storyEntry)),
    ...roomEntries(board, isWorkbench),
    board.adventure.length > 0 &&
      h(
        "div",
        { "data-key": "adventure" },
        h("h2", {}, "Running the adventure"),
        board.adventure.map(storyEntry),
      ),
    legend &&
      h("img", { class: "legend", src: legend, alt: "The map’s symbols and scale", "data-key": legend }),
    isWorkbench && wholeMapSteps(),
  ];
}
