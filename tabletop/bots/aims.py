"""Which of a game's measures a beginner wants more of, and which less."""

import contextlib
from collections.abc import Iterator, Mapping, Sequence
from random import Random
from statistics import StatisticsError, correlation, pstdev
from typing import Any, Final, TypeAlias
from weakref import WeakKeyDictionary

from tabletop.engine.decisions import Decision, Outcome
from tabletop.engine.measures import Counts, Measure
from tabletop.engine.playout import play_out
from tabletop.engine.rules import Rules

# What one more of each measure is worth. It is below 0 for one to avoid.
Aims: TypeAlias = Mapping[Measure, float]

# Practice ends at whichever comes first.
_GAMES: Final = 40
_ANSWERS: Final = 4000
# A measure must go with winning by this many standard errors.
_SURE: Final = 2.5

_known: Final[WeakKeyDictionary[Rules[Any, Any, Any], dict[int, Aims]]] = WeakKeyDictionary()


def verdict(rules: Rules[Any, Any, Any], outcome: Outcome | None, seat: int) -> int:
    """1 for a win, -1 for a loss, and 0 for a draw or a game that is not over."""
    if outcome is None or (not outcome.winners and rules.seat_count > 1):
        return 0
    return 1 if seat in outcome.winners else -1


def aims_of(rules: Rules[Any, Any, Any], decision: Decision, measures: Sequence[Measure]) -> Aims:
    """The game may say which of these measures are good. If not, the bot finds out in practice games.

    Those have fixed seeds, and so owe nothing to the game in hand.
    """
    told = {each: each.weight if each.good else -each.weight for each in measures if each.good is not None}
    if told or not measures:
        return told
    by_seat = _known.setdefault(rules, {})
    if decision.seat not in by_seat:
        by_seat[decision.seat] = _learn(list(_practise(rules, decision)))
    return by_seat[decision.seat]


def _practise(rules: Rules[Any, Any, Any], decision: Decision) -> Iterator[tuple[Counts, int]]:
    """How some games between `normal` bots ended for the deciding seat: its counts, and its `verdict`."""
    rng, left = Random(0), _ANSWERS
    players = [lambda view, asked: rules.heuristic(view, asked, rng)] * rules.seat_count
    for seed in range(_GAMES):
        try:
            playout = play_out(rules, seed, players, left)
        except Exception:
            # A fault that only a practice game meets must not stop the real one.
            return
        if playout.outcome:
            yield rules.measures(playout.state, decision), verdict(rules, playout.outcome, decision.seat)
        left -= len(playout.entries)
        if left <= 0:
            return


def _learn(endings: list[tuple[Counts, int]]) -> Aims:
    """Aim for what winners end up with."""
    measures = [*{measure: None for counts, _ in endings for measure in counts}]
    verdicts, aims = [each for _, each in endings], {}
    for measure in measures:
        values = [counts.get(measure, 0) for counts, _ in endings]
        with contextlib.suppress(StatisticsError):
            link = correlation(values, verdicts)
            if abs(link) * len(endings) ** 0.5 >= _SURE:
                aims[measure] = link / pstdev(values)
    return aims
