"""A game's code cannot take a command down, or keep it waiting. A loop takes a second to be stopped."""

import json

import pytest

from tabletop.catalog import find_game
from tabletop.storage import chapters, read_save
from tests.marks import long, long_but
from tests.sample_games.runaways import RUNAWAYS, STALLS, install, is_blamed, source_of

pytestmark = pytest.mark.usefixtures("impatient")


@pytest.mark.parametrize("name", long_but(RUNAWAYS.keys() - {"loop that retries"}, RUNAWAYS))
def test_check_names_the_line_and_the_cause(name, tabletop, tabletop_home):
    result = tabletop("check", install(tabletop_home, source_of(name)))
    assert result.status == 1 and is_blamed(name, result.err), result.err


@pytest.mark.parametrize("name", long_but(RUNAWAYS.keys() - {"loop", "loop that retries"}, RUNAWAYS))
def test_simulate_names_the_line_and_the_cause(name, tabletop, tabletop_home):
    install(tabletop_home, source_of(name))
    result = tabletop("simulate", "runaway", "--games", 200, "--jobs", 1, "--json")
    summary = json.loads(result.out)
    assert is_blamed(name, result.err), result.err
    assert summary["errors"] + summary["unfinished"] == summary["games"]
    stalls = name in STALLS
    assert (summary["games"], "cut_short" in summary) == (1 if stalls else 200, stalls)


@pytest.mark.long
@pytest.mark.parametrize("bot", ["easy", "hard"])
def test_a_searching_bot_is_not_set_on_a_game_with_no_end(bot, tabletop, tabletop_home):
    install(tabletop_home, source_of("no end"))
    result = tabletop("simulate", "runaway", "--bots", f"{bot},{bot}", "--jobs", 1)
    assert result.status == 1 and is_blamed("no end", result.err)


@pytest.mark.parametrize("name", ["silent turns", long("loop"), "exit", "string"])
def test_a_stopped_game_is_saved_at_its_last_good_position(name, tabletop, tabletop_home, tmp_path):
    folder = install(tabletop_home, source_of(name))
    tabletop("simulate", "runaway", "--games", 1, "--save-dir", tmp_path / "saves")
    match = read_save(tmp_path / "saves" / "runaway-1.tabletop", find_game(folder)).match
    assert match.decision and match.state.turn == 2


@pytest.mark.long
def test_a_loop_is_stopped_in_worker_processes_too(tabletop, tabletop_home):
    install(tabletop_home, source_of("loop"))
    result = tabletop("simulate", "runaway", "--games", 1000, "--jobs", 2)
    assert result.status == 1 and is_blamed("loop", result.err)


@pytest.mark.parametrize("line", [long("while True: pass"), "raise SystemExit(0)"])
@pytest.mark.parametrize("command", ["check", "simulate", "cards"])
def test_code_that_runs_away_as_it_is_imported_is_named(command, line, tabletop, tabletop_home):
    install(tabletop_home, f"# A game.\n{line}\n")
    result = tabletop(command, "runaway")
    assert result.status == 1 and "__init__.py:2: " in result.err


def test_a_long_game_that_asks_nothing_is_no_fault(tabletop, tabletop_home):
    source = source_of("silent turns").replace(
        "None if state.turn > 2", 'Outcome([1], "home") if state.turn > 3000'
    )
    install(tabletop_home, source)
    assert tabletop("simulate", "runaway", "--games", 3, "--json").json["wins"] == {"one": 0, "two": 3}


def test_a_sweep_stops_at_the_first_setting_that_stalls(tabletop, tabletop_home):
    install(tabletop_home, source_of("silent turns"))
    result = tabletop("sweep", "runaway", "--set", "cards.stone.copies=1,2,3", "--jobs", 1)
    assert result.status == 1 and "in set-up 1 of 3" in result.err and is_blamed("silent turns", result.err)


@pytest.mark.long
def test_check_passes_a_game_so_long_that_its_save_has_chapters(tabletop, monkeypatch):
    monkeypatch.setattr(chapters, "CHAPTER", chapters.CHAPTER._replace(segments=2))
    assert tabletop("check", "duel", "--games", 1).status == 0
