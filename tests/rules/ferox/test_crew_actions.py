"""The six abilities and the Film Crew's actions. Each test is named after its design."""

from tabletop.games.ferox import questions as q
from tabletop.games.ferox.content import CREW

from tabletop.api import NO, YES

from .harness import crew_turn

# Abilities


def test_camera_man_recovers_an_item():
    game = crew_turn(crew_discard="pistol fight dodge").expose("camera_man")
    assert game.options == ["pistol", q.DONE]
    assert (game.answer("pistol").hand(CREW), game.discard(CREW)) == ("pistol", "dodge fight")
    assert crew_turn(crew_discard="fight").expose("camera_man").question is q.TURN


def test_drug_runner_takes_two_rage():
    assert crew_turn().expose("drug_runner", YES).rage == (4, 7)
    assert crew_turn().expose("drug_runner", NO).rage == (6, 5)


def test_guide_heals_anyone_by_one():
    game = crew_turn(exposed="pilot", hp={"guide": 3, "pilot": 3, "journalist": 1}).expose("guide")
    assert game.options == ["journalist", "guide", "pilot", q.DONE]
    assert game.answer("journalist").wounds == {"guide": 1, "pilot": 1, "journalist": 2}


def test_journalist_draws_two_even_after_the_turns_draw():
    assert crew_turn().draw().expose("journalist", YES).hand(CREW) == "fight fight fight"


def test_journalist_is_no_use_with_nothing_to_draw():
    game = crew_turn("give_the_signal", crew_deck="", survivors="guide journalist")
    assert "can do something" in game.would_waste("give_the_signal")
    assert game.expose("journalist").question is q.TURN


def test_pilot_recovers_an_action_or_an_attack():
    game = crew_turn(exposed="guide", crew_discard="pistol fight hide dodge").expose("pilot")
    assert game.options == ["fight", "hide", q.DONE]
    assert game.answer("fight").hand(CREW) == "fight"


def test_script_girl_discounts_only_a_card_played_straight_afterwards():
    assert crew_turn("jimmy_rig", rage=(9, 2)).expose("script_girl", YES).play("jimmy_rig").rage == (11, 0)
    dawdled = crew_turn("jimmy_rig").expose("script_girl", YES).expose("camera_man")
    assert dawdled.play("jimmy_rig").rage == (9, 2)
    assert crew_turn().draw().expose("script_girl").question is q.REST_OF_TURN


# Actions


def test_balls_out_picks_any_one_card_and_reshuffles_the_rest():
    game = crew_turn("balls_out dodge", crew_deck="pistol", crew_discard="hide").play("balls_out", "pistol")
    assert (game.hand(CREW), game.discard(CREW)) == ("pistol", "balls_out")
    assert sorted(game.deck(CREW).split()) == ["dodge", "hide"]


def test_bribe_routs_one_warrior_of_a_tribe_for_each_discard():
    game = crew_turn("bribe dodge run").play("bribe", "green", "run", q.DONE)
    assert (game.warriors, game.hand(CREW)) == ({"red": 3, "green": 2}, "dodge")
    assert "another card" in crew_turn("bribe").would_waste("bribe")


def test_dress_the_wound_heals_only_the_exposed():
    game = crew_turn("dress_the_wound", hp={"guide": 2, "journalist": 2}).play("dress_the_wound")
    assert game.wounds == {"guide": 1, "journalist": 2}
    assert "wounded" in crew_turn("dress_the_wound", hp={"journalist": 2}).would_waste("dress_the_wound")


def test_give_blood_may_kill_the_donor_and_reaches_into_cover():
    game = crew_turn("give_blood", hp={"journalist": 1, "script_girl": 1})
    assert game.play("give_blood", "journalist", "script_girl").wounds == {"journalist": 4, "script_girl": 1}


def test_give_blood_stops_at_full_health():
    game = crew_turn("give_blood", hp={"guide": 3}).play("give_blood", "pilot", "guide")
    assert game.wounds == {"pilot": 1}


def test_give_the_signal_uses_an_ability_from_cover():
    game = crew_turn("give_the_signal").play("give_the_signal")
    assert "exposed already" in game.refusal("guide")
    assert (game.answer("journalist").hand(CREW), game.exposed) == ("fight fight", {"guide", "pilot"})


def test_hide_sends_a_member_to_cover_without_the_item():
    game = crew_turn("hide", gear={"guide": "pistol"}).play("hide", "guide")
    assert (game.exposed, game.discard(CREW)) == ({"pilot"}, "hide pistol")


def test_improvise_keeps_one_of_two():
    game = crew_turn("improvise", crew_deck="dodge run hide").play("improvise", "run")
    assert (game.hand(CREW), game.discard(CREW), game.deck(CREW)) == ("run", "dodge improvise", "hide")


def test_jimmy_rig_draws_three():
    game = crew_turn("jimmy_rig", crew_deck="dodge hide run zen").play("jimmy_rig")
    assert (game.hand(CREW), game.deck(CREW)) == ("dodge hide run", "zen")


def test_jump_in_swaps_members_and_only_the_one_who_left_has_an_ability_to_come():
    game = crew_turn("jump_in", exposed="journalist").play("jump_in", "drug_runner")
    assert (game.exposed, game.rage, game.card_is_done) == ({"drug_runner"}, (7, 4), True)
    assert game.expose("journalist", YES).hand(CREW) == "fight fight"
    assert "in cover" in crew_turn("jump_in", survivors="guide pilot").cannot_play("jump_in")


def test_key_bump_uses_an_exposed_members_ability():
    game = crew_turn("key_bump", exposed="drug_runner journalist").play("key_bump")
    assert "in cover" in game.refusal("guide")
    assert game.answer("drug_runner").rage == (5, 6)


def test_local_cuisine_heals_all_of_the_exposed():
    hp = {"guide": 2, "pilot": 3, "journalist": 3}
    game = crew_turn("local_cuisine", exposed="guide pilot drug_runner", hp=hp).play("local_cuisine")
    assert game.wounds == {"guide": 1, "journalist": 1}


def test_pick_your_battles_lets_the_film_crew_choose_both_pairs():
    game = crew_turn("pick_your_battles").play("pick_your_battles", "red", "green", "blue", "yellow")
    assert game.warriors == {"red": 2, "green": 2, "blue": 1, "yellow": 1}
    assert {decision.seat for decision in game.asked} == {CREW}


def test_plan_b_draws_as_many_as_it_discards():
    game = crew_turn("plan_b dodge run").play("plan_b", "run", q.DONE)
    assert (game.hand(CREW), game.discard(CREW)) == ("dodge fight", "plan_b run")


def test_play_politics_turns_one_tribe_on_another():
    game = crew_turn("play_politics", warriors={"red": 3, "green": 3, "blue": 1}).play("play_politics", "red")
    assert "cannot attack themselves" in game.refusal("red")
    game.answer("green", roll="hit flee")
    assert (game.dead, game.warriors, game.wounds) == ({"green": 1}, {"red": 2, "green": 2, "blue": 1}, {})


def test_sadistic_cruelty_takes_three_rage_or_what_there_is():
    assert crew_turn("sadistic_cruelty").play("sadistic_cruelty").rage == (4, 7)
    assert crew_turn("sadistic_cruelty", rage=(1, 10)).play("sadistic_cruelty").rage == (0, 11)


def test_scavenge_recovers_any_discard():
    assert crew_turn("scavenge", crew_discard="dodge pistol").play("scavenge", "dodge").hand(CREW) == "dodge"
    assert "discard pile" in crew_turn("scavenge").cannot_play("scavenge")


def test_tainted_meat_trades_two_hp_for_two_warriors():
    game = crew_turn("tainted_meat").play("tainted_meat")
    assert "in cover" in game.refusal("journalist")
    assert (game.answer("pilot", "red", "red").wounds, game.dead) == ({"pilot": 2}, {"red": 2})


def test_torch_the_village_kills_in_the_reserves():
    game = crew_turn("torch_the_village").play("torch_the_village", "red")
    assert (game.dead, game.warriors["red"], game.state.reserves["red"]) == ({"red": 1}, 3, 8)
    assert "reserves" in crew_turn("torch_the_village", reserves={}).cannot_play("torch_the_village")


def test_torment_the_wildlife_scares_green_and_provokes_blue():
    game = crew_turn("torment_the_wildlife", warriors={"green": 4, "blue": 2})
    game.play("torment_the_wildlife", 3, "guide", roll="hit flee")
    assert (game.warriors, game.wounds, game.seat) == ({"green": 1, "blue": 1}, {"guide": 1}, CREW)


def test_voice_of_a_god_routs_up_to_two_of_a_tribe():
    assert crew_turn("voice_of_a_god").play("voice_of_a_god", "red", 2).warriors == {"red": 1, "green": 3}
    assert "fool" in crew_turn("voice_of_a_god", warriors={"yellow": 2}).would_waste("voice_of_a_god")


def test_waste_good_liquor_kills_two_of_one_tribe():
    for tribe, killed in (("red", 2), ("green", 1)):
        game = crew_turn("waste_good_liquor", warriors={"red": 3, "green": 1})
        assert game.play("waste_good_liquor", tribe).dead == {tribe: killed}


def test_zen_plays_a_second_action_for_two_less():
    game = crew_turn("zen jimmy_rig", rage=(9, 2)).play("zen", "jimmy_rig")
    assert (game.rage, game.hand(CREW), game.discard(CREW)) == ((11, 0), "fight fight fight", "jimmy_rig zen")
