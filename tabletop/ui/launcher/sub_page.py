"""A page that takes the place of a tab and its shelf, until Back is pressed."""

from collections.abc import Sequence
from typing import Final

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from tabletop.pieces.colors import TEXT
from tabletop.pieces.shapes import Text
from tabletop.render.painting import paint, qcolor
from tabletop.ui.common import theme
from tabletop.ui.common.guarding import guarded
from tabletop.ui.common.painted import HALO, PaintedButton
from tabletop.ui.common.zoom import on_zoom, painter_in_units, scaled, size_in_units, zoomed
from tabletop.ui.launcher.shelf import MARGIN

_GAP: Final = 14


@guarded
class _PageTitle(QWidget):
    """Painted, so that a long name shrinks and then ends in an ellipsis."""

    def __init__(self) -> None:
        super().__init__()
        zoomed(self.setMinimumHeight, 44)

    def say(self, text: str) -> None:
        self.setAccessibleName(text)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        w, h = size_in_units(self)
        words = Text(
            self.accessibleName(), 0, (h - 40) / 2, w, 40, 30, TEXT, 700, "heading", align="left", smallest=20
        )
        with painter_in_units(self) as painter:
            paint(painter, [words])


@guarded
class SubPage(QWidget):
    closed = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.back = theme.button("Back", "arrow-left")
        self.back.clicked.connect(self.closed)
        zoomed(self.back.setMinimumHeight, 34)
        self.title = _PageTitle()
        self.header, self.column = QHBoxLayout(), QVBoxLayout(self)
        zoomed(self.header.setSpacing, 16)
        zoomed(self.header.setContentsMargins, HALO, 0, HALO, 0)
        self.header.addWidget(self.back)
        self.header.addWidget(self.title, 1)
        zoomed(self.column.setContentsMargins, MARGIN - HALO, 14, MARGIN - HALO, 14)
        zoomed(self.column.setSpacing, 10)
        self.column.addLayout(self.header)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.closed.emit()
        else:
            event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), qcolor("#0b0c0f98"))


@guarded
class ButtonGrid(QWidget):
    """Its cards in rows, as many across as fit, and stretched a little to fill the width."""

    def __init__(self, width: float, height: float) -> None:
        super().__init__()
        self._card = width, height
        self.cards: Sequence[PaintedButton] = ()
        on_zoom(self.arrange)

    def set_cards(self, cards: Sequence[PaintedButton]) -> None:
        for old in self.cards:
            old.hide()
            old.deleteLater()
        self.cards = cards
        for card in cards:
            card.show()
        self.arrange()

    def arrange(self) -> None:
        (least, height), room = self._card, size_in_units(self)[0] - 2 * HALO + _GAP
        across = max(1, int(room // (least + _GAP)))
        for place, card in enumerate(self.cards):
            row, column = divmod(place, across)
            card.place(
                HALO + column * room / across, HALO + row * (height + _GAP), room / across - _GAP, height
            )
        rows = -(-len(self.cards) // across)
        self.setMinimumHeight(scaled(round(rows * (height + _GAP))))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.arrange()
