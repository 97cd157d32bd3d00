"""Totals over a batch. They take the same memory however many games it has."""

import hashlib
from collections import Counter
from typing import Final

import attrs

from tabletop.lab.record import Record
from tabletop.lab.statistics import Estimate, difference
from tabletop.lab.tracking import CardFate

_MISHAPS_KEPT: Final = 5


@attrs.define
class CardTally:
    """One seat's copies of a card."""

    held: int = 0
    played: int = 0
    dead: int = 0
    games_held: int = 0
    games_played: int = 0
    # Games, by whether it came early and whether the seat won.
    results: Counter[tuple[bool, bool]] = attrs.Factory(Counter)

    def add(self, fate: CardFate, won: bool) -> None:
        self.held += fate.held
        self.played += fate.played
        self.dead += max(0, fate.held - fate.played)
        self.games_held += bool(fate.held)
        self.games_played += bool(fate.held and fate.played)
        if fate.early is not None:
            self.results[fate.early, won] += 1

    @property
    def effect(self) -> Estimate | None:
        """How much more often the seat wins when it comes early."""
        early, late = (self.results[when, True] + self.results[when, False] for when in (True, False))
        return (
            difference(self.results[True, True], early, self.results[False, True], late)
            if early and late
            else None
        )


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
    turns: int = 0
    cards: dict[tuple[int, str], CardTally] = attrs.Factory(dict)
    shortest: Record | None = None
    longest: Record | None = None
    first_stalls: list[Record] = attrs.Factory(list)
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
            if len(self.first_crashes) < _MISHAPS_KEPT:
                self.first_crashes.append(record)
        elif record.outcome is None:
            self.unfinished += 1
            if len(self.first_stalls) < _MISHAPS_KEPT:
                self.first_stalls.append(record)
        else:
            self.wins.update(record.outcome.winners)
            self.no_winner += not record.outcome.winners
            self.endings[record.outcome.ending] += 1
            self.lengths[record.decisions] += 1
            self.turns += record.turns
            for fate in record.cards:
                self.cards.setdefault((fate.seat, fate.card), CardTally()).add(
                    fate, fate.seat in record.outcome.winners
                )
            self.shortest = min(self.shortest or record, record, key=lambda game: game.decisions)
            self.longest = max(self.longest or record, record, key=lambda game: game.decisions)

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
