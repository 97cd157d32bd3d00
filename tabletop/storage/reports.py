"""What is written down when a game's rules or a bot go wrong."""

import contextlib
import platform
import sys
import traceback
from pathlib import Path
from types import TracebackType
from typing import Final

from tabletop import __version__, disk
from tabletop.catalog.watchdog import GAME_ERRORS
from tabletop.paths import data_dir
from tabletop.storage.files import SUFFIX, to_bytes
from tabletop.storage.saved_game import SavedGame
from tabletop.storage.slots import unique_name

_SAVE_NAME: Final = f"game{SUFFIX}"


def write_report(game: SavedGame, error: BaseException, doing: str) -> Path:
    """Write a new folder that holds `report.txt` and a save of the game, and return it."""
    folder = data_dir() / "reports" / unique_name()
    contents = {}
    try:
        contents[_SAVE_NAME] = to_bytes(game)
        advice = _how_to_reproduce(game)
    except GAME_ERRORS as failure:
        # The same fault may have left a state that cannot be stored. The traceback is still worth having.
        advice = f"The game could not be saved: {type(failure).__name__}: {failure}"
    sections = {
        "What was happening": doing,
        "Game and versions": _circumstances(game),
        "Error": "".join(traceback.format_exception(error)).rstrip(),
        "Answers that led to it, from the saved position": _answers(game),
        "To reproduce it": advice,
    }
    text = "\n".join(f"{title}\n{'-' * len(title)}\n{body}\n" for title, body in sections.items())
    contents["report.txt"] = text.encode(errors="backslashreplace")
    with disk.changing(folder) as change:
        for name, data in contents.items():
            change.write(name, data)
    return folder


def _circumstances(game: SavedGame) -> str:
    setup, match = game.setup, game.match
    facts = {
        "Game": f"{setup.folder.title} ({setup.folder.id}, version {setup.rules.version})",
        "Variant": setup.content.variant or "none",
        "Options": ", ".join(f"{key}={value}" for key, value in setup.options.items()) or "none",
        "Players": ", ".join(game.players),
        "Seed": match.seed,
        "Position": f"segment {match.point.segment}, tape entry {match.point.read}",
        "Feral Tabletop": __version__,
        "Python": platform.python_version(),
        "System": platform.platform(),
    }
    return "\n".join(f"{name}: {value}" for name, value in facts.items())


def _answers(game: SavedGame) -> str:
    lines = [f"Seat {answer.seat}, asked {answer.question}: {answer.key!r}" for answer in game.failing or ()]
    return "\n".join(lines) or "None."


def _how_to_reproduce(game: SavedGame) -> str:
    folder = game.setup.folder
    option = "" if folder.bundled else f' --game "{folder.path}"'
    return (
        f"In this folder, run:\n\n    tabletop check {_SAVE_NAME}{option}\n\n"
        "The save holds every secret of its game."
    )


def note_error(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
    """Keep the latest error that nothing caught, since a window's console is seldom seen."""
    sys.__excepthook__(kind, error, trace)
    data = "".join(traceback.format_exception(kind, error, trace)).encode(errors="replace")
    with contextlib.suppress(disk.WriteError):
        disk.write_atomically(data_dir() / "reports" / "last error.txt", data, parents=True)
