"""What the signs on the map mean. It lies in the tray while the traveller chooses where to go."""

from collections.abc import Iterator
from typing import Final

from tabletop.api import Group, Path, Picture, Shape, Text, art, counted, faces

from ..content import Content, Terrain
from . import signs, style

_COLUMNS: Final = 3
_ROWS: Final = 4
_WIDTH: Final = 126
_HEIGHT: Final = 40


def picture(content: Content) -> Picture:
    return _drawn(tuple(ground for ground in content.terrains.values() if ground.glyph))


def _meaning(ground: Terrain) -> str:
    if ground.impassable:
        return "No way across"
    if ground.has_finds:
        return f"Find {ground.raises.title()}" if ground.raises else f"Find {counted(ground.items, 'Item')}"
    if ground.climb:
        return f"Climb: {ground.climb}★"
    return f"Tests {ground.toll.title()}" if ground.toll else ""


def _entries(terrains: tuple[Terrain, ...]) -> Iterator[tuple[Shape, str, str]]:
    yield signs.mast(False), "Radio mast", "Signal here"
    yield signs.haven(False), "The haven", "Your goal"
    yield art.coin(0, 0, 19, "#b3221a", glyph="skull"), "Raiders", "Their token"
    for ground in terrains:
        tile = Path(art.ring(0, 0, 23, 6), fill="#4a3628" if ground.impassable else "#d9c79c")
        yield Group((tile, signs.terrain(ground, False))), ground.name, _meaning(ground)


@faces.cached
def _drawn(terrains: tuple[Terrain, ...]) -> Picture:
    shapes: list[Shape] = []
    # A variant may have more terrains than there is room for. Hovering a hex still explains those.
    for place, (sign, name, meaning) in zip(range(_COLUMNS * _ROWS), _entries(terrains), strict=False):
        x, y = _WIDTH * (place % _COLUMNS), _HEIGHT * (place // _COLUMNS)
        shapes += [
            Group((sign,), x + 17, y + 19, scale=0.78),
            Text(name, x + 38, y + 3, _WIDTH - 38, 16, weight=700, align="left"),
            Text(meaning, x + 38, y + 18, _WIDTH - 38, 16, color=style.CHALK, align="left"),
        ]
    return Picture(_WIDTH * _COLUMNS, _HEIGHT * _ROWS, tuple(shapes))
