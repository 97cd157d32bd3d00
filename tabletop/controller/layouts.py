"""The latest tables that were laid out for other devices, so that viewers who see alike can share them."""

from collections.abc import Callable, Hashable
from typing import Final

from tabletop.pieces.table import Table

_MOST_KEPT: Final = 32


class Layouts:
    def __init__(self) -> None:
        self._kept: dict[Hashable, tuple[Table, object]] = {}

    def get(self, objects: tuple[object, ...], values: Hashable, make: Callable[[], Table]) -> Table:
        """The table for these very `objects`, and for equal `values`, which must name the viewer."""
        key = tuple(map(id, objects)), values
        if key not in self._kept:
            # The objects are kept too, or others could take their ids.
            self._kept[key] = make(), objects
            if len(self._kept) > _MOST_KEPT:
                del self._kept[next(iter(self._kept))]
        return self._kept[key][0]
