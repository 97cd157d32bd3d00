"""The felt tray: the choices on offer, the dice being staked, or the latest roll."""

from collections.abc import Iterator
from typing import Final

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
    counted,
    faces,
    listed,
)

from .. import questions as q
from ..content import GRIT
from ..state import Commit
from ..view import View
from . import cards, names, pictures, style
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
    elif commit and not commit.rolled:
        title, caption = (
            f"Your {commit.kind}",
            "Click a die below to stake it" if view.stakeable(commit.kind) else "",
        )
        yield from _staked(view, commit, details)
    else:
        title = _TITLES.get(view.rolled_for, f"Your {view.rolled_for} roll")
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
        Text(caption, 12, h - 30, w - 24, 20, color="#a9c9c4"),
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
        w, 48, (Text(name, -4, 0, w + 8, 16, weight=700), Text(risk, 0, 16, w, 32, color="#a9c9c4"))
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
    described = _actions(view, details) if decision.question is q.ACTION else _demands(view, details)
    # What cannot be done here is left out, except in an encounter, whose three choices always show.
    shown = {key: each for key, each in described.items() if key in decision.options or view.encounter}
    w = min(120, (FELT_WIDTH - 12) / len(shown) - 6)
    places = arrange.spread(len(shown), w, _FELT_LEFT + 8, FELT_WIDTH - 16, 8, centered=True)
    for (key, (glyph, color, text)), x in zip(shown.items(), places, strict=True):
        picture = pictures.tile(key.title(), glyph, color, text, w)
        yield Piece(names.tile(key), picture, x, TOP + 44, z=4, loose=key not in decision.options)


def _actions(view: View, details: Details) -> dict[str, tuple[str, str, str]]:
    journey, ground = details.content.journey, view.terrain(view.at)
    rest = f"Heal {journey.recovery}." + (" Resolve grows, since you stayed." if view.camped else "")
    return {
        q.SIGNAL: (
            "radio-tower",
            "#b8861e",
            f"Roll {journey.signal_stars}★ to call the haven."
            + " The raiders will hear it too." * view.signal_would_lure(),
        ),
        q.SCAVENGE: ("magnify", "#8a5a2c", f"Roll {ground.stars}★ to find {details.finds(view.at, view)}."),
        q.BANDAGE: ("bandage", "#a8382e", "Test Gear, and stop Bleeding."),
        q.RECOVER: ("campfire", "#2f8a68", rest),
    }


def _demands(view: View, details: Details) -> dict[str, tuple[str, str, str]]:
    page, given = details.content.encounter, len(view.offered)
    plans = "\n".join(
        f"{counted(items, 'Item')}, {tests} tests" for items, tests in enumerate(page.payment_tests)
    )
    if given:
        plans = listed(
            [f"Give {counted(given, 'Item')}", f"test Inventory {page.payment_tests[given]} times."]
        )
    hp, hunted = sum(view.band.hp.values()), details.content.journey.hunted
    strain = f", testing {listed(map(str.title, hunted))} nightly" * bool(hunted)
    return {
        q.PAY: ("hand-coin", "#b8861e", plans),
        q.FIGHT: ("sword-cross", "#a8382e", f"They have {hp} HP. Kill them all for a rich reward."),
        q.RUN: ("run-fast", "#2f7a96", f"Roll {page.escape_stars}★ to get away. They then hunt you{strain}."),
    }
