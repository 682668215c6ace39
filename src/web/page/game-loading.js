// A game is kept as the engine's saved game, with the story so far. The address's choices play it anew only where
// nothing is kept, as when the address came from someone else.
/** @import { Board, Flags, Turn } from "./types.js" */
/** @import { Address } from "./address.js" */
/** @import { Loaded } from "./loading.js" */
/** @import { Waiting } from "./tasks.js" */
import { audienceOf, changed } from "./address.js";
import { showBoard } from "./boards.js";
import { ask, mapAt } from "./map-source.js";
import { flagsNamed } from "./options.js";
import { recall, store } from "./storage.js";

const CELL_PIXELS = "36";

/** @param {string | null | undefined} text */
export const choicesIn = text => (text ? text.split(/[,. ]/) : []);

/**
 * @param {Address} address
 * @param {Waiting} waiting
 * @returns {Promise<Loaded>}
 */
export async function loadGame(address, waiting) {
  const id = address.get("game") ?? "";
  const kept = (await recall("kept", id))?.game;
  const made = choicesIn(kept?.choices);
  const asked = choicesIn(address.get("choices"));
  // An address from the browser's history may lag behind its game, which then goes on from where it stands.
  const further = made.every((choice, turn) => choice === asked[turn]) ? asked.slice(made.length) : [];

  /** @type {Flags} */
  const flags = [
    ...flagsNamed(address, ["style", "lang", "font", "light", "no-grid", ...(kept ? [] : ["seed"])]),
    ["cell", CELL_PIXELS],
    ["choices", further.join(".")],
  ];
  /** @type {Record<string, File>} */
  const files = kept
    ? { save: new File([kept.save], "game.json") }
    : { file: (await mapAt(address, waiting)).file };
  const answer = await ask(address, { path: "turn", flags, files }, waiting);
  /** @type {{turns: Turn[], board: Board, save: string}} */
  const { turns: played, board, save } = JSON.parse(await answer.body.text());
  waiting.signal.throwIfAborted();

  const turns = kept?.turns.length ? [...kept.turns, ...played.slice(1)] : played;
  // The engine's own list counts, as it may be newer or in another language than the one that was kept.
  turns[turns.length - 1] = { ...turns[turns.length - 1], choices: played[played.length - 1].choices };
  const choices = [...made, ...further.slice(0, played.length - 1)].join(".");
  await store("kept", {
    id,
    title: board.title,
    address: String(changed(address, { choices })),
    when: Date.now(),
    game: { save, turns, choices },
  });
  await showBoard(address, board, waiting.signal, { game: { audience: audienceOf(address), turns } });
  const isDamaged = played.length - 1 < further.length;
  return {
    corrections: { choices },
    warnings: isDamaged
      ? "the address was damaged, so the game goes on from the last move that made sense"
      : "",
  };
}
