"""Choosing what to measure."""

from pathlib import Path
from typing import Final, TypeVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QCompleter, QFormLayout, QLineEdit, QSpinBox, QWidget

from tabletop.bots import BOTS
from tabletop.catalog import Setup, prepare_with
from tabletop.catalog.workers import Recipe
from tabletop.content.adjusting import adjusted, values_of
from tabletop.errors import InputError
from tabletop.lab.batch import Batch
from tabletop.lab.record import Start
from tabletop.lab.studies import Comparison, Dial, Study, Survey, Sweep
from tabletop.ui.common import theme
from tabletop.ui.common.zoom import zoomed

W = TypeVar("W", bound=QWidget)

_QUESTIONS: Final = {
    "survey": "How does it play?",
    "compare": "What does a variant change?",
    "sweep": "Which value is best?",
}


def _in_words(path: str) -> str:
    return path.replace("_", " ").replace(".", ": ")


def _number(least: int, most: int, value: int, suffix: str = "") -> QSpinBox:
    box = QSpinBox(minimum=least, maximum=most, value=value, suffix=suffix)
    zoomed(box.setMinimumHeight, 28)
    return box


class StudyForm(QWidget):
    def __init__(self, setup: Setup, start: Start | None) -> None:
        super().__init__()
        self._setup, self._start, seats = setup, start, setup.folder.seats
        self._numbers = {
            path: value for path, value in values_of(setup.content).items() if type(value) is int
        }
        self._form = QFormLayout(self)
        zoomed(self._form.setContentsMargins, 0, 0, 6, 0)
        self._form.setRowWrapPolicy(QFormLayout.RowWrapPolicy.WrapAllRows)
        zoomed(self._form.setVerticalSpacing, 3)
        # A position was reached under one set of numbers, and may make no sense under another.
        self.question = self._add(
            "Question", theme.chooser("Question", {"survey": _QUESTIONS["survey"]} if start else _QUESTIONS)
        )
        variants = {str(variant.path): variant.name for variant in setup.folder.variants()}
        self.variant = self._add("Variant to try", theme.chooser("Variant to try", variants))
        self.dials = [self._add_dial("Value to vary"), self._add_dial("A second value, if any")]
        teams = {seats[team[0]].id: name for team, name in setup.teams.items()}
        self.seat = self._add("Whose wins", theme.chooser("Whose wins", teams))
        self.target = self._add("Target", _number(0, 100, int(100 * setup.even_share), "%"))
        self.bots = [self._add(seat.name, theme.chooser(seat.name, BOTS, "normal")) for seat in seats]
        self.games = self._add("Games", _number(1, 1_000_000, 1000))
        self.seed = self._add("Seed", _number(0, 10**9, 0))
        self.question.currentIndexChanged.connect(self._show_rows)
        self._show_rows()

    def _add(self, name: str, field: W) -> W:
        field.setAccessibleName(name)
        self._form.addRow(theme.label(name, 13, weight=600), field)
        return field

    def _add_dial(self, name: str) -> tuple[QComboBox, QLineEdit]:
        path = self._add(
            name, theme.chooser(name, {"": "", **{each: _in_words(each) for each in self._numbers}})
        )
        path.setEditable(True)
        path.setInsertPolicy(QComboBox.InsertPolicy.NoInsert)
        if (completer := path.completer()) and (typed := path.lineEdit()):
            completer.setFilterMode(Qt.MatchFlag.MatchContains)
            completer.setCompletionMode(QCompleter.CompletionMode.PopupCompletion)
            typed.setPlaceholderText("Type part of its name")
        path.currentTextChanged.connect(self._suggest)
        return path, self._add("Try", QLineEdit(placeholderText="Such as 1, 2, 3"))

    def _suggest(self) -> None:
        """The present value, and those on either side that the game allows."""
        for box, values in self.dials:
            path = self._path_in(box)
            if box is self.sender() and isinstance(now := self._numbers.get(path), int):
                values.setText(
                    ", ".join(str(each) for each in (now - 1, now, now + 1) if self._allows(path, each))
                )

    def _path_in(self, box: QComboBox) -> str:
        return str(box.itemData(box.findText(box.currentText())) or box.currentText())

    def _allows(self, path: str, value: int) -> bool:
        try:
            adjusted(self._setup.content, {path: str(value)})
        except InputError:
            return False
        return True

    def _show_rows(self) -> None:
        question = self.question.currentData()
        self._form.setRowVisible(self.variant, question == "compare")
        for field in (*self.dials[0], *self.dials[1], self.seat, self.target):
            self._form.setRowVisible(field, question == "sweep")

    def compare_with(self, variant: Path) -> None:
        if self.variant.findData(str(variant)) < 0:
            self.variant.addItem(variant.name, str(variant))
        self.variant.setCurrentIndex(self.variant.findData(str(variant)))
        self.question.setCurrentIndex(self.question.findData("compare"))

    def study(self) -> Study:
        """Raises InputError if the form makes no sense."""
        setup, question = self._setup, self.question.currentData()
        bots = tuple(box.currentData() for box in self.bots)
        batch = Batch(
            Recipe.of(setup),
            bots,
            self.games.value(),
            self.seed.value(),
            start=self._start,
            tracks=question == "survey",
        )
        if question == "compare":
            if not self.variant.currentData():
                raise InputError(f"{setup.folder.title} has no variants yet. “Edit cards” makes one.")
            content = setup.folder.load(self.variant.currentData())
            return Comparison(setup, prepare_with(setup.folder, content, setup.options), batch)
        if question == "sweep":
            dials = [
                Dial.read(self._path_in(path), values.text())
                for path, values in self.dials
                if path.currentText().strip()
            ]
            seat = [*setup.teams][self.seat.currentIndex()][0]
            return Sweep(setup, dials, seat, self.target.value() / 100, batch)
        return Survey(setup, batch)
