"""Changing who sits where in the middle of a game."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QHBoxLayout, QVBoxLayout, QWidget

from tabletop.catalog import Setup
from tabletop.catalog.chairs import Chair
from tabletop.pieces.colors import MUTED
from tabletop.serving.describing import drawing_for
from tabletop.serving.lobby import COMPUTER, SCREEN
from tabletop.ui.common import placement, theme
from tabletop.ui.common.zoom import zoomed
from tabletop.ui.lobby.hosting import Hosting
from tabletop.ui.lobby.seat_card import Character
from tabletop.ui.lobby.seating import SeatingPanel


def _character(setup: Setup, chair: Chair) -> Character:
    return Character(chair.caption, drawing_for(setup, chair))


class SeatsDialog(QDialog):
    def __init__(self, hosting: Hosting, parent: QWidget) -> None:
        super().__init__(parent)
        self._hosting = hosting
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle("Seats")
        self.seating = SeatingPanel(hosting, self, partial(_character, hosting.room.setup))
        self.news = theme.label("A change takes effect at once, and the game goes on meanwhile.", 13, MUTED)
        self.stop, self.done_button = theme.button("Stop hosting", "wifi-off"), theme.button("Done", "check")
        self.stop.clicked.connect(self._offer_to_stop)
        self.done_button.clicked.connect(self.accept)
        column, row = theme.padded(QVBoxLayout(self)), QHBoxLayout()
        row.addWidget(self.news, 1)
        for button in (self.stop, self.done_button):
            zoomed(button.setMinimumSize, 130, 34)
            row.addWidget(button)
        column.addWidget(self.seating, 1)
        column.addLayout(row)
        zoomed(self.setMinimumSize, 740, 440)
        placement.size_dialog(self, 1300, 660)
        hosting.changed.connect(self._follow)
        hosting.told.connect(self._tell)
        self._follow()
        self.done_button.setFocus()

    def _follow(self) -> None:
        self.stop.setVisible(self._hosting.wanted)

    def _tell(self, news: str) -> None:
        self.news.setText(news.splitlines()[-1])

    def _offer_to_stop(self) -> None:
        hosting, words = self._hosting, "Every phone will be disconnected."
        choices = {"Stop hosting": partial(self._stop, SCREEN)}
        if hosting.lobby.phone_chairs:
            words += " Who is to play their seats?"
            choices = {"People at this screen": partial(self._stop, SCREEN)}
            if hosting.room.setup.folder.has_bots:
                choices["The computer"] = partial(self._stop, COMPUTER)
        theme.message(self, "Stop hosting", words, {**choices, "Keep hosting": None})

    def _stop(self, heir: str) -> None:
        lobby = self._hosting.lobby
        for chair in lobby.phone_chairs:
            if heir == SCREEN:
                lobby.give_to_screen(chair, lobby.player(chair)[1])
            else:
                lobby.give_to_computer(chair)
        self._hosting.stop()
        self._hosting.apply()
