"""While the camera moves, or a drag crosses a crowd, the table is shown as pictures of itself."""

from collections.abc import Callable, Iterator
from typing import Final

from PySide6.QtCore import QCoreApplication, QEvent, QRectF, Qt, QTimer
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QGraphicsItem, QGraphicsPixmapItem, QWidget

from tabletop.ui.common.jobs import Job
from tabletop.ui.scene.camera import Camera
from tabletop.ui.scene.stage import Stage

_STILL_MILLISECONDS: Final = 140
_BAND_PIXELS: Final = 48

Backdrop = Callable[[QPainter, QRectF], None]


def _photograph(stage: Stage, camera: Camera, pixel_ratio: float, backdrop: Backdrop) -> QPixmap:
    """The table and its hints, without what floats over them."""
    overlays = (stage.bar, stage.lesson, stage.ring, stage.air, stage.tips, stage.over_all)
    pixmap, area = QPixmap((camera.size * pixel_ratio).toSize()), camera.visible
    for layer in overlays:
        layer.root.setOpacity(0)
    with QPainter(pixmap) as painter:
        painter.scale(camera.scale * pixel_ratio, camera.scale * pixel_ratio)
        painter.translate(-area.topLeft())
        backdrop(painter, area)
        stage.render(painter, area, area)
    for layer in overlays:
        layer.root.setOpacity(1)
    return pixmap


def _show_pieces(stage: Stage, shown: bool) -> None:
    for layer in (stage.table, stage.hints):
        layer.root.setOpacity(shown)


class Stills:
    """For a camera that moves."""

    def __init__(self, stage: Stage, backdrop: Backdrop, thawed: Callable[[], None]) -> None:
        self._stage, self._backdrop, self._thawed = stage, backdrop, thawed
        self._pictures: list[tuple[QRectF, QPixmap]] = []
        self._timer = QTimer(stage, singleShot=True, interval=_STILL_MILLISECONDS)
        self._timer.timeout.connect(self.thaw)

    @property
    def frozen(self) -> bool:
        return bool(self._pictures)

    def freeze(self, pixel_ratio: float) -> None:
        """The view as it is, and behind it the whole table for wherever that does not reach."""
        stage = self._stage
        if not self.frozen:
            cameras = [Camera(stage.camera.size), stage.camera][: 1 + (stage.camera.zoom > 1)]
            self._pictures = [
                (camera.visible, _photograph(stage, camera, pixel_ratio, self._backdrop))
                for camera in cameras
            ]
            _show_pieces(stage, False)
        self._timer.start()

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        covering = [place for place, (area, _) in enumerate(self._pictures) if area.contains(rect)]
        if not covering:
            painter.fillRect(rect, "#0b0d0f")
        for area, pixmap in self._pictures[max(covering, default=0) :]:
            painter.drawPixmap(area, pixmap, QRectF(pixmap.rect()))

    def thaw(self) -> None:
        self._timer.stop()
        if self.frozen:
            self._pictures = []
            _show_pieces(self._stage, True)
            self._thawed()


class Cover:
    """For a drag, during which nothing else moves. Taking it off costs no more than a frame of the drag."""

    def __init__(self, stage: Stage, backdrop: Backdrop, viewport: QWidget) -> None:
        self._stage, self._backdrop, self._viewport = stage, backdrop, viewport
        self._item = QGraphicsPixmapItem()
        self._item.setFlag(QGraphicsItem.GraphicsItemFlag.ItemIgnoresTransformations)
        self._item.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        self._item.setZValue(-1)
        self._item.hide()
        stage.addItem(self._item)
        self._sweeping = Job(stage)

    def put_on(self) -> None:
        if self._item.isVisible():
            return
        stage, ratio = self._stage, self._viewport.devicePixelRatioF()
        self._sweeping.cancel()
        pixmap = _photograph(stage, stage.camera, ratio, self._backdrop)
        pixmap.setDevicePixelRatio(ratio)
        self._item.setPixmap(pixmap)
        self._item.setPos(stage.camera.visible.topLeft())
        self._item.show()
        _show_pieces(stage, False)

    def take_off(self) -> None:
        """The pieces look as their picture did, so Qt is kept from repainting them all at once."""
        if not self._item.isVisible():
            return
        self._report_changes()
        # Unlike `setUpdatesEnabled`, the bare attribute asks for no repaint afterwards.
        self._viewport.setAttribute(Qt.WidgetAttribute.WA_UpdatesDisabled, True)
        self._item.hide()
        self._item.setPixmap(QPixmap())
        _show_pieces(self._stage, True)
        self._report_changes()
        self._viewport.setAttribute(Qt.WidgetAttribute.WA_UpdatesDisabled, False)
        self._sweeping.start(self._sweep())

    def _report_changes(self) -> None:
        """Have the scene tell the viewport now what needs repainting."""
        QCoreApplication.sendPostedEvents(self._stage, QEvent.Type.MetaCall)

    def _sweep(self) -> Iterator[None]:
        """Repaint band by band, in case the picture caught a piece in flight."""
        while self._stage.coming.waiting:
            yield
        for top in range(0, self._viewport.height(), _BAND_PIXELS):
            self._viewport.update(0, top, self._viewport.width(), _BAND_PIXELS)
            yield
