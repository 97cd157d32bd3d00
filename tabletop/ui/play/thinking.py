"""Searching in the background while the window goes on."""

import contextlib
from typing import Any, Final

from PySide6.QtCore import QObject, QTimer, Signal

from tabletop.bots.pool import SearchPool
from tabletop.bots.search import Findings, Query
from tabletop.catalog import Setup
from tabletop.engine.segment import Segment

_POLL_MILLISECONDS: Final = 10


class Thinker(QObject):
    """One search at a time. Its workers start when they are first wanted."""

    # With the Findings.
    found = Signal(object)

    def __init__(self, setup: Setup, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._setup = setup
        self.pool: SearchPool | None = None
        self._waiting: tuple[Segment[Any], Query, float] | None = None
        self._usual: Findings | None = None
        self._timer = QTimer(self, interval=_POLL_MILLISECONDS)
        self._timer.timeout.connect(self._poll)

    @property
    def busy(self) -> bool:
        return self._timer.isActive()

    def warm_up(self) -> None:
        # With no processes to be had, every search finds nothing, and the usual answer stands.
        with contextlib.suppress(OSError):
            self.pool = self.pool or SearchPool(self._setup)

    def think(self, segment: Segment[Any], query: Query, seconds: float) -> None:
        self.cancel()
        self.warm_up()
        self._waiting, self._usual = (segment, query, seconds), Findings(query.usual)
        self._timer.start()

    def _poll(self) -> None:
        findings = self._usual
        if pool := self.pool:
            with contextlib.suppress(OSError):
                # The clock starts only once there is a worker to think.
                if self._waiting and pool.ready:
                    pool.ask(*self._waiting)
                    self._waiting = None
                findings = pool.poll()
        if findings:
            self._timer.stop()
            self.found.emit(findings)

    def cancel(self) -> None:
        self._timer.stop()
        if self.pool:
            self.pool.cancel()

    def close(self) -> None:
        self._timer.stop()
        if self.pool:
            self.pool.close()
            self.pool = None
