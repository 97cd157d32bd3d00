"""Intervals and tests. Every interval is at 95%."""

import math
from collections.abc import Sequence
from statistics import NormalDist
from typing import Final, NamedTuple

import attrs

from tabletop.lab import student

# The chance that a report of no real effects has any finding at all.
LEVEL: Final = 0.05
_Z: Final = NormalDist().inv_cdf(0.975)
# Below this many expected in any cell, the normal approximation cannot be trusted.
_FEWEST_EXPECTED: Final = 5
# Below this many values, a skewed sample misleads the t test.
_FEWEST_TESTED: Final = 30


class Estimate(NamedTuple):
    value: float
    low: float
    high: float
    # The chance of so large a difference where there is none.
    p: float = 1

    def as_data(self) -> dict[str, float | None]:
        """JSON has no infinity, so an open end is null."""
        return {key: value if math.isfinite(value) else None for key, value in self._asdict().items()}


def wilson_interval(count: float, total: int) -> tuple[float, float]:
    """The score interval for a proportion, which stays sound near 0 and 1."""
    if not total:
        return 0, 1
    square = _Z**2
    middle = (count + square / 2) / (total + square)
    reach = _Z * math.sqrt(count * (total - count) / total + square / 4) / (total + square)
    return max(0, middle - reach), min(1, middle + reach)


def share(count: int, total: int) -> Estimate:
    return Estimate(count / total if total else 0, *wilson_interval(count, total))


def at_most(count: int, total: int, chance: float) -> float:
    """The binomial chance of this many successes or fewer."""
    hit, miss, ways = math.log(chance), math.log1p(-chance), math.lgamma(total + 1)
    terms = (
        math.exp(ways - math.lgamma(k + 1) - math.lgamma(total - k + 1) + k * hit + (total - k) * miss)
        for k in range(count + 1)
    )
    return min(1.0, math.fsum(terms))


def sign_test(ups: int, downs: int) -> float:
    return min(1.0, 2 * at_most(min(ups, downs), ups + downs, 0.5))


def difference(wins: int, games: int, other_wins: int, other_games: int) -> Estimate:
    """Between two separate groups: Newcombe's interval, and the score test."""
    one, other = share(wins, games), share(other_wins, other_games)
    gap = one.value - other.value
    low = gap - math.hypot(one.value - one.low, other.high - other.value)
    high = gap + math.hypot(one.high - one.value, other.value - other.low)
    pooled = (wins + other_wins) / max(1, games + other_games)
    if min(games, other_games) * min(pooled, 1 - pooled) < _FEWEST_EXPECTED:
        return Estimate(gap, low, high)
    error = math.sqrt(pooled * (1 - pooled) * (1 / games + 1 / other_games))
    return Estimate(gap, low, high, _two_tails(gap / error))


def paired_difference(ups: int, downs: int, games: int) -> Estimate:
    """Between shares of the same seeds: Bonett and Price's interval, and the sign test."""
    total, gap = games + 2, ups - downs
    reach = _Z * math.sqrt(ups + downs + 2 - gap**2 / total) / total
    return Estimate(
        gap / max(1, games), max(-1, gap / total - reach), min(1, gap / total + reach), sign_test(ups, downs)
    )


@attrs.define
class Mean:
    """A running mean of whole numbers, which adds up the same in any order."""

    count: int = 0
    total: int = 0
    squares: int = 0

    def add(self, value: int) -> None:
        self.count, self.total, self.squares = (
            self.count + 1,
            self.total + value,
            self.squares + value * value,
        )

    @property
    def estimate(self) -> Estimate:
        """By Student's t. One value says nothing of the spread, so its interval has no ends."""
        mean, freedom = self.total / max(1, self.count), self.count - 1
        if freedom < 1:
            return Estimate(mean, -math.inf, math.inf)
        # Values that are all alike may be so by luck. They get the spread of a sample with one value 1 out.
        spread = max(freedom, self.squares * self.count - self.total**2)
        error = math.sqrt(spread / freedom) / self.count
        reach = error * student.critical_value(0.05, freedom)
        p = student.two_tails(mean / error, freedom) if self.count >= _FEWEST_TESTED else 1.0
        return Estimate(mean, mean - reach, mean + reach, p)


def _two_tails(z: float) -> float:
    return math.erfc(abs(z) / math.sqrt(2))


def survivors(chances: Sequence[float]) -> set[int]:
    """The places of the tests that pass, by Holm's allowance for how many there are."""
    passed: set[int] = set()
    for place in sorted(range(len(chances)), key=chances.__getitem__):
        if chances[place] > LEVEL / (len(chances) - len(passed)):
            break
        passed.add(place)
    return passed
