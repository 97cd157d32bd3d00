"""The map of a finished journey, with the traveller's route, the raiders' and the turning points."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Final

from tabletop.api import Box, Disc, Group, History, Path, Picture, Point, Shape, Text, art, colors, worded

from ..content import Content, drawing_of
from ..view import View
from . import pictures, storm, style
from .sheet import Sheet, trail
from .voice import Voice

_WIDTH: Final = 960
_HEIGHT: Final = 430
_MAP_WIDTH: Final = 790
# Markers keep this far from the top and bottom, where the Regions are named.
_RIBBONS: Final = 48


def picture(history: History[View], content: Content, turning_points: Sequence[str]) -> Picture:
    """`turning_points` are the hexes on which they happened."""
    view, sheet = history.view, Sheet(content, Box(0, 0, _MAP_WIDTH, _HEIGHT))
    centre = sheet.plan.centre
    shapes: list[Shape] = [*sheet.picture(view.land, storm.nearness(view)).shapes]
    walked = set(view.route) - {*view.land.masts, view.land.haven}
    shapes += [
        Group((sheet.sign(cell, view),), *centre(cell)) for cell in content.grid.cells if cell not in walked
    ]
    # A little below the traveller's, which it mostly follows.
    for chase in _chases(history):
        shapes.append(trail([(x, y + 8) for x, y in map(centre, chase)], colors.INK))
    route = [centre(cell) for cell in view.route]
    shapes.append(trail(route, style.ROUTE))
    shapes += [_arrowhead(*step) for step in pairwise(route)]
    nights = _nights(history)
    shapes += [
        Group((_night(day),), *centre(cell)) for cell, day in nights.items() if cell not in view.land.masts
    ]
    x, y = centre(view.at)
    badge = "skull" * (view.ending == "died")
    shapes.append(
        Group(
            pictures.figure(drawing_of(view.traveller), "hiking", style.TEAL, 18, badge).shapes,
            x - 18,
            y - 18,
        )
    )
    shapes += _markers([centre(cell) for cell in turning_points], route)
    return Picture(_WIDTH, _HEIGHT, (*shapes, *_traveller(view), *_key()))


def _markers(places: Sequence[Point], route: Sequence[Point]) -> Iterator[Group]:
    """Each goes on whichever side of its hex is clearest of the route and of the others."""
    taken = [*route, *(((x + a) / 2, (y + b) / 2) for (x, y), (a, b) in pairwise(route))]
    for number, place in enumerate(places, 1):
        others = [each for each in taken if each != place]
        spot = max(
            ((x, y) for x, y in art.ring(*place, 29, 12) if _RIBBONS < y < _HEIGHT - _RIBBONS),
            key=lambda spot: min((math.dist(spot, each) for each in others), default=0),
        )
        taken.append(spot)
        yield Group((_numbered(number),), *spot)


def _chases(history: History[View]) -> Iterator[list[str]]:
    """Each stretch of the raiders' pursuit. Between them the raiders turn up somewhere new."""
    moves = (
        (event.kind, history.view_after(place).band.at)
        for place, event in enumerate(history.events)
        if event.kind in ("spawned", "lured", "met", "withdrew", "pursued")
    )
    chase: list[str] = []
    for kind, cell in moves:
        if kind == "lured":
            yield chase
            chase = []
        if cell and chase[-1:] != [cell]:
            chase.append(cell)
    yield chase


def _nights(history: History[View]) -> dict[str, int]:
    """The first day that began on each hex."""
    dawns = [history.view_after(place) for place, event in enumerate(history.events) if event.kind == "dawn"]
    return {view.at: view.day for view in reversed(dawns)}


def _arrowhead(start: Point, end: Point) -> Group:
    """Past the middle, so that both show on a step that was walked both ways."""
    across, down = end[0] - start[0], end[1] - start[1]
    head = Path(((6, 0), (-5, -5.5), (-5, 5.5)), fill=style.ROUTE, stroke="#fffaf0", width=1.2)
    angle = math.degrees(math.atan2(down, across))
    return Group((head,), start[0] + across * 0.6, start[1] + down * 0.6, angle)


def _night(day: int) -> Group:
    disc = Disc(0, 0, 10, fill=style.ROUTE, stroke="#fffaf0", width=1.4)
    return Group((disc, Text(str(day), -10, -10, 20, 20, weight=700)))


def _numbered(number: int) -> Group:
    return art.coin(0, 0, 12, "#e8e2d4", text=str(number))


def _traveller(view: View) -> Iterator[Shape]:
    left, w, who = _MAP_WIDTH + 12, _WIDTH - _MAP_WIDTH - 12, view.who
    yield Group((pictures.titled(who.name, drawing_of(view.traveller), w, 124),), left, 0)
    knack = f"{who.knack_name}: " * bool(who.knack_name) + worded(who, who.text)
    yield Text(Voice.of(view).quoting(knack), left, 128, w, 134, 14, align="left")


def _key() -> Iterator[Shape]:
    entries = (
        (trail(((-12, 0), (12, 0)), colors.INK), "Where the raiders went"),
        (_night(1), "Where each day began"),
        (_numbered(1), "A turning point"),
    )
    for row, (sign, meaning) in enumerate(entries):
        words = Text(meaning, 24, -20, 112, 40, 14, colors.TEXT, align="left")
        yield Group((sign, words), _MAP_WIDTH + 30, 290 + 50 * row)
