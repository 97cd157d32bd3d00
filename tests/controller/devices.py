"""One game at several devices, driven as the room and the window drive it."""

from tabletop.bots import HUMAN
from tabletop.controller import commands
from tabletop.controller.referee import Referee
from tabletop.controller.remote_seat import remote_seat
from tabletop.controller.shared_screen import SharedScreen
from tests.controller.client import Client, game_of

DESK = "desk"
TEAM = {"survivors": "anna,william,marco"}


class Screenful(Client):
    """It keeps every screen that differs from the one before, and every message."""

    def __init__(self, party, connection):
        self.party, self.screens, self.said, self.screen = party, [], [], None
        super().__init__(connection)

    def look(self):
        while True:
            screen = self.connection.next_screen()
            if screen != self.screen:
                self.screens.append(screen)
            self.screen = screen
            self.said += [screen.message] * bool(screen.message)
            if not screen.playing:
                return screen

    def act(self, action, *arguments):
        heard = len(self.said)
        assert self.connection.act(self.screen.point, action, *arguments)
        self.party.settle()
        return "".join(self.said[heard:])

    def surely(self):
        """Accept a warning, if there is one."""
        if self.screen.text == "Are you sure?":
            self.act(self.screen.controls.actions[-2].id)


class Party:
    """`places` has, for each chair in order, DESK, the name of a bot, or a capitalised name for a phone."""

    def __init__(self, name, *places, seed=1, options=None, game=None, referee=None, **manners):
        if game is None:
            seats = int((options or {}).get("players", 2))
            game = game_of(name, (HUMAN,) * seats, seed, options, **manners)
        self.game, self.match = game, game.match
        self.places = dict(zip(game.chairs, places, strict=True))
        for chair, place in self.places.items():
            game.sit(chair, *self._sitter(place))
        self.referee = Referee(game, **{"recovers": False, **(referee or {})})
        self.referee.run()
        self.desk = Screenful(self, SharedScreen(self.referee, self._elsewhere))
        self.watcher = Screenful(self, remote_seat(self.referee, ()))
        self.phones = {}
        for place in dict.fromkeys(filter(str.istitle, places)):
            self.reconnect(place)

    @staticmethod
    def _sitter(place):
        return (HUMAN, place) if place.istitle() else (HUMAN if place == DESK else place, "")

    @property
    def _elsewhere(self):
        return [chair for chair, place in self.places.items() if place.istitle()]

    def __getitem__(self, name):
        return self.desk if name == DESK else self.phones[name]

    @property
    def clients(self):
        return [self.desk, self.watcher, *self.phones.values()]

    def chairs_at(self, place):
        return [chair for chair, each in self.places.items() if each == place]

    def settle(self):
        self.referee.run()
        for client in self.clients:
            client.look()

    def reconnect(self, name):
        if name in self.phones:
            self.phones.pop(name).connection.close()
        if chairs := self.chairs_at(name):
            self.phones[name] = Screenful(self, remote_seat(self.referee, chairs))

    def move(self, number, place):
        """Give a chair to the desk, a phone or a bot."""
        chair = self.game.chairs[number]
        before, self.places[chair] = self.places[chair], place
        self.desk.connection.leave_to_others(self._elsewhere)
        self.referee.give(chair, *self._sitter(place))
        self.referee.run()
        for name in filter(str.istitle, (before, place)):
            self.reconnect(name)
        self.settle()

    def any_move(self, rng):
        if self.desk.screen.hand_over:
            return self.desk.act(commands.LIFT_CURTAIN)
        movers = [client for client in self.clients if client.screen.urgent]
        assert movers, f"nobody can answer {self.match.decision.question.name}: {[*self.places.values()]}"
        mover = rng.choice(movers)
        return mover.act(mover.any_action(rng).id)

    def play_until(self, reached, rng, most=3000):
        for _ in range(most):
            if reached() or self.match.outcome:
                break
            self.any_move(rng)
        assert reached()
