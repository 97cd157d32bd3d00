"""Pay, Fight or Run: whichever gives the best fitted chance, going by what each would cost."""

import math
from pathlib import Path
from typing import Final

from tabletop.api import NO, YES, Decision, Key, Network

from .. import questions as q
from ..content import DICE, INVENTORY
from . import fighting
from . import weights as w
from .outlook import Outlook

# The chance of winning after each answer. benchmarks/fit_raiders_answers.py writes the files.
CHANCES: Final = {
    answer: Network(Path(__file__).with_name(f"after-{answer}.json")) for answer in (q.PAY, q.FIGHT, q.RUN)
}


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


def fight(at: Outlook) -> float:
    forecast, page = fighting.foresee(at), at.content.encounter
    reward = sum(at.rise(die, sizes) for die, sizes in page.reward.items())
    reward += w.NEW_ITEM * page.reward_items + sum(map(at.item, at.view.band.tribute))
    left = fighting.stamina(at) - forecast.hp_lost
    risk = max(0.0, min(1.0, 0.5 - left / (4 * w.FIGHT_MARGIN)))
    return (
        w.WOUNDS * at.harm(min(at.view.hp - 0.5, forecast.hp_lost)) + forecast.spent - reward + risk * w.DEATH
    )


def _run(at: Outlook) -> float:
    struck = volley(at)
    cost = struck - at.gamble("move", at.content.encounter.escape_stars, struck)[0]
    # The step away is free, unless it is a step off a mast that is still wanted.
    view = at.view
    strain = sum(_sleepless(at, die) for die in at.content.journey.hunted if not view.knack("fleet"))
    return (
        cost
        + (2 * at.day + w.MEETING if at.at_work else -at.day * (1 + view.knack("fleet")))
        + w.SLEEPLESS * strain
    )


def _sleepless(at: Outlook, die: str) -> float:
    """The cost of testing a die every night from now on."""
    rolls = sum(size for size in at.content.dice.ladder if size <= at.dice[die]) / max(
        1, at.content.dice.shrinks_on
    )
    used = at.die(die, at.dice[die]) - at.die(die, 0)
    short = max(0.0, at.nights - 0.7 * rolls)
    return used * min(1, at.nights / max(1, rolls)) + short * at.content.journey.want * at.hp


def features(at: Outlook) -> list[float]:
    """What the fitted chances go by: the price of each answer, and the position."""
    view, content = at.view, at.content
    way, days = min(40, at.days_from[view.at]), view.last_day - view.day + (view.phase != "dawn")
    spare = fighting.stamina(at) - fighting.foresee(at).hp_lost
    rungs = [content.dice.rung(at.dice[die]) for die in DICE]
    flight = view.odds("move", view.stakeable("move")).at_least(content.encounter.escape_stars)
    return [
        *(_within(cost, 40) for cost in (payment(at)[0], fight(at), _run(at))),
        *(_within(spare, 8), _within(spare, 25), math.log(fighting.stamina(at)), flight),
        *(math.sqrt(sum(view.band.hp.values())), view.at in view.land.territory),
        *(
            math.log(way + 1),
            min(2.5, way / max(1, days)),
            _within(days - at.days_needed, 4),
            view.masts_wanted,
        ),
        *(at.at_work, view.phase == "dawn", view.band.status == "hunting"),
        *map(math.sqrt, rungs),
        *(min(2, len(view.items)), view.bonus("attack", DICE), view.bonus("defense", DICE)),
        *(bool(view.knack(knack)) for knack in ("fleet", "riposte", "sabotage")),
    ]


def _within(value: float, most: float) -> float:
    return max(-most, min(most, value))


def choose(at: Outlook, decision: Decision) -> Key:
    if not at.view.offered:
        # The fit has seen too few fights that are a formality.
        if fighting.foresee(at).hp_lost < w.FORMALITY * at.view.hp:
            return q.FIGHT
        position = features(at)
        answers = [answer for answer in CHANCES if answer in decision.options]
        # It would run before its first attack.
        if fighting.looks_lost(at):
            answers.remove(q.FIGHT)
        if (best := max(answers, key=lambda answer: CHANCES[answer].chance(position))) != q.PAY:
            return best
    return payment(at)[1]


def provoke(at: Outlook, decision: Decision) -> Key:
    return YES if fight(at) < 0 else NO


def pay_with(at: Outlook, decision: Decision) -> Key:
    return min((die for die in INVENTORY if die in decision.options), key=at.test)
