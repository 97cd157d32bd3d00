"""Challenges in the real window."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel

from tabletop.catalog import find_game
from tabletop.catalog.challenge_progress import Progress, progress_in
from tabletop.catalog.challenges import list_challenges, read_challenge
from tabletop.conformance.challenges import play_line
from tabletop.controller.challenge import challenge_game, steps_of
from tabletop.controller.hints import plainest_move
from tabletop.engine.decisions import PASS
from tabletop.storage import Autosave, read_save, unfinished_games
from tabletop.storage.record.entries import read_record
from tabletop.storage.slots import autosaves_dir, files_in
from tabletop.ui.create.challenge_dialog import ChallengeDialog
from tests.challenges.test_bundled import BUNDLED
from tests.challenges.writing import put_challenge
from tests.ui.driver import Driver, answer, choose, choose_file, command, press, shown

pytestmark = pytest.mark.long


def begin(window, game, name):
    window.challenge(find_game(game), name)
    return take_seat(window)


def take_seat(window):
    press(window.page.challenge.card.buttons["play"])
    return Driver(window)


def play_by_mouse(driver, line="solution"):
    """Give the answers that the line gives, each by its gesture, unless the table has given it already."""
    game, seat = driver.game, driver.game.challenge.seat

    def said(entries):
        return [entry[1:3] for entry in entries if entry[0] == seat and entry[2] != PASS]

    ahead = game.copy()
    play_line(ahead, steps_of(read_challenge(game.setup.folder, game.challenge.id), line))
    wanted = said(ahead.match.answers().values())
    for _ in range(80):
        if driver.screen.over:
            return
        if driver.seat.choosing.doubted:
            # The last button goes back.
            driver.perform(driver.controls.buttons[-2][1])
            continue
        done = len(said([*game.match.answers().values(), *driver.play.answers]))
        question, key = wanted[done] if done < len(wanted) else ("", PASS)
        if question != driver.play.question.question.name:
            key = PASS
        if move := plainest_move(driver.prompt, key):
            driver.do(move.gesture)
        else:
            assert key == PASS, f"no gesture gives {key} at '{driver.screen.text}'"
            driver.perform(driver.controls.buttons[-1][1])
    raise AssertionError(f"stuck at '{driver.screen.text}'")


@pytest.mark.parametrize(("game", "name"), BUNDLED)
def test_the_solution_can_be_played_with_the_mouse(window, game, name):
    play_by_mouse(begin(window, game, name))
    card = window.page.challenge.card
    assert card.isVisible() and card.title.text() == "Solved"
    assert progress_in(game) == {name: Progress(1, True)}


def test_a_failure_offers_a_hint_and_another_try_and_a_success_the_next_challenge(window):
    window.challenge(find_game("ferox"), "nowhere-to-hide")
    card, strip = window.page.challenge.card, window.page.challenge.strip
    assert (card.goal.text(), strip.time.text()) == ("Goal: Win this turn", "Last turn")
    driver = take_seat(window)
    assert driver.view.hasFocus() and strip.isVisible()
    play_by_mouse(driver, "obvious")
    assert card.title.text() == "Not this time" and not card.hint.isVisible()
    press(card.buttons["hint"])
    assert "Battle Plan" in card.hint.text()
    QTest.keyClick(window.focusWidget(), Qt.Key.Key_Return)
    play_by_mouse(take_seat(window))
    press(window.page.challenge.card.buttons["next"])
    assert window.page.game.challenge.id == "call-in-every-favour"
    window.show_launcher()
    assert progress_in("ferox")["nowhere-to-hide"] == Progress(2, True)
    assert not unfinished_games() and not read_record("ferox").entries


def test_an_unfinished_try_is_continued_as_a_challenge_and_one_given_up_is_not_kept(window):
    driver = begin(window, "ferox", "call-in-every-favour")
    driver.do(plainest_move(driver.prompt, "draw").gesture)
    press(window.page.challenge.strip.again)
    driver = take_seat(window)
    driver.do(plainest_move(driver.prompt, ("expose", "pilot")).gesture)
    while driver.play.question.question.name != "turn":
        key = "yes" if "yes" in driver.play.question.options else "waste_good_liquor"
        driver.do(plainest_move(driver.prompt, key).gesture)
    window.show_launcher()
    [slot] = unfinished_games()
    window.open(slot.path, slot.path)
    driver = take_seat(window)
    assert "pilot" in driver.state.exposed and driver.game.challenge.id == "call-in-every-favour"
    assert progress_in("ferox") == {"call-in-every-favour": Progress(2)}


def test_a_broken_challenge_says_what_is_wrong(window):
    ferox = find_game("ferox")
    window.challenge(
        ferox, put_challenge(ferox, "title: T\nseat: natives\ngoal: {}\nposition: {rgae: [1, 10]}")
    )
    assert "Did you mean 'rage'?" in answer(window, "OK") and window.page is None and not progress_in("ferox")


def test_a_playtester_saves_the_position_and_plays_it(window, sit):
    driver = sit("ferox", players=("human", "human"), playtest=True, open_hands=True)
    driver.page.playback.act("set_counter", "hp pilot", 2)
    state = driver.state
    command(driver.page, "Save as a challenge…")
    dialog = shown(window, ChallengeDialog)
    press(dialog.save)
    assert dialog.problem.text() == "Give the challenge a title."
    dialog.title.setText("<b>Hurt the Pilot")
    choose(dialog.side, "Natives")
    dialog.turns.setValue(1)
    choose(dialog.aim, "Survive")
    choose(dialog.aim, "Reach")
    assert dialog.turns.text() == "1"
    choose(dialog.counter, "Pilot")
    press(dialog.save)
    assert dialog.problem.text() == "The goal is met before any move is made."
    choose(dialog.bound, "at most")
    dialog.turns.setValue(4)
    press(dialog.save)
    [mine] = [each for each in list_challenges(find_game("ferox")) if each.own]
    window.challenge(find_game("ferox"), mine.id)
    page = window.page
    assert page.challenge.card.title.text() == "<b>Hurt the Pilot" and page.game.players == (
        "normal",
        "human",
    )
    assert page.game.match.segments[0].start.state.hp == state.hp and not page.game.manners.open_hands
    assert page.challenge.strip.goal.text().endswith("health” at most 0 within 4 turns")


def test_a_side_that_is_waiting_is_given_time_to_move(window, sit):
    driver = sit("terrorscape", players=("human", "human"), playtest=True, open_hands=True)
    command(driver.page, "Save as a challenge…")
    dialog = shown(window, ChallengeDialog)
    assert dialog.turns.value() == 1
    choose(dialog.side, "Killer")
    assert dialog.turns.value() == 2
    dialog.reject()


@pytest.mark.parametrize("line", ["solution", "obvious"])
def test_a_decided_try_leaves_nothing_to_continue_even_if_the_app_is_killed(window, tmp_path, line):
    driver = begin(window, "ferox", "nowhere-to-hide")
    assert unfinished_games()
    play_by_mouse(driver, line)
    assert not files_in(autosaves_dir())
    assert progress_in("ferox") == {"nowhere-to-hide": Progress(1, line == "solution")}
    command(driver.page, "Save as…")
    choose_file(window, tmp_path / "try.tabletop")
    assert read_save(tmp_path / "try.tabletop").challenge and not unfinished_games()


def test_a_win_that_was_killed_before_its_card_showed_is_credited_when_continued(window):
    ferox = find_game("ferox")
    challenge = read_challenge(ferox, "nowhere-to-hide")
    game = challenge_game(ferox, challenge)
    autosave = Autosave(game, print)
    play_line(game, steps_of(challenge, "solution"))
    [slot] = unfinished_games()
    left = slot.path.read_bytes()
    autosave.close(keep=False)
    slot.path.write_bytes(left)
    window.open(slot.path, slot.path)
    assert progress_in("ferox")["nowhere-to-hide"].solved and not unfinished_games()


def test_a_saved_position_counts_in_the_games_own_word_for_a_turn(window, sit):
    command(sit("raiders", players=("human",), playtest=True).page, "Save as a challenge…")
    dialog = shown(window, ChallengeDialog)
    assert not [label.text() for label in dialog.findChildren(QLabel) if "turn" in label.text()]
    dialog.title.setText("Hold on")
    choose(dialog.aim, "Survive")
    dialog.turns.setValue(3)
    press(dialog.save)
    window.challenge(find_game("raiders"), "own:001-hold-on")
    strip = window.page.challenge.strip
    assert (strip.goal.text(), strip.time.text()) == ("Goal: Survive 3 days", "3 days left")
    assert not window.page.challenge.card.buttons["hint"].isVisible()
