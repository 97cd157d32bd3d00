"""The plate on a game's last screen, which puts the game among those before it."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from tabletop.pieces.colors import CURRENT, MUTED, lighter
from tabletop.pieces.shapes import Shape, Text
from tabletop.ui.common.guarding import guarded
from tabletop.ui.record import marks

WIDTH: Final = 352
HEIGHT: Final = 144
_PAD: Final = 16
_BADGE: Final = 26


class Standing(NamedTuple):
    heading: str
    # Two at most, each with its caption.
    figures: Sequence[tuple[str, str]]
    # Of the latest games, the oldest first.
    results: Sequence[str] = ()
    # Whether this game is the last of those.
    is_latest: bool = False
    remark: str = ""


@guarded
class RecordPanel(QWidget):
    def __init__(self, accent: str, parent: QWidget) -> None:
        super().__init__(parent)
        self._accent = accent
        self.standing: Standing | None = None

    def fill(self, standing: Standing | None) -> None:
        self.standing = standing
        if standing:
            figures = (f"{caption}: {figure}" for figure, caption in standing.figures)
            self.setAccessibleName(". ".join(filter(None, (standing.heading, *figures, standing.remark))))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.standing is None:
            return
        heading, figures, results, is_latest, remark = self.standing
        room, x = WIDTH - 2 * _PAD, float(_PAD)
        shapes: list[Shape] = [
            marks.plate(WIDTH, HEIGHT),
            Text(heading, _PAD, 12, room, 22, 14, lighter(self._accent, 0.2), 700, align="left"),
        ]
        for place, (figure, caption) in enumerate(figures):
            left, wide = _PAD + place * (room + 16) / len(figures), room / len(figures) - 8
            shapes += (
                Text(figure, left, 38, wide, 34, 22, typeface="heading", align="left"),
                Text(caption, left, 71, wide, 18, 12, MUTED, align="left"),
            )
        if results:
            shapes.append(Text(marks.last_few(len(results)), _PAD, 104, 64, _BADGE, 12, MUTED, align="left"))
            shapes += marks.run_of(results, _PAD + 66, 104, _BADGE, ringed=is_latest)
            x += 72 + len(results) * _BADGE * 1.15
        color = CURRENT if is_latest else MUTED
        shapes.append(Text(remark, x, 99, WIDTH - 10 - x, _BADGE + 10, 12, color, 700, align="left"))
        with QPainter(self) as painter:
            marks.draw(painter, shapes, self.width() / WIDTH)
