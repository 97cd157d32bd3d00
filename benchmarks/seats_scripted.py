"""Scripted guests for `seats.py`. They ask of the host all that a page does, but draw nothing."""

import asyncio
import contextlib
import json
import sys
import threading
import time
from collections.abc import Coroutine, Iterator
from random import Random
from urllib.parse import parse_qsl, urlsplit

from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed


def now() -> float:
    """In milliseconds, on the clock that pages use."""
    return 1000 * time.time()


def pictures_in(data: object) -> Iterator[dict]:
    """Those that a page shows without being asked to."""
    if isinstance(data, dict) and "margin" in data:
        yield data
    elif isinstance(data, dict):
        hidden = ("detail", "contents", "carried", "actions")
        yield from pictures_in([value for name, value in data.items() if name not in hidden])
    elif isinstance(data, list):
        for each in data:
            yield from pictures_in(each)


def any_action(actions: list[dict], rng: Random) -> dict:
    """Moves that get on with the game come up most."""

    def appeal(action: dict) -> float:
        if action.get("quiet") or action.get("takes_back"):
            return 0.05
        return 1 if action["kind"] != "button" else 3 if action.get("primary") else 0.3

    return rng.choices(actions, list(map(appeal, actions)))[0]


class Guest:
    def __init__(self, link: str) -> None:
        self._link = urlsplit(link)
        self.seen: dict = {}
        self._fetched: set[str] = set()
        self._fetching: set[asyncio.Task] = set()
        self._connections = asyncio.Semaphore(6)
        # When each update came, and when its new pictures had.
        self.arrivals: list[list[float]] = []

    async def join(self) -> None:
        [(kind, secret)] = parse_qsl(self._link.fragment)
        self._socket = await connect(f"ws://{self._link.netloc}/socket", proxy=None, max_size=None)
        await self.say(type="hello", **{"token" if kind == "seat" else "invitation": secret})
        if kind != "seat":
            await self.say(type="watch")
        self.listening = asyncio.create_task(self._listen())

    async def say(self, **message: str) -> None:
        await self._socket.send(json.dumps(message))

    @property
    def can_act(self) -> bool:
        return bool(self.seen.get("urgent") and self.seen["actions"] and not self.seen["playing"])

    @property
    def fetching(self) -> bool:
        return bool(self._fetching)

    async def act(self, rng: Random) -> None:
        await self.say(
            type="act", point=self.seen["point"], action=any_action(self.seen["actions"], rng)["id"]
        )

    async def _listen(self) -> None:
        with contextlib.suppress(ConnectionClosed):
            await self._hear_all()

    async def _hear_all(self) -> None:
        async for text in self._socket:
            message = json.loads(text)
            self.seen |= message
            if message["type"] == "screen":
                self.arrivals.append([now()] * 2)
                pictures = list(pictures_in(message))
                names = {f"{each['id']}@1.webp" for each in pictures}
                # A page then sharpens what it shows large. This guest does so for all but boards.
                names |= {f"{each['id']}@2.webp" for each in pictures if each["w"] < 400}
                names |= {f"{each}.wav" for each in message.get("sounds", ())}
                for name in sorted(names - self._fetched, key=lambda name: "@1" not in name):
                    self._fetching.add(task := asyncio.create_task(self._fetch(name, self.arrivals[-1])))
                    task.add_done_callback(self._fetching.discard)
                self._fetched |= names

    async def _fetch(self, name: str, arrival: list[float]) -> None:
        async with self._connections:
            reader, writer = await asyncio.open_connection(self._link.hostname, self._link.port)
            writer.write(
                f"GET {self.seen['assets']}{name} HTTP/1.1\r\nHost: {self._link.netloc}\r\n\r\n".encode()
            )
            await reader.read()
            writer.close()
        if name.endswith("@1.webp"):
            arrival[1] = now()


class Script:
    """A guest on a thread of its own, which is timed as a `Phone` is. It has shown whatever has arrived."""

    def __init__(self, link: str) -> None:
        self._guest, self._loop = Guest(link), asyncio.new_event_loop()
        threading.Thread(target=self._loop.run_forever, daemon=True).start()
        self._run(self._guest.join())

    def _run(self, work: Coroutine) -> None:
        asyncio.run_coroutine_threadsafe(work, self._loop).result()

    @property
    def asked(self) -> bool:
        return self._guest.can_act

    def skip(self) -> bool:
        return False

    def forget(self) -> None:
        while self._guest.fetching:
            time.sleep(0.03)
        self._guest.arrivals.clear()

    def move(self, rng: Random) -> float:
        sent = now()
        self._run(self._guest.act(rng))
        time.sleep(0.7)
        return sent

    def read(self) -> dict[str, float] | None:
        while self._guest.fetching:
            time.sleep(0.03)
        for came, pictures in self._guest.arrivals[:1]:
            return {"came": came, "shown": came, "pictures": pictures}
        return None


async def play_along(links: list[str], seed: int, seconds: float) -> None:
    """Until the host leaves. Whoever is asked moves after so many seconds."""
    guests, rng = [Guest(link) for link in links], Random(seed)
    for guest in guests:
        await guest.join()
    while not any(guest.listening.done() for guest in guests):
        await asyncio.sleep(seconds)
        if asked := [guest for guest in guests if guest.can_act]:
            await rng.choice(asked).act(rng)


if __name__ == "__main__":
    try:
        asyncio.run(play_along(sys.argv[3:], int(sys.argv[1]), float(sys.argv[2])))
    except (ConnectionClosed, OSError):
        sys.exit()
