"""Running the rules from a checkpoint, as far as the tape goes."""

from collections.abc import Iterable, Sequence
from typing import Any, Generic, NamedTuple

import attrs

from tabletop.engine.chance import Chance
from tabletop.engine.decisions import Decision, IllegalAnswer, Key
from tabletop.engine.game import Game, Pause, Policy
from tabletop.engine.interventions import LoadedDice, intervene
from tabletop.engine.rules import Rules, S
from tabletop.engine.secrecy import Event
from tabletop.engine.tape import INTERVENTION, TapeEntry, TapeMismatch


@attrs.frozen
class Checkpoint(Generic[S]):
    """A position between segments. Its state is never changed."""

    state: S
    # How often each chance stream has been used.
    counts: tuple[tuple[str, int], ...] = ()


class Moment(NamedTuple, Generic[S]):
    """An event, with the state just after it."""

    event: Event
    state: S
    # How much of the segment's tape had been read.
    read: int


@attrs.frozen
class Segment(Generic[S]):
    """One call of the rules' `step`, whole or as far as it has got."""

    start: Checkpoint[S]
    tape: tuple[TapeEntry, ...]
    moments: tuple[Moment[S], ...]
    # Where it stands now. This starts the next segment if no decision is pending.
    end: Checkpoint[S]
    decision: Decision | None
    # How many tape entries came before the latest roll or reveal, or -1 if there was none.
    sealed: int


def run_segment(
    rules: Rules[Any, S, Any],
    chance: Chance,
    start: Checkpoint[S],
    tape: Iterable[TapeEntry] = (),
    policy: Policy[S] | None = None,
) -> Segment[S]:
    """Replay the tape, then go on by chance and policy until the segment ends or needs an answer."""
    tape = tuple(tape)
    if any(entry.seat == INTERVENTION for entry in tape):
        return _run_intervened(rules, chance, start, tape, policy)
    state = start.state.copy()
    moments: list[Moment[S]] = []
    game = Game(
        state,
        rules.content,
        LoadedDice(chance, start.counts),
        counts=start.counts,
        tape=tape,
        policy=policy,
        listener=lambda event, read: moments.append(Moment(event, state.copy(), read)),
    )
    decision = None
    try:
        rules.step(game)
    except Pause as pause:
        decision = pause.decision
    if game.unread:
        raise TapeMismatch(len(game.tape) - game.unread)
    end = Checkpoint(state, tuple(sorted(game.counts.items())))
    return Segment(start, tuple(game.tape), tuple(moments), end, decision, game.sealed)


def intervened(
    rules: Rules[Any, S, Any], start: Checkpoint[S], tape: Sequence[TapeEntry]
) -> tuple[Checkpoint[S], dict[int, Event]]:
    """The checkpoint with a tape's interventions made, and the event of each by its place on the tape."""
    places = [place for place, entry in enumerate(tape) if entry.seat == INTERVENTION]
    if not places:
        return start, {}
    state, counts = start.state.copy(), dict(start.counts)
    events = {place: intervene(rules, state, counts, tape[place], place) for place in places}
    return Checkpoint(state, tuple(sorted(counts.items()))), events


def _run_intervened(
    rules: Rules[Any, S, Any],
    chance: Chance,
    start: Checkpoint[S],
    tape: tuple[TapeEntry, ...],
    policy: Policy[S] | None,
) -> Segment[S]:
    """Interventions take effect at the checkpoint, so the rules never see the state change under them.

    On the tape and in the log they stay where they were made, so that undo takes them back in order.
    """
    altered, events = intervened(rules, start, tape)
    places = [place for place in range(len(tape)) if place not in events]
    try:
        run = run_segment(rules, chance, altered, [tape[place] for place in places], policy)
    except TapeMismatch as mismatch:
        raise TapeMismatch(places[mismatch.index]) from None
    whole = (*tape, *run.tape[len(places) :])
    reads = [0, *(place + 1 for place in (*places, *range(len(tape), len(whole))))]
    moments = [moment._replace(read=reads[moment.read]) for moment in run.moments]
    for place, event in events.items():
        before = [moment for moment in moments if moment.read <= place]
        moments.insert(len(before), Moment(event, before[-1].state if before else altered.state, place + 1))
    sealed = reads[run.sealed] if run.sealed >= 0 else -1
    return Segment(start, whole, tuple(moments), run.end, run.decision, sealed)


def refit(
    rules: Rules[Any, S, Any], chance: Chance, start: Checkpoint[S], tape: tuple[TapeEntry, ...]
) -> Segment[S]:
    """Run as much of a tape as fits. It may have been made under other rules."""
    while tape:
        try:
            return run_segment(rules, chance, start, tape)
        except TapeMismatch as mismatch:
            place = min(mismatch.index, len(tape) - 1)
            entry = _migrated(rules, chance, start, tape, place)
            tape = tape[:place] if entry == tape[place] else (*tape[:place], entry, *tape[place + 1 :])
        except IllegalAnswer:
            tape = tape[:-1]
    return run_segment(rules, chance, start)


def _migrated(
    rules: Rules[Any, S, Any], chance: Chance, start: Checkpoint[S], tape: tuple[TapeEntry, ...], place: int
) -> TapeEntry:
    entry = tape[place]
    # A later intervention has already taken effect, at the checkpoint.
    before = (*tape[:place], *(each for each in tape[place:] if each.seat == INTERVENTION))
    try:
        decision = run_segment(rules, chance, start, before).decision if entry.seat >= 0 else None
    except (TapeMismatch, IllegalAnswer):
        return entry
    if decision is None or (decision.seat, decision.question.name) != (entry.seat, entry.name):
        return entry
    return entry._replace(value=todays_key(rules, decision, entry.value))


def todays_key(rules: Rules[Any, Any, Any], decision: Decision, stored: Key) -> Key:
    """The option that a stored answer stands for. If there is none, the answer as it is."""
    if decision.open_to or stored in decision.options:
        return stored
    key = rules.migrate_answer(decision, stored)
    return key if key in decision.options else stored
