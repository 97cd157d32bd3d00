"""Pictures as shared pixmaps: each is painted once for each zoom step."""

import atexit
import math
from collections import OrderedDict
from collections.abc import Iterator
from weakref import WeakValueDictionary

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QIcon, QImage, QPainter, QPixmap

from tabletop.pieces.colors import TEXT
from tabletop.pieces.shapes import Glyph, Picture
from tabletop.render import contrast
from tabletop.render.painting import paint_in_steps

_LEAST_CACHE_PIXELS = 4_000_000
# The cache must hold all that is painted ahead for one screen.
_CACHED_WINDOWS = 2.5
# A picture that would be bigger than this is painted coarser and stretched.
_LARGEST_PIXELS = 5_000_000
_BAND_ROWS = 96
# A picture, its resolution, and whether it is grey and in high contrast.
_Key = tuple[Picture, float, bool, bool]


def usable_resolution(picture: Picture, resolution: float) -> float:
    area = (picture.w + 2 * picture.margin) * (picture.h + 2 * picture.margin)
    return min(resolution, math.sqrt(_LARGEST_PIXELS / max(1, area)))


def render(picture: Picture, resolution: float, *, grey: bool = False) -> QImage:
    """The picture and its margin, at `resolution` pixels to a table unit."""
    image = canvas(picture, resolution)
    for _ in paint_on(image, picture, resolution, grey):
        pass
    return image


def canvas(picture: Picture, resolution: float) -> QImage:
    margin = round(picture.margin * resolution)
    return QImage(
        math.ceil(picture.w * resolution) + 2 * margin,
        math.ceil(picture.h * resolution) + 2 * margin,
        QImage.Format.Format_ARGB32_Premultiplied,
    )


def paint_on(image: QImage, picture: Picture, resolution: float, grey: bool = False) -> Iterator[None]:
    """Fill a picture's canvas, in small steps."""
    margin = round(picture.margin * resolution)
    with QPainter(image) as painter:
        # Even clearing fresh memory is slow, for a board.
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Source)
        for top in range(0, image.height(), _BAND_ROWS):
            painter.fillRect(0, top, image.width(), _BAND_ROWS, Qt.GlobalColor.transparent)
            yield
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceOver)
        painter.translate(margin, margin)
        painter.scale(resolution, resolution)
        yield from paint_in_steps(painter, picture.shapes)
        if grey:
            painter.resetTransform()
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceAtop)
            painter.setOpacity(0.8)
            painter.drawImage(0, 0, image.convertToFormat(QImage.Format.Format_Grayscale8))
            painter.setOpacity(0.3)
            painter.fillRect(image.rect(), QColor("#0a0c0c"))


class PixmapCache:
    """Keeps the latest pixmaps, and finds any older one that somebody still holds."""

    def __init__(self, most_pixels: int = _LEAST_CACHE_PIXELS) -> None:
        self._most_pixels = most_pixels
        self._latest: OrderedDict[_Key, QPixmap] = OrderedDict()
        self._held: WeakValueDictionary[_Key, QPixmap] = WeakValueDictionary()
        self._pixels = 0

    def suit_window(self, pixels: float) -> None:
        self._most_pixels = max(_LEAST_CACHE_PIXELS, round(_CACHED_WINDOWS * pixels))

    def get(self, picture: Picture, resolution: float, *, grey: bool = False) -> QPixmap:
        key = picture, resolution, grey, contrast.high
        if (pixmap := self._find(key)) is None:
            pixmap = self._keep(key, QPixmap.fromImageInPlace(render(picture, resolution, grey=grey)))
        return pixmap

    def prepare(self, picture: Picture, resolution: float, *, grey: bool = False) -> Iterator[None]:
        """Paint a picture in small steps, so that `get` will have it at hand."""
        key = picture, resolution, grey, contrast.high
        if self._find(key) is not None:
            return
        image = canvas(picture, resolution)
        yield from paint_on(image, picture, resolution, grey)
        # Meanwhile somebody else may have needed it, or changed the contrast.
        if key not in self._held and key[-1] == contrast.high:
            self._keep(key, QPixmap.fromImageInPlace(image))

    def _find(self, key: _Key) -> QPixmap | None:
        if key in self._latest:
            self._latest.move_to_end(key)
            return self._latest[key]
        pixmap = self._held.get(key)
        return None if pixmap is None else self._keep(key, pixmap)

    def _keep(self, key: _Key, pixmap: QPixmap) -> QPixmap:
        self._latest[key] = self._held[key] = pixmap
        self._pixels += pixmap.width() * pixmap.height()
        while self._pixels > self._most_pixels and len(self._latest) > 1:
            _, oldest = self._latest.popitem(last=False)
            self._pixels -= oldest.width() * oldest.height()
        return pixmap

    def clear(self) -> None:
        self._latest.clear()
        self._held.clear()
        self._pixels = 0


# One for the whole app, so that a new page starts warm and a closed one leaves nothing behind.
PIXMAPS = PixmapCache()
# Pixmaps must go before Qt does.
atexit.register(PIXMAPS.clear)


def icon(glyph: str, color: str = TEXT, *, before_words: bool = False) -> QIcon:
    """Qt leaves hardly any gap between a button's icon and its words, so the icon brings its own."""
    x, size = (6.25, 12.5) if before_words else (8, 14)
    picture = Picture(16, 16, (Glyph(glyph, x, 8, size, fill=color),), margin=0)
    result = QIcon()
    for resolution in (1, 1.5, 2, 3):
        result.addPixmap(PIXMAPS.get(picture, resolution))
    return result
