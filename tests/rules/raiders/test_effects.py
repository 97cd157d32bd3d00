"""Every Item and raider's ability has a case that fails if it does nothing."""

from functools import partial

import pytest
from tabletop.games.raiders.module import RaidersRules

from ..blanking import blanks, cases_in, give_blank, is_missed, labelled
from . import test_items, test_page
from .harness import SHIPPED

CASES = cases_in(test_items, test_page)


def changes():
    for face, item in SHIPPED.items.items():
        yield ("items", face, "effect"), "none"
        # A supply with no effect cannot be used at all. With no amount, it is used in vain.
        yield from blanks(("items", face), item, ["amount"])
    for name, raider in SHIPPED.raiders.items():
        yield from blanks(("raiders", name), raider, ["ability", "amount", "healer"])


@pytest.mark.parametrize(("path", "value"), labelled(changes()))
def test_it_is_missed(path, value):
    assert is_missed(CASES, partial(give_blank, rules_class=RaidersRules, path=path, value=value), path[1])
