"""The `normal` bot. It weighs each option in wounds, from its own view alone, and takes the best."""

from random import Random

from tabletop.api import Decision, Key

from ..content import Content
from ..view import View
from . import killer_answers, team_answers
from .hunt import Hunt
from .plight import Plight


def choose(content: Content, view: View, decision: Decision, rng: Random) -> Key:
    if decision.forced:
        return decision.options[0]
    if as_killer := killer_answers.ANSWERERS.get(decision.question):
        return as_killer(Hunt(content, view, rng), decision)
    if as_team := team_answers.ANSWERERS.get(decision.question):
        return as_team(Plight(content, view, rng), decision)
    # Any survivor will do for JOIN, and a variant's own effect may ask anything.
    return rng.choice(decision.options)
