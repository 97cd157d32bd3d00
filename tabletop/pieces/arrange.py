"""Placing pieces."""

from collections.abc import Iterable, Sequence

import attrs

from tabletop.pieces import art
from tabletop.pieces.faces import CARD_HEIGHT
from tabletop.pieces.shapes import Box, Group, Picture, Pill, Point, Shape, Text
from tabletop.pieces.table import HEIGHT, Detail, Note, Piece

__all__ = ["flattened", "hand", "marked_as_stand_in", "pointer", "spread", "stand_in_legend", "zone"]
# Games may reach these imports through this module too.
__all__ += [
    "CARD_HEIGHT",
    "HEIGHT",
    "Box",
    "Detail",
    "Group",
    "Note",
    "Picture",
    "Piece",
    "Point",
    "Shape",
    "Text",
    "art",
]


def spread(
    count: int, size: float, start: float, room: float, gap: float, *, centered: bool = False
) -> list[float]:
    """Where each of a row of like things starts. They overlap if the room is too small."""
    step = min(size + gap, (room - size) / (count - 1)) if count > 1 else 0
    if centered:
        start += (room - size - step * (count - 1)) / 2
    return [start + step * place for place in range(count)]


def hand(cards: Sequence[Piece], left: float, right: float) -> list[Piece]:
    """Lay cards along the shelf, where they can be picked up."""
    places = spread(len(cards), cards[0].picture.w if cards else 0, left, right - left, 12)
    return [
        attrs.evolve(card, x=x, y=HEIGHT - CARD_HEIGHT - 6, z=20 + place / 100)
        for place, (card, x) in enumerate(zip(cards, places, strict=True))
    ]


def zone(name: str, x: float, y: float, w: float, h: float, z: float = 0) -> Piece:
    """An area that shows only when it lights up as a target."""
    return Piece(name, Picture(w, h, radius=10), x, y, z=z)


def pointer(name: str, start: Point, end: Point, color: str, width: float = 9, z: float = 15) -> Piece:
    """An arrow between two points of the table."""
    left, top = min(start[0], end[0]), min(start[1], end[1])
    shape = art.arrow((start[0] - left, start[1] - top), (end[0] - left, end[1] - top), color, width)
    picture = Picture(abs(start[0] - end[0]), abs(start[1] - end[1]), (shape,), margin=40)
    return Piece(name, picture, left, top, z=z)


def flattened(pieces: Iterable[Piece], area: Box, under: Sequence[Shape] = ()) -> Picture:
    """One picture of the pieces that lie in an area."""

    def placed(piece: Piece) -> Group:
        centred = Group(piece.picture.shapes, -piece.picture.w / 2, -piece.picture.h / 2)
        return Group((centred,), *piece.center, piece.angle, piece.scale)

    shapes = (*under, *map(placed, sorted(pieces, key=lambda piece: piece.z)))
    return Picture(area.w, area.h, (Group(shapes, -area.x, -area.y),), margin=0)


def marked_as_stand_in(card: Detail, y: float) -> Detail:
    """For a printed face, which has to say by itself that it has stand-in values."""
    if not (face := card.picture):
        return card
    mark = Pill("Stand-in values", face.w - 6, y, align="right", h=10, size=7)
    return attrs.evolve(card, picture=attrs.evolve(face, shapes=(*face.shapes, mark)))


def stand_in_legend(x: float, y: float) -> Piece:
    """The table's one quiet mark that some values are stand-ins. Each enlarged piece says which."""
    caption = Text("Stand-in values", 15, 0, 95, 16, color="#c9bfae", align="left", shadow=True)
    why = Note("", "The rulebook leaves some values out, so we chose our own. Each thing's notes say which.")
    picture = Picture(110, 16, (art.stand_in_mark(6, 8), caption))
    return Piece("stand-in legend", picture, x, y, z=2, detail=Detail("Stand-in values", (why,)))
