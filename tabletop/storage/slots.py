"""The folders of unfinished and finished games, and which running copy has which game."""

import contextlib
import os
import secrets
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Final, NamedTuple

from filelock import BaseFileLock, FileLock, Timeout

from tabletop import disk
from tabletop.errors import InputError
from tabletop.paths import data_dir
from tabletop.storage.files import SUFFIX, backup_of

_LOCK_SUFFIX: Final = ".lock"
# An empty file beside a slot whose game is over, for as long as its last screen is open.
_ENDED_SUFFIX: Final = ".ended"
# Another copy's launcher holds each lock for an instant, to see if it is free.
_PATIENCE: Final = 0.1
# Seconds after which nothing can still be writing a draft.
_STALE: Final = 600


class Slot(NamedTuple):
    path: Path
    modified: float
    in_use: bool

    @property
    def hosts(self) -> bool:
        """Whether continuing it lets phones back in. A copy of a game that is open elsewhere does not."""
        return not self.in_use and room_file(self.path).exists()


def autosaves_dir() -> Path:
    return data_dir() / "autosaves"


def finished_dir() -> Path:
    """Where a finished game waits until the record has taken it."""
    return data_dir() / "finished"


def unique_name() -> str:
    return f"{time.strftime('%Y%m%d-%H%M%S')}-{secrets.token_hex(4)}"


def new_slot() -> Path:
    return autosaves_dir() / f"{unique_name()}{SUFFIX}"


def is_slot(path: Path) -> bool:
    return path.suffix == SUFFIX and os.path.realpath(path.parent) == os.path.realpath(autosaves_dir())


def reopened(path: Path) -> Path:
    """The slot in which a game goes on. One that has just finished keeps its name, and so its entry."""
    return autosaves_dir() / path.name if path.parent == finished_dir() else path


def room_file(path: Path) -> Path:
    """Beside a slot whose game friends have joined from their browsers."""
    return path.with_suffix(".room")


def claim(path: Path, patience: float = _PATIENCE) -> BaseFileLock | None:
    """The slot's lock, or None if it is held. The system frees it when its process ends, however it ends."""
    lock = FileLock(f"{path}{_LOCK_SUFFIX}", thread_local=False)
    try:
        lock.acquire(timeout=patience, poll_interval=0.01)
    except Timeout:
        return None
    return lock


def let_go(path: Path, lock: BaseFileLock) -> None:
    lock.release()
    # While there is a slot its lock file stays, or two copies could each lock a file of that name.
    if not os.path.lexists(path):
        disk.remove(Path(lock.lock_file))


def mark_ended(path: Path, ended: bool) -> None:
    with contextlib.suppress(OSError):
        if ended:
            path.with_suffix(_ENDED_SUFFIX).touch()
        else:
            path.with_suffix(_ENDED_SUFFIX).unlink(missing_ok=True)


def _has_ended(path: Path) -> bool:
    return path.with_suffix(_ENDED_SUFFIX).exists()


def unfinished_games() -> list[Slot]:
    """Newest first. One that ended just before a crash is moved to the finished games."""
    slots = []
    for path in files_in(autosaves_dir()):
        with contextlib.suppress(OSError, InputError):
            modified = path.stat().st_mtime
            if path.suffix == SUFFIX and _has_ended(path):
                retire(path)
            elif path.suffix == SUFFIX:
                slots.append(Slot(path, modified, _in_use(path)))
            elif path.suffix == _LOCK_SUFFIX and not path.with_suffix("").exists():
                # Letting go of it removes it.
                _in_use(path.with_suffix(""))
            elif path.suffix == disk.DRAFT_SUFFIX and time.time() - modified > _STALE:
                path.unlink()
    return sorted(slots, key=lambda slot: (slot.modified, slot.path), reverse=True)


def discard(path: Path) -> None:
    """Delete an unfinished or finished game, and its side files."""
    with _holding(path, "delete"):
        delete_files(path)


def retire(path: Path) -> Path:
    """Move a slot to the finished games, and return where it is now."""
    with _holding(path, "move"):
        return move_to_finished(path)


def delete_files(path: Path) -> None:
    for side in _side_files(path):
        disk.remove(side)
    path.unlink(missing_ok=True)


def move_to_finished(path: Path) -> Path:
    target = finished_dir() / path.name
    target.parent.mkdir(parents=True, exist_ok=True)
    disk.put_in_place(path, target)
    disk.remove(backup_of(path))
    mark_ended(path, False)
    with contextlib.suppress(OSError):
        for side in _side_files(path):
            disk.put_in_place(side, target.with_name(side.name))
    return target


@contextlib.contextmanager
def _holding(path: Path, verb: str) -> Iterator[None]:
    if not is_slot(path) and (path.suffix != SUFFIX or path.parent != finished_dir()):
        raise InputError(f"Cannot {verb} {path}: it is not an autosave.")
    try:
        lock = claim(path)
        if lock is None:
            raise InputError(f"Cannot {verb} this game: it is open in another window.")
        try:
            yield
        finally:
            let_go(path, lock)
    except OSError as error:
        raise InputError(f"Cannot {verb} {path}: {error.strerror}.") from error


def _in_use(path: Path) -> bool:
    try:
        lock = claim(path, patience=0)
    except OSError:
        # Games in a read-only folder can still be opened.
        return False
    if lock:
        let_go(path, lock)
    return lock is None


def files_in(folder: Path) -> list[Path]:
    try:
        with os.scandir(folder) as entries:
            return [Path(entry.path) for entry in entries if entry.is_file()]
    except OSError:
        return []


def _side_files(path: Path) -> list[Path]:
    """Such as `NAME.tabletop.bak` and `NAME.png`, but not another game, `NAME.2.tabletop`, or its files."""
    return [
        file
        for file in files_in(path.parent)
        if file.suffix not in (SUFFIX, _LOCK_SUFFIX)
        and (file.stem == path.stem or file.name.startswith(f"{path.name}."))
    ]
