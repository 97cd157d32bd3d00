"""Connections, from the moment that they are accepted, and who makes way when there are too many."""

import asyncio
import time
from collections import Counter
from collections.abc import Callable, Collection
from typing import Any, Final

from websockets.asyncio.server import ServerConnection
from websockets.protocol import Event, State

from tabletop.serving import limits
from tabletop.serving.addresses import plain_address

# Compressed messages swell a thousandfold, so they are counted before many have been unpacked.
_SLICE: Final = 2048


class TcpConnection(ServerConnection):
    """It brings one request, or becomes a socket."""

    def __init__(self, crowd: set["TcpConnection"], *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self._crowd = crowd
        self.since = time.monotonic()
        self.address = ""
        # Whether it has shown that it is a guest's.
        self.is_guest: Callable[[], bool] = lambda: False
        self.on_flood: Callable[[], None] = self.drop
        self._request_bytes = 0
        self._allowance, self._counted = float(limits.MESSAGES_AT_ONCE), self.since

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self.address = plain_address((self.remote_address or ("",))[0])
        self._deadline = self.loop.call_later(limits.REQUEST_SECONDS, self.drop)
        self._crowd.add(self)
        if extra := one_too_many(self._crowd, self, limits.MOST_CONNECTIONS, limits.MOST_CONNECTIONS_EACH):
            extra.drop()

    def connection_lost(self, exc: Exception | None) -> None:
        self._crowd.discard(self)
        self._deadline.cancel()
        super().connection_lost(exc)

    def drop(self) -> None:
        self._crowd.discard(self)
        self.transport.abort()

    def data_received(self, data: bytes) -> None:
        for start in range(0, len(data), _SLICE):
            if self._allowance < 0 or self.transport.is_closing():
                return
            part = data[start : start + _SLICE]
            if self.state is State.CONNECTING:
                self._request_bytes += len(part)
                if self.request or self._request_bytes > limits.MOST_REQUEST_BYTES:
                    self.drop()
                    return
            super().data_received(part)

    def process_event(self, event: Event) -> None:
        self._deadline.cancel()
        if self._allowance < 0:
            return
        now = time.monotonic()
        earned = (now - self._counted) * limits.MESSAGES_A_SECOND
        self._allowance, self._counted = min(limits.MESSAGES_AT_ONCE, self._allowance + earned) - 1, now
        if self._allowance < 0:
            self.on_flood()
        else:
            super().process_event(event)


def one_too_many(
    crowd: Collection[TcpConnection], newcomer: TcpConnection, most: int, most_each: int
) -> TcpConnection | None:
    """Who must go, if the crowd is over a limit: the oldest stranger, from the address that has most of them.

    Turning the newcomer away would let strangers keep out a guest who is coming back.
    """
    neighbours = [each for each in crowd if each.address == newcomer.address]
    if len(neighbours) > most_each:
        crowd = neighbours
    elif len(crowd) <= most:
        return None
    strangers = [each for each in crowd if each is newcomer or not each.is_guest()]
    counts = Counter(each.address for each in strangers)
    return min(strangers, key=lambda each: (-counts[each.address], each is newcomer, each.since))
