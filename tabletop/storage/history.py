"""A run of segments to JSON and back. Neither direction runs the rules."""

import json
from collections.abc import Callable
from typing import Any, Final, TypeAlias

from tabletop.engine.secrecy import Event
from tabletop.engine.segment import Checkpoint, Moment, Segment
from tabletop.engine.tape import SHUFFLE, TapeEntry
from tabletop.storage.deltas import Delta, Patcher, difference, reach
from tabletop.storage.plain import Damaged, compact, digest, expect, pack, unpack
from tabletop.storage.states import StateWriter, state_reader

Migration: TypeAlias = Callable[[dict[str, Any]], dict[str, Any]]

# Many times what the heaviest run takes, of those that the app writes.
COPY_LIMIT: Final = 200_000_000
# Migrated states share nothing, so a small file could otherwise ask for gigabytes.
_MIGRATION_LIMIT: Final = 500_000_000


class HistoryWriter:
    """Stores segments in order, each state as its difference from the one before."""

    def __init__(self, state_type: type, after: Checkpoint[Any] | None = None) -> None:
        self._states = StateWriter(state_type, many=True)
        self._plain: Any = self._states.plain(after.state) if after else None
        self._counts = after.counts if after else None
        # How many items a reader copies to rebuild the latest segment's states.
        self.weight = 0

    def store(self, segment: Segment[Any]) -> dict[str, Any]:
        self.weight = 0
        return {
            "start": self._checkpoint(segment.start),
            "tape": [
                [seat, name, value if seat == SHUFFLE else pack(value)] for seat, name, value in segment.tape
            ],
            "sealed": segment.sealed,
            "events": [self._moment(moment) for moment in segment.moments],
            "end": self._checkpoint(segment.end),
        }

    def digest(self) -> str:
        return digest(self._plain)

    def _delta(self, state: object) -> Delta:
        before, self._plain = self._plain, self._states.plain(state)
        delta = difference(before, self._plain)
        self.weight += reach(self._plain, delta) if before else 0
        return delta

    def _checkpoint(self, checkpoint: Checkpoint[Any]) -> list[Any]:
        before, self._counts = self._counts, checkpoint.counts
        return [self._delta(checkpoint.state), None if before == self._counts else dict(self._counts)]

    def _moment(self, moment: Moment[Any]) -> list[Any]:
        kind, seat, data, secret, private = moment.event
        fields = {name: pack(value) for name, value in data.items()}
        return [kind, seat, fields, pack(secret), private, moment.read, self._delta(moment.state)]


class _HistoryReader:
    def __init__(self, state_type: type, migrate: Migration | None) -> None:
        structure = state_reader(state_type)
        self._structure = _migrating(structure, migrate) if migrate else structure
        self._patcher = Patcher(COPY_LIMIT)
        self._counts: tuple[tuple[str, int], ...] = ()

    def segment(self, stored: dict[str, Any]) -> Segment[Any]:
        start = self._checkpoint(*stored["start"])
        tape = tuple(
            TapeEntry(expect(seat, int), expect(name, str), unpack(value))
            for seat, name, value in stored["tape"]
        )
        moments = tuple([self._moment(moment) for moment in stored["events"]])
        end = self._checkpoint(*stored["end"])
        return Segment(start, tape, moments, end, None, expect(stored["sealed"], int))

    def _checkpoint(self, delta: Delta, counts: dict[str, int] | None) -> Checkpoint[Any]:
        if counts is not None:
            self._counts = tuple(sorted((stream, expect(count, int)) for stream, count in counts.items()))
        return Checkpoint(self._structure(self._patcher.apply(delta)), self._counts)

    def _moment(self, stored: list[Any]) -> Moment[Any]:
        kind, seat, fields, secret, private, read, delta = stored
        data = {name: unpack(value) for name, value in fields.items()}
        event = Event(expect(kind, str), expect(seat, int), data, unpack(secret), expect(private, bool))
        return Moment(event, self._structure(self._patcher.apply(delta)), expect(read, int))


def _migrating(structure: Callable[[Any], Any], migrate: Migration) -> Callable[[Any], Any]:
    copied = 0

    def migrated(stored: Any) -> Any:
        nonlocal copied
        # A copy, since the next delta applies to the state as it was stored.
        text = compact(expect(stored, dict))
        copied += len(text)
        if copied > _MIGRATION_LIMIT:
            raise Damaged("its history is impossibly large")
        return structure(migrate(json.loads(text)))

    return migrated


def restore_history(
    stored: list[Any], state_type: type, migrate: Migration | None = None
) -> list[Segment[Any]]:
    """The segments as they were saved, except that the last lacks its pending decision."""
    reader = _HistoryReader(state_type, migrate)
    if not stored:
        raise Damaged("it has no position")
    return [reader.segment(segment) for segment in stored]
