"""A link, for a phone's camera."""

import segno
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from tabletop.ui.common.guarding import guarded
from tabletop.ui.common.zoom import scaled

_PAPER, _INK = "#fffaf0", "#0b0d12"
# In modules, on each side.
_QUIET_ZONE = 3


@guarded
class QrCode(QWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.link, self._modules = "", QImage()
        self.setAccessibleName("QR code for joining")

    def show_link(self, link: str) -> None:
        if link == self.link:
            return
        rows = segno.make(link, micro=False).matrix
        self.link, self._modules = link, QImage(len(rows), len(rows), QImage.Format.Format_RGB32)
        paper, ink = QColor(_PAPER).rgb(), QColor(_INK).rgb()
        for y, row in enumerate(rows):
            for x, dark in enumerate(row):
                self._modules.setPixel(x, y, ink if dark else paper)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        ratio, count = self.devicePixelRatioF(), self._modules.width()
        # Each module is a whole number of the screen's pixels, or a camera would misread it.
        side = max(1, int(self.width() * ratio / (count + 2 * _QUIET_ZONE))) * count / ratio
        corner = round((self.width() - side) * ratio / 2) / ratio
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(_PAPER))
            painter.drawRoundedRect(self.rect(), scaled(12), scaled(12))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
            painter.drawImage(QRectF(corner, corner, side, side), self._modules)
