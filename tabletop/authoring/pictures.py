"""Keeping a copy of a user's image."""

import hashlib
from pathlib import Path

from tabletop import disk
from tabletop.exchange.images import read_image_file


def named_image(file: Path) -> tuple[str, bytes]:
    """A copy's name comes from its content, so that an old save keeps its old picture."""
    data, suffix, _ = read_image_file(file)
    return hashlib.sha256(data).hexdigest()[:20] + suffix, data


def keep_image(file: Path, folder: Path) -> str:
    """Returns the copy's name."""
    name, data = named_image(file)
    if not (folder / name).exists():
        disk.write_atomically(folder / name, data, parents=True)
    return name
