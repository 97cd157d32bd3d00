"""What is asked before a lobby or a game is left."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from tabletop.pieces.phrases import listed
from tabletop.ui.common import theme

if TYPE_CHECKING:
    from tabletop.ui.lobby.hosting import Hosting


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
    theme.message(parent, "Leave the table?", words, {"Leave": go, "Stay": None})
