"""The search behind `hard`, Hint and Review. It knows nothing of any one game.

Every option is tried in the same redealt worlds, with the same dice, and compared with the heuristic's own
choice. Luck then mostly cancels, so a few worlds tell good from bad, and poor options drop out early.
"""

import math
from collections.abc import Callable, Sequence
from random import Random
from typing import Any, Final, NamedTuple

import attrs

from tabletop.engine.decisions import Key
from tabletop.engine.forks import Forks
from tabletop.engine.measures import Measure, Readings
from tabletop.engine.runner import Playout

# In a game that cannot be appraised, a fork that is still going after this many questions is a draw.
_LONGEST_FORK: Final = 2000
# Every option is tried in this many worlds before any is merged or dropped.
_FIRST_WORLDS: Final = 2
_MOST_WORLDS: Final = 400
# A person is told that two options came to the same only after this many.
_TWIN_WORLDS: Final = 8
# What is believed of an option's gain before it is tried: a little below nothing, give or take.
_PRIOR_GAIN: Final = -0.01
_PRIOR_SPREAD: Final = 0.03
# An option is dropped once the leader is ahead by this many of its standard errors.
_HOPELESS: Final = 1.0
_WINS: Final = Measure("wins the game", weight=10, good=True)
_LOSES: Final = Measure("loses the game", weight=10, good=False)


@attrs.define
class Gains:
    """An option's gains over the heuristic's choice, world by world."""

    worlds: int = 0
    total: float = 0
    squares: float = 0

    def add(self, other: "Gains") -> None:
        self.worlds += other.worlds
        self.total += other.total
        self.squares += other.squares


class Query(NamedTuple):
    # The answer that the others have to beat.
    usual: Key
    # These options, and so many of the best, are never dropped.
    keep: tuple[Key, ...] = ()
    finalists: int = 0
    # Keep every fork's result and measures, to say why.
    explain: bool = False


class Sample(NamedTuple):
    """One option in one world."""

    worth: float
    readings: Readings


class RankedOption(NamedTuple):
    key: Key
    chance: float


@attrs.define
class Findings:
    """What a search has seen. Those of several workers add up."""

    usual: Key
    # The chances that the usual answer got, rather than gains.
    baseline: Gains = attrs.Factory(Gains)
    trials: dict[Key, Gains] = attrs.Factory(dict)
    # For an option that was merged away, the one that stands for it.
    merged: dict[Key, Key] = attrs.Factory(dict)
    iterations: int = 0
    # The cause and the line, if the game's code had to be stopped.
    stall: str = ""
    # By option and then by world, for a query that is to be explained.
    samples: dict[Key, dict[int, Sample]] = attrs.Factory(dict)

    def add(self, other: "Findings") -> None:
        self.baseline.add(other.baseline)
        self.iterations += other.iterations
        self.stall = self.stall or other.stall
        for key, trial in other.trials.items():
            self.trials.setdefault(key, Gains()).add(trial)
        for key, samples in other.samples.items():
            self.samples.setdefault(key, {}).update(samples)
        self.merged = {key: same for key, same in self.merged.items() if key in other.merged}

    def beliefs(self) -> dict[Key, tuple[float, float]]:
        """Each option's likely gain, and the standard error of that."""
        trials = {key: trial for key, trial in self.trials.items() if trial.worlds and key not in self.merged}
        scatter = {key: max(0.0, t.squares - t.total**2 / t.worlds) for key, t in trials.items()}
        # A few worlds say little of an option's own variance, so it borrows from the others'.
        pooled = (sum(scatter.values()) + _PRIOR_SPREAD**2) / (sum(t.worlds - 1 for t in trials.values()) + 1)
        beliefs = {self.usual: (0.0, 0.0)}
        for key, trial in trials.items():
            variance = (scatter[key] + 3 * pooled) / (trial.worlds + 2)
            precision = 1 / _PRIOR_SPREAD**2 + trial.worlds / variance
            beliefs[key] = (
                (_PRIOR_GAIN / _PRIOR_SPREAD**2 + trial.total / variance) / precision,
                precision**-0.5,
            )
        return beliefs

    def ranking(self) -> list[RankedOption]:
        """The best first."""
        chance = self.baseline.total / self.baseline.worlds if self.baseline.worlds else 0.5
        ranked = sorted(self.beliefs().items(), key=lambda each: -each[1][0])
        return [RankedOption(key, max(0.0, min(1.0, chance + gain))) for key, (gain, _) in ranked]

    @property
    def best(self) -> Key:
        """One world says nothing of how much luck matters, so it never overrules the usual answer."""
        return self.ranking()[0].key if self.baseline.worlds >= _FIRST_WORLDS else self.usual


def worth(forks: Forks[Any], playout: Playout[Any]) -> float:
    """The deciding seat's chance of winning, where a fork has stopped."""
    seat, outcome = forks.decision.seat, playout.outcome
    if outcome is None:
        chances = forks.rules.chances(playout.state)
        return chances[seat] if chances else 0.5
    # A win is shared among teams, but not within one.
    rules = forks.rules
    if outcome.winners:
        return (seat in outcome.winners) * len(rules.seats_in_team(seat)) / len(outcome.winners)
    return 0.0 if rules.seat_count == 1 else len(rules.seats_in_team(seat)) / rules.seat_count


def try_out(forks: Forks[Any], key: Key, world: int) -> tuple[float, Playout[Any]]:
    rules = forks.rules
    playout = forks.play(world, rules.heuristic, key, rules.lookahead(forks.decision), _LONGEST_FORK)
    return worth(forks, playout), playout


def _watch(forks: Forks[Any], key: Key, world: int, findings: Findings) -> tuple[float, Playout[Any]]:
    """As `try_out`, but it keeps a sample. The end of the game is a measure that every game has."""
    rules, turns = forks.rules, forks.rules.lookahead(forks.decision)
    playout, readings, at_once = forks.watch(world, rules.heuristic, key, turns, _LONGEST_FORK)
    value, outcome = worth(forks, playout), playout.outcome
    # Where every fork plays to the end, a later win is just the chance over again.
    if outcome and (outcome.winners or rules.seat_count == 1) and (at_once or turns):
        ended = {**readings.later, _WINS if forks.decision.seat in outcome.winners else _LOSES: 1}
        readings = Readings(readings.before, ended if at_once else readings.soon, ended)
    findings.samples.setdefault(key, {})[world] = Sample(value, readings)
    return value, playout


def search(forks: Forks[Any], query: Query, rng: Random, spent: Callable[[int], bool]) -> Findings:
    """Race the options, until one is left or `spent` says that so many forks will do."""
    usual, keep, finalists, explain = query
    findings = Findings(usual)
    racing = [
        key for key in forks.rules.candidates(forks.view, forks.decision) if key != usual and key not in keep
    ]
    rng.shuffle(racing)
    if not (racing or keep or finalists):
        return findings
    racing = [key for key in keep if key != usual] + racing
    ends: dict[Key, list[object]] = {key: [] for key in (usual, *racing)}
    for worlds in range(1, _MOST_WORLDS + 1):
        world, baseline = rng.getrandbits(48), 0.0
        twins = [key for key, same in findings.merged.items() if same in (usual, *racing)] if explain else []
        if twins and worlds > _TWIN_WORLDS:
            # One twin of the leader may be shown beside it, so it needs as many worlds.
            leader = findings.best
            twins = [key for key in twins if findings.merged[key] == leader][:1]
        for key in (usual, *racing, *twins):
            if findings.iterations and spent(findings.iterations):
                return findings
            value, playout = _watch(forks, key, world, findings) if explain else try_out(forks, key, world)
            findings.iterations += 1
            if key == usual:
                baseline = value
                findings.baseline.add(Gains(1, value))
            else:
                findings.trials.setdefault(key, Gains()).add(
                    Gains(1, value - baseline, (value - baseline) ** 2)
                )
            if worlds <= _FIRST_WORLDS:
                ends[key].append(_signature(forks, value, playout))
        if worlds == _FIRST_WORLDS:
            findings.merged = _equivalents(ends)
            racing = [key for key in racing if key not in findings.merged]
        if explain:
            racing += _part_twins(findings, world)
        if worlds >= _FIRST_WORLDS:
            racing = _contenders(findings, racing, keep, finalists)
            if not racing and not (finalists or keep):
                break
    return findings


def _signature(forks: Forks[Any], value: float, playout: Playout[Any]) -> object:
    """An appraisal is the same for twin pieces, but a bare win or loss says too little."""
    return value if playout.outcome is None and forks.rules.lookahead(forks.decision) else playout.state


def _equivalents(ends: dict[Key, list[object]]) -> dict[Key, Key]:
    """Options that came to the same in every world, such as two moves in either order."""
    firsts = {key: next(other for other in ends if ends[other] == ends[key]) for key in ends}
    return {key: first for key, first in firsts.items() if key != first}


def _part_twins(findings: Findings, world: int) -> list[Key]:
    """Undo the merging of options that have come to different ends in this world, and return them."""
    ends = {
        key: (samples[world].worth, samples[world].readings.later)
        for key, samples in findings.samples.items()
        if world in samples
    }
    parted = [key for key, same in findings.merged.items() if key in ends and ends[key] != ends.get(same)]
    findings.merged = {key: same for key, same in findings.merged.items() if key not in parted}
    return parted


def _contenders(findings: Findings, racing: list[Key], keep: Sequence[Key], finalists: int) -> list[Key]:
    beliefs = findings.beliefs()
    lead = max(gain for gain, _ in beliefs.values())
    ranked = sorted(racing, key=lambda key: -beliefs[key][0])
    # Halving the field each time that the worlds double leaves enough forks for the last few.
    room = max(finalists, 2, math.ceil(len(findings.trials) / findings.baseline.worlds))
    return [
        key
        for place, key in enumerate(ranked)
        if key in keep
        or place < finalists
        or (place < room and beliefs[key][0] + _HOPELESS * beliefs[key][1] >= lead)
    ]
