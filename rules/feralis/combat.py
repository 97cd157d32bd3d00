"""Attacks, from declaration to damage."""

from typing import Final, NamedTuple

from tabletop.api import Refusal, wording

from . import passives, triggers, zones
from . import questions as q
from .content import Content, Face
from .state import Creature, Feralis, StackEntry, State
from .teams import next_seat, opponents

# As an attack's target. With four players it is either enemy Aesyr, since they share their life.
AESYR: Final = 0
_DEFENDS = wording("{} is a Defender, and Defenders never attack.", "#defenders")
_SPENT = wording("{} has attacked already this turn.", "#attacking")
_GUARDED = Refusal("A Defender is in the way. It must be attacked first.", (), "#defenders")


class Exchange(NamedTuple):
    """What a combat would come to. A creature that falls before its turn deals nothing."""

    dealt: int
    taken: int
    # Who strikes first: 1 the attacker, -1 the target, 0 both together.
    first: int


def damage(attack: int, striker: Face, struck: Face) -> int:
    """A Corrupted or Shadow body halves the damage, unless the attack is of that type too."""
    return (
        attack if struck.body == "physical" or striker.attack_type in (struck.body, "both") else attack // 2
    )


def exchange(
    state: State, content: Content, seat: int, attacker: Creature, enemy: int, target: Creature
) -> Exchange:
    in_force = passives.auras(state, content)
    ours = passives.stats(state, content, seat, attacker, in_force)
    theirs = passives.stats(state, content, enemy, target, in_force)
    our_face = content.creatures[attacker.design].face(attacker.awakened)
    their_face = content.creatures[target.design].face(target.awakened)
    dealt, taken = damage(ours.attack, our_face, their_face), damage(theirs.attack, their_face, our_face)
    if ours.speed > theirs.speed:
        return Exchange(dealt, 0 if dealt >= theirs.constitution else taken, 1)
    if ours.speed < theirs.speed:
        return Exchange(0 if taken >= ours.constitution else dealt, taken, -1)
    return Exchange(dealt, taken, 0)


def cannot_attack(game: Feralis, seat: int, creature: Creature) -> Refusal | None:
    if creature.defender:
        return _DEFENDS(game.content.creatures[creature.design].name)
    if creature.attacks > 1 or (
        creature.attacks and not passives.has(game.state, game.content, seat, creature, "double_clash")
    ):
        return _SPENT(game.content.creatures[creature.design].name)
    return None


def blockers(state: State, content: Content, seat: int, attacker: Creature) -> list[int]:
    """The Defenders, one of which this creature must attack. A Jumper has none."""
    enemies = state.creatures(opponents(seat, state.seats))
    defenders = [creature.handle for creature in enemies if creature.defender]
    return [] if defenders and passives.has(state, content, seat, attacker, "jumper") else defenders


def declare(game: Feralis, seat: int, attacker: Creature) -> None:
    state = game.state
    guards = blockers(state, game.content, seat, attacker)
    verdicts = {AESYR: _GUARDED if guards else None}
    for creature in state.creatures(opponents(seat, state.seats)):
        verdicts[creature.handle] = _GUARDED if guards and not creature.defender else None
    target = game.ask(seat, q.ATTACK_TARGET, verdicts, about=(attacker.handle,))
    state.update(seat, attacker.after(attacks=1))
    state.stack.append(
        StackEntry(
            state.new_handle(),
            "attack",
            seat,
            attacker.handle,
            attacker.design,
            attacker.awakened,
            0,
            (target,),
        )
    )
    game.emit("declared", seat, card=attacker.design, target=target)


def resolve(game: Feralis, entry: StackEntry) -> None:
    state, seat, [target] = game.state, entry.seat, entry.targets
    found = state.find(entry.origin)
    if found is None or (target != AESYR and state.find(target) is None):
        game.emit("fizzled", seat, card=entry.design)
        return
    attacker = found[1]
    guards = blockers(state, game.content, seat, attacker)
    if guards and target not in guards:
        target = game.ask(seat, q.REDIRECT, guards, about=(attacker.handle,))
        game.emit("ambushed", seat, card=attacker.design, target=target)
    if victim := state.find(target):
        _fight(game, seat, attacker, *victim)
        return
    attack = passives.stats(state, game.content, seat, attacker, passives.auras(state, game.content)).attack
    attacker = attacker.after(fights=1)
    state.update(seat, attacker)
    state.striking = attacker.handle
    enemy = next_seat(seat, state.seats)
    zones.lose_life(game, enemy, attack, "attack", entry._replace(awakened=attacker.awakened))
    state.striking = 0
    if attack:
        triggers.fire(game, seat, attacker, "direct_assault")


def _fight(game: Feralis, seat: int, attacker: Creature, enemy: int, target: Creature) -> None:
    state = game.state
    dealt, taken, first = exchange(state, game.content, seat, attacker, enemy, target)
    attacker = attacker.after(damage=taken, fights=1)
    target = target.after(damage=dealt, fights=1)
    state.update(seat, attacker)
    state.update(enemy, target)
    state.striking = attacker.handle
    game.emit(
        "fought",
        seat,
        cards=(attacker.design, target.design),
        handles=(attacker.handle, target.handle),
        dealt=dealt,
        taken=taken,
        first=first,
    )
    state.striking = 0
    defeated = zones.defeat_the_fallen(game)
    if target.handle not in defeated:
        triggers.fire(game, enemy, target, "rage")
    elif dealt:
        triggers.fire(game, seat, attacker, "killer")
    if attacker.handle in defeated and taken:
        triggers.fire(game, enemy, target, "killer")
