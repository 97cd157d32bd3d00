"""The difference between two JSON values, as a list of edits.

An edit is `[path, value]`, which sets a value, or `[path, start, stop, items]`, which replaces a slice.
"""

from typing import Any, Final, TypeAlias

from tabletop.storage.plain import Damaged, expect

Delta: TypeAlias = list[list[Any]]

# With more changed items than this, one slice is shorter than an edit for each.
_FEW: Final = 3
# Editing a long list copies it, so a small file could otherwise ask for gigabytes.
_COPY_LIMIT: Final = 20_000_000


def difference(old: Any, new: Any, path: tuple[str | int, ...] = ()) -> Delta:
    if old is new or old == new:
        return []
    if type(old) is type(new) is dict and old.keys() == new.keys():
        changed = [key for key in new if old[key] is not new[key]]
    elif type(old) is type(new) is list:
        if len(old) != len(new):
            return [_splice(old, new, path)]
        changed = [index for index, item in enumerate(new) if item != old[index]]
        if len(changed) > _FEW:
            return [_splice(old, new, path)]
    else:
        return [[list(path), new]]
    return [edit for key in changed for edit in difference(old[key], new[key], (*path, key))]


def _splice(old: list[Any], new: list[Any], path: tuple[str | int, ...]) -> list[Any]:
    shorter = min(len(old), len(new))
    head = next((count for count in range(shorter) if old[count] != new[count]), shorter)
    room = shorter - head
    tail = next((count for count in range(room) if old[-1 - count] != new[-1 - count]), room)
    return [list(path), head, len(old) - tail, new[head : len(new) - tail]]


class Patcher:
    """Applies deltas in turn. Each result is a new value that shares its unchanged parts with the last."""

    def __init__(self) -> None:
        self.value: Any = None
        self._copied = 0

    def apply(self, delta: Delta) -> Any:
        for path, *change in expect(delta, list):
            self.value = self._edited(self.value, expect(path, list), change)
        return self.value

    def _edited(self, value: Any, path: list[Any], change: list[Any]) -> Any:
        if not path and len(change) == 1:
            return change[0]
        edited = value.copy()
        self._copied += len(edited)
        if self._copied > _COPY_LIMIT:
            raise Damaged("its history is impossibly large")
        if path:
            edited[path[0]] = self._edited(value[path[0]], path[1:], change)
        else:
            start, stop, items = change
            edited[start:stop] = expect(items, list)
        return edited
