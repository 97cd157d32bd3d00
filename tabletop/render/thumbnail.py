"""A small picture of a table."""

from PySide6.QtGui import QImage

from tabletop.pieces.shapes import Group, Picture
from tabletop.pieces.table import PROMPT_TOP, WIDTH, Piece, Table
from tabletop.render.pixmaps import render


def _placed(piece: Piece) -> Group:
    centred = Group(piece.picture.shapes, -piece.picture.w / 2, -piece.picture.h / 2)
    return Group((centred,), *piece.center, piece.angle, piece.scale)


def thumbnail(table: Table, width: int) -> QImage:
    """The part above the prompt bar."""
    pieces = map(_placed, sorted(table.pieces, key=lambda piece: piece.z))
    return render(Picture(WIDTH, PROMPT_TOP, (*table.backdrop.shapes, *pieces), margin=0), width / WIDTH)
