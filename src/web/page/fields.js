// The controls that the panels are made of.
/** @import { Attributes, Child } from "./dom.js" */
import { h } from "./dom.js";
import { edit } from "./editing.js";
import { generatorOf, isInRange, optionOf } from "./options.js";
import { state, update } from "./state.js";
import { capitalised, labelOf, rangeMessage } from "./words.js";

/** @typedef {[value: string, label: string][]} Choices */

const ICONS = {
  undo: "M9 14 4 9l5-5M4 9h10a6 6 0 0 1 0 12h-3",
  redo: "m15 14 5-5-5-5M20 9H10a6 6 0 0 0 0 12h3",
  close: "M6 6l12 12M18 6 6 18",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  die: "M7 3h10a4 4 0 0 1 4 4v10a4 4 0 0 1-4 4H7a4 4 0 0 1-4-4V7a4 4 0 0 1 4-4M8 8h.1M16 8h.1M12 12h.1M8 16h.1M16 16h.1",
  screen: "M3 5h18v11H3zM9 20h6M12 16v4",
  play: "M7 4v16l13-8z",
};

/** @param {keyof ICONS} name */
export const icon = name =>
  h("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d: ICONS[name] }));

/**
 * @param {Child} label
 * @param {() => unknown} onclick
 * @param {Attributes} [more]
 */
export const button = (label, onclick, more = {}) =>
  h("button", { type: "button", ...more, onclick: () => onclick() }, label);

/**
 * @param {keyof ICONS} name
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {Attributes} [more]
 */
export const iconButton = (name, label, onclick, more = {}) =>
  button(icon(name), onclick, { class: "plain", "aria-label": label, title: label, ...more });

/**
 * Buttons of which one is lit.
 * @param {string} label
 * @param {Choices} choices
 * @param {string} value
 * @param {(value: string) => unknown} choose
 */
export const switcher = (label, choices, value, choose) =>
  h(
    "div",
    { class: "switch", role: "group", "aria-label": label },
    choices.map(([own, words]) => button(words, () => choose(own), { "aria-pressed": own === value })),
  );

/**
 * @param {string} label
 * @param {Choices} choices
 * @param {string} value
 * @param {(value: string) => unknown} choose
 */
export function menu(label, choices, value, choose) {
  const all = choices.some(([own]) => own === value) ? choices : [...choices, [value, capitalised(value)]];
  return h(
    "label",
    { class: "field" },
    h("span", {}, label),
    h(
      "select",
      { "aria-label": label, onchange: event => choose(event.target.value) },
      all.map(([own, words]) => h("option", { value: own, selected: own === value }, words)),
    ),
  );
}

/**
 * @param {string} label
 * @param {boolean} isOn
 * @param {(isOn: boolean) => unknown} set
 */
export const tick = (label, isOn, set) =>
  h(
    "label",
    { class: "tick" },
    h("input", { type: "checkbox", checked: isOn, onchange: event => set(event.target.checked) }),
    label,
  );

/**
 * A refusal that belongs to one part of the page, with the nearest thing that can be done.
 * @param {string} where
 */
export function objectionAt(where) {
  const { objection } = state;
  if (objection?.where !== where) return null;
  const { offer, at } = objection;
  return h(
    "div",
    { class: "objection", role: "alert", "data-key": `objection ${where}` },
    h("p", {}, objection.text),
    offer && button(offer.label, () => edit(offer.step, { where, at })),
    where === "map" && iconButton("close", "Dismiss", () => update({ objection: null })),
  );
}

/**
 * The control for a flag of the address, or nothing if the map's generator has no such flag.
 * @param {string} name
 * @param {(values: Record<string, string>) => unknown} set
 * @param {{where: string, choices?: Choices, placeholder?: string}} look
 */
export function flagField(name, set, { where, choices, placeholder }) {
  const option =
    optionOf(generatorOf(state.address), name) ?? (where === "place" ? undefined : optionOf("render", name));
  if (!option) return null;
  const label = labelOf(name);
  const value = state.address.get(name) ?? option.default ?? "";
  if (!option.value) return tick(label, state.address.has(name), isOn => set({ [name]: isOn ? "yes" : "" }));
  const words = /^[a-z|]+$/.test(option.value)
    ? option.value.split("|")
    : option.choices.map(choice => choice.name);
  if (choices || words.length) {
    /** @type {Choices} */
    const usual = [...(option.default ? [] : [""]), ...words].map(word => [word, capitalised(word || "any")]);
    return menu(label, choices ?? usual, value, chosen => set({ [name]: chosen }));
  }
  /** @param {{target: HTMLInputElement}} event */
  const onchange = ({ target }) => {
    const typed = target.value.trim();
    if (target.validity.badInput || (typed && !isInRange(option, typed)))
      update({ objection: { where, text: rangeMessage(option) } });
    else set({ [name]: typed });
  };
  const range = option.range
    ? { type: "number", min: option.range[0], max: option.range[1], inputmode: "numeric" }
    : {};
  return h(
    "label",
    { class: option.range || name === "seed" ? "field" : "field wide", "data-key": name },
    h("span", {}, label),
    h("input", {
      ...range,
      value,
      placeholder: placeholder ?? (option.range && "Any"),
      spellcheck: "false",
      onchange,
    }),
  );
}

/**
 * @param {Child} picture
 * @param {string} label
 * @param {boolean} isChosen
 * @param {() => unknown} choose
 * @param {string} [about]
 */
export const pictureChoice = (picture, label, isChosen, choose, about) =>
  button([picture, h("span", { class: "caption" }, label)].flat(2), choose, {
    class: "picture-choice",
    "aria-pressed": isChosen,
    title: about,
    "data-key": label,
  });
