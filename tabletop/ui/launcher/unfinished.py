"""The launcher's row of games that can be continued."""

from collections.abc import Sequence
from datetime import datetime
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QFrame, QHBoxLayout, QScrollArea, QWidget

from tabletop.catalog import GameFolder
from tabletop.errors import InputError
from tabletop.pieces.colors import CURRENT, INK, MUTED, WHITE
from tabletop.pieces.shapes import Box, Glyph, Pill, Text
from tabletop.render.painting import paint
from tabletop.storage import Slot, discard, unfinished_games
from tabletop.ui.common import theme
from tabletop.ui.common.guarding import guarded
from tabletop.ui.common.portraits import THUMBNAIL_WIDTH, portrait_of

CARD_WIDTH, CARD_HEIGHT = 420, 100


@guarded
class ContinueCard(QAbstractButton):
    def __init__(self, slot: Slot) -> None:
        super().__init__()
        self.slot = slot
        self.image = QImage()
        self.words = ("", "", "")
        self.setFixedSize(CARD_WIDTH, CARD_HEIGHT)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.forget = theme.button("", "delete")
        self.forget.setParent(self)
        self.forget.setAccessibleName("Delete this game")
        self.forget.setToolTip("Delete this game")
        self.forget.setStyleSheet("QPushButton { padding: 0; }")
        self.forget.setGeometry(CARD_WIDTH - 35, CARD_HEIGHT - 33, 26, 24)
        self.forget.setVisible(not slot.in_use)

    def fill_in(self, games: Sequence[GameFolder]) -> None:
        self.image, title, players, status = portrait_of(self.slot, games)
        self.words = (title, players, status)
        self.setAccessibleName(f"Continue {', '.join(filter(None, self.words))}")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        title, players, status = self.words
        left, room = THUMBNAIL_WIDTH + 16, CARD_WIDTH - THUMBNAIL_WIDTH - 24
        when = (
            "Open elsewhere"
            if self.slot.in_use
            else f"{datetime.fromtimestamp(self.slot.modified):%d %b, %H:%M}"
        )
        edge = WHITE if self.hasFocus() else CURRENT if self.underMouse() else "#3a3e44"
        shapes = (
            Box(1, 1, CARD_WIDTH - 2, CARD_HEIGHT - 2, 10, fill="#1d2025", stroke=edge, width=1.5),
            Box(6, 6, THUMBNAIL_WIDTH, CARD_HEIGHT - 12, 3, fill="#0d1510"),
            Glyph("cards-playing", 6 + THUMBNAIL_WIDTH / 2, CARD_HEIGHT / 2, 44, fill="#2a4630"),
            Text(title, left, 6, room - 92, 24, 18, weight=600, typeface="heading", align="left"),
            Text(when, left + room - 96, 6, 96, 22, color=MUTED, align="right"),
            Text(players, left, 31, room, 15, align="left"),
            Text(status, left, 47, room, 15, color=MUTED, align="left"),
            Pill(
                "Continue a copy" if self.slot.in_use else "Continue",
                left,
                79,
                CURRENT,
                INK,
                glyph="play",
                align="left",
                h=23,
            ),
        )
        with QPainter(self) as painter:
            paint(painter, shapes)
            painter.drawImage(self.rect().adjusted(6, 6, THUMBNAIL_WIDTH + 6 - CARD_WIDTH, -6), self.image)


class UnfinishedGames(QScrollArea):
    # With the Path of an autosave.
    continued = Signal(object)

    def __init__(self) -> None:
        super().__init__(widgetResizable=True)
        self.cards: list[ContinueCard] = []
        self._waiting: list[ContinueCard] = []
        self._games: Sequence[GameFolder] = ()
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._fill_in_next)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setFixedHeight(CARD_HEIGHT + 12)

    def refresh(self, games: Sequence[GameFolder]) -> None:
        self._games = games
        strip = QWidget()
        row = QHBoxLayout(strip)
        row.setContentsMargins(12, 0, 0, 0)
        self.cards = [ContinueCard(slot) for slot in unfinished_games()]
        for card in self.cards:
            card.clicked.connect(partial(lambda path, *_: self.continued.emit(path), card.slot.path))
            card.forget.clicked.connect(partial(self._offer_deletion, card.slot.path))
            row.addWidget(card, alignment=Qt.AlignmentFlag.AlignTop)
        row.addStretch()
        if old := self.takeWidget():
            old.deleteLater()
        self.setWidget(strip)
        for widget in (strip, self.viewport()):
            widget.setAutoFillBackground(False)
        self.setVisible(bool(self.cards))
        # One at a time, once the launcher is up, since each has a picture to read.
        self._waiting = self.cards[:]
        self._timer.start(30)

    def _fill_in_next(self) -> None:
        if self._waiting and self.isVisible():
            self._waiting.pop(0).fill_in(self._games)
            self._timer.start(0)

    def _offer_deletion(self, path: Path, *_: object) -> None:
        choices = {"Delete it": partial(self._delete, path), "Keep it": None}
        theme.message(self, "Delete", "Delete this unfinished game for good?", choices)

    def _delete(self, path: Path) -> None:
        try:
            discard(path)
        except InputError as error:
            theme.message(self, "Not deleted", str(error))
        self.refresh(self._games)
