"""Undo and redo."""

from random import Random

import pytest

from tabletop.storage.files import from_bytes, to_bytes
from tests.controller.client import sit


def make_a_play(client, rng):
    point = client.match.point
    while client.match.point == point and client.match.decision:
        actions = client.screen.controls.actions
        usable = [each for each in actions if getattr(each.gesture, "label", "") != "Pass for this turn"]
        client.act(rng.choice(usable).id)


@pytest.mark.parametrize("seed", range(3))
def test_undo_and_redo_or_save_and_load_change_nothing_that_follows(seed):
    players, rng = [("human", "normal"), ("random", "human")][seed % 2], Random(seed)
    plain, disturbed = (sit("ferox", players=players, seed=seed) for _ in range(2))
    for number in range(60):
        for client in (plain, disturbed):
            make_a_play(client, Random(number))
        if number % 15 == 7:
            disturbed = sit(from_bytes(to_bytes(disturbed.game)))
        undone = sum(not disturbed.undo() for _ in range(rng.randint(0, 4)))
        for _ in range(undone):
            assert disturbed.redo() == ""
        assert disturbed.match.segments[-1] == plain.match.segments[-1]
        assert disturbed.match.choices == plain.match.choices
        assert disturbed.screen.log.lines == plain.screen.log.lines
