"""The self-test passes on a sound copy, fails on a broken one, and leaves the user's files alone."""

import pytest
from tabletop.games.raiders.module import RaidersRules

from tabletop.catalog import find_game, prepare
from tabletop.cli import main
from tabletop.controller.seat import Seat
from tabletop.ui.scene.handling import Handling
from tabletop.ui.selftest import checks
from tabletop.ui.selftest.guest import join_a_seat

pytestmark = pytest.mark.usefixtures("qapp")


@pytest.fixture
def one_quick_game(monkeypatch):
    games = [game for game in checks.list_games() if game.id == "raiders"]
    monkeypatch.setattr(checks, "list_games", lambda: games)
    for check in ("_workers", "_search", "_side_windows", "_own_games", "_guest"):
        monkeypatch.setattr(checks, check, lambda *_: None)


@pytest.mark.long
def test_it_passes_and_leaves_nothing_behind(capsys, tabletop_home):
    assert main(["selftest", "--moves", "5"]) == 0
    report = capsys.readouterr().out
    assert all(f"ok     {title}" in report for title in ("Ferox", "Feralis", "Terrorscape", "Raiders"))
    assert "ok     A seat in a browser" in report
    assert not list(tabletop_home.iterdir())


@pytest.mark.long
@pytest.mark.usefixtures("one_quick_game")
@pytest.mark.parametrize(("owner", "method"), [(RaidersRules, "step"), (Handling, "release")])
def test_it_fails_when_rules_or_the_mouse_are_broken(capsys, monkeypatch, owner, method):
    monkeypatch.setattr(owner, method, lambda *_: 1 / 0)
    assert main(["selftest", "--moves", "5"]) == 1
    assert "FAILED Raiders" in capsys.readouterr().err


@pytest.mark.long
def test_it_fails_when_a_seat_in_a_browser_is_broken(monkeypatch, tmp_path):
    setup = prepare(find_game("raiders"))
    monkeypatch.setattr(Seat, "act", lambda *_: False)
    with pytest.raises(ValueError, match="move was refused"):
        join_a_seat(setup, 1)
    monkeypatch.setattr("tabletop.serving.site.PAGE_DIR", tmp_path)
    with pytest.raises(ValueError, match="/ is not served"):
        join_a_seat(setup, 1)
