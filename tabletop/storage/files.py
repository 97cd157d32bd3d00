"""Save files: written whole or not at all, with the previous copy kept."""

import contextlib
import hashlib
import os
from collections.abc import Iterator
from pathlib import Path
from typing import Final

from filelock import FileLock

from tabletop import disk
from tabletop.catalog import GameFolder
from tabletop.catalog.trust import Untrusted
from tabletop.errors import InputError
from tabletop.paths import data_dir
from tabletop.storage.container import NOT_A_SAVE, SIZE_LIMIT, read_contents
from tabletop.storage.document import RulesFail, from_contents, is_intact
from tabletop.storage.saved_game import SavedGame
from tabletop.storage.writing import DocumentWriter

SUFFIX: Final = ".tabletop"
BACKUP_SUFFIX: Final = ".bak"

_TURN_TIMEOUT: Final = 5


class ChangedOnDisk(InputError):
    """Something else has written the file since this program last read or wrote it."""


class UnreadableSave(InputError):
    def __init__(self, message: str, backup: Path | None = None) -> None:
        super().__init__(message)
        # The previous copy, if there is one that opens.
        self.backup = backup


def to_bytes(game: SavedGame) -> bytes:
    return DocumentWriter(game.setup).write(game).data


def from_bytes(data: bytes, folder: GameFolder | None = None) -> SavedGame:
    return from_contents(read_contents(data), folder)


def backup_of(path: Path) -> Path:
    return Path(f"{path}{BACKUP_SUFFIX}")


def fingerprint(path: Path) -> str:
    """A name for what a file holds now, or "" if it cannot be read."""
    try:
        return _fingerprint(read_bytes(path))
    except (OSError, InputError):
        return ""


def write_save(game: SavedGame, path: Path, *, expected: str | None = None) -> str:
    """Returns the new fingerprint. A file that is there must have the `expected` one, if that is given."""
    data = to_bytes(game)
    with disk.explaining_failure(path):
        target = disk.real_file(path)
        with disk.drafted(target, data) as draft, _taking_turns():
            if target.exists():
                old = read_bytes(target)
                if expected is not None and _fingerprint(old) != expected:
                    raise ChangedOnDisk(f"{path} has been changed by another window or program.")
                if not os.access(target, os.W_OK):
                    raise InputError(f"Cannot write {path}: it is read-only.")
                back_up(path, old)
            disk.put_in_place(draft, target)
        disk.sync_folder(target.parent)
    return _fingerprint(data)


def back_up(path: Path, old: bytes, *, sound: bool = False) -> None:
    """Keep what a file held. It is copied, not moved, so that there is never a moment without the file."""
    backup = backup_of(path)
    if sound or not backup.exists() or _is_sound(old):
        with disk.drafted(path, old) as draft:
            disk.put_in_place(draft, backup)


def read_save(path: Path, folder: GameFolder | None = None) -> SavedGame:
    """Open a save. `folder` supplies a game that is neither bundled nor installed."""
    try:
        return _read(path, folder)
    except Untrusted:
        raise
    except InputError as error:
        if isinstance(error.__cause__, RulesFail):
            raise
        backup = backup_of(path)
        try:
            _read(backup, folder)
        except InputError:
            raise UnreadableSave(str(error)) from error
        raise UnreadableSave(f"{error} Its previous copy, {backup.name}, still opens.", backup) from error


def read_bytes(path: Path) -> bytes:
    """Enough of a file to know that it is too long. A pipe or a device is not opened."""
    if path.exists() and not path.is_file():
        raise InputError(NOT_A_SAVE)
    with path.open("rb") as file:
        return file.read(min(os.fstat(file.fileno()).st_size, SIZE_LIMIT) + 1)


def _read(path: Path, folder: GameFolder | None) -> SavedGame:
    try:
        return from_bytes(read_bytes(path), folder)
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from error
    except Untrusted:
        raise
    except InputError as error:
        raise InputError(f"{path}: {error}") from error


def _fingerprint(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def _is_sound(data: bytes) -> bool:
    try:
        contents = read_contents(data)
        return contents.whole and is_intact(contents.document)
    except (InputError, RecursionError):
        return False


@contextlib.contextmanager
def _taking_turns() -> Iterator[None]:
    """Keeps another running copy from writing between the check of a file and its replacement."""
    with contextlib.ExitStack() as stack:
        # A broken data folder is the very time to save elsewhere, so saving goes ahead without the lock.
        with contextlib.suppress(OSError, NotImplementedError):
            data_dir().mkdir(parents=True, exist_ok=True)
            stack.enter_context(FileLock(data_dir() / "saving.lock", timeout=_TURN_TIMEOUT))
        yield
