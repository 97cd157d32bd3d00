"""The little that can be learned from the first bytes of a save, without opening it."""

import contextlib
import json
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any, Final, NamedTuple

from tabletop.bots import HUMAN
from tabletop.storage.container import GZIP_WINDOW
from tabletop.storage.lesson_place import LessonPlace, restore_place
from tabletop.storage.names import clean_name
from tabletop.storage.plain import Damaged
from tabletop.storage.saved_game import Person

_PEEK: Final = 16_384
# The key that follows those that are wanted. Within a JSON string, its quotes would be escaped.
_NEXT_KEY: Final = b',"manners":'


class Heading(NamedTuple):
    game: str
    # By the seats' players and names alone, which do not say who is a guest.
    people: tuple[Person, ...]
    # As `SavedGame.gathering` has it.
    gathering: tuple[Person, ...] | None = None
    lesson: LessonPlace | None = None
    # The title of the challenge that it is a try at, if any.
    challenge: str = ""
    # By seat, the character that it is named after, or "".
    cast: tuple[str, ...] = ()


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
            people = tuple(dict.fromkeys(_people(players, stored)))
            attempt = stored.get("challenge")
            title = str(attempt.get("title", "")) if isinstance(attempt, dict) else ""
            cast = tuple(
                clean_name(name) if isinstance(name, str) else "" for name in _listed(stored.get("cast"))
            )
            with contextlib.suppress(Damaged):
                lesson = restore_place(stored.get("lesson"))
                return Heading(game, people, _gathering(stored.get("gathering")), lesson, title, cast)
    return None


def _listed(stored: object) -> list[Any]:
    return stored if isinstance(stored, list) else []


def _people(players: list[Any], stored: dict[str, Any]) -> Iterator[Person]:
    names = dict(enumerate(_listed(stored.get("names"))))
    for seat, player in enumerate(players):
        sitters = [[player, names.get(seat, "")]]
        for shared in _listed(stored.get("parts")):
            match shared:
                case [number, list(parts)] if number == seat:
                    sitters = parts
        for sitter in sitters:
            match sitter:
                case [who, name] if who == HUMAN:
                    yield Person(seat, clean_name(str(name)))


def _gathering(stored: object) -> tuple[Person, ...] | None:
    if not isinstance(stored, list):
        return None
    people = []
    for person in stored:
        match person:
            case [int(seat), str(name), bool(is_guest)]:
                people.append(Person(seat, clean_name(name), is_guest))
            case _:
                return None
    return tuple(people)
