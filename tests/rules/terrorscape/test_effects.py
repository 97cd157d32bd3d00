"""Every skill, level, item, trap, survivor's ability and ending has a case that fails if it does nothing."""

from typing import get_args

import attrs
import pytest
from tabletop.games.terrorscape import flow, skills
from tabletop.games.terrorscape.content import Character, ItemEffect, Power, SkillEffect
from tabletop.games.terrorscape.module import TerrorscapeRules
from tabletop.games.terrorscape.state import Phase

from ..blanking import blanks, cases_in, give_blank, is_missed, labelled
from . import test_expansion, test_items, test_skills, test_team_turn
from .harness import SHIPPED

CASES = cases_in(test_skills, test_items, test_expansion, test_team_turn)
LOOKS = ("name", "full_name", "role", "text", "glyph", "color")
ABILITIES = [name for name in attrs.fields_dict(Character) if name not in LOOKS]
ITEM_EFFECTS = ("effect", "defence", "converts", "killer_draws", "once_a_round", "needs", "owner")


def changes():
    for face, skill in SHIPPED.skills.items():
        for timing, use in skill.uses.items():
            # An attack has no function of its own, only an amount.
            if timing != "attack":
                yield ("skills", face, timing, "effect"), "blank"
            yield from blanks(("skills", face, timing), use, ["amount", "draw", "range"])
    for name, monster in SHIPPED.killers.items():
        yield from blanks(("killers", name), monster, ["treasure", "traps"])
        for index, level in enumerate(monster.levels):
            yield from blanks(("killers", name, "levels", index), level, ["strength", "unlock", "power"])
    for face, item in SHIPPED.items.items():
        yield from blanks(("items", face), item, ITEM_EFFECTS)
        # One that works by being held is never spent anyway.
        if item.defends or item.effect not in ("none", "map"):
            yield from blanks(("items", face), item, ["reusable"])
    for kind, trap in SHIPPED.traps.items():
        yield from blanks(("traps", kind), trap, ["fear", "damage", "holds"])
    for name, character in SHIPPED.survivors.items():
        yield from blanks(("survivors", name), character, ABILITIES)


@pytest.mark.parametrize(("path", "value"), labelled(changes()))
def test_it_is_missed(path, value):
    def blank(patch):
        patch.setitem(skills.EFFECTS, "blank", lambda game, use, timing: None)
        give_blank(patch, TerrorscapeRules, path, value)

    assert is_missed(CASES, blank, path[1])


@pytest.mark.parametrize("ending", flow.WINNERS)
def test_an_ending_with_the_wrong_winner_is_noticed(ending):
    assert is_missed(
        CASES, lambda patch: patch.setitem(flow.WINNERS, ending, 1 - flow.WINNERS[ending]), ending
    )


def test_nothing_is_left_out():
    blanked = {path[:2] for path, _ in changes()}
    # All that a Revolver does is to be needed.
    blanked |= {("items", item.needs) for item in SHIPPED.items.values()}
    for section in ("skills", "killers", "items", "traps", "survivors"):
        assert {(section, name) for name in getattr(SHIPPED, section)} <= blanked


def test_every_effect_and_power_is_on_some_card():
    uses = [use for skill in SHIPPED.skills.values() for use in skill.uses.values()]
    levels = [level for monster in SHIPPED.killers.values() for level in monster.levels]
    assert {use.effect for use in uses} == set(get_args(SkillEffect))
    assert {item.effect for item in SHIPPED.items.values()} == set(get_args(ItemEffect))
    assert {level.power for level in levels} == set(get_args(Power))


def test_every_skill_effect_and_phase_has_a_function():
    assert {*skills.EFFECTS, "strike"} == set(get_args(SkillEffect))
    assert set(flow.STEPS) == set(get_args(Phase))
