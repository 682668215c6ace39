// What each purpose needs, as files. A download of several is one ZIP file.
/** @import { Flags } from "./types.js" */
/** @import { Address } from "./address.js" */
/** @import { MapFile } from "./map-source.js" */
import { editsDone } from "./editing.js";
import { ask, mapAt } from "./map-source.js";
import { plain, reportError } from "./navigation.js";
import { flagsFor, flagsNamed, LOOK } from "./options.js";
import { messageOf, Refusal } from "./refusal.js";
import { state, update } from "./state.js";
import { recall, store } from "./storage.js";
import { runTask } from "./tasks.js";
import { zipOf } from "./zip.js";

/**
 * @typedef {object} Job
 * @property {Address} address
 * @property {MapFile} map
 * @property {string} format
 * @property {string} stem That every file's name starts with.
 * @property {(format: string, flags: Flags, share?: [done: number, of: number]) => ReturnType<typeof ask>} write
 */

const FLAT_LOOK = LOOK.filter(name => !["projection", "corner", "coordinates"].includes(name));
const ON_A_SHEET = ["building", "bare", "transparent", "no-legend"];
const LONGEST_TITLE = 50;

/** @param {Job} job */
const sizeFlags = ({ address, format }) =>
  flagsNamed(address, format === "pdf" ? ["paper", "orientation"] : ["width"]);

/**
 * @param {Job} job
 * @param {Flags} flags
 */
const oneFile = async ({ format, stem, write }, flags) => [
  new File([(await write(format, flags)).body], `${stem}.${format}`),
];

/**
 * A scene for each level, with its picture where the scene does not hold that.
 * @param {Job} job
 */
async function tabletopFiles({ address, map, format, stem, write }) {
  const building = Number(address.get("building"));
  const levels = building
    ? [...new Set(map.rooms.filter(room => room.building === building).map(room => room.level))]
    : map.levels;
  const folder = (address.get("image-url") ?? "").replace(/(?<=[^/])$/, "/");
  const pictureFormat = address.get("style") === "painted" ? "jpg" : "png";
  const files = [];
  for (const [index, level] of levels.entries()) {
    /** @type {Flags} */
    const flags = [
      ...flagsNamed(address, [...FLAT_LOOK, "building", "cell", "found"]),
      ["view", "table"],
      ["only-level", String(level)],
    ];
    const name = levels.length > 1 ? `${stem}-level-${level}` : stem;
    const first = await write(format === "uvtt" ? format : `vtt-${pictureFormat}`, flags, [
      index,
      levels.length,
    ]);
    // Owlbear Rodeo takes the grid from a picture's name.
    const picture = `${name}-${first.note("Squares")}.${pictureFormat}`;
    files.push(new File([first.body], format === "uvtt" ? `${name}.uvtt` : picture));
    if (format !== "foundry") continue;
    const scene = await write(
      format,
      [...flags, ["image-url", folder + encodeURIComponent(picture)]],
      [index + 1, levels.length],
    );
    files.push(new File([scene.body], `${name}-scene.json`));
  }
  if (format !== "foundry") return files;
  const journal = await write("foundry-journal", flagsNamed(address, ["lang", "units", "building"]), [
    levels.length,
    levels.length,
  ]);
  return [...files, new File([journal.body], `${stem}-journal.json`)];
}

/**
 * Markdown comes with its picture, and a town's with one for each building.
 * @param {Job} job
 */
async function postFiles(job) {
  const { address, map, format, stem, write } = job;
  const look = flagsNamed(address, [...LOOK, "no-embed", "no-command"]);
  if (format === "html") return oneFile(job, look);
  const url =
    (address.get("image-url") ?? "").replace(/(?<=[^/])$/, "/") + encodeURIComponent(`${stem}-map.svg`);
  const files = await oneFile(job, [...look, ...flagsNamed(address, ["front-matter"]), ["image-url", url]]);
  for (let building = 0; building <= map.buildings.length; building++) {
    /** @type {Flags} */
    const flags = building ? [...look, ["building", String(building)]] : look;
    const picture = await write("svg", [...flags, ["no-key", ""]], [building, map.buildings.length + 1]);
    files.push(new File([picture.body], `${stem}-map${building ? `-${building}` : ""}.svg`));
  }
  return files;
}

/** @satisfies {Record<string, (job: Job) => Promise<File[]>>} */
const PURPOSES = {
  gm: job =>
    oneFile(job, [
      ...flagsNamed(job.address, [...LOOK, ...ON_A_SHEET, "no-key", "no-command", "no-embed"]),
      ...sizeFlags(job),
      ...flagsNamed(job.address, job.format === "pdf" ? ["fold"] : []),
      ["view", "gm"],
    ]),
  handout: job =>
    oneFile(job, [
      ...flagsNamed(job.address, [...LOOK, ...ON_A_SHEET, "reveal", "found", "keep-frame"]),
      ...sizeFlags(job),
      ["view", "player"],
    ]),
  "battle-map": job =>
    oneFile(job, [
      ...flagsNamed(job.address, [...FLAT_LOOK, "building", "paper", "found", "transparent"]),
      ["square", job.address.get("square") ?? "1in"],
      ...battleView(job),
    ]),
  tabletop: tabletopFiles,
  post: postFiles,
  map: async ({ map, format, stem, write }) => [
    new File(
      [format === "json" ? map.file : (await write(format, [])).body],
      ["json", "yaml", "dot"].includes(format) ? `${stem}.${format}` : `${stem}-${format}.txt`,
    ),
  ],
};

/**
 * The whole map, or the one room that the download was asked for.
 * @param {Job} job
 * @returns {Flags}
 */
const battleView = ({ address }) =>
  address.has("battle-room")
    ? [
        ["view", "player"],
        ["reveal", address.get("battle-room") ?? ""],
      ]
    : [["view", "table"]];

/**
 * A name that this browser has not given out before, so that no download replaces another or is renamed.
 * @param {string} title
 * @param {string} purpose
 * @param {string} format
 */
async function newStem(title, purpose, format) {
  const words = title
    .toLowerCase()
    .replace(/['’]/g, "")
    .match(/[\p{L}\p{N}]+/gu) ?? ["untitled"];
  const stem = `${words.join("-").slice(0, LONGEST_TITLE)}-${purpose === "tabletop" ? format : purpose}`;
  const id = `${stem} ${format}`;
  const count = ((await recall("names", id))?.count ?? 0) + 1;
  await store("names", { id, count });
  return count > 1 ? `${stem}-${count}` : stem;
}

/**
 * @param {Blob} body
 * @param {string} name
 */
function save(body, name) {
  const href = URL.createObjectURL(body);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

/**
 * @param {keyof PURPOSES} purpose
 * @param {string} format
 */
export async function download(purpose, format) {
  update({ objection: null, notice: null });
  await runTask("Making the download", async waiting => {
    await editsDone();
    const { address } = state;
    const map = await mapAt(address, waiting);
    /** @type {Set<string>} */
    const warnings = new Set();
    const building =
      purpose !== "post" && purpose !== "map" && map.buildings[Number(address.get("building")) - 1];
    const stem = await newStem(building || map.title, purpose, format);
    const files = await PURPOSES[purpose]({
      address,
      map,
      format,
      stem,
      async write(part, flags, [done, of] = [0, 1]) {
        waiting.onProgress(done / of);
        const answer = await ask(
          address,
          {
            path: `map.${part}`,
            flags: flagsFor(flags, part).filter(([name]) => name !== "transparent" || part !== "jpg"),
            files: { file: map.file },
          },
          {
            signal: waiting.signal,
            onProgress: share => waiting.onProgress(Math.min(1, (done + share) / of)),
          },
        );
        answer
          .note("Warnings")
          .split("\n")
          .forEach(line => warnings.add(line));
        return answer;
      },
    });
    const name = files.length > 1 ? `${stem}.zip` : files[0].name;
    save(files.length > 1 ? await zipOf(files) : files[0], name);
    update({ notice: { text: `Saved ${name}.\n${plain([...warnings].join("\n"))}`.trim() } });
  }).catch(error =>
    error instanceof Refusal
      ? update({ objection: { where: purpose, text: plain(messageOf(error)) } })
      : reportError(error),
  );
}

/** The game in hand, as the file that the terminal's game goes on from too. */
export async function downloadGame() {
  const kept = await recall("kept", state.address.get("game") ?? "");
  if (kept?.game) save(new Blob([kept.game.save]), `${await newStem(kept.title, "game", "json")}.json`);
}
