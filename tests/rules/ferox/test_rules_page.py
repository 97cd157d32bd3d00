"""The rules page, and the rulings shown with each card."""

import re

import pytest
from tabletop.games.ferox.rules_page import rules_page
from tabletop.games.ferox.ruling_list import TOPICS
from tabletop.games.ferox.rulings import rulings_for, subjects

from tabletop.api import markdown_text
from tabletop.catalog import prepare

from .fixture import SETUP, SHIPPED, SOURCES

PAGE = rules_page(SHIPPED, SOURCES)


def row(page, name):
    [line] = [line for line in page.splitlines() if re.match(rf"\| {re.escape(name)}(\\\*|‡)? \|", line)]
    return line.strip("| ").split(" | ")


@pytest.fixture(scope="module")
def variant(tmp_path_factory):
    folder = tmp_path_factory.mktemp("variant")
    zen, fight = SHIPPED.cards["zen"], SHIPPED.cards["fight"]
    (folder / "variant.yaml").write_text(
        "game: ferox\n"
        "remove: [cards.zen]\n"
        "numbers: {hand_limit: 7, opening_crew: 3}\n"
        "cards:\n"
        f"  fight: {{cost: 2, copies: {fight.copies + zen.copies}, starter: {fight.starter + zen.starter}}}\n"
        "  jimmy_rig: {amount: 4}\n"
        "  ritual: {name: '<b>A|B</b> $first {hide}'}\n"
    )
    setup = prepare(SETUP.folder, folder)
    return setup.rules.content, rules_page(setup.rules.content, setup.content.sources)


def test_it_credits_the_makers_and_owns_up_to_the_stand_ins():
    for words in ("Ryan Sheffield", "Craft Fair Games", "unofficial", "satire", "not the published values"):
        assert words in PAGE


def test_every_design_has_a_row():
    for section in (SHIPPED.cards, SHIPPED.crew, SHIPPED.encounters):
        assert all(row(PAGE, markdown_text(design.name)) for design in section.values())
    assert all(f"| {tribe.name} (" in PAGE for tribe in SHIPPED.tribes.values())


def test_stand_ins_are_marked_and_the_rulebooks_values_are_not():
    assert [cell.endswith("*") for cell in row(PAGE, "Fight")] == [False, False, True, True, False]
    assert [cell.endswith("*") for cell in row(PAGE, "Brawl")] == [False, True, True, True, True]
    assert [cell.endswith("*") for cell in row(PAGE, "Guide")] == [False, True, False, False]
    assert row(PAGE, "Earn Their Trust")[1].endswith("*, or 2 with Tukhua")


def test_with_mild_names_the_page_has_no_swearing():
    page = rules_page(SHIPPED.with_mild_names(), SOURCES)
    assert not re.search("fuck|shit|balls|cocaine", page, re.IGNORECASE)
    assert row(page, markdown_text(SHIPPED.cards["talk_shit"].mild_name))[0].endswith("*")


def test_a_variants_values_show_through_with_their_own_mark(variant):
    _, page = variant
    assert "hand limit is 7‡" in page
    assert "exactly 3 of the crew" in page
    assert row(page, "Fight")[1] == "2‡"
    assert row(page, "Jimmy Rig")[-1] == "Draw 4 cards.‡"


def test_a_variants_text_cannot_add_markup(variant):
    content, page = variant
    assert "<b>" not in page
    assert len(row(page, markdown_text(content.cards["ritual"].name))) == 5
    assert "After <b>A|B</b> $first {hide}, you must play a card if one can do something." in rulings_for(
        content, "ritual"
    )


def test_a_removed_card_takes_its_rulings_with_it(variant):
    content, page = variant
    assert "Barbaric" not in page
    assert rulings_for(content, "zen") == []
    assert rulings_for(content, "script_girl") == rulings_for(SHIPPED, "script_girl")[1:]


def test_rulings_concern_real_designs_and_are_short():
    for ruling in (ruling for rulings in TOPICS.values() for ruling in rulings):
        assert subjects(ruling) <= {*SHIPPED.cards, *SHIPPED.crew}
        assert ruling.text.count(".") in (1, 2)


def test_a_card_or_a_member_shows_its_own_rulings():
    assert rulings_for(SHIPPED, "run") == ["Run cannot be played while only one crew member is exposed."]
    assert rulings_for(SHIPPED, "guide") == ["Nothing heals the dead."]
    assert rulings_for(SHIPPED, "fight") == []
