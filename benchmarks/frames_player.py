"""Plays one table for `frames.py`, with whichever checkout is on the path, and prints its timings as JSON."""

import json
import os
import sys
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from random import Random

from PySide6.QtCore import QEvent, QEventLoop, QPoint, QPointF, QTimer
from PySide6.QtWidgets import QApplication

import tabletop
from tabletop.catalog import find_game, prepare
from tabletop.pieces.gestures import Drag
from tabletop.storage import Manners, new_game
from tabletop.ui.app import application
from tabletop.ui.window import MainWindow

# Version 0.1.0 keeps these elsewhere.
RELEASED = (Path(tabletop.__file__).parent / "workshop" / "links.py").exists()
if RELEASED:
    from tabletop.ui.puppet import Puppet
    from tabletop.workshop.links import import_cards
    from tabletop.workshop.origins import Origin
else:
    from tabletop.authoring.links import import_cards
    from tabletop.authoring.origins import Origin
    from tabletop.ui.selftest.puppet import Puppet

# A brisk drag: the pointer moves sixty times a second, and then rests on the target.
MOVES, MOVE_SECONDS, REST_SECONDS = 18, 1 / 60, 0.1


class Stopwatch:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self.samples: dict[str, list] = defaultdict(list)

    def frame(self, event: Callable[[], object] = QApplication.processEvents) -> float:
        """One input event or one turn of the event loop, together with the painting that it asks for."""
        started = self._clock()
        event()
        QApplication.sendPostedEvents()
        return 1000 * (self._clock() - started)

    def frames_until(self, done: Callable[[], bool]) -> Iterator[float]:
        while not done():
            yield (took := self.frame())
            if took < 0.05:
                time.sleep(0.0005)

    def frames_for(self, seconds: float) -> Iterator[float]:
        end = time.perf_counter() + seconds
        return self.frames_until(lambda: time.perf_counter() >= end)

    def drag(self, puppet: Puppet, start: QPoint, end: QPoint) -> None:
        frames = [self.frame(partial(puppet.press, start))]
        for step in range(1, MOVES + 1):
            waiting = self.frames_for(MOVE_SECONDS)
            frames.append(self.frame(partial(puppet.move, start + (end - start) * (step / MOVES))))
            self.samples["drag"].append(frames[-1])
            frames += waiting
        self.samples["worst drag"].append(max(*frames, *self.frames_for(REST_SECONDS)))
        self._drop(puppet, end)

    def _drop(self, puppet: Puppet, point: QPoint) -> None:
        before, started = puppet.stage.screen, time.perf_counter()

        def note(name: str) -> None:
            self.samples[name].append(1000 * (time.perf_counter() - started))

        frames = [self.frame(partial(puppet.release, point))]
        note("landed")
        frames += self.frames_until(lambda: puppet.stage.screen is not before or is_still(puppet))
        note("answered")
        frames += self.frames_until(partial(is_still, puppet))
        note("still")
        # A little longer, in case any work has been put off.
        self.samples["worst"].append(max(*frames, *self.frames_for(0.05)))

    def zoom_and_idle(self, puppet: Puppet) -> None:
        for way in ([1] * 20 + [-1] * 20) * 4:
            self.samples["zoom"].append(
                self.frame(partial(puppet.view.zoom_by, 1.06**way, QPointF(800, 400)))
            )
        settle(puppet)
        # The launcher's picture of a game is drawn once, a few seconds in.
        slot, deadline = puppet.page.file.autosave.path, time.perf_counter() + 10
        while not slot.with_name(f"{slot.name}.png").exists() and time.perf_counter() < deadline:
            max(self.frames_for(0.1))
        loop = QEventLoop()
        for milliseconds in (700, 500):
            started = time.process_time()
            QTimer.singleShot(milliseconds, loop.quit)
            loop.exec()
        self.samples["idle"].append(2000 * (time.process_time() - started))


def is_still(puppet: Puppet) -> bool:
    """The next prompt is up, and nothing is left to move or to paint."""
    stage = puppet.stage
    busy = stage.animator.busy if RELEASED else stage.busy
    return not (busy or puppet.page.playback.playing) and (
        stage.screen.urgent or stage.screen.who == "Game over"
    )


def settle(puppet: Puppet) -> None:
    puppet.page.playback.hurry()
    puppet.stage.end_spotlight()
    puppet.view.finish()
    # The last game's page goes now, as it would in a running event loop.
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    QApplication.processEvents()


def play_game(window: MainWindow, name: str, seed: int, drops: int, watch: Stopwatch) -> Puppet:
    """Random play against the `normal` bot. Clicks are hurried through, and only drags are timed."""
    setup, rng = prepare(find_game(name)), Random(seed)
    while len(watch.samples["worst"]) < drops:
        game = new_game(setup, ("human", "normal")[: len(setup.folder.seats)], rng.randrange(1000))
        window.play(game)
        puppet = Puppet(window)
        settle(puppet)
        while len(watch.samples["worst"]) < drops and not game.match.outcome:
            action = puppet.any_action(rng)
            if isinstance(gesture := action.gesture, Drag):
                watch.samples["drags"].append((gesture.piece, gesture.onto))
                watch.drag(puppet, puppet.grip(gesture.piece), puppet.landing(gesture.piece, gesture.onto))
            else:
                puppet.perform(action)
            settle(puppet)
    if game.match.outcome:
        # The ending would hide the table from the zoom.
        window.play(new_game(setup, game.players, seed))
        settle(puppet := Puppet(window))
    return puppet


def play_freely(window: MainWindow, name: str, seed: int, drops: int, watch: Stopwatch) -> Puppet:
    """Drags things to random places. The crowd is 2,000 cards of 200 designs, each face up by itself."""
    folder, rng = Path(os.environ["TABLETOP_HOME"]), Random(seed)
    if name == "crowd":
        rows = "".join(f"Card {n},10,Draw {n}.\n" for n in range(200))
        (folder / "cards.csv").write_text(f"name,qty,text\n{rows}")
        import_cards(Origin(folder / "cards.csv"), folder / name)
    setup = prepare(find_game(folder / name if name == "crowd" else name))
    game = new_game(setup, ("human", "human"), seed, Manners(open_hands=True))
    pile = next(name for name, thing in game.match.state.things.items() if thing.cards)
    for key in (("flip", (pile,)), ("spread", pile) if name == "crowd" else ("deal", pile, 7)):
        game.match.answer(key)
    window.play(game)
    puppet = Puppet(window)
    for _ in range(drops):
        settle(puppet)
        piece = rng.choice([piece for piece in puppet.stage.table.pieces() if piece.loose])
        start = puppet.stage.on_screen(piece).center().toPoint()
        watch.samples["drags"].append(piece.id)
        watch.drag(puppet, start, QPoint(rng.randrange(200, 1400), rng.randrange(200, 600)))
    return puppet


def main(table: str, seed: str, drops: str, clock: str) -> None:
    application("-platform", "offscreen")
    window, watch = MainWindow(), Stopwatch(time.thread_time if clock == "cpu" else time.perf_counter)
    window.resize(1920, 1080)
    window.show()
    play = play_freely if table in ("free", "crowd") else play_game
    watch.zoom_and_idle(play(window, table, int(seed), int(drops), watch))
    window.close()
    print(json.dumps(watch.samples))


if __name__ == "__main__":
    main(*sys.argv[1:])
