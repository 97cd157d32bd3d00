"""What a very long evening on a free table costs, in time, memory and disk.

Run `python benchmarks/long_games.py`. Each column is a process of its own, which plays through the controller
with autosave on and reads the log after every move, as the window does. Another process then opens the save.
Each figure is the median of three runs. Memory is the process's peak, which Windows does not report.
"""

import multiprocessing
import os
import platform
import resource
import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from random import Random
from typing import Any

from tabletop import cli
from tabletop.catalog import find_game, prepare
from tabletop.controller import commands
from tabletop.controller.referee import Referee
from tabletop.controller.shared_screen import SharedScreen
from tabletop.engine.decisions import Key
from tabletop.storage import Autosave, Manners, new_game, read_save, write_save

# Cards, and moves.
CASES = ((500, 2_000), (500, 20_000), (50_000, 500))
RUNS = 3
DESIGNS = 500
GATHER_EVERY = 40


def peak_megabytes() -> float:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)


def next_move(state: Any, number: int, rng: Random) -> Key:
    if number % GATHER_EVERY == GATHER_EVERY - 1:
        return ("gather",)
    piles = {name: len(thing.cards) for name, thing in state.things.items() if thing.cards}
    spot = ("at", rng.randrange(1000), rng.randrange(500))
    if rng.random() < 0.6:
        return ("move", ("top", max(piles, key=piles.__getitem__)), spot, 0)
    return ("move", ("things", (rng.choice(list(piles)),)), spot, 0)


def play(folder: Path, moves: int, save: Path) -> dict[str, float]:
    game = new_game(prepare(find_game(folder)), ("human", "human"), 1, Manners(open_hands=True, casual=True))
    shared, rng = SharedScreen(Referee(game)), Random(1)
    started = time.process_time()
    keeper = Autosave(game, print)
    for number in range(moves):
        point = shared.next_screen(skip=True).point
        shared.act(point, commands.ATTEMPT, next_move(game.match.state, number, rng))
    shared.next_screen(skip=True)
    keeper.take_snapshot()
    keeper.close(keep=False)
    seconds, started = time.process_time() - started, time.perf_counter()
    write_save(game, save)
    return {
        "playing, s of CPU": seconds,
        "for each move, ms": 1000 * seconds / moves,
        "saving, s": time.perf_counter() - started,
        "peak memory in play, MB": peak_megabytes(),
        "size, MB": save.stat().st_size / 1e6,
        "moves dropped": game.match.archive.start.segment,
    }


def reopen(folder: Path, save: Path) -> dict[str, float]:
    found = find_game(folder)
    found.rules_class()
    started = time.perf_counter()
    SharedScreen(Referee(read_save(save, found))).next_screen(skip=True)
    return {"opening, s": time.perf_counter() - started, "peak memory on opening, MB": peak_megabytes()}


def apart(measure: Callable[..., dict[str, float]], *arguments: object) -> dict[str, float]:
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(measure, *arguments).result()


def main() -> None:
    columns = []
    with tempfile.TemporaryDirectory() as home:
        os.environ["TABLETOP_HOME"] = home
        for cards, moves in CASES:
            folder = Path(home, f"table-{cards}-{moves}")
            sheet, save = folder.with_suffix(".csv"), folder.with_suffix(".tabletop")
            rows = (
                f"Card {number},It does thing {number}.,{cards // DESIGNS}\n" for number in range(DESIGNS)
            )
            sheet.write_text("name,text,copies\n" + "".join(rows))
            cli.main(["import", str(sheet), "--out", str(folder)])
            runs = [apart(play, folder, moves, save) | apart(reopen, folder, save) for _ in range(RUNS)]
            columns.append({name: statistics.median(run[name] for run in runs) for name in runs[0]})
    print(f"Python {platform.python_version()} on {platform.platform()}")
    for place, title in enumerate(("cards", "moves")):
        print(f"{title:30}" + "".join(f"{case[place]:12,}" for case in CASES))
    for name in columns[0]:
        print(f"{name:30}" + "".join(f"{column[name]:12.2f}" for column in columns))


if __name__ == "__main__":
    main()
