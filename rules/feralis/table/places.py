"""Where things lie on the table."""

from typing import Final

from tabletop.api import Box, arrange

from ..view import View
from . import boards
from .creatures import PLAY_SIZE

ROW_LEFT: Final = 160
RIGHT: Final = 1172
MIDLINE: Final = 260
SHELF_TOP: Final = 565
# Beside this many creatures in a row, there is still room for the stack.
_UNCROWDED: Final = 5
_ASIDE_LEFT: Final = RIGHT - boards.STACK_WIDTH


def row_top(near: bool) -> float:
    return 448 if near else 8


def field_top(near: bool) -> float:
    return 273 if near else 84


def egg(slot: int, near: bool) -> tuple[float, float]:
    return ROW_LEFT + boards.EGGS_LEFT + slot * boards.EGG_STEP, row_top(near) + 5


def crowded(view: View) -> bool:
    return any(len(side.field) > _UNCROWDED for side in view.sides)


def aside(view: View) -> Box:
    """For the stack and an attack's forecast: beside the creatures or, if they need the room, the hand."""
    if crowded(view):
        return Box(_ASIDE_LEFT, SHELF_TOP, boards.STACK_WIDTH, 160)
    return Box(_ASIDE_LEFT, 84, boards.STACK_WIDTH, 357)


def centred(count: int, size: float, gap: float, middle: float, left: float, right: float) -> list[float]:
    """A row that is as near to the middle as its limits allow."""
    room = min(right - left, count * (size + gap) - gap)
    return arrange.spread(count, size, max(left, min(middle - room / 2, right - room)), room, gap)


def creatures(count: int) -> list[float]:
    right = RIGHT if count > _UNCROWDED else _ASIDE_LEFT - 8
    return centred(count, PLAY_SIZE[0], 14, (ROW_LEFT + RIGHT) / 2, ROW_LEFT + 3, right)
