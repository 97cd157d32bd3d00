"""What the signs on the map mean. It lies in the tray while the traveller chooses where to go."""

from typing import Final

from tabletop.api import Group, Path, Picture, Shape, Text, art, counted, faces

from ..content import Content, Terrain
from . import signs, style

_COLUMNS: Final = 3
_ROWS: Final = 3
_WIDTH: Final = 102
_HEIGHT: Final = 38


def picture(content: Content) -> Picture:
    return _drawn(tuple(ground for ground in content.terrains.values() if ground.glyph))


def _meaning(ground: Terrain) -> str:
    if ground.impassable:
        return "No way in"
    if ground.has_finds:
        return f"Find {ground.raises.title()}" if ground.raises else f"Find {counted(ground.items, 'Item')}"
    if ground.climb:
        return "Roll to climb"
    return f"Uses {ground.toll.title()}" if ground.toll else ""


@faces.cached
def _drawn(terrains: tuple[Terrain, ...]) -> Picture:
    shapes: list[Shape] = []
    # A variant may have more terrains than there is room for. Hovering a hex still explains those.
    for place, ground in enumerate(terrains[: _COLUMNS * _ROWS]):
        x, y = _WIDTH * (place % _COLUMNS), _HEIGHT * (place // _COLUMNS)
        tile = Path(art.ring(0, 0, 19, 6), fill="#857560" if ground.impassable else "#e6d6ae")
        shapes += [
            Group((tile, signs.terrain(ground)), x + 14, y + 19, scale=0.76),
            Text(ground.name, x + 30, y + 3, _WIDTH - 30, 16, weight=700, align="left"),
            Text(_meaning(ground), x + 30, y + 18, _WIDTH - 30, 16, color=style.CHALK, align="left"),
        ]
    return Picture(_WIDTH * _COLUMNS, _HEIGHT * _ROWS, tuple(shapes))
