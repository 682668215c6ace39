// Every control changes the address, and the page is drawn from that.
import { byId, element, showForm, showFormats, valueOf } from "./form.js";
import { ask, changed, commandLineOf, commandOf, current, fileNameOf, flagsFor, newSeed, noteOf, optionOf, uploads,
  withGenerator } from "./settings.js";
import { firstSeedOf, SEEDS_IN_GRID, showGame, showGrid, showMap, zoomBy } from "./stage.js";

const MODES = ["map", "browse", "explore"];
const VIEWS = ["gm", "player", "table"];
let pending = new AbortController();
let title = "";
let fileIsFixed = false; // a saved map, which no seed changes

function say(text, isError = false) {
  byId("message").textContent = text;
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
  for (const view of VIEWS) byId(`view-${view}`).ariaPressed = view === (settings.get("view") ?? "gm");
  byId("roll").disabled = byId("mode-browse").disabled = isFixed(settings);
  byId("back").disabled = !history.state?.depth;
  byId("command").textContent = commandLineOf(settings, byId("format").value, title);
  showForm(settings);
}

async function draw() {
  const lostFile = current().get("generator") === "render" && !uploads.has("file");
  const settings = completed(lostFile ? withGenerator(current(), "cluster") : current());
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
  history.pushState({ depth: (history.state?.depth ?? 0) + 1 }, "", `?${settings}`);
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

async function download() {
  const [settings, format] = [current(), byId("format").value];
  try {
    const response = await ask(`map.${format}`, settings, flagsFor(settings, format));
    const href = URL.createObjectURL(await response.blob());
    element("a", { href, download: fileNameOf(settings, format, noteOf(response, "Title")) }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60000);
    say(noteOf(response, "Warnings"));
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
  if (!/\.ya?ml$/i.test(file.name) || has("links")) return "file";
  const parent = text.match(/^extend\s*:\s*["']?([\w-]+)/im)?.[1];
  const extendsStyle = optionOf(current(), "style").choices.some(choice => choice.name === parent);
  if (has("colou?rs|weights|effects|font")) return "style";
  if (has("language|sheet")) return "lang";
  return extendsStyle && parent !== "station" ? "style" : "theme";
}

async function open(files) {
  let settings = current();
  const before = new Map(uploads);
  try {
    for (const file of files) {
      const role = await roleOf(file);
      uploads.set(role, new File([await file.arrayBuffer()], file.name));
      settings = role === "file" ? changed(withGenerator(settings, "render"), { seed: "", theme: "", npcs: "", title: "" })
        : changed(settings, { [role]: file.name });
      if (role === "file") fileIsFixed = !noteOf(await ask("map.dot", settings, []), "Seed");
    }
    await show(settings);
  } catch (error) {
    uploads.clear();
    before.forEach((file, role) => uploads.set(role, file));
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
  else if (event.key === "r") roll();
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
for (const view of VIEWS) byId(`view-${view}`).onclick = () => go({ view: view === "gm" ? "" : view });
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
