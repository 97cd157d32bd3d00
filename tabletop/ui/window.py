"""The main window, which shows the launcher or one game."""

import secrets

from PySide6.QtCore import QSize
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QStackedWidget

from tabletop.catalog import Setup
from tabletop.controller.session import Session
from tabletop.paths import ASSETS_DIR
from tabletop.storage import Manners, SavedGame, new_game
from tabletop.storage.settings import read_settings
from tabletop.ui import theme
from tabletop.ui.game_page import GamePage
from tabletop.ui.launcher import Launcher

TITLE = "Feral Tabletop"
NATURAL_SIZE = QSize(1366, 768)


class MainWindow(QStackedWidget):
    def __init__(self) -> None:
        super().__init__()
        self.settings = read_settings()
        self.launcher: Launcher | None = None
        self.page: GamePage | None = None
        self.setWindowIcon(QIcon(str(ASSETS_DIR / "icon.svg")))
        self.setMinimumSize(800, 500)
        self.resize(NATURAL_SIZE)

    def show_launcher(self) -> None:
        if self.launcher is None:
            self.launcher = Launcher()
            self.launcher.started.connect(self.start)
            self.addWidget(self.launcher)
        self._close_game()
        self.setCurrentWidget(self.launcher)
        self.setWindowTitle(TITLE)
        self.launcher.setFocus()

    def start(self, setup: Setup, players: tuple[str, ...], manners: Manners) -> None:
        self.play(new_game(setup, players, secrets.randbits(48)), manners)

    def play(self, game: SavedGame, manners: Manners) -> None:
        page = self.show_session(Session(game.setup, game.match, game.players, manners))
        page.playback.proceed()
        if game.notice:
            theme.message(self, TITLE, game.notice)

    def show_session(self, session: Session) -> GamePage:
        self._close_game()
        page = self.page = GamePage(session, self.settings)
        page.left.connect(self.show_launcher)
        page.again.connect(lambda: self.start(session.setup, session.players, session.manners))
        self.addWidget(page)
        self.setCurrentWidget(page)
        self.setWindowTitle(f"{session.setup.folder.title} - {TITLE}")
        page.setFocus()
        return page

    def _close_game(self) -> None:
        if page := self.page:
            self.page = None
            page.playback.stop()
            self.removeWidget(page)
            page.deleteLater()
