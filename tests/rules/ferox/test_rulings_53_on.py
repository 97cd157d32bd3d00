"""Exposing, and using items, in the middle of a card."""

import pytest
from tabletop.games.ferox import questions as q
from tabletop.games.ferox.content import CREW

from tabletop.api import NO, PASS, YES

from .fixture import PINNED
from .harness import crew_turn, natives_turn

ACTIONS = [face for face, card in PINNED.cards.items() if (card.seat, card.kind) == (CREW, "action")]
LAST_SKULL = "blue " * 5


def out(member):
    return q.EXPOSE, member


def test_ruling_53_a_member_exposed_once_the_card_is_safe_can_attack_or_hold_it():
    game = crew_turn("fight", natives="strike_fear", exposed="pilot").watchfully().play("fight", PASS)
    game.answer(out("drug_runner"), YES, "drug_runner", roll="miss miss miss")
    assert (game.rage, game.card_is_done) == ((7, 4), True)
    game = crew_turn("pistol", exposed="pilot").watchfully().play("pistol", out("guide"), "guide")
    assert game.gear == {"guide": "pistol"}


def test_ruling_53_an_action_that_asks_nothing_still_waits_for_an_exposure():
    game = crew_turn("jimmy_rig", natives="strike_fear", crew_deck="run", crew_discard="hide").watchfully()
    game.play("jimmy_rig", PASS, out("journalist"), YES)
    assert game.hand(CREW) == "hide run"
    assert game.answer(PASS).card_is_done


@pytest.mark.parametrize("card", ACTIONS)
def test_ruling_53_every_action_gives_a_chance_to_expose(card):
    game = crew_turn(card, exposed="pilot", crew_discard="run").watchfully().play(card)
    assert (out("journalist") in game.options, game.card_is_done) == (True, False)


def test_ruling_53_an_exposure_can_widen_a_choice_of_one():
    game = crew_turn("tainted_meat", exposed="pilot", hp={"pilot": 1}).watchfully()
    game.play("tainted_meat", out("script_girl"), "script_girl", "red", "red", PASS)
    assert (game.wounds, game.card_is_done) == ({"pilot": 3, "script_girl": 2}, True)
    game = (
        crew_turn("key_bump", exposed="pilot")
        .watchfully()
        .play("key_bump", out("journalist"), YES, PASS, "journalist")
    )
    assert game.hand(CREW) == "fight fight fight fight"


def test_ruling_53_the_guide_is_called_on_when_retribution_makes_an_injury_fatal():
    game = crew_turn("fight", natives="retribution", exposed="pilot", hp={"pilot": 2}).watchfully()
    game.play("fight", "pilot", PASS, "retribution", roll="kill injury")
    assert game.match.decision.about == ("death", out("guide"))
    assert game.answer(out("guide"), "pilot", PASS, "red", PASS).state.hp["pilot"] == 1


def test_ruling_53_the_guide_can_heal_between_a_roll_and_its_injuries():
    game = crew_turn("fight", exposed="pilot", hp={"pilot": 1}).watchfully()
    game.play("fight", "pilot", out("guide"), "pilot", PASS, roll="injury miss")
    assert (game.state.hp["pilot"], game.card_is_done) == (1, True)


def test_ruling_53_the_drug_runner_can_raise_the_price_of_kills_already_rolled():
    game = crew_turn("beat_em_to_death", rage=(10, 1), warriors={"red": 8}).watchfully()
    game.play("beat_em_to_death", "pilot", PASS, out("drug_runner"), YES, 2, PASS, roll="kill kill miss")
    assert (game.dead, game.rage) == ({"red": 2}, (11, 0))


def test_ruling_53_zen_can_play_a_card_that_the_journalist_has_just_drawn_at_no_further_discount():
    game = crew_turn("zen").watchfully().play("zen", out("journalist"), YES, out("script_girl"), "fight")
    assert [event["cost"] for event in game.events("played")] == [1, 1]


def test_ruling_53_the_last_chance_comes_before_the_last_skull_is_filled():
    game = crew_turn("brawl", dead=LAST_SKULL, warriors={"red": 8}).watchfully()
    game.play("brawl", "pilot", "guide", PASS, out("drug_runner"), YES, PASS, roll="kill miss")
    assert (game.question, game.options, game.rage) == (q.FINISH_ATTACK, [YES, NO], (5, 6))
    assert game.answer(YES, roll="injury miss miss").encounter_ended == "skulls"


def test_ruling_53_the_last_chance_comes_before_the_last_warrior_flees():
    game = crew_turn("voice_of_a_god", warriors={"red": 1}).watchfully().play("voice_of_a_god", 1)
    assert game.match.decision.about == ("ending", out("drug_runner"))
    assert game.answer(PASS).encounter_ended == "no warriors"


def test_ruling_53_who_attacks_is_settled_when_the_attack_is_declared():
    def rollers(game):
        return [event["rollers"][0] for event in game.events("rolled")]

    game = crew_turn("swarm").watchfully()
    game.play("swarm", out("script_girl"), q.DONE, out("camera_man"), PASS, roll="injury miss miss")
    assert (rollers(game), game.card_is_done) == (["guide", "pilot", "script_girl"], True)
    game = crew_turn("ambush", survivors="guide script_girl camera_man").watchfully()
    assert rollers(game.play("ambush", out("script_girl"), q.DONE, roll="miss")) == ["camera_man"]


def test_ruling_53_a_card_whose_targets_an_exposure_removes_does_nothing():
    game = crew_turn("scavenge", crew_deck="", crew_discard="run hide").watchfully()
    assert game.play("scavenge", out("journalist"), YES).hand(CREW) == "hide run"
    assert game.card_is_done
    game = crew_turn("jump_in", survivors="guide pilot script_girl").watchfully()
    assert game.play("jump_in", out("script_girl"), "guide").exposed == {
        "guide",
        "pilot",
        "script_girl",
    }


def test_ruling_53_an_exposure_in_mid_card_can_be_intimidated():
    game = (
        crew_turn("fight", natives="intimidate").watchfully().play("fight", out("journalist"), "intimidate")
    )
    assert (game.hand(CREW), game.question, "journalist" in game.options) == ("", q.ATTACKER, True)


def test_ruling_53_nobody_is_exposed_during_an_ability_or_in_the_natives_turn():
    assert crew_turn().watchfully().expose("journalist").options == [YES, NO]
    game = natives_turn("engage", crew="eye_for_an_eye").watchfully()
    game.play("engage", "red", "guide", "eye_for_an_eye", roll="hit miss")
    assert (game.options, game.answer("red").card_is_done) == (["red", "green", q.DONE], True)


def test_ruling_53_the_first_aid_kit_can_save_its_holder_but_no_item_attacks_in_mid_card():
    gear = {"pilot": "first_aid_kit", "guide": "kiddie_cocaine"}
    game = crew_turn("fight", gear=gear, hp={"pilot": 1}, rage=(4, 7)).watchfully()
    game.play("fight", "pilot", roll="injury miss")
    assert game.use_of("kiddie_cocaine") not in game.options
    assert game.match.decision.about == ("death", game.use_of("first_aid_kit"))
    assert (game.use("first_aid_kit", PASS).state.hp["pilot"], game.rage) == (1, (9, 2))


def test_ruling_39_the_machinist_can_draw_a_battle_plans_second_card():
    game = natives_turn("battle_plan totem", items="jumtxe_machinist", natives_deck="snare").watchfully()
    game.play("battle_plan", "totem").use("jumtxe_machinist", "snare")
    assert (game.items, game.card_is_done) == ("jumtxe_machinist snare totem", True)
