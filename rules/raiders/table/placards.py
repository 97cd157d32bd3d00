"""A choice in a scene: its name, and line by line what it costs, risks and gives."""

from typing import Final, NamedTuple

from tabletop.api import Box, Glyph, Linear, Picture, Pill, Shape, Text, art, colors, faces, lines_taken

from . import style
from .style import ART

_HEAD: Final = 32
_DRAWING: Final = 104


class Line(NamedTuple):
    glyph: str
    color: str
    # A word or two, such as "Cost".
    label: str
    text: str


class Placard(NamedTuple):
    title: str
    lines: tuple[Line, ...]
    # The one figure that matters most, such as the odds.
    figure: str = ""
    color: str = "#8a5a2c"
    drawing: str = ""
    # A word on the drawing.
    badge: str = ""
    # Of the lines' letters.
    size: int = 13

    def _left(self) -> float:
        return 10 + _DRAWING * bool(self.drawing)

    def _rows(self, w: float) -> list[int]:
        room = w - self._left() - _label_width(self.size) - 8
        return [lines_taken(line.text, room * 12 / self.size) for line in self.lines]

    def height(self, w: float) -> float:
        """The least at which it is easily read."""
        return _HEAD + sum((self.size + 4) * rows + 3 for rows in self._rows(w)) + 7

    def picture(self, w: float, h: float) -> Picture:
        return _picture(self, self._left(), tuple(self._rows(w)), w, h)


def _label_width(size: int) -> float:
    return 20 + 3.3 * size


@faces.cached
def _picture(card: Placard, left: float, rows: tuple[int, ...], w: float, h: float) -> Picture:
    figure_room = 34 + 7.6 * len(card.figure) if card.figure else 10
    shapes: list[Shape] = [
        art.frame(w, h, card.color),
        Box(left - 6, _HEAD, w - left + 2, h - _HEAD - 4, 5, fill=Linear("#17110ee8", "#100c0ae8")),
        Text(
            card.title,
            left,
            2,
            w - left - figure_room,
            _HEAD - 3,
            19,
            weight=600,
            typeface="heading",
            align="left",
        ),
    ]
    if card.drawing:
        shapes.append(ART.poster(card.drawing, Box(4, 4, _DRAWING - 4, h - 8, 5), card.color, ""))
    if card.badge:
        shapes.append(Pill(card.badge, _DRAWING / 2 + 2, h - 18, stroke=style.STAR, glyph="star-four-points"))
    if card.figure:
        edge = colors.lighter(card.color, 0.4)
        shapes.append(Pill(card.figure, w - 6, _HEAD / 2, stroke=edge, align="right", h=22, size=13))
    label, step = _label_width(card.size), card.size + 4
    y, spare = _HEAD + 2.0, (h - _HEAD - 8 - step * sum(rows)) / max(1, len(rows))
    for line, count in zip(card.lines, rows, strict=True):
        tall = step * count + spare
        shapes += [
            Glyph(line.glyph, left + 7, y + tall / 2, 15, fill=line.color),
            Text(line.label, left + 19, y, label - 19, tall, card.size, line.color, 700, align="left"),
            Text(line.text, left + label, y, w - left - label - 8, tall, card.size, align="left"),
        ]
        y += tall
    return Picture(w, h, tuple(shapes), mark_y=0)
