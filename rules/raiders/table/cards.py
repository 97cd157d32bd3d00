"""The raiders' cards above the table, and the traveller's things on the shelf."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Final

import attrs

from tabletop.api import Glyph, Picture, Piece, Shape, Text, Tray, arrange, art, colors, faces

from ..content import DICE
from ..view import View
from . import names, pictures, style
from .details import Details

_ROW_LEFT: Final = 550
_ROW_WIDTH: Final = 621
_ROW_TOP: Final = 17
_SHELF_TOP: Final = 568
_DICE_LEFT: Final = 166
_DIE_STEP: Final = 64
# The Items that fit on the shelf without overlapping.
SHELF_ITEMS: Final = 4


def raiders(view: View, details: Details) -> Iterator[Piece]:
    content, band, commit = details.content, view.band, view.commit
    yield arrange.zone(names.RAIDERS, _ROW_LEFT - 3, _ROW_TOP - 3, _ROW_WIDTH + 6, pictures.RAIDER_HEIGHT + 6)
    places = arrange.spread(
        len(content.raiders), pictures.RAIDER_WIDTH, _ROW_LEFT, _ROW_WIDTH, 8, centered=True
    )
    for (name, card), x in zip(content.raiders.items(), places, strict=True):
        hp, involved = band.hp.get(name, 0), commit is not None and commit.target == name
        mark = "guarded" if hp and view.why_not_attack(name) else ""
        threat = 0
        if commit and involved:
            mark = "striking" if commit.kind == "defense" else "target"
            # Once the blow has landed, what a kill needed no longer matches the HP.
            if commit.kind == "attack" and commit.rolled and hp + commit.defense == commit.need:
                threat = min(hp, max(0, commit.stars - commit.defense))
        picture = pictures.raider(card, hp, view.damage_of(name) if hp else card.damage, mark, threat)
        yield Piece(
            names.raider(name), picture, x, _ROW_TOP + 12 * involved, z=3, detail=details.raider(name, view)
        )
    given = (*band.tribute, *view.offered)
    places = arrange.spread(len(given), 108, _ROW_LEFT + 6, _ROW_WIDTH - 12, 17)
    for place, (face, x) in enumerate(zip(given, places, strict=True)):
        yield Piece(
            f"tribute:{place}",
            pictures.tucked(details.item_face(face)),
            x,
            _ROW_TOP + pictures.RAIDER_HEIGHT - 11,
            z=2 + place / 100,
            tags=(names.offered(face),) if place >= len(band.tribute) else (),
            detail=details.item(face),
            origin=names.TRAVELLER,
        )


def held(view: View, details: Details) -> list[Piece]:
    return _items(view.items, details, "held")


def shelf(view: View, details: Details, *, spilling: bool) -> Iterator[Piece]:
    keyword = details.content.encounter.keyword * view.exterminator
    stand_in = any(details.is_stand_in("difficulties", name, "hp") for name in details.content.difficulties)
    board = pictures.traveller(view.hp, view.most_hp, view.bleeding, keyword, stand_in)
    yield Piece(names.TRAVELLER, board, 8, _SHELF_TOP, z=1, detail=details.traveller())
    yield Piece(
        "dice board",
        _dice_board(details.content.dice.shrinks_on, details.is_stand_in("dice", "ladder")),
        _DICE_LEFT,
        _SHELF_TOP,
        z=1,
    )
    commit = view.commit
    staked = commit.staked if commit and not commit.rolled else ()
    for place, name in enumerate(DICE):
        if name not in staked:
            yield die(name, view, details, _DICE_LEFT + 8 + place * _DIE_STEP, _SHELF_TOP + 38)
    yield from arrange.hand(held(view, details)[: SHELF_ITEMS if spilling else None], 568, 1056)
    back = faces.card_back("#7a4a24", "package-variant-closed", 46, 66)
    yield _pile(names.DECK, "Deck", back, view.deck, "Left in the deck, in alphabetical order", 1066, details)
    top = faces.thumbnail(details.item_face(view.discards[-1]), 46, 66) if view.discards else back
    yield _pile(names.DISCARDS, "Discards", top, view.discards, "Discarded", 1124, details)


def die(name: str, view: View, details: Details, x: float, y: float) -> Piece:
    return Piece(
        names.die(name),
        pictures.die(name, view.dice[name]),
        x,
        y,
        z=10,
        loose=True,
        detail=details.die(name, view),
    )


@faces.cached
def _dice_board(shrinks_on: int, stand_in: bool) -> Picture:
    w, h = 6 * _DIE_STEP + 8, 152
    shapes: list[Shape] = [
        art.well(0, 0, w, h, 10),
        Text("YOUR DICE", 12, 6, 90, 22, 14, style.ACCENT, 600, "heading", "left"),
        Text(
            f"A roll of {shrinks_on} or less shrinks the die",
            110,
            6,
            w - 132,
            22,
            color=colors.MUTED,
            align="right",
        ),
        *[art.stand_in_mark(w - 13, 15)] * stand_in,
    ]
    for place, name in enumerate(DICE):
        x, (glyph, color) = 4 + place * _DIE_STEP, style.DICE[name]
        shapes.append(Glyph(glyph, x + _DIE_STEP / 2, 113, 16, fill=colors.lighter(color, 0.4)))
        shapes.append(Text(name.title(), x, 124, _DIE_STEP, 18, weight=700))
    return Picture(w, h, tuple(shapes))


def _items(faces_held: Sequence[str], details: Details, where: str) -> list[Piece]:
    copies, pieces = Counter[str](), []
    for face in faces_held:
        copies[face] += 1
        piece = Piece(
            f"{where}:{face}:{copies[face]}",
            faces.card(details.item_face(face)),
            0,
            0,
            detail=details.item(face),
        )
        if where == "held":
            piece = attrs.evolve(
                piece, tags=(names.item(face),), origin=names.DECK, fate=names.DISCARDS, loose=True
            )
        pieces.append(piece)
    return pieces


def _pile(
    name: str, label: str, top: Picture, cards: Sequence[str], title: str, x: float, details: Details
) -> Piece:
    contents = Tray(title, tuple(_items(cards, details, name))) if cards else None
    return Piece(name, faces.pile(top, len(cards), label), x, _SHELF_TOP + 36, z=2, contents=contents)
