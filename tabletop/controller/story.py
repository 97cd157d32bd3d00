"""The game's events in order, as each viewer is told them."""

from bisect import bisect_left, insort
from collections import deque
from collections.abc import Iterator
from itertools import takewhile
from typing import Any, Final, NamedTuple

import attrs

from tabletop.catalog import Setup
from tabletop.engine.interventions import BOOKMARK, INTERVENED, NOTE
from tabletop.engine.match import Match
from tabletop.engine.segment import Moment
from tabletop.pieces.table import Narration

_PLAYTESTER: Final = "#c58bff"
_GLYPHS: Final = {NOTE: "pin", BOOKMARK: "bookmark"}
# When a log grows past twice this, it lets go of all but these lines. The rest are told again on request.
_LINES_AT_HAND = 2000


class Line(NamedTuple):
    # The event's place in the whole story. Never shown, since it counts other seats' private events.
    place: int
    narration: Narration


def _place(line: Line) -> int:
    return line.place


@attrs.define
class _Log:
    # The places that it covers.
    start: int
    stop: int
    lines: list[Line] = attrs.Factory(list)


class Story:
    def __init__(self, setup: Setup, match: Match[Any]) -> None:
        self._setup, self._match = setup, match
        self._rules = {
            kind.strip(): heading
            for heading, kinds in setup.look.sections.items()
            for kind in kinds.split(",")
        }
        self._logs: dict[int, _Log] = {}
        self._take_up()

    def _take_up(self) -> None:
        self._archive = self._match.archive
        # Those since the archive's end, by which a changed history is told from this one.
        self._events = [moment.event for moment in self._match.moments()]
        # They have happened, but are yet to be shown.
        self._untold: deque[Moment[Any]] = deque()
        # How many events have been played back.
        self.told = self._archive.end.place + len(self._events)

    def extend(self, moments: list[Moment[Any]]) -> None:
        self._untold += moments
        self._events += [moment.event for moment in moments]
        del self._events[: self._match.archive.end.place - self._archive.end.place]
        self._archive = self._match.archive

    def retell(self) -> None:
        """Take up a history that has been cut short or changed, as already told."""
        archive, events = self._archive, self._events
        self._take_up()
        same = archive.shared_with(self._archive).place
        if same == archive.end.place == self._archive.end.place:
            pairs = enumerate(zip(events, self._events, strict=False))
            kept = next((place for place, (old, new) in pairs if old != new), len(self._events))
            same, events = same + kept, events[kept:]
        # A note stands by its move, ahead of its own place.
        if any(event.kind == INTERVENED for event in events):
            same = 0
        self._logs = {viewer: log for viewer, log in self._logs.items() if log.start < same}
        for log in self._logs.values():
            log.stop = min(log.stop, same)
            del log.lines[bisect_left(log.lines, same, key=_place) :]

    def tell_next(self) -> Moment[Any] | None:
        if not self._untold:
            return None
        self.told += 1
        return self._untold.popleft()

    def narrate(self, moment: Moment[Any], viewer: int) -> Narration | None:
        if moment.event.kind == INTERVENED:
            data = moment.event.data
            return Narration(data["title"], data["text"], _GLYPHS.get(data["verb"], "flask"), _PLAYTESTER)
        event = moment.event.seen_by(viewer)
        told = event and self._setup.look.narrate(event, self._setup.rules.view(moment.state, viewer))
        return told and attrs.evolve(told, rule=told.rule or self._rules.get(moment.event.kind, ""))

    def log(self, viewer: int) -> list[Line]:
        """In a very long game, only its latest part. `reach_back` adds to it."""
        log = self._log(viewer)
        if log.stop < self.told:
            self._add(log.lines, viewer, log.stop, self.told)
            log.stop = self.told
            if len(log.lines) > 2 * _LINES_AT_HAND and self._archive.chapters:
                log.start = max(log.start, min(log.lines[-_LINES_AT_HAND].place, self._archive.end.place))
                del log.lines[: bisect_left(log.lines, log.start, key=_place)]
        return log.lines[:]

    def whole_log(self, viewer: int) -> list[Line]:
        """Raises InputError if a chapter is damaged."""
        lines: list[Line] = []
        self._add(lines, viewer, 0, self.told)
        return lines

    def has_earlier(self, viewer: int) -> bool:
        return self._log(viewer).start > self._match.archive.start.place

    def reach_back(self, viewer: int) -> None:
        """Add a chapter to the front of the log. Raises InputError if it is damaged."""
        log = self._log(viewer)
        chapters = self._match.archive.since_place(log.start - 1)
        start = chapters[0].start.place if chapters else self._match.archive.end.place
        # A note that was pinned here, but written later, may be among the lines already.
        lines = log.lines[:]
        self._add(lines, viewer, start, log.start)
        log.start, log.lines = start, lines

    def _log(self, viewer: int) -> _Log:
        log, start = self._logs.get(viewer), min(self._match.archive.end.place, self.told)
        # One that has fallen far behind starts again, rather than read the archive to catch up.
        if log is None or log.stop < start - _LINES_AT_HAND:
            log = self._logs[viewer] = _Log(start, start)
        return log

    def _add(self, lines: list[Line], viewer: int, start: int, stop: int) -> None:
        for place, moment in self._moments(start, stop):
            narration = self.narrate(moment, viewer)
            if narration and narration.title:
                event = moment.event
                pinned = event.data.get("pinned", place) if event.kind == INTERVENED else place
                insort(lines, Line(max(0, min(pinned, place)), narration), key=_place)

    def _moments(self, start: int, stop: int) -> Iterator[tuple[int, Moment[Any]]]:
        for place, _, moment in takewhile(lambda each: each[0] < stop, self._match.timeline(start)):
            yield place, moment
