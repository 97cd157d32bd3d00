"""Plays the real window with mouse and key events, as a person would."""

from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QInputDialog, QLineEdit, QMessageBox

from tabletop.ui.lobby.dialog import SeatsDialog
from tabletop.ui.selftest.puppet import LEFT, Puppet


class Driver(Puppet):
    @property
    def screen(self):
        return self.stage.screen

    @property
    def state(self):
        return self.game.match.state

    @property
    def seat(self):
        return self.page.shared.seat

    @property
    def play(self):
        """The half-made play, on the referee's side."""
        return self.seat.choosing and self.seat.choosing.play

    @property
    def prompt(self):
        return self.seat.choosing.prompt

    @property
    def refusal(self):
        return self.view.handling.tips.refusal

    def glowing(self):
        return {name for name, item in self.stage.table.items.items() if item.glow}

    def button_labels(self):
        return [button.label for button, _ in self.controls.buttons]

    def double_click(self, name):
        point = self.grip(name)
        self.click_at(point)
        QTest.mouseDClick(self.view.viewport(), LEFT, pos=point)
        self.release(point)

    def key(self, key, modifier=Qt.KeyboardModifier.NoModifier):
        QTest.keyClick(self.window.focusWidget() or self.view, key, modifier)

    def open_seats(self):
        press(self.page.seats_button)
        return shown(self.window, SeatsDialog)

    def lift_curtain(self):
        assert self.page.curtain.isVisible()
        QTest.mouseClick(self.page.curtain.button, LEFT)


def answer(window, label):
    """Press a button of the message that is open, and return the message's text."""
    [box] = [box for box in window.findChildren(QMessageBox) if box.isVisible()]
    text = box.text()
    QTest.mouseClick(next(button for button in box.buttons() if button.text().startswith(label)), LEFT)
    refocus(window)
    return text


def choose_file(window, path):
    """Type a path into the file dialog that is open."""
    [dialog] = [dialog for dialog in window.findChildren(QFileDialog) if dialog.isVisible()]
    name = dialog.findChild(QLineEdit, "fileNameEdit")
    name.setText(str(path))
    QTest.keyClick(name, Qt.Key.Key_Return)
    refocus(window)


def refocus(window):
    """A window manager does this when a dialog closes."""
    window.activateWindow()
    assert QTest.qWaitForWindowActive(window)


def command(page, text):
    next(action for action in page.menu.actions() if action.text() == text).trigger()


def press(button):
    assert button.isVisible() and button.isEnabled()
    QTest.mouseClick(button, LEFT)


def type_answer(window, text):
    [dialog] = [dialog for dialog in window.findChildren(QInputDialog) if dialog.isVisible()]
    line = dialog.findChild(QLineEdit)
    line.setText(text)
    QTest.keyClick(line, Qt.Key.Key_Return)
    refocus(window)


def choose(box, text):
    box.setCurrentIndex(box.findText(text, Qt.MatchFlag.MatchContains))
    assert text in box.currentText()


def drop_files(widget, *paths):
    mime = QMimeData()
    mime.setUrls([QUrl.fromLocalFile(str(path)) for path in paths])
    details = Qt.DropAction.CopyAction, mime, LEFT, Qt.KeyboardModifier.NoModifier
    QApplication.sendEvent(widget, QDragEnterEvent(QPointF(50, 50), *details))
    QApplication.sendEvent(widget, QDropEvent(QPointF(50, 50), *details))


def shown(window, kind):
    [dialog] = [each for each in window.findChildren(kind) if each.isVisible()]
    refocus(dialog)
    return dialog


def in_the_air(driver):
    return [item for item in driver.stage.air.root.childItems() if item.isVisible()]


def wheel(driver, point, notches):
    no = Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier, Qt.ScrollPhase.NoScrollPhase, False
    event = QWheelEvent(QPointF(point), QPointF(point), QPoint(), QPoint(0, 120 * notches), *no)
    QApplication.sendEvent(driver.view.viewport(), event)


def everything_readable(driver):
    """Every word that the window could show: faces, tooltips, opened piles, the prompt and the logs."""
    screen, page = driver.screen, driver.page
    items = [item.piece for item in driver.stage.items() if hasattr(item, "piece")]
    return repr((items, screen.text, screen.help, page.log.list.lines))


def type_over(editor, search, text):
    editor.search.setText(search)
    editor.table.go_to(0)
    editor.table.setFocus()
    for key in text:
        QTest.keyClick(editor.focusWidget(), key)
    QTest.keyClick(editor.focusWidget(), Qt.Key.Key_Return)
    for _ in range(2):
        QApplication.processEvents()


def rebind(dialog, command, *key):
    [row] = dialog.keys.findItems(command, Qt.MatchFlag.MatchRecursive)
    dialog.keys.setCurrentItem(row)
    QTest.keyClick(dialog.keys, Qt.Key.Key_Return)
    QTest.keyClick(dialog.recorder, *key)
