"""Starting Qt, for the commands that need it."""

import gc
import signal
import sys
from pathlib import Path

from PySide6.QtCore import QBuffer, QTimer
from PySide6.QtWidgets import QApplication

from tabletop.bots import HUMAN
from tabletop.disk import write_atomically
from tabletop.storage import SavedGame
from tabletop.storage.reports import note_error
from tabletop.storage.settings import read_settings
from tabletop.ui.common import placement
from tabletop.ui.common.theme import apply_theme
from tabletop.ui.mac import Application, MenuBar
from tabletop.ui.window import TITLE, MainWindow


def application(*arguments: str) -> QApplication:
    app = QApplication.instance() or Application(["tabletop", *arguments])
    assert isinstance(app, QApplication)
    app.setApplicationName(TITLE)
    # Wayland finds the icon by this name.
    app.setDesktopFileName("feral-tabletop")
    apply_theme(app)
    # A full garbage collection stops the table for several frames, so have a tenth as many. Those of
    # middle-aged objects can double a frame, so have more of them, each shorter.
    gc.set_threshold(gc.get_threshold()[0], 3, 250)
    return app


def _new_window() -> MainWindow:
    settings = read_settings()
    app = application()
    apply_theme(app, high_contrast=settings.high_contrast)
    # Python never gets to see Ctrl+C while Qt is waiting for events.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    sys.excepthook = note_error
    window = MainWindow()
    placement.put_where_it_was(window, window.settings)
    if isinstance(app, Application):
        app.file_opened.connect(window.open)
    window.closing.connect(placement.remember)
    # A closed game's pictures wait for a full collection, and between two pages nobody feels one.
    window.page_deleted.connect(lambda: QTimer.singleShot(0, window, gc.collect))
    if sys.platform == "darwin":
        MenuBar(window)
    return window


def run_launcher(save: Path | None = None) -> int:
    """If the save cannot be opened, the launcher says why."""
    window = _new_window()
    window.show_launcher()
    window.show()
    if save:
        window.open(save)
    return QApplication.exec()


def run_game(game: SavedGame, path: Path | None = None) -> int:
    """`path` is the save that the game was read from."""
    window = _new_window()
    window.show()
    if path:
        window.resume(game, path)
    else:
        window.play(game)
    return QApplication.exec()


def screenshot(game: SavedGame, seat: int, size: tuple[int, int], out: Path) -> None:
    """Draw the real window as a seat sees the game, without moving the game on."""
    from tabletop.controller.referee import Referee
    from tabletop.controller.shared_screen import SharedScreen

    app = application("-platform", "offscreen")
    players = tuple(HUMAN if place == seat else "random" for place in range(len(game.players)))
    referee = Referee(SavedGame(game.setup, game.match, players), recovers=False)
    referee.paused = True
    window = MainWindow()
    window.settings.muted = True
    window.setMinimumSize(1, 1)
    window.resize(*size)
    page = window.show_game(SharedScreen(referee))
    window.show()
    app.processEvents()
    page.playback.proceed()
    page.playback.hurry()
    page.view.finish()
    image = QBuffer()
    window.grab().save(image, "PNG")
    window.close()
    write_atomically(out, bytes(image.data().data()))
