"""What macOS expects of an app: a menu bar at the top of the screen, and files sent by the Finder."""

from pathlib import Path

from PySide6.QtCore import QEvent, QObject, Signal
from PySide6.QtGui import QAction, QFileOpenEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QMenuBar

from tabletop.ui.common import files
from tabletop.ui.common.app_commands import COMMANDS, MENU_PROPERTY, MENUS
from tabletop.ui.common.guarding import guarded
from tabletop.ui.launcher.about import show_about
from tabletop.ui.window import TITLE, MainWindow


@guarded
class Application(QApplication):
    # With the Path of a file that was double-clicked, or dropped on the Dock.
    file_opened = Signal(object)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent) and event.file():
            self.file_opened.emit(Path(event.file()))
            return True
        return super().event(event)


class MenuBar(QObject):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window = window
        # With no parent, it is the menu bar of every window.
        self.bar = QMenuBar()
        self.menus = {id: self.bar.addMenu(title) for id, title in MENUS.items()}
        self._open = QAction(
            COMMANDS["open"].words, self, shortcut=QKeySequence(QKeySequence.StandardKey.Open)
        )
        self._open.triggered.connect(self._ask_to_open)
        self._about = QAction(f"About {TITLE}", self, menuRole=QAction.MenuRole.AboutRole)
        self._about.triggered.connect(self._show_about)
        window.currentChanged.connect(self._follow)
        self._follow()

    def _ask_to_open(self) -> None:
        files.ask_to_open(self._window, self._window.open)

    def _show_about(self) -> None:
        show_about(self._window)

    def _follow(self) -> None:
        """The menus hold the commands of the page on show."""
        page = self._window.replay_page or self._window.page
        for menu in self.menus.values():
            for action in menu.actions():
                menu.removeAction(action)
        for action in page.menu.actions() if page and page is self._window.currentWidget() else ():
            if not action.isSeparator():
                # Qt would otherwise guess from their words that some belong in the app's own menu.
                action.setMenuRole(QAction.MenuRole.NoRole)
                self.menus[action.property(MENU_PROPERTY) or "game"].addAction(action)
        if self.menus["file"].isEmpty():
            self.menus["file"].addAction(self._open)
        self.menus["help"].addAction(self._about)
        for menu in self.menus.values():
            menu.menuAction().setVisible(not menu.isEmpty())
