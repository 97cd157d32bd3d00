"""Places in a match's history, and the ways in which a match can change."""

from typing import NamedTuple, TypeAlias

from tabletop.engine.decisions import Key


class MatchPoint(NamedTuple):
    """A segment's number, and how much of its tape has been read. Points sort in order of play."""

    segment: int
    read: int


class Choice(NamedTuple):
    """A point at which a person was asked, and began a play. Undo returns to these."""

    point: MatchPoint
    seat: int
    # There was more than one option.
    real: bool


class Answered(NamedTuple):
    seat: int
    question: str
    key: Key
    # A person was asked. The later answers of the same play, and automatic ones, do not count.
    chosen: bool = False


class Rewound(NamedTuple):
    point: MatchPoint


class Conceded(NamedTuple):
    seat: int


Change: TypeAlias = Answered | Rewound | Conceded


class Jumped:
    """The match has gone somewhere else at one stroke, which is no `Change`: it cannot be made again."""
