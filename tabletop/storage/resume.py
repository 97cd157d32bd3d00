"""Taking a stored match up again under today's rules."""

from typing import Any

from tabletop.engine.chance import KeyedChance
from tabletop.engine.rules import Rules
from tabletop.engine.segment import Segment, refit
from tabletop.engine.tape import TapeEntry
from tabletop.storage.states import StateWriter

_CHANGED = "The rules have changed since this game was saved"


def resume(rules: Rules[Any, Any, Any], seed: int, stored: Segment[Any]) -> tuple[Segment[Any], str]:
    """Run an unfinished segment again from its checkpoint. Returns it and a notice of any difference."""
    segment = refit(rules, KeyedChance(seed), stored.start, stored.tape)
    if _course(segment.tape[: len(stored.tape)]) != _course(stored.tape):
        return segment, f"{_CHANGED}. Play resumes a little earlier, at the last choice that still fits."
    writer, now, then = StateWriter(rules.state_type), segment.end.state, stored.end.state
    # A state may leave its bookkeeping out of `==`, and an older save may lack that.
    if now != then and writer.plain(now) != writer.plain(then):
        return segment, f"{_CHANGED}, so the action in progress has turned out differently."
    return segment, ""


def _course(tape: tuple[TapeEntry, ...]) -> list[tuple[object, ...]]:
    """Leaves out the key of each answer, which stays on a tape only as it was, or migrated."""
    return [entry[:2] if entry.seat >= 0 else entry for entry in tape]
