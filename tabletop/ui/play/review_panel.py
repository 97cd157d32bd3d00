"""Under a replay: the chance of winning along its timeline, and the moments that mattered."""

from bisect import bisect_left
from typing import Final

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QPushButton, QWidget

from tabletop.bots.search import Findings
from tabletop.controller.replay import Replay
from tabletop.controller.review import Review
from tabletop.pieces import art
from tabletop.pieces.colors import CURRENT, INK, LEGAL, MUTED, REFUSED, WHITE, faded
from tabletop.pieces.shapes import Box, Path, Pill, Shape, Text
from tabletop.render.fonts import font
from tabletop.render.painting import paint
from tabletop.ui.common import theme
from tabletop.ui.common.guarding import guarded
from tabletop.ui.play.thinking import Thinker

_HEIGHT: Final = 124
_LEFT: Final = 50
_TOP: Final = 28
_MARK: Final = 17


@guarded
class Chart(QWidget):
    # With the step of the replay.
    picked = Signal(int)

    def __init__(self, replay: Replay) -> None:
        super().__init__()
        self._replay = replay
        self.title = ""
        # Steps of the replay and chances; and steps with a label and its colour.
        self.curve: list[tuple[int, float]] = []
        self.marks: list[tuple[int, str, str]] = []
        self.setAccessibleName("Chance of winning")
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def x_of(self, step: float) -> float:
        return _LEFT + (self.width() - _LEFT - 16) * step / max(1, len(self._replay.steps) - 1)

    def _y_of(self, chance: float) -> float:
        return _TOP + (self.height() - _TOP - 12) * (1 - chance)

    def paintEvent(self, event: QPaintEvent) -> None:
        shapes: list[Shape] = [
            Box(0, 0, self.width(), self.height(), fill="#15171b"),
            Text(self.title, 12, 3, self.width() - 24, 20, 13, weight=700, align="left"),
        ]
        for chance in (0, 0.5, 1):
            y = self._y_of(chance)
            shapes.append(art.line((_LEFT, y), (self.width() - 16, y), "#3a3e44", dashed=chance == 0.5))
            shapes.append(Text(f"{chance:.0%}", 0, y - 8, _LEFT - 8, 16, color=MUTED, align="right"))
        if points := [(self.x_of(step), self._y_of(chance)) for step, chance in self.curve]:
            floor = self._y_of(0)
            shapes.append(
                Path(((points[0][0], floor), *points, (points[-1][0], floor)), fill=faded(LEGAL, 0.14))
            )
            shapes.append(Path(tuple(points), closed=False, stroke=LEGAL, width=2))
        now = self.x_of(self._replay.step)
        shapes.append(art.line((now, _TOP - 4), (now, self.height() - 6), WHITE, 1.5))
        with QPainter(self) as painter:
            paint(painter, [*shapes, *self.pills()])

    def pills(self) -> list[Pill]:
        """The marks, on the curve. One that would cover another moves up or down."""
        chances, pills = dict(self.curve), list[Pill]()
        rows = range(_TOP - 4, self.height() - 9)
        for step, label, color in self.marks:
            x, y = self.x_of(step), self._y_of(chances.get(step, 0.5)) + (10 if color == REFUSED else -4)
            taken = [pill.y for pill in pills if abs(pill.x - x) < _MARK + 4]
            free = [(abs(row - y), row) for row in rows if all(abs(row - other) >= _MARK for other in taken)]
            pills.append(Pill(label, x, min(free)[1] if free else y, color, INK, h=_MARK))
        return pills

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.picked.emit(round((event.position().x() - _LEFT) / (self.x_of(1) - _LEFT)))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)


class ReviewPanel(QWidget):
    # With the step of the replay, and what to say of it.
    picked = Signal(int, str)

    def __init__(self, replay: Replay) -> None:
        super().__init__()
        self._replay = replay
        self.review: Review | None = None
        # By seat, so that a look at the other side does not throw the work away.
        self._reviews: dict[int, Review] = {}
        self.thinker = Thinker(replay.game.setup, self)
        self.thinker.found.connect(self._record)
        self.chart = Chart(replay)
        self.chart.picked.connect(self._scrub)
        self.buttons: list[QPushButton] = []
        self._remarks: list[tuple[int, str]] = []
        self._grid = QGridLayout()
        self._grid.setSpacing(4)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 8, 0)
        row.addWidget(self.chart, 1)
        row.addLayout(self._grid)
        self.setFixedHeight(_HEIGHT)

    def follow(self) -> None:
        """Review the seat whose side of the table is on show."""
        seat = self._replay.near
        if self.review is None or self.review.seat != seat:
            self.review = self._reviews[seat] = self._reviews.get(seat) or Review(self._replay.game, seat)
            self._go_on()
        self._draw()

    def _record(self, findings: Findings) -> None:
        assert self.review is not None
        self.review.record(findings)
        self._go_on()
        self._draw()

    def _go_on(self) -> None:
        if task := self.review and self.review.task():
            self.thinker.think(*task)
        else:
            self.thinker.close()

    def _step_at(self, place: int) -> int:
        """The last step before a place in the game."""
        return max(0, bisect_left(self._replay.steps, place, key=lambda line: line.place) - 1)

    def _draw(self) -> None:
        review, chart = self.review, self.chart
        assert review is not None
        name = self._replay.game.setup.folder.seats[review.seat].name
        state = f"Reviewing: {review.progress:.0%}" if review.progress < 1 else "Checking the costliest moves"
        if review.finished:
            state = "An estimate" if review.costliest() else "No clear mistake was found"
            state = state if review.judged else "No move could be judged"
        chart.title = f"{name}: chance of winning, by what they knew at the time. {state}."
        chart.curve = [(self._step_at(place), chance) for place, chance in review.curve()]
        chart.marks, self._remarks = [], []
        while self.buttons:
            self.buttons.pop().setParent(None)
        if review.finished:
            self._list_moments(review)
        chart.setAccessibleDescription(" ".join([chart.title, *(remark for _, remark in self._remarks)]))
        chart.update()

    def _list_moments(self, review: Review) -> None:
        for row, (letter, swing) in enumerate(zip("ABC", review.turning_points(), strict=False)):
            change = f"{swing.before:.0%} to {swing.after:.0%}"
            remark = f"A turning point: the chance of winning has just gone from {change}."
            self._add((row, 0), letter, CURRENT, f"Turning point, {change}", swing.place, remark)
        for row, verdict in enumerate(review.costliest()):
            question, chosen, better = review.words(verdict)
            # Not "points", which a game may have of its own.
            had, missed = f"{verdict.chance:.0%}", f"{verdict.chance + verdict.cost:.0%}"
            remark = f"“{question}”\nChosen: {chosen}, {had} to win.\nBetter: {better}, {missed} to win."
            text = f"Cost {verdict.cost:.0%}: {chosen}"
            self._add((row, 1), str(row + 1), REFUSED, text, verdict.moment.place, remark)

    def _add(self, cell: tuple[int, int], label: str, color: str, text: str, place: int, remark: str) -> None:
        button = theme.button("")
        button.setFont(font(12, 600))
        fitted = button.fontMetrics().elidedText(f"{label}   {text}", Qt.TextElideMode.ElideRight, 230)
        button.setText(fitted.replace("&", "&&"))
        button.setStyleSheet(f"QPushButton {{ text-align: left; border-color: {color}; }}")
        # The focus ring is thicker than the border, and would cut off the last letter.
        button.setMinimumWidth(button.sizeHint().width() + 4)
        button.setToolTip(remark)
        button.clicked.connect(self._pick)
        self._grid.addWidget(button, *cell)
        self.buttons.append(button)
        self._remarks.append((self._step_at(place), remark))
        self.chart.marks.append((self._step_at(place), label, color))

    def _pick(self) -> None:
        self.picked.emit(
            *next(
                each
                for button, each in zip(self.buttons, self._remarks, strict=True)
                if button is self.sender()
            )
        )

    def _scrub(self, step: int) -> None:
        self.picked.emit(step, "")
