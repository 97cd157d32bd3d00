"""Settings apply as they are chosen and cost nothing that is open, and the window keeps its place."""

import pytest
from PySide6.QtCore import QRect, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tabletop.catalog import find_game, prepare
from tabletop.pieces.colors import MUTED
from tabletop.storage.settings import read_settings, write_setting
from tabletop.ui.app import application
from tabletop.ui.common import placement, theme
from tabletop.ui.common.keys import key_words
from tabletop.ui.common.reader import Reader
from tabletop.ui.settings import SettingsDialog
from tabletop.ui.window import MainWindow
from tests.marks import long
from tests.ui.driver import choose, command, rebind, refocus, shown

Key = Qt.Key


def settings_of(window):
    window.show_settings()
    return shown(window, SettingsDialog)


@pytest.fixture
def change_settings(window):
    def change_settings():
        dialog = settings_of(window)
        choose(dialog.scale, "125%")
        dialog.contrast.click()
        dialog.close()
        refocus(window)

    yield change_settings
    application()


def half_make_a_play(driver):
    for key in (Key.Key_Tab, Key.Key_Return):
        driver.key(key)
    return list(driver.play.answers)


def open_builder(window):
    setup = prepare(find_game("feralis"))
    window.workshop.show_builder(setup.folder, setup.content, None)
    return window.builder


@pytest.mark.long
def test_a_new_size_applies_as_it_is_chosen(window, sit):
    def sizes():
        QApplication.processEvents()
        fonts = (each.font().pixelSize() for each in (dialog.muted, page.menu_button))
        return *fonts, page.top_bar.height(), page.view.stage.camera.overlay_scale

    page, dialog = sit().page, settings_of(window)
    assert sizes() == (14, 13, 40, 1)
    choose(dialog.scale, "150%")
    assert sizes() == (21, 20, 60, 1.5)
    choose(dialog.scale, "80%")
    assert sizes()[:3] == (11, 10, 32) and sizes()[3] < 0.85


def test_a_size_that_the_window_has_no_room_for_is_explained(window):
    dialog = settings_of(window)
    choose(dialog.scale, "200%")
    assert "too little room" in dialog.status.text()
    choose(dialog.scale, "125%")
    assert "too little room" not in dialog.status.text()


@pytest.mark.long
def test_a_half_made_play_outlasts_the_settings(window, sit, change_settings):
    driver = sit()
    answers = half_make_a_play(driver)
    change_settings()
    assert window.page is driver.page and list(driver.play.answers) == answers != []
    driver.key(Key.Key_Escape)
    assert not driver.play.answers


@pytest.mark.long
def test_an_open_replay_outlasts_the_settings(window, sit, change_settings):
    command(sit().page, "Replay")
    replay = window.replay_page
    replay.timeline.setValue(1)
    change_settings()
    assert window.currentWidget() is replay and replay.position.step == 1


@pytest.mark.long
def test_an_unsaved_deck_outlasts_the_settings(window, change_settings):
    builder = open_builder(window)
    builder.bench.collection.grid.setCurrentRow(0)
    QTest.keyClick(builder.bench.collection.grid, Key.Key_Plus)
    change_settings()
    assert window.currentWidget() is builder and builder.draft.deck.size == 1
    builder.draft.begin(builder.draft.deck)


@pytest.mark.long
def test_a_lesson_outlasts_the_settings(window, change_settings):
    window.teach(find_game("ferox"))
    bubble = window.page.lesson_bubble
    remark = bubble.remark
    change_settings()
    assert bubble.isVisible() and bubble.remark == remark is not None


@pytest.mark.long
def test_the_launcher_outlasts_the_settings(window, change_settings):
    window.show_launcher()
    launcher = window.launcher
    change_settings()
    assert window.currentWidget() is launcher


@pytest.mark.long
def test_high_contrast_reaches_what_is_on_show_and_leaves_it_again(window, sit):
    def looks():
        page.view.finish()
        return page.view.grab().toImage(), label.grab().toImage()

    page, label, dialog = sit().page, theme.label("Faint", color=MUTED), settings_of(window)
    before = looks()
    dialog.contrast.click()
    high = looks()
    page = sit().page
    made_afresh = looks()
    dialog.contrast.click()
    assert high == made_afresh and looks() == before
    assert all(one != other for one, other in zip(before, high, strict=True))


@pytest.mark.parametrize("page", ["launcher", *map(long, ("game", "replay", "builder"))])
def test_f11_fills_the_screen_and_gives_it_back_on_every_page(window, sit, page):
    {
        "launcher": window.show_launcher,
        "game": sit,
        "replay": lambda: command(sit().page, "Replay"),
        "builder": lambda: open_builder(window),
    }[page]()
    size = window.size()
    QTest.keyClick(window.focusWidget(), Key.Key_F11)
    assert window.isFullScreen()
    QTest.keyClick(window.focusWidget(), Key.Key_F11)
    QApplication.processEvents()
    assert not window.isFullScreen() and window.size() == size


@pytest.mark.long
def test_full_screen_is_listed_and_can_have_another_key(window, sit):
    driver, dialog = sit(), settings_of(window)
    rebind(dialog, "Full screen", Key.Key_F9)
    dialog.close()
    refocus(window)
    driver.key(Key.Key_F11)
    assert not window.isFullScreen()
    driver.key(Key.Key_F9)
    assert window.isFullScreen()
    command(driver.page, "Full screen")
    command(driver.page, "Mouse and keys")
    assert "F9\nFull screen" in shown(window, Reader).page.toPlainText() and not window.isFullScreen()


def test_f11_stays_with_a_command_that_was_given_it_earlier():
    write_setting("keys", {"hint": "F11"})
    assert key_words("hint", read_settings()) == "F11"
    assert "F11" not in key_words("full-screen", read_settings())


@pytest.fixture
def start(qtbot):
    def start():
        application()
        window = MainWindow()
        qtbot.addWidget(window)
        placement.put_where_it_was(window, window.settings)
        window.show()
        return window

    return start


@pytest.mark.parametrize("maximized", [False, True])
def test_full_screen_is_remembered_with_the_place_before_it(start, maximized):
    write_setting("geometry", [0, 40, 800, 600])
    write_setting("maximized", maximized)
    first = start()
    placement.toggle_full_screen(first)
    placement.remember(first)
    second = start()
    assert second.isFullScreen()
    placement.toggle_full_screen(second)
    placement.remember(second)
    kept = read_settings()
    assert (kept.full_screen, kept.maximized, kept.geometry) == (False, maximized, (0, 40, 800, 600))


def test_a_stored_place_is_multiplied_by_the_scale_as_it_always_was(start):
    write_setting("scale", 0.8)
    write_setting("geometry", [0, 50, 1000, 750])
    window = start()
    placement.remember(window)
    assert (window.geometry(), read_settings().geometry) == (QRect(0, 40, 800, 600), (0, 50, 1000, 750))
