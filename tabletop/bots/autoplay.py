"""Bots playing a match that keeps its history."""

from collections.abc import Iterable, Sequence
from typing import Any

from tabletop.bots import ITERATIONS, make_bot
from tabletop.engine.match import Match
from tabletop.engine.playout import QUESTION_LIMIT, Player, consult
from tabletop.engine.rules import Rules
from tabletop.engine.tape import TapeEntry


def seat_bots(
    names: Sequence[str], rules: Rules[Any, Any, Any], seed: int, iterations: int = ITERATIONS
) -> list[Player]:
    return [make_bot(name, rules, seed, seat, iterations) for seat, name in enumerate(names)]


def advance(match: Match[Any], bots: Sequence[Player], decisions: int = QUESTION_LIMIT) -> None:
    """Play this many real decisions and the forced ones round them, or fewer if the game ends."""
    for _ in range(QUESTION_LIMIT):
        decision = match.decision
        if decision is None:
            return
        if decision.forced:
            match.answer(decision.options[0])
        elif decisions:
            decisions -= 1
            match.answer(consult(bots[decision.seat], match.rules, match.segments[-1]))
        else:
            return


def replay(match: Match[Any], tape: Iterable[TapeEntry]) -> None:
    """Give a tape's answers again. The match's seed supplies its rolls and shuffles."""
    for entry in tape:
        if entry.seat >= 0:
            match.answer(entry.value, entry.seat)
