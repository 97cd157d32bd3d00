"""The `easy` bot: a traveller who heads straight on, and thinks no further than tomorrow night."""

from functools import cached_property
from random import Random
from typing import Final

from tabletop.api import Decision, Key

from .. import questions as q
from ..content import Content
from ..view import View
from . import ANSWERERS, days
from .outlook import Outlook

_NIGHTS_IN_MIND: Final = 2


class _DayByDay(Outlook):
    @cached_property
    def nights(self) -> float:
        """So it stakes its dice freely, and looks for food only when that runs low."""
        return min(_NIGHTS_IN_MIND, super().nights)


def _ways_on(at: Outlook, decision: Decision) -> list[Key]:
    """It makes no detours, but nor does it walk into raiders who are after it."""
    band, here = at.view.band, at.days_from[at.view.at]
    barred = band.at if band.status in ("active", "hunting") else ""
    return [key for key in decision.options if key != barred and at.days_from.get(str(key), here) < here]


def _travel(at: Outlook, decision: Decision) -> Key:
    view, onward = at.view, _ways_on(at, decision)
    if not onward or at.at_work:
        return q.STAY
    return days.travel(at, decision._replace(options=onward + [q.STAY] * (view.hp < view.most_hp)))


def _act(at: Outlook, decision: Decision) -> Key:
    view, onward = at.view, _ways_on(at, decision)
    chores = [key for key in decision.options if key not in at.days_from]
    answer = days.act(at, decision._replace(options=chores + onward))
    if answer != q.RECOVER or view.hp < view.most_hp:
        return answer
    # With nothing to heal, it would rather be doing something.
    if q.SCAVENGE in chores:
        return q.SCAVENGE
    if onward and all(at.dice[die] for die in at.content.journey.press_on):
        return days.travel(at, decision._replace(options=onward))
    return answer


def _with_a_chance(at: Outlook, decision: Decision, answer: Key) -> Key:
    """It adds dice to a roll that could not otherwise succeed."""
    commit = at.view.commit
    if answer != q.ROLL or commit is None:
        return answer
    need = commit.defense + 1 if decision.question is q.ATTACK else commit.need
    dice = [str(key) for key in decision.options if key in at.dice]
    if commit.kind == "defense" and not at.view.event:
        return answer
    hopeless = not at.view.odds(commit.kind, commit.staked).at_least(need)
    return min(dice, key=at.test) if hopeless and dice else answer


_ANSWERERS: Final = ANSWERERS | {q.TRAVEL: _travel, q.ACTION: _act}


def choose(content: Content, view: View, decision: Decision, rng: Random) -> Key:
    at = _DayByDay(content, view)
    answer = at.supply_to_use(decision) or _ANSWERERS[decision.question](at, decision)
    return _with_a_chance(at, decision, answer)
