"""The game folders that the user has opened from elsewhere, and those whose code they have agreed to run."""

import json
from pathlib import Path

from tabletop import disk
from tabletop.catalog.side_files import is_path, keep_damaged, read_json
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


def list_file() -> Path:
    return data_dir() / "folders.json"


def _stored() -> tuple[dict[str, bool], str]:
    """The entries that make sense, and what is wrong if there is anything else."""
    try:
        stored = read_json(list_file(), {"folders": {}})
    except InputError as error:
        return {}, str(error)
    folders = stored.get("folders") if isinstance(stored, dict) else None
    entries = folders.items() if isinstance(folders, dict) else ()
    sound = {path: trusted for path, trusted in entries if is_path(path) and isinstance(trusted, bool)}
    return sound, "" if sound == folders else f"{list_file()}: This file is damaged."


def _read() -> dict[str, bool]:
    return _stored()[0]


def problem() -> str:
    advice = "Games from other folders may be missing here, or ask again to be trusted. Open each once more."
    return (damage := _stored()[1]) and f"{damage} {advice}"


def _write(folders: dict[str, bool], change: disk.Change | None = None) -> None:
    if change is None:
        with disk.changing() as own:
            _write(folders, own)
        return
    if problem():
        keep_damaged(list_file(), change)
    change.write_anywhere(list_file(), json.dumps({"format": 1, "folders": folders}, indent=1).encode())


def known_folders() -> list[Path]:
    return [Path(path) for path in _read()]


def is_granted(folder: Path) -> bool:
    return _read().get(str(folder.resolve()), False)


def grant(folder: Path, change: disk.Change | None = None) -> None:
    """With `change`, as a part of that."""
    _write(_read() | {str(folder.resolve()): True}, change)


def remember(folder: Path) -> None:
    """List it in the launcher, without trusting any code that it has or comes to have."""
    _write({str(folder.resolve()): False} | _read())


def forget(folder: Path) -> None:
    folders = _read()
    if folders.pop(str(folder.resolve()), None) is not None:
        _write(folders)
