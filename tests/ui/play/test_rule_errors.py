"""An error in a card, a bot or a layout costs a message, never the game."""

import attrs
import pytest
from tabletop.games.ferox import bot, crew
from tabletop.games.ferox import questions as q
from tabletop.games.ferox.table import FeroxLook

from tabletop.cli import main
from tabletop.controller.shared_screen import reproduce
from tabletop.storage import read_save
from tests.rules.ferox.positions import natives_turn
from tests.ui.driver import answer, command


def broken(*_, **__):
    raise KeyError("a secret card")


def report(home):
    [folder] = (home / "reports").iterdir()
    return folder


def at_first_turn(sit):
    driver = sit(seed=5)
    # These two can live through any first attack.
    driver.click("crew:camera_man")
    driver.click("crew:script_girl")
    while "Pass" in driver.button_labels():
        driver.push("Pass")
    return driver


@pytest.mark.long
def test_an_error_in_a_move_leaves_it_unmade_and_writes_a_save_that_reproduces_it(
    sit, window, tabletop_home, monkeypatch, capsys
):
    with monkeypatch.context() as patch:
        patch.setattr(crew, "expose", broken)
        driver = at_first_turn(sit)
        before = driver.screen.table
        driver.drag("crew:journalist", "front")
        said = answer(window, "Carry on")
        assert "KeyError" in said and "stopped just before it" in said
        assert "a secret card" not in said
        assert str(report(tabletop_home)) in said
        assert driver.screen.table == before
        assert "a secret card" in (report(tabletop_home) / "report.txt").read_text(encoding="utf-8")

        save = report(tabletop_home) / "game.tabletop"
        assert isinstance(reproduce(read_save(save)), KeyError)
        assert main(["check", str(save)]) == 1
        assert "KeyError" in capsys.readouterr().err
    assert reproduce(read_save(save)) is None
    driver.push("Draw a card")
    assert driver.state.turn.drew


def test_when_the_bot_fails_it_moves_at_random_and_the_game_goes_on(sit, window, tabletop_home, monkeypatch):
    choose = bot.choose

    def failing_at_the_first_warrior(content, view, decision, rng):
        if decision.question is q.MUSTER and not view.stage and not any(view.warriors.values()):
            broken()
        return choose(content, view, decision, rng)

    monkeypatch.setattr(bot, "choose", failing_at_the_first_warrior)
    driver = sit(seed=5)
    driver.click("crew:guide")
    driver.click("crew:pilot")
    assert "random move" in answer(window, "Carry on")
    assert (driver.screen.urgent, driver.screen.who) == (True, "Film Crew")
    assert isinstance(reproduce(read_save(report(tabletop_home) / "game.tabletop")), KeyError)


@pytest.mark.parametrize("part", ["layout", "narrate"])
def test_a_position_that_cannot_be_shown_goes_back_to_the_last_choice(
    sit, window, monkeypatch, tabletop_home, part
):
    driver = at_first_turn(sit)
    before, sound = attrs.evolve(driver.state), getattr(FeroxLook, part)

    def failing_after_the_draw(self, *arguments):
        view = arguments[0] if part == "layout" else arguments[1]
        return broken() if view.turn.drew and view.turn.seat == 0 else sound(self, *arguments)

    monkeypatch.setattr(FeroxLook, part, failing_after_the_draw)
    driver.push("Draw a card")
    assert "gone back" in answer(window, "Carry on")
    assert driver.state == before
    assert "Draw a card" in driver.button_labels()
    assert isinstance(reproduce(read_save(report(tabletop_home) / "game.tabletop")), KeyError)


@pytest.mark.long
def test_an_error_that_persists_does_not_eat_the_game_away(sit, window, monkeypatch):
    driver = at_first_turn(sit)
    driver.push("Draw a card")
    choices = driver.game.match.choices[:]
    with monkeypatch.context() as patch:
        patch.setattr(FeroxLook, "prompt", broken)
        driver.page.playback.proceed()
        for _ in range(4):
            answer(window, "Carry on")
    answer(window, "Carry on")
    assert driver.game.match.choices == choices[:-1]
    driver.page.referee.redo()
    assert driver.game.match.choices == choices


def test_an_error_after_an_automatic_pass_asks_the_person_instead_of_looping(sit, window, monkeypatch):
    monkeypatch.setattr(crew, "choose", broken)
    driver = sit(natives_turn("javelin", ("human", "normal"), crew="fight", hp={"guide": 1}))
    answer(window, "Carry on")
    assert (driver.screen.who, driver.screen.urgent) == ("Film Crew", True)


def test_an_error_in_the_result_is_reported_and_the_game_stays_finished(
    sit, window, monkeypatch, tabletop_home
):
    driver = at_first_turn(sit)
    monkeypatch.setattr(FeroxLook, "figures", broken)
    command(driver.page, "Concede…")
    answer(window, "Concede as")
    assert "KeyError" in answer(window, "Carry on")
    assert driver.screen.who == "Game over"
    assert report(tabletop_home).is_dir()
