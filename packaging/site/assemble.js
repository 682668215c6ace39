// usage: assemble.js WASM PROGRAM CACHE SITE
// Writes the folder SITE from the page's source and the engine that was linked in WASM.
import { execFileSync, spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { buildSync } from "esbuild";
import { KINDS } from "../../src/web/page/kinds.js";

const [wasm, program, cache, site] = process.argv.slice(2);
const PAGE = "src/web/page";
const OWN_SOURCE = [
  "Makefile",
  "LICENSE",
  ".ci/packages",
  "package.json",
  "package-lock.json",
  "packaging",
  "src",
  "styles",
  "fonts",
];

/** @param {string} path */
const textOf = path => readFileSync(path, "utf8");

/** @param {string | Buffer} content */
const hashOf = content => createHash("sha256").update(content);

const libraries = textOf("packaging/site/libraries.tsv")
  .split("\n")
  .filter(line => line && !line.startsWith("#"))
  .map(line => line.split("\t"))
  .map(([source, name, licence, terms]) => ({ source, name, licence, terms }));

/**
 * @param {string} entry
 * @param {Record<string, unknown>} [constants]
 */
const bundle = (entry, constants = {}) =>
  buildSync({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    format: "esm",
    write: false,
    alias: { "rollmap-engine": resolve(wasm, "engine.mjs") },
    define: {
      "import.meta.url": "location.href",
      ...Object.fromEntries(Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)])),
    },
  }).outputFiles[0].text;

// Working the table out loads every theme, which would slow each start of the page.
async function optionTable() {
  const server = spawn(program, ["serve", "--port", "0", "--quiet"], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  try {
    const [address] = await once(server.stdout, "data");
    return await (await fetch(new URL("options.json", String(address).trim()))).text();
  } finally {
    server.kill();
  }
}

/**
 * The first screen shows these while the engine is still being compiled.
 * @param {Record<string, string>} sample
 */
function previewOf({ generator, ...recipe }) {
  const flags = Object.entries(recipe).flatMap(([name, value]) => [`--${name}`, value]);
  const picture = execFileSync(program, [
    generator,
    ...flags,
    ..."--view table --only-level 1 --bare --width 240 --format webp -o -".split(" "),
  ]);
  return `data:image/webp;base64,${picture.toString("base64")}`;
}

function licenceNotices() {
  const tools = join(cache, "tools/emscripten/lib");
  const emscripten = join(tools, readdirSync(tools).find(name => name.startsWith("emscripten")) ?? "");
  const parts = [
    { name: "rollmap", licence: "MIT", path: "LICENSE" },
    ...["Vollkorn", "Inter"].map(font => ({
      name: `The font ${font}`,
      licence: "SIL Open Font License 1.1",
      path: `fonts/${font}-LICENSE.txt`,
    })),
    ...libraries.map(({ source, name, licence, terms }) => ({
      name,
      licence,
      path: join(cache, "sources", source, "tree", terms),
    })),
    { name: "Emscripten", licence: "MIT", path: join(emscripten, "LICENSE") },
    { name: "musl", licence: "MIT", path: join(emscripten, "system/lib/libc/musl/COPYRIGHT") },
  ];
  return [
    "This page holds:\n",
    ...parts.map(({ name, licence }) => `${name}: ${licence}`),
    "\nThe sources of the libraries under the LGPL, with all that is needed to link the page anew with other builds of them, " +
      "are in the folder sources/ beside the page where it is published.",
    ...parts.map(({ name, path }) => `\n\n==== ${name} ====\n\n${textOf(path).trim()}`),
  ].join("\n");
}

function writeSources() {
  mkdirSync(join(site, "sources"));
  for (const { source } of libraries.filter(library => library.licence.includes("LGPL"))) {
    const folder = join(cache, "sources", source);
    for (const name of readdirSync(folder).filter(each => each.startsWith(`${source}_`)))
      copyFileSync(join(folder, name), join(site, "sources", name));
  }
  execFileSync("tar", [
    "-czf",
    join(site, "sources/rollmap.tar.gz"),
    "--transform=s,^,rollmap/,",
    ...OWN_SOURCE,
  ]);
}

/**
 * The page's own HTML with everything inside it. Its policy lets it reach nothing but its own folder.
 * @param {string} script
 * @param {string} engine The address of the packed WebAssembly.
 */
function pageWith(script, engine) {
  const policy =
    `default-src 'none'; script-src 'sha256-${hashOf(script).digest("base64")}' 'wasm-unsafe-eval'; worker-src 'self' blob:; ` +
    "connect-src 'self' data:; img-src blob: data:; style-src 'unsafe-inline'";
  const icon = `data:image/svg+xml,${encodeURIComponent(textOf(join(PAGE, "icon.svg")).trim())}`;
  return textOf(join(PAGE, "index.html"))
    .replace("<title>", () => `<meta http-equiv="Content-Security-Policy" content="${policy}">\n<title>`)
    .replace('href="icon.svg"', () => `href="${icon}"`)
    .replace(/<link rel="stylesheet".*/, () => `<style>${bundle(join(PAGE, "look.css"))}</style>`)
    .replace(/<script type="module".*/, () => `<script type="module">${script}</script>`)
    .replace("</body>", () => `<script type="text/plain" id="engine">${engine}</script>\n</body>`);
}

const licences = licenceNotices();
const script = bundle("src/site/site.js", {
  WORKER_SOURCE: bundle("src/site/worker.js"),
  OPTION_TABLE: await optionTable(),
  LICENCES: licences,
  PREVIEWS: Object.fromEntries(KINDS.map(({ name, sample }) => [name, previewOf(sample)])),
});
const packed = readFileSync(join(wasm, "engine.wasm.gz"));
const engineName = `engine-${hashOf(packed).digest("hex").slice(0, 12)}.bin`;
const index = pageWith(script, engineName);

rmSync(site, { recursive: true, force: true });
mkdirSync(site, { recursive: true });
for (const [name, content] of Object.entries({
  "index.html": index,
  [engineName]: packed,
  "service-worker.js": bundle("src/site/service-worker.js", {
    SITE_FILES: ["./", engineName],
    SITE_VERSION: hashOf(index).digest("hex"),
  }),
  "rollmap.html": pageWith(script, `data:application/octet-stream;base64,${packed.toString("base64")}`),
  "licences.txt": licences,
}))
  writeFileSync(join(site, name), content);
writeSources();
console.log(`wrote ${site}/, with rollmap.html`);
