"""Opening a save in the window, with the questions that it may raise."""

import contextlib
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from tabletop.authoring.links import follow_link
from tabletop.catalog.trust import Untrusted
from tabletop.errors import InputError
from tabletop.paths import data_dir
from tabletop.storage import SUFFIX, SavedGame, UnreadableSave, read_save, with_todays_content
from tabletop.storage.settings import note_recent
from tabletop.ui.common import theme
from tabletop.ui.common.trusting import ask_for_trust


def read_or_explain(parent: QWidget, path: Path, try_again: Callable[[Path], object]) -> SavedGame | None:
    """The player may go on to trust its game, or to try its previous copy."""
    try:
        with theme.busy():
            return read_save(path)
    except Untrusted as error:
        ask_for_trust(parent, error, partial(try_again, path))
    except InputError as error:
        choices = {}
        if isinstance(error, UnreadableSave) and error.backup:
            choices["Open the previous copy"] = partial(try_again, error.backup)
        theme.message(parent, "This file cannot be opened", str(error), choices | {"Close": None})
    return None


def _is_players_own(path: Path) -> bool:
    """Save asks for a name rather than write over a backup, or a file that the app keeps and clears away."""
    kept = {(data_dir() / name).resolve() for name in ("autosaves", "finished", "record", "reports")}
    return path.suffix == SUFFIX and kept.isdisjoint(path.resolve().parents)


def bring_up_to_date(
    parent: QWidget, game: SavedGame, path: Path, play: Callable[[SavedGame, Path | None], object]
) -> None:
    """Then `play` it, with the file that Save is to write."""
    own_file = path if _is_players_own(path) else None
    if own_file:
        note_recent(own_file)
    with contextlib.suppress(InputError):
        follow_link(game.setup.folder.path)
    updated = None if game.match.outcome or game.failing is not None else with_todays_content(game)
    # An imported game's cards follow their source, unasked.
    if updated is None or game.setup.folder.follows_content:
        play(updated or game, own_file)
        return
    choices = {
        "Use today's": partial(play, updated, own_file),
        "Keep the saved ones": partial(play, game, own_file),
    }
    theme.message(
        parent, "Changed cards", "Some cards or numbers have changed since this game was saved.", choices
    )
