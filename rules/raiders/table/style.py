"""The colours, emblems and small phrases that the parts of the table share."""

import re
from collections.abc import Iterable
from typing import Final, NamedTuple

from tabletop.api import Drawings, counted

from ..content import GRIT
from ..state import Roll

ART: Final = Drawings(__file__)

ACCENT: Final = "#f0b05a"
BLOOD: Final = "#8c1810"
HEALTH: Final = "#ee4136"
STAR: Final = "#f2b93b"
TEAL: Final = "#1f7f96"
GOOD: Final = "#8fdc8a"
BAD: Final = "#ff8f80"
# Quiet words on the felt.
CHALK: Final = "#a9c9c4"
PAPER: Final = "#f3e3bc"
EVENT: Final = "#b8702a"
OMEN: Final = "#c9a8f5"
NIGHT: Final = "#140e0c"
DEAD: Final = "#55504c"
SEPIA: Final = "#3a2614"
ROUTE: Final = "#12607a"
RAIDER: Final = "#d8382a"
_MONTHS: Final = (
    "January",
    "February",
    "March",
    "April",
    "May",
    "June",
    "July",
    "August",
    "September",
    "October",
    "November",
    "December",
)


class Emblem(NamedTuple):
    glyph: str
    color: str


DICE: Final = {
    "luck": Emblem("clover", "#3f9a52"),
    "resolve": Emblem("fire", "#bd453a"),
    "gear": Emblem("wrench", "#6f7c8c"),
    "food": Emblem("food-drumstick", "#c47a2c"),
    "water": Emblem("water", "#3a8ac4"),
    "battery": Emblem("battery", "#7f55bd"),
    GRIT: Emblem("arm-flex", "#e9dfc6"),
}
STATUSES: Final = {
    "unseen": ("Not yet seen", "They appear when you first enter their Territory."),
    "active": ("Active", "Each night they come one hex nearer, if the traveller is in their Region."),
    "inactive": ("Inactive", "They stay where they are until the traveller next steps into Territory."),
    "hunting": ("Hunting", "Each night they come one hex nearer, across the whole map."),
    "defeated": ("Defeated", "They are gone for good."),
}


def stars(count: int) -> str:
    return counted(count, "star")


def region_drawing(region: str) -> str:
    return f"region-{region.replace('_', '-')}"


def map_name(date: str) -> str:
    """From "2027-01-02", it makes "Map of 2 January 2027". A challenge's position may give any words."""
    if found := re.fullmatch(r"([0-9]{4})-(0[1-9]|1[0-2])-([0-9]{2})", date):
        year, month, day = map(int, found.groups())
        date = f"{day} {_MONTHS[month - 1]} {year}"
    return f"Map of {date}"


def size(sides: int) -> str:
    return f"d{sides}" if sides else "nothing"


def told(rolls: Iterable[Roll]) -> str:
    return ", ".join(f"{roll.die.title()} {roll.value}" + " (shrinks)" * roll.shrank for roll in rolls)


def percent(chance: float) -> str:
    """Never rounded to a certainty."""
    if 1e-9 < chance < 0.01:
        return "<1%"
    return ">99%" if 0.99 < chance < 1 - 1e-9 else f"{chance:.0%}"
