import shutil

import pytest
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMessageBox

from tabletop.catalog import trust
from tests.sample_games import MUSTER

LEFT = Qt.MouseButton.LeftButton
PLAIN = Qt.KeyboardModifier.NoModifier
CTRL = Qt.KeyboardModifier.ControlModifier


class Hands:
    """Works the builder through the window, as a real mouse and keyboard do."""

    def __init__(self, window):
        self.window = window

    page = property(lambda self: self.window.builder)
    bench = property(lambda self: self.page.bench)
    front = property(lambda self: self.window.launcher.play_page)
    form = property(lambda self: self.front.options)

    def cards(self, section):
        return sorted(self.page.draft.deck.cards(section))

    def settle(self):
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        QApplication.processEvents()

    def middle(self, widget):
        self.settle()
        return widget.mapTo(self.window, widget.rect().center())

    def card(self, card, section=None):
        self.settle()
        view = self.bench.panels[section].rows if section else self.bench.collection.grid
        return view.viewport().mapTo(self.window, view.area_of(card).center())

    def heading(self, section):
        self.settle()
        return self.bench.panels[section].mapTo(self.window, QPoint(150, 12))

    def click(self, point, button=LEFT):
        QTest.mouseClick(self.window.windowHandle(), button, PLAIN, point)
        self.settle()

    def double_click(self, point):
        QTest.mouseDClick(self.window.windowHandle(), LEFT, PLAIN, point)

    def move(self, point):
        QTest.mouseMove(self.window.windowHandle(), point)

    def carry(self, start, end):
        QTest.mousePress(self.window.windowHandle(), LEFT, PLAIN, start)
        self.move((start + end) / 2)
        self.move(end)

    def release(self, point):
        QTest.mouseRelease(self.window.windowHandle(), LEFT, PLAIN, point)

    def drag(self, start, end):
        self.carry(start, end)
        self.release(end)

    def key(self, key, modifiers=PLAIN):
        QTest.keyClick(self.window.windowHandle(), key, modifiers)
        self.settle()

    def type(self, text):
        QTest.keyClicks(self.window.focusWidget(), text)

    def push(self, text):
        self.click(self.middle(next(each for each in self.page.buttons.values() if each.text() == text)))

    def name(self, text):
        self.click(self.middle(self.bench.name))
        self.key(Qt.Key.Key_A, CTRL)
        self.type(text)

    def paste(self, text):
        QApplication.clipboard().setText(text)
        self.push("Paste list")

    def answer(self, text):
        [box] = [box for box in self.window.findChildren(QMessageBox) if box.isVisible()]
        QTest.mouseClick(next(button for button in box.buttons() if button.text() == text), LEFT)
        self.window.activateWindow()
        self.settle()

    def pick(self, menu, text):
        action = next(action for action in menu.actions() if action.text() == text)
        QTest.mouseClick(menu, LEFT, PLAIN, menu.actionGeometry(action).center())
        self.window.activateWindow()
        self.settle()

    def open(self, name):
        menu = self.page.open_menu
        menu.popup(QPoint(0, 0))
        self.pick(menu, name)

    def build(self, option="deck_1"):
        self.click(self.middle(self.form.decks[option].build))


@pytest.fixture
def at_setup(window, tabletop_home, monkeypatch):
    """The set-up form of Muster, which has a variant without its Pikeman."""
    trust.grant(shutil.copytree(MUSTER, tabletop_home / "games" / "muster"))
    variant = tabletop_home / "variants" / "muster" / "disarmed"
    variant.mkdir(parents=True)
    (variant / "variant.yaml").write_text("game: muster\nremove: [cards.pike]\n")
    # Loading the bundled games would take longer than the tests do.
    monkeypatch.setattr("tabletop.catalog.finding.RULES_DIR", tabletop_home / "none")
    window.resize(1280, 650)
    window.show_launcher()
    window.launcher.play_page.toggle_options()
    yield Hands(window)
    if window.builder:
        window.builder.draft.begin(window.builder.draft.deck)


@pytest.fixture
def hands(at_setup):
    at_setup.build()
    return at_setup
