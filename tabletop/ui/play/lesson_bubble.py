"""A lesson's speech bubble, beside whatever it is about."""

from itertools import product
from typing import Final

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt, Signal
from PySide6.QtWidgets import QFrame, QHBoxLayout, QVBoxLayout, QWidget

from tabletop.controller.screen import Remark
from tabletop.pieces.colors import CURRENT, MUTED
from tabletop.ui.common import theme
from tabletop.ui.scene.furniture import BAR
from tabletop.ui.scene.view import TableView
from tabletop.ui.scene.voice import announce

_WIDTH: Final = 340


def _overlap(one: QRectF, other: QRectF) -> float:
    shared = one & other
    return shared.width() * shared.height()


def _along(start: QPointF, end: QPointF) -> list[QRectF]:
    """Squares that cover an arrow."""
    return [
        QRectF(start + (end - start) * (step / 10) - QPointF(24, 24), QSizeF(48, 48)) for step in range(11)
    ]


class LessonBubble(QFrame):
    acknowledged = Signal()
    ended = Signal()

    def __init__(self, view: TableView, parent: QWidget) -> None:
        super().__init__(parent)
        self._view = view
        self.remark: Remark | None = None
        self.setStyleSheet(
            f"LessonBubble {{ background: #14161a; border: 2px solid {CURRENT}; border-radius: 12px; }}"
        )
        self.setFixedWidth(_WIDTH)
        self.words, self.how = theme.label(size=15), theme.label(size=15, color=CURRENT, weight=700)
        self.progress = theme.label(size=12, color=MUTED)
        self.next = theme.button("Next", on_click=self._go_on, gold=True)
        self.stop = theme.button("End the lesson", on_click=self._end)
        row, column = QHBoxLayout(), QVBoxLayout(self)
        row.addWidget(self.progress, 1)
        row.addWidget(self.stop)
        row.addWidget(self.next)
        column.setContentsMargins(14, 12, 14, 10)
        column.addWidget(self.words)
        column.addWidget(self.how)
        column.addLayout(row)
        self.hide()

    def follow(self, remark: Remark | None) -> None:
        stage, self.remark = self._view.stage, remark
        if remark is None:
            self.hide()
            stage.point_at(())
            return
        self.words.setText(remark.text)
        self.how.setText(remark.how)
        self.how.setVisible(bool(remark.how))
        self.progress.setText(remark.progress)
        self.next.setText("Play on" if remark.last else "Next")
        self.next.setVisible(remark.gesture is None)
        self.stop.setVisible(not remark.last)
        stage.point_at(remark.points)
        self.show()
        self.raise_()
        self.place()
        (self._view if remark.gesture else self.next).setFocus(Qt.FocusReason.OtherFocusReason)
        announce(self, f"{remark.text} {remark.how}")

    def place(self) -> None:
        """Near what it points at, and over as little that matters as can be."""
        stage = self._view.stage
        self.setFixedHeight(self.heightForWidth(_WIDTH))
        size, room = QSizeF(self.size()), QSizeF(self._view.size()) - QSizeF(self.size())
        pointed = [stage.on_screen(piece) for piece in stage.pointed_at()]
        weighed = [(area.adjusted(-14, -14, 14, 14), 200.0) for area in pointed if area.width() < 500]
        if len(pointed) > 1:
            weighed += [(area, 200) for area in _along(pointed[0].center(), pointed[1].center())]
        weighed.append((stage.on_screen(stage.bar.items[BAR].piece), 100))
        weighed += [
            (stage.on_screen(item.piece), 40 if item.glow else 4)
            for item in list(stage.table.items.values())[:300]
            if (item.glow or item.piece.detail) and item.piece.picture.w < 400
        ]
        target = pointed[0].center() if pointed else QRectF(self._view.rect()).center()

        def cost(corner: QPointF) -> float:
            area = QRectF(corner, size)
            return (
                sum(weight * _overlap(area, other) for other, weight in weighed)
                + 90 * (area.center() - target).manhattanLength()
            )

        corners = (
            QPointF(6 + (room.width() - 12) * x / 16, 6 + (room.height() - 12) * y / 12)
            for x, y in product(range(17), range(13))
        )
        self.move(self._view.pos() + min(corners, key=cost).toPoint())

    def _go_on(self) -> None:
        if self.remark and self.remark.last:
            self._end()
        else:
            self.acknowledged.emit()

    def _end(self) -> None:
        self.follow(None)
        self._view.setFocus()
        self.ended.emit()
