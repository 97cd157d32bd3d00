"""Runs a room on the window's thread, and chooses where it listens."""

import time
from ipaddress import ip_address
from typing import Final

from PySide6.QtCore import QCoreApplication, QObject, Qt, QTimer, Signal

from tabletop.catalog import Setup
from tabletop.errors import InputError
from tabletop.serving.addresses import chosen_addresses, in_url, local_addresses
from tabletop.serving.keeping import KeptRoom
from tabletop.serving.lobby import Guest
from tabletop.serving.room import USUAL_PORT, Room
from tabletop.ui.common.jobs import SLICE_SECONDS, turns

# A turn of the event loop that has lasted this long is left to the window, until guests are overdue.
_BUSY_SECONDS: Final = 0.001
_MOST_WAIT_SECONDS: Final = 0.016
_POLL_MILLISECONDS: Final = 10
NO_NETWORK: Final = (
    "This computer is not on a network, so phones cannot reach it. Connect it to their Wi-Fi, or to a "
    "phone's hotspot, and try again. It needs no internet."
)


class Hosting(QObject):
    """It listens nowhere until `invite` or `reopen`, and uses no time while nothing happens."""

    # Who sits where has changed, or where it listens.
    changed = Signal()
    # With what the host should know of who has come and gone.
    told = Signal(str)
    # The host's own screen may have changed.
    worked = Signal()
    # Crosses from the server's thread to the window's.
    _woken = Signal()

    def __init__(self, setup: Setup, window: QObject, kept: KeptRoom | None = None) -> None:
        super().__init__(window)
        self.room = Room(setup, self._woken.emit, kept.lobby if kept else None)
        self.lobby = self.room.lobby
        # Why it could not listen.
        self.problem = ""
        # The address and port at which the guests' pages look for it.
        self._known_at = (kept.address, kept.port) if kept else None
        self._reported, self._closed = -1, False
        self._timer = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._take_a_turn)
        # When its next turn is due, and how long the window's jobs have been held for that.
        self._due = 0.0
        self._waited: float | None = None
        self._woken.connect(self.wake, Qt.ConnectionType.QueuedConnection)

    # How things stand

    @property
    def listening(self) -> bool:
        return self.room.server is not None

    @property
    def wanted(self) -> bool:
        """Whether it does anything that a game at one screen cannot do without."""
        return self.listening or bool(self.lobby.phone_chairs)

    @property
    def present(self) -> list[Guest]:
        return [guest for guest in self.lobby.guests if guest.present]

    @property
    def away(self) -> list[Guest]:
        """The guests who have a seat, and no connection."""
        return [guest for guest in self.lobby.guests if self.lobby.chairs_of(guest) and not guest.present]

    @property
    def typed_address(self) -> str:
        server = self.room.server
        return server.url.removeprefix("http://").rstrip("/") if server else ""

    # Listening

    def invite(self, address: str = "") -> None:
        """Listen, by default at the likeliest address. If it cannot, there is a `problem`."""
        if address or not self.listening:
            try:
                self._listen(address or self._likeliest_address())
                self.problem = ""
            except InputError as error:
                self.problem = str(error)
            self.lobby.mark_changed()
            self.apply()

    def _likeliest_address(self) -> str:
        addresses = [each.address for each in local_addresses()]
        if ip_address(addresses[0]).is_loopback and not chosen_addresses():
            raise InputError(NO_NETWORK)
        return self._known_at[0] if self._known_at and self._known_at[0] in addresses else addresses[0]

    def _listen(self, address: str) -> None:
        try:
            self.room.listen(address, self._known_at[1] if self._known_at else USUAL_PORT)
        except InputError:
            self.room.listen(address, 0)
        assert self.room.server is not None
        # A browser keeps its token for one address and port, so those who had seats must take them afresh.
        if (here := (address, self.room.server.port)) != self._known_at:
            self._known_at = here
            self._forget_guests()

    def reopen(self) -> None:
        """Listen where a continued game's phones are looking. If it cannot, there is a `problem`."""
        assert self._known_at is not None
        address, port = self._known_at
        try:
            self.room.listen(address, port)
        except InputError:
            ours = address in (each.address for each in local_addresses())
            why = "another program has that port" if ours else "this computer no longer has that address"
            self.problem = f"The phones look for this game at {in_url(address)}:{port}, but {why}."

    def stop(self) -> None:
        """Everybody is seen off, and Continue will not host the game again."""
        self.room.stop_hosting()
        self.problem = ""
        self._forget_guests()
        self.lobby.mark_changed()

    def _forget_guests(self) -> None:
        for guest in list(self.lobby.guests):
            self.lobby.remove(guest)

    def close(self) -> None:
        self._closed = True
        self._timer.stop()
        self._release_jobs()
        self.room.close()
        self.deleteLater()

    # Working

    def apply(self) -> None:
        """Pass on at once what the host has changed in the lobby."""
        self._work(0)

    def stir(self) -> None:
        """The host has done something at the table that guests may need to see."""
        self.room.stir()
        self.wake()

    def wake(self) -> None:
        if self._closed:
            return
        if self.room.busy:
            if not (self._timer.isActive() and self._timer.interval() == 0):
                self._work_in(0)
        elif self.room.waiting and not self._timer.isActive():
            self._work_in(_POLL_MILLISECONDS)

    def _work_in(self, milliseconds: int) -> None:
        self._due = time.perf_counter() + milliseconds / 1000
        self._timer.start(milliseconds)

    def _take_a_turn(self) -> None:
        """In a turn of its own, so that it lengthens no frame. A window that has none to spare must share."""
        due = self._due
        # Any painting that is due goes first.
        QCoreApplication.sendPostedEvents()
        if self._closed:
            return
        took = time.perf_counter() - due
        waited = 0.0 if self._waited is None else self._waited + took
        # Even if they are released at once, this puts the jobs off until the next turn.
        turns().held.emit()
        if took > _BUSY_SECONDS and waited < _MOST_WAIT_SECONDS:
            self._waited = waited
            self._work_in(0)
        else:
            self._release_jobs()
            self._work(_MOST_WAIT_SECONDS / 2 if took > _BUSY_SECONDS else SLICE_SECONDS)

    def _release_jobs(self) -> None:
        self._waited = None
        turns().released.emit()

    def _work(self, seconds: float) -> None:
        if self._closed:
            return
        news = self.room.work(seconds)
        self.wake()
        if self._reported != self.lobby.changes:
            self._reported = self.lobby.changes
            self.changed.emit()
        if sentences := self.lobby.take_news():
            self.told.emit("\n".join(sentences[-3:]))
        if news:
            self.worked.emit()
