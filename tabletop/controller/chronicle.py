"""Counting a match's events, so that each seat can keep its place among them."""

from collections.abc import Iterator
from itertools import takewhile
from typing import Any

from tabletop.engine.interventions import INTERVENED
from tabletop.engine.match import Match
from tabletop.engine.segment import Moment


class Chronicle:
    def __init__(self, match: Match[Any]) -> None:
        self._match = match
        self._take_up()

    def _take_up(self) -> None:
        self._archive = self._match.archive
        # Those since the archive's end.
        self._moments = self._match.moments()

    @property
    def length(self) -> int:
        return self._archive.end.place + len(self._moments)

    def between(self, start: int, stop: int) -> Iterator[tuple[int, Moment[Any]]]:
        """The events from one place up to another, each after its place. Dropped ones are left out."""
        first = self._archive.end.place
        if start >= first:
            return enumerate(self._moments[start - first : stop - first], start)
        earlier = takewhile(lambda each: each[0] < stop, self._match.timeline(start))
        return ((place, moment) for place, _, moment in earlier)

    def extend(self, moments: list[Moment[Any]]) -> None:
        self._moments += moments
        del self._moments[: self._match.archive.end.place - self._archive.end.place]
        self._archive = self._match.archive

    def revise(self) -> int:
        """Take up a history that has been cut short or changed. Returns how many events are the same."""
        archive, before = self._archive, self._moments
        self._take_up()
        same = archive.shared_with(self._archive).place
        if same == archive.end.place == self._archive.end.place:
            pairs = enumerate(zip(before, self._moments, strict=False))
            kept = next((place for place, (old, new) in pairs if old.event != new.event), len(self._moments))
            same, before = same + kept, before[kept:]
        # A note stands by its move, ahead of its own place.
        return 0 if any(moment.event.kind == INTERVENED for moment in before) else same
