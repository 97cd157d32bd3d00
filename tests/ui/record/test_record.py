import shutil

import attrs
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from tabletop.catalog import find_game, prepare, trust
from tabletop.cli import main
from tabletop.storage import new_game, unfinished_games
from tabletop.storage.record import entries, keeping
from tabletop.storage.record.entries import read_record
from tabletop.storage.slots import autosaves_dir
from tabletop.ui.app import application
from tabletop.ui.common import files
from tabletop.ui.record.card import RecordCard, gist_of
from tabletop.ui.record.page import RecordPage
from tests.sample_games import DUEL, setup_of
from tests.storage.test_record import finished, left_over, solo
from tests.ui.driver import LEFT, answer, choose, command

Key = Qt.Key
CONTROL = Qt.KeyboardModifier.ControlModifier


def concede(window):
    command(window.page, "Concede…")
    answer(window, "Concede as")
    return window.page.result.record.standing


def kinds(game="duel"):
    return [entry.kind for entry in read_record(game).entries]


@pytest.fixture
def duel(sit):
    trust.grant(DUEL)
    return lambda seed=10**9, players=("human", "normal"), names=(): sit(
        new_game(setup_of(DUEL), players, seed, names=names), open_hands=True
    )


@pytest.fixture
def page(qtbot):
    application()
    page = RecordPage()
    qtbot.addWidget(page)
    page.resize(1366, 716)
    page.show()
    return page


def test_an_ending_is_entered_at_once_and_shown_among_the_earlier_ones(duel, window):
    keeping.enter(finished(5, ("normal", "human")), "earlier", 1)
    duel()
    standing = concede(window)
    assert kinds() == ["plain", "plain"]
    assert window.page.result.record.isVisible()
    assert (len(standing.figures), standing.figures[0][0]) == (2, "0 won, 1 lost")
    assert (standing.results[-1], standing.remark) == ("lost", "This game")


def test_an_ending_that_is_undone_counts_once_or_not_at_all(duel, window):
    driver = duel()
    for _ in range(2):
        concede(window)
        assert kinds() == ["plain"]
        driver.key(Key.Key_Z, CONTROL)
        assert not driver.game.match.outcome
    window.close()
    assert kinds() == []


@pytest.mark.long
def test_a_finished_game_that_is_opened_again_is_not_counted_again(duel, window):
    duel()
    concede(window)
    window.show_launcher()
    [entry] = read_record("duel").entries
    window.open(entry.replay)
    assert window.page.result.record.standing.figures[0][0] == "0 won, 1 lost"
    window.show_launcher()
    assert read_record("duel").entries == (entry,)
    assert unfinished_games() == []


def test_a_finished_game_that_moves_to_a_new_page_keeps_its_one_entry(duel, window):
    driver = duel()
    concede(window)
    window.play(driver.game, *window.page.give_up_file())
    window.close()
    [entry] = read_record("duel").entries
    assert entry.replay.exists() and keeping.strays(find_game(DUEL)) == []


def test_friends_are_shown_their_games_against_each_other(duel, window):
    keeping.enter(finished(5, ("human", "human"), names=("ben", "Anna")), "earlier", 1)
    keeping.enter(finished(6, ("human", "human"), names=("Cleo", "Anna")), "other", 2)
    duel(players=("human", "human"), names=("Anna", "Ben"))
    standing = concede(window)
    assert ({name for _, name in standing.figures}, standing.remark) == ({"Anna", "ben"}, "2 games together")


def test_a_record_that_cannot_be_written_loses_no_game(duel, window, tabletop_home):
    duel()
    entries.record_dir().write_text("in the way")
    concede(window)
    window.close()
    entries.record_dir().unlink()
    assert len(keeping.strays(find_game(DUEL))) == 1


def test_recent_games_say_what_each_was(duel, window):
    driver = duel()
    concede(window)
    window.close()
    menu = files.recent_menu(window, print)
    menu.aboutToShow.emit()
    folder = driver.game.setup.folder
    assert menu.actions()[0].text().startswith(f"{folder.title}: Conceded as {folder.seats[0].name}, ")


@pytest.mark.long
def test_a_replay_opens_at_its_start_and_closes_to_the_launcher(window, tmp_path):
    trust.grant(DUEL)
    window.replays.watch(keeping.file_away(game := finished(), left_over(game, "a")))
    assert window.currentWidget() is window.replay_page and window.replay_page.position.step == 0
    QTest.mouseClick(window.replay_page.close_button, LEFT)
    assert window.currentWidget() is window.launcher and window.replay_page is None
    window.replays.watch(tmp_path / "gone.tabletop")
    answer(window, "Close")
    assert window.currentWidget() is window.launcher and kinds() == ["plain"]


def test_the_card_appears_once_older_games_have_been_taken_in(qtbot):
    application()
    trust.grant(DUEL)
    qtbot.addWidget(holder := QWidget())
    card = RecordCard(holder)
    left_over(finished(), "a")
    card.setVisible(card.show_game(find_game(DUEL)))
    holder.show()
    assert card.isHidden()
    card.intake.job.finish()
    assert card.isVisible() and card.gist.words.endswith(" in 1 game")


def test_the_card_of_a_solo_game_has_the_best_score_at_the_latest_difficulty():
    assert gist_of([solo(1, 40, "Hard"), solo(2, 90, "Easy"), solo(3, 9, "Hard")]).words == "Best score 40"


def test_the_page_filters_watches_and_deletes_by_mouse_and_by_key(page, qtbot):
    trust.grant(DUEL)
    for seed, name in enumerate("ab", 10**9):
        left_over(finished(seed), name)
    page.show_game(find_game(DUEL))
    page.intake.job.finish()
    assert [plate.listing.heading for plate in page.plates] == ["By side", "By opponent"]
    first, second = page.games.entries
    wanted, rows = [], page.games.viewport()
    page.replay_wanted.connect(wanted.append)
    QTest.mouseClick(rows, LEFT, pos=QPoint(200, 90))
    for key in (Key.Key_Up, Key.Key_Return):
        QTest.keyClick(page.games, key)
    assert wanted == [second.replay, first.replay]
    QTest.mouseClick(rows, LEFT, pos=QPoint(rows.width() - 30, 28))
    answer(page, "Delete it")
    assert list(page.games.entries) == [second] and not first.replay.exists()
    choose(page.filter, "Ferox")
    assert page.summary == "No finished games yet"
    choose(page.filter, "All games")
    assert list(page.games.entries) == [second]


@pytest.mark.long
def test_thousands_of_games_and_a_damaged_line_of_a_game_that_is_gone(page):
    entries.folder_of("trek").mkdir(parents=True)
    lines = (entries.line_for(attrs.evolve(solo(n, n % 97, "<b>Hard"), ended=10**9 + n)) for n in range(5000))
    entries.list_of("trek").write_bytes(b"\n".join((*lines, b"{")))
    page.show_game(None)
    choose(page.filter, "Trek")
    assert not page.grab().isNull()
    assert page.summary == "0 wins in 5000 games" and "games.jsonl" in page.problem.text()
    assert [row.played.side.score for row in page.plates[0].listing.rows] == [96] * 5


@pytest.mark.long
def test_a_new_game_of_ones_own_has_best_scores(page, tmp_path):
    assert main(["new", str(tmp_path / "mine")]) == 0
    folder = find_game(tmp_path / "mine")
    game = finished(players=("human", *["normal"] * (len(folder.seats) - 1)), setup=prepare(folder))
    keeping.enter(game, "a")
    page.show_game(folder)
    assert page.plates[0].listing.rows[0].played.side.score == game.match.state.counters["points"][0]


@pytest.mark.long
@pytest.mark.parametrize("undone", [False, True])
def test_a_game_killed_at_its_last_screen_is_not_offered_to_be_continued(duel, window, tmp_path, undone):
    driver = duel()
    concede(window)
    if undone:
        driver.key(Key.Key_Z, CONTROL)
    left = shutil.copytree(autosaves_dir(), tmp_path / "as a kill leaves it")
    window.close()
    shutil.rmtree(entries.record_dir())
    shutil.copytree(left, autosaves_dir(), dirs_exist_ok=True)
    assert len(unfinished_games()) == undone
    taken = [keeping.take_in(stray, find_game(DUEL)) for stray in keeping.strays(find_game(DUEL))]
    assert taken == ([] if undone else [True])


@pytest.mark.parametrize("size", [(800, 500), (1024, 700), (1366, 768)])
def test_the_ending_shows_the_record_beside_its_story_in_any_window(duel, window, size):
    window.resize(*size)
    duel()
    concede(window)
    QApplication.processEvents()
    record, story = window.page.result.record, window.page.result.story
    assert record.isVisible() and record.parentWidget().rect().contains(record.geometry())
    assert story.width() > 350 and not story.geometry().intersects(record.geometry())


@pytest.mark.long
def test_the_endings_buttons_stay_whole_in_the_smallest_window(sit, window):
    window.resize(800, 500)
    game = finished(players=("normal", "human"), setup=prepare(find_game("terrorscape")))
    result = sit(game).page.result
    QApplication.processEvents()
    assert result.turning_points
    assert all(button.width() >= button.sizeHint().width() for button in result.buttons.values())
