"""The wording that is generated from an ability's data."""

import re
from random import Random

import pytest
from tabletop.games.feralis import text
from tabletop.games.feralis.abilities import Condition, Cost
from tabletop.games.feralis.content import ICONS

from .fixture import aesyr, content_with, do, on, to
from .random_cards import random_ability

CONTENT = content_with()
BRIEFLY = {"until_end_of_turn": True}


@pytest.mark.parametrize(
    ("effects", "words"),
    [
        ([do("attack"), do("constitution")], "It gets +1 Attack and +1 Constitution."),
        (
            [do("attack"), do("speed", **BRIEFLY)],
            "It gets +1 Attack, then it gets +1 Speed until end of turn.",
        ),
        (
            [do("attack", 2, "ally", **BRIEFLY), to("jumper", "same", **BRIEFLY)],
            "A creature of yours gets +2 Attack and gains Jumper until end of turn.",
        ),
        (
            [do("damage"), do("attack")],
            "Deal 1 damage to an enemy creature, then this creature gets +1 Attack.",
        ),
        (
            [do("damage"), do("destroy")],
            "Deal 1 damage to an enemy creature, then destroy another enemy creature.",
        ),
        (
            [to("heal", "all_allies"), to("speed", "same")],
            "Heal 1 damage on each creature of yours, then each of them gets +1 Speed.",
        ),
        ([do("gain_life", 2), do("draw")], "You gain 2 life and draw a card."),
        ([do("search", 2, "opponent")], "Your opponent searches their deck for 2 cards to show and keep."),
        ([do("recover", breed="nobody")], "Return an Urchin from your Graveyard to your hand."),
        ([do("fierce", breed="marall")], "Fierce on a Marall."),
        ([do("fierce")], "Fierce."),
        ([to("fierce", "enemy")], "Fierce on an enemy creature."),
        ([to("fierce", "ally")], "Fierce on a creature of yours."),
        ([do("change_breed", into="marall")], "Change its breed to Marall."),
        ([do("jumper"), do("shard")], "It gains Jumper, then Shard 1."),
        ([do("silence")], "Silence through your opponent's next turn."),
        ([do("shard", 2, "both")], "Shard 2 for each player."),
        (
            [do("attack", per="enemies", breed="valkun")],
            "It gets +1 Attack for each Valkun on the enemy's side.",
        ),
    ],
)
def test_effects(effects, words):
    assert text.ability(CONTENT, on("revealed", *effects)) == words


@pytest.mark.parametrize(
    ("condition", "words"),
    [
        (Condition(count="hand", at_most=0), "With no cards in your hand"),
        (
            Condition(count="other_allies", at_least=1, at_most=1),
            "With exactly 1 other creature on your side",
        ),
        (Condition(count="abyss", breed="marall", at_least=2), "With 2 or more Marall in the Abyss"),
        (Condition(count="enemy_life", at_most=5), "If your opponent has 5 or less life"),
        (Condition(count="catalysts", at_least=1, at_most=2), "If you hold 1 to 2 Catalysts"),
        (Condition(count="fought", at_most=0), "If it has not fought this turn"),
        (Condition(count="fought", at_least=2), "If it has had 2 or more fights this turn"),
    ],
)
def test_conditions(condition, words):
    assert (
        text.ability(CONTENT, on("passive", do("jumper"), condition=condition)) == f"{words}, it has Jumper."
    )


def test_a_creatures_own_keywords_stand_bare():
    assert text.ability(CONTENT, on("passive", do("jumper"), do("crawling"))) == "Jumper and Crawling."


def test_a_cost_is_optional_only_for_a_trigger():
    price = Cost(do="discard", amount=2)
    assert text.ability(CONTENT, on("played", do("draw"), cost=price)) == "Discard 2 cards: you draw a card."
    assert text.aesyr(CONTENT, aesyr(on("healer", do("draw"), cost=price))) == (
        "Passive: Whenever you gain life, you may discard 2 cards. If you do, you draw a card."
    )


def test_a_cards_own_text_wins():
    assert text.ability(CONTENT, on("rage", do("draw"), text="Seethe.")) == "Seethe."


def test_any_ability_makes_a_clean_sentence():
    rng = Random(0)
    for _ in range(1000):
        words = text.ability(CONTENT, random_ability(rng, ICONS, True))
        assert re.fullmatch(r"[A-Z].*\.\)?", words)
        assert not re.search(r"None|[{}_]|  | [,.]|\ba [aeiou]|\b(\w+) \1\b", words), words
