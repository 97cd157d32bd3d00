"""One survivor at the window, beside a friend's phone and the computer."""

import pytest

from tabletop.controller.referee import Referee
from tabletop.controller.shared_screen import SharedScreen
from tests.controller import arranged
from tests.rules.terrorscape.harness import position
from tests.ui.driver import Driver


def shared_game():
    game = arranged.terrorscape(position(anna="R1 whiskey", william="R2 lime", marco="R3"))
    for chair, player, name in zip(
        game.chairs[1:], ("human", "human", "normal"), ("Ann", "Bob", ""), strict=True
    ):
        game.sit(chair, player, name)
    return game


@pytest.mark.long
def test_a_friends_figure_is_refused_and_ones_own_moves(window):
    game = shared_game()
    window.show_game(SharedScreen(Referee(game), [game.chairs[2]]))
    driver = Driver(window)
    driver.page.playback.proceed()
    driver.drag("figure:william", "room:R1")
    assert driver.refusal.refusal.text == "William is played by Bob."
    driver.drag("figure:anna", "room:R2")
    assert [survivor.room for survivor in driver.state.team] == ["R2", "R2", "R3"]
    assert driver.screen.text == "You have acted."
    driver.push("Let the others move")
    assert driver.screen.text == "Waiting for William (Bob)."


@pytest.mark.long
def test_a_rematch_keeps_the_parts(sit, window):
    game = shared_game()
    driver = sit(game)
    driver.page.referee.concede(1)
    driver.page.playback.proceed()
    driver.page.rematch.emit(False)
    assert window.page.game.match is not game.match and window.page.game.parts == game.parts
