// Runs the engine off the page's thread. The first message starts it, and each later one is a request.
/** @import { EngineModule } from "rollmap-engine" */
/** @import { EngineRequest } from "../web/page/types.js" */
import start from "rollmap-engine";

/** @typedef {{module: WebAssembly.Module, fonts: File[]}} Setup */
/**
 * @typedef {{share: number} | {families: string[]} | {failure: string}
 *   | {status: number, body: Blob, headers: Record<string, string>}} Report
 */

const FONT_SETTINGS = "<fontconfig><dir>/fonts</dir><cachedir>/cache/fontconfig</cachedir></fontconfig>";

/** @type {EngineModule | undefined} */
let engine;
let lastShare = 0;

/** @param {Report} report */
const tell = report => postMessage(report);

/** @param {Setup} setup */
async function begin({ module, fonts }) {
  engine = await new Promise((resolve, reject) => {
    start({
      instantiateWasm: (imports, done) => void WebAssembly.instantiate(module, imports).then(done, reject),
      printErr: line => console.warn(line),
      onProgress(share) {
        if (share !== lastShare) tell({ share: (lastShare = share) });
      },
    }).then(resolve, reject);
  });
  const { FS, ccall } = /** @type {EngineModule} */ (engine);
  for (const folder of ["/etc/fonts", "/fonts", "/cache/fontconfig"]) FS.mkdirTree(folder);
  FS.writeFile("/etc/fonts/fonts.conf", FONT_SETTINGS);
  const families = [];
  for (const [index, font] of fonts.entries()) {
    FS.writeFile(`/fonts/${index}`, new Uint8Array(await font.arrayBuffer()));
    families.push(ccall("engine_font_family", "string", ["string"], [`/fonts/${index}`]));
  }
  tell({ families });
}

/**
 * @param {EngineModule} module
 * @param {EngineRequest} request
 */
async function answer(module, { path, flags, files }) {
  /**
   * @param {string} name
   * @param {string | null} fileName
   * @param {Uint8Array} bytes
   */
  function addField(name, fileName, bytes) {
    const address = module._malloc(bytes.length + 1);
    if (!address) throw new Error("out of memory");
    module.HEAPU8.set(bytes, address);
    module.ccall(
      "engine_add_field",
      null,
      ["string", "string", "number", "number"],
      [name, fileName, address, bytes.length],
    );
    module._free(address);
  }
  for (const [name, value] of flags) addField(name, null, new TextEncoder().encode(value));
  for (const [name, file] of Object.entries(files))
    addField(name, file.name, new Uint8Array(await file.arrayBuffer()));
  const status = module.ccall("engine_answer", "number", ["string"], [`/${path}`]);

  /** @param {number} index */
  const header = index => module.ccall("engine_header", "string", ["number"], [index]);
  /** @type {Record<string, string>} */
  const headers = {};
  for (let index = 0; header(index); index += 2)
    headers[header(index)] = decodeURIComponent(header(index + 1));
  const from = module.ccall("engine_body", "number", [], []);
  const bytes = module.HEAPU8.subarray(from, from + module.ccall("engine_body_size", "number", [], []));
  tell({ status, headers, body: new Blob([bytes], { type: headers["Content-Type"] }) });
}

addEventListener("message", ({ data }) => {
  (engine ? answer(engine, data) : begin(data)).catch(error => tell({ failure: String(error) }));
});
