"""What the app remembers from one run to the next."""

import contextlib
import json
from collections.abc import Iterable
from pathlib import Path
from typing import Final

import attrs
import cattrs

from tabletop import disk
from tabletop.catalog.side_files import is_path, keep_damaged, read_json
from tabletop.errors import InputError
from tabletop.paths import data_dir
from tabletop.pieces.command_names import keys_by_id

# Format 1 named each key's command by its words, and format 2 names it by its id.
FORMAT: Final = 2
# How long everything takes, against normal speed.
ANIMATION_SPEEDS: Final = {"slow": 1.6, "normal": 1.0, "fast": 0.5, "off": 0.0}
# How long the table rests on each of the computer's moves. None goes by the animation.
BOT_PACES: Final = {"as the animation": None, "slow": 2.0, "normal": 1.0, "fast": 0.5, "instant": 0.0}
SCALES: Final = (0.8, 1.0, 1.25, 1.5, 1.75, 2.0)
THINKING_SECONDS: Final = (0.25, 1.0, 3.0, 10.0)
RECENT_LIMIT: Final = 12


@attrs.frozen
class LastSetup:
    """How a game was last set up. The game may have changed since, so any of it may no longer fit."""

    # Against the computer: the id of the person's seat, and the bot in the others.
    side: str = ""
    opponent: str = "normal"
    # With friends: who plays each chair, which is `human`, `phone` or a bot.
    players: tuple[str, ...] = ()
    open_hands: bool = False
    every_stop: bool = False
    # `casual`, `fair`, or nothing to go by the number of people.
    undo: str = ""
    # A saved deck is given by its file's name.
    options: dict[str, str] = attrs.Factory(dict)


@attrs.define
class Settings:
    animation: str = "normal"
    reduced_motion: bool = False
    bot_pace: str = "as the animation"
    # From 0 to 100.
    volume: int = 70
    muted: bool = False
    scale: float = 1.0
    high_contrast: bool = False
    # By the id of each command that has been rebound, its key.
    keys: dict[str, str] = attrs.Factory(dict)
    # The window's left, top, width and height when it is not maximized, divided by the scale.
    geometry: tuple[int, ...] = ()
    maximized: bool = False
    full_screen: bool = False
    # The deadline, in seconds, of a hint or a move by the `hard` bot.
    thinking: float = 1.0
    # Saves that were opened or written, the latest first.
    recent: list[str] = attrs.Factory(list)
    # Where the last file was chosen.
    folder: str = ""
    # For each game's id, the folder of the variant that was last chosen.
    variants: dict[str, str] = attrs.Factory(dict)
    # The id of the game that the launcher shows.
    game: str = ""
    setups: dict[str, LastSetup] = attrs.Factory(dict)
    # The names that people last played under, seat by seat.
    names: list[str] = attrs.Factory(list)
    # The kinds of warning that are never to be given again, each as "game/kind".
    silenced_warnings: list[str] = attrs.Factory(list)

    @property
    def pace(self) -> float:
        return ANIMATION_SPEEDS[self.animation]

    @property
    def gain(self) -> float:
        """Squared, so that equal steps of volume sound equal."""
        return 0 if self.muted else (self.volume / 100) ** 2

    @property
    def rest(self) -> float:
        chosen = BOT_PACES[self.bot_pace]
        return self.pace if chosen is None else chosen


def _path() -> Path:
    return data_dir() / "settings.json"


def _stored() -> dict[str, object] | None:
    """None if the file is damaged."""
    try:
        stored = read_json(_path(), {})
    except InputError:
        return None
    return stored if isinstance(stored, dict) else None


def read_settings() -> Settings:
    """A setting that is missing or makes no sense takes its default."""
    stored, settings = _stored() or {}, Settings()
    choices: dict[str, Iterable[object]] = {
        "animation": ANIMATION_SPEEDS,
        "bot_pace": BOT_PACES,
        "scale": SCALES,
        "thinking": THINKING_SECONDS,
        "high_contrast": (False, True),
        "reduced_motion": (False, True),
        "volume": range(101),
        "muted": (False, True),
        "maximized": (False, True),
        "full_screen": (False, True),
    }
    for name, values in choices.items():
        setattr(
            settings,
            name,
            next((each for each in values if each == stored.get(name)), getattr(settings, name)),
        )
    match stored.get("geometry"):
        case [int(), int(), int(), int()] as numbers if all(abs(each) < 100_000 for each in numbers):
            settings.geometry = tuple(numbers)
    if isinstance(recent := stored.get("recent"), list):
        settings.recent = [path for path in recent if is_path(path)][:RECENT_LIMIT]
    if isinstance(kinds := stored.get("silenced_warnings"), list):
        settings.silenced_warnings = [kind for kind in kinds if isinstance(kind, str)]
    if isinstance(folder := stored.get("folder"), str) and is_path(folder):
        settings.folder = folder
    for name in ("variants", "keys"):
        if isinstance(words := stored.get(name), dict):
            setattr(settings, name, {key: text for key, text in words.items() if isinstance(text, str)})
    settings.keys = keys_by_id(settings.keys)
    settings.variants = {game: path for game, path in settings.variants.items() if not path or is_path(path)}
    if isinstance(game := stored.get("game"), str):
        settings.game = game
    if isinstance(names := stored.get("names"), list):
        settings.names = [name for name in names if isinstance(name, str)]
    for game, setup in setups.items() if isinstance(setups := stored.get("setups"), dict) else ():
        with contextlib.suppress(cattrs.BaseValidationError, TypeError):
            settings.setups[game] = cattrs.structure(setup, LastSetup)
    return settings


def write_setting(name: str, value: object) -> None:
    """Change one setting, keeping what another running copy or a newer version has stored.

    A folder that cannot be written costs only the remembering.
    """
    with contextlib.suppress(InputError), disk.changing() as change:
        if (stored := _stored()) is None:
            keep_damaged(_path(), change)
        stored = {"format": FORMAT, **(stored or {}), name: value}
        # The formats differ only in the keys, so a file stays as it was until one of those is changed.
        if name == "keys" and stored["format"] == 1:
            stored["format"] = FORMAT
        change.write_anywhere(_path(), json.dumps(stored, indent=2).encode())


def note_recent(path: Path) -> None:
    name = str(path.absolute())
    write_setting(
        "recent", [name, *(other for other in read_settings().recent if other != name)][:RECENT_LIMIT]
    )


def note_variant(game_id: str, folder: Path | None) -> None:
    write_setting("variants", read_settings().variants | {game_id: str(folder or "")})


def note_setup(game_id: str, setup: LastSetup) -> None:
    write_setting("setups", cattrs.unstructure(read_settings().setups | {game_id: setup}))
