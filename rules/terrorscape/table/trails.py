"""Routes drawn on the map."""

import math
from collections.abc import Iterator
from typing import Any, Final

import attrs

from tabletop.api import Decision, Disc, Group, Path, Picture, Piece, Point, Shape, colors, faces

from .. import questions as q
from ..board import Board, Route
from ..view import View

_EDGE: Final = "#1a120a"
# A trail stops short at both ends, so that it hides neither the figure nor the one being carried.
_SETS_OFF, _STOPS_SHORT = 20, 32


def at_a_fork(view: View, decision: Decision | None) -> Iterator[Piece]:
    """A way through each room that may come next, while the viewer chooses between them."""
    if decision is None or decision.question not in (q.TEAM_ROUTE, q.KILLER_ROUTE):
        return
    about: Any = decision.about
    mover, routes, step = about
    rooms = {survivor.id: survivor.room for survivor in view.team}
    start = rooms[mover] if decision.question is q.TEAM_ROUTE else view.killer_room
    shortest = {route[step : step + 1]: route for route in reversed(routes)}
    for piece in trail(view.board, start, tuple(shortest.values()), bold=False):
        yield attrs.evolve(piece, id="open ways", z=2.5)


@faces.cached
def trail(board: Board, start: str, routes: tuple[Route, ...], bold: bool = True) -> tuple[Piece, ...]:
    """The first route drawn boldly, and any others that could be chosen instead in dashes."""
    ways = [[board.plan.rooms[room].at for room in (start, *route)] for route in routes if route]
    if not ways:
        return ()
    left, top = (min(point[axis] for way in ways for point in way) for axis in (0, 1))
    right, bottom = (max(point[axis] for way in ways for point in way) for axis in (0, 1))
    shapes = tuple(
        shape
        for number, way in reversed(list(enumerate(ways)))
        for shape in _way([(x - left, y - top + 8) for x, y in way], dashed=bool(number) or not bold)
    )
    return (Piece("trail", Picture(right - left, bottom - top, shapes, margin=24), left, top, z=-1),)


def _way(points: list[Point], *, dashed: bool) -> Iterator[Shape]:
    (x1, y1), (x2, y2) = points[-2:]
    tip = _towards(points[-1], points[-2], _STOPS_SHORT)
    line = (_towards(points[0], points[1], _SETS_OFF), *points[1:-1], tip)
    yield Path(line, closed=False, stroke=f"{_EDGE}c0", width=7 if dashed else 9)
    yield Path(line, closed=False, stroke=colors.CURRENT, width=3 if dashed else 5, dashed=dashed)
    for point in points[1:-1]:
        yield Disc(*point, 6, fill=colors.CURRENT, stroke=_EDGE, width=2)
    head = Path(((12, 0), (-7, -10), (-3, 0), (-7, 10)), fill=colors.CURRENT, stroke=_EDGE, width=2)
    yield Group((head,), *tip, math.degrees(math.atan2(y2 - y1, x2 - x1)))


def _towards(start: Point, end: Point, length: float) -> Point:
    share = length / max(length * 2, math.dist(start, end))
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share
