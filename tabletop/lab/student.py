"""Student's t distribution, for any degrees of freedom."""

import math
from itertools import count


def two_tails(t: float, freedom: int) -> float:
    """The chance of a value at least this far from 0."""
    a, b, total = freedom / 2, 0.5, freedom + t * t
    x, rest = freedom / total, t * t / total
    if not rest:
        return 1.0
    # This is the incomplete beta function at x. Each form converges quickly on its own side of the peak.
    scale = math.exp(
        math.lgamma(a + b) - math.lgamma(a) - math.lgamma(b) + a * math.log(x) + b * math.log(rest)
    )
    if x < (a + 1) / (a + b + 2):
        return scale * _continued_fraction(a, b, x) / a
    return 1 - scale * _continued_fraction(b, a, rest) / b


def critical_value(level: float, freedom: int) -> float:
    """The t whose two tails hold this chance."""
    low, high = 0.0, 1 / level
    while high - low > 1e-12:
        middle = (low + high) / 2
        low, high = (middle, high) if two_tails(middle, freedom) > level else (low, middle)
    return high


def _continued_fraction(a: float, b: float, x: float) -> float:
    """Of the incomplete beta function, by Lentz's method."""
    upper, lower = 1.0, 1 / (1 - (a + b) * x / (a + 1))
    value = lower
    for m in count(1):
        even = m * (b - m) * x / ((a + 2 * m - 1) * (a + 2 * m))
        odd = -(a + m) * (a + b + m) * x / ((a + 2 * m) * (a + 2 * m + 1))
        for term in even, odd:
            upper, lower = 1 + term / upper, 1 / (1 + term * lower)
            value *= upper * lower
        if abs(upper * lower - 1) < 1e-12:
            break
    return value
