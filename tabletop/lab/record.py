"""One game of a batch, and the little that is kept of it."""

import contextlib
import pickle
import time
from collections.abc import Sequence
from pathlib import Path
from random import Random
from typing import Any, Final, NamedTuple

import attrs

from tabletop.bots import ITERATIONS
from tabletop.bots.autoplay import replay, seat_bots
from tabletop.catalog import Setup
from tabletop.catalog.importing import describe_error
from tabletop.catalog.watchdog import GAME_ERRORS, STALLS
from tabletop.disk import write_atomically
from tabletop.engine.chance import KeyedChance, derive_seed
from tabletop.engine.decisions import Outcome
from tabletop.engine.match import Match
from tabletop.engine.playout import QUESTION_LIMIT, Searcher, play_out
from tabletop.engine.secrecy import OMNISCIENT
from tabletop.engine.segment import Checkpoint, intervened, run_segment
from tabletop.engine.tape import BareEntry, TapeEntry
from tabletop.lab.scouting import never_ends, no_end
from tabletop.lab.tracking import CardFate, Tracker
from tabletop.storage import SavedGame, new_game
from tabletop.storage.files import to_bytes
from tabletop.storage.plain import digest, pack
from tabletop.storage.states import StateWriter

# So many answers are enough to show a game going round in circles.
_STALL_SHOWN: Final = 1000


@attrs.frozen
class Record:
    seed: int
    # None if it crashed or did not finish.
    outcome: Outcome | None = None
    decisions: int = 0
    cpu_seconds: float = attrs.field(default=0, eq=False)
    # Covers every answer, roll and shuffle, and the final state.
    digest: str = ""
    error: str = ""
    # Only if the cards were followed.
    turns: int = 0
    cards: tuple[CardFate, ...] = ()
    # Why it was stopped, if other games are likely to run on and on in the same way.
    stall: str = ""


class Start(NamedTuple):
    """A position between actions. Each game deals afresh all that the viewer cannot see."""

    # Pickled, since its classes exist only once the game is loaded.
    state: bytes
    viewer: int

    @classmethod
    def of(cls, match: Match[Any], viewer: int) -> "Start":
        """From the beginning of the action in progress."""
        start, _ = intervened(match.rules, match.segments[-1].start, match.segments[-1].tape)
        return cls(pickle.dumps(start.state), viewer)

    def deal(self, setup: Setup, seed: int) -> Any:
        state = pickle.loads(self.state)
        if self.viewer != OMNISCIENT:
            setup.rules.imagine(state, self.viewer, Random(derive_seed(seed, "redeal")))
        return state


def play_game(
    setup: Setup,
    bots: Sequence[str],
    seed: int,
    save_as: Path | None = None,
    limit: int = QUESTION_LIMIT,
    *,
    iterations: int = ITERATIONS,
    start: Start | None = None,
    tracks: bool = False,
) -> Record:
    """Play one game. An error in the rules or a bot is recorded, not raised."""
    rules, tracker, tape, started = setup.rules, Tracker(setup.rules), list[BareEntry](), time.process_time()
    try:
        players = seat_bots(bots, rules, seed, iterations)
        if any(isinstance(player, Searcher) for player in players) and never_ends(rules):
            raise no_end(rules)
        state, started = start.deal(setup, seed) if start else None, time.process_time()
        playout = play_out(rules, seed, players, limit, state, tracker.note if tracks else None, tape)
        seconds = time.process_time() - started
        course = digest([pack(tape), StateWriter(rules.state_type).plain(playout.state)])
        record = Record(
            seed, playout.outcome, playout.decisions, seconds, course, "", tracker.turns, tracker.fates()
        )
        if playout.outcome is None and limit >= QUESTION_LIMIT and never_ends(rules, bots):
            record = attrs.evolve(record, stall=describe_error(no_end(rules)))
    except GAME_ERRORS as error:
        words = describe_error(error)
        stall = words if isinstance(error, STALLS) else ""
        record = Record(seed, cpu_seconds=time.process_time() - started, error=words, stall=stall)
    if save_as is None:
        return record
    answers = [TapeEntry(*entry) for entry in tape if entry[0] >= 0]
    # The last answer may lead straight back into the loop. With none, there is no good position.
    if record.error and record.stall:
        if not answers:
            return record
        answers.pop()
    if record.stall:
        del answers[_STALL_SHOWN:]
    try:
        game = _begin(setup, bots, seed, start)
        # After a crash, this stops at the last good position.
        with contextlib.suppress(*(GAME_ERRORS if record.error else ())):
            replay(game.match, answers)
        data = to_bytes(game)
    except GAME_ERRORS as error:
        return attrs.evolve(record, outcome=None, error=record.error or describe_error(error))
    # A folder that cannot be written ends the run.
    write_atomically(save_as, data)
    return record


def _begin(setup: Setup, bots: Sequence[str], seed: int, start: Start | None) -> SavedGame:
    if start is None:
        return new_game(setup, bots, seed)
    first = run_segment(setup.rules, KeyedChance(seed), Checkpoint(start.deal(setup, seed)))
    return SavedGame(setup, Match(setup.rules, len(bots), seed, [first]), tuple(bots))
