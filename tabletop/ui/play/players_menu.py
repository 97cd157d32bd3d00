"""The menu that hands a seat to the computer, or takes it back."""

from collections.abc import Mapping
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction, QActionGroup
from PySide6.QtWidgets import QMenu, QWidget

from tabletop.bots import PLAYERS
from tabletop.storage import SavedGame


class PlayersMenu(QMenu):
    # With the seat and its new player.
    reseated = Signal(int, str)

    def __init__(self, game: SavedGame, parent: QWidget) -> None:
        super().__init__("Players", parent)
        for seat, described in enumerate(game.setup.folder.seats):
            choices = {(seat, player): label for player, label in PLAYERS.items()}
            self._add_choices(described.name, choices, (seat, game.players[seat])).triggered.connect(
                self._reseat
            )

    def _add_choices(self, title: str, choices: Mapping[Any, str], chosen: object) -> QActionGroup:
        menu, group = self.addMenu(title.replace("&", "&&")), QActionGroup(self)
        for value, label in choices.items():
            action = QAction(label, group, checkable=True, checked=value == chosen)
            action.setData(value)
            menu.addAction(action)
        return group

    def _reseat(self, action: QAction) -> None:
        self.reseated.emit(*action.data())
