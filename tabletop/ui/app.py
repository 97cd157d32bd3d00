"""Starting Qt, for the commands that need it."""

import signal
from pathlib import Path

from PySide6.QtCore import QBuffer
from PySide6.QtWidgets import QApplication

from tabletop.bots import HUMAN
from tabletop.controller.session import Session
from tabletop.storage import SavedGame
from tabletop.storage.files import write_atomically
from tabletop.ui.theme import apply_theme
from tabletop.ui.window import NATURAL_SIZE, TITLE, MainWindow


def application(*arguments: str) -> QApplication:
    app = QApplication.instance() or QApplication(["tabletop", *arguments])
    assert isinstance(app, QApplication)
    app.setApplicationName(TITLE)
    apply_theme(app)
    return app


def _open_window() -> MainWindow:
    application()
    # Python never gets to see Ctrl+C while Qt is waiting for events.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    window = MainWindow()
    room = window.screen().availableSize()
    if room.width() <= NATURAL_SIZE.width() or room.height() < NATURAL_SIZE.height() + 40:
        window.resize(room)
        window.showMaximized()
    else:
        window.show()
    return window


def run_launcher() -> int:
    window = _open_window()
    window.show_launcher()
    return QApplication.exec()


def run_game(game: SavedGame, path: Path | None = None) -> int:
    """`path` is the save that the game was read from."""
    window = _open_window()
    if path:
        window.resume(game, path)
    else:
        window.play(game)
    return QApplication.exec()


def screenshot(game: SavedGame, seat: int, size: tuple[int, int], out: Path) -> None:
    """Draw the real window as a seat sees the game, without moving the game on."""
    app = application("-platform", "offscreen")
    players = tuple(HUMAN if place == seat else "random" for place in range(len(game.players)))
    session = Session(SavedGame(game.setup, game.match, players))
    session.hold()
    window = MainWindow()
    window.setMinimumSize(1, 1)
    window.resize(*size)
    page = window.show_session(session)
    window.show()
    app.processEvents()
    page.playback.rest()
    page.view.stage.finish()
    image = QBuffer()
    window.grab().save(image, "PNG")
    window.close()
    write_atomically(out, bytes(image.data().data()))
