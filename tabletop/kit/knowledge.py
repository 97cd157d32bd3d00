"""What each viewer knows of where the cards are."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence, Set
from itertools import chain
from typing import Final, TypeAlias

import attrs

from tabletop.engine.secrecy import Card
from tabletop.kit.lots import Lot, Lots, after_assuming, after_mixing, after_seeing

# A pile's key, and a place in it.
Spot: TypeAlias = tuple[str, int]
# In place of a group, for a card that the viewer can see or remembers.
KNOWN: Final = 0


@attrs.define
class Knowledge:
    """Whatever goes by viewer has an item for each seat and then one for the public, so PUBLIC indexes it."""

    # In step with the piles: the group that each viewer puts each card in.
    groups: dict[str, list[tuple[int, ...]]]
    lots: list[Lots]
    # By a card's true handle, the one that each viewer sees, once some have lost track of it.
    aliases: dict[int, tuple[int, ...]] = attrs.Factory(dict)

    def copy(self) -> "Knowledge":
        groups = {key: row[:] for key, row in self.groups.items()}
        return Knowledge(groups, self.lots[:], self.aliases.copy())

    def fits(self, piles: Mapping[str, Sequence[Card]]) -> bool:
        return all(len(pile) == len(self.groups.get(key, ())) for key, pile in piles.items())

    def see(self, spot: Spot, face: str, viewers: Iterable[int]) -> None:
        key, place = spot
        groups = list(self.groups[key][place])
        for viewer in viewers:
            if groups[viewer] != KNOWN:
                self.lots[viewer] = after_seeing(self.lots[viewer], face, groups[viewer])
                groups[viewer] = KNOWN
        self.groups[key][place] = tuple(groups)

    def mix(self, spots: Sequence[Spot], faces: Sequence[str], viewers: Iterable[int]) -> None:
        """The viewers lose track of which of these cards is which."""
        rows = [self.groups[key][place] for key, place in spots]
        for viewer in viewers if spots else ():
            before = [row[viewer] for row in rows]
            if before[0] == KNOWN or len({*before}) > 1:
                known = sorted([face for face, group in zip(faces, before, strict=True) if group == KNOWN])
                self.lots[viewer] += tuple([Lot((face,), ((KNOWN, 1),)) for face in known])
                self._regroup(spots, viewer)

    def assume(self, spots: Sequence[Spot], faces: Set[str], viewers: Iterable[int]) -> None:
        """The viewers take these cards to have some of these faces, unless they know better."""
        for viewer in viewers:
            alike: dict[int, list[Spot]] = {}
            for key, place in spots:
                alike.setdefault(self.groups[key][place][viewer], []).append((key, place))
            alike.pop(KNOWN, None)
            for some in alike.values():
                group = self._regroup(some, viewer)
                self.lots[viewer] = after_assuming(self.lots[viewer], group, len(some), faces)

    def _regroup(self, spots: Sequence[Spot], viewer: int) -> int:
        """Make a new group of these spots."""
        sizes = Counter([row[viewer] for row in chain.from_iterable(self.groups.values())])
        new, taken = max(sizes) + 1, dict[int, int]()
        for key, place in spots:
            row = self.groups[key][place]
            taken[row[viewer]] = taken.get(row[viewer], 0) + 1
            sizes[row[viewer]] -= 1
            self.groups[key][place] = (*row[:viewer], new, *row[viewer:][1:])
        left = {group: size for group, size in sizes.items() if size and group != KNOWN}
        self.lots[viewer] = after_mixing(self.lots[viewer], taken, left | {new: len(spots)}, new)
        return new

    def seen_as(self, handle: int, viewer: int) -> int:
        return self.aliases[handle][viewer] if handle in self.aliases else handle

    def relabel(self, handles: Sequence[int], viewer: int, aliases: Sequence[int]) -> None:
        for handle, alias in zip(handles, aliases, strict=True):
            row = list(self.aliases.get(handle) or [handle] * len(self.lots))
            row[viewer] = alias
            self.aliases[handle] = tuple(row)
