"""Worked cases: abilities, actions, items and responses."""

import pytest
from tabletop.games.ferox import questions as q
from tabletop.games.ferox.content import CREW, NATIVES

from tabletop.api import NO, PASS, YES

from .fixture import PINNED, changed
from .harness import crew_turn, natives_turn


def test_fx_23_one_response_covers_all_of_a_battle_plan():
    game = natives_turn("battle_plan javelin hack_and_slash", crew="camera_flash camera_flash")
    game.play("battle_plan", PASS, "javelin", "camera_flash", "hack_and_slash", "journalist")
    assert len(game.windows) == 2
    assert (game.wounds, game.rage, game.card_is_done) == ({"journalist": 1}, (6, 5), True)


def test_fx_24_an_ability_is_neither_the_turn_nor_saved_for_later():
    game = crew_turn().expose("journalist", YES)
    assert game.hand(CREW) == "fight fight"
    assert "must play a card or draw" in game.refusal(q.END)
    declined = crew_turn().expose("journalist", NO)
    assert declined.hand(CREW) == ""
    assert declined.refusal((q.EXPOSE, "journalist"))


def test_fx_26_a_signalled_member_can_still_be_exposed_for_the_ability():
    game = crew_turn("give_the_signal", rage=(5, 6)).play("give_the_signal", "drug_runner")
    assert game.rage == (4, 7)
    assert game.expose("drug_runner", YES).rage == (2, 9)


def test_fx_27_key_bump_repeats_an_ability_just_used():
    game = crew_turn("key_bump").expose("journalist", YES).play("key_bump")
    assert game.hand(CREW) == "fight fight fight fight"


def test_fx_28_a_lone_survivor_hides_by_using_the_ability():
    game = crew_turn("hide", survivors="guide", hp={"guide": 2}, gear={"guide": "pistol"})
    assert q.DONE in game.play("hide").options
    game.answer("guide")
    assert (game.exposed, game.gear, game.wounds["guide"]) == ({"guide"}, {"guide": "pistol"}, 1)


def test_fx_29_pick_your_battles_must_replace_those_who_flee():
    front = {"red": 1, "yellow": 1}
    game = crew_turn("pick_your_battles", warriors=front, reserves={"green": 2}).play("pick_your_battles")
    assert game.warriors == {"green": 2}
    assert game.state.reserves == {"red": 1, "yellow": 1, "blue": 0, "green": 0}
    game = crew_turn("pick_your_battles", warriors=front, reserves={})
    assert "reserves" in game.cannot_play("pick_your_battles")


def test_fx_30_signal_fire_swaps_across_tribes():
    game = natives_turn("signal_fire", warriors={"green": 3})
    assert game.play("signal_fire", *["green"] * 3, "blue", "red", "red").warriors == {"blue": 1, "red": 2}


def test_fx_31_bribe_and_plan_b_do_not_count_themselves():
    game = crew_turn("bribe dodge run", warriors={"red": 3}).play("bribe", "dodge", "run")
    assert (game.warriors, game.card_is_done) == ({"red": 1}, True)
    assert crew_turn("plan_b dodge run").play("plan_b", "dodge", "run").hand(CREW) == "fight fight"


def test_fx_32_tainted_meat_does_each_half_as_far_as_it_can():
    game = crew_turn("tainted_meat", hp={"guide": 1}).play("tainted_meat", "guide", "red", "green")
    assert (game.state.hp["guide"], game.dead) == (0, {"red": 1, "green": 1})
    game = crew_turn("tainted_meat", warriors={"red": 1}).play("tainted_meat", "guide")
    assert (game.wounds, game.dead) == ({"guide": 2}, {"red": 1})


def test_fx_33_tormenting_needs_green_but_not_blue():
    game = crew_turn("torment_the_wildlife", warriors={"green": 3, "red": 1}).play("torment_the_wildlife")
    assert game.options == [3, 2, 1, 0]
    assert (game.answer(3).warriors, game.events("declared")) == ({"red": 1}, [])
    game = crew_turn("torment_the_wildlife", warriors={"blue": 2})
    assert "exposed warrior" in game.cannot_play("torment_the_wildlife")


def test_fx_34_a_feud_admits_only_two_responses():
    responses = [
        face for face, card in PINNED.cards.items() if (card.seat, card.kind) == (NATIVES, "response")
    ]
    game = crew_turn("play_politics", natives=" ".join(responses))
    game.play("play_politics", PASS, "green", PASS, roll="hit hit flee")
    assert (game.dead, game.warriors) == ({"red": 2}, {"red": 1, "green": 2})
    assert [window.options for window in game.windows] == [(PASS, "strike_fear"), (PASS, "refuse_to_die")]


def test_fx_35_yellow_is_deaf_to_the_voice_of_a_god():
    game = crew_turn("voice_of_a_god", warriors={"yellow": 2, "red": 1}).play("voice_of_a_god")
    [rout] = [decision for decision in game.asked if decision.question is q.ROUT]
    assert "does not work" in rout.refusals["yellow"].text
    assert game.answer(1).warriors == {"yellow": 2}


def test_fx_36_improvise_reshuffles_for_its_second_card():
    game = crew_turn("improvise", crew_deck="pistol", crew_discard="dodge " * 5).play("improvise")
    assert game.options == ["pistol", "dodge"]
    game.answer("dodge")
    assert (game.hand(CREW), game.discard(CREW)) == ("dodge", "improvise pistol")
    assert game.deck(CREW) == "dodge dodge dodge dodge"


def test_fx_37_zen_takes_two_off_an_attack_and_allows_no_item():
    game = crew_turn("zen fight hatchet").play("zen")
    assert "is an item" in game.refusal("hatchet")
    assert (game.rage, game.answer("fight").rage) == ((7, 4), (8, 3))


def test_fx_38_everybody_in_cover_joins_an_ambush_whatever_the_risk():
    game = crew_turn("ambush", hp={"journalist": 1}).play("ambush", q.DONE, roll="miss injury miss miss")
    rollers = [event["rollers"] for event in game.events("rolled")]
    assert rollers == [("camera_man",), ("journalist",), ("script_girl",), ("drug_runner",)]
    assert game.state.hp["journalist"] == 0


def test_fx_39_a_kill_that_cannot_be_paid_for_is_lost():
    game = crew_turn("beat_em_to_death", rage=(9, 2)).play(
        "beat_em_to_death", "pilot", roll="kill kill injury"
    )
    assert game.options == [1, 0]
    game.answer(1, "red")
    assert (game.dead, game.wounds, game.rage) == ({"red": 1}, {"pilot": 1}, (11, 0))


def test_fx_40_the_flamethrower_overrides_the_cards_dice_and_doubles_the_bill():
    game = crew_turn("beat_em_to_death", rage=(8, 3), gear={"pilot": "flamethrower"})
    game.play("beat_em_to_death", "pilot", 2, "red", "green", roll="kill")
    assert (game.dead, game.rage) == ({"red": 1, "green": 1}, (11, 0))


def test_fx_41_the_hatchet_rerolls_one_injury_once():
    game = crew_turn("fight", exposed="drug_runner", gear={"drug_runner": "hatchet"}, warriors={"red": 3})
    game.play("fight", roll="kill injury injury")
    assert (game.question, game.dead, game.wounds) == (q.REROLL, {}, {})
    game.answer(YES, roll="injury")
    assert (game.dead, game.wounds, game.card_is_done) == ({"red": 1}, {"drug_runner": 2}, True)


def test_fx_42_the_pistols_rerolls_stand():
    game = crew_turn("fight", gear={"pilot": "pistol"})
    game.play("fight", "pilot", YES, "red", roll="miss miss  kill injury")
    assert (game.dead, game.wounds) == ({"red": 1}, {"pilot": 1})


@pytest.mark.parametrize(("card", "kills"), [("mania", 3), ("mainline_that_shit", 1)])
def test_fx_43_ignored_injuries_still_kill_in_mania(card, kills):
    game = crew_turn(card, gear={"guide": "fuckin_ludes"}, warriors={"red": 4})
    game.play(card, "guide", roll="injury injury kill")
    assert (game.dead, game.wounds) == ({"red": kills}, {})


def test_fx_44_a_response_touches_only_one_of_two_attacks():
    game = crew_turn("thrill_of_the_kill", natives="disarm", warriors={"red": 4})
    game.play("thrill_of_the_kill", "pilot", PASS, YES, "disarm", roll="kill miss  kill injury")
    assert (game.dead, game.wounds) == ({"red": 1}, {})


@pytest.mark.parametrize(("response", "dead"), [("dodge", {}), ("ricochet", {"red": 1})])
def test_fx_45_an_ignored_hit_still_earns_overruns_second_attack(response, dead):
    game = natives_turn("overrun", crew=response).play("overrun", "red", "guide", response, roll="hit miss")
    assert (game.wounds, game.dead, game.question) == ({}, dead, q.ATTACK_AGAIN)


@pytest.mark.parametrize(("third_hit", "kills"), [("camera_man", 1), ("script_girl", 2)])
def test_fx_46_eye_for_an_eye_counts_members_not_hits(third_hit, kills):
    game = natives_turn("engage", crew="eye_for_an_eye", exposed="camera_man script_girl")
    game.play("engage", "green", "camera_man", "camera_man", third_hit, roll="hit hit hit")
    game.answer("eye_for_an_eye", *["red"] * kills)
    assert (game.dead, sum(game.wounds.values()), game.card_is_done) == ({"red": kills}, 3, True)


def test_fx_47_cry_and_beg_voids_one_tribes_whole_roll():
    game = natives_turn("assault", crew="cry_and_beg", exposed="guide", warriors={"green": 3, "blue": 1})
    game.play("assault", "green", "blue", "cry_and_beg", "green", roll="hit hit flee  hit")
    assert (game.wounds, game.warriors) == ({"guide": 1}, {"green": 3, "blue": 1})


def test_fx_48_a_taunted_tribe_with_one_die_rolls_nothing():
    def declared():
        game = natives_turn("assault", crew="talk_shit be_a_hero", warriors={"green": 3, "blue": 1})
        return game.play("assault", "green", "blue")

    game = declared().answer("talk_shit", "blue", roll="miss miss miss")
    assert [die.roller for die in game.state.dice] == ["green"] * 3
    too_late = declared().answer(PASS, "guide", roll="hit miss miss miss").windows[-1]
    assert "before the roll" in too_late.refusals["talk_shit"].text
    assert "before the roll" in too_late.refusals["be_a_hero"].text


def test_fx_49_a_hero_must_place_every_hit():
    game = natives_turn("engage", crew="be_a_hero").play("engage", "green", "be_a_hero", roll="hit hit hit")
    for member in ("pilot", "pilot", "guide"):
        assert (game.seat, game.options) == (CREW, ["guide", "pilot"])
        game.answer(member)
    assert game.wounds == {"pilot": 2, "guide": 1}


def test_fx_50_a_runner_drops_the_item_and_gets_the_ability_back():
    game = natives_turn("engage", crew="run", exposed="guide journalist", gear={"journalist": "pistol"})
    game.play("engage", "red", "run", "journalist", roll="hit miss")
    assert (game.gear, game.discard(CREW), game.wounds) == ({}, "pistol run", {"guide": 1})
    assert game.end().expose("journalist", YES).hand(CREW) == "fight fight"


def test_fx_51_the_knife_answers_attacks_only_and_cannot_be_answered():
    knife = {"gear": {"pilot": "hunting_knife"}, "exposed": "pilot", "warriors": {"red": 3}}
    game = natives_turn("engage disarm bargaining refuse_to_die", **knife).play("engage", roll="hit hit")
    game.answer(YES, roll="kill injury")
    assert (game.dead, game.wounds, game.windows, game.card_is_done) == ({"red": 1}, {"pilot": 3}, [], True)
    for card in ("javelin", "sacrifice"):
        game = natives_turn(card, **knife).play(card)
        assert (game.wounds, game.card_is_done) == ({"pilot": 1}, True)


def test_fx_52_a_snare_stops_attack_cards_but_not_an_items_attack():
    def after_opening_roll(face):
        game = natives_turn(crew="fight", items="snare", gear={"pilot": "kiddie_cocaine"})
        return game.draw().end(roll=face)

    game = after_opening_roll("miss")
    assert "Snare" in game.cannot_play("fight")
    game.draw().use("kiddie_cocaine", "red", roll="kill miss")
    assert (game.dead, game.rage) == ({"red": 1}, (8, 3))
    assert after_opening_roll("kill").items == ""


def test_fx_53_reinforcements_die_in_place_of_the_exposed():
    front = {"red": 2, "yellow": 2}
    game = crew_turn("fight", natives="reinforcements", exposed="drug_runner", warriors=front)
    game.play("fight", "red", "yellow", "reinforcements", roll="kill kill miss")
    assert (game.warriors, game.dead) == (front, {"red": 1, "yellow": 1})
    assert (game.state.reserves["red"], game.state.reserves["yellow"]) == (9, 9)


def test_fx_54_refusing_to_die_keeps_the_last_skull_open():
    game = crew_turn("fight", natives="refuse_to_die", warriors={"red": 3}, dead="blue " * 5)
    game.play("fight", "pilot", "refuse_to_die", roll="kill miss")
    assert (game.warriors, game.state.reserves["red"]) == ({"red": 2}, 10)
    assert (game.dead, game.encounter_ended) == ({"blue": 5}, None)


def test_fx_55_three_kills_set_off_a_response_only_once():
    def answered_by(response):
        game = crew_turn("fight", natives=response, rage=(2, 9), warriors={"red": 4})
        return game.play("fight", "guide", response, roll="kill kill kill")

    assert answered_by("rallying_cry").rage == (2 + 3 - 1 + 2, 5)
    assert answered_by("retribution").wounds == {"guide": 1}


def test_fx_56_bargaining_trades_the_attack_for_a_card():
    game = crew_turn("fight", natives="bargaining", crew_deck="dodge").play("fight", "guide", "bargaining")
    assert (game.events("rolled"), game.rage) == ([], (8, 3))
    assert (game.hand(CREW), game.discard(CREW)) == ("dodge", "fight")


def test_fx_57_one_archer_rolls_all_of_the_tribes_dice():
    game = natives_turn("engage", items="rain_of_arrows", warriors={"green": 1})
    assert len(game.play("engage", YES, roll="miss miss miss").state.dice) == 3


def test_fx_58_barrier_and_warlord_each_change_one_kind_of_cost():
    view = crew_turn(items="barrier moxweti_warlord").view(CREW)
    faces = ("hatchet", "onslaught", "blowguns", "fight")
    assert [view.cost(PINNED.cards[face]) for face in faces] == [3, 4, 6, 3]


def test_fx_59_a_new_item_pushes_out_an_old_one():
    game = natives_turn("snare", items="barrier totem war_paint").play("snare", "totem")
    assert (game.items, game.discard(NATIVES)) == ("barrier snare war_paint", "totem")
    game = crew_turn("hatchet", gear={"guide": "pistol"}).play("hatchet", "guide")
    assert (game.gear, game.discard(CREW)) == ({"guide": "hatchet"}, "pistol")
    game = natives_turn("destroy", crew="steal", items="jumtxe_machinist", gear={"guide": "first_aid_kit"})
    game.use("jumtxe_machinist").draw().end()
    assert (game.windows, game.items, game.gear) == ([], "jumtxe_machinist", {"guide": "first_aid_kit"})


def test_fx_60_two_cards_must_wait_for_the_second_encounter():
    game = natives_turn("hide_your_numbers kaypalo_shaman", encounter=1, dead="red")
    assert "first encounter" in game.cannot_play("hide_your_numbers")
    assert "first encounter" in game.cannot_play("kaypalo_shaman")


def test_fx_61_a_hidden_body_needs_no_empty_skull():
    game = natives_turn("hide_your_numbers", dead="red red blue", earlier_dead="green " * 6)
    game.play("hide_your_numbers", "blue")
    assert (game.dead, game.state.dead[0]) == ({"red": 2}, (*["green"] * 6, "blue"))


def test_fx_62_only_earning_trust_needs_a_card_in_their_hand():
    game = natives_turn("earn_their_trust loot_the_bodies fog_of_war")
    assert "a card in their hand" in game.cannot_play("earn_their_trust")
    assert game.options == [q.DRAW, (q.PLAY, "loot_the_bodies"), (q.PLAY, "fog_of_war")]


def test_fx_63_an_intimidated_member_stays_exposed_and_takes_nothing():
    def exposed():
        free = changed(PINNED, intimidate={"cost": 0})
        return crew_turn(natives="intimidate", rage=(1, 10), content=free).expose("drug_runner")

    game = exposed().answer("intimidate")
    assert (game.rage, "drug_runner" in game.exposed, game.question) == ((1, 10), True, q.TURN)
    assert exposed().answer(PASS, YES).rage == (0, 11)
