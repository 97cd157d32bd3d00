"""Whole games of Ferox and Feralis, by mouse events alone."""

import pytest

from tests.ui.whole_games import play_to_the_end


@pytest.mark.long
@pytest.mark.parametrize("game", ["ferox", "feralis"])
@pytest.mark.parametrize(("players", "seat"), [(("human", "normal"), 0), (("normal", "human"), 1)])
def test_a_whole_game_against_the_computer(sit, game, players, seat):
    driver = sit(game, players=players, seed=11 + seat)
    illegal_drops, curtains = play_to_the_end(driver, seat)
    assert illegal_drops > 0
    assert curtains == 0
    won = seat in driver.game.match.outcome.winners
    assert driver.page.result.verdict.text() == ("You win" if won else "You lose")


@pytest.mark.long
@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("ferox", {"decks": "drafted", "scenarios": "random,random"}),
        ("feralis", {"match": "best_of_three", "aesyr": "pick"}),
    ],
)
def test_a_whole_hot_seat_game(sit, game, options):
    driver = sit(game, players=("human", "human"), seed=3, options=options)
    illegal_drops, curtains = play_to_the_end(driver, 3)
    assert illegal_drops > 3
    assert curtains > 10
    assert driver.page.result.verdict.text().startswith("Victory for")
