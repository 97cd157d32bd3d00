"""Hosting a game with no window."""

import signal
import threading
import time
from collections.abc import Callable
from pathlib import Path
from typing import Final

from tabletop.controller.referee import Referee
from tabletop.serving.addresses import local_addresses
from tabletop.serving.lobby import Lobby
from tabletop.serving.room import USUAL_PORT, Room
from tabletop.storage import SavedGame
from tabletop.storage.settings import read_settings

_SLICE_SECONDS: Final = 0.02
_POLL_SECONDS: Final = 0.01
# Also how soon an interruption is noticed.
_IDLE_SECONDS: Final = 0.2
# While only bots play, each event gets this long, so that it can be watched.
_EVENT_SECONDS: Final = 0.6


class HeadlessHost:
    def __init__(
        self,
        game: SavedGame,
        tell: Callable[[str], None],
        lobby: Lobby | None = None,
        slot: Path | None = None,
    ) -> None:
        """`tell` is given what the host should know. `slot` is the autosave that the game continues."""
        self.game, self._tell, self._slot = game, tell, slot
        self._woken = threading.Event()
        self.room = Room(game.setup, self._woken.set, lobby)
        self._next_event = 0.0
        self._trouble = ""
        self._stopping = False

    def open(self, address: str | None, port: int | None) -> None:
        """Once the room has its players. Raises InputError if it cannot listen."""
        try:
            self.room.listen(address or local_addresses()[0].address, USUAL_PORT if port is None else port)
        except BaseException:
            self.room.close()
            raise
        self.referee = Referee(self.game, thinking=read_settings().thinking, windowless=True)
        self.referee.warm_up()
        self.referee.start_autosave(self._tell, self._slot)
        self.room.start(self.referee)

    def serve(self) -> None:
        """Until it is interrupted."""
        for each in (signal.SIGINT, signal.SIGTERM):
            signal.signal(each, self._stop)
        try:
            while not self._stopping:
                self._take_a_turn()
        finally:
            self.room.close()
            self.referee.stop_autosave(keep=bool(self._slot or self.game.match.choices))
            self.referee.close()

    def _stop(self, *_: object) -> None:
        """An exception could be swallowed by whatever it interrupts, or leave a lock held."""
        self._stopping = True

    def _take_a_turn(self) -> None:
        room, referee = self.room, self.referee
        self._woken.clear()
        if referee.plays_alone and referee.busy and time.monotonic() >= self._next_event:
            referee.attended()
            referee.run(_SLICE_SECONDS, until_event=referee.chronicle.length + 1)
            self._next_event = time.monotonic() + _EVENT_SECONDS
        room.work(_SLICE_SECONDS)
        for sentence in room.lobby.take_news():
            self._tell(sentence)
        if referee.trouble and referee.trouble != self._trouble:
            self._tell(referee.trouble)
        self._trouble = referee.trouble
        if not room.busy:
            self._woken.wait(_POLL_SECONDS if room.waiting else _IDLE_SECONDS)
