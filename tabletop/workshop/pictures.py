"""Keeping a copy of a user's image."""

import hashlib
from pathlib import Path

from tabletop import disk
from tabletop.exchange.images import read_image_file


def keep_image(file: Path, folder: Path) -> str:
    """Returns the copy's name, which comes from its content, so that an old save keeps its old picture."""
    data, suffix, _ = read_image_file(file)
    name = hashlib.sha256(data).hexdigest()[:20] + suffix
    if not (folder / name).exists():
        disk.make_folder(folder)
        with disk.explaining_failure(folder / name):
            (folder / f"{name}.part").write_bytes(data)
            (folder / f"{name}.part").replace(folder / name)
    return name
