"""Choosing a route, and a survivor's way along it."""

from collections.abc import Callable, Hashable, Sequence

from tabletop.api import DONE, Question

from . import harm
from . import questions as q
from .board import Route, survivor_routes
from .content import SURVIVORS
from .state import Clue, Survivor, Terrorscape, including


def choose_route(
    game: Terrorscape,
    seat: int,
    question: Question,
    mover: str,
    routes: Sequence[Route],
    consequence: Callable[[Route], Hashable],
) -> Route:
    """Settle on one of the routes to a room, given shortest first. It asks only at forks that matter."""
    if len(routes) == 1:
        return routes[0]
    distinct: dict[Hashable, Route] = {}
    for route in routes:
        distinct.setdefault(consequence(route), route)
    left, fork = tuple(distinct.values()), 0
    while len(left) > 1:
        onward = list(dict.fromkeys(route[fork] for route in left if len(route) > fork))
        if len(onward) > 1 or len(left[0]) == fork:
            room = game.ask(seat, question, [*onward, DONE], about=(mover, left, fork))
            if room == DONE:
                break
            left = tuple(route for route in left if route[fork : fork + 1] == (room,))
        fork += 1
    return left[0]


def walk(game: Terrorscape, survivor: Survivor, goal: str, steps: int) -> None:
    """Move towards a room in reach. After a trap, the survivor may think again about the steps left."""
    state, board = game.state, game.content.board(game.state.map)
    while True:
        routes = survivor_routes(board, state.blocks, survivor.room, steps)[goal]
        route = _choose(game, survivor, routes) if state.traps else routes[0]
        for room in route:
            steps -= 1
            if enter(game, survivor, room):
                break
        else:
            return
        if survivor.netted or state.ending or not steps:
            return
        if state.encounter:
            # The trap has placed them, but a flight of several steps may go on from there.
            state.note(Clue("fled", (survivor.id,), blocks=state.blocks))
        reach = survivor_routes(board, state.blocks, survivor.room, steps)
        goal = game.ask(SURVIVORS, q.GO_ON, [*reach, DONE], about=(survivor.id, steps))
        if goal == DONE:
            return


def _choose(game: Terrorscape, survivor: Survivor, routes: Sequence[Route]) -> Route:
    trapped = dict(game.state.traps)
    return choose_route(
        game,
        SURVIVORS,
        q.TEAM_ROUTE,
        survivor.id,
        routes,
        # Where the first trap lies, and how many steps it takes to get there, is all that is settled now.
        lambda route: next(((step, room) for step, room in enumerate(route[:-1]) if room in trapped), None),
    )


def enter(game: Terrorscape, survivor: Survivor, room: str) -> bool:
    """Take one step, and say whether it sprang a trap."""
    survivor.room = room
    game.whisper("moved", SURVIVORS, who=survivor.id, room=room)
    for place, kind in game.state.traps:
        if place == room:
            _spring(game, survivor, kind)
            return True
    return False


def _spring(game: Terrorscape, survivor: Survivor, kind: str) -> None:
    state, trap, room = game.state, game.content.traps[kind], survivor.room
    state.traps = tuple(laid for laid in state.traps if laid[0] != room)
    state.sprung += (kind,)
    if trap.holds:
        survivor.netted = True
        state.nets = including(state.nets, room)
    # Fear and wounds are public, so they name the victim. A net does not.
    if trap.fear or trap.damage:
        harm.locate(game, survivor)
    elif trap.holds:
        state.note(Clue("netted", rooms=(room,)))
    game.reveal()
    game.emit("trap", SURVIVORS, secret=survivor.id, trap=kind, room=room)
    harm.gain_fear(game, survivor, trap.fear)
    harm.damage(game, survivor, trap.damage)
