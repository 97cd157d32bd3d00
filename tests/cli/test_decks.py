from pathlib import Path

import pytest

from tests.sample_games import MUSTER

LIST = "The Duke\n3 King's Guard\n3 Pikeman\n"


def write(name, text):
    Path(name).parent.mkdir(exist_ok=True)
    Path(name).write_text(text, encoding="utf-8")
    return name


@pytest.mark.parametrize("name", ["list.txt", "list"])
def test_a_legal_list_passes(tabletop, name):
    result = tabletop("check", write(name, LIST), "--game", MUSTER)
    assert (result.status, result.err) == (0, "")
    assert "Captain 1, Army 6, Reserve 0" in result.out


def test_unknown_names_and_broken_limits_are_reported_together(tabletop):
    result = tabletop("check", write("list.txt", "The Duck\n\n4 Pikeman\n2 Kings Gard"), "--game", MUSTER)
    assert result.status == 1
    for words in (
        "list.txt:1: There is no card 'The Duck'. Did you mean 'The Duke'?",
        "list.txt:4: There is no card 'Kings Gard'. Did you mean 'King's Guard'?",
        "Army: 4 of 6. An army has exactly 6 troops.",
        "No troop comes more than 3 times.",
    ):
        assert words in result.err


def test_a_list_is_checked_against_a_variant(tabletop):
    write("big/variant.yaml", "game: muster\narmy: 7\n")
    result = tabletop("check", write("list.txt", LIST), "--game", MUSTER, "--variant", "big")
    assert (result.status, "Army: 6 of 7" in result.err) == (1, True)


@pytest.mark.parametrize(
    ("words", "complaint"),
    [
        (["list.txt"], "--game GAME"),
        (["list.txt", "--game", "duel"], "not played with decks"),
        (["gone.txt", "--game", MUSTER], "no such file"),
        (["empty.txt", "--game", MUSTER], "lists no cards"),
    ],
)
def test_a_list_that_cannot_be_checked_says_why(tabletop, words, complaint):
    write("list.txt", LIST)
    write("empty.txt", "")
    result = tabletop("check", *words)
    assert (result.status, complaint in result.err) == (1, True)


def test_a_save_outlives_the_list_that_it_was_played_with(tabletop):
    option = f"deck_1={write('list.txt', LIST)}"
    played = tabletop("simulate", MUSTER, "--games", 1, "--option", option, "--save-dir", "saves", "--json")
    assert played.json["errors"] == 0
    Path("list.txt").unlink()
    renamed = next(Path("saves").iterdir()).rename("save.txt")
    assert "is sound" in tabletop("check", renamed, "--game", MUSTER).out
