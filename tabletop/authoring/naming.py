"""Ids and folder names from users' words."""

import itertools
import os
import re
import unicodedata
from collections.abc import Container
from pathlib import Path
from typing import Final

# Windows has no files of these names.
_DEVICES: Final = re.compile(r"con|prn|aux|nul|com\d|lpt\d")


def slug(text: str, otherwise: str) -> str:
    """Lower-case ASCII words, joined by underscores."""
    letters = unicodedata.normalize("NFKD", text.casefold()).encode("ascii", "ignore").decode()
    found = "_".join(re.findall("[a-z0-9]+", letters.replace("'", "")))[:48].strip("_")
    # Content reserves the key `source`.
    return f"{found}_" if _DEVICES.fullmatch(found) or found == "source" else found or otherwise


def unused(name: str, taken: Container[str]) -> str:
    return next(
        each
        for count in itertools.count(1)
        if (each := f"{name}_{count}" if count > 1 else name) not in taken
    )


def new_folder(parent: Path, name: str) -> Path:
    """A path that nothing has yet."""
    return next(
        path
        for count in itertools.count(1)
        if not os.path.lexists(path := parent / (f"{name}_{count}" if count > 1 else name))
    )
