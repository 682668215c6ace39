// Times the site's first map in Chromium, and its later ones against the same requests to `rollmap serve`.
import { host, launch, WIDE, withPage } from "../page/harness.js";
import { askWorker, catchWorkers } from "./worker.js";

const RUNS = 9;
const ROUTES = [
  "cluster",
  "five-room",
  "loops&style=ink",
  "building&style=ink",
  "loops&style=ink&projection=isometric",
  "five-room&style=painted&cell=30",
].map(recipe => `map.board?generator=${recipe}`);

const median = values => [...values].sort((one, other) => one - other)[Math.floor(values.length / 2)];

async function timeServer(address) {
  const started = performance.now();
  await (await fetch(address)).arrayBuffer();
  return performance.now() - started;
}

const [browser, server] = await Promise.all([launch(), host("server")]);
for (const kind of ["file", "folder"]) {
  const site = await host(kind);
  for (const [what, query, selector] of [
    ["a map's address", "?generator=loops&seed=1&style=ink", "#sheet img"],
    ["the first screen's previews", "", ".thumbnail img"],
    ["the first screen's own painting", "", ".thumbnail img:not(.preview)"],
  ]) {
    const times = [];
    while (times.length < 5) {
      await withPage(browser, site.address, WIDE, async ({ page }) => {
        await page.goto(site.address + query, { waitUntil: "commit" });
        const shown = await page.waitForFunction(
          wanted => document.querySelector(wanted) && performance.now(),
          selector,
        );
        times.push(await shown.jsonValue());
      });
    }
    console.log(`${kind}: first picture from ${what}: ${median(times).toFixed(0)} ms`);
  }
  site.stop();
}
const file = await host("file");
await withPage(browser, file.address, WIDE, async page => {
  await page.page.addInitScript(catchWorkers);
  await page.open("generator=five-room&seed=1");
  for (const route of ROUTES) {
    const pairs = [];
    for (let seed = 1; seed <= RUNS; seed++) {
      pairs.push([
        (await askWorker(page.page, `${route}&seed=${seed}`)).milliseconds,
        await timeServer(`${server.address}${route}&seed=${seed}`),
      ]);
    }
    const [site, native] = [0, 1].map(side => median(pairs.map(pair => pair[side])).toFixed(0));
    console.log(
      `${route.split("generator=")[1]}: ${site} ms against ${native} ms, ${median(pairs.map(([own, other]) => own / other)).toFixed(2)} times`,
    );
  }
});
server.stop();
await browser.close();
