"""Which way to take through an event. Each is priced from its data."""

from tabletop.api import Decision, Key

from .. import questions as q
from ..event_content import Cost, Result, RoadEvent, Way
from . import days, encounters
from . import weights as w
from .outlook import Outlook


def _item(at: Outlook, worth: float) -> float:
    return worth * (0.6 if len(at.view.items) >= at.view.carry else 1)


def _days(at: Outlook, change: int) -> float:
    return w.STORM_DAY * at.day * max(change, at.view.day - at.view.last_day)


def _price(at: Outlook, cost: Cost) -> float:
    gifts = sorted(map(at.item, at.view.items))[: cost.items]
    dice = sum(at.rise(die, -sizes) for die, sizes in cost.dice.items())
    return at.harm(cost.hp) + sum(gifts) - dice - _days(at, -cost.days)


def _raiders(at: Outlook, result: Result) -> float:
    band = at.view.band
    danger = {"inactive": 0.0, "active": w.ACTIVE, "hunting": w.HUNTED * at.way_left}
    wounds = w.WOUND * at.way_left * sum(min(result.wounds, hp - 1) for hp in band.hp.values())
    if result.raiders == "arrive":
        return wounds - max(-w.AMBUSHED, min(w.AMBUSHED * at.hp, encounters.fight(at)))
    return wounds + (danger.get(band.status, 0) - danger[result.raiders] if result.raiders else 0)


def worth(at: Outlook, result: Result) -> float:
    view, content = at.view, at.content
    total = -at.harm(-result.hp) - sum(map(at.test, result.tests)) + _days(at, result.days)
    total += sum(at.rise(die, sizes) for die, sizes in result.dice.items())
    if result.bleeding and view.bleeding != (result.bleeding == "starts"):
        total += (at.day + at.hp * (1 + content.journey.bleeding)) * (1 if view.bleeding else -1)
    if result.item:
        total += _item(at, at.item(result.item) if result.item in view.spare_items else w.NEW_ITEM)
    total += _item(at, w.NEW_ITEM * result.draws) * min(1, at.way_left + 0.4)
    total += w.FREE_STEP * result.hexes * (at.day + days.night(at))
    if sequel := content.events.get(result.then):
        # It may not come before the journey is over.
        comes = max(0.0, min(1.0, (at.days_from[view.at] * 0.7 - sequel.after + 1) / 2))
        total += comes * best(at, sequel)
    return total + _raiders(at, result)


def prize(at: Outlook, way: Way) -> float:
    """What passing its Commit is worth."""
    return worth(at, way.result) - worth(at, way.failure)


def _way(at: Outlook, way: Way) -> float:
    if not way.commit:
        return worth(at, way.result) - _price(at, way.cost)
    return worth(at, way.failure) + at.gamble(way.commit, way.stars, prize(at, way))[0] - _price(at, way.cost)


def best(at: Outlook, event: RoadEvent) -> float:
    """The worth of a sequel, which lapses if the raiders are not as it needs."""
    if event.raiders and at.view.band.status not in event.raiders:
        return 0.0
    return max(_way(at, way) for way in event.ways.values() if not at.view.why_not_take(way))


def choose(at: Outlook, decision: Decision) -> Key:
    ways = at.content.events[at.view.event].ways
    return q.WAY, max(
        (key for key in ways if (q.WAY, key) in decision.options), key=lambda key: _way(at, ways[key])
    )


def part_with(at: Outlook, decision: Decision) -> Key:
    return min(at.view.items, key=at.item)
