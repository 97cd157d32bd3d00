"""Worked cases: setting up, the turn, Catalysts, the stack and deck limits."""

import pytest
from tabletop.games.feralis import questions as q
from tabletop.games.feralis.construction import Construction

from tabletop.api import PASS, YES, Deck

from .fixture import DECK, aesyr, card, content_with, do, on, skill, to
from .harness import THEM, US, first_turn, new_game, position

ONE_SHOT = {"gift": aesyr(on("one_shot", do("draw")))}


def test_fl_01_each_player_starts_with_the_same_things():
    for side in first_turn().state.sides:
        assert (side.life, len(side.hand), len(side.deck), side.tokens, side.incubator) == (20, 4, 16, 3, [])


def test_fl_02_replacements_are_drawn_before_the_shuffle():
    play = new_game()
    seat = play.seat
    side = play.state.sides[seat]
    *replaced, kept = [held.face for held in side.hand]
    play.answer(*replaced)
    [last] = [decision for decision in play.asked if decision.forced]
    assert "at most 3" in last.refusals[kept].text
    after = play.state.sides[seat]
    assert [held.face for held in after.hand] == [kept, *side.deck[:-4:-1]]
    assert sorted(after.deck) == sorted(side.deck[:-3] + replaced)
    assert not after.graveyard


def test_fl_03_the_first_turn_is_a_main_phase_alone():
    play = first_turn(content_with({name: card(time=0) for name in DECK}))
    seat = play.seat
    play.incubate(play.state.sides[seat].hand[0].face).answer("no")
    [creature] = play.state.sides[seat].field
    assert "first turn" in play.refusal((q.ATTACK, creature.handle))
    assert len(play.end().state.sides[seat].hand) == 3
    assert not play.events("loaded")


def test_fl_04_the_second_player_skips_only_loading():
    play = first_turn(content_with({name: card(time=0) for name in DECK})).end()
    seat = play.seat
    face = play.state.sides[seat].hand[0].face
    play.incubate(face).answer("no").attack(face)
    assert not play.events("loaded")
    assert play.state.sides[1 - seat].life == 18
    assert len(play.end().state.sides[seat].hand) == 4


def test_fl_05_loading_lowers_only_the_active_players_counters():
    theirs = {"eggs": "a:1 b:3", "skills": "bolt:3 slay:3 doom:1"}
    play = position(eggs="c:2", skills="mend:2", them=theirs).end()
    loaded = next(moment.state for moment in play.match.moments() if moment.event.kind == "loaded")
    assert [egg.counter for egg in loaded.sides[THEM].incubator] == [0, 2]
    assert (play.charges(THEM), play.charges(US), play.eggs(US)) == ([2, 2, 0], [2], "c:2")


def test_fl_06_no_skill_or_catalyst_in_the_draw_or_loading_phase():
    both = {"aesyr": "gift", "skills": "mend", "catalysts": (1,)}
    play = position(ONE_SHOT, **both, eggs="a:4", them=both | {"eggs": "b:4"}, quiet=True).answer(q.END, PASS)
    for expected in (("draw", US), ("draw", THEM), ("loading", THEM), ("loading", US)):
        assert (play.state.phase, play.seat) == expected
        assert "Main and Attack" in play.refusal((q.SKILL, "mend"))
        assert "Main and Attack" in play.refusal((q.CATALYST, 1))
        play.answer(PASS)


def test_fl_07_a_ready_creature_enters_and_another_takes_its_awakening_time():
    play = position(eggs="a:0", hand="b").incubate("b", q.AWAKENING)
    assert (play.field(US), play.eggs(US), play.options) == (
        "a",
        "b+:3",
        [(q.ATTACK, play.handle("a")), q.TO_ATTACK, q.END],
    )


def test_fl_08_one_incubation_a_turn_and_only_into_a_free_slot():
    assert "only one" in position(hand="a b").incubate("a").refusal((q.INCUBATE, "b"))
    assert "full" in position(hand="a", eggs="b:1 c:1 d:1 e:1").refusal((q.INCUBATE, "a"))


def test_fl_24_one_catalyst_on_a_card_in_a_turn():
    play = position(eggs="a:4 b:4 c:4", catalysts=(1, 2)).catalyse(2, "a").answer((q.CATALYST, 1))
    assert "already" in play.refusal("a")
    assert play.answer("b").eggs(US) == "a:2 b:3 c:4"


def test_fl_25_a_catalyst_charges_a_skill_at_once_and_cannot_be_countered():
    play = position(field="a", skills="deny", them={"skills": "bolt:2", "catalysts": (2,)}, quiet=True)
    play.attack("a").catalyse(2, "bolt")
    assert (play.seat, [entry.kind for entry in play.state.stack]) == (THEM, ["attack"])
    assert play.use("bolt", PASS)["a"].constitution == 3


def test_fl_26_a_charged_skill_stays_charged():
    assert position(skills="mend", life=9).end(2).use("mend").life == (11, 20)


def test_fl_27_the_answer_resolves_first():
    cards = {"drain": skill(do("lose_life", 3))}
    play = position(cards, skills="drain", them={"skills": "mend", "life": 3}).use("drain").use("mend")
    assert play.life == (20, 2)


def test_fl_28_injection_raises_only_the_catalysts_held():
    cards = {"inject": skill(do("injection")), "shard": skill(do("shard", 3))}
    play = position(cards, skills="inject shard", eggs="a:6", catalysts=(1, 2, 3)).catalyse(3, "a")
    assert play.use("inject").us.catalysts == (2, 3)
    assert play.use("shard").us.catalysts == (2, 3, 3)


def test_fl_29_enhance_in_the_attack_phase_waits_for_the_next_main_phase():
    play = position({"haste": skill(do("enhance"))}, skills="haste", eggs="a:1", phase="attack").use("haste")
    assert play.eggs(US) == play.end().eggs(US) == "a:0"
    assert play.end().field(US) == "a"


def test_fl_30_a_fifth_card_means_a_discard():
    play = position(hand="a b c d", deck="e").answer(q.END)
    assert (play.question, play.options) == (q.DISCARD, list("abcde"))
    assert (play.answer("b").pile(US, "graveyard"), play.pile(US, "hand")) == ("b", "a c d e")


def test_fl_31_each_missing_card_costs_a_life():
    play = position({"study": skill(do("draw", 2))}, skills="study", deck="", graveyard="a", life=3).use(
        "study"
    )
    assert (play.us.life, play.us.hand, play.pile(US, "graveyard")) == (1, [], "a")


def test_fl_32_one_effect_that_finishes_both_is_a_draw():
    play = position({"ruin": skill(do("lose_life", 2, "both"))}, skills="ruin", life=2, them={"life": 2})
    assert play.use("ruin").match.outcome == ((), "drawn")


@pytest.mark.parametrize(("per", "bonus"), [("allies", 3), ("other_allies", 2)])
def test_fl_33_a_creature_counts_itself_unless_it_says_other(per, bonus):
    cards = {"shoal": card(on("passive", do("attack", per=per, breed="skreel")))}
    play = position(cards, field="shoal a b marall", them={"field": "c"})
    assert play["shoal"].attack == 2 + bonus


def test_fl_34_a_modifier_lasts_unless_it_says_otherwise():
    cards = {"boost": skill(do("attack", 1, "ally"), do("attack", 4, "same", until_end_of_turn=True))}
    play = position(cards, field="a", skills="boost").use("boost")
    assert (play["a"].attack, play.end()["a"].attack) == (7, 3)


def test_fl_35_vital_transfusion_cannot_pick_a_crawling_enemy():
    cards = {
        "transfusion": skill(do("constitution", -1, "creature"), do("constitution", 1, "creature")),
        "crawler": card(on("passive", do("crawling"))),
    }
    play = position(cards, skills="transfusion", field="a", them={"field": "b crawler"}).use("transfusion")
    assert play.offered == {"a", "b"}
    assert "Crawling" in play.refusal("crawler")
    assert (play.answer("b")["b"].constitution, play["a"].constitution) == (4, 6)


RARITIES = {
    f"{rarity}{n}": card(rarity=rarity) for rarity in ("uncommon", "rare", "legendary") for n in range(6)
}
TIMED = {
    "three": skill(do("draw")),
    "four": skill(do("draw"), time=4),
    "kind": skill(do("draw"), type="grace"),
}
CONSTRUCTION = Construction(content_with(RARITIES | TIMED))
COMMONS = [name for name, copies in DECK.items() for _ in range(copies)]


def some(rarity, count):
    return [f"{rarity}{n // 3}" for n in range(count)]


def problems(main=COMMONS, side=(), skills=(), aesyr=("idle",)):
    deck = Deck("", {"aesyr": aesyr, "skills": skills, "main": main, "side": side})
    return [limit.problem for limit in CONSTRUCTION.limits(deck) if limit.problem]


@pytest.mark.parametrize(
    ("deck", "reason"),
    [
        ({"main": COMMONS[1:]}, "this has 19"),
        ({"main": [*COMMONS, "h"]}, "this has 21"),
        ({"main": [*COMMONS[:19], "a"]}, "this has 4 A"),
        ({"main": [*COMMONS[2:], "marall", "valkun"]}, "at most 2 breeds"),
        ({"main": some("uncommon", 17) + COMMONS[17:]}, "16 Uncommon"),
        ({"main": some("rare", 9) + COMMONS[9:]}, "8 Rare"),
        ({"main": some("legendary", 5) + COMMONS[5:]}, "4 Legendary"),
        ({"side": COMMONS[:11]}, "this has 11"),
        ({"aesyr": ()}, "one Aesyr"),
    ],
)
def test_fl_37_each_broken_limit_is_refused(deck, reason):
    [problem] = problems(**deck)
    assert reason in problem


def test_fl_37_and_ruling_32_the_rarity_limits_are_independent():
    assert not problems(some("legendary", 4) + some("rare", 8) + some("uncommon", 8), COMMONS[:10])
    assert not problems(some("legendary", 4) + some("uncommon", 16))


def test_fl_38_skills_must_fit_the_budget_and_the_symbols():
    assert not problems(skills=("three", "three", "bolt"))
    assert problems(skills=("three", "three", "four")) == ["Idle's skills may total 9 time; these total 10."]
    assert "no free symbol for Grace" in problems(skills=("kind",))[0]
    assert "at most 2 times" in problems(skills=("three",) * 3)[0]


def test_fl_39_expel_sends_to_the_abyss():
    play = position({"banish": skill(to("expel", "enemy"))}, skills="banish", them={"field": "a"}).use(
        "banish"
    )
    assert (play.pile(THEM, "abyss"), play.them.graveyard, play.them.incubator) == ("a", [], [])


def test_fl_22_a_token_is_placed_on_entry_or_never_and_stays():
    play = position(field="a", eggs="b:0", tokens=3).answer(YES).end(2)
    assert (play.field(US), play.us.tokens, play.was_asked(q.DEFEND)) == ("a b!", 2, [US])
    assert {option for option in play.options if q.INCUBATE not in option} == {
        (q.ATTACK, play.handle("a")),
        q.TO_ATTACK,
        q.END,
    }
