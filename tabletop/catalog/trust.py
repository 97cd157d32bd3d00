"""The game folders that the user has opened from elsewhere, and those whose code they have agreed to run."""

import contextlib
import json
import os
from pathlib import Path

from tabletop.errors import InputError
from tabletop.paths import data_dir


class Untrusted(InputError):
    def __init__(self, title: str, folder: Path) -> None:
        super().__init__(
            f"{title} is a program, in {folder}. Its code is not sandboxed: "
            "it can do anything that you can do on this "
            "computer. Run it only if you trust whoever wrote it."
        )
        self.folder = folder


def _read() -> dict[str, bool]:
    with contextlib.suppress(OSError, ValueError, RecursionError, KeyError, TypeError, AttributeError):
        return {
            path: trusted is True
            for path, trusted in json.loads((data_dir() / "folders.json").read_bytes())["folders"].items()
        }
    return {}


def _write(folders: dict[str, bool]) -> None:
    draft = data_dir() / f"folders.{os.getpid()}.tmp"
    try:
        data_dir().mkdir(parents=True, exist_ok=True)
        draft.write_text(json.dumps({"format": 1, "folders": folders}, indent=1))
        draft.replace(data_dir() / "folders.json")
    except OSError as error:
        raise InputError(f"Cannot write to {data_dir()}: {error.strerror}.") from error


def known_folders() -> list[Path]:
    return [Path(path) for path in _read() if "\0" not in path]


def is_granted(folder: Path) -> bool:
    return _read().get(str(folder.resolve()), False)


def grant(folder: Path) -> None:
    _write(_read() | {str(folder.resolve()): True})


def remember(folder: Path) -> None:
    """List it in the launcher, without trusting any code that it has or comes to have."""
    _write({str(folder.resolve()): False} | _read())


def forget(folder: Path) -> None:
    _write({path: trusted for path, trusted in _read().items() if path != str(folder.resolve())})
