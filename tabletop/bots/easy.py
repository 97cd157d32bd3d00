"""The `easy` bot. Unless the game says what a beginner would do, it sees only to the end of its move."""

from random import Random
from statistics import fmean
from typing import Any, Final, NamedTuple

from tabletop.bots.aims import Aims, aims_of, verdict
from tabletop.engine.decisions import Key
from tabletop.engine.forks import Forks
from tabletop.engine.measures import Measure

_MOVES_NOTICED: Final = 12
_WORLDS: Final = 2
# A move that is still asking after this many questions is judged as it stands.
_LONGEST_MOVE: Final = 30
# A gain is taken if it is this share of the greatest in sight.
_GOOD_ENOUGH: Final = 0.5


class Glimpse(NamedTuple):
    """What a move does at once."""

    # 1 if it wins the game, and -1 if it loses it.
    verdict: float
    changes: dict[Measure, float]

    def gain(self, aims: Aims) -> float:
        return sum(aims.get(measure, 0) * change for measure, change in self.changes.items())


def choose(forks: Forks[Any], rng: Random) -> Key:
    rules, view, decision = forks.rules, forks.view, forks.decision
    if (answer := rules.short_sighted(view, decision, rng)) is not None:
        return answer
    usual = rules.heuristic(view, decision, rng)
    others = [key for key in rules.candidates(view, decision) if key != usual]
    if not others:
        return usual
    worlds = [rng.getrandbits(48) for _ in range(_WORLDS)]
    noticed = (usual, *rng.sample(others, min(_MOVES_NOTICED, len(others))))
    glimpses = {key: _glimpse(forks, key, worlds) for key in noticed}
    changed = [measure for glimpse in glimpses.values() for measure in glimpse.changes]
    return rng.choice(_tempting(glimpses, usual, aims_of(rules, decision, changed)))


def _glimpse(forks: Forks[Any], key: Key, worlds: list[int]) -> Glimpse:
    verdicts, changes = [], dict[Measure, float]()
    for world in worlds:
        outcome, before, after = forks.glance(world, forks.rules.heuristic, key, _LONGEST_MOVE)
        verdicts.append(verdict(forks.rules, outcome, forks.decision.seat))
        for measure in {**before, **after}:
            # A level tells what is kept for later, which is just what a beginner overlooks.
            if not measure.level and (change := after.get(measure, 0) - before.get(measure, 0)):
                changes[measure] = changes.get(measure, 0) + change
    return Glimpse(fmean(verdicts), changes)


def _tempting(glimpses: dict[Key, Glimpse], usual: Key, aims: Aims) -> list[Key]:
    """A win, or else a gain, or else any move that looks just like the `normal` bot's."""
    best = max(glimpse.verdict for glimpse in glimpses.values())
    gains = {key: glimpse.gain(aims) for key, glimpse in glimpses.items() if glimpse.verdict == best}
    most = max(gains.values())
    if most > 0:
        return [key for key, gain in gains.items() if gain >= _GOOD_ENOUGH * most]
    if usual not in gains:
        return [key for key, gain in gains.items() if gain == most]
    return [key for key in gains if glimpses[key] == glimpses[usual]] if glimpses[usual].changes else [usual]
