"""The table and the log as plain lists, for the keyboard and for screen readers."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QDialog, QHBoxLayout, QListWidget, QListWidgetItem, QVBoxLayout, QWidget

from tabletop.controller import speech
from tabletop.controller.screen import Screen
from tabletop.pieces.phrases import SOURCE_HEADING
from tabletop.pieces.table import PROMPT_TOP, Detail, Narration
from tabletop.ui.common import theme
from tabletop.ui.common.placement import size_dialog
from tabletop.ui.common.zoom import zoomed


def terms_of(detail: Detail) -> list[str]:
    """What to look up for a piece: its keywords, then its name."""
    terms = (term for note in detail.notes for term in note.terms or (note.heading,))
    return [*(term for term in terms if term and term != SOURCE_HEADING), detail.title]


class Transcript(QDialog):
    # With the terms to look up in the rules.
    asked = Signal(list)

    def __init__(self, screen: Screen, lines: Sequence[Narration], parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle("The table and the log")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        size_dialog(self, 1000, 640)
        self.table, self.log = (
            theme.named(QListWidget(), "On the table"),
            theme.named(QListWidget(), "The log"),
        )
        pieces = [
            piece for piece in screen.table.all_pieces() if speech.worth_telling(piece, screen.controls)
        ]
        # Your own shelf first, and then the rest as one reads.
        for piece in sorted(pieces, key=lambda piece: (piece.y < PROMPT_TOP, piece.y // 90, piece.x)):
            words = f"{speech.piece_name(piece)}. {speech.piece_notes(piece, screen.controls)}"
            self._add(self.table, words, terms_of(piece.detail) if piece.detail else [])
        for told in lines:
            self._add(self.log, speech.sentence(told), [told.rule])
        row, column = QHBoxLayout(), theme.padded(QVBoxLayout(self))
        for each, stretch, first in ((self.table, 3, 0), (self.log, 2, len(lines) - 1)):
            each.setWordWrap(True)
            zoomed(each.setSpacing, 3)
            each.setCurrentRow(first)
            each.itemActivated.connect(self._ask)
            row.addWidget(each, stretch)
        column.addWidget(
            theme.label(
                f"{screen.table.status}. {screen.who}: {screen.text} {screen.help}".removeprefix(". "),
                weight=600,
            )
        )
        column.addLayout(row, 1)
        column.addWidget(theme.label("Enter looks a line up in the rules. Esc closes this.", 12))

    @staticmethod
    def _add(to: QListWidget, words: str, terms: list[str]) -> None:
        QListWidgetItem(words, to).setData(Qt.ItemDataRole.UserRole, terms)

    def _ask(self, item: QListWidgetItem) -> None:
        self.asked.emit(item.data(Qt.ItemDataRole.UserRole) or [])
