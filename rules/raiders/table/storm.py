"""The storm, which closes round the map day by day.

It harms nobody until the last day is over. So its dust keeps to the margins, and only its shadow falls on the
hexes, with no regard for their edges.
"""

from random import Random
from typing import Final, NamedTuple

from tabletop.api import (
    Box,
    Detail,
    Group,
    Linear,
    Note,
    Path,
    Picture,
    Piece,
    Point,
    Shape,
    Text,
    art,
    colors,
    counted,
    faces,
)

from ..view import View
from . import names, pictures

COLOR: Final = "#9a86e8"
# For each bank of dust, from the front to the back: how much of the map it crosses, its rim and its body.
_BANKS: Final = (
    (1, "#fff0c4", "#dc9450"),
    (0.86, "#f6b870", "#b4603a"),
    (0.68, "#d8845a", "#84403e"),
    (0.42, "#b8685c", "#582c48"),
    (0.04, "#9a5c84", "#3a2040"),
    (0, "#7a54a0", "#20142c"),
)
_SHADE: Final = "#3a28481a"
# A short game starts with the storm as near as it would be by then in a journey of this many days.
_LEAST_DAYS: Final = 15
_NEAR_DAYS: Final = 3


class Portent(NamedTuple):
    title: str
    text: str
    drawing: str


RISING: Final = Portent(
    "The storm rises", "A brown wall stands along the west, and it is taller than yesterday.", "storm-far"
)
NEAR: Final = Portent(
    "The storm is close", "Grit rides on the wind, and thunder walks about inside the wall.", "storm-near"
)
HERE: Final = Portent(
    "The last day", "The dust has closed overhead. Noon will be as dark as dusk.", "storm-here"
)


def days_left(view: View) -> int:
    return max(0, view.last_day - view.day)


def nearness(view: View) -> float:
    """From 0 on the first day to 1 on the last."""
    return 1 - days_left(view) / max(_LEAST_DAYS, view.last_day - 1)


def is_near(view: View) -> bool:
    return days_left(view) <= _NEAR_DAYS


def portent(view: View) -> Portent | None:
    """Three dawns have more to tell than the date. The first day's has not, since it follows setting out."""
    days = {view.last_day // 2: RISING} if view.last_day >= _LEAST_DAYS else {}
    return (days | {_NEAR_DAYS: NEAR, 0: HERE}).get(days_left(view)) if view.day > 1 else None


def countdown(view: View) -> str:
    left = days_left(view)
    return f"The storm breaks in {counted(left, 'day')}." if left else "The storm breaks tonight."


def warning(view: View) -> str:
    harmless = "Until then, it does no harm." if days_left(view) else "Only the haven is safe."
    return f"{countdown(view)} {harmless}"


def sign(view: View, x: float, y: float) -> Piece:
    """Its middle is at the point."""
    rule = (
        f"It does no harm until day {view.last_day} is over, however dark a hex looks. "
        "Then the journey is lost, anywhere but in the haven."
    )
    drawing = HERE if not days_left(view) else NEAR if is_near(view) else RISING
    notes = Note("", countdown(view)), Note("", rule)
    detail = Detail("The storm", notes, pictures.scene(drawing.drawing, "weather-dust", COLOR))
    picture = _sign(days_left(view), is_near(view))
    return Piece(names.STORM, picture, x - picture.w / 2, y - picture.h / 2, z=2, detail=detail, fixed=True)


@faces.cached
def _sign(left: int, near: bool) -> Picture:
    w, h, edge = 52, 78, "#ff9d8a" if near else COLOR
    shapes: list[Shape] = [
        Box(0, 0, w, h, 8, fill="#1a1024e8", stroke=edge, width=1.5, shadow=5),
        Text("STORM", 0, 3, w, 20, 14, colors.lighter(edge, 0.5), 600, "heading"),
    ]
    if left:
        shapes += [
            Text(f"in {left}", 0, 22, w, 32, 21, weight=600, typeface="heading"),
            Text("day" if left == 1 else "days", 0, 54, w, 16, weight=600),
        ]
    else:
        shapes += [
            art.emblem("lightning-bolt", w / 2, 39, 26, COLOR),
            Text("tonight", 0, 54, w, 16, weight=600),
        ]
    return Picture(w, h, tuple(shapes))


def wall(w: float, h: float, near: float) -> Group:
    """Under the land, so that it shows in the margins."""
    shapes: list[Shape] = []
    for front, (_, rim, body) in zip(_fronts(w, h, near), _BANKS, strict=True):
        shapes += [Group((Path(front, fill=rim),), 3, -2), Path(front, fill=body)]
    if near > 0.5:
        shapes += [_bolt(30, 44, h * 0.3, near), _bolt(22, h * 0.6, h * 0.28, near + 1)]
    return Group(tuple(shapes))


def shadow(w: float, h: float, near: float) -> Group:
    """Over the land: the same banks, thin enough to read through, and dust on the wind."""
    fronts, rng = _fronts(w, h, near), Random(near)
    shapes: list[Shape] = [Path(fronts[0], fill="#8a604820", stroke="#fff0c490", width=3)]
    shapes += [Path(front, fill=_SHADE) for front in fronts]
    gust = Linear("#ffe2b000", "#ffe2b070", "#ffe2b000", across=True)
    for _ in range(round(30 * near)):
        x, y, length = rng.uniform(-40, w * near), rng.uniform(0, h), rng.uniform(70, 170)
        points = (x, y), (x + length / 2, y - 7), (x + length, y - 3), (x + length / 2, y - 2.5)
        shapes.append(Path(points, smooth=True, fill=gust))
    return Group(tuple(shapes))


def _fronts(w: float, h: float, near: float) -> list[tuple[Point, ...]]:
    """The outline of each bank. The last stay in the western margin, so that it is never one flat colour."""
    # It gathers speed, so that it is mostly behind a traveller who keeps good time.
    crossed = near**1.4 * (w - 60)
    return [
        _billows(44 - 11 * depth + 30 * near + pace * crossed, h, 22 + 26 * near * pace, Random(depth))
        for depth, (pace, _, _) in enumerate(_BANKS)
    ]


def _billows(x: float, h: float, size: float, rng: Random) -> tuple[Point, ...]:
    """All that lies west of a line of billows. Each bank keeps its own from day to day, as they swell."""
    points, y = [(-20.0, -60.0)], -40.0
    while y < h + 20:
        radius, middle = size * rng.uniform(0.45, 1.15), x + size * rng.uniform(-0.7, 0.1)
        points += art.ring(middle, y + radius * 0.87, radius, 24, -60)[:9]
        y += radius * 1.74
    return (*points, (-20, y))


def _bolt(x: float, y: float, length: float, seed: float) -> Group:
    rng = Random(seed)
    points = tuple(
        (x + (-1) ** step * rng.uniform(2, 14), y + length * (step + 0.7 * (step % 2)) / 8)
        for step in range(8)
    )
    strokes = ("#b9a0ff50", 8), ("#fff6ff", 2)
    return Group(tuple(Path(points, closed=False, stroke=ink, width=width) for ink, width in strokes))
