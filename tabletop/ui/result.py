"""The card that announces the end of a game."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QHBoxLayout, QPushButton, QVBoxLayout, QWidget

from tabletop.pieces.colors import CURRENT
from tabletop.ui import theme


class ResultCard(QFrame):
    def __init__(self, buttons: list[QPushButton], parent: QWidget) -> None:
        super().__init__(parent)
        self.setProperty("plate", True)
        self.setStyleSheet(f"ResultCard {{ border: 2px solid {CURRENT}; }}")
        self.headline = theme.label(size=44, color=CURRENT, weight=600, typeface="heading")
        self.story = theme.label(size=16)
        self._buttons = buttons
        column = QVBoxLayout(self)
        column.setContentsMargins(36, 24, 36, 28)
        column.setSpacing(14)
        for text in (self.headline, self.story):
            text.setAlignment(Qt.AlignmentFlag.AlignCenter)
            column.addWidget(text)
        row = QHBoxLayout()
        for button in buttons:
            button.setMinimumHeight(38)
            row.addWidget(button)
        column.addLayout(row)
        self.hide()

    def announce(self, headline: str, story: str) -> None:
        self.headline.setText(headline)
        self.story.setText(story)
        self.adjustSize()
        self.show()
        self.raise_()
        self._buttons[0].setFocus()
