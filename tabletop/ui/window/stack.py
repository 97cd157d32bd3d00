"""The pages that the window holds, and how each is put away."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QCloseEvent, QIcon, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QStackedWidget, QWidget

from tabletop.paths import ASSETS_DIR
from tabletop.storage.settings import read_settings
from tabletop.ui.common import keys, placement, theme
from tabletop.ui.common.app_commands import WINDOW
from tabletop.ui.common.guarding import guarded
from tabletop.ui.common.zoom import LEAST_SIZE, NATURAL_SIZE, WindowZoom
from tabletop.ui.host.leaving import minding_guests, minding_moves
from tabletop.ui.launcher.page import Launcher

if TYPE_CHECKING:
    from tabletop.ui.create.builder.page import BuilderPage
    from tabletop.ui.host.pages import HostedGame, HostedReplay
    from tabletop.ui.lobby.hosting import Hosting

TITLE = "Feral Tabletop"


@guarded
class PageStack(QStackedWidget):
    # With itself.
    closing = Signal(object)
    game_closed = Signal()
    page_deleted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.settings = read_settings()
        self.launcher: Launcher | None = None
        self.page: HostedGame | None = None
        self.replay_page: HostedReplay | None = None
        self.builder: BuilderPage | None = None
        self.setWindowIcon(QIcon(str(ASSETS_DIR / "icon.svg")))
        self.setMinimumSize(LEAST_SIZE)
        self.resize(NATURAL_SIZE)
        self.zoom = WindowZoom(self, self.settings)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.zoom.follow(event)

    def turn_to(self, page: QWidget) -> None:
        self.addWidget(page)
        self.setCurrentWidget(page)
        page.setFocus()

    # Settings

    def show_settings(self) -> None:
        from tabletop.ui.settings import SettingsDialog

        dialog = SettingsDialog(self.settings, self)
        dialog.changed.connect(self._use_settings)
        dialog.open()

    def _use_settings(self) -> None:
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        theme.apply_theme(app, high_contrast=self.settings.high_contrast)
        self.zoom.refresh()
        for page in filter(None, (self.page, self.replay_page)):
            page.use_settings()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """For the pages that have no menu."""
        if keys.command_for(event, WINDOW, self.settings) == "full-screen" and not event.isAutoRepeat():
            placement.toggle_full_screen(self)
        else:
            event.ignore()

    # Leaving

    @property
    def hosting(self) -> Hosting | None:
        """The room of the game on the table, or else of the lobby."""
        if self.page:
            return self.page.seats.hosting
        return self.launcher.lobby.hosting if self.launcher and self.launcher.lobby else None

    def give_up_hosting(self) -> None:
        if self.page:
            self.page.seats.give_up()
        elif self.launcher and self.launcher.lobby:
            self.launcher.lobby.give_up()

    def close_lobby(self) -> None:
        if self.launcher and self.launcher.lobby:
            self.launcher.lobby.leave()

    def leaving(self, go: Callable[[], object]) -> None:
        minding_guests(self, self.hosting, partial(self.leaving_game, go))

    def leaving_game(self, go: Callable[[], object]) -> None:
        minding_moves(self, self.page.file if self.page else None, go)

    def close_game(self) -> None:
        if self.page:
            self.page.close_game()
            self.game_closed.emit()
        self.close_replay()
        self._drop(self.page)
        self.page = None

    def close_replay(self) -> None:
        if self.replay_page:
            self.replay_page.close_replay()
        self._drop(self.replay_page)
        self.replay_page = None

    def close_builder(self) -> None:
        self._drop(self.builder)
        self.builder = None

    def _drop(self, page: QWidget | None) -> None:
        if page:
            self.removeWidget(page)
            page.destroyed.connect(self.page_deleted)
            page.deleteLater()

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.builder and self.builder.draft.unsaved:
            event.ignore()
            self.builder.leaving(self._close_regardless)
        elif (self.page and self.page.file and self.page.file.at_risk) or (
            self.hosting and self.hosting.present
        ):
            event.ignore()
            self.leaving(self._close_regardless)
        else:
            self.close_game()
            self.close_lobby()
            self.closing.emit(self)

    def _close_regardless(self) -> None:
        self.close_builder()
        self.close_game()
        self.close_lobby()
        self.close()


class WindowPart(QObject):
    """It looks after some of the pages of its parent."""

    launcher_wanted = Signal()
    # With a game to play in place of the one on the table.
    branched = Signal(object)

    @property
    def window(self) -> PageStack:
        """Keeping it in an attribute would make the two own each other."""
        window = self.parent()
        assert isinstance(window, PageStack)
        return window
