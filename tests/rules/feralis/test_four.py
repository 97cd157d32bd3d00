"""The house rules: two teams of two, and a head start for going second."""

from random import Random

import pytest
from tabletop.games.feralis import questions as q
from tabletop.games.feralis import team_text
from tabletop.games.feralis.abilities import Condition, Cost
from tabletop.games.feralis.table import stops

from tabletop.api import NO, PASS, PUBLIC, YES

from .fixture import SHIPPED, aesyr, card, content_with, do, having, on, skill, to
from .harness import AESYR, LAST, PARTNER, THEM, US, four, new_game, position


def lives(play):
    return [side.life for side in play.state.sides]


def begun(**options):
    play = new_game(players="4", **options)
    return play.answer(*[q.DONE] * 4)


def bot(play):
    return play.rules.heuristic(play.view(play.seat), play.match.decision, Random(0))


# Setting up, and turns


def test_each_player_has_their_own_things_and_each_team_one_life_total():
    play = begun()
    assert lives(play) == [SHIPPED.house_rules.team_life] * 4
    assert [(len(side.hand), len(side.deck), side.tokens) for side in play.state.sides] == [(4, 16, 3)] * 4


def test_decks_that_are_left_to_chance_differ_from_all_the_others():
    for seed in range(5):
        sides = new_game(SHIPPED, seed, players="4", deck_4="marall").state.sides
        assert sorted(side.aesyr for side in sides) == sorted(SHIPPED.aesyr) and sides[3].aesyr == "morrath"


def test_any_player_may_start():
    assert {new_game(players="4", seed=seed).state.starter for seed in range(20)} == {0, 1, 2, 3}


def test_turns_go_round_so_the_teams_alternate_and_nobody_loads_in_their_first():
    play = begun()
    first, turns = play.seat, []
    for _ in range(6):
        turns.append((play.seat - first) % 4)
        play.end()
    assert turns == [0, 1, 2, 3, 0, 1]
    assert len(play.events("loaded")) == 3


def test_only_the_very_first_turn_has_no_draw():
    play = begun()
    first = play.seat
    play.end(4)
    assert [len(play.state.sides[(first + step) % 4].deck) for step in range(4)] == [16, 15, 15, 15]


def test_loading_turns_only_the_active_players_counters():
    play = four(eggs="a:3", them={"eggs": "b:3"}, partner={"eggs": "c:3"}, last={"eggs": "d:3"}).end(2)
    assert [play.eggs(seat) for seat in range(4)] == ["a:3", "b:2", "c:2", "d:3"]


# Life


def test_a_direct_attack_takes_from_the_enemy_teams_life():
    assert lives(four(field="a").attack("a")) == [30, 28, 30, 28]


def test_a_team_on_no_life_loses_together():
    assert four(field="a", their_life=2).attack("a").match.outcome.winners == (US, PARTNER)
    play = four(life=2, them={"field": "a"}).end().attack("a")
    assert play.match.outcome.winners == (THEM, LAST)


def test_life_is_gained_for_the_team_up_to_its_start():
    assert lives(four(skills="mend", life=25).use("mend")) == [27, 30, 27, 30]
    assert lives(four(skills="mend", life=29).use("mend")) == [30] * 4


def test_an_effect_on_each_players_life_changes_each_team_once():
    play = four({"plague": skill(do("lose_life", 2, "both"))}, skills="plague").use("plague")
    assert lives(play) == [28] * 4


def test_an_empty_deck_and_a_cost_in_life_fall_on_the_team():
    pact = skill(do("draw"), cost=Cost(do="lose_life", amount=2))
    assert lives(four({"pact": pact}, skills="pact", deck="").use("pact")) == [27, 30, 27, 30]


def test_a_partners_healer_works_when_you_gain_life():
    cards = {"leech": card(on("healer", do("attack")))}
    play = four(cards, skills="mend", life=9, partner={"field": "leech"}).use("mend")
    assert play["leech"].attack == 3


# Attacks and Defenders


def test_only_your_own_creatures_attack_in_your_turn():
    play = four(field="a", partner={"field": "b"})
    assert [key for key in play.options if key[0] == q.ATTACK] == [(q.ATTACK, play.handle("a"))]


def test_an_attack_may_go_to_either_opponents_creature_but_not_a_partners():
    play = four(field="a", them={"field": "b"}, partner={"field": "c"}, last={"field": "frail"})
    assert play.answer((q.ATTACK, "a")).offered == {AESYR, "b", "frail"}
    play.answer("frail")
    assert (play.eggs(LAST), play.eggs(THEM)) == ("frail+:3", "")


@pytest.mark.parametrize("guard", ["them", "last"])
def test_either_opponents_defender_guards_their_whole_team(guard):
    sides = {"them": {"field": "b"}, "last": {"field": "b"}, guard: {"field": "c!"}}
    play = four(field="a", **sides)
    play.match.answer((q.ATTACK, play.handle("a")))
    assert play.offered == {"c"}


def test_a_partners_defender_is_not_in_your_way():
    assert lives(four(field="a", partner={"field": "b!"}).attack("a"))[THEM] == 28


def test_either_opponent_may_ambush():
    play = four(field="a", them={"field": "b"}, last={"eggs": "c:2", "catalysts": (2,), "tokens": 1})
    play.attack("a", "b")
    assert play.seat == LAST
    play.catalyse(2, "c", YES, YES)
    assert (play["b"].constitution, play["c"].constitution) == (5, 3)


def test_each_partner_has_their_own_room_on_the_battlefield():
    play = four(eggs="h:0", partner={"field": "a b c d e f g", "eggs": "frail:0"})
    assert play.field(US) == "h"
    assert play.end(2).eggs(PARTNER) == "frail:0"


def test_a_defender_may_be_named_in_a_partners_attack_phase():
    play = four(field="a", partner={"eggs": "c:2", "catalysts": (2,), "tokens": 1}).attack("a")
    assert play.catalyse(2, "c", YES, YES).field(PARTNER) == "c!"


# The stack


def test_each_other_player_may_answer_in_turn_order():
    ready = {"skills": "mend"}
    play = four(field="a", them=ready, partner=ready, last=ready).attack("a", AESYR, PASS, PASS, PASS)
    assert play.was_asked(q.RESPOND) == [THEM, PARTNER, LAST]
    assert lives(play)[THEM] == 28


def test_a_partner_can_help_an_attack_and_the_others_may_answer_that():
    cards = {"fury": skill(do("attack", 3, "ally"))}
    play = four(cards, field="a", partner={"skills": "fury"}, last={"skills": "deny"}).attack("a")
    play.use("fury", PASS, PASS)
    assert play.was_asked(q.RESPOND) == [PARTNER, LAST, LAST]
    assert lives(play)[THEM] == 25


def test_you_cannot_counter_your_partner():
    play = four(field="a", partner={"skills": "deny"}).attack("a")
    assert not play.was_asked(q.RESPOND)


def test_triggers_go_on_the_stack_in_turn_order():
    cards = {name: card(on("perish", do("draw"))) for name in ("p", "r", "s", "t")}
    cards["wipe"] = skill(to("destroy", "all_creatures"))
    sides = {"them": {"field": "r"}, "partner": {"field": "s"}, "last": {"field": "t"}}
    play = four(cards, skills="wipe", field="p", **sides).use("wipe")
    assert [each["card"] for each in play.events("announced")] == ["wipe", "p", "r", "s", "t"]


# What the cards' words mean


def test_your_side_takes_in_your_partners_creatures():
    cards = {
        "chief": card(on("passive", do("attack", 1, "other_allies"))),
        "pack": card(on("passive", do("speed", 1, per="allies"))),
    }
    play = four(cards, field="chief", partner={"field": "pack"}, them={"field": "a"}, last={"field": "b"})
    assert [play.stats(name)[:2] for name in ("pack", "a", "b")] == [(3, 4), (2, 2), (2, 2)]


def test_the_enemy_is_both_opponents():
    cards = {"storm": skill(do("damage", 1, "all_enemies", per="enemies"))}
    play = four(cards, skills="storm", them={"field": "a"}, partner={"field": "b"}, last={"field": "c"})
    play.use("storm")
    assert [play[name].constitution for name in "abc"] == [3, 5, 3]


def test_an_aesyr_is_set_off_only_by_its_own_players_creatures():
    cards, reaper = {"reaper": aesyr(on("killer", do("gain_life")))}, {"aesyr": "reaper"}
    play = four(cards, field="brute", life=9, partner=reaper, them={"field": "a"}, **reaper)
    assert lives(play.attack("brute", "a"))[US] == 10


def test_you_sacrifice_only_your_own():
    cards = {
        "rite": skill(to("sacrifice", "ally")),
        "purge": skill(to("sacrifice", "all_allies")),
        "toll": skill(do("draw"), cost=Cost(do="sacrifice")),
    }
    play = four(cards, skills="rite", field="a b", partner={"field": "c"}).use("rite")
    assert "your partner's" in play.refusal("c")
    play = four(cards, skills="purge toll", field="a", partner={"field": "c"}).use("purge")
    assert (play.field(US), play.field(PARTNER)) == ("", "c")
    assert "cannot pay" in play.refusal((q.SKILL, "toll"))


def test_a_sacrifice_of_an_earlier_target_spares_only_a_partners_creature():
    cards = {"offering": skill(do("damage", 1, "creature"), to("sacrifice", "same"))}
    duel = position(cards, skills="offering", them={"field": "a"}).use("offering")
    assert duel.pile(THEM, "graveyard") == "a"
    assert four(cards, skills="offering", partner={"field": "a"}).use("offering").field(PARTNER) == "a"


def test_catalysts_enhance_and_the_graveyard_are_your_own():
    cards = {"quicken": skill(do("enhance")), "exhume": skill(do("recover")), "crow": having("scavenger")}
    partner = {"eggs": "a:3", "graveyard": "b c"}
    play = four(cards, skills="quicken exhume", catalysts=(1,), field="crow", partner=partner)
    assert not [key for key in play.options if key[0] in (q.SKILL, q.CATALYST)]
    assert play["crow"].attack == 2


def test_reverse_picks_from_either_enemy_incubator():
    sides = {"them": {"eggs": "a:1"}, "partner": {"eggs": "b:1"}, "last": {"eggs": "c:1"}}
    play = four({"stasis": skill(do("reverse", 2))}, skills="stasis", **sides).use("stasis")
    assert play.offered == {"a", "c"}
    assert play.answer("c").eggs(LAST) == "c:3"


def test_your_opponent_is_the_one_who_plays_next():
    cards = {"curse": skill(do("discard"), do("enchain"))}
    play = four(cards, skills="curse", them={"hand": "a"}, last={"hand": "b"}).use("curse")
    assert (play.pile(THEM, "hand"), play.pile(LAST, "hand")) == ("", "b")
    assert [side.enchained for side in play.view().sides] == [False, True, False, False]


def test_silence_falls_on_both_opponents_each_through_their_own_next_turn():
    play = four({"hush": skill(do("silence"))}, skills="hush").use("hush")
    silenced = []
    for _ in range(5):
        silenced.append([seat for seat, side in enumerate(play.view().sides) if side.silenced])
        play.end()
    assert silenced == [[THEM, LAST], [THEM, LAST], [LAST], [LAST], []]


def test_each_player_means_all_four():
    play = four({"gift": skill(do("draw", 1, "both"))}, skills="gift").use("gift")
    assert [len(side.hand) for side in play.state.sides] == [1] * 4


def test_a_condition_on_life_goes_by_the_teams():
    desperate = on("passive", do("attack", 1, "all_allies"), condition=Condition(count="life", at_most=10))
    cards, sides = {"fury": aesyr(desperate)}, {"aesyr": "fury", "partner": {"field": "a"}}
    assert [four(cards, life=life, **sides)["a"].attack for life in (11, 10)] == [2, 3]


def test_each_card_that_reaches_beyond_itself_says_how_it_reads_for_four():
    for path, ability in SHIPPED.abilities():
        beyond = any(
            each.aim not in ("self", "same", "creature", "all_creatures") for each in ability.effects
        )
        assert team_text.notes(ability) or not beyond, path
    assert team_text.notes(on("played", do("silence"))) == ("Silence falls on both opponents.",)
    assert "yours alone" in team_text.notes(on("revealed", do("attack"), cost=Cost(do="discard")))[0]


# What partners may see


def test_partners_see_each_others_cards_and_nobody_else_does():
    play = four(partner={"hand": "a", "eggs": "b:2", "deck": "d c"})

    def seen(viewer):
        side = play.view(viewer).sides[PARTNER]
        return side.hand[0].face, side.incubator[0].card.face, side.deck

    assert seen(US) == seen(PARTNER) == ("a", "b", ("c", "d"))
    assert seen(THEM) == seen(LAST) == seen(PUBLIC) == ("", "", ("", ""))


# Matches


def test_the_losing_team_chooses_who_starts_the_next_game():
    play = begun(match="best_of_three")
    losers = play.seat % 2
    play.answer(q.RESIGN)
    assert (play.state.results, play.question, play.seat) == ((1 - losers,), q.GO_FIRST, losers)
    assert play.answer(NO).state.starter == losers + 1
    assert lives(play) == [SHIPPED.house_rules.team_life] * 4


def test_a_concession_is_the_teams():
    play = begun()
    play.match.concede(LAST)
    assert play.match.outcome.winners == (US, PARTNER)


# The head start


@pytest.mark.parametrize(("players", "field"), [("2", "head_start"), ("4", "team_head_start")])
def test_whoever_goes_second_gets_the_head_start(players, field):
    extra = tuple(sorted(getattr(SHIPPED.house_rules, field)))
    state = new_game(players=players, second="head_start").state
    held = [state.sides[(state.starter + step) % state.seats].catalysts for step in range(state.seats)]
    assert extra and held == [(), extra] * (state.seats // 2)


def test_the_head_start_is_off_unless_it_is_chosen():
    assert not any(side.catalysts for side in new_game().state.sides)


def test_the_head_start_outlasts_picking_an_aesyr_and_goes_to_each_games_second_player():
    play = new_game(second="head_start", aesyr="pick", match="best_of_three")
    for answer in (YES, None):
        while play.question is not q.MAIN:
            play.answer(q.DONE if q.DONE in play.options else play.options[0])
        first = play.state.starter
        assert [bool(play.state.sides[seat].catalysts) for seat in (first, 1 - first)] == [False, True]
        if answer:
            play.answer(q.RESIGN, NO)


# The computer, and the table's stops


def test_the_computer_helps_its_partner_to_a_win():
    cards = {"fury": skill(do("attack", 3, "ally", until_end_of_turn=True))}
    play = four(cards, field="a", their_life=5, partner={"skills": "fury", "field": "b"}).attack("a")
    while play.match.decision:
        play.answer(bot(play))
    assert play.match.outcome.winners == (US, PARTNER)


@pytest.mark.parametrize("answer", [{"skills": "slay"}, {"eggs": "brute:1", "catalysts": (1,), "tokens": 1}])
def test_the_computer_does_not_answer_an_attack_that_its_partner_is_stopping(answer):
    play = four(field="a", their_life=2, them=answer, last=answer, quiet=True).attack("a")
    while play.state.stack:
        play.answer(bot(play))
    last = play.state.sides[LAST]
    assert lives(play)[THEM] == 2
    assert last.catalysts or play.charges(LAST) == [0]


def test_the_computer_does_not_harm_its_partner():
    play = four(skills="slay", partner={"field": "brute"}, last={"field": "a"}).use("slay")
    assert bot(play) == play.handle("a")


def test_a_partners_attack_stops_you_only_if_you_could_help_it():
    cards = {"fury": skill(do("attack", 3, "ally"))}

    def stopped(skills, target):
        play = four(cards, field="a", life=9, them={"field": "b"}, partner={"skills": skills})
        play.attack("a", target)
        assert play.seat == PARTNER
        return stops.worth_stopping(content_with(cards), play.view(PARTNER), play.match.decision)

    assert stopped("fury", AESYR) and stopped("bolt", "b")
    assert not (stopped("bolt", AESYR) or stopped("mend", AESYR) or stopped("mend", "b"))


@pytest.mark.parametrize(("life", "stopped"), [(2, False), (3, True), (5, True), (6, False)])
def test_it_also_stops_you_if_a_catalyst_and_a_skill_would_make_it_win(life, stopped):
    cards, partner = {"fury": skill(do("attack", 3, "ally"))}, {"skills": "fury:1", "catalysts": (1,)}
    play = four(cards, field="a", their_life=life, partner=partner).attack("a")
    assert stops.worth_stopping(content_with(cards), play.view(PARTNER), play.match.decision) == stopped
