// A graph or a chart that is drawn as it is typed.
import { changed, newId } from "./address.js";
import { h } from "./dom.js";
import { objectionAt } from "./fields.js";
import { change, go, reportError } from "./navigation.js";
import { isPlainLines, PLAIN_LINES } from "./plain-lines.js";
import { addressForOwnMap } from "./recipes.js";
import { state, update } from "./state.js";
import { storeFile } from "./storage.js";
import { runTask } from "./tasks.js";

const PAUSE_MILLISECONDS = 250;

const EXAMPLE = `title: The old watchtower
outside - gatehouse - great hall
great hall - kitchen - well
well - gatehouse
great hall - treasury: secret door
`;
const EXAMPLE_THEME = "castle";

let typing = new AbortController();
/** The graph that the last keys led to. A run of typing is undone as one step. */
let lastTyped = "";

/** @param {string} text */
const storeGraph = text => storeFile(new File([text], isPlainLines(text) ? PLAIN_LINES : "typed"));

export function startTyping() {
  update({ tab: "place" });
  runTask("Drawing the map", async () => {
    const graph = await storeGraph(EXAMPLE);
    await go(changed(addressForOwnMap(), { graph, kept: newId(), seed: "1", theme: EXAMPLE_THEME }));
  }).catch(reportError);
}

/**
 * @param {string} text
 * @param {number} work
 */
function drawSoon(text, work) {
  typing.abort();
  const { signal } = (typing = new AbortController());
  runTask("Drawing the map", async () => {
    await new Promise(resolve => setTimeout(resolve, PAUSE_MILLISECONDS));
    const graph = signal.aborted ? "" : await storeGraph(text);
    if (signal.aborted || state.work !== work) return;
    const goesOn = state.address.get("graph") === lastTyped;
    lastTyped = graph;
    await change(
      { graph, reveal: "", found: "", game: "", choices: "" },
      { replaces: goesOn, isUndoable: !goesOn, isEdit: true, isDraft: true },
    );
  }).catch(reportError);
}

export function typingField() {
  const { work } = state;
  return [
    h(
      "label",
      { class: "field", "data-key": `typed ${work}` },
      h("span", {}, "Your rooms, and the ways between them"),
      h(
        "textarea",
        {
          id: "typed",
          class: "code",
          rows: 9,
          spellcheck: "false",
          autocapitalize: "off",
          wrap: "off",
          oninput: event => drawSoon(event.target.value, work),
        },
        state.typed,
      ),
    ),
    objectionAt("typing"),
    h(
      "p",
      { class: "hint" },
      "Join rooms with dashes, as in ",
      h("code", {}, "hall - crypt"),
      ", and add ",
      h("code", {}, ": locked door"),
      " to say how. A room alone on a line opens off the one before, and may have its text after a colon. A Mermaid flowchart or a graph file works too.",
    ),
  ];
}
