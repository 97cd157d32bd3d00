from pathlib import Path

import pytest

from tabletop import __version__
from tests.sample_games import DUEL, SANDBOX, edited_copy

STEP = "    def step(self, game):\n"


def write_variant(text):
    Path("mine").mkdir()
    Path("mine/variant.yaml").write_text(f"game: duel\n{text}\n", encoding="utf-8")
    return "mine"


def test_version(tabletop):
    assert tabletop("--version") == (0, f"tabletop {__version__}\n", "")


def test_games_lists_the_sound_ones_and_reports_the_broken(tabletop, tabletop_home):
    edited_copy(SANDBOX, tabletop_home / "games" / "bad", "size: 5", "size: five", "content/board.yaml")
    result = tabletop("games", "--json")
    games = {game["id"]: game for game in result.json}
    assert (games["duel"]["seats"], games["duel"]["options"]) == (["red", "blue"], {"turns": ["24", "6"]})
    assert "sandbox" not in games
    assert "board.yaml" in result.err
    assert "duel: Duel" in tabletop("games").out


def test_cards_gives_each_fields_source(tabletop):
    variant = write_variant("cards: {jab: {power: 5}}")
    assert tabletop("cards", "duel", "--variant", variant, "--json").json[0] == {
        **{"id": "jab", "name": "Jab", "kind": "move", "text": "", "copies": 4, "power": 5},
        "source": {"name": "stand-in", "copies": "stand-in", "power": "user"},
    }
    text = tabletop("cards", "duel", "--variant", variant).out
    assert all(part in text for part in ("[power 5]", "[power 2*]", "* A stand-in"))


def test_simulate_writes_its_json_saves_and_report(tabletop):
    words = "simulate duel --games 6 --bots random,normal --seed 4 --option turns=6"
    summary = tabletop(*words.split(), "--json", "--save-dir", "a/b", "--report", "out.html").json
    assert sum(summary["wins"].values()) + summary["draws"] == sum(summary["endings"].values()) == 6
    assert (list(summary["wins"]), summary["seed"]) == (["red", "blue"], 4)
    assert (summary["games"], summary["unfinished"], summary["errors"]) == (6, 0, 0)
    assert summary["decisions"] > 0 <= summary["cpu_seconds"]
    assert summary["digest"] in tabletop(*words.split()).out
    assert "Red Fencer: random" in Path("out.html").read_text()
    assert ["a finished game" in tabletop("check", save).out for save in Path("a/b").iterdir()] == [True] * 6


def test_a_games_own_prints_and_crashes_stay_out_of_the_json(tabletop, tmp_path):
    path = edited_copy(DUEL, tmp_path / "noisy", STEP, f"{STEP}        print('hello'); 1 / 0\n")
    result = tabletop("simulate", path, "--games", 8, "--json")
    assert result.json["errors"] == 8
    assert result.err.count("crashed: ZeroDivisionError") == 5
    assert "3 more crashed" in result.err


@pytest.mark.long
def test_check_passes_a_sound_game_and_fails_a_faulty_one(tabletop, tmp_path):
    assert tabletop("check", "duel", "--games", 1).status == 0
    path = edited_copy(DUEL, tmp_path / "leaky", "card.seen_by(self.viewer, seat)", "card")
    result = tabletop("check", path, "--games", 1)
    assert (result.status, result.out) == (1, "")
    assert "secrets stay secret (seed " in result.err


@pytest.mark.parametrize(
    ("text", "status", "message"),
    [
        ("life: 2", 0, "sound variant of Duel"),
        ("life: lots", 1, "variant.yaml:2"),
        ("remove: [cards.jab, cards.lunge]\ncards: {parry: {copies: 1}}", 1, "crashed: IndexError"),
    ],
)
def test_check_reads_a_variant_and_plays_it(text, status, message, tabletop):
    result = tabletop("check", write_variant(text))
    assert result.status == status
    assert message in result.out + result.err


def test_check_needs_to_be_told_where_a_saves_game_is(tabletop, tmp_path):
    path = edited_copy(DUEL, tmp_path / "other", "id: duel", "id: other", "game.yaml")
    tabletop("simulate", path, "--games", 1, "--save-dir", ".")
    assert "not installed" in tabletop("check", "other-1.tabletop").err
    assert tabletop("check", "other-1.tabletop", "--game", path).status == 0


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("cards dual", "no game 'dual'"),
        ("cards duel --variant lost", "neither a variant"),
        ("simulate duel --bots random", "one player for each seat"),
        ("simulate duel --bots human,random", "no player 'human'"),
        ("simulate duel --option turns=7", "Choose from: 24, 6"),
        ("simulate duel --option turns=6 --option turns=24", "given twice"),
        ("simulate duel --report nowhere/out.html", "no folder nowhere"),
        ("simulate duel --report .", "it is a folder"),
        ("simulate duel --save-dir notes.txt", "Cannot make the folder"),
        ("screenshot duel out.png --seat green", "no seat 'green'"),
        ("screenshot duel nowhere/out.png", "no folder nowhere"),
        ("play duel --seats human,genius", "no player 'genius'"),
        ("check notes.txt", "not a Feral Tabletop save"),
        ("check lost.tabletop", "Cannot read lost.tabletop"),
        ("check .", "not a game folder"),
        ("notes.txt", "not a Feral Tabletop save"),
    ],
)
def test_bad_input_exits_with_1_and_a_message(words, message, tabletop):
    Path("notes.txt").write_text("Buy milk.")
    result = tabletop(*words.split())
    assert (result.status, result.out) == (1, "")
    assert message in result.err


@pytest.mark.parametrize(
    "words",
    [
        "simulat duel",
        "simulate",
        "simulate duel --games 0",
        "simulate duel --jobs many",
        "cards duel --option turns",
        "screenshot duel out.png --size big",
        "screenshot duel out.png --after -1",
        "--json",
    ],
)
def test_bad_usage_exits_with_2(words, tabletop):
    result = tabletop(*words.split())
    assert (result.status, result.out) == (2, "")
    assert "usage:" in result.err


def test_seats_that_only_an_option_fills_are_listed_apart_and_need_their_own_names(tabletop, tabletop_home):
    feralis = next(game for game in tabletop("games", "--json").json if game["id"] == "feralis")
    assert (feralis["seats"], feralis["extra_seats"]) == (["player_1", "player_2"], ["player_3", "player_4"])
    twin = "extra_seats: [{id: red, name: Green}]\nseats:"
    edited_copy(DUEL, tabletop_home / "twin", "seats:", twin, "game.yaml")
    refused = tabletop("check", str(tabletop_home / "twin"))
    assert "game.yaml:" in refused.err and "Two seats share an id" in refused.err


def test_simulate_tells_a_teams_wins_once(tabletop):
    words = "simulate feralis --option players=4 --games 2 --jobs 1 --bots normal,random,normal,random"
    [first, second] = [line for line in tabletop(*words.split()).out.splitlines() if "Won by" in line]
    assert "Player 1 and Player 3 (normal, normal)" in first and "100.0%" in first and " 0.0%" in second
