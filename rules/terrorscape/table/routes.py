"""Where everybody really went, drawn on a clean map."""

import math
from collections.abc import Iterator, Mapping, Sequence
from random import Random
from typing import Final, NamedTuple, TypeVar

from tabletop.api import Box, Disc, Glyph, Group, Linear, Path, Picture, Point, Shape, Text, art
from tabletop.api import colors as c

from ..view import View
from . import places, scenery, tokens
from .cards import ART
from .details import Details

WIDTH, HEIGHT = 960, 430
_ROOM_WIDTH, _ROOM_HEIGHT = 130, 32
_KEY_HEIGHT: Final = 30
_HUNTER: Final = "#ff4d40"
_LANE: Final = 7
_Name = TypeVar("_Name")


class Leg(NamedTuple):
    # A survivor's id, or the killer's.
    who: str
    start: str
    end: str


class Stretch(NamedTuple):
    """Some rounds of a game."""

    legs: Sequence[Leg]
    # Each figure's room at the start and at the end.
    began: Mapping[str, str]
    ended: Mapping[str, str]
    # The rooms in which keys were found, and those of the turning points, by their numbers.
    keys: Sequence[str]
    points: Mapping[int, str]
    dead: Sequence[str] = ()


class RouteMap:
    def __init__(self, view: View, details: Details) -> None:
        self._view, self._board = view, view.board
        monster = details.content.killers[view.killer]
        team = {each.id: details.content.survivors[each.id] for each in view.team}
        # Each figure's name, glyph and colour.
        self._cast = {who: (each.name, each.glyph, each.color) for who, each in team.items()}
        self._cast[view.killer] = monster.name, monster.glyph, _HUNTER
        plan = self._board.plan
        xs, ys = zip(*(room.at for room in plan.rooms.values()), strict=True)
        across = (WIDTH - 2 * 86) / max(1, max(xs) - min(xs))
        down = (HEIGHT - _KEY_HEIGHT - 52 - 44) / max(1, max(ys) - min(ys))

        def fitted(x: float, y: float) -> Point:
            return 86 + (x - min(xs)) * across, 52 + (y - min(ys)) * down

        self._at = {name: fitted(*room.at) for name, room in plan.rooms.items()}
        rng, land = Random(plan.name), list[Shape]()
        for y, x in sorted((rng.uniform(10, HEIGHT), rng.uniform(0, WIDTH)) for _ in range(170)):
            land += scenery.pine(x, y, rng.uniform(7, 11), "#13282a")
        if plan.water:
            x, y, wide, tall = plan.water
            land.append(Disc(*fitted(x, y), wide * across, tall * down, fill="#16344a"))
        if plan.walls:
            walls = tuple(fitted(*point) for point in plan.walls)
            land.append(Path(walls, fill="#211a17", stroke="#47362a", width=2.5))
        self._land = Group(tuple(land), clip=Box(0, 0, WIDTH, HEIGHT, 10))

    def picture(self, stretch: Stretch) -> Picture:
        board, at = self._board, self._at
        ways = {(min(room, other), max(room, other)) for room in at for other in board.prowling[room]}
        legs = dict.fromkeys(stretch.legs)
        visited = {*stretch.began.values(), *(leg.end for leg in legs)}
        shapes = (
            Box(0, 0, WIDTH, HEIGHT, 10, fill=Linear("#13232a", "#0b1418")),
            self._land,
            *(art.line(at[one], at[other], "#3a464b", 6) for one, other in sorted(ways)),
            *(self._leg(leg, [each for each in legs if {*each[1:]} == {*leg[1:]}]) for leg in legs),
            *(self._room(name, name in visited) for name in at),
            *self._marks(stretch),
            *self._key(),
        )
        return Picture(WIDTH, HEIGHT, shapes, radius=10, margin=0)

    def _leg(self, leg: Leg, alongside: list[Leg]) -> Group:
        """Legs between the same two rooms have a lane each. One that takes no door or path is bowed."""
        (x1, y1), (x2, y2) = self._at[leg.start], self._at[leg.end]
        length, color = max(1, math.hypot(x2 - x1, y2 - y1)), self._cast[leg.who][2]
        place, gap = alongside.index(leg), min(_LANE, 28 / len(alongside))
        lane = (place - (len(alongside) - 1) / 2) * gap * (1 if leg.start < leg.end else -1)
        bow = 0 if leg.end in self._board.prowling[leg.start] else 64
        tip = length / 2 + (place % 2 * 12 - 6 if len(alongside) > 1 else 0)
        line = ((0, lane), (length / 2, lane + bow), (length, lane))
        hunts = leg.who == self._view.killer
        head = Path(((7, 0), (-5, -5.5), (-2, 0), (-5, 5.5)), fill=color, stroke="#0b1418", width=1.2)
        shapes = (
            Path(line, closed=False, smooth=True, stroke=color, width=2 if bow else 3, dashed=hunts),
            Group((head,), tip, lane + bow / 2),
        )
        return Group(shapes, x1, y1, math.degrees(math.atan2(y2 - y1, x2 - x1)))

    def _room(self, name: str, visited: bool) -> Group:
        w, h, place, color = _ROOM_WIDTH, _ROOM_HEIGHT, self._board.plan.rooms[name], places.zone_color(name)
        radius, shade = 4 if place.indoors else 14, 0.62 if visited else 0.82
        body = Linear(c.darker(color, shade), c.darker(color, shade + 0.1))
        shapes = (
            Box(0, 0, w, h, radius, fill=body, stroke=c.darker(color, 0 if visited else 0.5), width=1.4),
            places.code(name, 17, h / 2),
            Text(
                place.name,
                32,
                h / 2 - 10,
                w - 35,
                20,
                14,
                c.TEXT if visited else c.MUTED,
                500,
                "heading",
                "left",
            ),
        )
        x, y = self._at[name]
        return Group(shapes, x - w / 2, y - h / 2)

    def _marks(self, stretch: Stretch) -> Iterator[Shape]:
        """Above a room are those who end there, and the turning points. Below are starts and keys."""
        for room, (x, y) in self._at.items():
            # Each mark's width, and its shape about its own middle.
            above = [(31, self._face(who, who in stretch.dead)) for who in _in(room, stretch.ended)]
            below: list[tuple[int, Shape]] = []
            for number in _in(room, stretch.points):
                row = above if sum(width for width, _ in above) + 27 <= _ROOM_WIDTH else below
                row.append((27, art.coin(0, 0, 12, "#e9e4d8", text=str(number))))
            below += [(17, _flag(0, -2, self._cast[who][2])) for who in _in(room, stretch.began)]
            below += [(20, art.coin(0, -4, 9, "#c9922c", glyph="key-variant"))] * stretch.keys.count(room)
            yield from _row(above, x, y - 28)
            yield from _row(below, x, y + 25)

    def _face(self, who: str, dead: bool) -> Shape:
        skull = art.coin(-11, -11, 8, tokens.BLOOD, glyph="skull")
        return Group((ART.portrait(who, *self._cast[who][1:], 0, 0, 17), *[skull] * dead))

    def _key(self) -> Iterator[Shape]:
        top = HEIGHT - _KEY_HEIGHT
        x, y = 14.0, top + _KEY_HEIGHT / 2
        yield Box(0, top, WIDTH, _KEY_HEIGHT, 10, fill="#070c0f")
        for who, (name, _, color) in self._cast.items():
            w = min(110, 14 + 7.5 * len(name))
            yield art.line((x, y), (x + 26, y), color, 3, dashed=who == self._view.killer)
            yield Text(name, x + 33, top, w, _KEY_HEIGHT, 13, weight=700, align="left")
            x += 36 + w
        bow = Path(((-10, 4), (0, -10), (10, 4)), closed=False, smooth=True, stroke=c.MUTED, width=2)
        marks = (
            (_flag(0, 0, c.MUTED), "Began here", 596),
            (art.coin(0, -1, 9, "#c9922c", glyph="key-variant"), "Found a key", 698),
            (bow, "By stealth or passage", 808),
        )
        for mark, words, left in marks:
            yield Group((mark,), left, y)
            yield Text(words, left + 14, top, 134, _KEY_HEIGHT, color=c.MUTED, align="left")


def _in(room: str, rooms: Mapping[_Name, str]) -> list[_Name]:
    return [name for name, each in rooms.items() if each == room]


def _row(marks: Sequence[tuple[int, Shape]], middle: float, y: float) -> Iterator[Shape]:
    """From a room's left edge. A crowd closes up, to stay on the map."""
    left = middle - _ROOM_WIDTH / 2
    squeeze = min(1, (WIDTH - 8 - left) / max(1, sum(width for width, _ in marks)))
    for width, shape in marks:
        yield Group((shape,), left + width * squeeze / 2, y)
        left += width * squeeze


def _flag(x: float, y: float, color: str) -> Glyph:
    return Glyph("flag-variant", x, y, 18, fill=color, stroke="#0b1418", width=3)
