"""Typefaces and glyph outlines, all from our dependencies."""

from functools import cache
from pathlib import Path

from PySide6.QtGui import QFont, QFontDatabase, QPainterPath, QTransform

from tabletop.pieces.shapes import Typeface
from tabletop.render.font_files import glyph_codes, glyph_file, shown_glyph, typeface_file


@cache
def _family(path: Path) -> str:
    return QFontDatabase.applicationFontFamilies(QFontDatabase.addApplicationFont(str(path)))[0]


@cache
def font(size: int, weight: int = 500, typeface: Typeface = "text") -> QFont:
    result = QFont(_family(typeface_file(typeface)))
    result.setPixelSize(size)
    result.setVariableAxis(QFont.Tag("wght"), weight)
    # Text then has the same widths at every zoom.
    result.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)
    result.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)
    return result


@cache
def _glyph_font(prefix: str) -> QFont:
    glyph_font = QFont(_family(glyph_file(prefix, ".ttf")))
    glyph_font.setPixelSize(200)
    if prefix == "fa":
        glyph_font.setWeight(QFont.Weight.Black)
    return glyph_font


@cache
def _unit_glyph(name: str) -> QPainterPath:
    prefix, _, key = shown_glyph(name).rpartition(":")
    path = QPainterPath()
    path.addText(0, 0, _glyph_font(prefix), chr(int(glyph_codes(prefix)[key], 16)))
    bounds = path.boundingRect()
    scale = 1 / max(bounds.width(), bounds.height(), 1)
    return QTransform().scale(scale, scale).translate(-bounds.center().x(), -bounds.center().y()).map(path)


def glyph_path(name: str, x: float, y: float, size: float) -> QPainterPath:
    return QTransform().translate(x, y).scale(size, size).map(_unit_glyph(name))
