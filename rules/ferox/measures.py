"""What Hint and Review count in Ferox."""

from typing import Final

from tabletop.api import Decision, Measure

from . import questions as q
from .content import CREW, Content
from .state import HIT, State, opponent

# By seat: the Film Crew's words, then the Natives'.
_DEAD: Final = (
    Measure("kills {n} warrior{s}", "lets {n} warrior{s} rise again", "kills no warriors", good=True),
    Measure("loses {n} warrior{s}", "brings back {n} dead warrior{s}", "loses no warriors", good=False),
)
_HP: Final = (
    Measure("restores {n} health", "costs you {n} health", "costs you no health", good=True),
    Measure("lets the Film Crew regain {n} health", "deals {n} damage", "deals no damage", good=False),
)
_THEIR_RAGE: Final = (
    Measure(level="leaves the Natives {n} rage", weight=0.35, good=False),
    Measure(level="leaves the Film Crew {n} rage", weight=0.35, good=False),
)
_THEIR_HAND: Final = (
    Measure(fall="costs the Natives {n} card{s}", weight=0.5, good=False, fleeting=True),
    Measure(fall="costs the Film Crew {n} card{s}", weight=0.5, good=False, fleeting=True),
)
_RESERVES: Final = Measure(
    "sends {n} warrior{s} back to the reserves", "brings out {n} warrior{s}", weight=0.4, fleeting=True
)
_HAND: Final = Measure("adds {n} card{s} to your hand", weight=0.5, good=True, fleeting=True)
_ITEMS: Final = Measure(
    "puts {n} item{s} in play", "gives up {n} item{s}", weight=0.6, good=True, fleeting=True
)
_THEIR_ITEMS: Final = Measure(fall="removes {n} of their items", weight=0.8, good=False, fleeting=True)
_ATTACKS: Final = Measure(level="leaves you {n} attack card{s}", weight=0.25, good=True, fleeting=True)
_EXPOSED: Final = Measure(level="leaves {n} of the crew exposed", weight=0.25, fleeting=True)
_MUSTERED: Final = Measure(level="leads to {n} warrior{s} starting exposed", weight=0.4, fleeting=True)
_ENCOUNTERS: Final = Measure("ends the encounter", weight=2)
_OUR_DICE: Final = Measure(
    level="lets your best attacker roll {n} dice", weight=0.3, good=True, fleeting=True
)
_THREAT: Final = tuple(
    Measure(level=words, weight=0.6, good=good, fleeting=True)
    for words, good in (
        ("leaves the Natives' best tribe {n} hit{s} an attack", False),
        ("leaves your best tribe {n} hit{s} an attack", True),
    )
)

# Questions whose answers differ mostly in whom they touch, or in which cards they leave.
_ABOUT_A_MEMBER: Final = (q.ASSIGN_HIT, q.HEAL, q.BLEED, q.WOUND, q.IGNORE_HIT)
_ABOUT_A_TRIBE: Final = (q.VICTIM, q.KILL_FROM, q.MUSTER, q.CALL_BACK, q.CALL_UP, q.TORCH, q.ROUT, q.REVIVE)
_ABOUT_A_CARD: Final = (q.DRAFT, q.DISCARD, q.GIVE_UP, q.HAND_LIMIT, q.KEEP, q.SEIZE, q.RECOVER)


def count(content: Content, state: State, decision: Decision) -> dict[Measure, float]:
    seat, question, hand = decision.seat, decision.question, state.sides[decision.seat].hand
    items = len(state.gear), len(state.items)
    counts: dict[Measure, float] = {
        _DEAD[seat]: sum(map(len, state.dead)),
        _THEIR_RAGE[seat]: state.rage[opponent(seat)],
        _ENCOUNTERS: state.stage + (state.phase in ("reset", "over")),
        _HAND: len(hand),
        _THEIR_HAND[seat]: len(state.sides[opponent(seat)].hand),
        _ITEMS: items[seat],
        _THEIR_ITEMS: items[opponent(seat)],
    }
    if question not in _ABOUT_A_MEMBER:
        counts[_HP[seat]] = sum(state.hp.values())
    if question is q.MUSTER:
        counts[_MUSTERED] = sum(state.warriors.values())
    else:
        counts[_RESERVES] = sum(state.reserves.values())
    if state.exposed:
        counts[_EXPOSED] = len(state.exposed)
        if seat == CREW:
            counts[_OUR_DICE] = max(content.crew[member].dice for member in state.exposed)
    for member, hp in state.hp.items():
        name, ours = content.crew[member].name, seat == CREW
        counts[Measure(fall=f"{'loses' if ours else 'kills'} the {name}", weight=3, good=ours)] = bool(hp)
        if question in _ABOUT_A_MEMBER:
            words = f"heals the {name} by {{n}}", f"takes {{n}} health from the {name}"
            counts[Measure(*words, weight=0.6, good=ours)] = hp
    if question in _ABOUT_A_TRIBE:
        counts[_THREAT[seat]] = max(
            tribe.die.count(HIT) / len(tribe.die) * min(tribe.dice, state.warriors[name])
            for name, tribe in content.tribes.items()
        )
    if question in _ABOUT_A_CARD:
        faces = [card.face for card in hand] or state.sides[seat].deck
        counts[_ATTACKS] = sum(content.cards[face].kind == "attack" for face in faces)
    return counts
