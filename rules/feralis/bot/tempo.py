"""Spending time: what to incubate, and where a Catalyst does most."""

from collections.abc import Sequence

from ..content import Design
from ..state import Charge, Egg
from . import cards, effects, fights
from . import weights as w
from .position import Position


def incubation_gain(at: Position, design: Design, awakened: bool) -> float:
    face = design.face(awakened)
    gain = cards.incubating(face) if awakened else cards.as_call(design)
    graveyard = len(at.mine.graveyard)
    if any(effect.do == "scavenger" for ability in face.passives for effect in ability.effects):
        growth = graveyard * (w.ATTACK + w.CONSTITUTION) - w.USUAL["scavenger"]
        gain += growth * w.WAITING**face.time
    # A full Incubator wastes the next play, and sends defeated Calls to the Graveyard.
    if sum(egg.counter > 1 for egg in at.mine.incubator) >= at.content.numbers.incubator_slots - 2:
        gain -= w.SLOT * face.time
    if at.in_danger and face.time <= max(at.mine.catalysts, default=0):
        gain += w.REPRIEVE
    return gain


def catalyst_gains(at: Position, values: Sequence[int]) -> dict[tuple[int, int], float]:
    """For a counter's handle and the smallest of these Catalysts that ends it, the gain over keeping that.

    One that left the counter above 0 would do as much later, and until then it threatens an Ambush.
    """
    gains = {}
    counters: list[tuple[int, Egg | Charge]] = [(egg.card.handle, egg) for egg in at.mine.incubator]
    counters += [(charge.handle, charge) for charge in at.mine.skills]
    for handle, card in counters:
        value = min((value for value in values if value >= card.counter), default=0)
        if value and card.counter and handle not in at.view.catalysed:
            gain = _on_egg(at, card) if isinstance(card, Egg) else _on_skill(at, card)
            gains[handle, value] = gain - (w.CATALYST + w.CATALYST_POINT * value) * at.thrift
    return gains


def _on_egg(at: Position, egg: Egg) -> float:
    if len(at.mine.field) >= at.content.numbers.battlefield:
        return 0
    unit = at.hatched(egg)
    if at.may_attack and not at.view.stack:
        first_attack = fights.best_attack(at, unit) * unit.swings
        shield = fights.defending_gain(at, unit) if at.mine.tokens and at.in_danger else 0
        return (egg.counter - 1) * at.turn_saved(egg) + max(w.FIRST_ATTACK * first_attack, shield)
    if at.attack and not at.team_turn and at.mine.tokens and fights.ambush_gain(at, unit) > 0:
        return fights.defending_gain(at, unit)
    return 0


def _on_skill(at: Position, charge: Charge) -> float:
    ability = at.content.skills[charge.skill].ability
    # The Catalyst would be lost if a condition turned out not to hold.
    if charge.used or ability.condition:
        return 0
    # In the enemy's turn, the only reason to hurry is to answer something.
    if not (at.own_turn or at.view.stack):
        return 0
    # The skill would have charged in time anyway, so only part of its gain is the Catalyst's.
    return w.HURRIED_SKILL * effects.ability_gain(at, ability, by_skill=True)
