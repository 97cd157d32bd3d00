import pytest
from PySide6.QtWidgets import QApplication

from tests.ui.launcher.door import Door


@pytest.fixture
def launch(window):
    def launch(game="ferox"):
        window.show_launcher()
        door = Door(window)
        door.choose(game)
        QApplication.processEvents()
        return door

    return launch
