"""The `normal` bot. It weighs each option in lives, from its own view alone, and takes the best."""

from random import Random

from tabletop.api import Decision, Key

from .. import questions as q
from ..content import Content
from ..view import View
from . import answers, turn
from .position import Position

ANSWERERS = answers.ANSWERERS | {
    q.MAIN: turn.take_turn,
    q.BATTLE: turn.take_turn,
    q.RESPOND: turn.respond,
    q.QUIET_MOMENT: turn.respond,
}


def choose(content: Content, view: View, decision: Decision, rng: Random) -> Key:
    if decision.forced:
        return decision.options[0]
    if answerer := ANSWERERS.get(decision.question):
        return answerer(Position(content, view, decision.seat), decision)
    # The details of a manual ability that a person began.
    return rng.choice(decision.options)
