"""The hard bot, Hint, Review and changing players, in the window."""

from itertools import combinations

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel
from tabletop.games.raiders import questions as q

from tabletop.bots import pool
from tabletop.bots.autoplay import advance, seat_bots
from tabletop.catalog import find_game, prepare
from tabletop.controller import review
from tabletop.controller.screen import Advice, AdvisedMove
from tabletop.controller.searches import Search
from tabletop.engine.secrecy import PUBLIC
from tabletop.pieces.colors import CURRENT
from tabletop.storage import new_game, read_save
from tabletop.ui.scene.layer import bounds
from tests.bots.findings import findings_of
from tests.rules.ferox.positions import HOT_SEAT
from tests.rules.raiders.harness import HAVEN, encounter, position
from tests.ui.driver import LEFT, press, refocus
from tests.ui.games.test_raiders import game

PATIENCE = 60_000
CONTROL = Qt.KeyboardModifier.ControlModifier


@pytest.fixture(autouse=True)
def quick(window, monkeypatch):
    window.settings.thinking = 0.1
    monkeypatch.setattr(pool, "_MOST_WORKERS", 1)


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
    dialog = driver.open_seats()
    card, bot = dialog.seating.cards[seat], label.partition(": ")[2]
    press(card.kinds.buttons["computer" if bot else "screen"])
    if bot:
        press(card.levels.buttons[bot])
    press(dialog.done_button)
    refocus(driver.window)


@pytest.mark.long
def test_hard_thinks_in_a_worker_and_undo_or_leaving_stops_it(sit, window, qtbot, monkeypatch):
    driver = sit(crew_turn(players=("human", "hard")))
    searches, turn = driver.page.referee.searches, driver.state.turn.number
    draw_and_end(driver)
    assert (driver.screen.who, searches.busy) == ("Waiting", True)
    driver.key(Qt.Key.Key_Z, CONTROL)
    assert (searches.busy, driver.screen.urgent, driver.state.turn.number) == (False, True, turn)
    driver.key(Qt.Key.Key_Y, CONTROL)
    found, poll = [], searches.pool.poll
    monkeypatch.setattr(searches.pool, "poll", lambda: found.append(poll()) or found[-1])
    qtbot.waitUntil(lambda: driver.screen.urgent, timeout=PATIENCE)
    assert next(filter(None, found)).iterations > 0
    [worker] = searches.pool.workers
    driver.key(Qt.Key.Key_W, CONTROL)
    assert not worker.process.is_alive()


def test_a_hint_marks_the_best_moves_until_one_is_made(sit, qtbot):
    driver = sit(last_day(q.STAY))
    driver.key(Qt.Key.Key_H)
    assert driver.screen.help == "Working out a hint…"
    qtbot.waitUntil(lambda: driver.screen.help != "Working out a hint…", timeout=PATIENCE)
    assert "Try: Press on east to the haven" in driver.screen.help
    [haven], panel = driver.named(f"hex:{HAVEN}"), driver.page.advice
    assert haven.center in [pytest.approx(mark.center) for mark in marks_on(driver)]
    assert panel.isVisible() and "the haven" in panel.accessibleDescription()
    assert panel.advice.moves[0].chance.startswith(">")
    qtbot.waitUntil(lambda: driver.view.width() + driver.page.log.width() == driver.page.width())
    table = driver.view.geometry()
    driver.click("tile:recover")
    qtbot.wait(10)
    assert (marks_on(driver), panel.isVisible(), driver.view.geometry()) == ([], False, table)


def marks_on(driver):
    items = driver.stage.hints.items | driver.stage.bar.items
    return [item.piece for name, item in items.items() if name.startswith("rank:")]


def advise(driver, keys, worths=(0.7, 0.5, 0.4)):
    """Show a hint without a search, and return its marks, the best first."""
    findings = findings_of({key: [worth] * 100 for key, worth in zip(keys, worths, strict=False)})
    driver.page.referee.searches.start = lambda *asked: Search(*asked, findings)
    driver.key(Qt.Key.Key_H)
    return sorted(marks_on(driver), key=lambda mark: mark.id.split(":")[1][-3:], reverse=True)


def test_cards_with_one_place_to_go_are_marked_themselves_and_so_is_a_button(sit):
    driver = sit("feralis")
    driver.push("Keep this hand")
    moves = driver.prompt.moves
    cards = [move for move in moves if move.hint == "Incubate"][:2]
    button = next(move for move in moves if getattr(move.gesture, "label", "") == "End turn")
    marks = advise(driver, [move.key for move in (*cards, button)])
    assert [mark.id.split(":")[1] for mark in marks] == ["Best 70%", "Worse 50%", "Worse 40%"]
    for mark, move in zip(marks, cards, strict=False):
        card = driver.named(move.gesture.piece)[-1]
        assert mark.center == pytest.approx((card.center[0], card.y + card.picture.mark_y))
    below = driver.stage.bar.items["button:#end"].piece
    assert marks[2].center[0] == pytest.approx(below.center[0])


def test_only_a_good_move_has_a_gold_arrow(sit):
    driver = sit(game(encounter(items="field_dressing tinned_meat", hp=5, food=4)))
    advise(driver, [(q.USE, "field_dressing"), (q.USE, "tinned_meat")])
    arrows = [item.piece for name, item in driver.stage.hints.items.items() if name.startswith("rank arrow:")]
    assert sorted(CURRENT in repr(arrow.picture.shapes) for arrow in arrows) == [False, True]


def test_a_mark_is_no_wider_than_a_hex(sit):
    driver = sit(last_day(q.STAY))
    moves = driver.prompt.moves
    [mark] = advise(driver, [next(move.key for move in moves if HAVEN in str(move.gesture))])
    assert mark.picture.w <= driver.named(f"hex:{HAVEN}")[0].picture.w


def test_close_moves_each_have_a_mark_and_none_covers_another(sit):
    driver = sit(last_day(q.STAY))
    keys = list(dict.fromkeys(move.key for move in driver.prompt.moves))[:3]
    marks = advise(driver, keys, (0.5, 0.5, 0.5))
    assert [mark.id.split(":")[1] for mark in marks] == ["Close 50%"] * 3
    assert not any(bounds(one).intersects(bounds(other)) for one, other in combinations(marks, 2))


@pytest.mark.long
@pytest.mark.parametrize("size", [(1366, 768), (1280, 650)])
def test_the_longest_reasons_are_read_in_full_beside_the_table(sit, window, qtbot, size):
    page = sit("ferox").page
    window.resize(*size)
    qtbot.waitUntil(lambda: page.width() == size[0])
    reason = (
        "Kills 1.5 warriors on average, and ends the encounter 95% of the time. "
        "All told, by the end of the next turn, costs you 1.8 health on average."
    )
    move = AdvisedMove("Close", True, "49%", "<b>Sprint</b> (William) to R5 Room 101", reason)
    page.advise(Advice("Too close to call", "Some words. " * 6, (move,) * 3, "Some more words. " * 4))
    qtbot.waitUntil(lambda: page.view.geometry().right() < page.advice.mapTo(page, QPoint()).x())
    labels = page.advice.findChildren(QLabel)
    assert page.advice.verticalScrollBar().maximum() == 0
    assert all(label.height() >= label.heightForWidth(label.width()) for label in labels)
    assert {label.textFormat() for label in labels} == {Qt.TextFormat.PlainText}
    page.log.toggle.click()
    assert not page.advice.isVisible()


def test_there_is_no_hint_while_the_screen_is_shared(sit):
    driver = sit(crew_turn(players=HOT_SEAT))
    QTest.mouseClick(driver.page.hint_button, LEFT)
    assert driver.page.toast.isVisible()
    assert not driver.page.referee.searches.busy


def test_a_seat_is_handed_to_a_bot_and_taken_back(sit, qtbot):
    driver = sit("ferox")
    hand_over(driver, 0, "Computer: normal")
    qtbot.waitUntil(lambda: driver.state.turn.number > 0, timeout=PATIENCE)
    assert driver.screen.viewer == 0
    assert read_save(driver.page.file.autosave.path).players == ("normal", "normal")
    hand_over(driver, 0, "A person")
    assert driver.screen.urgent
    assert read_save(driver.page.file.autosave.path).players == ("human", "normal")


def test_the_undo_key_does_not_throw_away_a_game_that_is_being_watched(sit, qtbot):
    driver = sit(crew_turn())
    draw_and_end(driver)
    hand_over(driver, 0, "Computer: normal")
    made = list(driver.game.match.choices)
    driver.key(Qt.Key.Key_Z, CONTROL)
    assert driver.page.toast.text().startswith("Undo is for a person's moves.")
    assert driver.game.match.choices[: len(made)] == made


def test_a_seat_that_a_second_person_takes_is_behind_the_curtain(sit):
    driver = sit(crew_turn())
    hand_over(driver, 1, "A person")
    draw_and_end(driver)
    assert (driver.page.curtain.isVisible(), driver.screen.viewer) == (True, PUBLIC)
    for seat in (0, 1):
        hand_over(driver, seat, "Computer: normal")
    assert (driver.page.curtain.isVisible(), driver.page.view.isEnabled()) == (False, True)


@pytest.mark.long
def test_review_finds_the_move_that_lost_the_game(sit, window, qtbot, monkeypatch):
    for name in ("GLANCE_SECONDS", "STUDY_SECONDS"):
        monkeypatch.setattr(review, name, 0.2)
    driver = sit(last_day())
    driver.push("Stay here")
    driver.click("tile:recover")
    QTest.mouseClick(driver.page.result.buttons["review"], LEFT)
    page = window.replay_page
    qtbot.waitUntil(lambda: page.replay.review.finished, timeout=PATIENCE)
    chart = page.review.chart
    before, after, end = (chance for _, chance in chart.curve)
    assert 0 == end < after < 0.2 < 0.8 < before < 1
    assert [label for _, label, _ in chart.marks] == ["A", "1"]
    QTest.mouseClick(page.review.buttons[0], LEFT)
    assert "the move made here: “Recover for the night”" in page.advice.advice.text
    QTest.mouseClick(page.review.buttons[-1], LEFT)
    played, better = page.advice.advice.moves
    assert (played.standing, played.name, played.chance[0]) == ("Played", "Recover for the night", "<")
    assert (better.standing, better.name, better.chance[0]) == ("Better", "Press on east to the haven", ">")
    assert "loses the game" in played.reason and better.reason.startswith("Wins the game")
    assert page.replay.step == 0
    QTest.mouseClick(chart, LEFT, pos=QPoint(chart.width() - 2, 50))
    assert page.replay.step == len(page.replay.steps) - 1
    assert not page.advice.isVisible()
    assert page.replay.seat.referee.searches.pool is None
    chart.marks = [(0, label, "#ffffff") for label in "AB"]
    first, second = chart.pills()
    assert abs(first.y - second.y) >= first.h


@pytest.mark.long
def test_an_onlooker_reviews_from_a_seat_and_each_seat_is_reviewed_once(sit, window):
    saved = crew_turn(players=HOT_SEAT)
    saved.match.concede(0)
    QTest.mouseClick(sit(saved).page.result.buttons["review"], LEFT)
    page = window.replay_page
    first = page.replay.review
    assert page.replay.seat.viewer == first.seat == 0
    for seat in (1, 0):
        page.viewers.setCurrentIndex(seat)
    assert page.replay.review is first
    QTest.mouseClick(page.review_button, LEFT)
    assert page.timeline.isVisible()
    assert page.timeline.width() > page.width() * 0.9


def test_an_unfinished_game_has_no_review(sit, window):
    sit("ferox").key(Qt.Key.Key_R, CONTROL)
    assert not window.replay_page.review_button.isVisible()
