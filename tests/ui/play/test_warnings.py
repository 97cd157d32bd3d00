"""Warnings and a late Defender, with the mouse and the keys."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPushButton

from tabletop.storage.settings import read_settings, write_setting
from tabletop.ui.settings import SettingsDialog
from tests.controller.arranged import feralis, terrorscape
from tests.rules.ferox.positions import crew_turn
from tests.rules.terrorscape.harness import hunt
from tests.ui.driver import press

SURE = "Are you sure?"
CONTROL = Qt.KeyboardModifier.ControlModifier


def by_clicks(driver):
    driver.click("thing:1")
    driver.click("aesyr:1")


@pytest.mark.parametrize(
    "attack",
    [
        lambda driver: driver.drag("thing:1", "aesyr:1"),
        lambda driver: driver.double_click("thing:1"),
        by_clicks,
    ],
    ids=["drag", "double-click", "two clicks"],
)
def test_every_way_of_attacking_warns_and_then_goes_on_as_it_began(sit, attack):
    driver = sit(feralis(field="a b", hand="c"))
    attack(driver)
    assert (driver.screen.text, driver.state.phase) == (SURE, "main")
    driver.push("Do it anyway")
    assert driver.state.sides[1].life == 18


def test_the_gold_buttons_key_warns_and_pressed_again_goes_back(sit):
    driver = sit(feralis(field="a"))
    driver.key(Qt.Key.Key_Return, CONTROL)
    assert driver.screen.help == "A can still attack."
    driver.key(Qt.Key.Key_Return, CONTROL)
    assert (driver.screen.text, driver.state.turn) == ("Drag a creature at a target to attack.", 5)


def test_a_double_click_on_a_button_does_not_answer_its_own_warning(sit):
    driver = sit(feralis(field="a"))
    driver.double_click("button:End turn")
    assert driver.screen.text == SURE


def test_escape_puts_the_killers_figure_back(sit):
    driver = sit(terrorscape(hunt(hand="pursue")))
    driver.drag("killer", "room:B4")
    assert "too late to play Pursue" in driver.screen.help
    driver.key(Qt.Key.Key_Escape)
    assert (driver.screen.text, driver.state.killer.room) == ("2 actions left.", "B5")


def test_a_silenced_warning_stays_so_in_the_next_game_until_settings_restores_it(sit, window):
    driver = sit(feralis(field="a"))
    driver.push("End turn")
    driver.push("Yes, and stop warning")
    assert read_settings().silenced_warnings == ["feralis/unused attack"]
    driver = sit(feralis(field="a"))
    driver.push("End turn")
    assert driver.state.turn == 7
    dialog = SettingsDialog(window.settings, window)
    dialog.show()
    press(next(each for each in dialog.findChildren(QPushButton) if each.text() == "Restore warnings"))
    dialog.close()
    driver.push("End turn")
    assert (driver.screen.help.startswith("A can still"), read_settings().silenced_warnings) == (True, [])


@pytest.mark.parametrize(("stored", "read"), [("all", []), ({"a": 1}, []), ([3, None, "a/b"], ["a/b"])])
def test_nonsense_among_the_silenced_warnings_is_ignored(stored, read):
    write_setting("silenced_warnings", stored)
    assert read_settings().silenced_warnings == read


def test_a_token_is_dragged_onto_a_creature_that_has_hatched(sit):
    driver = sit(feralis(eggs="a:0", hand="c", tokens=1))
    assert "token:0:0" in driver.glowing()
    driver.drag("token:0", "thing:1")
    assert [each.defender for each in driver.state.sides[0].field] == [True]


def test_dragging_from_the_deck_is_a_whole_turn(sit):
    driver = sit(crew_turn("fight"))
    turn = driver.state.turn.number
    driver.drag("draw pile:0", "shelf")
    assert driver.state.turn.number == turn + 2
