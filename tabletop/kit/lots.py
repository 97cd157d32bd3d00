"""What one viewer can say of cards that it has lost track of, and a random deal that agrees with that.

Positions that the viewer cannot tell apart, such as those of a shuffled deck, make a numbered group.
"""

from collections import Counter
from collections.abc import Iterable, Mapping, Set
from random import Random
from typing import NamedTuple, TypeAlias


class Lot(NamedTuple):
    """Cards that could all be in the same places."""

    # Sorted, so that nothing of their true order survives.
    faces: tuple[str, ...]
    # Each group that could hold some, and the most that it could.
    room: tuple[tuple[int, int], ...]


Lots: TypeAlias = tuple[Lot, ...]


def lot_of(faces: Iterable[str], room: Mapping[int, int]) -> Lot:
    ordered = tuple(sorted(faces))
    return Lot(ordered, tuple((group, min(most, len(ordered))) for group, most in room.items() if most > 0))


def _less(faces: tuple[str, ...], face: str) -> tuple[str, ...]:
    place = faces.index(face)
    return faces[:place] + faces[place + 1 :]


def after_seeing(lots: Lots, face: str, group: int) -> Lots:
    """The lots without a card that has turned up in a group."""
    holders = [place for place, lot in enumerate(lots) if face in lot.faces]
    if len(holders) > 1:
        holders = [place for place in holders if group in dict(lots[place].room)] or holders[:1]
        holders.sort(key=lambda place: len(lots[place].room))
    if not holders:
        return lots
    left, (first, *others) = list(lots), holders
    faces, room = lots[first]
    if not others:
        room = tuple([(each, most - (each == group)) for each, most in room if each != group or most > 1])
    elif len(room) > 1:
        # It may have been another lot's copy, which leaves this lot's copy to be found instead.
        for place in others:
            other = lots[place]
            left[place] = Lot(_less(other.faces, face), other.room)
            left.append(lot_of([face], dict(other.room + room)))
    left[first] = Lot(_less(faces, face), room)
    return tuple([lot for lot in left if lot.faces])


def after_mixing(lots: Lots, taken: Mapping[int, int], sizes: Mapping[int, int], new: int) -> Lots:
    """The lots once so many positions of some groups have been mixed. `sizes` are the groups' afterwards."""
    exact: list[Lot] = []
    alike: dict[tuple[int, ...], list[str]] = {}
    for faces, before in lots:
        came, room = 0, {}
        for group, most in before:
            came += min(most, taken.get(group, 0))
            # A number that had fallen out of use may be the new one.
            if group in sizes and group != new:
                room[group] = min(most, sizes[group])
        if came:
            room[new] = min(came, sizes[new])
        if all(most >= min(len(faces), sizes[group]) for group, most in room.items()):
            alike.setdefault(tuple(room), []).extend(faces)
        else:
            exact.append(Lot(faces, tuple(room.items())))
    return (*exact, *(lot_of(faces, {each: sizes[each] for each in key}) for key, faces in alike.items()))


def after_assuming(lots: Lots, group: int, size: int, wanted: Set[str]) -> Lots:
    """The lots if a group holds only these faces, or the same lots if it cannot."""
    parted, most = [], 0
    for faces, before in lots:
        room = dict(before)
        if group in room:
            others = [face for face in faces if face not in wanted]
            parted.append(lot_of(others, room | {group: 0}))
            faces = tuple([face for face in faces if face in wanted])
            most += min(len(faces), room[group])
        parted.append(lot_of(faces, room))
    return tuple([lot for lot in parted if lot.faces]) if most >= size else lots


def deal(lots: Lots, sizes: Mapping[int, int], rng: Random) -> dict[int, list[str]]:
    """The faces for each group, in a random order."""
    dealt: dict[int, list[str]] = {group: [] for group in sizes}
    strays: list[str] = []
    for lot, share in zip(lots, _Shares(lots, sizes, rng).shares, strict=True):
        faces = list(lot.faces)
        if len(share) > 1 or share.total() < len(faces):
            rng.shuffle(faces)
        for group, count in share.items():
            dealt[group] += faces[:count]
            del faces[:count]
        strays += faces
    # Only a mistaken guess leaves cards with nowhere that they could be.
    rng.shuffle(strays)
    for group, faces in dealt.items():
        faces += [strays.pop() for _ in range(sizes[group] - len(faces))]
        rng.shuffle(faces)
    return dealt


class _Shares:
    """How many cards of each lot go to each group: a random matching, as full as it can be."""

    def __init__(self, lots: Lots, sizes: Mapping[int, int], rng: Random) -> None:
        self._rooms = [{group: most for group, most in lot.room if group in sizes} for lot in lots]
        self._free, self._rng = dict(sizes), rng
        self.shares = [Counter[int]() for _ in lots]
        slack = [
            sum(sizes[group] for group in room) - len(lot.faces)
            for lot, room in zip(lots, self._rooms, strict=True)
        ]
        for lot in sorted(range(len(lots)), key=slack.__getitem__):
            self._share_out(lot, len(lots[lot].faces))

    def _share_out(self, lot: int, count: int) -> None:
        room, share, free = self._rooms[lot], self.shares[lot], self._free
        openings = [group for group in room for _ in range(free[group])]
        if sum(min(most, free[group]) for group, most in room.items()) > count:
            self._rng.shuffle(openings)
        for group in openings:
            if count and share[group] < room[group]:
                share[group] += 1
                free[group] -= 1
                count -= 1
        while count and self._squeeze_in(lot, set()):
            count -= 1

    def _squeeze_in(self, lot: int, tried: set[int]) -> bool:
        """Place one more card, by moving those of other lots on if need be."""
        room, share = self._rooms[lot], self.shares[lot]
        for group in self._rng.sample(list(room), len(room)):
            if group in tried or share[group] >= room[group]:
                continue
            tried.add(group)
            if self._free[group] or self._clear(group, tried):
                share[group] += 1
                self._free[group] -= 1
                return True
        return False

    def _clear(self, group: int, tried: set[int]) -> bool:
        for lot, share in enumerate(self.shares):
            if share[group] and self._squeeze_in(lot, tried):
                share[group] -= 1
                self._free[group] += 1
                return True
        return False
