"""Where things lie. The map has the table to itself, until an encounter needs half of it."""

from typing import Final, NamedTuple

from tabletop.api import Box

from ..view import View


class Places(NamedTuple):
    map: Box
    # The wooden board that holds the felt tray and the forecast.
    board: Box
    felt: Box
    forecast: Box
    # The margin of the map in which the storm gathers.
    west: float


JOURNEY: Final = Places(
    Box(8, 6, 832, 506), Box(846, 6, 326, 506), Box(853, 13, 312, 306), Box(853, 325, 312, 180), 62
)
ENCOUNTER: Final = Places(
    Box(8, 6, 530, 506), Box(548, 280, 624, 232), Box(555, 287, 376, 218), Box(937, 287, 228, 218), 13
)
# A scene takes all of the table above the prompt bar, except on this page of its question.
STAGE: Final = Box(8, 6, 1164, 506)
MAP_PAGE: Final = "map"


def of(view: View) -> Places:
    return ENCOUNTER if view.encounter else JOURNEY
