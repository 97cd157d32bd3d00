"""Filling in what a challenge's position leaves unsaid."""

from collections import Counter

from tabletop.api import nearest

from .content import DICE, Content
from .journey import land
from .state import State
from .terms import ON_THE_MAP


def complete(state: State, content: Content) -> None:
    _check(state, content)
    box = Counter({face: item.copies for face, item in content.items.items()})
    held = Counter(_items(state))
    for face in (held - box).elements():
        if face in state.deck:
            state.deck.remove(face)
    state.discards += tuple((box - held).elements())
    if state.route[-1:] != (state.at,):
        state.route = _walk(state, content)
        # A position that places the traveller is a puzzle, which a drawn event would spoil.
        state.next_event = 0
    if state.event and state.event not in state.events_met:
        state.events_met += (state.event,)
    unmet = dict.fromkeys((*state.event_deck, *content.events))
    state.event_deck = [name for name in unmet if name not in state.events_met]


def _items(state: State) -> tuple[str, ...]:
    return (*state.deck, *state.items, *state.discards, *state.offered, *state.band.tribute)


def _check(state: State, content: Content) -> None:
    cells = (state.at, state.band.at or state.at, *state.route, *state.scavenged)
    events = (state.event, *state.event_deck, *state.events_met, *(omen.event for omen in state.omens))
    for kind, names, known in (
        ("hex", cells, content.grid.cells),
        ("mast at", state.signalled, state.land.masts),
        ("terrain", state.land.terrains, content.terrains),
        ("Item", _items(state), content.items),
        ("raider", state.band.hp, content.raiders),
        ("die", state.dice, DICE),
        ("traveller", (state.traveller,), content.travellers),
        ("plight", filter(None, (state.plight,)), content.plights),
        ("event", filter(None, events), content.events),
    ):
        for name in names:
            if name not in known:
                advice = f" The masts are at {', '.join(known)}." if known is state.land.masts else ""
                raise ValueError(f"There is no {kind} '{name}'.{advice or nearest(name, known)}")
    sizes = (0, *content.dice.ladder)
    for die, sides in state.dice.items():
        if sides not in sizes:
            raise ValueError(f"{die.title()} cannot have {sides} sides. Give {', '.join(map(str, sizes))}.")
    if not state.band.at and state.band.status in ON_THE_MAP:
        raise ValueError(f"Raiders who are {state.band.status} need a hex. Give the band an 'at'.")


def _walk(state: State, content: Content) -> tuple[str, ...]:
    """The shortest way from the start to the traveller's hex, by each mast that has been signalled from."""
    grid, route = content.grid, [state.land.start]

    def is_open(cell: str) -> bool:
        return cell != state.land.haven and not land.terrain(state, content, cell).impassable

    for stop in (*state.signalled, state.at):
        steps = grid.walks(stop, is_open)
        if not is_open(stop) or route[-1] not in steps:
            raise ValueError(f"The traveller could not have walked to {stop}.")
        while route[-1] != stop:
            route.append(min(filter(steps.__contains__, grid.neighbours[route[-1]]), key=steps.__getitem__))
    return tuple(route)
