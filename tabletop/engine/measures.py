"""The things that a game counts, so that Hint and Review can say what a move does."""

from collections.abc import Mapping
from typing import NamedTuple, TypeAlias

from tabletop.engine.levers import Levers


class Measure(NamedTuple):
    """Something to count, with words that follow "This move". `{n}` is the number, and `{s}` its plural.

    For other plurals, write both forms, as in `{die/dice}`.
    Leave the number out for something that either happens or does not. Leave a case out to keep quiet on it.
    """

    # When the count has gone up, as in "kills {n} warrior{s}", gone down, or done neither.
    rise: str = ""
    fall: str = ""
    same: str = ""
    # Instead of those three, to give the count itself: "leaves you {n} card{s}". `same` is then for 0.
    level: str = ""
    # How much one of it matters, where 1 is a point of damage or of score.
    weight: float = 1
    # Whether the seat wants more of it, if that is known.
    good: bool | None = None
    # It means something only just after the move, and not a turn later.
    fleeting: bool = False


# A measure that is left out counts as 0, or as unknown if it gives a level.
Counts: TypeAlias = Mapping[Measure, float]


class Readings(NamedTuple):
    """The counts in one imagined game: at the decision, once the move is over, and where the game stops."""

    before: Counts
    soon: Counts
    later: Counts


def of_gauges(levers: Levers) -> Counts:
    return {
        Measure(f"raises “{gauge.label}” by {{n}}", f"lowers “{gauge.label}” by {{n}}"): gauge.value
        for gauge in levers.gauges.values()
    }
