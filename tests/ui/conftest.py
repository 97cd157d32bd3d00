import pytest

from tabletop.catalog import find_game, prepare
from tabletop.storage import Manners, SavedGame, new_game
from tabletop.ui.app import application
from tabletop.ui.window import MainWindow
from tests.ui.driver import Driver


@pytest.fixture
def window(qtbot):
    application()
    window = MainWindow()
    qtbot.addWidget(window)
    window.settings.animation = "off"
    with qtbot.waitActive(window):
        window.show()
        window.activateWindow()
    return window


@pytest.fixture
def sit(window):
    """Open a game, new or arranged, in the window."""

    def sit(game=None, *, players=("human", "normal"), seed=1, options=None, **manners):
        if not isinstance(game, SavedGame):
            game = new_game(prepare(find_game(game or "ferox"), options=options), players, seed)
        window.play(game, Manners(**manners))
        return Driver(window)

    return sit
