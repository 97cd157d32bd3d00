"""What the deck builder is told about Feralis, and what it makes of that."""

from itertools import combinations_with_replacement
from random import Random

import pytest

from tabletop.catalog import find_game, prepare
from tabletop.catalog.deck_options import card_pool
from tabletop.engine.deck_filling import fill
from tabletop.engine.decks import Deck
from tabletop.pieces.shapes import Glyph, Text


@pytest.fixture(scope="module")
def setup():
    return prepare(find_game("feralis"))


@pytest.fixture(scope="module")
def pool(setup):
    return card_pool(setup.folder, setup.content)


def advice(pool, deck):
    return [(limit.label, limit.advice) for limit in pool.limits(deck) if limit.advice]


def test_each_unused_symbol_is_pointed_out_and_breaks_no_limit(pool):
    starter = pool.rules.starters()["valkun"]
    assert advice(pool, starter) == []
    deck = Deck("", {**starter.sections, "skills": ("sunlance", "fury")})
    assert advice(pool, deck) == [("Unused skill slot: Guile", "Add a Guile skill of time 3 or less.")]
    assert not pool.broken(deck)
    deck = Deck("", {**starter.sections, "skills": ("doom", "fury")})
    assert advice(pool, deck) == [("Unused skill slot: Guile", "None fits in the time that is left.")]


def test_an_aesyr_shows_its_catalysts_and_symbols(setup, pool):
    shown = {
        caption: [badge.name for badge in group] for caption, group in pool.cards["ysolde"].badges.items()
    }
    assert shown == {"Catalysts": ["1", "2", "3"], "Symbols": ["Guile", "Guile", "Grace"]}
    shapes = setup.gallery.card("ysolde").picture.shapes
    assert [shape.text for shape in shapes if isinstance(shape, Text)][-3:] == ["1", "2", "3"]
    assert [shape.name for shape in shapes if isinstance(shape, Glyph)][-3:] == ["eye", "eye", "heart"]


def test_a_filled_deck_follows_the_breed_that_was_picked(setup, pool):
    deck = fill(pool, Deck("", {"main": ("ember_valkun",)}), Random(1))
    assert {setup.content.value.creatures[card].breed for card in deck.cards("main")} == {"valkun"}
    assert (pool.broken(deck), advice(pool, deck), deck.cards("side")) == ([], [], ())


@pytest.mark.long
@pytest.mark.parametrize("skill", ["doom", "firestorm", "mend", "stasis"])
def test_filling_uses_as_many_skill_slots_as_any_legal_deck_could(setup, pool, skill):
    content, main = setup.content.value, pool.rules.starters()["valkun"].cards("main")
    most = max(
        1 + count
        for aesyr in content.aesyr
        for count in range(3)
        for others in combinations_with_replacement(content.skills, count)
        if not pool.broken(Deck("", {"aesyr": (aesyr,), "skills": (skill, *others), "main": main}))
    )
    deck = fill(pool, Deck("", {"skills": (skill,), "main": main[:4]}), Random(1))
    assert (pool.broken(deck), len(deck.cards("skills"))) == ([], most)
