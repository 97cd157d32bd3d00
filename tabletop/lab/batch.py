"""Many games, on as many processes as are asked for."""

from collections import deque
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor
from functools import partial
from pathlib import Path
from typing import Final

import attrs

from tabletop.bots import ITERATIONS
from tabletop.engine.chance import derive_seed
from tabletop.lab.record import Record, play_game
from tabletop.lab.workers import Recipe, follow, process_pool
from tabletop.storage import SUFFIX

# Large enough to hide the cost of sending work, small enough to share it evenly and stop promptly.
_LARGEST_CHUNK: Final = 25


@attrs.frozen
class Batch:
    recipe: Recipe
    bots: tuple[str, ...]
    games: int
    seed: int
    save_dir: Path | None = None
    iterations: int = ITERATIONS

    def seed_of(self, number: int) -> int:
        return derive_seed(self.seed, f"game {number}")


def play_chunk(batch: Batch, numbers: range) -> list[Record]:
    setup = follow(batch.recipe)
    records = []
    for number in numbers:
        name = f"{setup.folder.id}-{number + 1:0{len(str(batch.games))}}{SUFFIX}"
        save_as = batch.save_dir / name if batch.save_dir else None
        records.append(
            play_game(setup, batch.bots, batch.seed_of(number), save_as, iterations=batch.iterations)
        )
    return records


def run_batch(batch: Batch, jobs: int) -> Iterator[Record]:
    """Every game's record, in the same order whatever the number of jobs."""
    size = max(1, min(_LARGEST_CHUNK, batch.games // (4 * jobs)))
    chunks = deque(range(first, min(first + size, batch.games)) for first in range(0, batch.games, size))
    if jobs == 1 or len(chunks) == 1:
        for chunk in chunks:
            yield from play_chunk(batch, chunk)
        return
    while chunks:
        yield from _until_a_worker_dies(batch, chunks, jobs)
        if chunks:
            yield from _one_at_a_time(batch, chunks.popleft())


def _until_a_worker_dies(batch: Batch, chunks: deque[range], jobs: int) -> Iterator[Record]:
    """Play chunks, taking each from the queue once it is done."""
    executor = process_pool(min(jobs, len(chunks)))
    try:
        for records in executor.map(partial(play_chunk, batch), list(chunks)):
            chunks.popleft()
            yield from records
    except BrokenExecutor:
        return
    finally:
        executor.shutdown(cancel_futures=True)


def _one_at_a_time(batch: Batch, numbers: range) -> Iterator[Record]:
    """Play a chunk so that a game which kills its process is the only one lost."""
    singles = deque(range(number, number + 1) for number in numbers)
    while singles:
        yield from _until_a_worker_dies(batch, singles, jobs=1)
        if singles:
            yield Record(batch.seed_of(singles.popleft()[0]), error="its worker process died")
