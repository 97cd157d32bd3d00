"""Under a replay: the chance of winning along its timeline, and the moments that mattered."""

import html
from typing import Final

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QFontMetrics, QMouseEvent, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QPushButton, QWidget

from tabletop.controller.screen import Advice, ReplayPosition, ReviewChart, ReviewMark
from tabletop.pieces import art
from tabletop.pieces.colors import CURRENT, INK, LEGAL, MUTED, REFUSED, WHITE, faded
from tabletop.pieces.shapes import Box, Path, Pill, Shape, Text
from tabletop.render.fonts import font
from tabletop.render.painting import paint
from tabletop.ui.common import theme
from tabletop.ui.common.guarding import guarded
from tabletop.ui.common.zoom import painter_in_units, size_in_units, zoom_of, zoomed

_HEIGHT: Final = 124
_LEFT: Final = 50
_TOP: Final = 28
_MARK: Final = 17


@guarded
class ChartWidget(QWidget):
    # With the step of the replay.
    picked = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.step = self.last_step = 0
        self.title = ""
        # Steps of the replay and chances; and steps with a label and its colour.
        self.curve: list[tuple[int, float]] = []
        self.marks: list[tuple[int, str, str]] = []
        self.setAccessibleName("Chance of winning")
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def x_of(self, step: float) -> float:
        return _LEFT + (size_in_units(self)[0] - _LEFT - 16) * step / max(1, self.last_step)

    def _y_of(self, chance: float) -> float:
        return _TOP + (_HEIGHT - _TOP - 12) * (1 - chance)

    def paintEvent(self, event: QPaintEvent) -> None:
        width, _ = size_in_units(self)
        shapes: list[Shape] = [
            Box(0, 0, width, _HEIGHT, fill="#15171b"),
            Text(self.title, 12, 3, width - 24, 20, 13, weight=700, align="left"),
        ]
        for chance, label in ((0, "Lost"), (0.5, "50%"), (1, "Won")):
            y = self._y_of(chance)
            shapes.append(art.line((_LEFT, y), (width - 16, y), "#3a3e44", dashed=chance == 0.5))
            shapes.append(Text(label, 0, y - 8, _LEFT - 8, 16, color=MUTED, align="right"))
        if points := [(self.x_of(step), self._y_of(chance)) for step, chance in self.curve]:
            floor = self._y_of(0)
            shapes.append(
                Path(((points[0][0], floor), *points, (points[-1][0], floor)), fill=faded(LEGAL, 0.14))
            )
            shapes.append(Path(tuple(points), closed=False, stroke=LEGAL, width=2))
        now = self.x_of(self.step)
        shapes.append(art.line((now, _TOP - 4), (now, _HEIGHT - 6), WHITE, 1.5))
        with painter_in_units(self) as painter:
            paint(painter, [*shapes, *self.pills()])

    def pills(self) -> list[Pill]:
        """The marks, on the curve. One that would cover another moves up or down."""
        chances, pills = dict(self.curve), list[Pill]()
        rows = range(_TOP - 4, _HEIGHT - 9)
        for step, label, color in self.marks:
            x, y = self.x_of(step), self._y_of(chances.get(step, 0.5)) + (10 if color == REFUSED else -4)
            taken = [pill.y for pill in pills if abs(pill.x - x) < _MARK + 4]
            free = [(abs(row - y), row) for row in rows if all(abs(row - other) >= _MARK for other in taken)]
            pills.append(Pill(label, x, min(free)[1] if free else y, color, INK, h=_MARK))
        return pills

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.picked.emit(round((event.position().x() / zoom_of(self) - _LEFT) / (self.x_of(1) - _LEFT)))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)


class ReviewPanel(QWidget):
    # With the step of the replay, and the Advice on it, if any.
    picked = Signal(int, object)

    def __init__(self) -> None:
        super().__init__()
        self._shown: ReviewChart | None = None
        self.chart = ChartWidget()
        self.chart.picked.connect(self._scrub)
        self.buttons: list[QPushButton] = []
        self._remarks: list[tuple[int, Advice]] = []
        self._grid = QGridLayout()
        zoomed(self._grid.setSpacing, 4)
        row = QHBoxLayout(self)
        zoomed(row.setContentsMargins, 0, 0, 8, 0)
        row.addWidget(self.chart, 1)
        row.addLayout(self._grid)
        zoomed(self.setFixedHeight, _HEIGHT)

    def follow(self, position: ReplayPosition) -> None:
        chart, review = self.chart, position.review
        chart.step, chart.last_step = position.step, position.last_step
        if review and review != self._shown:
            self._shown = review
            self._draw(review)
        chart.update()

    def _draw(self, review: ReviewChart) -> None:
        chart = self.chart
        chart.title, chart.curve = review.title, list(review.curve)
        chart.marks, self._remarks = [], []
        while self.buttons:
            self.buttons.pop().setParent(None)
        for row, mark in enumerate(mark for mark in review.marks if not mark.costly):
            self._add((row, 0), chr(ord("A") + row), CURRENT, mark)
        for row, mark in enumerate(mark for mark in review.marks if mark.costly):
            self._add((row, 1), str(row + 1), REFUSED, mark)
        chart.setAccessibleDescription(
            " ".join([chart.title, *(mark.remark.spoken for mark in review.marks)])
        )

    def _add(self, cell: tuple[int, int], label: str, color: str, mark: ReviewMark) -> None:
        button = theme.button("")
        zoomed(button.setFont, font(12, 600))
        fitted = QFontMetrics(font(12, 600)).elidedText(
            f"{label}   {mark.summary}", Qt.TextElideMode.ElideRight, 230
        )
        button.setText(fitted.replace("&", "&&"))
        button.setStyleSheet(f"QPushButton {{ text-align: left; border-color: {color}; }}")
        # The focus ring is thicker than the border, and would cut off the last letter.
        zoomed(button.setMinimumWidth, round(button.sizeHint().width() / zoom_of(self)) + 4)
        button.setToolTip(f"<p>{html.escape(mark.remark.spoken)}</p>")
        button.clicked.connect(self._pick)
        self._grid.addWidget(button, *cell)
        self.buttons.append(button)
        self._remarks.append((mark.step, mark.remark))
        self.chart.marks.append((mark.step, label, color))

    def _pick(self) -> None:
        self.picked.emit(
            *next(
                each
                for button, each in zip(self.buttons, self._remarks, strict=True)
                if button is self.sender()
            )
        )

    def _scrub(self, step: int) -> None:
        self.picked.emit(step, None)
