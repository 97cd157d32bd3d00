"""The little that can be learned from the first bytes of a save, without opening it."""

import contextlib
import json
import zlib
from pathlib import Path
from typing import Final, NamedTuple

from tabletop.bots import HUMAN
from tabletop.storage.container import GZIP_WINDOW
from tabletop.storage.lesson_place import LessonPlace, restore_place
from tabletop.storage.names import clean_names
from tabletop.storage.plain import Damaged

_PEEK: Final = 16_384
# The key that follows those that are wanted. Within a JSON string, its quotes would be escaped.
_NEXT_KEY: Final = b',"manners":'


class Heading(NamedTuple):
    game: str
    players: tuple[str, ...]
    # As `SavedGame.names` has them.
    names: tuple[str, ...]
    lesson: LessonPlace | None = None
    # The title of the challenge that it is a try at, if any.
    challenge: str = ""


def read_heading(path: Path) -> Heading | None:
    """None if the file does not begin as the app writes one."""
    try:
        with path.open("rb") as file:
            start = zlib.decompressobj(GZIP_WINDOW).decompress(file.read(_PEEK), _PEEK)
        stored = json.loads(start.partition(_NEXT_KEY)[0] + b"}")
    except (OSError, zlib.error, ValueError, RecursionError):
        return None
    match stored:
        case {"game": str(game), "players": list(players)}:
            kept = dict(enumerate(stored["names"])) if isinstance(stored.get("names"), list) else {}
            names = (str(kept.get(seat, "")) if who == HUMAN else "" for seat, who in enumerate(players))
            attempt = stored.get("challenge")
            title = str(attempt.get("title", "")) if isinstance(attempt, dict) else ""
            with contextlib.suppress(Damaged):
                lesson = restore_place(stored.get("lesson"))
                return Heading(game, tuple(map(str, players)), clean_names(names), lesson, title)
    return None
