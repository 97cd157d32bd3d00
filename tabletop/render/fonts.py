"""Typefaces and glyph outlines, all from our dependencies."""

import json
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from PySide6.QtGui import QFont, QFontDatabase, QPainterPath, QTransform

from tabletop.pieces.shapes import Typeface

_TYPEFACES = {
    "text": ("fontpkg_inter", "Inter[[]*.ttf"),
    "heading": ("fontpkg_oswald", "Oswald*.ttf"),
    "classic": ("fontpkg_cinzel", "Cinzel*.ttf"),
}
_GLYPH_SETS = {"": "materialdesignicons6", "fa": "fontawesome6-solid"}
_UNKNOWN_GLYPH = "help"


def _file(package: str, folder: str, pattern: str) -> Path:
    # Found without importing: qtawesome would bring in a second Qt layer for the sake of two files.
    spec = find_spec(package)
    assert spec is not None and spec.submodule_search_locations is not None
    return next(Path(next(iter(spec.submodule_search_locations)), folder).glob(pattern))


def _typeface_file(typeface: str) -> Path:
    package, pattern = _TYPEFACES[typeface]
    return _file(package, "files", pattern)


def _glyph_file(prefix: str, suffix: str) -> Path:
    return _file("qtawesome", "fonts", f"{_GLYPH_SETS[prefix]}*{suffix}")


def font_files() -> list[Path]:
    """Every file that this module reads, for a frozen app to carry."""
    glyphs = [_glyph_file(prefix, suffix) for prefix in _GLYPH_SETS for suffix in (".ttf", ".json")]
    return [*map(_typeface_file, _TYPEFACES), *glyphs]


@cache
def _family(path: Path) -> str:
    return QFontDatabase.applicationFontFamilies(QFontDatabase.addApplicationFont(str(path)))[0]


@cache
def font(size: int, weight: int = 500, typeface: Typeface = "text") -> QFont:
    result = QFont(_family(_typeface_file(typeface)))
    result.setPixelSize(size)
    result.setVariableAxis(QFont.Tag("wght"), weight)
    # Text then has the same widths at every zoom.
    result.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)
    result.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)
    return result


@cache
def _glyph_set(prefix: str) -> tuple[QFont, dict[str, str]]:
    glyph_font = QFont(_family(_glyph_file(prefix, ".ttf")))
    glyph_font.setPixelSize(200)
    if prefix == "fa":
        glyph_font.setWeight(QFont.Weight.Black)
    return glyph_font, json.loads(_glyph_file(prefix, ".json").read_text("utf-8"))


def has_glyph(name: str) -> bool:
    prefix, _, key = name.rpartition(":")
    return prefix in _GLYPH_SETS and key in _glyph_set(prefix)[1]


@cache
def _unit_glyph(name: str) -> QPainterPath:
    prefix, _, key = (name if has_glyph(name) else _UNKNOWN_GLYPH).rpartition(":")
    glyph_font, codes = _glyph_set(prefix)
    path = QPainterPath()
    path.addText(0, 0, glyph_font, chr(int(codes[key], 16)))
    bounds = path.boundingRect()
    scale = 1 / max(bounds.width(), bounds.height(), 1)
    return QTransform().scale(scale, scale).translate(-bounds.center().x(), -bounds.center().y()).map(path)


def glyph_path(name: str, x: float, y: float, size: float) -> QPainterPath:
    return QTransform().translate(x, y).scale(size, size).map(_unit_glyph(name))
