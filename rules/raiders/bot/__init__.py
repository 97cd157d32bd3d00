"""The normal bot. It prices everything in HP, and takes the best buy."""

from collections.abc import Callable
from random import Random
from typing import Final

from tabletop.api import Decision, Key, Question

from .. import questions as q
from ..content import Content
from ..view import View
from . import days, encounters, events, fighting, stakes
from .outlook import Outlook

ANSWERERS: Final[dict[Question, Callable[[Outlook, Decision], Key]]] = {
    q.TRAVEL: days.travel,
    q.ACTION: days.act,
    q.PACK: days.leave,
    q.ESCAPE_TO: days.flee,
    q.EVENT: events.choose,
    q.PART_WITH: events.part_with,
    q.STRIDE: days.stride,
    q.STAKE: stakes.stake,
    q.BOOST: stakes.boost,
    q.PROVOKE: encounters.provoke,
    q.ENCOUNTER: encounters.choose,
    q.PAY_WITH: encounters.pay_with,
    q.ATTACK: fighting.attack,
}


def choose(content: Content, view: View, decision: Decision, rng: Random) -> Key:
    outlook = Outlook(content, view)
    return outlook.supply_to_use(decision) or ANSWERERS[decision.question](outlook, decision)
