"""The host's screen beside phones: whose secrets it shows, and whom it can act for."""

from random import Random

import pytest
from tabletop.games.ferox.table import FeroxLook

from tabletop.controller import commands
from tabletop.controller.replay import Replay
from tabletop.engine.secrecy import PUBLIC
from tabletop.storage import read_save, write_save
from tabletop.storage.settings import Settings
from tests.controller.devices import DESK, Party
from tests.controller.test_hot_seat import secrets_in
from tests.rules.ferox.positions import HOT_SEAT, crew_turn
from tests.sample_games import DUEL


def ferox(*places, **details):
    return Party("ferox", *places, game=crew_turn("hatchet", HOT_SEAT, natives="barrier"), **details)


def free_table(*places):
    return Party("free", *places, options={"players": str(len(places))}, casual=True)


@pytest.mark.parametrize("seat", [0, 1])
def test_one_person_at_the_desk_keeps_their_view_with_no_curtain_even_after_reopening(seat, tmp_path):
    places, rng = ((DESK, "Ann"), ("Ann", DESK))[seat], Random(1)
    party = Party(DUEL, *places)
    party.play_until(lambda: len(party.match.choices) > 5, rng)
    write_save(party.game, tmp_path / "game.tabletop")
    reopened = Party(DUEL, *places, game=read_save(tmp_path / "game.tabletop", party.game.setup.folder))
    reopened.play_until(lambda: reopened.match.outcome, rng)
    screens = *party.desk.screens, *reopened.desk.screens
    assert {(each.viewer, each.company, each.hand_over) for each in screens} == {(seat, (seat,), None)}


def test_with_nobody_at_the_desk_it_is_the_public_table_and_acts_for_nobody():
    party = ferox("Ann", "Bob")
    desk = party.desk
    assert (desk.screen.viewer, desk.screen.text, desk.screen.controls.actions) == (
        PUBLIC,
        "Ann is deciding.",
        (),
    )
    party["Ann"].push("Draw a card")
    before = party.match.point
    assert "own moves" in desk.undo() and desk.act(commands.CONCEDE, 0) == ""
    assert (party.match.point, party.match.outcome, party.referee.requests.pending) == (before, None, None)
    replay = Replay(party.game, desk.connection.seat.viewer, 0)
    assert not replay.act(replay.next_screen().point, commands.LOOK_AS, 0)
    assert secrets_in((desk.screens, desk.connection.log_text(), replay.next_screen())) == set()


def test_two_at_the_desk_get_the_curtain_and_the_one_with_a_phone_does_not():
    party = free_table(DESK, "Ann", DESK)
    assert party.desk.connection.curtain == 0 and party["Ann"].screen.urgent
    party.desk.lift_curtain()
    party.desk.push("Next player")
    assert party.desk.connection.curtain == 2


@pytest.mark.parametrize(("heir", "rival"), [("Ann", "Bob"), ("Ann", "normal"), ("normal", "Bob")])
def test_a_seats_secrets_leave_the_desk_with_its_chair(heir, rival):
    party = ferox(DESK, rival)
    party.referee.paused, stale = True, party.desk.screen
    assert secrets_in(stale) == {"Hatchet"}
    party.desk.screens.clear()
    party.move(0, heir)
    assert secrets_in(party.desk.screens) == set() and party.desk.screen.viewer == PUBLIC
    assert not party.desk.connection.act(stale.point, stale.controls.actions[0].id)


def test_a_lone_player_watches_the_computer_play_their_hand_until_a_phone_joins():
    party = ferox(DESK, "normal")
    party.referee.paused = True
    party.move(0, "normal")
    assert party.desk.screen.viewer == 0
    party.move(1, "Bob")
    assert party.desk.screen.viewer == PUBLIC


@pytest.mark.parametrize(("seat", "secret"), [(0, "Hatchet"), (1, "Barrier")])
def test_a_phones_chair_comes_to_the_desk_behind_the_curtain(seat, secret):
    party = ferox("Ann", "Bob")
    party.move(seat, DESK)
    assert party.desk.connection.curtain == seat and secrets_in(party.desk.screens) == set()
    party.desk.lift_curtain()
    assert secrets_in(party.desk.screen) == {secret}


def test_a_phones_chair_that_goes_to_the_computer_is_not_shown_at_the_desk():
    party = ferox("Ann", "Bob")
    party.move(0, "normal")
    party.referee.paused = True
    party.move(1, "normal")
    assert {screen.viewer for screen in party.desk.screens} == {PUBLIC}


def test_a_playtesters_levers_are_put_away_while_a_rival_with_a_phone_has_secrets():
    party = Party("ferox", DESK, "Ann", playtest=True)
    assert party.desk.screen.levers is None and commands.PUT_CARD not in party.desk.screen.commands


def test_a_device_sounds_only_what_is_public_while_a_rival_may_be_in_the_room():
    assert ferox("Ann", "Bob")["Ann"].screen.overheard and ferox(DESK, "Bob").desk.screen.overheard
    assert not ferox("Ann", "normal")["Ann"].screen.overheard


@pytest.mark.parametrize("windowless", [False, True])
def test_a_guest_is_told_of_trouble_in_plain_words(windowless, monkeypatch):
    party = ferox("Ann", "Bob", referee={"recovers": True, "windowless": windowless})
    with monkeypatch.context() as patch:
        patch.setattr(FeroxLook, "prompt", lambda *_: 1 / 0)
        party.settle()
    party.settle()
    assert "ZeroDivisionError" in party.desk.screen.trouble.text
    for guest in party["Bob"], party.watcher:
        assert not {"/", "\\", "("} & {*guest.screen.trouble.text}
        assert guest.screen.commands == (commands.CARRY_ON,) * (windowless and guest is party["Bob"])
        assert not guest.connection.act(guest.screen.point, commands.UNDO)
    party["Bob" if windowless else DESK].act(commands.CARRY_ON)
    assert party["Ann"].screen.urgent


def test_waiting_names_the_rival_in_a_duel_and_nobody_whose_turn_may_be_a_secret():
    party = ferox("Ann", "Bob")
    assert party["Bob"].screen.text == party.watcher.screen.text == "Ann is deciding."
    assert ferox(DESK, "Bob")["Bob"].screen.text == "The Film Crew is deciding."
    assert free_table("Ann", "Bob").watcher.screen.text == "The players can move at any time."


def test_a_new_name_is_in_the_log_at_once_and_is_no_change_of_hands():
    party = Party(DUEL, "Ann", "Bob")
    mover = next(phone for phone in party.phones.values() if phone.screen.urgent)
    mover.act(next(each.id for each in mover.screen.controls.actions if each.title != "Pass"))
    begun, point = mover.connection.choosing, mover.screen.point
    assert begun.play.answers
    for chair in party.game.chairs:
        party.referee.give(chair, "human", "Zed")
    party.settle()
    assert (mover.connection.choosing, mover.screen.point, party.game.reseated) == (begun, point, False)
    other = next(chair for chair in party.game.chairs if chair.seat != begun.seat)
    party.move(other.seat, "easy")
    assert (mover.connection.choosing, mover.screen.point, party.game.reseated) == (begun, point, True)

    party = ferox("Ann", "Bob")
    party["Ann"].push("Draw a card")
    party.referee.give(party.game.chairs[0], "human", "Zed")
    assert "Zed" in repr(party["Bob"].look().log) and "Ann" not in repr(party["Bob"].screen.log)


def test_at_the_free_table_a_drag_outlasts_anothers_move_and_undo_is_of_ones_own():
    party = free_table(DESK, "Ann", "Bob")
    deck = max(party.match.state.things, key=lambda name: len(party.match.state.things[name].cards))
    # Nobody is sent a screen in between.
    for name in ("Ann", DESK, "Bob"):
        assert party[name].connection.act(party[name].screen.point, commands.ATTEMPT, ("draw", deck, 1))
    party.settle()
    assert [len(hand) for hand in party.match.state.hands] == [1, 1, 1]
    party.desk.undo()
    party["Ann"].act(commands.AGREE)
    party["Bob"].act(commands.AGREE)
    assert [len(hand) for hand in party.match.state.hands] == [0, 1, 0]


def test_a_guest_cannot_silence_the_hosts_warnings():
    party = Party("terrorscape", "normal", "Ann", "Ann", "Ann", options={"survivors": "anna,william,marco"})
    settings = party.referee.cautions.settings = Settings()
    party["Ann"].push("Go on to Discover")
    party["Ann"].push("Yes, and stop warning")
    assert settings.silenced_warnings == []
