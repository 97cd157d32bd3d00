"""The table for screen readers, which know only widgets. It does nothing until one is running."""

from typing import Final

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QAbstractScrollArea, QLabel

from tabletop.controller import speech
from tabletop.pieces.table import Piece
from tabletop.ui.scene.stage import Stage

_MOST_PIECES: Final = 400


def listening() -> bool:
    return QAccessible.isActive()


def announce(widget: QObject, words: str) -> None:
    if words and listening():
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget, words))


class Voice:
    """Keeps an empty, named widget over each piece."""

    def __init__(self, stage: Stage, view: QAbstractScrollArea) -> None:
        self._stage, self._view = stage, view
        self._labels: list[QLabel] = []
        self._prompt = ""

    def follow(self) -> None:
        stage, screen = self._stage, self._stage.screen
        if screen is None:
            return
        prompt = f"{screen.who}: {screen.text} {screen.help}".strip()
        self._view.setAccessibleDescription(prompt)
        if prompt != self._prompt and screen.urgent:
            announce(self._view, prompt)
        self._prompt = prompt
        if not (listening() or self._labels):
            return
        everything = (*stage.bar.pieces(), *stage.table.pieces())
        pieces = [piece for piece in everything if speech.worth_telling(piece, stage.controls)][:_MOST_PIECES]
        while len(self._labels) < len(pieces):
            self._labels.append(QLabel(self._view.viewport()))
            self._labels[-1].setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
            self._labels[-1].show()
        while len(self._labels) > len(pieces):
            self._labels.pop().setParent(None)
        for label, piece in zip(self._labels, pieces, strict=True):
            label.setGeometry(stage.on_screen(piece).toRect())
            label.setAccessibleName(speech.piece_name(piece))
            label.setAccessibleDescription(speech.piece_notes(piece, stage.controls))

    def tell_of(self, piece: Piece, outcome: str) -> None:
        if listening():
            announce(
                self._view,
                f"{speech.piece_name(piece)}. {outcome} {speech.piece_notes(piece, self._stage.controls)}",
            )
