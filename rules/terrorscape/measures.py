"""What Hint and Review count in Terrorscape. The other side's rooms are imagined ones, as in any fork."""

from typing import Final

from tabletop.api import Decision, Measure

from . import questions as q
from .content import KILLER, Content
from .state import State
from .view import belief_about

_FINDS: Final = Measure("finds a survivor", same="finds nobody", weight=3, good=True)
_WOUNDS_DEALT: Final = Measure("deals {n} wound{s}", same="wounds nobody", weight=5, good=True)
_FEAR_DEALT: Final = Measure("gives the survivors {n} fear", weight=0.7, good=True)
_PREY: Final = Measure(level="leaves you within a step of a survivor", weight=1.2, good=True)
_DOUBT: Final = Measure(
    fall="narrows the hunt for each survivor by {n} room{s}", weight=0.2, good=False, fleeting=True
)
_HAND: Final = Measure(level="leaves you {n} card{s}", same="leaves you no cards", weight=0.3, good=True)
_LEVEL: Final = Measure("gains you a level", weight=1.5, good=True)
_BLOCKS: Final = Measure("blocks {n} door{s}", weight=0.7, good=True)
_HIDES: Final = Measure("hides you from the survivors", good=True)
_ITEMS_SPENT: Final = Measure("makes them use up {n} item{s}", weight=0.8, good=True)

_FOUND: Final = Measure("lets the killer find somebody", same="keeps everybody hidden", weight=3, good=False)
_WOUNDS: Final = Measure("costs {n} wound{s}", "heals {n} wound{s}", "costs no wounds", weight=5, good=False)
_FEAR: Final = Measure("adds {n} fear", "sheds {n} fear", weight=0.7, good=False)
_KEYS: Final = Measure("finds {n} key{s}", same="finds no key", weight=3, good=True)
_REPAIRS: Final = Measure("makes {n} repair{s} to the radio", weight=1.5, good=True)
_RESCUE: Final = Measure("calls for rescue", weight=4, good=True)
_ITEMS: Final = Measure("gains {n} item{s}", "costs {n} item{s}", weight=0.8, good=True)
_NOISE: Final = Measure("makes noise", weight=0.8, good=False, fleeting=True)
_UNBLOCKS: Final = Measure(fall="unblocks {n} door{s}", weight=0.7, good=False, fleeting=True)
_WAY_OUT: Final = Measure(
    level="leaves {n} step{s} to the exit, counting everybody's",
    same="has everybody at the exit",
    weight=0.8,
    good=False,
)
_WEAPONS: Final = Measure(
    level="leaves the team {n} item{s} to defend with",
    same="leaves the team no item to defend with",
    good=True,
    fleeting=True,
)
_SLOTS: Final = Measure(
    level="leads to a team that can carry {n} item{s}", weight=0.5, good=True, fleeting=True
)
_ABOUT_AN_ITEM: Final = (q.KEEP, q.DROP, q.SWAP)


def move_is_over(state: State) -> bool:
    """A search's result is the fight that it starts."""
    return state.phase != "attack"


def count(content: Content, state: State, decision: Decision) -> dict[Measure, float]:
    if decision.question is q.JOIN:
        return {_SLOTS: sum(content.survivors[each.id].slots for each in state.team)}
    if decision.seat == KILLER:
        return _as_killer(content, state)
    counts = _as_survivors(content, state)
    if decision.question is q.DROP:
        del counts[_ITEMS]
    if decision.question in _ABOUT_AN_ITEM:
        held = (content.items[face] for each in state.team for face in each.items)
        counts[_WEAPONS] = sum(bool(item.defence or item.converts) for item in held)
    return counts


def _has_fought(state: State) -> bool:
    """The killer's own flag stays up until their next turn has begun."""
    return state.killer.has_fought and state.phase in ("hunt", "attack", "flee", "draw", "upkeep")


def _as_killer(content: Content, state: State) -> dict[Measure, float]:
    killer, team = state.killer, state.team
    steps = content.board(state.map).killer_distance[killer.room]
    rooms = belief_about(state, content).chances.values()
    return {
        _FINDS: _has_fought(state),
        _WOUNDS_DEALT: sum(each.wounds for each in team),
        _FEAR_DEALT: sum(each.fear for each in team),
        _PREY: any(steps[each.room] <= 1 for each in team),
        _DOUBT: sum(map(len, rooms)) / len(team),
        _HAND: len(killer.hand),
        _LEVEL: killer.level,
        _BLOCKS: len(state.blocks),
        _HIDES: killer.stealth is not None,
        _ITEMS_SPENT: len(state.seen_spent),
    }


def _as_survivors(content: Content, state: State) -> dict[Measure, float]:
    board, team = content.board(state.map), state.team
    counts: dict[Measure, float] = {
        _FOUND: _has_fought(state),
        _WOUNDS: sum(each.wounds for each in team),
        _FEAR: sum(each.fear for each in team),
        _KEYS: len(state.rack),
        _REPAIRS: state.repair,
        _RESCUE: bool(state.rescue) or state.ending == "rescue",
        _ITEMS: sum(len(each.items) for each in team),
        _NOISE: len({*state.unreported, *state.noise}),
        _UNBLOCKS: len(state.blocks),
    }
    keys_wanted = len(state.rack) < content.numbers.keys_to_escape
    if not keys_wanted:
        counts[_WAY_OUT] = sum(board.distance[each.room][board.main_exit] for each in team)
    for each in team:
        name, steps = content.survivors[each.id].name, board.distance[each.room]
        counts[_goes(name, "the killer", 0.35, good=True)] = board.killer_distance[state.killer.room][
            each.room
        ]
        if keys_wanted and board.search_rooms:
            nearest = min(steps[room] for room in board.search_rooms)
            counts[_goes(name, "a place to search for keys", 0.3, good=False)] = nearest
        if not state.rescue and board.radio in steps:
            counts[_goes(name, "the radio", 0.2, good=False)] = steps[board.radio]
    return counts


def _goes(name: str, place: str, weight: float, *, good: bool) -> Measure:
    """A distance. Moving away is told only of the killer, and moving closer of anything."""
    further = f"takes {name} {{n}} step{{s}} further from {place}" * good
    closer = f"brings {name} {{n}} step{{s}} nearer to {place}"
    return Measure(further, closer, weight=weight, good=good, fleeting=True)
