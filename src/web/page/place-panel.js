// What kind of place is rolled, and how.
/** @import { Choices } from "./fields.js" */
import { changed } from "./address.js";
import { h } from "./dom.js";
import { button, flagField, objectionAt, pictureChoice, switcher } from "./fields.js";
import { KINDS } from "./kinds.js";
import { change } from "./navigation.js";
import { chooseFiles } from "./opening.js";
import { generatorOf, optionOf } from "./options.js";
import { kindOf, remake, useMethod } from "./recipes.js";
import { state } from "./state.js";
import { thumbnail } from "./thumbnails.js";
import { startTyping, typingField } from "./typing.js";
import { capitalised } from "./words.js";

const USUAL = ["places", "rooms", "levels", "storeys", "tone", "seed"];
const OTHERS = [
  "npcs",
  "loops",
  "form",
  "segments",
  "length",
  "depth",
  "method",
  "dice",
  "no-adventure",
  "compact",
  "no-ends",
  "letters",
  "strict",
];

/** @type {Record<string, string>} */
const EXAMPLES = { places: "tavern, smithy, 3 cottages", dice: "3 5 1 6" };

/** @param {string[]} names */
const fields = names =>
  h(
    "div",
    { class: "fields" },
    names.map(name =>
      flagField(name, values => remake(values), { where: "place", placeholder: EXAMPLES[name] }),
    ),
  );

/** @param {string} generator */
function themePictures(generator) {
  const { address } = state;
  const option = optionOf(generator, "theme");
  const chosen = address.get("theme") ?? option?.default ?? "";
  const themes = (option?.choices ?? []).filter(
    ({ name }) => kindOf(generator, name) === kindOf(generator, chosen),
  );
  if (themes.length < 2 && !address.has("theme-file")) return null;
  /** @param {string} theme */
  const sample = theme =>
    changed(new URLSearchParams(), {
      generator,
      theme,
      seed: "3",
      style: "painted",
      view: "table",
      rooms: generator === "building" ? "" : "6",
    });
  return h(
    "div",
    { class: "pictures", role: "group", "aria-label": "Theme", "data-key": "themes" },
    themes.map(({ name, about }) =>
      pictureChoice(
        thumbnail(sample(name), 1.25),
        capitalised(name),
        name === chosen,
        () => remake({ theme: name, "theme-file": "" }),
        about.replace(/, for [\w ,-]+$/, ""),
      ),
    ),
    address.has("theme-file") && pictureChoice(h("span", { class: "thumbnail" }), chosen, true, () => {}),
  );
}

function rolledPlace() {
  const generator = generatorOf(state.address);
  const kind = kindOf(generator, state.address.get("theme"));
  const method = kind?.methods.find(each => each.generator === generator);
  return [
    kind &&
      kind.methods.length > 1 &&
      h(
        "div",
        { "data-key": "methods" },
        h("h2", {}, "Layout"),
        switcher(
          "Layout",
          kind.methods.map(each => [each.generator, each.label]),
          generator,
          chosen => useMethod(kind.methods.find(each => each.generator === chosen) ?? kind.methods[0]),
        ),
        h("p", { class: "hint" }, method?.about),
      ),
    themePictures(generator),
    h("div", { "data-key": "usual" }, fields(USUAL)),
    objectionAt("place"),
    h(
      "div",
      { class: "row", "data-key": "browse" },
      button("Compare twelve of these", () => change({ mode: "browse" })),
    ),
    h("details", { id: "more-rolling" }, h("summary", {}, "More about the dice"), fields(OTHERS)),
  ];
}

function typedPlace() {
  /** @type {Choices} */
  const themes = [
    ["", "Only what I type"],
    ...(optionOf("render", "theme")?.choices ?? []).map(
      ({ name }) => /** @type {[string, string]} */ ([name, capitalised(name)]),
    ),
  ];
  return [
    ...typingField(),
    h(
      "div",
      { class: "fields", "data-key": "typed-fields" },
      flagField("theme", values => remake({ ...values, "theme-file": "" }), {
        where: "place",
        choices: themes,
      }),
      ["seed", "npcs", "as-building"].map(name =>
        flagField(name, values => remake(values), { where: "place" }),
      ),
    ),
    objectionAt("place"),
  ];
}

export function placePanel() {
  const { address } = state;
  const isOwn = generatorOf(address) === "render";
  const isTyped = isOwn && !address.has("map");
  return [
    h(
      "div",
      { "data-key": "kinds" },
      switcher(
        "Kind of place",
        KINDS.map(kind => [kind.name, capitalised(kind.name)]),
        isOwn ? "" : (kindOf(generatorOf(address), address.get("theme"))?.name ?? ""),
        name => useMethod((KINDS.find(kind => kind.name === name) ?? KINDS[0]).methods[0]),
      ),
    ),
    address.has("map") &&
      h(
        "p",
        { class: "hint", "data-key": "kept" },
        "This map is kept under “Your maps” on the first screen. A change here rolls another.",
      ),
    ...(isTyped ? typedPlace() : isOwn ? [] : rolledPlace()),
    h(
      "div",
      { class: "row apart", "data-key": "own" },
      !isTyped && button("Type a place", startTyping),
      button("Open a file…", chooseFiles),
    ),
  ];
}
