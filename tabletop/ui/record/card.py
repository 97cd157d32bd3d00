"""The launcher's small plate, which sums up the chosen game's record."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

from tabletop.catalog import GameFolder
from tabletop.pieces.colors import CURRENT, MUTED, WHITE
from tabletop.pieces.phrases import counted
from tabletop.pieces.shapes import Glyph, Shape, Text
from tabletop.storage.record import standings
from tabletop.storage.record.entries import RecordEntry, read_record
from tabletop.ui.common.guarding import guarded
from tabletop.ui.record import marks
from tabletop.ui.record.intake import Intake

WIDTH: Final = 328
HEIGHT: Final = 68
_BADGE: Final = 19


class Gist(NamedTuple):
    heading: str = ""
    words: str = ""
    results: tuple[str, ...] = ()


def gist_of(entries: Sequence[RecordEntry]) -> Gist:
    if yours := standings.yours(entries):
        results = tuple(each.result for each in yours[-marks.LATEST_SHOWN :])
        alone = standings.ranked(each for each in yours if len(each.entry.sides) == 1)
        if alone:
            # Scores compare only under the same conditions, so it is those that were last played.
            best = max(alone.values(), key=lambda group: max(each.entry.ended for each in group))[0]
            return Gist("YOUR RECORD", f"Best score {best.side.score:,}", results)
        return Gist("YOUR RECORD", marks.wins_in(standings.tally(yours).won, len(yours)), results)
    if shared := sum(entry.counts for entry in entries):
        return Gist("YOUR RECORD", f"{counted(shared, 'game')} with friends")
    return Gist("YOUR RECORD", f"{counted(len(entries), 'game')} to watch again") if entries else Gist()


@guarded
class RecordCard(QAbstractButton):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.gist = Gist()
        self._game = ""
        self._zoom = 1.0
        self.intake = Intake(self)
        self.intake.taken_in.connect(self._show_newcomers)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setToolTip("See your record, and watch games again")
        self.set_zoom(1)

    def show_game(self, folder: GameFolder) -> bool:
        """False if it has nothing to show. It then shows itself, should older saves come to light."""
        self._game = folder.id
        self.intake.start([folder], Intake.AFTER_A_WHILE)
        return self._read()

    def set_zoom(self, factor: float) -> None:
        self._zoom = factor
        self.setFixedSize(round(WIDTH * factor), round(HEIGHT * factor))
        self.update()

    def _read(self) -> bool:
        self.gist = gist = gist_of(read_record(self._game).entries)
        latest = f" {marks.last_few(len(gist.results))}: {', '.join(gist.results)}." if gist.results else ""
        self.setAccessibleName(f"Your record: {gist.words}.{latest}")
        self.update()
        return bool(gist.words)

    def _show_newcomers(self) -> None:
        if self._read() and self.parentWidget():
            self.show()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.click()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        heading, words, results = self.gist
        run = len(results) * _BADGE * 1.15
        shapes: list[Shape] = [
            marks.plate(
                WIDTH, HEIGHT, WHITE if self.hasFocus() else CURRENT if self.underMouse() else marks.EDGE
            ),
            Glyph("trophy", 28, HEIGHT / 2, 28, fill=CURRENT),
            Text(heading, 54, 10, 150, 18, 12, MUTED, 700, align="left"),
            Text(words, 54, 33, WIDTH - 66 - run, 24, 15, weight=700, align="left"),
        ]
        if results:
            shapes.append(
                Text(marks.last_few(len(results)), WIDTH - 112, 10, 100, 18, 12, MUTED, align="right")
            )
            shapes += marks.run_of(results, WIDTH - 9 - run, 35.5, _BADGE)
        with QPainter(self) as painter:
            marks.draw(painter, shapes, self._zoom)
