"""usage: browser.py [FOLDER]

Drives the page in headless Chromium over its debugging pipe, and leaves screenshots in FOLDER.
"""

import base64
import fcntl
import json
import os
import shlex
import subprocess
import sys
import time
from pathlib import Path

from server import command, serve

FLAGS = ["--headless", "--disable-gpu", "--no-first-run", "--disable-background-networking",
         "--disable-component-update", "--disable-sync", "--remote-debugging-pipe",
         f"--user-data-dir={Path('profile').resolve()}", *["--no-sandbox"] * (os.geteuid() == 0)]


class Browser:
    def __init__(self):
        (theirs_in, self.orders), (answers, theirs_out) = os.pipe(), os.pipe()
        ends = [fcntl.fcntl(end, fcntl.F_DUPFD, 10) for end in (theirs_in, theirs_out)]
        self.process = subprocess.Popen(
            ["chromium", *FLAGS], stderr=subprocess.DEVNULL, close_fds=False,
            preexec_fn=lambda: [os.dup2(end, 3 + i) for i, end in enumerate(ends)])
        for end in (theirs_in, theirs_out, *ends):
            os.close(end)
        self.answers, self.unread, self.count, self.session, self.errors = answers, b"", 0, {}, []
        target = self.call("Target.createTarget", url="about:blank")
        self.session = self.call("Target.attachToTarget", flatten=True, **target)
        for domain in ("Runtime", "Log", "Page"):
            self.call(f"{domain}.enable")

    def call(self, method, **params):
        self.count += 1
        order = {"id": self.count, "method": method, "params": params, **self.session}
        os.write(self.orders, json.dumps(order).encode() + b"\0")
        while True:
            while b"\0" not in self.unread:
                more = os.read(self.answers, 1 << 20)
                assert more, "Chromium stopped"
                self.unread += more
            text, self.unread = self.unread.split(b"\0", 1)
            message = json.loads(text)
            if message.get("id") == self.count:
                assert "result" in message, message
                return message["result"]
            if message.get("method") in ("Runtime.exceptionThrown", "Runtime.consoleAPICalled",
                                         "Log.entryAdded"):
                self.errors.append(message)

    def value(self, script):
        answer = self.call("Runtime.evaluate", expression=script, returnByValue=True,
                           awaitPromise=True, userGesture=True)
        assert "exceptionDetails" not in answer, answer
        return answer["result"].get("value")

    def settle(self, condition="true"):
        wait_for(lambda: self.value("document.body?.ariaBusy === 'false' && "
                                    f"[...document.images].every(i => i.complete) && {condition}"),
                 lambda: (condition, self.text("#message"), self.errors))

    def text(self, selector):
        return self.value(f"document.querySelector('{selector}').textContent")

    def click(self, selector, condition="true"):
        self.value(f"document.querySelector('{selector}').click()")
        self.settle(condition)

    def choose(self, selector, value):
        self.value(f"{{ const control = document.querySelector('{selector}'); control.value = '{value}';"
                   "control.dispatchEvent(new Event('change', {bubbles: true})) }")
        self.settle()

    def press(self, key):
        for kind in ("keyDown", "keyUp"):
            self.call("Input.dispatchKeyEvent", type=kind, key=key, text=key)
        self.settle()

    def drop(self, name, text, condition):
        self.value(f"{{ const files = new DataTransfer(); files.items.add(new File([{json.dumps(text)}], "
                   f"'{name}')); dispatchEvent(new DragEvent('drop', {{dataTransfer: files}})) }}")
        self.settle(condition)

    def look(self, name):
        """At a desk and on a phone, where nothing may stick out sideways."""
        for size, width, height in (("narrow", 390, 800), ("wide", 1400, 860)):
            self.call("Emulation.setDeviceMetricsOverride", width=width, height=height,
                      deviceScaleFactor=1, mobile=False)
            self.value("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")
            assert self.value("document.documentElement.scrollWidth <= innerWidth"), (name, size)
            for folder in sys.argv[1:]:
                picture = base64.b64decode(self.call("Page.captureScreenshot")["data"])
                Path(folder, f"{name}-{size}.png").write_bytes(picture)


def wait_for(is_done, describe):
    deadline = time.monotonic() + 60
    while not is_done():
        assert time.monotonic() < deadline, describe()
        time.sleep(0.03)


def roll_and_download(page):
    first = page.value("picture.alt")
    assert first.startswith("Map: ") and page.value("picture.naturalWidth") > 0
    page.look("map")
    page.press("r")
    assert "seed=7" not in page.value("location.search").split("&")
    page.click("#back", "location.search.endsWith('seed=7')")
    assert page.value("picture.alt") == first
    width = page.value("picture.width")
    page.click("#zoom-in", f"picture.width > {width}")
    page.choose("#option-style", "ink")
    page.click("#view-player")
    page.choose("#format", "svg")
    page.click("#download")
    words = shlex.split(page.text("#command"))
    assert words[2:-1] == ["--seed", "7", "--style", "ink", "--view", "player", "-o"], words
    download = Path("downloads", words[-1])
    wait_for(download.exists, lambda: words)
    command(*words[1:])
    assert download.read_bytes() == Path(words[-1]).read_bytes()
    page.click("#copy", "message.textContent.includes('command is')")


def download_a_scene(page):
    page.click("#view-table")
    page.choose("#format", "foundry")
    page.click("#download", "message.textContent.includes('squares')")
    words = shlex.split(page.text("#command"))
    command(*words[1:])
    for suffix in (".json", "-journal.json", "-vtt.png"):
        made = Path(words[-1].replace(".json", suffix))
        download = Path("downloads", made)
        wait_for(download.exists, lambda: words)
        assert download.read_bytes() == made.read_bytes(), made


def browse_and_explore(page):
    page.click("#view-gm")
    page.choose("#option-generator", "loops")
    page.click("#mode-browse", "grid.children.length === 12")
    page.look("browse")
    page.click("#grid li:nth-child(3) button", "location.search.includes('seed=9')")
    page.click("#mode-explore")
    headings = "new Set([...log.querySelectorAll('h3')].map(h => h.textContent)).size"
    keys = []
    while page.value(headings) < 3:
        offered = page.value("[...choices.children].map(item => item.textContent)")
        keys.append(str(1 + next((i for i, text in enumerate(offered) if "(" not in text), 0)))
        page.press(keys[-1])
        assert len(keys) < 30
    page.look("explore")
    command("loops", "--seed", "9", "-o", "map.json")
    terminal = command("explore", "map.json", "--seed", "9", given=" ".join(keys).encode()).decode()
    for line in page.value("[...log.querySelectorAll('h3, p')].map(each => each.textContent)"):
        terminal = terminal[terminal.index(line):]


def drop_files(page):
    page.click("#mode-map")
    page.drop("keep.yaml", "title: <b>Keep</b>\nlinks: [gate - yard - keep]\n",
              "picture.alt === 'Map: <b>Keep</b>'")
    page.drop("mine.yaml", "extend: blue\n", "command.textContent.includes('--style mine.yaml')")
    assert page.text("#command").startswith("rollmap render keep.yaml")
    page.drop("castle.json", command("cluster", "--title", "Saved", "-o", "-", "--format", "json").decode(),
              "picture.alt === 'Map: Saved' && roll.disabled")
    page.click("#back", "picture.alt === 'Map: <b>Keep</b>'")
    page.value("history.forward()")
    page.settle("picture.alt === 'Map: Saved'")
    page.click("#mode-explore", "choices.children.length > 0")
    assert page.text("#message") == ""


with serve() as server:
    browser = Browser()
    try:
        browser.call("Page.setDownloadBehavior", behavior="allow",
                     downloadPath=str(Path("downloads").resolve()))
        browser.call("Page.navigate", url=f"{server.address}?generator=cluster&seed=7")
        browser.settle()
        for step in (roll_and_download, download_a_scene, browse_and_explore, drop_files):
            step(browser)
        assert not browser.errors, browser.errors
    finally:
        browser.process.terminate()
        browser.process.wait()
