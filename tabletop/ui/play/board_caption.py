"""What the shared board says in letters large enough to be read across a room."""

from collections.abc import Iterable, Iterator
from typing import Final

from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from tabletop.controller.screen import Screen
from tabletop.pieces.colors import CURRENT, TEXT, darker, lighter
from tabletop.pieces.shapes import Box, Linear, Shape, Text
from tabletop.render.painting import paint
from tabletop.ui.common.guarding import guarded
from tabletop.ui.common.painted import draw
from tabletop.ui.common.zoom import painter_in_units, scaled, size_in_units
from tabletop.ui.play.roster import Player, plate, waited_for

CAPTION_WIDTH: Final = 250
_WORDS_HEIGHT, _LEAST_WORDS_HEIGHT, _ROW_HEIGHT, _LEAST_LOG_HEIGHT = 250, 160, 56, 110
_LEAST_BAND_HEIGHT, _MOST_BAND_HEIGHT, _WIDEST_PLATE = 104, 170, 330
_WARNING: Final = "#ffb3aa"


@guarded
class BoardCaption(QWidget):
    """It stands above the log, or else lies `across` the foot of the window."""

    def __init__(self, accent: str) -> None:
        super().__init__()
        self._accent, self.across = accent, False
        # Where the game has got to, whom it waits for or what is happening, and what happened last.
        self.words = "", "", ""
        # Who is missing. It takes the place of what happened last.
        self.warning = ""
        self.players: tuple[Player, ...] = ()
        self._awaited: int | None = None
        # The near seat, and the words that stand for its shelf.
        self._shelf = 0, ""
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.hide()

    def follow(self, screen: Screen) -> None:
        latest = next((line for line in screen.log.lines[:-8:-1] if not line.heading), None)
        told = "" if latest is None else latest.text if latest.title == screen.text else latest.title
        words, shelf = (screen.table.status, screen.text, told), (screen.near, screen.table.shelf_in_brief)
        if (words, screen.awaited, shelf) != (self.words, self._awaited, self._shelf):
            self.words, self._awaited, self._shelf = words, screen.awaited, shelf
            self.setAccessibleName(". ".join(filter(None, words)))
            self.update()

    def introduce(self, players: Iterable[Player], warning: str) -> None:
        self.players, self.warning = tuple(players), warning
        self.setAccessibleDescription(
            ". ".join(filter(None, (warning, *(each.spoken for each in self.players))))
        )
        self.update()

    @property
    def lit(self) -> list[Player]:
        return waited_for(self.players, self._awaited)

    def fit(self, room: float, *, across: bool) -> None:
        """`room` is the height, in units, of the log's column, or `across` of what the table leaves."""
        self.across = across
        if across:
            height = min(_MOST_BAND_HEIGHT, max(_LEAST_BAND_HEIGHT, room))
        else:
            height = min(_WORDS_HEIGHT + _ROW_HEIGHT * len(self.players), room - _LEAST_LOG_HEIGHT)
        self.setFixedHeight(scaled(max(0, int(height))))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        w, h = size_in_units(self)
        area, places = self._along(w, h) if self.across else self._down(w, h)
        ground = Box(0, 0, w, h, fill=Linear(darker(self._accent, 0.78), "#111316"))
        edge = Box(0, 0 if self.across else h - 1, w, 1, fill=darker(self._accent, 0.35))
        with painter_in_units(self) as painter:
            paint(painter, (ground, *self._said_in(area), edge))
        near, brief = self._shelf
        with QPainter(self) as painter:
            for player, box in zip(self.players, places, strict=True):
                note = brief * (self.across and player.seat == near)
                picture = plate(player, box.w, box.h, awaited=player in self.lit, note=note)
                draw(painter, self, picture, box.x, box.y)

    def _down(self, w: float, h: float) -> tuple[Box, list[Box]]:
        """Where the words go, and each player."""
        count = len(self.players)
        step = int(max(16, min(_ROW_HEIGHT, (h - _LEAST_WORDS_HEIGHT) / max(1, count))))
        top = h - step * count - 4
        return Box(12, 4, w - 24, top - 10), [
            Box(8, top + step * row, w - 16, step - 4) for row in range(count)
        ]

    def _along(self, w: float, h: float) -> tuple[Box, list[Box]]:
        """The players flank the words."""
        half = (len(self.players) + 1) // 2
        step = int(min(_WIDEST_PLATE, w * 0.27 / max(1, half)))
        lefts = (
            10 + step * place if place < half else w - step * (len(self.players) - place)
            for place in range(len(self.players))
        )
        inset = step * half + 12
        return Box(inset, 6, w - 2 * inset, h - 12), [Box(x, 10, step - 10, h - 20) for x in lefts]

    def _said_in(self, area: Box) -> Iterator[Shape]:
        (status, now, told), x, y, w, h = self.words, area.x, area.y, area.w, area.h
        told, ink = (self.warning, _WARNING) if self.warning else (told, TEXT)
        if self.across:
            yield Text(now, x, y, w, h * 0.6, 42, CURRENT, 700, smallest=18)
            yield Text(told, x, y + h * 0.6, w, h * 0.4, 24, ink, 600, smallest=15)
            return
        color = lighter(self._accent, 0.3)
        yield Text(status, x, y, w, h * 0.16, 21, color, 700, "heading", smallest=15)
        yield Text(now, x, y + h * 0.16, w, h * 0.52, 32, CURRENT, 700, smallest=16)
        yield Box(x + 12, y + h * 0.69, w - 24, 1, fill="#ffffff30")
        yield Text(told, x, y + h * 0.7, w, h * 0.3, 21, ink, 600, smallest=14)
