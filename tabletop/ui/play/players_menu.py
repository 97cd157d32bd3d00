"""The menu that hands a seat to the computer, or takes it back."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction, QActionGroup
from PySide6.QtWidgets import QMenu, QWidget

from tabletop.controller.connection import GameInfo


class PlayersMenu(QMenu):
    # With the seat and its new player.
    reseated = Signal(int, str)

    def __init__(self, info: GameInfo, parent: QWidget) -> None:
        super().__init__("Players", parent)
        self._choices: dict[tuple[int, str], QAction] = {}
        for seat, name in enumerate(info.seat_labels):
            menu, group = self.addMenu(name.replace("&", "&&")), QActionGroup(self)
            group.triggered.connect(self._reseat)
            for player, label in info.player_labels.items():
                action = self._choices[seat, player] = QAction(label, group, checkable=True)
                action.setData((seat, player))
                menu.addAction(action)

    def follow(self, players: Sequence[str]) -> None:
        for seated in enumerate(players):
            self._choices[seated].setChecked(True)

    def _reseat(self, action: QAction) -> None:
        self.reseated.emit(*action.data())
