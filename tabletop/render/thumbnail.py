"""A small picture of a table."""

from PySide6.QtGui import QImage

from tabletop.pieces.arrange import flattened
from tabletop.pieces.shapes import Box
from tabletop.pieces.table import PROMPT_TOP, WIDTH, Table
from tabletop.render.pixmaps import render


def thumbnail(table: Table, width: int) -> QImage:
    """The part above the prompt bar."""
    return render(flattened(table.pieces, Box(0, 0, WIDTH, PROMPT_TOP), table.backdrop.shapes), width / WIDTH)
