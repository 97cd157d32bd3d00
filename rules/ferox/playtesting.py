"""What a playtester may change."""

from collections.abc import Iterator
from functools import partial
from typing import Final

from tabletop.api import Card, Component, Dice, Gauge, Levers, Place, take_copy

from .content import CREW, NATIVES, Content
from .state import Side, State

_NAMES: Final = {CREW: "Film Crew", NATIVES: "Natives"}


def levers(state: State, content: Content) -> Levers:
    places = {}
    for seat, side in enumerate(state.sides):
        spare = {*side.deck, *side.rejected, *side.drafting, *(card.face for card in side.discard)}
        held = {card.face for card in side.hand}
        places[f"hand {seat}"] = Place(f"{_NAMES[seat]}: hand", sorted(spare), partial(_to_hand, state, side))
        places[f"deck {seat}"] = Place(
            f"{_NAMES[seat]}: top of deck", sorted(spare | held), partial(_to_deck, side)
        )
    rage = sum(state.rage)
    gauges = {"rage": Gauge("Film Crew's rage", state.rage[CREW], 0, rage, partial(_share_rage, state))}
    for name in state.living():
        member = content.crew[name]
        gauges[f"hp {name}"] = Gauge.item(f"{member.name}: health", state.hp, name, 1, member.hp)
    dice = {"crew die": Dice("The crew's die", content.numbers.crew_die)}
    for name, tribe in content.tribes.items():
        exposed, alive = state.warriors[name], state.warriors[name] + state.reserves[name]
        gauges[f"warriors {name}"] = Gauge(
            f"{tribe.name}: exposed", exposed, 0, alive, partial(_expose, state, name)
        )
        dice[f"{name} die"] = Dice(f"The {tribe.name} die", tribe.die)
    return Levers(places, gauges, dice)


def _take(side: Side, face: str) -> None:
    """From the deck or the discards if it can, which leaves the deck list as it is."""
    if face in side.deck:
        side.deck.remove(face)
    elif any(card.face == face for card in side.discard):
        take_copy(side.discard, face)
    elif face in side.rejected or face in side.drafting:
        (side.rejected if face in side.rejected else side.drafting).remove(face)
    else:
        take_copy(side.hand, face)
    # What anybody had worked out about the deck no longer holds.
    side.known, side.buried, side.foreseen = [], (), 0


def _to_hand(state: State, side: Side, face: str) -> None:
    _take(side, face)
    state.handles += 1
    side.hand.append(Card(state.handles, face))


def _to_deck(side: Side, face: str) -> None:
    _take(side, face)
    side.deck.append(face)


def _share_rage(state: State, crews: int) -> None:
    state.rage[NATIVES], state.rage[CREW] = sum(state.rage) - crews, crews


def _expose(state: State, tribe: str, count: int) -> None:
    state.reserves[tribe] += state.warriors[tribe] - count
    state.warriors[tribe] = count


def components(state: State, content: Content) -> Iterator[Component]:
    yield from (Component("counter", f"{name} rage", state.rage[seat]) for seat, name in _NAMES.items())
    yield from (Component("counter", member.name, member.hp) for member in content.crew.values())
    yield Component("die", "Crew", faces=content.numbers.crew_die, copies=content.numbers.crew_dice)
    for tribe in content.tribes.values():
        yield Component("counter", tribe.name, tribe.warriors)
        yield Component("die", tribe.name, faces=tribe.die, copies=tribe.dice)
    yield from (
        Component("token", tribe.name, color, copies=4) for color, tribe in enumerate(content.tribes.values())
    )
