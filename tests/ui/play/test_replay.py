"""Replay, branching, the exported log and the result screen."""

import attrs
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from tabletop.bots.autoplay import advance, seat_bots
from tabletop.catalog import find_game, prepare
from tabletop.controller import commands, ending
from tabletop.engine.secrecy import OMNISCIENT
from tabletop.storage import new_game
from tests.rules.ferox.positions import HOT_SEAT, crew_turn
from tests.ui.driver import LEFT, answer, choose_file, command

Key = Qt.Key
CONTROL = Qt.KeyboardModifier.ControlModifier


def played(decisions=20_000):
    game = new_game(prepare(find_game("ferox")), ("human", "normal"), 4)
    advance(game.match, seat_bots(["normal"] * 2, game.setup.rules, 4), decisions)
    return game


def open_replay(driver):
    driver.key(Key.Key_R, CONTROL)
    page = driver.window.replay_page
    assert page.isVisible()
    return page


def scrub_to(page, share):
    QTest.mouseClick(page.timeline, LEFT, pos=QPoint(int(page.timeline.width() * share), 10))


def test_the_timeline_steps_and_scrubs_without_running_the_rules(sit, monkeypatch):
    driver = sit(played())
    monkeypatch.setattr(type(driver.game.setup.rules), "step", None)
    page = open_replay(driver)
    last = page.replay.step
    driver.key(Key.Key_Left)
    assert page.replay.step == last - 1
    scrub_to(page, 0.5)
    assert abs(page.replay.step - last / 2) < last / 20
    assert page.log.list.lines[-1] == page.replay.steps[page.replay.step].narration
    assert page.view.stage.screen.text == page.log.list.lines[-1].title
    driver.key(Key.Key_PageDown)
    assert page.replay.steps[page.replay.step].narration.heading
    driver.key(Key.Key_Home, CONTROL)
    assert page.top_bar.status == "Encounter 1 of 6"
    driver.key(Key.Key_Escape)
    assert driver.page.isVisible()


@pytest.mark.long
def test_the_replay_plays_by_itself_until_paused(sit, qtbot):
    page = open_replay(sit(played()))
    QTest.mouseClick(page.transport["play"], LEFT)
    qtbot.waitUntil(lambda: page.replay.step == 2)
    QTest.mouseClick(page.transport["play"], LEFT)
    assert not page._timer.isActive()


def test_until_the_game_is_over_replay_and_log_keep_the_other_seats_secrets(sit, window, tmp_path):
    driver = sit(crew_turn("hatchet", HOT_SEAT, crew_deck="pistol", natives="barrier", natives_deck="totem"))
    driver.lift_curtain()
    driver.push("Draw a card")
    driver.push("End turn")
    driver.lift_curtain()
    command(driver.page, "Export the log…")
    choose_file(window, tmp_path / "log")
    text = (tmp_path / "log.txt").read_text(encoding="utf-8")
    assert "Film Crew draws. 1 card." in text
    assert "Pistol" not in text

    page = open_replay(driver)
    assert (page.viewers.count(), page.viewers.currentText()) == (1, "As Natives")
    driver.key(Key.Key_V)
    for step in range(len(page.replay.steps)):
        page.timeline.setValue(step)
        shown = repr((page.view.stage.screen, page.log.list.lines))
        assert "Barrier" in shown
        assert "Pistol" not in shown and "Hatchet" not in shown
    assert not page.replay.act(page.replay.next_screen().point, commands.LOOK_AS, OMNISCIENT)
    page.replay.look_as(OMNISCIENT)
    assert page.replay.next_screen().viewer == 1


@pytest.mark.long
def test_a_finished_game_replays_as_any_seat_or_with_everything_shown(sit):
    driver = sit(played())
    QTest.mouseClick(driver.page.result.buttons["replay"], LEFT)
    page = driver.window.replay_page
    scrub_to(page, 0.4)
    place, drawn = page.replay.steps[page.replay.step].place, {}
    for _ in range(page.viewers.count()):
        texts = [
            line.narration.text
            for line in page.replay.steps
            if line.narration.title.endswith(("draw", "draws"))
        ]
        drawn[page.viewers.currentText()] = sum(not text[0].isdigit() for text in texts)
        driver.key(Key.Key_V)
        assert page.replay.steps[page.replay.step].place == place
    assert drawn["As an onlooker"] == 0
    assert drawn["Everything shown"] == drawn["As Film Crew"] + drawn["As Natives"]
    assert min(drawn["As Film Crew"], drawn["As Natives"]) > 0


@pytest.mark.long
def test_playing_from_here_leaves_the_original_as_it_was(sit, window):
    game = played()
    segments = game.match.segments[:]
    page = open_replay(sit(game))
    scrub_to(page, 0.5)
    QTest.mouseClick(page.branch_button, LEFT)
    branch = window.page.game.match
    assert branch.decision is not None
    assert branch.segments[:20] == segments[:20]
    assert window.page.view.stage.screen.urgent
    assert game.match.segments == segments


def test_a_branch_of_an_unfinished_game_holds_none_of_its_secrets(sit, window):
    game = played(60)
    page = open_replay(sit(game))
    QTest.mouseClick(page.branch_button, LEFT)
    assert "dealt afresh" in answer(window, "OK")
    match = window.page.game.match
    assert match.seed != game.match.seed
    start, original = match.segments[0].start.state, game.match.segments[-1].start.state
    assert start.sides[0].hand == original.sides[0].hand
    assert start.sides[1].drafting != original.sides[1].drafting


@pytest.mark.long
def test_the_result_gives_the_ending_and_figures_and_offers_to_swap_sides(sit, window):
    game = attrs.evolve(played(), players=("human", "random"))
    result = sit(game).page.result
    told = ending.result(game, [0])
    assert result.story.text() == told.epilogue.story != ""
    assert [label.text() for label in result.figures] == [f"{name}: {value}" for name, value in told.figures]
    QTest.mouseClick(result.buttons["swap"], LEFT)
    assert window.page.game.players == ("random", "human")
    assert window.page.game.match.decision is not None


@pytest.mark.long
@pytest.mark.parametrize(("button", "names"), [("rematch", ("Maya", "Tom")), ("swap", ("Tom", "Maya"))])
def test_names_follow_their_people_into_the_next_game(sit, window, button, names):
    game = attrs.evolve(played(), players=("human", "human"), names=("Maya", "Tom"))
    QTest.mouseClick(sit(game).page.result.buttons[button], LEFT)
    assert window.page.game.match.decision and window.page.game.names == names


@pytest.mark.long
def test_a_rematch_keeps_the_seats_and_deals_anew(sit, window):
    game = played()
    QTest.mouseClick(sit(game).page.result.buttons["rematch"], LEFT)
    assert window.page.game.players == game.players
    assert window.page.game.match.seed != game.match.seed
