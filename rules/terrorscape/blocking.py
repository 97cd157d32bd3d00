"""The killer's blocks."""

from collections.abc import Sequence

from . import questions as q
from .content import KILLER
from .state import State, Terrorscape, including, without


def open_doors(state: State, doors: Sequence[str]) -> list[str]:
    return [door for door in doors if door not in state.blocks]


def block_some(game: Terrorscape, doors: Sequence[str], count: int) -> None:
    placed: list[str] = []
    for left in range(count, 0, -1):
        if free := open_doors(game.state, doors):
            placed.append(game.ask(KILLER, q.BLOCK, free, about=(left,)))
            _block(game, placed[-1], placed)


def block_all(game: Terrorscape, doors: Sequence[str]) -> None:
    for door in open_doors(game.state, doors):
        _block(game, door, doors)


def _block(game: Terrorscape, door: str, fixed: Sequence[str]) -> None:
    """With every block out, one is moved here, but none of the `fixed` ones."""
    state, taken = game.state, ""
    if len(state.blocks) >= game.content.numbers.blocks:
        movable = [block for block in state.blocks if block not in fixed]
        if not movable:
            return
        taken = game.ask(KILLER, q.TAKE_BLOCK, movable, about=(door,))
        state.blocks = without(state.blocks, taken)
    state.blocks = including(state.blocks, door)
    game.emit("blocked", KILLER, door=door, taken=taken)
