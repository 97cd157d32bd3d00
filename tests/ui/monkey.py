"""Random clicks, drags, keys, undos and resizes, on the real window."""

import contextlib
from random import Random

from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QInputDialog

from tabletop.catalog import find_game, prepare
from tabletop.paths import data_dir
from tabletop.storage import new_game
from tabletop.ui.scene.motion import Pose
from tabletop.ui.selftest.puppet import OutOfReach
from tests.ui.driver import LEFT, Driver, in_the_air, wheel

Key, Modifier = Qt.Key, Qt.KeyboardModifier
KEYS = [
    *((key, Modifier.NoModifier) for key in (Key.Key_Tab, Key.Key_Return, Key.Key_Left) * 3),
    *(
        (key, Modifier.NoModifier)
        for key in (Key.Key_Escape, Key.Key_Alt, Key.Key_Space, Key.Key_Home, Key.Key_I)
    ),
    *((key, Modifier.ControlModifier) for key in (Key.Key_Return,) * 5),
    *((key, Modifier.ControlModifier) for key in (Key.Key_Z, Key.Key_Y, Key.Key_L, Key.Key_P, Key.Key_R)),
    (Key.Key_Return, Modifier.ShiftModifier),
]
FREE_KEYS = [*((key, Modifier.NoModifier) for key in "fqerstglxm13"), (Key.Key_Right, Modifier.ShiftModifier)]


def settle():
    """As the event loop would. By itself, processEvents never deletes what is waiting to be deleted."""
    QApplication.processEvents()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


class Monkey:
    def __init__(self, window, game, players, seed):
        self.window, self.players, self.rng = window, players, Random(f"{game} {players} {seed}")
        self.setup = prepare(find_game(game))
        self.keys = KEYS if self.setup.folder.has_code else KEYS + FREE_KEYS
        # Each press, release and move of the mouse counts, and each key, turn of the wheel and resize.
        self.events = self.games = self.furthest = 0
        self._deal()

    def _deal(self):
        self.window.play(new_game(self.setup, self.players, self.rng.randrange(10**6)))
        self.driver, self.games = Driver(self.window), self.games + 1

    def _somewhere(self, view):
        """Usually on something that can be used."""
        stage, rng = view.stage, self.rng
        likely = [item.piece for item in stage.table.items.values() if item.glow or item.piece.loose]
        if rng.random() < 0.75:
            return stage.on_screen(rng.choice(likely + stage.bar.pieces())).center().toPoint()
        return QPoint(rng.randint(-20, view.width() + 20), rng.randint(-20, view.height() + 20))

    def _poke(self):
        window, rng = self.window, self.rng
        view = (window.replay_page or window.page).view
        port, roll = view.viewport(), rng.random()
        if window.page.curtain.isVisible() and roll > 0.7:
            self.driver.lift_curtain()
            return 2
        if roll < 0.04 and not window.replay_page and view.stage.controls.actions and view.isEnabled():
            # A sensible move now and then takes it deep into the game.
            with contextlib.suppress(OutOfReach):
                self.driver.do(self.driver.any_action(rng).gesture)
            return 2
        if roll < 0.25:
            QTest.mouseClick(port, LEFT, pos=self._somewhere(view))
            return 2
        if roll < 0.55:
            QTest.mousePress(port, LEFT, pos=self._somewhere(view))
            for _ in range(2):
                QTest.mouseMove(port, end := self._somewhere(view))
            if interrupted := rng.random() < 0.1:
                self.driver.key(*rng.choice(self.keys))
            QTest.mouseRelease(port, LEFT, pos=end)
            return 4 + interrupted
        if roll < 0.62:
            QTest.mouseDClick(port, rng.choice([LEFT, Qt.MouseButton.RightButton]), pos=self._somewhere(view))
        elif roll < 0.97:
            self.driver.key(*rng.choice(self.keys))
        elif roll < 0.995:
            wheel(self.driver, self._somewhere(view), rng.choice([-2, 1]))
        else:
            window.resize(rng.randint(900, 1500), rng.randint(560, 860))
        return 1

    def _answer_whatever_opened(self):
        if menu := QApplication.activePopupWidget():
            menu.close()
            while (action := self.rng.choice(menu.actions())).menu():
                menu = action.menu()
            action.trigger()
        for dialog in filter(QDialog.isVisible, self.window.findChildren(QDialog)):
            if isinstance(dialog, QInputDialog):
                dialog.setTextValue(self.rng.choice(["7", "a, b", "<b>"]))
                dialog.accept()
            dialog.close()
        if not self.window.isActiveWindow():
            self.window.activateWindow()

    def run(self, events):
        while self.events < events:
            match = self.driver.game.match
            if self.window.page is not self.driver.page or match.outcome or len(match.choices) > 300:
                self._deal()
            self.events += self._poke()
            self._answer_whatever_opened()
            settle()
            self.furthest = max(self.furthest, len(match.choices))
            self._check()

    def _check(self):
        for report in (data_dir() / "reports").glob("**/*.txt"):
            raise AssertionError(report.read_text())
        page = self.window.page
        waiting = page.game.match.decision and not (page.playback.playing or self.window.replay_page)
        assert not waiting or page.curtain.isVisible() or page.view.stage.controls.actions, (
            "the prompt is stuck"
        )

    def assert_nothing_is_adrift(self):
        driver = Driver(self.window)
        driver.page.playback.hurry()
        driver.view.handling.let_go()
        driver.stage.end_spotlight()
        driver.view.finish()
        assert all(item.pose == Pose.of(item.piece) for item in driver.stage.table.items.values())
        assert not in_the_air(driver)
