"""Changing the record: entering games, filing their replays, and deleting them."""

import contextlib
import os
import re
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Final

import attrs
from filelock import FileLock, Timeout

from tabletop import disk
from tabletop.bots import HUMAN
from tabletop.catalog import GameFolder
from tabletop.catalog.lessons import SINGLE
from tabletop.catalog.watchdog import GAME_ERRORS
from tabletop.errors import InputError
from tabletop.storage import slots
from tabletop.storage.files import SUFFIX, read_save
from tabletop.storage.heading import read_heading
from tabletop.storage.lesson_place import LessonPlace
from tabletop.storage.record import entries
from tabletop.storage.record.describing import entry_for
from tabletop.storage.record.entries import RecordEntry, read_record
from tabletop.storage.record.standings import best_scores
from tabletop.storage.saved_game import Manners, SavedGame

# For each game.
REPLAY_BYTES = 500 * 2**20
_LOCK_TIMEOUT: Final = 5
_PICKED_SEEDS: Final = 100_000

# Saves that did not open, each with its time, so that a run tries them once.
_unfit: set[tuple[Path, float]] = set()


def enter(game: SavedGame, name: str, ended: float | None = None) -> RecordEntry:
    """Enter a finished game under the name of its autosave, in place of any earlier ending."""
    entry = entry_for(game, name, int(time.time() if ended is None else ended))
    with _changing(entry.game) as lines:
        earlier = _take_out(lines, name)
        if earlier and attrs.evolve(entry, ended=earlier.ended) == earlier:
            entry = earlier
        lines.append(entries.line_for(entry))
    return entry


def file_away(game: SavedGame, save: Path) -> Path:
    """Enter a finished game, and move its save into the record. Returns where that is now."""
    with disk.explaining_failure(save, "move"):
        entry = enter(game, save.stem, save.stat().st_mtime)
        if save != entry.replay:
            disk.put_in_place(save, entry.replay)
            slots.delete_files(save)
    _thin_out(entry)
    return entry.replay


def strike(game: str, name: str) -> None:
    """Delete an entry and its replay. The saves go first, or they would be entered again."""
    for folder in (slots.finished_dir(), entries.folder_of(game)):
        disk.delete(folder / f"{name}{SUFFIX}")
    if any(entry.id == name for entry in read_record(game).entries):
        with _changing(game) as lines:
            _take_out(lines, name)


def strays(folder: GameFolder) -> list[Path]:
    """A game's finished saves that have yet to be filed, such as those that an older version left."""
    record = read_record(folder.id)
    known = {entry.id for entry in record.entries}
    newer = b"".join(line for line in record.unread if not line.startswith(b'{"format":%d,' % entries.FORMAT))
    finished = (
        path
        for path in _saves_in(slots.finished_dir())
        if (heading := read_heading(path)) and heading.game == folder.id
    )
    # Replays bring back the entries of a list that was damaged or deleted.
    orphans = (
        path
        for path in _saves_in(entries.folder_of(folder.id))
        if path.stem not in known and os.fsencode(path.stem) not in newer
    )
    found = [(path, _modified(path)) for path in (*finished, *orphans) if _can_name_an_entry(path)]
    fit = sorted((each for each in found if each not in _unfit), key=lambda each: each[1])
    return [path for path, _ in fit] if fit and folder.trusted else []


def take_in(stray: Path, folder: GameFolder) -> bool:
    """Says whether it did. This runs the game's code, unless that is not trusted."""
    with contextlib.suppress(*GAME_ERRORS):
        folder.require_trust()
        game = read_save(stray, folder)
        if _was_an_old_lesson(game):
            game.lesson = LessonPlace(SINGLE, over=True)
        if game.match.outcome:
            file_away(game, stray)
            return True
    _unfit.add((stray, _modified(stray)))
    return False


def _was_an_old_lesson(game: SavedGame) -> bool:
    """Older saves do not say so. But a lesson's seed was picked by its author, and the window's are huge."""
    as_taught = len(game.people) == 1 and {*game.players} <= {HUMAN, "easy"}
    return as_taught and game.manners == Manners(casual=True) and game.match.seed < _PICKED_SEEDS


@contextlib.contextmanager
def _changing(game: str) -> Iterator[list[bytes]]:
    """The lines of a game's list, to change in place. Another running copy waits its turn."""
    file = entries.list_of(game)
    disk.make_folder(file.parent)
    with disk.explaining_failure(file):
        lock = FileLock(file.with_suffix(".lock"))
        try:
            lock.acquire(_LOCK_TIMEOUT)
        except Timeout:
            raise InputError(f"Cannot write {file}: another window is busy with it.") from None
    try:
        lines = entries.stored_lines(game)
        before = lines[:]
        yield lines
        data = b"".join(line + b"\n" for line in lines)
        if len(data) > entries.SIZE_LIMIT:
            raise InputError(f"{file} is full. Move its folder away to start a new record.")
        if lines != before:
            disk.write_atomically(file, data)
    finally:
        lock.release()


def _take_out(lines: list[bytes], name: str) -> RecordEntry | None:
    taken = {line: entry for line in lines if (entry := entries.entry_in(line)) and entry.id == name}
    lines[:] = [line for line in lines if line not in taken]
    return next(iter(taken.values()), None)


def _thin_out(latest: RecordEntry) -> None:
    """Delete the oldest replays that are over the limit, other than the best scores'. Their entries stay."""
    with contextlib.suppress(OSError):
        sizes = {path.stem: path.stat().st_size for path in _saves_in(latest.replay.parent)}
        if (excess := sum(sizes.values()) - REPLAY_BYTES) <= 0:
            return
        listed = read_record(latest.game).entries
        spared = {latest.id, *(each.entry.id for best in best_scores(listed).values() for each in best)}
        for entry in listed:
            if excess > 0 and entry.id in sizes and entry.id not in spared:
                disk.remove(entry.replay)
                excess -= sizes[entry.id]


def _can_name_an_entry(path: Path) -> bool:
    return path.stem.isprintable() and bool(re.fullmatch(entries.ID_PATTERN, path.stem))


def _saves_in(folder: Path) -> list[Path]:
    return [file for file in slots.files_in(folder) if file.suffix == SUFFIX]


def _modified(path: Path) -> float:
    try:
        return path.stat().st_mtime
    except OSError:
        return 0
