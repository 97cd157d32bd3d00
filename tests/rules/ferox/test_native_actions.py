"""The Natives' actions. Each test is named after its design."""

from tabletop.games.ferox import questions as q
from tabletop.games.ferox.content import CREW, NATIVES

from .harness import natives_turn


def test_battle_plan_plays_two_more_cards_at_their_cost():
    game = natives_turn("battle_plan fortify totem barrier").play("battle_plan", "fortify")
    assert (q.EXTRA_CARD, "engage" in game.options) == (game.question, True)
    game.answer("totem")
    assert (game.items, game.rage, game.card_is_done) == ("totem", (3, 8), True)


def test_battle_plan_may_stop_early_and_extends_no_credit():
    game = natives_turn("battle_plan blowguns totem").play("battle_plan")
    assert "costs 6" in game.refusal("blowguns")
    assert game.answer(q.DONE).card_is_done


def test_earn_their_trust_shows_the_hand_and_discards_from_it():
    game = natives_turn("earn_their_trust", crew="fight hide pistol").play("earn_their_trust")
    assert (game.seat, game.options) == (NATIVES, ["fight", "hide", "pistol"])
    assert (game.answer("hide").discard(CREW), game.rage) == ("hide", (4, 7))
    assert [card.face for card in game.view(NATIVES).side(CREW).hand] == ["fight", "pistol"]


def test_equality_replaces_both_hands():
    game = natives_turn("equality totem", crew="hide pistol").play("equality")
    assert (game.discard(NATIVES), game.discard(CREW)) == ("equality totem", "hide pistol")
    assert (game.hand(NATIVES), game.hand(CREW)) == ("engage engage engage", "fight fight fight")


def test_fog_of_war_buries_their_hand_and_discards():
    game = natives_turn("fog_of_war", crew="hide", crew_deck="zen fight", crew_discard="pistol")
    deck = game.play("fog_of_war").deck(CREW).split()
    assert (deck[:2], sorted(deck[2:])) == (["zen", "fight"], ["hide", "pistol"])
    assert (game.hand(CREW), game.discard(CREW)) == ("", "")
    assert game.state.sides[CREW].buried == (("hide", "pistol"),)


def test_fortify_draws_three():
    assert natives_turn("fortify").play("fortify").hand(NATIVES) == "engage engage engage"


def test_hack_and_slash_hits_only_those_in_cover():
    game = natives_turn("hack_and_slash").play("hack_and_slash")
    assert "exposed already" in game.refusal("guide")
    assert game.answer("journalist").wounds == {"journalist": 1}


def test_hide_your_numbers_empties_a_skull():
    game = natives_turn("hide_your_numbers", dead="red red").play("hide_your_numbers")
    assert game.state.dead[:2] == [("red",), ("red",)]
    assert "dead warrior" in natives_turn("hide_your_numbers").cannot_play("hide_your_numbers")


def test_javelin_hits_only_the_exposed():
    game = natives_turn("javelin").play("javelin")
    assert "in cover" in game.refusal("journalist")
    assert game.answer("pilot").wounds == {"pilot": 1}


def test_last_ditch_picks_any_two_cards_and_reshuffles_the_rest():
    game = natives_turn("last_ditch totem", natives_deck="snare engage", natives_discard="javelin")
    game.play("last_ditch", "snare", "javelin")
    assert (game.hand(NATIVES), game.discard(NATIVES)) == ("javelin snare", "last_ditch")
    assert sorted(game.deck(NATIVES).split()) == ["engage", "totem"]


def test_loot_the_bodies_draws_and_lets_them_choose_a_discard():
    game = natives_turn("loot_the_bodies", crew="hide pistol").play("loot_the_bodies")
    assert game.seat == CREW
    assert (game.answer("hide").hand(CREW), game.hand(NATIVES)) == ("pistol", "engage")


def test_play_with_your_food_hurts_those_who_roll_a_kill():
    game = natives_turn(
        "play_with_your_food", exposed="guide pilot journalist", gear={"journalist": "pistol"}
    )
    game.play("play_with_your_food", roll="kill injury miss")
    assert (game.wounds, game.dead, game.card_is_done) == ({"guide": 1}, {}, True)


def test_premonition_discards_and_reorders_the_top_three():
    game = natives_turn("premonition", natives_deck="totem snare javelin engage")
    game.play("premonition", "snare", q.DONE, "javelin")
    assert (game.deck(NATIVES), game.discard(NATIVES)) == ("javelin totem engage", "premonition snare")
    assert game.view(NATIVES).side(NATIVES).foreseen == ("javelin", "totem")
    assert game.view(CREW).side(NATIVES).foreseen == ("", "")


def test_premonition_reshuffles_to_make_up_three():
    game = natives_turn("premonition", natives_deck="totem", natives_discard="snare snare snare")
    assert game.play("premonition").view(NATIVES).side(NATIVES).peek == ("totem", "snare", "snare")


def test_prisoner_exchange_regains_two_dead_and_they_choose_who_heals():
    game = natives_turn(
        "prisoner_exchange", earlier_dead="blue yellow blue", dead="red", hp={"guide": 2, "journalist": 2}
    )
    assert "earlier encounters" in game.play("prisoner_exchange").refusal("red")
    assert (game.answer("blue", "yellow").seat, game.state.dead[0]) == (CREW, ("blue",))
    assert (game.state.reserves["blue"], game.state.reserves["yellow"]) == (11, 12)
    assert game.answer("journalist").wounds == {"guide": 2, "journalist": 1}


def test_ravenous_replays_a_discarded_attack_for_nothing():
    game = natives_turn("ravenous", natives_discard="onslaught javelin", warriors={"blue": 1})
    game.play("ravenous", "guide", roll="hit")
    assert (game.rage, game.wounds, game.discard(NATIVES)) == (
        (5, 6),
        {"guide": 1},
        "javelin onslaught ravenous",
    )
    assert "attack" in natives_turn("ravenous", natives_discard="javelin").cannot_play("ravenous")


def test_reverse_engineering_breaks_the_item_that_the_natives_choose():
    game = natives_turn("reverse_engineering", gear={"guide": "pistol", "pilot": "hatchet"})
    assert game.play("reverse_engineering").seat == NATIVES
    assert (game.answer("pilot").gear, game.discard(CREW)) == ({"guide": "pistol"}, "hatchet")


def test_ritual_trades_an_exposed_warrior_for_any_card_but_a_response():
    game = natives_turn("ritual blowguns javelin disarm").play("ritual")
    assert "no exposed warrior" in game.refusal("blue")
    assert "is a response" in game.answer("red").refusal("disarm")
    assert (game.answer("blowguns").items, game.rage, game.dead) == ("blowguns", (3, 8), {"red": 1})


def test_sacrifice_trades_an_exposed_warrior_for_a_wound():
    game = natives_turn("sacrifice").play("sacrifice", "green", "guide")
    assert (game.dead, game.wounds) == ({"green": 1}, {"guide": 1})


def test_scouts_return_exposes_two_of_any_tribes():
    game = natives_turn("scouts_return").play("scouts_return", "blue", "red")
    assert (game.warriors, game.card_is_done) == ({"red": 4, "blue": 1, "green": 3}, True)


def test_signal_fire_may_swap_fewer_than_three():
    game = natives_turn("signal_fire").play("signal_fire", "red", q.DONE, "blue")
    assert (game.warriors, game.card_is_done) == ({"red": 2, "blue": 1, "green": 3}, True)


def test_smoke_them_out_exposes_a_member_with_no_ability():
    game = natives_turn("smoke_them_out").play("smoke_them_out", "journalist")
    assert (game.exposed, game.hand(CREW), game.card_is_done) == ({"guide", "pilot", "journalist"}, "", True)
    assert "in cover" in natives_turn("smoke_them_out", survivors="guide").cannot_play("smoke_them_out")


def test_what_have_they_done_takes_three_rage():
    assert natives_turn("what_have_they_done").play("what_have_they_done").rage == (8, 3)


def test_witch_dust_recovers_any_discard():
    game = natives_turn("witch_dust", natives_discard="totem disarm").play("witch_dust", "disarm")
    assert game.hand(NATIVES) == "disarm"
    assert "discard pile" in natives_turn("witch_dust").cannot_play("witch_dust")
