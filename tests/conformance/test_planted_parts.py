"""A duel whose first fencer is shared: one part plays the cards, and the other aims and guards."""

from random import Random

import pytest

from tabletop.api import PASS, Division, Part
from tests.conformance.test_planted_faults import RULES, failures
from tests.controller.devices import DESK, Party
from tests.sample_games import DUEL


def divide(rules, view, decision):
    part = int(decision.question in (RULES.AIM, RULES.GUARD))
    return Division(dict.fromkeys(decision.options, part))


@pytest.fixture(autouse=True)
def shared_duel(monkeypatch):
    monkeypatch.setattr(
        RULES.Duel, "parts", lambda rules, view, seat: [Part("Hand"), Part("Eye")] * (not seat)
    )
    monkeypatch.setattr(RULES.Duel, "divide", divide)


@pytest.mark.parametrize("places", [("Ann", "Bob", DESK), ("easy", DESK, "Ann"), ("hard", "random", "Ann")])
def test_a_game_whose_look_knows_nothing_of_parts_can_be_shared(places):
    party = Party(DUEL, *places, options={"turns": "6"})
    party.play_until(lambda: party.match.outcome, Random(1))


def test_a_sound_division_passes():
    assert failures() == {}


@pytest.mark.parametrize(
    ("method", "planted", "check", "words"),
    [
        ("divide", lambda *_: Division({PASS: 2}), "parts are real", "part 2"),
        ("parts", lambda *_: [Part("Hand", option="hero")], "parts are real", "'hero'"),
        ("parts", lambda _, view, seat: [Part("Hand")] * (2 + len(view.hand(0))), "parts are real", "number"),
        (
            "divide",
            lambda _, view, decision: Division(dict.fromkeys(decision.options, 0), (0, 1), moving=1),
            "somebody can always answer",
            "waits for somebody else",
        ),
    ],
)
def test_a_faulty_one_is_named(method, planted, check, words, monkeypatch):
    monkeypatch.setattr(RULES.Duel, method, planted)
    assert words in failures()[check]
