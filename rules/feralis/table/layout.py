"""Laying out a side of a duel, and the things that a player has at any table."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

import attrs

from tabletop.api import Box, Detail, Note, Picture, Piece, Pill, Tray, arrange, colors, counted, faces

from ..content import Family, Skill
from ..view import Fighter, SideView, View
from . import boards, creatures, names, pictures, places, words
from .creatures import HAND_SIZE, PLAY_SIZE, Standing
from .details import Details
from .places import ROW_LEFT
from .team_names import for_four

# Given a skill, its card and type, its counter and the width.
SkillFace = Callable[[str, Skill, Family, int, float], Picture]
_GAINED = {
    "jumper": "Ignores Defenders",
    "crawling": "No skill targets it",
    "double_clash": "Attacks twice",
    "scavenger": "Fed by Graveyard",
}
_CATALYST = Detail(
    "Catalyst",
    (
        Note(
            "",
            "Spend it on one of your counters to take that many turns off. "
            "A creature that reaches 0 may enter at once, even to Ambush an attack.",
        ),
    ),
)
_TOKEN = Detail(
    "Defender token", (Note("", "Offered as a creature enters. It is lost when that creature leaves."),)
)


class Pile(NamedTuple):
    id: str
    label: str
    cards: Sequence[str]
    contents: Tray | None


def stamped(picture: Picture, words: str) -> Picture:
    stamp = Pill(words, picture.w / 2, 20, colors.CURRENT, colors.INK)
    return attrs.evolve(picture, shapes=(*picture.shapes, stamp))


def card_tray(title: str, cards: Sequence[tuple[object, str]], details: Details) -> Tray:
    """Each card is a key for gestures and a design, or none if it is face down. Copies are stacked."""
    back, pieces = faces.card_back(*pictures.BACK, *HAND_SIZE), []
    for (key, face), copies in Counter(cards).items():
        detail = details.card(face) if face else None
        picture = details.on_table(face) if face else back
        picture = stamped(picture, f"{copies} copies") if copies > 1 else picture
        pieces.append(
            Piece(
                names.in_tray(key),
                picture,
                0,
                0,
                detail=detail,
                loose=True,
            )
        )
    return Tray(title, tuple(pieces))


def side(view: View, seat: int, near: bool, details: Details) -> Iterator[Piece]:
    content, own, top = details.content, view.sides[seat], places.row_top(near)
    aesyr, y = content.aesyr[own.aesyr], 264 if near else 8
    yield Piece(
        names.of(seat, "aesyr"),
        details.portrait(own.aesyr, own.one_shot_used),
        10,
        y,
        z=2,
        detail=details.card(own.aesyr),
        carried=pictures.medallion(own.aesyr, aesyr.color, aesyr.glyph, 26),
    )
    who = words.YOU if seat == view.viewer else details.seating.name(seat, 76)
    yield Piece(names.of(seat, "owner"), pictures.owner(who), 59, y + 136, z=2.1)
    yield arrange.zone(
        names.portrait(names.of(seat, "aesyr")), 10 + pictures.AESYR_SIZE[0] / 2, y + 104, 1, 1
    )
    yield Piece(names.of(seat, "life"), pictures.life(own.life), 102, y + 118, z=3)

    row = boards.row(aesyr.color, content.numbers.incubator_slots, own.enchained, own.silenced)
    yield Piece(names.of(seat, "row"), row, ROW_LEFT, top, z=1)
    yield arrange.zone(names.of(seat, "incubator"), ROW_LEFT + 2, top + 2, boards.SKILLS_LEFT - 10, 60, z=2)
    yield from incubator(view, seat, near, details)
    skill_row = Box(ROW_LEFT + boards.SKILLS_LEFT, top + 5, boards.SKILLS_WIDTH, 0)
    yield from skills(own, skill_row, pictures.skill, details)
    yield from catalysts(own, seat, Box(ROW_LEFT + boards.CATALYSTS_LEFT, top + 8, boards.CATALYSTS_WIDTH, 0))
    yield from tokens(own, seat, Box(ROW_LEFT + boards.TOKENS_LEFT, top + 12, boards.TOKENS_WIDTH, 0))
    for place, (name, label, cards, contents) in enumerate(piles(view, seat, near, details)):
        face_up = details.species(cards[-1]) if cards and label in ("Grave", "Abyss") else None
        x = ROW_LEFT + boards.PILES_LEFT + place * boards.PILE_STEP
        yield Piece(name, pictures.pile(face_up, len(cards), label), x, top + 5, z=3, contents=contents)
    yield from _field(view, seat, near, details)


def incubator(view: View, seat: int, near: bool, details: Details) -> Iterator[Piece]:
    rival = "team" if for_four(view) else "player"
    for slot, egg in enumerate(view.sides[seat].incubator):
        face, state = egg.card.face, "Awakening" if egg.awakened else "Call"
        status = f"Incubating as its {state}: {counted(egg.counter, 'turn')} to go. It started at {egg.time}."
        detail = Detail("A hidden card", (Note("", status),))
        if face:
            printed = details.face(face, egg.awakened)
            status += "" if egg.card.public else f" It is hidden from the other {rival}."
            detail = attrs.evolve(printed, notes=(Note("", status), *printed.notes[1:]))
        # Its owner has put it there already, to choose its side.
        placed = near and seat == view.viewer and not egg.card.public
        yield Piece(
            names.thing(egg.card.handle),
            pictures.egg(details.species(face) if face else None, egg.awakened, egg.counter),
            *places.egg(view, seat, slot, near),
            z=5,
            detail=detail,
            origin=None if placed else names.of(seat, "field" if egg.card.public else "hand"),
        )


def skills(own: SideView, row: Box, face: SkillFace, details: Details) -> Iterator[Piece]:
    content, width = details.content, row.w // max(3, len(own.skills))
    for place, charge in enumerate(own.skills):
        card = content.skills[charge.skill]
        kind = content.skill_types[card.type]
        yield Piece(
            names.thing(charge.handle),
            face(charge.skill, card, kind, charge.counter, width - 2),
            row.x + place * width,
            row.y,
            z=5,
            detail=details.card(charge.skill),
            carried=pictures.medallion(charge.skill, kind.color, card.glyph, 26),
        )


def catalysts(own: SideView, seat: int, row: Box) -> Iterator[Piece]:
    lefts = arrange.spread(len(own.catalysts), 28, row.x, row.w, 2, centered=True)
    for place, (value, x) in enumerate(zip(own.catalysts, lefts, strict=True)):
        name = names.catalyst(seat, value)
        copy = own.catalysts[:place].count(value)
        yield Piece(
            f"{name}:{copy}",
            pictures.catalyst(value, own.silenced),
            x,
            row.y,
            z=5 + place / 100,
            tags=(name,),
            detail=attrs.evolve(_CATALYST, title=f"Catalyst {value}"),
        )


def tokens(own: SideView, seat: int, row: Box) -> Iterator[Piece]:
    name = names.of(seat, "token")
    for place, x in enumerate(arrange.spread(own.tokens, 24, row.x, row.w, 2, centered=True)):
        yield Piece(
            f"{name}:{place}", pictures.TOKEN, x, row.y, z=5 + place / 100, tags=(name,), detail=_TOKEN
        )


def piles(view: View, seat: int, near: bool, details: Details) -> Iterator[Pile]:
    """The near seat's hand is on the shelf, which leaves it room for the Abyss."""
    own, owner = view.sides[seat], details.seating.name(seat)
    found = [
        (names.of(seat, "deck"), list(own.deck), "Deck", f"{owner}: deck, not in order"),
        (names.of(seat, "graveyard"), [card.face for card in own.graveyard], "Grave", f"{owner}: Graveyard"),
    ]
    if near:
        abyss = [card.face for each in view.sides for card in each.abyss]
        found.append((names.ABYSS, abyss, "Abyss", "The Abyss"))
    else:
        found.insert(0, (names.of(seat, "hand"), [card.face for card in own.hand], "Hand", f"{owner}: hand"))
    for name, cards, label, title in found:
        contents = card_tray(title, [(face, face) for face in cards], details) if any(cards) else None
        yield Pile(name, label, cards, contents)


def standing(view: View, fighter: Fighter, details: Details) -> Standing:
    creature = fighter.creature
    attacking = view.striking == fighter.handle or any(
        entry.kind == "attack" and entry.origin == fighter.handle for entry in view.stack
    )
    return Standing(
        (fighter.attack, fighter.speed, max(0, fighter.constitution)),
        tuple(_GAINED[keyword] for keyword in details.gained(fighter)),
        creature.defender,
        creature.attacks > ("double_clash" in fighter.keywords) and not attacking,
    )


def creature(
    fighter: Fighter, picture: Picture, x: float, y: float, spent: bool, details: Details
) -> Iterator[Piece]:
    name, grave, awakened = (
        names.thing(fighter.handle),
        names.of(fighter.seat, "graveyard"),
        fighter.creature.awakened,
    )
    yield Piece(
        name,
        picture,
        x,
        y,
        z=5.9 if spent else 6,
        angle=-4 if spent else 0,
        detail=details.fighter(fighter),
        origin=grave,
        fate=grave if awakened else names.of(fighter.seat, "incubator"),
        aims=True,
        side="awakening" if awakened else "call",
    )
    yield arrange.zone(names.portrait(name), x + picture.w / 2, y + 36, 1, 1)


def _field(view: View, seat: int, near: bool, details: Details) -> Iterator[Piece]:
    fighters, top = view.sides[seat].field, places.field_top(near)
    right = places.RIGHT if places.crowded(view) else places.aside(view).x - 4
    yield arrange.zone(names.of(seat, "field"), ROW_LEFT, top - 4, right - ROW_LEFT, PLAY_SIZE[1] + 8, z=1)
    for fighter, x in zip(fighters, places.creatures(len(fighters)), strict=True):
        now = standing(view, fighter, details)
        picture = creatures.in_play(details.species(fighter.creature.design), fighter.creature.awakened, now)
        yield from creature(fighter, picture, x, top, now.spent, details)
