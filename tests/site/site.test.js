import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { host, launch, made, WIDE, withPage } from "../page/harness.js";
import { askWorker, catchWorkers } from "./worker.js";

const { SITE } = process.env;
let browser;
before(async () => {
  browser = await launch();
});
after(() => browser.close());

const siteTest = (name, kind, run, extras) =>
  test(name, async () => {
    const hosted = await host(kind, extras);
    await withPage(browser, hosted.address, WIDE, page => run(page, hosted)).finally(hosted.stop);
  });

test("the one file is at most 6 MB", () => {
  assert.ok(statSync(join(SITE, "rollmap.html")).size <= 6e6);
});

siteTest(
  "every library is named with its licence, and the sources of those under the LGPL are offered",
  "file",
  async page => {
    await page.open();
    await page.page.getByText("Libraries and licences").click();
    const notices = await page.text("#licences pre");
    const sources = readdirSync(join(SITE, "sources"));
    for (const line of readFileSync("packaging/site/libraries.tsv", "utf8").trim().split("\n").slice(1)) {
      const [source, name, licence] = line.split("\t");
      assert.ok(notices.includes(`${name}: ${licence}`) && notices.includes(`==== ${name} ====`), name);
      assert.equal(
        sources.some(file => file.startsWith(`${source}_`) && file.includes(".orig.")),
        licence.includes("LGPL"),
        name,
      );
    }
    assert.match(
      String(execFileSync("tar", ["-tf", join(SITE, "sources/rollmap.tar.gz")])),
      /packaging\/site\/libraries\.sh/,
    );
  },
);

siteTest("over 100 maps, JSON and SVG have the program's bytes", "file", async page => {
  const RECIPES = [
    "cluster",
    "cluster theme=wilderness",
    "five-room theme=tomb",
    "seven-room theme=station",
    "loops theme=sewer rooms=8",
    "loops levels=2 tone=grim",
    "tunnels theme=mine rooms=8",
    "ruin rooms=12",
    "building",
    "building theme=manor",
    "town places=smithy,cottage,chapel",
  ];
  const LOOKS = [
    "style=gridmapper",
    "style=ink",
    "style=blue view=player",
    "style=parchment lang=de",
    "style=station",
  ];
  await page.page.addInitScript(catchWorkers);
  await page.open("generator=five-room&seed=1");
  const differing = [];
  for (let index = 0; index < 110; index++) {
    const [generator, ...flags] = `${RECIPES[index % RECIPES.length]} seed=${index + 1}`.split(" ");
    const look =
      `${LOOKS[index % LOOKS.length]}${index % 7 || flags.includes("theme=wilderness") ? "" : " projection=isometric"}`.split(
        " ",
      );
    for (const [format, all] of [
      ["json", flags],
      ["svg", [...flags, ...look]],
    ]) {
      const asked = askWorker(page.page, `map.${format}?generator=${generator}&${all.join("&")}`);
      const line = [generator, ...all.map(flag => `--${flag.replace("=", " ")}`)].join(" ");
      if (createHash("sha256").update(made(line, format)).digest("hex") !== (await asked).sum)
        differing.push(`${line}: ${format}`);
    }
  }
  assert.deepEqual(differing, []);
});

siteTest("the first screen has its pictures before the engine has started", "file", async (page, hosted) => {
  await page.page.addInitScript(() => (WebAssembly.compileStreaming = () => new Promise(() => {})));
  await page.page.goto(hosted.address);
  await page.page.waitForSelector(".kinds .preview");
  const widths = await page.page.$$eval(".kinds .preview", images =>
    Promise.all(images.map(image => image.decode().then(() => image.naturalWidth))),
  );
  assert.deepEqual(widths, [240, 240, 240, 240, 240]);
});

siteTest("the hosted folder works offline after one visit", "folder", async (page, hosted) => {
  await page.open();
  await page.page.waitForFunction(() => navigator.serviceWorker.controller);
  hosted.stop();
  await page.open("generator=five-room&seed=2&title=Offline");
  assert.equal(await page.title(), "Offline");
});

siteTest(
  "a post frames one map, with zoom and its key and nothing to change it by",
  "folder",
  async page => {
    await page.page.goto(`${page.address}post.html`);
    for (const [id, title] of [
      ["rolled", "Rolled"],
      ["own", "Edited"],
    ]) {
      const frame = page.page.frameLocator(`#${id}`);
      await frame.getByRole("heading", { name: title }).waitFor();
      const room = frame.locator('[data-room="2"]');
      const { width } = await room.boundingBox();
      await room.click();
      await frame.locator('.entry.picked[data-entry="2"]').waitFor();
      await frame.getByRole("button", { name: "Zoom in" }).click();
      assert.ok((await room.boundingBox()).width > 1.3 * width);
      assert.equal(await frame.locator("input, textarea, [data-grip], #tabs, #views").count(), 0);
    }
    await page.open("mode=frame&src=http://127.0.0.1:1/map.json");
    assert.match(await page.text("#notice"), /same site/);
    assert.equal(await page.count("#sheet img"), 0);
  },
  {
    "post.html":
      '<iframe id="rolled" width="900" height="400" src="./?mode=frame&generator=five-room&seed=1&title=Rolled"></iframe>' +
      '<iframe id="own" width="900" height="400" src="./?mode=frame&src=my-map.json"></iframe>',
    "my-map.json": made("cluster --seed 1 --title Edited", "json"),
  },
);

siteTest("missing letters are told of, and come from a font that is opened", "file", async page => {
  const font = String(execFileSync("fc-match", ["--format=%{file}", "DejaVu Sans"]));
  await page.open(`generator=five-room&seed=1&title=${encodeURIComponent("מבוך")}`);
  await page.download("gm", "SVG");
  assert.match(await page.text("#notice"), /Open a font file/);
  await page.drop("notes.ttf", "no font");
  assert.match(await page.text("#notice"), /notes\.ttf is no TrueType/);
  await page.drop("DejaVuSans.ttf", readFileSync(font));
  await page.reload();
  await page.download("gm", "SVG");
  assert.doesNotMatch(await page.text("#notice"), /letters/);
  await page.click("Look");
  await page.choose("Font", "DejaVu Sans");
  assert.deepEqual([page.flag("font"), await page.count(".objection")], ["DejaVu Sans", 0]);
});

siteTest("a worker that dies is replaced, and the edited map is kept", "file", async page => {
  await page.page.addInitScript(catchWorkers);
  await page.open("generator=five-room&seed=1");
  await page.type("Title", "Kept");
  // A message that is no request makes the worker's own code throw.
  await page.page.evaluate(() => {
    const [worker] = window.workers;
    worker.postMessage = () => Worker.prototype.postMessage.call(worker, {});
  });
  await page.click("Players");
  assert.match(await page.text("#notice"), /stopped/);
  await page.click("Try again");
  await page.click("GM");
  assert.deepEqual([await page.title(), await page.page.evaluate(() => window.workers.length)], ["Kept", 2]);
});

siteTest("a large painting tells how far it has come, and is given up at a click", "file", async page => {
  await page.page.addInitScript(catchWorkers);
  await page.open("generator=five-room&seed=1&style=painted&width=9000");
  await page.click("Download");
  await page.button("JPEG", "#for-gm").click();
  await page.page.waitForFunction(() => document.querySelector("#task progress")?.value > 0);
  await page.click("Cancel");
  await page.click("Players");
  assert.equal(await page.count("#sheet img"), 1);
  assert.equal(await page.count("#notice"), 0);
  assert.equal(await page.page.evaluate(() => window.workers.length), 3);
});
