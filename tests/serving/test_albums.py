import json
from random import Random

import pytest

from tabletop.catalog import find_game, prepare
from tabletop.controller.referee import Referee
from tabletop.serving.room import Room
from tabletop.storage import new_game


class Phone:
    """Keeps what is on show."""

    address = "127.0.0.1"

    def __init__(self):
        self.fields, self.pieces, self.ever = {}, {}, set()

    def send(self, text):
        message = json.loads(text)
        if message["type"] == "welcome":
            self.chime = message["chime"]
        self.ever |= pictures_in(message)
        self.pieces |= {piece["id"]: piece for piece in message.pop("pieces", ())}
        self.fields |= message | {"frames": None}

    def close(self):
        pass

    def on_show(self):
        pieces = [self.pieces[name] for name in self.fields["order"]]
        return pictures_in([self.fields, pieces]) | {self.chime}


def pictures_in(data):
    if isinstance(data, dict):
        return {data["id"]} if "margin" in data else pictures_in(list(data.values()))
    return set().union(*map(pictures_in, data)) if isinstance(data, list) else set()


@pytest.mark.long
@pytest.mark.parametrize("name", ["feralis", "terrorscape"])
def test_an_album_lets_old_pictures_go_but_none_that_is_on_show(monkeypatch, name):
    monkeypatch.setattr("tabletop.serving.assets.PAGE_LENGTH", 3)
    game, phone, rng = new_game(prepare(find_game(name)), ("human", "normal"), 2), Phone(), Random(2)
    room = Room(game.setup, lambda: None)
    room.adopt_players(game)
    guest = room.lobby.reserve([chair for chair in game.chairs if chair.seat == 0])
    room.start(Referee(game))
    message = {"type": "hello", "token": guest.token}
    for _ in range(60):
        room.reception.heard(phone, json.dumps(message))
        while room.busy:
            room.work(1)
        key = phone.fields["assets"].split("/")[2]
        assert all(room.assets.find(key, each) for each in phone.on_show())
        if not (actions := phone.fields["actions"]):
            break
        message = {"type": "act", "point": phone.fields["point"], "action": rng.choice(actions)["id"]}
    assert not all(room.assets.find(key, each) for each in phone.ever)
    room.close()
