"""Two games that differ only in what a guest may not know send that guest the same bytes."""

from itertools import count

import pytest

from tabletop.engine.secrecy import PUBLIC
from tabletop.serving.guest_seat import GuestSeat
from tests.controller.twins import twins_compared
from tests.marks import long
from tests.sample_games import DUEL
from tests.serving.guests import join, lobby_of, settle, start


@pytest.fixture
def through_a_phone(monkeypatch):
    def attend(game, viewer):
        secrets = count()
        monkeypatch.setattr("tabletop.serving.lobby.new_secret", lambda: f"secret {next(secrets):016}")
        room = lobby_of(game)
        phone = {chair.seat: join(room, chair) for chair in room.lobby.chairs}.get(viewer) or join(room)
        if viewer == PUBLIC:
            phone.say("watch")
        start(room, game)
        [album] = [each.album for each in room.reception.visits.values() if each.channel is phone]

        def received():
            """Every message, and every picture and sound that the guest can fetch."""
            settle(room)
            return phone.texts, album._page | album._page_before

        return room.referee, received

    return attend


@pytest.mark.parametrize(
    ("name", "rounds", "enough"),
    [(DUEL, 1, 1), *(long(name, 3, 45) for name in ("ferox", "feralis", "terrorscape"))],
)
def test_twin_worlds_send_a_guest_the_same_messages_and_pictures(name, rounds, enough, through_a_phone):
    assert twins_compared(name, rounds, enough, through_a_phone) >= enough / 3


def test_twin_worlds_catch_a_message_that_tells_a_secret(monkeypatch, through_a_phone):
    advance = GuestSeat.advance

    def leaking(seat, **details):
        seat.seat.say(repr(seat.referee.match.state))
        return advance(seat, **details)

    monkeypatch.setattr(GuestSeat, "advance", leaking)
    with pytest.raises(AssertionError, match=r"^seat -?\d can tell"):
        twins_compared(DUEL, 1, 1, through_a_phone)
