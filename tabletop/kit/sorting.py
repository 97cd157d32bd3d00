"""How a game's set-up sorts its cards into decks. It holds in every game, so it is nobody's secret."""

from collections.abc import Mapping
from typing import NamedTuple

import attrs

from tabletop.kit.cards import CardSet
from tabletop.kit.zones import Zone, home_of


class Route(NamedTuple):
    """A way that cards go in set-up, by the piles' keys."""

    source: str
    # How often the source has been shuffled. One that is sorted at first may be dealt blind later.
    shuffles: int
    target: str


@attrs.frozen
class Sorting:
    # The only faces that take a route out of a hidden pile. Blind draws are left out.
    routes: Mapping[Route, frozenset[str]] = attrs.Factory(dict)
    # By its key, the faces that each shared deck is given, if none is given blind.
    decks: Mapping[str, frozenset[str]] = attrs.Factory(dict)

    def own_cards(self, deck: Zone, zones: tuple[Zone, ...], content: CardSet) -> frozenset[str]:
        """The faces that start in a shared deck, or are sorted into it."""
        starting = frozenset(face for face, design in content.cards.items() if home_of(design, zones) is deck)
        return starting | self.decks.get(deck.name, frozenset())

    def homes(self, zones: tuple[Zone, ...], content: CardSet) -> dict[str, Zone]:
        """For each face, the one deck that it is sorted into, or else the zone that it starts in."""
        homes = {}
        for face, design in content.cards.items():
            home = home_of(design, zones)
            decks = [zone for zone in zones if face in self.decks.get(zone.name, ())]
            homes[face] = decks[0] if len(decks) == 1 and not home.each else home
        return homes
