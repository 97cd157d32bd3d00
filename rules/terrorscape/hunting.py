"""The killer's keywords: MOVE, STEALTH, SEARCH, SENSE and FEAR, and the laying of traps."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from tabletop.api import DONE, NO, YES, Key, Question, Refusal, counted, wording

from . import harm, killer_cards
from . import questions as q
from .board import Board, Route, crossings, in_range, killer_routes, link
from .content import KILLER
from .state import Encounter, Survivor, Terrorscape, without
from .walking import choose_route

_out_of_reach = wording("{} is {} away, and this move is {}.", "#killer-turn")
_cannot_pay = wording("That costs {}; you have {}.", "#skills")
_ONE_TRAP = Refusal("A room holds only one trap.", rule="#traps")
_NOT_A_SITE = Refusal("The first traps go in the search rooms and at the radio.", rule="#traps")


@lru_cache(maxsize=1024)
def reach(board: Board, start: str, least: int, steps: int) -> dict[str, Refusal | None]:
    routes = killer_routes(board, start, least, steps)
    allowed = f"exactly {steps}" if least == steps else f"{least} to {steps}"
    return {
        room: None
        if room in routes
        else _out_of_reach(room, counted(board.killer_distance[start][room], "step"), allowed)
        for room in board.rooms
    }


def move(game: Terrorscape, least: int, steps: int, *, sweeping: bool = False) -> Route:
    """MOVE from `least` to `steps` steps. When `sweeping`, every room on the way matters."""
    board, start = game.content.board(game.state.map), game.state.killer.room
    goal = game.ask(KILLER, q.MOVE_TO, reach(board, start, least, steps), about=(least, steps))
    return travel(game, killer_routes(board, start, least, steps)[goal], sweeping=sweeping)


def travel(game: Terrorscape, routes: Sequence[Route], *, sweeping: bool = False) -> Route:
    """Take one of the routes in full view, destroying the blocks on it."""
    state, killer = game.state, game.state.killer

    def consequence(route: Route) -> object:
        broken = frozenset(crossings(killer.room, route)).intersection(state.blocks)
        return (broken, frozenset((killer.room, *route))) if sweeping else broken

    matters = sweeping or state.blocks
    route = (
        choose_route(game, KILLER, q.KILLER_ROUTE, killer.id, routes, consequence) if matters else routes[0]
    )
    for room in route:
        door = link(killer.room, room)
        smashed = door in state.blocks
        if smashed:
            state.blocks = without(state.blocks, door)
        killer.room = room
        game.emit("prowled", KILLER, room=room, smashed=door if smashed else "")
    return route


def hide(game: Terrorscape, timing: str, steps: int | None) -> None:
    """STEALTH, up to a number of steps or else anywhere. It ends the killer's turn."""
    board, killer = game.content.board(game.state.map), game.state.killer
    rooms = board.rooms if steps is None else reach(board, killer.room, 0, steps)
    goal = game.ask(KILLER, q.HIDE_IN, rooms)
    killer.stealth, killer.last_seen, killer.room = (killer.playing, timing), killer.room, goal
    game.emit("hid", KILLER, secret=goal, left=killer.last_seen)


def search(game: Terrorscape, bonus: int = 0) -> bool:
    """SEARCH the killer's room, and say whether an encounter has started."""
    state, killer = game.state, game.state.killer
    found = harm.single_out(game, (killer.room,), state.team)
    targets = tuple([survivor.id for survivor in found])
    if found:
        state.encounter = Encounter(killer.room, targets, targets, bonus)
        state.phase, killer.has_fought = "attack", True
    game.emit("searched", KILLER, room=killer.room, found=targets)
    if not found:
        return False
    if terror := killer_cards.power(game.content, killer, "terror"):
        frighten(game, found, terror.amount)
    if first_blood := killer_cards.power(game.content, killer, "first_blood"):
        for survivor in found:
            harm.damage(game, survivor, first_blood.amount)
    return True


def sense(game: Terrorscape, rooms: tuple[str, ...]) -> None:
    sensed = [survivor for survivor in game.state.team if not game.content.survivors[survivor.id].unsensed]
    found = harm.single_out(game, rooms, sensed)
    game.emit("sensed", KILLER, rooms=rooms, found=tuple([survivor.id for survivor in found]))


def within(game: Terrorscape, steps: int) -> list[Survivor]:
    """The survivors in range of the killer. The Killer's Passage does not shorten it."""
    rooms = in_range(game.content.board(game.state.map), game.state.killer.room, steps)
    return struck_in(game, rooms)


def struck_in(game: Terrorscape, rooms: tuple[str, ...]) -> list[Survivor]:
    found = harm.single_out(game, rooms, game.state.team)
    game.emit("reached", KILLER, rooms=rooms, found=tuple([survivor.id for survivor in found]))
    return found


def frighten(game: Terrorscape, survivors: Sequence[Survivor], amount: int = 1) -> None:
    panicked = [survivor for survivor in survivors if harm.gain_fear(game, survivor, amount)]
    if panicked and (feed := killer_cards.power(game.content, game.state.killer, "feed")):
        for survivor in panicked:
            if not game.state.ending and pays(game, q.FEED, feed.amount, survivor.id):
                harm.damage(game, survivor)


def pays(game: Terrorscape, question: Question, price: int, *about: Key) -> bool:
    """Offer a power that costs cards."""
    held = len(game.state.killer.hand)
    verdicts = {YES: _cannot_pay(counted(price, "card"), held) if held < price else None, NO: None}
    if game.ask(KILLER, question, verdicts, about=(price, *about)) == NO:
        return False
    killer_cards.pay(game, price)
    game.emit("paid", KILLER, count=price)
    return True


def lay_traps(game: Terrorscape, sites: Sequence[str], *, optional: bool = False) -> None:
    """All of them, or if it is optional, none."""
    state, rooms = game.state, game.content.board(game.state.map).rooms
    left = game.content.all_traps()
    for laid in range(min(len(left), len(sites))):
        taken = dict(state.traps) if laid else {}
        verdicts: dict[Any, Refusal | None] = {
            (kind, room): _ONE_TRAP if room in taken else None if room in sites else _NOT_A_SITE
            for kind in dict.fromkeys(left)
            for room in rooms
        }
        if optional and not laid:
            verdicts[DONE] = None
        answer = game.ask(KILLER, q.LAY_TRAP, verdicts, about=tuple(left))
        if answer == DONE:
            return
        kind, room = answer
        left.remove(kind)
        state.laying_traps, state.sprung = True, ()
        state.traps = tuple(sorted((*taken.items(), (room, kind))))
    state.laying_traps = False
    game.emit("traps laid", KILLER, rooms=tuple([room for room, _ in state.traps]))
