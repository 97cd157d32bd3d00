"""Laying out what lies between the sides: the film of encounters, the stage and the rage rope."""

from collections import Counter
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
from ..state import HIT, opponent
from ..view import View
from . import forces, names, pictures
from .details import Details
from .plan import Plan

FILM_LEFT, FILM_WIDTH = 122, 786
STAGE_LEFT, STAGE_WIDTH, STAGE_HEIGHT = 914, 258, 124
ROPE_LEFT, ROPE_TOP, ROPE_WIDTH, ROPE_HEIGHT = 10, 136, 102, 376


def film(view: View, plan: Plan, details: Details) -> Iterator[Piece]:
    content = details.content
    yield Piece("film", pictures.film(FILM_WIDTH), FILM_LEFT, plan.strip_top, z=1, tags=(names.FRONT,))
    small, large = pictures.SCENE_SIZE[0] + 6, pictures.CURRENT_SIZE[0] + 10
    x = FILM_LEFT + (FILM_WIDTH - small * (len(view.route) - 1) - large) / 2
    for stage, name in enumerate(view.route):
        place, dead = content.encounters.get(name), view.dead[stage]
        detail = details.encounter(name, dead) if place else None
        if place and stage == view.stage:
            stand_in = details.is_stand_in("encounters", name, "skulls")
            picture = pictures.current_encounter(place, stage + 1, len(dead), stand_in)
            top = plan.strip_top - 8
            yield Piece(
                f"encounter:{stage}", picture, x + 5, top, z=3, tags=(names.ENCOUNTER,), detail=detail
            )
            yield from _bodies(view, details, x + 5, top)
            x += large
        else:
            picture = pictures.other_encounter(place, stage + 1, len(dead) if stage < view.stage else None)
            yield Piece(f"encounter:{stage}", picture, x + 3, plan.strip_top + 14, z=2, detail=detail)
            x += small


def _bodies(view: View, details: Details, left: float, top: float) -> Iterator[Piece]:
    dead = view.dead[view.stage]
    numbers = Counter(tribe for bodies in view.dead[: view.stage] for tribe in bodies)
    for tribe, x in zip(dead, pictures.skull_places(max(view.encounter.skulls, len(dead))), strict=False):
        yield Piece(
            forces.warrior_id(tribe, numbers[tribe]),
            pictures.warrior(details.content.tribes[tribe]),
            left + x - 15,
            top + 85,
            z=7 + x / 1000,
            tags=(names.dead(tribe),),
            origin=names.banner(tribe),
            fate=f"encounter:{view.stage}",
        )
        numbers[tribe] += 1


@lru_cache
def _stage(card: bool, dice: bool) -> Picture:
    faint = colors.faded(colors.WHITE, 0.28)
    shapes: tuple[Shape, ...] = (
        art.well(0, 0, STAGE_WIDTH, STAGE_HEIGHT, 10),
        *([] if card else [Glyph("movie-open", 50, 48, 28, fill=faint)]),
        Text("" if card else "Card being played", 10, 70, 80, 32, color=colors.MUTED),
        *([] if dice else [Glyph("dice-multiple", 178, 48, 28, fill=faint)]),
        Text("" if dice else "Latest roll", 128, 70, 100, 18, color=colors.MUTED),
    )
    return Picture(STAGE_WIDTH, STAGE_HEIGHT, shapes, radius=10)


def stage(view: View, plan: Plan, details: Details) -> Iterator[Piece]:
    """The cards being played and the latest roll. Assigned hits lie on their crew members."""
    content, top = details.content, plan.strip_top - 8
    yield Piece(names.STAGE, _stage(bool(view.resolving), bool(view.dice)), STAGE_LEFT, top, z=1)
    places = arrange.spread(len(view.resolving), 80, STAGE_LEFT + 6, 96, 0)
    for depth, (card, x) in enumerate(zip(view.resolving, places, strict=True)):
        design = content.cards[card.face]
        yield Piece(
            names.card(card.handle),
            pictures.staged_card(design),
            x,
            top + 6,
            z=10 + depth / 100,
            angle=5 * (depth % 2),
            detail=details.card(card.face, view),
            origin=names.pile("hand", design.seat),
            fate=names.pile("discard", design.seat),
        )

    members, placed = forces.member_places(view, plan), Counter[str]()
    per_row = len(view.dice) if len(view.dice) <= 4 else (len(view.dice) + 1) // 2
    columns = arrange.spread(per_row, 28, STAGE_LEFT + 108, 144, 10, centered=True)
    for place, die in enumerate(view.dice):
        row, column = divmod(place, per_row)
        x, y = columns[column], top + (12 + 56 * row if len(view.dice) > 4 else 38)
        assigned = bool(die.target and view.attack)
        if assigned:
            row, column = divmod(placed[die.target], 3)
            x, y = members[die.target][0] + 8 + 31 * column, members[die.target][1] + 30 + 22 * row
            placed[die.target] += 1
        picture = pictures.rolled_die(die.face, content.tribes.get(die.roller), die.ignored, not assigned)
        tags = (names.hit(die.roller, die.target),) if die.face == HIT else ()
        yield Piece(
            f"die:{die.serial}",
            picture,
            x,
            y,
            z=12 + place / 100,
            tags=tags,
            rolled=True,
            loose=bool(tags and view.attack and not die.target),
        )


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
        yield Piece(
            f"rage:{token}", pictures.RAGE_TOKEN, ROPE_LEFT + (26 if token % 2 else 14), y, z=2, detail=_RAGE
        )
