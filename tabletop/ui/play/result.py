"""The card that announces the end of a game."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QGridLayout, QHBoxLayout, QLabel, QPushButton, QVBoxLayout, QWidget

from tabletop.pieces.colors import CURRENT, MUTED
from tabletop.ui.common import theme

_FIGURES_IN_A_ROW = 3


class ResultCard(QFrame):
    def __init__(self, buttons: dict[str, QPushButton], parent: QWidget) -> None:
        super().__init__(parent)
        self.setProperty("plate", True)
        self.setStyleSheet(f"ResultCard {{ border: 2px solid {CURRENT}; }}")
        self.headline = theme.label(size=44, color=CURRENT, weight=600, typeface="heading")
        self.story = theme.label(size=16)
        self.buttons = buttons
        self.figures: list[QLabel] = []
        self._grid = QGridLayout()
        self._grid.setVerticalSpacing(2)
        column = self._column = QVBoxLayout(self)
        column.setContentsMargins(32, 20, 32, 26)
        column.setSpacing(14)
        for text in (self.headline, self.story):
            text.setAlignment(Qt.AlignmentFlag.AlignCenter)
            column.addWidget(text)
        column.addLayout(self._grid)
        row = QHBoxLayout()
        row.setSpacing(8)
        for button in buttons.values():
            button.setMinimumHeight(38)
            row.addWidget(button)
        column.addLayout(row)
        self.hide()

    def announce(self, headline: str, story: str, figures: Sequence[tuple[str, str]]) -> None:
        self.headline.setText(headline)
        self.story.setText(story)
        while self.figures:
            self.figures.pop().setParent(None)
        for place, (name, value) in enumerate(figures):
            row, column = divmod(place, _FIGURES_IN_A_ROW)
            pair = theme.label(value, 26, weight=600, typeface="heading"), theme.label(name, 12, MUTED)
            for line, text in enumerate(pair):
                text.setAlignment(Qt.AlignmentFlag.AlignHCenter)
                self._grid.addWidget(text, 2 * row + line, column)
                # A label that Qt has yet to show takes no room.
                text.show()
            self._grid.setColumnStretch(column, 1)
            self.figures += pair
        self.show()
        self._column.activate()
        self.adjustSize()
        self.raise_()
        # Not a button, or one Enter too many would start the next game. Tab leads on to them.
        self.setAccessibleName(f"{headline}. {story}")
        self.setFocus()
