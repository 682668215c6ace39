import assert from "node:assert/strict";
import { pageTests, PHONE } from "./harness.js";

const test = pageTests();

const pictureOf = page => page.page.locator("#sheet img").screenshot();

test(
  "each kind of place is chosen by its picture, and no panel speaks of flags or sticks out",
  async page => {
    await page.open();
    await page.page.waitForFunction(
      () => document.querySelectorAll(".kinds .thumbnail img:not(.preview)").length === 5,
    );
    for (const [kind, generator] of [
      ["A dungeon", "loops"],
      ["A building", "building"],
      ["A town", "town"],
      ["A ruin", "ruin"],
    ]) {
      await page.click(new RegExp(`^${kind}`));
      assert.equal(page.flag("generator"), generator);
      for (const tab of ["Place", "Look", "Download", "Key"]) {
        await page.click(tab, "#tabs");
        assert.doesNotMatch(await page.page.locator("#side").textContent(), /--[a-z]|fc-list/);
        assert.ok(
          await page.page
            .locator(".panel, #head, #map-bar")
            .evaluateAll(parts => parts.every(part => part.scrollWidth <= 390)),
          tab,
        );
      }
      assert.ok((await page.count(".entry")) > 1);
      await page.click("rollmap");
    }
  },
  PHONE,
);

test("a released address shows its map, and Back returns to it", async page => {
  await page.open(
    "generator=cluster&seed=7&style=blue&rooms=6&levels=2&only-level=2&no-key=yes&paper=letter",
  );
  const title = await page.title();
  assert.equal(await page.count(".entry"), 6);
  assert.equal(await page.count("#levels button:last-child[aria-pressed=true]"), 1);
  await page.press("r");
  assert.notEqual(page.flag("seed"), "7");
  await page.page.goBack();
  await page.idle();
  assert.deepEqual([await page.title(), page.flag("style"), page.flag("paper")], [title, "blue", "letter"]);
});

test("a new generator keeps Rooms, and a theme that suits it", async page => {
  await page.open("generator=loops&seed=1&rooms=9&theme=tomb");
  await page.click("Place");
  await page.click("5 rooms");
  await page.click("Tunnels");
  assert.deepEqual([await page.field("Rooms").inputValue(), page.flag("theme")], ["9", "tomb"]);
  await page.click("Ruin");
  assert.deepEqual([await page.field("Rooms").inputValue(), page.flag("theme")], ["9", null]);
});

test("a refused value leaves the address, and its message has the field's own range", async page => {
  await page.open("generator=loops&seed=1&rooms=6");
  await page.click("Place");
  const most = await page.field("Rooms").getAttribute("max");
  await page.type("Rooms", "20000");
  assert.match(
    await page.text(".objection"),
    new RegExp(`^Rooms takes a whole number from \\d+ to ${most}\\.`),
  );
  await page.type("Levels", "50");
  assert.doesNotMatch(await page.text(".objection"), /--/);
  assert.deepEqual([page.flag("rooms"), page.flag("levels")], ["6", null]);
  assert.ok(await page.button("Undo").isDisabled());

  for (const [name, value, words] of [
    ["rooms", "20000", ` to ${most}.`],
    ["font", "Nonesuch Gothic", "Nonesuch"],
    ["theme", "tomm", "tomm"],
  ]) {
    await page.open(`generator=loops&seed=1&${name}=${value}&style=ink`);
    const notice = await page.text("#notice");
    assert.ok(notice.includes(words) && !/fc-list|--/.test(notice), notice);
    assert.deepEqual([page.flag(name), page.flag("style"), await page.count("#sheet img")], [null, "ink", 1]);
  }
});

test("leaving Browse keeps the map, unless another is picked", async page => {
  await page.open("generator=five-room&seed=dragon");
  const title = await page.title();
  await page.click("Place");
  await page.click("Compare twelve of these");
  await page.click("More");
  await page.click("Keep the one I had");
  await page.click("Key");
  assert.deepEqual([await page.title(), page.flag("seed")], [title, "dragon"]);
  await page.open("generator=five-room&seed=7&mode=browse");
  await page.page.waitForSelector("#grid li:nth-child(3) img");
  await page.click("Seed 9");
  assert.deepEqual([page.flag("seed"), page.flag("mode")], ["9", null]);
});

test("a typed graph is drawn as it is typed, with one seed, and a faulty draft is kept", async page => {
  await page.open();
  await page.click(/^Type a place/);
  const [seed, rooms, typed] = [
    page.flag("seed"),
    await page.count("[data-room]"),
    page.page.locator("#typed"),
  ];
  await typed.focus();
  await page.page.keyboard.press("Control+End");
  await page.page.keyboard.type("treasury - crypt", { delay: 40 });
  await page.idle();
  assert.deepEqual([page.flag("seed"), await page.count("[data-room]")], [seed, rooms + 1]);
  await page.page.keyboard.type(": lokced door");
  await page.idle();
  assert.match(await page.text(".objection"), /^Line 6: .*locked/);
  assert.equal(await page.count("[data-room]"), rooms + 1);
  await page.reload();
  assert.match(await typed.inputValue(), /crypt: lokced door$/);
  for (const [text, count] of [
    ["flowchart LR\n  a[Gate] --- b[Hall]\n", 2],
    ["Cellar\n\n- Wine store\n3. Smugglers’ den: secret door", 3],
    ["links: [a - b - c - d]", 4],
    ["Kitchen: a cook sleeps here\nLarder: locked door", 2],
    ["porch, mill room, Cellar (locked) #2\nPorch -> yard - [x]", 5],
  ]) {
    await typed.fill(text);
    await page.idle();
    assert.deepEqual([await page.count("[data-room]"), await page.count(".objection")], [count, 0], text);
  }
});

test("a graph that is opened again has the seed that it had", async page => {
  const graph = "links: [outside - gate - yard - keep - well - gate]\n";
  await page.open();
  await page.drop("keep.yaml", graph);
  await page.click("Roll again");
  const [seed, picture] = [page.flag("seed"), await pictureOf(page)];
  await page.open();
  await page.drop("keep.yaml", graph);
  assert.equal(page.flag("seed"), seed);
  assert.ok(picture.equals(await pictureOf(page)));
});

test("a theme and a style of one's own are used, and outlast a reload", async page => {
  await page.open("generator=five-room&seed=1");
  await page.drop("own.yaml", "extend: dungeon\ntables: {title: [Mine alone]}\n");
  await page.drop("own.yaml", "extend: ink\ncolours: {paper: '#ffeeaa'}\n");
  await page.reload();
  assert.equal(await page.title(), "Mine alone");
  assert.equal(
    await page.page.locator("#stage").evaluate(stage => stage.style.backgroundColor),
    "rgb(255, 238, 170)",
  );
  await page.pick(1);
  await page.click("Reroll contents");
  assert.equal(await page.count(".objection, #notice.error"), 0);
});

test("a rough painting comes before the fine one", async page => {
  await page.open("generator=five-room&seed=1&style=ink");
  await page.page.evaluate(() => {
    window.widths = new Set();
    new MutationObserver(() => window.widths.add(document.querySelector("#sheet img").naturalWidth)).observe(
      document.querySelector("#sheet"),
      { childList: true },
    );
  });
  await page.click("Look");
  await page.click("Painted");
  const [rough, fine] = await page.page.evaluate(() => [...window.widths]);
  assert.ok(fine >= 3 * rough, `${rough} and ${fine}`);
});

test("long work can be cancelled, and the map before it stays", async page => {
  await page.open("generator=loops&seed=1");
  const title = await page.title();
  await page.click("Place");
  await page.page.evaluate(() => {
    window.fateOf = request => (/rooms=400/.test(request) ? { until: new Promise(() => {}) } : {});
  });
  await page.field("Rooms").fill("400");
  await page.field("Rooms").blur();
  await page.page.waitForSelector("#task progress");
  await page.click("Cancel");
  await page.click("Key");
  assert.deepEqual([await page.title(), page.flag("rooms")], [title, null]);
  await page.press("r");
  assert.notEqual(await page.title(), title);
});
