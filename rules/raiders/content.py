"""The shape of the files in content/."""

from typing import Final, Literal, TypeAlias

import attrs
from attrs.validators import max_len, min_len

from tabletop.api import fields, hexes

from .event_content import RoadEvent
from .terms import DICE as DICE
from .terms import CommitKind as CommitKind
from .terms import Die as Die

TRAVELLER: Final = 0

# What a payment may test. Resolve is barred by the page, and Luck by our ruling.
INVENTORY: Final[tuple[Die, ...]] = ("gear", "food", "water", "battery")
GRIT: Final = "grit"
MOST_SIDES: Final = 20

Knack: TypeAlias = Literal["none", "fleet", "riposte", "sabotage"]
Ability: TypeAlias = Literal["none", "lance", "guard", "transfusion", "brute", "mounted"]
Effect: TypeAlias = Literal[
    "bonus", "protect", "sleep", "climb", "treasure", "boost", "dress", "restore", "decoy"
]
# Items with these effects are discarded to use them, whenever the traveller is free to choose.
SUPPLIES: Final = ("dress", "restore", "decoy")


# The page


@attrs.frozen(kw_only=True)
class Encounter:
    unlucky: int = fields.number(0, MOST_SIDES)
    escape_stars: int = fields.number(0, 30)
    payment_tests: tuple[int, ...] = attrs.field(validator=[min_len(1), max_len(5)])
    reward: dict[str, int]
    reward_items: int = fields.number(0, 6)
    keyword: str


@attrs.frozen(kw_only=True)
class Raider:
    name: str
    title: str = ""
    hp: int = fields.number(1, 99)
    defense: int = fields.number(0, 20)
    damage: int = fields.number(0, 20)
    ability: Ability = "none"
    ability_name: str = ""
    amount: int = fields.number(0, 20, 0)
    most: int = fields.number(0, 20, 0)
    guards: str = ""
    healer: bool = False
    text: str = ""
    glyph: str = "skull"
    color: str = fields.color("#8c1810")


# The journey


@attrs.frozen(kw_only=True, cache_hash=True)
class Dice:
    ladder: tuple[int, ...] = attrs.field(validator=[min_len(1), max_len(8)])
    shrinks_on: int = fields.number(0, MOST_SIDES)
    stars: tuple[int, ...] = attrs.field(validator=[min_len(1), max_len(MOST_SIDES)])
    grit: int = fields.number(1, MOST_SIDES)
    # By a die's sides: the next size down, which may be 0, and up.
    smaller: tuple[int, ...] = fields.derived(
        lambda dice: tuple(
            max((size for size in dice.ladder if size < sides), default=0) for sides in range(MOST_SIDES + 1)
        )
    )
    larger: tuple[int, ...] = fields.derived(
        lambda dice: tuple(
            min((size for size in dice.ladder if size > sides), default=sides)
            for sides in range(MOST_SIDES + 1)
        )
    )
    # By the number rolled. Past the end of `stars`, its last entry goes on.
    stars_for: tuple[int, ...] = fields.derived(
        lambda dice: (0, *dice.stars, *dice.stars[-1:] * MOST_SIDES),
    )

    def rung(self, sides: int) -> int:
        """How many times the die can shrink."""
        return sum([size <= sides for size in self.ladder])

    def resized(self, sides: int, sizes: int) -> int:
        """Grown by so many sizes, or shrunk if they are below 0."""
        for _ in range(abs(sizes)):
            sides = self.larger[sides] if sizes > 0 else self.smaller[sides]
        return sides


@attrs.frozen(kw_only=True)
class Stakes:
    attack: tuple[Die, ...]
    defense: tuple[Die, ...]
    move: tuple[Die, ...]
    scavenge: tuple[Die, ...]
    signal: tuple[Die, ...]


@attrs.frozen(kw_only=True)
class Journey:
    carry: int = fields.number(0, 8)
    nightly: tuple[Die, ...] = attrs.field(validator=max_len(6))
    hunted: tuple[Die, ...] = attrs.field(validator=max_len(6))
    press_on: tuple[Die, ...] = attrs.field(validator=max_len(6))
    want: int = fields.number(0, 20)
    bleeding: int = fields.number(0, 20)
    recovery: int = fields.number(0, 20)
    signal_stars: int = fields.number(0, 30)
    signals_lure: bool
    # The days from one drawn event to the next, of which one is picked each time.
    event_gaps: tuple[int, ...] = attrs.field(validator=[min_len(1), max_len(12)])


@attrs.frozen(kw_only=True)
class Score:
    haven: int = fields.number(0, 999)
    hp: int = fields.number(0, 999)
    die_size: int = fields.number(0, 999)
    spare_day: int = fields.number(0, 999)
    mast: int = fields.number(0, 999)
    raider: int = fields.number(0, 999)
    keyword: int = fields.number(0, 999)


@attrs.frozen(kw_only=True)
class Difficulty:
    name: str
    hp: int = fields.number(1, 99)
    dice: dict[str, int]
    items: int = fields.number(0, 8)
    masts: int = fields.number(0, 3)
    days: int = fields.number(1, 99)


@attrs.frozen(kw_only=True)
class Ambush:
    distance: int = fields.number(1, 12)
    days: int = fields.number(1, 99)
    extra_items: int = fields.number(0, 8)
    worn: dict[str, int]


@attrs.frozen(kw_only=True)
class Plight:
    """How one deal of the short game differs from the plain ambush."""

    name: str
    text: str
    distance: int = fields.number(-12, 12, 0)
    days: int = fields.number(-20, 20, 0)
    hurt: int = fields.number(0, 99, 0)
    dice: dict[str, int] = attrs.Factory(dict)
    items: int = fields.number(-8, 8, 0)
    kit: tuple[str, ...] = attrs.field(default=(), validator=max_len(4))
    # The HP that each raider has already lost, which may be all of it.
    wounds: dict[str, int] = attrs.Factory(dict)


@attrs.frozen(kw_only=True)
class Traveller:
    name: str
    # A few words for the launcher.
    note: str = ""
    text: str = ""
    knack: Knack = "none"
    knack_name: str = ""
    amount: int = fields.number(0, 20, 0)
    # Changes to what the difficulty gives. Dice change by sizes.
    hp: int = fields.number(-20, 20, 0)
    dice: dict[str, int] = attrs.Factory(dict)
    carry: int = fields.number(-4, 4, 0)
    kit: tuple[str, ...] = attrs.field(default=(), validator=max_len(4))


def drawing_of(traveller: str) -> str:
    return traveller if traveller == "traveller" else f"traveller-{traveller}"


@attrs.frozen(kw_only=True)
class MapPlan:
    columns: int = fields.number(7, 12)
    rows: int = fields.number(7, 11)
    territory_at_masts: int = fields.number(0, 19)
    territory_in_middle: int = fields.number(0, 19)


@attrs.frozen(kw_only=True, cache_hash=True)
class Terrain:
    name: str
    glyph: str = ""
    impassable: bool = False
    # The stars that a Move needs to get in.
    climb: int = fields.number(0, 20, 0)
    # The die that is tested on the way in.
    toll: Die | None = None
    # The stars that a Scavenge needs, and what it finds.
    stars: int = fields.number(0, 20, 0)
    raises: Die | None = None
    amount: int = fields.number(0, 5, 0)
    items: int = fields.number(0, 3, 0)

    @property
    def has_finds(self) -> bool:
        return bool(self.items or (self.raises and self.amount))


@attrs.frozen(kw_only=True)
class Region:
    name: str
    color: str = fields.color("#d9c08c")
    mix: dict[str, int]


@attrs.frozen(kw_only=True)
class Item:
    name: str
    copies: int = fields.number(0, 9, 1)
    effect: Effect
    commit: CommitKind | None = None
    die: Die | None = None
    amount: int = fields.number(0, 99, 0)
    text: str
    glyph: str = "package-variant-closed"


@attrs.frozen(kw_only=True)
class Content:
    encounter: Encounter
    raiders: dict[str, Raider] = attrs.field(validator=[min_len(1), max_len(5)])
    dice: Dice
    stakes: Stakes
    journey: Journey
    score: Score
    difficulties: dict[str, Difficulty] = attrs.field(validator=min_len(1))
    ambush: Ambush
    plights: dict[str, Plight] = attrs.field(validator=max_len(30))
    travellers: dict[str, Traveller] = attrs.field(validator=[min_len(1), max_len(12)])
    events: dict[str, RoadEvent] = attrs.field(validator=max_len(200))
    map: MapPlan
    terrains: dict[str, Terrain] = attrs.field(validator=min_len(1))
    regions: dict[str, Region] = attrs.field(validator=[min_len(4), max_len(4)])
    items: dict[str, Item] = attrs.field(validator=max_len(99))
    impassable: frozenset[str] = fields.derived(
        lambda content: frozenset(name for name, each in content.terrains.items() if each.impassable)
    )
    grid: hexes.Grid = fields.derived(lambda content: hexes.grid(content.map.columns, content.map.rows))
