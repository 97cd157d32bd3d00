"""What stands round each of the launcher's pages: the bar, the key art, and the shelf of games."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtGui import QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from tabletop.catalog import GameFolder, list_games
from tabletop.catalog.importing import is_loaded
from tabletop.storage.settings import read_settings
from tabletop.ui.common.guarding import guarded
from tabletop.ui.common.key_art import KeyArt
from tabletop.ui.common.painted import put
from tabletop.ui.common.zoom import size_in_units
from tabletop.ui.launcher.bar import BAR_HEIGHT, LauncherBar
from tabletop.ui.launcher.next_game import NextGame
from tabletop.ui.launcher.shelf import Shelf, shelf_height


@guarded
class LauncherFrame(QWidget):
    # The page on show, and what shows it afresh.
    page: QWidget
    _show_again: Callable[[], None]

    def __init__(self) -> None:
        super().__init__()
        # The chosen game's code and content are not read until the launcher has first been painted.
        self._painted = False
        self._listed = list_games()
        last = read_settings().game
        self.game = NextGame(next((game for game in self._games if game.id == last), self._games[0]), self)
        self.game.loaded.connect(self._redraw_cover)
        self.art = KeyArt(self)
        self.bar = LauncherBar(self)

    def _add_shelf(self) -> None:
        """After the first page, since Tab goes through them in the order in which they are made."""
        self.shelf = Shelf(self)
        self.shelf.fill(self._listed)
        self.shelf.chosen.connect(self._choose)
        self._tick(self.game.folder)

    # The games

    @property
    def _games(self) -> list[GameFolder]:
        """Those that can be read."""
        return [game for game in self._listed if isinstance(game, GameFolder)]

    def list_games(self, chosen: GameFolder | None = None) -> None:
        """Afresh, with one chosen: by default the same as before, if it is still there."""
        self._listed, wanted = list_games(), (chosen or self.game.folder).path
        self.shelf.fill(self._listed)
        self.game.choose(next((game for game in self._games if game.path == wanted), self._games[0]))
        self._tick(self.game.folder)
        self.refresh()

    def _tick(self, folder: GameFolder) -> None:
        next(tile for tile in self.shelf.tiles if tile.folder is folder).setChecked(True)

    def _choose(self, folder: GameFolder) -> None:
        if folder is not self.game.folder:
            self.game.choose(folder)
            self.game.load()
            self._show_again()

    def choose_game(self, folder: GameFolder, variant: Path | None) -> None:
        for tile in self.shelf.tiles:
            if tile.folder.id == folder.id:
                tile.setChecked(True)
                self.game.set_variant(variant)

    def _redraw_cover(self) -> None:
        folder = self.game.folder
        for tile in self.shelf.tiles:
            if tile.folder is folder and not folder.bundled and is_loaded(folder.path):
                tile.redraw_cover()

    def refresh(self) -> None:
        """Any file may have changed while it was out of sight."""
        if self._painted or self.game.is_loaded:
            self.game.load()
        self._show_again()

    # Where it all goes

    def _arrange(self) -> None:
        w, h = size_in_units(self)
        foot = 0 if self.shelf.isHidden() else shelf_height(h)
        put(self.bar, 0, 0, w, BAR_HEIGHT)
        put(self.shelf, 0, h - shelf_height(h), w, shelf_height(h) + 0.4)
        for widget in (self.art, self.page):
            # A page that hides the bar has one of its own.
            top = 0 if widget is self.page and self.bar.isHidden() else BAR_HEIGHT
            put(widget, 0, top, w, h - top - foot + 0.4)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._painted:
            self._painted = True
            QTimer.singleShot(0, self.game, self.game.load_once)
