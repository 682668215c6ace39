// The first screen: what to make, and what there is to come back to.
/** @import { Kept } from "./storage.js" */
import { changed } from "./address.js";
import { h } from "./dom.js";
import { button, icon, iconButton } from "./fields.js";
import { KINDS } from "./kinds.js";
import { go, reportError } from "./navigation.js";
import { chooseFiles } from "./opening.js";
import { startWith } from "./recipes.js";
import { state, update } from "./state.js";
import { forget } from "./storage.js";
import { thumbnail } from "./thumbnails.js";
import { startTyping } from "./typing.js";

/** @param {Kept} kept */
function keptCard({ id, title, address: text, when, game }) {
  const address = new URLSearchParams(text);
  const name = title || "Untitled";
  const turns =
    game && `Game, ${game.turns.length === 2 ? "1 move" : `${Math.max(0, game.turns.length - 1)} moves`}`;
  const open = () => {
    update({ tab: address.has("graph") && !address.has("map") ? "place" : "key" });
    return go(address);
  };
  // A game's map would spoil it, and players may be looking at any other.
  const picture = game
    ? h("span", { class: "thumbnail game" }, icon("play"))
    : thumbnail(changed(address, { view: "player", reveal: "", found: "" }));
  return h(
    "li",
    { "data-key": id },
    button(
      [
        picture,
        h("span", { class: "caption", dir: "auto" }, name),
        h(
          "small",
          {},
          `${turns ?? "Map"} · ${new Date(when).toLocaleString([], { dateStyle: "medium", timeStyle: "short" })}`,
        ),
      ],
      open,
      { class: "picture-choice" },
    ),
    iconButton(
      "close",
      `Forget ${name}`,
      () => confirm(`Forget “${name}”? This cannot be undone.`) && forget(id).catch(reportError),
    ),
  );
}

export function startScreen() {
  const { licences, previews } = state.engine;
  return [
    state.kept.length > 0 &&
      h(
        "section",
        { id: "kept" },
        h("h2", {}, "Your maps"),
        h(
          "p",
          { class: "hint" },
          "This browser keeps what you edit, open or play, and your last roll. Download a map to keep it for good.",
        ),
        h("ul", { class: "cards" }, state.kept.map(keptCard)),
      ),
    h("h2", { class: "lead", "data-key": "lead" }, "What do you need tonight?"),
    h(
      "ul",
      { class: "cards kinds", "data-key": "kinds" },
      KINDS.map(kind =>
        h(
          "li",
          {},
          button(
            [
              thumbnail(
                changed(new URLSearchParams(kind.sample), { view: "table" }),
                1.2,
                previews?.[kind.name],
              ),
              h("span", { class: "caption" }, kind.label),
              h("small", {}, kind.about),
            ],
            () => startWith(kind, "map"),
            { class: "picture-choice" },
          ),
        ),
      ),
    ),
    h(
      "ul",
      { class: "cards others", "data-key": "others" },
      h(
        "li",
        {},
        button(
          [h("b", {}, "Type a place"), h("small", {}, "List your rooms, and see them drawn")],
          startTyping,
        ),
      ),
      h(
        "li",
        {},
        button(
          [
            h("b", {}, "Open a file"),
            h("small", {}, "Your own map or chart, or one from Watabou, donjon or Gridmapper"),
          ],
          chooseFiles,
        ),
      ),
      h(
        "li",
        {},
        button(
          [h("b", {}, "Play a dungeon"), h("small", {}, "Explore one alone, without seeing its map")],
          () => startWith(KINDS[0], "explore"),
        ),
      ),
    ),
    h(
      "footer",
      { "data-key": "footer" },
      h("p", { class: "hint" }, `rollmap ${state.table.version}. What it makes is yours to use.`),
      licences &&
        h(
          "details",
          { id: "licences", ontoggle: () => update({}) },
          h("summary", {}, "Libraries and licences"),
          document.querySelector("#licences[open]") && h("pre", {}, licences),
        ),
    ),
  ];
}
