"""Computer players. Each sees its own seat's view and decision, and nothing else."""

from collections.abc import Sequence
from random import Random
from typing import Any, Final

from tabletop.engine.chance import derive_seed
from tabletop.engine.playout import Player
from tabletop.engine.rules import Rules
from tabletop.errors import InputError

HUMAN: Final = "human"
# Name to label, weakest first.
BOTS: Final = {"random": "Computer: random", "normal": "Computer: normal"}


def make_bot(name: str, rules: Rules[Any, Any, Any], game_seed: int, seat: int) -> Player:
    rng = Random(derive_seed(game_seed, f"bot {seat}"))
    choose = {"random": rules.sample, "normal": rules.heuristic}[name]
    return lambda view, decision: choose(view, decision, rng)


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
