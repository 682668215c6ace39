// Twelve seeds side by side. The map in hand stays until one of them is picked.
import { changed, OF_ONE_MAP } from "./address.js";
import { h } from "./dom.js";
import { button, pictureChoice } from "./fields.js";
import { change } from "./navigation.js";
import { state } from "./state.js";
import { thumbnail } from "./thumbnails.js";

const COUNT = 12;

export function browseScreen() {
  const { address } = state;
  const given = Number(address.get("first") ?? address.get("seed"));
  const first = Number.isSafeInteger(given) && given > 0 ? given : 1;
  /** @param {number} seed */
  const turnTo = seed => change({ first: String(Math.max(1, seed)) }, { replaces: true });
  return [
    h(
      "div",
      { class: "row spread" },
      h("h2", {}, "Pick one"),
      h(
        "div",
        { class: "row" },
        button("Earlier", () => turnTo(first - COUNT), { disabled: first === 1 }),
        button("More", () => turnTo(first + COUNT)),
        button("Keep the one I had", () => change({ mode: "", first: "" })),
      ),
    ),
    h(
      "ul",
      { class: "cards", id: "grid" },
      Array.from({ length: COUNT }, (_, index) => {
        const values = { ...OF_ONE_MAP, seed: String(first + index), dice: "", mode: "", first: "" };
        return h(
          "li",
          {},
          pictureChoice(thumbnail(changed(address, values)), `Seed ${values.seed}`, false, () =>
            change(values),
          ),
        );
      }),
    ),
  ];
}
