// Every control changes the address, and the page is drawn from that.
import { byId, element, inPlainWords, showForm, showFormats, valueOf } from "./form.js";
import { ask, changed, commandLineOf, commandOf, current, fileNameOf, flagsFor, newSeed, noteOf, optionOf, uploads,
  viewOf, withGenerator } from "./settings.js";
import { firstSeedOf, SEEDS_IN_GRID, showGame, showGrid, showMap, zoomBy } from "./stage.js";

const MODES = ["map", "browse", "explore"];
const VIEWS = ["gm", "player", "table"];
const steps = new Map(); // the files of each step in the history
let pending = new AbortController();
let title = "";
let fileIsFixed = false; // a saved map, which no seed changes

function say(text, isError = false) {
  byId("message").textContent = inPlainWords(text);
  byId("message").className = isError ? "error" : "";
}

const modeOf = settings => MODES.includes(settings.get("mode")) ? settings.get("mode") : "map";
const isFixed = settings => commandOf(settings).name === "render" && fileIsFixed;

// Fills in what the address lacks, and drops a seed that would be refused.
function completed(settings) {
  const needsSeed = !isFixed(settings) || modeOf(settings) === "explore" || settings.has("reroll");
  return changed(settings, {
    generator: commandOf(settings).name,
    seed: needsSeed ? settings.get("seed") || newSeed() : "",
    mode: modeOf(settings) === "map" || (isFixed(settings) && modeOf(settings) === "browse") ? "" : modeOf(settings),
  });
}

function showControls(settings) {
  document.body.dataset.mode = modeOf(settings);
  for (const mode of MODES) byId(`mode-${mode}`).ariaPressed = mode === modeOf(settings);
  for (const view of VIEWS) byId(`view-${view}`).ariaPressed = view === viewOf(settings);
  byId("roll").disabled = byId("mode-browse").disabled = isFixed(settings);
  byId("back").disabled = !history.state?.depth;
  byId("command").textContent = commandLineOf(settings, byId("format").value, title);
  showForm(settings);
}

function restoreUploads() {
  uploads.clear();
  const kept = steps.get(history.state?.step);
  kept?.uploads.forEach((file, role) => uploads.set(role, file));
  fileIsFixed = kept?.fileIsFixed ?? false;
}

async function draw() {
  restoreUploads();
  const lostFile = [...current()].some(([name, value]) => name === "generator" ? value === "render" && !uploads.has("file")
    : ["theme", "style", "lang"].includes(name) && value.includes(".") && uploads.get(name)?.name !== value);
  const settings = completed(lostFile ? changed(withGenerator(current(), commandOf(current()).name), { lang: "" }) : current());
  history.replaceState(history.state, "", `?${settings}`);
  pending.abort();
  const { signal } = pending = new AbortController();
  showControls(settings);
  document.body.ariaBusy = true;
  try {
    const response = await {
      map: () => showMap(settings, signal),
      browse: () => showGrid(settings, signal, seed => go({ seed, mode: "" })),
      explore: () => showGame(settings, signal, choices => go({ choices })),
    }[modeOf(settings)]();
    title = modeOf(settings) === "map" ? noteOf(response, "Title") : "";
    document.title = title ? `${title} · rollmap` : "rollmap";
    say(lostFile ? "An address cannot hold a file. Open it again to see its map." : noteOf(response, "Warnings"));
    showControls(settings);
  } catch (error) {
    if (!signal.aborted) say(error.message, true);
  }
  if (!signal.aborted) document.body.ariaBusy = false;
}

function show(settings) {
  const step = `${performance.timeOrigin}/${steps.size}`;
  steps.set(step, { uploads: new Map(uploads), fileIsFixed });
  history.pushState({ depth: (history.state?.depth ?? 0) + 1, step }, "", `?${settings}`);
  return draw();
}

// A game's choices last only while its map does.
function go(values) {
  const keepsGame = !("seed" in values) && Object.keys(values).every(name => ["mode", "view", "style", "lang"].includes(name));
  return show(changed(current(), keepsGame ? values : { choices: "", ...values }));
}

function roll() {
  if (!byId("roll").disabled) go({ seed: newSeed(), reveal: "", found: "" });
}

async function save(settings, format, name) {
  const response = await ask(`map.${format}`, settings, flagsFor(settings, format));
  const href = URL.createObjectURL(await response.blob());
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
  const squares = noteOf(response, "Squares");
  say([squares && `${squares} squares.`, noteOf(response, "Warnings")].filter(text => text).join(" "));
}

// The picture's address is its name, in the folder that the settings may give.
function linkedTo(settings, picture) {
  const url = (settings.get("image-url") ?? "").replace(/(?<=^|\/)$/, encodeURIComponent(picture));
  return changed(settings, { "image-url": url });
}

async function savePost(settings, name) {
  const picture = name.replace(/\.md$/, "-map.svg");
  await save(linkedTo(settings, picture), "md", name);
  await save(changed(settings, { "no-key": "yes" }), "svg", picture);
}

// A scene must name its picture, whose format only the server knows, so it is asked for twice.
async function saveFoundryScene(settings, name) {
  const unlinked = changed(settings, { "image-url": "" });
  const format = noteOf(await ask("map.foundry", unlinked, flagsFor(unlinked, "foundry")), "Picture");
  const picture = name.replace(/\.json$/, `-${format.replace("-", ".")}`);
  await save(linkedTo(settings, picture), "foundry", name);
  if (!settings.has("no-key") && settings.get("view") !== "player" && !settings.has("reveal")) {
    await save(changed(settings, { view: "gm" }), "foundry-journal", name.replace(/\.json$/, "-journal.json"));
  }
  await save(settings, format, picture);
}

// A post or a scene comes with its other files, as on the command line.
async function download() {
  const [settings, format] = [current(), byId("format").value];
  const name = fileNameOf(settings, format, title);
  try {
    if (format === "md") await savePost(settings, name);
    else if (format === "foundry") await saveFoundryScene(settings, name);
    else await save(settings, format, name);
  } catch (error) {
    say(error.message, true);
  }
}

// Only a page on this machine may use the clipboard.
async function copy() {
  getSelection().selectAllChildren(byId("command"));
  try {
    await navigator.clipboard.writeText(byId("command").textContent);
    say("The command is copied.");
  } catch {
    say("The command is selected; copy it with your browser.");
  }
}

// Themes, styles and languages are YAML too, so their top keys tell them from a graph.
async function roleOf(file) {
  const text = await file.slice(0, 1 << 20).text();
  const has = keys => new RegExp(`^(${keys})\\s*:`, "im").test(text);
  if (!/\.ya?ml$/i.test(file.name) || has("links|rooms")) return "file";
  const parent = text.match(/^extend\s*:\s*["']?([\w-]+)/im)?.[1];
  const extendsStyle = optionOf(current(), "style").choices.some(choice => choice.name === parent);
  if (has("colou?rs|weights|effects|font")) return "style";
  if (has("language|sheet")) return "lang";
  return extendsStyle && parent !== "station" ? "style" : "theme";
}

async function open(files) {
  let settings = current();
  try {
    for (const file of files) {
      const role = await roleOf(file);
      uploads.set(role, new File([await file.arrayBuffer()], file.name));
      settings = role === "file" ? changed(withGenerator(settings, "render"), { seed: "", theme: "", npcs: "", title: "" })
        : changed(settings, { [role]: file.name });
      const trial = await ask("map.dot", settings, role === "file" ? [] : [[role, file.name]]);
      if (role === "file") fileIsFixed = !noteOf(trial, "Seed");
    }
    await show(settings);
  } catch (error) {
    restoreUploads();
    say(error.message, true);
  }
}

function onChange({ target }) {
  if (target.name === "generator") show(withGenerator(current(), target.value));
  else if (target.reportValidity()) go({ [target.name]: valueOf(target, optionOf(current(), target.name)) });
}

function onKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey || event.target.closest("input, select")) return;
  const isPlaying = modeOf(current()) === "explore";
  const keys = { "+": () => zoomBy(1.4), "=": () => zoomBy(1.4), "-": () => zoomBy(1 / 1.4), 0: () => zoomBy(0) };
  if (keys[event.key]) keys[event.key]();
  else if (isPlaying) byId("choices").querySelectorAll("button")[Number(event.key) - 1]?.click();
  else if (event.key.toLowerCase() === "r") roll();
}

const CLICKS = {
  roll, download, copy,
  back: () => history.back(),
  open: () => byId("file").click(),
  restart: () => go({ choices: "" }),
  earlier: () => go({ seed: String(Math.max(firstSeedOf(current()) - SEEDS_IN_GRID, 1)) }),
  later: () => go({ seed: String(firstSeedOf(current()) + SEEDS_IN_GRID) }),
  "zoom-in": () => zoomBy(1.4),
  "zoom-out": () => zoomBy(1 / 1.4),
  "zoom-fit": () => zoomBy(0),
};
for (const [id, action] of Object.entries(CLICKS)) byId(id).onclick = action;
for (const mode of MODES) byId(`mode-${mode}`).onclick = () => { zoomBy(0); go({ mode }); };
byId("view-gm").onclick = () => go({ view: "", reveal: "", found: "", "keep-frame": "" });
byId("view-player").onclick = () => go({ view: "player" });
byId("view-table").onclick = () => go({ view: "table", reveal: "" });
byId("message").onclick = () => say("");
byId("form").onchange = onChange;
byId("form").onsubmit = event => event.preventDefault();
byId("format").onchange = () => showControls(current());
byId("file").onchange = ({ target }) => open([...target.files]).then(() => { target.value = ""; });
addEventListener("popstate", draw);
addEventListener("keydown", onKey);
addEventListener("dragover", event => { event.preventDefault(); document.body.classList.add("dropping"); });
addEventListener("dragleave", () => document.body.classList.remove("dropping"));
addEventListener("drop", event => {
  event.preventDefault();
  document.body.classList.remove("dropping");
  open([...event.dataTransfer.files]);
});
showFormats();
draw();
