"""The part of the table that the window shows."""

import attrs
from PySide6.QtCore import QPointF, QRectF, QSizeF

from tabletop.pieces.table import HEIGHT, PROMPT_HEIGHT, PROMPT_TOP, WIDTH

CLOSEST = 4.0


@attrs.frozen
class Camera:
    """Positions on the screen are in the view's own pixels."""

    size: QSizeF
    # 1 fits the whole table.
    zoom: float = 1
    # Without it, the table ends above the prompt bar.
    with_shelf: bool = attrs.field(default=True, kw_only=True)
    centre: QPointF = attrs.Factory(lambda camera: camera._home, takes_self=True)
    # Pixels to a unit of the prompt bar and the tips, which keep their size as the camera moves.
    overlay_scale: float = 1

    @property
    def _depth(self) -> float:
        return HEIGHT if self.with_shelf else PROMPT_TOP

    @property
    def _home(self) -> QPointF:
        """With no shelf, any height to spare goes above the table, so that none of the shelf peeps in."""
        middle = HEIGHT / 2 if self.with_shelf else PROMPT_TOP - self.size.height() / self.fit / 2
        return QPointF(WIDTH / 2, middle)

    @property
    def whole(self) -> "Camera":
        return Camera(self.size, overlay_scale=self.overlay_scale, with_shelf=self.with_shelf)

    @property
    def fit(self) -> float:
        return max(0.05, min(self.size.width() / WIDTH, self.size.height() / self._depth))

    @property
    def scale(self) -> float:
        return self.fit * self.zoom

    @property
    def visible(self) -> QRectF:
        """The part of the table on screen. It starts on a whole pixel, which keeps pixmaps sharp."""
        corner = self.centre * self.scale - QPointF(self.size.width(), self.size.height()) / 2
        return QRectF(QPointF(corner.toPoint()) / self.scale, self.size / self.scale)

    @property
    def overlay_area(self) -> QRectF:
        return QRectF(QPointF(), self.size / self.overlay_scale)

    @property
    def bar_area(self) -> QRectF:
        """Between the table and the shelf, or along the bottom while zoomed in."""
        width, height = self.overlay_area.width(), round(PROMPT_HEIGHT * self.fit / self.overlay_scale)
        if self.zoom > 1:
            return QRectF(0, self.overlay_area.bottom() - height, width, height)
        return QRectF(0, round(self.to_overlay(QRectF(0, PROMPT_TOP, 1, 1)).top()), width, height)

    def to_table(self, point: QPointF) -> QPointF:
        return self.visible.topLeft() + point / self.scale

    def to_screen(self, point: QPointF) -> QPointF:
        return (point - self.visible.topLeft()) * self.scale

    def to_overlay(self, area: QRectF) -> QRectF:
        return QRectF(
            self.to_screen(area.topLeft()) / self.overlay_scale, area.size() * self.scale / self.overlay_scale
        )

    def zoomed(self, factor: float, point: QPointF) -> "Camera":
        """Zoom, keeping what is under a point of the screen where it is."""
        zoom = min(CLOSEST, self.zoom * factor)
        if zoom < 1.01:
            return self.whole
        anchor = self.to_table(point)
        centre = anchor + (self.centre - anchor) * self.zoom / zoom
        return attrs.evolve(self, zoom=zoom, centre=centre).panned(QPointF())

    def panned(self, pixels: QPointF) -> "Camera":
        """Slide the table, but never out of sight."""
        centre = self.centre - pixels / self.scale
        slack_x, slack_y = (side * (1 - 1 / self.zoom) * 0.6 for side in (WIDTH, self._depth))
        x = min(WIDTH / 2 + slack_x, max(WIDTH / 2 - slack_x, centre.x()))
        y = min(self._home.y() + slack_y, max(self._home.y() - slack_y, centre.y()))
        return attrs.evolve(self, centre=QPointF(x, y))
