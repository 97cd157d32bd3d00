"""While the camera moves, the table is shown as pictures of itself, however full it is."""

from collections.abc import Callable
from typing import Final

from PySide6.QtCore import QRectF, QTimer
from PySide6.QtGui import QPainter, QPixmap

from tabletop.ui.scene.camera import Camera
from tabletop.ui.scene.stage import Stage

_STILL_MILLISECONDS: Final = 140


class Stills:
    def __init__(
        self, stage: Stage, backdrop: Callable[[QPainter, QRectF], None], thawed: Callable[[], None]
    ) -> None:
        self._stage, self._backdrop, self._thawed = stage, backdrop, thawed
        self._pictures: list[tuple[QRectF, QPixmap]] = []
        self._timer = QTimer(stage, singleShot=True, interval=_STILL_MILLISECONDS)
        self._timer.timeout.connect(self.thaw)

    @property
    def frozen(self) -> bool:
        return bool(self._pictures)

    def freeze(self, pixel_ratio: float, *, until_thawed: bool = False) -> None:
        """The view as it is, and behind it the whole table for wherever that does not reach."""
        stage = self._stage
        if not self.frozen:
            overlays = (stage.bar, stage.lesson, stage.ring, stage.air, stage.tips)
            for layer in overlays:
                layer.root.setOpacity(0)
            cameras = [Camera(stage.camera.size), stage.camera][: 1 + (stage.camera.zoom > 1)]
            self._pictures = [(camera.visible, self._take(camera, pixel_ratio)) for camera in cameras]
            for layer in overlays:
                layer.root.setOpacity(1)
            self._show_pieces(False)
        if not until_thawed:
            self._timer.start()

    def _take(self, camera: Camera, pixel_ratio: float) -> QPixmap:
        pixmap, area = QPixmap((camera.size * pixel_ratio).toSize()), camera.visible
        with QPainter(pixmap) as painter:
            painter.scale(camera.scale * pixel_ratio, camera.scale * pixel_ratio)
            painter.translate(-area.topLeft())
            self._backdrop(painter, area)
            self._stage.render(painter, area, area)
        return pixmap

    def _show_pieces(self, shown: bool) -> None:
        for layer in (self._stage.table, self._stage.hints):
            layer.root.setOpacity(shown)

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
            self._show_pieces(True)
            self._thawed()
