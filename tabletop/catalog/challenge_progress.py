"""How often each challenge has been tried, and which are solved."""

import contextlib
import json
from collections.abc import Callable
from pathlib import Path
from typing import Final

import attrs

from tabletop import disk
from tabletop.catalog.side_files import keep_damaged, read_json
from tabletop.content import ContentError
from tabletop.content.checking import build
from tabletop.content.nodes import node_from_plain
from tabletop.content.structuring import to_plain
from tabletop.errors import InputError
from tabletop.paths import data_dir

FORMAT: Final = 1


@attrs.frozen
class Progress:
    tries: int = attrs.field(default=0, validator=attrs.validators.ge(0))
    solved: bool = False


@attrs.frozen
class _Stored:
    format: int = FORMAT
    # By the game's id, and then the challenge's.
    games: dict[str, dict[str, Progress]] = attrs.Factory(dict)


def _path() -> Path:
    return data_dir() / "challenge-progress.json"


def _read() -> _Stored:
    """Raises ContentError if the file is damaged, and InputError if it is of a later format."""
    stored = read_json(_path(), {})
    if isinstance(stored, dict) and isinstance(stored.get("format"), int) and stored["format"] > FORMAT:
        raise InputError(f"{_path()} was written by a newer version of Feral Tabletop.")
    try:
        return build(node_from_plain(stored), _Stored)[0]
    except RecursionError:
        raise ContentError([]) from None


def progress_in(game_id: str) -> dict[str, Progress]:
    try:
        return _read().games.get(game_id, {})
    except InputError:
        return {}


def solved_challenges(game_id: str) -> set[str]:
    return {name for name, progress in progress_in(game_id).items() if progress.solved}


def note_try(game_id: str, name: str) -> None:
    _change(game_id, name, lambda old: Progress(old.tries + 1, old.solved))


def note_solved(game_id: str, name: str) -> None:
    _change(game_id, name, lambda old: Progress(max(1, old.tries), True))


def forget_progress(game_id: str, name: str) -> None:
    _change(game_id, name, lambda _: Progress())


def _change(game_id: str, name: str, changed: Callable[[Progress], Progress]) -> None:
    """A folder that cannot be written costs only the remembering."""
    with contextlib.suppress(InputError), disk.changing() as change:
        try:
            stored = _read()
        except ContentError:
            keep_damaged(_path(), change)
            stored = _Stored()
        known = stored.games.setdefault(game_id, {})
        known[name] = changed(known.get(name, Progress()))
        if known[name] == Progress():
            del known[name]
        change.write_anywhere(_path(), json.dumps(to_plain(stored), indent=2).encode())
