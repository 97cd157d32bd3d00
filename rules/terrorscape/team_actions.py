"""What the survivors' actions and items do."""

from typing import Any

from . import finding, harm, walking
from . import questions as q
from .board import ends
from .content import SURVIVORS
from .state import ACTED, BEGUN, FINISHED, WAITING, Clue, Survivor, Terrorscape, without
from .team_options import takes_main_action


def perform(game: Terrorscape, action: Any) -> None:
    verb, who, *details = action
    state, content = game.state, game.content
    survivor, character = state.survivor(who), content.survivors[who]
    if verb == q.GIVE:
        finding.give(game, survivor, details[0], state.survivor(details[1]))
        return
    extra = verb in (q.SUITCASE, q.BOX) or (
        verb == q.USE and not takes_main_action(character, content.items[details[0]])
    )
    _begin(game, survivor, main=not extra)
    match verb:
        case q.MOVE:
            walking.walk(game, survivor, details[0], content.numbers.steps)
        case q.SPRINT:
            walking.walk(game, survivor, details[0], character.sprint)
            harm.make_noise(game, survivor.room)
        case q.CROSS:
            walking.enter(game, survivor, details[0])
        case q.REST:
            rest(game, survivor)
        case q.SEARCH:
            finding.draw_and_keep(game, survivor, "search", quiet=character.quiet_search)
        case q.REPAIR:
            _repair(game, survivor, 1)
        case q.UNBLOCK:
            _unblock(game, survivor, details[0])
        case q.SALVAGE:
            state.discards = without(state.discards, details[0])
            finding.take(game, survivor, details[0])
        case q.SUITCASE:
            state.suitcase_up = False
            finding.draw_and_keep(game, survivor, "discover")
        case q.BOX:
            state.boxes = without(state.boxes, survivor.room)
            finding.draw_and_keep(game, survivor, "treasure")
        case q.USE:
            _use(game, survivor, *details)


def _begin(game: Terrorscape, survivor: Survivor, *, main: bool) -> None:
    """One survivor finishes before the next begins."""
    for other in game.state.team:
        if other.progress == ACTED and other is not survivor:
            other.progress = FINISHED
    if main:
        survivor.progress = ACTED
    elif survivor.progress == WAITING:
        survivor.progress = BEGUN


def rest(game: Terrorscape, survivor: Survivor) -> None:
    game.whisper("rested", SURVIVORS, who=survivor.id)
    _calm(game, survivor)


def _calm(game: Terrorscape, survivor: Survivor) -> None:
    # The killer sees the fear go, and cannot tell a rest from a Tranquilizer.
    if survivor.fear:
        game.state.note(Clue("rested", (survivor.id,)))
        harm.shed_fear(game, survivor)


def _repair(game: Terrorscape, survivor: Survivor, amount: int) -> None:
    state, numbers = game.state, game.content.numbers
    state.repair = min(numbers.repairs, state.repair + amount)
    state.repaired_this_round = True
    game.whisper("repaired", SURVIVORS, who=survivor.id, repair=state.repair)
    harm.make_noise(game, survivor.room)
    if state.repair == numbers.repairs:
        state.rescue = numbers.rescue_rounds
        game.emit("radioed", rounds=state.rescue)


def _unblock(game: Terrorscape, survivor: Survivor, door: str) -> None:
    game.state.blocks = without(game.state.blocks, door)
    game.state.note(Clue("unblocked", rooms=ends(door)))
    game.emit("unblocked", door=door)
    if game.content.numbers.unblocking_is_noisy:
        harm.make_noise(game, survivor.room)


def _use(game: Terrorscape, survivor: Survivor, face: str, target: str) -> None:
    state, item = game.state, game.content.items[face]
    if not item.reusable:
        harm.discard(game, survivor, face)
    if item.once_a_round:
        state.used_this_round += (face,)
    game.whisper("used", SURVIVORS, who=survivor.id, item=face)
    match item.effect:
        case "repair":
            _repair(game, survivor, item.amount + game.content.survivors[survivor.id].tool_bonus)
        case "unblock":
            _unblock(game, survivor, target)
        case "throw" | "flash":
            harm.make_noise(game, target)
        case "firecracker":
            state.firecracker_lit = True
        case "heal":
            harm.heal(game, state.survivor(target))
            harm.make_noise(game, survivor.room)
        case "treat":
            harm.heal(game, state.survivor(target))
            _calm(game, state.survivor(target))
        case "calm":
            _calm(game, survivor)
        case "dash":
            walking.walk(game, survivor, target, item.amount)
        case "passage":
            walking.enter(game, survivor, target)
        case "snare":
            state.snares += ((target, face),)
