"""Where the app's own files and the user's files are."""

import os
from pathlib import Path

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
