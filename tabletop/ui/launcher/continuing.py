"""The card that takes an unfinished game up again."""

from collections.abc import Iterable, Sequence
from datetime import date, datetime
from typing import Final

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from tabletop.catalog import GameFolder
from tabletop.pieces.colors import LEGAL, MUTED, TEXT
from tabletop.pieces.shapes import Box, Glyph, Linear, Shape, Text
from tabletop.render.text import width_of
from tabletop.storage import Slot, unfinished_games
from tabletop.storage.heading import read_heading
from tabletop.ui.common.guarding import guarded
from tabletop.ui.common.painted import EDGE, PLATE, PaintedButton
from tabletop.ui.common.portraits import Portrait, portrait_of
from tabletop.ui.common.zoom import zoom_of

CARD_WIDTH, CARD_HEIGHT = 328, 108
_HOSTS: Final = "Hosts your friends again"
_PICTURE: Final = Box(7, 7, 124, CARD_HEIGHT - 14, 4, fill="#0d1510")


def latest_unfinished(folder: GameFolder) -> Slot | None:
    headings = ((slot, read_heading(slot.path)) for slot in unfinished_games())
    return next((slot for slot, heading in headings if heading and heading.game == folder.id), None)


def _when(slot: Slot) -> str:
    if slot.in_use:
        return "open elsewhere"
    then = datetime.fromtimestamp(slot.modified)
    days = (date.today() - then.date()).days
    return {0: f"today at {then:%H:%M}", 1: "yesterday"}.get(days, f"{then.day} {then:%b %Y}")


@guarded
class ContinueCard(PaintedButton):
    # With the Path of its autosave.
    continued = Signal(object)

    def __init__(self, parent: QWidget, *, titled: bool = False) -> None:
        """A `titled` one says which game it is."""
        super().__init__("Continue", parent)
        self.slot: Slot | None = None
        self._hosts = False
        self.portrait, self._titled = Portrait(QImage(), "", ""), titled
        self.clicked.connect(self._continue)

    def _continue(self) -> None:
        if self.slot:
            self.continued.emit(self.slot.path)

    def show_slot(self, slot: Slot | None, games: Sequence[GameFolder]) -> None:
        self.slot = slot
        self.setVisible(slot is not None)
        if slot:
            self.portrait = portrait_of(slot, games)
            self.setAccessibleName(f"Continue {', '.join(filter(None, self.portrait[1:]))}, {_when(slot)}")
            self._hosts = slot.hosts
            self.setAccessibleDescription(_HOSTS * self._hosts)
            self.update()

    def shapes(self) -> Iterable[Shape]:
        w, h, slot, (_, title, players, status) = self.w, self.h, self.slot, self.portrait
        left = _PICTURE.x + _PICTURE.w + 10
        room = w - left - 8
        yield Box(0.5, 0.5, w - 1, h - 1, self.radius, fill=PLATE, stroke=EDGE)
        yield _PICTURE
        yield Glyph("cards-playing", _PICTURE.x + _PICTURE.w / 2, h / 2, 44, fill="#2a4630")
        if slot is None:
            return
        lines = [title, status, players] if self._titled else [status or title, players]
        lines = [*filter(None, lines), _HOSTS if self._hosts else _when(slot).capitalize()]
        yield Text(lines[0], left, 7, room, 20, 15, weight=700, align="left")
        for number, line in enumerate(lines[1:]):
            color = LEGAL if line is _HOSTS else MUTED
            yield Text(line, left, 27 + 16 * number, room, 16, color=color, align="left")
        words = "Continue a copy" if slot.in_use else "Continue"
        room -= 42 * (self._titled and not slot.in_use)
        start = left + (room - width_of(words, 14, 700) - 20) / 2
        yield Box(left, h - 40, room, 32, 7, fill=Linear("#565a60", "#30353a"), stroke="#7b7f84")
        yield Glyph("play", start + 6, h - 24, 13, fill=TEXT)
        yield Text(words, start + 20, h - 40, room, 32, 14, weight=700, align="left")

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        image = self.portrait.image
        if image.isNull():
            return
        # The middle of the table, as much as fits.
        shown = min(image.width(), image.height() * _PICTURE.w / _PICTURE.h)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.scale(zoom_of(self), zoom_of(self))
            painter.drawImage(
                QRectF(_PICTURE.x + self.halo, (self.h - _PICTURE.h) / 2 + self.halo, _PICTURE.w, _PICTURE.h),
                image,
                QRectF((image.width() - shown) / 2, 0, shown, image.height()),
            )
