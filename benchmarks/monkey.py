"""Random input on the real window, and its memory over many games. Run it from the checkout, on Linux.

`python -m benchmarks.monkey GAME [EVENTS]`, or `python -m benchmarks.monkey memory`.
"""

import gc
import os
import sys
import tempfile
import time
from pathlib import Path
from random import Random

from PySide6.QtWidgets import QApplication

from tabletop.catalog import find_game, prepare
from tabletop.storage import new_game
from tabletop.storage.reports import note_error
from tabletop.ui.app import application
from tabletop.ui.selftest.puppet import Puppet
from tabletop.ui.window import MainWindow
from tests.ui.monkey import Monkey, settle

# Each stretch has a new seed, and takes the next seating and speed of animation.
STRETCH = 2500


def poke(window: MainWindow, game: str, events: int) -> None:
    seats, games, started = len(prepare(find_game(game)).folder.seats), 0, time.monotonic()
    seatings = [("human",) * seats] + [("human", "normal"), ("normal", "human")] * (
        seats > 1 and game != "free"
    )
    for number in range(-(-events // STRETCH)):
        window.settings.animation = ("off", "off", "off", "fast")[number % 4]
        monkey = Monkey(window, game, seatings[number % len(seatings)], number)
        monkey.run(STRETCH)
        monkey.assert_nothing_is_adrift()
        games += monkey.games
    print(
        f"{game}: {events:,} events in {games} games and {time.monotonic() - started:.0f} s, with no fault."
    )


def memory(window: MainWindow) -> None:
    setups, rng = (
        [prepare(find_game(game)) for game in ("ferox", "feralis", "terrorscape", "raiders")],
        Random(0),
    )
    window.settings.animation = "off"
    for number in range(1, 51):
        setup = setups[number % len(setups)]
        window.play(new_game(setup, ("human", "normal")[: len(setup.folder.seats)], number))
        puppet = Puppet(window)
        while not puppet.game.match.outcome:
            puppet.perform(puppet.any_action(rng))
        QApplication.processEvents()
        window.show_launcher()
        del puppet
        settle()
        gc.collect()
        if number % 10 == 0:
            pages = int(Path("/proc/self/statm").read_text().split()[1])
            print(f"After {number} games: {pages * os.sysconf('SC_PAGE_SIZE') / 2**20:.0f} MiB", flush=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["TABLETOP_HOME"], sys.excepthook = home, note_error
        app, main = application("-platform", "offscreen"), MainWindow()
        main.show()
        main.activateWindow()
        if sys.argv[1] == "memory":
            memory(main)
        else:
            poke(main, sys.argv[1], int([*sys.argv, 100_000][2]))
        main.close()
