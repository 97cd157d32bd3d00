"""What Hint and Review count in Feralis."""

from typing import Final

from tabletop.api import Decision, Measure

from . import passives
from . import questions as q
from .content import Content
from .state import Side, State, opponent

_THEIR_LIFE: Final = Measure(
    "lets your opponent gain {n} life",
    "takes {n} life from your opponent",
    "takes no life from your opponent",
    good=False,
)
_LIFE: Final = Measure("gains you {n} life", "costs you {n} life", "costs you no life", good=True)
_THEIR_CREATURES: Final = Measure(fall="removes {n} enemy creature{s}", weight=3, good=False)
_CREATURES: Final = Measure("brings in {n} creature{s}", "loses you {n} creature{s}", weight=3, good=True)
_THEIR_WOUNDS: Final = Measure(
    "leaves {n} more damage on enemy creatures", weight=0.5, good=True, fleeting=True
)
_WOUNDS: Final = Measure(
    "leaves {n} more damage on your creatures", "clears {n} damage from your side", weight=0.4, good=False
)
_THEIR_ATTACK: Final = Measure(fall="cuts the enemy's Attack by {n}", weight=0.3, good=False)
_ATTACK: Final = Measure("raises your Attack by {n}", "lowers your Attack by {n}", weight=0.3, good=True)
_DEFENDERS: Final = Measure("gives you {n} more Defender{s}", weight=1.5, good=True)
_INCUBATING: Final = Measure("puts {n} Attack in your Incubator", weight=0.5, fleeting=True)
_WAIT: Final = Measure(level="hatches in {n} turn{s}", weight=0.5, good=False, fleeting=True)
_DUE: Final = Measure("readies {n} Attack to hatch next turn", weight=0.4, good=True)
_THEIR_WAIT: Final = Measure("delays the enemy Incubator by {n}", weight=0.5, good=True, fleeting=True)
_CATALYSTS: Final = Measure(level="leaves you Catalysts worth {n}", weight=0.7, good=True)
_SKILLS: Final = Measure(fall="uses {n} Divine Skill{s}", good=True)
_ONE_SHOT: Final = Measure("uses up your One-Shot", same="keeps your One-Shot", weight=2, good=False)
_HAND: Final = Measure("adds {n} card{s} to your hand", weight=0.7, good=True, fleeting=True)
_HELD_ATTACK: Final = Measure(level="leaves {n} Attack in your hand", weight=0.3, good=True, fleeting=True)
_HELD_TIME: Final = Measure(
    level="leaves {n} turn{s} of incubating in your hand", weight=0.3, good=False, fleeting=True
)


def move_is_over(state: State) -> bool:
    return not (state.stack or state.triggers)


def count(content: Content, state: State, decision: Decision) -> dict[Measure, float]:
    seat, auras = decision.seat, passives.auras(state, content)
    ours, theirs = state.sides[seat], state.sides[opponent(seat)]
    eggs = [
        (content.creatures[egg.card.face].face(egg.awakened).attack, egg.counter) for egg in ours.incubator
    ]

    def attack(owner: int) -> int:
        field = state.sides[owner].field
        return sum(passives.stats(state, content, owner, creature, auras)[0] for creature in field)

    counts: dict[Measure, float] = {
        _THEIR_LIFE: theirs.life,
        _LIFE: ours.life,
        _THEIR_CREATURES: len(theirs.field),
        _CREATURES: len(ours.field),
        _THEIR_WOUNDS: _damage(theirs),
        _WOUNDS: _damage(ours),
        _THEIR_ATTACK: attack(opponent(seat)),
        _ATTACK: attack(seat),
        _DEFENDERS: sum(creature.defender for creature in ours.field),
        _INCUBATING: sum(strength for strength, _ in eggs),
        _DUE: sum(strength for strength, counter in eggs if counter <= 1),
        _CATALYSTS: sum(ours.catalysts),
        _SKILLS: sum(not (charge.counter or charge.used) for charge in ours.skills),
        _ONE_SHOT: ours.one_shot_used,
        _HAND: len(ours.hand),
    }
    could_incubate = any(isinstance(key, tuple) and key[0] == q.INCUBATE for key in decision.options)
    if eggs and (decision.question is q.WHICH_FACE or (could_incubate and state.incubated)):
        counts[_WAIT] = eggs[-1][1]
    if decision.question is q.TARGET:
        counts[_THEIR_WAIT] = sum(egg.counter for egg in theirs.incubator)
    if decision.question in (q.MULLIGAN, q.DISCARD, q.SEARCH):
        calls = [content.creatures[card.face].call for card in ours.hand]
        counts[_HELD_ATTACK] = sum(call.attack for call in calls)
        counts[_HELD_TIME] = sum(call.time for call in calls)
    return counts


def _damage(side: Side) -> int:
    return sum(creature.damage for creature in side.field)
