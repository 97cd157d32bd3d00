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
    # In a game for one, the options and variant that these games share.
    conditions: str = ""


def shapes_of(standing: Standing, accent: str) -> list[Shape]:
    heading, figures, results, is_latest, remark, conditions = standing
    room, x = WIDTH - 2 * _PAD, float(_PAD)
    # The conditions take two lines, for which the rest closes up.
    heading_y, figure_y, caption_y, run_y = (7, 56, 87, 109) if conditions else (12, 38, 71, 104)
    shapes: list[Shape] = [
        marks.plate(WIDTH, HEIGHT),
        Text(heading, _PAD, heading_y, room, 22, 14, lighter(accent, 0.2), 700, align="left"),
        Text(conditions, _PAD, 29, room, 28, 12, MUTED, align="left"),
    ]
    for place, (figure, caption) in enumerate(figures):
        left, wide = _PAD + place * (room + 16) / len(figures), room / len(figures) - 8
        shapes += (
            Text(figure, left, figure_y, wide, 34, 22, typeface="heading", align="left"),
            Text(caption, left, caption_y, wide, 18, 12, MUTED, align="left"),
        )
    if results:
        shapes.append(Text(marks.last_few(len(results)), _PAD, run_y, 64, _BADGE, 12, MUTED, align="left"))
        shapes += marks.run_of(results, _PAD + 66, run_y, _BADGE, ringed=is_latest)
        x += 72 + len(results) * _BADGE * 1.15
    color = CURRENT if is_latest else MUTED
    return [*shapes, Text(remark, x, run_y - 5, WIDTH - 10 - x, _BADGE + 10, 12, color, 700, align="left")]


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
            parts = standing.heading, standing.conditions, *figures, standing.remark
            self.setAccessibleName(". ".join(filter(None, parts)))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.standing:
            with QPainter(self) as painter:
                marks.draw(painter, shapes_of(self.standing, self._accent), self.width() / WIDTH)
