"""A playtester's interventions, in every game."""

import contextlib
from random import Random

import pytest

from tabletop.bots.autoplay import advance, seat_bots
from tabletop.catalog import find_game, prepare
from tabletop.controller import commands
from tabletop.controller.playtest import Playtest
from tabletop.controller.referee import Referee
from tabletop.engine.decisions import IllegalAnswer
from tabletop.engine.secrecy import OMNISCIENT
from tabletop.engine.tape import ROLL
from tabletop.storage import Manners, new_game
from tabletop.storage.files import from_bytes, to_bytes
from tests.controller.client import log_of, sit
from tests.marks import long


def playtest(game, seed=1, decisions=0):
    setup = prepare(find_game(game))
    seats = len(setup.folder.seats)
    saved = new_game(setup, ["human"] * seats, seed, Manners.playtesting())
    bots = seat_bots(["normal"] * seats, setup.rules, seed)
    advance(saved.match, bots, decisions)
    referee = Referee(saved)
    return referee, Playtest(referee), bots


def intervene_at_random(tester, rng):
    levers = tester.levers()
    places = [(key, card) for key, place in levers.places.items() for card in place.cards]
    kind = rng.randrange(3)
    if kind == 0 and places:
        tester.put(*rng.choice(places))
    elif kind == 1 and levers.counters:
        key, gauge = rng.choice(list(levers.counters.items()))
        tester.set(key, rng.randint(gauge.least, max(gauge.least, min(gauge.most, gauge.value + 6))))
    elif levers.dice:
        key, dice = rng.choice(list(levers.dice.items()))
        tester.force(key, rng.randrange(len(dice.faces)))


@pytest.mark.parametrize("seed", [0, long(1)])
@pytest.mark.parametrize("game", ["ferox", long("feralis"), long("terrorscape"), "raiders"])
def test_the_rules_go_on_after_any_interventions(game, seed):
    referee, tester, bots = playtest(game, seed)
    match, rng, rules = referee.match, Random(seed), referee.setup.rules
    box = dict(rules.census(match.state))
    for _ in range(60):
        if match.decision:
            with contextlib.suppress(IllegalAnswer):
                intervene_at_random(tester, rng)
            referee.setup.look.layout(rules.view(match.state, OMNISCIENT), 0, None)
            advance(match, bots, rng.randint(0, 4))
            assert dict(rules.census(match.state)) == box
    assert any(line.narration.title.startswith("Playtest") for line in log_of(referee.game, OMNISCIENT))
    assert from_bytes(to_bytes(referee.game)).match.state == match.state


def test_an_intervention_is_logged_saved_undone_and_redone():
    tester = sit(playtest("raiders", decisions=3)[0].game)
    before = tester.state.hp
    assert tester.screen.levers.counters["hp"].value == before
    tester.act(commands.SET_COUNTER, "hp", 2)
    assert tester.state.hp == 2
    assert tester.screen.log.lines[-1].text == f"From {before} to 2."
    assert from_bytes(to_bytes(tester.game)).match.state.hp == 2
    tester.undo()
    assert tester.state.hp == before and "Playtest" not in tester.screen.log.lines[-1].title
    tester.redo()
    assert tester.state.hp == 2
    assert "goes from" in tester.act(commands.SET_COUNTER, "hp", 999)


def test_forced_rolls_come_in_order():
    referee, tester, bots = playtest("ferox")
    for face in (5, 0, 3):
        tester.force("crew die", face)
    assert tester.coming("crew die") == [5, 0, 3]
    advance(referee.match, bots)
    rolls = [
        entry.value
        for segment in referee.match.segments
        for entry in segment.tape
        if entry[:2] == (ROLL, "crew die")
    ]
    assert rolls[:3] == [5, 0, 3]


def test_a_bookmark_outlasts_going_back_and_a_jump_loses_nothing():
    referee, tester, bots = playtest("ferox", decisions=20)
    tester.bookmark("early")
    early = referee.match.state
    advance(referee.match, bots, 20)
    late = referee.match.state
    tester.go_to("early")
    assert referee.match.state == early
    reopened = Referee(from_bytes(to_bytes(referee.game)))
    Playtest(reopened).go_to("Before the last jump")
    assert reopened.match.state == late


def test_a_note_stands_by_its_move():
    tester = sit(playtest("ferox", decisions=20)[0].game)
    tester.act(commands.PIN_NOTE, tester.screen.log.places[3], "<b>Too cheap?</b>")
    assert tester.screen.log.lines[4].text == "<b>Too cheap?</b>"
