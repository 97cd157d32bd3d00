"""A challenge at the table: when it is decided, and what the player may do meanwhile."""

from random import Random

import pytest

from tabletop.authoring.own_challenges import save_challenge
from tabletop.bots.autoplay import advance, seat_bots
from tabletop.catalog import find_game, prepare, prepare_with
from tabletop.catalog.challenges import Goal, Terms, list_challenges, read_challenge
from tabletop.conformance.challenges import play_line
from tabletop.content.adjusting import adjusted
from tabletop.controller import commands
from tabletop.controller.challenge import challenge_game
from tabletop.controller.playtest import Playtest
from tabletop.controller.referee import Referee
from tabletop.controller.replay import Replay
from tabletop.errors import InputError
from tabletop.storage import new_game
from tabletop.storage.files import from_bytes, to_bytes
from tabletop.storage.positions import written
from tests.controller.client import sit

# Whatever either side bids, the first seat wins every prize.
SURE = """
title: T
seat: p1
hint: Bid high.
moral: It was easy.
position:
  turn: 6
  piles: {hand 0: [elephant, elephant, horse], hand 1: [mouse, mouse, mouse]}
  counters: {points: [0, %d]}
goal: %s
"""


def play_out(client):
    times, rng = [], Random(0)
    while not client.screen.over:
        times.append(client.screen.challenge.time)
        client.act(client.any_action(rng).id)
    return [*dict.fromkeys(times)]


@pytest.mark.parametrize(
    ("behind", "goal", "solved", "remark"),
    [
        (0, "{to: win}", True, "It was easy."),
        (0, "{to: win, turns: 2}", True, "It was easy."),
        (0, "{to: win, needs: {score.p1: {at_least: 2}}}", True, "It was easy."),
        (0, "{to: win, turns: 1}", False, "Time has run out."),
        (99, "{to: win}", False, ""),
        (99, "{to: survive, turns: 1}", True, "It was easy."),
        (99, "{to: survive, turns: 2}", False, ""),
        (99, "{to: reach, needs: {points 0: {at_least: 1}}}", True, "It was easy."),
        (0, "{to: reach, needs: {counters.points.p1: {at_least: 99}}}", False, "The game ended short"),
        (0, "{to: win, needs: {points 1: {equals: 3, otherwise: Too few.}}}", False, "Too few."),
        (0, "{to: win, keeps: {points 0: {at_most: 0, otherwise: Greedy.}}}", False, "Greedy."),
    ],
)
def test_each_kind_of_goal_is_judged(start, behind, goal, solved, remark):
    client = sit(start(SURE % (behind, goal)))
    play_out(client)
    status = client.screen.challenge
    assert status.solved is solved and status.remark.startswith(remark)


def test_play_stops_at_the_verdict_though_the_game_is_not_over(start):
    client = sit(start(SURE % (0, "{to: reach, needs: {points 0: {at_least: 1}}}")))
    play_out(client)
    assert client.match.decision and not client.referee.busy and not client.screen.controls.actions
    assert "This try is over" in client.undo() and client.screen.challenge.solved


def test_the_turns_that_are_left_count_down(start):
    times = play_out(sit(start(SURE % (0, "{to: win, turns: 2}"))))
    assert times == ["2 turns left, counting every side's", "Last turn"]


def test_the_computer_cannot_be_made_to_solve_it_or_to_show_its_cards(start):
    client = sit(start(SURE % (0, "{to: win}")))
    assert client.act(commands.HINT) == "Bid high."
    client.reseat(0, "hard")
    assert client.game.players == ("human", "normal") and client.screen.viewer == 0
    assert "Mouse" not in repr([piece for piece in client.screen.table.pieces if "hand" in repr(piece.names)])
    while client.state.turn == 7:
        client.act(client.any_action(Random(0)).id)
    assert "In fair play" in client.undo()


def test_giving_up_shows_no_secret_that_the_next_try_would_have():
    feralis = find_game("feralis")
    client = sit(challenge_game(feralis, read_challenge(feralis, "ambush")))
    client.act(commands.CONCEDE, 0)
    assert client.screen.challenge.remark == "You gave up." and "Horned" not in repr(client.screen)
    replay = Replay(client.game, 0, 0)
    screen = replay.next_screen()
    assert replay.viewers == [0] and commands.REVIEW not in screen.commands and "Horned" not in repr(screen)


def test_a_save_stays_a_challenge_without_its_file(start, bids):
    game = start(SURE % (0, "{to: win, turns: 1}") + "variant: {numbers: {hand_size: 3}}")
    list_challenges(bids)[0].path.unlink()
    client = sit(from_bytes(to_bytes(game), bids))
    assert client.game.challenge == game.challenge
    play_out(client)
    assert sit(from_bytes(to_bytes(client.game), bids)).screen.challenge.solved is False


def saved_and_started(game, seat):
    folder = game.setup.folder
    name = save_challenge(game, Terms("Mine: <b>é", folder.seats[seat].id, Goal("survive", 3)))
    return challenge_game(folder, read_challenge(folder, name))


@pytest.mark.long
@pytest.mark.parametrize("name", ["ferox", "feralis", "terrorscape", "raiders", "bids"])
def test_a_saved_position_plays_on_exactly_as_the_game_would_have(name, bids):
    setup = prepare(bids if name == "bids" else find_game(name))
    players = ["normal"] * len(setup.folder.seats)
    game = new_game(setup, players, 5)
    for decisions in (0, 1, 3, 7, 2, 11, 5, 17):
        advance(game.match, seat_bots(players, setup.rules, decisions), decisions)
        if not game.match.decision:
            break
        original, again = game.match.copy(), saved_and_started(game, game.match.decision.seat).match
        for match in (original, again):
            advance(match, seat_bots(["random"] * len(players), setup.rules, 1), 25)
        assert written(again.state) == written(original.state)
    assert len([each for each in list_challenges(setup.folder) if each.own]) > 3


def test_a_saved_position_keeps_a_playtesters_changes_and_the_variant():
    ferox = find_game("ferox")
    game = new_game(
        prepare_with(ferox, adjusted(ferox.load(), {"cards.fight.cost": "7"}), {}), ["human"] * 2, 1
    )
    playtest = Playtest(Referee(game))
    playtest.set("hp pilot", 1)
    playtest.force("crew die", 2)
    again = saved_and_started(game, 0)
    assert again.match.state.hp["pilot"] == 1 and again.setup.content.value.cards["fight"].cost == 7
    assert Playtest(Referee(again)).coming("crew die") == [2]
    assert again.challenge.title == "Mine: <b>é" and play_line(again, ()).solved


def test_a_finished_game_cannot_be_saved_as_a_challenge(bids):
    game = new_game(prepare(bids), ["human", "human"], 1)
    game.match.concede(0)
    with pytest.raises(InputError, match="This game is over"):
        saved_and_started(game, 1)
    assert not list_challenges(bids)
