"""Every effect of every creature, Aesyr and Divine Skill has a case that fails if it does nothing."""

from functools import partial

import attrs
import pytest
from tabletop.games.feralis import effects

from ..blanking import is_missed, replaced
from . import harness, test_every_ability
from .fixture import SHIPPED, rules_for

EFFECTS = [
    pytest.param(path, ability, place, id=".".join((*path, effect.do)))
    for path, ability in SHIPPED.abilities()
    for place, effect in enumerate(ability.effects)
]


def without(things, place):
    return things[:place] + things[place + 1 :]


def skip_as_it_resolves(patch, ability, place):
    """The ability is still announced, paid for and aimed as before."""
    apply_all = effects.apply_all

    def apply_the_rest(game, entry, listed):
        if listed is ability.effects:
            entry, listed = entry._replace(targets=without(entry.targets, place)), without(listed, place)
        apply_all(game, entry, listed)

    patch.setattr(effects, "apply_all", apply_the_rest)


def drop_from_passive(patch, path, ability, place):
    rest = attrs.evolve(ability, effects=without(ability.effects, place))
    # Where `arrange` puts the ability.
    held = (
        ("creatures", "holder", path[2], "abilities", 0)
        if path[0] == "creatures"
        else ("aesyr", "it", "ability")
    )
    patch.setattr(harness, "rules_for", lambda content: rules_for(replaced(content, held, rest)))


@pytest.mark.parametrize(("path", "ability", "place"), EFFECTS)
def test_an_effect_is_missed(path, ability, place):
    case = partial(test_every_ability.test_every_shipped_ability, path, ability)
    blank = partial(drop_from_passive, path=path) if ability.when == "passive" else skip_as_it_resolves
    assert is_missed([("", case)], partial(blank, ability=ability, place=place))


def test_no_ability_is_left_out():
    assert [path for path, ability in SHIPPED.abilities() if not ability.effects] == []
