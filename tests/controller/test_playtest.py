"""A playtester's interventions, in every game."""

import contextlib
from random import Random

import pytest

from tabletop.bots.autoplay import advance, seat_bots
from tabletop.catalog import find_game, prepare
from tabletop.controller.playtest import Playtest
from tabletop.controller.session import Session
from tabletop.engine.decisions import IllegalAnswer
from tabletop.engine.secrecy import OMNISCIENT
from tabletop.engine.tape import ROLL
from tabletop.storage import Manners, new_game
from tabletop.storage.files import from_bytes, to_bytes


def playtest(game, seed=1, decisions=0):
    setup = prepare(find_game(game))
    seats = len(setup.folder.seats)
    saved = new_game(setup, ["human"] * seats, seed, Manners.playtesting())
    bots = seat_bots(["normal"] * seats, setup.rules, seed)
    advance(saved.match, bots, decisions)
    session = Session(saved)
    return session, Playtest(session), bots


def intervene_at_random(tester, rng):
    levers = tester.levers
    places = [(key, card) for key, place in levers.places.items() for card in place.cards]
    kind = rng.randrange(3)
    if kind == 0 and places:
        tester.put(*rng.choice(places))
    elif kind == 1 and levers.gauges:
        key, gauge = rng.choice(list(levers.gauges.items()))
        tester.set(key, rng.randint(gauge.least, max(gauge.least, min(gauge.most, gauge.value + 6))))
    elif levers.dice:
        key, dice = rng.choice(list(levers.dice.items()))
        tester.force(key, rng.randrange(len(dice.faces)))


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("game", ["ferox", "feralis", "terrorscape", "raiders"])
def test_the_rules_go_on_after_any_interventions(game, seed):
    session, tester, bots = playtest(game, seed)
    match, rng, rules = session.match, Random(seed), session.setup.rules
    box = dict(rules.census(match.state))
    for _ in range(60):
        if match.decision:
            with contextlib.suppress(IllegalAnswer):
                intervene_at_random(tester, rng)
            session.setup.look.layout(rules.view(match.state, OMNISCIENT), 0, None)
            advance(match, bots, rng.randint(0, 4))
            assert dict(rules.census(match.state)) == box
    session.start_afresh()
    assert any(line.narration.title.startswith("Playtest") for line in session.log())
    assert from_bytes(to_bytes(session.game)).match.state == match.state


def test_an_intervention_is_logged_saved_undone_and_redone():
    session, tester, _ = playtest("raiders", decisions=3)
    before = session.match.state.hp
    tester.set("hp", 2)
    assert session.match.state.hp == 2
    assert session.log()[-1].narration.text == f"From {before} to 2."
    assert from_bytes(to_bytes(session.game)).match.state.hp == 2
    session.undo()
    assert session.match.state.hp == before and "Playtest" not in session.log()[-1].narration.title
    session.redo()
    assert session.match.state.hp == 2


def test_forced_rolls_come_in_order():
    session, tester, bots = playtest("ferox")
    for face in (5, 0, 3):
        tester.force("crew die", face)
    assert tester.coming("crew die") == [5, 0, 3]
    advance(session.match, bots)
    rolls = [
        entry.value
        for segment in session.match.segments
        for entry in segment.tape
        if entry[:2] == (ROLL, "crew die")
    ]
    assert rolls[:3] == [5, 0, 3]


def test_a_bookmark_outlasts_going_back_and_a_jump_loses_nothing():
    session, tester, bots = playtest("ferox", decisions=20)
    tester.bookmark("early")
    early = session.match.state
    advance(session.match, bots, 20)
    late = session.match.state
    tester.go_to("early")
    assert session.match.state == early
    reopened = Session(from_bytes(to_bytes(session.game)))
    Playtest(reopened).go_to("Before the last jump")
    assert reopened.match.state == late


def test_a_note_stands_by_its_move():
    session, tester, _ = playtest("ferox", decisions=20)
    move = session.log()[3]
    tester.note(move.place, "<b>Too cheap?</b>")
    assert session.log()[4].narration.text == "<b>Too cheap?</b>"
