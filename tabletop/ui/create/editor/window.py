"""The editor's window."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Final

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QDialog,
    QGridLayout,
    QHBoxLayout,
    QLineEdit,
    QMenu,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from tabletop.authoring.draft import VariantDraft
from tabletop.authoring.listing import Value, list_values
from tabletop.authoring.notices import notices
from tabletop.catalog import GameFolder
from tabletop.catalog.gallery import scans_in
from tabletop.content import ContentError, Source, schema
from tabletop.errors import InputError
from tabletop.exchange.card_names import fold
from tabletop.pieces.colors import MUTED
from tabletop.ui.common import files, theme
from tabletop.ui.common.file_watcher import FileWatcher
from tabletop.ui.common.guarding import guarded
from tabletop.ui.common.placement import size_dialog
from tabletop.ui.common.zoom import zoomed
from tabletop.ui.create.editor.card_panel import CardPanel
from tabletop.ui.create.editor.transfers import Transfers
from tabletop.ui.create.editor.values import ValueTable
from tabletop.ui.play.banner import Banner

_FILTERS: Final = {"all": "Every value", "stand-ins": "Stand-ins", "changed": "Changed"}
_ADVICE: Final = "Type over a value and press Enter. Drop spreadsheets, scans or photos anywhere here."


@guarded
class EditorWindow(QDialog):
    # Each with the Draft.
    edited = Signal(object)
    apply_wanted = Signal(object)
    compare_wanted = Signal(object)

    def __init__(self, game: GameFolder, variant: Path | None, parent: QWidget) -> None:
        """Raises InputError if the content cannot be read."""
        self.draft = VariantDraft(game, variant)
        super().__init__(parent)
        self.setWindowTitle(f"{game.title}: cards and numbers")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setAcceptDrops(True)
        size_dialog(self, 1240, 760)
        self._values: list[Value] = []
        self.name = theme.named(QLineEdit(placeholderText="Name your variant"), "The variant's name")
        self.search = theme.named(QLineEdit(placeholderText="Search", clearButtonEnabled=True), "Search")
        self.filter, self.idle = theme.chooser("Show", _FILTERS), QCheckBox("Show empty fields")
        self.table, self.panel, self.banner = ValueTable(self._choices), CardPanel(), Banner()
        self.status = theme.label(_ADVICE, 13, MUTED)
        self.transfers, self._watcher = Transfers(self.draft, self), FileWatcher(self)
        self.buttons: dict[str, QPushButton] = {}
        self._lay_out()
        self.name.editingFinished.connect(self._rename)
        for changed in (self.search.textChanged, self.filter.currentIndexChanged, self.idle.toggled):
            changed.connect(self._filter)
        self.table.typing.typed.connect(self._assign)
        self.table.moved.connect(self._show_card)
        self.transfers.changed.connect(self._refresh)
        self.transfers.news.connect(self.status.setText)
        self._watcher.changed.connect(self._reload)
        self._refresh()
        self.table.setFocus()

    def _button(
        self, id: str, text: str, glyph: str, run: Callable[[], object] | None, key: str = ""
    ) -> QPushButton:
        button = self.buttons[id] = theme.button(text, glyph, run)
        button.setAutoDefault(False)
        button.setShortcut(key)
        return button

    def _lay_out(self) -> None:
        exports, transfers = QMenu(self), self.transfers
        exports.addAction("The variant, as one file to share…", transfers.ask_to_share)
        exports.addAction("An XLSX workbook…", partial(transfers.ask_to_export, ".xlsx"))
        exports.addAction("CSV files…", partial(transfers.ask_to_export, ".csv"))
        top, sifting, bottom, actions = QHBoxLayout(), QHBoxLayout(), QHBoxLayout(), QGridLayout()
        top.addWidget(theme.label("Variant", weight=600))
        top.addWidget(self.name, 1)
        top.addWidget(
            self._button("undo", "Undo", "undo-variant", partial(self._try, self.draft.undo), "Ctrl+Z")
        )
        top.addWidget(
            self._button("redo", "Redo", "redo-variant", partial(self._try, self.draft.redo), "Ctrl+Shift+Z")
        )
        top.addWidget(self._button("sheet", "Spreadsheet…", "import", transfers.ask_for_sheet))
        top.addWidget(self._button("scans", "Scans…", "camera", transfers.ask_for_scans))
        top.addWidget(self._button("export", "Export", "export", None))
        self.buttons["export"].setMenu(exports)
        for widget, stretch in ((self.search, 3), (self.filter, 1), (self.idle, 0)):
            sifting.addWidget(widget, stretch)
        actions.addWidget(self._button("add", "Add a copy…", "plus", self._ask_to_add), 0, 0)
        actions.addWidget(self._button("remove", "Remove", "delete", self._remove), 0, 1)
        actions.addWidget(self._button("scan", "Its scan…", "image", self._ask_for_scan), 1, 0)
        actions.addWidget(self._button("revert", "Revert", "restore", self._revert), 1, 1)
        bottom.addWidget(self.status, 1)
        bottom.addWidget(self._button("compare", "Compare with the standard game", "flask", self._compare))
        bottom.addWidget(self._button("apply", "Apply to the game in progress", "check", self._apply))
        bottom.addWidget(self._button("close", "Close", "", self.close))
        side = theme.scrolling(self.panel)
        zoomed(side.setFixedWidth, 262)
        middle = QGridLayout()
        middle.addLayout(sifting, 0, 0)
        middle.addWidget(self.table, 1, 0, 2, 1)
        middle.addWidget(side, 0, 1, 2, 1)
        middle.addLayout(actions, 2, 1)
        middle.setColumnStretch(0, 1)
        column = theme.padded(QVBoxLayout(self))
        column.addLayout(top)
        column.addLayout(middle, 1)
        column.addWidget(self.banner)
        column.addLayout(bottom)

    def offer_to_apply(self, offered: bool) -> None:
        self.buttons["apply"].setVisible(offered)

    def _choices(self, value: Value) -> list[str]:
        kind = schema.type_at(self.draft.kind, value.path)
        choices = schema.choices_of(kind)
        return [*[""] * (schema.required(kind) != kind), *choices] if choices else []

    # Showing

    def _refresh(self) -> None:
        draft = self.draft
        self._values = list_values(draft.revision)
        self._watcher.watch((draft.game.path, draft.folder))
        self.name.setText(draft.name)
        self.panel.follow(draft)
        flaws = [f"{'.'.join(flaw.path)}: {flaw.message}" for flaw in draft.revision.flaws]
        unplayable = "\n".join(["This cannot be played until it is mended.", *flaws] if flaws else [])
        self.banner.tell(
            draft.problem or unplayable or "\n".join(notices(draft.game, draft.folder)), trouble=True
        )
        self.buttons["undo"].setEnabled(draft.can_undo)
        self.buttons["redo"].setEnabled(draft.can_redo)
        self.buttons["compare"].setEnabled(bool(draft.folder and not flaws))
        self.buttons["apply"].setEnabled(not flaws)
        counts = {
            key: sum(self._passes(value, key) and not value.idle for value in self._values)
            for key in _FILTERS
        }
        for place, (key, title) in enumerate(_FILTERS.items()):
            self.filter.setItemText(place, f"{title} ({counts[key]:,})")
        self._filter()
        self.edited.emit(draft)

    @staticmethod
    def _passes(value: Value, key: str) -> bool:
        return (
            value.source is Source.STAND_IN
            if key == "stand-ins"
            else key == "all" or value.standard is not None
        )

    def _filter(self) -> None:
        words, key, idle = (
            fold(self.search.text()).split("_"),
            self.filter.currentData(),
            self.idle.isChecked(),
        )
        values = [value for value in self._values if self._passes(value, key) and (idle or not value.idle)]
        if any(words):
            folded = (fold(f"{value.path[0]} {value.title} {value.field} {value.text}") for value in values)
            values = [
                value
                for value, text in zip(values, folded, strict=True)
                if all(word in text for word in words)
            ]
        self.table.show_values(values)

    def _show_card(self) -> None:
        value = self.table.current
        self.panel.show_card(value)
        for name in ("add", "remove"):
            self.buttons[name].setEnabled(bool(value and len(value.entry) > 1 and not value.gone))
        self.buttons["scan"].setEnabled(bool(self.panel.card))

    def _reload(self) -> None:
        self.draft.reload()
        self._refresh()

    # Changing

    def _try(self, change: Callable[[], object]) -> None:
        try:
            change()
        except InputError as error:
            lines = error.problems if isinstance(error, ContentError) else ()
            reasons = "\n".join(f"{'.'.join(each.path)}: {each.message}" for each in lines) or str(error)
            self.banner.tell(f"Not changed. {reasons}", trouble=True)
        else:
            self.status.setText(f"Saved as the variant “{self.draft.name}”.")
            # A cell's editor may still be open, and the table must not change under it.
            QTimer.singleShot(0, self, self._refresh)

    def _assign(self, value: Value, text: str) -> None:
        before, row = self.draft.revision, self.table.currentIndex().row()
        self._try(partial(self.draft.assign, value.path, text))
        if self.draft.revision is before:
            QTimer.singleShot(0, self, partial(self.table.go_to, row))

    def _rename(self) -> None:
        if self.name.text().strip() not in ("", self.draft.name):
            self._try(partial(self.draft.rename, self.name.text()))

    def _ask_to_add(self) -> None:
        if value := self.table.current:
            theme.ask_for_text(self, f"The name of the copy of {value.title}", partial(self._add, value))

    def _add(self, value: Value, name: str) -> None:
        self._try(partial(self.draft.add_copy, value.entry, name))
        self.filter.setCurrentIndex(0)
        self.search.setText(name)

    def _remove(self) -> None:
        entries = [value.entry for value in self.table.chosen if len(value.entry) > 1]
        self._try(partial(self.draft.change, dict.fromkeys(entries)))

    def _revert(self) -> None:
        if paths := [value.path for value in self.table.chosen if value.standard is not None]:
            self._try(partial(self.draft.revert, paths))

    def _ask_for_scan(self) -> None:
        choose = partial(self.transfers.ask_for_scan, self.panel.card)
        if self.draft.folder and self.panel.card in scans_in(self.draft.folder):
            remove = partial(self.draft.remove_scan, self.panel.card)
            choices = {"Choose another…": choose, "Remove it": partial(self._try, remove)}
            theme.message(self, "Scan", "This card has a scan.", {**choices, "Keep it": None})
        else:
            choose()

    def _apply(self) -> None:
        self.apply_wanted.emit(self.draft)

    def _compare(self) -> None:
        self.compare_wanted.emit(self.draft)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if files.dropped(event.mimeData()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        event.acceptProposedAction()
        self.transfers.take(files.dropped(event.mimeData()))
