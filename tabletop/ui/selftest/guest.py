"""Joins a seat on loopback, as a phone would."""

import contextlib
import http.client
import json
import socket
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, Final

from PySide6.QtGui import QImage
from websockets.client import ClientProtocol
from websockets.frames import Frame, Opcode
from websockets.protocol import State
from websockets.uri import parse_uri

from tabletop.bots import HUMAN
from tabletop.catalog import Setup
from tabletop.controller.referee import Referee
from tabletop.serving.room import Room
from tabletop.storage import new_game

# No firewall asks about it.
_LOOPBACK: Final = "127.0.0.1"
_PATIENCE_SECONDS: Final = 90
_FILES: Final = ("/", "/main.js", "/base.css", "/icon.svg", "/fonts/heading.ttf", "/glyphs/skull.svg")


def join_a_seat(setup: Setup, seed: int) -> None:
    """Raises an error if it cannot fetch the page, a picture and a sound, and make a move."""
    game = new_game(setup, (HUMAN, *["normal"] * (len(setup.folder.seats) - 1)), seed)
    with contextlib.ExitStack() as stack:
        pool = stack.enter_context(ThreadPoolExecutor(1))
        referee = stack.enter_context(contextlib.closing(Referee(game)))
        room = stack.enter_context(contextlib.closing(Room(setup, lambda: None)))
        room.adopt_players(game)
        guest = room.lobby.reserve([chair for chair in game.chairs if chair.seat == 0])
        room.listen(_LOOPBACK, 0)
        room.start(referee)
        assert room.server is not None
        visit = pool.submit(_visit, room.server.port, guest.token)
        deadline = time.monotonic() + 2 * _PATIENCE_SECONDS
        while not visit.done() and time.monotonic() < deadline:
            room.work(0.02)
            time.sleep(0.002)
        visit.result(0)


def _visit(port: int, token: str) -> None:
    for path in _FILES:
        _fetch(port, path)
    with socket.create_connection((_LOOPBACK, port), _PATIENCE_SECONDS) as connection:
        phone = _Phone(connection, port)
        phone.say(type="hello", token=token)
        seen = phone.wait_until(lambda seen: seen.get("urgent") and seen["actions"] and not seen["playing"])
        if QImage.fromData(_fetch(port, f"{seen['assets']}{seen['backdrop']['id']}@1.webp")).isNull():
            raise ValueError("a picture does not reach the seat")
        _fetch(port, f"{seen['assets']}{seen['welcome']['chime']}.wav")
        phone.say(type="rules")
        phone.wait_until(lambda seen: seen.get("page"))
        point, action = seen["point"], next(each for each in seen["actions"] if not each.get("quiet"))
        seen["full"] = False
        phone.say(type="act", point=point, action=action["id"])
        if phone.wait_until(lambda seen: seen["point"] != point or seen["full"])["full"]:
            raise ValueError("the seat's move was refused")


def _fetch(port: int, path: str) -> bytes:
    with contextlib.closing(http.client.HTTPConnection(_LOOPBACK, port, _PATIENCE_SECONDS)) as client:
        client.request("GET", path)
        response = client.getresponse()
        if response.status != http.client.OK:
            raise ValueError(f"{path} is not served: {response.reason}")
        return response.read()


class _Phone:
    """The library's ready-made clients need `ssl`, which a frozen app leaves out."""

    def __init__(self, connection: socket.socket, port: int) -> None:
        self._connection = connection
        self._protocol = ClientProtocol(parse_uri(f"ws://{_LOOPBACK}:{port}/socket"), max_size=None)
        # The latest message of each type, and the latest value of every field.
        self._seen: dict[str, Any] = {}
        self._protocol.send_request(self._protocol.connect())
        self.wait_until(lambda _: self._protocol.state is State.OPEN)

    def say(self, **message: str) -> None:
        self._protocol.send_text(json.dumps(message).encode())

    def wait_until(self, done: Callable[[dict[str, Any]], object]) -> dict[str, Any]:
        while not done(self._seen):
            self._connection.sendall(b"".join(self._protocol.data_to_send()))
            if not (data := self._connection.recv(65536)):
                raise ConnectionError("the seat's socket closed")
            self._protocol.receive_data(data)
            for event in self._protocol.events_received():
                if isinstance(event, Frame) and event.opcode is Opcode.TEXT:
                    message = json.loads(bytes(event.data))
                    self._seen |= message | {message["type"]: message}
        return self._seen
