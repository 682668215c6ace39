// The window for a second screen. It has no engine and no map, only the pictures that the GM's window sends.
import { imageOf } from "./boards.js";
import { byId } from "./dom.js";
import { Viewport } from "./viewport.js";

const CALL_MILLISECONDS = 1000;
const PIXELS_TO_A_UNIT = 35;

export function startPlayersWindow() {
  const pairing = location.hash.slice(1);
  const [stage, sheet] = [byId("stage"), byId("sheet")];
  const viewport = new Viewport(stage, sheet);
  document.body.replaceChildren(stage);
  document.body.dataset.mode = "players";
  document.body.ariaBusy = "false";
  sheet.replaceChildren();
  stage.ondblclick = () =>
    document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();

  let count = 0;
  addEventListener("message", async ({ data, source }) => {
    if (source !== opener || data?.pairing !== pairing) return;
    const own = ++count;
    const image = data.picture && (await imageOf(data.picture));
    if (own !== count) return;
    for (const old of sheet.querySelectorAll("img")) URL.revokeObjectURL(old.src);
    sheet.replaceChildren(...(image ? [Object.assign(image, { alt: "The rooms that you have seen" })] : []));
    if (image)
      viewport.setPicture({
        x: image.naturalWidth / PIXELS_TO_A_UNIT,
        y: image.naturalHeight / PIXELS_TO_A_UNIT,
      });
  });
  const call = () =>
    opener?.postMessage(
      { pairing, isNew: count === 0 },
      location.protocol === "file:" ? "*" : location.origin,
    );
  setInterval(call, CALL_MILLISECONDS);
  call();
}
