"""The older part of a long game's history, packed away in chapters that are read only when wanted."""

from bisect import bisect_right
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

import attrs

from tabletop.engine.changes import MatchPoint
from tabletop.engine.segment import Segment
from tabletop.engine.tape import TapeEntry


class Mark(NamedTuple):
    """A place between two segments: how many segments and how many events came before it."""

    segment: int = 0
    place: int = 0

    def after(self, segments: int, events: int) -> "Mark":
        return Mark(self.segment + segments, self.place + events)


@attrs.frozen(eq=False)
class Chapter:
    start: Mark
    end: Mark
    # The segments as a save holds them, and apart from them their answers, which are far quicker to read.
    packed: tuple[str, str] = attrs.field(repr=False)
    # The `Rules.version` that they were played under.
    version: int
    unpack: Callable[["Chapter"], Sequence[Segment[Any]]]
    unpack_answers: Callable[["Chapter"], Sequence[tuple[MatchPoint, TapeEntry]]]

    @property
    def answers(self) -> Sequence[tuple[MatchPoint, TapeEntry]]:
        """Raises InputError if the chapter is damaged."""
        return self.unpack_answers(self)

    @property
    def segments(self) -> Sequence[Segment[Any]]:
        """Raises InputError if the chapter is damaged."""
        return _unpacked(self)


# Two, so that stepping to and fro over the end of a chapter reads nothing again.
@lru_cache(maxsize=2)
def _unpacked(chapter: Chapter) -> Sequence[Segment[Any]]:
    return chapter.unpack(chapter)


@attrs.frozen
class Archive:
    # All that came before this has been dropped.
    start: Mark = attrs.Factory(Mark)
    chapters: tuple[Chapter, ...] = ()

    @property
    def end(self) -> Mark:
        return self.chapters[-1].end if self.chapters else self.start

    def since_segment(self, number: int) -> tuple[Chapter, ...]:
        """The chapter that holds a segment, and those after it."""
        return self.chapters[bisect_right(self.chapters, number, key=lambda chapter: chapter.end.segment) :]

    def since_place(self, place: int) -> tuple[Chapter, ...]:
        """The chapter that holds an event, and those after it."""
        return self.chapters[bisect_right(self.chapters, place, key=lambda chapter: chapter.end.place) :]

    def before(self, chapter: Chapter) -> "Archive":
        return Archive(self.start, self.chapters[: self.chapters.index(chapter)])

    def shared_with(self, other: "Archive") -> Mark:
        """How far the two are known to tell the same story."""
        theirs = set(other.chapters)
        return next((chapter.end for chapter in reversed(self.chapters) if chapter in theirs), self.start)
