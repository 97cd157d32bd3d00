"""The room's file, by which the same phones come back to a game that is continued."""

import json
import os
import shutil
from pathlib import Path

import pytest

from tabletop.controller.referee import Referee
from tabletop.errors import InputError
from tabletop.serving.keeping import read_room
from tabletop.serving.room import Room
from tabletop.storage import read_save
from tabletop.storage.slots import room_file
from tests.serving.guests import Phone, game_for, join, lobby_of, settle

FORMAT_1 = Path(__file__).parents[1] / "fixtures" / "ferox-format-1.room"


@pytest.fixture
def hosted():
    """A game with one phone at it, and its slot."""
    game = game_for("ferox")
    room = lobby_of(game)
    # So that no painter is started.
    room.assets.close()
    room.listen("127.0.0.1", 0)
    phone = join(room, room.lobby.chairs[0], name="Kim")
    room.seat_players(game, stand_ins=True)
    referee = Referee(game, recovers=False)
    room.start(referee)
    slot = referee.start_autosave(print).path
    settle(room)
    yield room, phone, slot
    room.close()
    referee.close()


def reopen(save, kept):
    game = read_save(save)
    room = Room(game.setup, lambda: None, kept.lobby)
    room.adopt_players(game)
    room.start(Referee(game, recovers=False))
    settle(room)
    return room


def test_a_guests_token_opens_the_same_seat_in_the_continued_game(hosted):
    room, phone, slot = hosted
    kept = read_room(slot)
    assert (kept.address, kept.port, kept.lobby.code) == ("127.0.0.1", room.server.port, room.lobby.code)
    continued = reopen(slot, kept)
    assert not continued.lobby.guests[0].present
    back = Phone(continued, token=phone.token)
    assert (back.chairs, back.room["name"], back.pieces) == (phone.chairs, "Kim", phone.pieces)
    # The computer was only standing in.
    assert join(continued, continued.lobby.chairs[1]).chairs == ["natives"]


@pytest.mark.skipif(os.name != "posix", reason="Windows has no such modes")
def test_only_its_owner_can_read_it_and_the_save_has_no_token(hosted):
    room, phone, slot = hosted
    join(room)
    assert room_file(slot).stat().st_mode & 0o077 == 0
    assert phone.token.encode() not in slot.read_bytes()


def test_a_game_that_is_no_longer_hosted_has_none(hosted):
    room, phone, slot = hosted
    room.stop_hosting()
    settle(room)
    assert (read_room(slot), phone.refused) == (None, "closed")


def test_format_1(tmp_path):
    shutil.copy(FORMAT_1, tmp_path / "game.room")
    kept = read_room(tmp_path / "game.tabletop")
    [guest] = kept.lobby.guests
    assert (kept.port, guest.name, kept.lobby.sitters["film_crew"].guest) == (8642, "Kim", guest.number)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda data: data.update(format=2), "newer version"),
        (lambda data: data.update(port=70_000), "damaged"),
        (lambda data: data.pop("lobby"), "damaged"),
        (lambda data: data["lobby"].update(invitation=""), "damaged"),
        (lambda data: data["lobby"]["guests"][0].update(token=""), "damaged"),
        (lambda data: data["lobby"]["sitters"]["natives"].update(bot="genius"), "damaged"),
        (lambda data: data["lobby"].update(padding="x" * 100_000), "over 100 kB"),
    ],
)
def test_a_damaged_one_lets_nobody_in(change, cause, tmp_path):
    data = json.loads(FORMAT_1.read_text())
    change(data)
    (tmp_path / "game.room").write_text(json.dumps(data))
    with pytest.raises(InputError, match=rf"game\.room.*{cause}"):
        read_room(tmp_path / "game.tabletop")
