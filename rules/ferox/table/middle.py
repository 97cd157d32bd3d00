"""Laying out the action beside the encounter: the dice and the cards being played, or else a draft."""

from collections.abc import Iterator, Sequence

import attrs

from tabletop.api import (
    Box,
    Glyph,
    Linear,
    Picture,
    Piece,
    Radial,
    Shape,
    Text,
    arrange,
    art,
    colors,
    counted,
    faces,
)

from ..state import FLEE, HIT, INJURY, KILL, MISS, Die, opponent
from ..view import View
from . import card_faces, film, forces, names, pictures, rolls
from .details import Details
from .plan import Plan
from .style import BACKS, cached

TRAY_LEFT, TRAY_WIDTH, TRAY_HEIGHT = 728, 290, 176
STAGE_LEFT = 1025
DRAFT_WIDTH, DRAFT_HEIGHT, DRAFT_SCALE = 572, 280, 1.2
_MEANINGS = {
    KILL: "Kill: a warrior dies",
    INJURY: "Injury: the roller loses 1 health",
    HIT: "Hit: a crew member loses 1 health",
    FLEE: "Flee: a warrior goes to the reserves",
    MISS: "Miss: nothing happens",
}


@cached
def _tray(explained: bool) -> Picture:
    """While it is empty, it says what the dice's faces mean."""
    w, h = TRAY_WIDTH, TRAY_HEIGHT
    felt = Radial("#35522f", "#14220f", reach=1.4)
    shapes: list[Shape] = [
        Box(0, 0, w, h, 6, fill=felt, stroke=Linear("#8a6a3a", "#4a3418"), width=2, grain=0.12)
    ]
    if explained:
        shapes.append(Text("WHAT THE DICE DO", 0, 5, w, 22, 15, "#e8dcb8", 500, "heading"))
        for row, (face, meaning) in enumerate(_MEANINGS.items()):
            y = 43 + row * 28
            color = "#8a7a62" if face in (HIT, FLEE) else ""
            cube = (
                art.cube(28, y, 21, color, pictures.DIE_GLYPHS[face])
                if color
                else pictures.die_face(face, None, 28, y, 21)
            )
            shapes += [cube, Text(meaning, 48, y - 9, w - 54, 20, 13, "#d8d5c4", align="left")]
    return Picture(w, h, tuple(shapes), radius=6, margin=3)


@cached
def _verdict(heading: str, outcome: str, crowded: bool) -> Picture:
    """Two rows of dice leave no room for a heading."""
    w, h = TRAY_WIDTH, TRAY_HEIGHT
    band = 30 if crowded else 42
    shapes = (
        Text("" if crowded else heading, 6, 8, w - 12, 26, 19, "#e8dcb8", 500, "heading"),
        Box(2, h - band - 2, w - 4, band, 4, fill="#00000090"),
        Text(outcome, 8, h - band - 2, w - 16, band, 16, colors.CURRENT, 700),
    )
    return Picture(w, h, shapes, margin=0)


@cached
def _card_slot() -> Picture:
    w, h = card_faces.HAND_SIZE
    shapes = (
        Box(0, 0, w, h, 8, fill="#ffffff08", stroke="#ffffff30", dashed=True),
        Glyph("movie-open", w / 2, h / 2 - 16, 40, fill=colors.faded(colors.WHITE, 0.25)),
        Text("Card being played", 4, h / 2 + 14, w - 8, 18, color=colors.MUTED),
    )
    return Picture(w, h, shapes, margin=2)


def middle(view: View, near: int, plan: Plan, details: Details) -> Iterator[Piece]:
    if film.is_drafting(view):
        yield from _draft(view, near, plan, details)
    else:
        yield from _cards(view, plan, details)
        yield from _dice(view, plan, details)


def _cards(view: View, plan: Plan, details: Details) -> Iterator[Piece]:
    top = plan.film_top + 22
    yield Piece(names.STAGE, _card_slot(), STAGE_LEFT, top, z=2)
    for depth, card in enumerate(view.resolving):
        seat = details.content.cards[card.face].seat
        covered = depth < len(view.resolving) - 1
        yield Piece(
            names.card(card.handle),
            card_faces.in_hand(details.priced(card.face)),
            STAGE_LEFT,
            top - 8 * covered,
            z=10 + depth / 100,
            angle=-6 * covered,
            detail=details.card(card.face, view),
            origin=names.pile("hand", seat),
            fate=names.pile("discard", seat),
            side="face",
        )


def die_piece(die: Die, details: Details, *, captioned: bool = True) -> Piece:
    tribe = details.content.tribes.get(die.roller)
    picture = pictures.rolled_die(die.face, tribe, die.ignored, captioned)
    faces = (HIT, FLEE, MISS) if tribe else (KILL, INJURY, MISS)
    others = tuple(pictures.rolled_die(face, tribe, False, False) for face in faces)
    return Piece(f"die:{die.serial}", picture, 0, 0, rolled=True, other_faces=others)


def _tray_places(count: int, top: float) -> list[tuple[float, float]]:
    per_row = count if count <= 5 else (count + 1) // 2
    places = []
    for row, length in enumerate((per_row, count - per_row)):
        columns = arrange.spread(
            length, pictures.DIE_SIZE, TRAY_LEFT + 10, TRAY_WIDTH - 20, 18, centered=True
        )
        places += [(x, top + (52 if count <= 5 else 9 + 69 * row)) for x in columns]
    return places


def _hit_place(hits: Sequence[Die], die: Die, card: tuple[float, float]) -> tuple[float, float]:
    """On its target's portrait, clear of the name, the dice and the health."""
    row = arrange.spread(len(hits), pictures.DIE_SIZE, card[0] + 25, 96, 0)
    return row[hits.index(die)], card[1] + 14


def _dice(view: View, plan: Plan, details: Details) -> Iterator[Piece]:
    """The latest roll. Until they land, assigned hits lie on their crew members."""
    content, top, dice = details.content, plan.film_top + 12, view.dice
    yield Piece("dice tray", _tray(not dice), TRAY_LEFT, top, z=2, detail=details.dice())
    if not dice:
        return
    verdict = _verdict(rolls.heading(view, content), rolls.outcome(view, content), len(dice) > 5)
    yield Piece("verdict", verdict, TRAY_LEFT, top, z=3, detail=details.dice())
    members = forces.member_places(view, plan)
    for place, (die, spot) in enumerate(zip(dice, _tray_places(len(dice), top), strict=True)):
        assigned = bool(die.target and view.attack)
        hits = [each for each in dice if each.target == die.target]
        x, y = _hit_place(hits, die, members[die.target]) if assigned else spot
        tags = (names.hit(die.roller, die.target),) if die.face == HIT else ()
        yield attrs.evolve(
            die_piece(die, details, captioned=not assigned),
            x=x,
            y=y,
            z=12 + place / 100,
            scale=0.88 if assigned else 1,
            tags=tags,
            loose=bool(tags and view.attack and not die.target),
        )


@cached
def _draft_panel(who: str, picks: int, first: bool) -> Picture:
    w, h = DRAFT_WIDTH, DRAFT_HEIGHT
    place = "draw deck" if first else "hand"
    shapes = (
        art.panel(0, 0, w, h, "#201612", colors.CURRENT),
        Text("DRAFT", 10, 44, 130, 44, 36, colors.CURRENT, 600, "heading"),
        Text(who, 10, 90, 130, 22, 16, weight=700),
        Text(f"{counted(picks, 'pick')} left", 10, 112, 130, 22, 16),
        Text(f"One card joins the {place}. The other leaves the game.", 16, 150, 118, 80, 13, colors.MUTED),
    )
    return Picture(w, h, shapes, radius=10)


def _draft(view: View, near: int, plan: Plan, details: Details) -> Iterator[Piece]:
    sides = view.sides
    waiting = [seat for seat in (near, opponent(near)) if sides[seat].offer]
    seat = waiting[0] if waiting else next(seat for seat, side in enumerate(sides) if side.picks_left)
    side = sides[seat]
    panel = _draft_panel(details.seating.name(seat, 110), side.picks_left, not view.stage)
    yield Piece(names.OFFER, panel, film.BAND_LEFT, plan.draft_top, z=13)
    back = faces.card_back(*BACKS[seat], *card_faces.UPRIGHT_SIZE)
    for place, face in enumerate(side.offer):
        detail = details.card(face, view) if face else None
        yield Piece(
            # The count gives each offer new pieces, though the same card may come up again.
            f"offer:{seat}:{side.picks_left}:{place}",
            (detail and detail.picture) or back,
            film.BAND_LEFT + 156 + place * 206,
            plan.draft_top + 9,
            z=14,
            scale=DRAFT_SCALE,
            tags=(names.in_tray(face),) if face else (),
            detail=detail,
            origin=names.pile("drafting", seat),
            side="face" if face else "",
            loose=bool(face),
        )
