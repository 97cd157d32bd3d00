"""What each seat hears."""

import pytest

from tabletop.api import Sound, Tone, sounds
from tabletop.controller import commands
from tabletop.controller.referee import Referee
from tabletop.controller.replay import Replay
from tabletop.controller.seat import Seat
from tests.controller.client import Client, game_of, sit
from tests.controller.test_hot_seat import watch
from tests.controller.test_pace import end_the_turn, play_back
from tests.rules.ferox.positions import HOT_SEAT, crew_turn
from tests.sample_games import DUEL

SECRET = Sound("secret", (Tone(440, 0.1),))


def heard(screens):
    return [sound for screen in screens for sound in screen.sounds]


@pytest.fixture
def secrets_sound(monkeypatch):
    """Any event that brings a secret along has a sound of its own."""

    def sound(_look, event, _view):
        return SECRET if event.secret else sounds.TOKEN

    monkeypatch.setattr(type(crew_turn("").setup.look), "sound", sound)


def test_a_persons_own_move_is_heard_once_even_with_animation_off():
    client = sit(crew_turn("hatchet"))
    client.push("Draw a card")
    assert sounds.DRAW in client.screen.sounds
    assert client.look().sounds == ()


def test_a_half_made_play_is_heard_as_it_is_shown_and_not_again(monkeypatch):
    game = crew_turn("fight")
    monkeypatch.setattr(
        type(game.setup.look), "sound", lambda _, event, view: sounds.CARD if event.kind == "played" else None
    )
    client = sit(game)
    client.act(next(each.id for each in client.screen.controls.actions if "hand:fight" in repr(each.gesture)))
    assert client.connection.seat.choosing.begun and client.screen.sounds == (sounds.CARD,)
    later = []
    while client.connection.seat.choosing and client.connection.seat.choosing.begun:
        gold = [action for button, action in client.screen.controls.buttons if button.primary]
        client.act((gold or client.screen.controls.actions)[0].id)
        later.append(client.screen)
    assert later and sounds.CARD not in heard(later)


def test_a_chime_says_when_the_computer_has_had_its_turn():
    screens = play_back(*end_the_turn(crew_turn("fight", natives="javelin")))
    assert heard(screens).count(sounds.YOUR_TURN) == 1 and sounds.YOUR_TURN in screens[-1].sounds


def test_a_person_alone_hears_their_own_secrets(secrets_sound):
    client = sit(crew_turn("hatchet"))
    client.push("Draw a card")
    assert SECRET in client.screen.sounds and not client.screen.overheard


def test_rivals_at_one_device_hear_only_what_everybody_knows(secrets_sound):
    client = sit(crew_turn("hatchet", HOT_SEAT))
    client.lift_curtain()
    client.push("Draw a card")
    assert client.screen.sounds == (sounds.TOKEN,) and client.screen.overheard
    replay = Replay(client.game, 0, 0)
    for step in range(len(replay.steps)):
        replay.go_to(step)
        assert SECRET not in replay.next_screen().sounds
    client.push("End turn")
    caught_up = watch(client)
    assert len(caught_up) > 1 and heard(caught_up) == []


def test_each_seat_hears_its_own_end_once():
    referee = Referee(game_of(DUEL, HOT_SEAT))
    loser, winner = (Client(Seat(referee, seat)) for seat in (0, 1))
    loser.act(commands.CONCEDE, 0)
    assert (loser.screen.sounds, winner.look().sounds) == ((sounds.LOSE,), (sounds.WIN,))
    assert winner.look().sounds == ()
