"""Random clicks, drags, keys, undos and resizes never break the window or strand a piece."""

import os
from itertools import product
from random import Random

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tabletop.ui.scene.items import Pose
from tests.ui.driver import LEFT
from tests.ui.test_gestures import in_the_air, wheel

Key, Modifier = Qt.Key, Qt.KeyboardModifier
EVENTS = int(os.environ.get("TABLETOP_MONKEY", "120"))
KEYS = [
    *((key, Modifier.NoModifier) for key in (Key.Key_Tab, Key.Key_Return, Key.Key_Left) * 3),
    *((key, Modifier.NoModifier) for key in (Key.Key_Escape, Key.Key_Alt, Key.Key_Space, Key.Key_Home)),
    *((key, Modifier.ControlModifier) for key in (Key.Key_Return,) * 5),
    *((key, Modifier.ControlModifier) for key in (Key.Key_Z, Key.Key_Y, Key.Key_L, Key.Key_P, Key.Key_R)),
]


def _somewhere(view, rng):
    """Usually on something that glows, or a button."""
    stage = view.stage
    likely = [item.piece for item in stage.table.items.values() if item.glow] + stage.bar.pieces()
    if rng.random() < 0.75:
        return stage.on_screen(rng.choice(likely)).center().toPoint()
    return QPoint(rng.randint(-20, view.width() + 20), rng.randint(-20, view.height() + 20))


def _poke(window, driver, rng):
    view = (window.replay_page or window.page).view
    port, roll = view.viewport(), rng.random()
    if roll < 0.25:
        QTest.mouseClick(port, LEFT, pos=_somewhere(view, rng))
    elif roll < 0.55:
        QTest.mousePress(port, LEFT, pos=_somewhere(view, rng))
        for _ in range(2):
            QTest.mouseMove(port, end := _somewhere(view, rng))
        if rng.random() < 0.1:
            driver.key(*rng.choice(KEYS))
        QTest.mouseRelease(port, LEFT, pos=end)
    elif roll < 0.62:
        QTest.mouseDClick(port, rng.choice([LEFT, Qt.MouseButton.RightButton]), pos=_somewhere(view, rng))
    elif roll < 0.97:
        driver.key(*rng.choice(KEYS))
    elif roll < 0.99:
        wheel(driver, _somewhere(view, rng), rng.choice([-2, 1]))
    else:
        window.resize(rng.randint(900, 1500), rng.randint(560, 860))


@pytest.mark.parametrize(
    ("game", "players"),
    [
        *product(["ferox", "feralis", "terrorscape"], [("normal", "human"), ("human", "human")]),
        ("raiders", ("human",)),
    ],
)
def test_a_monkey_breaks_nothing(sit, window, tabletop_home, game, players):
    window.settings.animation = "fast"
    rng, driver, furthest = Random(f"{game} {players}"), sit(game, players=players), 0
    for _ in range(EVENTS):
        if window.page is not driver.page or driver.session.match.outcome:
            driver = sit(game, players=players, seed=rng.randrange(10**6))
        _poke(window, driver, rng)
        QApplication.processEvents()
        furthest = max(furthest, len(driver.session.match.choices))
        assert not (tabletop_home / "reports").exists(), next(
            (tabletop_home / "reports").glob("*/report.txt")
        ).read_text()
    assert furthest > 0

    driver.page.playback.hurry()
    driver.view.handling.let_go()
    driver.stage.end_spotlight()
    driver.stage.finish()
    assert not in_the_air(driver)
    assert all(item.pose == Pose.of(item.piece) for item in driver.stage.table.items.values())
    assert (
        driver.controls.actions
        or driver.page.curtain.isVisible()
        or driver.session.match.outcome
        or window.replay_page
    )
