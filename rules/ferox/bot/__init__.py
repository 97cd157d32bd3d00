"""The `normal` bot. It weighs each option in HP, from its own view alone, and takes the best."""

from random import Random

from tabletop.api import Decision, Key

from .. import questions as q
from ..content import Content
from ..view import View
from . import answers, mustering, responses, targets, turn
from .position import Position

ANSWERERS = answers.ANSWERERS | {
    q.TURN: turn.take_turn,
    q.REST_OF_TURN: turn.take_turn,
    q.RESPOND: responses.respond,
}


def choose(content: Content, view: View, decision: Decision, rng: Random) -> Key:
    if decision.question is q.EXPOSE_NOW:
        return answers.expose_now(decision)
    decision, _ = q.apart_from_asides(decision)
    if q.done_means_none(decision):
        decision = decision._replace(options=[key for key in decision.options if key != q.DONE])
    if decision.forced:
        return decision.options[0]
    if decision.question is q.MUSTER:
        return mustering.muster(content, view, decision)
    at = Position(content, view, decision.seat)
    if answerer := ANSWERERS.get(decision.question):
        return answerer(at, decision)
    if score := targets.SCORERS.get(decision.question):
        return max(
            decision.options, key=lambda key: 0 if key == q.DONE else score(at, str(key), decision.about)
        )
    # A question that a variant's own effect asks.
    return rng.choice(decision.options)
