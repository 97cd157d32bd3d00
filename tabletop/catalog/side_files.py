"""Reading the small JSON files that the app keeps about games, whatever has become of them."""

import json
import os
from pathlib import Path

from tabletop import disk
from tabletop.content.files import MAX_FILE_BYTES, file_error, own_folder, read_bytes


def read_json(file: Path, missing: object) -> object:
    """Gives `missing` if there is no such file. Raises InputError if it is not JSON."""
    if not os.path.lexists(file):
        return missing
    try:
        return json.loads(read_bytes(file, own_folder(file), MAX_FILE_BYTES))
    except json.JSONDecodeError as error:
        raise file_error(file, "This file is damaged.", error.lineno) from None
    except (ValueError, RecursionError):
        raise file_error(file, "This file is damaged.") from None


def keep_damaged(file: Path, change: disk.Change) -> None:
    """Before it is replaced, since one stray comma may be all that is wrong."""
    with disk.explaining_failure(file, "read"):
        if file.is_file():
            change.write_anywhere(file.with_suffix(".damaged.json"), file.read_bytes())


def is_path(text: object) -> bool:
    """Whether the system can be asked about it."""
    try:
        return isinstance(text, str) and text != "" and b"\0" not in os.fsencode(text)
    except UnicodeEncodeError:
        return False
