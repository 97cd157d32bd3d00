"""Saved decks, and the options that take them."""

import re
import shutil
from pathlib import Path

import attrs
import pytest

from tabletop.catalog import find_game, prepare_with
from tabletop.catalog.saved_decks import deck_bytes, deck_path, decks_dir, saved_decks
from tabletop.engine.decks import Deck
from tabletop.errors import InputError
from tests.sample_games import MUSTER, setup_of

FIXTURE = Path(__file__).parents[1] / "fixtures" / "muster-deck-format-1.json"
LEGAL = Deck("Mine", {"captain": ("duke",), "main": ("pike",) * 3 + ("scout",) * 3, "side": ()})
LIST = "The Duke\n3 Zoë, the Scout\n3 Pikeman\n"


def shelve(deck):
    path = deck_path("muster", deck.name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(deck_bytes(deck, "muster"))
    return path


def test_a_deck_of_the_first_format_still_plays():
    decks_dir("muster").mkdir(parents=True)
    shutil.copy(FIXTURE, decks_dir("muster"))
    assert setup_of(MUSTER, deck_2=" old GUARD").rules.deck(1).cards("side") == ("lancers",)


def test_any_name_gets_a_safe_file_of_its_own():
    names = ["CON", "nul.txt", "../../up", "a/b", "a:b", "a?b", ".", "x" * 500, "竜", "🐉", "end. ", "\ud800"]
    paths = [shelve(attrs.evolve(LEGAL, name=name)) for name in names]
    assert all(re.fullmatch(r"[a-z0-9-]{1,41}-[0-9a-f]{10}\.json", path.name) for path in paths)
    assert {saved.deck.name for saved in saved_decks("muster")} == set(names)


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ('"version": 1', '"version": 2', "newer version"),
        ('"muster"', '"chess"', "another game"),
        ('"duke"', "7", "damaged"),
        ("{", "[" * 100_000, "damaged"),
    ],
    ids=["newer", "other game", "wrong type", "nested"],
)
def test_a_bad_file_is_listed_with_the_reason(old, new, complaint):
    path = shelve(LEGAL)
    path.write_text(path.read_text().replace(old, new, 1))
    [saved] = saved_decks("muster")
    assert complaint in saved.problem
    assert shelve(LEGAL) != path


def test_a_choice_stays_as_it_is_and_a_deck_is_settled_whole(tmp_path):
    shelve(LEGAL)
    (tmp_path / "Mine.txt").write_text(LIST, encoding="utf-8")
    assert setup_of(MUSTER, deck_1="HORSE").options == {"deck_1": "horse", "deck_2": "foot"}
    options = setup_of(MUSTER, deck_1="mine", deck_2=str(tmp_path / "Mine.txt")).options
    assert options == {"deck_1": LEGAL.as_option(), "deck_2": LEGAL.as_option()}


def test_an_unknown_deck_gets_the_nearest_name():
    shelve(LEGAL)
    with pytest.raises(InputError, match="Did you mean 'Mine'"):
        setup_of(MUSTER, deck_1="Mien")


def test_an_illegal_deck_cannot_be_played():
    shelve(Deck("Half", {"main": ("pike", "dragon")}))
    with pytest.raises(InputError, match=r"(?s)Missing: 1 dragon.*must lead.*Army: 1 of 6"):
        setup_of(MUSTER, deck_1="Half")


def test_a_save_cannot_name_a_file_or_a_saved_deck(tmp_path):
    shelve(LEGAL)
    (tmp_path / "list.txt").write_text(LIST, encoding="utf-8")
    folder = find_game(MUSTER)
    for value in ("Mine", str(tmp_path / "list.txt")):
        with pytest.raises(InputError, match="Choose from: foot, horse"):
            prepare_with(folder, folder.load(), {"deck_1": value})


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ('"duke"', '"duke","queen"', "only one card"),
        ('"duke"', '"pike"', "Captain cannot hold it"),
        ('"side":[]', '"sleeve":["pike"]', "sleeve cannot hold it"),
        ('"side":[]', '"side":["pike"]', "more than 3 times"),
        ('"side":[]', '"side":[' + '"pike",' * 2000 + '"pike"]', "damaged"),
        ('"side":[]', '"side":' + "[" * 100_000, "damaged"),
    ],
    ids=["two captains", "misplaced", "no such section", "illegal", "huge", "nested"],
)
def test_a_deck_in_a_save_is_checked(old, new, complaint):
    folder = find_game(MUSTER)
    with pytest.raises(InputError, match=complaint):
        prepare_with(folder, folder.load(), {"deck_1": LEGAL.as_option().replace(old, new)})
