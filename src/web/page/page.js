// Starts the page on an engine, and draws all of it from the state.
/** @import { Engine } from "./types.js" */
/** @import { Tab } from "./state.js" */
import { modeOf, viewOf } from "./address.js";
import { headBar, mapBar, messages, stageTools } from "./bars.js";
import { browseScreen } from "./browse-screen.js";
import { byId, h, merge } from "./dom.js";
import { downloadPanel } from "./download-panel.js";
import { keepDrafts } from "./drafts.js";
import { button } from "./fields.js";
import { restoreFonts } from "./fonts.js";
import { gamePanel } from "./game-panel.js";
import { keyPanel } from "./key-panel.js";
import { listenToKeys } from "./keyboard.js";
import { lookPanel } from "./look-panel.js";
import { followTheAddress } from "./navigation.js";
import { takeDroppedFiles } from "./opening.js";
import { placePanel } from "./place-panel.js";
import { startPlayersLink } from "./players-link.js";
import { startPlayersWindow } from "./players-window.js";
import { messageOf } from "./refusal.js";
import { drawStage, startStage } from "./stage.js";
import { startScreen } from "./start-screen.js";
import { state, update, visible, watch } from "./state.js";
import { sweep } from "./storage.js";
import { runTask } from "./tasks.js";
import { forgetWantedThumbnails } from "./thumbnails.js";

/** @type {Record<Tab, [string, () => import("./dom.js").Child[]]>} */
const PANELS = {
  key: ["Key", keyPanel],
  place: ["Place", placePanel],
  look: ["Look", lookPanel],
  download: ["Download", downloadPanel],
};

let scrolledTo = "";

function mapPanel() {
  if (modeOf(state.address) === "frame")
    return [h("div", { class: "panel", id: "panel-key" }, ...keyPanel())];
  // How a place was made is the GM's business: a typed one has its secrets there.
  const tabs = /** @type {Tab[]} */ (Object.keys(PANELS)).filter(
    tab => tab !== "place" || viewOf(state.address) === "gm",
  );
  const open = tabs.includes(state.tab) ? state.tab : "key";
  return [
    h(
      "nav",
      { id: "tabs", "aria-label": "Panels" },
      tabs.map(tab =>
        button(PANELS[tab][0], () => update({ tab }), { "aria-pressed": tab === open, "data-key": tab }),
      ),
    ),
    h("div", { class: "panel", id: `panel-${open}` }, ...PANELS[open][1]()),
  ];
}

// What has just been picked, refused or told comes into view.
function scrollToNews() {
  const news =
    document.querySelector("aside .objection") ??
    document.querySelector("aside .card.editor") ??
    document.querySelector("aside .entry.picked, #log .now");
  const subject = news
    ? [news.getAttribute("data-key"), news.id, state.selection.way, state.objection?.text].join()
    : "";
  if (news && subject !== scrolledTo) {
    const list = news.closest("#log, .panel");
    const [own, frame] = [news.getBoundingClientRect(), list?.getBoundingClientRect()];
    // Not scrollIntoView, which would also scroll a page that has this one in a frame.
    if (list && frame)
      list.scrollTop +=
        own.top < frame.top || own.height > frame.height
          ? own.top - frame.top - 6
          : Math.max(0, own.bottom - frame.bottom + 6);
  }
  scrolledTo = subject;
}

function draw() {
  const mode = modeOf(state.address);
  const hadChoice = byId("choices")?.contains(document.activeElement);
  forgetWantedThumbnails();
  document.body.dataset.mode = mode;
  document.body.ariaBusy = String(state.tasks.length > 0);
  const title = mode === "start" ? "" : visible()?.board.title;
  document.title = title ? `${title} · rollmap` : "rollmap";
  merge(byId("head"), ...headBar());
  merge(byId("screen"), ...(mode === "start" ? startScreen() : mode === "browse" ? browseScreen() : []));
  merge(byId("map-bar"), ...mapBar());
  merge(
    byId("side"),
    ...(mode === "explore" ? gamePanel() : mode === "map" || mode === "frame" ? mapPanel() : []),
  );
  merge(byId("stage-tools"), ...stageTools());
  merge(byId("messages"), ...messages());
  drawStage();
  scrollToNews();
  if (hadChoice && document.activeElement === document.body)
    byId("choices")?.querySelector("button")?.focus();
}

/** @param {() => Engine} makeEngine */
export async function startPage(makeEngine) {
  const address = new URLSearchParams(location.search);
  if (modeOf(address) === "players") return startPlayersWindow();
  try {
    const engine = makeEngine();
    update({ engine, table: await engine.options() });
    await restoreFonts();
  } catch (error) {
    return byId("screen").replaceChildren(h("p", { class: "objection", role: "alert" }, messageOf(error)));
  }
  startStage();
  listenToKeys();
  const arrival = followTheAddress();
  watch(draw);
  draw();
  if (modeOf(address) === "frame") return;
  takeDroppedFiles();
  startPlayersLink();
  await runTask("Drawing the map", () => arrival.then(keepDrafts));
  // A browser that keeps nothing has nothing to sweep.
  await sweep([location.search, ...state.past, ...state.future]).catch(() => {});
}
