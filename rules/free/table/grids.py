"""The board's cells."""

import math
from collections.abc import Iterator
from typing import Final

from tabletop.api import Path, Shape, art, colors

from ..state import HEIGHT, WIDTH, Board

TOP: Final = 44
# With no grid, snapping goes by these.
_FINE: Final = 20
_LINE: Final = colors.faded(colors.WHITE, 0.22)


def _hex_middle(board: Board, column: int, row: int) -> tuple[float, float]:
    return (column + 0.5 + row % 2 / 2) * board.size, TOP + board.size * (0.58 + row * math.sqrt(3) / 2)


def snapped(board: Board, x: float, y: float) -> tuple[int, int]:
    x, y = max(0, min(WIDTH - 1, x)), max(TOP, min(HEIGHT - 1, y))
    if board.snap and board.grid == "hex":
        row, column = int((y - TOP) / board.size / 0.866), int(x / board.size)
        near = (
            _hex_middle(board, column + across, row + down) for across in (-1, 0, 1) for down in (-1, 0, 1)
        )
        inside = (spot for spot in near if 0 <= spot[0] <= WIDTH and TOP <= spot[1] <= HEIGHT)
        x, y = min(inside, key=lambda spot: math.dist(spot, (x, y)), default=(x, y))
    elif board.snap:
        size = board.size if board.grid == "square" else _FINE
        x, y = min(WIDTH, (x // size + 0.5) * size), min(HEIGHT, TOP + ((y - TOP) // size + 0.5) * size)
    return round(x), round(y)


def lines(board: Board) -> Iterator[Shape]:
    if board.grid == "square":
        yield from (art.line((x, TOP), (x, HEIGHT), _LINE) for x in range(0, WIDTH + 1, board.size))
        yield from (art.line((0, y), (WIDTH, y), _LINE) for y in range(TOP, HEIGHT, board.size))
    elif board.grid == "hex":
        for row in range(int((HEIGHT - TOP) / board.size / 0.866)):
            for column in range(int(WIDTH / board.size - row % 2 / 2)):
                yield Path(
                    art.ring(*_hex_middle(board, column, row), board.size / math.sqrt(3), 6), stroke=_LINE
                )
