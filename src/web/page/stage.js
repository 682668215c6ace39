// Shows a map, a grid of seeds or a game.
import { byId, element } from "./form.js";
import { ask, changed, flagsOf, isForDownloads, noteOf } from "./settings.js";

export const SEEDS_IN_GRID = 12;
const FOR_VIEWS = ["view", "reveal", "found", "keep-frame", "only-level"];
const stage = byId("stage");
const picture = byId("picture");
let zoom = 1;

function fit() {
  if (!picture.naturalWidth) return;
  const padding = 2 * parseFloat(getComputedStyle(stage).paddingLeft);
  const scale = Math.min(1, (stage.offsetWidth - padding) / picture.naturalWidth,
    (stage.offsetHeight - padding / 2) / picture.naturalHeight);
  picture.style.width = `${Math.floor(zoom * scale * picture.naturalWidth) - 1}px`;
}

// About the middle of what is shown. A factor of 0 fits the whole map.
export function zoomBy(factor) {
  const across = (stage.scrollLeft + stage.clientWidth / 2) / stage.scrollWidth;
  const down = (stage.scrollTop + stage.clientHeight / 2) / stage.scrollHeight;
  zoom = Math.min(Math.max(zoom * factor, 1), 16);
  fit();
  stage.scrollTo(across * stage.scrollWidth - stage.clientWidth / 2, down * stage.scrollHeight - stage.clientHeight / 2);
}

new ResizeObserver(fit).observe(stage, { box: "border-box" });
picture.addEventListener("load", fit);
stage.addEventListener("pointermove", event => {
  if (event.pointerType === "mouse" && event.buttons === 1) stage.scrollBy(-event.movementX, -event.movementY);
});
stage.addEventListener("dblclick", () => zoomBy(zoom > 1 ? 0 : 2.5));

function setImage(image, blob, alt) {
  const old = image.src;
  Object.assign(image, { src: URL.createObjectURL(blob), alt });
  if (old) setTimeout(() => URL.revokeObjectURL(old), 5000);
}

// Each of these gives the response that the page's title and warnings come from.

export async function showMap(settings, signal) {
  const response = await ask("map.svg", settings, flagsOf(settings, option => !isForDownloads(option)), signal);
  setImage(picture, await response.blob(), `Map: ${noteOf(response, "Title") || "untitled"}`);
  return response;
}

export const firstSeedOf = settings => /^\d{1,15}$/.test(settings.get("seed")) ? Number(settings.get("seed")) : 1;

export async function showGrid(settings, signal, pick) {
  for (const image of byId("grid").querySelectorAll("img")) URL.revokeObjectURL(image.src);
  const cards = Array.from({ length: SEEDS_IN_GRID }, (_, place) => {
    const seed = String(firstSeedOf(settings) + place);
    const [image, title] = [element("img", { alt: "" }), element("b", {}, "…")];
    const button = element("button", { onclick: () => pick(seed) }, image, title, element("small", {}, `Seed ${seed}`));
    return { seed, image, title, item: element("li", {}, button) };
  });
  byId("grid").replaceChildren(...cards.map(card => card.item));
  const responses = await Promise.all(cards.map(async ({ seed, image, title }) => {
    const own = changed(settings, { seed, bare: "yes" });
    const response = await ask("map.svg", own, flagsOf(own, option => !isForDownloads(option)), signal);
    setImage(image, await response.blob(), "");
    title.textContent = noteOf(response, "Title");
    return response;
  }));
  return responses[0];
}

const linesOf = text => text.split("\n").filter(line => line);

function turnElement(turn, before) {
  const [name, ...sights] = linesOf(turn.place);
  const hasMoved = turn.place !== before?.place;
  return element("article", {},
    ...(turn.chosen ? [element("p", { className: "chosen" }, turn.chosen)] : []),
    ...linesOf(turn.events).map(line => element("p", { className: "event" }, line)),
    ...(hasMoved ? [element("h3", {}, name), ...sights.map(line => element("p", {}, line))] : []));
}

let storyShown = "";
new ResizeObserver(() => { byId("log").scrollTop = byId("log").scrollHeight; }).observe(byId("log"));

export async function showGame(settings, signal, choose) {
  const isForGame = option => settings.get("generator") === "render"
    ? ["seed", "style", "lang", "from"].includes(option.name) : !option.needs && !FOR_VIEWS.includes(option.name);
  const choices = settings.get("choices") ?? "";
  const response = await ask("explore", settings, [...flagsOf(settings, isForGame), ["choices", choices]], signal);
  const game = await response.json();
  setImage(picture, new Blob([game.map], { type: "image/svg+xml" }), "What the party has seen");
  // Only new turns are added, so that a screen reader does not start again.
  const [log, storyOf] = [byId("log"), turns => JSON.stringify(turns)];
  if (storyOf(game.turns.slice(0, log.children.length)) !== storyShown) log.replaceChildren();
  log.append(...game.turns.map((turn, i) => turnElement(turn, game.turns[i - 1])).slice(log.children.length));
  storyShown = storyOf(game.turns);
  const hadFocus = byId("choices").contains(document.activeElement);
  byId("choices").replaceChildren(...game.turns.at(-1).choices.map((text, i) => element("li", {},
    element("button", { onclick: () => choose(choices ? `${choices}.${i + 1}` : String(i + 1)) }, text))));
  if (hadFocus) byId("choices").querySelector("button")?.focus({ preventScroll: true });
  log.scrollTop = log.scrollHeight;
  return response;
}
