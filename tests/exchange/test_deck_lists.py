"""Deck lists, as people type and save them."""

from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tabletop.catalog import find_game
from tabletop.catalog.deck_options import card_pool
from tabletop.engine.decks import CardPool, Deck, DeckCard, DeckRules, Section
from tabletop.errors import InputError
from tabletop.exchange.deck_lists import read_list, read_list_file
from tabletop.exchange.deck_text import write_lines
from tests.sample_games import MUSTER

LIST = "Queen Maud\n2 King's Guard\n1 Zoë, the Scout\nSideboard\n3 Pikeman\n"
CARDS = {"captain": ("queen",), "main": ("guard", "guard", "scout"), "side": ("pike",) * 3}
COD = """<?xml version="1.0" encoding="UTF-8"?>
<cockatrice_deck version="1"><deckname>Rank &amp; file</deckname><comments>Hello</comments>
  <zone name="main">
    <card number="1" name="Queen Maud"/><card number="2" price="0" name="King's Guard"/>
    <card name="Zoë, the Scout"/>
  </zone>
  <zone name="side"><card number="3" name="Pikeman"/></zone>
</cockatrice_deck>
"""


@pytest.fixture(scope="module")
def pool():
    folder = find_game(MUSTER)
    return card_pool(folder, folder.load())


def pool_of(names):
    class Named(DeckRules):
        sections = (Section("hero", "Hero"), Section("main", "Main"), Section("side", "Side"))
        limits = starters = None

        def cards(self):
            return [DeckCard(key, name, ("main", "side", "hero")) for key, name in names.items()]

    return CardPool(Named())


@pytest.mark.parametrize(
    ("line", "section", "card", "copies"),
    [
        *(
            (line, "main", "pike", 3)
            for line in (
                "3 Pikeman",
                "3x Pikeman",
                "3 X Pikeman",
                "x3 Pikeman",
                "Pikeman x3",
                "Pikeman \u00d73",
                "\t3\tPIKEMAN\u00a0 ",
                "\u200b3 pikeman",
                "3 Pikeman (BASE) 123",
                "Pikeman (BASE) 12 x3",
                "3 Pikeman (BASE) 12a #cheap #foot",
                "3 Pikeman // for now",
                "Deck\n# Foot\n\n// 2 Pikeman\n3 Pikeman",
                "Sideboard\nArmy (3):\n3 Pikeman",
                "Captain\n3 Pikeman",
            )
        ),
        ("Pikeman", "main", "pike", 1),
        ("7 Lancers", "main", "lancers", 1),
        ("2 7 lancers", "main", "lancers", 2),
        ("2 king\u2019s  guard", "main", "guard", 2),
        ("Zoe, the scout", "main", "scout", 1),
        ("SB: 2 Pikeman", "side", "pike", 2),
        ("sb:7 Lancers", "side", "lancers", 1),
        ("SIDEBOARD:\n\n2 Pikeman", "side", "pike", 2),
        ("[Reserve]\n2 Pikeman", "side", "pike", 2),
        ("Sideboard\nThe Duke", "captain", "duke", 1),
    ],
)
def test_every_form_of_line_is_read(pool, line, section, card, copies):
    listed = read_list(line, pool)
    assert not listed.problems
    assert (listed.deck.cards(section), listed.deck.size) == ((card,) * copies, copies)


def test_an_exact_name_comes_before_any_other_reading():
    pool = pool_of({"a": "Wolves", "b": "3 Wolves", "c": "#1 Fan", "d": "Deck", "e": "WOLVES", "f": "A // B"})
    listed = read_list("3 Wolves\n#1 Fan\nDeck\nWOLVES\n2 Wolves\n1 A // B // split", pool)
    assert listed.deck.cards("main") == tuple("bcdeaaf")


def test_every_bad_line_is_reported_and_the_rest_are_kept(pool):
    lines = ["2 Pikemen", "1 Pikeman", "0 Pikeman", "SB: The Duke", "1.5 Pikeman", "9999 Pikeman", "x" * 400]
    listed = read_list("\n".join(lines), pool)
    assert listed.deck.cards("main") == ("pike",)
    problems = {problem.line: problem.message for problem in listed.problems}
    assert list(problems) == [1, 3, 4, 5, 6, 7]
    assert problems[1] == "There is no card 'Pikemen'. Did you mean 'Pikeman'?"
    assert "goes in Captain" in problems[4]


def test_a_name_that_two_cards_share_is_not_guessed_at():
    [problem] = read_list("2 Imp", pool_of({"a": "Imp", "b": "Imp"})).problems
    assert '2 id:"a" or 2 id:"b"' in problem.message


@pytest.mark.parametrize("text", [LIST, COD])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("newline", ["\r\n", "\r"])
def test_a_file_reads_the_same_however_it_was_saved(pool, tmp_path, text, encoding, newline):
    path = tmp_path / "Mine.txt"
    path.write_bytes(text.replace("\n", newline).replace("'", "\u2019").encode(encoding))
    listed = read_list_file(path, pool)
    assert (listed.deck, listed.problems) == (Deck("Mine" if text == LIST else "Rank & file", CARDS), ())


def test_a_cockatrice_deck_reports_by_line(pool):
    text = COD.replace("Zoë,", "Zed,").replace('"side"', '"tokens"').replace("</cockatrice_deck>", "</oops>")
    listed = read_list("\n" + text, pool)
    assert [problem.line for problem in listed.problems] == [6, 8, 9]
    assert listed.deck.size == 3


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("x" * 100_001, "at most"),
        ("\n" * 2001, "at most"),
        ("nonsense\n" * 101, "More than 100 lines"),
        ("1000 Pikeman\n" * 200, "past 1000 cards"),
        ("<cockatrice_deck>" + "<a>" * 20, "16 deep"),
        ('<!DOCTYPE d [<!ENTITY a "aa">]><cockatrice_deck>&a;</cockatrice_deck>', "entities"),
        ('<?xml version="1.0"?><html/>', "not a Cockatrice deck"),
    ],
    ids=lambda value: value[:16],
)
def test_what_is_no_deck_list_is_refused(pool, text, complaint):
    with pytest.raises(InputError, match=complaint):
        read_list(text, pool)


AWKWARD = ["Deck", "Deck:", "Sideboard", "Hero", "SB: ", "1 ", "2x ", " x2", "#", "//", "a", "A", " (B) 1"]
NAMES = st.lists(
    st.sampled_from([*AWKWARD, "// Name: ", '1 id:"0"', "<?xml"]) | st.text(max_size=4), max_size=3
)


@pytest.mark.long
@settings(deadline=None, max_examples=150, database=None)
@given(st.lists(NAMES.map("".join), min_size=1, max_size=6), st.text(max_size=12), st.data())
def test_what_is_written_reads_back_the_same(names, deck_name, data):
    pool = pool_of({str(place): name for place, name in enumerate(names)})
    cards = st.lists(st.sampled_from(list(pool.cards)), max_size=5).map(tuple)
    deck = Deck(" ".join(deck_name.split()), {key: data.draw(cards) for key in pool.sections})
    listed = read_list(write_lines(deck, pool), pool)
    assert (listed.deck.name, listed.problems) == (deck.name, ())
    assert all(Counter(listed.deck.cards(key)) == Counter(deck.cards(key)) for key in pool.sections)


def test_ordinary_names_are_written_plainly(pool):
    assert write_lines(Deck("Mine", CARDS), pool) == (
        "// Name: Mine\n\nCaptain\n1 Queen Maud\n\n"
        "Deck\n2 King's Guard\n1 Zoë, the Scout\n\nSideboard\n3 Pikeman\n"
    )
