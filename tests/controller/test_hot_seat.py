"""Two people at one screen."""

from random import Random

import pytest

from tabletop.controller import commands
from tabletop.engine.secrecy import PUBLIC
from tests.controller.client import sit
from tests.rules.ferox.positions import HOT_SEAT, crew_turn, natives_turn

NATIVES = 1


def secrets_in(screen):
    return {name for name in ("Hatchet", "Pistol", "Barrier") if name in repr(screen)}


def test_the_curtain_hides_one_seats_secrets_from_the_next():
    client = sit(crew_turn("hatchet", HOT_SEAT, crew_deck="pistol", natives="barrier"))
    assert secrets_in(client.screen) == set()
    client.lift_curtain()
    # A player may read what is in their own deck, though not in its order.
    assert secrets_in(client.screen) == {"Hatchet", "Pistol"}
    assert "Pistol" not in repr(client.screen.log)
    client.push("Draw a card")
    assert "Pistol" in repr(client.screen.log)
    client.push("End turn")
    assert client.screen.hand_over.seat_name == "Natives"
    assert secrets_in(client.screen) == set()
    client.lift_curtain()
    assert secrets_in(client.screen) == {"Barrier"}


def watch(client):
    """Lift the curtain, and return every screen up to the next question."""
    shared = client.connection
    assert shared.act(client.screen.point, commands.LIFT_CURTAIN)
    screens = [shared.next_screen()]
    while screens[-1].playing:
        screens.append(shared.next_screen())
    client.screen = screens[-1]
    return screens


def test_whoever_takes_the_screen_watches_what_they_missed_from_their_own_side():
    client = sit(crew_turn("hatchet", HOT_SEAT, crew_deck="pistol", natives="barrier"))
    assert not watch(client)[0].playing
    client.push("Draw a card")
    client.push("End turn")
    *played, asked = watch(client)
    assert "Film Crew draw" in repr(played[0].frames)
    assert {screen.viewer for screen in played} == {NATIVES} and asked.urgent
    assert secrets_in(played) == {"Barrier"}
    assert [line.title for line in asked.log.lines[asked.log.news_from :]] == [
        screen.frames[-1].narration.title for screen in played if screen.frames[-1].narration.title
    ]


def test_nobody_watches_again_what_was_played_on_the_shared_view():
    client = sit("ferox", players=HOT_SEAT)
    client.click("crew:guide")
    client.click("crew:pilot")
    client.push("Look at my cards")
    assert [screen.playing for screen in watch(client)] == [False]


@pytest.mark.long
def test_a_big_moment_that_everybody_watched_is_left_out_of_what_one_of_them_missed():
    client, rng = sit("terrorscape", players=HOT_SEAT, seed=1), Random(1)
    shared, together, alone = client.connection, set(), set()
    for _ in range(300):
        screen = client.screen
        action = commands.LIFT_CURTAIN if screen.hand_over else client.any_action(rng).id
        assert shared.act(screen.point, action)
        while (screen := shared.next_screen()).playing:
            if screen.frames[-1].moment:
                (together if screen.viewer == PUBLIC else alone).add(shared.seat.story.told)
        client.screen = screen
    assert together and alone and not together & alone


def test_a_choice_that_needs_no_secret_is_made_on_the_shared_view():
    client = sit("ferox", players=HOT_SEAT)
    assert not client.screen.hand_over
    assert client.screen.viewer == PUBLIC
    client.click("crew:guide")
    client.click("crew:pilot")
    assert (client.screen.who, client.screen.hand_over) == ("Natives", None)
    client.push("Look at my cards")
    client.lift_curtain()
    assert client.screen.viewer == NATIVES


def test_a_turn_with_nothing_to_play_is_still_taken_behind_the_curtain():
    client = sit(natives_turn("disarm", HOT_SEAT))
    client.lift_curtain()
    assert (client.screen.who, client.buttons) == ("Natives", ["Draw a card"])


def test_a_drawn_card_can_be_read_before_the_curtain_falls():
    client = sit(natives_turn("disarm", HOT_SEAT, natives_deck="javelin"))
    client.lift_curtain()
    client.push("Draw a card")
    assert client.named("hand:javelin")
    assert client.buttons == ["End turn"]


def test_open_hands_need_no_curtain():
    client = sit(crew_turn("hatchet", HOT_SEAT, natives="barrier"), open_hands=True)
    assert not client.screen.hand_over
    assert "Barrier" in repr(client.screen)
    client.push("Draw a card")
    client.push("End turn")
    client.drag("hand:barrier", "table")
    assert [item.face for item in client.state.items] == ["barrier"]
