"""The `normal` bot. It weighs each option in wounds, from its own view alone, and takes the best."""

from collections.abc import Sequence
from random import Random
from typing import Final

from tabletop.api import Decision, Key

from .. import questions as q
from ..content import Content
from ..view import View
from . import killer_answers, team_answers, team_turn
from .hunt import Hunt
from .plans import Planner
from .plight import Plight

_SHORTLIST: Final = 5


def choose(content: Content, view: View, decision: Decision, rng: Random) -> Key:
    if decision.forced:
        return decision.options[0]
    if as_killer := killer_answers.ANSWERERS.get(decision.question):
        return as_killer(Hunt(content, view, rng), decision)
    if as_team := team_answers.ANSWERERS.get(decision.question):
        return as_team(Plight(content, view, rng), decision)
    # Any survivor will do for JOIN, and a variant's own effect may ask anything.
    return rng.choice(decision.options)


def shortlist(content: Content, view: View, decision: Decision) -> Sequence[Key]:
    """The options that a search should try."""
    if decision.question is q.TEAM_TURN:
        return team_turn.ranked(Plight(content, view, Random(0)), decision)[:_SHORTLIST]
    if decision.question is q.KILLER_TURN:
        return Planner(Hunt(content, view, Random(0))).ranked(decision.options)[:_SHORTLIST]
    return decision.options
