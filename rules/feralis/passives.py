"""What holds all the time: passive abilities, and the statistics and keywords that result."""

from collections.abc import Iterable
from typing import NamedTuple

from .abilities import Ability, Condition, Effect
from .content import Content
from .state import Creature, State, opponent


class Aura(NamedTuple):
    """One passive effect that is in force."""

    seat: int
    # The creature that has it, or 0 for an Aesyr.
    origin: int
    effect: Effect
    amount: int


class Stats(NamedTuple):
    attack: int
    speed: int
    # What is left of it, after damage.
    constitution: int
    keywords: tuple[str, ...]


def _of_breed(breeds: Iterable[str], breed: str | None) -> int:
    return sum(breed in (None, other) for other in breeds)


def count(state: State, content: Content, seat: int, origin: int, what: str, breed: str | None) -> int:
    side, enemy = state.sides[seat], state.sides[opponent(seat)]
    match what:
        case "allies" | "other_allies":
            return _of_breed((c.breed for c in side.field if what == "allies" or c.handle != origin), breed)
        case "enemies":
            return _of_breed((creature.breed for creature in enemy.field), breed)
        case "graveyard" | "abyss":
            cards = side.graveyard if what == "graveyard" else side.abyss + enemy.abyss
            return _of_breed((content.creatures[card.face].breed for card in cards), breed)
        case "fought":
            return sum(creature.fights for creature in side.field if creature.handle == origin)
    # A hand and an Incubator are counted whole, since their breeds are secret.
    sizes = {"hand": len(side.hand), "incubator": len(side.incubator), "catalysts": len(side.catalysts)}
    return (sizes | {"life": side.life, "enemy_life": enemy.life})[what]


def holds(state: State, content: Content, seat: int, origin: int, condition: Condition | None) -> bool:
    if condition is None:
        return True
    number = count(state, content, seat, origin, condition.count, condition.breed)
    return (condition.at_least or 0) <= number and (condition.at_most is None or number <= condition.at_most)


def amount_of(state: State, content: Content, seat: int, origin: int, effect: Effect) -> int:
    if effect.per is None:
        return effect.amount
    return effect.amount * count(state, content, seat, origin, effect.per, effect.breed)


def auras(state: State, content: Content) -> list[Aura]:
    found: list[Aura] = []

    def add(seat: int, origin: int, ability: Ability) -> None:
        if holds(state, content, seat, origin, ability.condition):
            for effect in ability.effects:
                found.append(Aura(seat, origin, effect, amount_of(state, content, seat, origin, effect)))

    for seat, side in enumerate(state.sides):
        if side.aesyr and (ability := content.aesyr[side.aesyr].ability).when == "passive":
            add(seat, 0, ability)
        for creature in side.field:
            for ability in content.creatures[creature.design].face(creature.awakened).passives:
                add(seat, creature.handle, ability)
    return found


def covers(effect: Effect, owner: int, origin: int, seat: int, creature: Creature) -> bool:
    """Whether an effect's kind of target takes in a creature on a seat's side."""
    if effect.breed and effect.only_breed not in (None, creature.breed):
        return False
    match effect.aim:
        case "self":
            return creature.handle == origin
        case "ally" | "all_allies":
            return seat == owner
        case "other_ally" | "other_allies":
            return seat == owner and creature.handle != origin
        case "enemy" | "all_enemies":
            return seat != owner
    return effect.aim in ("creature", "all_creatures")


def stats(state: State, content: Content, seat: int, creature: Creature, in_force: list[Aura]) -> Stats:
    face = content.creatures[creature.design].face(creature.awakened)
    changes = [(what, amount) for what, amount, _ in creature.modifiers]
    for owner, origin, effect, amount in in_force:
        if covers(effect, owner, origin, seat, creature):
            changes.append((effect.do, amount))
    if not changes:
        return Stats(face.attack, face.speed, face.constitution - creature.damage, ())
    totals = {"attack": face.attack, "speed": face.speed, "constitution": face.constitution - creature.damage}
    keywords = []
    for what, amount in changes:
        if what in totals:
            totals[what] += amount
        elif what not in keywords:
            keywords.append(what)
    dead = len(state.sides[seat].graveyard) if "scavenger" in keywords else 0
    attack, speed, constitution = totals.values()
    return Stats(max(0, attack + dead), max(0, speed), constitution + dead, tuple(keywords))


def players(effect: Effect, owner: int) -> tuple[int, ...]:
    return {"you": (owner,), "opponent": (opponent(owner),)}.get(effect.aim, (owner, opponent(owner)))


def is_under(state: State, seat: int, lock: str, in_force: list[Aura]) -> bool:
    """Whether a player is under Silence or Enchain."""
    side = state.sides[seat]
    if state.turn <= (side.silenced_until if lock == "silence" else side.enchained_until):
        return True
    return any(aura.effect.do == lock and seat in players(aura.effect, aura.seat) for aura in in_force)
