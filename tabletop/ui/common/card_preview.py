"""One card, as large as there is room for."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from tabletop.pieces.shapes import Picture
from tabletop.render.pixmaps import render
from tabletop.ui.common.guarding import guarded
from tabletop.ui.common.zoom import zoomed


@guarded
class CardPreview(QWidget):
    def __init__(self, w: int, h: int) -> None:
        super().__init__()
        self.picture: Picture | None = None
        # In a low window it gives way to the controls.
        zoomed(self.setMinimumSize, w, h // 3)
        zoomed(self.setMaximumSize, w, h)

    def sizeHint(self) -> QSize:
        return self.maximumSize()

    def show_picture(self, picture: Picture | None, name: str = "") -> None:
        self.picture = picture
        self.setAccessibleName(f"Preview of {name}" if name else "Preview")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if picture := self.picture:
            scale, ratio = (
                min((self.width() - 20) / picture.w, (self.height() - 20) / picture.h),
                self.devicePixelRatioF(),
            )
            image = render(picture, scale * ratio)
            w, h = image.width() / ratio, image.height() / ratio
            with QPainter(self) as painter:
                painter.drawImage(QRectF((self.width() - w) // 2, (self.height() - h) // 2, w, h), image)
