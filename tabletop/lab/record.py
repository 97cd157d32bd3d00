"""One game of a batch, and the little that is kept of it."""

import contextlib
import time
import traceback
from collections.abc import Sequence
from pathlib import Path

import attrs

from tabletop.bots import ITERATIONS
from tabletop.catalog import Setup
from tabletop.engine.decisions import Outcome
from tabletop.engine.playout import QUESTION_LIMIT, play_out
from tabletop.engine.tape import Entry, TapeMismatch
from tabletop.lab.autoplay import advance, replay, seat_bots
from tabletop.storage import new_game
from tabletop.storage.files import to_bytes, write_atomically
from tabletop.storage.plain import digest, pack
from tabletop.storage.states import StateWriter


@attrs.frozen
class Record:
    seed: int
    # None if it crashed or did not finish.
    outcome: Outcome | None = None
    decisions: int = 0
    cpu_seconds: float = 0
    # Covers every answer, roll and shuffle, and the final state.
    digest: str = ""
    error: str = ""


def play_game(
    setup: Setup,
    bots: Sequence[str],
    seed: int,
    save_as: Path | None = None,
    limit: int = QUESTION_LIMIT,
    iterations: int = ITERATIONS,
) -> Record:
    """Play one game. An error in the rules or a bot is recorded, not raised."""
    tape = None
    started = time.process_time()
    try:
        playout = play_out(setup.rules, seed, seat_bots(bots, setup.rules, seed, iterations), limit)
        seconds = time.process_time() - started
        tape = playout.tape
        course = [pack(tape), StateWriter(setup.rules.state_type).plain(playout.state)]
        record = Record(seed, playout.outcome, playout.decisions, seconds, digest(course))
    except (Exception, SystemExit) as error:
        record = Record(seed, cpu_seconds=time.process_time() - started, error=describe_error(error))
    if save_as is not None and (error_text := _save(setup, bots, seed, iterations, tape, save_as)):
        return attrs.evolve(record, outcome=None, error=record.error or error_text)
    return record


def _save(
    setup: Setup, bots: Sequence[str], seed: int, iterations: int, tape: list[Entry] | None, path: Path
) -> str:
    """Returns what went wrong in the rules, if anything. A folder that cannot be written ends the run."""
    try:
        game = new_game(setup, bots, seed)
        if tape is not None:
            replay(game.match, tape)
        else:
            # The crash took the tape with it. The same bots lead to the last good position.
            with contextlib.suppress(Exception, SystemExit):
                advance(game.match, seat_bots(bots, setup.rules, seed, iterations))
        data = to_bytes(game)
    except (Exception, SystemExit) as error:
        return describe_error(error)
    write_atomically(path, data)
    return ""


def describe_error(error: BaseException) -> str:
    """One line that says what was raised, and where."""
    if isinstance(error, TapeMismatch):
        return f"an answer was not among the options ({error})"
    frames = traceback.extract_tb(error.__traceback__)
    place = f" ({Path(frames[-1].filename).name}, line {frames[-1].lineno})" if frames else ""
    return f"{type(error).__name__}: {error}{place}"
