// Every change is a move to another address. This keeps the browser's history and the list for undoing, and
// takes back what the engine refuses.
/** @import { Address } from "./address.js" */
/** @import { Loaded } from "./loading.js" */
import { changed, forAudienceOf, modeOf, newId, newSeed, OF_ONE_MAP } from "./address.js";
import { load, withLatestMap } from "./loading.js";
import { LAYERS, LostFile, sourceOf } from "./map-source.js";
import { generatorOf, isInRange, optionOf, optionsOf } from "./options.js";
import { messageOf, Refusal } from "./refusal.js";
import { state, update } from "./state.js";
import { notedForTab, noteForTab } from "./storage.js";
import { CANCELLED, runTask } from "./tasks.js";
import { inPlainWords, rangeMessage } from "./words.js";

/**
 * @typedef {object} Move
 * @property {boolean} [replaces] It gets no step of its own in the browser's history.
 * @property {boolean} [isEdit] The map is still the same one to its user.
 * @property {boolean} [isUndoable] This is so unless said, whenever the map changes.
 * @property {boolean} [isDraft] If it is refused, it stays.
 * @property {string} [where] In the panel, to say so if it is refused.
 * @property {string} [warnings]
 */

const MOST_UNDOS = 100;
const LABELS = { explore: "Playing the move", start: "Looking for your maps" };

let loading = new AbortController();
/** @type {{address: Address, past: string[], future: string[]} | null} The last that could be shown. */
let lastGood = null;

/** @param {string} message */
export const plain = message => inPlainWords(message, !state.engine.useFonts);

/** @param {unknown} error */
export function reportError(error) {
  if (error !== CANCELLED) update({ notice: { text: plain(messageOf(error)), isError: true } });
}

/** @param {Address} address */
const hasMap = address => address.has("generator");

/**
 * Fills in what an address lacks, and drops the numbers that no field would take.
 * @param {Address} given
 */
function completed(given) {
  const mode = modeOf(given);
  if (mode === "start") return { address: given, faults: [] };
  const isKnown = optionsOf(generatorOf(given)).length > 0;
  const generator = isKnown ? generatorOf(given) : "cluster";
  const misfits = optionsOf(generator).filter(
    option => !given.getAll(option.name).every(value => isInRange(option, value)),
  );
  const needsSeed = mode === "explore" || !(given.has("map") || given.has("src"));
  const address = changed(given, {
    generator,
    seed: given.get("seed") || (needsSeed ? newSeed() : ""),
    game: given.get("game") || (mode === "explore" ? newId() : ""),
    ...Object.fromEntries(misfits.map(option => [option.name, ""])),
  });
  return {
    address,
    faults: [...(isKnown ? [] : ["That kind of map is unknown."]), ...misfits.map(rangeMessage)],
  };
}

/**
 * @param {Address} address
 * @param {boolean} replaces
 * @param {Partial<typeof state>} [others]
 */
function setAddress(address, replaces, others = {}) {
  history[replaces ? "replaceState" : "pushState"](
    null,
    "",
    `${location.pathname}${address.size ? "?" : ""}${address}`,
  );
  update({ ...others, address });
  noteForTab("undo", { past: state.past, future: state.future });
}

/**
 * An address that came from outside and is refused: the same, less the part that is most likely at fault.
 * @param {Address} address
 * @param {Refusal} refusal
 */
function withoutFault(address, refusal) {
  if (refusal instanceof LostFile && refusal.key === "graph") return new URLSearchParams();
  if (refusal instanceof LostFile && refusal.key === "map") return changed(address, OF_ONE_MAP);
  // A frame must never show another map than its own, and players no more rooms than were revealed.
  const flags = [...address].filter(
    ([name]) =>
      !["seed", "view", "reveal"].includes(name) &&
      !address.has("src") &&
      (name === "choices" || optionOf(generatorOf(address), name)),
  );
  const [name] =
    flags.find(([flag, value]) =>
      refusal instanceof LostFile
        ? refusal.key === `${flag}-file`
        : refusal.message.includes(`--${flag}`) || refusal.message.includes(`'${value}'`),
    ) ??
    flags.at(-1) ??
    [];
  return name
    ? changed(address, { [name]: "", ...(LAYERS.includes(name) ? { [`${name}-file`]: "" } : {}) })
    : null;
}

/**
 * @param {unknown} error
 * @param {Move} move
 */
async function recover(error, { where, isDraft }) {
  const text = plain(messageOf(error));
  const { address } = state;
  if (!(error instanceof Refusal) && error !== CANCELLED)
    return update({ notice: { text, isError: true, canRetry: true } });
  const isOwnDraft = address.has("graph") && !address.has("map") && /^(typed|lines)\b/.test(messageOf(error));
  if (error !== CANCELLED && (isDraft || isOwnDraft)) {
    lastGood = { address, past: state.past, future: state.future };
    return update({ objection: { where: "typing", text }, tab: "place" });
  }
  const earlier = lastGood && hasMap(lastGood.address) && forAudienceOf(lastGood.address, address);
  const fallback =
    earlier && String(earlier) !== String(address)
      ? earlier
      : error instanceof Refusal
        ? withoutFault(address, error)
        : null;
  if (fallback) {
    setAddress(
      completed(fallback).address,
      true,
      fallback === earlier ? { past: lastGood?.past, future: lastGood?.future } : {},
    );
    lastGood = null;
    if (!(await show({}))) return;
  }
  if (error === CANCELLED) update({ notice: fallback ? null : { text, canRetry: true } });
  else if (where && fallback) update({ objection: { where, text } });
  else update({ notice: { text, isError: true } });
}

/**
 * @param {Loaded["refine"]} refine
 * @param {AbortController} controller
 */
async function refineLater(refine, controller) {
  if (refine)
    await runTask("Painting it in full", refine, controller).catch(
      error => controller.signal.aborted || reportError(error),
    );
}

/**
 * Loads the address in hand, and gives up on any earlier one.
 * @param {Move} move
 * @returns {Promise<boolean>} False if a later address has taken its place.
 */
export async function show(move) {
  loading.abort();
  const controller = (loading = new AbortController());
  const { address } = state;
  const mode = modeOf(address);
  // The task covers what follows the loading too, so that the page is never idle in between.
  await runTask(
    mode === "explore" || mode === "start" ? LABELS[mode] : "Drawing the map",
    async waiting => {
      try {
        const { warnings, corrections = {}, refine } = await load(address, waiting);
        waiting.signal.throwIfAborted();
        if (mode !== "start") setAddress(changed(state.address, corrections), true);
        lastGood = { address: state.address, past: state.past, future: state.future };
        const text = plain([...new Set(`${move.warnings ?? ""}\n${warnings}`.split("\n"))].join("\n"));
        if (text) update({ notice: { text } });
        void refineLater(refine, controller);
      } catch (error) {
        if (controller === loading) await recover(controller.signal.aborted ? CANCELLED : error, move);
      }
    },
    controller,
  );
  return lastGood?.address === state.address || controller === loading;
}

/**
 * @param {Address} next
 * @param {Move} [move]
 */
export function go(next, move = {}) {
  const { address, faults } = completed(next);
  const before = state.address;
  const isOtherMap = hasMap(address) && (!hasMap(before) || sourceOf(address) !== sourceOf(before));
  const isUndoable = (move.isUndoable ?? isOtherMap) && hasMap(before);
  setAddress(address, move.replaces ?? false, {
    notice: null,
    objection: null,
    ...(isUndoable ? { past: [...state.past, String(before)].slice(-MOST_UNDOS), future: [] } : {}),
    ...(isOtherMap && !move.isEdit ? { work: state.work + 1, selection: {} } : {}),
  });
  return show({ ...move, warnings: [move.warnings, ...faults].join("\n") });
}

/**
 * @param {Record<string, string>} values
 * @param {Move} [move]
 */
export const change = (values, move) => go(changed(state.address, values), move);

/**
 * For values that change nothing on the screen.
 * @param {Record<string, string>} values
 */
export function note(values) {
  setAddress(changed(state.address, values), true, { objection: null });
}

/** @param {"past" | "future"} from */
function travel(from) {
  const to = from === "past" ? "future" : "past";
  const target = state[from].at(-1);
  if (target === undefined) return;
  const address = new URLSearchParams(target);
  const kept = [address.get("kept"), state.address.get("kept")];
  update({ [from]: state[from].slice(0, -1), [to]: [...state[to], String(state.address)] });
  void go(forAudienceOf(address, state.address), {
    isUndoable: false,
    isEdit: kept[0] !== null && kept[0] === kept[1],
  });
}

export const undo = () => travel("past");
export const redo = () => travel("future");

export function followTheAddress() {
  async function arrive() {
    const { search } = location;
    const given = new URLSearchParams(search);
    await runTask("Drawing the map", async () => {
      const address = given.has("kept") ? await withLatestMap(given) : given;
      if (search === location.search) await go(address, { replaces: true, isUndoable: false });
    });
  }
  addEventListener("popstate", arrive);
  update({ ...notedForTab("undo", { past: [], future: [] }), address: new URLSearchParams(location.search) });
  return arrive();
}
