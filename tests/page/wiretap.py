"""Stands between a page and its real host, to cut the line or to slip in messages of its own."""

import json
import random

from playwright.sync_api import expect


class Wiretap:
    """Put it on a page before the page goes anywhere."""

    def __init__(self, page):
        self.page = page
        # What the page has sent, and the host's fields as they stand.
        self.sent, self.screen, self.room, self.welcome = [], {}, {}, {}
        # While it is `dead`, nothing passes and nothing closes, as when a phone has left the network.
        self.dead = False
        # While it is a list, the host's screens wait in it.
        self.held = None
        self.log_length, self.has_rules = 0, False
        self._rng = random.Random(1)
        page.route_web_socket("**/socket", self._connect)

    def _connect(self, near):
        if self.dead:
            return
        self._near, self._far = near, near.connect_to_server()
        far = self._far
        near.on_message(lambda text: self._from_page(near, far, text))
        far.on_message(lambda text: self._from_host(near, text))

    def _from_page(self, near, far, text):
        self.sent.append(json.loads(text))
        if self.dead:
            return
        # A test that winds the clock would leave the host no time to answer.
        if self.sent[-1]["type"] == "ping":
            near.send(json.dumps({"type": "pong"}))
        else:
            far.send(text)

    def _from_host(self, near, text):
        message = json.loads(text)
        if self.held is not None and message["type"] == "screen":
            self.held.append(text)
        elif not self.dead:
            self._note(message)
            near.send(text)

    def release(self):
        held, self.held = self.held, None
        for text in held:
            self._from_host(self._near, text)

    def _note(self, message):
        if message["type"] == "welcome":
            self.welcome = message
        self.has_rules |= message["type"] == "rules"
        if message["type"] == "room":
            self.room = message
        if message["type"] == "screen":
            self.screen |= message
            if log := message.get("log"):
                self.log_length = log["keep"] + len(log["lines"])

    def cut(self):
        self._near.close()
        self._far.close()

    def tell(self, kind, **fields):
        """As if from the host."""
        self._from_host(self._near, json.dumps({"type": kind, **fields}))

    def log(self, *lines, **fields):
        """An update that adds these lines to the log."""
        self.tell("screen", log={"drop": 0, "keep": self.log_length, "lines": lines}, **fields)

    def play(self, title, *, update=(), **frame):
        """An event, for the table to rest on."""
        frames = [{"line": line(title), "seconds": 1, **frame}]
        self.log(line(title), frames=frames, playing=True, urgent=False, **dict(update))

    @property
    def wanted(self):
        return self.screen.get("urgent") and not self.screen["playing"]

    def wait_for_turn(self):
        """Until the host has nothing more to say, and the page shows the last that it said."""
        self.until(lambda: shown_point(self.page) == self.screen.get("point", "") and self.wanted)
        return self

    def move(self):
        """Any one, as if from the page."""
        point, actions = self.screen["point"], self.screen["actions"]
        action = self._rng.choice([each for each in actions if not each.get("quiet")])
        self._far.send(json.dumps({"type": "act", "point": point, "action": action["id"]}))
        self.until(lambda: self.screen["point"] != point)

    def make_moves(self, count):
        for _ in range(count):
            self.until(lambda: self.wanted)
            self.move()
        self.wait_for_turn()

    def until(self, condition):
        for _ in range(1500):
            if condition():
                return
            self.page.wait_for_timeout(20)
        raise AssertionError("It never came about.")


def line(title, **fields):
    return {"title": title, "glyph": "sword", "color": "#cc4444", **fields}


def at_table(page):
    expect(page.locator("main.game")).to_be_visible()
    expect(page.get_by_text("Reconnecting…")).to_be_hidden()
    return page


def tapped(device, url, **options):
    """A page at its table, which shows each update as it comes.

    Nothing glides unless asked to: on a busy machine, Playwright takes a moving piece for a still one.
    """
    page = device(**{"reduced_motion": "reduce"} | options)
    tap = Wiretap(page)
    page.add_init_script("localStorage.speed ??= 'instant'")
    page.goto(url)
    at_table(page)
    return tap


def shown_point(page):
    """That of the screen on show, unless a move from it is on its way."""
    return page.evaluate("document.querySelector('#table:has([aria-busy=false])')?.dataset.point")


def press_until(page, key, locator):
    for _ in range(200):
        if locator.count():
            return
        page.keyboard.press(key)
    raise AssertionError(f"{key} never led to {locator}.")


def stop_clock(page):
    """From now on, time passes only when the test says so."""
    page.clock.install(time=0)
    page.clock.pause_at(3600)


def on_turn(device, url, **options):
    """The same, for a seat that has the first move. The opening takes several updates."""
    return tapped(device, url, **options).wait_for_turn()


def from_menu(page, name):
    page.get_by_role("button", name="Menu", exact=True).click()
    page.get_by_role("dialog", name="Menu").get_by_role("button", name=name).click()
