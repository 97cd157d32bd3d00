"""Packing a long game's older history into chapters, and dropping the oldest when there are too many."""

import base64
import binascii
import contextlib
import json
import re
import zlib
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import pairwise
from typing import Any, Final, NamedTuple

from tabletop.catalog.watchdog import GAME_ERRORS
from tabletop.engine.archive import Archive, Chapter, Mark
from tabletop.engine.changes import MatchPoint
from tabletop.engine.rules import Rules
from tabletop.engine.segment import Segment
from tabletop.engine.tape import TapeEntry, is_answer
from tabletop.errors import InputError
from tabletop.storage.container import SIZE_LIMIT, is_too_much
from tabletop.storage.deltas import Patcher
from tabletop.storage.history import COPY_LIMIT, restore_history
from tabletop.storage.plain import Damaged, compact, expect, unpack


class Bulk(NamedTuple):
    """What a run of segments costs to read."""

    segments: int = 0
    characters: int = 0
    # Items copied to rebuild its states, which stands for memory.
    weight: int = 0

    def plus(self, text: str, weight: int) -> "Bulk":
        return Bulk(self.segments + 1, self.characters + len(text), self.weight + weight)

    @property
    def fills_a_chapter(self) -> bool:
        return any(mine >= most for mine, most in zip(self, CHAPTER, strict=True))


# A chapter ends as soon as it reaches any of these. A game of ordinary length never fills two.
CHAPTER = Bulk(segments=500, characters=3 * 2**20, weight=1_000_000)
# The oldest chapters are dropped beyond either of these.
MOST_PACKED = 48 * 2**20
MOST_SEGMENTS = 200_000

# Each chapter repeats a whole state, so a small file could otherwise ask for gigabytes.
_SPLITTING_LIMIT: Final = 2 * SIZE_LIMIT
_BASE64: Final = re.compile(r"[A-Za-z0-9+/=]*")


def squeeze(text: str) -> str:
    return base64.b64encode(zlib.compress(text.encode(), level=3)).decode()


def expand(packed: str) -> str:
    unpacker = zlib.decompressobj()
    text = unpacker.decompress(base64.b64decode(packed), SIZE_LIMIT).decode()
    if not unpacker.eof or is_too_much(text):
        raise Damaged("a packed part of it is cut short, or holds too much")
    return text


def chapter_of(
    start: Mark, end: Mark, packed: tuple[str, str], version: int, rules: Rules[Any, Any, Any]
) -> Chapter:
    return Chapter(start, end, packed, version, partial(_unpack, type(rules)), _unpack_answers)


def answers_in(stored: dict[str, Any]) -> list[Any]:
    """A stored segment's answers, each after its place on the tape."""
    return [[read, *entry] for read, entry in enumerate(stored["tape"]) if is_answer(entry[0])]


def packed_run(texts: Iterable[str], answers: Iterable[list[Any]]) -> tuple[str, str]:
    return squeeze(f"[{','.join(texts)}]"), squeeze(compact(list(answers)))


@contextlib.contextmanager
def _reading(chapter: Chapter) -> Iterator[None]:
    steps = f"The history of steps {chapter.start.segment + 1:,} to {chapter.end.segment:,}"
    try:
        yield
    except (zlib.error, binascii.Error, Damaged) as error:
        raise InputError(f"{steps} is damaged. The position is unharmed.") from error
    except GAME_ERRORS as error:
        # Nonsense in a stored state can surface as any error.
        detail = f"{type(error).__name__}: {error}"[:200]
        raise InputError(
            f"{steps} is damaged, or does not fit today's rules ({detail}). The position is unharmed."
        ) from error


def _unpack(rules: type[Rules[Any, Any, Any]], chapter: Chapter) -> Sequence[Segment[Any]]:
    migrate = (
        partial(rules.migrate_state, version=chapter.version) if chapter.version < rules.version else None
    )
    with _reading(chapter):
        segments = restore_history(
            expect(json.loads(expand(chapter.packed[0])), list), rules.state_type, migrate
        )
        if chapter.start.after(len(segments), sum(len(each.moments) for each in segments)) != chapter.end:
            raise Damaged("it is not as long as it should be")
    return segments


def _unpack_answers(chapter: Chapter) -> list[tuple[MatchPoint, TapeEntry]]:
    with _reading(chapter):
        numbers = range(chapter.start.segment, chapter.end.segment)
        return [
            (
                MatchPoint(number, expect(read, int)),
                TapeEntry(expect(seat, int), expect(name, str), unpack(value)),
            )
            for number, answers in zip(numbers, json.loads(expand(chapter.packed[1])), strict=True)
            for read, seat, name, value in answers
        ]


def within_limits(archive: Archive) -> Archive:
    """The archive without as many of its oldest chapters as must go."""
    chapters, start = archive.chapters, archive.start
    size = sum(len(text) for chapter in chapters for text in chapter.packed)
    while chapters and (size > MOST_PACKED or archive.end.segment - start.segment > MOST_SEGMENTS):
        size, start, chapters = size - sum(map(len, chapters[0].packed)), chapters[0].end, chapters[1:]
    return Archive(start, chapters)


def store_archive(archive: Archive) -> dict[str, Any]:
    """All but the packed text, which the checksum leaves out so that damage to it spares the position."""
    return {
        "dropped": archive.start,
        "chapters": [[*chapter.end, chapter.version] for chapter in archive.chapters],
    }


def restore_archive(stored: dict[str, Any], packed: list[Any], rules: Rules[Any, Any, Any]) -> Archive:
    start = reached = _mark(*stored["dropped"])
    chapters = []
    for (*end, version), (segments, answers) in zip(expect(stored["chapters"], list), packed, strict=True):
        before, reached = reached, _mark(*end)
        if reached.segment <= before.segment or reached.place < before.place:
            raise Damaged("its chapters are out of order")
        sound = _base64(segments), _base64(answers)
        chapters.append(chapter_of(before, reached, sound, expect(version, int), rules))
    return Archive(start, tuple(chapters))


def _base64(text: object) -> str:
    """It is written back as it stands, so anything else would spoil the next save too."""
    return text if isinstance(text, str) and _BASE64.fullmatch(text) else ""


def _mark(segment: object, place: object) -> Mark:
    mark = Mark(expect(segment, int), expect(place, int))
    if not all(0 <= number < 2**48 for number in mark):
        raise Damaged("its chapters are out of order")
    return mark


def split(
    archive: Archive, stored: list[Any], version: int, rules: Rules[Any, Any, Any]
) -> tuple[Archive, list[Any]]:
    """Move the older part of a long run of stored segments to the archive, without making states of it."""
    patcher, counts = Patcher(COPY_LIMIT), None
    # Each run's place in the list, with the state and the counts that it follows.
    starts: list[tuple[int, Any, Any]] = []
    texts: list[str] = []
    bulk = CHAPTER
    for place, segment in enumerate(stored):
        if bulk.fills_a_chapter:
            starts.append((place, patcher.value, counts))
            bulk = Bulk()
        copied = patcher.copied
        for delta in (segment["start"][0], *(event[-1] for event in segment["events"]), segment["end"][0]):
            patcher.apply(delta)
        counts = next((each for each in (segment["end"][1], segment["start"][1]) if each is not None), counts)
        texts.append(compact(segment))
        bulk = bulk.plus(texts[-1], patcher.copied - copied)
    if len(starts) < 3:
        return archive, stored

    chapters, start, size = [], archive.end, 0
    for (first, *before), (last, *_) in pairwise(starts[:-1]):
        opening = compact(_standing_alone(stored[first], *before))
        if (size := size + len(opening)) > _SPLITTING_LIMIT:
            raise Damaged("its history is impossibly large")
        end = start.after(last - first, sum(len(segment["events"]) for segment in stored[first:last]))
        packed = packed_run([opening, *texts[first + 1 : last]], map(answers_in, stored[first:last]))
        chapters.append(chapter_of(start, end, packed, version, rules))
        start = end
    first, *before = starts[-2]
    rest = [_standing_alone(stored[first], *before), *stored[first + 1 :]]
    return Archive(archive.start, (*archive.chapters, *chapters)), rest


def _standing_alone(segment: dict[str, Any], state: Any, counts: Any) -> dict[str, Any]:
    delta, own_counts = segment["start"]
    return segment | {"start": [[[[], state], *delta], counts if own_counts is None else own_counts]}
