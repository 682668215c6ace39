// The engine of the site: the library as WebAssembly, in two workers, so that small pictures and fine painting
// never hold up what the user is waiting for.
/** @import { Engine } from "../web/page/types.js" */
import { Lane } from "./lane.js";

/**
 * The file is packed with gzip under a plain name, so that no host needs to know what it is.
 * @param {string} address
 */
async function compile(address) {
  const response = await fetch(address).catch(() => null);
  if (!response?.ok || !response.body)
    throw new Error("The map maker could not be loaded. Load this page again.");
  const unpacked = response.body.pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compileStreaming(
    new Response(unpacked, { headers: { "Content-Type": "application/wasm" } }),
  );
}

/**
 * @param {string} address Of the packed WebAssembly.
 * @returns {Engine}
 */
export function workerEngine(address) {
  const module = compile(address);
  const script = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));
  /** @type {File[]} */
  let fonts = [];
  const [front, back] = [0, 1].map(() => new Lane(script, async () => ({ module: await module, fonts })));
  // Any fault comes again with the first request, which reports it.
  front.start().catch(() => {});
  return {
    options: async () => JSON.parse(OPTION_TABLE),
    ask: (request, asking) => (asking.canWait ? back : front).ask(request, asking),
    async useFonts(files) {
      fonts = files;
      await Promise.all([front.stop(), back.stop()]);
      return front.start();
    },
    licences: LICENCES,
    previews: PREVIEWS,
    canBeFramed: location.protocol !== "file:",
  };
}
