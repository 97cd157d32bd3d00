"""Mistakes in a game's rules that raise no error of their own, and that the engine therefore looks for."""

import inspect
import time
from collections.abc import Collection
from pathlib import Path
from typing import Any, Final

from tabletop.engine.decisions import Outcome
from tabletop.engine.rules import Rules, S

# How long a game's code may keep the app waiting. With the time to say so, that is under five seconds.
PATIENCE = 3.0
# Steps in a row with no question. A game with no choices at all, such as a race of dice, has far fewer.
SILENT_STEPS: Final = 100_000
# Automatic answers in a row: so many are too many, and with fewer, the bots are merely slow.
_MOST_UNATTENDED, _FEW_UNATTENDED = 20_000, 200


class Mistake(Exception):
    """Its words never hold a secret, so they may be shown to any player."""

    def __init__(self, cause: str, place: str | None = None) -> None:
        """With no `place`, the traceback gives it. An empty one is for a cause that names its own."""
        super().__init__(cause)
        self.place = place


class Endless(Mistake):
    """Play goes on and on. Trying again would take as long, and fail as well."""


class Unwatched(Endless):
    """Play has gone on by itself for long, which in a game that a person is out of may be no mistake."""


def defined_at(rules: Rules[Any, Any, Any], *methods: str) -> str:
    """The file and line of the first of these methods that the rules have."""
    method = next(getattr(rules, name) for name in methods if hasattr(rules, name))
    code = inspect.unwrap(method).__code__
    return f"{Path(code.co_filename).name}, line {code.co_firstlineno}"


def outcome_of(rules: Rules[Any, S, Any], state: S) -> Outcome | None:
    outcome = rules.outcome(state)
    return outcome if outcome is None else sound(rules, outcome)


def sound(rules: Rules[Any, Any, Any], outcome: object) -> Outcome:
    if not isinstance(outcome, Outcome):
        problem = f"gave a {type(outcome).__name__}. It must give an Outcome, or None while the game goes on"
    elif isinstance(outcome.winners, str) or not isinstance(outcome.winners, Collection):
        problem = (
            f"gave a {type(outcome.winners).__name__} as the winners. Give a tuple of seats, such as (0,)"
        )
    elif wrong := [seat for seat in outcome.winners if not _is_seat(seat, rules.seat_count)]:
        problem = f"names {wrong[0]!r:.40} as a winner. The seats are numbered 0 to {rules.seat_count - 1}"
    elif not isinstance(outcome.ending, str):
        problem = f"gave a {type(outcome.ending).__name__} as the ending. Give a word, such as 'points'"
    else:
        return outcome
    raise Mistake(f"`outcome` {problem}.", defined_at(rules, "outcome"))


def _is_seat(seat: object, seat_count: int) -> bool:
    return hasattr(seat, "__index__") and seat in range(seat_count)


class Silence:
    """Counts steps in a row that ask nothing."""

    def __init__(self, rules: Rules[Any, Any, Any]) -> None:
        self._rules, self._steps, self._since = rules, 0, time.monotonic()

    def another_step(self) -> None:
        self._steps += 1
        if self._steps > SILENT_STEPS or (self._steps > 1 and time.monotonic() - self._since > PATIENCE):
            raise Endless(
                "Turn after turn goes by, and nobody is asked anything. "
                "The rules must come to a question, or to the end of the game.",
                defined_at(self._rules, "take_turn", "step"),
            )


class Unattended:
    """Counts answers in a row that are forced, or made by bots, while a person waits."""

    def __init__(self, rules: Rules[Any, Any, Any]) -> None:
        self._rules, self._answers, self._since = rules, 0, time.monotonic()

    def another_answer(self) -> None:
        self._answers += 1
        slow = self._answers > _FEW_UNATTENDED and time.monotonic() - self._since > PATIENCE
        if slow or self._answers > _MOST_UNATTENDED:
            raise Unwatched(
                f"Play went on by itself for {self._answers:,} moves, "
                "and neither ended nor gave a person a choice. It may be that no end can be reached.",
                defined_at(self._rules, "outcome"),
            )
