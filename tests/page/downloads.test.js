import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { made, pageTests } from "./harness.js";

const test = pageTests();

const unzip = path =>
  JSON.parse(
    execFileSync(
      "python3",
      [
        "-c",
        `
import json, sys, zipfile
with zipfile.ZipFile(sys.argv[1]) as files:
    print(json.dumps({name: files.read(name).decode("latin-1") for name in files.namelist()}))`,
        path,
      ],
      { maxBuffer: 1 << 28 },
    ),
  );
const textOfPdf = path => String(execFileSync("pdftotext", [path, "-"]));

test("each purpose gives its own view of every level, and no two downloads share a name", async page => {
  const line = "cluster --seed 7 --levels 2 --rooms 6";
  await page.open("generator=cluster&seed=7&levels=2&rooms=6&only-level=2");
  const names = [];
  const download = async (purpose, label) => {
    const file = await page.download(purpose, label);
    names.push(file.name);
    return file;
  };
  assert.equal(String((await download("gm", "SVG")).bytes), String(made(line, "svg")));
  assert.equal(
    String((await download("handout", "SVG")).bytes),
    String(made(`${line} --view player`, "svg")),
  );
  assert.equal(String((await download("map", "Save the map")).bytes), String(made(line, "json")));
  assert.match(textOfPdf((await download("gm", "PDF to print")).path), /Premise|Household|Trouble/);
  assert.doesNotMatch(textOfPdf((await download("handout", "PDF to print")).path), /Premise|seed/);
  assert.match(textOfPdf((await download("battle-map", "PDF to print")).path), /1 in/);
  assert.equal(Object.keys(unzip((await download("tabletop", "Universal VTT")).path)).length, 2);
  assert.match(
    Object.keys(unzip((await download("tabletop", "Pictures")).path)).join(),
    /level-1-\d+x\d+\.png,.*level-2-\d+x\d+\.png$/,
  );
  const foundry = unzip((await download("tabletop", "Foundry")).path);
  const scenes = Object.keys(foundry).filter(name => name.endsWith("-scene.json"));
  assert.deepEqual([scenes.length, Object.keys(foundry).length], [2, 5]);
  for (const name of scenes) assert.ok(JSON.parse(foundry[name]).background.src in foundry);
  assert.match(String((await download("post", "Web page")).bytes), /^<!DOCTYPE html>/);
  await page.reload();
  await download("gm", "SVG");
  assert.equal(new Set(names).size, names.length, names.join(" "));
});

test("a town's post comes with every picture that it links to", async page => {
  await page.open("generator=town&seed=2&places=smithy,cottage");
  const files = unzip((await page.download("post", "Markdown")).path);
  const links = [...Object.values(files)[0].matchAll(/\]\((.*?\.svg)\)/g)].map(found =>
    decodeURIComponent(found[1]),
  );
  assert.deepEqual(links, Object.keys(files).slice(1));
  assert.equal(links.length, 3);
});

test("a download is named after its own map, though the last is still on the screen", async page => {
  await page.open("generator=five-room&seed=1&title=First");
  await page.click("Download");
  await page.page.evaluate(() => {
    window.fateOf = request => ({ delay: /board/.test(request) ? 1000 : 0 });
  });
  await page.page.evaluate(() => {
    history.pushState(null, "", "?generator=five-room&seed=2&title=Second");
    dispatchEvent(new PopStateEvent("popstate"));
  });
  const { name, bytes } = await page.download(null, "Save the map");
  assert.deepEqual([name, JSON.parse(bytes).title], ["second-map.json", "Second"]);
});

test("the page opens its own pictures, however large", async page => {
  await page.open();
  for (const format of ["png", "svg", "html"]) {
    const picture = made(`five-room --seed 1 --title Huge-${format}`, format);
    // The pixels of a huge picture stand where this filling does, after its map.
    const end = picture.length - 12;
    await page.drop(
      `huge.${format}`,
      Buffer.concat([picture.subarray(0, end), Buffer.alloc(9 << 20, " "), picture.subarray(end)]),
    );
    assert.equal(await page.title(), `Huge-${format}`);
  }
  await page.drop("photo.png", made("five-room --seed 1 --view player", "png"));
  assert.match(await page.text("#notice"), /carries no map/);
  assert.equal(await page.title(), "Huge-html");
});
