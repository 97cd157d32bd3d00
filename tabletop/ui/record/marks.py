"""The shapes and words that all of the record's widgets share."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Final

from PySide6.QtGui import QPainter

from tabletop.pieces.colors import BLACK, CURRENT, WHITE
from tabletop.pieces.phrases import counted
from tabletop.pieces.shapes import Box, Linear, Shape, Text
from tabletop.render import contrast
from tabletop.render.painting import paint

EDGE: Final = "#454a52"
# By result.
COLORS: Final = {"won": "#23805f", "lost": "#7d332e", "drawn": "#4a4f58"}
LATEST_SHOWN: Final = 5


def plate(w: float, h: float, edge: str = EDGE) -> Box:
    if contrast.high:
        return Box(1, 1, w - 2, h - 2, 12, fill=BLACK, stroke=WHITE if edge == EDGE else CURRENT, width=2)
    return Box(1, 1, w - 2, h - 2, 12, fill=Linear("#262a31f2", "#191c21f2"), stroke=edge, width=1.5)


def badge(result: str, x: float, y: float, size: float, *, ringed: bool = False) -> Iterator[Shape]:
    yield Box(x, y, size, size, size / 4.5, fill=COLORS[result], stroke=CURRENT if ringed else None, width=2)
    yield Text(result[0].upper(), x, y, size, size, max(12, round(size / 2)), WHITE, 700)


def run_of(results: Sequence[str], x: float, y: float, size: float, *, ringed: bool = False) -> list[Shape]:
    """A badge for each game, the oldest first. `ringed` picks out the last."""
    return [
        shape
        for place, result in enumerate(results)
        for shape in badge(
            result, x + place * size * 1.15, y, size, ringed=ringed and place == len(results) - 1
        )
    ]


def last_few(count: int) -> str:
    return f"Last {('game', 'two', 'three', 'four', 'five')[count - 1]}"


def wins_in(won: int, games: int) -> str:
    return f"{counted(won, 'win')} in {counted(games, 'game')}"


def won_and_lost(won: int, lost: int, drawn: int) -> str:
    return f"{won:,} won, {lost:,} lost" + (f", {drawn:,} drawn" if drawn else "")


def draw(painter: QPainter, shapes: Iterable[Shape], zoom: float) -> None:
    painter.save()
    painter.scale(zoom, zoom)
    paint(painter, shapes)
    painter.restore()
