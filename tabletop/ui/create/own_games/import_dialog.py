"""The preview of an import, in which the guesses can be corrected."""

from functools import partial
from pathlib import Path
from typing import Final

import attrs
from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QFormLayout,
    QHBoxLayout,
    QLineEdit,
    QPlainTextEdit,
    QSpinBox,
    QTableWidget,
    QTableWidgetItem,
    QVBoxLayout,
    QWidget,
)

from tabletop.authoring import game_files
from tabletop.authoring.exporting import crowding
from tabletop.authoring.links import import_cards
from tabletop.authoring.meanings import MEANINGS, Found, read_cards, settled_meanings
from tabletop.authoring.origins import Origin, Stock, read_stock
from tabletop.catalog import GameFolder
from tabletop.errors import InputError
from tabletop.exchange.images import IMAGE_SUFFIXES, read_image_file
from tabletop.kit.cards import MOST_CELLS_A_SIDE, Art, CardSet, Style
from tabletop.kit.templates import TEMPLATES, CardFaces
from tabletop.pieces.phrases import counted
from tabletop.pieces.shapes import Box, Photo
from tabletop.ui.common import files, theme
from tabletop.ui.common.card_preview import CardPreview
from tabletop.ui.common.placement import size_dialog
from tabletop.ui.common.zoom import zoomed

_ROWS_SHOWN: Final = 300
_BACKS: Final = {
    "#27557d cards-playing": "Blue, with cards",
    "#8e2a24 fire": "Red, with a flame",
    "#2b6b3d pine-tree": "Green, with a tree",
    "#56357d star-four-points": "Purple, with a star",
    "#2a2a2e skull": "Black, with a skull",
    "picture": "A picture of your own…",
}
_PICTURES: Final = files.kinds("Pictures", IMAGE_SUFFIXES)


def _photo(file: str, box: Box, cell: tuple[int, int, int]) -> Photo:
    return Photo(file, box, 0, cell)


class ImportDialog(QDialog):
    # With the new GameFolder.
    imported = Signal(object)

    def __init__(self, origin: Origin, parent: QWidget) -> None:
        """Raises InputError if the source cannot be read at all."""
        self._origin, self._stock = origin, read_stock(origin)
        super().__init__(parent)
        self._cards: list[Found] = []
        self._back: Art | None = None
        self.setWindowTitle(f"Import {origin.file.name}")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        size_dialog(self, 1180, 720)
        self.table, self.meanings = theme.named(QTableWidget(), "The rows"), dict[str, QComboBox]()
        self.table.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        self.table.setSelectionBehavior(QTableWidget.SelectionBehavior.SelectRows)
        self.table.setTabKeyNavigation(False)
        zoomed(self.table.verticalHeader().setDefaultSectionSize, 30)
        self.notes = theme.named(QPlainTextEdit(readOnly=True, tabChangesFocus=True), "Notes")
        zoomed(self.notes.setFixedHeight, 96)
        self.title = theme.named(QLineEdit(origin.file.stem.replace("_", " ")), "The game's name")
        self.template = theme.chooser("Faces", TEMPLATES, "picture" if self._stock.arts else "classic")
        self.back = theme.chooser("Back", _BACKS)
        self.grid = [
            QSpinBox(minimum=1, maximum=most)
            for most in (MOST_CELLS_A_SIDE, MOST_CELLS_A_SIDE, MOST_CELLS_A_SIDE**2)
        ]
        self.face_preview, self.back_preview = CardPreview(200, 272), CardPreview(120, 160)
        self.crowded = theme.label(size=12, color="#ffb3aa")
        self.summary = theme.label(weight=600)
        self.supply = theme.button("Choose a missing picture…", "image", self._ask_for_missing)
        self.go = theme.button("Put them on the table", "check", self._import, gold=True)
        self._lay_out()
        self.table.currentCellChanged.connect(self._preview)
        self.template.currentIndexChanged.connect(self._preview)
        self.back.activated.connect(self._choose_back)
        self._show_stock(self._stock)
        self.go.setDefault(True)

    def _lay_out(self) -> None:
        form, previews, side, main = QFormLayout(), QHBoxLayout(), QVBoxLayout(), QVBoxLayout()
        for name, field in (("Name", self.title), ("Faces", self.template), ("Back", self.back)):
            form.addRow(name, field)
        for name, box, value in zip(
            ("Across", "Down", "Cards"), self.grid, self._stock.grid or (), strict=False
        ):
            box.setValue(value)
            box.valueChanged.connect(self._regrid)
            form.addRow(name, theme.named(box, name))
        previews.addWidget(self.face_preview)
        previews.addWidget(self.back_preview, alignment=Qt.AlignmentFlag.AlignVCenter)
        side.addLayout(previews)
        side.addLayout(form)
        side.addStretch()
        for widget in (
            self.crowded,
            self.supply,
            self.summary,
            self.go,
            theme.button("Cancel", on_click=self.close),
        ):
            side.addWidget(widget)
        main.addWidget(
            theme.label(
                "Under each heading is what its column is taken to mean. Change any that is wrong.", 13
            )
        )
        main.addWidget(self.table, 1)
        main.addWidget(self.notes)
        row = theme.padded(QHBoxLayout(self))
        row.addLayout(main, 1)
        row.addLayout(side)

    def _show_stock(self, stock: Stock) -> None:
        self._stock, sheet, table = stock, stock.sheet, self.table
        rows = sheet.rows[:_ROWS_SHOWN]
        table.clear()
        table.setColumnCount(len(sheet.columns))
        table.setRowCount(len(rows) + 1)
        table.setHorizontalHeaderLabels(sheet.columns)
        table.setVerticalHeaderLabels(["", *(str(row.number) for row in rows)])
        self.meanings = {
            column: theme.chooser(f"The meaning of {column}", MEANINGS) for column in sheet.columns
        }
        for place, (column, box) in enumerate(self.meanings.items()):
            box.activated.connect(partial(self._mean, column))
            table.setCellWidget(0, place, box)
            for line, row in enumerate(rows, 1):
                table.setItem(line, place, QTableWidgetItem(" ".join(row.cells[place].split())))
        wordy = (any(len(row.cells[place]) > 24 for row in rows) for place in range(len(sheet.columns)))
        zoomed(self._size_columns, *(240 if each else 124 for each in wordy))
        self.supply.setVisible(bool(stock.missing))
        self._read()

    def _size_columns(self, *widths: int) -> None:
        for place, width in enumerate(widths):
            self.table.setColumnWidth(place, width)

    def _mean(self, column: str, _index: int) -> None:
        meaning = self.meanings[column].currentData()
        others = {
            other: each
            for other, each in self._origin.meanings.items()
            if each != meaning or each in ("field", "ignore")
        }
        self._origin = attrs.evolve(self._origin, meanings=others | {column: meaning})
        self._read()

    def _read(self) -> None:
        meanings = settled_meanings(self._stock.sheet, self._origin.meanings)
        for column, meaning in meanings.items():
            theme.refill(self.meanings[column], MEANINGS, meaning)
        try:
            self._cards, notes = read_cards(self._stock, meanings)
            copies = sum(found.card.copies for found in self._cards)
            self.summary.setText(f"{counted(len(self._cards), 'card')}, {copies:,} with copies.")
        except InputError as error:
            self._cards, notes = [], [str(error)]
            self.summary.setText("Mend what the notes say, or change a column's meaning.")
        self.notes.setPlainText("\n".join(notes[:1000]) or "Every row was read, and nothing is in doubt.")
        self.go.setEnabled(bool(self._cards))
        self._preview()

    def _style(self) -> Style:
        color, _, glyph = self.back.currentData().partition(" ")
        return (
            Style(self.template.currentData(), color, glyph)
            if glyph
            else Style(self.template.currentData(), back=self._back)
        )

    def _preview(self) -> None:
        row, sheet = max(0, self.table.currentRow() - 1), self._stock.sheet
        cards = {str(place): found.card for place, found in enumerate(self._cards[:_ROWS_SHOWN])}
        if cards:
            # Rows that are alike make one card, so a row's place is only a guess.
            named = [key for key, card in cards.items() if card.name in sheet.rows[row].cells]
            key = str(row) if str(row) in named else named[0] if named else str(min(row, len(cards) - 1))
            faces = CardFaces(CardSet(cards=cards, style=self._style()), _photo)
            self.crowded.setText(
                crowding(
                    {card.name: faces.picture(each) for each, card in cards.items() if len(card.text) > 150}
                )
            )
            self.face_preview.show_picture(faces.picture(key), cards[key].name)
            self.back_preview.show_picture(faces.back(cards[key].deck), "the back")

    def _choose_back(self) -> None:
        if self.back.currentData() == "picture":
            files.ask_for_files(self, "The back of the cards", _PICTURES, self._use_back)
        self._preview()

    def _use_back(self, paths: list[Path]) -> None:
        with theme.explaining(self, "This picture cannot be used"):
            read_image_file(paths[0])
            self._back = Art(str(paths[0]))
        self._preview()

    def _reread(self, origin: Origin) -> None:
        with theme.explaining(self, "This cannot be read"):
            stock, self._origin = read_stock(origin), origin
            self._show_stock(stock)

    def _regrid(self) -> None:
        across, down, count = (box.value() for box in self.grid)
        if self.sender() is not self.grid[2] or count > across * down:
            self.grid[2].setValue(count := across * down)
        self._reread(attrs.evolve(self._origin, grid=(across, down, count)))

    def _ask_for_missing(self) -> None:
        address = self._stock.missing[0]
        files.ask_for_files(self, f"Your copy of {address[:150]}", _PICTURES, partial(self._supply, address))

    def _supply(self, address: str, paths: list[Path]) -> None:
        self._reread(attrs.evolve(self._origin, pictures=self._origin.pictures | {address: paths[0]}))

    def _import(self) -> None:
        with theme.explaining(self, "Not imported"), theme.busy():
            folder = game_files.home_for(self.title.text())
            import_cards(self._origin, folder, self.title.text(), self._style())
            self.close()
            self.imported.emit(GameFolder.open(folder))
