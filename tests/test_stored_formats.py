"""Saves and a data folder of each format, which every later version must open whole."""

import json
import shutil
from pathlib import Path

import pytest

from tabletop.authoring import links
from tabletop.bots.autoplay import advance, seat_bots
from tabletop.catalog import find_game, prepare, trust
from tabletop.controller.playtest import Playtest
from tabletop.controller.referee import Referee
from tabletop.lab.record import play_game
from tabletop.storage import read_save
from tabletop.storage.plain import digest, pack
from tabletop.storage.settings import LastSetup, read_settings
from tests.controller.client import log_of
from tests.storage.tables import counted

FIXTURES = Path(__file__).parent / "fixtures"
# What the release that wrote each save found in it. The mid-game ones end in a journal.
RELEASED_SAVES = json.loads((FIXTURES / "saves-format-1" / "expected.json").read_text())


@pytest.fixture
def home(tabletop_home):
    return shutil.copytree(FIXTURES / "data-format-1", tabletop_home, dirs_exist_ok=True)


def test_settings_trust_and_links(home, monkeypatch):
    settings = read_settings()
    assert (settings.scale, settings.keys, settings.geometry) == (1.25, {"undo": "U"}, (40, 60, 1200, 700))
    assert trust.known_folders() == [Path("games/bids")]
    monkeypatch.setattr(links, "_link_file", lambda _: home / "link.json")
    assert links.link_of(home).origin.meanings == {"Many": "copies"}


def test_the_launchers_last_set_ups(home):
    shutil.copy(FIXTURES / "settings-format-2-setups.json", home / "settings.json")
    settings = read_settings()
    assert (settings.game, settings.names) == ("feralis", ["Ann", "Bo"])
    deck = {"deck_1": "mine-0123456789.json"}
    assert settings.setups == {"feralis": LastSetup("", "hard", ("human", "easy"), True, False, "fair", deck)}


@pytest.mark.parametrize("name", ["variants/ferox/my_variant", "shared.tabletop-variant"])
def test_a_variant(home, name):
    assert find_game("ferox").load(home / name).value.cards["fight"].cost == 7


def test_an_imported_game_and_its_save(home):
    game = read_save(home / "woods.tabletop")
    assert len(game.match.state.hands[0]) == 2 and game.match.state.board.grid == "hex"
    assert {thing.kind for thing in prepare(find_game("woods")).rules.new_state().things.values()} == {
        "pile",
        "counter",
    }


def test_a_game_with_code_and_its_playtest(home):
    trust.grant(home / "games" / "bids")
    referee = Referee(read_save(home / "bids.tabletop"))
    assert referee.match.state.counters["points"][0] == 9
    Playtest(referee).go_to("Before")
    assert referee.match.state.counters["points"][0] == 0
    assert play_game(referee.setup, ["normal", "normal"], 1).outcome


@pytest.mark.parametrize("name", RELEASED_SAVES)
def test_a_released_save_of_each_game_opens_whole_and_plays_on(name):
    game = read_save(FIXTURES / "saves-format-1" / f"{name}.tabletop")
    match, decision = game.match, game.match.decision
    found = {
        "point": match.point,
        "events": len(match.moments()),
        "choices": len(match.choices),
        "answers": digest([pack(segment.tape) for segment in match.segments]),
        "question": decision and (decision.seat, decision.question.name),
        "outcome": match.outcome,
    }
    assert (game.notice, json.loads(json.dumps(found))) == ("", RELEASED_SAVES[name])
    assert log_of(game)
    advance(match, seat_bots(["normal"] * match.seat_count, match.rules, 0), 30)
    assert match.outcome or match.point > tuple(RELEASED_SAVES[name]["point"])


def test_a_save_of_format_2_opens_with_its_chapters_bookmark_and_journal():
    referee = Referee(read_save(FIXTURES / "free-format-2.tabletop"))
    assert (referee.game.notice, counted(referee.match)) == ("", 63)
    assert [number for number, _ in referee.match.history()] == [*range(20, 65)]
    Playtest(referee).go_to("Thirty")
    assert counted(referee.match) == 30
