"""What the record holds of each finished game, and reading it back. No game's code is run."""

import functools
import json
import os
from pathlib import Path
from typing import Any, Final, Literal, NamedTuple, TypeAlias

import attrs
import cattrs
from attrs.validators import ge, lt, matches_re, max_len, min_len

from tabletop.catalog.folder import subfolders
from tabletop.content.files import own_folder, read_bytes
from tabletop.errors import InputError
from tabletop.paths import data_dir
from tabletop.storage.files import SUFFIX

FORMAT: Final = 1
# Of one game's list, which is some 80,000 entries.
SIZE_LIMIT: Final = 32 * 2**20
# An id names a file, so it must not be able to hold a path.
ID_PATTERN: Final = r"[^/\\:\x00-\x1f.][^/\\:\x00-\x1f]{0,199}"
MOST_POINTS: Final = 10**12

# The year 3000, beyond which Windows cannot show a date.
_LAST_SECOND: Final = 32_503_680_000

# Only a plain game counts. An entry is never stored as a `second try`: reading finds those.
Kind: TypeAlias = Literal["plain", "lesson", "challenge", "playtest", "seats changed", "second try", "guests"]
Result: TypeAlias = Literal["won", "lost", "drawn"]


@attrs.frozen
class Side:
    name: str
    # `human`, or the name of a bot.
    player: str
    person: str = ""
    won: bool = False
    conceded: bool = False
    score: int | None = attrs.field(
        default=None, validator=attrs.validators.optional([ge(-MOST_POINTS), lt(MOST_POINTS)])
    )

    # The game's own word for what the seat played, such as its hero.
    played_as: str = ""
    # The numbers of the other seats on its team.
    partners: tuple[int, ...] = ()

    @property
    def title(self) -> str:
        return self.played_as or self.name

    @property
    def is_human(self) -> bool:
        return self.player == "human"


@attrs.frozen
class RecordEntry:
    # The name of its autosave, and then of its replay.
    id: str = attrs.field(validator=matches_re(ID_PATTERN))
    game: str = attrs.field(validator=matches_re(ID_PATTERN))
    title: str
    # In seconds since 1970.
    ended: int = attrs.field(validator=[ge(0), lt(_LAST_SECOND)])
    seed: int
    sides: tuple[Side, ...] = attrs.field(validator=[min_len(1), max_len(100)])
    kind: Kind = "plain"
    variant: str = ""
    # The options that set it apart, in words.
    setting: str = ""
    low_scores_best: bool = False

    @property
    def people(self) -> list[Side]:
        return [side for side in self.sides if side.is_human]

    @property
    def you(self) -> Side | None:
        """The one person who played. With several, nobody is "you"."""
        people = self.people
        return people[0] if len(people) == 1 else None

    @property
    def counts(self) -> bool:
        return self.kind == "plain" and bool(self.people)

    def result(self, side: Side) -> Result:
        if side.won:
            return "won"
        return "lost" if len(self.sides) == 1 or any(each.won for each in self.sides) else "drawn"

    @property
    def replay(self) -> Path:
        """Where its save is, unless that has been cleared away."""
        return folder_of(self.game) / f"{self.id}{SUFFIX}"


class GameRecord(NamedTuple):
    # The oldest first.
    entries: tuple[RecordEntry, ...] = ()
    # Lines that are damaged or from a newer version. They stay in the file.
    unread: tuple[bytes, ...] = ()
    # What to tell the player about those, or about a file that cannot be read at all.
    problem: str = ""


def record_dir() -> Path:
    return data_dir() / "record"


def folder_of(game: str) -> Path:
    return record_dir() / game


def list_of(game: str) -> Path:
    return folder_of(game) / "games.jsonl"


def recorded_games() -> list[str]:
    return [folder.name for folder in subfolders(record_dir())]


def read_record(game: str) -> GameRecord:
    """It never fails: a record that cannot be read is empty, and says why."""
    try:
        lines = stored_lines(game)
    except InputError as error:
        return GameRecord(problem=str(error))
    found, unread = {}, []
    for line in lines:
        if (entry := entry_in(line)) and entry.game == game:
            found[entry.id] = entry
        else:
            unread.append(line)
    problem = (
        f"{len(unread):,} of the lines in {list_of(game)} cannot be read, being damaged or from a newer "
        "version. They are left as they are."
    )
    entries = _marking_second_tries(sorted(found.values(), key=lambda entry: entry.ended))
    return GameRecord(entries, tuple(unread), problem if unread else "")


def stored_lines(game: str) -> list[bytes]:
    file = list_of(game)
    if not os.path.lexists(file):
        return []
    data = read_bytes(file, own_folder(file), SIZE_LIMIT)
    return [line for line in data.splitlines() if line.strip()]


def _marking_second_tries(entries: list[RecordEntry]) -> tuple[RecordEntry, ...]:
    """A deal counts once, however often it is taken up again from a save or a replay."""
    seeds, marked = set(), []
    for entry in entries:
        again = entry.counts and entry.seed in seeds
        seeds.add(entry.seed)
        marked.append(attrs.evolve(entry, kind="second try") if again else entry)
    return tuple(marked)


# The launcher reads a record whenever its game is chosen.
@functools.lru_cache(maxsize=50_000)
def entry_in(line: bytes) -> RecordEntry | None:
    try:
        stored = json.loads(line)
        return _converter().structure(stored, RecordEntry) if stored["format"] == FORMAT else None
    except Exception:
        # What cattrs raises depends on its version, and may be a bare Exception.
        return None


def line_for(entry: RecordEntry) -> bytes:
    return json.dumps({"format": FORMAT, **_converter().unstructure(entry)}, separators=(",", ":")).encode()


def _exactly(value: Any, kind: type) -> Any:
    if type(value) is not kind:
        raise TypeError(f"found {type(value).__name__} in place of {kind.__name__}")
    # Half of a surrogate pair is valid JSON, but cannot name a file or be shown.
    return value.encode().decode() if isinstance(value, str) else value


@functools.cache
def _converter() -> cattrs.Converter:
    converter = cattrs.Converter(omit_if_default=True, detailed_validation=False)
    for kind in (str, int, bool):
        converter.register_structure_hook(kind, _exactly)
    return converter
