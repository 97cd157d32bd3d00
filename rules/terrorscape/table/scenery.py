"""Each map as a place: the woods, the house, the water, and the ways between the rooms."""

from collections.abc import Iterable, Iterator
from random import Random
from typing import Final

from tabletop.api import (
    Disc,
    Group,
    Linear,
    Path,
    Picture,
    Point,
    Radial,
    Shape,
    art,
    faces,
)
from tabletop.api import colors as c

from ..board import Board, ends

MAP_WIDTH, MAP_HEIGHT = 940, 518
_NIGHT: Final = "#22363c"


def _blob(x: float, y: float, wide: float, tall: float, seed: str) -> tuple[Point, ...]:
    rng, points = Random(seed), []
    for across, down in art.ring(0, 0, 1, 14):
        swell = 1 + rng.uniform(-0.05, 0.05)
        points.append((x + across * wide * swell, y + down * tall * swell))
    return tuple(points)


def pine(x: float, y: float, size: float, color: str) -> Iterator[Shape]:
    paint = Linear(c.lighter(color, 0.06), c.darker(color, 0.3), across=True)
    for tier in range(3):
        half, foot = size * (1 - tier / 4), y - tier * size * 0.6
        yield Path(((x - half, foot), (x, foot - size * 1.2), (x + half, foot)), fill=paint)


def _woods(board: Board) -> Iterator[Shape]:
    rng = Random(board.plan.name)
    spots = sorted((rng.uniform(-90, 560), rng.uniform(-240, 1420)) for _ in range(900))
    for y, x in spots:
        if not any(
            abs(x - room.at[0]) < 76 and -36 < y - room.at[1] < 58 for room in board.plan.rooms.values()
        ):
            yield from pine(x, y, rng.uniform(8, 15), c.mix("#0b191b", "#1f3f3a", rng.random()))
    for _ in range(6):
        mist = Radial("#a9c8d822", "#a9c8d800")
        yield Disc(rng.uniform(40, 900), rng.uniform(60, 500), 230, 50, fill=mist)


def _water(x: float, y: float, wide: float, tall: float) -> Group:
    shore, rng = _blob(x, y, wide, tall, "water"), Random(x)
    starts = (
        (x + rng.uniform(-0.7, 0.4) * wide, y + rng.uniform(-0.6, 0.6) * tall) for _ in range(int(tall / 4))
    )
    return Group(
        (
            Path(shore, smooth=True, stroke="#33413c", width=12),
            Path(shore, smooth=True, fill=Radial("#3a6f8f", "#122c44")),
            *(
                art.line(start, (start[0] + rng.uniform(8, 20), start[1]), "#bfe4ff38", 1.2)
                for start in starts
            ),
        )
    )


def _house(walls: tuple[Point, ...]) -> Group:
    floor = Path(walls, fill=Radial("#4a3626", "#2b211c", reach=1.2), shadow=12, grain=0.15)
    boards: list[Shape] = []
    for y in range(0, MAP_HEIGHT, 8):
        boards.append(art.line((0, y), (MAP_WIDTH, y), "#00000046"))
        boards += [art.line((x, y), (x, y + 8), "#0000003c") for x in range(y * 7 % 60, MAP_WIDTH, 60)]
    wall = (Path(walls, stroke="#0c0907", width=7), Path(walls, stroke="#6a503c", width=3))
    return Group((floor, Group(tuple(boards), clip=floor), *wall))


def open_path(start: Point, end: Point) -> Group:
    layers = (("#0a1114", 17, False), ("#5c5540", 13, False), ("#b5a882", 1.6, True))
    return Group(tuple(art.line(start, end, color, width, dashed=dashed) for color, width, dashed in layers))


def corridor(start: Point, end: Point) -> Group:
    return Group((art.line(start, end, "#0a1114", 12), art.line(start, end, "#7d8a90", 7)))


def span(board: Board, name: str) -> tuple[Point, Point]:
    one, other = ends(name)
    return board.plan.rooms[one].at, board.plan.rooms[other].at


def middle(board: Board, name: str) -> Point:
    (x1, y1), (x2, y2) = span(board, name)
    return (x1 + x2) / 2, (y1 + y2) / 2


def backdrop(board: Board, scenes: Iterable[Shape]) -> Picture:
    plan, scenery = board.plan, list(_woods(board))
    if plan.water:
        scenery.append(_water(*plan.water))
    if plan.walls:
        scenery.append(_house(plan.walls))
    scenery += [open_path(*span(board, name)) for name in plan.paths]
    scenery += [corridor(*span(board, name)) for name in plan.doors]
    for name in plan.killer_passages:
        scenery.append(art.line(*span(board, name), c.REFUSED, 2.2, dashed=True))
    return faces.backdrop(_NIGHT, (*scenery, *scenes), "#1f2226")
