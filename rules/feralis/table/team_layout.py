"""Laying out a team's half of a table for four: two mats, one life between them, and one row of creatures."""

from collections.abc import Iterator
from typing import Final

import attrs

from tabletop.api import Box, Detail, Note, Piece, arrange, faces

from ..teams import allied, next_seat
from ..view import View
from . import layout, mats, names, pictures, places, slim, team_names, words
from .details import Details

_PLAYING: Final = ("loading", "main", "attack", "draw")
_FORECAST_WIDTH: Final = 100


def half(view: View, team: int, near: int, details: Details) -> Iterator[Piece]:
    top = places.mat_top(allied(team, near))
    yield Piece(names.of(team, "band"), mats.band(words.SEAT_COLORS[team]), 2, top - 2)
    yield from _life(view, team, top, details)
    for seat in team_names.members(view, team):
        yield from _aesyr(view, seat, top, details)
        yield from _mat(view, seat, near, details)
    yield from _creatures(view, team, allied(team, near), details)


def nameplates(view: View, near: int) -> tuple[tuple[int, float, float], ...]:
    return tuple(
        (
            seat,
            places.portrait_left(seat) + mats.PORTRAIT_SIZE[0] - 3,
            places.mat_top(allied(seat, near)) + 12,
        )
        for seat in range(view.seats)
    )


def _life(view: View, team: int, top: float, details: Details) -> Iterator[Piece]:
    seating, life, name = details.seating, view.sides[team].life, names.life(view, team)
    whose = {team_names.OURS: "Your\nteam", team_names.THEIRS: "Enemy\nteam"}.get(
        team_names.relative(view, team),
        " and\n".join(words.initials(seating, seat) for seat in team_names.members(view, team)),
    )
    notes = (
        Note("", f"{team_names.pair(view, team, seating)} share {life} life, and lose together at 0."),
        Note(
            "A house rule",
            "The rulebook does not say how four play, so these rules are ours. Partners share their life and "
            "their side of the Battlefield, and either's Defenders guard both.",
        ),
    )
    picture = mats.life(life, whose)
    yield Piece(name, picture, (faces.WIDTH - picture.w) / 2, top, z=3, detail=Detail("Team life", notes))
    yield arrange.zone(names.portrait(name), faces.WIDTH / 2, top + 60, 1, 1)


def _aesyr(view: View, seat: int, top: float, details: Details) -> Iterator[Piece]:
    own, left = view.sides[seat], places.portrait_left(seat)
    card, detail = details.content.aesyr[own.aesyr], details.card(own.aesyr)
    who = words.YOU if seat == view.viewer else details.seating.name(seat, 60)
    if own.one_shot_used:
        used = Note("Used", "Its once-a-game power has been used.")
        detail = attrs.evolve(detail, notes=(detail.notes[0], used, *detail.notes[1:]))
    yield Piece(
        names.of(seat, "aesyr"),
        mats.portrait(own.aesyr, card, who, words.SEAT_COLORS[seat], own.one_shot_used),
        left,
        top,
        z=2,
        detail=detail,
        carried=pictures.medallion(own.aesyr, card.color, card.glyph, 26),
    )
    for now, marked in ((True, view.active), (False, next_seat(view.active, view.seats))):
        if seat == marked and view.phase in _PLAYING:
            right = left + mats.PORTRAIT_SIZE[0] - 3
            yield Piece(f"marker:{'turn' if now else 'next'}", mats.turn_marker(now), right, top + 58, z=4)


def _mat(view: View, seat: int, near: int, details: Details) -> Iterator[Piece]:
    content, own, ours = details.content, view.sides[seat], allied(seat, near)
    left, top, slots = places.mat_left(seat), places.mat_top(ours), content.numbers.incubator_slots
    active = seat == view.active and view.phase in _PLAYING
    yield Piece(
        names.of(seat, "row"), mats.mat(words.SEAT_COLORS[seat], slots, own.silenced, active), left, top, z=1
    )
    yield arrange.zone(names.of(seat, "incubator"), left + 1, top + 1, mats.CATALYSTS_LEFT - 6, 58, z=2)
    yield from layout.incubator(view, seat, ours, details)
    if own.enchained:
        label = faces.label("Incubator blocked", "#8c1824", align="right")
        yield Piece(names.of(seat, "enchained"), label, left + mats.CATALYSTS_LEFT - 8, top + 12, z=7)
    yield from layout.catalysts(own, seat, Box(left + mats.CATALYSTS_LEFT, top + 6, mats.CATALYSTS_WIDTH, 0))
    yield from layout.tokens(own, seat, Box(left + mats.TOKENS_LEFT, top + 10, mats.TOKENS_WIDTH, 0))
    row = Box(left + mats.SKILLS_LEFT, top + mats.LOWER, mats.SKILLS_WIDTH, 0)
    yield from layout.skills(own, row, mats.skill, details)
    for place, pile in enumerate(layout.piles(view, seat, seat == near, details)):
        x, picture = left + mats.PILES_LEFT + place * mats.PILE_STEP, mats.pile(len(pile.cards), pile.label)
        yield Piece(pile.id, picture, x, top + mats.LOWER + 1, z=3, contents=pile.contents)


def _creatures(view: View, team: int, near: bool, details: Details) -> Iterator[Piece]:
    top, right = places.team_field_top(near), places.team_field_right(view)
    width, rows = places.team_creatures(view, team)
    lefts = [x for row in rows for x in row]
    for seat, row in zip(team_names.members(view, team), rows, strict=True):
        # The side is the team's, so each partner's Battlefield is the whole of it.
        yield arrange.zone(names.of(seat, "field"), 4, top - 4, right - 2, slim.HEIGHT + 8, z=1)
        color = words.SEAT_COLORS[seat]
        if row:
            plinth = mats.plinth(color, row[-1] + width - row[0] + 10, slim.HEIGHT + 8)
            yield Piece(names.of(seat, "plinth"), plinth, row[0] - 5, top - 4, z=0.5, fixed=True)
        owner = words.YOU if seat == view.viewer else words.initials(details.seating, seat)
        for fighter, x in zip(view.sides[seat].field, row, strict=True):
            creature, standing = fighter.creature, layout.standing(view, fighter, details)
            picture = slim.in_play(
                details.species(creature.design), creature.awakened, standing, width, owner, color
            )
            # The forecasts on narrow cards would run into each other, so every other one is at the foot.
            if width < _FORECAST_WIDTH and lefts.index(x) % 2:
                picture = attrs.evolve(picture, hint_y=slim.HEIGHT - 8)
            yield from layout.creature(fighter, picture, x, top, standing.spent, details)
