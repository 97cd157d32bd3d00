"""What is asked before a lobby or a game is left."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from tabletop.pieces.phrases import listed
from tabletop.ui.common import theme

if TYPE_CHECKING:
    from tabletop.ui.host.game_file import GameFile
    from tabletop.ui.lobby.hosting import Hosting

_LEAVING = "Leave the table?"


def minding_guests(parent: QWidget, hosting: Hosting | None, go: Callable[[], object]) -> None:
    """Go at once, unless somebody would be disconnected."""
    if hosting is None or not hosting.present:
        go()
        return
    names, referee = [guest.label for guest in hosting.present], hosting.room.referee
    who = (
        f"{listed(names)} {'is' if len(names) == 1 else 'are'}"
        if len(names) < 5
        else f"{len(names)} people are"
    )
    words = f"{who} still at the table, and will be disconnected."
    if referee and not referee.match.outcome:
        words += " Continue, in the launcher, brings the game and the phones back."
    theme.message(parent, _LEAVING, words, {"Leave": go, "Stay": None})


def minding_moves(window: QWidget, file: GameFile | None, go: Callable[[], object]) -> None:
    """Go at once, unless autosave has failed and moves would be lost."""
    if file is None or not file.at_risk:
        go()
        return
    choices = {"Save as…": file.save_as, "Leave anyway": go, "Stay": None}
    box = theme.message(window, _LEAVING, "Autosave has not been working, so this game may be lost.", choices)
    file.recovered.connect(box.close)
