import assert from "node:assert/strict";
import { command, pageTests, PHONE } from "./harness.js";

const test = pageTests();
const GAME = "generator=loops&seed=5&levels=3&rooms=15&mode=explore";

const offered = page => page.page.locator("#choices span").allInnerTexts();

/** Takes an untried way where there is one, and returns its number. */
async function goOn(page) {
  const choices = await offered(page);
  const number =
    1 +
    Math.max(
      0,
      choices.findLastIndex(words => /^(Go|Force)[^(]*$/.test(words)),
    );
  await page.press(String(number));
  return number;
}

test("a game starts from the first screen, and is listed there to go on with", async page => {
  await page.open();
  await page.click(/^Play a dungeon/);
  assert.equal(await page.count("[data-room], .entry, #views"), 0);
  assert.match(await page.text("#party"), /Wounds: 0\. Keys: 0\./);
  await goOn(page);
  await goOn(page);
  const story = await page.text("#log");
  await page.reload();
  assert.equal(await page.text("#log"), story);
  await page.click("rollmap");
  await page.click(/Game, 2 moves/);
  assert.equal(await page.text("#log"), story);
});

test("a game tells what the terminal's does, and is saved as a file that both go on from", async page => {
  await page.open(GAME);
  const keys = [];
  while (keys.length < 8) keys.push(await goOn(page));
  command("loops --seed 5 --levels 3 --rooms 15 -o map.json".split(" "));
  let terminal = String(command("explore map.json --seed 5 --save game.json".split(" "), keys.join(" ")));
  for (const line of await page.page.locator("#log :is(h3, p)").allTextContents()) {
    assert.ok(terminal.includes(line), line);
    terminal = terminal.slice(terminal.indexOf(line));
  }
  const choices = await offered(page);
  const { name, bytes, path } = await page.download(null, "Save to a file");
  assert.ok(String(command(["explore", path, "--save", path])).includes(choices[0]));
  await page.open();
  await page.drop(name, bytes);
  assert.deepEqual(await offered(page), choices);
  await page.press("1");
  assert.equal(await page.count("#log section"), 2);
});

test("a quick second key takes no move", async page => {
  await page.open(GAME);
  await page.page.evaluate(() => {
    window.fateOf = () => ({ delay: 300 });
  });
  await page.page.keyboard.press("1");
  await page.press("2");
  assert.equal(page.flag("choices"), "1");
});

test("a damaged address plays as far as it makes sense, and says so", async page => {
  for (const [choices, kept] of [
    ["1.99.1", "1"],
    ["1.x", "1"],
    ["%00", null],
  ]) {
    await page.open(`${GAME}&choices=${choices}`);
    assert.equal(page.flag("choices"), kept);
    assert.equal(await page.count("#sheet img"), 1);
    assert.ok((await offered(page)).length);
  }
  await page.open(`${GAME}&choices=99&style=nonsense&map=gone`);
  assert.ok((await offered(page)).length);
  assert.equal(await page.count("#notice"), 1);
});

test(
  "the end stands out, and stays in view",
  async page => {
    await page.open();
    await page.drop("hut.yaml", "links: [outside - porch, porch - hut: open]");
    await page.click("Play");
    assert.equal(await page.count("#ending"), 0);
    await page.page.locator("#choices button", { hasText: /^\d*Go[^(]*$/ }).click();
    await page.idle();
    await page.click(/Search/);
    assert.match(await page.text("#ending"), /The end\s+You have now been everywhere/);
    const { y, height } = await page.page.locator("#ending").boundingBox();
    assert.ok(y > 0 && y + height < 720);
  },
  PHONE,
);

test(
  "on a phone the party is in the middle of a map that can be read, with the choices and the news in view",
  async page => {
    await page.open(GAME);
    for (let turn = 0; turn < 6; turn++) {
      await goOn(page);
      const stage = await page.page.locator("#stage").boundingBox();
      const [[x], [east]] = [await page.at(0, 0), await page.at(1, 0)];
      assert.ok(east - x >= 19.9 && stage.height > 220 && stage.width === 390);
      const [partyX, partyY] = await page.middle("#overlay .party");
      assert.ok(Math.hypot(partyX - stage.x - stage.width / 2, partyY - stage.y - stage.height / 2) < 3);
      for (const selector of [
        "#choices li:first-child",
        "#choices li:last-child",
        "#log .now > :first-child",
      ]) {
        const isInView = await page.page.locator(selector).evaluate(element => {
          const { left, top, height } = element.getBoundingClientRect();
          return element.contains(document.elementFromPoint(left + 20, top + Math.min(10, height / 2)));
        });
        assert.ok(isInView, `${selector} on turn ${turn}`);
      }
    }
  },
  PHONE,
);
