"""A turning point of a finished game, as a button that replays it."""

from collections.abc import Iterator

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QPushButton, QSizePolicy

from tabletop.pieces import art
from tabletop.pieces.colors import CURRENT, INK, MUTED, TEXT, WHITE, darker
from tabletop.pieces.drama import TurningPoint
from tabletop.pieces.shapes import Box, Disc, Glyph, Linear, Picture, Text
from tabletop.render.pixmaps import PIXMAPS
from tabletop.render.text import width_of
from tabletop.ui.common.guarding import guarded

WIDTH = 350
HEIGHT = 104


def picture(point: TurningPoint, number: int, accent: str, h: float, edge: str) -> Picture:
    w, side = WIDTH, min(h - 12, 92)
    area, left = Box(6, (h - side) / 2, side, side, 6), side + 18
    when = min(110, width_of(point.when, 12) + 4)
    shapes = (
        Box(1, 1, w - 2, h - 2, 10, fill=Linear("#2b2f37", "#1a1c22"), stroke=edge, width=1.5),
        point.drawing.at(area) if point.drawing else art.poster(area, darker(accent, 0.3), "flag", side / 2),
        Disc(16, 16, 13, fill=Linear(WHITE, "#cfc8b8"), stroke=INK),
        Text(str(number), 3, 3, 26, 26, 15, INK, 800),
        Text(point.title, left, 6, w - left - when - 14, 28, 16, TEXT, 700, align="left"),
        Text(point.when, w - when - 10, 6, when, 28, color=MUTED, align="right"),
        Text(point.text, left, 32, w - left - 26, h - 38, 13, "#d9d3c5", align="left"),
        Glyph("play-circle", w - 16, h - 16, 16, fill=CURRENT),
    )
    return Picture(w, h, shapes, margin=0)


@guarded
class TurningPointButton(QPushButton):
    def __init__(self, point: TurningPoint, number: int, accent: str) -> None:
        super().__init__()
        self.point, self._number, self._accent = point, number, accent
        self.setAccessibleName(f"Watch again: {point.title}. {point.when}. {point.text}")
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAutoDefault(True)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def _picture(self) -> tuple[Picture, float]:
        """With its resolution."""
        scale = max(1, self.width()) / WIDTH
        edge = WHITE if self.hasFocus() else CURRENT if self.underMouse() else "#454a53"
        shown = picture(self.point, self._number, self._accent, self.height() / scale, edge)
        return shown, scale * self.devicePixelRatioF()

    def prepare(self) -> Iterator[None]:
        return PIXMAPS.prepare(*self._picture())

    def paintEvent(self, event: QPaintEvent) -> None:
        pixmap, ratio = PIXMAPS.get(*self._picture()), self.devicePixelRatioF()
        with QPainter(self) as painter:
            area = QRectF(0, 0, pixmap.width() / ratio, pixmap.height() / ratio)
            painter.drawPixmap(area, pixmap, QRectF(pixmap.rect()))
