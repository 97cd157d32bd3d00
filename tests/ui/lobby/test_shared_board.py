"""The window, while everybody plays from a phone."""

import attrs
import pytest
from PySide6.QtWidgets import QApplication

from tabletop.pieces.table import PROMPT_TOP, WIDTH
from tests.ui.driver import Driver, press, wheel
from tests.ui.lobby.test_hosted_game import play

pytestmark = pytest.mark.long


@pytest.fixture
def board(lobby, join, window):
    def board(game, *names, open_hands=False):
        """The computer plays a seat that is given no name."""
        window.resize(1366, 768)
        door, page = lobby(game, *("phone" if name else "computer" for name in names))
        page.open_hands.setChecked(open_hands)
        chairs = window.hosting.lobby.chairs
        phones = [join(name, chair.id) for name, chair in zip(names, chairs, strict=True) if name]
        door.click(page.footer.play)
        phones[0].wait(lambda: any(phone.listen() or phone.asked for phone in phones))
        phones[0].wait(lambda: not window.hosting.room.busy)
        return Driver(window), phones

    return board


def in_sight(driver):
    QApplication.processEvents()
    return driver.stage.camera.visible


def test_it_says_who_plays_whom_and_lights_a_whole_team_whichever_of_them_has_moved(board):
    driver, phones = board("terrorscape", "Kit", "Ann", "Bo", "")
    caption, lit = driver.page.board.caption, set()

    def note_who_is_lit():
        lit.add((driver.game.match.decision.seat, *(each.name for each in caption.lit)))

    play(driver, phones, 30, until=note_who_is_lit)
    assert lit == {(0, "Kit"), (1, "Ann", "Bo")}
    cast = zip(("Kit", "Ann", "Bo", "Computer"), driver.game.chairs, strict=True)
    assert caption.accessibleDescription() == ". ".join(f"{name} plays {chair.name}" for name, chair in cast)
    assert all(each.portrait for each in caption.players) and caption.isVisible() and not caption.across
    phones[2].hang_up()
    phones[0].wait(lambda: [each.name for each in caption.players if each.missing] == ["Bo"])
    driver.window.resize(800, 500)
    QApplication.processEvents()
    assert driver.window.height() == 500 and driver.page.log.height() >= 100 and caption.grab()


@pytest.mark.parametrize("game", ["ferox", "feralis"])
def test_the_backs_of_a_hand_make_way_for_the_table_until_the_log_is_opened(board, game):
    driver, _ = board(game, "Ann", "Bo")
    page, whole = driver.page, in_sight(driver)
    assert whole.bottom() == pytest.approx(PROMPT_TOP, abs=1) and whole.top() <= 1
    assert whole.width() == pytest.approx(WIDTH, abs=5) and page.board.caption.width() == page.width()
    assert page.board.caption.isVisible() and "in hand" in driver.screen.table.shelf_in_brief
    for notches in (3, -3):
        wheel(driver, driver.view.rect().center(), notches)
    assert in_sight(driver) == whole
    press(page.log.toggle)
    assert in_sight(driver).bottom() > 720 and page.board.caption.isVisible()


def test_the_shelf_comes_back_for_a_player_at_this_screen_and_for_the_ending(board, window):
    driver, phones = board("ferox", "Ann", "Bo")
    lobby = window.hosting.lobby
    lobby.give_to_screen(lobby.chairs[0])
    window.hosting.apply()
    assert in_sight(driver).bottom() > 720 and not driver.page.board.caption.isVisible()
    lobby.give_to_phone(lobby.chairs[0])
    window.hosting.apply()
    driver.page.referee.concede(0)
    window.hosting.wake()
    phones[1].wait(lambda: driver.screen.over)
    assert in_sight(driver).bottom() > 720


def test_open_hands_stay_in_sight(board):
    driver, _ = board("feralis", "Ann", "Bo", open_hands=True)
    assert in_sight(driver).bottom() > 720


def test_a_shelf_that_was_needed_stays_for_the_rest_of_the_turn(board):
    driver, _ = board("feralis", "Ann", "Bo")
    screen, spared = driver.screen, []
    for changes in ({"shelf_in_brief": ""}, {}, {"turn": screen.table.turn + 1}):
        driver.page.follow(attrs.evolve(screen, table=attrs.evolve(screen.table, **changes)))
        spared.append(in_sight(driver).bottom() < 720)
    assert spared == [False, False, True]
