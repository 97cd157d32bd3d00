"""Where things lie on the table."""

from typing import Final

from tabletop.api import Box, arrange, faces

from ..teams import TEAMS
from ..view import View
from . import boards, mats, pictures
from .creatures import PLAY_SIZE
from .team_names import for_four, members

ROW_LEFT: Final = 160
RIGHT: Final = 1172
MIDLINE: Final = 260
SHELF_TOP: Final = 565
# Beside this many creatures in a row, there is still room for the stack.
_UNCROWDED: Final = 5
_ASIDE_LEFT: Final = RIGHT - boards.STACK_WIDTH
# The same for a team's row, which has no Aesyr beside it.
_TEAM_UNCROWDED: Final = 6
# In a team's row: the most creatures that fit at each width, and the gaps between cards and between partners.
_WIDTHS: Final = {8: PLAY_SIZE[0], 10: 109, 12: 90, 14: 76}
_GAP, _PARTING = 6, 24
_EDGE: Final = 4


def row_top(near: bool) -> float:
    return 448 if near else 8


def field_top(near: bool) -> float:
    return 273 if near else 84


def egg(view: View, seat: int, slot: int, near: bool) -> tuple[float, float]:
    if for_four(view):
        return mat_left(seat) + mats.EGGS_LEFT + slot * pictures.EGG_STEP, mat_top(near) + 3
    return ROW_LEFT + boards.EGGS_LEFT + slot * pictures.EGG_STEP, row_top(near) + 5


def crowded(view: View) -> bool:
    if for_four(view):
        return any(len(view.fighters(members(view, team))) > _TEAM_UNCROWDED for team in TEAMS)
    return any(len(side.field) > _UNCROWDED for side in view.sides)


def aside(view: View) -> Box:
    """For the stack and an attack's forecast: beside the creatures or, if they need the room, the hand."""
    if crowded(view):
        return Box(_ASIDE_LEFT, SHELF_TOP, boards.STACK_WIDTH, 160)
    if for_four(view):
        return Box(_ASIDE_LEFT, 99, boards.STACK_WIDTH, 321)
    return Box(_ASIDE_LEFT, 84, boards.STACK_WIDTH, 357)


def centred(count: int, size: float, gap: float, middle: float, left: float, right: float) -> list[float]:
    """A row that is as near to the middle as its limits allow."""
    room = min(right - left, count * (size + gap) - gap)
    return arrange.spread(count, size, max(left, min(middle - room / 2, right - room)), room, gap)


def creatures(count: int) -> list[float]:
    right = RIGHT if count > _UNCROWDED else _ASIDE_LEFT - 8
    return centred(count, PLAY_SIZE[0], 14, (ROW_LEFT + RIGHT) / 2, ROW_LEFT + 3, right)


def mat_top(near: bool) -> float:
    return 425 if near else 3


def mat_left(seat: int) -> float:
    """Players 1 and 2 keep to the left, whoever is looking, so that a shared screen is easy to follow."""
    return _EDGE if seat in TEAMS else faces.WIDTH - _EDGE - mats.SIZE[0]


def portrait_left(seat: int) -> float:
    inset = _EDGE + mats.SIZE[0] + 2
    return inset if seat in TEAMS else faces.WIDTH - inset - mats.PORTRAIT_SIZE[0]


def team_field_top(near: bool) -> float:
    return 266 if near else 102


def team_field_right(view: View) -> float:
    return faces.WIDTH - _EDGE - 3 if crowded(view) else _ASIDE_LEFT - 10


def team_creatures(view: View, team: int) -> tuple[float, list[list[float]]]:
    """The width of a team's cards, and each partner's row. They part below their life, if there is room."""
    counts = [len(view.sides[seat].field) for seat in members(view, team)]
    width = next(width for most, width in _WIDTHS.items() if sum(counts) <= most)
    first, second = (count * (width + _GAP) - _GAP if count else -_PARTING for count in counts)
    start = (faces.WIDTH - _PARTING) / 2 - first
    start = max(_EDGE + 3, min(start, team_field_right(view) - first - _PARTING - second))
    starts = start, start + first + _PARTING
    return width, [
        [left + place * (width + _GAP) for place in range(count)]
        for left, count in zip(starts, counts, strict=True)
    ]
