"""The pictures that look back on a finished game, and the buttons that page through them."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from tabletop.pieces.colors import lighter
from tabletop.pieces.drama import Exhibit
from tabletop.pieces.shapes import Picture
from tabletop.render.pixmaps import PIXMAPS, usable_resolution
from tabletop.ui.common import theme
from tabletop.ui.common.guarding import guarded
from tabletop.ui.common.zoom import zoomed


@guarded
class _Canvas(QWidget):
    """Shows a picture as large as there is room for."""

    def __init__(self) -> None:
        super().__init__()
        self.shown: Picture | QPixmap = QPixmap()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def _resolution_for(self, picture: Picture) -> float:
        scale = min(self.width() / max(1, picture.w), self.height() / max(1, picture.h))
        return usable_resolution(picture, scale * self.devicePixelRatioF())

    def prepare(self) -> Iterator[None]:
        if isinstance(self.shown, Picture):
            yield from PIXMAPS.prepare(self.shown, self._resolution_for(self.shown))

    def paintEvent(self, event: QPaintEvent) -> None:
        shown = self.shown
        w, h = (shown.w, shown.h) if isinstance(shown, Picture) else (shown.width(), shown.height())
        if not (w and h):
            return
        scale = min(self.width() / w, self.height() / h)
        if isinstance(shown, Picture):
            resolution = self._resolution_for(shown)
            shown = PIXMAPS.get(shown, resolution)
            w, h = shown.width() / resolution, shown.height() / resolution
        area = QRectF((self.width() - w * scale) // 2, (self.height() - h * scale) // 2, w * scale, h * scale)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.drawPixmap(area, shown, QRectF(shown.rect()))


class Exhibits(QWidget):
    def __init__(self, accent: str) -> None:
        super().__init__()
        self._exhibits: Sequence[Exhibit] = ()
        self._place = 0
        self.title = theme.label(size=18, color=lighter(accent, 0.2), weight=700, typeface="classic")
        self.label = theme.label(size=14, weight=700)
        self.label.setWordWrap(False)
        self.label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.earlier = theme.button("Earlier", "chevron-left", lambda: self._turn_to(self._place - 1))
        self.later = theme.button("Later", "chevron-right", lambda: self._turn_to(self._place + 1))
        self.canvas = _Canvas()
        row, column = QHBoxLayout(), QVBoxLayout(self)
        row.addWidget(self.title, 1)
        for widget in (self.earlier, self.label, self.later):
            row.addWidget(widget)
        zoomed(row.setSpacing, 12)
        column.setContentsMargins(0, 0, 0, 0)
        column.addLayout(row)
        column.addWidget(self.canvas)

    def put_up(self, title: str, exhibits: Sequence[Exhibit]) -> None:
        """With no exhibits, the canvas waits for a picture of the table."""
        self._exhibits, self.canvas.shown = exhibits, QPixmap()
        self.title.setText(title if exhibits else "The table at the end")
        for widget in (self.earlier, self.label, self.later):
            widget.setVisible(len(exhibits) > 1)
        if exhibits:
            self._turn_to(len(exhibits) - 1)

    def _turn_to(self, place: int) -> None:
        exhibit, self._place = self._exhibits[place], place
        self.label.setText(exhibit.label)
        self.canvas.shown = exhibit.picture
        self.canvas.setAccessibleName(f"{self.title.text()}: {exhibit.label}")
        self.canvas.update()
        self.earlier.setEnabled(place > 0)
        self.later.setEnabled(place < len(self._exhibits) - 1)
