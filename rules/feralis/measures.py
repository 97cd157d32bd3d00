"""What Hint and Review count in Feralis."""

from typing import Final

from tabletop.api import Decision, Measure

from . import passives
from . import questions as q
from .content import Content
from .state import Creature, State
from .teams import opponents, team

_THEIR_LIFE: Final = Measure(
    "lets your opponent gain {n} life",
    "takes {n} life from your opponent",
    "takes no life from your opponent",
    good=False,
)
_THEIR_TEAMS_LIFE: Final = Measure(
    "lets the other team gain {n} life",
    "takes {n} life from the other team",
    "takes no life from the other team",
    good=False,
)
_LIFE: Final = Measure("gains you {n} life", "costs you {n} life", "costs you no life", good=True)
_THEIR_CREATURES: Final = Measure(
    "lets {n} more enemy creature{s} in", "removes {n} enemy creature{s}", weight=3, good=False
)
_CREATURES: Final = Measure(
    "adds {n} creature{s} to your side", "costs you {n} creature{s}", weight=3, good=True
)
_THEIR_WOUNDS: Final = Measure("deals {n} damage to enemy creatures", weight=0.5, good=True, fleeting=True)
# Damage also leaves with a creature that dies, so less of it is not told as healing.
_WOUNDS: Final = Measure("puts {n} damage on your creatures", weight=0.4, good=False)
_THEIR_ATTACK: Final = Measure(fall="leaves the enemy {n} less Attack", weight=0.3, good=False)
_ATTACK: Final = Measure("gives you {n} more Attack", "leaves you {n} less Attack", weight=0.3, good=True)
_DEFENDERS: Final = Measure("gives you {n} more Defender{s}", weight=1.5, good=True)
_INCUBATING: Final = Measure("incubates a creature with {n} Attack", weight=0.5, good=True, fleeting=True)
_WAIT: Final = Measure(level="takes {n} turn{s} to hatch", weight=0.5, good=False, fleeting=True)
_DUE: Final = Measure("gets {n} more creature{s} ready to hatch by your next turn", good=True, fleeting=True)
_THEIR_WAIT: Final = Measure("delays an enemy hatching by {n} turn{s}", weight=0.5, good=True, fleeting=True)
_CATALYSTS: Final = Measure(
    "gains you {n} Catalyst{s}",
    "spends {n} Catalyst{s}",
    weight=1.5,
    good=True,
)
_CATALYST_POINTS: Final = Measure("adds {n} to the total of your Catalysts", weight=0.7, good=True)
_SKILLS: Final = Measure(fall="uses {n} Divine Skill{s}", good=True)
_ONE_SHOT: Final = Measure("uses up your One-Shot", same="keeps your One-Shot", weight=2, good=False)
_HAND: Final = Measure("adds {n} card{s} to your hand", weight=0.7, good=True, fleeting=True)
_QUICK_TURNS: Final = 1
_QUICK: Final = Measure(
    level="leaves you {n} card{s} with a one-turn wait",
    same="leaves you no card with a one-turn wait",
    weight=0.6,
    good=True,
    fleeting=True,
)
_STRONG_ATTACK: Final = 4
_STRONG: Final = Measure(
    level=f"leaves you {{n}} card{{s}} that can reach {_STRONG_ATTACK} Attack",
    same=f"leaves you no card that can reach {_STRONG_ATTACK} Attack",
    weight=0.6,
    good=True,
    fleeting=True,
)


def move_is_over(state: State) -> bool:
    return not (state.stack or state.triggers)


def count(content: Content, state: State, decision: Decision) -> dict[Measure, float]:
    seat, auras = decision.seat, passives.auras(state, content)
    us, them = team(seat, state.seats), opponents(seat, state.seats)
    ours, allies, enemies = state.sides[seat], state.creatures(us), state.creatures(them)
    eggs = [
        (content.creatures[egg.card.face].face(egg.awakened).attack, egg.counter) for egg in ours.incubator
    ]

    def attack(seats: tuple[int, ...]) -> int:
        return sum(
            passives.stats(state, content, owner, creature, auras).attack
            for owner in seats
            for creature in state.sides[owner].field
        )

    counts: dict[Measure, float] = {
        _THEIR_LIFE if state.seats == 2 else _THEIR_TEAMS_LIFE: state.sides[them[0]].life,
        _LIFE: ours.life,
        _THEIR_CREATURES: len(enemies),
        _CREATURES: len(allies),
        _THEIR_WOUNDS: _damage(enemies),
        _WOUNDS: _damage(allies),
        _THEIR_ATTACK: attack(them),
        _ATTACK: attack(us),
        _DEFENDERS: sum(creature.defender for creature in allies),
        _CATALYSTS: len(ours.catalysts),
        _CATALYST_POINTS: sum(ours.catalysts),
        _SKILLS: sum(not (charge.counter or charge.used) for charge in ours.skills),
        _ONE_SHOT: ours.one_shot_used,
        _HAND: len(ours.hand),
    }
    could_incubate = any(isinstance(key, tuple) and key[0] == q.INCUBATE for key in decision.options)
    if eggs and state.incubated and (could_incubate or decision.question is q.WHICH_FACE):
        counts[_INCUBATING], counts[_WAIT] = eggs.pop()
    counts[_DUE] = sum(counter <= 1 for _, counter in eggs)
    if decision.question is q.TARGET:
        counts[_THEIR_WAIT] = sum(egg.counter for enemy in them for egg in state.sides[enemy].incubator)
    if decision.question in (q.MULLIGAN, q.DISCARD, q.SEARCH):
        held = [content.creatures[card.face] for card in ours.hand]
        counts[_QUICK] = sum(each.call.time <= _QUICK_TURNS for each in held)
        counts[_STRONG] = sum(max(each.call.attack, each.awakening.attack) >= _STRONG_ATTACK for each in held)
    return counts


def _damage(creatures: list[Creature]) -> int:
    return sum(creature.damage for creature in creatures)
