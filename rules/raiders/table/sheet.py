"""The printed map, at any size: its Regions, Territory, names and legend."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import permutations
from statistics import fmean
from typing import Final

from tabletop.api import (
    Box,
    Disc,
    Group,
    Linear,
    Path,
    Picture,
    Piece,
    Point,
    Shape,
    Text,
    art,
    colors,
    hexes,
)

from ..content import Content
from ..state import Land
from ..view import View
from . import signs, storm, style

_TERRITORY: Final = "#b02a1c"
_TERRITORY_EDGE: Final = "#6e0f08"
_RIBBON_WIDTH: Final = 132
_LEGEND_STEP: Final = 124
_CORNERS: Final = ((0, 0), (1, 0), (0, 1), (1, 1))


def trail(points: Sequence[Point], color: str) -> Group:
    """A dashed line with a dot at each stop."""
    return Group(
        (
            Path(tuple(points), closed=False, stroke="#fffaf0e0", width=5.5),
            Path(tuple(points), closed=False, stroke=color, width=2.8, dashed=True),
            *(Disc(x, y, 3.5, fill=color, stroke="#fffaf0", width=1.4) for x, y in points[:1]),
        )
    )


def regions_by_corner(grid: hexes.Grid, land: Land) -> Sequence[str]:
    """Each Region is named in the corner nearest to it, even where a neighbour holds the very last hex."""
    corners, regions = (
        [grid.at(*corner) for corner in _CORNERS],
        dict(zip(grid.cells, land.regions, strict=True)),
    )
    names = list(dict.fromkeys(land.regions))
    if len(names) != len(corners):
        return [regions[corner] for corner in corners]
    far = {
        (corner, name): fmean(
            steps for cell, steps in grid.distances(corner).items() if regions[cell] == name
        )
        for corner in corners
        for name in names
    }
    return min(
        permutations(names), key=lambda order: sum(map(far.__getitem__, zip(corners, order, strict=True)))
    )


class Sheet:
    def __init__(self, content: Content, area: Box, west: float = 13) -> None:
        """`west` is the margin on the side that the storm comes from."""
        self._content, self.area = content, area
        self.plan = hexes.Layout.fitted(
            content.grid, area.x + west, area.y + 43, area.w - west - 13, area.h - 82, 1.55
        )
        self.picture = lru_cache(maxsize=4)(self._draw)

    def sign(self, cell: str, view: View) -> Shape:
        land, radius = view.land, self.plan.radius - 4
        if cell == land.haven:
            return signs.haven(bool(view.masts_wanted), radius)
        if cell in land.masts:
            return signs.mast(cell in view.signalled, radius)
        return signs.terrain(view.terrain(cell), cell in view.scavenged, cell in land.territory)

    def route(self, cells: Sequence[str]) -> Piece:
        """Its picture is no larger than the route, since it is painted afresh at every step."""
        points = [self.plan.centre(cell) for cell in cells]
        across, down = zip(*points, strict=True)
        left, top = min(across), min(down)
        line = trail([(x - left, y - top) for x, y in points], style.ROUTE)
        picture = Picture(max(across) - left, max(down) - top, (line,), margin=6)
        return Piece("route", picture, left, top, z=0.5, fixed=True)

    def _draw(self, land: Land, storm_near: float | None = None) -> Picture:
        """The storm is part of the picture, since one more layer would have to be blended in every frame."""
        w, h = self.area.w, self.area.h
        ground, marks = (
            Group(tuple(part(land)), -self.area.x, -self.area.y) for part in (self._ground, self._marks)
        )
        if storm_near is not None:
            weather = storm.wall(w, h, storm_near), ground, storm.shadow(w, h, storm_near)
            ground = Group(weather, clip=Box(0, 0, w, h, 8))
        shapes = (
            Box(0, 0, w, h, 8, fill=Linear(style.PAPER, "#dfc48c"), shadow=8, clouds=0.25, grain=0.1),
            Box(5, 5, w - 10, h - 10, 5, stroke="#8a6a3c"),
            ground,
            marks,
            *self._ribbons(land),
            *self._legend(),
        )
        return Picture(w, h, shapes)

    def _ground(self, land: Land) -> Iterator[Shape]:
        content, plan, cells = self._content, self.plan, self._content.grid.cells
        for cell, region, kind in zip(cells, land.regions, land.terrains, strict=True):
            color = colors.mix(content.regions[region].color, style.PAPER, 0.34)
            if content.terrains[kind].impassable:
                color = colors.mix(color, "#3a2a20", 0.56)
            yield Path(plan.corners(cell), fill=color, stroke=colors.darker(color, 0.2), width=0.8)

    def _marks(self, land: Land) -> Iterator[Shape]:
        """Territory and the borders, which the storm must not dim."""
        content, plan, cells = self._content, self.plan, self._content.grid.cells
        for cell in land.territory:
            barred = content.terrains[land.terrains[content.grid.index[cell]]].impassable
            red = colors.faded(_TERRITORY, 0.35 if barred else 0.72)
            yield Path(plan.corners(cell), fill=red, stroke=colors.faded(_TERRITORY_EDGE, 0.4), width=0.8)
        yield from map(self._hatching, land.territory)
        yield from (art.line(*edge, _TERRITORY_EDGE, 1.6) for edge in plan.border(land.territory))
        for name in content.regions:
            members = {cell: None for cell, region in zip(cells, land.regions, strict=True) if region == name}
            yield from (art.line(*edge, style.SEPIA, 2.6) for edge in plan.border(members))

    def _hatching(self, cell: str) -> Group:
        """The stripes of neighbouring hexes line up."""
        (x, y), reach = self.plan.centre(cell), self.plan.radius
        first, span = x - (x + y) % 12, 12 * round(reach * (1 + self.plan.stretch) / 12)
        stripes = (
            art.line((first + at - reach, y + reach), (first + at + reach, y - reach), "#5a0a042c", 2.5)
            for at in range(-span, span + 1, 12)
        )
        return Group(tuple(stripes), clip=Path(self.plan.corners(cell)))

    def _ribbons(self, land: Land) -> Iterator[Shape]:
        w = _RIBBON_WIDTH
        for (right, bottom), key in zip(_CORNERS, regions_by_corner(self._content.grid, land), strict=True):
            region = self._content.regions[key]
            x, y = 16 + right * (self.area.w - w - 32), 13 + bottom * (self.area.h - 47)
            ribbon = ((0, 0), (w, 0), (w - 7, 11), (w, 22), (0, 22), (7, 11))
            name = Text(region.name.upper(), 9, 0, w - 18, 22, 14, colors.INK, 600, "heading")
            yield Group(
                (Path(ribbon, fill=colors.lighter(region.color, 0.45), stroke=style.SEPIA), name), x, y
            )

    def _legend(self) -> Iterator[Shape]:
        """As much of it as fits between the ribbons."""
        territory = Path(art.ring(0, 0, 10, 6), fill=_TERRITORY, stroke=_TERRITORY_EDGE, width=1.6)
        entries: list[tuple[Shape, str]] = [
            (territory, "Raiders Territory"),
            (trail(((-12, 0), (12, 0)), style.ROUTE), "The route"),
            (signs.mast(False, 11), "Radio mast"),
            (signs.haven(False, 11), "The haven"),
        ]
        shown = entries[: int((self.area.w - 2 * _RIBBON_WIDTH - 48) // _LEGEND_STEP)]
        x = (self.area.w - _LEGEND_STEP * len(shown)) / 2 + 12
        if shown:
            length = sum(50 + 6 * len(name) for _, name in shown)
            yield Box(x - 20, self.area.h - 36, length, 26, 13, fill=style.PAPER)
        for sign, name in shown:
            label = Text(name, 17, -9, 104, 18, color=colors.INK, weight=600, align="left")
            yield Group((sign, label), x, self.area.h - 23)
            x += 50 + 6 * len(name)
