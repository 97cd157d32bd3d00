"""Endings in the middle of a card, and cards that play cards."""

import pytest
from tabletop.games.ferox import questions as q
from tabletop.games.ferox.content import CREW, NATIVES

from tabletop.api import PASS, YES, Outcome

from .harness import crew_turn, natives_turn, new_game

CREW_DEAD = Outcome((NATIVES,), "crew dead")
LAST_GASP = {"survivors": "pilot", "hp": {"pilot": 1}, "warriors": {"yellow": 3}}


def test_the_crew_is_rescued_after_the_sixth_encounter_however_it_ends():
    game = new_game()
    for _ in range(6):
        assert game.match.outcome is None
        game.draft().answer("guide", "pilot", q.DONE)
    assert game.match.outcome == Outcome((CREW,), "rescued")


def test_the_natives_lose_by_killing_their_own_last_warrior():
    game = natives_turn("sacrifice", warriors={"red": 1}, reserves={}).play("sacrifice", "guide")
    assert game.match.outcome == Outcome((CREW,), "warriors dead")


def test_a_battle_plan_stops_when_the_crew_is_dead():
    game = natives_turn("battle_plan javelin javelin", **LAST_GASP).play("battle_plan", "javelin")
    assert (game.match.outcome, game.hand(NATIVES)) == (CREW_DEAD, "javelin")


def test_overrun_and_the_knife_both_stop_when_the_crew_is_dead():
    game = natives_turn("overrun", gear={"pilot": "hunting_knife"}, **LAST_GASP)
    assert game.play("overrun", roll="hit").match.outcome == CREW_DEAD


def test_the_last_member_can_die_of_a_counter_between_overruns_attacks():
    game = natives_turn("overrun", gear={"pilot": "hunting_knife"}, **LAST_GASP | {"hp": {"pilot": 2}})
    assert game.play("overrun", YES, roll="hit  injury miss").match.outcome == CREW_DEAD


def test_retribution_on_the_last_member_wins_though_the_kill_stands():
    game = crew_turn("thrill_of_the_kill", natives="retribution", **LAST_GASP)
    game.play("thrill_of_the_kill", "retribution", roll="kill miss")
    assert (game.match.outcome, game.dead) == (CREW_DEAD, {"yellow": 1})


def test_the_crew_can_provoke_its_own_end():
    game = crew_turn("torment_the_wildlife", **LAST_GASP | {"warriors": {"green": 1, "blue": 1}})
    assert game.play("torment_the_wildlife", 1, roll="hit").match.outcome == CREW_DEAD


def test_a_member_who_steps_up_does_not_join_an_attack_under_way():
    game = crew_turn("swarm", hp={"guide": 1, "pilot": 1})
    game.play("swarm", q.DONE, "camera_man", roll="injury injury")
    assert (game.exposed, game.card_is_done) == ({"camera_man"}, True)


def test_somebody_steps_up_between_a_battle_plans_cards():
    game = natives_turn("battle_plan javelin javelin", exposed="pilot", hp={"pilot": 1})
    assert game.play("battle_plan", "javelin", "guide", "javelin").wounds == {"pilot": 4, "guide": 1}


def test_cards_that_play_cards_nest_and_unwind_in_order():
    game = natives_turn(
        "battle_plan ritual ravenous totem", natives_discard="onslaught", warriors={"blue": 2}
    )
    game.play("battle_plan", "ritual", "ravenous", roll="hit")
    assert [card.face for card in game.state.resolving] == ["battle_plan", "ritual", "ravenous", "onslaught"]
    game.answer("guide", "totem")
    assert [event["cost"] for event in game.events("played")] == [1, 1, 0, 0, 1]
    assert (game.discard(NATIVES), game.items) == ("battle_plan onslaught ravenous ritual", "totem")


def test_a_free_battle_plan_does_not_make_its_cards_free():
    game = natives_turn("ritual battle_plan totem").play("ritual", "red", "battle_plan", "totem")
    assert [event["cost"] for event in game.events("played")] == [3, 0, 1]


def test_a_replayed_attack_can_be_cancelled_by_itself():
    game = natives_turn("ravenous", natives_discard="engage", crew="camera_flash")
    game.play("ravenous", PASS, "camera_flash")
    assert (game.events("cancelled"), game.discard(NATIVES)) == ([{"card": "engage"}], "engage ravenous")


@pytest.mark.parametrize("card", ["engage", "sacrifice", "ravenous", "signal_fire"])
def test_a_ritual_on_the_last_exposed_warrior_leaves_nobody_for_the_next_card(card):
    game = natives_turn(f"ritual {card}", natives_discard="engage", warriors={"red": 1}).play("ritual")
    assert game.encounter_ended == "no warriors"
    assert [event["card"] for event in game.events("played")] == ["ritual"]
