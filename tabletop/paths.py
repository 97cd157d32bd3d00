"""Where the app's own files and the user's files are."""

import os
from pathlib import Path
from typing import NamedTuple

import platformdirs

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries rules and assets inside the package; a checkout keeps them beside it.
_BUNDLED = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent

RULES_DIR = _BUNDLED / "rules"
ASSETS_DIR = _BUNDLED / "assets"
# Only a frozen app has this.
LICENCES_FILE = _BUNDLED / "LICENCES.txt"


def data_dir() -> Path:
    """The user's data folder, which may not exist yet."""
    override = os.environ.get("TABLETOP_HOME")
    return Path(override) if override else platformdirs.user_data_path("feral-tabletop", appauthor=False)


def pictures_dir() -> Path:
    """Where the pictures that were chosen in mid-game are kept."""
    return data_dir() / "pictures"


class LinkOut(NamedTuple):
    link: Path
    folder: Path

    @property
    def reason(self) -> str:
        return f"This is a link that leads out of {self.folder}. Replace it with a copy of what it leads to."

    def __str__(self) -> str:
        return f"{self.link}: {self.reason}"


def link_out_of(folder: Path, path: Path) -> LinkOut | None:
    """What takes a path out of a folder, if anything does. The folder may itself be reached by a link."""
    root = Path(os.path.realpath(folder))

    def leaves(each: Path) -> bool:
        return not Path(os.path.realpath(each)).is_relative_to(root)

    if not leaves(path):
        return None
    on_the_way = (each for each in reversed(path.parents) if each.is_relative_to(folder))
    return LinkOut(next(filter(leaves, on_the_way), path), folder)
