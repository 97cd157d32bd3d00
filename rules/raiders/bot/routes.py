"""How many days the rest of the journey should take from each hex."""

import heapq
from functools import lru_cache
from itertools import pairwise, permutations
from typing import Final

from tabletop.api import hexes

from ..content import Terrain
from ..state import Land
from . import weights as w

FAR: Final = 999.0


class Routes:
    def __init__(
        self, grid: hexes.Grid, land: Land, terrains: tuple[tuple[str, Terrain], ...], climbs: bool
    ) -> None:
        self._grid, self._land, kinds = grid, land, dict(terrains)
        self.entry: dict[str, float] = {}
        for cell, kind in zip(grid.cells, land.terrains, strict=True):
            ground = kinds[kind]
            if not ground.impassable:
                hindrance = w.CLIMB * ground.climb / 2 * climbs + w.TOLL * bool(ground.toll)
                self.entry[cell] = 1 + hindrance + w.TERRITORY * (cell in land.territory)
        self._to = {goal: self._days_to(goal) for goal in (land.haven, *land.masts)}
        self._tours: dict[tuple[tuple[str, ...], int], dict[str, float]] = {}

    def _days_to(self, goal: str) -> dict[str, float]:
        days, queue = dict.fromkeys(self._grid.cells, FAR), [(0.0, goal)]
        while queue:
            so_far, cell = heapq.heappop(queue)
            if so_far < days[cell]:
                days[cell] = so_far
                if cell in self.entry and (cell == goal or cell != self._land.haven):
                    for other in self._grid.neighbours[cell]:
                        heapq.heappush(queue, (so_far + self.entry[cell], other))
        return days

    def days_left(self, signalled: tuple[str, ...], wanted: int) -> dict[str, float]:
        """By the best order of the masts that are still wanted."""
        if (signalled, wanted) not in self._tours:
            days = dict.fromkeys(self._grid.cells, FAR)
            for masts in permutations([mast for mast in self._land.masts if mast not in signalled], wanted):
                stops = (*masts, self._land.haven)
                rest = sum(self._to[goal][start] for start, goal in pairwise(stops))
                days = {cell: min(days[cell], first + rest) for cell, first in self._to[stops[0]].items()}
            self._tours[signalled, wanted] = days
        return self._tours[signalled, wanted]


routes_over = lru_cache(maxsize=8)(Routes)
