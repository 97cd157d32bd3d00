"""The shape of an event in content/."""

from typing import Literal, TypeAlias

import attrs
from attrs.validators import and_, max_len, min_len

from tabletop.api import fields

from .terms import CommitKind, Die, Status

Time: TypeAlias = Literal["day", "night"]


@attrs.frozen(kw_only=True)
class Cost:
    """What a way takes first. A traveller who cannot afford it cannot choose the way."""

    hp: int = fields.number(0, 20, 0)
    # The sizes that each die shrinks.
    dice: dict[str, int] = attrs.Factory(dict)
    items: int = fields.number(0, 3, 0)
    days: int = fields.number(0, 5, 0)


@attrs.frozen(kw_only=True)
class Result:
    """What comes of a way. Numbers below 0 are losses."""

    text: str = attrs.field(default="", validator=max_len(200))
    hp: int = fields.number(-20, 20, 0)
    bleeding: Literal["starts", "stops"] | None = None
    dice: dict[str, int] = attrs.Factory(dict)
    tests: tuple[Die, ...] = attrs.field(default=(), validator=max_len(6))
    # An Item by its id, and Items off the deck.
    item: str = ""
    draws: int = fields.number(0, 4, 0)
    # Days before the storm.
    days: int = fields.number(-5, 5, 0)
    # Free steps.
    hexes: int = fields.number(0, 5, 0)
    # The HP that each raider loses, short of their last.
    wounds: int = fields.number(0, 20, 0)
    raiders: Literal["inactive", "hunting", "arrive"] | None = None
    # The event that will follow.
    then: str = ""


@attrs.frozen(kw_only=True)
class Way:
    label: str = attrs.field(validator=and_(min_len(1), max_len(40)))
    cost: Cost = attrs.Factory(Cost)
    commit: CommitKind | None = None
    stars: int = fields.number(0, 20, 0)
    result: Result = attrs.Factory(Result)
    # In place of the result, if the Commit falls short.
    failure: Result = attrs.Factory(Result)


@attrs.frozen(kw_only=True)
class RoadEvent:
    name: str = attrs.field(validator=and_(min_len(1), max_len(40)))
    text: str = attrs.field(validator=and_(min_len(1), max_len(400)))
    glyph: str = "map-marker-question"
    time: Time = "day"
    # Where it can be drawn. An empty list allows any.
    regions: tuple[str, ...] = ()
    terrains: tuple[str, ...] = ()
    raiders: tuple[Status, ...] = ()
    # It is drawn only with the storm this many days off, or fewer.
    storm: int = fields.number(0, 99, 0)
    # A sequel is never drawn. It comes this many days after the result that names it.
    # Until then, its omen is shown.
    after: int = fields.number(0, 20, 0)
    omen: str = attrs.field(default="", validator=max_len(60))
    ways: dict[str, Way] = attrs.field(validator=[min_len(2), max_len(3)])

    @property
    def results(self) -> list[Result]:
        return [each for way in self.ways.values() for each in (way.result, way.failure)]


def card_id(event: str) -> str:
    """Its id among the cards, and its drawing's name. No Item or raider can have a hyphen in theirs."""
    return f"event-{event}"
