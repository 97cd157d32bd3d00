"""What the launcher leaves undone, so that it opens soon."""

import subprocess
import sys

import pytest

OPEN_IT = """
import sys
import tabletop.cli.windowed
from tabletop.ui.app import MainWindow, application
application("-platform", "offscreen")
window = MainWindow()
window.show_launcher()
window.grab()
print(*sys.modules)
"""
LATER = (
    "games.",
    "api",
    "authoring",
    "conformance",
    "controller.referee",
    "lab",
    "serving",
    "ui.create",
    "ui.lobby",
    "ui.play",
    "ui.scene",
)


@pytest.mark.long
def test_it_is_painted_before_any_game_or_other_page_is_imported():
    modules = subprocess.run(
        [sys.executable, "-c", OPEN_IT], capture_output=True, text=True, check=True
    ).stdout
    assert "tabletop.ui.launcher.play_page" in modules
    assert [name for name in modules.split() if name.startswith(tuple(f"tabletop.{x}" for x in LATER))] == []


def test_the_chosen_game_is_read_by_itself_once_it_is_on_show(window, qtbot):
    window.show_launcher()
    assert not window.launcher.game.is_loaded
    qtbot.waitUntil(lambda: bool(window.launcher.play_page.picks.portraits))


@pytest.mark.long
def test_play_works_even_before_that(window):
    window.show_launcher()
    window.launcher.play_page.play.click()
    assert window.page.game.setup.folder == window.launcher.game.folder
