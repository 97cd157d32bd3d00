"""Measuring text and fitting it into boxes."""

from collections.abc import Iterable
from functools import cache, lru_cache
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QFontMetricsF, QTextLayout, QTextOption

from tabletop.pieces.shapes import Group, Pill, Shape, Text, Typeface
from tabletop.render.fonts import font

# Chinese and Japanese start here. They have no spaces, and may be broken anywhere.
_UNSPACED = "\u2e80"


class Fitted(NamedTuple):
    lines: tuple[str, ...]
    size: int
    # Some of the text had to be left out, or a word broken.
    cut: bool


@cache
def metrics(size: int, weight: int = 500, typeface: Typeface = "text") -> QFontMetricsF:
    return QFontMetricsF(font(size, weight, typeface))


def width_of(text: str, size: int, weight: int = 500, typeface: Typeface = "text") -> float:
    return metrics(size, weight, typeface).horizontalAdvance(text)


def line_height(size: int, typeface: Typeface = "text") -> int:
    return size + (max(2, size // 6) if typeface == "text" else 1)


@lru_cache(maxsize=4096)
def wrap(
    text: str, width: float, size: int, weight: int = 500, typeface: Typeface = "text"
) -> tuple[str, ...]:
    option = QTextOption()
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    lines = []
    for paragraph in text.splitlines():
        # Qt counts UTF-16 units, where Python counts characters.
        units = paragraph.encode("utf-16-le", "replace")
        layout = QTextLayout(paragraph, font(size, weight, typeface))
        layout.setTextOption(option)
        layout.beginLayout()
        while (line := layout.createLine()).isValid():
            line.setLineWidth(width)
            start = line.textStart() * 2
            lines.append(units[start : start + line.textLength() * 2].decode("utf-16-le", "replace").rstrip())
        layout.endLayout()
    return tuple(lines)


def height_of(text: str, width: float, size: int, weight: int = 500, typeface: Typeface = "text") -> int:
    return len(wrap(text, width, size, weight, typeface)) * line_height(size, typeface)


def fit(text: Text) -> Fitted:
    """The largest size at which the text fits its box with every word whole."""
    for size in range(text.size, min(text.smallest, text.size) - 1, -1):
        lines = wrap(text.text, text.w, size, text.weight, text.typeface)
        room = max(1, int(text.h // line_height(size, text.typeface)))
        whole = len(lines) < 2 or all(
            width_of(word, size, text.weight, text.typeface) <= text.w or max(word) >= _UNSPACED
            for word in text.text.split()
        )
        if len(lines) <= room and whole:
            return Fitted(lines, size, cut=False)
    if len(lines) > room:
        rest = " ".join(lines[room - 1 :])
        last = metrics(size, text.weight, text.typeface).elidedText(rest, Qt.TextElideMode.ElideRight, text.w)
        lines = (*lines[: room - 1], last)
    return Fitted(lines, size, cut=True)


def pill_width(pill: Pill) -> float:
    return width_of(pill.text, pill.size, 700) + pill.h * 0.8 + (pill.size + 5 if pill.glyph else 0)


def overflows(shapes: Iterable[Shape]) -> bool:
    """Whether any text among them has to leave words out."""
    return any(
        overflows(shape.shapes) if isinstance(shape, Group) else isinstance(shape, Text) and _is_elided(shape)
        for shape in shapes
    )


def _is_elided(text: Text) -> bool:
    lines, _, cut = fit(text)
    return cut and bool(lines) and lines[-1].endswith("…")
