// From an address to its map's file, which every later request carries. A map is rolled from a recipe, laid out
// from a typed graph, fetched from beside the page, or stored as it is.
/** @import { Asking, Flags } from "./types.js" */
/** @import { Address } from "./address.js" */
import { generatorOf, makingFlags } from "./options.js";
import { graphOfPlainLines, PLAIN_LINES } from "./plain-lines.js";
import { Refusal } from "./refusal.js";
import { state } from "./state.js";
import { recallFile } from "./storage.js";

/**
 * @typedef {object} MapFile
 * @property {string} source
 * @property {File} file
 * @property {string} warnings
 * @property {string} title
 * @property {{id: string, number: number, level: number, building: number}[]} rooms A building counts from 1.
 * @property {string[]} secretPairs The numbers at the ends of each secret way, as in "7:6" or "4:0".
 * @property {number[]} levels
 * @property {string[]} buildings
 */

/** These may be files of the user's own, whose ids the address holds as "theme-file" and so on. */
export const LAYERS = ["theme", "style", "lang"];

/** The address names a file that this browser does not have. */
export class LostFile extends Refusal {
  /** @param {string} key */
  constructor(key) {
    super("an address cannot hold a file, and this browser does not have that one; open it again");
    this.key = key;
  }
}

/**
 * @param {Address} address
 * @param {string} key
 */
export async function fileAt(address, key) {
  const file = await recallFile(address.get(key) ?? "");
  if (!file) throw new LostFile(key);
  return file;
}

/**
 * Asks the engine, with the user's own files in the place of the flags that name them.
 * @param {Address} address
 * @param {{path: string, flags: Flags, files?: Record<string, File>}} request
 * @param {Asking} asking
 */
export async function ask(address, { path, flags, files = {} }, asking) {
  const own = LAYERS.filter(layer => address.has(`${layer}-file`) && flags.some(([name]) => name === layer));
  const parts = { ...files };
  for (const layer of own) parts[layer] = await fileAt(address, `${layer}-file`);
  asking.signal?.throwIfAborted();
  const answer = await state.engine.ask(
    { path, flags: flags.filter(([name]) => !own.includes(name)), files: parts },
    asking,
  );
  asking.signal?.throwIfAborted();
  return answer;
}

/**
 * The same for all addresses that show the same map.
 * @param {Address} address
 */
export const sourceOf = address =>
  address.get("map") ??
  address.get("src") ??
  [
    generatorOf(address),
    address.get("graph"),
    address.get("theme-file"),
    ...makingFlags(address).sort(),
  ].join(" ");

/**
 * @param {string} source
 * @param {Blob} body
 * @param {string} [warnings]
 * @returns {Promise<MapFile>}
 */
export async function describeMap(source, body, warnings = "") {
  /**
   * @type {{title?: string, spaces: {id: string, number: number, level?: number, building?: string}[],
   *   links?: {from: string, to: string, secret?: boolean}[], buildings?: {id: string, name?: string, type: string}[]}}
   */
  const { title = "", spaces, links = [], buildings = [] } = JSON.parse(await body.text());
  const placed = spaces.map(({ id, number, level = 1, building }) => ({
    id,
    number,
    level,
    building: 1 + buildings.findIndex(each => each.id === building),
  }));
  const numbers = new Map(placed.map(space => [space.id, space.number]));
  return {
    source,
    warnings,
    title,
    file: new File([body], "map.json"),
    rooms: placed.filter(space => space.number),
    secretPairs: links
      .filter(link => link.secret)
      .map(link =>
        [link.from, link.to]
          .map(end => numbers.get(end) ?? 0)
          .sort((one, other) => other - one)
          .join(":"),
      ),
    levels: [...new Set(placed.map(space => space.level))].sort((one, other) => one - other),
    buildings: buildings.map(building => building.name ?? building.type),
  };
}

/**
 * @param {string} path
 * @param {Asking} asking
 */
async function fetchBeside(path, { signal }) {
  const url = new URL(path, location.href);
  const response =
    url.origin === location.origin && url.protocol !== "file:" && (await fetch(url, { signal }));
  if (!response || !response.ok)
    throw new Refusal(`there is no map at ${path}; it must be on the same site as this page`);
  return new File([await response.blob()], url.pathname.split("/").at(-1) ?? "map");
}

/** @param {Address} address */
async function graphAt(address) {
  const file = await fileAt(address, "graph");
  return file.name === PLAIN_LINES ? new File([graphOfPlainLines(await file.text())], PLAIN_LINES) : file;
}

/**
 * @param {Address} address
 * @param {Asking} asking
 * @returns {Promise<MapFile>}
 */
export async function mapAt(address, asking) {
  const source = sourceOf(address);
  if (state.map?.source === source) return state.map;
  if (address.has("map")) return describeMap(source, await fileAt(address, "map"));
  const beside = address.get("src");
  const file = beside
    ? await fetchBeside(beside, asking)
    : generatorOf(address) === "render"
      ? await graphAt(address)
      : null;
  /** @type {Flags} */
  const flags = beside ? [] : [["generator", generatorOf(address)], ...makingFlags(address)];
  const answer = await ask(address, { path: "map.json", flags, files: file ? { file } : {} }, asking);
  return describeMap(source, answer.body, answer.note("Warnings"));
}
