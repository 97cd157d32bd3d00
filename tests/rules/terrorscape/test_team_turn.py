"""Setting up, the survivors' turn, and every ending."""

import pytest
from tabletop.games.terrorscape import questions as q
from tabletop.games.terrorscape.content import KILLER, SURVIVORS

from tabletop.api import DONE

from .harness import PAIRINGS, fight, new_game, position


@pytest.mark.parametrize(("killer", "plan"), PAIRINGS)
def test_setting_up(killer, plan):
    play = new_game(killer, plan)
    while play.question is q.LAY_TRAP:
        play.answer(play.options[0])
    state, hunter = play.state, play.killer
    assert (play.each("room"), hunter.room) == (["R1"] * 3, {"cabin": "B5", "mansion": "G5"}[plan])
    assert (hunter.level, len(hunter.hand), len(hunter.deck)) == (1, 2, 10)
    assert (len(state.search), state.search[0], len(state.discover)) == (11, "key", 32)
    assert (play.question, play.seat, state.round) == (q.TEAM_TURN, SURVIVORS, 1)


def test_a_team_left_open_is_filled_at_the_table():
    play = new_game(survivors="sophia")
    assert set(play.options) == {"anna", "william", "marco", "johnson"}
    assert play.answer("marco", "anna").each("id") == ["sophia", "marco", "anna"]


# Actions


def test_a_move_is_one_or_two_steps():
    play = position(anna="R1")
    assert play.targets(q.MOVE, "anna") == {"R2", "G1", "R3", "B1", "G2"}
    assert "3 steps away" in play.refusal(q.MOVE, "anna", "R4")
    assert not play.do(q.MOVE, "anna", "R3").end_team_turn().state.noise


def test_a_block_stops_a_survivor_who_may_go_round_it():
    play = position(anna="R1", blocks="R1-R2")
    assert play.targets(q.MOVE, "anna") == {"G1", "R2", "G2"}
    assert "block" in play.refusal(q.MOVE, "anna", "R3")


def test_removing_a_block_is_a_silent_main_action_announced_at_once():
    play = position(anna="R3", blocks="R3-R4 R1-R2")
    assert play.targets(q.UNBLOCK, "anna") == {"R3-R4"}
    play.do(q.UNBLOCK, "anna", "R3-R4")
    assert [(event.kind, event.data) for event in play.log(KILLER)] == [("unblocked", {"door": "R3-R4"})]
    assert (play.state.blocks, play.state.unreported, play.targets(q.MOVE, "anna")) == (("R1-R2",), (), set())


def test_each_survivor_has_one_main_action_in_any_order():
    play = position(anna="R1", marco="R1").do(q.MOVE, "marco", "R2")
    assert "already" in play.refusal(q.MOVE, "marco")
    assert play.do(q.MOVE, "anna", "G1").each("room") == ["G1", "R2", "R1"]


def test_one_survivor_finishes_before_the_next_begins():
    play = position(anna="R1 whiskey whiskey", marco="R1").use("anna", "whiskey", "R2")
    assert "must take a main action" in play.refusal(q.MOVE, "marco")
    assert play.do(q.REST, "anna").targets(q.USE, "anna", "whiskey")
    assert "finished" in play.do(q.REST, "marco").refusal(q.USE, "anna", "whiskey")


def test_resting_sheds_all_fear_and_the_idle_rest_at_the_end():
    play = position(anna="R1 fear:2", marco="R1 fear:2", sophia="R1 fear:1").do(q.REST, "anna")
    assert play.each("fear") == [0, 2, 1]
    assert play.do(q.MOVE, "marco", "R2").end_team_turn().each("fear") == [0, 2, 0]


def test_a_search_draws_one_card_in_a_search_room():
    play = position(marco="R3", anna="R2", search="lime").do(q.SEARCH, "marco")
    assert (play["marco"].items, len(play.state.search), play.state.unreported) == (
        ("med_kit", "lime"),
        10,
        (),
    )
    assert (q.SEARCH, "anna") not in play.options


def test_the_last_card_of_the_search_deck_is_a_key():
    play = position(anna="R3", johnson="R3", william="R3")
    while play.state.search:
        last = play.state.search[-1]
        if not (searches := [key for key in play.options if key[0] == q.SEARCH]):
            play.end_round()
            continue
        play.answer(searches[0])
        if play.question is q.DROP:
            play.answer(play.options[0])
    assert last == "key"
    assert "empty" in play.end_round().refusal(q.SEARCH, "anna")


def test_a_card_over_the_limit_is_discarded_at_once_and_was_still_heard():
    play = position(william="R3 lime ammo herbs", search="toolbox").do(q.SEARCH, "william").answer("toolbox")
    assert (play["william"].items, play.state.discards) == (("lime", "ammo", "herbs"), ("toolbox",))
    assert play.end_team_turn().state.noise == ("R3",)


@pytest.mark.parametrize(("room", "action"), [("R3", q.SEARCH), ("B3", q.REPAIR)])
def test_no_work_is_done_before_a_visible_killer(room, action):
    assert "killer's room" in position(at=room, anna=room).refusal(action, "anna")
    hidden = position("murderer", room, anna=room, hand="stalk").end_team_turn().card("stalk", room)
    assert (action, "anna") in hidden.options


def test_the_team_repairs_once_a_round_with_noise():
    play = position(anna="B3", marco="B3 toolbox").do(q.REPAIR, "anna")
    assert "once a round" in play.refusal(q.REPAIR, "marco")
    assert "once a round" in play.refusal(q.USE, "marco", "toolbox")
    assert (play.end_team_turn().state.noise, play.state.repair) == (("B3",), 1)
    assert play.end_round().do(q.REPAIR, "marco").state.repair == 2


def test_sharing_a_room_with_the_killer_starts_nothing():
    play = position(at="R2", anna="R1").do(q.MOVE, "anna", "R2").end_team_turn().do(q.MOVE, "R1").end_round()
    assert (play.events("searched"), play.each("wounds"), play.state.round) == ([], [0, 0, 0], 2)


# Trading


def test_a_trade_is_free_and_needs_one_room():
    play = position(anna="R2 lime", marco="R2", william="R1")
    assert "another room" in play.refusal(q.GIVE, "anna", "lime", "william")
    assert play.do(q.GIVE, "anna", "lime", "marco").each("items") == [(), ("med_kit", "lime"), ()]
    assert play.targets(q.MOVE, "anna") == play.targets(q.MOVE, "marco") != set()


def test_a_full_receiver_hands_something_back():
    play = position(anna="R2 lime", william="R2 ammo herbs whiskey").do(q.GIVE, "anna", "lime", "william")
    assert play.answer("herbs").each("items")[:2] == [("herbs",), ("ammo", "whiskey", "lime")]


def test_two_who_have_both_finished_cannot_trade():
    play = position(anna="R1 lime", marco="R1", william="R1")
    play.do(q.REST, "anna").do(q.REST, "marco").do(q.REST, "william")
    assert "finished" in play.refusal(q.GIVE, "anna", "lime", "marco")
    assert (q.GIVE, "anna", "lime", "william") in play.options


# Discovering, and noise


def test_the_discoverer_is_named_before_the_draw_and_keeps_one_of_two():
    play = position(anna="R2", discover="lime ammo").answer(q.END)
    assert (play.question, play.state.offer) == (q.DISCOVERER, ())
    assert play.answer("anna").options == ["lime", "ammo", DONE]
    assert (play.answer("ammo")["anna"].items, play.state.discards) == (("ammo",), ("lime",))


def test_a_noisy_discovery_is_heard_though_it_is_not_kept():
    play = position(anna="R2", discover="lime key").answer(q.END, "anna", DONE)
    assert (play.state.noise, play.state.rack, play.state.discards) == (("R2",), (), ("lime", "key"))


def test_noise_is_reported_last_once_for_each_room_and_cleared_next_turn():
    play = position(anna="R1 whiskey", marco="R3 whiskey").use("anna", "whiskey", "R2").do(q.REST, "anna")
    assert play.use("marco", "whiskey", "R2").view(KILLER).noise == ()
    assert play.end_team_turn().events("report") == [{"rooms": ("R2",), "firecracker": False}]
    assert play.end_round().state.noise == ()


# Endings


def test_ending_main_exit_is_tested_as_the_turn_starts():
    play = position(anna="R2", keys=5).do(q.MOVE, "anna", "R1").end_team_turn()
    assert play.match.outcome is None
    assert play.end_round().match.outcome == ((SURVIVORS,), "main_exit")


def test_ending_hidden_exit_takes_the_map_and_the_keys():
    play = position(anna="B5", marco="B5 secret_map", william="B5", keys=5)
    assert play.end_round().match.outcome == ((SURVIVORS,), "hidden_exit")


@pytest.mark.parametrize(
    ("rooms", "keys"),
    [
        (("R1", "R1", "R1"), 4),
        (("R1", "R1", "R2"), 7),
        (("B5", "B5", "B5"), 5),
        (("B5 secret_map", "B5", "B5"), 4),
        (("B5 secret_map", "B5", "R1"), 5),
    ],
)
def test_nobody_escapes_with_anything_missing(rooms, keys):
    team = dict(zip(("anna", "marco", "william"), rooms, strict=True))
    assert position(keys=keys, **team).end_round().match.outcome is None


def test_ending_rescue_comes_five_rounds_after_the_fifth_repair():
    play = position(anna="B3", repair=4).do(q.REPAIR, "anna")
    assert play.view(KILLER).rescue == 5
    assert "mended" in play.end_round().refusal(q.REPAIR, "anna")
    assert [play.end_round().state.rescue for _ in range(4)] == [3, 2, 1, 0]
    assert play.match.outcome == ((SURVIVORS,), "rescue")


def test_ending_time_comes_a_round_after_the_lone_last_card():
    play = position(discover_size=1, anna="R2").answer(q.END, "anna")
    assert len(play.state.offer) == 1
    assert play.answer(DONE).end_round().match.outcome is None
    assert play.answer(q.END).match.outcome == ((KILLER,), "time")


def test_with_rescue_coming_an_empty_discover_deck_is_no_loss():
    play = position(discover_size=1, rescue=3, repair=5).end_round().end_round().end_round()
    assert play.match.outcome == ((SURVIVORS,), "rescue")


def test_ending_death_shows_everything_to_everybody():
    play = fight(anna="R3 wounds:1", marco="G4 lime", hand="pursue").defend("anna")
    assert play.match.outcome == ((KILLER,), "death")
    assert play.view(KILLER).team == play.state.team
    assert play.view(SURVIVORS).killer_secrets.hand == ("pursue",)
