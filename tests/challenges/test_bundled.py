"""Every challenge that comes with a game is a fair puzzle."""

import pytest

from tabletop.catalog import find_game
from tabletop.catalog.challenges import read_challenge
from tabletop.conformance.challenges import check_challenge, measure
from tabletop.controller.challenge import steps_of
from tabletop.paths import RULES_DIR
from tabletop.pieces.drawings import Drawings

RUNS = 40
BUNDLED = [
    (file.parent.parent.name, file.stem.partition("-")[2])
    for file in sorted(RULES_DIR.glob("*/challenges/*.yaml"))
]


@pytest.mark.parametrize(("game", "name"), BUNDLED)
def test_the_solution_meets_the_goal_and_the_obvious_move_does_not(game, name):
    folder = find_game(game)
    challenge = read_challenge(folder, name)
    terms = challenge.terms
    assert check_challenge(folder, challenge).challenge.id == name
    assert steps_of(challenge, "solution") and terms.brief and terms.hint and terms.moral
    assert Drawings(folder.path).get(terms.drawing)


@pytest.mark.long
@pytest.mark.parametrize(("game", "name"), BUNDLED)
def test_with_other_dice_and_secrets_reasoning_succeeds_and_luck_seldom_does(game, name):
    folder = find_game(game)
    challenge = read_challenge(folder, name)
    figures = measure(check_challenge(folder, challenge), challenge, RUNS)
    assert figures.solution >= 0.7 * RUNS, figures
    assert figures.random <= 0.2 * RUNS, figures
    assert (figures.obvious or 0) <= 0.4 * RUNS, figures
