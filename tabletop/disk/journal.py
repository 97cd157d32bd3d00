"""The record of a change in progress, from which the next run finishes or clears it after a crash.

It is kept in the data folder, so that a game folder from somebody else can ask for nothing.
"""

import contextlib
import json
import os
import secrets
from collections.abc import Iterator
from pathlib import Path
from typing import Final

from filelock import FileLock

from tabletop.disk import files
from tabletop.paths import data_dir

_SUFFIX: Final = ".change"
# In seconds. After that the other process is taken to be stuck.
_TURN_TIMEOUT: Final = 10


@contextlib.contextmanager
def taking_turns() -> Iterator[None]:
    """The window and a command may change one game at once, and their renamings must not interleave."""
    with contextlib.ExitStack() as stack:
        with contextlib.suppress(OSError, NotImplementedError):
            stack.enter_context(FileLock(data_dir() / "changing.lock", timeout=_TURN_TIMEOUT))
        yield


class Journal:
    """Lines of a verb and a path. If it cannot be written, the change goes ahead without it."""

    def __init__(self, path: Path) -> None:
        self._path, self._lock = path, FileLock(f"{path}.lock", timeout=0)
        self._made: list[Path] = []
        self._is_whole = False

    @classmethod
    def begin(cls) -> "Journal":
        journal = cls(data_dir() / f".{secrets.token_hex(8)}{_SUFFIX}")
        with contextlib.suppress(OSError, NotImplementedError), files.making_folder(data_dir()) as made:
            journal._made = made
            journal._lock.acquire()
            journal._is_whole = True
        return journal

    @classmethod
    def abandoned(cls) -> Iterator["Journal"]:
        """Those whose process has ended, each locked."""
        with contextlib.suppress(OSError):
            for path in sorted(data_dir().glob(f".*{_SUFFIX}")):
                journal = cls(path)
                with contextlib.suppress(OSError, NotImplementedError):
                    journal._lock.acquire()
                    yield journal

    @property
    def name(self) -> str:
        return self._path.stem

    @property
    def is_whole(self) -> bool:
        return self._is_whole

    def add(self, verb: str, path: Path, *, sync: bool = False) -> None:
        was_whole, self._is_whole = self._is_whole, False
        if was_whole:
            with contextlib.suppress(OSError):
                with self._path.open("a", encoding="utf-8") as file:
                    file.write(json.dumps([verb, str(path)]) + "\n")
                    if sync:
                        file.flush()
                        os.fsync(file.fileno())
                        files.sync_folder(self._path.parent)
                self._is_whole = True

    def lines(self) -> Iterator[tuple[str, Path]]:
        """As far as they make sense, since a crash may have cut the last."""
        with contextlib.suppress(OSError, ValueError, RecursionError):
            for line in self._path.read_bytes().splitlines():
                match json.loads(line):
                    case [str(verb), str(path)] if Path(path).name and "\0" not in path:
                        yield verb, Path(os.fsdecode(os.fsencode(path)))
                    case _:
                        return

    def erase(self) -> None:
        files.discard(self._path)

    def close(self) -> None:
        self._lock.release()
        if not os.path.lexists(self._path):
            files.remove(Path(self._lock.lock_file))
        files.remove_empty(self._made)
