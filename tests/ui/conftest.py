import attrs
import pytest
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication

from tabletop.catalog import find_game, prepare
from tabletop.storage import SavedGame, new_game
from tabletop.ui.app import application
from tabletop.ui.common import portraits, zoom
from tabletop.ui.window import MainWindow
from tests.ui.driver import Driver


@pytest.fixture(autouse=True)
def natural_zoom():
    yield
    zoom.set_factor(1)


@pytest.fixture
def window(qtbot, monkeypatch):
    def skip_the_portrait(_window):
        # A closing window paints its table for the launcher, and after a test nobody looks.
        monkeypatch.setattr(portraits, "paint_on", lambda *_: ())

    application()
    window = MainWindow()
    qtbot.addWidget(window, before_close_func=skip_the_portrait)
    window.settings.animation = "off"
    with qtbot.waitActive(window):
        window.show()
        window.activateWindow()
    yield window
    # While Python still holds the window, as it does in the app.
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


@pytest.fixture
def sit(window):
    """Open a game, new or arranged, in the window."""

    def sit(game=None, *, players=("human", "normal"), seed=1, options=None, **manners):
        if not isinstance(game, SavedGame):
            game = new_game(prepare(find_game(game or "ferox"), options=options), players, seed)
        window.play(attrs.evolve(game, manners=attrs.evolve(game.manners, **manners)))
        return Driver(window)

    return sit
