"""A saved game to the text of its JSON document. docs/saves.md describes it."""

import time
from collections.abc import Sequence
from typing import Any, Final, NamedTuple

import attrs

from tabletop import __version__
from tabletop.catalog import Setup
from tabletop.engine.segment import Segment
from tabletop.storage.history import HistoryWriter
from tabletop.storage.journal import store_answer
from tabletop.storage.plain import compact, text_digest
from tabletop.storage.saved_game import SavedGame

FORMAT: Final = "feral-tabletop save"
VERSION: Final = 1


class _Written(NamedTuple):
    segment: Segment[Any]
    text: str
    # As it stood after this segment.
    writer: HistoryWriter


class DocumentWriter:
    """Writes one game again and again, encoding only the segments that are new each time."""

    def __init__(self, setup: Setup) -> None:
        self._setup = setup
        self._content = ""
        self._written: list[_Written] = []

    def text(self, game: SavedGame, *, give_way: bool = False) -> str:
        """`give_way` lets other threads run between segments."""
        self._content = self._content or compact(self._setup.content.stored())
        self._catch_up(game.match.segments, give_way)
        segments = ",".join([written.text for written in self._written])
        body = f'{compact(_heading(game))[:-1]},"content":{self._content},"segments":[{segments}]'
        return f'{body},"checksum":"{text_digest(body + "}")}"}}'

    def _catch_up(self, segments: Sequence[Segment[Any]], give_way: bool) -> None:
        written = self._written
        # A segment is never changed, and follows only the one that it was run from.
        del written[len(segments) :]
        while written and written[-1].segment is not segments[len(written) - 1]:
            written.pop()
        for segment in segments[len(written) :]:
            writer = written[-1].writer.copy() if written else HistoryWriter(self._setup.rules.state_type)
            written.append(_Written(segment, compact(writer.store(segment)), writer))
            if give_way:
                time.sleep(0)


def _heading(game: SavedGame) -> dict[str, Any]:
    setup, match = game.setup, game.match
    return {
        "format": FORMAT,
        "version": VERSION,
        "app": __version__,
        "game": setup.folder.id,
        "game_version": setup.rules.version,
        "options": dict(setup.options),
        "players": game.players,
        "manners": attrs.asdict(game.manners),
        "notes": [[viewer, dict(notes)] for viewer, notes in game.notes.items()],
        "bookmarks": {name: list(map(store_answer, answers)) for name, answers in game.bookmarks.items()},
        "seed": match.seed,
        "conceded_by": match.conceded_by,
        "pending": match.segments[-1].decision is not None,
        "choices": [(*choice.point, choice.seat, choice.real) for choice in match.choices],
        "failing": None if game.failing is None else [store_answer(answer) for answer in game.failing],
    }
