"""Laying out the cards: the near seat's hand and piles, the far seat's, and trays to choose from."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

import attrs

from tabletop.api import (
    Decision,
    Detail,
    Group,
    Note,
    Picture,
    Piece,
    Text,
    Tray,
    arrange,
    art,
    colors,
    counted,
    faces,
    sees,
)

from .. import questions as q
from ..content import CREW
from ..state import opponent
from ..view import SideView, View
from . import names, pictures
from .details import Details
from .words import SEAT_NAMES

HAND_LEFT, OFFER_LEFT, HAND_RIGHT = 284, 700, 1166


def _tray(title: str, cards: Sequence[str], seat: int, view: View, details: Details) -> Tray:
    back = faces.card_back(*pictures.BACKS[seat])
    pieces = (
        Piece(
            f"{title}:{face}:{cards[:place].count(face)}",
            details.card_picture(face, view.cost(details.content.cards[face])) if face else back,
            0,
            0,
            tags=(names.in_tray(face),),
            detail=details.card(face, view) if face else None,
            loose=True,
        )
        for place, face in enumerate(cards)
    )
    return Tray(title, tuple(pieces))


def _discards(side: SideView) -> list[str]:
    return [card.face for card in side.discard]


def _piles(
    view: View, seat: int, details: Details, size: tuple[float, float]
) -> list[tuple[str, Picture, Tray | None]]:
    side, owner = view.side(seat), SEAT_NAMES[seat]
    color, glyph = pictures.BACKS[seat]
    back = faces.card_back(color, glyph, *size)
    top = back
    if side.discard:
        top = faces.thumbnail(pictures.plain_face(details.content.cards[side.discard[-1].face]), *size)
    deck = None
    if side.deck and all(side.deck):
        ahead = ", ".join(details.content.cards[face].name for face in side.foreseen)
        title = f"{owner}: draw deck, not in order" + (f". Next: {ahead}" if ahead else "")
        deck = _tray(title, side.deck, seat, view, details)
    discards = _tray(f"{owner}: discard pile", _discards(side), seat, view, details) if side.discard else None
    return [
        ("draw", faces.pile(back, len(side.deck), "Draw"), deck),
        ("discard", faces.pile(top, len(side.discard), "Discard"), discards),
        (
            "drafting",
            faces.pile(faces.card_back(pictures.DRAFTING, glyph, *size), side.drafting, "Draft"),
            None,
        ),
    ]


_PILE_DETAILS = {
    "draw": Detail("Draw deck", (Note("", "When it runs out, the discard pile is shuffled to replace it."),)),
    "discard": Detail("Discard pile", (Note("", "Open to both sides. Click to look through it."),)),
    "drafting": Detail(
        "Drafting deck", (Note("", "New cards are drafted from here before each encounter."),)
    ),
}


def near_side(view: View, seat: int, decision: Decision | None, details: Details) -> Iterator[Piece]:
    yield arrange.zone(names.SHELF, HAND_LEFT - 6, 564, HAND_RIGHT - HAND_LEFT + 14, 160)
    top_card = faces.card_back(*pictures.BACKS[seat], 70, 98)
    for place, (kind, picture, contents) in enumerate(_piles(view, seat, details, (70, 98))):
        detail = _PILE_DETAILS[kind]
        yield Piece(
            names.pile(kind, seat),
            picture,
            18 + place * 84,
            574,
            z=2,
            contents=contents,
            detail=detail,
            carried=top_card,
        )
    yield arrange.stand_in_legend(16, 707)
    # Where a hidden card comes from when it is played.
    yield arrange.zone(names.pile("hand", seat), HAND_LEFT, 566, faces.CARD_WIDTH, faces.CARD_HEIGHT)

    discount = view.turn.discount if view.turn.seat == seat else 0
    if decision and decision.question is q.EXTRA_CARD and isinstance(decision.about[0], int):
        discount = decision.about[0]
    origin = names.pile("drafting" if view.phase == "draft" and view.stage else "draw", seat)
    cards = []
    for place, card in enumerate(view.side(seat).hand):
        if not card.face:
            cards.append(
                Piece(f"hidden:{place}", faces.card_back(*pictures.BACKS[seat]), 0, 0, origin=origin)
            )
            continue
        detail = details.card(card.face, view, discount)
        assert detail.picture is not None
        cards.append(
            Piece(
                names.card(card.handle),
                detail.picture,
                0,
                0,
                tags=(names.in_hand(card.face),),
                detail=detail,
                origin=names.pile("discard", seat) if card.public else origin,
                fate=names.pile("discard", seat),
                loose=True,
            )
        )
    if decision and _drafts_on_shelf(view, decision, seat):
        yield from arrange.hand(cards, HAND_LEFT, OFFER_LEFT - 130)
        yield from _offer(view, seat, details)
    else:
        yield from arrange.hand(cards, HAND_LEFT, HAND_RIGHT)
    if cards and not sees(view.viewer, seat):
        yield Piece("owner", faces.label(f"{SEAT_NAMES[seat]}: hand", align="left"), HAND_LEFT + 4, 706, z=22)


def _drafts_on_shelf(view: View, decision: Decision, near: int) -> bool:
    """Between encounters the offer lies beside the hand, leaving the state of the table in sight."""
    return decision.question is q.DRAFT and view.stage > 0 and decision.seat == near


def _draft_tray(view: View, seat: int, details: Details) -> Tray:
    # The count in the title gives each offer new pieces, though the same card may come up again.
    side = view.side(seat)
    return _tray(f"Draft: {counted(side.picks_left, 'pick')} left", side.offer, seat, view, details)


def _offer(view: View, seat: int, details: Details) -> Iterator[Piece]:
    offer = _draft_tray(view, seat, details)
    heading = Text(offer.title, 8, 0, 96, 164, 20, colors.CURRENT, 600, "heading")
    yield Piece(
        "offer", Picture(396, 164, (art.well(0, 0, 396, 164, 10), heading)), OFFER_LEFT - 114, 562, z=1
    )
    for card in arrange.hand(offer.pieces, OFFER_LEFT, HAND_RIGHT):
        yield attrs.evolve(card, origin=names.pile("drafting", seat))


@lru_cache
def _fan(seat: int, count: int) -> Picture:
    back = faces.card_back(*pictures.BACKS[seat], 34, 50)
    shown = min(3, count)
    cards = (
        Group(
            back.shapes,
            1 + 9 * (n - (shown - 1) / 2),
            1 + 2 * abs(n - (shown - 1) / 2),
            7 * (n - (shown - 1) / 2),
        )
        for n in range(shown)
    )
    return faces.pile(Picture(36, 51, tuple(cards)), count, "Hand", thick=False)


def far_side(view: View, near: int, details: Details) -> Iterator[Piece]:
    seat = opponent(near)
    hand = [card.face for card in view.side(seat).hand]
    yield Piece("far side", faces.board(232, 120, SEAT_NAMES[seat].upper()), 10, 6, z=1)
    contents = _tray(f"{SEAT_NAMES[seat]}: hand", hand, seat, view, details) if any(hand) else None
    seen = " Click to see those that you know." if contents else ""
    detail = Detail("Hand", (Note("", f"{counted(len(hand), 'card')}.{seen}"),))
    yield Piece(
        names.pile("hand", seat), _fan(seat, len(hand)), 30, 42, z=2, contents=contents, detail=detail
    )
    for place, (kind, picture, contents) in enumerate(_piles(view, seat, details, (36, 51))):
        detail = _PILE_DETAILS[kind]
        yield Piece(
            names.pile(kind, seat), picture, 90 + place * 53, 42, z=2, contents=contents, detail=detail
        )


def tray(view: View, near: int, decision: Decision, details: Details) -> Tray | None:
    """The cards or tokens to choose from, when they are not on the table."""
    seat, question = decision.seat, decision.question
    side = view.side(seat)
    if question is q.DRAFT:
        return None if _drafts_on_shelf(view, decision, near) else _draft_tray(view, seat, details)
    if question in (q.KEEP, q.BURY, q.PUT_ON_TOP):
        return _tray("From the top of your draw deck", side.peek, seat, view, details)
    if question in (q.RECOVER, q.REPLAY):
        return _tray("Your discard pile", _discards(side), seat, view, details)
    if question is q.SEIZE:
        return _tray(
            "The Film Crew's hand", [card.face for card in view.side(CREW).hand], CREW, view, details
        )
    if question is q.REVIVE:
        dead = [tribe for bodies in view.dead[: view.stage] for tribe in bodies]
        tokens = (
            Piece(
                f"fallen:{place}",
                pictures.warrior(details.content.tribes[tribe]),
                0,
                0,
                scale=1.5,
                tags=(names.in_tray(tribe),),
                detail=details.tribe(tribe, view),
            )
            for place, tribe in enumerate(sorted(dead))
        )
        return Tray("The dead of earlier encounters", tuple(tokens))
    return None
