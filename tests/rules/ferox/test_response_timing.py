"""Every response is accepted at its own moment and refused at all the others."""

import pytest
from tabletop.games.ferox import questions as q
from tabletop.games.ferox.content import CREW, NATIVES

from tabletop.api import PASS, YES

from .fixture import PINNED
from .harness import crew_turn, natives_turn, position

RESPONSES = {
    seat: [face for face, card in PINNED.cards.items() if (card.seat, card.kind) == (seat, "response")]
    for seat in (CREW, NATIVES)
}


def against_crew(card, *answers, roll=""):
    return natives_turn(card, crew=" ".join(RESPONSES[CREW])).play(card, *answers, roll=roll)


def against_natives(card, *answers, roll=""):
    return crew_turn(card, natives=" ".join(RESPONSES[NATIVES])).play(card, *answers, roll=roll)


FIGHT = ("fight", PASS, "pilot")
# Each moment: how to get there, and what may be played.
MOMENTS = {
    "a native action": (lambda: against_crew("javelin"), "camera_flash"),
    "a native attack card": (lambda: against_crew("engage"), "camera_flash"),
    "a native item": (lambda: against_crew("totem"), "steal"),
    "tribes declared": (lambda: against_crew("engage", PASS, "red"), "be_a_hero run talk_shit"),
    "hits assigned": (
        lambda: against_crew("engage", PASS, "red", PASS, "guide", roll="hit miss"),
        "cry_and_beg dodge eye_for_an_eye ricochet vendetta",
    ),
    "a crew action": (lambda: against_natives("hide"), "strike_fear"),
    "a crew attack card": (lambda: against_natives("fight"), "strike_fear"),
    "a crew item": (lambda: against_natives("pistol"), "destroy"),
    "a member exposed": (
        lambda: crew_turn(natives=" ".join(RESPONSES[NATIVES])).expose("journalist"),
        "intimidate",
    ),
    "attackers declared": (lambda: against_natives(*FIGHT), "bargaining"),
    "a kill rolled": (
        lambda: against_natives(*FIGHT, PASS, roll="kill miss"),
        "burn_your_dead disarm retribution",
    ),
    "only an injury rolled": (
        lambda: against_natives(*FIGHT, PASS, roll="injury miss"),
        "disarm burn_your_dead",
    ),
    "kills assigned": (
        lambda: against_natives(*FIGHT, PASS, PASS, "red", roll="kill miss"),
        "reinforcements",
    ),
    "killed in an attack": (
        lambda: against_natives(*FIGHT, PASS, PASS, "red", PASS, roll="kill miss"),
        "rallying_cry refuse_to_die",
    ),
    "killed by a card": (lambda: against_natives("waste_good_liquor", PASS, "red"), "refuse_to_die"),
}


@pytest.mark.parametrize("moment", MOMENTS)
def test_a_moment_admits_its_own_responses_and_refuses_the_rest(moment):
    reach, fitting = MOMENTS[moment]
    game = reach()
    assert game.question is q.RESPOND
    assert set(game.options) == {PASS, *fitting.split()}
    for face in set(RESPONSES[game.seat]) - set(game.options):
        assert game.refusal(face).startswith(PINNED.cards[face].name)


def test_the_moments_cover_all_twenty_responses():
    covered = {face for _, fitting in MOMENTS.values() for face in fitting.split()}
    assert covered == {*RESPONSES[CREW], *RESPONSES[NATIVES]}
    assert len(covered) == 20


@pytest.mark.parametrize("seat", [CREW, NATIVES])
def test_no_response_is_played_in_its_owners_turn(seat):
    game = position(seat, crew=" ".join(RESPONSES[CREW]), natives=" ".join(RESPONSES[NATIVES]))
    for face in RESPONSES[seat]:
        assert "opponent's turn" in game.cannot_play(face)


def test_only_a_response_can_respond():
    assert "not a response" in natives_turn("totem", crew="steal fight").play("totem").refusal("fight")


def test_a_response_cannot_be_answered():
    game = natives_turn("engage refuse_to_die strike_fear", crew="ricochet")
    game.play("engage", "red", "guide", "ricochet", roll="hit miss")
    assert (game.dead, {window.seat for window in game.windows}) == ({"red": 1}, {CREW})


def test_a_response_must_be_paid_for():
    game = natives_turn("fortify", crew="camera_flash", rage=(10, 1)).play("fortify")
    assert "costs 3 rage; you have 2" in game.windows[0].refusals["camera_flash"].text


def test_each_turn_allows_one_response():
    game = crew_turn(natives="intimidate intimidate").expose("journalist", "intimidate")
    assert game.expose("drug_runner").question is q.USE_ABILITY
    game.answer(YES).draw().end().draw().end()
    assert "intimidate" in game.expose("script_girl").options
