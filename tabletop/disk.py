"""Replacing files so that a crash or a full disk leaves the old one as it was."""

import contextlib
import errno
import os
import secrets
import shutil
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Final

from tabletop.errors import InputError

DRAFT_SUFFIX: Final = ".tmp"

_PAUSES: Final = (0.005, 0.02, 0.05)
_REASONS: Final = {
    errno.ENOSPC: "the disk is full",
    errno.EROFS: "the disk is read-only",
    errno.EACCES: "it or its folder is read-only, or in use by another program",
}


def write_atomically(path: Path, data: bytes) -> None:
    with explaining_failure(path):
        target = real_file(path)
        with drafted(target, data) as draft:
            put_in_place(draft, target)
        sync_folder(target.parent)


@contextlib.contextmanager
def explaining_failure(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        reason = _REASONS.get(error.errno or 0, error.strerror or error)
        raise InputError(f"Cannot write {path}: {reason}.") from error


def real_file(path: Path) -> Path:
    """Where to write, so that a link stays a link."""
    if path.exists() and not path.is_file():
        raise InputError(f"Cannot write {path}: it is not an ordinary file.")
    return Path(os.path.realpath(path))


@contextlib.contextmanager
def drafted(target: Path, data: bytes) -> Iterator[Path]:
    """A closed file beside the target, with the data safely in it. It is removed unless it is moved."""
    draft = target.with_name(f".{secrets.token_hex(8)}{DRAFT_SUFFIX}")
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        # A save holds secrets, so one that was made private stays so.
        if os.name == "posix":
            with contextlib.suppress(OSError):
                shutil.copymode(target, draft)
        yield draft
    finally:
        remove(draft)


def put_in_place(source: Path, target: Path) -> None:
    # Windows refuses while anything, such as a virus scanner, has either file open.
    for pause in _PAUSES:
        with contextlib.suppress(PermissionError):
            source.replace(target)
            return
        time.sleep(pause)
    source.replace(target)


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


def make_folder(path: Path) -> None:
    try:
        path.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"Cannot make the folder {path}: {error.strerror}.") from error
