"""The near seat's hand, and the trays from which cards and other things are chosen."""

from collections.abc import Iterator, Sequence
from typing import Final

import attrs

from tabletop.api import Decision, Key, Picture, Piece, Text, Tray, arrange, counted, faces, sees

from .. import questions as q
from ..abilities import PILES
from ..teams import team, team_of
from ..view import View
from . import boards, creatures, mats, names, parts, pictures, places
from .creatures import HAND_SIZE
from .details import Details
from .layout import card_tray, stamped
from .team_names import for_four

HAND_LEFT: Final = 124
MANUAL: Final = (q.MANUAL_VERB, q.MANUAL_TARGET, q.MANUAL_AMOUNT, q.MANUAL_BREED, q.MANUAL_LASTING)


def _cards(seat: int, designs: Sequence[str], details: Details) -> list[Piece]:
    back = faces.card_back(*pictures.BACK, *HAND_SIZE)
    pieces = []
    for place, face in enumerate(designs):
        detail = details.card(face) if face else None
        pieces.append(
            Piece(
                f"held:{seat}:{face}:{designs[:place].count(face)}",
                details.on_table(face) if face else back,
                0,
                0,
                tags=(names.in_hand(face),),
                detail=detail,
                origin=names.of(seat, "deck"),
                loose=bool(face),
            )
        )
    return pieces


def _along(cards: Sequence[Piece], left: float, right: float) -> list[Piece]:
    row = places.centred(len(cards), HAND_SIZE[0], 8, faces.WIDTH / 2, left, right)
    return [
        attrs.evolve(card, x=x, y=places.SHELF_TOP, z=20 + place / 100)
        for place, (card, x) in enumerate(zip(cards, row, strict=True))
    ]


def _in_the_incubator(card: Piece, face: str, place: tuple[float, float], details: Details) -> Piece:
    """A card stays where it was dropped while its side is chosen."""
    x, y = place
    picture = pictures.egg(details.species(face), False, None)
    return attrs.evolve(card, picture=picture, x=x, y=y, tags=(), loose=False)


def shelf(view: View, seat: int, decision: Decision | None, details: Details) -> Iterator[Piece]:
    own, left = view.sides[seat], float(HAND_LEFT)
    right = places.aside(view).x - 6 if places.crowded(view) else places.RIGHT
    yield arrange.zone(names.SHELF, left - 6, places.SHELF_TOP - 1, right - left + 10, HAND_SIZE[1] + 2)
    yield arrange.zone(names.of(seat, "hand"), (faces.WIDTH - HAND_SIZE[0]) / 2, places.SHELF_TOP, *HAND_SIZE)
    if decision and decision.question is q.SIDEBOARD:
        yield from _sideboard(view.sides[decision.seat].sideboard, details)
        return
    if decision and decision.question in MANUAL:
        yield Piece("legend", boards.notice("Apply this by hand", str(decision.about[0])), 10, 566, z=1)
        left = boards.NOTICE_SIZE[0] + 20
    else:
        yield Piece("legend", boards.LEGEND, 10, 686, z=1, detail=boards.LEGEND_DETAIL)
        if for_four(view) and sees(view.viewer, seat):
            yield from _partners_hand(view, team(seat, view.seats)[1], details)
    yield arrange.stand_in_legend(10, 706)

    held = sorted((*own.hand, *own.set_aside), key=lambda card: card.handle)
    designs = [card.face for card in held]
    dropped = str(decision.about[0]) if decision and decision.question is q.WHICH_FACE else None
    last_copy = max((place for place, face in enumerate(designs) if face == dropped), default=None)
    row = _along(_cards(seat, designs, details), left, right)
    for place, (card, piece) in enumerate(zip(held, row, strict=True)):
        if place == last_copy and decision and decision.seat == seat:
            slot = places.egg(view, seat, len(own.incubator), near=True)
            piece = _in_the_incubator(piece, card.face, slot, details)
        elif card in own.set_aside:
            piece = attrs.evolve(piece, tags=(names.aside(card.face),), angle=-3)
            label = faces.label("Replace", "#b8322c", glyph="swap-horizontal")
            yield Piece(f"replacing:{piece.id}", label, piece.center[0], places.SHELF_TOP + 18, z=22)
        yield piece
    if held and not sees(view.viewer, seat):
        yield Piece(
            "owner", faces.label(f"{details.seating.name(seat, 70)}: hand", align="left"), 8, 580, z=22
        )


def _partners_hand(view: View, partner: int, details: Details) -> Iterator[Piece]:
    """A list of names. Pointing at one enlarges it, and a click spreads them all out."""
    designs = [card.face for card in view.sides[partner].hand if card.face]
    if not designs:
        return
    title = f"{details.seating.name(partner)}: hand"
    spread_out = card_tray(title, [(face, face) for face in designs], details)
    (w, h), top = mats.STRIP_SIZE, places.SHELF_TOP
    heading = Text("Partner's hand", 0, 0, w, 16, color=parts.HEADING, weight=650, align="left")
    yield Piece(names.PARTNERS_HAND, Picture(w, 16, (heading,)), 6, top - 1, z=2, contents=spread_out)
    for place, (face, y) in enumerate(
        zip(designs, arrange.spread(len(designs), h, top + 16, 102, 2), strict=True)
    ):
        yield Piece(
            f"partner:{partner}:{face}:{designs[:place].count(face)}",
            mats.strip(details.species(face)),
            6,
            y,
            z=2 + place / 100,
            detail=details.card(face),
            contents=spread_out,
        )


def in_brief(view: View, seat: int) -> str:
    """The shelf in words, unless the viewer can read the hand, or it has to hold the stack."""
    held = (*view.sides[seat].hand, *view.sides[seat].set_aside)
    if sees(view.viewer, seat) or places.crowded(view):
        return ""
    return f"{counted(len(held), 'card')} in hand"


def _sideboard(cards: Sequence[str], details: Details) -> Iterator[Piece]:
    heading = Text(f"Sideboard: {len(cards)}", 0, 0, 110, 156, 16, parts.HEADING, 700, "classic")
    yield Piece("sideboard", Picture(110, 156, (heading,)), 10, 566)
    stacks = card_tray("", [(face, face) for face in cards], details).pieces
    named = [
        attrs.evolve(piece, id=names.in_hand(face))
        for piece, face in zip(stacks, dict.fromkeys(cards), strict=True)
    ]
    yield from _along(named, HAND_LEFT, places.RIGHT)


def _last_game(view: View, seat: int) -> str:
    winner = view.results[-1] if view.results else -1
    verdict = "was drawn" if winner < 0 else "is yours" if winner == team_of(seat) else "is lost"
    return (
        f"Game {len(view.results)} {verdict}. Your deck for the next has {len(view.sides[seat].roster)} cards"
    )


def _taken(piece: Piece, copies: int) -> Piece:
    """A skill's card, stamped if it has been picked."""
    if not copies:
        return piece
    picture = stamped(piece.picture, "Picked" if copies == 1 else f"Picked {copies} times")
    return attrs.evolve(piece, picture=picture, loose=False)


def tray(view: View, decision: Decision, details: Details) -> Tray | None:
    question, own, content = decision.question, view.sides[decision.seat], details.content
    if question is q.WHICH_FACE:
        return _faces(str(decision.about[0]), details)
    if question is q.TARGET and decision.about[2] in PILES:
        cards = own.graveyard if decision.about[2] == "graveyard" else own.abyss
        title = "Your Graveyard" if decision.about[2] == "graveyard" else "Your cards in the Abyss"
        return card_tray(title, [(card.handle, card.face) for card in cards], details)
    listed = {
        q.SEARCH: ("Your deck", own.deck),
        q.SIDEBOARD: (_last_game(view, decision.seat), own.roster),
        q.PICK_AESYR: ("The Aesyr", tuple(content.aesyr)),
    }
    if question in listed:
        title, designs = listed[question]
        return card_tray(title, [(face, face) for face in designs], details)
    if question is q.PICK_SKILL:
        skills, picked = (
            card_tray("Divine Skills", [(name, name) for name in content.skills], details),
            [charge.skill for charge in own.skills],
        )
        return Tray(skills.title, tuple(map(_taken, skills.pieces, map(picked.count, content.skills))))
    if question in MANUAL[:4]:
        chips = (
            Piece(
                f"{question.name}:{key}",
                pictures.option(_label(key, details)),
                0,
                0,
                tags=(names.in_tray(key),),
            )
            for key in decision.options
            if key != q.DONE
        )
        return Tray("Build the effect", tuple(chips))
    return None


def _label(key: Key, details: Details) -> str:
    breed = details.content.breeds.get(str(key))
    return breed.name if breed else str(key).replace("_", " ").capitalize()


def _faces(name: str, details: Details) -> Tray:
    pieces = []
    for key in (q.CALL, q.AWAKENING):
        detail = details.face(name, key == q.AWAKENING)
        detail = attrs.evolve(detail, title=f"{detail.title}, {_label(key, details)}")
        picture = creatures.to_choose(details.species(name), key == q.AWAKENING)
        pieces.append(Piece(f"face:{key}", picture, 0, 0, tags=(names.in_tray(key),), detail=detail))
    return Tray("Which side?", tuple(pieces))
