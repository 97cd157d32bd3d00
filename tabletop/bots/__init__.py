"""Computer players. Each gets its own seat's view and decision, and at most forks redealt from those."""

from collections.abc import Sequence
from functools import partial
from random import Random
from typing import Any, Final

from tabletop.bots import easy
from tabletop.bots.search import Query, search
from tabletop.engine.chance import derive_seed
from tabletop.engine.decisions import Decision, Key
from tabletop.engine.forks import Forks
from tabletop.engine.playout import Player, Searcher
from tabletop.engine.rules import Rules
from tabletop.errors import InputError

HUMAN: Final = "human"
HARD: Final = "hard"
# Name to label, weakest first.
BOTS: Final = {name: f"Computer: {name}" for name in ("random", "easy", "normal", HARD)}
PLAYERS: Final = {HUMAN: "A person", **BOTS}
# The most forks that `hard` plays for one decision, where results have to repeat.
ITERATIONS: Final = 60


def make_bot(
    name: str, rules: Rules[Any, Any, Any], game_seed: int, seat: int, iterations: int = ITERATIONS
) -> Player:
    rng = Random(derive_seed(game_seed, f"bot {seat}"))
    if name == "easy":
        return Searcher(partial(easy.choose, rng=rng))
    if name == HARD:
        return Searcher(partial(_search_for, iterations, rng))
    choose = {"random": rules.sample, "normal": rules.heuristic}[name]
    return lambda view, decision: choose(view, decision, rng)


def needs_thought(rules: Rules[Any, Any, Any], decision: Decision) -> bool:
    """Whether `hard` searches this decision."""
    return len(decision.options) > 1 and rules.worth_searching(decision)


def _search_for(iterations: int, rng: Random, forks: Forks[Any]) -> Key:
    usual = forks.rules.heuristic(forks.view, forks.decision, rng)
    if not needs_thought(forks.rules, forks.decision):
        return usual
    return search(forks, Query(usual), rng, lambda done: done >= iterations).best


def read_players(text: str, seats: Sequence[str], *, humans: bool) -> tuple[str, ...]:
    """Check a comma-separated list of players, one for each seat."""
    allowed = [HUMAN, *BOTS] if humans else list(BOTS)
    players = tuple(name.strip().lower() for name in text.split(","))
    for name in players:
        if name not in allowed:
            raise InputError(f"There is no player '{name}'. Choose from: {', '.join(allowed)}.")
    if len(players) != len(seats):
        raise InputError(
            f"Name one player for each seat, in this order: {', '.join(seats)}. You named {len(players)}."
        )
    return players
