"""Everything on the launcher can be seen and reached, in a window of any size."""

import shutil
from itertools import combinations

import pytest
from PySide6.QtCore import QMargins, QPoint, QRect, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton

from tabletop.render.text import overflows
from tabletop.ui.common.painted import PaintedButton
from tabletop.ui.common.zoom import scaled
from tests.marks import long
from tests.sample_games import DUEL
from tests.ui.launcher.door import Door

SIZES = [(1366, 768), long((800, 500)), long((1024, 768)), long((1280, 650)), long((2560, 1440))]


def face(button, window):
    area = QRect(button.mapTo(window, QPoint()), button.size())
    return area - QMargins(*[scaled(getattr(button, "halo", 0))] * 4)


def assert_all_in_sight(page, window):
    buttons = [each for each in page.findChildren(QAbstractButton) if each.isVisible()]
    for button in buttons:
        assert window.rect().contains(face(button, window)), button.accessibleName()
        if isinstance(button, PaintedButton):
            assert not overflows(button.shapes()), button.accessibleName()
    # The computer's level is chosen on the gold button itself.
    apart = [each for each in buttons if each is not window.launcher.play_page.level]
    for one, other in combinations(apart, 2):
        assert not face(one, window).intersects(face(other, window)), (
            one.accessibleName(),
            other.accessibleName(),
        )


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("game", ["ferox", long("feralis"), long("terrorscape"), long("raiders")])
def test_no_button_is_cut_off_or_covered(sit, window, game, size):
    for finished in (True, False):
        driver = sit(game, players=("human", "normal")[: 1 + (game != "raiders")])
        driver.game.match.answer(next(iter(driver.game.match.decision.options)), chosen=True)
        if finished:
            driver.page.referee.concede(0)
    window.resize(*size)
    window.show_launcher()
    door = Door(window)
    door.choose(game)
    door.settle()
    assert door.front.unfinished.isVisible()
    assert door.front.record.isVisible() or size == (800, 500)
    assert_all_in_sight(door.front, window)
    assert_all_in_sight(door.launcher.bar, window)
    door.click(door.launcher.bar.create_tab)
    assert_all_in_sight(door.launcher.create_page, window)


def test_every_bundled_game_is_in_sight(launch):
    for tile in launch().launcher.shelf.tiles:
        assert tile.visibleRegion().boundingRect() == tile.rect()


@pytest.mark.long
@pytest.mark.parametrize("game", ["feralis", "free"])
def test_a_narrow_shelf_opens_on_the_chosen_game(launch, window, game):
    window.resize(800, 500)
    door = launch(game)
    door.restart()
    assert door.tile(game).visibleRegion().boundingRect() == door.tile(game).rect()


@pytest.mark.long
def test_it_grows_with_the_window(launch, window):
    door = launch()
    small = door.front.play.height()
    window.resize(2732, 1536)
    door.settle()
    assert door.front.play.height() == 2 * small


@pytest.mark.long
def test_a_full_shelf_scrolls_by_wheel_and_by_keys(launch, window, tabletop_home):
    for number in range(30):
        folder = shutil.copytree(DUEL, tabletop_home / "games" / f"duel{number:02}")
        (folder / "game.yaml").write_text(f"id: d{number}\ntitle: {'W' * 60}\nseats: [{{id: a, name: A}}]\n")
    door = launch("free")
    tiles, shelf = door.launcher.shelf.tiles, door.launcher.shelf
    assert tiles[-1].visibleRegion().isEmpty()
    middle = shelf.mapTo(window, shelf.rect().center())
    QTest.wheelEvent(window.windowHandle(), middle, QPoint(0, -12000))
    door.click(shelf.make)
    assert door.launcher.create_page.isVisible()
    door.tile("free").setFocus()
    for _ in range(12):
        QTest.keyClick(window.focusWidget(), Qt.Key.Key_Right)
    assert door.launcher.game.folder.id == "d11" and not door.tile("d11").visibleRegion().isEmpty()


@pytest.mark.long
def test_tab_goes_through_the_page_as_it_is_read_and_stops_once_in_a_row_of_pictures(launch, window):
    door = launch("terrorscape")
    front = door.front
    options = door.unfold()
    door.click(front.more)

    def stops(count):
        for _ in range(count):
            QTest.keyClick(window.focusWidget(), Qt.Key.Key_Tab)
            yield window.focusWidget()

    chosen = [each for each in front.picks.portraits.values() if each.isChecked()]
    ways_in = [front.play, front.level, front.friends, front.learn, front.challenges]
    wanted = [*chosen, *front.picks.plates.values(), *ways_in, front.more, front.rules]
    wanted[0].setFocus()
    assert list(stops(len(wanted) - 1)) == wanted[1:]
    assert {each for each in stops(40) if each in door.launcher.shelf.tiles} == {door.tile("terrorscape")}
    door.click(front.more)
    assert list(stops(len(options.fields))) == options.fields
