"""Reading and painting users' images."""

import contextlib
from functools import lru_cache
from pathlib import Path
from typing import Final

from PySide6.QtCore import QBuffer, QRectF, QSize, Qt
from PySide6.QtGui import QImage, QImageReader, QPainter, QPainterPath

from tabletop.errors import InputError
from tabletop.exchange.images import MOST_PIXELS, is_drawing, photo_suffix
from tabletop.pieces.shapes import Photo
from tabletop.render.drawings import drawn_image

# Enough for a poker card at 300 dpi, with bleed.
CARD_SIDE: Final = 1125
SHEET_SIDE: Final = 4096
# How far an image is stretched to fill its box.
_STRETCH: Final = 1.15


def read_image(file: Path, longest: int) -> QImage:
    """Turned upright, and scaled down so that no side is over `longest`. It may be called from any thread."""
    if is_drawing(file) and file.is_file():
        return drawn_image(file, longest)
    kind = ""
    with contextlib.suppress(OSError):
        if file.is_file():
            with file.open("rb") as stream:
                kind = photo_suffix(stream.read(8))[1:]
    if not kind:
        raise InputError(f"{file}: This is not a picture that can be read. Save it as JPEG, PNG or SVG.")
    # Left to guess, Qt might take it for an SVG, and load the files that it names.
    reader = QImageReader(str(file), kind.encode())
    reader.setAutoDetectImageFormat(False)
    reader.setAutoTransform(True)
    size = reader.size()
    if size.width() * size.height() > MOST_PIXELS:
        raise InputError(f"{file}: This picture is over {MOST_PIXELS // 10**6} megapixels. Scale it down.")
    if max(size.width(), size.height()) > longest:
        reader.setScaledSize(
            size.scaled(longest, longest, Qt.AspectRatioMode.KeepAspectRatio).expandedTo(QSize(1, 1))
        )
    image = reader.read()
    if image.isNull():
        raise InputError(f"{file}: This picture is damaged. Save it again.")
    return image


def encoded(image: QImage, kind: str = "") -> bytes:
    """By default as JPEG, or as PNG if parts of it may be clear."""
    buffer, kind = QBuffer(), kind or ("PNG" if image.hasAlphaChannel() else "JPEG")
    image.save(buffer, kind, 90 if kind == "JPEG" else 60)  # type: ignore[call-overload]
    return bytes(buffer.data().data())


def _load(file: str, longest: int) -> QImage:
    try:
        return read_image(Path(file), longest)
    except InputError:
        return QImage()


@lru_cache(maxsize=16)
def _single(file: str, stamp: int) -> QImage:
    return _load(file, CARD_SIDE)


@lru_cache(maxsize=2)
def _large(file: str, stamp: int) -> QImage:
    return _load(file, SHEET_SIDE)


def paint_photo(painter: QPainter, photo: Photo) -> None:
    """A file that cannot be read paints nothing."""
    (across, down, place), box = photo.cell, photo.box
    image = (_large if across * down > 1 or box.w > 500 else _single)(photo.file, photo.stamp)
    w, h = image.width() // across, image.height() // down
    if not (w and h):
        return
    if across * down > 1:
        image = image.copy(
            place % across * image.width() // across, place // across * image.height() // down, w, h
        )
    area, outline = QRectF(box.x, box.y, box.w, box.h), QPainterPath()
    outline.addRoundedRect(area, box.radius, box.radius)
    if photo.crops or not 1 / _STRETCH < (w / h) / (box.w / box.h) < _STRETCH:
        scale = (max if photo.crops else min)(box.w / w, box.h / h)
        area = QRectF(box.x + (box.w - w * scale) / 2, box.y + (box.h - h * scale) / 2, w * scale, h * scale)
    # A painter shrinks by skipping pixels, which makes print unreadable.
    shown = painter.deviceTransform().mapRect(area).size().toSize()
    if 0 < shown.width() < w / 1.5 and not painter.deviceTransform().isRotating():
        image = image.scaled(shown, mode=Qt.TransformationMode.SmoothTransformation)
    painter.save()
    painter.setClipPath(outline, Qt.ClipOperation.IntersectClip)
    painter.drawImage(area, image)
    painter.restore()
