"""Nothing in the content goes without a test, and no effect without code."""

import inspect
from typing import get_args

import attrs
import pytest
from tabletop.games.terrorscape import (
    finding,
    flow,
    harm,
    hunting,
    killer_cards,
    killer_turn,
    skills,
    team_actions,
    team_turn,
)
from tabletop.games.terrorscape.content import Character, ItemEffect, Power, SkillEffect
from tabletop.games.terrorscape.state import Phase

from . import test_expansion, test_items, test_skills, test_team_turn
from .harness import SHIPPED

LOOKS = ("name", "full_name", "role", "text", "glyph", "color")


def untested(module, names):
    return [name for name in names if not hasattr(module, f"test_{name}")]


def unbegun(module, starts):
    return [start for start in starts if not any(name.startswith(f"test_{start}_") for name in dir(module))]


def test_every_reference_case_has_a_test():
    assert not unbegun(test_expansion, [f"ts_{number:02}" for number in range(1, 25)])


def test_every_ending_has_a_test():
    assert not unbegun(test_team_turn, [f"ending_{ending}" for ending in flow.WINNERS])


def test_every_timing_of_every_skill_has_a_test():
    assert not untested(
        test_skills, [f"{face}_{timing}" for face, skill in SHIPPED.skills.items() for timing in skill.uses]
    )


def test_every_level_that_gives_anything_has_a_test():
    levels = [
        "every_killers_level_5" if level.power == "first_blood" else f"{name}_level_{number}"
        for name, monster in SHIPPED.killers.items()
        for number, level in enumerate(monster.levels, 1)
        if level.strength or level.unlock or level.power != "none"
    ]
    assert not untested(test_skills, levels)


def test_every_item_has_a_test():
    assert not untested(test_items, SHIPPED.items)


def test_every_ability_has_a_test():
    abilities = [
        f"{name}_{field.name}"
        for name, character in SHIPPED.survivors.items()
        for field in attrs.fields(Character)
        if field.name not in LOOKS and getattr(character, field.name) != field.default
    ]
    assert not untested(test_items, abilities)


def test_every_skill_effect_and_phase_has_a_function():
    assert {*skills.EFFECTS, "strike"} == set(get_args(SkillEffect))
    assert set(flow.STEPS) == set(get_args(Phase))


@pytest.mark.parametrize(
    ("names", "modules"),
    [(ItemEffect, (team_actions, team_turn, finding, harm)), (Power, (hunting, killer_cards, killer_turn))],
)
def test_the_rules_act_on_every_item_effect_and_power(names, modules):
    code = "".join(map(inspect.getsource, modules))
    assert not [name for name in get_args(names) if name != "none" and f'"{name}"' not in code]
