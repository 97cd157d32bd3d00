"""The launcher's row of games that can be continued."""

from datetime import datetime
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QFrame, QHBoxLayout, QScrollArea, QWidget

from tabletop.bots import HUMAN
from tabletop.engine.secrecy import PUBLIC
from tabletop.errors import InputError
from tabletop.pieces.colors import CURRENT, INK, MUTED, WHITE
from tabletop.pieces.shapes import Box, Pill, Text
from tabletop.render.painting import paint
from tabletop.render.thumbnail import thumbnail
from tabletop.storage import SavedGame, Slot, discard, read_save, retire, unfinished_games
from tabletop.storage.settings import note_recent
from tabletop.ui import theme
from tabletop.ui.guarding import guarded

CARD_WIDTH, CARD_HEIGHT = 420, 100
THUMBNAIL_WIDTH = 200
# What a cached thumbnail says of its game, as the PNG's own text fields.
_WORDS = ("title", "players", "status")


def _players(game: SavedGame) -> str:
    people = [
        seat.name
        for seat, player in zip(game.setup.folder.seats, game.players, strict=True)
        if player == HUMAN
    ]
    if len(people) == 1:
        return f"You play {people[0]}"
    return f"{len(people)} people" if people else "The computer plays itself"


def _portrait(slot: Slot) -> QImage | None:
    """The public view of a game, with its description. None if the game turns out to be over."""
    cached = slot.path.with_name(f"{slot.path.name}.png")
    image = QImage(str(cached))
    if image.text("modified") == repr(slot.modified):
        return image
    game = read_save(slot.path)
    setup = game.setup
    if game.match.outcome and not slot.in_use:
        note_recent(retire(slot.path))
        return None
    near = game.players.index(HUMAN) if HUMAN in game.players else 0
    table = setup.gallery.dress(setup.look.layout(setup.rules.view(game.match.state, PUBLIC), near, None))
    image = thumbnail(table, THUMBNAIL_WIDTH * 2)
    title = setup.folder.title + (f": {setup.content.variant}" if setup.content.variant else "")
    for key, text in zip(
        (*_WORDS, "modified"), (title, _players(game), table.status, repr(slot.modified)), strict=True
    ):
        image.setText(key, text)
    image.save(str(cached))
    return image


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

    def fill_in(self) -> None:
        try:
            image = _portrait(self.slot)
        except Exception:
            # Clicking it gives the reason, and the backup if there is one.
            self.words = ("A game that will not open", "Click to see why.", "")
        else:
            if image is None:
                self.hide()
                return
            title, players, status = map(image.text, _WORDS)
            self.image, self.words = image, (title, players, status)
        self.setAccessibleName(f"Continue {', '.join(self.words)}")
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
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._fill_in_next)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setFixedHeight(CARD_HEIGHT + 12)

    def refresh(self) -> None:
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
        # One at a time, once the launcher is up, since each may have to be opened and painted.
        self._waiting = self.cards[:]
        self._timer.start(30)

    def _fill_in_next(self) -> None:
        if self._waiting and self.isVisible():
            self._waiting.pop(0).fill_in()
            self._timer.start(0)

    def _offer_deletion(self, path: Path, *_: object) -> None:
        choices = {"Delete it": partial(self._delete, path), "Keep it": None}
        theme.message(self, "Delete", "Delete this unfinished game for good?", choices)

    def _delete(self, path: Path) -> None:
        try:
            discard(path)
        except InputError as error:
            theme.message(self, "Not deleted", str(error))
        self.refresh()
