// The GM's end of the players' window. That window never has the map: it is sent finished pictures of the revealed
// rooms, and nothing else.
/** @import { Flags } from "./types.js" */
import { modeOf, newId } from "./address.js";
import { ask, sourceOf } from "./map-source.js";
import { reportError } from "./navigation.js";
import { flagsNamed, LOOK } from "./options.js";
import { revealedRooms } from "./reveals.js";
import { state, update, visible, watch } from "./state.js";
import { notedForTab, noteForTab } from "./storage.js";

const CELL_PIXELS = "60";
const CHECK_MILLISECONDS = 1000;

/** A page that is opened from a file has no origin to go by, so both ends know each other by this. */
const pairing = notedForTab("pairing", newId());
/** @type {Window | null} */
let other = null;
let sending = new AbortController();
let sent = { wish: "", work: -1, rooms: /** @type {string[]} */ ([]) };

/** @param {Blob | null} picture */
const post = picture =>
  other?.postMessage({ pairing, picture }, location.protocol === "file:" ? "*" : location.origin);

function sendPicture() {
  const { address, map, work } = state;
  if (!other || !map) return;
  const isInHand = modeOf(address) !== "start" && map.source === sourceOf(address);
  // After an edit the rooms' numbers are those of a map that has not come yet.
  if (!isInHand && work === sent.work && modeOf(address) !== "start") return;
  const rooms = isInHand ? revealedRooms(address, map) : [];
  const looked = visible()?.audience === "gm" ? visible()?.board.level : undefined;
  const level = rooms.some(room => room.level === looked) ? looked : rooms.at(-1)?.level;
  /** @type {Flags} */
  const flags = [
    ...flagsNamed(address, [...LOOK.filter(name => name !== "coordinates"), "found"]),
    ["view", "player"],
    ["bare", ""],
    ["reveal", rooms.map(room => room.number).join(",")],
    ["only-level", String(level)],
    ["cell", CELL_PIXELS],
  ];
  const wish = rooms.length ? [map.source, ...flags].join() : "nothing";
  if (wish === sent.wish) return;
  sending.abort();
  const { signal } = (sending = new AbortController());
  // What is taken back goes at once, however long the next picture takes.
  const ids = rooms.map(room => room.id);
  if (!rooms.length || work !== sent.work || sent.rooms.some(id => !ids.includes(id))) post(null);
  sent = { wish, work, rooms: ids };
  if (!rooms.length) return;
  ask(address, { path: "map.svg", flags, files: { file: map.file } }, { signal, canWait: true }).then(
    answer => signal.aborted || post(answer.body),
    error => signal.aborted || reportError(error),
  );
}

export function openPlayersWindow() {
  noteForTab("pairing", pairing);
  if (other && !other.closed) other.focus();
  else if (
    !open(`${location.pathname}?mode=players#${pairing}`, "rollmap-players", "popup,width=1100,height=750")
  ) {
    update({
      notice: {
        isError: true,
        text: "The browser has blocked the players’ window. Allow pop-ups for this page.",
      },
    });
  }
  update({ isRevealing: true, selection: {}, tab: "key" });
}

export function startPlayersLink() {
  // The window calls again and again, so that it is found after either end has been loaded anew.
  addEventListener("message", ({ data, source }) => {
    if (data?.pairing !== pairing || (source === other && !data.isNew)) return;
    other = /** @type {Window} */ (source);
    sent = { ...sent, wish: "" };
    update({ hasPlayersWindow: true });
  });
  setInterval(() => {
    if (!other?.closed) return;
    other = null;
    update({ hasPlayersWindow: false });
  }, CHECK_MILLISECONDS);
  watch(sendPicture);
}
