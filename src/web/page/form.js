// Builds the form from the option table.
import { commandOf, isForDownloads, table, uploads } from "./settings.js";

const USUAL = ["theme", "style", "projection", "places", "rooms", "storeys", "levels", "form", "loops", "seed"];

export const byId = id => document.getElementById(id);

export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

const LABELS = { npcs: "People", lang: "Language", "image-url": "Image URL", "no-embed": "No map inside", from: "File format" };
const capitalised = name => LABELS[name] ?? name[0].toUpperCase() + name.slice(1).replaceAll("-", " ");

// The program's messages name flags, which here are fields.
export const inPlainWords = text => text.replace(/(?<![\w-])--([a-z][a-z-]*)/g, (_, name) => `“${capitalised(name)}”`);

function menu(choices, value) {
  const made = element("select", {}, ...choices.map(({ name, label, about }) =>
    element("option", { value: name, title: about ?? "" }, label ?? capitalised(name))));
  made.value = value;
  return made;
}

function controlOf(option, settings) {
  const value = settings.getAll(option.name).join("; ");
  if (!option.value) return element("input", { type: "checkbox", checked: settings.has(option.name) });
  const words = /^[a-z|]+$/.test(option.value) ? option.value.split("|") : [];
  const choices = [...option.choices, ...words.map(name => ({ name, label: name }))];
  if (choices.length) {
    const upload = uploads.get(option.name)?.name;
    if (upload) choices.push({ name: upload, label: upload });
    if (!option.default) choices.unshift({ name: "", label: "Any" });
    return menu(choices, value || option.default || "");
  }
  if (!option.range) return element("input", { value, placeholder: option.default ?? "", spellcheck: false });
  const [min, max] = option.range;
  return element("input", { type: "number", min, max, value: value || (option.default ?? "") });
}

function fieldOf(option, settings, isUsual) {
  const control = Object.assign(controlOf(option, settings), { name: option.name, id: `option-${option.name}` });
  const help = inPlainWords(option.help).replace("may repeat", "part several with ;");
  return element("label", { className: option.value ? "" : "tick", title: isUsual ? help : "" },
    element("span", {}, capitalised(option.name)), control, ...(isUsual ? [] : [element("small", {}, help)]));
}

function generatorField(command) {
  const choices = table.commands.filter(({ name }) => name !== "render" || uploads.has("file"))
    .map(({ name }) => ({ name, label: name === "render" ? uploads.get("file").name : undefined }));
  const control = Object.assign(menu(choices, command.name), { name: "generator", id: "option-generator" });
  const help = command.name === "render" ? "Your own file" : command.help;
  return element("label", { className: "wide" }, element("span", {}, "Generator"), control, element("small", {}, help));
}

let shownAs = "";

// The controls stay while the generator does, so that none is pulled from under the keyboard.
export function showForm(settings) {
  const command = commandOf(settings);
  const options = command.options.filter(option => option.name !== "view");
  const identity = [command.name, ...[...uploads.values()].map(file => file.name)].join("/");
  if (identity === shownAs) {
    for (const option of options) {
      const [control, fresh] = [byId(`option-${option.name}`), controlOf(option, settings)];
      if (control.value !== fresh.value) control.value = fresh.value;
      control.checked = fresh.checked;
    }
    return;
  }
  shownAs = identity;
  const focused = document.activeElement.id;
  const isUsual = option => USUAL.includes(option.name) && (option.name !== "theme" || option.default);
  const usual = options.filter(isUsual).sort((a, b) => USUAL.indexOf(a.name) - USUAL.indexOf(b.name));
  const fields = passes => options.filter(option => !isUsual(option) && passes(option))
    .map(option => fieldOf(option, settings, false));
  byId("usual").replaceChildren(generatorField(command), ...usual.map(option => fieldOf(option, settings, true)));
  byId("more").replaceChildren(...fields(option => !isForDownloads(option)));
  byId("output").replaceChildren(...fields(isForDownloads));
  byId(focused)?.focus();
}

// As the address holds it: nothing for a default, and a list for an option that repeats.
export function valueOf(control, option) {
  if (control.type === "checkbox") return control.checked ? "yes" : "";
  if (option.repeats) return control.value.split(";").map(part => part.trim());
  return control.value === option.default ? "" : control.value.trim();
}

export function showFormats() {
  byId("format").replaceChildren(...table.formats.filter(format => format.name !== "text").map(format =>
    element("option", { value: format.name }, `${format.name}: ${format.about}`)));
}
