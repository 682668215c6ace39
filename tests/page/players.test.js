import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { command, made, pageTests, scratch } from "./harness.js";

const test = pageTests();

const GRAPH = `title: Keep
rooms: {gate: {name: Gate, secret-note: Hushhush}, hall: {name: Hall}, vault: {name: Vault}}
links: [outside - gate - hall, hall - vault: secret door]`;

// Runs in the page. After every change to it, this notes anything of the GM's that shows where players look.
function watchForSecrets() {
  window.leaks = [];
  window.checks = [];
  new MutationObserver(() => {
    const lit = document.querySelector("#views [aria-pressed=true]")?.textContent;
    const { mode } = document.body?.dataset ?? {};
    if (mode !== "explore" && mode !== "players" && !(mode === "map" && lit && lit !== "GM")) return;
    if (document.querySelector("[data-room], .entry, #panel-key em, #typed"))
      window.leaks.push(`${mode} ${lit}: the key`);
    for (const image of document.querySelectorAll("#sheet img")) {
      const picture = window.blobs.get(image.src);
      // Only the GM's picture counts its rooms.
      window.checks.push(
        picture
          .text()
          .then(svg => /<desc>[^<]*\w rooms/.test(svg) && window.leaks.push(`${mode} ${lit}: the picture`)),
      );
    }
  }).observe(document, { subtree: true, childList: true, attributes: true });
  window.blobs = new Map();
  const { createObjectURL } = URL;
  URL.createObjectURL = blob => {
    const url = createObjectURL(blob);
    window.blobs.set(url, blob);
    return url;
  };
}

const leaksOf = window =>
  window.evaluate(async () => {
    await Promise.all(window.checks);
    return { leaks: [...new Set(window.leaks)], looks: window.checks.length };
  });

async function assertNoLeaks(window) {
  const { leaks, looks } = await leaksOf(window);
  assert.deepEqual(leaks, []);
  assert.ok(looks > 0, "no players' picture was shown at all");
}

const litView = page => page.text("#views [aria-pressed=true]");
const pictureIn = window =>
  window.evaluate(() => window.blobs.get(document.querySelector("#sheet img").src).text());

test("the watch for secrets sees the GM's picture and key when they are there", async page => {
  await page.page.context().addInitScript(watchForSecrets);
  await page.open("generator=five-room&seed=1");
  await page.page.evaluate(() => {
    document.body.dataset.mode = "explore";
  });
  assert.deepEqual((await leaksOf(page.page)).leaks, ["explore GM: the key", "explore GM: the picture"]);
});

test("no GM's picture is ever in a players' view, while answers are slow, out of order or failing", async page => {
  await page.page.context().addInitScript(watchForSecrets);
  await page.open("generator=five-room&seed=1");
  await page.page.evaluate(() => {
    let state = 7;
    window.dice = sides => (state = (state * 48271) % 2147483647) % sides;
    window.fateOf = request => ({
      delay: /view=gm/.test(request) ? 40 + window.dice(160) : 1 + window.dice(60),
      fails: window.dice(7) === 0,
    });
  });
  const NAMES = [
    "GM",
    "GM",
    "Players",
    "Players",
    "Table",
    "Roll again",
    "Undo",
    "Redo",
    "Play",
    "Play on",
    "Leave for the GM’s map",
    "Try again",
    "Cancel",
  ];
  await page.page.evaluate(async names => {
    for (let turn = 0; turn < 120; turn++) {
      const buttons = [...document.querySelectorAll("button")];
      const offered = names.flatMap(name =>
        buttons.filter(button => (button.ariaLabel ?? button.textContent) === name),
      );
      offered[window.dice(offered.length)].click();
      await new Promise(resolve => setTimeout(resolve, window.dice(4) ? window.dice(60) : 400));
    }
  }, NAMES);
  await page.idle();
  await assertNoLeaks(page.page);
});

test("a failure or a refusal under Players shows nothing of the GM's, and Players stays lit", async page => {
  await page.page.context().addInitScript(watchForSecrets);
  await page.open("generator=five-room&seed=1&style=painted");
  await page.page.evaluate(() => {
    window.fateOf = () => ({ fails: true });
  });
  await page.click("Players");
  assert.equal(await page.count("#sheet img"), 0);
  await page.page.evaluate(() => {
    window.fateOf = () => ({});
  });
  await page.click("Try again");
  await page.drop("bad.yaml", "extend: ink\ncolours: {paper: nonsense}\n");
  assert.match(await page.text("#notice"), /^bad\.yaml:2:18: expected a colour/);
  assert.equal(await litView(page), "Players");
  assert.equal(await page.count("#sheet img"), 1);
  await assertNoLeaks(page.page);
});

test("an address that implies the players' view keeps it when its reasons go", async page => {
  await page.page.context().addInitScript(watchForSecrets);
  for (const query of ["reveal=1", "reveal=", "found=98:99", "view=plaeyr"]) {
    await page.open(`generator=five-room&seed=1&${query}`);
    await page.click("Roll again");
    assert.equal(await litView(page), "Players", query);
    assert.deepEqual([page.flag("reveal"), page.flag("found")], [null, null]);
    await assertNoLeaks(page.page);
  }
});

test("the players' window shows only the rooms that are clicked, and outlasts a reload", async page => {
  await page.page.context().addInitScript(watchForSecrets);
  writeFileSync(join(scratch, "keep.yaml"), GRAPH);
  command(["render", "keep.yaml", "--seed", "1", "-o", "keep.json"]);
  const expected = more =>
    String(made(`render keep.json --style ink --view player --bare --only-level 1 --cell 60 ${more}`, "svg"));
  await page.open();
  await page.drop("keep.json", made("render keep.json", "json"));
  const [players] = await Promise.all([page.page.waitForEvent("popup"), page.click("Players’ window")]);
  const showsNext = async act => {
    const before = await players.evaluate(() => document.querySelector("img")?.src);
    await act();
    await players.waitForFunction(
      old => ![old, undefined].includes(document.querySelector("img")?.src),
      before,
    );
    return pictureIn(players);
  };
  await players.waitForSelector("body[data-mode=players]");
  await players.evaluate(watchForSecrets);
  assert.equal(await players.locator("img").count(), 0);
  assert.equal(
    await showsNext(async () => page.point(await page.middle('[data-room="1"]'))),
    expected("--reveal 1"),
  );
  assert.equal(await showsNext(() => page.click("Reveal room 2")), expected("--reveal 1,2"));
  assert.equal(
    await showsNext(async () => page.point(await page.middle('[data-way="2 3"]'))),
    expected("--reveal 1,2 --found 3:2"),
  );
  assert.equal(await showsNext(() => page.reload()), expected("--reveal 1,2 --found 3:2"));
  assert.equal(await litView(page), "GM");
  assert.equal((await players.locator("body").innerText()).trim(), "");
  assert.doesNotMatch(players.url() + (await players.title()), /seed|Keep/);

  await page.page.evaluate(() => {
    window.fateOf = () => ({ fails: true });
  });
  await page.click("Reveal room 2");
  await players.waitForSelector("img", { state: "detached" });
  await assertNoLeaks(players);
});

test("what is revealed follows its rooms when they are numbered anew", async page => {
  await page.open();
  await page.drop("keep.yaml", GRAPH);
  await page.open(`${new URL(page.page.url()).search.slice(1)}&view=gm&reveal=2&found=3:2`);
  await page.pick(1);
  await page.click("Remove");
  await page.page.getByText("Change the whole map").click();
  await page.click("Number the rooms afresh");
  const numberOf = async name =>
    page.page
      .locator(".entry", { has: page.page.locator("h3", { hasText: name }) })
      .getAttribute("data-entry");
  assert.deepEqual([page.flag("reveal"), page.flag("found")], [await numberOf("Hall"), "2:1"]);
});

test("the way into a game and back, with a Watabou file, shows nothing of the GM's", async page => {
  await page.page.context().addInitScript(watchForSecrets);
  await page.open();
  await page.drop("salt.json", readFileSync("tests/fixtures/imports/watabou.json"));
  await page.page.evaluate(() => {
    window.fateOf = () => ({ delay: 100 });
  });
  await page.click("Play");
  await page.click(/Search/);
  const story = await page.text("#log");
  await page.click("Leave for the GM’s map");
  await page.click("Table");
  await page.click("GM");
  await page.click("Play on");
  assert.equal(await page.text("#log"), story);
  await page.press("1");
  assert.equal(await page.count("#log section"), 3);
  assert.equal(await page.count("#notice"), 0);
  await assertNoLeaks(page.page);
});
