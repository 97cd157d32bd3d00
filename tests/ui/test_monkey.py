import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.marks import long
from tests.ui.monkey import Monkey


@pytest.mark.parametrize(
    ("game", "players"),
    [
        long("ferox", ("human", "human")),
        long("feralis", ("normal", "human")),
        long("terrorscape", ("normal", "human")),
        ("raiders", ("human",)),
        long("free", ("human", "human")),
    ],
)
def test_a_monkey_breaks_nothing(window, game, players):
    window.settings.animation = "fast"
    monkey = Monkey(window, game, players, 0)
    monkey.run(400)
    # Qt would take a button that is left down into later tests, and ignore their clicks.
    for button in QApplication.mouseButtons():
        QTest.mouseRelease(window, button)
    assert monkey.furthest > 0
    monkey.assert_nothing_is_adrift()
