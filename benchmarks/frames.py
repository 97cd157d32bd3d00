"""Times a drop, a drag and a zoom in the window at 1920x1080, painting included. Needs no display."""

import os
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from random import Random
from statistics import median, quantiles

from PySide6.QtCore import QEventLoop, QPoint, QPointF, QTimer
from PySide6.QtWidgets import QApplication

from tabletop.authoring.links import import_cards
from tabletop.authoring.origins import Origin
from tabletop.catalog import find_game, prepare
from tabletop.pieces.gestures import Drag
from tabletop.storage import Manners, new_game
from tabletop.ui.app import application
from tabletop.ui.selftest.puppet import Puppet
from tabletop.ui.window import MainWindow


def timed(action: Callable[..., object], *arguments: object) -> float:
    started = time.perf_counter()
    action(*arguments)
    QApplication.processEvents()
    return 1000 * (time.perf_counter() - started)


def settle(puppet: Puppet) -> None:
    puppet.page.playback.hurry()
    puppet.stage.end_spotlight()
    puppet.view.finish()
    QApplication.processEvents()


def drag(puppet: Puppet, start: QPoint, end: QPoint, frames: list[float], drops: list[float]) -> None:
    puppet.press(start)
    steps = max(10, (end - start).manhattanLength() // 16)
    frames += [timed(puppet.move, start + (end - start) * (step / steps)) for step in range(1, steps + 1)]
    drops.append(timed(puppet.release, end))


def report(name: str, puppet: Puppet, frames: list[float], drops: list[float]) -> None:
    settle(puppet)
    zooms = [timed(puppet.view.zoom_by, 1.06**way, QPointF(800, 400)) for way in ([1] * 20 + [-1] * 20) * 2]
    settle(puppet)
    loop = QEventLoop()
    for milliseconds in (1000, 2000):
        started = time.process_time()
        QTimer.singleShot(milliseconds, loop.quit)
        loop.exec()
    idle = (time.process_time() - started) / 2
    high = [quantiles(each, n=20)[-1] for each in (drops, frames, zooms)]
    print(
        f"| {name} | {median(drops):.1f} | {high[0]:.1f} | {high[1]:.1f} | {high[2]:.1f} | {idle:.2%} |",
        flush=True,
    )


def game(window: MainWindow, name: str) -> None:
    setup, rng, frames, drops = prepare(find_game(name)), Random(0), [], []
    while len(drops) < 40:
        window.play(new_game(setup, ("human", "normal")[: len(setup.folder.seats)], len(drops)))
        puppet = Puppet(window)
        settle(puppet)
        while len(drops) < 40 and not puppet.session.match.outcome:
            action = puppet.any_action(rng)
            if isinstance(gesture := action.gesture, Drag):
                drag(
                    puppet,
                    puppet.grip(gesture.piece),
                    puppet.landing(gesture.piece, gesture.onto),
                    frames,
                    drops,
                )
            else:
                puppet.perform(action)
            settle(puppet)
    report(setup.folder.title, puppet, frames, drops)


def crowd(window: MainWindow, home: Path) -> None:
    """2,000 cards of 200 designs, each lying face up by itself."""
    (home / "cards.csv").write_text(
        "name,qty,text\n" + "".join(f"Card {n},10,Draw {n}.\n" for n in range(200))
    )
    import_cards(Origin(home / "cards.csv"), home / "crowd")
    played = new_game(prepare(find_game(home / "crowd")), ("human", "human"), 0, Manners(open_hands=True))
    [pile] = played.match.state.things
    for key in (("flip", (pile,)), ("spread", pile)):
        played.match.answer(key)
    window.play(played)
    puppet, rng, frames, drops = Puppet(window), Random(0), [], []
    for _ in range(20):
        settle(puppet)
        drag(
            puppet,
            *(QPoint(rng.randrange(200, 1400), rng.randrange(200, 600)) for _ in range(2)),
            frames,
            drops,
        )
    report("2,000 free cards", puppet, frames, drops)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["TABLETOP_HOME"] = scratch
        app, main = application("-platform", "offscreen"), MainWindow()
        main.resize(1920, 1080)
        main.show()
        print("| Milliseconds | Drop, median | Drop, 95% | Drag frame, 95% | Zoom frame, 95% | Idle CPU |")
        for each in ("ferox", "feralis", "terrorscape", "raiders"):
            game(main, each)
        crowd(main, Path(scratch))
        main.close()
