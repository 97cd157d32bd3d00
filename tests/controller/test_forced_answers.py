"""A question with one answer is skipped, unless the game's look finds it worth asking."""

import attrs
import pytest

from tabletop.engine.match import Match
from tabletop.storage import SavedGame
from tests.controller.client import sit
from tests.rules.terrorscape.harness import SETUP, fight, hunt


def seated(monkeypatch, play, players, wanted):
    monkeypatch.setattr(SETUP.look, "worth_asking", lambda view, decision: decision.question.name in wanted)
    setup = attrs.evolve(SETUP, rules=play.rules, options=play.rules.options)
    return sit(SavedGame(setup, Match(play.rules, 2, 0, play.match.segments), players))


@pytest.mark.parametrize(
    ("wanted", "asked"),
    [((), "The attack is over."), (("defender",), "Who defends"), (("defence item",), "Throw for Anna")],
    ids=["neither", "a question", "a response window"],
)
def test_a_person_is_stopped_for_a_forced_answer_only_if_it_is_worth_asking(monkeypatch, wanted, asked):
    client = seated(monkeypatch, fight(anna="R3"), ("normal", "human"), wanted)
    assert client.screen.text.startswith(asked)


@pytest.mark.parametrize(
    ("wanted", "asked"), [((), "2 actions left."), (("move to",), "Pursue: Move 1 step.")]
)
def test_so_is_a_half_made_play(monkeypatch, wanted, asked):
    client = seated(monkeypatch, hunt(at="B2", hand="pursue"), ("human", "normal"), wanted)
    client.drag("hand:pursue", "table")
    assert client.screen.text == asked


def test_the_computer_is_never_held_up_by_it(monkeypatch):
    client = seated(monkeypatch, fight(anna="R3"), ("human", "normal"), ("defender", "defence item"))
    assert client.screen.text == "2 actions left."
