"""The near seat's hand, and the trays from which cards and other things are chosen."""

from collections.abc import Iterator, Sequence
from typing import Final

import attrs

from tabletop.api import Decision, Key, Picture, Piece, Text, Tray, arrange, faces, sees

from .. import questions as q
from ..abilities import PILES
from ..view import View
from . import boards, names, pictures
from .details import Details
from .layout import card_tray, stamped
from .words import SEAT_NAMES

HAND_LEFT, HAND_RIGHT = 376, 1166
MANUAL: Final = (q.MANUAL_VERB, q.MANUAL_TARGET, q.MANUAL_AMOUNT, q.MANUAL_BREED, q.MANUAL_LASTING)


def _cards(seat: int, designs: Sequence[str], details: Details) -> list[Piece]:
    back = faces.card_back(*pictures.BACK, *pictures.CARD_SIZE)
    pieces = []
    for place, face in enumerate(designs):
        detail = details.card(face) if face else None
        pieces.append(
            Piece(
                f"held:{seat}:{face}:{designs[:place].count(face)}",
                detail.picture if detail and detail.picture else back,
                0,
                0,
                tags=(names.in_hand(face),),
                detail=detail,
                origin=names.of(seat, "deck"),
                loose=bool(face),
            )
        )
    return pieces


def shelf(view: View, seat: int, decision: Decision | None, details: Details) -> Iterator[Piece]:
    own = view.sides[seat]
    yield arrange.zone(names.SHELF, HAND_LEFT - 6, 564, HAND_RIGHT - HAND_LEFT + 14, 160)
    yield arrange.zone(names.of(seat, "hand"), HAND_LEFT, 566, *pictures.CARD_SIZE)
    if decision and decision.question is q.SIDEBOARD:
        yield from _sideboard(view.sides[decision.seat].sideboard, details)
        return
    by_hand = decision and decision.question in MANUAL
    board = (
        boards.notice("Apply this by hand", str(decision.about[0])) if decision and by_hand else boards.LEGEND
    )
    yield Piece("legend", board, 18, 568, z=1)
    yield arrange.stand_in_legend(20, 708)

    held = sorted((*own.hand, *own.set_aside), key=lambda card: card.handle)
    for card, piece in zip(
        held, arrange.hand(_cards(seat, [c.face for c in held], details), HAND_LEFT, HAND_RIGHT), strict=True
    ):
        if card in own.set_aside:
            piece = attrs.evolve(piece, tags=(names.aside(card.face),), angle=-5)
            yield Piece(
                f"replacing:{piece.id}",
                faces.label("Replace", "#b8322c", glyph="swap-horizontal"),
                piece.center[0],
                630,
                z=22,
            )
        yield piece
    if held and not sees(view.viewer, seat):
        yield Piece("owner", faces.label(f"{SEAT_NAMES[seat]}: hand", align="left"), HAND_LEFT + 4, 706, z=22)


def _sideboard(cards: Sequence[str], details: Details) -> Iterator[Piece]:
    heading = Text(f"Sideboard: {len(cards)}", 0, 0, 110, 156, 16, pictures.HEADING, 700, "classic")
    yield Piece("sideboard", Picture(110, 156, (heading,)), 10, 566)
    stacks = card_tray("", [(face, face) for face in cards], details).pieces
    named = [
        attrs.evolve(piece, id=names.in_hand(face))
        for piece, face in zip(stacks, dict.fromkeys(cards), strict=True)
    ]
    yield from arrange.hand(named, 128, HAND_RIGHT)


def _last_game(view: View, seat: int) -> str:
    winner = view.results[-1] if view.results else -1
    verdict = "was drawn" if winner < 0 else "is yours" if winner == seat else "is lost"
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
        assert detail.picture is not None
        pieces.append(
            Piece(f"face:{key}", detail.picture, 0, 0, scale=0.8, tags=(names.in_tray(key),), detail=detail)
        )
    return Tray(details.content.creatures[name].name, tuple(pieces))
