"""Works the launcher as a real mouse and keyboard do."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.ui.driver import LEFT, refocus


class Door:
    def __init__(self, window):
        self.window = window

    launcher = property(lambda self: self.window.launcher)
    front = property(lambda self: self.launcher.play_page)
    problem = property(lambda self: self.front.problem.words.text())

    def settle(self):
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        QApplication.processEvents()

    def click(self, widget):
        """Through the window, so that it fails if something is in the way."""
        self.settle()
        point = widget.mapTo(self.window, widget.rect().center())
        assert self.window.childAt(point) is widget
        QTest.mouseClick(self.window.windowHandle(), LEFT, pos=point)
        self.settle()

    def tile(self, game):
        return next(tile for tile in self.launcher.shelf.tiles if tile.folder.id == game)

    def choose(self, game):
        QTest.mouseClick(self.tile(game), LEFT)

    def pick(self, button, text):
        """From the menu that it opens."""
        self.click(button)
        menu = QApplication.activePopupWidget()
        action = next(action for action in menu.actions() if action.text().startswith(text))
        QTest.mouseClick(menu, LEFT, pos=menu.actionGeometry(action).center())
        refocus(self.window)
        self.settle()

    def unfold(self):
        self.click(self.front.more)
        return self.front.options

    def seat_friends(self):
        self.click(self.front.friends)
        return self.launcher.lobby

    def unfold_lobby(self):
        self.click(self.launcher.lobby.header.more)
        return self.launcher.lobby.options

    def restart(self):
        """As the app is when it next starts."""
        old, self.window.launcher = self.launcher, None
        self.window.show_launcher()
        old.deleteLater()
        for _ in range(3):
            self.settle()


def choose(box, text):
    """By the arrow keys, in one step, since a choice may replace its box."""
    box.showPopup()
    QTest.keyClick(box.view(), Qt.Key.Key_Home)
    for _ in range(box.findText(text)):
        QTest.keyClick(box.view(), Qt.Key.Key_Down)
    QTest.keyClick(box.view(), Qt.Key.Key_Return)
    assert box.currentText() == text


def write_variant(home, name, content):
    folder = home / "variants" / "ferox" / name
    folder.mkdir(parents=True)
    (folder / "variant.yaml").write_text(f"game: ferox\n{content}", encoding="utf-8")
    return folder / "variant.yaml"
