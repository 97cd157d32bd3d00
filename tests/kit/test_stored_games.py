"""What each seat knows survives a save, a playtester's changes and "Play from here"."""

from pathlib import Path

import pytest

from tabletop.catalog import find_game
from tabletop.controller.replay import Replay
from tabletop.storage.files import from_bytes, to_bytes
from tests.kit.tables import HAND, LIBRARY, MONSTERS, TREASURE, after, could_hold, deck, faces, redealt
from tests.sample_games import DELVE, GUILDS, THROWS, played, setup_of

# Written by version 0.1.0 in the fourth round, when a shown card has just been bid.
OLD_SAVE = Path(__file__).parents[1] / "fixtures" / "throws-format-1.tabletop"


def test_a_released_save_opens_whole_and_its_bid_is_hidden():
    game = from_bytes(OLD_SAVE.read_bytes(), find_game(THROWS))
    assert not game.notice and game.match.state.turn == 4
    worlds = [redealt(game.match, 1, seed) for seed in range(30)]
    assert {world.piles["bid 0"][0].face for world in worlds} == {"rock", "paper", "scissors"}


@pytest.mark.parametrize("path", [DELVE, GUILDS], ids=lambda path: path.name)
def test_a_reopened_game_is_redealt_as_before(path):
    game = played(setup_of(path), 13)
    opened = from_bytes(to_bytes(game), game.setup.folder)
    assert all(redealt(opened.match, 0, seed) == redealt(game.match, 0, seed) for seed in range(5))


def test_playing_from_here_keeps_the_decks_apart():
    game = played(setup_of(DELVE), 7)
    state = Replay(game, 0, 0).branch().match.state
    for name in ("monsters", "treasure"):
        assert {game.setup.rules.design(card).deck for card in state.piles[name]} == {name}


def test_a_card_that_a_playtester_puts_in_a_hand_is_redealt_from_its_own_deck():
    match = after(lambda dealer: None)
    match.rules.levers(match.state).places[HAND.key(1)].put("m1")
    assert faces(redealt(match, 1, 0), HAND, 1) == ["m1"]
    assert could_hold(match, 1, MONSTERS) == deck("monsters") - {"m1"}
    assert could_hold(match, 0, HAND, 1) <= deck("monsters")


def test_a_card_that_is_added_in_mid_game_is_redealt_within_its_own_deck():
    match = after(lambda dealer: dealer.draw(TREASURE, HAND, 1))
    cards = match.rules.content.cards
    match.rules.content = type(match.rules.content)(cards=cards | {"m7": cards["m1"]})
    match.rules.restock(match.state)
    assert could_hold(match, 0, MONSTERS) == deck("monsters") | {"m7"}
    assert could_hold(match, 0, TREASURE) == deck("treasure")
    assert could_hold(match, 0, LIBRARY, 0) == deck("library")
