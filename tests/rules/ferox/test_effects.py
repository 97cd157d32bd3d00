"""Every card, crew ability and scenario has a case that fails if it does nothing."""

from functools import partial

import attrs
import pytest
from tabletop.games.ferox.content import Encounter
from tabletop.games.ferox.effects import ABILITIES, ACTIVATIONS, EFFECTS
from tabletop.games.ferox.module import FeroxRules

from ..blanking import blanks, cases_in, give_blank, is_missed
from . import test_attacks, test_crew_actions, test_items, test_native_actions, test_responses, test_scenarios
from .fixture import SHIPPED

CASES = cases_in(
    test_attacks, test_crew_actions, test_items, test_native_actions, test_responses, test_scenarios
)
TWISTS = attrs.fields_dict(Encounter).keys() - {"name", "place", "skulls", "glyph", "color", "text"}


def nothing(*arguments):
    return None


@pytest.mark.parametrize("face", SHIPPED.cards)
def test_a_card_is_missed(face):
    name = SHIPPED.cards[face].effect

    def blank(patch):
        # It keeps its cost, needs and timing, so it is still played and used as before.
        patch.setitem(
            EFFECTS, "blank", attrs.evolve(EFFECTS[name], resolve=EFFECTS[name].resolve and nothing)
        )
        if name in ACTIVATIONS:
            patch.setitem(ACTIVATIONS, "blank", attrs.evolve(ACTIVATIONS[name], use=nothing))
        give_blank(patch, FeroxRules, ("cards", face, "effect"), "blank")

    assert is_missed(CASES, blank, face)


@pytest.mark.parametrize("member", SHIPPED.crew)
def test_an_ability_is_missed(member):
    def blank(patch):
        patch.setitem(ABILITIES, "blank", attrs.evolve(ABILITIES[SHIPPED.crew[member].ability], use=nothing))
        give_blank(patch, FeroxRules, ("crew", member, "ability"), "blank")

    assert is_missed(CASES, blank, member)


def twists(scenario):
    return blanks(("encounters", scenario), SHIPPED.encounters[scenario], sorted(TWISTS))


@pytest.mark.parametrize("scenario", SHIPPED.placed("scenario"))
def test_each_twist_of_a_scenario_is_missed(scenario):
    assert twists(scenario)
    for path, value in twists(scenario):
        assert is_missed(
            CASES, partial(give_blank, rules_class=FeroxRules, path=path, value=value), scenario
        ), path
