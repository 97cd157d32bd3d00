"""How much to risk on a Commit."""

from collections.abc import Sequence

from tabletop.api import DONE, Decision, Key

from .. import questions as q
from ..state import Commit
from . import days, encounters, events
from . import weights as w
from .outlook import Outlook


def _prize(at: Outlook, commit: Commit) -> float:
    if at.view.event:
        return events.prize(at, at.content.events[at.view.event].ways[at.view.way])
    if commit.kind == "scavenge":
        return days.find(at, commit.target)
    if commit.kind == "signal":
        return days.signal(at)
    if raider := at.content.raiders.get(commit.target):
        return w.DAMAGE * raider.defense
    return days.climb(at) if commit.target else encounters.volley(at)


def _defense(at: Outlook, commit: Commit) -> Sequence[str]:
    raider = at.content.raiders[commit.target]
    bleeds = at.harm(2) * (raider.ability == "lance" and not at.view.bleeding)
    harms = [at.harm(commit.need - stars) + bleeds for stars in range(commit.need)]
    return min(
        (cost + sum(map(float.__mul__, at.view.odds("defense", dice).chances, harms)), dice)
        for dice, cost in at.stakes("defense", commit.staked)
    )[1]


def stake(at: Outlook, decision: Decision) -> Key:
    commit = at.view.commit
    assert commit is not None
    if commit.kind == "defense" and not at.view.event:
        dice = _defense(at, commit)
    else:
        dice = at.gamble(commit.kind, commit.need, _prize(at, commit), commit.staked)[1]
    return next((die for die in dice if die not in commit.staked), q.ROLL)


def boost(at: Outlook, decision: Decision) -> Key:
    commit = at.view.commit
    assert commit is not None
    face = max(
        (str(key) for key in decision.options if key != DONE), key=lambda face: at.content.items[face].amount
    )
    amount, short = at.content.items[face].amount, commit.need - commit.stars
    if at.view.event:
        return face if _prize(at, commit) > at.item(face) else DONE
    if commit.kind == "attack":
        return face if short >= amount / 3 else DONE
    prize = at.harm(min(short, amount)) if commit.kind == "defense" else _prize(at, commit)
    return face if prize > at.item(face) else DONE
