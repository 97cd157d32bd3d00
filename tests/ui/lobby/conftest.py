import contextlib
import json
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tabletop.catalog import preparing
from tabletop.serving.painter import Painter
from tabletop.ui.lobby import hosting
from tests.serving.guests import Page
from tests.ui.launcher.conftest import launch

__all__ = ["launch"]


class Phone(Page):
    """On a real socket. While it waits, the window's events go on."""

    def __init__(self, qtbot, stack, link, **hello):
        super().__init__()
        self._qtbot, self.link, self.is_open = qtbot, link, True
        place = urlsplit(link)
        self._socket = stack.enter_context(
            connect(
                f"ws://{place.netloc}/socket", origin=f"http://{place.netloc}", proxy=None, max_queue=None
            )
        )
        self.say("hello", **({} if "token" in hello else {"invitation": place.fragment[5:]}), **hello)
        self.wait(lambda: self.room or self.refused)

    def say(self, kind, **fields):
        self._socket.send(json.dumps({"type": kind, **fields}))

    def listen(self):
        try:
            while True:
                self.read(self._socket.recv(0))
        except TimeoutError:
            pass
        except ConnectionClosed:
            self.is_open = False

    def wait(self, condition):
        self._qtbot.waitUntil(lambda: self.listen() or bool(condition()), timeout=20_000)

    @property
    def chairs(self):
        return [chair["id"] for chair in self.room["chairs"] if chair["yours"]]

    @property
    def asked(self):
        return bool(self.screen and self.screen.get("urgent") and not self.screen.get("playing"))

    def act(self, action):
        point = self.screen["point"]
        self.say("act", point=point, action=action)
        self.wait(lambda: self.screen["point"] != point)

    def hang_up(self):
        self._socket.close()


@pytest.fixture(autouse=True)
def quiet_host(monkeypatch):
    """Tests run side by side, and none here fetches a picture. Every game has the same seed."""
    monkeypatch.setattr(hosting, "USUAL_PORT", 0)
    monkeypatch.setattr(preparing, "secrets", SimpleNamespace(randbits=lambda _: 1))
    monkeypatch.setattr(Painter, "start", lambda _: None)
    monkeypatch.setattr(Painter, "prepare", lambda *_: None)


@pytest.fixture
def join(window, qtbot, monkeypatch):
    # So that the window can close at the end without asking about its guests.
    closing = window.close
    monkeypatch.setattr(
        window, "close", lambda: (window.hosting and window.hosting.room.stop_listening(), closing())[1]
    )

    with contextlib.ExitStack() as stack:

        def join(name="", chair=None, *, again=None):
            """By the QR code's link, or `again` by the token of an earlier phone."""
            if again:
                return Phone(qtbot, stack, again.link, token=again.token)
            phone = Phone(qtbot, stack, window.hosting.room.link(), name=name)
            if chair:
                phone.say("sit", chair=chair)
                phone.wait(lambda: chair in phone.chairs)
            return phone

        yield join


@pytest.fixture
def lobby(launch):
    def lobby(game="ferox", *kinds):
        door = launch(game)
        page = door.seat_friends()
        for card, kind in zip(page.seating.cards, kinds, strict=False):
            door.click(card.kinds.buttons[kind])
        return door, page

    return lobby
