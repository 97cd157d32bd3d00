"""Who is looking, and the events and cards that they may see."""

from collections.abc import Iterable, Mapping
from typing import Any, Final, NamedTuple

from tabletop.engine.records import build

# A viewer is a seat's number or one of these two.
PUBLIC: Final = -1
OMNISCIENT: Final = -2

NOBODY: Final = -1


def sees(viewer: int, seat: int) -> bool:
    """Whether the viewer may see the seat's secrets."""
    return viewer == OMNISCIENT or viewer == seat != PUBLIC


class Event(NamedTuple):
    """Something that happened, as plain data."""

    kind: str
    seat: int
    data: Mapping[str, Any]
    # Details for `seat` alone, such as which cards it drew.
    secret: Any = None
    # Other seats do not learn even that it happened.
    private: bool = False

    def seen_by(self, viewer: int) -> "Event | None":
        if sees(viewer, self.seat):
            return self
        return None if self.private else self._replace(secret=None)


class Card(NamedTuple):
    """A card outside a deck.

    A deck is a plain list of faces, and a card gets a new handle each time it leaves one.
    So no handle can be followed through a shuffle.
    """

    handle: int
    # The design's id; empty in the view of a seat that has not seen it.
    face: str
    # Shown to every seat, though it may lie in a hand now.
    public: bool = False

    @staticmethod
    def hidden(handle: int, face: str) -> "Card":
        """`Card(handle, face)`, made quickly."""
        return build(Card, (handle, face, False))

    def seen_by(self, viewer: int, owner: int) -> "Card":
        return self if self.public or sees(viewer, owner) else Card(self.handle, "")

    def shown(self) -> "Card":
        return build(Card, (self.handle, self.face, True))


def designs_of(cards: Iterable[Card]) -> list[str]:
    """Each design among the cards, once: copies are one option."""
    found = []
    for card in cards:
        if card.face not in found:
            found.append(card.face)
    return found


def take_copy(pile: list[Card], face: str) -> Card:
    """Take out a copy: one already shown if there is any, or else the other would give a secret away."""
    found = None
    for card in pile:
        if card.face == face and (found is None or card.public > found.public):
            found = card
    assert found is not None
    pile.remove(found)
    return found
