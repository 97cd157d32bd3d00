"""A lesson's marks on the table: rings that leave their pieces in plain sight, and an arrow between two."""

import math
from collections.abc import Sequence
from typing import Final

from PySide6.QtCore import QMarginsF, QPointF, QRectF

from tabletop.pieces import arrange
from tabletop.pieces.colors import CURRENT
from tabletop.pieces.shapes import Box, Picture
from tabletop.pieces.table import Piece

# Gold alone is lost on a pale table.
_RUST: Final = "#a8380a"
_GAP: Final = 5
_NEAR: Final = QMarginsF(20, 20, 20, 20)
# The arrow is aimed this far into its target, and its tip stops once it is so far in. Letting go there is a
# drop on the target, and the head leaves the numbers along a card's edge in sight.
_AIM: Final = 22
_REACH: Final = 7
_SHORTEST: Final = 56


def marks(areas: Sequence[QRectF]) -> list[Piece]:
    """The first area is what to look at or pick up, and a second is where to drop it."""
    pieces = [_ring("ring", area, glows=True) for area in areas[:1]]
    if len(areas) > 1:
        start, end = ((point.x(), point.y()) for point in arrow_between(areas[0], areas[1]))
        pieces += [_ring("target", areas[1], glows=False), arrange.pointer("arrow", start, end, CURRENT, 6)]
    return pieces


def rings(areas: Sequence[QRectF]) -> list[Piece]:
    """Round all that is being talked about. Neighbours share a ring, since theirs would cross each other."""
    groups: list[QRectF] = []
    for area in areas:
        while near := [each for each in groups if each.intersects(area.marginsAdded(_NEAR))]:
            groups.remove(near[0])
            area = area.united(near[0])
        groups.append(area)
    return [_ring(f"ring:{place}", group, glows=True) for place, group in enumerate(groups)]


def _ring(name: str, around: QRectF, *, glows: bool) -> Piece:
    area = around.adjusted(-_GAP, -_GAP, _GAP, _GAP)
    w, h = area.width(), area.height()
    shapes = (
        *([Box(0, 0, w, h, 10, glow=CURRENT)] if glows else ()),
        Box(0, 0, w, h, 10, stroke=_RUST, width=8 if glows else 5),
        Box(0, 0, w, h, 10, stroke=CURRENT, width=4 if glows else 2),
    )
    return Piece(name, Picture(w, h, shapes), area.x(), area.y())


def arrow_between(source: QRectF, target: QRectF) -> tuple[QPointF, QPointF]:
    """From one's edge to just inside the other's, so that both can still be read."""
    dx, dy = min(_AIM, target.width() / 2), min(_AIM, target.height() / 2)
    inner, centre = target.adjusted(dx, dy, -dx, -dy), source.center()
    end = QPointF(
        min(max(centre.x(), inner.left()), inner.right()), min(max(centre.y(), inner.top()), inner.bottom())
    )
    if source.contains(end):
        # It lies on its target, so the way to go is towards the end of that which is further off.
        corners = inner.topLeft(), inner.topRight(), inner.bottomLeft(), inner.bottomRight()
        end = (inner.center() + max(corners, key=lambda corner: (corner - centre).manhattanLength())) / 2
    else:
        end = _first_inside(target.adjusted(_REACH, _REACH, -_REACH, -_REACH), centre, end)
    way = end - centre
    length = max(1, math.hypot(way.x(), way.y()))
    edge = min(source.width() / 2 / max(1, abs(way.x())), source.height() / 2 / max(1, abs(way.y())))
    return centre + way * max(0, min(edge, 1 - _SHORTEST / length)), end


def _first_inside(area: QRectF, start: QPointF, end: QPointF) -> QPointF:
    """Where the line comes into the area, or else its end."""
    way = end - start
    steps = max(1, round(way.manhattanLength()))
    points = (start + way * (step / steps) for step in range(steps))
    return end if area.contains(start) else next(filter(area.contains, points), end)
