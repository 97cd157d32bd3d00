"""A saved game to the bytes of its document. docs/contributors/saves.md describes it."""

import hashlib
import time
from collections.abc import Sequence
from itertools import pairwise, takewhile
from typing import Any, Final, NamedTuple

import attrs

from tabletop import __version__
from tabletop.catalog import Setup
from tabletop.content.structuring import to_compact
from tabletop.engine.archive import Archive, Chapter, Mark
from tabletop.engine.changes import Answered, MatchPoint
from tabletop.engine.match import Match
from tabletop.engine.segment import Segment
from tabletop.storage.bookmarks import after_dropping, store_bookmark
from tabletop.storage.chapters import Bulk, answers_in, chapter_of, packed_run, store_archive, within_limits
from tabletop.storage.container import document_members, member_of
from tabletop.storage.history import HistoryWriter
from tabletop.storage.journal import store_answer
from tabletop.storage.plain import DIGEST_LENGTH, compact
from tabletop.storage.saved_game import SavedGame

FORMAT: Final = "feral-tabletop save"
VERSION: Final = 2

# With more answers than this in all, bookmarks are packed.
_PLAIN_ANSWERS: Final = 10_000


class Shelving(NamedTuple):
    """What a writer has packed or dropped of a game's history, for the game itself to take up."""

    before: Archive
    after: Archive
    # The last segment that was packed, if any was.
    last: Segment[Any] | None
    dropped: tuple[Chapter, ...]

    def apply(self, game: SavedGame) -> bool:
        """Says whether it did, which it does not if the game has since gone back into that history."""
        match, count = game.match, self.after.end.segment - self.before.end.segment
        if match.archive is not self.before or len(match.segments) <= count:
            return False
        if count and match.segments[count - 1] is not self.last:
            return False
        if self.dropped:
            game.bookmarks = after_dropping(game.bookmarks, self.dropped)
        match.shelve(self.after)
        return True


class WrittenSave(NamedTuple):
    data: bytes
    shelving: Shelving | None


class _Written(NamedTuple):
    segment: Segment[Any]
    text: str
    answers: list[Any]
    # Of its chapter, up to and including itself.
    bulk: Bulk


class DocumentWriter:
    """Writes one game again and again, encoding only what is new each time."""

    def __init__(self, setup: Setup) -> None:
        self._setup = setup
        self._content: tuple[str, bytes] | None = None
        self._written: list[_Written] = []
        self._chapter_choices: dict[Chapter, str] = {}
        self._bookmarks: dict[int, tuple[Sequence[Answered], str]] = {}

    def write(self, game: SavedGame, *, give_way: bool = False) -> WrittenSave:
        """The game is left as it is. `give_way` lets other threads run between segments."""
        digest = self._catch_up(game.match.segments, give_way)
        shelving = self._shelving(game.match.archive)
        if shelving:
            game = game.copy()
            shelving.apply(game)
        if self._content is None:
            text = compact(self._setup.content.stored())
            self._content = text, member_of(text)
        head = f'{compact(self._heading(game))[:-1]},"choices":[{self._choices(game.match)}],"content":'
        segments = ",".join([written.text for written in self._written])
        tail = f',"segments":[{segments[:-1]},"digest":"{digest}"}}]'
        checksum = hashlib.sha256()
        for text in (head, self._content[0], tail, "}"):
            checksum.update(text.encode())
        tail += f',"checksum":"{checksum.hexdigest()[:DIGEST_LENGTH]}"'
        packed = [chapter.packed for chapter in game.match.archive.chapters]
        return WrittenSave(document_members(head, self._content, tail, packed), shelving)

    def _catch_up(self, segments: Sequence[Segment[Any]], give_way: bool) -> str:
        """Returns the digest of the position."""
        written, state_type = self._written, self._setup.rules.state_type
        # The last is always written afresh, for the sake of the digest.
        del written[len(segments) - 1 :]
        if written and written[0].segment is not segments[0]:
            written.clear()
        # A segment is never changed, and follows only the one that it was run from.
        while written and written[-1].segment is not segments[len(written) - 1]:
            written.pop()
        writer = None
        for segment in segments[len(written) :]:
            bulk = written[-1].bulk if written else Bulk()
            if not written or bulk.fills_a_chapter:
                writer, bulk = HistoryWriter(state_type), Bulk()
            writer = writer or HistoryWriter(state_type, after=written[-1].segment.end)
            stored = writer.store(segment)
            text = compact(stored)
            # The whole state that opens a chapter is no measure of the play in it.
            counted = text if bulk.segments else compact(stored | {"start": None})
            written.append(_Written(segment, text, answers_in(stored), bulk.plus(counted, writer.weight)))
            if give_way:
                time.sleep(0)
        assert writer is not None
        return writer.digest()

    def _shelving(self, before: Archive) -> Shelving | None:
        """Pack every full chapter but the latest, which stays at hand for undo and the log."""
        written, rules = self._written, self._setup.rules
        starts = [place for place, each in enumerate(written) if each.bulk.segments == 1]
        chapters, start = list(before.chapters), before.end
        for first, last in pairwise(starts[:-1]):
            run = written[first:last]
            end = start.after(len(run), sum(len(each.segment.moments) for each in run))
            packed = packed_run((each.text for each in run), (each.answers for each in run))
            chapters.append(chapter_of(start, end, packed, rules.version, rules))
            start = end
        after = within_limits(Archive(before.start, tuple(chapters)))
        count = start.segment - before.end.segment
        dropped = tuple(chapters[: len(chapters) - len(after.chapters)])
        if not count and not dropped:
            return None
        self._written = written[count:]
        return Shelving(before, after, written[count - 1].segment if count else None, dropped)

    def _heading(self, game: SavedGame) -> dict[str, Any]:
        setup, match = game.setup, game.match
        packed = sum(map(len, game.bookmarks.values())) > _PLAIN_ANSWERS
        long = packed or match.archive.end.segment > 0
        cast = [
            each.name if setup.rules.cast_as(seat) else "" for seat, each in enumerate(setup.folder.seats)
        ]
        heading = {
            "format": FORMAT,
            # A game that needs nothing of version 2 stays readable to whatever reads version 1.
            "version": VERSION if long else 1,
            "app": __version__,
            "game": setup.folder.id,
            "game_version": setup.rules.version,
            "options": dict(setup.options),
            "players": game.players,
            **({"names": game.kept_names} if any(game.kept_names) else {}),
            **({"cast": cast} if any(cast) else {}),
            **({"parts": sorted(game.parts.items())} if game.parts else {}),
            **({} if game.gathering is None else {"gathering": game.gathering}),
            **({"lesson": attrs.asdict(game.lesson)} if game.lesson else {}),
            **({"challenge": to_compact(game.challenge)} if game.challenge else {}),
            "manners": attrs.asdict(game.manners),
            **({"reseated": True} if game.reseated else {}),
            **({"by_guests": True} if game.by_guests else {}),
            "notes": [[viewer, dict(notes)] for viewer, notes in game.notes.items()],
            "bookmarks": self._packed_bookmarks(game)
            if packed
            else {name: store_bookmark(answers, packed=False) for name, answers in game.bookmarks.items()},
            "seed": match.seed,
            "conceded_by": match.conceded_by,
            "pending": match.segments[-1].decision is not None,
            "failing": None if game.failing is None else [store_answer(answer) for answer in game.failing],
        }
        return heading | {"archive": store_archive(match.archive)} if long else heading

    def _choices(self, match: Match[Any]) -> str:
        def text(start: Mark, end: Mark | None = None) -> str:
            choices = match.choices_since(MatchPoint(start.segment, 0))
            within = takewhile(lambda choice: end is None or choice.point.segment < end.segment, choices)
            return compact([(*choice.point, choice.seat, choice.real) for choice in within])[1:-1]

        known = self._chapter_choices
        self._chapter_choices = {
            each: known[each] if each in known else text(each.start, each.end)
            for each in match.archive.chapters
        }
        return ",".join(filter(None, (*self._chapter_choices.values(), text(match.archive.end))))

    def _packed_bookmarks(self, game: SavedGame) -> dict[str, str]:
        self._bookmarks = {
            id(answers): self._bookmarks.get(id(answers)) or (answers, store_bookmark(answers, packed=True))
            for answers in game.bookmarks.values()
        }
        return {name: self._bookmarks[id(answers)][1] for name, answers in game.bookmarks.items()}
