// Opens the page in Chromium, as $PAGE says: from the "server", or the site's "folder" or "file".
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const { ROLLMAP, SITE, PAGE } = process.env;
export const WIDE = { viewport: { width: 1400, height: 860 } };
export const PHONE = { viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true };

export const scratch = mkdtempSync(join(tmpdir(), "rollmap-page-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));

export const command = (words, input = "") =>
  execFileSync(ROLLMAP, [...words, "--quiet"], { input, cwd: scratch, maxBuffer: 1 << 30, stdio: "pipe" });
export const made = (line, format) => command([...line.split(" "), "--format", format, "-o", "-"]);

// As the plainest of hosts does: files under a path of their own, and no header but a page's or a script's type.
async function hostFolder(extras) {
  const types = { ".html": "text/html", ".js": "text/javascript" };
  const server = createServer(async (request, response) => {
    const name = new URL(request.url, "http://127.0.0.1").pathname.replace(/^\/maps\//, "") || "index.html";
    const body = extras[name] ?? (await readFile(join(SITE, name)).catch(() => null));
    response
      .writeHead(body ? 200 : 404, { "Content-Type": types[extname(name)] ?? "application/octet-stream" })
      .end(body);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const stop = () => server.close().closeAllConnections();
  return { address: `http://127.0.0.1:${server.address().port}/maps/`, stop };
}

export async function host(kind = PAGE, extras = {}) {
  if (kind === "file") return { address: String(pathToFileURL(join(SITE, "rollmap.html"))), stop() {} };
  if (kind === "folder") return hostFolder(extras);
  const server = spawn(ROLLMAP, ["serve", "--port", "0", "--quiet"], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  return { address: String(await once(server.stdout, "data")).trim(), stop: () => server.kill() };
}

export const launch = () =>
  chromium.launch({
    executablePath: process.env.CHROMIUM ?? String(execFileSync("sh", ["-c", "command -v chromium"])).trim(),
  });

// Runs in the page. Whichever engine it has, a test can then hold its answers back, or break them.
function tamperWithEngine() {
  window.fateOf = () => ({});
  const pause = fate => fate.until ?? new Promise(resolve => setTimeout(resolve, fate.delay ?? 0));
  const { fetch } = window;
  window.fetch = async (address, request) => {
    const fate = /^(map\.|turn)/.test(address) ? window.fateOf(address) : null;
    // The answer comes late even to a page that has given up on it.
    const response = await fetch(address, fate?.delay ? { ...request, signal: undefined } : request);
    if (fate)
      await Promise.race([
        pause(fate),
        new Promise((_, reject) => fate.until && request.signal?.addEventListener("abort", reject)),
      ]);
    if (fate?.fails) throw new TypeError("Failed to fetch");
    return response;
  };
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = async function (message) {
    const fate = message.path ? window.fateOf(`${message.path}?${new URLSearchParams(message.flags)}`) : null;
    if (fate) await pause(fate);
    if (fate?.fails) this.dispatchEvent(new ErrorEvent("error", { message: "unreachable" }));
    else postMessage.call(this, message);
  };
}

/** The page, with the few things that every test does to it. */
export class Workbench {
  constructor(page, address) {
    this.page = page;
    this.address = address;
  }

  async open(query = "") {
    await this.page.goto(this.address + (query && `?${query}`));
    await this.idle();
  }

  async reload() {
    await this.page.reload();
    await this.idle();
  }

  idle = () => this.page.waitForSelector("body[aria-busy=false]", { state: "attached" });
  flag = name => new URL(this.page.url()).searchParams.get(name);
  text = selector => this.page.locator(selector).innerText();
  count = selector => this.page.locator(selector).count();
  title = () => this.page.getByLabel("Title", { exact: true }).inputValue();
  field = label => this.page.getByLabel(label, { exact: true });
  button = (name, within = "body") =>
    this.page.locator(within).getByRole("button", { name, exact: typeof name === "string" });

  async click(name, within) {
    await this.button(name, within).click();
    await this.idle();
  }

  async press(key) {
    await this.page.keyboard.press(key);
    await this.page.evaluate(() => new Promise(requestAnimationFrame));
    await this.idle();
  }

  async type(label, text) {
    await this.field(label).fill(text);
    await this.field(label).blur();
    await this.idle();
  }

  async choose(label, value) {
    await this.field(label).selectOption(value);
    await this.idle();
  }

  async pick(number) {
    await this.page.locator(`[data-entry="${number}"] h3 button`).first().click();
    await this.idle();
  }

  /** Where a point of the map is on the screen. */
  at = (x, y) =>
    this.page.evaluate(
      cell => {
        const point = new DOMPoint(...cell).matrixTransform(
          document.querySelector("#overlay > g").getScreenCTM(),
        );
        return [point.x, point.y];
      },
      [x, y],
    );

  /** The box round a room's floor, in cells. */
  box = number =>
    this.page.locator(`[data-room="${number}"]`).evaluate(room => {
      const { x, y, width, height } = room.getBBox();
      return [x, y, width, height];
    });

  async middle(selector) {
    const { x, y, width, height } = await this.page.locator(selector).first().boundingBox();
    return [x + width / 2, y + height / 2];
  }

  async point([x, y]) {
    await this.page.mouse.click(x, y);
    await this.idle();
  }

  async drag(from, to) {
    const { mouse } = this.page;
    await mouse.move(...from);
    await mouse.down();
    await mouse.move(...to, { steps: 4 });
    await mouse.up();
    await this.idle();
  }

  /** Each finger goes from its first point to its second. */
  async touch(...fingers) {
    const session = await this.page.context().newCDPSession(this.page);
    const send = (type, share) =>
      session.send("Input.dispatchTouchEvent", {
        type,
        touchPoints:
          type === "touchEnd"
            ? []
            : fingers.map(([from, to], id) => ({
                id,
                x: from[0] + share * (to[0] - from[0]),
                y: from[1] + share * (to[1] - from[1]),
              })),
      });
    await send("touchStart", 0);
    for (const share of [0.25, 0.5, 0.75, 1]) await send("touchMove", share);
    await send("touchEnd");
    await this.idle();
  }

  async drop(name, content) {
    await this.page.evaluate(
      ([fileName, base64]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(
          new File([Uint8Array.from(atob(base64), letter => letter.charCodeAt(0))], fileName),
        );
        dispatchEvent(new DragEvent("drop", { dataTransfer }));
      },
      [name, Buffer.from(content).toString("base64")],
    );
    await this.idle();
  }

  async download(purpose, label) {
    if (purpose) await this.click("Download");
    const [download] = await Promise.all([
      this.page.waitForEvent("download"),
      this.click(label, purpose ? `#for-${purpose}` : "body"),
    ]);
    const path = await download.path();
    return { name: download.suggestedFilename(), path, bytes: readFileSync(path) };
  }

  async savedMap() {
    const { bytes } = await this.download("map", "Save the map");
    await this.click("Key");
    return JSON.parse(bytes);
  }
}

/** Runs a test on a page with nothing stored, and fails it for any error in a script or any request to elsewhere. */
export async function withPage(browser, address, device, run) {
  const context = await browser.newContext(device);
  const faults = [];
  context.setDefaultTimeout(Number(process.env.PAGE_TIMEOUT ?? 60000));
  context.on("weberror", error => faults.push(error.error().stack));
  // The debugger itself reads uploads by their blob addresses, which the page's policy refuses.
  context.on(
    "console",
    message =>
      /^(?!Connecting to 'blob:).*Content Security Policy/.test(message.text()) &&
      faults.push(message.text()),
  );
  context.on(
    "request",
    request =>
      /^(blob|data):/.test(request.url()) || request.url().startsWith(address) || faults.push(request.url()),
  );
  context.on(
    "response",
    response => response.status() === 404 && faults.push(`${response.url()} is missing`),
  );
  await context.addInitScript(tamperWithEngine);
  try {
    await run(new Workbench(await context.newPage(), address));
    assert.deepEqual(faults, []);
  } finally {
    await context.close();
  }
}

/** Gives the function that a file declares its tests with. They share one browser and one host. */
export function pageTests() {
  let browser, hosted;
  before(async () => {
    [browser, hosted] = await Promise.all([launch(), host()]);
  });
  after(async () => {
    hosted.stop();
    await browser.close();
  });
  return (name, run, device = WIDE) => test(name, () => withPage(browser, hosted.address, device, run));
}
