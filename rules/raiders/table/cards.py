"""The raiders' cards, and the traveller's things on the shelf."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Final

import attrs

from tabletop.api import Glyph, Picture, Piece, Point, Shape, Text, Tray, arrange, art, colors, faces

from ..content import DICE, drawing_of
from ..view import View
from . import names, pictures, places, style
from .details import Details

_ROW_LEFT: Final = 550
_ROW_WIDTH: Final = 621
_ROW_TOP: Final = 16
_SHELF_TOP: Final = 568
_DICE_LEFT: Final = 166
_DIE_STEP: Final = 64
_ITEMS_LEFT: Final = 568
_ITEMS_WIDTH: Final = 488
# The Items that fit on the shelf at full size.
SHELF_ITEMS: Final = 4


def raiders(view: View, details: Details) -> Iterator[Piece]:
    """Their cards are out only in an encounter. Between encounters, their portraits lie above the map."""
    if view.encounter:
        yield from _row(view, details)
        yield from tribute(view, details, _ROW_LEFT, _ROW_WIDTH, _ROW_TOP + pictures.RAIDER_HEIGHT - 11)
    elif view.band.status != "unseen":
        area, hp = places.JOURNEY.map, view.band.hp
        for place, (name, card) in enumerate(details.content.raiders.items()):
            picture, x = pictures.small_raider(name, card, hp.get(name, 0)), area.x + 300 + 75 * place
            detail = details.raider(name, view)
            yield Piece(names.raider(name), picture, x, area.y + 8, z=3, detail=detail, side="portrait")


def _row(view: View, details: Details) -> Iterator[Piece]:
    content, band, commit = details.content, view.band, view.commit
    w, h = _ROW_WIDTH + 6, pictures.RAIDER_HEIGHT + 6
    yield Piece(names.RAIDERS, Picture(w, h, radius=10, hint_y=h + 10), _ROW_LEFT - 3, _ROW_TOP - 3)
    row = arrange.spread(len(content.raiders), pictures.RAIDER_WIDTH, _ROW_LEFT, _ROW_WIDTH, 8, centered=True)
    for (name, card), x in zip(content.raiders.items(), row, strict=True):
        hp, involved = band.hp.get(name, 0), commit is not None and commit.target == name
        mark = "guarded" if hp and view.why_not_attack(name) else ""
        threat = 0
        if commit and involved:
            mark = "striking" if commit.kind == "defense" else "target"
            # Once the blow has landed, what a kill needed no longer matches the HP.
            if commit.kind == "attack" and commit.rolled and hp + commit.defense == commit.need:
                threat = min(hp, max(0, commit.stars - commit.defense))
        picture = pictures.raider(name, card, hp, view.damage_of(name) if hp else card.damage, mark, threat)
        y, detail = _ROW_TOP + 12 * involved, details.raider(name, view)
        yield Piece(names.raider(name), picture, x, y, z=3, detail=detail, side="alive" if hp else "dead")
        yield _face(name, x, y, pictures.RAIDER_FACE)


def _face(who: str, x: float, y: float, middle: Point) -> Piece:
    return arrange.zone(names.face(who), x + middle[0], y + middle[1], 0, 0)


def tribute(view: View, details: Details, left: float, w: float, y: float, z: float = 2) -> Iterator[Piece]:
    """The Items that have been paid or offered, whose edges show under the raiders."""
    band = view.band
    given = (*band.tribute, *view.offered)
    row = arrange.spread(len(given), 108, left + 6, w - 12, 17)
    for place, (face, x) in enumerate(zip(given, row, strict=True)):
        yield Piece(
            f"tribute:{place}",
            pictures.tucked(details.content.items[face]),
            x,
            y,
            z=z + place / 100,
            tags=(names.offered(face),) if place >= len(band.tribute) else (),
            detail=details.item(face),
            origin=names.TRAVELLER,
        )


def held(view: View, details: Details) -> list[Piece]:
    return _items(view.items, details, "held")


def shelf(view: View, details: Details, *, spilling: bool) -> Iterator[Piece]:
    content = details.content
    badges = tuple(filter(None, (view.who.knack_name, content.encounter.keyword * view.exterminator)))
    board = pictures.traveller(
        drawing_of(view.traveller), view.who.name, badges, view.hp, view.most_hp, view.bleeding
    )
    yield Piece(names.TRAVELLER, board, 8, _SHELF_TOP, z=1, detail=details.traveller(view))
    yield _face(names.TRAVELLER, 8, _SHELF_TOP, pictures.TRAVELLER_FACE)
    yield Piece("dice board", _dice_board(content.dice.shrinks_on), _DICE_LEFT, _SHELF_TOP, z=1)
    yield arrange.stand_in_legend(1064, 704)
    commit = view.commit
    staked = commit.staked if commit and not commit.rolled else ()
    for place, name in enumerate(DICE):
        x = _DICE_LEFT + 8 + place * _DIE_STEP
        yield _face(name, x, _SHELF_TOP, (pictures.DIE_SIZE / 2, 108))
        if name not in staked:
            yield die(name, view, details, x, _SHELF_TOP + 38)
    if spilling or len(view.items) <= SHELF_ITEMS:
        yield from arrange.hand(held(view, details)[:SHELF_ITEMS], _ITEMS_LEFT, _ITEMS_LEFT + _ITEMS_WIDTH)
    else:
        yield from _stowed(view, details)
    back = faces.card_back("#7a4a24", "package-variant-closed", 46, 66)
    yield _pile(names.DECK, "Deck", back, view.deck, "Left in the deck, in alphabetical order", 1066, details)
    top = back
    if view.discards:
        top = pictures.thumbnail(view.discards[-1], content.items[view.discards[-1]], 46, 66)
    yield _pile(names.DISCARDS, "Discards", top, view.discards, "Discarded", 1124, details)


def _stowed(view: View, details: Details) -> Iterator[Piece]:
    """More Items than fit side by side lie in rows of smaller cards."""
    count = len(view.items)
    columns = 3 if count <= 6 else SHELF_ITEMS
    rows = -(-count // columns)
    w, h = (_ITEMS_WIDTH + 6) // columns - 6, max(24, 158 // rows - 4)
    tops = arrange.spread(rows, h, _SHELF_TOP, 154, 4)
    for place, (face, piece) in enumerate(zip(view.items, held(view, details), strict=True)):
        row, column = divmod(place, columns)
        picture = pictures.stowed(face, details.content.items[face], w, h)
        yield attrs.evolve(
            piece, picture=picture, x=_ITEMS_LEFT + column * (w + 6), y=tops[row], z=20 + place / 100
        )


def die(name: str, view: View, details: Details, x: float, y: float) -> Piece:
    return Piece(
        names.die(name),
        pictures.die(name, view.dice[name]),
        x,
        y,
        z=10,
        loose=True,
        detail=details.die(name, view),
        side=str(view.dice[name]),
    )


@faces.cached
def _dice_board(shrinks_on: int) -> Picture:
    w, h = 6 * _DIE_STEP + 8, 152
    shapes: list[Shape] = [
        art.well(0, 0, w, h, 10),
        Text("DICE", 12, 6, 90, 22, 14, style.ACCENT, 600, "heading", "left"),
        Text(
            f"A roll of {shrinks_on} or less shrinks the die",
            110,
            6,
            w - 122,
            22,
            color=colors.MUTED,
            align="right",
        ),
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
            pictures.item(face, details.content.items[face]),
            0,
            0,
            detail=details.item(face),
        )
        if where == "held":
            piece = attrs.evolve(
                piece,
                tags=(names.item(face),),
                origin=names.DECK,
                fate=names.DISCARDS,
                loose=True,
                side="face",
            )
        pieces.append(piece)
    return pieces


def _pile(
    name: str, label: str, top: Picture, cards: Sequence[str], title: str, x: float, details: Details
) -> Piece:
    contents = Tray(title, tuple(_items(cards, details, name))) if cards else None
    return Piece(name, faces.pile(top, len(cards), label), x, _SHELF_TOP + 22, z=2, contents=contents)
