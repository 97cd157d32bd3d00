"""Twin worlds: a played game, with one shuffle or private answer changed.

They are built by playing, never by `imagine`, which is one of the things that they test.
"""

from collections import defaultdict
from collections.abc import Iterator
from itertools import zip_longest
from random import Random
from typing import Final

import attrs

from tabletop.conformance.trial import Stop, Trial, stop_of
from tabletop.engine.chance import KeyedChance
from tabletop.engine.decisions import Decision, IllegalAnswer, Key
from tabletop.engine.match import Match
from tabletop.engine.segment import run_segment
from tabletop.engine.tape import ROLL, SHUFFLE, TapeEntry, TapeMismatch

_NEAR_AN_END: Final = 5


@attrs.frozen
class Twist:
    """A tape entry, changed."""

    segment: int
    position: int
    entry: TapeEntry
    # The first stop at which the worlds differ.
    stop: int
    # The entry's seat and name, and which way it was changed.
    kind: tuple[int, str, int]

    def __str__(self) -> str:
        what = {SHUFFLE: "shuffle of", ROLL: "roll of"}.get(self.entry.seat, "answer to")
        return f"with another {what} '{self.entry.name}' in segment {self.segment}"


def twist_rounds(trial: Trial, rng: Random) -> Iterator[list[Twist]]:
    """Ways to vary the game. Each round has one of every kind left, so the first meets them all."""
    kinds: dict[tuple[int, str, int], list[Twist]] = defaultdict(list)
    answered = 0
    for index, segment in enumerate(trial.match.segments):
        for position, entry in enumerate(segment.tape):
            answered += entry.seat >= 0
            for way, value in enumerate(_other_values(trial, entry, answered, rng)):
                kind = entry.seat, entry.name, way
                kinds[kind].append(Twist(index, position, entry._replace(value=value), answered, kind))
    # Rolls are usually public, and are varied only in a game that has nothing else to hide.
    groups = [group for (seat, *_), group in kinds.items() if seat != ROLL] or list(kinds.values())
    for group in groups:
        rng.shuffle(group)
    for each_kind in zip_longest(*groups):
        yield [twist for twist in each_kind if twist]


def _other_values(trial: Trial, entry: TapeEntry, answered: int, rng: Random) -> list[Key]:
    if entry.seat == SHUFFLE:
        assert isinstance(entry.value, tuple)
        return _other_orders(entry.value, rng) if len(entry.value) > 1 else []
    if entry.seat == ROLL:
        assert isinstance(entry.value, int)
        return [entry.value - 1 if entry.value else 1]
    stop = trial.stops[answered - 1]
    decision = stop.decision
    if decision is None or not decision.question.private:
        return []
    options = decision.options or [
        trial.rules.sample(trial.rules.view(stop.state, entry.seat), decision, rng)
    ]
    others = [key for key in options if key != entry.value]
    return [rng.choice(others)] if others else []


def _other_orders(order: tuple[Key, ...], rng: Random) -> list[Key]:
    # A whole new order changes every secret at once, but the game's answers soon stop fitting it.
    orders: list[Key] = [tuple(rng.sample(order, len(order)))]
    # Either end may be the top. A swap there reaches a hand, and one at the bottom stays hidden from all.
    depth = rng.randrange(min(_NEAR_AN_END, len(order)))
    for one in depth, len(order) - 1 - depth:
        other = rng.choice([place for place in range(len(order)) if place != one])
        swapped = list(order)
        swapped[one], swapped[other] = swapped[other], swapped[one]
        orders.append(tuple(swapped))
    return orders


def side_by_side(trial: Trial, twist: Twist) -> Iterator[tuple[Stop, Stop]]:
    """The real game's stops and its twin's, for as long as the real answers fit the twin."""
    match = trial.match
    segment = match.segments[twist.segment]
    tape = (*segment.tape[: twist.position], twist.entry)
    try:
        twisted = run_segment(trial.rules, KeyedChance(match.seed), segment.start, tape)
    except TapeMismatch:
        # A die with a single face.
        return
    twin = Match(trial.rules, match.seat_count, match.seed, [twisted])
    first = trial.stops[twist.stop]
    since = [*match.segments[twist.segment : first.index], first.segment]
    moments = [moment for each in since for moment in each.moments]
    yield attrs.evolve(first, moments=moments), stop_of(twin, first.number, twin.moments())
    for answer, stop in zip(trial.answers[twist.stop :], trial.stops[twist.stop + 1 :], strict=True):
        if question_of(twin.decision) != (answer.seat, answer.name):
            return
        try:
            moments = twin.answer(answer.value)
        except IllegalAnswer:
            return
        yield stop, stop_of(twin, stop.number, moments)


def question_of(decision: Decision | None) -> tuple[int, str] | None:
    return (decision.seat, decision.question.name) if decision else None
