"""Lessons in the real window."""

from random import Random

import pytest
from PySide6.QtCore import QPoint, QRect, QRectF, Qt
from PySide6.QtWidgets import QApplication

from tabletop.catalog import find_game
from tabletop.controller import commands
from tabletop.pieces.gestures import Drag
from tabletop.storage import unfinished_games
from tabletop.storage.lessons import lesson_states
from tabletop.ui.scene import pointing
from tests.lessons import LESSONS
from tests.ui.driver import Driver, press

SIZES = [(1366, 768), (800, 500), (1920, 1080), (1000, 900)]


def teach(window, game, lesson_id, size=SIZES[0], **how):
    window.resize(*size)
    window.teach(find_game(game), lesson_id, **how)
    QApplication.processEvents()
    return Driver(window), window.page.lesson_bubble


def check_bubble(driver, bubble):
    """The view clips all that is on the table, so a bubble outside it covers no card, forecast or target."""
    QApplication.processEvents()
    window, stage = driver.window, driver.stage
    table, own = (QRect(each.mapTo(window, QPoint()), each.size()) for each in (driver.view, bubble))
    assert bubble.isVisible() and window.rect().contains(own) and not own.intersects(table)
    for label in (bubble.words, bubble.how):
        assert not label.text() or label.visibleRegion().boundingRect().height() == label.height()
        assert label.height() >= label.heightForWidth(label.width())
    pointed = stage.pointed_at()
    assert len(pointed) >= len(bubble.remark.points), bubble.remark
    assert len(pointed) == len(bubble.remark.points) or not bubble.remark.gesture
    assert all(QRectF(driver.view.rect()).contains(stage.on_screen(each).center()) for each in pointed)


def obey(driver, bubble):
    """A drag ends at the very tip of the arrow."""
    gesture = bubble.remark.gesture
    if gesture is None:
        assert driver.window.focusWidget() is bubble.next
        driver.key(Qt.Key.Key_Return)
        return
    driver.performed.clear()
    if isinstance(gesture, Drag):
        scale = driver.stage.camera.overlay_scale
        areas = map(driver.stage.on_screen, driver.stage.pointed_at())
        _, tip = pointing.arrow_between(*(QRectF(a.topLeft() / scale, a.size() / scale) for a in areas))
        start, end = driver.grip(gesture.piece), (tip * scale).toPoint()
        driver.press(start)
        driver.move((start + end) / 2)
        driver.move(end)
        driver.release(end)
    else:
        driver.do(gesture)
    assert [action.gesture for action in driver.performed] == [gesture]


def finish(driver, bubble):
    while not bubble.remark.last:
        obey(driver, bubble)


@pytest.mark.long
@pytest.mark.parametrize(("game", "lesson_id"), LESSONS)
def test_a_lesson_is_played_through_by_doing_as_it_says(window, game, lesson_id):
    driver, bubble = teach(window, game, lesson_id, SIZES[LESSONS.index((game, lesson_id)) % 2])
    while not bubble.remark.last:
        check_bubble(driver, bubble)
        obey(driver, bubble)
    check_bubble(driver, bubble)
    assert driver.page.shared.guide.left == []
    assert lesson_states(game, [lesson_id]) == {lesson_id: "done"}


@pytest.mark.long
@pytest.mark.parametrize(("game", "lesson_id"), LESSONS)
def test_the_bubble_covers_nothing_on_the_table_off_script(window, game, lesson_id):
    driver, bubble = teach(window, game, lesson_id, SIZES[-1 - LESSONS.index((game, lesson_id)) % 4])
    rng, said = Random(lesson_id), set()
    for _ in range(12):
        if driver.screen.over:
            break
        check_bubble(driver, bubble)
        said.add(bubble.remark.text)
        if bubble.remark.last:
            break
        if bubble.remark.gesture is None:
            press(bubble.next)
        else:
            driver.perform(driver.any_action(rng))
    assert len(said) > 2


@pytest.mark.long
def test_an_arrow_points_at_the_slot_for_a_played_card_and_not_at_the_middle_of_the_table(window):
    driver, bubble = teach(window, "ferox", "crew")
    while not isinstance(bubble.remark.gesture, Drag):
        obey(driver, bubble)
    assert bubble.remark.gesture.onto == "table" and driver.stage.pointed_at()[1].id == "stage"


@pytest.mark.long
def test_a_lesson_that_is_lost_stays_in_sight_beside_the_result_and_is_not_done(window):
    driver, bubble = teach(window, "ferox", "crew")
    driver.page.playback.act(commands.CONCEDE, 0)
    check_bubble(driver, bubble)
    assert driver.page.result.isVisible() and bubble.again.isVisible()
    assert lesson_states("ferox", ["crew"]) != {"crew": "done"}


@pytest.mark.long
def test_words_about_several_pieces_ring_them_all(window):
    driver, _ = teach(window, "terrorscape", "survivors")
    assert len(driver.stage.pointed_at()) == 3 and len(driver.stage.lesson.items) == 1


def test_pieces_that_lie_apart_are_ringed_apart():
    areas = [QRectF(x, 0, 20, 20) for x in (0, 60, 30, 300)]
    assert sorted(ring.picture.w for ring in pointing.rings(areas)) == [30, 90]


def test_an_arrow_stops_short_of_the_numbers_at_the_foot_of_its_target():
    target = QRectF(0, 0, 130, 160)
    _, tip = pointing.arrow_between(QRectF(0, 300, 130, 160), target)
    assert target.contains(tip) and tip.y() > target.bottom() - 10


@pytest.mark.long
def test_advice_and_its_ring_go_before_a_big_moment_keeps_the_screen_back(window):
    driver, bubble = teach(window, "feralis", "powers")
    while "One-Shot" not in bubble.remark.how:
        obey(driver, bubble)
    shared, screen = driver.page.shared, driver.screen
    shared.act(
        screen.point, next(a.id for a in screen.controls.actions if a.gesture == bubble.remark.gesture)
    )
    list(driver.page.prepare(shared.next_screen()))
    assert bubble.remark.waiting and not driver.stage.lesson.items


@pytest.mark.long
def test_the_last_lesson_leads_back_to_the_launcher_and_leaves_no_game_to_continue(window):
    driver, bubble = teach(window, "feralis", "ambush")
    finish(driver, bubble)
    press(bubble.next)
    assert window.page is None and unfinished_games() == []
    assert lesson_states("feralis", ["ambush"]) == {"ambush": "done"}


def test_a_ring_has_no_black_in_it_and_keeps_off_its_piece():
    [ring] = pointing.marks([QRectF(100, 100, 20, 20)])
    for shape in ring.picture.shapes:
        assert not shape.fill and shape.stroke not in ("#000000", "black")
        assert ring.x + shape.width / 2 < 100


@pytest.mark.long
@pytest.mark.parametrize("steps", [1, 3])
def test_a_lesson_is_taken_up_where_it_was_left(window, steps):
    driver, bubble = teach(window, "raiders", "journey")
    first = bubble.remark
    for _ in range(steps):
        obey(driver, bubble)
    left_at = bubble.remark
    window.show_launcher()
    assert lesson_states("raiders", ["journey", "fight"]) == {"journey": "begun", "fight": "new"}
    assert teach(window, "raiders", "journey")[1].remark == left_at
    window.show_launcher()
    [slot] = unfinished_games()
    window.open(slot.path, slot.path)
    assert window.page.lesson_bubble.remark == left_at
    window.show_launcher()
    assert teach(window, "raiders", "journey", afresh=True)[1].remark == first
    assert slot.path not in [each.path for each in unfinished_games()]


@pytest.mark.long
def test_the_last_bubble_starts_the_next_lesson_or_this_one_again(window):
    driver, bubble = teach(window, "raiders", "journey")
    first = bubble.remark
    finish(driver, bubble)
    press(bubble.again)
    assert window.page.lesson_bubble.remark == first
    QApplication.processEvents()
    finish(Driver(window), window.page.lesson_bubble)
    press(window.page.lesson_bubble.next)
    assert window.page.game.lesson.id == "raiders" and len(unfinished_games()) == 1


@pytest.mark.long
def test_ending_a_lesson_gives_its_room_back_to_the_table_for_good(window):
    driver, bubble = teach(window, "raiders", "journey")
    narrow = driver.view.width()
    press(bubble.stop)
    QApplication.processEvents()
    assert not bubble.isVisible() and not driver.stage.lesson.items and driver.view.width() > narrow
    window.show_launcher()
    assert lesson_states("raiders", ["journey"]) == {"journey": "new"}
