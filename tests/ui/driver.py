"""Plays the real window with mouse and key events, as a person would."""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog, QLineEdit, QMessageBox

from tabletop.pieces.gestures import Button, Click
from tabletop.ui.scene.furniture import button_id

LEFT = Qt.MouseButton.LeftButton
# Places to try within a piece, as shares of its size, since others may overlap it.
SPOTS = [(x, y) for x in (0.5, 0.12, 0.88, 0.04, 0.97, 0.3, 0.7) for y in (0.5, 0.15, 0.85, 0.04, 0.96)]


class Driver:
    def __init__(self, window):
        self.window = window
        self.page = window.page
        self.view = self.page.view
        self.stage = self.view.stage
        self.session = self.page.session
        self.performed = []
        self.view.acted.connect(self.performed.append)

    @property
    def screen(self):
        return self.stage.screen

    @property
    def controls(self):
        return self.screen.controls

    @property
    def state(self):
        return self.session.match.state

    @property
    def refusal(self):
        return self.view.handling.tips.refusal

    def named(self, name):
        return [piece for piece in self.stage.table.pieces() if name in piece.names]

    def glowing(self):
        return {name for name, item in self.stage.table.items.items() if item.glow}

    def button_labels(self):
        return [button.label for button, _ in self.controls.buttons]

    def _points(self, name):
        for piece in reversed(self.named(name) or [p for p in self.stage.bar.pieces() if p.id == name]):
            area = self.stage.on_screen(piece)
            for x, y in SPOTS:
                point = QPointF(area.left() + area.width() * x, area.top() + area.height() * y).toPoint()
                if piece in self.stage.under(QPointF(point)):
                    yield piece, point

    def grip(self, name):
        """A point at which a press takes hold of the piece."""
        for piece, point in self._points(name):
            if self.view.handling.responsive_at(QPointF(point)) in (piece, None):
                return point
        raise AssertionError(f"'{name}' cannot be reached at '{self.screen.text}'")

    def landing(self, source, name):
        """A point at which the source lands on the named target, and not on something above it."""
        held = self.view.handling.responsive_at(QPointF(self.grip(source)))
        for target, point in self._points(name):
            under = self.stage.under(QPointF(point))
            above = under[: under.index(target)]
            if held not in under and not (self.controls.drags(held) and self.controls.drop(held, above)):
                return point
        raise AssertionError(f"'{source}' cannot be dropped on '{name}' at '{self.screen.text}'")

    def press(self, point, button=LEFT):
        QTest.mousePress(self.view.viewport(), button, pos=point)

    def move(self, point):
        QTest.mouseMove(self.view.viewport(), point)

    def release(self, point, button=LEFT):
        QTest.mouseRelease(self.view.viewport(), button, pos=point)

    def click_at(self, point):
        self.press(point)
        self.release(point)

    def click(self, name):
        self.click_at(self.grip(name))

    def double_click(self, name):
        point = self.grip(name)
        self.click_at(point)
        QTest.mouseDClick(self.view.viewport(), LEFT, pos=point)
        self.release(point)

    def push(self, label):
        self.click(button_id(Button(label)))

    def lift(self, source, onto):
        """Pick a piece up and hold it over a target. Returns the point."""
        start, end = self.grip(source), self.landing(source, onto)
        self.press(start)
        self.move((start + end) / 2)
        self.move(end)
        return end

    def drag(self, source, onto):
        self.release(self.lift(source, onto))

    def key(self, key, modifier=Qt.KeyboardModifier.NoModifier):
        QTest.keyClick(self.window.focusWidget() or self.view, key, modifier)

    def lift_curtain(self):
        assert self.page.curtain.isVisible()
        QTest.mouseClick(self.page.curtain.button, LEFT)

    def do(self, gesture):
        if isinstance(gesture, Button):
            self.push(gesture.label)
        elif isinstance(gesture, Click):
            self.click(gesture.piece)
        else:
            self.drag(gesture.piece, gesture.onto)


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
