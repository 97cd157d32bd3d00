"""Bringing older finished saves into the record, once the window has nothing better to do."""

from collections.abc import Iterator, Sequence
from typing import Final

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from tabletop.catalog import GameFolder
from tabletop.ui.common.jobs import Job


class Intake(QObject):
    """Opens one save in each turn of the event loop, and stops if its page leaves the screen."""

    taken_in = Signal()

    # In milliseconds: the launcher opens first, and a game that is only passed over is left alone.
    AFTER_A_WHILE: Final = 800

    def __init__(self, owner: QWidget) -> None:
        super().__init__(owner)
        self.job = Job(self)

    def start(self, folders: Sequence[GameFolder], milliseconds: int = 0) -> None:
        self.job.start(self._steps(folders), milliseconds)

    def _steps(self, folders: Sequence[GameFolder]) -> Iterator[None]:
        # Opening saves takes most of the app, which the launcher must not wait for.
        from tabletop.storage.record import keeping

        for folder in folders:
            for stray in keeping.strays(folder):
                if self._on_screen() and keeping.take_in(stray, folder):
                    self.taken_in.emit()
                yield

    def _on_screen(self) -> bool:
        """An empty card is hidden, so it is the page round it that tells."""
        owner = self.parent()
        assert isinstance(owner, QWidget)
        return (owner.parentWidget() or owner).isVisible()
