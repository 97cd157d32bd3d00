"""What a lesson may wait for and quote."""

from collections.abc import Iterator

from tabletop.api import Decision, Key, counted

from .. import questions as q
from ..combat import AESYR, damage
from ..content import Content, Face
from ..teams import next_seat
from ..view import Fighter, View
from . import captions, names, words

Fact = tuple[str, object]


def facts(content: Content, view: View, decision: Decision, answer: Key | None) -> dict[str, object]:
    return dict([*_position(content, view, decision), *_answer(content, view, decision, answer)])


def _face(content: Content, fighter: Fighter) -> Face:
    return content.creatures[fighter.creature.design].face(fighter.creature.awakened)


def _position(content: Content, view: View, decision: Decision) -> Iterator[Fact]:
    own, other = view.sides[decision.seat], view.sides[next_seat(decision.seat, view.seats)]
    yield "their_aesyr", content.aesyr[other.aesyr].name
    yield "their_life", other.life
    yield "hand_limit", content.numbers.hand_limit
    yield "creatures", len(own.field)
    yield "their_creatures", len(other.field)
    yield "incubating", len(own.incubator)
    yield "catalysts", len(own.catalysts)
    yield "tokens", own.tokens
    yield "ready_skill", any(not charge.counter for charge in own.skills)
    yield from (("skill_handle", charge.handle) for charge in own.skills[:1])
    yield from (("creature_handle", each.handle) for each in own.field)
    for each in own.field:
        if _face(content, each).attack_type != "physical":
            yield "typed_attack_handle", each.handle
    guards = (names.thing(each.handle) for each in own.field if each.creature.defender)
    yield "guard", next(guards, names.of(decision.seat, "field"))
    yield from (("defender_handle", each.handle) for each in other.field if each.creature.defender)
    for each in other.field:
        if _face(content, each).body != "physical":
            yield "typed_body_handle", each.handle
    for entry in view.stack:
        if (
            entry.kind == "attack"
            and entry.seat != decision.seat
            and (attacker := view.fighter(entry.origin))
        ):
            yield "their_attacker", content.creatures[entry.design].name
            yield "jumper", "jumper" in attacker.keywords
    ready = [each for each in own.field if (q.ATTACK, each.handle) in decision.options]
    fights = [dict(_fight(content, view, each, target)) for each in ready for target in other.field]
    yield "attackers", len(ready)
    yield "could_be_halved", any(fight["halved"] and fight["survives"] for fight in fights)
    yield "could_match", any(fight["matched"] for fight in fights)


def _answer(content: Content, view: View, decision: Decision, answer: Key | None) -> Iterator[Fact]:
    own, question = view.sides[decision.seat], decision.question
    match answer:
        case (q.SKILL, int(handle)):
            skill = next(content.skills[each.skill] for each in own.skills if each.handle == handle)
            yield "skill", skill.name
            yield "effect", captions.sentence(content, skill.ability, None)
            yield "recharge", counted(skill.time, "turn")
            yield "cancels", any(effect.do == "counter" for effect in skill.ability.effects)
        case q.ONE_SHOT:
            yield "effect", captions.sentence(content, content.aesyr[own.aesyr].ability, None)
        case (q.CATALYST, int(value)):
            yield "catalyst", value
        case (q.INCUBATE, _):
            yield "target", "your Incubator"
        case q.CALL | q.AWAKENING if question is q.WHICH_FACE:
            design = content.creatures[str(decision.about[0])]
            yield str(answer), True
            yield "call_wait", counted(design.call.time, "turn")
            yield "awakening_wait", counted(design.awakening.time, "turn")
        case int(handle) if question is q.TARGET:
            kinds = (entry.kind for entry in view.stack if entry.handle == handle)
            attack = next(kinds, "") == "attack"
            yield "target", "the attack" if attack else words.name_by_handle(content, view, handle)
        case int(handle) if question is q.CATALYSE:
            yield from _hurried(content, view, decision, handle)
        case int(handle) if question is q.ATTACK_TARGET:
            attacker, target = view.fighter(int(str(decision.about[0]))), view.fighter(handle)
            if attacker and target:
                yield from _fight(content, view, attacker, target)
            elif attacker and handle == AESYR:
                yield "direct", attacker.attack


def _hurried(content: Content, view: View, decision: Decision, handle: int) -> Iterator[Fact]:
    own, value = view.sides[decision.seat], int(str(decision.about[0]))
    eggs = {egg.card.handle: egg.counter for egg in own.incubator}
    counter = (eggs | {charge.handle: charge.counter for charge in own.skills})[handle]
    yield "hurried", words.name_by_handle(content, view, handle)
    yield "counter", counter
    yield "hatches", handle in eggs and counter <= value
    yield "charges", handle not in eggs and counter <= value
    yield "exact", counter == value


def _fight(content: Content, view: View, attacker: Fighter, target: Fighter) -> Iterator[Fact]:
    ours, theirs = _face(content, attacker), _face(content, target)
    dealt, taken, first = view.exchange(attacker, target)
    full = damage(attacker.attack, ours, theirs) == attacker.attack
    yield "enemy", content.creatures[target.creature.design].name
    yield "power", attacker.attack
    yield "dealt", dealt
    yield "taken", taken
    yield "faster", first > 0
    yield "defeats", dealt >= target.constitution
    yield "survives", taken < attacker.constitution
    yield "fate", "survive" if taken < attacker.constitution else "be defeated"
    yield "enemy_is_call", not target.creature.awakened
    yield "attack_type", ours.attack_type.title().replace("Both", "Corrupted and Shadow")
    yield "body", theirs.body.title()
    yield "halved", dealt > 0 and not full
    yield "matched", dealt > 0 and full and theirs.body != "physical"
