// A game's story, and what the party may do now.
/** @import { Turn } from "./types.js" */
import { audienceOf, newId } from "./address.js";
import { h } from "./dom.js";
import { downloadGame } from "./downloads.js";
import { button } from "./fields.js";
import { choicesIn } from "./game-loading.js";
import { change } from "./navigation.js";
import { state } from "./state.js";

const MOST_TURNS_SHOWN = 40;

const turnsInHand = () => (state.game?.audience === audienceOf(state.address) ? state.game.turns : []);

/**
 * A choice counts only for the list that is on the screen. So one that comes while the last is being played is dropped.
 * @param {number} number
 */
export function choose(number) {
  const turns = turnsInHand();
  const made = choicesIn(state.address.get("choices"));
  if (state.tasks.length || made.length !== turns.length - 1 || !turns.at(-1)?.choices[number - 1]) return;
  void change({ choices: [...made, number].join(".") }, { replaces: true });
}

export const startOver = () => change({ game: newId(), choices: "" });

/** @param {string} text */
const linesOf = text => text.split("\n").filter(line => line);

/**
 * A place is told once, however long the party stays in it.
 * @param {Turn} turn
 * @param {Turn | undefined} before
 */
function turnOf(turn, before) {
  const [name, ...sights] = linesOf(turn.place);
  return [
    turn.chosen && h("p", { class: "chosen" }, turn.chosen),
    ...linesOf(turn.events).map(line => h("p", { class: "event" }, line)),
    ...(turn.place === before?.place ? [] : [h("h3", {}, name), ...sights.map(line => h("p", {}, line))]),
  ];
}

export function gamePanel() {
  const turns = turnsInHand();
  const now = turns.at(-1);
  if (!now) return [];
  const first = Math.max(0, turns.length - MOST_TURNS_SHOWN);
  const ending = turns.find(turn => turn.ending)?.ending;
  return [
    h("p", { id: "party" }, h("b", {}, linesOf(now.place)[0]), " ", now.status),
    h(
      "div",
      { id: "log", role: "log", tabindex: 0, "aria-label": "The story so far" },
      turns
        .slice(first)
        .map((turn, index) =>
          h(
            "section",
            { "data-key": `turn ${first + index}`, class: turn === now ? "now" : "" },
            turnOf(turn, turns[first + index - 1]),
          ),
        ),
    ),
    ending &&
      h(
        "div",
        { id: "ending", role: "status" },
        h("h3", {}, "The end"),
        h("p", {}, ending),
        h("div", { class: "row" }, button("Play it again", startOver, { class: "small" })),
      ),
    h(
      "ol",
      { id: "choices", "aria-label": "Choices" },
      now.choices.map((words, index) =>
        h(
          "li",
          { "data-key": `choice ${turns.length} ${index}` },
          button([h("kbd", { "aria-hidden": true }, index + 1), h("span", {}, words)], () =>
            choose(index + 1),
          ),
        ),
      ),
    ),
    h(
      "div",
      { class: "row", id: "game-tools" },
      button("Start over", startOver, { class: "small" }),
      button("Save to a file", downloadGame, { class: "small" }),
    ),
  ];
}
