"""The Feral Instincts sheet: the reference cases, and the lines that they leave out."""

from collections import Counter

import pytest
from tabletop.games.terrorscape import questions as q
from tabletop.games.terrorscape.content import KILLER, SURVIVORS

from tabletop.api import DONE

from .harness import fight, hunt, new_game, position

HEARING = "hyper_hearing pursue pursue pursue"
RESET = "traps_reset pursue pursue pursue"

# The Cabin


def test_ts_01_the_suitcase_starts_face_up_in_room_102():
    play = new_game()
    assert (play.state.suitcase_up, play.view().board.suitcase) == (True, "R4")
    assert not new_game(map="mansion").state.suitcase_up


def test_ts_02_the_suitcase_gives_a_discover_card_as_an_extra_action():
    play = position(anna="R4", discover="lime").do(q.SUITCASE, "anna")
    assert (play["anna"].items, len(play.state.discover), play.state.suitcase_up) == (("lime",), 31, False)
    assert not play.state.unreported
    assert play.do(q.MOVE, "anna", "R3")["anna"].room == "R3"


def test_ts_03_the_suitcase_stays_shut_until_the_next_turn():
    play = position(anna="R4", marco="R4").do(q.SUITCASE, "anna").do(q.REST, "anna")
    assert "already" in play.refusal(q.SUITCASE, "marco")
    assert not play.end_team_turn().state.suitcase_up
    assert (q.SUITCASE, "marco") in play.end_round().options


def test_a_noisy_card_from_the_suitcase_is_heard_even_from_anna():
    play = position(anna="R3", discover="toolbox")
    assert (q.SUITCASE, "anna") not in play.options
    assert play.do(q.MOVE, "anna", "R4").do(q.SUITCASE, "anna").end_team_turn().state.noise == ("R4",)


def test_the_suitcase_needs_a_card_to_give():
    assert "no cards" in position(anna="R4", discover_size=0).refusal(q.SUITCASE, "anna")


@pytest.mark.parametrize(("start", "goal"), [("R5", "G2"), ("G2", "R5")])
def test_ts_04_the_killers_passage_is_one_step_for_moving_and_for_stealth(start, goal):
    play = hunt(at=start).do(q.MOVE, goal)
    assert (play.killer.room, play.killer.actions) == (goal, 1)
    assert hunt(at=start, hand="pursue").card("pursue", goal).killer.room == goal
    assert hunt("murderer", start, hand="stalk").card("stalk", goal).killer.room == goal


def test_ts_05_a_survivor_cannot_take_the_killers_passage():
    play = position(sophia="R5 flashlight")
    assert "Only the killer" in play.refusal(q.MOVE, "sophia", "G2")
    assert play.targets(q.CROSS, "sophia") == play.targets(q.USE, "sophia", "flashlight") == {"B2"}
    assert set(fight(at="R5", anna="R5").defend("anna", 3, 3).options) == {"R3", DONE}


def test_ts_06_the_passage_does_not_shorten_a_range():
    play = hunt("spectre", "R5", hand="scream", anna="G2", marco="R3").card("scream")
    assert play.each("fear") == [0, 1, 0]
    assert position(anna="R5 whiskey").targets(q.USE, "anna", "whiskey") == {"R3"}
    assert (
        "G2"
        not in hunt("murderer", hand="deduction pursue").card("deduction", "R5").events("sensed")[0]["rooms"]
    )


# The Werewolf


@pytest.mark.parametrize(("plan", "boxes"), [("cabin", "B5 B4 R5 G3"), ("mansion", "G5 G2 R4 G3")])
def test_ts_07_four_boxes_and_a_shuffled_deck_of_silver(plan, boxes):
    games = [new_game("werewolf", plan, seed=seed).state for seed in range(6)]
    assert set(games[0].boxes) == set(boxes.split())
    assert Counter(games[0].treasure) == {"silver_dagger": 3, "silver_bullets": 1}
    assert len({tuple(state.treasure) for state in games}) > 1


def test_silver_and_traps_come_only_with_their_own_killers():
    state = new_game("butcher").state
    assert (state.boxes, state.treasure, state.traps) == ((), [], ())


def test_ts_08_a_box_gives_one_special_item_and_is_gone():
    play = position("werewolf", anna="G3 lime herbs ammo", treasure="silver_dagger").do(q.BOX, "anna")
    assert play.question is q.DROP
    assert play.answer("herbs")["anna"].items == ("lime", "ammo", "silver_dagger")
    assert play.targets(q.MOVE, "anna")
    assert (q.BOX, "anna") not in play.end_round().options
    assert (len(play.state.treasure), set(play.state.boxes)) == (3, {"B5", "B4", "R5"})


def test_ts_09_silver_bullets_turn_one_one_three_into_fifteen():
    play = fight("werewolf", anna="R3 revolver silver_bullets fear:1")
    assert play.defend("anna", 1, 1, 3, item="silver_bullets").events("rolled")[0]["total"] == 15


def test_ts_10_other_faces_keep_their_value():
    play = fight("werewolf", anna="R3 revolver silver_bullets").defend(
        "anna", 0, 1, 0, 3, item="silver_bullets"
    )
    assert play.state.encounter.attack.dice == (0, 5, 0, 5)


def test_ts_11_silver_bullets_need_the_defenders_own_revolver():
    play = fight("werewolf", anna="R3 silver_bullets fear:1", marco="R3 revolver").answer("pass", "anna")
    assert "Revolver" in play.refusal("silver_bullets")
    assert play.dice(1, 1, 3).answer("pass").events("rolled")[0]["total"] == 5


def hear(at, noise, **rest):
    return hunt("werewolf", at, level=2, hand=HEARING, noise=noise, **rest).card("hyper_hearing")


def test_ts_12_hyper_hearing_runs_to_the_nearest_noise_and_searches():
    play = hear("B5", "R3 R1", anna="R3")
    assert (play.killer.room, play.state.encounter.targets) == ("R3", ("anna",))


@pytest.mark.parametrize("room", ["R4", "B2"])
def test_ts_13_the_werewolf_picks_between_equally_near_noises(room):
    play = hear("B5", "R4 B2 R1")
    assert (set(play.options), play.match.decision.about) == ({"R4", "B2"}, (6,))
    assert play.answer(room).events("searched") == [{"room": room, "found": ()}]


@pytest.mark.parametrize(("noise", "firecracker"), [("R3", True), ("B5 B4", False), ("", False)])
def test_ts_14_he_stays_for_a_firecracker_for_noise_at_hand_and_for_silence(noise, firecracker):
    play = hear("B5", noise, firecracker=firecracker)
    assert (play.events("prowled"), play.events("searched")) == ([], [{"room": "B5", "found": ()}])


def test_hyper_hearing_counts_and_takes_the_killers_passage():
    assert [step["room"] for step in hear("R5", "G2 R4").events("prowled")] == ["G2"]


# The Huntress


@pytest.mark.parametrize(("plan", "sites"), [("cabin", "R3 B2 G4 B3"), ("mansion", "R2 B4 G4 B1")])
def test_ts_15_she_chooses_the_trap_for_each_search_room_and_the_radio(plan, sites):
    play, laid = (
        new_game("huntress", plan),
        dict(zip(sites.split(), ("net", "bear", "net", "skull"), strict=True)),
    )
    assert "search rooms" in play.refusal("net", "R1")
    play.answer(*[(kind, room) for room, kind in list(laid.items())[:3]])
    assert play.view(KILLER).traps == laid
    assert play.view(SURVIVORS).traps == dict.fromkeys(laid, "")


def test_ts_16_a_skull_trap_gives_two_fear_and_the_second_step_is_allowed():
    play = position("huntress", anna="R2", traps={"R3": "skull"}).do(q.MOVE, "anna", "R4")
    assert play.events("trap") == [{"trap": "skull", "room": "R3"}]
    assert play.view(KILLER).traps == play.view(SURVIVORS).traps == {}
    assert (play.answer("R4")["anna"].room, play["anna"].fear, play.state.noise) == ("R4", 2, ())


def test_a_skull_trap_panics_somebody_who_had_fear():
    play = position("huntress", anna="R2 fear:1", traps={"R3": "skull"}).do(q.MOVE, "anna", "R3")
    assert (play["anna"].fear, play.state.noise) == (2, ("R3",))


def test_ts_17_a_bear_trap_wounds_and_the_second_step_is_allowed():
    play = position("huntress", anna="R2", traps={"R3": "bear"}).do(q.MOVE, "anna", "R4")
    assert set(play.options) == {"R2", "R4", "R5", "B4", DONE}
    assert (play.answer("R5")["anna"].room, play["anna"].wounds, play.state.traps) == ("R5", 1, ())


def test_a_bear_trap_kills_the_injured_where_it_lies():
    play = position("huntress", anna="R2 wounds:1", traps={"R3": "bear"}).do(q.MOVE, "anna", "R4")
    assert (play.match.outcome, play["anna"].room) == (((KILLER,), "death"), "R3")


def test_ts_18_a_net_stops_its_victim_for_the_round():
    play = position("huntress", anna="R2 adrenaline lime", marco="R3", traps={"R3": "net"})
    play.do(q.MOVE, "anna", "R4")
    assert (play["anna"].room, play["anna"].netted, play.state.traps) == ("R3", True, ())
    assert "net" in play.refusal(q.USE, "anna", "adrenaline")
    assert (q.GIVE, "anna", "lime", "marco") in play.options


def test_a_survivor_netted_by_an_extra_action_may_act_but_not_leave():
    play = position("huntress", sophia="R5 flashlight", traps={"B2": "net"}).use("sophia", "flashlight")
    assert (
        not play.targets(q.MOVE, "sophia")
        | play.targets(q.CROSS, "sophia")
        | play.targets(q.USE, "sophia", "flashlight")
    )
    assert (q.SEARCH, "sophia") in play.options


def test_a_netted_survivor_cannot_flee():
    play = position("huntress", "R3", anna="R2", traps={"R3": "net"}).do(q.MOVE, "anna", "R3")
    play.end_team_turn().answer(q.SEARCH).defend("anna", 3)
    assert [list(asked.options) for asked in play.asked if asked.question is q.FLEE] == [[DONE]]


def test_ts_19_the_net_is_lifted_at_the_next_turn():
    play = position("huntress", anna="R2", traps={"R3": "net"}).do(q.MOVE, "anna", "R4").end_round()
    assert (play["anna"].room, play["anna"].netted, play.state.nets) == ("R3", False, ())
    assert "R4" in play.targets(q.MOVE, "anna")


def test_a_net_cuts_a_sprint_short_and_the_noise_is_made_there():
    play = position("huntress", william="R1", traps={"R2": "net"}).do(q.SPRINT, "william", "R4")
    assert (play["william"].room, play.end_team_turn().state.noise) == ("R2", ("R2",))


def test_one_move_can_spring_two_traps():
    play = position("huntress", anna="B1", traps={"B3": "skull", "B2": "bear"}).do(q.MOVE, "anna", "B2")
    assert play.answer("B2").state.sprung == ("skull", "bear")
    assert play.question is q.TEAM_TURN


@pytest.mark.parametrize(("step", "wounds"), [("B1", 0), ("R3", 1)])
def test_a_survivor_chooses_the_way_round_a_trap(step, wounds):
    play = position("huntress", anna="R2", traps={"R3": "bear"}).do(q.MOVE, "anna", "B4")
    assert play.question is q.TEAM_ROUTE
    assert play.answer(step)["anna"].wounds == wounds


def test_ts_20_fleeing_springs_a_trap():
    play = fight("huntress", "R4", anna="R4", traps={"R3": "bear"}).defend("anna", 3).answer("R3")
    assert (play["anna"].wounds, play.state.traps, play.state.round) == (1, (), 2)


def test_a_net_sprung_in_flight_is_lifted_straight_afterwards():
    play = fight("huntress", "R4", anna="R4", traps={"R3": "net"}).defend("anna", 3).answer("R3")
    assert play.state.sprung == ("net",)
    assert play.targets(q.MOVE, "anna")


def test_ts_21_a_trap_springs_only_once():
    play = position("huntress", anna="R2", marco="R2", traps={"R3": "bear"})
    assert play.do(q.MOVE, "anna", "R3").answer(DONE).do(q.MOVE, "marco", "R3").each("wounds") == [1, 0, 0]


def test_ts_22_tracking_counts_ordinary_steps_and_names_no_room():
    play = hunt("huntress", "R5", hand="tracking pursue", anna="G2", blocks="R2-G1").card("tracking", "anna")
    assert play.events("tracked") == [{"who": "anna", "steps": 4}]


def test_ts_23_traps_reset_goes_anywhere_with_one_trap_to_a_room():
    play = hunt("huntress", "B2", level=2, hand=RESET, traps={"R3": "net"}, sprung=("skull", "bear", "net"))
    assert len(play.card("traps_reset").options) == 15
    play.answer("G3", ("net", "R4"))
    assert "only one" in play.refusal("bear", "R4")
    play.answer(("bear", "G1"), ("skull", "R3"), ("net", "B5"))
    assert play.view(KILLER).traps == {"R4": "net", "G1": "bear", "R3": "skull", "B5": "net"}
    assert (play.killer.room, play.view(SURVIVORS).killer_room, play.state.sprung) == ("G3", "", ())


def test_a_trap_laid_under_a_survivor_waits_for_somebody_to_come_in():
    play = hunt("huntress", level=2, hand=RESET, anna="R4", marco="R3").card("traps_reset", "B5")
    play.answer(("bear", "R4"), ("net", "G1"), ("net", "G2"), ("skull", "G3")).do(q.MOVE, "anna", "R3")
    assert not play.events("trap")
    assert play.do(q.MOVE, "marco", "R4").each("wounds") == [0, 1, 0]


def test_ts_24_the_huntress_springs_no_trap():
    assert hunt("huntress", "B4", traps={"R3": "bear"}).do(q.MOVE, "R3").state.traps == (("R3", "bear"),)


def test_the_huntress_may_leave_her_traps_as_they_are():
    play = hunt("huntress", level=2, hand=RESET, traps={"R3": "net"}, sprung=("skull", "bear", "net"))
    play.card("traps_reset", "B5").answer(DONE)
    assert (play.state.traps, len(play.state.sprung), play.killer.room) == ((("R3", "net"),), 3, "B5")
