"""What rewinding, autosaving and opening cost in a usual game of Ferox.

Run `python benchmarks/saves.py`. The usual game is the one of median length among 21 between normal bots.
Times are by the wall clock, since waiting for the disk or another thread counts.
"""

import os
import platform
import statistics
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import attrs

from tabletop.bots.autoplay import advance, seat_bots
from tabletop.catalog import Setup, find_game, prepare
from tabletop.controller.referee import Referee
from tabletop.controller.seat import Seat
from tabletop.engine.changes import Change, MatchPoint
from tabletop.storage import Autosave, SavedGame, new_game, read_save, write_save
from tabletop.storage.autosave import SNAPSHOT_EVERY
from tabletop.storage.container import read_contents
from tabletop.storage.writing import DocumentWriter

PLAYERS = ("normal", "normal")
REPEATS = 9
# Seconds between changes. With none, a whole game is over before a snapshot has been written.
PAUSE = 0.003


def milliseconds(action: Callable[..., object], *arguments: object) -> float:
    start = time.perf_counter()
    action(*arguments)
    return (time.perf_counter() - start) * 1000


def median_of(action: Callable[..., object], *arguments: object) -> float:
    return statistics.median(milliseconds(action, *arguments) for _ in range(REPEATS))


def finished(setup: Setup, seed: int) -> SavedGame:
    game = new_game(setup, PLAYERS, seed)
    advance(game.match, seat_bots(PLAYERS, setup.rules, seed))
    return game


def autosave_costs(game: SavedGame, changes: list[Change], pause: float) -> tuple[float, list[float], bytes]:
    """The time to start, the time of each change, and the file as a crash would leave it."""
    started = time.perf_counter()
    keeper = Autosave(game, print)
    start, record, costs = (time.perf_counter() - started) * 1000, game.match.watcher, []
    assert record
    game.match.watcher = lambda change: costs.append(milliseconds(record, change))
    for change in changes:
        game.match.apply(change)
        if pause:
            time.sleep(pause)
    game.match.watcher = None
    left = keeper.path.read_bytes()
    keeper.close(keep=False)
    return start, costs, left


def measure(usual: SavedGame, folder: Path) -> dict[str, float]:
    setup = usual.setup
    changes = usual.match.changes_since(MatchPoint(0, 0))[:-1]
    game = new_game(setup, PLAYERS, usual.match.seed)
    _, burst, left = autosave_costs(attrs.evolve(game, match=game.match.copy()), changes, 0)
    start, costs, _ = autosave_costs(game, changes, PAUSE)

    match, path, crashed = game.match, folder / "game.tabletop", folder / "crashed.tabletop"
    crashed.write_bytes(left)
    point = MatchPoint(len(match.segments) - 3, 0)
    writer, behind = DocumentWriter(setup), attrs.evolve(game, match=match.copy())
    while len(match.changes_since(behind.match.point)) < SNAPSHOT_EVERY:
        behind.match.rewind(MatchPoint(len(behind.match.segments) - 3, 0))

    def undo() -> float:
        referee = Referee(attrs.evolve(game, match=match.copy()))
        story = Seat(referee, 0).story
        story.lines()
        rewinding = milliseconds(referee.match.rewind, point)
        return rewinding + milliseconds(referee.start_afresh) + milliseconds(story.lines)

    def snapshot() -> float:
        writer.write(behind)
        return milliseconds(writer.write, game)

    return {
        "answers": len(match.changes_since(MatchPoint(0, 0))),
        "events": len(match.moments()),
        "rewind, ms": statistics.median(milliseconds(match.copy().rewind, point) for _ in range(REPEATS)),
        "undo with its log, ms": statistics.median(undo() for _ in range(REPEATS)),
        "autosave start, ms": start,
        "autosave per change, median ms": statistics.median(costs),
        "autosave per change, 99th percentile ms": statistics.quantiles(costs, n=100)[-1],
        "autosave per change, worst ms": max(costs),
        "autosave in one burst, worst ms": max(burst),
        "snapshot encoding, ms": statistics.median(snapshot() for _ in range(REPEATS)),
        "save, ms": median_of(write_save, game, path),
        "open, ms": median_of(read_save, path),
        "open after a crash in that burst, ms": median_of(read_save, crashed),
        "journal lines left by that crash": len(read_contents(left).journal),
        "size, kB": path.stat().st_size / 1000,
    }


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        os.environ["TABLETOP_HOME"] = folder
        setup = prepare(find_game("ferox"))
        seeds = sorted(range(21), key=lambda seed: len(finished(setup, seed).match.moments()))
        usual = finished(setup, seeds[len(seeds) // 2])
        figures = measure(usual, Path(folder))
    print(f"Python {platform.python_version()} on {platform.platform()}")
    for name, figure in figures.items():
        print(f"{name:42}{figure:10.2f}")


if __name__ == "__main__":
    main()
