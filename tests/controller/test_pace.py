"""The referee goes at its own pace, and the screen follows at another."""

from random import Random

import attrs
import pytest
from tabletop.games.ferox import bot

from tabletop.catalog import find_game, prepare
from tabletop.controller import commands
from tabletop.controller.referee import Referee
from tabletop.controller.replay import Replay
from tabletop.controller.seat import Seat
from tabletop.controller.shared_screen import SharedScreen
from tabletop.engine.rules import Rules
from tests.controller.client import Client, game_of, reseat, sit
from tests.rules.ferox.positions import HOT_SEAT, crew_turn
from tests.sample_games import DUEL, played, setup_of

NATIVES = 1


def end_the_turn(game):
    """Returns the shared screen at the first frame of what follows."""
    client = Client(SharedScreen(Referee(game)))
    client.push("Draw a card")
    shared = client.connection
    [end] = [action for button, action in client.screen.controls.buttons if button.label == "End turn"]
    assert shared.act(client.screen.point, end.id)
    return shared, shared.next_screen()


def play_back(shared, screen):
    screens = [screen]
    while screens[-1].playing:
        screens.append(shared.next_screen())
    return screens


def test_the_computer_finishes_its_turn_while_its_first_frame_is_still_on_show():
    shared, first = end_the_turn(crew_turn("fight", natives="javelin blowguns"))
    second = shared.next_screen()
    assert second.playing and shared.busy
    shared.work(60)
    assert shared.referee.asking and not shared.busy
    ahead = [first, *play_back(shared, second)]
    # A referee that is given no time to itself is hurried along, and the player sees the same.
    assert ahead == play_back(*end_the_turn(crew_turn("fight", natives="javelin blowguns")))
    assert len(ahead) > 3 and ahead[-1].urgent and not any(screen.urgent for screen in ahead[:-1])


def test_the_computer_waits_while_a_persons_own_play_is_on_show_so_that_it_can_fairly_be_undone():
    game = crew_turn("fight", natives="javelin blowguns")
    shared, screen = end_the_turn(game)
    point = game.match.point
    shared.work(60)
    assert screen.playing and game.match.point == point


@pytest.mark.parametrize("command", [(commands.CONCEDE, 0), (commands.UNDO,)], ids=str)
def test_a_game_that_is_over_unseen_shows_its_result_to_whoever_tries_to_change_it(command):
    client = Client(SharedScreen(Referee(game_of(DUEL, casual=False))))
    shared, rng = client.connection, Random(1)
    while not client.match.outcome:
        client.look()
        shared.act(client.screen.point, client.any_action(rng).id)
        client.referee.run()
    screen, outcome = shared.next_screen(), client.match.outcome
    assert screen.playing and not screen.over and shared.act(screen.point, *command)
    assert shared.next_screen().result and client.match.outcome == outcome


def test_a_replay_goes_on_past_a_step_that_cannot_be_drawn(monkeypatch):
    replay = Replay(played(setup_of(DUEL), 20), 0, 0)
    point = replay.next_screen().point
    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr(replay.game.setup.look, "layout", lambda *_: 1 / 0)
        replay.act(point, commands.GO_TO, 2)
        replay.next_screen()
    assert replay.act(point, commands.GO_TO, 3) and replay.next_screen().replay.step == 3


def test_skipped_frames_come_with_the_next_screen():
    shown = play_back(*end_the_turn(crew_turn("fight", natives="javelin")))
    shared, _ = end_the_turn(crew_turn("fight", natives="javelin"))
    played = [screen.frames[0] for screen in shown[1:-1]]
    assert any(frame.moment for frame in played)
    assert shared.next_screen(skip=True).frames == tuple(attrs.evolve(each, moment=None) for each in played)


def test_an_error_further_on_waits_until_the_moves_before_it_have_been_shown(monkeypatch):
    monkeypatch.setattr(bot, "choose", lambda *_: 1 / 0)
    shared, first = end_the_turn(crew_turn("fight", natives="javelin"))
    shared.referee.run()
    assert shared.referee.trouble and not shared.busy
    assert shared.act(first.point, commands.STOP_EVERYWHERE, True)
    screens = play_back(shared, shared.next_screen())
    assert "random move" in screens[-1].trouble.text
    assert shared.seat.story.told == shared.referee.chronicle.length
    assert shared.act(screens[-1].point, commands.CARRY_ON) and shared.busy


def test_a_frame_that_cannot_be_drawn_is_skipped_and_costs_no_move(monkeypatch):
    shared, _ = end_the_turn(crew_turn("fight", natives="javelin"))
    shared.referee.run()
    point = shared.game.match.point
    with monkeypatch.context() as patch:
        patch.setattr(shared.game.setup.look, "layout", lambda *_: 1 / 0)
        screen = shared.next_screen()
    assert "skip ahead" in screen.trouble.text and shared.act(screen.point, commands.CARRY_ON)
    assert shared.next_screen().urgent and shared.game.match.point == point


def test_with_nobody_seated_the_game_keeps_to_the_screen_so_that_a_seat_can_be_taken():
    shared = SharedScreen(Referee(game_of("ferox", ("normal", "normal"))))
    for _ in range(10):
        screen, point = shared.next_screen(skip=True), shared.game.match.point
        shared.work(60)
        assert screen.playing and shared.game.match.point == point and not shared.busy
    reseat(shared.referee, NATIVES, "human")
    assert not shared.next_screen(skip=True).playing
    assert shared.game.match.decision.seat == NATIVES


def test_a_seat_that_is_passing_can_stop_at_the_frame_that_it_sees():
    shared, screen = end_the_turn(crew_turn("fight", natives="javelin blowguns"))
    shared.referee.autopilot.pass_for_turn(0)
    screen, point = shared.next_screen(), shared.game.match.point
    shared.work(60)
    assert screen.playing and shared.game.match.point == point
    [(button, stop)] = screen.controls.buttons
    assert button.label == "Film Crew: stop passing" and shared.act(screen.point, stop.id)
    shared.next_screen()
    shared.work(60)
    assert shared.game.match.point > point


@pytest.mark.parametrize("has_clock", [True, False])
def test_a_turn_is_told_by_the_rules_clock_or_else_by_the_table(has_clock, monkeypatch):
    game = crew_turn("fight")
    if has_clock:
        monkeypatch.setattr(type(game.setup.look), "layout", lambda *_: pytest.fail("a table was laid out"))
    else:
        monkeypatch.setattr(type(game.setup.rules), "clock", Rules.clock)
    assert game.setup.turn(game.match.state, 0) == game.match.state.turn.number > 0


def test_two_people_may_share_a_seat_and_the_first_play_counts():
    referee = Referee(game_of("raiders", ("human",)), recovers=False)
    first, second = Client(Seat(referee, 0)), Client(Seat(referee, 0))
    late, point, rng = second.screen, referee.match.point, Random(1)
    while referee.match.point == point:
        first.act(first.any_action(rng).id)
    assert not any(second.connection.act(late.point, action.id) for action in late.controls.actions)
    assert second.look().table == first.screen.table


@pytest.mark.parametrize("players", [("human", "normal"), HOT_SEAT])
def test_a_new_game_opens_with_the_last_big_moment_of_its_set_up(players):
    connection = SharedScreen(Referee(game_of("ferox", players), recovers=False))
    first = connection.next_screen()
    assert first.playing and first.frames[-1].moment
    assert connection.next_screen(skip=True).frames[-1:] != first.frames[-1:]


def test_a_game_that_is_reopened_goes_straight_to_its_question():
    client = sit("raiders", players=("human",))
    while not client.match.choices:
        client.act(client.any_action(Random(1)).id)
    assert not SharedScreen(Referee(client.game, recovers=False)).next_screen().playing


def test_a_game_that_only_the_computer_has_played_does_not_go_back_to_its_set_up():
    game = attrs.evolve(played(prepare(find_game("ferox")), 12), players=HOT_SEAT)
    game.match.choices.clear()
    assert not SharedScreen(Referee(game, recovers=False)).next_screen().playing
