"""Keywords in use, counters, loops, secrets and odd numbers."""

import pytest
from tabletop.games.feralis import questions as q
from tabletop.games.feralis.abilities import Condition, Cost
from tabletop.games.feralis.content import Starter
from tabletop.games.feralis.state import MOST_TRIGGERS

from tabletop.api import NO, PASS, YES

from .fixture import aesyr, card, content_with, do, having, on, skill, to
from .harness import THEM, US, new_game, position

STING = do("lose_life")


def test_double_clash_gives_two_attacks_in_each_turn():
    play = position({"a": having("double_clash")}, field="a").attack("a").attack("a")
    assert "already" in play.refusal((q.ATTACK, "a"))
    assert play.end(2).attack("a").them.life == 14


def test_fierce_may_be_declined_and_gives_back_a_usable_token():
    def entered():
        return position({"a": card(on("revealed", do("fierce")))}, eggs="a:0", them={"field": "b! c"})

    assert entered().offered == {"b", q.DONE}
    assert entered().answer(q.DONE).field(THEM) == "b! c"
    play = entered().answer("b")
    assert (play.field(THEM), play.them.tokens, play.them.lost_tokens) == ("b c", 1, 0)


def test_fierce_may_free_your_own_defender_which_then_attacks():
    play = position({"a": card(on("revealed", do("fierce")))}, eggs="a:0", field="b! c", them={"field": "d!"})
    assert play.offered == {"b", "d", q.DONE}
    play.answer("b")
    assert (play.field(US), play.us.tokens, play.us.lost_tokens) == ("b c a", 1, 0)
    assert play.attack("b", "d")["d"].constitution == 3


def test_a_fierce_one_shot_cannot_be_thrown_away():
    play = position({"it": aesyr(on("one_shot", do("fierce")))}, aesyr="it", them={"field": "b!"})
    assert play.answer(q.ONE_SHOT).field(THEM) == "b"
    assert "only once" in play.refusal(q.ONE_SHOT)


def test_crawling_is_no_shelter_from_a_group_skill_or_an_ability():
    cards = {
        "b": having("crawling"),
        "storm": skill(do("damage", 1, "all_enemies")),
        "a": card(on("revealed", do("damage", 2))),
    }
    play = position(cards, eggs="a:0", skills="storm bolt", them={"field": "b"})
    assert "nothing to target" in play.refusal((q.SKILL, "bolt"))
    assert play.use("storm")["b"].constitution == 2


def test_crawling_gained_in_answer_foils_a_skill():
    play = position(
        {"hide": skill(to("crawling", "ally"))}, skills="bolt", them={"field": "b", "skills": "hide"}
    )
    assert play.use("bolt").use("hide")["b"].constitution == 5


def test_a_skill_recharges_and_works_once_in_a_turn():
    play = position(skills="mend", life=5, catalysts=(3,)).use("mend")
    assert "counter shows 3" in play.refusal((q.SKILL, "mend"))
    assert "this turn already" in play.catalyse(3, "mend").refusal((q.SKILL, "mend"))
    assert play.end(2).use("mend").us.life == 9


def test_an_ambush_also_shields_a_creature_and_the_attacker_picks_among_defenders():
    play = position(field="a", them={"field": "b", "eggs": "c:1 d:1", "catalysts": (1, 1), "tokens": 2})
    play.attack("a", "b").catalyse(1, "c", YES, YES).catalyse(1, "d", YES, YES)
    assert (play.question, play.seat, play.offered) == (q.REDIRECT, US, {"c", "d"})
    assert (play.answer("d")["d"].constitution, play["b"].constitution) == (3, 5)


def test_a_call_that_falls_and_returns_cannot_have_a_second_catalyst():
    play = position(eggs="a:1 b:3", catalysts=(1, 3), skills="slay").catalyse(1, "a").use("slay")
    assert "had a Catalyst" in play.answer((q.CATALYST, 3)).refusal("a")


def test_a_countered_incubation_returns_to_the_hand_and_still_counts():
    play = position(hand="a", them={"skills": "deny"}, quiet=True).incubate("a").use("deny")
    assert (play.eggs(US), play.pile(US, "hand")) == ("", "a")
    assert "only one" in play.refusal((q.INCUBATE, "a"))


def test_a_countered_entry_waits_a_turn_unseen():
    play = position(eggs="a:0", them={"skills": "deny"}, quiet=True).use("deny")
    assert (play.eggs(US), play.view(THEM).sides[US].incubator[0].card.face) == ("a:1", "")


def test_a_countered_defender_keeps_its_place_and_the_token():
    play = position(eggs="a:0", tokens=1, them={"skills": "deny"}, quiet=True).answer(PASS, YES).use("deny")
    assert (play.field(US), play.us.tokens) == ("a", 1)


def test_a_countered_skill_recharges_with_its_cost_paid():
    cards = {"it": skill(STING, cost=Cost(do="lose_life", amount=2))}
    play = position(cards, skills="it", them={"skills": "deny"}).use("it").use("deny")
    assert (play.life, play.charges(US)) == ((18, 20), [3])


@pytest.mark.parametrize("price", ["sacrifice", "discard", "lose_life"])
def test_a_cost_must_be_paid_in_full_and_never_with_the_last_life(price):
    cards = {"it": skill(STING, cost=Cost(do=price, amount=2))}
    assert "cannot pay" in position(cards, skills="it", field="a", hand="b", life=2).refusal((q.SKILL, "it"))


def test_a_trigger_with_a_cost_may_be_declined():
    play = position({"a": card(on("revealed", STING, cost=Cost(do="lose_life")))}, eggs="a:0")
    assert play.answer(NO).life == (20, 20)


def test_a_creature_that_has_perished_is_known_to_have_fought():
    cards = {"a": card(on("perish", STING, condition=Condition(count="fought", at_least=1)))}
    assert position(cards, field="a", them={"field": "brute"}).attack("a", "brute").life == (20, 19)
    assert position(cards, field="a", skills="doom").use("doom").life == (20, 20)


def test_an_endless_loop_of_triggers_stops():
    play = position(
        {"a": card(on("healer", do("lose_life", 1, "you"), do("gain_life")))},
        field="a",
        skills="mend",
        life=9,
    )
    assert len(play.use("mend").events("gained life")) == MOST_TRIGGERS + 1
    assert (play.question, play.end().state.triggered) == (q.MAIN, 0)


def test_nothing_heals_a_player_on_0():
    play = position({"it": skill(do("lose_life", 5, "both"), do("gain_life", 3))}, skills="it", life=1)
    assert play.use("it").match.outcome.winners == (THEM,)


def test_losing_a_passive_can_defeat_a_chain_of_creatures():
    cards = dict.fromkeys("ab", card(on("passive", do("constitution", 1, "other_allies"))))
    play = position(cards, field="a b:5 c:5", skills="doom").use("doom", "a")
    assert (play.field(US), play.eggs(US)) == ("", "b+:3 c+:3")


def test_a_passive_that_lowers_constitution_defeats_the_unhurt():
    cards = {"a": card(on("passive", do("constitution", -1, "all_enemies")))}
    assert position(cards, eggs="a:0", them={"field": "frail b"}).field(THEM) == "b"


def test_spending_a_catalyst_can_defeat_a_creature_that_counted_it():
    cards = {"a": card(on("passive", do("constitution", per="catalysts")))}
    assert position(cards, field="a:5", eggs="b:4", catalysts=(1,)).catalyse(1, "b").field(US) == ""


def test_what_lapses_with_a_turn_is_settled_in_that_turn():
    cards = {
        "it": skill(do("constitution", 2, "enemy", until_end_of_turn=True), do("damage", 5, "same")),
        "b": card(on("perish", do("attack", 5, "all_allies", until_end_of_turn=True))),
    }
    play = position(cards, skills="it", them={"field": "b c"}).use("it", "b").end()
    assert (play.state.active, play.eggs(THEM), play["c"].attack) == (THEM, "b+:2", 2)


def test_a_search_is_by_breed_and_shows_the_card():
    play = position({"it": skill(do("search", breed="marall"))}, skills="it", deck="a marall b").use("it")
    assert "for a Marall" in play.refusal("a")
    assert [held.face for held in play.answer("marall").view(THEM).sides[US].hand] == ["marall"]


@pytest.mark.parametrize("verb", ["discard", "search", "draw"])
def test_whatever_shows_a_card_cannot_be_taken_back(verb):
    play = position({"it": skill(do(verb, 1, "opponent"))}, skills="it", them={"hand": "a"}).use("it")
    if verb == "search":
        play.answer("h")
    assert any(segment.sealed >= 0 for segment in play.match.segments)


def test_incubating_does_not_tell_whether_a_known_card_went():
    def seen(face):
        play = position({"dig": skill(do("recover"))}, skills="dig", graveyard="a", hand="b")
        return play.use("dig").incubate(face).view(THEM).sides

    assert seen("a") == seen("b")


def test_nothing_is_resurrected_onto_a_full_side():
    play = position({"it": skill(do("resurrect"))}, skills="it", field="a b c d e f g", graveyard="h")
    assert "nothing to target" in play.refusal((q.SKILL, "it"))


@pytest.mark.parametrize("size", [1, 3])
def test_a_deck_smaller_than_a_hand_is_dealt_whole_at_no_cost(size):
    decks = {"tiny": Starter(name="Tiny", aesyr="idle", main={"a": size})}
    play = new_game(content_with(numbers={"deck_size": size}, decks=decks))
    assert (play.question, play.life, len(play.us.hand)) == (q.MAIN, (20, 20), size)
