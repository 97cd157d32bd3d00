"""Phones for `seats.py`: the real page in Chromium, tapped at random."""

import contextlib
import shutil
import sys
import time
from collections.abc import Iterator
from random import Random

from playwright.sync_api import Browser, Page, sync_playwright

PHONE = {
    "viewport": {"width": 390, "height": 844},
    "device_scale_factor": 3,
    "is_mobile": True,
    "has_touch": True,
}
OFFLINE = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-first-run",
]
MOST_TAPS_FOR_A_MOVE = 60

# It notes times on a clock that all the pages share. A frame has been drawn once a task after it runs.
STOPWATCH = """
performance.setResourceTimingBufferSize(1e5);
const now = (time = performance.now()) => Date.now() - performance.now() + time;
const times = (window.times = { opened: now(0) });
addEventListener("pointerup", (event) => (times.lifted = now(event.timeStamp)), true);
const before = (owner, method, note) => {
  const usual = owner.prototype[method];
  owner.prototype[method] = function (...values) {
    note(...values);
    return usual.apply(this, values);
  };
};
const drawn = () => {
  if (!times.came || times.drawing) return;
  times.drawing = true;
  requestAnimationFrame(() => scheduler.postTask(() => (times.shown = now()), { priority: "user-blocking" }));
};
// The first update must not come before the stopwatch is in place.
const ready = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve)).then(async () => {
  const files = ["/pacer.js", "/table/table.js", "/moments.js"];
  const [{ Pacer }, { Table }, { CentreStage }] = await Promise.all(files.map((file) => import(file)));
  before(Pacer, "add", () => (times.came ??= now()));
  before(Table, "show", drawn);
  before(CentreStage, "open", drawn);
});
const send = WebSocket.prototype.send;
WebSocket.prototype.send = function (text) {
  if (JSON.parse(text).type === "act") times.tapped = times.lifted;
  ready.then(() => send.call(this, text));
};
window.forget = () => {
  for (const name in times) delete times[name];
  performance.clearResourceTimings();
};
window.read = () => {
  const pictures = performance.getEntriesByType("resource").filter((each) => each.name.endsWith(".webp"));
  const last = (some) => Math.max(times.shown, ...some.map((each) => now(each.responseEnd)));
  const wanted = pictures.filter((each) => now(each.startTime) <= times.shown);
  return { ...times, pictures: last(wanted), sharp: last(pictures) };
};
"""
# The middles of what may be tapped next, each with how much it appeals.
TARGETS = """() => {
  const place = document.querySelector("dialog[open]") ?? document;
  const usable = (each) => each.checkVisibility() && !each.closest("[inert],:disabled,[aria-disabled=true]");
  const appeals = { ".commits.gold": 8, ".commits": 0.3, ".tile.legal, .card.legal": 1, "button": 0.01 };
  const buttons = place === document ? ".table-view button, [role=tab]" : "button";
  window.targets = [...place.querySelectorAll(buttons)].filter(usable);
  return targets.map((each) => Object.entries(appeals).find(([kind]) => each.matches(kind))[1]);
}"""
MIDDLE = """(place) => {
  targets[place].scrollIntoView({ block: "nearest", inline: "nearest", behavior: "instant" });
  const { x, y, width, height } = targets[place].getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}"""


@contextlib.contextmanager
def chromium() -> Iterator[Browser]:
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=path, channel=None if path else "chrome", args=OFFLINE
        )
        with contextlib.closing(browser):
            yield browser


class Phone:
    def __init__(self, browser: Browser) -> None:
        self.page: Page = browser.new_context(**PHONE).new_page()
        self.page.add_init_script(f"{{{STOPWATCH}}}")
        self.page.on("pageerror", lambda error: print(error, file=sys.stderr))
        self.bytes, self._loading = 0, set()
        network = self.page.context.new_cdp_session(self.page)
        network.on("Network.requestWillBeSent", lambda event: self._loading.add(event["requestId"]))
        network.on("Network.loadingFinished", self._loaded)
        network.on("Network.loadingFailed", self._loaded)
        network.on("Network.webSocketFrameReceived", self._heard)
        network.send("Network.enable")
        # A new window takes Chromium over a second of its own, and a phone's browser is already open.
        self.page.wait_for_timeout(1500)

    def _loaded(self, event: dict) -> None:
        self._loading.discard(event["requestId"])
        self.bytes += event.get("encodedDataLength", 0)

    def _heard(self, event: dict) -> None:
        self.bytes += len(event["response"]["payloadData"].encode())

    def wait_for_pictures(self, quiet_milliseconds: int) -> None:
        counted = None
        while self._loading or counted != self.bytes:
            counted = self.bytes
            self.page.wait_for_timeout(quiet_milliseconds)

    def open(self, link: str) -> dict[str, float]:
        """Times from when the link was opened. A watcher has to ask to watch, so its times mean nothing."""
        self.page.goto(link)
        if "#join" in link:
            self.page.get_by_role("button", name="watch").tap()
        self.page.wait_for_function("() => times.shown", polling=200)
        self.wait_for_pictures(400)
        times = self.page.evaluate("read()")
        return {name: times[name] - times["opened"] for name in ("shown", "pictures", "sharp")} | {
            "bytes": self.bytes
        }

    @property
    def asked(self) -> bool:
        return self.page.evaluate("Boolean(document.querySelector('.prompt.urgent'))")

    def skip(self) -> bool:
        """Whether it was still playing events."""
        return self.page.evaluate(
            "{ const skip = document.querySelector('.skip:not([hidden])'); skip?.click(); !!skip }"
        )

    def forget(self) -> None:
        self.wait_for_pictures(30)
        self.page.evaluate("forget()")

    def read(self) -> dict[str, float] | None:
        """Its times since `forget`, if it has been sent anything."""
        if not self.page.evaluate("times.came"):
            return None
        self.page.wait_for_function("() => times.shown", polling=100)
        self.wait_for_pictures(30)
        return self.page.evaluate("read()")

    def move(self, rng: Random) -> float | None:
        """Taps until a move is sent, and returns when the finger came up."""
        for _ in range(MOST_TAPS_FOR_A_MOVE):
            if appeals := self.page.evaluate(TARGETS):
                point = self.page.evaluate(MIDDLE, rng.choices(range(len(appeals)), appeals)[0])
                self.page.touchscreen.tap(*point)
            # Nobody taps faster, and asking the page sooner would slow it.
            time.sleep(0.5)
            if tapped := self.page.evaluate("times.tapped"):
                return tapped
        return None
