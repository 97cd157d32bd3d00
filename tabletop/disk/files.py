"""The writer's parts: hidden drafts, patient renaming, and failures in plain words."""

import contextlib
import errno
import itertools
import os
import secrets
import shutil
import stat
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Final

from tabletop.errors import InputError

DRAFT_SUFFIX: Final = ".tmp"

# In seconds, and two in all.
_PAUSES: Final = (0.005, 0.02, 0.075, *[0.1] * 19)
_REASONS: Final = {
    errno.ENOSPC: "the disk is full",
    errno.EDQUOT: "your share of the disk is full",
    errno.EFBIG: "it is larger than this disk allows",
    errno.EROFS: "the disk is read-only",
    errno.EACCES: "it or its folder is read-only, or in use by another program",
    errno.ENOENT: "its folder is not there",
    errno.ENOTDIR: "a file has the name of one of its folders",
    errno.ENOTEMPTY: "another program has just made it",
}


class WriteError(InputError):
    """Something could not be written, and nothing has changed."""


def delete(path: Path) -> None:
    with explaining_failure(path, "delete"):
        _patiently(lambda: path.unlink(missing_ok=True))


@contextlib.contextmanager
def explaining_failure(path: Path, verb: str = "write") -> Iterator[None]:
    try:
        yield
    except OSError as error:
        reason = _REASONS.get(error.errno or 0, error.strerror or error)
        raise WriteError(f"Cannot {verb} {path}: {reason}.") from error


def real_file(path: Path) -> Path:
    """Where to write, so that a link stays a link."""
    if path.exists() and not path.is_file():
        raise WriteError(f"Cannot write {path}: it is not an ordinary file.")
    return Path(os.path.realpath(path))


def draft_beside(target: Path) -> Path:
    """It is hidden, so nothing lists it as a game, a variant or content."""
    return target.with_name(f".{secrets.token_hex(8)}{DRAFT_SUFFIX}")


@contextlib.contextmanager
def drafted(target: Path, data: bytes) -> Iterator[Path]:
    """A closed file beside the target, with the data safely in it. It is removed unless it is moved."""
    draft = draft_beside(target)
    try:
        write_draft(draft, data, target)
        yield draft
    finally:
        discard(draft)


def write_draft(draft: Path, data: bytes, target: Path) -> None:
    with draft.open("wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
    # A save holds secrets, so one that was made private stays so.
    if os.name == "posix":
        with contextlib.suppress(OSError):
            shutil.copymode(target, draft)


def discard(draft: Path) -> bool:
    """Delete a file or a folder under a hidden name of ours, and say whether it is gone."""
    with contextlib.suppress(OSError):
        # Windows deletes no file that is marked read-only.
        if os.name == "nt" and not draft.is_symlink():
            draft.chmod(stat.S_IWRITE)
        is_folder = stat.S_ISDIR(draft.lstat().st_mode)
        _patiently(lambda: shutil.rmtree(draft) if is_folder else draft.unlink())
    return not os.path.lexists(draft)


def put_in_place(source: Path, target: Path) -> None:
    _patiently(lambda: source.replace(target))


def _patiently(act: Callable[[], object]) -> None:
    # Windows refuses while anything, such as a virus scanner, has the file open.
    for pause in _PAUSES:
        with contextlib.suppress(PermissionError):
            act()
            return
        time.sleep(pause)
    act()


def sync_folder(folder: Path) -> None:
    """Make a renaming outlast a power cut, where the system has a way to."""
    with contextlib.suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def remove(path: Path) -> None:
    """For files whose staying does no harm."""
    with contextlib.suppress(OSError):
        path.unlink()


def reserve_privately(path: Path) -> None:
    """Make an empty file that only its owner can read. Whatever is then written in its place stays so."""
    with explaining_failure(path):
        path.touch(0o600)


def make_folder(path: Path) -> None:
    with explaining_failure(path, "make the folder"), making_folder(path):
        pass


@contextlib.contextmanager
def making_folder(folder: Path) -> Iterator[list[Path]]:
    """Gives the folders that it had to make. They go again if the block fails."""
    missing = missing_folders(folder)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        yield missing
    except BaseException:
        remove_empty(missing)
        raise


def missing_folders(folder: Path) -> list[Path]:
    """The outermost first."""
    return [*itertools.takewhile(lambda each: not os.path.lexists(each), (folder, *folder.parents))][::-1]


def remove_empty(folders: list[Path]) -> None:
    for folder in reversed(folders):
        with contextlib.suppress(OSError):
            folder.rmdir()
