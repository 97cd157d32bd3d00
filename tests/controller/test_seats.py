"""Two people at two devices: each has a `Seat`."""

from itertools import product
from random import Random

import pytest

from tabletop.bots import HUMAN
from tabletop.controller import commands
from tabletop.controller.referee import Referee
from tabletop.controller.seat import Seat
from tabletop.engine.secrecy import PUBLIC
from tabletop.pieces.gestures import Button
from tabletop.storage.files import to_bytes
from tests.controller.client import Client, game_of
from tests.controller.twins import twins_compared
from tests.marks import long_but
from tests.sample_games import DUEL, THROWS

BOTH = HUMAN, HUMAN
TWO_SEAT_GAMES = ["ferox", "feralis", "terrorscape"]


class Remote(Client):
    """It counts the frames that it is shown."""

    def __init__(self, referee, viewer, skip=False):
        self._skip, self.frames = skip, 0
        super().__init__(Seat(referee, viewer))

    def look(self):
        self.referee.run()
        while True:
            self.screen = self.connection.next_screen(skip=self._skip)
            self.frames += len(self.screen.frames)
            if not self.screen.playing:
                return self.screen


def two_seats(game, **details):
    referee = Referee(game, recovers=False)
    return [Remote(referee, seat, **details) for seat in (0, 1)]


def make_a_move(clients, rng):
    [mover] = [client for client in clients if client.screen.urgent]
    mover.act(mover.any_action(rng).id)
    clients[1 - clients.index(mover)].look()


def whole(name):
    return pytest.param(name, None, marks=pytest.mark.long)


@pytest.mark.parametrize(
    ("name", "moves"),
    [(DUEL, None), *((name, 12) for name in TWO_SEAT_GAMES), *map(whole, [*TWO_SEAT_GAMES, THROWS])],
)
def test_a_game_is_played_through_two_seats(name, moves):
    clients, rng = two_seats(game_of(name, BOTH)), Random(1)
    for _ in range(moves or 5000):
        if clients[0].match.outcome:
            break
        make_a_move(clients, rng)
        assert [(each.screen.viewer, each.screen.hand_over) for each in clients] == [(0, None), (1, None)]
    assert all(client.frames and client.screen.log.lines for client in clients)
    if moves is None:
        winners = clients[0].match.outcome.winners
        told = [client.screen.result.verdict for client in clients]
        assert told == [
            ("You win" if seat in winners else "You lose") if winners else "A draw" for seat in (0, 1)
        ]


def test_at_the_free_table_both_seats_may_act_and_one_move_makes_the_others_screen_stale():
    first, second = two_seats(game_of("free", BOTH))
    assert first.screen.urgent and second.screen.urgent
    draw = next(action for button, action in second.screen.controls.buttons if button.label == "Draw")
    first.push("Draw")
    assert not second.connection.act(second.screen.point, draw.id)
    second.look()
    second.push("Draw")
    assert [len(hand) for hand in first.state.hands] == [1, 1]
    first.look()
    assert first.undo() == "" and [len(hand) for hand in first.state.hands] == [1, 1]
    assert second.look().request


@pytest.mark.parametrize("name", long_but(["feralis"], TWO_SEAT_GAMES))
def test_a_stale_action_or_another_seats_changes_nothing(name):
    clients, rng = two_seats(game_of(name, BOTH), skip=True), Random(2)
    watcher, match, old = Remote(clients[0].referee, PUBLIC, skip=True), clients[0].match, []
    for _ in range(10):
        [mover] = [client for client in clients if client.screen.urgent]
        other, before, screen = clients[1 - clients.index(mover)], match.segments[-1], mover.screen
        half_play = mover.connection.choosing.play
        ids = [*(action.id for action in screen.controls.actions), commands.UNDO, commands.HINT]
        for client, action in product((other, watcher), ids):
            assert not client.connection.act(screen.point, action)
        for point, action in product(old, ids):
            assert not mover.connection.act(point, action)
        for action in ids[:-2]:
            assert not watcher.connection.act(watcher.screen.point, action)
        assert other.act(commands.CONCEDE, mover.screen.viewer) == ""
        assert (match.segments[-1], match.outcome) == (before, None)
        assert mover.connection.choosing.play is half_play
        old.append(screen.point)
        make_a_move(clients, rng)


@pytest.mark.parametrize(
    "message",
    [("nonsense",), ("0", 1), (commands.CONCEDE,), (commands.CONCEDE, "0"), (commands.STOP_EVERYWHERE, True)],
    ids=str,
)
def test_a_malformed_action_or_one_of_the_hosts_is_refused(message):
    client = next(each for each in two_seats(game_of(DUEL, BOTH)) if each.screen.urgent)
    before = to_bytes(client.game)
    assert not client.connection.act(client.screen.point, *message)
    assert to_bytes(client.game) == before
    client.act(client.screen.controls.actions[0].id)


def test_only_the_seat_that_conceded_or_undid_can_take_it_back():
    first, second = two_seats(game_of(DUEL, BOTH, casual=True))
    first.act(commands.CONCEDE, 0)
    second.look()
    assert second.undo().startswith("Only the player who conceded") and second.match.outcome
    assert first.undo() == "" and second.look().request
    second.act(commands.AGREE)
    assert not first.match.outcome
    assert second.redo() == "There is nothing to redo."
    first.look()
    assert first.redo() == "" and second.look().request
    second.act(commands.AGREE)
    assert first.match.outcome


def test_the_referee_plays_on_with_nobody_looking_and_a_seat_catches_up_later():
    referee = Referee(game_of(DUEL, ("normal", "normal")), recovers=False)
    seat = Seat(referee, PUBLIC)
    referee.run()
    assert referee.match.outcome
    screens = [seat.next_screen()]
    while screens[-1].playing:
        screens.append(seat.next_screen())
    assert len(screens) > 5 and not any(screen.over for screen in screens[:-1])
    assert screens[-1].controls.buttons[0][0] == Button("Show the result", "trophy")


# Twin worlds


def through_a_seat(game, viewer):
    seat = Seat(Referee(game, recovers=False), viewer)

    def received():
        screens = [seat.next_screen()]
        while screens[-1].playing:
            screens.append(seat.next_screen())
        return screens

    return seat.referee, received


@pytest.mark.parametrize(("rounds", "enough"), [(1, 1), pytest.param(3, 60, marks=pytest.mark.long)])
@pytest.mark.parametrize("name", long_but(["terrorscape"], TWO_SEAT_GAMES))
def test_twin_worlds_give_a_seat_the_same_screens(name, rounds, enough):
    assert twins_compared(name, rounds, enough, through_a_seat) >= enough / 3


def test_twin_worlds_catch_a_screen_that_tells_a_secret(monkeypatch):
    leak = property(lambda seat: repr(seat.referee.match.state), lambda *_: None)
    monkeypatch.setattr(Seat, "_message", leak, raising=False)
    with pytest.raises(AssertionError, match=r"^seat \d can tell"):
        twins_compared(DUEL, 1, 1, through_a_seat)
