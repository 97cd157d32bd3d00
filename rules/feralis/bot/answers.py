"""The questions that follow an action, and those before and between games."""

from collections.abc import Callable, Sequence
from typing import Final, cast

from tabletop.api import NO, YES, Decision, Key, Question

from .. import questions as q
from .. import text
from ..abilities import Ability, Effect, Target, Verb
from . import cards, effects, fights, tempo
from . import weights as w
from .position import Position

Answerer = Callable[[Position, Decision], Key]


def _best_handle(decision: Decision, score: Callable[[int], float]) -> int:
    return max((option for option in decision.options if isinstance(option, int)), key=score)


def _names(decision: Decision) -> list[str]:
    return [str(option) for option in decision.options if option != q.DONE]


def _subject(decision: Decision) -> int:
    return cast(int, decision.about[0])


def _which_face(at: Position, decision: Decision) -> Key:
    design = at.content.creatures[str(decision.about[0])]
    return max(decision.options, key=lambda face: tempo.incubation_gain(at, design, face == q.AWAKENING))


def _attack_target(at: Position, decision: Decision) -> Key:
    attacker = at.units[_subject(decision)]
    return _best_handle(decision, lambda handle: fights.attack_gain(at, attacker, handle))


def _catalyse(at: Position, decision: Decision) -> Key:
    value = _subject(decision)
    gains = tempo.catalyst_gains(at, [value])
    return _best_handle(decision, lambda handle: gains.get((handle, value), -w.WIN))


def _defend(at: Position, decision: Decision) -> Key:
    return YES if fights.defending_gain(at, at.units[_subject(decision)]) > 0 else NO


def _abilities_of(at: Position, kind: Key, name: str) -> Sequence[Ability]:
    if kind == "skill":
        return [at.content.skills[name].ability]
    if kind == "aesyr":
        return [at.content.aesyr[name].ability]
    design = at.content.creatures[name]
    return design.call.abilities + design.awakening.abilities


def _effects_in_question(at: Position, decision: Decision) -> Sequence[Effect]:
    kind, name, aim, verb, amount = decision.about[:5]
    for ability in _abilities_of(at, kind, str(name)):
        for place, effect in enumerate(ability.effects):
            if (effect.aim, effect.do, effect.amount) == (aim, verb, amount):
                return effects.chain(ability.effects, place)
    # A person began a manual ability, and then handed the seat to the bot.
    return [Effect(do=cast(Verb, verb), target=cast(Target, aim), amount=cast(int, amount))]


def _target(at: Position, decision: Decision) -> Key:
    linked = _effects_in_question(at, decision)
    best = _best_handle(decision, lambda handle: effects.target_gain(at, linked, handle))
    declines = q.DONE in decision.options and effects.target_gain(at, linked, best) <= 0
    return q.DONE if declines else best


def _pay(at: Position, decision: Decision) -> Key:
    """The question gives the ability only in words, so it is found again by them."""
    content, (name, words) = at.content, decision.about[:2]
    abilities = [content.aesyr[at.mine.aesyr].ability]
    for design in content.creatures.values():
        if design.name == name:
            abilities += design.call.abilities + design.awakening.abilities
    for ability in abilities:
        if ability.cost and text.ability(content, ability) == words:
            return YES if effects.ability_gain(at, ability) > 0 else NO
    return NO


def _sacrifice(at: Position, decision: Decision) -> Key:
    return _best_handle(decision, lambda handle: -at.worth(at.units[handle]))


def _last_slot(at: Position, decision: Decision) -> Key:
    return _best_handle(decision, lambda h: cards.incubating(at.units[h].awakening or at.units[h].face))


def _enter_first(at: Position, decision: Decision) -> Key:
    """The best goes first, in case there is no room for the rest."""
    eggs = {egg.card.handle: egg for egg in at.mine.incubator}
    return _best_handle(decision, lambda handle: at.turn_saved(eggs[handle]))


def _discard(at: Position, decision: Decision) -> Key:
    return min(_names(decision), key=lambda name: cards.in_hand(at.content.creatures[name]))


def _search(at: Position, decision: Decision) -> Key:
    return max(_names(decision), key=lambda name: cards.in_hand(at.content.creatures[name]))


def _mulligan(at: Position, decision: Decision) -> Key:
    slow = [name for name in _names(decision) if at.content.creatures[name].call.time > w.QUICK_START]
    return max(slow, key=lambda name: at.content.creatures[name].call.time, default=q.DONE)


def _pick_aesyr(at: Position, decision: Decision) -> Key:
    """The deck was built round the one that it came with."""
    return at.mine.aesyr if at.mine.aesyr in decision.options else decision.options[0]


def _pick_skill(at: Position, decision: Decision) -> Key:
    """The most gain for each turn of charging. The bot has no use for a manual skill."""
    skills = at.content.skills
    rates = {
        name: cards.usual_ability(skills[name].ability) / skills[name].time
        for name in _names(decision)
        if not skills[name].ability.manual
    }
    return max(rates, key=rates.__getitem__, default=q.DONE)


def _sideboard(at: Position, decision: Decision) -> Key:
    return q.UNCHANGED if q.UNCHANGED in decision.options else q.DONE


ANSWERERS: Final[dict[Question, Answerer]] = {
    q.WHICH_FACE: _which_face,
    q.ATTACK_TARGET: _attack_target,
    q.REDIRECT: _attack_target,
    q.CATALYSE: _catalyse,
    q.TARGET: _target,
    q.SACRIFICE: _sacrifice,
    q.ENTER_FIRST: _enter_first,
    q.LAST_SLOT: _last_slot,
    q.MULLIGAN: _mulligan,
    q.DISCARD: _discard,
    q.SEARCH: _search,
    q.PICK_AESYR: _pick_aesyr,
    q.PICK_SKILL: _pick_skill,
    q.SIDEBOARD: _sideboard,
    q.DEFEND: _defend,
    q.PAY: _pay,
    q.STACK_FIRST: lambda at, decision: decision.options[0],
    q.BRING_IN: lambda at, decision: YES,
    q.GO_FIRST: lambda at, decision: YES,
    q.MANUAL_VERB: lambda at, decision: q.DONE,
}
