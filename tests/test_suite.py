"""The suite's own machinery: which tests a run takes, and what they share."""

import subprocess
import sys

import pytest

from tabletop.catalog import find_game
from tabletop.content import restore_content
from tabletop.paths import RULES_DIR

MIXED = "tests/bots/test_pool.py"
QUICK, LONG = "test_a_worker_that_hangs_is_stopped", "test_a_dead_worker_costs_one_search_and_is_replaced"


@pytest.mark.long
@pytest.mark.parametrize(
    ("arguments", "taken"),
    [
        ([MIXED], {QUICK}),
        ([MIXED, "--all"], {QUICK, LONG}),
        ([MIXED, "-m", ""], {QUICK, LONG}),
        ([f"{MIXED}::{LONG}"], {LONG}),
        ([MIXED, "-k", "dead_worker"], {LONG}),
        ([f"{MIXED}::{LONG}", "-m", "not long"], set()),
    ],
)
def test_long_tests_run_when_asked_for_or_when_nothing_else_is_chosen(arguments, taken):
    command = [sys.executable, "-m", "pytest", "--collect-only", "-q", "-p", "no:cacheprovider", *arguments]
    listed = subprocess.run(command, cwd=RULES_DIR.parent, capture_output=True, text=True).stdout
    assert "collected" in listed
    assert {name for name in (QUICK, LONG) if name in listed} == taken


def test_a_change_to_cached_content_reaches_no_other_reader():
    game = find_game("ferox")
    stored = game.load().stored()
    for read in (game.load, lambda: restore_content(stored, game.rules_class().content_type)):
        read().value.cards.clear()
        assert "fight" in read().value.cards
