"""A very long game in the window. Chapters are made tiny here."""

import errno
import os

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMessageBox

from tabletop.storage import autosave, chapters
from tabletop.storage.files import from_bytes, to_bytes
from tests.storage.tables import count_up, counted, free_table
from tests.ui.driver import choose_file, command, press, refocus

CONTROL = Qt.KeyboardModifier.ControlModifier


@pytest.fixture
def long(monkeypatch):
    monkeypatch.setattr(chapters, "CHAPTER", chapters.CHAPTER._replace(segments=10))
    game = free_table()
    count_up(game.match, 60)
    return from_bytes(to_bytes(game))


def test_the_log_offers_earlier_moves_until_it_has_them_all(sit, long):
    log = sit(long).page.log
    log.set_width(200)
    assert log.earlier.text() == "Show earlier moves" and len(log.list.lines) <= 20
    while log.earlier.isVisible():
        press(log.earlier)
    assert len(log.list.lines) == 62 and log.list.verticalScrollBar().value() == 0


def test_replay_offers_earlier_moves_too(sit, long, window):
    command(sit(long).page, "Replay")
    page = window.replay_page
    page.log.set_width(200)
    assert page.timeline.maximum() < 61
    while page.log.earlier.isVisible():
        press(page.log.earlier)
    assert page.timeline.maximum() == 61


def test_the_exported_log_is_whole(sit, long, window, tmp_path):
    command(sit(long).page, "Export the log…")
    choose_file(window, tmp_path / "log.txt")
    assert (tmp_path / "log.txt").read_text().count("Moves") == 59


def test_dropping_history_is_announced_and_marked_in_the_log(sit, long, monkeypatch, qtbot):
    monkeypatch.setattr(chapters, "MOST_SEGMENTS", 0)
    driver = sit(long)
    qtbot.waitUntil(lambda: "oldest moves are being dropped" in driver.page.toast.text())
    assert driver.page.log.earlier.text() == "Older moves were dropped"
    for _ in range(30):
        driver.key(Qt.Key.Key_Z, CONTROL)
    assert "has been dropped" in driver.page.toast.text() and counted(driver.game.match) == 49


def test_the_autosave_warning_goes_away_when_it_recovers(sit, long, window, monkeypatch, qtbot):
    def no_space(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(autosave, "RETRY_SECONDS", 0.01)
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", no_space)
        driver = sit(long)
        driver.key(Qt.Key.Key_Z, CONTROL)
        qtbot.waitUntil(lambda: "not being saved" in driver.page.toast.text())
        driver.key(Qt.Key.Key_W, CONTROL)
        assert "Autosave has not been working" in window.findChild(QMessageBox).text()
    qtbot.waitUntil(lambda: driver.page.toast.text() == autosave.RECOVERED)
    qtbot.waitUntil(lambda: not window.findChildren(QMessageBox))
    refocus(window)
    driver.key(Qt.Key.Key_W, CONTROL)
    assert window.currentWidget() is window.launcher and not window.findChildren(QMessageBox)
