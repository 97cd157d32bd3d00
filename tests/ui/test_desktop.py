"""How the app meets a desktop: files from the Finder, the menu bar, and a start with no console."""

import gc
import sys
import weakref

import pytest
from PySide6.QtCore import QEvent, QEventLoop, QPointF, Qt, QTimer
from PySide6.QtGui import QFileOpenEvent, QMouseEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tabletop.catalog import find_game, prepare
from tabletop.cli import windowed
from tabletop.render.pixmaps import PIXMAPS
from tabletop.storage import new_game, write_save
from tabletop.ui import app
from tabletop.ui.mac import MenuBar
from tests.ui.driver import answer


def ferox():
    return new_game(prepare(find_game("ferox")), ("human", "normal"), 1)


@pytest.fixture
def start(qtbot, monkeypatch):
    """Start the windowed program, as Windows does, and give its window."""

    def start(*words):
        opened, real = [], app.MainWindow
        monkeypatch.setattr(app, "MainWindow", lambda: opened.append(real()) or opened[0])
        monkeypatch.setattr(app.signal, "signal", lambda *_: None)
        monkeypatch.setattr(sys, "excepthook", sys.excepthook)
        monkeypatch.setattr(QApplication, "exec", lambda: 0)
        with monkeypatch.context() as patch:
            for name, value in (
                ("argv", ["feral-tabletop", *map(str, words)]),
                ("stdout", None),
                ("stderr", None),
            ):
                patch.setattr(sys, name, value)
            assert windowed.main() == 0
            for stream in sys.stdout, sys.stderr:
                stream.close()
        qtbot.addWidget(opened[0])
        return opened[0]

    return start


@pytest.mark.long
def test_a_double_clicked_save_opens(start, tmp_path):
    write_save(ferox(), path := tmp_path / "my gàme.tabletop")
    assert start(path).page.game.setup.folder.id == "ferox"


def test_a_double_clicked_file_that_is_no_save_is_explained_in_the_window(start, tmp_path):
    (path := tmp_path / "notes.tabletop").write_text("milk, eggs")
    window = start(path)
    assert "notes.tabletop" in answer(window, "Close")
    assert window.currentWidget() is window.launcher


def test_a_save_sent_by_the_finder_opens(start, tmp_path, qapp):
    write_save(ferox(), path := tmp_path / "game.tabletop")
    window = start()
    QApplication.sendEvent(qapp, QFileOpenEvent(str(path)))
    assert window.page.file.path == path
    qapp.file_opened.disconnect()


def test_the_menu_bar_follows_the_page(window, sit):
    def shown():
        menus = {menu.title(): menu for menu in bar.menus.values() if menu.menuAction().isVisible()}
        return {title: [action.text() for action in menu.actions()] for title, menu in menus.items()}

    bar = MenuBar(window)
    window.show_launcher()
    assert shown() == {"File": ["Open…"], "Help": ["About Feral Tabletop"]}
    sit()
    assert (shown()["Edit"], shown()["File"].count("Open…")) == (
        ["Undo", "Redo", "Edit cards and numbers…", "Settings…"],
        1,
    )
    bar.menus["file"].actions()[-1].trigger()
    assert set(shown()) == {"File", "Help"}


def test_about_names_the_data_folder(window, tabletop_home):
    window.show_launcher()
    QTest.mouseClick(window.launcher.bar.about, Qt.MouseButton.LeftButton)
    assert str(tabletop_home) in answer(window, "Close")


def test_an_error_in_the_window_is_kept_and_the_app_lives_on(start, tmp_path, tabletop_home, monkeypatch):
    write_save(ferox(), path := tmp_path / "game.tabletop")
    view = start(path).page.view
    monkeypatch.setattr(view.handling, "move", lambda _: 1 / 0)
    nothing = Qt.MouseButton.NoButton, Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier
    QApplication.postEvent(
        view.viewport(), QMouseEvent(QEvent.Type.MouseMove, QPointF(), QPointF(), *nothing)
    )
    loop = QEventLoop()
    QTimer.singleShot(0, loop.quit)
    loop.exec()
    assert "ZeroDivisionError" in (tabletop_home / "reports" / "last error.txt").read_text()


def test_the_window_says_when_a_closed_games_memory_can_be_collected(window, sit, qtbot):
    backdrop = weakref.ref(sit("raiders", players=("human",)).view._backdrop_pixmap)
    with qtbot.waitSignal(window.page_deleted):
        window.show_launcher()
    PIXMAPS.clear()
    gc.collect()
    assert backdrop() is None
