"""Each test plants one fault in what a phone is told, and the suite must say what it is."""

import attrs
import pytest

from tabletop.api import Box, Caption, Fact, Outline
from tabletop.conformance.faults import Fault
from tabletop.conformance.outlines import phones_can_play
from tabletop.conformance.trial import play_trial
from tests.conformance.planting import wrap
from tests.conformance.test_planted_leaks import caught
from tests.sample_games import DUEL, module_of, setup_of

LOOK = module_of(DUEL, "look").DuelLook


def complaint():
    with pytest.raises(Fault) as fault:
        phones_can_play(play_trial(setup_of(DUEL), ["random", "random"], 0))
    return str(fault.value)


def change_prompts(monkeypatch, **changes):
    wrap(monkeypatch, LOOK, "prompt", lambda prompt, *args: attrs.evolve(prompt(*args), **changes))


@pytest.mark.parametrize(
    ("outline", "message"),
    [
        (None, "must return an Outline, not None"),
        (Outline(hand=("ghost",)), "`hand` names 'ghost', which is not the id of a piece"),
        (Outline(hand="piste"), "`hand` must be a tuple"),
        (Outline(scene="Event"), "`scene` must be a Scene"),
        (Outline(beacons=("ghost",)), "`beacons` names 'ghost'"),
        (Outline(facts=(Fact("Life", 3, piece="ghost"),)), "`facts` names 'ghost'"),
        (Outline(facts=(("Life", "3"),)), "must be a Fact"),
        (Outline(captions={"piste": "The piste"}), "the caption of 'piste' must be a Caption"),
        (Outline(captions={"piste": Caption("Piste", 3)}), "must be a Caption of words"),
        (Outline(captions={"ghost": Caption("Boo")}), "such as 'ghost', never name a piece"),
        (Outline(board=Box(0, 0, 0, 9)), "`board` must be a Box"),
    ],
)
def test_a_faulty_outline(outline, message, monkeypatch):
    monkeypatch.setattr(LOOK, "outline", lambda *_: outline)
    assert message in complaint()


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"move_caption": lambda move, title: "Play"}, "`move_caption` must give a Caption"),
        ({"move_caption": lambda move, title: 1 / 0}, "ZeroDivisionError"),
        ({"phone_help": 3}, "must be words"),
    ],
)
def test_faulty_words_for_a_question(changes, message, monkeypatch):
    change_prompts(monkeypatch, **changes)
    assert message in complaint() and "the outline for seat" in complaint()


def test_an_outline_that_reads_the_state(monkeypatch):
    def outline(look, view, *_):
        return Outline(facts=(Fact("Tell", view._state.fencers[1].hand),))

    monkeypatch.setattr(LOOK, "outline", outline)
    caught(setup_of(DUEL), r"outline\.facts")


def test_a_cost_that_reads_the_state(monkeypatch):
    def telling(prompt, look, view, decision):
        tell = Caption("", str(view._state.fencers[1].hand))
        return attrs.evolve(prompt(look, view, decision), move_caption=lambda *_: tell)

    wrap(monkeypatch, LOOK, "prompt", telling)
    caught(setup_of(DUEL), "words for moves")
