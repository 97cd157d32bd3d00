"""A room with no server, and guests who do what the page does."""

import json

from tabletop.catalog import find_game, prepare
from tabletop.controller.referee import Referee
from tabletop.controller.shared_screen import SharedScreen
from tabletop.serving.lobby import Lobby
from tabletop.serving.room import Room
from tabletop.storage import Manners, new_game

PASSING = "type", "full", "pieces", "order", "log", "frames", "sounds", "chime", "message", "result"


class Page:
    """Puts the updates together, as `protocol.js` says."""

    def __init__(self):
        self.texts, self.heard = [], []
        self.room = self.screen = self.refused = self.result = None
        self.token = self.message = ""

    def read(self, text):
        message = json.loads(text)
        self.texts.append(text)
        self.heard.append(message)
        match message["type"]:
            case "welcome":
                self.token, self.album = message["token"], message["assets"].split("/")[2]
            case "room":
                self.room = message
            case "refused":
                self.refused = message["reason"]
            case "notice":
                self.message = message["text"]
            case "screen":
                self._update(message)

    def _update(self, update):
        if update.get("full"):
            self.screen, self._pieces, self._order, self.log = {}, {}, [], []
        self.screen |= {name: value for name, value in update.items() if name not in PASSING}
        self._order = update.get("order", self._order)
        self._pieces |= {piece["id"]: piece for piece in update.get("pieces", ())}
        self._pieces = {name: self._pieces[name] for name in self._order}
        if log := update.get("log"):
            self.log = self.log[log["drop"] :][: log["keep"]] + log["lines"]
        self.message, self.result = update.get("message", self.message), update.get("result", self.result)

    @property
    def pieces(self):
        return list(self._pieces.values())

    @property
    def shown(self):
        """All but what depends on when the guest came."""
        standing = {name: value for name, value in self.screen.items() if name != "news_from"}
        return standing, self.pieces, self.log

    def last(self, kind):
        return next(message for message in reversed(self.heard) if message["type"] == kind)

    def any_action(self, rng):
        """Moves that get on with the game come up most."""
        actions = self.screen["actions"]
        weights = [
            (3 if each.get("primary") else 0.3)
            if each["kind"] == "button"
            else 0.05
            if each.get("quiet")
            else 1
            for each in actions
        ]
        return rng.choices(actions, None if self.screen["text"] == "Are you sure?" else weights)[0]["id"]


class Phone(Page):
    """Also the channel on which the room speaks to it."""

    def __init__(self, room, address="127.0.0.2", **hello):
        super().__init__()
        self._room, self.address, self.is_open = room, address, True
        if hello:
            self.say("hello", **hello)

    def send(self, text):
        assert self.is_open
        self.read(text)

    def close(self):
        self.is_open = False

    def say(self, kind, **fields):
        return self.type(json.dumps({"type": kind, **fields}))

    def type(self, text):
        """Returns what is said in reply, such as why a move is refused."""
        self.message = ""
        self._room.reception.heard(self, text)
        settle(self._room)
        return self.message

    def act(self, action, point=None):
        return self.say("act", point=self.screen["point"] if point is None else point, action=action)

    def drop_out(self):
        self.is_open = False
        self._room.reception.closed(self)
        settle(self._room)

    def again(self):
        """The same guest, on a new connection."""
        return Phone(self._room, self.address, token=self.token)

    @property
    def chairs(self):
        return [chair["id"] for chair in self.room["chairs"] if chair["yours"]]


def settle(room):
    for _ in range(100_000):
        if not room.busy:
            return
        room.work(0)
    raise AssertionError("The room never comes to rest.")


def game_for(name, seed=1, options=None, **manners):
    setup = prepare(find_game(name), options=options)
    return new_game(setup, ["human"] * len(setup.folder.seats), seed, Manners(**manners))


def lobby_of(game, *players, lobby=None):
    """`players` has "phone", "screen" or a bot for each chair. By default, all are for phones."""
    room = Room(game.setup, lambda: None, lobby or Lobby())
    for chair, player in zip(room.lobby.chairs, players or ["phone"] * len(room.lobby.chairs), strict=True):
        if player == "phone":
            room.lobby.give_to_phone(chair)
        elif player != "screen":
            room.lobby.give_to_computer(chair, player)
    return room


def join(room, *chairs, name=""):
    phone = Phone(room, invitation=room.lobby.invitation, name=name)
    for chair in chairs:
        assert phone.say("sit", chair=chair.id) == ""
    return phone


def start(room, game, *, window=False, recovers=False):
    """Returns the host's own screen, if there is a window."""
    room.seat_players(game, stand_ins=True)
    referee = Referee(game, recovers=recovers)
    screen = SharedScreen(referee, room.lobby.phone_chairs) if window else None
    room.start(referee, screen)
    settle(room)
    return screen


def table_of(name, *players, seed=1, options=None, **manners):
    """A game under way, and a phone in each chair that is for one."""
    game = game_for(name, seed, options, **manners)
    room = lobby_of(game, *players)
    phones = [join(room, chair) for chair in room.lobby.phone_chairs]
    start(room, game)
    return room, phones


def make_a_move(phones, rng):
    mover = rng.choice([phone for phone in phones if phone.screen["urgent"] and phone.screen["actions"]])
    mover.act(mover.any_action(rng))
    return mover
