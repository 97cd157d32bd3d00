"""Players that know only what the page shows, and choose among it at random."""

import json
import random
import time

from playwright.sync_api import Error

from tests.page.wiretap import shown_point

# Every script starts with these.
HELPERS = """
const all = (selector, root = document.querySelector("dialog[open]") ?? document) =>
  [...root.querySelectorAll(selector)].filter((each) => !each.closest("[inert]") && each.offsetWidth);
const nameOf = (element) => element.ariaLabel ?? (element.querySelector("b") ?? element).textContent;
const spotOn = (element) => {
  const { x, y, width, height } = element.getBoundingClientRect();
  const shares = [0.5, 0.3, 0.7, 0.12, 0.88];
  const spots = shares.flatMap((down) => shares.map((across) => [x + width * across, y + height * down]));
  return spots.find((spot) => element.contains(document.elementFromPoint(...spot)));
};
const reach = (element) => {
  if (!element.closest(".board")) element.scrollIntoView({ block: "nearest", inline: "nearest" });
  return { name: nameOf(element), spot: spotOn(element), commits: element.matches(".commits") };
};
// Going back is allowed, but seldom, or no game would end.
const weightOf = (element) => {
  if (/Give up|stop passing/.test(element.textContent)) return 0;
  if (/Take back|Go back|Put back|Chosen|Look at the map|^Actions$/.test(element.textContent)) return 0.05;
  return element.matches(".gold") ? 0.5 : element.matches(".button") ? 0.15 : 1;
};
const oneOf = (elements, chance) => {
  let left = chance * elements.reduce((sum, each) => sum + weightOf(each), 0);
  return elements.find((each) => (left -= weightOf(each)) < 0);
};
const over = () => all(".ending", document).length > 0;
const view = document.querySelector(".table-view");
const idle = () => !view || view.ariaBusy === "true" || !view.querySelector(".prompt.urgent");
"""
NEXT_TAP = """
if (over()) return "over";
if (idle()) return null;
const [confirm] = all("[data-key=confirm]:enabled");
const targets = all(".tile.legal[data-key^=target]");
const lit = all(".piece[data-glow=legal]").filter((each) => !each.closest("[data-flying]") && spotOn(each));
const others = all(".tile.legal, .card.legal, .commits:enabled, [data-key=more]");
const named = all("[data-key=confirm]").length ? targets : others;
const choice = confirm ?? oneOf(chances[1] < 0.15 && lit.length ? lit : named, chances[0]);
const element = choice ?? all("dialog [aria-label=Close]", document)[0];
if (element?.ariaDisabled === "true") return null;
return element ? reach(element) : { stuck: true };
"""
NEXT_PRESS = """
if (over()) return "over";
if (idle() || all(".commits[aria-disabled=true]").length) return null;
const usable = all(".piece[data-glow=legal], .card.legal, .commits:enabled");
const element = oneOf(usable.filter(spotOn), chances[0]);
return element ? reach(element) : { stuck: true };
"""
WHERE_TO_DROP = """
if (!/^(Drop|Aim) /.test(view.querySelector(".prompt b").textContent)) return null;
const { x, y, width, height } = oneOf(all(".piece[data-glow=legal]"), chances[0]).getBoundingClientRect();
return [x + width * (0.3 + 0.4 * chances[1]), y + height / 2];
"""
TOO_SMALL = """
const small = all("button, input").flatMap((each) => {
  const { width, height } = each.getBoundingClientRect();
  return Math.min(width, height) < 43.5 ? `${nameOf(each)} is ${width} by ${height}` : [];
});
const faint = all(".table-view *").flatMap((each) => {
  const size = parseFloat(getComputedStyle(each).fontSize);
  const worded = [...each.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());
  return worded && size < 14 ? `${each.textContent} is in ${size}px` : [];
});
const cut = all(".phone > .dock > *").flatMap((each) => {
  const [box, room] = [each.getBoundingClientRect(), view.getBoundingClientRect()];
  const inside = box.right <= room.right + 1 && box.bottom <= room.bottom + 1;
  const whole = each.scrollWidth <= each.clientWidth + 1;
  return inside && whole && box.height >= 54 ? [] : `${nameOf(each)} is cut`;
});
return [...small, ...faint, ...cut];
"""
PATIENCE = 60


class Player:
    def __init__(self, page, url, seed=0):
        self.page, self.rng = page, random.Random(seed)
        self.moves, self.over = 0, False
        # The host's fields as they stand. Only checks read them.
        self.screen, self.updates = {}, 0
        self.obstacle = None
        # It taps where things were when it looked, so they must not be on the move.
        page.emulate_media(reduced_motion="reduce")
        page.on("websocket", self._listen)
        page.add_init_script("localStorage.speed ??= 'instant'")
        page.goto(url)

    def _listen(self, socket):
        socket.on("framereceived", self._received)
        socket.on("framesent", self._sent)

    def _received(self, text):
        message = json.loads(text)
        if message["type"] == "screen":
            self.screen |= message
            self.updates += 1

    def _sent(self, text):
        self.moves += json.loads(text)["type"] in ("act", "drop", "run")

    def ask(self, script, chances=()):
        return self.page.evaluate(f"(chances) => {{{HELPERS}{script}}}", list(chances))

    def _next(self, script):
        """Waiting uses up no chances, so that a seed plays the same game however slow the machine is."""
        state = self.rng.getstate()
        found = self.ask(script, (self.rng.random(), self.rng.random()))
        self.over = found == "over"
        if found is None or self.over or not found.get("spot"):
            # Moves are off while reconnecting, and a held-up card covers some. `play` fails if that lasts.
            self.obstacle = found
            self.rng.setstate(state)
            return None
        return found

    @property
    def ready(self):
        """It is this player's turn, and the page has caught up with the host."""
        return not self.ask("return idle()") and shown_point(self.page) == self.screen.get("point")

    def wait_for_turn(self):
        deadline = time.monotonic() + PATIENCE
        while not self.ready:
            assert time.monotonic() < deadline, self.screen.get("text")
            self.page.wait_for_timeout(25)


class Tapper(Player):
    """On a phone."""

    def step(self):
        """One tap. Says whether there was anything to do."""
        if found := self._next(NEXT_TAP):
            self.page.touchscreen.tap(*found["spot"])
        return found is not None

    def check_sizes(self):
        assert self.ask(TOO_SMALL) == []

    def _tap(self, selector, place=0):
        found = self.ask(f"return reach(all({selector!r})[{place}])")
        assert found.get("spot"), f"{found['name']} is covered at {self.screen['text']!r}"
        self.page.touchscreen.tap(*found["spot"])

    def _names(self, selector):
        return self.ask(f"return all({selector!r}).map(nameOf)")

    def _cancel(self):
        for selector in ("dialog[open] header button", "[data-key=cancel]", ".reader .close"):
            if self._names(selector.removeprefix("dialog[open] ")) and self.page.locator(selector).count():
                self._tap(selector.removeprefix("dialog[open] "))

    def _confirmable(self):
        """What can be confirmed with the piece that is picked, by each of its targets."""
        names = set(self._names("[data-key=confirm]:enabled"))
        targets = ".tile:not(.refused)[data-key^=target]"
        for place in range(len(self._names(targets))):
            self._tap(targets, place)
            names |= {*self._names("[data-key=confirm]:enabled")}
        return names

    def check_reach(self):
        """Every move on the screen can be brought to a button by named controls alone. It makes none.

        Returns False if it could not tell, because the screen changed meanwhile, as at a teammate's move.
        """
        updates = self.updates
        if not self.ready:
            return False
        try:
            self._check_reach()
        except (AssertionError, Error):
            if self.updates == updates:
                raise
        return self.updates == updates

    def _check_reach(self):
        self._cancel()
        actions = self.screen["actions"]
        reached = {*self._names(".commits")} | self._confirmable()
        self._cancel()
        sources = ".tile[data-key^=piece], .card.legal"
        for opener in ("", "[data-key=more]") if self._names("[data-key=more]") else ("",):
            place, count = 0, 1
            while place < count:
                if opener:
                    self._tap(opener)
                    reached |= {*self._names(".commits")}
                listed = ".tile.plain" if opener else sources
                if count := len(self._names(listed)):
                    self._tap(listed, place)
                    self.check_sizes()
                    reached |= self._confirmable()
                self._cancel()
                place += 1
        found = {each.get("same", each["id"]) for each in actions if each["title"] in reached}
        missed = [each for each in actions if each.get("same", each["id"]) not in found]
        assert not missed, f"{missed} at {self.screen['text']!r}"


class Dragger(Player):
    """On a laptop. It clicks only what cannot be dragged."""

    drags = 0

    def step(self):
        found, mouse = self._next(NEXT_PRESS), self.page.mouse
        if not found:
            return False
        x, y = found["spot"]
        if not found["commits"]:
            mouse.move(x, y)
            mouse.down()
            mouse.move(x, y - 6)
            moves, target = self.moves, self.ask(WHERE_TO_DROP, (self.rng.random(), self.rng.random()))
            mouse.move(*target or (x, y))
            mouse.up()
            self.drags += bool(target)
            if target or self.ask("return idle()") or self.moves != moves:
                return True
        mouse.click(x, y)
        return True


def play(players, *, moves=5000, each_move=lambda player: None):
    """To the end of the game, or for so many moves. `each_move` is called as a player is about to choose."""
    latest, seen = time.monotonic(), {}
    while not all(player.over for player in players) and sum(player.moves for player in players) < moves:
        assert time.monotonic() < latest + PATIENCE, [
            (each.screen.get("text"), each.obstacle) for each in players
        ]
        busy = False
        # Looking at a page that is only waiting would slow the others down.
        for player in (each for each in players if each.screen.get("urgent") or each.screen.get("over")):
            if not (player.screen["over"] or player.ready):
                continue
            if seen.get(player) != player.moves and not player.screen["over"]:
                seen[player], latest = player.moves, time.monotonic()
                each_move(player)
            if busy := player.step():
                break
        if not busy:
            players[0].page.wait_for_timeout(25)
