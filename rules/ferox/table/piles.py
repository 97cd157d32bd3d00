"""Laying out the cards: the near seat's hand and piles, the far seat's, and trays to choose from."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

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
    counted,
    faces,
    sees,
)

from .. import questions as q
from ..content import CREW
from ..state import opponent
from ..view import SideView, View
from . import card_faces, names, pictures
from .details import Details
from .style import BACKS

HAND_LEFT, HAND_RIGHT = 272, 1172
# With more cards than this, the piles shrink into a corner and the hand takes their room.
ROOMY_HAND, BIG_HAND_LEFT = 6, 128
DRAFTING = "#6a5a3a"


def _tray(title: str, cards: Sequence[str], seat: int, view: View, details: Details) -> Tray:
    back = faces.card_back(*BACKS[seat], *card_faces.HAND_SIZE)
    pieces = (
        Piece(
            f"{title}:{face}:{cards[:place].count(face)}",
            details.hand_card(face, view) if face else back,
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
    side, owner = view.side(seat), details.seating.label(seat)
    color, glyph = BACKS[seat]
    back = faces.card_back(color, glyph, *size)
    top = back
    if side.discard:
        face = side.discard[-1].face
        top = card_faces.on_pile(face, details.content.cards[face], *size)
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
            faces.pile(faces.card_back(DRAFTING, glyph, *size), side.drafting, "Draft"),
            None,
        ),
    ]


_PILE_DETAILS = {
    "draw": Detail("Draw deck", (Note("", "When it runs out, the discard pile is shuffled to replace it."),)),
    "discard": Detail("Discard pile", (Note("", "Both sides may look through it."),)),
    "drafting": Detail(
        "Drafting deck", (Note("", "New cards are drafted from here before each encounter."),)
    ),
}


def _card_width(count: int, room: float) -> int:
    """The widest face at which so many cards lie side by side, or else the narrowest."""
    widths = card_faces.HAND_WIDTHS
    return next((w for w in widths if count * (w + 4) - 4 <= room), widths[-1])


def near_side(view: View, seat: int, decision: Decision | None, details: Details) -> Iterator[Piece]:
    hand = view.side(seat).hand
    big = len(hand) > ROOMY_HAND
    left = BIG_HAND_LEFT if big else HAND_LEFT
    width = _card_width(len(hand), HAND_RIGHT - left)
    yield arrange.zone(names.SHELF, left - 6, 564, HAND_RIGHT - left + 14, 160)
    top_card = faces.card_back(*BACKS[seat], *card_faces.HAND_SIZE)
    for place, (kind, picture, contents) in enumerate(
        _piles(view, seat, details, (34, 40) if big else (70, 98))
    ):
        detail = _PILE_DETAILS[kind]
        x, y = (18 + place % 2 * 52, 567 + place // 2 * 70) if big else (18 + place * 84, 574)
        yield Piece(
            names.pile(kind, seat),
            picture,
            x,
            y,
            z=2,
            contents=contents,
            detail=detail,
            carried=top_card,
        )
    yield arrange.stand_in_legend(16, 707)
    # Where a hidden card comes from when it is played.
    yield arrange.zone(names.pile("hand", seat), HAND_LEFT, 566, *card_faces.HAND_SIZE)

    discount = view.turn.discount if view.turn.seat == seat else 0
    if decision and decision.question is q.EXTRA_CARD and isinstance(decision.about[0], int):
        discount = decision.about[0]
    drafted = view.phase == "draft" and view.stage
    origin = names.OFFER if drafted else names.pile("draw", seat)
    cards = []
    for place, card in enumerate(hand):
        if not card.face:
            cards.append(
                Piece(
                    f"hidden:{place}",
                    faces.card_back(*BACKS[seat], width, card_faces.HAND_SIZE[1]),
                    0,
                    0,
                    origin=origin,
                )
            )
            continue
        cards.append(
            Piece(
                names.card(card.handle),
                details.hand_card(card.face, view, discount, width),
                0,
                0,
                tags=(names.in_hand(card.face),),
                detail=details.card(card.face, view, discount),
                origin=names.pile("discard", seat) if card.public else origin,
                fate=names.pile("discard", seat),
                side="face",
                loose=True,
            )
        )
    yield from arrange.hand(cards, left, HAND_RIGHT)
    if cards and not sees(view.viewer, seat):
        yield Piece(
            "owner", faces.label(f"{details.seating.name(seat, 70)}: hand", align="left"), left + 4, 706, z=22
        )


def in_brief(view: View, seat: int) -> str:
    """The near side's shelf in words, unless the viewer can read its hand."""
    side = view.side(seat)
    return "" if sees(view.viewer, seat) else f"{len(side.hand)} in hand, {len(side.deck)} to draw"


@lru_cache
def _fan(seat: int, count: int) -> Picture:
    back = faces.card_back(*BACKS[seat], 30, 44)
    shown = min(3, count)
    cards = (
        Group(
            back.shapes,
            2 + 5 * (n - (shown - 1) / 2),
            1 + 2 * abs(n - (shown - 1) / 2),
            7 * (n - (shown - 1) / 2),
        )
        for n in range(shown)
    )
    return faces.pile(Picture(34, 46, tuple(cards)), count, "Hand", thick=False)


def far_side(view: View, near: int, details: Details) -> Iterator[Piece]:
    seat = opponent(near)
    hand = [card.face for card in view.side(seat).hand]
    yield Piece("far side", faces.board(106, 204, details.seating.side(seat).upper()), 8, 4, z=1)
    if details.seating.is_named(seat):
        # Where the app says "Computer".
        words = details.seating.name(seat, 82).removesuffix(f" ({details.seating.side(seat)})")
        name = Text(words, 0, 0, 90, 19, weight=700, align="left")
        yield Piece("far name", Picture(90, 19, (name,)), 18, 31, z=2)
    contents = _tray(f"{details.seating.label(seat)}: hand", hand, seat, view, details) if any(hand) else None
    seen = " Open it to see those that you know." if contents else ""
    detail = Detail("Hand", (Note("", f"{counted(len(hand), 'card')}.{seen}"),))
    yield Piece(
        names.pile("hand", seat), _fan(seat, len(hand)), 18, 54, z=2, contents=contents, detail=detail
    )
    for place, (kind, picture, contents) in enumerate(_piles(view, seat, details, (34, 46))):
        detail = _PILE_DETAILS[kind]
        row, column = divmod(place + 1, 2)
        x, y = 18 + column * 50, 54 + row * 76
        yield Piece(names.pile(kind, seat), picture, x, y, z=2, contents=contents, detail=detail)


def tray(view: View, decision: Decision, details: Details) -> Tray | None:
    """The cards or tokens to choose from, when they are not on the table."""
    seat, question = decision.seat, decision.question
    side = view.side(seat)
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
