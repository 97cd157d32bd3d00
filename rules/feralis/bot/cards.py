"""What a card is usually worth, from its data alone."""

import functools

from ..abilities import GROUPS, STATS, Ability, Effect
from ..content import Design, Face
from . import weights as w

_HARMS = ("damage", "destroy", "expel", "fierce", "lose_life", "discard", "silence", "enchain")
_OURS = ("self", "ally", "other_ally", "all_allies", "other_allies", "you")
_THEIRS = ("enemy", "all_enemies", "opponent")


def usual_effect(effect: Effect) -> float:
    worth = w.USUAL[effect.do] * abs(effect.amount)
    harms = effect.do in _HARMS or (effect.do in STATS and effect.amount < 0)
    if effect.aim in ("both", "all_creatures"):
        return 0
    if effect.aim in (_OURS if harms else _THEIRS):
        worth = -worth
    if effect.per or effect.aim in GROUPS:
        worth *= w.USUAL_COUNT
    return worth * w.BRIEF if effect.until_end_of_turn else worth


def usual_ability(ability: Ability) -> float:
    if ability.manual:
        return w.MANUAL
    worth = sum(usual_effect(effect) for effect in ability.effects)
    if ability.cost:
        # Nobody has to pay.
        worth = max(0, worth - w.USUAL_COST[ability.cost.do] * ability.cost.amount)
    return worth * w.TIMES_USED.get(ability.when, 1) * (w.CONDITIONAL if ability.condition else 1)


def body(face: Face, attack: float, speed: int, constitution: int) -> float:
    toughness = constitution * (1 if face.body == "physical" else w.RESISTANT)
    return w.BODY + w.ATTACK * attack + w.CONSTITUTION * toughness + w.SPEED * min(speed, w.USEFUL_SPEED)


@functools.lru_cache(maxsize=1024)
def talents(face: Face) -> float:
    """What a creature in play still has to offer, beyond the statistics and keywords that it shows."""
    shown = [
        ability
        for ability in face.passives
        if ability.effects and all(effect.aim == "self" for effect in ability.effects)
    ]
    return sum(
        usual_ability(ability)
        for ability in face.abilities
        if ability.when not in ("revealed", "perish") and ability not in shown
    )


@functools.lru_cache(maxsize=1024)
def fresh(face: Face) -> float:
    """A creature that is about to enter."""
    abilities = sum(usual_ability(ability) for ability in face.abilities)
    return body(face, face.attack, face.speed, face.constitution) + abilities


def incubating(face: Face) -> float:
    return fresh(face) * w.WAITING**face.time


def as_call(design: Design) -> float:
    return (
        incubating(design.call) + w.SECOND_LIFE * incubating(design.awakening) * w.WAITING**design.call.time
    )


def in_hand(design: Design) -> float:
    return max(as_call(design), incubating(design.awakening))
