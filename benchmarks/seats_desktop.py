"""The desktop for `seats.py`: the real window at 1920x1080, with no display. It prints one line of JSON."""

import contextlib
import json
import pickle
import signal
import subprocess
import sys
import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from random import Random

from frames_player import Stopwatch, settle
from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication

from tabletop.catalog import find_game, prepare
from tabletop.pieces.gestures import Drag
from tabletop.storage import SavedGame, new_game
from tabletop.ui.app import application
from tabletop.ui.lobby.hosting import Hosting
from tabletop.ui.selftest.puppet import Puppet
from tabletop.ui.window import MainWindow

CLIENTS = 4
# How long a scripted player thinks, and the stretch of which the worst frame is taken on the shared board.
THINK_SECONDS, STRETCH_SECONDS = 0.7, 1.0


def host(window: MainWindow, game: SavedGame, *, phones_play: bool, listens: bool = True) -> list[str]:
    """Starts the game once its lobby is prepared. Returns the players' links, and then the watchers'."""
    hosting = Hosting(game.setup, window)
    room = hosting.room
    room.adopt_players(game)
    players = [room.lobby.reserve([chair]) for chair in game.chairs if phones_play]
    if listens:
        room.listen("127.0.0.1", 0)
    while room.busy or room.assets.painter.busy:
        room.work(0.05)
        time.sleep(0.01)
    window.play(game, hosting=hosting)
    return [*map(room.link, players), *[room.link()] * (CLIENTS - len(players))] if listens else []


def record_moves(window: MainWindow) -> list[tuple]:
    """Fills with when each of the players' moves reached the referee."""
    referee, moves = window.hosting.room.referee, []

    def note(name: str, usual, *arguments: object) -> None:
        moves.append((time.perf_counter(), name, arguments))
        usual(*arguments)

    for name in ("play", "give_way"):
        setattr(referee, name, partial(note, name, getattr(referee, name)))
    return moves


def repeat_moves(window: MainWindow, moves: list[tuple]) -> None:
    """Each at its time from now, with no guest to make it or to be told of it."""

    def make(name: str, arguments: tuple) -> None:
        referee = window.hosting.room.referee
        referee.run()
        getattr(referee, name)(*arguments)
        window.hosting.wake()

    for seconds, name, arguments in moves:
        timer = QTimer(window, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        timer.timeout.connect(partial(make, name, arguments))
        timer.start(max(0, round(1000 * seconds)))


@contextlib.contextmanager
def scripted_guests(window: MainWindow, links: list[str], seed: int, watch: Stopwatch) -> Iterator[None]:
    script = Path(__file__).with_name("seats_scripted.py")
    with subprocess.Popen([sys.executable, script, str(seed), str(THINK_SECONDS), *links]) as guests:
        try:
            while len(window.hosting.present) < CLIENTS:
                assert guests.poll() is None, "The guests could not join."
                max(watch.frames_for(0.1))
            yield
            assert len(window.hosting.present) == CLIENTS, "A guest was dropped."
        finally:
            guests.terminate()


def play(window: MainWindow, seed: int, drops: int, watch: Stopwatch) -> None:
    """As in `frames.py`, but guests get time to catch up with the clicks that are hurried through."""
    puppet, rng = Puppet(window), Random(seed)
    settle(puppet)
    while len(watch.samples["worst"]) < drops and not puppet.game.match.outcome:
        action = puppet.any_action(rng)
        if isinstance(gesture := action.gesture, Drag):
            max(watch.frames_for(0.3))
            watch.drag(puppet, puppet.grip(gesture.piece), puppet.landing(gesture.piece, gesture.onto))
        else:
            puppet.perform(action)
        settle(puppet)


def look_on(window: MainWindow, stretches: int, watch: Stopwatch) -> None:
    while len(watch.samples["worst"]) < stretches and not window.page.game.match.outcome:
        watch.samples["worst"].append(max(watch.frames_for(STRETCH_SECONDS)))


def main(
    name: str,
    seed: int,
    task: str,
    company: str = "guests",
    count: int = 0,
    clock: str = "wall",
    notes: str = "",
) -> None:
    """The guests' moves are kept in the file `notes`, for the shared board to show again when it is alone."""
    application("-platform", "offscreen")
    window, watch = MainWindow(), Stopwatch(time.thread_time if clock == "cpu" else time.perf_counter)
    window.settings.muted = True
    window.resize(1920, 1080)
    window.show()
    alone = company == "alone"
    game = new_game(prepare(find_game(name)), ("human", "normal" if task == "play" else "human"), seed)
    if alone and task == "play":
        window.play(game)
    else:
        links = host(window, game, phones_play=task != "play", listens=not alone)
    if task == "serve":
        print(json.dumps(links), flush=True)
        signal.signal(signal.SIGTERM, lambda *_: QApplication.exit())
        # Python sees a signal only when it runs.
        QTimer(window, interval=200, timeout=lambda: None).start()
        QApplication.exec()
    else:
        moves = [] if alone else record_moves(window)
        with contextlib.nullcontext() if alone else scripted_guests(window, links, seed, watch):
            started = time.perf_counter()
            if alone and task == "look on":
                repeat_moves(window, pickle.loads(Path(notes).read_bytes()))
            max(watch.frames_for(2))
            if task == "play":
                play(window, seed, count, watch)
            else:
                look_on(window, count, watch)
        if not alone and task == "look on":
            Path(notes).write_bytes(pickle.dumps([(when - started, *move) for when, *move in moves]))
        print(json.dumps(watch.samples | {"moves": [len(game.match.choices)]}))
    if window.hosting:
        window.hosting.room.stop_listening()
    window.close()


if __name__ == "__main__":
    main(**json.loads(sys.argv[1]))
