"""The record page's list of finished games. It paints only the rows on show, so it can hold any number."""

import os
from collections.abc import Sequence
from typing import Any, Final

from PySide6.QtCore import QAbstractListModel, QModelIndex, QPersistentModelIndex, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from tabletop.pieces.colors import CURRENT, MUTED, TEXT, WHITE
from tabletop.pieces.shapes import Box, Glyph, Linear, Pill, Shape, Text
from tabletop.render.text import pill_width
from tabletop.storage.record import words
from tabletop.storage.record.entries import RecordEntry
from tabletop.ui.common.guarding import guarded
from tabletop.ui.record import marks

ROW_HEIGHT: Final = 62
# How far each button's left and right sides are from the right of its row.
WATCH: Final = (146, 54)
DELETE: Final = (48, 14)
_WIDTH_FOR_TAGS: Final = 620

_Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()


def _row(entry: RecordEntry, w: float, edge: str, titled: bool) -> list[Shape]:
    you, tag, end = entry.you, words.why_uncounted(entry), w - WATCH[0] - 104
    shapes: list[Shape] = [marks.plate(w, ROW_HEIGHT - 6, edge)]
    if you and not tag:
        shapes += marks.badge(entry.result(you), 13, 12, 32)
    else:
        glyph = "account-group" if entry.counts else "filmstrip"
        shapes += Box(13, 12, 32, 32, 7, fill="#30343b"), Glyph(glyph, 29, 28, 19, fill=MUTED)
    roomy = w >= _WIDTH_FOR_TAGS
    if tag and roomy:
        pill = Pill(tag, end, 28, "#30343b", MUTED, align="right", h=22)
        shapes.append(pill)
        end -= pill_width(pill) + 8
    about = "  ·  ".join([entry.title] * titled + [tag] * bool(tag and not roomy) + words.details(entry))
    shapes += (
        Text(words.headline(entry), 58, 7 if about else 17, end - 58, 22, 15, weight=700, align="left"),
        Text(about, 58, 29, end - 58, 19, 13, MUTED, align="left"),
        Text(words.day(entry), w - WATCH[0] - 104, 9, 92, 20, 13, align="right"),
        Text(words.hour(entry), w - WATCH[0] - 104, 29, 92, 18, 12, MUTED, align="right"),
        Glyph("delete", w - sum(DELETE) / 2, 28, 19, fill=MUTED),
    )
    left, wide = w - WATCH[0], WATCH[0] - WATCH[1]
    if not os.path.lexists(entry.replay):
        return [*shapes, Text("No replay", left, 12, wide, 32, 13, MUTED)]
    return [
        *shapes,
        Box(left, 12, wide, 32, 7, fill=Linear("#565a60", "#353a3f"), stroke="#767a7f"),
        Glyph("play", left + 19, 28, 18, fill=TEXT),
        Text("Watch", left + 28, 12, wide - 36, 32, 13, weight=700),
    ]


@guarded
class _Entries(QAbstractListModel):
    entries: Sequence[RecordEntry] = ()

    def rowCount(self, parent: _Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.entries)

    def data(self, index: _Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role != Qt.ItemDataRole.AccessibleTextRole:
            return None
        entry = self.entries[index.row()]
        parts = entry.title, words.headline(entry), *words.details(entry), words.why_uncounted(entry)
        return ", ".join(filter(None, (*parts, words.day(entry), words.hour(entry))))


@guarded
class _Rows(QStyledItemDelegate):
    def _list(self) -> "GameList":
        owner = self.parent()
        assert isinstance(owner, GameList)
        return owner

    def sizeHint(self, option: QStyleOptionViewItem, index: _Index) -> QSize:
        return QSize(100, round(ROW_HEIGHT * self._list().zoom))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        owner = self._list()
        focused = owner.hasFocus() and index == owner.currentIndex()
        edge = (
            WHITE if focused else CURRENT if option.state & QStyle.StateFlag.State_MouseOver else marks.EDGE
        )
        shapes = _row(owner.entries[index.row()], owner.row_width, edge, owner.titled)
        painter.save()
        painter.translate(option.rect.topLeft())
        marks.draw(painter, shapes, owner.zoom)
        painter.restore()


@guarded
class GameList(QListView):
    # Each with the RecordEntry.
    watch_wanted = Signal(object)
    deletion_wanted = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.zoom = 1.0
        # Whether each row names its game.
        self.titled = False
        self._model = _Entries(self)
        self.setModel(self._model)
        self.setItemDelegate(_Rows(self))
        self.setUniformItemSizes(True)
        self.setMouseTracking(True)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setStyleSheet("QListView, QListView:focus { background: transparent; border: none; }")
        self.setAccessibleName("Finished games")
        self.setAccessibleDescription("Enter watches a game, and Delete deletes it.")

    @property
    def entries(self) -> Sequence[RecordEntry]:
        return self._model.entries

    @property
    def row_width(self) -> float:
        return self.viewport().width() / self.zoom - 4

    def fill(self, entries: Sequence[RecordEntry], *, titled: bool, row: int = 0) -> None:
        self._model.beginResetModel()
        self._model.entries, self.titled = entries, titled
        self._model.endResetModel()
        self.setCurrentIndex(self._model.index(max(0, min(row, len(entries) - 1))))

    def set_zoom(self, factor: float) -> None:
        self.zoom = factor
        self.fill(self.entries, titled=self.titled, row=self.currentIndex().row())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        row, key = self.currentIndex().row(), event.key()
        if row >= 0 and key in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            self.watch_wanted.emit(self.entries[row])
        elif row >= 0 and key in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self.deletion_wanted.emit(self.entries[row])
        else:
            super().keyPressEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        index = self.indexAt(event.position().toPoint())
        if event.button() == Qt.MouseButton.LeftButton and index.isValid() and index == self.currentIndex():
            on_bin = self.row_width - event.position().x() / self.zoom <= DELETE[0]
            (self.deletion_wanted if on_bin else self.watch_wanted).emit(self.entries[index.row()])
