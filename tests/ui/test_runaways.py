"""A game's code cannot take the window down."""

import sys

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QMessageBox

from tabletop.catalog import find_game, prepare
from tabletop.catalog.importing import is_loaded
from tabletop.catalog.watchdog import Quit
from tabletop.catalog.workers import Recipe
from tabletop.lab.batch import Batch
from tabletop.lab.studies import Survey
from tabletop.storage import Autosave, new_game, read_save, unfinished_games
from tabletop.ui.create.lab.running import Run
from tests.marks import long_but
from tests.sample_games import played
from tests.sample_games.runaways import RUNAWAYS, STALLS, install, is_blamed, source_of
from tests.ui.driver import answer

pytestmark = pytest.mark.usefixtures("impatient")


def message(window):
    return "\n".join(box.text() for box in window.findChildren(QMessageBox) if box.isVisible())


@pytest.mark.parametrize("name", long_but(RUNAWAYS.keys() - STALLS, RUNAWAYS))
def test_play_stops_at_the_last_good_position_and_says_why(name, sit, window, tabletop_home):
    driver = sit(install(tabletop_home, source_of(name)))
    for _ in range(2):
        driver.push("Left")
    assert is_blamed(name, message(window)), message(window)
    answer(window, "Go back" if name == "no end" else "Carry on")
    assert driver.state.turn == 2 and "Right" in driver.button_labels()
    [slot] = unfinished_games()
    assert read_save(slot.path).match.state.turn == 2


@pytest.mark.long
def test_a_game_that_is_only_long_can_be_let_play_on(sit, window, tabletop_home, qtbot, monkeypatch):
    monkeypatch.setattr("tabletop.engine.mistakes._MOST_UNATTENDED", 5)
    source = source_of("no end").replace("None if state.turn > 2", 'Outcome((1,), "last") if state.turn > 14')
    driver = sit(install(tabletop_home, source))
    for _ in range(2):
        driver.push("Left")
    answer(window, "Let it play on")
    qtbot.waitUntil(driver.page.result.isVisible, timeout=60_000)
    assert not message(window)


@pytest.mark.long
@pytest.mark.parametrize("seat", ["hint", "hard"])
def test_a_search_that_is_stopped_names_the_line(seat, sit, window, tabletop_home, qtbot):
    players = ("human", "normal") if seat == "hint" else ("hard", "human")
    page = sit(install(tabletop_home, source_of("exit")), players=players).page
    if seat == "hint":
        QTest.mouseClick(page.hint_button, Qt.MouseButton.LeftButton)
    qtbot.waitUntil(lambda: is_blamed("exit", page.toast.text() + message(window)), timeout=60_000)
    assert page.game.match.state.turn == 1


@pytest.mark.long
def test_an_edit_that_makes_the_look_loop_leaves_the_game_as_it_was(sit, window, tabletop_home, qtbot):
    folder = install(tabletop_home, source_of("exit"))
    driver = sit(folder)
    look = "class Look(CardLook):\n    def layout(self, *_):\n        while True: pass\n\n\nLOOK = Look"
    (folder / "__init__.py").write_text(source_of("exit").replace("LOOK = CardLook", look))
    qtbot.waitUntil(driver.page.banner.isVisible, timeout=60_000)
    driver.push("Left")
    assert window.page is driver.page and driver.state.turn == 2 and not message(window)


@pytest.mark.long
def test_a_loop_in_the_look_is_stopped(sit, window, tabletop_home):
    look = "class Look(CardLook):\n    def layout(self, *_):\n        while True: pass\n\n\nLOOK = Look"
    sit(install(tabletop_home, source_of("exit").replace("LOOK = CardLook", look)))
    assert "endless loop" in message(window)
    answer(window, "Back to the launcher")
    assert window.currentWidget() is window.launcher


def test_no_method_of_a_users_game_can_raise_what_makes_qt_exit(tabletop_home):
    look = "class Look(CardLook):\n    def rules_page(self):\n        sys.exit()\n\n\nLOOK = Look"
    setup = prepare(find_game(install(tabletop_home, source_of("exit").replace("LOOK = CardLook", look))))
    with pytest.raises(Quit):
        setup.look.rules_page()


@pytest.mark.long
def test_a_save_whose_rules_now_loop_is_refused_with_the_line(window, tabletop_home, monkeypatch):
    folder = install(tabletop_home, source_of("loop"))
    slot = Autosave(new_game(prepare(find_game(folder)), ("human", "normal"), 1), print).close()
    monkeypatch.setattr(find_game(folder).rules_class(), "take_turn", lambda *_: None)
    window.open(slot)
    assert "nobody is asked anything" in message(window) and slot.name in message(window)


@pytest.mark.long
def test_the_lab_stops_and_reports(tabletop_home, qtbot):
    setup = prepare(find_game(install(tabletop_home, source_of("loop"))))
    run = Run(Survey(setup, Batch(Recipe.of(setup), ("normal", "normal"), 1000, 0)))
    qtbot.waitUntil(lambda: not run.going, timeout=120_000)
    assert is_blamed("loop", run.document.findings[0])


def test_the_launcher_runs_no_users_code_and_opens_no_save(window, tabletop_home, qtbot, monkeypatch):
    folder = install(tabletop_home, source_of("exit"))
    Autosave(new_game(prepare(find_game(folder)), ("human", "normal"), 1), print).close()
    Autosave(played(prepare(find_game("ferox")), 5), print).close()
    for name in [name for name in sys.modules if name.startswith("tabletop.games.user_")]:
        monkeypatch.delitem(sys.modules, name)
    monkeypatch.setattr("tabletop.storage.files.read_bytes", lambda path: pytest.fail("a save was read"))
    window.show_launcher()
    window.launcher.show_saved_games()
    cards = window.launcher.saved_page.cards
    qtbot.waitUntil(lambda: all(card.portrait.title for card in cards))
    assert {card.portrait[1:3] for card in cards} == {
        ("Runaway", "You play One"),
        ("Ferox", "The computer plays itself"),
    }
    assert not is_loaded(folder.resolve())


def test_a_users_cover_shows_once_its_game_has_been_chosen(window, tabletop_home):
    cover = (
        "from tabletop.api import Box, Picture\n\n\nclass Look(CardLook):\n"
        "    @classmethod\n    def cover(cls):\n"
        "        return Picture(360, 200, (Box(0, 0, 360, 200, fill='#ff00ff'),))\n\n\nLOOK = Look"
    )
    install(tabletop_home, source_of("exit").replace("LOOK = CardLook", cover))
    window.show_launcher()

    def colour():
        return window.launcher.shelf.tiles[-1].grab().toImage().pixelColor(40, 30).name()

    assert colour() != "#ff00ff"
    QTest.mouseClick(window.launcher.shelf.tiles[-1], Qt.MouseButton.LeftButton)
    assert colour() == "#ff00ff"
    window.launcher.list_games()
    assert colour() == "#ff00ff"
