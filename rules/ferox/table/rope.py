"""The rope on which the rage tokens slide from one side to the other."""

from collections.abc import Iterator
from functools import lru_cache

from tabletop.api import (
    Box,
    Detail,
    Glyph,
    Linear,
    Note,
    Path,
    Picture,
    Piece,
    Shape,
    Text,
    arrange,
    art,
    colors,
)

from ..content import CREW
from ..state import opponent
from ..view import View
from . import names
from .style import rage_coin

ROPE_LEFT, ROPE_TOP, ROPE_WIDTH, ROPE_HEIGHT = 8, 212, 106, 302
TOKEN = Picture(20, 20, (rage_coin(10, 10, 10),), radius=10, margin=6)


def _rope_step(total: int) -> float:
    """The distance between tokens. The knot that parts the two sides' takes the room of one and a half."""
    return (ROPE_HEIGHT - 68) / (total + 0.5)


@lru_cache
def _rope(far: int, near: int, far_name: str, near_name: str) -> Picture:
    w, h, x = ROPE_WIDTH, ROPE_HEIGHT, 30
    knot = 45 + _rope_step(far + near) * (far + 0.25)
    twists = (art.line((x - 4, y + 3), (x + 4, y - 1), "#c9a468", 3.2) for y in range(37, h - 14, 5))
    shapes: tuple[Shape, ...] = (
        art.panel(0, 0, w, h, "#201612", "#8a4a2a"),
        Text("RAGE", 0, 5, w, 24, 16, "#ffb27a", 600, "heading"),
        Box(8, 32, 44, knot - 32, 14, fill=Linear("#6fc2a030", "#6fc2a008")),
        Box(8, knot, 44, h - 8 - knot, 14, fill=Linear("#f2c14e0c", "#f2c14e48")),
        art.line((x, 36), (x, h - 12), "#2a1a0a", 11),
        *twists,
        Path(art.ring(x, knot, 16, 4), fill=Linear("#fff6dd", "#c9ae78"), stroke="#2a1a0c", width=1.5),
        Glyph("swap-vertical", x, knot, 14, fill=colors.INK),
        Text(str(far), 54, 40, 44, 42, 36, weight=600, typeface="heading"),
        Text(far_name, 52, 84, 49, 16, color=colors.MUTED, weight=600),
        Text(str(near), 54, h - 74, 44, 42, 36, colors.CURRENT, 600, "heading"),
        Text(near_name, 52, h - 30, 49, 16, color=colors.CURRENT, weight=600),
    )
    return Picture(w, h, shapes, radius=10)


_RAGE = Detail(
    "Rage",
    (
        Note("", "Cards are paid for in rage, and all that you pay goes to your opponent."),
        Note(
            "Holding the most", "You go first in an encounter, but pay 1 for each card over the hand limit."
        ),
        Note("Holding it all", "You must give 1 back as your turn ends."),
    ),
)


def rope(view: View, near: int) -> Iterator[Piece]:
    far_rage, near_rage = view.rage[opponent(near)], view.rage[near]
    sides = ("Natives", "Crew") if near == CREW else ("Crew", "Natives")
    far_name, near_name = ("Theirs", "Yours") if view.viewer == near else sides
    yield Piece(
        "rope", _rope(far_rage, near_rage, far_name, near_name), ROPE_LEFT, ROPE_TOP, z=1, detail=_RAGE
    )
    step = _rope_step(far_rage + near_rage)
    yield arrange.zone(names.PAYMENT, ROPE_LEFT + 50, ROPE_TOP + ROPE_HEIGHT - 86, 50, 1)
    for token in range(far_rage + near_rage):
        y = ROPE_TOP + 35 + step * (token if token < far_rage else token + 1.5)
        yield Piece(f"rage:{token}", TOKEN, ROPE_LEFT + (26 if token % 2 else 14), y, z=2, detail=_RAGE)
