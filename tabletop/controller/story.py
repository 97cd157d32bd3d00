"""The game's events in order, as each viewer is told them."""

from bisect import insort
from collections.abc import Iterable
from typing import Any, Final, NamedTuple

import attrs

from tabletop.catalog import Setup
from tabletop.engine.meddling import BOOKMARK, MEDDLED, NOTE
from tabletop.engine.segment import Moment
from tabletop.pieces.table import Narration

_PLAYTESTER: Final = "#c58bff"
_GLYPHS: Final = {NOTE: "pin", BOOKMARK: "bookmark"}


class Line(NamedTuple):
    # The event's place in the whole story. Never shown, since it counts other seats' private events.
    place: int
    narration: Narration


class Story:
    def __init__(self, setup: Setup, moments: Iterable[Moment[Any]]) -> None:
        self._setup = setup
        self._rules = {
            kind.strip(): heading
            for heading, kinds in setup.look.sections.items()
            for kind in kinds.split(",")
        }
        self.moments = list(moments)
        # How many have been played back. The rest have happened, but are yet to be shown.
        self.told = len(self.moments)
        self._logs: dict[int, tuple[int, list[Line]]] = {}

    def retell(self, moments: list[Moment[Any]]) -> None:
        """Take up a history that has been cut short or changed, as already told."""
        pairs = enumerate(zip(self.moments, moments, strict=False))
        same = next((place for place, (old, new) in pairs if old.event != new.event), len(moments))
        # A note stands by its move, ahead of its own place.
        if any(moment.event.kind == MEDDLED for moment in self.moments[same:]):
            same = 0
        self._logs = {
            viewer: (min(done, same), [line for line in lines if line.place < same])
            for viewer, (done, lines) in self._logs.items()
        }
        self.moments, self.told = moments, len(moments)

    def tell_next(self) -> Moment[Any] | None:
        if self.told == len(self.moments):
            return None
        self.told += 1
        return self.moments[self.told - 1]

    def narrate(self, moment: Moment[Any], viewer: int) -> Narration | None:
        if moment.event.kind == MEDDLED:
            data = moment.event.data
            return Narration(data["title"], data["text"], _GLYPHS.get(data["verb"], "flask"), _PLAYTESTER)
        event = moment.event.seen_by(viewer)
        told = event and self._setup.look.narrate(event, self._setup.rules.view(moment.state, viewer))
        return told and attrs.evolve(told, rule=told.rule or self._rules.get(moment.event.kind, ""))

    def log(self, viewer: int) -> list[Line]:
        done, lines = self._logs.get(viewer, (0, []))
        for place in range(done, self.told):
            narration = self.narrate(self.moments[place], viewer)
            if narration and narration.title:
                event = self.moments[place].event
                pinned = event.data.get("pinned", place) if event.kind == MEDDLED else place
                insort(lines, Line(max(0, min(pinned, place)), narration), key=lambda line: line.place)
        self._logs[viewer] = self.told, lines
        return lines[:]
