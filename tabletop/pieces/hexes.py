"""Hex grids: cells, directions and distances, and where to draw them."""

import math
from collections.abc import Callable, Collection, Iterator
from functools import lru_cache
from string import ascii_uppercase
from typing import Final

import attrs

from tabletop.pieces import art
from tabletop.pieces.shapes import Group, Path, Picture, Point, Shape
from tabletop.pieces.table import Piece

__all__ = ["DIRECTIONS", "Grid", "Layout", "grid"]
# Games may reach these imports through this module too.
__all__ += ["Group", "Path", "Picture", "Piece", "Point", "Shape", "art"]

# Clockwise. Hexes stand on a point, so there is no step due north or south.
DIRECTIONS: Final = ("north-east", "east", "south-east", "south-west", "west", "north-west")
# In half columns and rows.
_STEPS: Final = ((1, -1), (2, 0), (1, 1), (-1, 1), (-2, 0), (-1, -1))


class Grid:
    """Up to 26 rows of hexes. Every second row is set in, and one shorter.

    A cell's name is its row's letter and its place in the row, from "A1" at the top left.
    """

    def __init__(self, columns: int, rows: int) -> None:
        self.columns, self.rows = columns, rows
        named = {
            (2 * column + row % 2, row): f"{ascii_uppercase[row]}{column + 1}"
            for row in range(rows)
            for column in range(columns - row % 2)
        }
        # Each cell's half column and row.
        self.places = {cell: place for place, cell in named.items()}
        self.cells = tuple(self.places)
        self.index = {cell: number for number, cell in enumerate(self.cells)}
        # In the order of DIRECTIONS, with "" for a step off the grid.
        self.around = {
            cell: tuple(named.get((x + across, y + down), "") for across, down in _STEPS)
            for cell, (x, y) in self.places.items()
        }
        self.neighbours = {cell: tuple(filter(None, cells)) for cell, cells in self.around.items()}
        self._ranges: dict[str, dict[str, int]] = {}

    def at(self, across: float, down: float) -> str:
        """The cell at these shares, from 0 to 1, of the grid's width and height."""
        row = round(down * (self.rows - 1))
        return f"{ascii_uppercase[row]}{round(across * (self.columns - row % 2 - 1)) + 1}"

    def distances(self, start: str) -> dict[str, int]:
        """The steps to every cell, with nothing in the way."""
        if start not in self._ranges:
            left, top = self.places[start]
            self._ranges[start] = {
                cell: max(abs(y - top), (abs(x - left) + abs(y - top)) // 2)
                for cell, (x, y) in self.places.items()
            }
        return self._ranges[start]

    def step_toward(self, start: str, goal: str) -> str:
        """Of equally good steps, the first in the order of DIRECTIONS."""
        return start if start == goal else min(self.neighbours[start], key=self.distances(goal).__getitem__)

    def walks(self, start: str, is_open: Callable[[str], bool]) -> dict[str, int]:
        """The steps to every cell that can be reached through open ones."""
        steps, queue = {start: 0}, [start]
        for cell in queue:
            for other in self.neighbours[cell]:
                if other not in steps and is_open(other):
                    steps[other] = steps[cell] + 1
                    queue.append(other)
        return steps

    def can_close(self, cell: str, closed: Collection[str]) -> bool:
        """Whether the cell's open neighbours touch in one run, so that closing it can cut nothing off."""
        around, runs = self.around[cell], 0
        was_open = around[-1] != "" and around[-1] not in closed
        for other in around:
            is_open = other != "" and other not in closed
            runs += is_open and not was_open
            was_open = is_open
        return runs <= 1


@lru_cache(maxsize=16)
def grid(columns: int, rows: int) -> Grid:
    return Grid(columns, rows)


@attrs.frozen
class Layout:
    """A grid on the table."""

    grid: Grid
    left: float
    top: float
    # From a hex's middle to a corner.
    radius: float
    # How many times wider than a regular hex each is, as on a board that is seen at a slant.
    stretch: float = 1

    @classmethod
    def fitted(cls, grid: Grid, x: float, y: float, w: float, h: float, stretch: float = 1) -> "Layout":
        """As large as fits in the middle of an area. Hexes are widened to fill it, up to `stretch`."""
        wide, high = grid.columns * math.sqrt(3), grid.rows * 1.5 + 0.5
        radius = min(w / wide, h / high)
        stretch = min(stretch, w / (wide * radius)) if radius < w / wide else 1
        return cls(grid, x + (w - wide * radius * stretch) / 2, y + (h - high * radius) / 2, radius, stretch)

    def centre(self, cell: str) -> Point:
        x, y = self.grid.places[cell]
        half = self.radius * self.stretch * math.sqrt(3) / 2
        return self.left + (x + 1) * half, self.top + (y * 1.5 + 1) * self.radius

    def corners(self, cell: str, inset: float = 0) -> tuple[Point, ...]:
        return _corners(*self.centre(cell), self.radius - inset, self.stretch)

    def border(self, cells: Collection[str]) -> Iterator[tuple[Point, Point]]:
        """The edges between these cells and all others."""
        for cell in cells:
            corners = self.corners(cell)
            for side, other in enumerate(self.grid.around[cell]):
                if other not in cells:
                    yield corners[side], corners[(side + 1) % 6]

    def piece(self, name: str, cell: str, *shapes: Shape, z: float = 1) -> Piece:
        """A cell to point at, which glows as a hex. Its shapes are placed about (0, 0)."""
        picture, (x, y) = _tile(self.radius, self.stretch, shapes), self.centre(cell)
        return Piece(name, picture, x - picture.w / 2, y - picture.h / 2, z=z)


_UNIT_CORNERS: Final = art.ring(0, 0, 1, 6)


def _corners(x: float, y: float, radius: float, stretch: float) -> tuple[Point, ...]:
    return tuple([(x + across * radius * stretch, y + down * radius) for across, down in _UNIT_CORNERS])


@lru_cache(maxsize=256)
def _tile(radius: float, stretch: float, shapes: tuple[Shape, ...]) -> Picture:
    # These rectangles tile the grid, so that a point is never on two cells.
    w, h = radius * stretch * math.sqrt(3), radius * 1.5
    outline = Path(_corners(w / 2, h / 2, radius - 3, stretch))
    drawn = (Group(shapes, w / 2, h / 2),) if shapes else ()
    return Picture(w, h, drawn, margin=radius / 2, outline=outline, hint_y=h / 2)
