import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { pageTests, PHONE } from "./harness.js";

const test = pageTests();

// Its rooms' boxes: 1 is 3,0 5x5; 2 is 12,0 5x5; 3 is 1,8 7x3; 4 is a cave at 0,13 9x7; and 5 is 12,7 5x5.
const LAIR = readFileSync("samples/lair.json");

async function openLair(page) {
  await page.open();
  await page.drop("lair.json", LAIR);
}

const entry = (page, number) => page.text(`[data-entry="${number}"] > div:first-of-type`);

test("a room that is clicked shows its entry, and is renamed, rewritten, rerolled and removed", async page => {
  await openLair(page);
  await page.point(await page.at(14.5, 0.8));
  assert.match(await page.text(".entry.picked h3"), /2\s+Archive/);
  await page.type("Name", "<b>Map</b> room");
  await page.type("What anyone sees", "Ink; dust: and a “bell”.");
  await page.type("What only the GM knows", "It rings.");
  assert.match(await page.text(".entry.picked h3"), /<b>Map<\/b> room/);
  assert.match(await entry(page, 2), /^Ink; dust: and a “bell”\./);
  assert.equal(await page.page.locator(".entry.picked em").first().innerText(), "It rings. ");
  await page.click("Reroll contents");
  assert.doesNotMatch(await entry(page, 2), /Ink; dust/);
  assert.deepEqual(await page.box(2), [12, 0, 5, 5]);
  await page.pick(4);
  await page.click("Reroll walls too");
  assert.doesNotMatch(await page.text("#panel-key"), /Lair \(climax\)/);
  await page.pick(2);
  await page.click("Remove");
  assert.equal(await page.count('[data-room="2"], [data-entry="2"]'), 0);
});

test("a room is dragged, and so is its edge, and each step is undone and redone", async page => {
  await openLair(page);
  await page.drag(await page.at(14.5, 2.5), await page.at(17.5, 2.5));
  assert.deepEqual(await page.box(2), [15, 0, 5, 5]);
  await page.drag(await page.middle("[data-grip=west]"), await page.at(13, 2.5));
  assert.deepEqual(await page.box(2), [13, 0, 7, 5]);
  await page.click("Undo");
  assert.deepEqual(await page.box(2), [15, 0, 5, 5]);
  await page.press("Control+z");
  assert.deepEqual(await page.box(2), [12, 0, 5, 5]);
  await page.press("Control+Shift+z");
  await page.click("Redo");
  assert.deepEqual(await page.box(2), [13, 0, 7, 5]);
});

test("a drag from room to room makes a way, a click on a door changes it, and a button adds a room", async page => {
  await openLair(page);
  await page.drag(await page.at(14.5, 9.5), await page.at(4.5, 16.5));
  assert.notEqual(await page.count('[data-way="5 4"]'), 0);
  await page.point(await page.at(4.5, 5));
  assert.match(await page.text("#way-editor h3"), /room 1 to room 3/);
  await page.page.getByLabel("Secret", { exact: true }).click();
  await page.idle();
  await page.choose("Lock", "locked");
  const link = (await page.savedMap()).links.find(each => each.id === "l3");
  assert.ok(link.secret && link.locked, JSON.stringify(link));
  await page.click("Remove this way");
  assert.equal(await page.count('[data-way="1 3"]'), 0);
  await page.pick(2);
  await page.point(await page.middle("[data-add=east]"));
  assert.ok((await page.box(6))[0] > 16);
  assert.equal(await page.count('.entry.picked[data-entry="6"]'), 1);
});

test("a prop is put, dragged and taken", async page => {
  await openLair(page);
  const pieces = async kind => (await page.savedMap()).features.filter(feature => feature.kind === kind);
  const [chest] = await pieces("chest");
  await page.pick(1);
  await page.point(await page.at(6.5, 0.5));
  await page.drag(await page.at(6.5, 0.5), await page.at(5.5, 1.5));
  assert.deepEqual(
    (await pieces("chest")).map(({ id, x, y }) => [id, x, y]),
    [[chest.id, 5, 1]],
  );
  await page.click("Take it away");
  assert.deepEqual(await pieces("chest"), []);
  await page.field("Something to put here").fill("2 barrels");
  await page.click("Put it here");
  assert.equal((await pieces("barrel")).length, 2);
});

test("a refusal is shown in place, with the nearest step that can be done", async page => {
  await openLair(page);
  const map = page.flag("map");
  await page.drag(await page.at(14.5, 0.8), await page.at(14.5, 5.8));
  assert.match(await page.text("#on-map .objection p"), /^Room 5 is in the way\.$/);
  assert.equal(page.flag("map"), map);
  await page.click("Move it as near as it fits");
  assert.notDeepEqual(await page.box(2), [12, 0, 5, 5]);
  await page.field("Something to put here").fill("statoo");
  await page.click("Put it here");
  assert.match(await page.text(".entry.picked .objection"), /statue/);
});

test("the keyboard alone picks, moves, sizes and removes a room", async page => {
  await openLair(page);
  await page.page.locator('[data-entry="2"] button').focus();
  await page.press("Enter");
  await page.page.keyboard.press("ArrowRight");
  await page.page.keyboard.press("ArrowRight");
  await page.page.keyboard.press("Shift+ArrowRight");
  await page.page.waitForFunction(() => document.querySelector('[data-room="2"]').getBBox().width === 6);
  await page.idle();
  assert.deepEqual(await page.box(2), [14, 0, 6, 5]);
  await page.press("Delete");
  assert.equal(await page.count('[data-room="2"]'), 0);
});

test(
  "a finger moves the map until it has picked a room, and a pinch zooms between the fingers",
  async page => {
    await openLair(page);
    const before = await page.at(0, 0);
    await page.touch([await page.at(14.5, 2.5), await page.at(17.5, 2.5)]);
    assert.deepEqual(await page.box(2), [12, 0, 5, 5]);
    assert.ok((await page.at(0, 0))[0] > before[0] + 20);
    await page.page.touchscreen.tap(...(await page.at(14.5, 2.5)));
    await page.touch([await page.at(14.5, 2.5), await page.at(16.5, 2.5)]);
    assert.deepEqual(await page.box(2), [14, 0, 5, 5]);
    const [[x, y], [east]] = [await page.at(5, 9), await page.at(6, 9)];
    await page.touch(
      [
        [x - 30, y],
        [x - 60, y],
      ],
      [
        [x + 30, y],
        [x + 60, y],
      ],
    );
    const [[xAfter, yAfter], [eastAfter]] = [await page.at(5, 9), await page.at(6, 9)];
    assert.ok(Math.hypot(xAfter - x, yAfter - y) < 3);
    assert.ok(Math.abs((eastAfter - xAfter) / (east - x) - 2) < 0.1);
    assert.ok(await page.page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  },
  PHONE,
);

test("the wheel zooms to the pointer, and a room that is picked in the key comes into view", async page => {
  await openLair(page);
  const [x, y] = (await page.at(14, 1)).map(Math.round);
  await page.page.mouse.move(x, y);
  for (let turn = 0; turn < 6; turn++) await page.page.mouse.wheel(0, -200);
  await page.page.waitForFunction(
    () => document.querySelector('[data-room="4"]').getBoundingClientRect().top > innerHeight,
  );
  const [xAfter, yAfter] = await page.at(14, 1);
  assert.ok(Math.hypot(xAfter - x, yAfter - y) < 5);
  await page.pick(4);
  const [, middle] = await page.middle('[data-room="4"].picked');
  assert.ok(middle > 100 && middle < 860);
});

test("a cut-away is edited where its rooms are drawn", async page => {
  await openLair(page);
  await page.click("Look");
  await page.click("Isometric");
  await page.choose("From the corner", "nw");
  await page.drag(await page.at(14.5, 2.5), await page.at(16.5, 2.5));
  assert.deepEqual(await page.box(2), [14, 0, 5, 5]);
  assert.ok((await page.at(14, 2))[1] < (await page.at(4, 2))[1], "from the north-west, east leads away");
});

test("edits, and undoing them, survive a reload, and the map is listed to come back to", async page => {
  await page.open("generator=five-room&seed=3");
  await page.type("Title", "Tuesday’s vault");
  await page.pick(1);
  await page.type("Name", "Porch");
  await page.reload();
  assert.match(await page.text('[data-entry="1"] h3'), /Porch/);
  await page.click("Roll again");
  assert.notEqual(await page.title(), "Tuesday’s vault");
  await page.reload();
  await page.click("Undo");
  assert.match(await page.text('[data-entry="1"] h3'), /Porch/);
  await page.click("Roll again");
  await page.open();
  await page.click(/^Tuesday’s vault/);
  assert.match(await page.text('[data-entry="1"] h3'), /Porch/);
});

test("a redraw leaves what is being typed, and that is never written into another map", async page => {
  await openLair(page);
  await page.pick(1);
  await page.page.evaluate(() => {
    window.fateOf = () => ({ delay: 150 });
  });
  await page.field("Name").fill("Porch");
  await page.field("What anyone sees").fill("Half a sen");
  await page.idle();
  await page.page.keyboard.type("tence");
  assert.equal(await page.field("What anyone sees").inputValue(), "Half a sentence");
  await page.drop("other.json", String(LAIR).replace(/"title": "[^"]*"/, '"title": "Other"'));
  assert.equal(await page.title(), "Other");
  await page.pick(1);
  assert.doesNotMatch(
    (await page.field("What anyone sees").inputValue()) + JSON.stringify(await page.savedMap()),
    /Half a|Porch/,
  );
  await page.click("Undo");
  assert.match(await entry(page, 1), /Half a sentence/);
});

test("text that is still being typed survives a reload", async page => {
  await openLair(page);
  await page.pick(1);
  await page.field("What only the GM knows").fill("Nearly lost");
  await page.reload();
  assert.match(await entry(page, 1), /Nearly lost/);
});

test("a drag that starts while text is being saved still counts", async page => {
  await openLair(page);
  await page.pick(2);
  await page.page.evaluate(() => {
    window.fateOf = request => ({ delay: /board/.test(request) ? 600 : 0 });
  });
  await page.type("Name", "Stacks");
  await page.field("What anyone sees").fill("Dust.");
  await page.drag(await page.middle("[data-grip=east]"), await page.at(19, 2.5));
  assert.deepEqual(await page.box(2), [12, 0, 7, 5]);
  assert.match(await entry(page, 2), /^Dust\./);
});

test(
  "a house that is picked in a town fills a phone's screen",
  async page => {
    await page.open("generator=town&seed=7&places=smithy,3%20cottages");
    const { width } = await page.page.locator('[data-room="1"]').boundingBox();
    await page.page.touchscreen.tap(...(await page.middle('[data-room="1"]')));
    await page.idle();
    assert.ok((await page.page.locator('[data-room="1"].picked').boundingBox()).width > 1.5 * width);
  },
  PHONE,
);

test("going back through the browser's history loses no edit", async page => {
  await openLair(page);
  await page.pick(1);
  await page.type("Name", "Porch");
  await page.type("Name", "Second thoughts");
  while (page.flag("kept")) {
    await page.page.goBack();
    await page.idle();
  }
  await page.page.locator("#kept .picture-choice").click();
  await page.idle();
  assert.match(await page.text('[data-entry="1"] h3'), /Second thoughts/);
});
