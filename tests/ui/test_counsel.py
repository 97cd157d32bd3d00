"""The hard bot, Hint, Review and changing players, in the window."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from tabletop.games.raiders import questions as q

from tabletop.catalog import find_game, prepare
from tabletop.controller import review
from tabletop.engine.secrecy import PUBLIC
from tabletop.lab import thinkers
from tabletop.lab.autoplay import advance, seat_bots
from tabletop.storage import new_game, read_save
from tests.rules.raiders.harness import HAVEN, position
from tests.ui.driver import LEFT
from tests.ui.positions import HOT_SEAT
from tests.ui.test_raiders_table import game

PATIENCE = 60_000
CONTROL = Qt.KeyboardModifier.ControlModifier


@pytest.fixture(autouse=True)
def quick(window, monkeypatch):
    window.settings.thinking = 0.1
    monkeypatch.setattr(thinkers, "_MOST_WORKERS", 1)


def crew_turn(players=("human", "normal")):
    """A game of Ferox, with the Film Crew to play or draw."""
    saved = new_game(prepare(find_game("ferox")), players, 1)
    bots = seat_bots(["normal"] * 2, saved.setup.rules, 1)
    while (saved.match.decision.seat, saved.match.decision.question.name) != (0, "turn"):
        advance(saved.match, bots, 1)
    return saved


def draw_and_end(driver):
    driver.push("Draw a card")
    if "End turn" in driver.button_labels():
        driver.push("End turn")


def last_day(*answers):
    return game(position(at="A9", day=5, last_day=5).answer(*answers))


def hand_over(driver, seat, label):
    seat_menu = driver.page.players_menu.actions()[seat].menu()
    next(action for action in seat_menu.actions() if action.text() == label).trigger()


def test_hard_thinks_in_a_worker_and_undo_or_leaving_stops_it(sit, window, qtbot):
    driver = sit(crew_turn(players=("human", "hard")))
    thinker, turn = driver.page.playback.counsel.thinker, driver.state.turn.number
    draw_and_end(driver)
    assert (driver.screen.who, thinker.busy) == ("Waiting", True)
    driver.key(Qt.Key.Key_Z, CONTROL)
    assert (thinker.busy, driver.screen.urgent, driver.state.turn.number) == (False, True, turn)
    driver.key(Qt.Key.Key_Y, CONTROL)
    with qtbot.waitSignal(thinker.found, timeout=PATIENCE) as found:
        pass
    assert found.args[0].iterations > 0
    qtbot.waitUntil(lambda: driver.screen.urgent, timeout=PATIENCE)
    [worker] = thinker.pool.workers
    driver.key(Qt.Key.Key_W, CONTROL)
    assert not worker.process.is_alive()


def test_a_hint_marks_the_best_moves_until_one_is_made(sit, qtbot):
    driver = sit(last_day(q.STAY))
    driver.key(Qt.Key.Key_H)
    assert driver.screen.help == "Working out a hint…"
    qtbot.waitUntil(lambda: driver.session.advice is not None, timeout=PATIENCE)
    assert driver.screen.help.startswith("Chance to win. Best 100%: The haven")
    mark, [haven] = driver.stage.hints.items["advice:Best 100%"].piece, driver.named(f"hex:{HAVEN}")
    assert mark.center == pytest.approx(haven.center)
    driver.click("tile:recover")
    assert not [name for name in driver.stage.hints.items if name.startswith("advice")]


def test_there_is_no_hint_while_the_screen_is_shared(sit):
    driver = sit(crew_turn(players=HOT_SEAT))
    QTest.mouseClick(driver.page.hint_button, LEFT)
    assert driver.page.toast.isVisible()
    assert not driver.page.playback.counsel.thinker.busy


def test_a_seat_is_handed_to_a_bot_and_taken_back(sit, qtbot):
    driver = sit("ferox")
    hand_over(driver, 0, "Computer: normal")
    qtbot.waitUntil(lambda: driver.state.turn.number > 0, timeout=PATIENCE)
    assert driver.session.seating.viewer == 0
    assert read_save(driver.page.file.autosave.path).players == ("normal", "normal")
    hand_over(driver, 0, "A person")
    assert driver.screen.urgent
    assert read_save(driver.page.file.autosave.path).players == ("human", "normal")


def test_a_seat_that_a_second_person_takes_is_behind_the_curtain(sit):
    driver = sit(crew_turn())
    hand_over(driver, 1, "A person")
    draw_and_end(driver)
    assert (driver.page.curtain.isVisible(), driver.session.seating.viewer) == (True, PUBLIC)


def test_review_finds_the_move_that_lost_the_game(sit, window, qtbot, monkeypatch):
    for name in ("GLANCE_SECONDS", "STUDY_SECONDS"):
        monkeypatch.setattr(review, name, 0.2)
    driver = sit(last_day())
    driver.push("Stay here")
    driver.click("tile:recover")
    QTest.mouseClick(driver.page.result.buttons["review"], LEFT)
    page = window.replay_page
    qtbot.waitUntil(lambda: page.review.review.finished, timeout=PATIENCE)
    chart = page.review.chart
    assert [chance for _, chance in chart.curve] == [1, 0, 0]
    assert [label for _, label, _ in chart.marks] == ["A", "1"]
    QTest.mouseClick(page.review.buttons[-1], LEFT)
    assert page.toast.text().endswith("Chosen: Recover. Better, by about 100 points: The haven.")
    assert page.replay.step == 0
    QTest.mouseClick(chart, LEFT, pos=QPoint(chart.width() - 2, 50))
    assert page.replay.step == len(page.replay.steps) - 1
    assert page.review.thinker.pool is None


def test_an_unfinished_game_has_no_review(sit, window):
    sit("ferox").key(Qt.Key.Key_R, CONTROL)
    assert not window.replay_page.review_button.isVisible()
