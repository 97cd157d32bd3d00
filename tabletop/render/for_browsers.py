"""Pictures and glyphs as files that a browser can show."""

import os
from collections.abc import Generator
from typing import Final

from PySide6.QtCore import QBuffer, Qt
from PySide6.QtGui import QGuiApplication, QImage, QPainterPath

from tabletop.pieces.shapes import Picture
from tabletop.render.fonts import glyph_path
from tabletop.render.pixmaps import canvas, paint_on, usable_resolution

# WebP allows 16383, and some phones show nothing that is longer than this.
_LONGEST_SIDE: Final = 8190
# Flaws are harder to see among smaller pixels.
_QUALITY, _FINE_QUALITY = 80, 70
_GLYPH_SIDE: Final = 1000


def start_offscreen() -> QGuiApplication:
    # A desktop's theme may want a display.
    os.environ.pop("QT_QPA_PLATFORMTHEME", None)
    return QGuiApplication(["tabletop", "-platform", "offscreen"])


def painted(picture: Picture, scale: int) -> Generator[None, None, QImage]:
    """The picture and its margin, in small steps. A huge one is painted coarser."""
    longest = max(1, max(picture.w, picture.h) + 2 * picture.margin)
    resolution = min(usable_resolution(picture, scale), (_LONGEST_SIDE - 2) / longest)
    image = canvas(picture, resolution)
    if image.isNull():
        image = QImage(1, 1, QImage.Format.Format_ARGB32)
        image.fill(Qt.GlobalColor.transparent)
    else:
        yield from paint_on(image, picture, resolution)
    return image


def webp(image: QImage, scale: int) -> bytes:
    """Any thread may call it, and the others run meanwhile."""
    buffer = QBuffer()
    if not image.save(buffer, "WEBP", _QUALITY if scale == 1 else _FINE_QUALITY):  # type: ignore[call-overload]
        raise RuntimeError("Qt could not write a WebP file.")
    return bytes(buffer.data().data())


def glyph_svg(name: str) -> bytes:
    """Black, and as large as fits a square."""
    path = glyph_path(name, _GLYPH_SIDE / 2, _GLYPH_SIDE / 2, _GLYPH_SIDE)
    kinds = QPainterPath.ElementType
    letters = {kinds.MoveToElement: "M", kinds.LineToElement: "L", kinds.CurveToElement: "C"}
    elements = map(path.elementAt, range(path.elementCount()))
    outline = "".join(f"{letters.get(each.type, ' ')}{each.x:.0f} {each.y:.0f}" for each in elements)
    box = f"0 0 {_GLYPH_SIDE} {_GLYPH_SIDE}"
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}"><path d="{outline}"/></svg>'.encode()
