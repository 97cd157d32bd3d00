"""Many games, on as many processes or machines as are asked for."""

import contextlib
from collections import deque
from collections.abc import Callable, Generator, Iterator, Sequence
from concurrent.futures import BrokenExecutor, Executor, Future
from itertools import islice
from pathlib import Path
from typing import Final, NamedTuple

import attrs

from tabletop.bots import HARD, ITERATIONS
from tabletop.catalog.workers import Recipe, follow, process_pool, stop_pool
from tabletop.engine.chance import derive_seed
from tabletop.engine.mistakes import PATIENCE
from tabletop.lab.record import Record, Start, play_game
from tabletop.storage import SUFFIX

# Large enough to hide the cost of sending work, small enough to share it evenly and stop promptly.
_LARGEST_CHUNK: Final = 20
# So many chunks a job are sent ahead, which keeps the workers busy and the memory flat.
_AHEAD: Final = 4


@attrs.frozen
class Batch:
    recipe: Recipe
    bots: tuple[str, ...]
    games: int
    seed: int
    save_dir: Path | None = None
    iterations: int = ITERATIONS
    # A position to play on from, in place of a new game.
    start: Start | None = None
    # Whether to follow the cards, which takes a little longer.
    tracks: bool = False

    def seed_of(self, number: int) -> int:
        return derive_seed(self.seed, f"game {number}")

    def play(self, seed: int, save_as: Path | None = None) -> Record:
        setup = follow(self.recipe)
        return play_game(
            setup, self.bots, seed, save_as, iterations=self.iterations, start=self.start, tracks=self.tracks
        )


class CutShort(Exception):
    """A run can go no further. The message is a sentence that says why."""


class Crew(NamedTuple):
    """Who plays the games."""

    jobs: int
    # Makes an executor for so many jobs. With none, the games are played in this process.
    hire: Callable[[int], Executor] | None = process_pool
    # Asked now and then. If it says so, the run ends with what is done.
    cancelled: Callable[[], bool] = bool
    # Called now and then, and after an error. It raises `CutShort` if the crew is gone.
    check: Callable[[], object] = bool


class _Chunk(NamedTuple):
    batches: Sequence[Batch]
    numbers: range


def _play(chunk: _Chunk) -> list[tuple[Record, ...]]:
    def game(batch: Batch, number: int) -> Record:
        name = f"{follow(batch.recipe).folder.id}-{number + 1:0{len(str(batch.games))}}{SUFFIX}"
        return batch.play(batch.seed_of(number), batch.save_dir / name if batch.save_dir else None)

    def seed(number: int) -> Iterator[Record]:
        for batch in chunk.batches:
            yield (record := game(batch, number))
            if _ends_the_run(record, chunk.batches):
                return

    played = []
    for number in chunk.numbers:
        played.append(tuple(seed(number)))
        if _ends_the_run(played[-1][-1], chunk.batches):
            break
    return played


def _ends_the_run(record: Record, batches: Sequence[Batch]) -> bool:
    """Whether a game has stalled, and a run of such games would be a long wait."""
    wait = len(batches) * batches[0].games * record.cpu_seconds
    return bool(record.stall) and (bool(record.error) or wait > PATIENCE / 2)


def run_batch(batch: Batch, jobs: int) -> Iterator[Record]:
    return (record for (record,) in run_together([batch], Crew(jobs, process_pool if jobs > 1 else None)))


def run_together(batches: Sequence[Batch], crew: Crew) -> Iterator[tuple[Record, ...]]:
    """For each seed, its game in every batch. The order is the same whoever plays them.

    Every seed that was finished is given before `CutShort` is raised.
    """
    with contextlib.closing(_run(batches, crew)) as seeds:
        for done, records in enumerate(seeds, 1):
            whole, last = len(records) == len(batches), records[-1]
            if whole:
                yield records
            if _ends_the_run(last, batches) and (done < batches[0].games or not whole):
                which = f", in set-up {len(records)} of {len(batches)}," if len(batches) > 1 else ""
                raise CutShort(f"The game with seed {last.seed}{which} was stopped: {last.stall}.")


def _run(batches: Sequence[Batch], crew: Crew) -> Generator[tuple[Record, ...], None, None]:
    games = batches[0].games
    largest = 1 if HARD in batches[0].bots else _LARGEST_CHUNK // len(batches)
    size = max(1, min(largest, games // (_AHEAD * crew.jobs)))
    chunks = (_Chunk(batches, range(first, min(first + size, games))) for first in range(0, games, size))
    if crew.hire is None:
        for chunk in chunks:
            yield from _play(chunk)
        return
    sent = deque[_Chunk]()
    while True:
        yield from _until_a_worker_dies(chunks, sent, crew._replace(jobs=min(crew.jobs, games)))
        if not sent or crew.cancelled():
            return
        yield from _one_at_a_time(sent.popleft(), crew)


def _until_a_worker_dies(
    chunks: Iterator[_Chunk], sent: deque[_Chunk], crew: Crew
) -> Iterator[tuple[Record, ...]]:
    """Play chunks, leaving in `sent` those that were begun and not finished."""
    assert crew.hire is not None
    executor, futures = crew.hire(crew.jobs), deque[Future[list[tuple[Record, ...]]]]()
    try:
        while not crew.cancelled():
            sent += islice(chunks, max(0, _AHEAD * crew.jobs - len(sent)))
            if not sent:
                return
            crew.check()
            futures += (executor.submit(_play, chunk) for chunk in list(sent)[len(futures) :])
            with contextlib.suppress(TimeoutError):
                records = futures[0].result(timeout=0.1)
                futures.popleft()
                sent.popleft()
                yield from records
    except Exception as error:
        # The second is how a cluster says that a task has killed several workers.
        if isinstance(error, BrokenExecutor) or type(error).__name__ == "KilledWorker":
            return
        for future in futures:
            if future.done() and not future.cancelled() and not future.exception():
                yield from future.result()
        if not isinstance(error, CutShort):
            # A crew that is going shows first as errors of many kinds.
            crew.check()
        raise
    finally:
        stop_pool(executor)


def _one_at_a_time(chunk: _Chunk, crew: Crew) -> Iterator[tuple[Record, ...]]:
    """Play a chunk so that a seed which kills its process is the only one lost."""
    singles = deque(_Chunk(chunk.batches, range(number, number + 1)) for number in chunk.numbers)
    while singles and not crew.cancelled():
        yield from _until_a_worker_dies(iter(()), singles, crew._replace(jobs=1))
        if singles and not crew.cancelled():
            [number] = singles.popleft().numbers
            yield tuple(
                Record(batch.seed_of(number), error="its worker process died") for batch in chunk.batches
            )


def save_apart(batch: Batch, seed: int, path: Path) -> None:
    """Play one game again to save it, in a process of its own in case it kills that."""
    with process_pool(1) as pool, contextlib.suppress(BrokenExecutor):
        pool.submit(batch.play, seed, path).result()
