"""What the survivors may do next, and why they may not do the rest.

A key that stops short, such as (USE, survivor, item) with no target, is never legal. It carries the
reason why there is no such action at all.
"""

from functools import lru_cache
from typing import Final, TypeAlias

from tabletop.api import Key, Refusal, wording

from . import questions as q
from .board import Board, distances, ends, survivor_routes, unblocked
from .content import Character, Content, Item
from .state import ACTED, BEGUN, FINISHED, State, Survivor

Verdicts: TypeAlias = dict[Key, Refusal | None]

_TURN, _MOVING, _ITEMS, _WORK = "#survivors-turn", "#moving", "#items", "#searching"
_finished = wording("{} has finished for this round.", _TURN)
_has_acted = wording("{} has taken a main action this round already.", _TURN)
_owes_action = wording("{} has begun, and must take a main action first. Resting will do.", _TURN)
_too_far = wording("{} is {} steps away, and this move is at most {}.", _MOVING)
_too_near = wording("{} is too near: this move must end at least {} steps away.", _MOVING)
_blocked = wording("A block is in the way to {}.", "#blocks")
_killers_way = Refusal("Only the killer can take that passage.", rule="#cabin")
_netted = wording("{} is caught in a net until the survivors' next turn.", "#traps")
_watched = Refusal("Nobody can search or repair in the killer's room.", rule=_WORK)
_SEARCHED_OUT: Final = Refusal("The search deck is empty.", rule=_WORK)
_ONE_REPAIR: Final = Refusal("The team can repair only once a round.", rule=_WORK)
_MENDED: Final = Refusal("The radio is mended already.", rule=_WORK)
_not_at_radio = wording("The radio is in {}.", _WORK)
_CASE_SHUT: Final = Refusal("The suitcase has been opened this round already.", rule="#cabin")
_NO_CARDS: Final = Refusal("There are no cards left to draw.", rule=_ITEMS)
_not_theirs = wording("Only {} can use this.", _ITEMS)
_ONCE_A_ROUND: Final = Refusal("This has been used this round already.", rule=_ITEMS)
_apart = wording("{} is in another room.", _ITEMS)
_BOTH_FINISHED: Final = Refusal("Both have finished for this round.", rule=_TURN)
_UNUSED: Final = Refusal("This item is not used as an action. Its card says what it does.", rule=_ITEMS)
_NOBODY_NEEDS_IT: Final = Refusal("Nobody in this room needs it.", rule=_ITEMS)
_NO_BLOCK: Final = Refusal("No door of this room is blocked.", rule="#blocks")
_NO_PASSAGE: Final = Refusal("No secret passage starts in this room.", rule=_MOVING)
_NO_WAY: Final = Refusal("Every way out is blocked.", rule="#blocks")
_NO_FEAR: Final = Refusal("There is no fear to shed.", rule=_ITEMS)
_LIT: Final = Refusal("A firecracker is lit already.", rule=_ITEMS)
_RIGGED: Final = Refusal("This room is rigged already.", rule=_ITEMS)


def verdicts(state: State, content: Content) -> Verdicts:
    board = content.board(state.map)
    found: Verdicts = {}
    begun = None
    for survivor in state.team:
        if survivor.progress == BEGUN:
            begun = survivor
    for survivor in state.team:
        character = content.survivors[survivor.id]
        no_extra = None
        if survivor.progress == FINISHED:
            no_extra = _finished(character.name)
        elif begun and begun is not survivor:
            no_extra = _owes_action(content.survivors[begun.id].name)
        no_main = no_extra or (_has_acted(character.name) if survivor.progress == ACTED else None)
        if no_main:
            found[q.MOVE, survivor.id] = no_main
        else:
            _main_actions(found, state, content, board, survivor, character)
        if not no_extra:
            _extra_actions(found, state, board, survivor)
        for face in survivor.items:
            _uses(found, state, content, board, survivor, face, no_main, no_extra)
            _gifts(found, state, content, survivor, face)
    found[q.END] = None
    return found


@lru_cache(maxsize=8192)
def moves(
    board: Board, blocks: tuple[str, ...], action: tuple[str, ...], start: str, steps: int, least: int = 1
) -> Verdicts:
    """A verdict on every other room. Its key is (*action, room), or with no action the room alone."""
    away = distances(unblocked(board, blocks), start)
    found: Verdicts = {}
    for room, direct in board.distance[start].items():
        if room == start:
            continue
        if away.get(room, steps + 1) <= steps:
            verdict = _too_near(room, least) if away[room] < least else None
        elif room not in away or direct <= steps:
            verdict = _blocked(room)
        else:
            verdict = _killers_way if room in board.prowling[start] else _too_far(room, away[room], steps)
        found[(*action, room) if action else room] = verdict
    return found


def _main_actions(
    found: Verdicts, state: State, content: Content, board: Board, survivor: Survivor, character: Character
) -> None:
    who, room = survivor.id, survivor.room
    if survivor.netted:
        found[q.MOVE, who] = _netted(character.name)
    else:
        found.update(moves(board, state.blocks, (q.MOVE, who), room, content.numbers.steps))
        if character.sprint:
            steps, least = character.sprint, character.shortest_sprint
            found.update(moves(board, state.blocks, (q.SPRINT, who), room, steps, least))
        if character.finds_passages:
            for far_end in board.passages[room]:
                found[q.CROSS, who, far_end] = None
    found[q.REST, who] = None
    if room in board.search_rooms:
        found[q.SEARCH, who] = _why_no_work(state, room) or (None if state.search else _SEARCHED_OUT)
    if room == board.radio:
        found[q.REPAIR, who] = _why_no_repair(state, board, room)
    for door in state.blocks:
        if room in ends(door):
            found[q.UNBLOCK, who, door] = None
    for face in character.salvages:
        if face in state.discards:
            found[q.SALVAGE, who, face] = None


def _why_no_work(state: State, room: str) -> Refusal | None:
    return _watched if not state.killer.stealth and state.killer.room == room else None


def _why_no_repair(state: State, board: Board, room: str) -> Refusal | None:
    if room != board.radio:
        return _not_at_radio(board.radio)
    if state.rescue:
        return _MENDED
    return _ONE_REPAIR if state.repaired_this_round else _why_no_work(state, room)


def _extra_actions(found: Verdicts, state: State, board: Board, survivor: Survivor) -> None:
    if survivor.room == board.suitcase:
        shut = None if state.suitcase_up else _CASE_SHUT
        found[q.SUITCASE, survivor.id] = shut or (None if state.discover else _NO_CARDS)
    if survivor.room in state.boxes:
        found[q.BOX, survivor.id] = None if state.treasure else _NO_CARDS


def takes_main_action(character: Character, item: Item) -> bool:
    return item.action == "main" and not (item.effect == "passage" and character.finds_passages)


def _uses(
    found: Verdicts,
    state: State,
    content: Content,
    board: Board,
    survivor: Survivor,
    face: str,
    no_main: Refusal | None,
    no_extra: Refusal | None,
) -> None:
    item, character = content.items[face], content.survivors[survivor.id]
    targets: tuple[str, ...] | Refusal
    if item.effect in ("none", "map", "ward", "key"):
        targets = _UNUSED
    elif item.owner and item.owner != survivor.id:
        targets = _not_theirs(content.survivors[item.owner].name)
    elif face in state.used_this_round:
        targets = _ONCE_A_ROUND
    elif survivor.netted and item.effect in ("dash", "passage"):
        targets = _netted(character.name)
    else:
        barred = no_main if takes_main_action(character, item) else no_extra
        targets = barred or _targets(state, board, survivor, item)
    if isinstance(targets, Refusal):
        found[q.USE, survivor.id, face] = targets
    else:
        for target in targets:
            found[q.USE, survivor.id, face, target] = None


def _targets(state: State, board: Board, survivor: Survivor, item: Item) -> tuple[str, ...] | Refusal:
    """The rooms, doors or survivors that an item can be used on."""
    room = survivor.room
    match item.effect:
        case "throw":
            return board.adjoining[room]
        case "dash":
            return tuple(survivor_routes(board, state.blocks, room, item.amount)) or _NO_WAY
        case "passage":
            return board.passages[room] or _NO_PASSAGE
        case "unblock":
            return tuple([door for door in state.blocks if room in ends(door)]) or _NO_BLOCK
        case "heal" | "treat":
            needy = [
                other.id
                for other in state.team
                if other.room == room and (other.wounds or (other.fear and item.effect == "treat"))
            ]
            return tuple(needy) or _NOBODY_NEEDS_IT
        case "calm":
            return (survivor.id,) if survivor.fear else _NO_FEAR
        case "repair":
            return _why_no_repair(state, board, room) or (room,)
        case "firecracker" if state.firecracker_lit:
            return _LIT
        case "snare" if room in dict(state.snares):
            return _RIGGED
    return (room,)


def _gifts(found: Verdicts, state: State, content: Content, giver: Survivor, face: str) -> None:
    for taker in state.team:
        if taker is giver:
            continue
        verdict = None
        if taker.room != giver.room:
            verdict = _apart(content.survivors[taker.id].name)
        elif taker.progress == giver.progress == FINISHED:
            verdict = _BOTH_FINISHED
        found[q.GIVE, giver.id, face, taker.id] = verdict
