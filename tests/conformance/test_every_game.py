import pytest

from tabletop.catalog import find_game
from tabletop.conformance import covering_setups, run_suite
from tabletop.paths import RULES_DIR
from tests.marks import long_but
from tests.sample_games import DUEL, STAIRS

FOLDERS = sorted(file.parent for root in (RULES_DIR, DUEL.parent) for file in root.glob("*/game.yaml"))
# One with rules of its own, and one made with the kit.
QUICK = (DUEL, STAIRS)


def setups_of(path):
    folder = find_game(path)
    return covering_setups(folder, folder.load())


@pytest.mark.parametrize("path", long_but(QUICK, FOLDERS), ids=lambda path: path.name)
def test_the_game_conforms(path):
    setups = setups_of(path)
    # One game for each of Terrorscape's killers. `tabletop check` plays every set-up.
    failures = run_suite(setups, games=5 if path.name == "terrorscape" else 3)
    assert not failures, "\n".join(map(str, failures))


@pytest.mark.parametrize("path", FOLDERS, ids=lambda path: path.name)
def test_the_setups_use_every_value_of_every_option(path):
    setups = setups_of(path)
    for option in setups[0].rules.offered_options(setups[0].content.value):
        assert {option.choice_of(setup.options[option.key]) for setup in setups} == set(option.choices)
