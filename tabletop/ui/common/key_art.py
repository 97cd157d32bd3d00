"""The pictures that stand for a game, and what a game gets that has drawn none."""

import zlib
from functools import partial
from typing import Final

from PySide6.QtCore import QSize, QTimer
from PySide6.QtGui import QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from tabletop.catalog import GameFolder, SeatName
from tabletop.paths import ASSETS_DIR
from tabletop.pieces import art
from tabletop.pieces.colors import darker
from tabletop.pieces.drawings import ART_FOLDER, Drawings
from tabletop.pieces.shapes import Box, Drawing, Linear, Picture, Shape
from tabletop.render import contrast
from tabletop.render.painting import paint, qcolor
from tabletop.render.pixmaps import render, usable_resolution
from tabletop.ui.common.guarding import guarded
from tabletop.ui.common.zoom import zoom_of

KEY_ART: Final = "key-art"
_ACCENTS: Final = ("#6fb7f0", "#f08a7a", "#8fd68a", "#e0a0f0", "#f2c14e", "#6fdcd0", "#f0a35a", "#a9a4ff")
_SHADE_WIDTH: Final = 760
_REPAINT_MILLISECONDS: Final = 150


def accent_of(folder: GameFolder) -> str:
    return folder.blurb.accent or _ACCENTS[zlib.crc32(folder.id.encode()) % len(_ACCENTS)]


def app_drawing(name: str) -> Drawing:
    return Drawing(str(ASSETS_DIR / ART_FOLDER / f"{name}.svg"))


def picture_of(folder: GameFolder, name: str, glyph: str, box: Box, color: str = "") -> Shape:
    """A drawing of the game's, or else a glyph in its colour."""
    drawing = Drawings(folder.path).get(name)
    size = min(box.w, box.h) * 0.45
    return (
        drawing.at(box)
        if drawing
        else art.poster(box, darker(color or accent_of(folder), 0.3), glyph, size, height=0.4)
    )


def seat_color(place: int) -> str:
    return _ACCENTS[place % len(_ACCENTS)]


def side_art(folder: GameFolder, seat: SeatName) -> partial[Shape]:
    """With no drawing, each seat has a colour of its own."""
    color = seat_color(folder.all_seats.index(seat))
    return partial(picture_of, folder, f"side-{seat.id}", "chess-pawn", color=color)


@guarded
class KeyArt(QWidget):
    """Fills a page, and is darker on the left, where the words go."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._drawing, self._tint = app_drawing(KEY_ART), ""
        self._image, self._painted_for = QImage(), QSize()
        self._repaint = QTimer(self, singleShot=True, interval=_REPAINT_MILLISECONDS)
        self._repaint.timeout.connect(self._start_afresh)

    def show_game(self, folder: GameFolder) -> None:
        drawings = Drawings(folder.path)
        own = drawings.get(KEY_ART) or drawings.get("cover")
        self.show_drawing(own or app_drawing(KEY_ART), "" if own else accent_of(folder))

    def show_drawing(self, drawing: Drawing, tint: str = "") -> None:
        if (drawing, tint) != (self._drawing, self._tint):
            self._drawing, self._tint = drawing, tint
            self._start_afresh()

    def fit(self) -> None:
        """Paint it again at once, if its size has changed."""
        if self._painted_for != self.size():
            self._start_afresh()

    def _start_afresh(self) -> None:
        self._image = QImage()
        self.update()

    def _painted(self, size: QSize) -> QImage:
        whole = Box(0, 0, size.width(), size.height())
        picture = Picture(whole.w, whole.h, (self._drawing.at(whole),), margin=0)
        image = render(picture, usable_resolution(picture, self.devicePixelRatioF()))
        w, h = image.width(), image.height()
        with QPainter(image) as painter:
            if self._tint:
                painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Multiply)
                painter.fillRect(image.rect(), qcolor(self._tint))
                painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceOver)
            left = Linear("#0b0c0ff0", "#0b0c0fd8", "#0b0c0f98", "#0b0c0f30", "#0b0c0f00", across=True)
            reach = _SHADE_WIDTH * zoom_of(self) * w / size.width()
            foot = Linear("#0b0c0f00", "#0b0c0fc0")
            paint(painter, (Box(0, 0, reach, h, fill=left), Box(0, h * 0.8, w, h * 0.2, fill=foot)))
        self._painted_for = size
        return image

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._image.isNull():
            self._image = self._painted(self.size())
        elif self._painted_for != self.size():
            # While the window is being resized, the old picture is stretched.
            self._repaint.start()
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), qcolor("#0b0c0f"))
            painter.setOpacity(0.3 if contrast.high else 1)
            painter.drawImage(self.rect(), self._image)
