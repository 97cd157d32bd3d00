"""What each skill does. A function returns as soon as an encounter starts, which cancels the rest."""

from collections.abc import Callable
from typing import Final, TypeAlias

from tabletop.api import Refusal

from . import blocking, harm, hunting, killer_cards
from . import questions as q
from .board import direct_routes
from .content import KILLER, Content, SkillEffect, Use
from .state import State, Terrorscape

Effect: TypeAlias = Callable[[Terrorscape, Use, str], None]

_NOBODY_BLEEDS: Final = Refusal("No survivor is injured.", rule="#skills")
_NO_DOOR: Final = Refusal("This room has no door left to block.", rule="#blocks")


def why_unplayable(state: State, content: Content, use: Use) -> Refusal | None:
    if use.effect == "blood_hunt" and not any(survivor.wounds for survivor in state.team):
        return _NOBODY_BLEEDS
    if use.effect in ("block", "block_all"):
        doors = content.board(state.map).doors_of[state.killer.room]
        return None if blocking.open_doors(state, doors) else _NO_DOOR
    return None


def _doors_here(game: Terrorscape) -> tuple[str, ...]:
    return game.content.board(game.state.map).doors_of[game.state.killer.room]


# Moving


def move(game: Terrorscape, use: Use, timing: str) -> None:
    hunting.move(game, use.least, use.steps)


def sweep(game: Terrorscape, use: Use, timing: str) -> None:
    start = game.state.killer.room
    route = hunting.move(game, use.least, use.steps, sweeping=True)
    hunting.frighten(game, hunting.struck_in(game, tuple(dict.fromkeys((start, *route)))))


def rampage(game: Terrorscape, use: Use, timing: str) -> None:
    while True:
        blocks = game.state.blocks
        hunting.move(game, use.least, use.steps)
        if hunting.search(game) or game.state.blocks == blocks or not game.confirm(KILLER, q.AGAIN):
            return


def hear(game: Terrorscape, use: Use, timing: str) -> None:
    state, board = game.state, game.content.board(game.state.map)
    start = state.killer.room
    if state.noise and not state.firecracker:
        away = board.killer_distance[start]
        nearest = min(away[room] for room in state.noise)
        ways = [
            way for room in state.noise if away[room] == nearest for way in direct_routes(board, start, room)
        ]
        stops = list(dict.fromkeys((start, *way[: use.steps])[-1] for way in ways))
        stop = game.ask(KILLER, q.RUN_TO, stops, about=(use.steps,))
        hunting.travel(game, direct_routes(board, start, stop))
    hunting.search(game)


def chainsaw(game: Terrorscape, use: Use, timing: str) -> None:
    hunting.frighten(game, hunting.within(game, use.range))
    if not game.state.ending:
        hunting.move(game, use.least, use.steps)
        for survivor in hunting.within(game, 0):
            harm.damage(game, survivor, use.amount)


# Sensing


def sense_zone(game: Terrorscape, use: Use, timing: str) -> None:
    board = game.content.board(game.state.map)
    hunting.sense(game, board.zone(game.ask(KILLER, q.SENSE_ZONE, board.zones)))


def sense_sites(game: Terrorscape, use: Use, timing: str) -> None:
    hunting.sense(game, game.content.board(game.state.map).search_rooms)


def sense_room(game: Terrorscape, use: Use, timing: str) -> None:
    hunting.sense(
        game, (game.ask(KILLER, q.SENSE_ROOM, game.content.board(game.state.map).rooms, about=(1,)),)
    )


def sense_pair(game: Terrorscape, use: Use, timing: str) -> None:
    board = game.content.board(game.state.map)
    first = game.ask(KILLER, q.SENSE_ROOM, board.rooms, about=(2,))
    hunting.sense(game, (first, game.ask(KILLER, q.SENSE_ROOM, board.adjoining[first], about=(2, first))))


def expose(game: Terrorscape, use: Use, timing: str) -> None:
    for survivor in game.state.team:
        if survivor.fear:
            harm.locate(game, survivor)
            game.emit("located", who=survivor.id, room=survivor.room)


def track(game: Terrorscape, use: Use, timing: str) -> None:
    if hunting.search(game):
        return
    state, board = game.state, game.content.board(game.state.map)
    survivor = state.survivor(game.ask(KILLER, q.TRACK, [each.id for each in state.team]))
    away = board.distance[state.killer.room]
    steps = away[survivor.room]
    harm.single_out(game, tuple([room for room in board.rooms if away[room] == steps]), (survivor,))
    game.emit("tracked", KILLER, who=survivor.id, steps=steps)


# Blocks, fear and damage


def block(game: Terrorscape, use: Use, timing: str) -> None:
    blocking.block_some(game, _doors_here(game), 1)


def block_all(game: Terrorscape, use: Use, timing: str) -> None:
    blocking.block_all(game, _doors_here(game))


def frenzy(game: Terrorscape, use: Use, timing: str) -> None:
    block(game, use, timing)
    game.state.killer.bonus += use.amount


def frighten(game: Terrorscape, use: Use, timing: str) -> None:
    hunting.frighten(game, hunting.within(game, use.range))
    if use.steps and not game.state.ending:
        move(game, use, timing)


def frighten_all(game: Terrorscape, use: Use, timing: str) -> None:
    hunting.frighten(game, game.state.team)


def drain(game: Terrorscape, use: Use, timing: str) -> None:
    for survivor in game.state.team:
        if survivor.fear:
            harm.damage(game, survivor, use.amount)


# Stealth


def hide(game: Terrorscape, use: Use, timing: str) -> None:
    hunting.hide(game, timing, use.steps)


def lie_in_wait(game: Terrorscape, use: Use, timing: str) -> None:
    killer_cards.draw(game, use.draw)
    hide(game, use, timing)
    game.state.killer.next_bonus += use.amount


def reset_traps(game: Terrorscape, use: Use, timing: str) -> None:
    hunting.hide(game, timing, None)
    hunting.lay_traps(game, game.content.board(game.state.map).rooms, optional=True)


def reappear(game: Terrorscape, use: Use) -> None:
    """What a stealth card does when the killer comes out of it."""
    state = game.state
    match use.effect:
        case "haunt":
            hunting.frighten(game, hunting.within(game, use.range))
        case "menace":
            victim = game.ask(KILLER, q.MENACE, [survivor.id for survivor in state.team])
            hunting.frighten(game, [state.survivor(victim)])
        case "slaughter":
            for survivor in hunting.within(game, use.range):
                harm.kill(game, survivor)


# An attack card's `strike` is part of the encounter.
EFFECTS: Final[dict[SkillEffect, Effect]] = {
    "move": move,
    "blood_hunt": move,
    "sweep": sweep,
    "rampage": rampage,
    "hear": hear,
    "chainsaw": chainsaw,
    "sense_zone": sense_zone,
    "sense_sites": sense_sites,
    "sense_room": sense_room,
    "sense_pair": sense_pair,
    "expose": expose,
    "track": track,
    "block": block,
    "block_all": block_all,
    "frenzy": frenzy,
    "frighten": frighten,
    "frighten_all": frighten_all,
    "drain": drain,
    "hide": hide,
    "haunt": hide,
    "menace": hide,
    "slaughter": hide,
    "lie_in_wait": lie_in_wait,
    "reset_traps": reset_traps,
}
