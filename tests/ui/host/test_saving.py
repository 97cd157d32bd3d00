"""Autosave, Continue, Save and Open, in the window."""

import errno
import gzip
import os

import pytest
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tabletop.catalog import find_game, prepare
from tabletop.storage import Manners, new_game, read_save, unfinished_games, write_save
from tabletop.ui.window import MainWindow
from tests.marks import long_but
from tests.ui.driver import LEFT, Driver, answer, choose_file, command, refocus
from tests.ui.launcher.door import write_variant

Key = Qt.Key
CONTROL = Qt.KeyboardModifier.ControlModifier


def begun(sit, **how):
    driver = sit(**how)
    driver.click("crew:guide")
    driver.click("crew:pilot")
    return driver


def cards(window, qtbot):
    window.launcher.show_saved_games()
    listed = window.launcher.saved_page.cards
    if listed:
        qtbot.waitUntil(lambda: all(card.portrait.title or card.isHidden() for card in listed))
    return [card for card in listed if not card.isHidden()]


# The newer constructor is missing from the oldest PySide6 that we support.
pytestmark = pytest.mark.filterwarnings("ignore:.*QDragEnterEvent:DeprecationWarning")


def drop(window, path):
    mime = QMimeData()
    mime.setUrls([QUrl.fromLocalFile(str(path))])
    how = Qt.DropAction.CopyAction, mime, LEFT, Qt.KeyboardModifier.NoModifier
    QApplication.sendEvent(window, QDragEnterEvent(QPoint(9, 9), *how))
    QApplication.sendEvent(window, QDropEvent(QPointF(9, 9), *how))


@pytest.mark.long
def test_the_autosave_is_up_to_date_while_the_game_is_still_open(sit):
    driver = begun(sit)
    [slot] = unfinished_games()
    assert read_save(slot.path).match.segments[-1] == driver.game.match.segments[-1]


@pytest.mark.long
def test_continue_is_one_click_and_undo_still_works(sit, window, qtbot):
    driver = begun(sit)
    table = driver.screen.table
    driver.key(Key.Key_W, CONTROL)
    [card] = cards(window, qtbot)
    assert card.portrait[1:3] == ("Ferox", "You play Film Crew")
    assert not card.portrait.image.isNull()
    QTest.mouseClick(card, LEFT)
    driver = Driver(window)
    assert driver.screen.table == table
    driver.key(Key.Key_Z, CONTROL)
    assert driver.state.phase == "expose crew"
    assert len(unfinished_games()) == 1


def test_a_game_that_was_only_dealt_is_not_listed(sit, window):
    sit().key(Key.Key_W, CONTROL)
    assert cards(window, None) == []


def test_the_thumbnail_shows_only_what_is_public(sit, window, qtbot, monkeypatch):
    driver = begun(sit)
    drawn = []
    monkeypatch.setattr("tabletop.ui.common.portraits.flattened", lambda pieces, *_: drawn.append(pieces))
    driver.key(Key.Key_W, CONTROL)
    assert not [piece for piece in drawn[0] if piece.loose]


def test_a_hot_seat_game_reopens_behind_the_curtain(sit, window, qtbot):
    driver = begun(sit, players=("human", "human"), every_stop=True)
    assert not driver.page.curtain.isVisible()
    driver.key(Key.Key_W, CONTROL)
    QTest.mouseClick(cards(window, qtbot)[0], LEFT)
    assert window.page.curtain.isVisible()
    assert window.page.game.manners.every_stop


def test_a_finished_game_moves_from_continue_to_the_recent_games(sit, window):
    driver = begun(sit)
    command(driver.page, "Concede…")
    answer(window, "Concede as")
    QTest.mouseClick(driver.page.result.buttons["launcher"], LEFT)
    assert cards(window, None) == []
    menu = window.launcher.saved_page.recent_button.menu()
    menu.aboutToShow.emit()
    menu.actions()[0].trigger()
    assert window.page.result.isVisible()


@pytest.mark.long
def test_save_asks_for_a_name_rather_than_overwrite_a_finished_games_record(
    sit, window, tmp_path, tabletop_home
):
    driver = begun(sit)
    command(driver.page, "Concede…")
    answer(window, "Concede as")
    driver.key(Key.Key_W, CONTROL)
    [record] = (tabletop_home / "record" / "ferox").glob("*.tabletop")
    drop(window, record)
    for key in (Key.Key_Z, Key.Key_S):
        Driver(window).key(key, CONTROL)
    choose_file(window, tmp_path / "again")
    assert read_save(record).match.outcome
    assert not read_save(tmp_path / "again.tabletop").match.outcome


@pytest.mark.long
def test_a_play_changed_only_in_its_details_is_kept(sit, window, tmp_path):
    game = new_game(prepare(find_game("ferox")), ("human", "human"), 1, Manners(open_hands=True))
    write_save(begun(sit, game=game).game, tmp_path / "game.tabletop")
    drop(window, tmp_path / "game.tabletop")
    driver = Driver(window)
    driver.key(Key.Key_Z, CONTROL)
    driver.click("crew:guide")
    driver.click("crew:journalist")
    driver.key(Key.Key_W, CONTROL)
    assert ["guide", "journalist"] in [
        read_save(slot.path).match.state.exposed for slot in unfinished_games()
    ]


def test_a_change_of_stops_is_autosaved(sit):
    begun(sit).key(Key.Key_P, CONTROL)
    [slot] = unfinished_games()
    assert read_save(slot.path).manners.every_stop


@pytest.mark.long
def test_an_unfinished_game_can_be_deleted(sit, window, qtbot):
    begun(sit).key(Key.Key_W, CONTROL)
    QTest.mouseClick(cards(window, qtbot)[0].forget, LEFT)
    answer(window, "Delete it")
    assert unfinished_games() == []


@pytest.mark.long
def test_two_running_copies_keep_their_own_games(sit, window, qtbot):
    first = begun(sit)
    other = MainWindow()
    qtbot.addWidget(other)
    other.settings.animation = "off"
    other.show()
    other.show_launcher()
    [card] = cards(other, qtbot)
    assert card.slot.in_use
    QTest.mouseClick(card, LEFT)
    Driver(other).do(Driver(other).controls.actions[-1].gesture)
    assert other.page.file.autosave.path != first.page.file.autosave.path
    assert read_save(first.page.file.autosave.path).match.point == first.game.match.point


def test_save_asks_for_a_name_once_and_open_brings_the_game_back(sit, window, tmp_path):
    driver = begun(sit)
    driver.key(Key.Key_S, CONTROL)
    choose_file(window, tmp_path / "my game")
    path, first = tmp_path / "my game.tabletop", driver.game.match.point
    driver.do(driver.controls.buttons[-1][0])
    driver.key(Key.Key_S, CONTROL)
    assert driver.page.toast.text() == "Saved as my game.tabletop."
    assert read_save(tmp_path / "my game.tabletop.bak").match.point == first
    table = driver.screen.table

    driver.key(Key.Key_W, CONTROL)
    QTest.mouseClick(window.launcher.bar.saved, LEFT)
    QTest.mouseClick(window.launcher.saved_page.open_button, LEFT)
    choose_file(window, path)
    assert Driver(window).screen.table == table


@pytest.mark.long
def test_save_does_not_overwrite_what_another_copy_wrote(sit, window, tmp_path):
    path = tmp_path / "shared.tabletop"
    write_save(begun(sit).game, path)
    # Nothing on the table takes drops itself, so a real one reaches the window.
    assert not window.page.view.viewport().acceptDrops()
    drop(window, path)
    write_save(new_game(prepare(find_game("ferox")), ("human", "human"), 77), path)
    Driver(window).key(Key.Key_S, CONTROL)
    assert "shared.tabletop" in answer(window, "Play on")
    assert read_save(path).match.seed == 77


@pytest.mark.long
def test_a_full_disk_gives_a_message_and_play_goes_on(
    sit, window, tmp_path, monkeypatch, qtbot, tabletop_home
):
    def full(*_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    monkeypatch.setattr(os, "fsync", full)
    (tabletop_home / "autosaves").write_text("not a folder")
    driver = begun(sit)
    qtbot.waitUntil(driver.page.toast.isVisible)
    assert "utosave" in driver.page.toast.text()
    driver.key(Key.Key_S, CONTROL)
    choose_file(window, tmp_path / "game.tabletop")
    assert "the disk is full" in answer(window, "Play on")
    point = driver.game.match.point
    driver.do(driver.controls.buttons[-1][0])
    assert driver.game.match.point > point

    driver.key(Key.Key_W, CONTROL)
    assert "may be lost" in answer(window, "Leave anyway")
    assert window.page is None


SPOILERS = {
    "truncated": lambda good: good[: len(good) // 2],
    "empty": lambda good: b"",
    "edited": lambda good: gzip.compress(gzip.decompress(good).replace(b'"seed":1', b'"seed":2')),
    "foreign": lambda good: b"\x89PNG\r\n" * 9,
    "nested": lambda good: b"[" * 200_000,
    "bomb": lambda good: gzip.compress(b" " * 2**26, 1),
}


@pytest.mark.long
# Every run has each kind of bad file refused, in tests/storage.
@pytest.mark.parametrize("how", long_but(["truncated"], SPOILERS))
def test_a_bad_file_is_refused_and_its_backup_offered(sit, window, tmp_path, how):
    driver, path = begun(sit), tmp_path / "game.tabletop"
    for _ in range(2):
        write_save(driver.game, path)
    path.write_bytes(SPOILERS[how](path.read_bytes()))
    drop(window, path)
    assert "game.tabletop" in answer(window, "Close")
    assert window.page is driver.page
    drop(window, path)
    answer(window, "Open the previous copy")
    assert window.page is not driver.page
    assert window.page.game.match.point == driver.game.match.point


@pytest.mark.long
@pytest.mark.parametrize(("choice", "cost"), [("Use today's", 2), ("Keep the saved", 1)])
def test_a_save_offers_the_numbers_that_have_changed_since(window, tmp_path, tabletop_home, choice, cost):
    variant = write_variant(tabletop_home, "mine", "cards:\n  fight:\n    cost: 1\n")
    path = tmp_path / "game.tabletop"
    write_save(new_game(prepare(find_game("ferox"), "mine"), ("human", "normal"), 1), path)
    variant.write_text(variant.read_text().replace("cost: 1", "cost: 2"))
    window.show_launcher()
    refocus(window)
    drop(window, path)
    answer(window, choice)
    assert window.page.game.setup.rules.content.cards["fight"].cost == cost
