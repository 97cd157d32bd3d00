"""The check on effects must itself be able to fail."""

from functools import partial

import pytest
from tabletop.games.raiders.module import RaidersRules

from .blanking import give_blank, is_missed
from .raiders.harness import SHIPPED, combat

BLANK = partial(give_blank, rules_class=RaidersRules, path=("items", "machete", "effect"), value="none")


def strikes(items, stars):
    assert combat(items=items).attack("marrow", 1).events("committed", "stars") == [stars]


def holds_it():
    assert combat(items="machete").state.items == ("machete",)


def reads_its_data():
    assert SHIPPED.items["machete"].effect == "bonus"


def test_a_case_that_rests_on_the_effect_misses_it():
    armed = 1 + SHIPPED.items["machete"].amount
    assert is_missed([("idle", holds_it), ("real", partial(strikes, "machete", armed))], BLANK)


@pytest.mark.parametrize("case", [holds_it, reads_its_data, partial(strikes, "", 1)])
def test_a_case_is_not_believed_for_its_name(case):
    assert not is_missed([("test_machete", case)], BLANK, "machete")


def test_a_case_that_fails_anyway_shows_nothing():
    with pytest.raises(AssertionError):
        is_missed([("broken", partial(strikes, "machete", 9))], BLANK)


def test_a_blank_that_cannot_be_made_shows_nothing():
    with pytest.raises(KeyError):
        is_missed([("real", holds_it)], partial(BLANK, path=("items", "no such item", "effect")))


def test_a_blank_that_crashes_the_rules_shows_nothing():
    crash = partial(BLANK, path=("items", "machete", "amount"), value=None)
    with pytest.raises(TypeError):
        is_missed([("real", partial(strikes, "machete", 3))], crash)
