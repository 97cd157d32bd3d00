"""Everything that a save holds."""

from collections.abc import Sequence
from typing import Any

import attrs

from tabletop.catalog import Setup
from tabletop.engine.match import Match


@attrs.frozen
class SavedGame:
    setup: Setup
    match: Match[Any]
    # For each seat, `human` or the name of a bot.
    players: tuple[str, ...]
    # What to tell the player if the game did not open exactly as it was saved.
    notice: str = ""


def new_game(setup: Setup, players: Sequence[str], seed: int) -> SavedGame:
    return SavedGame(setup, Match(setup.rules, len(setup.folder.seats), seed), tuple(players))
