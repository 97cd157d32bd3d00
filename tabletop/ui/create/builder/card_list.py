"""A list of cards that turns the mouse and keys into wishes. The workbench grants them."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QModelIndex, QPersistentModelIndex, QPoint, QRect, QSize, Qt, Signal
from PySide6.QtGui import QContextMenuEvent, QFocusEvent, QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import (
    QApplication,
    QFrame,
    QListWidget,
    QListWidgetItem,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from tabletop.ui.common.guarding import guarded
from tabletop.ui.common.zoom import on_zoom, scaled, zoom_of

Index = QModelIndex | QPersistentModelIndex
_ADD_KEYS = (Qt.Key.Key_Plus, Qt.Key.Key_Equal, Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space)
_REMOVE_KEYS = (Qt.Key.Key_Minus, Qt.Key.Key_Delete, Qt.Key.Key_Backspace)


class _Delegate(QStyledItemDelegate):
    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        view = self.parent()
        assert isinstance(view, CardList)
        area, zoom = view.visualRect(index), zoom_of(view)
        painter.save()
        painter.translate(area.topLeft())
        painter.scale(zoom, zoom)
        view.paint_card(painter, view.cards[index.row()], QRect(QPoint(), area.size() / zoom))
        painter.restore()


@guarded
class CardList(QListWidget):
    # Each is sent with this list and a card's id.
    more_wanted = Signal(object, str)
    fewer_wanted = Signal(object, str)
    lifted = Signal(object, str)
    selected = Signal(object, str)
    # The card is "" when there is none under the mouse.
    hovered = Signal(object, str)
    # Also with the number of a section, from 0.
    section_wanted = Signal(object, str, int)
    # Also with a global position.
    menu_wanted = Signal(object, str, QPoint)
    # With a global position.
    carried = Signal(QPoint)
    dropped = Signal(QPoint)
    cancelled = Signal()

    def __init__(self, section: str | None, cell: QSize) -> None:
        super().__init__()
        # None for the collection.
        self.section = section
        self.cards: list[str] = []
        self.under_mouse = ""
        self._cell = cell
        self._pressed: tuple[str, QPoint] | None = None
        self._dragging = False
        self.setItemDelegate(_Delegate(self))
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setStyleSheet("QListWidget { background: transparent; }")
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.verticalScrollBar().setSingleStep(24)
        self.setMouseTracking(True)
        on_zoom(self._size_cells)

    def _size_cells(self) -> None:
        for row in range(self.count()):
            self.item(row).setSizeHint(scaled(self._cell))

    def paint_card(self, painter: QPainter, card: str, area: QRect) -> None:
        """In units."""
        raise NotImplementedError

    def step_at(self, card: str, point: QPoint) -> int:
        """1 or -1 on a card's plus or minus, and otherwise 0."""
        return 0

    def double_clicked(self, card: str) -> None:
        self.more_wanted.emit(self, card)

    def fill(self, cards: Sequence[str], labels: Sequence[str]) -> None:
        """The labels are for screen readers. The selection stays on its card, or else in its place."""
        current, row = self.current, self.currentRow()
        while self.count() > len(cards):
            self.takeItem(self.count() - 1)
        self.cards = list(cards)
        while self.count() < len(cards):
            item = QListWidgetItem()
            item.setSizeHint(scaled(self._cell))
            self.addItem(item)
        for place, label in enumerate(labels):
            self.item(place).setText(label)
        self.setCurrentRow(self.cards.index(current) if current in cards else min(row, len(cards) - 1))
        self.viewport().update()

    @property
    def current(self) -> str:
        return self.cards[self.currentRow()] if 0 <= self.currentRow() < len(self.cards) else ""

    def is_chosen(self, card: str) -> bool:
        return self.hasFocus() and card == self.current

    def area_of(self, card: str) -> QRect:
        """In the viewport."""
        return self.visualItemRect(self.item(self.cards.index(card)))

    def _card_at(self, point: QPoint) -> str:
        index = self.indexAt(point)
        return self.cards[index.row()] if index.isValid() else ""

    def _step(self, card: str, point: QPoint) -> bool:
        if step := self.step_at(card, point):
            (self.more_wanted if step > 0 else self.fewer_wanted).emit(self, card)
        return bool(step)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.cancel_drag()
        point = event.position().toPoint()
        if card := self._card_at(point):
            # Scrolling a half-hidden card into view would move it from under the mouse.
            self.setAutoScroll(False)
            self.setCurrentRow(self.cards.index(card))
            self.setAutoScroll(True)
            if event.button() == Qt.MouseButton.LeftButton and not self._step(card, point):
                self._pressed = card, point
                self.selected.emit(self, card)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        point = event.position().toPoint()
        card = self._card_at(point)
        if card and event.button() == Qt.MouseButton.LeftButton and not self._step(card, point):
            self.double_clicked(card)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point = event.position().toPoint()
        if self._pressed is None:
            self._hover(self._card_at(point))
            return
        card, start = self._pressed
        if not self._dragging and (point - start).manhattanLength() >= QApplication.startDragDistance():
            self._dragging = True
            self.lifted.emit(self, card)
        if self._dragging:
            self.carried.emit(event.globalPosition().toPoint())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        dragging, self._dragging, self._pressed = self._dragging, False, None
        if dragging:
            self.dropped.emit(event.globalPosition().toPoint())

    def cancel_drag(self) -> None:
        self._dragging, self._pressed = False, None
        self.cancelled.emit()

    def _hover(self, card: str) -> None:
        if card != self.under_mouse:
            self.under_mouse = card
            self.viewport().update()
            self.hovered.emit(self, card)

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Leave, QEvent.Type.Wheel):
            self._hover("")
        return super().viewportEvent(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if self.current and event.reason() in (
            Qt.FocusReason.TabFocusReason,
            Qt.FocusReason.BacktabFocusReason,
        ):
            self.selected.emit(self, self.current)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.cancel_drag()

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        by_mouse = event.reason() == QContextMenuEvent.Reason.Mouse
        if card := self._card_at(event.pos()) if by_mouse else self.current:
            self.menu_wanted.emit(self, card, event.globalPos())

    def keyboardSearch(self, search: str) -> None:
        """Typing must not move the selection: the search box is for that."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, card = event.key(), self.current
        if key == Qt.Key.Key_Escape:
            self.cancel_drag()
        elif self._dragging:
            return
        elif card and key in _ADD_KEYS:
            self.more_wanted.emit(self, card)
        elif card and key in _REMOVE_KEYS:
            self.fewer_wanted.emit(self, card)
        elif card and Qt.Key.Key_1 <= key <= Qt.Key.Key_9:
            self.section_wanted.emit(self, card, key - Qt.Key.Key_1)
        else:
            super().keyPressEvent(event)
            if self.current != card:
                self.selected.emit(self, self.current)
