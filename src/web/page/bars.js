// The buttons round the map: the page's head, the levels and views, the zoom, and messages.
/** @import { Choices } from "./fields.js" */
import { modeOf, viewOf } from "./address.js";
import { h } from "./dom.js";
import { editableBoard } from "./editing.js";
import { button, icon, iconButton, menu, switcher } from "./fields.js";
import { ZOOM_STEP } from "./keyboard.js";
import { change, go, redo, show, undo } from "./navigation.js";
import { openPlayersWindow } from "./players-link.js";
import { canRoll, rollAgain } from "./recipes.js";
import { viewport } from "./stage.js";
import { state, update, visible } from "./state.js";
import { cancelTasks } from "./tasks.js";

const SHOW_TASK_AFTER_MILLISECONDS = 450;
const MOST_LEVEL_BUTTONS = 5;

/**
 * @param {Parameters<typeof icon>[0]} name
 * @param {string} label
 */
const withIcon = (name, label) => [icon(name), h("span", {}, label)];

export function headBar() {
  const { address } = state;
  const mode = modeOf(address);
  const isGm = viewOf(address) === "gm";
  return [
    h(
      "h1",
      {},
      button(withIcon("die", "rollmap"), () => go(new URLSearchParams()), {
        class: "plain",
        "aria-label": "rollmap",
        title: "Start, and your maps",
        id: "home",
      }),
    ),
    mode === "map" &&
      h(
        "div",
        { class: "row", "data-key": "map" },
        iconButton("undo", "Undo", undo, { disabled: !state.past.length }),
        iconButton("redo", "Redo", redo, { disabled: !state.future.length }),
        isGm &&
          button(withIcon("screen", "Players’ window"), openPlayersWindow, {
            class: "shrinks",
            "aria-label": "Players’ window",
            title: "For a second screen. It shows only the rooms that you reveal",
          }),
        button(
          withIcon("play", address.has("game") ? "Play on" : "Play"),
          () => change({ mode: "explore" }),
          {
            class: "shrinks",
            id: "play",
            "aria-label": address.has("game") ? "Play on" : "Play",
            title: "Explore this map as a game",
          },
        ),
        canRoll(address) &&
          button(withIcon("die", "Roll again"), rollAgain, {
            class: "strong",
            title: "Another of the same kind (R)",
          }),
      ),
    mode === "explore" &&
      h(
        "div",
        { class: "row", "data-key": "game" },
        h("span", { class: "game-title" }, visible()?.board.title),
        button("Leave for the GM’s map", () => change({ mode: "", view: "gm" }), {
          title: "The game is kept",
        }),
      ),
  ];
}

/** @param {string} level */
function showLevel(level) {
  update({ selection: {} });
  return change({ "only-level": level }, { replaces: true });
}

export function mapBar() {
  const mode = modeOf(state.address);
  if (mode !== "map" && mode !== "frame") return [];
  const board = visible()?.board;
  /** @type {Choices} */
  const levels = (board?.levels ?? []).map(each => [String(each.level), each.name]);
  if (board?.is_town) levels.unshift(["", "Streets"]);
  const level = board?.is_overview ? "" : String(board?.level);
  return [
    mode === "map" &&
      h(
        "div",
        { id: "views" },
        switcher(
          "Whose view",
          [
            ["gm", "GM"],
            ["player", "Players"],
            ["table", "Table"],
          ],
          viewOf(state.address),
          view => change({ view }, { replaces: true }),
        ),
      ),
    mode === "map" &&
      viewOf(state.address) === "gm" &&
      (state.isRevealing || state.hasPlayersWindow || state.address.has("reveal")) &&
      h(
        "div",
        { id: "tools" },
        switcher(
          "A click on a room",
          [
            ["", "Edit"],
            ["yes", "Reveal"],
          ],
          state.isRevealing ? "yes" : "",
          chosen => update({ isRevealing: !!chosen, selection: {} }),
        ),
      ),
    // The style sheet shows the buttons where they have room, and otherwise the menu.
    levels.length > 1 &&
      h(
        "div",
        { id: "levels", class: levels.length > MOST_LEVEL_BUTTONS ? "many" : "" },
        switcher("Level", levels, level, showLevel),
        menu("Level", levels, level, showLevel),
      ),
  ];
}

function hint() {
  const board = editableBoard();
  if (modeOf(state.address) !== "map" || !visible()) return "";
  if (!board)
    return {
      gm: "",
      player: state.address.has("reveal")
        ? "Only the revealed rooms."
        : "What players could find without searching.",
      table: "Every room, secret ones too, for you to cover. Secret doors look like wall.",
    }[viewOf(state.address)];
  if (board.is_overview) return "Pick a house to look inside.";
  if (state.isRevealing)
    return "Pick a room or a secret door to show it to the players, or to hide it again.";
  if (state.selection.prop || state.selection.way) return "";
  return state.selection.room
    ? "Drag it, its edge, or onto another room. + adds a room."
    : "Pick a room or a door to change it.";
}

export const stageTools = () => [
  h("p", { class: "stage-hint" }, hint()),
  h(
    "div",
    { class: "switch zoom", role: "group", "aria-label": "Zoom" },
    iconButton("minus", "Zoom out", () => viewport.zoom(1 / ZOOM_STEP)),
    iconButton("fit", "Fit the map", () => viewport.fit()),
    iconButton("plus", "Zoom in", () => viewport.zoom(ZOOM_STEP)),
  ),
];

function retry() {
  update({ notice: null });
  return show({});
}

export function messages() {
  const { notice } = state;
  const task = state.tasks.findLast(each => Date.now() - each.started > SHOW_TASK_AFTER_MILLISECONDS);
  const seconds = task ? Math.floor((Date.now() - task.started) / 1000) : 0;
  return [
    task &&
      h(
        "div",
        { class: "message", id: "task" },
        h("p", {}, `${task.label}…${seconds > 1 ? ` ${seconds} s` : ""}`),
        h("progress", { value: task.share || undefined, "aria-label": task.label }),
        button("Cancel", cancelTasks, { class: "small" }),
      ),
    notice &&
      h(
        "div",
        {
          class: notice.isError ? "message error" : "message",
          id: "notice",
          role: notice.isError ? "alert" : "status",
        },
        h("p", {}, notice.text),
        notice.canRetry && button("Try again", retry, { class: "small" }),
        iconButton("close", "Dismiss", () => update({ notice: null })),
      ),
  ];
}
