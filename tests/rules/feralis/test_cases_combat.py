"""Worked cases: combat."""

import pytest
from tabletop.games.feralis import questions as q

from tabletop.api import YES

from .fixture import card, having
from .harness import AESYR, THEM, US, position


@pytest.mark.parametrize("body", ["corrupted", "shadow"])
def test_fl_09_and_ruling_04_the_rulebooks_fight(body):
    cards = {
        "elusive": card(attack=3, speed=3, constitution=3),
        "young": card(attack=3, speed=1, constitution=2, body=body),
    }
    play = position(cards, field="elusive", them={"field": "young"}).attack("elusive", "young")
    assert (play["young"].constitution, play.field(US), play.eggs(US)) == (1, "", "elusive+:3")


def test_fl_10_and_ruling_03_direct_attacks_deal_the_whole_attack():
    play = position({"a": card(attack=3), "b": card(attack=5)}, field="a b", them={"life": 5})
    assert play.attack("a").them.life == 2
    assert play.attack("b").match.outcome == ((US,), "life")
    assert [event["amount"] for event in play.events("lost life")] == [3, 5]


def test_fl_11_an_ambush():
    play = position(field="a", them={"eggs": "b:3", "catalysts": (3,), "tokens": 1})
    play.attack("a").catalyse(3, "b", YES, YES)
    assert (play.life, play.field(THEM), play["a"].constitution, play["b"].constitution) == (
        (20, 20),
        "b!",
        3,
        3,
    )


@pytest.mark.parametrize(
    ("attack_type", "dealt"),
    [
        pytest.param("physical", [5, 2, 2], id="fl_12"),
        pytest.param("corrupted", [5, 5, 2], id="fl_13"),
        pytest.param("shadow", [5, 2, 5], id="fl_14"),
        pytest.param("both", [5, 5, 5], id="fl_15"),
    ],
)
def test_the_damage_table_holds_in_attack_and_in_defence(attack_type, dealt):
    for body, damage in zip(("physical", "corrupted", "shadow"), dealt, strict=True):
        cards = {"a": card(attack=5, attack_type=attack_type), "b": card(constitution=9, body=body)}
        for ours, theirs in ("ab", "ba"):
            play = position(cards, field=ours, them={"field": theirs}).attack(ours, theirs)
            assert play["b"].creature.damage == damage


def test_fl_16_at_equal_speed_both_can_fall():
    cards = dict.fromkeys("ab", card(attack=3, constitution=3))
    play = position(cards, field="a", them={"field": "b"}).attack("a", "b")
    assert (play.eggs(US), play.eggs(THEM)) == ("a+:3", "b+:3")


def test_fl_17_a_slow_attacker_can_fall_without_striking():
    cards = {"a": card(speed=1, constitution=2), "b": card(speed=3)}
    play = position(cards, field="a", them={"field": "b"}).attack("a", "b")
    assert (play.field(US), play["b"].constitution) == ("", 5)


def test_fl_18_damage_stays():
    play = position({"c": card(attack=3)}, field="a c", them={"field": "b"}).attack("a", "b").end(2)
    assert play["b"].constitution == 3
    assert play.attack("c", "b").field(THEM) == ""


def test_fl_19_a_call_with_no_slot_goes_to_the_graveyard():
    play = position(field="brute", them={"field": "a", "eggs": "b:1 c:1 d:1 e:1"}).attack("brute", "a")
    assert play.pile(THEM, "graveyard") == "a"


def test_fl_20_an_awakening_goes_to_the_graveyard():
    play = position(field="brute", them={"field": "a+"}).attack("brute", "a")
    assert (play.pile(THEM, "graveyard"), play.eggs(THEM)) == ("a", "")


def test_fl_21_only_defenders_may_be_attacked():
    play = position(field="a", them={"field": "b! c! d"}).answer((q.ATTACK, "a"))
    assert play.offered == {"b", "c"}
    assert "Defender" in play.refusal("d")
    assert "Defender" in play.refusal(AESYR)


def test_fl_23_a_jumper_passes_a_defender():
    assert position({"a": having("jumper", attack=4)}, field="a", them={"field": "b!"}).attack("a").life == (
        20,
        16,
    )


def test_fl_36_a_stopped_attack_is_spent_but_is_no_fight():
    play = position(field="a", them={"skills": "deny"}).attack("a").use("deny")
    assert (play.life, play["a"].creature.fights) == ((20, 20), 0)
    assert "already" in play.refusal((q.ATTACK, "a"))


def test_a_defender_never_attacks():
    assert "never attack" in position(field="a!").refusal((q.ATTACK, "a"))


def test_attacking_ends_the_main_phase():
    play = position(field="a", hand="b").attack("a")
    assert (play.question, play.options) == (q.BATTLE, [q.END])
