"""What the commands hand to the window, which stands in here as a recorder."""

import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from tabletop.cli import launch, play, screenshot
from tabletop.storage import write_save
from tests.sample_games import DUEL, played, setup_of


@pytest.fixture
def calls(monkeypatch):
    calls = []

    def record(*arguments):
        calls.append(arguments)
        return 0

    window = SimpleNamespace(run_launcher=record, run_game=record, screenshot=record)
    monkeypatch.setitem(sys.modules, "tabletop.ui.app", window)
    for command in launch, play, screenshot:
        monkeypatch.setattr(command, "require_qt", lambda window: None)
    return calls


def test_no_arguments_open_the_launcher_and_a_file_opens_its_game(tabletop, calls):
    tabletop("simulate", "duel", "--games", 1, "--save-dir", ".")
    assert tabletop().status == tabletop("duel-1.tabletop").status == 0
    launcher, (game, path) = calls
    assert (launcher, path) == ((None,), Path("duel-1.tabletop"))
    assert game.match.outcome


def test_play_seats_a_person_against_the_computer_with_a_new_seed(tabletop, calls):
    tabletop("play", "duel")
    tabletop("play", "duel")
    tabletop("play", "duel", "--seats", "Random, human", "--seed", 0)
    (first,), (second,), (chosen,) = calls
    assert first.players == ("human", "normal")
    assert first.match.seed != second.match.seed
    assert (chosen.players, chosen.match.seed) == (("random", "human"), 0)


def test_play_gives_the_names_to_the_people_in_order(tabletop, calls):
    tabletop("play", "duel", "--seats", "easy,human", "--names", " Maya ")
    tabletop("play", "duel", "--seats", "human,human", "--names", ",{Tom}")
    assert [game.names for (game,) in calls] == [("", "Maya"), ("", "{Tom}")]


@pytest.mark.parametrize(("names", "reason"), [("A,B", "2 names for 1 human seat"), ("W" * 25, "at most 24")])
def test_play_explains_names_that_do_not_fit(tabletop, calls, names, reason):
    assert reason in tabletop("play", "duel", "--names", names).err and not calls


def test_screenshot_plays_first_and_takes_a_seats_display_name(tabletop, calls):
    options = "--after", 7, "--bots", "random,random", "--seat", "blue fencer", "--size", "800x600"
    assert tabletop("screenshot", DUEL, "out.png", *options).status == 0
    [(game, *rest)] = calls
    assert rest == [1, (800, 600), Path("out.png")]
    assert game.match.state == played(setup_of(DUEL), 7).match.state


def test_screenshot_stops_at_the_end_of_the_game(tabletop, calls):
    assert tabletop("screenshot", "duel", "out.png", "--after", 10**6).status == 0
    assert calls[0][0].match.outcome


def test_a_damaged_file_says_how_to_open_its_backup_and_that_works(tabletop, calls):
    for _ in range(2):
        write_save(played(setup_of(DUEL), 3), Path("my game.tabletop"))
    Path("my game.tabletop").write_bytes(b"")
    result = tabletop("my game.tabletop")
    assert (result.status, calls) == (1, [])
    assert 'tabletop "my game.tabletop.bak"' in result.err
    assert tabletop("my game.tabletop.bak").status == 0
    assert calls[0][0].match.decision
