// The address says what the page shows, under the names of the command line's flags. What it cannot hold,
// such as an edited map, it names by an id in the browser's storage.

/** @typedef {URLSearchParams} Address */
/** @typedef {"start" | "map" | "browse" | "explore" | "players" | "frame"} Mode */
/** @typedef {"gm" | "player" | "table"} View */

/** @type {Mode[]} */
const MODES = ["start", "map", "browse", "explore", "players", "frame"];

/** These belong to one map, and mean nothing for the next. */
export const OF_ONE_MAP = {
  map: "",
  kept: "",
  src: "",
  reveal: "",
  found: "",
  "only-level": "",
  building: "",
  "battle-room": "",
  game: "",
  choices: "",
};

export const newSeed = () => String(1 + Math.floor(Math.random() * 999999));
export const newId = () => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);

/**
 * A copy with some values replaced. An empty one is removed.
 * @param {Address} address
 * @param {Record<string, string>} values
 */
export function changed(address, values) {
  const copy = new URLSearchParams(address);
  // The view is written out, or taking the last of the rooms that imply it away would show the GM's.
  const view = values.view ?? viewOf(address);
  for (const [name, value] of Object.entries(values)) {
    if (value) copy.set(name, value);
    else copy.delete(name);
  }
  copy.delete("view");
  if (view !== "gm" || viewOf(copy) !== "gm") copy.set("view", view);
  return copy;
}

/**
 * @param {Address} address
 * @returns {Mode}
 */
export const modeOf = address =>
  MODES.find(mode => mode === address.get("mode")) ?? (address.size ? "map" : "start");

/**
 * A view that is misspelt is taken for the players'.
 * @param {Address} address
 * @returns {View}
 */
export function viewOf(address) {
  const given = address.get("view")?.toLowerCase();
  if (given === "gm" || given === "table") return given;
  return given || ["reveal", "found", "keep-frame"].some(name => address.has(name)) ? "player" : "gm";
}

/**
 * @param {Address} address
 * @param {string} name
 */
export const listOf = (address, name) =>
  address
    .getAll(name)
    .join(",")
    .split(/[, ]/)
    .filter(item => item);

/**
 * Who may see a picture that was made for this address. One is shown only while this stays the same.
 * @param {Address} address
 */
export function audienceOf(address) {
  if (modeOf(address) === "explore") return `game ${address.get("game")}`;
  const view = viewOf(address);
  return view === "gm" ? view : `${view} ${listOf(address, "reveal")} ${listOf(address, "found")}`;
}

/**
 * `address`, for whoever is looking at `now`. Neither undoing nor a refusal may change that.
 * @param {Address} address
 * @param {Address} now
 */
export const forAudienceOf = (address, now) =>
  changed(address, { mode: now.get("mode") ?? "", view: viewOf(now) });
