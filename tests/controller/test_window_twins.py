"""Two worlds that differ only in whether a seat holds a response, which it does not play."""

from random import Random

import attrs
import pytest

from tabletop.engine.chance import KeyedChance
from tabletop.engine.decisions import PASS
from tabletop.engine.match import Match
from tabletop.engine.segment import Checkpoint, run_segment
from tests.controller import arranged
from tests.controller.client import game_of
from tests.controller.devices import DESK, Party
from tests.marks import long
from tests.rules.ferox.positions import HOT_SEAT, crew_turn
from tests.rules.terrorscape.harness import hunt


def pass_windows(party):
    while (decision := party.match.decision) and decision.question.window:
        [client] = (each for each in party.clients if each.screen.urgent)
        choosing = client.connection.choosing
        passing = next(move.gesture for move in choosing.prompt.moves if move.key == PASS)
        client.do(passing)
        client.surely()


def ferox(held, rival, every_stop):
    game = crew_turn("hatchet", HOT_SEAT, natives=held)
    game.manners.every_stop = every_stop
    party = Party("ferox", "Ann", rival, game=game, referee={"thinking": 0.1})
    party["Ann"].drag("hand:hatchet", "crew:pilot")
    pass_windows(party)
    return [client.screens for client in (party["Ann"], party.desk, party.watcher)]


def test_with_every_stop_a_rival_and_a_watcher_get_the_same_screens():
    assert ferox("destroy", "Bob", True) == ferox("javelin", "Bob", True)


def test_without_it_the_only_difference_is_the_pause_that_the_set_up_warns_of():
    def shown(screens):
        return [attrs.evolve(each, point="") for each in screens if each.text != "Bob is deciding."]

    able, unable = ferox("destroy", "Bob", False), ferox("javelin", "Bob", False)
    assert able != unable
    assert [*map(shown, able)] == [*map(shown, unable)]


def test_with_every_stop_hard_does_not_give_a_response_away_by_thinking():
    screens = ferox("destroy", "hard", True)[0]
    assert "Waiting" not in {screen.who for screen in screens}


@pytest.mark.parametrize("every_stop", [False, True])
def test_survivors_cannot_tell_whether_the_killer_has_an_attack_card(every_stop):
    def screens(held):
        game = arranged.terrorscape(hunt("werewolf", "R3", anna="R3", william="R3", hand=f"{held} pursue"))
        game.manners.every_stop = every_stop
        party = Party("terrorscape", "Kit", "Ann", DESK, "normal", game=game)
        party.referee.play(party["Kit"].connection.choosing.play.then("search").answers)
        party.settle()
        assert party.match.decision.question.window
        pass_windows(party)
        return [client.screens for client in (party["Ann"], party.desk, party.watcher)]

    assert screens("savage_bite") == screens("howl")


def redealt(game, seat, rng):
    """From the start of the action in progress, with all that the seat cannot see dealt again."""
    match, state = game.match, game.match.segments[-1].start.state.copy()
    match.rules.imagine(state, seat, rng)
    start = Checkpoint(state, match.segments[-1].start.counts)
    first = run_segment(match.rules, KeyedChance(match.seed), start)
    return attrs.evolve(game, match=Match(match.rules, match.seat_count, match.seed, [first]))


def concealed_moments(party, seat):
    states = [moment.state.copy() for moment in party.match.moments()] + [party.match.state.copy()]
    for state in states:
        party.match.rules.conceal(state, seat)
    return states


@pytest.mark.parametrize("name", [long("ferox"), long("feralis")])
def test_with_every_stop_no_redeal_of_a_rivals_cards_changes_the_screens_of_a_move(name):
    rng, compared = Random(1), 0
    party = Party(name, "Ann", "Bob", game=game_of(name, HOT_SEAT, every_stop=True))
    while compared < 6 and (decision := party.match.decision):
        if not decision.question.window and rng.random() < 0.5:
            seat, seed = decision.seat, rng.random()
            worlds = [Party(name, "Ann", "Bob", game=redealt(party.game, seat, rng)) for _ in range(2)]
            points = [world.match.point for world in worlds]
            for world in worlds:
                world.any_move(Random(seed))
                pass_windows(world)
            if concealed_moments(worlds[0], seat) == concealed_moments(worlds[1], seat):
                ours, theirs = (
                    [each.screens for each in (w[("Ann", "Bob")[seat]], w.watcher)] for w in worlds
                )
                assert ours == theirs
                answers = worlds[0].match.answers(points[0]).values()
                compared += any(each.seat != seat and each.key == PASS for each in answers)
        party.any_move(rng)
    assert compared
