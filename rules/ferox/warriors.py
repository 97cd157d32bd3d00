"""Choosing, moving and killing warriors."""

from collections.abc import Callable, Mapping, Sequence
from typing import Literal, TypeAlias

from tabletop.api import Key, Question, Refusal, wording

from . import equipment, mid_card, optional_items, rage, windows
from . import questions as q
from .content import CREW, NATIVES
from .effects import Timing
from .state import Ferox, fewest, skulls_left

# Says why a tribe cannot be chosen.
Test: TypeAlias = Callable[[Ferox, str], Refusal | None]
# What killed a warrior: the crew's attack, one that cannot be answered, a crew card, or the Natives.
Cause = Literal["attack", "counter", "card", "own"]

NONE_EXPOSED = wording("The {} have no exposed warrior left.", "#tribes")
NONE_IN_RESERVE = wording("The {} have nobody in reserve.", "#tribes")


def refuse(game: Ferox, tribe: str, template: str) -> Refusal:
    return wording(template, "#tribes")(game.content.tribes[tribe].name)


def is_exposed(game: Ferox, tribe: str) -> Refusal | None:
    if game.state.warriors[tribe] > game.state.marked.count(tribe):
        return None
    return NONE_EXPOSED(game.content.tribes[tribe].name)


def has_reserves(game: Ferox, tribe: str) -> Refusal | None:
    return None if game.state.reserves[tribe] else NONE_IN_RESERVE(game.content.tribes[tribe].name)


def among(tribes: Sequence[str], template: str) -> Test:
    return lambda game, tribe: None if tribe in tribes else refuse(game, tribe, template)


def other_than(tribes: Sequence[str], template: str = "The {} are chosen already.") -> Test:
    return lambda game, tribe: refuse(game, tribe, template) if tribe in tribes else None


def choose(
    game: Ferox,
    seat: int,
    question: Question,
    *tests: Test,
    about: tuple[Key, ...] = (),
    optional: bool = False,
) -> str:
    """Have a seat pick a tribe that passes the tests, or DONE if that is optional.

    With nothing to pick, the answer is empty.
    """
    answers: dict[str, Refusal | None] = {}
    for tribe in game.state.warriors:
        refusal = None
        for test in tests:
            if refusal := test(game, tribe):
                break
        answers[tribe] = refusal
    if optional:
        answers[q.DONE] = None
    if seat == CREW:
        return mid_card.ask(game, question, answers.copy, about)
    return "" if all(answers.values()) else game.ask(seat, question, answers, about=about)


def total(pool: Mapping[str, int]) -> int:
    return sum(pool.values())


def one_by_one(counts: Mapping[str, int]) -> list[str]:
    """Each tribe, as many times as its count."""
    tribes = []
    for tribe, count in counts.items():
        tribes += [tribe] * count
    return tribes


def mark(game: Ferox, seat: int, question: Question, count: int, *, fewer: bool = False) -> tuple[str, ...]:
    """Have a seat pick exposed warriors, as far as there are any. With `fewer`, it may stop short."""
    state = game.state
    if count >= total(state.warriors) and not fewer:
        state.marked = tuple(one_by_one(state.warriors))
    count = min(count, total(state.warriors))
    while (left := count - len(state.marked)) > 0:
        picked = len(state.marked)
        may_stop = fewer and picked >= fewest(game)
        tribe = choose(game, seat, question, is_exposed, about=(left, picked), optional=may_stop)
        if tribe == q.DONE:
            break
        state.marked += (tribe,)
    return state.marked


def call_up(game: Ferox, tribe: str) -> None:
    game.state.reserves[tribe] -= 1
    game.state.warriors[tribe] += 1


def call_back(game: Ferox, tribe: str, count: int) -> int:
    count = min(count, game.state.warriors[tribe])
    game.state.warriors[tribe] -= count
    game.state.reserves[tribe] += count
    return count


def flee(game: Ferox, tribes: Sequence[str]) -> None:
    """One warrior flees for each tribe listed. Flees beyond those exposed are lost."""
    if tribes:
        staying = any(count > tribes.count(tribe) for tribe, count in game.state.warriors.items())
        mid_card.pause(game, mid_card.QUIET if staying else mid_card.ENDING)
    fled = tuple(tribe for tribe in tribes if call_back(game, tribe, 1))
    if fled:
        game.emit("fled", NATIVES, tribes=fled)


def swap(game: Ferox, seat: int, most: int, *, fewer: bool) -> None:
    """Exchange exposed warriors for as many of those who were in reserve beforehand."""
    state = game.state
    leaving = mark(game, seat, q.CALL_BACK, min(most, total(state.reserves)), fewer=fewer)
    arriving: list[str] = []
    for left in range(len(leaving), 0, -1):
        arriving.append(choose(game, seat, q.CALL_UP, has_reserves, about=(left, len(arriving))))
        call_up(game, arriving[-1])
    for tribe in leaving:
        call_back(game, tribe, 1)
    state.marked = ()
    if leaving:
        game.emit("swapped", seat, leaving=leaving, arriving=tuple(arriving))


def revive(game: Ferox, count: int) -> None:
    """Return dead warriors of earlier encounters to the reserves."""
    state = game.state
    for _ in range(min(count, len(state.earlier_dead()))):
        earlier = among(state.earlier_dead(), "The {} lost nobody in earlier encounters.")
        tribe = choose(game, NATIVES, q.REVIVE, earlier)
        lift_body(game, max(stage for stage in range(state.stage) if tribe in state.dead[stage]), tribe)
        state.reserves[tribe] += 1
        game.emit("revived", NATIVES, tribe=tribe)


def lift_body(game: Ferox, stage: int, tribe: str) -> None:
    """Take a tribe's latest dead warrior off an encounter card."""
    bodies = list(reversed(game.state.dead[stage]))
    bodies.remove(tribe)
    game.state.dead[stage] = tuple(reversed(bodies))


def kill(game: Ferox, tribes: Sequence[str], cause: Cause, *, from_reserves: bool = False) -> None:
    """One warrior dies for each tribe listed, and then the Natives may respond."""
    slay(game, tribes, cause, from_reserves=from_reserves)
    mourn(game, cause)


def slay(game: Ferox, tribes: Sequence[str], cause: Cause, *, from_reserves: bool = False) -> None:
    state = game.state
    pool = state.reserves if from_reserves else state.warriors
    doomed = one_by_one({tribe: min(tribes.count(tribe), pool[tribe]) for tribe in tribes})
    state.marked = () if from_reserves else tuple(doomed)
    if cause != "own":
        _offer_totems(game, doomed)
    if doomed:
        ends = len(doomed) >= skulls_left(game) or len(state.marked) == total(state.warriors)
        mid_card.pause(game, mid_card.ENDING if ends else mid_card.QUIET)
    state.marked = ()
    for tribe in doomed:
        pool[tribe] -= 1
    state.fallen = tuple(doomed)
    if not doomed:
        return
    state.dead[state.stage] += state.fallen
    state.quiet_turns = 0
    game.emit("killed", NATIVES, tribes=state.fallen, reserves=from_reserves)
    if cause in ("attack", "counter"):
        for elder in equipment.in_play(game, "tukhua_elder"):
            due = game.content.cards[elder.face].amount * len(doomed)
            if not rage.lead_may_cost(game) or optional_items.wanted(game, elder, due):
                rage.take(game, NATIVES, due)


def mourn(game: Ferox, cause: Cause) -> None:
    """The window after warriors have died."""
    if game.state.fallen and cause in ("attack", "card"):
        windows.offer(game, NATIVES, Timing.KILLED_IN_ATTACK if cause == "attack" else Timing.KILLED)
    game.state.fallen = ()


def _offer_totems(game: Ferox, doomed: list[str]) -> None:
    for totem in equipment.in_play(game, "totem"):
        if not doomed:
            return
        dying = among(doomed, "No warrior of the {} is dying.")
        tribe = choose(game, NATIVES, q.SPARE, dying, about=(totem.face, *doomed), optional=True)
        if tribe == q.DONE:
            return
        doomed.remove(tribe)
        if game.state.marked:
            game.state.marked = tuple(doomed)
        game.emit("spared", NATIVES, tribe=tribe, card=totem.face)
        equipment.discard_item(game, totem)
