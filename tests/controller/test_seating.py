"""An open decision goes to a person, whoever sits in the other seats."""

from itertools import product

import pytest

from tabletop.bots import HUMAN
from tabletop.controller import commands
from tabletop.controller.referee import Referee
from tabletop.controller.shared_screen import SharedScreen
from tabletop.engine.secrecy import OMNISCIENT, PUBLIC
from tabletop.pieces.gestures import Click
from tabletop.storage import read_save, write_save
from tests.controller.client import Client, game_of, sit
from tests.marks import long

MIXES = [mix for count in (2, 3, 4) for mix in product((HUMAN, "normal"), repeat=count) if HUMAN in mix]
every_mix = pytest.mark.parametrize(
    "players", [mix if len(mix) < 4 else long(mix) for mix in MIXES], ids=",".join
)
either_way = pytest.mark.parametrize("open_hands", [False, True])


def free_table(players, open_hands=False):
    options = {"players": str(len(players))}
    return game_of("free", players, options=options, open_hands=open_hands, casual=True)


def sit_down(client):
    """Lift any curtain, and return the seat of the person who then has the screen."""
    if client.screen.hand_over:
        assert client.game.players[client.connection.curtain] == HUMAN and client.screen.viewer == PUBLIC
        client.lift_curtain()
    seat = client.screen.near
    assert client.game.players[seat] == HUMAN
    assert client.screen.viewer == (OMNISCIENT if client.game.manners.open_hands else seat)
    assert client.screen.who == f"Player {seat + 1}"
    return seat


def take_seat(client, seat):
    if sit_down(client) != seat:
        client.do(Click(f"seat:{seat}"))


def draw(client):
    seat, state = sit_down(client), client.state
    deck = max(state.things, key=lambda name: len(state.things[name].cards))
    assert client.act(commands.ATTEMPT, ("draw", deck, 1)) == ""
    assert sit_down(client) == seat
    assert len(client.state.hands[seat]) == len(state.hands[seat]) + 1


@either_way
@every_mix
def test_each_person_gets_the_screen_and_no_bot_does(players, open_hands, tmp_path):
    client, people = (
        sit(free_table(players, open_hands)),
        [s for s, each in enumerate(players) if each == HUMAN],
    )
    assert sit_down(client) == people[0]
    for seat in people:
        take_seat(client, seat)
        assert sit_down(client) == seat
        draw(client)
    take_seat(client, people[0])
    assert client.undo() == ""
    draw(client)

    write_save(client.game, tmp_path / "table.tabletop")
    reopened = sit(read_save(tmp_path / "table.tabletop"))
    assert sit_down(reopened) == people[0]
    draw(reopened)


@either_way
@every_mix
def test_any_seat_can_change_hands(players, open_hands):
    for seat, player in enumerate(players):
        client = sit(free_table(players, open_hands))
        draw(client)
        client.reseat(seat, "normal" if player == HUMAN else HUMAN)
        if not client.game.people:
            client.reseat((seat + 1) % len(players), HUMAN)
        draw(client)


def test_an_error_at_an_open_decision_is_not_blamed_on_a_bot_in_the_first_seat():
    client = Client(SharedScreen(Referee(free_table(("normal", HUMAN)))))
    client.connection.fail(ValueError())
    assert "during a move" in client.look().trouble.text
