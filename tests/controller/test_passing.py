"""When play stops for a response, and passing on one."""

import pytest

from tests.controller.client import sit
from tests.rules.ferox.fixture import changed
from tests.rules.ferox.positions import HOT_SEAT, SURE_DICE, crew_turn, natives_turn

CREW = 0


def test_passing_on_a_response_needs_no_hand_over():
    client = sit(crew_turn("hatchet dodge", HOT_SEAT, natives="destroy"))
    client.lift_curtain()
    client.drag("hand:hatchet", "crew:pilot")
    assert (client.screen.who, client.screen.text) == ("Natives", "Respond?")
    assert "Destroy" not in repr(client.screen)
    assert "Dodge" not in repr(client.screen)
    client.push("Pass")
    assert list(client.state.gear) == ["pilot"]
    assert not client.screen.hand_over


def test_a_response_can_cancel_a_play_whose_details_were_given():
    client = sit(crew_turn("hatchet", HOT_SEAT, natives="destroy"))
    client.lift_curtain()
    client.drag("hand:hatchet", "crew:pilot")
    client.push("Look at my cards")
    client.lift_curtain()
    client.drag("hand:destroy", "table")
    assert not client.state.gear
    assert client.screen.text.startswith("End your turn")


def test_a_response_with_its_own_question_does_not_lose_the_interrupted_play():
    client = sit(natives_turn("engage", HOT_SEAT, crew="run"))
    client.lift_curtain()
    client.drag("hand:engage", "tribe:red")
    client.push("Look at my cards")
    client.lift_curtain()
    client.drag("hand:run", "crew:guide")
    assert client.state.exposed == ["pilot"]
    assert client.state.hp["pilot"] == 2


def test_a_seat_with_nothing_playable_is_not_stopped():
    client = sit(crew_turn("hatchet", HOT_SEAT, natives="javelin"))
    client.lift_curtain()
    client.drag("hand:hatchet", "crew:pilot")
    assert list(client.state.gear) == ["pilot"]


def test_with_every_stop_the_screen_looks_the_same_whatever_is_held():
    seen = []
    for held in ("javelin", "destroy"):
        client = sit(crew_turn("hatchet", HOT_SEAT, natives=held), every_stop=True)
        client.lift_curtain()
        client.drag("hand:hatchet", "crew:pilot")
        seen.append((client.screen.table, client.screen.text, client.screen.help, client.buttons))
    assert seen[0] == seen[1]
    assert seen[0][1] == "Respond?"


def test_passing_for_the_turn_is_one_click_shows_and_expires():
    client = sit(crew_turn("fight fight", HOT_SEAT, natives="strike_fear disarm rallying_cry", rage=(3, 8)))
    client.lift_curtain()
    client.drag("hand:fight", "crew:pilot")
    client.push("Pass for this turn")
    assert "Natives: stop passing" in client.buttons
    client.click("warriors:red")
    client.click("warriors:red")
    assert client.screen.text.startswith("End your turn")
    client.push("End turn")
    client.lift_curtain()
    assert "Natives: stop passing" not in client.buttons
    client.push("Draw a card")
    client.push("End turn")
    client.lift_curtain()
    client.drag("hand:fight", "crew:pilot")
    assert client.screen.text == "Respond?"


def test_passing_for_the_turn_does_not_last_into_the_next_game():
    for _ in range(2):
        client = sit(crew_turn("fight", HOT_SEAT, natives="strike_fear"))
        client.lift_curtain()
        client.drag("hand:fight", "crew:pilot")
        assert client.screen.text == "Respond?"
        client.push("Pass for this turn")


def test_a_response_that_would_be_wasted_does_not_stop_play():
    content = changed(SURE_DICE, {"crew_die": ("injury",)})
    client = sit(crew_turn("fight", HOT_SEAT, content, natives="burn_your_dead"), open_hands=True)
    client.drag("hand:fight", "crew:pilot")
    assert "End turn" in client.buttons


@pytest.mark.parametrize("every_stop", [False, True])
def test_a_harmless_roll_stops_only_a_player_who_asked_for_every_stop(every_stop):
    content = changed(SURE_DICE, {"crew_die": ("injury",)})
    client = sit(crew_turn("fight", content=content), every_stop=every_stop)
    client.drag("hand:fight", "crew:pilot")
    assert ("Go on" if every_stop else "End turn") in client.buttons


@pytest.mark.parametrize("every_stop", [False, True])
def test_a_card_with_no_choice_waits_only_for_a_player_who_asked_for_every_stop(every_stop):
    client = sit(crew_turn("jimmy_rig"), every_stop=every_stop)
    client.drag("hand:jimmy_rig", "table")
    if every_stop:
        client.drag("crew:script_girl", "front")
        assert ("script_girl" in client.state.exposed, client.state.sides[CREW].hand) == (True, [])
        client.push("Go on")
    assert len(client.state.sides[CREW].hand) == 3
