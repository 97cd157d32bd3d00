"""A big moment as pieces, placed on the whole table."""

import math
from functools import lru_cache
from typing import Final, NamedTuple

import attrs

from tabletop.pieces.colors import MUTED, TEXT, darker, faded, ink_on, lighter
from tabletop.pieces.drama import Actor, BigMoment
from tabletop.pieces.shapes import Box, Drawing, Linear, Picture, Pill, Shape, Text
from tabletop.pieces.table import PROMPT_TOP, WIDTH, Piece
from tabletop.render.text import height_of

_ACTOR_TOP: Final = 30
_ACTOR_HEIGHT: Final = 420
_BANNER_WIDTH: Final = 880
_GAP: Final = 14
# No die is enlarged past this, nor any other piece past the height of the room for it.
_LARGEST_DIE: Final = 78
_SKIP: Final = Picture(200, 48, (Text("Click to skip", 0, 0, 200, 18, color=faded(MUTED, 0.8)),), margin=0)
# All that is above the middle of this piece is darkened.
_VEIL: Final = Piece("veil", _SKIP, (WIDTH - _SKIP.w) / 2, PROMPT_TOP - _SKIP.h / 2)


class Cast(NamedTuple):
    """One side's pieces."""

    actor: Actor
    # -1 at the left, and 1 at the right.
    side: int
    figure: Piece
    fallen: Piece | None
    name: Piece


@attrs.frozen
class Staging:
    words: Piece
    veil: Piece | None = None
    cast: tuple[Cast, ...] = ()
    pieces: tuple[Piece, ...] = ()
    outcome: Piece | None = None

    def all_pieces(self) -> list[Piece]:
        acting = (piece for each in self.cast for piece in (each.figure, each.fallen, each.name))
        return [piece for piece in (self.veil, self.words, *acting, *self.pieces, self.outcome) if piece]


def staged(moment: BigMoment) -> Staging:
    if moment.is_banner:
        picture = _banner(moment.title, moment.text, moment.color)
        return Staging(Piece("banner", picture, (WIDTH - picture.w) / 2, (PROMPT_TOP - picture.h) // 2))
    sides = [(actor, side) for actor, side in ((moment.left, -1), (moment.right, 1)) if actor]
    # A lone actor takes half of the table, and the words take the other half.
    alone = sides[0][1] if len(sides) == 1 else 0
    actor_width, width = (600, 500) if alone else (440, 400 if sides else 800)
    left = (WIDTH - width) / 2 - alone * 300
    words = _words(moment.title, moment.text, moment.color, width)
    verdict = _outcome(moment.outcome, moment.color, width) if moment.outcome else None
    others = words.h + (verdict.h + _GAP if verdict else 0)
    pieces, height = _arranged(moment.pieces, width, min(270, PROMPT_TOP - 70 - others))
    top = round((PROMPT_TOP - others - height) / 2) - 10
    below = top + words.h
    return Staging(
        Piece("words", words, left, top, z=3),
        _VEIL,
        tuple(_cast(actor, side, actor_width, moment.color) for actor, side in sides),
        tuple(attrs.evolve(piece, x=left + piece.x, y=below + piece.y) for piece in pieces),
        Piece("outcome", verdict, left, round(below + height + _GAP), z=5) if verdict else None,
    )


@lru_cache(maxsize=16)
def _banner(title: str, text: str, color: str) -> Picture:
    w, h, dark = _BANNER_WIDTH, 92 if text else 70, darker(color, 0.84)

    def band(tint: str, strength: float) -> Linear:
        return Linear(faded(tint, 0), *[faded(tint, strength)] * 4, faded(tint, 0), across=True)

    shapes: tuple[Shape, ...] = (
        Box(0, 0, w, h, fill=band(dark, 0.96)),
        *(Box(0, y, w, 2, fill=band(lighter(color, 0.15), 1)) for y in (0, h - 2)),
        Text(title, 140, 8, w - 280, 54, 36, TEXT, 700, "classic", shadow=True, smallest=16),
        Text(text, 140, 56, w - 280, 28, 16, lighter(color, 0.6), 600),
    )
    return Picture(w, h, shapes, margin=0)


def _words(title: str, text: str, color: str, w: float) -> Picture:
    top, below = min(84, height_of(title, w, 32, 700, "classic") + 6), min(90, height_of(text, w, 17))
    rule = Linear(faded(color, 0), lighter(color, 0.2), faded(color, 0), across=True)
    shapes = (
        Text(title, 0, 0, w, top, 32, TEXT, 700, "classic", shadow=True, smallest=16),
        Box(0, top + 4, w, 2, fill=rule),
        Text(text, 0, top + 14, w, below, 17, lighter(color, 0.7), shadow=True),
    )
    return Picture(w, top + 28 + (below if text else 0), shapes, margin=2)


def _outcome(text: str, color: str, w: float) -> Picture:
    h = min(96, height_of(text, w - 32, 20, 700)) + 24
    plate = Linear(darker(color, 0.55), darker(color, 0.8))
    shapes = (
        Box(0, 0, w, h, 10, fill=plate, stroke=lighter(color, 0.2), width=1.5),
        Text(text, 16, 8, w - 32, h - 16, 20, TEXT, 700),
    )
    return Picture(w, h, shapes, margin=2)


def _arranged(pieces: tuple[Piece, ...], w: float, h: float) -> tuple[list[Piece], float]:
    """In the rows that let them be largest, and how much height those take."""
    if not pieces:
        return [], 0
    wide, high = (max(1, *(getattr(piece.picture, side) for piece in pieces)) for side in "wh")
    largest = _LARGEST_DIE / high if all(piece.rolled for piece in pieces) else 2.0

    def scale_for(across: int) -> float:
        rows = math.ceil(len(pieces) / across)
        return min(largest, (w / across) / (wide * 1.15), (h / rows) / (high * 1.15))

    across = max(range(len(pieces), 0, -1), key=scale_for)
    scale, rows = scale_for(across), math.ceil(len(pieces) / across)
    across = math.ceil(len(pieces) / rows)
    step, drop = wide * scale * 1.15, high * scale * 1.15
    placed = []
    for place, piece in enumerate(pieces):
        row, column = divmod(place, across)
        x = w / 2 + step * (column - (min(across, len(pieces) - row * across) - 1) / 2)
        corner = x - piece.picture.w * scale / 2, drop * (row + 0.5) - piece.picture.h * scale / 2
        placed.append(
            attrs.evolve(piece, id=f"piece:{place}", x=corner[0], y=corner[1], z=4, angle=0, scale=scale)
        )
    return placed, rows * drop


def _cast(actor: Actor, side: int, w: float, color: str) -> Cast:
    x, drawing = 0 if side < 0 else WIDTH - w, actor.drawing
    figure = Piece(f"actor:{side}", _figure(drawing, w, side, False), x, _ACTOR_TOP, z=1)
    fallen = attrs.evolve(figure, picture=_figure(drawing, w, side, True), z=2) if actor.falls else None
    room = w - 90
    shapes: list[Shape] = [Text(actor.name, 0, 0, room, 40, 28, TEXT, 700, "classic", shadow=True)]
    if actor.caption:
        fill = darker(color, 0.45)
        shapes.append(Pill(actor.caption, room / 2, 56, fill, ink_on(fill), color, h=26, size=15))
    top = _ACTOR_TOP + _ACTOR_HEIGHT - 44 if drawing else PROMPT_TOP / 2 - 40
    name = Piece(f"name:{side}", Picture(room, 72, tuple(shapes), margin=30), x + 45 + side * 25, top, z=3)
    return Cast(actor, side, figure, fallen, name)


def _figure(drawing: Drawing | None, w: float, side: int, grey: bool) -> Picture:
    if drawing is None:
        return Picture(w, _ACTOR_HEIGHT)
    outer, inner = 0.1, 0.38
    fade = (outer, 0.12, inner, 0.26) if side < 0 else (inner, 0.12, outer, 0.26)
    shown = drawing.at(Box(0, 0, w, _ACTOR_HEIGHT), fade=fade, grey=grey or drawing.grey)
    return Picture(w, _ACTOR_HEIGHT, (shown,), margin=0)
