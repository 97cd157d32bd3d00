"""Counting a match's events, so that each seat can keep its place among them."""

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
        self._events = [moment.event for moment in self._match.moments()]

    @property
    def length(self) -> int:
        return self._archive.end.place + len(self._events)

    def extend(self, moments: list[Moment[Any]]) -> None:
        self._events += [moment.event for moment in moments]
        del self._events[: self._match.archive.end.place - self._archive.end.place]
        self._archive = self._match.archive

    def revise(self) -> int:
        """Take up a history that has been cut short or changed. Returns how many events are the same."""
        archive, events = self._archive, self._events
        self._take_up()
        same = archive.shared_with(self._archive).place
        if same == archive.end.place == self._archive.end.place:
            pairs = enumerate(zip(events, self._events, strict=False))
            kept = next((place for place, (old, new) in pairs if old != new), len(self._events))
            same, events = same + kept, events[kept:]
        # A note stands by its move, ahead of its own place.
        return 0 if any(event.kind == INTERVENED for event in events) else same
