"""A game's illustrations: the SVG files in its `art` folder."""

import contextlib
from pathlib import Path, PureWindowsPath
from typing import Final

from tabletop.paths import link_out_of
from tabletop.pieces import art
from tabletop.pieces.colors import darker, lighter
from tabletop.pieces.shapes import Box, Disc, Drawing, Group, Linear, Shape

ART_FOLDER: Final = "art"


class Drawings:
    def __init__(self, within: str | Path) -> None:
        """`within` is the game's folder or any file in it, such as `__file__`."""
        place = Path(within).absolute()
        self._game = next((each for each in (place, *place.parents) if (each / "game.yaml").is_file()), place)

    def get(self, name: str) -> Drawing | None:
        """The drawing in `art/NAME.svg`. The name may come from a stranger, and cannot lead elsewhere."""
        # Even asking about a network path makes Windows connect to it.
        if not name or PureWindowsPath(name).anchor:
            return None
        file = self._game / ART_FOLDER / f"{name}.svg"
        with contextlib.suppress(OSError, ValueError, RuntimeError):
            if not link_out_of(self._game, file) and file.is_file():
                return Drawing(str(file), stamp=file.stat().st_mtime_ns)
        return None

    def poster(self, name: str, area: Box, color: str, glyph: str, *, close: bool = False) -> Shape:
        """The art of a card or a token. One that has no drawing, as in a variant, gets its glyph instead."""
        drawing = self.get(name)
        if drawing is None:
            return art.poster(area, color, glyph, min(area.w, area.h) * 0.6)
        edge = Box(area.x, area.y, area.w, area.h, area.radius, stroke=darker(color, 0.7), width=1.2)
        return Group((drawing.at(area, close=close), edge))

    def portrait(self, name: str, glyph: str, color: str, x: float, y: float, radius: float) -> Group:
        """A face in a coloured ring, round a point."""
        inner = radius - 2.5
        window = Box(-inner, -inner, inner * 2, inner * 2, inner)
        shapes = (
            Disc(0, 2, radius + 1, fill="#000000a0"),
            Disc(0, 0, radius, fill=Linear(lighter(color, 0.3), darker(color, 0.15)), stroke="#0c0c10"),
            self.poster(name, window, color, glyph, close=True),
        )
        return Group(shapes, x, y)
