"""What holds all the time: passive abilities, and the statistics and keywords that result."""

from typing import NamedTuple

from .abilities import ON_LIFE, Ability, Condition, Effect
from .content import ANY, WITHERING, Content
from .state import Creature, Modifier, State
from .teams import allied, in_turn_order, next_seat, opponents, team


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


def count(state: State, content: Content, seat: int, origin: int, what: str, breed: str | None) -> int:
    side, seats = state.sides[seat], len(state.sides)
    match what:
        case "life":
            return side.life
        case "enemy_life":
            return state.sides[next_seat(seat, seats)].life
        case "allies" | "other_allies" | "enemies":
            number, skipped = 0, origin if what == "other_allies" else None
            for creature in state.creatures((opponents if what == "enemies" else team)(seat, seats)):
                number += creature.handle != skipped and breed in (None, creature.breed)
            return number
        case "graveyard" | "abyss":
            cards = (
                side.graveyard
                if what == "graveyard"
                else [card for each in state.sides for card in each.abyss]
            )
            return sum(content.creatures[card.face].breed == breed for card in cards) if breed else len(cards)
        case "fought":
            found = state.find(origin)
            return found[1].fights if found else state.past_fights.count(origin)
    return len(getattr(side, what))


def holds(state: State, content: Content, seat: int, origin: int, condition: Condition | None) -> bool:
    if condition is None:
        return True
    number = count(state, content, seat, origin, condition.count, condition.breed)
    return (condition.at_least or 0) <= number and (condition.at_most is None or number <= condition.at_most)


def amount_of(state: State, content: Content, seat: int, origin: int, effect: Effect) -> int:
    if effect.per is None:
        return effect.amount
    return effect.amount * count(state, content, seat, origin, effect.per, effect.breed)


def auras(state: State, content: Content, kind: str = ANY) -> list[Aura]:
    """The passive effects in force. Given a verb, it may leave out the others."""
    found: list[Aura] = []
    if bearers := content.bearers[kind]:
        for seat, side in enumerate(state.sides):
            if side.aesyr in bearers:
                _add(found, state, content, seat, 0, content.aesyr[side.aesyr].ability)
            for creature in side.field:
                if creature.design in bearers:
                    for ability in content.creatures[creature.design].face(creature.awakened).passives:
                        _add(found, state, content, seat, creature.handle, ability)
    return found


def _add(found: list[Aura], state: State, content: Content, seat: int, origin: int, ability: Ability) -> None:
    if holds(state, content, seat, origin, ability.condition):
        for effect in ability.effects:
            found.append(Aura(seat, origin, effect, amount_of(state, content, seat, origin, effect)))


def covers(effect: Effect, owner: int, origin: int, seat: int, creature: Creature) -> bool:
    """Whether an effect's kind of target takes in a seat's creature."""
    if effect.only_breed not in (None, creature.breed) or (effect.do == "sacrifice" and seat != owner):
        return False
    match effect.aim:
        case "self":
            return creature.handle == origin
        case "ally" | "all_allies":
            return allied(seat, owner)
        case "other_ally" | "other_allies":
            return allied(seat, owner) and creature.handle != origin
        case "enemy" | "all_enemies":
            return not allied(seat, owner)
    return effect.aim in ("creature", "all_creatures")


def stats(state: State, content: Content, seat: int, creature: Creature, in_force: list[Aura]) -> Stats:
    face = content.creatures[creature.design].face(creature.awakened)
    attack, speed, constitution = face.attack, face.speed, face.constitution - creature.damage
    changes = creature.modifiers
    for owner, origin, effect, amount in in_force:
        if covers(effect, owner, origin, seat, creature):
            changes += (Modifier(effect.do, amount, False),)
    if not changes:
        return Stats(attack, speed, constitution, ())
    keywords: tuple[str, ...] = ()
    for what, amount, _ in changes:
        if what == "attack":
            attack += amount
        elif what == "speed":
            speed += amount
        elif what == "constitution":
            constitution += amount
        elif what not in keywords:
            keywords += (what,)
    dead = len(state.sides[seat].graveyard) if "scavenger" in keywords else 0
    return Stats(max(0, attack + dead), max(0, speed), constitution + dead, keywords)


def has(state: State, content: Content, seat: int, creature: Creature, keyword: str) -> bool:
    """The same answer as `stats` gives, for less work."""
    for modifier in creature.modifiers:
        if modifier.what == keyword:
            return True
    for owner, origin, effect, _ in auras(state, content, keyword):
        if effect.do == keyword and covers(effect, owner, origin, seat, creature):
            return True
    return False


def fallen(state: State, content: Content) -> list[tuple[int, Creature]]:
    """The creatures with no Constitution left, each with its seat."""
    # This is asked after everything, so only a creature that might have fallen is worked out in full.
    withering = content.bearers[WITHERING] and auras(state, content, WITHERING)
    found = []
    for seat, side in enumerate(state.sides):
        for creature in side.field:
            harm = creature.damage
            for what, amount, _ in creature.modifiers:
                if what == "constitution":
                    harm -= amount
            doubtful = withering or (
                harm > 0 and harm >= content.creatures[creature.design].face(creature.awakened).constitution
            )
            if doubtful and stats(state, content, seat, creature, auras(state, content)).constitution <= 0:
                found.append((seat, creature))
    return found


def players(effect: Effect, owner: int, seats: int) -> tuple[int, ...]:
    """Whom an effect on players reaches."""
    if effect.aim == "you":
        return (owner,)
    if effect.aim == "both":
        # A team has one life total, which changes once.
        return in_turn_order(owner, seats)[: 2 if effect.do in ON_LIFE else seats]
    return opponents(owner, seats) if effect.do == "silence" else (next_seat(owner, seats),)


def is_under(state: State, content: Content, seat: int, lock: str) -> bool:
    """Whether a player is under Silence or Enchain."""
    side = state.sides[seat]
    if state.turn <= (side.silenced_until if lock == "silence" else side.enchained_until):
        return True
    for owner, _, effect, _ in auras(state, content, lock):
        if effect.do == lock and seat in players(effect, owner, len(state.sides)):
            return True
    return False
