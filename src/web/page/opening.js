// Takes in the user's files: maps, graphs, saved games, themes, styles, languages and fonts.
import { changed, newId, OF_ONE_MAP } from "./address.js";
import { editsDone } from "./editing.js";
import { openFont } from "./fonts.js";
import { ask } from "./map-source.js";
import { go, reportError } from "./navigation.js";
import { optionOf } from "./options.js";
import { addressForOwnMap } from "./recipes.js";
import { state, update } from "./state.js";
import { listKept, store, storeFile } from "./storage.js";
import { runTask } from "./tasks.js";

// A picture's map comes before its pixels, so the start of a huge one will do.
const PICTURE_START_BYTES = 7 << 20;
const FIRST_SEED = "1";

/**
 * Themes, styles and languages are YAML too, so their top keys tell them from a graph.
 * @param {File} file
 */
async function roleOf(file) {
  if (/\.(ttf|otf|ttc)$/i.test(file.name)) return "font";
  const text = await file.slice(0, 1 << 20).text();
  if (/"format"\s*:\s*"rollmap-game"/.test(text.slice(0, 200))) return "game";
  /** @param {string} keys */
  const has = keys => new RegExp(`^(${keys})\\s*:`, "im").test(text);
  if (!/\.ya?ml$/i.test(file.name) || has("links|rooms")) return "map";
  if (has("colou?rs|weights|effects|font|palettes")) return "style";
  if (has("language|sheet")) return "lang";
  const parent = text.match(/^extend\s*:\s*["']?([\w-]+)/im)?.[1];
  const extendsStyle = optionOf("render", "style")?.choices.some(choice => choice.name === parent);
  return extendsStyle && parent !== "station" ? "style" : "theme";
}

/**
 * @param {File} file
 * @param {Record<string, string>} values
 */
async function goToOwnMap(file, values, warnings = "") {
  const address = changed(addressForOwnMap(), { kept: newId(), ...values });
  await store("kept", {
    id: address.get("kept") ?? "",
    title: "",
    address: String(address),
    when: Date.now(),
    fileName: file.name,
  });
  await go(address, { warnings });
}

/** @param {File} whole */
async function openMap(whole) {
  const isPicture = /\.(png|svg|html?)$/i.test(whole.name);
  const file = isPicture ? new File([whole.slice(0, PICTURE_START_BYTES)], whole.name) : whole;
  const answer = await runTask(`Reading ${file.name}`, waiting =>
    ask(state.address, { path: "map.json", flags: [], files: { file } }, waiting),
  );
  if (answer.note("Read-From") !== "graph") {
    update({ tab: "key" });
    return goToOwnMap(
      file,
      { map: await storeFile(new File([answer.body], "map.json")) },
      answer.note("Warnings"),
    );
  }
  // A graph that was changed in another editor comes back to the layout that it had.
  const earlier = (await listKept()).find(
    kept => kept.fileName === file.name && new URLSearchParams(kept.address).has("graph"),
  );
  const settings = [...new URLSearchParams(earlier?.address)].filter(([name]) =>
    /^(seed|theme(-file)?|as-building|npcs)$/.test(name),
  );
  update({ tab: "place" });
  return goToOwnMap(file, {
    seed: FIRST_SEED,
    ...Object.fromEntries(settings),
    graph: await storeFile(new File([file], "typed")),
  });
}

/** @param {File} file */
async function openGame(file) {
  await runTask(`Reading ${file.name}`, waiting =>
    ask(state.address, { path: "turn", flags: [], files: { save: file } }, waiting),
  );
  const save = await file.text();
  /** @type {{map: unknown, seed: string}} */
  const { map, seed } = JSON.parse(save);
  const address = changed(addressForOwnMap(), {
    mode: "explore",
    game: newId(),
    seed,
    map: await storeFile(new File([JSON.stringify(map)], "map.json")),
  });
  await store("kept", {
    id: address.get("game") ?? "",
    title: "",
    address: String(address),
    when: Date.now(),
    game: { save, turns: [], choices: "" },
  });
  await go(address);
}

/**
 * @param {File} file
 * @param {string} layer
 */
async function openLayer(file, layer) {
  const { address } = state;
  const base = address.has("generator")
    ? address
    : changed(address, { generator: layer === "theme" ? await generatorFor(file) : "loops", mode: "" });
  const rollsAnew = layer === "theme" && !address.has("map");
  await go(
    changed(base, {
      ...(rollsAnew ? { ...OF_ONE_MAP, kept: address.get("kept") ?? "" } : {}),
      [layer]: file.name,
      [`${layer}-file`]: await storeFile(file),
    }),
  );
}

/**
 * The first generator that a theme suits.
 * @param {File} theme
 */
async function generatorFor(theme) {
  for (const generator of ["loops", "building", "cluster", "ruin"]) {
    const trial = ask(
      state.address,
      {
        path: "map.dot",
        flags: [
          ["generator", generator],
          ["seed", FIRST_SEED],
        ],
        files: { theme },
      },
      {},
    );
    if (
      await trial.then(
        () => true,
        () => false,
      )
    )
      return generator;
  }
  return "cluster";
}

/** @param {File[]} files */
export async function openFiles(files) {
  // What is being typed belongs to the map in hand, and is saved there first.
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  await runTask("Opening the file", async () => {
    await editsDone();
    for (const file of files) {
      const role = await roleOf(file);
      if (role === "map") await openMap(file);
      else if (role === "game") await openGame(file);
      else if (role === "font") await openFont(file);
      else await openLayer(file, role);
    }
  }).catch(reportError);
}

export function chooseFiles() {
  const input = Object.assign(document.createElement("input"), { type: "file", multiple: true });
  input.onchange = () => openFiles([...(input.files ?? [])]);
  input.click();
}

export function takeDroppedFiles() {
  addEventListener("dragover", event => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    document.body.classList.add("dropping");
  });
  addEventListener("dragleave", () => document.body.classList.remove("dropping"));
  addEventListener("drop", event => {
    document.body.classList.remove("dropping");
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    void openFiles([...event.dataTransfer.files]);
  });
}
