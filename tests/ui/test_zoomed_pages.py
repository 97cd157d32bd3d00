"""Every page follows the zoom, and can still be worked with the mouse."""

from random import Random

import pytest
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QLineEdit, QSpinBox, QWidget

from tabletop.catalog import find_game, prepare
from tabletop.paths import data_dir
from tabletop.pieces.shapes import Box, Picture
from tabletop.ui.common import theme
from tabletop.ui.common.zoom import zoom_of
from tests.ui.driver import command

pytestmark = pytest.mark.long
NATURAL, DOUBLE = (1366, 768), (2732, 1536)


def build_deck(window):
    setup = prepare(find_game("feralis"))
    window.workshop.show_builder(setup.folder, setup.content, None)


def import_cards(window):
    (sheet := data_dir() / "cards.csv").write_text("name,count\nImp,3\n")
    window.workshop.own_games.take([sheet])


PAGES = {
    "import": lambda window, sit: import_cards(window),
    "launcher": lambda window, sit: window.show_launcher(),
    "playtest": lambda window, sit: sit(playtest=True).page.banner.tell("News", "Apply"),
    "replay": lambda window, sit: command(sit().page, "Replay"),
    "lesson": lambda window, sit: window.teach(find_game("ferox")),
    "challenge": lambda window, sit: window.challenge(find_game("ferox"), "everything-must-go"),
    "builder": lambda window, sit: build_deck(window),
    "rules": lambda window, sit: sit().page.open_rules(),
    "settings": lambda window, sit: window.show_settings(),
    "editor": lambda window, sit: window.workshop.design_tools.show_editor(find_game("raiders"), None),
    "lab": lambda window, sit: window.workshop.design_tools.show_lab(prepare(find_game("raiders"))),
}


def settle():
    for _ in range(4):
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        QApplication.processEvents()


def measures(window):
    settle()
    return {
        widget: (widget.font().pixelSize(), widget.width(), widget.height())
        for widget in window.findChildren(QWidget)
        # Qt fixes the size of what is inside a box.
        if widget.isVisible() and not isinstance(widget.parent(), QSpinBox | QLineEdit)
    }


@pytest.mark.parametrize("page", PAGES)
def test_a_window_twice_as_large_shows_the_page_twice_as_large(window, sit, page):
    PAGES[page](window, sit)
    natural = measures(window)
    window.resize(*DOUBLE)
    doubled = measures(window)
    for widget in natural.keys() & doubled.keys():
        # A dialog is held to the screen, which is small in a test.
        compared = 1 if isinstance(widget, QSpinBox) or isinstance(widget.window(), QDialog) else 3
        wanted = [2 * each for each in natural[widget][:compared]]
        assert list(doubled[widget][:compared]) == pytest.approx(wanted, rel=0.2), (widget, widget.parent())
    window.resize(*NATURAL)
    assert {widget: sizes[0] for widget, sizes in measures(window).items()} == {
        widget: sizes[0] for widget, sizes in natural.items()
    }


@pytest.mark.parametrize("game", ["feralis", "ferox", "raiders", "terrorscape"])
@pytest.mark.parametrize(("size", "scale"), [((1280, 650), 2), ((1920, 1080), 0.8)])
def test_the_mouse_finds_pieces_and_buttons_at_any_zoom(window, sit, game, size, scale):
    driver, rng = sit(game, players=("human", "random")[: len(find_game(game).seats)]), Random(1)
    window.settings.scale = scale
    window.resize(*size)
    settle()
    for _ in range(12):
        driver.perform(driver.any_action(rng))
    assert zoom_of(window) != 1


def test_the_deck_builders_plus_is_where_it_is_drawn(window):
    build_deck(window)
    window.resize(*DOUBLE)
    settle()
    grid, draft = window.builder.bench.collection.grid, window.builder.draft
    area = grid.area_of(grid.cards[0])
    plus = QPoint(area.center().x() + 2 * 53, area.bottom() - 2 * 20)
    QTest.mouseClick(grid.viewport(), Qt.MouseButton.LeftButton, pos=plus)
    assert draft.deck.size == 1
    draft.begin(draft.deck)


def test_a_messages_buttons_are_whole(window):
    window.resize(*DOUBLE)
    choices = dict.fromkeys(["Back to the launcher", "Let it play on", "Go back to the last choice"])
    box = theme.message(window, "Stopped", "It has gone on for a long time.", choices)
    settle()
    assert all(button.width() >= button.sizeHint().width() for button in box.buttons())


def test_a_tall_tip_stays_in_the_window(window, sit):
    stage = sit().stage
    window.settings.scale = 1.5
    window.zoom.refresh()
    settle()
    stage.show_tip(Picture(300, 700, (Box(0, 0, 300, 700, fill="#ffffff"),)), stage.table.pieces()[-1])
    stage.finish()
    [tip] = stage.tips.pieces()
    assert tip.y + tip.picture.h * tip.scale <= stage.camera.overlay_area.bottom()
