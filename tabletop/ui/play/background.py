"""Gives the bots and the searches a little time between the window's frames."""

from typing import Final

from PySide6.QtCore import QObject, QTimer, Signal

from tabletop.controller.connection import Connection

_EVERY_MILLISECONDS: Final = 10
_SLICE_SECONDS: Final = 0.002


class Background(QObject):
    # There is more to show.
    worked = Signal()

    def __init__(self, connection: Connection, parent: QObject) -> None:
        super().__init__(parent)
        self._connection = connection
        self._timer = QTimer(self, singleShot=True, interval=_EVERY_MILLISECONDS)
        self._timer.timeout.connect(self._work)

    def start(self) -> None:
        """It stops by itself when there is nothing to do, so an idle table uses no time."""
        if self._connection.busy:
            self._timer.start()

    def stop(self) -> None:
        self._timer.stop()

    def _work(self) -> None:
        news = self._connection.work(_SLICE_SECONDS)
        self.start()
        if news:
            self.worked.emit()
