"""Our rulings and the rulebook's FAQ. Rulings 3, 4 and 32 are tested with their cases."""

import pytest
from tabletop.games.feralis import questions as q
from tabletop.games.feralis.content import Starter

from tabletop.api import NO, PASS, YES

from .fixture import DECK, aesyr, card, content_with, do, having, on, skill, to
from .harness import AESYR, THEM, US, first_turn, new_game, position

AMBUSHER = {"eggs": "b:1", "catalysts": (1,), "tokens": 1}
FULL = "a b c d e f g"
STING = do("lose_life")


def test_ruling_01_a_catalyst_may_bring_a_creature_in_at_once_or_leave_it_waiting():
    play = position(field="a", them=AMBUSHER).attack("a").catalyse(1, "b", NO)
    assert (play.eggs(THEM), play.them.life) == ("b:0", 18)
    assert play.end().answer(NO).field(THEM) == "b"


def test_ruling_01_and_faq_06_any_other_route_to_0_waits():
    play = position({"haste": skill(do("enhance"))}, field="a", them={"eggs": "b:1", "skills": "haste"})
    assert (play.attack("a").use("haste").eggs(THEM), play.was_asked(q.BRING_IN)) == ("b:0", [])


def test_ruling_02_a_defender_is_named_on_entry_in_the_enemys_turn():
    play = position(field="a", them=AMBUSHER).attack("a").catalyse(1, "b", YES)
    assert (play.question, play.seat) == (q.DEFEND, THEM)
    assert play.answer(NO).end().was_asked(q.DEFEND) == [THEM]


def test_ruling_02_yields_to_the_rulebook_in_ones_own_attack_phase():
    play = position(**AMBUSHER, phase="attack").catalyse(1, "b", YES)
    assert (play.field(US), play.question) == ("b", q.BATTLE)


def test_ruling_05_and_faq_05_only_a_one_shot_works_in_every_phase():
    play = position(
        {"gift": aesyr(on("one_shot", STING))}, aesyr="gift", catalysts=(1,), eggs="a:3", quiet=True
    )
    assert (play.answer(q.END).state.phase, play.options) == ("draw", [PASS, q.ONE_SHOT])
    assert (play.answer(PASS).state.phase, play.options) == ("loading", [PASS, q.ONE_SHOT])
    assert play.answer(q.ONE_SHOT).them.life == 19


def test_ruling_06_the_interrupted_action_resumes_after_a_catalyst():
    play = position(field="a", them={"eggs": "b:4", "catalysts": (1,)}).attack("a").catalyse(1, "b")
    assert (play.eggs(THEM), play.them.life) == ("b:3", 18)


def test_ruling_07_a_token_is_lost_with_its_creature():
    play = position(field="brute", them={"field": "a!"}).attack("brute", "a")
    assert (play.them.tokens, play.them.lost_tokens) == (0, 1)


def test_rulings_08_and_09_skills_start_uncharged_and_first_load_in_turn_three():
    decks = {"stock": Starter(name="Stock", aesyr="idle", skills=("bolt",), main=DECK)}
    play = first_turn(content_with(decks=decks))
    starter = play.seat
    assert play.end().charges(US) == play.charges(THEM) == [3]
    assert (play.end().charges(starter), play.charges(1 - starter)) == ([2], [3])


def test_ruling_10_only_the_state_and_counter_of_an_incubating_card_are_public():
    play = position(hand="a").incubate("a", q.AWAKENING)
    [egg] = play.view(THEM).sides[US].incubator
    assert (egg.card.face, egg.awakened, egg.counter) == ("", True, 3)
    assert play.view(US).sides[US].incubator[0].card.face == "a"


def test_ruling_11_a_ready_creature_waits_for_room_on_its_own_side():
    play = position(field=FULL, eggs="marall:0", skills="doom", them={"eggs": "valkun:1"})
    assert (play.end().field(THEM), play.end().eggs(US)) == ("valkun", "marall:0")
    assert play.use("doom", "a").field(US).endswith("g marall")


def test_ruling_12_ready_creatures_must_enter_first_in_their_owners_order():
    play = position(eggs="a:0 b:0", hand="c")
    assert (play.question, play.offered) == (q.ENTER_FIRST, {"a", "b"})
    assert play.answer("b").field(US) == "b a"


def test_ruling_13_a_creature_may_attack_on_arrival():
    assert position(eggs="a:0").attack("a").them.life == 18
    assert position(**AMBUSHER, phase="attack").catalyse(1, "b", YES).attack("b").them.life == 18


def test_ruling_14_a_defeated_call_starts_clean_and_uses_no_incubation():
    cards = {"sap": skill(do("attack", 3, "ally"), do("damage", 5, "same")), "a": card(awakening={"time": 1})}
    play = position(cards, field="a", skills="sap", hand="b").use("sap").incubate("b")
    assert play.eggs(US) == "a+:1 b:2"
    assert play.end(2).stats("a") == (2, 2, 5)


@pytest.mark.parametrize("speed", [1, 2, 3])
def test_ruling_15_each_creature_strikes_once(speed):
    play = position({"a": card(speed=speed)}, field="a", them={"field": "b"}).attack("a", "b")
    assert play["a"].constitution == play["b"].constitution == 3


def test_ruling_16_a_destroyed_call_gets_no_second_life():
    play = position(skills="doom", them={"field": "a"}).use("doom")
    assert (play.pile(THEM, "graveyard"), play.eggs(THEM)) == ("a", "")


@pytest.mark.parametrize(("verb", "lost"), [("destroy", 1), ("sacrifice", 1), ("expel", 1), ("evolve", 0)])
def test_ruling_17_perish_needs_the_creature_to_leave(verb, lost):
    cards = {"a": card(on("perish", STING)), "it": skill(to(verb, "ally"))}
    assert position(cards, field="a", skills="it").use("it").them.life == 20 - lost


def test_a_trigger_skips_a_sacrifice_that_has_nothing_to_pick_and_does_the_rest():
    cards = {"a": card(on("perish", to("sacrifice", "ally"), STING))}
    assert position(cards, field="a", skills="slay").use("slay").them.life == 19


def test_ruling_17_perish_fires_for_a_defeated_call():
    assert position({"a": card(on("perish", STING))}, field="a", skills="slay").use("slay").them.life == 19


def test_ruling_18_killer_counts_a_call_in_attack_or_defence():
    cards = {"a": card(on("killer", STING))}
    assert position(cards, field="a", them={"field": "frail"}).attack("a", "frail").life == (20, 19)
    assert position(cards, field="frail", them={"field": "a"}).attack("frail", "a").life == (19, 20)
    assert position(cards, field="a", them={"field": "b"}).attack("a", "b").life == (20, 20)


def test_ruling_18_rage_is_for_a_target_that_survives():
    cards = dict.fromkeys("ab", card(on("rage", STING)))
    assert position(cards, field="a", them={"field": "b"}).attack("a", "b").life == (19, 20)
    assert position(cards, field="brute", them={"field": "b"}).attack("brute", "b").life == (20, 20)


def test_ruling_19_evolve_keeps_everything_and_reveals_nothing():
    cards = {
        "a": card(on("revealed", STING), awakening={"attack": 6, "constitution": 8}),
        "rise": skill(do("attack", 1, "all_allies"), to("evolve", "ally")),
    }
    play = position(cards, field="a!:2 b+", skills="rise").use("rise")
    assert (play.field(US), play.stats("a"), play.life) == ("a+! b+", (7, 2, 6), (20, 20))
    assert "awakened already" in play.asked[-1].refusals[play.handle("b")].text


@pytest.mark.parametrize(("spent", "held"), [(0, ()), (2, (4,))])
def test_ruling_20_and_faq_03_shard_returns_one_spent_catalyst_at_its_own_value(spent, held):
    play = position({"it": skill(do("shard", 4))}, skills="it", spent_catalysts=spent).use("it")
    assert (play.us.catalysts, play.us.spent_catalysts) == (held, spent - len(held))


def test_ruling_21_a_catalyst_goes_on_ones_own_counters():
    play = position(eggs="a:2", skills="bolt:2", catalysts=(1,), them={"eggs": "b:2", "skills": "mend:2"})
    assert play.answer((q.CATALYST, 1)).offered == {"a", "bolt"}


def test_ruling_22_counters_stay_between_0_and_6():
    cards = {"it": skill(do("reverse", 4), do("enhance", 4))}
    theirs = {"eggs": "b:5", "skills": "mend:2", "field": "c"}
    play = position(cards, skills="it bolt:1", eggs="a:1", catalysts=(3,), them=theirs, phase="attack")
    play.use("it").catalyse(3, "bolt")
    assert (play.eggs(THEM), play.charges(THEM), play.eggs(US), play.charges(US)) == (
        "b:6",
        [2],
        "a:0",
        [3, 0],
    )


def test_ruling_23_scavenger_follows_its_own_graveyard():
    cards = {"a": having("scavenger"), "dig": skill(do("recover"))}
    play = position(cards, field="a", graveyard="b c", skills="dig", them={"graveyard": "d"})
    assert (play.stats("a"), play.use("dig", "b").stats("a")) == ((4, 2, 7), (3, 2, 6))


@pytest.mark.parametrize(("lock", "move"), [("silence", (q.CATALYST, 1)), ("enchain", (q.INCUBATE, "b"))])
def test_ruling_24_a_lock_lasts_while_passive_or_else_through_the_next_turn(lock, move):
    cards = {"a": having(lock), "it": skill(do(lock))}
    victim = {"hand": "b", "eggs": "c:6", "catalysts": (1,), "skills": "doom"}
    play = position(cards, field="a", them=victim).end(3)
    assert lock.title() in play.refusal(move)
    assert move in play.use("doom").options
    play = position(cards, skills="it", them=victim | {"skills": ""}).answer((q.SKILL, "it"), PASS).end()
    assert lock.title() in play.refusal(move)
    assert move in play.end(2).options


def test_ruling_25_a_jumper_picks_any_target_and_is_never_ambushed():
    play = position({"a": having("jumper")}, field="a", them=AMBUSHER | {"field": "c! d"})
    assert play.answer((q.ATTACK, "a")).offered == {AESYR, "c", "d"}
    play.answer(AESYR).catalyse(1, "b", YES, YES)
    assert (play.them.life, play["b"].constitution) == (18, 5)


@pytest.mark.parametrize(("gone", "left"), ["ab", "ba"])
def test_ruling_26_nobody_fights_if_either_party_has_gone(gone, left):
    play = position(field="a", them={"field": "b", "skills": "doom"}).attack("a", "b").use("doom", gone)
    assert (play[left].constitution, play[left].creature.fights, play.options) == (5, 0, [q.END])


def test_ruling_27_there_is_one_mulligan_each_in_turn_order():
    play = new_game()
    starter = play.seat
    play.answer(play.options[0], q.DONE).answer(play.options[0], q.DONE)
    assert (play.question, play.seat) == (q.MAIN, starter)
    assert play.was_asked(q.MULLIGAN) == [starter, starter, 1 - starter, 1 - starter]
    assert not play.us.graveyard + play.them.graveyard


def test_ruling_28_the_active_player_stacks_first_in_their_own_order():
    cards = {name: card(on("perish", do("lose_life", n))) for n, name in enumerate("abc", 1)}
    cards["purge"] = skill(to("destroy", "all_creatures"))
    play = position(cards, field="a b", skills="purge", them={"field": "c"}).use("purge")
    assert (play.question, play.seat) == (q.STACK_FIRST, US)
    play.answer(next(entry.handle for entry in play.state.triggers if entry.design == "b"))
    assert [event["amount"] for event in play.events("lost life")] == [3, 1, 2]


def test_ruling_28_the_owner_gives_out_the_last_slot():
    cards = {"storm": skill(do("damage", 9, "all_enemies"))}
    play = position(cards, skills="storm", them={"field": "a b", "eggs": "c:1 d:1 e:1"}).use("storm")
    assert (play.question, play.seat) == (q.LAST_SLOT, THEM)
    assert (play.answer("b").eggs(THEM), play.pile(THEM, "graveyard")) == ("c:1 d:1 e:1 b+:3", "a")


@pytest.mark.parametrize(("life", "theirs"), [(19, 19), (20, 20)])
def test_ruling_29_life_stops_at_20_and_healer_needs_a_gain(life, theirs):
    play = position({"a": card(on("healer", STING))}, field="a", skills="mend", life=life)
    assert play.use("mend").life == (20, theirs)


def test_ruling_29_an_empty_deck_ends_the_game():
    assert position(deck="", life=2).end(3).match.outcome == ((THEM,), "life")


def test_ruling_30_life_is_checked_after_each_resolution():
    both = {"skills": "it", "life": 1}
    play = position({"it": skill(STING)}, **both, them=both).use("it").use("it")
    assert (play.match.outcome.winners, play.life) == ((THEM,), (0, 1))


def test_ruling_31_a_window_opens_on_public_facts_alone():
    def windows(hidden, catalysts):
        theirs = {"eggs": f"{hidden}:1", "hand": hidden, "catalysts": catalysts}
        play = position({"c": card(on("revealed", to("counter", "attack")))}, field="a", them=theirs).attack(
            "a"
        )
        return play.question, play.options

    assert windows("b", (1,)) == windows("c", (1,)) == (q.RESPOND, [PASS, (q.CATALYST, 1)])
    assert windows("b", ()) == windows("c", ()) == (q.BATTLE, [q.END])


def test_faq_01_a_changed_breed_counts_as_the_new_one():
    cards = {
        "lord": card(on("passive", do("attack", 3, "all_allies", breed="marall"))),
        "it": skill(to("change_breed", "ally", into="marall")),
    }
    play = position(cards, field="lord a", skills="it").use("it", "a")
    assert (play["a"].attack, play["lord"].attack) == (5, 2)


def test_faq_02_a_modifier_is_permanent():
    play = position({"it": skill(do("speed", 3, "ally"))}, field="a", skills="it").use("it")
    assert play.end(4)["a"].speed == 5


def test_faq_04_and_faq_10_injection_raises_every_catalyst_held_and_no_spent_one():
    play = position({"it": skill(do("injection", 2))}, skills="it", catalysts=(1, 1, 3), spent_catalysts=1)
    assert (play.use("it").us.catalysts, play.us.spent_catalysts) == ((3, 3, 5), 1)


def test_faq_07_and_faq_11_your_side_takes_in_the_creature_itself_and_no_enemy():
    play = position({"a": card(on("passive", do("attack", per="allies")))}, field="a", them={"field": "b c"})
    assert play["a"].attack == 3


def test_faq_08_both_halves_of_a_transfusion_may_pick_enemies():
    cards = {"it": skill(do("constitution", -1, "creature"), do("constitution", 1, "creature"))}
    play = position(cards, skills="it", field="a", them={"field": "b c"}).use("it", "b")
    assert "picked that already" in play.refusal("b")
    assert (play.answer("c")["b"].constitution, play["c"].constitution) == (4, 6)


def test_faq_09_no_constitution_is_defeat_outside_combat_too():
    play = position({"it": skill(do("constitution", -1, "enemy"))}, skills="it", them={"field": "frail"})
    assert play.use("it").eggs(THEM) == "frail+:3"
