"""Distances as both seats weigh them."""

from functools import lru_cache

from ..board import Board, link
from ..content import Content
from ..view import View


@lru_cache(maxsize=16)
def closeness(board: Board, falloff: float) -> dict[str, dict[str, float]]:
    """From each room to each: 1 for the room itself, and less by `falloff` for each of the killer's steps."""
    return {
        room: {other: falloff ** away[other] for other in board.rooms}
        for room, away in board.killer_distance.items()
    }


@lru_cache(maxsize=4096)
def steps_to(
    board: Board,
    goal: str,
    blocks: tuple[str, ...],
    action: int,
    *,
    passages: bool = False,
    traps: tuple[str, ...] = (),
    trap_toll: float = 0,
) -> dict[str, float]:
    """A survivor's steps from each room. A block or a passage takes an action, worth `action` steps."""
    least, queue = {goal: 0.0}, [goal]
    for room in queue:
        onward = least[room] + (trap_toll if room in traps else 0)
        ways = [(other, 1 + action * (link(room, other) in blocks)) for other in board.adjoining[room]]
        if passages:
            ways += [(other, action) for other in board.passages[room]]
        for other, steps in ways:
            if other not in least or onward + steps < least[other]:
                least[other] = onward + steps
                queue.append(other)
    return least


def keys_are_in(content: Content, view: View) -> bool:
    return view.keys >= content.numbers.keys_to_escape
