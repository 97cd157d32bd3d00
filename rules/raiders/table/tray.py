"""The felt tray: the choices on offer, the dice being staked, or the latest roll."""

from collections.abc import Iterator
from typing import Final

import attrs

from tabletop.api import (
    Box,
    Decision,
    Linear,
    Picture,
    Piece,
    Radial,
    Text,
    arrange,
    art,
    faces,
)

from .. import questions as q
from ..content import GRIT
from ..state import Commit
from ..view import View
from . import cards, choices, map_key, names, pictures, style
from .details import Details

LEFT: Final = 548
TOP: Final = 272
HEIGHT: Final = 240
FELT_WIDTH: Final = 392
_FELT_LEFT: Final = LEFT + 8
_TITLES: Final = {
    "": "Dice tray",
    "rest": "The night's Rest",
    "luck": "Luck",
    "toll": "Hard going",
    "press on": "Pressing on",
    "bandage": "Bandaging",
    "pay": "Payment",
}
_ROLLS_IN_A_ROW: Final = 6


def pieces(view: View, decision: Decision | None, details: Details) -> Iterator[Piece]:
    commit, asked = view.commit, decision.question if decision else None
    caption = ""
    if decision and asked in (q.ACTION, q.ENCOUNTER):
        title = "Today's action" if asked is q.ACTION else "The raiders' demand"
        yield from _tiles(view, decision, details)
    elif asked is q.TRAVEL:
        title, caption = "Map key", _last_night(view)
        yield Piece("map key", map_key.picture(details.content), _FELT_LEFT + 9, TOP + 39, z=2)
    elif asked is q.PACK:
        title = "Too much to carry"
        yield from _spilled(view, details)
    elif commit and not commit.rolled:
        title, caption = f"Your {commit.kind}", details.star_scale()
        yield from _staked(view, commit, details)
    else:
        title = _TITLES.get(view.rolled_for, f"Your {view.rolled_for} roll")
        caption = "Click a lit die below to test it" * (asked is q.PAY_WITH and not view.rolls)
        yield from _rolled(view, details)
    yield Piece("tray board", _board(), LEFT, TOP)
    yield Piece(names.TRAY, _felt(title, caption), _FELT_LEFT, TOP + 8, z=1)


@faces.cached
def _board() -> Picture:
    return Picture(624, HEIGHT, (art.panel(0, 0, 624, HEIGHT, "#3d2618", "#b9793c"),))


@faces.cached
def _felt(title: str, caption: str) -> Picture:
    w, h = FELT_WIDTH, HEIGHT - 16
    cloth = Radial("#2a6468", "#17403f", "#0f2a2c", reach=1.3)
    shapes = (
        Box(0, 0, w, h, 8, fill=cloth, stroke=Linear("#060d0e", "#2f5a5a"), width=2, grain=0.14),
        Text(title.upper(), 12, 5, w - 24, 24, 14, "#cfe6e0", 600, "heading", "left"),
        Text(caption, 6, h - 28, w - 12, 20, color=style.CHALK),
    )
    return Picture(w, h, shapes)


def _row(count: int) -> list[float]:
    return arrange.spread(count, pictures.DIE_SIZE, _FELT_LEFT + 10, FELT_WIDTH - 20, 16, centered=True)


def _staked(view: View, commit: Commit, details: Details) -> Iterator[Piece]:
    y, (first, *places) = TOP + 76, _row(1 + len(commit.staked))
    grit = pictures.die(GRIT, details.content.dice.grit)
    yield Piece(names.die(GRIT), grit, first, y, z=10, detail=details.die(GRIT, view))
    yield Piece("risk:grit", _caption("Grit", "free"), first, y + 58, z=2)
    for name, x in zip(commit.staked, places, strict=True):
        yield cards.die(name, view, details, x, y)
        risk = f"{style.percent(view.shrink_chance(name))} to shrink"
        yield Piece(f"risk:{name}", _caption(name.title(), risk), x, y + 58, z=2)


@faces.cached
def _caption(name: str, risk: str) -> Picture:
    w = pictures.DIE_SIZE
    return Picture(
        w,
        48,
        (
            Text(name, -4, 0, w + 8, 16, weight=700),
            Text(risk, 0, 16, w, 32 if " " in risk else 16, color=style.CHALK),
        ),
    )


def _rolled(view: View, details: Details) -> Iterator[Piece]:
    rolls = list(enumerate(view.rolls))[-2 * _ROLLS_IN_A_ROW :]
    per_row = len(rolls) if len(rolls) <= _ROLLS_IN_A_ROW + 1 else -(-len(rolls) // 2)
    rows = [row for row in (rolls[:per_row], rolls[per_row:]) if row]
    for line, row in enumerate(rows):
        y = TOP + (84 if len(rows) == 1 else 38 + 94 * line)
        for (place, roll), x in zip(row, _row(len(row)), strict=True):
            stars = None if view.rolled_for in _TITLES else details.content.dice.stars_for[roll.value]
            name = f"roll:{view.rolled_for}:{place}:{roll.die}:{roll.value}"
            yield Piece(name, pictures.rolled(roll, stars), x, y, z=10, rolled=True)


def _tiles(view: View, decision: Decision, details: Details) -> Iterator[Piece]:
    shown = choices.shown(view, decision, details)
    w = min(120, (FELT_WIDTH - 12) / len(shown) - 6)
    places = arrange.spread(len(shown), w, _FELT_LEFT + 8, FELT_WIDTH - 16, 8, centered=True)
    for (key, choice), x in zip(shown.items(), places, strict=True):
        yield Piece(
            names.tile(key),
            pictures.tile(key.capitalize(), choice.glyph, choice.color, choice.text, w),
            x,
            TOP + 44,
            z=4,
            loose=key not in (*decision.options, choices.PRESS_ON),
            detail=choices.detail(key, choice, details),
        )


def _spilled(view: View, details: Details) -> Iterator[Piece]:
    """The Items that the shelf has no room for, so that all can be read while one is chosen."""
    spilled = cards.held(view, details)[cards.SHELF_ITEMS :]
    places = arrange.spread(len(spilled), faces.CARD_WIDTH, _FELT_LEFT + 8, FELT_WIDTH - 16, 8, centered=True)
    for place, (card, x) in enumerate(zip(spilled, places, strict=True)):
        yield attrs.evolve(card, x=x, y=TOP + 52, z=20 + place / 100)


def _last_night(view: View) -> str:
    if view.rolled_for != "rest" or not view.rolls:
        return "Point at any hex, die or card to learn more"
    return f"Last night: {style.told(view.rolls)}"
