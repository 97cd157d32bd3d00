"""Dealing a map: the start and the haven in opposite corners, and a mast in each Region but the first."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Final

from tabletop.api import hexes

from ..content import Content
from ..state import Land, Raiders

_CORNERS: Final = ((0, 0), (1, 0), (0, 1), (1, 1))
# Where the middle of a Region may fall, as shares of the way in from its corner.
_HEARTS: Final = tuple((across, down) for across in (0.12, 0.24, 0.36) for down in (0.12, 0.24, 0.36))
# No mast is nearer than this to the start, the haven or another mast, if there is room.
_MAST_SPACING: Final = 3


def deal(game: Raiders) -> Land:
    content, grid = game.content, game.content.grid
    # One shuffle settles every choice among hexes: the earliest that suits is taken.
    order, names = list(grid.cells), list(content.regions)
    game.shuffle("map", order)
    game.shuffle("map", names)
    down = game.roll("map", (0, 1))
    start, haven = grid.at(0, down), grid.at(1, 1 - down)
    corners = _nearest_corners(grid, tuple([game.roll("map", _HEARTS) for _ in _CORNERS]))
    members: list[list[str]] = [[] for _ in names]
    for cell in order:
        members[corners[cell]].append(cell)
    masts = _masts(grid, [cells for cells in members if start not in cells], [start, haven])
    terrains = _terrains(content, dict(zip(names, members, strict=True)), haven, (start, *masts))
    return Land(
        tuple([names[corner] for corner in corners.values()]),
        tuple(terrains.values()),
        _territory(content, order, masts, {start, haven, *grid.neighbours[start]}),
        masts,
        start,
        haven,
    )


@lru_cache(maxsize=256)
def _nearness(grid: hexes.Grid, corner: int, heart: tuple[float, float]) -> list[int]:
    """Each hex's distance from a Region's middle, times four, plus the number of its corner."""
    right, bottom = _CORNERS[corner]
    middle = grid.at(abs(right - heart[0]), abs(bottom - heart[1]))
    return [4 * steps + corner for steps in grid.distances(middle).values()]


def _nearest_corners(grid: hexes.Grid, hearts: Sequence[tuple[float, float]]) -> dict[str, int]:
    """Each hex belongs to the Region whose middle is nearest."""
    nearest = _nearness(grid, 0, hearts[0])
    for corner in (1, 2, 3):
        pairs = zip(nearest, _nearness(grid, corner, hearts[corner]), strict=True)
        nearest = [one if one < other else other for one, other in pairs]
    return dict(zip(grid.cells, [each % 4 for each in nearest], strict=True))


def _masts(grid: hexes.Grid, regions: Sequence[Sequence[str]], landmarks: list[str]) -> tuple[str, ...]:
    masts: list[str] = []
    for cells in regions:
        best, room = cells[0], 0
        for cell in cells:
            spacing = min(map(grid.distances(cell).__getitem__, landmarks + masts))
            if spacing > room:
                best, room = cell, spacing
            if room >= _MAST_SPACING:
                break
        masts.append(best)
    return tuple(sorted(masts))


def _territory(
    content: Content, order: Sequence[str], masts: Sequence[str], safe: set[str]
) -> tuple[str, ...]:
    grid, plan, found = content.grid, content.map, set[str]()
    patches = [(mast, plan.territory_at_masts) for mast in masts]
    for middle, size in (*patches, (grid.at(0.5, 0.5), plan.territory_in_middle)):
        inner, rim = _patch(grid, middle, size)
        found.update(inner, sorted(rim, key=order.index)[: size - len(inner)])
    return tuple(sorted(found - safe))


@lru_cache(maxsize=256)
def _patch(grid: hexes.Grid, middle: str, size: int) -> tuple[list[str], list[str]]:
    """The hexes that a patch of this size covers for certain, and the ring that it covers in part."""
    away = grid.distances(middle)
    reach = sorted(away.values())[size]
    return [cell for cell in away if away[cell] < reach], [cell for cell in away if away[cell] == reach]


@lru_cache(maxsize=256)
def _shares(mix: tuple[tuple[str, int], ...], count: int) -> list[str]:
    """So many terrains, in the proportions of the mix."""
    bag = [kind for kind, copies in mix for _ in range(copies)]
    return [bag[(2 * place + 1) * len(bag) // (2 * count)] for place in range(count)]


def _terrains(
    content: Content, regions: Mapping[str, list[str]], haven: str, landmarks: Sequence[str]
) -> dict[str, str]:
    """A hex is made impassable only if that cuts nothing off, so every map can be crossed."""
    grid, plain = content.grid, next(iter(content.terrains))
    terrains = dict.fromkeys(grid.cells, plain)
    for name, cells in regions.items():
        terrains.update(
            zip(cells, _shares(tuple(content.regions[name].mix.items()), len(cells)), strict=True)
        )
    terrains.update(dict.fromkeys((haven, *landmarks), plain))
    # The haven is in the way until its gate opens.
    closed = {haven}
    for cell in [cell for cell, kind in terrains.items() if kind in content.impassable]:
        if cell not in grid.neighbours[haven] and grid.can_close(cell, closed):
            closed.add(cell)
        else:
            terrains[cell] = plain
    return terrains
