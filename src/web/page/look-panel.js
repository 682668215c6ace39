// How the map is drawn.
/** @import { Choices } from "./fields.js" */
import { changed } from "./address.js";
import { h } from "./dom.js";
import { button, flagField, objectionAt, pictureChoice } from "./fields.js";
import { change } from "./navigation.js";
import { chooseFiles } from "./opening.js";
import { optionOf } from "./options.js";
import { state } from "./state.js";
import { thumbnail } from "./thumbnails.js";
import { capitalised } from "./words.js";

const SAMPLE = new URLSearchParams({ generator: "five-room", theme: "tomb", seed: "3", view: "table" });
const SAMPLE_ZOOM = 1.5;
const FIRST_STYLES = ["ink", "painted"];

/** @type {Record<string, Choices>} */
const CHOICES = {
  corner: [
    ["", "The clearest"],
    ["ne", "North-east"],
    ["se", "South-east"],
    ["sw", "South-west"],
    ["nw", "North-west"],
  ],
  light: [
    ["", "As suits the level"],
    ["lamps", "Lamplight"],
    ["day", "Daylight"],
    ["none", "Even"],
  ],
  units: [
    ["", "The map’s own"],
    ["ft", "Feet"],
    ["m", "Metres"],
  ],
  lang: [
    ["en", "English"],
    ["de", "Deutsch"],
  ],
};

/** @param {Record<string, string>} values */
const set = values =>
  change({ ...values, ...("lang" in values ? { "lang-file": "" } : {}) }, { where: "look" });

// A painting is seen from above, and a cut-away has neither paint nor rulers. The choice that is made last wins.
/** @param {string} style */
const useStyle = style =>
  set({ style, "style-file": "", ...(style === "painted" ? { projection: "", corner: "" } : {}) });
const useCutAway = () =>
  set({
    projection: "isometric",
    coordinates: "",
    ...(state.address.get("style") === "painted" ? { style: "ink" } : {}),
  });

export function lookPanel() {
  const { address } = state;
  const option = optionOf("render", "style");
  const style = address.get("style") ?? option?.default ?? "";
  const styles = [...(option?.choices ?? [])].sort(
    (one, other) => Number(FIRST_STYLES.includes(other.name)) - Number(FIRST_STYLES.includes(one.name)),
  );
  const isCutAway = address.get("projection") === "isometric";
  /** @type {Choices} */
  const fonts = [
    ["", "The style’s own"],
    ...[...new Set(["Vollkorn", "Inter", ...state.fonts])].map(
      name => /** @type {[string, string]} */ ([name, name]),
    ),
  ];
  /** @param {string} name */
  const field = name =>
    flagField(name, set, { where: "look", choices: name === "font" ? fonts : CHOICES[name] });
  return [
    h(
      "div",
      { class: "pictures", role: "group", "aria-label": "Style", "data-key": "styles" },
      styles.map(({ name, about }) =>
        pictureChoice(
          thumbnail(changed(SAMPLE, { style: name }), SAMPLE_ZOOM),
          capitalised(name),
          name === style,
          () => useStyle(name),
          about,
        ),
      ),
      address.has("style-file") && pictureChoice(h("span", { class: "thumbnail" }), style, true, () => {}),
    ),
    h("h2", { "data-key": "seen" }, "Seen"),
    h(
      "div",
      { class: "pictures", role: "group", "aria-label": "Seen", "data-key": "projections" },
      pictureChoice(thumbnail(changed(SAMPLE, { style: "ink" }), SAMPLE_ZOOM), "From above", !isCutAway, () =>
        set({ projection: "", corner: "" }),
      ),
      pictureChoice(
        thumbnail(changed(SAMPLE, { style: "ink", projection: "isometric" }), SAMPLE_ZOOM),
        "Isometric",
        isCutAway,
        useCutAway,
      ),
    ),
    objectionAt("look"),
    h(
      "div",
      { class: "fields", "data-key": "fields" },
      [
        isCutAway && "corner",
        style === "painted" && "light",
        "units",
        "lang",
        "font",
        "no-grid",
        "no-numbers",
        !isCutAway && "coordinates",
      ].map(name => name && field(name)),
    ),
    h(
      "div",
      { class: "row apart", "data-key": "own" },
      button(
        state.engine.useFonts ? "Open a style, language or font…" : "Open a style or language…",
        chooseFiles,
      ),
    ),
  ];
}
