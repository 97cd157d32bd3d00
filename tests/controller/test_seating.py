"""An open decision goes to a person, whoever sits in the other seats."""

from itertools import product

import pytest

from tabletop.bots import HUMAN
from tabletop.catalog import find_game, prepare
from tabletop.controller.recovery import recover
from tabletop.controller.screen import resting_screen
from tabletop.controller.session import Session
from tabletop.engine.secrecy import OMNISCIENT, PUBLIC
from tabletop.storage import Manners, new_game, read_save, write_save

MIXES = [mix for count in (2, 3, 4) for mix in product((HUMAN, "normal"), repeat=count) if HUMAN in mix]
every_mix = pytest.mark.parametrize("players", MIXES, ids=",".join)
either_way = pytest.mark.parametrize("open_hands", [False, True])


def free_table(players, open_hands=False):
    setup = prepare(find_game("free"), options={"players": str(len(players))})
    return Session(new_game(setup, players, 1, Manners(open_hands=open_hands, casual=True)))


def sit_down(session):
    """Play on until a person has the screen, and return their seat."""
    while session.next_frame():
        pass
    seating, players = session.seating, session.game.players
    if seating.curtain is not None:
        assert players[seating.curtain] == HUMAN and seating.viewer == PUBLIC
        session.recap(seating.curtain)
        session.lift_curtain()
    seat = session.play.seat
    assert players[seat] == HUMAN and seating.near == seat
    assert seating.viewer == (OMNISCIENT if session.game.manners.open_hands else seat)
    assert resting_screen(session).who == f"Player {seat + 1}"
    return seat


def draw(session):
    seat, state = sit_down(session), session.match.state
    deck = max(state.things, key=lambda name: len(state.things[name].cards))
    session.attempt(("draw", deck, 1))
    assert sit_down(session) == seat
    assert len(session.match.state.hands[seat]) == len(state.hands[seat]) + 1


@either_way
@every_mix
def test_each_person_gets_the_screen_and_no_bot_does(players, open_hands, tmp_path):
    session, people = free_table(players, open_hands), [s for s, each in enumerate(players) if each == HUMAN]
    assert sit_down(session) == people[0]
    for seat in people:
        session.take_seat(seat)
        assert sit_down(session) == seat
        draw(session)
    session.take_seat(people[0])
    assert session.undo() == ""
    draw(session)

    write_save(session.game, tmp_path / "table.tabletop")
    reopened = Session(read_save(tmp_path / "table.tabletop"))
    assert sit_down(reopened) == people[0]
    draw(reopened)


@either_way
@every_mix
def test_any_seat_can_change_hands(players, open_hands):
    for seat, player in enumerate(players):
        session = free_table(players, open_hands)
        draw(session)
        session.reseat(seat, "normal" if player == HUMAN else HUMAN)
        if not session.seating.people:
            session.reseat((seat + 1) % len(players), HUMAN)
        draw(session)


def test_an_error_at_an_open_decision_is_not_blamed_on_a_bot_in_the_first_seat():
    session = free_table(("normal", HUMAN))
    sit_down(session)
    assert "during a move" in recover(session, ValueError())
