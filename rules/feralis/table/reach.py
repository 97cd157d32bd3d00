"""What an ability has to do with. Two that have nothing in common come to the same in either order."""

from typing import Final

from ..abilities import CREATURES, Ability, Count, Effect
from ..content import Content
from ..state import StackEntry
from ..teams import opponents, team, team_of
from ..view import View

LIFE: Final = "life"
CARDS: Final = "cards"
_OWN: Final = ("self", "ally", "other_ally", "all_allies", "other_allies")
_THEIRS: Final = ("enemy", "all_enemies")


def creatures(seat: int) -> str:
    """Those of a seat's team."""
    return f"creatures {team_of(seat)}"


def counters(seat: int) -> str:
    """The Incubators, skills and Catalysts of a seat's team."""
    return f"counters {team_of(seat)}"


FIELD: Final = frozenset((creatures(0), creatures(1)))
EVERYTHING: Final = FIELD | {LIFE, CARDS, counters(0), counters(1)}


def of_ability(ability: Ability, seat: int) -> frozenset[str]:
    """All that it reads or changes, when this seat has it."""
    reach = of_effects(ability, seat)
    if ability.cost:
        reach |= {"discard": {CARDS}, "lose_life": {LIFE}}.get(ability.cost.do, EVERYTHING)
    return reach | _of_count(ability.condition.count, seat) if ability.condition else reach


def of_effects(ability: Ability, seat: int) -> frozenset[str]:
    """The same for one that is on the stack, and so is paid for."""
    counts = (_of_count(effect.per, seat) for effect in ability.effects if effect.per)
    return changed_by(ability, seat).union(*counts)


def changed_by(ability: Ability, seat: int) -> frozenset[str]:
    if ability.manual:
        return EVERYTHING
    # "Same" is the target of an earlier effect.
    return frozenset().union(*(_of_effect(each, seat) for each in ability.effects if each.aim != "same"))


def _of_count(count: Count, seat: int) -> frozenset[str]:
    match count:
        case "life" | "enemy_life":
            return frozenset((LIFE,))
        case "hand":
            return frozenset((CARDS,))
        case "catalysts":
            return frozenset((counters(seat),))
        case "allies" | "other_allies":
            return frozenset((creatures(seat),))
        # A creature that falls goes to the Incubator, or to a pile.
        case "incubator":
            return frozenset((creatures(seat), counters(seat)))
        case "graveyard" | "abyss":
            return FIELD | {CARDS}
    return FIELD


def _of_effect(effect: Effect, seat: int) -> frozenset[str]:
    if effect.do in ("counter", "resurrect", "sacrifice"):
        return EVERYTHING
    if effect.aim in _OWN:
        return frozenset((creatures(seat),))
    if effect.aim in CREATURES:
        return frozenset((creatures(seat + 1),)) if effect.aim in _THEIRS else FIELD
    match effect.do:
        case "gain_life" | "lose_life":
            return frozenset((LIFE,))
        case "draw":
            # An empty deck costs life.
            return frozenset((CARDS, LIFE))
        case "recover" | "discard" | "search" | "enchain":
            return frozenset((CARDS,))
        case "reverse":
            return frozenset((counters(seat + 1),))
    return frozenset((counters(seat),) if effect.aim in ("you", "incubating") else map(counters, (0, 1)))


def in_play(content: Content, view: View, seat: int) -> list[Ability]:
    """The abilities of a seat's Aesyr and creatures."""
    side = view.sides[seat]
    faces = (content.creatures[each.creature.design].face(each.creature.awakened) for each in side.field)
    return [content.aesyr[side.aesyr].ability, *(ability for face in faces for ability in face.abilities)]


def with_knock_ons(content: Content, view: View, reach: frozenset[str]) -> frozenset[str]:
    """With all that the abilities in play would pass a change on to."""
    links: list[tuple[frozenset[str], frozenset[str]]] = []
    for seat, side in enumerate(view.sides):
        own = frozenset((creatures(seat),))
        if any("scavenger" in fighter.keywords for fighter in side.field):
            links.append((frozenset((CARDS,)), own))
        for ability in in_play(content, view, seat):
            if ability.when == "passive":
                counted = (_of_count(count, seat) for count in counts_of(ability))
                links.append((own.union(*counted), changed_by(ability, seat)))
            elif ability.when == "perish":
                links.append((own, of_ability(ability, seat)))
            elif ability.when == "healer":
                links.append((frozenset((LIFE,)), of_ability(ability, seat) | own))
    while more := frozenset().union(*(effect for cause, effect in links if cause & reach)) - reach:
        reach |= more
    return reach


def counts_of(ability: Ability) -> list[Count]:
    counts = (ability.condition.count if ability.condition else None, *(each.per for each in ability.effects))
    return [count for count in counts if count]


def _jumps(view: View, attack: StackEntry) -> bool:
    attacker = view.fighter(attack.origin)
    return attacker is not None and "jumper" in attacker.keywords


def is_blocked(view: View, attack: StackEntry) -> bool:
    """Whether a Defender will take it, whatever it was aimed at."""
    enemies = view.fighters(opponents(attack.seat, view.seats))
    return any(each.creature.defender for each in enemies) and not _jumps(view, attack)


def open_to_ambush(view: View, attack: StackEntry) -> bool:
    """Whether a new Defender would have to be fought. A second one only lets the attacker choose."""
    return not (_jumps(view, attack) or is_blocked(view, attack))


def does_nothing(content: Content, view: View, seat: int, ability: Ability) -> bool:
    """Whether it would leave the game just as it is. In doubt, it would not."""
    own = view.sides[seat]

    def idle(effect: Effect) -> bool:
        match effect.do, effect.aim:
            case "gain_life", "you":
                return own.life >= content.full_life(view.seats)
            case "shard", "you":
                return not own.spent_catalysts
            case "injection", "you":
                return not own.catalysts
            case "reconstruct", "you":
                return not own.lost_tokens
            case "enhance", _:
                return not any(egg.counter for egg in own.incubator)
            case _, "all_enemies":
                return not view.fighters(opponents(seat, view.seats))
            case _, "all_allies":
                return not view.fighters(team(seat, view.seats))
        return False

    return not (ability.manual or ability.cost) and all(map(idle, ability.effects))
