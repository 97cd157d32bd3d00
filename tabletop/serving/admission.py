"""Letting a browser in: by its token, by the invitation in the QR code, or by the typed code."""

import hmac
import math
import time
from collections.abc import Callable
from typing import Final, NamedTuple

from tabletop.pieces.phrases import counted
from tabletop.serving.lobby import MOST_GUESTS, Guest, Lobby
from tabletop.serving.messages import Hello

# How many wrong codes are heard in how many seconds, from one address and from all. At the second rate,
# guessing the code takes ten days on average.
FROM_ONE: Final = 5, 60
FROM_ALL: Final = 20, 3600


class TurnedAway(NamedTuple):
    # For the page to act on.
    reason: str
    text: str


NO_TOKEN: Final = TurnedAway("token", "This link no longer opens a seat. Scan the host's QR code again.")
_OLD_INVITATION: Final = TurnedAway("code", "This link is out of date. Scan again, or type the table code.")
_WRONG_CODE: Final = TurnedAway("code", "That is not the code on the host's screen.")
_FULL: Final = TurnedAway("full", f"The table is full. It has room for {MOST_GUESTS} guests.")


def _same(given: str, secret: str) -> bool:
    return hmac.compare_digest(given.encode(errors="replace"), secret.encode(errors="replace"))


class Admission:
    def __init__(self, lobby: Lobby, clock: Callable[[], float] = time.monotonic) -> None:
        self._lobby, self._clock = lobby, clock
        # When each wrong code came, and from where.
        self._wrong: list[tuple[float, str]] = []

    def let_in(self, hello: Hello, address: str) -> Guest | TurnedAway:
        lobby = self._lobby
        if known := next((guest for guest in lobby.guests if _same(hello.token, guest.token)), None):
            return known
        if not _same(hello.invitation, lobby.invitation):
            if not hello.code:
                return _OLD_INVITATION if hello.invitation else NO_TOKEN
            if refusal := self._check_code("".join(hello.code.split()), address):
                return refusal
        return lobby.admit(hello.name, address) or _FULL

    def _check_code(self, code: str, address: str) -> TurnedAway | None:
        """During a wait even the right code is refused, or guessing could go on."""
        if seconds := self._wait(address):
            wait = counted(math.ceil(seconds / 60), "minute")
            return TurnedAway("wait", f"Too many wrong codes. Scan the QR code, or try again in {wait}.")
        if _same(code, self._lobby.code):
            return None
        self._wrong = [*self._wrong[-FROM_ALL[0] :], (self._clock(), address)]
        if self._wait(address):
            self._lobby.tell(f"Somebody at {address} keeps typing a wrong code, and now has to wait.")
        return _WRONG_CODE

    def _wait(self, address: str) -> float:
        everybody = [when for when, _ in self._wrong]
        own = [when for when, where in self._wrong if where == address]
        ends = (
            times[-most] + seconds
            for times, (most, seconds) in ((own, FROM_ONE), (everybody, FROM_ALL))
            if len(times) >= most
        )
        return max(0, max(ends, default=-math.inf) - self._clock())
