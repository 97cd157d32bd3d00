"""Undo and redo."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tests.rules.ferox.fixture import PINNED
from tests.ui.driver import LEFT, answer, command
from tests.ui.positions import HOT_SEAT, crew_turn, natives_turn

CONTROL = Qt.KeyboardModifier.ControlModifier


def undo(driver):
    """Press Ctrl+Z, and return what the window says of it."""
    driver.key(Qt.Key.Key_Z, CONTROL)
    return driver.page.toast.text()


def test_undo_returns_to_before_the_whole_play_and_redo_makes_it_again(sit):
    driver = sit(crew_turn("hatchet"))
    before = driver.screen.table
    driver.drag("hand:hatchet", "crew:pilot")
    after, log = driver.screen.table, driver.page.log.list.lines
    QTest.mouseClick(driver.page.undo_button, LEFT)
    assert (driver.screen.table, driver.page.log.list.lines) == (before, ())
    QTest.mouseClick(driver.page.redo_button, LEFT)
    assert (driver.screen.table, driver.page.log.list.lines) == (after, log)
    assert not driver.page.redo_button.isEnabled()


def test_undo_goes_past_the_computers_moves_and_forced_ones(sit):
    driver = sit(natives_turn("javelin", crew="fight", rage=(3, 8)))
    before = driver.state
    driver.push("Draw a card")
    assert driver.state.turn.number > before.turn.number
    assert undo(driver) == ""
    assert driver.state == before


def test_a_new_move_ends_redo(sit):
    driver = sit(crew_turn("hatchet"))
    driver.drag("hand:hatchet", "crew:pilot")
    undo(driver)
    driver.drag("hand:hatchet", "crew:guide")
    driver.key(Qt.Key.Key_Y, CONTROL)
    assert driver.page.toast.text() == "There is nothing to redo."
    assert list(driver.state.gear) == ["guide"]


def test_in_casual_play_the_dice_come_up_the_same(sit):
    driver = sit(crew_turn("fight", content=PINNED))
    rolls = []
    for _ in range(3):
        driver.drag("hand:fight", "crew:guide")
        rolls.append([die.face for die in driver.state.dice])
        assert undo(driver) == ""
    assert len(rolls[0]) == 3
    assert rolls[0] == rolls[1] == rolls[2]


def test_undo_does_not_fire_a_trigger_again(sit):
    driver = sit(crew_turn("fight", items="tukhua_elder"))
    driver.drag("hand:fight", "crew:pilot")
    for _ in range(2):
        driver.click("warriors:red")
        driver.click("warriors:red")
        assert driver.state.rage == [0, 11]
        undo(driver)
        assert driver.state.rage == [2, 9]


@pytest.mark.parametrize(
    ("card", "target", "reason"),
    [
        ("hatchet", "crew:pilot", ""),
        ("fight", "crew:pilot", "a roll of the dice"),
        ("jimmy_rig", "table", "something hidden was revealed"),
    ],
)
def test_fair_play_stops_at_a_roll_or_a_reveal_and_says_why(sit, card, target, reason):
    driver = sit(crew_turn(card), casual=False)
    driver.drag(f"hand:{card}", target)
    said = undo(driver)
    assert reason in said and bool(said) == bool(reason)
    assert driver.state.turn.played == bool(reason)


def test_in_fair_play_the_computers_response_is_a_reveal(sit):
    driver = sit(crew_turn("flamethrower", natives="destroy"), casual=False)
    driver.page.referee.autopilot._bot_answer = lambda decision: decision.options[-1]
    driver.drag("hand:flamethrower", "crew:pilot")
    assert not driver.state.gear
    assert "revealed" in undo(driver)


def test_a_play_that_shows_the_opponents_hand_cannot_be_taken_back(sit):
    driver = sit(natives_turn("battle_plan fog_of_war javelin", crew="hatchet"), casual=False)
    driver.drag("hand:battle_plan", "table")
    driver.drag("hand:fog_of_war", "table")
    assert "Take back" not in driver.button_labels()
    assert "revealed" in undo(driver)


def test_fair_play_stops_at_another_persons_decision(sit):
    driver = sit(crew_turn("hatchet", HOT_SEAT, natives="destroy"))
    driver.lift_curtain()
    driver.drag("hand:hatchet", "crew:pilot")
    driver.push("Pass")
    driver.push("Look at my cards")
    driver.lift_curtain()
    assert undo(driver) == "In fair play, undo cannot go back past a decision by Natives."


def test_taking_back_a_response_does_not_let_the_other_take_back_what_it_answered(sit):
    driver = sit(crew_turn("hatchet", HOT_SEAT, natives="destroy"))
    driver.lift_curtain()
    driver.drag("hand:hatchet", "crew:pilot")
    driver.push("Look at my cards")
    driver.lift_curtain()
    driver.drag("hand:destroy", "table")
    assert undo(driver) == ""
    assert "a decision by Natives" in undo(driver)


def test_undo_does_not_tell_whether_the_other_held_a_response(sit):
    seen = []
    for held in ("destroy", "javelin"):
        driver = sit(crew_turn("hatchet", HOT_SEAT, natives=held), every_stop=True)
        driver.lift_curtain()
        driver.drag("hand:hatchet", "crew:pilot")
        driver.push("Pass")
        seen.append((undo(driver), driver.screen.text))
    assert seen[0] == seen[1]


def test_undo_between_people_goes_back_behind_the_curtain(sit):
    driver = sit(crew_turn("hatchet dodge", HOT_SEAT, natives="destroy"))
    driver.lift_curtain()
    driver.drag("hand:hatchet", "crew:pilot")
    assert undo(driver) == ""
    assert driver.page.curtain.heading.text() == "Hand the screen to Film Crew"
    assert not driver.named("hand:dodge")


@pytest.mark.parametrize("casual", [True, False])
def test_only_casual_play_takes_back_a_concession(sit, window, casual):
    driver = sit(crew_turn("hatchet"), casual=casual)
    command(driver.page, "Concede…")
    answer(window, "Concede as")
    undo(driver)
    assert (driver.game.match.outcome is None) == casual
    assert driver.page.result.isVisible() != casual
