"""Whom to attack, with what, and how a fight is likely to go."""

from collections.abc import Mapping
from typing import Final, NamedTuple

from tabletop.api import Decision, Key

from .. import odds
from .. import questions as q
from ..content import Content
from . import weights as w
from .outlook import Outlook

_LONGEST_FIGHT: Final = 30


class Fight(NamedTuple):
    hp_lost: float
    # The worth of the dice and Items that it uses up.
    spent: float


def _damage(content: Content, living: Mapping[str, float], name: str) -> int:
    raider = content.raiders[name]
    dead = len(content.raiders) - len(living)
    return raider.damage + (min(raider.most, raider.amount * dead) if raider.ability == "brute" else 0)


def target(content: Content, living: Mapping[str, float]) -> str:
    """The raider who does most harm for the stars that it takes to kill them."""
    guarded = {content.raiders[name].guards for name in living if content.raiders[name].ability == "guard"}

    def urgency(name: str) -> float:
        raider, harm, stars = content.raiders[name], float(_damage(content, living, name)), living[name]
        if raider.ability == "guard" and raider.guards in living:
            harm, stars = harm + _damage(content, living, raider.guards), stars + living[raider.guards]
        # A brute grows with every other death, so it is better met early.
        harm += {"transfusion": raider.amount, "brute": 1.5 * bool(raider.most), "mounted": -0.5}.get(
            raider.ability, 0
        )
        return harm / (stars + 2 * raider.defense)

    return max((name for name in living if name not in guarded), key=urgency)


def foresee(at: Outlook) -> Fight:
    """A fight to the end with average rolls, staking every die that is not food or water."""
    content, view, rules = at.content, at.view, at.content.dice
    living: dict[str, float] = dict(view.band.hp)
    staked = [die for die in view.stakeable("attack") if die not in content.journey.nightly]
    sizes, wear = {die: at.dice[die] for die in staked}, dict.fromkeys(staked, 0.0)
    boosts, riposte = at.boosts("attack"), view.knack("riposte")
    spare = float(sum(content.items[face].amount for face in boosts))
    blocks, moves, lost = view.odds("defense"), view.odds("move"), 0.0
    for _ in range(_LONGEST_FIGHT):
        name, usable = target(content, living), [die for die in staked if sizes[die]]
        roll = odds.of_dice(
            rules.stars_for,
            tuple(sorted([rules.grit, *map(sizes.__getitem__, usable)])),
            view.bonus("attack", usable),
        )
        foe = content.raiders[name]
        outflanks = moves.at_least(foe.amount) if foe.ability == "mounted" else 0
        living[name] -= outflanks * roll.mean(0) + (1 - outflanks) * roll.mean(foe.defense)
        if 0 < living[name] <= spare:
            spare, living[name] = spare - max(living[name], 4), 0
        for die in usable:
            wear[die] += rules.shrinks_on / sizes[die]
            if wear[die] >= 1:
                wear[die], sizes[die] = wear[die] - 1, rules.smaller[sizes[die]]
        if living[name] <= 0.5:
            del living[name]
        if not living:
            break
        for other in living:
            damage, raider = _damage(content, living, other), content.raiders[other]
            lost += damage - blocks.mean(0, damage)
            if riposte:
                living[other] = max(min(1, living[other]), living[other] - blocks.mean(damage, riposte))
            if raider.ability == "transfusion":
                living[name if name in living else other] += raider.amount * (name in living)
    spent = sum(at.die(die, at.dice[die]) - at.die(die, sizes[die]) for die in staked)
    return Fight(lost + w.DEATH * bool(living), spent + sum(map(at.item, boosts)))


def stamina(at: Outlook) -> float:
    """HP, with what the Supplies to hand can put back."""
    items = at.content.items
    return at.view.hp + sum(items[face].amount for face in at.view.items if items[face].effect == "dress")


def looks_lost(at: Outlook) -> bool:
    return foresee(at).hp_lost > stamina(at) + w.FIGHT_MARGIN / 2


def attack(at: Outlook, decision: Decision) -> Key:
    if q.RUN in decision.options and looks_lost(at):
        return q.RUN
    return strike(at)


def strike(at: Outlook) -> Key:
    view, commit = at.view, at.view.commit
    assert commit is not None
    if not commit.target:
        return q.AIM, target(at.content, view.band.hp)
    hp, point = view.band.hp[commit.target], w.DAMAGE * at.hp

    def worth(dice: tuple[str, ...]) -> float:
        roll = view.odds("attack", dice)
        return point * (roll.mean(commit.defense, hp) + 3 * roll.at_least(commit.need))

    _, dice = max((worth(dice) - cost, dice) for dice, cost in at.stakes("attack", commit.staked))
    return next((die for die in dice if die not in commit.staked), q.ROLL)
