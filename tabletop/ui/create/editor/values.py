"""The editor's table of values."""

from collections.abc import Callable
from typing import Any, Final, TypeAlias

from PySide6.QtCore import (
    QAbstractItemModel,
    QAbstractTableModel,
    QModelIndex,
    QPersistentModelIndex,
    Qt,
    Signal,
)
from PySide6.QtGui import QColor, QKeyEvent
from PySide6.QtWidgets import (
    QAbstractItemDelegate,
    QComboBox,
    QHeaderView,
    QLineEdit,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from tabletop.authoring.listing import Value
from tabletop.content import Source
from tabletop.pieces.colors import CURRENT, LEGAL, MUTED
from tabletop.ui.common import theme
from tabletop.ui.common.guarding import guarded
from tabletop.ui.common.zoom import zoomed

Index: TypeAlias = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole
VALUE_COLUMN: Final = 2
_HEADINGS: Final = ("Card or section", "Field", "Value", "Source", "Standard value")
_SOURCES: Final = {
    Source.RULEBOOK: ("Rulebook", MUTED),
    Source.COMMUNITY: ("Players' reports", MUTED),
    Source.STAND_IN: ("Stand-in", CURRENT),
    Source.USER: ("Yours", LEGAL),
}
_NO_PARENT: Final = QModelIndex()


class _Model(QAbstractTableModel):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.values: list[Value] = []

    def rowCount(self, parent: Index = _NO_PARENT) -> int:
        return 0 if parent.isValid() else len(self.values)

    def columnCount(self, parent: Index = _NO_PARENT) -> int:
        return len(_HEADINGS)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> Any:
        return (
            _HEADINGS[section]
            if role == Role.DisplayRole and orientation == Qt.Orientation.Horizontal
            else None
        )

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        value, column = self.values[index.row()], index.column()
        source, color = _SOURCES[value.source]
        if role in (Role.DisplayRole, Role.AccessibleTextRole):
            if role == Role.AccessibleTextRole and column == VALUE_COLUMN:
                return f"{value.title}, {value.field}: {value.text}. {source}."
            return " ".join(
                (value.title, value.field, value.text, source, value.standard or "")[column].split()
            )
        if role == Role.ForegroundRole and column > VALUE_COLUMN:
            return QColor(color if column == VALUE_COLUMN + 1 else MUTED)
        return None

    def flags(self, index: Index) -> Qt.ItemFlag:
        editable = index.column() == VALUE_COLUMN and not self.values[index.row()].gone
        return super().flags(index) | (Qt.ItemFlag.ItemIsEditable if editable else Qt.ItemFlag.NoItemFlags)


class _Typing(QStyledItemDelegate):
    # With the Value and the text.
    typed = Signal(object, str)

    def __init__(self, model: _Model, choices: Callable[[Value], list[str]]) -> None:
        super().__init__(model)
        self._model, self._choices = model, choices

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        value = self._model.values[index.row()]
        choices = self._choices(value)
        editor = (
            theme.chooser(value.field, {each: each for each in choices}, value.text)
            if choices
            else QLineEdit(value.text)
        )
        editor.setParent(parent)
        return editor

    def setEditorData(self, editor: QWidget, index: Index) -> None:
        pass

    def setModelData(self, editor: QWidget, model: QAbstractItemModel, index: Index) -> None:
        value = self._model.values[index.row()]
        # Only looking at a stand-in must not pass it off as the printed value.
        if isinstance(editor, QLineEdit) and editor.isModified():
            self.typed.emit(value, editor.text())
        elif isinstance(editor, QComboBox) and editor.currentText() != value.text:
            self.typed.emit(value, editor.currentText())


@guarded
class ValueTable(QTableView):
    """Typing replaces a value, and Enter goes on to the next, as in a spreadsheet."""

    moved = Signal()

    def __init__(self, choices: Callable[[Value], list[str]]) -> None:
        super().__init__()
        self._model = _Model(self)
        self.typing = _Typing(self._model, choices)
        self.setModel(self._model)
        self.setItemDelegate(self.typing)
        self.setAccessibleName("Values")
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setTabKeyNavigation(False)
        self.setWordWrap(False)
        self.verticalHeader().hide()
        zoomed(self._size_columns, 190, 160, 0, 116, 130)
        zoomed(self.verticalHeader().setDefaultSectionSize, 30)
        self.horizontalHeader().setSectionResizeMode(VALUE_COLUMN, QHeaderView.ResizeMode.Stretch)

    def _size_columns(self, *widths: int) -> None:
        for column, width in enumerate(widths):
            self.setColumnWidth(column, width)

    @property
    def values(self) -> list[Value]:
        return self._model.values

    @property
    def current(self) -> Value | None:
        return self.values[self.currentIndex().row()] if self.currentIndex().isValid() else None

    @property
    def chosen(self) -> list[Value]:
        return [self.values[index.row()] for index in self.selectionModel().selectedRows()]

    def show_values(self, values: list[Value]) -> None:
        """Stays on the same value, or else at the same place."""
        was, row, scrolled = self.current, self.currentIndex().row(), self.verticalScrollBar().value()
        self._model.beginResetModel()
        self._model.values = values
        self._model.endResetModel()
        self.updateGeometries()
        self.verticalScrollBar().setValue(scrolled)
        self.go_to(next((place for place, value in enumerate(values) if was and value.path == was.path), row))
        self.moved.emit()

    def go_to(self, row: int) -> None:
        self.setCurrentIndex(self._model.index(max(0, min(row, len(self.values) - 1)), VALUE_COLUMN))

    def currentChanged(self, current: Index, previous: Index) -> None:
        super().currentChanged(current, previous)
        self.moved.emit()

    def closeEditor(self, editor: QWidget, hint: QAbstractItemDelegate.EndEditHint) -> None:
        super().closeEditor(editor, QAbstractItemDelegate.EndEditHint.NoHint)
        if hint in (hint.SubmitModelCache, hint.EditNextItem):
            self.go_to(self.currentIndex().row() + 1)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        editing, enter = (
            self.state() == QTableView.State.EditingState,
            event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter),
        )
        if (
            not editing
            and (enter or event.text().isprintable() * event.text())
            and self.currentIndex().column() != VALUE_COLUMN
        ):
            self.go_to(self.currentIndex().row())
        if not enter:
            super().keyPressEvent(event)
        elif not editing and self.current and not self.current.gone:
            self.edit(self.currentIndex())
