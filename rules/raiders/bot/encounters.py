"""Pay, Fight or Run: whichever costs least."""

from tabletop.api import NO, YES, Decision, Key

from .. import questions as q
from ..content import INVENTORY
from . import fighting
from . import weights as w
from .outlook import Outlook


def volley(at: Outlook) -> float:
    """The cost of one retaliation by every living raider."""
    view, blocks = at.view, at.view.odds("defense")
    damage = sum(strength - blocks.mean(0, strength) for strength in map(view.damage_of, view.band.hp))
    return at.harm(min(view.hp - 0.1, damage + 1)) + w.DEATH * max(0, min(0.5, (damage + 3 - view.hp) / 8))


def _tests(at: Outlook, count: int) -> float:
    """The cost of a payment's tests, with each made on the die that it hurts least."""
    rules, last, cost = at.content.dice, "", 0.0
    sizes: dict[str, int] = {die: at.dice[die] for die in INVENTORY if at.dice[die]}
    wear = dict.fromkeys(sizes, 0.0)

    def price(die: str) -> float:
        loss = at.die(die, sizes[die]) - at.die(die, rules.smaller[sizes[die]])
        return loss * at.view.shrink_chance(die) * at.dice[die] / sizes[die]

    for _ in range(count):
        if not (usable := [die for die in sizes if sizes[die]]):
            break
        last = min([die for die in usable if die != last] or usable, key=price)
        cost += price(last)
        wear[last] += rules.shrinks_on / sizes[last]
        if wear[last] >= 1:
            wear[last], sizes[last] = wear[last] - 1, rules.smaller[sizes[last]]
    return cost


def payment(at: Outlook) -> tuple[float, Key]:
    """The cheapest way to finish paying: its cost, and the next answer."""
    plans = at.content.encounter.payment_tests[len(at.view.offered) :]
    gifts = sorted(at.view.items, key=at.item)
    cost, count = min(
        (sum(map(at.item, gifts[:count])) + _tests(at, tests), count)
        for count, tests in enumerate(plans[: len(gifts) + 1])
    )
    return cost, (q.GIVE, gifts[0]) if count else q.PAY


def _fight(at: Outlook) -> float:
    fight, page = fighting.foresee(at), at.content.encounter
    reward = sum(at.rise(die, sizes) for die, sizes in page.reward.items())
    reward += w.NEW_ITEM * page.reward_items + sum(map(at.item, at.view.band.tribute))
    left = fighting.stamina(at) - fight.hp_lost
    risk = max(0.0, min(1.0, 0.5 - left / (4 * w.FIGHT_MARGIN)))
    return w.WOUNDS * at.harm(min(at.view.hp - 0.5, fight.hp_lost)) + fight.spent - reward + risk * w.DEATH


def _run(at: Outlook) -> float:
    struck = volley(at)
    cost = struck - at.gamble("move", at.content.encounter.escape_stars, struck)[0]
    # The step away is free, unless it is a step off a mast that is still wanted.
    view = at.view
    at_work = view.masts_wanted and view.at in view.land.masts and view.at not in view.signalled
    strain = sum(_sleepless(at, die) for die in at.content.journey.hunted)
    return cost + (2 * at.day + w.MEETING if at_work else -at.day) + w.SLEEPLESS * strain


def _sleepless(at: Outlook, die: str) -> float:
    """The cost of testing a die every night from now on."""
    rolls = sum(size for size in at.content.dice.ladder if size <= at.dice[die]) / max(
        1, at.content.dice.shrinks_on
    )
    used = at.die(die, at.dice[die]) - at.die(die, 0)
    short = max(0.0, at.nights - 0.7 * rolls)
    return used * min(1, at.nights / max(1, rolls)) + short * at.content.journey.want * at.hp


def choose(at: Outlook, decision: Decision) -> Key:
    if at.view.offered:
        return payment(at)[1]
    view = at.view
    later = w.MEETING * at.nights
    # Raiders who are paid off will hear each Signal yet to be made.
    signals = view.masts_wanted * at.content.journey.signals_lure
    costs: list[tuple[float, Key]] = [(_fight(at), q.FIGHT), (_run(at) + later * w.MET_AFTER_RUNNING, q.RUN)]
    if q.PAY in decision.options:
        cost, answer = payment(at)
        costs.append((cost + later * w.MET_AFTER_PAYING + w.LURED * signals, answer))
    return min(costs, key=lambda each: each[0])[1]


def provoke(at: Outlook, decision: Decision) -> Key:
    return YES if _fight(at) < 0 else NO


def pay_with(at: Outlook, decision: Decision) -> Key:
    return min((die for die in INVENTORY if die in decision.options), key=at.test)
