"""What a seat sees of a free table."""

from typing import NamedTuple

from tabletop.api import Card, sees

from .state import Board, Content, Leaf, State, Thing


class Seen(NamedTuple):
    id: int
    # With only its top card, whose face is empty if it is down.
    thing: Thing
    size: int


def _covered(thing: Thing) -> Thing:
    if not thing.cards or (len(thing.cards) == 1 and thing.cards[0].up):
        return thing
    top = thing.cards[-1]
    return thing._replace(cards=(top if top.up else top._replace(face=""),))


class View:
    def __init__(self, state: State, viewer: int, content: Content) -> None:
        self._state, self._content, self.viewer = state, content, viewer

    @property
    def board(self) -> Board:
        return self._state.board

    @property
    def things(self) -> list[Seen]:
        return [Seen(name, _covered(thing), len(thing.cards)) for name, thing in self._state.things.items()]

    @property
    def hand_sizes(self) -> list[int]:
        return [len(hand) for hand in self._state.hands]

    def hand(self, seat: int) -> list[Card]:
        return [card.seen_by(self.viewer, seat) for card in self._state.hands[seat]]

    def searching(self, seat: int) -> int:
        return self._state.searching[seat]

    def found(self, seat: int) -> tuple[Leaf, ...]:
        """The pile that the seat is looking through."""
        name = self._state.searching[seat]
        return self._state.things[name].cards if name and sees(self.viewer, seat) else ()
