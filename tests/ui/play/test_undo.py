"""The buttons and keys for undo and redo. What can be undone is tested in tests/controller."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tests.rules.ferox.positions import HOT_SEAT, crew_turn
from tests.ui.driver import LEFT, answer, command

CONTROL = Qt.KeyboardModifier.ControlModifier


def undo(driver):
    """Press Ctrl+Z, and return what the window says of it."""
    driver.key(Qt.Key.Key_Z, CONTROL)
    return driver.page.toast.text()


def test_the_buttons_undo_and_redo(sit):
    driver = sit(crew_turn("hatchet"))
    before = driver.screen.table
    driver.drag("hand:hatchet", "crew:pilot")
    after, log = driver.screen.table, driver.page.log.list.lines
    QTest.mouseClick(driver.page.undo_button, LEFT)
    assert (driver.screen.table, driver.page.log.list.lines) == (before, ())
    QTest.mouseClick(driver.page.redo_button, LEFT)
    assert (driver.screen.table, driver.page.log.list.lines) == (after, log)
    assert not driver.page.redo_button.isEnabled()


def test_the_keys_undo_and_redo_and_a_refusal_is_shown(sit):
    driver = sit(crew_turn("hatchet"))
    driver.drag("hand:hatchet", "crew:pilot")
    assert (undo(driver), list(driver.state.gear)) == ("", [])
    for _ in range(2):
        driver.key(Qt.Key.Key_Y, CONTROL)
    assert (driver.page.toast.text(), list(driver.state.gear)) == ("There is nothing to redo.", ["pilot"])


def test_undo_between_people_draws_the_curtain(sit):
    driver = sit(crew_turn("hatchet dodge", HOT_SEAT, natives="destroy"))
    driver.lift_curtain()
    driver.drag("hand:hatchet", "crew:pilot")
    assert undo(driver) == ""
    assert driver.page.curtain.heading.text() == "Pass the screen to Film Crew"
    assert not driver.named("hand:dodge")


@pytest.mark.parametrize("casual", [True, False])
def test_the_result_goes_away_only_if_a_concession_is_taken_back(sit, window, casual):
    driver = sit(crew_turn("hatchet"), casual=casual)
    command(driver.page, "Concede…")
    answer(window, "Concede as")
    undo(driver)
    assert (driver.game.match.outcome is None) == casual
    assert driver.page.result.isVisible() != casual
