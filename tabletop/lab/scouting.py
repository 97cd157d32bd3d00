"""Finding out cheaply that a game has no end in reach, before hours are spent on it."""

from collections.abc import Sequence
from typing import Any, Final
from weakref import WeakKeyDictionary

from tabletop.bots.autoplay import seat_bots
from tabletop.engine.mistakes import Endless, defined_at
from tabletop.engine.playout import QUESTION_LIMIT, play_out
from tabletop.engine.rules import Rules

# Sensible play may stall where random play does not, and the other way about.
_SCOUTS: Final = ("normal", "random")

_known = WeakKeyDictionary[Rules[Any, Any, Any], bool]()


def never_ends(rules: Rules[Any, Any, Any], failed: Sequence[str] = ()) -> bool:
    """Whether no quick bot gets to the end. `failed` are the bots of a game that has just not ended."""
    if rules.ends and rules not in _known:
        _known[rules] = all(_runs_on(rules, name) for name in _SCOUTS if {name} != {*failed})
    return rules.ends and _known[rules]


def _runs_on(rules: Rules[Any, Any, Any], bot: str) -> bool:
    try:
        return play_out(rules, 0, seat_bots([bot] * rules.seat_count, rules, 0)).outcome is None
    except Endless:
        raise
    except Exception:
        # A crash is for the game in which it happens to report.
        return False


def no_end(rules: Rules[Any, Any, Any]) -> Endless:
    return Endless(
        f"The game had not ended after {QUESTION_LIMIT:,} questions. See that its end can be reached.",
        defined_at(rules, "outcome"),
    )
