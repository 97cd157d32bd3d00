"""Totals over a batch. They take the same memory however many games it has."""

import hashlib
import math
from collections import Counter
from typing import Final

import attrs

from tabletop.lab.record import Record

_CRASHES_KEPT: Final = 5
_Z_95: Final = 1.959963984540054


@attrs.define
class Tally:
    games: int = 0
    # By seat number. A shared win counts for each winner.
    wins: Counter[int] = attrs.Factory(Counter)
    endings: Counter[str] = attrs.Factory(Counter)
    # Games that ended with no winner, which at a one-seat table are losses.
    no_winner: int = 0
    unfinished: int = 0
    errors: int = 0
    decisions: int = 0
    cpu_seconds: float = 0
    # How many finished games took each number of decisions.
    lengths: Counter[int] = attrs.Factory(Counter)
    first_crashes: list[Record] = attrs.Factory(list)
    digest: str = ""

    def add(self, record: Record) -> None:
        self.games += 1
        self.decisions += record.decisions
        self.cpu_seconds += record.cpu_seconds
        course = "error" if record.error else record.digest
        self.digest = hashlib.sha256(f"{self.digest}/{course}".encode()).hexdigest()
        if record.error:
            self.errors += 1
            if len(self.first_crashes) < _CRASHES_KEPT:
                self.first_crashes.append(record)
        elif record.outcome is None:
            self.unfinished += 1
        else:
            self.wins.update(record.outcome.winners)
            self.no_winner += not record.outcome.winners
            self.endings[record.outcome.ending] += 1
            self.lengths[record.decisions] += 1

    @property
    def finished(self) -> int:
        return self.lengths.total()

    def length_at(self, share: float) -> int:
        """The number of decisions within which this share of the finished games ended."""
        seen = 0
        for length, count in sorted(self.lengths.items()):
            seen += count
            if seen >= share * self.finished:
                return length
        return 0


def wilson_interval(count: int, total: int) -> tuple[float, float]:
    """The 95% score interval for a proportion, which stays sound near 0 and 1."""
    if not total:
        return 0, 1
    square = _Z_95**2
    middle = (count + square / 2) / (total + square)
    reach = _Z_95 * math.sqrt(count * (total - count) / total + square / 4) / (total + square)
    return max(0, middle - reach), min(1, middle + reach)
