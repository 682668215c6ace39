// Small pictures to choose by. Those on the screen are drawn one after another, and kept.
/** @import { Address } from "./address.js" */
import { askBoard, imageOf, svgBlob, viewFlags } from "./boards.js";
import { h } from "./dom.js";
import { mapAt, sourceOf } from "./map-source.js";
import { flagsNamed, LOOK } from "./options.js";
import { state, update } from "./state.js";
import { recall, store } from "./storage.js";

const WIDTH = 480;
const HEIGHT = 360;

/** @typedef {{address: Address, zoom: number}} Subject */

/** @type {Map<string, Subject>} */
const wanted = new Map();
let isDrawing = false;

/** @param {Subject} subject */
async function draw({ address, zoom }) {
  const asking = { canWait: true };
  const { board } = await askBoard(
    address,
    await mapAt(address, asking),
    [
      ["bare", ""],
      ["cell", String(Math.round(14 * zoom))],
    ],
    asking,
  );
  const image = await imageOf(svgBlob(board.picture));
  const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height: HEIGHT });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  // A painting runs to the edges, and anything else has its paper round it.
  const scale = zoom * (board.is_painted ? Math.max : Math.min)(WIDTH / board.width, HEIGHT / board.height);
  pen.fillStyle = board.paper;
  pen.fillRect(0, 0, WIDTH, HEIGHT);
  pen.drawImage(
    image,
    (WIDTH - scale * board.width) / 2,
    (HEIGHT - scale * board.height) / 2,
    scale * board.width,
    scale * board.height,
  );
  URL.revokeObjectURL(image.src);
  /** @type {Blob | null} */
  const picture = await new Promise(resolve => canvas.toBlob(resolve, "image/jpeg", 0.85));
  return /** @type {Blob} */ (picture).arrayBuffer();
}

async function drawWanted() {
  if (isDrawing) return;
  isDrawing = true;
  for (let next; (next = [...wanted].find(([id]) => !state.thumbnails.has(id)));) {
    const [id, subject] = next;
    const kept = (await recall("thumbnails", id))?.bytes;
    // A picture that cannot be drawn leaves its place empty, and its button still works.
    const bytes = kept ?? (await draw(subject).catch(() => undefined));
    if (bytes && !kept) await store("thumbnails", { id, bytes, when: Date.now() });
    state.thumbnails.set(id, bytes ? URL.createObjectURL(new Blob([bytes], { type: "image/jpeg" })) : "");
    update({});
  }
  isDrawing = false;
}

/** Call it before the page is drawn, so that what has left the screen is not waited for. */
export const forgetWantedThumbnails = () => wanted.clear();

/**
 * @param {Address} address
 * @param {number} [zoom] Above 1, it shows only the middle.
 * @param {string} [preview] The address of a rough picture of the whole, to show until it is drawn.
 */
export function thumbnail(address, zoom = 1, preview) {
  const id = [
    state.table.version,
    sourceOf(address),
    address.get("style-file"),
    zoom,
    ...flagsNamed(address, LOOK),
    ...viewFlags(address),
  ].join(" ");
  const url = state.thumbnails.get(id);
  if (url === undefined) {
    wanted.set(id, { address, zoom });
    queueMicrotask(drawWanted);
  }
  if (url === undefined && preview) {
    return h(
      "span",
      { class: "thumbnail" },
      h("img", { class: "preview", src: preview, alt: "", style: `scale: ${zoom}`, draggable: "false" }),
    );
  }
  return h(
    "span",
    { class: url === undefined ? "thumbnail waiting" : "thumbnail" },
    url && h("img", { src: url, alt: "", "data-key": url, draggable: "false" }),
  );
}
