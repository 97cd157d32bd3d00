"""A game's big moments, and the story of how it ended."""

from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

import attrs

from tabletop.engine.decisions import Outcome
from tabletop.engine.secrecy import Event
from tabletop.pieces.shapes import Drawing, Picture
from tabletop.pieces.table import Piece

V = TypeVar("V")


@attrs.frozen
class Actor:
    """Somebody or something that is shown large at one side of a big moment."""

    drawing: Drawing | None
    name: str = ""
    # A few words under the name, such as "Attack 8".
    caption: str = ""
    # It strikes at the other side as the outcome is told.
    strikes: bool = attrs.field(default=False, kw_only=True)
    # It turns grey as the outcome is told.
    falls: bool = attrs.field(default=False, kw_only=True)


@attrs.frozen
class BigMoment:
    """An event that takes centre stage. With only words, it is a banner across the table."""

    title: str
    text: str = ""
    # By default, the game's accent.
    color: str = ""
    left: Actor | None = attrs.field(default=None, kw_only=True)
    right: Actor | None = attrs.field(default=None, kw_only=True)
    # Cards and dice for the middle, which the scene arranges and enlarges. Those that are `rolled` tumble.
    pieces: tuple[Piece, ...] = attrs.field(default=(), kw_only=True)
    # Told once the pieces have come to rest.
    outcome: str = attrs.field(default="", kw_only=True)

    @property
    def is_banner(self) -> bool:
        return not (self.left or self.right or self.pieces or self.outcome)


@attrs.frozen
class History(Generic[V]):
    """A finished game, with nothing hidden."""

    outcome: Outcome
    events: Sequence[Event]
    view: V
    # From an index into `events` to the view just after that event.
    view_after: Callable[[int], V]


@attrs.frozen
class TurningPoint:
    # An index into the history's events. A click replays the game from just before it.
    event: int
    title: str
    text: str
    # Such as "Round 5".
    when: str = ""
    drawing: Drawing | None = None


@attrs.frozen
class Exhibit:
    """A picture to look back on, such as everybody's routes during some rounds."""

    label: str
    picture: Picture


@attrs.frozen
class Epilogue:
    """The story of a finished game. The app makes up for whatever is left out."""

    # Who won, such as "The dragon wins".
    headline: str = ""
    # How, in a sentence.
    story: str = ""
    drawing: Drawing | None = None
    # Up to four, in the order that they happened.
    turning_points: tuple[TurningPoint, ...] = ()
    # What the exhibits show. The player pages through them, starting at the last.
    title: str = ""
    exhibits: tuple[Exhibit, ...] = ()
