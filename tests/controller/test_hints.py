"""The words of a hint."""

import pytest

from tabletop.bots.autoplay import advance, seat_bots
from tabletop.catalog import find_game, prepare
from tabletop.controller import hints
from tabletop.storage import new_game


@pytest.mark.parametrize("name", ["feralis", "ferox", "raiders", "terrorscape"])
def test_different_moves_are_put_in_different_words(name):
    setup = prepare(find_game(name))
    players = ["normal"] * len(setup.folder.seats)
    match, bots = new_game(setup, tuple(players), 1).match, seat_bots(players, setup.rules, 1)
    for _ in range(12):
        decision = match.decision
        view = setup.rules.view(match.state, decision.seat)
        prompt, table = setup.look.prompt(view, decision), setup.look.layout(view, decision.seat, decision)
        words = [hints.in_full(hints.plainest_move(prompt, key), table) for key in decision.options]
        assert len(set(words)) == len(words)
        assert not [each for each in words if each[0].islower()]
        advance(match, bots, 1)
