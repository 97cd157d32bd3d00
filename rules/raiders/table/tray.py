"""The felt tray and its forecast: the choices on offer, the dice being staked, or the latest roll."""

from collections.abc import Iterator
from typing import Final

import attrs

from tabletop.api import (
    Box,
    Decision,
    Group,
    Linear,
    Picture,
    Piece,
    Radial,
    Shape,
    Text,
    arrange,
    art,
    faces,
)

from .. import questions as q
from ..content import GRIT, Dice
from ..state import Commit
from ..view import View
from . import cards, choices, forecast, map_key, names, pictures, places, style
from .details import Details

# Why dice are rolled: the tray's title, and its drawing outside an encounter.
_PURPOSES: Final = {
    "": ("Dice tray", "journey"),
    "rest": ("The night's Rest", "action-camp"),
    "luck": ("Luck", "band"),
    "toll": ("Hard going", "action-move"),
    "press on": ("Pressing on", "action-press-on"),
    "bandage": ("Bandaging", "field_dressing"),
    "event": ("What comes of it", "journey"),
    "pay": ("Payment", "choice-pay"),
}
_COMMITS: Final = {
    "attack": ("Attack roll", "choice-fight"),
    "defense": ("Defense roll", "choice-fight"),
    "move": ("Move roll", "action-move"),
    "scavenge": ("Scavenging", "action-scavenge"),
    "signal": ("Signalling", "action-signal"),
}
_SCENE_HEIGHT: Final = 140
_ROLLS_IN_A_ROW: Final = 5


def pieces(view: View, decision: Decision | None, details: Details) -> Iterator[Piece]:
    commit, asked, lie = view.commit, decision.question if decision else None, places.of(view)
    area, drawing, caption, scale = lie.felt, "", "", None
    if decision and asked in (q.ACTION, q.ENCOUNTER):
        title = "Today's action" if asked is q.ACTION else "The raiders' demand"
        yield from _tiles(view, decision, details)
    elif asked is q.PACK:
        # The Items that the shelf has no room for, so that all can be read while one is chosen.
        title, spilled = "Too much to carry", cards.held(view, details)[cards.SHELF_ITEMS :]
        if not spilled:
            drawing, caption = "action-camp", "Choose from the lit Items below."
        elif len(spilled) > 2:
            area = attrs.evolve(area, h=lie.board.h - 14)
        yield from _two_abreast(spilled, area)
    elif commit and not commit.rolled:
        (title, drawing), scale = _COMMITS[commit.kind], details.content.dice
        yield from _staked(view, commit, details)
    elif asked in (q.TRAVEL, q.STRIDE) or _is_quiet(view):
        region = view.region(view.at)
        title, drawing = details.content.regions[region].name, style.region_drawing(region)
        caption = _last_night(view)
        yield Piece("map key", map_key.picture(details.content), area.x + 4, area.y + _SCENE_HEIGHT + 10, z=2)
    else:
        title, drawing = (_PURPOSES | _COMMITS)[view.rolled_for]
        if commit and commit.kind == "defense" and view.encounter:
            title = f"Defense against {details.content.raiders[commit.target].name}"
        drawing *= len(view.rolls) <= _ROLLS_IN_A_ROW
        caption = "Choose a lit die to roll it" * (asked is q.PAY_WITH and not view.rolls)
        yield from _rolled(view, details)
    yield Piece("tray board", _board(lie.board.w, lie.board.h), lie.board.x, lie.board.y, fixed=True)
    # An encounter's tray has room for a drawing or for dice, but not for both.
    drawing *= not (view.encounter and (commit or view.rolls or view.rolled_for != "pay"))
    felt = _felt(area.w, area.h, title, drawing, caption, scale)
    yield Piece(names.TRAY, felt, area.x, area.y, z=1, fixed=True)
    if area is lie.felt:
        yield forecast.piece(forecast.current(view, details, paying=asked is q.PAY_WITH), view)


def _is_quiet(view: View) -> bool:
    """Whatever was last rolled is over and done with."""
    if view.encounter or view.event or view.commit or not view.at:
        return False
    by_day = view.phase in ("travel", "action")
    return (
        by_day
        if view.rolled_for == "rest"
        else view.rolled_for in ("", "attack", "defense", "move", "pay", "event")
    )


@faces.cached
def _board(w: float, h: float) -> Picture:
    return Picture(w, h, (art.panel(0, 0, w, h, "#3d2618", "#b9793c"),))


@faces.cached
def _felt(w: float, h: float, title: str, drawing: str, caption: str, scale: Dice | None) -> Picture:
    cloth = Radial("#2a6468", "#17403f", "#0f2a2c", reach=1.3)
    shapes: list[Shape] = [
        Box(0, 0, w, h, 8, fill=cloth, stroke=Linear("#060d0e", "#2f5a5a"), width=2, grain=0.14),
        Group((pictures.titled(title, drawing, w - 4, _SCENE_HEIGHT),), 2, 2)
        if drawing
        else Text(title.upper(), 10, 4, w - 20, 24, 14, "#cfe6e0", 600, "heading", "left"),
        Text(caption, 6, h - 38, w - 12, 34, color=style.CHALK),
    ]
    if scale:
        shapes += _star_scale(scale, w, h - 38)
    return Picture(w, h, tuple(shapes), margin=2)


def _star_scale(dice: Dice, w: float, y: float) -> Iterator[Shape]:
    columns = [("A roll of", "Stars"), *((rolls, str(stars)) for rolls, stars in pictures.star_scale(dice))]
    step = (w - 76) / (len(columns) - 1)
    for place, (rolls, stars) in enumerate(columns):
        x, room = (68 + step * (place - 1), step) if place else (8, 56)
        yield Text(rolls, x, y, room, 16, color=style.CHALK)
        yield Text(stars, x, y + 16, room, 16, color=style.STAR, weight=700)


def _row(count: int, area: Box, scale: float = 1) -> list[float]:
    return arrange.spread(count, pictures.DIE_SIZE * scale, area.x + 6, area.w - 12, 18, centered=True)


def _dice_top(view: View) -> float:
    return places.of(view).felt.y + (54 if view.encounter else _SCENE_HEIGHT + 18)


def _staked(view: View, commit: Commit, details: Details) -> Iterator[Piece]:
    y, (first, *others) = _dice_top(view), _row(1 + len(commit.staked), places.of(view).felt)
    grit = pictures.die(GRIT, details.content.dice.grit)
    yield Piece(names.die(GRIT), grit, first, y, z=10, detail=details.die(GRIT, view))
    yield Piece("risk:grit", _caption("Grit", "always rolled"), first, y + 60, z=2)
    for name, x in zip(commit.staked, others, strict=True):
        yield cards.die(name, view, details, x, y)
        risk = f"{style.percent(view.shrink_chance(name))} to shrink"
        yield Piece(f"risk:{name}", _caption(name.title(), risk), x, y + 60, z=2)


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
    area, rolls = places.of(view).felt, list(enumerate(view.rolls))[-2 * _ROLLS_IN_A_ROW :]
    for_stars = view.rolled_for in _COMMITS
    # Dice that are rolled for stars have too many words beneath them for a second row.
    per_row = len(rolls) if for_stars or len(rolls) <= _ROLLS_IN_A_ROW else -(-len(rolls) // 2)
    rows = [row for row in (rolls[:per_row], rolls[per_row:]) if row]
    # Dice for stars are thrown together, so all tumble again though some fall as they did before.
    throw = "-".join(str(roll.value) for roll in view.rolls) * for_stars
    scale = 1.2 if view.encounter and len(rolls) <= _ROLLS_IN_A_ROW else 1
    for line, row in enumerate(rows):
        y = _dice_top(view) + 8 if len(rows) == 1 else area.y + 30 + 92 * line
        for (place, roll), x in zip(row, _row(len(row), area, scale), strict=True):
            stars = details.content.dice.stars_for[roll.value] if for_stars else None
            name = f"roll:{view.rolled_for}:{place}:{roll.die}:{throw or roll.value}"
            picture, others = pictures.rolled(roll, stars), pictures.tumbling(roll.die, roll.sides)
            yield Piece(name, picture, x, y, z=10, scale=scale, rolled=True, other_faces=others)


def _tiles(view: View, decision: Decision, details: Details) -> Iterator[Piece]:
    """Side by side in an encounter, and otherwise one above another."""
    shown, area = choices.shown(view, decision, details), places.of(view).felt
    left, top, w, h = area.x + 7, area.y + 30, area.w - 14, area.h - 34
    if view.encounter:
        w, h = (w + 7) / len(shown) - 7, h - 3
    else:
        h = min(96, (h + 4) // len(shown) - 4)
    for place, (key, choice) in enumerate(shown.items()):
        yield Piece(
            names.tile(key),
            pictures.tile(key.capitalize(), choice.drawing, choice.glyph, choice.color, choice.text, w, h),
            *((left + (w + 7) * place, top) if view.encounter else (left, top + (h + 4) * place)),
            z=4,
            loose=key not in (*decision.options, choices.PRESS_ON),
            detail=choices.detail(key, choice, view, details),
        )


def _two_abreast(items: list[Piece], area: Box) -> Iterator[Piece]:
    across = arrange.spread(min(2, len(items)), faces.CARD_WIDTH, area.x, area.w, 16, centered=True)
    down = arrange.spread(-(-len(items) // 2), faces.CARD_HEIGHT, area.y + 24, area.h - 24, 16, centered=True)
    for place, card in enumerate(items):
        yield attrs.evolve(card, x=across[place % 2], y=down[place // 2], z=20 + place / 100)


def _last_night(view: View) -> str:
    if view.rolled_for != "rest" or not view.rolls:
        return "Every hex, die and card has more to tell."
    return f"Last night's rolls: {style.told(view.rolls)}."
