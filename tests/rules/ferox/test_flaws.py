"""Content that would break a game is refused when it loads."""

import attrs
import pytest

from .fixture import PINNED, changed


def flaws(content):
    return {flaw.path: flaw.message for flaw in content.flaws()}


def renamed(section, old, new):
    entries = {new if name == old else name: entry for name, entry in getattr(PINNED, section).items()}
    return attrs.evolve(PINNED, **{section: entries})


@pytest.mark.parametrize("face", ["fight", "engage", "improvise"])
def test_a_card_that_must_choose_something_needs_an_amount(face):
    assert "at least 1" in flaws(changed(PINNED, **{face: {"amount": 0}}))["cards", face, "amount"]


def test_a_tribal_cost_has_the_same_ceiling_as_a_cost():
    with pytest.raises(ValueError, match="tribal_cost"):
        changed(PINNED, ritual={"tribal_cost": 1000})


@pytest.mark.parametrize(
    ("section", "old", "new"),
    [
        ("cards", "dodge", "pass"),
        ("cards", "dodge", "guide"),
        ("cards", "dodge", "no more"),
        ("crew", "pilot", ""),
        ("encounters", "monsoon", "Random"),
        ("encounters", "monsoon", "none"),
        ("encounters", "monsoon", "wind,rain"),
    ],
)
def test_an_id_that_could_be_mistaken_for_another_answer_is_refused(section, old, new):
    assert list(flaws(renamed(section, old, new))) == [(section, new)]


def test_an_effect_must_suit_its_cards_side_and_kind():
    assert (
        "no effect 'dodge'" in flaws(changed(PINNED, totem={"effect": "dodge"}))["cards", "totem", "effect"]
    )


def test_a_card_cannot_name_a_missing_tribe():
    assert "no tribe 'blue'" in flaws(renamed("tribes", "blue", "teal"))["cards", "ritual", "tribe"]
