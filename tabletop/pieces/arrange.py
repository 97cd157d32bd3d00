"""Placing pieces."""

from collections.abc import Sequence

import attrs

from tabletop.pieces.faces import CARD_HEIGHT
from tabletop.pieces.shapes import Picture
from tabletop.pieces.table import HEIGHT, Piece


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
