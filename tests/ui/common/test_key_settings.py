"""Keys are stored by their commands' ids, and the release's English names still work."""

import json
import shutil
from pathlib import Path

import pytest
from PySide6.QtCore import Qt

from tabletop.storage.settings import read_settings, write_setting
from tabletop.ui.common.app_commands import COMMANDS
from tabletop.ui.common.keys import key_words
from tabletop.ui.settings import SettingsDialog
from tests.ui.driver import command, rebind

# In each, every key has been changed. The first was written by version 0.1.0.
FIRST, SECOND = (Path(__file__).parents[2] / "fixtures" / f"settings-format-{each}.json" for each in (1, 2))
ALT = Qt.KeyboardModifier.AltModifier


@pytest.fixture
def file(tabletop_home):
    return tabletop_home / "settings.json"


@pytest.mark.parametrize("sample", [FIRST, SECOND], ids=lambda path: path.stem)
def test_every_stored_key_reaches_its_command_and_the_file_is_left_alone(file, sample):
    shutil.copy(sample, file)
    settings, wanted = read_settings(), json.loads(SECOND.read_text())["keys"]
    assert settings.keys == wanted and wanted.keys() <= COMMANDS.keys()
    assert (key_words("next-piece", settings), settings.animation) == ("Alt+A", "fast")
    write_setting("animation", "fast")
    assert json.loads(file.read_text()) == json.loads(sample.read_text())


def test_changing_one_key_converts_the_file_and_keeps_what_is_unknown(file, window):
    stored = json.loads(FIRST.read_text())
    file.write_text(json.dumps(stored | {"keys": stored["keys"] | {"mute": "F8"}, "volume": 3}))
    rebind(SettingsDialog(read_settings(), window), "Undo", Qt.Key.Key_U)
    wanted = json.loads(SECOND.read_text())
    assert json.loads(file.read_text()) == wanted | {
        "keys": wanted["keys"] | {"undo": "U", "mute": "F8"},
        "volume": 3,
    }


@pytest.mark.parametrize(
    ("stored", "key"),
    [
        ({"Undo": "U", "undo": "J"}, "U"),
        ({"undo": "J", "Undo": "U"}, "U"),
        ({"undo": "J", "Undo": 7, "": None}, "J"),
        ({"undo": "no such key"}, "Ctrl+Z"),
        (["undo"], "Ctrl+Z"),
    ],
)
def test_a_file_that_the_release_has_written_to_since_or_that_is_odd(file, stored, key):
    file.write_text(json.dumps({"format": 2, "keys": stored}))
    assert key_words("undo", read_settings()) == key


def test_a_newer_versions_format_number_is_kept(file):
    file.write_text('{"format": 3}')
    write_setting("keys", {"undo": "U"})
    assert json.loads(file.read_text()) == {"format": 3, "keys": {"undo": "U"}}


@pytest.mark.long
def test_the_releases_keys_work_after_every_command_is_reworded(file, window, sit, monkeypatch):
    for id, each in COMMANDS.items():
        monkeypatch.setitem(COMMANDS, id, each._replace(words=each.words[::-1]))
    shutil.copy(FIRST, file)
    window.settings.keys = read_settings().keys
    driver = sit()
    before = driver.button_labels()
    for take_back in (lambda: driver.key(Qt.Key.Key_F, ALT), lambda: command(driver.page, "odnU")):
        driver.key(Qt.Key.Key_A, ALT)
        driver.key(Qt.Key.Key_C, ALT)
        assert "Take back" in driver.button_labels()
        take_back()
        assert driver.button_labels() == before
