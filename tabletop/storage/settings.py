"""What the app remembers from one run to the next."""

import contextlib
import json
from pathlib import Path
from typing import Final

import attrs

from tabletop.errors import InputError
from tabletop.paths import data_dir
from tabletop.storage.files import write_atomically

FORMAT: Final = 1
# How long everything takes, against normal speed.
ANIMATION_SPEEDS: Final = {"slow": 1.6, "normal": 1.0, "fast": 0.5, "off": 0.0}
_SIZE_LIMIT: Final = 2**20


@attrs.define
class Settings:
    animation: str = "normal"

    @property
    def pace(self) -> float:
        return ANIMATION_SPEEDS[self.animation]


def _path() -> Path:
    return data_dir() / "settings.json"


def _stored() -> dict[str, object]:
    try:
        with _path().open("rb") as file:
            stored = json.loads(file.read(_SIZE_LIMIT))
    except (OSError, ValueError, RecursionError):
        return {}
    return stored if isinstance(stored, dict) else {}


def read_settings() -> Settings:
    """A setting that is missing or makes no sense takes its default."""
    stored, settings = _stored(), Settings()
    if (animation := str(stored.get("animation"))) in ANIMATION_SPEEDS:
        settings.animation = animation
    return settings


def write_settings(settings: Settings) -> None:
    """Keeps what a newer version stored. A folder that cannot be written costs only the remembering."""
    stored = {"format": FORMAT, **_stored(), **attrs.asdict(settings)}
    with contextlib.suppress(OSError, InputError):
        data_dir().mkdir(parents=True, exist_ok=True)
        write_atomically(_path(), json.dumps(stored, indent=2).encode())
