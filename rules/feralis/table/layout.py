"""Laying out each player's side."""

from collections import Counter
from collections.abc import Iterator, Sequence

import attrs

from tabletop.api import Detail, Note, Picture, Piece, Pill, Tray, arrange, colors, counted, faces, sees

from .. import text
from ..view import SideView, View
from . import boards, names, pictures, words
from .details import Details

ROW_LEFT, FIELD_LEFT, FIELD_STEP = 162, 166, 112
_CATALYST = Detail(
    "Catalyst",
    (
        Note(
            "",
            "Drag it onto one of your counters to take that many turns off. "
            "A creature that reaches 0 may enter at once, even to Ambush an attack.",
        ),
    ),
)
_TOKEN = Detail(
    "Defender token", (Note("", "Offered as a creature enters. It is lost when that creature leaves."),)
)


def stamped(picture: Picture, words: str) -> Picture:
    stamp = Pill(words, picture.w / 2, 46, colors.CURRENT, colors.INK)
    return attrs.evolve(picture, shapes=(*picture.shapes, stamp))


def card_tray(title: str, cards: Sequence[tuple[object, str]], details: Details) -> Tray:
    """Each card is a key for gestures and a design, or none if it is face down. Copies are stacked."""
    back, pieces = faces.card_back(*pictures.BACK, *pictures.CARD_SIZE), []
    for (key, face), copies in Counter(cards).items():
        detail = details.card(face) if face else None
        picture = detail.picture if detail and detail.picture else back
        picture = stamped(picture, f"{copies} copies") if copies > 1 else picture
        pieces.append(Piece(names.in_tray(key), picture, 0, 0, detail=detail, loose=True))
    return Tray(title, tuple(pieces))


def side(view: View, seat: int, near: bool, details: Details) -> Iterator[Piece]:
    content, own = details.content, view.sides[seat]
    top = 404 if near else 8
    aesyr = content.aesyr[own.aesyr]
    owner = "Your Aesyr" if seat == view.viewer else words.SEAT_NAMES[seat]
    stand_in = details.is_stand_in("aesyr", own.aesyr)
    picture = pictures.aesyr(aesyr, owner, own.life, text.aesyr(content, aesyr), own.one_shot_used, stand_in)
    sigil = faces.token(aesyr.color, aesyr.glyph, radius=22)
    yield Piece(
        names.of(seat, "aesyr"),
        picture,
        10,
        264 if near else 8,
        z=2,
        detail=details.card(own.aesyr),
        carried=sigil,
    )

    secrecy = (
        "Only you see these" if seat == view.viewer else "" if sees(view.viewer, seat) else "Faces hidden"
    )
    secrecy = "Enchained" if own.enchained else secrecy
    row = boards.row(near, content.numbers.incubator_slots, secrecy, "Silenced" if own.silenced else "")
    yield Piece(names.of(seat, "row"), row, ROW_LEFT, top, z=1)
    yield arrange.zone(names.of(seat, "incubator"), ROW_LEFT + 6, top + 21, 332, 84, z=2)
    yield from _incubator(own, seat, top, details)
    yield from _divine(own, seat, top, details)
    yield from _piles(view, seat, near, top, details)
    yield from _field(own, seat, 272 if near else 126, details)


def _incubator(own: SideView, seat: int, top: float, details: Details) -> Iterator[Piece]:
    content = details.content
    for slot, egg in enumerate(own.incubator):
        card = content.creatures.get(egg.card.face)
        state = "Awakening" if egg.awakened else "Call"
        status = Note(
            "", f"Incubating as its {state}: {counted(egg.counter, 'turn')} to go. It started at {egg.time}."
        )
        detail = Detail("A hidden card", (status,))
        if card:
            printed = details.face(egg.card.face, egg.awakened)
            detail = attrs.evolve(printed, notes=(status, *printed.notes[1:]))
        yield Piece(
            names.thing(egg.card.handle),
            pictures.egg(card, content.breeds[card.breed] if card else None, egg.awakened, egg.counter),
            ROW_LEFT + boards.EGGS_LEFT + slot * boards.EGG_STEP,
            top + 25,
            z=5,
            detail=detail,
            origin=names.of(seat, "field" if egg.card.public else "hand"),
        )


def _divine(own: SideView, seat: int, top: float, details: Details) -> Iterator[Piece]:
    """Divine Skills, Catalysts and Defender tokens."""
    content = details.content
    width = min(94, 288 // max(1, len(own.skills)))
    for place, charge in enumerate(own.skills):
        card = content.skills[charge.skill]
        kind = content.skill_types[card.type]
        yield Piece(
            names.thing(charge.handle),
            pictures.skill(card, kind, charge.counter, width - 4),
            ROW_LEFT + boards.SKILLS_LEFT + 2 + place * width,
            top + 25,
            z=5,
            detail=details.card(charge.skill),
            carried=faces.token(kind.color, card.glyph, radius=22),
        )
    left = ROW_LEFT + boards.CATALYSTS_LEFT
    for place, x in enumerate(arrange.spread(len(own.catalysts), 34, left, 166, 8)):
        value = own.catalysts[place]
        name = names.catalyst(seat, value)
        copy = own.catalysts[:place].count(value)
        yield Piece(
            f"{name}:{copy}",
            pictures.catalyst(value),
            x,
            top + 28,
            z=5 + place / 100,
            tags=(name,),
            detail=attrs.evolve(_CATALYST, title=f"Catalyst {value}"),
        )
    for place, x in enumerate(arrange.spread(own.tokens, 24, left + 86, 82, 4)):
        name = names.of(seat, "token")
        yield Piece(
            f"{name}:{place}", pictures.TOKEN, x, top + 72, z=5 + place / 100, tags=(name,), detail=_TOKEN
        )


def _piles(view: View, seat: int, near: bool, top: float, details: Details) -> Iterator[Piece]:
    own, owner, size = view.sides[seat], words.SEAT_NAMES[seat], (44, 60)
    back = faces.card_back(*pictures.BACK, *size)

    def top_card(cards: Sequence[str]) -> Picture:
        if not cards:
            return back
        card = details.content.creatures[cards[-1]]
        return faces.thumbnail(
            faces.CardFace("", color=details.content.breeds[card.breed].color, glyph=card.glyph), *size
        )

    grave, hand = [card.face for card in own.graveyard], [card.face for card in own.hand]
    piles = [
        (names.of(seat, "deck"), back, list(own.deck), "Deck", f"{owner}: deck, not in order"),
        (names.of(seat, "graveyard"), top_card(grave), grave, "Grave", f"{owner}: Graveyard"),
    ]
    if near:
        abyss = [card.face for each in view.sides for card in each.abyss]
        piles.append((names.ABYSS, top_card(abyss), abyss, "Abyss", "The Abyss"))
    else:
        piles.insert(
            0, (names.of(seat, "hand"), top_card(hand) if all(hand) else back, hand, "Hand", f"{owner}: hand")
        )
    for place, (name, picture, cards, label, title) in enumerate(piles):
        contents = card_tray(title, [(face, face) for face in cards], details) if any(cards) else None
        x = ROW_LEFT + boards.PILES_LEFT + place * 56
        yield Piece(name, faces.pile(picture, len(cards), label), x, top + 12, z=3, contents=contents)


def _field(own: SideView, seat: int, top: float, details: Details) -> Iterator[Piece]:
    content = details.content
    yield arrange.zone(names.of(seat, "field"), FIELD_LEFT - 5, top - 4, 7 * FIELD_STEP + 2, 132, z=1)
    for place in range(len(own.field), content.numbers.battlefield):
        yield Piece(f"place:{seat}:{place}", pictures.EMPTY_PLACE, FIELD_LEFT + place * FIELD_STEP, top)
    for place, fighter in enumerate(own.field):
        creature = fighter.creature
        picture = pictures.creature(
            content.creatures[creature.design],
            content.breeds[creature.breed],
            creature.awakened,
            (fighter.attack, fighter.speed, max(0, fighter.constitution)),
            fighter.keywords,
            creature.defender,
            creature.damage,
            details.is_stand_in("creatures", creature.design),
        )
        grave = names.of(seat, "graveyard")
        yield Piece(
            names.thing(fighter.handle),
            picture,
            FIELD_LEFT + place * FIELD_STEP,
            top,
            z=6,
            detail=details.fighter(fighter),
            origin=grave,
            fate=grave if creature.awakened else names.of(seat, "incubator"),
            aims=True,
        )
