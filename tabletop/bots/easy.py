"""The `easy` bot: it often takes the first move that looks good enough, and misses the better one."""

from random import Random
from typing import Any, Final

from tabletop.bots.search import try_out
from tabletop.engine.decisions import Key
from tabletop.engine.forks import Forks

_CARELESSNESS: Final = 0.5
_MOVES_NOTICED: Final = 3
# Even a beginner sees through a move that gives away this share of their chances.
_BLUNDER: Final = 0.25
_WORLDS: Final = 2


def choose(forks: Forks[Any], rng: Random) -> Key:
    decision = forks.decision
    usual = forks.rules.heuristic(forks.view, decision, rng)
    others = [key for key in forks.rules.candidates(forks.view, decision) if key != usual]
    if not others or rng.random() >= _CARELESSNESS:
        return usual
    worlds = [rng.getrandbits(48) for _ in range(_WORLDS)]

    def chance(key: Key) -> float:
        return sum(try_out(forks, key, world)[0] for world in worlds) / _WORLDS

    best = chance(usual)
    # Near the ends of the scale, any move would pass for good enough.
    tolerance = _BLUNDER * min(best, 1 - best)
    noticed = rng.sample(others, min(_MOVES_NOTICED, len(others)))
    return next((key for key in noticed if best - tolerance <= chance(key) <= best), usual)
