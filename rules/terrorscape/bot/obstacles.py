"""Where the killer puts blocks and traps."""

from collections.abc import Sequence

from ..board import ends
from ..state import including
from . import killer_weights as w
from .hunt import Hunt, Values
from .ways import steps_to


def _crowd(hunt: Hunt) -> Values:
    return hunt.spread([1.0] * len(hunt.team), hunt.chances)


def hindrance(hunt: Hunt, door: str) -> float:
    """The steps that a block on this door adds to the survivors' journeys, and those whom it may pen in."""
    board, action, crowd = hunt.board, hunt.content.numbers.steps, _crowd(hunt)
    others = tuple(block for block in hunt.view.blocks if block != door)
    detours = 0.0
    for goal, pull in hunt.goals.items():
        before, after = (
            steps_to(board, goal, blocks, action) for blocks in (others, including(others, door))
        )
        detours += pull * sum([heads * (after[room] - before[room]) for room, heads in crowd.items()])
    return detours + sum(crowd[room] / len(board.adjoining[room]) for room in ends(door))


def blocking_worth(hunt: Hunt, room: str, most: int) -> float:
    free = sum([door not in hunt.view.blocks for door in hunt.board.doors_of[room]])
    at_exit = hunt.keys_are_in and room == hunt.board.main_exit
    return min(most, free) * (w.BLOCK_AT_EXIT if at_exit else w.BLOCK)


def _traffic(hunt: Hunt) -> Values:
    """How much each room will be walked into, on the way to the survivors' goals."""
    distance, traffic = hunt.board.distance, dict.fromkeys(hunt.board.rooms, 0.0)
    goals = {hunt.board.main_exit: w.WORK_PULL, **hunt.goals}
    for start, heads in _crowd(hunt).items():
        for goal, pull in goals.items() if heads else ():
            journey = distance[start][goal]
            for room, steps in distance[start].items():
                if steps and steps + distance[room][goal] == journey:
                    traffic[room] += heads * pull / (journey if room == goal else 2 * journey)
    return traffic


def best_trap(hunt: Hunt, options: Sequence[tuple[str, str]]) -> tuple[str, str]:
    """The worst trap goes on the busiest room. A net is best where the killer can reach its catch."""
    traps, traffic, near = hunt.content.traps, _traffic(hunt), hunt.near[hunt.room]
    kind = max((kind for kind, _ in options), key=lambda kind: (traps[kind].damage, traps[kind].fear))

    def promise(room: str) -> float:
        bluff = 1 + w.TRAP_BLUFF * hunt.rng.uniform(-1, 1)
        if traps[kind].damage or traps[kind].fear:
            return traffic[room] * bluff
        # To be held at the exit is no hardship.
        return 0 if room == hunt.board.main_exit else traffic[room] * near[room] * bluff

    return kind, max((room for laid, room in options if laid == kind), key=promise)
