"""The arrow that follows the pointer while a piece is being aimed."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsItem, QStyleOptionGraphicsItem, QWidget

from tabletop.pieces import art
from tabletop.render.painting import paint

_COLOR = "#ff7a45"


class Aim(QGraphicsItem):
    """Painted afresh each time, since no two frames of it are alike."""

    def __init__(self, parent: QGraphicsItem) -> None:
        super().__init__(parent)
        self._start = self._end = QPointF()
        self.hide()

    def point(self, start: QPointF, end: QPointF) -> None:
        self.prepareGeometryChange()
        self._start, self._end = start, end
        self.show()

    def boundingRect(self) -> QRectF:
        return QRectF(self._start, self._end).normalized().adjusted(-44, -44, 44, 44)

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        start, end = ((point.x(), point.y()) for point in (self._start, self._end))
        paint(painter, [art.arrow(start, end, _COLOR)])
