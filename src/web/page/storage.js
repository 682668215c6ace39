// What the browser keeps for the page, in IndexedDB. Later releases must go on reading it.
/** @import { Turn } from "./types.js" */
import { newId } from "./address.js";
import { update } from "./state.js";

/**
 * A map or a game to come back to.
 * @typedef {object} Kept
 * @property {string} id
 * @property {string} title
 * @property {string} address
 * @property {number} when
 * @property {string} [fileName] That it was opened from.
 * @property {{save: string, turns: Turn[], choices: string}} [game]
 */

/** @typedef {{id: string, name: string, bytes: ArrayBuffer, when: number}} StoredFile */
/**
 * @typedef {object} Stores
 * @property {Kept} kept
 * @property {StoredFile} files
 * @property {{id: string, bytes: ArrayBuffer, when: number}} thumbnails
 * @property {{id: string, count: number}} names Of downloads.
 */

/** @type {(keyof Stores)[]} */
const STORES = ["kept", "files", "thumbnails", "names"];
const LOOSE_FILE_DAYS = 30;

/** @type {Map<string, any>} What the browser would not keep. It lasts for this visit. */
const recent = new Map();
/** @type {Promise<IDBDatabase> | undefined} */
let database;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
const resultOf = request =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

function openDatabase() {
  const request = indexedDB.open("rollmap", 1);
  request.onupgradeneeded = () =>
    STORES.forEach(name => request.result.createObjectStore(name, { keyPath: "id" }));
  return resultOf(request);
}

/**
 * @template T
 * @param {keyof Stores} name
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => IDBRequest<T>} use
 * @returns {Promise<T>}
 */
async function transact(name, mode, use) {
  const transaction = (await (database ??= openDatabase())).transaction(name, mode);
  const request = use(transaction.objectStore(name));
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => reject(transaction.error);
  });
}

/**
 * @template {keyof Stores} Name
 * @param {Name} name
 * @param {Stores[Name]} record
 */
export async function store(name, record) {
  try {
    await transact(name, "readwrite", records => records.put(record));
  } catch {
    recent.set(`${name} ${record.id}`, record);
    if (name === "thumbnails" || name === "names") return;
    update({
      notice: {
        isError: true,
        text: "This browser cannot keep your work. Download the map before you leave.",
      },
    });
  }
}

/**
 * @template {keyof Stores} Name
 * @param {Name} name
 * @param {string} id
 * @returns {Promise<Stores[Name] | undefined>}
 */
export const recall = async (name, id) =>
  recent.get(`${name} ${id}`) ??
  transact(name, "readonly", records => records.get(id)).catch(() => undefined);

/** @param {File} file */
export async function storeFile(file) {
  const id = newId();
  await store("files", { id, name: file.name, bytes: await file.arrayBuffer(), when: Date.now() });
  return id;
}

/** @param {string} id */
export async function recallFile(id) {
  const stored = await recall("files", id);
  return stored && new File([stored.bytes], stored.name);
}

export async function listKept() {
  /** @type {Kept[]} */
  const kept = await transact("kept", "readonly", records => records.getAll()).catch(() => []);
  update({ kept: kept.sort((one, other) => other.when - one.when) });
  return kept;
}

/** @param {string} id */
export async function forget(id) {
  if (!recent.delete(`kept ${id}`)) await transact("kept", "readwrite", records => records.delete(id));
  await listKept();
}

/**
 * Every edit leaves a file behind, for undoing. The old ones go, unless something that is kept names them.
 * @param {string[]} others Further texts that name files.
 */
export async function sweep(others) {
  /** @type {Kept[]} */
  const kept = await transact("kept", "readonly", records => records.getAll());
  const named = [...kept.map(each => each.address), ...others].join(" ");
  const oldest = Date.now() - LOOSE_FILE_DAYS * 24 * 3600 * 1000;
  for (const name of /** @type {const} */ (["files", "thumbnails"])) {
    await transact(name, "readwrite", records => {
      const request = records.openCursor();
      request.onsuccess = () => {
        const cursor = request.result;
        if (cursor && cursor.value.when < oldest && !named.includes(cursor.value.id)) cursor.delete();
        cursor?.continue();
      };
      return request;
    });
  }
}

/**
 * A small value that lasts as long as the tab does. A browser may forbid that, and then it is only lost.
 * @param {string} name
 * @param {unknown} value
 */
export function noteForTab(name, value) {
  try {
    sessionStorage.setItem(`rollmap-${name}`, JSON.stringify(value));
  } catch {
    /* see above */
  }
}

/**
 * @template T
 * @param {string} name
 * @param {T} otherwise
 * @returns {T}
 */
export function notedForTab(name, otherwise) {
  try {
    return JSON.parse(sessionStorage.getItem(`rollmap-${name}`) ?? "") ?? otherwise;
  } catch {
    return otherwise;
  }
}
