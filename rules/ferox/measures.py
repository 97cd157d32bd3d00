"""What Hint and Review count in Ferox."""

from typing import Final

from tabletop.api import Decision, Measure

from . import questions as q
from .content import CREW, Content
from .state import HIT, State, opponent

# By seat: the Film Crew's words, then the Natives'.
_DEAD: Final = (
    Measure("kills {n} warrior{s}", "lets {n} warrior{s} rise again", "kills no warriors", good=True),
    Measure(
        "costs you {n} warrior{s}", "brings back {n} dead warrior{s}", "costs you no warriors", good=False
    ),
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
    "adds {n} warrior{s} to the reserves",
    "takes {n} warrior{s} out of the reserves",
    weight=0.4,
    fleeting=True,
)
_HAND: Final = Measure("adds {n} card{s} to your hand", weight=0.5, good=True, fleeting=True)
_ITEMS: Final = Measure(
    "puts {n} item{s} in play", "gives up {n} item{s}", weight=0.6, good=True, fleeting=True
)
_THEIR_ITEMS: Final = Measure(fall="removes {n} of their items", weight=0.8, good=False, fleeting=True)
_ATTACKS: Final = Measure(
    level="leaves you {n} attack card{s}",
    same="leaves you no attack card",
    weight=0.25,
    good=True,
    fleeting=True,
)
_EXPOSED: Final = Measure(
    "exposes {n} more of the crew", "leaves {n} fewer of the crew exposed", weight=0.2, fleeting=True
)
_MUSTERED: Final = Measure(
    level="starts the encounter with {n} warrior{s} once you have finished choosing",
    same="starts the encounter with no warriors",
    weight=0.4,
    fleeting=True,
)
_ENCOUNTERS: Final = (
    Measure("clears the encounter", weight=2, good=True),
    Measure("lets the Film Crew clear the encounter", weight=2, good=False),
)
_OUR_DICE: Final = Measure(
    level="lets your best attacker roll {n} {die/dice}", weight=0.3, good=True, fleeting=True
)

# Questions whose answers differ mostly in whom they touch, or in which cards they leave.
_ABOUT_A_MEMBER: Final = (q.ASSIGN_HIT, q.HEAL, q.BLEED, q.WOUND, q.IGNORE_HIT)
_ABOUT_A_TRIBE: Final = (q.VICTIM, q.KILL_FROM, q.CALL_BACK, q.CALL_UP, q.TORCH, q.ROUT, q.REVIVE)
_ABOUT_A_CARD: Final = (q.DRAFT, q.DISCARD, q.GIVE_UP, q.HAND_LIMIT, q.KEEP, q.SEIZE, q.RECOVER)


def count(content: Content, state: State, decision: Decision) -> dict[Measure, float]:
    seat, question, hand = decision.seat, decision.question, state.sides[decision.seat].hand
    items = len(state.gear), len(state.items)
    counts: dict[Measure, float] = {
        _DEAD[seat]: sum(map(len, state.dead)),
        _THEIR_RAGE[seat]: state.rage[opponent(seat)],
        _ENCOUNTERS[seat]: state.stage + (state.phase == "reset" or state.ending == "rescued"),
        _THEIR_HAND[seat]: len(state.sides[opponent(seat)].hand),
        _ITEMS: items[seat],
        _THEIR_ITEMS: items[opponent(seat)],
    }
    # Whichever card is kept, it is one more.
    if question not in (q.DRAFT, q.KEEP):
        counts[_HAND] = len(hand)
    if question not in _ABOUT_A_MEMBER:
        counts[_HP[seat]] = sum(state.hp.values())
    if question is q.MUSTER:
        counts[_MUSTERED] = sum(state.warriors.values())
    else:
        counts[_RESERVES] = sum(state.reserves.values())
    if question is not q.OPENING_CREW:
        counts[_EXPOSED] = len(state.exposed)
    if state.exposed and seat == CREW:
        counts[_OUR_DICE] = max(content.crew[member].dice for member in state.exposed)
    for member, hp in state.hp.items():
        name, ours = content.crew[member].name, seat == CREW
        counts[Measure(fall=f"{'costs you' if ours else 'kills'} the {name}", weight=3, good=ours)] = bool(hp)
        if question in _ABOUT_A_MEMBER:
            # The count includes any hits that are yet to be placed.
            hurts = (
                "leads to the {} losing {{n}} health"
                if question is q.ASSIGN_HIT
                else "takes {{n}} health from the {}"
            )
            words = f"heals the {name} by {{n}}", hurts.format(name)
            counts[Measure(*words, weight=0.6, good=ours, fleeting=True)] = hp
    if question in _ABOUT_A_TRIBE:
        for name, tribe in content.tribes.items():
            more = f"gives the {tribe.name} {{n}} more {{die/dice}} to attack with"
            fewer = f"leaves the {tribe.name} {{n}} {{die/dice}} fewer to attack with"
            hits = tribe.die.count(HIT) / len(tribe.die)
            measure = Measure(more, fewer, weight=0.6 * hits, good=seat != CREW, fleeting=True)
            counts[measure] = min(tribe.dice, state.warriors[name])
    if question in _ABOUT_A_CARD:
        faces = [card.face for card in hand] or state.sides[seat].deck
        counts[_ATTACKS] = sum(content.cards[face].kind == "attack" for face in faces)
    return counts
