"""A piece on the scene, and its movement."""

import math
import time
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import NamedTuple

import attrs
from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtGui import QPixmap, QTransform
from PySide6.QtWidgets import QGraphicsItem, QGraphicsPixmapItem

from tabletop.pieces.shapes import Box, Figure, Picture
from tabletop.pieces.table import Piece
from tabletop.render.pixmaps import PIXMAPS, usable_resolution
from tabletop.ui.scene.motion import Flourish, Pose

GLIDE_SECONDS = 0.28
# A move of more than this is a journey, and not a shuffling along.
FAR = 60


@lru_cache(maxsize=256)
def _halo(w: float, h: float, outline: Figure, color: str) -> Picture:
    return Picture(w, h, (attrs.evolve(outline, glow=color),), margin=14)


def _halo_of(picture: Picture, color: str) -> Picture:
    outline = picture.outline or Box(0, 0, picture.w, picture.h, picture.radius)
    return _halo(picture.w, picture.h, outline, color)


def prepare(piece: Piece, zoom: float, *, grey: bool = False, glow: str | None = None) -> Iterator[None]:
    """Paint, in small steps, the pixmaps that an item will need for this piece."""
    resolution = usable_resolution(piece.picture, zoom * piece.scale)
    if piece.picture.shapes:
        yield from PIXMAPS.prepare(piece.picture, resolution, grey=grey)
    for face in piece.other_faces:
        yield from PIXMAPS.prepare(face, resolution)
    if glow:
        halo = _halo_of(piece.picture, glow)
        yield from PIXMAPS.prepare(halo, usable_resolution(halo, resolution))
    yield


class PictureItem(QGraphicsPixmapItem):
    """Shows a picture from the shared cache, centred on the item's position."""

    def __init__(self, parent: QGraphicsItem | None = None) -> None:
        super().__init__(parent)
        self._painted: tuple[Picture, float, bool] | None = None
        # While it is held here, other items can share it.
        self._pixmap = QPixmap()
        self.resolution = 1.0
        self.setTransformationMode(Qt.TransformationMode.SmoothTransformation)
        self.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)

    def show_picture(self, picture: Picture, resolution: float, *, grey: bool = False) -> None:
        resolution = usable_resolution(picture, resolution)
        if self._painted == (picture, resolution, grey):
            return
        self._painted, self.resolution = (picture, resolution, grey), resolution
        if not picture.shapes:
            self._hold(PIXMAPS.get(Picture(1, 1, margin=0), 1))
            return
        self._hold(PIXMAPS.get(picture, resolution, grey=grey))
        margin = round(picture.margin * resolution)
        self.setOffset(-margin - picture.w * resolution / 2, -margin - picture.h * resolution / 2)

    def paint_again(self) -> None:
        if painted := self._painted:
            self._painted = None
            self.show_picture(painted[0], painted[1], grey=painted[2])

    def _hold(self, pixmap: QPixmap) -> None:
        self._pixmap = pixmap
        self.setPixmap(pixmap)


class PieceItem(PictureItem):
    def __init__(self, piece: Piece, parent: QGraphicsItem) -> None:
        super().__init__(parent)
        self.piece = piece
        self.pose = Pose.of(piece)
        self._breadth, self._face = 1.0, 0.0
        self.grey = False
        self.glow: str | None = None
        self._halo: PictureItem | None = None
        # As of the last refresh: where its piece belongs, and the zoom that it was painted for.
        self._home, self._zoom = self.pose, 0.0

    def shows(self, piece: Piece, zoom: float, grey: bool) -> bool:
        """Whether it has the pixmap for this piece already."""
        own = self.piece
        same = own is piece or (
            own.scale == piece.scale and (own.picture is piece.picture or own.picture == piece.picture)
        )
        return same and self._zoom == zoom and self.grey == grey

    def rests_as(self, piece: Piece) -> bool:
        """Whether it lies still where this piece belongs."""
        own = self.piece
        same = own is piece or (own.x, own.y, own.z, own.angle) == (piece.x, piece.y, piece.z, piece.angle)
        return same and self.pose == self._home and self.zValue() == piece.z

    def refresh(self, zoom: float) -> None:
        """Bring the pixmaps up to date, for `zoom` device pixels to a table unit."""
        picture, self._home, self._zoom = self.piece.picture, Pose.of(self.piece), zoom
        self._show_face(0)
        if self.glow and self._halo is None:
            self._halo = PictureItem(self)
            self._halo.setFlag(QGraphicsItem.GraphicsItemFlag.ItemStacksBehindParent)
        if self._halo is not None:
            self._halo.setVisible(bool(self.glow))
            if self.glow:
                self._halo.show_picture(_halo_of(picture, self.glow), self.resolution)
                self._halo.setScale(self.resolution / self._halo.resolution)
        self.take(self.pose)

    def _show_face(self, face: float) -> None:
        piece, self._face = self.piece, face
        # Dice that lie side by side start on different faces.
        others, place = piece.other_faces, int(face + piece.x)
        picture = others[place % len(others)] if face and others else piece.picture
        self.show_picture(picture, self._zoom * piece.scale, grey=self.grey)

    def take(self, pose: Pose) -> None:
        if pose.face != self._face:
            self._show_face(pose.face)
        if pose.breadth != self._breadth:
            self._breadth = pose.breadth
            self.setTransform(QTransform.fromScale(pose.breadth, 1))
        self.pose = pose
        self.setPos(pose.x, pose.y)
        self.setRotation(pose.angle)
        self.setScale(pose.scale / self.resolution)
        self.setOpacity(pose.opacity)


class _Glide(NamedTuple):
    start: Pose
    end: Pose
    began: float
    seconds: float
    then: Callable[[], None] | None
    flourish: Flourish | None


class Animator(QObject):
    """Moves every item from one timer, which runs only while something is moving."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        # How long movements take, against normal speed. Zero turns them off.
        self.pace = 1.0
        # Things fade from place to place, and nothing slides, spins or shakes.
        self.reduced = False
        self._glides: dict[PieceItem, _Glide] = {}
        self._timer = QTimer(self, interval=15, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._tick)

    @property
    def busy(self) -> bool:
        return bool(self._glides)

    def move(
        self,
        item: PieceItem,
        end: Pose,
        seconds: float = GLIDE_SECONDS,
        then: Callable[[], None] | None = None,
        *,
        flourish: Flourish | None = None,
    ) -> None:
        running = self._glides.get(item)
        if running and running.end == end and seconds and not flourish:
            return
        self.stop(item)
        if self.reduced:
            flourish = None
            if item.pose != end:
                far = math.dist(item.pose[:2], end[:2]) > FAR and end.opacity == 1
                item.take(end._replace(opacity=min(0.3, item.pose.opacity) if far else item.pose.opacity))
        if seconds * self.pace and (item.pose != end or flourish):
            self._glides[item] = _Glide(item.pose, end, time.monotonic(), seconds * self.pace, then, flourish)
            if flourish:
                item.take(flourish(item.pose, 0))
            self._timer.start()
        else:
            item.take(end)
            if then:
                then()

    def stop(self, item: PieceItem) -> None:
        self._glides.pop(item, None)

    def finish(self) -> None:
        self._advance(float("inf"))

    def _tick(self) -> None:
        self._advance(time.monotonic())

    def _advance(self, now: float) -> None:
        for item, glide in list(self._glides.items()):
            progress = (now - glide.began) / glide.seconds
            if progress < 1:
                pose = glide.start.towards(glide.end, 1 - (1 - progress) ** 3)
                item.take(glide.flourish(pose, progress) if glide.flourish else pose)
                continue
            del self._glides[item]
            item.take(glide.end)
            if glide.then:
                glide.then()
        if not self._glides:
            self._timer.stop()
