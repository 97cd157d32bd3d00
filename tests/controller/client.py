"""Plays with no window: it holds screens, and answers with action ids."""

from itertools import product, starmap

import attrs

from tabletop.catalog import find_game, prepare
from tabletop.controller import commands
from tabletop.controller.referee import Referee
from tabletop.controller.seat import Seat
from tabletop.controller.shared_screen import SharedScreen
from tabletop.pieces.gestures import Button
from tabletop.storage import Manners, SavedGame, new_game


class Client:
    """Of a `SharedScreen`, or of one `Seat`. It skips the frames, as the window does with animation off."""

    def __init__(self, connection):
        self.connection, self.referee = connection, connection.referee
        self.game, self.match = self.referee.game, self.referee.match
        self.look()

    def look(self):
        if isinstance(self.connection, Seat):
            self.referee.run()
        self.screen = self.connection.next_screen(skip=True)
        return self.screen

    def act(self, action, *arguments):
        """Returns what is said in reply, such as why there can be no undo."""
        assert self.connection.act(self.screen.point, action, *arguments)
        return self.look().message

    def do(self, gesture):
        action = next(action for action in self.screen.controls.actions if action.gesture == gesture)
        return self.act(action.id)

    def named(self, name):
        return self.screen.table.named(name)

    def click(self, name):
        actions = map(self.screen.controls.click, reversed(self.named(name)))
        return self.act(next(filter(None, actions)).id)

    def drag(self, source, onto):
        pairs = product(reversed(self.named(source)), reversed(self.named(onto)))
        return self.act(next(filter(None, starmap(self.screen.controls.drag, pairs))).id)

    def push(self, label):
        return self.act(next(act.id for button, act in self.screen.controls.buttons if button.label == label))

    def any_action(self, rng):
        """Moves that get on with the game come up most."""
        actions = self.screen.controls.actions
        weights = [
            (3 if each.gesture.primary else 0.3)
            if isinstance(each.gesture, Button)
            else 1 - 0.95 * each.quiet
            for each in actions
        ]
        return rng.choices(actions, None if self.screen.text == "Are you sure?" else weights)[0]

    def lift_curtain(self):
        return self.act(commands.LIFT_CURTAIN)

    def reseat(self, seat, player):
        reseat(self.referee, seat, player)
        self.look()

    def undo(self):
        return self.act(commands.UNDO)

    def redo(self):
        return self.act(commands.REDO)

    @property
    def state(self):
        return self.match.state

    @property
    def buttons(self):
        return [button.label for button, _ in self.screen.controls.buttons]


def reseat(referee, seat, player):
    """Hand a whole seat to a bot or to a person. Its people keep their names."""
    for chair in (each for each in referee.game.chairs if each.seat == seat):
        referee.give(chair, player, referee.game.name_in(chair))


def game_of(name, players=("human", "normal"), seed=1, options=None, **manners):
    game = new_game(prepare(find_game(name), options=options), players, seed)
    game.manners = Manners(**{"casual": game.manners.casual, **manners})
    return game


def sit(game, **details):
    """Open a game, new or arranged, at one device. An error in its code fails the test."""
    if isinstance(game, SavedGame):
        game.manners = attrs.evolve(game.manners, **details)
    else:
        game = game_of(game, **details)
    return Client(SharedScreen(Referee(game, recovers=False)))


def log_of(game, viewer=0):
    """The lines that are at hand when a game is opened."""
    return Seat(Referee(game), viewer).story.lines()
