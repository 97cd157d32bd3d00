"""The difference between two JSON values, as a list of edits.

An edit is `[path, value]`, which sets a value, or `[path, start, stop, items]`, which replaces a slice.
"""

from collections.abc import Hashable, Iterable
from itertools import compress, count
from operator import ne
from typing import Any, Final, TypeAlias

from tabletop.storage.plain import Damaged, expect

Delta: TypeAlias = list[list[Any]]
_Path: TypeAlias = tuple[str | int, ...]

# Up to this many changed items, or one in this many, get an edit each. For more, one slice is shorter.
_FEW: Final = 3


class Pairs(list[Any]):
    """A dict as it is stored. It remembers its keys, so that an item can be followed when it shifts."""

    __slots__ = ("order",)

    def __init__(self, pairs: Iterable[Any], order: list[Hashable]) -> None:
        super().__init__(pairs)
        self.order = order


def reach(value: Any, delta: Delta) -> int:
    """About how many items a Patcher copies to make a value by this delta."""
    sizes = {}
    for path, *change in delta:
        part = value
        for step in path[: len(path) - (len(change) == 1)]:
            sizes[id(part)] = len(part)
            part = part[step]
        sizes[id(part)] = len(part)
    return sum(sizes.values())


def difference(old: Any, new: Any, path: _Path = ()) -> Delta:
    if old is new or old == new:
        return []
    if type(old) is type(new) is dict and old.keys() == new.keys():
        return [edit for key in new for edit in difference(old[key], new[key], (*path, key))]
    if type(old) is type(new) is Pairs and old.order != new.order:
        return _pair_edits(old, new, path)
    if isinstance(old, list) and isinstance(new, list):
        return _item_edits(old, new, path) if len(old) == len(new) else [_splice(old, new, path)]
    return [[list(path), new]]


def _item_edits(old: list[Any], new: list[Any], path: _Path) -> Delta:
    changed = list(compress(count(), map(ne, old, new)))
    if len(changed) > _FEW and len(changed) * _FEW > changed[-1] - changed[0] and type(new) is not Pairs:
        return [_splice(old, new, path)]
    return [edit for place in changed for edit in difference(old[place], new[place], (*path, place))]


def _pair_edits(old: Pairs, new: Pairs, path: _Path) -> Delta:
    """A dict keeps its order, so some pairs have gone, some have changed, and the rest come at the end."""
    kept: list[Any] = []
    gaps: list[list[int]] = []
    for place, key in enumerate(old.order):
        if len(kept) < len(new) and new.order[len(kept)] == key:
            kept.append(old[place])
        elif gaps and gaps[-1][1] == place:
            gaps[-1][1] += 1
        else:
            gaps.append([place, place + 1])
    edits: Delta = [[list(path), start, stop, []] for start, stop in reversed(gaps)]
    edits += _item_edits(kept, new[: len(kept)], path)
    return [*edits, [list(path), len(kept), len(kept), new[len(kept) :]]] if len(new) > len(kept) else edits


def _splice(old: list[Any], new: list[Any], path: _Path) -> list[Any]:
    shorter = min(len(old), len(new))
    head = next(compress(count(), map(ne, old, new)), shorter)
    tail = min(shorter - head, next(compress(count(), map(ne, reversed(old), reversed(new))), shorter))
    return [list(path), head, len(old) - tail, new[head : len(new) - tail]]


class Patcher:
    """Applies deltas in turn. Each result is a new value that shares its unchanged parts with the last."""

    def __init__(self, limit: float, value: Any = None) -> None:
        """Editing a long list copies it, so without a `limit` a small file could ask for gigabytes."""
        self.value = value
        # How many items it has copied, which is a measure of the memory that the results take.
        self.copied = 0
        self._limit = limit

    def apply(self, delta: Delta) -> Any:
        fresh: dict[int, Any] = {}
        for path, *change in expect(delta, list):
            self.value = self._edited(self.value, expect(path, list), change, fresh)
        return self.value

    def _edited(self, value: Any, path: list[Any], change: list[Any], fresh: dict[int, Any]) -> Any:
        if not path and len(change) == 1:
            return change[0]
        if id(value) not in fresh:
            value = value.copy()
            fresh[id(value)] = value
            self.copied += len(value)
            if self.copied > self._limit:
                raise Damaged("its history is impossibly large")
        if path:
            value[path[0]] = self._edited(value[path[0]], path[1:], change, fresh)
        else:
            start, stop, items = change
            value[start:stop] = expect(items, list)
        return value
